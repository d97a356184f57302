import re

import numpy as np
from scipy.linalg import toeplitz
from statsmodels.tsa.arima_process import arma_acovf

from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of

DESCRIPTIONS = {
    "yₜ = a + εₜ": "White noise",
    "yₜ = a εₜ²": "White noise",
    "yₜ = a + εₜ + εₜ₋₁": "Stationary, but not white noise",
    "yₜ = a (εₜ - εₜ₋₁)": "Stationary, but not white noise",
    "yₜ = a cos(πt/a) + εₜ": "Only the mean depends on time",
    "yₜ = a t + εₜ": "Only the mean depends on time",
    "yₜ = a + t εₜ": "Only the variance depends on time",
    "y₀ = a and yₜ = yₜ₋₁ + εₜ": "Only the variance depends on time",
    "y₀ = a and yₜ = yₜ₋₁ + a + εₜ": "Mean and variance both depend on time",
    "yₜ = t (a + εₜ)": "Mean and variance both depend on time",
}


@solved("397896cf")
def classify_process_stationarity(seen):
    equation = re.search(r"let (.*) Considering", seen.text)[1]
    return DESCRIPTIONS[re.sub("[0-9]+", "a", equation)]


@solved("8f599cab")
def stationary_variance_of_difference(seen):
    g = seen.given
    start, end = map(int, re.search(r"from time (\d+) to time (\d+)", seen.text).groups())
    weights = np.zeros(4)
    weights[[0, end - start]] = -1, 1
    return weights @ toeplitz([g.v, g.g1, g.g2, g.g3]) @ weights


@solved("d26e5906")
def statements_on_a_process(seen):
    g = seen.given
    covariance = arma_acovf([1], [1, g.w], nobs=3, sigma2=g.v).round(9)
    return truths_of(
        seen,
        {
            "is not weakly": g.b != 0,
            "is weakly": g.b == 0,
            "white noise": g.b == 0 and g.w == 0,
            "differs from": False,
            "equals that": True,
            "y₄ is 0": covariance[2] == 0,
            "y₄ is not 0": covariance[2] != 0,
            "is not positive": covariance[1] <= 0,
            "is positive": covariance[1] > 0,
            "The variance": np.isclose(covariance[0], g.claimed),
        },
    )
