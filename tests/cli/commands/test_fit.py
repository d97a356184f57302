import json
import subprocess
import sys

import pytest

from tests.lab.fit.fitting import EVERY_PREDICTOR, FILIP


def test_json_describes_the_degree_asked_for_even_above_the_usual_highest(run):
    status, out, err = run("fit --y Y --x X --degree 10 --at -5 --json", FILIP)
    record = json.loads(out)
    assert (status, err, record["n"], record["dropped"]) == (0, "", 82, 0)
    assert [each["degree"] for each in record["models"]] == list(range(1, 11))
    assert record["models"][9]["sse"] == pytest.approx(0.000795851382)
    assert record["coefficients"][0] == pytest.approx(-1467.48961)
    assert record["standard_errors"][0] == pytest.approx(298.084531)
    (low, high), (lower, higher) = record["mean_interval"], record["prediction_interval"]
    assert lower < low < record["fitted"] < high < higher


def test_json_names_predictors_and_describes_bics_pick(run):
    record = json.loads(
        run("fit sample --y cost --json", *(f"--x={x}" for x in EVERY_PREDICTOR))[1]
    )
    assert record["picks"]["bic"] == record["predictors"] == ["age", "mileage", "territory"]
    assert record["terms"] == [
        "Intercept",
        "age",
        "mileage",
        "territory: Rural",
        "territory: Suburb",
    ]
    assert "mean_interval" not in record


def test_the_report_has_every_part_and_fits_the_page(run):
    status, out, _ = run("fit sample --y cost --x age --at 90")
    assert status == 0
    assert max(map(len, out.splitlines())) <= 78
    for words in ("568.9*", "Degree 2, BIC's pick", "Warning: age = 90", "Residual", "poly(age, 2"):
        assert words in out
    assert "R² = 1 - SSE/SST = 1 - 285572/805585 = 0.64551" in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nowhere.csv --y cost --x age", "nowhere.csv cannot be read"),
        ("sample --y cost --x age --degree 5 --max-degree 3", "degree must be from 1 to 3"),
        ("sample --y cost --x age --max-degree 21", "degree must be from 1 to 20"),
        ("sample --y cost --x vehicle_age --max-degree 18", "'vehicle_age' has only"),
        ("sample --y cost --x age --x mileage --max-degree 2", "only for one numeric predictor"),
        ("sample --y cost" + " --x age" * 13, "from 1 to 12 predictors"),
        ("sample --y cost --x age --degree 20 --at 1e29", "too far outside"),
    ],
)
def test_what_cannot_be_done_is_refused_in_one_line(run, line, cause):
    status, out, err = run(f"fit {line}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        ("--help", {"scipy", "chardet", "python_calamine"}),
        ("fit sample --y cost --x age", {"sympy", "pandas", "textual", "python_calamine"}),
    ],
)
def test_slow_libraries_are_loaded_only_when_needed(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "srmtutor", *arguments.split()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "numpy" in loaded
    assert loaded.isdisjoint(unwanted)
