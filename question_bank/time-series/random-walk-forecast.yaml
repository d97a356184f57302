reading: Frees 7.4
lesson: |
  A random walk moves by changes cₜ = yₜ - yₜ₋₁ that are white noise. So forecast the changes, and
  add them to the last observation. For l steps ahead, the forecast is the last value plus l times
  the mean change.

  The l future changes are independent, so their variances add. The standard error is s√l, where s
  is the sample standard deviation of the changes, and the approximate 95% interval is the forecast
  ± 2s√l. This ignores the error in estimating the drift.

  Count carefully. T observations give T - 1 changes, or T if y₀ is given too, and s² divides by
  one less than the number of changes. The mean change is just (last - first)/(number of changes).

  The usual traps are taking the standard deviation of the levels, dropping the drift, and
  multiplying s by l in place of √l.
symbols: {latest: y(T), drift: mean(c), lead: l, forecast: ŷ, upper: Upper, lower: Lower}
templates:
  - id: random-walk-interval
    given:
      n: integer(30, 80)
      latest: decimal(160, 300, 1)
      drift: choice([-1, 1, 1])*decimal(0.3, 1.6, 2)
      s: decimal(1.5, 4.5, 2)
      lead: integer(3, 12)
    valid:
      - if: n >= 3 and s > 0 and lead >= 1
        say: There must be at least 3 observations, a positive standard deviation and a lead of at least 1.
    question: >-
      A random walk is used to model {series}. The last observation, at time {n}, is {latest}. The
      changes from one period to the next have mean {drift} and standard deviation {s}. Calculate the
      upper limit of the approximate 95% prediction interval for time {n + lead}, {lead} {lead|period|periods}
      ahead, using a multiplier of 2.
    steps:
      - name: forecast
        say: Add the mean change once for each period ahead.
        sheet: Random walk forecast l steps ahead, from the last value and the changes c
        formula: latest + lead*drift
        mistakes:
          - {formula: latest, say: You left out the drift.}
          - {formula: latest + drift, say: You added the drift only once. Add it for each period ahead.}
      - name: se
        say: The variances of the future changes add.
        sheet: Standard error of a random walk forecast l steps ahead, where the changes have standard deviation s
        formula: s*sqrt(lead)
        mistakes:
          - {formula: s*lead, say: "Variances add, not standard deviations. Multiply s by √l."}
          - {formula: s, say: That is the standard error for only one step ahead.}
      - {name: upper, say: Go up by two standard errors., formula: forecast + 2*se}
    answer: {value: upper, decimals: 2, range: [forecast, null]}
    meaning: The interval is {forecast - 2*se:2} to {upper:2}. Four times the lead would double its width.

  - id: random-walk-se-from-data
    difficulty: 2
    hidden:
      size: integer(5, 7)
      off: integer(-3, 3, size - 1)
    given:
      y: round(cumsum(concat(integer(20, 70), integer(2, 5) + shuffle(concat(off, -sum(off))))), 0)
      lead: integer(3, 10)
    valid:
      - if: len(y) >= 3 and lead >= 1
        say: Give at least 3 values, and a lead of at least 1.
    require:
      - 1.3 < sd(diff(y)) < 3.5
    let: {m: len(y) - 1}
    symbols: {drift: d, s2: s²}
    question:
      - These values come from a random walk whose drift is unknown.
      - table: {t: "seq(0, m)", y: y}
        across: true
      - >-
        Calculate the standard error of the forecast {lead} {lead|step|steps} ahead, of y at t = {m + lead}.
        Ignore the error in estimating the drift.
    steps:
      - name: c
        say: Take differences. The value at t = 0 counts, so there are m = {m} changes, namely {c}.
        ask: List the changes.
        formula: diff(y)
      - {name: drift, say: Their mean estimates the drift., formula: sum(c)/m}
      - name: s2
        say: Find the sample variance of the changes.
        formula: sum((c - drift)^2)/(m - 1)
        mistakes:
          - {formula: sum((c - drift)^2)/m, say: The sample variance divides by one less than the number of changes.}
          - {formula: var(y), say: You used the variance of the levels. Use that of the changes.}
          - {formula: sum(c^2)/(m - 1), say: You did not subtract the mean change before squaring.}
      - name: se
        say: The variances of the future changes add.
        formula: sqrt(lead*s2)
        mistakes:
          - {formula: lead*sqrt(s2), say: "Variances add, not standard deviations. Multiply s by √l."}
          - {formula: sqrt(s2), say: That is the standard error for only one step ahead.}
    answer: {value: se, decimals: 3, range: [0, null]}
    meaning: The forecast itself is {y[m + 1] + lead*drift:1}, give or take about {2*se:1}.

  - id: random-walk-forecast-from-levels
    difficulty: 2
    hidden:
      path: integer(180, 380) + cumsum(normal(choice([-4, 4, 6]), 4, integer(6, 9)))
    given:
      y: round(path, 0)
      lead: integer(3, 8)
    valid:
      - if: len(y) >= 2 and lead >= 1
        say: Give at least 2 values, and a lead of at least 1.
    require:
      - abs(mean(diff(y))) > 2
    let: {n: len(y), earliest: "y[1]", latest: "y[n]"}
    symbols: {n: T, earliest: y(1)}
    question:
      - An actuary models {series} as a random walk with drift, and has these observations and no others.
      - table: {t: "seq(1, n)", y: y}
        across: true
      - Calculate the forecast {lead} {lead|step|steps} ahead, of y at t = {n + lead}.
    steps:
      - name: drift
        say: The T - 1 changes add up to the last value less the first, so there is no need to list them.
        formula: (latest - earliest)/(n - 1)
        mistakes:
          - {formula: (latest - earliest)/n, say: "T observations give T - 1 changes, not T."}
          - {formula: "latest - y[n - 1]", say: You used the latest change. Use the mean of all the changes.}
      - name: forecast
        say: Start from the last value, and add the mean change for each step.
        formula: latest + lead*drift
        mistakes:
          - {formula: mean(y) + lead*drift, say: "A random walk is forecast from its last value, not from its mean."}
          - {formula: latest + drift, say: You added the drift only once. Add it for each step.}
    answer: {value: forecast, decimals: 1, range: [forecast - lead*abs(drift) - 1, forecast + lead*abs(drift) + 1]}
    meaning: The values in between affect the standard error, but not the forecast.

  - id: random-walk-interval-to-another-lead
    difficulty: 2
    hidden:
      step: uniform(0.6, 2.2)
      spread: uniform(1.5, 4)
    given:
      latest: decimal(90, 250, 0)
      near: integer(2, 5)
      lead: near + integer(4, 11)
      low: round(latest + near*step - 2*spread*sqrt(near), 1)
      high: round(latest + near*step + 2*spread*sqrt(near), 1)
    valid:
      - if: near >= 1 and lead >= 1 and low < high
        say: Both leads must be at least 1, and the limits must be in increasing order.
    symbols: {near: k, low: L, high: U}
    question: >-
      The last observed value of a random walk is {latest}. Its approximate 95% prediction interval
      for {near} {near|step|steps} ahead, using a multiplier of 2, is ({low}, {high}). Calculate the lower limit
      of the corresponding interval for {lead} {lead|step|steps} ahead.
    steps:
      - name: drift
        say: The midpoint is the forecast k = {near} {near|step|steps} ahead, which gives the mean change.
        formula: ((low + high)/2 - latest)/near
        mistakes:
          - {formula: (low + high)/2 - latest, say: You took the drift over several steps as the drift for one.}
          - {formula: "0", say: "You left out the drift. The given interval is not centered on the last value."}
      - name: s
        say: The width is 4s√k.
        formula: (high - low)/(4*sqrt(near))
        mistakes:
          - {formula: (high - low)/(2*sqrt(near)), say: "The width is four standard errors, two on each side."}
          - {formula: (high - low)/4, say: You took the standard error over several steps as that for one.}
      - name: lower
        say: Build the interval for the new lead.
        formula: latest + lead*drift - 2*s*sqrt(lead)
        mistakes:
          - {formula: latest + lead*drift - (high - low)/2*lead/near, say: "The width grows with the root of the lead, not with the lead."}
    answer: {value: lower, decimals: 1, range: [lower - 4*s*sqrt(lead), latest + lead*drift]}
    meaning: The center moves in step with the lead, and the width with its square root.
facts:
  - id: walk-forecast-width-root
    right: The approximate prediction interval for a random walk is twice as wide 16 steps ahead as 4 steps ahead.
    wrong: The approximate prediction interval for a random walk is twice as wide 8 steps ahead as 4 steps ahead.
    why: The width is 4s√l, so it takes four times the lead to double it.
    group: walk-forecast-width
  - id: walk-forecast-variance-linear
    right: With known drift, the variance of a random walk's forecast error is proportional to the lead time.
    wrong: With known drift, the standard deviation of a random walk's forecast error is proportional to the lead time.
    why: The error is a sum of l independent surprises, so its variance is lσ² and its standard deviation σ√l.
    group: walk-forecast-width
  - id: walk-forecast-anchor
    right: A random walk is forecast by adding multiples of the mean change to the last observation.
    wrong: A random walk is forecast by adding multiples of the last change to the mean observation.
    why: The walk goes on from where it is, and each future change is white noise, forecast by its mean.
    group: walk-forecast-point
  - id: walk-forecasts-lie-on-line
    right: As the lead time grows, the forecasts of a random walk with positive drift rise by equal amounts.
    wrong: As the lead time grows, the forecasts of a random walk with positive drift rise by shrinking amounts.
    why: Each further step adds the same mean change. Forecasts that level off belong to a stationary model.
    group: walk-forecast-point
  - id: walk-drift-from-endpoints
    right: For a series of given length, a random walk's estimated drift can be found from only the first and last values.
    wrong: For a series of given length, a random walk's forecast standard error can be found from only the first and last values.
    why: The changes telescope, so their mean needs only the ends. Their standard deviation needs each of them.
  - id: walk-interval-uses-changes
    right: The prediction interval for a random walk uses the standard deviation of the differences, not of the levels.
    wrong: The prediction interval for a random walk uses the standard deviation of the levels, not of the differences.
    why: What is unknown is the sum of the future changes. The spread of the levels mostly reflects how far the walk has wandered.
  - id: walk-interval-ignores-drift-error
    right: The usual random walk interval, forecast ± 2s√l, treats the estimated drift as if it were the true drift.
    wrong: The usual random walk interval, forecast ± 2s√l, includes an allowance for the error in the estimated drift.
    why: It covers only the randomness of the future changes, so it is somewhat narrow for a short series or a long lead.
  - id: walk-drift-moves-center
    right: Adding 1 to every past change of a random walk moves its prediction interval and leaves the width the same.
    wrong: Adding 1 to every past change of a random walk widens its prediction interval and leaves the center the same.
    why: The last value and the mean change both rise, but the standard deviation of the changes is unaffected.
