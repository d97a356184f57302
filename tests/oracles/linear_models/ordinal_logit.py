import numpy as np
from scipy import stats
from scipy.special import expit, logit

from tests.oracles.exam_tables import table_phi
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("40a34dfd")
def cumulative_logit_middle_category(seen):
    g = seen.given
    latent = stats.logistic(loc=-g.b * g.x)
    return latent.cdf(g.alpha2) - latent.cdf(g.alpha1)


@solved("26166ae6")
def proportional_odds_other_group(seen):
    g = seen.given
    first_cut, second_cut = logit([g.p1, g.p1 + g.p2])
    shift = root(lambda shift: expit(first_cut - shift) - g.q1, -10, 10)
    return stats.logistic.sf(second_cut, loc=shift)


@solved("205a1056")
def cumulative_probit_band(seen):
    g = seen.given
    below, through = table_phi(np.array([g.alpha2, g.alpha3]) - g.b * g.x)
    return through - below


@solved("6467d947")
def proportional_odds_expected_cost(seen):
    g = seen.given
    sign = by_phrase(seen, {"αⱼ + (": 1, "αⱼ - (": -1})
    cumulative = expit(np.array([g.alpha1, g.alpha2]) + sign * (g.b1 * g.x + g.b2))
    return np.diff([0, *cumulative, 1]) @ g.cost


@solved("e3ffda39")
def proportional_odds_input_from_shares(seen):
    g = seen.given
    first_cut, second_cut = logit([g.p1, g.p1 + g.p2])
    slope = root(lambda slope: expit(first_cut - slope * g.x1) - g.q1, -10, 10)
    return root(lambda x: stats.logistic.sf(second_cut, loc=slope * x) - g.target, -200, 200)
