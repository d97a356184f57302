reading: Frees 11.3, 12.1.3, 13.3.1
subject: the estimation of a GLM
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
    title: A Poisson slope from the claims and exposures of two groups
    difficulty: 2
    given:
      z: "[0, 0, 1, 1, 1] | the group indicators | whole, 0 to 1"
      exposure: decimal(20, 90, 0, 5) | the exposures | above 0
      y: poisson(exposure*uniform(0.1, 0.2)*choice([0.5, 1.8, 2.4])^z) | the claim counts | whole, at least 0
    symbols: {rate0: Rate₀, rate1: Rate₁, claims0: Claims₀, claims1: Claims₁, years0: E₀, years1: E₁}
    valid:
      - if: len(y) == len(z) and len(y) == len(exposure)
        say: Give an indicator, an exposure and a count for each fleet.
      - if: sum(y*z) > 0 and sum(y*(1 - z)) > 0
        say: Both groups must have a claim.
    require:
      - abs(b1) > 0.15
    let:
      claims0: sum(y*(1 - z))
      claims1: sum(y*z)
      years0: sum(exposure*(1 - z))
      years1: sum(exposure*z)
    question:
      - These fleets have independent Poisson claim counts, each with mean E⋅exp(β₀ + β₁z).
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
    title: A standard error from an information matrix
    difficulty: 2
    given:
      i11: decimal(20, 60, 1) | the intercept's diagonal entry | above 0
      i12: round(i11*uniform(1.2, 2.5), 1) | the entry off the diagonal
      i22: round(i12^2/i11*uniform(1.15, 1.6), 1) | the slope's diagonal entry | above 0
    let:
      information: "[[i11, i12], [i12, i22]]"
    symbols: {i11: I₁₁, i12: I₁₂, i22: I₂₂, det: Determinant, v: Var(b₁), se: se(b₁)}
    valid:
      - if: i11*i22 > i12^2
        say: An information matrix needs a positive determinant.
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
            say: You inverted one entry. Invert the whole matrix, which allows for correlation between the estimates.
          - formula: i22/det
            say: That working uses the intercept's entry. Inverting a 2 by 2 matrix swaps its diagonal entries.
          - formula: i22
            say: You used the information itself, as Frees 11.3.2 prints it. The variances are in its inverse.
      - name: se
        say: A standard error is the square root of a variance.
        formula: sqrt(v)
        mistakes:
          - formula: v
            say: That is the variance. Take its square root.
    answer: {value: se, decimals: 4, range: [0, null]}
    meaning: A large-sample 95% interval for the slope is b₁ ± {1.96*se:3}.

  - id: glm-what-survives-misspecification
    title: What a wrong mean or variance does to a Poisson fit
    difficulty: 2
    given:
      m: integer(5, 16) | a mean count | above 0
      wide: round(sqrt(m*uniform(1.6, 3)), 1) | a standard deviation above the Poisson one | above 0
      narrow: round(sqrt(m*uniform(0.3, 0.6)), 1) | a standard deviation below the Poisson one | above 0
    valid:
      - if: narrow^2 < m < wide^2
        say: The mean must lie between the squares of the two standard deviations.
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
      - situation: >-
          the mean is as modeled and the variance is proportional to it, and a count with mean {m} has a
          standard deviation of {wide}
        answer: Consistent, with standard errors too small
        because: >-
          A correct mean gives consistency. That count's variance is {wide^2}, above the {m} that the
          reported errors assume.
      - situation: >-
          the mean is as modeled and the variance is proportional to it, and a count with mean {m} has a
          standard deviation of {narrow}
        answer: Consistent, with standard errors too large
        because: >-
          A correct mean gives consistency. That count's variance is {narrow^2}, below the {m} that the
          reported errors assume.
      - situation: >-
          the responses are not whole numbers, but their mean is as modeled and their standard deviation is
          its square root
        answer: Consistent, with standard errors about right
        because: The variance equals the mean, and large-sample inference needs nothing more of the distribution.
      - situation: the counts are Poisson, but ln μ also falls with an omitted variable that decreases with x
        answer: Inconsistent, with the slope too high
        because: >-
          The mean is wrong. A higher x comes with less of the omitted variable, and so with a higher mean.
          The slope on x takes credit for that, however large the sample.
      - situation: the counts are Poisson, but ln μ also rises with an omitted variable that decreases with x
        answer: Inconsistent, with the slope too low
        because: >-
          The mean is wrong. A higher x comes with less of the omitted variable, and so with a lower mean.
          The slope on x absorbs that, however large the sample.
    meaning: >-
      Only a wrong mean makes the estimate inconsistent. With the mean right, the reported errors are too
      small if the true variance is above the mean, too large if it is below, and right if the two are equal.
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

  - id: poisson-relativity-limit-from-totals
    title: A confidence limit for a relativity, from claims and exposures
    difficulty: 3
    given:
      e0: decimal(400, 900, -1) | the rural exposure | above 0
      e1: decimal(150, 380, -1) | the urban exposure | above 0
      y0: whole(e0*uniform(0.05, 0.1)) | the number of rural claims | whole, at least 1
      y1: whole(e1*y0/e0*uniform(1.2, 2.1)) | the number of urban claims | whole, at least 1
    symbols: {e0: E₀, e1: E₁, v: Var(b₁), critical: z, limit: Limit}
    question:
      - "A Poisson regression of claim counts is fitted by maximum likelihood. You are given:"
      - items:
          - A policy with exposure E has mean E⋅exp(β₀ + β₁x), where x is 1 if it is urban and 0 if rural.
          - The rural policies have a total exposure of {e0}, and {y0} {y0|claim|claims}.
          - The urban policies have a total exposure of {e1}, and {y1} {y1|claim|claims}.
      - >-
        Use the large-sample 95% confidence interval for β₁ to calculate the upper limit for the ratio of
        the urban claim rate to the rural one.
    hint: The information matrix is Σμxx', and in each group the fitted means add up to the observed claims.
    steps:
      - name: b1
        say: The score equations make each group's fitted rate its claims over its exposure.
        formula: ln((y1/e1)/(y0/e0))
        mistakes:
          - formula: ln(y1/y0)
            say: You compared total claims without allowing for exposure.
      - name: v
        say: >-
          The information matrix Σμxx' has the total claims, {y0 + y1}, at the top left, and the urban
          claims, {y1}, in its other three places. The slope's variance is the last entry of its inverse.
        formula: (y0 + y1)/((y0 + y1)*y1 - y1^2)
        also: [1/y0 + 1/y1]
        mistakes:
          - formula: 1/y1
            say: You inverted one entry of the information matrix. Invert the whole matrix.
          - formula: 1/y0
            say: That working uses the intercept's variance. The slope's is the other diagonal entry of the inverse.
          - formula: 1/e0 + 1/e1
            say: The information comes from the fitted numbers of claims, not from the exposures.
      - {name: critical, say: Read the normal value with 2.5% above it., formula: z_table(0.025)}
      - name: limit
        say: Find the upper limit for β₁, and undo the log link.
        formula: exp(b1 + critical*sqrt(v))
        mistakes:
          - formula: b1 + critical*sqrt(v)
            say: That is the limit for β₁. The ratio of the rates is exp(β₁).
          - formula: exp(b1) + critical*sqrt(v)
            say: The standard error is that of b₁, so add the margin before you exponentiate.
    answer: {value: limit, decimals: 2, range: [0, null], choices: rounded}
    meaning: The ratio is estimated at {exp(b1):2}. Its precision depends on the numbers of claims.

  - id: fitted-mean-from-score-equations
    title: Recover a fitted mean from the score equations
    difficulty: 3
    hidden:
      drawn_x: shuffle(seq(0, 4))
      drawn_y: 1 + poisson(exp(0.6 + 0.25*drawn_x))
      fit: glm(columns(drawn_x, normal(0, 1, 5)), drawn_y, 'poisson', 'log')
    given:
      x: whole(drawn_x) | the values of x₁
      y: whole(drawn_y) | the counts | whole, at least 0
      known: round(first(fit.fitted, 3), 2) | the fitted means of all rows but the last two | above 0
    let:
      n: len(y)
      xk: first(x, -2)
      yk: first(y, -2)
      xa: x[len(x) - 1]
      xb: x[len(x)]
      ya: y[len(y) - 1]
      yb: y[len(y)]
    valid:
      - if: len(x) == len(y) and len(known) == len(y) - 2
        say: Give an x for each count, and a fitted mean for all rows but the last two.
      - if: xa != xb
        say: The last two rows must have different values of x.
      - if: b > 0 and ya + yb + r0 - b > 0
        say: No fit has these values, since a missing mean would not be positive.
    require:
      - abs(b - yb) > 0.25
    symbols: {known: μ, xk: x, yk: y, xa: x(A), xb: x(B), ya: y(A), yb: y(B), r0: R, r1: Rₓ, eb: e(B), b: B}
    question:
      - >-
        A Poisson regression with a log link, an intercept and two predictors is fitted by maximum
        likelihood to these {n} observations. The values of x₂ and two of the fitted means have been lost.
      - table: {x₁: x, Count: y, Fitted mean: "concat(paste(known), ['A', 'B'])"}
      - Calculate B.
    hint: With the canonical link, the residuals add up to zero, and so do the residuals times each predictor.
    steps:
      - name: r0
        say: >-
          The intercept's score equation says that all the residuals add up to zero. So the two missing
          residuals add up to -R, where R is the total of the known ones.
        formula: sum(yk - known)
      - name: r1
        say: The score equation for x₁ says the same of the residuals times x₁. Total the known products.
        formula: sum(xk*(yk - known))
      - name: eb
        say: >-
          So e(A) + e(B) = -R, and x(A)e(A) + x(B)e(B) = -Rₓ. Multiply the first equation by x(A) and
          subtract it from the second, which leaves e(B).
        formula: (xa*r0 - r1)/(xb - xa)
        mistakes:
          - formula: -r0/2
            say: The missing residuals need not be equal. The score equation for x₁ says how they split.
          - formula: (xb*r0 - r1)/(xa - xb)
            say: That uses the residual of the row with A.
      - name: b
        say: A residual is the count less its fitted mean.
        formula: yb - eb
        mistakes:
          - formula: yb + eb
            say: A residual is observed less fitted, so subtract it from the count.
          - formula: ya + yb + r0 - (yb - eb)
            say: That is A.
    answer: {value: b, decimals: 2, range: [0, null]}
    meaning: The other missing mean is A = {ya + yb + r0 - b:2}, and the fitted means add up to the counts.
facts:
  - id: glm-score-is-first-derivative
    core: true
    right: A GLM's score equations set the first derivatives of the log-likelihood equal to zero.
    wrong: A GLM's score equations set the second derivatives of the log-likelihood equal to zero.
    why: The slope is zero at the maximum. The second derivatives measure curvature, and give the information matrix.
    group: glm-score-and-information
  - id: glm-information-definition
    core: true
    right: The information matrix is minus the expected matrix of second derivatives of the log-likelihood.
    wrong: The information matrix is the inverse of the expected matrix of second derivatives of the log-likelihood.
    why: >-
      The log-likelihood curves downward at its peak, so the sign is changed to measure sharpness.
      Inverting the information then gives the covariance matrix of the estimates.
    group: glm-score-and-information
  - id: glm-covariance-is-inverse-information
    core: true
    right: A GLM's standard errors are the square roots of the diagonal entries of the inverse of the information matrix.
    wrong: A GLM's standard errors are the square roots of the inverses of the diagonal entries of the information matrix.
    why: Invert the whole matrix first. Inverting entry by entry ignores correlation between the estimates, and understates their errors.
    group: glm-information-and-precision
  - id: glm-curvature-and-precision
    core: false
    right: A log-likelihood that is more sharply curved at its maximum gives a smaller standard error.
    wrong: A log-likelihood that is less sharply curved at its maximum gives a smaller standard error.
    why: Sharp curvature is high information. Values a little away from the estimate then fit much worse.
    group: glm-information-and-precision
  - id: glm-canonical-balance
    core: false
    right: In an unweighted logit model with an intercept, the fitted probabilities always add up to the number of events.
    wrong: In an unweighted probit model with an intercept, the fitted probabilities always add up to the number of events.
    why: With the canonical link, the intercept's score equation is Σ(y - μ) = 0. Other links weight the residuals unequally.
    group: glm-balance
  - id: glm-balance-within-levels
    core: false
    right: A Poisson regression with a log link and a territory factor always reproduces the observed total count of each territory.
    wrong: A Poisson regression with a log link and a territory factor always reproduces the observed count of each policyholder.
    why: The score equation for a territory's indicator sets the sum of its residuals to zero. Single residuals need not be zero.
    group: glm-balance
  - id: glm-consistency-needs-mean
    core: true
    right: A GLM's coefficient estimates can be consistent when the mean is right but the variance function is wrong.
    wrong: A GLM's coefficient estimates are inconsistent when the mean is right but the variance function is wrong.
    why: The score equations are weighted sums of y - μ, which have expectation zero when the mean is right.
    group: glm-robustness
  - id: glm-inference-needs-two-moments
    core: true
    right: Large-sample inference in a GLM needs only the mean and variance to be specified correctly.
    wrong: Large-sample inference in a GLM needs the whole distribution to be specified correctly.
    why: The estimates rest on the mean, and their usual standard errors on the variance. Nothing else about the distribution enters.
    group: glm-robustness
  - id: glm-scale-not-needed-for-estimates
    core: true
    right: The estimates of a GLM's coefficients are the same for any value of its scale parameter φ.
    wrong: A GLM's fitted coefficients can change with the value of its scale parameter φ.
    why: φ is a common factor that cancels from the score equations. The covariance matrix is proportional to it.
    group: overdispersion-and-estimates
  - id: glm-fitted-by-iteration
    core: true
    right: The estimates in a logistic regression with continuous predictors are usually found by repeated weighted least squares fits.
    wrong: The estimates in a logistic regression with continuous predictors are usually found by a single weighted least squares fit.
    why: The weights depend on the fitted means, which depend on the estimates. So the fit is repeated until it settles.
  - id: glm-number-of-score-equations
    core: true
    right: A GLM has one score equation for each regression coefficient.
    wrong: A GLM has one score equation for each observed response.
    why: Each equation is a derivative with respect to one coefficient, and is a sum over all the observations.
  - id: glm-estimates-large-sample
    core: true
    right: Maximum likelihood estimates in a correct logistic model are consistent.
    wrong: Maximum likelihood estimates in a correct logistic model are unbiased.
    why: Consistency and normality are large-sample results. In small samples the slopes tend to be too far from zero.
    group: glm-large-samples
  - id: glm-logit-information-weights
    core: false
    right: At given x, an observation adds the most information to a logistic regression when its probability is near 0.5.
    wrong: At given x, an observation adds the most information to a logistic regression when its probability is near 0 or 1.
    why: It adds π(1 - π)xx' to the information matrix, and π(1 - π) peaks at one half.
  - id: glm-estimates-nearly-normal
    core: true
    right: In large samples, a GLM's coefficient estimates are approximately normal.
    wrong: In large samples, a GLM's coefficient estimates are approximately chi-square.
    why: >-
      Maximum likelihood estimators tend to a normal distribution, whatever the response. Chi-square is for
      statistics such as their standardized squares.
    group: glm-large-samples
