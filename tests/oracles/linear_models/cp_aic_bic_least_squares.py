import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.least_squares import model_with
from tests.oracles.searches import only_least, root
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


def criterion(rss, n, charge, weight=2):
    """`charge` is the number of predictors times the full model's error variance."""
    return (rss + weight * charge) / n


def full_variance(n, predictors, rss):
    return model_with(n, predictors, sse=rss).mse_resid


@solved("c7f7064b")
def cp_from_rss(seen):
    given = seen.given
    return criterion(given.rss, given.n, given.d * given.v)


@solved("b3196252")
def aic_from_rss_and_full_model(seen):
    given = seen.given
    return criterion(given.rss, given.n, given.d * full_variance(given.n, given.p, given.full))


@solved("f71e474d")
def sizes_by_cp_and_bic(seen):
    (rss,) = table_body(seen)
    n = seen.given.n
    charges = np.arange(1, len(rss) + 1) * full_variance(n, len(rss), rss[-1])
    return tuple(only_least(criterion(rss, n, charges, weight)) + 1 for weight in (2, np.log(n)))


@solved("955a1f47")
def bic_from_cp_and_rss(seen):
    given = seen.given
    charge = root(lambda charge: criterion(given.rss, given.n, charge) - given.cp, 0, 1e7)
    return criterion(given.rss, given.n, charge, np.log(given.n))


@solved("3661f09f")
def mallows_cp_frees_form(seen):
    given = seen.given
    dropped = given.p - given.d
    partial_f = (given.rss - given.full) / dropped / full_variance(given.n, given.p, given.full)
    return given.d + 1 + dropped * (partial_f - 1)


@solved("946b69a9")
def criterion_from_r2_values(seen):
    g = seen.given
    total = (g.n - 1) * g.sy**2
    variance = (1 - g.adjusted) * g.sy**2
    weight = np.log(g.n) if "candidate's BIC" in seen.text else 2
    return criterion((1 - g.r2) * total, g.n, g.d * variance, weight)


@solved("9c5fea5a")
def bic_from_another_models_cp(seen):
    g = seen.given
    variance = root(lambda v: criterion(g.rss1, g.n, g.d1 * v) - g.cp, 0, 1e7)
    return criterion(g.s2**2 * (g.n - g.d2 - 1), g.n, g.d2 * variance, np.log(g.n))


@solved("c16ca331")
def cp_from_terms_added_in_turn(seen):
    g = seen.given
    n = g.error_df + g.df.sum() + 1
    rss = g.full + g.drop[g.kept :].sum()
    weight = np.log(n) if "BIC" in seen.text else 2
    return criterion(rss, n, g.df[: g.kept].sum() * g.full / g.error_df, weight)


@solved("e49ba71e")
def variance_range_for_a_size(seen):
    g = seen.given
    weight = np.log(g.n) if "by BIC" in seen.text else 2

    def tie_with(size):
        def gap(v):
            chosen = criterion(g.rss[g.size - 1], g.n, g.size * v, weight)
            return chosen - criterion(g.rss[size - 1], g.n, size * v, weight)

        return root(gap, 0, 1e7)

    larger = range(g.size + 1, len(g.rss) + 1)
    return max(map(tie_with, larger)), min(map(tie_with, range(1, g.size)))


@solved("55009d73")
def adjusted_r2_from_frees_cp(seen):
    g = seen.given
    variance = full_variance(g.n, g.p, (1 - g.r2) * g.tss)
    rss = root(lambda rss: rss / variance - g.n + 2 * (g.d + 1) - g.cp, 0, g.tss)
    return model_with(g.n, g.d, sse=rss, explained=g.tss - rss).rsquared_adj


@solved("064f62a7")
def frees_aic_gap(seen):
    g = seen.given
    first, second = (
        g.n * np.log(2 * np.pi * model_with(g.n, k, sse=sse).scale) + g.n + 3 + k
        for k, sse in ((g.k1, g.sse1), (g.k2, g.sse2))
    )
    return first - second


@solved("9a07b504")
def statements_on_rss_by_size(seen):
    g = seen.given
    sizes = np.arange(1, len(g.rss) + 1)
    variances = g.rss / (g.n - sizes - 1)
    cp, bic = (criterion(g.rss, g.n, sizes * variances[-1], w) for w in (2, np.log(g.n)))
    by_cp, by_bic, by_s = (only_least(scores) + 1 for scores in (cp, bic, variances))
    truths = {
        "Adjusted R² selects": by_s == g.claimed_adjusted,
        "Cp selects the model": by_cp == g.claimed_cp,
        "at least as large": by_bic >= by_cp,
        "a smaller model than Cp": by_bic < by_cp,
        "Some smaller model": by_s < sizes[-1],
        "The full model has the lowest": by_s == sizes[-1],
        "is at least that of": bic[0] >= bic[-1],
        "has a lower BIC": bic[0] < bic[-1],
    }
    return truths_of(seen, truths)
