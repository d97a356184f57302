reading: ISL 5.1; Frees 5.6.2-5.6.3
lesson: |
  Three methods estimate test error by holding data out.

  - Validation set: split once at random, fit to one part and score the other. It takes one fit, but
    the answer depends heavily on the split.
  - k-fold: hold out each of k random folds in turn, and average. It takes k fits.
  - Leave-one-out (LOOCV): k-fold with k = n. Nothing is random. It takes n fits, except that least
    squares has a shortcut that needs only one.

  A model fitted to fewer rows predicts worse, so holding rows out tends to overstate the error of
  the model fitted to all of them. That bias is greatest for a half-and-half split and least for
  LOOCV. But LOOCV's n fits are nearly identical, so their errors are highly correlated, and ISL
  ranks its variance above that of k-fold. The usual compromise is k = 5 or 10.

  The trap is the word bias. Here it belongs to the estimate of test error, not to the model.
templates:
  - id: name-the-resampling-method
    situations:
      - situation: >-
          Every observation is predicted from a fit that excluded it, and the estimate involves no random
          choice.
        answer: Leave-one-out cross-validation
        because: >-
          There is only one way to leave out each observation in turn. The folds and the validation split
          are random.
      - situation: Among the methods that hold data out, it has the least tendency to overstate the test error.
        answer: Leave-one-out cross-validation
        because: Each fit uses 199 observations, almost as many as the final model.
      - situation: The model is fitted once, and half of the observations have no effect on its coefficients.
        answer: A half-and-half validation set
        because: One half is used for fitting and the other only for scoring.
      - situation: It has the greatest tendency to overstate the test error of the model fitted to all the data.
        answer: A half-and-half validation set
        because: Its fit uses only 100 observations, the fewest of any of these methods.
      - situation: Each fit uses 160 observations.
        answer: 5-fold cross-validation
        because: Each fit leaves out 40 observations, which is one fifth of 200.
      - situation: Each observation helps to fit exactly nine of the models.
        answer: 10-fold cross-validation
        because: With k folds, an observation is in the training data for k - 1 fits.
      - situation: It tends to understate the test error, and the more so the more flexible the model is.
        answer: The error on the training data
        because: >-
          The fit has adapted to the very observations that it is scored on. The other methods hold data
          out.
    question:
      - An actuary has 200 observations, and estimates a model's test error by a method with this property.
      - "{situation}"
      - Determine which of these methods it is.
    hint: For each method, count the fits and the observations in each fit.
    options:
      - The error on the training data
      - A half-and-half validation set
      - 5-fold cross-validation
      - 10-fold cross-validation
      - Leave-one-out cross-validation

  - id: rank-resampling-methods
    difficulty: 2
    cases:
      - words: {quantity: how much each tends to overstate the test error of the model fitted to all the data, why: "The fewer observations a fit uses, the worse it predicts. The validation set uses the fewest, and LOOCV the most."}
        formulas: {score: "[3, 2, 1]"}
      - words: {quantity: the number of times that each must fit the model, why: "The validation set takes one fit, k-fold takes k, and LOOCV takes one for each observation."}
        formulas: {score: "[1, 2, 3]"}
      - words: {quantity: how much each estimate tends to change when the method is run again on the same data, why: "LOOCV has nothing random in it. k-fold scores every observation, so its split matters less than a single split does."}
        formulas: {score: "[3, 2, 1]"}
      - words: {quantity: the number of observations used in each fit, why: "The validation set fits to half, k-fold to all but one fold, and LOOCV to all but one observation."}
        formulas: {score: "[1, 2, 3]"}
    given:
      k: whole(choice([5, 10]))
    valid:
      - if: 3 <= k <= 100
        say: Use 3 to 100 folds.
    let:
      names: concat('Validation set', paste(k, '-fold'), 'LOOCV')
      orders: rankings(names)
    question:
      - >-
        The test error of a logistic regression on 300 observations is estimated in three ways: with a
        validation set of half the data, by {k}-fold cross-validation, and by leave-one-out
        cross-validation (LOOCV).
      - Rank the methods, from least to most, by {quantity}.
    hint: For each method, think of how many fits there are, and what each one is fitted to.
    steps:
      - name: ranked
        say: "{why}"
        ask: What is the order?
        formula: ranking(names, score)
        mistakes:
          - formula: ranking(names, -score)
            say: That order runs from most to least.
    answer: {value: ranked, options_from: orders}

  - id: count-cross-validation-fits
    difficulty: 2
    given:
      n: decimal(60, 240, -1)
      k: whole(choice([5, 10]))
      m: integer(3, 8)
    valid:
      - if: 2 <= k < n and n == whole(n) and m >= 1
        say: There must be a model, at least 2 folds, and a whole number of observations above the number of folds.
    symbols: {loo: LOOCV fits, folded: k-fold fits, saved: Saved}
    question: >-
      An actuary compares {m} logistic regression {m|model|models} on {n} {units}. Calculate how many fewer
      model fits are needed if each is assessed by {k}-fold cross-validation than by exact leave-one-out
      cross-validation.
    steps:
      - name: loo
        say: The least squares shortcut does not apply, so each of the m models is refitted for every observation.
        formula: m*n
        mistakes:
          - formula: m*(n - 1)
            say: Each fit uses n - 1 observations, but there are n fits.
      - name: folded
        say: With k folds, each model is fitted k times.
        formula: m*k
        mistakes:
          - formula: m*(k - 1)
            say: Each fit uses k - 1 folds, but there are k fits.
          - formula: m*whole(n/k)
            say: n/k is the size of a fold. There is one fit for each fold.
      - name: saved
        say: Subtract.
        formula: whole(loo - folded)
        mistakes:
          - formula: whole(n - k)
            say: That is the saving for one model. There are {m}.
    answer: {value: saved, range: [0, null]}
    meaning: For least squares models, the leverage shortcut would give every LOOCV error from just {m} {m|fit|fits}.
facts:
  - id: loocv-is-n-fold
    right: Leave-one-out cross-validation on n observations is k-fold cross-validation with k = n.
    wrong: Leave-one-out cross-validation on n observations is k-fold cross-validation with k = 1.
    why: k counts the folds, not the observations in a fold. Leaving out one at a time makes n folds.
    group: folds-defined
  - id: loocv-is-not-random
    right: For a least squares model on a given data set, repeating LOOCV always gives the same estimate.
    wrong: For a least squares model on a given data set, repeating 10-fold CV with new folds always gives the same estimate.
    why: There is only one way to leave out each observation in turn, but there are many ways to form ten folds.
    group: resampling-randomness
  - id: validation-split-varies-most
    right: Across random splits of one data set, a validation set estimate tends to vary more than a 10-fold estimate.
    wrong: Across random splits of one data set, a 10-fold estimate tends to vary more than a validation set estimate.
    why: 10-fold CV scores every observation once whatever the split. A single split may get an easy or a hard half.
    group: resampling-randomness
  - id: validation-set-overstates
    right: The validation set approach tends to overestimate the test error of the model fitted to all the data.
    wrong: The validation set approach tends to underestimate the test error of the model fitted to all the data.
    why: It scores a model fitted to only part of the data, and less data usually means a worse fit.
    group: resampling-bias
  - id: loocv-least-biased
    right: As an estimate of test error, LOOCV tends to have less bias than 5-fold cross-validation.
    wrong: As an estimate of test error, LOOCV tends to have more bias than 5-fold cross-validation.
    why: Its fits use n - 1 observations rather than 80% of them, so they are closer to the fit to all the data.
    group: resampling-bias
  - id: loocv-overstates-less-than-validation
    right: LOOCV tends to overstate test error by less than a validation set made from half of the data does.
    wrong: LOOCV tends to overstate test error by more than a validation set made from half of the data does.
    why: Each LOOCV fit lacks just one observation, so it predicts almost as well as the fit to all the data. A fit to half of them does worse.
    group: resampling-bias
  - id: loocv-fits-are-correlated
    right: The fits made in LOOCV are more highly correlated with one another than those made in 5-fold CV.
    wrong: The fits made in 5-fold CV are more highly correlated with one another than those made in LOOCV.
    why: Any two LOOCV training sets differ in just one observation each. This is ISL's reason for LOOCV's higher variance.
    group: resampling-variance
  - id: ten-fold-trades-bias-for-variance
    right: A standard argument for 10-fold CV over LOOCV is that its estimate has lower variance, though more bias.
    wrong: A standard argument for 10-fold CV over LOOCV is that its estimate has lower bias, though more variance.
    why: Its training sets are smaller, which adds bias, but they overlap less, so averaging over them helps more.
    group: resampling-bias
  - id: loocv-cost-without-shortcut
    right: For a classification tree on 500 observations, LOOCV takes 50 times as many fits as 10-fold CV.
    wrong: For a classification tree on 500 observations, 10-fold CV takes 50 times as many fits as LOOCV.
    why: LOOCV takes one fit for each observation, and 10-fold CV one for each fold, so 500 against 10.
    group: folds-defined
  - id: loocv-cheap-for-least-squares
    right: For least squares linear regression, the exact LOOCV error can be found from only the residuals and leverages of one fit.
    wrong: For least squares linear regression, the exact LOOCV error can be found from only the R² and sample size of one fit.
    why: Each leave-one-out error is the ordinary residual divided by 1 less the leverage.
    reading: ISL 5.1.2; Frees 5.6.3
    group: loocv-shortcut
  - id: folds-do-not-overlap
    right: In k-fold cross-validation with k = 5, the training sets overlap but the held-out folds do not.
    wrong: In k-fold cross-validation with k = 5, the held-out folds overlap but the training sets do not.
    why: The folds divide up the data. Any two training sets share three of the five folds.
    group: k-fold-mechanics
  - id: two-fold-is-not-validation-set
    right: In 2-fold cross-validation every observation is scored, whereas in the validation set approach only some are.
    wrong: In the validation set approach every observation is scored, whereas in 2-fold cross-validation only some are.
    why: Both split the data in two, but 2-fold CV then swaps the roles of the halves and averages.
  - id: cv-needs-no-likelihood
    right: Cross-validation requires only predictions for held-out data, whereas AIC requires a count of parameters.
    wrong: AIC requires only predictions for held-out data, whereas cross-validation requires a count of parameters.
    why: Cross-validation estimates test error directly, so it works for KNN and trees as well as for regression.
  - id: refit-after-cross-validation
    right: After cross-validation picks a tuning value, the usual final model is a fresh fit to all the training data.
    wrong: After cross-validation picks a tuning value, the usual final model is the fit from the fold with least error.
    why: The folds serve only to compare tuning values. A fold with a low error may just have been easy to predict.
    reading: ISL 6.2.3
  - id: selection-outside-cv-is-optimistic
    right: Picking predictors with all the responses, and then cross-validating only the final model, tends to understate test error.
    wrong: Picking predictors with all the responses, and then cross-validating only the final model, tends to overstate test error.
    why: The held-out rows have already helped to choose the model. The selection should be repeated inside each fold.
    reading: ISL 6.5.1
    group: held-out-from-selection
