"""What is known of one skill, template, fact or card: how well, and when it is due."""

import math
from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from srmtutor.bank.catalog import Bank
from srmtutor.study.learner.evidence import AGAIN, Evidence, Subject
from srmtutor.study.store.connection import Store

if TYPE_CHECKING:
    import fsrs

LONGEST_INTERVAL = 30
# Stability is the interval at which recall falls to 90%, which suits a card. A question takes
# minutes, so it waits until 80%: on fsrs's curve, this many times as long.
_STRETCH = 3.3
# Each answer leaves those before it with this share of their weight.
_CARRIED = 0.85
# What was met on one day only, with its lesson fresh in mind, fades fastest. Each day between
# the first answer and the last makes it last longer.
_DAYS_TO_FADE_BY_HALF, _DAYS_GAINED = 30, 2
# With a solution just read, a further answer on the same day shows less, and has this weight.
_SAME_DAY = 0.3


class Memory(NamedTuple):
    """Days are ordinals. `stability` and `difficulty` are fsrs's; `missed` is the last answer."""

    kind: Subject
    item: str
    skill: str
    first_day: int
    day: int
    at: float
    answers: int
    missed: bool
    stability: float
    difficulty: float
    credit: float
    weight: float

    def due(self, exam: date | None) -> int:
        """The day of the next review: never more than halfway to an exam that lies ahead."""
        stretch = 1 if self.kind == "card" else _STRETCH
        interval = min(round(stretch * self.stability), LONGEST_INTERVAL)
        if exam and exam.toordinal() > self.day:
            interval = min(interval, (exam.toordinal() - self.day) // 2)
        return self.day + max(interval, 1)

    def known(self, today: int) -> float:
        """The share of recent answers that were known and not lucky, faded since the last."""
        return self.credit / self.weight * self.kept(today)

    def kept(self, today: int) -> float:
        """The share of what was known after the last answer that should still be known."""
        half_gone = _DAYS_TO_FADE_BY_HALF + _DAYS_GAINED * (self.day - self.first_day)
        return 1 / (1 + max(today - self.day, 0) / half_gone)

    def mastery(self, today: int) -> float:
        """From 0 to 1. A few answers cannot show much: one right answer gives a half."""
        return min(max(self.known(today), 0.0), 1.0) * self.answers / (self.answers + 1)


def updated(memory: Memory | None, evidence: Evidence) -> Memory:
    import fsrs

    card = fsrs.Card(card_id=0)
    if memory:
        card.state, card.step = fsrs.State.Review, None
        card.stability, card.difficulty = memory.stability, memory.difficulty
        card.last_review = _midnight(memory.day)
    day = max(evidence.day, memory.day) if memory else evidence.day
    card, _ = _scheduler().review_card(card, fsrs.Rating(evidence.rating), _midnight(day))
    credit, weight = evidence.credit, 1.0
    if memory:
        share = _SAME_DAY if day == memory.day else 1.0
        credit = share * credit + _CARRIED**share * memory.credit
        weight = share + _CARRIED**share * memory.weight
    assert card.stability is not None
    assert card.difficulty is not None
    return Memory(
        kind=evidence.kind,
        item=evidence.item,
        skill=evidence.skill,
        first_day=memory.first_day if memory else day,
        day=day,
        at=evidence.at,
        answers=1 + (memory.answers if memory else 0),
        missed=evidence.rating == AGAIN,
        stability=card.stability,
        difficulty=card.difficulty,
        credit=credit,
        weight=weight,
    )


def memories(store: Store, where: str, *values: object) -> list[Memory]:
    return list(map(Memory._make, store.run(f"SELECT * FROM memories WHERE {where}", *values)))


def replayed(store: Store, kind: str, item: str, until: float = math.inf) -> Memory | None:
    """A memory built afresh, in order of time, from its evidence up to the day `until`."""
    memory = None
    for row in store.run(
        "SELECT evidence.* FROM evidence LEFT JOIN summaries ON id = source"
        " WHERE kind = ? AND item = ? AND evidence.day <= ? AND rating AND coalesce(counted, 1)"
        " ORDER BY evidence.at, source",
        kind,
        item,
        until,
    ):
        memory = updated(memory, Evidence._make(row))
    return memory


def as_of(store: Store, found: Iterable[Memory], today: int) -> list[Memory]:
    """Without answers dated by a clock that ran ahead, which would put off every review.

    Tomorrow's are kept, since another time zone can explain them.
    """
    until = today + 1
    sound = (it if it.day <= until else replayed(store, it.kind, it.item, until) for it in found)
    return [each for each in sound if each]


def skill_memories(store: Store, bank: Bank) -> dict[str, Memory]:
    """Each skill in the bank that has been tried. An exam skill goes by exam questions alone."""
    return {
        each.item: each
        for each in memories(store, "kind IN ('skill', 'outside')")
        if (entry := bank.entries.get(each.item)) and entry.outside == (each.kind == "outside")
    }


def _midnight(day: int) -> datetime:
    """fsrs counts whole 24 hours, so it would take last night and this morning for one day."""
    return datetime.fromordinal(day).replace(tzinfo=UTC)


@cache
def _scheduler() -> "fsrs.Scheduler":
    import fsrs

    return fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
