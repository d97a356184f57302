values:
  name: "['A', 'B', 'C']"
  x: "[1, 3, 8]"
  y: "[2, 8, 2]"
  pairs: pair_distances(columns(x, y))^2
  w: 2*sum(pairs)/3
  own: (x - mean(x))^2 + (y - mean(y))^2
  home: concat(repeat(1, 12), repeat(2, 8))
  data: "[[0, 0], [4, 3]][home] + normal_matrix(20, 2)"
  found: best_kmeans(data, 2, 10)
  withinss: round(within_variation(data, found)/2, 2)
  total: sum(within_variation(data, repeat(1, 20)))/2
  percent: round(100 - 100*sum(withinss)/total, 1)
pages:
  - title: How good is a clustering?
    teaches: [within-variation-from-pairs, within-variation-divisor, within-variation-squared, within-variation-own-pairs, within-variation-all-features]
    defines:
      - term: within-cluster variation
        also: [within cluster variation]
        means: The sum of squared Euclidean distances over all ordered pairs of a cluster's members, divided by the number of members.
    body:
      - |
        Two analysts have each divided the same agencies into three clusters. Whose division is
        better? There are no true labels to check. But a good cluster is one whose members are
        close together, and we can measure that.

        Take every pair of members and find their squared Euclidean distance, adding over all p
        features. Add over the pairs, and divide by the number of members. Other measures are possible, but
        this is the usual within-cluster variation:
      - math: W(C_k) = \frac{1}{|C_k|} \sum_{i, i' \in C_k} \sum_{j=1}^{p} (x_{ij} - x_{i'j})^2
      - |
        Here C stands for a cluster and k for its number, and the bars give its size. Both i and i'
        run through all its members, so each pair is counted twice, once in each order. Other
        clusters play no part.

  - title: One cluster of three
    body:
      - plot:
          - {x: x, y: y, names: name, label: Members}
          - {x: "[mean(x)]", y: "[mean(y)]", label: Centroid}
        x_label: x
        y_label: y
        caption: >-
          A is (1, 2), B is (3, 8) and C is (8, 2). The squared distances AB, AC and BC are
          {pairs}. Counting each twice, W = 2({sum(pairs)})/3 = {w}.

  - title: A quicker route
    teaches: [within-variation-twice, within-variation-singleton, within-variation-shift, within-variation-doubling]
    body:
      - |
        Ten members would have 45 pairs. It is quicker to measure from the centroid, which here is
        ({mean(x)}, {mean(y)}). The squared distances from it are {own}, and they add up to
        {sum(own)}. That is exactly half of W, and the same is true of every cluster:
      - math: W(C_k) = 2 \sum_{i \in C_k} \sum_{j=1}^{p} (x_{ij} - \bar{x}_{kj})^2
      - |
        The barred x is the cluster's mean of feature j. To see where the 2 comes from, take two
        points a distance d apart. By pairs, W = 2d²/2 = d². Each is d/2 from the centroid, so the
        sum of squares is 2(d/2)² = d²/2.

        This also shows why we divided by the size. It leaves one term for each member, so W is a
        total over members and not over pairs. A cluster of one has W = 0. Shifting all the points
        together changes nothing, and doubling all their values multiplies W by 4.

  - title: What K-means is trying to do
    teaches: [total-within-variation, within-variation-saved-by-move, variation-after-a-pass, within-variation-total, within-variation-minimized, within-variation-mean-is-best]
    body:
      - K-means looks for the K clusters with the least total variation. That total is its objective.
      - math: \min_{C_1, \ldots, C_K} \sum_{k=1}^{K} W(C_k)
      - |
        This explains its use of means. Of all points, a cluster's mean has the least total squared
        distance to the members.

        To calculate the objective, find each centroid, add every observation's squared distance
        from its own centroid, and double the sum.

        To find it after a move or a whole pass, first settle who is in which cluster, using the old
        centroids. Then find the new centroids, and measure from those. A cluster's centroid shifts
        whether it gains a member or loses one.

  - example: total-within-variation
  - turn: total-within-variation

  - title: What R reports
    teaches: [variation-saved-from-kmeans-output, within-variation-between]
    defines:
      - term: within-cluster sum of squares
        also: [withinss, tot.withinss]
        means: The sum of squared distances from a cluster's members to its centroid, which is half its within-cluster variation.
    body:
      - listing: |
          {r_kmeans(['x1', 'x2'], group_sums(1, found, [1, 2]), round(centroids(data, found), 2), withinss)}
           (between_SS / total_SS =  {percent:1} %)
      - |
        R does not double. Each within-cluster sum of squares is measured from the centroid, and
        their total, {sum(withinss):2}, is called tot.withinss. The textbook's objective is {2*sum(withinss):2}.

        total_SS is the sum of squares about the overall mean, as if there were one cluster, and
        between_SS is total_SS less tot.withinss. So {100 - percent:1}% of the total is within the
        clusters, and the total is about {sum(withinss):2}/{1 - percent/100:3} = {sum(withinss)/(1 - percent/100):0}.

  - check:
      ask: R reports sums of squares of 10 and 15 for two clusters. What is the total of the textbook's pairwise W?
      right: "50"
      wrong: ["25", "12.5", "325"]
      why: The sums of squares add up to 25, and counting each pair in both orders doubles that.

  - title: Traps
    body:
      - trap: The within-cluster variation is the sum of squares about the centroid.
        tempts: R and many other books use that sum.
        truth: >-
          The textbook's figure is twice as large, and the exam has expected it without a reminder.
          Both versions rank clusterings alike.
      - trap: Divide the pairwise total by the number of pairs.
        tempts: that would make it an average.
        truth: Divide by the number of members. If you work from the centroid, do not divide at all.

  - check: within-variation-divisor
