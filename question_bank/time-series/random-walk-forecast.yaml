reading: Frees 7.4
subject: forecasts of a random walk
lesson: |
  A random walk moves by changes cₜ = yₜ - yₜ₋₁ that are white noise. So forecast the changes, and
  add them to the last observation. For h steps ahead, the forecast is the last value plus h times
  the mean change.

  The h future changes are independent, so their variances add. The standard error is s√h, where s
  is the sample standard deviation of the changes, and the approximate 95% interval is the forecast
  ± 2s√h. This ignores the error in estimating the drift.

  Count carefully. T observations give T - 1 changes, or T if y₀ is given too, and s² divides by
  one less than the number of changes. The mean change is just (last - first)/(number of changes).

  The usual traps are taking the standard deviation of the levels, dropping the drift, and
  multiplying s by h in place of √h.
symbols: {latest: y(T), drift: mean(c), lead: h, forecast: ŷ, upper: Upper, lower: Lower}
templates:
  - id: random-walk-interval
    title: A random walk forecast interval from summaries
    given:
      n: integer(30, 80) | the time of the last observation | whole, at least 2
      latest: decimal(160, 300, 1) | the last observation
      drift: choice([-1, 1, 1])*decimal(0.3, 1.6, 2) | the mean change
      s: decimal(1.5, 4.5, 2) | the standard deviation of the changes | above 0
      lead: integer(3, 12) | the number of periods ahead | whole, at least 1
    question: >-
      A random walk is used to model {series}. The last observation, at time {n}, is {latest}. The
      changes from one period to the next have mean {drift} and standard deviation {s}. Calculate the
      upper limit of the approximate 95% prediction interval for time {n + lead}, {lead} {lead|period|periods}
      ahead, using a multiplier of 2.
    steps:
      - name: forecast
        say: The walk goes on from its last value, and each future change is forecast by the mean change.
        sheet: Random walk forecast h steps ahead, from the last value and the changes c
        notation: \hat{y}_{T+h} = y_T + h\bar{c}
        formula: latest + lead*drift
        mistakes:
          - {formula: latest, say: You left out the drift.}
          - {formula: latest + drift, say: You added the drift only once. Add it for each period ahead.}
      - name: se
        say: The variances of the future changes add.
        sheet: Standard error of a random walk forecast h steps ahead, where the changes have standard deviation s
        notation: s_c \sqrt{h}
        formula: s*sqrt(lead)
        mistakes:
          - {formula: s*lead, say: "Variances add, not standard deviations. Multiply s by √h."}
          - {formula: s, say: That working uses the standard error for only one step ahead.}
      - {name: upper, say: Go up by two standard errors., formula: forecast + 2*se}
    answer: {value: upper, decimals: 2, range: [forecast, null]}
    meaning: The interval is {forecast - 2*se:2} to {upper:2}. Four times the lead would double its width.

  - id: random-walk-se-from-data
    title: A random walk forecast's standard error from data
    difficulty: 2
    hidden:
      size: integer(5, 7)
      off: integer(-3, 3, size - 1)
    given:
      y: round(cumsum(concat(integer(20, 70), integer(2, 5) + shuffle(concat(off, -sum(off))))), 0) | the values, in time order
      lead: integer(3, 10) | the number of periods ahead | whole, at least 1
    valid:
      - if: len(y) >= 3
        say: Give at least 3 values.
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
    steps:
      - name: c
        say: >-
          A walk's uncertainty lies in its changes, so take differences. The value at t = 0 counts, so there are
          m = {m} changes, namely {c}.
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
        say: The variances of the future changes add. By convention, the error in the estimated drift is ignored.
        formula: sqrt(lead*s2)
        mistakes:
          - {formula: lead*sqrt(s2), say: "Variances add, not standard deviations. Multiply s by √h."}
          - {formula: sqrt(s2), say: That is the standard error for only one step ahead.}
    answer: {value: se, decimals: 3, range: [0, null]}
    meaning: The forecast itself is {y[m + 1] + lead*drift:2}, and its approximate 95% interval reaches {2*se:2} to either side.

  - id: random-walk-forecast-from-levels
    title: A random walk forecast from its values
    difficulty: 2
    hidden:
      path: integer(180, 380) + cumsum(normal(choice([-4, 4, 6]), 4, integer(6, 9)))
    given:
      y: round(path, 0) | the values, in time order
      lead: integer(3, 8) | the number of periods ahead | whole, at least 1
    valid:
      - if: len(y) >= 2
        say: Give at least 2 values.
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
    title: Move a random walk interval to another lead time
    difficulty: 2
    hidden:
      step: uniform(0.6, 2.2)
      spread: uniform(1.5, 4)
    given:
      latest: decimal(90, 250, 0) | the last observation
      near: integer(2, 5) | the lead time of the given interval | whole, at least 1
      lead: near + integer(4, 11) | the new lead time | whole, at least 1
      low: round(latest + near*step - 2*spread*sqrt(near), 1) | the given lower limit
      high: round(latest + near*step + 2*spread*sqrt(near), 1) | the given upper limit
    valid:
      - if: low < high
        say: The limits must be in increasing order.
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

  - id: random-walk-miss-from-steps
    title: The miss of a random walk forecast, from its steps
    difficulty: 2
    given:
      y0: decimal(20, 90, 0) | the starting value
      c: round(integer(-3, 9, choice([5, 8, 10])), 0) | the steps seen before the forecast
      later: round(integer(-5, 11, integer(2, 4)), 0) | the steps that came afterward
    require:
      - abs(miss) > 1.5 and drift > 1
    let: {n: len(c), lead: len(later)}
    symbols: {n: T, actual: y, miss: Error, later: Later c}
    question:
      - "A random walk has yₜ = yₜ₋₁ + cₜ, where the mean of c is unknown. You are given:"
      - table: {t: "seq(1, n)", c: c}
        across: true
      - items:
          - y₀ = {y0}
          - At time {n}, an actuary forecasts y at time {n + lead}.
          - The {lead|step that follows is|steps that follow are} {later}.
      - Calculate the forecast error, actual less forecast.
    hint: The table holds steps, not values of y. The forecast can use only those up to the time at which it was made.
    steps:
      - name: drift
        say: Estimate the drift from the steps known at the time.
        formula: sum(c)/n
        mistakes:
          - {formula: (sum(c) + sum(later))/(n + lead), say: You used steps that had not happened when the forecast was made.}
          - {formula: "0", say: You left out the drift.}
      - {name: latest, say: The last value is the start plus all those steps., formula: y0 + sum(c)}
      - name: forecast
        say: Add the drift once for each period ahead.
        formula: latest + lead*drift
        mistakes:
          - {formula: latest + drift, say: You added the drift only once. Add it for each period ahead.}
      - {name: actual, say: The walk really moved by the later steps., formula: latest + sum(later)}
      - name: miss
        say: Subtract the forecast from what happened.
        formula: actual - forecast
        mistakes:
          - {formula: forecast - actual, say: "The error is actual less forecast, not the reverse."}
    answer: {value: miss, decimals: 2, range: [null, null]}
    meaning: The level cancels. The error is just the total by which the later steps exceed the estimated drift.

  - id: random-walk-interval-from-sums
    title: A random walk interval from its ends and a sum of squares
    difficulty: 3
    hidden:
      steps: normal(choice([-2.5, 2.5, 3.5]), 3, integer(10, 20))
      path: integer(150, 300) + cumsum(concat(0, steps))
    given:
      told: choice([1, 1, 1, 1, 0]) | 1 if the sum of squares is of the changes, or 0 if of the values about their mean | whole, 0 to 1
      n: whole(len(path)) | the number of observations | whole, at least 3
      earliest: round(path[1], 0) | the first observation
      latest: round(path[n], 0) | the last observation
      squares: round(if(told == 1, sum(steps^2), sum((path - mean(path))^2)), 0) | the sum of squares | above 0
      lead: integer(4, 9) | the number of periods ahead | whole, at least 1
    valid:
      - if: squares > (latest - earliest)^2/if(told == 1, n - 1, 2)
        say: That sum of squares is too small for a series that moves so far.
      - if: told == 1 or n >= 4
        say: With only 3 observations, their spread does fix the variance of the changes. Give at least 4.
    require:
      - abs(drift) > 1.5
    symbols: {n: T, earliest: y(1), squares: Σc², s2: s²}
    question:
      - "An actuary models {series} as a random walk with drift. You are given:"
      - items:
          - There are {n} observations. The first is {earliest} and the last is {latest}.
          - >-
            The squares of the {if(told == 1, 'first differences', 'deviations of the observations from their mean')}
            add up to {squares}.
      - >-
        Using a multiplier of 2, calculate the upper limit of the approximate 95% prediction interval for
        {lead} {lead|period|periods} after the last observation.
    undetermined:
      if: told == 0
      say: >-
        The interval needs the standard deviation of the changes. That depends on the order of the observations,
        which their spread about the mean does not give.
    hint: You need the mean and the sample variance of the changes. Count the changes first.
    steps:
      - name: drift
        say: The T - 1 changes add up to the last value less the first.
        formula: (latest - earliest)/(n - 1)
      - name: s2
        say: Center the sum of squares, and divide by one less than the number of changes.
        formula: (squares - (n - 1)*drift^2)/(n - 2)
        mistakes:
          - {formula: squares/(n - 2), say: You did not take out the mean change.}
          - {formula: (squares - (n - 1)*drift^2)/(n - 1), say: "There are T - 1 changes, so their variance divides by T - 2."}
      - name: forecast
        say: The walk goes on from its last value, adding the mean change in each period.
        formula: latest + lead*drift
        mistakes:
          - {formula: latest, say: You left out the drift.}
      - name: upper
        say: The variances of the future changes add. Go up by two standard errors.
        formula: forecast + 2*sqrt(lead*s2)
        mistakes:
          - {formula: forecast + 2*sqrt(s2), say: That uses the standard error for only one step ahead.}
    answer: {value: upper, decimals: 1, range: [null, null]}
    meaning: The interval is {2*forecast - upper:1} to {upper:1}.

  - id: random-walk-first-lead-below-floor
    title: When a random walk's lower limit first falls below a floor
    difficulty: 3
    hidden:
      fall: decimal(0.5, 2, 1)
      reach: integer(6, 24) + uniform(0.3, 0.7)
    given:
      n: integer(21, 41) | the number of observations | whole, at least 3
      latest: decimal(200, 400, 0) | the last observation
      earliest: round(latest + (n - 1)*fall, 1) | the first observation
      s2: decimal(6, 25, 0) | the sample variance of the changes | above 0
      least: round(latest - reach*fall - 2*sqrt(s2*reach), 0) | the floor
    valid:
      - if: least < latest < earliest
        say: The series must have fallen, and must still be above the floor.
    require:
      - 0.2 < u^2 - floor(u^2) < 0.8
    symbols: {n: T, earliest: y(1), s2: s², least: Floor, d: d, room: g, month: h}
    question:
      - "A fund's monthly balance is modeled as a random walk with drift. You are given:"
      - items:
          - There are {n} observations. The first is {earliest} and the last is {latest}.
          - The sample variance of the monthly changes is {s2}.
          - Approximate 95% prediction intervals use a multiplier of 2.
      - Calculate the smallest lead time, in whole months, at which the interval's lower limit is below {least}.
    hint: Write the lower limit in terms of h. Then try some values, or solve a quadratic in √h.
    steps:
      - name: d
        say: Find the mean fall per month, over the T - 1 changes.
        formula: (earliest - latest)/(n - 1)
      - {name: room, say: Find the gap between the last value and the floor., formula: latest - least}
      - name: s
        say: The limit lies hd + 2s√h below the last value, where s is the standard deviation of the changes.
        formula: sqrt(s2)
        mistakes:
          - {formula: sqrt(s2)/2, say: You went down by one standard error. The limit is two below the forecast.}
          - {formula: "0", say: "That working finds when the point forecast falls below the floor, not the lower limit."}
      - name: u
        say: Put u = √h. The limit reaches the floor when du² + 2su = g, so take the positive root.
        formula: (sqrt(s^2 + d*room) - s)/d
        mistakes:
          - {formula: sqrt(room/(d + 2*s)), say: "The standard error grows with the root of the lead, not with the lead."}
          - {formula: room/(2*sqrt(s2)), say: You left out the drift.}
      - name: month
        say: The limit equals the floor at h = u² = {u^2:2}, and keeps falling. Take the next whole month.
        ask: Find the first whole month beyond u².
        formula: floor(u^2) + 1
    answer: {value: month, range: [1, null]}
    meaning: At that lead the lower limit is {latest - d*month - 2*s*sqrt(month):2}.
facts:
  - id: walk-forecast-width-root
    core: true
    right: The approximate prediction interval for a random walk is twice as wide 16 steps ahead as 4 steps ahead.
    wrong: The approximate prediction interval for a random walk is twice as wide 8 steps ahead as 4 steps ahead.
    why: The width is 4s√h, so it takes four times the lead to double it.
    group: walk-forecast-width
  - id: walk-forecast-variance-linear
    core: true
    right: With known drift, the variance of a random walk's forecast error is proportional to the lead time.
    wrong: >-
      With known drift, the standard deviation of a random walk's forecast error is proportional to the lead
      time.
    why: The error is a sum of h independent surprises, so its variance is hσ² and its standard deviation σ√h.
    group: walk-forecast-width
  - id: walk-forecast-anchor
    core: true
    right: A random walk is forecast by adding multiples of the mean change to the last observation.
    wrong: A random walk is forecast by adding multiples of the mean change to the sample mean.
    why: The walk goes on from where it is, and each future change is white noise, forecast by its mean.
    group: walk-forecast-point
  - id: walk-forecasts-lie-on-line
    core: true
    right: As the lead time grows, the forecasts of a random walk with positive drift rise by equal amounts.
    wrong: As the lead time grows, the forecasts of a random walk with positive drift rise by shrinking amounts.
    why: Each further step adds the same mean change. Forecasts that level off belong to a stationary model.
    group: walk-forecast-point
  - id: walk-drift-from-endpoints
    core: false
    right: >-
      For a series of given length, a random walk's estimated drift can be found from only the first and last
      values.
    wrong: >-
      For a series of given length, a random walk's forecast standard error can be found from only the first and
      last values.
    why: The changes telescope, so their mean needs only the ends. Their standard deviation needs each of them.
  - id: walk-interval-uses-changes
    core: true
    right: The prediction interval for a random walk uses the standard deviation of the differences.
    wrong: The prediction interval for a random walk uses the standard deviation of the observed values.
    why: >-
      What is unknown is the sum of the future changes. The spread of the levels mostly reflects how far the
      walk has wandered.
  - id: walk-interval-ignores-drift-error
    core: false
    right: The usual random walk interval, forecast ± 2s√h, treats the estimated drift as if it were the true drift.
    wrong: >-
      The usual random walk interval, forecast ± 2s√h, includes an allowance for the error in the estimated
      drift.
    why: >-
      It covers only the randomness of the future changes, so it is somewhat narrow for a short series or a long
      lead.
  - id: walk-drift-moves-center
    core: false
    right: >-
      Adding 1 to every past change of a random walk moves its prediction interval and leaves the width the
      same.
    wrong: >-
      Adding 1 to every past change of a random walk widens its prediction interval and leaves the center the
      same.
    why: The last value and the mean change both rise, but the standard deviation of the changes is unaffected.
