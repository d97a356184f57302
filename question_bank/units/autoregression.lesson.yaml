opening:
  - title: A series that remembers
    body: |
      White noise forgets each shock at once, and a random walk keeps every shock forever. Many series
      that an insurer watches, such as loss ratios and interest rates, lie between the two. A bad quarter
      makes the next one look worse, but the effect wears off.

      This unit builds the model for such a series.

      - Is there any memory? You will measure it with autocorrelations, and test them against chance.
      - What model has it? You will meet AR(1), find its mean, variance and autocorrelations, and learn
        to recognize it in a plot.
      - How is it used? You will fit it, check its residuals, and forecast with an interval.
      - Does the memory really fade? A unit root test asks whether the series is a random walk after all.
closing:
  - title: One equation, three models
    body:
      - Each is yₜ = β₀ + β₁yₜ₋₁ + εₜ, with error variance σ². The forecasts are k steps ahead, with the parameters known.
      - rows:
          - ["", White noise, AR(1), Random walk]
          - [Slope β₁, "0", Between -1 and 1, "1"]
          - [Stationary, "Yes", "Yes", "No"]
          - [A shock, Is gone at once, Fades, Lasts forever]
          - [Mean, β₀, β₀/(1 - β₁), Moves β₀ a period]
          - [Variance, σ², σ²/(1 - β₁²), Grows with time]
          - [Autocorrelations, Near 0, Powers of β₁, Fall slowly from 1]
          - [Forecast, The mean, Nears the mean, Last value + kβ₀]
          - [Forecast variance, σ², σ²(1 + β₁² + ...), kσ²]
      - |
        The last row is the variance of the forecast's miss, and the AR(1) sum has k terms. To tell AR(1) from
        white noise, compare r₁ with ±2/√T. To tell it from a random walk, use the Dickey-Fuller test.
  - check: ar1-interval-against-random-walk
