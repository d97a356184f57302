reading: Frees 5.4.2
subject: Cook's distance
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
    title: Cook's distance from a standardized residual
    given:
      k: integer(2, 5) | the number of predictors | whole, at least 1
      r: round(choice([-1, 1])*uniform(1.3, 3.2), 2) | the standardized residual
      h: decimal(0.12, 0.48, 2) | the observation's leverage | above 0, below 1
    question: >-
      In a regression on {k} {if(k == 1, 'predictor', 'predictors')} and an intercept, one observation
      has leverage {h}. Its standardized residual, the residual over its own standard error, is {r}.
      Calculate its Cook's distance.
    hint: Cook's distance is a measure of the miss times a measure of leverage, shared among the coefficients.
    steps:
      - name: d
        say: >-
          Deleting a point moves the fit only if the point disagrees with the rest and has the pull to matter.
          So multiply r², which measures the disagreement, by h/(1 - h), which measures the pull. Dividing by
          the k + 1 coefficients makes models of different sizes comparable.
        sheet: Cook's distance from the standardized residual r and leverage h, with k predictors
        notation: D_i = \left( \frac{e_i}{\text{se}(e_i)} \right)^2 \frac{h_{ii}}{(k + 1)(1 - h_{ii})}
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
    meaning: An ordinary observation has a distance of about 1/n, so among 50 observations this would be {50*d:1} times that.

  - id: cooks-distance-from-refit
    title: Cook's distance from two sets of fitted values
    difficulty: 2
    hidden:
      xs: concat(sort(sample(seq(1, 8), 4)), integer(10, 13))
      ys: round(5 + uniform(1, 2.5)*xs + normal(0, 2.5, 5), 0)
      whole_fit: ols(xs, ys)
      refit: ols(first(xs, 4), first(ys, 4))
    given:
      y: ys | the responses, with the deleted observation last
      fitted: round(whole_fit.fitted, 2) | the fitted values from all the data
      without: >-
        round(refit.coefficients[1] + refit.coefficients[2]*xs, 2)
        | the fitted values from the fit without the last observation
    let:
      n: len(y)
      row: seq(1, len(y))
      k: 1
    valid:
      - if: len(fitted) == n and len(without) == n and n >= 4
        say: Give a response and both fitted values for each of at least 4 observations.
      - if: sum((y - fitted)^2) > 0
        say: A perfect fit has no Cook's distance.
      - if: sum((y - fitted)^2) <= 1.02*sum((y - without)^2)
        say: The fit to all the data cannot have the larger error sum of squares. Check that the two fits are not swapped.
    require:
      - s2 > 1 and d > 0.2
    symbols: {fitted: ŷ, without: ŷ(i)}
    question:
      - >-
        A simple linear regression is fitted to {n} observations, and then fitted again without
        observation {n}.
      - table: {Observation: row, Response: y, "Fitted, all data": fitted, "Fitted, second fit": without}
      - Calculate Cook's distance for observation {n}.
    hint: Add the squared changes in all the fitted values, and scale them with s² from the fit to all the data.
    steps:
      - name: sse
        say: The changes will be measured against s² from the fit to all the data, so find its error sum of squares.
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
        notation: D_i = \frac{\sum_{j=1}^{n} (\hat{y}_j - \hat{y}_{j(i)})^2}{(k + 1) s^2}
        formula: moved/((k + 1)*s2)
        mistakes:
          - formula: moved/(k*s2)
            say: Divide by k + 1, the number of coefficients with the intercept.
          - formula: moved/((k + 1)*sqrt(s2))
            say: The denominator holds s², not s.
    answer: {value: d, decimals: 3, range: [0, null]}
    meaning: An ordinary observation has a distance of about 1/n = {1/n:3}. This one is {d*n:1} times that.

  - id: cooks-distance-from-raw-residual
    title: Cook's distance from a raw residual and SSE
    difficulty: 2
    given:
      n: integer(20, 50) | the number of observations | whole, at least 3
      k: integer(2, 5) | the number of predictors | whole, at least 1
      sse: decimal(300, 1500, 0) | the error sum of squares | above 0
      h: decimal(0.15, 0.5, 2) | the observation's leverage | above 0, below 1
      e: round(choice([-1, 1])*uniform(1.3, 2.8)*sqrt(sse/(n - k - 1)*(1 - h)), 1) | the observation's residual
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: h >= 1/n
        say: The leverage must be at least 1/n.
      - if: e^2 <= sse*(1 - h)
        say: That residual is too large for this error sum of squares and leverage.
    question: >-
      A regression on {k} {k|predictor|predictors} and an intercept, fitted to {n} observations, has an error sum of
      squares of {sse}. One observation has residual {e}, and its diagonal entry in the hat matrix is
      {h}. Calculate its Cook's distance.
    hint: Standardize the residual first. The factor 1 - h then appears twice in all.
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
        say: That measures the miss. Multiply by the leverage factor, which measures the point's pull on the fit.
        formula: r2*h/((k + 1)*(1 - h))
        also:
          - e^2*h/((k + 1)*s2*(1 - h)^2)
        mistakes:
          - formula: r2*h/(k*(1 - h))
            say: Divide by k + 1, the number of coefficients with the intercept.
    answer: {value: d, decimals: 4, range: [0, null]}
    meaning: An ordinary observation has a distance of about 1/n = {1/n:3}. This one is {d*n:1} times that.

  - id: most-influential-observation
    title: Find the largest Cook's distance
    difficulty: 2
    given:
      h: sample(seq(4, 45), 5)/100 | the leverages | above 0, below 1
      r: >-
        round(choice([-1, 1], 5)*clip(sqrt(uniform(0.2, 0.7, 5)*(1 - h)/h), 0.3, 3.3), 2)
        | the standardized residuals
      k: integer(2, 4) | the number of predictors | whole, at least 1
    let:
      row: seq(1, len(h))
    valid:
      - if: len(h) == len(r) and len(h) >= 2
        say: Give a leverage and a standardized residual for each of at least 2 observations.
      - if: margin(-d) > 1e-9
        say: Two observations tie for the largest distance.
    require:
      - margin(-d) > 0.05*max(d)
    question:
      - These observations come from a regression on {k} {k|predictor|predictors} and an intercept.
      - table: {Observation: row, Standardized residual: r, Leverage: h}
      - Determine which of them has the largest Cook's distance.
    hint: Neither column settles it alone. Compare r²h/(1 - h), since k + 1 is the same for all.
    steps:
      - name: d
        say: Influence takes both a miss and leverage, so combine each standardized residual with its leverage.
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

  - id: cooks-distance-from-hat-row
    title: Cook's distance from an incomplete row of the hat matrix
    difficulty: 3
    hidden:
      xs: columns(integer(1, 9, 6), integer(1, 9, 6))
      ys: round(4 + xs @ [1.2, 0.8] + normal(0, 3, 6), 0)
      design: columns(repeat(1, 6), xs)
      hat: design @ inverse(transpose(design) @ design) @ transpose(design)
    given:
      k: whole(2) | the number of predictors | whole, at least 1
      weights: round(first(hat[6], 5), 3) | the hat matrix's last row, without its last entry | -1 to 1
      y: ys | the responses
      sse: round(ols(xs, ys).sse, 1) | the error sum of squares | above 0
    let:
      n: len(y)
      row: seq(1, n)
      shown: concat(paste(weights, ''), '?')
      others: first(y, -1)
      own: y[n]
    valid:
      - if: len(weights) == n - 1 and n > k + 1
        say: Give one entry fewer than there are responses, and more responses than coefficients.
      - if: 0 < h < 1
        say: The entries must leave a leverage between 0 and 1.
      - if: e^2 <= 1.02*sse*(1 - h)
        say: The residual is too large for this error sum of squares and leverage.
    require:
      - 0.25 < h < 0.7 and abs(e) > 1.8 and y > 0
    symbols: {weights: H, others: y, own: Own y, fitted: ŷ}
    question:
      - >-
        A linear model with an intercept and {k} {k|predictor|predictors} is fitted to {n} observations, and has an
        error sum of squares of {sse}. The table gives the responses, and the last row of the hat matrix with
        one entry missing.
      - table: {Observation: row, Response: y, Entry: shown}
        across: true
      - Calculate Cook's distance for observation {n}.
    hint: With an intercept, each row of the hat matrix adds up to 1. The row also gives the fitted value.
    steps:
      - name: h
        say: >-
          With an intercept, equal responses would be fitted exactly, so each row of H adds up to 1. The missing
          entry is on the diagonal, and so is the leverage.
        formula: 1 - sum(weights)
        mistakes:
          - formula: (k + 1)/n
            say: That uses the average leverage. This observation's own is the missing entry.
      - name: fitted
        say: Since ŷ = Hy, the completed row times the responses is the fitted value.
        formula: sum(weights*others) + h*own
      - {name: e, say: Subtract it from the response., formula: own - fitted}
      - name: s2
        say: Estimate the error variance.
        formula: sse/(n - k - 1)
        mistakes:
          - formula: sse/(n - k)
            say: You divided by n - k, which does not count the intercept.
      - name: d
        say: Multiply the squared standardized residual by the leverage factor.
        formula: e^2/(s2*(1 - h))*h/((k + 1)*(1 - h))
        mistakes:
          - formula: e^2/s2*h/((k + 1)*(1 - h))
            say: The variance of a residual is s²(1 - h), so 1 - h appears twice.
          - formula: e^2/(s2*(1 - h))*h/(k*(1 - h))
            say: Divide by k + 1, the number of coefficients with the intercept.
    answer: {value: d, decimals: 3, range: [0, null], choices: rounded}
    meaning: An ordinary observation has a distance of about 1/n = {1/n:3}. This one is {d*n:1} times that.

  - id: cooks-distance-from-summaries
    title: Cook's distance from means, standard deviations and a correlation
    difficulty: 3
    hidden:
      size: integer(12, 24)
      xs: concat(integer(10, 30, size - 1), integer(36, 44))
      ys: round(30 + 1.5*xs + concat(normal(0, 7, size - 1), choice([-1, 1])*uniform(14, 24)), 0)
    given:
      n: whole(size) | the number of observations | whole, at least 3
      centre: round(mean(xs), 1) | the mean of x
      level: round(mean(ys), 1) | the mean of y
      sx: round(sd(xs), 2) | the sample standard deviation of x | above 0
      sy: round(sd(ys), 2) | the sample standard deviation of y | above 0
      r: round(cor(xs, ys), 2) | the correlation of x and y | above -1, below 1
      x0: xs[size] | the observation's x
      y0: ys[size] | the observation's y
    valid:
      - if: h < 1
        say: That x is too far from the mean to be one of these observations.
      - if: e^2 <= (n - 2)*s2*(1 - h)
        say: That point is too far from the line to be one of these observations.
    require:
      - abs(e) > 7 and r > 0.4
    symbols: {centre: mean(x), level: mean(y), sx: sₓ, sy: sd(y), x0: x, y0: y}
    question:
      - "For a simple linear regression of annual cost y on age x, fitted to {n} machines, you are given:"
      - items:
          - Age has mean {centre} and sample standard deviation {sx}.
          - Cost has mean {level} and sample standard deviation {sy}.
          - The sample correlation of age and cost is {r}.
          - One of the machines has age {x0} and cost {y0}.
      - Calculate Cook's distance for that machine.
    hint: You need its residual, its leverage and s². The slope and the error sum of squares both follow from r.
    steps:
      - {name: b1, say: "The residual needs the line, so find its slope.", formula: r*sy/sx}
      - name: e
        say: The line passes through the two means. Subtract its height at this age from the cost.
        formula: y0 - (level + b1*(x0 - centre))
      - name: s2
        say: The errors are the share 1 - r² of the total sum of squares, and have n - 2 degrees of freedom.
        formula: (1 - r^2)*(n - 1)*sy^2/(n - 2)
        mistakes:
          - formula: sy^2
            say: You used the variance of the costs. Use s², the variance about the line.
      - name: h
        say: The leverage is 1/n plus the machine's share of the squared deviations of age.
        formula: 1/n + (x0 - centre)^2/((n - 1)*sx^2)
        mistakes:
          - formula: (x0 - centre)^2/((n - 1)*sx^2)
            say: You left 1/n out of the leverage.
      - name: d
        say: Multiply the squared standardized residual by the leverage factor. A line has 2 coefficients.
        formula: e^2/(s2*(1 - h))*h/(2*(1 - h))
        mistakes:
          - formula: e^2/s2*h/(2*(1 - h))
            say: The variance of a residual is s²(1 - h), so 1 - h appears twice.
          - formula: e^2/(s2*(1 - h))*h/(1 - h)
            say: Divide by the number of coefficients, which is 2 with the intercept.
    answer: {value: d, decimals: 3, range: [0, null], choices: rounded}
    meaning: An ordinary observation has a distance of about 1/n = {1/n:3}. This one is {d*n:1} times that.

  - id: cooks-distance-from-two-lines
    title: Cook's distance from the lines with and without a point
    difficulty: 3
    hidden:
      size: integer(12, 25)
      xs: concat(integer(1, 10, size - 1), integer(14, 18))
      ys: 20 + 2*xs + concat(normal(0, 3, size - 1), choice([-1, 1])*uniform(8, 14))
      fit: ols(xs, ys)
      refit: ols(first(xs, -1), first(ys, -1))
    given:
      n: whole(size) | the number of observations | whole, at least 4
      centre: round(mean(xs), 1) | the mean of all n values of x
      sx: round(sd(xs), 2) | their sample standard deviation | above 0
      b0: round(fit.coefficients[1], 2) | the intercept from all the data
      b1: round(fit.coefficients[2], 2) | the slope from all the data
      s: round(fit.s, 2) | the residual standard error from all the data | above 0
      a0: round(refit.coefficients[1], 2) | the intercept without the observation
      a1: round(refit.coefficients[2], 2) | the slope without the observation
      s_out: round(refit.s, 2) | the residual standard error without the observation | above 0
    require:
      - abs(b1 - a1) > 0.25
    symbols: {centre: mean(x), sx: sₓ, s_out: s(i), tilt: Tilt, lift: Lift}
    question:
      - >-
        A simple linear regression is fitted to {n} observations, whose x values have mean {centre} and sample
        standard deviation {sx}. It is then fitted again without one of them.
      - rows:
          - [Data, Intercept, Slope, Residual standard error]
          - [All, "{b0}", "{b1}", "{s}"]
          - [Without it, "{a0}", "{a1}", "{s_out}"]
      - Calculate Cook's distance for the observation that was left out.
    hint: The change in a fitted value is itself a line in x. Write it as its value at the mean, plus a slope times the deviation.
    steps:
      - name: tilt
        say: >-
          Cook's distance adds up the squared gaps between the two lines at all n values of x. The gap is itself
          a line, with this slope.
        formula: b1 - a1
      - name: lift
        say: Find the gap at the mean of x.
        formula: b0 - a0 + tilt*centre
        mistakes:
          - formula: b0 - a0
            say: The intercepts give the gap at x = 0. It is needed at the mean of x.
      - name: moved
        say: >-
          Each gap is the lift plus the tilt times that x's deviation. The deviations sum to zero, so the cross
          term drops out when the gaps are squared and added.
        formula: n*lift^2 + tilt^2*(n - 1)*sx^2
        mistakes:
          - formula: n*lift^2
            say: You counted only the gap at the mean. The lines also differ in slope.
      - name: d
        say: Divide by the 2 coefficients times s² from all the data.
        formula: moved/(2*s^2)
        mistakes:
          - formula: moved/(2*s_out^2)
            say: Cook's distance uses s from the fit to all the data.
          - formula: moved/s^2
            say: Divide by the number of coefficients too, which is 2 with the intercept.
          - formula: moved/(2*s)
            say: The denominator holds s², not s.
    answer: {value: d, decimals: 3, range: [0, null], choices: rounded}
    meaning: An ordinary observation has a distance of about 1/n = {1/n:3}. This one is {d*n:1} times that.
facts:
  - id: cook-uses-both-ingredients
    core: true
    right: Cook's distance depends on the responses as well as the predictors.
    wrong: Cook's distance, like leverage, depends on the predictors alone.
    why: >-
      Cook's distance multiplies a function of leverage by the squared standardized residual, which brings
      in the responses.
    group: kinds-of-unusual-point
  - id: cook-zero-residual
    core: false
    right: An observation with leverage 0.6 and a residual of zero has a Cook's distance of zero.
    wrong: An observation with leverage 0.6 and a residual of zero has a large Cook's distance.
    why: The fit already passes through the point, and deleting it would change no fitted value.
    group: kinds-of-unusual-point
  - id: cook-sums-all-fitted-values
    core: true
    right: >-
      Cook's distance is a scaled sum of the squared changes in all the fitted values when one observation
      is deleted.
    wrong: >-
      Cook's distance is a scaled sum of the squared changes in all the fitted values when one predictor
      is deleted.
    why: >-
      There is one distance for each observation. It compares the fits with and without that row, scaled
      by (k + 1)s².
  - id: cook-typical-size
    core: true
    right: With n observations and k predictors, an ordinary observation has a Cook's distance of roughly 1/n.
    wrong: >-
      With n observations and k predictors, an ordinary observation has a Cook's distance of roughly (k +
      1)/n.
    why: >-
      A typical leverage is (k + 1)/n and a typical squared standardized residual is 1. Dividing by k + 1
      leaves about 1/n.
  - id: cook-can-exceed-one
    core: true
    right: It is possible for an observation's Cook's distance to be above 1.
    wrong: The Cook's distance of an observation must lie between 0 and 1.
    why: It is a scaled sum of squares, and its factor h/(1 - h) grows without limit as the leverage nears 1.
  - id: cook-quadratic-in-residual
    core: false
    right: At equal leverage in one fit, a point with twice the residual has four times the Cook's distance.
    wrong: At equal nonzero residuals in one fit, a point with twice the leverage has twice the Cook's distance.
    why: >-
      The distance is proportional to e²h/(1 - h)². Doubling a nonzero e quadruples it, and doubling h
      more than doubles it.
  - id: cook-unit-free
    core: false
    right: Restating the response in cents rather than dollars always leaves each Cook's distance as it was.
    wrong: Restating the response in cents rather than dollars multiplies each Cook's distance by 10,000.
    why: The squared changes in the fitted values and s² grow by the same factor, which cancels.
  - id: cook-is-a-product
    core: true
    right: Cook's distance is the squared standardized residual multiplied by a measure of leverage.
    wrong: Cook's distance is the squared standardized residual divided by a measure of leverage.
    why: It is the squared standardized residual times h/((k + 1)(1 - h)), so it grows with both.
    group: kinds-of-unusual-point
  - id: cook-needs-no-refit
    core: true
    right: A single fit of a linear model is enough to find the Cook's distance of every row.
    wrong: Finding every Cook's distance in a linear model requires a refit for each row.
    why: The residuals, leverages and s of the one fit give exactly what the refits would.
    group: cook-sums-all-fitted-values
  - id: cook-against-f
    core: true
    right: One rule of thumb compares Cook's distance with an F distribution.
    wrong: One rule of thumb compares Cook's distance with a standard normal distribution.
    why: >-
      Frees uses F with k + 1 and n - k - 1 degrees of freedom. Like F, the distance is a scaled sum of
      squares over s².
  - id: cook-measures-influence
    core: true
    right: A large Cook's distance shows that the fit is sensitive to that observation.
    wrong: A large Cook's distance shows that the predictors are highly correlated.
    why: It measures how far the fitted values move when that one observation is left out.
    group: cook-sums-all-fitted-values
  - id: cook-ignores-sign
    core: true
    right: An observation below the fitted line has a positive Cook's distance.
    wrong: An observation below the fitted line has a negative Cook's distance.
    why: The residual enters squared, so the distance says how far the fit moves and not which way.
