reading: ISL 12.4.1
subject: within-cluster variation
lesson: |
  K-means looks for the clusters with the least total within-cluster variation. For one cluster,
  that is the sum of squared Euclidean distances over all ordered pairs of its members, divided by
  the number of members. Ordered pairs means that each pair counts twice.

  There is a faster route to the same number: find the centroid, add the squared distances of the
  members from it, and double the result. Add over the clusters to get the objective.

  The usual trap is the factor of 2. R's withinss and tot.withinss, and many other books, give the
  plain sum of squares about the centroids, which is half of the textbook's figure. Both lead to
  the same clusters. Take no square roots, and divide by the cluster's size, not by its pairs.
templates:
  - id: within-variation-from-pairs
    title: A cluster's variation from its squared distances
    hidden:
      points: columns(sample(seq(0, 9), 4), integer(0, 9, 4))
    given:
      squared: >-
        whole(pair_distances(points)^2)
        | the squared distance of each pair, in the order 1-2, 1-3, ..., 2-3, ... | at least 0
    let:
      n: len(dissimilarity_matrix(squared))
      pair: paste(pairs_within(seq(1, n)).first, ', ', pairs_within(seq(1, n)).second)
    valid:
      - if: member(len(squared), cumsum(seq(1, 44)))
        say: Give one squared distance for each pair, so 1, 3, 6, 10 and so on.
    symbols: {squared: d²}
    question:
      - A cluster has {n} observations, with these squared Euclidean distances between them.
      - table: {Pair: pair, Squared distance: squared}
        across: true
      - >-
        Its within-cluster variation is the sum of squared distances over all ordered pairs of its
        observations, divided by the number of observations. Calculate it.
    steps:
      - name: w
        symbol: W
        say: Each pair counts in both orders, so double the total before dividing by the size.
        sheet: Within-cluster variation of a cluster C on p features, with each pair taken in both orders
        notation: W(C_k) = \frac{1}{|C_k|} \sum_{i, i' \in C_k} \sum_{j=1}^{p} (x_{ij} - x_{i'j})^2
        formula: 2*sum(squared)/n
        mistakes:
          - formula: sum(squared)/n
            say: You counted each pair once, which gives R's withinss. Ordered pairs count each one twice.
          - formula: mean(squared)
            say: You averaged over the pairs. The divisor is the number of observations.
          - formula: 2*sum(squared)
            say: You did not divide by the number of observations.
          - formula: 2*sum(sqrt(squared))/n
            say: You took square roots. The variation adds squared distances.
    answer: {value: w, decimals: 2, range: [0, null]}
    meaning: The sum of squared distances from the centroid is half of this, {w/2:2}.

  - id: total-within-variation
    title: The total within-cluster variation of two clusters
    difficulty: 2
    hidden:
      size: choice([2, 3])
    given:
      x1: integer(0, 5, 3) | x for each point of cluster 1
      y1: integer(0, 6, 3) | y for each point of cluster 1
      x2: integer(5, 11, size) | x for each point of cluster 2
      y2: integer(3, 10, size) | y for each point of cluster 2
    valid:
      - if: len(x1) == len(y1) and len(x2) == len(y2)
        say: Give both coordinates of each observation.
    require:
      - min(pair_distances(columns(concat(x1, x2), concat(y1, y2)))) > 0
    symbols: {s1: SS₁, s2: SS₂}
    question:
      - During a run of K-means with K = 2, the clusters hold these points (x, y).
      - items:
          - "Cluster 1: {paste('(', x1, ', ', y1, ')')}"
          - "Cluster 2: {paste('(', x2, ', ', y2, ')')}"
      - Calculate the total within-cluster variation, based on pairwise squared Euclidean distances.
    hint: >-
      The variation adds squared distances over ordered pairs and divides by the size. That is
      twice the sum of squares about the centroid.
    steps:
      - name: a1
        say: It is quickest to work from the centroids. Cluster 1's is (a₁, b₁). Average its x values.
        formula: mean(x1)
      - name: b1
        say: Average its y values.
        formula: mean(y1)
      - name: s1
        say: Add cluster 1's squared distances from its centroid.
        formula: sum((x1 - a1)^2 + (y1 - b1)^2)
      - name: a2
        say: Cluster 2's centroid is (a₂, b₂). Average its x values.
        formula: mean(x2)
      - name: b2
        say: Average its y values.
        formula: mean(y2)
      - name: s2
        say: Add cluster 2's squared distances from its centroid.
        formula: sum((x2 - a2)^2 + (y2 - b2)^2)
      - name: w
        symbol: W
        say: >-
          The variation counts each pair in both orders and divides by the cluster's size. That comes to twice
          the sum of squares about the centroids.
        sheet: Total within-cluster variation of K clusters, from their centroids
        notation: \sum_{k=1}^{K} W(C_k) = 2 \sum_{k=1}^{K} \sum_{i \in C_k} \sum_{j=1}^{p} (x_{ij} - \bar{x}_{kj})^2
        formula: 2*(s1 + s2)
        mistakes:
          - formula: s1 + s2
            say: That is the plain sum of squares, R's tot.withinss. Counting ordered pairs doubles it.
          - formula: 2*(s1/len(x1) + s2/len(x2))
            say: You divided by the cluster sizes once too often. The centroid form needs no division.
          - formula: 2*(s1*len(x1) + s2*len(x2))
            say: You did not divide each cluster's pairwise total by its size.
          - formula: s1*len(x1) + s2*len(x2)
            say: You counted each pair once, and did not divide by the cluster sizes.
    answer: {value: w, decimals: 2, range: [0, null]}
    meaning: No later pass of K-means can take the total above {w}.

  - id: within-variation-saved-by-move
    title: The fall in variation when one value moves
    difficulty: 2
    given:
      low: sort(sample(seq(1, 9), 2)) | the values that stay in cluster 1
      stray: integer(15, 20) | the value that moves
      high: sort(sample(seq(21, 28), 2)) | the values in cluster 2
    let:
      old1: concat(low, stray)
      new2: concat(stray, high)
    valid:
      - if: len(low) + len(high) < 1000
        say: Give at most 1,000 values in all.
      - if: abs(stray - mean(high)) < abs(stray - mean(concat(low, stray)))
        say: The value that moves must be nearer to the centroid of cluster 2.
    symbols: {old1: u, high: v, low: u', new2: v', before: W before, after: W after, fall: Fall}
    question:
      - K-means is applied to one variable. The clusters now hold these values.
      - items: ["Cluster 1: {low}, {stray}", "Cluster 2: {high}"]
      - >-
        Calculate the fall in the total within-cluster variation, based on pairwise squared distances, when
        {stray} moves to cluster 2.
    hint: >-
      The variation adds squared distances over ordered pairs and divides by the size. That is
      twice the sum of squares about the centroid.
    steps:
      - name: a
        say: Call the clusters u and v. Find the centroid of u.
        formula: mean(old1)
      - name: b
        say: Find the centroid of v.
        formula: mean(high)
      - name: before
        say: The variation counts each pair in both orders, which makes it twice the sum of squares about the centroids.
        formula: 2*(sum((old1 - a)^2) + sum((high - b)^2))
      - name: new_a
        symbol: a'
        say: After the move, the clusters are u' and v'. Find the centroid of u'.
        formula: mean(low)
      - name: new_b
        symbol: b'
        say: Find the centroid of v'.
        formula: mean(new2)
      - name: after
        say: Find the total again, about the new centroids.
        formula: 2*(sum((low - new_a)^2) + sum((new2 - new_b)^2))
        mistakes:
          - formula: 2*(sum((low - mean(old1))^2) + sum((new2 - mean(high))^2))
            say: You kept the old centroids. Recompute both of them after the value moves.
      - name: fall
        say: The fall is the total before the move less the total after it.
        formula: before - after
        mistakes:
          - formula: (before - after)/2
            say: That is the fall in the plain sum of squares, R's tot.withinss. Ordered pairs double it.
          - formula: after
            say: That is the variation that remains, not the fall.
    answer: {value: fall, decimals: 2, range: [0, null]}
    meaning: Moving a value to a nearer centroid always lowers the total.

  - id: variation-after-a-pass
    title: The total variation after one pass, with any number of clusters
    difficulty: 3
    hidden:
      points: lattice_points(6, 9)
      overlap: choice([[1, 1, 2, 2, 1, 2], [1, 2, 1, 1, 2, 2], [1, 2, 1, 2, 1, 2], [1, 1, 2, 2, 2, 1]])
    given:
      x: column(points, 1) | the first variable of each observation
      y: column(points, 2) | the second variable of each observation
      start: >-
        whole(shuffle([1, 2])[overlap[rank(x + uniform(-1.5, 1.5)*y)]])
        | each observation's starting cluster | whole, at least 1
    let:
      point: seq(1, len(x))
      cluster: unique(start)
      old: centroids(columns(x, y), start)
      nearest: nearest_centers(columns(x, y), old)
    valid:
      - if: len(x) == len(y) and len(y) == len(start)
        say: Give x, y and a starting cluster for each observation.
      - if: 2 <= max(start) <= 20 and len(unique(start)) == max(start)
        say: Number the clusters from 1 with none skipped, and have from 2 to 20 of them.
      - if: nearest.margin > 1e-9*(var(x) + var(y))
        say: An observation is equally far from its two nearest centroids.
      - if: len(unique(nearest.labels)) == max(start)
        say: A cluster loses all its observations in this pass.
    require:
      - nearest.margin > 1 and any(after != start)
    symbols: {point: Agency, squared: d², ss: SS}
    question:
      - K-means with K = {len(cluster)} starts from these clusters of agencies.
      - table: {Agency: point, x: x, y: y, Cluster: start}
        across: true
      - >-
        Calculate the total within-cluster variation, based on pairwise squared Euclidean distances, of the
        clusters that result from one iteration.
    hint: >-
      The variation adds squared distances over ordered pairs and divides by the size. That is
      twice the sum of squares about the centroid.
    steps:
      - name: after
        symbol: Cluster
        say: Find the starting centroids, and assign each agency to the nearest. The squared distances are below.
        ask: Find the starting centroids, and assign each agency to the nearest.
        formula: nearest.labels
        over: point
        show:
          - table: {Cluster: cluster, Mean x: "column(old, 1)", Mean y: "column(old, 2)"}
          - matrix: squared_distances(columns(x, y), old)
            symbol: Agency
            row_labels: point
            column_labels: paste('To ', cluster)
      - name: a
        say: The new clusters have new centroids. Beside each agency, write the mean of x in its new cluster.
        formula: column(centroids(columns(x, y), after), 1)[after]
        symbol: a
        over: point
      - name: b
        say: Do the same for y.
        formula: column(centroids(columns(x, y), after), 2)[after]
        symbol: b
        over: point
      - name: squared
        say: Find each agency's squared distance from its own centroid, (a, b).
        formula: (x - a)^2 + (y - b)^2
        over: point
        decimals: 2
        mistakes:
          - formula: row_sums((columns(x, y) - old[after])^2)
            say: You measured from the old centroids. The new clusters have centroids of their own.
          - formula: row_sums((columns(x, y) - old[start])^2)
            say: You used the starting clusters, from before the iteration.
      - name: ss
        say: Add them, for the sum of squares about the centroids.
        formula: sum(squared)
      - name: w
        symbol: W
        say: The variation counts each pair in both orders, which makes it twice that sum.
        formula: 2*ss
        mistakes:
          - formula: ss
            say: That is the plain sum of squares, R's tot.withinss. Counting ordered pairs doubles it.
    answer: {value: w, decimals: 1, range: [0, null], choices: rounded}
    meaning: >-
      Before the iteration it was {2*sum(row_sums((columns(x, y) - old[start])^2)):1}. No iteration can raise it.

  - id: variation-saved-from-kmeans-output
    title: The variation that a clustering removes, from R's kmeans output
    difficulty: 3
    hidden:
      home: concat(repeat(1, integer(7, 16)), repeat(2, integer(7, 16)), repeat(3, integer(7, 16)))
      sites: "[[0, 0], [uniform(3, 6), uniform(-2, 0)], [uniform(0, 3), uniform(3, 6)]]"
      data: sites[home] + normal_matrix(len(home), 2)
      found: best_kmeans(data, 3, 10)
    given:
      sizes: whole(group_sums(1, found, seq(1, 3))) | the size of each cluster | whole, at least 1
      mean1: round(column(centroids(data, found), 1), 2) | each cluster's mean of x1
      mean2: round(column(centroids(data, found), 2), 2) | each cluster's mean of x2
      withinss: round(within_variation(data, found)/2, 2) | each cluster's sum of squares | at least 0
      percent: >-
        round(100 - 100*sum(withinss)/(sum(within_variation(data, repeat(1, len(home))))/2), 1)
        | between_SS / total_SS, in percent | percent, above 0, below 100
    let:
      between: sum(sizes*((mean1 - sum(sizes*mean1)/sum(sizes))^2 + (mean2 - sum(sizes*mean2)/sum(sizes))^2))
    valid:
      - if: len(sizes) == len(mean1) and len(sizes) == len(mean2) and len(sizes) == len(withinss)
        say: Give a size, two means and a sum of squares for each cluster.
      - if: 2 <= len(sizes) <= 20
        say: Give from 2 to 20 clusters.
      - if: all(sizes > 1 or withinss == 0)
        say: A cluster with one member has a sum of squares of 0.
      - if: sum(withinss) > 0
        say: Some sum of squares must be above 0, or the percentage would be 100.
    require:
      # The sizes and means give the answer too, and the output's rounding must not part the two routes.
      - >-
        abs(fall - 2*(sum(sizes*(mean1^2 + mean2^2))
        - (sum(sizes*mean1)^2 + sum(sizes*mean2)^2)/sum(sizes))) < 0.0012*fall
    symbols: {withinss: SS, within: Within, total: Total, fall: Fall, percent: P}
    question:
      - Policyholders are clustered in R. This is part of the output, rounded.
      - listing: |
          > kmeans(x, {len(sizes)}, nstart = 10)
          {r_kmeans(['x1', 'x2'], sizes, columns(mean1, mean2), withinss)}
           (between_SS / total_SS =  {percent:1} %)
      - >-
        A cluster's variation W is its sum of squared distances over all ordered pairs, divided by its size.
        Calculate how much lower the total of W is for these clusters than for one cluster that holds
        every policyholder.
    hint: R reports sums of squares about the centroids. The within and between sums add up to total_SS.
    steps:
      - name: within
        say: Add the clusters' sums of squares, for R's tot.withinss.
        formula: sum(withinss)
      - name: total
        say: >-
          One cluster would have the total sum of squares. The share P = {percent}% of that lies between the
          clusters, so the rest is within them.
        formula: within/(1 - percent/100)
        mistakes:
          - formula: within*(1 + percent/100)
            say: The percentage is a share of the total, not of the sum within the clusters.
      - name: fall
        say: W is twice the sum of squares about the centroid, for one cluster or several.
        formula: 2*(total - within)
        mistakes:
          - formula: total - within
            say: That is R's between_SS. The pairwise variation is twice R's sums of squares.
          - formula: 2*total
            say: That is the variation of the one cluster. Subtract what remains.
          - formula: 2*within
            say: That is the variation that remains, not the fall.
          - formula: 2*total - within
            say: You doubled only the total. R's within-cluster figures need doubling too.
    answer: {value: fall, decimals: 0, range: [0, null], choices: rounded}
    meaning: >-
      The clusters remove {percent}% of the variation, whether or not it is doubled.{if(abs(2*between - fall) > 0.05*fall,
      ' This answer rests on that percentage. The sizes and means shown do not agree with it, and would give another.', '')}
facts:
  - id: within-variation-twice
    core: true
    right: >-
      A cluster's squared distances summed over all ordered pairs, divided by its size, equal twice the
      sum of squared distances from its centroid.
    wrong: >-
      A cluster's squared distances summed over all ordered pairs, divided by its size, equal half the
      sum of squared distances from its centroid.
    why: >-
      Two points a distance d apart give 2d²/2 = d² by pairs, and 2(d/2)² = d²/2 about their centroid.
      The same factor holds for any cluster.
  - id: within-variation-divisor
    core: true
    right: K-means divides a cluster's sum of pairwise squared distances by its number of observations.
    wrong: K-means divides a cluster's sum of pairwise squared distances by its number of pairs of observations.
    why: Dividing by the size makes the variation proportional to the sum of squares about the centroid.
  - id: within-variation-total
    core: true
    right: The K-means objective is the sum of the K clusters' within-cluster variations.
    wrong: The K-means objective is the largest of the K clusters' within-cluster variations.
    why: All the clusters count, so one of them may get looser in a pass if the others tighten by more.
  - id: within-variation-shift
    core: false
    right: >-
      With the clusters held fixed, adding 10 to every value of every variable always leaves the
      within-cluster variation unchanged.
    wrong: >-
      With the clusters held fixed, multiplying every value of every variable by 10 always leaves the
      within-cluster variation unchanged.
    why: >-
      The variation depends on differences between observations. A shift cancels in them, while a factor
      of 10 multiplies the variation by 100.
    group: within-variation-units
  - id: within-variation-doubling
    core: false
    right: >-
      With the clusters held fixed, doubling every value of every variable multiplies the K-means
      within-cluster variation by four.
    wrong: >-
      With the clusters held fixed, doubling every value of every variable multiplies the K-means
      within-cluster variation by two.
    why: Each distance doubles, and the variation is built from squared distances.
    group: within-variation-units
  - id: within-variation-between
    core: false
    right: >-
      For a given data set and K, the clustering with the least within-cluster sum of squares has the
      greatest between-cluster sum of squares.
    wrong: >-
      For a given data set and K, the clustering with the least within-cluster sum of squares also has
      the least between-cluster sum of squares.
    why: The two add up to the total sum of squares, which does not depend on the clusters.
  - id: within-variation-singleton
    core: false
    right: In K-means, a cluster has no within-cluster variation whenever it holds a single observation.
    wrong: In K-means, a cluster has no within-cluster variation whenever its centroid lies at the origin.
    why: One observation is its own centroid. Where a centroid lies says nothing about the spread around it.
  - id: within-variation-minimized
    core: true
    right: K-means seeks the clusters with the least total within-cluster variation.
    wrong: K-means seeks the clusters with the most nearly equal within-cluster variations.
    why: A good cluster is a tight one, and the objective adds the variations of all the clusters.
    group: within-variation-total
  - id: within-variation-squared
    core: true
    right: Within-cluster variation is most often measured with squared Euclidean distance.
    wrong: Within-cluster variation is most often measured with absolute differences.
    why: The usual definition adds the squared differences between observations, over all the features.
  - id: within-variation-own-pairs
    core: true
    right: A cluster's variation depends only on the observations in that cluster.
    wrong: A cluster's variation depends partly on how far away the other clusters are.
    why: It is built from the distances between pairs of the cluster's own members.
  - id: within-variation-mean-is-best
    core: true
    right: A cluster's mean is the point with the least total squared distance to its members.
    wrong: A cluster's median is the point with the least total squared distance to its members.
    why: For each feature, the mean is the constant that minimizes the sum of squared deviations.
    group: kmeans-centroid
  - id: within-variation-all-features
    core: true
    right: Within-cluster variation adds squared differences over all the features.
    wrong: Within-cluster variation uses only the feature with the greatest variance.
    why: A squared Euclidean distance has one term for each of the p features.
    group: within-variation-squared
