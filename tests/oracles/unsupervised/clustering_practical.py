from scipy.spatial.distance import cdist

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("aea9f9f0")
def clustering_remedy(seen):
    words = {
        "reflect only the first": "Standardize",
        "kilometers": "Standardize",
        "different total variation": "random starts",
        "records been missing": "subsets",
        "degrees of membership": "mixture",
        "similar mix": "correlation",
    }
    return seen.choice(by_phrase(seen, words))


@solved("943f9268")
def nearest_before_and_after_scaling(seen):
    first, *others = table_body(seen).T
    raw = cdist([first], others)
    scaled = cdist([first], others, "seuclidean", V=[seen.given.s1**2, seen.given.s2**2])
    return only_least(raw[0]) + 2, only_least(scaled[0]) + 2
