reading: Frees 9.1-9.2
lesson: |
  Smoothing trades noise against delay. Average over more of the past and the result is steadier,
  but slower to follow a real change. Too much smoothing hides the pattern that you wanted to see.

  - A moving average gives weight 1/k to each of the latest k values, and none to older ones. A
    larger k is smoother, and k = 1 returns the series itself.
  - Exponential smoothing, ŝₜ = (1 - w)yₜ + wŝₜ₋₁, multiplies a value's weight by w for each period
    of age, with no cut-off. A larger w is smoother, and w = 0 returns the series itself.

  Both are weighted least squares estimates of β₀ in yₜ = β₀ + εₜ. Weights of 1 in a window and 0
  outside it give the moving average, a locally constant mean. Geometric weights give exponential
  smoothing, or discounted least squares. Equal weights throughout give the overall mean.

  Both lag behind a trend, which double smoothing repairs. The usual trap is the direction of w.
templates:
  - id: choose-smoothing-method
    difficulty: 2
    situations:
      - situation: A series has no trend. The latest six values must count equally, and older ones not at all.
        answer: A moving average of a few values
        because: Equal weights inside a window and zero outside it define a moving average.
      - situation: >-
          An analyst estimates β₀ in yₜ = β₀ + εₜ by weighted least squares, with weight 1 on the last 8
          of 60 values and 0 on the rest. A method that gives this estimate is wanted.
        answer: A moving average of a few values
        because: The minimizer is the mean of the last 8 values, which is the locally constant mean estimate.
      - situation: >-
          A series has no trend, but its level wanders. Every past value must count, each a fixed fraction
          as much as the next. Flat forecasts are wanted.
        answer: Single exponential smoothing
        because: >-
          Weights that shrink geometrically with age give exponential smoothing, and with no trend one
          pass is enough.
      - situation: >-
          An analyst estimates β₀ in yₜ = β₀ + εₜ by weighted least squares on a long series, with weights
          1, 0.8, 0.64, ... going back in time. A method that gives this estimate is wanted.
        answer: Single exponential smoothing
        because: >-
          This is discounted least squares. Apart from the starting value, it is exponential smoothing
          with w = 0.8.
      - situation: >-
          A series with no seasonal pattern climbs steadily, at a rate that changes slowly. Forecasts must
          continue the recent climb.
        answer: Double exponential smoothing
        because: >-
          Smoothing twice gives a current level and slope. The other four methods all give flat forecasts.
      - situation: >-
          A series has been falling by about the same amount each month, and forecasts from the current
          method are always too high. The forecasts should fall with the horizon.
        answer: Double exponential smoothing
        because: >-
          A flat forecast cannot keep up with a trend. Of these methods, only double smoothing estimates a
          slope.
      - situation: >-
          A long series is white noise about a level that is known never to change. The most precise
          forecast is wanted.
        answer: The mean of all the observations
        because: >-
          Old values say as much about the level as new ones, so equal weights on all of them give the
          least variance.
      - situation: >-
          A series is known to be a random walk with no drift. The forecast with the lowest expected
          squared error is wanted.
        answer: The latest observation, unsmoothed
        because: >-
          Every shock is permanent, so older values add nothing. Any averaging would only pull the
          forecast toward stale values.
    question:
      - "{situation}"
      - Determine which method fits best. Any smoothing parameter is strictly between 0 and 1.
    hint: Ask whether there is a trend, and then how much the older values should count.
    options:
      - A moving average of a few values
      - Single exponential smoothing
      - Double exponential smoothing
      - The mean of all the observations
      - The latest observation, unsmoothed

  - id: exponential-weight-on-recent-values
    difficulty: 2
    given:
      w: decimal(0.6, 0.9, 2)
      m: integer(3, 6)
    symbols: {older: Older, recent: Recent}
    valid:
      - if: 0 < w < 1
        say: The weight w must lie strictly between 0 and 1.
      - if: m >= 1
        say: Count at least one observation.
    question: >-
      A long series is smoothed by ŝₜ = (1 - w)yₜ + wŝₜ₋₁, with w = {w}. The latest smoothed value is a
      weighted average of the observations. Calculate the total weight on the latest {m} of them.
    steps:
      - name: older
        say: "{m|The last update|Each of the last m = _ updates} multiplies the weight on everything earlier by w."
        hint: Substitute the recursion into itself, and see what multiplies the older smoothed value.
        formula: w^m
        mistakes:
          - formula: (1 - w)^m
            say: You put w on the new observation, as R does with its alpha. Here w is the weight on the past.
          - formula: w^(m + 1)
            say: You counted one observation too many. The latest has weight 1 - w, with no factor of w.
      - name: recent
        say: The weights add to 1.
        formula: 1 - older
        mistakes:
          - formula: older
            say: That is the weight on all the older values.
          - formula: (1 - w)*w^(m - 1)
            say: That is the weight on just the oldest of those observations.
    answer: {value: recent, decimals: 3, range: [0, 1]}
    meaning: A moving average of length {m} would put all its weight on {m|it|them}.
facts:
  - id: smoothing-longer-window
    right: A longer moving average tends to be smoother, and to react more slowly to a shift in level.
    wrong: A longer moving average tends to be smoother, and to react more quickly to a shift in level.
    why: Each value has weight 1/k. That damps noise, but a new level takes k periods to fill the window.
    group: smoothing-window-length
  - id: smoothing-length-one
    right: A moving average of length 1 is equal to the original series at every time.
    wrong: A moving average of length 1 is equal to the overall mean at every time.
    why: The window holds only the current value, so nothing is smoothed. The overall mean needs a window of all the data.
    group: smoothing-window-length
  - id: smoothing-larger-w
    right: With ŝₜ = (1 - w)yₜ + wŝₜ₋₁, the smoothed series is usually less jagged for w = 0.9 than for w = 0.2.
    wrong: With ŝₜ = (1 - w)yₜ + wŝₜ₋₁, the smoothed series is usually more jagged for w = 0.9 than for w = 0.2.
    why: With w = 0.9, each new value moves the result only a tenth of the way toward itself.
    group: smoothing-weight-direction
  - id: smoothing-w-zero-naive
    right: With ŝₜ = (1 - w)yₜ + wŝₜ₋₁, setting w = 0 gives the same forecasts as a random walk with no drift.
    wrong: With ŝₜ = (1 - w)yₜ + wŝₜ₋₁, setting w = 1 gives the same forecasts as a random walk with no drift.
    why: With w = 0 the forecast is the latest value. With w = 1 it never leaves the starting value.
    group: smoothing-weight-direction
  - id: smoothing-noisy-stable-series
    right: For noise about a constant level, exponential smoothing tends to forecast better with more weight on the past.
    wrong: For noise about a constant level, exponential smoothing tends to forecast better with less weight on the past.
    why: There is no real change to follow, so reacting to each new value only passes its noise into the forecast.
  - id: smoothing-weights-shape
    right: Exponential smoothing gives observations weights that fall geometrically with their age.
    wrong: Exponential smoothing gives observations weights that fall linearly with their age.
    why: Every update multiplies all the earlier weights by w, so they shrink toward zero without reaching it.
    group: smoothing-weights
  - id: smoothing-outlier-memory
    right: An outlier's effect on a simple moving average stays constant for a time, and then ends abruptly.
    wrong: An outlier's effect on an exponential smooth stays constant for a time, and then ends abruptly.
    why: A moving average gives it weight 1/k until it leaves the window. In exponential smoothing its weight fades each period.
    group: smoothing-weights
  - id: smoothing-moving-average-wls
    right: A simple moving average is a weighted least squares estimate of a constant mean, in which all weights are 0 or 1.
    wrong: An exponentially smoothed value is a weighted least squares estimate of a constant mean, in which all weights are 0 or 1.
    why: Weight 1 on the latest k values and 0 on the rest gives their mean. Exponential smoothing uses powers of w.
    group: smoothing-as-least-squares
  - id: smoothing-discounted-least-squares
    right: Discounted least squares, which leads to exponential smoothing, weights older squared errors less than recent ones.
    wrong: Discounted least squares, which leads to exponential smoothing, weights larger squared errors less than small ones.
    why: The discount depends on age alone. A squared error from j periods ago is multiplied by w to the power j.
    group: smoothing-as-least-squares
  - id: smoothing-local-and-global-mean
    right: The overall average is the estimate under a globally constant mean model, and a moving average under a locally constant one.
    wrong: The overall average is the estimate under a locally constant mean model, and a moving average under a globally constant one.
    why: If the mean never changes, all the data count equally. If it holds only for a while, just the recent values should.
  - id: smoothing-lags-upward-trend
    right: On a series with a steady upward trend, single exponential smoothing tends to give forecasts that are too low.
    wrong: On a series with a steady upward trend, single exponential smoothing tends to give forecasts that are too high.
    why: It averages past values, which were lower, and then projects no further growth.
  - id: smoothing-choose-w-by-prediction
    right: A sound way to choose the exponential smoothing parameter is to minimize the sum of (yₜ - ŝₜ₋₁)².
    wrong: A sound way to choose the exponential smoothing parameter is to minimize the sum of (yₜ - ŝₜ)².
    why: Only ŝₜ₋₁ is a forecast of yₜ. The sum of (yₜ - ŝₜ)² is zero with no smoothing at all, whatever the data.
    group: smoothing-one-step-error
  - id: smoothing-window-too-long
    right: A moving average that is too long can hide real turns in a series.
    wrong: A moving average that is too long can chase the noise in a series.
    why: A long window averages away real movements along with the noise. It is a short one that follows the noise.
    group: smoothing-window-length
  - id: smoothing-constant-series
    right: Adding 10 to every observation and to the starting value adds exactly 10 to each exponentially smoothed value.
    wrong: Adding 10 to only the latest observation, with weight 0.7 on the past, adds exactly 7 to the exponentially smoothed value.
    why: The weights add to 1, so a shift in everything passes through whole. The latest observation alone has weight 1 - w.
