"""The JSON export: writing one, and reading one back once all of it has passed its checks."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from srmtutor import TutorError
from srmtutor.study.backup.checks import Record, check
from srmtutor.study.backup.json_stream import NotJsonError, members
from srmtutor.study.records import Attempt, Edit, Event, Reading, Recall, WholeExam
from srmtutor.study.store.file.packing import pack, unpack

FORMAT = "srmtutor-progress"
VERSION = 2
_LISTS: dict[str, type[Record]] = {
    "attempts": Attempt,
    "recalls": Recall,
    "readings": Reading,
    "edits": Edit,
    "exams": WholeExam,
}
_LISTS_SINCE_VERSION_1 = _LISTS.keys() - {"readings"}


def as_json(records: Mapping[type[Record], Iterable[Record]]) -> Iterator[bytes]:
    """Write one JSON document piece by piece, with a record on each line."""
    yield f'{{"format":"{FORMAT}","version":{VERSION}'.encode()
    for name, kind in _LISTS.items():
        yield f',\n"{name}":['.encode()
        separator = b"\n"
        for record in records[kind]:
            yield separator + msgspec.json.encode(record)
            separator = b",\n"
        yield b"]"
    yield b"}\n"


class CheckedExport:
    """An export of any version. Making one reads the whole file, and refuses it for any fault.

    The events are not kept in memory, and are read again when they are wanted.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.edits: list[Edit] = []
        self._packed_exams: list[bytes] = []
        self._check_heading()
        for place, record in self._records():
            try:
                check(record)
            except ValueError as error:
                raise self._damaged(place, error) from error
            if isinstance(record, Edit):
                self.edits.append(record)
            elif isinstance(record, WholeExam):
                self._packed_exams.append(pack(record))

    def exams(self) -> Iterator[WholeExam]:
        return (unpack(each, WholeExam) for each in self._packed_exams)

    def events(self) -> Iterator[Event]:
        return (record for _, record in self._records() if isinstance(record, Event))

    def _check_heading(self) -> None:
        heading = {}
        for key, value in self._members():
            if key in ("format", "version") and isinstance(value, str):
                heading[key] = value
            if len(heading) == 2:
                break
        version = heading.get("version", "")
        if heading.get("format") != f'"{FORMAT}"' or not version.isdecimal():
            raise self._not_an_export("it does not say that it is one")
        if int(version) > VERSION:
            raise TutorError(
                f"{self._path} is from a newer srmtutor. Upgrade this one to import it."
            )

    def _records(self) -> Iterator[tuple[str, Record]]:
        """Yield each record, with words for where it is in the file."""
        missing = set(_LISTS_SINCE_VERSION_1)
        for key, texts in self._members():
            if key not in _LISTS:
                continue
            if isinstance(texts, str):
                raise self._damaged(key, "it is not a list")
            missing.discard(key)
            with self._reading():
                for number, text in enumerate(texts, 1):
                    place = f"number {number:,} of its {key}"
                    try:
                        record = unpack(text, _LISTS[key])
                    except ValueError as error:
                        raise self._damaged(place, error) from error
                    yield place, record
        if missing:
            raise self._damaged(min(missing), "it is missing")

    def _members(self) -> Iterator[tuple[str, str | Iterator[str]]]:
        with self._reading(), self._path.open(encoding="utf-8-sig", newline="") as file:
            yield from members(file)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """Turn a failure to read the file into plain words."""
        try:
            yield
        except OSError as error:
            raise TutorError(f"{self._path} cannot be read: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            raise self._not_an_export("it is not saved as UTF-8") from error
        except NotJsonError as error:
            raise self._not_an_export(error) from error

    def _not_an_export(self, cause: object) -> TutorError:
        return TutorError(
            f"{self._path} is not a whole JSON file from `srmtutor export FILE.json`: {cause}."
        )

    def _damaged(self, place: str, cause: object) -> TutorError:
        return TutorError(
            f"{self._path} is damaged, so nothing was imported. See {place}: {cause}."
        )
