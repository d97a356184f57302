values:
  y: "[12, 15, 20, 23, 24, 26]"
  before: first(y, -1)
  now: last(y, -1)
  exact: ols(before, now)
  r1: autocorrelations(y, 1)[1]
  b0: mean(y)*(1 - r1)
  fitted: b0 + r1*before
  e: now - fitted
  centered: sum((e - mean(e))^2)
  long: 70 + recursion(normal(0, 3, 100), 0.7, 0)
  r_long: autocorrelations(long, 4)
  fit: ols(first(long, -1), last(long, -1))
  left: autocorrelations(fit.residuals, 4)
require:
  - max(abs(left)) < 0.15 and r_long[2] > 0.35 and abs(fit.coefficients[2] - r_long[1]) < 0.02
mentions: [control chart, mean squared error, degrees of freedom]
pages:
  - title: Fitting the model
    teaches: [ar1-conditional-on-previous, ar1-exact-least-squares-slope]
    defines:
      - term: conditional least squares
        means: Fitting an autoregression by least squares, with the series' lagged values as the predictors.
    body:
      - |
        Six years of fire claims run {join(y, ', ')}. You want estimates b₀ and b₁ for the model
        yₜ = β₀ + β₁yₜ₋₁ + εₜ. That looks like a simple regression, and it can be fitted as one.
        Write the series against itself, shifted by a year.
      - table: {t: "seq(2, 6)", Predictor yₜ₋₁: before, Response yₜ: now}
        across: true
      - |
        The first value has nothing before it, so T values give T - 1 pairs. Fitting a least squares
        line to them is called conditional least squares, because each value is fitted given the
        one before.

        The usual formulas apply. Center each row on its own mean. The slope is the sum of the products
        of the deviations, over the sum of the predictor's squared deviations. The line passes through
        the two means. Here b₁ = {exact.coefficients[2]:3} and b₀ = {exact.coefficients[1]:2}.

  - title: A shortcut
    teaches: [ar1-intercept-from-summaries, ar1-approximate-fit-from-data, ar1-approximation-gap, ar1-approximate-intercept]
    body:
      - |
        The two rows hold the same values, apart from the first and the last. In a long stationary
        series they have nearly the same mean and spread, so the slope is nearly the lag 1
        autocorrelation. That gives the approximation
      - math: b_1 \approx r_1, \qquad b_0 \approx \bar{y}(1 - r_1)
      - |
        The intercept is the one that makes the model's mean, b₀/(1 - b₁), equal the sample mean ȳ.

        Our claims have ȳ = {mean(y)} and r₁ = {r1:3}, so the shortcut gives b₁ = {r1:3} and
        b₀ = {b0:2}. With only six values, that slope is well short of the exact {exact.coefficients[2]:3}.
        Exam series are short too, so read which method is wanted.

        The gap shrinks as a stationary series grows, though it rarely vanishes.

  - title: A longer series
    body:
      - Here are 100 monthly loss ratios, each plotted against the one before.
      - plot:
          - {x: "first(long, -1)", y: "last(long, -1)"}
          - {x: "sort(first(long, -1))", y: "fit.coefficients[1] + fit.coefficients[2]*sort(first(long, -1))", style: line, label: Fit}
        x_label: Last month
        y_label: This month
        caption: The exact slope is {fit.coefficients[2]:3}, and r₁ is {r_long[1]:3}. Now the two methods agree closely.

  - example: ar1-approximate-fit-from-data

  - title: The residuals
    teaches: [ar1-first-residual-missing, ar1-approximate-residual-mean]
    body:
      - A residual is a value less the one that the model expected from the period before.
      - math: e_t = y_t - (b_0 + b_1 y_{t-1}), \qquad t = 2, \ldots, T
      - There is none for the first observation. For our six years, the shortcut gives these.
      - table: {t: "seq(2, 6)", Actual: now, Fitted: "round(fitted, 2)", Residual: "round(e, 2)"}
        across: true
      - |
        In an ordinary regression with an intercept, the residuals add up to zero. These do not:
        their average is ē = {mean(e):2}. The shortcut took its mean from all six values, and only
        five of them have residuals. So to measure their spread, subtract ē first.

  - title: The error variance
    teaches: [ar1-error-variance-from-fit, ar1-series-to-error-variance, ar1-residual-count, ar1-s2-estimates-error-variance]
    body:
      - The variance σ² of the errors is estimated by the mean square error,
      - math: s^2 = \frac{1}{T - 3} \sum_{t=2}^{T} (e_t - \bar{e})^2
      - |
        Why T - 3? The rule is still observations less coefficients. There are T - 1 residuals, and
        two coefficients were estimated. So 40 values give 39 residuals and 37 degrees of freedom.

        For our claims, s² = {centered:2}/3 = {centered/3:2}. This estimates the variance of the errors,
        and not that of the series.

        From a raw series, the whole route is ȳ, r₁, b₀, the residuals, ē, and then s². To save time,
        work with yₜ - b₁yₜ₋₁ in place of the residuals. Centering cancels b₀ anyway.

  - turn: ar1-error-variance-from-fit

  - title: Did the model work?
    teaches: [ar1-residual-autocorrelation-check, statements-on-ar1-diagnostics]
    body:
      - |
        If the model is adequate, its residuals look like white noise. Plot them over time, as on a
        control chart, to see that they are stable. Then compare their autocorrelations with 2/√T.
        For the 100 loss ratios, that cut-off is {2/sqrt(100)}.
      - table: {Lag: "seq(1, 4)", Series: "round(r_long, 2)", Residuals: "round(left, 2)"}
        across: true
      - |
        The series is strongly autocorrelated, which is why we fitted the model. None of these
        residual autocorrelations is significant, so the model has done its job. A large one would be
        evidence that it is inadequate. The fitted values are no test, since they inherit the series'
        own autocorrelation.

  - title: Traps
    body:
      - trap: Divide by T - 2, as in simple regression.
        tempts: the model has two coefficients.
        truth: It also loses the first observation. The divisor is T - 3.
      - trap: Square the residuals as they are.
        tempts: least squares residuals average zero.
        truth: >-
          Those of the exact fit do, but those of the shortcut need not. The exam expects you to
          center them without being told.

  - check: ar1-residual-count
