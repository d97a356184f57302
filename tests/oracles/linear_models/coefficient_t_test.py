import re

import numpy as np
from scipy import stats

from tests.oracles.least_squares import (
    correlated_pair,
    fit,
    line_with,
)
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


def p_value(seen, t, df):
    tails = {"≠": 2 * stats.t.sf(abs(t), df), "<": stats.t.cdf(t, df), ">": stats.t.sf(t, df)}
    return by_phrase(seen, tails)


@solved("f582b0eb")
def t_statistic_against_a_value(seen):
    g = seen.given
    return root(lambda t: g.d + t * g.se - g.b, -100, 100)


@solved("b231afc7")
def t_test_bracket_the_p_value(seen):
    g = seen.given
    p = p_value(seen, g.b / g.se, g.n - g.k - 1)

    def holds(choice):
        ends = [float(end) for end in re.findall(r"0\.\d+", choice)]
        low, high = {"Below": [0, *ends], "Between": ends, "Above": [*ends, 1]}[choice.split()[0]]
        return low < p < high

    (answer,) = filter(holds, seen.choices)
    return answer


@solved("27c446a1")
def t_test_of_slope_from_sums(seen):
    g = seen.given
    t = line_with(g.n, sxx=g.sxx, sse=g.sse, slope=g.b1).t_test(([0, 1], g.d)).tvalue.item()
    return t, "Reject" if p_value(seen, t, g.n - 2) < 0.05 else "Do not reject"


@solved("87fd29af")
def t_statistic_from_correlation(seen):
    g = seen.given
    return line_with(g.n, slope=g.r, sse=1 - g.r**2).tvalues[1]


@solved("8fbaebfa")
def t_test_from_two_groups(seen):
    g = seen.given
    return stats.ttest_ind_from_stats(g.mean1, g.sd1, g.n1, g.mean0, g.sd0, g.n0).statistic


@solved("e3b30db9")
def t_test_of_a_market_slope(seen):
    g = seen.given
    market, stock, _ = correlated_pair(g.n, g.r)
    test = fit(g.sy * stock, g.sx * market).t_test("x1 = 1")
    p = stats.t.sf(test.tvalue.item(), g.n - 2)
    ranges = ["Below 0.005", "0.005 and 0.01", "0.01 and 0.025", "0.025 and 0.05", "Above 0.05"]
    return seen.choice(ranges[np.searchsorted([0.005, 0.01, 0.025, 0.05], p)])
