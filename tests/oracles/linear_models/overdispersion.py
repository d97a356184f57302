import numpy as np
from scipy import stats
from statsmodels.genmod.generalized_linear_model import GLM

from tests.oracles.counts import POISSON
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


@solved("bbe14de9")
def quasi_poisson_limit_from_output(seen):
    g = seen.given
    error = g.se[2] * np.sqrt(g.chi2 / (g.n - len(g.b)))
    return 100 * (np.exp(g.b[2] + table_z(0.025) * error) ** g.years - 1)


@solved("efc7b73f")
def robust_standard_error_for_a_rate(seen):
    g = seen.given
    model = GLM(g.y, np.ones(len(g.y)), POISSON, exposure=g.exposure)
    return model.fit(cov_type="HC0", tol=1e-12).bse[0]
