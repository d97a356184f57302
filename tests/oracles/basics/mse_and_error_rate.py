import numpy as np
from sklearn.metrics import mean_squared_error, zero_one_loss

from tests.oracles.stamp import solved


@solved("cc753863")
def squared_error_from_fitted_values(seen):
    g = seen.given
    mse = mean_squared_error(g.y, g.fitted)
    return mse * len(g.y), mse


@solved("e1851719")
def test_mse_of_fitted_line(seen):
    g = seen.given
    (table,) = seen.shown("table")
    held_out = np.array(table.rows[0][1:]) == "Test"
    return mean_squared_error(g.y[held_out], g.b0 + g.b1 * g.x[held_out])


@solved("b8603a26")
def error_rate_from_confusion_table(seen):
    (table,) = seen.shown("table")
    counts = [int(cell) for row in table.rows[1:] for cell in row[1:]]
    return zero_one_loss([0, 1, 0, 1], [0, 0, 1, 1], sample_weight=counts)


@solved("2adb367c")
def error_rate_at_a_threshold(seen):
    g = seen.given
    return zero_one_loss(g.y, g.p > g.cutoff)
