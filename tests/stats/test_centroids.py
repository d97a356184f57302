import numpy as np
import pytest
from scipy.cluster.vq import vq
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score

from srmtutor.stats import UnfitError
from srmtutor.stats.centroids import best_kmeans, centroids, nearest_centers, squared_distances

RNG = np.random.default_rng(1)
SITES = np.array([[0.0, 0.0], [6.0, 1.0], [2.0, 7.0], [9.0, 9.0]])
POINTS = np.repeat(SITES, 10, axis=0) + RNG.normal(size=(40, 2))


def test_distances_and_assignments_agree_with_scipy():
    assert squared_distances(POINTS, SITES) == pytest.approx(cdist(POINTS, SITES, "sqeuclidean"))
    assert nearest_centers(POINTS, SITES).labels.tolist() == (vq(POINTS, SITES)[0] + 1).tolist()


def test_a_point_midway_between_two_centers_has_no_margin():
    assert nearest_centers(np.array([[3.0, 0.5]]), SITES).margin == 0


def test_the_best_run_and_its_centroids_agree_with_scikit_learn():
    fit = KMeans(4, n_init=10, random_state=0).fit(POINTS)
    labels = best_kmeans(np.random.default_rng(2), POINTS, 4, 10)
    assert adjusted_rand_score(labels, fit.labels_) == 1
    assert centroids(POINTS, fit.labels_ + 1.0) == pytest.approx(fit.cluster_centers_)


def test_more_clusters_than_different_points_are_refused():
    with pytest.raises(UnfitError, match="different point"):
        best_kmeans(RNG, np.ones((5, 2)), 2, 1)
