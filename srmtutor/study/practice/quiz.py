"""A quiz and its rules, free of any screen."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.model.verdict import Verdict
from srmtutor.problems.draw import draw
from srmtutor.problems.names import items_of
from srmtutor.study.answered import Answered
from srmtutor.study.practice.activities import Activity, Ask, Recite, Teach
from srmtutor.study.practice.again import one_like
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.question import Question
from srmtutor.study.records import DONT_KNOW, Attempt, Purpose, new_id
from srmtutor.study.seeds import seed_after

DEFAULT_LENGTH = 10


@dataclass(frozen=True)
class Rules:
    """How a quiz is run.

    With no `length`, it lasts until the activities end. `choices` is None to follow the learner's
    preference. `purpose` is stored with each answer. `seconds` is the time allowed for it all.
    Answers that are not `recorded` count in this quiz's score alone.
    """

    length: int | None = DEFAULT_LENGTH
    choices: bool | None = None
    feedback_at_end: bool = False
    purpose: Purpose = "practice"
    seconds: float | None = None
    recorded: bool = True

    @property
    def is_a_test(self) -> bool:
        """Whether the quiz is there to find out what is known, and so gives no help."""
        return self.purpose in ("checkup", "test-out")

    def for_retrying(self, misses: int) -> "Rules":
        """Give the rules for another go at so many misses, which is untimed, recorded practice."""
        return replace(self, length=misses, purpose="practice", seconds=None, recorded=True)


class Quiz:
    """Questions drawn one at a time, none of them on an item that is suspended by then.

    Each activity is taken only when its turn comes, so it may depend on the answers before it. A
    bare recipe is a question that needs no reason.
    """

    def __init__(
        self,
        bank: Bank,
        activities: Iterable[Recipe | Activity],
        rules: Rules,
        logbook: Logbook,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.bank = bank
        self.rules = rules
        self.logbook = logbook
        self.length = rules.length
        self.questions: list[Question] = []
        self._activities = iter(activities)
        self._choices = logbook.preferences().choices if rules.choices is None else rules.choices
        self._put_off: list[Question] = []
        self._clock = clock
        self._started = clock()
        self._timed_from: float | None = None

    @property
    def seconds_left(self) -> float | None:
        """The time left of a timed quiz."""
        allowed = self.rules.seconds
        return None if allowed is None else max(self._started + allowed - self._clock(), 0.0)

    @property
    def can_guide(self) -> bool:
        """Whether steps are on offer. Their verdicts would give away feedback that is to wait."""
        return self.questions[-1].can_guide and not self.rules.feedback_at_end

    @property
    def can_look_back(self) -> bool:
        """Whether there are earlier questions whose solutions may be seen."""
        return len(self.questions) > 1 and not self.rules.feedback_at_end

    @property
    def can_undo(self) -> bool:
        return self._to_undo() is not None

    def results(self) -> list[Answered]:
        """Give every question so far as it now stands. One with no answer counts as skipped."""
        results = [
            each.answered or Answered(each.problem, None, each.by_letter) for each in self.questions
        ]
        self.logbook.mark_suspended(results)
        return results

    def tally(self) -> tuple[int, int]:
        """Count the right answers and the wrong ones, less any suspended or taken back."""
        marks = [each.correct for each in self.results() if each.attempt and each.counted]
        return marks.count(True), marks.count(False)

    def advance(self) -> Question | Teach | Recite | None:
        """Give what comes next, or None at the end. It may be called again if it raises."""
        self.stop_clock()
        if len(self.questions) == self.length or self.seconds_left == 0:
            return None
        if self._put_off:
            return self._ask(self._put_off.pop())
        suspended = self.logbook.suspended()
        for activity in self._activities:
            if isinstance(activity, Teach | Recite):
                return activity
            ask = activity if isinstance(activity, Ask) else Ask(activity)
            if not self.rules.recorded or suspended.isdisjoint(items_of(ask.recipe)):
                return self._ask(self._drawn(ask))
        return None

    def another(self) -> Question:
        """Ask one like the last: in its place if that is unanswered, and otherwise as an extra."""
        last = self.questions[-1]
        seed = seed_after(last.problem.recipe.seed)
        like = one_like(self.bank, last.problem, seed, self.logbook.suspended())
        question = self._drawn(Ask(like, last.reason))
        if last.answered is None:
            self.questions.pop()
        elif self.length is not None:
            self.length += 1
        return self._ask(question)

    def withdraw_unanswered(self) -> None:
        """Drop the last question if the quiz was left before it was answered."""
        self.stop_clock()
        if self.questions and self.questions[-1].answered is None:
            self.questions.pop()

    def stop_clock(self) -> None:
        """Charge no more time to the question, such as while a lesson is read."""
        if self._timed_from is not None:
            self.questions[-1].seconds += self._clock() - self._timed_from
            self._timed_from = None

    def start_clock(self) -> None:
        """Charge time to the question again, if the clock was stopped."""
        if self._timed_from is None and self.questions:
            self._timed_from = self._clock()

    def submit(self, text: str) -> Verdict:
        """Grade the last question's step or answer. A final answer is saved before this returns.

        A question mark says "I don't know". If saving raises, the next call saves that same
        answer, whatever its `text`.
        """
        question = self.questions[-1]
        if question.answered and question.answered.verdict:
            return question.answered.verdict
        if question.unsaved:
            return self._save(question, question.unsaved)
        if text.strip() == DONT_KNOW:
            return self._settle(question, DONT_KNOW, question.not_known())
        if (walkthrough := question.walkthrough) and walkthrough.step:
            verdict = question.grade_step(walkthrough, walkthrough.step, text)
            if walkthrough.step or walkthrough.answer is None:
                return verdict
            text = walkthrough.answer
            question.last_try = True
        text = question.ans.carried_through(question.problem.parts, text)
        verdict = question.grade_answer(text)
        return self._settle(question, text, verdict) if verdict.counts else verdict

    def go_on_unsaved(self) -> None:
        """Let an answer that could not be saved stand, in this quiz's score alone."""
        question = self.questions[-1]
        if question.unsaved:
            question.answered = Answered(question.problem, question.unsaved, question.by_letter)
            question.unsaved = None

    def undo(self) -> Question:
        """Take back the last answer, and give the question that it was for.

        If feedback is still to come, that question is open again and the one after it waits.
        Otherwise its solution has been seen, so it stays closed and is neither right nor wrong.
        """
        question = self._to_undo()
        if question is None or question.answered is None:
            raise TutorError("There is no answer to take back.")
        if question.answered.note:
            raise TutorError("Your note on that answer would be lost. Empty the note first.")
        self.logbook.take_back(question.answered)
        if self.rules.feedback_at_end:
            self.stop_clock()
            if question is not self.questions[-1]:
                self._put_off.append(self.questions.pop())
            question.answered = None
            self.start_clock()
        return question

    def _to_undo(self) -> Question | None:
        """Find the answer that undo would take: the last question's, or else the one before it."""
        for question in reversed(self.questions[-2:]):
            if question.unsaved:
                return None
            if question.answered:
                return None if question.answered.taken_back else question
        return None

    def _drawn(self, ask: Ask) -> Question:
        problem = draw(self.bank, ask.recipe)
        by_letter = not problem.parts or bool(self._choices and problem.choices)
        question = Question(problem, by_letter, ask.reason)
        if ask.guided and question.can_guide:
            question.guide()
        return question

    def _ask(self, question: Question) -> Question:
        self.questions.append(question)
        self._timed_from = self._clock()
        return question

    def _settle(self, question: Question, text: str, verdict: Verdict) -> Verdict:
        self.stop_clock()
        question.unsaved = self._attempt(question, text, verdict)
        return self._save(question, question.unsaved)

    def _attempt(self, question: Question, text: str, verdict: Verdict) -> Attempt:
        return Attempt(
            id=new_id(),
            at=self.logbook.now(),
            problem=question.problem,
            typed=text,
            verdict=verdict,
            seconds=question.seconds,
            hinted=question.hinted,
            guided=question.walkthrough is not None,
            guessed=question.guessed,
            purpose=self.rules.purpose,
        )

    def _save(self, question: Question, attempt: Attempt) -> Verdict:
        recorded = self.rules.recorded
        if recorded:
            self.logbook.save(attempt)
        question.answered = Answered(question.problem, attempt, question.by_letter, saved=recorded)
        question.unsaved = None
        return attempt.verdict
