values:
  name: "['A', 'B', 'C', 'D', 'E', 'F']"
  x: "[1, 2, 3, 7, 8, 9]"
  y: "[2, 5, 2, 7, 4, 7]"
  start: "[1, 1, 2, 1, 2, 2]"
  points: columns(x, y)
  old: centroids(points, start)
  squared: squared_distances(points, old)
  after: nearest_centers(points, old).labels
  new: centroids(points, after)
  run: kmeans(points, start)
require:
  - all(after == [1, 1, 1, 2, 2, 2]) and run.passes == 2
pages:
  - title: Centers and members
    teaches: [kmeans-centroid-is-mean, kmeans-centroid-length, kmeans-name-means]
    defines:
      - term: centroid
        also: [cluster mean, cluster center]
        means: The point whose coordinates are the means of each feature over a cluster's members.
    body:
      - |
        An insurer wants to put six agencies into K = 2 clusters, using a score x for growth and a
        score y for retention.
      - table: {Agency: name, x: x, y: y}
        across: true
      - |
        If we knew the clusters, we could find their centers. The center of a cluster, its
        centroid, is the mean of each feature over its members. With p features it is a list of p
        means, and it need not be one of the observations. The K means give the method its name.

        If we knew the centers, we could find the clusters: send each agency to the nearest one.

        We know neither. K-means guesses one, and then takes turns improving each from the other.

  - title: The algorithm
    teaches: [kmeans-distance-to-centroid, kmeans-starts-at-random, kmeans-reassign-rule, kmeans-stop-rule, kmeans-nearest-is-euclidean, kmeans-centroids-recomputed, kmeans-squared-distance-same]
    defines:
      - term: Euclidean distance
        means: The straight-line distance between two points, the square root of the sum of their squared differences.
    body:
      - |
        For the first guess, deal the observations out at random among K clusters. Then repeat two steps.

        - Centers from members: average each cluster to get its centroid.
        - Members from centers: each observation goes to its nearest centroid.

        The two together are one iteration, or pass. Stop when a pass moves nobody, since the
        centroids cannot then change either.

        Nearest means in Euclidean distance, the straight-line distance of Pythagoras. From a
        point (x, y) to a centroid (a, b) it is
      - math: d = \sqrt{(x - a)^2 + (y - b)^2}
      - |
        Each further feature adds another square under the root. To see which centroid is nearest,
        skip the root: the smaller square belongs to the smaller distance.

  - title: One pass by hand
    teaches: [kmeans-one-pass, kmeans-pass-order]
    body:
      - |
        Say that the random start puts A, B and D in cluster 1. Their centroid is
        ({old[1, 1]:2}, {old[1, 2]:2}). That of C, E and F is ({old[2, 1]:2}, {old[2, 2]:2}). Hold both
        fixed, and find every agency's squared distance to each.
      - table:
          Agency: name
          Start: start
          To centroid 1: round(column(squared, 1), 2)
          To centroid 2: round(column(squared, 2), 2)
          Nearest: after
      - |
        C and D change clusters. Only now do we recompute the centroids, which become
        ({new[1, 1]}, {new[1, 2]}) and ({new[2, 1]}, {new[2, 2]}). A second pass moves nobody, so the
        algorithm stops. The sizes happen to be unchanged here, but nothing keeps them so.

  - title: What the pass did
    body:
      - plot:
          - {x: "x[after == 1]", y: "y[after == 1]", label: Cluster 1, names: "name[after == 1]"}
          - {x: "x[after == 2]", y: "y[after == 2]", label: Cluster 2, names: "name[after == 2]"}
          - {x: "column(old, 1)", y: "column(old, 2)", label: First centroids}
        x_label: x
        y_label: y
        caption: >-
          The first centroids are near the middle, since each averages a mixture. Their small
          difference is enough to pull the two groups apart.

  - example: kmeans-one-pass
  - turn: kmeans-one-pass

  - title: Saving time on the exam
    teaches: [kmeans-pass-with-three-clusters, kmeans-run-to-the-end]
    body: |
      With three clusters and a dozen points, a full table has 36 distances. You seldom need
      them all. Compute the three centroids, and sketch them with the points. Most points are
      plainly nearest to one centroid, so calculate only for those near a boundary.

      If the question is about one cluster, remember that it changes in two ways. Some members
      leave it, and members of other clusters join it. Check for both before you average.

      With one feature and two clusters, you need no distances at all. The boundary is the
      midpoint of the two centroids. Put the values below it in one cluster and those above it
      in the other, find the new centroids and their midpoint, and repeat until no value
      changes side.

  - title: Work with totals
    teaches: [kmeans-centroid-after-moves, kmeans-value-that-tips-a-move]
    body:
      - |
        A centroid is a total divided by a size, so you can update it without knowing every member.
        Say that 5 members have mean 20, for a total of {5*20}. One with value 32 leaves, and two with
        values 15 and 19 join. The new mean is
      - math: \frac{5(20) - 32 + 15 + 19}{5 - 1 + 2} = \val{(5*20 - 32 + 15 + 19)/6}
      - |
        Totals also handle an unknown member. Let cluster 1 hold 2, 4 and t, so that its centroid is
        (6 + t)/3, and let cluster 2 have centroid 18. If t lies between the centroids, it is on the
        boundary when it is equally far from both:
      - math: t - \frac{6 + t}{3} = 18 - t \quad \Rightarrow \quad t = \val{(3*18 + 6)/5}

  - title: Traps
    teaches: [kmeans-point-can-return]
    body:
      - trap: Update the centroids each time that a point moves.
        tempts: they are out of date as soon as it does.
        truth: The exam's algorithm holds them fixed until every point has been assigned.
      - trap: Leave a point out when finding the centroid to compare it with.
        tempts: it seems unfair for a point to pull its own centroid.
        truth: A centroid is the mean of all the current members.
      - trap: Once a point has moved, it is in its final cluster.
        tempts: it has just gone to its nearest centroid.
        truth: The centroids then shift, so it may move again, or even move back.

  - check: kmeans-pass-order
  - check: kmeans-stop-rule
