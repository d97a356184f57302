opening:
  - title: Many trees are better than one
    body: |
      One tree is easy to explain, but it seldom predicts well enough to price with. A small tree is too crude, and a deep one
      changes whenever the data do. This unit combines hundreds of trees, in three ways.

      - Bagging averages deep trees that are grown on resampled data. You will predict from them, estimate their test error with
        no test set, and rank their predictors.
      - A random forest makes those trees less alike, by limiting each split to a few predictors. You will work out how often a
        predictor is left out.
      - Boosting adds small trees one at a time, each correcting those before it. You will carry out its rounds by hand, and
        tune it.

      The last lesson sets the three side by side, as the exam's statements often do.
closing:
  - title: Three ensembles
    body:
      - This is each method in its textbook form, for regression.
      - rows:
          - ["", Bagging, Random forest, Boosting]
          - [Rows for a tree, Bootstrap sample, Bootstrap sample, All]
          - [Fitted to, The response, The response, Residuals]
          - [Split may use, All p predictors, m picked afresh, All p predictors]
          - [Trees, Deep, Deep, Small]
          - [Grown, Separately, Separately, In sequence]
          - [Combined by, Average, Average, λ times the sum]
          - [Mainly lowers, Variance, Variance, Bias]
          - [Too many trees, No harm, No harm, Can overfit]
          - [Out-of-bag error, "Yes", "Yes", "No"]
          - [To tune, Enough trees, m, "B, λ and d"]
      - A random forest with m = p is bagging. All three give up the single diagram of one tree, and all can rank the predictors.
  - check: ensembles-which-bootstrap
