reading: Frees 8.4
subject: AR(1) forecasts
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
    title: An AR(1) forecast three steps ahead
    hidden:
      center: uniform(30, 90)
    given:
      b1: round(choice([-1, 1, 1, 1])*uniform(0.45, 0.85), 2) | the fitted slope | above -1, below 1
      b0: round(center*(1 - b1), 1) | the fitted intercept
      y: round(center + choice([-1, 1])*uniform(6, 15), 1) | the last value
    question: >-
      An AR(1) model is fitted to a series, giving ŷₜ = {b0} {b1:+}yₜ₋₁. The last value observed, at
      time T, is {y}. Calculate the forecast for time T + 3.
    steps:
      - name: f1
        say: The next error is expected to be zero, so put the last value into the equation.
        sheet: One-step AR(1) forecast from the last value y(T), repeated on each forecast to go further
        notation: \hat{y}_{T+1} = b_0 + b_1 y_T, \qquad \hat{y}_{T+k} = b_0 + b_1 \hat{y}_{T+k-1}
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
    title: The standard error of an AR(1) forecast
    given:
      b1: round(choice([-1, 1, 1])*uniform(0.55, 0.9), 2) | the fitted slope | above -1, below 1
      b0: decimal(3, 25, 1) | the fitted intercept
      s2: decimal(2, 20, 1) | the mean square error | above 0
      k: integer(2, 4) | the number of steps ahead | whole, 1 to 1000
    let:
      j: seq(0, k - 1)
    question: >-
      A fitted AR(1) model is ŷₜ = {b0} {b1:+}yₜ₋₁, with mean square error s² = {s2}. Calculate the
      standard error of the forecast {k} {k|step|steps} ahead, ignoring error in the estimated coefficients.
    steps:
      - name: se
        say: >-
          The forecast misses one error for each step. The one that comes j periods before the
          target is multiplied by b₁ to the power j, for j from 0 to {k - 1}.
        sheet: Standard error of a k-step AR(1) forecast
        notation: se = s \sqrt{1 + b_1^2 + \cdots + b_1^{2(k-1)}}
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
    title: A two-step AR(1) forecast interval
    difficulty: 2
    hidden:
      center: uniform(40, 90)
    cases:
      - name: level-95
        words: {level: "95"}
        formulas: {tail: 0.025}
      - name: level-90
        words: {level: "90"}
        formulas: {tail: 0.05}
    given:
      size: integer(14, 30) | the number of observations | whole, at least 4
      b1: decimal(0.45, 0.85, 2) | the fitted slope | above -1, below 1
      b0: round(center*(1 - b1), 1) | the fitted intercept
      s: decimal(2, 6, 1) | the residual standard error | above 0
      y: round(center + choice([-1, 1])*s*uniform(1.2, 2.5), 1) | the last value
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
        say: Take t with T - 3 = {size - 3} {size - 3|degree|degrees} of freedom and an upper tail of {tail}.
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
    title: A distant AR(1) forecast from the first two
    difficulty: 2
    hidden:
      center: integer(40, 90)
      slope: choice([0.6, 0.7, 0.75, 0.8, 0.9])
    given:
      y: center + choice([-1, 1])*choice([12, 16, 20, 24]) | the last value
      f1: round(center + slope*(y - center), 2) | the forecast one step ahead
      f2: round(center + slope^2*(y - center), 2) | the forecast two steps ahead
      k: integer(5, 8) | the number of steps ahead | whole, at least 1
    valid:
      - if: abs(f2 - f1) < abs(f1 - y)
        say: A stationary model's second forecast change is smaller in size than its first.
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
        notation: \hat{y}_{T+k} = \mu + b_1^k (y_T - \mu)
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

  - id: ar1-forecast-from-series
    title: Fit an AR(1) model to a series, and forecast
    difficulty: 3
    hidden:
      path: round(integer(50, 80) + recursion(normal(choice([-3, 3]), 3, 6), 0.9, 0), 0)
    given:
      values: concat(first(path, 5), path[6] + 2 - mod(sum(path) + 2, 6)) | the series, in time order
      k: integer(2, 3) | the number of steps ahead | whole, at least 1
    let:
      size: len(values)
      y: values[len(values)]
    valid:
      - if: len(values) >= 4
        say: Give at least 4 values.
      - if: max(values) > min(values)
        say: A constant series has no autocorrelation.
    require:
      - b1 > 0.35 and abs(y - ybar) >= 5
    symbols: {values: y, ybar: ȳ}
    question:
      - An AR(1) model is fitted to these annual loss ratios, in percent, by the approximation to conditional least squares.
      - table: {Year: "seq(1, size)", Loss ratio: values}
        across: true
      - Calculate the forecast for year {size + k}.
    hint: The approximation takes b₁ = r₁, and gives the model the sample mean. Then use the chain rule.
    steps:
      - name: ybar
        say: With b₀ = ȳ(1 - r₁), the fitted model's mean is the sample mean.
        formula: sum(values)/size
      - name: d
        say: Find the deviations from it.
        formula: values - ybar
      - name: b1
        say: The slope is the lag 1 autocorrelation.
        formula: sum(first(d, -1)*last(d, -1))/sum(d^2)
        mistakes:
          - formula: ols(first(values, -1), last(values, -1)).coefficients[2]
            say: You took the slope from the exact regression on lagged values. The approximation takes b₁ = r₁.
          - formula: sum(first(d, -1)*last(d, -1))/sum(first(d, -1)^2)
            say: You left the last squared deviation out of the autocorrelation's denominator.
      - name: fk
        say: Each step of the chain rule multiplies the gap from the mean by the slope.
        formula: ybar + b1^k*(y - ybar)
        mistakes:
          - formula: ybar + b1^(k - 1)*(y - ybar)
            say: That is one step short.
          - formula: ybar
            say: That is the mean, which the forecasts approach but have not reached.
          - formula: y + k*(y - values[1])/(size - 1)
            say: That is the forecast of a random walk with drift.
    answer: {value: fk, decimals: 2}
    meaning: Further forecasts would approach the mean, {ybar}.

  - id: ar1-interval-from-summaries
    title: A three-step AR(1) forecast limit from summary statistics
    difficulty: 3
    hidden:
      length: integer(16, 28)
      path: round(uniform(50, 90) + recursion(normal(0, uniform(3, 6), length), 0.8, 0), 1)
    given:
      size: whole(length) | the number of observations | whole, at least 4
      ybar: round(mean(path), 1) | the mean of the series
      squares: round(sum((path - mean(path))^2), 0) | the sum of squared deviations | above 0
      products: round(squares*autocorrelations(path, 1)[1], 0) | the sum of products of neighboring deviations
      sse: >-
        round((length - 2)*var(last(path, -1) - products/squares*first(path, -1)), 0)
        | the residuals' sum of squares about their average | above 0
      y: round(path[length], 1) | the last value
    valid:
      - if: abs(products) < squares
        say: The sum of squares must be larger in size than the sum of products.
      - if: sse <= squares
        say: The residuals' sum of squares cannot exceed that of the series.
      - if: (y - ybar)^2 <= squares
        say: The last value's squared deviation cannot exceed the sum of all the squared deviations.
    require:
      - b1 > 0.55 and abs(y - ybar) > 4
    symbols: {ybar: ȳ, squares: S, products: P, sse: SSE}
    question:
      - "An AR(1) model is fitted to {size} quarterly values of {series}, by the approximation to conditional least squares. You are given:"
      - items:
          - The mean is {ybar}, and the last value is {y}.
          - The squared deviations from the mean add up to {squares}.
          - The products of neighboring deviations add up to {products}.
          - The residuals' sum of squares about their average is {sse}.
      - Calculate the upper limit of the 95% forecast interval three quarters ahead, using the t table.
    hint: You need b₁ = r₁, the three-step forecast, s² with T - 3 degrees of freedom, and three terms in the variance.
    steps:
      - name: b1
        say: The slope is the lag 1 autocorrelation.
        formula: products/squares
      - name: f3
        say: The fitted model's mean is ȳ, and each step multiplies the gap from it by the slope.
        formula: ybar + b1^3*(y - ybar)
        mistakes:
          - formula: ybar + b1*(y - ybar)
            say: You centered the interval on the one-step forecast.
      - name: s2
        say: There are T - 1 residuals and two coefficients.
        formula: sse/(size - 3)
        mistakes:
          - formula: sse/(size - 1)
            say: You divided by the number of residuals. The two coefficients leave T - 3 degrees of freedom.
          - formula: squares/(size - 1)
            say: You used the variance of the series in place of that of the errors.
      - name: se
        say: The forecast misses three errors, which are multiplied by 1, b₁ and b₁².
        formula: sqrt(s2*(1 + b1^2 + b1^4))
        mistakes:
          - formula: sqrt(3*s2)
            say: You used the random walk's standard error, s√3.
          - formula: sqrt(s2)
            say: You used the one-step standard error, s.
      - name: t
        symbol: t
        say: Take t with T - 3 = {size - 3} {size - 3|degree|degrees} of freedom and an upper tail of 0.025.
        formula: t_table(size - 3, 0.025)
      - name: upper
        say: Go t standard errors above the forecast.
        formula: f3 + t*se
    answer: {value: upper, decimals: 2, range: [f3, null]}
    meaning: The interval runs from {f3 - t*se:1} to {upper:1}. It ignores error in the estimated coefficients.

  - id: ar1-third-interval-from-two
    title: A three-step AR(1) forecast limit from the first two intervals
    difficulty: 3
    hidden:
      center: uniform(40, 90)
      slope: uniform(0.55, 0.85)
      half: uniform(6, 12)
      away: choice([-1, 1])*half*uniform(1, 1.5)
    given:
      low1: round(center + slope*away - half, 1) | the one-step interval's lower limit
      high1: round(center + slope*away + half, 1) | the one-step interval's upper limit
      low2: round(center + slope^2*away - half*sqrt(1 + slope^2), 1) | the two-step interval's lower limit
      high2: round(center + slope^2*away + half*sqrt(1 + slope^2), 1) | the two-step interval's upper limit
    valid:
      - if: low1 < high1 and low2 < high2
        say: Each interval's limits must be in increasing order.
      - if: 1 < (high2 - low2)/(high1 - low1) < sqrt(2)
        say: For a stationary model, the second interval is wider than the first by a factor below √2.
    symbols: {low1: L₁, high1: U₁, low2: L₂, high2: U₂, half1: H₁, half2: H₂, half3: H₃}
    question:
      - A stationary AR(1) model with a positive slope gives these 95% forecast intervals, from data up to time T.
      - rows:
          - [Time, Lower limit, Upper limit]
          - [T + 1, "{low1}", "{high1}"]
          - [T + 2, "{low2}", "{high2}"]
      - Calculate the upper limit of the 95% forecast interval for time T + 3.
    hint: The ratio of the widths gives the slope, and the midpoints are the forecasts.
    steps:
      - name: half1
        say: The first half-width is t times s.
        formula: (high1 - low1)/2
      - name: half2
        say: The second is t times s times √(1 + b₁²).
        formula: (high2 - low2)/2
      - name: b1
        say: In their ratio, t and s cancel. Solve for the slope, which is positive.
        formula: sqrt((half2/half1)^2 - 1)
        mistakes:
          - formula: (half2/half1)^2 - 1
            say: The widths give the square of the slope. Take its root.
          - formula: sqrt(half2/half1 - 1)
            say: The ratio of the widths is √(1 + b₁²), so square it first.
      - name: f1
        say: Each forecast is its interval's midpoint.
        formula: (low1 + high1)/2
      - name: f2
        say: Do the same for the second.
        formula: (low2 + high2)/2
      - name: f3
        say: By the chain rule, each change in the forecast is the slope times the change before.
        formula: f2 + b1*(f2 - f1)
        mistakes:
          - formula: f2
            say: You kept the two-step forecast as the center. The forecasts go on moving toward the mean.
          - formula: 2*f2 - f1
            say: You extended the forecasts in a straight line. Their changes shrink by the slope.
      - name: half3
        say: A third error joins the variance, with multiplier b₁⁴.
        formula: half1*sqrt(1 + b1^2 + b1^4)
        mistakes:
          - formula: half1*sqrt(3)
            say: You widened the interval as for a random walk.
      - name: upper
        say: Add the half-width to the forecast.
        formula: f3 + half3
    answer: {value: upper, decimals: 2, range: [f3, null]}
    meaning: The interval for time T + 3 runs from {f3 - half3:1} to {upper:1}.
facts:
  - id: ar1-forecast-limit
    core: false
    right: As the horizon grows, the forecasts of a stationary AR(1) model with slope 0.6 and intercept 4 approach 10.
    wrong: As the horizon grows, the forecasts of a stationary AR(1) model with slope 0.6 and intercept 4 approach 4.
    why: They approach the model's mean, 4/(1 - 0.6) = 10, whatever the last value was.
  - id: ar1-smoothed-series
    core: true
    right: The smoothed series of a fitted AR(1) model is, at each time, b₀ plus b₁ times the previous actual value.
    wrong: The smoothed series of a fitted AR(1) model is, at each time, b₀ plus b₁ times the previous smoothed value.
    why: >-
      Smoothed values are the fitted values, each based on the data up to the period before.
      Estimates are fed back in only to forecast beyond the data.
  - id: ar1-forecast-variance-limit
    core: false
    right: As the horizon grows, the forecast error variance of an AR(1) model with slope 0.8 approaches the variance of the series.
    wrong: As the horizon grows, the forecast error variance of an AR(1) model with slope 0.8 approaches the variance of the errors.
    why: It starts at σ² and rises toward σ²/(1 - β₁²). Far ahead, today's value no longer helps.
    group: ar1-interval-growth
  - id: ar1-interval-against-random-walk
    core: false
    right: With equal error variances, a five-step forecast has a smaller standard error for a stationary AR(1) model than for a random walk.
    wrong: With equal error variances, a five-step forecast has a larger standard error for a stationary AR(1) model than for a random walk.
    why: A random walk keeps all five errors in full. The AR(1) model damps all but the last by powers of its slope.
    group: ar1-interval-growth
  - id: ar1-interval-width-and-last-value
    core: false
    right: For given AR(1) estimates, the usual forecast interval has the same width wherever the last value lies.
    wrong: For given AR(1) estimates, the usual forecast interval is wider when the last value is far from the mean.
    why: The width uses only t, s, the slope and the horizon. The last value enters through the point forecast.
  - id: ar1-negative-slope-forecasts
    core: false
    right: From a last value above the mean, the forecasts of an AR(1) model with slope -0.6 alternate below and above the mean.
    wrong: From a last value above the mean, the forecasts of an AR(1) model with slope 0.6 alternate below and above the mean.
    why: Each step multiplies the gap from the mean by the slope. Only a negative slope flips its sign.
  - id: ar1-interval-ignores-estimation
    core: true
    right: The usual AR(1) forecast interval treats the estimated coefficients as the true ones.
    wrong: The usual AR(1) forecast interval has an extra variance term for the estimated coefficients.
    why: Its standard error adds up the future errors' variances, and treats b₀ and b₁ as if they were the true values.
  - id: ar1-interval-negative-slope-widens
    core: false
    right: For an AR(1) model with a negative slope, the two-step forecast interval is always wider than the one-step interval.
    wrong: For an AR(1) model with a negative slope, the two-step forecast interval is always narrower than the one-step interval.
    why: At the same level, the width is multiplied by the square root of 1 + b₁², which exceeds 1 for either sign.
    group: ar1-interval-growth
  - id: ar1-chain-rule
    core: true
    right: The chain rule of forecasting replaces an unknown lagged value with its forecast.
    wrong: The chain rule of forecasting replaces an unknown lagged value with the sample mean.
    why: Each forecast is fed back into the fitted equation to give the next.
  - id: ar1-future-error-zero
    core: true
    right: An AR(1) forecast sets each future error to zero.
    wrong: An AR(1) forecast sets each future error to the last residual.
    why: The errors are white noise with mean zero, so past ones say nothing about future ones.
  - id: ar1-interval-df
    core: true
    right: An AR(1) forecast interval from T observations uses T - 3 degrees of freedom.
    wrong: An AR(1) forecast interval from T observations uses T - 2 degrees of freedom.
    why: There are T - 1 residuals, and two coefficients are estimated.
    group: ar1-residual-count
  - id: ar1-interval-widens
    core: true
    right: With a slope of 0.7, AR(1) forecast intervals widen as the horizon grows.
    wrong: With a slope of 0.7, AR(1) forecast intervals have the same width at every horizon.
    why: Each further step adds one more unknown error to the variance.
    group: ar1-interval-growth
  - id: ar1-two-step-variance
    core: true
    right: With error variance σ², the two-step AR(1) forecast error has variance about σ²(1 + β₁²).
    wrong: With error variance σ², the two-step AR(1) forecast error has variance about σ²(1 + β₁).
    why: It holds two errors, the earlier multiplied by β₁, and a variance squares that multiplier.
    group: ar1-interval-growth
