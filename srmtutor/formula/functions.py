"""The allow-list of functions: what the modules of `stats` export, with arguments checked."""

import importlib
import inspect
import operator
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from types import UnionType
from typing import Any, NamedTuple, TypeAlias, Union, get_args, get_origin

import numpy as np

from srmtutor import stats
from srmtutor.budget import spend
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.values import (
    CELLS_PER_UNIT,
    LONGEST_VECTOR,
    Value,
    as_value,
    cells_in,
    is_whole,
)
from srmtutor.stats import UnfitError

Rng: TypeAlias = "np.random.Generator | None"

# Functions elsewhere loop in Python, so each number costs more.
_QUICK_MODULES = ("arithmetic", "least_squares", "matrices", "sampling", "summaries", "vectors")


@cache
def functions() -> dict[str, Callable[..., object]]:
    """Every function that a formula may call, by its name there: `sum_` is called `sum`."""
    modules = (
        importlib.import_module(f"{stats.__name__}.{module.name}")
        for module in pkgutil.iter_modules(stats.__path__)
    )
    return {
        name.removesuffix("_"): getattr(module, name)
        for module in modules
        for name in getattr(module, "__all__", ())
    }


@cache
def _parameters(name: str) -> tuple[inspect.Parameter, ...]:
    if name not in functions():
        raise FormulaError(f"There is no function '{name}'")
    return tuple(inspect.signature(functions()[name], eval_str=True).parameters.values())


def is_random(name: str) -> bool:
    """Whether the function draws at random."""
    return name != "if" and _parameters(name)[0].name == "rng"


@cache
def argument_types(name: str, count: int) -> tuple[Any, ...]:
    """The type of each of `count` arguments, if the function takes that many."""
    if name == "if":
        if count != 3:
            raise FormulaError("if() takes a condition and two results")
        return (Any,) * 3
    taken = _parameters(name)[1:] if is_random(name) else _parameters(name)
    spread = taken[-1].kind is inspect.Parameter.VAR_POSITIONAL
    required = taken[:-1] if spread else taken
    fewest = len([each for each in required if each.default is each.empty])
    if count < fewest or (count > len(taken) and not spread):
        raise FormulaError(f"{name}() takes {', '.join(each.name for each in taken)}")
    return tuple(taken[min(index, len(taken) - 1)].annotation for index in range(count))


class _Routine(NamedTuple):
    """What is settled by a function's name and its number of arguments."""

    function: Callable[..., object]
    converters: tuple[Callable[[Value], object], ...]
    quick: bool
    random: bool


@cache
def _routine(name: str, count: int) -> _Routine:
    converters = tuple(map(_converter, argument_types(name, count)))
    function = functions()[name]
    quick = function.__module__.endswith(_QUICK_MODULES)
    return _Routine(function, converters, quick, is_random(name))


def call(name: str, args: Sequence[Value], rng: Rng) -> Value:
    """Call a listed function, with its arguments checked and its cost counted."""
    function, converters, quick, random = _routine(name, len(args))
    converted = list(map(operator.call, converters, args))
    cells = sum(map(cells_in, args))
    spend(2 + cells / CELLS_PER_UNIT if quick else 30 + 2 * cells)
    if not random:
        return as_value(function(*converted))
    if rng is None:
        raise FormulaError(f"{name}() draws at random, so it belongs in 'hidden' or 'given'")
    return as_value(function(rng, *converted))


def _converter(wanted: Any) -> Callable[[Value], object]:
    if get_origin(wanted) in (Union, UnionType) and get_args(wanted)[1] is type(None):
        return _converter(get_args(wanted)[0])
    if hasattr(wanted, "_fields"):
        fields = {field: _converter(kind) for field, kind in wanted.__annotations__.items()}
        return partial(_record, wanted, fields)
    return _CONVERTERS.get(wanted, _not_a_record)


def _record(kind: Any, fields: Mapping[str, Callable[[Value], object]], value: Value) -> object:
    if not isinstance(value, dict) or fields.keys() - value.keys():
        raise UnfitError(f"it needs a record with the fields {', '.join(fields)}")
    return kind(*(convert(value[field]) for field, convert in fields.items()))


def _not_a_record(value: Value) -> Value:
    if isinstance(value, dict):
        raise UnfitError("it cannot take a record. Name one of its fields")
    return value


def _number(value: Value) -> float:
    if not isinstance(value, float):
        raise UnfitError("it needs a single number")
    return value


def _whole_number(value: Value) -> int:
    if not (isinstance(value, float) and is_whole(value) and abs(value) <= LONGEST_VECTOR):
        raise UnfitError(f"it needs a whole number of at most {LONGEST_VECTOR}")
    return round(value)


def _numbers(value: Value) -> stats.Array:
    if (array := np.asarray(_not_a_record(value))).dtype.kind == "U":
        raise UnfitError("it needs numbers")
    return array.astype(float, copy=False)


def _text(value: Value) -> str:
    if not isinstance(_not_a_record(value), str):
        raise UnfitError("it needs a text")
    return str(value)


def _texts(value: Value) -> stats.Texts:
    return np.asarray(_not_a_record(value), dtype=str)


_CONVERTERS: dict[object, Callable[[Value], object]] = {
    float: _number,
    int: _whole_number,
    str: _text,
    stats.Array: _numbers,
    stats.Texts: _texts,
}
