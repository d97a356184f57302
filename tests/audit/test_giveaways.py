import pytest

from srmtutor.audit.giveaways import swaps_halves
from srmtutor.bank.schema import Fact


@pytest.mark.parametrize(
    ("right", "wrong", "swapped"),
    [
        (
            "Lasso drops terms, but ridge keeps them.",
            "Ridge drops terms, but lasso keeps them.",
            True,
        ),
        ("It costs precision but does not bias.", "It biases but does not cost precision.", True),
        ("The slope has the sign of r.", "The intercept has the sign of r.", False),
        ("Bias falls and variance rises.", "Bias stays and variance vanishes.", False),
    ],
)
def test_a_twin_that_swaps_halves_is_told_from_one_that_changes_words(right, wrong, swapped):
    assert swaps_halves(Fact("id", "skill", None, right, wrong, "", "", "id", False)) == swapped
