import re

from tests.oracles.forecasts import chained
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


def lagged_coefficient(side):
    if scaled := re.search(r"([\d.]+)\([\d.]+ - yₜ₋₁\)", side):
        return -float(scaled[1])
    term = re.search(r"(- )?([\d.]*)\(?yₜ₋₁", side)
    return float(term[2] or 1) * (-1 if term[1] else 1) if term else 0


@solved("aba9633d")
def classify_ar1_equation(seen):
    left, right = re.search(r"zero\. (.*) = (.*) Determine", seen.text).groups()
    slope = lagged_coefficient(right) - lagged_coefficient(left)
    if abs(slope) > 1:
        return seen.choice("Explosive")
    if slope in (0, 1):
        return seen.choice("random walk" if slope else "White noise")
    return seen.choice("> 0" if slope > 0 else "< 0")


@solved("631c80c7")
def statements_on_ar1_model(seen):
    g = seen.given
    following = chained(g.beta0, g.beta1, g.y, 1)
    return truths_of(
        seen,
        {
            "opposite sides": g.beta1 < 0,
            "same side": g.beta1 > 0,
            "lag 2 autocorrelation is greater": g.beta1**2 > g.claimed,
            "is negative": g.beta1**g.k < 0,
            "is positive": g.beta1**g.k > 0,
            "be higher": following > g.y,
            "no higher": following <= g.y,
            "meandering": g.beta1 > 0,
        },
    )
