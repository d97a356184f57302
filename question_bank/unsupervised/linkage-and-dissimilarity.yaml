reading: ISL 12.4.2
subject: linkages and dissimilarity measures
lesson: |
  Hierarchical clustering needs two choices, and each can change the dendrogram greatly.

  The linkage compares clusters. Single linkage needs only one close pair, so it tends to chain:
  observations join a long, trailing cluster one at a time. Complete and average linkage tend to
  give more balanced trees, and are usually preferred. Centroid linkage can give an inversion, a
  fusion lower than an earlier one, which the other three never do.

  The dissimilarity compares observations. Euclidean distance is small when the values are close.
  Correlation-based distance is small when two profiles rise and fall together, whatever their
  levels. Use it when the pattern matters and the volume does not.

  The usual trap: that correlation is between two observations, across the features, not between
  two features.
templates:
  - id: which-linkage-or-measure
    title: Recognize a linkage or a dissimilarity measure
    difficulty: 2
    hidden:
      one: columns(integer(0, 4, 2), [integer(0, 2), integer(8, 11)])
      other: columns(integer(7, 12, 2), sample(seq(0, 11), 2))
      pair: pairs_between([1, 2], [1, 2])
      cross: round(sqrt(squared_distances(one, other)[pair.first, pair.second]), 1)
      centers: round(sqrt(sum((column_sums(one - other)/2)^2)), 1)
    require:
      - spacing(concat(min(cross), max(cross), mean(cross), centers)) > 0.25
    situations:
      - situation: two distant groups are fused early because a thin trail of points runs between them
        answer: Single linkage
        because: One close pair is enough for single linkage, so it chains along the trail.
      - situation: two large clusters always fuse at the dissimilarity of their most alike pair of members
        answer: Single linkage
        because: Single linkage takes the smallest dissimilarity between the clusters.
      - situation: >-
          cutting at any height h guarantees that no two members of a cluster are more than h apart,
          whatever the data
        answer: Complete linkage
        because: Complete linkage fuses at the dissimilarity of the farthest pair.
      - situation: >-
          the height of a fusion is the total of the dissimilarities across the two clusters, over the
          product of their sizes
        answer: Average linkage
        because: The product of the sizes is the number of pairs, so this is their mean.
      - situation: one fusion is drawn lower than a fusion that formed one of its two branches
        answer: Centroid linkage
        because: >-
          That is an inversion. A new centroid can be nearer to a third cluster than either of its parts
          was.
      - situation: >-
          a light user and a heavy user count as identical, because they spread their spending over
          products in the same proportions
        answer: Correlation-based distance
        because: Proportional profiles have a correlation of 1, however far apart their levels are.
        options:
          - Euclidean distance
          - Squared Euclidean distance
          - Euclidean distance on standardized features
          - The sum of the absolute differences
          - Correlation-based distance
      - situation: >-
          the four Euclidean distances between two clusters' members are {cross}, and the clusters fuse
          at height {min(cross)}
        answer: Single linkage
        because: The height is the smallest of the four distances.
      - situation: >-
          the four Euclidean distances between two clusters' members are {cross}, and the clusters fuse
          at height {max(cross)}
        answer: Complete linkage
        because: The height is the largest of the four distances.
      - situation: >-
          the four Euclidean distances between two clusters' members are {cross}, and the clusters fuse
          at height {mean(cross)}
        answer: Average linkage
        because: The four distances add up to {sum(cross)}, and the height is their mean.
      - situation: >-
          the four Euclidean distances between two clusters' members are {cross}, and the clusters fuse
          at height {centers}
        answer: Centroid linkage
        because: >-
          The height is not the smallest, the largest or the mean ({mean(cross)}) of the distances. The
          distance between the centroids can be less than that mean.
      - situation: >-
          the choice is the one known for trailing clusters that take in observations one at a time
        answer: Single linkage
        because: The more members a cluster has, the likelier it is that one of them is near a newcomer.
      - situation: the last fusion is at the largest dissimilarity in the whole table, whatever the data
        answer: Complete linkage
        because: >-
          The farthest pair must meet at some fusion, and complete linkage puts that fusion at their own
          dissimilarity.
      - situation: two clusters are compared using nothing but their vectors of feature means
        answer: Centroid linkage
        because: A cluster's vector of feature means is its centroid.
      - situation: >-
          doubling all of one customer's purchases leaves her dissimilarity to every other customer
          unchanged, whatever the data
        answer: Correlation-based distance
        because: A correlation does not change when one of the two profiles is multiplied by a positive number.
        options:
          - Euclidean distance
          - Squared Euclidean distance
          - Euclidean distance on standardized features
          - The sum of the absolute differences
          - Correlation-based distance
      - situation: the dissimilarity of two observations lies between 0 and 2, whatever the data
        answer: Correlation-based distance
        because: It is 1 minus a correlation, which lies between -1 and 1.
        options:
          - Euclidean distance
          - Squared Euclidean distance
          - Euclidean distance on standardized features
          - The sum of the absolute differences
          - Correlation-based distance
      - situation: >-
          restating one feature in cents rather than dollars leaves every dissimilarity unchanged, whatever
          the data
        answer: Euclidean distance on standardized features
        because: >-
          Dividing a feature by its standard deviation cancels its units. A correlation between two
          observations runs across the features, so it changes when just one of them is rescaled.
        options:
          - Euclidean distance
          - Squared Euclidean distance
          - Euclidean distance on standardized features
          - The sum of the absolute differences
          - Correlation-based distance
    question: In a hierarchical clustering, {situation}. Determine which choice this describes.
    hint: Linkages compare clusters. Dissimilarity measures compare two observations.
    show:
      - items:
          - Single, complete and average linkage take the least, greatest and mean dissimilarity of the members.
          - Centroid linkage compares the clusters' means, and alone among the four can give an inversion.
          - Correlation-based distance compares two observations by shape, and ignores their levels.
    options:
      - Single linkage
      - Complete linkage
      - Average linkage
      - Centroid linkage
      - Correlation-based distance

  - id: nearest-profile-two-ways
    title: The nearest customer by distance and by correlation
    difficulty: 2
    hidden:
      shape: shuffle([2, 4, 7, 9]) + integer(0, 1, 4)
      rows: shuffle([3*shape + 8, mean(shape) + [1, -1, -1, 1] + integer(0, 1, 4), 36 - 2*shape])
    given:
      x: whole(shape) | customer 1's quantities
      p2: whole(rows[1]) | customer 2's quantities
      p3: whole(rows[2]) | customer 3's quantities
      p4: whole(rows[3]) | customer 4's quantities
    let:
      product: seq(1, len(x))
      customer: "[2, 3, 4]"
    valid:
      - if: len(x) == len(p2) and len(x) == len(p3) and len(x) == len(p4) and len(x) >= 3
        say: Give each customer's purchases of the same products, at least 3 of them.
      - if: min([sd(x), sd(p2), sd(p3), sd(p4)]) > 0
        say: A customer who buys the same amount of everything has no correlation.
      - if: margin(squared) > 0 and margin(-r) > 1e-9
        say: Two customers tie for closest.
    require:
      - margin(-r) > 0.4
    symbols: {x: c₁, p2: c₂, p3: c₃, p4: c₄, squared: d², customer: Customer}
    question:
      - Four customers buy these quantities.
      - table: {Product: product, Customer 1: x, Customer 2: p2, Customer 3: p3, Customer 4: p4}
        across: true
      - >-
        Determine which customer is closest to customer 1 by Euclidean distance, and which by
        correlation-based distance (1 minus the correlation).
    steps:
      - name: squared
        say: Add the squared differences from customer 1, for customers 2, 3 and 4.
        formula: concat(sum((p2 - x)^2), sum((p3 - x)^2), sum((p4 - x)^2))
        over: customer
      - name: r
        symbol: r
        say: >-
          Find each one's correlation with customer 1, across the products. It is 1 or -1 if the
          quantities are a linear function of customer 1's.
        formula: concat(cor(x, p2), cor(x, p3), cor(x, p4))
        over: customer
        decimals: 2
      - name: near
        say: Customer {near} buys the most similar amounts.
        ask: Which customer is closest by Euclidean distance?
        formula: customer[argmin(squared)]
      - name: alike
        say: Customer {alike} has the most similar pattern.
        ask: Which customer is closest by correlation-based distance?
        formula: customer[argmax(r)]
        mistakes:
          - formula: customer[argmin(r)]
            say: That customer has the lowest correlation, and so the largest distance.
          - formula: near
            say: That customer's amounts are close, but correlation compares the pattern of highs and lows.
    answer:
      - {value: near, label: Euclidean, among: customer}
      - {value: alike, label: Correlation-based, among: customer}
    meaning: Euclidean distance compares levels, and correlation compares shapes.

  - id: centroid-linkage-inversion
    title: An inversion under centroid linkage
    difficulty: 2
    given:
      base: whole(2*integer(5, 15)) | the distance between the first two points | above 0
      top: round(base*uniform(0.88, 0.98), 1) | the second coordinate of the third point
    valid:
      - if: top^2 + (base/2)^2 > base^2
        say: The first two points must be the closest pair.
    symbols: {base: b, top: t}
    question: >-
      The points (0, 0), ({base}, 0) and ({base/2}, {top}) are clustered with Euclidean distance and
      centroid linkage. Calculate the height of the second fusion minus the height of the first.
    steps:
      - name: side
        symbol: d
        say: The first two points are b = {base} apart. Find the distance from either to the third, (b/2, t).
        formula: sqrt((base/2)^2 + top^2)
      - name: h1
        say: The closest pair fuses first.
        formula: min(base, side)
      - name: h2
        say: Their centroid is ({base/2}, 0), so the gap to the third point is vertical.
        formula: abs(top)
        mistakes:
          - formula: side
            say: That uses the distance to the points themselves. Centroid linkage measures to their mean.
          - formula: 2*top/3
            say: You measured to the centroid of all three points. Use that of the first two.
      - name: rise
        symbol: Difference
        say: A negative difference would mean that the tree steps down.
        formula: h2 - h1
        mistakes:
          - formula: h1 - h2
            say: The sign is reversed. Under centroid linkage, a later fusion can be lower.
    answer: {value: rise, decimals: 2, range: [null, null]}
    meaning: >-
      {if(rise < 0, 'The second fusion is below the first, which is an inversion.', 'There is no inversion here.')}

  - id: last-fusion-by-correlation
    title: Cluster with correlation-based distance
    difficulty: 3
    hidden:
      profiles: unit_variance_columns(normal_matrix(6, 5))
      pair: pairs_within(seq(1, 5))
    given:
      pairs: >-
        round((transpose(profiles) @ profiles)[pair.first, pair.second]/6, 2)
        | the correlations between customers, in the order 1-2, 1-3, ..., 2-3, ... | -1 to 1
    let:
      point: seq(1, len(dissimilarity_matrix(pairs)))
      correlations: dissimilarity_matrix(pairs) + diag(repeat(1, len(point)))
      tree: agglomerate(1 - correlations, 'average')
      halves: cut_dendrogram(tree, 2)
      cross: pairs_between(which(halves == 1), which(halves == 2))
    valid:
      - if: member(len(pairs), cumsum(seq(1, 29))) and len(pairs) >= 3
        say: Give one value for each pair of 3 to 30 observations, so 3, 6, 10, 15 and so on.
      # A correlation matrix is positive definite once 0.1 is added to its diagonal, which allows for rounding.
      - if: all(diag(inverse(correlations + diag(repeat(0.1, len(point))))) > 0)
        say: No data have these correlations, since they contradict one another.
      - if: tree.margin > 1e-9
        say: Two pairs of clusters tie for a fusion.
    require:
      - tree.margin > 0.03
    symbols: {r: r}
    question:
      - Each row of x holds one member's spending on several health services. The members are clustered in R.
      - listing: |
          > unlike <- 1 - cor(t(x))
          > members <- hclust(as.dist(unlike), method = "average")
          > plot(members)
      - These are the entries of cor(t(x)).
      - {matrix: correlations, row_labels: point, column_labels: point}
      - Calculate the height of the highest fusion in the plot.
    hint: The dissimilarity is 1 - r, so the members with the highest correlation fuse first.
    steps:
      - name: heights
        symbol: Height
        say: >-
          The dissimilarity is 1 - r. So each time, fuse the two clusters with the highest mean correlation
          between their members, at 1 less that mean. Go on until two clusters remain.
        formula: first(tree.height, -1)
        over: seq(1, len(point) - 2)
        show:
          - table: {Fusion: "seq(1, len(point) - 2)", Joins: "first(tree.fused, -1)"}
      - name: r
        say: The last fusion joins {last(tree.fused, 1)}. List the correlations between those two clusters.
        ask: List the correlations between the last two clusters.
        formula: correlations[cross.first, cross.second]
        over: paste(cross.first, '-', cross.second)
      - name: h
        say: Average linkage is the mean of 1 - r over those pairs.
        formula: 1 - mean(r)
        mistakes:
          - formula: 1 - min(r)
            say: That is the largest dissimilarity between the clusters, as in complete linkage.
          - formula: 1 - max(r)
            say: That is the smallest dissimilarity between the clusters, as in single linkage.
          - formula: 1 - mean(abs(r))
            say: You dropped the signs. A negative correlation makes two members more dissimilar, not less.
          - formula: max(heights)
            say: That is the fusion before the last.
    answer: {value: h, decimals: 3, range: [0, 2]}
    meaning: A height above 1 means that the two clusters' profiles are negatively correlated on average.
facts:
  - id: linkage-single-chains
    core: true
    right: Single linkage can give trailing clusters that absorb observations one at a time.
    wrong: Single linkage is the usual choice for getting clusters of nearly equal size.
    why: >-
      A large cluster has many members that might be near a newcomer, and single linkage needs only one
      of them. The result is a long, trailing cluster.
    group: linkage-balance
  - id: linkage-balanced-trees
    core: true
    right: Complete and average linkage tend to give more balanced dendrograms than single linkage.
    wrong: Complete and average linkage tend to give longer, more trailing clusters than single linkage.
    why: >-
      Complete and average linkage take distant members into account, which makes it harder for a big
      cluster to keep absorbing its neighbors.
    group: linkage-balance
  - id: linkage-inversion-centroid
    core: true
    right: Inversions can occur with centroid linkage.
    wrong: Inversions can occur with average linkage.
    why: >-
      A merged cluster's centroid can be nearer to a third cluster than either part was. A mean of
      dissimilarities cannot fall below the smaller of its parts.
    group: linkage-inversions
  - id: linkage-inversion-meaning
    core: true
    right: >-
      In a dendrogram, an inversion is a fusion that lies below an earlier fusion within one of its
      branches.
    wrong: >-
      In a dendrogram, an inversion is a fusion whose left and right branches have been drawn in reverse
      order.
    why: >-
      Heights normally grow toward the root, and a fusion that drops makes the tree hard to read. Left
      and right mean nothing.
    group: linkage-inversions
  - id: linkage-heights-monotone
    core: false
    right: Under complete linkage, each fusion is always at least as high as the one before it.
    wrong: Under centroid linkage, each fusion is always at least as high as the one before it.
    why: >-
      Merging can only keep or raise a largest dissimilarity. It can bring a centroid closer to another
      cluster.
    group: linkage-inversions
  - id: linkage-changes-tree
    core: true
    right: >-
      With the data and the dissimilarity measure fixed, a different linkage can change both the heights
      of the fusions and the members of the clusters.
    wrong: >-
      With the data and the dissimilarity measure fixed, a different linkage can change the heights of
      the fusions but never the members of the clusters.
    why: >-
      Once a cluster has two members, linkages can disagree about which pair of clusters is closest, so
      the whole tree can differ.
  - id: dissimilarity-changes-tree
    core: true
    right: The choice of dissimilarity measure can strongly affect the dendrogram.
    wrong: The choice of dissimilarity measure affects only the dendrogram's scale.
    why: Two observations can be close by one measure and far apart by another, so different clusters form.
  - id: correlation-distance-shape
    core: true
    right: >-
      Two observations whose values rise and fall together across the features, but at very different
      levels, are close in correlation-based distance.
    wrong: >-
      Two observations whose values rise and fall together across the features, but at very different
      levels, are close in Euclidean distance.
    why: Correlation centers and scales each profile, so only the pattern of highs and lows remains.
    group: correlation-distance-use
  - id: correlation-distance-shoppers
    core: true
    right: >-
      Customers who buy very little of anything tend to be grouped together by Euclidean distance,
      whatever their tastes.
    wrong: >-
      Customers who buy very little of anything tend to be grouped together by correlation-based
      distance, whatever their tastes.
    why: >-
      All their quantities are near zero and so near each other. Correlation would look at which
      products they favor.
    group: correlation-distance-use
  - id: correlation-distance-between-rows
    core: true
    right: Correlation-based distance between observations correlates their profiles across the features.
    wrong: Correlation-based distance between observations correlates each of them with the response.
    why: >-
      The things being compared are two observations, so each one's feature values are treated as a
      series. There is no response.
  - id: correlation-distance-negative
    core: false
    right: >-
      With distance defined as 1 minus the correlation, two profiles are farthest apart when their
      correlation is -1.
    wrong: >-
      With distance defined as 1 minus the correlation, two profiles are farthest apart when their
      correlation is 0.
    why: >-
      The distance runs from 0 for profiles that move together, through 1 for unrelated ones, to 2 for
      mirror images.
  - id: correlation-distance-two-features
    reading: ISL 12.5.3
    core: true
    right: Correlation-based distance between observations is of little use when there are only two features.
    wrong: Euclidean distance between observations is of little use when there are only two features.
    why: >-
      Any two pairs of unequal values have a correlation of 1 or -1, so that measure has almost nothing
      to tell apart. Euclidean distance works with any number of features.
