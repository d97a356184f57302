reading: Frees 9.1
subject: moving averages
lesson: |
  A moving, or running, average of length k is the mean of the latest k values, the current one
  included. It looks only backward, and is not centered. If the series has no trend, the latest
  average is the forecast for every future period.

  To update it, there is no need to add everything again. One value enters and the value from k
  periods earlier leaves, so the average moves by their difference over k.

  On a straight-line trend, the average describes the middle of its window, which is (k - 1)/2
  periods ago. Average the averages, and the result lags by as much again. So the gap between the
  smoothed value ŝ⁽¹⁾ and the doubly smoothed value ŝ⁽²⁾, divided by (k - 1)/2, estimates the slope.

  The usual traps are dropping the wrong value in an update, and dividing by k for the slope.
symbols: {s2: ŝ⁽²⁾}
templates:
  - id: moving-average-forecast
    title: A moving average forecast
    given:
      y: round(integer(40, 90) + normal(0, 7, 7), 0) | the series, in time order
      k: integer(3, 5) | the length of the average | whole, at least 1
      lead: integer(1, 3) | the number of steps ahead | whole, at least 1
    let:
      t: seq(1, len(y))
      window: last(y, k)
    symbols: {window: y, s: ŝ}
    valid:
      - if: k <= len(y)
        say: The length of the average must be at most the number of values.
    question:
      - This series has no trend.
      - table: {t: t, y: y}
        across: true
      - >-
        It is smoothed with a moving average of length {k}, and the smoothed value is used as the
        forecast for all later times. Calculate the forecast for t = {len(y) + lead}.
    steps:
      - name: s
        say: With no trend, recent values estimate the current level. Average the latest {k|value|_ values}.
        sheet: Moving average of length k
        notation: \hat{s}_t = \frac{y_t + y_{t-1} + \cdots + y_{t-k+1}}{k}
        formula: sum(window)/k
        over: last(t, k)
        mistakes:
          - formula: mean(y)
            say: You averaged the whole series. Only the latest k values count.
          - formula: mean(last(first(y, -1), k))
            say: That is the previous period's average. The window includes the latest value.
          - formula: mean(last(y, k + 1))
            say: You averaged k + 1 values. The latest value is one of the k.
          - formula: mean(first(y, k))
            say: You averaged the earliest k values, not the latest.
    answer: {value: s, decimals: 2, range: [min(y), max(y)]}
    meaning: With no trend, the forecast is the same however far ahead it looks.

  - id: moving-average-update
    title: Update a moving average
    difficulty: 2
    hidden:
      center: integer(40, 90)
    given:
      k: integer(6, 12) | the length of the average | whole, 3 to 18
      s19: round(center + uniform(-2, 2), 1) | the moving average at t = 19
      early: round(center + normal(0, 7, 3), 0) | the values at times 19 - k, 20 - k and 21 - k
      y20: round(center + normal(0, 8), 0) | the value at t = 20
    let:
      t: seq(19 - k, 21 - k)
      leaving: early[2]
    symbols: {s19: ŝₜ₋₁, s20: ŝₜ, y20: yₜ, leaving: yₜ₋ₖ}
    valid:
      - if: len(early) == 3
        say: Give three early values.
    require:
      - abs(y20 - leaving) > 2
    question:
      - >-
        A series is smoothed by averaging its latest {k} values. At t = 19 the moving average is
        {s19}, and the next value observed is y₂₀ = {y20}. Three earlier values follow.
      - table: {t: t, y: early}
        across: true
      - Calculate the moving average at t = 20.
    steps:
      - name: s20
        say: At t = 20 the window runs from time {21 - k}, so y₂₀ enters and the value from time {20 - k} leaves.
        hint: List the times in the old window and in the new one. Which value leaves?
        sheet: Updating a moving average of length k
        notation: \hat{s}_t = \hat{s}_{t-1} + \frac{y_t - y_{t-k}}{k}
        formula: s19 + (y20 - leaving)/k
        mistakes:
          - formula: s19 + (y20 - early[3])/k
            say: You dropped the value at t = {21 - k}, which is still in the window.
          - formula: s19 + (y20 - early[1])/k
            say: You dropped the value at t = {19 - k}, which had already left.
          - formula: s19 + (y20 - s19)/k
            say: You removed the old average, as exponential smoothing does. Remove the oldest value.
          - formula: s19 + y20 - leaving
            say: That difference is the change in the window's total. Divide it by k.
    answer: {value: s20, decimals: 2, range: [s20 - abs(y20 - leaving)/2 - 1, s20 + abs(y20 - leaving)/2 + 1]}
    meaning: The average moves by 1/k of the difference between the value that enters and the one that leaves.

  - id: moving-average-recover-value
    title: Recover a value from two moving averages
    difficulty: 2
    hidden:
      center: integer(40, 90)
      entering: round(center + normal(0, 8), 0)
    given:
      k: choice([4, 5, 10]) | the length of the average | whole, 3 to 18
      early: round(center + normal(0, 7, 3), 0) | the values at times 19 - k, 20 - k and 21 - k
      s19: round(center + integer(-8, 8)/k, 2) | the moving average at t = 19
      s20: round(s19 + (entering - early[2])/k, 2) | the moving average at t = 20
    let:
      t: seq(19 - k, 21 - k)
      leaving: early[2]
    symbols: {s19: ŝ₁₉, s20: ŝ₂₀, leaving: Leaving, change: Change}
    valid:
      - if: len(early) == 3
        say: Give three early values.
    require:
      - abs(change) > 2
    question:
      - >-
        A series is smoothed by averaging its latest {k} values. The moving average is {s19} at
        t = 19 and {s20} at t = 20. Three earlier values follow.
      - table: {t: t, y: early}
        across: true
      - Calculate y₂₀.
    steps:
      - name: change
        say: An average is its window's total over k, so the total changes by k times as much.
        formula: k*(s20 - s19)
        mistakes:
          - formula: s20 - s19
            say: You used the change in the average. The total changes by k times as much.
          - formula: k*(s19 - s20)
            say: You subtracted the new average from the old one.
      - name: y20
        say: That is the value that entered less the one that left, which is from t = {20 - k}.
        formula: leaving + change
        mistakes:
          - formula: early[3] + change
            say: You used the value at t = {21 - k}, which is still in the window.
          - formula: early[1] + change
            say: You used the value at t = {19 - k}, which had already left.
    answer: {value: y20, decimals: 1, range: [y20 - 2*abs(change) - 10, y20 + 2*abs(change) + 10]}
    meaning: The other {k - 1} values are in both windows, so they cancel.

  - id: double-moving-average-slope
    title: A slope from double moving averages
    difficulty: 2
    hidden:
      length: choice([3, 4])
    given:
      k: whole(length) | the length of the average | whole, at least 2
      y: round(integer(30, 70) + uniform(2, 6)*seq(1, 2*k - 1) + normal(0, 2, 2*k - 1), 0) | the series, in time order
    let:
      t: seq(1, len(y))
      total: sum(last(y, k))
      totals: last(last(cumsum(y), len(y) - k + 1) - first(cumsum(y) - y, len(y) - k + 1), k)
    symbols: {totals: Total, total: Total, latest: ŝ⁽¹⁾, s1: ŝ}
    valid:
      - if: 2*k - 1 <= len(y)
        say: Smoothing twice with length k takes at least 2k - 1 values.
    question:
      - This series has a linear trend.
      - table: {t: t, y: y}
        across: true
      - >-
        It is smoothed by averaging the latest {k} values, and the smoothed series is smoothed again
        in the same way. Calculate the double smoothing estimate of the trend's slope at t = {len(y)}.
    steps:
      - name: s1
        say: For each of the last {k} times, total the {k} values that end there, and divide by k.
        formula: totals/k
        over: last(t, k)
      - name: latest
        say: The last of these is the current smoothed value.
        formula: total/k
      - name: s2
        say: Average the smoothed values to get the doubly smoothed value.
        formula: sum(s1)/k
      - name: b1
        say: The doubly smoothed value lags the smoothed one by (k - 1)/2 periods.
        sheet: Slope from the smoothed and doubly smoothed moving averages of length k
        notation: b_{1,T} = \frac{2(\hat{s}_T^{(1)} - \hat{s}_T^{(2)})}{k - 1}
        formula: 2*(latest - s2)/(k - 1)
        mistakes:
          - formula: 2*(latest - s2)/k
            say: You divided by k. The lag is (k - 1)/2 periods, so divide by k - 1.
          - formula: (latest - s2)/(k - 1)
            say: You left out the factor of 2.
          - formula: latest - s2
            say: That is the gap between the two smoothed values. Divide it by the lag, (k - 1)/2.
          - formula: (y[len(y)] - y[1])/(len(y) - 1)
            say: That is the average change, a random walk's drift. Use the two smoothed values.
    answer: {value: b1, decimals: 3}
    meaning: The series is estimated to change by {b1:2} a period.

  - id: moving-average-one-step-errors
    title: The mean squared error of moving average forecasts
    difficulty: 2
    given:
      k: integer(3, 4) | the length of the average | whole, at least 1
      y: round(integer(40, 90) + normal(0, 7, k + 3), 0) | the series, in time order
    let:
      totals: last(cumsum(y), len(y) - k + 1) - first(cumsum(y) - y, len(y) - k + 1)
      earlier: first(totals, -1)
      actual: last(y, -k)
      times: seq(k + 1, len(y))
      count: len(y) - k
    valid:
      - if: k < len(y)
        say: There must be more values than the length of the average.
    require:
      - mse > 10
    symbols: {earlier: Total, actual: y, forecast: ŷ, mse: MSE, count: m}
    question:
      - Each month, an insurer forecasts the next month's claim count by a moving average of length {k}.
      - table: {Month: "seq(1, len(y))", Claims: y}
        across: true
      - Calculate the mean of the squared one-step forecast errors, from month {k + 1} on.
    hint: A month's forecast can use only the months before it.
    steps:
      - name: forecast
        say: The forecast for a month is the average that ended a month earlier. Total {k|that one value|those _ values}, and divide by k.
        formula: earlier/k
        over: times
        mistakes:
          - formula: last(totals, -1)/k
            say: Your averages include the month being forecast. Each must end a month earlier.
          - formula: repeat(earlier[1]/k, count)
            say: You kept the first forecast for every month. The window moves on as each value arrives.
      - name: e
        say: An error is the actual value less its forecast.
        formula: actual - forecast
        over: times
      - name: mse
        say: Square the errors, so that they cannot cancel, and average them.
        formula: sum(e^2)/count
        over: times
        mistakes:
          - formula: sum(e^2)
            say: That is the sum of the squared errors. Divide by their number.
          - formula: sum(e^2)/len(y)
            say: Divide by the number of forecasts, not the length of the series.
    answer: {value: mse, decimals: 2, range: [0, null], choices: rounded}
    meaning: Comparing this figure for several lengths, on the same months, is one way to choose k.
facts:
  - id: moving-average-direction-of-update
    core: true
    right: A moving average of the latest k values rises exactly when the new value exceeds the value that leaves the window.
    wrong: A moving average of the latest k values rises exactly when the new value exceeds the previous moving average.
    why: The other values are in both windows, so the change is the entering value less the leaving one, over k.
    group: moving-average-update
  - id: moving-average-lag-on-line
    core: false
    right: On a series that rises by exactly 1 each period, the average of the latest 5 values is 2 below the latest value.
    wrong: On a series that rises by exactly 1 each period, the average of the latest 5 values is 2.5 below the latest value.
    why: The five values are 0, 1, 2, 3 and 4 below the latest. The lag is (k - 1)/2, not k/2.
    group: moving-average-lag
  - id: moving-average-double-gap-sign
    core: false
    right: On a falling straight line, the doubly smoothed moving average of the latest 4 values lies above the singly smoothed one.
    wrong: On a falling straight line, the doubly smoothed moving average of the latest 4 values lies below the singly smoothed one.
    why: Each smoothing looks further into the past, when the series was higher. The gap gives a negative slope.
    group: moving-average-lag
  - id: moving-average-double-data-needed
    core: false
    right: Smoothing twice with moving averages of length 4 takes 7 observations to give one doubly smoothed value.
    wrong: Smoothing twice with moving averages of length 4 takes 16 observations to give one doubly smoothed value.
    why: It needs 4 consecutive averages, whose windows overlap. Together they span 2k - 1 = 7 observations.
  - id: moving-average-white-noise-variance
    core: false
    right: A moving average of 4 white noise values has one quarter of the variance of a single value.
    wrong: A moving average of 4 white noise values has one half of the variance of a single value.
    why: The mean of k independent values has variance σ²/k. It is the standard deviation that halves.
  - id: moving-average-induces-correlation
    core: false
    right: Consecutive moving averages of length 5, taken from white noise, are positively correlated.
    wrong: Consecutive moving averages of length 5, taken from white noise, are also white noise.
    why: They share four of their five values, which gives a correlation of 0.8. Smoothing can make noise look like a pattern.
  - id: moving-average-cancels-season
    core: false
    right: In quarterly data, a moving average of length 4 always cancels fixed additive seasonal effects that sum to zero.
    wrong: In quarterly data, a moving average of length 3 always cancels fixed additive seasonal effects that sum to zero.
    why: The effects cancel when the window holds each season equally often, as it does when it covers one whole year.
  - id: moving-average-equal-weights
    core: true
    right: A moving average of length k gives equal weight to the latest k values.
    wrong: A moving average of length k gives the most weight to the latest value.
    why: It is their ordinary mean, so each has weight 1/k.
    group: smoothing-weights
  - id: moving-average-drops-old
    core: true
    right: A moving average of length k ignores all but the latest k values.
    wrong: A moving average of length k gives every older value a small weight.
    why: Values outside the window have no weight at all.
    group: smoothing-weights
  - id: moving-average-flat-forecast
    core: true
    right: With no trend, the latest moving average is the forecast for every future period.
    wrong: With no trend, moving average forecasts extend the latest change in the average.
    why: The level is taken to be constant, so its latest estimate serves at any horizon.
  - id: moving-average-larger-k
    core: true
    right: A longer moving average tends to give a smoother series.
    wrong: A longer moving average tends to give a more jagged series.
    why: More values are averaged, so more of their noise cancels.
    group: smoothing-window-length
  - id: moving-average-double-purpose
    core: true
    right: Double smoothing with moving averages handles a linear trend in time.
    wrong: Double smoothing with moving averages handles a variance that grows in time.
    why: The gap between the smoothed and doubly smoothed values measures the slope of a trend.
    group: double-smoothing-purpose
  - id: moving-average-double-input
    core: true
    right: A doubly smoothed moving average is a moving average of moving averages.
    wrong: A doubly smoothed moving average is one moving average of twice the length.
    why: >-
      The smoothed series is the input to the second pass. That weights the middle values most, which
      one longer average does not.
  - id: moving-average-recursion
    core: true
    right: A moving average of length 4 changes by (yₜ - yₜ₋₄)/4 at time t.
    wrong: A moving average of length 4 changes by (yₜ - yₜ₋₃)/4 at time t.
    why: The newest value enters the window, and the one from 4 periods earlier leaves it. yₜ₋₃ is still inside.
    group: moving-average-update
