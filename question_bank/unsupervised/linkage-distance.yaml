reading: ISL 12.4.2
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
    cases:
      - words: {linkage: complete, rule: largest, rival: single, rival_rule: smallest}
        formulas: {link: max(d), rival_link: min(d)}
      - words: {linkage: single, rule: smallest, rival: complete, rival_rule: largest}
        formulas: {link: min(d), rival_link: max(d)}
      - words: {linkage: average, rule: mean, rival: complete, rival_rule: largest}
        formulas: {link: mean(d), rival_link: max(d)}
    given:
      x: sample(seq(-3, 5), 3)
      y: integer(-2, 6, 3)
      a: integer(6, 12)
      b: integer(-4, 12)
    valid:
      - if: len(x) == len(y) and len(x) <= 12
        say: Give x and y for each of at most 12 points.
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
        say: Under {linkage} linkage, take the {rule}.
        formula: link
        mistakes:
          - formula: rival_link
            say: That is the {rival_rule} distance, which is {rival} linkage.
          - formula: sqrt((mean(x) - a)^2 + (mean(y) - b)^2)
            say: That is the distance between the centroids, which is centroid linkage.
    answer: {value: between, decimals: 2, range: [0, null]}
    meaning: If these two clusters fuse next, they do so at height {between}.

  - id: linkage-from-table
    difficulty: 2
    cases:
      - words: {linkage: complete, rule: largest, rival: single}
        formulas: {link: max(cross), rival_link: min(cross), of_all: max(pairs)}
      - words: {linkage: single, rule: smallest, rival: complete}
        formulas: {link: min(cross), rival_link: max(cross), of_all: min(pairs)}
      - words: {linkage: average, rule: mean, rival: complete}
        formulas: {link: mean(cross), rival_link: max(cross), of_all: mean(pairs)}
    given:
      pairs: round(pair_distances(columns(uniform(0, 9, 5), uniform(0, 9, 5))), 1)
      one: sort(sample(seq(1, 5), 2))
    let:
      table: dissimilarity_matrix(pairs)
      point: seq(1, 5)
      other: which(not member(point, one))
      pair: pairs_between(one, other)
    valid:
      - if: len(pairs) == 10 and all(pairs > 0)
        say: Give ten positive distances, in the order 1-2, 1-3, 1-4, 1-5, 2-3 and so on.
      - if: len(one) == 2 and len(other) == 3
        say: The first cluster must be two different observations from 1 to 5.
    question:
      - These are the distances between five observations.
      - {matrix: dissimilarity_matrix(pairs), row_labels: point, column_labels: point}
      - >-
        Calculate the dissimilarity between the clusters {{{one}}} and {{{other}}} under {linkage}
        linkage.
    steps:
      - name: cross
        symbol: d
        say: List the distances from observation {one[1]} to {other}, and then from {one[2]} to the same.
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
            say: That is midway between the largest and smallest distances. Take the {rule} of all six.
    answer: {value: between, decimals: 2, range: [0, null]}
    meaning: Single, average and complete linkage give {min(cross):1}, {mean(cross):2} and {max(cross):1}.

  - id: average-less-centroid-linkage
    difficulty: 2
    given:
      x1: integer(0, 4, 2)
      y1: "[integer(0, 3), integer(6, 10)]"
      x2: integer(6, 11, 2)
      y2: sample(seq(0, 10), 2)
    let:
      x: pairs_between(x1, x2).first
      y: pairs_between(y1, y2).first
      u: pairs_between(x1, x2).second
      v: pairs_between(y1, y2).second
    valid:
      - if: len(x1) == 2 and len(y1) == 2 and len(x2) == 2 and len(y2) == 2
        say: Each cluster must have two points.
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
        say: Average linkage is the mean of the four distances.
        formula: mean(d)
        mistakes:
          - formula: (max(d) + min(d))/2
            say: You averaged only the largest and smallest distances. Average all four.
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
        say: Subtract.
        formula: average - centroid
    answer: {value: excess, decimals: 3, range: [0, null]}
    meaning: The mean of the distances is never less than the distance between the means.

  - id: average-linkage-after-fusion
    difficulty: 2
    given:
      n1: integer(1, 3)
      n2: whole(n1 + integer(1, 4))
      n3: integer(2, 5)
      d12: decimal(2, 4, 1)
      d13: round(d12 + uniform(1, 5), 1)
      d23: round(d13 + choice([-1, 1])*uniform(0.7, 1.9), 1)
    valid:
      - if: n1 >= 1 and n2 >= 1 and n3 >= 1
        say: Each cluster must have at least one observation.
      - if: 0 <= d12 < min(d13, d23)
        say: Clusters 1 and 2 must be the least dissimilar pair.
    question:
      - >-
        A hierarchical clustering with average linkage has three clusters left. Clusters 1, 2 and 3 have
        {n1}, {n2} and {n3} observations, and these dissimilarities.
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
    answer: {value: height, decimals: 3, range: [0, null]}
    meaning: The size of cluster 3 cancels, since it multiplies both counts of pairs.
facts:
  - id: linkage-complete-single-defined
    right: >-
      Of the dissimilarities between members of two clusters, complete linkage takes the largest and
      single linkage takes the smallest.
    wrong: >-
      Of the dissimilarities between members of two clusters, complete linkage takes the smallest
      and single linkage takes the largest.
    why: Complete linkage asks that all members be close. Single linkage is satisfied by one close pair.
    group: linkage-extremes
  - id: linkage-ordering
    right: >-
      For two given clusters, the dissimilarity under average linkage is never above that under
      complete linkage.
    wrong: >-
      For two given clusters, the dissimilarity under average linkage is never below that under
      complete linkage.
    why: >-
      A mean lies between the smallest and largest of the numbers averaged, so single ≤ average ≤
      complete.
    group: linkage-extremes
  - id: linkage-average-not-centroid
    right: >-
      Average linkage is the mean of the distances between two clusters' members, and centroid
      linkage is the distance between their means.
    wrong: >-
      Centroid linkage is the mean of the distances between two clusters' members, and average
      linkage is the distance between their means.
    why: >-
      Average linkage measures first and then averages. Centroid linkage averages first, and gives a
      different number.
    group: linkage-means
  - id: linkage-centroid-below-average
    right: >-
      With Euclidean distance, two given clusters are never farther apart under centroid linkage
      than under average linkage.
    wrong: >-
      With Euclidean distance, two given clusters are never farther apart under average linkage than
      under centroid linkage.
    why: >-
      Differences that point in different directions partly cancel when they are averaged. Their
      lengths do not.
    group: linkage-means
  - id: linkage-pair-count
    right: Average linkage between clusters of 3 and 4 observations is a mean of 12 dissimilarities.
    wrong: Average linkage between clusters of 3 and 4 observations is a mean of 21 dissimilarities.
    why: >-
      Only pairs with one member from each cluster count, and there are 3 × 4. The 21 pairs among
      all seven include those inside a cluster.
  - id: linkage-two-singletons
    right: >-
      Complete and single linkage always agree on the dissimilarity of two clusters that each hold
      one observation.
    wrong: >-
      Complete and single linkage always agree on the dissimilarity of two clusters that hold
      equally many observations.
    why: >-
      With one observation in each there is just one distance. With more, the largest and smallest
      usually differ.
  - id: linkage-growth
    right: >-
      When an observation joins one of two clusters, their dissimilarity cannot rise under single
      linkage and cannot fall under complete linkage.
    wrong: >-
      When an observation joins one of two clusters, their dissimilarity cannot rise under complete
      linkage and cannot fall under single linkage.
    why: The newcomer adds distances to the list. That can only lower the minimum or raise the maximum.
