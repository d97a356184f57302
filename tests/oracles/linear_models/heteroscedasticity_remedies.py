from statsmodels.regression.linear_model import GLS

from tests.oracles.least_squares import fit, with_intercept
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, chosen


@solved("00f687d3")
def weighted_slope_through_origin(seen):
    g = seen.given
    variances = by_phrase(seen, {"average of m": 1 / g.m, "total of m": 1.0 * g.m})
    return GLS(g.y, g.x, sigma=variances).fit().params[0]


@solved("5184dd2f")
def choose_heteroscedasticity_remedy(seen):
    return chosen(
        seen,
        {
            "concave": [
                "60% of their mean",
                "positive random factor",
                "about 4 where it is 40",
                "about equal to its mean",
                "Hospital costs",
                "Home prices",
            ],
            "robust": [
                "Nothing is known",
                "no pattern that can be modeled",
                "A regulator",
                "middling",
            ],
            "weights 1/m": [
                "sum of m independent",
                "total gain or loss",
                "proportional to √m",
                "proportional to m",
            ],
            "weights m": [
                "mean processing time",
                "average cost of the m",
                "appraisals",
                "1/√m",
                "per insured vehicle",
            ],
        },
    )


@solved("b66b4ba5")
def weighted_line_from_group_totals(seen):
    g = seen.given
    return GLS(g.total / g.m, with_intercept(g.x), sigma=1 / g.m).fit().params @ [1, g.x0]


@solved("70886b9e")
def robust_against_usual_standard_error(seen):
    line = fit(seen.given.e, seen.given.x)
    return line.HC0_se[1] / line.bse[1]
