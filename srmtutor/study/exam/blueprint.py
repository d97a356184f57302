"""Choosing the questions of a mock exam."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.schema import Fact
from srmtutor.model.problem import LETTERS, Kind, Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.names import items_of, statement_recipe
from srmtutor.problems.statements import FACTS_IN
from srmtutor.problems.templates import kind_of
from srmtutor.study.learner.weights import apportion, exam_skills, topic_weights
from srmtutor.study.seeds import seed_from

FULL_LENGTH = 35
# The percentages among the SOA's sample questions; the other half is conceptual.
_WORKED_SHARES: dict[Kind, float] = {"calculation": 31, "figure": 19}
_INSTEAD: dict[Kind, tuple[Kind, ...]] = {
    "concept": ("concept", "figure", "calculation"),
    "calculation": ("calculation", "figure", "concept"),
    "figure": ("figure", "calculation", "concept"),
}
# How much likelier a skill of the wanted kind is to be tried. Any skill has facts, but trying
# one that has no figure wastes the time taken to parse it.
_FAVOR: dict[Kind, int] = {"concept": 3, "calculation": 30, "figure": 30}
_CONCEPT_TEMPLATE_SHARE = 0.15
_SEEDS_TRIED = 4


def assemble(
    bank: Bank,
    seed: int,
    questions: int = FULL_LENGTH,
    barred: Collection[str] = (),
    recent: Collection[str] = (),
) -> tuple[Problem, ...]:
    """`barred` ids are never used, and `recent` facts only when a topic has no others.

    The exam is short only if the bank runs out.
    """
    if not 1 <= questions <= FULL_LENGTH:
        raise TutorError(f"An exam has from 1 to {FULL_LENGTH} questions.")
    rng, weights = Random(f"exam:{seed}"), topic_weights(bank)
    setter = _Setter(bank, rng, barred, recent)
    topics = [topic for topic, share in apportion(questions, weights).items() for _ in range(share)]
    conceptual = math.ceil(questions / 2)
    kinds = _spread({"concept": conceptual, **apportion(questions // 2, _WORKED_SHARES)}, rng)
    slots = sorted(zip(topics, kinds, strict=False), key=lambda slot: slot[1] != "concept")
    problems: list[Problem] = []
    for topic, kind in slots:
        behind = sum(each.kind == "concept" for each in problems) < conceptual
        others = sorted(weights, key=lambda each: (each != topic, -weights[each]))
        found = (setter.question(each, "concept" if behind else kind) for each in others)
        if problem := next(filter(None, found), None):
            problems.append(problem)
    if not problems:
        raise TutorError("The bank has no questions that a mock exam can use.")
    rng.shuffle(problems)
    return tuple(problems)


def exam_notice(bank: Bank, asked: int = 0, got: int = 0) -> str:
    """What keeps a mock exam from having the real one's shape, or nothing."""
    present = exam_skills(bank)
    empty = [str(each.title) for each in bank.syllabus.topics if each.id not in present]
    shared = f"No questions yet on: {'; '.join(empty)}. The other topics share that part."
    short = f"The bank has enough for only {got} of the {asked} questions."
    return " ".join([shared] * bool(empty) + [short] * (got < asked))


def _spread(counts: dict[Kind, int], rng: Random) -> list[Kind]:
    """Each kind at even intervals, so that any run of them, a topic's, has its share of each."""
    places = [
        ((turn + rng.random()) / count, kind)
        for kind, count in counts.items()
        for turn in range(count)
    ]
    return [kind for _, kind in sorted(places)]


class _Setter:
    """Sets one question after another, repeating no template, fact or group of facts."""

    def __init__(
        self, bank: Bank, rng: Random, barred: Collection[str], recent: Collection[str]
    ) -> None:
        self._bank, self._rng, self._recent = bank, rng, recent
        self._skills = exam_skills(bank)
        self._used = set(barred)
        self._groups: set[str] = set()
        self._asked: Counter[str] = Counter()

    def question(self, topic: str, wanted: Kind) -> Problem | None:
        for avoided in (self._recent, ()):
            for kind in _INSTEAD[wanted]:
                for entry in self._in_turn(topic, kind):
                    for recipe in self._recipes(entry, kind, avoided):
                        problem = draw(self._bank, recipe)
                        if problem.kind == kind and len(problem.choices) == len(LETTERS):
                            self._take(problem)
                            return problem
        return None

    def _take(self, problem: Problem) -> None:
        self._asked[problem.skill] += 1
        self._used.update(items_of(problem.recipe))
        facts = map(self._bank.item, problem.recipe.facts)
        self._groups.update(fact.group for fact in facts if isinstance(fact, Fact))

    def _in_turn(self, topic: str, kind: Kind) -> list[Entry]:
        def turn(entry: Entry) -> tuple[int, float]:
            favor = _FAVOR[kind] if entry.kind == kind else 1
            return self._asked[entry.id], self._rng.expovariate(favor)

        return sorted(self._skills[topic], key=turn)

    def _recipes(self, entry: Entry, kind: Kind, avoided: Collection[str]) -> Iterator[Recipe]:
        templates = [
            each
            for each in self._bank.skill(entry.id).templates
            if not each.outside and each.id not in self._used and kind in map(kind_of, each.cases)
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
        """The skill's own facts, and its neighbors' only if those are too few for any form."""
        facts = self._facts(entry, avoided)
        skills: Sequence[Entry] = self._skills[entry.topic.id]
        place = skills.index(entry)
        neighbors = sorted(range(len(skills)), key=lambda other: abs(other - place))[1:]
        while facts and neighbors and len({each.group for each in facts}) < FACTS_IN["three"]:
            facts += self._facts(skills[neighbors.pop(0)], avoided)
        if facts:
            yield statement_recipe(facts[0], facts, seed_from(self._rng))

    def _facts(self, entry: Entry, avoided: Collection[str]) -> list[Fact]:
        facts = [
            fact
            for fact in self._bank.skill(entry.id).facts
            if not (fact.outside or fact.id in self._used or fact.id in avoided)
            and fact.group not in self._groups
        ]
        return self._rng.sample(facts, len(facts))
