values:
  y: "[60, 47, 56, 62]"
  s: recursion(0.2*y, 0.8, 50)
  previous: concat(50, first(s, -1))
  errors: y - previous
  other: concat(50, first(recursion(0.7*y, 0.3, 50), -1))
  age: seq(0, 12)
require:
  - sum(errors^2) < sum((y - other)^2)
pages:
  - title: Let old values fade
    teaches: [exponential-smoothing-one-update, exponential-smoothing-error-correction, exponential-smoothing-between, exponential-smoothing-what-to-store]
    defines:
      - term: exponential smoothing
        also: [single exponential smoothing, exponentially smoothed]
        means: Smoothing that blends each new value with the previous smoothed value, so that weights fall geometrically with age.
      - term: smoothing parameter
        means: In exponential smoothing, the weight w on the previous estimate, which leaves 1 - w for the new evidence.
    body:
      - |
        A 12-month moving average of claims counts a month in full for a year, and then not at all. It
        would be more natural for a month to matter a little less as it ages.

        Exponential smoothing does that. Keep one running estimate of the level, ŝ. When a new value yₜ
        arrives, take a weighted average of the two:
      - math: \hat{s}_t = (1 - w) y_t + w \hat{s}_{t-1}
      - |
        The smoothing parameter w is between 0 and 1, and is the weight on the past. If the old
        estimate is 50, the new count is 60 and w = 0.8, the new estimate is 0.2(60) + 0.8(50) = {s[1]}.
        You need no older data. The same rule can be written as a correction:
      - math: \hat{s}_t = \hat{s}_{t-1} + (1 - w)(y_t - \hat{s}_{t-1})
      - The old estimate missed by 10, and it moves 20% of the way toward the new value.

  - title: Why it is called exponential
    teaches: [exponential-smoothing-all-past, exponential-smoothing-recent-most, exponential-smoothing-weights-sum]
    body:
      - |
        A value enters with weight 1 - w, and every later update multiplies that by w. So the weights are
        1 - w times 1, w, w² and so on. In a long series, they add up to about 1.
      - plot:
          - {x: age, y: 0.2*0.8^age, style: spikes}
        x_label: Age of the observation, in periods
        y_label: Weight, w = 0.8
        caption: The newest observation has the most weight. Older ones fade, but none is ever dropped.

  - title: Starting, running and forecasting
    teaches: [exponential-smoothing-forecast, exponential-smoothing-flat-forecast, exponential-smoothing-start-choices, exponential-smoothing-start-fades, exponential-against-moving-average]
    body:
      - |
        The first update needs a starting value ŝ₀. Zero, the first observation and the series' average
        are all in use, so a question will say which. After t updates it has weight w to the power t,
        so the choice fades, though slowly if w is near 1.

        Start from ŝ₀ = 50 with w = 0.8, and work from left to right.
      - table: {t: "seq(1, 4)", Count yₜ: y, Previous ŝₜ₋₁: "round(previous, 2)", Smoothed ŝₜ: "round(s, 2)"}
        across: true
      - |
        The method estimates a level, and knows nothing of trends or seasons. So, as with a moving
        average, the latest smoothed value is the forecast for any lead time h:
      - math: \hat{y}_{T+h} = \hat{s}_T
      - Here it is {s[4]:2} for t = 5, and also for t = 9.

  - example: exponential-smoothing-forecast

  - title: Choosing w
    teaches: [exponential-smoothing-squared-errors, exponential-smoothing-choose-weight, exponential-smoothing-error-timing, exponential-smoothing-criterion]
    defines:
      - term: one-step prediction error
        means: An observation less the forecast of it that was made one period earlier.
    body:
      - |
        A w near 0 follows the data closely, and a w near 1 smooths heavily. Custom puts w between 0.70
        and 0.95, but you can let the data choose.

        At time t - 1, the forecast of yₜ was ŝₜ₋₁. The miss, yₜ - ŝₜ₋₁, is the one-step prediction error.
        Square these and add them:
      - math: SS(w) = \sum_{t=1}^{T} (y_t - \hat{s}_{t-1})^2
      - |
        Our four errors are {join(round(errors, 2), ', ')}, so SS(0.8) = {sum(errors^2):1}. Running the
        recursion again with w = 0.3 gives SS(0.3) = {sum((y - other)^2):1}.

        Try several values of w, and keep the one with the lowest sum. Then forecast from that run's last
        smoothed value. Of these two, 0.8 wins.

  - turn: exponential-smoothing-squared-errors

  - title: Finding a hidden w
    teaches: [exponential-smoothing-recover-weight]
    body:
      - |
        A question may show you a table of forecasts, and not tell you w. Each forecast is the smoothed
        value from the period before, so two in a row show one whole update. Solve that update for w:
      - math: w = \frac{y_t - \hat{s}_t}{y_t - \hat{s}_{t-1}} = \frac{60 - \val{s[1]}}{60 - 50} = 0.8
      - In words, w is the share of the miss that the update leaves uncorrected.

  - title: Traps
    body:
      - trap: The parameter is the weight on the new observation.
        tempts: R and many books define their α that way.
        truth: Frees and the exam put w on the past, so α = 1 - w. A larger w is smoother.
      - trap: The error at time t is yₜ - ŝₜ.
        tempts: both have the same subscript.
        truth: >-
          ŝₜ already includes yₜ, so it is no forecast of it. By that measure, no smoothing at all would
          always look perfect.

  - check: exponential-smoothing-error-correction
