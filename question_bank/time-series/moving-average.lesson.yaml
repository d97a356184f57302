values:
  t: seq(1, 36)
  y: round(50 + 22*(t > 18) + normal(0, 5, 36), 0)
  smooth: (last(cumsum(y), -5) - first(concat(0, cumsum(y)), -6))/6
  short: "[52, 46, 58, 49, 55, 62]"
  fours: (last(cumsum(short), -3) - first(concat(0, cumsum(short)), -4))/4
  line: 10 + 2*seq(1, 7)
  once: (last(cumsum(line), -3) - first(concat(0, cumsum(line)), -4))/4
require:
  - sd(first(smooth, 13)) < 2 and sd(last(smooth, 13)) < 2
mentions: [white noise]
pages:
  - title: What is the level now?
    teaches: [moving-average-forecast, moving-average-equal-weights, moving-average-drops-old, moving-average-flat-forecast]
    defines:
      - term: moving average
        also: [running average, running average estimate]
        means: The mean of the latest k values of a series, worked out afresh at each time.
      - term: smoothing
        everyday: true
        means: Averaging a series over time, to damp its noise and show its underlying level.
    body:
      - |
        You must forecast next month's claim count. The latest count is up to date, but noisy. The mean
        of the whole history is steady, but may be out of date. A compromise is to average only the
        latest k values. This is a moving average, or running average, of length k:
      - math: \hat{s}_t = \frac{y_t + y_{t-1} + \cdots + y_{t-k+1}}{k}
      - |
        Averaging away noise like this is called smoothing, and ŝₜ is the smoothed value at time t. The k
        values are its window. Each has weight 1/k, and older values have none.

        If the counts are {join(short, ', ')} and k = 4, the latest average is
        ({join(last(short, 4), ' + ')})/4 = {fours[3]:0}. For a series with no trend, that is the forecast
        for every future period, however far ahead.

  - title: Steadier, but slower
    teaches: [moving-average-larger-k, moving-average-white-noise-variance]
    body:
      - |
        The mean of k independent values has 1/k of the variance of one. So a larger k gives a smoother
        series. The price is delay. In these counts, the true level steps up in month 19.
      - plot:
          - {x: t, y: y}
          - {x: "last(t, -5)", y: smooth, style: line, label: Length 6}
        x_label: Month
        y_label: Claims
        caption: The average ignores most of the noise, but takes six months to absorb the step.

  - title: One value in, one value out
    teaches: [moving-average-update, moving-average-recover-value, moving-average-recursion, moving-average-direction-of-update]
    body:
      - |
        When the window moves on a period, the new value enters, and the value from k periods earlier
        leaves. All the others stay. So there is no need to add everything again:
      - math: \hat{s}_t = \hat{s}_{t-1} + \frac{y_t - y_{t-k}}{k}
      - |
        In our six counts, the average of length 4 at t = 5 was {fours[2]:0}. Then y₆ = {short[6]} entered
        and y₂ = {short[2]} left, which gave {fours[2]:0} + ({short[6]} - {short[2]})/4 = {fours[3]:0}. The
        average rises exactly when the entering value is larger than the leaving one.

        The rule also runs backward. From two averages in a row, the new observation is the leaving
        value plus k times the change in the average.

  - example: moving-average-update

  - title: Scoring the forecasts
    teaches: [moving-average-one-step-errors, moving-average-cancels-season]
    body:
      - |
        To see how well a length works, replay the past. The forecast of yₜ is the average that ended
        one period earlier, ŝₜ₋₁. It must not include the value that it forecasts.
      - table: {t: "[5, 6]", Actual: "last(short, 2)", Forecast: "first(fours, 2)", Error: "last(short, 2) - first(fours, 2)"}
      - |
        Square these errors and average them, to get {mean((last(short, 2) - first(fours, 2))^2):2}. With
        a longer series you could compare several lengths this way, on the same months.

        For seasonal data, a window of one whole year is a natural choice. It holds each season once, so
        additive seasonal effects that sum to zero cancel out.

  - title: A trend leaves the average behind
    teaches: [double-moving-average-slope, moving-average-lag-on-line, moving-average-double-purpose, moving-average-double-input, moving-average-double-gap-sign, moving-average-double-data-needed]
    defines:
      - term: double smoothing
        also: [doubly smoothed]
        means: Smoothing a smoothed series again, so that the gap between the two results measures a linear trend.
    body:
      - |
        Take the straight line {join(line, ', ')}, with k = 4. The latest average is {once[4]}, though the
        series has reached {line[7]}. An average describes the middle of its window, which is (k - 1)/2
        periods ago.

        Double smoothing turns that delay into an estimate of a linear trend. Call the moving averages
        ŝ⁽¹⁾. Here they are {join(once, ', ')}. Now take a moving average of those, and call it ŝ⁽²⁾. It
        is {mean(once)}, and it took 2k - 1 = 7 observations to get.

        The second pass falls another (k - 1)/2 periods behind. So the gap between the two, divided by
        that delay, is the slope at the last time T:
      - math: b_{1,T} = \frac{2(\hat{s}_T^{(1)} - \hat{s}_T^{(2)})}{k - 1} = \frac{2(\val{once[4]} - \val{mean(once)})}{3} = \val{2*(once[4] - mean(once))/3}
      - On a falling line, ŝ⁽²⁾ is the higher of the two, and the slope comes out negative.

  - turn: double-moving-average-slope

  - title: Traps
    teaches: [moving-average-induces-correlation]
    body:
      - trap: With k = 4, the value that leaves at time t is yₜ₋₃.
        tempts: it is the last term in the formula for the average.
        truth: That is the oldest value still in the window. The one that leaves is yₜ₋₄.
      - trap: Slow waves in a moving average show a real cycle.
        tempts: noise does not look so orderly.
        truth: Neighboring averages share k - 1 values. They are correlated even when the data are white noise.
      - trap: To forecast a trend, extend the slope from ŝ⁽¹⁾.
        tempts: Frees starts his forecast from the smoothed value.
        truth: >-
          That value is behind the trend. On our line, it is 2ŝ⁽¹⁾ - ŝ⁽²⁾ = {2*once[4] - mean(once)} that
          recovers the current level. If a question gives a formula, use that one.

  - check: moving-average-recursion
