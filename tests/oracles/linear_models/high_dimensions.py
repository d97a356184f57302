from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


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
