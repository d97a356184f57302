reading: ISL 2.1.1
lesson: |
  Write the response as Y = f(X) + ε. Here f is what the predictors say about Y, and ε is noise with
  mean zero, independent of X. There are two reasons to estimate f.

  For prediction, you want ŷ close to Y, and the model may be a black box. For inference, you want
  to understand f: which predictors matter, in which direction, and whether a line describes them.
  That calls for a model you can read. One project can have both goals.

  The expected squared prediction error has two parts. The reducible part comes from estimating f
  imperfectly, and a better method or more data can shrink it. The irreducible part, Var(ε), comes
  from chance and from things that you did not measure. It remains even if f is known exactly.

  The trap is to think that enough data or flexibility will remove all error. With the same
  predictors, nothing takes the expected test error below Var(ε).
templates:
  - id: pick-the-goal
    situations:
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Learning whether sprinklers are linked to lower fire losses
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Finding which rating factors are related to claim cost
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Estimating how lapse rates differ with the premium
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Deciding whether the effect of age on cost is linear
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Estimating the final cost of each newly reported claim
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Flagging which of the incoming claims are fraudulent
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Finding the customers who are most likely to lapse
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Scoring each loan applicant for the chance of default
    hidden:
      explaining: >-
        ['Learning whether sprinklers are linked to lower fire losses',
        'Finding which rating factors are related to claim cost',
        'Estimating how lapse rates differ with the premium',
        'Deciding whether the effect of age on cost is linear',
        'Measuring the link between smoking and mortality',
        'Checking whether the effect of mileage differs by region']
      forecasting: >-
        ['Estimating the final cost of each newly reported claim',
        'Flagging which of the incoming claims are fraudulent',
        'Finding the customers who are most likely to lapse',
        'Deciding what sale price to expect for a given house',
        'Scoring each loan applicant for the chance of default',
        'Projecting the medical cost of each member next year']
    given:
      rivals: sample(others, 4)
    question: >-
      Determine which of these tasks is mainly one of {goal}, rather than
      {if(goal == 'inference', 'prediction', 'inference')}.
    hint: Ask whether a black box with accurate outputs would do the job.
    because: >-
      {answer} {if(goal == 'inference', 'needs', 'does not need')} an understanding of how the response is
      related to the predictors. {if(goal == 'inference', 'The others need only accurate outputs.', 'The
      others do.')}
    rivals_from: rivals

  - id: source-of-prediction-error
    difficulty: 2
    situations:
      - situation: >-
          The true f is strongly curved. An actuary fits a straight line to a million observations, and it
          predicts too low at both ends of the range.
        answer: Reducible error, from bias
        because: >-
          A line cannot take the shape of f however much data it has. A more flexible model would remove
          this error.
      - situation: >-
          Age and smoking interact strongly in the true f. A model with both predictors but no interaction
          underpredicts for older smokers in every large sample.
        answer: Reducible error, from bias
        because: >-
          The miss is systematic and comes from the form of the model. Adding the interaction would remove
          it.
      - situation: >-
          The true f is a quadratic. A polynomial of degree 12 is fitted to 25 observations. Its
          predictions are right on average, but far apart from one training sample to the next.
        answer: Reducible error, from variance
        because: The estimate of f depends heavily on the sample. More data or a lower degree would steady it.
      - situation: >-
          A linear model of the correct form has 30 predictors and only 35 observations. Two analysts with
          different samples get very different predictions for the same policy.
        answer: Reducible error, from variance
        because: >-
          The form is right, but there are too few observations to pin down the coefficients. More data
          would help.
      - situation: >-
          In a simulation, predictions are made with the true f itself. They still miss the new responses.
        answer: Irreducible error
        because: Nothing was estimated, so all that is left is ε.
      - situation: >-
          Two drivers have identical values of every predictor, so any model gives them the same
          prediction. Yet their losses differ, because one is caught in a freak hailstorm.
        answer: Irreducible error
        because: No function of the predictors can tell the two apart. The difference belongs to ε.
    question:
      - Suppose that Y = f(X) + ε. {situation}
      - Determine which kind of prediction error this describes.
    hint: Would the error remain if f were known? If not, would it remain with unlimited data?
    options:
      - Reducible error, from bias
      - Reducible error, from variance
      - Irreducible error
      - Irreducible error, from bias
      - Training error, from variance
facts:
  - id: black-box-suits-prediction
    right: An accurate model that is a black box can meet the goal of prediction better than the goal of inference.
    wrong: An accurate model that is a black box can meet the goal of inference better than the goal of prediction.
    why: Prediction needs only good outputs. Inference needs to see how the response depends on each predictor.
    group: goals-defined
  - id: which-predictors-is-inference
    right: An actuary who asks which rating factors go with higher claim costs is asking a question of inference.
    wrong: An actuary who asks which rating factors go with higher claim costs is asking a question of prediction.
    why: It concerns the form of f, not the value of the response for a new observation.
    group: goals-defined
  - id: scoring-customers-is-prediction
    right: A firm that wants only a list of the customers most likely to lapse has a prediction problem.
    wrong: A firm that wants only a list of the customers most likely to lapse has an inference problem.
    why: It needs an accurate output for each customer, and not the reasons behind it.
    group: goals-defined
  - id: one-model-both-goals
    right: A fitted linear model can serve for inference through its coefficients, and for prediction through its equation.
    wrong: A fitted KNN model can serve for inference through its coefficients, and for prediction through its equation.
    why: One linear model can meet both goals. K-nearest neighbors predicts, but has no coefficients or equation to interpret.
    group: knn-no-equation
  - id: true-f-still-errs
    right: If Y = f(X) + ε with Var(ε) > 0, predicting with the true f leaves an expected squared error of Var(ε).
    wrong: If Y = f(X) + ε with Var(ε) > 0, predicting with the true f leaves an expected squared error of zero.
    why: Knowing f removes the reducible error. The new response still contains its own ε.
    group: irreducible-floor
  - id: more-rows-shrink-reducible
    right: Collecting more observations of the same variables can lower the reducible error but not the irreducible error.
    wrong: Collecting more observations of the same variables can lower the irreducible error as well as the reducible error.
    why: More observations improve the estimate of f. They do nothing to the noise in a new response.
    group: irreducible-floor
  - id: unmeasured-variables-in-noise
    right: The irreducible error can include the effects of relevant variables that were never measured.
    wrong: The irreducible error can include the effects of fitting a line to a relationship that is curved.
    why: What the predictors cannot reveal goes into ε. A wrong shape is reducible, since a better model would fix it.
    group: sources-of-error
  - id: coefficient-error-is-reducible
    right: Prediction error that arises because coefficients are estimated from a sample is part of the reducible error.
    wrong: Prediction error that arises because coefficients are estimated from a sample is part of the irreducible error.
    why: It is a gap between the estimate of f and f itself, and it shrinks as the sample grows.
    group: sources-of-error
  - id: error-term-assumptions
    right: In the model Y = f(X) + ε, the error term is taken to have mean zero and to be independent of X.
    wrong: In the model Y = f(X) + ε, the error term is taken to have mean zero and to be independent of Y.
    why: ε is part of Y, so the two are related. It is the predictors that carry no information about ε.
  - id: f-is-the-conditional-mean
    right: In the model Y = f(X) + ε, f(x) is the expected response of every observation with X = x.
    wrong: In the model Y = f(X) + ε, f(x) is the observed response of every observation with X = x.
    why: Observations with the same x differ by their errors, which have mean zero. So f is the systematic part of Y.
  - id: irreducible-error-is-unknown
    right: With real data, the size of the irreducible error is usually not known to the analyst.
    wrong: With real data, the size of the irreducible error is the training MSE of the best fit.
    why: Neither f nor ε is observed. A training MSE depends on the method, and can be well above or below Var(ε).
  - id: reducible-error-formula
    right: For a fixed estimate of f, the reducible error at x is the squared gap between that estimate and f(x).
    wrong: For a fixed estimate of f, the reducible error at x is the squared gap between that estimate and the observed Y.
    why: The gap from Y includes ε as well. Only the gap from f(x) can be closed by a better estimate.
    group: sources-of-error
  - id: accuracy-is-not-causation
    right: A gain in test accuracy from adding a variable cannot by itself show that the variable causes the response.
    wrong: A gain in test accuracy from adding a variable can by itself show that the variable is a cause of the response.
    why: Association is enough for prediction. The variable may just stand in for a cause that was not measured.
    reading: Frees 6.1.1
