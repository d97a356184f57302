"""`srmtutor show` and `srmtutor grade`."""

from collections.abc import Sequence
from typing import cast

import click
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.schema import Template
from srmtutor.checker import grading
from srmtutor.cli import options
from srmtutor.model.blocks import Item, Text
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.codes import is_code
from srmtutor.problems.draw import draw
from srmtutor.problems.givens import Blank, blanks_of, filled_in, title_of
from srmtutor.problems.names import pick, resolve
from srmtutor.problems.numbers.cases import case_label, case_labels
from srmtutor.render.json_output import problem_json, verdict_json
from srmtutor.render.pages import choice_blocks, question_blocks, solution_blocks
from srmtutor.render.terminal.text import block_text

_set_option = click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="NAME=VALUE",
    help="Put your own number in a template. Commas separate a list, and semicolons rows.",
)
_case_option = click.option("--case", default="", metavar="NAME", help="Pick a template's case.")


class _WithAssignments(click.Command):
    """A command that takes --set, and says how to use it if words are left over."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            refusal = f"Got an unexpected extra argument ({extra[0][:100]})."
            if ctx.params["assignments"]:
                refusal += (
                    " Repeat --set for each given, as in --set a=1 --set b=2,"
                    " and put double quotes around one that has spaces."
                )
            ctx.fail(refusal)
        return extra


@click.command(cls=_WithAssignments)
@click.argument("name")
@options.seed
@click.option("--count", type=click.IntRange(1, 10_000), default=1, metavar="N", help="How many.")
@_set_option
@_case_option
@click.option("--givens", is_flag=True, help="List a template's givens and cases instead.")
@click.option("--solution", is_flag=True, help="Add the worked solution.")
@options.as_json
def show(
    name: str,
    seed: int,
    count: int,
    assignments: Sequence[str],
    case: str,
    givens: bool,
    solution: bool,
    as_json: bool,
) -> None:
    """Print problems. NAME is any id, or a problem's code."""
    bank = options.open_bank()
    if givens:
        template, recipe = _template_named(bank, name, seed, "--givens")
        _show_givens(bank, template, _in_case(template, recipe, case), as_json=as_json)
        return
    for offset in range(count):
        problem = _problem(bank, name, seed, offset, assignments, case)
        if as_json:
            options.print_json(problem_json(problem))
            continue
        question = problem.question if problem.choices else question_blocks(problem)
        posed = question, choice_blocks(problem)
        if offset:
            click.echo()
        click.echo(f"{problem.topic_title} › {problem.skill_title}")
        click.echo(f"Code {problem.code}\n")
        click.echo("\n\n".join(filter(None, map(block_text, posed))))
        if solution:
            click.echo(f"\nSolution\n\n{block_text(solution_blocks(problem, letters=True))}")


@click.command(cls=_WithAssignments)
@click.argument("name")
@click.option("--seed", type=options.SEED, metavar="N", help="The seed that `show` was given.")
@_set_option
@_case_option
@click.option("--answer", required=True, help="A letter, a value, or values separated by ';'.")
@options.as_json
def grade(
    name: str, seed: int | None, assignments: Sequence[str], case: str, answer: str, as_json: bool
) -> None:
    """Grade one answer. Nothing is recorded."""
    bank = options.open_bank()
    problem = _problem(bank, name, seed or 0, 0, assignments, case)
    if seed is None and not (is_code(name) or _is_all_own(bank, problem)):
        raise TutorError("Say which problem with --seed, or give its code.")
    verdict = grading.grade(problem, answer)
    if as_json:
        options.print_json(verdict_json(verdict))
    else:
        click.echo(f"{verdict.outcome}: {verdict.message.removeprefix('Correct. ')}")
        if verdict.lines:
            click.echo(block_text(verdict.lines))


def _problem(
    bank: Bank, name: str, seed: int, offset: int, assignments: Sequence[str], case: str
) -> Problem:
    if assignments or case:
        template, recipe = _template_named(bank, name, seed, "--set" if assignments else "--case")
        recipe = _in_case(template, replace(recipe, seed=recipe.seed + offset), case)
        return draw(bank, filled_in(bank, template, recipe, _typed(assignments)))
    targets = resolve(bank, [name])
    if isinstance(targets[0], Recipe):
        return draw(bank, replace(targets[0], seed=targets[0].seed + offset))
    return draw(bank, pick(bank, targets, seed + offset))


def _template_named(bank: Bank, name: str, seed: int, option: str) -> tuple[Template, Recipe]:
    """Find the template that an id or a code names. A skill is refused with its templates."""
    target, *others = resolve(bank, [name])
    if isinstance(target, Template):
        return target, Recipe(seed, target.id)
    if isinstance(target, Recipe) and target.template:
        return cast(Template, bank.item(target.template)), target
    refusal = f"{option} needs a template, and {name!r} is not one."
    if isinstance(target, Entry) and others:
        refusal += f" `srmtutor list {name}` shows its templates."
    elif isinstance(target, Entry) and (templates := bank.skill(target.id).templates):
        refusal += f" Its templates are: {', '.join(each.id for each in templates)}."
    raise TutorError(refusal)


def _in_case(template: Template, recipe: Recipe, case: str) -> Recipe:
    if not case:
        return recipe
    return replace(recipe, case=case_label(template, replace(recipe, case=case)))


def _typed(assignments: Sequence[str]) -> dict[str, str]:
    typed = {}
    for assignment in assignments:
        name, equals, text = assignment.partition("=")
        if not equals:
            raise TutorError(f"--set takes NAME=VALUE, not {assignment[:100]!r}.")
        if name.strip() in typed:
            raise TutorError("--set names one given twice.")
        typed[name.strip()] = text
    return typed


def _is_all_own(bank: Bank, problem: Problem) -> bool:
    """Say whether the learner has set every given and any case, so that no seed is needed."""
    recipe = problem.recipe
    if not recipe.own_numbers or len(recipe.own_numbers) < len(problem.given):
        return False
    labels = case_labels(cast(Template, bank.item(str(recipe.template))))
    if len(labels) > 1 and not recipe.case:
        raise TutorError(f"Say which case with --case: {', '.join(labels)}.")
    return True


def _show_givens(bank: Bank, template: Template, recipe: Recipe, *, as_json: bool) -> None:
    blanks = blanks_of(bank, template, recipe)
    cases = list(filter(None, case_labels(template)))
    case = case_label(template, recipe)
    if as_json:
        fields = ("name", "meaning", "takes", "example")
        givens = [{field: getattr(blank, field) for field in fields} for blank in blanks]
        described = {"template": template.id, "title": title_of(template), "givens": givens}
        options.print_json(described | {"cases": cases, "case": case or None})
        return
    click.echo(f"{template.id}: {title_of(template)}\n")
    width = max((len(blank.name) for blank in blanks), default=0)
    for blank in blanks:
        click.echo(block_text([Item(blank.name.ljust(width), (Text(_explained(blank)),))]))
    if not blanks:
        click.echo("It has no numbers to set.")
    if cases:
        listed = Text(f"Cases: {', '.join(cases)}. These are the givens of {case}.")
        click.echo(f"\n{block_text([listed])}")


def _explained(blank: Blank) -> str:
    takes = f"{blank.takes}, such as {blank.example}"
    return f"{blank.meaning}: {takes}" if blank.meaning else takes
