values:
  point: seq(1, 5)
  table: dissimilarity_matrix([2, 6, 11, 12, 5, 9, 10, 7, 8, 4])
  tree: agglomerate(table, 'complete')
  single: agglomerate(table, 'single')
  s1: fusion_stage(table, 'complete', 1)
  s2: fusion_stage(table, 'complete', 2)
require:
  - tree.margin > 0 and single.margin > 0 and all(tree.height == [2, 4, 6, 12])
pages:
  - title: Every number of clusters at once
    teaches: [hierarchy-starts-from-leaves, hierarchy-ends-in-one, hierarchy-bottom-up-usual, hierarchy-two-at-a-time, hierarchy-fusions-n-less-one, hierarchy-pair-count, hierarchy-height-is-dissimilarity]
    defines:
      - term: agglomerative clustering
        also: [agglomerative, bottom-up clustering]
        means: Hierarchical clustering that starts with every observation alone, and repeatedly fuses the two least dissimilar clusters.
      - term: fusion
        also: [fuse, fused]
        means: The joining of two clusters into one, at a height equal to their dissimilarity.
    body: |
      An insurer has five rating territories and wants fewer, but it has not decided how many.
      K-means would need that number first. Instead we can join the territories step by step, and
      keep a record of every stage.

      - Start with each of the n observations as a cluster of its own, and find the dissimilarity
        of each of the n(n - 1)/2 pairs.
      - Join the two least dissimilar clusters. This is a fusion, and their dissimilarity is its
        height.
      - Use the linkage to find the dissimilarity of the new cluster to each of the others.
      - Repeat the last two steps until everything is in one cluster.

      Each fusion leaves one cluster fewer, so there are n - 1 of them. Building upward from single
      observations is called bottom-up or agglomerative clustering. It is the most common kind of
      hierarchical clustering, and the only kind that you need to carry out.

  - title: The first fusion
    teaches: [second-fusion-height, hierarchy-update-only-new]
    body:
      - Here are the five territories' dissimilarities. We will use complete linkage.
      - {matrix: table, row_labels: point, column_labels: point}
      - |
        The smallest entry off the diagonal is {tree.height[1]}, so territories 1 and 2 fuse at that height.

        Now merge their two rows into one. Territory 3 is {table[1, 3]} from one of them and {table[2, 3]} from the
        other, and complete linkage keeps the larger, {s1.table[1, 2]}. In the same way, territory 4 is
        {s1.table[1, 3]} from the new cluster and territory 5 is {s1.table[1, 4]} from it. The entries among 3, 4 and
        5 need no work, because those clusters have not changed.

  - title: The rest of the fusions
    teaches: [sequence-of-fusions, hierarchy-fuses-least-dissimilar]
    body:
      - {matrix: s1.table, row_labels: s1.names, column_labels: s1.names}
      - The smallest entry is now {tree.height[2]}, so 4 and 5 fuse. Merge their rows in the same way.
      - {matrix: s2.table, row_labels: s2.names, column_labels: s2.names}
      - |
        Territory 3 joins 1 and 2 at height {tree.height[3]}. The last two clusters fuse at the larger of
        {s2.table[1, 2]} and {s2.table[1, 3]}, which is {tree.height[4]}.

  - title: The record of the fusions
    teaches: [dendrogram-from-table]
    defines:
      - term: dendrogram
        means: The tree that records a hierarchical clustering, with each fusion drawn at its height.
    body:
      - Draw each fusion as a bar at its height, and you have a tree called a dendrogram.
      - dendrogram: tree
        labels: point
        caption: >-
          Read upward to replay the fusions, at heights {tree.height}. To match a dendrogram to a
          table, check both who joins and at what height.

  - example: sequence-of-fusions
  - turn: second-fusion-height

  - title: Other linkages, and shortcuts
    teaches: [cluster-size-on-a-line, hierarchy-first-fusion-same, hierarchy-top-height-complete]
    body: |
      Only the merging of rows depends on the linkage. Single linkage keeps the smaller entry, and
      for our table it gives the heights {single.height}. Average linkage takes the mean of the two
      entries, weighted by the two clusters' sizes.

      A few shortcuts save time.

      - The first fusion is at the table's smallest entry, whatever the linkage.
      - Under complete linkage, the last fusion is at the table's largest entry.
      - Under single linkage you need no new tables. Go through the entries from the smallest
        up, and skip any whose two observations are already together.
      - With one feature, sort the values. Only neighboring clusters can fuse. Single linkage
        measures the gap between them, and complete linkage the span from end to end.

      If a question asks for K clusters, stop after n - K fusions.

  - title: In R
    teaches: [cutree-from-dist-output]
    defines:
      - term: hclust
        means: The R function that builds a hierarchical clustering from dissimilarities, with the linkage named by its method.
      - term: cutree
        means: The R function that labels each observation with its cluster when a dendrogram is cut into a stated number of clusters.
    body:
      - listing: |
          > dist(x)
          {r_dist(table)}
          > hc <- hclust(dist(x), method = "complete")
          > cutree(hc, 2)
          [1] {join(cut_dendrogram(tree, 2), ' ')}
      - |
        dist gives the Euclidean distances between the rows of x. It prints each pair once, so to
        find all of territory 3's distances, read along row 3 and then down column 3. hclust makes
        the fusions, with the linkage named by method.

        cutree(hc, 2) asks for two clusters, not for a height of 2. It gives each territory's
        cluster number in turn, so 1, 2 and 3 are together, and so are 4 and 5.

  - title: Traps
    body:
      - trap: Complete linkage fuses the clusters that are farthest apart.
        tempts: its definition says "largest".
        truth: >-
          The largest distance is how it scores a pair of clusters. The pair with the lowest score
          fuses, as under every linkage.
      - trap: Each step adds one observation to the cluster just formed.
        tempts: it often happens in small examples.
        truth: Search the whole table each time. Our second fusion had nothing to do with the first.

  - check: hierarchy-fuses-least-dissimilar
  - check: hierarchy-height-is-dissimilarity
