"""Where a learner's files are kept, and writing one whole or not at all."""

import os
from pathlib import Path

import platformdirs

from srmtutor import TutorError


def data_folder() -> Path:
    """The platform's data folder, unless SRMTUTOR_HOME moves it. It may not exist yet."""
    moved = os.environ.get("SRMTUTOR_HOME")
    return expanded(Path(moved)) if moved else platformdirs.user_data_path("srmtutor", False)


def own_skills_folder() -> Path:
    return data_folder() / "skills"


def expanded(path: Path) -> Path:
    """A leading `~` is the home folder only by itself, so `~draft.pdf` is a file's name."""
    return path.expanduser() if path.parts[:1] == ("~",) else path


def write_whole(path: Path, content: bytes) -> None:
    """It is written beside the target first, so that a full disk cannot spoil an earlier file."""
    draft = path.with_name(f".{os.urandom(12).hex()}.part")
    try:
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        # Windows says only "Access is denied" of a file that Excel or a PDF viewer has open.
        advice = " If another program has it open, close it." * isinstance(error, PermissionError)
        raise TutorError(f"{path} cannot be written: {error.strerror}.{advice}") from error
