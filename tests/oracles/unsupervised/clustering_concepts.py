import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("5349cff7")
def which_method_for_the_goal(seen):
    words = {
        "exactly six segments": "K-means",
        "two indexes": "Principal",
        "one scatter plot": "Principal",
        "dollar cost": "Linear",
        "step by step": "Hierarchical",
        "how unlike each pair": "Hierarchical",
        "fraudulent": "Logistic",
    }
    return seen.choice(by_phrase(seen, words))


@solved("73da6dee")
def clusters_in_a_scatter_plot(seen):
    (plot,) = seen.shown("plot")
    (points,) = plot.series
    distances = pdist(np.column_stack([points.x, points.y]))
    tree = linkage(distances, "single")

    def is_well_separated(count):
        together = pdist(fcluster(tree, count, "maxclust")[:, None]) == 0
        return distances[together].max() < distances[~together].min()

    return max(filter(is_well_separated, range(2, 9)))
