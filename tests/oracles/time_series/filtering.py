import numpy as np
from scipy import stats

from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("da508dd2")
def choose_a_filter(seen):
    if " exp(" in seen.text:
        return seen.choice("differences of the logs" if "yₜ₋₁" in seen.text else "to the logs")
    if "ε₁ + ... + εₜ" in seen.text:
        return seen.choice(
            "differences of the logs" if "ln yₜ" in seen.text else "first differences"
        )
    return chosen(
        seen,
        {
            "fitted to the logs": ["path times an independent factor"],
            "season's average": ["own typical level", "cos(πt/2)"],
            "first differences": ["spread in dollars", "cumulative profit"],
            "differences of the logs": ["positive growth factor", "percentage moves"],
            "fitted to the values": ["that steady path", "(t + εₜ)"],
        },
    )


@solved("0053cbea")
def forecast_through_log_differences(seen):
    g = seen.given
    median = g.latest * np.exp(g.drift) ** g.lead
    return stats.lognorm.ppf(stats.norm.cdf(2), g.s * np.sqrt(g.lead), scale=median)


@solved("c445ba05")
def log_walk_interval_from_data(seen):
    g = seen.given
    changes = np.log(g.y[1:] / g.y[:-1])
    return g.y[-1] * np.exp(g.lead * changes.mean() + 2 * np.sqrt(g.lead * changes.var(ddof=1)))
