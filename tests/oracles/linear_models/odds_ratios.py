import numpy as np
from scipy.special import expit, logit
from statsmodels.stats.contingency_tables import Table2x2

from tests.oracles.exam_tables import table_z
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("38b8b8f0")
def odds_from_logit(seen):
    g = seen.given
    p = expit(g.b0 + g.b1 * g.x)
    return p / (1 - p)


@solved("70a6db06")
def probability_after_odds_ratio(seen):
    g = seen.given
    return expit(logit(g.p0) + g.b * g.d)


@solved("ceb3dc97")
def logit_slope_from_counts(seen):
    g = seen.given
    return Table2x2([[g.y1, g.n1 - g.y1], [g.y0, g.n0 - g.y0]]).log_oddsratio


@solved("1b7b77f0")
def odds_ratio_interval(seen):
    g = seen.given
    return np.exp(g.b + table_z(0.025) * g.se) ** g.d


@solved("89e233ae")
def odds_ratio_with_interaction(seen):
    g = seen.given
    if "a nonsmoker aged" not in seen.text:
        return seen.choice("cannot")
    older = g.age + g.d
    smoker = np.exp(g.b1 * older + g.b2 + g.b3 * older)
    return seen.nearest(smoker / np.exp(g.b1 * g.age))


@solved("f0a247f6")
def fourth_probability_from_odds(seen):
    g = seen.given
    main_effects = np.linalg.solve([[1, 0, 0], [1, 1, 0], [1, 0, 1]], logit([g.p0, g.p1, g.p2]))
    return expit(main_effects.sum() - np.log(g.k))


@solved("d79735f6")
def least_squares_on_log_odds(seen):
    g = seen.given
    return expit(np.polyval(np.polyfit(g.x, logit(g.y / g.n), 1), g.x0))


@solved("8be48c7f")
def statements_on_a_logistic_model(seen):
    g = seen.given
    rural, urban, later = expit(g.b0 + g.b1 * g.x + np.array([0, g.b2, g.b1 * g.d]))
    odds = rural / (1 - rural)
    return truths_of(
        seen,
        {
            "odds of a claim above": odds > g.claimed_odds,
            "more likely than not": urban > 0.5,
            "times a rural": urban > g.claimed_ratio * rural,
            "Raising x": later / (1 - later) > odds * (1 + g.claimed_rise / 100),
            "changes with x": False,
            "same at every x": True,
        },
    )


@solved("e464274f")
def odds_ratio_from_probabilities(seen):
    return np.exp(logit(seen.given.p1) - logit(seen.given.p2))


@solved("15e62ec0")
def odds_ratio_from_coefficient(seen):
    return np.exp(seen.given.b) ** seen.given.d
