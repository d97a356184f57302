values:
  t: seq(1, 36)
  sines: "[1, sqrt(3), 2, sqrt(3), 1, 0, -1, -sqrt(3), -2, -sqrt(3), -1, 0]/2"
  sine: sines[mod(t - 1, 12) + 1]
  cosine: sines[mod(t + 2, 12) + 1]
  y: 100 + 0.5*t + 6*sine + 14*cosine + normal(0, 3, 36)
  fit: ols(columns(t, sine, cosine), y)
  b: round(fit.coefficients, 1)
  level: 0.2*(124 - 12) + 0.8*(100 + 2)
  slope: 0.1*(level - 100) + 0.9*2
  effect: 0.4*(124 - level) + 0.6*12
mentions: [partial F test]
pages:
  - title: Every winter, claims rise
    teaches: [seasonal-binary-count]
    defines:
      - term: seasonal base
        means: The number of periods in one seasonal cycle, such as 12 for monthly data with a yearly pattern.
      - term: fixed seasonal effects
        also: [fixed seasonal effects model]
        means: Seasonal effects that are an unchanging function of time, fitted with binary variables or with sines and cosines.
    body:
      - |
        Icy roads raise auto claims every winter. A forecast that ignores this will be too low each
        January, and too high each July. The number of periods in the cycle is the seasonal base, SB.
        For a yearly cycle, it is 12 with monthly data and 4 with quarterly data.

        There are three ways to model the cycle. The first is fixed seasonal effects, which make the
        seasonal part Sₜ an unchanging function of time, and fit it by regression.

        The plainest version gives each season its own level, through binary variables. One season is the
        reference and uses the intercept, so you need SB - 1 of them, or 11 for months. Each coefficient is
        that season's difference from the reference. This can match any pattern, however abrupt, but weekly
        data would need 51 coefficients.

  - title: A smooth wave takes two coefficients
    teaches: [seasonal-trigonometric-is-linear, seasonal-trigonometric-count, seasonal-trigonometric-limit]
    defines:
      - term: amplitude
        means: The greatest distance of a sine wave from its center line.
      - term: phase shift
        means: The constant added to a sine wave's angle, which sets when its peak comes.
    body:
      - |
        If the pattern is smooth, use a sine wave. Its amplitude a is its height, its phase shift b sets
        when it peaks, and its frequency f is the angle that it moves through each period. One cycle in SB
        periods means f = 2π/SB. An identity splits the wave in two:
      - math: a \sin(ft + b) = \beta_1 \sin(ft) + \beta_2 \cos(ft)
      - |
        Here β₁ = a cos b and β₂ = a sin b. Since f is known, sin(ft) and cos(ft) are just two columns of
        numbers. So ordinary linear regression fits the wave.

        For a richer shape, add waves that cycle 2, 3, ..., m times in SB periods. Wave i has frequency
        2πi/SB. Each brings a sine and a cosine, so m waves take 2m coefficients. A partial F test can say
        whether another pair helps.

        For an even SB, m is at most SB/2, where the last sine is always zero and is dropped. With the intercept, six waves
        can already match any 12 monthly effects.

  - title: A trend and one wave
    teaches: [seasonal-wave-forecast]
    body:
      - |
        This fit is ŷₜ = {b[1]} {b[2]:+}t {b[3]:+} sin(ft) {b[4]:+} cos(ft), where f is 2π/12, or 30 degrees
        a month. March of year 4 is t = 39. Whole years drop out of the angle, which leaves 90 degrees, with
        sine 1 and cosine 0. So its forecast is {b[1]} + {b[2]}(39) {b[3]:+} = {b[1] + 39*b[2] + b[3]:1}.
      - plot:
          - {x: t, y: y}
          - {x: t, y: fit.fitted, style: line, label: Fit}
        x_label: Month
        y_label: Claims
        caption: The same wave repeats each year about a rising line.

  - title: Seasonal autoregression
    teaches: [seasonal-autoregression-forecast, seasonal-ar-skips-lags, seasonal-ar-rows-lost, seasonal-ar-autocorrelations]
    defines:
      - term: seasonal autoregression
        also: [seasonal autoregressive model, SAR]
        means: A regression of a series on its own values one or more whole seasonal cycles earlier.
    body:
      - |
        The second way predicts this January from recent Januaries, so it adapts if the pattern changes. A
        seasonal autoregression of order P, or SAR(P), looks back P whole cycles:
      - math: y_t = \beta_0 + \beta_1 y_{t-SB} + \beta_2 y_{t-2SB} + \cdots + \beta_P y_{t-P \cdot SB} + \varepsilon_t
      - |
        It skips the lags in between. A monthly SAR(1) model has one predictor, yₜ₋₁₂, where an AR(12) model
        has all twelve lags. A stationary SAR(1) process has autocorrelations β₁, β₁² and so on at lags SB,
        2SB and so on, and zero at the others.

        The first P cycles serve only as predictors. So a quarterly SAR(2) model fitted to 40 values has
        40 - 8 = 32 residuals.

        To forecast, put in the values from the same season. If one of those is still in the future,
        forecast it first, and use that forecast in its place.

  - check: seasonal-autoregression-forecast

  - title: Holt's method and Holt-Winters
    teaches: [holt-winters-three-parameters, holt-generalizes-double-smoothing, holt-winters-level-update, seasonal-fixed-does-not-adapt]
    defines:
      - term: Holt's method
        also: [Holt procedure]
        means: Exponential smoothing of a level and a slope, each with a parameter of its own.
      - term: Holt-Winters method
        also: [Holt-Winters, Holt-Winter, seasonal exponential smoothing]
        means: Exponential smoothing of a level, a slope and seasonal effects, with one parameter for each of the three.
    body:
      - |
        The third way is smoothing, which discounts older years where ordinary least squares treats all
        alike. Holt's method generalizes double exponential smoothing, by giving the level b₀ and the slope
        b₁ separate parameters. The additive Holt-Winters method adds seasonal effects Ŝ, which all share a
        third parameter.
      - math: >-
          \begin{aligned} b_{0,t} &= (1 - w_1)(y_t - \hat{S}_{t-SB}) + w_1 (b_{0,t-1} + b_{1,t-1}) \\
          b_{1,t} &= (1 - w_2)(b_{0,t} - b_{0,t-1}) + w_2 b_{1,t-1} \\
          \hat{S}_t &= (1 - w_3)(y_t - b_{0,t}) + w_3 \hat{S}_{t-SB} \end{aligned}
      - |
        Each line gives 1 - w to new evidence, and w to what was expected. The evidence for the level is
        the observation less its seasonal effect. For the slope, it is the change in level. For the
        season, it is the observation less the new level. Without Ŝ, the first two lines are Holt's method.

  - title: One Holt-Winters update
    teaches: [holt-winters-forecast, holt-winters-update-and-forecast, holt-winters-year-apart]
    body:
      - |
        Last quarter's level was 100, with slope 2. This quarter's seasonal effect was put at 12 a year
        ago, and you now observe 124. Take w₁ = 0.8, w₂ = 0.9 and w₃ = 0.6.

        - The level is 0.2(124 - 12) + 0.8(100 + 2) = {level}.
        - The slope is 0.1({level} - 100) + 0.9(2) = {slope}.
        - This quarter's effect is 0.4(124 - {level}) + 0.6(12) = {effect}.

        To forecast h steps ahead, extend the line, and add the latest effect for the season that you are
        forecasting:
      - math: \hat{y}_{T+h} = b_{0,T} + b_{1,T} h + \hat{S}_T(h)
      - |
        For this quarter next year, that is {level} + {slope}(4) + {effect} = {level + 4*slope + effect}.
        Forecasts a year apart share an effect, so they differ only by a year's slope.

  - turn: holt-winters-forecast

  - title: Traps
    teaches: [choose-seasonal-model]
    body:
      - trap: Any seasonal method will follow a pattern that changes.
        tempts: all three can fit a cycle.
        truth: >-
          Fixed effects assume one pattern for all time. A seasonal autoregression adapts, and suits a
          stationary series. Holt-Winters also follows a drifting level and slope.
      - trap: A lower w₃ smooths the seasonal effects more.
        tempts: Frees says so.
        truth: In his own recursion w₃ is the weight on the past, so a higher value smooths more.

  - check: choose-seasonal-model
