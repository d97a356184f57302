from tests.oracles.displays import table_body
from tests.oracles.stamp import solved


@solved("28a2c49c")
def pcr_implied_slope(seen):
    given = seen.given
    return (table_body(seen) @ [given.theta1, given.theta2])[given.j - 1]
