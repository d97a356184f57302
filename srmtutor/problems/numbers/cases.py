"""A template's cases: what a recipe calls each, and which one a seed picks."""

import re
import zlib

import numpy as np

from srmtutor import TutorError
from srmtutor.bank.schema import Template
from srmtutor.model.recipe import Recipe


def start_draw(template: Template, recipe: Recipe) -> tuple[np.random.Generator, int]:
    """Make the recipe's generator, and find the position of the case that it names or draws."""
    rng = np.random.default_rng([recipe.seed, zlib.crc32(template.id.encode())])
    # A case is drawn even if one is named, so that naming that same case changes no number.
    drawn = int(rng.integers(len(template.cases)))
    return rng, _case_position(template, recipe.case) if recipe.case else drawn


def seeds_covering(template: Template, fewest: int) -> list[int]:
    """The first few seeds, and then the first seed of each case that those leave out."""
    first_seeds: dict[int, int] = {}
    seed = 0
    while len(first_seeds) < len(template.cases):
        _, position = start_draw(template, Recipe(seed))
        first_seeds.setdefault(position, seed)
        seed += 1
    return sorted({*range(fewest), *first_seeds.values()})


def case_labels(template: Template) -> list[str]:
    """Give what a recipe calls each case: its name in lower case with hyphens, or its number.

    A template's only case needs no label.
    """
    if len(template.cases) == 1:
        return [""]
    labels = list(map(_label, template.case_names))
    if all(labels) and len(set(labels)) == len(template.cases):
        return labels
    return [str(number) for number in range(1, len(template.cases) + 1)]


def case_label(template: Template, recipe: Recipe) -> str:
    """Give the label of the case that a recipe names, or else that its seed picks."""
    _, position = start_draw(template, recipe)
    return case_labels(template)[position]


def _label(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))


def _case_position(template: Template, name: str) -> int:
    labels = case_labels(template)
    if len(labels) == 1:
        raise TutorError(f"{template.id} has no cases to pick from.")
    if _label(name) not in labels:
        cases = ", ".join(labels)
        raise TutorError(f"{template.id} has no case {name[:60]!r}. Its cases are: {cases}.")
    return labels.index(_label(name))
