"""The formats of the progress file. Number N turns format N - 1 into N; none is ever edited.

Only the record is defined here. Every upgrade ends by making the derived tables afresh, so new
rules for them need only an entry with no statements.
"""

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
    "CREATE TABLE readings (id TEXT PRIMARY KEY, reading TEXT NOT NULL)",
    # Format 1's derived tables.
    "DROP TABLE IF EXISTS summaries",
    "DROP TABLE IF EXISTS evidence",
    "DROP TABLE IF EXISTS memories",
    "DROP TABLE IF EXISTS days",
    "DROP TABLE IF EXISTS mistakes",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FIRST, _SECOND)
