"""Storing what a learner can change: notes, flags, suspensions and preferences."""

from datetime import datetime

from msgspec.structs import astuple

from srmtutor.study.records import Edit
from srmtutor.study.store.file.database import Database

# The bookmark of a lesson that the learner chose to go on without.
SKIPPED = "skipped"


def save_edit(store: Database, subject: str, name: str, value: str, now: datetime) -> None:
    """Store an edit. One made here always takes effect, even if the clock has been put back."""
    store.run(
        "INSERT INTO edits VALUES (?, ?, ?, ?) ON CONFLICT (subject, name)"
        " DO UPDATE SET value = excluded.value, at = max(excluded.at, at + 0.001)",
        subject,
        name,
        now.timestamp(),
        value,
    )


def merge_edit(store: Database, edit: Edit) -> bool:
    """Keep the later of this edit and the stored one. Say whether that changed anything."""
    stored = store.run(
        "SELECT at, value FROM edits WHERE subject = ? AND name = ?", edit.subject, edit.name
    )
    if stored and stored[0] >= (edit.at, edit.value):
        return False
    store.run("INSERT OR REPLACE INTO edits VALUES (?, ?, ?, ?)", *astuple(edit))
    return True


def edited(store: Database, subject: str) -> dict[str, str]:
    """Return each name that has a value, with that value, oldest first."""
    return dict(
        store.run(
            "SELECT name, value FROM edits WHERE subject = ? AND value != '' ORDER BY at", subject
        )
    )
