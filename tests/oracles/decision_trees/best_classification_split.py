import numpy as np
from scipy.stats import entropy
from sklearn.tree import DecisionTreeClassifier

from tests.oracles.displays import records
from tests.oracles.drawn_trees import leaves_reached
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


@solved("76940306")
def split_entropy_decrease(seen):
    g = seen.given
    parent = np.array([g.lapses, g.n - g.lapses])
    monthly = np.array([g.lapses1, g.n1 - g.lapses1])
    return entropy(parent) - weighted(entropy, monthly, parent - monthly)


@solved("dc34a21d")
def split_search_by_gini(seen):
    g = seen.given
    return DecisionTreeClassifier(max_depth=1).fit(g.x[:, None], g.y).tree_.threshold[0]


@solved("ee067fa7")
def tree_impurity_from_rows(seen):
    g = seen.given
    reached = leaves_reached(seen.shown("tree")[0], seen.text, X1=g.x1, X2=g.x2)
    counts = [np.bincount(g.y[reached == leaf], minlength=2) for leaf in set(reached)]
    return weighted(gini if "Gini" in seen.text else entropy, *counts)


@solved("952006c5")
def split_search_qualitative(seen):
    g, rows = seen.given, records(seen)
    counts = np.column_stack([g.lapses, g.policies - g.lapses])
    columns = [np.array([row[name] for row in rows]) for name in ("Plan", "Payment")]
    sides = [column == level for column in columns for level in set(column)]
    return min(weighted(gini, counts[side].sum(0), counts[~side].sum(0)) for side in sides)
