reading: ISL 12.4.1-12.4.3
subject: choosing the number of clusters
lesson: |
  No rule settles how many clusters there are. The least possible within-cluster variation never
  rises as K grows, and is zero when each observation is its own cluster. So minimizing it would
  always choose K = n, which summarizes nothing. It compares runs with the same K, not values of K.

  Instead, try several values. In a dendrogram, the height of the cut plays the part of K, and a
  long stretch with no fusions is a natural place for it. Then ask whether the clusters can be
  explained and used, and whether they come back in other samples. Many analysts also look for an
  elbow in the plot of variation against K, but that is not in the readings.

  The usual trap is to borrow from supervised learning. With no response, there is no prediction
  error for cross-validation to minimize in the ordinary way.
templates:
  - id: elbow-in-variation
    title: The elbow in a plot of variation against K
    outside: true
    hidden:
      true_k: integer(2, 5)
      falls: concat(reverse(sort(uniform(90, 170, true_k - 1))), reverse(sort(uniform(4, 12, 8 - true_k))))
    given:
      w: >-
        round(uniform(50, 90) + sum(falls) - concat(0, cumsum(falls)), 0)
        | the total within-cluster variation for K = 1, 2 and so on | at least 0
    let:
      k: seq(1, len(w))
      drops: -diff(w)
      large: sum(drops > max(drops)/4)
      visible: drops > max(drops)/10
    valid:
      - if: len(w) >= 4 and all(diff(w) < 0)
        say: Give at least 4 falling totals, for K = 1, 2 and so on.
      - if: large < len(drops) and min(first(drops, large)) > 4*max(last(drops, -large))
        say: These totals have no clear elbow.
      - if: >-
          all(visible) or w[sum(visible) + 1] >= w[large + 1]/2
          or min(drops[visible]) <= 4*max(if(visible, 0, drops))
        say: These totals bend sharply at two values of K, so they have no single elbow.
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
        formula: last(k, -1)[sum(gains > max(gains)/4)]
        mistakes:
          - formula: len(w)
            say: That K has the least variation, but more clusters would always win by that rule.
          - formula: sum(gains > max(gains)/4)
            say: One more cluster still brings a large fall.
          - formula: 2 + sum(gains > max(gains)/4)
            say: The last of those clusters gains very little.
    answer: {value: elbow, label: K, among: k}
    meaning: An elbow is a guide. The clusters should also make sense for the purpose.

  - id: widest-gap-in-dendrogram
    title: Cut a dendrogram in its widest gap
    difficulty: 2
    hidden:
      wide: integer(3, 7)
    given:
      tree: random_dendrogram(cumsum(integer(1, 2, 7) + integer(4, 6)*(seq(1, 7) == wide))) | the dendrogram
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
    title: Assess a way of choosing the number of clusters
    difficulty: 2
    hidden:
      low: integer(2, 4)
      k: seq(low, low + 3)
      totals: round(uniform(300, 900)*cumprod(uniform(0.72, 0.92, 4)), 0)
      bump: integer(2, 4)
      bumped: if(seq(1, 4) == bump, round(totals[bump - 1]*uniform(1.02, 1.08), 0), totals)
    situations:
      - situation: cuts the dendrogram within a long stretch of heights that has no fusions
        answer: It is a reasonable guide
        because: The next fusion would join clusters far less alike than any so far. It is a judgment, but a sensible one.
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
      - situation: >-
          runs K-means once for each of K = {k}, gets total within-cluster variations of {totals}, and
          takes K = {k[4]} because its total is the lowest
        answer: It favors too many clusters
        because: The best total falls as K grows for any data, so this rule takes the largest K that was tried.
      - situation: runs K-means once for each of K = {k}, and gets total within-cluster variations of {bumped}
        answer: It shows that a run missed its optimum
        because: >-
          The total rises from K = {k[bump - 1]} to K = {k[bump]}. Splitting one of the {k[bump - 1]}
          clusters would already do better than that run.
      - situation: cuts a complete linkage dendrogram wherever the largest distance within a cluster is least
        answer: It favors too many clusters
        because: >-
          That distance is zero when every observation is alone, so the rule cuts at the foot of the
          tree.
      - situation: >-
          tries every K from 1 to n, and takes the one with the least mean distance from observations to
          their centroids
        answer: It favors too many clusters
        because: With K = n every observation is its own centroid, whatever the data.
      - situation: >-
          cuts the dendrogram as high as possible, so that no two similar observations are ever
          separated
        answer: It favors too few clusters
        because: Only one cluster of everything is sure to separate nobody, and it shows no subgroups.
      - situation: tries every K from 1 to n, and takes the one with the least between-cluster sum of squares
        answer: It favors too few clusters
        because: That sum is zero with one cluster, whatever the data.
      - situation: >-
          plans to take the K whose clusters agree best with the true customer types, which have never
          been recorded
        answer: It needs labels that are not available
        because: If the true types were known, there would be no need to discover them.
      - situation: >-
          compares cuts with 3, 4 and 5 clusters, and keeps the one whose groups the marketing team can
          describe and act on
        answer: It is a reasonable guide
        because: >-
          There is no single right answer, so the most useful and interpretable solution is a sound
          choice.
      - situation: >-
          keeps the number of clusters whose groups reappear under several linkages and in an
          independent sample
        answer: It is a reasonable guide
        because: Groups that survive other choices and other data are less likely to be noise.
    question: >-
      An analyst choosing the number of clusters {situation}. Determine the best assessment of this.
    hint: Ask what the method would choose for any data at all, and what information it needs.
    show:
      - items:
          - A rule that rewards only tight clusters ends at K = n, and one that rewards only large ones at K = 1.
          - An error rate needs true groups, which clustering does not have.
          - The best possible variation never rises with K, so a rise betrays a local optimum.
    options:
      - It is a reasonable guide
      - It favors too many clusters
      - It favors too few clusters
      - It needs labels that are not available
      - It shows that a run missed its optimum

  - id: cost-of-one-cluster-fewer
    title: The cost of merging two clusters, from R's kmeans output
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
    let:
      pair: pairs_within(seq(1, len(sizes)))
      names: paste(pair.first, ' and ', pair.second)
      n1: sizes[pair.first]
      n2: sizes[pair.second]
      across: mean1[pair.first] - mean1[pair.second]
      up: mean2[pair.first] - mean2[pair.second]
    valid:
      - if: len(sizes) == len(mean1) and len(sizes) == len(mean2) and len(sizes) == len(withinss)
        say: Give a size, two means and a sum of squares for each cluster.
      - if: 2 <= len(sizes) <= 20
        say: Give from 2 to 20 clusters.
      - if: all(sizes > 1 or withinss == 0)
        say: A cluster with one member has a sum of squares of 0.
    symbols: {withinss: SS, across: Δx₁, up: Δx₂, squared: d², rise: Rise, within: Within, total: Total, names: Clusters}
    question:
      - Policyholders are clustered in R. This is part of the output, rounded.
      - listing: |
          > kmeans(x, {len(sizes)}, nstart = 10)
          {r_kmeans(['x1', 'x2'], sizes, columns(mean1, mean2), withinss)}
      - >-
        The actuary would like one cluster fewer, and will get it by merging two of these clusters whole.
        Calculate the least possible sum of squared distances from all the policyholders to their own
        clusters' means after the merger.
    hint: >-
      Measured from a new center, a cluster's sum of squares grows by its size times the squared distance from
      its centroid to that center.
    steps:
      - name: within
        say: R's sums of squares are measured from the cluster means. Add them.
        formula: sum(withinss)
      - name: squared
        say: Find the squared distance between each two centroids.
        formula: across^2 + up^2
        over: names
      - name: rise
        say: >-
          Two merged clusters share a mean that is weighted by their sizes. Each one's sum grows by its size
          times the squared distance that its center moves, and the two amounts add up to this.
        formula: n1*n2*squared/(n1 + n2)
        over: names
        mistakes:
          - formula: squared
            say: Every member is measured from the new mean, so the rise depends on the sizes too.
          - formula: 0*squared
            say: The sums of squares do not simply add. They are now measured from a new, shared mean.
          - formula: n1*n2*sqrt(squared)/(n1 + n2)
            say: You used the distance between the centroids. Square it.
          - formula: min(n1, n2)*squared
            say: You measured from one of the old centroids. The merged cluster has a new mean between them.
      - name: total
        say: Merge the two clusters that cost least. Any others keep their sums.
        formula: within + min(rise)
        mistakes:
          - formula: min(rise)
            say: That is the rise. Add the sums of squares that the clusters already had.
    answer: {value: total, decimals: 0, range: [0, null], choices: rounded}
    meaning: A merger never lowers the sum, whether or not the groups are real. So the sum alone cannot choose K.
facts:
  - id: cluster-count-variation-falls
    core: false
    right: The least possible total within-cluster variation never rises as the number of clusters increases.
    wrong: The least possible total within-cluster variation never falls as the number of clusters increases.
    why: Splitting any cluster of the best K-cluster solution gives K + 1 clusters with no more variation.
    group: cluster-count-monotone
  - id: cluster-count-minimizing-fails
    core: true
    right: For n distinct observations, total within-cluster variation is smallest when K equals n.
    wrong: For n distinct observations, total within-cluster variation is smallest at the true number of groups.
    why: >-
      Each observation is then its own centroid and the total is zero, so minimizing it cannot choose a
      useful K.
    group: cluster-count-monotone
  - id: cluster-count-one-cluster
    core: false
    right: With K = 1, the within-cluster sum of squares equals the total sum of squares of the data.
    wrong: With K = 1, the between-cluster sum of squares equals the total sum of squares of the data.
    why: >-
      The one centroid is the overall mean, so all the variation is within the cluster and none is
      between clusters.
  - id: cluster-count-no-rule
    core: true
    right: The number of clusters for K-means is usually settled by judgment, after trying several values.
    wrong: The number of clusters for K-means is usually settled by an exact test, agreed on as standard.
    why: No method is accepted as best. Analysts compare solutions for how useful and stable they are.
    group: cluster-count-judgment
  - id: cluster-count-several-answers
    core: true
    right: For a given data set, the most useful number of clusters depends on the purpose of the analysis.
    wrong: >-
      For a given data set, the most useful number of clusters is unaffected by the purpose of the
      analysis.
    why: Data can have structure at several levels, and the useful level depends on what the clusters are for.
    group: cluster-count-judgment
  - id: cluster-count-elbow
    core: false
    right: >-
      On a plot of within-cluster variation against K, an elbow marks where further clusters begin to
      bring small reductions.
    wrong: >-
      On a plot of within-cluster variation against K, an elbow marks where further clusters begin to
      raise the total again.
    why: >-
      Up to the elbow, new clusters separate real groups. After it, they only subdivide groups that are
      already tight.
    outside: true
  - id: cluster-count-cut-height
    core: true
    right: Picking K for K-means corresponds, in hierarchical clustering, to picking the height of the cut.
    wrong: Picking K for K-means corresponds, in hierarchical clustering, to picking the type of linkage.
    why: The linkage shapes the tree, and the cut decides how many clusters are taken from it.
    group: dendrogram-cuts
  - id: cluster-count-lower-cut
    core: true
    right: >-
      Cutting a complete linkage dendrogram lower tends to give more clusters, as a larger K does in
      K-means.
    wrong: >-
      Cutting a complete linkage dendrogram higher tends to give more clusters, as a larger K does in
      K-means.
    why: Fewer fusions lie below a low cut, so more branches remain apart.
    group: dendrogram-cuts
  - id: cluster-count-long-branches
    core: false
    right: A natural place to cut a dendrogram is in a range of heights with no fusions over a long stretch.
    wrong: A natural place to cut a dendrogram is in a range of heights with many fusions in a short stretch.
    why: >-
      The clusters there stay the same over many heights, and the next fusion would join groups that are
      far apart.
  - id: cluster-count-objective-use
    core: true
    right: >-
      The lowest total within-cluster variation is a sound basis for choosing among random starts with
      the same K.
    wrong: The lowest total within-cluster variation is a sound basis for choosing among different values of K.
    why: >-
      With K fixed, the runs compete on equal terms. Across values of K, the largest has a built-in
      advantage.
    group: cluster-count-monotone
  - id: cluster-count-no-response
    core: true
    right: Clustering has no response whose prediction error could be used to choose K.
    wrong: Clustering normally chooses K to minimize the test error in predicting the response.
    why: Clustering is unsupervised, so there is no known answer to check a choice of K against.
  - id: cluster-count-local-optimum-bump
    core: false
    right: >-
      If K-means gives a higher total variation at K = 5 than at K = 4 on the same data, the run at K =
      5 must have missed its global optimum.
    wrong: >-
      If K-means gives a higher total variation at K = 5 than at K = 4 on the same data, the run at K =
      4 must have missed its global optimum.
    why: The best five clusters are at least as tight as any four, so a better five-cluster solution exists.
    group: cluster-count-monotone
  - id: cluster-count-too-large
    core: true
    right: With K above the number of real groups, K-means tends to split some of them.
    wrong: With K above the number of real groups, K-means tends to leave the extra clusters empty.
    why: K-means returns K clusters whether or not the data have that many.
  - id: cluster-count-by-eye
    core: true
    right: In practice, the cut of a dendrogram is often chosen by eye.
    wrong: In practice, the cut of a dendrogram is fixed by the linkage.
    why: >-
      People look at the heights of the fusions and at how many clusters they want. Often no cut is
      clearly best.
    group: cluster-count-long-branches
  - id: cluster-count-strong-effect
    core: true
    right: The choice of K can strongly affect the clusters that K-means finds.
    wrong: The choice of K affects only how long K-means takes to converge.
    why: K-means returns K clusters, and a different K can redraw every boundary.
    group: cluster-count-too-large
  - id: cluster-count-interpretable
    core: true
    right: It is good practice to try several values of K and look for an interpretable result.
    wrong: It is good practice to fix one value of K and avoid looking at any other results.
    why: No single answer is right, and any solution that reveals something of interest deserves a look.
    group: cluster-count-judgment
