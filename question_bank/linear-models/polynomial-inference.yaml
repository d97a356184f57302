reading: Frees 3.4, 3.5.2, 6.1.2; ISL 3.3.2
subject: inference in a polynomial regression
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
    title: A polynomial's degrees of freedom and residual standard error
    given:
      n: integer(14, 40) | the number of observations | whole, at least 2
      k: integer(2, 5) | the polynomial's degree | whole, at least 1
      sse: round(n*uniform(3, 60), 1) | the error sum of squares | at least 0
    valid:
      - if: n > k + 1
        say: There are too few observations, since n must exceed the degree plus 1.
    question: >-
      A polynomial of degree {k} in {predictor}, with an intercept and all lower powers, is fitted
      to {n} {units}. Its error sum of squares is {sse}. Calculate the degrees of freedom for its
      t tests, and the residual standard error s.
    hint: Count the coefficients, with the intercept. Each uses one degree of freedom.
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
    title: A cubic coefficient's standard error from the diagonal of (X'X)⁻¹
    hidden:
      size: integer(15, 30)
      x: grid(-uniform(0.7, 1.1), uniform(1.1, 1.6), size)
      design: columns(repeat(1, size), powers(x, 3))
    given:
      mse: decimal(4, 60, 1) | the error mean square | above 0
      diagonal: round(diag(inverse(transpose(design)@design)), 4) | the four diagonal entries of (X'X)⁻¹ | above 0
      j: integer(1, 3) | the power of x | whole, 1 to 3
    valid:
      - if: len(diagonal) == 4
        say: Give the four diagonal entries of a cubic.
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
    hint: The estimated covariance matrix of the coefficients is s²(X'X)⁻¹, and its first row is the intercept's.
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
    title: Test a polynomial's highest power
    difficulty: 2
    hidden:
      size: choice([uniform(0.9, 1.98), uniform(2.3, 3.6)])
    given:
      k: integer(2, 4) | the polynomial's degree | whole, at least 1
      n: whole(k + 1 + integer(10, 28)) | the number of observations | whole, at least 2
      sse: round((n - k - 1)*uniform(4, 30), 1) | the error sum of squares | above 0
      entry: decimal(0.02, 0.3, 4) | the top coefficient's diagonal entry of (X'X)⁻¹ | above 0
      b: round(choice([-1, 1])*size*sqrt(sse/(n - k - 1)*entry), 3) | the estimated coefficient of the highest power
    valid:
      - if: n > k + 1
        say: There are too few observations, since n must exceed the degree plus 1.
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
    hint: The coefficient's variance is s² times its diagonal entry, and s² has n - k - 1 degrees of freedom.
    steps:
      - name: df
        say: Each of the k + 1 coefficients uses a degree of freedom.
        formula: n - k - 1
        mistakes:
          - formula: n - 2
            say: n - 2 is for a straight line. Degree k leaves n - k - 1 degrees of freedom.
      - name: se
        say: The estimate's variance is s² = SSE/df times its diagonal entry. Take the root.
        formula: sqrt(sse/df*entry)
        mistakes:
          - formula: sqrt(sse/df)*entry
            say: The diagonal entry belongs under the root.
          - formula: sqrt(sse*entry)
            say: You used the error sum of squares as s². Divide it by the degrees of freedom.
      - name: t
        say: The statistic counts the standard errors between the estimate and 0.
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
    title: A confidence interval for the coefficient of x²
    difficulty: 2
    hidden:
      size: integer(9, 16)
      model: ols(powers(grid(-1, uniform(1.2, 1.8), size), 2), normal(0, 1, size))
    given:
      n: whole(size) | the number of observations | whole, at least 4
      level: choice([90, 95, 99]) | the confidence level, in percent | percent, above 0, below 100
      s: decimal(3, 9, 2) | the residual standard error | above 0
      b: round(choice([-1, 1])*uniform(2, 9), 2) | the estimate of β₂
      c: round(model.xtx_inverse, 4) | the 3 by 3 matrix (X'X)⁻¹, in the order 1, x, x²
    let:
      tail: (100 - level)/200
    valid:
      - if: len(c) == 3 and all(diag(c) > 0)
        say: The matrix must be 3 by 3, with a positive diagonal.
      - if: c == transpose(c)
        say: The inverse of X'X is symmetric.
    symbols: {b: b₂, se: se(b₂), entry: c, tail: α/2, upper: Upper limit}
    question:
      - >-
        The model y = β₀ + β₁x + β₂x² + ε, with normal errors, is fitted to {n} points. The estimate
        of β₂ is {b}, and the residual standard error is {s}. With rows in the order of the terms:
      - matrix: c
        symbol: (X'X)⁻¹
      - Calculate the upper limit of the two-sided {level}% confidence interval for β₂.
    hint: The limit is the estimate plus t standard errors. Take care over which diagonal entry belongs to β₂.
    steps:
      - name: entry
        say: The intercept comes first, so β₂ takes the third diagonal entry.
        formula: c[3, 3]
        mistakes:
          - formula: c[2, 2]
            say: The second diagonal entry belongs to β₁. The first is the intercept's.
      - name: se
        say: The estimate's variance is s² times that entry.
        formula: s*sqrt(entry)
        mistakes:
          - formula: s*entry
            say: Take the square root of the diagonal entry.
      - name: t_crit
        say: A quadratic leaves n - 3 = {n - 3} {n - 3|degree|degrees} of freedom, and each tail holds {(100 - level)/2}%.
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
    title: A quadratic's confidence or prediction limit at a point
    difficulty: 2
    cases:
      - name: mean
        words: {target: confidence interval for the mean of y, note: Only the fitted curve is uncertain., slip: "You added 1 under the root, which is for a new observation, not for the mean."}
        formulas: {spread: h, other_spread: 1 + h}
      - name: new
        words: {target: prediction interval for a new y, note: "A new observation brings its own error, hence the 1.", slip: That working leads to the limit for the mean. A new observation needs 1 + h under the root.}
        formulas: {spread: 1 + h, other_spread: h}
    given:
      n: integer(10, 18) | the number of observations | whole, at least 4
      b0: decimal(20, 60, 1) | the intercept
      b1: decimal(2, 8, 2) | the coefficient of x
      b2: decimal(-0.6, -0.15, 2) | the coefficient of x²
      x0: integer(3, 8) | the value of x
      s: decimal(3, 8, 2) | the residual standard error | above 0
      h: decimal(0.12, 0.4, 3) | v'(X'X)⁻¹v at that x | above 0
    valid:
      - if: h >= 1/n
        say: With an intercept, v'(X'X)⁻¹v is at least 1/n.
    symbols: {se: se, upper: Upper limit}
    question:
      - "A quadratic with normal errors is fitted to {n} points. You are given:"
      - items:
          - The fit is ŷ = {b0} {b1:+}x {b2:+}x², with residual standard error {s}.
          - For the column v = (1, x, x²) at x = {x0}, h = v'(X'X)⁻¹v is {h}.
      - Calculate the upper limit of the 95% {target} at x = {x0}.
    hint: The fitted mean has variance s²h. Ask whether the target brings an error of its own as well.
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
        say: Three coefficients leave {n - 3} {n - 3|degree|degrees} of freedom.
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
    title: A quadratic's two standard errors at a point, from (X'X)⁻¹
    difficulty: 3
    hidden:
      size: integer(8, 14)
      design: columns(repeat(1, size), powers(grid(-uniform(2, 3), uniform(2.2, 3.5), size), 2))
    given:
      c: round(inverse(transpose(design)@design), 4) | the 3 by 3 matrix (X'X)⁻¹, in the order 1, x, x²
      s: decimal(2, 9, 1) | the residual standard error | above 0
      x0: choice([-2, 2, 3]) | the value of x
    valid:
      - if: len(c) == 3
        say: The matrix must be 3 by 3.
      - if: c[1, 2] == c[2, 1] and c[1, 3] == c[3, 1] and c[2, 3] == c[3, 2] and all(diag(c) > 0) and h > 0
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
    hint: Write the point as v = (1, x, x²). The fitted mean has variance s² times v'(X'X)⁻¹v.
    steps:
      - name: v
        say: Write the new point as a row of X would be, with 1, x and x².
        formula: "[1, x0, x0^2]"
      - name: product
        say: The fitted mean is v'b, so its variance is s² times v'(X'X)⁻¹v. First multiply the matrix by v.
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
        notation: \operatorname{se}(\hat{y}) = s \sqrt{\mathbf{v}' (\mathbf{X}'\mathbf{X})^{-1} \mathbf{v}}
        formula: s*sqrt(h)
        mistakes:
          - formula: s^2*h
            say: That is the variance of the fitted mean. Take its square root.
      - name: se_new
        say: A new observation adds its own error variance.
        sheet: Standard error for predicting a new observation from a polynomial, where h = v'(X'X)⁻¹v for v = (1, x, x², ...)
        notation: \operatorname{se}(\text{pred}) = s \sqrt{1 + \mathbf{v}' (\mathbf{X}'\mathbf{X})^{-1} \mathbf{v}}
        formula: s*sqrt(1 + h)
        mistakes:
          - formula: s*(1 + sqrt(h))
            say: Variances add, not standard errors. The 1 goes under the root.
    answer:
      - {value: se_mean, label: Mean response, decimals: 2, range: [0, se_new]}
      - {value: se_new, label: New observation, decimals: 2, range: [0, null]}
    meaning: Multiply either by the t value with n - 3 degrees of freedom to get its interval's margin.

  - id: polynomial-f-from-adjusted-r2
    title: Test the higher powers together, from two values of adjusted R²
    difficulty: 3
    given:
      n: integer(18, 40) | the number of observations | whole, at least 4
      k1: integer(1, 2) | the lower degree | whole, at least 1
      k2: whole(k1 + integer(2, 3)) | the higher degree | whole, at least 2
      low: decimal(0.4, 0.7, 3) | the lower degree's adjusted R² | below 1
      high: >-
        round(1 - (1 - low)*(n - k1 - 1)/(n - k2 - 1 + (k2 - k1)*uniform(2, 9)), 3)
        | the higher degree's adjusted R² | below 1
    valid:
      - if: k1 < k2 < n - 1
        say: The second degree must be the higher, and n must exceed it by more than 1.
      - if: u2 <= u1 <= 1
        say: These values imply a negative R², or one that falls as the degree rises.
    symbols: {low: R²adj(1), high: R²adj(2), f: F}
    question:
      - Two polynomials in {predictor}, each with all its lower powers, are fitted to the same {n} {units}.
      - rows:
          - [Model, Degree, Adjusted R²]
          - ["1", "{k1}", "{low}"]
          - ["2", "{k2}", "{high}"]
      - Calculate the F statistic for the hypothesis that degree {k1} is enough, against degree {k2}.
    hint: Undo each adjustment to get the unexplained shares, 1 - R². They can stand in for the error sums of squares.
    steps:
      - name: u1
        say: F needs sums of squares, or their shares of the total. Undo the adjustment to get Model 1's share, 1 - R².
        formula: (1 - low)*(n - k1 - 1)/(n - 1)
        mistakes:
          - formula: (1 - low)*(n - k2 - 1)/(n - 1)
            say: You used adjusted R² as if it were R². Undo each adjustment with that model's own degrees of freedom.
      - name: u2
        say: Model 2 was adjusted with its own degrees of freedom.
        formula: (1 - high)*(n - k2 - 1)/(n - 1)
      - name: f
        say: Compare the drop for each added power with what Model 2 leaves for each of its error degrees of freedom.
        formula: ((u1 - u2)/(k2 - k1))/(u2/(n - k2 - 1))
        mistakes:
          - formula: (u1 - u2)/(u2/(n - k2 - 1))
            say: Divide the drop by the number of powers added.
          - formula: ((u1 - u2)/(k2 - k1))/(u1/(n - k1 - 1))
            say: The denominator is the larger model's error mean square.
          - formula: ((u1 - u2)/(k2 - k1))/(u2/(n - 2))
            say: n - 2 is for a straight line. Degree k leaves n - k - 1 degrees of freedom.
    answer: {value: f, decimals: 2, range: [0, null], choices: rounded}
    meaning: Compare it with the F distribution on {k2 - k1} and {n - k2 - 1} degrees of freedom.

  - id: quadratic-change-interval
    title: A confidence limit for the change in a quadratic's mean
    difficulty: 3
    hidden:
      size: integer(12, 28)
      x: grid(-1, uniform(3, 3.6), size)
      model: ols(powers(x, 2), normal(uniform(20, 50) + uniform(3, 8)*x + uniform(-1.5, 2)*x^2, uniform(4, 8)))
    given:
      n: whole(size) | the number of observations | whole, at least 4
      b: round(model.coefficients, 2) | the three coefficients, the intercept first
      cov: round(model.s^2*model.xtx_inverse, 3) | the estimated covariance matrix of the coefficients
      x1: integer(0, 1) | the first value of x
      x2: integer(2, 3) | the second value of x
    let:
      v11: cov[2, 2]
      v22: cov[3, 3]
      v12: cov[2, 3]
      b1: b[2]
      b2: b[3]
    valid:
      - if: len(b) == 3 and len(cov) == 3 and x1 != x2
        say: Give three coefficients, a 3 by 3 matrix, and two different values of x.
      - if: v12 == cov[3, 2] and v11 > 0 and v11*v22 > v12^2
        say: A covariance matrix is symmetric and positive definite.
    symbols: {v11: Var(b₁), v22: Var(b₂), v12: "Cov(b₁, b₂)", change: Change, se: se, upper: Upper limit}
    question:
      - >-
        A quadratic with normal errors is fitted to {n} observations, giving ŷ = {b[1]} {b[2]:+}x {b[3]:+}x². The
        estimated covariance matrix of the coefficients, in that order, is:
      - matrix: cov
      - >-
        Calculate the upper limit of the 95% confidence interval for the change in the mean response when x goes
        from {x1} to {x2}.
    hint: The change is a weighted sum of b₁ and b₂, so its variance has a covariance term.
    steps:
      - name: u
        say: The intercept cancels from the change. The weight on b₁ is the change in x.
        formula: x2 - x1
      - name: w
        say: The weight on b₂ is the change in x².
        formula: x2^2 - x1^2
        mistakes:
          - formula: (x2 - x1)^2
            say: The change in x² is not the square of the change in x.
      - name: change
        say: Together they give the estimated change.
        formula: u*b1 + w*b2
      - name: se
        say: The variance of a weighted sum has each variance times its squared weight, and twice the weighted covariance.
        formula: sqrt(u^2*v11 + w^2*v22 + 2*u*w*v12)
        mistakes:
          - formula: sqrt(u^2*v11 + w^2*v22)
            say: You left out the covariance of the two estimates.
          - formula: sqrt(u^2*v11 + w^2*v22 + u*w*v12)
            say: The covariance term counts twice.
      - name: t_crit
        say: Three coefficients leave {n - 3} {n - 3|degree|degrees} of freedom.
        formula: t_table(n - 3, 0.025)
        mistakes:
          - formula: t_table(n - 3, 0.05)
            say: A 95% interval leaves 2.5% in each tail, not 5%.
      - name: upper
        say: Add the margin to the estimate.
        formula: change + t_crit*se
    answer: {value: upper, decimals: 2, choices: rounded}
    meaning: The interval runs from {change - t_crit*se:2} to {upper:2}.

  - id: quadratic-prediction-from-sums
    title: A quadratic's prediction limit from (X'X)⁻¹ and X'y
    difficulty: 3
    hidden:
      copies: choice([2, 3, 4, 5])
      x: mod(seq(1, 5*copies), 5) - 2
      y: round(normal(uniform(8, 15) + uniform(-2, 3)*x + uniform(0.4, 1.5)*x^2, uniform(2, 4)), 0)
      model: ols(powers(x, 2), y)
    given:
      n: whole(5*copies) | the number of observations | whole, at least 4
      c: round(model.xtx_inverse, 5) | the 3 by 3 matrix (X'X)⁻¹, in the order 1, x, x²
      sums: round([sum(y), sum(x*y), sum(x^2*y)], 0) | the sums of y, of xy and of x²y
      sse: round(model.sse, 1) | the error sum of squares | above 0
      x0: choice([-2, -1, 1, 2]) | the value of x at which to predict
    valid:
      - if: len(c) == 3 and len(sums) == 3
        say: Give a 3 by 3 matrix and three sums.
      - if: c[1, 2] == c[2, 1] and c[1, 3] == c[3, 1] and c[2, 3] == c[3, 2] and all(diag(c) > 0) and h > 0
        say: The inverse of X'X is symmetric and positive definite.
      # The slack allows for a rounded matrix.
      - if: h >= 0.9/n
        say: The matrix does not agree with n, since with an intercept v'(X'X)⁻¹v is at least 1/n.
    symbols: {sums: X'y, product: w, upper: Upper limit, se: se(new)}
    question:
      - "The model y = β₀ + β₁x + β₂x² + ε, with normal errors, is fitted to {n} observations. You are given:"
      - items:
          - Σy = {sums[1]}, Σxy = {sums[2]} and Σx²y = {sums[3]}.
          - The error sum of squares is {sse}.
      - matrix: c
        symbol: (X'X)⁻¹
      - Calculate the upper limit of the 95% prediction interval for a new observation at x = {x0}.
    hint: The three sums are X'y. With v = (1, x, x²), one product, (X'X)⁻¹v, gives both the fitted value and h.
    steps:
      - name: v
        say: Write the new point as a row of X would be, with 1, x and x².
        formula: "[1, x0, x0^2]"
      - name: product
        say: Both the fitted value and its variance need (X'X)⁻¹v, so find that once.
        formula: c@v
        decimals: 5
      - name: fit
        say: The coefficients are (X'X)⁻¹X'y, and the three sums are X'y. So the fitted value is w times those sums.
        formula: sum(product*sums)
      - name: h
        say: Multiply w by v to get h = v'(X'X)⁻¹v.
        formula: sum(product*v)
        mistakes:
          - formula: sum(diag(c)*v^2)
            say: You used only the diagonal for h. The coefficients are correlated, so every entry counts.
      - name: se
        say: s² is SSE over n - 3. A new observation brings its own error, hence the 1.
        formula: sqrt(sse/(n - 3)*(1 + h))
        mistakes:
          - formula: sqrt(sse/(n - 3)*h)
            say: That working leads to the limit for the mean. A new observation needs 1 + h under the root.
          - formula: sqrt(sse/(n - 3))
            say: You left out h, the uncertainty in the fitted curve.
      - name: t_crit
        say: Three coefficients leave {n - 3} {n - 3|degree|degrees} of freedom.
        formula: t_table(n - 3, 0.025)
        mistakes:
          - formula: t_table(n - 3, 0.05)
            say: A 95% interval leaves 2.5% in each tail, not 5%.
      - name: upper
        say: Add the margin to the fitted value.
        formula: fit + t_crit*se
    answer: {value: upper, decimals: 1}
    meaning: The interval runs from {fit - t_crit*se:1} to {upper:1}.

  - id: top-coefficient-interval-from-anova
    title: A confidence limit for the top coefficient, from R's anova
    difficulty: 3
    hidden:
      size: integer(14, 30)
      degree: integer(2, 3)
      x: grid(0, 3, size)
      y: normal(60 + 8*x + choice([-1, 1])*uniform(6, 12)*(x - 1.5)^degree, uniform(6, 9))
      model: ols(powers(x, degree), y)
    given:
      k: whole(degree) | the higher degree | whole, at least 2
      df: whole(model.df) | the higher degree's error degrees of freedom | whole, at least 1
      reduced: round(polynomial_sse(x, y, degree)[degree - 1], 1) | the lower degree's RSS | above 0
      full: round(model.sse, 1) | the higher degree's RSS | above 0
      b: round(model.coefficients[degree + 1], 2) | the estimated coefficient of the highest power
    valid:
      - if: reduced > full and b != 0
        say: The top coefficient must not be 0, and so the higher degree must have the lower RSS.
    require:
      - f > 2 and abs(upper) > 2
    symbols: {reduced: RSS₁, full: RSS₂, f: F, t: "|t|", se: se(b), upper: Upper limit}
    question:
      - Two polynomials with normal errors are compared in R. Part of the output follows.
      - listing: |
          > anova(fit1, fit2)
          Model 1: y ~ poly(x, {k - 1}, raw = TRUE)
          Model 2: y ~ poly(x, {k}, raw = TRUE)
      - rows:
          - ["", Res.Df, RSS]
          - ["1", "{df + 1}", "{reduced}"]
          - ["2", "{df}", "{full}"]
      - >-
        In Model 2, the estimated coefficient of the highest power of x is {b}. Calculate the upper limit of the 95%
        confidence interval for that coefficient.
    hint: The models differ by one term, so the F statistic is the square of that term's t. That leads to its standard error.
    steps:
      - name: f
        say: The models differ by one term. Compare its drop in RSS with the larger model's error mean square.
        formula: (reduced - full)/(full/df)
        mistakes:
          - formula: (reduced - full)/(reduced/(df + 1))
            say: The denominator of F is the larger model's error mean square.
      - name: t
        say: For one term, F is the square of its t statistic.
        formula: sqrt(f)
        mistakes:
          - formula: f
            say: F is t², so take its square root.
      - name: se
        say: Since t is the estimate over its standard error, divide to recover the standard error.
        formula: abs(b)/t
      - name: t_crit
        say: The interval uses Model 2's {df} {df|degree|degrees} of freedom.
        formula: t_table(df, 0.025)
        mistakes:
          - formula: t_table(df, 0.05)
            say: A 95% interval leaves 2.5% in each tail, not 5%.
      - name: upper
        say: Add the margin to the estimate.
        formula: b + t_crit*se
    answer: {value: upper, decimals: 2, range: [b, null]}
    meaning: >-
      The interval runs from {b - t_crit*se:2} to {upper:2}. It {if(t > t_crit, 'excludes', 'includes')} 0, so at
      the 5% level the test {if(t > t_crit, 'rejects', 'does not reject')} the lower degree.

  - id: statements-on-a-cubic-fit
    title: Judge statements on R's output for a cubic
    difficulty: 2
    kind: calculation
    hidden:
      size: integer(12, 30)
      x: grid(-2, 2.5, size)
      model: ols(powers(x, 3), normal(uniform(30, 60) + 3*x + uniform(-2, 2)*x^2 + choice([-1.5, -0.5, 0.5, 1.5])*x^3, 4))
    given:
      n: whole(size) | the number of observations | whole, at least 5
      b: round(model.coefficients, 3) | the four estimates, the intercept's first
      se: round(model.se, 3) | their standard errors | above 0
      claimed_df: whole(n - choice([4, 4, 3, 2])) | the degrees of freedom that a statement claims | whole, at least 1
    let:
      names: "['x', 'I(x^2)', 'I(x^3)']"
      b1: b[2]
      b2: b[3]
      b3: b[4]
      top_se: se[4]
    valid:
      - if: len(b) == 4 and len(se) == 4
        say: Give four estimates and four standard errors.
      - if: abs(t) != 1 and abs(t) != t_crit
        say: The t statistic must not be exactly 1 in size, or exactly the critical value.
    require:
      - abs(abs(t) - 1) > 0.1 and abs(abs(t) - t_crit) > 0.15 and abs(rise) > 0.5
    symbols: {top_se: se(b₃), rise: Change}
    question:
      - A cubic with normal errors is fitted to {n} observations. Some of R's output is hidden.
      - listing: "{r_t_coefficients(names, b, se, n - 4, ['t', 'p'])}"
    hint: The row for x³ compares the cubic with the quadratic. A change in x moves all three powers at once.
    steps:
      - name: t
        say: The t statistic of x³ compares the cubic with the quadratic.
        formula: b3/top_se
      - name: t_crit
        say: Four coefficients leave {n - 4} {n - 4|degree|degrees} of freedom.
        formula: t_table(n - 4, 0.025)
      - name: rise
        say: From x = 1 to x = 2, x rises by 1, x² by 3 and x³ by 7.
        formula: b1 + 3*b2 + 7*b3
    subject: this fit
    statements:
      - say: At the 5% level, the quadratic is rejected in favor of the cubic.
        opposite: At the 5% level, the quadratic is not rejected in favor of the cubic.
        true_if: abs(t) > t_crit
        why: The size of t is {abs(t):2}, against a critical value of {t_crit}.
        group: test
      - say: The 95% confidence interval for the coefficient of x³ contains 0.
        opposite: The 95% confidence interval for the coefficient of x³ excludes 0.
        true_if: abs(t) < t_crit
        why: It runs from {b3 - t_crit*top_se:3} to {b3 + t_crit*top_se:3}.
        group: test
      - say: Refitting without x³ would lower adjusted R².
        opposite: Refitting without x³ would raise adjusted R².
        true_if: abs(t) > 1
        why: >-
          A term helps adjusted R² exactly when its t exceeds 1 in size, and here that size is
          {if(abs(abs(t) - 1) > 0.005, '', if(abs(t) > 1, 'just above ', 'just below '))}{abs(t):2}.
      - say: The t tests have {claimed_df} {claimed_df|degree|degrees} of freedom.
        true_if: claimed_df == n - 4
        why: The intercept and three powers use four, which leaves {n - 4}.
      - say: The fitted mean is higher at x = 2 than at x = 1.
        opposite: The fitted mean is no higher at x = 2 than at x = 1.
        true_if: rise > 0
        why: All three powers change, and together they move the fitted mean by {rise:2}.
    meaning: In a polynomial, only the row of the highest power compares one degree with the next.
facts:
  - id: polynomial-t-degrees-of-freedom
    core: true
    right: For a full cubic in one predictor fitted to 30 points, the t tests have 26 degrees of freedom.
    wrong: For a full cubic in one predictor fitted to 30 points, the t tests have 28 degrees of freedom.
    why: The intercept and three powers use four. n - 2 holds only for a straight line.
  - id: polynomial-diagonal-position
    core: true
    right: With the columns of X in the order 1, x, x², x³, the standard error of the x² coefficient uses the third diagonal entry of (X'X)⁻¹.
    wrong: With the columns of X in the order 1, x, x², x³, the standard error of the x² coefficient uses the second diagonal entry of (X'X)⁻¹.
    why: The first entry is the intercept's, so power j takes entry j + 1.
  - id: polynomial-top-term-null
    core: true
    right: To test whether a cubic improves on a quadratic, the null hypothesis sets only the coefficient of x³ to 0.
    wrong: To test whether a cubic improves on a quadratic, the null hypothesis sets all three slope coefficients to 0.
    why: Setting β₃ to 0 leaves the quadratic. Setting all three to 0 is the overall F test, against a flat line.
    group: polynomial-top-term
  - id: polynomial-not-rejecting
    core: false
    right: A cubic term with a p-value of 0.40 means that the data give little evidence against a zero coefficient.
    wrong: A cubic term with a p-value of 0.40 means that the data establish that the true coefficient is zero.
    why: Not rejecting shows only that the evidence is too weak, not that the quadratic is true. A small sample can easily miss a real term.
    group: polynomial-top-term
  - id: polynomial-refit-after-dropping
    core: false
    right: When the x³ term is dropped from a cubic fit to positive x values, the other least squares estimates usually change.
    wrong: When the x³ term is dropped from a cubic fit to positive x values, the other least squares estimates usually stay put.
    why: The powers of x are correlated, so the lower ones take over part of the cube's work. Refit before testing the next term.
  - id: polynomial-why-t
    core: true
    right: With normal errors, a polynomial coefficient is tested against t rather than the normal because σ is estimated.
    wrong: With normal errors, a polynomial coefficient is tested against t rather than the normal because the fit is curved.
    why: If σ were known, the standardized estimate would be normal at any degree. Replacing it by s gives t.
  - id: polynomial-interval-and-test
    core: false
    right: If the 95% interval for a polynomial's top coefficient contains 0, the two-sided t test at 5% does not reject 0.
    wrong: If the 95% interval for a polynomial's top coefficient contains 0, the two-sided t test at 10% cannot reject 0.
    why: The 95% interval holds just the values that a 5% test accepts. A 10% test matches the narrower 90% interval, which may exclude 0.
    group: coefficient-interval-duality
  - id: polynomial-extra-one
    core: true
    right: In a polynomial fit, the 1 in s√(1 + v'(X'X)⁻¹v) allows for the new observation's own random error.
    wrong: In a polynomial fit, the 1 in s√(1 + v'(X'X)⁻¹v) allows for the sampling error of the intercept.
    why: The uncertainty of every coefficient, intercept included, is in v'(X'X)⁻¹v. The 1 adds the error variance itself.
  - id: polynomial-top-t-and-f
    core: true
    right: The partial F statistic for a cubic against a quadratic equals the square of the t statistic of x³.
    wrong: The overall F statistic for a cubic against a constant equals the square of the t statistic of x³.
    why: For one added term, the partial F test and the two-sided t test are the same test. The overall F tests three terms at once.
    group: polynomial-top-term
  - id: polynomial-bootstrap-shows-variability
    core: false
    right: Refitting a polynomial to many bootstrap samples shows how much the fitted curve varies from sample to sample.
    wrong: Refitting a polynomial to many bootstrap samples shows how far the fitted curve lies from the true curve.
    why: The resamples stand in for new data sets, so their spread shows variance. They cannot reveal the bias of a wrong degree.
    group: polynomial-bootstrap
    outside: true
  - id: polynomial-bootstrap-resamples
    core: false
    right: To bootstrap a polynomial fit to n points, each refit can use n of the (x, y) pairs drawn with replacement.
    wrong: To bootstrap a polynomial fit to n points, each refit can use n of the (x, y) pairs drawn without replacement.
    why: Drawing all n without replacement returns the original data, and so the same curve every time.
    outside: true
  - id: polynomial-centering-top-term
    core: false
    right: Centering x before fitting a full quadratic leaves the t statistic of x² as it was.
    wrong: Centering x before fitting a full quadratic leaves every t statistic as it was.
    why: The fitted curve, and so its curvature, stays the same. The coefficient of x is the slope where x is 0, and centering moves that point.
  - id: polynomial-collinear-powers
    core: false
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
  - id: polynomial-powers-move-together
    core: true
    right: In a quadratic fit, the effect of a unit increase in x depends on x.
    wrong: In a quadratic fit, the effect of a unit increase in x is the coefficient of x.
    why: x cannot change while x² is held fixed. The mean changes by β₁ + β₂(2x + 1).
    reading: Frees 3.5.2
  - id: polynomial-square-tests-linearity
    core: true
    right: A significant coefficient of x² is evidence that the mean is not linear in x.
    wrong: A significant coefficient of x² is evidence that the errors are not normal.
    why: >-
      The null hypothesis is the straight line. The test is about the shape of the mean, and takes the
      errors as assumed.
    reading: ISL 3.3.2
    group: polynomial-top-term
  - id: polynomial-prediction-wider
    core: true
    right: At the same x and level, a polynomial's prediction interval is wider than its interval for the mean.
    wrong: At the same x and level, a polynomial's prediction interval is as wide as its interval for the mean.
    why: A new observation adds its own error variance to that of the fitted mean.
    group: polynomial-extra-one
