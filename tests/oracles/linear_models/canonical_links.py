from statsmodels.genmod import families

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("3e6eb25a")
def canonical_link_for_distribution(seen):
    answers = {
        "is normal": "μ",
        "is Poisson": "ln μ",
        "equal to its mean": "ln μ",
        "is Bernoulli": "ln[μ/(1 - μ)]",
        "is gamma": "1/μ",
        "is exponential": "1/μ",
        "standard deviation proportional": "1/μ",
        "is inverse Gaussian": "1/μ²",
        "cube of its mean": "1/μ²",
    }
    return by_phrase(seen, answers)


@solved("9249f99f")
def variance_function_rescale(seen):
    g = seen.given
    family = by_phrase(seen, {"gamma": families.Gamma, "Gaussian": families.InverseGaussian})
    return g.var1 * family.variance(g.mu2) / family.variance(g.mu1)
