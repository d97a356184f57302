reading: ISL 6.4
subject: regression in high dimensions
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
    title: The flaw in a high-dimensional analysis
    situations:
      - situation: >-
          Least squares on all the predictors has a training R² of 1, and the actuary calls the model
          excellent
        answer: Training fit is no guide to test error
        because: With this many predictors, even pure noise can be fitted exactly.
        rivals:
          There is no usable variance estimate: Nothing here relies on an estimate of the error variance.
          Other sets of predictors may do as well: The actuary does not claim to have found the one true set.
          The held-out rows helped to pick the model: No held-out rows were used to make a choice here.
          Noise features tend to raise test error: The actuary does not claim that useless predictors are harmless.
      - situation: >-
          A lasso with a tiny λ has almost no error on the rows that it was fitted to, and the actuary
          expects the same next year
        answer: Training fit is no guide to test error
        because: A barely penalized fit can match the training rows whether or not it has found any signal.
        rivals:
          There is no usable variance estimate: Nothing here relies on an estimate of the error variance.
          Other sets of predictors may do as well: The actuary does not claim to have found the one true set.
          The held-out rows helped to pick the model: No held-out rows were used to make a choice here.
          Noise features tend to raise test error: The actuary does not claim that useless predictors are harmless.
      - situation: >-
          The actuary plans to compare subsets by Cp, taking its usual input from the model with all the
          predictors
        answer: There is no usable variance estimate
        because: >-
          The full model has no residuals and no error degrees of freedom, so Cp has no variance estimate.
        rivals:
          Training fit is no guide to test error: The actuary is not citing a training fit as evidence.
          Other sets of predictors may do as well: The actuary does not claim to have found the one true set.
          The held-out rows helped to pick the model: No held-out rows were used to make a choice here.
          Noise features tend to raise test error: The actuary does not claim that useless predictors are harmless.
      - situation: >-
          A lasso that predicts well on new data keeps 12 predictors, and the actuary declares these the
          only ones that matter
        answer: Other sets of predictors may do as well
        because: >-
          Collinearity is extreme, so another sample could well select different predictors with similar
          accuracy.
        rivals:
          Training fit is no guide to test error: The actuary is not citing a training fit as evidence.
          There is no usable variance estimate: Nothing here relies on an estimate of the error variance.
          The held-out rows helped to pick the model: No held-out rows were used to make a choice here.
          Noise features tend to raise test error: The actuary does not claim that useless predictors are harmless.
      - situation: >-
          The actuary keeps the 10 predictors most correlated with the response over all the rows,
          cross-validates a regression on those 10, and trusts the result
        answer: The held-out rows helped to pick the model
        because: >-
          The screening saw every row, so the folds are not new data. It must be repeated inside each
          fold.
        rivals:
          Training fit is no guide to test error: The actuary is not citing a training fit as evidence.
          There is no usable variance estimate: Nothing here relies on an estimate of the error variance.
          Other sets of predictors may do as well: The actuary does not claim to have found the one true set.
          Noise features tend to raise test error: The actuary does not claim that useless predictors are harmless.
      - situation: >-
          The actuary adds 2,000 columns known to be unrelated to the response, reasoning that a
          well-tuned lasso makes them harmless
        answer: Noise features tend to raise test error
        because: >-
          Some of them will match the training noise by chance. Tuning limits the harm, but does not
          remove it.
        rivals:
          Training fit is no guide to test error: The actuary is not citing a training fit as evidence.
          There is no usable variance estimate: Nothing here relies on an estimate of the error variance.
          Other sets of predictors may do as well: The actuary does not claim to have found the one true set.
          The held-out rows helped to pick the model: The actuary is not citing an error on held-out rows.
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

  - id: statements-on-a-wide-data-set
    title: Judge statements on a regression with p near n
    difficulty: 2
    kind: concept
    given:
      n: integer(30, 90) | the number of observations | whole, at least 3
      p: whole(n + choice([-6, -3, -2, -1, -1, 0, 5, 40])) | the number of predictors | whole, at least 2
    symbols: {spare: Spare}
    question:
      - "An actuary regresses a response on all the available predictors. You are given:"
      - items:
          - There are {n} {units} and {p} continuous predictors. The model has an intercept.
          - The response is continuous, and is in truth unrelated to every predictor.
          - The data have no exact linear relations, apart from any that the numbers of rows and columns force.
    hint: Count the coefficients, with the intercept, and compare them with the observations.
    steps:
      - name: spare
        say: Each coefficient lets the fit match one more observation, so find how many observations are to spare.
        formula: n - (p + 1)
    subject: this regression
    statements:
      - say: Least squares has a training R² of 1.
        opposite: Least squares has a training R² below 1.
        true_if: spare <= 0
        why: The fit is exact when there are at least as many coefficients as observations. Here there are {p + 1} for {n}.
        group: exact
      - say: The residuals give a positive estimate of the error variance, for use in Cp.
        true_if: spare > 0
        why: That needs more observations than coefficients. Here there are {n} for {p + 1}.
        group: exact
      - say: The least squares coefficients are unique.
        opposite: Many sets of coefficients minimize the residual sum of squares.
        true_if: spare >= 0
        why: They are unique unless the coefficients outnumber the observations. Here there are {p + 1} for {n}.
        group: unique
      - say: The predictors have {p} principal components with positive variance.
        true_if: p <= n - 1
        why: They have min(n - 1, p) = {min(n - 1, p)}.
        group: unique
      - say: A model with only an intercept should have a lower test MSE than this one.
        opposite: A model with only an intercept should have a higher test MSE than this one.
        true_if: p > 0
        why: The predictors are noise. Their coefficients add variance and remove no bias.
      - say: Ridge regression with a positive penalty has a unique solution.
        opposite: Ridge regression with a positive penalty has many solutions.
        true_if: p > 0
        why: The penalty singles out one solution, whatever the numbers of predictors and observations.
facts:
  - id: wide-perfect-fit-from-noise
    core: true
    right: With more predictors than observations, least squares can fit the training data exactly even if no predictor is related to the response.
    wrong: With more predictors than observations, least squares can fit the training data exactly only if some predictor is related to the response.
    why: There are enough coefficients to pass through every point, just as a line passes through any two.
    group: wide-perfect-fit
  - id: wide-saturation-count
    core: false
    right: With 20 observations, an intercept and 19 continuous predictors are generally enough for a training R² of 1.
    wrong: With 20 observations, an intercept and 19 continuous predictors generally leave 1 degree of freedom for error.
    why: The intercept makes 20 coefficients for 20 observations, so n - p - 1 is 0 and every residual is zero.
    group: wide-perfect-fit
  - id: wide-not-unique
    core: false
    right: With more predictors than observations, many different sets of coefficients minimize the residual sum of squares.
    wrong: With more predictors than observations, exactly one set of coefficients minimizes the residual sum of squares.
    why: There are more unknowns than equations, so X'X has no inverse and the minimum is reached in infinitely many ways.
    group: wide-uniqueness
  - id: wide-ridge-unique
    core: false
    right: With a positive λ, ridge regression has a unique solution even when the predictors outnumber the observations.
    wrong: With a λ of zero, ridge regression has a unique solution even when the predictors outnumber the observations.
    why: The squared penalty breaks the tie among the many equally good fits, in favor of small slopes. At λ = 0 the tie remains.
    group: wide-uniqueness
  - id: wide-criteria-fail
    core: true
    right: When predictors outnumber observations, Cp, AIC and BIC are unsuitable for choosing a model.
    wrong: When predictors outnumber observations, the penalties of Cp, AIC and BIC keep them reliable.
    why: >-
      The full model fits exactly, so it gives no usable estimate of the error variance, which these
      criteria need.
    group: wide-assessment
  - id: wide-report-test-error
    core: true
    right: In high dimensions, a low error on an independent test set is good evidence that a model predicts well.
    wrong: In high dimensions, a high R² on the training set is good evidence that a model predicts well.
    why: A useless model can have a perfect training fit. Only rows that played no part in the fit can show otherwise.
    group: wide-assessment
  - id: wide-noise-features-hurt
    core: true
    right: Adding many predictors that are unrelated to the response tends to raise test error, even with a well-tuned lasso.
    wrong: Adding many predictors that are unrelated to the response tends to raise training error, even with least squares.
    why: Noise features get weight from chance patterns. That can only help the least squares training fit, but it harms predictions.
    group: wide-extra-features
  - id: wide-signal-features-help
    core: true
    right: For a well-tuned lasso in high dimensions, adding a predictor with strong new information about the response tends to lower test error.
    wrong: For a well-tuned lasso in high dimensions, adding a predictor with strong new information about the response tends to raise test error.
    why: A new feature costs some variance, but real signal can repay it. The curse comes from features that add little or nothing.
    group: wide-extra-features
  - id: wide-exact-collinearity
    core: true
    right: When predictors outnumber observations, at least one predictor is always a linear combination of the others in the sample.
    wrong: When predictors outnumber observations, at least one pair of predictors is always perfectly correlated in the sample.
    why: More than n columns of length n cannot be linearly independent. The dependence may involve many columns, with no pair standing out.
  - id: wide-selected-set-unstable
    core: true
    right: In high dimensions, a new sample may lead the lasso to quite different predictors that predict about as well.
    wrong: In high dimensions, a lasso that predicts well must have selected the predictors that truly drive the response.
    why: Many predictors can stand in for one another, so the selected set is only one of many plausible models.
  - id: wide-less-flexible-methods
    core: true
    right: When the number of predictors is close to the number of observations, less flexible fits than least squares usually predict better.
    wrong: When the number of predictors is close to the number of observations, more flexible fits than least squares usually predict better.
    why: Least squares already overfits there, so methods that restrict it, such as ridge and the lasso, gain the most.
    group: wide-variance
  - id: wide-problem-is-variance
    core: true
    right: For a correct linear model with nearly as many predictors as observations, least squares suffers mainly from high variance.
    wrong: For a correct linear model with nearly as many predictors as observations, least squares suffers mainly from high bias.
    why: The estimates are still unbiased, but with so little data for each coefficient they swing widely from sample to sample.
    group: wide-variance
  - id: wide-is-relative
    core: true
    right: Data are called high-dimensional when there are more predictors than observations.
    wrong: Data are called high-dimensional when there are very many observations per predictor.
    why: What matters is the number of predictors relative to the number of observations, not the size of the data set.
  - id: wide-tuning-still-matters
    core: true
    right: With far more predictors than observations, the lasso can still overfit badly if λ is too small.
    wrong: With far more predictors than observations, the lasso can still overfit badly if λ is too large.
    why: A tiny λ lets the fit nearly pass through every training point. Too large a λ underfits instead.
  - id: wide-lasso-degrees-of-freedom
    core: true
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
    core: false
    right: If 1,000 predictors unrelated to the response are each tested alone at the 5% level, about 50 are expected to appear significant.
    wrong: If 1,000 predictors unrelated to the response are each tested alone at the 5% level, the chance of at least one false alarm is 5%.
    why: The 5% applies to each test, not to the whole search. With many candidates, some will look useful by luck.
    reading: Frees 5.2
  - id: wide-adjusted-r2-fails
    core: true
    right: In high dimensions, a useless model can have an adjusted R² near 1.
    wrong: In high dimensions, an adjusted R² near 1 can be trusted as a test of a model.
    why: >-
      With so many predictors to choose from, the residuals can be driven to almost nothing, and the
      adjustment cannot make up for that.
    group: wide-assessment
