from tests.oracles.displays import table_body
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("4a7568a1")
def which_dimension_reduction_fits(seen):
    words = {
        "help of the response": "Partial",
        "simple regression slope": "Partial",
        "without looking": "Principal",
        "greatest variance": "Principal",
        "sets some to zero": "lasso",
        "continuous penalty": "Ridge",
        "no shrinkage": "Forward",
    }
    return seen.choice(by_phrase(seen, words))


@solved("28a2c49c")
def pcr_implied_slope(seen):
    given = seen.given
    return (table_body(seen) @ [given.theta1, given.theta2])[given.j - 1]
