import numpy as np
from sklearn.model_selection import LeaveOneOut

from tests.oracles.searches import only_least, root
from tests.oracles.seen import within_tolerance
from tests.oracles.splits import sample_with
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("7fe6e86c")
def press_from_residuals_and_leverages(seen):
    g = seen.given
    return np.sum((g.e / (1 - g.h)) ** 2)


@solved("976b73e8")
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


@solved("e7ca5244")
@within_tolerance
def loocv_from_a_table_of_refits(seen):
    return loocv_error_of_a_line(seen)


@solved("19d03ba4")
def cv_glm_against_training_mse(seen):
    g = seen.given
    best = only_least(g.delta)
    coefficients = len(np.polyfit(range(9), range(9), best + 1))
    return g.delta[best] - g.s[best] ** 2 * (g.n - coefficients) / g.n


@solved("f2dca847")
def loocv_error_of_group_means(seen):
    g = seen.given
    classes = map(sample_with, g.size, g.average, g.s)
    return np.mean([(y[i] - np.delete(y, i).mean()) ** 2 for y in classes for i in range(len(y))])


@solved("e81360e8")
def loocv_error_from_press_and_summary(seen):
    g = seen.given
    if "leverages add up" not in seen.text:
        return seen.choice("cannot")
    return seen.nearest(g.press / (g.sse / g.s**2 + g.total))


@solved("72312b40")
def statements_on_leave_one_out_errors(seen):
    g = seen.given
    misses = g.e / (1 - g.h)
    press, sse = np.sum(misses**2), np.sum(g.e**2)
    same = np.abs(misses).argmax() == np.abs(g.e).argmax()
    shift = (g.e - misses)[g.j - 1]
    truths = {
        "would lower": shift < 0,
        "would raise": shift > 0,
        "and another": not same,
        "also adds": same,
        "PRESS is at most": press <= g.times * sse,
        "PRESS is more": press > g.times * sse,
        "MSE is at most": press / len(g.e) <= g.claimed,
        "MSE is greater": press / len(g.e) > g.claimed,
    }
    return truths_of(seen, truths)
