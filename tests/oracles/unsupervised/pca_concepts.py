import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("4dcaea78")
def pca_component_count(seen):
    data = np.random.default_rng(0).normal(size=(seen.given.n, seen.given.p))
    return np.linalg.matrix_rank(data - data.mean(axis=0))


@solved("4a2fe97b")
def which_pca_output(seen):
    words = {
        "most spread out": "loadings",
        "weigh most heavily": "loadings",
        "three uncorrelated": "scores",
        "look for groups": "scores",
        "scree plot": "proportions",
        "leaves out": "proportions",
        "sure to pass through": "means",
    }
    return seen.choice(by_phrase(seen, words))
