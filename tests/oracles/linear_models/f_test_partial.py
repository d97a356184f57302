import re

import numpy as np
from scipy.linalg import helmert
from statsmodels.regression.linear_model import OLS

from tests.oracles.least_squares import fit, model_with
from tests.oracles.stamp import solved


def without_first(model, count):
    return OLS(model.model.endog, np.delete(model.model.exog, range(1, count + 1), axis=1)).fit()


def f_test(n, k, removed, full, reduced):
    model = model_with(n, k, explained=reduced - full, sse=full)
    return model.compare_f_test(without_first(model, removed))


@solved("f18454fa")
def partial_f_from_sums(seen):
    g = seen.given
    return f_test(g.n, g.k, g.q, g.full, g.reduced)[0]


@solved("c41fbccd")
def partial_f_for_a_factor(seen):
    g = seen.given
    added = g.levels - 1
    f, p, _ = f_test(g.n, g.numeric + added, added, 1 - g.r2_full, 1 - g.r2_reduced)
    return f, "Significant" if p < 0.05 else "Not significant"


@solved("97a5c210")
def partial_f_from_standard_errors(seen):
    g = seen.given
    extra = g.df1 - g.df2
    return f_test(g.df1 + 1, extra, extra, g.df2 * g.s_full**2, g.df1 * g.s_reduced**2)[0]


@solved("e51f1598")
def sse_after_dropping_one_predictor(seen):
    g = seen.given
    noise, first, *others = helmert(g.n)[: g.k + 1]
    x = first * np.sqrt(g.full / (g.n - g.k - 1)) / g.se
    return without_first(fit(g.b * x + np.sqrt(g.full) * noise, x, *others), 1).ssr


@solved("ac8f379a")
def statements_on_nested_models(seen):
    n = int(re.search(r"the same (\d+)", seen.text)[1])
    total = float(re.search(r"total sum of squares is (\d+)", seen.text)[1])
    (k1, sse1), (k2, sse2) = ((int(k), float(sse)) for _, k, sse in seen.shown("table")[0].rows[1:])
    noise, *columns = helmert(n)[: k2 + 1]
    y = np.sqrt([total - sse1, sse1 - sse2, sse2]) @ [columns[0], columns[-1], noise]
    models = {"1": fit(y, *columns[:k1]), "2": fit(y, *columns)}
    p_value = models["2"].compare_f_test(models["1"])[1]

    def judge(statement):
        if found := re.match(r"Model (.) has the lower residual standard error", statement):
            return found[1] == min(models, key=lambda name: models[name].scale)
        if found := re.match(r"Model (.) has the higher adjusted", statement):
            return found[1] == max(models, key=lambda name: models[name].rsquared_adj)
        if found := re.search(r"has (\d+) denominator", statement):
            return int(found[1]) == models["2"].df_resid
        if found := re.search(r"Model (.) is greater than (0\.\d+)", statement):
            return models[found[1]].rsquared > float(found[2])
        assert "jointly significant" in statement
        return p_value < 0.05

    return tuple(map(judge, seen.statements))
