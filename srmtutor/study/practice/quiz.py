"""A quiz and its rules, free of any screen."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.model.verdict import Verdict
from srmtutor.problems.draw import draw
from srmtutor.problems.names import Target, items_of, quiz_recipes
from srmtutor.study.answered import Answered
from srmtutor.study.practice.again import one_like
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.question import Question
from srmtutor.study.records import Attempt, Purpose, new_id
from srmtutor.study.seeds import seed_after

DEFAULT_LENGTH = 10


@dataclass(frozen=True)
class Rules:
    """How a quiz is run.

    With no `length`, it lasts as long as its recipes do. `choices` is None to follow the learner's
    preference. `purpose` is stored with each answer.
    """

    length: int | None = DEFAULT_LENGTH
    choices: bool | None = None
    feedback_at_end: bool = False
    purpose: Purpose = "practice"


class Practice(Iterator[Recipe]):
    """Endless recipes: any that were named by code, and then new ones on the same targets.

    Unlike a generator, it goes on after a faulty skill file has raised a TutorError.
    """

    def __init__(self, bank: Bank, targets: Sequence[Target], seed: int) -> None:
        self._bank, self._seed = bank, seed
        self._named = [each for each in targets if isinstance(each, Recipe)]
        self._targets = [
            bank.item(items_of(each)[0]) if isinstance(each, Recipe) else each for each in targets
        ]
        self._suspended: set[str] = set()
        self._fresh = quiz_recipes(bank, self._targets, seed, self._suspended)

    def leave_out(self, items: Collection[str]) -> None:
        """From now on, draw none of these templates and facts."""
        self._suspended.clear()
        self._suspended.update(items)

    def __next__(self) -> Recipe:
        if self._named:
            return self._named.pop(0)
        try:
            return next(self._fresh)
        except TutorError:
            self._seed = seed_after(self._seed)
            self._fresh = quiz_recipes(self._bank, self._targets, self._seed, self._suspended)
            raise


class Quiz:
    """Questions drawn one at a time, none of them on an item that is suspended by then.

    Each recipe is taken only when its turn comes, so it may depend on the answers before it.
    """

    def __init__(
        self,
        bank: Bank,
        recipes: Iterable[Recipe],
        rules: Rules,
        logbook: Logbook,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.bank, self.rules, self.logbook = bank, rules, logbook
        self.length = rules.length
        self.questions: list[Question] = []
        self._recipes = iter(recipes)
        self._choices = logbook.preferences().choices if rules.choices is None else rules.choices
        self._put_off: list[Question] = []
        self._clock = clock
        self._timed_from: float | None = None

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

    def advance(self) -> Question | None:
        """Ask the next question, or give None at the end. It may be called again if it raises."""
        if len(self.questions) == self.length:
            return None
        if self._put_off:
            return self._ask(self._put_off.pop())
        suspended = self.logbook.suspended()
        if isinstance(self._recipes, Practice):
            self._recipes.leave_out(suspended)
        for recipe in self._recipes:
            if suspended.isdisjoint(items_of(recipe)):
                return self._ask(self._drawn(recipe))
        return None

    def another(self) -> Question:
        """Ask one like the last: in its place if that is unanswered, and otherwise as an extra."""
        last = self.questions[-1]
        recipe = last.problem.recipe
        like = one_like(self.bank, recipe, seed_after(recipe.seed), self.logbook.suspended())
        question = self._drawn(like)
        if last.answered is None:
            self.questions.pop()
        elif self.length is not None:
            self.length += 1
        return self._ask(question)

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

        If saving it raises, the next call saves that same answer, whatever its `text`.
        """
        question = self.questions[-1]
        if question.answered and question.answered.verdict:
            return question.answered.verdict
        if question.unsaved:
            return self._save(question, question.unsaved)
        if (walkthrough := question.walkthrough) and walkthrough.step:
            verdict = question.grade_step(walkthrough, walkthrough.step, text)
            if walkthrough.step or walkthrough.answer is None:
                return verdict
            text = walkthrough.answer
            question.last_try = True
        text = question.ans.carried_through(question.problem.parts, text)
        verdict = question.grade_answer(text)
        if not verdict.counts:
            return verdict
        self.stop_clock()
        question.unsaved = self._attempt(question, text, verdict)
        return self._save(question, question.unsaved)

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

    def _drawn(self, recipe: Recipe) -> Question:
        problem = draw(self.bank, recipe)
        return Question(problem, not problem.parts or bool(self._choices and problem.choices))

    def _ask(self, question: Question) -> Question:
        self.questions.append(question)
        self._timed_from = self._clock()
        return question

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
        self.logbook.save(attempt)
        question.answered = Answered(question.problem, attempt, question.by_letter, saved=True)
        question.unsaved = None
        return attempt.verdict
