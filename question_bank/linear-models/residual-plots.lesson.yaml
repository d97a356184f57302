values:
  x: grid(1, 20, 60)
  healthy: ols(x, 20 + 3*x + normal(0, 3, 60))
  bent: ols(x, 20 + 0.15*x^2 + normal(0, 1, 60))
  fanned: ols(x, 20 + 3*x + normal(0, 0.5*x))
  month: seq(1, 36)
  drifting: ols(month, 50 + month + recursion(normal(0, 1, 36), 0.9, 0))
  q: normal_quantile((seq(1, 60) - 0.5)/60)
  skewed: sort(ols(x, 20 + 3*x + 3*exp(normal(0, 0.8, 60))).residuals)
require:
  - max(abs(healthy.residuals)) < 2.5*healthy.s and abs(cor(healthy.residuals, (x - 10.5)^2)) < 0.15
  - cor(first(drifting.residuals, -1), last(drifting.residuals, -1)) > 0.7
  - max(skewed) > -2.5*min(skewed)
mentions: [autocorrelation]
pages:
  - title: What did the model miss?
    teaches: [good-model-patternless-residuals]
    defines:
      - term: residual analysis
        also: [diagnostic checking, regression diagnostics]
        means: Searching a model's residuals for patterns, which would show how the model could be improved.
      - term: residual plot
        means: A plot of residuals against the fitted values, a predictor or time.
    body:
      - |
        You have fitted a line to repair costs, and the software has printed tests and intervals. It
        would have printed them however wrong the model was. They assume that the mean has the form
        you chose, and that the errors are independent, equally variable and roughly normal.

        You cannot see the errors. But each residual, e = y - ŷ, is an estimate of one. If the model
        is adequate, the residuals are just noise, with no pattern at all. Any pattern is information
        that the model has failed to use. Looking for one is called residual analysis.

        The main tool is a residual plot: the residuals against the fitted values ŷ. The fit has
        taken the trend out, so whatever remains is easy to see, however many predictors there are.
        Read it in two passes. Follow the center of the band from left to right, and then its width.

  - title: A healthy plot
    defines:
      - term: outlier
        also: [outlying observation]
        means: An observation whose response is far from what the model predicts for it.
    body:
      - plot:
          - {x: healthy.fitted, y: healthy.residuals}
        levels: "[0]"
        x_label: Fitted value
        y_label: Residual
        caption: >-
          The band is level and of even width. A lone point far above or below it would be an outlier,
          a response that the model predicts badly.

  - title: The center bends
    teaches: [residual-u-shape-meaning]
    body:
      - plot:
          - {x: bent.fitted, y: bent.residuals}
        levels: "[0]"
        x_label: Fitted value
        y_label: Residual
        caption: >-
          The line is too low at both ends and too high between them. A U or an arch means that the
          mean is not linear. Add a term such as x², or use ln x or √x.

  - title: The width changes
    teaches: [residual-funnel-meaning, heteroscedasticity-meaning, read-residuals-against-fitted]
    defines:
      - term: heteroscedasticity
        also: [heteroskedasticity, heteroscedastic, heteroskedastic, non-constant variance]
        means: Error variances that differ from one observation to another.
    body:
      - plot:
          - {x: fanned.fitted, y: fanned.residuals}
        levels: "[0]"
        x_label: Fitted value
        y_label: Residual
        caption: >-
          A funnel: the residuals fan out, since large costs are missed by more.
          When the error variance differs among observations,
          that is heteroscedasticity (or heteroskedasticity). A later lesson has the remedies.

  - example: read-residuals-against-fitted

  - title: Neighbors are alike
    teaches: [residual-tracking-meaning, read-residuals-in-time-order]
    defines:
      - term: tracking
        everyday: true
        means: Runs of similar residuals in time order, a sign of positively correlated errors.
    body:
      - If the data came in time order, plot the residuals in that order too.
      - plot:
          - {x: month, y: drifting.residuals, style: spikes}
        x_label: Month
        y_label: Residual
        caption: >-
          Long runs of one sign, called tracking, suggest positive serial correlation: each error
          resembles the last. A sign that flips at nearly every step suggests negative.

  - title: Why correlated errors mislead
    teaches:
      - correlated-errors-narrow-intervals
      - duplicated-rows-narrow-intervals
      - correlated-errors-outside-time
      - t-statistic-without-duplicates
    body:
      - |
        Errors that move together partly repeat each other, but the usual formulas count each in
        full. So with positive correlation, standard errors tend to be too small, intervals too
        narrow and p-values too low. ISL says this of correlated errors in general, with positive
        correlation in mind. Time is not the only cause: members of one household share errors too.

        The extreme case is a file with all n observations entered twice. The line is unchanged.
        SSE doubles, and so does Sxx, the sum of squared deviations of x. For the slope,
      - math: >-
          \text{se}^2 = \frac{\text{SSE}}{(n - 2) S_{xx}} \quad \text{becomes} \quad
          \frac{2 \, \text{SSE}}{(2n - 2) \cdot 2 S_{xx}}
      - |
        The correct standard error is the faulty one times √((2n - 2)/(n - 2)), which is about √2 in
        a large sample. The copies added nothing, yet they narrowed every interval for a coefficient.

  - title: Are the errors normal?
    teaches: [qq-checks-normality, qq-heavy-tails-shape, read-normal-qq-plot]
    defines:
      - term: QQ plot
        also: [quantile-quantile plot, Q-Q plot, normal probability plot]
        means: A plot of sorted values against the values expected at those ranks from a reference distribution, usually the normal.
    body:
      - |
        Sort the residuals. Plot the smallest against where the smallest of n standard normal values
        would typically lie, the next against the next, and so on. Those reference values are the
        normal quantiles, and the result is a normal QQ plot. It checks the shape of the errors'
        distribution. Sorting discards their order, so it cannot check independence.

        Normal errors give a nearly straight line. With the residuals on the vertical axis, a steep
        stretch means that they are more spread out there than normal values would be.
      - rows:
          - [Left end, Right end, The residuals have]
          - [Flat, Steep, A long right tail (right skew)]
          - [Steep, Flat, A long left tail (left skew)]
          - [Steep, Steep, Heavy tails]
          - [Flat, Flat, Light tails]

  - title: A QQ plot of skewed residuals
    body:
      - plot:
          - {x: q, y: skewed}
        x_label: Normal quantile
        y_label: Residual
        caption: >-
          The low residuals are bunched and the high ones stretch far out. This right skew is common
          in claim amounts.

  - turn: read-normal-qq-plot

  - title: Traps
    teaches: [residual-correlation-misses-curve, residuals-against-left-out-variable]
    body:
      - trap: The residuals are uncorrelated with x, so the line is right.
        tempts: zero correlation sounds like no pattern.
        truth: >-
          With an intercept, least squares forces that correlation to zero for every predictor in the
          model, even under a U. Only a plot shows the curve. A trend against a variable outside the
          model does mean something: consider adding it.
      - trap: The residuals rise with the observed y, so the model is wrong.
        tempts: any trend looks like a fault.
        truth: Each residual is part of its own y, so a correct model does this too. Plot against ŷ.

  - check: correlated-errors-narrow-intervals
  - check: residual-correlation-misses-curve
