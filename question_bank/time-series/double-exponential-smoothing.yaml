reading: Frees 9.2
subject: double exponential smoothing
lesson: |
  Single smoothing trails a trend. On a straight line it settles w/(1 - w) periods behind, where w
  is the weight on the past. Double smoothing measures that lag and corrects for it.

  - Smooth the series to get ŝ⁽¹⁾.
  - Smooth ŝ⁽¹⁾ with the same w to get ŝ⁽²⁾, which trails ŝ⁽¹⁾ as far as ŝ⁽¹⁾ trails the series.
  - Add that gap to ŝ⁽¹⁾ to get the current level, b₀ = 2ŝ⁽¹⁾ - ŝ⁽²⁾.
  - Divide the gap by the lag to get the slope, b₁ = (ŝ⁽¹⁾ - ŝ⁽²⁾)(1 - w)/w.

  The forecast h steps ahead is b₀ + b₁h. Here b₀ is the level now, not at time zero, so h counts
  from the last observation.

  The usual traps are turning (1 - w)/w upside down, starting the forecast from ŝ⁽¹⁾, and feeding
  the observation, or last period's ŝ⁽¹⁾, into the second smoothing.
symbols: {s1: ŝ⁽¹⁾, s2: ŝ⁽²⁾, forecast: ŷ}
templates:
  - id: double-smoothing-forecast
    title: A forecast from the two smoothed values
    given:
      w: choice([0.6, 0.7, 0.75, 0.8, 0.9]) | the weight w on the past | above 0, below 1
      s1: decimal(60, 160, 1) | the smoothed value
      s2: round(s1 - choice([-1, 1, 1])*uniform(2, 8), 1) | the doubly smoothed value
      h: integer(2, 6) | the number of steps ahead | whole, at least 1
    question: >-
      Double exponential smoothing is applied to a series with w = {w}, where w is the weight on the
      previous smoothed value. At the last observation, the smoothed value is {s1} and the doubly
      smoothed value is {s2}. Calculate the forecast {h} {h|step|steps} ahead.
    steps:
      - name: b0
        say: Add the gap between the two smoothed values to the first, to get the current level.
        sheet: Level in double exponential smoothing, from the smoothed and doubly smoothed values
        notation: b_{0,T} = 2\hat{s}_T^{(1)} - \hat{s}_T^{(2)}
        formula: 2*s1 - s2
        mistakes:
          - formula: s1
            say: You started from the smoothed value, which lags the trend. The level is 2ŝ⁽¹⁾ - ŝ⁽²⁾.
          - formula: 2*s2 - s1
            say: You swapped the two smoothed values in the level, which is 2ŝ⁽¹⁾ - ŝ⁽²⁾.
      - name: b1
        say: On a line, the gap is the slope times a lag of w/(1 - w) periods. Divide by that lag.
        sheet: Slope in double exponential smoothing, where w is the weight on the past
        notation: b_{1,T} = \frac{1 - w}{w} (\hat{s}_T^{(1)} - \hat{s}_T^{(2)})
        formula: (1 - w)/w*(s1 - s2)
        mistakes:
          - formula: w/(1 - w)*(s1 - s2)
            say: The slope's factor is (1 - w)/w. Books that write α/(1 - α) put α = 1 - w on the new value.
          - formula: (1 - w)*(s1 - s2)
            say: You multiplied the gap by 1 - w, but did not divide by w.
      - name: forecast
        say: Extend the line h = {h} {h|step|steps} from the current level.
        sheet: Double exponential smoothing forecast h steps ahead, from the level b₀ and slope b₁
        notation: \hat{y}_{T+h} = b_{0,T} + b_{1,T} h
        formula: b0 + b1*h
        mistakes:
          - formula: b0 + b1
            say: That is the forecast one step ahead.
    answer: {value: forecast, decimals: 2, range: [forecast - 5*abs(s1 - s2) - 1, forecast + 5*abs(s1 - s2) + 1]}
    meaning: Single smoothing would forecast {s1} at every horizon.

  - id: double-smoothing-update-and-forecast
    title: Update both smoothed values, and forecast
    difficulty: 2
    hidden:
      gap: choice([-1, 1, 1])*uniform(2.5, 7)
    given:
      w: choice([0.6, 0.7, 0.75, 0.8]) | the weight w on the past | above 0, below 1
      old1: decimal(60, 160, 1) | the smoothed value at t = 19
      old2: round(old1 - gap, 1) | the doubly smoothed value at t = 19
      y: round(old1 + gap/w + uniform(-3, 3), 1) | the value at t = 20
      target: integer(22, 25) | the time to forecast | whole, at least 21
    symbols: {old1: ŝ⁽¹⁾ₜ₋₁, old2: ŝ⁽²⁾ₜ₋₁, s1: ŝ⁽¹⁾ₜ, s2: ŝ⁽²⁾ₜ, y: yₜ}
    let:
      h: target - 20
    question:
      - "Double exponential smoothing is applied to a series. You are given:"
      - items:
          - The smoothing parameter is w = {w}.
          - At t = 19, the smoothed value is {old1} and the doubly smoothed value is {old2}.
          - The observation at t = 20 is {y}.
      - Calculate the forecast for t = {target}, made at t = 20.
    steps:
      - name: s1
        say: At t = 20, blend the new observation into the smoothed value, with weight w on the past.
        formula: (1 - w)*y + w*old1
      - name: s2
        say: Blend that result into the doubly smoothed value.
        sheet: Second pass of double exponential smoothing, where w is the weight on the past
        notation: \hat{s}_t^{(2)} = (1 - w) \hat{s}_t^{(1)} + w \hat{s}_{t-1}^{(2)}
        formula: (1 - w)*s1 + w*old2
        mistakes:
          - formula: (1 - w)*y + w*old2
            say: You fed the observation into the second smoothing. Its input is the new smoothed value.
          - formula: old2
            say: You did not update the doubly smoothed value.
      - name: b0
        say: The smoothed value trails a trend by about the gap between the two, so add that gap for the level.
        formula: 2*s1 - s2
        mistakes:
          - formula: s1
            say: You started from the smoothed value, which lags the trend. The level is 2ŝ⁽¹⁾ - ŝ⁽²⁾.
      - name: b1
        say: On a line, the gap is the slope times a lag of w/(1 - w) periods. Divide by that lag.
        formula: (1 - w)/w*(s1 - s2)
        mistakes:
          - formula: w/(1 - w)*(s1 - s2)
            say: The slope's factor is (1 - w)/w. Books that write α/(1 - α) put α = 1 - w on the new value.
      - name: forecast
        say: Extend the line h = {h} {h|step|steps} from t = 20.
        formula: b0 + b1*h
        mistakes:
          - formula: b0 + b1*target
            say: You multiplied the slope by t. The level is at t = 20, so count the steps from there.
    answer: {value: forecast, decimals: 2, range: [forecast - 5*abs(s1 - s2) - 1, forecast + 5*abs(s1 - s2) + 1]}
    meaning: Both the level and the slope will be revised when the next value arrives.

  - id: double-less-single-forecast
    title: The double less the single smoothing forecast
    difficulty: 3
    hidden:
      rise: uniform(3, 7)
    given:
      w: choice([0.6, 0.7, 0.75, 0.8]) | the weight w on the past | above 0, below 1
      s29: decimal(60, 160, 1) | the smoothed value at t = 29
      d28: round(s29 - rise/w, 1) | the doubly smoothed value at t = 28
      y30: round(s29 + rise/w + uniform(-2, 2), 1) | the value at t = 30
      h: integer(2, 5) | the number of steps ahead | whole, at least 1
    symbols: {s29: ŝ⁽¹⁾₂₉, s30: ŝ⁽¹⁾₃₀, d28: ŝ⁽²⁾₂₈, d29: ŝ⁽²⁾₂₉, d30: ŝ⁽²⁾₃₀, excess: Difference}
    question:
      - >-
        Two analysts forecast a series {h} {h|step|steps} ahead from t = 30. One uses single exponential smoothing
        and the other double, both with smoothing parameter w = {w}.
      - rows:
          - [t, Observed, Smoothed, Doubly smoothed]
          - ["28", "?", "?", "{d28}"]
          - ["29", "?", "{s29}", "?"]
          - ["30", "{y30}", "?", "?"]
      - Calculate the double smoothing forecast less the single smoothing forecast. Do not round along the way.
    steps:
      - name: s30
        say: Update the smoothed value, with weight w on the past. This is also the single smoothing forecast.
        formula: (1 - w)*y30 + w*s29
      - name: d29
        say: The doubly smoothed value given is for t = 28, so first bring it to t = 29.
        formula: (1 - w)*s29 + w*d28
        mistakes:
          - formula: d28
            say: You skipped a period. The doubly smoothed value given is for t = 28, and needs two updates.
      - name: d30
        say: Then bring it to t = 30.
        formula: (1 - w)*s30 + w*d29
        mistakes:
          - formula: (1 - w)*y30 + w*d29
            say: You fed the observation into the second smoothing. Its input is the new smoothed value.
      - name: b0
        say: The smoothed value trails a trend by about the gap between the two, so add that gap for the level.
        formula: 2*s30 - d30
        mistakes:
          - formula: s30
            say: You counted only the slope. The level also differs from the smoothed value.
      - name: b1
        say: On a line, the gap is the slope times a lag of w/(1 - w) periods. Divide by that lag.
        formula: (1 - w)/w*(s30 - d30)
        mistakes:
          - formula: w/(1 - w)*(s30 - d30)
            say: The slope's factor is (1 - w)/w. Books that write α/(1 - α) put α = 1 - w on the new value.
      - name: excess
        say: Extend the line h = {h} {h|step|steps}, and subtract the single smoothing forecast.
        formula: b0 + b1*h - s30
    answer: {value: excess, decimals: 2, range: [excess - 2*abs(excess) - 1, excess + 2*abs(excess) + 1]}
    meaning: The forecasts are {b0 + b1*h:2} and {s30:2}. Single smoothing makes no allowance for a trend.

  - id: smoothed-value-from-double-forecasts
    title: Recover the smoothed value from two forecasts
    difficulty: 3
    hidden:
      level: decimal(60, 160, 1)
      slope: choice([-1, 1, 1])*decimal(0.6, 2.8, 1)
    given:
      w: choice([0.6, 0.7, 0.75, 0.8]) | the weight w on the past | above 0, below 1
      near: integer(1, 3) | the first horizon | whole, at least 1
      far: near + integer(2, 4) | the second horizon | whole, at least 2
      f1: round(level + slope*near, 1) | the first forecast
      f2: round(level + slope*far, 1) | the second forecast
    symbols: {near: h₁, far: h₂, f1: ŷ₁, f2: ŷ₂, gap: Gap}
    valid:
      - if: near < far
        say: The second horizon must be longer than the first.
    question: >-
      Double exponential smoothing, with smoothing parameter w = {w}, gives
      forecasts at t = 40 of {f1} for t = {40 + near} and {f2} for t = {40 + far}. Calculate the singly
      smoothed value at t = 40.
    steps:
      - name: b1
        say: The forecasts, {near} and {far} steps ahead, lie on a line. Find its slope.
        formula: (f2 - f1)/(far - near)
      - name: b0
        say: Go back along the line to the level at t = 40.
        formula: f1 - b1*near
        mistakes:
          - formula: f1
            say: You took the first forecast as the level. Go back to t = 40 first.
      - name: gap
        say: With weight w on the past, the slope is (1 - w)/w times the gap ŝ⁽¹⁾ - ŝ⁽²⁾. Solve for the gap.
        formula: b1*w/(1 - w)
        mistakes:
          - formula: b1*(1 - w)/w
            say: The slope is the gap times (1 - w)/w, so the gap is the slope times w/(1 - w).
      - name: s1
        say: The level is the smoothed value plus that gap.
        formula: b0 - gap
        mistakes:
          - formula: b0 - 2*gap
            say: That is the doubly smoothed value.
          - formula: b0 + gap
            say: You added the gap. The smoothed value lags the level, so subtract it.
          - formula: b0
            say: That is the level, which is not the smoothed value when there is a trend.
    answer: {value: s1, decimals: 2, range: [s1 - 3*abs(gap) - 5, s1 + 3*abs(gap) + 5]}
    meaning: The smoothed value is where the trend line was {w/(1 - w):2} periods ago.

  - id: double-smoothing-from-series
    title: A double smoothing forecast from the observations
    difficulty: 3
    hidden:
      rise: uniform(5, 10)
    given:
      w: choice([0.6, 0.7, 0.8]) | the weight w on the past | above 0, below 1
      start: integer(60, 140) | the starting value of both smoothed series
      y1: round(start + rise + normal(0, 2), 0) | the value at t = 1
      y2: round(start + 2*rise + normal(0, 2), 0) | the value at t = 2
      y3: round(start + 3*rise + normal(0, 2), 0) | the value at t = 3
      target: integer(5, 8) | the time to forecast | whole, at least 4
    let:
      h: target - 3
    symbols: {start: ŝ₀, once1: ŝ⁽¹⁾₁, once2: ŝ⁽¹⁾₂, once3: ŝ⁽¹⁾₃, twice1: ŝ⁽²⁾₁, twice2: ŝ⁽²⁾₂, twice3: ŝ⁽²⁾₃}
    question:
      - "An actuary forecasts {series} by double exponential smoothing. You are given:"
      - table: {t: "seq(1, 3)", y: "[y1, y2, y3]"}
        across: true
      - items:
          - The smoothing parameter is w = {w}.
          - The smoothed and doubly smoothed values at t = 0 are both {start}.
      - Calculate the forecast for t = {target}, made at t = 3.
    hint: Smooth the observations with weight w on the past, and then smooth those results in the same way.
    steps:
      - name: once1
        say: The first pass smooths the observations, with weight w on the past.
        formula: (1 - w)*y1 + w*start
      - name: once2
        say: Blend in the second observation.
        formula: (1 - w)*y2 + w*once1
      - name: once3
        say: Blend in the third.
        formula: (1 - w)*y3 + w*once2
      - name: twice1
        say: The second pass treats the smoothed values as its data.
        formula: (1 - w)*once1 + w*start
      - name: twice2
        say: Blend in the second smoothed value.
        formula: (1 - w)*once2 + w*twice1
      - name: twice3
        say: Blend in the third.
        formula: (1 - w)*once3 + w*twice2
        mistakes:
          - formula: twice2
            say: You stopped the second pass a period early.
      - name: b0
        say: The smoothed value trails a trend by about the gap between the two, so add that gap for the level.
        formula: 2*once3 - twice3
        mistakes:
          - formula: once3
            say: You started from the smoothed value, which lags the trend. The level is 2ŝ⁽¹⁾ - ŝ⁽²⁾.
      - name: b1
        say: On a line, the gap is the slope times a lag of w/(1 - w) periods. Divide by that lag.
        formula: (1 - w)/w*(once3 - twice3)
        mistakes:
          - formula: w/(1 - w)*(once3 - twice3)
            say: The slope's factor is (1 - w)/w, where w is the weight on the past.
      - name: forecast
        say: The level is for t = 3, so extend the line h = {h} {h|step|steps} from there.
        formula: b0 + b1*h
        mistakes:
          - formula: b0 + b1*target
            say: You multiplied the slope by t. The level is at t = 3, so count the steps from there.
          - formula: once3
            say: That is the single smoothing forecast, which has no trend.
    answer: {value: forecast, decimals: 2}
    meaning: Equal starting values amount to a starting slope of zero, which the data then revise.

  - id: double-smoothing-revise-forecast
    title: Revise a double smoothing forecast after a new value
    difficulty: 3
    given:
      w: choice([0.6, 0.75, 0.8]) | the weight w on the past | above 0, below 1
      level: decimal(80, 160, 1) | the intercept estimated at t = 11
      slope: decimal(1.2, 4, 1) | the slope estimated at t = 11
      y: round(level + slope + choice([-1, 1])*uniform(5, 12), 1) | the value at t = 12
      target: integer(14, 17) | the time to forecast | whole, at least 13
    let:
      h: target - 12
    symbols: {level: Old level, slope: Old slope, gap: Gap, old1: ŝ⁽¹⁾₁₁, old2: ŝ⁽²⁾₁₁, s1: ŝ⁽¹⁾₁₂, s2: ŝ⁽²⁾₁₂, y: y₁₂}
    question:
      - "A health insurer forecasts its monthly cost per member by double exponential smoothing. You are given:"
      - items:
          - The smoothing parameter is w = {w}.
          - At t = 11, the forecast h months ahead was {level} {slope:+}h.
          - The cost observed at t = 12 is {y}.
      - Calculate the forecast for t = {target}, made at t = 12.
    hint: Work back from the old level and slope to the two smoothed values. Update both, and then work forward.
    steps:
      - name: gap
        say: With weight w on the past, the slope is (1 - w)/w times the gap between the smoothed values. Solve for the gap.
        formula: slope*w/(1 - w)
        mistakes:
          - formula: slope*(1 - w)/w
            say: The gap is the slope times w/(1 - w).
      - name: old1
        say: The smoothed value was one gap behind the level.
        formula: level - gap
      - name: old2
        say: The doubly smoothed value was one gap further behind.
        formula: old1 - gap
      - name: s1
        say: Blend the new observation into the smoothed value.
        formula: (1 - w)*y + w*old1
      - name: s2
        say: Blend that result into the doubly smoothed value.
        formula: (1 - w)*s1 + w*old2
      - name: b0
        say: The smoothed value trails a trend by about the gap between the two, so add that gap for the level.
        formula: 2*s1 - s2
        mistakes:
          - formula: s1
            say: You started from the smoothed value, which lags the trend. The level is 2ŝ⁽¹⁾ - ŝ⁽²⁾.
      - name: b1
        say: On a line, the gap is the slope times a lag of w/(1 - w) periods. Divide by that lag.
        formula: (1 - w)/w*(s1 - s2)
        mistakes:
          - formula: w/(1 - w)*(s1 - s2)
            say: The slope's factor is (1 - w)/w, where w is the weight on the past.
      - name: forecast
        say: Extend the new line h = {h} {h|step|steps} from t = 12.
        formula: b0 + b1*h
        mistakes:
          - formula: level + slope*(h + 1)
            say: That is the old forecast, which does not use the new observation.
          - formula: y + slope*h
            say: You extended the old slope from the new observation. Both the level and the slope are smoothed.
    answer: {value: forecast, decimals: 2}
    meaning: The forecast for t = {target} had been {level + slope*(h + 1):2}.
facts:
  - id: double-smoothing-input
    core: true
    right: In double exponential smoothing, the second pass smooths the smoothed values from the first pass.
    wrong: In double exponential smoothing, the second pass smooths the prediction errors from the first pass.
    why: The same recursion is run again with ŝ⁽¹⁾ in place of the observations, which doubles the lag behind a trend.
  - id: double-smoothing-forecast-line
    core: true
    right: Double exponential smoothing forecasts made at one time change by the same amount from each horizon to the next.
    wrong: Double exponential smoothing forecasts made at one time change by a factor of w from each horizon to the next.
    why: They are the level plus the slope times the horizon, so they lie on a straight line.
  - id: double-smoothing-slope-sign
    core: true
    right: Double exponential smoothing estimates an upward trend when the smoothed value is above the doubly smoothed value.
    wrong: Double exponential smoothing estimates an upward trend when the smoothed value is below the doubly smoothed value.
    why: The doubly smoothed value lags further, so it is the lower one on a rising series. The slope has the sign of ŝ⁽¹⁾ - ŝ⁽²⁾.
    group: double-smoothing-gap
  - id: double-smoothing-level-outside
    core: false
    right: In double exponential smoothing with a positive slope estimate, the estimated level is above both smoothed values.
    wrong: In double exponential smoothing with a positive slope estimate, the estimated level is between the two smoothed values.
    why: Both smoothed values trail a rising series. The level, 2ŝ⁽¹⁾ - ŝ⁽²⁾, adds their gap to the higher one.
    group: double-smoothing-gap
  - id: double-smoothing-purpose
    core: true
    right: Double exponential smoothing is designed for a series that has a linear trend.
    wrong: Double exponential smoothing is designed for a series that has a seasonal cycle.
    why: It tracks a level and a slope. A season needs a third component, as in the Holt-Winters method.
    group: double-smoothing-purpose
  - id: double-smoothing-intercept-time
    core: true
    right: In the double exponential smoothing forecast, the intercept estimates the trend line's height at the latest observation.
    wrong: In the double exponential smoothing forecast, the intercept estimates the trend line's height at the first observation.
    why: The intercept is updated every period to be the current level, so the slope is multiplied by the steps ahead.
  - id: double-smoothing-one-parameter
    core: true
    right: Double exponential smoothing uses one and the same smoothing parameter for both passes.
    wrong: Double exponential smoothing needs a different smoothing parameter for each pass.
    why: The same w is used twice. That is why the second pass lags the first as much as the first lags the data.
    group: holt-parameters
  - id: double-smoothing-level-formula
    core: true
    right: In double exponential smoothing, the intercept is 2ŝ⁽¹⁾ - ŝ⁽²⁾.
    wrong: In double exponential smoothing, the intercept is (ŝ⁽¹⁾ + ŝ⁽²⁾)/2.
    why: Both smoothed values trail a trend, so their gap is added to ŝ⁽¹⁾. Their average would trail further still.
    group: double-smoothing-gap
  - id: double-smoothing-slope-formula
    core: true
    right: With weight w on the past, the double smoothing slope is (ŝ⁽¹⁾ - ŝ⁽²⁾)(1 - w)/w.
    wrong: With weight w on the past, the double smoothing slope is (ŝ⁽¹⁾ - ŝ⁽²⁾)(1 - w).
    why: The gap is the slope times a lag of w/(1 - w) periods.
    group: double-smoothing-gap
