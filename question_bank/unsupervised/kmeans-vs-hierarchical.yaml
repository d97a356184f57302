reading: ISL 12.4.1-12.4.2
subject: K-means and hierarchical clustering
lesson: |
  K-means needs K in advance, starts at random, and moves observations between clusters until it
  settles. It gives one partition. A different K means a new run, and the new clusters need not fit
  inside the old ones.

  Hierarchical clustering needs a dissimilarity and a linkage, but no K until the tree is cut. Ties
  aside, it gives the same tree every time. A fusion is never undone, so its clusterings are nested.
  That is a strength when the groups really are nested, and a weakness when the best three groups
  cut across the best two.

  Both put every observation in a cluster, outliers included, and both depend on how the variables
  are scaled. The usual trap is to believe that one of them is always more accurate.
templates:
  - id: kmeans-or-hierarchical
    title: Which unsupervised method has a property
    situations:
      - situation: must be told the number of clusters before it starts
        answer: K-means only
        because: K-means starts from K groups. A dendrogram is built first and cut afterward.
      - situation: can give different clusters when rerun with the same data and settings
        answer: K-means only
        because: K-means starts at random. The sequence of fusions involves no chance.
      - situation: can separate two observations that shared a cluster at an earlier step
        answer: K-means only
        because: K-means reassigns observations on every pass. A fusion is permanent.
      - situation: always gives three clusters that nest within its two clusters
        answer: Hierarchical clustering only
        because: Cuts of one tree are nested. K-means solves each K afresh.
      - situation: gives a clustering for every number of clusters from one run
        answer: Hierarchical clustering only
        because: One dendrogram can be cut at any height. K-means needs a run for each K.
      - situation: can give different results if one variable's units are changed
        answer: All three methods
        because: Units change how much each variable adds to distances and to variances.
      - situation: assigns every observation to a cluster, however unusual it is
        answer: Both clustering methods, but not PCA
        because: Neither clustering method can leave an observation out. PCA gives scores, not clusters.
      - situation: is sure to find the K clusters with the least total within-cluster variation
        answer: None of the three methods
        because: K-means finds a local optimum, and fusions are greedy steps that do not target this total.
      - situation: needs a response variable to guide it
        answer: None of the three methods
        because: All three are unsupervised.
      - situation: should be run several times, keeping the result with the lowest objective
        answer: K-means only
        because: Only K-means has random starts that can end at different local optima.
      - situation: recomputes cluster means at every step
        answer: K-means only
        because: Complete linkage uses only dissimilarities between observations, and PCA has no clusters.
      - situation: stops when no observation changes cluster
        answer: K-means only
        because: That is the stopping rule of K-means. Fusions go on until one cluster is left.
      - situation: begins with as many clusters as there are observations
        answer: Hierarchical clustering only
        because: Each observation starts alone. K-means has K clusters throughout.
      - situation: has one cluster fewer after each step
        answer: Hierarchical clustering only
        because: Each fusion turns two clusters into one. K-means changes the members, not the number.
      - situation: displays its result as a tree
        answer: Hierarchical clustering only
        because: The fusions make a dendrogram. K-means gives one partition, and PCA gives scores.
      - situation: looks for homogeneous subgroups among the observations
        answer: Both clustering methods, but not PCA
        because: That is the aim of clustering. PCA looks for a few directions that hold most of the variance.
      - situation: >-
          can be used to divide the observations into groups that do not overlap, with no further method
        answer: Both clustering methods, but not PCA
        because: K-means gives a partition, and so does a cut of a dendrogram. PCA gives continuous scores.
      - situation: can be applied when no response has been recorded
        answer: All three methods
        because: All three are unsupervised.
      - situation: can be strongly affected by a few extreme observations
        answer: All three methods
        because: Means, largest distances and variances all react to extreme values.
      - situation: gives each observation a probability of belonging to each cluster
        answer: None of the three methods
        because: Both clustering methods assign each observation outright, and PCA forms no clusters.
      - situation: finds out by itself how many true subgroups there are
        answer: None of the three methods
        because: The analyst chooses K or the height of the cut, and PCA forms no subgroups.
    question: >-
      Consider K-means, hierarchical clustering with complete linkage, and principal components
      analysis, each applied to unscaled data with no ties. Both clustering methods use Euclidean
      distance. Determine which of the three {situation}.
    hint: Think through how each algorithm starts, what one step does, and what it returns.
    options:
      - K-means only
      - Hierarchical clustering only
      - Both clustering methods, but not PCA
      - All three methods
      - None of the three methods

  - id: nested-clustering
    title: Which clustering nests within another
    difficulty: 2
    hidden:
      two: shuffle([1, 1, 1, 2, 2, 2])
      nested: nested_clustering(two)
      crossing: crossing_clusterings(two, 4)
    question: >-
      Six observations are clustered with complete linkage. Cutting the dendrogram to give two clusters
      yields {cluster_sets(two)}. Determine which of these sets of three
      clusters could have come from the dendrogram.
    hint: Lowering the cut undoes exactly one fusion.
    answer: "{cluster_sets(nested)}"
    because: >-
      Lowering the cut splits one cluster in two and leaves the other whole. Only {cluster_sets(nested)}
      does that. Each of the others has a cluster that draws on both.
    rivals:
      - "{cluster_sets(crossing[1])}"
      - "{cluster_sets(crossing[2])}"
      - "{cluster_sets(crossing[3])}"
      - "{cluster_sets(crossing[4])}"
    meaning: K-means has no such constraint, since it starts afresh for each K.

  - id: kmeans-from-a-cut
    title: Start K-means from the clusters of a dendrogram
    difficulty: 3
    hidden:
      gaps: concat(sample(seq(1, 4), 2), sample(seq(7, 10), 2), integer(11, 12), integer(5, 6))
    given:
      x: cumsum(concat(integer(1, 9), choice([gaps, reverse(gaps), gaps[[2, 3, 1, 4, 5, 6]], gaps[[1, 2, 6, 3, 5, 4]]]))) | the values, in increasing order
      k: "2 | the number of clusters | whole, at least 2"
    let:
      point: seq(1, len(x))
      tree: agglomerate(dissimilarity_matrix(pair_distances(x)), 'single')
      run: kmeans(x, cut_dendrogram(tree, k))
    valid:
      - if: k < len(x) <= 30 and all(diff(x) > 0)
        say: Give at most 30 different values, in increasing order, and more values than clusters.
      - if: tree.height[len(x) - k + 1] - tree.height[len(x) - k] > 1e-9*sd(x)
        say: Two fusions tie at the height of the cut, so no cut gives that many clusters.
      - if: kmeans(x, cut_dendrogram(tree, k)).margin > 1e-9*var(x)
        say: In some pass, a cluster empties or a value is equally far from two centroids.
    require:
      - run.passes > 1 and run.margin > 2 and fall > 0.05*before
    symbols: {point: Claim, old: m, new: m', before: SS before, after: SS after, fall: Fall}
    question:
      - "An actuary groups these claim amounts in two stages. You are given:"
      - table: {Claim: point, Amount: x}
        across: true
      - items:
          - Hierarchical clustering with single linkage is cut to give {k} clusters.
          - K-means starts from those clusters, and runs until no claim moves.
      - >-
        Calculate how much K-means lowers the sum of the squared distances from the claims to their own
        clusters' means.
    hint: On a line, only neighboring clusters can fuse, and the midpoint of two centroids is their boundary.
    steps:
      - name: cut
        symbol: Cluster
        say: Measure clusters between their nearest members, and fuse the closest two until {k} remain.
        formula: cut_dendrogram(tree, k)
        over: point
        show:
          - {dendrogram: tree, labels: point}
      - name: old
        say: Beside each amount, write the mean of its cluster.
        formula: column(centroids(columns(x), cut), 1)[cut]
        over: point
      - name: before
        say: Add the squared distances from those means.
        formula: sum((x - old)^2)
      - name: final
        symbol: Cluster
        say: A fusion is never undone, but K-means can move a claim. Reassign to the nearest mean until none moves.
        formula: run.labels
        over: point
      - name: new
        say: Write down the means of the final clusters.
        formula: column(centroids(columns(x), final), 1)[final]
        over: point
      - name: after
        say: Add the squared distances from the new means.
        formula: sum((x - new)^2)
        mistakes:
          - formula: sum((x - column(centroids(columns(x), cut), 1)[final])^2)
            say: You kept the old means. They shift when a claim moves.
      - name: fall
        say: The fall is the first sum less the second.
        formula: before - after
        mistakes:
          - formula: 2*(before - after)
            say: That is the fall in the pairwise variation. The question asks for distances from the means.
          - formula: after
            say: That is the sum that remains, not the fall.
    answer: {value: fall, decimals: 1, range: [0, null], choices: rounded}
    meaning: Hierarchical clustering does not try to minimize this sum, so K-means can often lower it.

  - id: statements-on-two-clusterings
    title: Judge statements on a table of two clusterings
    difficulty: 2
    kind: calculation
    hidden:
      home: concat(repeat(1, integer(6, 10)), repeat(2, integer(6, 10)), repeat(3, integer(6, 10)))
      data: "[[0, 0], [3, 0], [1, 3]][home] + normal_matrix(len(home), 2)"
      km: best_kmeans(data, 3, 1)
      hc: cut_dendrogram(agglomerate(dissimilarity_matrix(pair_distances(data)), 'complete'), 3)
      cells: group_sums(1, 3*km + hc - 3, seq(1, 9))
    given:
      counts: >-
        whole([cells[seq(1, 3)], cells[seq(4, 6)], cells[seq(7, 9)]])
        | the counts, with a row for each K-means cluster and a column for each hierarchical one | whole, at least 0
      r: integer(1, 3) | the K-means cluster that a statement names | whole, at least 1
      c: integer(1, 3) | the hierarchical cluster that a statement names | whole, at least 1
    let:
      km_sizes: row_sums(counts)
      hc_sizes: column_sums(counts)
      shared: counts > 0 and counts == repeat_columns(km_sizes, len(hc_sizes)) and counts == transpose(repeat_columns(hc_sizes, len(km_sizes)))
    valid:
      - if: r <= len(counts) <= 12 and c <= len(column_sums(counts)) <= 12
        say: Give a table of at most 12 rows and columns, of which r is a row and c a column.
      - if: min(row_sums(counts)) > 0 and min(column_sums(counts)) > 0
        say: Every cluster must have a member.
    question:
      - The same agencies are clustered by K-means and by cutting a complete linkage dendrogram.
      - listing: |
          > table(km.clusters, hc.clusters)
          {r_cross_table('km.clusters', 'hc.clusters', counts)}
    hint: Cluster numbers are arbitrary, so the diagonal is not special. Look along whole rows and columns.
    subject: the two clusterings
    statements:
      - say: Some K-means cluster has exactly the same agencies as some hierarchical cluster.
        opposite: No K-means cluster has exactly the same agencies as a hierarchical cluster.
        true_if: sum(row_sums(shared)) > 0
        why: >-
          That needs a count that is the only one above zero in both its row and its column, and the table has
          {sum(row_sums(shared))} such {sum(row_sums(shared))|count|counts}.
        group: agreement
      - say: The two methods divide the agencies in exactly the same way.
        opposite: Some two agencies are together under one method and apart under the other.
        true_if: sum(row_sums(shared*counts)) == sum(km_sizes)
        why: >-
          The groupings agree only if every row and every column has just one count above zero. Here
          {sum(row_sums(counts > 0))} counts are above zero.
        group: agreement
      - say: Hierarchical clustering keeps all the agencies of K-means cluster {r} together.
        opposite: Hierarchical clustering splits up the agencies of K-means cluster {r}.
        true_if: max(counts[r]) == km_sizes[r]
        why: Row {r} reads {counts[r]}. Its agencies stay together only if they are all in one column.
      - say: K-means keeps all the agencies of hierarchical cluster {c} together.
        opposite: K-means splits up the agencies of hierarchical cluster {c}.
        true_if: max(column(counts, c)) == hc_sizes[c]
        why: Column {c} reads {column(counts, c)}. Its agencies stay together only if they are all in one row.
      - say: The largest hierarchical cluster has more agencies than the largest K-means cluster.
        opposite: No hierarchical cluster has more agencies than the largest K-means cluster.
        true_if: max(hc_sizes) > max(km_sizes)
        why: The hierarchical clusters have the column totals, {hc_sizes}. The K-means ones have the row totals, {km_sizes}.
    meaning: The two methods need not agree, even with the same data and the same number of clusters.
facts:
  - id: versus-k-in-advance
    core: true
    right: Hierarchical clustering can be run before the number of clusters is chosen.
    wrong: K-means clustering can be run before the number of clusters is chosen.
    why: K-means begins with K groups. A dendrogram is built in full, and the number is chosen when it is cut.
    group: versus-k
  - id: versus-one-run-all-k
    core: true
    right: One run of hierarchical clustering gives a clustering for every number of clusters from 1 to n.
    wrong: One run of K-means gives a clustering for every number of clusters from 1 to n.
    why: Each fusion lowers the count by one, so the tree passes through them all. K-means handles a single K.
    group: versus-k
  - id: versus-randomness
    core: true
    right: With fixed data and settings and no ties, hierarchical clustering always gives the same result.
    wrong: With fixed data and settings and no ties, K-means from a random start always gives the same result.
    why: >-
      Each fusion is fixed by the dissimilarities. K-means can reach different local optima from
      different starts.
    group: versus-chance
  - id: versus-restarts
    core: true
    right: Repeated runs from different random starts are advised for K-means clustering.
    wrong: Repeated runs from different random starts are advised for hierarchical clustering.
    why: >-
      K-means can stop at a poor local optimum. Agglomerative clustering always starts from the single
      observations, so there is nothing to vary.
    group: versus-chance
  - id: versus-nested
    core: true
    right: >-
      The four clusters from cutting a dendrogram always nest within the three clusters from cutting it
      higher.
    wrong: >-
      The four clusters from running K-means always nest within the three clusters from running it with
      K = 3.
    why: A higher cut only merges clusters. K-means solves each K separately, and can redraw every boundary.
    group: versus-nesting
  - id: versus-non-nested-truth
    core: true
    right: Hierarchical clustering can do poorly when the best three groups cut across the best two.
    wrong: Hierarchical clustering is well suited to data whose best three groups cut across the best two.
    why: A dendrogram forces its clusterings to be nested, whether or not the real groups are.
    group: versus-nesting
  - id: versus-reassignment
    core: true
    right: K-means can separate two observations that shared a cluster at an earlier step.
    wrong: Agglomerative clustering can separate two observations that shared a cluster earlier.
    why: K-means reconsiders every observation on each pass. A fusion is never undone.
  - id: versus-linkage-needed
    core: true
    right: A linkage must be chosen for hierarchical clustering, but not for K-means.
    wrong: A linkage must be chosen for both hierarchical clustering and K-means.
    why: >-
      Only hierarchical clustering compares one group with another. K-means compares observations with
      centroids.
    group: versus-inputs
  - id: versus-dissimilarity-freedom
    core: false
    right: >-
      Complete linkage clustering can be run on any table of pairwise dissimilarities, without the
      feature values.
    wrong: >-
      The standard K-means algorithm can be run on any table of pairwise dissimilarities, without the
      feature values.
    why: Complete linkage only looks up dissimilarities. K-means must average feature values to find centroids.
    group: versus-inputs
  - id: versus-both-scale
    core: true
    right: >-
      With Euclidean distance, standardizing the variables can change the clusters from both K-means and
      hierarchical clustering.
    wrong: >-
      With Euclidean distance, centering the variables can change the clusters from both K-means and
      hierarchical clustering.
    why: Both methods work from distances, which weight each variable by its spread and ignore its mean.
    group: practical-scaling
  - id: versus-both-assign-all
    core: true
    right: An outlier is assigned to some cluster by K-means, as it is when a dendrogram is cut.
    wrong: An outlier is left out of the clusters by K-means, as it is when a dendrogram is cut.
    why: Both methods partition all the observations. At most, an outlier forms a cluster of its own.
    group: practical-outliers
  - id: versus-same-k-differs
    core: true
    right: >-
      K-means with K = 3 and a dendrogram cut into three clusters may give different groups when both
      use Euclidean distance.
    wrong: >-
      K-means with K = 3 and a dendrogram cut into three clusters must give the same groups when both
      use Euclidean distance.
    why: >-
      One improves a total variation by reassignment, and the other makes greedy fusions. They need not
      agree.
    group: versus-accuracy
  - id: versus-neither-best
    core: true
    right: >-
      For a given number of clusters, hierarchical clustering is sometimes less accurate than K-means at
      recovering the true groups.
    wrong: >-
      For a given number of clusters, hierarchical clustering is never less accurate than K-means at
      recovering the true groups.
    why: It imposes nesting and cannot repair an early fusion. Which method does better depends on the data.
    group: versus-accuracy
  - id: versus-large-n
    core: false
    right: >-
      With many observations and a small K, a K-means pass needs fewer distances than hierarchical
      clustering.
    wrong: >-
      With many observations and a small K, a K-means pass needs the distance between every two
      observations.
    why: A pass needs nK distances, while the table of all pairs needs n(n - 1)/2.
