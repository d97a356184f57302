"""Guided mode: one problem, worked a step at a time."""

from dataclasses import dataclass

from srmtutor.checker.guided import grade_step
from srmtutor.model.problem import Problem, Step
from srmtutor.model.verdict import Verdict
from srmtutor.rounding import plain


@dataclass(frozen=True)
class Worked:
    """A step that is behind the learner. One that was only shown has no verdict."""

    step: Step
    text: str = ""
    verdict: Verdict | None = None


def guided_steps(problem: Problem) -> list[Step]:
    """List the steps up to the answer, less any that would show it without asking for it."""
    if any(step.rules for step in problem.steps):
        return [step for step in problem.steps if not step.rules]
    names = [step.name for step in problem.steps]
    answers = [part.name for part in problem.parts] or names[-1:]
    last = max(map(names.index, answers), default=-1)
    return [step for step in problem.steps[: last + 1] if step.ask or step.name not in answers]


class Walkthrough:
    """Asks for each step that can be typed, and shows the others in their turn."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.steps = guided_steps(problem)
        self.worked: list[Worked] = []
        self._last_try = False
        self._pass_shown_steps()

    @property
    def step(self) -> Step | None:
        """The step to ask for now, if any is left."""
        done = len(self.worked)
        return self.steps[done] if done < len(self.steps) else None

    @property
    def answer(self) -> str | None:
        """The problem's own answer, if the learner's steps gave every part of it."""
        read = {each.step.name: each.verdict.read for each in self.worked if each.verdict}
        parts = self.problem.parts
        if not parts or any(part.name not in read for part in parts):
            return None
        return "; ".join(plain(read[part.name][0], 14) for part in parts)

    def submit(self, step: Step, text: str, ans: float | None) -> Verdict:
        """Grade a step, following through any earlier slip. If it counts, go on to the next."""
        slipped = {
            each.step.name: each.verdict.read
            for each in self.worked
            if each.verdict and each.verdict.outcome == "incorrect"
        }
        verdict = grade_step(self.problem, step, text, slipped, last_try=self._last_try, ans=ans)
        if verdict.counts:
            self.worked.append(Worked(step, text, verdict))
            self._last_try = False
            self._pass_shown_steps()
        elif verdict.outcome == "imprecise":
            self._last_try = True
        return verdict

    def _pass_shown_steps(self) -> None:
        while self.step and not self.step.ask:
            self.worked.append(Worked(self.step))
