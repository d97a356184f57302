"""Measure how the checker names slips.

    python scripts/measure_slips.py slips FILE.tsv   what is said of each slip in a file
    python scripts/measure_slips.py chance           how often a chance answer gets a name
    python scripts/measure_slips.py tolerances       how often a tolerance is over 2% of its key

Each line of the file has a problem's code, the text typed and what the slip was, separated by tabs.
Whether a slip was named rightly is for a reader to judge.
"""

import csv
import gc
import statistics
import time
from collections import Counter
from pathlib import Path
from random import Random

import click

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.checker.grading import grade
from srmtutor.checker.parts import write_answer
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.names import resolve
from srmtutor.render.terminal.text import block_text

# What each part's key is multiplied by, to make a chance answer.
SPREADS = {
    "within 1% of the key": lambda rng: rng.uniform(0.99, 1.01),
    "within 10% of the key": lambda rng: rng.uniform(0.9, 1.1),
    "within 50% of the key": lambda rng: rng.uniform(0.5, 1.5),
    "a tenth to ten times the key": lambda rng: 10 ** rng.uniform(-1, 1),
}


def named_as(verdict):
    """Say what kind of name a verdict gives its answer."""
    if verdict.mistake:
        return "declared mistake"
    if verdict.slips:
        return "found slip"
    return "not named" if verdict.outcome == "incorrect" else verdict.outcome


@click.group(help=__doc__)
def main():
    pass


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def slips(file):
    """Print what is said of each slip in FILE, and then the totals."""
    bank = Bank()
    totals = Counter()
    lines = file.read_text(encoding="utf-8-sig").splitlines()
    for number, row in enumerate(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE), 1):
        if not row or row[0].startswith("#"):
            continue
        if len(row) != 3:
            raise click.ClickException(f"Line {number} needs a code, an answer and the slip.")
        code, text, slip = row
        verdict = grade(problem_of(bank, code, number), text, letters=False)
        totals[named_as(verdict)] += 1
        click.echo(f"{code}  {text}\n  Was:  {slip}")
        click.echo(f"  Said: [{named_as(verdict)}] {verdict.message}")
        click.echo(f"{block_text(verdict.lines, 200)}\n".lstrip("\n"))
    for kind, times in totals.most_common():
        click.echo(f"{kind}: {times} of {totals.total()} ({times / totals.total():.1%})")


def problem_of(bank, code, line):
    """Draw the problem with that code."""
    try:
        recipe = resolve(bank, [code])[0]
    except TutorError as error:
        raise click.ClickException(f"Line {line}: {error}") from error
    if not isinstance(recipe, Recipe):
        raise click.ClickException(f"Line {line}: {code} is not a problem's code.")
    return draw(bank, recipe)


@main.command()
@click.option("--seeds", default=3, help="Problems drawn from each template.")
@click.option("--first-seed", default=0)
def chance(seeds, first_seed):
    """Answer every calculation at random, and print the share named and the verdicts' CPU time.

    Each number is its key times a random factor, typed to the decimals asked for. Options are given
    rightly. Answers that are marked right are left out.
    """
    rng = Random(first_seed)
    totals = {spread: Counter() for spread in SPREADS}
    times = []
    for problem in calculations(range(first_seed, first_seed + seeds)):
        gc.freeze()  # The bank loaded so far is not the verdict's to sweep.
        for spread, factor in SPREADS.items():
            values = [
                part.key if part.options else part.key * factor(rng) for part in problem.parts
            ]
            start = time.process_time()
            verdict = grade(problem, write_answer(problem.parts, values), letters=False)
            times.append((1000 * (time.process_time() - start), problem.code))
            if verdict.outcome != "correct":
                totals[spread][named_as(verdict)] += 1
    for spread, counts in totals.items():
        declared = counts["declared mistake"] / counts.total()
        found = counts["found slip"] / counts.total()
        click.echo(
            f"{spread}: {declared + found:.1%} of {counts.total()} named "
            f"({declared:.1%} as declared mistakes, {found:.1%} as found slips)"
        )
    median = statistics.median(taken for taken, _ in times)
    slowest, code = max(times)
    click.echo(f"CPU time of a verdict: median {median:.0f} ms, at most {slowest:.0f} ms ({code})")


@main.command()
@click.option("--seeds", default=10, help="Problems drawn from each template.")
def tolerances(seeds):
    """Print each draw whose tolerance is over 2% of its key, and then their share."""
    draws = wide = 0
    for problem in calculations(range(seeds)):
        parts = [part for part in problem.parts if part.decimals is not None]
        if parts:
            draws += 1
        if keys := [part.key for part in parts if part.tolerance > 0.02 * abs(part.key)]:
            wide += 1
            click.echo(f"{problem.code}: the key is {keys[0]:g}")
    click.echo(f"{wide} of {draws} draws with a decimal answer ({wide / draws:.2%})")


def calculations(seeds):
    """Draw the problems whose answer has a number."""
    bank = Bank()
    for skill in bank.entries:
        for template in bank.skill(skill).templates:
            for seed in seeds:
                problem = draw(bank, Recipe(seed, template.id))
                if any(not part.options for part in problem.parts):
                    yield problem


if __name__ == "__main__":
    main()
