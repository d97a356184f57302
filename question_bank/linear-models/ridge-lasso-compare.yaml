reading: ISL 6.2.1-6.2.2
lesson: |
  Both methods minimize the residual sum of squares (RSS) plus λ times a penalty on the slopes.
  Ridge uses the sum of their squares, and the lasso the sum of their absolute values. The
  intercept is not penalized. Shrinking adds some bias, and can remove much more variance.

  The lasso can set slopes exactly to zero, so it selects variables and is easier to interpret.
  Ridge shrinks the slopes but keeps every predictor. Neither always predicts better: the lasso
  tends to win when a few predictors matter, and ridge when many matter about equally. Let
  cross-validation decide. Both can be fitted with more predictors than observations.

  Unlike least squares, both depend on the predictors' units, so standardize first.

  The usual trap is swapping them. Remember that the lasso ropes in a few and lets the rest go.
templates:
  - id: which-penalized-method-fits
    situations:
      - situation: >-
          one penalized fit that shrinks the slopes and leaves most of 200 rating variables out of the
          model
        answer: The lasso
        because: The absolute value penalty both shrinks slopes and sets some exactly to zero.
      - situation: >-
          to penalize large slopes while keeping every one of 40 correlated predictors, each thought to
          have a small effect
        answer: Ridge regression
        because: The squared penalty shrinks without dropping anything, which suits many small effects.
      - situation: unbiased estimates of all 4 slopes in a correctly specified model, with 10,000 observations
        answer: Ordinary least squares
        because: >-
          Shrinking, selecting and dropping components all bring bias, and with so much data there is
          little variance to save.
      - situation: the lowest RSS subject to a cap on the number of nonzero slopes, but none on their size
        answer: Best subset selection
        because: Capping the count of nonzero slopes is best subset selection written as a budget.
      - situation: the lowest RSS subject to a cap on the sum of the absolute values of the slopes
        answer: The lasso
        because: That budget is the constraint form of the lasso.
      - situation: the lowest RSS subject to a cap on the sum of the squared slopes
        answer: Ridge regression
        because: That budget is the constraint form of ridge regression.
      - situation: >-
          to replace 30 predictors by 3 uncorrelated combinations, built without looking at the response
        answer: Principal components regression
        because: Principal components are uncorrelated, and depend on the predictors alone.
      - situation: the lowest possible training RSS from a linear model in 12 given predictors, with no tuning
        answer: Ordinary least squares
        because: >-
          Least squares on all the predictors minimizes RSS by definition. Any restriction can only raise
          it.
    question: An actuary wants {situation}. Determine which method fits.
    hint: Ask what each method restricts, and whether it drops predictors.
    options:
      - Ridge regression
      - The lasso
      - Ordinary least squares
      - Best subset selection
      - Principal components regression
facts:
  - id: penalty-squares-or-absolute
    right: Ridge regression penalizes the squares of the slopes, and the lasso penalizes their absolute values.
    wrong: The lasso penalizes the squares of the slopes, and ridge regression penalizes their absolute values.
    why: Ridge uses the squared ℓ₂ norm and the lasso uses the ℓ₁ norm. All their other differences follow from this.
    group: penalty-form
  - id: penalty-doubling-slopes
    right: At a fixed positive λ, doubling every slope doubles the lasso penalty and quadruples the ridge penalty.
    wrong: At a fixed positive λ, doubling every slope doubles the ridge penalty and quadruples the lasso penalty.
    why: Absolute values grow in proportion and squares grow faster, so ridge presses hardest on large slopes.
    group: penalty-form
  - id: lasso-selects-variables
    right: The lasso performs variable selection, whereas ridge regression generally does not.
    wrong: Ridge regression performs variable selection, whereas the lasso generally does not.
    why: The absolute value pulls just as hard near zero, so it can hold a slope there. The square's pull fades away near zero.
    group: penalty-sparsity
  - id: lasso-easier-to-interpret
    right: With many candidate predictors, a lasso model is usually easier to interpret than a ridge model.
    wrong: With many candidate predictors, a ridge model is usually easier to interpret than a lasso model.
    why: The lasso leaves a short list of predictors with nonzero slopes, while ridge keeps them all.
    group: penalty-sparsity
  - id: penalty-spares-intercept
    right: In both ridge regression and the lasso, the penalty applies to the slopes but not to the intercept.
    wrong: In both ridge regression and the lasso, the penalty applies to the slopes and also to the intercept.
    why: The intercept only sets the level of the response. Penalizing it would make the fit depend on where zero is.
  - id: penalty-depends-on-units
    right: Without standardizing, changing one predictor from dollars to thousands can change the fitted values of ridge regression.
    wrong: Without standardizing, changing one predictor from dollars to thousands can change the fitted values of least squares.
    why: Least squares just rescales that slope. Under a penalty the rescaled slope costs a different amount, so the whole fit changes.
    group: penalty-scaling
  - id: penalty-standardize-both
    right: Standardizing the predictors is advised before the lasso, and also before ridge regression.
    wrong: Standardizing the predictors is advised before ridge regression, but has no effect on the lasso.
    why: Either penalty adds up slopes that are in different units. Standardizing puts the predictors on an equal footing.
    group: penalty-scaling
  - id: lasso-wins-when-sparse
    right: The lasso tends to predict better than ridge when a few predictors have large effects and the rest have none.
    wrong: The lasso tends to predict better than ridge when all the predictors have effects of about the same size.
    why: The lasso bets that many slopes are zero. When all matter about equally, ridge's even shrinkage usually does better.
    group: penalty-which-wins
  - id: penalty-neither-dominates
    right: With each λ well tuned, the lasso can have either a higher or a lower test error than ridge regression.
    wrong: With each λ well tuned, the lasso can have either the same or a lower test error than ridge, but not a higher one.
    why: Which wins depends on the unknown true slopes, so compare them by cross-validation.
    group: penalty-which-wins
  - id: penalty-gain-is-variance
    right: When ridge regression predicts better than least squares, it is because the fall in variance outweighs the rise in squared bias.
    wrong: When ridge regression predicts better than least squares, it is because the fall in squared bias outweighs the rise in variance.
    why: Shrinking makes the fit less sensitive to the sample, at the price of pulling it away from the truth on average.
    group: penalty-against-least-squares
  - id: penalty-budget-best-subset
    right: Minimizing RSS under a cap on the number of nonzero slopes is best subset selection.
    wrong: Minimizing RSS under a cap on the number of nonzero slopes is the lasso.
    why: >-
      The lasso caps the sum of the slopes' absolute values instead, and ridge the sum of their
      squares. Those caps need no search through subsets.
    group: penalty-form
  - id: penalty-helps-with-collinearity
    right: Ridge regression tends to gain most over least squares when the predictors are many and highly correlated.
    wrong: Ridge regression tends to gain most over least squares when the predictors are few and the sample is large.
    why: It helps where least squares has high variance. With a few predictors and plenty of data there is little variance to remove.
  - id: penalty-training-rss-higher
    right: On the same predictors, a ridge fit never has a lower training RSS than the least squares fit.
    wrong: On the same predictors, a ridge fit never has a lower test error than the least squares fit.
    why: Least squares minimizes training RSS by definition. Ridge gives up some of that fit in the hope of a lower test error.
    group: penalty-against-least-squares
  - id: ridge-cheaper-than-subsets
    right: For one value of λ, ridge regression fits a single model, however many predictors there are.
    wrong: For one value of λ, ridge regression fits a separate model for each subset of the predictors.
    why: Ridge has a closed-form solution and searches no subsets, which makes it far quicker than best subset selection.
  - id: penalty-bayesian-priors
    right: With normal errors, ridge is the posterior mode under a normal prior on the slopes, and the lasso under a Laplace prior.
    wrong: With normal errors, the lasso is the posterior mode under a normal prior on the slopes, and ridge under a Laplace prior.
    why: Minus the log of a normal density is a square, and of a Laplace (double exponential) density an absolute value.
  - id: ridge-shares-among-twins
    right: Given two identical predictors and a positive λ, ridge regression always gives them equal slopes.
    wrong: Given two identical predictors and a positive λ, ridge regression always gives one of them a zero slope.
    why: For a fixed total, the sum of two squares is smallest when they are equal. So ridge spreads an effect over correlated predictors.
    group: penalty-sparsity
