reading: ISL 12.4.1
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
  - id: kmeans-what-to-do
    difficulty: 2
    situations:
      - situation: Two runs with the same data and K both converge, but with different total variations.
        answer: Use many random starts and keep the best run
        because: Each run found a local optimum. More starts give a better chance of the global one.
      - situation: >-
          A colleague's converged run, with the same data and K, has a lower objective than the analyst's
          converged run.
        answer: Use many random starts and keep the best run
        because: A converged run cannot improve with more passes. It needs a different start.
      - situation: The software stopped at its iteration limit while observations were still changing clusters.
        answer: Let the algorithm make more passes
        because: The run has not yet reached even a local optimum.
      - situation: >-
          In every run, the clusters differ only in income, in dollars, and ignore age and household size.
        answer: Standardize the variables
        because: Income's large variance dominates the distances, whatever the start.
      - situation: >-
          A plot shows two long, thin, interlocking spirals with a clear gap between them, and every run
          cuts across both.
        answer: Switch to single linkage
        because: >-
          K-means divides space with straight boundaries. Fusing by nearest members can follow a long,
          curved group.
      - situation: >-
          The runs agree, but nobody knows whether four segments describe the customers better than three
          or five.
        answer: Compare several values of K
        because: The algorithm takes K as given, so the only way to judge it is to try others.
    question: An analyst is using K-means. {situation} Determine the most suitable response.
    hint: >-
      Decide whether the trouble lies in the start, the stopping point, the units, the shape or the
      choice of K.
    options:
      - Use many random starts and keep the best run
      - Let the algorithm make more passes
      - Standardize the variables
      - Switch to single linkage
      - Compare several values of K

  - id: possible-kmeans-objectives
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
      Only one record never rises.
    rivals:
      - "{rising}"
      - "{bump}"
      - "{rebound}"
      - "{late}"
    meaning: The run cannot climb out of a local optimum, which is why several starts are used.

  - id: best-of-several-starts
    difficulty: 2
    given:
      w1: integer(20, 90, 5)
      w2: integer(20, 90, 5)
      w3: integer(20, 90, 5)
    let:
      run: seq(1, len(w1))
    valid:
      - if: len(w1) == len(w2) and len(w2) == len(w3) and 2 <= len(w1) <= 12 and min(concat(w1, w2, w3)) >= 0
        say: Give three variations, none negative, for each of 2 to 12 runs.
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
        say: The objective is the sum over the clusters.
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
facts:
  - id: kmeans-local-optimum
    right: >-
      Run until no assignment changes, K-means is guaranteed to reach a local optimum of its
      objective.
    wrong: >-
      Run until no assignment changes, K-means is guaranteed to reach a global optimum of its
      objective.
    why: >-
      It stops when its own two steps can do no better. A quite different clustering may still have
      less variation.
    group: kmeans-optimum
  - id: kmeans-start-matters
    right: >-
      Barring ties, two runs of K-means with the same data and K must reach the same clusters if
      they have the same initial assignment.
    wrong: >-
      Barring ties, two runs of K-means with the same data and K must reach the same clusters if
      they have the same number of passes.
    why: >-
      The start fixes everything that follows. Different starts can lead to different local optima,
      however long they take.
    group: kmeans-optimum
  - id: kmeans-objective-never-rises
    right: A pass of K-means can never increase the total variation within the clusters.
    wrong: A pass of K-means can never increase the variation within any one cluster.
    why: >-
      Both steps lower the total or leave it alone. A cluster that gains points can get looser while
      the total falls.
    group: kmeans-descent
  - id: kmeans-terminates
    right: >-
      If an observation moves only to a strictly nearer centroid, K-means always stops after
      finitely many passes.
    wrong: >-
      If an observation moves only to a strictly nearer centroid, K-means can cycle forever among a
      few clusterings.
    why: Each move lowers the objective, so no clustering can recur, and there are only finitely many.
    group: kmeans-descent
  - id: kmeans-keep-lowest
    right: >-
      Of several K-means runs with the same K, the one to keep has the smallest total within-cluster
      variation.
    wrong: >-
      Of several K-means runs with the same K, the one to keep has the largest total within-cluster
      variation.
    why: That total is the objective, and all the runs are attempts to minimize it.
    group: kmeans-restarts
  - id: kmeans-more-starts
    right: >-
      A poor local optimum at which K-means has converged may be improved on by allowing more random
      starts.
    wrong: >-
      A poor local optimum at which K-means has converged may be improved on by allowing more passes
      in that run.
    why: After convergence, further passes change nothing. Only a new start can lead elsewhere.
    group: kmeans-restarts
  - id: kmeans-k-is-input
    right: In K-means, the number of clusters must be fixed before the algorithm starts.
    wrong: In K-means, the size of each cluster must be fixed before the algorithm starts.
    why: K is an input. The sizes come out of the assignments, and can be very unequal.
    group: versus-k
  - id: kmeans-random-part
    right: In the standard K-means algorithm, barring ties, chance enters only in the initial assignment.
    wrong: In the standard K-means algorithm, barring ties, chance enters only in the reassignment step.
    why: >-
      Once the start is drawn, the centroids and the nearest-centroid rule fix everything that
      follows.
    group: kmeans-optimum
  - id: kmeans-why-not-exhaustive
    right: The number of ways to give n observations one of K cluster labels each is K to the power n.
    wrong: The number of ways to give n observations one of K cluster labels each is n to the power K.
    why: Each observation has K choices. That grows so fast that K-means settles for a local search.
  - id: kmeans-shape
    right: K-means tends to do well when the true clusters are compact and roughly round.
    wrong: K-means tends to do well when the true clusters are long, thin and intertwined.
    why: Assigning points to the nearest centroid divides the space with straight boundaries.
    outside: true
  - id: kmeans-centroid-need-not-be-point
    right: On each variable, a K-means centroid must lie within the range of the values in its cluster.
    wrong: On each variable, a K-means centroid must coincide with one of the values in its cluster.
    why: It is an average of the cluster's members, and usually lies between them.
    group: kmeans-centroid
  - id: kmeans-converged-nearest
    right: >-
      When K-means has converged, no observation is nearer to another cluster's centroid than to its
      own.
    wrong: >-
      When K-means has converged, no observation is nearer to a member of another cluster than to
      its own centroid.
    why: >-
      Otherwise it would move. Two points on either side of a boundary can still be very close to
      each other.
  - id: kmeans-needs-numbers
    right: >-
      Standard K-means is designed for quantitative features, since it relies on means and squared
      distances.
    wrong: >-
      Standard K-means is designed for unordered categorical features, since it relies on means and
      squared distances.
    why: Categories have no mean and no Euclidean distance unless they are first coded as numbers.
