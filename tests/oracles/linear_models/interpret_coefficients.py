import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("7be2c879")
def name_the_flaw_in_a_reading(seen):
    return chosen(
        seen,
        {
            "practical importance": ["paperless billing", "400,000 members"],
            "held fixed": ["scatter plot of salary", "bedrooms has a negative"],
            "different scales": ["From these two numbers alone"],
            "proof of no effect": ["attorney involvement", "small pilot"],
            "cause and effect": ["monitoring device", "fire engines"],
        },
    )


@solved("db2c395b")
def difference_between_two_predictions(seen):
    g = seen.given
    second = np.array([50, 45, 1])
    first = second + np.array([g.more / 1000, -g.younger, 0])
    slopes = np.array([g.b1, g.b2, g.b3])
    return first @ slopes - second @ slopes
