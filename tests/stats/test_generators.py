from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.cluster.hierarchy import cophenet

from srmtutor.model import blocks
from srmtutor.stats import UnfitError, generators
from srmtutor.stats.hierarchy import random_dendrogram
from srmtutor.stats.trees import SplitTree
from tests.oracles.clusters import tree_of

CUTS = np.array([[3.0, 7], [4, 6]])
LABELS = np.array(list("abcde"))


@pytest.fixture(params=range(6))
def rng(request):
    return np.random.default_rng(request.param)


def test_lattice_points_fill_the_square_without_repeats(rng):
    points = generators.lattice_points(rng, 9, 3).tolist()
    assert sorted(points) == [[x, y] for x in range(3) for y in range(3)]


def test_every_trade_of_leaves_changes_the_clustering(rng):
    tree = random_dendrogram(rng, np.arange(1.0, 5))
    fusions = [blocks.Fusion(int(a), int(b), height) for a, b, height in zip(*tree, strict=True)]

    def heights(labels):
        return cophenet(tree_of(blocks.Dendrogram(labels, fusions))).tolist()

    rows = generators.traded_leaves(rng, tree, 8)
    assert len(np.unique(rows, axis=0)) == 8
    for labels in rows:
        assert np.count_nonzero(labels != [1, 2, 3, 4, 5]) == 2
        assert heights(labels) != heights([1, 2, 3, 4, 5])


def clusters(labels):
    return frozenset(frozenset(np.flatnonzero(labels == each)) for each in labels)


def is_nested(finer, coarser):
    return all(any(part <= whole for whole in clusters(coarser)) for part in clusters(finer))


def test_the_nested_clustering_splits_one_cluster_and_the_crossing_ones_do_not(rng):
    two = rng.permutation([1.0, 1, 1, 2, 2, 2])
    nested = generators.nested_clustering(rng, two)
    assert len(clusters(nested)) == 3
    assert is_nested(nested, two)
    # Six items form three clusters in 90 ways, of which 6 split one of two triples.
    crossing = generators.crossing_clusterings(rng, two, 84)
    assert len(set(map(clusters, crossing))) == 84
    assert not any(is_nested(row, two) for row in crossing)
    with pytest.raises(UnfitError):
        generators.crossing_clusterings(rng, two, 85)


def test_trees_share_a_map_only_if_they_predict_alike():
    nodes = np.array([1.0, 2, 4, 5, 3, 6, 7])
    across = SplitTree(nodes, np.array([1, 2, 0, 0, 2, 0, 0]), np.array([3, 4, 0, 0, 4, 0, 0]))
    upward = SplitTree(nodes, np.array([2, 1, 0, 0, 1, 0, 0]), np.array([4, 3, 0, 0, 3, 0, 0]))
    one = generators.tree_map(across, np.array(list("abcd")), CUTS)
    assert one == generators.tree_map(upward, np.array(list("acbd")), CUTS)
    assert one != generators.tree_map(upward, np.array(list("abcd")), CUTS)


def painted(regions):
    """The label of each unit square, every one of which must be covered once."""
    squares = np.full((10, 10), "", dtype=object)
    for left, right, bottom, top, label in zip(*regions, strict=True):
        squares[int(left) : int(right), int(bottom) : int(top)] += str(label)
    assert set(squares.flat) == set(LABELS)
    return squares


def test_no_line_crosses_a_pinwheel(rng):
    squares = painted(generators.pinwheel_partition(rng, CUTS, LABELS, 10))
    for lines in (squares, squares.T):
        assert all((lines[place] == lines[place + 1]).any() for place in range(9))


def test_exactly_one_region_of_an_l_shaped_partition_is_no_rectangle(rng):
    squares = painted(generators.l_shaped_partition(rng, CUTS, LABELS, 10))
    inside = [squares == label for label in LABELS]
    bent = [each for each in inside if each.sum() < each.any(0).sum() * each.any(1).sum()]
    assert len(bent) == 1


def test_biplot_loadings_keep_the_angles_between_evenly_spread_directions():
    angles = np.radians([0, 45, 90, 135])
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    arrows = generators.biplot_loadings(directions * [[1], [2], [3], [4]])[:, :2]
    for one, other in combinations(range(4), 2):
        assert 2 * arrows[one] @ arrows[other] == pytest.approx(
            np.cos(angles[one] - angles[other]), abs=1e-9
        )


def test_candidate_t_ratios_agree_with_statsmodels(rng):
    x = rng.normal(size=(20, 2))
    candidates = rng.normal(size=(3, 20))
    y = rng.normal(size=20)
    fits = (sm.OLS(y, sm.add_constant(np.column_stack([x, each]))).fit() for each in candidates)
    assert np.allclose(generators.candidate_t_ratios(x, candidates, y), [f.tvalues for f in fits])
