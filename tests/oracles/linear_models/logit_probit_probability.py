import numpy as np
from scipy import stats
from scipy.special import expit, logit
from statsmodels.genmod.families import links

from tests.oracles.exam_tables import table_phi
from tests.oracles.stamp import solved


@solved("b64f65ae")
def logit_probability(seen):
    g = seen.given
    return expit(g.b0 + g.b1 * g.x1 + g.b2)


@solved("e200a712")
def probit_change_in_probability(seen):
    g = seen.given
    before, after = table_phi(g.b0 + g.b1 * g.x1 + g.b2 * np.arange(2))
    return after - before


@solved("4e91ea5f")
def cloglog_probability(seen):
    g = seen.given
    return links.CLogLog().inverse(g.b0 + g.b1 * g.x)


@solved("dff1123b")
def logit_probability_from_two_points(seen):
    g = seen.given
    return expit(np.polyval(np.polyfit([g.x1, g.x2], logit([g.p1, g.p2]), 1), g.x3))


@solved("019c68f9")
def gap_between_logit_and_probit(seen):
    g = seen.given
    row = [1, g.x, 1]
    return 100 * (expit(g.logit @ row) - table_phi(g.probit @ row))


@solved("963a3e63")
def probit_from_two_probabilities(seen):
    g = seen.given
    line = np.polyfit([g.x1, g.x2], stats.norm.ppf([g.p1, g.p2]).round(2), 1)
    return table_phi(np.polyval(line, g.x3) + g.b2)
