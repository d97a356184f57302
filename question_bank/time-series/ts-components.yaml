reading: Frees 7.1-7.2
lesson: |
  A time series is one variable recorded in time order. Think of it as three parts: a slow trend T,
  a seasonal pattern S that repeats with a fixed period, and irregular noise ε. The additive model
  is T + S + ε. The multiplicative model, T × S + ε, suits swings that grow with the level.

  Regression on functions of time estimates these parts: t and t² for a trend, indicators or sines
  and cosines for seasons, and an indicator for a change at a known date. Such predictors are known
  for every future date. But the fit gives the oldest data as much say as the newest.

  A causal model regresses one series on another. To forecast with it you need the predictor's
  future values, unless the predictor is lagged.

  The usual trap is spurious regression. Two unrelated series that both drift over time can show a
  high correlation and a large t statistic. Compare their changes before you believe it.
templates:
  - id: choose-time-trend-model
    situations:
      - situation: >-
          Quarterly claim counts have grown steadily, tripling in ten years. Each winter runs about 400
          claims above the trend, as it did at the start.
        answer: Linear trend plus seasonal terms
        because: The seasonal swing has stayed the same size while the level grew, so it is added to the trend.
      - situation: >-
          Monthly lapses have fallen steadily to a third of their first level. Every January still has
          about 90 more than the months around it.
        answer: Linear trend plus seasonal terms
        because: The January effect is a fixed amount at any level, so it is added to the trend.
      - situation: >-
          Quarterly travel premiums have grown steadily, tripling in ten years. Each summer runs about 30%
          above the trend.
        answer: Linear trend times seasonal factors
        because: The swing is a fixed share of the level, so it multiplies the trend.
      - situation: >-
          Monthly sales rise by a steady amount each year. The gap between the December peak and the
          February low widens in proportion.
        answer: Linear trend times seasonal factors
        because: A swing that grows in proportion to the level is multiplicative.
      - situation: >-
          Annual claim frequency hovered around 8% until a law took effect on a known date. Ever since, it
          has hovered around 6%.
        answer: Constant plus a before-and-after indicator
        because: The mean is flat on each side of one known date, and an indicator measures the step.
      - situation: >-
          An annual loss ratio fell quickly at first, flattened out, and has since been rising faster each
          year.
        answer: Quadratic trend with no seasonal terms
        because: One smooth bend calls for a term in t². Annual data have no seasons within the year.
      - situation: >-
          Annual enrollment has risen every year, and each year's increase is about 50 more than the one
          before.
        answer: Quadratic trend with no seasonal terms
        because: Increases that themselves grow by a fixed amount are the mark of a quadratic.
      - situation: >-
          Monthly processing errors scatter around 20. No month, year or stretch of years stands out from
          the rest.
        answer: Constant plus independent errors alone
        because: With no trend, season or step, only the mean is left to estimate.
    question:
      - "{situation}"
      - Determine which model for the series is most suitable.
    hint: Describe the long-run path first. Then ask whether anything repeats, and whether its size follows the level.
    options:
      - Linear trend plus seasonal terms
      - Linear trend times seasonal factors
      - Constant plus a before-and-after indicator
      - Quadratic trend with no seasonal terms
      - Constant plus independent errors alone
facts:
  - id: components-trend-and-season
    right: In a decomposed series, the trend is the slow long-run movement and the seasonal part repeats with a fixed period.
    wrong: In a decomposed series, the trend is the slow long-run movement and the irregular part repeats with a fixed period.
    why: The irregular part is the short-term noise that is left once the trend and the repeating pattern are removed.
    group: components-defined
  - id: components-long-range
    right: For long-range forecasts of a growing series, the trend usually matters more than the irregular component.
    wrong: For long-range forecasts of a growing series, the irregular component usually matters more than the trend.
    why: The trend builds up over time, while irregular movements are short-lived and are forecast as zero.
    group: components-defined
  - id: components-multiplicative-swing
    right: Seasonal swings that grow in proportion to the trend suggest a multiplicative model, not an additive one.
    wrong: Seasonal swings that grow in proportion to the trend suggest an additive model, not a multiplicative one.
    why: A seasonal factor gives a fixed percentage of the level. An added term gives a fixed amount.
    group: additive-or-multiplicative
  - id: components-log-makes-additive
    right: With every part positive, logarithms split y = T × S × ε into a sum of separate trend, seasonal and error terms.
    wrong: With every part positive, logarithms split y = T × S + ε into a sum of separate trend, seasonal and error terms.
    why: The logarithm of a product is a sum of logarithms. The logarithm of a sum does not split.
    group: components-and-logs
  - id: components-no-season-value
    right: In the multiplicative model y = T × S + ε, a series with no seasonal pattern has S equal to 1 at all times.
    wrong: In the multiplicative model y = T × S + ε, a series with no seasonal pattern has S equal to 0 at all times.
    why: A factor of 1 leaves the trend as it is. Zero does that job in the additive model.
    group: additive-or-multiplicative
  - id: spurious-independent-walks
    right: Two independent random walks with upward drift tend to have a sample correlation near 1 over a long period.
    wrong: Two independent random walks with upward drift tend to have a sample correlation near 0 over a long period.
    why: Both are low early and high late. Their common link with time makes a spurious relationship.
    group: spurious-regression
  - id: spurious-remedy-differences
    right: A spurious regression between two independent random walks is usually exposed by using their differences.
    wrong: A spurious regression between two independent random walks is usually exposed by using a longer sample.
    why: The differences are independent white noise, and show no relationship. With the levels, more data tend to make the t statistic larger still.
    group: spurious-regression
  - id: causal-model-needs-future-x
    right: To forecast y two periods ahead from a regression on another series x at the same date, x must be known or forecast for that date.
    wrong: To forecast y two periods ahead from a regression on another series x at the same date, x must be known just up to today.
    why: The equation takes the future x as its input. That is the main drawback of causal models for forecasting.
    group: causal-forecasting
  - id: causal-model-lagged-x
    right: A regression of yₜ on xₜ₋₁ gives a forecast of y one period ahead without any forecast of x.
    wrong: A regression of yₜ on xₜ₋₁ gives a forecast of y three periods ahead without any forecast of x.
    why: The next y needs the current x, which is known. Later values of y need values of x that have not yet been seen.
    group: causal-forecasting
  - id: causal-direction-from-theory
    right: >-
      A significant slope in a regression of one series on another shows sample correlation,
      but not necessarily causation.
    wrong: >-
      A significant slope in a regression of one series on another shows causation, but not
      necessarily a close fit.
    why: >-
      Reverse causation, a third variable or a shared trend can give the same slope. A claim of
      cause has to come from theory.
    group: spurious-regression
  - id: panel-versus-time-series
    right: Annual losses of 50 insurers, each followed for ten years, are an example of panel data.
    wrong: Annual losses of 50 insurers, all recorded for one year, are an example of panel data.
    why: Panel data follow many units over time. Many units at one time are cross-sectional data.
  - id: trend-fit-leverage-at-ends
    right: In a least squares linear trend over equally spaced times, the first observation has the same leverage as the last.
    wrong: In a least squares linear trend over equally spaced times, the first observation has less leverage than the last.
    why: Leverage depends on distance from the middle time. So the oldest data steer the line strongly, a drawback in forecasting.
  - id: regime-switching-unknown-dates
    right: A regime-switching model treats the times at which a series changes state as random and unknown.
    wrong: A regime-switching model requires the times at which a series changes state to be fixed and known.
    why: The moves are governed by transition probabilities. A change at a known date needs only an indicator variable.
  - id: seasonal-adjustment-removes
    right: Seasonal adjustment removes the periodic pattern from a series and leaves the trend in it.
    wrong: Seasonal adjustment removes the trend from a series and leaves the periodic pattern in it.
    why: The aim is to see the underlying movement. To forecast actual values, the seasonal pattern has to be put back.
  - id: naive-forecast-meaning
    right: Time series forecasts are called naive because they use only the past values of the series itself.
    wrong: Time series forecasts are called naive because they use only the simplest of calculations.
    why: The methods can be elaborate, but they ignore outside information. That makes them an objective benchmark.
  - id: season-coded-as-number
    right: >-
      Entering the quarter as a factor with four levels lets a trend model fit any fixed additive
      quarterly pattern.
    wrong: >-
      Entering the quarter as one number with a single slope lets a trend model fit any fixed
      additive quarterly pattern.
    why: One numeric term forces equal steps from quarter to quarter. Indicators give each quarter its own level.
    group: seasonal-indicators
