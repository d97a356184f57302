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
