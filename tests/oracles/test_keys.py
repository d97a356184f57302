import importlib

import pytest

from srmtutor.model.blocks import Text
from srmtutor.render.terminal.text import block_text
from tests.drawn import BANK, problems_of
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
    if not problem.parts:
        return (content_of(problem.choices[problem.key]),)
    return tuple(
        part.options[int(part.key) - 1]
        if part.options
        else pytest.approx(part.key, rel=1e-6, abs=part.tolerance if loose else 1e-8)
        for part in problem.parts
    )


@pytest.mark.parametrize("skill", BANK.entries)
def test_every_key_agrees_with_its_oracle(skill):
    """A template with no oracle fails here too."""
    path = f"tests.oracles.{BANK.entries[skill].topic.id}.{skill}".replace("-", "_")
    for template in BANK.skill(skill).templates:
        oracle = getattr(importlib.import_module(path), template.id.replace("-", "_"))
        for problem in problems_of(template):
            answer = oracle(seen_of(problem))
            key = key_of(problem, hasattr(oracle, "within_tolerance"))
            assert (answer if isinstance(answer, tuple) else (answer,)) == key, problem.code
