from statsmodels.tsa.arima_process import arma_acovf

from tests.oracles.forecasts import chained
from tests.oracles.searches import root
from tests.oracles.stamp import solved


def ar1_covariances(slope, error_variance, lags=1):
    return arma_acovf([1, -slope], [1], nobs=lags + 1, sigma2=error_variance)


@solved("aaec1e19")
def ar1_stationary_mean(seen):
    return chained(seen.given.beta0, seen.given.beta1, 0, 2000)


@solved("d82f3432")
def ar1_stationary_variance(seen):
    return ar1_covariances(seen.given.beta1, seen.given.sigma2)[0]


@solved("6e3d639d")
def ar1_autocovariance(seen):
    g = seen.given
    return ar1_covariances(g.beta1, g.sigma**2, g.k)[g.k]


@solved("baaaa92a")
def ar1_parameters_from_moments(seen):
    g = seen.given
    slope = root(lambda b: b * b - g.rho2, 0, -1 if "negative" in seen.text else 1)
    return g.mu / chained(1, slope, 0, 2000), g.vy / ar1_covariances(slope, 1)[0]


@solved("e9f7b4d1")
def ar1_mean_from_variances(seen):
    g = seen.given
    if not any(f"Values {odd} period" in seen.text for odd in ("one", "three", "five")):
        return seen.choice("cannot")
    end = -0.999 if "negatively" in seen.text else 0.999
    slope = root(lambda b: ar1_covariances(b, g.sigma2)[0] - g.vy, 0, end)
    return seen.nearest(chained(g.beta0, slope, 0, 2000))
