"""A problem's short code, such as `adjusted-r2:41@try8` or `three:41:k3f9a-x81bb-0pq2m@c05x`.

It is the recipe and then, after the @, a check of what the recipe gave. The check may be left off.
Codes use only characters that every shell leaves alone.
"""

import json
import math
import re
import zlib
from functools import cache
from typing import get_args

import msgspec
import numpy as np
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Fact
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Form, Numbers, Recipe

_TAG_LENGTH = 5
_CHECK_LENGTH = 4
_CODE = re.compile(rf"([a-z0-9-]+):([0-9]{{1,19}})((?::[^:@]+)*)(?:@[a-z0-9]{{{_CHECK_LENGTH}}})?")


@cache
def tag_of(fact: str) -> str:
    """Shorten a fact's id to a few characters. `srmtutor check` sees that no two agree."""
    return _digest(fact, _TAG_LENGTH)


def code_of(recipe: Recipe) -> str:
    """Write a recipe as a code with no check. Statement questions are seeded from this text."""
    if recipe.template is None:
        return f"{recipe.form}:{recipe.seed}:{'-'.join(map(tag_of, recipe.facts))}"
    case = [recipe.case] if recipe.case else []
    own_numbers = (f"{name}={_written(numbers)}" for name, numbers in recipe.own_numbers)
    return ":".join((recipe.template, str(recipe.seed), *case, *own_numbers))


def with_check(problem: Problem) -> Problem:
    """Give a problem its full code, with a check of its question, choices and key."""
    content = (
        problem.question,
        [choice.content for choice in problem.choices],
        problem.key,
        [(part.label, part.key, part.percent, part.options) for part in problem.parts],
    )
    rounded = json.loads(msgspec.json.encode(content), parse_float=_rounded)
    check = _digest(json.dumps(rounded, sort_keys=True), _CHECK_LENGTH)
    return replace(problem, code=f"{code_of(problem.recipe)}@{check}")


def check_in(code: str) -> str:
    """Return the code's check, which is empty if it has none."""
    return code.strip().partition("@")[2]


def is_code(text: str) -> bool:
    """Whether the text is meant as a problem's code, rather than as an id."""
    return ":" in text


def recipe_of(bank: Bank, code: str) -> Recipe:
    """Read the recipe in a code, without regard to its check."""
    unreadable = TutorError(f"{code[:100]!r} is not a problem's code.")
    found = _CODE.fullmatch(code.strip())
    if not found:
        raise unreadable
    name = found[1]
    seed = int(found[2])
    rest = found[3].split(":")[1:]
    for form in get_args(Form):
        if name == form:
            tags = "".join(rest).split("-")
            if not all(tags):
                raise unreadable
            return Recipe(seed, form=form, facts=tuple(_tagged(bank, tag) for tag in tags))
    case = rest.pop(0) if rest and "=" not in rest[0] else ""
    try:
        pairs = (assignment.split("=") for assignment in rest)
        own_numbers = tuple((given, _read(text)) for given, text in pairs)
    except ValueError:
        raise unreadable from None
    return Recipe(seed, name, own_numbers, case=case)


def _written(numbers: Numbers) -> str:
    """Join a list's numbers with underscores, and end each row of a matrix with a slash."""
    items = (
        f"{_written(item)}/" if isinstance(item, tuple) else f"{float(item)!r}_" for item in numbers
    )
    return "".join(items).replace(".0_", "_").removesuffix("_")


def _read(text: str) -> Numbers:
    if "/" in text:
        return tuple(map(_read_row, text.removesuffix("/").split("/")))
    return _read_row(text)


def _read_row(text: str) -> tuple[float, ...]:
    numbers = tuple(map(float, text.split("_")))
    if not all(map(math.isfinite, numbers)):
        raise ValueError(text)
    return numbers


def _tagged(bank: Bank, tag: str) -> str:
    fact = bank.search(lambda name: tag_of(name) == tag)
    if not isinstance(fact, Fact):
        raise TutorError(f"The code names a fact, {tag[:20]!r}, that is not in this bank.")
    return fact.id


def _digest(text: str, length: int) -> str:
    return np.base_repr(zlib.crc32(text.encode()) % 36**length, 36).lower().zfill(length)


def _rounded(number: str) -> float:
    """Drop the last digits of a computed number, in which machines differ, and the sign of -0."""
    return round(float(f"{float(number):.8g}"), 9) + 0.0
