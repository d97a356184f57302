reading: Frees 2.5.3, 6.1.2
subject: prediction intervals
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
    title: The standard error of prediction
    given:
      n: integer(8, 20) | the number of observations | whole, at least 3
      s: decimal(3, 12, 2) | the residual standard error | above 0
      xbar: decimal(12, 30, 1) | the mean of x
      sxx: round((n - 1)*uniform(3, 6)^2, 0) | the sum of squared deviations of x | above 0
      x0: round(xbar + choice([-1, 1])*uniform(1, 2)*sqrt(sxx/(n - 1)), 0) | the new observation's x
    question: >-
      A simple linear regression on {n} observations has residual standard error {s}. The mean of x is
      {xbar}, and Σ(x - mean(x))² = {sxx}. Calculate the standard error of prediction for one new
      observation at x = {x0}.
    steps:
      - name: se
        say: Allow for the new observation's own error, the line's height, and its slope.
        sheet: Standard error of prediction for a new observation at x₀, in simple linear regression
        notation: \operatorname{se}(\text{pred}) = s \sqrt{1 + \frac{1}{n} + \frac{(x_0 - \bar{x})^2}{(n - 1) s_x^2}}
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
    title: A prediction interval from summary statistics
    difficulty: 2
    given:
      n: integer(8, 22) | the number of observations | whole, at least 3
      xbar: decimal(14, 30, 1) | the mean of x
      sx: decimal(3, 6, 1) | the sample standard deviation of x | above 0
      b0: decimal(30, 80, 1) | the intercept
      b1: decimal(1.5, 4, 2) | the slope
      sse: round((n - 2)*uniform(5, 11)^2, 0) | the error sum of squares | above 0
      x0: round(xbar + choice([-1, 1])*uniform(1, 1.9)*sx, 0) | the new observation's x
      level: choice([90, 95]) | the level, in percent | percent, at least 50, below 100
    let:
      tail: (100 - level)/200
    question:
      - "A simple linear regression is fitted to {n} observations. You are given:"
      - items:
          - The fitted line is ŷ = {b0} {b1:+}x.
          - The error sum of squares is {sse}.
          - x has mean {xbar} and sample standard deviation {sx}, with divisor n - 1.
      - Calculate the {level}% prediction interval for a new observation at x = {x0}.
    hint: The standard error of prediction needs s and Sxx, and has three terms under its root.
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
            say: That working leads to the interval for the mean response. A new observation adds 1 under the root.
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
    title: A prediction limit from the interval for the mean
    formerly: [prediction-limit-from-confidence-interval]
    difficulty: 2
    hidden:
      center: uniform(80, 200)
      share: uniform(1.2, 2)
    given:
      k: integer(2, 4) | the number of predictors, not counting the intercept | whole, at least 1
      n: whole(k + 1 + integer(12, 28)) | the number of observations | whole, at least 3
      s: decimal(5, 15, 2) | the residual standard error | above 0
      low: round(center - t_critical(n - k - 1, 0.025)*s*sqrt(share*k/n), 2) | the lower limit for the mean
      high: round(2*center - low, 2) | the upper limit for the mean
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: high > low
        say: The upper limit must exceed the lower one.
      - if: se_fit >= 0.8*s/sqrt(n)
        say: That interval is too narrow, since the standard error of a fitted value is at least s/√n.
    question: >-
      A regression with an intercept and {k} {k|predictor|predictors}, fitted to {n} {units}, has residual standard
      error {s}. At certain predictor values, the 95% confidence interval for the mean response is
      ({low}, {high}). Calculate the upper limit of the 95% prediction interval for a new observation
      with those values.
    hint: The given interval reveals the standard error of the fitted value. A new observation adds s² to its square.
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
        notation: \operatorname{se}(\text{pred}) = \sqrt{s^2 + \operatorname{se}(\hat{y}_0)^2}
        formula: sqrt(s^2 + se_fit^2)
        mistakes:
          - formula: s + se_fit
            say: You added standard errors. Add the variances, and then take the root.
          - formula: s
            say: You used s alone, which ignores the uncertainty in the fitted value.
      - name: upper
        say: Add t* standard errors to the fitted value.
        formula: fitted + critical*se
        mistakes:
          - formula: fitted + se
            say: You did not multiply the standard error by the t value.
    answer: {value: upper, decimals: 2, range: [high, null]}
    meaning: The prediction interval is {se/se_fit:1} times as wide as the interval for the mean.

  - id: prediction-limit-from-rows
    title: A prediction limit from raw data
    difficulty: 2
    hidden:
      start: sort(sample(seq(1, 10), 4))
      points: concat(start, start[4] + 5 - mod(sum(start) + start[4], 5))
      raw: round(uniform(10, 25) + uniform(1.5, 3)*points + normal(0, 3, 5), 0)
    given:
      x: points | the predictor's values
      y: raw + [0, 0, 1, 0, 0]*(2 - mod(sum(raw) + 2, 5)) | the responses, in the same order
      x0: whole(choice([points[1] + 1, points[5] - 1, points[5] + 1])) | the new observation's x
      level: choice([90, 95]) | the level, in percent | percent, at least 50, below 100
    let:
      n: len(x)
      tail: (100 - level)/200
    valid:
      - if: len(x) == len(y) and len(x) >= 3
        say: Give an x and a y for each of at least 3 observations.
      - if: max(x) > min(x)
        say: The x values cannot all be equal.
      - if: sse/syy > 0
        say: The points lie exactly on a line, so the interval has no width.
    require:
      - abs(x0 - xbar) >= 2 and sse > 0.06*syy
    symbols: {xbar: mx, ybar: my, sxy: Sxy, syy: Syy}
    question:
      - An insurer regresses the cost of a repair, y, on the hours that it took, x, using these {n} repairs.
      - table: {Hours: x, Cost: y}
        across: true
      - Calculate the upper limit of the two-sided {level}% prediction interval for the cost of a new repair with x = {x0}.
    hint: Three sums about the means, Sxx, Sxy and Syy, give the line, s and the standard error of prediction.
    steps:
      - name: xbar
        say: Everything is built from deviations about the means.
        formula: mean(x)
      - name: ybar
        say: Find the mean of y too.
        formula: mean(y)
      - name: sxx
        say: Add up the squared deviations of x.
        formula: sum((x - xbar)^2)
      - name: sxy
        say: Add up the products of the deviations.
        formula: sum((x - xbar)*(y - ybar))
      - name: syy
        say: The squared deviations of y make the total sum of squares.
        formula: sum((y - ybar)^2)
      - name: fitted
        say: The line has slope Sxy/Sxx and passes through the point of means.
        formula: ybar + sxy/sxx*(x0 - xbar)
      - name: sse
        say: The line explains Sxy²/Sxx of the total, and the rest is error.
        formula: syy - sxy^2/sxx
      - name: s
        say: The error has n - 2 degrees of freedom.
        formula: sqrt(sse/(n - 2))
        mistakes:
          - formula: sqrt(sse/(n - 1))
            say: A line has two coefficients, so s² divides by n - 2.
      - name: se
        say: Allow for the new repair's own error as well as the line's.
        formula: s*sqrt(1 + 1/n + (x0 - xbar)^2/sxx)
        mistakes:
          - formula: s*sqrt(1/n + (x0 - xbar)^2/sxx)
            say: That working leads to the limit for the mean response. A new observation adds 1 under the root.
          - formula: s
            say: You used s alone, which ignores the uncertainty in the fitted line.
      - name: critical
        say: Read the t table at {n - 2} {n - 2|degree|degrees} of freedom, with {tail} in the upper tail.
        formula: t_table(n - 2, tail)
        mistakes:
          - formula: z_table(tail)
            say: You used the normal value. With σ estimated, use t.
      - name: upper
        say: Add t* standard errors to the fitted value.
        formula: fitted + critical*se
    answer: {value: upper, decimals: 1, range: [fitted, null]}
    meaning: The whole interval runs from {fitted - critical*se:1} to {upper}.

  - id: prediction-limit-for-a-total
    title: A prediction limit for the total of several new cases
    difficulty: 3
    given:
      n: integer(10, 24) | the number of observations | whole, at least 3
      b0: decimal(10, 30, 1) | the intercept
      b1: decimal(0.8, 2, 2) | the slope
      s: decimal(5, 10, 1) | the residual standard error | above 0
      xbar: integer(12, 24) | the mean of x
      sxx: round((n - 1)*uniform(3, 6)^2, -1) | the sum of squared deviations of x | above 0
      x0: round(xbar + choice([-1, 1])*uniform(0.9, 1.7)*sqrt(sxx/(n - 1)), 0) | the new policies' x
      m: integer(3, 9) | the number of new policies | whole, at least 2
    symbols: {fitted: Total, line: Var(ŷ), se: se(total)}
    question:
      - "An insurer regresses annual cost on a risk score x, using {n} policies. You are given:"
      - items:
          - The fitted line is ŷ = {b0} {b1:+}x, with residual standard error {s}.
          - The mean of x is {xbar}, and Σ(x - mean(x))² = {sxx}.
          - The insurer writes {m} new policies, each with x = {x0}. They follow the same model, with independent errors.
      - Calculate the upper limit of the two-sided 95% prediction interval for the total cost of the new policies.
    hint: Each new policy has an error of its own, but all of them share the same error in the fitted line.
    steps:
      - name: fitted
        say: The predicted total is m times the fitted value.
        formula: m*(b0 + b1*x0)
      - name: line
        say: The fitted value is uncertain in the line's height and in its slope.
        formula: s^2*(1/n + (x0 - xbar)^2/sxx)
      - name: se
        say: >-
          The m new errors are independent, so they add m times s². The line's one error is multiplied by m, so its
          variance is multiplied by m².
        formula: sqrt(m*s^2 + m^2*line)
        mistakes:
          - formula: sqrt(m*s^2 + m*line)
            say: You treated the prediction errors as independent. They share one fitted line, so its variance counts m² times.
          - formula: m*sqrt(s^2 + line)
            say: You multiplied one policy's limit by {m}. The policies' own errors partly cancel.
          - formula: m*sqrt(line)
            say: That working leads to the limit for the expected total. The new policies have errors of their own.
          - formula: sqrt(m)*s
            say: You left out the uncertainty in the fitted line.
      - name: critical
        say: Read the t table at {n - 2} {n - 2|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(n - 2, 0.025)
      - name: upper
        say: Add t* standard errors to the predicted total.
        formula: fitted + critical*se
    answer: {value: upper, decimals: 1, range: [fitted, null]}
    meaning: The line accounts for {100*m^2*line/se^2:0}% of the variance. Writing more policies does not diversify that part.

  - id: prediction-interval-from-s
    title: A prediction interval from a fitted line and s
    difficulty: 2
    given:
      n: integer(8, 24) | the number of observations | whole, at least 3
      b0: decimal(60, 120, 1) | the intercept
      b1: decimal(1.5, 4, 2) | the slope
      s: decimal(5, 11, 2) | the residual standard error | above 0
      xbar: decimal(14, 30, 1) | the mean of x
      sx: decimal(3, 6, 1) | the sample standard deviation of x | above 0
      x0: round(xbar + choice([-1, 1])*uniform(1.2, 2)*sx, 0) | the new observation's x
      level: choice([90, 95]) | the level, in percent | percent, at least 50, below 100
    let:
      tail: (100 - level)/200
    symbols: {fitted: ŷ, se: se(pred), critical: t*, xbar: mean(x), sx: sd(x), lower: Lower, upper: Upper}
    question: >-
      The line ŷ = {b0} {b1:+}x is fitted to {n} observations by least squares, with residual standard
      error s = {s}. The values of x have mean {xbar} and sample standard deviation {sx}, with divisor
      n - 1. Calculate the {level}% prediction interval for a new observation at x = {x0}.
    steps:
      - name: fitted
        say: The interval is centered on the line.
        formula: b0 + b1*x0
      - name: se
        say: Under the root are the new observation's own noise, the error in the line's height, and the error in its slope.
        formula: s*sqrt(1 + 1/n + (x0 - xbar)^2/((n - 1)*sx^2))
        mistakes:
          - formula: s*sqrt(1/n + (x0 - xbar)^2/((n - 1)*sx^2))
            say: That working leads to the interval for the mean response. A new observation adds 1 under the root.
          - formula: s
            say: You left out the error in the fitted line.
      - name: critical
        say: Read the t table at n - 2 degrees of freedom, with {tail} in the upper tail.
        formula: t_table(n - 2, tail)
        mistakes:
          - {formula: "t_table(n - 2, 2*tail)", say: "You put all {100 - level}% in one tail. An interval splits it between the two."}
      - {name: lower, say: Go that many standard errors below the line., formula: fitted - critical*se}
      - {name: upper, say: Go as far above it., formula: fitted + critical*se}
    answer:
      - {value: lower, label: Lower, decimals: 1, range: [null, fitted]}
      - {value: upper, label: Upper, decimals: 1, range: [fitted, null]}
    meaning: Intervals built this way catch the new observation {level}% of the time, if the model holds.

facts:
  - id: prediction-variances-add
    core: true
    right: The variance of a regression's prediction error for a new case is the error variance plus the variance of the fitted value.
    wrong: The variance of a regression's prediction error for a new case is the error variance minus the variance of the fitted value.
    why: A new case played no part in the fit, so the two errors are independent. The minus sign applies to the residual of a case in the sample.
    group: intervals-width
  - id: prediction-se-exceeds-s
    core: false
    right: In a linear model with an intercept, the standard error of prediction can never be less than s.
    wrong: In a linear model with an intercept, the standard error of prediction can never be more than 2s.
    why: It is s times the root of 1 plus a positive term, and that term grows without limit far from the data.
    group: intervals-width
  - id: prediction-se-in-large-samples
    core: true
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
    core: false
    right: In simple linear regression, prediction intervals at x values equally far above and below the mean of x have equal widths.
    wrong: In simple linear regression with a positive slope, prediction intervals always grow wider as the fitted value grows larger.
    why: The width depends on x only through its squared distance from the mean. The error variance is the same all along the line.
  - id: prediction-for-an-average
    core: false
    right: A prediction interval for the average of 10 new independent cases at one x is narrower than that for a single case there.
    wrong: A prediction interval for the average of 10 new independent cases at one x is narrower than that for the mean response there.
    why: Averaging cuts the new errors' variance from σ² to σ²/10, but the uncertainty in the line remains and is added to it.
  - id: prediction-error-has-two-parts
    core: true
    right: A prediction error is the error in the fitted line plus the new case's own deviation.
    wrong: A prediction error is the error in the fitted line plus the average residual in the sample.
    why: >-
      The new response is the true line plus a fresh error, and the prediction is the fitted line. The average
      residual is zero.
    group: intervals-width
  - id: prediction-point-is-fitted-value
    core: true
    right: The point prediction for a new case is the height of the fitted line at its x.
    wrong: The point prediction for a new case is the height of the fitted line plus s.
    why: The new error has mean zero, so nothing is added for it. It widens the interval on both sides.
    group: intervals-shared-parts
  - id: prediction-uses-error-df
    core: true
    right: A prediction interval from a line uses a t value with n - 2 degrees of freedom.
    wrong: A prediction interval from a line uses a t value with n - 1 degrees of freedom.
    why: They are the degrees of freedom of s. The new case is not in the fit, so it adds none.
    group: anova-error-df
  - id: prediction-far-from-data
    core: true
    right: Predictions are less reliable at predictor values that lie far from those in the sample.
    wrong: Predictions are reliable at any predictor values once the fit in the sample is close.
    why: The sample says nothing about whether the same relation holds far outside it.
    group: intervals-model-risk
  - id: prediction-point-says-no-range
    core: true
    right: A prediction interval conveys a range of reliability that a point prediction does not.
    wrong: A point prediction from the best model needs no range of reliability.
    why: Even the true model cannot foresee a new case's own error, and a single number hides how large that may be.
  - id: prediction-assumes-normal-errors
    core: true
    right: The usual prediction interval assumes errors that are about normal, at any sample size.
    wrong: The usual prediction interval needs no normal errors once the sample size is large.
    why: The new case has a single error, and the central limit theorem does nothing for one error.
    group: intervals-normality
