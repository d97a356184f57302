"""How long `srmtutor fit` takes beside the same job in pandas and statsmodels."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.processes import Run, run
from benchmarks.trial import Trial

ANALYST = Path(__file__).with_name("analyst.py")
FEW_ROWS, MANY_ROWS = 100, 100_000
HIGHEST_DEGREE = 10
LEAST_SPEEDUP = 2
MOST_MEGABYTES = 300
PREDICTORS = [f"x{number}" for number in range(1, 12)] + ["group"]
JOBS = {
    f"degrees 1 to {HIGHEST_DEGREE}": PREDICTORS[:1],
    "subsets of 4": PREDICTORS[-4:],
    "subsets of 12": PREDICTORS,
}


def fit(trial: Trial) -> Iterator[Figure]:
    """Time whole commands, in processor time. It needs the `test` extra."""
    path = trial.folder / "data.csv"
    for rows in trial.either(full=(FEW_ROWS, MANY_ROWS), quick=(FEW_ROWS,)):
        run(ANALYST, "write", path, str(rows), *PREDICTORS)
        for job in trial.either(full=list(JOBS), quick=list(JOBS)[:1]):
            predictors = JOBS[job]
            ours = _fastest(trial, *_command(path, predictors))
            yield Figure(f"Fit, {job} on {rows:,} rows", ours.processor_seconds, "s")
            yield Figure("Its peak memory", ours.megabytes, "MB", MOST_MEGABYTES)
            if rows == MANY_ROWS and predictors == PREDICTORS:
                continue  # The script takes minutes over these 4,095 subsets.
            theirs = _fastest(trial, ANALYST, "scripted", path, str(HIGHEST_DEGREE), *predictors)
            _require_agreement(path, predictors, theirs)
            speedup = theirs.processor_seconds / ours.processor_seconds
            yield Figure("The same by a script", theirs.processor_seconds, "s")
            yield Figure("Its peak memory", theirs.megabytes, "MB")
            yield Figure("The script, against fit", speedup, "times", floor=LEAST_SPEEDUP)


def _command(path: Path, predictors: list[str]) -> list[str | Path]:
    command = ["-m", "srmtutor", "fit", path, "--y", "y", *(f"--x={each}" for each in predictors)]
    return [*command, f"--max-degree={HIGHEST_DEGREE}"] if len(predictors) == 1 else command


def _fastest(trial: Trial, *arguments: str | Path) -> Run:
    runs = [run(*arguments) for _ in range(trial.either(full=2, quick=1))]
    return min(runs, key=lambda each: each.processor_seconds)


def _require_agreement(path: Path, predictors: list[str], theirs: Run) -> None:
    pick = json.loads(run(*_command(path, predictors), "--json").output)["picks"]["bic"]
    if (pick if len(predictors) == 1 else len(pick)) != int(theirs.output.split()[-1]):
        sys.exit("Fit and the script disagree on BIC's pick.")
