import re

import numpy as np

from tests.oracles.drawn_trees import (
    follow,
    leaf_of,
)
from tests.oracles.stamp import solved

# The centers of the unit squares of the predictor space, whose cuts are whole numbers.
SQUARES = [{"X1": a + 0.5, "X2": b + 0.5} for a in range(10) for b in range(10)]


def label_at(partition, point):
    x, y = point[partition.x_label], point[partition.y_label]
    (label,) = (
        region.label
        for region in partition.regions
        if region.left < x < region.right and region.bottom < y < region.top
    )
    return label


def agree(tree, partition, text=""):
    return all(follow(tree, point, text) == label_at(partition, point) for point in SQUARES)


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


@solved("f58f0f2b")
def tree_to_turned_partition(seen):
    return tuple(each for each in seen.choices if agree(seen.shown("tree")[0], each, seen.text))


@solved("c9ea3990")
def partition_symbolic_cuts(seen):
    (partition,) = seen.shown("partition")
    edges = {partition.x_label: ("left", "right"), partition.y_label: ("bottom", "top")}

    def readings(node, regions):
        """Every way to give values to the symbols at and below a node."""
        if not node.children:
            return [{node.label: float(regions[0].label)}] if len(regions) == 1 else []
        name, _, symbol = node.label.split()
        low, high = edges[name]
        found = []
        for cut in {getattr(region, high) for region in regions}:
            below = [region for region in regions if getattr(region, high) <= cut]
            above = [region for region in regions if getattr(region, low) >= cut]
            if above and len(below + above) == len(regions):
                sides = (below, above) if "take the left" in seen.text else (above, below)
                left, right = map(readings, node.children, sides)
                found += [{symbol: cut} | a | b for a in left for b in right]
        return found

    (values,) = readings(seen.shown("tree")[0], list(partition.regions))
    cut, first, second = re.search(r"Determine (\S+) and (\w) \+ (\w)", seen.text).groups()
    return values[cut], values[first] + values[second]


@solved("85b03202")
def tree_against_slanted_boundary(seen):
    # The diagonal halves each unit square that it crosses, so two points stand for each square.
    span = range(seen.given.size)
    points = [{"X1": a + d, "X2": b + 1 - d} for a in span for b in span for d in (0.25, 0.75)]
    return np.mean([(leaf_of(seen, p) == "High") != (p["X2"] > p["X1"]) for p in points])


@solved("6c4f727a")
def tree_and_partition_disagree(seen):
    (partition,) = seen.shown("partition")
    return np.mean([leaf_of(seen, point) != label_at(partition, point) for point in SQUARES])
