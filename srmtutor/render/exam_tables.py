"""The exam's printed tables of the normal, t and chi-square distributions, for any medium."""

import numpy as np

from srmtutor.model.blocks import Table, Text
from srmtutor.rounding import fixed
from srmtutor.stats import tables


def normal_table() -> tuple[Text, Table]:
    """Give the caption and the table of the standard normal distribution."""
    hundredths = np.arange(10) / 100
    rows = (
        (fixed(z, 1), *(fixed(p, 4) for p in tables.normal_table(z + hundredths)))
        for z in np.arange(0, tables.LARGEST_Z, 0.1)
    )
    heading = ("z", *(fixed(each, 2) for each in hundredths))
    return Text("Standard normal: the probability below z."), Table((heading, *rows))


def t_table() -> tuple[Text, Table]:
    """Give the caption and the table of the t distribution, whose last row is the normal's."""
    tails = tables.TAILS
    rows = ((str(df), *(fixed(tables.t_table(df, p), 3) for p in tails)) for df in tables.T_ROWS)
    limit = ("∞", *(fixed(tables.z_table(p), 3) for p in tails))
    heading = ("df", *(fixed(p, 3) for p in tails))
    return Text("t: the value with each probability above it."), Table((heading, *rows, limit))


def chi_square_table() -> tuple[Text, Table]:
    """Give the caption and the table of the chi-square distribution."""
    tails = tables.CHI2_TAILS
    rows = (
        (str(df), *(fixed(tables.chi2_table(df, p), 3) for p in tails)) for df in tables.CHI2_ROWS
    )
    heading = ("df", *(fixed(p, 3) for p in tails))
    return Text("Chi-square: the value with each probability above it."), Table((heading, *rows))
