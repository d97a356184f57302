reading: Frees 2.3, 3.3; ISL 3.1.3
lesson: |
  A least squares fit with an intercept splits the total sum of squares about the mean, SST, into
  the part that the regression explains and the error sum of squares, SSE. R² is the explained
  share, 1 - SSE/SST. It lies between 0 and 1 and has no units.

  R² is also the squared correlation of the observed and fitted values. With one predictor, that
  is the squared correlation of x and y, and the correlation takes the sign of the slope.

  Adding a term never lowers R², even if the term is noise, so R² cannot choose a model's size.
  Nor does a high R² show that the form is right, or that x causes y.

  The usual trap is the labels. ISL's RSS is the residual part, which is SSE here, while Frees's
  Regression SS is the explained part. Go by the words, not the initials.
symbols: {r2: R², sse: SSE, sst: SST, explained: Regression SS}
templates:
  - id: r2-from-sums
    hidden:
      total: uniform(400, 9000)
      share: choice([uniform(0.2, 0.42), uniform(0.56, 0.92)])
    given:
      explained: round(total*share, 0)
      sse: round(total*(1 - share), 0)
    valid:
      - if: explained >= 0 and sse >= 0 and explained + sse > 0
        say: Sums of squares cannot be negative, or both zero.
    question: >-
      A linear model of {response}, with an intercept, has a regression (explained) sum of squares
      of {explained} and an error sum of squares of {sse}. Calculate R².
    steps:
      - name: sst
        say: The explained and unexplained parts add up to the total.
        formula: explained + sse
      - name: r2
        say: R² is the share of the total that is not left in the errors.
        where: [sst]
        sheet: R² from the error and total sums of squares
        notation: R^2 = 1 - \frac{\text{SSE}}{\text{SST}} = \frac{\text{Regression SS}}{\text{SST}}
        formula: 1 - sse/sst
        also: [explained/sst]
        mistakes:
          - formula: sse/sst
            say: That is the unexplained share. Subtract it from 1.
          - formula: 1 - sse/explained
            say: You used the regression sum of squares as the total.
          - formula: sqrt(explained/sst)
            say: That is the multiple correlation R. No square root is needed.
    answer: {value: r2, decimals: 4, range: [0, 1]}
    meaning: The model accounts for {100*r2:1}% of the variation about the mean.

  - id: total-sum-of-squares-from-r2
    given:
      sse: decimal(120, 950, 0)
      r2: decimal(0.3, 0.88, 2)
    valid:
      - if: sse > 0 and 0 <= r2 < 1
        say: The error sum of squares must be positive, and R² at least 0 and below 1.
    question: >-
      A linear regression with an intercept has an error (residual) sum of squares of {sse}, and
      R² = {r2}. Calculate the total sum of squares.
    steps:
      - name: sst
        say: The errors make up the share 1 - R² of the total.
        hint: Solve R² = 1 - SSE/SST for SST.
        formula: sse/(1 - r2)
        mistakes:
          - formula: sse/r2
            say: R² is the explained share. The errors' share is 1 - R².
          - formula: sse*r2/(1 - r2)
            say: That is the regression sum of squares. Add the error sum of squares.
          - formula: sse/(1 - r2^2)
            say: You squared R², which is already a square.
          - formula: sse*(1 + r2)
            say: R² is a share of the total, not of the error sum of squares.
    answer: {value: sst, decimals: 2, range: [sse, null]}
    meaning: The regression explains the other {sst - sse:2}.

  - id: correlation-from-s-and-variance
    difficulty: 2
    hidden:
      rho: choice([-1, 1])*uniform(0.45, 0.88)
    given:
      n: integer(10, 24)
      sy: decimal(8, 30, 1)
      s: round(sy*sqrt((1 - rho^2)*(n - 1)/(n - 2)), 1)
      b1: round(rho*sy/uniform(2, 9), 2)
    valid:
      - if: n >= 3 and sy > 0 and s >= 0
        say: n must be at least 3, and the standard deviations cannot be negative, or that of y zero.
      - if: (n - 2)*s^2 < (n - 1)*sy^2 and b1 != 0
        say: The slope cannot be zero, and the error sum of squares must be below the total.
    symbols: {sy: sd(y)}
    question:
      - "A simple linear regression of y on x is fitted to {n} observations. You are given:"
      - items:
          - The estimated slope is {b1}.
          - The residual standard error is s = {s}.
          - The sample standard deviation of y, with divisor n - 1, is {sy}.
      - Calculate the sample correlation of x and y.
    steps:
      - name: r2
        say: Multiply each variance by its degrees of freedom to get SSE and SST.
        formula: 1 - (n - 2)*s^2/((n - 1)*sy^2)
        mistakes:
          - formula: 1 - s^2/sy^2
            say: Comparing the two variances gives adjusted R². R² compares the sums of squares.
          - formula: (n - 2)*s^2/((n - 1)*sy^2)
            say: You used the unexplained share, SSE/SST, as R².
      - name: r
        say: With one predictor, R² is r², and r has the sign of the slope.
        formula: if(b1 > 0, sqrt(r2), -sqrt(r2))
        mistakes:
          - formula: sign(b1)*r2
            say: You left out the square root. R² is the square of the correlation.
          - formula: -sign(b1)*sqrt(r2)
            say: The correlation has the same sign as the slope.
    answer: {value: r, decimals: 3, range: [-1, 1]}
    meaning: The size of the slope was not needed, only its sign.

  - id: r2-from-observed-and-fitted
    difficulty: 2
    hidden:
      x: sort(sample(seq(1, 12), 5))
    given:
      y: round(normal(uniform(8, 15) + uniform(0.8, 1.8)*x, 3), 0)
      fitted: round(ols(x, y).fitted, 1)
    valid:
      - if: len(y) == len(fitted) and 3 <= len(y) <= 12
        say: Give an observed and a fitted value for each of 3 to 12 rows.
      - if: var(y) > 0 and sum((y - fitted)^2) <= sum((y - mean(y))^2)
        say: y must vary, and a least squares fit cannot be worse than the mean of y.
    require:
      - 0.3 < r2 < 0.93
    symbols: {fitted: ŷ, center: mean(y)}
    question:
      - A least squares line gives these fitted values, to one decimal.
      - table: {Observed: y, Fitted: fitted}
        across: true
      - Calculate R², using the error sum of squares.
    steps:
      - name: center
        say: Find the mean of the observed values.
        formula: sum(y)/len(y)
      - name: sst
        say: The total sum of squares measures their spread about that mean.
        formula: sum((y - center)^2)
        mistakes:
          - formula: sum(y^2)
            say: The total sum of squares is taken about the mean, not about zero.
      - name: sse
        say: The error sum of squares measures their spread about the fitted values.
        formula: sum((y - fitted)^2)
        mistakes:
          - formula: sum(abs(y - fitted))
            say: You added the sizes of the residuals without squaring them.
      - name: r2
        say: R² is the share that is not left in the errors.
        formula: 1 - sse/sst
        mistakes:
          - formula: sse/sst
            say: That is the unexplained share. Subtract it from 1.
    answer: {value: r2, decimals: 3, range: [0, 1]}
    meaning: The line removes {100*r2:1}% of the squared error of predicting with the mean.
facts:
  - id: r2-is-explained-share
    right: In a linear model with an intercept, R² is the share of the total sum of squares that the fit explains.
    wrong: In a linear model with an intercept, R² is the share of the observations that the fit predicts closely.
    why: R² = 1 - SSE/SST compares sums of squares. It does not count observations.
    group: r2-meaning
  - id: r2-observed-and-fitted-correlation
    right: In a multiple regression with an intercept, R² equals the squared correlation of the response with the fitted values.
    wrong: In a multiple regression with an intercept, R² equals the squared correlation of the response with the residuals.
    why: The response's squared correlation with the fitted values is R², and with the residuals it is 1 - R².
  - id: r2-noise-predictor
    right: Adding a predictor of pure noise to a least squares model never lowers its R² on the training data.
    wrong: Adding a predictor of pure noise to a least squares model never raises its R² on the training data.
    why: The fit could give it a coefficient of zero and do as well as before. Almost always, chance lets it do a little better.
    group: r2-and-model-size
  - id: r2-units-of-response
    right: Restating a linear model's response in thousands changes the residual standard error but not R².
    wrong: Restating a linear model's response in thousands changes R² but not the residual standard error.
    why: SSE and SST are scaled alike, so their ratio stays. The residual standard error is in the units of the response.
  - id: r2-swap-x-and-y
    right: In simple linear regression, swapping the roles of x and y always leaves R² the same.
    wrong: In simple linear regression, swapping the roles of x and y always leaves the slope the same.
    why: R² is the squared correlation, which is symmetric. The slope is r times sd(y)/sd(x), which is not.
    group: r2-and-correlation
  - id: r2-hides-sign
    right: If a simple linear regression has R² = 0.64, the correlation of x and y can be -0.8.
    wrong: If a simple linear regression has R² = 0.64, the correlation of x and y can be -0.64.
    why: R² is the square of the correlation, so the correlation is 0.8 or -0.8, with the sign of the slope.
    group: r2-and-correlation
  - id: r2-zero-and-curves
    right: If a least squares line has R² = 0, then y may still depend strongly on x.
    wrong: If a least squares line has R² = 0, then its slope may still be far from 0.
    why: R² = 0 means a slope of zero, and so no linear trend. A symmetric U-shape gives just that, though y depends on x.
    group: r2-and-form
  - id: r2-high-is-not-correct
    right: A straight line with R² above 0.9 can still leave a clearly curved pattern in its residuals.
    wrong: A straight line with R² above 0.9 can still leave over 10% of the total sum of squares in its residuals.
    why: The residuals hold the share 1 - R², here under 10%. That says how large they are, not whether they have a pattern.
    group: r2-and-form
  - id: r2-total-is-fixed
    right: When the predictors of a linear model are changed, with the same response and rows, the total sum of squares stays the same.
    wrong: When the predictors of a linear model are changed, with the same response and rows, the error sum of squares stays the same.
    why: The total depends on the response alone. The predictors decide how it is split between regression and error.
    group: r2-meaning
  - id: r2-two-predictors-not-additive
    right: The R² of y on two predictors together is always at least the larger of their two separate R² values.
    wrong: The R² of y on two predictors together is always at least the total of their two separate R² values.
    why: Each one-predictor model is nested in the joint one. But correlated predictors can explain the same variation, which counts only once.
    group: r2-and-model-size
  - id: r2-on-new-data
    right: Computed on test data, 1 - SSE/SST for a least squares model can be negative.
    wrong: Computed on test data, 1 - SSE/SST for a least squares model can be above 1.
    why: SSE cannot be negative, so 1 is the ceiling. But on new rows an overfitted model can do worse than their mean.
  - id: r2-shifted-predictor
    right: In simple linear regression, adding 10 to every x value never changes the R² of the fit.
    wrong: In simple linear regression, adding 10 to every x value never changes the fitted intercept.
    why: The intercept moves by 10 times the slope to absorb the shift, so the fitted values and R² stay as they were.
    group: slr-shift-in-x
