import numpy as np

from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("f21a2fe8")
def log_link_percent_change(seen):
    g = seen.given
    before, after = np.exp(0.3 + g.b * np.array([2, 2 + g.d]))
    return 100 * (after - before) / before


@solved("184b43f2")
def log_link_compare_two_risks(seen):
    g = seen.given
    intercept = root(lambda b0: np.exp(b0 + g.b2 + g.b1 * g.age2) - g.known, 0, 15)
    return np.exp(intercept + g.b3 + g.b1 * g.age3)


@solved("b4993f37")
def log_link_logged_predictor_interaction(seen):
    g = seen.given
    payroll = np.array([100, 100 + g.rise])
    before, after = np.exp(g.b0 + g.b1 * np.log(payroll) + g.b2 + g.b3 * np.log(payroll))
    return 100 * (after - before) / before
