import numpy as np
from scipy import stats

from tests.oracles.exam_tables import table_z
from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("3023c841")
def dispersion_adjusted_standard_error(seen):
    g = seen.given
    return np.sqrt(g.se**2 * g.chi2 / (g.n - g.k - 1))


@solved("9df16e33")
def dispersion_from_two_groups(seen):
    groups = seen.given.first_counts, seen.given.second_counts
    pearson = sum(stats.chisquare(group).statistic for group in groups)
    return pearson / sum(len(group) - 1 for group in groups)


@solved("a436c59c")
def dispersion_that_ends_significance(seen):
    g = seen.given
    critical = table_z(g.level / 200)
    return root(lambda phi: abs(g.b) / (g.se * np.sqrt(phi)) - critical, 0.1, 1000)
