opening:
  - title: When the pattern itself moves
    body: |
      A fitted trend assumes that one line holds for all time. But an insurer's claims shift as its
      business changes, and last month may say far more than a month five years ago. The methods in
      this unit give the recent past more weight.

      - What is the level now? Moving averages and exponential smoothing average the noise away.
      - Where is it heading? Smoothing twice gives a current slope as well.
      - What about the time of year? You will compare three ways to model a season.
      - How large might the next surprise be? ARCH and GARCH models forecast a variance, where the other
        methods forecast a mean.

      Most of the calculations are one short update, repeated. In every smoothing formula, w is the
      weight on the past. The last two lessons use the same letter for something else, the constant in a
      variance equation.
closing:
  - title: Which method follows what?
    body:
      - rows:
          - [Method, Follows, You choose, Forecasts]
          - [Moving average, Level, Length k, Flat]
          - [Exponential smoothing, Level, w, Flat]
          - [Double smoothing, "Level, slope", k or w, A line]
          - [Holt's method, "Level, slope", "w₁, w₂", A line]
          - [Holt-Winters, "Level, slope, season", "w₁, w₂, w₃", Line + season]
          - [Fixed seasonal effects, An unchanging cycle, The terms, Same cycle]
          - [Seasonal autoregression, Recent cycles, Order P, By season]
          - [ARCH, Variance, Order p, A variance]
          - [GARCH, Variance, "Orders p, q", A variance]
      - |
        In the smoothing methods, a larger k or w is steadier, but slower to follow a real change. ARCH and
        GARCH are not rivals to the others. They model the size of the errors that a model for the mean
        leaves behind.
  - check: double-smoothing-purpose
