"""How much of the exam each topic and skill stands for."""

from collections.abc import Mapping
from typing import TypeVar

from srmtutor.bank.catalog import Bank, Entry

_K = TypeVar("_K")
# A fifth of the exam is on figures and output, which only a tenth of the skills are about.
_SHARES = {"concept": 1, "calculation": 1, "figure": 2}


def exam_skills(bank: Bank) -> dict[str, list[Entry]]:
    """By topic, leaving out own skills, those outside the readings, and topics with none."""
    skills: dict[str, list[Entry]] = {}
    for entry in bank.entries.values():
        if not (entry.outside or entry.own) and any(entry.topic.weight):
            skills.setdefault(str(entry.topic.id), []).append(entry)
    return skills


def topic_weights(bank: Bank) -> dict[str, float]:
    """The middle of each range, scaled to add up to 1 over the topics that have questions."""
    middles = {topic: sum(skills[0].topic.weight) for topic, skills in exam_skills(bank).items()}
    return {topic: middle / sum(middles.values()) for topic, middle in middles.items()}


def skill_weights(bank: Bank) -> dict[str, float]:
    """A topic's weight is shared among its exam skills, and a figure skill takes two shares."""
    topics = topic_weights(bank)
    weights: dict[str, float] = {}
    for topic, skills in exam_skills(bank).items():
        share = topics[topic] / sum(_SHARES[entry.kind] for entry in skills)
        weights |= {entry.id: share * _SHARES[entry.kind] for entry in skills}
    return weights


def apportion(total: int, weights: Mapping[_K, float]) -> dict[_K, int]:
    """Whole shares by largest remainders. A tie goes to the earlier key."""
    exact = {key: round(total * each / sum(weights.values()), 9) for key, each in weights.items()}
    shares = {key: int(each) for key, each in exact.items()}
    by_remainder = sorted(exact, key=lambda key: round(shares[key] - exact[key], 9))
    for key in by_remainder[: total - sum(shares.values())]:
        shares[key] += 1
    return shares
