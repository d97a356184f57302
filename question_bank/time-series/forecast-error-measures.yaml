reading: Frees 7.6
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
    hidden:
      size: integer(4, 5)
    given:
      y: round(integer(60, 200) + cumsum(normal(3, 6, size)), 0)
      f: round(y - sample([-9, -7, -4, -3, -2, 1, 3, 5, 6, 8, 11], size), 0)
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
        say: Average their sizes.
        where: [e]
        sheet: Mean absolute error of T₂ forecast errors e
        formula: sum(abs(e))/m
        mistakes:
          - {formula: abs(sum(e))/m, say: You let the errors cancel. Take absolute values before averaging.}
          - {formula: sum(abs(e))/(m - 1), say: "Divide by the number of forecasts, not by one less."}
          - {formula: sum(abs(e)), say: That is the total. Divide by the number of forecasts.}
          - {formula: sqrt(sum(e^2)/m), say: "That is the root of the MSE, which weights large errors more."}
    answer: {value: mae, decimals: 2, range: [0, max(abs(e)) + 1]}
    meaning: The mean error is {mean(e):2}. Unlike the MAE, it lets errors of opposite signs cancel.

  - id: trend-holdout-mape
    difficulty: 2
    given:
      n: integer(12, 24)
      b0: decimal(20, 50, 0)
      b1: decimal(1.2, 3.5, 1)
      y: round((b0 + b1*(n + seq(1, 3)))*(1 + shuffle([uniform(0.1, 0.22), -uniform(0.03, 0.07), choice([-1, 1])*uniform(0.04, 0.1)])), 0)
    valid:
      - if: len(y) >= 2 and min(y) > 0 and n >= 3
        say: Give at least 2 positive actual values, after at least 3 observations for the fit.
    let: {m: len(y), t: "n + seq(1, m)"}
    question:
      - The trend ŷₜ = {b0} {b1:+} t is fitted to the first {n} values of a series. The rest are held out.
      - table: {t: t, y: y}
        across: true
      - Calculate the mean absolute percentage error (MAPE) on the held-out values.
    steps:
      - name: f
        say: Forecast from the trend.
        formula: b0 + b1*t
        over: t
      - {name: e, say: Each error is the actual value less the forecast., formula: y - f, over: t}
      - name: mape
        say: Divide each error by its actual value, and average the sizes as a percentage.
        where: [e]
        sheet: Mean absolute percentage error of T₂ forecast errors e, with actual values y
        formula: 100/m*sum(abs(e/y))
        mistakes:
          - {formula: 100/m*sum(abs(e/f)), say: You divided by the forecasts. Divide by the actual values.}
          - {formula: abs(100/m*sum(e/y)), say: "You let the errors cancel, as MPE does. Take absolute values first."}
          - {formula: 100*sum(abs(e/y)), say: That is the total. Divide by the number of forecasts.}
          - {formula: sum(abs(e))/m, say: That is the MAE. Divide each error by its actual value.}
    answer: {value: mape, decimals: 2, percent: true, range: [0, 100*max(abs(e/y)) + 1]}
    meaning: The forecasts miss by {mape:1}% of the actual value, on average.

  - id: random-walk-holdout-errors
    difficulty: 2
    given:
      latest: decimal(30, 90, 0)
      drift: decimal(1.2, 3.4, 1)
      y: round(latest + cumsum(integer(-2, 8, integer(3, 4))), 0)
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
      - >-
        Using one-step forecasts, with the drift held fixed, calculate the mean error (ME) and the
        mean square error (MSE).
    steps:
      - name: d
        say: The drift is the mean change in the development sample, so d = {drift}.
        ask: State the drift.
        formula: drift
        mistakes:
          - {formula: "0", say: You left out the drift.}
      - name: f
        say: Each forecast is the previous actual value plus the drift.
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
        formula: sum(e)/m
      - name: mse
        say: Average their squares.
        sheet: Mean square error of T₂ forecast errors e
        formula: sum(e^2)/m
        mistakes:
          - {formula: sum(e^2)/(m - 1), say: "Divide by the number of forecasts, not by one less."}
    answer:
      - {value: me, label: ME, decimals: 3, range: [null, null]}
      - {value: mse, label: MSE, decimals: 3, range: [0, null]}
    meaning: On average the forecasts ran {if(me > 0, 'low', if(me < 0, 'high', 'level'))}.

  - id: holdout-mpe-from-missing-value
    difficulty: 2
    hidden:
      actual: round(integer(40, 80) + cumsum(normal(2, 4, 3)), 0)
      rough: choice([-1, 1])*sample([-8, -3, 4, 6, 7, 10, 13], 3)
      miss: rough + [0, 0, 1]*(1 - mod(sum(rough) + 1, 3))
    given:
      known: first(actual, 2)
      f: round(actual - miss, 0)
      me: round(mean(miss), 2)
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
        formula: 100/m*sum(e/y)
        mistakes:
          - {formula: 100/m*sum(e/f), say: You divided by the forecasts. Divide by the actual values.}
          - {formula: 100/m*sum(abs(e/y)), say: That is the MAPE. The MPE keeps the signs.}
          - {formula: 100*sum(e/y), say: That is the total. Divide by the number of forecasts.}
    answer: {value: mpe, decimals: 2, percent: true, range: [null, 100]}
    meaning: Relative to the actual values, the forecasts ran {if(mpe > 0, 'low', 'high')} on average.
facts:
  - id: holdout-is-the-end
    right: To validate a time series model, the usual practice is to hold out the most recent observations.
    wrong: To validate a time series model, the usual practice is to hold out randomly chosen observations.
    why: A forecast may use only the past. A random split would let the model see values from after those it predicts.
  - id: holdout-positive-me
    right: A positive mean error (ME) on a validation sample shows that the forecasts were too low on average.
    wrong: A positive mean error (ME) on a validation sample shows that the forecasts were too high on average.
    why: Each error is the actual value less the forecast.
  - id: holdout-zero-me
    right: If the MAE of a set of forecasts is zero, then their ME must be zero as well.
    wrong: If the ME of a set of forecasts is zero, then their MAE must be zero as well.
    why: MAE is zero only when every forecast is exact. ME is also zero when large errors cancel.
    group: holdout-cancellation
  - id: holdout-mape-bounds-mpe
    right: For one set of forecasts, the MAPE is never less than the absolute value of the MPE.
    wrong: For one set of forecasts, the MAPE is never more than the absolute value of the MPE.
    why: Both average the same ratios, but in the MPE those of opposite signs cancel.
    group: holdout-cancellation
  - id: holdout-percent-denominator
    right: The mean percentage error divides each forecast error by the actual value for that period.
    wrong: The mean percentage error divides each forecast error by the forecast value for that period.
    why: Dividing by the actual value gives every competing model the same base. It fails if an actual value is zero.
  - id: holdout-units
    right: Restating a series and its imperfect forecasts in cents in place of dollars changes the MAE but not the MAPE.
    wrong: Restating a series and its imperfect forecasts in cents in place of dollars changes the MAPE but not the MAE.
    why: MAE is in the units of the series. In MAPE the units of the error and of the actual value cancel.
  - id: holdout-mse-large-miss
    right: One very large forecast error among small ones tends to dominate the MSE more than the MAE.
    wrong: One very large forecast error among small ones tends to dominate the MAE more than the MSE.
    why: An error ten times the size of another counts ten times as much in MAE, and a hundred times as much in MSE.
    group: holdout-mse-and-mae
  - id: holdout-rankings-differ
    right: On one validation sample, a model can have a lower MAE than a rival and yet a higher MSE.
    wrong: On one validation sample, a model can have an MSE that is lower than the square of its MAE.
    why: Errors of 0 and 5 beat 3 and 3 on MAE and lose on MSE. But a mean of squares is never below the square of the mean.
    group: holdout-mse-and-mae
  - id: holdout-non-nested
    right: Out-of-sample forecast errors can compare two models of a series whether or not one of them is nested in the other.
    wrong: Out-of-sample forecast errors can compare two models of a series if one is nested in the other, not otherwise.
    why: Only their forecasts of the same held-out values are compared, so a random walk can be set against a trend.
