"""The commands that open the app."""

import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import click

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.cli import options
from srmtutor.model.recipe import Recipe
from srmtutor.problems.names import resolve
from srmtutor.study.practice.quiz import DEFAULT_LENGTH, Practice, Rules
from srmtutor.tui.workarounds import collector

if TYPE_CHECKING:
    from srmtutor.tui.page import Page


def open_app() -> None:
    """Open the app at its home screen."""
    run_app(options.open_bank())


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@options.seed
@click.option(
    "--count",
    type=click.IntRange(1, 10_000),
    default=DEFAULT_LENGTH,
    metavar="N",
    show_default=True,
    help="How many questions.",
)
def practice(names: tuple[str, ...], seed: int, count: int) -> None:
    """Open the app straight on a question. NAME is any id, or a problem's code."""
    bank = options.open_bank()
    run_app(bank, (Practice(bank, resolve(bank, names), seed), Rules(count)))


def run_app(
    bank: Bank, opening: "tuple[Iterator[Recipe], Rules] | Callable[[], Page] | None" = None
) -> None:
    """Run the app until it quits, opening on a quiz, on a screen, or else at home."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise TutorError("The app needs a terminal. `srmtutor show` prints problems without one.")
    collector.pause_for_launch()
    # Textual is slow to import, and `--help` loads this module.
    from srmtutor.tui.app import Tutor

    app = Tutor(bank, opening)
    app.run()
    sys.exit(app.return_code)
