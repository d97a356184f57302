reading: ISL 2.2.3, 3.5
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
    difficulty: 2
    situations:
      - situation: >-
          KNN with K = 1 is fitted to 2,000 noisy observations of one predictor. The true f is a smooth
          wave. The fit is jagged, and its test MSE is about twice the error variance.
        answer: Increase K
        because: >-
          A single neighbor passes on all of its noise. Averaging more of them cuts the variance, and a
          line could not follow a wave.
      - situation: >-
          A KNN classifier with K = 1 uses two standardized predictors, both relevant. The true boundary
          is a circle, but the fitted one has many small islands around single training points.
        answer: Increase K
        because: The islands are fitted noise. A vote among more neighbors smooths them away.
      - situation: >-
          KNN with K = 300 is fitted to 400 observations of one predictor. The data show two clear peaks,
          but the fit is nearly flat.
        answer: Decrease K
        because: >-
          Averaging three quarters of the data smooths away the peaks. That is bias, and fewer neighbors
          reduce it.
      - situation: >-
          KNN uses income in dollars and age in years. Both matter, and in a strongly curved way, yet the
          predictions hardly change with age for any K.
        answer: Standardize the predictors
        because: >-
          Differences in dollars dwarf differences in years, so income alone decides who the neighbors
          are.
      - situation: >-
          KNN does well with two standardized predictors on which the response depends in a strongly
          curved way. After 25 more are added, all unrelated to the response, it does badly for every K.
        answer: Use fewer predictors
        because: >-
          The useless predictors dominate the distance, so the neighbors are no longer close in the two
          that matter.
      - situation: >-
          There are 60 observations of 8 standardized predictors. Each has a strong, straight-line effect.
          KNN predicts poorly even with the best K.
        answer: Use linear regression
        because: >-
          The linear form is right, and 60 points in 8 dimensions leave KNN with no close neighbors. None
          of the predictors can be spared.
      - situation: >-
          KNN with the best K and a least squares fit have almost the same test MSE. The actuary must
          report the size and significance of each predictor's effect.
        answer: Use linear regression
        because: KNN has no coefficients or tests, and here it offers no gain in accuracy to make up for that.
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
    difficulty: 3
    given:
      p: integer(3, 12)
      n: whole(choice([500, 1000, 2000, 5000]))
      k: whole(choice([5, 10, 20, 25, 50]))
    valid:
      - if: p >= 1 and 1 <= k <= n
        say: There must be a predictor, and K must be from 1 to the number of observations.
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
      range. In many dimensions, the nearest neighbors are not near.
facts:
  - id: knn-small-k-is-flexible
    right: K-nearest neighbors becomes more flexible as K decreases.
    wrong: K-nearest neighbors becomes more flexible as K increases.
    why: With fewer neighbors, each prediction depends on a smaller region and can follow local detail.
    group: knn-effect-of-k
  - id: knn-large-k-bias
    right: Raising K in K-nearest neighbors tends to raise the bias and lower the variance.
    wrong: Raising K in K-nearest neighbors tends to lower the bias and raise the variance.
    why: More responses are averaged, which steadies the prediction, but they come from further away.
    group: knn-effect-of-k
  - id: knn-boundary-smooths
    right: The decision boundary of a KNN classifier is usually smoother with K = 50 than with K = 1.
    wrong: The decision boundary of a KNN classifier is usually smoother with K = 1 than with K = 50.
    why: With K = 1 every training point claims its own patch. With a large K, one point rarely changes the vote.
    group: knn-effect-of-k
  - id: knn-one-has-no-training-error
    right: If no two training observations have the same predictor values, KNN with K = 1 has zero training error.
    wrong: If no two training observations have the same predictor values, KNN with K = 1 has zero LOOCV error.
    why: Each observation is its own nearest neighbor. Once it is left out, it has to be predicted from another.
    group: knn-training-error
  - id: knn-choose-k-by-cv
    right: A sound way to choose K in K-nearest neighbors is to minimize the cross-validation error.
    wrong: A sound way to choose K in K-nearest neighbors is to minimize the training error.
    why: Training error is lowest at K = 1, however noisy the data are. Only held-out data reveal overfitting.
    group: knn-training-error
  - id: linear-truth-favors-line-over-knn
    right: When the true relationship is linear, least squares tends to have a lower test MSE than KNN with the best K.
    wrong: When the true relationship is linear, KNN with the best K tends to have a lower test MSE than least squares.
    why: Least squares is then unbiased and uses all the data for each prediction. KNN pays more in variance and saves nothing in bias.
    group: cost-of-no-form
  - id: curved-truth-favors-knn
    right: With one predictor, ample data and a strongly curved f, a well-tuned KNN tends to predict better than a line.
    wrong: With one predictor, ample data and a strongly curved f, a line tends to predict better than a well-tuned KNN.
    why: Neighbors are then very close, so KNN follows the curve, while the line keeps a large bias.
    group: cost-of-no-form
  - id: noise-predictors-hurt-knn-more
    right: Adding a dozen pure noise predictors to a sample of 100 usually harms KNN more than it harms linear regression.
    wrong: Adding a dozen pure noise predictors to a sample of 100 usually harms linear regression more than it harms KNN.
    why: Regression can give them coefficients near zero. KNN counts them fully in every distance.
    group: curse-of-dimensionality
  - id: neighbors-recede-with-dimension
    right: With the sample size fixed, a point's nearest neighbors tend to be further away when there are more predictors.
    wrong: With the sample size fixed, a point's nearest neighbors tend to be further away when there are fewer predictors.
    why: The same observations are spread through a far larger space. This is the curse of dimensionality.
    group: curse-of-dimensionality
  - id: line-can-win-when-curved
    right: If f is not linear, linear regression has its best chance of beating KNN with few observations per predictor.
    wrong: If f is not linear, linear regression has its best chance of beating KNN with many observations per predictor.
    why: With sparse data KNN has no close neighbors, and its error can exceed the bias that comes from assuming a line.
    group: curse-of-dimensionality
  - id: knn-fit-is-a-step-function
    right: With one predictor and K = 3, the KNN regression fit is a step function of the predictor.
    wrong: With one predictor and K = 3, the KNN regression fit is a chain of sloping line segments.
    why: The prediction is constant until the set of neighbors changes, and then it jumps.
  - id: knn-has-no-coefficients
    right: Linear regression gives a coefficient and a t test for each predictor, whereas KNN gives neither.
    wrong: Linear regression gives a coefficient and a t test for each predictor, and KNN gives both as well.
    why: KNN estimates no equation. That is a reason to prefer regression when the two predict about equally well.
    group: knn-no-equation
  - id: rescaling-affects-knn-not-ols
    right: Changing the units of one of several predictors can change KNN's predictions but not those of least squares.
    wrong: Changing the units of one of several predictors can change least squares predictions but not those of KNN.
    why: A least squares coefficient rescales to match. KNN's distances change, unless the predictors are standardized.
    group: knn-units
  - id: knn-flat-beyond-the-data
    right: Far beyond the largest training value of a single predictor, a KNN fit is flat while a fitted line keeps its slope.
    wrong: Far beyond the largest training value of a single predictor, a KNN fit keeps the slope of its last K points.
    why: Out there the neighbors are always the same K observations, so their average does not change.
    group: knn-no-extrapolation
