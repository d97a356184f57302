import numpy as np
from scipy import stats

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("4b6e2b21")
def choose_glm_for_response(seen):
    answers = {
        "number of accidents": "Poisson, log link",
        "each repair": "Gamma, log link",
        "renews": "Bernoulli, logit link",
        "total loss": "Tweedie, log link",
        "yearly profit": "Normal, identity link",
        "fraudulent": "Bernoulli, probit link",
        "eight times the variance": "Inverse Gaussian, log link",
        "add a fixed dollar": "Gamma, identity link",
        "far above the mean": "Negative binomial, log link",
    }
    return by_phrase(seen, answers)


@solved("9909409d")
def choose_distribution_from_variances(seen):
    g = seen.given
    power = stats.linregress(np.log(g.means), np.log(g.variances)).slope
    return {0: "Normal", 1: "Overdispersed Poisson", 2: "Gamma", 3: "Inverse Gaussian"}[
        round(power)
    ]
