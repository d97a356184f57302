import numpy as np
from scipy.special import softmax

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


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


@solved("4a2be8e1")
def categorical_response_model_choice(seen):
    words = {
        "were withdrawn": "Nested",
        "lapses or renews": "Binary",
        "Workers leave": "Generalized",
        "theft, fire or water": "Generalized",
        "Injuries are graded": "Proportional",
        "each insurer's quote": "conditional",
    }
    return seen.choice(by_phrase(seen, words))
