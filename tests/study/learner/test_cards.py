import pytest

from srmtutor.study.learner.cards import card_due
from srmtutor.study.records import Recall
from tests.study.answering import at

WELL_KNOWN = [Recall(f"r{day}", at(day), "card", "vif", "easy") for day in (-90, -60, -30, 0)]
TODAY = at().toordinal()


@pytest.mark.parametrize(("days_to_exam", "wait"), [(100, 30), (20, 10), (5, 2), (1, 1), (-1, 30)])
def test_a_known_card_waits_a_month_or_half_the_time_to_the_exam(days_to_exam, wait):
    assert card_due(WELL_KNOWN, at(days_to_exam).date()) == TODAY + wait


def test_a_card_that_was_not_known_comes_back_tomorrow():
    assert card_due([Recall("r", at(), "card", "vif", "again")], None) == TODAY + 1
