"""A book's section or an SOA sample's number, in what is typed and in what the bank cites."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

Number = tuple[int, ...]

_NUMBER = r"\d{1,3}(?:\.\d{1,3}){0,3}(?!\d)"
_PART = r"(?:chapter|chap|ch|section|sec|§)"
_TYPED_SECTION = re.compile(
    rf"\b(?P<book>isl[rp]?(?:2(?= +[\dcs§]))?|james|frees?)(?:'s)?[ ,]*{_PART}?[. ]*"
    rf"(?P<number>{_NUMBER})"
)
_BARE_SECTION = re.compile(rf"(?:{_PART}[. ]*|(?=\d+\.\d))(?P<number>{_NUMBER})")
_QUESTION = r"(?:srm|sample|question|problem|number|no|q|[#. -])"
_SAMPLE = re.compile(rf"(?:\bsoa|^(?=sample|srm|q|#)){_QUESTION}*(?P<number>\d{{1,3}})\b")
_CITED_BOOK = re.compile(r"\b(ISL|Frees) ([\d., –-]+)")
_CITED_RANGE = re.compile(rf"({_NUMBER})(?:[–-]({_NUMBER}))?")


@dataclass(frozen=True)
class BookSection:
    """A chapter or section of `ISL` or `Frees`, or of either if `book` is None."""

    book: str | None
    number: Number

    def closeness(self, reading: str) -> float:
        """Say how squarely a reading, such as `ISL 5.1.1-5.1.3; Frees 5.6`, is about this section.

        It is 0 if they do not overlap, and 1 if the reading is this section and no other.
        """
        cited = _cited(reading)
        overlaps = [
            self._overlap(first, last) for book, first, last in cited if self.book in (None, book)
        ]
        return max(overlaps, default=0) * (0.9 + 0.1 / max(len(cited), 1))

    def _overlap(self, first: Number, last: Number) -> float:
        if first == self.number == last:
            return 1
        depth = len(self.number)
        if first[:depth] <= self.number <= last[:depth]:
            return 0.8
        is_within = first <= self.number and self.number[: len(last)] <= last
        return 0.5 if is_within else 0


@dataclass(frozen=True)
class Sample:
    """One of the SOA's public sample questions."""

    number: int


def split_reference(typed: str) -> tuple[BookSection | Sample | None, str]:
    """Take any reference out of what is typed, and return it with the rest."""
    text = " ".join(typed.lower().split())
    if found := _TYPED_SECTION.search(text):
        book = "Frees" if found["book"].startswith("free") else "ISL"
        return BookSection(book, _number(found["number"])), text.replace(found[0], " ")
    if found := _BARE_SECTION.fullmatch(text):
        return BookSection(None, _number(found["number"])), ""
    if (found := _SAMPLE.search(text)) and (found[0] == text or "soa" in found[0]):
        return Sample(int(found["number"])), text.replace(found[0], " ")
    return None, typed


@lru_cache(maxsize=1024)
def _cited(reading: str) -> tuple[tuple[str, Number, Number], ...]:
    return tuple(_ranges(reading))


def _ranges(reading: str) -> Iterator[tuple[str, Number, Number]]:
    for book, sections in _CITED_BOOK.findall(reading):
        for first, last in _CITED_RANGE.findall(sections):
            yield book, _number(first), _number(last or first)


def _number(text: str) -> Number:
    return tuple(map(int, text.split(".")))
