import numpy as np
from sklearn.metrics import mean_squared_error, zero_one_loss

from tests.oracles.stamp import solved


@solved("cc753863")
def squared_error_from_fitted_values(seen):
    g = seen.given
    mse = mean_squared_error(g.y, g.fitted)
    return mse * len(g.y), mse


@solved("ee94286d")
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


@solved("d7063375")
def test_mse_from_r_commands(seen):
    y, rows = seen.given.y, seen.given.train - 1
    return np.mean((np.delete(y, rows) - y[rows].mean()) ** 2)


@solved("81cb6830")
def test_error_of_majority_rule(seen):
    g = seen.given
    wrong = np.where(g.train_yes > g.train_no, g.test_no, g.test_yes)
    return wrong.sum() / (g.test_yes + g.test_no).sum()
