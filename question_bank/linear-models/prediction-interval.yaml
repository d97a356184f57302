reading: Frees 2.5.3, 6.1.2
lesson: |
  A prediction interval is for one new observation. It can miss the fitted value for two reasons:
  the fitted line is not the true line, and the new case has an error of its own. These are
  independent, so their variances add: s² for the new error, plus the variance of the fitted value.

  With one predictor, the standard error of prediction is s times the root of three terms: 1 for the
  new error, 1/n for the line's height, and the squared distance from the mean of x over Sxx for its
  slope. With several, the last two become x'(X'X)⁻¹x. Go t standard errors each way from the fitted
  value, with n - k - 1 degrees of freedom for k predictors and an intercept.

  The 1 usually dominates, so more data help only a little: a 95% interval settles near ŷ ± 2s. It
  also relies on normal errors at any sample size, since a single error is not averaged with anything.

  The usual traps are dropping the 1, and adding standard errors in place of variances.
symbols: {critical: t*, se: se(pred), se_fit: se(ŷ), sxx: Sxx, sx: sd(x), xbar: mean(x), ybar: mean(y), fitted: ŷ, sse: SSE, s2: s², low: L, high: U, lower: Lower, upper: Upper, tail: α/2}
templates:
  - id: prediction-standard-error
    given:
      n: integer(8, 20)
      s: decimal(3, 12, 2)
      xbar: decimal(12, 30, 1)
      sxx: round((n - 1)*uniform(3, 6)^2, 0)
      x0: round(xbar + choice([-1, 1])*uniform(1, 2)*sqrt(sxx/(n - 1)), 0)
    valid:
      - if: n >= 3 and s > 0 and sxx > 0
        say: There must be at least 3 observations, and s and Sxx must be positive.
    question: >-
      A simple linear regression on {n} observations has residual standard error {s}. The mean of x is
      {xbar}, and Σ(x - mean(x))² = {sxx}. Calculate the standard error of prediction for one new
      observation at x = {x0}.
    steps:
      - name: se
        say: Allow for the new observation's own error, the line's height, and its slope.
        sheet: Standard error of prediction for a new observation at x₀, in simple linear regression
        formula: s*sqrt(1 + 1/n + (x0 - xbar)^2/sxx)
        mistakes:
          - formula: s*sqrt(1/n + (x0 - xbar)^2/sxx)
            say: That is for the mean response. A new observation adds 1 under the root.
          - formula: s*sqrt(1 + 1/n)
            say: That holds only at the mean of x. Add the term for the distance from it.
          - formula: s*sqrt(1 + 1/n + x0^2/sxx)
            say: Measure the distance from the mean of x, not from 0.
          - formula: s*(1 + 1/n + (x0 - xbar)^2/sxx)
            say: You left out the square root.
    answer: {value: se, decimals: 3, range: [0, null]}
    meaning: The new observation's own error makes up {100*s^2/se^2:0}% of the variance.

  - id: prediction-interval-from-summaries
    difficulty: 2
    given:
      n: integer(8, 22)
      xbar: decimal(14, 30, 1)
      sx: decimal(3, 6, 1)
      b0: decimal(30, 80, 1)
      b1: decimal(1.5, 4, 2)
      sse: round((n - 2)*uniform(5, 11)^2, 0)
      x0: round(xbar + choice([-1, 1])*uniform(1, 1.9)*sx, 0)
      level: choice([90, 95])
    let:
      tail: (100 - level)/200
    valid:
      - if: n >= 3 and sx > 0 and sse > 0
        say: There must be at least 3 observations, and x and the residuals must vary.
      - if: member(level, [90, 95, 99])
        say: The level must be 90, 95 or 99.
    question:
      - "A simple linear regression is fitted to {n} observations. You are given:"
      - items:
          - The fitted line is ŷ = {b0} {b1:+}x.
          - The error sum of squares is {sse}.
          - x has mean {xbar} and sample standard deviation {sx}, with divisor n - 1.
      - Calculate the {level}% prediction interval for a new observation at x = {x0}.
    steps:
      - name: fitted
        say: The interval is centered on the fitted value.
        formula: b0 + b1*x0
      - name: s
        say: The error has n - 2 degrees of freedom.
        formula: sqrt(sse/(n - 2))
      - name: sxx
        say: Recover the sum of squared deviations of x.
        formula: (n - 1)*sx^2
        mistakes:
          - formula: sx^2
            say: You used the variance of x for Sxx, which is n - 1 times as large.
      - name: se
        say: Allow for the new observation's own error as well as the line's.
        formula: s*sqrt(1 + 1/n + (x0 - xbar)^2/sxx)
        mistakes:
          - formula: s*sqrt(1/n + (x0 - xbar)^2/sxx)
            say: That is the interval for the mean response. A new observation adds 1 under the root.
          - formula: s
            say: You used s alone, which ignores the uncertainty in the fitted line.
      - name: critical
        say: Read the t table at {n - 2} {n - 2|degree|degrees} of freedom, with {tail} in the upper tail.
        formula: t_table(n - 2, tail)
        mistakes:
          - formula: t_table(n - 2, 2*tail)
            say: You put all {100 - level}% in one tail. An interval splits it between the two.
      - name: lower
        say: Go t* standard errors below the fitted value.
        formula: fitted - critical*se
      - name: upper
        say: Go as far above it.
        formula: fitted + critical*se
    answer:
      - {value: lower, label: Lower, decimals: 2, range: [null, fitted]}
      - {value: upper, label: Upper, decimals: 2, range: [fitted, null]}
    meaning: Intervals built this way catch the new observation {level}% of the time, if the model holds.

  - id: prediction-limit-from-mean-interval
    difficulty: 2
    hidden:
      center: uniform(80, 200)
      share: uniform(1.2, 2)
    given:
      k: integer(2, 4)
      n: whole(k + 1 + integer(12, 28))
      s: decimal(5, 15, 2)
      low: round(center - t_critical(n - k - 1, 0.025)*s*sqrt(share*k/n), 2)
      high: round(2*center - low, 2)
    valid:
      - if: high > low and s > 0 and k >= 1
        say: The upper limit must exceed the lower one, s must be positive, and there must be a predictor.
    question: >-
      A regression with an intercept and {k} {k|predictor|predictors}, fitted to {n} {units}, has residual standard
      error {s}. At certain predictor values, the 95% confidence interval for the mean response is
      ({low}, {high}). Calculate the upper limit of the 95% prediction interval for a new observation
      with those values.
    steps:
      - name: fitted
        say: Both intervals are centered on the fitted value, midway between the given limits, L and U.
        formula: (low + high)/2
      - name: critical
        say: Both use the t value for n - k - 1 = {n - k - 1} {n - k - 1|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(n - k - 1, 0.025)
      - name: se_fit
        say: Half the given width is t* times the standard error of the fitted value.
        formula: (high - low)/(2*critical)
        mistakes:
          - formula: (high - low)/critical
            say: The margin is half the width of the interval, not all of it.
          - formula: (high - low)/2
            say: Half the width is the margin. Divide it by the t value to get the standard error.
      - name: se
        say: The new observation's error is independent of the fit, so the variances add.
        sheet: Standard error of prediction, from s and the standard error of the fitted value
        formula: sqrt(s^2 + se_fit^2)
        mistakes:
          - formula: s + se_fit
            say: You added standard errors. Add the variances, and then take the root.
          - formula: s
            say: You used s alone, which ignores the uncertainty in the fitted value.
      - name: upper
        say: Add t* standard errors to the fitted value.
        formula: fitted + critical*se
    answer: {value: upper, decimals: 2, range: [high, null]}
    meaning: The prediction interval is {se/se_fit:1} times as wide as the interval for the mean.
facts:
  - id: prediction-variances-add
    right: The variance of a regression's prediction error for a new case is the error variance plus the variance of the fitted value.
    wrong: The variance of a regression's prediction error for a new case is the error variance minus the variance of the fitted value.
    why: A new case played no part in the fit, so the two errors are independent. The minus sign applies to the residual of a case in the sample.
    group: intervals-width
  - id: prediction-se-exceeds-s
    right: In a linear model with an intercept, the standard error of prediction can never be less than s.
    wrong: In a linear model with an intercept, the standard error of prediction can never be more than 2s.
    why: It is s times the root of 1 plus a positive term, and that term grows without limit far from the data.
    group: intervals-width
  - id: prediction-se-in-large-samples
    right: >-
      In a very large sample, a regression's standard error of prediction at a typical x is close to
      s.
    wrong: >-
      In a very large sample, a regression's standard error of prediction at a typical x is close to
      s/√n.
    why: >-
      The terms for the line's height and slope fade as n grows, which leaves the new case's own
      error. It is the mean of y that has standard error s/√n.
    group: intervals-limits
  - id: prediction-width-symmetric-in-x
    right: In simple linear regression, prediction intervals at x values equally far above and below the mean of x have equal widths.
    wrong: In simple linear regression with a positive slope, prediction intervals always grow wider as the fitted value grows larger.
    why: The width depends on x only through its squared distance from the mean. The error variance is the same all along the line.
  - id: prediction-needs-no-new-response
    right: The width of a prediction interval depends on the new case's predictor values but not on its response.
    wrong: The width of a prediction interval depends on the new case's response but not on its predictor values.
    why: The interval is made before the response is seen, from s, the t value, and where the new predictors lie among the old.
  - id: prediction-for-an-average
    right: A prediction interval for the average of 10 new independent cases at one x is narrower than that for a single case there.
    wrong: A prediction interval for the average of 10 new independent cases at one x is narrower than that for the mean response there.
    why: Averaging cuts the new errors' variance from σ² to σ²/10, but the uncertainty in the line remains and is added to it.
