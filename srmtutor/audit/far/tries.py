"""Numbers far from those that a template draws, such as a learner might bring from a book."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Case, Template
from srmtutor.formula.values import LONGEST_VECTOR, Value, is_numeric, is_whole
from srmtutor.model.recipe import Recipe
from srmtutor.problems.numbers.cases import case_labels
from srmtutor.problems.numbers.own import numbers_of
from srmtutor.problems.numbers.redrawing import draw_numbers
from srmtutor.rounding import exact_decimals, rounded

Givens = dict[str, Value]
# So many of a template's cases are tried, spread evenly over them.
_MOST_CASES = 4


class FarTry(NamedTuple):
    """A recipe with every given set, and in a few words what is unusual about its numbers."""

    change: str
    recipe: Recipe


def far_tries(bank: Bank, template: Template) -> Iterator[FarTry]:
    """Change a draw's givens in each of many ways, keeping within their limits."""
    cases = list(zip(case_labels(template), template.cases, strict=True))
    stride = math.ceil(len(cases) / _MOST_CASES)
    for seed, (label, case) in enumerate(cases[::stride]):
        scope = draw_numbers(bank, template, Recipe(seed, template.id, case=label)).writer.scope
        usual = {str(name): scope[name] for name in case.given if is_numeric(scope[name])}
        seen = {_own_numbers(usual)}
        for change, changed in _changes(case, usual):
            allowed = all(case.given[name].limits.allow(each) for name, each in changed.items())
            own_numbers = _own_numbers(usual | changed)
            if allowed and own_numbers not in seen:
                seen.add(own_numbers)
                yield FarTry(change, Recipe(seed, template.id, own_numbers, case=label))


def _own_numbers(givens: Givens) -> tuple[tuple[str, Value], ...]:
    return tuple((name, numbers_of(givens[name])) for name in sorted(givens))


def _changes(case: Case, usual: Givens) -> Iterator[tuple[str, Givens]]:
    """Changes to several givens together, which keep them in step, and then to each alone."""
    for words, change in _SCALINGS.items():
        every = {name: change(value) for name, value in usual.items()}
        fitting = {
            name: value
            for name, value in every.items()
            if case.given[name].limits.allow(value) and not _is_count(case, name, usual[name])
        }
        yield f"{words} numbers", fitting
    for length in sorted({len(value) for value in usual.values() if np.ndim(value)}):
        lists = {name: each for name, each in usual.items() if np.shape(each)[:1] == (length,)}
        for wanted in (50, LONGEST_VECTOR, 1, 2, 3, length + 1):
            resized = {name: _resized(each, wanted) for name, each in lists.items()}
            yield f"{wanted} long: {', '.join(lists)}", resized
    for name, value in usual.items():
        alone = _SCALINGS | (_LIST_CHANGES if np.ndim(value) else _NUMBER_CHANGES)
        for words, change in alone.items():
            if is_whole(changed := change(value)) or not _is_count(case, name, value):
                yield f"{name} {words}", {name: changed}


def _is_count(case: Case, name: str, value: Value) -> bool:
    given = case.given[name]
    return given.limits.whole or (not given.meaning and np.ndim(value) == 0 and is_whole(value))


def _resized(value: Value, length: int) -> Value:
    """The list cut short, or carried on with numbers like its own. A sorted one stays sorted."""
    if length <= len(value):
        return value[:length]
    rng = np.random.default_rng(length)
    more = rng.uniform(value.min(axis=0), value.max(axis=0), (length, *value.shape[1:]))
    longer = np.concatenate([value, rounded(more, exact_decimals(value))[len(value) :]])
    if value.ndim == 1 and np.all(np.diff(value) >= 0):
        return np.sort(longer)
    if value.ndim == 1 and np.all(np.diff(value) <= 0):
        return np.sort(longer)[::-1]
    return longer


def _scaled(factor: float, value: Value) -> Value:
    return rounded(value * factor, 8)


_SCALINGS: dict[str, Callable[[Value], Value]] = {
    "tiny": partial(_scaled, 0.001),
    "huge": partial(_scaled, 1000),
    "negative": partial(_scaled, -1),
    "decimal": lambda value: rounded(value * 0.9871, max(exact_decimals(value) + 1, 3)),
}
_NUMBER_CHANGES: dict[str, Callable[[Value], Value]] = {
    "at 0": np.zeros_like,
    "at 1": np.ones_like,
    "at 2": lambda value: np.full_like(value, 2),
    "larger by 47": lambda value: rounded(value + 47, 8),
}
_LIST_CHANGES: dict[str, Callable[[Value], Value]] = {
    "shorter": lambda value: value[: max(len(value) - 1, 1)],
    "reversed": lambda value: value[::-1],
    "all alike": lambda value: np.full_like(value, value.flat[0]),
    "with a 0": lambda value: np.concatenate([np.zeros_like(value[:1]), value[1:]]),
}
