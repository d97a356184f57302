import re
from collections import Counter

from tests.oracles.displays import records
from tests.oracles.drawn_trees import figure_on, nodes
from tests.oracles.searches import ranking
from tests.oracles.stamp import solved


def bar_lengths(seen):
    (bars,) = seen.shown("bars")
    return dict(zip(bars.labels, bars.values, strict=True))


def asked_predictor(seen):
    return re.search(r"score of (\w+)", seen.text)[1]


@solved("70058df4")
def importance_rescale_bars(seen):
    lengths = bar_lengths(seen)
    base = sum if "add up to" in seen.text else max
    return 100 * lengths[asked_predictor(seen)] / base(lengths.values())


@solved("b93f9fb6")
def importance_from_split_table(seen):
    gains = Counter()
    for row in records(seen):
        gains[row["Split on"]] += row["Node RSS"] - row["Children's RSS"]
    return 100 * gains[asked_predictor(seen)] / max(gains.values())


@solved("474f8080")
def importance_rank_from_tree(seen):
    gains = Counter()
    for node in nodes(seen.shown("tree")[0]):
        if node.children:
            predictor = node.children[0].edge.split()[0]
            gains[predictor] += figure_on(node) - sum(map(figure_on, node.children))
    return ranking(gains)
