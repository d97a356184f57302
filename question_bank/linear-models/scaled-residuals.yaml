reading: Frees 5.3.1-5.3.2; ISL 3.3.3
subject: standardized and studentized residuals
lesson: |
  A raw residual e = y - ŷ is in the units of y, so its size alone says little. Nor are residuals
  equally variable. Even when every error has variance σ², a residual has variance σ²(1 - h),
  where h is its leverage: the fit is pulled toward a high leverage point and hides its error.

  The standardized residual divides e by its standard error, s√(1 - h). The studentized residual
  does the same with s(i), the value of s from a fit that leaves that observation out, so that a
  wild point cannot inflate its own yardstick. R calls them rstandard and rstudent. Plain e/s is a
  rough version of both.

  An outlier is an observation whose scaled residual is large in either direction. Frees looks at
  standardized residuals beyond 2, and ISL at studentized residuals beyond 3. ISL uses that name for
  any residual over its estimated standard error. With normal errors, about one good observation
  in 20 lies beyond 2.

  The usual traps are using s² for s, and dropping the square root on 1 - h.
symbols: {se: se(e), s2: s², sse: SSE, fitted: ŷ, si: s(i), sse_out: SSE(i), stud: t}
templates:
  - id: standardized-residual
    title: A standardized residual
    given:
      s: decimal(2, 9, 2) | the residual standard error | above 0
      h: decimal(0.12, 0.5, 2) | the observation's leverage | above 0, below 1
      fitted: decimal(40, 90, 1) | the fitted value
      y: round(fitted + choice([-1, 1])*uniform(0.8, 3)*s*sqrt(1 - h), 1) | the response
    question: >-
      In a linear regression with residual standard error s = {s}, one observation has response {y},
      fitted value {fitted} and leverage {h}. Calculate its standardized residual, the residual divided
      by its own standard error.
    steps:
      - name: e
        say: The residual is the response less the fitted value.
        formula: y - fitted
        mistakes:
          - formula: fitted - y
            say: A residual is observed minus fitted, not the reverse.
      - name: r
        say: Divide by the standard error of the residual, which allows for its leverage.
        sheet: Standardized residual, from the residual e and its leverage h
        notation: r_i = \frac{e_i}{\text{se}(e_i)} = \frac{e_i}{s \sqrt{1 - h_{ii}}}
        formula: e/(s*sqrt(1 - h))
        mistakes:
          - formula: e/s
            say: Dividing by s alone is a rough version. The residual's own standard error is s√(1 - h).
          - formula: e/(s*(1 - h))
            say: You left out the square root on 1 - h.
          - formula: e/(s*sqrt(1 + h))
            say: 1 + h belongs to the prediction of a new response. A residual has 1 - h.
    answer: {value: r, decimals: 3, range: [null, null]}
    meaning: The response is {abs(r):1} standard errors {if(r > 0, 'above', if(r < 0, 'below', 'from'))} its fitted value.

  - id: studentized-residual-from-refit
    title: A studentized residual from a refit
    difficulty: 2
    hidden:
      size: uniform(1.8, 3)
    given:
      n: integer(16, 30) | the number of observations | whole, at least 4
      k: integer(2, 4) | the number of predictors | whole, at least 1
      h: decimal(0.15, 0.45, 2) | the observation's leverage | above 0, below 1
      sse: decimal(200, 900, 1) | the error sum of squares with all the data | above 0
      e: round(choice([-1, 1])*size*sqrt(sse/(n - k - 1)*(1 - h)), 2) | the observation's residual
      sse_out: round(sse - e^2/(1 - h), 1) | the error sum of squares without it | above 0
    valid:
      - if: n > k + 2
        say: The refit needs more observations than coefficients, so n must exceed k + 2.
      - if: sse_out <= sse
        say: Leaving an observation out cannot raise the error sum of squares.
      - if: e^2 <= 1.02*sse*(1 - h)
        say: That residual is too large for this error sum of squares and leverage.
    question:
      - A linear model with {k} {k|predictor|predictors} and an intercept is fitted to {n} observations.
      - items:
          - The error sum of squares is {sse}.
          - Observation 7 has residual {e} and leverage {h}.
          - Refitted without observation 7, the model has an error sum of squares of {sse_out}.
      - >-
        Calculate the studentized residual of observation 7, with the error variance estimated
        without that observation.
    steps:
      - name: si
        say: >-
          {if(n < 7, 'Here 7 is only the label of the observation that is left out. ', '')}The refit has n - 1
          observations and k + 1 coefficients, so n - k - 2 degrees of freedom.
        formula: sqrt(sse_out/(n - k - 2))
        mistakes:
          - formula: sqrt(sse/(n - k - 1))
            say: >-
              That gives the standardized residual, R's rstandard. Use s from the fit without the
              observation.
          - formula: sqrt(sse_out/(n - k - 1))
            say: The refit has one observation fewer, so its degrees of freedom are n - k - 2.
          - formula: sse_out/(n - k - 2)
            say: You divided by the variance estimate. Take its square root first.
      - name: stud
        say: Scale the original residual with that estimate, which the observation cannot have inflated.
        sheet: Studentized residual, where s(i) comes from the fit without the observation
        notation: t_i = \frac{e_i}{s_{(i)} \sqrt{1 - h_{ii}}}
        formula: e/(si*sqrt(1 - h))
        mistakes:
          - formula: e/si
            say: You left out the factor √(1 - h).
          - formula: e/(si*(1 - h))
            say: You left out the square root on 1 - h.
    answer: {value: stud, decimals: 3, range: [null, null]}
    meaning: >-
      The standardized residual, whose s counts the observation itself, is
      {e/sqrt(sse/(n - k - 1)*(1 - h)):2}.{if(abs(sse - sse_out - e^2/(1 - h)) > 0.02*sse,
      ' These numbers do not all come from one fit, since leaving an observation out lowers the error sum of squares by exactly e²/(1 - h).', '')}

  - id: count-outliers-from-residuals
    title: Count the outliers, from residuals and leverages
    difficulty: 2
    hidden:
      true_s: uniform(3, 8)
      beyond: shuffle(seq(1, 7) <= integer(1, 6))
    given:
      n: integer(55, 75) | the number of observations | whole, at least 3
      k: integer(6, 8) | the number of predictors | whole, at least 1
      sse: round((n - k - 1)*true_s^2, 0) | the error sum of squares | above 0
      h: decimal(0.05, 0.5, 2, 7) | the listed leverages | above 0, below 1
      e: >-
        round(choice([-1, 1], 7)*if(beyond, uniform(2.06, 2.7, 7), uniform(1.4, 1.94, 7))*true_s*sqrt(1 - h), 1)
        | the listed residuals
    let:
      row: seq(1, len(e))
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: len(e) == len(h) and len(e) <= n
        say: Give a residual and a leverage for each of at most n observations.
      - if: sum(e^2) <= 1.001*sse
        say: These squared residuals add up to more than the error sum of squares.
      - if: e^2 <= 1.02*sse*(1 - h)
        say: A residual is too large for this error sum of squares and its leverage.
    require:
      - abs(abs(r) - 2) > 0.04
      - abs(abs(e/s) - 2) > 0.004 and abs(abs(r)/sqrt(1 - h) - 2) > 0.004
      - abs(abs(r)*sqrt((n - 1)/(n - k - 1)) - 2) > 0.004
    question:
      - >-
        A linear model with {k} {k|predictor|predictors} and an intercept, fitted to {n} observations, has an error
        sum of squares of {sse}. Some of the observations follow.
      - table: {Observation: row, Residual: e, Leverage: h}
        across: true
      - >-
        An outlier is an observation whose residual exceeds twice its own standard error in absolute
        value. Calculate the number of outliers in the table.
    hint: A residual's own standard error is s√(1 - h), so each observation has a different one.
    steps:
      - name: s
        say: Estimate the standard deviation of the errors.
        formula: sqrt(sse/(n - k - 1))
        mistakes:
          - formula: sqrt(sse/(n - 1))
            say: The error sum of squares has n - k - 1 degrees of freedom, not n - 1.
      - name: r
        say: Divide each residual by its own standard error, which is smaller where the leverage is higher.
        formula: e/(s*sqrt(1 - h))
        decimals: 2
        mistakes:
          - formula: e/s
            say: That follows from dividing by s alone, which understates the residuals of high leverage points.
          - formula: e/(s*(1 - h))
            say: That follows if the square root on 1 - h is left out.
      - name: flagged
        say: The number beyond 2 in either direction is {flagged}.
        ask: How many are outliers?
        formula: whole(sum(abs(r) > 2))
        mistakes:
          - formula: whole(sum(r > 2))
            say: That is the number of standardized residuals above 2. One below -2 is an outlier too.
    answer: {value: flagged, among: "seq(0, len(e))"}
    meaning: >-
      {if(n - k - 1 > 12, paste('With normal errors, about ', whole(0.05*n), ' of ', n, ' observations would pass 2 by chance alone.'),
      'The rule is meant for larger samples, since no standardized residual can pass √(n - k - 1) in size.')}

  - id: standardized-residual-from-data
    title: A standardized residual from raw data
    difficulty: 3
    given:
      x: sort(sample(seq(1, 13), 5)) | the predictor's values
      y: round(5 + uniform(0.6, 1.6)*x + normal(0, 3, len(x)), 0) | the responses
      i: choice([1, 2, 4, 5]) | the observation asked about | whole, at least 1
    let:
      n: len(x)
      row: seq(1, n)
      x0: x[i]
      y0: y[i]
      centre: mean(x)
      level: mean(y)
    valid:
      - if: len(x) == len(y) and n >= 3 and i <= n
        say: Give an x and a y for each of at least 3 observations, and choose one of them.
      - if: var(x) > 0
        say: The x values cannot all be equal.
      - if: ols(x, y).sse > 1e-12*sum(y^2) and ols(x, y).leverage[i] < 1 - 1e-9
        say: The line must miss some point, and this observation's leverage must be below 1.
    require:
      - mod(sum(x), 5) == 0 and y > 0 and abs(e) > 1.2 and sse > 12 and abs(r) < 1.55
    symbols: {centre: mean(x), level: mean(y), sxx: Sxx, sxy: Sxy, x0: x, y0: y}
    question:
      - A simple linear regression of claim cost y on years insured x is fitted to these policies.
      - table: {Policy: row, x: x, y: y}
        across: true
      - Calculate the standardized residual of policy {i}, which is its residual over that residual's own standard error.
    hint: Fit the line. Then you need three things, the policy's residual, s, and the policy's leverage.
    steps:
      - name: sxx
        say: The means are {centre} for x and {level} for y. Both the slope and the leverage need the spread of x.
        formula: sum((x - centre)^2)
      - {name: sxy, say: The slope also needs the sum of cross products., formula: sum((x - centre)*(y - level))}
      - name: e
        say: The line has slope Sxy/Sxx and passes through the two means. Subtract its height from the response.
        formula: y0 - (level + sxy/sxx*(x0 - centre))
      - name: sse
        say: The error sum of squares is the total sum of squares less the part that the line explains.
        formula: sum((y - level)^2) - sxy^2/sxx
      - name: s
        say: A line leaves n - 2 degrees of freedom.
        formula: sqrt(sse/(n - 2))
        mistakes:
          - formula: sqrt(sse/(n - 1))
            say: The error sum of squares of a line has n - 2 degrees of freedom.
      - name: h
        say: The leverage says how much of its own error this policy hides.
        formula: 1/n + (x0 - centre)^2/sxx
        mistakes:
          - formula: (x0 - centre)^2/sxx
            say: You left 1/n out of the leverage.
      - name: r
        say: Divide the residual by its standard error.
        formula: e/(s*sqrt(1 - h))
        mistakes:
          - formula: e/s
            say: Dividing by s alone is a rough version. The residual's own standard error is s√(1 - h).
          - formula: e/(s*(1 - h))
            say: You left out the square root on 1 - h.
    answer: {value: r, decimals: 2, range: ["-sqrt(n - 2)", "sqrt(n - 2)"]}
    meaning: Dividing by s alone would give {e/s:2}, which takes no account of the policy's pull on the line.
facts:
  - id: residual-variance-and-leverage
    core: true
    right: When the errors have equal variance, a residual at a higher leverage point has a smaller variance.
    wrong: When the errors have equal variance, a residual at a higher leverage point has a larger variance.
    why: >-
      The variance is σ²(1 - h). A high leverage point pulls the fit toward itself, which keeps its
      residual small.
    group: residual-variance
  - id: equal-residuals-unequal-leverage
    core: false
    right: >-
      Of two points in one fit with the same positive residual, the one with more leverage has the larger
      standardized residual.
    wrong: >-
      Of two points in one fit with the same positive residual, the one with less leverage has the larger
      standardized residual.
    why: The divisor s√(1 - h) shrinks as the leverage h grows.
    group: residual-variance
  - id: studentized-leaves-point-out
    core: true
    right: >-
      The studentized residual, as Frees and R define it, uses an estimate of σ that leaves that
      observation out.
    wrong: >-
      The standardized residual, as Frees and R define it, uses an estimate of σ that leaves that
      observation out.
    why: >-
      Both divide by an estimate of σ times √(1 - h). The studentized one, rstudent, takes it from a fit
      that omits the point.
    group: studentized-or-standardized
  - id: outlier-inflates-own-yardstick
    core: true
    right: A gross outlier stands out more when its residual is scaled by an s computed without it.
    wrong: A gross outlier stands out less when its residual is scaled by an s computed without it.
    why: A gross outlier inflates s. Leaving it out gives a smaller divisor, and so a larger scaled residual.
    group: studentized-or-standardized
  - id: standardized-residuals-unit-free
    core: true
    right: Multiplying every response by 100 leaves the standardized residuals unchanged.
    wrong: Multiplying every response by 100 makes the standardized residuals larger.
    why: The residuals and s are both multiplied by 100, and the leverages do not change.
  - id: share-of-residuals-beyond-two
    core: true
    right: >-
      In a large sample from a correct model with normal errors, about 5% of standardized residuals exceed
      2 in absolute value.
    wrong: >-
      In a large sample from a correct model with normal errors, about 5% of standardized residuals exceed
      3 in absolute value.
    why: >-
      They are close to standard normal, so about 4.6% lie beyond 2 and 0.3% beyond 3. A few flags are to
      be expected.
  - id: residuals-are-correlated
    core: false
    right: >-
      Least squares residuals are in general correlated with one another even if the errors are
      independent.
    wrong: >-
      Least squares residuals are independent of one another whenever the errors are independent and
      normal.
    why: >-
      All the residuals come from one fitted equation. With an intercept they sum to zero, so any one is
      fixed by the rest.
  - id: residual-varies-less-than-error
    core: true
    right: With an intercept and equal error variances, a residual has a smaller variance than its error.
    wrong: With an intercept and equal error variances, a residual has the same variance as its error.
    why: The error has variance σ², and the residual σ²(1 - h), where the leverage h is positive.
    group: residual-variance
  - id: standardized-residual-divisor
    core: true
    right: A standardized residual is a residual divided by its estimated standard error.
    wrong: A standardized residual is a residual divided by the response's standard deviation.
    why: >-
      The yardstick is the scatter about the fit, s√(1 - h). The response's own spread includes what the
      model explains.
  - id: studentized-follows-t
    core: true
    right: With normal errors, a residual studentized by leaving its point out has a t distribution.
    wrong: With normal errors, a residual studentized by leaving its point out has a chi-square distribution.
    why: >-
      It is a normal quantity over an independent estimate of its standard deviation, and can have either
      sign.
  - id: outlier-either-sign
    core: true
    right: A standardized residual of -3.5 is enough to flag an observation as an outlier.
    wrong: A standardized residual of -3.5 is enough to flag an observation as a high leverage point.
    why: >-
      A scaled residual that is large in either direction marks an unusual response. Leverage concerns the
      predictors.
