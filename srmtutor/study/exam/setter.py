"""Finding one question after another for a mock exam, with nothing repeated."""

from collections import Counter
from collections.abc import Collection, Iterator
from random import Random

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.schema import Fact
from srmtutor.model.problem import LETTERS, Kind, Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.names import items_of, statement_recipe
from srmtutor.problems.statements import FACTS_IN
from srmtutor.problems.templates import kind_of
from srmtutor.study.learner.weights import exam_skills, skill_weights
from srmtutor.study.seeds import seed_from

_INSTEAD: dict[Kind, tuple[Kind, ...]] = {
    "concept": ("concept", "figure", "calculation"),
    "calculation": ("calculation", "figure", "concept"),
    "figure": ("figure", "calculation", "concept"),
}
# How much likelier a skill is to be tried for the kind of question that it is mainly about.
_FAVOR: dict[Kind, int] = {"concept": 2, "calculation": 10, "figure": 10}
_CONCEPT_TEMPLATE_SHARE = 0.3
_CORE_FOR_EACH_OTHER = 4
_SEEDS_TRIED = 4


class Setter:
    """Sets questions, repeating no template, fact or group of facts.

    `suspended` ids are never used, and `recent` ones only when a topic has nothing else.
    """

    def __init__(
        self, bank: Bank, rng: Random, suspended: Collection[str], recent: Collection[str]
    ) -> None:
        self._bank = bank
        self._rng = rng
        self._recent = recent
        self._skills = exam_skills(bank)
        self._weights = skill_weights(bank)
        self._used = set(suspended)
        self._facts_set: list[Fact] = []
        self._asked: Counter[tuple[str, bool]] = Counter()

    def exactly(self, topic: str, kind: Kind, difficulty: int) -> Problem | None:
        """Set a question of just that kind and difficulty, and not a recent one."""
        return self._find(topic, kind, (difficulty,), self._recent)

    def nearest(self, topic: str, kind: Kind, tiers: tuple[tuple[int, ...], ...]) -> Problem | None:
        """Set the best question that the topic has. `tiers` are the difficulties, best first."""
        found = (
            self._find(topic, other, difficulties, avoided)
            for avoided in (self._recent, ())
            for other in _INSTEAD[kind]
            for difficulties in tiers
        )
        return next(filter(None, found), None)

    def _find(
        self, topic: str, kind: Kind, difficulties: Collection[int], avoided: Collection[str]
    ) -> Problem | None:
        for entry in self._in_turn(topic, kind):
            for recipe in self._recipes(entry, kind, difficulties, avoided):
                problem = draw(self._bank, recipe)
                if problem.kind == kind and len(problem.choices) == len(LETTERS):
                    self._take(problem)
                    return problem
        return None

    def _take(self, problem: Problem) -> None:
        self._asked[problem.skill, problem.kind == "concept"] += 1
        self._used.update(items_of(problem.recipe))
        facts = map(self._bank.item, problem.recipe.facts)
        self._facts_set += (fact for fact in facts if isinstance(fact, Fact))

    def _in_turn(self, topic: str, kind: Kind) -> list[Entry]:
        """List a topic's skills, drawn by weight.

        A skill can give a conceptual question and a worked one before it waits for the others.
        """

        def turn(entry: Entry) -> tuple[int, float]:
            favor = _FAVOR[kind] if entry.kind == kind else 1
            asked = self._asked[entry.id, kind == "concept"]
            return asked, self._rng.expovariate(favor * self._weights[entry.id])

        return sorted(self._skills[topic], key=turn)

    def _recipes(
        self, entry: Entry, kind: Kind, difficulties: Collection[int], avoided: Collection[str]
    ) -> Iterator[Recipe]:
        templates = [
            each
            for each in self._bank.skill(entry.id).templates
            if not (each.outside or each.id in self._used or each.id in avoided)
            and each.difficulty in difficulties
            and kind in map(kind_of, each.cases)
        ]
        statements_first = self._rng.random() >= _CONCEPT_TEMPLATE_SHARE or not templates
        if kind == "concept" and statements_first:
            yield from self._statements(entry, avoided)
        for template in self._rng.sample(templates, len(templates)):
            for _ in range(_SEEDS_TRIED):
                yield Recipe(seed_from(self._rng), template.id)
        if kind == "concept" and not statements_first:
            yield from self._statements(entry, avoided)

    def _statements(self, entry: Entry, avoided: Collection[str]) -> Iterator[Recipe]:
        """Yield a question on the skill's own facts, if enough are left for one."""
        groups = {fact.group for fact in self._facts_set}
        unused = [
            fact
            for fact in self._bank.skill(entry.id).facts
            if not (fact.outside or fact.id in self._used or fact.id in avoided)
            and fact.group not in groups
        ]
        facts = self._mostly_core(self._rng.sample(unused, len(unused)))
        if len(facts) >= FACTS_IN["three"]:
            yield statement_recipe(facts[0], facts, seed_from(self._rng))

    def _mostly_core(self, facts: list[Fact]) -> list[Fact]:
        """Pick one fact from each group, in an order that keeps the statements mostly core.

        However many are taken from its start, four in five of the exam's are core.
        """
        chosen: list[Fact] = []
        while True:
            cores = Counter(fact.core for fact in self._facts_set + chosen)
            others_fit = cores[True] >= _CORE_FOR_EACH_OTHER * (cores[False] + 1)
            fact = next((each for each in facts if each.core or others_fit), None)
            if fact is None:
                return chosen
            chosen.append(fact)
            facts = [each for each in facts if each.group != fact.group]
