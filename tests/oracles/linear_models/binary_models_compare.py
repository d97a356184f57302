import numpy as np
from scipy import stats

from tests.oracles.exam_tables import table_phi
from tests.oracles.stamp import solved
from tests.oracles.wording import judged


@solved("52edfc1f")
def binary_model_from_description(seen):
    return judged(
        seen.text,
        {
            "Logit": [
                "multiplies the odds",
                "canonical link",
                "β₁π(1 - π)",
                "as its odds",
                "logistic error",
                "extreme-value",
            ],
            "Probit": [
                "normally distributed score",
                "has a normal error",
                "0.975",
                "normal table",
                "normal density",
            ],
            "Linear probability": [
                "negative fitted",
                "by the same amount",
                "probability of 0 when",
                "η(1 - η)",
                "ordinary least squares",
            ],
            "Complementary log-log": ["at different rates", "0.632", "Poisson count"],
            "Bernoulli with a log link": [
                "multiplies the probability",
                "probability of 1 when",
                "never one below 0",
            ],
        },
    )


@solved("e11c42bb")
def binary_threshold_probability(seen):
    g = seen.given
    return 1 - table_phi((g.threshold - g.b0 - g.b1 * g.x) / g.sigma)


@solved("91a80cb6")
def linear_probability_second_stage_weight(seen):
    g = seen.given
    fitted = np.polyval(np.polyfit(g.x, g.y, 1), g.x[g.j - 1])
    return 1 / stats.bernoulli.var(fitted)


@solved("994df671")
def random_utility_choice_probability(seen):
    g = seen.given
    first = (g.b1 * g.premium1 + g.b2 * g.deductible1) / 100
    second = (g.b1 * g.premium2 + g.b2 * g.deductible2) / 100
    return table_phi((first - second) / np.hypot(g.sigma, g.sigma))
