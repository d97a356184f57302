import re

import numpy as np

from tests.oracles.displays import printed_coefficients
from tests.oracles.exam_tables import t_interval, table_phi
from tests.oracles.least_squares import model_with
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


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
