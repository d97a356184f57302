import subprocess
import sys
from itertools import combinations, product
from statistics import fmean

import pytest

from scripts.simulation.answering import text_of
from scripts.simulation.candidate.choices import choices_left, claims_of
from scripts.simulation.candidate.learner import Learner, Paper
from scripts.simulation.outline import PROJECT, read_outline
from srmtutor.checker.grading import grade
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.study.exam.blueprint import assemble
from tests.drawn import BANK

OUTLINE = read_outline()


@pytest.fixture(scope="module")
def problems():
    return [each for seed in range(8) for each in assemble(BANK, seed)]


def learners(kind, count=10):
    return [Learner(OUTLINE, kind, seed) for seed in range(count)]


def statements(form, count, seed=0):
    by_group = {fact.group: fact.id for fact in BANK.skill("ols-assumptions").facts}
    return draw(BANK, Recipe(seed, form=form, facts=tuple(by_group.values())[:count]))


@pytest.mark.parametrize(
    ("kind", "low", "high"),
    [("beginner", 0.2, 0.3), ("retaker", 0.62, 0.68), ("expert", 0.84, 0.94)],
)
def test_each_kind_starts_at_its_level(problems, kind, low, high):
    assert low < fmean(each.true_score(Paper(problems), 0) for each in learners(kind)) < high


def test_beginners_call_themselves_new_and_retakers_do_not():
    assert all(each.is_new() for each in learners("beginner"))
    assert not any(each.is_new() for each in learners("retaker"))


def test_one_topic_stands_out_for_those_who_know_or_lack_only_it():
    def lead(learner, topic):
        inside = [name for name in OUTLINE if OUTLINE[name].topic == topic]
        outside = OUTLINE.keys() - inside
        return fmean(learner.knows(name, 0) for name in inside) - fmean(
            learner.knows(name, 0) for name in outside
        )

    assert all(lead(each, each.background.only_topic) > 0.3 for each in learners("one-topic"))
    assert all(lead(each, each.background.weak_topic) < -0.3 for each in learners("weak-topic"))


@pytest.mark.parametrize("kind", ["beginner", "retaker", "blanks"])
def test_the_true_score_is_the_share_that_they_get_right(problems, kind):
    learner = Learner(OUTLINE, kind, 0)
    seen = fmean(learner.answer(each, 0, must_answer=True).right for each in problems * 60)
    assert seen == pytest.approx(learner.true_score(Paper(problems), 0), abs=0.01)


@pytest.mark.parametrize("typed", [False, True])
def test_the_checker_agrees_with_each_reply(problems, typed):
    learner = Learner(OUTLINE, "retaker", 0)
    for problem in [*problems, statements("single", 1)]:
        reply = learner.answer(problem, 0, typed=typed)
        outcome = grade(problem, text_of(problem, reply)).outcome
        assert outcome == ("correct" if reply.right else "incorrect"), problem.code


def test_only_those_who_leave_blanks_do_so_and_it_costs_them_lucky_guesses(problems):
    assert not any(Learner(OUTLINE, "beginner", 0).answer(each, 0).blank for each in problems[:20])
    learner = Learner(OUTLINE, "blanks", 0)
    replies = [learner.answer(each, 0) for each in problems * 10]
    assert any(each.blank for each in replies)
    assert fmean(each.right for each in replies) < learner.true_score(Paper(problems), 0) - 0.02


@pytest.mark.parametrize(
    ("form", "count"), [("three", 3), ("true", 5), ("false", 5), ("single", 1)]
)
def test_knowing_every_statement_leaves_the_key_and_knowing_none_leaves_all(form, count):
    for seed in range(30):
        problem = statements(form, count, seed)
        claims = claims_of(problem)
        assert choices_left(claims, (True,) * count) == (problem.key,)
        assert len(choices_left(claims, (None,) * count)) == len(problem.choices)


def test_knowing_the_odd_one_out_settles_it_and_knowing_another_rules_that_out():
    problem = statements("false", 5)
    for known in range(5):
        beliefs = tuple(True if n == known else None for n in range(5))
        left = set(choices_left(claims_of(problem), beliefs))
        assert left == ({known} if known == problem.key else set(range(5)) - {known})


def test_not_given_stays_open_until_a_listed_choice_is_certain():
    claims = (*map(frozenset, [(), *combinations(range(3), 2)]), None)
    assert choices_left(claims, (True, True, True, None)) == (0, 4)
    assert choices_left(claims, (True, True, True, True)) == (0,)
    assert choices_left(claims, (True, True, True, False)) == (4,)


def test_a_lesson_teaches_more_than_its_summary_and_more_after_what_it_needs():
    skill = next(each for each in OUTLINE.values() if each.needs)

    def taught(read, first):
        group = learners("beginner", 60)
        for learner in group:
            for name in first * 3:
                learner.read_lesson(name, 0)
            read(learner, skill.id, 0)
        return fmean(learner.knows(skill.id, 0) for learner in group)

    ready = taught(Learner.read_lesson, skill.needs)
    assert ready > taught(Learner.read_lesson, ()) + 0.2
    assert ready > taught(Learner.read_summary, skill.needs) + 0.2


def test_what_is_studied_fades_and_spaced_study_outlasts_cramming(problems):
    def score(days, day):
        group = learners("beginner", 5)
        for learner in group:
            for skill in OUTLINE:
                learner.read_lesson(skill, days[0])
            for today, problem in product(days, problems):
                learner.read_solution(problem, today)
        return fmean(learner.true_score(Paper(problems), day) for learner in group)

    assert score([20, 20, 20], 21) > score([20, 20, 20], 80) + 0.15
    assert score([0, 10, 20], 80) > score([20, 20, 20], 80) + 0.05


def test_a_single_statement_is_quickest_and_a_known_solution_is_skimmed(problems):
    learner = Learner(OUTLINE, "beginner", 0)
    calculation = next(each for each in problems if each.kind == "calculation")
    asked = (statements("single", 1), statements("three", 3), calculation)
    minutes = [learner.answer(each, 0).minutes for each in asked]
    assert [each / minutes[1] for each in minutes] == pytest.approx([0.25, 1, 2.5])
    readings = [learner.read_solution(calculation, 0) for _ in range(100)]
    assert readings[-1] < readings[0] / 2


def test_the_learners_import_nothing_from_the_tutor():
    code = "import sys, scripts.simulation.course; sys.exit('srmtutor' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=False).returncode == 0
