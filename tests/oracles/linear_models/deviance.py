from tests.oracles.counts import BERNOULLI, POISSON
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("46b7eadb")
def deviance_from_logliks(seen):
    g = seen.given
    return by_phrase(seen, {"(unscaled)": g.phi}) * 2 * (g.lsat - g.l1)


@solved("9fc93e15")
def poisson_deviance_from_rows(seen):
    return POISSON.deviance(seen.given.y, seen.given.mu)


@solved("0a9da5aa")
def poisson_deviance_residual(seen):
    g = seen.given
    return POISSON.resid_dev(g.y, POISSON.fitted(g.b0 + g.b1 * g.x))


@solved("73d86d8a")
def probability_from_deviance_residual(seen):
    r = seen.given.r
    return root(lambda p: BERNOULLI.resid_dev(float(r > 0), p) - r, 1e-9, 1 - 1e-9)
