import re

import numpy as np
from scipy import stats

from tests.oracles.counts import BERNOULLI
from tests.oracles.exam_tables import chi_square_bracket
from tests.oracles.stamp import solved


@solved("ea7dd91d")
def pearson_residual_by_family(seen):
    g = seen.given
    if "gamma" in seen.text:
        dispersion = float(re.search(r"φ = (\d+\.\d+)", seen.text)[1])
        return (g.y - g.mu) / stats.gamma.std(1 / dispersion, scale=g.mu * dispersion)
    return (g.y - g.mu) / stats.poisson.std(g.mu)


@solved("221d0163")
def pearson_statistic_logistic(seen):
    y, p = seen.given.y, BERNOULLI.fitted(seen.given.eta)
    return stats.chisquare([y, 1 - y], [p, 1 - p]).statistic.sum()


@solved("ee10ef31")
def pearson_fit_of_count_table(seen):
    observed = seen.given.observed
    claims = np.arange(len(observed))
    expected = observed.sum() * stats.poisson.pmf(claims, np.average(claims, weights=observed))
    return np.sum((observed - expected) ** 2 / expected)


@solved("c8a7a72d")
def pearson_test_with_open_cell(seen):
    g = seen.given
    fitted = stats.poisson(g.claims / g.observed.sum())
    expected = g.observed.sum() * np.append(fitted.pmf([0, 1, 2]), fitted.sf(2))
    return chi_square_bracket(seen, stats.chisquare(g.observed, expected).statistic, 2)


@solved("73d01dfe")
def pearson_statistic_with_exposure(seen):
    g = seen.given
    return stats.chisquare(g.y, g.y.sum() * g.exposure / g.exposure.sum()).statistic


@solved("7f40b6e0")
def pearson_from_fitted_counts(seen):
    g = seen.given
    return np.sum((g.observed - g.expected) ** 2 / g.expected)
