"""Exporting progress to JSON or CSV, and importing an export."""

import os
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from srmtutor import TutorError
from srmtutor.study.backup.document import CheckedExport, as_json
from srmtutor.study.backup.merging import Merged, merge
from srmtutor.study.backup.readable import Loss, Readable
from srmtutor.study.backup.spreadsheet import as_csv
from srmtutor.study.drafts import write_whole
from srmtutor.study.records import Attempt, Edit, Reading, Recall, WholeExam
from srmtutor.study.store.connection import Store
from srmtutor.study.store.file.errors import DamagedError, UnwritableError
from srmtutor.study.store.file.salvage import Salvage


@dataclass(frozen=True)
class Exported:
    """How many answers were written, and what could not be read."""

    attempts: int
    losses: tuple[Loss, ...]


def export_progress(store: Store, path: Path, *, replace: bool = False) -> Exported:
    """Write all that can be read to a .json file, or the answers alone to a .csv file."""
    suffix = path.suffix.lower()
    if suffix not in (".json", ".csv"):
        raise TutorError(f"{path} must end in .json (everything) or .csv (for a spreadsheet).")
    # Unlike Path.exists, this leaves a folder that cannot be read for the write to report.
    if os.path.exists(path) and not replace:  # noqa: PTH110
        raise TutorError(f"{path} already exists. Choose another name, or use --force.")
    with suppress(DamagedError, UnwritableError):  # Such a file may still be read.
        store.open()
    written = 0

    def attempts() -> Iterator[Attempt]:
        nonlocal written
        for attempt in readable.events(Attempt):
            written += 1
            yield attempt

    with closing(Salvage(store.path)) as file:
        readable = Readable(file, suspect=store.damage is not None)
        if suffix == ".csv":
            pieces = as_csv(attempts(), readable.edits())
        else:
            pieces = as_json(
                {
                    Attempt: attempts(),
                    Recall: readable.events(Recall),
                    Reading: readable.events(Reading),
                    Edit: readable.edits(),
                    WholeExam: readable.exams(),
                }
            )
        write_whole(path, pieces)
        return Exported(written, readable.losses())


def import_progress(store: Store, path: Path) -> Merged:
    """Check a JSON export whole, back the store up, and merge in all of the export or none."""
    export = CheckedExport(path)
    store.back_up("import")
    return merge(store, export.edits, export.exams(), export.events())
