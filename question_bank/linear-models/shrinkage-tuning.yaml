reading: ISL 6.2, 6.5.2
subject: tuning ridge regression and the lasso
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
    title: What happens as λ or the budget changes
    difficulty: 2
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
      - words:
          knob: λ rises from 0
          quantity: the sum that the method penalizes (without its factor λ)
        answer: It steadily falls
        because: A higher price makes the fit buy less of what is penalized, although a single slope may grow.
      - words:
          knob: λ rises from 0
          quantity: the lowest attainable value of RSS plus the penalty
        answer: It steadily rises
        because: A larger λ raises the total of every fit with a nonzero slope, so the best total rises toward the null model's RSS.
      - words:
          knob: the norm of the slopes, as a share of its least squares value, goes from 0 to 1
          quantity: the variance of the predictions
        answer: It steadily rises
        because: A share of 0 is the null model and 1 is least squares, so the fit is becoming more flexible.
      - words:
          knob: the norm of the slopes, as a share of its least squares value, goes from 0 to 1
          quantity: the squared bias of the predictions
        answer: It steadily falls
        because: A share of 1 is least squares, so the shrinkage that causes the bias is being removed.
      - words:
          knob: the norm of the slopes, as a share of its least squares value, goes from 0 to 1
          quantity: the test mean squared error
        answer: It falls, then rises
        because: The fit moves from the null model, which underfits, to least squares, which has the most variance.
      - words:
          knob: the norm of the slopes, as a share of its least squares value, goes from 0 to 1
          quantity: the training R²
        answer: It steadily rises
        because: The fit moves toward least squares, which has the best training fit.
      - words:
          knob: λ falls from a very large value to 0
          quantity: the training residual sum of squares
        answer: It steadily falls
        because: A smaller λ lets the fit move toward least squares, which has the lowest training error.
      - words:
          knob: λ falls from a very large value to 0
          quantity: the cross-validation error
        answer: It falls, then rises
        because: It estimates the test error, which is high for the null model and rises again as variance takes over.
      - words:
          knob: λ falls from a very large value to 0
          quantity: the total sum of squares of the training responses
        answer: It stays the same
        because: The total sum of squares depends on the responses alone, and not on any fit.
      - words:
          knob: the budget s is tightened from the least squares value to 0
          quantity: R² measured on a large test set
        answer: It rises, then falls
        because: A little shrinkage removes variance and helps on new data. A budget near 0 leaves only the mean.
      - words:
          knob: the budget s is tightened from the least squares value to 0
          quantity: the squared bias of the predictions
        answer: It steadily rises
        because: A tighter budget acts as a larger λ does, and pulls the slopes away from their true values.
      - words:
          knob: the budget s is tightened from the least squares value to 0
          quantity: the equivalent value of λ
        answer: It steadily rises
        because: A tight budget and a high price both mean more shrinkage.
    hidden:
      method: choice(['ridge regression', 'the lasso'])
    question: >-
      A linear model is fitted by {method}. Determine what typically happens to {quantity} as {knob}.
    hint: First decide whether the fit is moving toward least squares or toward the null model.
    meaning: >-
      Between least squares and the null model, training error, bias and variance each move one way. Only a
      measure on new data turns round, and what does not depend on the fit stays put.
    options:
      - It steadily rises
      - It steadily falls
      - It falls, then rises
      - It rises, then falls
      - It stays the same

  - id: predict-from-glmnet-output
    title: Choose λ in two ways from glmnet output, and compare the predictions
    difficulty: 2
    hidden:
      z: unit_variance_columns(normal_matrix(40, 4))
      y: uniform(60, 90) + z @ (shuffle([uniform(8, 12), uniform(4, 7), uniform(0, 3), 0])*choice([-1, 1], 4)) + normal(0, 12, 40)
      prices: "[8, 4, 2, 1, 0.2]"
      # glmnet divides the RSS by twice the number of rows, which is 40 in all and 32 outside a fold.
      curve: cv_shrinkage(z, y, 5, 64*prices, 'lasso')
      spread: uniform(1.5, 3, 4)
      center: uniform(4, 8, 4)
      slopes: lasso_path(z, y, 80*prices) @ diag(1/spread)
    given:
      lam: round(prices, 1) | the values of λ, largest first | above 0
      cv: whole(curve.cv) | the CV error at each λ | at least 0
      se: whole(curve.se) | the standard error of each CV error | above 0
      b: round(columns(mean(y) - slopes @ center, slopes), 2) | the coefficients, with a row for each λ and the intercept first
      x: whole(max(center + spread*uniform(-2, 2, 4), 1)) | the new observation's predictors
    let:
      predictor: paste('X', seq(1, len(x)))
      b0: column(b, 1)
      rest: transpose(last(transpose(b), -1))
    valid:
      - if: 2 <= len(lam) <= 6 and len(cv) == len(lam) and len(se) == len(lam) and len(b) == len(lam)
        say: Give 2 to 6 values of λ, with a CV error, a standard error and a row of coefficients for each.
      - if: len(transpose(b)) == len(x) + 1 and len(x) <= 20
        say: Each row of coefficients needs an intercept and a slope for each of at most 20 predictors.
      - if: max(diff(lam)) < 0
        say: The values of λ must be in decreasing order, as glmnet lists them.
      - if: margin(cv) > 0
        say: Two values of λ tie for the lowest cross-validation error.
    require:
      - abs(cv - limit) > 1
      - gap > 0.03*at_lowest
    symbols: {limit: Limit, simple: Column, at_lowest: ŷ(min), at_simple: ŷ(1se), gap: Difference}
    question:
      - An actuary fits a model of {response} in R, and cross-validates (CV) it over the same grid.
      - listing: |
          > fit <- glmnet(x, y, alpha = 1, lambda = c({join(lam, ', ')}))
          > round(coef(fit), 2)
          {r_glmnet_coefficients(predictor, b)}
      - table: {λ: reverse(lam), CV error: reverse(cv), Standard error: reverse(se)}
        across: true
      - >-
        The columns of the listing follow the order of λ in the call. For {join(paste(predictor, ' = ', x), ', ')},
        calculate the absolute difference between the predictions at the λ with the lowest CV error and at the
        λ that the one-standard-error rule selects.
    steps:
      - name: limit
        say: The lowest CV error is at λ = {lam[argmin(cv)]}, which is column s{argmin(cv) - 1}. Add its standard error.
        hint: A dot is a slope of zero, and the simpler model is the one with the larger λ.
        formula: min(cv) + se[argmin(cv)]
      - name: chosen
        symbol: λ
        say: A larger λ gives a simpler model, so the rule takes the largest λ whose CV error is within the limit.
        formula: max(lam[cv <= limit])
        mistakes:
          - formula: min(lam[cv <= limit])
            say: The rule takes the largest λ within the limit, since more shrinkage is simpler.
          - formula: max(lam[cv - se <= limit])
            say: That working picks a λ whose error bar reaches the limit, but whose CV error is above it.
      - name: at_lowest
        say: >-
          glmnet reports slopes in the predictors' own units, and a dot is 0. In column s{argmin(cv) - 1}, the
          intercept is {b0[argmin(cv)]}, and the slopes times the predictors are {join(rest[argmin(cv)]*x, ', ')}.
          Their total is {at_lowest}.
        ask: Find the prediction at the λ with the lowest CV error.
        formula: b0[argmin(cv)] + sum(rest[argmin(cv)]*x)
      - name: at_simple
        say: >-
          λ = {chosen} is column s{which(lam == chosen)[1] - 1}, with an intercept of its own, {b0[lam == chosen][1]}.
          The products are {join(rest[which(lam == chosen)[1]]*x, ', ')}, and the total is {at_simple}.
        ask: Find the prediction at the λ that the rule selects.
        formula: b0[which(lam == chosen)[1]] + sum(rest[which(lam == chosen)[1]]*x)
        mistakes:
          - formula: b0[argmin(cv)] + sum(rest[which(lam == chosen)[1]]*x)
            say: The intercept changes with λ too, so it does not cancel.
      - name: gap
        say: The difference is the effect of the extra shrinkage on this prediction.
        formula: abs(at_lowest - at_simple)
    answer: {value: gap, decimals: 2, range: [0, null]}
    meaning: cv.glmnet calls these two choices lambda.min and lambda.1se.

  - id: ridge-loocv-three-points
    title: Score a value of λ by leave-one-out cross-validation
    difficulty: 2
    given:
      x: whole(sort(sample([-3, -2, -1, 1, 2, 3, 4], 3))) | the predictor's values
      y: whole(choice([-1, 1])*uniform(1.2, 2.5)*x + normal(0, 2, 3)) | the responses
      lam: integer(2, 9) | the tuning parameter λ | above 0
    let:
      n: len(y)
    valid:
      - if: len(x) == len(y) and len(y) >= 2
        say: Give two or more observations, with a response for each x.
    require:
      - cv > 1
    symbols: {lam: λ, sxy: Products, sxx: Squares, cv: CV}
    question:
      - "Ridge regression with no intercept predicts ŷ = bx, where b = Σxy/(Σx² + λ). You are given these data:"
      - table: {x: x, y: y}
        across: true
      - Calculate the leave-one-out cross-validation estimate of the test mean squared error for λ = {lam}.
    steps:
      - name: sxy
        say: Total the products once, so that each refit needs only a subtraction.
        hint: Refit the slope without each observation in turn, with the same λ, and predict that observation.
        formula: sum(x*y)
      - name: sxx
        say: Total the squares too.
        formula: sum(x^2)
      - name: b
        say: Each refit leaves one observation out of both sums, and keeps the same λ.
        formula: (sxy - x*y)/(sxx - x^2 + lam)
        mistakes:
          - formula: repeat(sxy/(sxx + lam), n)
            say: That working leads to the training error. Refit without the observation that you predict.
          - formula: (sxy - x*y)/(sxx - x^2)
            say: That cross-validates least squares. Add λ to the denominator.
      - name: cv
        say: Predict each observation from the fit that did not see it. The penalty is no part of the score.
        formula: sum((y - b*x)^2)/n
        mistakes:
          - formula: sum((y - b*x)^2 + lam*b^2)/n
            say: The penalty is used in fitting. Held-out rows are scored by their squared errors alone.
          - formula: sum((y - b*x)^2)
            say: That is the total. Divide by the number of observations.
    answer: {value: cv, decimals: 2, range: [0, null], choices: rounded}
    meaning: To tune λ, repeat this over a grid, take the lowest, and refit on all the data.

  - id: statements-on-shrinkage-fits
    title: Compare shrinkage fits from their slopes alone
    difficulty: 2
    kind: calculation
    cases:
      - name: lasso
        words: {method: the lasso, sizes: absolute values}
        formulas:
          slopes: lasso_path(x, y, shuffle([0.03, 0.12, 0.25])*uniform(0.8, 1.2, 3)*2*max(abs((y - mean(y)) @ x)))
          cost: abs(b1) + abs(b2) + abs(b3)
      - name: ridge
        words: {method: ridge regression, sizes: squares}
        formulas:
          slopes: ridge_path(x, y, shuffle([3, 10, 25])*uniform(0.7, 1.3, 3))
          cost: b1^2 + b2^2 + b3^2
    hidden:
      z: normal_matrix(40, 3)
      x: unit_variance_columns(columns(column(z, 1), z @ [1, 0.6, 0], z @ [0.3, 0, 1]))
      y: x @ ([uniform(4, 7), uniform(-1, 1.5), uniform(1.5, 4)*choice([-1, 1])]*choice([-1, 1])) + normal(0, 3, 40)
      drawn: transpose(shuffle(transpose(slopes)))
    given:
      b1: round(column(drawn, 1), 1) | the first slope in fits A, B and C
      b2: round(column(drawn, 2), 1) | the second slope in fits A, B and C
      b3: round(column(drawn, 3), 1) | the third slope in fits A, B and C
    let:
      fit: "['A', 'B', 'C']"
    valid:
      - if: len(b1) == 3 and len(b2) == 3 and len(b3) == 3
        say: Give each slope for three fits.
      - if: spacing(spent) > 0
        say: Different fits to the same data cannot have the same penalty sum.
    require:
      - spacing(spent) > 0.5
    symbols: {spent: Penalty sum}
    question:
      - An actuary applies {method} to one set of standardized predictors, with three positive values of λ.
      - table: {Fit: fit, b₁: b1, b₂: b2, b₃: b3}
    steps:
      - name: spent
        say: A single slope can move either way, but the sum of their {sizes} falls as λ rises. So it orders the fits.
        hint: Work out the sum that the method penalizes for each fit. The smallest belongs to the largest λ.
        over: fit
        formula: cost
    subject: these fits
    statements:
      - say: Fit A has a larger λ than Fit B.
        opposite: Fit A has a smaller λ than Fit B.
        true_if: spent[1] < spent[2]
        why: The larger λ gives the smaller penalty sum. That is {spent[1]} for A and {spent[2]} for B.
        group: a-and-b
      - say: Fit B has a lower training RSS than Fit C.
        opposite: Fit B has a higher training RSS than Fit C.
        true_if: spent[2] > spent[3]
        why: The fit with the larger penalty sum is less shrunk, and fits more closely. The sums are {spent[2]} for B and {spent[3]} for C.
      - say: Of the three values of λ, Fit C's tends to give predictions with the lowest variance.
        true_if: argmin(spent) == 3
        why: Variance is lowest with the most shrinkage, and Fit {fit[argmin(spent)]} has the smallest penalty sum.
      - say: Fit A's λ tends to give more squared bias than Fit C's.
        opposite: Fit A's λ tends to give less squared bias than Fit C's.
        true_if: spent[1] < spent[3]
        why: More shrinkage brings more bias. The penalty sums are {spent[1]} for A and {spent[3]} for C.
      - say: In the constraint form, Fit B has a larger budget s than Fit A.
        opposite: In the constraint form, Fit B has a smaller budget s than Fit A.
        true_if: spent[2] > spent[1]
        why: With a positive λ, a fit spends its whole budget. That is {spent[2]} for B and {spent[1]} for A.
        group: a-and-b
      - say: The slopes shown do not settle which fit has the lowest test error.
        opposite: The slopes shown imply that Fit {fit[argmax(spent)]} has the lowest test error.
        true_if: len(fit) == 3
        why: Test error is typically U-shaped in λ, and only held-out data can show where its lowest point is.
    meaning: From the least shrunk to the most, the fits are {join(fit[order(-spent)], ', ')}.
facts:
  - id: tuning-zero-lambda
    core: true
    right: With more observations than coefficients, ridge regression with λ = 0 gives the least squares fit.
    wrong: With more observations than coefficients, ridge regression with a budget of 0 gives the least squares fit.
    why: At λ = 0 there is no penalty. A budget of 0 is the other extreme, and forces every slope to zero.
    group: tuning-extremes
  - id: tuning-huge-lambda-mean
    core: true
    right: As λ grows without limit, every ridge prediction approaches the mean of the training responses.
    wrong: As λ grows without limit, every ridge prediction approaches zero, whatever the training responses.
    why: The slopes go to zero, but the intercept is not penalized, so it goes to the mean response.
    group: tuning-limit
  - id: tuning-lasso-finite-null
    core: true
    right: For the lasso, some finite λ is always large enough to make all the slopes exactly zero.
    wrong: For ridge regression, some finite λ is always large enough to make all the slopes exactly zero.
    why: Past a threshold no predictor is worth the lasso's charge. Ridge slopes only approach zero as λ grows.
    group: tuning-limit
  - id: tuning-budget-opposes-lambda
    core: true
    right: In the lasso, a smaller budget for the slopes corresponds to a larger λ.
    wrong: In the lasso, a smaller budget for the slopes corresponds to a smaller λ.
    why: A tight budget and a high price both mean more shrinkage.
    group: tuning-extremes
  - id: tuning-slack-budget
    core: true
    right: If the least squares slopes already meet the lasso's budget, the lasso estimates equal them.
    wrong: If the least squares slopes already meet the lasso's budget, the lasso still shrinks them.
    why: The lasso seeks the lowest residual sum of squares within the budget, and nothing beats least squares on that.
    group: tuning-slack
  - id: tuning-training-error-monotone
    core: true
    right: As λ increases in the lasso, the training error never decreases.
    wrong: As λ increases in the lasso, the test error never decreases.
    why: More shrinkage always costs training fit. Test error often falls at first, because variance drops.
    group: tuning-errors
  - id: tuning-test-error-u
    core: true
    right: As λ increases from 0 in ridge regression, test error typically falls at first and then rises.
    wrong: As λ increases from 0 in ridge regression, test error typically falls steadily, as the variance does.
    why: A little shrinkage removes much variance for little bias. Too much leaves the model underfitted.
    group: tuning-errors
  - id: tuning-bias-up-variance-down
    core: true
    right: Raising λ in ridge regression tends to increase squared bias and decrease variance.
    wrong: Raising λ in ridge regression tends to decrease both the squared bias and the variance.
    why: A larger λ makes the fit less flexible, so it follows both the signal and the noise less closely.
    group: tuning-flexibility
  - id: tuning-budget-flexibility
    core: true
    right: While the lasso's budget binds, raising it makes the fit more flexible.
    wrong: While the lasso's budget binds, raising it makes the fit less flexible.
    why: A larger budget allows more sets of slopes, and moves the fit toward least squares.
    group: tuning-extremes
  - id: tuning-norm-not-each-slope
    core: true
    right: As λ increases in ridge regression, the sum of the squared slopes can never increase.
    wrong: As λ increases in ridge regression, the absolute value of a single slope can never increase.
    why: The penalty acts on the total. With correlated predictors, one slope may grow for a while as it takes over from another.
    group: tuning-slope-size
  - id: tuning-by-cross-validation
    core: true
    right: A sound way to choose λ is to take the value on a grid with the lowest cross-validation error.
    wrong: A sound way to choose λ is to take the value on a grid with the lowest penalized training objective.
    why: The training objective is always lowest at the smallest λ. Only held-out rows show what shrinkage gains.
    group: tuning-choice
  - id: tuning-irreducible-fixed
    core: false
    right: The choice of λ in the lasso affects the reducible error, but not the irreducible error.
    wrong: The choice of λ in the lasso affects the irreducible error, as well as the reducible error.
    why: λ trades bias against variance, which make up the reducible error. The noise in the response is beyond any fit.
  - id: tuning-small-lambda-chosen
    core: true
    right: If cross-validation picks a λ very near 0, shrinkage offers little gain over least squares.
    wrong: If cross-validation picks a λ very near 0, the predictors offer little gain over the mean.
    why: A tiny λ leaves the fit close to least squares. It is a very large λ that points to the null model.
    group: tuning-extremes
  - id: tuning-overfit-remedy
    core: false
    right: A lasso fit that is overfitting is likely to be helped by a larger λ.
    wrong: A lasso fit that is underfitting is likely to be helped by a larger λ.
    why: Overfitting is too much variance, which more shrinkage reduces. An underfitted model needs a smaller λ.
    group: tuning-flexibility
  - id: tuning-lambda-lowers-flexibility
    core: true
    right: A larger λ makes ridge regression less flexible.
    wrong: A larger λ makes ridge regression more flexible.
    why: A higher price on the slopes holds them nearer zero, so the fit can follow the data less closely.
    group: tuning-flexibility
  - id: tuning-refit-on-all-data
    core: true
    right: After cross-validation picks λ, the model is refitted on all the observations.
    wrong: After cross-validation picks λ, the fit from the best-scoring fold is kept.
    why: The folds serve only to compare values of λ. The final slopes should use every row.
    group: tuning-choice
