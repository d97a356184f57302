"""A recipe's short code, such as `adjusted-r2:41` or `three:41:k3f9a-x81bb-0pq2m`.

Codes use only characters that every shell leaves alone.
"""

import math
import re
import zlib
from functools import cache
from typing import get_args

import numpy as np

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Fact
from srmtutor.model.recipe import Form, Recipe

_TAG_LENGTH = 5
_CODE = re.compile(r"([a-z0-9-]+):([0-9]{1,19})((?::[^:]+)*)")


@cache
def tag_of(fact: str) -> str:
    """A few characters that stand for a fact's id. `srmtutor check` sees that no two agree."""
    number = zlib.crc32(fact.encode()) % 36**_TAG_LENGTH
    return np.base_repr(number, 36).lower().zfill(_TAG_LENGTH)


def code_of(recipe: Recipe) -> str:
    if recipe.template is None:
        return f"{recipe.form}:{recipe.seed}:{'-'.join(map(tag_of, recipe.facts))}"
    own_numbers = (
        f":{name}={'_'.join(repr(float(number)).removesuffix('.0') for number in numbers)}"
        for name, numbers in recipe.own_numbers
    )
    return f"{recipe.template}:{recipe.seed}{''.join(own_numbers)}"


def is_code(text: str) -> bool:
    return ":" in text


def recipe_of(bank: Bank, code: str) -> Recipe:
    unreadable = TutorError(f"{code[:100]!r} is not a problem's code.")
    found = _CODE.fullmatch(code.strip())
    if not found:
        raise unreadable
    name, seed, (_, *rest) = found[1], int(found[2]), found[3].split(":")
    for form in get_args(Form):
        if name == form:
            tags = "".join(rest).split("-")
            if not all(tags):
                raise unreadable
            return Recipe(seed, form=form, facts=tuple(_tagged(bank, tag) for tag in tags))
    try:
        pairs = (assignment.split("=") for assignment in rest)
        own_numbers = tuple((given, tuple(map(float, text.split("_")))) for given, text in pairs)
    except ValueError:
        raise unreadable from None
    if not all(math.isfinite(number) for _, numbers in own_numbers for number in numbers):
        raise unreadable
    return Recipe(seed, name, own_numbers)


def _tagged(bank: Bank, tag: str) -> str:
    fact = bank.search(lambda name: tag_of(name) == tag)
    if not isinstance(fact, Fact):
        raise TutorError(f"The code names a fact, {tag[:20]!r}, that is not in this bank.")
    return fact.id
