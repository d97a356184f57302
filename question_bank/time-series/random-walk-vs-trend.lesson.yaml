values:
  t: seq(1, 30)
  e: normal(0, 1, 30) + if(t == 12, 14, 0)
  line: 20 + t
  trend: line + e
  walk: line + cumsum(e)
  times: seq(1, 80)
  fit: ols(times, cumsum(1 + normal(0, 2, 80)))
require:
  - min(last(walk - line, 18)) > 10 and max(abs(first(walk - line, 11))) < 3
  - fit.r2 > 0.93 and autocorrelations(fit.residuals, 1) > 0.85
mentions: [R², standard error, prediction interval]
pages:
  - title: Two stories for one climb
    teaches: [walk-trend-same-mean, walk-trend-variance-grows, walk-trend-error-component, walk-drift-is-the-slope]
    defines:
      - term: deterministic trend
        means: A trend that is a fixed function of time, to which the series keeps returning.
      - term: stochastic trend
        means: A trend that is built from accumulated random shocks, as in a random walk.
    body:
      - |
        Repair costs have climbed for years, and this year they jumped. Will they fall back to the old path, or go
        on from the new level? It depends on the model. Let ε be white noise with mean 0 and variance σ². Write each
        change of a walk as its drift μ plus ε, and add the changes up.
      - math: >-
          \begin{aligned} \text{Linear trend:} \quad y_t &= \beta_0 + \beta_1 t + \varepsilon_t \\
          \text{Random walk:} \quad y_t &= y_0 + \mu t + (\varepsilon_1 + \cdots + \varepsilon_t) \end{aligned}
      - |
        Both means are straight lines. The start y₀ acts as the intercept, and the drift as the slope.

        The difference is the error component. In the trend model it is one error, so it is stationary, with
        variance σ². That is called a deterministic trend. In the walk it is the total of all errors so far, which
        is itself a random walk, with variance tσ². That is called a stochastic trend.

  - title: The same shocks in both models
    teaches: [walk-trend-shock-lasts, trend-above-line-returns]
    body:
      - plot:
          - {x: t, y: trend, style: line, label: Linear trend}
          - {x: t, y: walk, style: line, label: Random walk}
        x_label: Year
        y_label: Cost
        caption: >-
          Both get the same errors, with a large one in year 12. The trend model is back at its line a year later.
          The walk keeps the whole shock for good.

  - title: So their forecasts differ
    teaches: [walk-and-trend-forecast-gap, walk-trend-forecast-anchor, walk-trend-interval-width, statements-on-walk-and-trend]
    body:
      - |
        Suppose that the mean line is 20 + t, and that at time 30 you observe 58, which is 8 above it. Forecast time
        35, taking the parameters as known.

        The trend model treats the 8 as noise, and forecasts the point on its line, {20 + 35}. It will miss by one
        error, with variance σ² at any lead time. So its prediction intervals keep one width.

        The walk treats the 8 as permanent, and forecasts 58 + 5 = {58 + 5}. It will miss by the sum of five errors,
        with variance 5σ². So its intervals keep widening.

        When the parameters are estimated, each model uses its own estimate. The trend's slope comes from least
        squares. The walk's drift is the mean change, which is the last value less the first, over T - 1.

  - example: walk-and-trend-forecast-gap

  - title: Detrend, or difference?
    teaches: [walk-or-trend-property, walk-detrended-is-walk, trend-differenced-autocorrelation, walk-trend-differences-stationary]
    body:
      - Each model has its own way back to white noise. To find a variance, count the errors that are left.
      - rows:
          - ["", Linear trend, Random walk]
          - [Subtract the mean line, εₜ, ε₁ + ... + εₜ]
          - [Take differences, β₁ + εₜ - εₜ₋₁, μ + εₜ]
          - [Variance of a change over k periods, 2σ², kσ²]
          - [Covariance of yₜ and yₜ₊₁, "0", tσ²]
      - |
        Subtracting the line leaves white noise only in the trend model. From a walk it just removes the drift, and
        leaves another walk.

        Differencing leaves a stationary series in both, but white noise only in the walk. In the trend model each
        error enters one difference with a plus sign and the next with a minus. So neighboring differences have
        covariance -σ² and variance 2σ², which is a correlation of -0.5.

  - title: A walk can pass for a line
    teaches: [walk-fitted-by-line-residuals, walk-trend-high-r2]
    body:
      - plot:
          - {x: times, y: fit.residuals, style: line}
        levels: "[0]"
        x_label: Time
        y_label: Residual
        caption: >-
          A line fitted to a random walk with drift had an R² of {fit.r2:2}. But its residuals run on one side for
          long spells, so neighbors are positively correlated, and the usual standard errors are far too small.

  - title: With no drift
    teaches: [walk-trend-likeness-needs-drift, walk-trend-zero-slope]
    body:
      - |
        The likeness of the two models rests on the term μt. A walk with no drift, such as the winnings from a fair
        game, has no such term to set beside the trend. Frees says that the comparison is then less clear, and the
        exam has keyed that statement as true.
      - trap: With zero slope and zero drift, the two models are the same.
        tempts: both then have a flat mean.
        truth: The trend model becomes white noise, which is stationary. The walk's variance still grows.

  - check: walk-or-trend-property
  - check: walk-detrended-is-walk
