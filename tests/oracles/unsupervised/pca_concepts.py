import numpy as np

from tests.oracles.stamp import solved


@solved("4dcaea78")
def pca_component_count(seen):
    data = np.random.default_rng(0).normal(size=(seen.given.n, seen.given.p))
    return np.linalg.matrix_rank(data - data.mean(axis=0))
