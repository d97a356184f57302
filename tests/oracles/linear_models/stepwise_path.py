import re
from itertools import pairwise

import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


def written(model):
    return ", ".join(sorted(model)) or "None"


def errors_by_model(seen):
    (table,) = seen.shown("table")
    cells = [cell for row in table.rows[1:] for cell in row]
    return {
        frozenset(re.findall(r"X\d", names)): float(rss)
        for names, rss in zip(cells[::2], cells[1::2], strict=True)
    }


@solved("db5dbdee")
def forward_selection_pair(seen):
    return written(path(seen)[2])


@solved("51aaf396")
def backward_selection_path(seen):
    return " < ".join(written(before - after) for before, after in pairwise(path(seen)))


@solved("dc6c5ee6")
def stepwise_then_cp(seen):
    errors, models = errors_by_model(seen), path(seen)
    full = max(errors, key=len)
    variance = errors[full] / (seen.given.n - len(full) - 1)
    return written(models[only_least([errors[each] + 2 * len(each) * variance for each in models])])


@solved("3c0cd56e")
def backward_step_from_t_ratios(seen):
    estimates, errors = table_body(seen).T
    sizes = abs(estimates / errors)
    return "Stop" if all(sizes >= 2) else f"Drop X{only_least(sizes) + 1}"


@solved("fa47e5b0")
def stepwise_add_then_delete(seen):
    sizes = abs(table_body(seen))
    best = only_least(-sizes[:, 2])
    assert sizes[best, 2] > 2
    model = ["X1", "X2", f"X{best + 3}"]
    if sizes[best].min() < 2:
        del model[only_least(sizes[best])]
    return written(model)


def path(seen, forward=None):
    errors = errors_by_model(seen)
    full = max(errors, key=len)
    if forward is None:
        forward = "forward" in seen.text
    model, end = (frozenset(), full) if forward else (full, frozenset())
    models = [model]
    while model != end:
        moves = [model ^ {name} for name in model ^ end]
        model = moves[only_least([errors[move] for move in moves])]
        models.append(model)
    return models


@solved("0817a761")
def two_searches_compared(seen):
    errors, n = errors_by_model(seen), seen.given.n
    variance = errors[max(errors, key=len)] / (n - 5)
    first, second = (
        min(errors[each] + 2 * len(each) * variance for each in path(seen, forward)) / n
        for forward in (True, False)
    )
    return abs(first - second)


@solved("f68e92d1")
def stepwise_cutoff_from_rss(seen):
    errors, models = errors_by_model(seen), path(seen)
    for before, after in pairwise(models):
        small, large = sorted((before, after), key=len)
        f = (errors[small] / errors[large] - 1) * (seen.given.n - len(large) - 1)
        if (f > seen.given.cutoff**2) != (after == large):
            return written(before)
    return written(models[-1])


@solved("b91509bc")
def regsubsets_cp_against_bic(seen):
    g = seen.given
    sizes = np.arange(1, 6)
    variance = g.rss[-1] / (g.n - 6)
    by_cp = only_least(g.rss + 2 * sizes * variance)
    by_bic = only_least(g.rss + np.log(g.n) * sizes * variance)
    # The question names no form of BIC, so R's must choose alike.
    assert by_bic == only_least(g.n * np.log(g.rss) + np.log(g.n) * sizes)
    (extra,) = np.flatnonzero(g.members[by_cp] > g.members[by_bic])
    return f"X{extra + 1}"


@solved("0d505cb4")
def stepwise_fit_from_regsubsets(seen):
    g = seen.given
    # A search is sure to reach a best model only from a parent that it is known to have reached.
    passed = g.members[: g.d] if "forward" in seen.text else g.members[g.d - 1 :]
    if (np.diff(passed, axis=0) < 0).any():
        return seen.choice("cannot")
    return seen.nearest(1 - g.rss[g.d - 1] / (g.n - g.d - 1) / (g.tss / (g.n - 1)))


@solved("0575ea8a")
def statements_on_subset_table(seen):
    errors = errors_by_model(seen)
    up, down = path(seen, forward=True), path(seen, forward=False)[::-1]
    one, two = (min((each for each in errors if len(each) == d), key=errors.get) for d in (1, 2))
    named = f"X{seen.given.named}"
    return truths_of(
        seen,
        {
            "does not have the lowest": down[1] != one,
            "has the lowest": down[1] == one,
            "backward selection give different": up[2] != down[2],
            "backward selection give the same": up[2] == down[2],
            "subset selection give different": up[2] != two,
            "subset selection give the same": up[2] == two,
            "a higher RSS": errors[up[3]] > errors[down[3]],
            "the same RSS": errors[up[3]] == errors[down[3]],
            "is in forward": named in up[2],
            "first two predictors": named not in down[2],
        },
    )
