values:
  x: uniform(0, 10, 40)
  y: 4 + 0.5*(x - 5)^2 + normal(0, 2, 40)
  along: grid(0, 10, 120)
  new: uniform(0, 10, 150)
  noise: normal(0, 2, 150)
  truth: 4 + 0.5*(new - 5)^2 + noise
  line: ols(x, y).coefficients
  straight_y: y - 0.5*(x - 5)^2 + x
  straight_truth: 4 + new + noise
  straight: ols(x, straight_y).coefficients
  curved_mse: >-
    [mean((truth - line[1] - line[2]*new)^2), mean((truth - knn_fit(x, y, new, 1).fitted)^2),
    mean((truth - knn_fit(x, y, new, 5).fitted)^2), mean((truth - knn_fit(x, y, new, 25).fitted)^2)]
  straight_mse: >-
    [mean((straight_truth - straight[1] - straight[2]*new)^2),
    mean((straight_truth - knn_fit(x, straight_y, new, 1).fitted)^2),
    mean((straight_truth - knn_fit(x, straight_y, new, 5).fitted)^2),
    mean((straight_truth - knn_fit(x, straight_y, new, 25).fitted)^2)]
  wide: columns(x, 2.9*normal_matrix(40, 9))
  wide_new: columns(new, 2.9*normal_matrix(150, 9))
  wide_knn: mean((truth - knn_fit(wide, y, wide_new, 5).fitted)^2)
  wide_line: mean((truth - columns(repeat(1, 150), wide_new) @ ols(wide, y).coefficients)^2)
require:
  - argmin(curved_mse) == 3 and argmin(straight_mse) == 1
  - wide_knn > 2.5*curved_mse[3] and wide_line < 1.4*curved_mse[1]
mentions: [cross-validation, p-value, linear regression model]
pages:
  - title: One neighbor follows the noise
    body:
      - Claim costs here are high for the newest and oldest cars, so no line will fit. Can KNN?
      - plot:
          - {x: x, y: y}
          - {x: along, y: "knn_fit(x, y, along, 1).fitted", style: line, label: K = 1}
        x_label: Age of car
        y_label: Cost
        caption: With K = 1 the fit passes through every point. It finds the U, and all the noise too.

  - title: Many neighbors blur the shape
    body:
      - Here are the same 40 policies with larger values of K.
      - plot:
          - {x: along, y: "knn_fit(x, y, along, 5).fitted", style: line, label: K = 5}
          - {x: along, y: "knn_fit(x, y, along, 25).fitted", style: line, label: K = 25}
        x_label: Age of car
        y_label: Cost
        caption: K = 5 keeps the U and averages away much of the noise. K = 25 flattens the U itself.

  - title: K sets the flexibility
    teaches: [knn-small-k-is-flexible, knn-large-k-bias, knn-boundary-smooths, knn-one-has-no-training-error,
              knn-choose-k-by-cv, knn-fit-is-a-step-function, statements-on-knn-test-errors, knn-flat-beyond-the-data]
    body: |
      A KNN fit is a step function. It stays level until the set of neighbors changes, and then it jumps.

      A small K is the flexible end. Each prediction uses very near points, so the bias is low. But it
      rests on few responses, so the variance is high. Raising K tends to lower the variance and raise the
      bias. In classification, it makes the boundary between the predicted classes smoother. ISL plots
      errors against 1/K, so that flexibility grows to the right as usual.

      With K = 1 and no repeated predictor values, the training error is 0, since each observation
      predicts itself. So training error cannot choose K. Use a test set, or cross-validation, which
      predicts each observation from data that leave it out.

  - title: The trade-off in numbers
    teaches: [knn-expected-test-error]
    body:
      - |
        Let the truth be f(x) plus independent errors with variance σ², and hold the training values of x
        fixed. The prediction at x₀ is the mean of K responses. On average it equals the mean of f over the
        neighbors, N₀. Its variance is σ²/K, like that of any mean. A new observation brings its own error
        too, so
      - math: >-
          \text{Expected test MSE} = \left( \frac{1}{K} \sum_{x_i \in N_0} f(x_i) - f(x_0) \right)^2
          + \frac{\sigma^2}{K} + \sigma^2
      - |
        The first term is the squared bias. Say that f(x) = x², σ² = 6, and the neighbors of x₀ = 3 are 2, 3
        and 5. The bias is (4 + 9 + 25)/3 - 9 = {38/3 - 9:2}, and the variance is 6/3 = 2. The expected test
        MSE is {(38/3 - 9)^2:2} + 2 + 6 = {(38/3 - 9)^2 + 8:2}.

  - turn: knn-expected-test-error

  - title: KNN or a line?
    teaches: [rescaling-affects-knn-not-ols, linear-truth-favors-line-over-knn, curved-truth-favors-knn, line-preferred-when-close,
              knn-against-a-line-on-test-data]
    body:
      - |
        Fit both to the training data, predict the same test points, and compare the mean squared misses.
        Here are those test MSEs for the U, and for data whose truth is a straight line.
      - table:
          Method: "['Line', 'K = 1', 'K = 5', 'K = 25']"
          Curved truth: round(curved_mse, 1)
          Straight truth: round(straight_mse, 1)
        across: true
      - |
        When the truth is far from straight, the line has a large bias, and a well-tuned KNN wins. When the
        truth is straight, the line has no bias for KNN to remove, and KNN pays extra variance for nothing.
        A parametric method tends to win when its form is close to the truth.

        If the two are close, the line is usually preferred. It has coefficients to interpret and p-values
        to test, and KNN has neither.
        And a change in one predictor's units can alter KNN's predictions, but never those of the line.

  - title: The curse of dimensionality
    teaches: [noise-predictors-hurt-knn-more, neighbors-recede-with-dimension, line-can-win-when-curved,
              neighborhood-width-in-many-dimensions]
    defines:
      - term: curse of dimensionality
        means: The worsening of predictions as predictors are added that bring little information, which for KNN comes from having no close neighbors.
      - term: noise predictor
        also: [noise feature, noise variable]
        means: A predictor that is unrelated to the response.
    body: |
      Now add nine noise predictors, unrelated to cost, to the curved data. The linear model's test MSE
      goes from {curved_mse[1]:1} to {wide_line:1}. That of KNN with K = 5 goes from {curved_mse[3]:1} to
      {wide_knn:1}. Regression can give noise a coefficient near 0, but KNN counts it fully in every distance.

      Even useful predictors spread the data thin. Let p predictors be independent and uniform on 0 to 1. A
      cube that holds 1% of the data has a volume of 0.01, so its width is the pth root of 0.01. That is
      {0.01^(1/2):2} for p = 2, but {0.01^(1/10):2} for p = 10. The nearest neighbors are no longer near.

      This is the curse of dimensionality. With few observations per predictor, a parametric method tends
      to beat KNN, even when its form is somewhat wrong.

  - title: Mending a poor fit
    teaches: [remedy-for-a-knn-fit]
    body:
      - rows:
          - [What you see, Cause, Remedy]
          - [A jagged fit, Variance, Increase K]
          - [Real peaks flattened, Bias, Decrease K]
          - [One predictor decides everything, Its units, Standardize]
          - [Worse after adding noise, Distant neighbors, Use fewer predictors]
          - ["Few rows, straight effects", Distant neighbors, Use linear regression]
      - trap: A larger K makes a more flexible model.
        tempts: a higher degree, or more predictors, does.
        truth: K runs the other way. More neighbors mean more averaging, and a stiffer fit.

  - check: knn-small-k-is-flexible
  - check: remedy-for-a-knn-fit
