import numpy as np
from scipy import stats
from scipy.special import expit
from statsmodels.genmod import families

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, judged


@solved("30777f86")
def canonical_link_for_distribution(seen):
    return judged(
        seen.text,
        {
            "μ": ["is normal", "same variance at every mean", "θ²/2"],
            "ln μ": ["is Poisson", "equal to its mean", "equal to the square root", "b(θ) = exp θ"],
            "ln[μ/(1 - μ)]": [
                "is Bernoulli",
                "variance μ(1 - μ)",
                "ln(1 + exp θ)",
                "lapses",
                "proportion of successes",
            ],
            "1/μ": [
                "is gamma",
                "is exponential",
                "gamma claims",
                "-ln(-θ)",
                "standard deviation proportional",
                "variation that is the same",
            ],
            "1/μ²": [
                "is inverse Gaussian",
                "cube of its mean",
                "-√(-2θ)",
                "variation proportional to the square root",
            ],
        },
    )


@solved("9249f99f")
def variance_function_rescale(seen):
    g = seen.given
    family = by_phrase(seen, {"gamma": families.Gamma, "Gaussian": families.InverseGaussian})
    return g.var1 * family.variance(g.mu2) / family.variance(g.mu1)


@solved("2efd8685")
def statements_on_candidate_links(seen):
    g = seen.given
    top = by_phrase(seen, {"any positive number": np.inf, "between 0 and 1": 1})
    # Each link that covers the real line does so from the means between 0 and this limit.
    limits = {
        "= -ln(-ln μ)": 1,
        " ln μ ": np.inf,
        "ln[-ln(1 - μ)]": 1,
        "ln[exp(μ) - 1]": np.inf,
        "ln[μ/(": g.c,
        "Φ⁻¹": 1,
        "μ - 1/μ": np.inf,
        ")²": None,
        "√μ": None,
    }

    def truth(statement):
        (limit,) = (limit for link, limit in limits.items() if link in statement)
        return (limit == top) == ("meets" in statement)

    return tuple(map(truth, seen.statements))


@solved("03f55e99")
def canonical_coefficients_from_b(seen):
    g = seen.given
    if "ln(1 + exp θ)" in seen.text:
        thetas = [
            root(lambda t, mu=mu: stats.binom.mean(g.k, expit(t)) - mu, -20, 20)
            for mu in (g.mu1, g.mu2)
        ]
    else:
        thetas = [
            root(lambda t, mu=mu: stats.nbinom.mean(g.k, 1 - np.exp(t)) - mu, -20, -1e-6)
            for mu in (g.mu1, g.mu2)
        ]
    return np.polyfit([g.x1, g.x2], thetas, 1)[1]
