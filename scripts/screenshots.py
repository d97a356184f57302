"""Drive the real app and save its screens as SVG in docs/images/."""

import asyncio
import os
import shutil
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from srmtutor.bank.catalog import Bank
from srmtutor.checker.grading import grade_choice
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.problems.draw import draw
from srmtutor.study.exam import sitting
from srmtutor.study.practice.activities import Recite, Teach
from srmtutor.study.practice.card_round import CardRound
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.records import Attempt, new_id
from srmtutor.study.store import exams
from srmtutor.study.store.connection import Store
from srmtutor.study.store.history import record_reading
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.study.today.sitting import Today
from srmtutor.tui import double_enter, routes
from srmtutor.tui.app import Tutor
from srmtutor.tui.home.menu import DESTINATIONS

IMAGES = Path(__file__).parent.parent / "docs" / "images"
NOW = datetime(2027, 3, 22, 19, tzinfo=UTC)
DAYS_STUDIED = 28
LESSON_SECONDS = 420
ADJUSTED_R2 = "adjusted-r2:1:k=3:n=30:r2=0.82"


class Shot(NamedTuple):
    """One picture: what to `practice` (or nothing, to open at home), the keys, and the size."""

    practice: str = ""
    keys: tuple[str, ...] = ()
    size: tuple[int, int] = (80, 24)


def to_menu(label: str) -> tuple[str, ...]:
    """Give the keys that open an entry of the home screen's menu."""
    return ("tab", *["down"] * list(DESTINATIONS).index(label), "enter")


SHOTS = {
    "home": Shot(),
    "progress": Shot(keys=("ctrl+p",), size=(160, 40)),
    "solution": Shot(ADJUSTED_R2, (*"1 - .18*29/27", "enter")),
    "guided": Shot(ADJUSTED_R2, ("f8", *"30-3", "enter", *"1 - .18*29/ans")),
    "wide": Shot("compare-aic-bic:3", ("ctrl+l", "ctrl+o", "a", "enter"), (160, 30)),
    "figure": Shot("cluster-size-from-dendrogram:2", ("ctrl+l",)),
    "exam": Shot(
        keys=(*to_menu("Mock exam"), "enter", "b", "right", "f", "x", "a", "c"), size=(140, 24)
    ),
    "lab": Shot(keys=(*to_menu("Lab"), "down", "enter", "enter")),
}


def study(store: Store, bank: Bank, now: datetime) -> None:
    """Store the weeks of a made-up learner who improves, with a short mock exam in each."""
    rng = Random(1)

    def choice(problem: Problem, day: int) -> int:
        knows = rng.random() < 0.45 + day / 80
        return (problem.key or 0) if knows else rng.randrange(len(problem.choices))

    save_preferences(store, Preferences((now + timedelta(50)).date()), now)
    at = now
    logbook = Logbook(store, lambda: at)
    for day in range(DAYS_STUDIED):
        at = now - timedelta(DAYS_STUDIED - day)
        for activity in Today(bank, logbook, day):
            if isinstance(activity, Teach):
                at += timedelta(seconds=LESSON_SECONDS)
                record_reading(store, activity.skill, at, seconds=LESSON_SECONDS)
            elif isinstance(activity, Recite):
                cards = CardRound(activity.cards, logbook)
                while cards.card:
                    cards.rate("good")
            else:
                problem = draw(bank, activity.recipe)
                seconds = rng.randint(90, 300) if problem.parts else rng.randint(15, 60)
                at += timedelta(seconds=seconds)
                picked = choice(problem, day)
                verdict = grade_choice(problem, picked)
                logbook.save(Attempt(new_id(), at, problem, LETTERS[picked], verdict, seconds))
        if day % 7 == 6:
            exam = sitting.start_exam(store, bank, at, day, 10)
            for position, problem in enumerate(exams.problems_of(store, exam)):
                exam = sitting.go_to(store, exam, position, at)
                exam = sitting.choose(store, exam, choice(problem, day), at)
            sitting.finish(store, exam, at)


async def take(shot: Shot) -> str:
    bank = Bank()
    drill = (lambda: routes.DrillScreen([shot.practice], Rules(), 1)) if shot.practice else None
    app = Tutor(bank, drill, clock=lambda: NOW)
    async with app.run_test(size=shot.size) as pilot:
        await pilot.pause()
        await app.workers.wait_for_complete()
        await pilot.press(*shot.keys)
        await app.workers.wait_for_complete()
        await pilot.pause(0.3)
        # Without this, some viewers drop the spaces that line up a formula.
        return app.export_screenshot().replace("<svg ", '<svg xml:space="preserve" ', 1)


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        history = Path(folder, "history")
        with closing(Store(history / "progress.sqlite3")) as store:
            study(store, Bank(), NOW)
        for name, shot in SHOTS.items():
            os.environ["SRMTUTOR_HOME"] = str(shutil.copytree(history, Path(folder, name)))
            every_enter = patch.multiple(double_enter, DOUBLE=0, FIRST_REPEAT=0)
            with every_enter, patch("secrets.randbelow", Random(1).randrange):
                picture = asyncio.run(take(shot))
            (IMAGES / f"{name}.svg").write_text(picture, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
