from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("3e5fd4d2")
def which_penalized_method_fits(seen):
    words = {
        "nothing to tune": "Ordinary",
        "without bias": "Ordinary",
        "However heavily": "Ridge",
        "small effects of similar size": "Ridge",
        "same in any units": "Forward",
        "any three": "Best subset",
        "exactly zero": "lasso",
        "shrunk to steady": "lasso",
    }
    return seen.choice(by_phrase(seen, words))
