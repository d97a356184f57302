reading: Frees 7.2
subject: forecasts from a fitted trend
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
    title: Forecast from a quadratic trend
    given:
      n: integer(20, 48) | the number of observations | whole, at least 3
      lead: integer(2, 6) | the number of periods ahead | whole, at least 1
      b0: decimal(80, 240, 1) | the intercept
      b1: decimal(1.2, 4.8, 2) | the coefficient of t
      b2: choice([-1, 1])*decimal(0.008, 0.03, 3) | the coefficient of t²
    symbols: {n: T, lead: h}
    question:
      - "A quadratic trend is fitted to {series}, observed at times t = 1, 2, ..., {n}:"
      - listing: "ŷₜ = {b0} {b1:+} t {b2:+} t²"
      - Calculate the forecast for {lead} {lead|period|periods} after the last observation.
    steps:
      - name: t
        say: The equation measures time from the start of the series, so add the lead to its length.
        formula: n + lead
        mistakes:
          - {formula: lead, say: "You used the lead time as t. Time is counted from the start of the series."}
          - {formula: n, say: That working leads to the fitted value for the last observation.}
          - {formula: n + 1, say: That working leads to the forecast for only one period ahead.}
      - name: forecast
        say: Substitute that time in the fitted trend.
        formula: b0 + b1*t + b2*t^2
        mistakes:
          - {formula: b0 + b1*t, say: You left out the term in t².}
    answer: {value: forecast, decimals: 1, range: [forecast - abs(forecast)/4 - 1, forecast + abs(forecast)/4 + 1]}
    meaning: The future error is forecast as 0, so the forecast lies on the curve.

  - id: seasonal-indicator-forecast
    title: Forecast from a trend with quarterly indicators
    difficulty: 2
    given:
      start: integer(2014, 2019) | the first year of the data | whole
      years: integer(5, 7) | the number of years of data | whole, at least 2
      year: whole(start + years + integer(0, 1)) | the year to forecast | whole
      quarter: integer(1, 4) | the quarter to forecast | whole, 1 to 4
      b0: decimal(200, 500, 1) | the intercept
      b1: decimal(2.5, 7.5, 2) | the coefficient of t
      effect: round(sample([-34, -22, -12, 13, 24, 38], 3) + uniform(-2, 2, 3), 1) | the coefficients of quarters 1 to 3
    valid:
      - if: len(effect) == 3
        say: Give three seasonal coefficients.
      - if: year >= start + years
        say: The forecast must be for a year after the data.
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
    meaning: The same quarter a year later would be forecast to change by {4*b1:2}, the trend alone, since its seasonal term is the same.

  - id: regime-log-trend-forecast
    title: Forecast from a log trend with a change at a known date
    difficulty: 2
    given:
      n: integer(24, 40) | the number of observations | whole, at least 4
      change: integer(10, 18) | the time of the change | whole, at least 3
      lead: integer(2, 6) | the number of periods ahead | whole, at least 1
      b0: decimal(4, 5.5, 2) | the intercept
      b1: decimal(0.011, 0.029, 3) | the coefficient of t
      b2: decimal(-0.35, -0.12, 2) | the coefficient of z
      b3: decimal(0.004, 0.012, 3) | the change in slope
    valid:
      - if: change < n
        say: The change must come before the last observation.
      - if: abs(b0 + b1*(n + lead) + b2 + b3*(n + lead - change)) < 25
        say: The coefficients are for ln y, and these give a forecast too extreme to show.
    symbols: {n: T, lead: h, change: t₀, logged: ln ŷ}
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
          - {formula: n, say: That working leads to the fitted value for the last observation.}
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
    title: Extend two forecasts of a trend with seasonal factors
    difficulty: 2
    hidden:
      level: uniform(300, 700)
      rise: uniform(5, 14)
      swing: decimal(0.14, 0.26, 2)
      ripple: decimal(0.04, 0.09, 2)
    given:
      factor: round(shuffle([1 + swing, 1 - swing, 1 + ripple, 1 - ripple]), 2) | the four seasonal factors | above 0
      f1: round(level*factor[1], 1) | the forecast for quarter 1
      f2: round((level + rise)*factor[2], 1) | the forecast for quarter 2
      quarter: integer(3, 4) | the quarter to forecast | whole, 1 to 4
    valid:
      - if: len(factor) == 4
        say: Give four seasonal factors.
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
    meaning: The trend moves by {t2 - t1:1} a quarter, once the seasons are divided out.

  - id: adjust-fit-and-forecast
    title: Adjust for seasons, fit a line and forecast
    difficulty: 3
    hidden:
      pattern: shuffle([0.8, 0.9, 1.1, 1.2])
      level: 10*(integer(15, 30) + integer(2, 3)*seq(1, 6) + integer(-1, 1, 6))
    given:
      factor: round(pattern, 1) | the four seasonal factors | above 0
      y: round(level*pattern[[1, 2, 3, 4, 1, 2]], 0) | the quarterly values, from a first quarter on
      lead: integer(2, 5) | the number of quarters ahead | whole, at least 1
    valid:
      - if: len(factor) == 4 and len(y) >= 3
        say: Give four seasonal factors and at least 3 values.
    let:
      n: len(y)
      t: seq(1, n)
      own: factor[mod(t - 1, 4) + 1]
      target: n + lead
      s: factor[mod(target - 1, 4) + 1]
      centre: (n + 1)/2
    symbols: {own: S, s: S, centre: mean(t), average: mean(a), trend: Trend, target: Target}
    question:
      - An insurer has these quarterly claim counts, where t = 1 is a first quarter.
      - table: {t: t, Claims: y}
        across: true
      - >-
        The multiplicative seasonal factors for quarters 1 to 4 are known to be {factor}. A linear trend in time is
        fitted by least squares to the seasonally adjusted counts.
      - Calculate the forecast of the actual count at t = {target}.
    hint: Take the season out, fit and extend the line, and then put the target quarter's season back.
    steps:
      - name: a
        say: Divide each count by its quarter's factor, so that the seasons do not tilt the line.
        formula: y/own
        mistakes:
          - {formula: y, say: You fitted the line to the counts without adjusting them.}
          - {formula: y*own, say: "To remove a multiplicative season, divide by its factor."}
      - {name: average, say: "The line passes through the mean time, {centre}, and the mean adjusted count.", formula: sum(a)/n}
      - name: b1
        say: Its slope is that of any simple regression, with time as the predictor.
        formula: sum((t - centre)*a)/sum((t - centre)^2)
      - name: trend
        say: Extend the line from the mean time to the target time.
        formula: average + b1*(target - centre)
        mistakes:
          - {formula: average + b1*target, say: You used the mean count as the intercept. It is the line's height at the mean time.}
      - name: forecast
        say: The target falls in quarter {mod(target - 1, 4) + 1}, so multiply by that factor.
        formula: trend*s
        mistakes:
          - {formula: trend, say: That is the seasonally adjusted forecast. Put the season back.}
    answer: {value: forecast, decimals: 1, range: [0, null]}
    meaning: The line forecasts the adjusted series, and the factor turns that into the count to expect.

  - id: annual-total-from-seasonal-trend
    title: Next year's total from a trend with quarterly indicators
    difficulty: 2
    hidden:
      times: seq(1, 20)
      quarters: mod(times - 1, 4) + 1
      swing: concat(0, sample([-45, -25, 35, 55, 75], 3))
      claims: uniform(150, 300) + uniform(4, 9)*times + swing[quarters] + normal(0, 6, 20)
      fit: ols(columns(times, if(quarters == 2, 1, 0), if(quarters == 3, 1, 0), if(quarters == 4, 1, 0)), claims)
    given:
      years: whole(5) | the number of full years of data | whole, at least 2
      b: round(fit.coefficients, 1) | the intercept, the slope, and the coefficients of quarters 2 to 4
      ahead: integer(1, 3) | how many years after the data to forecast | whole, at least 1
    valid:
      - if: len(b) == 5
        say: Give five coefficients.
    let: {b0: "b[1]", b1: "b[2]", s2: "b[3]", s3: "b[4]", s4: "b[5]", year: years + ahead}
    symbols: {middle: mean(t), trend: Trend, season: Seasons, total: Total, year: Year}
    question:
      - >-
        Quarterly claim counts for years 1 to {years} are regressed on time and on the quarter, as a categorical
        predictor. Time t is 1 in the first quarter of year 1.
      - table: {Term: "['Intercept', 't', 'Quarter 2', 'Quarter 3', 'Quarter 4']", Estimate: b}
      - Calculate the forecast of the total number of claims in year {year}.
    hint: The total is the sum of four quarterly forecasts. Find the four values of t first.
    steps:
      - name: middle
        say: The year runs from t = {4*year - 3} to t = {4*year}. Find the mean of those four times.
        formula: 4*year - 1.5
        mistakes:
          - {formula: year, say: "Time is counted in quarters, not in years."}
          - {formula: 4*year, say: You used the last quarter's t for all four quarters.}
          - {formula: 4*year + 2.5, say: You counted one year too many.}
      - {name: trend, say: Four equally spaced points on a line add up to four times its height at their mean., formula: 4*(b0 + b1*middle)}
      - name: season
        say: Each quarter occurs once, and quarter 1 is the base, which adds nothing.
        formula: s2 + s3 + s4
        mistakes:
          - {formula: "0", say: "The coefficients are measured from quarter 1, so they need not cancel over a year."}
      - {name: total, say: Add the two parts., formula: trend + season}
    answer: {value: total, decimals: 1, range: [0, null]}
    meaning: Each further year changes the total by 16 times the slope, or {16*b1:1}.
facts:
  - id: trend-regime-indicator-shifts-level
    core: false
    right: >-
      Adding the term β₂z to a linear trend, where z turns from 0 to 1 at a known date, shifts the line by β₂
      from then on.
    wrong: >-
      Adding the term β₂z to a linear trend, where z turns from 0 to 1 at a known date, changes its slope by β₂
      from then on.
    why: The same amount, β₂, is added at every later time. A new slope needs the product of z and time.
  - id: trend-log-linear-growth
    core: false
    right: >-
      If ln y follows a rising linear trend in time, the forecasts of y change by the same percentage each
      period.
    wrong: If ln y follows a rising linear trend in time, the forecasts of y change by the same amount each period.
    why: Each period adds b₁ to the logarithm, which multiplies the forecast by exp(b₁).
  - id: trend-year-apart-forecasts
    core: false
    right: >-
      With a linear trend of b₁ a month and additive monthly effects, forecasts a year apart always differ by
      12b₁.
    wrong: >-
      With a linear trend of b₁ a month and additive monthly effects, forecasts a month apart always differ by
      b₁.
    why: Forecasts a year apart share a monthly effect, which cancels. Neighboring months have different effects.
    group: seasonal-forecasts-year-apart
  - id: trend-quadratic-is-linear-model
    core: true
    right: A quadratic trend in time is linear in its coefficients, so ordinary least squares is enough to fit it.
    wrong: A quadratic trend in time is not linear in its coefficients, so ordinary least squares fails.
    why: Treat t and t² as two predictors. The curve bends in t, but each coefficient just multiplies a known number.
  - id: trend-interval-widens-with-lead
    core: true
    right: >-
      For a linear trend fitted by least squares, the prediction interval is wider ten periods ahead than one
      period ahead.
    wrong: >-
      For a linear trend fitted by least squares, the prediction interval is the same ten periods ahead as one
      period ahead.
    why: The slope is estimated, and its error counts for more the farther t is from the middle of the data.
  - id: trend-may-miss-recent-data
    core: true
    right: A trend fitted to a whole series can have a high R² and still fit the latest values poorly.
    wrong: A trend fitted to a whole series is sure to fit the latest values well if its R² is high.
    why: >-
      Least squares balances the misses over all times, and R² sums them up. Neither favors the end, where the
      forecast starts.
  - id: season-by-binary-variables
    core: true
    right: Binary variables can capture a seasonal pattern within a regression on time.
    wrong: A seasonal pattern has to be removed before a regression on time can be used.
    why: An indicator for each season but one gives every season its own level, and is fitted along with the trend.
