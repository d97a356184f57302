import numpy as np
from scipy import stats

from tests.oracles.stamp import solved
from tests.oracles.wording import judged


@solved("c457ece8")
def choose_glm_for_response(seen):
    return judged(
        seen.text,
        {
            "Normal, identity link": ["yearly profit", "reserve estimate"],
            "Normal, log link": ["store's sales"],
            "Tweedie, log link": ["total loss", "dental cost"],
            "Bernoulli, logit link": ["multiply the odds", "renews"],
            "Bernoulli, probit link": ["fraudulent", "passes a threshold"],
            "Bernoulli, complementary log-log link": ["number of fires is Poisson"],
            "Binomial, logit link": ["size of the staff is known"],
            "Poisson, identity link": ["fixed number of expected calls"],
            "Poisson, log link": ["number of accidents", "hail claims"],
            "Negative binomial, log link": ["far above the mean", "far more than their mean"],
            "Gamma, log link": ["each repair", "four times the variance"],
            "Gamma, reciprocal link": ["the canonical one"],
            "Gamma, identity link": ["standard deviation is proportional"],
            "Inverse Gaussian, log link": ["eight times the variance"],
            "Inverse Gaussian, identity link": ["cube of its mean"],
        },
    )


@solved("9909409d")
def choose_distribution_from_variances(seen):
    g = seen.given
    power = stats.linregress(np.log(g.means), np.log(g.variances)).slope
    return {0: "Normal", 1: "Overdispersed Poisson", 2: "Gamma", 3: "Inverse Gaussian"}[
        round(power)
    ]


@solved("2eb8059d")
def choose_glm_from_class_table(seen):
    g = seen.given
    power = np.polyfit(np.log(g.means), np.log(g.sds**2), 1)[0]
    scales = {"Identity": g.means, "Log": np.log(g.means), "Reciprocal": 1 / g.means}
    interactions = {link: abs(eta @ [1, -1, -1, 1]) / np.ptp(eta) for link, eta in scales.items()}
    distribution = {0: "Normal", 2: "Gamma", 3: "Inverse Gaussian"}[round(power)]
    return distribution, min(interactions, key=interactions.get)
