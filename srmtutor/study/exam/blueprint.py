"""The plan of a mock exam: how many questions of each topic, kind and difficulty."""

from collections.abc import Collection
from random import Random

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.problem import Kind, Problem
from srmtutor.study.exam.setter import Setter
from srmtutor.study.learner.weights import apportion, exam_skills, topic_weights
from srmtutor.study.levels import KIND_SHARES, LEVELS, Level

FULL_LENGTH = 35
# The difficulties to try for a question that no quota claims, best first.
_TIERS: dict[Level, tuple[tuple[int, ...], ...]] = {
    "easier": ((2,), (1,), (3,)),
    "exam": ((2,), (3,), (1,)),
    "harder": ((2,), (3,), (1,)),
}
_CONCEPT_TIERS: dict[Level, tuple[tuple[int, ...], ...]] = {
    "easier": ((1, 2), (3,)),
    "exam": ((2, 3), (1,)),
    "harder": ((2, 3), (1,)),
}

_Slot = tuple[str, Kind]


def assemble(
    bank: Bank,
    seed: int,
    questions: int = FULL_LENGTH,
    suspended: Collection[str] = (),
    recent: Collection[str] = (),
    level: Level = "exam",
) -> tuple[Problem, ...]:
    """Choose the questions of a mock exam. It is short only if the bank runs out.

    `suspended` ids are never used, and `recent` ones only when a topic has no others.
    """
    if not 1 <= questions <= FULL_LENGTH:
        raise TutorError(f"An exam has from 1 to {FULL_LENGTH} questions.")
    rng = Random(f"exam:{seed}")
    weights = topic_weights(bank)
    setter = Setter(bank, rng, suspended, recent)
    topics = [topic for topic, share in apportion(questions, weights).items() for _ in range(share)]
    slots = list(zip(topics, _interleaved(apportion(questions, KIND_SHARES), rng), strict=False))
    rng.shuffle(slots)
    problems, left = _meet_quotas(setter, slots, level)
    for topic, kind in left:
        tiers = _CONCEPT_TIERS[level] if kind == "concept" else _TIERS[level]
        others = sorted(weights, key=lambda each: (each != topic, -weights[each]))
        found = (setter.nearest(each, kind, tiers) for each in others)
        if problem := next(filter(None, found), None):
            problems.append(problem)
    if not problems:
        raise TutorError("The bank has no questions that a mock exam can use.")
    rng.shuffle(problems)
    return tuple(problems)


def exam_notice(bank: Bank, asked: int = 0, got: int = 0) -> str:
    """Say what keeps a mock exam from having the real one's shape, if anything does."""
    present = exam_skills(bank)
    sentences = []
    if empty := [str(each.title) for each in bank.syllabus.topics if each.id not in present]:
        sentences.append(
            f"No questions yet on: {'; '.join(empty)}. The other topics share that part."
        )
    if got < asked:
        sentences.append(f"The bank has enough for only {got} of the {asked} questions.")
    return " ".join(sentences)


def _meet_quotas(
    setter: Setter, slots: list[_Slot], level: Level
) -> tuple[list[Problem], list[_Slot]]:
    """Set the level's hard and easy questions, in whichever slots can supply them.

    Gives those questions, and the slots that are still empty.
    """
    problems: list[Problem] = []
    worked = [slot for slot in slots if slot[1] != "concept"]
    for difficulty, quota in LEVELS[level].quotas(len(worked)).items():
        wanted = len(problems) + quota
        for slot in list(worked):
            if len(problems) < wanted and (problem := setter.exactly(*slot, difficulty)):
                problems.append(problem)
                worked.remove(slot)
    return problems, worked + [slot for slot in slots if slot[1] == "concept"]


def _interleaved(counts: dict[Kind, int], rng: Random) -> list[Kind]:
    """Put each kind at even intervals, so that a topic's run of them has its share of each."""
    places = [
        ((turn + rng.random()) / count, kind)
        for kind, count in counts.items()
        for turn in range(count)
    ]
    return [kind for _, kind in sorted(places)]
