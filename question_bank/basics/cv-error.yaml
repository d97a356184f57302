reading: ISL 5.1.1, 5.1.3, 5.1.5; Frees 5.6.2
lesson: |
  To estimate test error, score a model on rows that it was not fitted to.

  With one split, fit the model to the training rows (Frees's model development subsample) and
  predict the validation rows. The sum of squared prediction errors, SSPE, adds up the squared
  misses on the validation rows. It is a sum: divide by their number to get the validation MSE.
  Frees suggests holding out 25% to 35% of a sample of up to 100, and half of one of 500 or more.

  In k-fold cross-validation, split the rows into k folds of equal size. Hold out each in turn, fit
  to the other k - 1, and find the MSE on the fold held out. The estimate is the mean of those k
  MSEs. For a classifier, use each fold's error rate in the same way.

  Choose the model with the lowest estimate, then refit it to all the rows. The usual trap is to
  predict a fold from a fit that included it, which gives a training error.
symbols: {sspe: SSPE, cv: CV, fitted: ŷ, mse: MSE, sse: SSE}
templates:
  - id: sspe-from-validation-rows
    given:
      b0: decimal(3, 15, 1)
      b1: decimal(1.2, 3.5, 1)
      x: sort(sample(seq(2, 15), 4))
      y: round(b0 + b1*x + normal(0, 3, 4), 0)
      n1: integer(12, 20)
    symbols: {n1: n₁}
    valid:
      - if: len(x) == len(y) and 2 <= len(x) <= 12
        say: Give x and y for each of 2 to 12 validation rows.
      - if: n1 >= 2
        say: A line needs at least 2 observations.
    question:
      - >-
        A line fitted to a model development subsample of {n1} observations is ŷ = {b0} {b1:+}x. The
        validation subsample follows.
      - table: {x: x, y: y}
        across: true
      - Calculate the sum of squared prediction errors, SSPE.
    steps:
      - name: fitted
        say: Predict each validation row from the fitted line.
        formula: b0 + b1*x
      - name: sspe
        say: Add the squared prediction errors.
        sheet: SSPE, over the rows of the validation subsample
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
    hidden:
      folds: integer(4, 6)
      each: choice([8, 10, 12, 15, 20, 25])
    given:
      sse: round(each*uniform(8, 30)*uniform(0.7, 1.35, folds), 0)
      n: whole(folds*each)
    let:
      k: len(sse)
      fold: seq(1, k)
    valid:
      - if: 2 <= len(sse) <= 12 and all(sse >= 0)
        say: Give a sum of squares, not negative, for each of 2 to 12 folds.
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
        say: Find the number of observations in a fold.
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
        say: Average over the folds.
        sheet: k-fold cross-validation error, from the MSE of each held-out fold
        formula: sum(mse)/k
        mistakes:
          - formula: sum(mse)
            say: You added the folds' MSEs. The estimate is their mean.
    answer: {value: cv, decimals: 2, range: [0, null]}
    meaning: With equal folds, this is also the total of the sums divided by {n}.

  - id: three-fold-error-of-the-mean
    difficulty: 2
    given:
      y: whole(integer(8, 30) + sample(seq(0, 16), 6))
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
    difficulty: 2
    hidden:
      level: 7 + 0.7*abs(seq(1, 5) - integer(1, 5))
    given:
      m: choice([40, 50, 60, 80])
      e1: whole(level + integer(-2, 4, 5))
      e2: whole(level + integer(-2, 4, 5))
      e3: whole(level + integer(-2, 4, 5))
      training: round(whole(reverse(cumsum(uniform(1.5, 3.9, 5)) + 3))/(3*m), 3)
    let:
      model: seq(1, len(e1))
    symbols: {errors: Errors, e1: Fold 1, e2: Fold 2, e3: Fold 3}
    valid:
      - if: len(e1) == len(e2) == len(e3) == len(training) and 2 <= len(e1) <= 12
        say: Give three counts and a training error rate for each of 2 to 12 models.
      - if: m >= 1 and all(0 <= concat(e1, e2, e3) <= m) and all(0 <= training <= 1)
        say: A count lies between 0 and the size of a fold, and a rate between 0 and 1.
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
            say: You chose by the training error rate, which favors the most flexible model.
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
facts:
  - id: sspe-is-over-validation-rows
    right: SSPE uses coefficients from the model development subsample and errors from the validation subsample.
    wrong: SSPE uses coefficients from the validation subsample and errors from the model development subsample.
    why: The model is fitted on one part and scored on the other, so that the score reflects data that it has not seen.
    reading: Frees 5.6.2
  - id: sspe-can-rise-with-a-predictor
    right: Adding a predictor to a least squares model can raise its SSPE, but never its training error sum of squares.
    wrong: Adding a predictor to a least squares model can raise its training error sum of squares, but never its SSPE.
    why: Least squares can always ignore the new term on the training rows. On other rows, a term fitted to noise does harm.
    reading: Frees 5.6.2
  - id: k-fold-each-row-scored-once
    right: In one run of 10-fold cross-validation, each observation is used for fitting nine times and for scoring once.
    wrong: In one run of 10-fold cross-validation, each observation is used for scoring nine times and for fitting once.
    why: An observation is scored when its own fold is held out, and helps to fit the model for each of the other nine.
    group: k-fold-mechanics
  - id: k-fold-equal-folds-pool
    right: With equal folds, the k-fold estimate of test MSE is the total of all held-out squared errors divided by n.
    wrong: With equal folds, the k-fold estimate of test MSE is the total of all held-out squared errors divided by k.
    why: Each fold's sum is divided by n/k and the results are averaged over k folds, which divides the total by n.
  - id: cv-for-classifiers
    right: The k-fold error of a classifier averages the share misclassified in each held-out fold.
    wrong: The k-fold error of a classifier averages the share misclassified in each training set.
    why: As in regression, only the rows held out are scored. The error rate simply takes the place of the MSE.
    reading: ISL 5.1.5
  - id: cv-minimum-location
    right: In choosing a flexibility by cross-validation, the location of the curve's minimum matters more than its height.
    wrong: In choosing a flexibility by cross-validation, the height of the curve's minimum matters more than its location.
    why: The location is the choice. A curve can misjudge the level of the test error and still point to about the right model.
  - id: validation-guards-against-snooping
    right: To guard against data snooping, candidate models are developed without the validation subsample and then compared on it.
    wrong: To guard against data snooping, candidate models are developed on the whole sample and then compared on a part of it.
    why: Trying many models on the same rows turns up chance patterns. Only rows that played no part in the search can expose them.
    reading: Frees 5.6.2
    group: held-out-from-selection
  - id: validation-share-by-sample-size
    right: By Frees's rule of thumb, a sample of 80 should give a smaller share of its rows to validation than a sample of 800.
    wrong: By Frees's rule of thumb, a sample of 80 should give a larger share of its rows to validation than a sample of 800.
    why: A small sample needs most of its rows for fitting. He suggests holding out 25% to 35% when n is at most 100, and half when n is at least 500.
    reading: Frees 5.6.2
