reading: ISL 3.2.2; Frees 2.5.3
lesson: |
  A confidence interval for the mean response answers a question about an average: what is the mean
  of y over all cases with this x? Its center is the fitted value, and its only uncertainty is where the
  true line lies.

  With one predictor, that uncertainty has two parts. The height of the line at the mean of x gives
  1/n. The slope gives the squared distance from that mean, over Sxx, the sum of squared deviations
  of x. Add them, take the root, and multiply by s and by a t value with n - 2 degrees of freedom. So the
  interval is narrowest at the mean of x, and shrinks toward a point as data accumulate.

  With several predictors, the sum under the root is x'(X'X)⁻¹x, where x starts with a 1 for the
  intercept, and t has n - k - 1 degrees of freedom.

  The usual trap is an extra 1 under the root. That belongs to the prediction interval for one new case.
symbols: {critical: t*, se: se(ŷ), sxx: Sxx, xbar: mean(x), ybar: mean(y), fitted: ŷ, se1: se(b₁), lower: Lower, upper: Upper}
templates:
  - id: mean-response-standard-error
    given:
      n: integer(10, 30)
      s: decimal(3, 12, 2)
      xbar: decimal(12, 30, 1)
      sxx: round((n - 1)*uniform(3, 6)^2, 0)
      x0: round(xbar + choice([-1, 1])*uniform(0.8, 1.9)*sqrt(sxx/(n - 1)), 0)
    valid:
      - if: n >= 3 and s > 0 and sxx > 0
        say: There must be at least 3 observations, and s and Sxx must be positive.
    question: >-
      A simple linear regression on {n} observations has residual standard error {s}. The mean of x is
      {xbar}, and Σ(x - mean(x))² = {sxx}. Calculate the standard error of the estimated mean of y at
      x = {x0}.
    steps:
      - name: se
        say: Combine the uncertainty in the line's height with that in its slope.
        sheet: Standard error of the estimated mean response at x₀, in simple linear regression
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
    difficulty: 2
    hidden:
      spread: uniform(3, 6)
    given:
      n: integer(10, 28)
      s: decimal(4, 12, 2)
      se1: round(s/(spread*sqrt(n - 1)), 3)
      b0: decimal(20, 70, 2)
      b1: round(se1*uniform(3, 8), 3)
      xbar: decimal(14, 30, 1)
      x0: round(xbar + choice([-1, 1])*uniform(0.9, 1.9)*spread, 0)
    valid:
      - if: n >= 3 and s > 0 and se1 > 0
        say: There must be at least 3 observations, and s and the standard error must be positive.
    question:
      - "A simple linear regression is fitted to {n} observations. You are given:"
      - items:
          - The fitted line is ŷ = {b0} {b1:+}x.
          - The standard error of the slope is {se1}.
          - The residual standard error is {s}.
          - The mean of x is {xbar}.
      - Calculate the 95% confidence interval for the expected value of y at x = {x0}.
    steps:
      - name: fitted
        say: The interval is centered on the fitted value.
        formula: b0 + b1*x0
      - name: sxx
        say: Recover the sum of squared deviations of x from se(b₁) = s/√Sxx.
        formula: (s/se1)^2
      - name: se
        say: Find the standard error of the estimated mean.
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
    meaning: This locates the average of y at x = {x0}. Single observations there will often fall outside it.

  - id: mean-response-from-covariances
    difficulty: 2
    hidden:
      size: integer(12, 28)
      x: normal(6, 2.5, size)
      fit: ols(x, 25 + uniform(2, 5)*x + normal(0, 7, size))
    given:
      n: whole(size)
      b0: round(fit.coefficients[1], 2)
      b1: round(fit.coefficients[2], 2)
      v: round(fit.s^2*fit.xtx_inverse, 3)
      x0: choice([2, 3, 4, 8, 9, 10])
    let:
      v00: v[1, 1]
      v01: v[1, 2]
      v11: v[2, 2]
    valid:
      - if: n >= 3 and v00 > 0 and v01^2 < v00*v11
        say: There must be at least 3 observations, and the matrix cannot imply a negative variance.
    symbols: {v00: Var(b₀), v11: Var(b₁), v01: "Cov(b₀, b₁)", variance: Var(ŷ)}
    question:
      - >-
        The least squares line for {n} observations is ŷ = {b0} {b1:+}x. The estimated covariance matrix of
        the intercept and the slope, in that order, is V.
      - {matrix: v, symbol: V}
      - Calculate the upper limit of the two-sided 90% confidence interval for the mean of y at x = {x0}.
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
facts:
  - id: mean-interval-narrowest
    right: In simple linear regression, the confidence interval for the mean response is always narrowest at the mean of x.
    wrong: In simple linear regression, the confidence interval for the mean response is always narrowest where x is zero.
    why: An error in the slope tilts the line about the point of means, so it matters more the farther x is from there.
    group: intervals-distance
  - id: mean-interval-at-the-center
    right: In simple linear regression, the estimated mean response at the mean of x has standard error s/√n.
    wrong: In simple linear regression, the estimated mean response at every value of x has standard error s/√n.
    why: At the mean of x the fitted value is the mean of y. Elsewhere, uncertainty in the slope adds to it.
    group: intervals-distance
  - id: mean-interval-at-zero
    right: In simple linear regression, the confidence interval for the mean response at x = 0 is the same as that for the intercept.
    wrong: In simple linear regression, the confidence interval for the mean response at x = 1 is the same as that for the slope.
    why: The mean response is β₀ + β₁x, which is β₀ at x = 0 and β₀ + β₁ at x = 1.
  - id: mean-interval-target
    right: A 95% confidence interval for the mean response aims to cover the average y of all cases with the given predictors.
    wrong: A 95% confidence interval for the mean response aims to cover 95% of the y values of cases with the given predictors.
    why: It allows only for error in the fitted coefficients. Individual cases also scatter around their mean.
    group: intervals-limits
  - id: mean-interval-and-leverage
    right: At a sampled point with leverage h, the estimated mean response has standard error s√h.
    wrong: At a sampled point with leverage h, the estimated mean response has standard error s√(1 - h).
    why: >-
      The leverage is x'(X'X)⁻¹x, the very term in the variance of a fitted value. It is the
      residual that has standard error s√(1 - h).
    reading: Frees 5.4.1, 6.1.2
  - id: mean-interval-degrees-of-freedom
    right: With k predictors and an intercept, the interval for a mean response uses the same degrees of freedom as that for a slope.
    wrong: With k predictors and an intercept, the interval for a mean response uses k more degrees of freedom than that for a slope.
    why: Both get their degrees of freedom from s, which has n - k - 1.
