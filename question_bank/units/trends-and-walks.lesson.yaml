opening:
  - title: Data that arrive in order
    body: |
      An insurer sets next year's prices from past years' costs. Those costs come in time order, and each
      year may carry something over from the last. This unit is about forecasting such a series.

      - First you will split a series into a trend, a season and noise, and forecast it by regression on time.
      - Then you will say exactly what it means for a series to be stable, and forecast the simplest stable
        series, white noise.
      - Adding up white noise gives a random walk. It can look just like a trend, but is forecast differently.
      - Last come the tools for choosing: plots, filters, and a contest on held-out data.

      One idea runs through it all. Remove the patterns until only white noise is left, forecast that, and
      put the patterns back.
closing:
  - title: Three models compared
    body:
      - Each error or change has variance σ². The last observation is at time T, and h is the lead time.
      - rows:
          - ["", White noise, Linear trend, Random walk]
          - [Mean at time t, Constant, β₀ + β₁t, y₀ + μt]
          - [Variance at time t, σ², σ², tσ²]
          - [Stationary, "Yes", Only if β₁ = 0, "No"]
          - [A shock, Passes, Passes, Stays]
          - [Filter, None needed, Subtract the line, Difference]
          - [Forecast, Sample mean, Line at T + h, Last value + h drifts]
          - [Its error variance, σ², σ², hσ²]
      - |
        The last row takes the parameters as known. If a series moves by percentages, apply the same models to
        its logs, and exponentiate the forecasts.
  - check: walk-trend-error-component
