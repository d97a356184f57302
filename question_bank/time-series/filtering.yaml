reading: Frees 7.5
subject: filtering a time series
lesson: |
  A filter is a procedure that reduces a series to white noise. What is left is irreducible: no
  pattern remains to forecast. The first job is to reach stationarity, and the symptom picks the tool.

  - A fixed trend or seasonal pattern with stable noise: subtract the fitted regression.
  - A wandering level whose changes have a steady spread: take differences.
  - A spread that grows in proportion to the level: take logs, which needs positive values.
  - Both, as with a stock index: take logs, and then differences.

  A difference of natural logs is close to the proportional change when that is small, so 0.02
  means growth of about 2%.

  The usual trap is to expect one tool to do another's job. Logs steady the spread but leave a
  trend. Differences remove a random walk's trend and growing variance, but not swings that grow
  with the level. And differencing a series that is already white noise makes it worse, by doubling
  its variance and making neighbors correlated.
templates:
  - id: choose-a-filter
    title: Choose the filter that leaves white noise
    difficulty: 2
    situations:
      - situation: >-
          A reserve balance wanders upward from {100*a} to {1000*b}. Its monthly changes are unrelated to each
          other, with the same mean and spread in dollars throughout.
        answer: Take first differences
        because: The changes are already white noise, so the series is a random walk.
        rivals:
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: >-
          A trading account's cumulative profit wanders above and below zero. Each day's gain is an
          independent draw from one distribution.
        answer: Take first differences
        because: >-
          The series is a running total of white noise. Logs are not even defined for its negative values.
        rivals:
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: >-
          A stock index wanders upward from {10*a} to {1000*b}. Its monthly moves in points keep getting larger,
          but its percentage moves are independent and stable.
        answer: Take differences of the logs
        because: Stable percentage changes mean that the log of the index is a random walk.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: >-
          Each year a fund's value is multiplied by a positive growth factor, drawn independently from one
          distribution.
        answer: Take differences of the logs
        because: >-
          Each difference of logs is the log of one growth factor, and these are independent and
          identically distributed.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: >-
          Annual premium rises by about {10*a} a year. Its departures from that steady path are independent,
          with a constant spread, and do not carry over.
        answer: Subtract a line fitted to the values
        because: >-
          This is a linear trend plus white noise. Differences would be stationary, but neighbors
          would be negatively correlated.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: >-
          Medical costs follow a path that grows by {a}% a year. Each year's cost is that path times an
          independent factor from one distribution, which does not carry over.
        answer: Subtract a line fitted to the logs
        because: >-
          Logs turn the path into a line and the factors into added white noise. Neighboring differences of logs
          would be negatively correlated.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: >-
          Monthly storm claims have no trend. Each calendar month has its own typical level, and the
          departures from it are independent with a constant spread.
        answer: Subtract each season's average
        because: The only pattern is a fixed seasonal mean, so removing it leaves white noise.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
      - situation: With white noise errors ε, a series follows yₜ = {10*a} + {b}t + ε₁ + ... + εₜ.
        answer: Take first differences
        because: The errors pile up, so this is a random walk with drift. Each difference is {b} + εₜ.
        rivals:
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: With white noise errors ε, a series follows ln yₜ = {a} + {b/100}t + ε₁ + ... + εₜ.
        answer: Take differences of the logs
        because: The log is a random walk with drift, and each of its differences is {b/100} + εₜ.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: With white noise errors ε, a series follows yₜ = yₜ₋₁ exp({b/100} + εₜ), with y₀ = {100*a}.
        answer: Take differences of the logs
        because: Taking logs gives ln yₜ - ln yₜ₋₁ = {b/100} + εₜ, which is white noise.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: With white noise errors ε, a series follows yₜ = {100*a} exp({b/100}t + εₜ).
        answer: Subtract a line fitted to the logs
        because: The log is a line in t plus a single error, which does not carry over.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: With white noise errors ε, a series follows yₜ = {100*a} + {b}(t + εₜ).
        answer: Subtract a line fitted to the values
        because: Multiplied out, this is a line in t plus {b}εₜ, which does not carry over.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
          Subtract each season's average: That suits a fixed seasonal pattern with no trend.
      - situation: >-
          With white noise errors ε, a series follows yₜ = {100*a} + {10*b} cos(πt/2) + εₜ, where t counts
          quarters.
        answer: Subtract each season's average
        because: The cosine repeats every four quarters, so it only gives each quarter a fixed mean.
        rivals:
          Take first differences: That suits shocks that carry over, as amounts.
          Take differences of the logs: That suits shocks that carry over, as percentages.
          Subtract a line fitted to the values: That suits passing shocks about a sloping straight line.
          Subtract a line fitted to the logs: That suits passing percentage shocks about an exponential path.
    hidden:
      a: integer(3, 9)
      b: integer(2, 8)
    question:
      - "{situation}"
      - Determine which filter comes closest to reducing the series to white noise.
    hint: Ask whether a shock carries over to later periods, and whether it acts as an amount or as a percentage.
    options:
      - Take first differences
      - Take differences of the logs
      - Subtract a line fitted to the values
      - Subtract a line fitted to the logs
      - Subtract each season's average

  - id: forecast-through-log-differences
    title: A forecast limit from differences of logs
    difficulty: 2
    given:
      latest: decimal(400, 2500, 0) | the last value of the index | above 0
      drift: decimal(0.012, 0.035, 3) | the mean difference of logs
      s: decimal(0.04, 0.09, 3) | the standard deviation of the differences of logs | above 0
      lead: integer(4, 12) | the number of quarters ahead | whole, at least 1
    valid:
      - if: abs(lead*drift) + 2*s*sqrt(lead) < 20
        say: The mean and standard deviation are on the log scale, so write 2% as 0.02.
    symbols: {latest: y(T), drift: mean(c), lead: h, rise: u, upper: Upper}
    question: >-
      The differences of the natural logs of a quarterly index are white noise, with mean {drift}
      and standard deviation {s}. The index now stands at {latest}. Using a multiplier of 2 on the
      log scale, calculate the upper limit of the approximate 95% prediction interval for the index
      {lead} {lead|quarter|quarters} from now.
    steps:
      - name: rise
        say: The log of the index is a random walk. Find the upper limit for its total change.
        formula: lead*drift + 2*s*sqrt(lead)
        mistakes:
          - {formula: lead*drift + 2*s, say: The standard error grows with the root of the lead time.}
          - {formula: 2*s*sqrt(lead), say: You left out the drift.}
          - {formula: lead*drift + 2*s*lead, say: "Variances add, not standard deviations. Multiply s by √h."}
      - name: upper
        say: Adding to the log multiplies the index.
        formula: latest*exp(rise)
        mistakes:
          - {formula: latest*(1 + rise), say: "A log difference is near the proportional change only when it is small. Exponentiate."}
    answer: {value: upper, decimals: 0, range: [latest*exp(lead*drift), 2*upper]}
    meaning: The lower limit is {latest*exp(lead*drift - 2*s*sqrt(lead)):0}. On the index's own scale the interval is not symmetric.

  - id: log-walk-interval-from-data
    title: From index values to a forecast limit, through differences of logs
    difficulty: 3
    kind: calculation
    given:
      y: round(integer(100, 400)*exp(cumsum(concat(0, normal(0.08, 0.09, 4)))), 0) | the index values, in time order | above 0
      lead: integer(3, 6) | the number of years ahead | whole, at least 1
    valid:
      - if: len(y) >= 3
        say: Give at least 3 values.
      - if: abs(lead*mean(diff(ln(y)))) + 2*sd(diff(ln(y)))*sqrt(lead) < 20
        say: These values and this lead give a limit too extreme to show.
    let: {m: len(y) - 1, now: "last(y, -1)", before: "first(y, -1)", latest: "y[m + 1]"}
    require:
      - 0.05 < s < 0.13 and 0.04 < drift < 0.12
    symbols: {now: y, before: Previous, latest: y(T), drift: d, lead: h, rise: u, upper: Upper}
    question:
      - The natural logarithm of a share price index is modeled as a random walk with drift.
      - table: {Year: "seq(1, m + 1)", Index: y}
        across: true
      - >-
        Using a multiplier of 2 on the log scale, calculate the upper limit of the approximate 95% prediction
        interval for the index in year {m + 1 + lead}.
    hint: Filter the index to white noise, build the limit for the log, and undo the log last.
    steps:
      - name: c
        say: The differences of the logs are the white noise. Each is the log of a ratio.
        formula: ln(now/before)
        decimals: 4
      - {name: drift, say: Their mean estimates the drift of the log., formula: sum(c)/m}
      - name: s
        say: Find their sample standard deviation.
        formula: sqrt(sum((c - drift)^2)/(m - 1))
        mistakes:
          - {formula: sqrt(sum((c - drift)^2)/m), say: The sample variance divides by one less than the number of changes.}
      - name: rise
        say: Find the upper limit for the total change in the log.
        formula: lead*drift + 2*s*sqrt(lead)
        mistakes:
          - {formula: lead*drift + 2*s, say: The standard error grows with the root of the lead time.}
          - {formula: 2*s*sqrt(lead), say: You left out the drift.}
      - name: upper
        say: Adding to the log multiplies the index.
        formula: latest*exp(rise)
        mistakes:
          - {formula: latest*(1 + rise), say: "A log difference is near the proportional change only when it is small. Exponentiate."}
    answer: {value: upper, decimals: 0, range: ["if(upper > latest, latest, 0)", null]}
    meaning: The lower limit is {latest*exp(2*lead*drift - rise):0}. A limit built on logs can never be negative.
facts:
  - id: filter-goal-white-noise
    core: true
    right: A filter has done its job when what remains of the series is a white noise process.
    wrong: A filter has done its job when what remains of the series is a random walk.
    why: White noise has no pattern left to model. A random walk still needs differencing.
    group: filter-goal
  - id: filter-leaves-irreducible
    core: true
    right: >-
      If filtering leaves a stationary series of independent values, all the uncertainty that remains is
      irreducible.
    wrong: >-
      If filtering leaves a stationary series of autocorrelated values, all the uncertainty that remains is
      irreducible.
    why: >-
      Stationarity is only the first stage. While autocorrelation remains, past values still help to forecast
      the next one.
    reading: Frees 7.3, 7.5
    group: filter-goal
  - id: filter-differences-steady-walk-variance
    core: true
    right: Differencing a random walk with drift removes the trend in its mean, and leaves no growth in its variance.
    wrong: Differencing a random walk with drift removes the trend in its mean, but not the growth in its variance.
    why: >-
      Both come from adding up changes, and each difference is just one change. So logs are not the only remedy
      for a growing variance.
    group: filter-differences
  - id: filter-logs-steady-spread
    core: true
    right: >-
      Taking logs tends to steady the variance of a positive series whose spread rises in proportion to its
      level.
    wrong: Taking logs tends to steady the variance of a positive series whose spread falls as its level rises.
    why: Logs compress large values more than small ones, so equal percentage swings become equal in size.
    group: filter-logs
  - id: filter-logs-leave-trend
    core: true
    right: Taking logs of a series that grows exponentially leaves a series with a straight-line trend.
    wrong: Taking logs of a series that grows exponentially leaves a series with a constant mean.
    why: The log of a·exp(bt) is ln a + bt. The trend is straightened, and has still to be removed.
    group: filter-logs
  - id: log-difference-is-proportional-change
    core: true
    right: A small first difference of the natural logs of a series is approximately its proportional change.
    wrong: A small first difference of the natural logs of a series is approximately the log of its change.
    why: The difference is ln(1 + p), where p is the proportional change, and this is near p when p is small.
    group: log-differences
  - id: log-difference-below-change
    core: false
    right: When a series rises by 50% in one period, the difference of its natural logs is less than 0.50.
    wrong: When a series rises by 50% in one period, the difference of its natural logs is more than 0.50.
    why: It is ln 1.5, about 0.405. The two measures are close only for small changes.
    group: log-differences
  - id: filter-logs-then-differences
    core: true
    right: An index with stable percentage changes is filtered by taking differences of its logs.
    wrong: An index with stable percentage changes is filtered by taking its logs and no more.
    why: Differences of logs measure the percentage changes. The logs themselves still wander, as a random walk does.
    group: log-differences
  - id: overdifferencing-doubles-variance
    core: false
    right: The first differences of a white noise process have more variance than the process itself.
    wrong: The first differences of a white noise process have less variance than the process itself.
    why: >-
      The variances of two independent values add, giving 2σ². A rise in spread is a sign that differencing was
      not needed.
    group: overdifferencing
  - id: overdifferencing-adds-correlation
    core: false
    right: Differencing a random walk twice gives a series that is stationary but is not white noise.
    wrong: Differencing a random walk twice gives a series that is white noise with a mean of zero.
    why: One difference already gives white noise. A second makes neighbors share a term, with a correlation of -0.5.
    group: overdifferencing
  - id: differencing-quadratic-trend
    core: false
    right: Taking first differences of a series with a quadratic trend leaves a series with a straight-line trend.
    wrong: Taking first differences of a series with a quadratic trend leaves a series with a constant mean.
    why: Each differencing lowers a polynomial's degree by one, so a quadratic needs two.
  - id: differences-fan-out-not-walk
    core: true
    right: >-
      If the differences of a series fan out steadily over time, that is evidence against a random walk model
      for the series.
    wrong: >-
      If the differences of a series fan out steadily over time, that is evidence for a random walk model for
      the series.
    why: A walk's level has a growing variance, but its differences have a constant one. Try differences of logs.
    group: filter-differences
  - id: regression-is-a-filter
    core: true
    right: >-
      Subtracting the true trend line from a sloping linear trend model is a filter, since it leaves white
      noise.
    wrong: Subtracting the overall mean from a sloping linear trend model is a filter, since it leaves white noise.
    why: Taking away the regression function leaves the errors. Taking away one constant leaves the slope in place.
  - id: differencing-loses-one-value
    core: false
    right: A series can always be rebuilt from its first differences together with its first value.
    wrong: A series can always be rebuilt from its first differences together with their mean value.
    why: >-
      Differencing loses the level. Adding the changes back onto a known value restores it, which is also how
      forecasts are made.
