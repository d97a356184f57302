"""Reading all that can be read of a progress file, in any format, however it is damaged."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from srmtutor.model.problem import Problem
from srmtutor.study.records import Edit
from srmtutor.study.store.file.database import Database
from srmtutor.study.store.file.errors import DamagedError

# Where no list of a table's rows is whole, this many are tried beyond the last one listed.
_ROWS_BEYOND = 2000
_MOST_ROWS = 2_000_000
_T = TypeVar("_T")


class Salvage(Database):
    """A progress file that is only read, a row at a time, so that a bad page costs its own rows.

    `lost` counts the unreadable rows of each table. `uncounted` names the tables that may have
    lost more than that.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.lost: Counter[str] = Counter()
        self.uncounted: set[str] = set()

    def rows(self, table: str) -> list[int]:
        """List the numbers of a table's rows, from the table and its index, as far as each goes."""
        if table == "readings" and self.format_number() < 2:
            return []
        by_table, table_is_whole = self._numbers(f"SELECT rowid FROM {table} NOT INDEXED")
        by_index, index_is_whole = self._numbers(f"SELECT rowid FROM {table} ORDER BY id")
        numbers = by_table | by_index
        if not (table_is_whole or index_is_whole):
            self.uncounted.add(table)
            last = min(max(numbers, default=0) + _ROWS_BEYOND, _MOST_ROWS)
            for number in range(1, last + 1):
                with suppress(DamagedError):
                    if self.run(f"SELECT 1 FROM {table} WHERE rowid = ?", number):
                        numbers.add(number)
        return sorted(numbers)

    def record(self, table: str, row: int, kind: type[_T]) -> _T | None:
        """Read the record in a row's last column, or count it as lost."""
        with suppress(DamagedError):
            for *_, content in self.run(f"SELECT * FROM {table} WHERE rowid = ?", row):
                return self.decode(content, kind)
        self.lost[table] += 1
        return None

    def problems(self, exam: str) -> tuple[Problem, ...] | None:
        """Read an exam's problems, or count the exam as lost."""
        # The first goes through the index, and the second does without it.
        for source in ("exam_problems", "exam_problems NOT INDEXED"):
            with suppress(DamagedError):
                for (content,) in self.run(
                    f"SELECT problems FROM {source} WHERE id = ? LIMIT 1", exam
                ):
                    return self.decode(content, tuple[Problem, ...])
        self.lost["exams"] += 1
        return None

    def edits(self) -> list[Edit]:
        """Read the edits from each end of their table, as far as any damage."""
        rows = {*self._edits_from_one_end(">", "ASC")}
        if "edits" in self.uncounted:
            rows.update(self._edits_from_one_end("<", "DESC"))
        edits = []
        for row in rows:
            try:
                edits.append(
                    msgspec.convert(dict(zip(Edit.__struct_fields__, row, strict=True)), Edit)
                )
            except msgspec.ValidationError:
                self.lost["edits"] += 1
        return sorted(edits, key=lambda edit: (edit.subject, edit.name))

    def _prepare(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA query_only = ON")
        # Otherwise SQLite reads nothing of a file that is shorter than its header says.
        connection.execute("PRAGMA writable_schema = ON")
        # All that is read until the file is closed is as of one moment.
        connection.execute("BEGIN")
        if not self.format_number():
            raise self.damaged("it is empty")

    def _numbers(self, query: str) -> tuple[set[int], bool]:
        """Return the numbers that a query gives before it meets damage, and whether it met none."""
        numbers = set()
        try:
            with self.connected() as connection:
                for (number,) in connection.execute(query):
                    if isinstance(number, int):
                        numbers.add(number)
        except DamagedError:
            return numbers, False
        return numbers, True

    def _edits_from_one_end(self, beyond: str, direction: str) -> Iterator[tuple[object, ...]]:
        order = f"ORDER BY subject {direction}, name {direction} LIMIT 1"
        following = f"SELECT * FROM edits WHERE (subject, name) {beyond} (?, ?) {order}"
        seen = set()
        try:
            rows = self.run(f"SELECT * FROM edits {order}")
            # A damaged table may be out of order, and lead back to a row already read.
            while rows and rows[0] not in seen:
                seen.add(rows[0])
                yield rows[0]
                rows = self.run(following, *rows[0][:2])
        except DamagedError:
            self.uncounted.add("edits")
