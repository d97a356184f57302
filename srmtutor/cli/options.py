"""What the commands share: the bank, and their common options."""

import json

import click

from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.study.levels import LEVELS
from srmtutor.study.paths import own_skills_folder
from srmtutor.study.seeds import new_seed

SEED = click.IntRange(0, 10**15)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seed = click.option(
    "--seed",
    type=SEED,
    metavar="N",
    default=new_seed,
    help="The same seed gives the same questions.  [default: a new one]",
)
level = click.option(
    "--level",
    type=click.Choice(list(LEVELS), case_sensitive=False),
    help="How hard a mock exam's calculations are.  [default: exam]",
)


def open_bank() -> Bank:
    """Open the built-in bank, with the learner's own skills."""
    return Bank(BUILT_IN, (own_skills_folder(), *click.get_current_context().obj))


def print_json(value: object) -> None:
    """Print JSON on one line and in ASCII, which any shell's pipe passes on unharmed."""
    click.echo(json.dumps(value))
