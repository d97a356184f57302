reading: ISL 2.2.3, 3.5
lesson: |
  K-nearest neighbors (KNN) fits no equation. To predict at a point, find its Euclidean distance to
  each training observation and keep the K closest.

  - For a numeric response, predict the plain average of their responses.
  - For a class, estimate each class's probability by its share of the K, and predict the class
    with the largest share.

  Squared distances come in the same order as distances, so you can skip the square roots. The
  response plays no part in finding the neighbors, and each of the K counts equally.

  Distance depends on units: a predictor in dollars swamps one in years, which is why predictors are
  usually standardized. The other trap is training error. A training observation is its own nearest
  neighbor, unless it has been left out for cross-validation.
symbols: {d2: d², fitted: ŷ, x1: x₁, x2: x₂, x3: x₃, k: K}
templates:
  - id: knn-regression-one-predictor
    given:
      x: sort(sample(seq(1, 30), 8))
      y: round(20 + 1.5*x + normal(0, 6, 8), 0)
      x0: round(integer(8, 22) + choice([0.2, 0.4, 0.6, 0.8]), 1)
      k: integer(2, 4)
    valid:
      - if: len(x) == len(y) and 2 <= len(x) <= 12
        say: Give x and y for each of 2 to 12 observations.
      - if: 1 <= k < len(x)
        say: K must be at least 1, and below the number of observations.
      - if: sort(d)[k + 1] - sort(d)[k] > 1e-9
        say: Two observations tie for the last place among the neighbors.
    symbols: {near: y}
    question:
      - You are given these training data.
      - table: {x: x, y: y}
        across: true
      - Calculate the K-nearest neighbors regression prediction at x = {x0}, with K = {k}.
    steps:
      - name: d
        say: Find each observation's distance from {x0}.
        formula: abs(x - x0)
      - name: near
        say: The {k|nearest is|_ nearest are} at x = {join(x[first(order(d), k)], ', ')}, with responses {join(near, ', ')}.
        ask: List the {k|response of the nearest observation|responses of the _ nearest observations, nearest first}.
        formula: y[first(order(d), k)]
      - name: fitted
        say: Average their responses.
        sheet: KNN regression prediction, from the responses y of the K nearest observations
        formula: sum(near)/k
        mistakes:
          - formula: near[1]
            say: You used only the nearest observation, as for K = 1.
          - formula: mean(y)
            say: You averaged all the observations. Use only the {k} nearest.
          - formula: sum(near/first(sort(d), k))/sum(1/first(sort(d), k))
            say: You weighted by inverse distance, an option in some software. Each neighbor counts equally.
          - formula: mean(y[first(order(d), k + 1)])
            say: You used one neighbor too many.
    answer: {value: fitted, decimals: 2}
    meaning: The prediction stays at {fitted} for every x that has these same neighbors.

  - id: knn-class-for-two-values-of-k
    difficulty: 2
    given:
      x1: integer(-3, 4, 6)
      x2: integer(-3, 4, 6)
      x3: integer(-2, 3, 6)
      y: whole(shuffle([0, 0, 0, 1, 1, 1]))
      point: integer(-1, 2, 3)
    let:
      row: seq(1, len(y))
      a: point[1]
      b: point[2]
      c: point[3]
    symbols: {share: Share of Class 1}
    valid:
      - if: len(x1) == len(x2) == len(x3) == len(y) and 4 <= len(y) <= 12 and len(point) == 3
        say: Give three coordinates and a class for each of 4 to 12 observations, and three coordinates for the point.
      - if: member(y, [0, 1])
        say: Each class is 0 or 1.
      - if: margin(d2) > 1e-9 and sort(d2)[4] - sort(d2)[3] > 1e-9
        say: Two observations tie for the last place among the neighbors.
    question:
      - You are given these training data, with three predictors and a class of 0 or 1.
      - table: {Observation: row, X₁: x1, X₂: x2, X₃: x3, Class: y}
        across: true
      - >-
        Using Euclidean distance on the predictors as given, determine the class that K-nearest
        neighbors predicts at ({join(point, ', ')}) with K = 1, and with K = 3.
    steps:
      - name: d2
        say: Squared distances from the point (a, b, c) are enough to order the observations.
        formula: (x1 - a)^2 + (x2 - b)^2 + (x3 - c)^2
      - name: one
        say: The nearest is Observation {argmin(d2)}, so K = 1 predicts Class {one}.
        ask: Which class does K = 1 predict?
        formula: whole(y[argmin(d2)])
      - name: share
        say: The three nearest are Observations {join(first(order(d2), 3), ', ')}, of Classes {join(y[first(order(d2), 3)], ', ')}.
        ask: Find the share of Class 1 among the three nearest observations.
        formula: mean(y[first(order(d2), 3)])
        decimals: 3
      - name: three
        say: The majority gives Class {three} for K = 3.
        ask: Which class does K = 3 predict?
        formula: if(share > 0.5, 1, 0)
        mistakes:
          - formula: whole(y[order(d2)[3]])
            say: You took the class of the third nearest observation. All three of the nearest vote.
    answer:
      - {value: one, label: Class from one neighbor, among: "[0, 1]"}
      - {value: three, label: Class from three, among: "[0, 1]"}
    meaning: >-
      {if(one == three, 'The two agree here, but need not.', 'The nearest observation is outvoted by the next two.')}

  - id: knn-class-probability
    difficulty: 2
    given:
      x1: sample(seq(1, 12), 8)
      x2: sample(seq(1, 12), 8)
      y: whole(shuffle(concat([0, 0, 0, 1, 1, 1], bernoulli(0.5, 2))))
      a: integer(4, 9)
      b: integer(4, 9)
      k: whole(choice([4, 5, 5]))
    let:
      row: seq(1, len(y))
    symbols: {share: Pr(Y = 1), votes: Votes}
    valid:
      - if: len(x1) == len(x2) == len(y) and 2 <= len(y) <= 12
        say: Give two coordinates and a class for each of 2 to 12 observations.
      - if: member(y, [0, 1])
        say: Each class is 0 or 1.
      - if: 1 <= k < len(y)
        say: K must be at least 1, and below the number of observations.
      - if: sort(d2)[k + 1] - sort(d2)[k] > 1e-9
        say: Two observations tie for the last place among the neighbors.
    question:
      - In these training data, Y = 1 if {event}, and Y = 0 otherwise. X₁ and X₂ are risk scores.
      - table: {Observation: row, X₁: x1, X₂: x2, Y: y}
        across: true
      - >-
        Using Euclidean distance on the scores as given, calculate the K-nearest neighbors estimate
        of Pr(Y = 1) at X₁ = {a} and X₂ = {b}, with K = {k}.
    steps:
      - name: d2
        say: Find each observation's squared distance from the point (a, b).
        formula: (x1 - a)^2 + (x2 - b)^2
        mistakes:
          - formula: abs(x1 - a) + abs(x2 - b)
            say: You added the absolute differences. Euclidean distance adds their squares.
      - name: votes
        say: The {k|nearest is Observation|_ nearest are Observations} {join(first(order(d2), k), ', ')}. Y = 1 for {votes} of them.
        ask: Count the observations with Y = 1 among the {k} nearest.
        formula: len(which(y[first(order(d2), k)]))
      - name: share
        say: The estimate is their share of the neighbors.
        sheet: KNN estimate of a class's probability, from its votes among the K nearest observations
        formula: votes/k
        mistakes:
          - formula: 1 - votes/k
            say: That is the estimate of Pr(Y = 0).
          - formula: votes/len(y)
            say: You divided by the size of the training set. Divide by K.
          - formula: mean(y)
            say: That is the share in the whole training set. Use only the {k} nearest.
    answer: {value: share, decimals: 2, range: [0, 1]}
    meaning: With K = {k}, the estimate can only be a multiple of 1/{k}.

  - id: knn-training-or-loocv-error
    difficulty: 3
    cases:
      - words:
          measure: training MSE
          rule: Each training observation is its own nearest neighbor, so its y is averaged with the response of the closest other one.
          slip: That is the LOOCV error. For the training error, each observation is one of its own neighbors.
        formulas: {own: y, other: second}
      - words:
          measure: leave-one-out cross-validation estimate of the test MSE
          rule: An observation that is left out cannot be its own neighbor, so average the responses of the closest and second closest others.
          slip: That is the training MSE. An observation that is left out cannot be its own neighbor.
        formulas: {own: second, other: y}
    given:
      x: whole(integer(1, 6) + cumsum(concat(0, sample([2, 3, 4, 6, 7, 11], 4))))
      y: round(10 + 0.8*x + normal(0, 4, 5), 0)
    let:
      one: neighbor(x, 1)
      two: neighbor(x, 2)
      closest: y[one]
      second: y[two]
    symbols: {mse: MSE, closest: Closest, second: Second}
    valid:
      - if: len(x) == len(y) and 4 <= len(x) <= 12 and spacing(x) > 0
        say: Give x and y for each of 4 to 12 observations, with no value of x repeated.
    question:
      - K-nearest neighbors regression with K = 2 is applied to these training data.
      - table: {x: x, y: y}
        across: true
      - Calculate the {measure}.
    steps:
      - name: fitted
        say: >-
          {rule} Taking the observations in turn, the closest others are at x = {join(x[one], ', ')}.
          {if(measure == 'training MSE', '', paste('The second closest are at x = ', join(x[two], ', '), '.'))}
        ask: "{rule}"
        formula: (closest + own)/2
        mistakes:
          - formula: (closest + other)/2
            say: "{slip}"
          - formula: closest
            say: You predicted from the closest other observation alone. Average two responses.
      - name: mse
        say: Average the squared errors.
        formula: mean((y - fitted)^2)
        mistakes:
          - formula: sum((y - fitted)^2)
            say: That is the sum of the squared errors. Divide by the number of observations.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: Training error tends to flatter KNN, because each observation helps to predict itself.
facts:
  - id: knn-neighbors-from-predictors
    right: KNN finds the neighbors of a point from the predictors, and then averages or counts their responses.
    wrong: KNN finds the neighbors of a point from the responses, and then averages or counts their predictors.
    why: The response at the new point is unknown, so closeness can only be measured in the predictors.
  - id: knn-stays-in-range
    right: A KNN regression prediction can never exceed the largest response in the training data.
    wrong: A KNN regression prediction can exceed the largest training response if the trend is rising.
    why: It is an average of training responses, so KNN cannot carry a trend beyond the data.
    group: knn-no-extrapolation
  - id: knn-units-matter
    right: With several unstandardized predictors, multiplying just one of them by 1,000 can change a KNN prediction.
    wrong: With several unstandardized predictors, multiplying all of them by 1,000 can change a KNN prediction.
    why: Scaling one predictor changes its weight in the distance. Scaling them all alike leaves the neighbors in the same order.
    group: knn-units
  - id: knn-equal-votes
    right: In the standard KNN classifier with K = 5, the nearest neighbor counts the same as the fifth nearest.
    wrong: In the standard KNN classifier with K = 5, the nearest neighbor counts for more than the fifth nearest.
    why: Distance decides which observations vote. Once they are chosen, each has one vote.
    group: knn-votes
  - id: knn-probability-is-neighbor-share
    right: If 30 training policies lapsed, and 3 of them are among a point's 5 nearest neighbors, KNN with K = 5 puts its chance of lapse at 0.6.
    wrong: If 30 training policies lapsed, and 3 of them are among a point's 5 nearest neighbors, KNN with K = 5 puts its chance of lapse at 0.1.
    why: The estimate is the class's share of the K neighbors, 3/5. Observations outside the neighborhood play no part.
    group: knn-votes
  - id: knn-odd-k-and-ties
    right: With K = 5, the vote among the neighbors can never be tied when there are two classes.
    wrong: With K = 5, the vote among the neighbors can never be tied when there are three classes.
    why: Five votes cannot split evenly in two, but among three classes they can split 2, 2 and 1.
  - id: knn-k-equal-to-n
    right: When K equals the number of training observations, KNN regression predicts the mean response at every point.
    wrong: When K equals the number of training observations, KNN regression reproduces the response at every training point.
    why: Every observation is then a neighbor of every point. It is K = 1 that reproduces the training responses.
