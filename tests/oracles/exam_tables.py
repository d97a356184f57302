"""The exam's tables by way of scipy, and the intervals and tests that use them."""

import numpy as np
from scipy import stats


def table_t(df, upper_tail):
    return round(stats.t.isf(upper_tail, df), 3)


def table_z(upper_tail):
    return round(stats.norm.isf(upper_tail), 3)


def table_chi2(df, upper_tail):
    return round(stats.chi2.isf(upper_tail, df), 3)


def table_phi(z):
    return np.round(stats.norm.cdf(np.round(z + 1e-12 * np.sign(z), 2)), 4)


def t_interval(center, error, df, level=95):
    reach = table_t(df, (100 - level) / 200) * error
    return center - reach, center + reach


def chi_square_verdict(seen, statistic, df):
    for level in (1, 2.5, 5, 10):
        if statistic > table_chi2(df, level / 100):
            (verdict,) = (c for c in seen.choices if c.startswith(f"Reject at {level}%"))
            return verdict
    return seen.choice("Do not reject")


def chi_square_bracket(seen, statistic, df):
    """The choice that names the range in which the p-value lies."""
    p_value = stats.chi2.sf(statistic, df)
    for level in ("0.10", "0.05", "0.025", "0.01"):
        if p_value >= float(level):
            return seen.choice(f"At least {level}")
    return seen.choice("Less than 0.01")
