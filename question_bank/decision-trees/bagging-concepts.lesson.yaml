mentions: [random forest, boosting, out-of-bag error, variable importance, interaction, linear regression model]
values:
  age: 18 + 2*seq(1, 30)
  truth: 40 + 0.05*(age - 52)^2
  cost: truth + normal(0, 9, 30)
  grown: forest_trees(columns(age), cost, 30, 200, 1)
  bagged: column_sums(grown.fits)/200
  x: choice_matrix(seq(1, 6), 300, 4)
  y: 20 + x @ [4, 3, 3, 2] + normal(0, 3, 300)
  errors: forest_errors(x, y, 100, 60, 4)
  s1: sort(choice(seq(1, 6), 6))
  s2: sort(choice(seq(1, 6), 6))
require:
  - len(unique(s1)) == 4 and len(unique(s2)) < 6
  - errors.test[1] > 1.6*errors.test[60] and abs(errors.test[30]/errors.test[60] - 1) < 0.06
pages:
  - title: One tree cannot be trusted
    teaches: [bagging-cuts-variance]
    defines:
      - term: ensemble
        also: [ensemble method]
        means: A model that combines the predictions of many simple models, such as trees.
      - term: weak learner
        means: One of the simple models in an ensemble, which may predict poorly by itself.
    body:
      - |
        You grow a deep tree to predict claim cost. A colleague grows one on another year's policies,
        and gets different splits and different premiums. A deep tree follows its data closely, so
        it has low bias but high variance. Pruning calms it, at the price of more bias.

        There is another cure for variance: take an average. If B independent predictions each have
        variance σ², their mean has the same expected value, and
      - math: \operatorname{Var}(\text{mean}) = \frac{\sigma^2}{B}
      - |
        So with B training sets, you could grow a tree on each and average them. The variance would
        fall, and the bias would stay about the same. A model that combines many simple ones is an
        ensemble, and each piece is called a weak learner.

        The trouble is that you have only one training set.

  - title: Many data sets from one
    teaches: [bagging-with-replacement, bagging-sample-size, bagging-is-bootstrap-aggregation]
    defines:
      - term: bootstrap
        also: [bootstrapping]
        means: The method of imitating new data sets by drawing rows at random, with replacement, from the one that you have.
      - term: bootstrap sample
        also: [bootstrapped training set]
        means: A sample of n rows, taken at random and with replacement from a data set of n rows.
    body:
      - |
        You can imitate new training sets by resampling the one that you have, a method called the
        bootstrap. Pick one of its n rows at random, copy it, and put it back. Do that n times. The result
        is a bootstrap sample: it has n rows, taken with replacement. Here are two, from six policies.
      - rows:
          - [Data, Policies]
          - [Training set, "1, 2, 3, 4, 5, 6"]
          - [First sample, "{join(s1, ', ')}"]
          - [Second sample, "{join(s2, ', ')}"]
      - |
        Some policies come up more than once, and others not at all. That is what makes the samples
        differ. Without replacement, n picks from n rows would just give back the training set.

  - title: Bagging
    teaches:
      [bagging-trees-unpruned, bagging-each-tree-low-bias, bagging-all-predictors-each-split,
      bagging-trees-grown-separately, bagging-both-response-types]
    defines:
      - term: bagging
        also: [bootstrap aggregation, bagged]
        means: Fitting a model to each of many bootstrap samples, and averaging the predictions or taking their vote.
    body:
      - |
        Bagging, short for bootstrap aggregation, takes B bootstrap samples and grows a tree on each.
        Every tree is grown in the usual way, with all the predictors open to every split, and without
        regard to the other trees. For a numeric response, the prediction at x is their average:
      - math: \hat{f}_{\text{bag}}(x) = \frac{1}{B} \sum_{b=1}^{B} \hat{f}^{*b}(x)
      - |
        The b numbers the trees, and the star is a reminder that each came from a bootstrap sample. For a
        categorical response the trees vote, and the most common class wins.

        Bagging uses large trees, with no pruning. Averaging does little for bias, so each tree must
        keep its own bias low. Its high variance is left for the average to reduce.

  - title: What the average does
    body:
      - Here 200 trees are bagged on 30 drivers.
      - plot:
          - {x: age, y: cost}
          - {x: age, y: "grown.fits[1]", style: line, label: One tree}
          - {x: age, y: bagged, style: line, label: Bagged}
        x_label: Age
        y_label: Cost
        caption: One tree makes a few abrupt jumps. Other trees jump elsewhere, so their average is smoother.

  - check: bagging-trees-unpruned

  - title: How many trees?
    teaches: [bagging-large-b-safe, bagging-choosing-b, bagging-curve-more-trees]
    body:
      - |
        More trees add no flexibility. They only steady the average, so a large B does not overfit, and
        costs only computing time. Take enough for the error to settle.
      - plot:
          - {x: "seq(1, 60)", y: errors.test, style: line}
        x_label: Number of trees B
        y_label: Test MSE
        caption: >-
          On these simulated data the test MSE falls from {errors.test[1]:0} to about {errors.test[60]:0}, and then
          stays level.

  - title: Why the error stops falling
    teaches: [bagging-variance-floor, bagging-strong-predictor, bagging-variance-of-average]
    body:
      - |
        No average removes the noise in the response, or the trees' bias. Nor does it remove all their
        variance, because trees grown from the same data are not independent. If each pair has
        correlation ρ, the sum of B trees has B variances σ² and B(B - 1) covariances ρσ². Dividing by B²,
      - math: \operatorname{Var}(\text{mean}) = \rho \sigma^2 + \frac{(1 - \rho) \sigma^2}{B}
      - |
        The formula is not in the readings, but its message is. More trees shrink only the second term.
        The more alike the trees are, the less averaging helps.

        They are most alike when one predictor dominates, since nearly every tree then splits on it first.
        A random forest, later in this unit, is the remedy.

  - title: What is gained, and what is lost
    teaches:
      [bagging-is-general, bagging-helps-unstable-methods, bagging-accuracy-for-interpretability,
      bagging-next-step-scenario]
    defines:
      - term: stump
        means: A tree with a single split, and so two terminal nodes.
    body:
      - |
        Any method can be bagged, but only an unstable one has much to gain. A linear regression with many
        rows and few predictors barely changes between samples. A deep tree changes a lot.

        Bagged trees usually predict better than one tree, but they are harder to interpret, since
        there is no longer one diagram. When a bagged model falls short, match the remedy to the cause.

        - If results change from run to run, or the error is still falling, grow more trees.
        - If even the training data are fitted badly, the trees are too small. Stumps, which are trees with
          one split, cannot show an interaction however many you average. Grow them deeper.
        - If deep trees all look alike, use a random forest.
        - To estimate test error with no test set, use out-of-bag error. To see which predictors matter, use
          variable importance. Each has its own lesson.

  - title: Traps
    body:
      - trap: Thousands of trees must overfit.
        tempts: a bigger model is usually a more flexible one.
        truth: Each new tree is one more term in an average, which settles toward a fixed limit.
      - trap: Bagging shares the rows out among the trees.
        tempts: cross-validation does cut the data into parts.
        truth: Every tree gets n rows, counting repeats, and the samples overlap heavily.

  - check: bagging-cuts-variance
  - check: bagging-next-step-scenario
