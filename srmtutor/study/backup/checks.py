"""Checking that a record from outside is one that the app could have stored, and can show.

The types are checked as a record is decoded. Each function here raises a ValueError, in words for
the learner, for what the types allow and the store or a screen would fail on.
"""

from collections.abc import Iterable
from datetime import UTC, datetime

from srmtutor.checker.grading import key_sentence
from srmtutor.checker.parts import write_answer
from srmtutor.formula.tree import PRECEDENCE, Node
from srmtutor.model.blocks import Block, Equation, Item, Text
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.problems.names import items_of
from srmtutor.render.pages import choice_blocks, question_blocks, solution_blocks
from srmtutor.render.terminal.text import block_lines
from srmtutor.study.records import Attempt, Edit, Event, Exam, WholeExam
from srmtutor.study.store.history import LONGEST_NOTE
from srmtutor.study.store.preferences import read_preference

Record = Event | Edit | WholeExam

# Windows has local times only from 1970 to 3000.
_EARLIEST = 0
_LATEST = datetime(3000, 1, 1, tzinfo=UTC).timestamp()
_MOST_DECIMALS = 50
_DEEPEST = 100
_DEEPEST_ITEM = 5
_FEWEST_OPERANDS = dict.fromkeys([*PRECEDENCE, "index"], 2) | dict.fromkeys(
    ["neg", "not", "call", "field", "list"], 1
)


def check(record: Record) -> None:
    """Check a record of any kind."""
    if isinstance(record, Edit):
        _check_edit(record)
    elif isinstance(record, WholeExam):
        _check_exam(record.exam, record.problems)
    else:
        _check_time(record.at.timestamp())
        if isinstance(record, Attempt):
            _check_attempt(record)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _check_time(timestamp: float) -> None:
    _require(_EARLIEST <= timestamp < _LATEST, "its date is impossible")


def _check_edit(edit: Edit) -> None:
    _check_time(edit.at)
    if edit.subject == "preference" and edit.value:
        read_preference(edit.name, edit.value)
    if edit.subject == "note":
        _require(len(edit.value) <= LONGEST_NOTE, "its note is too long")


def _check_exam(exam: Exam, problems: tuple[Problem, ...]) -> None:
    for moment in (exam.started, exam.changed, exam.deadline, exam.paused, exam.finished):
        if moment:
            _check_time(moment.timestamp())
    _require(
        exam.position < len(exam.responses) == len(problems),
        "its answers do not match its problems",
    )
    _require(bool(exam.deadline or not exam.paused), "it is paused, but has no clock")
    for response, problem in zip(exam.responses, problems, strict=True):
        _check_problem(problem)
        _check_time(response.chosen)
        _require(
            response.key == problem.key and response.items == items_of(problem.recipe),
            "its answers do not match its problems",
        )
        _check_choice(problem, response.choice)
        _require(all(each < len(LETTERS) for each in response.struck), "it strikes out no choice")


def _check_attempt(attempt: Attempt) -> None:
    _check_problem(attempt.problem)
    _require(attempt.verdict.counts, "its verdict is neither right nor wrong")
    _check_choice(attempt.problem, attempt.verdict.choice)


def _check_choice(problem: Problem, choice: int | None) -> None:
    _require(choice is None or 0 <= choice < len(problem.choices), "it names a missing choice")


def _check_problem(problem: Problem) -> None:
    recipe = problem.recipe
    _require(bool(recipe.template or (recipe.form and recipe.facts)), "its problem has no source")
    _require(recipe.seed >= 0 and 1 <= problem.difficulty <= 3, "its problem is impossible")
    _require(len(problem.choices) <= len(LETTERS), "its problem has too many choices")
    _require(problem.key is not None or bool(problem.parts), "its problem has no key")
    _check_choice(problem, problem.key)
    if not recipe.template:
        _check_statements(problem)
    for part in problem.parts:
        _require(0 <= (part.decimals or 0) <= _MOST_DECIMALS, "its key has too many decimals")
    try:
        key_sentence(problem)
        write_answer(problem.parts, [part.key for part in problem.parts])
        _try_showing(question_blocks(problem))
        _try_showing(choice_blocks(problem))
        _try_showing(choice.content for choice in problem.choices)
        _try_showing(solution_blocks(problem))
    except Exception as error:  # Whatever fails here would fail on a screen.
        raise ValueError("its problem cannot be shown") from error


def _check_statements(problem: Problem) -> None:
    fault = "its statements do not match its choices"
    count = len(problem.statements)
    _require(count == len(problem.recipe.facts) <= len(LETTERS), fault)
    _require(problem.key is not None, fault)
    if problem.recipe.form in ("true", "false"):
        _require(count == len(problem.choices), fault)


def _try_showing(blocks: Iterable[Block], depth: int = 0) -> None:
    """Lay out each table and figure. That is too slow for equations, so check their form."""
    _require(depth <= _DEEPEST_ITEM, "its items are nested too deeply")
    for block in blocks:
        if isinstance(block, Item):
            _try_showing(block.blocks, depth + 1)
        elif isinstance(block, Equation):
            _require(bool(block.sides), "an equation is empty")
            _check_formulas(block.sides)
        elif not isinstance(block, Text):
            block_lines([block])


def _check_formulas(nodes: tuple[Node, ...], depth: int = 0) -> None:
    _require(depth <= _DEEPEST, "a formula is nested too deeply")
    for node in nodes:
        if len(node.args) < _FEWEST_OPERANDS.get(node.op, 0):
            raise ValueError("a formula lacks an operand")
        if node.args:
            _check_formulas(node.args, depth + 1)
