opening:
  - title: A test set, when you have none
    body: |
      What matters about a model is its error on new data, and the error on its own training data is
      too kind. But next year's claims have not happened yet, and you must choose a model today.

      The way out is to hide some of your rows from the fit, and let them play the part of new data.
      This unit does that in three steps.

      - Which rows should be hidden? You will meet three schemes, and see what each costs.
      - What number comes out? You will work out the estimate of test error, and choose a model by it.
      - Must the model be refitted so often? For least squares, you will see that one fit is enough.

      The same idea returns later, whenever a method has a dial that sets its flexibility.
closing:
  - title: Three ways to hold data out
    body:
      - For n observations, with the validation set taking half of them, and k = 5 or 10.
      - rows:
          - ["", Validation set, k-fold, Leave-one-out]
          - [Fits, "1", k, "n (least squares: 1)"]
          - [Rows in a fit, n/2, n(k - 1)/k, n - 1]
          - [Rows scored, Half, All, All]
          - [Overstates test error, Most, A little, Least]
          - [Changes if rerun, Much, A little, Never]
          - [Frees's statistic, SSPE, None, PRESS]
      - |
        Frees's two statistics are sums of squared errors, and ISL's estimates are means. From one data
        set to another, ISL ranks the variance of leave-one-out above that of k-fold.
  - check: ten-fold-trades-bias-for-variance
