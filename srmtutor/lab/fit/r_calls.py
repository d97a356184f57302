"""The R calls that give the same model, scores and intervals."""

import json
import re
from collections.abc import Sequence

import numpy as np

from srmtutor.lab.fit.inference import Model, Prediction
from srmtutor.lab.fit.point import shown
from srmtutor.lab.fit.reading.columns import Column, Data
from srmtutor.lab.fit.solver import COLLINEAR, triangle_of
from srmtutor.stats import Array

_READ_AS_UTF8 = ("ascii", "utf-8", "utf-8-sig")
_PLAIN_NAME = re.compile(r"[A-Za-z][A-Za-z0-9._]*")
_RESERVED = re.compile(
    r"if|else|repeat|while|function|for|next|break|in|TRUE|FALSE|NULL|Inf|NaN|NA(_[a-z]+_)?"
)


def r_calls(model: Model, prediction: Prediction | None) -> str:
    """Write a script that reads the data and repeats the model's report."""
    lines = [*_reading(model.data), *_fitting(model), "summary(fit)"]
    if any(each.levels for each in model.predictors):
        lines.append('drop1(fit, test = "F")')
    lines += [
        "c(AIC(fit), BIC(fit))",
        "mean((resid(fit) / (1 - hatvalues(fit)))^2)  # LOOCV",
        "plot(fitted(fit), resid(fit))",
    ]
    if prediction:
        values = (f"{_name(each)} = {_value(each, prediction)}" for each in model.predictors)
        lines += [
            f"new <- data.frame({', '.join(values)}, check.names = FALSE)",
            'predict(fit, new, interval = "confidence")',
            'predict(fit, new, interval = "prediction")',
        ]
    return "\n".join(lines)


def _reading(data: Data) -> list[str]:
    table = data.table
    columns = (data.response, *data.predictors)
    plain = table.grid.separator == "," and table.grid.encoding in _READ_AS_UTF8
    if plain and all(each.as_saved for each in columns) and data.is_tidy:
        missing = ""
        if data.missing_spellings:
            missing = f", na.strings = {_vector(data.missing_spellings)}"
        lines = [
            f"d <- read.csv({_string(table.path.name)}, check.names = FALSE,",
            f'  strip.white = TRUE, fileEncoding = "UTF-8-BOM"{missing})',
        ]
    else:
        lines = [
            "# First put the data in a data frame d, with these headings and",
            "# levels, plain numbers, and NA for each missing value.",
        ]
    lines.append(f"d <- na.omit(d[{_vector([each.name for each in columns])}])")
    for each in data.predictors:
        if each.levels:
            lines.append(f"d${_name(each)} <- factor(d${_name(each)}, {_vector(each.levels)})")
    return lines


def _fitting(model: Model) -> list[str]:
    response = _name(model.data.response)
    degree = model.candidate.size
    if not model.comparison.is_polynomial or degree == 1:
        terms = " + ".join(map(_name, model.predictors))
        return [f"fit <- lm({response} ~ {terms}, data = d)"]
    [x] = model.predictors
    if _keeps_every_power(x.values, degree):
        return [f"fit <- lm({response} ~ poly({_name(x)}, {degree}, raw = TRUE), data = d)"]
    lines = [
        "# With raw = TRUE, lm() may drop a power of this x as collinear.",
        "# Orthogonal powers have other coefficients, but the same fit,",
        "# scores, intervals and test of the top term.",
    ]
    if not _keeps_every_power(x.values - x.values.mean(), degree):
        lines.append("# Even so, poly() may refuse so high a degree for these values.")
    return [*lines, f"fit <- lm({response} ~ poly({_name(x)}, {degree}), data = d)"]


def _keeps_every_power(x: Array, degree: int) -> bool:
    """Say whether the powers of x pass R's test for collinear columns, with room to spare."""
    powers = np.vander(x / abs(x).max(), degree + 1, increasing=True)
    own = abs(triangle_of(powers).diagonal())
    return bool((own > 2 * COLLINEAR * np.linalg.norm(powers, axis=0)).all())


def _name(column: Column) -> str:
    if _PLAIN_NAME.fullmatch(column.name) and not _RESERVED.fullmatch(column.name):
        return column.name
    escaped = column.name.replace("\\", "\\\\").replace("`", "\\`")
    return f"`{escaped}`"


def _value(column: Column, prediction: Prediction) -> str:
    text = shown(column, prediction.point[column.name])
    return _string(text) if column.levels else text


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _vector(texts: Sequence[str]) -> str:
    return f"c({', '.join(map(_string, texts))})"
