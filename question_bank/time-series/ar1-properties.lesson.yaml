values:
  t: seq(1, 40)
  noise: normal(0, 3, 40)
  slow: 70 + recursion(noise, 0.8, 0)
  zigzag: 70 + recursion(noise, -0.8, 0)
  k: seq(0, 5)
require:
  - autocorrelations(slow, 1)[1] > 0.7 and autocorrelations(zigzag, 1)[1] < -0.7 and abs(mean(slow) - 70) < 1.5
mentions: [control chart]
pages:
  - title: Between forgetting and remembering
    teaches: [ar1-error-and-past-values, ar1-latest-value-suffices]
    defines:
      - term: AR(1) model
        also: [AR(1), autoregressive model of order one, first-order autoregression]
        means: A model in which each value is a constant, plus a multiple of the value before, plus a white noise error.
      - term: autoregression
        also: [autoregressive model, autoregressive]
        means: A regression of a series on its own earlier values.
    body:
      - |
        A loss ratio that usually runs at 70% has jumped to 80%. What do you expect next quarter?
        White noise forgets at once, and says 70. A random walk with no drift never forgets, and says
        80. Often the truth is in between: part of the jump lasts, and part fades.

        To capture that, regress the series on its own past. This is an autoregression. With just
        the latest value as the predictor, it is the autoregressive model of order one, or AR(1):
      - math: y_t = \beta_0 + \beta_1 y_{t-1} + \varepsilon_t
      - |
        β₀ is the intercept and β₁ the slope. The errors εₜ, also called shocks, are white noise with
        mean zero. Each is new at its own time, so it is uncorrelated with all earlier values of y.
        It does enter yₜ, and through the slope it passes into later values.

        With β₀ = 14 and β₁ = 0.8, the value after 80 is expected to be 14 + 0.8(80) = {14 + 0.8*80}.
        Only the latest value matters, and not how the series got there.

  - title: The slope decides what a shock does
    teaches: [ar1-slope-below-one-not-enough, ar1-stationarity-range, ar1-slope-zero-white-noise, ar1-slope-one-random-walk, ar1-intercept-unrestricted, ar1-intercept-sets-level-only]
    body:
      - Each period multiplies what is left of a shock by β₁. Follow a shock of 10 under four slopes.
      - table: {Periods later: k, Slope 0.8: "round(10*0.8^k, 1)", Slope -0.8: "round(10*(-0.8)^k, 1)", Slope 1: "round(10 + 0*k, 1)", Slope -1.2: "round(10*(-1.2)^k, 1)"}
        across: true
      - |
        - If -1 < β₁ < 1, shocks fade. The series is stationary, and keeps returning to its mean.
        - If β₁ = 0, nothing carries over. Then yₜ = β₀ + εₜ, which is white noise.
        - If β₁ = 1, shocks last forever. The changes yₜ - yₜ₋₁ = β₀ + εₜ are white noise, so the
          series is a random walk, and is not stationary.
        - If β₁ is above 1 or below -1, shocks grow, and the series explodes.

        So stationarity needs a slope strictly between -1 and 1. The intercept may be any constant.
        In a stationary model it sets the level of the series, and has no effect on the spread.

  - title: A positive slope meanders
    teaches: [ar1-meanders-with-positive-slope, ar1-meandering-not-stationarity]
    defines:
      - term: meandering
        also: [meandering process, meander]
        means: Having a positive lag 1 autocorrelation, so that neighboring values tend to be alike.
    body:
      - |
        A process is called meandering if its lag 1 autocorrelation is positive. A stationary AR(1)
        process with a positive slope meanders. So does a random walk, which is not stationary.
      - plot:
          - {x: t, y: slow, style: connected}
        levels: 70
        x_label: Quarter
        y_label: Slope 0.8
        caption: The series winds like a river, with long runs on each side of its mean.

  - title: A negative slope zigzags
    teaches: [ar1-negative-slope-crossings]
    body:
      - This series has the same mean and the very same shocks, but a slope of -0.8.
      - plot:
          - {x: t, y: zigzag, style: connected}
        levels: 70
        x_label: Quarter
        y_label: Slope -0.8
        caption: A high value tends to be followed by a low one, so the series keeps crossing its mean.

  - check: ar1-meanders-with-positive-slope

  - title: Recognizing an AR(1) series
    teaches: [ar1-autocorrelation-geometric, ar1-correlated-beyond-one-lag, ar1-negative-slope-signs, ar1-lag-scatter-plot, statements-on-ar1-model]
    body:
      - |
        Write ρₖ for the process's true autocorrelation at lag k, which rₖ estimates. Values k periods
        apart are linked through k steps, and each step multiplies by the slope. So if the process
        is stationary,
      - math: \rho_k = \beta_1^k
      - |
        A slope of 0.6 gives 0.6, {0.6^2}, {0.6^3} and so on. The decay is geometric, by the same
        proportion at each lag. A slope of -0.6 gives the same sizes, negative at odd lags and
        positive at even ones. For either sign, values two periods apart are positively correlated.

        Three signs suggest that an AR(1) model will suit a series:

        - A plot over time, such as a control chart, looks stable.
        - A scatter plot of yₜ against yₜ₋₁ follows a line, whose slope is about β₁.
        - The sample autocorrelations are close to the powers of r₁.

  - title: An equation in disguise
    teaches: [classify-ar1-equation]
    body:
      - |
        Before you read off a slope, put yₜ alone on the left. For example,
      - math: y_t - y_{t-1} = 5 - 0.3 y_{t-1} + \varepsilon_t
      - |
        looks as if it has a negative slope. But add yₜ₋₁ to both sides, and the slope is
        1 - 0.3 = {1 - 0.3}. The series is stationary and meanders. The minus sign says only that a
        higher value makes the next change smaller, which is the pull back toward the mean.

  - check: classify-ar1-equation

  - title: Traps
    teaches: [ar1-intercept-is-no-drift, ar1-mean-reversion]
    body:
      - trap: The model is stationary whenever β₁ < 1.
        tempts: the famous failure is the random walk, at β₁ = 1.
        truth: It is the size of the slope that matters. A slope of -1 or below fails too.
      - trap: A positive intercept makes the series climb.
        tempts: in a random walk, the intercept is a drift that builds up.
        truth: In a stationary process the mean is constant, whatever the intercept.
      - trap: With a slope of 0.8, a high value is expected to be followed by a higher one.
        tempts: the slope is positive.
        truth: >-
          The next value is expected to be above the mean too, but by only 80% as much. So the
          expected change is downward.
