"""Reading a YAML file into texts, lists and mappings that remember their lines.

Every scalar stays text until the schema gives it a type, so `no` is never False nor `010` eight.
"""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from srmtutor import TutorError
from srmtutor.bank.comments import cut_prose
from srmtutor.budget import BudgetError, budget

LARGEST_FILE = 200_000
DEEPEST_NESTING = 20
T = TypeVar("T")
# What a terminal would obey rather than show, and the marks that reverse a line's direction.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Place(msgspec.Struct, frozen=True, order=True, gc=False):
    """A line of a file, counted from 1."""

    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class BankError(TutorError):
    """A fault in a bank file, told with its place."""

    def __init__(self, place: Place, cause: object) -> None:
        super().__init__(_CONTROL.sub("?", f"{place}: {cause}"))
        self.place = place
        self.cause = str(cause)


@contextmanager
def bounded(place: Place) -> Iterator[None]:
    """Run the block under a budget of work, and report overspending as a fault at this place."""
    try:
        with budget():
            yield
    except BudgetError as error:
        raise BankError(place, error) from error


class PlacedText(str):
    """A text that knows where in its file it was written."""

    __slots__ = ("place",)
    place: Place


class PlacedList(list[Any]):
    """A list that knows where in its file it starts."""

    __slots__ = ("place",)
    place: Place


class PlacedMapping(dict[str, Any]):
    """A mapping that knows where in its file it starts."""

    __slots__ = ("place",)
    place: Place


Placed = TypeVar("Placed", PlacedText, PlacedList, PlacedMapping)


def placed(value: Placed, place: Place) -> Placed:
    """Give the value its place, and return it."""
    value.place = place
    return value


def read_source(path: Path) -> bytes:
    """Read a bank file as UTF-8 bytes, or raise a BankError if it is unreadable or too large."""
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BankError(Place(path, 1), error.strerror) from error
    if len(source) > LARGEST_FILE:
        raise BankError(Place(path, 1), f"A bank file may have at most {LARGEST_FILE:,} bytes")
    # Windows PowerShell writes UTF-16. If that is broken, the parser says where.
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        with suppress(UnicodeDecodeError):
            return source.decode("utf-16").encode()
    return source


def read_yaml(path: Path) -> PlacedMapping:
    """Read the file's one mapping, or raise a BankError that gives the line of its fault."""
    return parse_yaml(read_source(path), path)


def parse_yaml(source: bytes, path: Path) -> PlacedMapping:
    """Parse what was read from `path`."""
    # Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    source = source.replace("\N{NO-BREAK SPACE}".encode(), b" ")
    try:
        events = iter(yaml.CBaseLoader(source).get_event, None)
        starts = (event for event in events if isinstance(event, yaml.NodeEvent))
        documents = [document for start in starts if (document := _build(start, events, path, 0))]
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise BankError(Place(path, line), f"Save the file as UTF-8: {error.reason}") from error
    except yaml.MarkedYAMLError as error:
        raise BankError(_place(path, error.problem_mark), _syntax_cause(error, source)) from error
    if len(documents) != 1 or not isinstance(documents[0], PlacedMapping):
        raise BankError(Place(path, 1), "The file must hold one mapping of keys to values")
    if cut := cut_prose(source):
        line, lost = cut
        raise BankError(
            Place(path, line),
            f"YAML takes {lost[:40]!r} for a comment. Put quotes around the text, "
            "or two spaces before a real comment",
        )
    return documents[0]


def _syntax_cause(error: yaml.MarkedYAMLError, source: bytes) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    text = b"".join(source.splitlines()[line : line + 1])
    if b"```" in text:
        return "Remove the ``` lines, which are not part of the YAML"
    if b"\t" in text:
        return "Indent with spaces, not tabs"
    return (
        f"This is not YAML: {error.problem}. Check the indentation, and put quotes around a text "
        "that starts with {, [ or ', or has a colon and a space in it"
    )


def _place(path: Path, mark: Any) -> Place:
    return Place(path, mark.line + 1)


def _build(event: yaml.Event, events: Iterator[yaml.Event], path: Path, depth: int) -> Any:
    place = _place(path, event.start_mark)
    if isinstance(event, yaml.ScalarEvent):
        if not event.style and event.value in ("", "~", "null"):
            return None
        if found := _CONTROL.search(event.value):
            raise BankError(
                place,
                f"A text may not hold the control character {found[0]!a}. "
                "Inside double quotes, write a backslash twice",
            )
        return placed(PlacedText(event.value), place)
    if isinstance(event, yaml.AliasEvent):
        raise BankError(place, "Aliases such as *name are not allowed")
    if depth > DEEPEST_NESTING:
        raise BankError(place, f"This is nested over {DEEPEST_NESTING} deep")
    items = PlacedList()
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        items.append(_build(inner, events, path, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return placed(items, place)
    mapping = PlacedMapping()
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, PlacedText):
            raise BankError(place, "Put quotes around a text that starts with {")
        if key in mapping:
            raise BankError(key.place, f"'{key}' appears twice")
        if value is None and event.flow_style:  # type: ignore[attr-defined]
            raise BankError(
                key.place, f"'{key}' has no value. Inside {{ }}, quote a text with a comma"
            )
        if value is not None:
            mapping[str(key)] = value
    return placed(mapping, place)


def convert(raw: Any, kind: type[T], hook: Callable[[Any, Any], Any] | None = None) -> T:
    """Convert what was read to a type of the schema. `hook` builds those that msgspec cannot."""
    try:
        return msgspec.convert(raw, kind, strict=False, dec_hook=hook)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        place = raw.place
        name = ""
        keys = [key or int(index) for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", path)]
        for key in [*keys, *re.findall(r"unknown field `(.*)`", cause)]:
            if _holds(raw, key):
                raw = raw[key]
                name = key if isinstance(key, str) else name
                place = getattr(raw, "place", place)
        raise BankError(place, _in_plain_words(cause, name)) from error


def _holds(raw: Any, key: str | int) -> bool:
    """Whether a list has that position, or a mapping that key."""
    if isinstance(raw, list):
        return key in range(len(raw))
    return isinstance(raw, dict) and key in raw


def _in_plain_words(cause: str, name: str) -> str:
    for technical, words in (
        ("Object contains unknown field", "There is no such key as"),
        ("Object missing required field", "This needs the key"),
        (r"`(object|PlacedMapping)( \| null)?`", "a mapping"),
        (r"`(array|PlacedList)( \| null)?`", "a list"),
        (r"`(str|PlacedText)( \| null)?`", "a text"),
        (r"`int( \| null)?`", "a whole number"),
        (r"matching regex '\^\[a-z0.*'", "of lower-case words joined by hyphens"),
        (r"matching regex .*'", "of letters, digits and underscores that starts with a letter"),
        ("`bool`", "true or false"),
        ("`", "'"),
    ):
        cause = re.sub(technical, words, cause)
    return f"{cause} in '{name}'" if name and f"'{name}'" not in cause else cause
