import re

import numpy as np

from tests.oracles.exam_tables import table_phi
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, truths_of


@solved("2adca976")
def ols_which_assumption_fails(seen):
    return chosen(
        seen,
        {
            "normal": ["small and negative", "five standard deviations", "equally likely"],
            "collinear": ["four indicator", "total premium", "year of birth", "square meters"],
            "independent": [
                "appended",
                "six storms",
                "fades slowly",
                "five yearly",
                "same weather",
            ],
            "same variance": ["about 10%", "exact invoices", "many thousands", "20 workers"],
            "is linear": ["less and less", "policy limit", "grows by 8%", "middle age"],
        },
    )


@solved("c720d31c")
def ols_which_model_is_not_linear(seen):
    """In a linear model, each β appears once, and at the front of a term of its own."""

    def is_linear(model):
        outer = re.sub(r"\([^()]*\)|\|[^|]*\|", "", model)
        leading = re.findall(r"[=+] (β.)(?![²^])", outer)
        return sorted(set(leading)) == sorted(re.findall("β.", model))

    (model,) = (choice for choice in seen.choices if not is_linear(choice))
    return model


@solved("a49b0b5d")
def ols_chance_from_true_model(seen):
    g = seen.given
    return table_phi(g.beta1 * (g.x1 - g.x2) / np.sqrt(2 * g.variance))


@solved("208be529")
def statements_on_a_true_model(seen):
    g = seen.given
    p, q = g.beta0 + g.beta1 * g.x1, g.beta0 + g.beta1 * g.x2
    return truths_of(
        seen,
        {
            "error is negative": g.y1 < p,
            "error is positive": g.y1 > p,
            "would raise": False,
            "unchanged": True,
            "to exceed": q > g.cut,
            "to fall below": q < g.cut,
            "same distribution": p == q,
            "same variance": True,
            "has variance": g.claimed_variance == 2 * g.sigma**2,
            "less that of P": g.claimed_gap == q - p,
        },
    )
