values:
  x: "[0, 10, 21, 33, 46, 60, 75, 91]"
  table: dissimilarity_matrix(pair_distances(x))
  single: agglomerate(table, 'single')
  complete: agglomerate(table, 'complete')
  side: sqrt(5^2 + 9^2)
  service: seq(1, 5)
  a: "[1, 4, 2, 5, 1]"
  b: 3*a + 6
  c: "[3, 1, 4, 2, 3]"
pages:
  - title: Single linkage makes chains
    teaches: [linkage-single-chains]
    defines:
      - term: chaining
        also: [trailing cluster]
        means: The tendency of single linkage to grow one long cluster by adding observations one at a time.
    body:
      - Eight offices stand along a highway, at miles {x}. Does it matter which linkage we use to group them?
      - dendrogram: single
        labels: x
        caption: >-
          Single linkage needs only one close pair, so one trailing cluster takes in the offices
          one at a time. This is called chaining.

  - title: Complete linkage is more balanced
    teaches: [linkage-balanced-trees, linkage-changes-tree]
    body:
      - dendrogram: complete
        labels: x
        caption: With the same offices, both the heights and the members of the clusters have changed.
      - |
        Under complete linkage a wide cluster is far from everything, so small clusters get their
        turn. Average linkage behaves similarly. Under either one the branches tend to be more even in
        size. Such a dendrogram is called balanced, and it is why analysts usually pick one of these
        two over single linkage.

  - title: Centroid linkage can step down
    teaches: [centroid-linkage-inversion, which-linkage-or-measure, linkage-inversion-centroid, linkage-inversion-meaning, linkage-heights-monotone]
    defines:
      - term: inversion
        means: A fusion that lies below an earlier fusion within one of its branches, as can happen with centroid linkage.
    body: |
      Take the points (0, 0), (10, 0) and (5, 9). The first two are 10 apart, and each is
      {side:2} from the third. So the first two fuse, at height 10.

      Their centroid is (5, 0), which is only 9 from the third point. Under centroid linkage, the
      second fusion is at height 9, below the first.

      A fusion that lies below one of its own branches is called an inversion. It makes a
      dendrogram hard to draw and to read. What would a cut at height 9.5 mean?

      Complete, single and average linkage never do this. Their new score is the larger, the
      smaller or a weighted mean of two old scores, and neither old score was below the fusion
      just made. A centroid, though, is a new point, which can be nearer to a third cluster than
      either of its parts was.

  - check: linkage-inversion-centroid

  - title: Alike in amount, or in pattern?
    body:
      - The other choice is the dissimilarity. Here are three members' visits for five health services.
      - plot:
          - {x: service, y: a, style: connected, label: A}
          - {x: service, y: b, style: connected, label: B}
          - {x: service, y: c, style: connected, label: C}
        x_label: Service
        y_label: Visits
        caption: Member A's amounts are close to C's. But A's pattern of highs and lows is the same as B's.

  - title: Correlation-based distance
    teaches: [nearest-profile-two-ways, correlation-distance-shape, correlation-distance-shoppers, correlation-distance-between-rows, correlation-distance-negative, dissimilarity-changes-tree]
    defines:
      - term: correlation-based distance
        means: A dissimilarity that is small when two observations' values rise and fall together across the features, usually 1 minus their correlation.
    body:
      - |
        An observation's list of values is its profile. Find the correlation r of two profiles,
        pairing them feature by feature. Their correlation-based distance is 1 - r. It is 0 for the
        same shape, 1 for unrelated shapes and 2 for mirror images.
      - rows:
          - [A and, Euclidean distance, Correlation r, 1 - r]
          - [B, "{sqrt(sum((a - b)^2)):1}", "{cor(a, b):2}", "{round(1 - cor(a, b), 2)}"]
          - [C, "{sqrt(sum((a - c)^2)):1}", "{cor(a, c):2}", "{1 - cor(a, c):2}"]
      - |
        The two measures disagree about who is like A, so they would give quite different
        dendrograms. Euclidean distance puts all the light users together, whatever services they
        use, because small numbers are all close to each other. Correlation ignores level and
        scale, and goes by shape alone.

        Neither is right in general. To group members by how much they use, take Euclidean
        distance. To group them by what they use, take correlation.

  - title: Clustering with correlations
    teaches: [last-fusion-by-correlation, correlation-distance-two-features]
    body:
      - |
        We usually correlate two variables across the observations. Here we correlate two
        observations across the variables. R's cor works on columns, so the data are first
        transposed with t.
      - listing: |
          > dd <- as.dist(1 - cor(t(x)))
          > hc <- hclust(dd, method = "average")
      - |
        By hand, turn each correlation into 1 - r, keeping its sign, and fuse as usual. The most
        highly correlated pair goes first. Under average linkage, a fusion's height is 1 minus the
        mean correlation between the members of its two clusters.

        The measure needs at least three features. With only two, a profile just goes up or goes
        down, and every correlation is 1 or -1.

  - check: nearest-profile-two-ways

  - title: Traps
    body:
      - trap: A correlation of -0.9 makes two observations similar.
        tempts: it is a strong relationship.
        truth: Their distance is 1 - (-0.9) = 1.9, nearly the largest possible.
      - trap: Correlation-based distance is a fifth linkage.
        tempts: both are options in the same algorithm.
        truth: >-
          It compares two observations, in place of Euclidean distance. You still need a linkage to
          compare two clusters.

  - check: linkage-balanced-trees
