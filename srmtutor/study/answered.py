"""A problem that is behind the learner, as every list, summary, report and solution shows it."""

from dataclasses import dataclass

from srmtutor.model.problem import Problem
from srmtutor.model.verdict import Verdict
from srmtutor.study.records import Attempt


@dataclass
class Answered:
    """A problem with the learner's attempt at it, and what has happened to that attempt since.

    One that was skipped or left blank has no attempt. Only an attempt that is `saved` is in the
    progress file, where it can take a flag or a note.
    """

    problem: Problem
    attempt: Attempt | None
    by_letter: bool
    saved: bool = False
    flagged: bool = False
    note: str = ""
    suspended: bool = False
    taken_back: bool = False

    @property
    def verdict(self) -> Verdict | None:
        return self.attempt.verdict if self.attempt else None

    @property
    def correct(self) -> bool:
        return self.attempt is not None and self.attempt.correct

    @property
    def to_study(self) -> tuple[str, str]:
        """The skill and the template or fact to read about. A misjudged statement comes first."""
        misjudged = self.verdict.misjudged if self.verdict else ()
        for statement in self.problem.statements:
            if statement.fact in misjudged:
                return statement.skill, statement.fact
        recipe = self.problem.recipe
        return self.problem.skill, recipe.template or recipe.facts[0]

    @property
    def counted(self) -> bool:
        """Whether it belongs in a score."""
        return not (self.suspended or self.taken_back)

    @property
    def missed(self) -> bool:
        """Whether it is still to be got right. A suspended key may be wrong, so that is no miss."""
        return not self.suspended and (self.taken_back or not self.correct)
