import numpy as np

from tests.oracles.drawn_trees import follow
from tests.oracles.stamp import solved

# The centers of the unit squares of the predictor space, whose cuts are whole numbers.
SQUARES = [{"X1": a + 0.5, "X2": b + 0.5} for a in range(10) for b in range(10)]


def label_at(partition, point):
    (label,) = (
        region.label
        for region in partition.regions
        if region.left < point["X1"] < region.right and region.bottom < point["X2"] < region.top
    )
    return label


def agree(tree, partition):
    return all(follow(tree, point) == label_at(partition, point) for point in SQUARES)


def can_be_grown(regions):
    labels = {region.label for region in regions}
    if len(labels) == 1:
        return True
    for low, high in (("left", "right"), ("bottom", "top")):
        for cut in {getattr(region, high) for region in regions}:
            below = [region for region in regions if getattr(region, high) <= cut]
            above = [region for region in regions if getattr(region, low) >= cut]
            shared = {region.label for region in below} & {region.label for region in above}
            if above and len(below + above) == len(regions) and not shared:
                return can_be_grown(below) and can_be_grown(above)
    return False


@solved("2c62607f")
def tree_to_partition(seen):
    return tuple(each for each in seen.choices if agree(seen.shown("tree")[0], each))


@solved("75be8352")
def partition_to_tree(seen):
    return tuple(each for each in seen.choices if agree(each, seen.shown("partition")[0]))


@solved("07c856ba")
def partition_no_tree_makes(seen):
    return tuple(each for each in seen.choices if not can_be_grown(each.regions))


@solved("c74a8d91")
def tree_region_share(seen):
    return np.mean([follow(seen.shown("tree")[0], point) == "High" for point in SQUARES])
