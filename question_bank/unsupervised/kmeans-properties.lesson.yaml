values:
  poor: "[1, 1, 2, 2, 2, 2]"
  good: "[1, 1, 1, 1, 2, 2]"
  amounts: "[1, 3, 13, 15, 27, 29]"
  stuck: kmeans(amounts, poor)
  home: mod(seq(1, 60), 3) + 1
  data: "[[0, 0], [5, 0], [2, 4]][home] + normal_matrix(60, 2)"
  long: kmeans(data, shuffle(home))
require:
  - long.passes >= 5
  - stuck.passes == 1 and kmeans(amounts, good).passes == 1
  - sum(within_variation(amounts, good)) < sum(within_variation(amounts, poor))
pages:
  - title: Why not try every clustering?
    teaches: [kmeans-search-is-local, kmeans-k-is-input, kmeans-random-part, kmeans-objective-never-rises, kmeans-terminates, possible-kmeans-objectives]
    body: |
      You want the three clusters of 20 agencies that have the least total variation. Each agency
      could take any of three labels, so there are 3²⁰ labelings, about {3^20/10^9:1} billion. In
      general there are Kⁿ, and for a real portfolio no computer could try them all.

      So K-means fixes K in advance, starts at random, and improves. Ties aside, the start is the
      only place where chance enters. Neither step can make the total worse:

      - Moving each center to its cluster's mean cannot raise the squared distances' sum, since
        the mean is the best center.
      - Moving an observation to a nearer center lowers its own squared distance.

      One cluster may get looser, but the total never rises. It falls whenever an observation
      moves to a nearer center, so no clustering can come round twice, and the algorithm must stop.

  - title: Downhill all the way
    body:
      - plot:
          - {x: "seq(0, long.passes - 1)", y: long.variation, style: connected}
        x_label: Passes made
        y_label: Total within-cluster variation
        caption: >-
          One run on 60 points with K = 3. The total falls from {long.variation[1]:0} at the random
          start to {min(long.variation):0}, and the next pass moves nothing.

  - check: kmeans-objective-never-rises

  - title: Stopping is not winning
    teaches: [kmeans-local-optimum, kmeans-depends-on-start, kmeans-start-matters, kmeans-converged-nearest, two-starts-compared]
    defines:
      - term: local optimum
        also: [local optima]
        means: A solution that an algorithm's own steps cannot improve, although a better one may exist.
      - term: global optimum
        means: The best of all the possible solutions.
    body:
      - |
        Take the claim amounts {amounts}, with K = 2. Here are two clusterings.
      - rows:
          - [Clusters, Centroids, Midpoint, Total variation]
          - ["{amounts[poor == 1]} | {amounts[poor == 2]}", "{mean(amounts[poor == 1])} and {mean(amounts[poor == 2])}", "{(mean(amounts[poor == 1]) + mean(amounts[poor == 2]))/2}", "{sum(within_variation(amounts, poor))}"]
          - ["{amounts[good == 1]} | {amounts[good == 2]}", "{mean(amounts[good == 1])} and {mean(amounts[good == 2])}", "{(mean(amounts[good == 1]) + mean(amounts[good == 2]))/2}", "{sum(within_variation(amounts, good))}"]
      - |
        In each row, every amount is already on its own side of the midpoint. A pass would move
        nothing, so K-means would stop at either one. Yet the second has less variation.

        A clustering that the algorithm's steps cannot improve is a local optimum. The best of all
        clusterings is the global optimum. K-means guarantees only the first, and which one it
        reaches depends on where it starts. It is like walking downhill in fog: you end at the
        bottom of a valley, but perhaps not the lowest valley.

        To compare two starts, run each until nothing moves, and then compare the final totals.

  - title: Start many times
    teaches: [best-of-several-starts, statements-on-kmeans-output, kmeans-keep-lowest, kmeans-more-starts, kmeans-nstart, kmeans-seed]
    defines:
      - term: nstart
        means: The number of random starts that R's kmeans tries before it reports the best run.
    body:
      - |
        More passes cannot rescue a run that has stopped. A new start can. So run K-means many
        times with the same K, add each run's variation over its clusters, and keep the run with
        the lowest total. In R, nstart sets the number of runs, and 20 or 50 is usual.
      - listing: |
          > set.seed(1)
          > km <- kmeans(x, 3, nstart = 20)
      - |
        Only the best run is reported, so none of the others had a lower tot.withinss. Even so, it
        may not be the global optimum. The seed fixes the random starts, so that a colleague can
        reproduce your output. It does nothing to make that output better.

        The cluster means in the output are the centroids, and a point belongs with the nearest.
        A cluster's sum of squares divided by its size is the mean squared distance of its members
        from their centroid, which lets you compare clusters of different sizes.

  - check: best-of-several-starts

  - title: Traps
    teaches: [kmeans-shape, kmeans-needs-numbers]
    body:
      - trap: K-means always converges, so it always finds the best clusters.
        tempts: every step is an improvement.
        truth: It converges to a local optimum, and another start may do better.
      - trap: K-means makes K clusters of equal size.
        tempts: a random start has clusters of about equal size.
        truth: Only their number is fixed. The sizes come from the data.
      - trap: K-means can find groups of any kind.
        tempts: it returns clusters for any table of numbers.
        truth: >-
          It works with means and distances, so it needs quantitative features, and it does best with
          compact, roughly round groups.

  - check: kmeans-local-optimum
