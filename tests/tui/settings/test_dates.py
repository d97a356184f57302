from datetime import date

import pytest

from srmtutor import TutorError
from srmtutor.tui.settings.dates import read_date

TODAY = date(2027, 3, 1)


@pytest.mark.parametrize(
    "text",
    [
        "2027-05-14",
        " 2027/5/14 ",
        "5/14/2027",
        "14/05/27",
        "14.5.2027",
        "5/14",
        "May 14, 2027",
        "Friday, the 14th of May",
        "14-MAY-27",
        "14may2027",
        "14 May 27",
        "May 14 '27",
        "2027 May 14",
        "２０２７－０５－１４",
    ],
)
def test_a_date_is_read_however_it_is_written(text):
    assert read_date(text, TODAY) == date(2027, 5, 14)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Jan. 20", date(2028, 1, 20)),
        ("1 Mar", TODAY),
        ("Sept 3", date(2027, 9, 3)),
        ("05/05/2027", date(2027, 5, 5)),
    ],
)
def test_what_can_mean_only_one_day_is_that_day(text, day):
    assert read_date(text, TODAY) == day


def test_an_ambiguous_date_is_refused_with_both_readings():
    with pytest.raises(TutorError, match="4 March 2027 or 3 April 2027"):
        read_date("03/04/2027", TODAY)


@pytest.mark.parametrize(
    "text", ["soon", "May 2027", "30 Feb 2027", "13/13/2027", "14", "1/2/3/4", "May June 3", "Ju 4"]
)
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(TutorError, match="such as 1 March 2027"):
        read_date(text, TODAY)


@pytest.mark.parametrize(
    "text",
    [
        *("May 22-28", "May 22 – 28", "22-28 May", "May 22nd-28th", "May 22/28", "May 22, 28"),
        *("5/22-28", "22 May - 28", "May 28-3", "May 22-28, 2027", "May 22 to 28", "5/22-5/28"),
    ],
)
def test_a_range_of_days_is_refused_and_never_read_as_a_year(text):
    with pytest.raises(TutorError, match="such as 1 March 2027"):
        read_date(text, TODAY)
