values:
  # Exact errors for ridge on 30 uncorrelated, standardized predictors, at the 40 training rows.
  # The error variance is 4, and the squares of the true slopes add up to 5.
  lam: grid(0, 150, 51)
  share: 40/(40 + lam)
  variance: 4*(1 + 30*share^2)/40
  bias2: 5*(1 - share)^2
  test: 4 + variance + bias2
  # A lasso on four predictors. glmnet divides RSS by twice the number of rows.
  x: unit_variance_columns(normal_matrix(40, 4))
  y: 70 + x @ [10, -6, 2, 0] + normal(0, 12, 40)
  prices: "[8, 4, 2, 1, 0.2]"
  curve: cv_shrinkage(x, y, 5, 64*prices, 'lasso')
  cv: whole(curve.cv)
  se: whole(curve.se)
  best: argmin(curve.cv)
  simple: which(cv <= cv[best] + se[best])[1]
  b: round(lasso_path(x, y, 80*prices), 2)
  b0: round(mean(y), 2)
  # Three rows for leave-one-out.
  u: "[1, 2, 3]"
  w: "[3, 3, 7]"
  refit: (sum(u*w) - u*w)/(sum(u^2) - u^2 + 2)
require:
  - 3 <= best <= 4 and simple == 2 and margin(cv) > 0
  - b[2, 2] != 0 and b[2, 3] == 0 and b[2, 4] == 0
pages:
  - title: From least squares to the mean
    teaches:
      - tuning-zero-lambda
      - tuning-huge-lambda-mean
      - tuning-lasso-finite-null
      - tuning-lambda-lowers-flexibility
      - tuning-training-error-monotone
    body: |
      You have decided to shrink a model of claim costs. How much? Every value of λ gives a different
      fit, so start with the two ends.

      - At λ = 0 there is no penalty, and the fit is least squares.
      - With a huge λ, the slopes are crushed. The intercept is not penalized, so every prediction
        approaches the mean of the responses. That is the null model. The lasso reaches it at a finite λ,
        while ridge only gets ever closer.

      So λ is a dial for flexibility, and turning it up makes the fit less flexible.

      Least squares has the lowest training error. Each rise in λ gives up more of that fit for
      smaller slopes, so the training RSS never falls, and the training R² never rises. To see what
      is gained in return, we must look at new data.

  - title: Bias up, variance down
    teaches: [tuning-bias-up-variance-down, tuning-test-error-u]
    body:
      - plot:
          - {x: lam, y: test, style: line, label: Test MSE}
          - {x: lam, y: bias2, style: line, label: Squared bias}
          - {x: lam, y: variance, style: line, label: Variance}
        marks: "[lam[argmin(test)]]"
        x_label: λ
        y_label: Error
        caption: Ridge with 30 predictors and 40 rows. The best λ is {lam[argmin(test)]}.
      - |
        At first the variance falls fast and the squared bias barely grows, so the test mean squared
        error (MSE) drops from {test[1]:1} to {min(test):1}. Later the bias takes over. This U is typical.

  - title: The budget runs the other way
    teaches: [shrinkage-effect-of-tuning, tuning-budget-opposes-lambda, tuning-budget-flexibility, tuning-slack-budget, tuning-irreducible-fixed]
    body:
      - |
        In the constraint form, a budget of s = 0 gives the null model, and raising s makes the fit
        more flexible. Once the least squares slopes are within the budget, they are the solution,
        and more budget changes nothing. So a small s matches a large λ.
      - rows:
          - [Quantity, As λ rises, As s rises]
          - [Flexibility, Falls, Rises]
          - [Training RSS, Rises, Falls]
          - [Squared bias, Rises, Falls]
          - [Variance, Falls, Rises]
          - [Test error, "Falls, then rises", "Falls, then rises"]
          - [Irreducible error, Stays the same, Stays the same]
      - |
        These are the typical patterns. The irreducible error is noise in the response, which no fit
        can change. R² on test data mirrors the test error, so it rises and then falls. Whatever is
        being varied, first ask whether the fit is moving toward least squares or away from it.

  - check: shrinkage-effect-of-tuning

  - title: What the slopes tell you
    teaches: [statements-on-shrinkage-fits, tuning-norm-not-each-slope]
    body: |
      The penalty sum is what λ multiplies: the total of the squared slopes for ridge, and of their
      absolute values for the lasso. As λ rises, the penalty sum can never rise. A single
      slope can, as it takes over from a correlated predictor.

      So you can order fits to the same data by their penalty sums. Take two lasso fits, with slopes
      (4, -1) and (2, -1.5). The sums are 5 and 3.5, so the second has the larger λ. It also has the
      smaller budget and the higher training RSS, and tends to have more bias and less variance.
      The slopes cannot tell you which has the lower test error.

      The lowest attainable total of RSS and penalty does not fall as λ rises, since a higher price
      makes no fit cheaper. So that total cannot choose λ, any more than RSS can.

  - title: Let cross-validation choose
    teaches: [tuning-by-cross-validation, tuning-refit-on-all-data, tuning-small-lambda-chosen, tuning-overfit-remedy]
    body:
      - |
        Pick a grid of values for λ, and find the cross-validation (CV) error of each. Take the value
        with the lowest, and then refit with it on all the data. Here is a lasso on four predictors.
      - table: {λ: "round(reverse(prices), 1)", CV error: reverse(cv), Standard error: reverse(se)}
        across: true
      - |
        The lowest error is at λ = {prices[best]}. The one-standard-error rule would accept anything up to
        {cv[best]} + {se[best]} = {cv[best] + se[best]}, and take the largest such λ, which is {prices[simple]}.

        To the left of the minimum the model tends to overfit, and needs a larger λ. To the right it
        underfits, and needs a smaller one. If the best λ is very near 0, shrinking offers little over
        least squares.

  - title: Scoring one λ by hand
    teaches: [ridge-loocv-three-points]
    body:
      - |
        With one predictor and no intercept, the ridge slope is b = Σxy/(Σx² + λ). Take three rows,
        with Σxy = {sum(u*w)} and Σx² = {sum(u^2)}, and try λ = 2. Leave each row out of both sums in turn, and
        predict it from the slope that remains.
      - table:
          x: u
          y: w
          Slope without it: paste(sum(u*w) - u*w, '/(', sum(u^2) - u^2, ' + 2)')
          Prediction: round(refit*u, 2)
          Squared error: round((w - refit*u)^2, 2)
      - |
        The mean of the last column, {mean((w - refit*u)^2):2}, is the leave-one-out error for this λ. The penalty
        is used in fitting, but it is no part of the score.

  - turn: ridge-loocv-three-points

  - title: Reading glmnet
    teaches: [predict-from-glmnet-output]
    defines:
      - term: glmnet
        also: [cv.glmnet, lambda.min, lambda.1se]
        means: The R function that fits ridge regression (alpha = 0) or the lasso (alpha = 1) over a grid of λ, which cv.glmnet cross-validates.
    body:
      - In R, glmnet fits ridge with alpha = 0, and the lasso with alpha = 1. This is our lasso.
      - listing: |
          > fit <- glmnet(x, y, alpha = 1, lambda = c({join(prices, ', ')}))
          > round(coef(fit), 2)
          {r_glmnet_coefficients(paste('X', seq(1, 4)), columns(repeat(b0, 5), b))}
      - |
        The columns run from the largest λ down, and a dot is zero. So λ = 4 is column s1. With X1 = 2
        and X2 = 1, it predicts {b0} {b[2, 1]:+}(2) {b[2, 2]:+}(1) = {b0 + 2*b[2, 1] + b[2, 2]:2}. Use each column's own intercept. The
        intercepts agree here only because these predictors have mean zero.

        glmnet standardizes for you, and reports slopes in the original units. Its λ is on a
        different scale from that of the formulas in this unit. In cv.glmnet, lambda.min has the lowest CV error, and
        lambda.1se is the choice of the one-standard-error rule.

        To get one fit, ISL's R lab calls predict(fit, s = 4, type = "coefficients"). Beware that this s
        is a value of λ, and not a budget.

  - turn: predict-from-glmnet-output

  - title: Traps
    body:
      - trap: A larger tuning value always means more shrinkage.
        tempts: that is how λ works.
        truth: A larger budget s means less. So does a larger ratio of the slopes' norm to that of least squares.
      - trap: Variance falls as λ rises, so test error does too.
        tempts: lower variance is the reason for shrinking.
        truth: Squared bias is rising at the same time, and in the end it usually wins.

  - check: tuning-budget-opposes-lambda
