values:
  x: normal_matrix(116, 15)
  y: normal(0, 1, 116)
  errors: growing_fit_errors(x, y, 16)
  count: seq(1, 15)
  r2: 1 - errors.training/(var(first(y, 16))*15/16)
require:
  - 5 < errors.test[15] < 14 and errors.test[1] < 1.3 and errors.test[15] == max(errors.test)
mentions: [multicollinearity]
pages:
  - title: More columns than rows
    teaches: [wide-is-relative, wide-perfect-fit-from-noise, wide-saturation-count, wide-not-unique]
    defines:
      - term: high-dimensional
        also: [high-dimensional data, high dimensions]
        means: Having more predictors than observations, although the same troubles begin when the numbers are close.
    body: |
      An insurer has tracking devices in 60 trucks, and each yields 400 measures of driving. A regression
      of claim costs on them has an R² of 1. Should anyone be pleased?

      Data with more predictors p than observations n are called high-dimensional. It is the comparison
      that matters: 400 predictors of a million trucks would not be.

      Think of two observations and one predictor. A line passes exactly through both points, whatever
      they are. Three points are fitted exactly with two predictors, and so on. Once the p + 1 coefficients
      are as many as the observations, least squares can generally fit the training data perfectly, even
      if every predictor is noise. With more coefficients still, many different sets fit perfectly, and
      the estimates are not unique.

  - title: A perfect fit to nothing
    body:
      - Here 16 training rows are fitted with more and more predictors, all of them pure noise.
      - plot:
          - {x: count, y: errors.test, style: connected, label: Test}
          - {x: count, y: errors.training, style: connected, label: Training}
        x_label: Number of predictors
        y_label: MSE
        caption: >-
          With 15 predictors the training MSE is 0. The test MSE has grown from {errors.test[1]:1} to
          {errors.test[15]:1}.

  - title: The usual measures fail
    teaches: [wide-chance-significance, wide-problem-is-variance, wide-criteria-fail, wide-adjusted-r2-fails, wide-report-test-error,
              statements-on-a-wide-data-set]
    body: |
      The trouble starts before p reaches n. With 12 noise predictors, R² was already {r2[12]:2}. Least
      squares is not biased here, since the true slopes, all 0, are among those that it can choose. Its
      problem is variance: each slope rests on so little data that it mostly fits chance.

      So training MSE, R² and the usual p-values are no evidence of a good model.
      Test 400 noise predictors one at a time at the 5% level, and about {400*0.05:0} will pass by luck.

      The adjusted measures do
      not rescue you. Cp, AIC and BIC need an estimate of the error variance. That comes from the full
      model's residuals, with n - p - 1 degrees of freedom, and a perfect fit leaves none. Adjusted R² is
      easily pushed to 1 as well.

      Judge the model on rows that played no part in fitting it: an independent test set, or
      cross-validation. If you screen the predictors by their link to the response, that is part of the
      fitting. It must be redone inside each fold, or the held-out rows have already been seen.

  - check: statements-on-a-wide-data-set

  - title: Use a less flexible fit
    teaches: [wide-less-flexible-methods, wide-tuning-still-matters, wide-lasso-degrees-of-freedom,
              wide-noise-features-hurt, wide-signal-features-help, wide-ridge-unique]
    body: |
      Least squares is too flexible here, so restrict it. When p exceeds n you can still use the lasso,
      ridge, principal components regression or forward stepwise selection. Ridge, for example, has one
      solution for any positive penalty λ.

      The tuning is crucial. With too small a λ, the lasso can still nearly pass through every point. Its
      flexibility is often reported as its degrees of freedom, which is the number of coefficients that
      are not zero.

      Even a well-tuned method pays for each predictor that it is offered. One with strong new information
      about the response repays the cost, and tends to lower the test error. Noise predictors tend to raise
      it, because some of them match the training data by chance and are given weight. This is the curse of
      dimensionality again.

  - title: Do not oversell the chosen predictors
    teaches: [wide-exact-collinearity, wide-selected-set-unstable, high-dimension-diagnosis]
    body:
      - |
        With more predictors than observations, multicollinearity is extreme. Some predictors, and usually
        all, can be written exactly as linear combinations of the others in the sample. That can happen with
        no two of them strongly correlated.

        So many sets of predictors can stand in for one another. Suppose that the lasso keeps 9 of the 400
        driving measures, and predicts well on new trucks. It is a useful model. But another sample might
        give a quite different 9 that do as well.
      - trap: The predictors that the lasso kept are the ones that drive claims.
        tempts: the model passed a fair test.
        truth: The test shows that it predicts. It is one of many models that would.

  - check: high-dimension-diagnosis
  - check: wide-noise-features-hurt
