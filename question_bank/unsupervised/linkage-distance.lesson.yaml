values:
  x1: "[0, 0]"
  y1: "[0, 8]"
  x2: "[6, 12]"
  y2: "[0, 5]"
  pair: pairs_between([1, 2], [1, 2])
  d: sqrt((x1[pair.first] - x2[pair.second])^2 + (y1[pair.first] - y2[pair.second])^2)
  centers: sqrt((mean(x1) - mean(x2))^2 + (mean(y1) - mean(y2))^2)
pages:
  - title: How far apart are two groups?
    teaches: [linkage-is-for-groups, linkage-euclidean-usual]
    defines:
      - term: dissimilarity
        also: [dissimilarity measure, dissimilarities]
        means: A number that says how unlike two observations or clusters are, most often their Euclidean distance.
      - term: linkage
        also: [intercluster dissimilarity]
        means: A rule that turns the dissimilarities of observations into a dissimilarity between two clusters.
    body: |
      An insurer wants to combine its rating territories, joining the most similar ones first.
      That is the plan of hierarchical clustering, and it needs a number for how unlike two
      territories are. Such a number is called a dissimilarity. Euclidean distance is the most
      common choice, although the analyst may pick another.

      That is enough for the first join. But soon we must compare a group of territories with
      another group, and there is no longer one distance between them. It is like asking how far
      one state is from another. Do you mean between the nearest borders, between the farthest
      corners, or between the middles?

      Each answer is reasonable, so we must choose. The rule that defines the dissimilarity of two
      groups is called the linkage.

  - title: Two clusters, four distances
    body:
      - plot:
          - {x: x1, y: y1, names: "['A', 'B']", label: Cluster 1}
          - {x: x2, y: y2, names: "['C', 'D']", label: Cluster 2}
        x_label: x
        y_label: y
        square: true
        caption: >-
          A is (0, 0), B is (0, 8), C is (6, 0) and D is (12, 5). Four pairs have one member in each
          cluster. A and C are the nearest of them, and A and D the farthest.

  - title: Three linkages from one list
    teaches: [linkage-to-one-point, linkage-from-table, linkage-complete-largest, linkage-single-smallest, linkage-average-defined, linkage-pair-count, linkage-cross-pairs-only, linkage-ordering, linkage-two-singletons]
    defines:
      - term: complete linkage
        means: The largest dissimilarity between a member of one cluster and a member of the other.
      - term: single linkage
        means: The smallest dissimilarity between a member of one cluster and a member of the other.
      - term: average linkage
        means: The mean of the dissimilarities between the members of one cluster and the members of the other.
    body:
      - List the distance from each member of one cluster to each member of the other.
      - table: {Pair: "['AC', 'AD', 'BC', 'BD']", Distance: "round(d, 2)"}
        across: true
      - |
        - Complete linkage takes the largest, {max(d)}. Two clusters are close only if they are
          completely close, down to their farthest members.
        - Single linkage takes the smallest, {min(d)}. A single close pair is enough.
        - Average linkage takes the mean, {mean(d):2}. Every pair has an equal say.

        Distances inside a cluster, such as AB, are not on the list. Clusters of 3 and 4 members
        would give a list of 3 × 4 = 12.

        Since all three come from one list, single ≤ average ≤ complete. If each cluster has just one
        member, the list has one entry and they all agree.

  - example: linkage-from-table
  - turn: linkage-to-one-point

  - title: Centroid linkage
    teaches: [average-less-centroid-linkage, linkage-centroid-defined, linkage-centroid-below-average]
    defines:
      - term: centroid linkage
        means: The dissimilarity between the centroids of two clusters.
    body:
      - |
        The fourth rule makes no list. Centroid linkage replaces each cluster by its centroid, and
        measures the one distance between them. Our centroids are ({mean(x1)}, {mean(y1)}) and
        ({mean(x2)}, {mean(y2)}), which gives
      - math: \sqrt{(\val{mean(x2)} - \val{mean(x1)})^2 + (\val{mean(y2)} - \val{mean(y1)})^2} = \val{centers:2}
      - |
        That is not the {mean(d):2} of average linkage. Average linkage measures first and then
        averages, while centroid linkage averages first and then measures.

        The order matters because differences can cancel. From A to D is upward and from B to C is
        downward, and averaging the points lets those offset each other. Distances are never
        negative, so they cannot. With Euclidean distance, centroid linkage is therefore never more
        than average linkage.

  - check: linkage-average-defined

  - title: More than two clusters
    teaches: [closest-of-three-clusters, average-linkage-after-fusion, linkage-single-growth]
    body:
      - |
        With several clusters, score each pair of clusters by the linkage. The most alike are those
        with the lowest score, whichever linkage you used. They are joined next, and their score is
        called the height of that join.

        Once clusters 1 and 2 are joined, how far are they from cluster 3? The new list is the two
        old lists put together. So complete linkage keeps the larger of the two old scores, and
        single linkage the smaller. For average linkage, the larger cluster supplies more of the
        list, so weight the old scores d by the sizes n:
      - math: d_{(12)3} = \frac{n_1 d_{13} + n_2 d_{23}}{n_1 + n_2}
      - |
        If cluster 1 has one member and scores 10, and cluster 2 has three and scores 6, the new
        score is (10 + 3 × 6)/4 = {(10 + 3*6)/4}. The plain mean of 10 and 6 would be wrong.

  - check: average-linkage-after-fusion

  - title: Traps
    body:
      - trap: Squared distances will do, as they did in a K-means pass.
        tempts: they pick out the same largest and smallest pairs.
        truth: The linkage is the distance itself, so take the root. For an average, take each root first.
      - trap: Complete linkage is the largest distance among all the points of the two clusters.
        tempts: a table shows all the pairs together.
        truth: Only pairs with one member from each cluster count.
