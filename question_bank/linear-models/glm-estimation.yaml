reading: Frees 11.3, 12.1.3, 13.3.1
lesson: |
  A GLM is fitted by maximum likelihood. Setting the log-likelihood's derivatives to zero gives the
  score equations, one for each coefficient. With a canonical link and no weights they are
  Σ(y - μ)x = 0. So with an intercept the fitted means add up to the observed total, and they do
  so within each level of a factor too. The equations seldom have a closed form, and software solves
  them by iteratively reweighted least squares. The scale φ drops out, and is estimated afterward.

  The information matrix is minus the expected second derivative of the log-likelihood. With a
  canonical link it is Σv(μ)xx'/φ. Its inverse is the large-sample covariance matrix of the
  estimates, which are approximately normal.

  The estimates are consistent if the mean is specified correctly. Their usual standard errors need
  the variance to be right as well. Neither needs the whole distribution to be right.

  The usual trap is reading standard errors from the information matrix without inverting it.
templates:
  - id: glm-score-two-group-rates
    difficulty: 2
    given:
      z: "[0, 0, 1, 1, 1]"
      exposure: decimal(20, 90, 0, 5)
      y: poisson(exposure*uniform(0.1, 0.2)*choice([0.5, 1.8, 2.4])^z)
    symbols: {rate0: Rate₀, rate1: Rate₁, claims0: Claims₀, claims1: Claims₁, years0: E₀, years1: E₁}
    valid:
      - if: len(y) == 5 and len(z) == 5 and len(exposure) == 5 and all(y >= 0) and all(exposure > 0)
        say: Give five counts, five indicators and five positive exposures.
      - if: all(member(z, [0, 1])) and sum(y*z) > 0 and sum(y*(1 - z)) > 0
        say: Each z must be 0 or 1, and both groups must have a claim.
    require:
      - abs(b1) > 0.15
    let:
      claims0: sum(y*(1 - z))
      claims1: sum(y*z)
      years0: sum(exposure*(1 - z))
      years1: sum(exposure*z)
    question:
      - Five fleets have independent Poisson claim counts, each with mean E⋅exp(β₀ + β₁z).
      - table: {z: z, Exposure E: exposure, Claims: y}
        across: true
      - Calculate the maximum likelihood estimate of β₁.
    hint: The score equations make fitted claims equal observed claims within each value of z.
    steps:
      - name: rate0
        say: >-
          The score equations make fitted and observed claims agree in each group. So the rate at z = 0
          is that group's total claims over its total exposure.
        formula: claims0/years0
      - name: rate1
        say: Do the same at z = 1.
        formula: claims1/years1
      - name: b1
        say: The coefficient is the logarithm of the ratio of the rates.
        formula: ln(rate1/rate0)
        mistakes:
          - formula: rate1/rate0
            say: That is the relativity, exp(β₁). Take its logarithm.
          - formula: ln(rate1)
            say: That is β₀ + β₁. Subtract the logarithm of the rate at z = 0.
          - formula: ln(claims1/claims0)
            say: You compared total claims without allowing for exposure.
          - formula: rate1 - rate0
            say: The rates differ by a factor under a log link. Take the logarithm of their ratio.
    answer: {value: b1, decimals: 3, range: [null, null]}
    meaning: The fitted rate at z = 1 is {rate1/rate0:2} times the rate at z = 0.

  - id: glm-standard-error-from-information
    difficulty: 2
    given:
      i11: decimal(20, 60, 1)
      i12: round(i11*uniform(1.2, 2.5), 1)
      i22: round(i12^2/i11*uniform(1.15, 1.6), 1)
    let:
      information: "[[i11, i12], [i12, i22]]"
    symbols: {i11: I₁₁, i12: I₁₂, i22: I₂₂, det: Determinant, v: Var(b₁), se: se(b₁)}
    valid:
      - if: i11 > 0 and i11*i22 > i12^2
        say: An information matrix needs a positive diagonal and a positive determinant.
    question:
      - >-
        A logistic regression has an intercept b₀ and a slope b₁. At the estimates, its information
        matrix, with the intercept first, is
      - matrix: information
        symbol: I
      - Calculate the standard error of b₁.
    hint: The covariance matrix is the inverse of the information matrix.
    steps:
      - name: det
        say: To invert the matrix, start with its determinant.
        formula: i11*i22 - i12^2
      - name: v
        say: The slope's variance is the second diagonal entry of the inverse.
        formula: i11/det
        mistakes:
          - formula: 1/i22
            say: You inverted one entry. Invert the whole matrix, since the estimates are correlated.
          - formula: i22/det
            say: That belongs to the intercept. Inverting a 2 by 2 matrix swaps its diagonal entries.
          - formula: i22
            say: You used the information itself, as Frees 11.3.2 prints it. The variances are in its inverse.
      - name: se
        say: Take the square root.
        formula: sqrt(v)
        mistakes:
          - formula: v
            say: That is the variance. Take its square root.
    answer: {value: se, decimals: 4, range: [0, null]}
    meaning: A large-sample 95% interval for the slope is b₁ ± {1.96*se:3}.

  - id: glm-what-survives-misspecification
    difficulty: 2
    situations:
      - situation: the mean is as modeled, but the variance is three times the mean
        answer: Consistent, with standard errors too small
        because: >-
          A correct mean gives consistency. The reported variances assume Var(y) = μ, so they are a third
          of the true ones.
      - situation: the mean is as modeled, but the counts are negative binomial
        answer: Consistent, with standard errors too small
        because: >-
          A correct mean gives consistency. A negative binomial variance exceeds the mean, which the
          reported errors ignore.
      - situation: the mean is as modeled, but the variance is half the mean
        answer: Consistent, with standard errors too large
        because: >-
          A correct mean gives consistency. The reported variances assume Var(y) = μ, so they are twice
          the true ones.
      - situation: the mean is as modeled, but each count is binomial, with a success probability near one half
        answer: Consistent, with standard errors too large
        because: >-
          A correct mean gives consistency. A binomial variance is below the mean, so the reported errors
          overstate the noise.
      - situation: the mean is as modeled and the variance equals it, but the counts are not Poisson
        answer: Consistent, with standard errors about right
        because: Large-sample inference needs only the mean and the variance to be right.
      - situation: the counts are Poisson, but ln μ also rises with an omitted variable that increases with x
        answer: Inconsistent, with the slope too high
        because: >-
          The mean is wrong. The slope on x takes credit for the omitted variable's effect, however large
          the sample.
      - situation: the counts are Poisson, but ln μ also falls with an omitted variable that increases with x
        answer: Inconsistent, with the slope too low
        because: >-
          The mean is wrong. The slope on x absorbs the omitted variable's negative effect, however large
          the sample.
    question: >-
      An actuary fits a Poisson regression of counts on x, with a log link, to a large sample of
      independent observations. She reports the usual standard errors, with φ = 1. In truth, {situation}.
      Determine which best describes her estimate of the effect of x.
    hint: Consistency rests on the mean. Standard errors rest on the variance as well.
    options:
      - Consistent, with standard errors too small
      - Consistent, with standard errors too large
      - Consistent, with standard errors about right
      - Inconsistent, with the slope too high
      - Inconsistent, with the slope too low
facts:
  - id: glm-score-is-first-derivative
    right: A GLM's score equations set the first derivatives of the log-likelihood equal to zero.
    wrong: A GLM's score equations set the second derivatives of the log-likelihood equal to zero.
    why: The slope is zero at the maximum. The second derivatives measure curvature, and give the information matrix.
    group: glm-score-and-information
  - id: glm-information-definition
    right: The information matrix is minus the expected matrix of second derivatives of the log-likelihood.
    wrong: The information matrix is the inverse of the expected matrix of second derivatives of the log-likelihood.
    why: >-
      The log-likelihood curves downward at its peak, so the sign is changed to measure sharpness.
      Inverting the information then gives the covariance matrix of the estimates.
    group: glm-score-and-information
  - id: glm-covariance-is-inverse-information
    right: A GLM's standard errors are the square roots of the diagonal entries of the inverse of the information matrix.
    wrong: A GLM's standard errors are the square roots of the inverses of the diagonal entries of the information matrix.
    why: Invert the whole matrix first. Inverting entry by entry ignores correlation between the estimates, and understates their errors.
    group: glm-information-and-precision
  - id: glm-curvature-and-precision
    right: A log-likelihood that is more sharply curved at its maximum gives a smaller standard error.
    wrong: A log-likelihood that is less sharply curved at its maximum gives a smaller standard error.
    why: Sharp curvature is high information. Values a little away from the estimate then fit much worse.
    group: glm-information-and-precision
  - id: glm-canonical-balance
    right: In an unweighted logit model with an intercept, the fitted probabilities always add up to the number of events.
    wrong: In an unweighted probit model with an intercept, the fitted probabilities always add up to the number of events.
    why: With the canonical link, the intercept's score equation is Σ(y - μ) = 0. Other links weight the residuals unequally.
    group: glm-balance
  - id: glm-balance-within-levels
    right: A Poisson regression with a log link and a territory factor always reproduces the observed total count of each territory.
    wrong: A Poisson regression with a log link and a territory factor always reproduces the observed count of each policyholder.
    why: The score equation for a territory's indicator sets the sum of its residuals to zero. Single residuals need not be zero.
    group: glm-balance
  - id: glm-consistency-needs-mean
    right: Under mild conditions, a GLM's coefficient estimates are consistent if the mean is right, even when the variance function is wrong.
    wrong: Under mild conditions, a GLM's coefficient estimates are consistent if the variance function is right, even when the mean is wrong.
    why: The score equations are weighted sums of y - μ, which have expectation zero when the mean is right.
    group: glm-robustness
  - id: glm-inference-needs-two-moments
    right: For a GLM's usual large-sample standard errors to be valid, the mean and variance must be right, but the distribution need not be.
    wrong: For a GLM's usual large-sample standard errors to be valid, the mean must be right, but the variance and distribution need not be.
    why: The usual errors are computed from the assumed variance. If it is wrong, they need rescaling or a robust replacement.
    group: glm-robustness
  - id: glm-scale-not-needed-for-estimates
    right: A GLM's scale parameter φ is needed for the standard errors, but not for the coefficient estimates.
    wrong: A GLM's scale parameter φ is needed for the coefficient estimates, but not for the standard errors.
    why: φ is a common factor that cancels from the score equations. The covariance matrix is proportional to it.
    group: overdispersion-and-estimates
  - id: glm-fitted-by-iteration
    right: The estimates in a logistic regression with continuous predictors are usually found by repeated weighted least squares fits.
    wrong: The estimates in a logistic regression with continuous predictors are usually found by a single weighted least squares fit.
    why: The weights depend on the fitted means, which depend on the estimates. So the fit is repeated until it settles.
  - id: glm-number-of-score-equations
    right: A GLM has one score equation for each regression coefficient.
    wrong: A GLM has one score equation for each observed response.
    why: Each equation is a derivative with respect to one coefficient, and is a sum over all the observations.
  - id: glm-estimates-large-sample
    right: Maximum likelihood estimates in a correct logistic model are consistent, but need not be unbiased.
    wrong: Maximum likelihood estimates in a correct logistic model are unbiased, but need not be consistent.
    why: Consistency and normality are large-sample results. In small samples the slopes tend to be too far from zero.
  - id: glm-logit-information-weights
    right: At given x, an observation adds the most information to a logistic regression when its probability is near 0.5.
    wrong: At given x, an observation adds the most information to a logistic regression when its probability is near 0 or 1.
    why: It adds π(1 - π)xx' to the information matrix, and π(1 - π) peaks at one half.
  - id: glm-distribution-changes-estimates
    right: With only an intercept and the same link and data, a gamma GLM and a normal GLM must give the same estimate.
    wrong: With the same predictors, link and data, a gamma GLM and a normal GLM must give the same estimates.
    why: The variance function weights the score equations, so the fits can differ once the means vary. With one common mean, both fit the sample average.
