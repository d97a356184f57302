import numpy as np

from tests.oracles.searches import only, only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import judged, numbers_in


@solved("4c578fdf")
def identify_error_components(seen):
    (plot,) = seen.shown("plot")
    total = max(plot.series, key=lambda curve: min(curve.y))
    parts = sorted(
        (curve for curve in plot.series if curve is not total),
        key=lambda curve: curve.y[-1] - curve.y[0],
    )
    bias, _, variance = parts[::-1] if "λ" in plot.x_label else parts
    return f"{bias.label}, {variance.label}, {total.label}"


@solved("5fdf7520")
def name_one_error_curve(seen):
    (plot,) = seen.shown("plot")
    other = np.array(only(plot.series, lambda curve: curve.label == "Other").y)
    gap = np.array(only(plot.series, lambda curve: curve.label == "Test MSE").y) - other
    if np.ptp(other) < 0.01:
        return "Irreducible error"
    if np.ptp(gap) < 0.05:
        return "Reducible error"
    if other[-1] > other[0]:
        return "Variance"
    # Squared bias lies below the test MSE by at least the irreducible error, even for a rigid fit.
    return "Squared bias" if gap[0] > 1 else "Training MSE"


@solved("a08b0100")
def read_training_and_test_curves(seen):
    (plot,) = seen.shown("plot")
    test = max(plot.series, key=lambda curve: sum(curve.y))
    best = test.x[only_least(test.y)]
    more_flexible = seen.given.asked < best if plot.x_label == "K" else seen.given.asked > best
    return best, "Overfits" if more_flexible else "Underfits"


@solved("b4a42757")
def statements_about_training_and_test_errors(seen):
    g = seen.given
    best, flexibility = only_least(g.test), -g.training

    def is_true(statement):
        numbers = numbers_in(statement)
        if "irreducible" in statement:
            assert numbers[0] >= g.test[best]
            return "at most" in statement
        model = int(numbers[0]) - 1
        if "is the best" in statement:
            return model == best
        other = best if "with the best" in statement else int(numbers[1]) - 1
        sign = judged(statement, {1: ["higher", "overfits"], -1: ["lower", "underfits"]})
        return bool(sign * (flexibility[model] - flexibility[other]) > 0)

    return tuple(map(is_true, seen.statements))
