"""Making backups of the progress file, listing them, and checking that a file is sound."""

import os
import re
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from srmtutor.study.drafts import draft_of, rename_patiently
from srmtutor.study.store.file.database import PATIENCE, Database
from srmtutor.study.store.file.errors import DamagedError, HeldError, UnwritableError
from srmtutor.study.store.file.packing import decompress

Reason = Literal["daily", "import", "upgrade"]
KEPT: dict[str, int] = {"daily": 7, "import": 2, "upgrade": 1}
_NAME = re.compile(rf"([0-9]+)-({'|'.join(KEPT)})-([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})\.sqlite3")
_PACKED_TABLES = ("attempts", "recalls", "readings", "exams", "exam_problems")
# A save waits for one step of a copy at most.
_PAGES_A_STEP = 256
_SECONDS_TO_ABANDON_A_DRAFT = 3600


@dataclass(frozen=True, order=True)
class Backup:
    """One backup. They are ordered by number, which a wrong clock cannot upset."""

    number: int
    reason: str
    day: str
    path: Path


def backup_folder(file: Path) -> Path:
    return file.parent / "backups"


def list_backups(file: Path) -> list[Backup]:
    """List the backups of a progress file, latest first."""
    names = ((_NAME.fullmatch(path.name), path) for path in backup_folder(file).glob("*.sqlite3"))
    found = (Backup(int(name[1]), name[2], name[3], path) for name, path in names if name)
    return sorted(found, reverse=True)


def is_backed_up(file: Path, day: date) -> bool:
    """Say whether the day's backup has been made."""
    return any(
        each.reason == "daily" and each.day == day.isoformat() for each in list_backups(file)
    )


def back_up(file: Path, reason: Reason, day: date) -> None:
    """Copy the file to its backups, and drop the oldest beyond those that are kept.

    A damaged file raises a DamagedError, and an empty one is passed over, so neither displaces
    a backup.
    """
    folder = backup_folder(file)
    draft = draft_of(folder / file.name)
    try:
        try:
            with closing(Database(file)) as source:
                if not holds_anything(source):
                    return
                folder.mkdir(exist_ok=True)
                copy_database(source, draft)
            if damage := damage_in(draft):
                raise DamagedError(file, damage.cause)
            number = max((each.number for each in list_backups(file)), default=0) + 1
            put_in_place(draft, folder / f"{number:04}-{reason}-{day}.sqlite3")
        finally:
            if draft.exists():
                draft.unlink()
        _prune(file, reason)
    except OSError as error:
        raise UnwritableError(folder, error.strerror) from error


def holds_anything(database: Database) -> bool:
    """Say whether any record is stored."""
    tables = _tables_among(database, (*_PACKED_TABLES, "edits"))
    return any(database.run(f"SELECT 1 FROM {table} LIMIT 1") for table in tables)


def copy_database(source: Database, target: Path) -> None:
    """Copy a file as of one moment, a little at a time, while others go on using it."""
    last_step = time.monotonic()

    def give_up_if_held(status: int, remaining: int, total: int) -> None:
        nonlocal last_step
        if status not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            last_step = time.monotonic()
        elif time.monotonic() - last_step > PATIENCE:
            raise HeldError(source.path)

    with source.connected() as connection, closing(sqlite3.connect(target)) as copy:
        # Waiting for the disk here would hold the source's lock. `put_in_place` waits instead.
        copy.execute("PRAGMA synchronous = OFF")
        copy.execute("PRAGMA journal_mode = OFF")
        connection.backup(copy, pages=_PAGES_A_STEP, progress=give_up_if_held)


def put_in_place(draft: Path, target: Path) -> None:
    """Give a file its name, once all of it is on the disk."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    rename_patiently(draft, target)


def damage_in(file: Path) -> DamagedError | None:
    """Check every page and every record's checksum, and return the first damage found."""
    with closing(Database(file)) as database:
        try:
            if not database.format_number():
                raise database.damaged("it is empty")
            if database.run("PRAGMA integrity_check(1)") != [("ok",)]:
                raise database.damaged("some of its pages are spoiled")
            database.run("SELECT * FROM edits")
            for table in _tables_among(database, _PACKED_TABLES):
                _check_records(database, table)
        except DamagedError as damage:
            return damage
    return None


def _check_records(database: Database, table: str) -> None:
    with database.connected() as connection:
        for *_, content in connection.execute(f"SELECT * FROM {table}"):
            if isinstance(content, bytes):
                try:
                    decompress(content)
                except ValueError as error:
                    raise database.damaged(error) from error
            else:
                database.decode(content, object)


def _tables_among(database: Database, names: tuple[str, ...]) -> list[str]:
    """Return those of the tables that the file has, since an older format lacks some."""
    return [name for (name,) in database.run("SELECT name FROM sqlite_master") if name in names]


def _prune(file: Path, reason: Reason) -> None:
    """Delete the oldest backups, and any drafts that a crash left.

    One that cannot be deleted, as on Windows while a program has it open, is left for next time.
    """
    alike = [each for each in list_backups(file) if each.reason == reason]
    for each in alike[KEPT[reason] :]:
        with suppress(OSError):
            each.path.unlink()
    for draft in backup_folder(file).glob(".*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _SECONDS_TO_ABANDON_A_DRAFT:
                draft.unlink()
