"""Plain words for what can go wrong with the progress file."""

import sqlite3
from pathlib import Path

from srmtutor import TutorError


class StoreError(TutorError):
    """Progress cannot be read or saved. Whatever was being saved is wholly undone."""


class HeldError(StoreError):
    """Another program has the file locked."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"Another program is holding {path}. Close it and retry.")


class UnwritableError(StoreError):
    """The disk or the folder does not let the file be written."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"Progress cannot be saved in {path} ({cause}). Check that the disk has room "
            "and can be written to, or set SRMTUTOR_HOME to another folder."
        )


class DamagedError(StoreError):
    """Part or all of the file cannot be read."""

    def __init__(self, path: Path, cause: object) -> None:
        self.cause = cause
        super().__init__(
            f"{path} is damaged ({cause}), and has been left as it is. Run `srmtutor restore` to "
            "put the latest backup in its place, with all that can still be read."
        )


def explained(path: Path, error: sqlite3.DatabaseError) -> StoreError:
    """Turn one of SQLite's errors into one that says what to do."""
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return HeldError(path)
        case sqlite3.SQLITE_FULL:
            return StoreError(
                f"The disk that holds {path} is full, so this was not saved. "
                "Earlier progress is safe. Free some space and retry."
            )
        case sqlite3.SQLITE_READONLY if error.sqlite_errorcode == sqlite3.SQLITE_READONLY_DBMOVED:
            return StoreError(f"{path} was replaced while it was open. Close srmtutor and retry.")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return UnwritableError(path, "it is read-only")
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR:
            return UnwritableError(path, error)
        case _:
            return DamagedError(path, error)
