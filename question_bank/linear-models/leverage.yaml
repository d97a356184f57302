reading: Frees 5.4.1; ISL 3.3.3
lesson: |
  Leverage measures how unusual an observation's predictor values are. The fitted values are
  ŷ = Hy, where H = X(X'X)⁻¹X' is the hat matrix, and the leverage h of an observation is its
  entry on the diagonal of H. It is the weight that the observation's own response gets in its
  own fitted value, so a point with high leverage pulls the fit toward itself.

  With k predictors and an intercept, each leverage lies between 1/n and 1, and the n leverages
  add up to k + 1. Frees calls a leverage high when it exceeds three times the average, that is
  3(k + 1)/n. With one predictor, h grows with the squared distance of x from its mean.

  The usual traps are forgetting the intercept in k + 1, and thinking that the response matters.
  Leverage comes from the predictors alone. It says that a point could move the fit, and Cook's
  distance says whether it does.
symbols: {centre: mean(x), sxx: Sxx, total: Total, cutoff: Cutoff, sx: sd(x), x0: x}
templates:
  - id: leverage-one-predictor
    given:
      n: integer(12, 40)
      centre: decimal(20, 60, 1)
      sxx: round((n - 1)*uniform(20, 50), 0)
      x0: round(centre + choice([-1, 1])*uniform(1.1, 2.4)*sqrt(sxx/(n - 1)), 0)
    valid:
      - if: n >= 3 and sxx > 0
        say: There must be at least 3 observations, and a positive sum of squares.
      - if: h <= 1
        say: That x is too far from the mean to be one of these observations.
    question: >-
      A simple linear regression is fitted to {n} observations. The predictor has mean {centre}, and its
      squared deviations from that mean add up to {sxx}. Calculate the leverage of the observation with
      x = {x0}.
    steps:
      - name: h
        say: Every observation starts at 1/n, and adds its share of the predictor's sum of squares.
        sheet: Leverage in simple linear regression, where Sxx is the sum of squared deviations of x
        formula: 1/n + (x0 - centre)^2/sxx
        mistakes:
          - formula: (x0 - centre)^2/sxx
            say: You left out 1/n, which comes from estimating the intercept.
          - formula: 1/n + abs(x0 - centre)/sxx
            say: The distance from the mean must be squared.
          - formula: 2/n + (x0 - centre)^2/sxx
            say: The first term is 1/n. It is the average leverage that is 2/n.
          - formula: sqrt(1/n + (x0 - centre)^2/sxx)
            say: That square root belongs to the standard error of a fitted value, not to the leverage.
    answer: {value: h, decimals: 4, range: [0, 1]}
    meaning: The average leverage is 2/n = {2/n:4}, so this one is {h*n/2:1} times the average.

  - id: largest-leverage-from-data
    difficulty: 2
    hidden:
      size: integer(5, 6)
    given:
      x: shuffle(concat(sample(seq(1, 11), size - 1), integer(13, 22)))
      y: round(4 + 1.5*x + uniform(-4, 4, len(x)), 0)
    let:
      n: len(x)
      farthest: if(max(x) - mean(x) >= mean(x) - min(x), max(x), min(x))
    valid:
      - if: len(x) == len(y) and 3 <= len(x) <= 12
        say: Give an x and a y for each of 3 to 12 observations.
      - if: var(x) > 0
        say: The x values cannot all be equal.
    symbols: {far: d², farthest: x}
    question:
      - A simple linear regression of y on x is fitted to these data.
      - table: {x: x, y: y}
        across: true
      - Calculate the largest leverage.
    steps:
      - name: centre
        say: Leverage depends on x alone, so the responses are not needed. Find the mean of x.
        formula: sum(x)/n
      - name: sxx
        say: Add up the squared deviations.
        formula: sum((x - centre)^2)
        mistakes:
          - formula: sum(x^2)
            say: You divided by the sum of x², without subtracting the mean first.
      - name: far
        say: The x farthest from the mean, {farthest}, has the largest leverage. Square its deviation.
        formula: (farthest - centre)^2
      - name: h
        say: Add its share of the sum of squares to 1/n.
        formula: 1/n + far/sxx
        mistakes:
          - formula: far/sxx
            say: You left out 1/n, which comes from estimating the intercept.
          - formula: 1/n + sqrt(far)/sxx
            say: The distance from the mean must be squared.
          - formula: 1/n + max((y - mean(y))^2)/sum((y - mean(y))^2)
            say: You used the responses. Leverage comes from the predictor alone.
    answer: {value: h, decimals: 4, range: [0, 1]}
    meaning: That observation's own response has a weight of {h:2} in its fitted value.

  - id: missing-leverage-from-total
    difficulty: 2
    hidden:
      size: integer(6, 8)
      used: integer(1, 3)
      fit: ols(normal_matrix(size, used), normal(0, 1, size))
    given:
      k: whole(used)
      h: round(first(fit.leverage, -1), 3)
    let:
      n: len(h) + 1
      row: seq(1, len(h))
    valid:
      - if: k >= 1 and k + 1 < n <= 12
        say: There must be a predictor, and from k + 2 to 12 observations.
      - if: h >= 1/n - 0.0005 and h <= 1
        say: Each leverage lies between 1/n and 1.
      - if: 1/n <= missing <= 1
        say: These leverages cannot add up to k + 1 with a last one between 1/n and 1.
    symbols: {missing: Last h}
    question:
      - >-
        A linear model with an intercept and {k} {if(k == 1, 'predictor', 'predictors')} is fitted to
        {n} observations. All but one of the diagonal entries of its hat matrix follow.
      - table: {Observation: row, Entry: h}
        across: true
      - Calculate the leverage of observation {n}.
    steps:
      - name: total
        say: The diagonal entries are the leverages, and they add up to the number of coefficients.
        sheet: Total of the leverages, with k predictors and an intercept
        formula: k + 1
        mistakes:
          - formula: k
            say: The leverages add up to k + 1, since the intercept counts.
      - name: missing
        say: Subtract the leverages that are given.
        formula: total - sum(h)
        mistakes:
          - formula: total/n
            say: That is the average leverage. The leverages are not all equal.
          - formula: 1 - (total - sum(h))
            say: That is 1 - h, the factor in the variance of the residual.
    answer: {value: missing, decimals: 3, range: [0, 1]}
    meaning: It lies between 1/n = {1/n:3} and 1, as every leverage must.

  - id: count-high-leverage-points
    difficulty: 2
    given:
      n: integer(50, 120)
      k: integer(2, 4)
      h: reverse(sort(round((k + 1)/n*uniform(1.5, 4.1, 7), 3)))
    valid:
      - if: k >= 1 and n > k + 1
        say: There must be a predictor, and more observations than coefficients.
      - if: h >= 1/n and h <= 1 and sum(h) + (n - len(h))/n <= k + 1
        say: Each leverage lies between 1/n and 1, and all n of them add up to k + 1.
      - if: min(h) < cutoff
        say: The list must reach below the cutoff, or an observation that is not listed might count.
    require:
      - abs(h - cutoff) > 0.002
      - abs(h - 2*average) > 0.0003 and abs(h - 3*k/n) > 0.0003
      - flagged >= 1
    symbols: {average: Average h}
    question:
      - >-
        A regression on {k} {k|predictor|predictors} and an intercept is fitted to {n} {units}. Its {len(h)} largest
        leverages follow.
      - table: {Leverage: h}
        across: true
      - >-
        An observation is a high leverage point if its leverage exceeds three times the average.
        Calculate the number of high leverage points.
    steps:
      - name: average
        say: The leverages add up to the number of coefficients, which gives their average.
        sheet: Average leverage, with n observations and k predictors (three times this is high)
        formula: (k + 1)/n
        mistakes:
          - formula: k/n
            say: The average is (k + 1)/n, since the intercept counts.
          - formula: mean(h)
            say: You averaged only the largest leverages. The average of all n is (k + 1)/n.
      - name: cutoff
        say: Triple it.
        formula: 3*average
        mistakes:
          - formula: 2*average
            say: Some books and programs flag twice the average. Here the rule is three times.
          - formula: average
            say: You counted those above the average, not above three times the average.
      - name: flagged
        say: The number of leverages above the cutoff is {flagged}.
        ask: How many leverages exceed the cutoff?
        formula: whole(sum(h > cutoff))
    answer: {value: flagged, range: [0, len(h)]}
    meaning: High leverage calls for a closer look. It does not show that an observation is wrong.

  - id: leverage-from-inverse-matrix
    difficulty: 2
    hidden:
      xs: integer(1, 9, 8)
      fit: ols(xs, normal(0, 1, 8))
    given:
      c: round(fit.xtx_inverse, 4)
      x0: whole(xs[1])
    let:
      c00: c[1, 1]
      c01: c[1, 2]
      c11: c[2, 2]
    valid:
      - if: c01 == c[2, 1] and c00 > 0 and c00*c11 > c01^2
        say: The matrix must be symmetric and positive definite.
      - if: 0 < h <= 1
        say: That x is too far from the mean to be one of the observations.
    require:
      - x0 > 1 and abs(x0 - mean(xs)) > 1.5
    question:
      - The model y = β₀ + β₁x + ε is fitted by least squares.
      - matrix: c
        symbol: (X'X)⁻¹
      - Calculate the leverage of an observation in the data with x = {x0}.
    steps:
      - name: h
        say: >-
          The observation's row of X is (1, x). Multiply the matrix by that row on both sides. Its
          entries are c₀₀ and c₁₁ on the diagonal, and c₀₁ off it.
        formula: c00 + 2*c01*x0 + c11*x0^2
        mistakes:
          - formula: c00 + c01*x0 + c11*x0^2
            say: The off-diagonal entry appears twice in the product.
          - formula: c11*x0^2
            say: You left out the 1 for the intercept in the observation's row.
          - formula: sqrt(c00 + 2*c01*x0 + c11*x0^2)
            say: That square root belongs to the standard error of a fitted value, not to the leverage.
    answer: {value: h, decimals: 4, range: [0, 1]}
    meaning: The same product gives the leverage with any number of predictors.
facts:
  - id: leverage-ignores-response
    right: In least squares, correcting an observation's response can change its residual but not its leverage.
    wrong: In least squares, correcting an observation's response can change its leverage but not its residual.
    why: The hat matrix X(X'X)⁻¹X' is built from the predictors alone.
    group: kinds-of-unusual-point
  - id: leverages-total-coefficients
    right: >-
      In a linear model with an intercept, the leverages always add up to the number of regression
      coefficients.
    wrong: >-
      In a linear model with an intercept, the leverages always add up to the number of explanatory
      variables.
    why: The trace of the hat matrix is k + 1, one for each of the k predictors and one for the intercept.
    group: leverage-total
  - id: leverage-average-falls-with-n
    right: For a given set of predictors, doubling the number of observations halves the average leverage.
    wrong: For a given set of predictors, doubling the number of observations halves the total leverage.
    why: The total stays at k + 1 whatever the sample size, so the average is (k + 1)/n.
    group: leverage-total
  - id: leverage-lower-bound
    right: >-
      In simple linear regression on n observations, one whose x equals the mean of x has a leverage of
      1/n.
    wrong: >-
      In simple linear regression on n observations, one whose x equals the mean of x has a leverage of
      zero.
    why: Its squared distance from the mean is 0, which leaves the 1/n that it contributes to the mean response.
  - id: leverage-joint-position
    right: >-
      With several predictors, a point can have high leverage though none of its predictor values is
      extreme.
    wrong: >-
      With several predictors, a point can have high leverage only if one of its predictor values is
      extreme.
    why: >-
      An unusual combination is enough, such as a fairly high x₁ with a fairly low x₂ when the two
      usually rise together.
  - id: leverage-is-own-weight
    right: >-
      If one response is raised by 1 and the linear model is refitted, that point's fitted value rises
      by its leverage.
    wrong: >-
      If one response is raised by 1 and the linear model is refitted, that point's residual rises by
      its leverage.
    why: The leverage h is the weight of a response in its own fitted value. The residual takes the rest, 1 - h.
  - id: leverage-unit-free
    right: Measuring a predictor in thousands of dollars rather than dollars leaves every leverage the same.
    wrong: Measuring a predictor in thousands of dollars rather than dollars makes every leverage smaller.
    why: Rescaling a predictor changes its coefficient but no fitted value, so the hat matrix stays as it was.
