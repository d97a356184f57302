"""The importance tables of R's randomForest and gbm, as text for a `listing` block."""

from srmtutor.stats import Array, Texts
from srmtutor.stats.r_layout import laid_out, written_in_full

__all__ = ["r_forest_importance", "r_gbm_summary"]


def r_forest_importance(names: Texts, permutation: Array, purity: Array) -> str:
    """What importance() prints for a regression forest."""
    return laid_out(
        names.tolist(),
        {"%IncMSE": written_in_full(permutation), "IncNodePurity": written_in_full(purity)},
    )


def r_gbm_summary(names: Texts, influence: Array, blank: str = "") -> str:
    """What summary() prints for gbm, largest first, with a question mark for the name `blank`."""
    order = (-influence).argsort(kind="stable")
    listed = names[order].tolist()
    pairs = zip(listed, written_in_full(influence[order]), strict=True)
    cells = ["?" if name == blank else cell for name, cell in pairs]
    return laid_out(listed, {"var": listed, "rel.inf": cells})
