"""The progress file's size, and what its backups, export, import and upgrade cost."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.processes import run
from benchmarks.trial import Trial
from srmtutor.study.paths import PROGRESS_FILE
from srmtutor.study.store.file.migrations import APPLICATION_ID, MIGRATIONS
from srmtutor.study.store.file.packing import decompress

MOST_BYTES_AN_ATTEMPT = 2000
MOST_MEGABYTES = 300
# This prints the milliseconds of the slowest save that is made while the day's backup is under way.
SAVING_DURING_A_BACKUP = """
import threading, time
from datetime import datetime
from srmtutor.study.store.connection import Store
from srmtutor.study.store.history import record_reading
store, waits = Store(), []
while not waits or threading.active_count() > 1:
    started = time.perf_counter()
    record_reading(store, "vif", datetime.now())
    waits.append(time.perf_counter() - started)
    time.sleep(0.5)
print(1000 * max(waits))
"""


def store(trial: Trial) -> Iterator[Figure]:
    """Run each command on a copy of the long history. The times are processor time."""
    folder = trial.folder / "store"
    home, old = folder / "home", folder / "old"
    home.mkdir(parents=True)
    file = Path(shutil.copy(trial.long_history / PROGRESS_FILE, home))
    # A small file's size is mostly the learner model, which does not grow with the attempts.
    limit = trial.either(full=MOST_BYTES_AN_ATTEMPT, quick=None)
    size = file.stat().st_size / trial.attempts
    yield Figure(f"An attempt, in a file of {trial.attempts:,}", size, "bytes", limit)
    _write_format_1(file, old, folder / "1.json")
    yield Figure("The file in format 1", _megabytes(old), "MB")
    slowest = float(run("-c", SAVING_DURING_A_BACKUP, home=home).output)
    yield Figure("Slowest save during the day's backup, by the clock", slowest, "ms")
    jobs = {
        "Export": (home, "export", folder / "2.json"),
        "Export as CSV": (home, "export", folder / "2.csv"),
        "Import": (folder / "imported-2", "import", folder / "2.json"),
        "Import of format 1": (folder / "imported-1", "import", folder / "1.json"),
        "Restore": (home, "restore"),
        "Upgrade of format 1": (old, "stats"),
    }
    for name, (where, *command) in jobs.items():
        done = run("-m", "srmtutor", *command, home=where)
        yield Figure(name, done.processor_seconds, "s")
        yield Figure("Its peak memory", done.megabytes, "MB", MOST_MEGABYTES)
    yield Figure("The upgraded file", _megabytes(old), "MB")
    shutil.rmtree(folder)


def _megabytes(home: Path) -> float:
    return (home / PROGRESS_FILE).stat().st_size / 1e6


def _write_format_1(source: Path, home: Path, export: Path) -> None:
    """Write a store's attempts as format 1 held them, in a file and in a one-line export."""
    home.mkdir()
    with (
        closing(sqlite3.connect(source)) as new,
        closing(sqlite3.connect(home / PROGRESS_FILE)) as old,
        export.open("wb") as file,
    ):
        old.executescript(";".join(MIGRATIONS[0]))
        old.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1")
        separator = b'{"format":"srmtutor-progress","version":1,"attempts":['
        for name, packed in new.execute("SELECT * FROM attempts"):
            text = decompress(packed)
            old.execute("INSERT INTO attempts VALUES (?, ?)", (name, text.decode()))
            file.write(separator + text)
            separator = b","
        file.write(b'],"recalls":[],"edits":[],"exams":[]}')
        old.commit()
