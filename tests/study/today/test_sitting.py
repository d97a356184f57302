from collections import Counter
from datetime import timedelta
from itertools import islice

import pytest

from srmtutor.problems.names import items_of
from srmtutor.study.learner.weights import skill_weights
from srmtutor.study.practice.activities import Ask
from srmtutor.study.practice.drill import drill_by_name
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.store.history import record_reading
from srmtutor.study.today import sitting, unit
from srmtutor.study.today.plan import plan_today
from srmtutor.study.today.sitting import NEW, Today
from srmtutor.study.today.unit import TEST_OUT_RULES, work_through
from srmtutor.study.today.unit import testing_out as out_of
from tests.drawn import BANK
from tests.study.answering import at
from tests.study.sittings import Candidate, dont_know, lessons, questions, right, wrong


def plan_of(candidate):
    return plan_today(candidate.bank, candidate.logbook)


def drill(candidate, name, count, reply=right, **how):
    steps = drill_by_name(candidate.bank, candidate.logbook, [name], 1)
    return candidate.sit(steps, reply, Rules(count, choices=True), **how)


def test_a_beginner_is_taught_in_order_and_asked_only_what_was_taught(store, synthetic):
    candidate, taught = Candidate(store, synthetic, is_new=True), []
    for day in range(4):
        for step in candidate.today(lambda it: right(it) if it.recipe.seed % 3 else "?", day):
            if getattr(step, "reason", "") == sitting.NEW and hasattr(step, "skill"):
                taught.append(step.skill)
            elif hasattr(step, "problem"):
                assert step.problem.skill in taught
        candidate.wait(days=1)
    assert len(taught) >= 8
    assert taught == list(synthetic.entries)[: len(taught)]


def test_the_day_after_a_mock_goes_to_the_topic_that_was_missed(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False)
    candidate.mock(lambda it, _: wrong(it) if it.topic == "time-series" else right(it))
    candidate.wait(days=1)
    steps = candidate.today(lambda it: "?" if it.topic == "time-series" else right(it))
    topics = [synthetic.entries[each.skill].topic.id for each in lessons(steps)]
    assert len(topics) >= 2
    assert set(topics) == {"time-series"}


def test_an_expert_gets_no_lessons_and_nothing_twice(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False)
    candidate.check_up(right)
    candidate.wait(days=1)
    steps = candidate.today(right)
    asked = [name for each in questions(steps) for name in items_of(each.problem.recipe)]
    groups = [getattr(synthetic.item(name), "group", name) for name in asked]
    assert not lessons(steps)
    assert len(set(groups)) == len(groups) > 40
    assert max(Counter(each.problem.skill for each in questions(steps)).values()) <= 3
    assert not any(each.problem.outside for each in questions(steps))


def test_the_weaker_of_two_learned_units_is_reviewed_first(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False, minutes_a_day=10)
    candidate.check_up(right)
    for entry in synthetic.skills_under("autoregression"):
        candidate.read(entry.id)
        drill(candidate, entry.id, 3, dont_know)
    candidate.wait(days=2)
    steps = candidate.today(right)
    units = Counter(synthetic.entries[each.problem.skill].unit.id for each in questions(steps))
    assert units.most_common(1)[0][0] == "autoregression"


def test_a_cram_teaches_what_the_exam_leans_on(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False, exam_date=at(3).date(), minutes_a_day=200)
    candidate.check_up(dont_know)
    assert not plan_of(candidate).pace.fits
    weights = skill_weights(synthetic)
    taught = [
        each.skill for each in lessons(candidate.today(dont_know)) if each.reason == sitting.NEW
    ]
    assert sum(weights[skill] for skill in taught) / len(taught) > 1.3 / len(weights)
    for place, skill in enumerate(taught):
        assert set(synthetic.entries[skill].needs) <= set(taught[:place])


def test_a_blank_comes_back_as_a_miss(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False)
    candidate.check_up(right)
    blank = candidate.mock(lambda problem, place: right(problem) if place else "-")[0]
    candidate.wait(days=1)
    again = [each for each in questions(candidate.today(right)) if each.reason == sitting.MISSED]
    assert items_of(again[0].problem.recipe)[0] in items_of(blank.recipe)


def test_a_run_of_misses_brings_the_lesson_and_guided_steps(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False)
    candidate.check_up(right)
    candidate.read("vif")
    drill(candidate, "vif", 6, wrong)
    candidate.wait(days=1)
    steps = candidate.today(lambda it: wrong(it) if it.skill == "vif" else right(it))
    lesson, guided = (each for each in steps if getattr(each, "reason", "") == sitting.STUCK)
    assert (lesson.skill, lesson.summary_only) == ("vif", False)
    assert (guided.problem.skill, guided.walkthrough is not None) == ("vif", True)
    assert len([each for each in questions(steps) if each.problem.skill == "vif"]) <= 4


def test_a_sitting_lasts_the_days_real_minutes(store, synthetic):
    candidate = Candidate(store, synthetic, is_new=False, minutes_a_day=30)
    candidate.mock(lambda problem, _: right(problem))
    started = candidate.now
    candidate.today(right)
    assert candidate.now - started == pytest.approx(timedelta(minutes=30), abs=timedelta(minutes=2))
    assert plan_of(candidate).done


def test_quick_answers_and_a_long_break_use_few_minutes(store, synthetic):
    candidate = Candidate(store, synthetic)
    drill(candidate, "ols-assumptions", 10, seconds=18)
    assert plan_of(candidate).minutes_spent == pytest.approx(3)
    candidate.wait(hours=2)
    drill(candidate, "ols-assumptions", 1, seconds=3600)
    assert plan_of(candidate).minutes_spent < 8


def test_the_day_turns_at_four_in_the_morning(store, synthetic):
    candidate = Candidate(store, synthetic)
    candidate.now = at().replace(hour=23)
    candidate.read("vif")
    candidate.wait(hours=4, minutes=50)
    assert plan_of(candidate).minutes_spent == pytest.approx(8)
    candidate.wait(minutes=3)
    assert plan_of(candidate).minutes_spent == 0


@pytest.mark.parametrize(("reply", "is_skipped"), [(right, True), (wrong, False)])
def test_only_passing_tests_out_of_a_unit(store, synthetic, reply, is_skipped):
    candidate, unit = Candidate(store, synthetic, is_new=True), synthetic.units[0]
    entries = synthetic.skills_under(unit.id)
    asked = candidate.sit(out_of(synthetic, candidate.logbook, entries, 1), reply, TEST_OUT_RULES)
    assert [each.problem.skill for each in asked] == [each.id for each in entries]
    assert (synthetic.entries[plan_of(candidate).lesson.skill].unit != unit) == is_skipped


def test_working_through_a_unit_teaches_only_what_is_not_known(store, other, synthetic):
    new, expert = Candidate(store, synthetic, is_new=True), Candidate(other, synthetic)
    expert.check_up(right)
    skills = [each.id for each in synthetic.skills_under("least-squares")]
    steps = new.sit(work_through(synthetic, new.logbook, "least-squares", 1), dont_know)
    assert [each.skill for each in lessons(steps)] == skills
    steps = expert.sit(work_through(synthetic, expert.logbook, "least-squares", 1), right)
    assert [each.problem.skill for each in steps] == skills


def test_an_answer_inside_a_lesson_adds_nothing_to_the_lessons_minutes(store, synthetic):
    candidate = Candidate(store, synthetic)
    for _ in range(3):
        candidate.wait(minutes=4)
        drill(candidate, "ols-assumptions", 1, seconds=60)
    candidate.wait(minutes=15)
    record_reading(store, "ols-assumptions", candidate.now, seconds=30 * 60)
    assert plan_of(candidate).minutes_spent == pytest.approx(30)
    drill(candidate, "ols-assumptions", 1, seconds=60)
    assert plan_of(candidate).minutes_spent == pytest.approx(31)


def test_a_beginner_who_does_well_still_gets_each_new_lesson_whole(store, synthetic):
    candidate, steps = Candidate(store, synthetic, is_new=True, minutes_a_day=120), []
    for day in range(4):
        steps += candidate.today(right, day)
        candidate.wait(days=1)
    new = [each for each in lessons(steps) if each.reason == sitting.NEW]
    assert len(new) >= 20
    on_the_exam = [each.id for each in synthetic.entries.values() if not each.outside]
    assert [each.skill for each in new] == on_the_exam[: len(new)]
    assert not any(each.summary_only for each in new)
    assert sitting.CHECKING not in {each.reason for each in questions(steps)}


@pytest.mark.parametrize("is_dropped", [True, False])
def test_a_lessons_questions_can_be_dropped_once_one_answer_tests_out_of_it(store, is_dropped):
    candidate = Candidate(store, BANK, is_new=True)
    today = Today(BANK, candidate.logbook, 1)
    entry = BANK.entries[next(today).skill]
    test = unit.testing_out(BANK, candidate.logbook, [entry], 1)
    candidate.sit(islice(test, 1), right, unit.TEST_OUT_RULES)
    if is_dropped:
        today.drop_follow_up()
    following = next(today)
    assert (isinstance(following, Ask) and following.reason == NEW) != is_dropped
