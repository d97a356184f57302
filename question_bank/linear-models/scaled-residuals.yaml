reading: Frees 5.3.1-5.3.2; ISL 3.3.3
lesson: |
  A raw residual e = y - ŷ is in the units of y, so its size alone says little. Nor are residuals
  equally variable. Even when every error has variance σ², a residual has variance σ²(1 - h),
  where h is its leverage: the fit is pulled toward a high leverage point and hides its error.

  The standardized residual divides e by its standard error, s√(1 - h). The studentized residual
  does the same with s(i), the value of s from a fit that leaves that observation out, so that a
  wild point cannot inflate its own yardstick. R calls them rstandard and rstudent. Plain e/s is a
  rough version of both.

  An outlier is an observation whose scaled residual is large in either direction. Frees looks at
  standardized residuals beyond 2, and ISL at studentized residuals beyond 3. With normal errors,
  about one good observation in 20 lies beyond 2.

  The usual traps are using s² for s, and dropping the square root on 1 - h.
symbols: {se: se(e), s2: s², sse: SSE, fitted: ŷ, si: s(i), sse_out: SSE(i), stud: t}
templates:
  - id: standardized-residual
    given:
      s: decimal(2, 9, 2)
      h: decimal(0.12, 0.5, 2)
      fitted: decimal(40, 90, 1)
      y: round(fitted + choice([-1, 1])*uniform(0.8, 3)*s*sqrt(1 - h), 1)
    valid:
      - if: s > 0 and 0 < h < 1
        say: s must be positive, and the leverage must be between 0 and 1.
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
        formula: e/(s*sqrt(1 - h))
        mistakes:
          - formula: e/s
            say: Dividing by s alone is a rough version. The residual's own standard error is s√(1 - h).
          - formula: e/(s*(1 - h))
            say: You left out the square root on 1 - h.
          - formula: e/(s*sqrt(1 + h))
            say: 1 + h belongs to the prediction of a new response. A residual has 1 - h.
    answer: {value: r, decimals: 3, range: [null, null]}
    meaning: The response is {abs(r):1} standard errors {if(r > 0, 'above', 'below')} its fitted value.

  - id: studentized-residual-from-refit
    difficulty: 2
    hidden:
      size: uniform(1.8, 3)
    given:
      n: integer(16, 30)
      k: integer(2, 4)
      h: decimal(0.15, 0.45, 2)
      sse: decimal(200, 900, 1)
      e: round(choice([-1, 1])*size*sqrt(sse/(n - k - 1)*(1 - h)), 2)
      sse_out: round(sse - e^2/(1 - h), 1)
    valid:
      - if: k >= 1 and n > k + 2
        say: There must be a predictor, and n must exceed k + 2.
      - if: 0 < h < 1
        say: The leverage must be between 0 and 1.
      - if: 0 < sse_out <= sse
        say: Leaving an observation out cannot raise the error sum of squares, which must stay positive.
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
        say: The refit has n - 1 observations and k + 1 coefficients, so n - k - 2 degrees of freedom.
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
        say: Scale the original residual with that estimate.
        sheet: Studentized residual, where s(i) comes from the fit without the observation
        formula: e/(si*sqrt(1 - h))
        mistakes:
          - formula: e/si
            say: You left out the factor √(1 - h).
          - formula: e/(si*(1 - h))
            say: You left out the square root on 1 - h.
    answer: {value: stud, decimals: 3, range: [null, null]}
    meaning: >-
      The standardized residual, whose s counts the observation itself, is
      {e/sqrt(sse/(n - k - 1)*(1 - h)):2}.

  - id: count-outliers-from-residuals
    difficulty: 2
    hidden:
      true_s: uniform(3, 8)
      beyond: shuffle(seq(1, 7) <= integer(1, 6))
    given:
      n: integer(55, 75)
      k: integer(6, 8)
      sse: round((n - k - 1)*true_s^2, 0)
      h: decimal(0.05, 0.5, 2, 7)
      e: round(choice([-1, 1], 7)*if(beyond, uniform(2.06, 2.7, 7), uniform(1.4, 1.94, 7))*true_s*sqrt(1 - h), 1)
    let:
      row: seq(1, len(e))
    valid:
      - if: k >= 1 and n > k + 1
        say: There must be a predictor, and more observations than coefficients.
      - if: len(e) == len(h) and len(e) <= 12
        say: Give a residual and a leverage for each of up to 12 observations.
      - if: h > 0 and h < 1
        say: Each leverage must be between 0 and 1.
      - if: sum(e^2) <= sse
        say: These squared residuals add up to more than the error sum of squares.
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
    steps:
      - name: s
        say: Estimate the standard deviation of the errors.
        formula: sqrt(sse/(n - k - 1))
        mistakes:
          - formula: sqrt(sse/(n - 1))
            say: The error sum of squares has n - k - 1 degrees of freedom, not n - 1.
      - name: r
        say: Standardize each residual.
        formula: e/(s*sqrt(1 - h))
        decimals: 2
        mistakes:
          - formula: e/s
            say: You divided by s alone, which understates the residuals of high leverage points.
          - formula: e/(s*(1 - h))
            say: You left out the square root on 1 - h.
      - name: flagged
        say: The number beyond 2 in either direction is {flagged}.
        ask: How many are outliers?
        formula: whole(sum(abs(r) > 2))
        mistakes:
          - formula: whole(sum(r > 2))
            say: You counted only positive residuals. One below -2 is an outlier too.
    answer: {value: flagged, among: "seq(0, len(e))"}
    meaning: With normal errors, about {0.05*n:0} of {n} observations would pass 2 by chance alone.
facts:
  - id: residual-variance-and-leverage
    right: When the errors have equal variance, a residual at a higher leverage point has a smaller variance.
    wrong: When the errors have equal variance, a residual at a higher leverage point has a larger variance.
    why: >-
      The variance is σ²(1 - h). A high leverage point pulls the fit toward itself, which keeps its
      residual small.
    group: residual-variance
  - id: equal-residuals-unequal-leverage
    right: >-
      Of two points in one fit with the same positive residual, the one with more leverage has the
      larger standardized residual.
    wrong: >-
      Of two points in one fit with the same positive residual, the one with less leverage has the
      larger standardized residual.
    why: The divisor s√(1 - h) shrinks as the leverage h grows.
    group: residual-variance
  - id: studentized-leaves-point-out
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
    right: A gross outlier stands out more when its residual is scaled by an s computed without it.
    wrong: A gross outlier stands out less when its residual is scaled by an s computed without it.
    why: A gross outlier inflates s. Leaving it out gives a smaller divisor, and so a larger scaled residual.
    group: studentized-or-standardized
  - id: standardized-residuals-unit-free
    right: Multiplying every response by 100 rescales the raw residuals but not the standardized residuals.
    wrong: Multiplying every response by 100 rescales the standardized residuals but not the raw residuals.
    why: The residuals and s are both multiplied by 100, and the leverages do not change.
  - id: share-of-residuals-beyond-two
    right: >-
      In a large sample from a correct model with normal errors, about 5% of standardized residuals
      exceed 2 in absolute value.
    wrong: >-
      In a large sample from a correct model with normal errors, about 5% of standardized residuals
      exceed 3 in absolute value.
    why: >-
      They are close to standard normal, so about 4.6% lie beyond 2 and 0.3% beyond 3. A few flags are
      to be expected.
  - id: standardized-residuals-need-not-cancel
    right: >-
      In a least squares fit with an intercept, the raw residuals must sum to zero but those divided
      by s√(1 - h) need not.
    wrong: >-
      In a least squares fit with an intercept, the residuals divided by s√(1 - h) must sum to zero
      but the raw ones need not.
    why: >-
      The intercept forces the raw residuals to cancel. Standardizing divides each by a number that
      depends on its leverage h, which upsets the balance.
    group: ols-residual-sum
  - id: residuals-are-correlated
    right: >-
      Least squares residuals are in general correlated with one another even if the errors are
      independent.
    wrong: >-
      Least squares residuals are independent of one another whenever the errors are independent and
      normal.
    why: >-
      All the residuals come from one fitted equation. With an intercept they sum to zero, so any one is
      fixed by the rest.
