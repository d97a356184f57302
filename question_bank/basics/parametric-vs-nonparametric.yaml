reading: ISL 2.1.2
subject: parametric and non-parametric methods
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
  - id: diagnose-the-approach
    title: Parametric or not, and too rigid or too flexible?
    formerly: [pick-parametric-or-not]
    difficulty: 2
    given:
      method: integer(1, 8) | which of the eight methods is used | whole, 1 to 8
      symptom: integer(1, 5) | which of the five results is seen | whole, 1 to 5
    let:
      fit: >-
        ['a polynomial in age, of a degree chosen beforehand',
        'an equation with one coefficient for each of its predictors and for each of their squares',
        'a curve of the form a + b⋅exp(cx) + dx',
        'a sum of sine waves of set lengths, with one coefficient for each',
        'K-nearest neighbors, which averages the responses of the K most similar observations',
        'a thin-plate spline, which is a surface drawn as close to the data as a limit on its roughness allows',
        'a regression tree, which lets the data decide how to cut the observations into groups',
        'a curve whose height at each age is the mean response within a set distance of that age']
      result: >-
        ['The fit is too low over one long stretch of the data and too high over the next. New data show the same pattern.',
        'The fit misses the original data badly, and new data by about as much. Another method does far better on both.',
        'The fit is almost perfect on the original data. On new data it does worse than predicting the overall mean.',
        'Refitted to a second sample of the same size, the fit matches that sample closely too, but its predictions are quite different.',
        'The data were simulated, so Var(ε) is known. The average squared miss on a large set of new data is barely above it.']
      reason: >-
        ['A pattern of misses that returns in new data is a part of f that the fit cannot follow.',
        'It does badly even on the data that it has seen, so it is failing to follow f.',
        'It has reproduced the noise in its own data, which new data do not share.',
        'Both samples have the same f, so a fit that changes so much is following the noise.',
        'Almost all of its error is irreducible, so there is little left to gain.']
      formed: method <= 4
      verdicts: >-
        concat(paste('Parametric, and ', ['too rigid', 'about right', 'too flexible']),
        paste('Non-parametric, and ', ['too rigid', 'about right', 'too flexible']))
      right: "if(formed, 0, 3) + [1, 1, 3, 3, 2][symptom]"
    question:
      - An actuary estimates f with {fit[method]}. {result[symptom]}
      - Determine which description fits the model.
    hint: Could the equation be written down, apart from its coefficients, before seeing the data? Then ask whether the fit misses f or follows noise.
    answer: "{verdicts[right]}"
    because: >-
      The method is {fit[method]}. That {if(formed, 'fixes a form for f and leaves only some numbers to estimate,
      so it is parametric', 'assumes no form for f, so it is non-parametric')}. {reason[symptom]}
    rivals_from: verdicts[seq(1, 6) != right]
facts:
  - id: parametric-assumes-a-form
    core: true
    right: A parametric method assumes a functional form for f, whereas a non-parametric method does not.
    wrong: Parametric and non-parametric methods both assume a functional form for f, but estimate it differently.
    why: Assuming a form turns the estimation of a whole function into the estimation of a few numbers.
    group: assumed-form
  - id: parametric-risk-is-wrong-form
    core: true
    right: Choosing a functional form that is far from the true f is a risk mainly of parametric methods.
    wrong: Choosing a functional form that is far from the true f is a risk mainly of non-parametric methods.
    why: Only a parametric method commits to a form before it sees the data.
    group: assumed-form
  - id: nonparametric-needs-more-data
    core: true
    right: A non-parametric method usually needs more observations than a correctly specified parametric one to be as accurate.
    wrong: A non-parametric method usually needs fewer observations than a correctly specified parametric one to be as accurate.
    why: With no form to lean on, the method has to learn f in each region from the observations nearby.
    group: cost-of-no-form
  - id: correct-form-wins
    core: true
    right: A parametric model whose simple form matches the true f tends to have a lower test error than a non-parametric method.
    wrong: A parametric model whose simple form matches the true f tends to have a higher test error than a non-parametric method.
    why: The parametric model then has no bias to remove, so the other method's extra variance buys nothing.
    reading: ISL 3.5
    group: cost-of-no-form
  - id: wrong-form-bias-persists
    core: true
    right: If a line is fitted to a curved f, its bias remains however large the training sample becomes.
    wrong: If a line is fitted to a curved f, its bias shrinks to zero as the training sample becomes large.
    why: More data settle the fit on the best line, and the best line is still not f.
  - id: polynomial-is-parametric
    core: false
    right: A cubic polynomial regression is a parametric method, since its fit is set by four coefficients.
    wrong: A cubic polynomial regression is a non-parametric method, since its fit is not a straight line.
    why: Parametric means that the form is fixed in advance. The form need not be straight.
    group: parametric-examples
  - id: logistic-parametric-knn-not
    core: true
    right: Logistic regression is a parametric classifier, and K-nearest neighbors is a non-parametric one.
    wrong: Logistic regression and K-nearest neighbors are both regarded as parametric classifiers.
    why: Logistic regression assumes that the log odds are linear. KNN assumes no form, and K only sets its smoothness.
    group: parametric-examples
  - id: parametric-can-overfit
    core: true
    right: A parametric model is most at risk of overfitting when it has many parameters and few observations.
    wrong: A parametric model is safe from overfitting, because its form is fixed before the data are seen.
    why: A polynomial with as many coefficients as points can pass through all of them, noise included.
  - id: nonparametric-needs-smoothness
    core: true
    right: A non-parametric method typically still requires a choice of how smooth its fit should be.
    wrong: A non-parametric method typically requires no choice of how smooth its fit should be.
    why: K in KNN and the size of a tree are such choices. Too rough a fit follows the noise, and too smooth a fit misses f.
    group: choosing-smoothness
  - id: perfect-training-fit-is-suspect
    core: true
    right: A non-parametric fit that passes through every noisy training point is likely to have overfitted.
    wrong: A non-parametric fit that passes through every noisy training point is likely to have underfitted.
    why: It has reproduced the errors as well as f, and new observations will have different errors.
  - id: parameter-count-is-fixed
    core: false
    right: The number of parameters in a given parametric model stays the same as observations are added.
    wrong: The number of parameters in a given parametric model grows in step as observations are added.
    why: The form fixes the count. More observations only make the estimates more precise.
  - id: parametric-not-about-normality
    core: false
    right: For a method to be parametric, it must assume a form for f, but need not assume normal errors.
    wrong: For a method to be parametric, it must assume a form for f, and must also assume normal errors.
    why: In statistical learning the term refers to the form assumed for f. Least squares itself needs no normality.
    group: assumed-form
  - id: knn-keeps-the-data
    core: false
    right: To predict at new points, a linear model needs only its coefficients, while KNN needs the training data.
    wrong: To predict at new points, a linear model needs only its coefficients, and KNN needs only its value of K.
    why: A parametric fit condenses the data into its parameters. KNN looks up neighbors afresh for each prediction.
    group: knn-no-equation
  - id: parametric-reduces-to-parameters
    core: true
    right: Once a parametric method has fixed its form, all that remains is to estimate its parameters.
    wrong: A parametric method requires the values of its parameters to be known before the data are seen.
    why: The form is chosen first, and the training data then supply the numbers in it.
    group: assumed-form
  - id: nonparametric-fits-more-shapes
    core: true
    right: Non-parametric methods can fit a wider range of shapes for f than a linear model can.
    wrong: Non-parametric methods can fit f accurately only when its true shape is close to linear.
    why: They commit to no form, so with enough data they can follow whatever shape f has.
    group: cost-of-no-form
