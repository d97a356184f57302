import numpy as np
from statsmodels.regression.linear_model import OLS

from tests.oracles.exam_tables import table_t
from tests.oracles.least_squares import sample_with
from tests.oracles.stamp import solved
from tests.oracles.wording import upper_tails


def prediction_limits(y, upper_tail):
    fit = OLS(y, np.ones(len(y))).fit()
    ahead = fit.get_prediction([1])
    half = table_t(fit.df_resid, upper_tail) * ahead.se_obs[0]
    return ahead.predicted_mean[0] - half, ahead.predicted_mean[0] + half


@solved("f26719e2")
def white_noise_interval(seen):
    g = seen.given
    return prediction_limits(sample_with(g.n, g.ybar, g.s), *upper_tails(seen))[1]


@solved("bdb25165")
def white_noise_interval_from_data(seen):
    return prediction_limits(seen.given.y, *upper_tails(seen))[0]


@solved("173c4892")
def white_noise_change_of_level(seen):
    g = seen.given
    old, new = upper_tails(seen)
    unit_half_width = prediction_limits(sample_with(g.n, 0, 1), old)[1]
    y = sample_with(g.n, (g.low + g.high) / 2, (g.high - g.low) / 2 / unit_half_width)
    return prediction_limits(y, new)[1]


@solved("71d94fe5")
def white_noise_interval_after_new_value(seen):
    g = seen.given
    return prediction_limits([*sample_with(g.n, g.ybar, g.s), g.new], *upper_tails(seen))[1]
