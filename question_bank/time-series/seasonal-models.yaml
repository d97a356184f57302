reading: Frees 9.3
subject: seasonal models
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
  - Each Holt-Winters update gives 1 - w to new evidence and w to the old estimate. The evidence is
    yₜ less its seasonal effect for the level, the change in level for the slope, and yₜ less the new
    level for the seasonal effect.

  The usual trap is to confuse a monthly SAR(1), which has one lag, with an AR(12), which has twelve.
templates:
  - id: choose-seasonal-model
    title: Choose a seasonal model
    difficulty: 1
    given:
      m: integer(2, 4) | the number of peaks in a year | whole, 1 to 6
      p: decimal(0.45, 0.8, 2) | the autocorrelation one cycle apart | 0.3 to 0.9
    situations:
      - situation: >-
          Monthly claims have followed one straight line for 20 years, apart from independent noise and
          two exceptions. Every December is about 40 above the line, and every August about 25 below it.
        answer: Fixed effects with binary variables
        because: >-
          The effects never change, and they are abrupt. One indicator for December and one for August
          capture them, where waves would need many terms.
        rivals:
          Fixed effects with sines and cosines: >-
            It builds an unchanging pattern from smooth waves, with two coefficients each.
          A seasonal autoregression: It regresses a stationary series on its own values whole cycles earlier.
          The Holt-Winters method: It revises a level, a slope and seasonal effects recursively, with no regression.
          Holt's two-parameter method: It revises a level and a slope, and has no seasonal part.
      - situation: >-
          In each of 15 years, monthly sales were near 100, except for about 150 in March, 130 in July
          and 190 in December. The departures from these figures are independent.
        answer: Fixed effects with binary variables
        because: >-
          An indicator for each peak month captures an abrupt, unchanging effect. A smooth wave would
          need many terms.
        rivals:
          Fixed effects with sines and cosines: >-
            It builds an unchanging pattern from smooth waves, with two coefficients each.
          A seasonal autoregression: It regresses a stationary series on its own values whole cycles earlier.
          The Holt-Winters method: It revises a level, a slope and seasonal effects recursively, with no regression.
          Holt's two-parameter method: It revises a level and a slope, and has no seasonal part.
      - situation: >-
          In each of three years, weekly losses climbed gradually from about 60 in January to about 100
          in July, and fell back as gradually. The years differ only by independent noise.
        answer: Fixed effects with sines and cosines
        because: >-
          One sine and one cosine give a wave of any height and timing, where indicators would take 51
          coefficients.
        rivals:
          Fixed effects with binary variables: It gives each chosen season one unchanging coefficient of its own.
          A seasonal autoregression: It regresses a stationary series on its own values whole cycles earlier.
          The Holt-Winters method: It revises a level, a slope and seasonal effects recursively, with no regression.
          Holt's two-parameter method: It revises a level and a slope, and has no seasonal part.
      - situation: >-
          Four years of daily claim counts have {m} broad, rounded {m|peak|peaks} a year, with the same
          dates and heights each year. The rest is independent noise.
        answer: Fixed effects with sines and cosines
        because: >-
          The pattern is smooth and never changes, so a few waves describe it, at two coefficients each.
          A binary variable for each day would take hundreds.
        rivals:
          Fixed effects with binary variables: It gives each chosen season one unchanging coefficient of its own.
          A seasonal autoregression: It regresses a stationary series on its own values whole cycles earlier.
          The Holt-Winters method: It revises a level, a slope and seasonal effects recursively, with no regression.
          Holt's two-parameter method: It revises a level and a slope, and has no seasonal part.
      - situation: >-
          A stationary monthly series has autocorrelations near {p:2}, {p^2:2} and {p^3:2} at lags 12,
          24 and 36, and near zero at all other lags.
        answer: A seasonal autoregression
        because: >-
          Geometric decay at multiples of 12 is the mark of an SAR(1) model. A fixed pattern's
          correlations would not fade.
        rivals:
          Fixed effects with binary variables: It gives each chosen season one unchanging coefficient of its own.
          Fixed effects with sines and cosines: >-
            It builds an unchanging pattern from smooth waves, with two coefficients each.
          The Holt-Winters method: It revises a level, a slope and seasonal effects recursively, with no regression.
          Holt's two-parameter method: It revises a level and a slope, and has no seasonal part.
      - situation: >-
          In a stationary quarterly series, each quarter's gap from the overall mean is expected to be
          {p} times the gap a year earlier.
        answer: A seasonal autoregression
        because: >-
          That is a regression on lag 4 alone, with slope {p}, which is an SAR(1) model with a seasonal
          base of 4.
        rivals:
          Fixed effects with binary variables: It gives each chosen season one unchanging coefficient of its own.
          Fixed effects with sines and cosines: >-
            It builds an unchanging pattern from smooth waves, with two coefficients each.
          The Holt-Winters method: It revises a level, a slope and seasonal effects recursively, with no regression.
          Holt's two-parameter method: It revises a level and a slope, and has no seasonal part.
      - situation: >-
          Monthly premiums grew by about 2 a month ten years ago and grow by about 9 now, after several
          unforeseen changes of pace. December's excess over the other months has wandered from 40 to 15.
        answer: The Holt-Winters method
        because: >-
          Both the slope and the seasonal effects drift. Holt-Winters has a recursion for each of them,
          and one for the level.
        rivals:
          Fixed effects with binary variables: It gives each chosen season one unchanging coefficient of its own.
          Fixed effects with sines and cosines: >-
            It builds an unchanging pattern from smooth waves, with two coefficients each.
          A seasonal autoregression: It regresses a stationary series on its own values whole cycles earlier.
          Holt's two-parameter method: It revises a level and a slope, and has no seasonal part.
      - situation: >-
          Monthly premiums grew by about 2 a month ten years ago and grow by about 9 now, after several
          unforeseen changes of pace. No month of the year tends to stand out from its neighbors.
        answer: Holt's two-parameter method
        because: It smooths the level and the slope with separate parameters, and there is no season to model.
        rivals:
          Fixed effects with binary variables: It gives each chosen season one unchanging coefficient of its own.
          Fixed effects with sines and cosines: >-
            It builds an unchanging pattern from smooth waves, with two coefficients each.
          A seasonal autoregression: It regresses a stationary series on its own values whole cycles earlier.
          The Holt-Winters method: It revises a level, a slope and seasonal effects recursively, with no regression.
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
    title: A forecast from a seasonal autoregression
    difficulty: 2
    hidden:
      center: integer(50, 110)
      season: shuffle([-14, -5, 6, 13])
    given:
      b1: decimal(0.4, 0.65, 2) | the coefficient of lag 4
      b2: decimal(0.1, 0.3, 2) | the coefficient of lag 8
      b0: round(center*(1 - b1 - b2), 1) | the intercept
      y: round(center + concat(season, season) + normal(0, 4, 8), 0) | the last eight values
      target: integer(13, 15) | the time to forecast | whole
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
    title: A Holt-Winters forecast
    difficulty: 2
    hidden:
      three: round(shuffle([-9, 3, 8]) + uniform(-2, 2, 3), 1)
    given:
      b0: decimal(80, 200, 1) | the level
      b1: decimal(0.8, 3.5, 1) | the slope
      effects: round(shuffle(concat(three, -sum(three))), 1) | the seasonal effects of quarters 1 to 4
      now: integer(1, 3) | the quarter of the last observation | whole, 1 to 4
      h: choice([2, 3, 5, 6, 7]) | the number of steps ahead | whole, at least 1
    let:
      quarter: mod(now + h - 1, 4) + 1
      effect: effects[quarter]
    symbols: {effect: S, forecast: ŷ}
    valid:
      - if: len(effects) == 4
        say: Give four seasonal effects.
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
        notation: \hat{y}_{T+h} = b_{0,T} + b_{1,T} h + \hat{S}_T(h)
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

  - id: holt-winters-update-and-forecast
    title: Update a Holt-Winters model, and forecast a year ahead
    difficulty: 3
    hidden:
      three: round(shuffle([-14, 5, 16]) + uniform(-2, 2, 3), 0)
    given:
      w1: choice([0.6, 0.7, 0.8]) | the level's weight on the past | above 0, below 1
      w2: choice([0.7, 0.8, 0.9]) | the slope's weight on the past | above 0, below 1
      w3: choice([0.4, 0.6]) | the seasonal effects' weight on the past | above 0, below 1
      level: integer(120, 240) | the level before the new observation
      slope: decimal(1.5, 5, 1) | the slope before the new observation
      effects: round(shuffle(concat(three, -sum(three))), 0) | the seasonal effects of quarters 1 to 4
      now: integer(1, 4) | the quarter of the new observation | whole, 1 to 4
      y: round(level + slope + effects[now] + choice([-1, 1])*uniform(8, 16), 0) | the new observation
    let:
      effect: effects[now]
    valid:
      - if: len(effects) == 4
        say: Give four seasonal effects.
    symbols: {level: Old level, slope: Old slope, effect: Old effect, season: S, forecast: ŷ}
    question:
      - "Quarterly claim counts are forecast by the additive Holt-Winters method. You are given:"
      - items:
          - The weights on the past are {w1} for the level, {w2} for the slope and {w3} for the seasonal effects.
          - Last quarter, the level was estimated as {level} and the slope as {slope}, with the effects below.
          - The new observation, for quarter {now}, is {y}.
      - table: {Quarter: "seq(1, 4)", Effect: effects}
        across: true
      - Calculate the updated forecast for quarter {now} of next year.
    hint: Update the level, then the slope, then this quarter's effect. Each blends new evidence with what was expected.
    steps:
      - name: b0
        say: The evidence for the level is the observation less its seasonal effect. The old line expected the old level plus one slope.
        sheet: Holt-Winters level update, for seasonal base SB
        notation: b_{0,t} = (1 - w_1)(y_t - \hat{S}_{t-SB}) + w_1 (b_{0,t-1} + b_{1,t-1})
        formula: (1 - w1)*(y - effect) + w1*(level + slope)
        mistakes:
          - formula: (1 - w1)*y + w1*(level + slope)
            say: Take the seasonal effect out of the observation before updating the level.
          - formula: (1 - w1)*(y - effect) + w1*level
            say: The old level is a quarter out of date. Add the old slope to it.
      - name: b1
        say: The evidence for the slope is the change in the level.
        sheet: Holt-Winters slope update
        notation: b_{1,t} = (1 - w_2)(b_{0,t} - b_{0,t-1}) + w_2 b_{1,t-1}
        formula: (1 - w2)*(b0 - level) + w2*slope
        mistakes:
          - formula: slope
            say: You did not update the slope.
      - name: season
        say: The evidence for this quarter's effect is the observation less the new level.
        sheet: Holt-Winters seasonal update, for seasonal base SB
        notation: \hat{S}_t = (1 - w_3)(y_t - b_{0,t}) + w_3 \hat{S}_{t-SB}
        formula: (1 - w3)*(y - b0) + w3*effect
        mistakes:
          - formula: effect
            say: You did not update this quarter's seasonal effect.
      - name: forecast
        say: The same quarter next year is four steps ahead, and takes the effect just updated.
        formula: b0 + 4*b1 + season
        mistakes:
          - formula: b0 + b1 + season
            say: You added the slope once. Next year is four quarters ahead.
    answer: {value: forecast, decimals: 2}
    meaning: Before the new observation, that forecast was {level + 5*slope + effect:1}.

  - id: seasonal-wave-forecast
    title: A forecast from a trend with a sine and a cosine
    difficulty: 2
    given:
      b0: decimal(60, 140, 1) | the intercept
      b1: decimal(0.2, 0.9, 2) | the slope
      bs: choice([-1, 1])*decimal(5, 14, 1) | the coefficient of the sine
      bc: choice([-1, 1])*decimal(5, 14, 1) | the coefficient of the cosine
      year: integer(4, 6) | the year to forecast | whole, at least 1
      month: choice([1, 2, 4, 5, 7, 8, 10, 11]) | the month to forecast | whole, 1 to 12
    let:
      sines: "[1, sqrt(3), 2, sqrt(3), 1, 0, -1, -sqrt(3), -2, -sqrt(3), -1, 0]/2"
      names: >-
        ['January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September',
        'October', 'November', 'December']
      # Large coefficients need more than four decimals, or the rounding would reach the answer.
      places: min(4 + ceil(log10(max(abs(bs) + abs(bc), 30)/30)), 12)
      sine: round(sines[month], places)
      cosine: round(sines[mod(month + 2, 12) + 1], places)
    symbols: {bs: b₂, bc: b₃, sine: sin(ft), cosine: cos(ft), season: S, forecast: ŷ, year: Year, month: Month}
    question:
      - "An actuary fits a fixed seasonal effects model to monthly claim counts. You are given:"
      - items:
          - ŷₜ = {b0} {b1:+}t {bs:+} sin(ft) {bc:+} cos(ft)
          - The wave makes one full cycle a year.
          - January of Year 1 is t = 1.
      - Calculate the forecast for {names[month]}, month {month}, of Year {year}.
    hint: One cycle in 12 periods means f = 2π/12 radians, or 30 degrees, a month.
    steps:
      - name: t
        say: Count the months from the start.
        formula: 12*(year - 1) + month
        mistakes:
          - formula: 12*year + month
            say: Only {year - 1} whole {year - 1|year comes|years come} before Year {year}.
          - formula: month
            say: The wave repeats each year, but the trend needs the full count of months.
      - name: season
        say: >-
          The frequency is f = 2π/12, or 30 degrees a month. Whole years drop out of the angle, which
          leaves {30*month} degrees.
        formula: bs*sine + bc*cosine
        mistakes:
          - formula: bs*cosine + bc*sine
            say: You swapped the sine and the cosine.
          - formula: bs*sines[mod(month - 2, 12) + 1] + bc*sines[mod(month + 1, 12) + 1]
            say: You used the angle of the month before. January is t = 1, so its angle is 30 degrees.
      - name: forecast
        say: Add the seasonal effect to the trend.
        formula: b0 + b1*t + season
    answer: {value: forecast, decimals: 2}
    meaning: The wave's amplitude, its greatest distance from the trend, is {sqrt(bs^2 + bc^2):1}.
facts:
  - id: seasonal-fixed-does-not-adapt
    core: true
    right: In estimating seasonal effects, the Holt-Winters method discounts older years in favor of recent ones.
    wrong: In estimating fixed seasonal effects, ordinary least squares discounts older years in favor of recent ones.
    why: Ordinary least squares treats all years alike. Holt-Winters discounts the past, so it can follow a pattern that changes.
    group: seasonal-adaptation
  - id: seasonal-binary-count
    core: true
    right: With an intercept, a regression needs 11 binary variables to give every month its own mean.
    wrong: With an intercept, a regression needs 12 binary variables to give every month its own mean.
    why: One month is the base and uses the intercept. A twelfth indicator would be perfectly collinear with the rest.
    group: seasonal-indicators
  - id: seasonal-trigonometric-is-linear
    core: true
    right: A seasonal wave with known frequency but unknown amplitude and phase can be fitted by ordinary linear regression.
    wrong: A seasonal wave with known frequency but unknown amplitude and phase must be fitted by nonlinear regression.
    why: With f known, a⋅sin(ft + b) is a linear combination of the predictors sin(ft) and cos(ft).
    group: seasonal-trigonometric-terms
  - id: seasonal-trigonometric-count
    core: true
    right: For monthly data, waves of 12 and 6 months, with unknown amplitudes and phases, add four coefficients to a regression.
    wrong: For monthly data, waves of 12 and 6 months, with unknown amplitudes and phases, add two coefficients to a regression.
    why: Each frequency brings a sine and a cosine, and the pair of coefficients sets that wave's amplitude and phase.
    group: seasonal-trigonometric-terms
  - id: seasonal-trigonometric-limit
    core: true
    right: With monthly data and frequencies 2πi/12, sine and cosine terms beyond i = 6 cannot improve the seasonal fit.
    wrong: With monthly data and frequencies 2πi/12, sine and cosine terms beyond i = 2 cannot improve the seasonal fit.
    why: Six frequencies can already match any 12 monthly effects, and higher ones repeat them. Two give only smooth shapes.
  - id: seasonal-ar-skips-lags
    core: true
    right: A seasonal autoregression of order 1 with seasonal base 12 uses only the value from 12 periods earlier as a predictor.
    wrong: A seasonal autoregression of order 1 with seasonal base 12 uses all the values up to 12 periods earlier as predictors.
    why: It skips lags 1 to 11. The model with all twelve lags is AR(12).
    group: seasonal-ar-lags
  - id: seasonal-ar-rows-lost
    core: true
    right: A seasonal autoregression of order 2 with base 4, fitted to 40 values by conditional least squares, has 32 residuals.
    wrong: A seasonal autoregression of order 2 with base 4, fitted to 40 values by conditional least squares, has 38 residuals.
    why: Its lags are 4 and 8, so the first 8 values serve only as predictors.
    group: seasonal-ar-lags
  - id: seasonal-ar-autocorrelations
    core: false
    right: A stationary quarterly SAR(1) process with coefficient 0.6 and base 4 has an autocorrelation of 0.36 at lag 8.
    wrong: A stationary quarterly SAR(1) process with coefficient 0.6 and base 4 has an autocorrelation of 0.36 at lag 2.
    why: The decay is by whole years, with 0.6 at lag 4 and 0.36 at lag 8. Different quarters are uncorrelated.
    group: seasonal-ar-lags
  - id: holt-winters-three-parameters
    core: true
    right: The additive Holt-Winters method has one smoothing parameter for each of the level, the trend and the seasonal component.
    wrong: The additive Holt-Winters method has one smoothing parameter for each of the seasons, and none for the level or trend.
    why: There are three parameters however many seasons there are. All the seasonal effects share the third.
    group: holt-parameters
  - id: holt-generalizes-double-smoothing
    core: true
    right: Holt's method extends double exponential smoothing by letting the level and the slope have separate parameters.
    wrong: Holt's two-parameter method extends double exponential smoothing by adding a set of seasonal effects.
    why: Double smoothing drives both from one parameter. Seasonal effects come with Winters's further extension.
    group: holt-parameters
  - id: holt-winters-year-apart
    core: false
    right: Additive Holt-Winters forecasts made at one time, for the same month a year apart, differ by 12 times the monthly slope.
    wrong: Additive Holt-Winters forecasts made at one time, for two consecutive months, always differ by the monthly slope.
    why: Forecasts a year apart share a seasonal effect, which cancels. Consecutive months have different effects.
    group: seasonal-forecasts-year-apart
  - id: holt-winters-level-update
    core: true
    right: In updating the level, the additive Holt-Winters method subtracts the seasonal estimate from the new observation.
    wrong: In updating the level, the additive Holt-Winters method adds the seasonal estimate to the new observation.
    why: The level is meant to be free of the season. The effect is taken out for the update, and added back to forecast.
