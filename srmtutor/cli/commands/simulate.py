"""`srmtutor simulate`."""

import sys

import click

from srmtutor.cli import options
from srmtutor.lab.chunks import MOST_DATASETS, MOST_OBSERVATIONS
from srmtutor.lab.criteria import NAMES, TRUE_DEGREE, Tally, count_picks
from srmtutor.lab.polynomials import FEWEST_POINTS, HIGHEST_DEGREE, MOST_POINTS
from srmtutor.model.blocks import Block, Table, Text
from srmtutor.study.seeds import new_seed

# A run of fewer observations than this is over before a progress bar could be read.
_LONG_RUN = 5_000_000


@click.command(context_settings={"show_default": True})
@click.option(
    "--n",
    default=30,
    metavar="N",
    help=f"Points in a data set: {FEWEST_POINTS} to {MOST_POINTS:,}, and at least the highest "
    "degree plus 2.",
)
@click.option(
    "--datasets",
    default=1000,
    metavar="N",
    help=f"Up to {MOST_DATASETS:,}, with at most {MOST_OBSERVATIONS:,} points in all.",
)
@click.option(
    "--max-degree", default=12, metavar="N", help=f"The highest degree, up to {HIGHEST_DEGREE}."
)
@click.option("--cubic", default=1.0, metavar="X", help="The true coefficient of x³; 0.1 is weak.")
@click.option(
    "--seed",
    type=options.SEED,
    metavar="N",
    default=new_seed,
    show_default="a new one",
    help="The same seed gives the same data sets.",
)
@options.as_json
def simulate(
    n: int, datasets: int, max_degree: int, cubic: float, seed: int, as_json: bool
) -> None:
    """Count the degree that each criterion picks on data from a cubic."""
    tallies = count_picks(n, datasets, max_degree, seed, cubic)
    tally = next(tallies)
    quiet = n * datasets < _LONG_RUN or not sys.stderr.isatty()
    with click.progressbar(length=datasets, file=sys.stderr, hidden=quiet) as bar:
        for tally in tallies:
            bar.update(tally.datasets - bar.pos)
    if as_json:
        shares = {name: dict(enumerate(each.tolist(), 1)) for name, each in tally.shares.items()}
        dials = {"n": n, "datasets": datasets, "max_degree": max_degree, "cubic": cubic}
        options.print_json(shares | {"settings": dials | {"seed": seed}})
    else:
        from srmtutor.render.terminal.text import block_text

        click.echo(block_text(_report(tally, n, cubic, seed)))


def _report(tally: Tally, n: int, cubic: float, seed: int) -> list[Block]:
    """Describe the run, and tabulate its shares by degree."""
    by_degree = enumerate(zip(*tally.shares.values(), strict=True), 1)
    rows = [(str(degree), *(f"{share:.1%}" for share in row)) for degree, row in by_degree]
    truth = TRUE_DEGREE if cubic else TRUE_DEGREE - 1
    term = f"{'-' if cubic < 0 else '+'} {abs(cubic):g}x³".replace(" 1x", " x")
    aside = ", which is not a candidate" if truth > len(rows) else ""
    return [
        Text(
            f"The share of {tally.datasets:,} simulated data sets in which each criterion picked "
            f"each degree. Each has n = {n:,} points from y = 2 - 3x + 0.5x² "
            f"{term} plus standard normal noise. Seed {seed}."
        ),
        Table((("Degree", *NAMES.values()), *rows)),
        Text(f"The true degree is {truth}{aside}."),
    ]
