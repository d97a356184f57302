"""Show templates to whoever solves them blind, and then stamp the oracles that they wrote."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import TextIO

import click

from srmtutor import TutorError
from srmtutor.audit.fingerprint import fingerprint
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Skill, Template
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.numbers.cases import seeds_covering
from srmtutor.problems.numbers.redrawing import draw_numbers
from srmtutor.render.pages import choice_blocks, question_blocks
from srmtutor.render.terminal.text import block_text

ORACLES = Path(__file__).parent.parent / "tests" / "oracles"
# A stamp says that someone has solved the question, so the bank is never stamped wholesale.
MOST_AT_ONCE = 25
STAMP_IMPORT = "from tests.oracles.stamp import solved\n"


def templates_named(bank: Bank, names: tuple[str, ...]) -> list[Template]:
    try:
        found = [bank.item(name) for name in names]
    except TutorError as error:
        raise click.ClickException(str(error)) from error
    for item in found:
        if not isinstance(item, Template):
            raise click.ClickException(f"{item.id} is not a template.")
    return found


def skills_named(bank: Bank, names: tuple[str, ...]) -> list[Skill]:
    under = (entry.id for name in names for entry in bank.skills_under(name))
    return list(map(bank.skill, under if names else bank.entries))


def oracle_path(bank: Bank, template: Template) -> Path:
    topic = bank.entries[template.skill].topic.id
    return ORACLES / topic.replace("-", "_") / f"{template.skill.replace('-', '_')}.py"


def learners_view(problem: Problem) -> str:
    """Write the question and its givens' names, with choices only if no value can be typed."""
    choices = () if problem.parts else choice_blocks(problem)
    lines = [block_text((*question_blocks(problem), *choices))]
    lines += (f"seen.given.{name} = {value}" for name, value in problem.given.items())
    return "\n".join(lines)


def statement_wordings(bank: Bank, template: Template, seed: int) -> list[str]:
    """List every statement that this draw could have shown, since an oracle judges them all."""
    writer = draw_numbers(bank, template, Recipe(seed, template.id)).writer
    wordings = (text for each in writer.case.statements for text in (each.say, each.opposite))
    return sorted(writer.prose(text) for text in wordings if text)


def stamped(source: str, template: Template) -> str:
    """Give an oracle file's text, with the template's oracle marked as solved as it now reads."""
    name = template.id.replace("-", "_")
    found = re.search(rf"^(?:@solved\(.*\)\n)?((?:@.*\n)*def {name}\()", source, re.MULTILINE)
    if not found:
        raise click.ClickException(f"Write the oracle {name} first.")
    stamp = f'@solved("{fingerprint(template)}")\n'
    source = source[: found.start()] + stamp + source[found.start(1) :]
    if STAMP_IMPORT in source:
        return source
    first_statement = re.search(r"^(from |import |def |@|\w+ = )", source, re.MULTILINE).start()
    return source[:first_statement] + STAMP_IMPORT + source[first_statement:]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("names", nargs=-1, required=True)
@click.option(
    "--seeds", default=3, help="How many draws at least. More are added to show each case."
)
def show(names: tuple[str, ...], seeds: int) -> None:
    """Print each template as a learner sees it, with no key, hint or solution."""
    bank = Bank()
    for template in templates_named(bank, names):
        path = oracle_path(bank, template).relative_to(ORACLES.parent.parent)
        click.echo(f"===== def {template.id.replace('-', '_')}(seen) in {path.as_posix()}\n")
        for seed in seeds_covering(template, seeds):
            click.echo(f"--- Seed {seed}\n{learners_view(draw(bank, Recipe(seed, template.id)))}\n")
            if wordings := statement_wordings(bank, template, seed):
                click.echo("\n  ".join(["seen.statements can hold:", *wordings]) + "\n")


@main.command()
@click.argument("skills", nargs=-1)
def unsolved(skills: tuple[str, ...]) -> None:
    """Name the templates, of these skills or units or of all, that need to be solved afresh."""
    bank = Bank()
    for skill in skills_named(bank, skills):
        for template in skill.templates:
            path = oracle_path(bank, template)
            source = path.read_text(encoding="utf-8") if path.exists() else ""
            if f'@solved("{fingerprint(template)}")' not in source:
                click.echo(template.id)


@main.command()
@click.argument("skills", nargs=-1, required=True)
@click.option("--answers", type=click.File(encoding="utf-8"), help="Lines such as `3 T` to score.")
def statements(skills: tuple[str, ...], answers: TextIO | None) -> None:
    """Print one twin of each of these skills' facts to be judged, or score the judgments."""
    rng = Random(" ".join(skills))
    facts = [fact for skill in skills_named(Bank(), skills) for fact in skill.facts]
    shown = [(fact, rng.choice("TF")) for fact in rng.sample(facts, len(facts))]
    judged = dict(line.split()[:2] for line in answers or () if line.strip())
    for number, (fact, truth) in enumerate(shown, 1):
        text = fact.right if truth == "T" else fact.wrong
        if answers is None:
            click.echo(f"{number}. {text}")
        elif judged.get(str(number)) != truth:
            click.echo(f"{number}. {fact.id} is keyed {truth}: {text}")
    click.echo(f"Statements: {len(shown)}.")


@main.command()
@click.argument("names", nargs=-1, required=True)
def stamp(names: tuple[str, ...]) -> None:
    """Mark the named templates' oracles as written against the questions as they now read."""
    if len(names) > MOST_AT_ONCE:
        raise click.ClickException(f"Stamp only what was just solved: {MOST_AT_ONCE} at most.")
    bank = Bank()
    for template in templates_named(bank, names):
        path = oracle_path(bank, template)
        source = path.read_text(encoding="utf-8") if path.exists() else ""
        path.write_text(stamped(source, template), encoding="utf-8", newline="\n")
        for tidy in (("check", "--select=I", "--fix"), ("format",)):
            subprocess.run([sys.executable, "-m", "ruff", *tidy, "--quiet", path], check=True)
        click.echo(f"{template.id}: {fingerprint(template)}")


if __name__ == "__main__":
    main()
