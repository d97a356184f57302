values:
  x1: "[2, 3, 5, 6, 8, 9, 1]"
  x2: "[3, 7, 4, 7, 3, 8, 6]"
  lapsed: "[0, 1, 0, 1, 0, 1, 0]"
  cost: "[4, 9, 6, 12, 7, 15, 5]"
  name: "['A', 'B', 'C', 'D', 'E', 'F', 'G']"
  d2: (x1 - 5)^2 + (x2 - 5)^2
  near: first(order(d2), 3)
mentions: [leave-one-out cross-validation]
pages:
  - title: Ask the most similar policies
    defines:
      - term: K-nearest neighbors
        also: [KNN, K-nearest neighbours, nearest neighbors, KNN classifier, KNN regression]
        means: A method that predicts at a point from the responses of the K training observations closest to it.
    teaches: [knn-k-counts-neighbors, knn-is-nonparametric, knn-imitates-bayes]
    body: |
      Will a new policy lapse? The Bayes classifier would pick the more probable class, given the policy's
      predictors. But it needs the true probabilities, and nobody has those.

      An underwriter might pull out the few past policies most like this one, and see what they did. That
      is K-nearest neighbors (KNN). Choose a whole number K. For each new point, find the K training
      observations closest to it. Use them to estimate the probabilities, and then follow the Bayes rule
      as if the estimates were true.

      KNN fits no equation and has no coefficients. It assumes no form for the relationship, so it is a
      non-parametric method. Nor does it split the data into K groups: each new point gets its own neighbors.

  - title: Seven policies, and a new one
    body:
      - Each policy has two risk scores, X₁ and X₂.
      - plot:
          - {x: "x1[lapsed == 1]", y: "x2[lapsed == 1]", names: "name[lapsed == 1]", label: Lapsed}
          - {x: "x1[lapsed == 0]", y: "x2[lapsed == 0]", names: "name[lapsed == 0]", label: Stayed}
          - {x: "[5]", y: "[5]", label: New}
        x_label: X₁
        y_label: X₂
        square: true
        caption: The new policy is at (5, 5). Its three nearest neighbors are {join(name[near], ', ')}.

  - title: Finding the neighbors
    teaches: [knn-neighbors-from-predictors]
    body:
      - |
        Closeness is measured in the predictors alone, since the new response is unknown. The usual
        measure is the straight-line, or Euclidean, distance. From observation i to a new point x₀ with p
        predictors, it is
      - math: d_i = \sqrt{\sum_{j=1}^{p} (x_{ij} - x_{0j})^2}
      - |
        Squared distances come in the same order, so skip the roots. For policy B, at (3, 7), the squared
        distance is (3 - 5)² + (7 - 5)² = {d2[2]}.
      - table: {Policy: name, Squared distance: d2, Lapsed (1 = yes): lapsed, Claim cost: cost}
        across: true
      - With K = 3, the neighbors are {join(name[near], ', ')}. Call that set N₀.

  - title: Vote, or average
    teaches: [knn-odd-k-and-ties, knn-largest-share, knn-equal-votes, knn-probability-is-neighbor-share, knn-regression-averages,
              knn-both-responses, knn-class-probability, knn-class-for-two-values-of-k, knn-regression-one-predictor,
              knn-stays-in-range, knn-k-equal-to-n]
    body:
      - |
        For a class, estimate its probability by its share of the K neighbors, and predict the most common
        class. Each neighbor has one vote, however near it is. Here {sum(lapsed[near])} of the 3 lapsed, so
        the estimate is {sum(lapsed[near])}/3 and KNN predicts a lapse. With K = 1, only policy C votes, and
        the prediction is the opposite.
        An odd K rules out a tied vote between two classes, though not among three.

        For a numeric response, average the neighbors' responses:
      - math: \hat{f}(x_0) = \frac{1}{K} \sum_{x_i \in N_0} y_i = \frac{\val{cost[near[1]]} + \val{cost[near[2]]} + \val{cost[near[3]]}}{3} = \val{mean(cost[near])}
      - |
        An average cannot go outside the range of the training responses. If K is the whole training set,
        every prediction is the overall mean.

  - example: knn-class-probability
  - turn: knn-class-for-two-values-of-k

  - title: Distance depends on units
    teaches: [knn-before-and-after-standardizing, knn-units-matter]
    body: |
      Suppose that the predictors are age in years and income in dollars. A gap of 40 years adds {40^2} to
      the squared distance. A gap of $500, which hardly matters, adds {500^2}. Income alone would pick the
      neighbors.

      The usual remedy is to standardize: subtract each predictor's mean, and divide by its standard
      deviation. The means cancel in a difference, so just divide each gap by that predictor's standard
      deviation before you square it. If those are 15 years and $20,000, the two gaps add {(40/15)^2:1} and
      {(500/20000)^2:4}. The neighbors, and the prediction, can change completely.

  - title: Who may be a neighbor?
    teaches: [knn-training-or-loocv-error, knn-test-errors]
    body:
      - |
        To measure KNN's error, predict each observation in turn. Then average the squared misses, or count
        the wrong classes. There are three versions.

        - For the test error, the neighbors come from the training set. Test observations never vote.
        - For the training error, each observation is its own nearest neighbor, at a distance of 0. With
          K = 2, average its own response with that of the closest other one.
        - For leave-one-out cross-validation, take the observation out first. With K = 2, average the
          responses of the two closest others.
      - trap: A training error of 0 with K = 1 shows an excellent fit.
        tempts: no prediction was wrong.
        truth: Each observation was predicted by itself. That says nothing about new data.

  - check: knn-equal-votes
