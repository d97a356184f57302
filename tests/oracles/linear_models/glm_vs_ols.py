import numpy as np
from statsmodels.genmod import families
from statsmodels.genmod.families import links
from statsmodels.genmod.generalized_linear_model import GLM

from tests.oracles.least_squares import with_intercept
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, truths_of


@solved("60b5770e")
def statements_on_a_glm_specification(seen):
    g = seen.given
    link = by_phrase(seen, {"identity link": links.Identity(), "log link": links.Log()})
    family = by_phrase(
        seen,
        {"a gamma": families.Gamma, "a normal": families.Gaussian, "a Poisson": families.Poisson},
    )
    start, end = link(np.array([g.mu0, g.mu1], dtype=float))
    means = link.inverse(start + (end - start) * np.array([2, -200, 200]))
    low, high = family.variance(np.array([g.mu0, g.mu1], dtype=float))
    return truths_of(
        seen,
        {
            "mean at x = 2": means[0] > g.claimed_mean,
            "negative at some x": means.min() < 0,
            "positive at every x": means.min() > 0,
            "allows an observed": family is families.Gaussian,
            "rules out": family is not families.Gaussian,
            "times that at x = 0": high > g.claimed_ratio * low,
            "same at every x": low == high,
        },
    )


@solved("b5755c63")
def log_link_against_logged_response(seen):
    g = seen.given
    y = np.append(g.rural, g.urban)
    urban = np.repeat([0, 1], [len(g.rural), len(g.urban)])
    gamma = GLM(y, with_intercept(urban), families.Gamma(links.Log())).fit(tol=1e-12)
    return gamma.fittedvalues[-1] - np.exp(np.polyval(np.polyfit(urban, np.log(y), 1), 1))
