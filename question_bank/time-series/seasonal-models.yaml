reading: Frees 9.3
lesson: |
  The seasonal base SB is the number of periods in a cycle, such as 4 for quarters. There are three
  ways to model the cycle. The first fixes it for all time, and the other two adapt to recent data.

  - Fixed seasonal effects are regression terms in t. With an intercept, use SB - 1 binary variables.
    For a smooth cycle, use m pairs of sines and cosines, with frequencies 2πi/SB for i = 1 to m.
    That takes 2m coefficients, and m cannot exceed SB/2. At that limit the last sine is always 0.
  - A seasonal autoregression, SAR(P), regresses yₜ on the values 1, 2, ..., P whole cycles earlier.
    It skips the lags in between, and loses the first P cycles of data.
  - Holt's method smooths a level and a slope, each with its own parameter. Holt-Winters adds seasonal
    effects and a third parameter. Its additive forecast h steps ahead is the level, plus h times
    the slope, plus the latest effect for the season being forecast.

  The usual trap is to confuse a monthly SAR(1), which has one lag, with an AR(12), which has twelve.
templates:
  - id: choose-seasonal-model
    difficulty: 2
    situations:
      - situation: >-
          Quarterly claims jump in the fourth quarter by an amount that does not change over the years. A
          regression must give each quarter's difference from the first as a coefficient.
        answer: Fixed effects with binary variables
        because: >-
          With the first quarter as the base, each binary variable's coefficient is that quarter's
          difference from it.
      - situation: >-
          Monthly sales have sharp, unrelated peaks in March, July and December, the same every year. The
          pattern is to be estimated by least squares with one coefficient for each peak.
        answer: Fixed effects with binary variables
        because: >-
          An indicator for each peak month captures an abrupt, unchanging effect. A smooth wave would need
          many terms.
      - situation: >-
          Weekly losses rise and fall in one smooth wave each year, the same every year. The pattern is to
          be fitted by least squares as a function of time, with only two coefficients.
        answer: Fixed effects with sines and cosines
        because: >-
          One sine and one cosine give a wave of any height and timing, where indicators would take 51
          coefficients.
      - situation: >-
          An actuary wants to estimate the amplitude and the phase shift of an unchanging yearly cycle in
          monthly data.
        answer: Fixed effects with sines and cosines
        because: >-
          A wave a⋅sin(ft + b) is a linear combination of sin(ft) and cos(ft), whose coefficients give a
          and b.
      - situation: >-
          A stationary monthly series has autocorrelations near 0.6, 0.36 and 0.22 at lags 12, 24 and 36,
          and near zero at all other lags.
        answer: A seasonal autoregression
        because: >-
          Geometric decay at multiples of 12 is the mark of an SAR(1) model. A fixed pattern's
          correlations would not fade.
      - situation: >-
          A stationary quarterly series is to be forecast by least squares, using only its values in the
          same quarter of the last two years.
        answer: A seasonal autoregression
        because: Regressing on lags 4 and 8 is an SAR(2) model with a seasonal base of 4.
      - situation: >-
          Monthly premiums have a level, a growth rate and a yearly pattern that all drift. Each must be
          revised recursively as a new value arrives.
        answer: The Holt-Winters method
        because: >-
          It has a recursion and a smoothing parameter for each of the level, the slope and the seasonal
          effects.
      - situation: >-
          Annual premiums have no cycle, but their level and growth rate drift. The two must be revised
          recursively, at different speeds.
        answer: Holt's two-parameter method
        because: It smooths the level and the slope with separate parameters, and there is no season to model.
    question:
      - "{situation}"
      - Determine which approach fits best.
    hint: Ask whether there is a cycle, whether it stays the same, and whether it is tied to the calendar or to past values.
    options:
      - Fixed effects with binary variables
      - Fixed effects with sines and cosines
      - A seasonal autoregression
      - The Holt-Winters method
      - Holt's two-parameter method

  - id: seasonal-autoregression-forecast
    difficulty: 2
    hidden:
      center: integer(50, 110)
      season: shuffle([-14, -5, 6, 13])
    given:
      b1: decimal(0.4, 0.65, 2)
      b2: decimal(0.1, 0.3, 2)
      b0: round(center*(1 - b1 - b2), 1)
      y: round(center + concat(season, season) + normal(0, 4, 8), 0)
      target: integer(13, 15)
    let:
      t: seq(1, 8)
      recent: y[target - 8]
      older: y[target - 12]
    symbols: {recent: y(t-8), older: y(t-12), between: ŷ(t-4), forecast: ŷ(t)}
    valid:
      - if: len(y) == 8 and 13 <= target <= 16
        say: Give eight values, and a time from 13 to 16.
    question:
      - >-
        A seasonal autoregression of order 2 is fitted to quarterly data, with a seasonal base of 4. The
        intercept is {b0}, and the coefficients are {b1} on the nearer lag and {b2} on the farther. The
        last eight values follow.
      - table: {t: t, y: y}
        across: true
      - Calculate the forecast for t = {target}.
    steps:
      - name: between
        say: >-
          The lags are 4 and 8, so time t = {target} needs the values at times {target - 4} and {target - 8}.
          The first is not yet known. Forecast it from times {target - 8} and {target - 12}.
        formula: b0 + b1*recent + b2*older
        mistakes:
          - formula: recent
            say: You put the latest value for that quarter in place of the unknown one. Use its forecast.
      - name: forecast
        say: Use that forecast at lag 4, and the observed value at lag 8.
        formula: b0 + b1*between + b2*recent
        mistakes:
          - formula: between
            say: That is the forecast for a year earlier.
          - formula: b0 + b1*between + b2*older
            say: You did not move the farther lag forward a year.
          - formula: b0 + b1*y[8] + b2*y[7]
            say: You used the last two values. A seasonal model's lags are whole years.
    answer: {value: forecast, decimals: 2, range: [forecast - 2*sd(y) - 1, forecast + 2*sd(y) + 1]}
    meaning: Only values from the same quarter affect the forecast.

  - id: holt-winters-forecast
    difficulty: 2
    hidden:
      three: round(shuffle([-9, 3, 8]) + uniform(-2, 2, 3), 1)
    given:
      b0: decimal(80, 200, 1)
      b1: decimal(0.8, 3.5, 1)
      effects: round(shuffle(concat(three, -sum(three))), 1)
      now: integer(1, 3)
      h: choice([2, 3, 5, 6, 7])
    let:
      quarter: mod(now + h - 1, 4) + 1
      effect: effects[quarter]
    symbols: {effect: S, forecast: ŷ}
    valid:
      - if: len(effects) == 4 and 1 <= now <= 4
        say: Give four seasonal effects, and a quarter from 1 to 4.
      - if: h >= 1
        say: Forecast at least one step ahead.
    question:
      - >-
        The additive Holt-Winters method is applied to a quarterly series. After the last observation,
        which is for quarter {now}, the level is {b0} and the slope is {b1} a quarter. The latest
        seasonal effects follow.
      - table: {Quarter: "seq(1, 4)", Effect: effects}
        across: true
      - Calculate the forecast {h} {h|quarter|quarters} ahead.
    steps:
      - name: forecast
        say: >-
          Counting h = {h} on from quarter {now} reaches quarter {quarter}. Extend the trend that far, and
          add that quarter's effect S.
        hint: First work out which quarter is being forecast.
        sheet: Additive Holt-Winters forecast h steps ahead, where S is the effect for the season being forecast
        formula: b0 + b1*h + effect
        mistakes:
          - formula: b0 + b1*h + effects[now]
            say: You used the current quarter's effect, not that of the quarter being forecast.
          - formula: b0 + b1*h + effects[mod(h - 1, 4) + 1]
            say: You counted from the end of a year. The last observation is for quarter {now}.
          - formula: b0 + b1*h
            say: You left out the seasonal effect.
          - formula: b0 + b1 + effect
            say: You added the slope once. It is added for each step ahead.
    answer: {value: forecast, decimals: 1, range: [forecast - 2*max(abs(effects)) - abs(b1*h) - 1, forecast + 2*max(abs(effects)) + abs(b1*h) + 1]}
    meaning: The same quarter a year later would be forecast at {forecast + 4*b1:1}.
facts:
  - id: seasonal-fixed-does-not-adapt
    right: In estimating seasonal effects, the Holt-Winters method discounts older years in favor of recent ones.
    wrong: In estimating fixed seasonal effects, ordinary least squares discounts older years in favor of recent ones.
    why: Ordinary least squares treats all years alike. Holt-Winters discounts the past, so it can follow a pattern that changes.
    group: seasonal-adaptation
  - id: seasonal-binary-count
    right: With an intercept, a regression needs 11 binary variables to give every month its own mean.
    wrong: With an intercept, a regression needs 12 binary variables to give every month its own mean.
    why: One month is the base and uses the intercept. A twelfth indicator would be perfectly collinear with the rest.
    group: seasonal-indicators
  - id: seasonal-trigonometric-is-linear
    right: A seasonal wave with known frequency but unknown amplitude and phase can be fitted by ordinary linear regression.
    wrong: A seasonal wave with known amplitude but unknown frequency and phase can be fitted by ordinary linear regression.
    why: With f known, a⋅sin(ft + b) is a linear combination of the predictors sin(ft) and cos(ft). An unknown f stays inside them.
    group: seasonal-trigonometric-terms
  - id: seasonal-trigonometric-count
    right: For monthly data, waves of 12 and 6 months, with unknown amplitudes and phases, add four coefficients to a regression.
    wrong: For monthly data, waves of 12 and 6 months, with unknown amplitudes and phases, add two coefficients to a regression.
    why: Each frequency brings a sine and a cosine, and the pair of coefficients sets that wave's amplitude and phase.
    group: seasonal-trigonometric-terms
  - id: seasonal-trigonometric-limit
    right: With monthly data and frequencies 2πi/12, sine and cosine terms beyond i = 6 cannot improve the seasonal fit.
    wrong: With monthly data and frequencies 2πi/12, sine and cosine terms beyond i = 2 cannot improve the seasonal fit.
    why: Six frequencies can already match any 12 monthly effects, and higher ones repeat them. Two give only smooth shapes.
  - id: seasonal-ar-skips-lags
    right: A seasonal autoregression of order 1 with seasonal base 12 uses only the value from 12 periods earlier as a predictor.
    wrong: A seasonal autoregression of order 1 with seasonal base 12 uses all the values up to 12 periods earlier as predictors.
    why: It skips lags 1 to 11. The model with all twelve lags is AR(12).
    group: seasonal-ar-lags
  - id: seasonal-ar-rows-lost
    right: A seasonal autoregression of order 2 with base 4, fitted to 40 values by conditional least squares, has 32 residuals.
    wrong: A seasonal autoregression of order 2 with base 4, fitted to 40 values by conditional least squares, has 38 residuals.
    why: Its lags are 4 and 8, so the first 8 values serve only as predictors.
    group: seasonal-ar-lags
  - id: seasonal-ar-autocorrelations
    right: A stationary quarterly SAR(1) process with coefficient 0.6 and base 4 has an autocorrelation of 0.36 at lag 8.
    wrong: A stationary quarterly SAR(1) process with coefficient 0.6 and base 4 has an autocorrelation of 0.36 at lag 2.
    why: The decay is by whole years, with 0.6 at lag 4 and 0.36 at lag 8. Different quarters are uncorrelated.
    group: seasonal-ar-lags
  - id: holt-winters-three-parameters
    right: The additive Holt-Winters method has one smoothing parameter for each of the level, the trend and the seasonal component.
    wrong: The additive Holt-Winters method has one smoothing parameter for each of the seasons, and none for the level or trend.
    why: There are three parameters however many seasons there are. All the seasonal effects share the third.
    group: holt-parameters
  - id: holt-generalizes-double-smoothing
    right: Holt's method extends double exponential smoothing by letting the level and the slope have separate parameters.
    wrong: Holt's two-parameter method extends double exponential smoothing by adding a set of seasonal effects.
    why: Double smoothing drives both from one parameter. Seasonal effects come with Winters's further extension.
    group: holt-parameters
  - id: holt-winters-year-apart
    right: Additive Holt-Winters forecasts made at one time, for the same month a year apart, differ by 12 times the monthly slope.
    wrong: Additive Holt-Winters forecasts made at one time, for two consecutive months, always differ by the monthly slope.
    why: Forecasts a year apart share a seasonal effect, which cancels. Consecutive months have different effects.
    group: seasonal-forecasts-year-apart
  - id: holt-winters-level-update
    right: In updating the level, the additive Holt-Winters method subtracts the seasonal estimate from the new observation.
    wrong: In updating the level, the additive Holt-Winters method adds the seasonal estimate to the new observation.
    why: The level is meant to be free of the season. The effect is taken out for the update, and added back to forecast.
