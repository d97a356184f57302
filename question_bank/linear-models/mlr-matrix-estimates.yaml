reading: Frees 3.1, 3.2.4, 3.4.1, 6.1.2
subject: multiple regression in matrix form
lesson: |
  Stack the data as y = Xβ + ε. X has a row for each observation, a column of ones for the intercept,
  and a column for each of the k predictors. Least squares solves the normal equations X'Xb = X'y, so
  b = (X'X)⁻¹X'y unless some column is a linear combination of the others. One coefficient is one row
  of the inverse times the vector X'y.

  The same inverse gives the precision. Multiply it by s², the error mean square, to get the
  estimated covariance matrix of b. Variances lie on the diagonal, and their roots are the standard
  errors. The other entries are covariances, which you need for a sum or a difference of
  coefficients: Var(b₁ - b₂) = Var(b₁) + Var(b₂) - 2 Cov(b₁, b₂).

  The usual trap is counting. Rows follow the columns of X. The ones usually come first, and then b₁ is
  in the second row, but they need not. The next trap is to forget s², or to multiply by it when the
  matrix already includes it.
symbols: {s2: s², sse: SSE, xty: X'y, yty: y'y}
templates:
  - id: mlr-coefficient-from-inverse
    title: A coefficient from (X'X)⁻¹ and X'y
    hidden:
      x: columns(integer(0, 4, 8), integer(0, 5, 8))
      y: round(uniform(4, 9) + x @ uniform(1.5, 4, 2) + normal(0, 1.5, 8), 0)
    given:
      c: round(ols(x, y).xtx_inverse, 4) | the inverse of X'X, with the intercept first
      xty: transpose(columns(repeat(1, 8), x)) @ y | the vector X'y
      j: integer(1, 2) | which slope to estimate | whole, 1 to 2
    let:
      row: c[j + 1]
    valid:
      - if: len(c) == 3 and len(transpose(c)) == 3
        say: The inverse needs three rows and three columns.
      - if: len(xty) == 3
        say: X'y needs three entries.
      - if: all(abs(c - transpose(c)) < 0.0002) and all(diag(c) > 0)
        say: The inverse must be symmetric, with a positive diagonal.
    require:
      - abs(b) > 0.5
    symbols: {row: c, xty: v}
    question:
      - The model y = β₀ + β₁x₁ + β₂x₂ + ε is fitted by least squares. Rows and columns are in the order β₀, β₁, β₂.
      - {matrix: c, symbol: "(X'X)⁻¹"}
      - {matrix: xty, symbol: "X'y"}
      - Calculate the estimate of {['β₁', 'β₂'][j]}.
    steps:
      - name: b
        symbol: "{['b₁', 'b₂'][j]}"
        say: >-
          b = (X'X)⁻¹X'y. The intercept comes first, so take row {j + 1} of the inverse, c, and multiply
          it term by term with v = X'y.
        formula: sum(row*xty)
        mistakes:
          - formula: sum(c[j]*xty)
            say: You used row {j}. The first row is the intercept's, so this coefficient is in row {j + 1}.
          - formula: c[j + 1, j + 1]*xty[j + 1]
            say: You used only the diagonal entry. The whole row multiplies X'y.
          - formula: sum(row)*xty[j + 1]
            say: Each entry of the row multiplies a different entry of X'y.
    answer: {value: b, decimals: 3, range: [null, null]}
    meaning: With the other predictor held fixed, one more unit of {['x₁', 'x₂'][j]} changes the fitted y by {b}.

  - id: mlr-standard-error-from-diagonal
    title: A standard error from the diagonal of (X'X)⁻¹
    hidden:
      x: normal_matrix(25, 3)*uniform(1.5, 4, 3) + uniform(3, 8, 3)
    given:
      s: decimal(2, 9, 3) | the residual standard error | above 0
      diagonal: >-
        round(diag(ols(x, normal(0, 1, 25)).xtx_inverse), 6)
        | the diagonal of the inverse, with the intercept first | above 0
      j: integer(1, 3) | which coefficient, with 0 for the intercept | whole, 0 to 3
    let:
      entry: diagonal[j + 1]
    valid:
      - if: len(diagonal) == 4
        say: Give four diagonal entries.
    symbols: {entry: c}
    question: >-
      The model y = β₀ + β₁x₁ + β₂x₂ + β₃x₃ + ε is fitted by least squares, with residual standard
      error s = {s}. From β₀ to β₃, the diagonal entries of (X'X)⁻¹ are {diagonal}. Calculate the
      standard error of the estimate of {['β₀', 'β₁', 'β₂', 'β₃'][j + 1]}.
    hint: The covariance matrix of the estimates is s²(X'X)⁻¹, and a standard error is the root of a variance.
    steps:
      - name: se
        say: >-
          A coefficient's estimated variance is s² times its diagonal entry, c. The intercept comes first, so
          here c is entry number {j + 1}.
        sheet: Standard error of a coefficient, where c is its diagonal entry in (X'X)⁻¹
        notation: se(b_j) = s \sqrt{c}
        formula: s*sqrt(entry)
        mistakes:
          - formula: s*sqrt(diagonal[max(j, 1)])
            say: You took the entry before it. The first entry is the intercept's.
          - formula: s^2*entry
            say: That is the estimated variance. Take its square root.
          - formula: sqrt(s*entry)
            say: The variance is s² times the entry, so s stays outside the root.
          - formula: sqrt(entry)
            say: You left out s. The inverse alone knows nothing of the noise in y.
    answer: {value: se, decimals: 4, range: [0, null]}
    meaning: In a large sample, an estimate would need to be about {2*se:3} from zero to be significant at the 5% level.

  - id: mlr-standard-error-of-difference
    title: The standard error of a sum or difference of slopes
    difficulty: 2
    cases:
      - name: difference
        words: {target: b₁ - b₂, verb: subtracts}
        formulas: {combined: c11 + c22 - 2*c12, flipped: c11 + c22 + 2*c12, once: c11 + c22 - c12}
      - name: sum
        words: {target: b₁ + b₂, verb: adds}
        formulas: {combined: c11 + c22 + 2*c12, flipped: c11 + c22 - 2*c12, once: c11 + c22 + c12}
    hidden:
      size: integer(12, 28)
      u: normal(0, 1, size)
      x: columns(3 + u, 2 + choice([-0.7, 0.7])*u + normal(0, 0.9, size))
    given:
      n: whole(size) | the number of observations | whole, at least 4
      sse: round((n - 3)*uniform(8, 40), 1) | the error sum of squares | above 0
      c: round(ols(x, normal(0, 1, size)).xtx_inverse, 4) | the inverse of X'X, with the intercept first
    let:
      c11: c[2, 2]
      c22: c[3, 3]
      c12: c[2, 3]
    valid:
      - if: len(c) == 3 and len(transpose(c)) == 3
        say: The inverse needs three rows and three columns.
      - if: all(abs(c - transpose(c)) < 0.0002) and all(diag(c) > 0)
        say: The inverse must be symmetric, with a positive diagonal.
      - if: c12^2 < c11*c22
        say: The matrix implies a negative variance.
    require:
      - abs(c12) > 0.01
    symbols: {variance: "Var"}
    question:
      - >-
        ŷ = b₀ + b₁x₁ + b₂x₂ is fitted to {n} observations by least squares, with an error sum of squares
        of {sse}. Rows and columns follow the order of the coefficients.
      - {matrix: c, symbol: "(X'X)⁻¹"}
      - Calculate the standard error of {target}.
    hint: s²(X'X)⁻¹ holds the variances and covariances. Combine them as you would for any two random variables.
    steps:
      - name: s2
        say: The covariance matrix is s² times the inverse, so find s². Three coefficients are estimated.
        formula: sse/(n - 3)
        mistakes:
          - formula: sse/(n - 2)
            say: With two predictors and an intercept, the error has n - 3 degrees of freedom.
      - name: variance
        say: >-
          Call the entries c, numbered from 0 to match the coefficients. The variance of {target} takes
          both variances and {verb} twice the covariance.
        formula: s2*combined
        mistakes:
          - formula: s2*(c11 + c22)
            say: You left out the covariance. The two estimates are correlated.
          - formula: s2*flipped
            say: The covariance term has the wrong sign. The variance of {target} {verb} twice the covariance.
          - formula: s2*once
            say: You counted the covariance once. It enters twice.
      - name: se
        say: Take the square root.
        formula: sqrt(variance)
        mistakes:
          - formula: variance
            say: That is the variance. Take its square root.
    answer: {value: se, decimals: 3, range: [0, null]}
    meaning: Treating the estimates as uncorrelated would have given {sqrt(s2*(c11 + c22)):3}.

  - id: mlr-error-variance-from-cross-products
    title: s² from a diagonal X'X
    difficulty: 3
    hidden:
      size: choice([8, 12, 16, 20])
      u: 2*mod(seq(1, size), 2) - 1
      w: if(seq(1, size) <= size/2, 1, -1)*choice([2, 5])
      y: round(uniform(6, 12) + uniform(1, 3)*u + uniform(0.4, 1)*w + normal(0, 2.5, size), 0)
    given:
      d: "[size, size, sum(w^2)] | the diagonal of X'X, starting with n | above 0"
      xty: "[sum(y), sum(u*y), sum(w*y)] | the vector X'y"
      yty: sum(y^2) | the sum of the squared responses | at least 0
    let:
      n: d[1]
    valid:
      - if: len(d) == 3 and len(xty) == 3
        say: Give three diagonal entries, and three entries of X'y.
      - if: n == whole(n) and n > 3
        say: The first diagonal entry counts the observations, so it is a whole number above 3.
      - if: yty >= sum(xty^2/d)
        say: Σy² is too small, since the error sum of squares would be negative.
    symbols: {xty: v, yty: Σy²}
    question:
      - The model y = β₀ + β₁x₁ + β₂x₂ + ε is fitted by least squares, and Σy² = {yty}. Rows and columns are in the order β₀, β₁, β₂.
      - {matrix: diag(d), symbol: "X'X"}
      - {matrix: xty, symbol: "X'y"}
      - Calculate s², the unbiased estimate of the error variance.
    hint: Find b first. The error sum of squares is then y'y - b'X'y, and n is in X'X.
    steps:
      - name: b
        say: X'X is diagonal, so b = (X'X)⁻¹X'y divides each entry v of X'y by its diagonal entry d.
        over: seq(0, 2)
        formula: xty/d
      - name: sse
        say: The residuals are orthogonal to the columns of X, so the error sum of squares is y'y - b'X'y.
        formula: yty - sum(b*xty)
        mistakes:
          - formula: yty - b[1]*xty[1]
            say: That uses the total sum of squares. The two slopes explain part of it.
      - name: s2
        say: The top left entry of X'X is n, and three coefficients are estimated.
        formula: if(sse == 0, 0, sse/(n - 3))
        mistakes:
          - formula: sse/n
            say: Dividing by n gives the maximum likelihood estimate, which is biased. Divide by n - 3.
          - formula: sse/(n - 2)
            say: With two predictors and an intercept, the error has n - 3 degrees of freedom.
    answer: {value: s2, decimals: 3, range: [0, null]}
    meaning: With a diagonal X'X, the estimates are uncorrelated, and dropping one predictor leaves the other estimates unchanged.

  - id: mlr-solve-normal-equations
    title: Solve the normal equations for two predictors
    difficulty: 3
    hidden:
      u: integer(0, 5, 10)
      w: round(0.6*u + uniform(0, 4, 10), 0)
      y: round(uniform(8, 14) + uniform(1.5, 4)*u + choice([-1, 1])*uniform(1.5, 3)*w + normal(0, 1.5, 10), 0)
      design: columns(repeat(1, 10), u, w)
    given:
      xtx: whole(transpose(design) @ design) | the matrix X'X, with the intercept first
      xty: whole(transpose(design) @ y) | the vector X'y
    let:
      n: xtx[1, 1]
      t1: xtx[1, 2]
      t2: xtx[1, 3]
      ty: xty[1]
      q11: xtx[2, 2]
      q22: xtx[3, 3]
      q12: xtx[2, 3]
      q1y: xty[2]
      q2y: xty[3]
    valid:
      - if: len(xtx) == 3 and len(transpose(xtx)) == 3 and len(xty) == 3
        say: X'X needs three rows and three columns, and X'y needs three entries.
      - if: all(xtx == transpose(xtx)) and n == whole(n) and n >= 3
        say: X'X must be symmetric, and its first entry counts at least 3 observations.
      - if: s11 > 0 and s11*s22 > s12^2
        say: No data with a unique least squares fit give this X'X.
    require:
      - 0.1 < s12^2/(s11*s22) < 0.55 and abs(b1) > 1
    symbols: {t1: T₁, t2: T₂, ty: Ty, q11: Σx₁², q22: Σx₂², q12: Σx₁x₂, q1y: Σx₁y, q2y: Σx₂y,
              s11: S₁₁, s22: S₂₂, s12: S₁₂, s1y: S₁y, s2y: S₂y}
    question:
      - The model y = β₀ + β₁x₁ + β₂x₂ + ε is fitted by least squares. Rows and columns are in the order β₀, β₁, β₂.
      - {matrix: xtx, symbol: "X'X"}
      - {matrix: xty, symbol: "X'y"}
      - Calculate the estimate of β₁.
    hint: You need no inverse. Write out X'Xb = X'y, and use the first equation to remove b₀ from the other two.
    steps:
      - name: s11
        say: >-
          The estimates solve X'Xb = X'y. Using the first equation to remove b₀ turns each sum into a sum about
          the means, and leaves S₁₁b₁ + S₁₂b₂ = S₁y and S₁₂b₁ + S₂₂b₂ = S₂y. Write T for a
          variable's total, which is in the first row, and start with x₁.
        formula: q11 - t1^2/n
      - {name: s22, say: Do the same for x₂., formula: q22 - t2^2/n}
      - {name: s12, say: This one measures how the predictors move together., formula: q12 - t1*t2/n}
      - {name: s1y, say: The right-hand sides come from X'y., formula: q1y - t1*ty/n}
      - {name: s2y, say: Do the same for x₂., formula: q2y - t2*ty/n}
      - name: b1
        say: Multiply the first equation by S₂₂ and the second by S₁₂, and subtract to remove b₂.
        formula: (s22*s1y - s12*s2y)/(s11*s22 - s12^2)
        mistakes:
          - formula: s1y/s11
            say: That is the slope of y on x₁ alone. The predictors are correlated, so the equations must be solved together.
          - formula: (s11*s2y - s12*s1y)/(s11*s22 - s12^2)
            say: That is b₂, the slope of x₂.
          - formula: (q22*q1y - q12*q2y)/(q11*q22 - q12^2)
            say: You dropped the first row and column, which fits a model with no intercept.
          - formula: (s22*s1y - s12*s2y)/(s11*s22)
            say: You left S₁₂² out of the denominator.
    answer: {value: b1, decimals: 2, range: [null, null]}
    meaning: A regression on x₁ alone would have had a slope of {s1y/s11:2}.

  - id: mlr-t-with-reordered-columns
    title: A t statistic when the column of ones is not first
    difficulty: 2
    cases:
      - name: ones-last
        words: {layout: "x₁, x₂ and a column of ones", target: β₁}
        formulas: {places: "[2, 3, 1]", at: 1}
      - name: ones-between
        words: {layout: "x₂, a column of ones and x₁", target: β₂}
        formulas: {places: "[3, 1, 2]", at: 1}
      - name: ones-last-second-slope
        words: {layout: "x₁, x₂ and a column of ones", target: β₂}
        formulas: {places: "[2, 3, 1]", at: 2}
    hidden:
      size: integer(14, 30)
      x: normal_matrix(size, 2)*uniform(0.7, 2, 2) + uniform(1, 3, 2)
      fit: ols(x, uniform(5, 12) + x @ (uniform(1, 3, 2)*choice([-1, 1], 2)) + normal(0, 4, size))
    given:
      n: whole(size) | the number of observations | whole, at least 4
      sst: round(fit.sst, 1) | the total sum of squares | above 0
      explained: round(fit.sst - fit.sse, 1) | the regression sum of squares | at least 0
      estimates: round(fit.coefficients[places], 3) | the estimates, in the order of the columns
      c: round(transpose(fit.xtx_inverse[places])[places], 4) | the inverse of X'X, in the order of the columns
    let:
      b: estimates[at]
      entry: c[at, at]
    valid:
      - if: len(c) == 3 and len(transpose(c)) == 3 and len(estimates) == 3
        say: Give three estimates, and an inverse with three rows and three columns.
      - if: all(abs(c - transpose(c)) < 0.0002)
        say: The inverse must be symmetric.
      - if: all(diag(c) > 0)
        say: The diagonal of the inverse must be positive.
      - if: explained < sst
        say: The regression sum of squares must be below the total.
    require:
      - abs(t) > 1
    symbols: {entry: c, sst: SST, explained: Regression SS, se: se(b)}
    question:
      - "The model y = β₀ + β₁x₁ + β₂x₂ + ε is fitted to {n} observations by least squares. You are given:"
      - items:
          - The columns of X are {layout}, in that order.
          - The entries of (X'X)⁻¹X'y are {estimates}.
          - The total sum of squares is {sst}, and the regression sum of squares is {explained}.
      - {matrix: c, symbol: "(X'X)⁻¹"}
      - Calculate the t statistic for the hypothesis that {target} = 0.
    hint: The estimates, and the rows and columns of the inverse, are in the same order as the columns of X.
    steps:
      - name: s2
        say: What the regression does not explain is error, and three coefficients are estimated.
        formula: (sst - explained)/(n - 3)
        mistakes:
          - formula: explained/(n - 3)
            say: s² comes from the error sum of squares, which is the total less the regression's.
      - name: se
        say: The predictor for {target} is column {at} of X, so its c is diagonal entry {at}.
        formula: sqrt(s2*entry)
        mistakes:
          - formula: s2*entry
            say: You divided by the variance. The standard error is its square root.
          - formula: sqrt(entry)
            say: You left out s². The covariance matrix is s² times the inverse.
      - name: t
        say: Its estimate is entry {at} of b = (X'X)⁻¹X'y.
        formula: b/se
        mistakes:
          - formula: estimates[at + 1]/sqrt(s2*c[at + 1, at + 1])
            say: You used position {at + 1}. The order follows the columns of X, and here the ones are not first.
    answer: {value: t, decimals: 2, range: [null, null]}
    meaning: Compare it with the t distribution on {n - 3} {n - 3|degree|degrees} of freedom.

  - id: mlr-prediction-limit-from-inverse
    title: A prediction limit from (X'X)⁻¹
    difficulty: 3
    hidden:
      size: integer(10, 16)
      u: integer(0, 3, size)
      x: columns(u, round(0.4*u + uniform(-0.4, 2.2, size), 0))
      fit: ols(x, uniform(20, 40) + x @ uniform(2, 6, 2) + normal(0, 5, size))
    given:
      n: whole(size) | the number of observations | whole, at least 4
      sse: round(fit.sse, 0) | the error sum of squares | above 0
      b: round(fit.coefficients, 2) | the estimates, with the intercept first
      c: round(fit.xtx_inverse, 3) | the inverse of X'X, with the intercept first
      x1: integer(1, 4) | the new value of x₁
      x2: integer(2, 3) | the new value of x₂
    let:
      v: "[1, x1, x2]"
      b0: b[1]
      b1: b[2]
      b2: b[3]
      c00: c[1, 1]
      c11: c[2, 2]
      c22: c[3, 3]
      c01: c[1, 2]
      c02: c[1, 3]
      c12: c[2, 3]
    valid:
      - if: len(c) == 3 and len(transpose(c)) == 3 and len(b) == 3
        say: Give three estimates, and an inverse with three rows and three columns.
      - if: all(c == transpose(c)) and all(diag(c) > 0)
        say: The inverse must be symmetric, with a positive diagonal.
      - if: h > 0 and all([c01, c02, c12]^2 <= 1.2*[c00*c11, c00*c22, c11*c22])
        say: The matrix implies a negative variance.
    require:
      - 0.2 < h < 0.9
    symbols: {yhat: ŷ, se: se(pred), critical: t*, upper: Upper limit}
    question:
      - >-
        The plane ŷ = {b0} {b1:+}x₁ {b2:+}x₂ is fitted to {n} {units} by least squares, with an error sum of
        squares of {sse}. Rows and columns follow the order of the coefficients.
      - {matrix: c, symbol: "(X'X)⁻¹"}
      - Calculate the upper limit of the 95% prediction interval for a new response at x₁ = {x1} and x₂ = {x2}.
    hint: With x = (1, x₁, x₂), the variance of the prediction error is estimated by s²(1 + x'(X'X)⁻¹x).
    steps:
      - {name: yhat, say: The interval is centered on the fitted value., formula: b0 + b1*x1 + b2*x2}
      - name: h
        say: >-
          With x = (1, x₁, x₂), the fitted value has variance σ²h, where h = x'(X'X)⁻¹x. Number the entries c
          from 0. Each entry off the diagonal counts twice.
        formula: c00 + x1^2*c11 + x2^2*c22 + 2*(x1*c01 + x2*c02 + x1*x2*c12)
        mistakes:
          - formula: c00 + x1^2*c11 + x2^2*c22
            say: You used only the diagonal. The estimates are correlated, so their covariances count too.
          - formula: c00 + x1^2*c11 + x2^2*c22 + x1*c01 + x2*c02 + x1*x2*c12
            say: You counted each covariance once. It enters twice.
      - name: se
        say: The new response brings its own error, which is the 1. The error mean square estimates σ².
        formula: sqrt(sse/(n - 3)*(1 + h))
        mistakes:
          - formula: sqrt(sse/(n - 3)*h)
            say: That gives the interval for the mean response. A new response adds its own error.
          - formula: sqrt(sse/(n - 3))
            say: You left out the error in the estimated plane.
      - name: critical
        say: Read the t table at {n - 3} {n - 3|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(n - 3, 0.025)
      - {name: upper, say: Add the margin to the fitted value., formula: yhat + critical*se}
    answer: {value: upper, decimals: 1, range: [yhat, null]}
    meaning: The interval runs from {2*yhat - upper:1} to {upper:1}.
facts:
  - id: mlr-xtx-size
    core: true
    right: With 50 observations, 3 predictors and an intercept, the matrix X'X has 4 rows and 4 columns.
    wrong: With 50 observations, 3 predictors and an intercept, the matrix X'X has 50 rows and 50 columns.
    why: X is 50 by 4, so X'X has a row and a column for each coefficient. It is the hat matrix that is 50 by 50.
  - id: mlr-inverse-free-of-response
    core: true
    right: In linear regression, the matrix (X'X)⁻¹ depends only on the predictors.
    wrong: In linear regression, the matrix (X'X)⁻¹ can change with the responses.
    why: X holds only the predictors. The responses reach the standard errors through s alone.
  - id: mlr-diagonal-holds-variances
    core: true
    right: In linear regression, the diagonal entries of s²(X'X)⁻¹ are the estimated variances of the coefficients.
    wrong: In linear regression, the diagonal entries of s²(X'X)⁻¹ are the standard errors of the coefficients.
    why: It is the estimated covariance matrix of b. The standard errors are the square roots of its diagonal.
  - id: mlr-inverse-exists
    core: true
    right: X'X has no inverse whenever one predictor is an exact linear combination of the others.
    wrong: X'X has no inverse whenever one predictor is an exact square of one of the others.
    why: Only linear dependence among the columns makes X'X singular. Polynomial regression uses x and x² together.
  - id: mlr-top-left-entry
    core: false
    right: When the first column of X is the intercept's, the top left entry of X'X always equals n.
    wrong: When the first column of X is the intercept's, the top left entry of (X'X)⁻¹ always equals 1/n.
    why: A column of ones times itself is n. The inverse has 1/n there only when every predictor has mean zero.
  - id: mlr-estimates-are-correlated
    core: true
    right: In multiple regression with independent errors, the estimators of two slopes can be correlated.
    wrong: In multiple regression with independent errors, the estimators of two slopes are never correlated.
    why: Both are built from the same responses. Their covariance is σ² times an off-diagonal entry of (X'X)⁻¹.
  - id: mlr-normal-equations-count
    core: true
    right: With three predictors and an intercept, there are four normal equations.
    wrong: With three predictors and an intercept, there are three normal equations.
    why: Each coefficient, the intercept included, gives one derivative to set to zero.
    group: mlr-xtx-size
  - id: mlr-normal-equations-minimize
    core: true
    right: Solving the normal equations minimizes the sum of squared residuals.
    wrong: Solving the normal equations requires the errors to be normally distributed.
    why: They come from setting the derivatives of the sum of squares to zero. No distribution is involved.
  - id: mlr-unbiased-without-normality
    core: true
    right: Least squares coefficients do not need normal errors to be unbiased.
    wrong: Non-normal errors alone can bias the least squares coefficients.
    why: Unbiasedness needs the mean of y to be Xβ. Normality is what makes b exactly normal.
    group: mlr-normal-equations-minimize
  - id: mlr-coefficients-linear-in-responses
    core: true
    right: Each least squares coefficient is a linear combination of the responses.
    wrong: Each least squares coefficient is a linear combination of the squared responses.
    why: >-
      b = (X'X)⁻¹X'y multiplies y by a matrix of fixed numbers. That is why normal responses give normal
      coefficients.
  - id: mlr-covariance-matrix-formula
    core: true
    right: The covariance matrix of the least squares coefficients is σ²(X'X)⁻¹.
    wrong: The covariance matrix of the least squares coefficients is σ²(X'X).
    why: X'X grows as data are added, and it is its inverse that shrinks as the variances do.
    group: mlr-diagonal-holds-variances
