"""One run of the benchmark: how thorough it is, how it tells the time, and what measures share."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from benchmarks.processes import Run, Terminal, run, running

T = TypeVar("T")
_FILL_STORE = Path(__file__).parents[1] / "fill_store.py"
_LIST_TEMPLATES = """
import random, sys
from srmtutor.bank.catalog import Bank
bank = Bank()
skills = random.Random(0).sample(list(bank.entries), int(sys.argv[1]) or len(bank.entries))
print(*(each.id for skill in skills for each in bank.skill(skill).templates))
"""


@dataclass(frozen=True)
class Trial:
    """A `quick` trial takes fewer samples. With `cpu`, its times are processor time."""

    folder: Path
    quick: bool
    cpu: bool

    def either(self, full: T, quick: T) -> T:
        return quick if self.quick else full

    @property
    def repeats(self) -> int:
        return self.either(full=9, quick=2)

    @property
    def attempts(self) -> int:
        return self.either(full=50_000, quick=1000)

    @property
    def reading_time(self) -> float:
        """The seconds for which a learner looks at the first screen before pressing a key."""
        return self.either(full=3, quick=1.2)

    @cached_property
    def long_history(self) -> Path:
        """A home with many attempts, as a learner left it: its model and backup are up to date."""
        home = self.folder / "long-history"
        run(_FILL_STORE, home, str(self.attempts))
        run("-m", "srmtutor", "stats", home=home)
        return home

    def templates(self, skills: int | None = None) -> list[str]:
        """List the templates of so many skills, picked at random, or else of all."""
        return run("-c", _LIST_TEMPLATES, str(skills or 0)).output.split()

    def app(self, *arguments: str, home: Path | None = None) -> AbstractContextManager[Terminal]:
        return running(*arguments, home=home, cpu=self.cpu)

    def seconds_of(self, command: Run) -> float:
        return command.processor_seconds if self.cpu else command.seconds


def processor_milliseconds(work: Callable[[], object]) -> float:
    """Time some work in processor time, which other work on the machine does not add to."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000
