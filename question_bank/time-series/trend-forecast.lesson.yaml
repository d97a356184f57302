values:
  t: seq(1, 20)
  q: mod(t - 1, 4) + 1
  swing: "[30, -10, -25, 0]"
  y: round(200 + 5*t + swing[q] + normal(0, 5, 20), 0)
  fit: ols(columns(t, if(q == 1, 1, 0), if(q == 2, 1, 0), if(q == 3, 1, 0)), y)
  b: round(fit.coefficients, 1)
  effect: concat(b[[3, 4, 5]], 0)
  future: seq(21, 28)
  ahead: b[1] + b[2]*future + effect[mod(future - 1, 4) + 1]
  stalled: 100 + 5*min(t, 15) + normal(0, 1.5, 20)
  straight: ols(t, stalled)
require:
  - straight.r2 > 0.9 and straight.residuals[20] < -10
mentions: [R², prediction interval]
pages:
  - title: Next year's claims
    body:
      - You have five years of quarterly claims, and need a figure for each of the next eight quarters.
      - plot:
          - {x: t, y: y, style: connected, label: Observed}
          - {x: future, y: ahead, style: connected, label: Forecast}
        x_label: Quarter t
        y_label: Claims
        caption: The forecasts carry on the fitted line and the fitted seasons, and leave out the noise.

  - title: Count on, and substitute
    teaches: [quadratic-trend-forecast, trend-quadratic-is-linear-model]
    defines:
      - term: quadratic trend
        means: A trend with terms in both t and t².
    body:
      - |
        A trend model is an ordinary regression, so a forecast is an ordinary fitted value. The future error
        is unknown and has mean 0, so we forecast it as 0.

        Say that the data end at time T, and that you want to look h periods further. We call h the lead
        time, for which Frees uses a small letter L. The equation counts time from the start of the data, so
        substitute t = T + h, and not h. For a quadratic trend, which has a term in t² to let it bend,
      - math: \hat{y}_{T+h} = b_0 + b_1 (T + h) + b_2 (T + h)^2
      - |
        The curve bends, but each coefficient just multiplies a known number. So ordinary least squares fits
        it, with t and t² as two predictors.

  - example: quadratic-trend-forecast

  - title: Seasons as indicators
    teaches: [seasonal-indicator-forecast, season-by-binary-variables, trend-year-apart-forecasts, annual-total-from-seasonal-trend]
    body:
      - |
        The quarter is a categorical predictor, and is fitted along with the trend. Let the binary variable z₁
        be 1 in a first quarter and 0 otherwise, and likewise z₂ and z₃. Quarter 4 is the base. Our claims give
      - math: \hat{y}_t = \val{b[1]} \val{b[2]:+} t \val{b[3]:+} z_1 \val{b[4]:+} z_2 \val{b[5]:+} z_3
      - |
        To forecast quarter 2 of year 6, count first. Five complete years come before it, so t = 4 × 5 + 2 = 22.
        Only z₂ is 1, so the forecast is {b[1]} + {b[2]} × 22 {b[4]:+} = {ahead[2]:1}.

        Forecasts a year apart share their seasonal term, so they differ by the trend alone: 4 times the slope
        for quarters, or 12 times for months.

        A year's total is the sum of its four forecasts. That is four times the line at the middle of the
        year, plus each seasonal coefficient once.

  - turn: seasonal-indicator-forecast

  - title: Seasons as factors
    teaches: [multiplicative-trend-from-forecasts, adjust-fit-and-forecast]
    body:
      - |
        If the season is a percentage of the level, the forecast is the trend times that season's factor. Only
        the trend is a straight line, so do all the work on the seasonally adjusted values.

        - Divide each value, or each given forecast, by its own factor.
        - Fit a line to the results, with t as the predictor, and extend it to the target time.
        - Multiply by the factor of the target season.

        Suppose that quarters 1 and 2 have factors 0.8 and 1.1, and forecasts 400 and 561. Their trends are
        {400/0.8:0} and {561/1.1:0}, so quarter 3's is {2*561/1.1 - 400/0.8:0}. If its factor is 1.2, its
        forecast is {1.2*(2*561/1.1 - 400/0.8):0}.

        With more than two values, use least squares. The line passes through the mean time and the mean of the
        adjusted values a, and has slope
      - math: b_1 = \frac{\sum (t - \bar{t}) a_t}{\sum (t - \bar{t})^2}

  - title: A change of law, and growth in percent
    teaches: [regime-log-trend-forecast, trend-regime-indicator-shifts-level, trend-log-linear-growth]
    body:
      - Suppose that a law took effect at time t₀. Let z be 0 before then, and 1 from then on.
      - math: \hat{y}_t = b_0 + b_1 t + b_2 z + b_3 z (t - t_0)
      - |
        The term b₂z shifts the whole line by b₂, and leaves its slope alone. It takes the last term to change
        the slope, by b₃. In a forecast z stays at 1, since the law is still in force.

        Costs often grow by a percentage, and then the trend is fitted to ln y. Work out the forecast of ln y,
        and exponentiate last. A slope of 0.03 multiplies the forecast by exp(0.03) = {exp(0.03):4} in every
        period.

  - title: A good fit can start a forecast badly
    teaches: [trend-may-miss-recent-data]
    body:
      - plot:
          - {x: t, y: stalled}
          - {x: t, y: straight.fitted, style: line}
        x_label: Quarter t
        y_label: Premium
        caption: >-
          Growth has stalled, but the line has to serve all 20 quarters. Its R² is {straight.r2:2}, and yet it
          ends {-straight.residuals[20]:0} above the latest value.

  - title: How reliable is the forecast?
    teaches: [trend-interval-widens-with-lead]
    body:
      - |
        One way to show the uncertainty is to give low, middle and high forecasts, from three sets of
        assumptions. Those reflect how much experts disagree. Another is a prediction interval, which gives a
        range with a stated probability, provided that the model is right.

        For a fitted line, that interval widens with the lead time. The slope is only an estimate, and its
        error counts for more the farther t is from the middle of the data.
      - trap: Start from the last observation, and add the slope for each period.
        tempts: the last observation is the freshest news.
        truth: This model takes the last residual for noise that will not recur. The forecast lies on the line.

  - check: trend-year-apart-forecasts
