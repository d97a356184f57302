reading: Frees 7.4
subject: random walks and linear trends in time
lesson: |
  A linear trend in time and a random walk with drift both have a mean that is a straight line.
  They differ in their errors. With independent errors ε of mean 0 and variance σ²:

      Linear trend   yₜ = β₀ + β₁t + εₜ                 variance σ²
      Random walk    yₜ = y₀ + μt + (ε₁ + ... + εₜ)     variance tσ²

  In the trend model a shock lasts one period, and the series returns to its line. In the walk
  every shock stays for good. So the trend is forecast from its line, with an error that stays the
  same size if the line is known. The walk is forecast from its last value, with an error that grows.

  Subtracting the line turns the trend model into white noise. Differencing does so for the walk.
  The usual trap is to swap them: a detrended walk is still a walk, and a differenced trend is
  stationary but its neighbors have a correlation of -0.5.
templates:
  - id: walk-and-trend-forecast-gap
    title: The gap between a random walk forecast and a trend forecast
    difficulty: 2
    given:
      n: integer(20, 40) | the number of observations | whole, at least 3
      b0: decimal(40, 90, 1) | the trend's intercept
      b1: decimal(1.2, 3.5, 2) | the trend's slope
      earliest: round(b0 + b1 + uniform(-5, 5), 1) | the first observation
      latest: round(b0 + b1*n + choice([-1, 1])*uniform(4, 9), 1) | the last observation
      lead: integer(3, 8) | the number of periods ahead | whole, at least 1
    symbols: {n: T, lead: h, earliest: y(1), latest: y(T), drift: mean(c), walk: Walk, line: Trend, gap: Gap}
    question:
      - A series is observed at t = 1, 2, ..., {n}. Its first value is {earliest} and its last is {latest}. Two models are fitted.
      - items:
          - Model 1 is a random walk with drift.
          - Model 2 is the linear trend ŷₜ = {b0} {b1:+} t.
      - Calculate Model 1's forecast less Model 2's, for {lead} {lead|period|periods} after the last observation.
    steps:
      - name: drift
        say: The drift is the mean of the T - 1 changes.
        formula: (latest - earliest)/(n - 1)
        mistakes:
          - {formula: (latest - earliest)/n, say: "T observations give T - 1 changes, not T."}
          - {formula: b1, say: You used the trend's slope as the drift. The drift is the mean change.}
          - {formula: "0", say: You left out the drift.}
      - {name: walk, say: The walk goes on from the last value., formula: latest + lead*drift}
      - name: line
        say: The trend model goes back to its line.
        formula: b0 + b1*(n + lead)
        mistakes:
          - {formula: latest + b1*lead, say: "The trend is forecast from its line, not from the last value."}
      - {name: gap, say: Take the trend's forecast from the walk's., formula: walk - line}
    answer: {value: gap, decimals: 2, range: [null, null]}
    meaning: The last value is {abs(latest - b0 - b1*n):2} from the line. The walk treats that as permanent, and the trend model as noise.

  - id: walk-or-trend-property
    title: A variance or covariance under a trend and under a walk
    difficulty: 2
    kind: concept
    situations:
      - situation: the variance of y at time {t}, seen from time 0
        answer: "{v} in Model 1, and {t*v} in Model 2"
        because: Model 1 holds one error, and Model 2 the sum of {t}. Each adds {v} to the variance.
        rivals:
          "0 in Model 1, and {t*v} in Model 2": That counts no error in Model 1, and {t} in Model 2.
          "{v} in Model 1, and {v} in Model 2": That counts one error in each model.
          "{2*v} in Model 1, and {v} in Model 2": That counts two errors in Model 1, and one in Model 2.
          "{2*v} in Model 1, and {t*v} in Model 2": That counts two errors in Model 1, and {t} in Model 2.
      - situation: the variance of the error in forecasting {t} steps ahead, with all parameters known
        answer: "{v} in Model 1, and {t*v} in Model 2"
        because: Model 1 misses by one future error, and Model 2 by the sum of {t}. Each adds {v} to the variance.
        rivals:
          "0 in Model 1, and {t*v} in Model 2": That counts no error in Model 1, and {t} in Model 2.
          "{v} in Model 1, and {v} in Model 2": That counts one error in each model.
          "{2*v} in Model 1, and {v} in Model 2": That counts two errors in Model 1, and one in Model 2.
          "{2*v} in Model 1, and {t*v} in Model 2": That counts two errors in Model 1, and {t} in Model 2.
      - situation: the variance of the change in y from time {t - 1} to time {t}
        answer: "{2*v} in Model 1, and {v} in Model 2"
        because: >-
          Model 1's difference holds two errors, εₜ - εₜ₋₁. Model 2's holds only εₜ. Each adds {v} to the
          variance.
        rivals:
          "0 in Model 1, and {t*v} in Model 2": That counts no error in Model 1, and {t} in Model 2.
          "{v} in Model 1, and {v} in Model 2": That counts one error in each model.
          "{v} in Model 1, and {t*v} in Model 2": That counts one error in Model 1, and {t} in Model 2.
          "{2*v} in Model 1, and {t*v} in Model 2": That counts two errors in Model 1, and {t} in Model 2.
      - situation: the variance of the change in y from time 1 to time {t + 1}
        answer: "{2*v} in Model 1, and {t*v} in Model 2"
        because: Model 1's change holds the errors at its two ends. Model 2's holds all {t} errors after time 1.
        rivals:
          "0 in Model 1, and {t*v} in Model 2": That counts no error in Model 1, and {t} in Model 2.
          "{v} in Model 1, and {v} in Model 2": That counts one error in each model.
          "{v} in Model 1, and {t*v} in Model 2": That counts one error in Model 1, and {t} in Model 2.
          "{2*v} in Model 1, and {v} in Model 2": That counts two errors in Model 1, and one in Model 2.
      - situation: the variance of y at time {t}, given its value at time {t - 1}
        answer: "{v} in Model 1, and {v} in Model 2"
        because: One step ahead, the only unknown in either model is the new error, whose variance is {v}.
        rivals:
          "0 in Model 1, and {t*v} in Model 2": That counts no error in Model 1, and {t} in Model 2.
          "{v} in Model 1, and {t*v} in Model 2": That counts one error in Model 1, and {t} in Model 2.
          "{2*v} in Model 1, and {v} in Model 2": That counts two errors in Model 1, and one in Model 2.
          "{2*v} in Model 1, and {t*v} in Model 2": That counts two errors in Model 1, and {t} in Model 2.
      - situation: the covariance of y at times {t} and {t + 1}, seen from time 0
        answer: "0 in Model 1, and {t*v} in Model 2"
        because: In Model 1 the two values share no error. In Model 2 they share the first {t}, and each adds {v}.
        rivals:
          "{v} in Model 1, and {v} in Model 2": That counts one error in each model.
          "{v} in Model 1, and {t*v} in Model 2": That counts one error in Model 1, and {t} in Model 2.
          "{2*v} in Model 1, and {v} in Model 2": That counts two errors in Model 1, and one in Model 2.
          "{2*v} in Model 1, and {t*v} in Model 2": That counts two errors in Model 1, and {t} in Model 2.
    given:
      v: integer(3, 12) | the variance of each error | above 0
      t: integer(4, 12) | the time or span asked about | whole, at least 3
    question:
      - The errors εₜ are independent, with mean 0 and variance {v}. The other letters are constants.
      - listing: |
          Model 1   yₜ = β₀ + β₁t + εₜ
          Model 2   yₜ = yₜ₋₁ + μ + εₜ, from a fixed y₀
      - Determine {situation}.
    hint: Write the quantity in terms of the errors, and count how many each model involves.
    options:
      - "0 in Model 1, and {t*v} in Model 2"
      - "{v} in Model 1, and {v} in Model 2"
      - "{v} in Model 1, and {t*v} in Model 2"
      - "{2*v} in Model 1, and {v} in Model 2"
      - "{2*v} in Model 1, and {t*v} in Model 2"

  - id: statements-on-walk-and-trend
    title: Judge statements on a given trend and a given walk
    difficulty: 2
    kind: calculation
    given:
      b0: decimal(30, 80, 0) | the intercept, which is also the walk's start
      b1: decimal(2, 5, 0) | the slope, which is also the walk's drift
      v1: decimal(12, 40, 0) | the error variance of the trend model | above 0
      v2: decimal(3, 10, 0) | the error variance of the walk | above 0
      n: integer(8, 20) | the time of the last observation | whole, at least 1
      latest: round(b0 + b1*n + choice([-1, 1])*integer(3, 9), 0) | the last observation
      lead: integer(2, 7) | the number of periods ahead | whole, at least 1
    require:
      - abs(lead*v2 - v1) > 1 and abs(n*v2 - v1) > 1 and latest != line
    symbols: {n: T, lead: h, latest: y(T), line: Model 1, walk: Model 2}
    question:
      - "Two models are proposed for a series. Their errors are normal white noise with mean 0. You are given:"
      - items:
          - Model 1 is yₜ = {b0} {b1:+} t + εₜ, with error variance {v1}.
          - Model 2 is yₜ = yₜ₋₁ {b1:+} + εₜ, with y₀ = {b0} and error variance {v2}.
          - All parameters are known, and the last observation is {latest}, at time {n}.
    hint: Model 1 returns to its line and holds one error. Model 2 goes on from its last value and adds up its errors.
    steps:
      - {name: line, say: "For time {n + lead}, Model 1 forecasts the point on its line.", formula: b0 + b1*(n + lead)}
      - {name: walk, say: Model 2 adds its drift to the last value., formula: latest + lead*b1}
    subject: these models
    statements:
      - say: Model 2 gives the higher forecast for time {n + lead}.
        true_if: walk > line + 1e-9
        why: Model 1 gives {line}, and Model 2 gives {walk}.
      - say: Model 2 gives the wider 95% prediction interval for time {n + lead}.
        true_if: lead*v2 > v1 + 1e-9
        why: The forecast error has variance {v1} in Model 1, and {lead} × {v2} = {lead*v2} in Model 2.
      - say: Seen from time 0, the models have the same mean at time {n}.
        opposite: Seen from time 0, the models have different means at time {n}.
        true_if: n >= 1
        why: Both means are {b0 + b1*n}. The models differ only in their errors.
      - say: Seen from time 0, Model 2 has the larger variance at time {n}.
        opposite: Seen from time 0, Model 2's variance at time {n} is no larger than Model 1's.
        true_if: n*v2 > v1 + 1e-9
        why: The variances are {v1} in Model 1, and {n} × {v2} = {n*v2} in Model 2.
      - say: The first differences are white noise in Model 2 only.
        opposite: The first differences are white noise in both models.
        true_if: v1 > 0
        why: Model 2's are the drift plus one error. In Model 1, neighboring differences share an error.
facts:
  - id: walk-trend-same-mean
    core: true
    right: A random walk with drift and a linear trend in time model can have the same mean at every time.
    wrong: A random walk with drift and a linear trend in time model can have the same variance at every time.
    why: >-
      Both means are straight lines in t. But the walk's variance grows with t, while the trend model's is
      constant.
    group: walk-variance
  - id: walk-trend-variance-grows
    core: true
    right: Variance grows over time in a random walk with drift, but not in a linear trend in time model.
    wrong: Variance grows over time in a random walk with drift, and also in a rising linear trend model.
    why: The walk carries the sum of all its errors so far. The trend model carries only the current one.
    group: walk-variance
  - id: walk-trend-error-component
    core: true
    right: The error component is stationary in a linear trend model, but not in a random walk.
    wrong: The error component is stationary in a linear trend model, and in a random walk too.
    why: >-
      The error component is the gap from the mean line. It is white noise in the trend model, and a running
      total of white noise in the walk.
    group: walk-trend-errors
  - id: walk-detrended-is-walk
    core: true
    right: Subtracting its mean line from a random walk with drift leaves a random walk without drift.
    wrong: Subtracting its mean line from a random walk with drift leaves a white noise process.
    why: Taking away y₀ + μt leaves the sum of the errors so far. It takes differencing to undo the sum.
    group: walk-trend-errors
  - id: walk-trend-shock-lasts
    core: false
    right: One large error shifts all later values of a random walk by the same amount.
    wrong: One large error shifts later values of a random walk by ever smaller amounts.
    why: The walk builds each value on the whole of the last, so an error never fades.
    group: walk-trend-shocks
  - id: trend-above-line-returns
    core: false
    right: >-
      With known parameters, a linear trend in time model that is now above its mean line is expected to be on
      the line next period.
    wrong: >-
      With known parameters, a random walk with drift that is now above its mean line is expected to be on the
      line next period.
    why: >-
      The trend model's next error has mean zero and replaces this one. The walk's is added to the gap, which is
      expected to stay.
    group: walk-trend-shocks
  - id: walk-trend-forecast-anchor
    core: true
    right: With known parameters, the forecast from a linear trend in time model ignores the latest observation.
    wrong: With known parameters, the forecast from a linear trend in time model starts from the latest observation.
    why: The walk's forecast is the last value plus drift. The trend model's is a point on its line.
    group: walk-trend-shocks
  - id: walk-trend-interval-width
    core: false
    right: >-
      With known parameters, prediction intervals keep the same width at all lead times for a linear trend
      model.
    wrong: With known parameters, prediction intervals keep the same width at all lead times for a random walk model.
    why: >-
      The trend model's forecast misses by a single error at any lead. The walk's misses by a sum that grows
      with the lead.
    group: walk-forecast-width
  - id: trend-differenced-autocorrelation
    core: false
    right: Neighboring first differences of a linear trend plus white noise are negatively correlated.
    wrong: Neighboring first differences of a linear trend plus white noise are exactly uncorrelated.
    why: Each error enters one difference with a plus sign and the next with a minus, which gives -0.5.
    group: walk-trend-differences
  - id: walk-trend-differences-stationary
    core: false
    right: >-
      First differences are stationary both for a random walk with drift and for a linear trend plus white
      noise.
    wrong: >-
      First differences are white noise both for a random walk with drift and for a linear trend plus white
      noise.
    why: The trend model's differences are β₁ + εₜ - εₜ₋₁. They are stationary, but neighbors are correlated.
    group: walk-trend-differences
  - id: walk-drift-is-the-slope
    core: true
    right: The drift of a random walk plays the role that the slope plays in a linear trend in time model.
    wrong: The drift of a random walk plays the role that the intercept plays in a linear trend in time model.
    why: Both are the expected change per period. The walk's starting value corresponds to the intercept.
    group: walk-drift-as-slope
  - id: walk-trend-likeness-needs-drift
    core: true
    right: >-
      The likeness of a random walk to a linear trend in time model is clearer when the walk has a drift than
      when it has none.
    wrong: >-
      The likeness of a random walk to a linear trend in time model is clearer when the walk has no drift than
      when it has one.
    why: The drift gives the walk a sloping mean line. Without it, there is no term in t to set beside the trend.
    group: walk-drift-as-slope
  - id: walk-trend-zero-slope
    core: true
    right: A linear trend model with zero slope is stationary, whereas a random walk with zero drift is not.
    wrong: A linear trend model with zero slope is the same process as a random walk with zero drift.
    why: >-
      With no slope, the trend model is white noise about a constant. With no drift, the walk's variance still
      grows.
    group: walk-variance
  - id: walk-fitted-by-line-residuals
    core: false
    right: >-
      If a line in time is fitted to a long random walk, neighboring residuals are usually positively
      correlated.
    wrong: If a line in time is fitted to a long random walk, neighboring residuals are usually close to independent.
    why: >-
      The walk stays on one side of the line for long runs. So the regression's usual standard errors are far
      too small.
  - id: walk-trend-high-r2
    core: false
    right: >-
      A line in time can have an R² above 90% for a linear trend plus noise, and can also for a random walk with
      drift.
    wrong: >-
      A line in time can have an R² above 90% for a linear trend plus noise, but cannot for a random walk with
      drift.
    why: >-
      A steady drift makes a walk look very like a line. The residuals, or forecasts of held-out data, tell the
      two apart.
