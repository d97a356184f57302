import numpy as np

from tests.oracles.least_squares import correlated_pair, fit
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, truths_of


@solved("6ab650a4")
def name_the_predictor_relationship(seen):
    return chosen(
        seen,
        {
            "suppressor": ["both gives 0.78", "from 1.2 to 9.5", "0.15 and -0.10", "Revenue alone"],
            "imperfect": ["barely change", "neither t statistic", "VIF of 24", "random halves"],
            "interaction": ["smoking dummy", "rows with low", "their product", "sprinkler"],
            "orthogonal": [
                "paired equally often",
                "exactly as they were",
                "is exactly zero",
                "diagonal",
            ],
            "exact linear": [
                "their total",
                "cannot invert",
                "zero in every row",
                "first plus the second",
                "only holdings",
            ],
        },
    )


@solved("0ebe0c01")
def t_statistic_from_auxiliary_f(seen):
    g = seen.given
    r2 = root(lambda r2: r2 / (g.k - 1) - g.f * (1 - r2) / (g.n - g.k), 0, 1)
    x, other, (noise, *rest) = correlated_pair(g.n, np.sqrt(r2))
    y = g.b1 * g.sx * x + np.sqrt(g.sse) * noise
    return fit(y, g.sx * x, other, *rest[: g.k - 2]).tvalues[1]


@solved("491a860e")
def standard_error_after_dropping_a_predictor(seen):
    g = seen.given
    x, other, (noise, *_) = correlated_pair(g.n, g.r)
    beyond = fit(other, x).resid
    directions = np.array([x / np.linalg.norm(x), beyond / np.linalg.norm(beyond), noise])
    y = np.sqrt([g.r2_one, g.r2_both - g.r2_one, 1 - g.r2_both]) @ directions
    return g.se * fit(y, x).bse[1] / fit(y, x, other).bse[1]


@solved("9f320d0a")
def statements_on_collinear_output(seen):
    g = seen.given
    t = abs(g.b / g.se)[1:]
    inflation = 1 / (1 - g.r2j)
    return truths_of(
        seen,
        {
            "collinearity multiplies": inflation[1] > g.claimed**2,
            "x1 is more than two standard errors": t[0] > 2,
            "tolerance of x3 is above 0.5": inflation[2] < 2,
            "x1 is 10 or less": inflation[0] <= 10,
            "x1 is above 10": inflation[0] > 10,
            "With a VIF of 1": t[1] * np.sqrt(inflation[1]) > 2,
        },
    )
