reading: ISL 2.1.2
lesson: |
  A parametric method works in two steps. It assumes a form for f, such as a line, and then
  estimates that form's fixed set of parameters. A few numbers are easier to estimate than a whole
  function, so it can manage with little data and is usually easy to read. The risk is that the
  form is wrong, and no amount of data repairs that.

  A non-parametric method assumes no particular form, and lets the data shape the fit. K-nearest
  neighbors and decision trees are examples. It can follow many more shapes, but needs far more
  observations to do so accurately, and you must still choose how smooth it is to be.

  Two traps. Parametric does not mean straight: a polynomial or a logistic regression is
  parametric. And either kind can overfit, a parametric model by having too many parameters.
templates:
  - id: pick-parametric-or-not
    situations:
      - words: {kind: non-parametric}
        formulas: {others: formed}
        answer: K-nearest neighbors regression
      - words: {kind: non-parametric}
        formulas: {others: formed}
        answer: A regression tree
      - words: {kind: non-parametric}
        formulas: {others: formed}
        answer: A random forest
      - words: {kind: parametric}
        formulas: {others: free}
        answer: Logistic regression
      - words: {kind: parametric}
        formulas: {others: free}
        answer: Cubic polynomial regression
      - words: {kind: parametric}
        formulas: {others: free}
        answer: The lasso
    hidden:
      free: "['K-nearest neighbors regression', 'A regression tree', 'A random forest', 'Bagging of regression trees', 'A K-nearest neighbors classifier']"
      formed: "['Logistic regression', 'Cubic polynomial regression', 'Poisson regression', 'Ridge regression', 'The lasso', 'Least squares with interactions']"
    given:
      rivals: sample(others, 4)
    question: Determine which of these methods is {kind}.
    hint: Could you write down the equation, apart from its coefficients, before seeing the data?
    because: >-
      {answer} {if(kind == 'parametric', 'assumes', 'does not assume')} a form for f with a fixed set of
      coefficients. {if(kind == 'parametric', 'The others let the data shape the fit.', 'The others do.')}
    rivals_from: rivals

  - id: diagnose-the-approach
    difficulty: 2
    situations:
      - situation: >-
          A straight line is fitted to 200,000 observations. Its residuals form a clear arch, and its
          training and test errors are both high.
        answer: Parametric, and too rigid
        because: >-
          A line is an assumed form. The arch shows that it misses the shape of f, which more data cannot
          fix.
      - situation: >-
          A logistic regression that is linear in age is fitted to a very large sample. In both the
          training and the test data, it understates the risk of the youngest and the oldest drivers.
        answer: Parametric, and too rigid
        because: >-
          Logistic regression assumes a form, and this one cannot rise at both ends. The same miss in both
          sets points to bias.
      - situation: >-
          A polynomial of degree 14 is fitted to 18 observations. Its training error is almost zero, and
          its test error is many times that of a quadratic.
        answer: Parametric, and too flexible
        because: A polynomial is an assumed form, but 15 coefficients on 18 observations fit the noise.
      - situation: >-
          A least squares model with 70 predictors is fitted to 80 observations. Its R² is 0.98, but it
          predicts new data worse than the sample mean does.
        answer: Parametric, and too flexible
        because: A linear model is parametric, and with nearly as many coefficients as observations it overfits.
      - situation: >-
          K-nearest neighbors with K = 1 makes no training errors. Its test error is far higher than with
          K = 15.
        answer: Non-parametric, and too flexible
        because: KNN assumes no form for f, and with one neighbor it follows the noise.
      - situation: >-
          A regression tree is grown until each leaf holds one observation. Its test error is twice that
          of a pruned version.
        answer: Non-parametric, and too flexible
        because: A tree's shape comes from the data, and this one has memorized them.
      - situation: >-
          K-nearest neighbors with K = 450 is fitted to 500 observations. Its predictions are nearly
          constant, although the response rises steeply with the predictor.
        answer: Non-parametric, and too rigid
        because: KNN assumes no form for f, but averaging nearly all the data smooths the signal away.
      - situation: >-
          Observations are simulated from a straight line plus noise, and a line is fitted by least
          squares. Its training and test errors are both close to the variance of the noise.
        answer: Parametric, and about right
        because: >-
          The assumed form is the true one, and no method can expect a test error below the variance of
          the noise.
    question:
      - "{situation}"
      - Determine which description fits the model.
    hint: First ask whether a form was assumed for f. Then ask whether the fit misses signal or follows noise.
    options:
      - Parametric, and too rigid
      - Parametric, and about right
      - Parametric, and too flexible
      - Non-parametric, and too rigid
      - Non-parametric, and too flexible
    ordered: true
facts:
  - id: parametric-assumes-a-form
    right: A parametric method assumes a functional form for f, whereas a non-parametric method does not.
    wrong: A non-parametric method assumes a functional form for f, whereas a parametric method does not.
    why: Assuming a form turns the estimation of a whole function into the estimation of a few numbers.
    group: assumed-form
  - id: parametric-risk-is-wrong-form
    right: Choosing a functional form that is far from the true f is a risk mainly of parametric methods.
    wrong: Choosing a functional form that is far from the true f is a risk mainly of non-parametric methods.
    why: Only a parametric method commits to a form before it sees the data.
    group: assumed-form
  - id: nonparametric-needs-more-data
    right: A non-parametric method usually needs more observations than a correctly specified parametric one to be as accurate.
    wrong: A correctly specified parametric method usually needs more observations than a non-parametric one to be as accurate.
    why: With no form to lean on, the method has to learn f in each region from the observations nearby.
    group: cost-of-no-form
  - id: correct-form-wins
    right: A parametric model whose simple form matches the true f tends to have a lower test error than a non-parametric method.
    wrong: A parametric model whose simple form matches the true f tends to have a higher test error than a non-parametric method.
    why: The parametric model then has no bias to remove, so the other method's extra variance buys nothing.
    reading: ISL 3.5
    group: cost-of-no-form
  - id: wrong-form-bias-persists
    right: If a line is fitted to a curved f, its bias remains however large the training sample becomes.
    wrong: If a line is fitted to a curved f, its bias shrinks to zero as the training sample becomes large.
    why: More data settle the fit on the best line, and the best line is still not f.
  - id: polynomial-is-parametric
    right: A cubic polynomial regression is a parametric method, since its fit is set by four coefficients.
    wrong: A cubic polynomial regression is a non-parametric method, since its fit is not a straight line.
    why: Parametric means that the form is fixed in advance. The form need not be straight.
    group: parametric-examples
  - id: logistic-parametric-knn-not
    right: Logistic regression is a parametric classifier, and K-nearest neighbors is a non-parametric one.
    wrong: K-nearest neighbors is a parametric classifier, and logistic regression is a non-parametric one.
    why: Logistic regression assumes that the log odds are linear. KNN assumes no form, and K only sets its smoothness.
    group: parametric-examples
  - id: parametric-can-overfit
    right: A parametric model is most at risk of overfitting when it has many parameters and few observations.
    wrong: A parametric model is most at risk of overfitting when it has many observations and few parameters.
    why: A polynomial with as many coefficients as points can pass through all of them, noise included.
  - id: nonparametric-needs-smoothness
    right: A non-parametric method typically still requires a choice of how smooth its fit should be.
    wrong: A non-parametric method typically requires no choice of how smooth its fit should be.
    why: K in KNN and the size of a tree are such choices. Too rough a fit follows the noise, and too smooth a fit misses f.
    group: choosing-smoothness
  - id: perfect-training-fit-is-suspect
    right: A non-parametric fit that passes through every noisy training point is likely to have overfitted.
    wrong: A non-parametric fit that passes through every noisy training point is likely to have underfitted.
    why: It has reproduced the errors as well as f, and new observations will have different errors.
  - id: parameter-count-is-fixed
    right: The number of parameters in a given parametric model stays the same as observations are added.
    wrong: The number of parameters in a given parametric model grows in step as observations are added.
    why: The form fixes the count. More observations only make the estimates more precise.
  - id: parametric-not-about-normality
    right: For a method to be parametric, it must assume a form for f, but need not assume normal errors.
    wrong: For a method to be parametric, it must assume normal errors, but need not assume a form for f.
    why: In statistical learning the term refers to the form assumed for f. Least squares itself needs no normality.
    group: assumed-form
  - id: knn-keeps-the-data
    right: To predict at new points, a linear model needs only its coefficients, while KNN needs the training data.
    wrong: To predict at new points, KNN needs only its value of K, while a linear model needs the training data.
    why: A parametric fit condenses the data into its parameters. KNN looks up neighbors afresh for each prediction.
    group: knn-no-equation
