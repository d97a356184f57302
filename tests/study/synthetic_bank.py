"""Write a bank of meaningless questions in the real syllabus's shape, for tests."""

import shutil
from pathlib import Path

import yaml

from srmtutor.bank.catalog import BUILT_IN, Bank

FACTS = {"concept": 12, "calculation": 6, "figure": 7}


def write_bank(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(BUILT_IN / "syllabus.yaml", folder)
    syllabus = Bank(folder).syllabus
    for topic in syllabus.topics:
        (folder / topic.id).mkdir(exist_ok=True)
        units = (unit for unit in syllabus.units if unit.topic == topic.id)
        for number, listed in enumerate(each for unit in units for each in unit.skills):
            name = str(listed.id)
            skill = {
                "reading": "None",
                "lesson": f"A lesson on {name}.",
                "templates": _templates(name, listed.kind, number),
                "facts": [_fact(name, each) for each in range(FACTS[listed.kind])],
            }
            path = folder / topic.id / f"{name}.yaml"
            text = yaml.dump(skill, Dumper=yaml.CSafeDumper, sort_keys=False)
            path.write_text(text, encoding="utf-8")
    return folder


def _templates(skill: str, kind: str, number: int) -> list[dict]:
    if kind == "concept":
        return [_pick(f"{skill}-pick", 3 + number % 3)] * (number % 2)
    levels = (1, 2, 3) if kind == "calculation" else (1, 2)
    return [
        _sum(f"{skill}-t{level}", level, figure=kind == "figure")
        | ({"outside": True} if level == 3 and number % 4 == 0 else {})
        for level in levels
    ]


def _sum(name: str, difficulty: int, *, figure: bool) -> dict:
    bars = {"bars": "[a, b]", "labels": "['a', 'b']", "title": "Sizes"}
    return {
        "id": name,
        "difficulty": difficulty,
        "given": {"a": "integer(20, 90)", "b": "integer(3, 15)"},
        "question": ["With a = {a} and b = {b}, calculate a + 2b.", *[bars] * figure],
        "steps": [
            {
                "name": "total",
                "say": "Add b twice.",
                "sheet": f"The total in {name}",
                "formula": "a + 2*b",
                "mistakes": [{"formula": "a + b", "say": "You added b once."}],
            }
        ],
        "answer": {"value": "total", "decimals": 1},
    }


def _pick(name: str, options: int) -> dict:
    return {
        "id": name,
        "given": {"a": f"integer(1, {options})"},
        "question": "Pick option {a}.",
        "steps": [{"name": "picked", "say": "It is the one named.", "formula": "a"}],
        "answer": {"value": "picked", "options": [f"Option {n + 1}" for n in range(options)]},
    }


def _fact(skill: str, number: int) -> dict:
    """A fact. A skill's first two share a group, every third is not core, the twelfth outside."""
    return {
        "id": f"{skill}-f{number}",
        "right": f"Claim {number} of {skill} holds.",
        "wrong": f"Claim {number} of {skill} fails.",
        "why": "It is so by construction.",
        "group": f"{skill}-g{max(number, 1)}",
        "core": number % 3 != 2,
    } | ({"outside": True} if number == 11 else {})
