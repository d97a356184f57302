"""A small bank, and problems from it whose answers can be worked by hand."""

from pathlib import Path

from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe

ROOT = Path(__file__).parent / "bank"
# df = 26, left = 0.18, and 1 - 0.18*29/26 = 0.7992.
ADJUST = Recipe(1, "adjust", (("k", (3.0,)), ("n", (30.0,)), ("r2", (0.82,))))
# Doubled, these come to 420.
TWO_PARTS = Recipe(1, "two-parts", (("y", (10.0, 20.0, 30.0, 40.0, 50.0, 60.0)),))
LONG = Recipe(1, "long-table")
STATEMENT = Recipe(1, form="single", facts=("mean-point",))


def bank():
    return Bank(ROOT)
