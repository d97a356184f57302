values:
  y: "[12, 20, 15, 9]"
  fitted: "[14, 16, 15, 11]"
  e: y - fitted
  age: grid(20, 75, 10)
  f: 28 - 0.1*age
  past: normal(f, 3)
  next: normal(f, 3)
  curve: ols(age, past).fitted
  training: "[0, mean((past - curve)^2)]"
  test: "[mean((next - past)^2), mean((next - curve)^2)]"
  tn: 170
  fp: 6
  fn: 14
  tp: 10
  n: tn + fp + fn + tp
require:
  - test[1] > 1.5*test[2] and test[2] > training[2] and training[2] > 4
pages:
  - title: How good are these predictions?
    teaches: [squared-error-from-fitted-values]
    body:
      - |
        No one method predicts best on every data set. So you will always be comparing methods, and you need
        a score. Suppose that a model has predicted four claim costs, in hundreds. Write y for what happened,
        and ŷ ("y hat") for the prediction.
      - table: {Observed y: y, Predicted ŷ: fitted, Error y - ŷ: e, Squared error: e^2}
      - |
        The errors add up to {sum(e)}, but the model is not perfect. Its misses have only canceled. Squaring them
        stops that, since no square is negative.

        The squared errors add up to {sum(e^2)}. That sum would grow with every row that you added, so divide by
        the number of rows, to get {mean(e^2)}.

  - title: The mean squared error
    teaches: [mse-units-are-squared, mse-weighs-large-errors, no-method-always-best]
    defines:
      - term: mean squared error
        also: [MSE, mean square error]
        means: >-
          The average of the squared differences between responses and their predictions, although in a regression
          table Frees divides their sum by its degrees of freedom instead.
      - term: root mean squared error
        also: [RMSE]
        means: The square root of a mean squared error, which is in the units of the response.
    body:
      - That score is the mean squared error, or MSE. For n observations, numbered by i,
      - math: \text{MSE} = \frac{1}{n} \sum_{i=1}^{n} (y_i - \hat{y}_i)^2
      - |
        Lower is better, and zero means that every prediction was exact. It is the usual score in a regression
        problem. Since no method is always best, we use it to find the best one for the data at hand.

        Squaring has two side effects.

        - One large miss costs more than several small ones. Errors of 0 and 4 have an MSE of {mean([0, 4]^2)},
          while errors of 2 and 2 have an MSE of {mean([2, 2]^2)}.
        - The MSE is in squared units. Multiply every response and prediction by 10, and it is multiplied by
          100. Its square root, here {sqrt(mean(e^2)):2}, is back in the units of y, and is called the root mean
          squared error, or RMSE.

  - title: Score it on data that it has not seen
    teaches: [test-mse-of-fitted-line, test-mse-keeps-training-fit]
    defines:
      - term: training data
        also: [training set, training observations, training sample]
        means: The observations that a model is fitted to.
        everyday: true
      - term: test data
        also: [test set, test observations]
        means: Observations that played no part in fitting a model, and are used to score it.
        everyday: true
      - term: training error
        also: [training MSE, training error rate]
        means: A model's MSE or error rate on the data that it was fitted to.
        everyday: true
      - term: test error
        also: [test MSE, test error rate]
        means: A model's MSE or error rate on observations that it was not fitted to.
        everyday: true
    body: |
      A student who has memorized last year's exam will score full marks on it, and you will have learned
      nothing about how she will do this year. Models are the same.

      The observations that a model is fitted to are its training data, and its MSE on them is the training
      MSE. Observations that played no part in the fit are test data, and its MSE on them is the test MSE.

      You already know the responses in the training data. It is new ones that you need to predict, so the
      test MSE is the one that matters. To find it:

      - Fit the model to the training rows only.
      - Predict each test row with that fit, just as it stands. Do not refit.
      - Average the squared errors over the test rows only.

  - title: Two models, and next year's costs
    body:
      - plot:
          - {x: age, y: next, label: Next year}
          - {x: age, y: past, style: line, label: Copy}
          - {x: age, y: curve, style: line, label: Line}
        x_label: Age
        y_label: Cost
        caption: >-
          Both models were made from last year's costs. One copies them exactly, and the other is a straight
          line through them. The dots are next year's costs, which neither has seen.

  - title: The training score flatters
    teaches: [mse-choose-by-test, test-mse-can-be-below-training]
    body:
      - table: {Model: "['Copy', 'Line']", Training MSE: "round(training, 1)", Test MSE: "round(test, 1)"}
      - |
        The copy is perfect on its training data, and yet it predicts worse. It has memorized last year's luck,
        which did not repeat. So the lowest training MSE is no promise of the lowest test MSE. Choose between
        methods by the test MSE.

        Even the line does better on its own data, because it was chosen to be close to them. Expect
        that as a rule, though one particular test set can happen to be easy, and score lower.

  - example: test-mse-of-fitted-line
  - turn: test-mse-of-fitted-line

  - title: When the response is a class
    teaches: [error-rate-is-share-misclassified, error-rate-from-confusion-table]
    defines:
      - term: classifier
        means: A rule that predicts an observation's class from its predictors.
        everyday: true
      - term: error rate
        also: [misclassification rate]
        means: The proportion of observations that a classifier puts in the wrong class.
        everyday: true
    body:
      - |
        A rule that predicts a class is a classifier. You cannot subtract "lapsed" from "renewed", so simply
        count its mistakes. The error rate is the share of its predictions that are wrong:
      - math: \text{Error rate} = \frac{1}{n} \sum_{i=1}^{n} I(y_i \ne \hat{y}_i)
      - The indicator I is 1 when the prediction differs from the outcome, and 0 otherwise. Here are {n} test policies.
      - rows:
          - ["", Renewed, Lapsed]
          - [Predicted to renew, "{tn}", "{fn}"]
          - [Predicted to lapse, "{fp}", "{tp}"]
      - |
        Both kinds of mistake count, so the test error rate is ({fn} + {fp})/{n} = {(fn + fp)/n:2}. The share
        that is right, {(tn + tp)/n:2}, is called the accuracy.

  - title: Where the predicted classes come from
    teaches: [error-rate-at-a-threshold, test-error-of-majority-rule, error-rate-of-majority-rule]
    body:
      - |
        A question may leave you to make the predictions first.

        - Given probabilities and a cutoff, predict 1 wherever the probability is above the cutoff.
        - Given counts for groups, predict the class that is commoner in each group's training data. Keep
          those predictions when you score the test data, even where the test counts lean the other way.
      - trap: A low error rate shows that a classifier is useful.
        tempts: being right {100*(tn + tp)/n:0}% of the time sounds good.
        truth: >-
          Only {100*(fn + tp)/n:0}% of those policies lapsed. A rule that never predicts a lapse is wrong only on them,
          so its error rate is {100*(fn + tp)/n:0}% with no effort at all.
      - trap: An MSE divides by n - 1.
        tempts: a sample variance does.
        truth: This score is a plain average, and divides by the number of rows scored.

  - turn: test-error-of-majority-rule

  - title: Reading it in R
    teaches: [test-mse-from-r-commands, r-negative-index-drops]
    body:
      - |
        In R, c() joins numbers into a sequence called a vector, and 1:3 is short for c(1, 2, 3). Square brackets
        pick items by position, counting from 1. A minus sign leaves those positions out.
      - listing: |
          > y <- c(12, 20, 15, 9)
          > train <- c(1, 3)
          > y[train]
          [1] 12 15
          > y[-train]
          [1] 20  9
      - |
        Arithmetic works item by item, so mean((y[-train] - pred)^2) is the test MSE of the prediction pred.

        A table, or matrix, takes rows before a comma and columns after it, and a blank means all. So A[2, 3]
        is row 2, column 3, and A[-c(1, 3), ] is all but rows 1 and 3. matrix() fills its columns first, unless
        told byrow = TRUE.

        For random numbers, rnorm(50) draws 50 standard normal values. Calling set.seed() first makes the same
        draws come again.

  - check: test-mse-from-r-commands
  - check: mse-choose-by-test
