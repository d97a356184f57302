reading: ISL 6.4
lesson: |
  Data are high-dimensional when the number of predictors p exceeds the number of observations n,
  and the same troubles start as p nears n. Once p + 1 reaches n, least squares can generally fit
  the training data exactly, even if every predictor is noise. Beyond that point its coefficients
  are not even unique.

  So training error, R² and the usual p-values are no evidence of a good model. Cp, AIC and BIC fail
  too, because the full model leaves nothing from which to estimate the error variance, and adjusted
  R² is easily driven to 1. Judge a model on a test set, or by cross-validation.

  Use a less flexible fit: forward selection, ridge, the lasso or principal components regression,
  carefully tuned. Even then, predictors unrelated to the response tend to raise test error. This
  is the curse of dimensionality.

  Collinearity is extreme, so a selected set of predictors is one of many that would do about as
  well. The usual trap is to report it as the true set.
templates:
  - id: high-dimension-diagnosis
    situations:
      - situation: >-
          Least squares on all the predictors has a training R² of 1, and the actuary calls the model
          excellent
        answer: Training fit is no guide to test error
        because: With this many predictors, even pure noise can be fitted exactly.
      - situation: >-
          A lasso with a tiny λ has almost no error on the rows that it was fitted to, and the actuary
          expects the same next year
        answer: Training fit is no guide to test error
        because: A barely penalized fit can match the training rows whether or not it has found any signal.
      - situation: >-
          The actuary plans to compare subsets by Cp, taking its usual input from the model with all the
          predictors
        answer: There is no usable variance estimate
        because: >-
          The full model has no residuals and no error degrees of freedom, so Cp has no variance estimate.
      - situation: >-
          A lasso that predicts well on new data keeps 12 predictors, and the actuary declares these the
          only ones that matter
        answer: Other sets of predictors may do as well
        because: >-
          Collinearity is extreme, so another sample could well select different predictors with similar
          accuracy.
      - situation: >-
          The actuary keeps the 10 predictors most correlated with the response over all the rows,
          cross-validates a regression on those 10, and trusts the result
        answer: The held-out rows helped to pick the model
        because: >-
          The screening saw every row, so the folds are not new data. It must be repeated inside each
          fold.
      - situation: >-
          The actuary adds 2,000 columns known to be unrelated to the response, reasoning that a
          well-tuned lasso makes them harmless
        answer: Noise features tend to raise test error
        because: >-
          Some of them will match the training noise by chance. Tuning limits the harm, but does not
          remove it.
    hidden:
      n: decimal(40, 90, -1)
      p: decimal(300, 900, -2)
    question: >-
      A data set has {n} observations and {p} predictors. {situation}. Determine the main flaw in this.
    hint: Ask what the actuary's conclusion or plan relies on.
    options:
      - Training fit is no guide to test error
      - There is no usable variance estimate
      - Other sets of predictors may do as well
      - The held-out rows helped to pick the model
      - Noise features tend to raise test error
facts:
  - id: wide-perfect-fit-from-noise
    right: With more predictors than observations, least squares can fit the training data exactly even if no predictor is related to the response.
    wrong: With more predictors than observations, least squares can fit the training data exactly only if some predictor is related to the response.
    why: There are enough coefficients to pass through every point, just as a line passes through any two.
    group: wide-perfect-fit
  - id: wide-saturation-count
    right: With 20 observations, an intercept and 19 continuous predictors are generally enough for a training R² of 1.
    wrong: With 20 observations, an intercept and 19 continuous predictors generally leave 1 degree of freedom for error.
    why: The intercept makes 20 coefficients for 20 observations, so n - p - 1 is 0 and every residual is zero.
    group: wide-perfect-fit
  - id: wide-not-unique
    right: With more predictors than observations, many different sets of coefficients minimize the residual sum of squares.
    wrong: With more predictors than observations, exactly one set of coefficients minimizes the residual sum of squares.
    why: There are more unknowns than equations, so X'X has no inverse and the minimum is reached in infinitely many ways.
    group: wide-uniqueness
  - id: wide-ridge-unique
    right: With a positive λ, ridge regression has a unique solution even when the predictors outnumber the observations.
    wrong: With a λ of zero, ridge regression has a unique solution even when the predictors outnumber the observations.
    why: The squared penalty breaks the tie among the many equally good fits, in favor of small slopes. At λ = 0 the tie remains.
    group: wide-uniqueness
  - id: wide-criteria-fail
    right: When predictors outnumber observations, cross-validation is a sounder guide to model size than Cp with the full model's variance.
    wrong: When predictors outnumber observations, Cp with the full model's variance is a sounder guide to model size than cross-validation.
    why: The full model fits exactly, so it gives no usable estimate of the error variance. Cross-validation needs none.
    group: wide-assessment
  - id: wide-report-test-error
    right: In high dimensions, a low error on an independent test set is good evidence that a model predicts well.
    wrong: In high dimensions, a high R² on the training set is good evidence that a model predicts well.
    why: A useless model can have a perfect training fit. Only rows that played no part in the fit can show otherwise.
    group: wide-assessment
  - id: wide-noise-features-hurt
    right: Adding many predictors that are unrelated to the response tends to raise test error, even with a well-tuned lasso.
    wrong: Adding many predictors that are unrelated to the response tends to raise training error, even with least squares.
    why: Noise features get weight from chance patterns. That can only help the least squares training fit, but it harms predictions.
    group: wide-extra-features
  - id: wide-signal-features-help
    right: For a well-tuned lasso in high dimensions, adding a predictor with strong new information about the response tends to lower test error.
    wrong: For a well-tuned lasso in high dimensions, adding a predictor with strong new information about the response tends to raise test error.
    why: A new feature costs some variance, but real signal can repay it. The curse comes from features that add little or nothing.
    group: wide-extra-features
  - id: wide-exact-collinearity
    right: When predictors outnumber observations, at least one predictor is always a linear combination of the others in the sample.
    wrong: When predictors outnumber observations, at least one pair of predictors is always perfectly correlated in the sample.
    why: More than n columns of length n cannot be linearly independent. The dependence may involve many columns, with no pair standing out.
  - id: wide-selected-set-unstable
    right: In high dimensions, a new sample may lead the lasso to quite different predictors that predict about as well.
    wrong: In high dimensions, a lasso that predicts well must have selected the predictors that truly drive the response.
    why: Many predictors can stand in for one another, so the selected set is only one of many plausible models.
  - id: wide-less-flexible-methods
    right: When the number of predictors is close to the number of observations, less flexible fits than least squares usually predict better.
    wrong: When the number of predictors is close to the number of observations, more flexible fits than least squares usually predict better.
    why: Least squares already overfits there, so methods that restrict it, such as ridge and the lasso, gain the most.
    group: wide-variance
  - id: wide-problem-is-variance
    right: For a correct linear model with nearly as many predictors as observations, least squares suffers mainly from high variance.
    wrong: For a correct linear model with nearly as many predictors as observations, least squares suffers mainly from high bias.
    why: The estimates are still unbiased, but with so little data for each coefficient they swing widely from sample to sample.
    group: wide-variance
  - id: wide-is-relative
    right: A data set with 60 predictors and 50 observations is high-dimensional, whereas one with 60 and a million is not.
    wrong: A data set with 60 predictors and a million observations is high-dimensional, whereas one with 60 and 50 is not.
    why: What matters is the number of predictors relative to the number of observations, not the size of the data set.
  - id: wide-tuning-still-matters
    right: With far more predictors than observations, the lasso can still overfit badly if λ is too small.
    wrong: With far more predictors than observations, the lasso can still overfit badly if λ is too large.
    why: A tiny λ lets the fit nearly pass through every training point. Too large a λ underfits instead.
  - id: wide-lasso-degrees-of-freedom
    right: >-
      A lasso fit's degrees of freedom, as a measure of its flexibility, count the coefficients that
      are not zero.
    wrong: >-
      A lasso fit's degrees of freedom, as a measure of its flexibility, count the coefficients that
      are set to zero.
    why: >-
      Each coefficient that the lasso leaves free lets the fit follow the data more closely. So a
      larger λ tends to mean fewer degrees of freedom.
  - id: wide-chance-significance
    right: If 1,000 predictors unrelated to the response are each tested alone at the 5% level, about 50 are expected to appear significant.
    wrong: If 1,000 predictors unrelated to the response are each tested alone at the 5% level, the chance of at least one false alarm is 5%.
    why: The 5% applies to each test, not to the whole search. With many candidates, some will look useful by luck.
    reading: Frees 5.2
