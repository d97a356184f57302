"""The learner's work on one exercise of a lesson."""

from collections.abc import Callable

from srmtutor.bank.catalog import Bank
from srmtutor.course.exercises import early_steps, exercise_problem
from srmtutor.model.lesson import Exercise
from srmtutor.model.problem import Step
from srmtutor.model.verdict import Verdict
from srmtutor.study.answered import Answered
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.question import Question
from srmtutor.study.records import Attempt, new_id
from srmtutor.study.seeds import seed_after
from srmtutor.study.store.connection import StoreError


class Workout:
    """An exercise's problems, one after another.

    A turn starts with a `head_start` of steps done. A right answer takes the help away from the
    next problem, and a wrong one brings it back. `unsaved` is why the last answer was not stored.
    """

    question: Question
    head_start: tuple[Step, ...]
    unsaved: str

    def __init__(
        self,
        bank: Bank,
        logbook: Logbook,
        exercise: Exercise,
        seed: int,
        clock: Callable[[], float],
    ) -> None:
        self.exercise = exercise
        self._bank = bank
        self._logbook = logbook
        self._clock = clock
        self._pose(seed, helped=True)

    @property
    def is_open(self) -> bool:
        """Whether it waits for an answer."""
        return self.exercise.kind != "example" and self.question.answered is None

    @property
    def goes_on(self) -> bool:
        """Whether the problem just answered was a helped one, so that another is due."""
        return bool(self.head_start) and self.question.answered is not None

    @property
    def has_others(self) -> bool:
        """Whether it can be drawn again with new numbers."""
        return self.question.problem.recipe.template is not None

    def another(self) -> None:
        """Draw new numbers. The help goes after a right answer, and returns after a wrong one."""
        answered = self.question.answered
        helped = not answered.correct if answered else bool(self.head_start)
        self._pose(seed_after(self._seed), helped=helped)

    def skip_help(self) -> None:
        self._pose(seed_after(self._seed), helped=False)

    def restart_clock(self) -> None:
        self._started = self._clock()

    def submit(self, text: str) -> Verdict:
        """Grade an answer, and store it unless the question is the lesson's own."""
        question = self.question
        text = question.ans.carried_through(question.problem.parts, text)
        verdict = question.grade_answer(text)
        if not verdict.counts:
            return verdict
        attempt = Attempt(
            id=new_id(),
            at=self._logbook.now(),
            problem=question.problem,
            typed=text,
            verdict=verdict,
            seconds=self._clock() - self._started,
            hinted=question.hinted,
            guided=bool(self.head_start),
            purpose="lesson",
        )
        question.answered = Answered(question.problem, attempt, question.by_letter)
        if self.exercise.item:
            try:
                self._logbook.save(attempt)
                question.answered.saved = True
            except StoreError as error:
                self.unsaved = str(error)
        return verdict

    def _pose(self, seed: int, *, helped: bool) -> None:
        problem = exercise_problem(self._bank, self.exercise, seed)
        self._seed = seed
        self.question = Question(problem, by_letter=not problem.parts)
        is_helped_turn = helped and self.exercise.kind == "turn"
        self.head_start = early_steps(self._bank, problem) if is_helped_turn else ()
        self.unsaved = ""
        self.restart_clock()
