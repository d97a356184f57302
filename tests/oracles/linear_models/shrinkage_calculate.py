import numpy as np
from sklearn.linear_model import Lasso, Ridge

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least, root
from tests.oracles.stamp import solved


def penalty_sum(seen, slopes):
    power = 1 if "lasso" in seen.text else 2
    return np.sum(np.abs(slopes) ** power, axis=-1)


def lasso_on_identity(y, lam):
    # scikit-learn divides the residual sum of squares by 2n, so its alpha is λ/(2n).
    return Lasso(lam / (2 * len(y)), fit_intercept=False).fit(np.eye(len(y)), y).coef_


def ridge_on_identity(y, lam):
    return root(lambda b: -2 * (y - b) + 2 * lam * b, -100, 100)


@solved("bc57f621")
def ridge_objective_value(seen):
    return seen.given.rss + seen.given.lam * penalty_sum(seen, seen.given.b)


@solved("6470896a")
def lasso_objective_from_data(seen):
    given = seen.given
    residuals = given.y - given.b0 - np.c_[given.x1, given.x2] @ given.b
    return residuals @ residuals + given.lam * penalty_sum(seen, given.b)


@solved("ccf4e06e")
def shrinkage_best_candidate(seen):
    fits = table_body(seen)
    return only_least(fits[:, 3] + seen.given.lam * penalty_sum(seen, fits[:, 1:3])) + 1


@solved("8b6e87ed")
def shrinkage_best_within_budget(seen):
    fits = table_body(seen)
    allowed = penalty_sum(seen, fits[:, 1:3]) <= seen.given.s + 1e-9
    return only_least(np.where(allowed, fits[:, 3], np.inf)) + 1


@solved("4c851bea")
def shrinkage_identity_design(seen):
    y, lam = seen.given.y, seen.given.lam
    return ridge_on_identity(y, lam), lasso_on_identity([y], lam)[0]


@solved("9b3cd383")
def lasso_from_ridge_estimate(seen):
    y = seen.given.y
    lam = root(lambda lam: ridge_on_identity(y[0], lam) - seen.given.r, 0, 100)
    return abs(lasso_on_identity(y, lam)).sum()


@solved("2119a9e8")
def ridge_slope_one_predictor(seen):
    given = seen.given
    return Ridge(given.lam).fit(given.x[:, None], given.y).coef_[0]


@solved("6d123afb")
def lambda_range_for_candidate(seen):
    g = seen.given
    sums = penalty_sum(seen, np.c_[g.b1, g.b2])

    def tie_with(other):
        return root(lambda lam: g.rss[1] - g.rss[other] + lam * (sums[1] - sums[other]), 0, 1e5)

    return tie_with(0), tie_with(2)


@solved("b2bd01aa")
def lasso_rss_from_budget(seen):
    g = seen.given
    lam = root(lambda lam: abs(lasso_on_identity(g.y, lam)).sum() - g.s, 0.01, 100)
    return np.sum((g.y - lasso_on_identity(g.y, lam)) ** 2)


@solved("735b7ef4")
def ridge_prediction_after_standardizing(seen):
    g = seen.given
    z = np.arange(g.n) - (g.n - 1) / 2
    z /= z.std()
    sd = np.sqrt(g.sxx / g.n)
    ridge = Ridge(g.lam).fit(z[:, None], g.ybar + g.sxy / g.sxx * sd * z)
    return ridge.predict([[(g.x0 - g.xbar) / sd]])[0]


@solved("4db20c71")
def ridge_mse_one_coefficient(seen):
    g = seen.given
    # Only the mean and variance matter, so two equally likely errors will do.
    responses = g.beta + np.sqrt(g.v) * np.array([-1, 1])
    return np.mean([(responses - ridge_on_identity(y, g.lam)) ** 2 for y in responses])
