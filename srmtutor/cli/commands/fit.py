"""`srmtutor fit`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from srmtutor.cli import options
from srmtutor.formula.tree import inline
from srmtutor.lab.fit import SAMPLE, report
from srmtutor.lab.fit.comparison import NAMES, USUAL_DEGREE, Candidate, Comparison
from srmtutor.lab.fit.inference import Model, Prediction, fit_model
from srmtutor.lab.fit.point import read_point
from srmtutor.lab.fit.r_calls import r_calls
from srmtutor.lab.fit.reading.columns import MOST_PREDICTORS, read_data
from srmtutor.lab.fit.reading.tables import open_table
from srmtutor.lab.fit.working import worked_solution
from srmtutor.lab.polynomials import HIGHEST_DEGREE
from srmtutor.model.blocks import Block, Equation, Item, Listing
from srmtutor.render.terminal.text import WIDTH, block_text
from srmtutor.study.paths import expanded

# How far an equation stands in from the margin, under its step's number.
_INDENT = 5


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--y", "response", required=True, metavar="COLUMN", help="The response.")
@click.option(
    "--x",
    "predictors",
    required=True,
    multiple=True,
    metavar="COLUMN",
    help=f"A predictor. One compares degrees; repeat it, up to {MOST_PREDICTORS} times, to "
    "compare subsets.",
)
@click.option(
    "--max-degree",
    type=int,
    metavar="N",
    help=f"The highest degree, up to {HIGHEST_DEGREE}.  [default: {USUAL_DEGREE}, or what the "
    "data allow]",
)
@click.option(
    "--degree",
    "--size",
    "size",
    type=int,
    metavar="N",
    help="Work through this degree, or the subset of this size.  [default: BIC's pick]",
)
@click.option(
    "--at",
    multiple=True,
    metavar="X",
    help="Give both intervals at this value. For several predictors, repeat it as COLUMN=VALUE.",
)
@options.as_json
def fit(
    file: Path,
    response: str,
    predictors: Sequence[str],
    max_degree: int | None,
    size: int | None,
    at: Sequence[str],
    as_json: bool,
) -> None:
    """Compare least squares models on a CSV or Excel file.

    To try it on made-up data: srmtutor fit sample --y cost --x age
    """
    path = SAMPLE if file == Path("sample") and not file.is_file() else expanded(file)
    data = read_data(open_table(path, [response, *predictors]), response, predictors)
    model = fit_model(data, max_degree, size)
    prediction = model.predict(read_point(data, at)) if at else None
    if as_json:
        options.print_json(_record(model, prediction))
    else:
        click.echo("\n\n".join(_sections(model, prediction)))


def _sections(model: Model, prediction: Prediction | None) -> Iterable[str]:
    sections: dict[str, list[Block]] = {
        "The candidates": report.comparison_blocks(model.comparison),
        report.title(model): [*report.model_blocks(model), *report.plot_blocks(model)],
        "Intervals": report.prediction_blocks(model, prediction) if prediction else [],
        "The arithmetic": list(map(_as_typed, worked_solution(model, prediction))),
        "The same in R": [Listing(r_calls(model, prediction))],
    }
    for title, blocks in sections.items():
        if blocks:
            yield f"{title}\n{'═' * min(len(title), WIDTH)}\n{block_text(blocks)}"


def _as_typed(block: Block) -> Block:
    """Write equations as they are typed. Loading sympy to stack them takes longer than the fit."""
    if isinstance(block, Equation):
        symbol, *sides = (inline(side, typeset=True) for side in block.sides)
        line = " = ".join([symbol, *sides])
        if len(line) > WIDTH - _INDENT:
            line = f"{symbol} = " + f"\n{' ' * len(symbol)} = ".join(sides)
        return Listing(line)
    if isinstance(block, Item):
        return Item(block.marker, tuple(map(_as_typed, block.blocks)))
    return block


def _record(model: Model, prediction: Prediction | None) -> dict[str, object]:
    comparison = model.comparison
    key = "degree" if comparison.is_polynomial else "predictors"
    picks = {name: _named(comparison, pick) for name, pick in comparison.picks.items()}
    test = model.top_test()
    record: dict[str, object] = {
        "n": model.data.n,
        "dropped": model.data.dropped,
        "models": [
            {key: _named(comparison, each), "sse": each.sse, **each.scores}
            for each in comparison.candidates
        ],
        "picks": dict.fromkeys(NAMES) | picks,
        key: _named(comparison, model.candidate),
        "terms": model.names,
        "coefficients": model.coefficients.tolist(),
        "standard_errors": model.standard_errors.tolist(),
        "p_values": model.p.tolist(),
        "top_term": {"term": test.term.name, "f": test.f, "p_value": test.p},
    }
    if prediction:
        record |= {
            "fitted": prediction.fit,
            "mean_interval": prediction.mean_interval,
            "prediction_interval": prediction.prediction_interval,
            "warnings": prediction.warnings,
        }
    return record


def _named(comparison: Comparison, candidate: Candidate) -> int | list[str]:
    return candidate.size if comparison.is_polynomial else [term.name for term in candidate.terms]
