reading: ISL 12.4.1-12.4.3
lesson: |
  No rule settles how many clusters there are. The least possible within-cluster variation never
  rises as K grows, and is zero when each observation is its own cluster. So minimizing it would
  always choose K = n, which summarizes nothing. It compares runs with the same K, not values of K.

  Instead, try several values. Look for an elbow, after which one more cluster gains little. In a
  dendrogram, the height of the cut plays the part of K, and a long stretch with no fusions is a
  natural place for it. Then ask whether the clusters can be explained and used, and whether they
  come back in other samples.

  The usual trap is to borrow from supervised learning. With no response, there is no prediction
  error for cross-validation to minimize in the ordinary way.
templates:
  - id: elbow-in-variation
    hidden:
      true_k: integer(2, 5)
      falls: concat(reverse(sort(uniform(90, 170, true_k - 1))), reverse(sort(uniform(4, 12, 8 - true_k))))
    given:
      w: round(uniform(50, 90) + sum(falls) - concat(0, cumsum(falls)), 0)
    let:
      k: seq(1, len(w))
    valid:
      - if: 4 <= len(w) <= 12 and all(w >= 0) and all(diff(w) < 0)
        say: Give 4 to 12 falling totals, for K = 1, 2 and so on.
      - if: max(first(diff(w), -1)/last(diff(w), -1)) > 4
        say: These totals have no clear elbow.
    question:
      - plot: [{x: k, y: w, style: connected, names: w}]
        x_label: Number of clusters, K
        y_label: Total within-cluster variation
      - Each point is the best of many runs of K-means. Determine the K that the elbow suggests.
    steps:
      - name: gains
        symbol: Fall
        say: Find how much each added cluster lowers the total, from K = 2 on.
        formula: first(w, -1) - last(w, -1)
        over: last(k, -1)
      - name: elbow
        say: The falls are large up to K = {elbow}, and small after it.
        ask: After which K do the falls become small?
        formula: last(k, -1)[argmax(first(gains, -1)/last(gains, -1))]
        mistakes:
          - formula: len(w)
            say: That K has the least variation, but more clusters would always win by that rule.
          - formula: argmax(first(gains, -1)/last(gains, -1))
            say: One more cluster still brings a large fall.
          - formula: argmax(first(gains, -1)/last(gains, -1)) + 2
            say: The last of those clusters gains very little.
    answer: {value: elbow, label: K, among: k}
    meaning: An elbow is a guide. The clusters should also make sense for the purpose.

  - id: widest-gap-in-dendrogram
    difficulty: 2
    hidden:
      wide: integer(3, 7)
    given:
      tree: random_dendrogram(cumsum(integer(1, 2, 7) + integer(4, 6)*(seq(1, 7) == wide)))
    let:
      leaf: seq(1, 8)
    question:
      - {dendrogram: tree, labels: leaf}
      - >-
        An analyst cuts this dendrogram in the widest range of heights between two successive fusions.
        Determine the number of clusters that result.
    steps:
      - name: gaps
        symbol: Gap
        say: Find the gaps between successive fusion heights, from the bottom up.
        formula: diff(tree.height)
      - name: below
        say: The widest runs from {tree.height[below]} to {tree.height[below + 1]}, with {below} {below|fusion|fusions} below it.
        ask: How many fusions lie below the widest gap?
        formula: argmax(gaps)
        show:
          - {dendrogram: tree, labels: leaf, cut: "tree.height[below] + gaps[below]/2"}
      - name: k
        symbol: K
        say: Each of those fusions has removed one cluster.
        formula: len(leaf) - below
        mistakes:
          - formula: len(leaf) - below - 1
            say: That is the number of fusions above the cut. The cut crosses one more line than that.
          - formula: below
            say: That is the number of fusions below the cut.
    answer: {value: k, among: leaf}
    meaning: A wide gap means that the next fusion would join clusters far less alike than any so far.

  - id: reasoning-about-k
    difficulty: 2
    situations:
      - situation: plots the total within-cluster variation against K, and stops where the curve flattens
        answer: It is a reasonable guide
        because: Past an elbow, more clusters gain little. It is a judgment, but a sensible one.
      - situation: >-
          tries K from 3 to 7, and keeps the solution that recurs across subsamples and that underwriters
          can explain
        answer: It is a reasonable guide
        because: Stability and usefulness are the main tests that an unsupervised result can face.
      - situation: tries every K from 1 to n, and takes the one with the least total within-cluster variation
        answer: It favors too many clusters
        because: The total reaches zero when each observation is alone, whatever the data.
      - situation: takes the K with the highest ratio of between-cluster to total sum of squares
        answer: It favors too many clusters
        because: That ratio is 1 less the within-cluster share, so it climbs to 1 at K = n.
      - situation: tries every K from 1 to n, and takes the one whose smallest cluster has the most members
        answer: It favors too few clusters
        because: One cluster that holds everything always wins by this rule.
      - situation: >-
          plans to take the K with the lowest misclassification rate on held-out customers, whose segments
          are unknown
        answer: It needs labels that are not available
        because: An error rate compares assignments with true groups, and clustering has none.
      - situation: finds a higher total within-cluster variation from K-means at K = 6 than at K = 5
        answer: It shows that a run missed its optimum
        because: >-
          Splitting one of the five clusters would already do better, so the run at K = 6 is only a local
          optimum.
    question: >-
      An analyst choosing the number of clusters {situation}. Determine the best assessment of this.
    hint: Ask what the method would choose for any data at all, and what information it needs.
    options:
      - It is a reasonable guide
      - It favors too many clusters
      - It favors too few clusters
      - It needs labels that are not available
      - It shows that a run missed its optimum
facts:
  - id: cluster-count-variation-falls
    right: >-
      The least possible total within-cluster variation never rises as the number of clusters
      increases.
    wrong: >-
      The least possible total within-cluster variation never falls as the number of clusters
      increases.
    why: >-
      Splitting any cluster of the best K-cluster solution gives K + 1 clusters with no more
      variation.
    group: cluster-count-monotone
  - id: cluster-count-minimizing-fails
    right: For n distinct observations, total within-cluster variation is smallest when K equals n.
    wrong: For n distinct observations, total within-cluster variation is smallest when K equals 1.
    why: >-
      Each observation is then its own centroid and the total is zero, so minimizing it cannot
      choose a useful K.
    group: cluster-count-monotone
  - id: cluster-count-one-cluster
    right: With K = 1, the within-cluster sum of squares equals the total sum of squares of the data.
    wrong: With K = 1, the between-cluster sum of squares equals the total sum of squares of the data.
    why: >-
      The one centroid is the overall mean, so all the variation is within the cluster and none is
      between clusters.
  - id: cluster-count-no-rule
    right: >-
      The number of clusters for K-means is usually settled by judgment, after trying several
      values.
    wrong: The number of clusters for K-means is usually settled by an exact test, agreed on as standard.
    why: No method is accepted as best. Analysts compare solutions for how useful and stable they are.
    group: cluster-count-judgment
  - id: cluster-count-several-answers
    right: >-
      For a given data set, the most useful number of clusters depends on the purpose of the
      analysis.
    wrong: >-
      For a given data set, the most useful number of clusters is unaffected by the purpose of the
      analysis.
    why: >-
      Data can have structure at several levels, and the useful level depends on what the clusters
      are for.
    group: cluster-count-judgment
  - id: cluster-count-elbow
    right: >-
      On a plot of within-cluster variation against K, an elbow marks where further clusters begin
      to bring small reductions.
    wrong: >-
      On a plot of within-cluster variation against K, an elbow marks where further clusters begin
      to bring large reductions.
    why: >-
      Up to the elbow, new clusters separate real groups. After it, they only subdivide groups that
      are already tight.
    outside: true
  - id: cluster-count-cut-height
    right: >-
      Picking K for K-means corresponds, in hierarchical clustering, to picking the height of the
      cut.
    wrong: >-
      Picking K for K-means corresponds, in hierarchical clustering, to picking the type of linkage.
    why: The linkage shapes the tree, and the cut decides how many clusters are taken from it.
    group: dendrogram-cuts
  - id: cluster-count-lower-cut
    right: >-
      Cutting a complete linkage dendrogram lower tends to give more clusters, as a larger K does in
      K-means.
    wrong: >-
      Cutting a complete linkage dendrogram higher tends to give more clusters, as a larger K does
      in K-means.
    why: Fewer fusions lie below a low cut, so more branches remain apart.
    group: dendrogram-cuts
  - id: cluster-count-long-branches
    right: >-
      A natural place to cut a dendrogram is in a range of heights with no fusions over a long
      stretch.
    wrong: >-
      A natural place to cut a dendrogram is in a range of heights with many fusions in a short
      stretch.
    why: >-
      The clusters there stay the same over many heights, and the next fusion would join groups that
      are far apart.
  - id: cluster-count-objective-use
    right: >-
      Taking the lowest total within-cluster variation is a sound way to choose among K-means runs
      with the same K and different starts.
    wrong: >-
      Taking the lowest total within-cluster variation is a sound way to choose among K-means runs
      with different K and the same seed.
    why: >-
      With K fixed, the runs compete on equal terms. Across values of K, the largest has a built-in
      advantage.
    group: cluster-count-monotone
  - id: cluster-count-no-cv
    right: >-
      Cross-validated prediction error for a response can be used to choose K in K-nearest
      neighbors, but is not available in K-means clustering.
    wrong: >-
      Cross-validated prediction error for a response can be used to choose K in K-means clustering,
      but is not available in K-nearest neighbors.
    why: Nearest neighbors predicts a known response. Clustering has no response to predict.
  - id: cluster-count-local-optimum-bump
    right: >-
      If K-means gives a higher total variation at K = 5 than at K = 4 on the same data, the run at
      K = 5 must have missed its global optimum.
    wrong: >-
      If K-means gives a higher total variation at K = 5 than at K = 4 on the same data, the run at
      K = 4 must have missed its global optimum.
    why: >-
      The best five clusters are at least as tight as any four, so a better five-cluster solution
      exists.
    group: cluster-count-monotone
  - id: cluster-count-too-large
    right: >-
      Choosing K far above the number of real groups tends to split them, and choosing it far below
      tends to merge them.
    wrong: >-
      Choosing K far below the number of real groups tends to split them, and choosing it far above
      tends to merge them.
    why: K-means returns K clusters whether or not the data have that many.
