"""Handing the terminal over to the app."""

import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.tui.workarounds import collector

if TYPE_CHECKING:
    from srmtutor.model.recipe import Recipe
    from srmtutor.study.practice.quiz import Rules
    from srmtutor.tui.page import Page


def run_app(
    bank: Bank, opening: "tuple[Iterable[Recipe], Rules] | Callable[[], Page] | None" = None
) -> None:
    """Run the app until it quits, opening on a quiz, on a screen, or else at home."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise TutorError(
            "The app needs a terminal. Without one, add --plain to today, checkup or practice."
        )
    collector.pause_for_launch()
    # Textual is slow to import, and `--help` loads this module.
    from srmtutor.tui.app import Tutor

    app = Tutor(bank, opening, welcomes=True)
    app.run()
    sys.exit(app.return_code)
