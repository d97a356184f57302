import re

import numpy as np

from tests.oracles.exam_tables import chi_square_verdict, table_chi2
from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("ffc7644e")
def lrt_against_intercept_only(seen):
    g = seen.given
    level = float(re.search(r"([\d.]+)% level", seen.text)[1])
    return 2 * (g.l1 - g.l0), table_chi2(g.k, level / 100)


@solved("59b73607")
def lrt_for_a_factor(seen):
    g = seen.given
    return chi_square_verdict(seen, 2 * (g.l1 - g.l0), g.levels - 1)


@solved("729aa457")
def lrt_from_glm_output(seen):
    null, residual = np.array(re.findall(r"deviance: (\S+) on (\d+)", seen.text), dtype=float)
    return tuple(null - residual)


@solved("e5b883f7")
def lrt_log_likelihood_needed(seen):
    g = seen.given
    critical = table_chi2(g.a * g.b - (g.a + g.b - 1), g.level / 100)
    return root(lambda new: 2 * (new - g.l0) - critical, g.l0, 0)
