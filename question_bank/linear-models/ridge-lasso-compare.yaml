reading: ISL 6.2.1-6.2.2
subject: ridge regression and the lasso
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
    title: Choose among shrinkage, selection and least squares
    difficulty: 2
    hidden:
      few: integer(6, 12)
      many: 5*integer(5, 8)
      wide: 50*integer(4, 9)
      short: 10*integer(8, 15)
      long: 1000*integer(5, 20)
    situations:
      - situation: >-
          has {wide} rating variables and {short} policies, and expects only a handful of the variables to
          matter. The model must be short, with estimates that are shrunk to steady them
        answer: The lasso
        because: The absolute value penalty both shrinks slopes and sets some exactly to zero.
        rivals:
          Ridge regression: It shrinks, but keeps all {wide} variables.
          Ordinary least squares: It has no unique fit with more variables than policies.
          Best subset selection: There are far too many subsets, and it does not shrink.
          Forward selection: It gives a short model, but fits it by least squares with no shrinkage.
      - situation: >-
          has {many} correlated predictors and {many + 15} observations, and believes that all have small
          effects of similar size. The aim is the lowest test error
        answer: Ridge regression
        because: Least squares is very variable here, and shrinking without dropping suits many small effects.
        rivals:
          The lasso: It does best when many slopes are zero, and here it would drop real effects.
          Ordinary least squares: With so few spare observations, its variance is very high.
          Best subset selection: It would drop real effects, and so wide a search overfits.
          Forward selection: It would drop real effects, and leave the rest unshrunk.
      - situation: >-
          has {few} predictors that form a correct linear model, and {long} observations. Every slope must be
          estimated without bias
        answer: Ordinary least squares
        because: >-
          Least squares is unbiased for a correct model, and with so much data there is little variance to
          save.
        rivals:
          Ridge regression: Any positive λ biases the slopes.
          The lasso: Any positive λ biases the slopes.
          Best subset selection: Dropping a predictor because of its estimate brings bias.
          Forward selection: Dropping a predictor because of its estimate brings bias.
      - situation: >-
          has {few} candidates, of which a rate filing may use any three, with slopes of any size. The filed
          model must have the highest possible training R²
        answer: Best subset selection
        because: A cap on the number of nonzero slopes, with none on their size, is best subset selection.
        rivals:
          Ridge regression: It keeps every predictor.
          The lasso: It can leave three predictors, but it shrinks their slopes, which costs training fit.
          Ordinary least squares: On all the candidates, it uses too many predictors.
          Forward selection: It can miss the best three.
      - situation: >-
          fits {many} standardized predictors, and raises a tuning value smoothly. The slopes change smoothly
          too, and one after another reaches exactly zero and stays there
        answer: The lasso
        because: Only the absolute value penalty gives slopes that shrink continuously and stop at zero.
        rivals:
          Ridge regression: Its slopes approach zero without settling on it.
          Ordinary least squares: It has no tuning value.
          Best subset selection: Its slopes jump as predictors enter or leave.
          Forward selection: Its slopes jump as predictors enter.
      - situation: >-
          fits {many} predictors, and then restates one of them in thousands and refits with the same tuning
          value, without standardizing. The predictions change. However heavily the fit is tuned, all {many}
          predictors stay in it
        answer: Ridge regression
        because: >-
          A penalty makes the fit depend on the units, and of the two penalties only the squared one keeps
          every predictor.
        rivals:
          The lasso: It depends on the units too, but heavy tuning removes predictors.
          Ordinary least squares: Its predictions do not depend on the units.
          Best subset selection: Its predictions do not depend on the units.
          Forward selection: Its predictions do not depend on the units.
      - situation: >-
          has {wide} candidates and {short} observations, and wants a short model whose predictions would be
          the same in any units, even with no standardizing
        answer: Forward selection
        because: >-
          Forward selection works with more candidates than observations, and its least squares fits do not
          depend on the units.
        rivals:
          Ridge regression: It keeps every predictor, and depends on the units.
          The lasso: Its penalty depends on the units.
          Ordinary least squares: It has no unique fit with more candidates than observations.
          Best subset selection: There are far too many subsets.
      - situation: >-
          has {many} predictors and {long} observations, and wants the lowest possible training RSS from a
          linear model, with nothing to tune or search
        answer: Ordinary least squares
        because: Least squares on all the predictors minimizes RSS by definition.
        rivals:
          Ridge regression: It gives up some RSS to lower its penalty, and needs a λ.
          The lasso: It gives up some RSS to lower its penalty, and needs a λ.
          Best subset selection: It is a search, and no subset can beat the full model's RSS.
          Forward selection: It is a search, and no subset can beat the full model's RSS.
    question: An actuary {situation}. Determine which method fits this description best.
    hint: Ask of each method whether it shrinks, whether it drops predictors, and whether it can be run at all.
    options: [Ridge regression, The lasso, Ordinary least squares, Best subset selection, Forward selection]
facts:
  - id: lasso-easier-to-interpret
    core: true
    right: With many candidate predictors, a lasso model is usually easier to interpret than a ridge model.
    wrong: With many candidate predictors, a lasso model is usually harder to interpret than least squares.
    why: The lasso leaves a short list of predictors with nonzero slopes, while ridge and least squares keep them all.
    group: penalty-sparsity
  - id: penalty-spares-intercept
    core: true
    right: In both ridge regression and the lasso, the penalty applies to the slopes but not to the intercept.
    wrong: In both ridge regression and the lasso, the penalty applies to the slopes and also to the intercept.
    why: The intercept only sets the level of the response. Penalizing it would make the fit depend on where zero is.
  - id: penalty-depends-on-units
    core: true
    right: Without standardizing, changing one predictor from dollars to thousands can change the fitted values of ridge regression.
    wrong: Without standardizing, changing one predictor from dollars to thousands can change the fitted values of least squares.
    why: Least squares just rescales that slope. Under a penalty the rescaled slope costs a different amount, so the whole fit changes.
    group: penalty-scaling
  - id: penalty-standardize-both
    core: true
    right: Standardizing the predictors is advised before the lasso, and also before ridge regression.
    wrong: Standardizing the predictors is advised before ridge regression, but has no effect on the lasso.
    why: Either penalty adds up slopes that are in different units. Standardizing puts the predictors on an equal footing.
    group: penalty-scaling
  - id: lasso-wins-when-sparse
    core: true
    right: The lasso tends to predict better than ridge when a few predictors have large effects and the rest have none.
    wrong: The lasso tends to predict better than ridge when all the predictors have effects of about the same size.
    why: The lasso bets that many slopes are zero. When all matter about equally, ridge's even shrinkage usually does better.
    group: penalty-which-wins
  - id: penalty-neither-dominates
    core: true
    right: With each λ well tuned, the lasso can have either a higher or a lower test error than ridge regression.
    wrong: With each λ well tuned, the lasso can have either the same or a lower test error than ridge, but not a higher one.
    why: Which wins depends on the unknown true slopes, so compare them by cross-validation.
    group: penalty-which-wins
  - id: penalty-gain-is-variance
    core: true
    right: When ridge regression predicts better than least squares, it is because the fall in variance outweighs the rise in squared bias.
    wrong: >-
      When ridge regression predicts better than least squares, it is because the penalty has corrected a bias
      in the least squares estimates.
    why: Shrinking makes the fit less sensitive to the sample, at the price of pulling it away from the truth on average.
    group: penalty-against-least-squares
  - id: penalty-budget-best-subset
    core: true
    right: Minimizing RSS under a cap on the number of nonzero slopes is best subset selection.
    wrong: Minimizing RSS under a cap on the number of nonzero slopes is the lasso.
    why: >-
      The lasso caps the sum of the slopes' absolute values instead, and ridge the sum of their
      squares. Those caps need no search through subsets.
    group: penalty-form
  - id: penalty-helps-with-collinearity
    core: true
    right: Ridge regression tends to gain most over least squares when the predictors are many and highly correlated.
    wrong: Ridge regression tends to gain most over least squares when the predictors are few and the sample is large.
    why: It helps where least squares has high variance. With a few predictors and plenty of data there is little variance to remove.
  - id: penalty-training-rss-higher
    core: true
    right: On the same predictors, a ridge fit never has a lower training RSS than the least squares fit.
    wrong: On the same predictors, a ridge fit never has a lower test error than the least squares fit.
    why: Least squares minimizes training RSS by definition. Ridge gives up some of that fit in the hope of a lower test error.
    group: penalty-against-least-squares
  - id: ridge-cheaper-than-subsets
    core: true
    right: For one value of λ, ridge regression fits a single model, however many predictors there are.
    wrong: For one value of λ, ridge regression fits a separate model for each subset of the predictors.
    why: Ridge solves one minimization and searches no subsets, which makes it far quicker than best subset selection.
  - id: penalty-bayesian-priors
    core: true
    right: With normal errors, ridge is the posterior mode under a normal prior on the slopes, and the lasso under a Laplace prior.
    wrong: >-
      With normal errors, ridge is the posterior mean under a normal prior on the slopes, and the lasso under
      a Laplace prior.
    why: >-
      Minus the log of a normal density is a square, and of a Laplace density an absolute value, so each is a
      posterior mode. The mean under a Laplace prior has no exact zeros.
  - id: ridge-penalty-is-squares
    core: true
    right: The ridge penalty is λ times the sum of the squared slopes.
    wrong: The ridge penalty is λ times the number of nonzero slopes.
    why: >-
      Ridge charges for the size of the slopes, by their squares. A charge for each predictor is what AIC and
      BIC make.
    group: penalty-form
  - id: lasso-penalty-is-l1
    core: true
    right: The lasso uses an ℓ₁ penalty on the slopes.
    wrong: The lasso uses an ℓ₂ penalty on the slopes.
    why: >-
      The ℓ₁ norm is the sum of absolute values, which the lasso charges for. Ridge charges for the square of
      the ℓ₂ norm.
    group: penalty-form
  - id: lasso-can-zero-slopes
    core: true
    right: With a large enough λ, the lasso sets slopes exactly to zero.
    wrong: Ridge regression typically sets weak slopes exactly to zero.
    why: >-
      The absolute value pulls just as hard near zero, so it can hold a slope there. The square's pull fades
      away near zero.
    group: penalty-sparsity
  - id: ridge-keeps-all-predictors
    core: true
    right: Ridge regression keeps all the predictors in the model.
    wrong: Ridge regression performs variable selection as it shrinks.
    why: Its slopes get smaller as λ grows, but no predictor is excluded at a finite λ.
    group: penalty-sparsity
  - id: ridge-with-wide-data
    core: true
    right: Ridge regression can be used with more predictors than observations.
    wrong: Ridge regression requires more observations than it has predictors.
    why: Least squares then has many equally good solutions. A positive penalty on the squares singles out one.
    group: penalty-helps-with-collinearity
