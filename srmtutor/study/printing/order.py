"""An order for a file, and writing that file without replacing one by accident."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from srmtutor import TutorError
from srmtutor.render.pdf.documents import PageSize
from srmtutor.study.drafts import write_whole
from srmtutor.study.levels import Level
from srmtutor.study.paths import expanded

# A function that is told a long job's stage and how far that has come. It may raise to stop it.
OnProgress = Callable[[str, str], None]


class FileInTheWayError(TutorError):
    """The file exists, and the order does not say to replace it."""


@dataclass(frozen=True)
class Order:
    """What to write, and where.

    `what` holds the words that follow `print` or `deck`. No `count` means the usual one.
    """

    what: tuple[str, ...]
    path: Path
    seed: int = 0
    count: int | None = None
    size: PageSize = "letter"
    replace: bool = False
    level: Level | None = None

    @property
    def file(self) -> Path:
        return expanded(self.path).absolute()


def check_path(order: Order, suffix: str) -> None:
    """Refuse a file with the wrong suffix, in no folder, or that is not to be replaced."""
    path = order.file
    try:
        if path.suffix.lower() != suffix or path.is_dir():
            raise TutorError(f"{path} must be a file whose name ends in {suffix}.")
        if not path.parent.is_dir():
            raise TutorError(f"There is no folder {path.parent}.")
        if path.exists() and not order.replace:
            raise FileInTheWayError(f"{path} already exists.")
    except OSError as error:
        raise TutorError(f"{path} cannot be written: {error.strerror}.") from error


def write_order(order: Order, suffix: str, content: bytes) -> None:
    """Write the file. Its path is checked again, since making it takes a while."""
    check_path(order, suffix)
    write_whole(order.file, [content])
