"""An analyst's script in pandas and statsmodels, for `srmtutor fit` to be timed against."""

import sys
from itertools import combinations

import numpy as np
import pandas as pd


def write_data(path: str, rows: str, *predictors: str) -> None:
    """Write a file of numeric predictors, a last one that is categorical, and a response."""
    *numeric, group = predictors
    rng = np.random.default_rng(1)
    data = pd.DataFrame(rng.uniform(-2, 2, (int(rows), len(numeric))), columns=numeric)
    data[group] = rng.choice(list("ABCD"), len(data))
    shift = data[group].map({"A": 0, "B": 1, "C": -1, "D": 2})
    data["y"] = data.x1**3 - 3 * data.x1 + data.x10 + shift + rng.standard_normal(len(data))
    data.round(4).to_csv(path, index=False)


def scripted(path: str, highest_degree: str, *predictors: str) -> None:
    """Do the job as an analyst would, and print the size that BIC picks."""
    import statsmodels.api as sm

    data = pd.read_csv(path, usecols=["y", *predictors]).dropna()
    y = data["y"].to_numpy()
    if len(predictors) == 1:
        x = data[predictors[0]].to_numpy()
        degrees = range(1, int(highest_degree) + 1)
        fits = [sm.OLS(y, np.vander(x, each + 1, increasing=True)).fit() for each in degrees]
    else:
        columns = [
            pd.get_dummies(data[[name]], drop_first=True).to_numpy(float) for name in predictors
        ]
        fits = [
            min(
                (
                    sm.OLS(y, np.column_stack([np.ones(len(y)), *subset])).fit()
                    for subset in combinations(columns, size)
                ),
                key=lambda fit: fit.ssr,
            )
            for size in range(1, len(columns) + 1)
        ]
    for fit in fits:
        loocv = np.mean(fit.get_influence().resid_press ** 2)
        print(fit.rsquared, fit.rsquared_adj, fit.aic, fit.bic, loocv)
    best = min(fits, key=lambda fit: fit.bic)
    print(best.params, best.bse, best.pvalues)
    print(fits.index(best) + 1)


if __name__ == "__main__":
    job, *arguments = sys.argv[1:]
    {"write": write_data, "scripted": scripted}[job](*arguments)
