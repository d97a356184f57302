import re

import numpy as np
from scipy.linalg import toeplitz

from tests.oracles.stamp import solved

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
