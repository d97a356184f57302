reading: Frees 7.2
lesson: |
  A trend model is an ordinary regression whose predictors are known functions of time: t, t²,
  an indicator for each season but one, or an indicator that switches on at a known date. To
  forecast, work out each predictor at the future time and substitute.

  Most errors are in the counting. Find t for the target date from the date of t = 1, then find
  its season. The season with no indicator is the base, and adds nothing. A regime indicator stays
  at 1 once the change has happened.

  An additive model adds a fixed amount for the season. A multiplicative one multiplies the trend
  by a factor, so the swing grows with the level. If the response is ln y, exponentiate at the end.

  The fitted curve does not bend toward the latest observation, so it may fit poorly just where
  the forecast begins.
symbols: {forecast: ŷ}
templates:
  - id: quadratic-trend-forecast
    given:
      n: integer(20, 48)
      lead: integer(2, 6)
      b0: decimal(80, 240, 1)
      b1: decimal(1.2, 4.8, 2)
      b2: choice([-1, 1])*decimal(0.008, 0.03, 3)
    valid:
      - if: n > 3 and lead >= 1
        say: The fit needs more than 3 observations, and the forecast is at least 1 period ahead.
    symbols: {n: T, lead: l}
    question:
      - "A quadratic trend is fitted to {series}, observed at times t = 1, 2, ..., {n}:"
      - listing: "ŷₜ = {b0} {b1:+} t {b2:+} t²"
      - Calculate the forecast for {lead} {lead|period|periods} after the last observation.
    steps:
      - name: t
        say: Count on from the end of the series.
        formula: n + lead
        mistakes:
          - {formula: lead, say: "You used the lead time as t. Time is counted from the start of the series."}
          - {formula: n, say: That is the fitted value for the last observation.}
          - {formula: n + 1, say: That is the forecast for only one period ahead.}
      - name: forecast
        say: Substitute that time in the fitted trend.
        formula: b0 + b1*t + b2*t^2
        mistakes:
          - {formula: b0 + b1*t, say: You left out the term in t².}
    answer: {value: forecast, decimals: 1, range: [forecast - abs(forecast)/4 - 1, forecast + abs(forecast)/4 + 1]}
    meaning: The future error is forecast as 0, so the forecast lies on the curve.

  - id: seasonal-indicator-forecast
    difficulty: 2
    given:
      start: integer(2014, 2019)
      years: integer(5, 7)
      year: whole(start + years + integer(0, 1))
      quarter: integer(1, 4)
      b0: decimal(200, 500, 1)
      b1: decimal(2.5, 7.5, 2)
      effect: round(sample([-34, -22, -12, 13, 24, 38], 3) + uniform(-2, 2, 3), 1)
    valid:
      - if: 1 <= quarter <= 4 and len(effect) == 3
        say: The quarter is 1 to 4, and there are three seasonal coefficients.
      - if: years >= 2 and year >= start + years
        say: The fit needs at least 2 years, and the forecast is for a later year.
    let:
      s1: effect[1]
      s2: effect[2]
      s3: effect[3]
      z1: if(quarter == 1, 1, 0)
      z2: if(quarter == 2, 1, 0)
      z3: if(quarter == 3, 1, 0)
    symbols: {season: S}
    question:
      - >-
        A model is fitted to {years} full years of quarterly values of {series}, with t = 1 for the
        first quarter of {paste(start)}:
      - listing: "ŷₜ = {b0} {b1:+} t {effect[1]:+} z₁ {effect[2]:+} z₂ {effect[3]:+} z₃"
      - >-
        Here zⱼ is 1 in quarter j and 0 otherwise. Calculate the forecast for quarter {quarter} of
        {paste(year)}.
    steps:
      - name: t
        say: Count four quarters for each complete year before the target year, then the target quarter.
        formula: 4*(year - start) + quarter
        mistakes:
          - {formula: 4*(year - start + 1) + quarter, say: You counted one year too many.}
          - {formula: 4*(year - start) + quarter - 1, say: "The first quarter of the data is t = 1, not t = 0."}
          - {formula: 4*(year - start - years) + quarter, say: "You counted from the end of the data. Time is counted from the start."}
      - name: season
        say: "{if(quarter == 4, 'Quarter 4 is the base, so all three indicators are 0.', 'Only the indicator of the target quarter is 1.')}"
        ask: What do the seasonal terms add?
        formula: s1*z1 + s2*z2 + s3*z3
        mistakes:
          - {formula: sum(effect), say: You added all three seasonal coefficients. At most one indicator is 1.}
          - {formula: "0", say: You left out the seasonal term.}
      - name: forecast
        say: Add the season to the trend.
        formula: b0 + b1*t + season
    answer: {value: forecast, decimals: 1, range: [forecast - abs(forecast)/4 - 1, forecast + abs(forecast)/4 + 1]}
    meaning: The same quarter a year later would be forecast {4*b1:2} higher, since its seasonal term is the same.

  - id: regime-log-trend-forecast
    difficulty: 2
    given:
      n: integer(24, 40)
      change: integer(10, 18)
      lead: integer(2, 6)
      b0: decimal(4, 5.5, 2)
      b1: decimal(0.011, 0.029, 3)
      b2: decimal(-0.35, -0.12, 2)
      b3: decimal(0.004, 0.012, 3)
    valid:
      - if: 3 <= change < n and lead >= 1
        say: The change must have at least two observations on each side, and the forecast is at least 1 period ahead.
    symbols: {n: T, lead: l, change: t₀, logged: ln ŷ}
    question:
      - >-
        An actuary has {n} observations of {series}, y, at t = 1, 2, ..., {n}. A new regulation
        took effect at t = {change}, so z is 0 before that time and 1 from then on. The fitted model is
      - listing: "ln ŷₜ = {b0} {b1:+} t {b2:+} z {b3:+} z (t - {change})"
      - Calculate the forecast of y for {lead} {lead|period|periods} after the last observation, with no adjustment for bias.
    steps:
      - name: t
        say: Count on from the end of the series.
        formula: n + lead
        mistakes:
          - {formula: n, say: That is the fitted value for the last observation.}
      - name: logged
        say: The regulation is still in force, so z = 1.
        formula: b0 + b1*t + b2 + b3*(t - change)
        decimals: 3
        mistakes:
          - {formula: b0 + b1*t, say: "You set z = 0. It stays at 1 after the change."}
          - {formula: b0 + b1*t + b2, say: "You left out the last term, which changes the slope."}
          - {formula: b0 + b1*t + b2 + b3*t, say: "The last term counts the time since the change, not since the start."}
      - name: forecast
        say: Undo the logarithm.
        formula: exp(logged)
        mistakes:
          - {formula: logged, say: That is the forecast of ln y. Exponentiate it.}
    answer: {value: forecast, decimals: 1, range: [forecast/2, 2*forecast + 1]}
    meaning: Since the change, the fitted value moves by {100*(exp(b1 + b3) - 1):1}% a period.

  - id: multiplicative-trend-from-forecasts
    difficulty: 2
    hidden:
      level: uniform(300, 700)
      rise: uniform(5, 14)
      swing: decimal(0.14, 0.26, 2)
      ripple: decimal(0.04, 0.09, 2)
    given:
      factor: round(shuffle([1 + swing, 1 - swing, 1 + ripple, 1 - ripple]), 2)
      f1: round(level*factor[1], 1)
      f2: round((level + rise)*factor[2], 1)
      quarter: integer(3, 4)
    valid:
      - if: len(factor) == 4 and min(factor) > 0
        say: Give four positive seasonal factors.
      - if: 1 <= quarter <= 4
        say: The quarter is 1 to 4.
    let: {s1: "factor[1]", s2: "factor[2]", s: "factor[quarter]"}
    symbols: {f1: ŷ₁, f2: ŷ₂, s1: S₁, s2: S₂, s: S, t1: T₁, t2: T₂, trend: T, quarter: q}
    question:
      - A quarterly series is forecast as a linear trend in time multiplied by a seasonal factor.
      - table: {Quarter: "seq(1, 4)", Factor: factor}
        across: true
      - >-
        The forecasts for quarters 1 and 2 of next year are {f1} and {f2}. Calculate the forecast
        for quarter {quarter} of next year.
    steps:
      - {name: t1, say: Divide each forecast by its factor to recover the trend., formula: f1/s1}
      - {name: t2, say: "", ask: Find the trend in quarter 2., formula: f2/s2}
      - name: trend
        say: The trend is linear, so it changes by the same amount each quarter.
        formula: t1 + (quarter - 1)*(t2 - t1)
        mistakes:
          - {formula: t1 + quarter*(t2 - t1), say: You moved the trend on by one quarter too many.}
          - {formula: t2, say: You did not move the trend on from quarter 2.}
          - {formula: f1 + (quarter - 1)*(f2 - f1), say: You extended the forecasts without first dividing out their seasonal factors.}
      - name: forecast
        say: Put back the season of the target quarter.
        formula: trend*s
        mistakes:
          - {formula: trend, say: That is the trend alone. Multiply by the seasonal factor.}
          - {formula: trend/s, say: "Dividing by the factor removes a season. To forecast, multiply."}
    answer: {value: forecast, decimals: 1, range: [forecast - abs(forecast)/4 - 1, forecast + abs(forecast)/4 + 1]}
    meaning: The trend moves by {t2 - t1:1} a quarter, which the seasonal swing hides.
facts:
  - id: trend-regime-indicator-shifts-level
    right: Adding the term β₂z to a linear trend, where z turns from 0 to 1 at a known date, shifts the level but not the slope.
    wrong: Adding the term β₂z to a linear trend, where z turns from 0 to 1 at a known date, shifts the slope but not the level.
    why: The same amount, β₂, is added at every later time. A new slope needs the product of z and time.
  - id: trend-log-linear-growth
    right: If ln y follows a rising linear trend in time, the forecasts of y change by the same percentage each period.
    wrong: If ln y follows a rising linear trend in time, the forecasts of y change by the same amount each period.
    why: Each period adds b₁ to the logarithm, which multiplies the forecast by exp(b₁).
  - id: trend-year-apart-forecasts
    right: With a linear trend of b₁ a month and additive monthly effects, forecasts a year apart always differ by 12b₁.
    wrong: With a linear trend of b₁ a month and additive monthly effects, forecasts a month apart always differ by b₁.
    why: Forecasts a year apart share a monthly effect, which cancels. Neighboring months have different effects.
    group: seasonal-forecasts-year-apart
  - id: trend-quadratic-is-linear-model
    right: A quadratic trend in time is linear in its coefficients, so it can be fitted by ordinary least squares.
    wrong: A quadratic trend in time is nonlinear in its coefficients, so it is fitted by nonlinear least squares.
    why: Treat t and t² as two predictors. The curve bends in t, but each coefficient just multiplies a known number.
  - id: trend-interval-widens-with-lead
    right: For a linear trend fitted by least squares, the prediction interval is wider ten periods ahead than one period ahead.
    wrong: For a linear trend fitted by least squares, the prediction interval is the same ten periods ahead as one period ahead.
    why: The slope is estimated, and its error counts for more the farther t is from the middle of the data.
