"""A problem in front of the learner: the help taken on it, and the grading of what is typed."""

from dataclasses import dataclass, field

from srmtutor.checker.grading import grade, key_sentence
from srmtutor.checker.guided import step_parts
from srmtutor.model.problem import Problem, Step
from srmtutor.model.verdict import Verdict
from srmtutor.study.answered import Answered
from srmtutor.study.practice.last_value import LastValue
from srmtutor.study.practice.walkthrough import Walkthrough, guided_steps
from srmtutor.study.records import Attempt


@dataclass
class Question:
    """A problem that is being asked. It is open until it is `answered`.

    An attempt that could not be saved waits in `unsaved`, with its verdict unseen.
    """

    problem: Problem
    by_letter: bool
    reason: str = ""
    seconds: float = 0.0
    hinted: bool = False
    guessed: bool = False
    last_try: bool = False
    ans: LastValue = field(default_factory=LastValue)
    walkthrough: Walkthrough | None = None
    unsaved: Attempt | None = None
    answered: Answered | None = None

    @property
    def step(self) -> Step | None:
        """The step that guided mode is asking for."""
        return self.walkthrough.step if self.walkthrough else None

    @property
    def is_statement(self) -> bool:
        """Whether it is one statement, to be judged true or false."""
        return self.problem.recipe.form == "single"

    @property
    def is_choosing(self) -> bool:
        """Whether what is asked for now is a letter."""
        return self.by_letter and not self.step

    @property
    def can_guide(self) -> bool:
        return not self.walkthrough and any(step.ask for step in guided_steps(self.problem))

    @property
    def can_switch(self) -> bool:
        """Whether it can be answered both by typing and by letter."""
        return bool(self.problem.parts and self.problem.choices) and not self.step

    def guide(self) -> None:
        """Start to work it a step at a time."""
        self.walkthrough = Walkthrough(self.problem)

    def hint(self) -> str:
        """Give the hint for the step or the problem, and remember that it was taken."""
        self.hinted = True
        return (self.step and self.step.hint) or self.problem.hint

    def grade_step(self, walkthrough: Walkthrough, step: Step, text: str) -> Verdict:
        """Grade a guided step. If its verdict counts, its value becomes `ans`."""
        text = self.ans.carried_through(step_parts(self.problem, step), text)
        verdict = walkthrough.submit(step, text, self.ans.value)
        if verdict.counts:
            self.ans.value = verdict.read[-1]
        return verdict

    def not_known(self) -> Verdict:
        """Give the verdict on "I don't know"."""
        return Verdict("incorrect", key_sentence(self.problem, letters=self.by_letter))

    def grade_answer(self, text: str) -> Verdict:
        """Grade the whole problem's answer. Only the first imprecise one gets another try."""
        verdict = grade(
            self.problem, text, letters=self.by_letter, last_try=self.last_try, ans=self.ans.value
        )
        if verdict.outcome == "imprecise":
            self.last_try = True
        return verdict
