"""Writing a file whole or not at all, by way of a draft that then takes its place."""

import os
import time
from collections.abc import Iterable
from pathlib import Path

from srmtutor import TutorError

_SECONDS_BETWEEN_RENAMES = (0.01, 0.04, 0.15, 0.3)


def write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    """Write a file by way of a draft beside it, so that a full disk cannot spoil an earlier one."""
    draft = draft_of(path)
    try:
        try:
            with draft.open("wb") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            rename_patiently(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = f"{path} cannot be written: {error.strerror}."
        # Windows says only "Access is denied" of a file that Excel or a PDF viewer has open.
        if isinstance(error, PermissionError):
            message += " If another program has it open, close it."
        raise TutorError(message) from error


def rename_patiently(path: Path, target: Path) -> None:
    """Give a file or a folder the target's name, trying for half a second if that is refused.

    Windows refuses while either is open, as a new file briefly is in a virus scanner.
    """
    for seconds in _SECONDS_BETWEEN_RENAMES:
        try:
            path.replace(target)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    path.replace(target)


def draft_of(path: Path) -> Path:
    """Name a hidden file beside this one, to be written before it takes its place."""
    return path.with_name(f".{os.urandom(12).hex()}.part")
