reading: ISL 2.2.1, 2.2.3
lesson: |
  To judge a method, compare its predictions with what happened. For a numeric response, square
  each error and take the average: the mean squared error, MSE. For a categorical response, count
  the predictions that name the wrong class and divide by the number made: the error rate.

  Either can be found on the training rows, which the model was fitted to, or on test rows, which
  it has not seen. The training figure flatters the model, since the fit has adapted to the noise
  in those rows. Choose between methods by the test figure.

  Watch the divisor. Here the MSE divides by the number of rows scored, as in ISL. The mean square
  in a regression's ANOVA table divides by n - k - 1, and the error sum of squares by nothing.
symbols: {fitted: ŷ, sse: SSE, mse: MSE}
templates:
  - id: squared-error-from-fitted-values
    hidden:
      size: integer(5, 6)
      level: integer(12, 40, size)
    given:
      y: level + choice([-6, -4, -3, -2, -1, 1, 2, 3, 4, 5], size)
      fitted: level
    let:
      row: seq(1, len(y))
      n: len(y)
    valid:
      - if: len(y) == len(fitted) and 2 <= len(y) <= 12
        say: Give a response and a prediction for each of 2 to 12 observations.
    question:
      - A model makes these predictions of a response y.
      - table: {Observation: row, Observed: y, Predicted: fitted}
        across: true
      - >-
        Calculate the sum of squared errors, and the mean squared error (MSE), which is the
        average over the observations.
    steps:
      - name: e
        say: Each error is the observed value less the prediction.
        formula: y - fitted
      - name: sse
        say: Square the errors, then add them.
        formula: sum(e^2)
        mistakes:
          - formula: sum(abs(e))
            say: You added the sizes of the errors without squaring them.
          - formula: sum(e)^2
            say: You squared the total. Square each error first, so that they cannot cancel.
      - name: mse
        say: Divide by the number of observations.
        where: [e, sse]
        sheet: Mean squared error of n predictions, from their sum of squared errors
        formula: sse/n
        mistakes:
          - formula: sse/(n - 1)
            say: You divided by n - 1, as for a sample variance. This MSE divides by n.
          - formula: sqrt(sse/n)
            say: That is the root mean squared error. The MSE has no square root.
    answer:
      - {value: sse, label: Sum of squared errors, decimals: 0, range: [0, null]}
      - {value: mse, label: MSE, decimals: 2, range: [0, null]}
    meaning: A typical prediction misses by about {sqrt(mse):1}, the square root of the MSE.

  - id: test-mse-of-fitted-line
    difficulty: 2
    hidden:
      place: sample(seq(1, 14), 7)
      truth: integer(4, 15) + uniform(1.2, 3)*place + normal(0, 2.5, 7)
      fit: ols(first(place, 4), round(first(truth, 4), 0))
    given:
      x: place
      y: round(truth, 0)
      b0: round(fit.coefficients[1], 2)
      b1: round(fit.coefficients[2], 2)
    let:
      part: concat(repeat('Train', 4), repeat('Test', 3))
      xt: last(x, 3)
      yt: last(y, 3)
    symbols: {xt: x, yt: y}
    valid:
      - if: len(x) == 7 and len(y) == 7
        say: Give x and y for 4 training rows and then 3 test rows.
    require:
      - mse > mean(first(y - b0 - b1*x, 4)^2)
    question:
      - Seven observations are split into a training set and a test set.
      - table: {Set: part, x: x, y: y}
        across: true
      - >-
        Least squares on the training set gives ŷ = {b0} {b1:+}x. Calculate the test mean squared
        error.
    steps:
      - name: fitted
        say: Predict the three test rows with the line as it stands. The training rows are not needed.
        formula: b0 + b1*xt
        decimals: 2
      - name: mse
        say: Average the three squared errors.
        formula: sum((yt - fitted)^2)/3
        mistakes:
          - formula: sum((yt - fitted)^2)
            say: That is the sum of the squared test errors. Divide it by the 3 test rows.
          - formula: mean(first(y - b0 - b1*x, 4)^2)
            say: That is the training MSE. Score the test rows.
          - formula: mean((y - b0 - b1*x)^2)
            say: You averaged over all seven rows. The test MSE leaves out the training rows.
          - formula: sum((yt - fitted)^2)/2
            say: You divided by 2. Nothing was estimated from the test rows, so divide by all 3.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: >-
      The training MSE is {mean(first(y - b0 - b1*x, 4)^2):2}, but only the test MSE is a fair
      estimate of the error on new data.

  - id: error-rate-from-confusion-table
    given:
      tn: integer(140, 420)
      fp: integer(8, 40)
      fn: integer(15, 60)
      tp: integer(25, 90)
    symbols: {tn: Right No, fp: Wrong Yes, fn: Wrong No, tp: Right Yes, rate: Error rate}
    valid:
      - if: min([tn, fp, fn, tp]) >= 0 and tn + fp + fn + tp > 0
        say: Counts cannot be negative, or all zero.
    question:
      - A classifier predicts whether {event}. These are its counts on a test set.
      - rows:
          - ["", Actual No, Actual Yes]
          - [Predicted No, "{tn}", "{fn}"]
          - [Predicted Yes, "{fp}", "{tp}"]
      - Calculate the test error rate.
    steps:
      - name: n
        say: Count all the test observations.
        formula: tn + fn + fp + tp
      - name: errors
        say: The errors are the two cells where the prediction and the outcome differ.
        formula: fn + fp
        mistakes:
          - formula: fn
            say: You counted only the wrong predictions of No. A wrong Yes is an error too.
          - formula: fp
            say: You counted only the wrong predictions of Yes. A wrong No is an error too.
      - name: rate
        say: Divide the errors by the number of predictions.
        sheet: Error rate of a classifier on n observations
        formula: errors/n
        mistakes:
          - formula: 1 - errors/n
            say: That is the accuracy, the share classified correctly.
          - formula: errors/(tn + tp)
            say: You divided by the correct predictions. Divide by all of them.
    answer: {value: rate, decimals: 3, range: [0, 1]}
    meaning: Predicting No every time would have an error rate of {(fn + tp)/n:3}.

  - id: error-rate-at-a-threshold
    difficulty: 2
    hidden:
      chance: sample(seq(3, 46), 10)/50 + 0.01
      line: choice([0.3, 0.4, 0.6, 0.7])
      risk: if(chance > line, 1 - chance, chance)
      missed: rank(uniform(0, 1, 10)/risk) <= choice([1, 2, 2, 3, 3, 3, 4, 4, 4, 5])
    given:
      p: round(chance, 2)
      y: if(missed, if(chance > line, 0, 1), if(chance > line, 1, 0))
      cutoff: round(line, 1)
    let:
      row: seq(1, len(p))
      n: len(p)
    symbols: {fitted: ŷ, rate: Error rate}
    valid:
      - if: len(p) == len(y) and 2 <= len(p) <= 12
        say: Give a probability and an outcome for each of 2 to 12 observations.
      - if: all(0 <= p <= 1) and 0 < cutoff < 1
        say: Probabilities and the cutoff lie between 0 and 1.
      - if: member(y, [0, 1])
        say: Each outcome is 0 or 1.
    require:
      - 0 < errors <= 5
    question:
      - >-
        A model estimates the probability that {event}. For {n} test observations, y = 1 if this
        happened and y = 0 if not.
      - table: {Probability: p, y: y}
        across: true
      - >-
        The classifier predicts 1 when the probability exceeds {cutoff}, and 0 otherwise. Calculate
        the test error rate.
    steps:
      - name: fitted
        say: Predict 1 wherever the probability exceeds {cutoff}.
        formula: if(p > cutoff, 1, 0)
        mistakes:
          - formula: if(p > 0.5, 1, 0)
            say: You used a cutoff of 0.5 in place of {cutoff}.
      - name: errors
        say: Of these, {errors} {if(errors == 1, 'differs', 'differ')} from the outcome.
        ask: Count the predictions that differ from the outcome.
        formula: len(which(fitted != y))
        mistakes:
          - formula: len(which(fitted == y))
            say: You counted the correct predictions, which gives the accuracy.
          - formula: len(which(fitted > y))
            say: You counted only the wrong predictions of 1. A wrong 0 is an error too.
          - formula: len(which(fitted < y))
            say: You counted only the wrong predictions of 0. A wrong 1 is an error too.
      - name: rate
        say: Divide by the number of test observations.
        formula: errors/n
    answer: {value: rate, decimals: 2, range: [0, 1]}
    meaning: An error counts the same whether its probability was near the cutoff or far from it.
facts:
  - id: mse-choose-by-test
    right: To predict new observations well, one should prefer the method with the lowest test MSE over the one with the lowest training MSE.
    wrong: To predict new observations well, one should prefer the method with the lowest training MSE over the one with the lowest test MSE.
    why: A method can reach a low training MSE by fitting noise, which new observations do not share.
    group: training-error-flatters
  - id: mse-units-are-squared
    right: If every response and every prediction is multiplied by 10, the MSE is multiplied by 100.
    wrong: If every response and every prediction is multiplied by 10, the MSE is multiplied by 10.
    why: Each error is multiplied by 10 and then squared. It is the root of the MSE that is in the response's own units.
  - id: mse-weighs-large-errors
    right: Over two predictions, errors of 0 and 4 give a higher MSE than errors of 2 and 2.
    wrong: Over two predictions, errors of 0 and 4 give the same MSE as errors of 2 and 2.
    why: The MSEs are 8 and 4. Squaring makes one large miss cost more than several small ones with the same total.
  - id: error-rate-ignores-confidence
    right: Two classifiers that agree with each other on every test row must have the same test error rate.
    wrong: Two classifiers that have the same test error rate must agree with each other on every test row.
    why: The error rate only counts wrong labels. Two classifiers can be wrong equally often on different rows.
  - id: error-rate-of-majority-rule
    right: If 4% of test policies lapse, a classifier that never predicts a lapse has a test error rate of 4%.
    wrong: If 4% of test policies lapse, a classifier that never predicts a lapse has a test error rate of 96%.
    why: It is wrong only on the policies that lapse. When one class is rare, a useless rule can have a low error rate.
  - id: test-mse-keeps-training-fit
    right: A test MSE scores the test rows with coefficients that were estimated from the training rows.
    wrong: A test MSE scores the test rows with coefficients that were estimated again from the test rows.
    why: Refitting to the test rows would turn them into training rows, and the score would be optimistic.
  - id: test-mse-can-be-below-training
    right: On one particular split of the data, a model's test MSE can be lower than its training MSE.
    wrong: On one particular split of the data, a model's test MSE has to be higher than its training MSE.
    why: Test error is higher on average, but a given test set may happen to hold rows that are easy to predict.
    group: training-error-flatters
