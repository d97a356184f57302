"""The parts of R's summary() for lm and glm, as text for a `listing` block.

Pass numbers that are already rounded, as a template's givens are. They are printed in full, and
every other entry is worked out from them, so that a listing agrees with itself as it is shown.
An entry named in `blanks` is printed as a question mark.
"""

from collections.abc import Mapping

import numpy as np

from srmtutor.rounding import decimals_for, exact_decimals, fixed, plain
from srmtutor.stats import Array, Texts, UnfitError
from srmtutor.stats.distributions import chi2_tail, f_tail, t_tail

__all__ = ["r_glm_footer", "r_lm_footer", "r_t_coefficients", "r_z_coefficients"]

_MOST_ROWS = 20
_SMALLEST_P = 2.2e-16
_SMALLEST_FIXED_P = 1e-4


def r_t_coefficients(
    names: Texts, b: Array, se: Array, df: float, blanks: Texts | None = None
) -> str:
    """R's t table, naming all but the intercept. Blank a column (b, se, t, p) or a cell ('se2')."""
    if df < 1:
        raise UnfitError("it needs at least 1 degree of freedom")
    t = _ratios(names, b, se)
    return _coefficients(names, b, se, "t", 2 * t_tail(np.abs(t), np.asarray(df)), blanks)


def r_z_coefficients(names: Texts, b: Array, se: Array, blanks: Texts | None = None) -> str:
    """R's z table, naming all but the intercept. Blank a column (b, se, z, p) or a cell ('z2')."""
    z = _ratios(names, b, se)
    return _coefficients(names, b, se, "z", chi2_tail(z**2, np.asarray(1.0)), blanks)


def r_lm_footer(s: float, r2: float, n: float, k: int, blanks: Texts | None = None) -> str:
    """The last lines of summary(lm), for k predictors. Blank any of s, df, r2, adjusted, f, p."""
    df = _error_df(n, k)
    if not 0 <= r2 < 1:
        raise UnfitError("R² must be at least 0 and below 1")
    f = r2 / k / ((1 - r2) / df)
    p = float(f_tail(np.asarray(f), np.asarray(k), np.asarray(df)))
    entries = {
        "s": plain(s),
        "df": str(df),
        "r2": plain(r2),
        "adjusted": plain(1 - (1 - r2) * (n - 1) / df, 4),
        "f": plain(f, 4),
        "p": f"< {_SMALLEST_P}" if p < _SMALLEST_P else f"{p:.4g}",
    }
    return (
        "Residual standard error: {s} on {df} degrees of freedom\n"
        "Multiple R-squared:  {r2},    Adjusted R-squared:  {adjusted}\n"
        "F-statistic: {f} on {k} and {df} DF,  p-value: {p}"
    ).format(k=k, **_blanked(entries, _named(blanks)))


def r_glm_footer(
    null_deviance: float, deviance: float, aic: float, n: float, k: int, blanks: Texts | None = None
) -> str:
    """The deviance lines of summary(glm). Blank any of null, null_df, deviance, df, aic."""
    decimals = exact_decimals(np.array([null_deviance, deviance]))
    entries = {
        "null": fixed(null_deviance, decimals),
        "null_df": str(round(n) - 1),
        "deviance": fixed(deviance, decimals),
        "df": str(_error_df(n, k)),
        "aic": plain(aic),
    }
    return (
        "    Null deviance: {null}  on {null_df}  degrees of freedom\n"
        "Residual deviance: {deviance:>{width}}  on {df:>{df_width}}  degrees of freedom\n"
        "AIC: {aic}"
    ).format(
        width=len(entries["null"]),
        df_width=len(entries["null_df"]),
        **_blanked(entries, _named(blanks)),
    )


def _error_df(n: float, k: int) -> int:
    if not 1 <= k < n - 1:
        raise UnfitError("it needs a predictor, and more observations than coefficients")
    return round(n) - k - 1


def _ratios(names: Texts, b: Array, se: Array) -> Array:
    if not b.shape == se.shape == (names.size + 1,) or b.size > _MOST_ROWS:
        raise UnfitError(
            "it needs an estimate and a standard error for the intercept and for each name, "
            f"in at most {_MOST_ROWS} rows"
        )
    if np.any(se <= 0):
        raise UnfitError("standard errors must be positive")
    return b / se


def _coefficients(
    names: Texts, b: Array, se: Array, letter: str, p: Array, blanks: Texts | None
) -> str:
    decimals = exact_decimals(np.concatenate([b, se]))
    columns = {
        "b": ["Estimate", *(fixed(each, decimals) for each in b)],
        "se": ["Std. Error", *(fixed(each, decimals) for each in se)],
        letter: [f"{letter} value", *(fixed(each, 3) for each in b / se)],
        "p": [f"Pr(>|{letter}|)", *_p_values(p)],
    }
    rows = range(1, len(b) + 1)
    named = _named(blanks)
    hidden = (named - columns.keys()) | {
        f"{k}{row}" for k in named & columns.keys() for row in rows
    }
    cells = _blanked({f"{k}{row}": columns[k][row] for k in columns for row in rows}, hidden)
    labels = ["", "(Intercept)", *names.ravel().tolist()]
    lines = [label.ljust(max(map(len, labels))) for label in labels]
    for key, column in columns.items():
        shown = [column[0], *(cells[f"{key}{row}"] for row in rows)]
        width = max(map(len, column))
        lines = [f"{line} {cell:>{width}}" for line, cell in zip(lines, shown, strict=True)]
    return "\n".join(["Coefficients:", *lines])


def _p_values(p: Array) -> list[str]:
    """Write p-values as R does, all with the decimals that give the smallest three figures."""
    decimals = max((decimals_for(each, 3) for each in p if each >= _SMALLEST_FIXED_P), default=0)

    def written(value: float) -> str:
        if value < _SMALLEST_P:
            return "< 2e-16"
        return f"{value:.2e}" if value < _SMALLEST_FIXED_P else fixed(value, decimals)

    return [written(each) for each in p]


def _named(blanks: Texts | None) -> set[str]:
    return set() if blanks is None else set(blanks.ravel().tolist())


def _blanked(entries: Mapping[str, str], blanks: set[str]) -> dict[str, str]:
    if unknown := blanks - entries.keys():
        raise UnfitError(f"there is no entry '{min(unknown)}' to blank")
    return {name: "?" if name in blanks else text for name, text in entries.items()}
