import numpy as np
from scipy.special import softmax

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, truths_of


@solved("26ab2e88")
def generalized_logit_probability(seen):
    g = seen.given
    return softmax([g.a1 + g.b1 * g.x, g.a2 + g.b2 * g.x, 0])[0]


@solved("5178552a")
def generalized_logit_shift_shares(seen):
    g = seen.given
    return softmax(np.log([g.p1, g.p2, 1 - g.p1 - g.p2]) + np.array([g.b1, g.b2, 0]))[0]


@solved("e20be9e9")
def conditional_logit_probability(seen):
    g = seen.given
    return softmax(g.b1 * g.premium + g.b2 * g.rating)[g.j - 1]


@solved("8f10613d")
def categorical_response_model_choice(seen):
    return chosen(
        seen,
        {
            "Binary": ["lapses or renews", "or stay out", "against all else", "paid or denied"],
            "Generalized": [
                "Workers leave",
                "theft, fire or water",
                "either extreme",
                "by phone",
                "1 for wind",
                "pay by card",
            ],
            "Proportional": [
                "Injuries are graded",
                "score a service",
                "Bonds are graded",
                "up or down that scale",
            ],
            "conditional": [
                "each insurer's quote",
                "in proportion to their shares",
                "A mile counts",
                "shares unchanged",
            ],
            "Nested": [
                "were withdrawn",
                "second train's fare",
                "Unobserved tastes",
                "almost identical cover",
            ],
        },
    )


@solved("d81cb7bc")
def conditional_logit_price_for_share(seen):
    g = seen.given
    utilities = np.log([g.p1, g.p2, 1 - g.p1 - g.p2])

    def share(cut):
        return softmax(utilities + g.b * np.array([-cut, g.rise, 0]) / 100)[0]

    return root(lambda cut: share(cut) - g.target, 0, 2000)


@solved("620645af")
def nested_logit_probability(seen):
    g = seen.given
    within = np.array([g.v2, g.v3]) / g.rho
    return softmax([g.v1, g.rho * np.logaddexp(*within)])[1] * softmax(within)[0]


@solved("25c3ef34")
def statements_on_a_generalized_logit(seen):
    g = seen.given

    def shares(x):
        return softmax([g.a1 + g.b1 * x, g.a2 + g.b2 * x, 0])

    now, later = shares(g.x), shares(g.x + 1)
    slope = np.log(later[1] / later[0]) - np.log(now[1] / now[0])
    return truths_of(
        seen,
        {
            "more likely than either": now[0] > max(now[1:]),
            "plan 3 is greater": now[2] > g.claimed_p,
            "rise with x": slope < 0,
            "tends to 1": shares(1e6)[0] > 0.999,
            "as the base": np.isclose(slope, g.claimed_b),
        },
    )
