"""Searching: ranking what matches, spreading it over skills, and quoting a little of each."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import TypeVar

from srmtutor.bank.catalog import Bank
from srmtutor.course.outline import find_lesson
from srmtutor.search.cache import Progress, load_index
from srmtutor.search.documents import Document, Kind
from srmtutor.search.index import Index
from srmtutor.search.query import Idea, QueryReader
from srmtutor.search.references import BookSection, Sample, split_reference
from srmtutor.search.words import Phrase, plain_words

KIND_NAMES: dict[Kind, str] = {
    "lesson": "Lesson",
    "page": "Page",
    "term": "Term",
    "formula": "Formula",
    "fact": "Fact",
    "template": "Problem",
}
MOST_RESULTS = 20
_MOST_FROM_A_SKILL = 4
_LONGEST_SEARCH = 2000
_LONGEST_EXCERPT = 240
# Words that share this many first letters count as one when an excerpt is chosen.
_STEM = 5
# What explains comes before what only asks.
_WORTH: dict[Kind, float] = {
    "lesson": 1.1,
    "term": 1.0,
    "page": 1.0,
    "formula": 0.9,
    "template": 0.8,
    "fact": 0.75,
}
_SKILL_SHARE = 0.6
_WITH_NO_SKILL = 0.6
_EXACT_NAME = 0.5
_FOR_A_FORMULA = ("formula", "formulas", "formulae")
_WANTED_FORMULA = 1.8
_EACH_FURTHER = 0.65
_WEAKEST = 0.3
_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True)
class Result:
    """A document, the title of the lesson that it belongs to, and a little of what it says."""

    document: Document
    lesson_title: str
    excerpt: str


class Search:
    """The search of one bank."""

    def __init__(self, bank: Bank, index: Index) -> None:
        self._bank = bank
        self._index = index
        self._named: dict[Phrase, list[int]] = {}
        terms = []
        for number, tags in self._index.tags.items():
            if tags.kind in ("term", "lesson"):
                document = self._index.document(number)
                names = (document.title, *document.other_names)
                for name in set(map(plain_words, names)):
                    self._named.setdefault(name, []).append(number)
                if tags.kind == "term":
                    terms.append(names)
        self._reader = QueryReader(self._index, terms)

    def find(self, typed: str) -> list[Result]:
        """Find what best matches any text, best first, with only a few results from one skill."""
        reference, rest = split_reference(typed[:_LONGEST_SEARCH])
        words = self._reader.words(rest)
        subject = tuple(word for word in words if word not in _FOR_A_FORMULA)
        wants_formula = bool(subject) and subject != words and words not in self._named
        if wants_formula:
            words = subject
        ideas = self._reader.ideas(words)
        scores = self._scores(words, ideas)
        if wants_formula:
            for number in scores:
                if self._index.tags[number].kind == "formula":
                    scores[number] *= _WANTED_FORMULA
        if reference:
            cited = self._citing(reference)
            scores = {number: cited[number] + scores.get(number, 0) for number in cited}
        documents = map(self._index.document, self._spread(scores))
        return [self._result(each, ideas, reference) for each in documents]

    def _scores(self, words: Phrase, ideas: Sequence[Idea]) -> dict[int, float]:
        """Score each document by its own match and by that of its skill as a whole."""
        own = _summed(ideas, self._index.document_scores)
        skills = _summed(ideas, self._index.skill_scores)
        scores = {}
        for number, score in own.items():
            kind, skill, _ = self._index.tags[number]
            behind = skills.get(skill, 0) if skill else _WITH_NO_SKILL * score
            scores[number] = (1 - _SKILL_SHARE) * _WORTH[kind] * score + _SKILL_SHARE * behind
        for number in self._named.get(words, ()):
            if number in scores:
                scores[number] += _EXACT_NAME
        return scores

    def _citing(self, reference: BookSection | Sample) -> dict[int, float]:
        """Score the lessons on a sample, or the lessons and facts that cite a section."""
        tags = self._index.tags.items()
        if isinstance(reference, Sample):
            entries = self._bank.entries.values()
            skills = {entry.id for entry in entries if reference.number in entry.samples}
            return {n: 1 for n, each in tags if each.kind == "lesson" and each.skill in skills}
        return {
            number: closeness * _WORTH[each.kind]
            for number, each in tags
            if each.reading and (closeness := reference.closeness(each.reading))
        }

    def _spread(self, scores: dict[int, float]) -> list[int]:
        """Pick the best documents. Each one from a skill makes that skill's next count for less."""
        taken: Counter[str | None] = Counter()
        lowered = {}
        ranked = sorted(scores, key=lambda number: (-scores[number], number))
        for number in ranked:
            skill = self._index.tags[number].skill
            if taken[skill] < _MOST_FROM_A_SKILL and scores[number] >= _WEAKEST * scores[ranked[0]]:
                lowered[number] = scores[number] * _EACH_FURTHER ** taken[skill]
                taken[skill] += 1
        return nlargest(MOST_RESULTS, lowered, key=lowered.__getitem__)

    def _result(
        self, document: Document, ideas: Sequence[Idea], reference: BookSection | Sample | None
    ) -> Result:
        lesson = document.id if document.kind == "page" else document.skill
        title = find_lesson(self._bank, lesson).title if lesson else ""
        excerpt = _excerpt(document.sentences, ideas) or _described(document.kind, title)
        if isinstance(reference, BookSection):
            excerpt = f"({document.reading}) {excerpt}"
        return Result(document, title, excerpt)


def load_search(bank: Bank, progress: Progress | None = None) -> Search:
    """Open the bank's search. If its index has to be built, `progress` hears the share done."""
    return Search(bank, load_index(bank, progress))


def _summed(
    ideas: Sequence[Idea], scores_of: Callable[[Phrase], dict[_Key, float]]
) -> dict[_Key, float]:
    """Add up each idea's best wording, on a scale on which the best match has 1."""
    totals: dict[_Key, float] = {}
    known: dict[Phrase, dict[_Key, float]] = {}
    for idea in ideas:
        best: dict[_Key, float] = {}
        for phrase, worth in idea.items():
            if phrase not in known:
                known[phrase] = scores_of(phrase)
            for key, score in known[phrase].items():
                best[key] = max(best.get(key, 0), worth * score)
        for key, score in best.items():
            totals[key] = totals.get(key, 0) + score
    top = max(totals.values(), default=1)
    return {key: total / top for key, total in totals.items()}


def _excerpt(sentences: Sequence[str], ideas: Sequence[Idea]) -> str:
    """Quote the sentence with most of the words sought, and the next if there is room.

    No sentence is cut short, since half of one may say something false.
    """
    if not sentences:
        return ""
    sought = {word[:_STEM] for idea in ideas for phrase in idea for word in phrase}
    shared = [len(sought & {word[:_STEM] for word in plain_words(each)}) for each in sentences]
    start = shared.index(max(shared))
    both = " ".join(sentences[start : start + 2])
    return both if len(both) <= _LONGEST_EXCERPT else sentences[start]


def _described(kind: Kind, lesson_title: str) -> str:
    what = {"formula": "A formula of the sheet", "template": "A problem to practice"}
    return f"{what.get(kind, 'A page')}, from the lesson “{lesson_title}”."
