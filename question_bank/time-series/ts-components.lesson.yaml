values:
  t: seq(1, 24)
  pattern: "[1, -0.4, -1, 0.4]"
  season: pattern[mod(t - 1, 4) + 1]
  line: 100 + 10*t
  noise: normal(0, 5, 24)
  added: line + 35*season + noise
  scaled: line*(1 + 0.25*season) + noise
  month: seq(1, 50)
  x: cumsum(0.5 + normal(0, 1, 50))
  y: cumsum(0.5 + normal(0, 1, 50))
require:
  - cor(x, y) > 0.9 and abs(cor(diff(x), diff(y))) < 0.08
mentions: [random walk, leverage, dummy variable]
pages:
  - title: When order matters
    teaches: [panel-versus-time-series, cross-sectional-unordered]
    defines:
      - term: time series
        means: The values of one variable, recorded in time order.
      - term: stochastic process
        means: An ordered collection of random variables.
      - term: cross-sectional data
        means: Observations with no natural order, such as many policies in one year.
      - term: longitudinal data
        means: Measurements of a process as it evolves over time.
      - term: panel data
        means: Longitudinal data in which many units are each followed over time.
      - term: forecast
        everyday: true
        means: A prediction of a future value of a series.
      - term: lead time
        also: [forecast horizon]
        means: The number of periods between the last observation and the time being forecast.
    body: |
      You have six years of quarterly claim counts, and must budget for next year. So far our rows have
      been cross-sectional data, such as a thousand policies in one year, which you could shuffle and
      lose nothing. Shuffle the quarters, and you lose just what you need.

      Measurements that follow a process through time are longitudinal data. One variable followed in
      this way is a time series, written y₁, y₂, and so on. Frees writes T, not n, for its length. Many
      units each followed over time, such as 50 insurers for ten years, give panel data.

      We treat the series as one outcome of a stochastic process, which is an ordered collection of
      random variables. A prediction of one of its future values is a forecast, and the number of periods
      that it looks ahead is its lead time.

  - title: Look first
    defines:
      - term: time series plot
        means: A plot of a series against time, with neighboring points joined.
    body:
      - A time series plot shows the values against time, with neighbors joined.
      - plot:
          - {x: t, y: added, style: connected}
          - {x: t, y: line, style: line, label: Trend}
        x_label: Quarter
        y_label: Claims
        caption: The counts climb, swing in the same way each year, and wobble a little besides.

  - title: Three components
    teaches: [components-trend-and-season, components-long-range, components-no-season-value, components-log-makes-additive]
    defines:
      - term: trend
        everyday: true
        means: The slow, long-run movement of a series.
      - term: seasonal component
        also: [seasonality, seasonal pattern]
        means: The part of a series that repeats with a fixed period, such as a year.
      - term: irregular component
        means: The short-term, random movement that is left after the trend and the seasonal component.
      - term: additive decomposition
        means: Writing a series as its trend plus its seasonal component plus an error.
      - term: multiplicative decomposition
        means: Writing a series as its trend times a seasonal factor, plus or times an error.
    body:
      - |
        The slow climb is the trend, Tₜ (with a subscript, so not the length T). The swing that repeats
        with a fixed period is the seasonal component, Sₜ. The wobble is the irregular component, εₜ. We
        forecast each and put them together. Far ahead the trend matters most, since only it builds up.

        The additive decomposition adds the season, and the multiplicative decomposition scales by it.
      - math: y_t = T_t + S_t + \varepsilon_t \qquad \text{or} \qquad y_t = T_t \times S_t + \varepsilon_t
      - |
        So "no season" is S = 0 in the first and S = 1 in the second. If the error multiplies too, and
        all three parts are positive, logarithms make the model additive.
      - math: \ln(T_t \times S_t \times \varepsilon_t) = \ln T_t + \ln S_t + \ln \varepsilon_t

  - title: An amount, or a percentage?
    teaches: [components-multiplicative-swing]
    body:
      - plot:
          - {x: t, y: scaled, style: connected}
        x_label: Quarter
        y_label: Claims
        caption: >-
          Here the season is multiplicative. The peak is 25% above the trend in every year, so the swing grows with
          the level. In the first plot it kept one size.

  - title: Regression on time
    teaches: [choose-time-trend-model, time-functions-known-ahead, season-coded-as-number, regime-switching-unknown-dates]
    defines:
      - term: linear trend in time model
        also: [linear trend in time]
        means: The model in which a series is a straight line in time plus independent errors.
      - term: regime-switching model
        also: [regime switching]
        means: A model in which a series moves among a few states at random, unknown times.
    body:
      - |
        To estimate the parts, regress y on functions of time, which are known for every future date. The
        simplest slope gives the linear trend in time model, yₜ = β₀ + β₁t + εₜ. Match the terms to the data.
      - rows:
          - [What you see, Terms to use]
          - [One level throughout, A constant alone]
          - [Equal changes each year, t]
          - [One smooth bend, t and t²]
          - [One step at a known date, "z, which is 0 before and 1 after"]
          - [A repeating swing, A 0/1 variable for each season but one]
      - |
        Do not enter the quarter as one number from 1 to 4, which would force equal steps between quarters.

        If the dates of the steps are unknown, a regime-switching model lets the series move among a few
        states at random, with probabilities of moving that are estimated from the data.

  - check: choose-time-trend-model

  - title: What such forecasts leave out
    teaches: [seasonal-adjustment-removes, naive-forecast-meaning, trend-fit-leverage-at-ends, statements-on-decomposed-series]
    defines:
      - term: seasonal adjustment
        also: [seasonally adjusted]
        means: Removing the seasonal component from a series.
      - term: naive forecast
        means: A forecast that uses only the past of the series itself.
    body:
      - |
        Seasonal adjustment removes the season, so that the underlying movement shows. Subtract an additive
        S, or divide by a multiplicative one. An insurer pays actual claims, though, so its forecasts must
        put the season back.

        A forecast from the series alone is called a naive forecast, however elaborate its arithmetic. It
        ignores whatever else you know, which makes it an objective benchmark for expert opinion.
      - trap: A fitted trend pays most attention to the recent data.
        tempts: those are the data that matter most for a forecast.
        truth: >-
          A line's slope is steered by the times farthest from the middle, which have the most leverage. So the
          first observation counts as much as the last.

  - title: Two series that have nothing in common
    teaches: [spurious-independent-walks]
    body:
      - Each of these series adds 0.5 and a random shock to its last value, which makes it a random walk.
      - plot:
          - {x: month, y: x, style: line, label: x}
          - {x: month, y: y, style: line, label: y}
        x_label: Month
        y_label: Value
        caption: They were generated independently, yet their correlation is {cor(x, y):2}.

  - title: Causal models
    teaches: [spurious-remedy-differences, causal-direction-from-theory, causal-model-needs-future-x, causal-model-lagged-x, lagged-causal-forecast]
    defines:
      - term: causal model
        means: A regression of one time series on another.
      - term: spurious regression
        also: [spurious correlation]
        means: An apparent relationship between series that arises only because each moves with time.
    body:
      - |
        A regression of one series on another, yₜ = β₀ + β₁xₜ + εₜ, is called a causal model. It has two
        drawbacks.

        The first is spurious regression, as in that plot. Both series are low early and high late, so the
        slope looks convincing though neither affects the other. Their monthly changes give the game away,
        with a correlation of only {cor(diff(x), diff(y)):2}. A claim of cause must come from theory, and not
        from the fit.

        The second is that a forecast of y needs x at the same future date, so you must know or forecast x
        too. Using the previous period's x helps.
      - math: y_t = \beta_0 + \beta_1 x_{t-1} + \varepsilon_t
      - Today's x now gives the next y. To go any further ahead, you must still forecast x first.

  - example: lagged-causal-forecast
  - check: causal-model-lagged-x
