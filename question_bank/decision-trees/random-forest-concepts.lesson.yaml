mentions: [R², RSS]
values:
  shared: normal(0, 1, 250)
  x: clip(round(3.5 + repeat_columns(shared, 16) + 1.2*normal_matrix(250, 16), 0), 1, 6)
  y: 50 + 6*shared + normal(0, 4, 250)
  bag: forest_errors(x, y, 60, 80, 16)
  forest: forest_errors(x, y, 60, 80, 4)
  variance: var(first(y, 60))*59/60
  mse: round(forest.out_of_bag[80], 2)
  names: "['Age', 'Mileage', 'Power', 'Tenure']"
  drop: "[900, 400, 550, 120]"
require:
  - forest.test[80] < 0.92*bag.test[80]
pages:
  - title: Five hundred copies of one opinion
    teaches: [forest-first-splits-vary]
    body: |
      In your auto data, the driver's age is by far the strongest predictor, and several others are moderately
      useful. You bag 500 trees, and the test error is barely below that of one tree. Looking inside, you see why.
      Almost every tree splits on age first, and they go on to look much alike.

      Bootstrap samples overlap too much to unseat a dominant predictor. So the trees' predictions are highly
      correlated. They make the same errors, and errors that are shared do not cancel in an average.

      To gain more from averaging, you must make the trees differ. The way to do it is to keep the strong predictor
      away from many of the splits, so that far fewer trees start with it.

  - title: One change to bagging
    teaches: [forest-fresh-sample-each-split, forest-also-bootstraps, forest-trees-are-deep, forest-tree-can-use-many-predictors]
    defines:
      - term: random forest
        means: Bagged trees in which each split may use only a fresh random sample of m of the p predictors.
      - term: split candidates
        also: [mtry]
        means: The m predictors, sampled afresh at each split of a random forest, from which that split must choose.
    body: |
      A random forest grows deep, unpruned trees on bootstrap samples, and averages them or takes their vote, just
      as bagging does. The one change comes each time that a node is to be split:

      - Pick m of the p predictors at random, without replacement. These are the split candidates.
      - Find the best split on each candidate, and use the best of those.

      The other p - m predictors are not even examined. But the next split takes a fresh sample from all p, so one
      tree can use many more than m predictors.

      So a forest samples twice: rows once for each tree, with replacement, and predictors once for each split,
      without.

  - title: One split, two ways
    teaches: [forest-best-of-candidates, forest-stump-against-bagged-stump]
    body:
      - |
        At one node, this is how far each predictor's best split would lower the residual sum of squares (RSS).
      - bars: drop
        labels: names
        title: Decrease in RSS
        captions: true
        caption: >-
          Bagging splits on Age. A forest whose candidates here are Mileage and Power splits on Power. Only the list is
          random: the split is an ordinary cut on the best single candidate.
      - To find a decrease by hand, use the sizes n and means ȳ of the two sides, in the bootstrap sample with its repeats.
      - math: \text{decrease} = \frac{n_L \, n_R}{n_L + n_R} (\bar{y}_L - \bar{y}_R)^2

  - check: forest-fresh-sample-each-split

  - title: Worse trees, better average
    teaches:
      [forest-decorrelates-trees, forest-gain-is-variance, forest-smaller-m-less-correlation, forest-single-tree-weaker,
      forest-m-equals-p, forest-all-predictors-trees-still-differ]
    defines:
      - term: decorrelate
        also: [decorrelating, decorrelated]
        means: To make an ensemble's trees less alike, so that more of their variance cancels in the average.
    body: |
      Passing over the best split tends to make each tree a little worse. The aim is not to lower any tree's bias. It
      is to decorrelate the trees, that is, to make them less alike. More of their variation then cancels, so the
      average has a lower variance. That gain often outweighs the loss.

      The number m sets the balance. A smaller m gives less correlated trees, and a larger m gives stronger ones.

      At m = p, every predictor is always a candidate, and the forest is exactly bagging. Its trees still differ,
      since each has its own bootstrap sample.

  - title: A forest against bagging
    teaches: [forest-more-trees-safe, forest-choose-m-from-curves]
    body:
      - These simulated data have 16 correlated predictors.
      - plot:
          - {x: "seq(5, 80)", y: "last(bag.test, -4)", style: line, label: m = 16}
          - {x: "seq(5, 80)", y: "last(forest.test, -4)", style: line, label: m = 4}
        x_label: Number of trees
        y_label: Test MSE
        caption: >-
          Bagging ends at {bag.test[80]:1}, and the forest at {forest.test[80]:1}. Both level off. As in bagging, more trees
          do not overfit, so just take enough.

  - title: Choosing m
    teaches:
      [forest-usual-candidates, forest-usual-m, forest-most-predictors-barred, forest-small-m-correlated-predictors,
      forest-m-tuned-on-held-out-error]
    body:
      - ISL's usual choice is the square root of the number of predictors.
      - math: m \approx \sqrt{p}
      - |
        R's randomForest uses √p for classification and p/3 for regression, rounded down, and the exam has accepted
        both rules. With 100 predictors they give {sqrt(100)} and {floor(100/3)}, so either way most predictors are not considered at a
        given split.

        A small m helps most when many predictors are correlated, since one can stand in for another. It can hurt when
        only a few are useful, since many splits then have no useful candidate.

        The rules are starting points. Compare values of m by out-of-bag error or cross-validation, and not by training error.

  - title: Reading R's output
    teaches: [forest-statements-on-r-output, forest-compare-r-outputs]
    body:
      - In R, mtry is m and ntree is B. This is the forest of the plot.
      - listing: |
          Call:
           randomForest(formula = cost ~ ., data = Claims, mtry = 4, ntree = 80)
                         Type of random forest: regression
                               Number of trees: 80
          No. of variables tried at each split: 4

                    Mean of squared residuals: {mse}
                              % Var explained: {100*(1 - mse/variance):2}
      - |
        The formula uses every other column as a predictor, so 17 columns give p = 16. With mtry = 16, the same call
        would do bagging.

        The mean of squared residuals is the out-of-bag MSE, so it estimates test error. The last line is
        100(1 - MSE/variance), where the variance of the response is {variance:2}. It is like an out-of-bag R².

  - example: forest-compare-r-outputs

  - title: Traps
    body:
      - trap: Each tree is given m predictors to work with.
        tempts: each tree is given one sample of rows.
        truth: The predictors are sampled again at every split.
      - trap: A forest always beats bagging.
        tempts: it was designed as an improvement.
        truth: It often does. But with few useful predictors, m = p can be best.

  - check: forest-decorrelates-trees
  - check: forest-statements-on-r-output
