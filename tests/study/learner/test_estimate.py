from random import Random

import numpy as np
import pytest
from scipy.special import expit

from srmtutor.study.exam import sitting
from srmtutor.study.practice.drill import drill_by_name
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.store.exams import problems_of
from tests.study.answering import answer, misses_at, numeric, progress_at
from tests.study.sittings import Candidate, right, wrong


def test_with_no_answers_there_is_no_score(store, synthetic):
    for is_new in (None, True, False):
        assert not Candidate(store, synthetic, is_new=is_new).estimate.enough


@pytest.mark.parametrize("is_new", [None, False, True])
def test_one_perfect_mock_is_believed(store, synthetic, is_new):
    candidate = Candidate(store, synthetic, is_new=is_new)
    candidate.mock(lambda problem, _: right(problem))
    assert candidate.estimate.enough
    assert candidate.estimate.expected >= 0.85
    # Three questions on a topic do not wholly outweigh having said that it was new.
    least = 0.5 if is_new else 0.8
    assert min(candidate.mastery(topic.id) for topic in synthetic.topics) > least


@pytest.mark.parametrize("score", [7, 14, 21, 28])
@pytest.mark.parametrize("order", [1, -1])
def test_one_mock_gives_about_its_own_score_wherever_the_misses_fall(
    store, synthetic, score, order
):
    places = range(35)[::order][:score]
    candidate, rng = Candidate(store, synthetic), Random(0)

    def letter(problem, place):
        others = [each for each in "ABCDE" if each != right(problem)]
        return right(problem) if place in places else rng.choice(others)

    candidate.mock(letter)
    estimate = candidate.estimate
    assert estimate.expected == pytest.approx(score / 35, abs=0.1)
    # A share of 35 questions has a 90% interval of about 11 to 14 points either way.
    assert 0.11 < estimate.high - estimate.low < 0.32


def test_the_interval_holds_nine_in_ten_of_the_learners_that_the_belief_allows(store, synthetic):
    candidate = Candidate(store, synthetic)
    candidate.mock(lambda problem, place: right(problem) if place % 3 else wrong(problem))
    knowledge, rng = candidate.knowledge, np.random.default_rng(0)
    belief, assumed = knowledge.belief, knowledge.curriculum.assumed
    learners = rng.multivariate_normal(belief.mean, belief.covariance, 4000, method="cholesky")
    levels = learners[:, : len(knowledge.levels)]
    known = expit(levels + rng.normal(0, assumed.item_spread, levels.shape))
    known = (1 - assumed.careless) * known @ knowledge.curriculum.weights
    scores = known + (1 - known) / 5 + rng.normal(0, assumed.model_spread, len(known))
    inside = (candidate.estimate.low < scores) & (scores < candidate.estimate.high)
    assert inside.mean() == pytest.approx(0.9, abs=0.03)


@pytest.mark.parametrize("mocks", [1, 12])
def test_blanks_count_as_not_known_and_would_be_guessed(store, synthetic, mocks):
    candidate = Candidate(store, synthetic)
    for seed in range(mocks):
        candidate.mock(lambda problem, place: right(problem) if place < 14 else "-", seed)
        candidate.wait(days=1)
    known = 14 / 35
    assert candidate.estimate.expected == pytest.approx(known + (1 - known) / 5, abs=0.06)
    assert progress_at(store, synthetic, candidate.now).attempts == 14 * mocks
    assert len(misses_at(store, synthetic, candidate.now)) >= 21


def test_a_question_that_was_never_displayed_says_nothing(store, synthetic):
    candidate = Candidate(store, synthetic)
    exam = sitting.start_exam(store, synthetic, candidate.now, 1)
    candidate.wait(minutes=1)
    exam = sitting.go_to(store, exam, 1, candidate.now)
    candidate.wait(minutes=1)
    sitting.finish(store, exam, candidate.now)
    missed = misses_at(store, synthetic, candidate.now)
    assert {each.code for each in missed} == {each.code for each in problems_of(store, exam)[:2]}


def test_a_weak_topic_shows_and_spreads_to_its_unasked_skills(store, synthetic):
    candidate = Candidate(store, synthetic)
    asked = candidate.mock(lambda it, _: wrong(it) if it.topic == "time-series" else right(it))
    unasked = {each.id for each in synthetic.skills_under("time-series")} - {p.skill for p in asked}
    assert max(map(candidate.mastery, unasked)) < 0.6
    assert candidate.mastery("decision-trees") > 0.8


def test_learning_one_topic_does_not_make_the_others_known(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=True)
    for entry in synthetic.skills_under("decision-trees"):
        candidate.read(entry.id)
        drill = drill_by_name(synthetic, candidate.logbook, [entry.id], 1)
        candidate.sit(drill, right, Rules(3, choices=True))
    assert candidate.mastery("decision-trees") > 0.75
    assert candidate.mastery("time-series") < 0.3
    assert candidate.estimate.high - candidate.estimate.low > 0.15


def test_what_was_learned_fades_and_doubt_grows(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=True)
    candidate.read("vif")
    fresh, sure = candidate.mastery("vif"), candidate.knowledge.variances.sum()
    candidate.wait(days=60)
    assert candidate.mastery("vif") < fresh / 2
    assert candidate.knowledge.variances.sum() > sure


def test_a_right_answer_says_less_with_help_or_with_fewer_choices(store, other, synthetic):
    def mastery_after(store, **how):
        candidate = Candidate(store, synthetic, is_new=False)
        answer(store, numeric(synthetic), candidate.now, **how)
        return candidate.mastery("vif")

    assert mastery_after(store) > mastery_after(other, hinted=True) + 0.05


def test_a_guess_that_was_right_counts_against_knowing_and_comes_back(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False)
    before = candidate.mastery("vif")
    answer(store, numeric(synthetic), candidate.now, guessed=True)
    assert candidate.mastery("vif") < before
    assert misses_at(store, synthetic, candidate.now) == [numeric(synthetic)]


def test_the_score_is_what_is_known_with_a_fifth_of_the_rest(store, synthetic):
    candidate = Candidate(store, synthetic)
    candidate.mock(lambda problem, place: right(problem) if place % 3 else wrong(problem))
    progress = progress_at(store, synthetic, candidate.now)
    for parts in (progress.topics, progress.units):
        known = sum(each.weight * each.mastery for each in parts)
        assert progress.estimate.expected == pytest.approx(known + (1 - known) / 5)
    to_gain = sum(each.to_gain for each in progress.units)
    assert progress.estimate.expected + to_gain == pytest.approx(1)
