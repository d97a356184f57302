import re

import numpy as np
from scipy import stats

from tests.oracles.displays import printed_coefficients
from tests.oracles.exam_tables import t_interval, table_phi
from tests.oracles.least_squares import (
    model_with,
    model_with_r2,
)
from tests.oracles.seen import within_tolerance
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, truths_of


def error_df(seen):
    return int(re.search(r"on (\d+) degrees of freedom", seen.text)[1])


@solved("783eff42")
def lm_output_count_significant(seen):
    return sum(p < seen.given.level / 100 for *_, p in printed_coefficients(seen).values())


@solved("f6d859c2")
def lm_output_first_to_drop(seen):
    rows = printed_coefficients(seen)
    return min(rows, key=lambda name: abs(rows[name][0] / rows[name][1]))


@solved("edf9f875")
def lm_output_recover_entries(seen):
    rows = printed_coefficients(seen)
    estimate, _, t, _ = rows[re.search(r"coefficient of (x\d)", seen.text)[1]]
    df = error_df(seen)
    return df + len(rows) + 1, t_interval(estimate, estimate / t, df)[1]


@solved("48e352d0")
def lm_output_total_sum_of_squares(seen):
    g = seen.given
    k, df = len(printed_coefficients(seen)), error_df(seen)
    sse = df * g.s**2
    model = model_with(df + k + 1, k, explained=sse * g.r2 / (1 - g.r2), sse=sse)
    return np.std(model.model.endog, ddof=1)


@solved("fcb5e0a4")
def glm_output_wald_p_value(seen):
    estimate, error, *_ = printed_coefficients(seen)[re.search(r"for (x\d)", seen.text)[1]]
    return 2 * (1 - table_phi(abs(estimate / error)))


@solved("17510a68")
def glm_output_significant_direction(seen):
    sign = by_phrase(seen, {"a lower probability": -1, "a higher probability": 1})
    rows = printed_coefficients(seen)
    (answer,) = (name for name, (b, _, _, p) in rows.items() if p < 0.05 and sign * b > 0)
    return answer


@solved("81d9e453")
def lm_output_adjusted_r2_after_dropping(seen):
    g = seen.given
    t = min(abs(row[2]) for row in printed_coefficients(seen).values())
    k = len(g.estimates) - 1
    unexplained = (1 - g.r2) * (1 + t**2 / (g.n - k - 1))
    return model_with_r2(g.n, k - 1, 1 - unexplained).rsquared_adj


@solved("d10de78e")
@within_tolerance
def lm_output_f_from_both_r2(seen):
    g = seen.given
    k = g.numeric + g.levels - 1
    df = round(k * (1 - g.r2) / (g.r2 - g.adjusted))
    return model_with_r2(df + k + 1, k, g.r2).fvalue


@solved("ac874a28")
def lm_output_gap_between_two_risks(seen):
    g = seen.given
    return g.estimates @ np.subtract([1, g.age1, 0, 1, 0, g.age1], [1, g.age2, 1, 0, g.age2, 0])


@solved("116da5fd")
def statements_on_lm_output(seen):
    g = seen.given
    df = g.n - 4
    t = g.b / g.se
    low, high = t_interval(g.b[1], g.se[1], df)
    variance_without_x3 = g.s**2 * (df + t[3] ** 2) / (df + 1)
    return truths_of(
        seen,
        {
            "x2 is positive": stats.t.sf(t[2], df) < 0.05,
            "x2 is negative": stats.t.cdf(t[2], df) < 0.05,
            "would lower": variance_without_x3 > g.s**2,
            "would raise": variance_without_x3 < g.s**2,
            "contains zero": low < 0 < high,
            "excludes zero": not low < 0 < high,
            "greater than": df * g.s**2 > g.claimed_sse,
            "fitted to": g.n == g.claimed_n,
        },
    )
