"""The state of a quiz and of each question in it, free of any screen."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.checker.grading import grade
from srmtutor.model.problem import Problem, Step
from srmtutor.model.recipe import Recipe
from srmtutor.model.verdict import Verdict
from srmtutor.problems.draw import draw
from srmtutor.problems.names import Target, items_of, pick, quiz_recipes
from srmtutor.study.practice.walkthrough import Walkthrough, guided_steps
from srmtutor.study.seeds import seed_after

DEFAULT_LENGTH = 10


@dataclass(frozen=True)
class Answer:
    """A final answer. `text` is what was typed, or the letter picked."""

    problem: Problem
    text: str
    verdict: Verdict
    seconds: float
    hinted: bool
    guided: bool
    guessed: bool


@dataclass(frozen=True)
class Rules:
    """With no `length`, a quiz lasts as long as its recipes do.

    `choices` is None to leave it to the learner's settings.
    """

    length: int | None = DEFAULT_LENGTH
    choices: bool | None = None
    feedback_at_end: bool = False


@dataclass
class Question:
    """A problem in front of the learner. One that is left with no `answer` was skipped.

    An answer waits in `unsaved`, with its verdict unseen, until it is stored as `attempt`.
    """

    problem: Problem
    started: float
    by_letter: bool
    hinted: bool = False
    guessed: bool = False
    last_try: bool = False
    walkthrough: Walkthrough | None = None
    unsaved: Answer | None = None
    answer: Answer | None = None
    attempt: str | None = None
    flagged: bool = False
    note: str = ""

    @property
    def step(self) -> Step | None:
        """The step that guided mode is asking for."""
        return self.walkthrough.step if self.walkthrough else None

    @property
    def is_choosing(self) -> bool:
        """Whether what is asked for now is a letter."""
        return self.by_letter and not self.step

    @property
    def is_right(self) -> bool:
        return self.answer is not None and self.answer.verdict.outcome == "correct"

    @property
    def can_guide(self) -> bool:
        return not self.walkthrough and any(step.ask for step in guided_steps(self.problem))

    @property
    def can_switch(self) -> bool:
        """Whether it can be answered both by typing and by letter."""
        return bool(self.problem.parts and self.problem.choices) and not self.step

    def guide(self) -> None:
        self.walkthrough = Walkthrough(self.problem)

    def settle(self, attempt: str | None) -> None:
        """Let the answer stand. With no `attempt`, it is in this quiz's score alone."""
        self.answer, self.unsaved, self.attempt = self.unsaved, None, attempt

    def hint(self) -> str:
        self.hinted = True
        return (self.step and self.step.hint) or self.problem.hint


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
        self._barred: set[str] = set()
        self._fresh = quiz_recipes(bank, self._targets, seed, self._barred)

    def bar(self, items: Collection[str]) -> None:
        """From now on, draw none of these templates and facts."""
        self._barred.clear()
        self._barred.update(items)

    def __next__(self) -> Recipe:
        if self._named:
            return self._named.pop(0)
        try:
            return next(self._fresh)
        except TutorError:
            self._seed = seed_after(self._seed)
            self._fresh = quiz_recipes(self._bank, self._targets, self._seed, self._barred)
            raise


class Quiz:
    """Questions drawn one at a time, none of them on an item that `barred` names by then.

    `save` stores each final answer before its verdict is given, and returns the attempt's id.
    """

    def __init__(
        self,
        bank: Bank,
        recipes: Iterable[Recipe],
        rules: Rules,
        save: Callable[[Answer], str | None] = lambda answer: None,
        clock: Callable[[], float] = time.monotonic,
        barred: Callable[[], Collection[str]] = tuple,
    ) -> None:
        self.bank, self.rules, self.length = bank, rules, rules.length
        self.questions: list[Question] = []
        self._recipes, self._save, self._clock = iter(recipes), save, clock
        self._barred = barred

    @property
    def right(self) -> int:
        return sum(question.is_right for question in self.questions)

    @property
    def answered(self) -> int:
        return sum(question.answer is not None for question in self.questions)

    def advance(self) -> Question | None:
        """The next question, or None at the end. After a TutorError it may be called again."""
        if len(self.questions) == self.length:
            return None
        barred = set(self._barred())
        if isinstance(self._recipes, Practice):
            self._recipes.bar(barred)
        recipe = next((each for each in self._recipes if barred.isdisjoint(items_of(each))), None)
        if recipe is None:
            return None
        self.questions.append(self._pose(recipe))
        return self.questions[-1]

    def another(self) -> Question:
        """One like the last: in its place if that is unanswered, and otherwise as an extra."""
        last = self.questions[-1]
        question = self._pose(self._like(last))
        if last.answer is None:
            self.questions.pop()
        elif self.length is not None:
            self.length += 1
        self.questions.append(question)
        return question

    def restart_clock(self) -> None:
        """So that the time spent on a lesson is not charged to the question."""
        self.questions[-1].started = self._clock()

    def submit(self, text: str, ans: float | None = None) -> Verdict:
        """Grade the last question's step or answer. This is where every answer becomes final.

        If saving it raises, the next call saves that same answer, whatever its `text`.
        """
        question = self.questions[-1]
        walkthrough = question.walkthrough
        if question.answer:
            return question.answer.verdict
        if answer := question.unsaved:
            question.settle(self._save(answer))
            return answer.verdict
        if walkthrough and walkthrough.step:
            verdict = walkthrough.submit(walkthrough.step, text, ans)
            if walkthrough.step or walkthrough.answer is None:
                return verdict
            text, question.last_try = walkthrough.answer, True
        verdict = grade(
            question.problem, text, letters=question.by_letter, last_try=question.last_try, ans=ans
        )
        question.last_try |= verdict.outcome == "imprecise"
        if verdict.counts:
            question.unsaved = Answer(
                question.problem,
                text,
                verdict,
                seconds=self._clock() - question.started,
                hinted=question.hinted,
                guided=walkthrough is not None,
                guessed=question.guessed,
            )
            question.settle(self._save(question.unsaved))
        return verdict

    def retries(self) -> list[Recipe]:
        """A new problem for each one that was missed or skipped, and may still be asked."""
        recipes = []
        for question in self.questions:
            with suppress(TutorError):
                recipes += [] if question.is_right else [self._like(question)]
        return recipes

    def _pose(self, recipe: Recipe) -> Question:
        problem = draw(self.bank, recipe)
        by_letter = not problem.parts or bool(self.rules.choices and problem.choices)
        return Question(problem, self._clock(), by_letter)

    def _like(self, question: Question) -> Recipe:
        recipe = question.problem.recipe
        return one_like(self.bank, recipe, seed_after(recipe.seed), self._barred())


def one_like(bank: Bank, recipe: Recipe, seed: int, barred: Collection[str]) -> Recipe:
    """The same template with new numbers, or a new question on its first fact not barred."""
    lead = next((item for item in items_of(recipe) if item not in barred), None)
    if lead is None:
        raise TutorError("You have suspended it. The home screen's menu can bring it back.")
    return pick(bank, [bank.item(lead)], seed, barred)
