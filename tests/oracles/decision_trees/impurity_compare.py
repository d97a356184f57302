import numpy as np
from scipy.stats import entropy

from tests.oracles.searches import only_least
from tests.oracles.splits import (
    error_rate,
    gini,
    weighted,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("de410edc")
def split_effect_on_measures(seen):
    g = seen.given
    lowered = tuple(
        weighted(measure, g.left, g.right) < measure(g.left + g.right) - 1e-12
        for measure in (error_rate, gini, entropy)
    )
    effects = {
        (True, True, True): "every one",
        (False, True, True): "lowers Gini and entropy",
        (False, False, False): "unchanged",
    }
    return seen.choice(effects[lowered])


def candidate_splits(g):
    lefts = np.column_stack([g.left_yes, g.left_no])
    return [(left, [g.total_yes, g.total_no] - left) for left in lefts]


@solved("37b5e8d0")
def split_cost_of_error_rate(seen):
    splits = candidate_splits(seen.given)
    errors, ginis = ([weighted(each, *split) for split in splits] for each in (error_rate, gini))
    return ginis[only_least(errors)], errors[only_least(ginis)]


@solved("47066f56")
def split_measure_statements(seen):
    one, two = candidate_splits(seen.given)
    one_class = two[0].argmax() == two[1].argmax()
    error_kept = np.isclose(weighted(error_rate, *one), error_rate(sum(one)))
    entropy_kept = np.isclose(weighted(entropy, *two), entropy(sum(two)))
    tied = np.isclose(weighted(error_rate, *one), weighted(error_rate, *two))
    truths = {
        "the same class": one_class,
        "different classes": not one_class,
        "1 leaves the training": error_kept,
        "1 lowers the training": not error_kept,
        "2 leaves the entropy": entropy_kept,
        "2 lowers the entropy": not entropy_kept,
        "prefers split 1": weighted(gini, *one) < weighted(gini, *two),
        "same score": tied,
        "prefers one of": not tied,
    }
    return truths_of(seen, truths)
