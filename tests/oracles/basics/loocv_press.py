import numpy as np
from sklearn.model_selection import LeaveOneOut

from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("7fe6e86c")
def press_from_residuals_and_leverages(seen):
    g = seen.given
    return np.sum((g.e / (1 - g.h)) ** 2)


@solved("645dc717")
def loocv_error_of_a_line(seen):
    x, y = seen.given.x, seen.given.y
    misses = [
        y[out] - np.polyval(np.polyfit(x[kept], y[kept], 1), x[out])
        for kept, out in LeaveOneOut().split(x)
    ]
    return np.mean(np.square(misses))


@solved("6fea4acd")
def leverage_from_leave_one_out_prediction(seen):
    g = seen.given
    # A fitted value is a mix of the response, with weight h, and the prediction made without it.
    return root(lambda h: h * g.y + (1 - h) * g.without - g.fitted, 0, 1)
