from tests.oracles.displays import records
from tests.oracles.stamp import solved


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
