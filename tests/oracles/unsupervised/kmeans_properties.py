import numpy as np
from scipy.spatial.distance import cdist

from tests.oracles.clusters import converged, total_variation
from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in, truths_of


@solved("4bac4db9")
def possible_kmeans_objectives(seen):
    (answer,) = (each for each in seen.choices if all(np.diff(numbers_in(each)) <= 0))
    return answer


@solved("45ca525b")
def best_of_several_starts(seen):
    return only_least(table_body(seen).sum(axis=1)) + 1


@solved("198ce82f")
def two_starts_compared(seen):
    given = seen.given
    points = given.x[:, None]
    return np.ptp(
        [
            total_variation(points, converged(points, start))
            for start in (given.start1, given.start2)
        ]
    )


@solved("4f75e330")
def statements_on_kmeans_output(seen):
    given = seen.given
    total = given.withinss.sum()
    (distances,) = cdist([[given.u, given.v]], np.c_[given.mean1, given.mean2])
    return truths_of(
        seen,
        {
            "is nearest": only_least(distances) + 1 == given.c,
            "is worse": given.claimed > total,
            "should replace": given.claimed < total,
            "largest mean squared": only_least(-given.withinss / given.sizes) + 1 == given.c,
            "None of the ten": total >= given.claimed,
            "exceeds": 2 * total > given.bound,
        },
    )
