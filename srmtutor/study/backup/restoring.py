"""Putting a backup in the place of the progress file, and keeping the file that it replaces."""

import shutil
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from srmtutor import TutorError
from srmtutor.study.backup.merging import merge
from srmtutor.study.backup.readable import Loss, Readable
from srmtutor.study.drafts import draft_of, rename_patiently
from srmtutor.study.records import Event
from srmtutor.study.store import ledger
from srmtutor.study.store.connection import Store
from srmtutor.study.store.file import backups
from srmtutor.study.store.file.database import Database
from srmtutor.study.store.file.errors import DamagedError, UnwritableError
from srmtutor.study.store.file.salvage import Salvage

# SQLite would play these back into whichever file next has the name that they go with.
_JOURNALS = ("-journal", "-wal", "-shm")


@dataclass(frozen=True)
class Restored:
    """What a restore did.

    `backup` is None if there was none to start from, and `kept` if there was no file to replace.
    `salvaged` counts the answers that only a damaged file had, and is None if nothing of it was
    used. `losses` is what could not be read from it, some of which the backup may hold.
    """

    backup: Path | None
    attempts: int
    salvaged: int | None
    losses: tuple[Loss, ...]
    kept: Path | None = None


def restore(store: Store, backup: Path | None, now: datetime) -> Restored:
    """Put a backup in the store's place: the one given, or else the latest that is sound.

    If the store's file is damaged, all that can be read from it is merged into the backup.
    """
    with store.kept_closed():
        damaged = store.exists() and bool(store.damage or backups.damage_in(store.path))
        if backup:
            _check_backup(backup)
        draft = draft_of(store.path)
        try:
            restored = _prepare(draft, store.path, backup, damaged=damaged)
            kept = _replace(store.path, draft, now)
        except PermissionError as error:
            # Windows says only "Access is denied" of a file that another program has open.
            raise TutorError(
                f"{store.path} cannot be replaced ({error.strerror}), and has been left as it is. "
                "Close any other copy of srmtutor, check that the file is not read-only, and retry."
            ) from error
        except OSError as error:
            raise UnwritableError(store.path, error.strerror) from error
        finally:
            with suppress(OSError):
                draft.unlink()
        store.damage = None
    return replace(restored, kept=kept)


def account_of(restored: Restored) -> list[str]:
    """Say what a restore did, a paragraph at a time."""
    source = restored.backup or "what could be read of the damaged file, as there is no backup"
    said = [f"Restored {source}. Answers: {restored.attempts:,}."]
    if restored.salvaged is None:
        said.append("Anything done since that backup is not in it.")
    elif restored.backup:
        said.append(f"Of those, saved from the damaged file: {restored.salvaged:,}.")
    if restored.losses:
        unless = " unless the backup had it" if restored.backup else ""
        counts = " ".join(map(str, restored.losses))
        said.append(f"Part of the damaged file could not be read, and is lost{unless}. {counts}")
    if restored.kept:
        said.append(f"The file that it replaced is kept as {restored.kept}.")
    return said


def _check_backup(backup: Path) -> None:
    if backup.suffix.lower() == ".json":
        raise TutorError(f"{backup} is an export. Merge it in with `srmtutor import`.")
    if not Database(backup).exists():
        raise TutorError(f"There is no file {backup}.")
    if damage := backups.damage_in(backup):
        raise TutorError(f"{backup} is not a sound backup ({damage.cause}). Nothing was changed.")


def _prepare(draft: Path, file: Path, backup: Path | None, *, damaged: bool) -> Restored:
    """Make the file that is to take the place of the progress file."""
    backup = backup or _latest_sound_backup(file)
    if not backup and not damaged:
        raise _nothing_to_restore(file, damaged=False)
    with closing(Store(draft, backups=False)) as fresh:
        if backup:
            _start_from(backup, fresh)
        salvaged, losses = _salvage(file, fresh) if damaged else (None, ())
        if not backup and not backups.holds_anything(fresh):
            raise _nothing_to_restore(file, damaged=True)
        return Restored(backup, ledger.count_stored_attempts(fresh), salvaged, losses)


def _latest_sound_backup(file: Path) -> Path | None:
    paths = (each.path for each in backups.list_backups(file))
    return next((path for path in paths if not backups.damage_in(path)), None)


def _start_from(backup: Path, fresh: Store) -> None:
    """Fill a file that is not made yet with the backup's record, and work out the rest afresh."""
    fresh.path.parent.mkdir(parents=True, exist_ok=True)
    with closing(Database(backup)) as source:
        backups.copy_database(source, fresh.path)
    try:
        ledger.rebuild(fresh)
    except DamagedError as damage:
        raise TutorError(f"{backup} is not a sound backup ({damage.cause}).") from damage


def _salvage(file: Path, fresh: Store) -> tuple[int | None, tuple[Loss, ...]]:
    """Merge in what can be read of a damaged file, and count the answers added and the losses."""
    with closing(Salvage(file)) as damaged:
        try:
            damaged.format_number()
        except DamagedError:
            return None, ()
        readable = Readable(damaged, suspect=True)
        events: Iterable[Event] = chain.from_iterable(
            readable.events(kind) for kind in ledger.TABLES
        )
        added = merge(fresh, readable.edits(), readable.exams(), events)
        return added.attempts, readable.losses()


def _replace(file: Path, draft: Path, now: datetime) -> Path | None:
    """Keep a copy of the file with its journals, and then give the draft its name.

    If that fails, the file gets its journals back, and the copy is deleted.
    """
    kept = None
    with ExitStack() as undo:
        if file.exists():
            folder = backups.backup_folder(file)
            folder.mkdir(exist_ok=True)
            names = (folder / f"replaced-{now:%Y-%m-%d}-{number}.sqlite3" for number in count(1))
            kept = next(name for name in names if not name.exists())
            backups.put_in_place(shutil.copyfile(file, draft_of(kept)), kept)
            undo.callback(kept.unlink)
        for ending in _JOURNALS:
            journal = file.with_name(file.name + ending)
            if kept and journal.exists():
                kept_journal = kept.with_name(kept.name + ending)
                rename_patiently(journal, kept_journal)
                undo.callback(rename_patiently, kept_journal, journal)
            journal.unlink(missing_ok=True)
        backups.put_in_place(draft, file)
        undo.pop_all()
    return kept


def _nothing_to_restore(file: Path, *, damaged: bool) -> TutorError:
    message = f"There is no sound backup in {backups.backup_folder(file)}."
    if damaged:
        message += (
            f" Nothing can be read from {file} either. Rename it to start afresh, and then "
            "`srmtutor import` your latest export, if you have one."
        )
    return TutorError(message)
