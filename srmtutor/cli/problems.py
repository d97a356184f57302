"""`srmtutor show` and `srmtutor grade`."""

from collections.abc import Sequence

import click
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Template
from srmtutor.checker import grading
from srmtutor.checker.reading import read_number
from srmtutor.cli import options
from srmtutor.formula.parse import FormulaError
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.codes import is_code
from srmtutor.problems.draw import draw
from srmtutor.problems.names import pick, resolve
from srmtutor.render.pages import choice_blocks, question_blocks, solution_blocks
from srmtutor.render.records import problem_record, verdict_record
from srmtutor.render.terminal.text import block_text

_set_option = click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="NAME=VALUE",
    help="Put your own number in a template. Commas separate the items of a list.",
)


@click.command()
@click.argument("name")
@options.seed
@click.option("--count", type=click.IntRange(1, 10_000), default=1, metavar="N", help="How many.")
@_set_option
@click.option("--solution", is_flag=True, help="Add the worked solution.")
@options.as_json
def show(
    name: str, seed: int, count: int, assignments: Sequence[str], solution: bool, as_json: bool
) -> None:
    """Print problems. NAME is any id, or a problem's code."""
    bank = options.open_bank()
    for offset in range(count):
        problem = _problem(bank, name, seed, offset, assignments)
        if as_json:
            options.print_json(problem_record(problem))
            continue
        question = problem.question if problem.choices else question_blocks(problem)
        posed = question, choice_blocks(problem)
        click.echo("\n" * bool(offset) + f"{problem.topic_title} › {problem.skill_title}")
        click.echo(f"Code {problem.code}\n")
        click.echo("\n\n".join(filter(None, map(block_text, posed))))
        if solution:
            click.echo(f"\nSolution\n\n{block_text(solution_blocks(problem, letters=True))}")


@click.command()
@click.argument("name")
@click.option("--seed", type=options.SEED, metavar="N", help="The seed that `show` was given.")
@_set_option
@click.option("--answer", required=True, help="A letter, a value, or values separated by ';'.")
@options.as_json
def grade(
    name: str, seed: int | None, assignments: Sequence[str], answer: str, as_json: bool
) -> None:
    """Grade one answer. Nothing is recorded."""
    problem = _problem(options.open_bank(), name, seed or 0, 0, assignments)
    every_given_set = assignments and len(problem.recipe.own_numbers) == len(problem.given)
    if seed is None and not (is_code(name) or every_given_set):
        raise TutorError("Say which problem with --seed, or give its code.")
    verdict = grading.grade(problem, answer)
    if as_json:
        options.print_json(verdict_record(verdict))
    else:
        click.echo(f"{verdict.outcome}: {verdict.message.removeprefix('Correct. ')}")
        if verdict.lines:
            click.echo(block_text(verdict.lines))


def _problem(bank: Bank, name: str, seed: int, offset: int, assignments: Sequence[str]) -> Problem:
    targets = resolve(bank, [name])
    if isinstance(targets[0], Recipe):
        recipe = replace(targets[0], seed=targets[0].seed + offset)
    else:
        recipe = pick(bank, targets, seed + offset)
    if assignments:
        if not (recipe.template and isinstance(targets[0], Template | Recipe)):
            raise TutorError(f"--set needs a template, and {name!r} is not one.")
        own_numbers = dict(map(_setting, assignments))
        if len(own_numbers) < len(assignments):
            raise TutorError("--set names one given twice.")
        recipe = replace(
            recipe, own_numbers=tuple(sorted((dict(recipe.own_numbers) | own_numbers).items()))
        )
    return draw(bank, recipe)


def _setting(assignment: str) -> tuple[str, tuple[float, ...]]:
    name, equals, text = (piece.strip() for piece in assignment.partition("="))
    if not equals:
        raise TutorError(f"--set takes NAME=VALUE, not {assignment[:100]!r}.")
    items = text.removeprefix("[").removesuffix("]").rstrip(", ").split(",")
    try:
        numbers = tuple(read_number(item).value for item in items)
    except FormulaError as error:
        raise TutorError(f"--set {name[:100]!r}: {error}.") from error
    return name, numbers
