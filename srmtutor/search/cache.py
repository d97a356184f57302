"""Keeping the index on disk, and building it afresh when the bank or the program has changed."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.source import BankError, read_source
from srmtutor.course.glossary import EVERYDAY_FILE
from srmtutor.course.outline import outline, unit_path
from srmtutor.search.documents import lesson_documents, term_documents
from srmtutor.search.index import Index, build_image
from srmtutor.study.drafts import write_whole
from srmtutor.study.paths import data_folder

INDEX_FILE = "search.cache"
_SEAL_LENGTH = hashlib.sha256().digest_size
# Reading the files is about this much of the work, and indexing them is the rest.
_READING_SHARE = 0.7

Progress = Callable[[float], object]


def load_index(bank: Bank, progress: Progress | None) -> Index:
    """Read the bank's index, or else build and save it, telling `progress` the share that is done.

    The file starts with a seal over its sources and its own bytes, so a damaged one is simply
    stale. It is read and replaced whole, so two programs cannot get in each other's way.
    """
    path, sources = data_folder() / INDEX_FILE, _digest_of_sources(bank)
    with suppress(OSError):
        saved = path.read_bytes()
        image = saved[_SEAL_LENGTH:]
        if saved[:_SEAL_LENGTH] == _seal(sources, image):
            return Index(image)
    image = _build(bank, progress)
    # An index that cannot be saved can still be searched.
    with suppress(OSError, TutorError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, [_seal(sources, image), image])
    return Index(image)


def _build(bank: Bank, progress: Progress | None) -> bytes:
    documents = list(term_documents(bank))
    headings = outline(bank)
    for done, heading in enumerate(headings):
        if progress:
            progress(_READING_SHARE * done / len(headings))
        documents += lesson_documents(bank, heading)
    return build_image(documents)


def _seal(sources: bytes, image: bytes) -> bytes:
    return hashlib.sha256(sources + image).digest()


def _digest_of_sources(bank: Bank) -> bytes:
    """Hash the program's version, the search's own code, and every file that is indexed."""
    paths = [
        *sorted(Path(__file__).parent.glob("*.py")),
        bank.root / "syllabus.yaml",
        bank.root / EVERYDAY_FILE,
        *(unit_path(bank, unit) for unit in bank.units),
        *(path for each in bank.entries.values() for path in (each.path, each.lesson_path)),
    ]
    digest = hashlib.sha256(f"{version('srmtutor')} {list(bank.entries)}".encode())
    for path in paths:
        digest.update(b"\0")
        with suppress(BankError):
            digest.update(read_source(path))
    return digest.digest()
