from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist
from scipy.stats import zscore

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("2438e4e8")
def clustering_remedy(seen):
    return chosen(
        seen,
        {
            "Standardize": (
                "reflect only the first",
                "kilometers",
                "matter equally",
                "millimeters",
            ),
            "random starts": ("different total variation", "least possible", "a lower objective"),
            "subsets": ("records been missing", "handful"),
            "mixture": ("degrees of membership", "resemble no one", "probability of belonging"),
            "correlation": ("similar mix", "seldom claim", "seasonal pattern"),
            "seed": ("auditor",),
            "complete linkage": ("trailing", "drawn below"),
            "several numbers": ("first guess", "three or five"),
        },
    )


@solved("943f9268")
def nearest_before_and_after_scaling(seen):
    first, *others = table_body(seen).T
    raw = cdist([first], others)
    scaled = cdist([first], others, "seuclidean", V=[seen.given.s1**2, seen.given.s2**2])
    return only_least(raw[0]) + 2, only_least(scaled[0]) + 2


@solved("ee0d165e")
def fusion_height_after_scaling(seen):
    assert 'method = "complete"' in seen.text
    return linkage(zscore(table_body(seen).T, ddof=1), "complete")[1, 2]
