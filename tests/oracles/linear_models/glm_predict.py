import numpy as np
from scipy import stats
from statsmodels.genmod import families
from statsmodels.genmod.families import links

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase

LINKS = {
    "= 1/μ.": links.InversePower(),
    "= 1/μ².": links.InverseSquared(),
    "= ln μ.": links.Log(),
    "= √μ.": links.Sqrt(),
}


@solved("0e29bf43")
def glm_mean_from_link(seen):
    g = seen.given
    return by_phrase(seen, LINKS).inverse(g.b0 + g.b1 * g.x1 + g.b2 * g.x2)


@solved("12da71a2")
def glm_input_for_target_mean(seen):
    g = seen.given
    link = by_phrase(seen, {"Poisson": families.Poisson, "Bernoulli": families.Binomial})().link
    return root(lambda miles: link.inverse(g.b0 + g.b1 * miles + g.b2) - g.mu, 0, 500)


@solved("3aa68e1a")
def glm_variance_from_factor_table(seen):
    g = seen.given
    mean = np.exp(g.b0 + g.zones[g.zone - 1] + g.b1 * g.age)
    return stats.gamma.var(1 / g.phi, scale=mean * g.phi)


@solved("8c22a7bb")
def glm_mean_from_two_predictions(seen):
    g = seen.given
    link = by_phrase(seen, LINKS)
    return link.inverse(np.polyval(np.polyfit([g.x1, g.x2], link([g.mu1, g.mu2]), 1), g.x3))


@solved("6b77bd17")
def glm_interaction_input_in_other_units(seen):
    g = seen.given
    link = by_phrase(seen, {"log link": links.Log(), "square root link": links.Sqrt()})
    area = g.area / 1000

    def dollars(years):
        decades = years / 10
        return 1000 * link.inverse(g.b0 + g.b1 * decades + g.b2 * area + g.b3 * decades * area)

    return root(lambda years: dollars(years) - g.target, 0, 300)


@solved("89df6c0e")
def glm_fourth_mean_with_interaction(seen):
    g = seen.given
    link = by_phrase(seen, LINKS)
    known = link(np.array([g.base, g.young, g.urban], dtype=float))
    main_effects = np.linalg.solve([[1, 0, 0], [1, 1, 0], [1, 0, 1]], known)
    return link.inverse(main_effects.sum() + g.b3)


@solved("76f04eff")
def predict_under_inferred_canonical_link(seen):
    g = seen.given
    power = round(np.log(g.sd1**2 / g.sd2**2) / np.log(g.mu1 / g.mu2))
    link = {2: families.Gamma, 3: families.InverseGaussian}[power]().link
    return link.inverse(np.polyval(np.polyfit([g.x1, g.x2], link([g.mu1, g.mu2]), 1), g.x3))
