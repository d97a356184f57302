"""The built-in bank, for tests that go through every template."""

import os

from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw

BANK = Bank()
# Raise it for a longer soak: SRMTUTOR_TEST_SEEDS=500 python run.py test -k "oracle or by_hand"
SEEDS = int(os.environ.get("SRMTUTOR_TEST_SEEDS", "30"))


def problems_of(template, seeds=SEEDS):
    return (draw(BANK, Recipe(seed, template.id)) for seed in range(seeds))
