from fractions import Fraction
from itertools import count

import numpy as np
from scipy import stats
from statsmodels.tsa.stattools import acf

from tests.oracles.least_squares import sample_with
from tests.oracles.stamp import solved


@solved("f1bc4577")
def autocorrelation_from_data(seen):
    g = seen.given
    return acf(g.y, nlags=g.k)[g.k]


@solved("8b743ddb")
def autocorrelation_test_statistic(seen):
    g = seen.given
    ratio = g.top / np.sum(sample_with(g.n, 0, g.s) ** 2) * np.sqrt(g.n)
    return ratio, "Significant" if 2 * stats.norm.sf(abs(ratio)) < 0.05 else "Not significant"


@solved("97bbd622")
def autocorrelation_length_for_significance(seen):
    r = Fraction(str(seen.given.r))
    return next(n for n in count(1) if n * r.numerator**2 > 4 * r.denominator**2)


@solved("23f67773")
def autocorrelation_from_raw_sums(seen):
    g = seen.given
    mean = g.total / g.n
    lagged, current = g.total - g.closing, g.total - g.opening
    products = g.cross - mean * (lagged + current) + (g.n - 1) * mean**2
    return products / (g.squares - g.n * mean**2)


@solved("421e0247")
def autocorrelation_of_changes(seen):
    return acf(np.diff(seen.given.y), nlags=1)[1]


@solved("5f752682")
def autocorrelation_in_standard_errors(seen):
    return seen.given.r * np.sqrt(seen.given.n)
