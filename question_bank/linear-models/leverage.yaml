reading: Frees 5.4.1; ISL 3.3.3
subject: leverage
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
    title: Leverage in a line, from the mean and Sxx
    given:
      n: integer(12, 40) | the number of observations | whole, at least 3
      centre: decimal(20, 60, 1) | the mean of x
      sxx: round((n - 1)*uniform(20, 50), 0) | the sum of squared deviations of x | above 0
      x0: round(centre + choice([-1, 1])*uniform(1.1, 2.4)*sqrt(sxx/(n - 1)), 0) | the observation's x
    valid:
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
        notation: h_{ii} = \frac{1}{n} + \frac{(x_i - \bar{x})^2}{\sum_{j=1}^{n} (x_j - \bar{x})^2}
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
    title: The largest leverage in a small data set
    difficulty: 2
    hidden:
      size: integer(5, 6)
    given:
      x: shuffle(concat(sample(seq(1, 11), size - 1), integer(13, 22))) | the predictor's values
      y: round(4 + 1.5*x + uniform(-4, 4, len(x)), 0) | the responses
    let:
      n: len(x)
      farthest: if(max(x) - mean(x) >= mean(x) - min(x), max(x), min(x))
    valid:
      - if: len(x) == len(y) and len(x) >= 3
        say: Give an x and a y for each of at least 3 observations.
      - if: var(x) > 0
        say: The x values cannot all be equal.
    symbols: {far: d², farthest: x}
    question:
      - A simple linear regression of y on x is fitted to these data.
      - table: {x: x, y: y}
        across: true
      - Calculate the largest leverage.
    hint: >-
      The x farthest from the mean has the largest leverage. You need its share of the squared deviations,
      and n.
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
    title: A missing leverage, from the total
    difficulty: 2
    hidden:
      size: integer(6, 8)
      used: integer(1, 3)
      fit: ols(normal_matrix(size, used), normal(0, 1, size))
    given:
      k: whole(used) | the number of predictors | whole, at least 1
      h: round(first(fit.leverage, -1), 3) | all the leverages but the last | above 0, at most 1
    let:
      n: len(h) + 1
      row: seq(1, len(h))
    valid:
      - if: k + 1 < n
        say: There must be more observations than coefficients.
      - if: h >= min(1/n - 0.0005, round(1/n, 2))
        say: No leverage can be below 1/n.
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
        notation: \sum_{i=1}^{n} h_{ii} = k + 1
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
    title: Count the high leverage points
    difficulty: 2
    given:
      n: integer(50, 120) | the number of observations | whole, at least 3
      k: integer(2, 4) | the number of predictors | whole, at least 1
      h: reverse(sort(round((k + 1)/n*uniform(1.5, 4.1, 7), 3))) | the largest leverages | above 0, at most 1
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: len(h) <= n
        say: There cannot be more leverages than observations.
      - if: h >= 1/n and sum(h) + (n - len(h))/n <= k + 1.01
        say: Each leverage is at least 1/n, and all n of them add up to k + 1.
      - if: min(h) <= cutoff or len(h) == n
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
        notation: \bar{h} = \frac{k + 1}{n}
        formula: (k + 1)/n
        mistakes:
          - formula: k/n
            say: The average is (k + 1)/n, since the intercept counts.
          - formula: mean(h)
            say: That follows from averaging only the listed leverages. The average of all n is (k + 1)/n.
      - name: cutoff
        say: The rule flags a leverage above three times that.
        formula: 3*average
        mistakes:
          - formula: 2*average
            say: Some books and programs flag twice the average. Here the rule is three times.
          - formula: average
            say: That working counts those listed that are above the average. The rule asks for three times the average.
      - name: flagged
        say: The number of leverages above the cutoff is {flagged}.
        ask: How many leverages exceed the cutoff?
        formula: whole(sum(h > cutoff))
    answer: {value: flagged, range: [0, len(h)]}
    meaning: High leverage calls for a closer look. It does not show that an observation is wrong.

  - id: leverage-from-inverse-matrix
    title: Leverage in a line, from the inverse of X'X
    difficulty: 2
    hidden:
      xs: integer(1, 9, 8)
      fit: ols(xs, normal(0, 1, 8))
    given:
      c: round(fit.xtx_inverse, 4) | the inverse of X'X, with the intercept first
      x0: whole(xs[1]) | the observation's x
    let:
      c00: c[1, 1]
      c01: c[1, 2]
      c11: c[2, 2]
    valid:
      - if: len(c) == 2 and len(c[1]) == 2
        say: The matrix must have two rows and two columns.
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
    hint: A leverage is a diagonal entry of X(X'X)⁻¹X', and the observation's row of X starts with a 1.
    steps:
      - name: h
        say: >-
          A leverage is a diagonal entry of the hat matrix X(X'X)⁻¹X', so it needs only this observation's
          row of X, on both sides of the inverse. That row is (1, x), where the 1 is for the intercept. The
          inverse has c₀₀ and c₁₁ on its diagonal, and c₀₁ in two places off it, so c₀₁ counts twice.
        formula: c00 + 2*c01*x0 + c11*x0^2
        mistakes:
          - formula: c00 + c01*x0 + c11*x0^2
            say: The off-diagonal entry appears twice in the product.
          - formula: c11*x0^2
            say: You left out the 1 for the intercept in the observation's row.
          - formula: sqrt(c00 + 2*c01*x0 + c11*x0^2)
            say: That square root belongs to the standard error of a fitted value, not to the leverage.
    answer: {value: h, decimals: 4, range: [0, 1]}
    meaning: If this observation's response rose by 1, its fitted value would rise by {h:3}.

  - id: residual-from-hat-row
    title: A residual from a row of the hat matrix, after a correction
    difficulty: 2
    hidden:
      xs: sample(seq(1, 14), 5)
      design: columns(repeat(1, 5), xs)
      hat: design @ inverse(transpose(design) @ design) @ transpose(design)
    given:
      i: integer(1, 5) | the observation whose row is shown | whole, at least 1
      weights: round(hat[i], 3) | that row of the hat matrix | -1 to 1
      y: round(6 + 1.5*xs + normal(0, 3, 5), 0) | the responses as first recorded
      corrected: round(y[i] + choice([-1, 1])*integer(4, 9), 0) | the observation's corrected response
    let:
      row: seq(1, len(y))
      recorded: y[i]
      h: weights[i]
    valid:
      - if: len(weights) == len(y) and len(y) >= 3 and i <= len(y)
        say: Give an entry and a response for each of at least 3 observations, and choose one of them.
      - if: h > 0
        say: The row's entry on the diagonal is a leverage, so it must be positive.
    require:
      - corrected > 0 and y > 0 and abs(e) > 1.5 and abs(h - 0.5) > 0.05
    symbols: {weights: H, fitted: ŷ, moved: New ŷ, corrected: New y, recorded: Old y}
    question:
      - >-
        A linear model is fitted to {len(y)} claims. The table gives row {i} of its hat matrix, and the
        responses.
      - table: {Claim: row, Entry: weights, Response: y}
        across: true
      - >-
        An audit corrects the response of claim {i} to {corrected}, and the model is refitted. Calculate the
        new residual of claim {i}.
    hint: The row holds the weights that turn the responses into this claim's fitted value. Does the audit change them?
    steps:
      - name: fitted
        say: Since ŷ = Hy, the claim's first fitted value is its row of H times the responses.
        formula: sum(weights*y)
        mistakes:
          - formula: h*recorded
            say: Every response contributes to a fitted value, not only the claim's own.
      - name: moved
        say: >-
          H depends only on the predictors, so the audit leaves it alone. The fitted value follows the
          correction with weight h = {h}, the row's entry on the diagonal.
        formula: fitted + h*(corrected - recorded)
        mistakes:
          - formula: fitted
            say: The fitted value moves too, by the leverage times the correction.
          - formula: fitted + (1 - h)*(corrected - recorded)
            say: The fitted value takes the share h of the correction. It is the residual that takes 1 - h.
      - name: e
        say: The residual is the corrected response less the new fitted value.
        formula: corrected - moved
        mistakes:
          - formula: recorded - moved
            say: You subtracted from the response as it was first recorded.
    answer: {value: e, decimals: 2, range: [null, null]}
    meaning: The fit absorbs {100*h:1}% of any change in this response, and the residual shows the rest.

  - id: leverage-with-several-predictors
    title: Leverage against the average, with several predictors
    difficulty: 2
    hidden:
      size: integer(14, 24)
      xs: columns(integer(0, 4, size), integer(0, 5, size))
      fit: ols(xs, normal(0, 1, size))
    given:
      n: whole(size) | the number of observations | whole, at least 3
      c: round(fit.xtx_inverse, 4) | the inverse of X'X, with the intercept first
      x0: xs[1] | the observation's predictor values, in order
    let:
      k: len(x0)
      names: paste('x', seq(1, k))
      x: concat(1, x0)
    valid:
      - if: len(c) == k + 1 and len(c[1]) == k + 1
        say: The matrix needs a row and a column for the intercept and for each predictor.
      - if: abs(c - transpose(c)) <= 0.00015 + 0.01*abs(c)
        say: The matrix must be symmetric.
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: 1/n - 0.0005 <= h <= 1
        say: These numbers give a leverage that is not between 1/n and 1.
    require:
      - x0 > 0 and h > 0.13
    symbols: {c: C, average: Average h, ratio: Ratio}
    question:
      - >-
        A linear model with an intercept and {k} {k|predictor|predictors} is fitted to {n} {units}. The first
        column of X is for the intercept.
      - matrix: c
        symbol: (X'X)⁻¹
      - One of the observations has these predictor values.
      - table: {Predictor: names, Value: x0}
        across: true
      - Calculate the ratio of its leverage to the average leverage.
    hint: Put a 1 in front of the predictor values, and multiply the matrix by that vector on both sides.
    steps:
      - name: v
        say: >-
          The leverage is x'Cx, where C is the inverse and x is the observation's row of X, with a 1 in front
          for the intercept. First multiply each row of C by x.
        formula: c @ x
      - name: h
        say: Multiply the result by x again, and add.
        sheet: Leverage with any number of predictors, from the observation's row of X
        notation: h_{ii} = \mathbf{x}_i' (\mathbf{X}'\mathbf{X})^{-1} \mathbf{x}_i
        formula: sum(x*v)
        mistakes:
          - formula: sum(diag(c)*x^2)
            say: You used only the diagonal of the matrix. The entries off it count too.
          - formula: sum(concat(0, x0)*(c @ concat(0, x0)))
            say: You left out the 1 for the intercept.
      - name: average
        say: The n leverages add up to the number of coefficients.
        formula: (k + 1)/n
        mistakes:
          - formula: k/n
            say: The average is (k + 1)/n, since the intercept counts.
          - formula: 1/n
            say: 1/n is the smallest possible leverage. The average is (k + 1)/n.
      - {name: ratio, say: Compare the two., formula: h/average}
    answer: {value: ratio, decimals: 2, range: [0, null]}
    meaning: Frees calls a leverage high when this ratio exceeds 3, which it {if(ratio > 3, 'does', 'does not')}.

  - id: leverage-of-an-added-point
    title: The leverage of an observation that joins the data
    difficulty: 3
    given:
      n: integer(7, 14) | the number of observations before the addition | whole, at least 2
      centre: decimal(20, 50, 0) | their mean of x
      sx: decimal(3, 8, 1) | their sample standard deviation of x | above 0
      x0: round(centre + uniform(2.2, 4.5)*sx, 0) | the new observation's x
    symbols: {sx: sₓ, moved: New mean, wider: New Sxx}
    question:
      - "An actuary regresses repair cost on building age, with an intercept. You are given:"
      - items:
          - The data are {n} buildings, whose ages have mean {centre} and sample standard deviation {sx}.
          - One more building, of age {x0}, is then added, and the line is refitted to all {n + 1}.
      - Calculate the leverage of the added building in the new fit.
    hint: The new building changes n, the mean and the sum of squared deviations. Update all three first.
    steps:
      - name: sxx
        say: Recover the sum of squared deviations of the first {n} ages.
        formula: (n - 1)*sx^2
        mistakes:
          - formula: n*sx^2
            say: A sample variance divides by n - 1, so multiply by n - 1 to undo it.
      - name: moved
        say: A leverage is measured against all the data in the fit, so update the mean.
        formula: (n*centre + x0)/(n + 1)
      - name: wider
        say: >-
          About the new mean, the old ages have their old sum of squares, plus the squared shift of the mean
          for each of them. Add the new building's squared deviation.
        formula: sxx + n*(centre - moved)^2 + (x0 - moved)^2
        mistakes:
          - formula: sxx + (x0 - moved)^2
            say: The mean has moved, so the old buildings' squared deviations grow too.
      - name: h
        say: Use the leverage formula with the new count, mean and sum of squares.
        formula: 1/(n + 1) + (x0 - moved)^2/wider
        mistakes:
          - formula: 1/n + (x0 - centre)^2/sxx
            say: You used the old mean and sum of squares, which leave the new building out.
          - formula: (x0 - moved)^2/wider
            say: You left out the first term, one over the number of observations.
          - formula: 1/(n + 1) + (x0 - centre)^2/wider
            say: You measured the new building's distance from the old mean.
    answer: {value: h, decimals: 3, range: [0, 1]}
    meaning: >-
      The average leverage is now {2/(n + 1):3}. However far out the new age is, it enlarges the sum of squares
      too, and so its leverage cannot pass 1.

  - id: statements-on-leverages
    title: Judge statements on the leverages of a data set
    difficulty: 2
    kind: calculation
    given:
      x: shuffle(concat(integer(1, 10, 9), integer(12, 23))) | the predictor's values
      y: round(20 + 0.7*x + normal(0, 5, len(x)), 0) | the responses
      a: integer(1, 10) | one observation that a statement compares | whole, at least 1
      b: integer(1, 10) | the other observation that it compares | whole, at least 1
      claimed: choice([1, 2, 2, 3]) | the total leverage that a statement claims | above 0
    let:
      n: len(x)
      row: seq(1, n)
      h: 1/n + (x - mean(x))^2/sum((x - mean(x))^2)
    valid:
      - if: len(x) == len(y) and n >= 3
        say: Give an x and a y for each of at least 3 observations.
      - if: a <= n and b <= n and a != b
        say: Compare two different observations from the list.
      - if: var(x) > 0
        say: The x values cannot all be equal.
    require:
      - abs(h[a] - h[b]) > 0.004 and abs(max(h) - 6/n) > 0.02 and abs(h[a] - 2/n) > 0.01 and abs(h[b] - 0.15) > 0.005
    question:
      - A simple linear regression of y on x is fitted to these data.
      - table: {Observation: row, x: x, y: y}
        across: true
    hint: Leverage needs only the x values. Find their mean, and the sum of their squared deviations.
    steps:
      - {name: centre, say: Leverage is measured from the mean of x., formula: sum(x)/n}
      - name: sxx
        say: Each leverage is 1/n plus the observation's share of this sum of squares.
        formula: sum((x - centre)^2)
    subject: this fit
    statements:
      - say: Observation {a} has a higher leverage than observation {b}.
        true_if: h[a] > h[b] + 1e-12
        why: Their x values are {abs(x[a] - centre):1} and {abs(x[b] - centre):1} from the mean, and leverage grows with that distance.
      - say: The largest leverage is more than three times the average.
        opposite: No leverage is more than three times the average.
        true_if: max(h) > 6/n + 1e-12
        why: The largest is {max(h):3}, and three times the average of 2/n is {6/n:3}.
      - say: The leverages add up to {claimed}.
        true_if: claimed == 2
        why: They add up to the number of coefficients, which is 2 for a line.
      - say: Observation {a} has a leverage above the average.
        opposite: Observation {a} has a leverage no higher than the average.
        true_if: h[a] > 2/n + 1e-12
        why: Its leverage is {h[a]:3}, and the average is 2/n = {2/n:3}.
      - say: Adding 10 to the response of observation {b} would raise its fitted value by more than 1.5.
        true_if: h[b] > 0.15 + 1e-12
        why: The fitted value would rise by {10*h[b]:2}, which is 10 times its leverage.
facts:
  - id: leverage-ignores-response
    core: true
    right: In least squares, correcting an observation's response can change its residual but not its leverage.
    wrong: In least squares, correcting an observation's response can change both its residual and its leverage.
    why: The hat matrix X(X'X)⁻¹X' is built from the predictors alone.
    group: kinds-of-unusual-point
  - id: leverages-total-coefficients
    core: true
    right: >-
      In a linear model with an intercept, the leverages always add up to the number of regression
      coefficients.
    wrong: >-
      In a linear model with an intercept, the leverages always add up to the number of explanatory
      variables.
    why: The trace of the hat matrix is k + 1, one for each of the k predictors and one for the intercept.
    group: leverage-total
  - id: leverage-average-falls-with-n
    core: false
    right: For a given set of predictors, doubling the number of observations halves the average leverage.
    wrong: For a given set of predictors, doubling the number of observations halves the total leverage.
    why: The total stays at k + 1 whatever the sample size, so the average is (k + 1)/n.
    group: leverage-total
  - id: leverage-lower-bound
    core: true
    right: >-
      In simple linear regression on n observations, one whose x equals the mean of x has a leverage of
      1/n.
    wrong: >-
      In simple linear regression on n observations, one whose x equals the mean of x has a leverage of
      zero.
    why: Its squared distance from the mean is 0, which leaves the 1/n that it contributes to the mean response.
    group: leverage-lower-bound
  - id: leverage-joint-position
    core: true
    right: >-
      With several predictors, a point can have high leverage though none of its predictor values is
      extreme.
    wrong: >-
      With several predictors, a point can have high leverage only if one of its predictor values is
      extreme.
    why: >-
      An unusual combination is enough, such as a fairly high x₁ with a fairly low x₂ when the two usually
      rise together.
  - id: leverage-is-own-weight
    core: true
    right: >-
      If one response is raised by 1 and the linear model is refitted, that point's fitted value rises by
      its leverage.
    wrong: >-
      If one response is raised by 1 and the linear model is refitted, that point's residual rises by its
      leverage.
    why: The leverage h is the weight of a response in its own fitted value. The residual takes the rest, 1 - h.
  - id: leverage-unit-free
    core: false
    right: Measuring a predictor in thousands of dollars rather than dollars leaves every leverage the same.
    wrong: Measuring a predictor in thousands of dollars rather than dollars makes every leverage smaller.
    why: Rescaling a predictor changes its coefficient but no fitted value, so the hat matrix stays as it was.
  - id: leverage-is-hat-diagonal
    core: true
    right: The leverages are the diagonal entries of the hat matrix.
    wrong: The leverages are the diagonal entries of the inverse of X'X.
    why: The hat matrix has a row for each observation. The inverse of X'X has one for each coefficient.
  - id: leverage-at-most-one
    core: true
    right: With an intercept and n observations, every leverage lies between 1/n and 1.
    wrong: With an intercept and n observations, every leverage lies between 0 and 1/n.
    why: Each response has a weight of at least 1/n in its own fitted value, through the mean, and at most 1.
    group: leverage-lower-bound
  - id: leverage-grows-with-distance
    core: true
    right: In simple linear regression, leverage grows as x moves away from its mean.
    wrong: In simple linear regression, leverage grows as a point moves away from the line.
    why: >-
      Leverage is 1/n plus the point's share of the squared deviations of x. Distance from the line is the
      residual.
    group: kinds-of-unusual-point
  - id: leverage-three-times-rule
    core: true
    right: A common rule calls a leverage high if it exceeds three times the average.
    wrong: A common rule calls a leverage high if it exceeds 3 in absolute value.
    why: No leverage exceeds 1. With k predictors the average is (k + 1)/n, and Frees's cutoff is 3(k + 1)/n.
