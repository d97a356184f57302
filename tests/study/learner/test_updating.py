from random import Random

import pytest
from msgspec.structs import replace

from srmtutor.study.learner.curriculum import curriculum_of
from srmtutor.study.learner.estimate import mastery_of
from srmtutor.study.learner.evidence import Observation
from srmtutor.study.learner.knowledge import before_any_answer
from srmtutor.study.learner.updating import after
from srmtutor.study.store.history import record_pages
from tests.study.answering import answer, numeric
from tests.study.sittings import Candidate


def mastery_after(store, bank, problem, right):
    candidate = Candidate(store, bank, is_new=False)
    answer(store, problem, candidate.now, right)
    return candidate.mastery(problem.skill)


@pytest.mark.parametrize("right", [True, False])
def test_a_hard_question_earns_more_and_costs_less_than_an_easy_one(store, other, synthetic, right):
    easy, hard = (replace(numeric(synthetic), difficulty=level) for level in (1, 3))
    after_easy = mastery_after(store, synthetic, easy, right)
    assert mastery_after(other, synthetic, hard, right) > after_easy + 0.01


@pytest.mark.parametrize("right", [True, False])
def test_a_question_outside_the_readings_says_nothing_of_an_exam_skill(store, synthetic, right):
    before = Candidate(store, synthetic, is_new=False).mastery("vif")
    outside = replace(numeric(synthetic), outside=True)
    assert mastery_after(store, synthetic, outside, right) == pytest.approx(before)


def test_a_lesson_read_over_two_visits_took_the_time_of_both(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=True)
    record_pages(store, "vif", candidate.now, 600)
    assert not candidate.knowledge.record("vif").taught
    candidate.read("vif", minutes=4)
    candidate.read("vif", minutes=2)
    assert candidate.knowledge.record("vif").lesson_seconds == 840


def test_a_long_steady_record_is_not_put_down_to_memory(synthetic):
    rng, knowledge = Random(0), before_any_answer(curriculum_of(synthetic))
    answers = (
        Observation(
            f"answer-{number}",
            at=0.0,
            day=1 + number // 10,
            skill="vif",
            act="right" if is_right else "wrong",
            side="calculation",
            items=(f"template-{number % 20}",),
            percents=(0, 100) if is_right else (100, 0),
        )
        for number, is_right in enumerate(rng.random() < 0.6 for _ in range(2000))
    )
    mastery = mastery_of(after(knowledge, answers), ["vif"], "calculation")
    assert mastery == pytest.approx(0.6, abs=0.15)
