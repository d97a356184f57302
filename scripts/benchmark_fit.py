"""Time `srmtutor fit`, as a whole command, beside the same job in pandas and statsmodels.

It needs the `test` extra, and a Unix for the figures on memory. `--quick` leaves out the scripted
search of 4,095 subsets on 100,000 rows, which takes minutes.
"""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROWS = (100, 100_000)
HIGHEST_DEGREE = 10
LEAST_SPEEDUP = 2
MOST_MEGABYTES = 300
REPEATS = 5
PREDICTORS = [f"x{number}" for number in range(1, 12)] + ["group"]
JOBS = {
    f"Degrees 1 to {HIGHEST_DEGREE}": PREDICTORS[:1],
    "Subsets of 4": PREDICTORS[-4:],
    "Subsets of 12": PREDICTORS,
}


@dataclass(frozen=True)
class Run:
    """A command's output, its CPU time in seconds, and its peak memory."""

    output: str
    seconds: float
    megabytes: float


def write_data(path: str, rows: str) -> None:
    """Write a file of eleven numeric predictors, a categorical one, and a response."""
    import numpy as np
    import pandas as pd

    rng = np.random.default_rng(1)
    data = pd.DataFrame(rng.uniform(-2, 2, (int(rows), 11)), columns=PREDICTORS[:-1])
    data["group"] = rng.choice(list("ABCD"), len(data))
    shift = data["group"].map({"A": 0, "B": 1, "C": -1, "D": 2})
    data["y"] = data.x1**3 - 3 * data.x1 + data.x10 + shift + rng.standard_normal(len(data))
    data.round(4).to_csv(path, index=False)


def scripted(path: str, *predictors: str) -> None:
    """Do the job as an analyst would, and print the size that BIC picks."""
    from itertools import combinations

    import numpy as np
    import pandas as pd
    import statsmodels.api as sm

    data = pd.read_csv(path, usecols=["y", *predictors]).dropna()
    y = data["y"].to_numpy()
    if len(predictors) == 1:
        x = data[predictors[0]].to_numpy()
        degrees = range(1, HIGHEST_DEGREE + 1)
        fits = [sm.OLS(y, np.vander(x, each + 1, increasing=True)).fit() for each in degrees]
    else:
        columns = [
            pd.get_dummies(data[[name]], drop_first=True).to_numpy(float) for name in predictors
        ]
        fits = [
            min(
                (
                    sm.OLS(y, np.column_stack([np.ones(len(y)), *subset])).fit()
                    for subset in combinations(columns, size)
                ),
                key=lambda fit: fit.ssr,
            )
            for size in range(1, len(columns) + 1)
        ]
    for fit in fits:
        loocv = np.mean(fit.get_influence().resid_press ** 2)
        print(fit.rsquared, fit.rsquared_adj, fit.aic, fit.bic, loocv)
    best = min(fits, key=lambda fit: fit.bic)
    print(best.params, best.bse, best.pvalues)
    print(fits.index(best) + 1)


def run(*arguments: str) -> Run:
    """Run Python with those arguments, and measure that process alone."""
    command = [sys.executable, *arguments]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=one_thread, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)


def fastest(*arguments: str) -> Run:
    """Run a command several times, unless it is slow, and give the quickest run."""
    runs = [run(*arguments)]
    if runs[0].seconds < 3:
        runs += [run(*arguments) for _ in range(REPEATS - 1)]
    return min(runs, key=lambda each: each.seconds)


def meets_its_aims(path: str, predictors: list[str], *, compare: bool) -> bool:
    """Time one job, print its figures, and say whether `fit` is quick and small enough."""
    command = ["-m", "srmtutor", "fit", path, "--y", "y", *(f"--x={each}" for each in predictors)]
    if len(predictors) == 1:
        command.append(f"--max-degree={HIGHEST_DEGREE}")
    ours = fastest(*command)
    print(f"  fit       {ours.seconds:7.2f} s {ours.megabytes:5.0f} MB")
    if not compare:
        return ours.megabytes < MOST_MEGABYTES
    theirs = fastest(__file__, "scripted", path, *predictors)
    speedup = theirs.seconds / ours.seconds
    print(f"  scripted  {theirs.seconds:7.2f} s {theirs.megabytes:5.0f} MB   {speedup:.1f} times")
    pick = json.loads(run(*command, "--json").output)["picks"]["bic"]
    if (pick if len(predictors) == 1 else len(pick)) != int(theirs.output.split()[-1]):
        sys.exit("The two disagree on BIC's pick.")
    return speedup >= LEAST_SPEEDUP and ours.megabytes < MOST_MEGABYTES


def main(*, quick: bool) -> None:
    met = []
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "data.csv")
        for rows in ROWS:
            # A child inherits its parent's peak memory, so this process never loads the data.
            run(__file__, "write", path, str(rows))
            for job, predictors in JOBS.items():
                print(f"{job}, {rows:,} rows (CPU time)")
                slowest = rows == max(ROWS) and predictors == PREDICTORS
                met.append(meets_its_aims(path, predictors, compare=not (quick and slowest)))
    if not all(met):
        sys.exit(f"The aim is {LEAST_SPEEDUP} times as fast, in under {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write", *rest]:
            write_data(*rest)
        case ["scripted", *rest]:
            scripted(*rest)
        case rest:
            main(quick="--quick" in rest)
