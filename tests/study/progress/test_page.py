import pytest

from srmtutor.study.learner.estimate import Estimate
from srmtutor.study.progress.figures import load_progress
from srmtutor.study.progress.page import progress_sections, score_basis
from tests.study.answering import answer, at, numeric


def sections(store, bank, day):
    return dict(progress_sections(load_progress(store, bank, at(day)), at(day).date()))


def test_accuracy_is_charted_by_the_day_and_later_by_the_week(store, synthetic):
    for day, right in ((0, False), (0, True), (1, True), (8, False)):
        answer(store, numeric(synthetic), at(day), right)
    [plot] = sections(store, synthetic, 8)["Accuracy over time"]
    assert (plot.series[0].x, plot.series[0].y) == ((-8, -7, 0), (50, 100, 0))
    [plot] = sections(store, synthetic, 22)["Accuracy over time"]
    assert (plot.series[0].x, plot.series[0].y) == ((-3, -2), (200 / 3, 0))


def test_pace_is_set_against_six_minutes_and_mastery_against_the_whole(store, synthetic):
    answer(store, numeric(synthetic), at(), seconds=135)
    found = sections(store, synthetic, 0)
    assert found["Pace"][0].captions == ("2:15 a question", "6:00 a question")
    assert max(found["Mastery by topic"][0].values) == 1
    assert found["Accuracy over time"][0].text.startswith("1 of 1 right")


def test_an_early_score_says_that_most_of_it_is_guessing(store, synthetic):
    answer(store, numeric(synthetic, "cv-error-t1"), at())
    heading, [basis] = next(iter(sections(store, synthetic, 0).items()))
    assert heading.startswith("Expected exam score: 20%")
    assert "tried 1% of the exam. The other 99% counts as blind guessing" in basis.text


@pytest.mark.parametrize(
    ("tried", "words"),
    [(0, "tried 0%"), (0.002, "tried 1%"), (0.998, "other 1%"), (1 - 1e-15, "every skill")],
)
def test_the_share_tried_is_never_rounded_to_none_or_all(tried, words):
    assert words in score_basis(Estimate(0.5, 0.4, 0.6, tried))
