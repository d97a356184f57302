"""Plausible wrong answers, for when the declared mistakes are too few to fill the choices."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, product
from math import exp, inf, isclose, prod
from random import Random

import numpy as np

from srmtutor.bank.schema import Case
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.values import Scope
from srmtutor.problems.numbers.key import Answer, KeyedPart, answer_in
from srmtutor.problems.numbers.trial import Redraw, rework
from srmtutor.problems.writeup.prose import Writer
from srmtutor.rounding import exact_decimals, rounded
from srmtutor.stats import UnfitError
from srmtutor.stats.tables import chi2_table, t_table

_TRIES = 120
_MOST_LISTED = 2000
_TABLES = {"t_table": t_table, "chi2_table": chi2_table}
_NEARBY_ROWS = 4


def fillers(
    parts: Sequence[KeyedPart], known: Sequence[Answer], writer: Writer, rng: Random
) -> Iterator[Answer]:
    """Make up wrong answers, given the key and then the mistakes that can be choices."""
    combinations = prod(len(keyed.among) for keyed in parts)
    if all(keyed.among for keyed in parts) and combinations <= _MOST_LISTED:
        every = list(product(*(keyed.among for keyed in parts)))
        yield from rng.sample(every, len(every))
        return
    case, scope = writer.case, writer.scope
    behind = _steps_behind(case)
    numeric = [keyed.part.name for keyed in parts if not keyed.among]
    key, *wrong = known
    # Where mistakes leave a number right, the fillers repeat wrong ones, or the key would have
    # the commonest value of each part.
    echo = len(numeric) > 1 and any(any(map(isclose, key, each)) for each in wrong)
    shared = None if echo else _shared_step(parts, behind, scope)
    walks = [
        _values_for(keyed, [each[position] for each in known], writer, rng)
        for position, keyed in enumerate(parts)
    ]
    for attempt in range(_TRIES):
        values = [next(walk) for walk in walks]
        if echo and attempt < _TRIES // 2:
            part = rng.randrange(len(parts))
            values[part] = rng.choice(wrong)[part]
        loose = {
            keyed.part.name: np.float64(each) for keyed, each in zip(parts, values, strict=True)
        }
        changes = {name: loose[name] for name in numeric}
        if shared and attempt < _TRIES // 2:
            changes = {shared: scope[shared] * exp(rng.choice((-1, 1)) * rng.uniform(0.04, 0.5))}
        # A decision that rests on a changed number follows it, or the choice would refute itself.
        changes |= {name: loose[name] for name in loose if behind[name].isdisjoint(changes)}
        try:
            wrong.append(answer_in(parts, rework(case, scope, changes)))
        except Redraw:
            continue
        yield wrong[-1]


def least_gap(keyed: KeyedPart) -> float:
    """How close two choices can be."""
    return max(10.0 ** -(keyed.part.decimals or 0), 2.5 * keyed.part.tolerance)


def _steps_behind(case: Case) -> dict[str, set[str]]:
    """For each step, itself and the steps that it rests on."""
    behind: dict[str, set[str]] = {}
    for step in case.steps:
        read = (behind.get(name, ()) for name in step.formula.names)
        behind[step.name] = {step.name}.union(*read)
    return behind


def _shared_step(
    parts: Sequence[KeyedPart], behind: dict[str, set[str]], scope: Scope
) -> str | None:
    """The last step behind several numeric parts. Varying it keeps an interval's ends in line."""
    numeric = [keyed.part for keyed in parts if not keyed.among]
    if len(numeric) < 2 or any(part.decimals is None for part in numeric):
        return None
    common = set.intersection(*(behind[part.name] for part in numeric))
    return next(
        (name for name in reversed(behind) if name in common and isinstance(scope[name], float)),
        None,
    )


def _values_for(
    keyed: KeyedPart, known: Sequence[float], writer: Writer, rng: Random
) -> Iterator[float]:
    """Make an endless supply of values for one part: from a table, its candidates or a walk."""
    if nearby := _nearby_table_values(keyed, writer):
        return (rng.choice(nearby) for _ in count())
    if keyed.among:
        return (rng.choice(keyed.among) for _ in count())
    return _walk(keyed, known, rng)


def _nearby_table_values(keyed: KeyedPart, writer: Writer) -> list[float]:
    """List nearby rows' values, if the part is a critical value. A made-up one is in no table."""
    tree = next(step.formula.tree for step in writer.case.steps if step.name == keyed.part.name)
    if tree.op != "call" or tree.text not in _TABLES:
        return []
    df, tail = (evaluate(each, writer.scope) for each in tree.args)
    nearby = []
    for row in range(max(round(df) - _NEARBY_ROWS, 1), round(df) + _NEARBY_ROWS + 1):
        with suppress(UnfitError):  # The table has no such row.
            nearby.append(_TABLES[tree.text](row, tail))
    return nearby


def _walk(keyed: KeyedPart, known: Sequence[float], rng: Random) -> Iterator[float]:
    """Values near the known ones, spaced as they are and as round as the key is.

    Each steps off from any value so far, so that the key is not at the center of a cluster.
    """
    key = known[0]
    decimals = min(keyed.part.decimals or 0, exact_decimals(key))
    if keyed.part.decimals is None or (decimals == 0 and abs(key) >= 100):
        decimals = -min(_trailing_zeros(each) for each in known) if len(known) > 1 else 0
    least = max(10.0**-decimals, least_gap(keyed))
    room = min(abs(key) or 1.0, 2 * (keyed.high - key) or inf, 2 * (key - keyed.low) or inf)
    gaps = [abs(each - key) for each in known if 0 < abs(each - key) < room / 2] or [room / 8]
    anchors = [each for each in known if abs(each - key) <= max(3 * abs(key), least)]
    while True:
        gap = max(rng.choice(gaps) * exp(rng.uniform(-0.8, 0.6)), least)
        value = float(rounded(rng.choice(anchors) + rng.choice((-gap, gap)), decimals))
        same_sign = value * key > 0 or min(known) <= 0 <= max(known) or abs(key) < 4 * least
        if keyed.is_possible(value) and same_sign:
            anchors.append(value)
            yield value
        else:
            yield key


def _trailing_zeros(value: float) -> int:
    digits = str(abs(round(value)))
    return min(len(digits) - len(digits.rstrip("0")), max(len(digits) - 2, 0))
