mentions:
  [random forest, boosting, partial dependence plot, relative influence, RSS, standard error, regression coefficient, deviance]
values:
  names: "['age', 'mileage', 'power', 'tenure', 'noise']"
  x: choice_matrix(seq(1, 6), 150, 5)
  y: 60 + x @ [-5, 3.5, 2, 1, 0] + normal(0, 4, 150)
  forest: forest_importance(x, y, 100, 2)
  score: 100*forest.purity/max(forest.purity)
  g: 2*[20, 16, 4]*[30, 4, 26]/[50, 20, 30]
require:
  - argmax(score) == 1 and abs(forest.permutation[5]) < 1.2
pages:
  - title: Which predictors matter?
    teaches:
      [importance-restores-summary, importance-regression-measure, importance-all-trees, importance-from-split-table,
      importance-rank-from-tree, importance-not-split-count]
    defines:
      - term: variable importance
        also: [variable importance measure, feature importance]
        means: The total decrease in RSS or in the Gini index from splits on a predictor, averaged over an ensemble's trees.
    body:
      - |
        An underwriter asks which rating factors drive your bagged model. With one tree you would point to the
        diagram. No single tree can stand for 500, but you can still summarize them.

        Every split was chosen because it lowered the residual sum of squares (RSS). So give that decrease to the
        predictor that made the split:
      - math: \text{decrease} = \text{RSS}_{\text{node}} - \text{RSS}_{\text{left}} - \text{RSS}_{\text{right}}
      - |
        Add each predictor's decreases within a tree, and average over all B trees, including those that never
        use it. That is its variable importance, and larger means more important.

        Suppose that Age removes 300 and 60 in one tree, and nothing in a second. Its importance is
        (300 + 60 + 0)/2 = {(300 + 60)/2}. What counts is the size of the decreases, and not the number of splits.

  - title: An importance plot
    teaches: [importance-rescale-bars, importance-scaled-to-largest, importance-purity-uses-training-data]
    body:
      - |
        Plots often divide by the largest importance, so that the top predictor scores 100. A score of 50 then means
        half as important as the top one, and not half of the total. To get shares of the total, divide by the sum.
      - bars: round(score, 0)
        labels: names
        title: Decrease in RSS, relative to the largest
        captions: true
        caption: >-
          In these simulated data, noise has no effect on cost. It still scores {score[5]:0}, since deep trees make some
          splits by chance, and on training data a split never raises the RSS.

  - example: importance-from-split-table
  - turn: importance-rank-from-tree

  - title: When you are given only means
    teaches: [importance-from-leaf-means]
    body:
      - |
        You can find a decrease without any RSS. A split replaces the node's mean by its two children's means, so it
        removes just the variation between those two. With sizes n and means ȳ on the left and right,
      - math: \text{decrease} = \frac{n_L \, n_R}{n_L + n_R} (\bar{y}_L - \bar{y}_R)^2
      - |
        Children of 20 and 30 policies, with means 50 and 40, give (20 × 30/50) × 10² = {20*30/50*10^2}. A split earns
        most when it parts two large groups whose means are far apart.

        If a child is not a leaf, its mean is that of the leaves below it, weighted by their sizes.

  - title: Classification trees
    teaches: [importance-gini-direction, importance-gini-from-counts]
    body:
      - |
        For classes, total the decreases in the Gini index instead. A larger mean decrease again marks a more
        important predictor. Multiply each node's index by its size, so that a split of a few policies does not count
        as much as a split of many. With two classes that product is 2 × Yes × No/(Yes + No).
      - tree:
          label: 20 Yes, 30 No
          Age < 30: 16 Yes, 4 No
          Age ≥ 30: 4 Yes, 26 No
        caption: >-
          The weighted index is {g[1]:2} at the top, and {g[2]:2} and {g[3]:2} below. Age earns the difference,
          {g[1] - g[2] - g[3]:2}.

  - title: A second measure, by shuffling
    teaches: [importance-permutation, importance-by-permutation]
    defines:
      - term: permutation importance
        means: How much worse the out-of-bag predictions get when one predictor's values are shuffled and the trees are kept.
    body: |
      There is another way to ask whether a model relies on a predictor: spoil it, and see what happens.

      - Find a tree's MSE on its out-of-bag rows.
      - Shuffle one predictor's values among those rows, and leave everything else as it is.
      - Send the rows down the same tree, and find the MSE again.

      The rise in MSE, averaged over the trees, is the permutation importance. Nothing is refitted. If the trees made
      no real use of the predictor, the rise is near 0, and by chance it can be negative.

  - title: Both measures in R
    teaches: [importance-statements-on-r-output, importance-purity-from-training, importance-for-boosting-too]
    body:
      - R's randomForest package, which also does bagging, prints both. This is the model of the plot.
      - listing: |
          > importance(rf.cost)
          {r_forest_importance(names, round(forest.permutation, 2), round(forest.purity, 0))}
      - |
        The function varImpPlot draws the same two columns.
        %IncMSE comes from shuffling the out-of-bag data. Despite its name, R divides the mean rise by its standard
        error. IncNodePurity is the decrease in the training RSS. For classes, the columns are MeanDecreaseAccuracy and
        MeanDecreaseGini. ISL's lab calls that last measure the deviance, but R uses the Gini index, as ISL's main text does.

        Any collection of trees has splits to total, so importance also works for a random forest and for boosting,
        where R calls it relative influence.

  - title: Traps
    teaches: [importance-has-no-sign, importance-correlated-share-credit, importance-ignores-units]
    body:
      - trap: The top predictor raises the prediction the most.
        tempts: its bar is long and positive.
        truth: >-
          Importance shows no direction. In our data, cost falls with age. For direction you need a partial dependence plot.
      - trap: A low score proves that a predictor is unrelated to the response.
        tempts: it looks like a failed significance test.
        truth: It is not a test. Correlated predictors can make the same splits, and so they share the credit.
      - trap: A predictor measured in large numbers gets a large score.
        tempts: regression coefficients do depend on units.
        truth: A split depends only on the order of the values, so units make no difference.

  - check: importance-regression-measure
  - check: importance-statements-on-r-output
