reading: ISL 2.1.1
subject: prediction, inference and their errors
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
    title: Prediction or inference?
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
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Measuring the link between smoking and mortality
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Checking whether the effect of mileage differs by region
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Finding which kind of advertising goes with the most sales
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Estimating how much a garage adds to the value of a house
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Telling a regulator how credit score is related to losses
      - words: {goal: inference}
        formulas: {others: forecasting}
        answer: Learning whether larger deductibles go with fewer claims
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Deciding what sale price to expect for a given house
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Projecting the medical cost of each member next year
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Choosing the households most likely to answer a mailing
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Estimating how many calls will come in tomorrow
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Judging from a photograph whether a car is a total loss
      - words: {goal: prediction}
        formulas: {others: explaining}
        answer: Listing the open claims most likely to go to court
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
      rivals: sample(others, 4) | the four wrong choices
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
    title: Where two prediction errors come from
    difficulty: 2
    given:
      pick: sample(seq(1, 9), 2) | which two of the nine stories are told | whole, 1 to 9
    valid:
      - if: len(pick) == 2
        say: Give two stories.
    let:
      story: >-
        ['A line fitted to a million policies predicts too low for both the youngest and the oldest drivers.',
        'A model adds a fixed amount for smoking. In every large sample it predicts too low for old smokers and too high for young ones, though age is a predictor.',
        'Cost rises by a steady percentage with each year of age. A line in age, fitted to all the records of a country, still has a pattern in its misses.',
        'The true f is a quadratic. A polynomial of degree 12 is fitted to 25 observations, and predicts poorly.',
        'Two analysts fit the same equation, whose form is correct, to different samples of 35 policies. They predict very different costs for one new policy.',
        'The true f is a line with slope 2. A line fitted to eight observations has slope 3.1.',
        'In a simulation, predictions made with the true f still miss the new responses.',
        'Two drivers have the same value of every predictor, but one is caught in a freak hailstorm.',
        'Recovery time depends on how well a patient sleeps, which is not recorded and is unrelated to the predictors.']
      reason: >-
        ['A line cannot rise at both ends, however much data it has.',
        'The effect of smoking changes with age, and the model does not allow that.',
        'Steady percentage growth is a curve, which no line can follow.',
        'Degree 12 includes the true shape, but 25 observations cannot pin down 13 coefficients.',
        'The form is right, so larger samples would bring both fits close to f.',
        'The form is right, and the slope would settle near 2 with more data.',
        'Nothing was estimated, so all that is left is ε.',
        'No function of the predictors can tell the two drivers apart.',
        'What is not measured cannot be used by f, so its effect is part of ε.']
      source: "['reducible with more data', 'reducible only with another form', 'irreducible']"
      kind_of: "[2, 2, 2, 1, 1, 1, 3, 3, 3][pick]"
      both: pairs_between(seq(1, 3), seq(1, 3))
      wordings: paste('(i) ', source[both.first], '; (ii) ', source[both.second])
      right: 3*(kind_of[1] - 1) + kind_of[2]
    question:
      - Suppose that Y = f(X) + ε. You are given two accounts of prediction error.
      - items: ["{story[pick[1]]}", "{story[pick[2]]}"]
      - Determine the main kind of error in each, if the predictors cannot be changed.
    hint: Would the error remain if f were known? If not, would it remain if this model had unlimited data?
    answer: "{wordings[right]}"
    because: >-
      The error in (i) is {source[kind_of[1]]}. {reason[pick[1]]} The error in (ii) is {source[kind_of[2]]}.
      {reason[pick[2]]}
    rivals_from: wordings[seq(1, 9) != right]

  - id: expected-error-of-a-fixed-fit
    title: Expected squared error of a fitted line, when the true f is known
    difficulty: 2
    hidden:
      place: sort(sample(seq(1, 6), 3))
      level: integer(2, 12)
      bend: choice([0.5, 1, 1.5])
      line: ols(concat(place, place), level + bend*concat(place, place)^2 + normal(0, 2, 6))
    given:
      x: whole(place) | the values that X can take
      w: shuffle(choice([[0.2, 0.3, 0.5], [0.1, 0.3, 0.6], [0.1, 0.4, 0.5]])) | their probabilities | 0 to 1
      a: whole(level) | the constant in the true f
      c: round(bend, 1) | the coefficient of x² in the true f
      b0: round(line.coefficients[1], 0) | the fitted intercept
      b1: round(line.coefficients[2], 0) | the fitted slope
      sigma: decimal(1.5, 3, 1) | the standard deviation of ε | at least 0
    symbols: {truth: f(x), fitted: ŷ, w: Pr(x), sigma: σ, reducible: Reducible, total: Expected squared error}
    valid:
      - if: len(x) == len(w) and abs(sum(w) - 1) < 1e-9
        say: Give a probability for each value of X, with a total of 1.
    question:
      - "You are given:"
      - items:
          - Y = f(X) + ε, where f(x) = {a} {c:+}x².
          - ε is independent of X, with mean 0 and standard deviation {sigma}.
          - An actuary who does not know f predicts Y with the fixed line ŷ = {b0} {b1:+}x.
      - table: {x: x, Pr(X = x): w}
        across: true
      - Calculate the expected squared error of her prediction for a new observation.
    steps:
      - name: truth
        say: The reducible error comes from the gap between f and the line, so find f at each x.
        formula: a + c*x^2
      - name: fitted
        say: Find the line's prediction at each x.
        formula: b0 + b1*x
      - name: reducible
        say: Square each gap, and weight it by how often that x occurs.
        formula: sum(w*(truth - fitted)^2)
        mistakes:
          - formula: mean((truth - fitted)^2)
            say: You gave the values of X equal weight. Weight each by Pr(X = x).
          - formula: sum(w*(truth - fitted))^2
            say: You averaged the gaps before squaring, which lets them cancel.
      - name: total
        say: The new observation brings its own ε, which adds the irreducible error.
        formula: reducible + sigma^2
        mistakes:
          - formula: reducible
            say: That is only the reducible error. Add Var(ε).
          - formula: reducible + sigma
            say: You added the standard deviation of ε. The irreducible error is its variance.
    answer: {value: total, decimals: 2, range: [0, null], choices: rounded}
    meaning: Predicting with f itself would remove {reducible:2} of this, and leave {sigma^2:2}.
facts:
  - id: black-box-suits-prediction
    core: true
    right: An accurate model that is a black box can meet the goal of prediction better than the goal of inference.
    wrong: An accurate model that is a black box meets the goal of inference just as well as the goal of prediction.
    why: Prediction needs only good outputs. Inference needs to see how the response depends on each predictor.
    group: goals-defined
  - id: which-predictors-is-inference
    core: true
    right: An actuary who asks which rating factors go with higher claim costs is asking a question of inference.
    wrong: An actuary who asks which rating factors go with higher claim costs is asking a question of prediction.
    why: It concerns the form of f, not the value of the response for a new observation.
    group: goals-defined
  - id: scoring-customers-is-prediction
    core: true
    right: A firm that wants only a list of the customers most likely to lapse has a prediction problem.
    wrong: A firm that wants only a list of the customers most likely to lapse has an inference problem.
    why: It needs an accurate output for each customer, and not the reasons behind it.
    group: goals-defined
  - id: true-f-still-errs
    core: true
    right: If Y = f(X) + ε with Var(ε) > 0, predicting with the true f leaves an expected squared error of Var(ε).
    wrong: If Y = f(X) + ε with Var(ε) > 0, predicting with the true f leaves an expected squared error of zero.
    why: Knowing f removes the reducible error. The new response still contains its own ε.
    group: irreducible-floor
  - id: more-rows-shrink-reducible
    core: true
    right: Collecting more observations of the same variables can lower the reducible error but not the irreducible error.
    wrong: Collecting more observations of the same variables can lower the irreducible error as well as the reducible error.
    why: More observations improve the estimate of f. They do nothing to the noise in a new response.
    group: irreducible-floor
  - id: unmeasured-variables-in-noise
    core: true
    right: The irreducible error can include the effects of relevant variables that were never measured.
    wrong: The irreducible error can include the effects of fitting a line to a relationship that is curved.
    why: What the predictors cannot reveal goes into ε. A wrong shape is reducible, since a better model would fix it.
    group: sources-of-error
  - id: coefficient-error-is-reducible
    core: false
    right: Prediction error that arises because coefficients are estimated from a sample is part of the reducible error.
    wrong: Prediction error that arises because coefficients are estimated from a sample is part of the irreducible error.
    why: It is a gap between the estimate of f and f itself, and it shrinks as the sample grows.
    group: sources-of-error
  - id: error-term-assumptions
    core: true
    right: In the model Y = f(X) + ε, the error term is taken to have mean zero and to be independent of X.
    wrong: In the model Y = f(X) + ε, the error term is taken to have mean zero and to be independent of Y.
    why: ε is part of Y, so the two are related. It is the predictors that carry no information about ε.
  - id: f-is-the-conditional-mean
    core: false
    right: In the model Y = f(X) + ε, f(x) is the expected response of every observation with X = x.
    wrong: In the model Y = f(X) + ε, f(x) is the observed response of every observation with X = x.
    why: Observations with the same x differ by their errors, which have mean zero. So f is the systematic part of Y.
  - id: irreducible-error-is-unknown
    core: true
    right: With real data, the size of the irreducible error is usually not known to the analyst.
    wrong: With real data, the size of the irreducible error is the training MSE of the best fit.
    why: Neither f nor ε is observed. A training MSE depends on the method, and can be well above or below Var(ε).
  - id: reducible-error-formula
    core: true
    right: For a fixed estimate of f, the reducible error at x is the squared gap between that estimate and f(x).
    wrong: For a fixed estimate of f, the reducible error at x is the squared gap between that estimate and the observed Y.
    why: The gap from Y includes ε as well. Only the gap from f(x) can be closed by a better estimate.
    group: sources-of-error
  - id: accuracy-is-not-causation
    core: false
    right: A gain in test accuracy from adding a variable cannot by itself show that the variable causes the response.
    wrong: A gain in test accuracy from adding a variable can by itself show that the variable is a cause of the response.
    why: Association is enough for prediction. The variable may just stand in for a cause that was not measured.
    reading: Frees 6.1.1
  - id: goals-can-be-combined
    core: true
    right: It is possible to fit one model for both prediction and inference.
    wrong: A model fitted for inference cannot also be used for prediction.
    why: An equation for house prices can both value a house and show what a garage adds.
    group: goals-defined
  - id: better-method-cuts-reducible
    core: true
    right: A more suitable learning method can lower the reducible error.
    wrong: A more suitable learning method can lower the irreducible error.
    why: A method only estimates f. It has no effect on ε, which cannot be predicted from X.
    group: irreducible-floor
