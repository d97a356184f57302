reading: ISL 2.2.3, 3.5
subject: K-nearest neighbors and linear regression
lesson: |
  In K-nearest neighbors (KNN), K sets the flexibility, and it runs backward. K = 1 reproduces the
  training data, with low bias and high variance. A large K averages over a wide area, giving a
  smoother fit with more bias and less variance. Choose K by cross-validation, since training error
  would always be content with K = 1.

  Linear regression assumes a form and KNN does not. If the truth is close to linear, regression
  usually wins, since KNN adds variance with little bias to remove. If the truth is far from linear
  and there are few predictors and plenty of data, KNN usually wins.

  The trap is dimension. With many predictors, even the nearest observations are far away, and
  predictors of pure noise count in the distance as much as useful ones. This curse of
  dimensionality can put a wrong linear model ahead of KNN. When the two are close, regression is
  usually preferred for its coefficients and tests.
templates:
  - id: remedy-for-a-knn-fit
    title: The remedy for a poor KNN fit
    hidden:
      many: decimal(1000, 4000, -3)
      size: decimal(200, 800, -2)
      noise: integer(20, 40)
      few: decimal(50, 80, -1)
      p: integer(7, 10)
    situations:
      - situation: >-
          KNN with K = 1 is fitted to {many} noisy observations of one predictor. The true f is a smooth
          wave. The fit is jagged, and its test MSE is about twice the error variance.
        answer: Increase K
        because: >-
          A single neighbor passes on all of its noise. Averaging more of them cuts the variance, and a
          line could not follow a wave.
        rivals:
          Decrease K: That mends a fit that is too flat because K is too large.
          Standardize the predictors: That helps when one predictor's units swamp the others.
          Use fewer predictors: That helps when some predictors are unrelated to the response.
          Use linear regression: A line cannot follow the curved pattern described.
      - situation: >-
          A KNN classifier with K = 1 uses two standardized predictors, both relevant. The true boundary
          is a circle, but the fitted one has many small islands around single training points.
        answer: Increase K
        because: The islands are fitted noise. A vote among more neighbors smooths them away.
        rivals:
          Decrease K: That mends a fit that is too flat because K is too large.
          Standardize the predictors: That helps when one predictor's units swamp the others.
          Use fewer predictors: That helps when some predictors are unrelated to the response.
          Use linear regression: A line cannot follow the curved pattern described.
      - situation: >-
          KNN with K = {0.75*size} is fitted to {size} observations of one predictor. The data show two clear peaks,
          but the fit is nearly flat.
        answer: Decrease K
        because: >-
          Averaging three quarters of the data smooths away the peaks. That is bias, and fewer neighbors
          reduce it.
        rivals:
          Increase K: That mends a fit that follows the noise because K is too small.
          Standardize the predictors: That helps when one predictor's units swamp the others.
          Use fewer predictors: That helps when some predictors are unrelated to the response.
          Use linear regression: A line cannot follow the curved pattern described.
      - situation: >-
          KNN uses income in dollars and age in years. Both matter, and in a strongly curved way, yet the
          predictions hardly change with age for any K.
        answer: Standardize the predictors
        because: >-
          Differences in dollars dwarf differences in years, so income alone decides who the neighbors
          are.
        rivals:
          Increase K: That mends a fit that follows the noise because K is too small.
          Decrease K: That mends a fit that is too flat because K is too large.
          Use fewer predictors: That helps when some predictors are unrelated to the response.
          Use linear regression: A line cannot follow the curved pattern described.
      - situation: >-
          KNN does well with two standardized predictors on which the response depends in a strongly
          curved way. After {noise} more are added, all unrelated to the response, it does badly for every K.
        answer: Use fewer predictors
        because: >-
          The useless predictors dominate the distance, so the neighbors are no longer close in the two
          that matter.
        rivals:
          Increase K: That mends a fit that follows the noise because K is too small.
          Decrease K: That mends a fit that is too flat because K is too large.
          Standardize the predictors: That helps when one predictor's units swamp the others.
          Use linear regression: A line cannot follow the curved pattern described.
      - situation: >-
          There are {few} observations of {p} standardized predictors. Each has a strong, straight-line effect.
          KNN predicts poorly even with the best K.
        answer: Use linear regression
        because: >-
          The linear form is right, and {few} points in {p} dimensions leave KNN with no close neighbors. None
          of the predictors can be spared.
        rivals:
          Increase K: That mends a fit that follows the noise because K is too small.
          Decrease K: That mends a fit that is too flat because K is too large.
          Standardize the predictors: That helps when one predictor's units swamp the others.
          Use fewer predictors: That helps when some predictors are unrelated to the response.
      - situation: >-
          KNN with the best K and a least squares fit have almost the same test MSE. The actuary must
          report the size and significance of each predictor's effect.
        answer: Use linear regression
        because: KNN has no coefficients or tests, and here it offers no gain in accuracy to make up for that.
        rivals:
          Increase K: That mends a fit that follows the noise because K is too small.
          Decrease K: That mends a fit that is too flat because K is too large.
          Standardize the predictors: That helps when one predictor's units swamp the others.
          Use fewer predictors: That helps when some predictors are unrelated to the response.
    question:
      - KNN stands for K-nearest neighbors. {situation}
      - Determine the most suitable next step.
    hint: Is the trouble variance, bias, or the way that distance is measured?
    options:
      - Increase K
      - Decrease K
      - Standardize the predictors
      - Use fewer predictors
      - Use linear regression

  - id: neighborhood-width-in-many-dimensions
    title: The width of a neighborhood in many dimensions
    difficulty: 2
    outside: true
    given:
      p: integer(3, 12) | the number of predictors | whole, at least 1
      n: whole(choice([500, 1000, 2000, 5000])) | the number of observations | whole, at least 1
      k: whole(choice([5, 10, 20, 25, 50])) | the number of neighbors | whole, at least 1
    valid:
      - if: k <= n
        say: K must be at most the number of observations.
    symbols: {k: K}
    question: >-
      A training set has {n} observations of {p} {p|predictor,|independent predictors, each} uniform on 0 to 1. A
      neighborhood is a cube inside that space, with the same width along every predictor. Calculate
      the width at which it is expected to hold {k} {k|observation|observations}.
    steps:
      - name: share
        say: The cube's volume must equal the share of the observations that it is to hold.
        formula: k/n
      - name: width
        say: The volume is the width to the power p, the number of predictors.
        formula: share^(1/p)
        mistakes:
          - formula: share
            say: That is the volume, which equals the width only when there is one predictor.
          - formula: sqrt(share)
            say: The square root is for two predictors. Here there {p|is|are} {p}.
          - formula: share^(1/p)/2
            say: That is the distance from the center to a face, which is half the width.
    answer: {value: width, decimals: 3, range: [0, 1]}
    meaning: >-
      To hold {100*share}% of the data, the neighborhood spans {100*width:0}% of each predictor's
      range. The more dimensions there are, the less near the nearest neighbors are.

  - id: knn-against-a-line-on-test-data
    title: Compare the test MSE of KNN and of a line
    difficulty: 3
    hidden:
      bend: choice([0, 0.35, -0.35])
      middle: integer(8, 12)
      slope: uniform(0.8, 2)
    given:
      x: round(middle + choice([[-6, -3, 0, 3, 6], [-6, -2, 0, 2, 6], [-7, -2, 0, 4, 5], [-5, -4, 0, 2, 7]]), 0) | the training values of x
      y: round(30 + slope*x + bend*(x - middle)^2 + normal(0, 2, 5), 0) | the training responses
      new: sort(sample(middle + seq(-5, 5), 2)) | the test values of x
      actual: round(30 + slope*new + bend*(new - middle)^2 + normal(0, 2, 2), 0) | the test responses
      k: whole(2) | the number of neighbors | whole, at least 1
    valid:
      - if: len(x) == len(y) and len(new) == len(actual) and k <= len(x) and max(x) > min(x)
        say: Give a response for each x, at least K training observations, and two different training values of x.
      - if: len(knn_fit(x, y, new, k).fitted) > 0
        say: Two training observations tie for the last place among a test point's neighbors.
    require:
      - abs(gap) > 0.3*max(line_mse, knn_mse) and abs(gap) > 3
      - not member(new, x)
    symbols: {mx: Mean x, my: Mean y, line: ŷ(line), near: ŷ(KNN), line_mse: MSE(line), knn_mse: MSE(KNN), gap: Difference, actual: y, new: x}
    question:
      - >-
        A least squares line, and K-nearest neighbors regression with K = {k}, are each fitted to these
        training data.
      - table: {x: x, y: y}
        across: true
      - "The test data are:"
      - table: {x: new, y: actual}
        across: true
      - Calculate the test MSE of the line, less the test MSE of K-nearest neighbors.
    hint: Fit both methods to the training data alone, and then predict each test point both ways.
    steps:
      - name: mx
        say: The line is fitted to the training data, and needs their means.
        formula: mean(x)
      - name: my
        say: ""
        ask: Find the mean of the training responses.
        formula: mean(y)
      - name: b1
        say: The slope is the sum of cross products over the sum of squares of x.
        formula: sum((x - mx)*(y - my))/sum((x - mx)^2)
      - name: b0
        say: The line passes through the means.
        formula: my - b1*mx
      - name: line
        say: Predict at the test values of x.
        formula: b0 + b1*new
      - name: line_mse
        say: Average the line's squared test errors.
        formula: mean((actual - line)^2)
      - name: near
        say: At each test point, KNN averages the {k|nearest training response|_ nearest training responses}.
        formula: knn_fit(x, y, new, k).fitted
        show:
          - table: {Test x: new, Training columns used: "join_rows(knn_fit(x, y, new, k).neighbors, ', ')"}
        mistakes:
          - formula: knn_fit(x, y, new, 1).fitted
            say: You used only the nearest observation, as for K = 1.
      - name: knn_mse
        say: Average its squared test errors.
        formula: mean((actual - near)^2)
      - name: gap
        say: Subtract.
        formula: line_mse - knn_mse
        mistakes:
          - formula: knn_mse - line_mse
            say: You subtracted in the other order.
          - formula: len(new)*(line_mse - knn_mse)
            say: You compared sums of squared errors. Divide by the number of test observations.
    answer: {value: gap, decimals: 1, range: [null, null]}
    meaning: "{if(gap > 0, 'KNN does better', if(gap < 0, 'The line does better', 'The two do equally well'))} on these test data."

  - id: knn-expected-test-error
    title: The expected test MSE of KNN at a point
    difficulty: 3
    given:
      x: sort(sample(seq(1, 14), 7)) | the training values of x
      c: choice([0.1, 0.2, 0.25, 0.5]) | the coefficient of x² in the true function
      sigma: integer(2, 5) | the standard deviation of the errors | above 0
      x0: integer(4, 11) | the x at which to predict
      k: integer(2, 4) | the number of neighbors | whole, at least 1
    valid:
      - if: k < len(x)
        say: K must be below the number of observations.
      - if: sort(abs(x - x0))[k + 1] - sort(abs(x - x0))[k] > 1e-9
        say: Two observations tie for the last place among the neighbors.
    require:
      - 0.4*sigma < abs(bias) < 1.6*sigma
    symbols: {k: K, near: x, center: E(ŷ), bias: Bias, spread: Variance, total: Expected MSE}
    question:
      - "You are given:"
      - items:
          - The true model is Y = {c}x² + ε. The errors are independent, with mean 0 and standard deviation {sigma}.
          - The training set has one observation at each of the fixed values x = {join(x, ', ')}.
          - K-nearest neighbors regression is used, with K = {k}.
      - Calculate the expected squared error in predicting a new observation at x = {x0}.
    hint: The prediction is a mean of K responses. Find its bias and its variance, and remember the new observation's own error.
    steps:
      - name: near
        say: The values of x are fixed, so every training set has the same {k|neighbor|neighbors}, at x = {join(near, ', ')}.
        ask: List the values of x of the neighbors, smallest first.
        formula: sort(x[first(order(abs(x - x0)), k)])
      - name: center
        say: The errors have mean 0, so on average the prediction is the mean of the true function there.
        formula: sum(c*near^2)/k
        mistakes:
          - formula: c*mean(near)^2
            say: Average the function's values at the neighbors. That is not its value at their average.
      - name: bias
        say: The bias is the gap between that and the truth at {x0}.
        formula: center - c*x0^2
      - name: spread
        say: A mean of K independent responses has 1/K of the variance of one.
        formula: sigma^2/k
        mistakes:
          - formula: sigma^2
            say: Averaging K responses divides the variance by K.
      - name: total
        say: Add the squared bias, the variance, and the variance of the new observation's own error.
        formula: bias^2 + spread + sigma^2
        mistakes:
          - formula: bias^2 + spread
            say: You left out the new observation's own error, which no method can remove.
          - formula: spread + sigma^2
            say: You left out the squared bias.
          - formula: abs(bias) + spread + sigma^2
            say: The bias must be squared.
    answer: {value: total, decimals: 2, range: [0, null]}
    meaning: A larger K would lower the variance, but more distant neighbors tend to bring more bias.

  - id: statements-on-knn-test-errors
    title: Judge statements on the test errors of KNN and a line
    difficulty: 2
    kind: figure
    hidden:
      p: choice([1, 1, 2, 5])
      x: normal_matrix(130, p)
      y: 2*column(x, 1) + choice([0, 1.5])*column(x, 1)^2 + normal(0, 1, 130)
      train: first(x, 50)
      known: first(y, 50)
      test: last(x, 80)
      truth: last(y, 80)
      fitted: >-
        columns(knn_fit(train, known, test, 25).fitted, knn_fit(train, known, test, 10).fitted,
        knn_fit(train, known, test, 5).fitted, knn_fit(train, known, test, 2).fitted,
        knn_fit(train, known, test, 1).fitted)
    given:
      ks: "whole([25, 10, 5, 2, 1]) | the values of K, from the largest down to 1 | whole, at least 1"
      mse: round(column_sums((fitted - repeat_columns(truth, 5))^2)/80, 2) | the test MSE for each K | at least 0
      line: >-
        round(mean((truth - columns(repeat(1, 80), test) @ ols(train, known).coefficients)^2), 2)
        | the test MSE of least squares | at least 0
      claimed: >-
        whole(choice([ks[argmin(mse)], choice(ks)]))
        | the K that a statement says is best | whole, at least 1
    let:
      last_one: len(ks)
    valid:
      - if: len(ks) == len(mse) and len(ks) >= 2 and all(diff(ks) < 0) and min(ks) == 1
        say: Give a test MSE for each of at least two values of K, which fall to 1.
      - if: spacing(concat(mse, line)) > 0
        say: No two of the test errors may be equal.
    question:
      - >-
        K-nearest neighbors (KNN) and least squares are fitted to one training set, in which no two
        observations have the same predictor values. Least squares has a test MSE of {line}.
      - table: {1/K: 1/ks, Test MSE of KNN: mse}
        across: true
    hint: Turn each 1/K back into K. Fewer neighbors make a more flexible fit.
    subject: these fits
    statements:
      - say: At least one of the KNN fits has a lower test MSE than least squares.
        opposite: Least squares has a lower test MSE than each of the KNN fits.
        true_if: min(mse) < line
        why: The lowest for KNN is {min(mse)}, against {line}.
        group: against-line
      - say: The KNN fit that reproduces the training responses has a lower test MSE than least squares.
        opposite: The KNN fit that reproduces the training responses has a higher test MSE than least squares.
        true_if: mse[last_one] < line
        why: That is K = 1, with a test MSE of {mse[last_one]} against {line}.
        group: against-line
      - say: Of the KNN fits, the one with K = {claimed} has the lowest test MSE.
        true_if: claimed == ks[argmin(mse)]
        why: The lowest is at 1/K = {1/ks[argmin(mse)]}, which is K = {ks[argmin(mse)]}.
      - say: The most flexible KNN fit has a lower test MSE than the least flexible.
        opposite: The most flexible KNN fit has a higher test MSE than the least flexible.
        true_if: mse[last_one] < mse[1]
        why: The most flexible is K = 1, with {mse[last_one]}. The least flexible is K = {ks[1]}, with {mse[1]}.
      - say: The variance of KNN tends to rise from left to right in the table.
        opposite: The bias of KNN tends to rise from left to right in the table.
        true_if: ks[1] > ks[last_one]
        why: K falls from left to right. Fewer and closer neighbors tend to give more variance and less bias.
facts:
  - id: knn-small-k-is-flexible
    core: true
    right: K-nearest neighbors becomes more flexible as K decreases.
    wrong: K-nearest neighbors becomes more flexible as K increases.
    why: With fewer neighbors, each prediction depends on a smaller region and can follow local detail.
    group: knn-effect-of-k
  - id: knn-large-k-bias
    core: true
    right: Raising K in K-nearest neighbors tends to lower the variance, at the cost of more bias.
    wrong: Raising K in K-nearest neighbors tends to lower the variance, and to lower the bias too.
    why: More responses are averaged, which steadies the prediction, but they come from further away.
    group: knn-effect-of-k
  - id: knn-boundary-smooths
    core: true
    right: As K grows, the decision boundary of a KNN classifier tends to become smoother.
    wrong: As K grows, the decision boundary of a KNN classifier tends to follow single points.
    why: With K = 1 every training point claims its own patch. With a large K, one point rarely changes the vote.
    group: knn-effect-of-k
  - id: knn-one-has-no-training-error
    core: true
    right: If no two training observations have the same predictor values, KNN with K = 1 has zero training error.
    wrong: If no two training observations have the same predictor values, KNN with K = 1 has zero LOOCV error.
    why: Each observation is its own nearest neighbor. Once it is left out, it has to be predicted from another.
    group: knn-training-error
  - id: knn-choose-k-by-cv
    core: true
    right: A sound way to choose K in K-nearest neighbors is to minimize the cross-validation error.
    wrong: A sound way to choose K in K-nearest neighbors is to minimize the training error.
    why: Training error is lowest at K = 1, however noisy the data are. Only held-out data reveal overfitting.
    group: knn-training-error
  - id: linear-truth-favors-line-over-knn
    core: true
    right: When the true relationship is linear, least squares tends to have a lower test MSE than KNN.
    wrong: >-
      When the true relationship is linear, KNN with a small K tends to match the test MSE of least
      squares.
    why: Least squares is then unbiased and uses all the data for each prediction. KNN pays more in variance and saves nothing in bias.
    group: cost-of-no-form
  - id: curved-truth-favors-knn
    core: true
    right: With one predictor, ample data and a strongly curved f, a well-tuned KNN tends to predict better than a line.
    wrong: >-
      With one predictor, ample data and a strongly curved f, a well-tuned KNN tends to have more bias
      than a line.
    why: Neighbors are then very close, so KNN follows the curve, while the line keeps a large bias.
    group: cost-of-no-form
  - id: noise-predictors-hurt-knn-more
    core: true
    right: Adding noise predictors usually harms KNN more than it harms linear regression.
    wrong: Adding noise predictors usually harms KNN less than it harms least squares.
    why: Regression can give them coefficients near zero. KNN counts them fully in every distance.
    group: curse-of-dimensionality
  - id: neighbors-recede-with-dimension
    core: true
    right: With the sample size fixed, a point's nearest neighbors tend to be further away when there are more predictors.
    wrong: With the sample size fixed, a point's nearest neighbors tend to be further away when there are fewer predictors.
    why: The same observations are spread through a far larger space. This is the curse of dimensionality.
    group: curse-of-dimensionality
  - id: line-can-win-when-curved
    core: true
    right: If f is not linear, linear regression has its best chance of beating KNN with few observations per predictor.
    wrong: If f is not linear, linear regression has its best chance of beating KNN with many observations per predictor.
    why: With sparse data KNN has no close neighbors, and its error can exceed the bias that comes from assuming a line.
    group: curse-of-dimensionality
  - id: knn-fit-is-a-step-function
    core: true
    right: With one predictor and K = 3, the KNN regression fit is a step function of the predictor.
    wrong: With one predictor and K = 3, the KNN regression fit is a chain of sloping line segments.
    why: The prediction is constant until the set of neighbors changes, and then it jumps.
  - id: line-preferred-when-close
    core: true
    right: When their test errors are close, linear regression is often preferred to KNN as easier to interpret.
    wrong: When their test errors are close, KNN is often preferred to linear regression for its p-values.
    why: KNN estimates no equation. That is a reason to prefer regression when the two predict about equally well.
    group: knn-no-equation
  - id: rescaling-affects-knn-not-ols
    core: false
    right: Changing the units of one of several predictors can change KNN's predictions but not those of least squares.
    wrong: >-
      Changing the units of one of several predictors can change the predictions of both KNN and least
      squares.
    why: A least squares coefficient rescales to match. KNN's distances change, unless the predictors are standardized.
    group: knn-units
  - id: knn-flat-beyond-the-data
    core: false
    right: Far beyond the largest training value of a single predictor, a KNN fit is flat while a fitted line keeps its slope.
    wrong: Far beyond the largest training value of a single predictor, a KNN fit keeps the slope of its last K points.
    why: Out there the neighbors are always the same K observations, so their average does not change.
    group: knn-no-extrapolation
