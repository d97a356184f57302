from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist

from tests.oracles.displays import plotted
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("547845b9")
def which_method_for_the_goal(seen):
    return chosen(
        seen,
        {
            "K-means": (
                "exactly six segments",
                "five driving styles",
                "outreach teams",
                "500 typical",
            ),
            "Principal": (
                "two indexes",
                "one scatter plot",
                "uncorrelated variables",
                "one continuous scale",
                "20 interest rates",
            ),
            "Linear": ("dollar cost", "rebuilding costs", "repair bill"),
            "Hierarchical": (
                "step by step",
                "how unlike each pair",
                "every number",
                "subclasses",
                "family tree",
            ),
            "Logistic": ("fraudulent", "existing risk classes", "who renewed"),
        },
    )


@solved("b879e272")
def clusters_in_a_scatter_plot(seen):
    assert "X1 as the only feature" in seen.text
    distances = pdist(plotted(seen).x[:, None])
    tree = linkage(distances, "single")

    def is_well_separated(count):
        together = pdist(fcluster(tree, count, "maxclust")[:, None]) == 0
        return distances[together].max() < distances[~together].min()

    return max(filter(is_well_separated, range(2, 9)))
