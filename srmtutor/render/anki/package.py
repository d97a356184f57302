"""Packing notes into an .apkg file, with genanki."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime
from importlib.util import find_spec
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from srmtutor import TutorError
from srmtutor.render.anki.notes import Note, escaped

# Anki updates a note only if its type has the same id and fields as before, so these must stay.
_DECK_ID, _NOTE_TYPE_ID = 1_743_902_611, 1_743_902_612
_FIELDS = ("Name", "Front", "Back")
_STYLE = Path(__file__).with_name("cards.css")


def require_genanki() -> None:
    """Raise a TutorError that says how to install genanki, if it is missing."""
    if find_spec("genanki") is None:
        raise TutorError(
            'A deck needs genanki. Run `pip install ".[anki]"` in your clone of srmtutor, or '
            "`python -m pip install genanki`. If you use run.py, delete .venv and it will try "
            "again."
        )


def package_of(notes: Iterable[Note], now: datetime) -> bytes:
    """Pack the notes, to be studied in order. They update those of a deck made before `now`."""
    require_genanki()
    import genanki

    note_type = genanki.Model(
        _NOTE_TYPE_ID,
        "srmtutor",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": "Card", "qfmt": "{{Front}}", "afmt": "{{Back}}"}],
        css=_STYLE.read_text(encoding="utf-8"),
    )
    deck = genanki.Deck(_DECK_ID, "Exam SRM")
    for position, note in enumerate(notes):
        fields = [escaped(note.name), note.front, note.back]
        guid = genanki.guid_for("srmtutor", note.name)
        deck.add_note(genanki.Note(note_type, fields, tags=note.tags, guid=guid, due=position))
    # genanki's own write_to_file leaves a copy of the collection in the temporary folder.
    packed = BytesIO()
    with TemporaryDirectory() as folder, ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        collection = Path(folder, "collection.anki2")
        with closing(sqlite3.connect(collection)) as database, database:
            ids = count(int(now.timestamp() * 1000))
            genanki.Package(deck).write_to_db(database.cursor(), now.timestamp(), ids)
        archive.write(collection, collection.name)
        archive.writestr("media", "{}")
    return packed.getvalue()
