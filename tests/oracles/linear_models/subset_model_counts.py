from itertools import count
from math import comb

from tests.oracles.stamp import solved


def subsets(candidates, largest):
    return sum(comb(candidates, size) for size in range(largest + 1))


def stepwise_fits(candidates, steps):
    """The starting model, and one fit at each step for every predictor not yet moved."""
    return 1 + sum(candidates - moved for moved in range(steps))


@solved("30afa29a")
def count_best_subset_models(seen):
    return subsets(seen.given.p, seen.given.p)


@solved("aed8fb33")
def count_stepwise_models(seen):
    return stepwise_fits(seen.given.p, seen.given.p)


@solved("d793ce85")
def count_models_up_to_a_size(seen):
    return subsets(seen.given.p, seen.given.d) - stepwise_fits(seen.given.p, seen.given.d)


@solved("4a3c37fb")
def count_best_subset_from_stepwise(seen):
    candidates = next(p for p in count() if stepwise_fits(p, p) >= seen.given.fits)
    free = candidates - seen.given.forced
    return subsets(free, free)


@solved("9e76b716")
def count_fits_with_cross_validation(seen):
    candidates = seen.given.m + comb(seen.given.m, 2)
    return (seen.given.k + 1) * stepwise_fits(candidates, candidates)


@solved("5658f82e")
def count_searches_from_both_ends(seen):
    g = seen.given
    candidates = next(p for p in count() if comb(p, 2) >= g.pairs)
    return abs(stepwise_fits(candidates, g.d) - stepwise_fits(candidates, candidates - g.d))
