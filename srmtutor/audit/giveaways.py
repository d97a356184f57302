"""Ways to tell true statements from false ones by their look, which must not work."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from statistics import mean, median

from srmtutor.bank.schema import Fact
from srmtutor.bank.source import BankError

ABSOLUTE = re.compile(
    r"\b(always|never|only|must|every|all|any|none|cannot|exactly|guarantee\w*)\b", re.IGNORECASE
)
HEDGED = re.compile(
    r"\b(can|may|might|tends?|usually|often|typically|generally|sometimes|need not)\b",
    re.IGNORECASE,
)
# Where a statement turns from one half to the other.
TURN = re.compile(r"[,;] |\b(?:but|whereas|while|than|and not)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\s,.;:]+")
_SMALL_WORDS = frozenset(
    {"a", "an", "the", "its", "their", "of", "in", "is", "are", "do", "does", "and", "to"}
)
BEST_SCORE = 0.55
# Fewer facts than this say too little, and a few hundred can pass that score by luck.
FEWEST_FACTS = 200
_STANDARD_ERRORS = 3


def scores_by_look(facts: Sequence[Fact]) -> dict[str, float]:
    """The share of statements that each rule gets right, or its opposite if that does better."""
    middle = median(len(text) for fact in facts for text in (fact.right, fact.wrong))

    def score(looks_true: Callable[[str], float]) -> float:
        """A twin that looks truer than the other counts 1, and a draw counts a half."""
        pairs = [(looks_true(fact.right), looks_true(fact.wrong)) for fact in facts]
        share = mean(0.5 if right == wrong else float(right > wrong) for right, wrong in pairs)
        return max(share, 1 - share)

    return {
        "the longer twin": score(len),
        "longer than most": score(lambda text: len(text) > middle),
        "an absolute word": score(lambda text: bool(ABSOLUTE.search(text))),
        "a hedging word": score(lambda text: bool(HEDGED.search(text))),
        "two halves": score(lambda text: bool(TURN.search(text))),
    }


def swaps_halves(fact: Fact) -> bool:
    """Whether the false twin is mostly the true one with two of its pieces changing places."""
    right, wrong = (_stems(text) for text in (fact.right, fact.wrong))
    edits = SequenceMatcher(None, right, wrong).get_opcodes()
    changes = [
        (right[start:end], wrong[other_start:other_end])
        for kind, start, end, other_start, other_end in edits
        if kind != "equal"
    ]
    removed = Counter(word for words, _ in changes for word in words)
    added = Counter(word for _, words in changes for word in words)
    moved = (removed & added).total()
    return len(changes) > 1 and moved >= 2 / 3 * max(removed.total(), added.total())


def _stems(text: str) -> list[str]:
    """The words that carry meaning, cut short so that "biases" and "bias" are one."""
    return [word[:4] for word in _WORD.findall(text.lower()) if word not in _SMALL_WORDS]


def giveaway_faults(facts: Sequence[Fact]) -> Iterator[BankError]:
    """Report each look that tells true from false too often, if there are enough facts to judge."""
    if len(facts) < FEWEST_FACTS:
        return
    within_luck = 0.5 + _STANDARD_ERRORS * 0.5 / len(facts) ** 0.5
    for look, score in scores_by_look(facts).items():
        if score > max(BEST_SCORE, within_luck):
            cause = f"Across the facts, {look} tells true from false {score:.0%} of the time"
            yield BankError(facts[0].place, cause)
