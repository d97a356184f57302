opening:
  - title: Finding groups that nobody has named
    body: |
      An insurer often wants to know what kinds of customer, agency or territory it has, when
      nobody has labeled them. Clustering looks for such groups in the features alone, and K-means
      is the simplest way to do it.

      This unit asks four questions in turn.

      - What is clustering for? You will set it beside classification and PCA.
      - How does K-means work? You will find centroids, and move each observation to the nearest.
      - What makes a clustering good? You will calculate the within-cluster variation, which
        K-means tries to make small.
      - Can you trust the result? You will see why the algorithm always stops, and why it should
        be run from many starts.

      The arithmetic is only means and squared distances. Watch for a factor of 2, and for
      the moment at which a centroid is updated.
