"""How long the app takes to paint its first screen."""

import re
import shutil
import statistics
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path

import yaml

from benchmarks.figures import Figure
from benchmarks.trial import Trial
from srmtutor.bank.catalog import BUILT_IN
from srmtutor.bank.files import skill_files
from srmtutor.study.paths import PROGRESS_FILE
from srmtutor.study.store.connection import Store
from srmtutor.study.store.preferences import Preferences, save_preferences

BANK_COPIES = 10
TUTOR = ("-m", "srmtutor")
PRACTICE = ("practice", "--seed", "1")
QUESTION, HOME, PLAN = "Answer", "Start today's sitting", "Start today's sitting:"
BARE_APP = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Answer")

Bare().run()
"""
ON_ANOTHER_BANK = """
import pathlib, sys
from srmtutor.bank import catalog, source

source.LARGEST_FILE *= 2  # Its syllabus is larger than an author's file may be.
catalog.BUILT_IN = pathlib.Path(sys.argv.pop(1))
import srmtutor.__main__
"""


def launch(trial: Trial) -> Iterator[Figure]:
    """Time the launch to a question and to the home screen, beside a bare Textual app."""
    welcomed, history = _past_the_welcome(trial), trial.long_history
    bare, question, home, plan, long_plan = _in_turns(
        trial,
        partial(_to_paint, trial, QUESTION, "-c", BARE_APP),
        partial(_to_paint, trial, QUESTION, *TUTOR, *PRACTICE, "model-selection"),
        partial(_to_paint, trial, HOME, *TUTOR, home=welcomed),
        partial(_to_paint, trial, PLAN, *TUTOR, home=welcomed),
        partial(_to_paint, trial, PLAN, *TUTOR, home=history),
    )
    yield Figure("Launch of a bare Textual app", bare, "ms")
    for name, time in (("the first question", question), ("the home screen", home)):
        yield Figure(f"Launch to {name}", time, "ms")
        yield Figure("That launch, against the bare app", time / bare, "times", 2.0)
    yield Figure("Launch to Today's plan, with no attempts", plan, "ms")
    yield Figure(f"Launch to Today's plan, with {trial.attempts:,} attempts", long_plan, "ms")
    yield Figure("That launch, against no attempts", long_plan / plan, "times", 1.2)


def large_bank(trial: Trial) -> Iterator[Figure]:
    """Time launches on a bank ten times the size, beside the same on the usual bank."""
    large, welcomed = trial.folder / "large-bank", _past_the_welcome(trial)
    _write_enlarged_bank(large)
    launches = [
        ("a set", QUESTION, (*PRACTICE, "model-selection"), None),
        ("a template", QUESTION, (*PRACTICE, "adjusted-r2"), None),
        ("the home screen", HOME, (), welcomed),
    ]
    for name, text, arguments, home in trial.either(full=launches, quick=launches[:1]):
        on_bank = partial(_to_paint, trial, text, "-c", ON_ANOTHER_BANK, home=home)
        usual, slower = _in_turns(
            trial, *(partial(on_bank, str(root), *arguments) for root in (BUILT_IN, large))
        )
        yield Figure(f"Launch to {name}, with {BANK_COPIES} times the bank", slower, "ms")
        yield Figure("That launch, against the usual bank", slower / usual, "times", 1.2)


def _to_paint(trial: Trial, text: str, *arguments: str, home: Path | None = None) -> float:
    with trial.app(*arguments, home=home) as terminal:
        return terminal.wait_for(text)


def _in_turns(trial: Trial, *launches: Callable[[], float]) -> list[float]:
    """Give each launch's median time. They take turns, so that a busy machine slows all alike."""
    rounds = [[each() for each in launches] for _ in range(trial.repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def _past_the_welcome(trial: Trial) -> Path:
    """Make a home whose learner has answered the first questions, and done nothing else."""
    home = trial.folder / "welcomed"
    with closing(Store(home / PROGRESS_FILE)) as store:
        save_preferences(store, Preferences(is_new=False), datetime.now().astimezone())
    return home


def _write_enlarged_bank(root: Path) -> None:
    """Copy the bank, with copies of each unit, skill and lesson whose ids end in a number."""
    copies = range(1, BANK_COPIES)
    shutil.copytree(BUILT_IN, root)
    syllabus = yaml.safe_load((root / "syllabus.yaml").read_text("utf-8"))
    for path in (each for topic in syllabus["topics"] for each in skill_files(root / topic["id"])):
        text, lesson = path.read_text("utf-8"), path.with_suffix(".lesson.yaml")
        for copy in copies:
            renamed = re.sub(r"\bid: [a-z0-9-]+", rf"\g<0>-{copy}", text)
            path.with_stem(f"{path.stem}-{copy}").write_text(renamed, "utf-8")
            if lesson.exists():
                shutil.copy(lesson, lesson.with_name(f"{path.stem}-{copy}.lesson.yaml"))
    syllabus["units"] += [_unit_copy(unit, copy) for copy in copies for unit in syllabus["units"]]
    text = yaml.dump(syllabus, Dumper=yaml.CSafeDumper, default_flow_style=True, width=10_000)
    (root / "syllabus.yaml").write_text(text, "utf-8")


def _unit_copy(unit: dict, copy: int) -> dict:
    skills = [
        {key: value for key, value in skill.items() if key != "samples"}
        | {"id": f"{skill['id']}-{copy}"}
        | {"needs": [f"{each}-{copy}" for each in skill.get("needs", ())]}
        for skill in unit["skills"]
    ]
    return unit | {"id": f"{unit['id']}-{copy}", "skills": skills}
