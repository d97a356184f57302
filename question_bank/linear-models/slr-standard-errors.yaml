reading: Frees 2.4; ISL 3.1.2
subject: the standard errors of a fitted line
lesson: |
  Another sample would give another line. A standard error estimates how far a coefficient
  typically moves from sample to sample.

  For the slope it is s/√Sxx, where s is the residual standard error and Sxx is the sum of squared
  deviations of x. So three things pin a slope down: little noise, many observations, and x values
  that are spread out. If you are given the sample standard deviation of x, Sxx is n - 1 times its square.

  The intercept is the fitted value at x = 0. It carries the uncertainty in the mean of y, plus the
  uncertainty in the slope over the distance from the mean of x back to 0. For the same reason, when
  the mean of x is positive a slope that is too steep goes with an intercept that is too low.

  The usual traps are using s² for s, and the variance of x for Sxx.
symbols: {sxx: Sxx, syy: Syy, sxy: Sxy, sx: sd(x), xbar: mean(x), sse: SSE, s2: s², se1: se(b₁), se0: se(b₀)}
templates:
  - id: slr-slope-standard-error
    title: The standard error of a slope
    given:
      n: integer(10, 30) | the number of observations | whole, at least 3
      s: decimal(4, 18, 2) | the residual standard error | above 0
      sx: decimal(1.5, 6, 2) | the sample standard deviation of x | above 0
    question: >-
      A simple linear regression on {n} observations has residual standard error s = {s}. The sample
      standard deviation of x, with divisor n - 1, is {sx}. Calculate the standard error of the slope.
    steps:
      - name: sxx
        say: A slope is pinned down by the total spread of x, which is n - 1 times its sample variance.
        formula: (n - 1)*sx^2
        mistakes:
          - formula: sx^2
            say: You used the variance of x. The sum of squared deviations is n - 1 times as large.
          - formula: (n - 2)*sx^2
            say: The variance of x has divisor n - 1. The n - 2 is already inside s.
      - name: se1
        say: The standard error is the noise over the spread of x.
        sheet: Standard error of the slope, where Sxx is the sum of squared deviations of x
        notation: \operatorname{se}(b_1) = \frac{s}{\sqrt{S_{xx}}} = \frac{s}{s_x \sqrt{n - 1}}
        formula: s/sqrt(sxx)
        mistakes:
          - formula: s^2/sxx
            say: That is the estimated variance of the slope. Take its square root.
          - formula: s/sxx
            say: Divide s by the square root of Sxx.
    answer: {value: se1, decimals: 4, range: [0, null]}
    meaning: Over samples with these x values, the fitted slope would typically miss the true one by about {se1:2}.

  - id: slr-intercept-standard-error
    title: The standard error of an intercept
    difficulty: 2
    given:
      n: integer(8, 24) | the number of observations | whole, at least 3
      xbar: decimal(4, 12, 1) | the mean of x
      sxx: round((n - 1)*(xbar*uniform(0.3, 0.6))^2, 0) | the sum of squared deviations of x | above 0
      syy: decimal(900, 4000, 0) | the sum of squared deviations of y | above 0
      sxy: round(uniform(0.6, 0.9)*sqrt(sxx*syy), 0) | the sum of products of the deviations
    valid:
      - if: sxy^2 <= sxx*syy
        say: These sums imply a correlation beyond 1 in size.
    question:
      - "A line y = b₀ + b₁x is fitted to {n} observations by least squares. You are given:"
      - items:
          - The mean of x is {xbar}.
          - Σ(x - mean(x))² = {sxx}
          - Σ(y - mean(y))² = {syy}
          - Σ(x - mean(x))(y - mean(y)) = {sxy}
      - Calculate the standard error of b₀.
    steps:
      - name: sse
        say: The line explains Sxy²/Sxx of the total sum of squares, and the rest is error.
        formula: syy - sxy^2/sxx
        mistakes:
          - formula: syy
            say: You used the total sum of squares. Take off the part that the line explains.
      - name: s
        say: The error has n - 2 degrees of freedom.
        formula: if(sse/syy == 0, 0, sqrt(sse/(n - 2)))
        mistakes:
          - formula: sqrt(sse/(n - 1))
            say: A line has two coefficients, so s² divides by n - 2.
      - name: se0
        say: The intercept is the fitted value at x = 0, which is mean(x) away from the center of the data.
        sheet: Standard error of the intercept in simple linear regression
        notation: \operatorname{se}(b_0) = s \sqrt{\frac{1}{n} + \frac{\bar{x}^2}{\sum_{i=1}^{n} (x_i - \bar{x})^2}}
        formula: s*sqrt(1/n + xbar^2/sxx)
        mistakes:
          - formula: s/sqrt(sxx)
            say: That is the standard error of the slope.
          - formula: s*sqrt(1/n + xbar/sxx)
            say: The mean of x is squared in this formula.
          - formula: s*sqrt(xbar^2/sxx)
            say: You left out 1/n, the uncertainty in the mean of y.
    answer: {value: se0, decimals: 3, range: [0, null]}
    meaning: With x centered, the intercept's standard error would be s/√n = {s/sqrt(n):3}.

  - id: slr-mean-of-x-from-standard-errors
    title: The mean of x from two standard errors
    difficulty: 2
    hidden:
      center: uniform(4, 14)
      spread: center*uniform(0.5, 0.9)
    given:
      n: integer(10, 30) | the number of observations | whole, at least 3
      s: decimal(5, 15, 2) | the residual standard error | above 0
      se1: round(s/(spread*sqrt(n - 1)), 4) | the slope's standard error | above 0
      se0: round(sqrt(s^2/n + center^2*se1^2), 4) | the intercept's standard error | above 0
    valid:
      - if: se0 > s/sqrt(n)
        say: With a positive mean of x, the intercept's standard error must exceed s/√n.
    question: >-
      A simple linear regression on {n} observations has residual standard error {s}. The standard
      errors are {se0} for the intercept and {se1} for the slope. The mean of x is positive. Calculate it.
    steps:
      - name: sxx
        say: >-
          The intercept's standard error involves both the mean of x and Sxx. The slope's, s/√Sxx, involves only
          Sxx, so solve it first.
        formula: (s/se1)^2
        mistakes:
          - formula: s/se1
            say: s/se(b₁) is the square root of Sxx, so square it.
      - name: xbar
        say: Now solve se(b₀)² = s²(1/n + mean(x)²/Sxx) for the mean.
        formula: sqrt(sxx*(se0^2/s^2 - 1/n))
        mistakes:
          - formula: sqrt(sxx*se0^2/s^2)
            say: You left out the 1/n in the variance of the intercept.
          - formula: sxx*(se0^2/s^2 - 1/n)
            say: That is the square of the mean.
          - formula: sqrt(sxx*(se0^2/s^2 + 1/n))
            say: The 1/n is subtracted when it moves to the other side.
    answer: {value: xbar, decimals: 2, range: [0, null]}
    meaning: The farther the data lie from x = 0, the less sure the intercept is for a given slope error.

  - id: slr-slope-error-from-r2
    title: The standard error of a slope from R²
    difficulty: 2
    given:
      n: integer(10, 30) | the number of observations | whole, at least 3
      b0: decimal(20, 90, 1) | the intercept
      b1: round(choice([-1, 1, 1])*uniform(1.2, 6), 2) | the slope
      r2: decimal(0.3, 0.85, 2) | R² | above 0, below 1
      sst: decimal(2000, 9000, -1) | the total sum of squares | above 0
    valid:
      - if: b1 != 0
        say: The slope cannot be 0 when R² is above 0.
    symbols: {r2: R², sst: SST}
    question:
      - "An actuary regresses {response} on one predictor, using {n} {units}. You are given:"
      - items:
          - The fitted line is ŷ = {b0} {b1:+}x.
          - R² = {r2}
          - The total sum of squares is {sst}.
      - Calculate the standard error of the slope.
    hint: You need s and Sxx. The unexplained part of the total gives one, and the explained part gives the other.
    steps:
      - name: s
        say: The errors hold the share 1 - R² of the total, on n - 2 degrees of freedom.
        formula: sqrt((1 - r2)*sst/(n - 2))
        mistakes:
          - formula: sqrt((1 - r2)*sst/(n - 1))
            say: A line has two coefficients, so s² divides by n - 2.
          - formula: sqrt(sst/(n - 2))
            say: You used the total sum of squares. Only the share 1 - R² of it is error.
      - name: sxx
        say: The rest is the regression sum of squares, which is b₁² times Sxx.
        formula: r2*sst/b1^2
        mistakes:
          - formula: r2*sst/abs(b1)
            say: The slope is squared in the regression sum of squares.
          - formula: sst/b1^2
            say: b₁² times Sxx is the regression sum of squares, not the total.
      - name: se1
        say: The standard error is the noise over the spread of x.
        formula: s/sqrt(sxx)
    answer: {value: se1, decimals: 3, range: [0, null]}
    meaning: The total cancels, so the slope, R² and n alone fix the standard error.

  - id: slr-sample-size-for-slope-error
    title: The sample size for a more precise slope
    difficulty: 2
    given:
      n: integer(10, 25) | the pilot study's number of observations | whole, at least 3
      sx: decimal(3, 8, 1) | the pilot study's sample standard deviation of x | above 0
      se1: decimal(0.4, 1.5, 2) | the pilot study's standard error of the slope | above 0
      wider: round(sx*uniform(1.2, 1.7), 1) | the new study's sample standard deviation of x | above 0
      target: round(se1*uniform(0.28, 0.45), 2) | the standard error wanted | above 0
    valid:
      - if: exact > 2
        say: Any line of 3 observations would already meet that target.
    require:
      - 0.2 < mod(exact, 1) < 0.8
    symbols: {wider: new sd(x), target: Target, exact: Exact n, size: New n}
    question: >-
      In a pilot study of {n} {units}, x has sample standard deviation {sx}, and the least squares slope has standard
      error {se1}. A new study will choose its x values to have sample standard deviation {wider}. Assume that its residual
      standard error will be the same as the pilot's. Calculate the fewest observations that the new study needs for the
      slope's standard error to be at most {target}.
    hint: The pilot study reveals s. Then solve the formula for the slope's standard error for n.
    steps:
      - name: s
        say: Solve the pilot's standard error, s/(sd(x)√(n - 1)), for s.
        formula: se1*sx*sqrt(n - 1)
        mistakes:
          - formula: se1*sx*sqrt(n)
            say: Sxx is n - 1 times the sample variance of x, not n times.
      - name: sxx
        say: The target fixes the spread of x that the new study needs in all.
        formula: (s/target)^2
      - name: exact
        say: That spread is n - 1 times the new sample variance of x.
        formula: 1 + sxx/wider^2
        mistakes:
          - formula: 1 + sxx/sx^2
            say: You kept the pilot's spread of x. The new study has its own.
          - formula: sxx/wider^2
            say: That working stops at n - 1. Add 1.
      - name: size
        say: Round up, since fewer observations would miss the target.
        formula: ceil(exact)
    answer: {value: size, range: [3, null]}
    meaning: Doubling the standard deviation of x does as much for a slope as taking about four times the observations.
facts:
  - id: slr-se-and-spread-of-x
    core: true
    group: slr-se-and-design
    right: With n and s fixed, x values that are more spread out give the fitted slope a smaller standard error.
    wrong: With n and s fixed, x values that are less spread out give the fitted slope a smaller standard error.
    why: The standard error is s/√Sxx. Points far apart hold a line steady, as widely spaced supports hold a plank.
  - id: slr-se-and-sample-size
    core: false
    right: With s and the standard deviation of x fixed, halving a slope's standard error takes about four times the observations.
    wrong: With s and the standard deviation of x fixed, halving a slope's standard error takes about two times the observations.
    why: The standard error is s/(sd(x)√(n - 1)), so it falls with the square root of the sample size.
  - id: slr-se-under-centering
    core: false
    right: In simple linear regression, centering x leaves the standard error of the slope unchanged.
    wrong: In simple linear regression, centering x leaves the standard error of the intercept unchanged.
    why: Centering leaves s and Sxx alone. The intercept becomes the mean of y, with standard error s/√n.
  - id: slr-estimates-covariance-sign
    core: false
    right: In simple linear regression with a positive mean of x, the intercept and slope estimators are negatively correlated.
    wrong: In simple linear regression with a positive mean of x, the intercept and slope estimators are positively correlated.
    why: The line pivots on the point of means, so a steeper slope lowers it at x = 0. The covariance is -mean(x)σ²/Sxx.
  - id: slr-se-describes-the-estimate
    core: true
    right: The standard error of a fitted slope estimates how much that slope would vary over repeated samples.
    wrong: The standard error of a fitted slope estimates how much the responses vary around the true line.
    why: Scatter around the line is estimated by s. The slope's standard error is s/√Sxx, which shrinks as data accumulate.
  - id: slr-variance-free-of-slope
    core: false
    right: In simple linear regression, the variance of the slope estimator is the same whatever the true slope.
    wrong: In simple linear regression, the variance of the slope estimator is larger when the true slope is steeper.
    why: The variance is σ²/Sxx. Tilting the true line shifts every estimate alike and leaves their spread unchanged.
    group: slr-se-and-design
  - id: slr-se-falls-with-n
    core: true
    right: Other things equal, more observations make a slope's standard error smaller.
    wrong: Other things equal, more observations make the residual standard error tend to zero.
    why: >-
      More data raise Sxx, which divides the slope's standard error. But s estimates σ, which the sample size does
      not change.
    group: slr-se-and-sample-size
  - id: slr-se-rises-with-noise
    core: true
    right: With the x values fixed, a slope's standard error is proportional to s.
    wrong: With the x values fixed, a slope's standard error is proportional to s².
    why: The standard error is s/√Sxx. It is the variance of the slope that goes with s².
    group: coefficient-interval-width-inputs
  - id: slr-se-is-estimated-sd
    core: true
    right: A standard error is the estimated standard deviation of an estimator.
    wrong: A standard error is the estimated bias of an estimator.
    why: It measures how much the estimate varies from sample to sample, and not where it is centered.
    group: slr-se-describes-the-estimate
  - id: slr-intercept-se-at-zero-mean
    core: true
    right: If the mean of x is 0, the standard error of the intercept is s/√n.
    wrong: If the mean of x is 0, the standard error of the slope is s/√n.
    why: The intercept is then the mean of y. The slope still depends on the spread of x.
    group: slr-se-under-centering
    reading: ISL 3.1.2
  - id: slr-se-needs-uncorrelated-errors
    core: true
    right: The usual formulas for standard errors assume uncorrelated errors with one variance.
    wrong: The usual formulas for standard errors assume errors that are normally distributed.
    why: They come from adding the variances of a weighted sum, which needs no particular shape.
    reading: ISL 3.1.2
  - id: slr-se-uses-s
    core: true
    right: Standard errors use the residual standard error in place of the unknown σ.
    wrong: Standard errors use the standard deviation of y in place of the unknown σ.
    why: σ is the scatter about the line, which s estimates. The spread of y also includes what x explains.
