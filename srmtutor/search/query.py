"""Reading what is typed as a few ideas, each with the ways in which the bank may word it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise

from srmtutor.search.index import Index
from srmtutor.search.words import Phrase, plain_words

# The wordings of one idea, each with the share of a full match that it is worth.
Idea = dict[Phrase, float]

_MOST_WORDS = 14
_MOST_MENDED = 4
_MOST_COMPLETIONS = 4
_LONGEST_NAME = 5
_SHORTEST_TYPO = 4
# The share of a full match that each looser kind of match is worth.
_OTHER_NAME = 0.8
_COMPLETION = 0.8
_NEIGHBORS = 0.25
# Candidates' shorthand. The glossary's other names need no place here.
_SHORTHAND = {
    "adj": "adjusted",
    "ci": "confidence interval",
    "coef": "coefficient",
    "coeff": "coefficient",
    "corr": "correlation",
    "cv": "cross-validation",
    "df": "degrees of freedom",
    "dof": "degrees of freedom",
    "ewma": "exponential smoothing",
    "gbm": "boosting",
    "gof": "goodness of fit",
    "lr": "likelihood ratio",
    "mlr": "multiple regression",
    "nb": "negative binomial",
    "pc": "principal component",
    "pi": "prediction interval",
    "reg": "regression",
    "rf": "random forest",
    "rw": "random walk",
    "sd": "standard deviation",
    "se": "standard error",
    "slr": "simple linear regression",
    "sqrt": "square root",
    "stat": "statistic",
    "ts": "time series",
    "var": "variance",
}


class QueryReader:
    """Knows the index's words and the names of each term, so it can mend and widen a search."""

    def __init__(self, index: Index, terms: Iterable[Sequence[str]]) -> None:
        self._index = index
        self._other_names: dict[Phrase, list[Phrase]] = {}
        self._by_initials: dict[str, list[Phrase]] = {}
        for names in terms:
            phrases = [each for each in map(plain_words, names) if len("".join(each)) > 1]
            for phrase in phrases:
                self._other_names.setdefault(phrase, []).extend(phrases)
                if len(phrase) > 2:
                    initials = "".join(word[0] for word in phrase)
                    self._by_initials.setdefault(initials, []).append(phrase)
        for short, long in _SHORTHAND.items():
            self._other_names.setdefault((short,), []).append(plain_words(long))

    def words(self, typed: str) -> Phrase:
        """Spell what is typed in the bank's words. Its last word may be left unfinished."""
        words = plain_words(typed)
        spelled: list[str] = []
        mended = 0
        for position, word in enumerate(words, 1):
            if self._is_known(word) or (position == len(words) and self._completions(word)):
                spelled.append(word)
            elif mended < _MOST_MENDED:
                mended += 1
                spelled += self._mended(word)
        return tuple(spelled)

    def ideas(self, words: Phrase) -> list[Idea]:
        """Make an idea of each telling word, and one of each pair of neighbors that occurs."""
        ideas: list[Idea] = [{(word,): 1.0} for word in words]
        for start, name in self._names_in(words):
            for idea in ideas[start : start + len(name)]:
                for other in self._other_names[name]:
                    if other != name:
                        idea.setdefault(other, _OTHER_NAME / len(name))
        for position, pair in enumerate(pairwise(words)):
            if (joined := "".join(pair)) in self._index.vocabulary:
                for idea in ideas[position : position + 2]:
                    idea.setdefault((joined,), _OTHER_NAME)
        if words and not self._is_whole(words[-1]):
            ideas[-1] |= {(each,): _COMPLETION for each in self._completions(words[-1])}
        telling = self._most_telling(words)
        by_word = dict(zip(words, ideas, strict=True))
        pairs = dict.fromkeys(pair for pair in pairwise(words) if set(pair) <= set(telling))
        neighbors: list[Idea] = [{pair: _NEIGHBORS} for pair in pairs]
        return [by_word[word] for word in telling] + neighbors

    def _most_telling(self, words: Phrase) -> list[str]:
        """Keep a long question's rarest words, and none of its numbers."""
        distinct = list(dict.fromkeys(words))
        if len(distinct) > _MOST_WORDS // 2:
            distinct = [word for word in distinct if not word[0].isdigit()]
        if len(distinct) <= _MOST_WORDS:
            return distinct
        return sorted(distinct, key=lambda word: self._index.count((word,)))[:_MOST_WORDS]

    def _names_in(self, words: Phrase) -> Iterator[tuple[int, Phrase]]:
        """Find the names of terms, with where each starts. The longest name wins."""
        start = 0
        while start < len(words):
            runs = (words[start : start + length] for length in range(_LONGEST_NAME, 0, -1))
            name = next((run for run in runs if run in self._other_names), ())
            if name:
                yield start, name
            start += len(name) or 1

    def _is_whole(self, word: str) -> bool:
        return (word,) in self._other_names or self._index.vocabulary.get(word, 0) > 2

    def _is_known(self, word: str) -> bool:
        if word in self._index.vocabulary or (word,) in self._other_names:
            return True
        return word.isdigit() or self._index.count((word,)) > 0

    def _completions(self, start: str) -> list[str]:
        vocabulary = self._index.vocabulary
        longer = (word for word in vocabulary if word.startswith(start) and word != start)
        return sorted(longer, key=vocabulary.__getitem__, reverse=True)[:_MOST_COMPLETIONS]

    def _mended(self, word: str) -> Phrase:
        """Read an unknown word as initials, a typo, two words run together or a word cut short."""
        if word in self._by_initials:
            return self._by_initials[word][0]
        if found := re.fullmatch(r"(\D+)(\d+)", word):
            return found.groups()
        halves = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
        known = (each for each in halves if all(half in self._index.vocabulary for half in each))
        if pair := next((each for each in known if self._index.count(each) > 1), None):
            return pair
        return tuple(self._respellings(word) or self._completions(word))[:1]

    def _respellings(self, word: str) -> list[str]:
        if len(word) < _SHORTEST_TYPO:
            return []
        alike = [
            each
            for each in self._index.vocabulary
            if max(_SHORTEST_TYPO, len(word) - 2) <= len(each) <= len(word) + 2
            and (each[0] == word[0] or each[1:3] == word[1:3])
        ]
        letters = sorted(word)
        swapped = [each for each in alike if len(each) == len(word) and sorted(each) == letters]
        return get_close_matches(word, swapped, 1, 0.7) or get_close_matches(word, alike, 1, 0.79)
