values:
  t: seq(1, 40)
  y: 50 + 20*(t > 20) + normal(0, 4, 40)
  light: recursion(0.8*y, 0.2, 50)
  heavy: recursion(0.1*y, 0.9, 50)
  age: seq(0, 6)
require:
  - heavy[28] < 64 and light[22] > 64
mentions: [random walk, weighted least squares]
pages:
  - title: Noise or news?
    teaches: [smoothing-longer-window, smoothing-length-one, smoothing-larger-w, smoothing-w-zero-naive, smoothing-window-too-long]
    body:
      - |
        Claims jumped this month. If that was noise, your forecast should ignore it. If the level has
        really moved, your forecast should follow at once. A smoothing method cannot tell which has
        happened, so it must trade one risk against the other.

        For a moving average, the length k sets the trade. With k = 1 there is no smoothing, and you get
        the series itself. A larger k is smoother, but reacts more slowly, since a new level takes k
        periods to fill the window. A window that is too long hides real turns in the series.

        For exponential smoothing, ŝₜ = (1 - w)yₜ + wŝₜ₋₁, the weight w on the past sets it. With w = 0
        you get the series itself, and the forecast is the latest value. A larger w is smoother and
        slower. At w = 1, the estimate would never leave its starting value.

  - title: Light and heavy smoothing
    body:
      - The true level of these claim counts steps from 50 to 70 in month 21.
      - plot:
          - {x: t, y: light, style: connected, label: w = 0.2}
          - {x: t, y: heavy, style: line, label: w = 0.9}
        x_label: Month
        y_label: Smoothed count
        caption: With w = 0.2 the result is jagged, but finds the new level at once. With w = 0.9 it is steady, but late.

  - check: smoothing-larger-w

  - title: Two ways to weight the past
    teaches: [smoothing-weights-shape, smoothing-outlier-memory, exponential-weight-on-recent-values]
    body:
      - Both methods are weighted averages of past values. They differ in the shape of the weights.
      - table: {Age: age, "Moving average, k = 4": "round((age < 4)/4, 2)", "Exponential, w = 0.7": "round(0.3*0.7^age, 2)"}
        across: true
      - |
        A moving average's weights are level, and then stop. So one freak month disturbs it by the same
        amount for k periods, and then drops out abruptly.

        Exponential weights fall geometrically, by a factor of w for each period of age. The effect of a
        freak month fades gradually.

        Each update multiplies the weight on everything earlier by w. So in a long series, the latest m
        values together have weight
      - math: 1 - w^m
      - With w = 0.7, the latest four have {100*(1 - 0.7^4):0}% of the weight.

  - title: Smoothing is least squares
    teaches: [smoothing-moving-average-wls, smoothing-discounted-least-squares, smoothing-local-and-global-mean]
    defines:
      - term: locally constant mean model
        means: A model whose mean is taken as constant only over the latest k periods, so that its estimate is a moving average.
      - term: globally constant mean model
        means: A model whose mean never changes, so that its estimate is the mean of all the observations.
      - term: discounted least squares
        means: Weighted least squares in which a squared error's weight falls geometrically with its age, which gives exponential smoothing.
    body:
      - |
        Suppose yₜ = β₀ + εₜ. Weighted least squares gives each squared error a weight wₜ, and picks the
        estimate b₀ that makes the total least. The answer is a weighted average:
      - math: \min_{b_0} \sum_{t=1}^{T} w_t (y_t - b_0)^2 \quad \Rightarrow \quad b_0 = \frac{\sum w_t y_t}{\sum w_t}
      - |
        - Equal weights give the overall mean. This is the globally constant mean model, in which the
          level never changes.
        - Weights of 1 on the latest k values, and 0 on the rest, give the moving average. This is the
          locally constant mean model, in which the level holds only for a while.
        - Weights of 1, w, w² and so on, going back in time, give exponential smoothing, apart from its
          starting value. This is called discounted least squares, since older errors are discounted
          as distant cash flows are.

  - check: smoothing-moving-average-wls

  - title: Which method suits the series?
    teaches: [choose-smoothing-method, smoothing-noisy-stable-series, smoothing-lags-upward-trend, smoothing-choose-w-by-prediction, statements-on-smoothed-series]
    body:
      - |
        Ask whether there is a trend, and then how much old values still tell you.

        - For noise about a level that never changes, use the mean of all the data. If you do smooth,
          heavier smoothing tends to do better.
        - For a random walk with no drift, every shock is permanent. Use the latest value.
        - For a noisy level that moves slowly, use a moving average or single exponential smoothing.
        - For a trend, use double smoothing. The other methods forecast no change, so they run too low
          on a rising series, and too high on a falling one.

        To choose w, minimize the sum of (yₜ - ŝₜ₋₁)², which scores true forecasts. To find the w behind
        a table of smoothed values, solve one update for it. In double smoothing, the sign of
        ŝ⁽¹⁾ - ŝ⁽²⁾ then tells you whether the forecasts lie above or below those of single smoothing.

  - check: choose-smoothing-method

  - title: Traps
    body:
      - trap: The best smoothing stays closest to the data.
        tempts: that is how you fit a regression.
        truth: The sum of (yₜ - ŝₜ)² is zero with no smoothing at all. Judge a method by its forecasts.
      - trap: A larger w makes the forecast more responsive.
        tempts: in many books, the parameter is the weight on the new value.
        truth: Here w is the weight on the past. A larger w, like a larger k, is smoother and slower.
