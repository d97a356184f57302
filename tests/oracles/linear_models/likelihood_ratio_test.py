import re

import numpy as np
from scipy import stats

from tests.oracles.exam_tables import chi_square_bracket, chi_square_verdict, table_chi2
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("ffc7644e")
def lrt_against_intercept_only(seen):
    g = seen.given
    level = float(re.search(r"([\d.]+)% level", seen.text)[1])
    return 2 * (g.l1 - g.l0), table_chi2(g.k, level / 100)


@solved("59b73607")
def lrt_for_a_factor(seen):
    g = seen.given
    return chi_square_verdict(seen, 2 * (g.l1 - g.l0), g.levels - 1)


@solved("b06dbe3b")
def lrt_from_glm_output(seen):
    null, residual = np.array(re.findall(r"deviance: (\S+) on (\d+)", seen.text), dtype=float)
    return tuple(null - residual)


@solved("e5b883f7")
def lrt_log_likelihood_needed(seen):
    g = seen.given
    critical = table_chi2(g.a * g.b - (g.a + g.b - 1), g.level / 100)
    return root(lambda new: 2 * (new - g.l0) - critical, g.l0, 0)


@solved("1c991a00")
def lrt_bracket_from_claim_counts(seen):
    g = seen.given
    pooled = g.exposure * g.claims.sum() / g.exposure.sum()
    gain = stats.poisson.logpmf(g.claims, g.claims) - stats.poisson.logpmf(g.claims, pooled)
    return chi_square_bracket(seen, 2 * gain.sum(), len(g.claims) - 1)


@solved("acf17909")
def lrt_bracket_for_merging_levels(seen):
    g = seen.given
    table = [[g.mb, g.nb - g.mb], [g.mc, g.nc - g.mc]]
    test = stats.chi2_contingency(table, correction=False, lambda_="log-likelihood")
    return chi_square_bracket(seen, test.statistic, test.dof)


@solved("8669d4fd")
def lrt_from_unlogged_likelihoods(seen):
    g = seen.given
    indicators, squares = g.levels - 1, 1
    return 2 * np.log(g.a1 * 10.0**-g.e1 / (g.a0 * 10.0**-g.e0)), indicators + squares


@solved("6bfe9445")
def statements_on_four_glms(seen):
    g = seen.given
    overall = stats.chi2.sf(2 * (g.lb - g.l0), 3) < 0.01
    age = stats.chi2.sf(2 * (g.lb - g.lr), 1) < 0.05
    region = stats.chi2.sf(2 * (g.lb - g.la), 2) < 0.05
    return truths_of(
        seen,
        {
            "is rejected": overall,
            "is not rejected": not overall,
            "age is significant": age,
            "age is not": not age,
            "region is significant": region,
            "region is not": not region,
            "can be tested": False,
            "cannot be tested": True,
            "degrees of freedom": g.claimed == 3,
        },
    )


@solved("c04d4093")
def lrt_for_added_coefficients(seen):
    g = seen.given
    statistic = 2 * (g.l1 - g.l0)
    rejected = stats.chi2.sf(statistic, g.q) < g.level / 100
    return statistic, "Reject" if rejected else "Do not reject"
