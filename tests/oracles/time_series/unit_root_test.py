import re

import numpy as np

from tests.oracles.stamp import solved


@solved("04a14e7d")
def dickey_fuller_from_level_fit(seen):
    g = seen.given
    rejected = g.phi < 1 + g.critical * g.se
    return (g.phi - 1) / g.se, "Reject a unit root" if rejected else "Do not reject a unit root"


@solved("8a8f499a")
def dickey_fuller_conclusion(seen):
    g = seen.given
    critical = map(float, re.findall(r"(-[\d.]+) at \d+%", seen.text))
    passed = sum(g.slope / g.se < value for value in critical)
    return seen.choice(
        "unit root", ["not rejected", "not at 5%", "not at 1%", "rejected at 1%"][passed]
    )


@solved("9cc00e8d")
def dickey_fuller_special_cases(seen):
    stated = re.search(r"if β₀ = (\S+), c = (\S+) and β₁ = (\S+)\.", seen.text)
    intercept, c, time_slope = map(float, stated.groups())
    if c == 0 and time_slope == 0:
        return seen.choice("with drift" if intercept else "no drift")
    if c == -1:
        return seen.choice("sloping line" if time_slope else "about a constant")
    assert -1 < c < 0
    assert time_slope == 0
    return seen.choice("meandering")


@solved("55092f3c")
def dickey_fuller_from_sums(seen):
    g = seen.given
    pairs = g.size - 1
    statistic = (g.sxy / g.sxx - 1) / np.sqrt(g.sse / (pairs - 2) / g.sxx)
    return (
        statistic,
        "Reject a unit root" if statistic < g.critical else "Do not reject a unit root",
    )


@solved("aa89c4e3")
def dickey_fuller_from_statistic(seen):
    rejected = seen.given.statistic < seen.given.critical
    return seen.choice("unit root", "is rejected" if rejected else "is not rejected")
