import re
from itertools import pairwise

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved


def written(model):
    return ", ".join(sorted(model)) or "None"


def errors_by_model(seen):
    (table,) = seen.shown("table")
    cells = [cell for row in table.rows[1:] for cell in row]
    return {
        frozenset(re.findall(r"X\d", names)): float(rss)
        for names, rss in zip(cells[::2], cells[1::2], strict=True)
    }


def path(seen):
    errors = errors_by_model(seen)
    full = max(errors, key=len)
    model, end = (frozenset(), full) if "forward" in seen.text else (full, frozenset())
    models = [model]
    while model != end:
        moves = [model ^ {name} for name in model ^ end]
        model = moves[only_least([errors[move] for move in moves])]
        models.append(model)
    return models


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


@solved("419307ec")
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
