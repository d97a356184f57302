import re

import numpy as np

from tests.oracles.least_squares import (
    fit,
    rank_of,
    sample_with,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


def dummies(levels, base):
    return [1.0 * (np.array(levels) == level) for level in dict.fromkeys(levels) if level != base]


@solved("71f4892c")
def count_coefficients_with_factors(seen):
    g = seen.given
    rng = np.random.default_rng(0)
    first = np.eye(g.c1)[np.arange(g.n) % g.c1]
    second = np.eye(g.c2)[rng.permutation(g.n) % g.c2]
    return g.n - rank_of(np.ones(g.n), rng.normal(size=(g.n, g.numeric)), first, second)


@solved("bfa24971")
def change_the_base_level(seen):
    g = seen.given
    effects = {"North": 0, "East": g.east, "South": g.south, "West": g.west}
    regions, x = [*effects] * 2, np.repeat([0, 1], 4)
    y = g.b0 + g.b1 * x + np.array([effects[region] for region in regions])
    intercept, north, south, west, _ = fit(y, *dummies(regions, "East"), x).params
    return by_phrase(
        seen, {"the intercept": intercept, "of North": north, "of South": south, "of West": west}
    )


@solved("5f0bd13d")
def dummy_coefficient_from_groups(seen):
    groups = seen.given.y1, seen.given.y2, seen.given.y3
    classes = np.repeat([1, 2, 3], [len(group) for group in groups])
    estimates = fit(np.concatenate(groups), *dummies(classes, 3)).params
    return by_phrase(seen, {"estimate of β₁": estimates[1]})


@solved("758c98ad")
def sse_when_levels_are_coded_as_numbers(seen):
    g = seen.given
    y = np.concatenate([sample_with(g.m, g.b0 + shift, g.s) for shift in (0, g.b2, g.b3)])
    return fit(y, np.repeat([1, 2, 3], g.m)).ssr


@solved("79f52b37")
def intercept_after_recoding_a_binary(seen):
    g = seen.given
    age, smoker = np.array([20, 40, 60]), np.array([0, 1, 0])
    codes = re.search(r"recoded as (\S+) for smokers and (\S+) for", seen.text)
    recoded = np.where(smoker, int(codes[1]), int(codes[2]))
    return fit(g.b0 + g.b1 * age + g.b2 * smoker, age - g.age, recoded).params[0]


@solved("0c0648f1")
def intercept_of_one_level(seen):
    g = seen.given
    return g.b0 + dict(enumerate(g.effects, 2))[g.j]
