import numpy as np
from scipy import stats

from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, truths_of


@solved("db2c395b")
def difference_between_two_predictions(seen):
    g = seen.given
    second = np.array([50, 45, 1])
    first = second + np.array([g.more / 1000, -g.younger, 0])
    slopes = np.array([g.b1, g.b2, g.b3])
    return first @ slopes - second @ slopes


@solved("a4b536f6")
def name_the_flaw_in_a_reading(seen):
    return chosen(
        seen,
        {
            "cause and effect": [
                "see a doctor",
                "fire engines",
                "monitoring device",
                "senior adjusters",
                "second policy",
            ],
            "held fixed": [
                "years of service",
                "bedrooms",
                "its current value",
                "total premium",
                "weight and height",
            ],
            "Lack of evidence": ["in a fleet", "wellness", "Hurricane", "small pilot", "attorney"],
            "practical": [
                "born in winter",
                "paperless",
                "reported online",
                "app users",
                "new logo",
            ],
            "different scales": ["two numbers alone", "delay in days"],
        },
    )


@solved("7aede71e")
def sample_size_to_detect_a_slope(seen):
    g = seen.given
    error_at_pilot_size = g.se * (1 - g.quieter / 100) / (1 + g.wider / 100)
    return 1 + (g.n - 1) * (2 * error_at_pilot_size / g.b) ** 2


@solved("bdf5eb4d")
def statements_on_size_and_significance(seen):
    g = seen.given
    miles, years = abs(g.b1 * g.sd1), abs(g.b2 * g.sd2)
    change = g.b1 * g.miles + g.b2 * g.years
    p_miles, p_years = 2 * stats.norm.sf([abs(g.b1 / g.se1), abs(g.b2 / g.se2)])
    return truths_of(
        seen,
        {
            "further for miles": miles > years,
            "further for years": years > miles,
            "lowers": change < 0,
            "raises": change > 0,
            "Miles has a smaller": p_miles < p_years,
            "Years has a smaller": p_years < p_miles,
            "is significant": p_miles < 0.05,
            "in thousands": abs(1000 * g.b1) > abs(g.b2),
        },
    )
