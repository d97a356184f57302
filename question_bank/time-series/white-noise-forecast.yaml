reading: Frees 7.3
subject: forecasts of white noise
lesson: |
  White noise is a series of independent observations from one distribution, whose mean need not
  be 0. The order of the observations carries no information, so the forecast is the sample mean,
  however far ahead you look.

  The interval is mean ± t s √(1 + 1/T), where s is the sample standard deviation of the T
  observations and t has T - 1 degrees of freedom. The 1 under the root is for the new
  observation's own randomness, and the 1/T is for the error in the sample mean. For a long series,
  mean ± 2s is close enough for 95%.

  There are two usual traps. Using s/√T gives an interval for the process mean, which is far too
  narrow for an observation. And the lead time is often given but never needed: it is the random
  walk whose interval grows with it.
symbols: {n: T, ybar: mean(y), lead: h, bound: Limit, upper: Upper}
templates:
  - id: white-noise-interval
    title: A white noise forecast interval from summaries
    cases:
      - {name: level-95, words: {level: 95%}, formulas: {tail: "0.025"}}
      - {name: level-90, words: {level: 90%}, formulas: {tail: "0.05"}}
      - {name: level-99, words: {level: 99%}, formulas: {tail: "0.005"}}
    given:
      n: integer(8, 20) | the number of observations | whole, at least 2
      ybar: decimal(60, 140, 1) | the sample mean
      s: decimal(6, 15, 1) | the sample standard deviation | above 0
      lead: integer(2, 6) | the number of periods ahead | whole, at least 1
    question: >-
      A white noise series of {n} observations has sample mean {ybar} and sample standard deviation
      {s}. Using the t distribution, calculate the upper limit of the {level} prediction interval
      for the value {lead} {lead|period|periods} after the last observation.
    steps:
      - name: t
        say: Read the t table with T - 1 = {n - 1} {n - 1|degree|degrees} of freedom.
        formula: t_table(n - 1, tail)
        mistakes:
          - {formula: "t_table(n - 1, 2*tail)", say: You put the whole error probability in one tail. Split it between the two.}
      - name: se
        say: Allow for the new observation and for the error in the sample mean. The lead time plays no part.
        sheet: Standard error of a white noise forecast from T observations
        notation: s_y \sqrt{1 + \frac{1}{T}}
        formula: s*sqrt(1 + 1/n)
        mistakes:
          - {formula: s, say: "You left out the 1/T, which allows for the error in the sample mean."}
          - {formula: s/sqrt(n), say: "That working uses the standard error of the mean, not of a new observation."}
          - {formula: s*sqrt(lead), say: Only a random walk's standard error grows with the root of the lead time.}
      - {name: upper, say: "The forecast is the sample mean, and the limit is t standard errors above it.", formula: ybar + t*se}
    answer: {value: upper, decimals: 2, range: [ybar, null]}
    meaning: The interval is {ybar - t*se:2} to {upper:2} at every lead time.

  - id: white-noise-interval-from-data
    title: A white noise forecast interval from data
    difficulty: 2
    hidden:
      size: integer(5, 6)
      center: integer(30, 80)
      off: integer(-7, 7, size - 1)
    given:
      y: round(center + shuffle(concat(off, -sum(off))), 0) | the observations
      lead: integer(2, 5) | the number of periods ahead | whole, at least 1
    valid:
      - if: len(y) >= 2 and max(y) > min(y)
        say: Give at least 2 observations that are not all equal.
    require:
      - 3 < sd(y) < 7
    let: {n: len(y)}
    symbols: {ybar: m, lower: Lower}
    question:
      - These observations come from a white noise process.
      - table: {t: "seq(1, n)", y: y}
        across: true
      - Using the t distribution, calculate the lower limit of the 95% prediction interval for y at t = {n + lead}.
    steps:
      - name: ybar
        say: The forecast at every lead time is the sample mean.
        formula: sum(y)/n
      - name: s
        say: Find the sample standard deviation.
        formula: sqrt(sum((y - ybar)^2)/(n - 1))
        mistakes:
          - {formula: sqrt(sum((y - ybar)^2)/n), say: The sample variance divides by T - 1. You divided by T.}
      - name: t
        say: Read the t table with T - 1 = {n - 1} {n - 1|degree|degrees} of freedom.
        formula: t_table(n - 1, 0.025)
        mistakes:
          - {formula: "t_table(n, 0.025)", say: "Estimating the mean leaves T - 1 degrees of freedom, not T."}
      - name: lower
        say: Go down by t standard errors of prediction.
        formula: ybar - t*s*sqrt(1 + 1/n)
        mistakes:
          - {formula: ybar - t*s/sqrt(n), say: "That is the limit for the process mean, not for a new observation."}
          - {formula: ybar - t*s, say: "You left out the 1/T, which allows for the error in the sample mean."}
          - {formula: ybar - 2*s, say: The shortcut of two standard deviations is for long series. Here use t and the 1/T.}
    answer: {value: lower, decimals: 2, range: [null, ybar]}
    meaning: The shortcut of two standard deviations would give {ybar - 2*s:2}. It ignores the error in the estimates, which matters most in a short series.

  - id: white-noise-change-of-level
    title: A white noise interval at another confidence level
    difficulty: 2
    hidden:
      center: uniform(90, 200)
      half: uniform(15, 40)
    given:
      n: integer(8, 22) | the number of observations | whole, at least 2
      low: round(center - half, 1) | the lower 90% limit
      high: round(center + half, 1) | the upper 90% limit
      lead: integer(3, 6) | the number of periods ahead | whole, at least 1
    valid:
      - if: low < high
        say: The limits must be in increasing order.
    symbols: {low: L, high: U, t90: t₉₀, t99: t₉₉, ybar: m}
    question: >-
      From {n} observations of a white noise process, the 90% prediction interval for the next value
      is ({low}, {high}), based on the t distribution. Calculate the upper limit of the 99%
      prediction interval for the value {lead} {lead|period|periods} ahead.
    steps:
      - {name: ybar, say: The interval is centered on the sample mean., formula: (low + high)/2}
      - name: t90
        say: Read the t table with {n - 1} {n - 1|degree|degrees} of freedom, for each level.
        formula: t_table(n - 1, 0.05)
        mistakes:
          - {formula: "t_table(n - 1, 0.1)", say: "A 90% interval leaves 5% in each tail, not 10%."}
      - {name: t99, say: "", ask: Read the t value for 99%., formula: "t_table(n - 1, 0.005)"}
      - name: se
        say: Half the width is t times the standard error, which is the same at every lead time.
        formula: (high - low)/(2*t90)
        mistakes:
          - {formula: (high - low)/t90, say: You used the whole width in place of half of it.}
          - {formula: sqrt(lead)*(high - low)/(2*t90), say: Only a random walk's standard error grows with the root of the lead time.}
          - {formula: (high - low)/(2*t90*sqrt(1 + 1/n)), say: "That uses s alone. The new interval needs the factor √(1 + 1/T) too."}
      - {name: upper, say: Change only the multiplier., formula: ybar + t99*se}
    answer: {value: upper, decimals: 1, range: [high, null]}
    meaning: The higher level widens the interval. The longer lead does not.

  - id: white-noise-interval-after-new-value
    title: Update a white noise interval for a new observation
    difficulty: 3
    given:
      n: integer(7, 12) | the number of observations at first | whole, at least 2
      ybar: decimal(40, 90, 1) | their sample mean
      s: decimal(4, 9, 1) | their sample standard deviation | above 0
      new: round(ybar + choice([-1, 1])*uniform(2, 3)*s, 0) | the new observation
      lead: integer(2, 5) | the number of periods ahead | whole, at least 1
    symbols: {new: y, moved: m, squares: SS, spread: New s}
    question:
      - "Monthly claim handling costs follow a normal white noise process. You are given:"
      - items:
          - The first {n} months have sample mean {ybar} and sample standard deviation {s}.
          - The cost in month {n + 1} is {new}.
      - >-
        Using all {n + 1} months and the t distribution, calculate the upper limit of the 95% prediction interval
        for month {n + 1 + lead}.
    hint: The new month changes the mean, the standard deviation and T. Recover the old sum of squared deviations first.
    steps:
      - name: moved
        say: Add the new value to the old total, to get the new mean.
        formula: (n*ybar + new)/(n + 1)
      - name: squares
        say: >-
          About the new mean, the old months have their old sum of squares, plus the squared shift of the mean for
          each of them. Then add the new month's squared deviation.
        formula: (n - 1)*s^2 + n*(ybar - moved)^2 + (new - moved)^2
      - name: spread
        say: There are now T + 1 values, so the variance divides by T = {n}.
        formula: sqrt(squares/n)
        mistakes:
          - {formula: s, say: The new value changes the standard deviation too.}
          - {formula: sqrt(squares/(n + 1)), say: The sample variance divides by one less than the number of values.}
      - name: t
        say: Read the t table with {n} degrees of freedom.
        formula: t_table(n, 0.025)
      - name: upper
        say: Allow for a future value and for the error in the mean. The lead time plays no part.
        formula: moved + t*spread*sqrt(1 + 1/(n + 1))
        mistakes:
          - {formula: moved + t*spread/sqrt(n + 1), say: "That is the limit for the process mean, not for a new observation."}
          - {formula: moved + t*spread*sqrt(lead), say: Only a random walk's standard error grows with the root of the lead time.}
    answer: {value: upper, decimals: 2, range: [moved, null]}
    meaning: The latest month counts no more than any other, since white noise has no memory.
facts:
  - id: white-noise-forecast-is-mean
    core: true
    right: The usual forecast of the next value of a white noise series is the mean of the observations.
    wrong: The usual forecast of the next value of a white noise series is the last of the observations.
    why: The observations are independent, so the latest says no more about the future than any other.
    group: white-noise-point-forecast
  - id: white-noise-width-and-lead
    core: true
    right: The prediction interval for white noise has the same width at every lead time.
    wrong: The prediction interval for white noise grows wider with each step of lead time.
    why: The width is 2ts√(1 + 1/T). Every future value is a fresh draw from the same distribution.
  - id: white-noise-width-limit
    core: false
    right: As a normal white noise series gets very long, the width of its 95% prediction interval tends to about 4σ.
    wrong: As a normal white noise series gets very long, the width of its 95% prediction interval tends to zero.
    why: More data pin down the mean, but the new observation still has standard deviation σ.
    group: white-noise-two-uncertainties
  - id: white-noise-shortcut-ignores
    core: true
    right: For white noise, the interval of the sample mean ± 2s ignores the error in the estimated parameters.
    wrong: For white noise, the interval of the sample mean ± 2s ignores the randomness of the future value.
    why: >-
      It treats the sample mean and s as the true values. The t multiplier and the 1/T put the estimation error
      back.
    group: white-noise-two-uncertainties
  - id: white-noise-interval-df
    core: true
    right: The t multiplier in a white noise prediction interval from T observations has T - 1 degrees of freedom.
    wrong: The t multiplier in a white noise prediction interval from T observations has T - 2 degrees of freedom.
    why: The model is a regression with an intercept alone, so one coefficient is estimated.
  - id: white-noise-interval-needs-normality
    core: false
    right: >-
      The t prediction interval for a white noise series relies on normality whether the series is short or
      long.
    wrong: The t prediction interval for a white noise series relies on normality for a short series, not a long one.
    why: >-
      The central limit theorem helps the sample mean. The interval must cover one new observation, whatever
      shape its distribution has.
  - id: white-noise-forecast-after-high-run
    core: false
    right: >-
      After three values in a row above its true mean, white noise has an expected next value equal to that
      mean.
    wrong: >-
      After three values in a row above its true mean, white noise has an expected next value less than that
      mean.
    why: Independent draws have no memory, so nothing is owed to balance the run.
    group: white-noise-point-forecast
