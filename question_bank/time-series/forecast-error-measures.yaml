reading: Frees 7.6
subject: measures of forecast error
lesson: |
  To compare forecasting models, fit each to the early part of the series and hold out the end.
  Forecast each held-out value one step ahead, from the actual values before it, keeping the fitted
  coefficients. The error is e = actual - forecast, so a positive error is a forecast that was low.

  All five measures are plain averages over the hold-out.

  - ME and MPE keep the signs. They show bias, such as a missed trend, but large errors can cancel.
  - MSE, MAE and MAPE measure size. MSE punishes a large miss the most.
  - MPE and MAPE divide each error by its actual value and multiply by 100, so they have no units.

  The usual traps are dividing by the forecast, dividing by one less than the count, and building a
  random walk's forecasts on earlier forecasts in place of the latest actual value.
symbols: {m: T₂, f: ŷ, me: ME, mse: MSE, mae: MAE, mpe: MPE, mape: MAPE}
templates:
  - id: holdout-mae
    title: The mean absolute error of given forecasts
    hidden:
      size: integer(4, 5)
    given:
      y: round(integer(60, 200) + cumsum(normal(3, 6, size)), 0) | the actual values
      f: round(y - sample([-9, -7, -4, -3, -2, 1, 3, 5, 6, 8, 11], size), 0) | the forecasts
    valid:
      - if: len(y) == len(f) and len(y) >= 2
        say: Give one forecast for each of at least 2 actual values.
    require:
      - any(y > f) and any(y < f) and sum(y - f) != 0
    let: {m: len(y)}
    question:
      - A model gives these one-step forecasts of {series} in a validation sample.
      - table: {Period: "seq(1, m)", Actual: y, Forecast: f}
        across: true
      - Calculate the mean absolute error (MAE).
    steps:
      - {name: e, say: Each error is the actual value less the forecast., formula: y - f}
      - name: mae
        say: "Average their sizes, so that a high miss cannot cancel a low one."
        where: [e]
        sheet: Mean absolute error of T₂ forecast errors e
        notation: \text{MAE} = \frac{1}{T_2} \sum_{t=T_1+1}^{T_1+T_2} |e_t|
        formula: sum(abs(e))/m
        mistakes:
          - {formula: abs(sum(e))/m, say: You let the errors cancel. Take absolute values before averaging.}
          - {formula: sum(abs(e))/(m - 1), say: "Divide by the number of forecasts, not by one less."}
          - {formula: sum(abs(e)), say: That is the total. Divide by the number of forecasts.}
          - {formula: sqrt(sum(e^2)/m), say: "That is the root of the MSE, which weights large errors more."}
    answer: {value: mae, decimals: 2, range: [0, max(abs(e)) + 1]}
    meaning: The mean error is {mean(e):2}. Unlike the MAE, it lets errors of opposite signs cancel.

  - id: trend-holdout-mape
    title: The MAPE of a linear trend on held-out values
    difficulty: 2
    given:
      n: integer(12, 24) | the number of values used in the fit | whole, at least 2
      b0: decimal(20, 50, 0) | the trend's intercept
      b1: decimal(1.2, 3.5, 1) | the trend's slope
      y: round((b0 + b1*(n + seq(1, 3)))*(1 + shuffle([uniform(0.1, 0.22), -uniform(0.03, 0.07), choice([-1, 1])*uniform(0.04, 0.1)])), 0) | the held-out values
    valid:
      - if: len(y) >= 2 and min(y) > 0
        say: Give at least 2 positive actual values.
    let: {m: len(y), t: "n + seq(1, m)"}
    question:
      - The trend ŷₜ = {b0} {b1:+} t is fitted to the first {n} values of a series. The rest are held out.
      - table: {t: t, y: y}
        across: true
      - Calculate the mean absolute percentage error (MAPE) on the held-out values.
    steps:
      - name: f
        say: "A trend model forecasts from its line, whatever the latest values were."
        formula: b0 + b1*t
        over: t
      - {name: e, say: Each error is the actual value less the forecast., formula: y - f, over: t}
      - name: mape
        say: Divide each error by its actual value, and average the sizes as a percentage.
        where: [e]
        sheet: Mean absolute percentage error of T₂ forecast errors e, with actual values y
        notation: \text{MAPE} = \frac{100}{T_2} \sum_{t=T_1+1}^{T_1+T_2} \left|\frac{e_t}{y_t}\right|
        formula: 100/m*sum(abs(e/y))
        mistakes:
          - {formula: 100/m*sum(abs(e/f)), say: You divided by the forecasts. Divide by the actual values.}
          - {formula: abs(100/m*sum(e/y)), say: "You let the errors cancel, as MPE does. Take absolute values first."}
          - {formula: 100*sum(abs(e/y)), say: That is the total. Divide by the number of forecasts.}
          - {formula: sum(abs(e))/m, say: That is the MAE. Divide each error by its actual value.}
    answer: {value: mape, decimals: 2, percent: true, range: [0, 100*max(abs(e/y)) + 1]}
    meaning: The forecasts miss by {mape:1}% of the actual value, on average.

  - id: random-walk-holdout-errors
    title: The ME and MSE of a random walk on held-out values
    difficulty: 2
    given:
      latest: decimal(30, 90, 0) | the last value of the development sample
      drift: decimal(1.2, 3.4, 1) | the mean change in the development sample
      y: round(latest + cumsum(integer(-2, 8, integer(3, 4))), 0) | the held-out values
    valid:
      - if: len(y) >= 2
        say: Give at least 2 held-out values.
    require:
      - abs(me) > 0.3
    let: {m: len(y), before: "concat(latest, first(y, -1))"}
    symbols: {before: Previous, drift: mean(c)}
    question:
      - >-
        A random walk is fitted to a model development sample, whose last value is {latest} and
        whose mean change is {drift}. The validation sample follows it directly.
      - table: {Period: "seq(1, m)", Actual: y}
        across: true
      - Calculate the mean error (ME) and the mean square error (MSE) of the out-of-sample validation.
    steps:
      - name: d
        say: The drift is the mean change in the development sample, so d = {drift}.
        ask: State the drift.
        formula: drift
        mistakes:
          - {formula: "0", say: You left out the drift.}
      - name: f
        say: "Validation uses one-step forecasts with the drift held fixed, so each is the previous actual value plus d."
        formula: before + d
        mistakes:
          - {formula: "latest + drift*seq(1, m)", say: You forecast every period from the end of the development sample. A one-step forecast starts from the latest actual value.}
      - name: e
        say: Each error is the actual value less the forecast.
        formula: y - f
        mistakes:
          - {formula: f - y, say: "The error is actual less forecast, not the reverse."}
      - name: me
        say: Average the errors, with their signs.
        where: [e]
        sheet: Mean error of T₂ forecast errors e, each actual less forecast
        notation: \text{ME} = \frac{1}{T_2} \sum_{t=T_1+1}^{T_1+T_2} e_t
        formula: sum(e)/m
      - name: mse
        say: Average their squares.
        sheet: Mean square error of T₂ forecast errors e
        notation: \text{MSE} = \frac{1}{T_2} \sum_{t=T_1+1}^{T_1+T_2} e_t^2
        formula: sum(e^2)/m
        mistakes:
          - {formula: sum(e^2)/(m - 1), say: "Divide by the number of forecasts, not by one less."}
    answer:
      - {value: me, label: ME, decimals: 3, range: [null, null]}
      - {value: mse, label: MSE, decimals: 3, range: [0, null]}
    meaning: On average the forecasts ran {if(me > 0, 'low', if(me < 0, 'high', 'level'))}.

  - id: holdout-mpe-from-missing-value
    title: The MPE, with one actual value recovered from the ME
    difficulty: 2
    hidden:
      actual: round(integer(40, 80) + cumsum(normal(2, 4, 3)), 0)
      rough: choice([-1, 1])*sample([-8, -3, 4, 6, 7, 10, 13], 3)
      miss: rough + [0, 0, 1]*(1 - mod(sum(rough) + 1, 3))
    given:
      known: first(actual, 2) | the first two actual values
      f: round(actual - miss, 0) | the three forecasts
      me: round(mean(miss), 2) | the mean error
    valid:
      - if: len(known) == 2 and len(f) == 3
        say: Give two actual values and three forecasts.
      - if: min(y) > 0
        say: Percentage errors need positive actual values.
    require:
      - abs(mpe) > 1
    let: {m: "3", e1: "known[1] - f[1]", e2: "known[2] - f[2]", f3: "f[3]"}
    symbols: {f3: ŷ₃}
    question:
      - One actual value is missing from the record of a validation sample.
      - rows:
          - [Period, "1", "2", "3"]
          - [Actual, "{known[1]}", "{known[2]}", "?"]
          - [Forecast, "{f[1]}", "{f[2]}", "{f[3]}"]
      - The mean error (ME) is {me}. Calculate the mean percentage error (MPE).
    steps:
      - name: e3
        say: The errors, actual less forecast, add up to three times the ME. The first two are {e1} and {e2}.
        formula: m*me - e1 - e2
        mistakes:
          - {formula: me - e1 - e2, say: "The ME is the mean of the errors, not their total."}
      - {name: y3, say: Recover the missing value., formula: f3 + e3}
      - {name: y, say: "So the actual values are {y}.", ask: List the three actual values., formula: "concat(known, y3)"}
      - {name: e, say: Find all three errors., ask: List the three errors., formula: y - f}
      - name: mpe
        say: Divide each error by its actual value, keeping the sign, and average as a percentage.
        where: [e]
        sheet: Mean percentage error of T₂ forecast errors e, with actual values y
        notation: \text{MPE} = \frac{100}{T_2} \sum_{t=T_1+1}^{T_1+T_2} \frac{e_t}{y_t}
        formula: 100/m*sum(e/y)
        mistakes:
          - {formula: 100/m*sum(e/f), say: You divided by the forecasts. Divide by the actual values.}
          - {formula: 100/m*sum(abs(e/y)), say: That is the MAPE. The MPE keeps the signs.}
          - {formula: 100*sum(e/y), say: That is the total. Divide by the number of forecasts.}
    answer: {value: mpe, decimals: 2, percent: true, range: [null, 100]}
    meaning: Relative to the actual values, the forecasts ran {if(mpe > 0, 'low', if(mpe < 0, 'high', 'level'))} on average.

  - id: compare-walk-and-trend-holdout
    title: Fit a walk and a trend, and compare their validation MSEs
    difficulty: 3
    hidden:
      path: integer(20, 60) + cumsum(integer(-1, 8, 8))
    given:
      y: round(path, 0) | the whole series, in time order
      n: whole(5) | the size of the model development subsample | whole, at least 2
    valid:
      - if: len(y) > n
        say: The series must go on beyond the development subsample.
    let:
      m: len(y) - n
      t: seq(1, n)
      early: first(y, n)
      times: n + seq(1, m)
      held: last(y, m)
      before: y[times - 1]
      centre: (n + 1)/2
      average: mean(early)
      earliest: y[1]
      latest: y[n]
    require:
      - abs(gap) > 2.5 and abs(gap) > 0.25*max(walk, line) and line < 60
    symbols:
      n: T₁
      early: y
      held: y
      times: t
      before: Previous
      centre: mean(t)
      average: mean(y)
      earliest: y(1)
      latest: y(T₁)
      ew: Walk e
      el: Trend e
      walk: Walk MSE
      line: Trend MSE
      gap: Gap
    question:
      - The first {n} of these values form the model development subsample, and the rest the validation subsample.
      - table: {t: "seq(1, len(y))", y: y}
        across: true
      - items:
          - Model 1 is a linear trend in time, fitted by least squares.
          - Model 2 is a random walk with drift.
      - Calculate Model 1's mean square error on the validation subsample, less Model 2's.
    hint: Fit both to the early values only. The trend then stays on its line, while the walk restarts from each actual value.
    steps:
      - name: b1
        say: Fit the line to the development subsample. It passes through the means, t = {centre} and y = {average}.
        formula: sum((t - centre)*early)/sum((t - centre)^2)
      - name: el
        say: The trend's errors are the held-out values less the line.
        formula: held - (average + b1*(times - centre))
        over: times
      - name: d
        say: The walk's drift is the mean change in the development subsample.
        formula: (latest - earliest)/(n - 1)
        mistakes:
          - {formula: "0", say: You left out the drift.}
      - name: ew
        say: Each of its one-step forecasts is the previous actual value plus the drift.
        formula: held - (before + d)
        over: times
        mistakes:
          - {formula: held - (latest + d*(times - n)), say: You forecast every period from the end of the development subsample. A one-step forecast starts from the latest actual value.}
      - {name: line, say: Average the trend's squared errors., formula: sum(el^2)/m}
      - {name: walk, say: Do the same for the walk., formula: sum(ew^2)/m}
      - name: gap
        say: Take the walk's MSE from the trend's.
        formula: line - walk
        mistakes:
          - {formula: m*(line - walk), say: You compared the totals. Divide each by the number of forecasts.}
    answer: {value: gap, decimals: 2, range: [null, null]}
    meaning: "{if(gap > 0, 'By this measure the random walk forecasts better.', if(gap < 0, 'By this measure the linear trend forecasts better.', 'By this measure the models tie.'))}"

  - id: statements-on-two-forecasts
    title: Judge statements on two models' validation errors
    difficulty: 2
    hidden:
      steady: integer(2, 5, 4)*choice([-1, 1], 4)
      wild: shuffle(concat(integer(-2, 2, 3), choice([-1, 1])*integer(7, 11)))
      swapped: bernoulli(0.5)
    given:
      y: round(integer(40, 70) + cumsum(integer(2, 12, 4)), 0) | the actual values | above 0
      fa: round(y - if(swapped == 1, steady, wild), 0) | Model A's forecasts
      fb: round(y - if(swapped == 1, wild, steady), 0) | Model B's forecasts
      limit: decimal(4, 7, 0) | the MAPE that a statement compares, in percent | percent, above 0
    valid:
      - if: len(y) == len(fa) and len(y) == len(fb)
        say: Give one forecast from each model for each actual value.
    require:
      - sum(abs(ea)) != sum(abs(eb)) and sum(ea^2) != sum(eb^2) and sum(ea) != 0 and abs(sum(ea)) != abs(sum(eb))
      - abs(100*mean(abs(eb/y)) - limit) > 0.3
    symbols: {fa: A, fb: B, ea: e(A), eb: e(B)}
    question:
      - Two models give these one-step forecasts in a validation subsample.
      - table: {Actual: y, Model A: fa, Model B: fb}
        across: true
    hint: List each model's errors first, as actual less forecast.
    steps:
      - {name: ea, say: Every measure starts from the errors. Find Model A's., formula: y - fa}
      - {name: eb, say: Find Model B's., formula: y - fb}
    subject: these forecasts
    statements:
      - say: Model A has the lower mean absolute error.
        true_if: mean(abs(ea)) < mean(abs(eb)) - 1e-12
        why: The MAE is {mean(abs(ea)):2} for A, and {mean(abs(eb)):2} for B.
      - say: Model B has the lower mean square error.
        true_if: mean(eb^2) < mean(ea^2) - 1e-12
        why: The MSE is {mean(ea^2):2} for A, and {mean(eb^2):2} for B.
      - say: Model A's mean error is positive.
        true_if: mean(ea) > 1e-12
        why: Its errors, actual less forecast, average {mean(ea):2}.
      - say: Model B's mean error is closer to 0 than Model A's.
        true_if: abs(mean(eb)) < abs(mean(ea)) - 1e-12
        why: The ME is {mean(ea):2} for A, and {mean(eb):2} for B.
      - say: Model B's mean absolute percentage error is above {limit}%.
        true_if: 100*mean(abs(eb/y)) > limit + 1e-9
        why: The sizes of its errors average {100*mean(abs(eb/y)):2}% of the actual values.
facts:
  - id: holdout-is-the-end
    core: true
    right: To validate a time series model, the usual practice is to hold out the most recent observations.
    wrong: To validate a time series model, the usual practice is to hold out randomly chosen observations.
    why: >-
      A forecast may use only the past. A random split would let the model see values from after those it
      predicts.
  - id: holdout-positive-me
    core: true
    right: A positive mean error (ME) on a validation sample shows that the forecasts were too low on average.
    wrong: A positive mean error (ME) on a validation sample shows that the forecasts were too high on average.
    why: Each error is the actual value less the forecast.
  - id: holdout-zero-me
    core: false
    right: A set of forecasts can have an ME of zero even though every one of them misses.
    wrong: A set of forecasts can have an ME of zero only if every one of them is exact.
    why: MAE is zero only when every forecast is exact. ME is also zero when large errors cancel.
    group: holdout-cancellation
  - id: holdout-mape-bounds-mpe
    core: false
    right: For one set of forecasts, the MAPE is never less than the absolute value of the MPE.
    wrong: For one set of forecasts, the MAPE is never more than the absolute value of the MPE.
    why: Both average the same ratios, but in the MPE those of opposite signs cancel.
    group: holdout-cancellation
  - id: holdout-percent-denominator
    core: true
    right: The mean percentage error divides each forecast error by the actual value for that period.
    wrong: The mean percentage error divides each forecast error by the forecast value for that period.
    why: Dividing by the actual value gives every competing model the same base. It fails if an actual value is zero.
  - id: holdout-units
    core: true
    right: >-
      Restating a series and its imperfect forecasts in cents in place of dollars changes the MAE but not the
      MAPE.
    wrong: >-
      Restating a series and its imperfect forecasts in cents in place of dollars changes both the MAE and the
      MAPE.
    why: MAE is in the units of the series. In MAPE the units of the error and of the actual value cancel.
  - id: holdout-mse-large-miss
    core: false
    right: One very large forecast error among small ones tends to dominate the MSE more than the MAE.
    wrong: One very large forecast error among small ones makes up the same share of the MSE as of the MAE.
    why: An error ten times the size of another counts ten times as much in MAE, and a hundred times as much in MSE.
    group: holdout-mse-and-mae
  - id: holdout-rankings-differ
    core: false
    right: On one validation sample, a model can have a lower MAE than a rival and yet a higher MSE.
    wrong: On one validation sample, a model can have an MSE that is lower than the square of its MAE.
    why: >-
      Errors of 0 and 5 beat 3 and 3 on MAE and lose on MSE. But a mean of squares is never below the square of
      the mean.
    group: holdout-mse-and-mae
  - id: holdout-non-nested
    core: true
    right: >-
      Out-of-sample forecast errors can compare two models of a series whether or not one of them is nested in
      the other.
    wrong: >-
      Out-of-sample forecast errors can compare two models of a series if one is nested in the other, not
      otherwise.
    why: Only their forecasts of the same held-out values are compared, so a random walk can be set against a trend.
  - id: holdout-one-step-forecasts
    core: true
    right: In out-of-sample validation, a one-step forecast may use the actual values up to the period before it.
    wrong: In out-of-sample validation, a one-step forecast may use no actual value from the validation subsample.
    why: >-
      The coefficients come from the development subsample, but each forecast starts from all that was known a
      period earlier.
  - id: holdout-me-detects-trend
    core: true
    right: The mean error statistic can reveal a recent trend that the model did not anticipate.
    wrong: The mean error statistic measures the typical size of a miss, whatever its direction.
    why: A missed trend gives errors of one sign, which add up. Errors of both signs cancel, however large they are.
    group: holdout-cancellation
