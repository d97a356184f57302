"""Seeds that are short enough to read out as part of a problem's code."""

import secrets
from random import Random

_SHORT_SEEDS = 100_000


def new_seed() -> int:
    return secrets.randbelow(_SHORT_SEEDS)


def seed_from(rng: Random) -> int:
    return rng.randrange(_SHORT_SEEDS)


def seed_after(seed: int) -> int:
    """Give another seed, and seldom a neighbor, since a quiz counts up through those."""
    return (seed + Random(seed).randrange(1, _SHORT_SEEDS)) % _SHORT_SEEDS
