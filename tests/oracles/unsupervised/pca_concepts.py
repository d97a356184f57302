from math import comb

import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("4dcaea78")
def pca_component_count(seen):
    data = np.random.default_rng(0).normal(size=(seen.given.n, seen.given.p))
    return np.linalg.matrix_rank(data - data.mean(axis=0))


@solved("ffd052b7")
def statements_on_pca_output(seen):
    n, p = seen.given.n, seen.given.p
    rank = pca_component_count(seen)
    return truths_of(
        seen,
        {
            f"has {n} scores": True,
            f"has {p} scores": False,
            f"has {p} entries": True,
            f"has {n} entries": False,
            "scatter plots": seen.given.plots == comb(p, 2),
            "reproduce": seen.given.enough >= rank,
            f"There are {p} components": rank == p,
            "plot the loadings": False,
            "plot the scores": True,
        },
    )
