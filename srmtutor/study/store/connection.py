"""A learner's store: the progress file, brought up to date and backed up as it is opened."""

import sqlite3
import sys
import threading
from contextlib import suppress
from datetime import date
from pathlib import Path

from srmtutor.study.paths import PROGRESS_FILE, data_folder
from srmtutor.study.store.file.backups import Reason, back_up, is_backed_up, list_backups
from srmtutor.study.store.file.database import PATIENCE, Database
from srmtutor.study.store.file.errors import DamagedError, HeldError, StoreError
from srmtutor.study.store.file.migrations import MIGRATIONS, migrate

__all__ = ["Store", "StoreError"]

_BYTES_WORTH_A_NOTICE = 5_000_000


class Store(Database):
    """One learner's progress. The file is opened, or made, on first use; threads may share it.

    Without `backups`, none is made of it: that is for a file that is itself a copy.
    """

    def __init__(
        self, path: Path | None = None, *, patience: float = PATIENCE, backups: bool = True
    ) -> None:
        super().__init__(path or data_folder() / PROGRESS_FILE, patience=patience)
        self._backups = backups
        self._daily_backup: threading.Thread | None = None
        self._backup_failure: StoreError | None = None

    def open(self) -> None:
        """Open the file now, without waiting for its first use."""
        self.format_number()

    def wait_for_backup(self) -> None:
        """Wait until the day's backup is made, if it is under way."""
        if self._daily_backup:
            self._daily_backup.join()

    def back_up(self, reason: Reason) -> None:
        """Make a backup now, which also checks the whole file."""
        self.open()
        self.wait_for_backup()
        self._backup_failure = None  # Whatever stopped that backup is raised by this one.
        self._back_up(reason)

    def close(self) -> None:
        """Close the file, and say so if the day's backup could not be made."""
        self.wait_for_backup()
        super().close()
        if self._backup_failure:
            _tell(f"No backup was made today. {self._backup_failure}")
            self._backup_failure = None

    def _connect(self) -> sqlite3.Connection:
        # SQLite would take a file that has been emptied for a new one.
        if self.exists() and not self.path.stat().st_size and list_backups(self.path):
            raise self.damaged("it is empty")
        return super()._connect()

    def _prepare(self, connection: sqlite3.Connection) -> None:
        super()._prepare(connection)
        found = self.format_number()
        if found == 0:
            self._migrate(connection)
        elif found < len(MIGRATIONS):
            self._upgrade(connection)
        if found and self._backups and not is_backed_up(self.path, date.today()):
            self._daily_backup = threading.Thread(target=self._back_up_daily)
            self._daily_backup.start()

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        """Back up a file of an older format, bring it up to date, and give back its spare room."""
        if self.damage:
            raise self.damage  # Checking a large file again at each query would take long.
        if self.path.stat().st_size > _BYTES_WORTH_A_NOTICE:
            _tell(f"Backing up {self.path} and upgrading it. This is done once; please wait.")
        if self._backups:
            self._back_up("upgrade")
        self._migrate(connection)
        with suppress(sqlite3.OperationalError):  # On a full disk, the room is reused instead.
            connection.execute("VACUUM")

    def _migrate(self, connection: sqlite3.Connection) -> None:
        # Only a new or old file needs the ledger, and the first question should not wait for it.
        from srmtutor.study.store.ledger import rebuild

        with self.transaction(large=True):
            # Another copy of the app may have migrated it while this one waited.
            found = self.format_number()
            if found < len(MIGRATIONS):
                migrate(connection, found)
                rebuild(self)

    def _back_up(self, reason: Reason) -> None:
        try:
            back_up(self.path, reason, date.today())
        except DamagedError as damage:
            raise self.damaged(damage.cause) from damage

    def _back_up_daily(self) -> None:
        try:
            self._back_up("daily")
        except HeldError:
            pass  # The next command or launch tries again.
        except StoreError as error:
            self._backup_failure = error


def _tell(notice: str) -> None:
    """Write a line for the learner where no command's output is disturbed."""
    print(notice, file=sys.stderr, flush=True)
