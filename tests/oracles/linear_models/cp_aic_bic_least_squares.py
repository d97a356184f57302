import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.least_squares import model_with
from tests.oracles.searches import only_least, root
from tests.oracles.stamp import solved


def criterion(rss, n, charge, weight=2):
    """`charge` is the number of predictors times the full model's error variance."""
    return (rss + weight * charge) / n


def full_variance(n, predictors, rss):
    return model_with(n, predictors, sse=rss).mse_resid


@solved("c7f7064b")
def cp_from_rss(seen):
    given = seen.given
    return criterion(given.rss, given.n, given.d * given.v)


@solved("23b5a69a")
def aic_from_rss_and_full_model(seen):
    given = seen.given
    return criterion(given.rss, given.n, given.d * full_variance(given.n, given.p, given.full))


@solved("e7f52b8c")
def sizes_by_cp_and_bic(seen):
    (rss,) = table_body(seen)
    n = seen.given.n
    charges = np.arange(1, len(rss) + 1) * full_variance(n, len(rss), rss[-1])
    return tuple(only_least(criterion(rss, n, charges, weight)) + 1 for weight in (2, np.log(n)))


@solved("955a1f47")
def bic_from_cp_and_rss(seen):
    given = seen.given
    charge = root(lambda charge: criterion(given.rss, given.n, charge) - given.cp, 0, 1e7)
    return criterion(given.rss, given.n, charge, np.log(given.n))


@solved("3661f09f")
def mallows_cp_frees_form(seen):
    given = seen.given
    dropped = given.p - given.d
    partial_f = (given.rss - given.full) / dropped / full_variance(given.n, given.p, given.full)
    return given.d + 1 + dropped * (partial_f - 1)
