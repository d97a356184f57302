reading: ISL 2.2.3, 3.5
subject: K-nearest neighbors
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
    title: A KNN regression prediction
    given:
      x: sort(sample(seq(1, 30), 8)) | the training values of x
      y: round(20 + 1.5*x + normal(0, 6, 8), 0) | the training responses
      x0: round(integer(8, 22) + choice([0.2, 0.4, 0.6, 0.8]), 1) | the x at which to predict
      k: integer(2, 4) | the number of neighbors | whole, at least 1
    valid:
      - if: len(x) == len(y) and len(x) >= 2
        say: Give x and y for each of at least two observations.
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
        say: The neighbors are chosen by x alone, so find each observation's distance from {x0}.
        formula: abs(x - x0)
      - name: near
        say: The {k|nearest is|_ nearest are} at x = {join(x[first(order(d), k)], ', ')}, with responses {join(near, ', ')}.
        ask: List the {k|response of the nearest observation|responses of the _ nearest observations, nearest first}.
        formula: y[first(order(d), k)]
      - name: fitted
        say: Average their responses.
        sheet: KNN regression prediction at x₀, where N₀ holds the K nearest observations
        notation: \hat{f}(x_0) = \frac{1}{K} \sum_{x_i \in N_0} y_i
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
    title: The KNN class with one neighbor and with three
    difficulty: 2
    given:
      x1: integer(-3, 4, 6) | the values of X₁
      x2: integer(-3, 4, 6) | the values of X₂
      x3: integer(-2, 3, 6) | the values of X₃
      y: whole(shuffle([0, 0, 0, 1, 1, 1])) | the classes | whole, 0 to 1
      point: integer(-1, 2, 3) | the three coordinates of the new point
    let:
      row: seq(1, len(y))
      a: point[1]
      b: point[2]
      c: point[3]
    symbols: {share: Share of Class 1}
    valid:
      - if: len(x1) == len(x2) == len(x3) == len(y) and len(y) >= 4 and len(point) == 3
        say: Give three coordinates and a class for each of at least four observations, and three coordinates for the point.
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
            say: The third nearest observation has that class, but all three of the nearest vote.
    answer:
      - {value: one, label: Class from one neighbor, among: "[0, 1]"}
      - {value: three, label: Class from three, among: "[0, 1]"}
    meaning: >-
      {if(one == three, 'The two agree here, but need not.', 'The nearest observation is outvoted by the next two.')}

  - id: knn-class-probability
    title: A KNN estimate of a probability
    difficulty: 2
    given:
      x1: sample(seq(1, 12), 8) | the values of X₁
      x2: sample(seq(1, 12), 8) | the values of X₂
      y: whole(shuffle(concat([0, 0, 0, 1, 1, 1], bernoulli(0.5, 2)))) | the classes | whole, 0 to 1
      a: integer(4, 9) | the new point's X₁
      b: integer(4, 9) | the new point's X₂
      k: whole(choice([4, 5, 5])) | the number of neighbors | whole, at least 1
    let:
      row: seq(1, len(y))
    symbols: {share: Pr(Y = 1), votes: Votes}
    valid:
      - if: len(x1) == len(x2) == len(y) and len(y) >= 2
        say: Give two coordinates and a class for each of at least two observations.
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
            say: Adding the absolute differences gives that. Euclidean distance adds their squares.
      - name: votes
        say: The {k|nearest is Observation|_ nearest are Observations} {join(first(order(d2), k), ', ')}. Y = 1 for {votes} of them.
        ask: Count the observations with Y = 1 among the {k} nearest.
        formula: len(which(y[first(order(d2), k)]))
      - name: share
        say: The estimate is their share of the neighbors.
        sheet: KNN estimate of class j's probability at x₀, where N₀ holds the K nearest observations and I counts a match
        notation: \Pr(Y = j \mid X = x_0) = \frac{1}{K} \sum_{i \in N_0} I(y_i = j)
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
    title: Training or leave-one-out error of KNN
    difficulty: 3
    cases:
      - name: training
        words:
          measure: training MSE
          rule: Each training observation is its own nearest neighbor, so its y is averaged with the response of the closest other one.
          slip: That gives the LOOCV error. For the training error, each observation is one of its own neighbors.
        formulas: {own: y, other: second, reach: 2}
      - name: loocv
        words:
          measure: leave-one-out cross-validation estimate of the test MSE
          rule: An observation that is left out cannot be its own neighbor, so average the responses of the closest and second closest others.
          slip: That gives the training MSE. An observation that is left out cannot be its own neighbor.
        formulas: {own: second, other: y, reach: 3}
    given:
      x: round(integer(1, 6) + cumsum(concat(0, sample([2, 3, 4, 6, 7, 11], 4))), 0) | the training values of x
      y: round(10 + 0.8*x + normal(0, 4, 5), 0) | the training responses
    let:
      # The neighbors are found along the sorted values, with far ones added at each end, so that a tie
      # that cannot change the answer is no error.
      far: 2*(max(x) - min(x))
      line: concat(repeat(min(x) - far, 2), sort(x), repeat(max(x) + far, 2))
      at: rank(x) + 2
      side: if(x - line[at - 1] <= line[at + 1] - x, -1, 1)
      next: if(abs(line[at + 2*side] - x) < abs(line[at - side] - x), 2*side, -side)
      one: order(x)[rank(x) + side]
      two: order(x)[rank(x) + next]
      closest: y[one]
      second: y[two]
    symbols: {mse: MSE, closest: Closest, second: Second}
    valid:
      - if: len(x) == len(y) and len(x) >= 4 and spacing(x) > 0
        say: Give x and y for each of at least four observations, with no value of x repeated.
      - if: len(x) <= 996
        say: Give at most 996 observations.
      - if: len(knn_fit(x, y, x, reach).fitted) > 0
        say: An observation has two others at the same distance, so its neighbors are not determined.
    require:
      - len(neighbor(x, 1)) == len(neighbor(x, 2))
    question:
      - K-nearest neighbors regression with K = 2 is applied to these training data.
      - table: {x: x, y: y}
        across: true
      - Calculate the {measure}.
    steps:
      - name: fitted
        say: >-
          {rule} Taking the observations in turn, the closest others are at x = {join(x[one], ', ')}.
          {if(measure == 'training MSE', '', paste('The second closest are at x = ', join(x[two], ', '), '.'))}{if(any(abs(x[one] - x) == abs(x[two] - x)),
          ' Where the two are equally close, their order does not matter.', '')}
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

  - id: knn-before-and-after-standardizing
    title: How standardizing changes a KNN prediction
    difficulty: 3
    given:
      x1: sample(seq(1, 14), 6) | the buildings' ages
      x2: round(10*sample(seq(15, 60), 6), 0) | the buildings' insured values
      y: round(8 + 1.5*x1 + 0.03*x2 + normal(0, 4, 6), 0) | the losses
      a: integer(4, 11) | the new building's age
      b: decimal(250, 500, -1) | the new building's insured value
      s1: round(sd(x1), 1) | the standard deviation of age | above 0
      s2: round(sd(x2), 0) | the standard deviation of insured value | above 0
      k: integer(2, 3) | the number of neighbors | whole, at least 1
    let:
      row: seq(1, len(y))
    valid:
      - if: len(x1) == len(x2) == len(y) and k < len(y)
        say: Give an age, a value and a loss for each building, and more buildings than neighbors.
      - if: sort(raw)[k + 1] - sort(raw)[k] > 1e-9 and sort(d2)[k + 1] - sort(d2)[k] > 1e-9
        say: Two buildings tie for the last place among the neighbors.
    require:
      - sort(raw)[k + 1] > 1.15*sort(raw)[k] and sort(d2)[k + 1] > 1.15*sort(d2)[k]
      - abs(gap) > 1
    symbols: {raw: d², before: ŷ(as given), after: ŷ(standardized), gap: Change}
    question:
      - An insurer predicts fire losses by K-nearest neighbors regression, with K = {k}, from these data.
      - table: {Building: row, Age: x1, Insured value: x2, Loss: y}
        across: true
      - >-
        Age has a standard deviation of {s1}, and insured value of {s2}. A new building has an age of {a}
        and an insured value of {b}. Calculate its prediction with both predictors standardized, less its
        prediction with the predictors as given.
    hint: Find the neighbors twice. To standardize a difference, divide it by that predictor's standard deviation.
    steps:
      - name: raw
        say: First find the squared distances from the new building (a, b), with the predictors as given.
        formula: (x1 - a)^2 + (x2 - b)^2
      - name: before
        say: The {k|nearest is Building|_ nearest are Buildings} {join(first(order(raw), k), ', ')}, with a mean loss of {before}.
        ask: Find the prediction with the predictors as given.
        formula: mean(y[first(order(raw), k)])
      - name: d2
        say: Now measure each difference in standard deviations. The means would cancel, so they are not needed.
        formula: ((x1 - a)/s1)^2 + ((x2 - b)/s2)^2
        mistakes:
          - formula: ((x1 - a)/s1^2)^2 + ((x2 - b)/s2^2)^2
            say: You divided the differences by the variances. Divide by the standard deviations.
      - name: after
        say: The {k|nearest is now Building|_ nearest are now Buildings} {join(first(order(d2), k), ', ')}, with a mean loss of {after}.
        ask: Find the prediction with standardized predictors.
        formula: mean(y[first(order(d2), k)])
      - name: gap
        say: Subtract the first prediction from the second.
        formula: after - before
        mistakes:
          - formula: before - after
            say: You subtracted in the other order.
          - formula: k*(after - before)
            say: You compared the neighbors' total losses. A prediction is their mean.
    answer: {value: gap, decimals: 2, range: [null, null]}
    meaning: As given, the predictor with the larger spread has the larger say in who the neighbors are.

  - id: knn-test-errors
    title: Count a KNN classifier's test errors
    difficulty: 2
    hidden:
      ages: sort(sample(seq(20, 70), 16))
      tested: sort(sample(seq(1, 16), 6))
      lapsed: bernoulli(0.85 - 0.014*(ages - 20))
    given:
      x: ages[not member(seq(1, 16), tested)] | the training ages
      y: whole(lapsed[not member(seq(1, 16), tested)]) | the training classes | whole, 0 to 1
      new: ages[tested] | the test ages
      actual: whole(lapsed[tested]) | the test classes | whole, 0 to 1
      k: whole(3) | the number of neighbors | whole, at least 1
    let:
      row: seq(1, len(x))
    valid:
      - if: len(x) == len(y) and len(new) == len(actual)
        say: Give a class for each age.
      - if: k <= len(x) and mod(k, 2) == 1
        say: K must be odd, so that votes cannot tie, and at most the number of training policies.
      - if: len(knn_fit(x, y, new, k).fitted) > 0
        say: Two training policies tie for the last place among a test policy's neighbors.
    require:
      - 0 < sum(predicted) < len(new)
    symbols: {share: Pr(Y = 1), wrong: Wrong}
    question:
      - An insurer classifies policies by age, using K-nearest neighbors with K = {k}. Y = 1 marks a lapse.
      - "The training data are:"
      - table: {Policy: row, Age: x, Y: y}
        across: true
      - "The test data are:"
      - table: {Age: new, Y: actual}
        across: true
      - Calculate the number of test policies that are misclassified.
    hint: Only training policies can be neighbors. The test classes are used just to mark the predictions.
    steps:
      - name: share
        say: For each test policy, find the share of lapses among the {k|nearest training policy|_ nearest training policies}.
        formula: knn_fit(x, y, new, k).fitted
        decimals: 2
        show:
          - table:
              Test age: new
              Nearest policies: join_rows(knn_fit(x, y, new, k).neighbors, ', ')
      - name: predicted
        say: The majority decides, so the predicted classes are {predicted}.
        ask: List the predicted classes.
        formula: whole(if(share > 0.5, 1, 0))
        mistakes:
          - formula: knn_fit(x, y, new, 1).fitted
            say: Using only the nearest policy, as for K = 1, gives that. Here the {k} nearest vote.
      - name: wrong
        say: Of these, {wrong} {wrong|differs|differ} from the actual {wrong|class|classes}.
        ask: Count the test policies that are misclassified.
        formula: len(which(predicted != actual))
        mistakes:
          - formula: len(which(predicted == actual))
            say: That is the number of policies that are classified correctly.
    answer: {value: wrong, label: Misclassified, among: "seq(0, len(new))"}
    meaning: The test error rate is {wrong}/{len(new)}. The test policies had no vote, so it estimates the rate on new policies.
facts:
  - id: knn-neighbors-from-predictors
    core: true
    right: KNN finds a point's neighbors from the predictors alone.
    wrong: KNN finds a point's neighbors from the predictors and the response.
    why: The response at the new point is unknown, so closeness can only be measured in the predictors.
  - id: knn-stays-in-range
    core: false
    right: A KNN regression prediction can never exceed the largest response in the training data.
    wrong: A KNN regression prediction can exceed the largest training response if the trend is rising.
    why: It is an average of training responses, so KNN cannot carry a trend beyond the data.
    group: knn-no-extrapolation
  - id: knn-units-matter
    core: false
    right: With several unstandardized predictors, multiplying just one of them by 1,000 can change a KNN prediction.
    wrong: With several unstandardized predictors, multiplying all of them by 1,000 can change a KNN prediction.
    why: Scaling one predictor changes its weight in the distance. Scaling them all alike leaves the neighbors in the same order.
    group: knn-units
  - id: knn-equal-votes
    core: true
    right: In the standard KNN classifier with K = 5, the nearest neighbor counts the same as the fifth nearest.
    wrong: In the standard KNN classifier with K = 5, the nearest neighbor counts for more than the fifth nearest.
    why: Distance decides which observations vote. Once they are chosen, each has one vote.
    group: knn-votes
  - id: knn-probability-is-neighbor-share
    core: true
    right: If 30 training policies lapsed, and 3 of them are among a point's 5 nearest neighbors, KNN with K = 5 puts its chance of lapse at 0.6.
    wrong: If 30 training policies lapsed, and 3 of them are among a point's 5 nearest neighbors, KNN with K = 5 puts its chance of lapse at 0.1.
    why: The estimate is the class's share of the K neighbors, 3/5. Observations outside the neighborhood play no part.
    group: knn-votes
  - id: knn-odd-k-and-ties
    core: false
    right: With K = 5, the vote among the neighbors can never be tied when there are two classes.
    wrong: With K = 5, the vote among the neighbors can never be tied when there are three classes.
    why: Five votes cannot split evenly in two, but among three classes they can split 2, 2 and 1.
  - id: knn-k-equal-to-n
    core: false
    right: When K equals the number of training observations, KNN regression predicts the mean response at every point.
    wrong: When K equals the number of training observations, KNN regression reproduces the response at every training point.
    why: Every observation is then a neighbor of every point. It is K = 1 that reproduces the training responses.
  - id: knn-regression-averages
    core: true
    right: KNN regression predicts the average response of the K nearest training observations.
    wrong: KNN regression predicts from a line fitted to the K nearest training observations.
    why: No line is fitted. The prediction is the plain mean of the neighbors' responses.
    group: knn-regression-rule
  - id: knn-largest-share
    core: true
    right: The KNN classifier predicts the most common class among the K neighbors.
    wrong: The KNN classifier predicts the class of the Kth nearest of the neighbors.
    why: All K neighbors vote, and the class with the largest estimated probability wins.
    group: knn-votes
  - id: knn-k-counts-neighbors
    core: true
    right: In KNN, K is the number of training observations used for each prediction.
    wrong: In KNN, K is the number of groups into which the training observations are divided.
    why: KNN forms no fixed groups. Each new point has its own K nearest observations.
  - id: knn-imitates-bayes
    core: true
    right: The KNN classifier applies the Bayes classifier's rule to estimated class probabilities.
    wrong: The KNN classifier needs the true class probabilities, as the Bayes classifier does.
    why: The true probabilities are unknown, so KNN uses each class's share of the neighbors in their place.
  - id: knn-both-responses
    core: true
    right: KNN can be used for both quantitative and qualitative responses.
    wrong: KNN can be used for qualitative responses, but not quantitative ones.
    why: The neighbors vote on a class, or their responses are averaged to predict a number.
  - id: knn-is-nonparametric
    core: true
    right: KNN is a non-parametric method, which assumes no form for f.
    wrong: KNN is a parametric method, which estimates K coefficients for f.
    why: It has no equation to fit. K only says how many observations are averaged.
    group: knn-no-equation
