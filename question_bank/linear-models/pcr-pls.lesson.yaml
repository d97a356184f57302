values:
  x: unit_variance_columns(normal_matrix(30, 3) @ normal_matrix(3, 12) + 0.7*normal_matrix(30, 12))
  found: principal_components(x)
  y: 50 + found.scores @ concat([2, -2.5, 3], repeat(0, 9)) + normal(0, 5, 30)
  fits: pcr_summary(x, y, 10)
  count: seq(1, 12)
  best: argmin(fits.cv)
require:
  - best == 3 and fits.cv[12] > 1.7*fits.cv[3]
mentions: [scree plot]
pages:
  - title: Twelve slopes from thirty rows
    teaches: [pcr-coefficient-count]
    defines:
      - term: dimension reduction
        also: [dimensionality reduction]
        means: Replacing p predictors by a smaller number of linear combinations of them.
    body:
      - |
        An insurer has 12 correlated measures of each of 30 regions, and wants to predict claim costs. Least
        squares would estimate 13 coefficients from 30 rows, and they would swing from sample to sample.

        Subset selection would drop predictors, and ridge regression would shrink their slopes. Dimension
        reduction is a third way. Build M new predictors, each a weighted sum of all p old ones, and fit
        least squares to those:
      - math: Z_m = \sum_{j=1}^{p} \phi_{jm} X_j, \qquad \hat{y} = \theta_0 + \sum_{m=1}^{M} \theta_m Z_m
      - |
        With M = 3, least squares estimates just 4 coefficients θ (theta), counting the intercept. What
        remains is to choose the weights φ. This lesson has two ways.

  - title: Principal components regression
    teaches: [pcr-works-when-early-components-matter, pcr-first-not-most-predictive, pcr-standardize-first,
              pcr-more-components-variance, pcr-all-components-least-squares, pcr-choose-m-by-cross-validation,
              pcr-training-error-falls, pcr-directions-survive-new-response]
    defines:
      - term: principal components regression
        also: [PCR, principal component regression]
        means: Least squares regression on the first few principal components of the predictors.
    body: |
      Principal components regression (PCR) uses the first M principal components. Predictors with
      large variances tend to dominate them, so standardize first. If all the predictors share a unit,
      you may choose not to.

      The components are found without the response. So PCR makes a bet: that little of what predicts the
      response is lost with the components of low variance. It does well when that is so. But nothing
      makes the first component the one most correlated with the response, and the signal could be in a
      component that you dropped.

      More components tend to mean less bias and more variance. With all p, you have only turned the axes,
      and the fit is that of ordinary least squares. Training error never rises as M grows, so choose M by
      cross-validation, here and in the second method too.

  - title: Choosing M
    body:
      - Here is PCR on the 30 regions, with each number of components.
      - plot:
          - {x: count, y: fits.cv, style: connected, label: Cross-validation}
          - {x: count, y: "(1 - fits.r2)*var(y)*29/30", style: connected, label: Training}
        x_label: Components, M
        y_label: MSE
        caption: >-
          Cross-validation error is lowest at M = {best}, with {fits.cv[best]:0}. Least squares, at M = 12,
          has {fits.cv[12]:0}.

  - title: Back to the original predictors
    teaches: [pcr-implied-slope, pcr-not-selection, pcr-closer-to-ridge, pcr-choose-then-predict, pcr-components-are-linear]
    body:
      - |
        To predict, standardize the new values, find the M scores, and apply the coefficients. The scores
        are uncorrelated and have means of 0. So dropping a component leaves the intercept and the other
        coefficients as they were.

        You can also write each Z out and collect terms. The model is still linear, and predictor j has
        the slope
      - math: \beta_j = \sum_{m=1}^{M} \theta_m \phi_{jm}
      - |
        If θ₁ = 4 and θ₂ = -2, a predictor with the loadings 0.5 and 0.3 has the slope
        4(0.5) - 2(0.3) = {4*0.5 - 2*0.3}.

        Every predictor generally gets a slope, so all must still be collected. PCR does not select
        variables. In this it is like ridge regression, and unlike the lasso.

  - example: pcr-choose-then-predict

  - title: Partial least squares
    teaches: [pls-is-supervised, pls-first-weights, pls-later-directions-residuals, pls-does-not-dominate, pls-first-score]
    defines:
      - term: partial least squares
        also: [PLS]
        means: Least squares regression on a few linear combinations of the predictors whose weights are chosen with the help of the response.
    body: |
      Why not let the response help to choose the directions? Partial least squares (PLS) does, so it is
      supervised.

      - Standardize the predictors, and regress the response on each one alone. Those simple slopes are
        the weights of Z₁. They are proportional to the correlations with the response.
      - Regress each predictor on Z₁ and keep the residuals, which hold what Z₁ missed. Build Z₂ from
        those residuals in the same way, and so on.
      - Fit least squares to the M directions, as in PCR.

      If a slope is per original unit, multiply it by the predictor's standard deviation to get the weight.
      Dividing all the weights by one constant, to give them unit length, does not change the fit.

      Using the response can lower the bias, but the directions follow its noise too, which can raise the
      variance. So its test error can be lower or higher than that of PCR or ridge regression, and it has
      no general edge over either.

  - turn: pls-first-score

  - title: Reading R's summary
    teaches: [statements-on-pcr-output]
    body:
      - R's pcr() and plsr() report three figures for each M. These are for PCR on our regions.
      - table:
          Components: first(count, 5)
          CV RMSEP: round(sqrt(first(fits.cv, 5)), 2)
          "% of X": round(100*first(fits.pve, 5), 1)
          "% of y": round(100*first(fits.r2, 5), 1)
        across: true
      - |
        RMSEP is the root mean squared error of prediction, so square it for the MSE. The percentages are
        cumulative, and are for the training data. That of X is the variance of the predictors explained.
        That of y is R², and each component raises it by its own squared correlation with y.
      - trap: Keep enough components to explain most of X.
        tempts: that is how a scree plot is used.
        truth: Now there is a response, so go by the cross-validation error.

  - check: pcr-not-selection
  - check: statements-on-pcr-output
