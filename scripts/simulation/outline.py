"""The syllabus as the learners need it: each skill's unit, topic, needs and share of the exam."""

from dataclasses import dataclass
from pathlib import Path

import yaml

PROJECT = Path(__file__).resolve().parents[2]
SYLLABUS = PROJECT / "question_bank" / "syllabus.yaml"


@dataclass(frozen=True)
class Skill:
    """A skill's place in the syllabus.

    `share` is the topic's share of the exam, split evenly among its exam skills.
    """

    id: str
    unit: str
    topic: str
    needs: tuple[str, ...]
    share: float


Outline = dict[str, Skill]


def read_outline(path: Path = SYLLABUS) -> Outline:
    """Read the skills by id, in study order."""
    syllabus = yaml.safe_load(path.read_text(encoding="utf-8"))
    total = sum(sum(topic["weight"]) for topic in syllabus["topics"])
    listed = [(unit, skill) for unit in syllabus["units"] for skill in unit["skills"]]
    shares: dict[str, float] = {}
    for topic in syllabus["topics"]:
        examined = [
            skill["id"]
            for unit, skill in listed
            if unit["topic"] == topic["id"] and not skill.get("outside")
        ]
        shares |= {name: sum(topic["weight"]) / total / len(examined) for name in examined}
    return {
        skill["id"]: Skill(
            id=skill["id"],
            unit=unit["id"],
            topic=unit["topic"],
            needs=tuple(skill.get("needs", ())),
            share=shares.get(skill["id"], 0.0),
        )
        for unit, skill in listed
    }
