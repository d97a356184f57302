import numpy as np
from scipy.cluster.vq import vq

from tests.oracles.clusters import reassigned
from tests.oracles.displays import table_body
from tests.oracles.searches import root
from tests.oracles.stamp import solved


def centroids(points, labels):
    return np.array([points[labels == label].mean(axis=0) for label in (0, 1)])


def after_passes(seen, passes):
    table = table_body(seen).T
    points, labels = table[:, :-1], table[:, -1] - 1
    for _ in range(passes):
        labels, _ = vq(points, centroids(points, labels))
    return centroids(points, labels)


@solved("b188b36e")
def kmeans_distance_to_centroid(seen):
    points = table_body(seen).T
    return np.linalg.norm((points - points[seen.given.i - 1]).mean(axis=0))


@solved("c617c6ff")
def kmeans_one_pass(seen):
    return after_passes(seen, 1)[0, 0]


@solved("cb77a2f9")
def kmeans_run_to_the_end(seen):
    return np.ptp(after_passes(seen, 8))


@solved("89168599")
def kmeans_centroid_after_moves(seen):
    given = seen.given
    # Stayers that all sit at one value, which gives the old centroid.
    stayer = given.old + (given.old - given.leaving) / (given.n - 1)
    return np.mean([stayer] * (given.n - 1) + [*given.joining])


@solved("ec9a172f")
def kmeans_pass_with_three_clusters(seen):
    given = seen.given
    points = np.c_[given.x, given.y]
    old, new = (
        points[labels == given.c].mean(axis=0)
        for labels in (given.start, reassigned(points, given.start))
    )
    return np.linalg.norm(new - old)


@solved("004c00d8")
def kmeans_value_that_tips_a_move(seen):
    low, high = seen.given.low, seen.given.high
    return root(
        lambda t: abs(t - np.mean([*low, t])) - abs(t - high.mean()), low.mean(), high.mean()
    )
