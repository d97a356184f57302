values:
  amounts: "[2, 4, 15, 25, 33, 36, 40]"
  chain: agglomerate(dissimilarity_matrix(pair_distances(amounts)), 'single')
  cut: cut_dendrogram(chain, 2)
  final: kmeans(amounts, cut).labels
require:
  - sum(cut == 1) == 2 and sum(final == 1) == 3
pages:
  - title: Two methods for one job
    teaches: [kmeans-or-hierarchical, versus-k-in-advance, versus-one-run-all-k, versus-randomness, versus-restarts, versus-linkage-needed, versus-dissimilarity-freedom, versus-large-n]
    body:
      - |
        You have been asked to segment a book of business, and you know two ways to do it. They
        ask different things of you, and give different things back.

        K-means needs K before it starts, and gives one clustering. Its start is random, so two runs
        can differ, and you should keep the best of many. It needs the features' values, since it
        averages them. A pass takes only nK distances, so it copes with large data.

        Hierarchical clustering needs a dissimilarity and a linkage, but no K. One run gives a
        clustering for every number from 1 to n, and you choose when you cut. Nothing in it is
        random: ties aside, the same data and choices give the same tree. With complete, single or
        average linkage it can work from a table of dissimilarities alone, but that table has
        n(n - 1)/2 entries.

  - check: versus-randomness

  - title: A fusion is forever
    teaches: [versus-reassignment, versus-same-k-differs]
    body:
      - K-means reconsiders every observation in every pass. Hierarchical clustering never undoes a fusion.
      - dendrogram: chain
        labels: amounts
        caption: >-
          Single linkage on seven claim amounts. Cut into two clusters, it puts {amounts[3]} with the
          large claims.

  - title: K-means would disagree
    teaches: [kmeans-from-a-cut]
    body: |
      Use those two clusters as a start for K-means. Their means are {mean(amounts[cut == 1])} and
      {mean(amounts[cut == 2])}, and the squared distances from them add up to {sum(within_variation(amounts, cut))/2}.

      The midpoint of the means is {(mean(amounts[cut == 1]) + mean(amounts[cut == 2]))/2}, so the claim of {amounts[3]} is nearer to the
      small claims, and it moves. The means become {mean(amounts[final == 1])} and {mean(amounts[final == 2])}, and nothing else moves.
      The sum of squares has fallen to {sum(within_variation(amounts, final))/2}.

      So the two methods can give different groups from the same data, the same distance and the
      same number of clusters. That is no surprise. K-means works to lower the total variation,
      while hierarchical clustering just makes the closest fusion on offer at each step.

  - title: Do the real groups nest?
    teaches: [nested-clustering, versus-nested, versus-non-nested-truth, versus-neither-best]
    body: |
      Going from two clusters to three in a dendrogram undoes one fusion. One cluster splits, and
      the other stays whole. K-means solves each K afresh, and may redraw every boundary.

      Sometimes real groups do nest, as vehicle models do within vehicle classes. But picture a
      book in which the best two groups are renters and owners, while the best three are city,
      suburban and rural customers. Each of the three contains both renters and owners, so no one
      tree has both groupings among its cuts.

      On such data, hierarchical clustering can be less accurate than K-means for a given number
      of clusters. On other data it can be more accurate. Neither method is always the better.

  - check: nested-clustering

  - title: Comparing two clusterings
    teaches: [statements-on-two-clusterings]
    body:
      - R's table counts the observations in each combination of clusters. Suppose that it prints this.
      - listing: |
          > table(km.clusters, hc.clusters)
          {r_cross_table('km.clusters', 'hc.clusters', [[0, 0, 7], [9, 0, 0], [3, 5, 0]])}
      - |
        Cluster numbers are arbitrary, so the diagonal means nothing. The 7 is alone in both its row
        and its column, so K-means cluster 1 and hierarchical cluster 3 have exactly the same members.

        Row 2 has one count, so the tree keeps those 9 together, but it adds 3 others to them. Row 3
        has two counts, so the tree splits that cluster. The row totals are the sizes of the K-means
        clusters, and the column totals those of the hierarchical ones.

  - title: What they share, and a trap
    teaches: [versus-both-scale, versus-both-assign-all]
    body:
      - |
        Both methods are unsupervised, and neither tells you how many groups are real. Both put
        every observation in exactly one cluster, however unusual it is, so a few extreme
        observations can distort either.

        With Euclidean distance, both depend on the units of the features, so rescaling a feature
        can change their clusters. Subtracting a feature's mean cannot, since that moves all the
        points together.
      - trap: Hierarchical clustering spares you from choosing the number of clusters.
        tempts: it runs without a K.
        truth: It only postpones the choice. To get clusters, you must still decide where to cut.

  - check: versus-k-in-advance
