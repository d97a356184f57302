from statsmodels.regression.linear_model import GLS

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, chosen


@solved("16f69e0a")
def choose_heteroscedasticity_remedy(seen):
    return chosen(
        seen,
        {
            "logarithm": ["60% of their mean", "positive random factor"],
            "robust": ["Nothing is known", "no pattern that can be modeled"],
            "square root": ["about 4 where it is 40", "about equal to its mean"],
            "weights 1/m": ["sum of m independent", "total gain or loss"],
            "weights m": ["mean processing time", "average cost of the m"],
        },
    )


@solved("00f687d3")
def weighted_slope_through_origin(seen):
    g = seen.given
    variances = by_phrase(seen, {"average of m": 1 / g.m, "total of m": 1.0 * g.m})
    return GLS(g.y, g.x, sigma=variances).fit().params[0]
