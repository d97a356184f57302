import numpy as np
from scipy.stats import entropy
from sklearn.tree import DecisionTreeClassifier

from tests.oracles.displays import records
from tests.oracles.splits import error_rate, gini, weighted
from tests.oracles.stamp import solved


@solved("73208698")
def split_weighted_gini(seen):
    g = seen.given
    return weighted(gini, [g.yes1, g.no1], [g.yes2, g.no2])


@solved("82d1a695")
def split_by_three_criteria(seen):
    splits = [np.reshape(list(row.values())[1:], (2, 2)) for row in records(seen)]
    return tuple(
        1 + np.argmin([weighted(measure, *split) for split in splits])
        for measure in (gini, entropy, error_rate)
    )


@solved("11cc26df")
def split_entropy_decrease(seen):
    g = seen.given
    parent = np.array([g.lapses, g.n - g.lapses])
    monthly = np.array([g.lapses1, g.n1 - g.lapses1])
    return entropy(parent) - weighted(entropy, monthly, parent - monthly)


@solved("dc34a21d")
def split_search_by_gini(seen):
    g = seen.given
    return DecisionTreeClassifier(max_depth=1).fit(g.x[:, None], g.y).tree_.threshold[0]
