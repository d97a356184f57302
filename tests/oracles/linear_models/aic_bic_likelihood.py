import numpy as np
from scipy import stats
from statsmodels.tools.eval_measures import aic, bic

from tests.oracles.searches import closest, only_least, root
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("c6cb2ae7")
def aic_from_loglik(seen):
    return aic(seen.given.loglik, None, seen.given.k)


@solved("57295bd9")
def bic_from_loglik(seen):
    g = seen.given
    return bic(g.loglik, g.n, g.k)


@solved("f6d5afec")
def compare_aic_bic(seen):
    g = seen.given
    return only_least(aic(g.loglik, g.n, g.k)) + 1, only_least(bic(g.loglik, g.n, g.k)) + 1


@solved("d6b28ac8")
def parameters_from_aic_and_bic(seen):
    g = seen.given
    return closest(np.arange(100), lambda k: bic(0, g.n, k) - aic(0, g.n, k), g.bic - g.aic)


@solved("521012aa")
def break_even_log_likelihood(seen):
    g = seen.given
    score = bic if "for BIC" in seen.text else aic
    return root(lambda loglik: score(loglik, g.n, g.k2) - score(g.loglik, g.n, g.k1), -1e6, 1e6)


@solved("fe337118")
def sample_size_from_aic_and_bic(seen):
    g = seen.given
    return closest(np.arange(2, 5000), lambda n: bic(0, n, g.k) - aic(0, n, g.k), g.bic - g.aic)


@solved("389f4b56")
def log_likelihood_from_bic(seen):
    g = seen.given
    return root(lambda loglik: bic(loglik, g.n, g.predictors + 1) - g.bic, -1e6, 0)


@solved("3dbaacd4")
def bic_of_aic_choice_with_factors(seen):
    g = seen.given
    t, c = g.t - 1, g.c - 1
    k = 2 + t + np.array([0, c, c + t, c + t * c])
    return bic(g.loglik, g.n, k)[only_least(aic(g.loglik, g.n, k))]


@solved("56647bd4")
def sample_size_at_which_bic_disagrees(seen):
    g = seen.given
    k = np.array([3, 3 + g.levels - 1])
    loglik = k - np.array([g.aic1, g.aic2]) / 2
    return next(n for n in range(2, 10**6) if bic(loglik[0], n, k[0]) < bic(loglik[1], n, k[1]))


@solved("41c1f295")
def criterion_gap_from_likelihoods(seen):
    g = seen.given
    score = bic if "the BIC" in seen.text else aic
    first, second = np.log(g.a1 * 10.0**g.e1), np.log(g.a2 * 10.0**g.e2)
    return score(first, g.n, g.k1) - score(second, g.n, g.k2)


@solved("a481bd2e")
def criterion_gap_from_claim_counts(seen):
    g = seen.given
    score = bic if "the BIC" in seen.text else aic
    # Any spread of a territory's claims over its policies gives the same gap.
    groups = [
        np.bincount(np.arange(claims) % size, minlength=size)
        for claims, size in zip(g.claims, g.policies, strict=True)
    ]
    counts = np.concatenate(groups)
    pooled = stats.poisson.logpmf(counts, counts.mean()).sum()
    separate = sum(stats.poisson.logpmf(group, group.mean()).sum() for group in groups)
    return score(pooled, len(counts), 1) - score(separate, len(counts), len(groups))


@solved("bb2bb7a5")
def bic_from_aic_and_a_description(seen):
    g = seen.given
    if f"has {g.n} policies" not in seen.text:
        return seen.choice("cannot")
    k = 1 + g.numeric + g.levels - 1
    return seen.nearest(bic(k - g.aic / 2, g.n, k))


@solved("b28ed902")
def statements_on_three_likelihoods(seen):
    g = seen.given
    a, b = aic(g.loglik, g.n, g.k), bic(g.loglik, g.n, g.k)
    truths = {
        "different models": only_least(a) != only_least(b),
        "the same model": only_least(a) == only_least(b),
        "AIC prefers Model 2 to Model 3": a[1] < a[2],
        "AIC prefers Model 3 to Model 2": a[2] < a[1],
        "AIC selects Model": only_least(a) + 1 == g.claimed,
        "BIC prefers Model 1 to Model 2": b[0] < b[1],
        "BIC prefers Model 2 to Model 1": b[1] < b[0],
        "BIC ranks Model 3 last": only_least(-b) == 2,
    }
    return truths_of(seen, truths)
