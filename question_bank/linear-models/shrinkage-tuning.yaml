reading: ISL 6.2
lesson: |
  In ridge and the lasso, λ sets the price of large slopes. At λ = 0 the fit is least squares. As
  λ grows the fit gets less flexible, and heads for the null model, which predicts the mean.

  As λ rises:

  - Training error rises, and so does squared bias.
  - Variance falls, and so does the overall size of the slopes, though a single slope may grow.
  - Test error typically falls and then rises, in a U. Choose λ by cross-validation, then refit
    on all the data.
  - The irreducible error stays the same.

  The same fits come from minimizing the residual sum of squares with the penalty sum held to a
  budget s. The usual trap is that s runs the other way: s = 0 is the null model, and a large
  enough s gives least squares. Check which of the two the question moves.
templates:
  - id: shrinkage-effect-of-tuning
    situations:
      - words: {knob: λ rises from 0, quantity: the training residual sum of squares}
        answer: It steadily rises
        because: A larger λ pulls the fit further from least squares, which has the lowest training error.
      - words: {knob: λ rises from 0, quantity: the test mean squared error}
        answer: It falls, then rises
        because: At first variance falls faster than squared bias grows. Later the bias takes over.
      - words: {knob: λ rises from 0, quantity: the variance of the predictions}
        answer: It steadily falls
        because: A larger λ makes the fit less flexible, so it varies less from sample to sample.
      - words: {knob: λ rises from 0, quantity: the squared bias of the predictions}
        answer: It steadily rises
        because: A larger λ pulls the slopes further from their true values on average.
      - words: {knob: λ rises from 0, quantity: the irreducible error}
        answer: It stays the same
        because: The irreducible error is noise in the response, which no method of fitting can change.
      - words: {knob: λ rises from 0, quantity: the training R²}
        answer: It steadily falls
        because: Training error rises with λ, while the total sum of squares is fixed.
      - words: {knob: λ rises from 0, quantity: R² measured on a large test set}
        answer: It rises, then falls
        because: Test error falls and then rises, and test R² moves the opposite way.
      - words:
          knob: the budget s on the size of the slopes rises from 0 until it no longer binds
          quantity: the training residual sum of squares
        answer: It steadily falls
        because: A larger budget allows every earlier fit and more, so the best training fit improves.
      - words:
          knob: the budget s on the size of the slopes rises from 0 until it no longer binds
          quantity: the test mean squared error
        answer: It falls, then rises
        because: At first squared bias falls faster than variance grows. Later the variance takes over.
      - words:
          knob: the budget s on the size of the slopes rises from 0 until it no longer binds
          quantity: the variance of the predictions
        answer: It steadily rises
        because: A larger budget makes the fit more flexible, as a smaller λ does.
      - words:
          knob: the budget s on the size of the slopes rises from 0 until it no longer binds
          quantity: the squared bias of the predictions
        answer: It steadily falls
        because: >-
          A larger budget frees the slopes to approach least squares, which is unbiased for a correct
          model.
      - words:
          knob: the budget s on the size of the slopes rises from 0 until it no longer binds
          quantity: the irreducible error
        answer: It stays the same
        because: The irreducible error is noise in the response, which no method of fitting can change.
    hidden:
      method: choice(['ridge regression', 'the lasso'])
    question: >-
      A linear model is fitted by {method}. Determine what typically happens to {quantity} as {knob}.
    hint: First decide whether the fit is becoming more flexible or less.
    options:
      - It steadily rises
      - It steadily falls
      - It falls, then rises
      - It rises, then falls
      - It stays the same
facts:
  - id: tuning-zero-lambda
    right: With more observations than coefficients, ridge regression with λ = 0 gives the least squares fit.
    wrong: With more observations than coefficients, ridge regression with a budget of 0 gives the least squares fit.
    why: At λ = 0 there is no penalty. A budget of 0 is the other extreme, and forces every slope to zero.
    group: tuning-extremes
  - id: tuning-huge-lambda-mean
    right: As λ grows without limit, every ridge prediction approaches the mean of the training responses.
    wrong: As λ grows without limit, every ridge prediction approaches zero, whatever the training responses.
    why: The slopes go to zero, but the intercept is not penalized, so it goes to the mean response.
    group: tuning-limit
  - id: tuning-lasso-finite-null
    right: For the lasso, some finite λ is always large enough to make all the slopes exactly zero.
    wrong: For ridge regression, some finite λ is always large enough to make all the slopes exactly zero.
    why: Past a threshold no predictor is worth the lasso's charge. Ridge slopes only approach zero as λ grows.
    group: tuning-limit
  - id: tuning-budget-opposes-lambda
    right: In the lasso, a smaller budget for the slopes corresponds to a larger λ.
    wrong: In the lasso, a smaller budget for the slopes corresponds to a smaller λ.
    why: A tight budget and a high price both mean more shrinkage.
    group: tuning-extremes
  - id: tuning-slack-budget
    right: If the least squares slopes already meet the lasso's budget, the lasso estimates equal them.
    wrong: If the least squares slopes already meet the lasso's budget, the lasso still shrinks them.
    why: The lasso seeks the lowest residual sum of squares within the budget, and nothing beats least squares on that.
    group: tuning-slack
  - id: tuning-training-error-monotone
    right: As λ increases in the lasso, the training error never decreases.
    wrong: As λ increases in the lasso, the test error never decreases.
    why: More shrinkage always costs training fit. Test error often falls at first, because variance drops.
    group: tuning-errors
  - id: tuning-test-error-u
    right: As λ increases from 0 in ridge regression, test error typically falls at first and then rises.
    wrong: As λ increases from 0 in ridge regression, test error typically rises at first and then falls.
    why: A little shrinkage removes much variance for little bias. Too much leaves the model underfitted.
    group: tuning-errors
  - id: tuning-bias-up-variance-down
    right: Raising λ in ridge regression tends to increase squared bias and decrease variance.
    wrong: Raising λ in ridge regression tends to decrease squared bias and increase variance.
    why: A larger λ makes the fit less flexible, so it follows both the signal and the noise less closely.
    group: tuning-flexibility
  - id: tuning-budget-flexibility
    right: While the lasso's budget binds, raising it makes the fit more flexible.
    wrong: While the lasso's budget binds, raising it makes the fit less flexible.
    why: A larger budget allows more sets of slopes, and moves the fit toward least squares.
    group: tuning-extremes
  - id: tuning-norm-not-each-slope
    right: As λ increases in ridge regression, the sum of the squared slopes can never increase.
    wrong: As λ increases in ridge regression, the absolute value of a single slope can never increase.
    why: The penalty acts on the total. With correlated predictors, one slope may grow for a while as it takes over from another.
    group: tuning-slope-size
  - id: tuning-ridge-sign-change
    right: With predictors that are correlated in the sample, a ridge slope may have the opposite sign to its least squares estimate.
    wrong: With predictors that are uncorrelated in the sample, a ridge slope may have the opposite sign to its least squares estimate.
    why: Ridge pulls the slopes of similar predictors toward each other, which can carry one of them through zero. Without correlation, each slope is just scaled down.
    group: tuning-slope-size
  - id: tuning-by-cross-validation
    right: A sound way to choose λ is to take the value on a grid with the lowest cross-validation error.
    wrong: A sound way to choose λ is to take the value on a grid with the lowest penalized training objective.
    why: The training objective is always lowest at the smallest λ. Only held-out rows show what shrinkage gains.
    group: tuning-choice
  - id: tuning-irreducible-fixed
    right: The choice of λ in the lasso affects the reducible error, but not the irreducible error.
    wrong: The choice of λ in the lasso affects the irreducible error, but not the reducible error.
    why: λ trades bias against variance, which make up the reducible error. The noise in the response is beyond any fit.
  - id: tuning-small-lambda-chosen
    right: If cross-validation picks a λ very near 0, shrinkage offers little gain over least squares.
    wrong: If cross-validation picks a λ very near 0, the predictors offer little gain over the mean.
    why: A tiny λ leaves the fit close to least squares. It is a very large λ that points to the null model.
    group: tuning-extremes
  - id: tuning-overfit-remedy
    right: A lasso fit that is overfitting is likely to be helped by a larger λ.
    wrong: A lasso fit that is underfitting is likely to be helped by a larger λ.
    why: Overfitting is too much variance, which more shrinkage reduces. An underfitted model needs a smaller λ.
    group: tuning-flexibility
