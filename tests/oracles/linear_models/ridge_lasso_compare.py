from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("6c1970c3")
def which_penalized_method_fits(seen):
    words = {
        "no tuning": "Ordinary",
        "unbiased": "Ordinary",
        "squared slopes": "Ridge",
        "keeping every one": "Ridge",
        "uncorrelated combinations": "Principal",
        "number of nonzero": "Best subset",
        "absolute values": "lasso",
        "leaves most": "lasso",
    }
    return seen.choice(by_phrase(seen, words))
