reading: ISL 3.2.2; Frees 2.5.3
subject: the confidence interval for a mean response
lesson: |
  A confidence interval for the mean response answers a question about an average: what is the mean
  of y over all cases with this x? Its center is the fitted value, and its only uncertainty is where the
  true line lies.

  With one predictor, that uncertainty has two parts. The height of the line at the mean of x gives
  1/n. The slope gives the squared distance from that mean, over Sxx, the sum of squared deviations
  of x. Add them, take the root, and multiply by s and by a t value with n - 2 degrees of freedom. So the
  interval is narrowest at the mean of x, and shrinks toward a point as data accumulate.

  With several predictors, the sum under the root is x'(X'X)⁻¹x, and t has n - k - 1 degrees
  of freedom. Here X is the matrix of predictors, which the next unit explains, and x starts with a
  1 for the intercept.

  The usual trap is an extra 1 under the root. That belongs to the prediction interval for one new case.
symbols: {critical: t*, se: se(ŷ), sxx: Sxx, xbar: mean(x), ybar: mean(y), fitted: ŷ, se1: se(b₁), lower: Lower, upper: Upper}
templates:
  - id: mean-response-standard-error
    title: The standard error of an estimated mean response
    given:
      n: integer(10, 30) | the number of observations | whole, at least 3
      s: decimal(3, 12, 2) | the residual standard error | above 0
      xbar: decimal(12, 30, 1) | the mean of x
      sxx: round((n - 1)*uniform(3, 6)^2, 0) | the sum of squared deviations of x | above 0
      x0: round(xbar + choice([-1, 1])*uniform(0.8, 1.9)*sqrt(sxx/(n - 1)), 0) | the x of interest
    question: >-
      A simple linear regression on {n} observations has residual standard error {s}. The mean of x is
      {xbar}, and Σ(x - mean(x))² = {sxx}. Calculate the standard error of the estimated mean of y at
      x = {x0}.
    steps:
      - name: se
        say: >-
          The line's height at the mean of x gives 1/n, and its slope gives a term that grows with the distance from
          there. The two are uncorrelated, so they add.
        sheet: Standard error of the estimated mean response at x₀, in simple linear regression
        notation: \operatorname{se}(\hat{y}_0) = s \sqrt{\frac{1}{n} + \frac{(x_0 - \bar{x})^2}{(n - 1) s_x^2}}
        formula: s*sqrt(1/n + (x0 - xbar)^2/sxx)
        mistakes:
          - formula: s*sqrt(1 + 1/n + (x0 - xbar)^2/sxx)
            say: The extra 1 is for predicting one new observation. A mean has no such term.
          - formula: s/sqrt(n)
            say: That holds only at the mean of x. Add the term for the distance from it.
          - formula: s*sqrt(1/n + x0^2/sxx)
            say: Measure the distance from the mean of x, not from 0.
          - formula: s^2*(1/n + (x0 - xbar)^2/sxx)
            say: That is the variance. Take its square root.
    answer: {value: se, decimals: 3, range: [0, null]}
    meaning: At the mean of x it would be at its smallest, {s/sqrt(n):3}.

  - id: mean-response-interval-from-slope-error
    title: An interval for the mean from the slope's standard error
    difficulty: 2
    hidden:
      spread: uniform(3, 6)
    given:
      n: integer(10, 28) | the number of observations | whole, at least 3
      s: decimal(4, 12, 2) | the residual standard error | above 0
      se1: round(s/(spread*sqrt(n - 1)), 3) | the slope's standard error | above 0
      b0: decimal(20, 70, 2) | the intercept
      b1: round(se1*uniform(3, 8), 3) | the slope
      xbar: decimal(14, 30, 1) | the mean of x
      x0: round(xbar + choice([-1, 1])*uniform(0.9, 1.9)*spread, 0) | the x of interest
    question:
      - "A simple linear regression is fitted to {n} observations. You are given:"
      - items:
          - The fitted line is ŷ = {b0} {b1:+}x.
          - The standard error of the slope is {se1}.
          - The residual standard error is {s}.
          - The mean of x is {xbar}.
      - Calculate the 95% confidence interval for the expected value of y at x = {x0}.
    hint: The slope's standard error, s/√Sxx, gives the one ingredient that seems to be missing.
    steps:
      - name: fitted
        say: The interval is centered on the fitted value.
        formula: b0 + b1*x0
      - name: sxx
        say: Recover the sum of squared deviations of x from se(b₁) = s/√Sxx.
        formula: (s/se1)^2
      - name: se
        say: The target is an average, so only the line's height and slope are uncertain.
        formula: s*sqrt(1/n + (x0 - xbar)^2/sxx)
        mistakes:
          - formula: s*sqrt(1 + 1/n + (x0 - xbar)^2/sxx)
            say: The extra 1 gives a prediction interval for one new observation. A mean has no such term.
          - formula: s/sqrt(n)
            say: s/√n holds only at the mean of x. Add the term for the distance from it.
          - formula: abs(x0 - xbar)*se1
            say: You allowed for the slope alone. The line's height is uncertain too, which adds s²/n.
      - name: critical
        say: Read the t table at {n - 2} {n - 2|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(n - 2, 0.025)
        mistakes:
          - formula: t_table(n - 2, 0.05)
            say: You put all 5% in one tail. An interval splits it between the two.
      - name: lower
        say: Go t* standard errors below the fitted value.
        formula: fitted - critical*se
      - name: upper
        say: Go as far above it.
        formula: fitted + critical*se
    answer:
      - {value: lower, label: Lower, decimals: 2, range: [null, fitted]}
      - {value: upper, label: Upper, decimals: 2, range: [fitted, null]}
    meaning: This locates the average of y at x = {x0}. It does not allow for the scatter of single observations.

  - id: mean-response-from-covariances
    title: An interval for the mean from a covariance matrix
    difficulty: 2
    hidden:
      size: integer(12, 28)
      x: normal(6, 2.5, size)
      fit: ols(x, 25 + uniform(2, 5)*x + normal(0, 7, size))
    given:
      n: whole(size) | the number of observations | whole, at least 3
      b0: round(fit.coefficients[1], 2) | the intercept
      b1: round(fit.coefficients[2], 2) | the slope
      v: round(fit.s^2*fit.xtx_inverse, 3) | the covariance matrix of the intercept and slope
      x0: choice([2, 3, 4, 8, 9, 10]) | the x of interest
    let:
      v00: v[1, 1]
      v01: v[1, 2]
      v11: v[2, 2]
    valid:
      - if: len(v) == 2 and len(v[1]) == 2
        say: V must have two rows and two columns.
      - if: v[2, 1] == v01 and v00 > 0 and v01^2 < v00*v11
        say: V must be symmetric, and cannot imply a negative variance.
    symbols: {v00: Var(b₀), v11: Var(b₁), v01: "Cov(b₀, b₁)", variance: Var(ŷ)}
    question:
      - >-
        The least squares line for {n} observations is ŷ = {b0} {b1:+}x. The estimated covariance matrix of
        the intercept and the slope, in that order, is V.
      - {matrix: v, symbol: V}
      - Calculate the upper limit of the two-sided 90% confidence interval for the mean of y at x = {x0}.
    hint: The fitted value is b₀ + b₁x. Use the rule for the variance of a sum of two correlated terms.
    steps:
      - name: fitted
        say: The interval is centered on the fitted value.
        formula: b0 + b1*x0
      - name: variance
        say: That is a linear combination of the two estimates, so its variance includes their covariance.
        formula: v00 + x0^2*v11 + 2*x0*v01
        mistakes:
          - formula: v00 + x0^2*v11
            say: You left out the covariance of the intercept and the slope.
          - formula: v00 + x0^2*v11 + x0*v01
            say: You counted the covariance term once. It enters twice.
      - name: critical
        say: Read the t table at {n - 2} {n - 2|degree|degrees} of freedom, with 0.05 in the upper tail.
        formula: t_table(n - 2, 0.05)
        mistakes:
          - formula: t_table(n - 2, 0.1)
            say: You put all 10% in one tail. An interval splits it between the two.
      - name: upper
        say: Add t* standard errors to the fitted value.
        formula: fitted + critical*sqrt(variance)
        mistakes:
          - formula: fitted + critical*variance
            say: The margin uses the standard error, which is the root of the variance.
    answer: {value: upper, decimals: 2, range: [fitted, null]}
    meaning: V already includes s², so no further scaling is needed.

  - id: mean-response-interval-from-output
    title: An interval for the mean from R output alone
    difficulty: 3
    hidden:
      size: integer(12, 30)
      x: uniform(2, 20, size)
      fit: ols(x, uniform(30, 60) + uniform(1.5, 4)*x + normal(0, uniform(6, 12), size))
    given:
      df: whole(size - 2) | the error degrees of freedom | whole, at least 1
      b0: round(fit.coefficients[1], 3) | the intercept
      b1: round(fit.coefficients[2], 3) | the slope
      se0: round(fit.se[1], 3) | the intercept's standard error | above 0
      se1: round(fit.se[2], 3) | the slope's standard error | above 0
      s: round(fit.s, 2) | the residual standard error | above 0
      x0: choice([4, 5, 6, 15, 16, 17, 18]) | the x of interest
    valid:
      - if: se0 > s/sqrt(df + 2)
        say: With a positive mean of x, the intercept's standard error must exceed s/√n.
    require:
      - abs(x0 - xbar) > 3
    symbols: {se0: se(b₀), height: s²/n, width: Width}
    question:
      - An actuary regresses {response} on a predictor x that is always positive. R gives this output.
      - listing: |
          {r_t_coefficients(['x'], [b0, b1], [se0, se1], df)}

          Residual standard error: {s} on {df} degrees of freedom
      - Calculate the width of the 95% confidence interval for the expected response at x = {x0}.
    hint: The intercept is the estimated mean response at x = 0, so its standard error reveals the mean of x.
    steps:
      - name: height
        say: The line's height at the mean of x has variance s²/n, and n is the degrees of freedom plus 2.
        formula: s^2/(df + 2)
      - name: xbar
        say: >-
          At any x, the variance of the fitted value is s²/n plus se(b₁)² times the squared distance from the mean of x.
          At x = 0 that is se(b₀)², so solve for the mean, which is positive.
        formula: sqrt(se0^2 - height)/se1
        mistakes:
          - formula: se0/se1
            say: You left out s²/n in the variance of the intercept.
      - name: se
        say: Use the same rule at x = {x0}.
        formula: sqrt(height + (x0 - xbar)^2*se1^2)
        mistakes:
          - formula: sqrt(se0^2 + x0^2*se1^2)
            say: You treated the intercept and the slope as uncorrelated, which needs a mean of x of 0.
          - formula: sqrt(s^2 + height + (x0 - xbar)^2*se1^2)
            say: Adding s² gives a prediction interval for one new observation.
          - formula: sqrt(height)
            say: s/√n holds only at the mean of x. Add the term for the distance from it.
      - name: critical
        say: Read the t table at {df} {df|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(df, 0.025)
      - name: width
        say: The interval reaches t* standard errors each way.
        formula: 2*critical*se
        mistakes:
          - formula: critical*se
            say: That is the margin, which is half of the width.
    answer: {value: width, decimals: 2, range: [0, null], choices: rounded}
    meaning: The interval is centered on the fitted value, {b0 + b1*x0:2}.
facts:
  - id: mean-interval-narrowest
    core: true
    right: In simple linear regression, the confidence interval for the mean response is always narrowest at the mean of x.
    wrong: In simple linear regression, the confidence interval for the mean response is always narrowest where x is zero.
    why: An error in the slope tilts the line about the point of means, so it matters more the farther x is from there.
    group: intervals-distance
  - id: mean-interval-at-the-center
    core: false
    right: In simple linear regression, the estimated mean response at the mean of x has standard error s/√n.
    wrong: In simple linear regression, the estimated mean response at every value of x has standard error s/√n.
    why: At the mean of x the fitted value is the mean of y. Elsewhere, uncertainty in the slope adds to it.
    group: intervals-distance
  - id: mean-interval-at-zero
    core: false
    right: In simple linear regression, the confidence interval for the mean response at x = 0 is the same as that for the intercept.
    wrong: In simple linear regression, the confidence interval for the mean response at x = 1 is the same as that for the slope.
    why: The mean response is β₀ + β₁x, which is β₀ at x = 0 and β₀ + β₁ at x = 1.
  - id: mean-interval-target
    core: true
    right: A 95% confidence interval for the mean response aims to cover the average y of all cases with the given predictors.
    wrong: A 95% confidence interval for the mean response aims to cover 95% of the y values of cases with the given predictors.
    why: It allows only for error in the fitted coefficients. Individual cases also scatter around their mean.
    group: intervals-limits
  - id: mean-interval-degrees-of-freedom
    core: false
    right: With k predictors and an intercept, the interval for a mean response uses the same degrees of freedom as that for a slope.
    wrong: With k predictors and an intercept, the interval for a mean response uses k more degrees of freedom than that for a slope.
    why: Both get their degrees of freedom from s, which has n - k - 1.
  - id: mean-interval-centered-on-fit
    core: true
    right: The confidence interval for a mean response is centered on the fitted value.
    wrong: The confidence interval for a mean response is centered on the sample mean of y.
    why: The fitted value estimates the mean at the given x. The sample mean of y does so only at the mean of x.
    group: intervals-shared-parts
  - id: mean-interval-reducible-error
    core: true
    right: The confidence interval for a mean response reflects the error in the estimated coefficients.
    wrong: The confidence interval for a mean response includes a new observation's own error.
    why: Its target is a point on the true line, so the only doubt is where that line lies.
    group: intervals-width
  - id: mean-interval-shrinks
    core: true
    right: As data accumulate, the confidence interval for a mean response shrinks toward a point.
    wrong: As data accumulate, the confidence interval for a mean response settles at about ŷ ± 2s.
    why: Both terms under its root fade as n grows. It is a single outcome that stays about 2s from the line.
    group: intervals-limits
  - id: mean-interval-coverage
    core: true
    right: Under the model, 95% of samples give a 95% interval for the mean that covers the true mean.
    wrong: Under the model, 95% of samples give a 95% interval for the mean that covers the next response.
    why: The level is how often the method catches its own target, which here is the expected response at the given x.
    group: mean-interval-coverage
  - id: mean-interval-takes-model-as-true
    core: true
    right: The confidence interval for a mean response takes the linear form as correct.
    wrong: The confidence interval for a mean response allows for curvature that the model omits.
    why: Its formula counts only the sampling error of the coefficients.
    group: intervals-model-risk
  - id: mean-interval-widens-with-distance
    core: true
    right: A line's estimated mean response is less precise far from the mean of x.
    wrong: A line's estimated mean response is equally precise at every value of x.
    why: An error in the slope is multiplied by the distance from the mean of x.
    group: intervals-distance
