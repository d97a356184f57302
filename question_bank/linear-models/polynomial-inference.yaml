reading: Frees 3.4, 3.5.2, 6.1.2; ISL 3.3.2
lesson: |
  A polynomial of degree k is a multiple regression on x, x² and so on, with k + 1 coefficients.
  So s² is SSE/(n - k - 1), and with normal errors every t test and interval has n - k - 1 degrees
  of freedom, not the n - 2 of a straight line. Each interval is an estimate ± t standard errors.

  A coefficient's standard error is s times the root of its diagonal entry of (X'X)⁻¹. The
  intercept takes the first entry, so the coefficient of x² takes the third. That is the usual trap.

  To ask whether the top term is needed, divide its estimate by its standard error and test for 0.
  Not rejecting means that the evidence is too weak. A lower degree may do, but is not proved true.

  At a new x₀, let v be the column (1, x₀, x₀², ...) and h = v'(X'X)⁻¹v. The estimate is the fitted
  curve's height there. Its standard error is s√h for the mean response, and s√(1 + h) for one new
  observation, which brings its own error.

  The bootstrap shows the curve's uncertainty another way: refit it to many resamples of the data.
symbols: {sse: SSE, se: se(b), t_crit: t*, fit: ŷ, c: "(X'X)⁻¹"}
templates:
  - id: polynomial-residual-standard-error
    given:
      n: integer(14, 40)
      k: integer(2, 5)
      sse: round(n*uniform(3, 60), 1)
    valid:
      - if: k >= 1 and n > k + 1
        say: The degree must be at least 1, and n must exceed the degree plus 1.
      - if: sse >= 0
        say: A sum of squares cannot be negative.
    question: >-
      A polynomial of degree {k} in {predictor}, with an intercept and all lower powers, is fitted
      to {n} {units}. Its error sum of squares is {sse}. Calculate the degrees of freedom for its
      t tests, and the residual standard error s.
    steps:
      - name: df
        say: Each of the k powers uses a degree of freedom, and so does the intercept.
        formula: n - k - 1
        mistakes:
          - formula: n - 2
            say: n - 2 is for a straight line. Each power of x uses a degree of freedom.
          - formula: n - k
            say: You did not count the intercept.
      - name: s
        say: Take the root of the error mean square.
        formula: sqrt(sse/df)
        mistakes:
          - formula: sse/df
            say: That is s², the error mean square. Take its square root.
    answer:
      - {value: df, label: Degrees of freedom, range: [1, n]}
      - {value: s, label: s, decimals: 3, range: [0, null]}
    meaning: s estimates the standard deviation of the errors about the true curve.

  - id: polynomial-coefficient-standard-error
    hidden:
      size: integer(15, 30)
      x: grid(-uniform(0.7, 1.1), uniform(1.1, 1.6), size)
      design: columns(repeat(1, size), powers(x, 3))
    given:
      mse: decimal(4, 60, 1)
      diagonal: round(diag(inverse(transpose(design)@design)), 4)
      j: integer(1, 3)
    valid:
      - if: len(diagonal) == 4 and 1 <= j <= 3
        say: Give the four diagonal entries of a cubic, and a power from 1 to 3.
      - if: mse > 0 and all(diagonal > 0)
        say: The error mean square and the diagonal entries must be positive.
    symbols: {mse: MSE, entry: Entry, diagonal: c}
    let:
      place: j + 1
    question:
      - >-
        The model y = β₀ + β₁x + β₂x² + β₃x³ + ε has an error mean square of {mse}. The columns of X
        are in the order of these terms, and the diagonal of (X'X)⁻¹ is:
      - rows:
          - [First, Second, Third, Fourth]
          - ["{diagonal[1]}", "{diagonal[2]}", "{diagonal[3]}", "{diagonal[4]}"]
      - Calculate the standard error of the estimated coefficient of {['x', 'x²', 'x³'][j]}.
    steps:
      - name: entry
        say: The intercept takes the first entry, so the coefficient of {['x', 'x²', 'x³'][j]} takes the {['second', 'third', 'fourth'][j]}.
        formula: diagonal[place]
        mistakes:
          - formula: diagonal[j]
            say: You are one entry early. The first entry belongs to the intercept.
      - name: se
        say: The coefficient's estimated variance is the error mean square times that entry.
        formula: sqrt(mse*entry)
        mistakes:
          - formula: mse*entry
            say: That is the variance. Take its square root.
          - formula: mse*sqrt(entry)
            say: The error mean square is s², so it belongs under the root too.
          - formula: sqrt(mse)*entry
            say: The diagonal entry belongs under the root too.
    answer: {value: se, decimals: 3, range: [0, null]}
    meaning: The estimate would vary by about this much from one sample to another at the same x values.

  - id: polynomial-top-term-test
    difficulty: 2
    hidden:
      size: choice([uniform(0.9, 1.98), uniform(2.3, 3.6)])
    given:
      k: integer(2, 4)
      n: whole(k + 1 + integer(10, 28))
      sse: round((n - k - 1)*uniform(4, 30), 1)
      entry: decimal(0.02, 0.3, 4)
      b: round(choice([-1, 1])*size*sqrt(sse/(n - k - 1)*entry), 3)
    valid:
      - if: k >= 1 and n > k + 1
        say: The degree must be at least 1, and n must exceed the degree plus 1.
      - if: sse > 0 and entry > 0
        say: The error sum of squares and the diagonal entry must be positive.
      - if: abs(t) != t_crit
        say: The statistic equals the critical value.
    symbols: {entry: c}
    question:
      - "A polynomial of degree {k}, with all lower terms and normal errors, is fitted to {n} points."
      - items:
          - The estimated coefficient of the highest power is {b}.
          - Its diagonal entry of (X'X)⁻¹ is {entry}.
          - The error sum of squares is {sse}.
      - >-
        Calculate the t statistic for the hypothesis that this coefficient is 0, and determine the
        result of a two-sided test at the 5% level.
    steps:
      - name: df
        say: There are k + 1 coefficients.
        formula: n - k - 1
        mistakes:
          - formula: n - 2
            say: n - 2 is for a straight line. Degree k leaves n - k - 1 degrees of freedom.
      - name: se
        say: Multiply s² by the diagonal entry, and take the root.
        formula: sqrt(sse/df*entry)
        mistakes:
          - formula: sqrt(sse/df)*entry
            say: The diagonal entry belongs under the root.
          - formula: sqrt(sse*entry)
            say: You used the error sum of squares as s². Divide it by the degrees of freedom.
      - name: t
        say: Divide the estimate by its standard error.
        formula: b/se
      - name: t_crit
        say: A two-sided 5% test leaves 2.5% in each tail.
        formula: t_table(df, 0.025)
      - name: verdict
        say: >-
          The size of t is {if(abs(t) > t_crit, 'above', 'below')} the critical value, so
          {if(abs(t) > t_crit, 'reject', 'do not reject')} the hypothesis.
        ask: What is the result of the test?
        formula: if(abs(t) > t_crit, 1, 2)
        mistakes:
          - formula: if(abs(t) > t_crit, 2, 1)
            say: The decision is reversed. Reject when the size of t exceeds the two-sided critical value.
    answer:
      - {value: t, label: t, decimals: 2}
      - {value: verdict, label: Result, options: [Reject, Do not reject]}
    meaning: >-
      {if(verdict == 1, 'The data call for the top term, given the lower ones.',
      'A lower degree may be enough, though the test does not prove it true.')}

  - id: polynomial-coefficient-interval
    difficulty: 2
    hidden:
      size: integer(9, 16)
      model: ols(powers(grid(-1, uniform(1.2, 1.8), size), 2), normal(0, 1, size))
    given:
      n: whole(size)
      level: choice([90, 95, 99])
      s: decimal(3, 9, 2)
      b: round(choice([-1, 1])*uniform(2, 9), 2)
      c: round(model.xtx_inverse, 4)
    let:
      tail: (100 - level)/200
    valid:
      - if: n > 3 and s > 0
        say: n must exceed 3, and s must be positive.
      - if: member(level, [80, 90, 95, 98, 99])
        say: The t table covers levels of 80, 90, 95, 98 and 99 percent.
      - if: len(c) == 3 and all(diag(c) > 0)
        say: The matrix must be 3 by 3, with a positive diagonal.
    symbols: {b: b₂, se: se(b₂), entry: c, tail: α/2, upper: Upper limit}
    question:
      - >-
        The model y = β₀ + β₁x + β₂x² + ε, with normal errors, is fitted to {n} points. The estimate
        of β₂ is {b}, and the residual standard error is {s}. With rows in the order of the terms:
      - matrix: c
        symbol: (X'X)⁻¹
      - Calculate the upper limit of the two-sided {level}% confidence interval for β₂.
    steps:
      - name: entry
        say: The intercept comes first, so β₂ takes the third diagonal entry.
        formula: c[3, 3]
        mistakes:
          - formula: c[2, 2]
            say: The second diagonal entry belongs to β₁. The first is the intercept's.
      - name: se
        say: Scale its root by s.
        formula: s*sqrt(entry)
        mistakes:
          - formula: s*entry
            say: Take the square root of the diagonal entry.
      - name: t_crit
        say: A quadratic leaves n - 3 = {n - 3} degrees of freedom, and each tail holds {(100 - level)/2}%.
        formula: t_table(n - 3, tail)
        mistakes:
          - formula: t_table(n - 2, tail)
            say: n - 2 degrees of freedom are for a straight line. A quadratic leaves n - 3.
          - formula: z_table(tail)
            say: You used the normal table. Since s is estimated, use t.
      - name: upper
        say: Add the margin to the estimate.
        formula: b + t_crit*se
    answer: {value: upper, decimals: 3, range: [b, null]}
    meaning: >-
      The interval runs from {b - t_crit*se:3} to {upper:3}. It
      {if(abs(b) > t_crit*se, 'excludes 0, so the squared term is', 'includes 0, so the squared term is not')}
      significant at the {100 - level}% level.

  - id: polynomial-interval-at-a-point
    difficulty: 2
    cases:
      - words: {target: confidence interval for the mean of y, note: Only the fitted curve is uncertain., slip: "You added 1 under the root, which is for a new observation, not for the mean."}
        formulas: {spread: h, other_spread: 1 + h}
      - words: {target: prediction interval for a new y, note: "A new observation brings its own error, hence the 1.", slip: That is the limit for the mean. A new observation needs 1 + h under the root.}
        formulas: {spread: 1 + h, other_spread: h}
    given:
      n: integer(10, 18)
      b0: decimal(20, 60, 1)
      b1: decimal(2, 8, 2)
      b2: decimal(-0.6, -0.15, 2)
      x0: integer(3, 8)
      s: decimal(3, 8, 2)
      h: decimal(0.12, 0.4, 3)
    valid:
      - if: n > 3 and s > 0
        say: n must exceed 3, and s must be positive.
      - if: h >= 1/n
        say: With an intercept, v'(X'X)⁻¹v is at least 1/n.
    symbols: {se: se, upper: Upper limit}
    question:
      - "A quadratic with normal errors is fitted to {n} points. You are given:"
      - items:
          - The fit is ŷ = {b0} {b1:+}x {b2:+}x², with residual standard error {s}.
          - For the column v = (1, x, x²) at x = {x0}, h = v'(X'X)⁻¹v is {h}.
      - Calculate the upper limit of the 95% {target} at x = {x0}.
    steps:
      - name: fit
        say: The interval is centered on the fitted value.
        formula: b0 + b1*x0 + b2*x0^2
        mistakes:
          - formula: b0 + b1*x0 + b2*x0
            say: You did not square x in the last term.
      - name: se
        say: "{note}"
        formula: s*sqrt(spread)
        mistakes:
          - formula: s*sqrt(other_spread)
            say: "{slip}"
          - formula: s*spread
            say: You left out the square root in the standard error.
      - name: t_crit
        say: Three coefficients leave {n - 3} degrees of freedom.
        formula: t_table(n - 3, 0.025)
        mistakes:
          - formula: t_table(n - 2, 0.025)
            say: n - 2 degrees of freedom are for a straight line. A quadratic leaves n - 3.
      - name: upper
        say: Add the margin.
        formula: fit + t_crit*se
    answer: {value: upper, decimals: 3}
    meaning: The interval runs from {fit - t_crit*se:3} to {upper:3}.

  - id: polynomial-standard-errors-from-matrix
    difficulty: 3
    hidden:
      size: integer(8, 14)
      design: columns(repeat(1, size), powers(grid(-uniform(2, 3), uniform(2.2, 3.5), size), 2))
    given:
      c: round(inverse(transpose(design)@design), 4)
      s: decimal(2, 9, 1)
      x0: choice([-2, 2, 3])
    valid:
      - if: len(c) == 3 and s > 0
        say: The matrix must be 3 by 3, and s must be positive.
      - if: c[1, 2] == c[2, 1] and c[1, 3] == c[3, 1] and c[2, 3] == c[3, 2] and h > 0
        say: The inverse of X'X is symmetric and positive definite.
    symbols: {se_mean: se(mean), se_new: se(new), product: w}
    question:
      - >-
        The model y = β₀ + β₁x + β₂x² + ε has a residual standard error of {s}. With rows in the
        order of the terms:
      - matrix: c
        symbol: (X'X)⁻¹
      - >-
        At x = {x0}, calculate the standard error of the estimated mean response, and the standard
        error for predicting one new observation.
    steps:
      - name: v
        say: Write the new point as a row of X would be, with 1, x and x².
        formula: "[1, x0, x0^2]"
      - name: product
        say: Multiply the matrix by it.
        formula: c@v
        decimals: 4
        mistakes:
          - formula: diag(c)*v
            say: You used only the diagonal. The coefficients are correlated, so every entry counts.
      - name: h
        say: Multiply by v again to get h = v'(X'X)⁻¹v.
        formula: sum(v*product)
      - name: se_mean
        say: For the mean, only the curve is uncertain.
        sheet: Standard error of a polynomial's fitted mean, where h = v'(X'X)⁻¹v for v = (1, x, x², ...)
        formula: s*sqrt(h)
        mistakes:
          - formula: s^2*h
            say: That is the variance of the fitted mean. Take its square root.
      - name: se_new
        say: A new observation adds its own error variance.
        sheet: Standard error for predicting a new observation from a polynomial, where h = v'(X'X)⁻¹v for v = (1, x, x², ...)
        formula: s*sqrt(1 + h)
        mistakes:
          - formula: s*(1 + sqrt(h))
            say: Variances add, not standard errors. The 1 goes under the root.
    answer:
      - {value: se_mean, label: Mean response, decimals: 2, range: [0, null]}
      - {value: se_new, label: New observation, decimals: 2, range: [0, null]}
    meaning: Multiply either by the t value with n - 3 degrees of freedom to get its interval's margin.
facts:
  - id: polynomial-t-degrees-of-freedom
    right: For a full cubic in one predictor fitted to 30 points, the t tests have 26 degrees of freedom.
    wrong: For a full cubic in one predictor fitted to 30 points, the t tests have 28 degrees of freedom.
    why: The intercept and three powers use four. n - 2 holds only for a straight line.
  - id: polynomial-diagonal-position
    right: With the columns of X in the order 1, x, x², x³, the standard error of the x² coefficient uses the third diagonal entry of (X'X)⁻¹.
    wrong: With the columns of X in the order 1, x, x², x³, the standard error of the x² coefficient uses the second diagonal entry of (X'X)⁻¹.
    why: The first entry is the intercept's, so power j takes entry j + 1.
  - id: polynomial-top-term-null
    right: To test whether a cubic improves on a quadratic, the null hypothesis sets only the coefficient of x³ to 0.
    wrong: To test whether a cubic improves on a quadratic, the null hypothesis sets all three slope coefficients to 0.
    why: Setting β₃ to 0 leaves the quadratic. Setting all three to 0 is the overall F test, against a flat line.
    group: polynomial-top-term
  - id: polynomial-not-rejecting
    right: A cubic term with a p-value of 0.40 means that the data give little evidence against a zero coefficient.
    wrong: A cubic term with a p-value of 0.40 means that the data establish that the true coefficient is zero.
    why: Not rejecting shows only that the evidence is too weak, not that the quadratic is true. A small sample can easily miss a real term.
    group: polynomial-top-term
  - id: polynomial-refit-after-dropping
    right: When the x³ term is dropped from a cubic fit to positive x values, the other least squares estimates usually change.
    wrong: When the x³ term is dropped from a cubic fit to positive x values, the other least squares estimates usually stay put.
    why: The powers of x are correlated, so the lower ones take over part of the cube's work. Refit before testing the next term.
  - id: polynomial-why-t
    right: With normal errors, a polynomial coefficient is tested against t rather than the normal because σ is estimated.
    wrong: With normal errors, a polynomial coefficient is tested against t rather than the normal because the fit is curved.
    why: If σ were known, the standardized estimate would be normal at any degree. Replacing it by s gives t.
  - id: polynomial-interval-and-test
    right: If the 95% interval for a polynomial's top coefficient contains 0, the two-sided t test at 5% does not reject 0.
    wrong: If the 95% interval for a polynomial's top coefficient contains 0, the two-sided t test at 10% cannot reject 0.
    why: The 95% interval holds just the values that a 5% test accepts. A 10% test matches the narrower 90% interval, which may exclude 0.
    group: coefficient-interval-duality
  - id: polynomial-extra-one
    right: In a polynomial fit, the 1 in s√(1 + v'(X'X)⁻¹v) allows for the new observation's own random error.
    wrong: In a polynomial fit, the 1 in s√(1 + v'(X'X)⁻¹v) allows for the sampling error of the intercept.
    why: The uncertainty of every coefficient, intercept included, is in v'(X'X)⁻¹v. The 1 adds the error variance itself.
  - id: polynomial-top-t-and-f
    right: The partial F statistic for a cubic against a quadratic equals the square of the t statistic of x³.
    wrong: The overall F statistic for a cubic against a constant equals the square of the t statistic of x³.
    why: For one added term, the partial F test and the two-sided t test are the same test. The overall F tests three terms at once.
    group: polynomial-top-term
  - id: polynomial-bootstrap-shows-variability
    right: Refitting a polynomial to many bootstrap samples shows how much the fitted curve varies from sample to sample.
    wrong: Refitting a polynomial to many bootstrap samples shows how far the fitted curve lies from the true curve.
    why: The resamples stand in for new data sets, so their spread shows variance. They cannot reveal the bias of a wrong degree.
    group: polynomial-bootstrap
    outside: true
  - id: polynomial-bootstrap-resamples
    right: To bootstrap a polynomial fit to n points, each refit can use n of the (x, y) pairs drawn with replacement.
    wrong: To bootstrap a polynomial fit to n points, each refit can use n of the (x, y) pairs drawn without replacement.
    why: Drawing all n without replacement returns the original data, and so the same curve every time.
    outside: true
  - id: polynomial-centering-top-term
    right: Centering x before fitting a full quadratic can change the t statistic of x, but never that of x².
    wrong: Centering x before fitting a full quadratic can change the t statistic of x², but never that of x.
    why: The fitted curve, and so its curvature, stays the same. The coefficient of x is the slope where x is 0, and centering moves that point.
  - id: polynomial-collinear-powers
    right: >-
      A cubic fit can have a significant overall F test while none of its three slopes has a
      significant t test.
    wrong: >-
      A cubic fit can have a significant overall F test only if one of its three slopes has a
      significant t test.
    why: >-
      Powers of x are often highly correlated, so each may add little to the other two, while
      together they explain a great deal.
    group: overall-f-and-t-tests
