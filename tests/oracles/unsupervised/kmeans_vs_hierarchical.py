import re

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, numbers_in


@solved("8a1b9224")
def kmeans_or_hierarchical(seen):
    words = {
        "every number of clusters": "Hierarchical clustering only",
        "nest within": "Hierarchical clustering only",
        "however unusual": "Both",
        "must be told": "K-means only",
        "can separate": "K-means only",
        "when rerun": "K-means only",
        "is sure to find": "None",
        "needs a response": "None",
        "units are changed": "All three",
    }
    return seen.choice(by_phrase(seen, words))


def clusters_in(text):
    return [set(numbers_in(each)) for each in re.findall("{.*?}", text)]


@solved("8501c212")
def nested_clustering(seen):
    halves = clusters_in(seen.text)
    (answer,) = (
        choice
        for choice in seen.choices
        if all(any(cluster <= half for half in halves) for cluster in clusters_in(choice))
    )
    return answer
