opening:
  - title: Groups within groups
    body: |
      K-means must be told how many clusters to find. Hierarchical clustering puts that decision
      off. It joins the most similar observations, and then the most similar groups, and records
      every step in a tree that you can cut wherever you like.

      The unit has three parts.

      - Building the tree. You will measure how far apart two groups are with a linkage, and make
        the fusions by hand.
      - Reading the tree. You will take clusters and similarities from a dendrogram, and see how
        the linkage and the dissimilarity shape it.
      - Using either method well. You will compare it with K-means, choose a number of clusters,
        and learn how scaling and unusual observations can mislead.
closing:
  - title: The four linkages
    body:
      - rows:
          - [Linkage, Between two clusters, Tends to give, Inversions]
          - [Complete, Largest dissimilarity, Balanced trees, Never]
          - [Single, Smallest dissimilarity, Trailing clusters, Never]
          - [Average, Mean dissimilarity, Balanced trees, Never]
          - [Centroid, That of the centroids, "-", Possible]
      - Whichever you use, the two clusters with the lowest score fuse next.
  - title: K-means and hierarchical clustering
    body:
      - rows:
          - ["", K-means, Hierarchical]
          - [Choose first, K, Dissimilarity and linkage]
          - [Starts from, K random clusters, n clusters of one]
          - [One step, Reassigns every point, Fuses two clusters]
          - [Can undo a step, "Yes", "No"]
          - [Same result each run, Not always, "Yes, ties aside"]
          - [Gives, One clustering, One for every K]
          - [Clusters nest across K, Not always, Always]
      - |
        Both are unsupervised, both put every observation in a cluster, and with Euclidean distance
        both depend on how the variables are scaled. Neither says how many clusters are real.
  - check: versus-nested
