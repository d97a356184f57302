reading: ISL 12.4.2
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
    difficulty: 2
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
    question: In a hierarchical clustering, {situation}. Determine which choice this describes.
    hint: Linkages compare clusters. Dissimilarity measures compare two observations.
    options:
      - Single linkage
      - Complete linkage
      - Average linkage
      - Centroid linkage
      - Correlation-based distance

  - id: nearest-profile-two-ways
    difficulty: 2
    hidden:
      shape: shuffle([2, 4, 7, 9]) + integer(0, 1, 4)
      rows: shuffle([3*shape + 8, mean(shape) + [1, -1, -1, 1] + integer(0, 1, 4), 36 - 2*shape])
    given:
      x: whole(shape)
      p2: whole(rows[1])
      p3: whole(rows[2])
      p4: whole(rows[3])
    let:
      product: seq(1, len(x))
      customer: "[2, 3, 4]"
    valid:
      - if: len(x) == len(p2) and len(x) == len(p3) and len(x) == len(p4) and 3 <= len(x) <= 12
        say: Give each customer's purchases of the same 3 to 12 products.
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
    difficulty: 2
    given:
      base: whole(2*integer(5, 15))
      top: round(base*uniform(0.88, 0.98), 1)
    valid:
      - if: base > 0 and top^2 + (base/2)^2 > base^2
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
        say: Subtract.
        formula: h2 - h1
        mistakes:
          - formula: h1 - h2
            say: The sign is reversed. Under centroid linkage, a later fusion can be lower.
    answer: {value: rise, decimals: 2, range: [null, null]}
    meaning: >-
      {if(rise < 0, 'The second fusion is below the first, which is an inversion.', 'There is no inversion here.')}
facts:
  - id: linkage-single-chains
    right: >-
      Chaining, in which one cluster keeps absorbing lone observations, is more typical of single
      linkage than of complete linkage.
    wrong: >-
      Chaining, in which one cluster keeps absorbing lone observations, is more typical of complete
      linkage than of single linkage.
    why: >-
      A large cluster has many members that might be near a newcomer, and single linkage needs only
      one of them. The result is a long, trailing cluster.
    group: linkage-balance
  - id: linkage-balanced-trees
    right: >-
      An analyst who wants a balanced dendrogram is usually better served by complete or average
      linkage than by single linkage.
    wrong: >-
      An analyst who wants a balanced dendrogram is usually better served by single or average
      linkage than by complete linkage.
    why: >-
      Complete and average linkage take distant members into account, which makes it harder for a
      big cluster to keep absorbing its neighbors.
    group: linkage-balance
  - id: linkage-inversion-centroid
    right: Inversions can occur with centroid linkage, but never with average linkage.
    wrong: Inversions can occur with average linkage, but never with centroid linkage.
    why: >-
      A merged cluster's centroid can be nearer to a third cluster than either part was. A mean of
      dissimilarities cannot fall below the smaller of its parts.
    group: linkage-inversions
  - id: linkage-inversion-meaning
    right: >-
      In a dendrogram, an inversion is a fusion that lies below an earlier fusion within one of its
      branches.
    wrong: >-
      In a dendrogram, an inversion is a fusion that lies above an earlier fusion within one of its
      branches.
    why: >-
      Heights normally grow toward the root. A fusion that drops makes the tree hard to read and to
      cut.
    group: linkage-inversions
  - id: linkage-heights-monotone
    right: Under complete linkage, each fusion is always at least as high as the one before it.
    wrong: Under centroid linkage, each fusion is always at least as high as the one before it.
    why: >-
      Merging can only keep or raise a largest dissimilarity. It can bring a centroid closer to
      another cluster.
    group: linkage-inversions
  - id: linkage-changes-tree
    right: >-
      With the data and the dissimilarity measure fixed, a different linkage can change both the
      heights of the fusions and the members of the clusters.
    wrong: >-
      With the data and the dissimilarity measure fixed, a different linkage can change the heights
      of the fusions but never the members of the clusters.
    why: >-
      Once a cluster has two members, linkages can disagree about which pair of clusters is closest,
      so the whole tree can differ.
  - id: linkage-versus-dissimilarity
    right: >-
      The linkage extends a comparison of two observations, made by the dissimilarity measure, to a
      comparison of two groups.
    wrong: >-
      The dissimilarity measure extends a comparison of two observations, made by the linkage, to a
      comparison of two groups.
    why: >-
      They are separate choices: first how far apart two observations are, then how to summarize
      that over two clusters.
  - id: correlation-distance-shape
    right: >-
      Two observations whose values rise and fall together across the features, but at very
      different levels, are close in correlation-based distance.
    wrong: >-
      Two observations whose values rise and fall together across the features, but at very
      different levels, are close in Euclidean distance.
    why: Correlation centers and scales each profile, so only the pattern of highs and lows remains.
    group: correlation-distance-use
  - id: correlation-distance-shoppers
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
    right: >-
      When observations are clustered by correlation-based distance, each correlation is between two
      observations, across the features.
    wrong: >-
      When observations are clustered by correlation-based distance, each correlation is between two
      features, across the observations.
    why: >-
      The things being compared are observations, so each one's feature values are treated as a
      series.
  - id: correlation-distance-negative
    right: >-
      With distance defined as 1 minus the correlation, two profiles are farthest apart when their
      correlation is -1.
    wrong: >-
      With distance defined as 1 minus the correlation, two profiles are farthest apart when their
      correlation is 0.
    why: >-
      The distance runs from 0 for profiles that move together, through 1 for unrelated ones, to 2
      for mirror images.
  - id: correlation-distance-two-features
    right: >-
      Correlation-based distance between observations is of little use when there are only two
      features.
    wrong: >-
      Euclidean distance between observations is of little use when there are only two features.
    why: >-
      Any two pairs of unequal values have a correlation of 1 or -1, so that measure has almost
      nothing to tell apart. Euclidean distance works with any number of features.
  - id: linkage-order-only
    right: >-
      Squaring all the dissimilarities never changes the order of the fusions under single or
      complete linkage.
    wrong: >-
      Squaring all the dissimilarities never changes the order of the fusions under average or
      complete linkage.
    why: >-
      A minimum or maximum depends only on the ranking, which squaring keeps. A mean depends on the
      sizes too.
