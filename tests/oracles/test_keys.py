import importlib

import pytest

from srmtutor.audit.fingerprint import fingerprint
from srmtutor.model.blocks import Text
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.numbers.cases import seeds_covering
from srmtutor.render.terminal.text import block_text
from tests.drawn import BANK, SEEDS
from tests.oracles.seen import Seen, as_arrays


def content_of(choice):
    return choice.content.text if isinstance(choice.content, Text) else choice.content


def seen_of(problem):
    return Seen(
        text=" ".join(block_text(problem.question).split()),
        given=as_arrays(problem.given),
        blocks=problem.question,
        choices=() if problem.parts else tuple(map(content_of, problem.choices)),
    )


def key_of(problem, loose):
    if rulings := [step for step in problem.steps if step.rules]:
        return tuple(bool(step.value) for step in rulings)
    if not problem.parts:
        return (content_of(problem.choices[problem.key]),)
    return tuple(
        part.options[int(part.key) - 1]
        if part.options
        else pytest.approx(part.key, rel=1e-6, abs=part.tolerance if loose else 1e-8)
        for part in problem.parts
    )


def oracle_of(template):
    path = f"tests.oracles.{BANK.entries[template.skill].topic.id}.{template.skill}"
    return getattr(importlib.import_module(path.replace("-", "_")), template.id.replace("-", "_"))


@pytest.mark.parametrize("skill", BANK.entries)
def test_every_question_reads_as_it_did_when_its_oracle_was_written(skill):
    changed = [
        template.id
        for template in BANK.skill(skill).templates
        if getattr(oracle_of(template), "fingerprint", None) != fingerprint(template)
    ]
    assert changed == [], "Have these solved afresh: see `python scripts/blind_solve.py --help`"


@pytest.mark.parametrize("skill", BANK.entries)
def test_every_key_agrees_with_its_oracle(skill):
    """A template with no oracle fails here too."""
    for template in BANK.skill(skill).templates:
        oracle = oracle_of(template)
        for seed in seeds_covering(template, SEEDS):
            problem = draw(BANK, Recipe(seed, template.id))
            answer = oracle(seen_of(problem))
            key = key_of(problem, hasattr(oracle, "within_tolerance"))
            assert (answer if isinstance(answer, tuple) else (answer,)) == key, problem.code


@pytest.mark.parametrize("seed", [502, 1077, 1461])
def test_a_difference_is_determined_when_either_leaf_gives_the_same(seed):
    problem = draw(BANK, Recipe(seed, "tree-predictor-in-a-range"))
    oracle = oracle_of(BANK.item("tree-predictor-in-a-range"))
    assert "midway" in problem.steps[-1].say
    assert (oracle(seen_of(problem)),) == key_of(problem, loose=False)
