"""The arm "today": the check-up and then Today, through the product's own sittings and store."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from scripts.simulation.answering import text_of
from scripts.simulation.candidate.learner import Learner
from scripts.simulation.course import EXAM_DATE, START, Calendar
from scripts.simulation.world import World
from srmtutor.study.exam import sitting
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.practice.activities import Activity, Recite, Teach
from srmtutor.study.practice.card_round import CardRound
from srmtutor.study.practice.drill import drill_by_name
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.question import Question
from srmtutor.study.practice.quiz import Quiz, Rules
from srmtutor.study.store.connection import Store
from srmtutor.study.store.exams import problems_of
from srmtutor.study.store.history import record_reading
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.study.today import checkup
from srmtutor.study.today.sitting import Today
from srmtutor.study.today.unit import work_through


class _InMemory(Store):
    """A store with no file, which exists from its first use."""

    def exists(self) -> bool:
        return self._connection is not None


class Tutored:
    """A learner at the tutor, on a clock that only their own minutes move.

    They say whether they are new, and take the check-up on their first day if they are not.
    Someone who studies one topic only works through its units, and then drills it.
    """

    def __init__(self, world: World, learner: Learner, calendar: Calendar) -> None:
        self._bank = world.bank
        self._learner = learner
        self._rng = Random(f"{learner.name}:today")
        self._now = START
        self._day = 0
        self.logbook = Logbook(_InMemory(Path(":memory:"), backups=False), lambda: self._now)
        chosen = Preferences(EXAM_DATE, calendar.minutes_a_day, is_new=learner.is_new())
        save_preferences(self.logbook.store, chosen, START)
        self._needs_checkup = not learner.is_new()
        topic = learner.background.only_topic
        self._units = [unit.id for unit in self._bank.units if unit.topic == topic]

    def study(self, day: int) -> Iterator[float]:
        self.move_to(day)
        if self._needs_checkup:
            self._needs_checkup = False
            yield from self.check_up()
        bank, logbook, topic = self._bank, self.logbook, self._learner.background.only_topic
        while True:
            seed = self._rng.getrandbits(32)
            if self._units:
                yield from self._sit(work_through(bank, logbook, self._units[0], seed))
                self._units.pop(0)
            elif topic:
                yield from self._sit(drill_by_name(bank, logbook, [topic], seed))
            else:
                yield from self._sit(Today(bank, logbook, seed))

    def move_to(self, day: int) -> None:
        self._day = day
        self._now = max(self._now, START + timedelta(day))

    def knowledge(self) -> Knowledge:
        return self.logbook.knowledge(self._bank)

    def check_up(self) -> Iterator[float]:
        activities = checkup.CheckUp(self._bank, self.logbook, self._rng.getrandbits(32))
        return self._sit(activities, checkup.RULES)

    def sit_a_mock(self) -> None:
        store = self.logbook.store
        exam = sitting.start_exam(store, self._bank, self._now, self._rng.getrandbits(32))
        for position, problem in enumerate(problems_of(store, exam)):
            exam = sitting.go_to(store, exam, position, self._now)
            reply = self._learner.answer(problem, self._day)
            exam = sitting.choose(store, exam, reply.choice, self._pass(reply.minutes))
        sitting.finish(store, exam, self._now)

    def _sit(self, activities: Iterable[Activity], rules: Rules | None = None) -> Iterator[float]:
        rules = rules or Rules(length=None)
        quiz = Quiz(self._bank, activities, rules, self.logbook, lambda: self._now.timestamp())
        while activity := quiz.advance():
            started = self._now
            if isinstance(activity, Question):
                self._answer(quiz, activity)
            elif isinstance(activity, Teach):
                self._read(activity)
            else:
                self._recite(activity)
            yield (self._now - started) / timedelta(minutes=1)

    def _answer(self, quiz: Quiz, question: Question) -> None:
        """Answer a question whole, since these learners take no guided steps."""
        question.walkthrough, question.last_try = None, True
        reply = self._learner.answer(question.problem, self._day, typed=True)
        self._pass(reply.minutes)
        quiz.submit(text_of(question.problem, reply))
        if not quiz.rules.feedback_at_end:
            self._pass(self._learner.read_solution(question.problem, self._day))

    def _read(self, activity: Teach) -> None:
        read = self._learner.read_summary if activity.summary_only else self._learner.read_lesson
        minutes = read(activity.skill, self._day)
        store, now = self.logbook.store, self._pass(minutes)
        record_reading(
            store, activity.skill, now, seconds=60 * minutes, summary_only=activity.summary_only
        )

    def _recite(self, activity: Recite) -> None:
        cards = CardRound(activity.cards, self.logbook)
        while card := cards.card:
            recall = self._learner.read_card(card.skill, self._day)
            self._pass(recall.minutes)
            cards.rate("good" if recall.remembered else "again")

    def _pass(self, minutes: float) -> datetime:
        self._now += timedelta(minutes=minutes)
        return self._now
