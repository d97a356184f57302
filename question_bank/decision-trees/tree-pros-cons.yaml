reading: ISL 8.1.4
lesson: |
  A single tree is good at being understood. It can be drawn, it reads like a chain of everyday
  decisions, and a small one is easier to explain than even a linear regression. It takes
  categorical predictors without dummy variables, and finds interactions and thresholds by itself.
  Its splits use only the order of a predictor's values, so scaling does not matter and an extreme
  predictor value has no special pull.

  It is less good at predicting. Its fit is a set of flat steps, and above all it is unstable: a
  small change in the data can change an early split, and with it everything below. That is high
  variance. Pruning helps a little. Bagging, random forests and boosting combine many trees and
  usually predict much better, but give up the single picture.

  The usual trap is the word "robust". A tree resists outliers in a predictor. It is not robust
  to changes in the sample, and an outlying response still drags its leaf's mean.
templates:
  - id: tree-property-at-work
    situations:
      - situation: >-
          After 3% of the rows are removed, the root splits on a different predictor and most of the
          leaves change.
        answer: They have high variance.
        because: >-
          A close contest for an early split can be tipped by a few rows, and all the later splits depend
          on it.
      - situation: >-
          Two random halves of one data set give trees that make very different predictions for the same
          policy.
        answer: They have high variance.
        because: Predictions that swing from one sample to another are what high variance means.
      - situation: >-
          Income is replaced by its logarithm, and the refitted tree puts the same training rows in each
          leaf.
        answer: They use only a predictor's ranks.
        because: The log keeps the incomes in the same order, so the same groups can be formed.
      - situation: >-
          The largest building's area is mistyped as ten times its true value, and no fitted value
          changes.
        answer: They use only a predictor's ranks.
        because: It is still the largest, and a split asks only which side of a cutpoint it is on.
      - situation: >-
          Drivers aged 30 and 49 get one premium, while an otherwise identical driver aged 50 gets a much
          higher one.
        answer: They are piecewise constant.
        because: The prediction is flat within a leaf, and jumps at a cutpoint.
      - situation: >-
          Costs rise steadily with the sum insured, but all sums above the last cutpoint get one
          prediction.
        answer: They are piecewise constant.
        because: A leaf has one value, so the tree cannot follow a trend within it or beyond the data.
      - situation: >-
          With no extra terms supplied, the fit shows that smoking matters greatly at older ages and
          little at younger ones.
        answer: They can capture interactions.
        because: A split on one predictor within a branch of another lets its effect differ between branches.
      - situation: >-
          Territory has six unordered levels and is used as it stands, with two levels sent left and four
          sent right.
        answer: They need no dummy variables.
        because: A split can divide a predictor's levels into two groups directly.
    question: >-
      An actuary is working with a single regression tree. {situation} Determine which property of trees
      this shows.
    hint: Think about what a split uses, and what a leaf predicts.
    options:
      - They have high variance.
      - They use only a predictor's ranks.
      - They are piecewise constant.
      - They can capture interactions.
      - They need no dummy variables.
facts:
  - id: tree-unstable
    right: Replacing a few training rows can alter a tree's first split, and with it the splits below.
    wrong: Replacing a few training rows can alter a tree's leaf means, but not its first split.
    why: If two splits are nearly tied, a few rows can tip the choice. This is why trees are called non-robust.
    group: tree-variance
  - id: deep-tree-variance
    right: A deep, unpruned tree typically has low bias and high variance.
    wrong: A deep, unpruned tree typically has high bias and low variance.
    why: Its many small leaves can follow almost any pattern, but each rests on only a few observations.
    group: bagging-bias-variance
  - id: tree-no-dummies
    right: A decision tree can split on a categorical predictor without first coding it as dummy variables.
    wrong: A decision tree can split on a categorical predictor only after it is coded as dummy variables.
    why: A split simply sends some of the levels one way and the rest the other.
    group: tree-categorical
  - id: tree-unordered-levels
    right: A tree's split on an unordered categorical predictor may put several levels on each side.
    wrong: A tree's split on an unordered categorical predictor must put a single level on one side.
    why: Any division of the levels into two groups is a candidate, such as A and C against B and D.
    group: tree-categorical
    reading: ISL 8.1.2
  - id: single-tree-accuracy
    right: A single tree is usually less accurate on new data than a random forest, but easier to interpret.
    wrong: A single tree is usually more accurate on new data than a random forest, but harder to interpret.
    why: Averaging many trees cuts the variance, but leaves no one diagram to read.
    group: tree-versus-ensemble
  - id: tree-easy-to-explain
    right: A small tree is generally regarded as easier to explain to a nonspecialist than a multiple linear regression.
    wrong: A small tree is generally regarded as harder to explain to a nonspecialist than a multiple linear regression.
    why: Following a few yes-or-no questions takes no algebra, and resembles the way that people make decisions.
    group: tree-explaining
  - id: tree-drawn-any-dimension
    right: A tree that uses five predictors can still be displayed completely in a two-dimensional diagram.
    wrong: A tree can use at most two predictors if it is to be displayed in a two-dimensional diagram.
    why: The partition can be drawn only for two predictors, but the branching diagram works for any number.
    group: tree-explaining
  - id: tree-no-scaling
    right: Standardizing the numeric predictors never changes the fitted values of a regression tree.
    wrong: Standardizing the numeric predictors usually changes the fitted values of a regression tree.
    why: Each split uses the order of one predictor's values. Rescaling moves the cutpoint along with them.
    group: tree-order-only
  - id: tree-outlier-predictor
    right: If one row alone has the largest value of a predictor, raising that value leaves a regression tree's training fit unchanged.
    wrong: If one row alone has the largest value of the response, raising that value leaves a regression tree's training fit unchanged.
    why: Splits use only the order of a predictor. The response enters through means and squared errors, so its size matters.
    group: tree-order-only
  - id: tree-no-distribution
    right: Growing a regression tree by minimizing RSS does not require the errors to be normally distributed.
    wrong: Growing a regression tree by minimizing RSS is not valid unless the errors are normally distributed.
    why: The method just seeks groups with small squared errors. No distribution is assumed in fitting or predicting.
  - id: tree-selects-variables
    right: A standard tree with three splits must leave out at least two of five available predictors.
    wrong: A standard tree with three splits may make use of every one of five available predictors.
    why: Each split uses one predictor, and only where it is the best, so a tree selects variables as it grows.
  - id: tree-not-smooth
    right: Two observations with nearly equal predictor values may get very different predictions from a regression tree.
    wrong: Two observations that fall in the same leaf may get different predictions from a regression tree.
    why: The fit is constant within a leaf and jumps at a cutpoint, which may fall between two close observations.
    group: tree-model-form
  - id: tree-both-response-types
    right: A categorical response with four classes can be handled by a single decision tree.
    wrong: A categorical response with four classes needs a separate decision tree for each class.
    why: A leaf can predict the most common of any number of classes, and the Gini index and entropy add over them all.
    group: methods-for-both-types
  - id: tree-correlated-predictors
    right: When two predictors are highly correlated, a tree can still be fitted, but which one it splits on may vary between samples.
    wrong: When two predictors are perfectly correlated, a tree cannot be fitted until one of them has been removed from the data.
    why: A tree inverts no matrix, so collinearity does not stop it. The two predictors simply offer nearly the same splits.
  - id: tree-overfits-unchecked
    right: A tree grown until every leaf is pure will usually have a higher error rate on test data than on its training data.
    wrong: A tree grown until every leaf is pure will usually have a similar error rate on test data and on its training data.
    why: Its training error is zero by construction, because it has fitted the noise as well as the signal.
    group: tree-variance
