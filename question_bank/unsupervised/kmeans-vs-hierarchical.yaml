reading: ISL 12.4.1-12.4.2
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
    difficulty: 2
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
facts:
  - id: versus-k-in-advance
    right: K-means needs the number of clusters before it is run, while hierarchical clustering does not.
    wrong: Hierarchical clustering needs the number of clusters before it is run, while K-means does not.
    why: >-
      K-means begins with K groups. A dendrogram is built in full, and the number is chosen when it
      is cut.
    group: versus-k
  - id: versus-one-run-all-k
    right: >-
      One run of hierarchical clustering gives a clustering for every number of clusters from 1 to
      n.
    wrong: One run of K-means gives a clustering for every number of clusters from 1 to n.
    why: >-
      Each fusion lowers the count by one, so the tree passes through them all. K-means handles a
      single K.
    group: versus-k
  - id: versus-randomness
    right: >-
      With fixed data and settings and no ties, hierarchical clustering always gives the same
      result.
    wrong: >-
      With fixed data and settings and no ties, K-means from a random start always gives the same
      result.
    why: >-
      Each fusion is fixed by the dissimilarities. K-means can reach different local optima from
      different starts.
    group: versus-chance
  - id: versus-restarts
    right: >-
      Repeated runs from different random starts are advised for K-means, but not for agglomerative
      clustering.
    wrong: >-
      Repeated runs from different random starts are advised for agglomerative clustering, but not
      for K-means.
    why: >-
      Agglomerative clustering always starts from the single observations, so there is nothing to
      vary.
    group: versus-chance
  - id: versus-nested
    right: >-
      The four clusters from cutting a dendrogram always nest within the three clusters from cutting
      it higher.
    wrong: >-
      The four clusters from running K-means always nest within the three clusters from running it
      with K = 3.
    why: >-
      A higher cut only merges clusters. K-means solves each K separately, and can redraw every
      boundary.
    group: versus-nesting
  - id: versus-non-nested-truth
    right: >-
      If the best three groups cut across the best two groups, two runs of K-means can recover both
      groupings but two cuts of one dendrogram cannot.
    wrong: >-
      If the best three groups cut across the best two groups, two cuts of one dendrogram can
      recover both groupings but two runs of K-means cannot.
    why: A dendrogram forces its clusterings to be nested, whether or not the real groups are.
    group: versus-nesting
  - id: versus-reassignment
    right: >-
      Two observations placed together at one step can be separated at a later step of K-means, but
      not of agglomerative clustering.
    wrong: >-
      Two observations placed together at one step can be separated at a later step of agglomerative
      clustering, but not of K-means.
    why: K-means reconsiders every observation on each pass. A fusion is never undone.
  - id: versus-linkage-needed
    right: A linkage must be chosen for hierarchical clustering, but not for K-means.
    wrong: A linkage must be chosen for K-means, but not for hierarchical clustering.
    why: >-
      Only hierarchical clustering compares one group with another. K-means compares observations
      with centroids.
    group: versus-inputs
  - id: versus-dissimilarity-freedom
    right: >-
      Complete linkage clustering can be run on any table of pairwise dissimilarities, without the
      feature values.
    wrong: >-
      The standard K-means algorithm can be run on any table of pairwise dissimilarities, without
      the feature values.
    why: >-
      Complete linkage only looks up dissimilarities. K-means must average feature values to find
      centroids.
    group: versus-inputs
  - id: versus-both-scale
    right: >-
      With Euclidean distance, standardizing the variables can change the clusters from both K-means
      and hierarchical clustering.
    wrong: >-
      With Euclidean distance, centering the variables can change the clusters from both K-means and
      hierarchical clustering.
    why: Both methods work from distances, which weight each variable by its spread and ignore its mean.
    group: practical-scaling
  - id: versus-both-assign-all
    right: An outlier is assigned to some cluster by K-means, as it is when a dendrogram is cut.
    wrong: An outlier is left out of the clusters by K-means, as it is when a dendrogram is cut.
    why: Both methods partition all the observations. At most, an outlier forms a cluster of its own.
    group: practical-outliers
  - id: versus-same-k-differs
    right: >-
      K-means with K = 3 and a dendrogram cut into three clusters may give different groups when
      both use Euclidean distance.
    wrong: >-
      K-means with K = 3 and a dendrogram cut into three clusters must give the same groups when
      both use Euclidean distance.
    why: >-
      One improves a total variation by reassignment, and the other makes greedy fusions. They need
      not agree.
    group: versus-accuracy
  - id: versus-neither-best
    right: >-
      For a given number of clusters, hierarchical clustering is sometimes less accurate than
      K-means at recovering the true groups.
    wrong: >-
      For a given number of clusters, hierarchical clustering is never less accurate than K-means at
      recovering the true groups.
    why: >-
      It imposes nesting and cannot repair an early fusion. Which method does better depends on the
      data.
    group: versus-accuracy
  - id: versus-large-n
    right: >-
      With a very large number of observations and a small K, a pass of K-means needs far fewer
      distances than a table for hierarchical clustering.
    wrong: >-
      With a very large number of observations and a small K, a table for hierarchical clustering
      needs far fewer distances than a pass of K-means.
    why: A pass needs nK distances, while the table of all pairs needs n(n - 1)/2.
  - id: versus-cluster-count-path
    right: >-
      The number of clusters falls by one at each step of agglomerative clustering, but not of
      K-means.
    wrong: >-
      The number of clusters falls by one at each step of K-means, but not of agglomerative
      clustering.
    why: Each fusion turns two clusters into one. K-means keeps its K clusters and changes their members.
    group: versus-k
