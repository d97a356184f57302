reading: Frees 7.1-7.2
subject: time series and their components
lesson: |
  A time series is one variable recorded in time order. Think of it as three parts: a slow trend T,
  a seasonal pattern S that repeats with a fixed period, and irregular noise ε. The additive model
  is T + S + ε. The multiplicative model, T × S + ε, suits swings that grow with the level.

  Regression on functions of time estimates these parts: t and t² for a trend, indicators or sines
  and cosines for seasons, and an indicator for a change at a known date. Such predictors are known
  for every future date. But a fitted line gives the most weight to both ends, so the oldest data
  steer it as much as the newest.

  A causal model regresses one series on another. To forecast with it you need the predictor's
  future values, unless the predictor is lagged.

  The usual trap is spurious regression. Two unrelated series that both drift over time can show a
  high correlation and a large t statistic. Compare their changes before you believe it.
templates:
  - id: choose-time-trend-model
    title: Choose a trend model from quarterly data
    difficulty: 2
    kind: concept
    situations:
      - formulas: {signal: rising + 0.3*base*season}
        answer: Linear trend plus seasonal terms
        because: >-
          Each quarter rises by about the same amount from year to year, so the gaps between quarters keep their
          size while the level grows. The season is added to the trend.
        rivals:
          Linear trend times seasonal factors: >-
            That needs a straight-line path, and a repeating swing in proportion to the level.
          Constant plus a before-and-after indicator: That needs two flat stretches at clearly different levels.
          Quadratic trend with no seasonal terms: That needs one smooth bend, and no repeating swing.
          Constant plus independent errors alone: That needs the same level throughout.
      - formulas: {signal: falling + 0.3*base*season}
        answer: Linear trend plus seasonal terms
        because: >-
          Each quarter falls by about the same amount from year to year, so the gaps between quarters keep their
          size while the level drops. The season is added to the trend.
        rivals:
          Linear trend times seasonal factors: >-
            That needs a straight-line path, and a repeating swing in proportion to the level.
          Constant plus a before-and-after indicator: That needs two flat stretches at clearly different levels.
          Quadratic trend with no seasonal terms: That needs one smooth bend, and no repeating swing.
          Constant plus independent errors alone: That needs the same level throughout.
      - formulas: {signal: rising*(1 + 0.3*season)}
        answer: Linear trend times seasonal factors
        because: >-
          The high quarter gains much more each year than the low one. The swing grows with the level, so the
          season multiplies the trend.
        rivals:
          Linear trend plus seasonal terms: That needs a straight-line path, and a repeating swing of fixed size.
          Constant plus a before-and-after indicator: That needs two flat stretches at clearly different levels.
          Quadratic trend with no seasonal terms: That needs one smooth bend, and no repeating swing.
          Constant plus independent errors alone: That needs the same level throughout.
      - formulas: {signal: falling*(1 + 0.3*season)}
        answer: Linear trend times seasonal factors
        because: >-
          The high quarter loses much more each year than the low one. The swing shrinks with the level, so the
          season multiplies the trend.
        rivals:
          Linear trend plus seasonal terms: That needs a straight-line path, and a repeating swing of fixed size.
          Constant plus a before-and-after indicator: That needs two flat stretches at clearly different levels.
          Quadratic trend with no seasonal terms: That needs one smooth bend, and no repeating swing.
          Constant plus independent errors alone: That needs the same level throughout.
      - formulas: {signal: base*(2 + way*0.4*(t >= change))}
        answer: Constant plus a before-and-after indicator
        because: >-
          Read in time order, the values are flat, move once, and are then flat again. An indicator measures
          that one step.
        rivals:
          Linear trend plus seasonal terms: That needs a straight-line path, and a repeating swing of fixed size.
          Linear trend times seasonal factors: >-
            That needs a straight-line path, and a repeating swing in proportion to the level.
          Quadratic trend with no seasonal terms: That needs one smooth bend, and no repeating swing.
          Constant plus independent errors alone: That needs the same level throughout.
      - formulas: {signal: base*(2 + way*((t - 8)/8)^2)}
        answer: Quadratic trend with no seasonal terms
        because: >-
          Read in time order, the values move one way, flatten, and turn back, and no quarter stands out. One
          smooth bend calls for a term in t².
        rivals:
          Linear trend plus seasonal terms: That needs a straight-line path, and a repeating swing of fixed size.
          Linear trend times seasonal factors: >-
            That needs a straight-line path, and a repeating swing in proportion to the level.
          Constant plus a before-and-after indicator: That needs two flat stretches at clearly different levels.
          Constant plus independent errors alone: That needs the same level throughout.
      - formulas: {signal: base*(1 + (t/10)^2)}
        answer: Quadratic trend with no seasonal terms
        because: >-
          The yearly increases themselves grow steadily, and no quarter stands out from its neighbors. That is
          the mark of a quadratic.
        rivals:
          Linear trend plus seasonal terms: That needs a straight-line path, and a repeating swing of fixed size.
          Linear trend times seasonal factors: >-
            That needs a straight-line path, and a repeating swing in proportion to the level.
          Constant plus a before-and-after indicator: That needs two flat stretches at clearly different levels.
          Constant plus independent errors alone: That needs the same level throughout.
      - formulas: {signal: base*(2 + 3*noise)}
        answer: Constant plus independent errors alone
        because: No year or quarter stands out, so only the mean is left to estimate.
        rivals:
          Linear trend plus seasonal terms: That needs a straight-line path, and a repeating swing of fixed size.
          Linear trend times seasonal factors: >-
            That needs a straight-line path, and a repeating swing in proportion to the level.
          Constant plus a before-and-after indicator: That needs two flat stretches at clearly different levels.
          Quadratic trend with no seasonal terms: That needs one smooth bend, and no repeating swing.
    hidden:
      t: seq(1, 16)
      base: uniform(100, 300)
      way: choice([-1, 1])
      change: integer(6, 11)
      pattern: shuffle([-1, -0.3, 0.3, 1])
      season: concat(pattern, pattern, pattern, pattern)
      rising: base*(1 + 0.15*t)
      falling: base*(3.55 - 0.15*t)
      noise: uniform(-0.015, 0.015, 16)
      y: round(signal + base*noise, 0)
      start: 4*seq(0, 3)
    require:
      - abs(cor(t, noise)) < 0.2 and abs(cor(season, noise)) < 0.3 and abs(cor((t - 8.5)^2, noise)) < 0.3
    question:
      - An insurer records these numbers of claims.
      - table: {Year: "seq(1, 4)", Quarter 1: "y[start + 1]", Quarter 2: "y[start + 2]", Quarter 3: "y[start + 3]", Quarter 4: "y[start + 4]"}
      - Determine which model for the series is most suitable.
    hint: Read down each column for the long-run path. Then compare the swing within the first year with that within the last.
    options:
      - Linear trend plus seasonal terms
      - Linear trend times seasonal factors
      - Constant plus a before-and-after indicator
      - Quadratic trend with no seasonal terms
      - Constant plus independent errors alone

  - id: lagged-causal-forecast
    title: Forecast from a causal model with a lagged predictor
    difficulty: 2
    kind: calculation
    given:
      n: integer(20, 36) | the time of the last observation | whole, at least 2
      b0: decimal(20, 60, 1) | the causal model's intercept
      b1: decimal(1.4, 3.2, 2) | the causal model's slope
      a0: decimal(40, 70, 1) | the intercept of the trend in x
      a1: decimal(1.5, 3.5, 1) | the slope of the trend in x
      latest: round(a0 + a1*n + choice([-1, 1])*uniform(4, 7), 1) | the last value of x
      lead: integer(3, 6) | the number of periods ahead | whole, at least 2
    symbols: {n: T, lead: h, needed: t, future: Future x, latest: x(T), next: Next ŷ, later: Later ŷ, gap: Gap}
    question:
      - "An actuary forecasts a claim cost index y from a wage index x. You are given:"
      - items:
          - Both are observed up to time {n}, when x is {latest}.
          - The fitted model is ŷₜ = {b0} {b1:+} xₜ₋₁.
          - Values of x that are not yet known are forecast by {a0} {a1:+} t.
      - Calculate the forecast of y at time {n + lead} less the forecast of y at time {n + 1}.
    hint: For each forecast, ask which date's x the equation needs, and whether that x has been observed.
    steps:
      - name: next
        say: The next y needs the current x, which is known.
        formula: b0 + b1*latest
        mistakes:
          - {formula: b0 + b1*(a0 + a1*n), say: "You replaced the last x with its trend value, though it has been observed."}
      - name: needed
        say: The later y needs x from one period before it.
        formula: n + lead - 1
        mistakes:
          - {formula: n + lead, say: "The predictor is lagged, so use x from one period earlier."}
      - name: future
        say: That x has not been seen, so it must be forecast too.
        formula: a0 + a1*needed
      - {name: later, say: Put it into the causal model., formula: b0 + b1*future}
      - name: gap
        say: Subtract the first forecast from the second.
        formula: later - next
        mistakes:
          - {formula: future - latest, say: That is the change in x. Multiply it by the slope.}
    answer: {value: gap, decimals: 2, range: [null, null]}
    meaning: Beyond one period, the forecast of y inherits any error in the forecast of x.

  - id: statements-on-decomposed-series
    title: Judge statements on a trend with seasonal factors
    difficulty: 2
    kind: calculation
    hidden:
      swing: decimal(0.1, 0.25, 2)
      ripple: decimal(0.02, 0.07, 2)
    given:
      b0: decimal(200, 400, -1) | the trend's intercept | above 0
      b1: decimal(6, 16, 0) | the trend's rise per quarter | above 0
      factor: round(shuffle([1 + swing, 1 - swing, 1 + ripple, 1 - ripple]), 2) | the four seasonal factors | above 0
      t: integer(9, 19) | the time of the observation | whole, at least 1
      y: round((b0 + b1*t)*factor[mod(t - 1, 4) + 1] + choice([-1, 1])*uniform(8, 30), 0) | the value observed
    valid:
      - if: len(factor) == 4
        say: Give four seasonal factors.
    let: {q: "mod(t - 1, 4) + 1", s: "factor[q]", following: "(b0 + b1*(t + 1))*factor[mod(t, 4) + 1]"}
    require:
      - abs(following - expected) > 3 and abs(y/s - y) > 3
    symbols: {trend: T, s: S, expected: E(y)}
    question:
      - >-
        A quarterly series follows yₜ = Tₜ × Sₜ + εₜ, where the errors have mean 0. The trend is Tₜ = {b0} + {b1}t,
        and t = 1 is a first quarter.
      - table: {Quarter: "seq(1, 4)", S: factor}
        across: true
      - The value observed at t = {t} is {y}.
    hint: Find the quarter of that time, and then multiply its trend by its factor.
    steps:
      - {name: trend, say: "Time {t} falls in quarter {q}. Find its trend.", formula: b0 + b1*t}
      - {name: expected, say: The season multiplies the trend., formula: trend*s}
    subject: this series
    statements:
      - say: The irregular component at t = {t} is positive.
        opposite: The irregular component at t = {t} is not positive.
        true_if: y > expected + 1e-9
        why: The irregular component is the observed value less T × S, or {y - expected:1}.
      - say: The expected value is higher at t = {t + 1} than at t = {t}.
        true_if: following > expected + 1e-9
        why: Trend times factor gives {following:1} at the later time, against {expected:1}.
      - say: Seasonal adjustment raises the value at t = {t}.
        true_if: y/s > y + 1e-9
        why: Adjustment divides by the factor {s}, which gives {y/s:1}.
      - say: The expected value rises by more than {4*b1} from t = {t} to t = {t + 4}.
        true_if: s > 1
        why: The trend rises by {4*b1}, and the factor {s} turns that into {4*b1*s:1}.
facts:
  - id: components-trend-and-season
    core: true
    right: >-
      In a decomposed series, the trend is the slow long-run movement and the seasonal part repeats with a fixed
      period.
    wrong: >-
      In a decomposed series, the trend is the slow long-run movement and the irregular part repeats with a
      fixed period.
    why: >-
      The irregular part is the short-term noise that is left once the trend and the repeating pattern are
      removed.
    group: components-defined
  - id: components-long-range
    core: true
    right: For long-range forecasts of a growing series, the trend usually matters more than the irregular component.
    wrong: >-
      For long-range forecasts of a growing series, the latest irregular movement matters more than any other
      part.
    why: The trend builds up over time, while irregular movements are short-lived and are forecast as zero.
    group: components-defined
  - id: components-multiplicative-swing
    core: false
    right: Seasonal swings that grow in proportion to the trend suggest a multiplicative model.
    wrong: Seasonal swings that grow in proportion to the trend suggest a quadratic trend model.
    why: A seasonal factor gives a fixed percentage of the level. An added term gives a fixed amount.
    group: additive-or-multiplicative
  - id: components-log-makes-additive
    core: true
    right: >-
      With every part positive, logarithms split y = T × S × ε into a sum of separate trend, seasonal and error
      terms.
    wrong: >-
      With every part positive, logarithms split y = T × S + ε into a sum of separate trend, seasonal and error
      terms.
    why: The logarithm of a product is a sum of logarithms. The logarithm of a sum does not split.
    group: components-and-logs
  - id: components-no-season-value
    core: true
    right: >-
      In the multiplicative model y = T × S + ε, a series with no seasonal pattern has S equal to 1 at all
      times.
    wrong: >-
      In the multiplicative model y = T × S + ε, a series with no seasonal pattern has S equal to 0 at all
      times.
    why: A factor of 1 leaves the trend as it is. Zero does that job in the additive model.
    group: additive-or-multiplicative
  - id: spurious-independent-walks
    core: true
    right: >-
      Two independent random walks with upward drift tend to have a sample correlation near 1 over a long
      period.
    wrong: >-
      Two independent random walks with upward drift tend to have a sample correlation near 0 over a long
      period.
    why: Both are low early and high late. Their common link with time makes a spurious relationship.
    group: spurious-regression
  - id: spurious-remedy-differences
    core: false
    right: A spurious regression between two independent random walks is usually exposed by using their differences.
    wrong: A spurious regression between two independent random walks is usually exposed by using a longer sample.
    why: >-
      The differences are independent white noise, and show no relationship. With the levels, more data tend to
      make the t statistic larger still.
    group: spurious-regression
  - id: causal-model-needs-future-x
    core: true
    right: >-
      To forecast y two periods ahead from a regression on another series x at the same date, x must be known or
      forecast for that date.
    wrong: >-
      To forecast y two periods ahead from a regression on another series x at the same date, x must be known
      just up to today.
    why: The equation takes the future x as its input. That is the main drawback of causal models for forecasting.
    group: causal-forecasting
  - id: causal-model-lagged-x
    core: true
    right: A regression of yₜ on xₜ₋₁ gives a forecast of y one period ahead without any forecast of x.
    wrong: A regression of yₜ on xₜ₋₁ gives a forecast of y three periods ahead without any forecast of x.
    why: >-
      The next y needs the current x, which is known. Later values of y need values of x that have not yet been
      seen.
    group: causal-forecasting
  - id: causal-direction-from-theory
    core: true
    right: A significant slope in a regression of one series on another may come from a shared trend alone.
    wrong: A significant slope in a regression of one series on another shows that one drives the other.
    why: >-
      Reverse causation, a third variable or a shared trend can give the same slope. A claim of cause has to
      come from theory.
    group: spurious-regression
  - id: panel-versus-time-series
    core: true
    right: Annual losses of 50 insurers, each followed for ten years, are an example of panel data.
    wrong: Annual losses of 50 insurers, all recorded for one year, are an example of panel data.
    why: Panel data follow many units over time. Many units at one time are cross-sectional data.
  - id: trend-fit-leverage-at-ends
    core: true
    right: A linear trend fitted by least squares gives the most weight to both ends of the series.
    wrong: A linear trend fitted by least squares gives the most weight to the recent data alone.
    why: >-
      Leverage depends on distance from the middle time. So the oldest data steer the line strongly, a drawback
      in forecasting.
  - id: regime-switching-unknown-dates
    core: true
    right: A regime-switching model treats the times at which a series changes state as random and unknown.
    wrong: A regime-switching model requires the times at which a series changes state to be fixed and known.
    why: >-
      The moves are governed by transition probabilities. A change at a known date needs only an indicator
      variable.
  - id: seasonal-adjustment-removes
    core: true
    right: Seasonal adjustment removes the periodic pattern from a series.
    wrong: Seasonal adjustment removes the long-run trend from a series.
    why: >-
      The aim is to see the underlying movement. To forecast actual values, the seasonal pattern has to be put
      back.
  - id: naive-forecast-meaning
    core: true
    right: Time series forecasts are called naive because they use only the past values of the series itself.
    wrong: Time series forecasts are called naive because they use only the simplest of calculations.
    why: The methods can be elaborate, but they ignore outside information. That makes them an objective benchmark.
  - id: season-coded-as-number
    core: false
    right: >-
      Entering the quarter as a factor with four levels lets a trend model fit any fixed additive quarterly
      pattern.
    wrong: >-
      Entering the quarter as one number with a single slope lets a trend model fit any fixed additive quarterly
      pattern.
    why: One numeric term forces equal steps from quarter to quarter. Indicators give each quarter its own level.
    group: seasonal-indicators
  - id: cross-sectional-unordered
    core: true
    right: Cross-sectional data have no natural order, in time or otherwise.
    wrong: Cross-sectional data follow a single unit through several periods.
    why: One unit followed through time gives a time series. A cross-section can be shuffled with no loss.
  - id: time-functions-known-ahead
    core: true
    right: A regression on functions of time needs no forecast of its predictors.
    wrong: A regression on functions of time needs a second model for its predictors.
    why: Predictors such as t, t² and the season are deterministic, and so are known for every future date.
    group: causal-forecasting
