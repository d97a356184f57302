"""Today's sitting: a plan that needs no skill file, and then its questions one by one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from random import Random
from typing import Literal

from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.model.sheet import SheetFormula
from srmtutor.study.learner.memory import LONGEST_INTERVAL, Memory, as_of, skill_memories
from srmtutor.study.learner.weights import skill_weights, topic_weights
from srmtutor.study.practice.choosing import next_recipe
from srmtutor.study.store.connection import Store
from srmtutor.study.store.preferences import load_preferences
from srmtutor.study.today import pace
from srmtutor.study.today.cards import cards_to_recall

Reason = Literal["due", "missed", "new", "weak"]
REASONS: dict[Reason, str] = {
    "due": "Due for review",
    "missed": "Missed last time",
    "new": "New skill",
    "weak": "Worth more practice",
}
EXTRA_MINUTES = 15
_RECENT_DAYS = 14
_SHARE_FOR_CARDS = 0.05
_MOST_SHARE_FOR_MISSES = 0.25
# Beside an exam skill's weight, which is about 1/150.
_WEIGHT_OUTSIDE = 0.001


@dataclass(frozen=True)
class Plan:
    """`slots` has a skill and a reason for each question; up to `cards` cards follow them.

    `done` says that the day's minutes are used, so this is a short extra sitting. `waiting`
    counts the due skills left for another day, and `pace` is a sentence for the learner.
    """

    slots: tuple[tuple[str, Reason], ...]
    cards: int
    minutes: int
    done: bool
    waiting: int
    pace: str
    fits: bool

    def skills(self, reason: Reason) -> list[str]:
        return list(dict.fromkeys(skill for skill, why in self.slots if why == reason))


def plan_today(store: Store, bank: Bank, now: datetime) -> Plan:
    """What fits in the rest of the day's minutes, however much has fallen due."""
    today, preferences = now.toordinal(), load_preferences(store)
    tried = {each.item: each for each in as_of(store, skill_memories(store, bank).values(), today)}
    weights = skill_weights(bank)
    started = sum(each.first_day == today for each in tried.values())
    left = preferences.minutes_a_day - _minutes_used(store, today, started)
    done = left < pace.QUESTION_MINUTES
    minutes = EXTRA_MINUTES if done else left
    cards = round(minutes * _SHARE_FOR_CARDS / pace.CARD_MINUTES) if tried else 0

    unseen = len(weights.keys() - tried.keys())
    quota = pace.new_skills_a_day(unseen + started, preferences, now.date()) - started
    fresh = _new_skills(bank, tried, weights)
    room = max(int(minutes / pace.NEW_SKILL_MINUTES), not tried)
    new = list(islice(fresh, max(min(quota, room, unseen), not tried)))
    spare = max(minutes - cards * pace.CARD_MINUTES - len(new) * pace.NEW_SKILL_MINUTES, 0)
    questions = max(round(spare / pace.QUESTION_MINUTES), not new)

    def need(skill: str) -> float:
        memory = tried[skill]
        rested = min(max(today - memory.day, 0) + 0.1, LONGEST_INTERVAL)
        # Mastery rests on a few answers, so it can no more than double the need.
        return weights.get(skill, _WEIGHT_OUTSIDE) * (2 - memory.mastery(today)) * rested

    by_need = sorted(tried, key=need, reverse=True)
    misses = _skills_missed(store, today)
    missed = [skill for skill in by_need if skill in misses]
    overdue = [skill for skill in by_need if tried[skill].due(preferences.exam_date) <= today]
    first = missed[: round(questions * _MOST_SHARE_FOR_MISSES)]
    reviews = list(dict.fromkeys((*first, *overdue, *missed)))[:questions]
    spare -= len(reviews) * pace.QUESTION_MINUTES
    new += islice(fresh, max(round(spare / pace.NEW_SKILL_MINUTES), 0))
    spare = minutes - _minutes_for(len(reviews), len(new), cards)
    weak = [skill for skill in by_need if skill not in reviews]
    weak = weak[: max(round(spare / pace.QUESTION_MINUTES), 0)]

    slots: list[tuple[str, Reason]] = [(skill, "due") for skill in reviews if skill not in misses]
    slots += [(skill, "missed") for skill in reviews if skill in misses]
    slots += [(skill, "new") for skill in new]
    slots += [(skill, "weak") for skill in weak]
    return Plan(
        slots=tuple(slots),
        cards=cards,
        minutes=round(_minutes_for(len(reviews) + len(weak), len(new), cards)),
        done=done,
        waiting=len(set(overdue) - set(reviews)),
        pace=pace.pace_sentence(unseen, preferences, now.date()),
        fits=pace.fits(unseen, preferences, now.date()),
    )


class Sitting(Iterator[Recipe]):
    """A plan's questions, each chosen in the light of the answers recorded by then.

    `skill` and `reason` are the latest one's. It goes on after a faulty skill file's TutorError.
    """

    skill: str
    reason: Reason

    def __init__(self, store: Store, bank: Bank, plan: Plan, now: datetime, seed: int) -> None:
        self._store, self._bank, self._now, self._rng = store, bank, now, Random(seed)
        self._slots, self._cards = iter(plan.slots), plan.cards

    def __next__(self) -> Recipe:
        while True:
            self.skill, self.reason = next(self._slots)
            missed = self.reason == "missed"
            if recipe := next_recipe(
                self._store, self._bank, self.skill, self._now, self._rng, missed=missed
            ):
                return recipe

    def cards(self) -> list[SheetFormula]:
        return list(islice(cards_to_recall(self._store, self._bank, self._now), self._cards))


def _minutes_for(questions: int, new_skills: int, cards: int) -> float:
    return (
        questions * pace.QUESTION_MINUTES
        + new_skills * pace.NEW_SKILL_MINUTES
        + cards * pace.CARD_MINUTES
    )


def _minutes_used(store: Store, today: int, lessons: int) -> float:
    ((questions, cards),) = store.run(
        "SELECT (SELECT total(attempts) FROM days WHERE day = ?1),"
        " (SELECT count(*) FROM memories WHERE kind = 'card' AND day = ?1)",
        today,
    )
    return _minutes_for(questions, 0, cards) + lessons * pace.LESSON_MINUTES


def _skills_missed(store: Store, today: int) -> set[str]:
    """Not today's: with the solution just read, trying again would show little."""
    rows = store.run(
        "SELECT DISTINCT skill FROM memories"
        " WHERE missed AND day BETWEEN ? AND ? AND kind IN ('template', 'fact')",
        today - _RECENT_DAYS,
        today - 1,
    )
    return {skill for (skill,) in rows}


def _new_skills(
    bank: Bank, tried: Mapping[str, Memory], weights: Mapping[str, float]
) -> Iterator[str]:
    """Each topic in study order, taking turns by exam weight. Skills off the exam come last."""
    topics = topic_weights(bank)
    unseen = [entry for entry in bank.entries.values() if entry.id not in tried]
    taken = Counter(bank.entries[skill].topic.id for skill in tried if skill in weights)
    turns = {}
    for entry in unseen:
        if entry.id in weights:
            turns[entry.id] = taken[entry.topic.id] / topics[entry.topic.id]
            taken[entry.topic.id] += 1
    yield from sorted(turns, key=turns.__getitem__)
    yield from (entry.id for entry in unseen if entry.id not in weights)
