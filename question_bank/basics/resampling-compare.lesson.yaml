values:
  n: 60
  age: uniform(-1, 1, n)
  cost: 40 - 6*age + 12*age^2 + normal(0, 4, n)
  x: powers(age, 2)
  orders: "[shuffle(seq(1, n)), shuffle(seq(1, n)), shuffle(seq(1, n)), shuffle(seq(1, n)), shuffle(seq(1, n)), shuffle(seq(1, n))]"
  half1: ols_fold_errors(x[orders[1]], cost[orders[1]], 2)[1]
  half2: ols_fold_errors(x[orders[2]], cost[orders[2]], 2)[1]
  half3: ols_fold_errors(x[orders[3]], cost[orders[3]], 2)[1]
  half4: ols_fold_errors(x[orders[4]], cost[orders[4]], 2)[1]
  half5: ols_fold_errors(x[orders[5]], cost[orders[5]], 2)[1]
  half6: ols_fold_errors(x[orders[6]], cost[orders[6]], 2)[1]
  halves: "[half1, half2, half3, half4, half5, half6]"
  tens: >-
    row_sums([ols_fold_errors(x[orders[1]], cost[orders[1]], 10), ols_fold_errors(x[orders[2]], cost[orders[2]], 10),
    ols_fold_errors(x[orders[3]], cost[orders[3]], 10), ols_fold_errors(x[orders[4]], cost[orders[4]], 10),
    ols_fold_errors(x[orders[5]], cost[orders[5]], 10), ols_fold_errors(x[orders[6]], cost[orders[6]], 10)])/10
  loo: mean(ols_fold_errors(x, cost, n))
  training: ols(x, cost).sse/n
require:
  - sd(halves) > 3.5*sd(tens) and abs(half1 - half2) > 3 and min(tens) > training
  - half1 > loo and mean(halves) > loo
mentions: [least squares, leverage, model selection, linear regression model, residual, unbiased estimator]
pages:
  - title: How wrong will it be next year?
    teaches: [assessment-and-selection]
    defines:
      - term: resampling
        also: [resampling method]
        means: Refitting a model to different samples drawn from the training data, to learn more about the fit.
      - term: model assessment
        means: Estimating how well a model will perform on new data.
    body: |
      You have fitted a curve that predicts claim cost from a driver's age, using {n} claims. Its
      training MSE is {training:1}. You know that this flatters the curve, which was chosen to suit those
      very claims. You want its test MSE, but you have no other claims to test it on.

      So make some. Hold a few rows out, fit the curve to the rest, and see how well it predicts the
      rows that it has not seen. Methods that refit a model to different samples of the training data
      are called resampling methods.

      The estimate has two uses. One is model assessment: saying how well the model will do. The other
      is model selection: estimating the test error at each level of flexibility, and taking the best.
      All it needs is predictions and a way to score them, so it suits any method, and a classifier as
      well as a regression.

  - title: Split once
    teaches: [validation-set-overstates, validation-split-varies-most]
    defines:
      - term: validation set
        also: [validation set approach, hold-out set, holdout set]
        means: Rows that are set apart at random before a model is fitted, and on which its test error is then estimated.
    body: |
      The simplest scheme is the validation set approach. Divide the rows at random into two parts,
      often halves. Fit the model to one part. The other is the validation set, or hold-out set, and the
      MSE on it is your estimate. Here that gives {half1:1}.

      This takes just one fit, but it has two faults.

      - It depends on the luck of the split. A colleague who splits the same claims again gets
        {half2:1}, because different claims are scored, by a different fit.
      - It tends to overstate the error. The model that you will really use is fitted to all {n}
        claims. This one had only {n/2}, and a model fitted to fewer rows tends to predict worse.

  - title: Let every row take a turn
    teaches: [folds-do-not-overlap, two-fold-is-not-validation-set, cv-works-for-any-method]
    defines:
      - term: cross-validation
        also: [CV, cross validation error, CV error, cross-validated]
        means: Estimating test error by holding out each part of the data in turn, and scoring it with a fit to the rest.
      - term: k-fold cross-validation
        also: [k-fold CV, k-fold]
        means: Cross-validation in which the rows are divided at random into k groups of about equal size.
      - term: fold
        everyday: true
        means: One of the groups of rows that cross-validation holds out in turn.
    body:
      - |
        Cross-validation (CV) eases both faults. Deal the rows at random into k groups of about equal
        size, called folds. Hold out one fold, fit to the others, and score the fold. Do that for each
        fold, and average the k errors. This is k-fold cross-validation, shown here for k = 5.
      - rows:
          - ["", Fold 1, Fold 2, Fold 3, Fold 4, Fold 5]
          - [Round 1, SCORE, fit, fit, fit, fit]
          - [Round 2, fit, SCORE, fit, fit, fit]
          - [Round 3, fit, fit, SCORE, fit, fit]
          - [Round 4, fit, fit, fit, SCORE, fit]
          - [Round 5, fit, fit, fit, fit, SCORE]
      - |
        The folds do not overlap, so each row is scored exactly once. The training sets do overlap: each
        row is in k - 1 of them, and any two share k - 2 folds. Even k = 2 differs from a validation set,
        because the halves then swap roles.

  - title: One row at a time
    teaches: [loocv-is-n-fold, loocv-is-not-random, loocv-cost-without-shortcut, loocv-cheap-for-least-squares, count-cross-validation-fits]
    defines:
      - term: leave-one-out cross-validation
        also: [LOOCV, leave-one-out]
        means: Cross-validation in which each of the n observations is a fold of its own.
    body: |
      Take k as far as it will go, to the number of observations n. Each fold is then a single row,
      predicted from a fit to the other n - 1. This is leave-one-out cross-validation (LOOCV).

      There is only one way to make those folds, so nothing is left to chance. Everyone who runs LOOCV on
      our claims gets {loo:1}.

      The price is n fits where k-fold takes k, and that price is paid again for each model that you
      compare. To compare 4 models on {n} rows takes {4*n} fits by LOOCV, and {4*10} by 10-fold CV.

      There is one great exception. For a linear model fitted by least squares, a formula gives the
      exact LOOCV error from a single fit. It uses each row's residual, and its leverage, which
      measures how hard the row pulls on the fit. The last lesson of this unit shows how.

  - title: The luck of the split
    body:
      - plot:
          - {x: "seq(1, 6)", y: halves, style: connected, label: Validation}
          - {x: "seq(1, 6)", y: tens, style: connected, label: 10-fold}
        levels: loo
        x_label: Random split
        y_label: Estimated MSE
        x_ticks: seq(1, 6)
        caption: >-
          The same curve and the same claims, split at random six times. The validation set's estimate
          jumps about. The 10-fold estimate moves little, since every claim is scored whatever the split.
          The flat line is LOOCV, which cannot move.

  - check: loocv-is-not-random

  - title: How many folds?
    teaches:
      [loocv-least-biased, loocv-overstates-less-than-validation, loocv-fits-are-correlated, loocv-has-higher-variance,
       ten-fold-trades-bias-for-variance, k-fold-usual-choices, rank-resampling-methods, name-the-resampling-method]
    body: |
      The estimate of test error has its own bias and variance, and k trades one for the other.

      Its bias comes from fitting to too few rows, so count the rows in each fit. Of our {n} claims, a
      half-and-half split uses {n/2}, 5-fold uses {0.8*n}, 10-fold uses {0.9*n} and LOOCV uses {n - 1}. The
      more rows, the less the error is overstated. LOOCV is almost unbiased.

      Its variance is how much it would change if you had collected a different sample. An average is
      steady when the things averaged can err in different directions. But the n fits of LOOCV use almost
      the same rows, so their outputs are highly correlated, and averaging helps little. The training
      sets of k-fold overlap less. For this reason ISL, and the exam, say that LOOCV tends to have the
      higher variance.

      So a smaller k than n means more bias and less variance. In practice k = 5 or k = 10 keeps both
      moderate, and is cheap too.

  - check: rank-resampling-methods

  - title: Traps
    teaches: [refit-after-cross-validation, selection-outside-cv-is-optimistic]
    body:
      - trap: LOOCV has no randomness, so it has the lowest variance.
        tempts: rerunning it never changes the answer.
        truth: That is for one data set. Its variance is about how it changes from one data set to another.
      - trap: The final model is the fit from the best fold.
        tempts: that fit had the lowest error.
        truth: Its fold may just have been easy. Refit the chosen model to all the rows.
      - trap: You can pick the predictors first, and cross-validate afterward.
        tempts: the final fits do leave out each fold.
        truth: >-
          The held-out rows helped to pick the predictors, so the error tends to be understated. Repeat the
          picking inside each round.

  - check: loocv-has-higher-variance
