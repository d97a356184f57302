"""A problem as the JSON that `show` and `exam` print."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins

from srmtutor.formula.values import as_json
from srmtutor.model.blocks import Block, Text
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.model.verdict import Verdict
from srmtutor.render.pages import question_blocks, solution_blocks
from srmtutor.render.terminal.text import block_text


def problem_json(problem: Problem, *, by_letter: bool = False) -> dict[str, Any]:
    """Describe a problem. Unless it is answered `by_letter`, its question says what to type."""
    return {
        "code": problem.code,
        "template": problem.recipe.template or f"statements-{problem.recipe.form}",
        "skill": problem.skill,
        "topic": problem.topic,
        "seed": problem.recipe.seed,
        "kind": problem.kind,
        "conceptual": problem.kind == "concept",
        "difficulty": problem.difficulty,
        "question": block_text(problem.question if by_letter else question_blocks(problem)),
        "given": problem.given,
        "choices": [_choice_text(choice.content) for choice in problem.choices] or None,
        "key": None if problem.key is None else LETTERS[problem.key],
        "answer": _one_or_list([part.key for part in problem.parts]),
        "tolerance": _one_or_list([part.tolerance for part in problem.parts]),
        "facts": list(problem.recipe.facts),
        "solution": block_text(solution_blocks(problem, letters=True)),
    }


def _choice_text(content: Block) -> str:
    return content.text if isinstance(content, Text) else block_text([content])


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    """Describe a verdict, with the numbers that were read and any diagnosis."""
    return {
        "verdict": verdict.outcome,
        "read": _one_or_list(verdict.read),
        "mistake": verdict.diagnosis or None,
        "slips": to_builtins(verdict.slips),
        "message": verdict.message,
    }


def _one_or_list(numbers: Sequence[float]) -> Any:
    """The number, a list for several parts, or None for none."""
    plain = [as_json(float(number)) for number in numbers]
    if not plain:
        return None
    return plain[0] if len(plain) == 1 else plain
