reading: Frees 9.4
subject: unit root tests
lesson: |
  A series that climbs may be a random walk with drift, whose shocks last forever, or may be
  stationary about a trend line, to which it returns. The Dickey-Fuller test asks which.

  Let φ be the coefficient of yₜ₋₁ in a model for yₜ. The null hypothesis is φ = 1, a unit root, and
  the alternative is φ < 1. Regress the change yₜ - yₜ₋₁ on yₜ₋₁, with an intercept and perhaps a
  term in t. The coefficient of yₜ₋₁ is now φ - 1, and its t ratio is the test statistic.
  With φ = 0, the same model is a linear trend in time.

  Under the null, that ratio does not have a t distribution. Its critical values lie further below
  zero, and further still with a trend term. Reject only if the statistic is below the critical
  value. The augmented test adds lagged changes, to soak up serial correlation in the errors.

  The usual trap is the direction. Rejecting is evidence against a random walk. Failing to reject
  leaves it standing, so model the differences, but it does not prove that φ = 1.
symbols: {phi: φ, t_df: t(DF), slope: b}
templates:
  - id: dickey-fuller-from-level-fit
    title: The Dickey-Fuller statistic from a fit to the levels
    difficulty: 2
    hidden:
      ratio: choice([uniform(1.9, 2.6), uniform(3.2, 4.3)])
    given:
      se: decimal(0.03, 0.08, 3) | the slope's standard error | above 0
      phi: round(1 - ratio*se, 3) | the slope of yₜ on yₜ₋₁
      b0: decimal(2, 12, 2) | the intercept
      critical: -2.89 | the 5% critical value | below 0
    valid:
      - if: abs(t_df - critical) > 1e-9
        say: The statistic equals the critical value.
    question: >-
      Regressing yₜ on yₜ₋₁ for 100 periods gives an intercept of {b0} and a slope of {phi}. The
      slope's standard error is {se}. The 5% Dickey-Fuller critical value is {critical}. Calculate
      the Dickey-Fuller statistic, and determine the result of the test.
    steps:
      - name: t_df
        say: The null hypothesis is a slope of 1, so measure the estimate's distance from 1.
        sheet: Dickey-Fuller statistic, where φ is the estimated coefficient of yₜ₋₁ in a regression for yₜ
        notation: t_{DF} = \frac{\hat{\phi} - 1}{se(\hat{\phi})}
        formula: (phi - 1)/se
        mistakes:
          - formula: phi/se
            say: That is the ratio that software prints, which tests a slope of 0. A unit root is a slope of 1.
          - formula: (1 - phi)/se
            say: Subtract 1 from the estimate. A slope below 1 gives a negative statistic.
      - name: result
        say: >-
          The statistic is {if(t_df < critical, 'below', 'above')} {critical}, so a unit root is
          {if(t_df < critical, 'rejected', 'not rejected')}.
        ask: Compare the statistic with the critical value.
        formula: if(t_df < critical, 1, 2)
        mistakes:
          - formula: if(t_df < critical, 2, 1)
            say: The test rejects a unit root when the statistic is below the critical value.
    answer:
      - {value: t_df, label: Statistic, decimals: 2}
      - {value: result, label: Result, options: [Reject a unit root, Do not reject a unit root]}
    meaning: "{if(t_df < critical, 'The series shows a pull back toward its mean.', 'The test does not rule out a unit root, though that does not prove one.')}"

  - id: dickey-fuller-conclusion
    title: Read a Dickey-Fuller regression
    difficulty: 2
    hidden:
      drawn: -choice([uniform(4.2, 5.2), uniform(3.56, 3.93), uniform(3.22, 3.38), uniform(1.8, 3)])
      trend_ratio: abs(drawn)*uniform(0.55, 0.9)
    given:
      se: decimal(0.05, 0.09, 3) | the standard error of the coefficient of yₜ₋₁ | above 0
      slope: round(drawn*se, 3) | the coefficient of yₜ₋₁
      b0: decimal(4, 12, 2) | the intercept
      se0: round(b0/uniform(2, 3), 2) | the intercept's standard error | above 0
      trend: decimal(0.05, 0.2, 3) | the coefficient of time
      se_trend: round(trend/trend_ratio, 3) | the standard error of the coefficient of time | above 0
    let:
      critical: "[-3.15, -3.45, -4.04]"
    valid:
      - if: abs(t_df - critical) > 1e-9
        say: The statistic equals a critical value.
    question:
      - The change yₜ - yₜ₋₁ is regressed on yₜ₋₁ and time, for 100 periods.
      - rows:
          - [Term, Estimate, Standard error]
          - [Intercept, "{b0}", "{se0}"]
          - [yₜ₋₁, "{slope}", "{se}"]
          - [t, "{trend}", "{se_trend}"]
      - >-
        The Dickey-Fuller critical values are -3.15 at 10%, -3.45 at 5% and -4.04 at 1%. Determine
        the result of the test.
    steps:
      - name: t_df
        say: The response is the change, so a unit root makes the coefficient of yₜ₋₁ zero. Take its t ratio.
        formula: slope/se
        decimals: 2
        mistakes:
          - formula: (slope - 1)/se
            say: That follows if 1 is subtracted again. With the change as the response, the null value is 0.
      - name: result
        say: >-
          The null is a unit root. It is rejected at each level whose critical value is above
          {t_df:2}{if(min(abs(t_df - critical)) < 0.006, paste(', or more exactly ', digits(t_df, 6)), '')}.
        ask: Compare the statistic with the critical values.
        formula: if(t_df < -4.04, 4, if(t_df < -3.45, 3, if(t_df < -3.15, 2, 1)))
        mistakes:
          - formula: "5"
            say: The null hypothesis is a unit root, so the test cannot reject stationarity.
    answer:
      value: result
      options:
        - A unit root is not rejected at 10%
        - A unit root is rejected at 10%, but not at 5%
        - A unit root is rejected at 5%, but not at 1%
        - A unit root is rejected at 1%
        - Stationarity about a trend is rejected at 1%
    meaning: In a model for yₜ itself, the coefficient of yₜ₋₁ would be {1 + slope:3}, and a unit root would make it 1.

  - id: dickey-fuller-special-cases
    title: Special cases of the Dickey-Fuller model
    difficulty: 2
    given:
      level: decimal(1.5, 9, 1) | the intercept, where it is positive | above 0
      p: decimal(0.15, 0.85, 2) | the size of the fractional coefficient | above 0, below 1
    situations:
      - situation: β₀ = {level}, c = 0 and β₁ = 0
        answer: A random walk with drift
        because: With c = 0 there is a unit root. Each change is {level} plus white noise.
        rivals:
          A random walk with no drift: That needs c = 0 and β₀ = 0.
          A stationary meandering series: That needs c between -1 and 0, and no term in t.
          A sloping line plus white noise: That needs c = -1, with a term in t.
          White noise about a constant: That needs c = -1, and no term in t.
      - situation: β₀ = {-p}, c = 0 and β₁ = 0
        answer: A random walk with drift
        because: With c = 0 there is a unit root. Each change is {-p} plus white noise.
        rivals:
          A random walk with no drift: That needs c = 0 and β₀ = 0.
          A stationary meandering series: That needs c between -1 and 0, and no term in t.
          A sloping line plus white noise: That needs c = -1, with a term in t.
          White noise about a constant: That needs c = -1, and no term in t.
      - situation: β₀ = 0, c = 0 and β₁ = 0
        answer: A random walk with no drift
        because: With c = 0 there is a unit root. Each change is white noise with mean zero.
        rivals:
          A random walk with drift: That needs c = 0, with β₀ not 0.
          A stationary meandering series: That needs c between -1 and 0, and no term in t.
          A sloping line plus white noise: That needs c = -1, with a term in t.
          White noise about a constant: That needs c = -1, and no term in t.
      - situation: β₀ = {level}, c = {-p} and β₁ = 0
        answer: A stationary meandering series
        because: >-
          Adding yₜ₋₁ to both sides gives it the coefficient φ = {1 - p}. With no trend, this is an
          AR(1) model with a slope between 0 and 1.
        rivals:
          A random walk with drift: That needs c = 0, with β₀ not 0.
          A random walk with no drift: That needs c = 0 and β₀ = 0.
          A sloping line plus white noise: That needs c = -1, with a term in t.
          White noise about a constant: That needs c = -1, and no term in t.
      - situation: β₀ = 0, c = {-p} and β₁ = 0
        answer: A stationary meandering series
        because: >-
          Adding yₜ₋₁ to both sides gives it the coefficient φ = {1 - p}. With no trend, this is an
          AR(1) model with a slope between 0 and 1.
        rivals:
          A random walk with drift: That needs c = 0, with β₀ not 0.
          A random walk with no drift: That needs c = 0 and β₀ = 0.
          A sloping line plus white noise: That needs c = -1, with a term in t.
          White noise about a constant: That needs c = -1, and no term in t.
      - situation: β₀ = {level}, c = -1 and β₁ = {p}
        answer: A sloping line plus white noise
        because: Adding yₜ₋₁ to both sides gives it the coefficient φ = 0, which leaves yₜ = {level} + {p}t + εₜ.
        rivals:
          A random walk with drift: That needs c = 0, with β₀ not 0.
          A random walk with no drift: That needs c = 0 and β₀ = 0.
          A stationary meandering series: That needs c between -1 and 0, and no term in t.
          White noise about a constant: That needs c = -1, and no term in t.
      - situation: β₀ = {level}, c = -1 and β₁ = 0
        answer: White noise about a constant
        because: Adding yₜ₋₁ to both sides gives it the coefficient φ = 0, which leaves yₜ = {level} + εₜ.
        rivals:
          A random walk with drift: That needs c = 0, with β₀ not 0.
          A random walk with no drift: That needs c = 0 and β₀ = 0.
          A stationary meandering series: That needs c between -1 and 0, and no term in t.
          A sloping line plus white noise: That needs c = -1, with a term in t.
    question:
      - The Dickey-Fuller test uses this model, in which the errors are white noise with mean zero.
      - listing: yₜ - yₜ₋₁ = β₀ + c⋅yₜ₋₁ + β₁t + εₜ
      - Determine which best describes the series if {situation}.
    hint: Add yₜ₋₁ to both sides. Its coefficient is then φ = 1 + c.
    options:
      - A random walk with drift
      - A random walk with no drift
      - A stationary meandering series
      - A sloping line plus white noise
      - White noise about a constant

  - id: dickey-fuller-from-sums
    title: The Dickey-Fuller test from sums of squares
    difficulty: 3
    hidden:
      length: integer(30, 50)
      path: recursion(normal(0, uniform(2, 5), length), choice([0.5, 0.6, 0.9]), 0)
      fit: ols(first(path, -1), last(path, -1))
    given:
      size: whole(length) | the number of observations | whole, at least 4
      sxx: round((length - 2)*var(first(path, -1)), 0) | the lagged values' sum of squared deviations | above 0
      sxy: round(sxx*fit.coefficients[2], 0) | the sum of products of deviations
      sse: round(fit.sse, 0) | the error sum of squares | above 0
      critical: round(-2.8615 - 2.89/(length - 1) - 4.23/(length - 1)^2, 2) | the 5% critical value | below 0
    valid:
      - if: abs(t_df - critical) > 1e-9
        say: The statistic equals the critical value.
    require:
      - abs(t_df - critical) > 0.25 and 0.2 < phi < 0.9
    symbols: {size: T, sxx: Sxx, sxy: Sxy, sse: SSE, s2: s²}
    question:
      - "From {size} monthly interest rates, yₜ is regressed on yₜ₋₁ with an intercept. You are given:"
      - items:
          - The squared deviations of the lagged values from their mean add up to {sxx}.
          - The products of the deviations of yₜ₋₁ and yₜ from their own means add up to {sxy}.
          - The error sum of squares is {sse}.
          - The 5% Dickey-Fuller critical value is {critical}.
      - Calculate the Dickey-Fuller statistic, and determine the result of the test.
    hint: Find the slope and its standard error as in simple regression, with T - 1 pairs. The null value of the slope is 1.
    steps:
      - name: phi
        say: The slope of a simple regression is the sum of products over the predictor's sum of squares.
        formula: sxy/sxx
      - name: s2
        say: There are T - 1 pairs and two coefficients.
        formula: sse/(size - 3)
        mistakes:
          - formula: sse/(size - 1)
            say: You divided by the number of pairs. The two coefficients leave T - 3 degrees of freedom.
      - name: se
        say: The slope's standard error is as in any simple regression.
        formula: sqrt(s2/sxx)
        mistakes:
          - formula: sqrt(s2)
            say: That working uses the residual standard error. Divide s² by the predictor's sum of squares.
      - name: t_df
        say: A unit root is a slope of 1, so measure the estimate's distance from 1.
        formula: (phi - 1)/se
        mistakes:
          - formula: phi/se
            say: That ratio tests a slope of 0. A unit root is a slope of 1.
          - formula: -phi/se
            say: The numerator is the estimate less 1, not 0 less the estimate.
      - name: result
        say: >-
          The statistic is {if(t_df < critical, 'below', 'above')} {critical}, so a unit root is
          {if(t_df < critical, 'rejected', 'not rejected')}.
        ask: Compare the statistic with the critical value.
        formula: if(t_df < critical, 1, 2)
    answer:
      - {value: t_df, label: Statistic, decimals: 2}
      - {value: result, label: Result, options: [Reject a unit root, Do not reject a unit root]}
    meaning: Regressing the change on yₜ₋₁ would give the slope {phi - 1:3}, with the same standard error and statistic.

  - id: dickey-fuller-from-statistic
    title: A Dickey-Fuller conclusion from the statistic and a critical value
    kind: calculation
    given:
      critical: decimal(-3.5, -2.55, 2) | the Dickey-Fuller critical value | below 0
      statistic: round(critical + choice([-1, 1])*uniform(0.2, 1.6), 2) | the Dickey-Fuller statistic
    valid:
      - if: statistic != critical
        say: The statistic equals the critical value.
    question: >-
      A Dickey-Fuller test gives a statistic of {statistic}. The critical value at the chosen level is
      {critical}. Determine the result of the test.
    steps:
      - name: result
        say: >-
          The null is a unit root, and only a statistic below the critical value rejects it.
          Here {statistic} is {if(statistic < critical, 'below', 'above')} {critical}.
        hint: Recall which hypothesis is the null, and which tail rejects it.
        ask: What is the result of the test?
        formula: if(statistic < critical, 1, 2)
        mistakes:
          - {formula: "if(statistic < critical, 2, 1)", say: The test rejects in the lower tail.}
          - {formula: "if(statistic < critical, 3, 4)", say: "The null is a unit root, not stationarity."}
    answer:
      value: result
      options:
        - The null, a unit root, is rejected
        - The null, a unit root, is not rejected
        - The null, stationarity, is rejected
        - The null, stationarity, is not rejected
    meaning: "{if(statistic < critical, 'That is evidence against a random walk.', 'A random walk is not ruled out, though that does not prove one.')}"

facts:
  - id: dickey-fuller-null
    core: true
    right: In the Dickey-Fuller test, the null hypothesis is that the series has a unit root.
    wrong: In the Dickey-Fuller test, the null hypothesis is that the series has no unit root.
    why: The test starts from a random walk, φ = 1, and looks for evidence of a pull back toward a mean or a trend line.
    group: dickey-fuller-hypotheses
  - id: dickey-fuller-small-p-value
    core: true
    right: A very small p-value in a Dickey-Fuller test is evidence against a random walk.
    wrong: A very large p-value in a Dickey-Fuller test is evidence against a random walk.
    why: The random walk is the null hypothesis, and it is small p-values that count against a null.
    group: dickey-fuller-hypotheses
  - id: dickey-fuller-not-rejected
    core: false
    right: If a Dickey-Fuller test does not reject its null, modeling the first differences is a reasonable next step.
    wrong: If a Dickey-Fuller test does not reject its null, the series has been shown to need no differencing.
    why: The unit root still stands, and differencing is what turns a random walk into a stationary series.
    group: dickey-fuller-hypotheses
  - id: dickey-fuller-lower-tail
    core: true
    right: The usual Dickey-Fuller test rejects only when its statistic is far enough below zero.
    wrong: The usual Dickey-Fuller test rejects only when its statistic is far enough above zero.
    why: The alternative is φ < 1, so the test is one-sided. A positive statistic is no evidence of stationarity.
    group: dickey-fuller-rejection
  - id: dickey-fuller-read-statistic
    core: true
    right: With a Dickey-Fuller critical value of -2.9, a statistic of -3.6 leads to rejecting the null hypothesis.
    wrong: With a Dickey-Fuller critical value of -2.9, a statistic of -2.1 leads to rejecting the null hypothesis.
    why: The null is rejected when the statistic is more negative than the critical value.
    group: dickey-fuller-rejection
  - id: dickey-fuller-not-t
    core: true
    right: Under its null hypothesis, the Dickey-Fuller statistic does not follow a t distribution, even if the errors are normal.
    wrong: Under its null hypothesis, the Dickey-Fuller statistic does follow a t distribution, so long as the errors are normal.
    why: Under the null the predictor is itself a random walk, so the usual theory fails at any sample size.
    group: dickey-fuller-distribution
  - id: dickey-fuller-t-table-over-rejects
    core: false
    right: Judging a Dickey-Fuller statistic by one-sided t table values rejects a true unit root more often than the stated level.
    wrong: Judging a Dickey-Fuller statistic by one-sided t table values rejects a true unit root less often than the stated level.
    why: With an intercept, the right 5% value is near -2.9. The t table's, near -1.7, is much easier to pass.
    group: dickey-fuller-distribution
  - id: dickey-fuller-coefficient-zero
    core: true
    right: In a regression of yₜ - yₜ₋₁ on yₜ₋₁, a unit root corresponds to a slope equal to 0.
    wrong: In a regression of yₜ - yₜ₋₁ on yₜ₋₁, a unit root corresponds to a slope equal to 1.
    why: Subtracting yₜ₋₁ from both sides turns its coefficient from φ into φ - 1.
    group: dickey-fuller-regression
  - id: dickey-fuller-which-ratio
    core: true
    right: When yₜ - yₜ₋₁ is regressed on yₜ₋₁ and time, the Dickey-Fuller statistic is the t ratio of the lagged value.
    wrong: When yₜ - yₜ₋₁ is regressed on yₜ₋₁ and time, the Dickey-Fuller statistic is the t ratio of the term in time.
    why: The question is whether the level of the series predicts its next change. The time term only allows for a trend.
    group: dickey-fuller-regression
  - id: augmented-dickey-fuller-purpose
    core: true
    right: The augmented Dickey-Fuller test adds lagged differences to allow for serial correlation in the errors.
    wrong: The augmented Dickey-Fuller test adds lagged differences to allow for changing variance in the errors.
    why: The plain test assumes uncorrelated errors. Earlier changes absorb short-run correlation, and do nothing about variance.
    group: augmented-dickey-fuller
  - id: augmented-dickey-fuller-lags
    core: true
    right: The conclusion of an augmented Dickey-Fuller test can depend on how many lagged differences are included.
    wrong: The null hypothesis of an augmented Dickey-Fuller test is that the lagged differences all have zero coefficients.
    why: The null is still a unit root. The statistic changes with the number of lags, so it is wise to try several.
    group: augmented-dickey-fuller
  - id: dickey-fuller-trend-alternative
    core: false
    right: A series whose unit root is rejected by a Dickey-Fuller test with a trend term can still have a trending mean.
    wrong: A series whose unit root is rejected by a Dickey-Fuller test with a trend term cannot also have a trending mean.
    why: The alternative is stationarity about a line, and the line may slope.
  - id: dickey-fuller-low-power
    core: false
    right: In a short series, the Dickey-Fuller test is less likely to reject when the true AR(1) slope is 0.95 than when it is 0.5.
    wrong: In a short series, the Dickey-Fuller test is more likely to reject when the true AR(1) slope is 0.95 than when it is 0.5.
    why: A slope of 0.95 looks much like a random walk over a short span. So failing to reject does not prove a unit root.
    group: dickey-fuller-hypotheses
  - id: unit-root-shocks-persist
    core: false
    right: A shock has a permanent effect on a series that has a unit root.
    wrong: A shock has a slowly fading effect on a series that has a unit root.
    why: After k periods a shock has been multiplied by φ to the power k, which stays at 1 if φ = 1.
    group: walk-trend-shocks
  - id: dickey-fuller-in-sample
    core: true
    right: A unit root test can compare a random walk with a linear trend in time without holding out any data.
    wrong: A unit root test can compare a random walk with a linear trend in time only by holding out some data.
    why: Both are special cases of one regression, fitted to the whole series. Comparing forecast errors is the hold-out method.
  - id: unit-root-model-contains-trend
    core: true
    right: With white noise errors, yₜ = β₀ + φyₜ₋₁ + β₁t + εₜ becomes the linear trend in time model when φ = 0.
    wrong: With white noise errors, yₜ = β₀ + φyₜ₋₁ + β₁t + εₜ becomes the linear trend in time model when φ = 1.
    why: >-
      With φ = 0 the last value drops out. With φ = 1 and β₁ = 0 the same equation is a random walk,
      so one regression covers both.
