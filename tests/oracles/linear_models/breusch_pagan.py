import numpy as np
from statsmodels.stats.diagnostic import het_breuschpagan

from tests.oracles.exam_tables import chi_square_verdict, table_chi2
from tests.oracles.least_squares import fit, with_intercept
from tests.oracles.stamp import solved


@solved("d46859e0")
def breusch_pagan_statistic(seen):
    return (seen.given.sst - seen.given.sse) / 2


@solved("0475a4d6")
def breusch_pagan_decision(seen):
    g = seen.given
    return chi_square_verdict(seen, g.r2 * g.sst / 2, g.p)


@solved("09fcc347")
def breusch_pagan_from_residuals(seen):
    z, e = seen.given.z, seen.given.e
    # statsmodels divides the squares by their mean, where Frees divides by the mean square error.
    statistic = het_breuschpagan(e, with_intercept(z), robust=False)[0]
    return statistic * ((len(e) - 2) / len(e)) ** 2


@solved("d43da4e8")
def breusch_pagan_across_groups(seen):
    g = seen.given
    mean_square_error = g.squares.sum() / (g.m.sum() - g.k - 1)
    scaled = np.repeat(g.squares / g.m, g.m) / mean_square_error
    indicators = np.repeat(np.eye(3), g.m, axis=0).T[1:]
    statistic = fit(scaled, *indicators).ess / 2
    return statistic, "Rejected" if statistic > table_chi2(2, 0.05) else "Not rejected"
