from random import Random

import pytest

from srmtutor.bank.catalog import Bank
from srmtutor.problems.draw import draw
from srmtutor.problems.names import pick
from srmtutor.study.progress.figures import load_progress
from tests.study.answering import answer, at, numeric, statements


def mastery(store, bank, skill, day=0):
    topics = load_progress(store, bank, at(day)).topics
    return next(each.mastery for topic in topics for each in topic.skills if each.id == skill)


def test_unseen_skills_count_as_guesses(store, synthetic):
    assert load_progress(store, synthetic, at()).estimate.expected == 0.2
    answer(store, numeric(synthetic, "cv-error-t1"), at())
    estimate = load_progress(store, synthetic, at()).estimate
    assert estimate.expected == pytest.approx(0.2 + 0.8 * 0.075 / 13)
    assert 0.2 <= estimate.low < estimate.expected < estimate.high


def test_a_hint_or_a_guess_earns_less_and_a_wrong_answer_nothing(store, synthetic):
    ways = {
        "vif": {},
        "leverage": {"hinted": True},
        "cv-error": {"guided": True},
        "r-squared": {"guessed": True},
        "anova-table": {"right": False},
    }
    for skill, how in ways.items():
        answer(store, numeric(synthetic, f"{skill}-t1"), at(), **how)
    assert [mastery(store, synthetic, skill) for skill in ways] == [0.5, 0.25, 0.25, 0.125, 0]
    assert mastery(store, synthetic, "vif", 30) == 0.25


def test_a_skill_held_for_weeks_fades_more_slowly_than_one_crammed_in_a_day(store, synthetic):
    for turn in range(3):
        answer(store, numeric(synthetic, "vif-t1"), at(15 * turn))
        answer(store, numeric(synthetic, "leverage-t1"), at(30, turn))
    assert mastery(store, synthetic, "vif", 120) == pytest.approx(0.75 / 2)
    assert mastery(store, synthetic, "leverage", 120) == pytest.approx(0.75 / 4)


def test_putting_a_miss_right_at_once_shows_less_than_doing_so_another_day(store, synthetic):
    for skill, day in (("vif", 1), ("leverage", 0)):
        answer(store, numeric(synthetic, f"{skill}-t1"), at(day), right=False)
        answer(store, numeric(synthetic, f"{skill}-t1"), at(1, 60))
    assert mastery(store, synthetic, "vif", 1) < mastery(store, synthetic, "leverage", 1) / 4


def test_one_right_answer_counts_for_little_among_many_wrong_ones(store, synthetic):
    for day in range(8):
        answer(store, numeric(synthetic, "vif-t1"), at(day - 7), right=False)
    answer(store, numeric(synthetic, "cv-error-t1"), at())
    assert load_progress(store, synthetic, at()).estimate.expected < 0.2 + 0.8 * 0.075 / 13 / 2


def test_blind_picking_is_not_taken_for_knowledge(store, synthetic):
    rng = Random(2)
    for entry in synthetic.entries.values():
        problem = draw(synthetic, pick(synthetic, [entry], 0))
        for second in range(4):
            answer(store, problem, at(0, second), rng.random() < 1 / len(problem.choices))
    assert load_progress(store, synthetic, at()).estimate.expected < 0.35


def test_outside_material_and_own_skills_stay_out_of_the_estimate(store, synthetic):
    items = (item for name in synthetic.entries for item in synthetic.skill(name).templates)
    extra = next(each for each in items if each.outside and each.id.endswith("t3"))
    for template in (extra.id, "aicc-t1", "vif-t1"):
        answer(store, numeric(synthetic, template), at())
    bank = Bank(synthetic.root, [synthetic.entries["vif"].path])
    assert load_progress(store, bank, at()).estimate.expected == 0.2
    assert mastery(store, bank, "aicc") == 0.5


def test_days_are_the_learners_own_and_pace_leaves_out_guided_and_untimed(store, synthetic):
    problem = numeric(synthetic)
    answer(store, problem, at(), seconds=100)
    answer(store, problem, at(0, 60), right=False, seconds=900, guided=True)
    answer(store, problem, at(0, 4 * 3600), seconds=200)
    answer(store, problem, at(1))
    progress = load_progress(store, synthetic, at(1))
    assert [(d.day.day, d.attempts, d.correct) for d in progress.days] == [(1, 2, 1), (2, 2, 2)]
    assert progress.seconds_a_question == 150


def test_frequent_mistakes_are_worded_to_stand_alone_and_name_their_drill(store, synthetic):
    drawn = (numeric(synthetic, seed=seed) for seed in range(20))
    problem = next(each for each in drawn if any(choice.mistake for choice in each.choices))
    for day, each in enumerate((problem, statements(synthetic), problem)):
        answer(store, each, at(day), right=False)
    first, second = load_progress(store, synthetic, at(3)).mistakes
    assert (first.say, first.times, first.drill) == ("You added b once.", 2, "vif-t1")
    assert second.say.endswith(synthetic.item(second.drill).right)
