import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from srmtutor.stats.tree_views import tree_drawing, tree_listing, tree_partition, tree_route
from srmtutor.stats.trees import SplitTree, random_tree, total_below, tree_leaf, tree_totals

NAMES = np.array(["Age", "Term"])
LABELS = np.array(["a", "b", "c"])
SMALL = SplitTree(*np.array([[1, 2, 3, 6, 7], [1, 0, 2, 0, 0], [4, 0, 2.5, 0, 0]], dtype=float))
CUTS = np.array([[2.0, 5, 7], [3, 6, 8]])


def fitted(seed):
    """Data, scikit-learn's tree for them, that tree as a SplitTree, and its nodes' ids there."""
    rng = np.random.default_rng(seed)
    x = rng.uniform(0, 10, (80, 2))
    y = np.sin(x[:, 0]) + x[:, 1] / 4 + rng.normal(size=80)
    model = DecisionTreeRegressor(max_depth=3, min_samples_leaf=8, random_state=0).fit(x, y)
    nodes = model.tree_

    def walk(index, number):
        inner = nodes.children_left[index] >= 0
        yield number, (nodes.feature[index] + 1) * inner, nodes.threshold[index], index
        if inner:
            yield from walk(nodes.children_left[index], 2 * number)
            yield from walk(nodes.children_right[index], 2 * number + 1)

    *fields, ids = np.array(list(walk(0, 1))).T
    return x, y, model, SplitTree(*fields), ids.astype(int)


@pytest.mark.parametrize("seed", range(4))
def test_rows_reach_the_leaves_and_nodes_that_scikit_learn_finds(seed):
    x, _, model, tree, ids = fitted(seed)
    leaves = tree_leaf(tree, x).astype(int) - 1
    assert (ids[tree.variable == 0][leaves] == model.apply(x)).all()
    assert (tree_totals(tree, np.bincount(leaves)) == model.tree_.n_node_samples[ids]).all()


@pytest.mark.parametrize("seed", range(4))
def test_totals_below_the_root_cut_give_scikit_learns_left_child(seed):
    x, y, model, tree, _ = fitted(seed)
    column = x[:, int(tree.variable[0]) - 1]
    count = total_below(column, np.array(1.0), tree.cut[:1])
    assert count == model.tree_.n_node_samples[1]
    assert total_below(column, y, tree.cut[:1]) / count == pytest.approx(model.tree_.value[1, 0])


@pytest.mark.parametrize("leaves", range(1, 7))
def test_a_random_trees_regions_tile_the_square_and_hold_their_own_points(leaves):
    rng = np.random.default_rng(leaves)
    for _ in range(20):
        tree = random_tree(rng, leaves, CUTS)
        left, right, bottom, top, _ = tree_partition(tree, np.full(leaves, ""), 10)
        assert (right > left).all()
        assert (top > bottom).all()
        assert ((right - left) * (top - bottom)).sum() == 100
        centers = np.column_stack([left + right, bottom + top]) / 2
        assert tree_leaf(tree, centers).tolist() == list(range(1, leaves + 1))


def test_a_value_at_the_cut_takes_the_upper_branch():
    assert tree_leaf(SMALL, np.array([4, 2.5])) == 3
    assert tree_route(SMALL, NAMES, np.array([4, 2.5])) == "Age ≥ 4, Term ≥ 2.5"


def test_a_contrary_walk_turns_the_wrong_way_at_every_split():
    assert tree_leaf(SMALL, np.array([[1.0, 1], [1, 9], [9, 9]]), 1).tolist() == [3, 2, 1]


def test_a_flipped_drawing_keeps_each_leaf_with_its_condition():
    drawing = tree_drawing(SMALL, NAMES, LABELS, flipped=1)
    assert list(zip(*drawing, strict=True)) == [
        (0, "", ""),
        (1, "Age ≥ 4", ""),
        (2, "Term ≥ 2.5", "c"),
        (2, "Term < 2.5", "b"),
        (1, "Age < 4", "a"),
    ]


@pytest.mark.parametrize(
    ("flipped", "labels"),
    [
        (0, ["Age < 4?", "a", "Term < 2.5?", "b", "c"]),
        (1, ["Age ≥ 4?", "Term ≥ 2.5?", "c", "b", "a"]),
    ],
)
def test_yes_leads_to_the_side_that_the_question_names(flipped, labels):
    drawing = tree_drawing(SMALL, NAMES, LABELS, flipped, asks=1)
    assert drawing.label.tolist() == labels
    assert drawing.edge[[1, -1]].tolist() == ["Yes", "No"]


def test_a_listing_indents_by_depth_and_stars_the_leaves():
    assert tree_listing(SMALL, NAMES, np.array(["9", "2", "7", "3", "4"])).splitlines() == [
        " 1) root 9",
        "   2) Age < 4 2 *",
        "   3) Age > 4 7",
        "     6) Term < 2.5 3 *",
        "     7) Term > 2.5 4 *",
    ]


def test_a_tree_with_a_missing_child_is_refused():
    with pytest.raises(ValueError, match="two subtrees"):
        tree_leaf(SplitTree(*(field[:-1] for field in SMALL)), np.zeros(2))


def test_more_leaves_than_the_cuts_allow_are_refused():
    with pytest.raises(ValueError, match="no room"):
        random_tree(np.random.default_rng(0), 3, np.array([[5.0]]))
