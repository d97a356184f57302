import re
from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist, squareform

from tests.oracles.displays import table_body
from tests.oracles.stamp import solved
from tests.oracles.wording import linkage_named, numbers_in


def linked(seen, distances):
    return {"single": np.min, "complete": np.max, "average": np.mean}[linkage_named(seen)](
        distances
    )


@solved("14e829a6")
def linkage_to_one_point(seen):
    given = seen.given
    return linked(seen, cdist(np.c_[given.x, given.y], [[given.a, given.b]]))


@solved("d7ea75db")
def linkage_from_table(seen):
    clusters = (np.array(numbers_in(each), int) - 1 for each in re.findall("{.*?}", seen.text))
    return linked(seen, table_body(seen)[np.ix_(*clusters)])


@solved("943376e3")
def average_less_centroid_linkage(seen):
    given = seen.given
    one, other = np.c_[given.x1, given.y1], np.c_[given.x2, given.y2]
    return cdist(one, other).mean() - np.linalg.norm(one.mean(axis=0) - other.mean(axis=0))


@solved("928fb72d")
def average_linkage_after_fusion(seen):
    given = seen.given
    members = np.repeat(range(3), [given.n1, given.n2, given.n3])
    distances = squareform([given.d12, given.d13, given.d23])[np.ix_(members, members)]
    return linkage(squareform(distances), "average")[-1, 2]


@solved("6011b864")
def closest_of_three_clusters(seen):
    given = seen.given
    clusters = np.c_[given.x1, given.y1], np.c_[given.x2, given.y2], [[given.a, given.b]]
    return min(linked(seen, cdist(*pair)) for pair in combinations(clusters, 2))
