from datetime import timedelta
from random import Random

import pytest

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
    assert len([each for each in second if each and each in first]) <= 3
    assert candidate.estimate.high - candidate.estimate.low < width
