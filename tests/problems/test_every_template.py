import msgspec
import numpy as np
import pytest

from srmtutor.checker.grading import grade
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.tree import Node, walk
from srmtutor.model.blocks import Equation
from srmtutor.model.problem import LETTERS, Problem
from tests.drawn import BANK, problems_of

REDONE_AS = {
    "t": "t_table",
    "z": "z_table",
    "χ²": "chi2_table",
    "Φ": "normal_table",
    "C": "choose",
    "round": "whole",
}


def as_typed(node):
    args = tuple(map(as_typed, node.args))
    if node.op == "call" and node.text in ("min", "max"):
        args = (Node("list", args=args),)
    return Node(node.op, REDONE_AS.get(node.text, node.text), args)


def worked_lines(problem):
    """Each line's side with the numbers written in, and the result that it shows."""
    for step in problem.steps:
        for block in step.blocks:
            if isinstance(block, Equation) and len(block.sides) > 2:
                *_, numbers, result = block.sides
                if result.op == "number" and not any(
                    n.op in ("name", "list") for n in walk(numbers)
                ):
                    yield as_typed(numbers), result.text


@pytest.mark.parametrize("skill", BANK.entries)
def test_problems_keep_the_rules(skill):
    for template in BANK.skill(skill).templates:
        for problem in problems_of(template, 6):
            assert msgspec.json.decode(msgspec.json.encode(problem), type=Problem) == problem
            right = [position == problem.key for position in range(len(problem.choices))]
            letters = LETTERS[: len(right)]
            assert [grade(problem, letter).outcome == "correct" for letter in letters] == right
            rounded = any(part.choices == "rounded" for x in template.cases for part in x.answer)
            if problem.parts and not rounded:
                typed = [grade(problem, choice.content.text) for choice in problem.choices]
                assert [each.outcome == "correct" for each in typed] == right, problem.code
                assert "unreadable" not in [each.outcome for each in typed], problem.code
            for numbers, result in worked_lines(problem):
                half = 10.0 ** -len(result.partition(".")[2]) / 2
                assert np.isclose(evaluate(numbers, {}), float(result), 1e-12, half), problem.code
