import numpy as np

from srmtutor.stats.cluster_printouts import r_cross_table, r_dist, r_kmeans


def test_kmeans_lists_sizes_means_and_sums_of_squares():
    centers = np.array([[3.75, -4.5], [-0.5, 12.0]])
    text = r_kmeans(np.array(["x1", "x2"]), np.array([7.0, 12.0]), centers, np.array([9.5, 52.0]))
    assert text.splitlines() == [
        "K-means clustering with 2 clusters of sizes 7, 12",
        "",
        "Cluster means:",
        "     x1   x2",
        "1  3.75 -4.5",
        "2 -0.50 12.0",
        "",
        "Within cluster sum of squares by cluster:",
        "[1]  9.5 52.0",
    ]


def test_dist_shows_only_the_lower_triangle():
    table = np.array([[0, 3, 14.5], [3, 0, 12], [14.5, 12, 0]])
    assert r_dist(table).splitlines() == ["     1    2", "2  3.0", "3 14.5 12.0"]


def test_a_cross_table_has_columns_of_one_width():
    assert r_cross_table("km", "hc", np.array([[11.0, 0.0], [2.0, 9.0]])).splitlines() == [
        "  hc",
        "km  1  2",
        " 1 11  0",
        " 2  2  9",
    ]
