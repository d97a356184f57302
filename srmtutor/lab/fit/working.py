"""The arithmetic behind one model, as a worked solution."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress

import numpy as np

from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError, parse
from srmtutor.formula.tree import Node, names_in, substitute
from srmtutor.lab.fit.inference import Model, Prediction
from srmtutor.lab.fit.wording import MOST_FIGURES, figures
from srmtutor.model.blocks import Block, Equation, Item, Text
from srmtutor.render.wording import counted

_FIGURES = 5
_SYMBOLS = {
    "sse": "SSE",
    "sst": "SST",
    "r2": "R²",
    "adjusted_r2": "R²adj",
    "v": "s²full",
    "cp": "Cp",
    "misfit": "-2ℓ",
    "aic": "AIC",
    "aicc": "AICc",
    "bic": "BIC",
    "press": "PRESS",
    "loocv": "LOOCV",
    "se": "se(b)",
    "reduced": "SSE(reduced)",
    "f": "F",
    "fit": "ŷ",
    "critical": "t*",
    "margin": "Margin",
    "lower": "Lower",
    "upper": "Upper",
    "pi": "π",
}


def worked_solution(model: Model, prediction: Prediction | None) -> list[Block]:
    """Work from the model's sums of squares to its scores, its test and its intervals."""
    steps = [*_scores(model), _test(model)]
    if prediction:
        steps += _intervals(model, prediction)
    return [Item(str(number), step) for number, step in enumerate(steps, 1)]


def _scores(model: Model) -> Iterator[tuple[Block, ...]]:
    candidate = model.candidate
    n = model.data.n
    values = {name: score for name, score in candidate.scores.items() if score is not None}
    values |= {
        "n": n,
        "d": candidate.slopes,
        "k": candidate.slopes + 2,
        "sse": candidate.sse,
        "sst": model.comparison.sst,
        "v": model.comparison.variance,
        "s": model.s,
        "misfit": values["aic"] - 2 * (candidate.slopes + 2),
    }
    yield (
        Text(
            f"The fit has n = {n:,} rows, and d = {counted(candidate.slopes, 'coefficient')} "
            "besides the intercept. Its squared residuals add up to SSE, from which s estimates "
            "the standard deviation of the errors."
        ),
        _line("s", "sqrt(sse/(n - d - 1))", values),
    )
    yield (
        Text(
            "R² sets SSE against SST, the sum of squares about the mean. Adjusted R² first "
            "divides each by its degrees of freedom."
        ),
        _line("r2", "1 - sse/sst", values),
        _line("adjusted_r2", "1 - (sse/(n - d - 1))/(sst/(n - 1))", values),
    )
    yield (
        Text(
            "Cp, in the exam's form (James et al.), adds twice the error variance for each of "
            "the d coefficients. That variance is estimated from the largest model, "
            f"{model.comparison.candidates[-1].label}."
        ),
        _line("cp", "(sse + 2*d*v)/n", values),
    )
    yield (
        Text(
            "AIC and BIC, as R gives them, start from the maximized normal log-likelihood ℓ. "
            f"They count k = d + 2 = {candidate.slopes + 2} parameters, with the intercept and "
            "the error variance."
        ),
        _line("misfit", "n*ln(2*pi*sse/n) + n", values),
        _line("aic", "misfit + 2*k", values),
        _line("bic", "misfit + k*ln(n)", values),
    )
    if "aicc" in values:
        yield (
            Text("AICc adds a correction, which matters when n is small."),
            _line("aicc", "aic + 2*k*(k + 1)/(n - k - 1)", values),
        )
    if "loocv" in values:
        yield (
            Text(
                "A row with residual e and leverage h would be missed by e/(1 - h) if it were "
                "left out of the fit. PRESS is the sum of the squares of those misses."
            ),
            _line("loocv", "press/n", values | {"press": n * values["loocv"]}),
        )


def _test(model: Model) -> tuple[Block, ...]:
    test = model.top_test()
    count = len(test.term.columns)
    if count == 1:
        values = {
            "b": model.coefficients[test.position],
            "se": model.standard_errors[test.position],
            "t": model.t[test.position],
        }
        return (
            Text(f"To test {test.term.name}, divide its coefficient by its standard error."),
            _line("t", "b/se", values),
        )
    values = {"reduced": test.reduced_sse, "sse": model.candidate.sse, "s": model.s, "f": test.f}
    return (
        Text(
            f"To test the q = {count} coefficients of {test.term.name} together, refit without "
            "them, and compare the rise in SSE for each with s²."
        ),
        _line("f", "((reduced - sse)/q)/s^2", values | {"q": count}),
    )


def _intervals(model: Model, prediction: Prediction) -> Iterator[tuple[Block, ...]]:
    values = {
        "fit": prediction.fit,
        "critical": model.critical,
        "s": model.s,
        "h": prediction.leverage,
    }

    def lines(spread: str, interval: tuple[float, float], variance: float) -> Iterator[Equation]:
        margin = model.critical * model.s * math.sqrt(variance)
        own = values | {"margin": margin, "lower": interval[0], "upper": interval[1]}
        yield _line("margin", f"critical*s*sqrt({spread})", own)
        # The limits need as many decimals as the margin, however large the fit is.
        count = _FIGURES + max(round(math.log10(abs(prediction.fit) / margin + 1)), 0)
        yield _line("lower", "fit - margin", own, min(count, MOST_FIGURES))
        yield _line("upper", "fit + margin", own, min(count, MOST_FIGURES))

    yield (
        Text(
            "For the mean response at the point, whose row of X is v, find its leverage "
            f"h = v'(X'X)⁻¹v. The t value t* has 0.025 above it, on {model.df:,} degrees of "
            "freedom."
        ),
        *lines("h", prediction.mean_interval, prediction.leverage),
    )
    yield (
        Text("A new observation has an error of its own, which adds 1 under the root."),
        *lines("1 + h", prediction.prediction_interval, 1 + prediction.leverage),
    )


def _line(name: str, formula: str, values: Mapping[str, float], count: int = _FIGURES) -> Equation:
    """Write `symbol = formula = numbers = result`, with numbers long enough to give the result.

    The result is the fit's own, to `count` figures, and is never worked out from what is shown.
    """
    tree = parse(formula)
    result = figures(values[name], count)
    inputs = names_in(tree) - {"pi"}
    for longer in range(count, MOST_FIGURES + 1):
        shown = {each: _written(values[each], longer) for each in inputs}
        with suppress(FormulaError):
            redone = evaluate(tree, {each: np.float64(text) for each, text in shown.items()})
            if figures(float(redone), count) == result:
                break
    symbols = {each: Node("name", _SYMBOLS.get(each, each)) for each in (name, *names_in(tree))}
    numbers = symbols | {each: Node("number", text) for each, text in shown.items()}
    return Equation(
        (
            symbols[name],
            substitute(tree, symbols),
            substitute(tree, numbers),
            Node("number", result),
        )
    )


def _written(value: float, count: int) -> str:
    return str(value) if isinstance(value, int) else figures(value, count)
