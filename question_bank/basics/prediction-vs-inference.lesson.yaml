values:
  age: grid(20, 75, 36)
  f: 20 + 0.02*(age - 50)^2
  sigma: 3
  cost: normal(f, sigma)
  line: ols(age, cost)
  truth: round(f[1], 0)
  guess: round(line.fitted[1], 0)
  w: "[0.75, 0.25]"
  gap: "[2, -4]"
require:
  - truth - guess >= 5
pages:
  - title: A pattern, plus luck
    teaches: [error-term-assumptions, f-is-the-conditional-mean]
    defines:
      - term: error term
        also: [random error, noise, disturbance]
        means: The part ε of a response that the predictors cannot tell you, which has mean zero.
        everyday: true
      - term: systematic information
        also: [signal]
        means: What the predictors say about the response, which is the function f in Y = f(X) + ε.
        everyday: true
    body:
      - |
        Young drivers cost more to insure than middle-aged ones, on average. Yet two drivers of the same
        age can have very different years. So think of each cost as having two parts: what is usual for
        that age, and that driver's own luck.

        In symbols, with Y for the response and X for the predictors,
      - math: Y = f(X) + \varepsilon
      - |
        The function f is the pattern, or the systematic information. It gives the average Y of all the
        observations that share a value of X.

        The error term ε (epsilon) is the rest, and is also called noise. "Error" does not mean that anyone
        made a mistake. We take ε to have mean zero, and to be independent of X, so that the predictors tell
        you nothing about it.

        You never see f or ε, only their sum. Supervised learning is the attempt to estimate f from the data.

  - title: The pattern that you cannot see
    body:
      - plot:
          - {x: age, y: cost}
          - {x: age, y: f, style: line, label: True f}
        x_label: Age
        y_label: Cost
        caption: >-
          These data are simulated, so for once we can draw f. Each dot's height above or below the curve is
          its ε. With real data you would have only the dots.

  - title: Two reasons to estimate f
    teaches: [pick-the-goal, black-box-suits-prediction, which-predictors-is-inference, scoring-customers-is-prediction, goals-can-be-combined]
    defines:
      - term: prediction
        means: Using an estimate of f to say what the response of a new observation will be.
        everyday: true
      - term: inference
        means: Using an estimate of f to understand how the response is related to the predictors.
        everyday: true
      - term: black box
        means: A model that is used for its outputs, with no attempt to understand its form.
        everyday: true
    body: |
      The first reason is prediction. You put a new driver's X into your estimate of f, and get a predicted
      response, written ŷ and read "y hat". A hat always marks an estimate. If a firm only wants a list of
      the customers most likely to lapse, it need not care how the model works. The model can be a black
      box, so long as its outputs are accurate.

      The second reason is inference: understanding the relationship itself. It asks questions like these.

      - Which predictors are related to the response at all?
      - Does the response rise or fall with each one, and by how much?
      - Is a straight line enough, or is the pattern more complicated?

      Now a black box is no use, because the answer is the form of f. To tell the goals apart, ask whether
      accurate outputs alone would do the job.

      One model can serve both. An equation for house prices can value a house, and also show how much a
      garage adds.

  - check: pick-the-goal

  - title: Two reasons that a prediction misses
    teaches: [source-of-prediction-error, more-rows-shrink-reducible, unmeasured-variables-in-noise, coefficient-error-is-reducible, better-method-cuts-reducible]
    defines:
      - term: reducible error
        means: The part of the expected squared prediction error that comes from estimating f imperfectly.
      - term: irreducible error
        means: The variance of the error term, which remains in a prediction even if f is known exactly.
    body: |
      First, your estimate is not the true f. This gives the reducible error, so called because you can do
      something about it. It has two usual causes.

      - The model has the wrong form. A straight line cannot follow the curve that you just saw, however
        much data it gets. The cure is a more suitable method.
      - The form is right, but the sample is small, so the estimated numbers in it are off. The cure is more
        observations.

      Second, the new observation has its own ε. This gives the irreducible error. It comes from things
      that matter but were not measured, such as how carefully someone drives, and from pure chance, such
      as a hailstorm.

      Neither a better method nor more rows of the same variables can touch it, because ε cannot be
      predicted from X.

  - title: Adding up the two errors
    teaches: [expected-error-of-a-fixed-fit, true-f-still-errs, irreducible-error-is-unknown, reducible-error-formula]
    body:
      - |
        Fix your estimate of f, and a value x. The miss is the gap between f and your estimate, plus ε.
        Square it, so that misses in both directions count, and take the expected value. Since ε has mean
        zero, the cross term drops out:
      - math: E(Y - \hat{Y})^2 = [f(x) - \hat{f}(x)]^2 + \operatorname{Var}(\varepsilon)
      - |
        The first term is the reducible error, and the second is the irreducible error.

        In our simulation, f is {truth} at age 20, and ε has standard deviation {sigma}. A straight line fitted
        to the dots predicts about {guess} there. So the expected squared error is ({truth} - {guess})² + {sigma}²
        = {(truth - guess)^2 + sigma^2}. Even the true f would leave {sigma^2}. With real data, the size of that
        floor is almost never known.

        If X can take several values, weight each squared gap by the probability of its x. Gaps of {gap[1]} and
        {gap[2]}, with probabilities {w[1]} and {w[2]}, give a reducible error of {sum(w*gap^2)}. Then add Var(ε) once.

  - example: expected-error-of-a-fixed-fit
  - turn: expected-error-of-a-fixed-fit

  - title: Traps
    teaches: [accuracy-is-not-causation]
    body:
      - trap: With enough data, predictions become perfect.
        tempts: estimates do improve as a sample grows.
        truth: The estimate of f improves, but each new response still has its own ε.
      - trap: The error term is independent of Y.
        tempts: it is independent of X.
        truth: It is a part of Y. A large ε makes a large response.
      - trap: A variable that improves predictions must cause the response.
        tempts: the model seems to have found what matters.
        truth: It may only stand in for a cause that was not measured. Prediction needs no more than association.

  - check: more-rows-shrink-reducible
