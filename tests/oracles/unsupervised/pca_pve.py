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


@solved("a6b7b4dc")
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
