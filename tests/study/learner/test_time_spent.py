import pytest

from srmtutor.study.learner.evidence import Observation
from srmtutor.study.learner.time_spent import minutes_spent


@pytest.mark.parametrize(("gap", "counted"), [(0, 0), (2, 2), (5, 5), (6, 0.5), (120, 0.5)])
def test_a_short_gap_between_questions_is_study_and_a_long_one_is_a_break(gap, counted):
    first = Observation("a", at=60, day=1, skill="vif", act="right", seconds=60)
    second = Observation("b", at=120 + 60 * gap, day=1, skill="vif", act="right", seconds=60)
    assert minutes_spent([first, second]) == pytest.approx(2 + counted)
