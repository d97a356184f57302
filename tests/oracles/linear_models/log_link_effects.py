import numpy as np

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("f21a2fe8")
def log_link_percent_change(seen):
    g = seen.given
    before, after = np.exp(0.3 + g.b * np.array([2, 2 + g.d]))
    return 100 * (after - before) / before


@solved("184b43f2")
def log_link_compare_two_risks(seen):
    g = seen.given
    intercept = root(lambda b0: np.exp(b0 + g.b2 + g.b1 * g.age2) - g.known, 0, 15)
    return np.exp(intercept + g.b3 + g.b1 * g.age3)


@solved("b4993f37")
def log_link_logged_predictor_interaction(seen):
    g = seen.given
    payroll = np.array([100, 100 + g.rise])
    before, after = np.exp(g.b0 + g.b1 * np.log(payroll) + g.b2 + g.b3 * np.log(payroll))
    return 100 * (after - before) / before


@solved("841fe0d2")
def log_link_rebase_rating_plan(seen):
    g = seen.given
    business_b, business_c = np.exp(g.b0 + g.business + np.array([g.zone_b, g.zone_c]))
    return business_c, business_b / business_c


@solved("84cb9632")
def log_link_payroll_change_from_total_effect(seen):
    g = seen.given

    def injuries(payroll, years):
        return np.exp(g.b1 * np.log(payroll) + g.b2 * years + g.union + g.b3 * years)

    target = injuries(100, 2) * (1 + g.change / 100)
    return root(lambda payroll: injuries(payroll, 2 + g.d) - target, 1, 2000) - 100


@solved("247e5e9e")
def statements_on_interaction_and_link(seen):
    g = seen.given
    design = [[1, 0, 0, 0], [1, 1, 0, 0], [1, 0, 1, 0], [1, 1, 1, 1]]
    means = [g.base, g.young, g.urban, g.both]
    additive = np.linalg.solve(design, means).round(9)
    logged = np.linalg.solve(design, np.log(means)).round(9)
    return truths_of(
        seen,
        {
            "identity link, the product has a positive": additive[3] > 0,
            "identity link, the product is not": additive[3] == 0,
            "is at most": logged[1] <= g.claimed,
            "is greater than": logged[1] > g.claimed,
            "log link, the product has a negative": logged[3] < 0,
            "log link, the product is not": logged[3] == 0,
        },
    )


@solved("96e8ce56")
def log_link_ratio_of_two_levels(seen):
    return np.exp(seen.given.first_level) / np.exp(seen.given.second_level)
