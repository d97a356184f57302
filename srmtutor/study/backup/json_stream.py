"""Reading a JSON object of long lists a value at a time, so that it is never in memory whole."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

_CHUNK = 2**20
_LONGEST_VALUE = 16 * _CHUNK
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


class NotJsonError(ValueError):
    """The text is not one whole JSON object."""


def members(file: TextIO) -> Iterator[tuple[str, str | Iterator[str]]]:
    """Yield each key with the JSON text of its value, or of each item if the value is a list."""
    text = _Text(file)
    for _ in text.each_within("{", "}"):
        key = str(json.loads(text.value()))
        text.take(":")
        if text.next_character() == "[":
            items = (text.value() for _ in text.each_within("[", "]"))
            yield key, items
            for _ in items:  # The caller may have left some unread.
                pass
        else:
            yield key, text.value()
    if text.next_character():
        raise NotJsonError("there is more after its end")


class _Text:
    """A moving window on a file's text."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._window = ""
        self._position = 0

    def next_character(self) -> str:
        """Pass any space, and return the character after it, or nothing at the end of the file."""
        while True:
            if space := _SPACE.match(self._window, self._position):
                self._position = space.end()
            if self._position < len(self._window) or not self._read_more():
                return self._window[self._position : self._position + 1]

    def take(self, expected: str) -> None:
        found = self.next_character()
        if found != expected:
            raise NotJsonError(f"it has {found!r} for {expected!r}" if found else "it is truncated")
        self._position += 1

    def each_within(self, opening: str, closing: str) -> Iterator[None]:
        """Pass the brackets and commas, stopping at each item for the caller to read it."""
        self.take(opening)
        if self.next_character() != closing:
            yield
            while self.next_character() == ",":
                self.take(",")
                yield
        self.take(closing)

    def value(self) -> str:
        """Pass one value, and return its text."""
        self.next_character()
        while True:
            try:
                _, end = _DECODER.raw_decode(self._window, self._position)
            except (ValueError, RecursionError) as error:
                if len(self._window) - self._position > _LONGEST_VALUE or not self._read_more():
                    raise NotJsonError("it is truncated or malformed") from error
                continue
            # A number at the edge of the window may go on beyond it.
            if end < len(self._window) or not self._read_more():
                value = self._window[self._position : end]
                self._position = end
                return value

    def _read_more(self) -> bool:
        """Drop what has been passed and read on, and say whether there was more to read."""
        more = self._file.read(_CHUNK)
        if more:
            self._window = self._window[self._position :] + more
            self._position = 0
        return bool(more)
