import math
from fractions import Fraction
from itertools import combinations

import numpy as np
from scipy import stats

from tests.oracles.searches import only
from tests.oracles.stamp import solved


def all_left_out(p, m, named=1):
    return stats.hypergeom.pmf(0, p, named, m)


@solved("17476139")
def forest_candidate_chance(seen):
    absent = all_left_out(seen.given.p, seen.given.m)
    return absent if "not among" in seen.text else 1 - absent


@solved("45e03159")
def forest_expected_roots(seen):
    g = seen.given
    return g.trees * all_left_out(g.p, math.isqrt(g.p))


@solved("98e10bb4")
def forest_either_of_two(seen):
    return 1 - all_left_out(seen.given.p, seen.given.m, named=2)


@solved("5d170469")
def forest_candidate_somewhere_in_tree(seen):
    g = seen.given
    return stats.binom.sf(0, g.leaves - 1, 1 - all_left_out(g.p, g.m))


@solved("673d04a7")
def forest_runner_up_at_root(seen):
    g = seen.given
    return all_left_out(g.p, g.m) - all_left_out(g.p, g.m, named=2)


@solved("36c5b807")
def forest_largest_m_for_target(seen):
    p, target = seen.given.p, Fraction(seen.given.percent, 100)
    return max(m for m in range(1, p) if Fraction(math.comb(p - 1, m), math.comb(p, m)) >= target)


@solved("7ce6a32f")
def forest_of_stumps_limit(seen):
    g = seen.given
    draws = combinations(range(len(g.rss)), g.m)
    return np.mean([g.f[min(drawn, key=g.rss.__getitem__)] for drawn in draws])


@solved("f3c4f652")
def forest_infer_m_from_roots(seen):
    g = seen.given
    m = only(range(1, g.p), lambda m: np.isclose(g.trees * (1 - all_left_out(g.p, m)), g.rooted))
    return all_left_out(g.p, m, named=3)
