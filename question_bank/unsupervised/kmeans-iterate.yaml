reading: ISL 12.4.1
subject: the K-means algorithm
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
    title: The distance from an observation to its centroid
    given:
      x: integer(0, 12, 4) | the first variable of each observation
      y: integer(0, 12, 4) | the second variable of each observation
      i: integer(1, 4) | the number of the observation | whole, at least 1
    let:
      point: seq(1, len(x))
    valid:
      - if: len(x) == len(y) and len(x) >= 2
        say: Give x and y for each of at least 2 observations.
      - if: i <= len(x)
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
    title: A centroid after one pass, with two clusters
    difficulty: 2
    hidden:
      points: lattice_points(6, 10)
      across: column(points, 1)
      up: column(points, 2)
      # Clusters that overlap along a random direction keep their centroids apart, yet a point moves.
      overlap: choice([[1, 1, 2, 2, 1, 2], [1, 2, 1, 1, 2, 2], [1, 2, 1, 2, 1, 2], [1, 1, 2, 2, 2, 1], [2, 1, 1, 1, 2, 2]])
    given:
      x: across | the first variable of each observation
      y: up | the second variable of each observation
      start: >-
        whole(shuffle([1, 2])[overlap[rank(across + uniform(-1.5, 1.5)*up)]])
        | each observation's starting cluster | whole, 1 to 2
    let:
      point: seq(1, len(x))
    valid:
      - if: len(x) == len(y) and len(y) == len(start) and len(x) >= 3
        say: Give x, y and a starting cluster for each of at least 3 observations.
      - if: len(unique(start)) == 2
        say: Both starting clusters must be used.
      - if: abs(to1 - to2) > 1e-9*(to1 + to2)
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
        say: Cluster 1's centroid is (a₁, b₁). Average x over its members.
        formula: mean(x[start == 1])
      - name: b1
        say: Average y over the same observations.
        formula: mean(y[start == 1])
      - name: a2
        say: Cluster 2's centroid is (a₂, b₂). Average x over its members.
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
            say: You kept the starting clusters. Reassign the observations before you recompute the centroid.
          - formula: if(to1 < to2, 2, 1)
            say: You swapped the clusters, which gives the new centroid of cluster 2.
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
        say: Cluster 1 now has {sum(after == 1)} {sum(after == 1)|member|members}. Average x over the cluster.
        ask: Average x over cluster 1's new members.
        formula: mean(x[after == 1])
    answer: {value: moved, decimals: 2, range: [min(x), max(x)]}
    meaning: >-
      The pass moved {sum(after != start)} of the {len(x)} observations. The algorithm stops when a
      pass moves none.

  - id: kmeans-run-to-the-end
    title: Run K-means to the end on one variable
    difficulty: 2
    given:
      x: sort(sample(seq(1, 40), 7)) | the value of each observation
      start: shuffle([1, 1, 1, 2, 2, 2, choice([1, 2])]) | each observation's starting cluster | whole, 1 to 2
    let:
      point: seq(1, len(x))
      run: kmeans(x, start)
    valid:
      - if: len(x) == len(start) and 3 <= len(x) <= 200
        say: Give x and a starting cluster for each of 3 to 200 observations.
      - if: len(unique(start)) == 2
        say: Both starting clusters must be used.
      - if: kmeans(x, start).margin > 1e-9*var(x)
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
        say: >-
          {if(run.passes == 1, 'Pass 1 has left the centroids where they started, and so the midpoint too.',
          'Pass 2 divides the observations at the new midpoint.')}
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
    title: Update a centroid after observations leave and join
    difficulty: 2
    given:
      n: integer(5, 12) | the cluster's size before the moves | whole, at least 2
      old: decimal(20, 60, 1) | the first coordinate of its centroid
      leaving: round(old + uniform(8, 18), 0) | the first coordinate of the observation that leaves
      joining: round(old - uniform(3, 12, 2), 0) | the first coordinates of the observations that join
    symbols: {old: Old mean, leaving: Lost, joining: Gained, total: Total, size: Size, new: New mean}
    question:
      - >-
        In a run of K-means, a cluster has {n} observations, and the first coordinate of its centroid is
        {old}. In the next reassignment it loses one observation, whose first coordinate is {leaving}, and
        gains {len(joining)}:
      - table: {Observation gained: "seq(1, len(joining))", First coordinate: joining}
        across: true
      - Calculate the first coordinate of its new centroid.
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
    meaning: Each observation gained pulls on the centroid, and the one lost no longer does.

  - id: kmeans-pass-with-three-clusters
    title: How far a centroid moves in one pass, with any number of clusters
    difficulty: 3
    hidden:
      rows: shuffle(seq(1, 12))
      home: ceil(rows/4)
      sites: shuffle([[3, 3], [9, 4], [5, 8]])
    given:
      x: column(sites, 1)[home] + integer(-3, 3, 12) | the first variable of each observation
      y: column(sites, 2)[home] + integer(-3, 3, 12) | the second variable of each observation
      start: whole(mod(floor(rows/4), 3) + 1) | each observation's starting cluster | whole, at least 1
      c: integer(1, 3) | the cluster whose centroid is followed | whole, at least 1
    let:
      point: seq(1, len(x))
      cluster: unique(start)
      centers: centroids(columns(x, y), start)
      nearest: nearest_centers(columns(x, y), centers)
    valid:
      - if: len(x) == len(y) and len(y) == len(start)
        say: Give x, y and a starting cluster for each observation.
      - if: 2 <= max(start) <= 20 and len(unique(start)) == max(start)
        say: Number the clusters from 1 with none skipped, and have from 2 to 20 of them.
      - if: c <= max(start)
        say: c must be the number of one of the clusters.
      - if: nearest.margin > 1e-9*(var(x) + var(y))
        say: An observation is equally far from its two nearest centroids.
      - if: any(nearest.labels == c)
        say: That cluster loses all its observations, so it has no new centroid.
    require:
      - min(pair_distances(columns(x, y))) > 0 and nearest.margin > 2
      - any(start == c and after != c) and any(start != c and after == c)
      - len(unique(after)) == 3 and shift > 0.8
    symbols: {point: Territory, cluster: Cluster, new_a: a', new_b: b', old_a: a, old_b: b}
    question:
      - An actuary applies K-means, with K = {len(cluster)}, to {len(x)} rating territories. The first assignment is shown.
      - table: {Territory: point, x: x, y: y, Cluster: start}
        across: true
      - >-
        One iteration reassigns the territories, and the centroids are then recomputed. Calculate the
        Euclidean distance that the centroid of cluster {c} moves.
    hint: >-
      Find all the centroids, and hold them fixed while you reassign. A sketch shows which territories are
      near enough to a boundary to need checking.
    steps:
      - name: old_a
        say: Cluster {c} starts with its centroid at (a, b). Average x over its members.
        formula: mean(x[start == c])
      - name: old_b
        say: Average y likewise. The other centroids are needed too, since they compete for its members.
        formula: mean(y[start == c])
        show:
          - table: {Cluster: cluster, Mean x: "column(centers, 1)", Mean y: "column(centers, 2)"}
            across: true
      - name: after
        symbol: Cluster
        say: >-
          Assign every territory to its nearest centroid. Squared distances, shown below for each centroid,
          are enough to decide.
        ask: Assign every territory to its nearest centroid.
        formula: nearest.labels
        over: point
        mistakes:
          - formula: if(start == c, nearest.labels, start)
            say: You removed the territories that leave cluster {c}, but missed those that join it.
          - formula: if(start == c, start, nearest.labels)
            say: You added the territories that join cluster {c}, but kept those that leave it.
        show:
          - matrix: squared_distances(columns(x, y), centers)
            symbol: Territory
            row_labels: point
            column_labels: paste('To ', cluster)
      - name: new_a
        say: The new centroid is (a', b'). Average x over the cluster's new members.
        formula: mean(x[after == c])
      - name: new_b
        say: Average y over them.
        formula: mean(y[after == c])
      - name: shift
        symbol: d
        say: Measure from the old centroid to the new one.
        formula: sqrt((new_a - old_a)^2 + (new_b - old_b)^2)
        mistakes:
          - formula: (new_a - old_a)^2 + (new_b - old_b)^2
            say: That is the squared distance. Take its square root.
          - formula: abs(new_a - old_a) + abs(new_b - old_b)
            say: You added the absolute gaps. Euclidean distance squares them, adds, and takes the root.
    answer: {value: shift, decimals: 2, range: [0, null], choices: rounded}
    meaning: >-
      The pass moved {sum(after != start)} of the {len(x)} territories, so the algorithm
      {if(any(after != start), 'goes on', 'stops')}.

  - id: kmeans-value-that-tips-a-move
    title: The value at which an observation changes cluster
    difficulty: 3
    hidden:
      size: integer(2, 4)
    given:
      low: sort(sample(seq(2, 14), size)) | the known values in cluster 1
      high: sort(sample(seq(24, 40), 3)) | the values in cluster 2
    let:
      n: len(low)
    valid:
      - if: max(low) < min(high)
        say: The known values in cluster 1 must all be below those in cluster 2.
    symbols: {low: u, high: v, total: S}
    question:
      - "K-means with K = 2 is applied to claim amounts. You are given:"
      - items:
          - Cluster 1 now holds {low} and one more amount, t.
          - Cluster 2 now holds {high}.
          - t lies between the two clusters' centroids.
      - Calculate the value of t above which the next iteration moves that claim to cluster 2.
    hint: The claim counts toward its own centroid, so that centroid depends on t too.
    steps:
      - name: m2
        say: Find the centroid of cluster 2, whose amounts are v.
        formula: mean(high)
      - name: total
        say: Add cluster 1's n = {n} known {n|amount|amounts}, u. Its centroid is m₁ = (S + t)/(n + 1).
        formula: sum(low)
      - name: t
        say: >-
          The claim is on the boundary when t - m₁ = m₂ - t. Putting in m₁ gives
          (2n + 1)t = (n + 1)m₂ + S.
        formula: ((n + 1)*m2 + total)/(2*n + 1)
        mistakes:
          - formula: (total/n + m2)/2
            say: You left t out of cluster 1's centroid. It is a member until it is reassigned.
          - formula: (max(low) + min(high))/2
            say: That is midway between the nearest members. K-means measures to the centroids.
          - formula: (total/(n + 1) + m2)/2
            say: You counted the claim in the size of cluster 1, but not in its total.
          - formula: (n*m2 + total)/(2*n - 1)
            say: Cluster 1 has {n + 1} members, counting t. Divide its total by that.
    answer: {value: t, decimals: 2, range: [min(low), max(high)], choices: fractions}
    meaning: An observation pulls its own centroid toward itself, which makes it a little harder to move.
facts:
  - id: kmeans-centroid-is-mean
    core: true
    right: In K-means, a cluster's centroid is the mean of each variable over the observations in that cluster.
    wrong: >-
      In K-means, a cluster's centroid is the median of each variable over the observations in that
      cluster.
    why: >-
      The mean is the point with the least total squared distance to the members, and squared distance
      is what K-means minimizes.
    group: kmeans-centroid
  - id: kmeans-centroid-length
    core: true
    right: When K-means clusters n observations on p variables, each centroid is a vector of p means.
    wrong: When K-means clusters n observations on p variables, each centroid is a vector of n means.
    why: >-
      A centroid is a point in the same space as the observations, so it has one coordinate for each
      variable.
    group: kmeans-centroid
  - id: kmeans-reassign-rule
    core: true
    right: In a K-means pass, an observation joins the cluster of the centroid nearest to it.
    wrong: In a K-means pass, an observation joins the cluster of the other observation nearest to it.
    why: >-
      Only the K centroids are consulted. An observation's nearest neighbor may well end up in another
      cluster.
  - id: kmeans-stop-rule
    core: true
    right: The K-means algorithm stops once a pass leaves every cluster assignment unchanged.
    wrong: The K-means algorithm stops once a pass leaves every cluster with an equal size.
    why: >-
      If no observation moves, the centroids cannot move either, so further passes would change nothing.
      Sizes play no part.
  - id: kmeans-squared-distance-same
    core: false
    right: >-
      In a K-means pass, replacing Euclidean distance by its square never changes which centroid is
      nearest.
    wrong: >-
      In a K-means pass, replacing Euclidean distance by the sum of absolute differences never changes
      which centroid is nearest.
    why: >-
      Squaring keeps non-negative numbers in order. Absolute differences are another measure: from the
      origin, (3, 3) is nearer than (5, 0) in Euclidean distance, but farther by that sum.
  - id: kmeans-pass-order
    core: true
    right: >-
      In a pass of the standard K-means algorithm, the centroids stay fixed while the observations are
      reassigned.
    wrong: >-
      In a pass of the standard K-means algorithm, the cluster sizes stay fixed while the observations
      are reassigned.
    why: >-
      Every observation is compared with the same centroids, which are recomputed afterward. Clusters
      can grow or shrink freely.
  - id: kmeans-point-can-return
    core: false
    right: During a run of K-means, an observation can change cluster in more than one pass.
    wrong: During a run of K-means, an observation can belong to more than one cluster at once.
    why: >-
      Centroids shift after each pass, so an observation can move again, even back. At every stage it
      has exactly one label.
    group: clustering-partition
  - id: kmeans-starts-at-random
    core: true
    right: One way to begin K-means is to give each observation a random cluster number.
    wrong: K-means usually begins by putting each observation in a cluster of its own.
    why: There are K clusters from the start, and the textbook's algorithm fills them at random.
  - id: kmeans-nearest-is-euclidean
    core: true
    right: K-means judges which centroid is closest by Euclidean distance.
    wrong: K-means judges which centroid is closest by correlation.
    why: The method works with straight-line distances in the space of the features.
    group: kmeans-squared-distance-same
  - id: kmeans-centroids-recomputed
    core: true
    right: K-means recomputes the centroids in each iteration.
    wrong: K-means keeps its first centroids in each iteration.
    why: A centroid is the mean of its cluster's current members, so it shifts when they change.
    group: kmeans-pass-order
  - id: kmeans-name-means
    core: true
    right: The K in K-means is the number of clusters.
    wrong: The K in K-means is the number of iterations.
    why: There is one mean, or centroid, for each of K clusters. The iterations go on until nothing moves.
