reading: ISL 2.2.1, 2.2.3, 2.3
subject: the mean squared error and the error rate
lesson: |
  To judge a method, compare its predictions with what happened. For a numeric response, square
  each error and take the average: the mean squared error, MSE. For a categorical response, count
  the predictions that name the wrong class and divide by the number made: the error rate.

  Either can be found on the training rows, which the model was fitted to, or on test rows, which
  it has not seen. The training figure flatters the model, since the fit has adapted to the noise
  in those rows. Choose between methods by the test figure.

  Watch the divisor. Here the MSE divides by the number of rows scored, as in ISL. The mean square
  in a regression's ANOVA table divides by the number of rows less the number of coefficients, and
  the error sum of squares is not divided at all.
symbols: {fitted: ŷ, sse: SSE, mse: MSE}
templates:
  - id: squared-error-from-fitted-values
    title: Sum of squared errors and MSE from predictions
    hidden:
      size: integer(5, 6)
      level: integer(12, 40, size)
    given:
      y: level + choice([-6, -4, -3, -2, -1, 1, 2, 3, 4, 5], size) | the observed responses
      fitted: level | the predictions
    let:
      row: seq(1, len(y))
      n: len(y)
    valid:
      - if: len(y) == len(fitted) and len(y) >= 2
        say: Give a response and a prediction for each of 2 or more observations.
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
        say: Square the errors, so that misses in opposite directions cannot cancel, and add them.
        formula: sum(e^2)
        mistakes:
          - formula: sum(abs(e))
            say: You added the sizes of the errors without squaring them.
          - formula: sum(e)^2
            say: You squared the total. Square each error first, so that they cannot cancel.
      - name: mse
        say: Divide by the number of observations.
        sheet: Mean squared error of n predictions ŷ of responses y
        notation: \text{MSE} = \frac{1}{n} \sum_{i=1}^{n} (y_i - \hat{y}_i)^2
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
    title: Test MSE of a fitted line
    difficulty: 1
    hidden:
      place: sample(seq(1, 14), 7)
      truth: integer(4, 15) + uniform(1.2, 3)*place + normal(0, 2.5, 7)
      fit: ols(first(place, 4), round(first(truth, 4), 0))
    given:
      x: place | the predictor, for four training rows and then the test rows
      y: round(truth, 0) | the response, in the same order
      b0: round(fit.coefficients[1], 2) | the fitted intercept
      b1: round(fit.coefficients[2], 2) | the fitted slope
    let:
      part: if(seq(1, len(x)) <= 4, 'Train', 'Test')
      xt: last(x, -4)
      yt: last(y, -4)
      n: len(xt)
    symbols: {xt: x, yt: y}
    valid:
      - if: len(x) == len(y) and len(x) >= 6
        say: Give x and y for 4 training rows and then 2 or more test rows.
    require:
      - mse > mean(first(y - b0 - b1*x, 4)^2)
    question:
      - These observations are split into a training set and a test set.
      - table: {Set: part, x: x, y: y}
        across: true
      - >-
        The line fitted to the training set is ŷ = {b0} {b1:+}x. Calculate the test mean squared
        error.
    steps:
      - name: fitted
        say: Predict the test rows with the line as it stands. The training rows are not needed.
        formula: b0 + b1*xt
        decimals: 2
      - name: mse
        say: Average the squared errors.
        formula: sum((yt - fitted)^2)/n
        mistakes:
          - formula: sum((yt - fitted)^2)
            say: That is the sum of the squared test errors. Divide it by the {n} test rows.
          - formula: mean(first(y - b0 - b1*x, 4)^2)
            say: That is the training MSE. Score the test rows.
          - formula: mean((y - b0 - b1*x)^2)
            say: You averaged over all the rows. The test MSE leaves out the training rows.
          - formula: sum((yt - fitted)^2)/(n - 1)
            say: You divided by {n - 1}. Nothing was estimated from the test rows, so divide by all {n}.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: >-
      The training MSE is {mean(first(y - b0 - b1*x, 4)^2):2}, but only the test MSE is a fair
      estimate of the error on new data.

  - id: error-rate-from-confusion-table
    title: Error rate from a table of predictions and outcomes
    given:
      tn: integer(140, 420) | the number of right predictions of No | whole, at least 0
      fp: integer(8, 40) | the number of wrong predictions of Yes | whole, at least 0
      fn: integer(15, 60) | the number of wrong predictions of No | whole, at least 0
      tp: integer(25, 90) | the number of right predictions of Yes | whole, at least 0
    symbols: {tn: Right No, fp: Wrong Yes, fn: Wrong No, tp: Right Yes, rate: Error rate}
    valid:
      - if: tn + fp + fn + tp > 0
        say: The counts cannot all be zero.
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
        notation: \text{Error rate} = \frac{1}{n} \sum_{i=1}^{n} I(y_i \ne \hat{y}_i)
        formula: errors/n
        mistakes:
          - formula: 1 - errors/n
            say: That is the accuracy, the share classified correctly.
          - formula: errors/(tn + tp)
            say: You divided by the correct predictions. Divide by all of them.
    answer: {value: rate, decimals: 3, range: [0, 1]}
    meaning: The classifier is right {100*(1 - rate):1}% of the time. Predicting No every time would have an error rate of {(fn + tp)/n:3}.

  - id: error-rate-at-a-threshold
    title: Error rate from probabilities and a cutoff
    difficulty: 2
    hidden:
      chance: sample(seq(3, 46), 10)/50 + 0.01
      line: choice([0.3, 0.4, 0.6, 0.7])
      risk: if(chance > line, 1 - chance, chance)
      missed: rank(uniform(0, 1, 10)/risk) <= choice([1, 2, 2, 3, 3, 3, 4, 4, 4, 5])
    given:
      p: round(chance, 2) | the estimated probabilities | 0 to 1
      y: if(missed, if(chance > line, 0, 1), if(chance > line, 1, 0)) | the outcomes, each 0 or 1 | whole, 0 to 1
      cutoff: round(line, 1) | the probability above which 1 is predicted | above 0, below 1
    let:
      row: seq(1, len(p))
      n: len(p)
    symbols: {fitted: ŷ, rate: Error rate}
    valid:
      - if: len(p) == len(y) and len(p) >= 2
        say: Give a probability and an outcome for each of 2 or more observations.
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
            say: That follows from a cutoff of 0.5 in place of {cutoff}.
      - name: errors
        say: Of these, {errors} {errors|differs|differ} from the outcome.
        ask: Count the predictions that differ from the outcome.
        formula: len(which(fitted != y))
        mistakes:
          - formula: len(which(fitted == y))
            say: You counted the correct predictions, which gives the accuracy.
          - formula: len(which(fitted > y))
            say: That working counts only the wrong predictions of 1. A wrong 0 is an error too.
          - formula: len(which(fitted < y))
            say: That working counts only the wrong predictions of 0. A wrong 1 is an error too.
      - name: rate
        say: Divide by the number of test observations.
        formula: errors/n
    answer: {value: rate, decimals: 2, range: [0, 1]}
    meaning: An error counts the same whether its probability was near the cutoff or far from it.

  - id: test-mse-from-r-commands
    title: Test MSE of the training mean, from R commands
    difficulty: 2
    given:
      y: integer(10, 40, 8) | the responses
      train: sort(sample(seq(1, 8), 5)) | the positions of the training rows | whole, at least 1
    let:
      inside: member(seq(1, len(y)), train)
      yt: y[not inside]
      yf: y[inside]
      n: len(yt)
    symbols: {yt: y, yf: y}
    valid:
      - if: 1 <= len(train) < len(y) and max(train) <= len(y) and len(unique(train)) == len(train)
        say: Give different positions within y, and leave at least one out.
    question:
      - An actuary runs these commands in R.
      - listing: |
          > y <- c({join(y, ', ')})
          > train <- c({join(train, ', ')})
          > pred <- mean(y[train])
          > mean((y[-train] - pred)^2)
      - Calculate the value that the last command prints.
    steps:
      - name: fitted
        say: y[train] keeps the items at those positions, counting from 1. Their mean is the prediction.
        formula: sum(yf)/len(yf)
        mistakes:
          - formula: mean(y)
            say: You averaged all of y. Only the positions in train are used for the prediction.
          - formula: mean(yt)
            say: You predicted the test rows with their own mean. The prediction comes from y[train].
      - name: e
        say: A minus sign leaves those positions out, so y[-train] holds the test rows. Find their errors.
        formula: yt - fitted
      - name: mse
        say: Square the errors and average them.
        formula: sum(e^2)/n
        mistakes:
          - formula: sum(e^2)
            say: That is the sum. mean() divides by the number of test rows.
          - formula: mean((yf - fitted)^2)
            say: That is the training MSE. y[-train] is the rows that are not in train.
          - formula: mean(e)^2
            say: You squared the mean error. The square is inside mean(), so it comes first.
    answer: {value: mse, decimals: 2, range: [0, null], choices: rounded}
    meaning: This is the test MSE of a model that predicts the training mean for everyone.

  - id: test-error-of-majority-rule
    title: Learn a classifier from counts, and find its test error rate
    difficulty: 2
    hidden:
      chance: shuffle(concat(uniform(0.15, 0.35), uniform(0.65, 0.8), uniform(0.4, 0.6, 2)))
      size: integer(20, 50, 4)
      later: integer(12, 30, 4)
      spread: sqrt(chance*(1 - chance))
    given:
      train_yes: whole(clip(normal(size*chance, spread*sqrt(size)), 1, size - 1)) | each group's training count of Yes | whole, at least 0
      train_no: whole(size - train_yes) | each group's training count of No | whole, at least 0
      test_yes: whole(clip(normal(later*chance, spread*sqrt(later)), 1, later - 1)) | each group's test count of Yes | whole, at least 0
      test_no: whole(later - test_yes) | each group's test count of No | whole, at least 0
    let:
      group: seq(1, len(train_yes))
    symbols: {train_yes: Training Yes, train_no: Training No, test_yes: Test Yes, test_no: Test No, missed: Missed, rate: Error rate}
    valid:
      - if: len(train_yes) == len(train_no) == len(test_yes) == len(test_no)
        say: Give all four counts for each group.
      - if: train_yes != train_no
        say: A group's training counts tie, so it has no commoner class.
      - if: sum(test_yes + test_no) > 0
        say: There must be some test observations.
    require:
      - any((train_yes > train_no) != (test_yes > test_no))
    question:
      - >-
        An insurer records whether each customer renewed. Its classifier predicts, for each group of customers,
        the class that is commoner in that group's training data.
      - table: {Group: group, Training Yes: train_yes, Training No: train_no, Test Yes: test_yes, Test No: test_no}
      - Calculate the test error rate.
    steps:
      - name: missed
        say: >-
          The training counts alone fix the predictions, which are {join(if(train_yes > train_no, 'Yes', 'No'), ', ')}.
          In each group, the test observations of the other class are missed.
        formula: if(train_yes > train_no, test_no, test_yes)
        mistakes:
          - formula: min(test_yes, test_no)
            say: You let the test counts choose each prediction. The classifier is fixed by the training data.
          - formula: if(train_yes > train_no, test_yes, test_no)
            say: You counted the right predictions, which gives the accuracy.
      - name: n
        say: Count all the test observations.
        formula: sum(test_yes + test_no)
      - name: rate
        say: Divide the misses by that count.
        formula: sum(missed)/n
        mistakes:
          - formula: sum(min(train_yes, train_no))/sum(train_yes + train_no)
            say: That is the training error rate.
    answer: {value: rate, decimals: 3, range: [0, 1]}
    meaning: >-
      The training error rate is {sum(min(train_yes, train_no))/sum(train_yes + train_no):3}, but the rule was
      chosen to make that figure small.
facts:
  - id: mse-choose-by-test
    core: true
    right: To predict new observations well, one should prefer the method with the lowest test MSE over the one with the lowest training MSE.
    wrong: >-
      To predict new observations well, one should prefer the method with the lowest training MSE, even
      if its test MSE is not lowest.
    why: A method can reach a low training MSE by fitting noise, which new observations do not share.
    group: training-error-flatters
  - id: mse-units-are-squared
    core: false
    right: If every response and every prediction is multiplied by 10, the MSE is multiplied by 100.
    wrong: If every response and every prediction is multiplied by 10, the MSE is multiplied by 10.
    why: Each error is multiplied by 10 and then squared. It is the root of the MSE that is in the response's own units.
  - id: mse-weighs-large-errors
    core: false
    right: Over two predictions, errors of 0 and 4 give a higher MSE than errors of 2 and 2.
    wrong: Over two predictions, errors of 0 and 4 give the same MSE as errors of 2 and 2.
    why: The MSEs are 8 and 4. Squaring makes one large miss cost more than several small ones with the same total.
  - id: error-rate-of-majority-rule
    core: false
    right: If 4% of test policies lapse, a classifier that never predicts a lapse has a test error rate of 4%.
    wrong: If 4% of test policies lapse, a classifier that never predicts a lapse has a test error rate of 96%.
    why: It is wrong only on the policies that lapse. When one class is rare, a useless rule can have a low error rate.
  - id: test-mse-keeps-training-fit
    core: true
    right: A test MSE scores the test rows with coefficients that were estimated from the training rows.
    wrong: A test MSE scores the test rows with coefficients that were estimated again from the test rows.
    why: Refitting to the test rows would turn them into training rows, and the score would be optimistic.
  - id: test-mse-can-be-below-training
    core: false
    right: On one particular split of the data, a model's test MSE can be lower than its training MSE.
    wrong: On one particular split of the data, a model's test MSE has to be higher than its training MSE.
    why: Test error is higher on average, but a given test set may happen to hold rows that are easy to predict.
    group: training-error-flatters
  - id: error-rate-is-share-misclassified
    core: true
    right: The error rate of a classifier is the proportion of observations that it puts in the wrong class.
    wrong: The error rate of a classifier is the number of wrong predictions divided by the number of right ones.
    why: It averages a score of 1 for each miss and 0 for each hit, over all the observations.
  - id: no-method-always-best
    core: true
    right: No one learning method has the lowest test error on every data set.
    wrong: The most flexible learning method has the lowest test error on every data set.
    why: Which method does best depends on the true f, the noise and the amount of data, so it must be found for each problem.
  - id: r-negative-index-drops
    core: true
    right: In R, if train lists the training rows of the table A, a test MSE is computed on A[-train, ].
    wrong: In R, if train lists the training rows of the table A, a test MSE is computed on A[, -train].
    why: Rows come before the comma and columns after it. A minus sign leaves out, and a blank keeps all.
    reading: ISL 2.3
