import numpy as np
from scipy.special import expit, logit
from statsmodels.stats.contingency_tables import Table2x2

from tests.oracles.exam_tables import table_z
from tests.oracles.stamp import solved


@solved("38b8b8f0")
def odds_from_logit(seen):
    g = seen.given
    p = expit(g.b0 + g.b1 * g.x)
    return p / (1 - p)


@solved("70a6db06")
def probability_after_odds_ratio(seen):
    g = seen.given
    return expit(logit(g.p0) + g.b * g.d)


@solved("ceb3dc97")
def logit_slope_from_counts(seen):
    g = seen.given
    return Table2x2([[g.y1, g.n1 - g.y1], [g.y0, g.n0 - g.y0]]).log_oddsratio


@solved("1b7b77f0")
def odds_ratio_interval(seen):
    g = seen.given
    return np.exp(g.b + table_z(0.025) * g.se) ** g.d
