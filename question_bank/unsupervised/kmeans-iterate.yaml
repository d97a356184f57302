reading: ISL 12.4.1
lesson: |
  K-means starts by giving each observation a random cluster label from 1 to K. Then it repeats a
  pass of two steps, until a pass moves nothing:

  - Find each cluster's centroid, which is the mean of each variable over its members.
  - Assign every observation to the centroid that is nearest in Euclidean distance.

  Squared distances rank the centroids just as distances do, so skip the square roots unless a
  distance is what is asked for. A quick sketch often shows which few points need checking.

  The usual trap is to update a centroid as soon as one point moves. Hold the centroids fixed
  until every point has been assigned, and only then recompute them.
symbols: {x: x, y: y, a1: a₁, b1: b₁, a2: a₂, b2: b₂}
templates:
  - id: kmeans-distance-to-centroid
    given:
      x: integer(0, 12, 4)
      y: integer(0, 12, 4)
      i: integer(1, 4)
    let:
      point: seq(1, len(x))
    valid:
      - if: len(x) == len(y) and 2 <= len(x) <= 12
        say: Give x and y for each of 2 to 12 observations.
      - if: 1 <= i <= len(x)
        say: i must be the number of one of the observations.
    require:
      - min(pair_distances(columns(x, y))) > 0 and distance > 1
    question:
      - In a run of K-means, one cluster holds these observations.
      - table: {Observation: point, x: x, y: y}
        across: true
      - Calculate the Euclidean distance from observation {i} to the cluster's centroid.
    steps:
      - name: a
        say: The centroid (a, b) is the mean of each variable. Start with x.
        formula: mean(x)
        mistakes:
          - formula: (sum(x) - x[i])/(len(x) - 1)
            say: You left observation {i} out of the mean of x. It counts toward its own centroid.
      - name: b
        say: Do the same for y.
        formula: mean(y)
      - name: distance
        symbol: d
        say: Square the two gaps, add them, and take the root.
        formula: sqrt((x[i] - a)^2 + (y[i] - b)^2)
        mistakes:
          - formula: (x[i] - a)^2 + (y[i] - b)^2
            say: That is the squared distance. Take its square root.
          - formula: abs(x[i] - a) + abs(y[i] - b)
            say: You added the absolute gaps. Euclidean distance squares them, adds, and takes the root.
          - formula: sqrt((x[i] - median(x))^2 + (y[i] - median(y))^2)
            say: You used the medians. A centroid is made of means.
    answer: {value: distance, decimals: 3, range: [0, null]}
    meaning: Observation {i} stays in this cluster unless another centroid is within {distance} of it.

  - id: kmeans-one-pass
    difficulty: 2
    hidden:
      points: lattice_points(6, 10)
      across: column(points, 1)
      up: column(points, 2)
      # Clusters that overlap along a random direction keep their centroids apart, yet a point moves.
      overlap: choice([[1, 1, 2, 2, 1, 2], [1, 2, 1, 1, 2, 2], [1, 2, 1, 2, 1, 2], [1, 1, 2, 2, 2, 1], [2, 1, 1, 1, 2, 2]])
    given:
      x: whole(across)
      y: whole(up)
      start: whole(shuffle([1, 2])[overlap[rank(across + uniform(-1.5, 1.5)*up)]])
    let:
      point: seq(1, len(x))
    valid:
      - if: len(x) == len(y) and len(y) == len(start) and 3 <= len(x) <= 12
        say: Give x, y and a starting cluster for each of 3 to 12 observations.
      - if: all(member(start, [1, 2])) and len(unique(start)) == 2
        say: Each starting cluster must be 1 or 2, and both must be used.
      - if: to1 != to2
        say: An observation is equally far from both centroids.
    require:
      - min(pair_distances(columns(x, y))) > 0
      - abs(to1 - to2) > 0.8
      - abs(moved - a1) > 0.2
      # Nor may rounding decide where a mistake leads.
      - abs(abs(x - a1) - abs(x - a2)) > 0.01
    symbols: {to1: D₁, to2: D₂, point: Observation}
    question:
      - K-means with K = 2 and Euclidean distance starts from these clusters.
      - table: {Observation: point, x: x, y: y, Cluster: start}
        across: true
      - >-
        The centroids are computed, and then all the observations are reassigned, once. Calculate the
        x coordinate of the centroid of cluster 1 after this reassignment.
    steps:
      - name: a1
        say: Cluster 1's centroid is (a₁, b₁). Average x over observations {which(start == 1)}.
        formula: mean(x[start == 1])
      - name: b1
        say: Average y over the same observations.
        formula: mean(y[start == 1])
      - name: a2
        say: Cluster 2's centroid is (a₂, b₂). Average x over observations {which(start == 2)}.
        formula: mean(x[start == 2])
      - name: b2
        say: Average y over the same observations.
        formula: mean(y[start == 2])
      - name: to1
        say: Find each observation's squared distance to centroid 1.
        formula: (x - a1)^2 + (y - b1)^2
        over: point
        decimals: 2
      - name: to2
        say: Find each observation's squared distance to centroid 2.
        formula: (x - a2)^2 + (y - b2)^2
        over: point
        decimals: 2
      - name: after
        symbol: Cluster
        say: Assign each observation to the nearer centroid, 1 or 2.
        formula: if(to1 < to2, 1, 2)
        over: point
        mistakes:
          - formula: start
            say: That is the centroid before the reassignment. Recompute it from the new members.
          - formula: if(to1 < to2, 2, 1)
            say: That is the new centroid of cluster 2.
          - formula: if(abs(x - a1) < abs(x - a2), 1, 2)
            say: Comparing x alone gives that. The distance uses both variables.
        show:
          - plot:
              - {x: "x[after == 1]", y: "y[after == 1]", label: Cluster 1, names: "point[after == 1]"}
              - {x: "x[after == 2]", y: "y[after == 2]", label: Cluster 2, names: "point[after == 2]"}
            x_label: x
            y_label: y
            square: true
      - name: moved
        symbol: New a₁
        say: Cluster 1 is now {{{which(after == 1)}}}. Average x over it.
        ask: Average x over cluster 1's new members.
        formula: mean(x[after == 1])
    answer: {value: moved, decimals: 2, range: [min(x), max(x)]}
    meaning: >-
      The pass moved {sum(after != start)} of the {len(x)} observations. The algorithm stops when a
      pass moves none.

  - id: kmeans-run-to-the-end
    difficulty: 2
    given:
      x: sort(sample(seq(1, 40), 7))
      start: shuffle([1, 1, 1, 2, 2, 2, choice([1, 2])])
    let:
      point: seq(1, len(x))
      run: kmeans(x, start)
    valid:
      - if: len(x) == len(start) and 3 <= len(x) <= 12
        say: Give x and a starting cluster for each of 3 to 12 observations.
      - if: all(member(start, [1, 2])) and len(unique(start)) == 2
        say: Each starting cluster must be 1 or 2, and both must be used.
      - if: run.margin > 1e-9
        say: In some pass, an observation is equally far from both centroids.
    require:
      - 2 <= run.passes <= 3 and run.margin > 2
    symbols: {point: Observation}
    question:
      - K-means with K = 2 is applied to one variable, starting from these clusters.
      - table: {Observation: point, x: x, Cluster: start}
        across: true
      - >-
        Each pass computes the centroids and then reassigns all the observations. Calculate the distance
        between the two centroids when the algorithm stops.
    steps:
      - name: m1
        say: Find the starting centroid of cluster 1.
        formula: mean(x[start == 1])
      - name: m2
        say: Find the starting centroid of cluster 2.
        formula: mean(x[start == 2])
      - name: boundary
        symbol: Midpoint
        say: On a line, the midpoint of the centroids divides the observations. Find it.
        formula: (m1 + m2)/2
      - name: low
        symbol: Lower
        say: Pass 1 gathers the values below the midpoint in one cluster. Find its centroid.
        formula: mean(x[x < boundary])
      - name: high
        symbol: Upper
        say: Find the centroid of the values above the midpoint.
        formula: mean(x[x > boundary])
      - name: second
        symbol: New midpoint
        say: Pass 2 divides the observations at the new midpoint.
        formula: (low + high)/2
      - name: final
        symbol: Cluster
        say: >-
          {if(run.passes <= 2, 'Nothing changes side, so the algorithm stops.', 'Some values change
          side, so go on until a pass moves nothing.')} The final clusters follow.
        ask: Go on until a pass moves nothing, and give each observation's final cluster.
        formula: run.labels
        over: point
        show:
          - matrix: run.history[concat(seq(1, run.passes), run.passes)]
            symbol: Value
            row_labels: concat(['Start'], paste('Pass ', seq(1, run.passes)))
            column_labels: x
      - name: gap
        symbol: Distance
        say: Subtract one final centroid from the other.
        formula: abs(mean(x[final == 1]) - mean(x[final == 2]))
        mistakes:
          - formula: abs(m1 - m2)
            say: Those are the starting centroids. Reassign and recompute until nothing moves.
          - formula: high - low
            say: You stopped after one pass. The next pass still moves an observation.
          - formula: abs(median(x[final == 1]) - median(x[final == 2]))
            say: You used the medians of the clusters. A centroid is a mean.
    answer: {value: gap, decimals: 2, range: [0, max(x) - min(x)]}
    meaning: >-
      The final centroids are {mean(x[final == 1]):2} and {mean(x[final == 2]):2}. In general,
      the result depends on the start.

  - id: kmeans-centroid-after-moves
    difficulty: 2
    given:
      n: integer(5, 12)
      old: decimal(20, 60, 1)
      leaving: round(old + uniform(8, 18), 0)
      joining: round(old - uniform(3, 12, 2), 0)
    valid:
      - if: n >= 2
        say: The cluster must start with at least two observations.
    symbols: {old: Old mean, leaving: Lost, joining: Gained, total: Total, size: Size, new: New mean}
    question: >-
      In a run of K-means, a cluster has {n} observations, and the first coordinate of its centroid is
      {old}. In the next reassignment it loses one observation, whose first coordinate is {leaving}, and
      gains {len(joining)}, whose first coordinates are {join(joining, ' and ')}. Calculate the first
      coordinate of its new centroid.
    steps:
      - name: total
        say: Recover the cluster's total from its mean, and adjust it for the moves.
        formula: n*old - leaving + sum(joining)
        mistakes:
          - formula: (n - 1)*old + sum(joining)
            say: You removed the old mean from the total. Remove the value of the observation that leaves.
      - name: size
        say: Count the members after the moves.
        formula: n - 1 + len(joining)
        mistakes:
          - formula: n
            say: You divided by the old size of the cluster.
          - formula: n + len(joining)
            say: You still counted the observation that left.
      - name: new
        say: The centroid is the mean of the new members.
        formula: total/size
    answer: {value: new, decimals: 2, range: [null, null]}
    meaning: The centroid moves toward the observations gained, and away from the one lost.
facts:
  - id: kmeans-centroid-is-mean
    right: >-
      In K-means, a cluster's centroid is the mean of each variable over the observations in that
      cluster.
    wrong: >-
      In K-means, a cluster's centroid is the median of each variable over the observations in that
      cluster.
    why: >-
      The mean is the point with the least total squared distance to the members, and squared
      distance is what K-means minimizes.
    group: kmeans-centroid
  - id: kmeans-centroid-length
    right: When K-means clusters n observations on p variables, each centroid is a vector of p means.
    wrong: When K-means clusters n observations on p variables, each centroid is a vector of n means.
    why: >-
      A centroid is a point in the same space as the observations, so it has one coordinate for each
      variable.
    group: kmeans-centroid
  - id: kmeans-reassign-rule
    right: A K-means pass assigns each observation to the cluster whose centroid is nearest to it.
    wrong: A K-means pass assigns each observation to the cluster of the other observation nearest to it.
    why: >-
      Only the K centroids are consulted. An observation's nearest neighbor may well end up in
      another cluster.
  - id: kmeans-stop-rule
    right: The K-means algorithm stops once a pass leaves every cluster assignment unchanged.
    wrong: The K-means algorithm stops once a pass leaves every cluster with an equal size.
    why: >-
      If no observation moves, the centroids cannot move either, so further passes would change
      nothing. Sizes play no part.
  - id: kmeans-squared-distance-same
    right: >-
      In a K-means pass, replacing Euclidean distance by its square never changes which centroid is
      nearest.
    wrong: >-
      In a K-means pass, replacing Euclidean distance by the sum of absolute differences never
      changes which centroid is nearest.
    why: >-
      Squaring keeps non-negative numbers in order. Absolute differences are another measure: from
      the origin, (3, 3) is nearer than (5, 0) in Euclidean distance, but farther by that sum.
  - id: kmeans-pass-order
    right: >-
      In a pass of the standard K-means algorithm, the centroids stay fixed while the observations
      are reassigned.
    wrong: >-
      In a pass of the standard K-means algorithm, the cluster sizes stay fixed while the
      observations are reassigned.
    why: >-
      Every observation is compared with the same centroids, which are recomputed afterward.
      Clusters can grow or shrink freely.
  - id: kmeans-point-can-return
    right: During a run of K-means, an observation can change cluster in more than one pass.
    wrong: During a run of K-means, an observation can belong to more than one cluster at once.
    why: >-
      Centroids shift after each pass, so an observation can move again, even back. At every stage
      it has exactly one label.
    group: clustering-partition
