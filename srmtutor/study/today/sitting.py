"""Today's sitting: whatever adds most to the exam-day score for each minute."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from srmtutor.bank.catalog import Bank
from srmtutor.course.outline import SUMMARY_MINUTES
from srmtutor.model.recipe import Recipe
from srmtutor.problems.names import items_of
from srmtutor.stats import Array
from srmtutor.study.learner.curriculum import Side
from srmtutor.study.learner.estimate import cell_mastery
from srmtutor.study.learner.gains import chance_above, due_day
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.learner.time_spent import minutes_spent
from srmtutor.study.practice.activities import Activity, Ask, Recite, Teach
from srmtutor.study.practice.choosing import Chooser, Style
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.scope import exam_scope
from srmtutor.study.practice.worth import cells_with_misses, only_cell, worth_a_minute
from srmtutor.study.today.cards import cards_to_recall
from srmtutor.study.today.plan import Plan, plan_today
from srmtutor.study.today.readiness import Readiness
from srmtutor.study.today.teaching import is_unmet, unlearned

NEW = "New skill"
CHECKING = "Do you know this already?"
STUCK = "Another look"
REFRESHER = "A refresher"
MISSED = "Missed last time"
DUE = "Due for review"
WEAK = "Worth more practice"

_STATEMENTS_AFTER_A_LESSON = 2
_ROUND = 6
# Every so many quick rounds give way to one question in the exam's own form.
_ROUNDS_TO_AN_EXAM_QUESTION = 2
# One turn in so many is kept for a miss.
_ROUNDS_TO_A_MISS = 6
# A skill below this mastery, last read this many days ago, starts its review with its summary.
_FADED, _DAYS_TO_A_REFRESHER = 0.6, 5
_MINUTES_FOR_A_REFRESHER = SUMMARY_MINUTES + 1
_MISSES_WHEN_STUCK = 4
# With this chance that a skill is known, a statement or two is asked before its lesson is given.
_WORTH_CHECKING = 0.25
_MOST_CHECKS = 2
# A lesson that fills a hole is worth more than its own gain, since it opens its skill to practice.
# For someone new, every lesson does, and review must keep up with them.
_FOR_FILLING_A_HOLE = 2.5
# A lesson is not started unless this share of it fits in the minutes left.
_LESSON_MUST_FIT = 0.5
# Each question on a skill leaves it this much of its worth, so that a sitting mixes its skills.
_LEFT_AFTER_ASKING = 0.5
# However fast the answers come, a sitting ends after this many activities for each of its minutes.
_MOST_ACTIVITIES_A_MINUTE = 4
_CARDS_A_MINUTE = 0.1
_CARD_MINUTES = 0.4

Move = Callable[[Plan], Activity | None]


class Today(Iterator[Activity]):
    """Gives activities until the day's real minutes are used, each chosen in the light of the last.

    Unlike a generator, it goes on after a faulty skill file has raised a TutorError.
    """

    def __init__(self, bank: Bank, logbook: Logbook, seed: int) -> None:
        self._bank = bank
        self._logbook = logbook
        scope = exam_scope(bank.entries.values())
        self._chooser = Chooser(bank, scope, seed, Readiness(bank).is_early)
        self._skills = set(scope.skills)
        self._queue: deque[Move] = deque()
        self._rescued: set[str] = set()
        self._rounds = 0
        self._is_over = False
        plan = plan_today(bank, logbook)
        self._ends_at = plan.minutes_spent + plan.minutes
        self._activities_left = round(plan.minutes * _MOST_ACTIVITIES_A_MINUTE)
        self._cards = round(plan.minutes * _CARDS_A_MINUTE)

    def minutes_left(self) -> float:
        """Give the sitting's minutes that have not been spent yet."""
        return self._ends_at - minutes_spent(self._logbook.today())

    def drop_follow_up(self) -> None:
        """Forget the questions that were to follow a lesson which has been tested out of."""
        self._queue.clear()

    def __next__(self) -> Activity:
        if self._is_over:
            raise StopIteration
        plan = plan_today(self._bank, self._logbook)
        self._activities_left -= 1
        if self._activities_left >= 0 and self._minutes_left_at(plan) > self._cards * _CARD_MINUTES:
            while self._queue:
                if activity := self._queue.popleft()(plan):
                    return activity
            if activity := self._rescue(plan) or self._best(plan):
                return activity
        self._is_over = True
        if cards := tuple(islice(cards_to_recall(self._bank, self._logbook), self._cards)):
            return Recite(cards)
        raise StopIteration

    def _minutes_left_at(self, plan: Plan) -> float:
        return self._ends_at - plan.minutes_spent

    def _best(self, plan: Plan) -> Activity | None:
        """Give the next lesson if it is worth more than any question, or if the pace needs it."""
        worth = self._worth(plan)
        if lesson := plan.lesson:
            fits = _LESSON_MUST_FIT * plan.lessons[lesson.skill] <= self._minutes_left_at(plan)
            is_behind = plan.lessons_today < plan.pace.lessons_a_day
            favor = 1.0 if plan.knowledge.curriculum.is_new else _FOR_FILLING_A_HOLE
            if fits and (is_behind or favor * lesson.worth >= worth.max()):
                return self._start(plan, lesson.skill)
        return self._review(plan, worth) or (self._start(plan, lesson.skill) if lesson else None)

    def _start(self, plan: Plan, skill: str) -> Activity:
        """Begin a skill with its lesson, unless it may be known and a quick check can tell."""
        knowledge = plan.knowledge
        may_know = chance_above(knowledge, 0.0)[knowledge.curriculum.place(skill, "concept")]
        is_in_doubt = may_know >= _WORTH_CHECKING and not is_unmet(knowledge, skill)
        has_checks_left = self._chooser.skills_asked[skill] < _MOST_CHECKS
        if is_in_doubt and has_checks_left and (ask := self._on(skill, "concept", CHECKING)(plan)):
            return ask
        enough_answers = knowledge.record(skill).answers + _STATEMENTS_AFTER_A_LESSON

        def follow_up(plan: Plan) -> Activity | None:
            """Ask about the lesson, unless its own checks have been answered."""
            if plan.knowledge.record(skill).answers >= enough_answers:
                return None
            return self._on(skill, "concept", NEW)(plan)

        self._queue += [follow_up] * _STATEMENTS_AFTER_A_LESSON
        half_knows = skill not in unlearned(knowledge) and not knowledge.record(skill).summaries
        with_unit = bool(knowledge.curriculum.is_new) and not half_knows
        return Teach(skill, NEW, summary_only=half_knows, with_unit=with_unit)

    def _rescue(self, plan: Plan) -> Activity | None:
        """Meet a run of misses with the lesson and then guided steps, once in a sitting."""
        knowledge = plan.knowledge
        for skill in self._chooser.skills_asked:
            record = knowledge.record(skill)
            if record.misses >= _MISSES_WHEN_STUCK and skill not in self._rescued:
                self._rescued.add(skill)
                self._queue.append(self._on(skill, "calculation", STUCK, guided=True))
                return Teach(skill, STUCK)
        return None

    def _review(self, plan: Plan, worth: Array) -> Activity | None:
        """Ask the question that is worth most. A statement opens a quick round of them."""
        if refresher := self._refresher(plan, worth):
            return refresher
        self._rounds += 1
        if self._rounds % _ROUNDS_TO_A_MISS == 1 and (ask := self._missed(plan, worth)):
            return ask
        style: Style = "quick" if self._rounds % (_ROUNDS_TO_AN_EXAM_QUESTION + 1) else "exam"
        ask = self._ask(plan, worth, style) or self._ask(plan, worth, "exam")
        if ask and style == "quick" and ask.recipe.form == "single":
            self._queue += [self._next_statement] * (_ROUND - 1)
        return ask

    def _refresher(self, plan: Plan, worth: Array) -> Teach | None:
        """Offer a skill's summary before its review, if there is time for both.

        That is only for a skill so faded that its questions would mostly be missed.
        """
        if self._minutes_left_at(plan) < _MINUTES_FOR_A_REFRESHER + self._cards * _CARD_MINUTES:
            return None
        knowledge = plan.knowledge
        place = int(np.argmax(worth))
        skill, side = knowledge.curriculum.cells[place]
        read_on = knowledge.record(skill).read_on
        is_long_ago = 0 < read_on <= knowledge.day - _DAYS_TO_A_REFRESHER
        if not (worth[place] and is_long_ago and cell_mastery(knowledge)[place] < _FADED):
            return None
        self._queue.append(self._on(skill, side, DUE))
        return Teach(skill, REFRESHER, summary_only=True)

    def _missed(self, plan: Plan, worth: Array) -> Ask | None:
        """Bring back the miss that is worth most, however well the rest of its skill is known."""
        places = list(cells_with_misses(plan.knowledge))
        of_misses = np.zeros_like(worth)
        of_misses[places] = worth[places]
        return self._ask(plan, of_misses, "exam")

    def _next_statement(self, plan: Plan) -> Ask | None:
        of_concepts = np.where(plan.knowledge.curriculum.calculations, 0.0, self._worth(plan))
        return self._ask(plan, of_concepts, "quick")

    def _on(self, skill: str, side: Side, reason: str, *, guided: bool = False) -> Move:
        """Make a move that asks about one side of one skill, if it has that side."""

        def move(plan: Plan) -> Ask | None:
            if side == "calculation" and self._bank.entries[skill].kind == "concept":
                return None
            ask = self._ask(plan, only_cell(plan.knowledge, skill, side), "quick")
            return Ask(ask.recipe, reason, guided) if ask else None

        return move

    def _ask(self, plan: Plan, worth: Array, style: Style) -> Ask | None:
        suspended = self._logbook.suspended()
        recipe = self._chooser.choose(plan.knowledge, worth, suspended, style, repeats=False)
        return Ask(recipe, self._reason(plan.knowledge, recipe)) if recipe else None

    def _worth(self, plan: Plan) -> Array:
        """Weigh each cell, less the skills that wait for a lesson or need a rest till tomorrow."""
        knowledge = plan.knowledge

        def share_left(skill: str) -> float:
            is_resting = skill in self._rescued and knowledge.record(skill).misses > 1
            if is_resting or skill in plan.lessons or skill not in self._skills:
                return 0.0
            return _LEFT_AFTER_ASKING ** self._chooser.skills_asked[skill]

        shares = knowledge.curriculum.for_cells(list(map(share_left, self._bank.entries)))
        return worth_a_minute(knowledge, plan.days_left) * shares

    def _reason(self, knowledge: Knowledge, recipe: Recipe) -> str:
        lead = self._bank.item(items_of(recipe)[0])
        memory = knowledge.items.get(lead.id)
        due = due_day(knowledge, lead.skill)
        if memory and memory.missed_in:
            return MISSED
        if due is None:
            return CHECKING
        return DUE if due <= knowledge.day else WEAK
