"""What one learner holds in mind, and how study changes it.

A skill is a few ideas: its concept, its method and some details. A question rests on some of
them, so a bank with more questions has no more to be learned.
"""

from dataclasses import dataclass
from random import Random

from scripts.simulation.candidate.kinds import UNKNOWN, Background, Grasp
from scripts.simulation.candidate.memory import Trace
from scripts.simulation.outline import Outline

DETAILS = 5
# Each learner is drawn evenly from these ranges, and each of their skills from the last.
APTITUDE = (0.8, 1.2)
DAYS_HELD = (20, 45)
EASE = (0.75, 1.25)
# What was known before the first day has been used often, and lasts.
DAYS_HELD_FROM_BEFORE = 400
# The median lifetime of the memory of one statement.
DAYS_A_STATEMENT_IS_HELD = 4

# The chances of learning an idea, or a statement by heart, from one reading.
LESSON = Grasp(main=0.8, detail=0.4)
SUMMARY = Grasp(main=0.25, detail=0.15)
WORKED_SOLUTION, STATEMENT_SOLUTION, CARD, BY_HEART = 0.5, 0.3, 0.2, 0.5
# Learning is this many times as fast with none of the needs held, when a solution or a card is
# read on a skill whose concept was never understood, and when the idea has only lapsed.
UNREADY, UNTAUGHT, RELEARNING = 0.4, 0.4, 1.6
SUREST = 0.95
# The chance that solving a problem also uses the concept of a skill that it needs.
NEED_RECALLED = 0.25

# The shares of facts that rest on the concept alone, and, while their idea is not held, that
# common sense settles and that are believed the wrong way round.
ON_THE_CONCEPT, OBVIOUS, MISCONCEIVED = 0.4, 0.15, 0.1


@dataclass(frozen=True)
class Ideas:
    """One skill in one learner's mind."""

    concept: Trace
    method: Trace
    details: tuple[Trace, ...]
    ease: float


@dataclass(frozen=True)
class Fact:
    """A fact is known through its `idea` or `by_heart`. Otherwise the `hunch` judges it."""

    idea: Trace
    by_heart: Trace
    hunch: bool | None

    def is_known(self, day: int) -> bool:
        return self.idea.is_held(day) or self.by_heart.is_held(day)

    def belief(self, day: int) -> bool | None:
        """Say whether it is judged rightly, or None if the learner cannot tell."""
        return True if self.is_known(day) else self.hunch


class Knowledge:
    """All that one learner holds in mind.

    An item's traits come from the seed and its id, so they do not depend on the bank.
    """

    def __init__(self, outline: Outline, background: Background, seed: str) -> None:
        self._outline = outline
        self._seed = seed
        self._rng = Random(f"{seed}:learning")
        self._aptitude = self._rng.uniform(*APTITUDE)
        self._days_held = self._rng.uniform(*DAYS_HELD)
        self._facts: dict[str, Fact] = {}
        self._templates: dict[tuple[str, str], tuple[Trace, ...]] = {}
        self.skills = {
            name: self._at_first(name, background.units[skill.unit] if skill.share else UNKNOWN)
            for name, skill in outline.items()
        }

    def fact(self, skill: str, name: str) -> Fact:
        if name not in self._facts:
            rng = Random(f"{self._seed}:fact:{name}")
            ideas = self.skills[skill]
            idea = ideas.concept if rng.random() < ON_THE_CONCEPT else rng.choice(ideas.details)
            weights = (OBVIOUS, MISCONCEIVED, 1 - OBVIOUS - MISCONCEIVED)
            (hunch,) = rng.choices((True, False, None), weights)
            self._facts[name] = Fact(idea, Trace(), hunch)
        return self._facts[name]

    def template(self, skill: str, name: str, kind: str, difficulty: int) -> tuple[Trace, ...]:
        """Give the ideas that a template needs: a main one, then more details the harder it is."""
        if (name, kind) not in self._templates:
            rng = Random(f"{self._seed}:template:{name}")
            ideas = self.skills[skill]
            main = ideas.method if kind == "calculation" else ideas.concept
            count = max(difficulty - rng.choice((0, 1, 1, 1, 2)), 0)
            self._templates[name, kind] = (main, *rng.sample(ideas.details, count))
        return self._templates[name, kind]

    def readiness(self, skill: str, day: int) -> float:
        """Give the share of the skills that it needs whose concepts are held."""
        needs = self._outline[skill].needs
        held = [name for name in needs if self.skills[name].concept.is_held(day)]
        return len(held) / len(needs) if needs else 1.0

    def recall_needs(self, skill: str, day: int) -> None:
        for name in self._outline[skill].needs:
            if self._rng.random() < NEED_RECALLED:
                self.skills[name].concept.recall(day)

    def teach(self, skill: str, chances: Grasp, day: int) -> None:
        """Go over a whole skill. An idea that is held is refreshed as often as one is learned."""
        ideas = self.skills[skill]
        for idea in (ideas.concept, ideas.method, *ideas.details):
            chance = chances.main if idea in (ideas.concept, ideas.method) else chances.detail
            if not idea.is_held(day):
                self._try_to_learn(skill, idea, chance, day)
            elif self._rng.random() < chance:
                idea.recall(day)

    def explain(self, skill: str, idea: Trace, chance: float, day: int) -> None:
        """Go over one idea, which is hard to take in if the skill was never understood."""
        if idea.is_held(day):
            idea.recall(day)
        elif self.skills[skill].concept.was_learned:
            self._try_to_learn(skill, idea, chance, day)
        else:
            self._try_to_learn(skill, idea, chance * UNTAUGHT, day)

    def memorize(self, fact: Fact, day: int) -> None:
        """Perhaps remember this very statement, which helps with no other."""
        if not fact.by_heart.is_held(day) and self._rng.random() < BY_HEART:
            fact.by_heart.learn(day, DAYS_A_STATEMENT_IS_HELD, self._rng)

    def _try_to_learn(self, skill: str, idea: Trace, chance: float, day: int) -> None:
        ease = self.skills[skill].ease
        chance *= self._aptitude * ease * (UNREADY + (1 - UNREADY) * self.readiness(skill, day))
        if idea.was_learned:
            chance *= RELEARNING
        if self._rng.random() < min(chance, SUREST):
            idea.learn(day, self._days_held * ease, self._rng)

    def _at_first(self, skill: str, grasp: Grasp) -> Ideas:
        rng = Random(f"{self._seed}:skill:{skill}")

        def idea(chance: float) -> Trace:
            trace = Trace()
            if rng.random() < chance:
                trace.learn(0, DAYS_HELD_FROM_BEFORE, rng)
            elif rng.random() < grasp.main:
                # It was learned once and has lapsed.
                trace.strength = self._days_held
            return trace

        details = tuple(idea(grasp.detail) for _ in range(DETAILS))
        return Ideas(idea(grasp.main), idea(grasp.main), details, rng.uniform(*EASE))
