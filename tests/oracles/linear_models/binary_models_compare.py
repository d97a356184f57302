from tests.oracles.exam_tables import table_phi
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("4166a865")
def binary_model_from_description(seen):
    answers = {
        "multiplies the odds": "Logit",
        "canonical link": "Logit",
        "normally distributed score": "Probit",
        "two utilities": "Probit",
        "negative fitted": "Linear probability",
        "by the same amount": "Linear probability",
        "at different rates": "Complementary log-log",
        "multiplies the probability": "Bernoulli with a log link",
    }
    return by_phrase(seen, answers)


@solved("e11c42bb")
def binary_threshold_probability(seen):
    g = seen.given
    return 1 - table_phi((g.threshold - g.b0 - g.b1 * g.x) / g.sigma)
