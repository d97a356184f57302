reading: Frees 9.1-9.2
subject: smoothing methods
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
    title: Choose a smoothing method
    difficulty: 2
    given:
      k: integer(3, 8) | the length of a window | whole, 2 to 12
      w: choice([0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9]) | the weight w on the past | above 0, below 1
    situations:
      - situation: >-
          A long series has no trend. When an outlier arrives, the one-step forecast must be disturbed
          by the same amount for {k} periods, and then not at all.
        answer: A moving average of a few values
        because: >-
          In a moving average of length {k}, a value has weight 1/{k} until it leaves the window, and
          none afterward.
        rivals:
          Single exponential smoothing: Its weights fade geometrically with age, and it forecasts no change.
          Double exponential smoothing: It estimates a slope as well as a level, which helps only with a trend.
          The mean of all the observations: It weights old and new values alike, and forecasts no change.
          The latest observation, unsmoothed: It puts all the weight on one value, and forecasts no change.
      - situation: >-
          An analyst estimates β₀ in yₜ = β₀ + εₜ by weighted least squares, with weight 1 on the last
          {k} of {10*k} values and 0 on the rest. A method that gives this estimate is wanted.
        answer: A moving average of a few values
        because: The minimizer is the mean of the last {k} values, which is the locally constant mean estimate.
        rivals:
          Single exponential smoothing: Its weights fade geometrically with age, and it forecasts no change.
          Double exponential smoothing: It estimates a slope as well as a level, which helps only with a trend.
          The mean of all the observations: It weights old and new values alike, and forecasts no change.
          The latest observation, unsmoothed: It puts all the weight on one value, and forecasts no change.
      - situation: >-
          A long series has no trend. Each one-step forecast must be the previous forecast plus
          {100*(1 - w)}% of its error.
        answer: Single exponential smoothing
        because: That rule is ŝₜ = ŝₜ₋₁ + (1 - w)(yₜ - ŝₜ₋₁), with w = {w}.
        rivals:
          A moving average of a few values: >-
            It weights a few recent values equally, drops the rest, and forecasts no change.
          Double exponential smoothing: It estimates a slope as well as a level, which helps only with a trend.
          The mean of all the observations: It weights old and new values alike, and forecasts no change.
          The latest observation, unsmoothed: It puts all the weight on one value, and forecasts no change.
      - situation: >-
          An analyst estimates β₀ in yₜ = β₀ + εₜ by weighted least squares on a long series, with
          weights 1, {w}, {w^2}, ... going back in time. A method that gives this estimate is wanted.
        answer: Single exponential smoothing
        because: >-
          This is discounted least squares. Apart from the starting value, it is exponential smoothing
          with w = {w}.
        rivals:
          A moving average of a few values: >-
            It weights a few recent values equally, drops the rest, and forecasts no change.
          Double exponential smoothing: It estimates a slope as well as a level, which helps only with a trend.
          The mean of all the observations: It weights old and new values alike, and forecasts no change.
          The latest observation, unsmoothed: It puts all the weight on one value, and forecasts no change.
      - situation: >-
          A series with no seasonal pattern climbs steadily, at a rate that changes slowly. Forecasts
          must continue the recent climb.
        answer: Double exponential smoothing
        because: Smoothing twice gives a current level and slope. The other four methods all give flat forecasts.
        rivals:
          A moving average of a few values: >-
            It weights a few recent values equally, drops the rest, and forecasts no change.
          Single exponential smoothing: Its weights fade geometrically with age, and it forecasts no change.
          The mean of all the observations: It weights old and new values alike, and forecasts no change.
          The latest observation, unsmoothed: It puts all the weight on one value, and forecasts no change.
      - situation: >-
          A series has been falling by about the same amount each month, and forecasts from the current
          method are always too high. The forecasts should fall with the horizon.
        answer: Double exponential smoothing
        because: >-
          A flat forecast cannot keep up with a trend. Of these methods, only double smoothing estimates
          a slope.
        rivals:
          A moving average of a few values: >-
            It weights a few recent values equally, drops the rest, and forecasts no change.
          Single exponential smoothing: Its weights fade geometrically with age, and it forecasts no change.
          The mean of all the observations: It weights old and new values alike, and forecasts no change.
          The latest observation, unsmoothed: It puts all the weight on one value, and forecasts no change.
      - situation: >-
          A long series is white noise about a level that is known never to change. The most precise
          forecast is wanted.
        answer: The mean of all the observations
        because: >-
          Old values say as much about the level as new ones, so equal weights on all of them give the
          least variance.
        rivals:
          A moving average of a few values: >-
            It weights a few recent values equally, drops the rest, and forecasts no change.
          Single exponential smoothing: Its weights fade geometrically with age, and it forecasts no change.
          Double exponential smoothing: It estimates a slope as well as a level, which helps only with a trend.
          The latest observation, unsmoothed: It puts all the weight on one value, and forecasts no change.
      - situation: >-
          A series is known to be a random walk with no drift. The forecast with the lowest expected
          squared error is wanted.
        answer: The latest observation, unsmoothed
        because: >-
          Every shock is permanent, so older values add nothing. Any averaging would only pull the
          forecast toward stale values.
        rivals:
          A moving average of a few values: >-
            It weights a few recent values equally, drops the rest, and forecasts no change.
          Single exponential smoothing: Its weights fade geometrically with age, and it forecasts no change.
          Double exponential smoothing: It estimates a slope as well as a level, which helps only with a trend.
          The mean of all the observations: It weights old and new values alike, and forecasts no change.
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
    title: The total weight on the latest observations
    difficulty: 2
    given:
      w: decimal(0.6, 0.9, 2) | the weight w on the past | above 0, below 1
      m: integer(3, 6) | the number of latest observations | whole, at least 1
    symbols: {older: Older, recent: Recent}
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

  - id: statements-on-smoothed-series
    title: Judge statements on a table of smoothed values
    difficulty: 2
    kind: calculation
    hidden:
      weight: choice([0.3, 0.4, 0.6, 0.7, 0.8])
      path: round(uniform(90, 140) + choice([-1, 1])*uniform(1.5, 3)*seq(1, 15) + normal(0, 4, 15), 0)
      once: recursion((1 - weight)*path, weight, path[1])
    given:
      old1: round(once[14], 1) | the smoothed value at t = 14
      old2: round(recursion((1 - weight)*once, weight, path[1])[14], 1) | the doubly smoothed value at t = 14
      y: round(path[15], 0) | the value at t = 15
      s1: round((1 - weight)*y + weight*old1, 2) | the smoothed value at t = 15
      rival: round(weight + choice([-0.15, 0.15]), 2) | the parameter that a statement names | above 0, below 1
      claimed: round(2*s1 - (1 - weight)*s1 - weight*old2 + choice([-1, 1]), 0) | the intercept that a statement says is exceeded
    valid:
      - if: min(old1, y) < s1 < max(old1, y)
        say: The new smoothed value must lie strictly between the old one and the observation.
      - if: abs(w - rival) > 1e-9 and abs(s1 - old2) > 1e-9
        say: The named parameter must differ from the one in use, and the estimated slope from zero.
    require:
      - abs(y - old1) > 3 and abs(s1 - s2) > 0.5
    symbols: {old1: ŝ⁽¹⁾₁₄, old2: ŝ⁽²⁾₁₄, s1: ŝ⁽¹⁾₁₅, s2: ŝ⁽²⁾₁₅, y: y₁₅}
    question:
      - Double exponential smoothing with parameter w is applied to {series}.
      - rows:
          - [t, Observed, Smoothed, Doubly smoothed]
          - ["14", "?", "{old1}", "{old2}"]
          - ["15", "{y}", "{s1}", "?"]
    hint: The first pass's update gives w, the weight on the past. Then finish the table.
    steps:
      - name: w
        say: Solve the first pass's update for the weight on the past.
        formula: (y - s1)/(y - old1)
      - name: s2
        say: The second pass uses the same weight.
        formula: (1 - w)*s1 + w*old2
      - name: b0
        say: The level adds the gap between the smoothed values to the first.
        formula: 2*s1 - s2
    subject: this smoothing
    statements:
      - say: Using w = {rival} instead would smooth the series more heavily.
        opposite: Using w = {rival} instead would smooth the series less heavily.
        true_if: rival > w
        why: The parameter in use is {w}, and a larger w puts more weight on the past.
      - say: At t = 15, the estimated slope is positive.
        opposite: At t = 15, the estimated slope is negative.
        true_if: s1 > s2
        why: The slope has the sign of the smoothed less the doubly smoothed value, {s1} - ({s2}).
        group: trend
      - say: For t = 18, double smoothing forecasts more than single smoothing does.
        opposite: For t = 18, double smoothing forecasts less than single smoothing does.
        true_if: s1 > s2
        why: Single smoothing forecasts {s1}, and double smoothing {b0 + 3*(1 - w)/w*(s1 - s2):2}.
        group: trend
      - say: At t = 15, the estimated intercept is greater than {claimed}.
        true_if: b0 > claimed
        why: It is 2ŝ⁽¹⁾ - ŝ⁽²⁾ = {b0:2}.
      - say: The latest observation has more than half of the weight in the smoothed value.
        true_if: w < 0.5
        why: Its weight is 1 - w = {1 - w}.
    meaning: One update is enough to reveal w, and w settles the rest.
facts:
  - id: smoothing-longer-window
    core: true
    right: A longer moving average tends to be smoother, and to react more slowly to a shift in level.
    wrong: A longer moving average tends to be smoother, and to react more quickly to a shift in level.
    why: Each value has weight 1/k. That damps noise, but a new level takes k periods to fill the window.
    group: smoothing-window-length
  - id: smoothing-length-one
    core: true
    right: A moving average of length 1 is equal to the original series at every time.
    wrong: A moving average of length 1 is equal to the overall mean at every time.
    why: The window holds only the current value, so nothing is smoothed. The overall mean needs a window of all the data.
    group: smoothing-window-length
  - id: smoothing-larger-w
    core: true
    right: With ŝₜ = (1 - w)yₜ + wŝₜ₋₁, the smoothed series is usually less jagged for w = 0.9 than for w = 0.2.
    wrong: With ŝₜ = (1 - w)yₜ + wŝₜ₋₁, the smoothed series is usually more jagged for w = 0.9 than for w = 0.2.
    why: With w = 0.9, each new value moves the result only a tenth of the way toward itself.
    group: smoothing-weight-direction
  - id: smoothing-w-zero-naive
    core: false
    right: With ŝₜ = (1 - w)yₜ + wŝₜ₋₁, setting w = 0 gives the same forecasts as a random walk with no drift.
    wrong: With ŝₜ = (1 - w)yₜ + wŝₜ₋₁, setting w = 1 gives the same forecasts as a random walk with no drift.
    why: With w = 0 the forecast is the latest value. With w = 1 it never leaves the starting value.
    group: smoothing-weight-direction
  - id: smoothing-noisy-stable-series
    core: false
    right: For noise about a constant level, exponential smoothing tends to forecast better with more weight on the past.
    wrong: For noise about a constant level, exponential smoothing tends to forecast better with less weight on the past.
    why: There is no real change to follow, so reacting to each new value only passes its noise into the forecast.
  - id: smoothing-weights-shape
    core: true
    right: Exponential smoothing gives observations weights that fall geometrically with their age.
    wrong: Exponential smoothing gives observations weights that fall linearly with their age.
    why: Every update multiplies all the earlier weights by w, so they shrink toward zero without reaching it.
    group: smoothing-weights
  - id: smoothing-outlier-memory
    core: false
    right: An outlier's effect on a simple moving average stays constant for a time, and then ends abruptly.
    wrong: An outlier's effect on an exponential smooth stays constant for a time, and then ends abruptly.
    why: A moving average gives it weight 1/k until it leaves the window. In exponential smoothing its weight fades each period.
    group: smoothing-weights
  - id: smoothing-moving-average-wls
    core: true
    right: A simple moving average is a weighted least squares estimate of a constant mean, in which all weights are 0 or 1.
    wrong: An exponentially smoothed value is a weighted least squares estimate of a constant mean, in which all weights are 0 or 1.
    why: Weight 1 on the latest k values and 0 on the rest gives their mean. Exponential smoothing uses powers of w.
    group: smoothing-as-least-squares
  - id: smoothing-discounted-least-squares
    core: true
    right: Discounted least squares, which leads to exponential smoothing, weights older squared errors less than recent ones.
    wrong: Discounted least squares, which leads to exponential smoothing, weights larger squared errors less than small ones.
    why: The discount depends on age alone. A squared error from j periods ago is multiplied by w to the power j.
    group: smoothing-as-least-squares
  - id: smoothing-local-and-global-mean
    core: true
    right: A short moving average is the estimate under a locally constant mean model.
    wrong: A short moving average is the estimate under a globally constant mean model.
    why: If the mean never changes, all the data count equally. If it holds only for a while, just the recent values should.
  - id: smoothing-lags-upward-trend
    core: false
    right: On a series with a steady upward trend, single exponential smoothing tends to give forecasts that are too low.
    wrong: On a series with a steady upward trend, single exponential smoothing tends to give forecasts that are too high.
    why: It averages past values, which were lower, and then projects no further growth.
  - id: smoothing-choose-w-by-prediction
    core: true
    right: A sound way to choose the exponential smoothing parameter is to minimize the sum of (yₜ - ŝₜ₋₁)².
    wrong: A sound way to choose the exponential smoothing parameter is to minimize the sum of (yₜ - ŝₜ)².
    why: Only ŝₜ₋₁ is a forecast of yₜ. The sum of (yₜ - ŝₜ)² is zero with no smoothing at all, whatever the data.
    group: smoothing-one-step-error
  - id: smoothing-window-too-long
    core: true
    right: A moving average that is too long can hide real turns in a series.
    wrong: A moving average that is too long can chase the noise in a series.
    why: A long window averages away real movements along with the noise. It is a short one that follows the noise.
    group: smoothing-window-length
