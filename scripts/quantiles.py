"""Write the stored quantiles behind the printed t and chi-square tables."""

import json
from pathlib import Path

from scipy import stats

from srmtutor.stats import tables


def main() -> None:
    t = {str(df): stats.t.isf(tables.TAILS, df) for df in tables.T_ROWS}
    t["infinity"] = stats.norm.isf(tables.TAILS)
    chi2 = {str(df): stats.chi2.isf(tables.CHI2_TAILS, df) for df in tables.CHI2_ROWS}
    text = json.dumps({"t": t, "chi-square": chi2}, default=lambda row: row.round(8).tolist())
    Path(tables.__file__).with_name("quantiles.json").write_text(
        text.replace("], ", "],\n") + "\n", encoding="utf-8", newline="\n"
    )


if __name__ == "__main__":
    main()
