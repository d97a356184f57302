import pytest

from srmtutor.bank.source import BankError
from srmtutor.model.blocks import Tree
from tests.skills import bank_with, drawn, write_skill

TREE = """
      - tree:
          label: All {a}
          Age < {b}: Young
          Age ≥ {b}:
            Rural: "{a + b}"
            City: High
        mirrored: a > 50"""


def question(folder, text, **givens):
    bank = bank_with(write_skill(folder, "Divide {a} by {b}.", text))
    return drawn(bank, "own-ratio", **givens).question[0]


def test_a_nested_tree_is_shown_as_it_is_written(tmp_path):
    older = Tree("", "Age ≥ 7", (Tree("37", "Rural"), Tree("High", "City")))
    expected = Tree("All 30", "", (Tree("Young", "Age < 7"), older))
    assert question(tmp_path, TREE, a=30, b=7) == expected


def test_a_mirrored_tree_is_reversed_at_every_level(tmp_path):
    older, young = question(tmp_path, TREE, a=60, b=7).children
    assert young.label == "Young"
    assert [leaf.edge for leaf in older.children] == ["City", "Rural"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("City: High", "City:", "two or more branches"), ("High", '"{c}"', "'c' is not defined")],
)
def test_a_faulty_tree_is_refused(tmp_path, old, new, cause):
    with pytest.raises(BankError, match=cause):
        question(tmp_path, TREE.replace(old, new))


@pytest.mark.parametrize(
    ("text", "b", "expected"),
    [
        ("Go {b} {b|step|steps}.", 1, "Go 1 step."),
        ("Go {b} {b|step|steps}.", 11, "Go 11 steps."),
        ("Go {b - 1} {b - 1|step|steps}.", 1, "Go 0 steps."),
        ("The first {b|one is|_ are} in.", 1, "The first one is in."),
        ("The first {b|one is|_ are} in.", 3, "The first 3 are in."),
        ("Use {if(b > 1, '|t|', 'z')}.", 3, "Use |t|."),
    ],
)
def test_words_agree_in_number(tmp_path, text, b, expected):
    assert question(tmp_path, text, a=30, b=b).text == expected
