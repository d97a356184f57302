values:
  mu: 28/(1 - 0.6)
  k: seq(1, 8)
  f: mu + 0.6^k*(80 - mu)
  se: 3*sqrt(cumsum(0.6^(2*(k - 1))))
  t: t_table(23 - 3, 0.025)
pages:
  - title: One step ahead
    teaches: [ar1-future-error-zero, ar1-smoothed-series]
    body:
      - |
        From T = 23 quarterly loss ratios, you have fitted ŷₜ = 28 + 0.6yₜ₋₁, with s = 3. The last
        quarter was a bad one, at 80. Your manager wants to know how soon things will be back to
        normal, and how sure you are.

        The next value will be β₀ + β₁(80) plus a new error. The errors are white noise, so the past
        ones say nothing about it. Replace it with its mean, zero, and use the estimated coefficients:
      - math: \hat{y}_{T+1} = b_0 + b_1 y_T = 28 + 0.6(80) = \val{f[1]:0}
      - |
        You can do the same at each time in the past, always from the previous actual value. The
        resulting fitted values, b₀ + b₁yₜ₋₁, are called the model's smoothed series. They are the
        data with the estimated noise taken out.

  - title: The chain rule
    teaches: [ar1-chain-rule, ar1-chain-rule-forecast, ar1-forecast-limit, ar1-negative-slope-forecasts, ar1-forecast-from-series]
    defines:
      - term: chain rule of forecasting
        means: Forecasting several steps ahead by putting each forecast back into the fitted equation in place of the unknown value.
    body:
      - |
        To go two steps, the equation needs next quarter's value, which you do not have. So use its
        forecast: 28 + 0.6({f[1]:0}) = {f[2]:1}. Repeating this is the chain rule of forecasting.
      - math: \hat{y}_{T+k} = b_0 + b_1 \hat{y}_{T+k-1}
      - table: {Steps ahead k: "first(k, 4)", Forecast: "round(first(f, 4), 2)", Gap from the mean: "round(first(f, 4) - mu, 2)"}
        across: true
      - |
        The model's mean is μ = b₀/(1 - b₁) = {mu}. The gap from it was {80 - mu}, and each step
        multiplies it by the slope. So you can jump straight to any horizon:
      - math: \hat{y}_{T+k} = \mu + b_1^k (y_T - \mu)
      - |
        A stationary model's forecasts approach the mean, from alternate sides if the slope is negative.
        If the model was fitted by the shortcut, then b₁ = r₁ and μ = ȳ.

  - example: ar1-chain-rule-forecast

  - title: How wrong might it be?
    teaches: [ar1-forecast-standard-error, ar1-two-step-variance, ar1-interval-ignores-estimation, ar1-interval-negative-slope-widens]
    body:
      - |
        Treat the estimated coefficients as if they were the true ones. Then a forecast misses only
        because of errors that have not happened yet.

        One step ahead, it misses by one error, whose variance is σ². Two steps ahead, it misses by
        that period's error, plus β₁ times the error before. The two are independent, and a variance
        squares a multiplier, so the variance is σ²(1 + β₁²).

        Each further step adds one more term, which is positive for either sign of the slope. With s
        and b₁ in place of σ and β₁, the standard error k steps ahead is
      - math: se = s \sqrt{1 + b_1^2 + b_1^4 + \cdots + b_1^{2(k-1)}}
      - There are k terms under the root, counting the 1.

  - title: The forecast interval
    teaches: [ar1-two-step-interval, ar1-interval-df, ar1-interval-from-summaries, ar1-interval-width-and-last-value]
    body:
      - |
        Go a multiple of the standard error each way from the forecast. The multiple comes from the t
        table with T - 3 degrees of freedom, the divisor of s².
      - math: \hat{y}_{T+k} \pm t_{T-3} \, s \sqrt{1 + b_1^2 + \cdots + b_1^{2(k-1)}}
      - |
        For 95% and 20 degrees of freedom, the multiple is {t}. Two quarters ahead, the standard error
        is 3√(1 + 0.36) = {se[2]:3}. The interval is {f[2]:1} ± {t*se[2]:1}, or {f[2] - t*se[2]:1} to
        {f[2] + t*se[2]:1}.

        The last value moves the interval's center, but has no part in its width.

        If you are given only sums, first find b₁ = r₁, and find s² as the residuals' centered sum of
        squares over T - 3.

  - title: The interval widens, and then levels off
    teaches: [ar1-interval-widens, ar1-forecast-variance-limit]
    body:
      - |
        Far ahead, today's value is no help. The variance of the miss rises toward σ²/(1 - β₁²),
        which is the variance of the series itself.
      - plot:
          - {x: k, y: f, style: connected, label: Forecast}
          - {x: k, y: f + t*se, style: line, label: Upper limit}
          - {x: k, y: f - t*se, style: line, label: Lower limit}
        x_label: Quarters ahead
        y_label: Loss ratio, %
        caption: The forecast falls toward {mu}. The half-width grows from {t*se[1]:1} to about {t*se[8]:1}.

  - turn: ar1-two-step-interval

  - title: Recovering the model from its forecasts
    teaches: [ar1-distant-forecast-from-two, ar1-third-interval-from-two]
    body:
      - |
        Some questions give forecasts and hide the model. Subtract one step of the chain rule from the
        next, and the intercept cancels. Each change in the forecast is b₁ times the change before:
      - math: b_1 = \frac{\hat{y}_{T+2} - \hat{y}_{T+1}}{\hat{y}_{T+1} - y_T} = \frac{\val{f[2]:1} - \val{f[1]:0}}{\val{f[1]:0} - 80} = 0.6
      - |
        The first step then gives b₀, and you can forecast as far as you like.

        Intervals work too. Their midpoints are the forecasts. The two-step width over the one-step
        width is √(1 + b₁²), which gives the size of the slope.

  - title: Traps
    teaches: [ar1-interval-against-random-walk]
    body:
      - trap: The standard error k steps ahead is s√k.
        tempts: that is right for a random walk, which keeps every error in full.
        truth: A stationary AR(1) model damps the earlier errors, so beyond one step its standard error is smaller.
      - trap: The three-step sum runs up to b₁⁶.
        tempts: the powers go up by 2 for each step.
        truth: The first step's term is 1. Three steps give 1 + b₁² + b₁⁴.

  - check: ar1-two-step-variance
