values:
  kind: mod(seq(1, 36), 3) + 1
  miles: "[5, 18, 19][kind] + uniform(-2.5, 2.5, 36)"
  night: "[10, 10, 45][kind] + uniform(-6, 6, 36)"
mentions: [linear regression model, logistic regression]
pages:
  - title: What kinds of driver do we have?
    teaches: [clustering-goal, clustering-finds-subgroups, clustering-segmentation]
    defines:
      - term: clustering
        also: [cluster analysis]
        means: Dividing observations into groups whose members are alike, with no response to guide the division.
      - term: cluster
        everyday: true
        means: A group of observations that are like each other and unlike the rest.
      - term: market segmentation
        means: Dividing customers into groups of similar people, who can then be approached in different ways.
    body: |
      An auto insurer has fitted recorders to its customers' cars. It knows how far each
      customer drives, and how much of that driving is at night. It would like to design a few
      products, one for each kind of driver. But nobody has said what the kinds are, or how many
      there are.

      This is not like predicting a claim. There is no column of right answers to learn from. We
      have only the measurements, and we want the data to suggest the groups.

      Clustering does that. It divides the observations into groups, called clusters, so that
      the members of one cluster are alike and members of different clusters are not. Such
      groups are called homogeneous subgroups. When the observations are customers, the task
      is known as market segmentation.

  - title: Groups that nobody labeled
    body:
      - plot:
          - {x: miles, y: night}
        x_label: Thousands of miles a year
        y_label: Percent driven at night
        caption: >-
          Three groups stand out: light drivers, heavy daytime drivers and heavy night drivers.
          With twenty features there would be no such picture, and we would need an algorithm.

  - title: Alike in what way?
    teaches: [clusters-in-a-scatter-plot, clustering-similarity-is-chosen, clustering-features-too, clustering-rows-or-columns]
    body: |
      Suppose that the recorders had measured only mileage. Let every point in the picture drop
      onto the horizontal axis. The two groups of heavy drivers land on top of each other, and
      you would find two clusters instead of three.

      So the data do not settle what "alike" means. The analyst does, by choosing the features
      and a way to measure the distance between observations. That takes knowledge of the
      business, and no algorithm supplies it.

      We usually cluster the observations, comparing them across their features. We can also
      cluster the features, comparing them across the observations, perhaps to find survey
      questions that people answer in the same way. No new method is needed. Just transpose the
      data, so that rows become columns, and run the same one.

  - check: clustering-similarity-is-chosen

  - title: Clustering and its neighbors
    teaches: [clustering-no-response, clustering-unsupervised, clustering-and-pca-simplify, clustering-output-discrete, clustering-on-scores, clustering-no-test-error]
    body:
      - |
        Clustering uses no response, so it is unsupervised. Classification also puts observations
        in groups, but it learns from examples whose groups are known, and so it can count its
        errors. Clustering has nothing to count them against.

        PCA is unsupervised too, and like clustering it boils a large table down to a few summaries.
      - rows:
          - ["", PCA, Clustering]
          - [Looks for, Directions of most variance, Homogeneous subgroups]
          - [Summarizes by, A few new variables, A few groups]
          - [Each observation gets, Continuous scores, One label]
      - |
        They work well together. The components with the highest variance often hold most of the
        real pattern, and the rest mostly noise. So it is common to cluster on the first few
        scores in place of all the features.

  - title: Two ways to form clusters
    teaches: [which-method-for-the-goal, clustering-partition, clustering-labels-arbitrary, clustering-cuts-rows-not-columns]
    defines:
      - term: K-means clustering
        also: [K-means, kmeans]
        means: A method that divides observations into a stated number K of clusters, each gathered round its mean.
      - term: hierarchical clustering
        means: A method that arranges observations in a tree of groups within groups, from which any number of clusters can be taken.
    body: |
      K-means clustering is told the number of clusters, K. It puts each observation in exactly
      one of them, and each cluster can be summarized by the mean of its members. It is quick
      even with millions of rows. The clusters are numbered, but the numbers are only names:
      cluster 1 is not smaller or better than cluster 2.

      Hierarchical clustering is not told a number. It joins the most similar observations, and
      then the most similar groups, until it has a tree of groups within groups. You choose how
      many to keep afterward. It usually needs to know only how unlike each two observations are, but it
      needs that for every pair, which is too much for very large data.

      To choose a method, first ask whether there is a response. If so, use a supervised method:
      linear regression for an amount, or logistic regression for one of two classes. If not,
      ask whether you want fewer variables (PCA) or groups (clustering).

  - check: which-method-for-the-goal

  - title: Traps
    teaches: [clustering-finds-groups-in-noise]
    body:
      - trap: The algorithm found three clusters, so there are three kinds of customer.
        tempts: the output looks like a discovery.
        truth: >-
          Ask K-means for three clusters in one shapeless cloud of points, and it will slice the cloud
          in three. Getting clusters is no evidence that they are real.
      - trap: Sorting new claims into fraudulent and honest is clustering.
        tempts: the result is a set of groups.
        truth: If past claims are labeled and the method learns from those labels, it is classification.

  - check: clustering-finds-groups-in-noise
