import numpy as np

from tests.oracles.displays import curves, records
from tests.oracles.stamp import solved


@solved("2cb09a61")
def tree_size_from_curves(seen):
    cv = curves(seen)["CV"]
    return cv.x[np.argmin(cv.y)] - 1


@solved("dc6bfc7b")
def tree_size_from_cv_printout(seen):
    g = seen.given
    return g.size[g.dev.argmin()], g.dev.min() / g.n


@solved("32beee26")
def tree_size_one_standard_error(seen):
    best = min(records(seen), key=lambda row: row["CV error"])
    limit = best["CV error"] + best["SE"]
    return min(row["Leaves"] for row in records(seen) if row["CV error"] <= limit)


@solved("c53b41e7")
def tree_alpha_from_folds(seen):
    g = seen.given
    return g.leaves[np.argmin(g.fold1 + g.fold2 + g.fold3)]
