values:
  x: "[1, 2, 4, 15, 19, 30, 35]"
  tree: agglomerate(dissimilarity_matrix(pair_distances(x)), 'complete')
  k: seq(1, 7)
  totals: >-
    concat(sum(within_variation(x, repeat(1, 7))), sum(within_variation(x, [1, 1, 1, 1, 2, 2, 2])),
    sum(within_variation(x, [1, 1, 1, 2, 2, 3, 3])), sum(within_variation(x, [1, 1, 1, 2, 2, 3, 4])),
    sum(within_variation(x, [1, 1, 1, 2, 3, 4, 5])), sum(within_variation(x, [1, 1, 2, 3, 4, 5, 6])), 0)
require:
  - all(diff(totals) < 0)
pages:
  - title: How many segments?
    teaches: [cluster-count-variation-falls, cluster-count-minimizing-fails, cluster-count-objective-use, cluster-count-one-cluster, cluster-count-local-optimum-bump, cluster-count-strong-effect, cluster-count-too-large]
    body: |
      Marketing asks how many kinds of customer there are. K-means cannot say, because it returns
      as many clusters as you ask for. With K too large it tends to split real groups, and with K too
      small it must merge some. The choice has a strong effect on the result.

      We chose among random starts by the lowest total variation. Why not choose K in the same way?

      Take the best clustering for some K, and split any cluster in two. Each half gets a centroid
      of its own, which fits it at least as well as the shared one did. So the best total never
      rises as K grows. If a run with a larger K ever shows a higher total, it has stopped at a
      poor local optimum.

      At K = n, every observation is its own centroid and the total is zero. That wins for any data,
      and summarizes nothing. The total can compare runs with the same K, but it cannot choose K.

  - title: More clusters always fit better
    teaches: [elbow-in-variation, cluster-count-elbow]
    body:
      - plot:
          - {x: k, y: totals, style: connected, names: "round(totals, 0)"}
        x_label: Number of clusters, K
        y_label: Least total variation
        caption: >-
          The claims {x} form three groups, yet the total is least at K = 7. Many analysts
          stop at the bend, or elbow, where the gains become small. That guide is not in the readings.

  - check: cluster-count-minimizing-fails

  - title: The price of one cluster fewer
    teaches: [cost-of-one-cluster-fewer]
    body:
      - |
        You can find what a merger costs from the sizes and centroids alone. Measured from any other
        center, a cluster's sum of squares grows by its size times the squared distance from its
        centroid to that center.

        Merge the clusters 1, 2, 3 and 10, 14. Their means, 2 and 12, give way to a shared mean of
        {mean([1, 2, 3, 10, 14])}. So the sum of squares rises by 3(4²) + 2(6²) = {3*4^2 + 2*6^2}. In general, for sizes n₁ and n₂
        and centroids a distance d apart,
      - math: \text{rise} = \frac{n_1 n_2}{n_1 + n_2} d^2 = \frac{3 \times 2}{5} \times 10^2 = \val{3*2/5*10^2}
      - |
        Add the rise to the old sums of squares for the new total. The cheapest merger need not be
        of the nearest centroids, since small clusters cost less to move. And no merger has a
        negative cost, which is again why the total always favors more clusters.

  - title: Where to cut a dendrogram
    teaches: [widest-gap-in-dendrogram, cluster-count-cut-height, cluster-count-lower-cut, cluster-count-long-branches, cluster-count-by-eye]
    body:
      - |
        In hierarchical clustering, the height of the cut plays the part of K: a lower cut gives
        more clusters. People usually choose it by eye, looking for a long stretch with no fusions.
      - dendrogram: tree
        labels: x
        caption: >-
          The same claims, by complete linkage. Nothing fuses between {tree.height[4]} and {tree.height[5]}, which suggests three
          clusters, or between {tree.height[5]} and {tree.height[6]}, which suggests two. Often no cut is clearly best.

  - check: widest-gap-in-dendrogram

  - title: It comes down to judgment
    teaches: [reasoning-about-k, cluster-count-no-rule, cluster-count-several-answers, cluster-count-no-response, cluster-count-interpretable]
    body:
      - |
        In supervised learning, we settle such choices by the error in predicting new responses.
        Clustering has no response and no true labels, so there is no such error to minimize, and
        no rule or test is agreed to be best.

        Instead, try several numbers of clusters, and look for a solution that can be explained and
        used, and that comes back in other samples. The purpose matters. Three segments may suit a
        sales team, while a pricing team can use ten.

        To judge any proposed rule, ask what it would choose for data with no groups at all. One
        that rewards only tight clusters ends at K = n. One that rewards only large clusters ends
        at K = 1.
      - trap: Choose the K that minimizes the total within-cluster variation.
        tempts: that total is what K-means minimizes.
        truth: K-means minimizes it for a given K. Across values of K, it is always least at K = n.

  - check: cluster-count-no-rule
