from tests.oracles.displays import records
from tests.oracles.drawn_trees import figure_on, leaves, nodes, prunings
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("d6402cb3")
def tree_count_leaves(seen):
    number = seen.given.number
    if "longest route" in seen.text:
        return 2**number if "largest" in seen.text else number + 1
    splits = number - 1 if f"has {number} terminal" in seen.text else number
    asked = {"total number": 2 * splits + 1, "number of splits": splits, "regions": splits + 1}
    return next(count for words, count in asked.items() if words in seen.text)


@solved("75dd7018")
def tree_next_greedy_split(seen):
    allowed = [
        row
        for row in records(seen)
        if min(map(int, row["Sizes"].split(" and "))) >= seen.given.least
    ]
    return max(allowed, key=lambda row: row["RSS before"] - row["RSS after"])["Split"]


@solved("5c302cf1")
def tree_greedy_against_best(seen):
    (tree,) = seen.shown("tree")

    def total(ends):
        return sum(map(figure_on, ends))

    ends = [tree]
    while len(ends) < 4:
        best = max(ends, key=lambda node: figure_on(node) - total(node.children))
        ends = [node for node in ends if node is not best] + list(best.children)
    return total(ends), min(total(each) for each in prunings(tree) if len(each) == 4)


@solved("d17ba255")
def tree_growth_statements(seen):
    g = seen.given
    (tree,) = seen.shown("tree")
    sizes = [figure_on(leaf) for leaf in leaves(tree)]
    below = tree.children[0 if "take the left" in seen.text else 1]
    share = sum(map(figure_on, leaves(below))) / sum(sizes)
    truths = {
        "At least half": share <= 0.5,
        "More than half": share > 0.5,
        "every leaf hold": min(sizes) >= g.least,
        "internal nodes": len(nodes(tree)) - len(sizes) == g.internal,
        "any other first split": True,
        "led to the best tree": False,
        "is finished": max(sizes) <= g.most,
        "not yet finished": max(sizes) > g.most,
        "more split": len(sizes) + g.extra == g.regions,
    }
    return truths_of(seen, truths)
