reading: ISL 6.1.1-6.1.2; Frees 5.1-5.2
lesson: |
  Dropping weak predictors makes a model easier to read and can improve its predictions, by
  trading a little bias for less variance. Each search first finds one model of each size by
  residual sum of squares (RSS), then picks a size by Cp, AIC, BIC, adjusted R² or cross-validation.

  Best subset selection tries every subset, so it has the lowest training RSS at each size. It is
  slow, its winners need not be nested, and so wide a search can overfit. Forward selection adds
  one predictor at a time, and backward selection drops one at a time. Both are fast, give nested
  models, and can miss the best subset. Backward needs more observations than predictors, while
  forward does not. A hybrid search adds predictors and may also drop earlier ones.

  Frees warns that automatic searches snoop: after many tests, p-values look better than they
  are. They also ignore outliers, nonlinear terms and what you know about the subject.

  The usual trap is to think that the lowest training RSS promises the lowest test error.
templates:
  - id: which-subset-search-fits
    situations:
      - situation: >-
          has 300 candidates and 80 observations, and wants a quick, nested sequence of least squares fits
        answer: Forward selection
        because: >-
          Forward selection starts small, so it never needs the full model, which has no unique fit here.
          Its models are nested.
      - situation: >-
          has 9 candidates, and must be certain of finding the four with the lowest residual sum of
          squares
        answer: Best subset selection
        because: >-
          Only trying every subset guarantees the best of a given size, and 9 candidates make just 512
          models.
      - situation: >-
          has 45 candidates and 5,000 observations, and wants a nested sequence of models in which every
          candidate is first judged alongside all the others
        answer: Backward selection
        because: Backward selection starts from the full model, so it sees predictors that matter only jointly.
      - situation: >-
          wants to build a model up one predictor at a time, but to remove any that later entries make
          redundant
        answer: Hybrid stepwise selection
        because: A hybrid search follows each addition with a check for deletions.
      - situation: >-
          wants to keep all 30 correlated predictors in the model, while reducing the variance of their
          estimates
        answer: Ridge regression
        because: >-
          Ridge shrinks the estimates and drops nothing. Subset methods reduce variance only by dropping
          predictors.
      - situation: wants a greedy search that starts from the intercept alone and never undoes a move
        answer: Forward selection
        because: Forward selection only adds, so a predictor that enters stays in.
      - situation: wants each size's winner to be found with no regard to the winners of other sizes
        answer: Best subset selection
        because: Best subset selection searches each size afresh. A stepwise search builds on its last model.
      - situation: wants to thin out a fitted full model one term at a time, never bringing a term in again
        answer: Backward selection
        because: Backward selection only deletes, starting from the full model.
    question: An actuary {situation}. Determine which method fits.
    hint: Ask where each search starts, and which moves it allows.
    options:
      - Best subset selection
      - Forward selection
      - Backward selection
      - Hybrid stepwise selection
      - Ridge regression
facts:
  - id: subset-best-training-rss
    right: At any given size, the model from best subset selection has a training RSS no higher than the one from forward selection.
    wrong: At any given size, the model from best subset selection has a test error no higher than the one from forward selection.
    why: Best subset's search includes forward selection's model, so it cannot lose on the training data. On new data either may win.
    group: subset-optimality
  - id: subset-backward-not-optimal
    right: Backward selection can miss the three-predictor model that has the lowest training RSS.
    wrong: Best subset selection can miss the three-predictor model that has the lowest training RSS.
    why: A predictor dropped early never returns, even if it belongs in the best small model. Best subset selection tries every trio.
    group: subset-optimality
  - id: subset-forward-nested
    right: In forward selection, the model with k predictors is always contained in the model with k + 1.
    wrong: In best subset selection, the model with k predictors is always contained in the model with k + 1.
    why: Forward selection only adds. Best subset selection starts afresh at each size, so its best pair may omit its best single predictor.
    group: subset-nesting
  - id: subset-backward-nested-across
    right: Backward selection's two-predictor model must be contained in backward selection's three-predictor model.
    wrong: Backward selection's two-predictor model must be contained in forward selection's three-predictor model.
    why: Each path is nested within itself, but the two paths start from opposite ends and need not meet in between.
    group: subset-nesting
  - id: subset-size-one-agrees
    right: Barring ties, forward selection and best subset selection always find the same one-predictor model.
    wrong: Barring ties, backward selection and best subset selection always find the same one-predictor model.
    why: Forward selection's first stage tries every single predictor. Backward selection's last stage chooses between just two survivors.
    group: subset-agreement
  - id: subset-directions-disagree
    right: With 6 candidates and no ties, backward selection and forward selection can reach different three-predictor models.
    wrong: With 6 candidates and no ties, backward selection and best subset selection can reach different five-predictor models.
    why: Backward selection's first stage tries every model of size 5, so it finds the best. At middle sizes each greedy search sees only a few subsets.
    group: subset-agreement
  - id: subset-wide-data-direction
    right: With more candidate predictors than observations, forward selection can be used but backward selection cannot.
    wrong: With more candidate predictors than observations, backward selection can be used but forward selection cannot.
    why: Backward selection starts from the full least squares fit, which is then not unique. Forward selection can stop while the model is small.
  - id: subset-rss-within-size
    right: Training R² is a suitable way to choose among subsets of equal size.
    wrong: Training R² is a suitable way to choose among subsets of unequal size.
    why: R² never falls as predictors are added, so across sizes it favors the full model. Within one size no model has that advantage.
    group: subset-criterion
  - id: subset-rss-falls-with-size
    right: In best subset selection, the training RSS of the winning model never rises as the size grows.
    wrong: In best subset selection, the cross-validation error of the winning model never rises as the size grows.
    why: Adding any predictor to the last winner does at least as well in training. Error on held-out rows can rise once the extra terms fit noise.
    group: subset-criterion
  - id: subset-bias-variance
    right: Compared with the full least squares fit, dropping weak predictors tends to lower variance and may add bias.
    wrong: Compared with the full least squares fit, dropping weak predictors tends to lower bias and may add variance.
    why: Fewer coefficients are estimated, but a real effect may be lost. Predictions improve when the first outweighs the second.
  - id: subset-search-overfits
    right: >-
      Because it tries so many more models, best subset selection is more exposed than forward
      selection to a winner that fits by luck.
    wrong: >-
      Because it tries so many more models, best subset selection is less exposed than forward
      selection to a winner that fits by luck.
    why: Every extra model is another chance to match noise. This data snooping is a statistical cost of best subset selection.
    group: subset-snooping
  - id: subset-p-values-too-small
    right: After stepwise selection, the usual p-values of the surviving predictors tend to overstate their significance.
    wrong: After stepwise selection, the usual p-values of the surviving predictors tend to understate their significance.
    why: The survivors were picked for their large t ratios, and the usual p-values make no allowance for that search.
    reading: Frees 5.2
    group: subset-snooping
  - id: subset-joint-effects
    right: Two predictors that are useful only together are more likely to be kept by backward selection than by forward selection.
    wrong: Two predictors that are useful only together are more likely to be kept by forward selection than by backward selection.
    why: Backward selection sees them side by side from the start. Forward selection tries each alone, and may admit neither.
    reading: Frees 5.2
  - id: subset-hybrid-can-remove
    right: In hybrid stepwise selection, a predictor that has entered the model may be removed at a later stage.
    wrong: In forward stepwise selection, a predictor that has entered the model may be removed at a later stage.
    why: The hybrid checks for deletions after each addition. Forward selection never looks back.
    group: subset-nesting
  - id: subset-ignores-unusual-points
    right: Stepwise regression does not check for outliers, so a single unusual point may change which predictors it selects.
    wrong: Stepwise regression does not depend on outliers, since its t ratios discount any single unusual point in the data.
    why: The t ratios come from least squares fits, which one influential point can sway. The chosen model still needs diagnostic checks.
    reading: Frees 5.2
  - id: subset-no-new-terms
    right: >-
      Stepwise regression considers a squared term or an interaction only if the analyst lists it as
      a candidate.
    wrong: >-
      Stepwise regression considers a squared term or an interaction whenever the residuals show
      that one is needed.
    why: >-
      The search only moves the given candidates in and out. It looks at no residuals, and builds no
      new terms.
    reading: Frees 5.2
  - id: subset-deviance-for-logistic
    right: Best subset selection extends to logistic regression, where the lowest deviance wins at each size.
    wrong: Best subset selection extends to logistic regression, where the highest deviance wins at each size.
    why: Deviance plays the part of RSS for models fitted by maximum likelihood, so smaller means a closer fit.
  - id: subset-kept-coefficients-unshrunk
    right: Subset selection estimates the coefficients of the predictors it keeps by refitting least squares on just those predictors.
    wrong: Subset selection estimates the coefficients of the predictors it keeps by copying their values from the full model's fit.
    why: Each subset gets its own least squares fit. With correlated predictors, the estimates change when others are dropped.
  - id: subset-select-inside-folds
    right: To estimate the test error of stepwise selection fairly, the search should be repeated within each training fold.
    wrong: To estimate the test error of stepwise selection fairly, the search should be run once on all the data before folding.
    why: A search on all the data has already seen the held-out rows, which makes the estimate too hopeful.
    reading: ISL 6.5.1
  - id: subset-iterative-diagnostics
    right: In iterative model building, diagnostic checks come before inference, and may send the analyst back to reformulate the model.
    wrong: In iterative model building, inference comes before diagnostic checks, and settles whether the model's assumptions hold.
    why: Inference relies on the model's assumptions, so formulate, fit and check first, and repeat until data and model agree.
    reading: Frees 5.1
