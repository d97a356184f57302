import re

import numpy as np
from scipy import stats
from statsmodels.genmod import families

from tests.oracles.counts import BERNOULLI, POISSON
from tests.oracles.exam_tables import chi_square_bracket
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, truths_of


@solved("46b7eadb")
def deviance_from_logliks(seen):
    g = seen.given
    return by_phrase(seen, {"(unscaled)": g.phi}) * 2 * (g.lsat - g.l1)


@solved("9fc93e15")
def poisson_deviance_from_rows(seen):
    return POISSON.deviance(seen.given.y, seen.given.mu)


@solved("0a9da5aa")
def poisson_deviance_residual(seen):
    g = seen.given
    return POISSON.resid_dev(g.y, POISSON.fitted(g.b0 + g.b1 * g.x))


@solved("73d86d8a")
def probability_from_deviance_residual(seen):
    r = seen.given.r
    return root(lambda p: BERNOULLI.resid_dev(float(r > 0), p) - r, 1e-9, 1 - 1e-9)


@solved("1fa04731")
def gamma_deviance_from_rows(seen):
    g = seen.given
    scale = by_phrase(seen, {"the scaled deviance": g.phi, "(unscaled)": 1})
    return families.Gamma().deviance(g.y, np.exp(g.b0 + g.b1 * g.x), scale=scale)


@solved("884b30df")
def gamma_test_from_deviances(seen):
    g = seen.given
    return chi_square_bracket(seen, (g.d0 - g.d1) / g.phi, g.df0 - g.df1)


@solved("de10e19b")
def statements_on_deviance_output(seen):
    g = seen.given
    printed = re.findall(r"deviance: (\S+) on (\d+)", seen.text)
    (null, null_df), (residual, residual_df) = np.array(printed, dtype=float)
    significant = stats.chi2.sf(null - residual, null_df - residual_df) < 0.05
    return truths_of(
        seen,
        {
            "observations": g.claimed_n == null_df + 1,
            "are jointly": significant,
            "are not jointly": not significant,
            "add up to": np.isclose(g.claimed_sum, residual),
            "log-likelihood": abs(g.claimed_l + residual / 2) < 0.0501,
        },
    )
