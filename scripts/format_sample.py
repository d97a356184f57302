"""Write the sample progress file of the current format, which the tests open.

Usage: python scripts/format_sample.py

It upgrades the sample of the format before, adds what the current format is the first to hold, and
dumps the result to tests/study/store/formats/. Rerun it whenever the format, or a rule that fills
the derived tables, changes before a release. The sample of a released format is never rewritten.
"""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from srmtutor.study.records import Reading, Recall
from srmtutor.study.store import ledger
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import save_edit
from srmtutor.study.store.file.migrations import MIGRATIONS
from srmtutor.study.store.history import take_back

SAMPLES = Path(__file__).parents[1] / "tests" / "study" / "store" / "formats"
NOW = datetime.fromisoformat("2027-03-09T22:00:00-06:00")


def add_what_is_new(store: Store) -> None:
    """Store one of each thing that the format before could not hold."""
    ledger.enter(store, [Reading("reading", NOW, "vif", 240.0)])
    ledger.enter(store, [Recall("slip", NOW, "vif-t1/vif/1", "vif", "easy", 8.0)])
    take_back(store, "slip", NOW)
    save_edit(store, "bookmark", "vif", "2", NOW)


def dump(path: Path) -> str:
    """Return the SQL that makes a copy of a progress file."""
    with closing(sqlite3.connect(path)) as connection:
        lines = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        return "\n".join([*lines, *connection.iterdump(), ""])


def main() -> None:
    number = len(MIGRATIONS)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "progress.sqlite3"
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript((SAMPLES / f"{number - 1}.sql").read_text(encoding="utf-8"))
        with closing(Store(path)) as store:
            add_what_is_new(store)
            ledger.rebuild(store)
        (SAMPLES / f"{number}.sql").write_text(dump(path), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
