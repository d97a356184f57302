from datetime import timedelta
from itertools import islice
from random import Random

import pytest

from srmtutor.study.today.checkup import RULES, CheckUp, minutes_to_finish
from tests.study.sittings import Candidate, dont_know, right, wrong


def half_right(problem):
    return right(problem) if problem.recipe.seed % 4 else wrong(problem)


@pytest.mark.parametrize("seconds", [1, 50])
def test_it_takes_at_most_25_minutes_both_ways(store, synthetic, seconds):
    candidate = Candidate(store, synthetic)
    started = candidate.now
    problems = [each.problem for each in candidate.check_up(half_right, seconds=seconds)]
    singles = [each for each in problems if each.recipe.form == "single"]
    calculations = len(problems) - len(singles)
    assert candidate.now - started <= timedelta(minutes=25)
    assert len(singles) / 4 + 2.5 * calculations <= 25
    assert len(singles) > 20
    assert 1 <= calculations <= 3
    assert {each.topic for each in problems} == {each.id for each in synthetic.topics}


def test_it_ends_early_for_someone_who_knows_nothing(store, synthetic):
    candidate = Candidate(store, synthetic)
    assert len(candidate.check_up(dont_know)) < 50
    assert candidate.estimate.enough
    assert candidate.estimate.expected < 0.25


def test_tossing_a_coin_is_not_taken_for_knowledge(store, synthetic):
    candidate, rng = Candidate(store, synthetic), Random(3)
    candidate.check_up(lambda problem: rng.choice("ABCDE"[: len(problem.choices)]))
    assert candidate.estimate.expected < 0.35


@pytest.mark.parametrize("weak", ["basics", "time-series", "linear-models"])
def test_it_finds_the_weak_topic(store, synthetic, weak):
    candidate = Candidate(store, synthetic, is_new=False)
    candidate.check_up(lambda problem: "?" if problem.topic == weak else right(problem))
    assert candidate.mastery(weak) < 0.35
    assert all(candidate.mastery(each.id) > 0.75 for each in synthetic.topics if each.id != weak)


def test_a_second_one_asks_other_things_and_narrows_the_interval(store, synthetic):
    candidate = Candidate(store, synthetic)
    first = {each.problem.recipe.facts for each in candidate.check_up(half_right)}
    width = candidate.estimate.high - candidate.estimate.low
    second = [each.problem.recipe.facts for each in candidate.check_up(half_right, seed=2)]
    assert not [each for each in second if each and each in first]
    assert candidate.estimate.high - candidate.estimate.low < width


def left_after_30_answers(store, bank, seconds):
    """The 31st question is shown, and then the check-up is left."""
    candidate = Candidate(store, bank)
    checkup = CheckUp(bank, candidate.logbook, 1)
    first = candidate.sit(islice(checkup, 30), half_right, RULES, seconds)
    next(checkup)
    return candidate, first


@pytest.mark.parametrize("seconds", [1, 30])
def test_one_left_half_done_is_finished_within_the_same_25_minutes(store, synthetic, seconds):
    candidate, first = left_after_30_answers(store, synthetic, seconds)
    candidate.wait(days=1)
    assert minutes_to_finish(candidate.logbook) == {1: 16, 30: 9}[seconds]
    assert CheckUp(synthetic, candidate.logbook, 2).answered_before == 30
    rest = candidate.check_up(half_right, seed=2, seconds=seconds)
    forms = [each.problem.recipe.form for each in (*first, *rest)]
    singles = forms.count("single")
    usual_minutes = singles / 4 + 2.5 * (len(forms) - singles)
    assert 23 <= max(usual_minutes, len(forms) * seconds / 60) <= 25
    assert minutes_to_finish(candidate.logbook) is None
    assert CheckUp(synthetic, candidate.logbook, 3).share_done == 0


def test_one_left_for_over_a_week_starts_afresh(store, synthetic):
    candidate, _ = left_after_30_answers(store, synthetic, 1)
    candidate.wait(days=8)
    assert CheckUp(synthetic, candidate.logbook, 2).answered_before == 0
