"""The glossary, gathered from the lessons, and finding its terms in a text."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from srmtutor.bank.catalog import Bank
from srmtutor.bank.content import Spec
from srmtutor.bank.source import BankError, convert, read_yaml
from srmtutor.course.lesson_file import TermSpec, read_terms
from srmtutor.model.lesson import Term

EVERYDAY_FILE = "everyday-terms.yaml"
# A word, or a mark that no name runs across unless it has that mark itself.
_WORD = re.compile(r"\w+|[^\w\s'’–-]")

Spelling = tuple[str, ...]


class _EverydayFile(Spec, frozen=True):
    terms: tuple[TermSpec, ...]


class Glossary:
    """Terms in alphabetical order. Of two that share a name, the name finds the one given first."""

    def __init__(self, terms: Iterable[Term]) -> None:
        given = list(terms)
        self.terms = tuple(sorted(given, key=lambda term: term.name.casefold()))
        self._by_spelling: dict[Spelling, list[Term]] = {}
        for term in given:
            for name in set(map(spelling, term.names)):
                self._by_spelling.setdefault(name, []).append(term)
        self._longest = max(map(len, self._by_spelling), default=0)

    def find(self, name: str) -> Term | None:
        """The term that goes by this name."""
        return next(iter(self.all_called(name)), None)

    def all_called(self, name: str) -> list[Term]:
        """Every term that goes by this name. More than one is a fault of the lessons."""
        return self._by_spelling.get(spelling(name), [])

    def used_in(self, text: str) -> list[Term]:
        """The terms that a text uses, in order, apart from everyday ones.

        The longest name wins, so "adjusted R²" is not a use of "R²". One letter is never a use.
        """
        words = spelling(text)
        found: list[Term] = []
        start = 0
        while start < len(words):
            name = self._name_at(words, start)
            if len("".join(name)) > 1:
                found.append(self._by_spelling[name][0])
            start += len(name) or 1
        return [term for term in dict.fromkeys(found) if not term.everyday]

    def _name_at(self, words: Spelling, start: int) -> Spelling:
        runs = (words[start : start + length] for length in range(self._longest, 0, -1))
        return next((run for run in runs if run in self._by_spelling), ())


@lru_cache(maxsize=1)
def load_glossary(bank: Bank) -> Glossary:
    """Gather every term. The first call for a bank reads each lesson's file."""
    return Glossary(_gathered_terms(bank))


def _gathered_terms(bank: Bank) -> Iterator[Term]:
    """The everyday terms, and then the lessons' in study order.

    A lesson file that cannot be read gives none. Its fault is shown when it is opened or checked.
    """
    everyday = bank.root / EVERYDAY_FILE
    if everyday.is_file():
        for spec in convert(read_yaml(everyday), _EverydayFile).terms:
            yield term_of(spec, lesson=None, page=0)
    for entry in bank.entries.values():
        with suppress(BankError):
            for page, specs in enumerate(read_terms(entry.lesson_path)):
                yield from (term_of(spec, entry.id, page) for spec in specs)


def term_of(spec: TermSpec, lesson: str | None, page: int) -> Term:
    """Make a term from its definition on that page. One with no lesson is an everyday term."""
    return Term(
        name=str(spec.term),
        also=tuple(map(str, spec.also)),
        means=" ".join(spec.means.split()),
        everyday=spec.everyday or lesson is None,
        lesson=lesson,
        page=page,
    )


def spelling(text: str) -> Spelling:
    """A text's words, without the hyphens, capitals and plural s that do not change a name.

    An abbreviation keeps its capitals, so that "OR" is not the word "or".
    """
    return tuple(map(_bare, _WORD.findall(text)))


def _bare(word: str) -> str:
    singular = word.removesuffix("s") if len(word) > 3 else word
    return singular if singular[1:] != singular[1:].lower() else singular.lower()
