"""The progress file: opening it, transactions, and plain words for what can go wrong."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from srmtutor import TutorError
from srmtutor.study.paths import PROGRESS_FILE, data_folder
from srmtutor.study.store.migrations import MIGRATIONS

APPLICATION_ID = int.from_bytes(b"SRMT")
_T = TypeVar("_T")


class StoreError(TutorError):
    """Progress cannot be read or saved. Whatever was being saved is wholly undone."""


class Store:
    """One learner's progress. The file is opened, or made, on first use; threads may share it."""

    def __init__(self, path: Path | None = None, *, patience: float = 15.0) -> None:
        """`patience` is how many seconds to wait for another copy of the app to finish writing."""
        self.path = path or data_folder() / PROGRESS_FILE
        self._patience = patience
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def exists(self) -> bool:
        """Whether there is a file to read, which this does not make."""
        try:
            return self.path.exists()
        except OSError as error:
            raise self._unwritable(error.strerror) from error

    def run(self, sql: str, *values: object) -> list[Any]:
        with self._connected() as connection:
            return connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[None]:
        """All of the block is on disk when it ends, or none of it. An inner one joins the outer."""
        with self._connected() as connection:
            if connection.in_transaction:
                yield
                return
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            with connection:
                yield

    def decode(self, text: str, kind: type[_T]) -> _T:
        try:
            return msgspec.json.decode(text, type=kind)
        except msgspec.DecodeError as error:
            raise self._damaged(error) from error

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                yield self._connection or self._open()
            except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
                raise
            except sqlite3.DatabaseError as error:
                raise self._explained(error) from error

    def _open(self) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._unwritable(error.strerror) from error
        # SQLite's default journal keeps every commit in the one file, so a copy of it is whole.
        self._connection = connection = sqlite3.connect(
            self.path, timeout=self._patience, isolation_level=None, check_same_thread=False
        )
        try:
            if self._format(connection) < len(MIGRATIONS):
                self._migrate(connection)
        except BaseException:
            self.close()
            raise
        return connection

    def _format(self, connection: sqlite3.Connection) -> int:
        owner, number, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if owner != APPLICATION_ID and (owner or number or tables):
            raise self._damaged("it is another program's database")
        if number > len(MIGRATIONS):
            raise StoreError(
                f"{self.path} was written by a newer srmtutor, and has been left as it is. "
                "Upgrade srmtutor, or set SRMTUTOR_HOME to another folder."
            )
        return int(number)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with self.transaction():
            # Another copy of the app may have migrated it while this one waited.
            found = self._format(connection)
            for migration in MIGRATIONS[found:]:
                for statement in migration:
                    connection.execute(statement)
            if found < len(MIGRATIONS):
                from srmtutor.study.store.ledger import rebuild

                rebuild(self)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _explained(self, error: sqlite3.DatabaseError) -> StoreError:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return StoreError(f"Another program is holding {self.path}. Close it and retry.")
            case sqlite3.SQLITE_FULL:
                return StoreError(
                    f"The disk that holds {self.path} is full, so this was not saved. "
                    "Earlier progress is safe. Free some space and retry."
                )
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
                return self._unwritable("it is read-only")
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR:
                return self._unwritable(error)
            case _:
                return self._damaged(error)

    def _unwritable(self, cause: object) -> StoreError:
        return StoreError(
            f"Progress cannot be saved in {self.path} ({cause}). Check that the disk has room "
            "and can be written to, or set SRMTUTOR_HOME to another folder."
        )

    def _damaged(self, cause: object) -> StoreError:
        return StoreError(
            f"{self.path} is damaged ({cause}), and has been left as it is. Put a backup in its "
            "place; or rename it to start afresh, and `srmtutor import` your latest export."
        )


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()
