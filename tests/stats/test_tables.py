import numpy as np
import pytest
from scipy import stats

from srmtutor.render import exam_tables
from srmtutor.stats import distributions, tables


def numbers(table):
    heading, *rows = table.rows
    for side, *cells in rows:
        for top, cell in zip(heading[1:], cells, strict=True):
            yield float(side.replace("∞", "1e12")), float(top), cell


def test_the_printed_tables_agree_with_scipy():
    normal, t, chi2 = (
        list(numbers(page()[1]))
        for page in (exam_tables.normal_table, exam_tables.t_table, exam_tables.chi_square_table)
    )
    assert (len(normal), len(t), len(chi2)) == (350, 34 * 5, 30 * 10)
    assert all(cell == f"{stats.norm.cdf(z + more):.4f}" for z, more, cell in normal)
    assert all(cell == f"{stats.t.isf(tail, df):.3f}" for df, tail, cell in t)
    assert all(cell == f"{stats.chi2.isf(tail, df):.3f}" for df, tail, cell in chi2)


def test_a_row_that_the_table_lacks_is_refused_where_only_the_printed_tables_count():
    with tables.printed_only(), pytest.raises(ValueError, match="no row for 35 degrees"):
        tables.t_table(35, 0.025)


def test_elsewhere_what_the_tables_lack_is_exact():
    assert tables.t_table(48, 0.025) == 2.011
    assert tables.chi2_table(100, 0.05) == 124.342
    assert tables.z_table(0.2) == 0.842
    assert tables.normal_table(3.7) == 0.9999


def test_exact_distributions_agree_with_scipy():
    assert distributions.t_tail(1.7, 9) == pytest.approx(stats.t.sf(1.7, 9))
    assert distributions.t_critical(48, 0.025) == pytest.approx(2.01063, abs=1e-5)
    assert distributions.chi2_tail(6.1, 3) == pytest.approx(stats.chi2.sf(6.1, 3))
    assert distributions.f_tail(2.5, 3, 20) == pytest.approx(stats.f.sf(2.5, 3, 20))
    assert distributions.f_critical(3, 20, 0.05) == pytest.approx(stats.f.isf(0.05, 3, 20))
    assert distributions.normal_quantile(np.array([0.1])) == pytest.approx(stats.norm.ppf([0.1]))
