values:
  t: seq(1, 101)
  noise: normal(0, 2, 101)
  walk: 100 + cumsum(0.5 + noise)
  tied: 100 + 0.5*t + recursion(noise, 0.5, 0)
  walk_fit: ols(columns(first(walk, -1), last(t, -1)), diff(walk))
  tied_fit: ols(columns(first(tied, -1), last(t, -1)), diff(tied))
  c: "[walk_fit.coefficients[2], tied_fit.coefficients[2]]"
  se: "[walk_fit.se[2], tied_fit.se[2]]"
  ratio: c/se
require:
  - -2.9 < ratio[1] < -1.8 and ratio[2] < -4.5 and 135 < walk[101] < 170
pages:
  - title: Will it come back to the line?
    body:
      - |
        Two cost indexes both climb. One is a random walk with drift, which keeps every shock forever.
        The other is pulled back to a trend line. They call for quite different forecasts.
      - plot:
          - {x: t, y: walk, style: line, label: Index A}
          - {x: t, y: tied, style: line, label: Index B}
        x_label: Month
        y_label: Index
        caption: A is the random walk, and B is tied to a line. With real data you would need a test.

  - title: One model that holds both
    teaches: [unit-root-model-contains-trend, dickey-fuller-in-sample, unit-root-shocks-persist]
    defines:
      - term: unit root
        means: A coefficient of exactly 1 on a series' lagged value, as in a random walk, so that shocks never fade.
    body:
      - Give the series both a lagged value and a term in time t, with white noise errors εₜ.
      - math: y_t = \beta_0 + \phi y_{t-1} + \beta_1 t + \varepsilon_t
      - |
        The coefficient φ (phi) is the share of a shock that survives each period.

        - With φ = 1 and β₁ = 0, this is a random walk with drift β₀.
        - With φ = 0, the last value drops out, and this is a linear trend in time.
        - With φ between -1 and 1 and β₁ = 0, this is a stationary AR(1) model.

        A series with φ = 1 is said to have a unit root. A shock to it is permanent.

        So the choice of model becomes a question about one coefficient, in one regression on the
        whole series. No data need be held out, as they are when you compare forecast errors.

  - title: The Dickey-Fuller test
    teaches: [dickey-fuller-null, dickey-fuller-coefficient-zero, dickey-fuller-which-ratio, dickey-fuller-special-cases]
    defines:
      - term: Dickey-Fuller test
        also: [unit root test, Dickey-Fuller]
        means: A test of the null hypothesis that a series has a unit root, against the alternative that its shocks fade.
    body:
      - |
        The Dickey-Fuller test takes a unit root, φ = 1, as its null hypothesis. The alternative is
        φ < 1. Subtract yₜ₋₁ from both sides of the model, so that the response is the change:
      - math: y_t - y_{t-1} = \beta_0 + (\phi - 1) y_{t-1} + \beta_1 t + \varepsilon_t
      - |
        A unit root now makes the coefficient of yₜ₋₁ zero: where a random walk stands says nothing
        about its next move. A negative coefficient means that high values tend to fall back. To get φ
        from this form, add 1 to the coefficient.

        Fit this by least squares. The test statistic is the t ratio of yₜ₋₁, its estimate over its
        standard error. The term in t only allows for a trend, and is left out if there is none.

  - check: dickey-fuller-special-cases

  - title: It has its own critical values
    teaches: [dickey-fuller-not-t, dickey-fuller-lower-tail, dickey-fuller-read-statistic, dickey-fuller-small-p-value, dickey-fuller-conclusion, dickey-fuller-from-statistic, dickey-fuller-not-rejected, dickey-fuller-trend-alternative]
    body:
      - |
        Under the null hypothesis, the predictor is itself a random walk. The ratio then does not have
        a t distribution, even if the errors are normal. Dickey and Fuller tabulated the right one,
        and a question will give you its critical values. For 100 periods, the 5% value is -2.89
        without a trend term, and -3.45 with one.

        The test is one-sided. Reject a unit root only if the statistic is below the critical value,
        which is when its p-value is small. Here are our two indexes, with a trend term.
      - table: {Index: "['A', 'B']", Coefficient of yₜ₋₁: "round(c, 3)", Standard error: "round(se, 3)", Statistic: "round(ratio, 2)"}
      - |
        For A, {ratio[1]:2} is not below -3.45. The random walk stands, so model its differences. For
        B, the unit root is rejected. B is stationary about a line, though that line still climbs.

  - example: dickey-fuller-conclusion

  - title: From a fit to the levels
    teaches: [dickey-fuller-from-level-fit, dickey-fuller-from-sums]
    body:
      - |
        You may be given a regression of yₜ itself on yₜ₋₁. Its slope estimates φ, with the same
        standard error as before. But the ratio that software prints tests φ = 0, and you need to test
        φ = 1. So subtract 1 first:
      - math: t_{DF} = \frac{\hat{\phi} - 1}{se(\hat{\phi})}
      - |
        With only sums and no trend term, work as in any simple regression on the T - 1 pairs. Let Sxx
        be the lagged values' sum of squared deviations, and Sxy the sum of the products of
        deviations. The slope is Sxy/Sxx. Its standard error is √(s²/Sxx), where s² is the error sum of
        squares over T - 3.

  - turn: dickey-fuller-from-level-fit

  - title: The augmented test
    teaches: [augmented-dickey-fuller-purpose, augmented-dickey-fuller-lags]
    defines:
      - term: augmented Dickey-Fuller test
        also: [ADF test]
        means: A Dickey-Fuller test whose regression also has lagged differences, to allow for serial correlation in the errors.
    body:
      - |
        The plain test assumes that the errors are uncorrelated over time. If they are not, its critical
        values are wrong. The augmented Dickey-Fuller test adds the last p changes as predictors, to
        absorb that serial correlation. The right side of the regression gains
      - math: \sum_{j=1}^{p} \phi_j (y_{t-j} - y_{t-j-1})
      - |
        The null hypothesis is still a unit root, and the statistic is still the t ratio of yₜ₋₁. There
        is no agreed way to choose p, and the conclusion can depend on it. So try several values, and
        see whether they agree.

  - title: Traps
    teaches: [dickey-fuller-t-table-over-rejects, dickey-fuller-low-power]
    body:
      - trap: The t table is close enough.
        tempts: the statistic is worked out like any other t ratio.
        truth: >-
          Its one-sided 5% value is near -1.7, so it rejects true unit roots far too often. It would
          have rejected a unit root for index A, which is a random walk.
      - trap: If the test does not reject, the series must have a unit root.
        tempts: you go on to model it as if it had.
        truth: >-
          The evidence may just be too weak. Over a short span, φ = 0.95 looks much like φ = 1, and is
          rarely told apart from it.

  - check: dickey-fuller-small-p-value
