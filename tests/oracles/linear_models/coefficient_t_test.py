import re

from scipy import stats

from tests.oracles.least_squares import line_with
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
