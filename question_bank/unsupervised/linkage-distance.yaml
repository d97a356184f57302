reading: ISL 12.4.2
subject: linkage
lesson: |
  A dissimilarity measure compares two observations. A linkage extends it to two clusters. List the
  distances from each member of one cluster to each member of the other, and then:

  - Complete linkage takes the largest.
  - Single linkage takes the smallest.
  - Average linkage takes their mean.

  Centroid linkage is different: average the points first, then measure the one distance between
  the two centroids. With Euclidean distance it never exceeds average linkage.

  Distances inside a cluster play no part. The usual traps are swapping complete and single,
  confusing average with centroid, and leaving out the square root.
templates:
  - id: linkage-to-one-point
    title: The linkage between a cluster and one point
    cases:
      - name: complete
        words: {linkage: complete, rule: largest, rival: single, rival_rule: smallest}
        formulas: {link: max(d), rival_link: min(d)}
      - name: single
        words: {linkage: single, rule: smallest, rival: complete, rival_rule: largest}
        formulas: {link: min(d), rival_link: max(d)}
      - name: average
        words: {linkage: average, rule: mean, rival: complete, rival_rule: largest}
        formulas: {link: mean(d), rival_link: max(d)}
    given:
      x: sample(seq(-3, 5), 3) | x for each point of the cluster
      y: integer(-2, 6, 3) | y for each point of the cluster
      a: integer(6, 12) | x for the lone point
      b: integer(-4, 12) | y for the lone point
    valid:
      - if: len(x) == len(y)
        say: Give x and y for each point.
    question: >-
      In a hierarchical clustering with Euclidean distance, one cluster holds the points
      {paste('(', x, ', ', y, ')')}, and another holds only ({a}, {b}). Calculate the dissimilarity
      between the two clusters under {linkage} linkage.
    steps:
      - name: d
        say: Find the distance from each point (x, y) of the first cluster to the lone point (a, b).
        formula: sqrt((x - a)^2 + (y - b)^2)
        mistakes:
          - formula: (x - a)^2 + (y - b)^2
            say: You used squared distances. Take the square root of each.
          - formula: abs(x - a) + abs(y - b)
            say: You added absolute gaps. Euclidean distance squares them, adds, and takes the root.
      - name: between
        symbol: D
        say: Linkage looks only at the distances between the clusters. Under {linkage} linkage, take the {rule}.
        formula: link
        mistakes:
          - formula: rival_link
            say: That is the {rival_rule} distance, which is {rival} linkage.
          - formula: sqrt((mean(x) - a)^2 + (mean(y) - b)^2)
            say: That is the distance between the centroids, which is centroid linkage.
    answer: {value: between, decimals: 2, range: [0, null]}
    meaning: If these two clusters fuse next, they do so at height {between}.

  - id: linkage-from-table
    title: The linkage between two clusters, from a table of distances
    cases:
      - name: complete
        words: {linkage: complete, rule: largest, rival: single}
        formulas: {link: max(cross), rival_link: min(cross), of_all: max(pairs)}
      - name: single
        words: {linkage: single, rule: smallest, rival: complete}
        formulas: {link: min(cross), rival_link: max(cross), of_all: min(pairs)}
      - name: average
        words: {linkage: average, rule: mean, rival: complete}
        formulas: {link: mean(cross), rival_link: max(cross), of_all: mean(pairs)}
    given:
      pairs: >-
        round(pair_distances(columns(uniform(0, 9, 5), uniform(0, 9, 5))), 1)
        | the distances, in the order 1-2, 1-3, ..., 2-3, ... | at least 0
      one: sort(sample(seq(1, 5), 2)) | the observations in the first cluster | whole, at least 1
    let:
      table: dissimilarity_matrix(pairs)
      point: seq(1, len(table))
      other: which(not member(point, one))
      pair: pairs_between(one, other)
    valid:
      - if: member(len(pairs), cumsum(seq(1, 29))) and len(pairs) >= 3
        say: Give one value for each pair of 3 to 30 observations, so 3, 6, 10, 15 and so on.
      - if: max(one) <= len(table) and len(unique(one)) == len(one) and len(one) < len(table)
        say: The first cluster must be some, but not all, of the observations, with none twice.
    question:
      - These are the distances between {len(point)} observations.
      - {matrix: dissimilarity_matrix(pairs), row_labels: point, column_labels: point}
      - >-
        Calculate the dissimilarity between the clusters {{{one}}} and {{{other}}} under {linkage}
        linkage.
    steps:
      - name: cross
        symbol: d
        say: List the distance of every pair with one member in each cluster. Those inside a cluster play no part.
        formula: table[pair.first, pair.second]
        over: paste(pair.first, '-', pair.second)
      - name: between
        symbol: D
        say: Under {linkage} linkage, take the {rule}.
        formula: link
        mistakes:
          - formula: rival_link
            say: That is {rival} linkage. Here you need the {rule} of the distances between the clusters.
          - formula: of_all
            say: You included distances inside a cluster. Use only pairs with one member from each.
          - formula: (max(cross) + min(cross))/2
            say: That is midway between the largest and smallest distances. Take the {rule} of them all.
    answer: {value: between, decimals: 2, range: [0, null]}
    meaning: Single, average and complete linkage give {min(cross):1}, {mean(cross):2} and {max(cross):1}.

  - id: average-less-centroid-linkage
    title: Average linkage less centroid linkage
    difficulty: 2
    given:
      x1: integer(0, 4, 2) | x for each point of cluster 1
      y1: "[integer(0, 3), integer(6, 10)] | y for each point of cluster 1"
      x2: integer(6, 11, 2) | x for each point of cluster 2
      y2: sample(seq(0, 10), 2) | y for each point of cluster 2
    let:
      x: pairs_between(x1, x2).first
      y: pairs_between(y1, y2).first
      u: pairs_between(x1, x2).second
      v: pairs_between(y1, y2).second
    valid:
      - if: len(x1) == len(y1) and len(x2) == len(y2)
        say: Give both coordinates of each point.
      - if: len(x1)*len(x2) <= 1000
        say: There may be at most 1,000 pairs of points between the clusters.
    require:
      - excess > 0.3
    question:
      - Two clusters hold these points.
      - items:
          - "Cluster 1: {paste('(', x1, ', ', y1, ')')}"
          - "Cluster 2: {paste('(', x2, ', ', y2, ')')}"
      - >-
        Using Euclidean distance, calculate their dissimilarity under average linkage minus their
        dissimilarity under centroid linkage.
    steps:
      - name: d
        say: Pair each point (x, y) of cluster 1, in turn, with each point (u, v) of cluster 2.
        formula: sqrt((x - u)^2 + (y - v)^2)
      - name: average
        symbol: Average
        say: Average linkage is the mean of these distances.
        formula: mean(d)
        mistakes:
          - formula: (max(d) + min(d))/2
            say: You averaged only the largest and smallest distances. Average them all.
          - formula: sqrt(mean(d^2))
            say: You averaged the squared distances and then took the root. Take each root first.
          - formula: max(d)
            say: You used the largest distance, which is complete linkage.
      - name: centroid
        symbol: Centroid
        say: >-
          Centroid linkage is the distance between the centroids, ({mean(x1)}, {mean(y1)}) and
          ({mean(x2)}, {mean(y2)}).
        formula: sqrt((mean(x1) - mean(x2))^2 + (mean(y1) - mean(y2))^2)
      - name: excess
        symbol: Difference
        say: Take the centroid figure from the average one.
        formula: average - centroid
    answer: {value: excess, decimals: 3, range: [0, null]}
    meaning: The mean of the distances is never less than the distance between the means.

  - id: average-linkage-after-fusion
    title: Update average linkage after a fusion
    difficulty: 2
    given:
      n1: integer(1, 3) | the size of cluster 1 | whole, at least 1
      n2: whole(n1 + integer(1, 4)) | the size of cluster 2 | whole, at least 1
      n3: integer(2, 5) | the size of cluster 3 | whole, at least 1
      d12: decimal(2, 4, 1) | the dissimilarity of clusters 1 and 2 | at least 0
      d13: round(d12 + uniform(1, 5), 1) | the dissimilarity of clusters 1 and 3 | at least 0
      d23: round(d13 + choice([-1, 1])*uniform(0.7, 1.9), 1) | the dissimilarity of clusters 2 and 3 | at least 0
    valid:
      - if: d12 < min(d13, d23)
        say: Clusters 1 and 2 must be the least dissimilar pair.
    question:
      - >-
        A hierarchical clustering with average linkage has three clusters left. Clusters 1, 2 and 3 have
        {n1}, {n2} and {n3} {n3|observation|observations}, and these dissimilarities.
      - rows: [[Clusters, 1 and 2, 1 and 3, 2 and 3], [Dissimilarity, "{d12}", "{d13}", "{d23}"]]
      - Calculate the height of the last fusion in the dendrogram.
    steps:
      - name: height
        symbol: h
        say: >-
          Clusters 1 and 2 are closest, so they fuse first. The mean over all their pairs with cluster 3
          weights each old mean by the size of its cluster.
        hint: Average linkage is a mean over pairs of observations. How many pairs lie behind each figure?
        sheet: Average linkage to cluster 3, after clusters 1 and 2, of sizes n₁ and n₂, have fused
        notation: d_{(12)3} = \frac{n_1 d_{13} + n_2 d_{23}}{n_1 + n_2}
        formula: (n1*d13 + n2*d23)/(n1 + n2)
        mistakes:
          - formula: (d13 + d23)/2
            say: You weighted the two clusters equally. The larger one supplies more of the pairs.
          - formula: (n2*d13 + n1*d23)/(n1 + n2)
            say: The weights are swapped. Each dissimilarity takes the size of its own cluster.
          - formula: max(d13, d23)
            say: That is the update for complete linkage.
          - formula: min(d13, d23)
            say: That is the update for single linkage.
    answer: {value: height, decimals: 3, range: ["min(d13, d23)", "max(d13, d23)"]}
    meaning: The size of cluster 3 cancels, since it multiplies both counts of pairs.

  - id: closest-of-three-clusters
    title: The least dissimilar of three clusters, from their points
    difficulty: 2
    cases:
      - name: complete
        words: {linkage: complete, rule: largest, rival: single}
        formulas: {ab: max(d12), ac: max(d13), bc: max(d23), by_rival: "min(concat(d12, d13, d23))"}
      - name: average
        words: {linkage: average, rule: mean, rival: complete}
        formulas: {ab: mean(d12), ac: mean(d13), bc: mean(d23), by_rival: "min([max(d12), max(d13), max(d23)])"}
    given:
      x1: sample(seq(0, 4), 2) | x for each point of cluster 1
      y1: integer(0, 4, 2) | y for each point of cluster 1
      x2: sample(seq(6, 10), 2) | x for each point of cluster 2
      y2: integer(0, 4, 2) | y for each point of cluster 2
      a: integer(2, 8) | x for the one point of cluster 3
      b: integer(8, 11) | y for the one point of cluster 3
    let:
      across: pairs_between(x1, x2).first - pairs_between(x1, x2).second
      up: pairs_between(y1, y2).first - pairs_between(y1, y2).second
    valid:
      - if: len(x1) == len(y1) and len(x2) == len(y2)
        say: Give both coordinates of each point.
      - if: len(x1)*len(x2) <= 1000
        say: There may be at most 1,000 pairs of points between clusters 1 and 2.
    require:
      - margin(links) > 0.15
    symbols: {across: Δx, up: Δy, d12: d₁₂, d13: d₁₃, d23: d₂₃, links: D, least: Least}
    question:
      - "Clusters of branch offices are compared by location, with Euclidean distance and {linkage} linkage. You are given:"
      - items:
          - "Cluster 1 holds {paste('(', x1, ', ', y1, ')')}."
          - "Cluster 2 holds {paste('(', x2, ', ', y2, ')')}."
          - Cluster 3 holds only ({a}, {b}).
      - Calculate the dissimilarity between the two clusters that are most alike.
    hint: Score each of the three pairs of clusters by the linkage. Only then look for the smallest.
    steps:
      - name: d12
        say: Find the distance from each point of cluster 1 to each point of cluster 2.
        formula: sqrt(across^2 + up^2)
      - name: d13
        say: Find the distances from cluster 1 to the lone point (a, b).
        formula: sqrt((x1 - a)^2 + (y1 - b)^2)
      - name: d23
        say: Do the same for cluster 2.
        formula: sqrt((x2 - a)^2 + (y2 - b)^2)
      - name: links
        say: Under {linkage} linkage, each pair of clusters is scored by the {rule} of its distances.
        formula: concat(ab, ac, bc)
        over: "['1 and 2', '1 and 3', '2 and 3']"
      - name: least
        say: Whatever the linkage, the most alike clusters have the lowest score.
        formula: min(links)
        mistakes:
          - formula: max(links)
            say: Those are the least alike clusters. Take the lowest score.
          - formula: median(links)
            say: Another pair of clusters scores lower. Check all three pairs.
          - formula: by_rival
            say: That is the result under {rival} linkage.
    answer: {value: least, decimals: 2, range: [0, null]}
    meaning: Going on from these clusters, hierarchical clustering would join those two clusters next.
facts:
  - id: linkage-complete-largest
    core: true
    right: Complete linkage uses the largest dissimilarity between members of two clusters.
    wrong: Complete linkage uses the total dissimilarity between members of two clusters.
    why: Complete linkage asks that all the members be close, so it goes by the farthest pair.
    group: linkage-extremes
  - id: linkage-ordering
    core: false
    right: >-
      For two given clusters, the dissimilarity under average linkage is never above that under complete
      linkage.
    wrong: >-
      For two given clusters, the dissimilarity under average linkage is never below that under complete
      linkage.
    why: A mean lies between the smallest and largest of the numbers averaged, so single ≤ average ≤ complete.
    group: linkage-extremes
  - id: linkage-average-defined
    core: true
    right: Average linkage is the mean of the distances between two clusters' members.
    wrong: Average linkage is the distance between the means of two clusters' members.
    why: >-
      Average linkage measures first and then averages. Centroid linkage averages first, and gives a
      different number.
    group: linkage-means
  - id: linkage-centroid-below-average
    core: false
    right: >-
      With Euclidean distance, two given clusters are never farther apart under centroid linkage than
      under average linkage.
    wrong: >-
      With Euclidean distance, two given clusters are always exactly as far apart under centroid linkage
      as under average linkage.
    why: >-
      Differences that point in different directions partly cancel when they are averaged. Their lengths
      do not.
    group: linkage-means
  - id: linkage-pair-count
    core: true
    right: Average linkage between clusters of 3 and 4 observations is a mean of 12 dissimilarities.
    wrong: Average linkage between clusters of 3 and 4 observations is a mean of 21 dissimilarities.
    why: >-
      Only pairs with one member from each cluster count, and there are 3 × 4. The 21 pairs among all
      seven include those inside a cluster.
  - id: linkage-two-singletons
    core: false
    right: >-
      Complete and single linkage always agree on the dissimilarity of two clusters that each hold one
      observation.
    wrong: >-
      Complete and single linkage always agree on the dissimilarity of two clusters that hold equally
      many observations.
    why: >-
      With one observation in each there is just one distance. With more, the largest and smallest
      usually differ.
  - id: linkage-single-growth
    core: false
    right: When an observation joins one of two clusters, their single linkage dissimilarity cannot rise.
    wrong: When an observation joins one of two clusters, their average linkage dissimilarity cannot rise.
    why: >-
      The newcomer adds distances to the list. That cannot raise the minimum, but it can move the mean
      either way.
  - id: linkage-single-smallest
    core: true
    right: Single linkage uses the smallest dissimilarity between members of two clusters.
    wrong: Single linkage uses the largest dissimilarity between members of two clusters.
    why: One close pair is enough for single linkage.
    group: linkage-extremes
  - id: linkage-centroid-defined
    core: true
    right: Centroid linkage uses the dissimilarity between two clusters' mean vectors.
    wrong: Centroid linkage uses the dissimilarity between two clusters' most central members.
    why: A centroid is the vector of feature means, and need not be one of the observations.
    group: linkage-means
  - id: linkage-is-for-groups
    core: true
    right: A linkage defines the dissimilarity between two groups of observations.
    wrong: A linkage defines the dissimilarity between two features of the data.
    why: The dissimilarity measure compares two observations, and the linkage extends that to clusters.
    group: linkage-versus-dissimilarity
  - id: linkage-cross-pairs-only
    core: true
    right: Complete linkage considers only pairs with one observation from each cluster.
    wrong: Complete linkage considers only pairs with both observations in the same cluster.
    why: A linkage measures how far apart two clusters are, so distances inside either one play no part.
    group: linkage-pair-count
  - id: linkage-euclidean-usual
    core: true
    right: Euclidean distance is the most common dissimilarity between observations.
    wrong: Euclidean distance is the only valid dissimilarity between observations.
    why: It is the usual choice, but the analyst may pick another that suits the question better.
