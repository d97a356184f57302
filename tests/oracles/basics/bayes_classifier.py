from itertools import product

import numpy as np

from tests.oracles.stamp import solved


def error_of(rule, weights, chances):
    return sum(w * (1 - row[k]) for k, w, row in zip(rule, weights, chances, strict=True))


def least_error(weights, chances):
    """The lowest error rate of all the rules that give a class to each x."""
    rules = product(range(len(chances[0])), repeat=len(weights))
    return min(error_of(rule, weights, chances) for rule in rules)


@solved("aa218993")
def bayes_class_and_error_at_a_point(seen):
    return least_error([1], [[*seen.given.p, 1 - sum(seen.given.p)]])


@solved("5a5da099")
def bayes_error_rate_two_classes(seen):
    g = seen.given
    return least_error(g.w, np.column_stack([1 - g.p, g.p]))


@solved("ddbc07ca")
def excess_error_over_bayes(seen):
    g = seen.given
    chances = np.column_stack([g.p1, g.p2, g.p3])
    return error_of([g.rule - 1] * len(g.w), g.w, chances) - least_error(g.w, chances)
