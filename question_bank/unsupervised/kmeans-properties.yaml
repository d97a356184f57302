reading: ISL 12.4.1
subject: K-means clustering
lesson: |
  There are far too many ways to split n observations into K groups to try them all, so K-means
  improves a random start instead. Neither of its steps can raise the total within-cluster
  variation: a mean is the best center for its members, and a point moves only to a nearer center.
  So the algorithm always comes to rest.

  Where it rests is a local optimum, which depends on the start. Run it many times with the same K,
  and keep the run with the least total variation. In R, nstart sets the number of runs.

  K must be chosen first. The method favors compact, roughly round clusters, but does not make them
  equal in size.

  The usual trap is to take "always converges" to mean "always finds the best clustering".
templates:
  - id: possible-kmeans-objectives
    title: Which record of the objective is possible
    difficulty: 2
    hidden:
      end: integer(120, 400)
      drops: reverse(sort(sample(seq(8, 90), 3)))
      path: end + concat(reverse(cumsum(reverse(drops))), 0)
      rising: reverse(path)
      bump: path[[1, 3, 2, 4]]
      rebound: path[[1, 2, 4, 3]]
      late: path[[2, 1, 3, 4]]
    question: >-
      The total within-cluster variation is recorded after each of four successive passes of one run of
      K-means. Determine which record is possible.
    hint: What can recomputing the centroids do to the total? What can reassigning do?
    answer: "{path}"
    because: >-
      Recomputing the centroids cannot raise the total, and nor can moving points to nearer centroids.
      Only {path} never rises.
    rivals:
      - {text: "{rising}", because: "The total rises in every pass, and K-means seeks to lower it."}
      - {text: "{bump}", because: "The total rises from {bump[2]} to {bump[3]}."}
      - {text: "{rebound}", because: "The total rises from {rebound[3]} to {rebound[4]}."}
      - {text: "{late}", because: "The total rises from {late[1]} to {late[2]}."}
    meaning: The run cannot climb out of a local optimum, which is why several starts are used.

  - id: best-of-several-starts
    title: Choose among runs from different starts
    difficulty: 2
    given:
      w1: integer(20, 90, 5) | cluster 1's variation in each run | at least 0
      w2: integer(20, 90, 5) | cluster 2's variation in each run | at least 0
      w3: integer(20, 90, 5) | cluster 3's variation in each run | at least 0
    let:
      run: seq(1, len(w1))
    valid:
      - if: len(w1) == len(w2) and len(w2) == len(w3) and len(w1) >= 2
        say: Give three variations for each of at least 2 runs.
      - if: margin(total) > 0
        say: Two runs tie.
    symbols: {w1: W₁, w2: W₂, w3: W₃, total: Total}
    question:
      - >-
        K-means with K = 3 is run to convergence on one data set from several random starts. The table gives
        each cluster's within-cluster variation.
      - table: {Run: run, Cluster 1: w1, Cluster 2: w2, Cluster 3: w3}
      - Determine which run should be reported.
    steps:
      - name: total
        say: Every run tries to minimize the sum over the clusters, so compare the runs by that.
        formula: w1 + w2 + w3
      - name: best
        say: Run {best} has the least.
        ask: Which run should be reported?
        formula: argmin(total)
        mistakes:
          - formula: argmax(total)
            say: That run has the most variation within its clusters. Less is better.
          - formula: argmin(min(w1, min(w2, w3)))
            say: That run has the tightest single cluster, but the objective is the total.
          - formula: argmin(max(w1, max(w2, w3)))
            say: That run's largest variation is the lowest, but the objective is the total.
    answer: {value: best, label: Run, among: run}
    meaning: It is the best of these local optima, though not certain to be the global one.

  - id: two-starts-compared
    title: Run K-means from two starts, and compare the optima
    difficulty: 3
    hidden:
      gaps: concat(integer(1, 9), integer(1, 4), integer(7, 14), integer(1, 4), integer(7, 14), integer(1, 4))
      starts: shuffle([choice([[1, 2, 2, 2, 2, 2], [1, 2, 1, 2, 2, 2], [2, 1, 2, 1, 2, 2]]), choice([[1, 1, 1, 1, 1, 2], [1, 1, 1, 2, 1, 2], [1, 1, 2, 1, 2, 1]])])
    given:
      x: cumsum(gaps) | the value of each observation
      start1: whole(starts[1]) | each observation's starting cluster in run 1 | whole, at least 1
      start2: whole(starts[2]) | each observation's starting cluster in run 2 | whole, at least 1
    let:
      point: seq(1, len(x))
      run1: kmeans(x, start1)
      run2: kmeans(x, start2)
    valid:
      - if: len(x) == len(start1) and len(x) == len(start2) and len(x) <= 200
        say: Give a value and two starting clusters for each of at most 200 observations.
      - if: max(start1) == max(start2) and 2 <= max(start1) <= 20
        say: Both runs need the same number of clusters, from 2 to 20.
      - if: len(unique(start1)) == max(start1) and len(unique(start2)) == max(start2)
        say: Number each run's clusters from 1, with none skipped.
      - if: min(kmeans(x, start1).margin, kmeans(x, start2).margin) > 1e-9*var(x)
        say: In some pass, a cluster empties or an observation is equally far from two centroids.
    require:
      - min(run1.margin, run2.margin) > 2 and gap > 0.12*max(w1, w2)
    symbols: {point: Claim, m1: m₁, m2: m₂, w1: W₁, w2: W₂, gap: Difference}
    question:
      - K-means with K = {max(start1)} is run twice on the same claim amounts, each time until no claim moves.
      - table: {Amount: x, Start of run 1: start1, Start of run 2: start2}
        across: true
      - >-
        Calculate the absolute difference between the two runs' final values of the total within-cluster
        variation, based on pairwise squared distances.
    hint: >-
      On a line, the midpoint of two centroids is the boundary between them. A cluster's variation is twice
      its sum of squares about its centroid.
    steps:
      - name: end1
        symbol: Cluster
        say: >-
          Run 1 starts with centroids {column(centroids(columns(x), start1), 1):2}. Move each amount to the
          nearest and recompute, until nothing moves.
        formula: run1.labels
        over: point
      - name: m1
        say: Beside each amount, write the final centroid of its cluster.
        formula: column(centroids(columns(x), end1), 1)[end1]
        over: point
      - name: w1
        say: Add the squared distances from those centroids, and double the sum, since pairs count in both orders.
        formula: 2*sum((x - m1)^2)
      - name: end2
        symbol: Cluster
        say: Run 2 starts with centroids {column(centroids(columns(x), start2), 1):2}. Do the same.
        formula: run2.labels
        over: point
      - name: m2
        say: Write down its final centroids.
        formula: column(centroids(columns(x), end2), 1)[end2]
        over: point
      - name: w2
        say: Find its total variation in the same way.
        formula: 2*sum((x - m2)^2)
      - name: gap
        say: Each run has stopped at a local optimum. Compare them.
        formula: abs(w1 - w2)
        mistakes:
          - formula: abs(w1 - w2)/2
            say: That is the difference in the plain sums of squares. Counting ordered pairs doubles it.
          - formula: abs(run1.variation[1] - run2.variation[1])
            say: You compared the starting clusters. Run each until no claim moves.
          - formula: min(w1, w2)
            say: That is the better run's variation, not the difference.
    answer: {value: gap, decimals: 1, range: [0, null], choices: rounded}
    meaning: >-
      {if(gap < 1e-9*max(w1, w2) or gap == 0, 'The runs do equally well.', if(w1 < w2, 'Run 1 does better, and
      is the one to keep.', 'Run 2 does better, and is the one to keep.'))}

  - id: statements-on-kmeans-output
    title: Judge statements on R's kmeans output
    difficulty: 2
    kind: calculation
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
      u: round(uniform(0, 4), 1) | x1 for a new policyholder
      v: round(uniform(-1, 3), 1) | x2 for a new policyholder
      c: integer(1, 3) | the cluster that two statements name | whole, at least 1
      claimed: >-
        round(sum(withinss)*choice([0.9, 1.1]), 0)
        | the tot.withinss that a statement says another run could end at | at least 0
      bound: round(sum(withinss)*choice([1.5, 2.5]), -1) | the variation that a statement says is exceeded | at least 0
    let:
      cluster: seq(1, len(sizes))
    valid:
      - if: len(sizes) == len(mean1) and len(sizes) == len(mean2) and len(sizes) == len(withinss)
        say: Give a size, two means and a sum of squares for each cluster.
      - if: 2 <= len(sizes) <= 20
        say: Give from 2 to 20 clusters.
      - if: all(sizes > 1 or withinss == 0)
        say: A cluster with one member has a sum of squares of 0.
      - if: c <= len(sizes)
        say: c must be the number of one of the clusters.
      - if: margin(squared) > 0 and margin(-spread) > 0 and claimed != within
        say: Two of the values that a statement compares are tied.
    require:
      - margin(squared) > 0.5 and margin(-spread) > 0.05
    symbols: {cluster: Cluster, withinss: SS, sizes: n, within: Within, squared: d², mean1: a, mean2: b, spread: Mean d²}
    question:
      - Policyholders are clustered in R. This is part of the output, rounded.
      - listing: |
          > kmeans(x, {len(sizes)}, nstart = 10)
          {r_kmeans(['x1', 'x2'], sizes, columns(mean1, mean2), withinss)}
    hint: The cluster means are the centroids, and R's sums of squares are measured from them.
    steps:
      - name: within
        say: Add the clusters' sums of squares, for tot.withinss. R reports the run for which this is least.
        formula: sum(withinss)
      - name: spread
        say: Divide each sum by its cluster's size, for a member's mean squared distance from the centroid.
        formula: withinss/sizes
        over: cluster
      - name: squared
        say: Find the squared distance from the point (u, v) = ({u}, {v}) to each centroid (a, b).
        formula: (u - mean1)^2 + (v - mean2)^2
        over: cluster
    subject: this clustering
    statements:
      - say: A policyholder with x1 = {u} and x2 = {v} is nearest to the centroid of cluster {c}.
        true_if: argmin(squared) == c
        why: The least squared distance is {min(squared)}, to the centroid of cluster {argmin(squared)}.
      - say: Cluster {c} has the largest mean squared distance from its members to its centroid.
        true_if: argmax(spread) == c
        why: The largest sum of squares per member is {max(spread)}, in cluster {argmax(spread)}.
      - say: None of the ten runs ended with a total within-cluster sum of squares below {claimed}.
        true_if: claimed < within
        why: R reports the best of its runs, so the lowest total that any of them reached is {within}.
        group: best-run
      - say: A run from another start that ends with tot.withinss = {claimed} should replace this one.
        opposite: A run from another start that ends with tot.withinss = {claimed} is worse than this one.
        true_if: claimed < within
        why: The run with the lower total is better, and this one's is {within}.
        group: best-run
      - say: The total within-cluster variation, based on pairwise squared distances, exceeds {bound}.
        true_if: 2*within > bound
        why: The pairwise variation is twice R's sum of squares, which makes {2*within}.
    meaning: The best of several runs is a local optimum, and need not be the global one.
facts:
  - id: kmeans-local-optimum
    core: true
    right: Run until no assignment changes, K-means is guaranteed to reach a local optimum of its objective.
    wrong: Run until no assignment changes, K-means is guaranteed to reach a global optimum of its objective.
    why: >-
      It stops when its own two steps can do no better. A quite different clustering may still have less
      variation.
    group: kmeans-optimum
  - id: kmeans-start-matters
    core: false
    right: >-
      Barring ties, two runs of K-means with the same data and K must reach the same clusters if they
      have the same initial assignment.
    wrong: >-
      Barring ties, two runs of K-means with the same data and K must reach the same clusters if they
      have the same number of passes.
    why: >-
      The start fixes everything that follows. Different starts can lead to different local optima,
      however long they take.
    group: kmeans-optimum
  - id: kmeans-objective-never-rises
    core: true
    right: A pass of K-means can never increase the total variation within the clusters.
    wrong: A pass of K-means can never increase the variation within any one cluster.
    why: >-
      Both steps lower the total or leave it alone. A cluster that gains points can get looser while the
      total falls.
    group: kmeans-descent
  - id: kmeans-terminates
    core: false
    right: >-
      If an observation moves only to a strictly nearer centroid, K-means always stops after finitely
      many passes.
    wrong: >-
      If an observation moves only to a strictly nearer centroid, K-means can cycle forever among a few
      clusterings.
    why: Each move lowers the objective, so no clustering can recur, and there are only finitely many.
    group: kmeans-descent
  - id: kmeans-keep-lowest
    core: true
    right: >-
      Of several K-means runs with the same K, the one to keep has the smallest total within-cluster
      variation.
    wrong: >-
      Of several K-means runs with the same K, the one to keep has converged in the smallest number of
      passes.
    why: >-
      That total is the objective, and all the runs are attempts to minimize it. How quickly a run
      stopped says nothing of its quality.
    group: kmeans-restarts
  - id: kmeans-more-starts
    core: true
    right: >-
      A poor local optimum at which K-means has converged may be improved on by allowing more random
      starts.
    wrong: >-
      A poor local optimum at which K-means has converged may be improved on by allowing more passes in
      that run.
    why: After convergence, further passes change nothing. Only a new start can lead elsewhere.
    group: kmeans-restarts
  - id: kmeans-k-is-input
    core: true
    right: In K-means, the number of clusters must be fixed before the algorithm starts.
    wrong: In K-means, the size of each cluster must be fixed before the algorithm starts.
    why: K is an input. The sizes come out of the assignments, and can be very unequal.
    group: versus-k
  - id: kmeans-random-part
    core: true
    right: In the standard K-means algorithm, barring ties, chance enters only in the initial assignment.
    wrong: In the standard K-means algorithm, barring ties, chance enters only in the reassignment step.
    why: Once the start is drawn, the centroids and the nearest-centroid rule fix everything that follows.
    group: kmeans-optimum
  - id: kmeans-search-is-local
    core: true
    right: Trying every assignment of observations to K clusters is impractical unless the data set is tiny.
    wrong: Trying every assignment of observations to K clusters is how K-means arrives at its clusters.
    why: There are Kⁿ ways to label n observations. That grows so fast that K-means settles for a local search.
  - id: kmeans-shape
    core: false
    right: K-means tends to do well when the true clusters are compact and roughly round.
    wrong: K-means tends to do well when the true clusters are long, thin and intertwined.
    why: Assigning points to the nearest centroid divides the space with straight boundaries.
    outside: true
  - id: kmeans-converged-nearest
    core: false
    right: When K-means has converged, no observation is nearer to another cluster's centroid than to its own.
    wrong: >-
      When K-means has converged, no observation is nearer to a member of another cluster than to its
      own centroid.
    why: Otherwise it would move. Two points on either side of a boundary can still be very close to each other.
  - id: kmeans-needs-numbers
    core: false
    right: >-
      Standard K-means is designed for quantitative features, since it relies on means and squared
      distances.
    wrong: >-
      Standard K-means is designed for unordered categorical features, since it relies on means and
      squared distances.
    why: Categories have no mean and no Euclidean distance unless they are first coded as numbers.
  - id: kmeans-depends-on-start
    core: true
    right: The result of K-means can depend on the initial cluster assignments.
    wrong: The result of K-means is the same for all initial cluster assignments.
    why: Different starts can lead to different local optima.
    group: kmeans-optimum
  - id: kmeans-nstart
    core: true
    right: In R's kmeans, nstart is the number of random starts to try.
    wrong: In R's kmeans, nstart is the number of clusters to begin with.
    why: R runs the algorithm that many times with the same K, and reports the best run.
    reading: ISL 12.5.3
    group: kmeans-restarts
  - id: kmeans-seed
    core: true
    right: Setting a random seed makes the output of K-means reproducible.
    wrong: Setting a random seed makes the output of K-means globally optimal.
    why: >-
      The seed fixes the random starts, so the same result comes back. It does not make that result any
      better.
    reading: ISL 12.5.3
