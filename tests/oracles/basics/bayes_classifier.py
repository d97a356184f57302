from itertools import product

import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


def error_of(rule, weights, chances):
    return sum(w * (1 - row[k]) for k, w, row in zip(rule, weights, chances, strict=True))


def least_error(weights, chances):
    """The lowest error rate of all the rules that give a class to each x."""
    rules = product(range(len(chances[0])), repeat=len(weights))
    return min(error_of(rule, weights, chances) for rule in rules)


@solved("3997deca")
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


@solved("b154b9e0")
def bayes_error_from_class_distributions(seen):
    g = seen.given
    joint = np.column_stack([g.share * g.high, (1 - g.share) * g.low])
    weights = joint.sum(axis=1)
    return least_error(weights, joint / weights[:, None])


@solved("d7097c6f")
def bayes_error_with_a_continuous_predictor(seen):
    g = seen.given
    chance = g.a + g.b * np.linspace(0, g.end, 20001)
    return np.trapezoid(np.minimum(chance, 1 - chance), dx=1 / 20000)


@solved("e2a323ef")
def statements_about_class_probabilities(seen):
    g = seen.given
    least = round(least_error(g.w, np.column_stack([1 - g.p, g.p])), 9)
    share = round(g.w @ g.p, 9)
    return truths_of(
        seen,
        {
            "has a higher": share > least,
            "has the same": share == least,
            "classifier predicts 0": g.p[g.asked - 1] < 0.5,
            "classifier predicts 1": g.p[g.asked - 1] > 0.5,
            "is more common": share > 0.5,
            "no more common": share <= 0.5,
            "No classifier": least >= g.claim,
            "Some classifier": least < g.claim,
        },
    )
