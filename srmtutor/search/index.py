"""The full-text index, which is an SQLite database in memory. All the search's SQL is here."""

import math
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from srmtutor import TutorError
from srmtutor.search.documents import Document, Kind
from srmtutor.search.words import Phrase, plain_words

_SCHEMA = """
CREATE TABLE documents (number INTEGER PRIMARY KEY, kind, skill, reading, packed);
CREATE TABLE skills (number INTEGER PRIMARY KEY, skill);
CREATE TABLE vocabulary (word, uses);
CREATE VIRTUAL TABLE document_words USING fts5(title, body, content='', tokenize='porter');
CREATE VIRTUAL TABLE skill_words
    USING fts5(title, terms, headings, body, content='', tokenize='porter');
"""
_IN_DOCUMENTS = "SELECT rowid, -bm25(document_words, 6, 1) FROM document_words(?)"
_IN_SKILLS = """
SELECT skill, -bm25(skill_words, 8, 2, 0.6, 0.08) FROM skill_words(?)
JOIN skills ON number = skill_words.rowid
"""
_SKILL_COLUMNS = ("title", "terms", "headings", "body")
_COLUMN_FOR_TITLE = {
    "lesson": "title",
    "term": "terms",
    "page": "headings",
    "formula": "headings",
    "template": "headings",
    "fact": "body",
}
# No phrase runs from one name or sentence on into the next, since this word lies between them.
_GAP = " 0gap0 "


class Tags(NamedTuple):
    """What a search knows of a document without unpacking it."""

    kind: Kind
    skill: str | None
    reading: str


class Index:
    """Says how well each document, and each skill as a whole, matches a phrase."""

    def __init__(self, image: bytes) -> None:
        """Open what `build_image` made."""
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.deserialize(image)
        rows = self._database.execute("SELECT number, kind, skill, reading FROM documents")
        self.tags = {number: Tags(*rest) for number, *rest in rows}
        self.vocabulary: dict[str, int] = dict(self._database.execute("SELECT * FROM vocabulary"))

    def __del__(self) -> None:
        self._database.close()

    def document(self, number: int) -> Document:
        rows = self._database.execute("SELECT packed FROM documents WHERE number = ?", (number,))
        return msgspec.msgpack.decode(rows.fetchone()[0], type=Document)

    def document_scores(self, phrase: Phrase) -> dict[int, float]:
        return dict(self._database.execute(_IN_DOCUMENTS, (_quoted(phrase),)))

    def skill_scores(self, phrase: Phrase) -> dict[str, float]:
        """Score the skills, with the phrase's rarity taken among the documents.

        Most skills mention a word such as `error` somewhere, so BM25 would make nothing of it.
        """
        scores = dict(self._database.execute(_IN_SKILLS, (_quoted(phrase),)))
        rarity = math.log(1 + len(self.tags) / (1 + self.count(phrase)))
        top = max(scores.values(), default=1)
        return {skill: rarity * score / top for skill, score in scores.items()}

    def count(self, phrase: Phrase) -> int:
        """Count the documents that have the phrase, with any endings on its words."""
        rows = self._database.execute("SELECT count(*) FROM document_words(?)", (_quoted(phrase),))
        return int(rows.fetchone()[0])


def build_image(documents: Sequence[Document]) -> bytes:
    """Index the documents, and return the bytes of the database."""
    database = sqlite3.connect(":memory:")
    try:
        database.executescript(_SCHEMA)
        _fill(database, documents)
        database.commit()
        return database.serialize()
    except sqlite3.OperationalError as error:
        raise TutorError(f"This Python's SQLite cannot build the search index: {error}") from error
    finally:
        database.close()


def _fill(database: sqlite3.Connection, documents: Sequence[Document]) -> None:
    vocabulary: Counter[str] = Counter()
    skills: dict[str, dict[str, list[str]]] = {}
    for number, each in enumerate(documents):
        title = _joined([each.title, *each.other_names])
        body = _joined([" ".join(each.sentences), each.keywords])
        vocabulary.update(f"{title} {body}".split())
        database.execute(
            "INSERT INTO documents VALUES (?, ?, ?, ?, ?)",
            (number, each.kind, each.skill, each.reading, msgspec.msgpack.encode(each)),
        )
        database.execute(
            "INSERT INTO document_words (rowid, title, body) VALUES (?, ?, ?)",
            (number, title, body),
        )
        if each.skill:
            columns = skills.setdefault(each.skill, {name: [] for name in _SKILL_COLUMNS})
            columns[_COLUMN_FOR_TITLE[each.kind]].append(title)
            columns["headings" if each.kind == "lesson" else "body"].append(body)
    for number, (skill, columns) in enumerate(skills.items()):
        database.execute("INSERT INTO skills VALUES (?, ?)", (number, skill))
        database.execute(
            "INSERT INTO skill_words (rowid, title, terms, headings, body) VALUES (?, ?, ?, ?, ?)",
            (number, *map(_GAP.join, columns.values())),
        )
    del vocabulary[_GAP.strip()]
    database.executemany("INSERT INTO vocabulary VALUES (?, ?)", vocabulary.items())


def _joined(texts: Iterable[str]) -> str:
    return _GAP.join(" ".join(plain_words(text)) for text in texts if text)


def _quoted(phrase: Phrase) -> str:
    """Write a phrase as one string of FTS5's, inside which nothing is syntax."""
    return '"' + " ".join(phrase).replace('"', '""') + '"'
