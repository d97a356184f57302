from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from srmtutor.bank.catalog import Bank
from srmtutor.model.sheet import SheetFormula
from srmtutor.problems.draw import draw
from srmtutor.problems.names import items_of, pick
from srmtutor.study.learner.memory import skill_memories
from srmtutor.study.practice.choosing import next_recipe
from srmtutor.study.progress.figures import load_progress
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.study.store.suspensions import suspend
from srmtutor.study.today.cards import cards_to_recall, rate_card
from srmtutor.study.today.pace import pace_sentence
from srmtutor.study.today.plan import Sitting, plan_today
from tests.study.answering import answer, at, numeric


def tasks(store, bank, day):
    sitting = Sitting(store, bank, plan_today(store, bank, at(day)), at(day), day)
    for recipe in sitting:
        yield SimpleNamespace(recipe=recipe, skill=sitting.skill, reason=sitting.reason)
    yield from sitting.cards()


def study(store, bank, day):
    asked = []
    for second, task in enumerate(tasks(store, bank, day)):
        if isinstance(task, SheetFormula):
            rate_card(store, task, "good", at(day, second))
        else:
            answer(store, draw(bank, task.recipe), at(day, second), right=second % 4 > 0)
            asked.append(task)
    return asked


def test_the_plan_and_the_progress_parse_no_skill_file(store, synthetic, monkeypatch):
    study(store, synthetic, 0)
    monkeypatch.delattr(Bank, "skill")
    assert plan_today(store, synthetic, at(9)).skills("due")
    assert load_progress(store, synthetic, at(9)).attempts


def test_new_skills_come_in_study_order_mixed_by_weight(store, synthetic):
    save_preferences(store, Preferences(minutes_a_day=260), at())
    first = list(tasks(store, synthetic, 0))
    assert all(each.reason == "new" for each in first)
    topics = Counter(synthetic.entries[each.skill].topic.id for each in first)
    assert list(topics.values()) == [3, 18, 5, 9, 5]
    for topic, count in topics.items():
        begun = [each.skill for each in first if synthetic.entries[each.skill].topic.id == topic]
        assert begun == [entry.id for entry in synthetic.skills_under(topic)][:count]


def test_reviews_lead_then_misses_with_new_numbers_then_new_skills(store, synthetic):
    answer(store, numeric(synthetic, "leverage-t1"), at())
    answer(store, numeric(synthetic, "vif-t2"), at(9), right=False)
    due, missed, new, *_ = tasks(store, synthetic, 10)
    assert (due.skill, due.reason) == ("leverage", "due")
    assert (missed.recipe.template, missed.reason, new.reason) == ("vif-t2", "missed", "new")
    assert missed.recipe.seed != 0


def test_weeks_away_bring_no_more_than_the_days_minutes(store, synthetic):
    for entry in list(synthetic.entries.values())[:60]:
        answer(store, draw(synthetic, pick(synthetic, [entry], 0)), at())
    plan = plan_today(store, synthetic, at(25))
    assert 40 <= plan.minutes <= 47
    assert len(plan.skills("due")) + plan.waiting == 60
    assert plan.skills("new")


def test_a_finished_day_is_said_to_be_done(store, synthetic):
    assert not plan_today(store, synthetic, at()).done
    study(store, synthetic, 0)
    assert plan_today(store, synthetic, at(0, 99)).done
    assert not plan_today(store, synthetic, at(1)).done


def test_following_today_starts_every_exam_skill_well_before_the_exam(store, synthetic):
    save_preferences(store, Preferences(at(70).date(), 45), at())
    begun = {each.skill for day in range(50) for each in study(store, synthetic, day)}
    assert begun >= {entry.id for entry in synthetic.entries.values() if not entry.outside}


def test_a_review_never_falls_after_the_exam(store, synthetic):
    for day in (0, 8, 30):
        answer(store, numeric(synthetic), at(day))
    memory = skill_memories(store, synthetic)["vif"]
    assert memory.due(None) == at(60).toordinal()
    assert memory.due(at(40).date()) == at(35).toordinal()


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (90, "3 new skills a day will do it"),
        (10, "will not fit: 45 minutes a day reaches about 50 of them"),
        (0, "today"),
        (-1, "has passed"),
    ],
)
def test_the_pace_is_put_plainly(days, words):
    assert words in pace_sentence(149, Preferences(at(days).date()), at().date())


def test_difficulty_rises_with_success(store, synthetic):
    def hardest(day):
        recipes = (next_recipe(store, synthetic, "leverage", at(day), Random(n)) for n in range(20))
        return max(synthetic.item(each.template).difficulty for each in recipes if each.template)

    levels = []
    for day in range(5):
        levels.append(hardest(day))
        answer(store, numeric(synthetic, "leverage-t1"), at(day))
    assert levels == [1, 2, 3, 3, 3]


def test_a_suspended_item_is_not_asked_and_has_no_card(store, synthetic):
    answer(store, numeric(synthetic, "vif-t2"), at())
    suspend(store, numeric(synthetic), "vif-t1", at())
    recipes = [next_recipe(store, synthetic, "vif", at(5), Random(n)) for n in range(30)]
    assert "vif-t1" not in {item for each in recipes for item in items_of(each)}
    cards = [card.id for card in cards_to_recall(store, synthetic, at(5))]
    assert cards == ["vif-t2/total/1", "vif-t3/total/1"]


def test_a_forgotten_card_returns_before_a_remembered_one(store, synthetic):
    assert not list(cards_to_recall(store, synthetic, at()))
    answer(store, numeric(synthetic), at())
    good, forgotten, new = cards_to_recall(store, synthetic, at())
    rate_card(store, good, "good", at())
    rate_card(store, forgotten, "again", at())
    assert list(cards_to_recall(store, synthetic, at(1))) == [forgotten, new]
    assert list(cards_to_recall(store, synthetic, at(3))) == [forgotten, good, new]
