"""The commands that start a sitting, in the app or on lines."""

from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

import click

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.cli import options
from srmtutor.cli.launch import run_app
from srmtutor.study.practice.drill import drill_by_name
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.quiz import DEFAULT_LENGTH, Quiz, Rules
from srmtutor.study.practice.scope import scope_of
from srmtutor.study.store.connection import Store
from srmtutor.tui import routes

if TYPE_CHECKING:
    from srmtutor.tui.page import Page

_plain = click.option("--plain", is_flag=True, help="Use lines of text, as for a screen reader.")
_as_json = click.option("--json", "as_json", is_flag=True, help="Use lines of JSON, for programs.")

_MakeQuiz = Callable[[Bank, Logbook], Quiz]


@click.command()
@options.seed
@_plain
@_as_json
def today(seed: int, plain: bool, as_json: bool) -> None:
    """Start today's sitting: whatever adds most to your score."""
    from srmtutor.study.today.sitting import Today

    def start(bank: Bank, logbook: Logbook) -> Quiz:
        return Quiz(bank, Today(bank, logbook, seed), Rules(length=None), logbook)

    _sit(options.open_bank(), start, lambda: routes.TodayScreen(seed), plain=plain, as_json=as_json)


@click.command()
@options.seed
@_plain
@_as_json
def checkup(seed: int, plain: bool, as_json: bool) -> None:
    """Find out where you stand, in at most 25 minutes."""
    from srmtutor.study.today.checkup import RULES, CheckUp

    def start(bank: Bank, logbook: Logbook) -> Quiz:
        return Quiz(bank, CheckUp(bank, logbook, seed), RULES, logbook)

    _sit(
        options.open_bank(), start, lambda: routes.CheckUpScreen(seed), plain=plain, as_json=as_json
    )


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
@_plain
@_as_json
def practice(names: tuple[str, ...], seed: int, count: int, plain: bool, as_json: bool) -> None:
    """Practice what you name. NAME is any id, or a problem's code."""
    bank = options.open_bank()
    rules = Rules(count)
    # A wrong name is refused here, in one line, before the app takes over the terminal.
    scope_of(bank, names)

    def start(bank: Bank, logbook: Logbook) -> Quiz:
        return Quiz(bank, drill_by_name(bank, logbook, names, seed), rules, logbook)

    _sit(bank, start, lambda: routes.DrillScreen(names, rules, seed), plain=plain, as_json=as_json)


def _sit(
    bank: Bank, start: _MakeQuiz, screen: "Callable[[], Page]", *, plain: bool, as_json: bool
) -> None:
    """Run a sitting in the app, or on lines if either of the two options asks for that."""
    if plain and as_json:
        raise TutorError("Choose either --plain or --json.")
    if not (plain or as_json):
        run_app(bank, screen)
        return
    from srmtutor.cli.lines import run_on_lines
    from srmtutor.cli.voices import JsonVoice, PlainVoice

    with closing(Store()) as store:
        run_on_lines(start(bank, Logbook(store)), JsonVoice() if as_json else PlainVoice())
