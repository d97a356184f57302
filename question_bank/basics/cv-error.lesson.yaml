values:
  x: "[2, 5, 8]"
  y: "[15, 18, 31]"
  fitted: 10 + 2*x
  logged: exp(2.4 + 0.12*x)
  age: uniform(-1, 1, 40)
  cost: 40 - 6*age + 12*age^2 + normal(0, 4, 40)
  degree: seq(1, 7)
  folds: >-
    round([ols_fold_errors(age, cost, 5), ols_fold_errors(powers(age, 2), cost, 5), ols_fold_errors(powers(age, 3), cost, 5),
    ols_fold_errors(powers(age, 4), cost, 5), ols_fold_errors(powers(age, 5), cost, 5), ols_fold_errors(powers(age, 6), cost, 5),
    ols_fold_errors(powers(age, 7), cost, 5)], 1)
  cv: row_sums(folds)/5
  training: polynomial_sse(age, cost, 7)/40
require:
  - argmin(cv) == 2 and 1.3*cv[2] < cv[7] < 1.2*cv[1] and margin(cv) > 0.8
mentions: [R², degree of a polynomial, data snooping]
pages:
  - title: Scoring one split
    teaches: [sspe-is-over-validation-rows, sspe-lowest-wins, sspe-from-validation-rows]
    defines:
      - term: out-of-sample validation
        also: [model validation]
        means: Developing models on one part of the data, and comparing their predictions on another part.
      - term: model development subsample
        means: Frees's name for the rows to which candidate models are fitted, the training set.
      - term: validation subsample
        means: Frees's name for the rows that are held out to compare candidate models.
      - term: SSPE
        also: [sum of squared prediction errors]
        means: The sum of the squared differences between the validation subsample's responses and their predictions.
    body:
      - |
        You have two models for repair cost, and want the one that predicts better. Frees's procedure is
        out-of-sample validation. He fits each model to n₁ rows chosen at random, the model development
        subsample, and scores it on the other n₂ rows, the validation subsample.

        The first model's fit is ŷ = 10 + 2x. Here are three validation rows.
      - table: {x: x, y: y, Predicted ŷ: fitted, Miss: y - fitted}
        across: true
      - Square the misses and add them, to get the sum of squared prediction errors.
      - math: \text{SSPE} = \sum_{i=n_1+1}^{n_1+n_2} (y_i - \hat{y}_i)^2 = \val{sum((y - fitted)^2)}
      - The model with the smallest SSPE wins. ISL divides by n₂, to get a validation MSE.

  - title: Keep the contest fair
    teaches:
      [sspe-original-scale, sspe-of-a-log-model, validation-guards-against-snooping, sspe-varies-by-analyst,
       validation-share-by-sample-size, sspe-can-rise-with-a-predictor]
    body: |
      The second model predicts ln y by 2.4 + 0.12x. Its misses in ln y are tiny, but they are in other
      units. So undo the logarithm first. At x = {x[1]} it predicts exp({2.4 + 0.12*x[1]}) = {logged[1]:2}, and at the other
      rows {logged[2]:2} and {logged[3]:2}. Its SSPE is {sum((y - logged)^2):1}, so it beats the first model here.

      The validation rows must play no part in developing the models. If you try many models on one set of
      rows, some will fit by chance, which Frees calls data snooping. Only fresh rows can expose that. A
      useless predictor never raises the training error, but it can raise SSPE.

      SSPE has drawbacks. It takes work for each model. The split is random, so two analysts get
      different values. And no size of split is clearly right: Frees suggests holding out 25% to 35% of a
      sample of up to 100, and half of a sample of 500 or more.

  - title: Scoring k folds
    teaches: [k-fold-averages-folds, k-fold-equal-folds-pool, k-fold-each-row-scored-once, k-fold-error-from-fold-sums]
    body:
      - |
        In k-fold cross-validation, each row is scored once, and helps with the other k - 1 fits. Write
        MSEᵢ for the mean squared error on fold i, from the fit that left that fold out. Each is a noisy
        estimate of the test MSE, so take their mean.
      - math: \text{CV}_{(k)} = \frac{1}{k} \sum_{i=1}^{k} \text{MSE}_i
      - Here is a quadratic in age, for 40 claims in five folds of eight.
      - table: {Fold: "seq(1, 5)", MSE: "folds[2]"}
        across: true
      - |
        The estimate is their mean, {cv[2]:2}. If you are given each fold's sum of squared errors, first
        divide by the size of the fold. With equal folds, that comes to the total of all the held-out
        squared errors, divided by n.

  - title: Choosing by the curve
    teaches: [cv-minimum-location]
    body:
      - plot:
          - {x: degree, y: cv, style: connected, label: CV}
          - {x: degree, y: training, style: connected, label: Training}
        x_label: Degree
        y_label: MSE
        x_ticks: degree
        caption: >-
          The same calculation for each degree of polynomial. Training MSE only falls, but the CV error is
          lowest at degree {argmin(cv)}. For choosing, it is the place of the minimum that matters. The curve can
          be too high or too low throughout, and still point to about the right model.

  - title: From raw data, and on to a prediction
    teaches: [three-fold-error-of-the-mean, two-fold-error-of-a-line, choose-by-cv-then-predict]
    body: |
      If you are given only the data and the folds, you must do the fits yourself. For each fold:

      - Fit the model to the rows outside the fold. A model with no predictors predicts their mean. For a
        line, find the least squares slope and intercept from those rows alone.
      - Predict the rows inside the fold, and average their squared misses.

      Then average over the folds.

      If you are given a table of results for several models, average each model's held-out errors and take
      the lowest. Columns such as R² or the training error are there to tempt you. To predict, use the
      chosen model's fit to all the data, and check the units of each predictor.

  - example: three-fold-error-of-the-mean
  - turn: three-fold-error-of-the-mean

  - title: Classifiers
    teaches: [cv-for-classifiers, classifier-chosen-by-cv-error, loocv-error-of-a-majority-rule]
    body:
      - |
        For a classifier, the error rate takes the place of the MSE. Find the share of each held-out fold
        that is misclassified, and average. With equal folds, that is the total of the errors divided by n.
        Leaving out one row at a time, it is
      - math: \text{CV}_{(n)} = \frac{1}{n} \sum_{i=1}^{n} I(y_i \ne \hat{y}_i)
      - |
        where ŷᵢ comes from the fit without row i, and I is 1 for a wrong prediction and 0 for a right one.

        Suppose that a rule predicts the more common outcome in a region, and a region has 5 lapses and 5
        renewals. In training it gets half of them right. But leave out a lapse, and renewals lead by 5 to 4.
        Leave out a renewal, and lapses lead. So LOOCV gets all ten wrong. Always take the row out before
        you work out its prediction.

  - check:
      ask: Five folds of 20 rows have held-out sums of squared errors that total 800. What is the CV estimate of the test MSE?
      right: "8"
      wrong: ["160", "40", "10"]
      why: Each of the 100 rows is scored once, so divide the total by 100.

  - title: Traps
    body:
      - trap: SSPE and the CV error are on the same scale.
        tempts: both are made of held-out squared errors.
        truth: SSPE is a sum, and grows with the number of rows. ISL's CV error is a mean.
      - trap: Fit once to all the rows, and then score each fold.
        tempts: it saves the refitting.
        truth: That fit has seen every fold, so with equal folds you get the training MSE again.

  - check: sspe-varies-by-analyst
