values:
  t: seq(1, 9)
  y: "[40, 44, 45, 50, 52, 58, 63, 64, 70]"
  fit: ols(seq(1, 5), first(y, 5))
  line: fit.coefficients[1] + fit.coefficients[2]*t
  d: (y[5] - y[1])/4
  held: last(y, 4)
  times: seq(6, 9)
  walk: y[times - 1] + d
  e: held - walk
  missed: held - last(line, 4)
mentions: [mean squared error, out-of-sample validation, model development subsample, validation subsample, overfitting, SSPE, nested models]
pages:
  - title: Which model forecasts better?
    teaches: [holdout-is-the-end, holdout-non-nested]
    body: |
      You could forecast a cost index with a linear trend or with a random walk. How well each fits the past is a
      poor guide, because a model can fit by chasing noise. So test them as they will be used, on values that they
      have not seen. This is out-of-sample validation.

      - Split the series in time. The first T₁ values are the model development subsample, and the last T₂ are the
        validation subsample. A random split would let a model peek at the future.
      - Fit each model to the development subsample, and then leave its coefficients alone.
      - Forecast each held-out value, and find the errors.
      - Summarize them, and prefer the model whose summaries are nearest 0.

      Only the forecasts are compared, so the models can be of any kind. One need not be a special case of the other.

  - title: One step at a time
    teaches: [holdout-one-step-forecasts, random-walk-holdout-errors, compare-walk-and-trend-holdout]
    defines:
      - term: one-step forecast
        also: [one-step-ahead forecast]
        means: A forecast made from the actual values up to the period before.
      - term: forecast error
        everyday: true
        also: [forecast residual]
        means: An actual value less its forecast.
    body:
      - |
        Each forecast is a one-step forecast, which may use the actual values up to the period before. The forecast
        error is actual less forecast, eₜ = yₜ - ŷₜ.

        Our development values are {first(y, 5)}. Least squares gives the line
        {fit.coefficients[1]:1} + {fit.coefficients[2]:1}t, which has no use for later values. The walk's drift is
        ({y[5]} - {y[1]})/4 = {d}, and it adds that to each previous actual value.
      - table: {t: times, Actual: held, Trend: "round(last(line, 4), 1)", Its error: "round(missed, 1)", Walk: walk, Walk's error: e}
      - trap: Forecast all the held-out values from the end of the development subsample.
        tempts: Frees's Table 7.2 has numbers that were found in that way.
        truth: His stated procedure, and the exam, restart the walk from each actual value.

  - title: The trend falls behind
    body:
      - plot:
          - {x: t, y: y, label: Actual}
          - {x: t, y: line, style: line, label: Trend}
          - {x: times, y: walk, style: line, label: Walk}
        marks: "[5.5]"
        x_label: Time
        y_label: Index
        caption: Growth picks up after time 5. The line is too low every time, while the walk keeps catching up.

  - title: Are the forecasts off to one side?
    teaches: [holdout-positive-me, holdout-zero-me, holdout-me-detects-trend, holdout-percent-denominator, holdout-mpe-from-missing-value]
    defines:
      - term: mean error
        also: [ME]
        means: The average of the forecast errors, with their signs.
      - term: mean percentage error
        also: [MPE, mean percent error]
        means: The average of the forecast errors as percentages of the actual values, with their signs.
    body:
      - The mean error and the mean percentage error keep the signs. Each sum is over the T₂ held-out values.
      - math: \text{ME} = \frac{1}{T_2} \sum e_t, \qquad \text{MPE} = \frac{100}{T_2} \sum \frac{e_t}{y_t}
      - |
        A positive ME means that the forecasts were too low on average. The line's ME of {mean(missed):2} reveals
        recent growth that it did not anticipate. But an ME of 0 does not show accuracy, since misses of +10 and -10
        cancel.

        The MPE divides each error by its actual value, and not by its forecast, so that all models share one base.

        The errors add up to T₂ times the ME. So if one error is missing, you can recover it from the rest, and add
        it to its forecast to get the actual value.

  - title: How large are the misses?
    teaches: [holdout-mae, trend-holdout-mape, holdout-units, holdout-mape-bounds-mpe]
    defines:
      - term: mean absolute error
        also: [MAE]
        means: The average size of the forecast errors.
      - term: mean absolute percentage error
        also: [MAPE, mean absolute percent error]
        means: The average size of the forecast errors as percentages of the actual values.
    body:
      - To stop errors from canceling, square them or drop their signs.
      - math: >-
          \text{MSE} = \frac{1}{T_2} \sum e_t^2, \quad \text{MAE} = \frac{1}{T_2} \sum |e_t|, \quad
          \text{MAPE} = \frac{100}{T_2} \sum \left|\frac{e_t}{y_t}\right|
      - |
        These are the mean square error, the mean absolute error and the mean absolute percentage error. All divide
        by T₂, and not by one less, since nothing was estimated from these values. The MSE is the SSPE of
        cross-sectional data, divided by T₂.

        The MAE is in the units of the series, and the MSE in their square. The MAPE has no units, so it is the same
        in dollars or cents. Since nothing cancels in it, it is never less than the size of the MPE.

  - example: trend-holdout-mape
  - turn: random-walk-holdout-errors

  - title: Comparing the models
    teaches: [statements-on-two-forecasts, holdout-mse-large-miss, holdout-rankings-differ]
    body:
      - table:
          Model: "['Trend', 'Walk']"
          ME: round([mean(missed), mean(e)], 2)
          MPE: round(100*[mean(missed/held), mean(e/held)], 2)
          MSE: round([mean(missed^2), mean(e^2)], 2)
          MAE: round([mean(abs(missed)), mean(abs(e))], 2)
          MAPE: round(100*[mean(abs(missed/held)), mean(abs(e/held))], 2)
      - |
        Here the walk wins on all five. The line's ME equals its MAE, because all of its errors are positive.

        The measures need not agree. Squaring makes one large miss count for much more. Errors of 0 and 5 have an
        MAE of 2.5, which beats errors of 3 and 3. But their MSE is 12.5, which loses to 9. Prefer the MSE if one big
        miss would hurt more than several small ones.

  - check: holdout-positive-me
