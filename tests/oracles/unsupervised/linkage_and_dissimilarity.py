import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, numbers_in


@solved("2473c7cb")
def which_linkage_or_measure(seen):
    words = {
        "thin trail": "Single",
        "most alike pair": "Single",
        "same proportions": "Correlation",
        "drawn lower": "Centroid",
        "more than h apart": "Complete",
        "product of their sizes": "Average",
    }
    return seen.choice(by_phrase(seen, words))


@solved("65227769")
def nearest_profile_two_ways(seen):
    first, *others = table_body(seen)
    return tuple(
        only_least(cdist([first], others, measure)[0]) + 2
        for measure in ("euclidean", "correlation")
    )


@solved("f12235cc")
def centroid_linkage_inversion(seen):
    first, second = linkage(np.reshape(numbers_in(seen.text), (3, 2)), "centroid")[:, 2]
    return second - first
