import numpy as np

from tests.oracles.exam_tables import table_phi
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, truths_of


@solved("ff1f7815")
def which_subset_search_fits(seen):
    words = {
        "nested sequence": "Forward",
        "one-predictor model must": "Forward",
        "best-fitting trio": "Best subset",
        "highest R²": "Best subset",
        "lowest test error": "No subset",
        "bring in the square": "No subset",
        "made redundant": "Hybrid",
        "valuable as a pair": "Backward",
        "predictors must be sure": "Backward",
    }
    return seen.choice(by_phrase(seen, words))


@solved("ca4a9d7f")
def chance_that_noise_enters(seen):
    return 1 - (2 * table_phi(seen.given.cutoff) - 1) ** seen.given.p


@solved("9cc26090")
def statements_on_best_subsets(seen):
    g = seen.given
    one, two, three, four, _ = (set(np.flatnonzero(row) + 1) for row in g.members)
    nested = one < two < three < four
    return truths_of(
        seen,
        {
            "may have a higher R²": False,
            "No two-predictor": True,
            "drops": g.leaver not in four,
            "3 predictors has a higher": not three < four,
            "3 predictors has the same": three < four,
            "adds": g.entrant in one,
            "misses": not nested,
            "reaches": nested,
            "two-predictor model has a higher RSS": not one < two,
            "two-predictor model has the same RSS": one < two,
        },
    )
