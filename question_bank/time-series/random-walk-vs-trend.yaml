reading: Frees 7.4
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
  stationary but has a lag 1 autocorrelation of -0.5.
templates:
  - id: walk-and-trend-forecast-gap
    difficulty: 2
    given:
      n: integer(20, 40)
      b0: decimal(40, 90, 1)
      b1: decimal(1.2, 3.5, 2)
      earliest: round(b0 + b1 + uniform(-5, 5), 1)
      latest: round(b0 + b1*n + choice([-1, 1])*uniform(4, 9), 1)
      lead: integer(3, 8)
    valid:
      - if: n >= 3 and lead >= 1
        say: There must be at least 3 observations, and a lead of at least 1.
    symbols: {n: T, lead: l, earliest: y(1), latest: y(T), drift: mean(c), walk: Walk, line: Trend, gap: Gap}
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
      - {name: gap, say: Subtract., formula: walk - line}
    answer: {value: gap, decimals: 2, range: [null, null]}
    meaning: The last value is {abs(latest - b0 - b1*n):2} from the line. The walk treats that as permanent, and the trend model as noise.

  - id: walk-or-trend-property
    difficulty: 2
    situations:
      - situation: the variance of yₜ, seen from time 0
        answer: σ² in Model 1, and tσ² in Model 2
        because: Model 1 holds one error, and Model 2 the sum of t errors.
      - situation: the variance of the error in forecasting t steps ahead, with all parameters known
        answer: σ² in Model 1, and tσ² in Model 2
        because: Model 1 misses by one future error, and Model 2 by the sum of t of them.
      - situation: the variance of yₜ - yₜ₋₁, for t above 1
        answer: 2σ² in Model 1, and σ² in Model 2
        because: Model 1's difference holds two errors, εₜ - εₜ₋₁. Model 2's holds only εₜ.
      - situation: the variance of the change in y from time 1 to time t + 1
        answer: 2σ² in Model 1, and tσ² in Model 2
        because: Model 1's change holds the errors at its two ends. Model 2's holds all t errors after time 1.
      - situation: the variance of yₜ, given the value of yₜ₋₁
        answer: σ² in Model 1, and σ² in Model 2
        because: One step ahead, the only unknown in either model is εₜ.
      - situation: the covariance of yₜ and yₜ₊₁, seen from time 0
        answer: 0 in Model 1, and tσ² in Model 2
        because: In Model 1 the two values share no error. In Model 2 they share the first t.
    question:
      - The errors εₜ are independent, with mean 0 and variance σ². All else is constant.
      - listing: |
          Model 1   yₜ = β₀ + β₁t + εₜ
          Model 2   yₜ = yₜ₋₁ + μ + εₜ, from a fixed y₀
      - Determine {situation}.
    hint: Write the quantity in terms of the errors, and count how many each model involves.
    options:
      - 0 in Model 1, and tσ² in Model 2
      - σ² in Model 1, and σ² in Model 2
      - σ² in Model 1, and tσ² in Model 2
      - 2σ² in Model 1, and σ² in Model 2
      - 2σ² in Model 1, and tσ² in Model 2
facts:
  - id: walk-trend-same-mean
    right: A random walk with drift and a linear trend in time model can have the same mean at every time.
    wrong: A random walk with drift and a linear trend in time model can have the same variance at every time.
    why: Both means are straight lines in t. But the walk's variance grows with t, while the trend model's is constant.
    group: walk-variance
  - id: walk-trend-variance-grows
    right: Variance grows over time in a random walk with drift, but not in a linear trend in time model.
    wrong: Variance grows over time in a linear trend in time model, but not in a random walk with drift.
    why: The walk carries the sum of all its errors so far. The trend model carries only the current one.
    group: walk-variance
  - id: walk-trend-error-component
    right: The deviations from the mean line are stationary in a linear trend model and nonstationary in a random walk.
    wrong: The deviations from the mean line are nonstationary in a linear trend model and stationary in a random walk.
    why: In the trend model they are white noise. In the walk they are running totals of white noise.
    group: walk-trend-errors
  - id: walk-detrended-is-walk
    right: Subtracting its mean line from a random walk with drift leaves a random walk without drift.
    wrong: Subtracting its mean line from a random walk with drift leaves a white noise process.
    why: Taking away y₀ + μt leaves the sum of the errors so far. It takes differencing to undo the sum.
    group: walk-trend-errors
  - id: walk-trend-shock-lasts
    right: One large error shifts all later values of a random walk, but only the current value of a linear trend model.
    wrong: One large error shifts all later values of a linear trend model, but only the current value of a random walk.
    why: The walk builds each value on the last. The trend model starts afresh from its line each period.
    group: walk-trend-shocks
  - id: trend-above-line-returns
    right: With known parameters, a linear trend in time model that is now above its mean line is expected to be on the line next period.
    wrong: With known parameters, a random walk with drift that is now above its mean line is expected to be on the line next period.
    why: The trend model's next error has mean zero and replaces this one. The walk's is added to the gap, which is expected to stay.
    group: walk-trend-shocks
  - id: walk-trend-forecast-anchor
    right: With known parameters, the forecast depends on the latest observation for a random walk but not for a linear trend model.
    wrong: With known parameters, the forecast depends on the latest observation for a linear trend model but not for a random walk.
    why: The walk's forecast is the last value plus drift. The trend model's is a point on its line.
    group: walk-trend-shocks
  - id: walk-trend-interval-width
    right: With known parameters, prediction intervals keep the same width at all lead times for a linear trend model.
    wrong: With known parameters, prediction intervals keep the same width at all lead times for a random walk model.
    why: The trend model's forecast misses by a single error at any lead. The walk's misses by a sum that grows with the lead.
    group: walk-forecast-width
  - id: trend-differenced-autocorrelation
    right: The first differences of a linear trend plus white noise have a negative lag 1 autocorrelation.
    wrong: The first differences of a linear trend plus white noise have a zero lag 1 autocorrelation.
    why: Each error enters one difference with a plus sign and the next with a minus, which gives -0.5.
    group: walk-trend-differences
  - id: walk-trend-differences-stationary
    right: First differences are stationary both for a random walk with drift and for a linear trend plus white noise.
    wrong: First differences are white noise both for a random walk with drift and for a linear trend plus white noise.
    why: The trend model's differences are β₁ + εₜ - εₜ₋₁. They are stationary, but neighbors are correlated.
    group: walk-trend-differences
  - id: walk-drift-is-the-slope
    right: The drift of a random walk plays the role that the slope plays in a linear trend in time model.
    wrong: The drift of a random walk plays the role that the intercept plays in a linear trend in time model.
    why: Both are the expected change per period. The walk's starting value corresponds to the intercept.
    group: walk-drift-as-slope
  - id: walk-trend-likeness-needs-drift
    right: >-
      The likeness of a random walk to a linear trend in time model is clearer when the walk has a
      drift than when it has none.
    wrong: >-
      The likeness of a random walk to a linear trend in time model is clearer when the walk has no
      drift than when it has one.
    why: The drift gives the walk a sloping mean line. Without it, there is no term in t to set beside the trend.
    group: walk-drift-as-slope
  - id: walk-trend-zero-slope
    right: A linear trend model with zero slope is stationary, whereas a random walk with zero drift is not.
    wrong: A random walk with zero drift is stationary, whereas a linear trend model with zero slope is not.
    why: With no slope, the trend model is white noise about a constant. With no drift, the walk's variance still grows.
    group: walk-variance
  - id: walk-fitted-by-line-residuals
    right: If a line in time is fitted to a long random walk, the residuals usually show strong positive autocorrelation.
    wrong: If a line in time is fitted to a long random walk, the residuals usually show strong negative autocorrelation.
    why: The walk stays on one side of the line for long runs. So the regression's usual standard errors are far too small.
  - id: walk-trend-high-r2
    right: A line in time can have an R² above 90% for a linear trend plus noise, and can also for a random walk with drift.
    wrong: A line in time can have an R² above 90% for a linear trend plus noise, but cannot for a random walk with drift.
    why: A steady drift makes a walk look very like a line. The residuals, or forecasts of held-out data, tell the two apart.
