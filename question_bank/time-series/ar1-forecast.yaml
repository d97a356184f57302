reading: Frees 8.4
lesson: |
  To forecast an AR(1) series, put the last value into the fitted equation, with the future error
  set to zero. To go further, feed each forecast back in. This is the chain rule of forecasting.

  Each step multiplies the gap from the mean, b₀/(1 - b₁), by b₁. So for a distant forecast, shrink
  today's gap by b₁ to the power k and add it to the mean.

  The k-step forecast error holds k future errors, the older ones damped by the slope. Its variance
  is about s² times 1 + b₁² + b₁⁴ + ..., with k terms. The interval is the forecast plus or minus t
  standard errors, with T - 3 degrees of freedom for a series of T values. It treats b₀ and b₁ as
  known. For a stationary model its width levels off, where a random walk's grows without limit.

  The usual traps are using s√k, which belongs to the random walk, and taking one term too many.
symbols: {y: y(T), f1: ŷ(T+1), f2: ŷ(T+2), f3: ŷ(T+3), fk: ŷ(T+k), s2: s², size: T, mu: μ, lower: Lower, upper: Upper}
templates:
  - id: ar1-chain-rule-forecast
    hidden:
      center: uniform(30, 90)
    given:
      b1: round(choice([-1, 1, 1, 1])*uniform(0.45, 0.85), 2)
      b0: round(center*(1 - b1), 1)
      y: round(center + choice([-1, 1])*uniform(6, 15), 1)
    question: >-
      An AR(1) model is fitted to a series, giving ŷₜ = {b0} {b1:+}yₜ₋₁. The last value observed, at
      time T, is {y}. Calculate the forecast for time T + 3.
    steps:
      - name: f1
        say: Put the last value into the equation.
        sheet: One-step AR(1) forecast from the last value y(T), repeated on each forecast to go further
        formula: b0 + b1*y
      - name: f2
        say: The next value is unknown, so use its forecast.
        formula: b0 + b1*f1
      - name: f3
        say: Repeat once more.
        formula: b0 + b1*f2
        mistakes:
          - formula: f2
            say: That is the forecast two steps ahead. One more is needed.
          - formula: f1
            say: That is the forecast one step ahead. AR(1) forecasts keep moving toward the mean.
          - formula: b0 + b1^3*y
            say: The intercept enters at every step, not just once.
          - formula: b0 + b1*(b0 + b1*f2)
            say: That is the forecast four steps ahead.
    answer: {value: f3, decimals: 2, range: [f3 - 2*abs(y - f3) - 1, f3 + 2*abs(y - f3) + 1]}
    meaning: Each step multiplies the forecast's gap from the series' mean by the slope.

  - id: ar1-forecast-standard-error
    given:
      b1: round(choice([-1, 1, 1])*uniform(0.55, 0.9), 2)
      b0: decimal(3, 25, 1)
      s2: decimal(2, 20, 1)
      k: integer(2, 4)
    let:
      j: seq(0, k - 1)
    valid:
      - if: s2 > 0
        say: The mean square error must be positive.
      - if: 1 <= k <= 12
        say: Forecast from 1 to 12 steps ahead.
    question: >-
      A fitted AR(1) model is ŷₜ = {b0} {b1:+}yₜ₋₁, with mean square error s² = {s2}. Calculate the
      standard error of the forecast {k} {k|step|steps} ahead, ignoring error in the estimated coefficients.
    steps:
      - name: se
        say: >-
          The forecast misses one error for each step. The one that comes j periods before the
          target is multiplied by b₁ to the power j, for j from 0 to {k - 1}.
        sheet: Standard error of a k-step AR(1) forecast, summing over j from 0 to k - 1
        formula: sqrt(s2*sum(b1^(2*j)))
        over: j
        mistakes:
          - formula: sqrt(s2*k)
            say: That is the random walk's standard error. Here the slope damps the earlier errors.
          - formula: sqrt(s2*(sum(b1^(2*j)) + b1^(2*k)))
            say: You took one term too many. The sum has k terms, counting the first, which is 1.
          - formula: sqrt(s2*sum(b1^j))
            say: Variances take the squares of the multipliers, so the powers are 0, 2, 4 and so on.
          - formula: s2*sum(b1^(2*j))
            say: That is the variance. Take its square root.
    answer: {value: se, decimals: 3, range: [0.9*sqrt(s2), null]}
    meaning: One step ahead, the standard error would be s = {sqrt(s2):3}.

  - id: ar1-two-step-interval
    difficulty: 2
    hidden:
      center: uniform(40, 90)
    cases:
      - words: {level: "95"}
        formulas: {tail: 0.025}
      - words: {level: "90"}
        formulas: {tail: 0.05}
    given:
      size: integer(14, 30)
      b1: decimal(0.45, 0.85, 2)
      b0: round(center*(1 - b1), 1)
      s: decimal(2, 6, 1)
      y: round(center + choice([-1, 1])*s*uniform(1.2, 2.5), 1)
    valid:
      - if: member(size - 3, t_table_rows(1, 120))
        say: The t table must list T - 3 degrees of freedom, so T is 4 to 33, 43, 63 or 123.
      - if: s > 0
        say: s must be positive.
    question: >-
      An AR(1) model is fitted to T = {size} values, giving ŷₜ = {b0} {b1:+}yₜ₋₁ and residual standard
      error s = {s}. The last value is {y}. Calculate the {level}% forecast interval for time T + 2,
      using the t table and ignoring error in the estimated coefficients.
    steps:
      - name: f1
        say: Forecast one step from the last value.
        formula: b0 + b1*y
      - name: f2
        say: Feed that forecast back in.
        formula: b0 + b1*f1
        mistakes:
          - formula: f1
            say: You centered the interval on the one-step forecast.
      - name: se
        say: The forecast misses two errors, and the earlier one is multiplied by the slope.
        formula: s*sqrt(1 + b1^2)
        mistakes:
          - formula: s*sqrt(2)
            say: You used the random walk's standard error, s√2.
          - formula: s
            say: You used the one-step standard error, s.
          - formula: s*(1 + b1^2)
            say: You left out the square root of 1 + b₁².
      - name: t
        symbol: t
        say: Read the t table with T - 3 = {size - 3} degrees of freedom and an upper tail of {tail}.
        formula: t_table(size - 3, tail)
        mistakes:
          - formula: t_table(size - 3, 2*tail)
            say: You put the whole of the excluded probability in one tail.
      - name: lower
        say: Go t standard errors each way.
        formula: f2 - t*se
      - name: upper
        say: ""
        ask: Find the upper limit.
        formula: f2 + t*se
    answer:
      - {value: lower, label: Lower, decimals: 2, range: [null, f2]}
      - {value: upper, label: Upper, decimals: 2, range: [f2, null]}
    meaning: The interval is {100*(sqrt(1 + b1^2) - 1):0}% wider than the one-step interval.

  - id: ar1-distant-forecast-from-two
    difficulty: 2
    hidden:
      center: integer(40, 90)
      slope: choice([0.6, 0.7, 0.75, 0.8, 0.9])
    given:
      y: center + choice([-1, 1])*choice([12, 16, 20, 24])
      f1: round(center + slope*(y - center), 2)
      f2: round(center + slope^2*(y - center), 2)
      k: integer(5, 8)
    valid:
      - if: abs(f2 - f1) < abs(f1 - y)
        say: A stationary model's second forecast change is smaller in size than its first.
      - if: k >= 1
        say: Forecast at least one step ahead.
    question: >-
      The last value of a series, at time T, is {y}. A fitted AR(1) model with an intercept
      forecasts {f1} for time T + 1 and {f2} for time T + 2. Calculate its forecast for time T + {k}.
    steps:
      - name: b1
        say: Subtracting one step of the chain rule from the next removes the intercept.
        hint: Write the chain rule for each of the two forecasts, and solve for b₀ and b₁.
        formula: (f2 - f1)/(f1 - y)
      - name: b0
        say: The first step then gives the intercept.
        formula: f1 - b1*y
      - name: mu
        say: Find the mean that the forecasts approach.
        formula: b0/(1 - b1)
        mistakes:
          - formula: b0
            say: You used the intercept as the mean. Divide it by 1 - b₁.
      - name: fk
        say: "{k|The k = 1 step|Each of the k = _ steps} multiplies the gap from the mean by the slope."
        sheet: k-step AR(1) forecast from the last value y(T), where μ is the model's mean
        formula: mu + b1^k*(y - mu)
        mistakes:
          - formula: mu + b1^(k - 1)*(y - mu)
            say: That is one step short.
          - formula: mu
            say: That is the long-run mean, which the forecasts approach but have not reached.
          - formula: y + k*(f1 - y)
            say: You extended the first change in a straight line. The changes shrink at each step.
    answer: {value: fk, decimals: 2, range: [fk - abs(y - mu), fk + abs(y - mu)]}
    meaning: After {k} {k|step|steps}, {100*abs(b1)^k:0}% of the gap from the mean remains.
facts:
  - id: ar1-forecast-limit
    right: As the horizon grows, the forecasts of a stationary AR(1) model with slope 0.6 and intercept 4 approach 10.
    wrong: As the horizon grows, the forecasts of a stationary AR(1) model with slope 0.6 and intercept 4 approach 4.
    why: They approach the model's mean, 4/(1 - 0.6) = 10, whatever the last value was.
  - id: ar1-smoothed-series
    right: The smoothed series of a fitted AR(1) model is, at each time, b₀ plus b₁ times the previous actual value.
    wrong: The smoothed series of a fitted AR(1) model is, at each time, b₀ plus b₁ times the previous smoothed value.
    why: >-
      Smoothed values are the fitted values, each based on the data up to the period before.
      Estimates are fed back in only to forecast beyond the data.
  - id: ar1-forecast-variance-limit
    right: As the horizon grows, the forecast error variance of an AR(1) model with slope 0.8 approaches the variance of the series.
    wrong: As the horizon grows, the forecast error variance of an AR(1) model with slope 0.8 approaches the variance of the errors.
    why: It starts at σ² and rises toward σ²/(1 - β₁²). Far ahead, today's value no longer helps.
    group: ar1-interval-growth
  - id: ar1-interval-against-random-walk
    right: With equal error variances, a five-step forecast has a smaller standard error for a stationary AR(1) model than for a random walk.
    wrong: With equal error variances, a five-step forecast has a larger standard error for a stationary AR(1) model than for a random walk.
    why: A random walk keeps all five errors in full. The AR(1) model damps all but the last by powers of its slope.
    group: ar1-interval-growth
  - id: ar1-interval-width-and-last-value
    right: For given AR(1) estimates with a nonzero slope, the last value affects the usual forecast interval's center but not its width.
    wrong: For given AR(1) estimates with a nonzero slope, the last value affects the usual forecast interval's width but not its center.
    why: The width uses only t, s, the slope and the horizon. The last value enters through the point forecast.
  - id: ar1-negative-slope-forecasts
    right: From a last value above the mean, the forecasts of an AR(1) model with slope -0.6 alternate below and above the mean.
    wrong: From a last value above the mean, the forecasts of an AR(1) model with slope 0.6 alternate below and above the mean.
    why: Each step multiplies the gap from the mean by the slope. Only a negative slope flips its sign.
  - id: ar1-interval-ignores-estimation
    right: The usual AR(1) forecast interval allows for future errors, but not for error in the estimated coefficients.
    wrong: The usual AR(1) forecast interval allows for error in the estimated coefficients, but not for future errors.
    why: Its standard error adds up the future errors' variances, and treats b₀ and b₁ as if they were the true values.
  - id: ar1-interval-negative-slope-widens
    right: For an AR(1) model with a negative slope, the two-step forecast interval is always wider than the one-step interval.
    wrong: For an AR(1) model with a negative slope, the two-step forecast interval is always narrower than the one-step interval.
    why: At the same level, the width is multiplied by the square root of 1 + b₁², which exceeds 1 for either sign.
    group: ar1-interval-growth
