"""What a reader is shown of a comparison and of one model, in any medium."""

from collections.abc import Iterator

from srmtutor.lab.fit import plots
from srmtutor.lab.fit.comparison import NAMES, Candidate, Comparison
from srmtutor.lab.fit.disagreement import account
from srmtutor.lab.fit.inference import Model, Prediction
from srmtutor.lab.fit.point import shown
from srmtutor.lab.fit.wording import figures, p_value, told_apart
from srmtutor.model.blocks import Block, Item, Table, Text
from srmtutor.problems.numbered import in_words
from srmtutor.render.wording import counted
from srmtutor.rounding import fixed

_HEADINGS = NAMES | {"adjusted_r2": "Adj R²"}
_DECIMALS = {"r2": 4, "adjusted_r2": 4, "aic": 1, "aicc": 1, "bic": 1}
_MOST_EXTRA_DIGITS = 3


def comparison_blocks(comparison: Comparison) -> list[Block]:
    """Give the data used, every candidate's scores, and the account of the picks."""
    blocks: list[Block] = [Text(_data_sentence(comparison)), _score_table(comparison)]
    if not comparison.is_polynomial:
        blocks += [
            Item(f"Size {each.size}:", (Text(_terms(each)),)) for each in comparison.candidates
        ]
    return [*blocks, Text(" ".join(_notes(comparison))), *map(Text, account(comparison))]


def title(model: Model) -> str:
    """Name the model, and say whether it is BIC's pick."""
    candidate = model.candidate
    name = candidate.label.capitalize()
    return f"{name}, BIC's pick" if candidate is model.comparison.picks["bic"] else name


def model_blocks(model: Model) -> list[Block]:
    """Give the coefficient table, and the test of the top term."""
    columns = (model.names, model.coefficients, model.standard_errors, model.t, model.p)
    rows = (
        (name, figures(b), figures(se), figures(t, 4), p_value(p))
        for name, b, se, t, p in zip(*columns, strict=True)
    )
    notes = [
        f"The residual standard error is {figures(model.s, 5)}, on "
        f"{_degrees_of_freedom(model.df)}.",
        *(
            f"The base of {each.name} is {each.levels[0]}."
            for each in model.predictors
            if each.levels
        ),
    ]
    return [
        Table((("Term", "Estimate", "Standard error", "t", "p-value"), *rows)),
        Text(" ".join(notes)),
        Text(_test_paragraph(model)),
    ]


def plot_blocks(model: Model) -> list[Block]:
    """Give the plot of the fit and that of the residuals, with any caption."""
    blocks: list[Block] = [plots.fit_plot(model), plots.residual_plot(model)]
    if caption := plots.caption(model):
        blocks.append(Text(caption))
    return blocks


def prediction_blocks(model: Model, prediction: Prediction) -> list[Block]:
    """Give the fit at a point and both intervals, with a warning if it is outside the data."""
    where = [
        f"{each.name} = {shown(each, prediction.point[each.name])}" for each in model.predictors
    ]
    fit, *limits = told_apart(
        [prediction.fit, *prediction.mean_interval, *prediction.prediction_interval], fewest=6
    )
    blocks: list[Block] = [
        Text(f"At {in_words(where)}, the fitted {model.data.response.name} is {fit}."),
        Table(
            (
                ("95% interval", "Lower", "Upper"),
                ("Confidence, for the mean response", *limits[:2]),
                ("Prediction, for one new observation", *limits[2:]),
            )
        ),
    ]
    if prediction.warnings:
        blocks.append(
            Text(
                f"Warning: {' '.join(prediction.warnings)} Both intervals assume that the model "
                "still holds there, which these data cannot show."
            )
        )
    return blocks


def _data_sentence(comparison: Comparison) -> str:
    data = comparison.data
    names = [
        f"{each.name} (categorical, {len(each.levels)} levels)" if each.levels else each.name
        for each in data.predictors
    ]
    kind = "Polynomials in" if comparison.is_polynomial else "The best subset of each size from"
    source = data.table.path.name
    if data.table.grid.tab:
        source += f" (tab {data.table.grid.tab})"
    sentence = (
        f"{kind} {in_words(names)}, fitted to {data.response.name} on {data.n:,} rows of {source}."
    )
    if data.dropped:
        sentence += f" Every model leaves out {counted(data.dropped, 'row')} with a missing value."
    return sentence


def _terms(candidate: Candidate) -> str:
    return ", ".join(term.name for term in candidate.terms)


def _score_table(comparison: Comparison) -> Table:
    candidates = comparison.candidates
    columns = [
        [
            "Degree" if comparison.is_polynomial else "Size",
            *(str(each.size) for each in candidates),
        ],
        ["SSE", *(figures(each.sse, 5) for each in candidates)],
        *(_score_column(comparison, name) for name in NAMES),
    ]
    return Table(tuple(zip(*columns, strict=True)))


def _score_column(comparison: Comparison, name: str) -> list[str]:
    """Write one criterion's scores, with a star after its pick, and more digits if it is close."""
    candidates = comparison.candidates
    pick = comparison.picks.get(name)
    for extra in range(_MOST_EXTRA_DIGITS + 1):
        texts = [_score(name, each.scores[name], extra) for each in candidates]
        if pick is None or name == "r2" or texts.count(texts[pick.size - 1]) == 1:
            break
    cells = [f"{_HEADINGS[name]} "]
    cells += [f"{texts[each.size - 1]}{'*' if each is pick else ' '}" for each in candidates]
    return [cell.rjust(max(map(len, cells))) for cell in cells]


def _score(name: str, score: float | None, extra: int) -> str:
    if score is None:
        return "n/a"
    return fixed(score, _DECIMALS[name] + extra) if name in _DECIMALS else figures(score, 4 + extra)


def _notes(comparison: Comparison) -> Iterator[str]:
    candidates = comparison.candidates
    yield "A * marks each pick: the highest R² or adjusted R², and the lowest of the rest."
    yield "SSE is the error sum of squares, and LOOCV the leave-one-out mean squared error."
    if any(each.slopes > each.size for each in candidates):
        yield (
            "A subset is best of its size by SSE. A categorical predictor counts once in the size, "
            "but the criteria charge for each of its coefficients."
        )
    if any(each.scores["aicc"] is None for each in candidates):
        yield "AICc is n/a where n is not above the number of parameters plus 1."
    if any(each.scores["loocv"] is None for each in candidates):
        yield (
            "LOOCV is n/a where a row has leverage 1, to within rounding, so that the other rows "
            "cannot predict it."
        )


def _test_paragraph(model: Model) -> str:
    test = model.top_test()
    count = len(test.term.columns)
    which = "The top term" if model.comparison.is_polynomial else "The least significant predictor"
    if count == 1:
        statistic = f"t = {figures(model.t[test.position], 4)} on {_degrees_of_freedom(model.df)}"
        null = "its coefficient is 0"
    else:
        statistic = f"F = {figures(test.f, 4)} on {count} and {model.df:,} degrees of freedom"
        null = f"its {count} coefficients are all 0"
    if test.p < 0.05:
        result = f"so at the 5% level, reject the hypothesis that {null}."
    else:
        result = (
            f"so at the 5% level, do not reject the hypothesis that {null}. A model without it "
            "may be enough, though the test does not prove that."
        )
    p = p_value(test.p).replace("<", "below ")
    return (
        f"{which}, {test.term.name}, has {statistic}. The p-value is {p}, {result} Tests and "
        "intervals take the model as given: if these same data chose it, they tend to look surer "
        "than they are."
    )


def _degrees_of_freedom(df: int) -> str:
    return f"{counted(df, 'degree')} of freedom"
