import numpy as np
from sklearn.decomposition import PCA

from tests.oracles.displays import table_body
from tests.oracles.searches import root
from tests.oracles.seen import within_tolerance
from tests.oracles.stamp import solved


@solved("edcf99fc")
def pve_from_variances(seen):
    (variances,) = table_body(seen)
    return variances[seen.given.m - 1] / variances.sum()


@solved("17666c92")
def cumulative_pve_from_prcomp(seen):
    assert "scale. = TRUE" in seen.text
    return np.cumsum(seen.given.s**2 / seen.given.p)[seen.given.m - 1]


@solved("1b8244cf")
@within_tolerance
def pve_from_data_and_loadings(seen):
    # The fit has the exact loadings, where the question prints them rounded.
    return PCA().fit(table_body(seen).T).explained_variance_ratio_[0]


@solved("ad184aaf")
def pve_from_approximation_error(seen):
    given = seen.given
    total = root(lambda total: 1 - given.rss1 / total - given.share, given.rss1, 1e8)
    return 1 - given.rss2 / total - given.share


@solved("4ce4e093")
def pve_from_squared_scores(seen):
    given = seen.given
    if "are standardized" not in seen.text:
        return seen.choice("cannot")
    return seen.nearest(1 - given.ss[: given.m].sum() / (given.n * given.p))


@solved("c47f032f")
def pve_of_the_missing_component(seen):
    given = seen.given
    total = (given.n - 1) * np.sum(given.s**2)
    return 1 - (given.ss1 + given.ss3 + given.rss) / total


@solved("be9cf8bf")
@within_tolerance
def pve_from_a_correlation(seen):
    s1, s2, r = seen.given.s1, seen.given.s2, seen.given.r
    variances = np.linalg.eigvalsh([[s1**2, r * s1 * s2], [r * s1 * s2, s2**2]])
    return variances.max() / variances.sum()


@solved("79fc3f4b")
def pve_from_raw_data(seen):
    fit = PCA().fit(seen.given.x)
    assert np.allclose(np.cross(fit.components_[1], seen.given.w), 0)
    return fit.explained_variance_ratio_[1]
