reading: ISL 5.1; Frees 5.6.2-5.6.3
subject: resampling methods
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
    title: Identify a resampling method from one property
    difficulty: 2
    given:
      n: decimal(60, 900, -1) | the number of observations | whole, at least 20
    valid:
      - if: mod(n, 10) == 0
        say: The observations must divide into ten equal folds.
    situations:
      - situation: >-
          Every observation is predicted from a fit that excluded it, and the estimate involves no random
          choice.
        answer: Leave-one-out cross-validation
        because: >-
          There is only one way to leave out each observation in turn. The folds and the validation split
          are random, and the training error excludes nothing.
      - situation: Among the methods that hold data out, it has the least tendency to overstate the test error.
        answer: Leave-one-out cross-validation
        because: Each fit uses {n - 1} observations, almost as many as the final model.
      - situation: The model is fitted once, and {n/2} of the observations have no effect on its coefficients.
        answer: A half-and-half validation set
        because: One half is used for fitting and the other only for scoring.
      - situation: It has the greatest tendency to overstate the test error of the model fitted to all the data.
        answer: A half-and-half validation set
        because: Its fit uses only {n/2} observations, the fewest of any of these methods.
      - situation: Each fit uses {0.8*n} observations.
        answer: 5-fold cross-validation
        because: Each fit leaves out {n/5} observations, which is one fifth of {n}.
      - situation: Each observation helps to fit exactly nine of the models.
        answer: 10-fold cross-validation
        because: With k folds, an observation is in the training data for k - 1 fits.
      - situation: It tends to understate the test error, and the more so the more flexible the model is.
        answer: The error on the training data
        because: >-
          The fit has adapted to the very observations that it is scored on. The other methods hold data
          out.
      - situation: Any two of its training sets have exactly {0.8*n} observations in common.
        answer: 10-fold cross-validation
        because: Each of the two sets lacks a different fold. Together they lack {0.2*n} observations, so a fold has {n/10}.
      - situation: Any two of its training sets have exactly {0.6*n} observations in common.
        answer: 5-fold cross-validation
        because: Each of the two sets lacks a different fold. Together they lack {0.4*n} observations, so a fold has {n/5}.
      - situation: The sizes of all its training sets add up to {9*n}.
        answer: 10-fold cross-validation
        because: With k folds, each observation is in k - 1 training sets. Here that is {9*n}/{n} = 9.
      - situation: The sizes of all its training sets add up to {4*n}.
        answer: 5-fold cross-validation
        because: With k folds, each observation is in k - 1 training sets. Here that is {4*n}/{n} = 4.
      - situation: It averages {n} squared errors, all from one set of coefficients.
        answer: The error on the training data
        because: Cross-validation uses several fits, and a validation set scores only {n/2} observations.
    question:
      - An actuary has {n} observations, and estimates a model's test error by a method with this property.
      - "{situation}"
      - Determine which of these methods it is.
    hint: For each method, count the fits and the observations in each fit.
    options:
      - The error on the training data
      - A half-and-half validation set
      - 5-fold cross-validation
      - 10-fold cross-validation
      - Leave-one-out cross-validation
    show:
      - rows:
          - [Method, Fits, Rows in a fit, Rows scored, Random]
          - [Training error, "1", "{n}", "{n}", "No"]
          - [Validation set, "1", "{n/2}", "{n/2}", "Yes"]
          - [5-fold, "5", "{0.8*n}", "{n}", "Yes"]
          - [10-fold, "10", "{0.9*n}", "{n}", "Yes"]
          - [Leave-one-out, "{n}", "{n - 1}", "{n}", "No"]

  - id: rank-resampling-methods
    title: Rank three resampling methods
    cases:
      - name: bias
        words:
          quantity: how much each tends to overstate the test error of the model fitted to all the data
          why: The fewer observations a fit uses, the worse it tends to predict, and the more the error is overstated.
        formulas: {score: -used}
      - name: fits
        words:
          quantity: the number of times that each must fit the model
          why: The validation set takes one fit, k-fold takes k, and LOOCV takes one for each observation.
        formulas: {score: "[1, 2, 3]"}
      - name: randomness
        words:
          quantity: how much each estimate tends to change when the method is run again on the same data
          why: LOOCV has nothing random in it. k-fold scores every observation, so its split matters less than a single split does.
        formulas: {score: "[3, 2, 1]"}
      - name: rows
        words:
          quantity: the number of observations used in each fit
          why: Each fit uses whatever is not held out from it.
        formulas: {score: used}
    given:
      k: whole(choice([4, 5, 10])) | the number of folds | whole, at least 2
      n: 20*integer(6, 30) | the number of observations | whole, at least 4
      held: whole(n*choice([0.1, 0.15, 0.3, 0.5])) | the size of the validation set | whole, at least 2
    valid:
      - if: k < n and held < n
        say: The number of folds and the size of the validation set must be less than n.
      - if: spacing(score) > 0
        say: The validation set must differ in size from a fold, or the two methods tie.
    require:
      - held*k != n
    let:
      used: "[n - held, n - n/k, n - 1]"
      names: concat('Validation set', paste(k, '-fold'), 'LOOCV')
      orders: rankings(names)
    question:
      - >-
        The test error of a logistic regression on {n} observations is estimated in three ways: with a
        validation set of {held} of them, by {k}-fold cross-validation, and by leave-one-out
        cross-validation (LOOCV).
      - Rank the methods, from least to most, by {quantity}.
    hint: For each method, think of how many fits there are, and what each one is fitted to.
    steps:
      - name: ranked
        say: "{why}"
        ask: What is the order?
        formula: ranking(names, score)
        show:
          - table: {Method: names, Fits: "[1, k, n]", Rows in a fit: "round(used, if(mod(n, k) == 0, 0, 2))"}
        mistakes:
          - formula: ranking(names, -score)
            say: That order runs from most to least.
    answer: {value: ranked, options_from: orders}

  - id: count-cross-validation-fits
    title: Count the fits that cross-validation needs
    difficulty: 2
    given:
      n: decimal(60, 240, -1) | the number of observations | whole, at least 3
      k: whole(choice([5, 10])) | the number of folds | whole, at least 2
      m: integer(3, 8) | the number of models | whole, at least 1
    valid:
      - if: k < n
        say: There must be more observations than folds.
    symbols: {loo: LOOCV fits, folded: k-fold fits, saved: Saved}
    question: >-
      An actuary compares {m} logistic regression {m|model|models} on {n} {units}. Calculate how many fewer
      model fits are needed if each is assessed by {k}-fold cross-validation than by exact leave-one-out
      cross-validation.
    steps:
      - name: loo
        say: The least squares shortcut does not hold for logistic regression, so each of the m models is refitted once for every observation.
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
        say: The saving is the difference between the two counts.
        formula: whole(loo - folded)
        mistakes:
          - formula: whole(n - k)
            say: That is the saving for one model. There are {m}.
    answer: {value: saved, range: [0, null]}
    meaning: For least squares models, the leverage shortcut would give every LOOCV error from just {m} {m|fit|fits}.
facts:
  - id: loocv-is-n-fold
    core: true
    right: Leave-one-out cross-validation on n observations is k-fold cross-validation with k = n.
    wrong: Leave-one-out cross-validation on n observations is k-fold cross-validation with k = 1.
    why: k counts the folds, not the observations in a fold. Leaving out one at a time makes n folds.
    group: folds-defined
  - id: loocv-is-not-random
    core: true
    right: For a least squares model on a given data set, repeating LOOCV always gives the same estimate.
    wrong: For a least squares model on a given data set, repeating 10-fold CV with new folds always gives the same estimate.
    why: There is only one way to leave out each observation in turn, but there are many ways to form ten folds.
    group: resampling-randomness
  - id: validation-split-varies-most
    core: true
    right: Across random splits of one data set, a validation set estimate tends to vary more than a 10-fold estimate.
    wrong: Across random splits of one data set, a validation set estimate tends to vary about as little as a 10-fold estimate.
    why: 10-fold CV scores every observation once whatever the split. A single split may get an easy or a hard half.
    group: resampling-randomness
  - id: validation-set-overstates
    core: true
    right: The validation set approach tends to overestimate the test error of the model fitted to all the data.
    wrong: The validation set approach tends to underestimate the test error of the model fitted to all the data.
    why: It scores a model fitted to only part of the data, and less data usually means a worse fit.
    group: resampling-bias
  - id: loocv-least-biased
    core: true
    right: As an estimate of test error, LOOCV tends to have less bias than 5-fold cross-validation.
    wrong: As an estimate of test error, LOOCV tends to have more bias than 5-fold cross-validation.
    why: Its fits use n - 1 observations rather than 80% of them, so they are closer to the fit to all the data.
    group: resampling-bias
  - id: loocv-overstates-less-than-validation
    core: true
    right: LOOCV tends to overstate test error by less than a validation set made from half of the data does.
    wrong: LOOCV tends to overstate test error by more than a validation set made from half of the data does.
    why: Each LOOCV fit lacks just one observation, so it predicts almost as well as the fit to all the data. A fit to half of them does worse.
    group: resampling-bias
  - id: loocv-fits-are-correlated
    core: true
    right: The fits made in LOOCV are more highly correlated with one another than those made in 5-fold CV.
    wrong: The fits made in LOOCV tend to be less correlated with one another than those made in 5-fold CV.
    why: Any two LOOCV training sets differ in just one observation each. This is ISL's reason for LOOCV's higher variance.
    group: resampling-variance
  - id: ten-fold-trades-bias-for-variance
    core: true
    right: A standard argument for 10-fold CV over LOOCV is that its estimate has lower variance, though more bias.
    wrong: A standard argument for 10-fold CV over LOOCV is that its estimate has lower variance and also less bias.
    why: Its training sets are smaller, which adds bias, but they overlap less, so averaging over them helps more.
    group: resampling-bias
  - id: loocv-cost-without-shortcut
    core: true
    right: For a classification tree on 500 observations, LOOCV takes 50 times as many fits as 10-fold CV.
    wrong: For a classification tree on 500 observations, LOOCV takes a single fit while 10-fold CV takes ten.
    why: LOOCV takes one fit for each observation, so 500 against 10. The one-fit shortcut is for least squares.
    group: folds-defined
  - id: loocv-cheap-for-least-squares
    core: true
    right: For least squares linear regression, the exact LOOCV error can be found from only the residuals and leverages of one fit.
    wrong: For least squares linear regression, the exact LOOCV error can be found from only the R² and sample size of one fit.
    why: Each leave-one-out error is the ordinary residual divided by 1 less the leverage.
    reading: ISL 5.1.2; Frees 5.6.3
    group: loocv-shortcut
  - id: folds-do-not-overlap
    core: true
    right: In k-fold cross-validation with k = 5, the training sets overlap but the held-out folds do not.
    wrong: In k-fold cross-validation with k = 5, no observation is in more than one of the training sets.
    why: The folds divide up the data. Any two training sets share three of the five folds.
    group: k-fold-mechanics
  - id: two-fold-is-not-validation-set
    core: false
    right: In 2-fold cross-validation every observation is scored, whereas in the validation set approach only some are.
    wrong: Two-fold cross-validation is just another name for the validation set approach, when the two halves are equal.
    why: Both split the data in two, but 2-fold CV then swaps the roles of the halves and averages.
  - id: refit-after-cross-validation
    core: false
    right: After cross-validation picks a tuning value, the usual final model is a fresh fit to all the training data.
    wrong: After cross-validation picks a tuning value, the usual final model is the fit from the fold with least error.
    why: The folds serve only to compare tuning values. A fold with a low error may just have been easy to predict.
    reading: ISL 6.2.3
  - id: selection-outside-cv-is-optimistic
    core: false
    right: Picking predictors with all the responses, and then cross-validating only the final model, tends to understate test error.
    wrong: Picking predictors with all the responses, and then cross-validating only the final model, tends to overstate test error.
    why: The held-out rows have already helped to choose the model. The selection should be repeated inside each fold.
    reading: ISL 6.5.1
    group: held-out-from-selection
  - id: cv-works-for-any-method
    core: true
    right: Cross-validation can be used with classifiers as well as with regression models.
    wrong: Cross-validation can be used with a model only if its errors are normal.
    why: It needs nothing but predictions for the rows held out, and a way to score them.
  - id: k-fold-usual-choices
    core: true
    right: In practice, k-fold cross-validation usually takes k = 5 or k = 10.
    wrong: In practice, k-fold cross-validation usually takes k = 2 or k = 3.
    why: Experience shows that 5 or 10 folds keep both the bias and the variance of the estimate moderate.
  - id: loocv-has-higher-variance
    core: true
    right: The LOOCV estimate of test error tends to have higher variance than the 10-fold estimate.
    wrong: The LOOCV estimate of test error tends to have almost no variance from one data set to another.
    why: LOOCV has no random split, but it still depends on the sample. It averages highly correlated errors, which cancel little.
    group: resampling-variance
  - id: assessment-and-selection
    core: true
    right: Cross-validation serves both to assess a model and to select its flexibility.
    wrong: Cross-validation serves both to assess a model and to lower its training error.
    why: It estimates the test error at each level of flexibility, so the level with the lowest estimate can be chosen.
