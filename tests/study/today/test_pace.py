from datetime import date, timedelta

import pytest

from srmtutor.study.store.preferences import Preferences
from srmtutor.study.today.pace import pace_of

TODAY = date(2027, 1, 1)


@pytest.mark.parametrize(
    ("lessons", "days", "said"),
    [
        (24, 21, "3 a day leaves 13 days to revise."),
        (6, 2, "3 a day will do it."),
        (20, 2, "All would need 150 minutes a day"),
        (100, 2, "They cannot all fit"),
    ],
)
def test_the_pace_adds_up_and_asks_for_no_impossible_day(lessons, days, said):
    minutes = {str(number): 9.0 for number in range(lessons)}
    preferences = Preferences(exam_date=TODAY + timedelta(days))
    assert said in pace_of(minutes, preferences, TODAY).sentence


def pace_of_thirty(days, minutes_a_day=50):
    """With three minutes of questions after each, the thirty lessons take 300 minutes."""
    minutes = {str(number): 7.0 for number in range(30)}
    return pace_of(minutes, Preferences(TODAY + timedelta(days), minutes_a_day), TODAY)


@pytest.mark.parametrize(("days", "daily"), [(100, 1), (51, 1), (50, 2), (35, 3), (10, 4)])
def test_the_pace_covers_every_lesson_and_keeps_three_weeks_to_revise_if_it_can(days, daily):
    pace = pace_of_thirty(days)
    assert (pace.fits, pace.lessons_a_day) == (True, daily)


def test_the_minutes_that_it_asks_for_are_enough_and_five_fewer_are_not():
    assert "All would need 65 minutes a day" in pace_of_thirty(6).sentence
    assert [pace_of_thirty(6, minutes).fits for minutes in (60, 65)] == [False, True]
