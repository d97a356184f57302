"""How much of the exam each topic and skill stands for."""

from collections.abc import Mapping
from typing import TypeVar

from srmtutor.bank.catalog import Bank, Entry

_K = TypeVar("_K")
# The share of the exam that is conceptual, with nothing to calculate or read off a figure.
CONCEPT_SHARE = 0.6
# A fifth of the exam is on figures and output, which only a tenth of the skills are about.
_SHARES = {"concept": 1.0, "calculation": 1.0, "figure": 1.5}
# The SOA's 72 samples show which skills the exam returns to, but are too few to rule any out.
_SHARE_FOR_A_SAMPLE = 0.75


def exam_skills(bank: Bank) -> dict[str, list[Entry]]:
    """List each topic's exam skills, without own skills or those outside the readings.

    A topic that has none is left out.
    """
    skills: dict[str, list[Entry]] = {}
    for entry in bank.entries.values():
        if not (entry.outside or entry.own) and any(entry.topic.weight):
            skills.setdefault(str(entry.topic.id), []).append(entry)
    return skills


def topic_weights(bank: Bank) -> dict[str, float]:
    """Weigh each topic that has questions by the middle of its range, scaled to add up to 1."""
    middles = {topic: sum(skills[0].topic.weight) for topic, skills in exam_skills(bank).items()}
    return {topic: middle / sum(middles.values()) for topic, middle in middles.items()}


def skill_weights(bank: Bank) -> dict[str, float]:
    """Share each topic's weight among its exam skills, by how much the exam leans on them."""
    topics = topic_weights(bank)
    weights: dict[str, float] = {}
    for topic, skills in exam_skills(bank).items():
        shares = {
            entry.id: _SHARES[entry.kind] + _SHARE_FOR_A_SAMPLE * len(entry.samples)
            for entry in skills
        }
        total = sum(shares.values())
        weights |= {skill: topics[topic] * share / total for skill, share in shares.items()}
    return weights


def apportion(total: int, weights: Mapping[_K, float]) -> dict[_K, int]:
    """Split a total into whole shares by largest remainders. A tie goes to the earlier key."""
    exact = {key: round(total * each / sum(weights.values()), 9) for key, each in weights.items()}
    shares = {key: int(each) for key, each in exact.items()}
    by_remainder = sorted(exact, key=lambda key: round(shares[key] - exact[key], 9))
    for key in by_remainder[: total - sum(shares.values())]:
        shares[key] += 1
    return shares
