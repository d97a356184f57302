import re

from scipy import stats

from tests.oracles.counts import POISSON
from tests.oracles.searches import only, root
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("4938a92a")
def name_the_glm_residual(seen):
    if stated := re.search(r"fitted mean of [\d.]+ is (\d+\.\d+)", seen.text):
        y, mu = float(seen.given.y), seen.given.mu
        residuals = {
            "Raw": y - mu,
            "Pearson": (y - mu) / stats.poisson.std(mu),
            "Deviance": POISSON.resid_dev(y, mu),
        }
        return seen.choice(
            only(residuals, lambda name: abs(residuals[name] - float(stated[1])) < 6e-4)
        )
    return chosen(
        seen,
        {
            "Raw": ["add up to zero", "spread grows"],
            "Anscombe": ["applies a power"],
            "Pearson": ["estimate the dispersion", "divides each gap"],
            "Deviance": ["twice the gap", "two nested fits"],
        },
    )


@solved("4dc3e803")
def act_on_glm_residuals(seen):
    if stated := re.search(r"add up to (\d+), on (\d+) degrees", seen.text):
        too_large = stats.chi2.sf(*map(int, stated.groups())) < 0.05
        return seen.choice("overdispersion" if too_large else "Keep")
    return chosen(
        seen,
        {
            "Keep": ["raw residuals fan out", "curved bands"],
            "one record": ["One of them is 14"],
            "squared": ["the young and the old", "smooth arch"],
            "variable": ["not used in the fit"],
            "overdispersion": ["variance is about 3"],
        },
    )


@solved("614d220a")
def deviance_residual_from_pearson(seen):
    g = seen.given
    mean = root(lambda mu: (g.y - mu) / stats.poisson.std(mu) - g.r, 1e-6, 100)
    return POISSON.resid_dev(g.y, mean)
