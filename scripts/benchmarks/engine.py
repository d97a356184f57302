"""How long the work behind the screens takes, in this process and in processor time."""

import os
import statistics
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from unittest.mock import patch

from benchmarks.figures import Figure, spread
from benchmarks.trial import Trial, processor_milliseconds
from srmtutor.bank.catalog import Bank
from srmtutor.course.glossary import load_glossary
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.search.results import load_search
from srmtutor.study.exam.blueprint import assemble
from srmtutor.study.paths import PROGRESS_FILE
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.store.connection import Store
from srmtutor.study.today.plan import plan_today

SEARCHES = (
    "adjusted R²",
    "hierachical clustring",
    "ISL 8.1",
    "why does the test error of a model rise when its training error falls",
    "An actuary fits a Poisson GLM with a log link to the claim counts of 500 drivers, with age and"
    " territory as predictors. Calculate the predicted number of claims for a driver aged 30.",
)


def planning(trial: Trial) -> Iterator[Figure]:
    """Time Today's plan, each from a bank and a progress file just opened, as after a launch."""

    def one_plan() -> float:
        bank = Bank()
        with closing(Store(trial.long_history / PROGRESS_FILE)) as store:
            return processor_milliseconds(partial(plan_today, bank, Logbook(store)))

    typical = statistics.median(one_plan() for _ in range(trial.repeats))
    yield Figure(f"Planning Today on {trial.attempts:,} attempts", typical, "ms", 100)


def searching(trial: Trial) -> Iterator[Figure]:
    """Time each search at every letter, as it is made while a learner types."""
    opening = [
        ("Loading the glossary", load_glossary, 100),
        ("Building the search index", load_search, None),
        ("Opening the saved index", load_search, 100),
    ]
    with patch.dict(os.environ, SRMTUTOR_HOME=str(trial.folder / "searching")):
        for name, load, limit in opening:
            yield Figure(name, processor_milliseconds(partial(load, Bank())), "ms", limit)
        search = load_search(Bank())
    letters_apart = trial.either(full=1, quick=8)
    typed = [text[: end + 1] for text in SEARCHES for end in range(0, len(text), letters_apart)]
    times = [processor_milliseconds(partial(search.find, each)) for each in typed]
    yield Figure(f"Search, median of {len(times)}", statistics.median(times), "ms", 50)
    yield Figure("Search, slowest", max(times), "ms", 50)


def drawing(trial: Trial) -> Iterator[Figure]:
    """Time each template's draws, and take their median."""
    bank, seeds = Bank(), range(trial.either(full=11, quick=3))
    medians = {
        name: statistics.median(
            processor_milliseconds(partial(draw, bank, Recipe(seed, name))) for seed in seeds
        )
        for name in trial.templates(trial.either(full=None, quick=15))
    }
    yield from spread("Draw", medians, 2.5)


def exam(trial: Trial) -> Iterator[Figure]:
    """Time the setting of mock exams, each from a bank not yet read, as after a launch."""
    seeds = range(trial.repeats)
    times = [processor_milliseconds(partial(assemble, Bank(), seed)) for seed in seeds]
    yield Figure("Assembling a whole mock exam, median", statistics.median(times), "ms")
    yield Figure("Assembling a whole mock exam, slowest", max(times), "ms")
