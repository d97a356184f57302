"""A connection to a progress file, with its transactions. The named queries run on it."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from srmtutor.study.store.file.errors import (
    DamagedError,
    HeldError,
    StoreError,
    UnwritableError,
    explained,
)
from srmtutor.study.store.file.migrations import APPLICATION_ID, MIGRATIONS
from srmtutor.study.store.file.packing import unpack

PATIENCE = 1.5
_PATIENCE_ONCE_HELD = 0.05
_T = TypeVar("_T")


class Database:
    """A progress file, opened on first use and taken as it is. Threads may share it.

    `patience` is how many seconds to wait for another program to let go of the file. `damage` is
    the latest damage that was found in it, and `on_damage` is called, from any thread, when the
    first is found.
    """

    def __init__(self, path: Path, *, patience: float = PATIENCE) -> None:
        self.path = path
        self.damage: DamagedError | None = None
        self.on_damage: Callable[[], object] | None = None
        self._patience = patience
        self._held = False
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def exists(self) -> bool:
        """Say whether there is a file to read, without making one."""
        try:
            return self.path.exists()
        except OSError as error:
            raise UnwritableError(self.path, error.strerror) from error

    def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, and return its rows."""
        with self.connected() as connection:
            return connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self, *, writes: bool = True, large: bool = False) -> Iterator[None]:
        """Put all of the block on disk, or none of it. An inner transaction joins the outer.

        A `large` one shuts readers out from the start, or it would wait for them at every page.
        """
        with self.connected() as connection:
            if connection.in_transaction:
                yield
                return
            if large:
                connection.execute("BEGIN EXCLUSIVE")
            else:
                connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            with connection:
                yield

    def decode(self, content: bytes | str, kind: type[_T]) -> _T:
        """Turn a stored value into its record."""
        try:
            return unpack(content, kind)
        except ValueError as error:
            raise self.damaged(error) from error

    def format_number(self) -> int:
        """Return the file's format, or 0 if it is empty. Refuse a foreign or newer file."""
        ((owner, number, tables),) = self.run(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        )
        if owner != APPLICATION_ID and (owner or number or tables):
            raise self.damaged("it is another program's database")
        if number > len(MIGRATIONS):
            raise StoreError(
                f"{self.path} was written by a newer srmtutor, and has been left as it is. "
                "Upgrade srmtutor, or set SRMTUTOR_HOME to another folder."
            )
        return int(number)

    def revision(self) -> object:
        """Give a value that equals an earlier one only if nothing has been written since then."""
        with self.connected() as connection:
            if connection.in_transaction:
                return object()  # What it has written may yet be rolled back.
            return connection, connection.total_changes, self.run("PRAGMA data_version")

    def damaged(self, cause: object) -> DamagedError:
        """Note that the file is damaged, and return the error to raise."""
        is_news = self.damage is None
        self.damage = DamagedError(self.path, cause)
        if is_news and self.on_damage:
            self.on_damage()
        return self.damage

    def close(self) -> None:
        self._disconnect()

    @contextmanager
    def kept_closed(self) -> Iterator[None]:
        """Close the file, and make other threads wait to open it until the block ends."""
        with self._lock:
            self.close()
            yield

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        """Lend the connection, and turn SQLite's errors into plain ones."""
        with self._lock:
            try:
                yield self._connection or self._connect()
            except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
                raise
            except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes.
                raise self.damaged("it holds unreadable text") from error
            except sqlite3.DatabaseError as error:
                plain = explained(self.path, error)
                if isinstance(plain, DamagedError):
                    plain = self.damaged(plain.cause)
                self._set_held(isinstance(plain, HeldError))
                raise plain from error
            self._set_held(False)

    def _connect(self) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UnwritableError(self.path, error.strerror) from error
        self._connection = connection = sqlite3.connect(
            self.path, timeout=self._wait(), isolation_level=None, check_same_thread=False
        )
        try:
            self._prepare(connection)
        except BaseException:
            self._disconnect()
            raise
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        """Set up a new connection before its first use."""
        # The default journal keeps every commit in the one file, so a copy of the file is whole.
        # With that journal, only these make a commit outlast a power cut (the second on macOS).
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")

    def _disconnect(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    def _set_held(self, held: bool) -> None:
        """Note whether the file is locked, so that a screen's many queries do not each wait."""
        if held != self._held:
            self._held = held
            if self._connection:
                self._connection.execute(f"PRAGMA busy_timeout = {round(1000 * self._wait())}")

    def _wait(self) -> float:
        return min(self._patience, _PATIENCE_ONCE_HELD) if self._held else self._patience
