"""The formats of the progress file. Number N turns format N - 1 into N; none is ever edited.

Only the record is defined here. Every upgrade ends by making the derived tables afresh, so new
rules for them need only an entry with no statements.
"""

import sqlite3

from srmtutor.study.store.file.packing import compress

APPLICATION_ID = int.from_bytes(b"SRMT")


def _packed_anew(table: str, column: str) -> tuple[str, ...]:
    """Return the statements that compress a table of ids and JSON texts."""
    return (
        f"ALTER TABLE {table} RENAME TO unpacked",
        f"CREATE TABLE {table} (id TEXT PRIMARY KEY, {column} BLOB NOT NULL)",
        f"INSERT INTO {table} SELECT id, compress({column}) FROM unpacked ORDER BY rowid",
        "DROP TABLE unpacked",
    )


_FIRST = (
    "CREATE TABLE attempts (id TEXT PRIMARY KEY, attempt TEXT NOT NULL)",
    "CREATE TABLE recalls (id TEXT PRIMARY KEY, recall TEXT NOT NULL)",
    """CREATE TABLE edits (
        subject TEXT, name TEXT, at REAL NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (subject, name)) WITHOUT ROWID""",
    """CREATE TABLE exams (
        id TEXT PRIMARY KEY, started REAL NOT NULL, mock INTEGER NOT NULL, paper INTEGER NOT NULL,
        finished INTEGER NOT NULL, exam TEXT NOT NULL)""",
    "CREATE TABLE exam_problems (id TEXT PRIMARY KEY, problems TEXT NOT NULL)",
)
_SECOND = (
    # Format 1's derived tables.
    "DROP TABLE IF EXISTS summaries",
    "DROP TABLE IF EXISTS evidence",
    "DROP TABLE IF EXISTS memories",
    "DROP TABLE IF EXISTS days",
    "DROP TABLE IF EXISTS mistakes",
    *_packed_anew("attempts", "attempt"),
    *_packed_anew("recalls", "recall"),
    *_packed_anew("exam_problems", "problems"),
    "UPDATE exams SET exam = compress(exam)",
    "CREATE TABLE readings (id TEXT PRIMARY KEY, reading BLOB NOT NULL)",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FIRST, _SECOND)


def migrate(connection: sqlite3.Connection, found: int) -> None:
    """Bring the record from the format found to the latest, in the caller's transaction."""
    connection.create_function("compress", 1, lambda text: compress(text.encode()))
    # Some builds of SQLite would overwrite, and so journal, every page of a dropped table.
    connection.execute("PRAGMA secure_delete = FAST")
    for migration in MIGRATIONS[found:]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
