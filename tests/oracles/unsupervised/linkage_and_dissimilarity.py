import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist, squareform

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, numbers_in


@solved("c5a2299a")
def which_linkage_or_measure(seen):
    if "four Euclidean distances" in seen.text:
        *distances, height = numbers_in(seen.text)
        for name, summary in {"Single": np.min, "Complete": np.max, "Average": np.mean}.items():
            if abs(summary(distances) - height) < 0.006:
                return seen.choice(name)
        # The distance between two centroids is at most the mean distance across the clusters.
        assert height < np.mean(distances)
        return seen.choice("Centroid")
    words = {
        "thin trail": "Single",
        "most alike pair": "Single",
        "trailing clusters": "Single",
        "same proportions": "Correlation",
        "between 0 and 2": "Correlation",
        "doubling all": "Correlation",
        "one feature in cents": "standardized",
        "drawn lower": "Centroid",
        "feature means": "Centroid",
        "more than h apart": "Complete",
        "largest dissimilarity in the whole": "Complete",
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


@solved("8ddbf2fd")
def last_fusion_by_correlation(seen):
    assert 'method = "average"' in seen.text
    return linkage(squareform(1 - table_body(seen)), "average")[:, 2].max()
