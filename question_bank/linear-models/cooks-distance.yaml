reading: Frees 5.4.2
lesson: |
  Cook's distance D asks how much the whole fit would move if one observation were deleted. By
  definition it adds up the squared changes in all n fitted values, and divides by (k + 1)s²,
  where k counts the predictors and s² comes from the fit to all the data.

  No refit is needed, because D is also the squared standardized residual times a leverage factor,
  h/((k + 1)(1 - h)). So influence takes both ingredients. A point far out in x that lies on the
  line of the others has little, and an outlier in the middle of the x values has much less than
  it would have at the edge.

  An ordinary observation has D of about 1/n, so look into any that is many times that. Frees also
  compares D with the F distribution on k + 1 and n - k - 1 degrees of freedom.

  The usual traps are dividing by k rather than k + 1, and using the raw residual where the
  standardized one belongs.
symbols: {d: D, s2: s², sse: SSE, r2: r², moved: Σ(change)², odds: h/(1 - h)}
templates:
  - id: cooks-distance-from-standardized
    given:
      k: integer(2, 5)
      r: round(choice([-1, 1])*uniform(1.3, 3.2), 2)
      h: decimal(0.12, 0.48, 2)
    valid:
      - if: k >= 1 and 0 < h < 1
        say: There must be a predictor, and the leverage must be between 0 and 1.
    question: >-
      In a regression on {k} {if(k == 1, 'predictor', 'predictors')} and an intercept, one observation
      has leverage {h}. Its standardized residual, the residual over its own standard error, is {r}.
      Calculate its Cook's distance.
    steps:
      - name: d
        say: Multiply the squared standardized residual by the leverage factor.
        sheet: Cook's distance from the standardized residual r and leverage h, with k predictors
        formula: r^2*h/((k + 1)*(1 - h))
        mistakes:
          - formula: r^2*h/(k*(1 - h))
            say: Divide by k + 1, the number of coefficients with the intercept.
          - formula: r^2*h/((k + 1)*(1 - h)^2)
            say: (1 - h)² goes with e²/s². The standardized residual already holds one factor of 1 - h.
          - formula: abs(r)*h/((k + 1)*(1 - h))
            say: The standardized residual must be squared.
          - formula: r^2*h/(k + 1)
            say: You left out 1 - h in the denominator.
    answer: {value: d, decimals: 4, range: [0, null]}
    meaning: An ordinary observation has a distance of about 1/n.

  - id: cooks-distance-from-refit
    difficulty: 2
    hidden:
      xs: concat(sort(sample(seq(1, 8), 4)), integer(10, 13))
      ys: round(5 + uniform(1, 2.5)*xs + normal(0, 2.5, 5), 0)
      whole_fit: ols(xs, ys)
      refit: ols(first(xs, 4), first(ys, 4))
    given:
      y: ys
      fitted: round(whole_fit.fitted, 2)
      without: round(refit.coefficients[1] + refit.coefficients[2]*xs, 2)
    let:
      n: len(y)
      row: seq(1, len(y))
      k: 1
    valid:
      - if: len(fitted) == n and len(without) == n and 4 <= n <= 12
        say: Give a response and both fitted values for each of 4 to 12 observations.
      - if: sum((y - fitted)^2) > 0
        say: A perfect fit has no Cook's distance.
    require:
      - s2 > 1 and d > 0.2
    symbols: {fitted: ŷ, without: ŷ(i)}
    question:
      - >-
        A simple linear regression is fitted to {n} observations, and then fitted again without
        observation {n}.
      - table: {Observation: row, Response: y, "Fitted, all data": fitted, "Fitted, second fit": without}
      - Calculate Cook's distance for observation {n}.
    steps:
      - name: sse
        say: Find the error sum of squares of the fit to all the data.
        formula: sum((y - fitted)^2)
      - name: s2
        say: A line has two coefficients.
        formula: sse/(n - 2)
        mistakes:
          - formula: sse/(n - 1)
            say: The error sum of squares of a line has n - 2 degrees of freedom.
      - name: moved
        say: Square and add the changes in all the fitted values.
        formula: sum((fitted - without)^2)
        mistakes:
          - formula: (fitted[n] - without[n])^2
            say: You used only the deleted observation's change. All n fitted values count.
          - formula: sum(first(fitted - without, -1)^2)
            say: You left out the deleted observation's own change. All n fitted values count.
      - name: d
        say: Divide by s² times the number of coefficients, with k = 1 predictor.
        sheet: Cook's distance from the changes in all n fitted values, with k predictors
        formula: moved/((k + 1)*s2)
        mistakes:
          - formula: moved/(k*s2)
            say: Divide by k + 1, the number of coefficients with the intercept.
          - formula: moved/((k + 1)*sqrt(s2))
            say: The denominator holds s², not s.
    answer: {value: d, decimals: 3, range: [0, null]}
    meaning: An ordinary observation has a distance of about 1/n = {1/n:3}. This one is {d*n:1} times that.

  - id: cooks-distance-from-raw-residual
    difficulty: 2
    given:
      n: integer(20, 50)
      k: integer(2, 5)
      sse: decimal(300, 1500, 0)
      h: decimal(0.15, 0.5, 2)
      e: round(choice([-1, 1])*uniform(1.3, 2.8)*sqrt(sse/(n - k - 1)*(1 - h)), 1)
    valid:
      - if: k >= 1 and n > k + 1
        say: There must be a predictor, and more observations than coefficients.
      - if: 1/n <= h < 1
        say: The leverage must be at least 1/n, and below 1.
      - if: sse > 0 and e^2 <= sse*(1 - h)
        say: That residual is too large for this error sum of squares and leverage.
    question: >-
      A regression on {k} {k|predictor|predictors} and an intercept, fitted to {n} observations, has an error sum of
      squares of {sse}. One observation has residual {e}, and its diagonal entry in the hat matrix is
      {h}. Calculate its Cook's distance.
    steps:
      - name: s2
        say: Estimate the error variance.
        formula: sse/(n - k - 1)
        mistakes:
          - formula: sse/(n - k)
            say: You divided by n - k, which does not count the intercept.
      - name: r2
        say: The diagonal entry is the leverage h. Find the squared standardized residual.
        formula: e^2/(s2*(1 - h))
        mistakes:
          - formula: e^2/s2
            say: The variance of a residual is s²(1 - h), not s².
          - formula: e^2
            say: You used the raw residual. It must be standardized first.
      - name: d
        say: Multiply by the leverage factor.
        formula: r2*h/((k + 1)*(1 - h))
        also:
          - e^2*h/((k + 1)*s2*(1 - h)^2)
        mistakes:
          - formula: r2*h/(k*(1 - h))
            say: Divide by k + 1, the number of coefficients with the intercept.
    answer: {value: d, decimals: 4, range: [0, null]}
    meaning: An ordinary observation has a distance of about 1/n = {1/n:3}. This one is {d*n:1} times that.

  - id: most-influential-observation
    difficulty: 2
    given:
      h: sample(seq(4, 45), 5)/100
      r: round(choice([-1, 1], 5)*clip(sqrt(uniform(0.2, 0.7, 5)*(1 - h)/h), 0.3, 3.3), 2)
      k: integer(2, 4)
    let:
      row: seq(1, len(h))
    valid:
      - if: len(h) == len(r) and 2 <= len(h) <= 12
        say: Give a leverage and a standardized residual for each of 2 to 12 observations.
      - if: k >= 1 and h > 0 and h < 1
        say: There must be a predictor, and each leverage must be between 0 and 1.
      - if: margin(-d) > 1e-9
        say: Two observations tie for the largest distance.
    require:
      - margin(-d) > 0.05*max(d)
    question:
      - These observations come from a regression on {k} {k|predictor|predictors} and an intercept.
      - table: {Observation: row, Standardized residual: r, Leverage: h}
      - Determine which of them has the largest Cook's distance.
    steps:
      - name: d
        say: Combine each standardized residual with its leverage.
        formula: r^2*h/((k + 1)*(1 - h))
        decimals: 3
      - name: top
        say: Observation {top} has the largest distance.
        ask: Which observation has the largest distance?
        formula: argmax(d)
        mistakes:
          - formula: argmax(abs(r))
            say: That one has the largest standardized residual in size, but influence depends on leverage too.
          - formula: argmax(h)
            say: That one has the highest leverage, but influence depends on the residual too.
    answer: {value: top, among: row}
    meaning: Of these, it is the one whose deletion would move the fitted values most.
facts:
  - id: cook-uses-both-ingredients
    right: >-
      Cook's distance depends on the responses as well as the predictors, whereas leverage depends only
      on the predictors.
    wrong: >-
      Leverage depends on the responses as well as the predictors, whereas Cook's distance depends only
      on the predictors.
    why: >-
      Cook's distance multiplies a function of leverage by the squared standardized residual, which
      brings in the responses.
    group: kinds-of-unusual-point
  - id: cook-zero-residual
    right: An observation with leverage 0.6 and a residual of zero has a Cook's distance of zero.
    wrong: An observation with leverage 0.6 and a residual of zero has a large Cook's distance.
    why: The fit already passes through the point, and deleting it would change no fitted value.
    group: kinds-of-unusual-point
  - id: cook-sums-all-fitted-values
    right: >-
      Cook's distance is a scaled sum of the squared changes in all the fitted values when one
      observation is deleted.
    wrong: >-
      Cook's distance is a scaled sum of the squared changes in all the fitted values when one
      predictor is deleted.
    why: >-
      There is one distance for each observation. It compares the fits with and without that row, scaled
      by (k + 1)s².
  - id: cook-typical-size
    right: With n observations and k predictors, an ordinary observation has a Cook's distance of roughly 1/n.
    wrong: >-
      With n observations and k predictors, an ordinary observation has a Cook's distance of roughly (k
      + 1)/n.
    why: >-
      A typical leverage is (k + 1)/n and a typical squared standardized residual is 1. Dividing by k +
      1 leaves about 1/n.
  - id: cook-can-exceed-one
    right: Cook's distance can never be negative, but it can be greater than 1.
    wrong: Cook's distance can never be greater than 1, but it can be negative.
    why: It is a scaled sum of squares, and its factor h/(1 - h) grows without limit as the leverage nears 1.
  - id: cook-quadratic-in-residual
    right: At equal leverage in one fit, a point with twice the residual has four times the Cook's distance.
    wrong: >-
      At equal nonzero residuals in one fit, a point with twice the leverage has twice the Cook's
      distance.
    why: >-
      The distance is proportional to e²h/(1 - h)². Doubling a nonzero e quadruples it, and doubling h
      more than doubles it.
  - id: cook-unit-free
    right: Restating the response in cents rather than dollars always leaves each Cook's distance as it was.
    wrong: Restating the response in cents rather than dollars multiplies each Cook's distance by 10,000.
    why: The squared changes in the fitted values and s² grow by the same factor, which cancels.
