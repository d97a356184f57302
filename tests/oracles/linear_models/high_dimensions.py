import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, truths_of


@solved("a803e3d4")
def high_dimension_diagnosis(seen):
    words = {
        "known to be unrelated": "Noise",
        "only ones that matter": "Other sets",
        "R² of 1": "Training fit",
        "tiny λ": "Training fit",
        "by Cp": "variance estimate",
        "most correlated": "held-out",
    }
    return seen.choice(by_phrase(seen, words))


@solved("dec2d8aa")
def statements_on_a_wide_data_set(seen):
    n, p = seen.given.n, seen.given.p
    rank = np.linalg.matrix_rank(np.c_[np.ones(n), np.random.default_rng(0).normal(size=(n, p))])
    return truths_of(
        seen,
        {
            "a higher test MSE": False,
            "a lower test MSE": True,
            "R² below 1": rank < n,
            "R² of 1": rank == n,
            "Many sets": rank < p + 1,
            "are unique": rank == p + 1,
            "a unique solution": True,
            "many solutions": False,
            f"have {p} principal": rank - 1 == p,
            "positive estimate": rank < n,
        },
    )
