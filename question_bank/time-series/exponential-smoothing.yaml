reading: Frees 9.2
subject: exponential smoothing
lesson: |
  Exponential smoothing keeps one running number, and blends each new value into it:
  ŝₜ = (1 - w)yₜ + wŝₜ₋₁. The weight w stays on the past, so a larger w is smoother. Another way to
  see it is that ŝ moves a fraction 1 - w of the way toward each new value. The recursion needs a
  starting value, which the question will give.

  The latest smoothed value is the forecast for every future period, so the method suits a series
  with no trend or season.

  The forecast of yₜ made one period earlier is ŝₜ₋₁, and yₜ - ŝₜ₋₁ is the one-step prediction
  error. SS(w) adds the squares of these errors. To choose w, try several and keep the lowest SS(w).

  There are two usual traps. R and many books put a weight α on the new value, so α is 1 - w. And
  an error uses the previous smoothed value, not the one that already includes yₜ.
symbols: {s0: ŝ₀, s1: ŝ₁, s2: ŝ₂, s3: ŝ₃, s4: ŝ₄, ss: SS(w), old: ŝₜ₋₁, new: ŝₜ, y: yₜ}
templates:
  - id: exponential-smoothing-one-update
    title: One exponential smoothing update
    given:
      w: choice([0.2, 0.3, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9]) | the weight w on the past | above 0, below 1
      old: decimal(40, 120, 1) | the previous smoothed value
      y: round(old + choice([-1, 1])*uniform(4, 14), 1) | the new observation
    question: >-
      A series is exponentially smoothed with w = {w}, where w is the weight on the previous smoothed
      value. Last period's smoothed value was {old}, and this period's observation is {y}.
      Calculate this period's smoothed value.
    steps:
      - name: new
        say: Give weight 1 - w to the new observation and w to the previous smoothed value.
        sheet: Exponential smoothing with parameter w, the weight on the past
        notation: \hat{s}_t = (1 - w) y_t + w \hat{s}_{t-1} = \hat{s}_{t-1} + (1 - w)(y_t - \hat{s}_{t-1})
        formula: (1 - w)*y + w*old
        also:
          - old + (1 - w)*(y - old)
        mistakes:
          - formula: w*y + (1 - w)*old
            say: You put w on the new observation, as R does with its alpha. Here w is the weight on the past.
          - formula: old - (1 - w)*(y - old)
            say: You moved away from the new observation. The error is the observation less the smoothed value.
          - formula: (y + old)/2
            say: You weighted the two equally. The weights are 1 - w and w.
    answer: {value: new, decimals: 2, range: ["min(old, y)", "max(old, y)"]}
    meaning: The smoothed value moves {100*(1 - w):0}% of the way toward the new observation.

  - id: exponential-smoothing-forecast
    title: An exponential smoothing forecast from four values
    difficulty: 2
    hidden:
      center: integer(40, 120)
    given:
      w: choice([0.3, 0.4, 0.6, 0.7, 0.8]) | the weight w on the past | above 0, below 1
      s0: center + integer(-4, 4) | the starting value
      y1: center + integer(-12, 12) | the value at t = 1
      y2: center + integer(-12, 12) | the value at t = 2
      y3: center + integer(-12, 12) | the value at t = 3
      y4: center + integer(-12, 12) | the value at t = 4
      target: integer(6, 8) | the time to forecast | whole, at least 5
    question:
      - >-
        This series is exponentially smoothed with smoothing parameter w = {w}. The starting value
        is ŝ₀ = {s0}.
      - table: {t: "seq(1, 4)", y: "[y1, y2, y3, y4]"}
        across: true
      - Calculate the forecast for t = {target}, made at t = 4.
    steps:
      - name: s1
        say: The parameter w is the weight on the past. So give w to the starting value, and 1 - w to the first observation.
        formula: (1 - w)*y1 + w*s0
        mistakes:
          - formula: y1
            say: You started from the first observation, as R does. Use the starting value given.
      - name: s2
        say: Blend in the second observation.
        formula: (1 - w)*y2 + w*s1
      - name: s3
        say: Blend in the third.
        formula: (1 - w)*y3 + w*s2
      - name: s4
        say: Blend in the last. The result is the forecast for every later time.
        formula: (1 - w)*y4 + w*s3
        mistakes:
          - formula: recursion(w*[y1, y2, y3, y4], 1 - w, s0)[4]
            say: You put w on the new observation, as R does with its alpha. Here w is the weight on the past.
          - formula: s3
            say: That is the forecast of y₄. Blend y₄ in too.
          - formula: (1 - w)*y4 + w*y3
            say: You blended the last two observations. The weight w goes on the previous smoothed value.
    answer: {value: s4, decimals: 2, range: ["min([s0, y1, y2, y3, y4])", "max([s0, y1, y2, y3, y4])"]}
    meaning: The method has no trend, so the forecast for t = {target} is simply ŝ₄.

  - id: exponential-smoothing-squared-errors
    title: The sum of squared one-step errors
    difficulty: 2
    hidden:
      center: integer(40, 120)
    given:
      w: choice([0.3, 0.4, 0.6, 0.7, 0.8]) | the weight w on the past | above 0, below 1
      s0: center + integer(-3, 3) | the starting value
      y1: s0 + choice([-1, 1])*integer(2, 8) | the value at t = 1
      y2: center + integer(-9, 9) | the value at t = 2
      y3: center + integer(-9, 9) | the value at t = 3
    question:
      - >-
        This series is exponentially smoothed with smoothing parameter w = {w}. The starting value
        is ŝ₀ = {s0}.
      - table: {t: "seq(1, 3)", y: "[y1, y2, y3]"}
        across: true
      - Calculate SS(w), the sum of the squared one-step prediction errors for t = 1, 2 and 3.
    steps:
      - name: s1
        say: The starting value forecasts y₁. Blend y₁ into it, with weight w on the past, to get the forecast of y₂.
        formula: (1 - w)*y1 + w*s0
      - name: s2
        say: Blend in y₂ to get the forecast of y₃.
        formula: (1 - w)*y2 + w*s1
      - name: ss
        say: Compare each observation with the smoothed value from the period before, square, and add.
        sheet: Sum of squared one-step errors in exponential smoothing
        notation: SS(w) = \sum_{t=1}^{T} (y_t - \hat{s}_{t-1})^2
        formula: (y1 - s0)^2 + (y2 - s1)^2 + (y3 - s2)^2
        mistakes:
          - formula: sum(([y1, y2, y3] - concat(s0, recursion(w*[y1, y2], 1 - w, s0)))^2)
            say: You put w on the new observation, as R does with its alpha. Here w is the weight on the past.
          - formula: w^2*((y1 - s0)^2 + (y2 - s1)^2 + (y3 - s2)^2)
            say: You compared each observation with its own smoothed value, which already includes it.
          - formula: (y2 - s1)^2 + (y3 - s2)^2
            say: You left out the first error, y₁ - ŝ₀.
          - formula: ((y1 - s0)^2 + (y2 - s1)^2 + (y3 - s2)^2)/3
            say: That is the mean of the squared errors. SS(w) is their sum.
    answer: {value: ss, decimals: 2, range: [0, null], choices: rounded}
    meaning: To choose w, repeat this for other values and keep the one with the lowest sum.

  - id: exponential-smoothing-recover-weight
    title: Recover the smoothing weight, and forecast
    difficulty: 2
    hidden:
      weight: choice([0.3, 0.4, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85])
    given:
      s7: integer(40, 120) | the forecast for t = 8
      y8: s7 + choice([-1, 1])*integer(5, 16) | the value at t = 8
      s8: round(weight*s7 + (1 - weight)*y8, 2) | the forecast for t = 9
      y9: round(s8 + choice([-1, 1])*uniform(5, 14), 0) | the value at t = 9
    symbols: {s7: ŝ₇, s8: ŝ₈, s9: ŝ₉}
    valid:
      - if: min(s7, y8) < s8 < max(s7, y8)
        say: The forecast for t = 9 must lie strictly between the forecast and the observation for t = 8.
    question:
      - A series is forecast one step ahead by exponential smoothing, with a fixed smoothing parameter.
      - rows:
          - [t, Forecast made at t - 1, Observed]
          - ["8", "{s7}", "{y8}"]
          - ["9", "{s8}", "{y9}"]
      - Calculate the forecast for t = 10, made at t = 9.
    steps:
      - name: w
        say: The two forecasts are ŝ₇ and ŝ₈. Solve ŝ₈ = (1 - w)y₈ + wŝ₇ for the weight on the past.
        hint: Each forecast is the smoothed value from the period before. Use the first update to find w.
        formula: (y8 - s8)/(y8 - s7)
        mistakes:
          - formula: (s8 - s7)/(y8 - s7)
            say: You found the weight on the new observation, 1 - w, and then put it on the past.
      - name: s9
        say: Update once more. This smoothed value is the forecast for t = 10.
        formula: (1 - w)*y9 + w*s8
        mistakes:
          - formula: (1 - w)*y9 + w*y8
            say: You blended the last two observations. The weight w goes on the previous smoothed value.
          - formula: (1 - w)*y9 + w*s7
            say: You updated the older forecast. Start from the forecast for t = 9.
          - formula: 2*s8 - s7
            say: You extended the forecasts in a straight line, without using y₉.
    answer: {value: s9, decimals: 2, range: ["min(s8, y9) - 3", "max(s8, y9) + 3"]}
    meaning: Each forecast is the one before, corrected by {100*(1 - w):0}% of its error.

  - id: exponential-smoothing-choose-weight
    title: Choose the smoothing parameter, and forecast
    difficulty: 3
    hidden:
      center: integer(50, 110)
    given:
      low: choice([0.2, 0.3, 0.4]) | the smaller candidate for w | above 0, below 1
      high: choice([0.7, 0.8, 0.9]) | the larger candidate for w | above 0, below 1
      y: round(center + recursion(normal(0, 7, 4), choice([0, 1]), 0), 0) | the series, in time order
    let:
      t: seq(1, len(y))
      start: y[1]
      latest: y[len(y)]
      low_path: concat(y[1], first(recursion((1 - low)*y, low, y[1]), -1))
      high_path: concat(y[1], first(recursion((1 - high)*y, high, y[1]), -1))
    valid:
      - if: len(y) >= 3
        say: Give at least 3 values.
      - if: low < high
        say: Give the smaller candidate first.
      - if: abs(ss_low - ss_high) > 1e-9*ss_low
        say: The two candidates tie.
    require:
      - abs(ln(ss_low/ss_high)) > 0.15 and min(ss_low, ss_high) > 20
    symbols: {low_path: ŝₜ₋₁, high_path: ŝₜ₋₁, ss_low: SS(smaller), ss_high: SS(larger), latest: y(T), previous: ŝ(T-1), forecast: ŝ(T), low: w₁, high: w₂}
    question:
      - "An actuary forecasts monthly claim counts by exponential smoothing. You are given:"
      - table: {t: t, y: y}
        across: true
      - items:
          - The starting value ŝ₀ is the first observation.
          - The smoothing parameter w is {low} or {high}, whichever gives the lower sum of squared one-step prediction errors.
      - Calculate the forecast for t = {len(y) + 1}.
    hint: Run the recursion once for each w, which is the weight on the past. Compare each yₜ with ŝₜ₋₁.
    steps:
      - name: ss_low
        say: >-
          Run ŝₜ = (1 - w)yₜ + wŝₜ₋₁ with w = {low}. The forecast of yₜ is the smoothed value from the
          period before, so square and add the misses yₜ - ŝₜ₋₁.
        formula: sum((y - low_path)^2)
      - name: ss_high
        say: Do the same with w = {high}.
        formula: sum((y - high_path)^2)
      - name: w
        say: Keep the parameter with the lower sum, which is w = {w}.
        ask: Which parameter has the lower sum?
        formula: if(ss_low < ss_high, low, high)
      - name: previous
        say: Take that parameter's forecast of the last observation.
        formula: if(ss_low < ss_high, low_path[len(y)], high_path[len(y)])
      - name: forecast
        say: Blend in the last observation. The result is the forecast.
        formula: (1 - w)*latest + w*previous
        mistakes:
          - formula: recursion((1 - (low + high - w))*y, low + high - w, start)[len(y)]
            say: That is the forecast from the parameter with the higher sum of squared errors.
          - formula: previous
            say: That is the forecast of the last observation. Blend that observation in too.
          - formula: w*latest + (1 - w)*previous
            say: In the last update you put w on the new observation. It is the weight on the past.
    answer: {value: forecast, decimals: 2, range: [min(y), max(y)]}
    meaning: The sums are {ss_low:1} for w = {low} and {ss_high:1} for w = {high}, so w = {w} predicted this series better.

  - id: exponential-against-moving-average
    title: The gap between two smoothing forecasts
    difficulty: 2
    hidden:
      center: integer(50, 110)
    given:
      y: round(center + normal(0, 8, 6), 0) | the series, in time order
      k: integer(3, 5) | the length of the moving average | whole, at least 1
      w: choice([0.6, 0.7, 0.75, 0.8]) | the weight w on the past | above 0, below 1
      old: >-
        round(recursion((1 - w)*y, w, y[1])[max(1, len(y) - 2)], 1)
        | the exponentially smoothed value two periods before the last
    let:
      size: len(y)
      window: last(y, k)
      before: y[len(y) - 1]
      latest: y[len(y)]
    valid:
      - if: len(y) >= max(3, k)
        say: Give at least 3 values, and at least as many as the length of the moving average.
    require:
      - gap > 1
    symbols: {old: ŝ(T-2), next: ŝ(T-1), final: ŝ(T), before: y(T-1), latest: y(T), window: y, average: Average, gap: Gap}
    question:
      - "Two analysts forecast {series}, which has no trend, for t = {size + 2}. You are given:"
      - table: {t: "seq(1, size)", y: y}
        across: true
      - items:
          - One uses a moving average of length {k}.
          - The other uses exponential smoothing with w = {w}. Its smoothed value at t = {size - 2} is {old}.
      - Calculate the absolute difference between their forecasts.
    hint: Each method forecasts with its latest smoothed value, whatever the horizon. The weight w goes on the past.
    steps:
      - name: average
        say: The moving average forecast is the mean of the latest {k|value|_ values}.
        formula: sum(window)/k
        over: seq(size - k + 1, size)
        mistakes:
          - formula: mean(y)
            say: You averaged the whole series. Only the latest k values count.
      - name: next
        say: The exponentially smoothed value is two periods old. Update it, with weight w on the past.
        formula: (1 - w)*before + w*old
        mistakes:
          - formula: old
            say: You skipped a period. The smoothed value given needs two updates.
      - name: final
        say: Update it again. This is its forecast at every horizon.
        formula: (1 - w)*latest + w*next
        mistakes:
          - formula: w*latest + (1 - w)*(w*before + (1 - w)*old)
            say: You put w on the new observation, as R does with its alpha. Here w is the weight on the past.
          - formula: next
            say: You did not blend in the last observation.
      - name: gap
        say: Compare the two forecasts.
        formula: abs(final - average)
    answer: {value: gap, decimals: 2, range: [0, null], choices: rounded}
    meaning: The forecasts are {average:2} and {final:2}, and neither changes with the horizon.
facts:
  - id: exponential-smoothing-flat-forecast
    core: true
    right: Single exponential smoothing always gives the same forecast for one step ahead as for five steps ahead.
    wrong: Single exponential smoothing always forecasts the same nonzero change from each step ahead to the next.
    why: The forecast at every horizon is the latest smoothed value. It takes double smoothing to project a trend.
  - id: exponential-smoothing-error-timing
    core: true
    right: In exponential smoothing, the one-step prediction error at time t compares yₜ with the smoothed value at time t - 1.
    wrong: In exponential smoothing, the one-step prediction error at time t compares yₜ with the smoothed value at time t.
    why: A prediction can use only what came before. The smoothed value at time t already includes yₜ.
    group: smoothing-one-step-error
  - id: exponential-smoothing-error-correction
    core: true
    right: In exponential smoothing with weight 0.8 on the past, each forecast is the last one plus 20% of its error.
    wrong: In exponential smoothing with weight 0.8 on the past, each forecast is the last one plus 80% of its error.
    why: With the error taken as actual less forecast, the recursion is ŝₜ = ŝₜ₋₁ + (1 - w)(yₜ - ŝₜ₋₁).
    group: exponential-smoothing-update
  - id: exponential-smoothing-between
    core: false
    right: An exponentially smoothed value always lies between the latest observation and the previous smoothed value, inclusive.
    wrong: An exponentially smoothed value always lies between the latest observation and the previous observation, inclusive.
    why: It is a weighted average of the new observation and the old smoothed value, which may be far from recent data.
    group: exponential-smoothing-update
  - id: exponential-smoothing-start-fades
    core: false
    right: In exponential smoothing, the starting value's influence fades more slowly when the weight on the past is larger.
    wrong: In exponential smoothing, the starting value's influence fades more quickly when the weight on the past is larger.
    why: After t updates the starting value has weight w to the power t, which lingers when w is near 1.
    group: smoothing-weight-direction
  - id: exponential-smoothing-what-to-store
    core: false
    right: To update an exponentially smoothed value with a known parameter, only that value and the new observation are needed.
    wrong: To update a moving average of length 6 with no approximation, only that average and the new observation are needed.
    why: The smoothed value sums up the whole past. A moving average also needs the old value that is leaving its window.
  - id: exponential-smoothing-start-choices
    core: true
    right: Exponential smoothing can be started from the first observation or from the series average.
    wrong: Exponential smoothing must be started from the first observation of the series.
    why: Zero, the first observation and the average are all in use. The choice matters less with each update.
    group: exponential-smoothing-start
  - id: exponential-smoothing-all-past
    core: true
    right: Exponential smoothing gives some weight to every past observation.
    wrong: Exponential smoothing gives no weight to observations past a fixed age.
    why: Each update multiplies the old weights by w, so they shrink without reaching zero.
    group: smoothing-weights
  - id: exponential-smoothing-recent-most
    core: true
    right: In a long series smoothed by ŝₜ = 0.1yₜ + 0.9ŝₜ₋₁, yₜ has more weight than yₜ₋₁.
    wrong: In a long series smoothed by ŝₜ = 0.1yₜ + 0.9ŝₜ₋₁, yₜ has less weight than yₜ₋₁.
    why: Their weights are 0.1 and 0.09. The 0.9 is shared among all the earlier values.
    group: smoothing-weights
  - id: exponential-smoothing-criterion
    core: true
    right: A sound choice of the smoothing parameter minimizes the squared one-step prediction errors.
    wrong: A sound choice of the smoothing parameter minimizes the variance of the smoothed series.
    why: The aim is to predict. The smoothed series would vary least if it ignored the data altogether.
    group: smoothing-one-step-error
  - id: exponential-smoothing-weights-sum
    core: true
    right: In a long series, the weights of exponential smoothing add up to about 1.
    wrong: In a long series, the weights of exponential smoothing add up to about w.
    why: They are (1 - w) times 1, w, w² and so on, a geometric series whose sum is 1.
