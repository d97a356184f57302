"""The formats of the progress file. Number N turns format N - 1 into N; none is ever edited.

Every upgrade ends by working out the derived tables again, so new rules for them need only an
entry with no statements.
"""

_FIRST = (
    # The record: all that an export holds.
    "CREATE TABLE attempts (id TEXT PRIMARY KEY, attempt TEXT NOT NULL)",
    "CREATE TABLE recalls (id TEXT PRIMARY KEY, recall TEXT NOT NULL)",
    """CREATE TABLE edits (
        subject TEXT, name TEXT, at REAL NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (subject, name)) WITHOUT ROWID""",
    """CREATE TABLE exams (
        id TEXT PRIMARY KEY, started REAL NOT NULL, mock INTEGER NOT NULL, paper INTEGER NOT NULL,
        finished INTEGER NOT NULL, exam TEXT NOT NULL)""",
    "CREATE TABLE exam_problems (id TEXT PRIMARY KEY, problems TEXT NOT NULL)",
    # What follows from the record, kept for speed.
    """CREATE TABLE summaries (
        id TEXT PRIMARY KEY, at REAL NOT NULL, day INTEGER NOT NULL, topic TEXT NOT NULL,
        correct INTEGER NOT NULL, seconds INTEGER NOT NULL, mistake TEXT,
        counted INTEGER NOT NULL) WITHOUT ROWID""",
    "CREATE INDEX summaries_by_time ON summaries (at, id, topic, correct)",
    "CREATE INDEX summaries_by_mistake ON summaries (mistake, at) WHERE mistake IS NOT NULL",
    """CREATE TABLE evidence (
        source TEXT, kind TEXT, item TEXT, skill TEXT NOT NULL, at REAL NOT NULL,
        day INTEGER NOT NULL, rating INTEGER NOT NULL, credit REAL NOT NULL,
        PRIMARY KEY (source, kind, item)) WITHOUT ROWID""",
    "CREATE INDEX evidence_by_item ON evidence (kind, item, at)",
    """CREATE TABLE memories (
        kind TEXT, item TEXT, skill TEXT NOT NULL, first_day INTEGER NOT NULL,
        day INTEGER NOT NULL, at REAL NOT NULL, answers INTEGER NOT NULL, missed INTEGER NOT NULL,
        stability REAL NOT NULL, difficulty REAL NOT NULL, credit REAL NOT NULL,
        weight REAL NOT NULL, PRIMARY KEY (kind, item)) WITHOUT ROWID""",
    "CREATE INDEX memories_by_skill ON memories (skill)",
    "CREATE INDEX memories_missed ON memories (day) WHERE missed",
    """CREATE TABLE days (
        day INTEGER PRIMARY KEY, attempts INTEGER NOT NULL, correct INTEGER NOT NULL,
        timed INTEGER NOT NULL, seconds INTEGER NOT NULL)""",
    "CREATE TABLE mistakes (id TEXT PRIMARY KEY, times INTEGER NOT NULL) WITHOUT ROWID",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FIRST,)
