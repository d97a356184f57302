reading: ISL 5.1.1, 5.1.3, 5.1.5; Frees 5.6.2
subject: validation and cross-validation errors
lesson: |
  To estimate test error, score a model on rows that it was not fitted to.

  With one split, fit the model to the training rows (Frees's model development subsample) and
  predict the validation rows. The sum of squared prediction errors, SSPE, adds up the squared
  misses on the validation rows. It is a sum: divide by their number to get the validation MSE.
  Frees suggests holding out 25% to 35% of a sample of up to 100, and half of one of 500 or more.

  In k-fold cross-validation, split the rows into k folds of equal size. Hold out each in turn, fit
  to the other k - 1, and find the MSE on the fold held out. The estimate is the mean of those k
  MSEs. For a classifier, use each fold's error rate in the same way.

  Choose the model with the lowest estimate, then refit it to all the rows. Compare models on the same
  scale, so turn a prediction of ln y back into one of y. The usual trap is to predict a fold from a
  fit that included it, which gives a training error.
symbols: {sspe: SSPE, cv: CV, fitted: ŷ, mse: MSE, sse: SSE}
templates:
  - id: sspe-from-validation-rows
    title: SSPE from a line and validation rows
    given:
      b0: decimal(3, 15, 1) | the fitted intercept
      b1: decimal(1.2, 3.5, 1) | the fitted slope
      x: sort(sample(seq(2, 15), 4)) | the validation rows' predictor values
      y: round(b0 + b1*x + normal(0, 3, 4), 0) | the validation rows' responses
      n1: integer(12, 20) | the size of the model development subsample | whole, at least 2
    symbols: {n1: n₁}
    valid:
      - if: len(x) == len(y) and len(x) >= 2
        say: Give x and y for each of two or more validation rows.
    question:
      - >-
        A line fitted to a model development subsample of {n1} observations is ŷ = {b0} {b1:+}x. The
        validation subsample follows.
      - table: {x: x, y: y}
        across: true
      - Calculate the sum of squared prediction errors, SSPE.
    steps:
      - name: fitted
        say: The validation rows played no part in the fit, so they stand in for new data. Predict each from the line.
        formula: b0 + b1*x
      - name: sspe
        say: Square each miss, so that misses in opposite directions cannot cancel, and add.
        sheet: SSPE, over the n₂ validation rows that follow the n₁ rows used for fitting
        notation: \text{SSPE} = \sum_{i=n_1+1}^{n_1+n_2} (y_i - \hat{y}_i)^2
        formula: sum((y - fitted)^2)
        mistakes:
          - formula: mean((y - fitted)^2)
            say: That is the validation MSE, which ISL uses. SSPE is the sum, not the mean.
          - formula: sum(abs(y - fitted))
            say: You added the sizes of the errors without squaring them.
          - formula: sum(y - fitted)^2
            say: You squared the total. Square each error first, so that they cannot cancel.
    answer: {value: sspe, decimals: 2, range: [0, null]}
    meaning: Among models scored on these same rows, the one with the lowest SSPE is preferred.

  - id: k-fold-error-from-fold-sums
    title: k-fold error from each fold's sum of squares
    hidden:
      folds: integer(4, 6)
      each: choice([8, 10, 12, 15, 20, 25])
    given:
      sse: round(each*uniform(8, 30)*uniform(0.7, 1.35, folds), 0) | each held-out fold's sum of squared errors | at least 0
      n: whole(folds*each) | the number of observations | whole, at least 2
    let:
      k: len(sse)
      fold: seq(1, k)
    valid:
      - if: len(sse) >= 2
        say: Give a sum of squares for each of two or more folds.
      - if: n >= len(sse) and mod(n, len(sse)) == 0
        say: The observations must divide equally among the folds.
    question:
      - >-
        A model is assessed by {k}-fold cross-validation on {n} observations, with folds of equal
        size. The table gives the sum of squared prediction errors on each fold when it is held out.
      - table: {Fold: fold, Sum of squared errors: sse}
        across: true
      - Calculate the cross-validation estimate of the test MSE.
    steps:
      - name: m
        say: Each sum runs over one held-out fold, so find how many observations a fold has.
        formula: n/k
        mistakes:
          - formula: n - n/k
            say: You divided by the rows used for fitting. Each sum is over the rows held out.
          - formula: n
            say: You divided each fold's sum by all {n} rows, and then averaged as well.
      - name: mse
        say: Turn each fold's sum into its MSE.
        formula: sse/m
        mistakes:
          - formula: sse
            say: You averaged the folds' sums of squares. Divide each by the size of its fold first.
      - name: cv
        say: Each fold's MSE is an estimate of the test MSE, and their mean is a steadier one.
        sheet: k-fold cross-validation error, from the MSE of each held-out fold
        notation: \text{CV}_{(k)} = \frac{1}{k} \sum_{i=1}^{k} \text{MSE}_i
        formula: sum(mse)/k
        mistakes:
          - formula: sum(mse)
            say: You added the folds' MSEs. The estimate is their mean.
    answer: {value: cv, decimals: 2, range: [0, null]}
    meaning: With equal folds, this is also the total of the sums divided by {n}.

  - id: three-fold-error-of-the-mean
    title: 3-fold error of a model with no predictors
    difficulty: 2
    given:
      y: whole(integer(8, 30) + sample(seq(0, 16), 6)) | the six responses, two from each fold in turn
    let:
      fold: "[1, 1, 2, 2, 3, 3]"
      ya: y[[1, 3, 5]]
      yb: y[[2, 4, 6]]
    symbols: {ya: First, yb: Second, total: Total}
    valid:
      - if: len(y) == 6
        say: Give six responses, two for each fold.
    question:
      - The model y = β₀ + ε, with no predictors, is fitted by least squares. Six observations form three folds.
      - table: {Fold: fold, y: y}
        across: true
      - Calculate the 3-fold cross-validation estimate of the test MSE.
    steps:
      - name: total
        say: This model predicts the mean of the rows that it is fitted to. Start from the total of all six.
        formula: sum(y)
      - name: fitted
        say: For each fold, leave out its two values and average the other four.
        formula: (total - ya - yb)/4
        mistakes:
          - formula: repeat(total/6, 3)
            say: You predicted with the mean of all six, which gives the training MSE.
          - formula: (ya + yb)/2
            say: You predicted each fold from its own mean. Fit to the other two folds.
      - name: mse
        say: Find the MSE on each held-out fold.
        formula: ((ya - fitted)^2 + (yb - fitted)^2)/2
        mistakes:
          - formula: (ya - fitted)^2 + (yb - fitted)^2
            say: You averaged the folds' sums of squares. Divide each by its 2 rows first.
      - name: cv
        say: Average over the folds.
        formula: sum(mse)/3
        mistakes:
          - formula: sum(mse)
            say: You added the folds' MSEs. The estimate is their mean.
    answer: {value: cv, decimals: 2, range: [0, null]}
    meaning: The training MSE, from the mean of all six, is {mean((y - mean(y))^2):2}.

  - id: classifier-chosen-by-cv-error
    title: Choose a classifier from its fold errors
    difficulty: 2
    hidden:
      level: 7 + 0.7*abs(seq(1, 5) - integer(1, 5))
    given:
      m: choice([40, 50, 60, 80]) | the number of observations in a fold | whole, at least 1
      e1: whole(level + integer(-2, 4, 5)) | each model's errors on fold 1 | whole, at least 0
      e2: whole(level + integer(-2, 4, 5)) | each model's errors on fold 2 | whole, at least 0
      e3: whole(level + integer(-2, 4, 5)) | each model's errors on fold 3 | whole, at least 0
      training: round(whole(reverse(cumsum(uniform(1.5, 3.9, 5)) + 3))/(3*m), 3) | each model's training error rate | 0 to 1
    let:
      model: seq(1, len(e1))
    symbols: {errors: Errors, e1: Fold 1, e2: Fold 2, e3: Fold 3}
    valid:
      - if: len(e1) == len(e2) == len(e3) == len(training) and len(e1) >= 2
        say: Give three counts and a training error rate for each of two or more models.
      - if: e1 <= m and e2 <= m and e3 <= m
        say: A count of errors cannot exceed the size of a fold.
      - if: margin(errors) > 0
        say: Two models tie for the lowest cross-validation error.
    question:
      - >-
        Classifiers are compared by 3-fold cross-validation, with {m} observations in each fold. The
        fold columns count the misclassifications on that fold when it is held out.
      - table: {Model: model, Training error rate: training, Fold 1: e1, Fold 2: e2, Fold 3: e3}
      - Determine the model that cross-validation selects, and its estimated test error rate.
    steps:
      - name: errors
        say: The folds are of equal size, so total each model's held-out errors.
        formula: e1 + e2 + e3
      - name: best
        say: Model {best} makes the fewest. The training error rates play no part.
        ask: Which model does cross-validation select?
        formula: argmin(errors)
        mistakes:
          - formula: argmin(training)
            say: That model has the lowest training error rate, a measure that favors the most flexible model.
      - name: cv
        say: Each observation was held out once, so divide by the size of all three folds.
        formula: errors[best]/(3*m)
        mistakes:
          - formula: errors[best]/m
            say: You added the three folds' error rates. The estimate is their mean.
          - formula: errors[best]/(2*m)
            say: You divided by the rows used in one fit. All three folds were scored.
    answer:
      - {value: best, label: Model, among: model}
      - {value: cv, label: Error rate, decimals: 3, range: [0, 1]}
    meaning: Model {best} would now be refitted to all {3*m} observations.

  - id: choose-by-cv-then-predict
    title: Choose a regression by cross-validation, then predict
    difficulty: 2
    hidden:
      u: uniform(1, 15, 36)
      v: uniform(4, 25, 36)
      w: uniform(1, 4, 36)
      effect: choice([[0, 0], [0.7, 0], [0, 5], [0.7, 0], [0, 5], [0.5, 4]])
      cost: 30 + uniform(1, 2)*u + effect[1]*v + effect[2]*w + normal(0, 7, 36)
      a: ols(u, cost)
      b: ols(columns(u, v), cost)
      c: ols(columns(u, w), cost)
      d: ols(columns(u, v, w), cost)
      fits: >-
        [concat(a.coefficients, 0, 0), concat(b.coefficients, 0),
        concat(first(c.coefficients, 2), 0, c.coefficients[3]), d.coefficients]
      folds: >-
        [ols_fold_errors(u, cost, 3), ols_fold_errors(columns(u, v), cost, 3),
        ols_fold_errors(columns(u, w), cost, 3), ols_fold_errors(columns(u, v, w), cost, 3)]
    given:
      b0: round(column(fits, 1), 2) | each model's intercept
      b1: round(column(fits, 2), 2) | each model's coefficient of age
      b2: round(column(fits, 3), 2) | each model's coefficient of mileage, in thousands
      b3: round(column(fits, 4), 2) | each model's coefficient of engine size
      r2: round([a.r2, b.r2, c.r2, d.r2], 3) | each model's R² | 0 to 1
      s: round([a.s, b.s, c.s, d.s], 2) | each model's residual standard error | at least 0
      fold1: round(column(folds, 1), 1) | each model's MSE on fold 1 | at least 0
      fold2: round(column(folds, 2), 1) | each model's MSE on fold 2 | at least 0
      fold3: round(column(folds, 3), 1) | each model's MSE on fold 3 | at least 0
      age: integer(2, 14) | the car's age | at least 0
      miles: 500*integer(10, 48) | the car's annual mileage | at least 0
      engine: decimal(1.2, 3.8, 1) | the car's engine size | above 0
    let:
      model: seq(1, len(b0))
    valid:
      - if: len(b0) >= 2 and [len(b1), len(b2), len(b3), len(r2), len(s), len(fold1), len(fold2), len(fold3)] == len(b0)
        say: Give every column for each of two or more models.
      - if: margin(cv) > 1e-9
        say: Two models tie for the lowest cross-validation error.
    require:
      - margin(cv) > 0.3
    symbols: {fold1: MSE₁, fold2: MSE₂, fold3: MSE₃, x2: x₂, age: x₁, engine: x₃}
    question:
      - >-
        Repair cost is regressed on a car's age x₁, annual mileage in thousands x₂, and engine size x₃.
        Each model is fitted to all the data, and also scored on three equal held-out folds.
      - table: {Model: model, b₀: b0, b₁: b1, b₂: b2, b₃: b3, R²: r2, s: s, MSE 1: fold1, MSE 2: fold2, MSE 3: fold3}
      - >-
        Using the model that cross-validation selects, calculate the predicted cost for a car of age {age},
        driven {miles} miles a year, with engine size {engine}.
    steps:
      - name: cv
        say: R² and s come from the rows that were fitted. Cross-validation uses only the held-out MSEs, and averages them.
        formula: (fold1 + fold2 + fold3)/3
        decimals: 2
      - name: best
        say: Model {best} has the lowest average.
        ask: Which model does cross-validation select?
        formula: argmin(cv)
        mistakes:
          - formula: argmax(r2)
            say: That working picks the model with the highest R², a measure that favors the most predictors. Average the held-out MSEs.
          - formula: argmin(s)
            say: That working picks the model with the lowest s, which comes from the rows that were fitted. Average the held-out MSEs.
          - formula: argmin(min(fold1, min(fold2, fold3)))
            say: That working picks the model with the lowest MSE on a single fold. Average over the folds.
      - name: x2
        say: The model takes mileage in thousands.
        formula: miles/1000
      - name: fitted
        say: Predict with that model's fit to all the data.
        formula: b0[best] + b1[best]*age + b2[best]*x2 + b3[best]*engine
        mistakes:
          - formula: b1[best]*age + b2[best]*x2 + b3[best]*engine
            say: You left out the intercept.
    answer: {value: fitted, decimals: 2}
    meaning: The fits made inside the folds serve only to choose the model.

  - id: sspe-of-a-log-model
    title: Compare SSPE for models of y and of ln y
    difficulty: 2
    hidden:
      u: uniform(1, 10, 40)
      level: uniform(1.6, 2.3)
      growth: uniform(0.14, 0.24)
      cost: exp(level + growth*u + normal(0, 0.18, 40))
      straight: ols(u, cost).coefficients
      logged: ols(u, ln(cost)).coefficients
    given:
      a: round(straight, 1) | Model 1's intercept and slope
      b: round(logged, 2) | Model 2's intercept and slope, for ln y
      x: sort(sample(seq(1, 10), 4)) | the validation rows' predictor values
      y: round(exp(level + growth*x + normal(0, 0.2, 4)), 0) | the validation rows' responses | above 0
    valid:
      - if: len(a) == 2 and len(b) == 2
        say: Give an intercept and a slope for each model.
      - if: len(x) == len(y) and len(x) >= 2
        say: Give x and y for each of two or more validation rows.
      - if: abs(b[1] + b[2]*x) < 25
        say: Model 2's predictions of ln y must lie between -25 and 25.
    require:
      - abs(gap) > 0.3*max(sspe1, sspe2)
    symbols: {one: ŷ₁, two: ŷ₂, sspe1: SSPE₁, sspe2: SSPE₂, gap: Difference}
    question:
      - "Two models for claim cost y are fitted to a model development subsample. You are given:"
      - items:
          - Model 1 predicts y by {a[1]} {a[2]:+}x.
          - Model 2 predicts ln y by {b[1]} {b[2]:+}x. No correction for bias is made in undoing the logarithm.
          - The validation subsample follows.
      - table: {x: x, y: y}
        across: true
      - Calculate the SSPE of Model 1 less the SSPE of Model 2, on the scale of y.
    steps:
      - name: one
        say: Predict each validation row with Model 1.
        hint: Both models must predict y itself before their misses can be compared.
        formula: a[1] + a[2]*x
      - name: sspe1
        say: SSPE is the sum of the squared misses.
        formula: sum((y - one)^2)
      - name: two
        say: Misses in ln y cannot be compared with misses in y, so turn Model 2's predictions back into costs.
        formula: exp(b[1] + b[2]*x)
      - name: sspe2
        say: Score them on the same rows.
        formula: sum((y - two)^2)
        mistakes:
          - formula: sum((ln(y) - b[1] - b[2]*x)^2)
            say: You scored Model 2 on the log scale. Exponentiate its predictions, and compare them with y.
      - name: gap
        say: The lower SSPE is the better.
        formula: sspe1 - sspe2
        mistakes:
          - formula: (sspe1 - sspe2)/len(y)
            say: That is the difference in validation MSE. SSPE is a sum, not a mean.
          - formula: sspe2 - sspe1
            say: You subtracted Model 1's SSPE from Model 2's.
    answer: {value: gap, decimals: 1}
    meaning: "{if(gap > 0, 'Model 2 predicts these rows better.', if(gap < 0, 'Model 1 predicts these rows better.', 'The models predict these rows equally well.'))}"

  - id: two-fold-error-of-a-line
    title: 2-fold error of a line, from raw data
    difficulty: 3
    hidden:
      slope: uniform(1, 3)
      start: uniform(5, 15)
    given:
      xa: integer(1, 4) + integer(1, 2)*[0, 2, 4] | the predictor values in fold 1
      ya: round(start + slope*xa + normal(0, 2.5, 3), 0) | the responses in fold 1
      xb: integer(2, 5) + choice([[0, 1, 2], [0, 2, 4], [0, 2, 4]]) | the predictor values in fold 2
      yb: round(start + slope*xb + normal(0, 2.5, 3), 0) | the responses in fold 2
    valid:
      - if: len(xa) == len(ya) and len(xb) == len(yb) and len(xa) == len(xb) and 2 <= len(xa) <= 500
        say: Give x and y for two folds of equal size, with 2 to 500 rows in each.
      - if: max(xa) > min(xa) and max(xb) > min(xb)
        say: Each fold needs two different values of x.
    require:
      - cv > 4 and any(xa != xb)
    symbols: {ma: mean(x), mb: mean(x), xa: x, ya: y, xb: x, yb: y, slope_b: b₁, start_b: b₀, slope_a: b₁′, start_a: b₀′, mse1: MSE₁, mse2: MSE₂}
    question:
      - The model y = β₀ + β₁x + ε is fitted by least squares. The data are divided into two folds.
      - table: {Fold: "concat(repeat(1, len(xa)), repeat(2, len(xb)))", x: "concat(xa, xb)", y: "concat(ya, yb)"}
        across: true
      - Calculate the 2-fold cross-validation estimate of the test MSE.
    steps:
      - name: mb
        say: To score fold 1, fit a line to fold 2 alone. Start with its mean of x.
        hint: Each fold is predicted by a line that is fitted to the other fold.
        formula: sum(xb)/len(xb)
      - name: slope_b
        say: The deviations from that mean give the slope.
        formula: sum((xb - mb)*yb)/sum((xb - mb)^2)
      - name: start_b
        say: That line passes through fold 2's means.
        formula: mean(yb) - slope_b*mb
      - name: mse1
        say: Score it on fold 1.
        formula: mean((ya - (start_b + slope_b*xa))^2)
      - name: ma
        say: Now swap the roles, and fit a line to fold 1.
        formula: sum(xa)/len(xa)
      - name: slope_a
        say: Find its slope in the same way.
        formula: sum((xa - ma)*ya)/sum((xa - ma)^2)
      - name: start_a
        say: It passes through fold 1's means.
        formula: mean(ya) - slope_a*ma
      - name: mse2
        say: Score it on fold 2.
        formula: mean((yb - (start_a + slope_a*xb))^2)
      - name: cv
        say: Average the two held-out MSEs.
        formula: (mse1 + mse2)/2
        mistakes:
          - formula: (sum((ya - start_a - slope_a*xa)^2) + sum((yb - start_b - slope_b*xb)^2))/(2*len(xa))
            say: You scored each line on the fold that it was fitted to. Score it on the other fold.
          - formula: mse1 + mse2
            say: You added the folds' MSEs. The estimate is their mean.
          - formula: len(xa)*(mse1 + mse2)/2
            say: You averaged the folds' sums of squares. Divide each by the size of its fold first.
          - formula: mse2
            say: That scores fold 2 alone, as a validation set would. Swap the folds' roles too, and average.
    answer: {value: cv, decimals: 2, range: [0, null], choices: rounded}
    meaning: Every row was predicted once, by a line that had not seen it.

  - id: loocv-error-of-a-majority-rule
    title: Leave-one-out error rate of a majority rule
    difficulty: 3
    hidden:
      lead: shuffle([choice([0, 1]), integer(-14, -8), integer(5, 11), choice([-2, -1, 2])])
      fewer: integer(2, 5, 4)
    given:
      stayed: whole(fewer + max(-lead, 0)) | the policies that renewed, in each region | whole, at least 0
      lapsed: whole(fewer + max(lead, 0)) | the policies that lapsed, in each region | whole, at least 0
    let:
      region: seq(1, len(stayed))
    valid:
      - if: len(stayed) == len(lapsed) and len(stayed) >= 2
        say: Give both counts for each of two or more regions.
      - if: stayed + lapsed >= 2
        say: Each region needs at least two policies.
    symbols: {region: Region, missed: Missed, flagged: Flagged, stayed: Renewed, lapsed: Lapsed}
    question:
      - >-
        A classifier predicts that a policy will lapse if more than half of the training policies in its
        region lapsed. Otherwise it predicts renewal. The data are as follows.
      - table: {Region: region, Lapsed: lapsed, Renewed: stayed}
        across: true
      - Calculate the leave-one-out cross-validation error rate.
    steps:
      - name: missed
        say: >-
          Leave out a policy that lapsed, and its region has one lapse fewer. The policy is missed unless the
          lapses still outnumber the renewals. That goes alike for every lapse in the region.
        hint: A policy that is left out no longer votes for its own class.
        formula: if(lapsed - 1 > stayed, 0, lapsed)
        over: region
        mistakes:
          - formula: if(lapsed - 1 >= stayed, 0, lapsed)
            say: With a lapse left out, you let a tie predict a lapse. It takes more than half, so a tie predicts renewal.
      - name: flagged
        say: Leave out a policy that renewed. It is wrongly flagged if the lapses then outnumber the renewals.
        formula: if(lapsed > stayed - 1, stayed, 0)
        over: region
      - name: n
        say: Each policy is left out once.
        formula: sum(lapsed) + sum(stayed)
      - name: cv
        say: The error rate is the share of those predictions that are wrong.
        formula: (sum(missed) + sum(flagged))/n
        mistakes:
          - formula: sum(min(lapsed, stayed))/n
            say: That is the training error rate. Leaving a policy out can tip a close region against it.
          - formula: 1 - (sum(missed) + sum(flagged))/n
            say: That is the share classified correctly.
          - formula: sum(missed)/n
            say: You counted only the lapses that are missed. Renewals can be misclassified too.
    answer: {value: cv, decimals: 4, range: [0, 1], choices: fractions}
    meaning: The training error rate is {sum(min(lapsed, stayed))/n:3}, since there each policy votes for its own class.
facts:
  - id: sspe-is-over-validation-rows
    core: true
    right: SSPE uses coefficients from the model development subsample and errors from the validation subsample.
    wrong: SSPE uses coefficients from the whole of the sample and errors from the validation subsample.
    why: The model is fitted on one part and scored on the other, so that the score reflects data that it has not seen.
    reading: Frees 5.6.2
  - id: sspe-can-rise-with-a-predictor
    core: false
    right: Adding a predictor to a least squares model can raise its SSPE, but never its training error sum of squares.
    wrong: Adding a predictor to a least squares model never raises its SSPE, nor its training error sum of squares.
    why: Least squares can always ignore the new term on the training rows. On other rows, a term fitted to noise does harm.
    reading: Frees 5.6.2
  - id: k-fold-each-row-scored-once
    core: true
    right: In one run of 10-fold cross-validation, each observation is used for fitting nine times and for scoring once.
    wrong: In one run of 10-fold cross-validation, each observation is used for fitting ten times and for scoring once.
    why: An observation is scored when its own fold is held out, and helps to fit the model for each of the other nine.
    group: k-fold-mechanics
  - id: k-fold-equal-folds-pool
    core: false
    right: With equal folds, the k-fold estimate of test MSE is the total of all held-out squared errors divided by n.
    wrong: With equal folds, the k-fold estimate of test MSE is the total of all held-out squared errors divided by k.
    why: Each fold's sum is divided by n/k and the results are averaged over k folds, which divides the total by n.
  - id: cv-for-classifiers
    core: true
    right: The k-fold error of a classifier averages the share misclassified in each held-out fold.
    wrong: The k-fold error of a classifier averages the share misclassified in each training set.
    why: As in regression, only the rows held out are scored. The error rate simply takes the place of the MSE.
    reading: ISL 5.1.5
  - id: cv-minimum-location
    core: true
    right: In choosing a flexibility by cross-validation, the location of the curve's minimum matters more than its height.
    wrong: A cross-validation curve that misjudges the level of the test error is useless for choosing a flexibility.
    why: The location is the choice. A curve can misjudge the level of the test error and still point to about the right model.
  - id: validation-guards-against-snooping
    core: true
    right: To guard against data snooping, candidate models are developed without the validation subsample and then compared on it.
    wrong: To guard against data snooping, candidate models are developed on the whole sample and then compared on a part of it.
    why: Trying many models on the same rows turns up chance patterns. Only rows that played no part in the search can expose them.
    reading: Frees 5.6.2
    group: held-out-from-selection
  - id: validation-share-by-sample-size
    core: false
    right: By Frees's rule of thumb, a sample of 80 should give a smaller share of its rows to validation than a sample of 800.
    wrong: By Frees's rule of thumb, a sample of 80 should give a larger share of its rows to validation than a sample of 800.
    why: A small sample needs most of its rows for fitting. He suggests holding out 25% to 35% when n is at most 100, and half when n is at least 500.
    reading: Frees 5.6.2
  - id: k-fold-averages-folds
    core: true
    right: The k-fold estimate of test MSE is the mean of the held-out folds' MSEs.
    wrong: The k-fold estimate of test MSE is the lowest of the held-out folds' MSEs.
    why: Each fold gives one noisy estimate, and averaging steadies them. The lowest would just be the luckiest fold.
    group: k-fold-equal-folds-pool
  - id: sspe-varies-by-analyst
    core: true
    right: Two analysts who split the same data at random can get different SSPEs.
    wrong: Two analysts who split the same data in the same proportions usually get the same SSPE.
    why: SSPE depends on which rows happen to fall in each subsample, and not just on how many.
    group: resampling-randomness
    reading: Frees 5.6.2
  - id: sspe-lowest-wins
    core: true
    right: Out-of-sample validation chooses the candidate model with the smallest SSPE.
    wrong: Out-of-sample validation chooses the candidate model whose SSPE is nearest its SSE.
    why: SSPE totals the squared misses on rows that the model has not seen, so less is better.
    reading: Frees 5.6.2
  - id: sspe-original-scale
    core: true
    right: SSPE can compare models of y and of ln y, once both predict y.
    wrong: SSPE can compare models of y and of ln y, each on its own scale.
    why: Squared misses in ln y are in different units from those in y, so the predictions are transformed back first.
    reading: Frees 5.6.2
