"""Finding the slips that give a wrong answer, and judging whether the match could be luck.

Among hundreds of candidates, some land near any number. So each has a share of belief, by how
usual its kind is, and a match counts for that share times the odds against hitting so small a
target by chance. Slips are named only if all that adds up to `LEAST_EVIDENCE`.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import attrgetter
from random import Random
from typing import NamedTuple

import numpy as np

from srmtutor.budget import BudgetError, budget, spend
from srmtutor.checker.parts import is_right
from srmtutor.checker.slips.candidates import Candidate, Candidates
from srmtutor.checker.slips.wording import described
from srmtutor.checker.typed import Typed, fits_by_hand, fits_exactly
from srmtutor.checker.working import Formulas, Working
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.values import Scope, is_numeric, is_whole, shape_of
from srmtutor.model.problem import Part
from srmtutor.model.verdict import Slip
from srmtutor.stats.tables import TAILS

LEAST_EVIDENCE = 2.0
# A count has no more digits to offer, and few changes give a whole number by chance.
LEAST_EVIDENCE_OF_A_COUNT = 0.7
MOST_NAMED = 3
# The work allowed for listing the candidates, for trying them, and for judging the matches.
_LISTING_WORK = 12_000
_TRYING_WORK = 25_000
_JUDGING_WORK = 6_000
_WORK_OF_A_CANDIDATE = 3
# How often a slip is worked with rounding on the way that shows in the digits typed.
_DRIFT_SHARE = 0.2
# Only a candidate this near is worth asking whether rounding could explain the rest.
_NEAR = 0.005
# A rival with less than this share of the best one's evidence is not worth the learner's time.
_RIVAL_SHARE = 0.1
# Careless rounding puts stray answers close to the key, over a span of a few times their miss.
_ROOM_NEAR_THE_KEY = 5
_MOST_COMPARED = 20
# With shorter odds than these against luck, a declared mistake may not be the one that was made.
_SURE_ODDS = 50
# Only a slip at least this usual is named beside a declared mistake that fits as well.
_USUAL_WEIGHT = 6
# Few people carry on from a step that comes to nothing, as a sum of unsquared deviations does.
_VANISHING_SHARE = 0.2
_NOISE = 1e-9


class _Match(NamedTuple):
    evidence: float
    candidate: Candidate


def find_slips(
    working: Working, typed: Sequence[Typed], *, exact_only: bool = False
) -> tuple[Slip, ...]:
    """Find the slips that would give this wrong answer, likeliest first, or none if in doubt."""
    if not _has_a_wrong_number(typed):
        return ()
    tried = _tried(working)
    total = sum(candidate.weight for candidate, _ in tried)
    matches = [
        _Match(candidate.weight / total * _odds(typed, [t.exactly for t in typed]), candidate)
        for candidate, answer in tried
        if fits_exactly(typed, answer)
    ]
    if not exact_only:
        with suppress(BudgetError), budget(_JUDGING_WORK):
            for candidate, odds in _matches_by_hand(working, typed, tried):
                matches.append(_Match(candidate.weight / total * odds, candidate))
    are_counts = all(each.is_right or each.part.decimals is None for each in typed)
    least = LEAST_EVIDENCE_OF_A_COUNT if are_counts else LEAST_EVIDENCE
    if sum(match.evidence for match in matches) < least:
        return ()
    return _named(working, matches)


def rival_slips(working: Working, typed: Sequence[Typed], declared: Formulas) -> tuple[Slip, ...]:
    """Find the usual slips that give the answer too, if it has too few digits to tell them apart.

    `declared` is the change that a declared mistake makes, which is known to give the answer.
    """
    if not _has_a_wrong_number(typed):
        return ()
    if _odds(typed, [each.exactly for each in typed]) >= _SURE_ODDS:
        return ()
    scope = _other_numbers(working)
    its_answer = _answer_for(working, scope, declared)
    matches = [
        _Match(candidate.weight, candidate)
        for candidate, answer in _tried(working, _USUAL_WEIGHT)
        if fits_exactly(typed, answer)
        and _answer_for(working, scope, candidate.formulas()) != its_answer
    ]
    return _named(working, matches)[: MOST_NAMED - 1] if matches else ()


def _has_a_wrong_number(typed: Sequence[Typed]) -> bool:
    """Whether some part is a wrong number. A wrong option has no arithmetic to search."""
    return any(not each.is_right and not each.part.options for each in typed)


def _named(working: Working, matches: Sequence[_Match]) -> tuple[Slip, ...]:
    """Put the likeliest of these matches into words."""
    likeliest = sorted(matches, key=attrgetter("evidence"), reverse=True)[:_MOST_COMPARED]
    weighed = [
        match._replace(evidence=match.evidence * _VANISHING_SHARE)
        if _empties_a_step(working, match.candidate)
        else match
        for match in likeliest
    ]
    weighed.sort(key=attrgetter("evidence"), reverse=True)
    slips = (described(working, each) for each in _distinct(working, weighed))
    return tuple({slip.say: slip for slip in slips if slip}.values())


def _empties_a_step(working: Working, candidate: Candidate) -> bool:
    """Whether the slip makes a step come to zero."""
    formulas = candidate.formulas()
    values = working.values_with(formulas)
    return any(isinstance(values[name], float) and abs(values[name]) < _NOISE for name in formulas)


Tried = list[tuple[Candidate, tuple[float, ...]]]


def _tried(working: Working, least_weight: float = 0) -> Tried:
    """Work out the answer of each candidate, the usual ones first, until the work runs out."""
    candidates: list[Candidate] = []
    with suppress(BudgetError), budget(_LISTING_WORK):
        for candidate in Candidates(working):
            if candidate.weight >= least_weight:
                candidates.append(candidate)
            spend(_WORK_OF_A_CANDIDATE)
    candidates.sort(key=attrgetter("weight"), reverse=True)
    tried: Tried = []
    with suppress(BudgetError), budget(_TRYING_WORK):
        for candidate in candidates:
            spend(_WORK_OF_A_CANDIDATE)
            answer = _answer_of(working, candidate)
            if answer and _could_be_given(working.parts, answer):
                tried.append((candidate, answer))
    return tried


def _could_be_given(parts: Sequence[Part], answer: Sequence[float]) -> bool:
    """Whether it is a wrong answer, with a whole number wherever one is asked for."""
    counts = (number for part, number in zip(parts, answer, strict=True) if part.decimals is None)
    return all(map(is_whole, counts)) and not all(map(is_right, parts, answer))


def _answer_of(working: Working, candidate: Candidate) -> tuple[float, ...] | None:
    """Work out a candidate's answer. Nobody gets one number from a step that gives a column."""
    formulas = candidate.formulas()
    try:
        values = working.values_with(formulas)
    except FormulaError:
        return None
    if any(len(shape_of(values[name])) != len(shape_of(working.scope[name])) for name in formulas):
        return None
    return working.answer_in(values)


def _matches_by_hand(
    working: Working, typed: Sequence[Typed], tried: Tried
) -> Iterator[tuple[Candidate, float]]:
    """Yield each candidate that matches only if it was rounded on the way, with its odds."""
    near = [_NEAR * abs(each.value) for each in typed]
    for candidate, answer in tried:
        if fits_by_hand(typed, answer, near) and not fits_exactly(typed, answer):
            rounding = working.rounding_with(candidate.formulas())
            if fits_by_hand(typed, answer, rounding):
                reach = list(map(Typed.reach, typed, rounding))
                yield candidate, _DRIFT_SHARE * _odds(typed, reach)


def _odds(typed: Sequence[Typed], reach: Sequence[float]) -> float:
    """Give the odds against a stray answer landing within `reach` of each wrong part.

    Stray answers are about as large as the one typed, and crowd more closely around the key.
    """
    odds = 1.0
    for each, half in zip(typed, reach, strict=True):
        if not each.is_right and not each.part.options:
            size = abs(each.value)
            miss = abs(each.value - each.part.key)
            room = min(size, math.sqrt(size * miss), _ROOM_NEAR_THE_KEY * miss)
            # A count, or a calculation that comes to a round number, is no rarer than that number.
            if each.part.decimals is None:
                half = 0.5
            elif is_whole(each.value * 10**each.part.decimals):
                half = max(half, 0.05 * 10.0**-each.part.decimals)
            odds *= room / (2 * half)
    return odds


def _distinct(working: Working, matches: Sequence[_Match]) -> list[Candidate]:
    """Keep the likeliest way to put each slip. Two ways are one slip if they always agree."""
    scope = _other_numbers(working)
    groups: dict[tuple[str, ...], list[_Match]] = {}
    for match in matches:
        answer = _answer_for(working, scope, match.candidate.formulas())
        groups.setdefault(answer, []).append(match)
    ranked = sorted(
        (_Match(sum(m.evidence for m in group), group[0].candidate) for group in groups.values()),
        key=attrgetter("evidence"),
        reverse=True,
    )
    least = _RIVAL_SHARE * ranked[0].evidence
    return [match.candidate for match in ranked[:MOST_NAMED] if match.evidence >= least]


def _other_numbers(working: Working) -> Scope:
    """Move every given a little, but keep the whole numbers if a table or a position needs them."""
    rng = Random(0)
    for keep_whole in (False, True):
        scope = dict(working.scope)
        for name, value in working.scope.items():
            if is_numeric(value) and not (keep_whole and is_whole(value)):
                factors = [1 - rng.uniform(0, 1e-3) for _ in range(np.size(value))]
                is_tail = keep_whole and isinstance(value, float) and value in TAILS
                scope[name] = value if is_tail else value * np.reshape(factors, np.shape(value))
        with suppress(FormulaError):
            for step in working.steps:
                scope[step.name] = evaluate(step.formula, scope)
            return scope
    return working.scope


def _answer_for(working: Working, scope: Scope, formulas: Formulas) -> tuple[str, ...]:
    """Work a slip on other numbers, and write its answer without the binary noise."""
    try:
        answer = working.answer_in(working.values_with(formulas, scope))
    except FormulaError:
        answer = None
    return tuple(f"{number:.9g}" for number in answer or ())
