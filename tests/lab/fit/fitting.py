"""Writing data to a file, and fitting it."""

from pathlib import Path

import pandas as pd

from srmtutor.lab.fit import SAMPLE
from srmtutor.lab.fit.inference import fit_model
from srmtutor.lab.fit.reading.columns import read_data
from srmtutor.lab.fit.reading.tables import open_table

# From NIST's Statistical Reference Datasets, which are in the public domain.
FILIP = Path(__file__).with_name("filip.csv")
POLICIES = pd.read_csv(SAMPLE)
EVERY_PREDICTOR = ("age", "vehicle_age", "mileage", "territory")


def read(path, response, *predictors):
    return read_data(open_table(path, [response, *predictors]), response, predictors)


def fitted(path, response, *predictors, **options):
    return fit_model(read(path, response, *predictors), **options)


def saved(folder, **columns):
    path = folder / "data.csv"
    pd.DataFrame(columns).to_csv(path, index=False)
    return path
