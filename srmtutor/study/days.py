"""The learner's day, which turns at 4 a.m. so that a late evening is all one day."""

from datetime import date, datetime, timedelta

_DAY_STARTS = timedelta(hours=4)


def study_date(moment: datetime) -> date:
    """Give the date of the day of study that a moment belongs to, in the moment's own zone."""
    return (moment - _DAY_STARTS).date()


def study_day(moment: datetime) -> int:
    """Give the same day as `study_date`, as an ordinal that can be subtracted."""
    return study_date(moment).toordinal()
