import numpy as np

from tests.oracles.least_squares import (
    line_with,
)
from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("c8a56dbe")
def slr_slope_standard_error(seen):
    g = seen.given
    return line_with(g.n, sxx=(g.n - 1) * g.sx**2, sse=(g.n - 2) * g.s**2).bse[1]


@solved("d5a38ee6")
def slr_intercept_standard_error(seen):
    g = seen.given
    return line_with(g.n, sxx=g.sxx, sse=g.syy - g.sxy**2 / g.sxx, xbar=g.xbar).bse[0]


@solved("4db6a91d")
def slr_mean_of_x_from_standard_errors(seen):
    g = seen.given
    sxx = (g.s / g.se1) ** 2

    def intercept_error(xbar):
        cross_products = [[g.n, g.n * xbar], [g.n * xbar, sxx + g.n * xbar**2]]
        return g.s * np.sqrt(np.linalg.inv(cross_products)[0, 0])

    return root(lambda xbar: intercept_error(xbar) - g.se0, 0, 200)


@solved("39574345")
def slr_slope_error_from_r2(seen):
    g = seen.given
    return line_with(g.n, sxx=g.r2 * g.sst / g.b1**2, sse=(1 - g.r2) * g.sst).bse[1]


@solved("f36f34e5")
def slr_sample_size_for_slope_error(seen):
    g = seen.given
    s = g.se1 * g.sx * np.sqrt(g.n - 1)
    return next(n for n in range(3, 10_000) if s / (g.wider * np.sqrt(n - 1)) <= g.target)
