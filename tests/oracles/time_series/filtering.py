import numpy as np
from scipy import stats

from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("f50fd52f")
def choose_a_filter(seen):
    return chosen(
        seen,
        {
            "fitted to the logs": ["path times an independent factor"],
            "season's average": ["own typical level"],
            "first differences": ["spread in dollars", "cumulative profit"],
            "differences of the logs": ["positive growth factor", "percentage moves"],
            "fitted to the values": ["that steady path"],
        },
    )


@solved("0053cbea")
def forecast_through_log_differences(seen):
    g = seen.given
    median = g.latest * np.exp(g.drift) ** g.lead
    return stats.lognorm.ppf(stats.norm.cdf(2), g.s * np.sqrt(g.lead), scale=median)
