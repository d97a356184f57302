"""A made-up candidate, who answers, reads and forgets, and says how long each thing takes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from scripts.simulation.candidate import knowledge
from scripts.simulation.candidate.choices import Claims, choices_left, claims_of
from scripts.simulation.candidate.kinds import KINDS
from scripts.simulation.candidate.knowledge import Fact, Knowledge
from scripts.simulation.candidate.memory import Trace
from scripts.simulation.outline import Outline

if TYPE_CHECKING:
    from srmtutor.model.problem import Problem

# Each learner is drawn evenly from these ranges. The pace multiplies every time.
PACE = (0.8, 1.2)
SLIPS = (0.02, 0.06)
NEW_BELOW = (0.15, 0.35)
# Slips are this many times as common in a calculation as in a concept question.
CALCULATION_SLIPS = 2.0
# The chance of working out a template when its main idea is held and a detail is not.
WORKED_OUT = 0.3
# The chance of solving a template is this many times as high with none of the needs held.
UNREADY = 0.8
# Those who leave blanks still guess between this many choices, once they have ruled some out.
WORTH_A_GUESS = 2

ANSWER_MINUTES = {"single": 0.25, "concept": 1.0, "figure": 2.0, "calculation": 2.5}
SHARE_OF_TIME_FOR_A_BLANK = 0.5
# Reading takes the first time if the matter is known already, and the second if it is not.
LESSON_MINUTES = (3.0, 8.0)
SUMMARY_MINUTES = (1.0, 1.5)
WORKED_SOLUTION_MINUTES = (0.5, 2.5)
STATEMENT_SOLUTION_MINUTES = (0.1, 0.4)
CARD_MINUTES = (0.25, 0.5)


@dataclass(frozen=True)
class Reply:
    """An answer, and its minutes without the solution.

    `choice` is the position picked. It is None for a typed answer, and for a `blank`, which is
    also "I don't know".
    """

    right: bool
    choice: int | None
    blank: bool
    minutes: float


@dataclass(frozen=True)
class CardReply:
    remembered: bool
    minutes: float


class Paper:
    """Problems on which to work out true scores, with their choices read once."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.questions = [(each, _claims(each)) for each in problems]


class Learner:
    """One made-up candidate.

    Days count from 0, and never go back. One kind and seed always give the same person.
    """

    def __init__(self, outline: Outline, kind: str, seed: int) -> None:
        self.name = f"{kind}:{seed}"
        self._rng = Random(self.name)
        self.background = KINDS[kind](outline, self._rng)
        self.knowledge = Knowledge(outline, self.background, self.name)
        self._pace = self._rng.uniform(*PACE)
        self._slips = self._rng.uniform(*SLIPS)
        self._new_below = self._rng.uniform(*NEW_BELOW)

    def is_new(self, day: int = 0) -> bool:
        """Say whether they would call themselves new to the material."""
        skills = self.knowledge.skills
        held = [name for name in skills if self.knows(name, day)]
        return len(held) / len(skills) < self._new_below

    def knows(self, skill: str, day: int) -> bool:
        """Say whether they would claim to know a skill, which they do if they hold its concept."""
        return self.knowledge.skills[skill].concept.is_held(day)

    def true_score(self, paper: Paper, day: int) -> float:
        """Work out the exact expected share that is right, with every blank guessed."""
        return fmean(self._chance(problem, claims, day) for problem, claims in paper.questions)

    def answer(
        self, problem: Problem, day: int, *, typed: bool = False, must_answer: bool = False
    ) -> Reply:
        """Answer a problem, which strengthens the ideas that it uses and teaches nothing.

        With `typed` the choices are hidden, if it can be typed. With `must_answer`, even those
        who leave blanks guess.
        """
        typed = bool(problem.parts) and (typed or not problem.choices)
        everything = range(len(problem.choices))
        left: tuple[int | None, ...]
        if claims := _claims(problem):
            left = choices_left(claims, self._beliefs(problem, day))
            sure = len(left) == 1
            for fact in self._facts(problem):
                fact.idea.recall(day)
                fact.by_heart.recall(day)
        else:
            sure = self._rng.random() < self._chance_of_solving(problem, day)
            left = (problem.key,) if sure else self._plausible(problem, day)
            for idea in self._ideas(problem):
                idea.recall(day)
            if sure:
                self.knowledge.recall_needs(problem.skill, day)

        minutes = self._pace * ANSWER_MINUTES[_form(problem)]
        worth_a_guess = not typed and len(left) <= WORTH_A_GUESS < len(everything)
        if self.background.leaves_blanks and not (sure or worth_a_guess or must_answer):
            return Reply(False, None, True, minutes * SHARE_OF_TIME_FOR_A_BLANK)
        slipped = self._rng.random() < self._chance_of_a_slip(problem)
        if typed:
            return Reply(sure and not slipped, None, False, minutes)
        choice = self._rng.choice(left)
        if slipped:
            choice = self._rng.choice([other for other in everything if other != choice])
        return Reply(choice == problem.key, choice, False, minutes)

    def read_solution(self, problem: Problem, day: int) -> float:
        """Learn from a problem's solution, and return the minutes that it adds to the answer's."""
        if problem.recipe.template:
            ideas = self._ideas(problem)
            known = all(idea.is_held(day) for idea in ideas)
            for idea in ideas:
                self.knowledge.explain(problem.skill, idea, knowledge.WORKED_SOLUTION, day)
            return self._reading(WORKED_SOLUTION_MINUTES, known)
        facts = self._facts(problem)
        minutes = sum(self._reading(STATEMENT_SOLUTION_MINUTES, it.is_known(day)) for it in facts)
        for statement, fact in zip(problem.statements, facts, strict=True):
            self.knowledge.explain(statement.skill, fact.idea, knowledge.STATEMENT_SOLUTION, day)
            self.knowledge.memorize(fact, day)
        return minutes

    def read_lesson(self, skill: str, day: int) -> float:
        """Learn from a skill's whole lesson, and return the minutes taken."""
        minutes = self._reading(LESSON_MINUTES, self.knows(skill, day))
        self.knowledge.teach(skill, knowledge.LESSON, day)
        return minutes

    def read_summary(self, skill: str, day: int) -> float:
        """Learn from a lesson's summary, and return the minutes taken."""
        minutes = self._reading(SUMMARY_MINUTES, self.knows(skill, day))
        self.knowledge.teach(skill, knowledge.SUMMARY, day)
        return minutes

    def read_card(self, skill: str, day: int) -> CardReply:
        """Try to recall one of a skill's formulas, and then look at it."""
        method = self.knowledge.skills[skill].method
        remembered = method.is_held(day)
        self.knowledge.explain(skill, method, knowledge.CARD, day)
        return CardReply(remembered, self._reading(CARD_MINUTES, remembered))

    def _chance(self, problem: Problem, claims: Claims, day: int) -> float:
        count = len(problem.choices)
        if claims:
            left = choices_left(claims, self._beliefs(problem, day))
            meant = left.count(problem.key) / len(left)
        else:
            solved = self._chance_of_solving(problem, day)
            meant = solved + (1 - solved) / self._count_plausible(problem, day)
        slip = self._chance_of_a_slip(problem)
        return meant * (1 - slip) + (1 - meant) * slip / (count - 1)

    def _chance_of_solving(self, problem: Problem, day: int) -> float:
        main, *details = self._ideas(problem)
        if not main.is_held(day):
            return 0.0
        chance = 1.0 if all(each.is_held(day) for each in details) else WORKED_OUT
        return chance * (UNREADY + (1 - UNREADY) * self.knowledge.readiness(problem.skill, day))

    def _chance_of_a_slip(self, problem: Problem) -> float:
        return self._slips * CALCULATION_SLIPS if problem.kind == "calculation" else self._slips

    def _count_plausible(self, problem: Problem, day: int) -> int:
        """Count the choices to guess among. Holding the concept rules out one wrong choice."""
        count = len(problem.choices)
        return count - 1 if count > 2 and self.knows(problem.skill, day) else count

    def _plausible(self, problem: Problem, day: int) -> tuple[int | None, ...]:
        if not problem.choices:
            return ()
        wrong = [n for n in range(len(problem.choices)) if n != problem.key]
        return (problem.key, *self._rng.sample(wrong, self._count_plausible(problem, day) - 1))

    def _ideas(self, problem: Problem) -> tuple[Trace, ...]:
        template = str(problem.recipe.template)
        return self.knowledge.template(problem.skill, template, problem.kind, problem.difficulty)

    def _facts(self, problem: Problem) -> list[Fact]:
        return [self.knowledge.fact(each.skill, each.fact) for each in problem.statements]

    def _beliefs(self, problem: Problem, day: int) -> tuple[bool | None, ...]:
        return tuple(fact.belief(day) for fact in self._facts(problem))

    def _reading(self, minutes: tuple[float, float], known: bool) -> float:
        skimmed, studied = minutes
        return self._pace * (skimmed if known else studied)


def _claims(problem: Problem) -> Claims:
    """Give the claims of a question made of facts. A template is solved whole, and has none."""
    return () if problem.recipe.template else claims_of(problem)


def _form(problem: Problem) -> str:
    return "single" if len(problem.statements) == 1 else problem.kind
