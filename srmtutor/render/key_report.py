"""The report that a learner sends when a key looks wrong."""

import json

import numpy as np

from srmtutor.checker.grading import key_sentence
from srmtutor.model.problem import Problem
from srmtutor.render.pages import choice_blocks, question_blocks
from srmtutor.render.terminal.text import block_text

_WIDTH = 74


def key_report(problem: Problem, item: str, typed: str) -> str:
    """Describe the problem well enough to check its key without the bank that it came from."""
    from importlib.metadata import version  # It is slow to import, and seldom needed.

    lines = [f"This key looks wrong: {item}", f"Code: {problem.code}"]
    for statement in problem.statements:
        if statement.fact == item:
            lines.append(f"Marked {'true' if statement.true else 'false'}: {statement.text}")
    lines.append(key_sentence(problem))
    if typed:
        lines.append(f"My answer: {typed}")
    lines += ["", block_text((*question_blocks(problem), *choice_blocks(problem)), _WIDTH), ""]
    if problem.given:
        lines.append(f"Givens: {json.dumps(problem.given, ensure_ascii=False)}")
    lines.append(f"Version: srmtutor {version('srmtutor')}, with numpy {np.__version__}")
    lines.append(f"To see it: srmtutor show {problem.code} --solution")
    return "\n".join(lines)
