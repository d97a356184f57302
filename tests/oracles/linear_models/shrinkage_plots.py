import numpy as np
from scipy.optimize import minimize_scalar

from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in


def series_of(seen):
    (plot,) = seen.shown("plot")
    return plot.series


def is_diamond(region):
    sums = np.abs(region.x) + np.abs(region.y)
    return np.ptp(sums) < 0.05 * sums.max()


@solved("18ea8310")
def coefficient_paths_which_method(seen):
    sizes = np.abs([path.y for path in series_of(seen)])
    method = "Lasso" if (sizes == 0).any() else "Ridge"
    return seen.choice(method, "right" if sizes[:, -1].sum() < sizes[:, 0].sum() else "left")


@solved("3fafbb13")
def lasso_path_predictors_kept(seen):
    (lam,) = numbers_in(seen.text.partition("sets λ")[2])
    return ", ".join(
        sorted(path.label for path in series_of(seen) if np.interp(lam, path.x, path.y))
    )


@solved("4da5e866")
def constraint_region_solution(seen):
    region, _, _, touch = series_of(seen)
    zero = "β₁ = 0" if abs(touch.x[0]) < 0.05 else "β₂ = 0" if abs(touch.y[0]) < 0.05 else "neither"
    return seen.choice("Lasso" if is_diamond(region) else "Ridge", zero)


@solved("a2afbb08")
def constraint_region_budget(seen):
    power = 1 if is_diamond(series_of(seen)[0]) else 2
    return np.sum(abs(seen.given.b) ** power)


@solved("01634471")
def lasso_solution_from_contours(seen):
    g = seen.given
    assert abs(g.ls).sum() > g.s

    def rss(first):
        return g.lowest + g.a @ (np.sign(g.ls) * [first, g.s - first] - g.ls) ** 2

    along_the_edge = minimize_scalar(rss, bounds=(0, g.s), method="bounded").fun
    return min(along_the_edge, rss(0), rss(g.s))
