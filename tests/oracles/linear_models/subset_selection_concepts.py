from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("087bcf9a")
def which_subset_search_fits(seen):
    words = {
        "never undoes": "Forward",
        "quick, nested": "Forward",
        "must be certain": "Best subset",
        "no regard to": "Best subset",
        "make redundant": "Hybrid",
        "keep all": "Ridge",
        "thin out": "Backward",
        "alongside all": "Backward",
    }
    return seen.choice(by_phrase(seen, words))
