"""Keys for own numbers that are unlike any drawn ones, each worked by hand."""

import pytest

from tests.drawn import BANK
from tests.skills import drawn


@pytest.mark.parametrize(
    ("template", "givens", "key"),
    [
        ("elbow-in-variation", {"w": [100, 20, 15, 14.9]}, 2),
        ("elbow-in-variation", {"w": [300, 200, 110, 100, 99.9]}, 3),
    ],
)
def test_own_numbers_get_the_key_that_hand_work_gives(template, givens, key):
    (part,) = drawn(BANK, template, **givens).parts
    assert part.key == pytest.approx(key)
