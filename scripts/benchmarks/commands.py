"""How long whole commands take, from the shell's prompt to the next."""

import statistics
from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.processes import run
from benchmarks.trial import Trial

COMMANDS = ("stats", "show adjusted-r2", "lesson deviance", "--help", "find gini", "list")
BOOKS = {
    "the book": (("print", "book"), "book.pdf"),
    "its summary": (("print", "summary"), "summary.pdf"),
    "the Anki deck": (("deck",), "deck.apkg"),
}


def commands(trial: Trial) -> Iterator[Figure]:
    """Time the commands that print something, on a long history."""
    for command in trial.either(full=COMMANDS, quick=COMMANDS[:3]):
        runs = [
            run("-m", "srmtutor", *command.split(), home=trial.long_history)
            for _ in range(trial.either(full=3, quick=1))
        ]
        typical = statistics.median(map(trial.seconds_of, runs))
        yield Figure(f"srmtutor {command}", 1000 * typical, "ms")


def book(trial: Trial) -> Iterator[Figure]:
    """Time the commands that write the course to a file. A quick trial writes one skill's part."""
    skills = trial.either(full=(), quick=("deviance",))
    for name, (command, file) in BOOKS.items():
        written = run("-m", "srmtutor", *command, *skills, "-o", trial.folder / file)
        title = " for ".join((f"Writing {name}", *skills))
        yield Figure(title, trial.seconds_of(written), "s", 60)
        yield Figure("Its peak memory", written.megabytes, "MB")
