reading: Frees 2.4, 3.2.4
lesson: |
  Sort the properties of least squares by what each one needs.

  - Algebra alone. With an intercept, the residuals sum to 0 and are uncorrelated with each
    predictor and with the fitted values. This holds even for a bad model, so it checks nothing.
  - Errors with mean 0. The estimates are weighted sums of the responses, and are unbiased.
  - Also uncorrelated errors with one variance. Then Var(b) = σ²(X'X)⁻¹, s² is unbiased for σ², and
    the Gauss-Markov theorem holds: no linear unbiased estimator has a smaller variance.
  - Also normal errors. Then b is exactly normal and is the maximum likelihood estimate, and t and
    F tests are exact. Without normality they are usually close in large samples.

  The usual traps are to think that unbiasedness or Gauss-Markov needs normality, and to drop a word
  from "best linear unbiased": a biased estimator, such as ridge, can have a smaller variance.
templates:
  - id: ols-weakest-assumptions
    difficulty: 2
    situations:
      - situation: the residuals sum to zero
        answer: None at all
        because: This is the equation that least squares solves for the intercept, so it holds for any data.
      - situation: the sum of each predictor times the residuals is zero
        answer: None at all
        because: These are the equations that least squares solves for the slopes, so they hold for any data.
      - situation: the coefficient estimates are unbiased
        answer: Mean zero
        because: >-
          b is β plus a weighted sum of the errors, so a mean of 0 is enough. Frees states this under more
          assumptions than the proof needs.
      - situation: each fitted value has the same expected value as its response
        answer: Mean zero
        because: A fitted value is linear in b, which is unbiased once the errors have mean 0.
      - situation: no other linear unbiased estimator of a coefficient has a smaller variance
        answer: Mean zero, equal variances and independence
        because: >-
          This is the Gauss-Markov theorem. It needs errors that are uncorrelated, as independent ones
          are, but not normal.
      - situation: the error mean square s² is an unbiased estimator of the variance of every error
        answer: Mean zero, equal variances and independence
        because: There must be one variance to estimate, and correlation would bias s². Shape plays no part.
      - situation: >-
          each estimate, less its true value and divided by its standard error, has exactly a t
          distribution
        answer: Mean zero, equal variances, independence and normality
        because: An exact distribution needs the shape of the errors, and not just their means and variances.
      - situation: the usual 95% prediction interval covers a new response with probability exactly 0.95
        answer: Mean zero, equal variances, independence and normality
        because: The chance that one new error falls in a range depends on the shape of its distribution.
    question: >-
      The model y = Xβ + ε, with an intercept and fixed predictors, is fitted by least squares. Determine
      the weakest of these assumptions about the errors that guarantees that {situation}.
    hint: Is the claim about this sample's arithmetic, a mean, a variance, or a whole distribution?
    options:
      - None at all
      - Mean zero
      - Mean zero and equal variances
      - Mean zero, equal variances and independence
      - Mean zero, equal variances, independence and normality
    ordered: true
    meaning: Each further assumption buys a stronger result, and normality is the last to be needed.

  - id: ols-missing-residuals
    difficulty: 2
    hidden:
      points: sort(sample(seq(1, 12), 5))
      fit: ols(points, normal(0, 4, 5))
    given:
      x: points
      e: round(first(fit.residuals, 3), 1)
    let:
      known: first(x, 3)
      x4: x[4]
      x5: x[5]
    valid:
      - if: len(x) == 5 and len(e) == 3
        say: Give five values of x and the first three residuals.
      - if: x[4] != x[5]
        say: The last two values of x must differ.
    require:
      - abs(e5) > 0.4 and abs(total) > 0.4
    symbols: {known: x, total: A, moment: B}
    question:
      - A line with an intercept is fitted to five observations by least squares. Two residuals are missing.
      - rows:
          - [x, "{x[1]}", "{x[2]}", "{x[3]}", "{x4}", "{x5}"]
          - [Residual, "{e[1]}", "{e[2]}", "{e[3]}", "?", "?"]
      - Calculate the residual at x = {x5}.
    steps:
      - name: total
        say: All five residuals sum to 0, so e₄ + e₅ = -A, where A is the sum of the known ones.
        hint: Least squares makes both Σe and Σxe zero, which gives two equations.
        formula: sum(e)
      - name: moment
        say: Σxe is 0 too, so x₄e₄ + x₅e₅ = -B, where B is the known part of that sum.
        formula: sum(known*e)
      - name: e5
        say: Put e₄ = -A - e₅ into the second equation and solve.
        formula: (x4*total - moment)/(x5 - x4)
        mistakes:
          - formula: -total
            say: That is the sum of the two missing residuals. Use Σxe = 0 to separate them.
          - formula: -total/2
            say: The two missing residuals need not be equal. Use Σxe = 0 to separate them.
          - formula: (moment - x5*total)/(x5 - x4)
            say: That is the other missing residual, at x = {x4}.
          - formula: (moment - x4*total)/(x5 - x4)
            say: The sign is reversed. The missing residuals must cancel the known ones.
    answer: {value: e5, decimals: 2, range: [null, null]}
    meaning: Any three residuals fix the other two, which is why the error has n - 2 degrees of freedom.
facts:
  - id: ols-unbiased-without-normality
    right: Least squares coefficient estimates can be unbiased even if the errors are not normal.
    wrong: Least squares coefficient estimates can be unbiased only if the errors are normal.
    why: Each estimate is its true value plus a weighted sum of errors, so a mean of zero is all that the errors need.
    group: ols-what-needs-normality
  - id: gauss-markov-class
    right: The Gauss-Markov theorem says that least squares has the smallest variance among all linear unbiased estimators.
    wrong: The Gauss-Markov theorem says that least squares has the smallest variance among all linear estimators, biased or not.
    why: Accepting bias can lower variance. Ridge regression is linear in the responses and does just that.
    group: gauss-markov-scope
  - id: gauss-markov-conditions
    right: The Gauss-Markov theorem needs errors with equal variances, but does not need them to be normal.
    wrong: The Gauss-Markov theorem needs errors that are normal, but does not need them to have equal variances.
    why: Its proof uses only means, variances and covariances. With unequal variances, weighted least squares does better.
    group: ols-what-needs-normality
  - id: gauss-markov-and-mse
    right: When the Gauss-Markov conditions hold, a biased estimator can still have a lower mean squared error than least squares.
    wrong: When the Gauss-Markov conditions hold, a linear unbiased estimator can still have a lower variance than least squares.
    why: The theorem rules out a better linear unbiased estimator. It is silent on trading a little bias for less variance.
    group: gauss-markov-scope
  - id: ols-residual-sum-needs-intercept
    right: Least squares residuals always sum to zero if the model has an intercept, even when the errors are not normal.
    wrong: Least squares residuals always sum to zero if the errors are normal, even when the model has no intercept.
    why: The zero sum is the equation that determines the intercept. It is algebra, and owes nothing to the errors' distribution.
    group: ols-residual-sum
    reading: Frees 2.3.2, 3.3
  - id: ols-mean-of-fitted-values
    right: In a least squares fit with an intercept, the fitted values always have the same mean as the responses.
    wrong: In a least squares fit with an intercept, the fitted values always have the same variance as the responses.
    why: The residuals sum to zero, so the means agree. The variance of the fitted values is only R² times that of the responses.
    group: ols-residual-sum
    reading: Frees 2.3.2, 3.3
  - id: ols-residuals-and-fitted-values
    right: In a least squares fit with an intercept, the residuals always have zero sample covariance with the fitted values.
    wrong: In a least squares fit with an intercept, the residuals always have zero sample covariance with the responses.
    why: Each response contains its own residual, so those two move together. That is why residuals are plotted against fitted values.
    group: ols-orthogonality
    reading: Frees 5.3.3
  - id: ols-orthogonality-checks-nothing
    right: A least squares line with an intercept leaves residuals uncorrelated with x even if the true relation is curved.
    wrong: A least squares line with an intercept leaves residuals uncorrelated with x only if the true relation is straight.
    why: The fit removes every linear trend in x by construction. Curvature shows in a plot of residuals, never in that correlation.
    group: ols-orthogonality
    reading: Frees 5.3.3
  - id: ols-exact-normality
    right: >-
      With independent errors, the least squares slope is exactly normal in a small sample if the
      errors are normal.
    wrong: >-
      With independent errors, the least squares slope is exactly normal in a small sample if the
      errors have equal variances.
    why: >-
      The slope is a weighted sum of the responses, and a weighted sum of independent normal
      variables is normal. Equal variances say nothing about shape.
    group: ols-what-needs-normality
  - id: ols-linear-in-responses
    right: With the predictors fixed, each least squares coefficient is a linear function of the responses.
    wrong: With the responses fixed, each least squares coefficient is a linear function of the predictors.
    why: In b = (X'X)⁻¹X'y the responses enter once, as a weighted sum. The predictors enter through an inverse.
  - id: ols-is-mle-under-normality
    right: With independent normal errors of equal variance, maximum likelihood gives the same coefficients as least squares.
    wrong: With independent normal errors of equal variance, maximum likelihood gives the same variance estimate as the unbiased s².
    why: Maximizing the normal likelihood minimizes the error sum of squares, but then divides it by n and not by n - k - 1.
    group: ols-variance-estimate
    reading: ISL 6.1.3
  - id: ols-s2-unbiased
    right: Under the usual linear model with k predictors and an intercept, the error sum of squares over n - k - 1 is unbiased for σ².
    wrong: Under the usual linear model with k predictors and an intercept, the error sum of squares over n - 1 is unbiased for σ².
    why: Each of the k + 1 fitted coefficients pulls the fit toward the data, so the sum has expected value (n - k - 1)σ².
    group: ols-variance-estimate
    reading: Frees 3.3
  - id: ols-unequal-variances-leave-unbiased
    right: Unequal error variances can bias the usual standard errors, but not the least squares coefficients.
    wrong: Unequal error variances can bias the least squares coefficients, but not the usual standard errors.
    why: Unbiased coefficients need only errors with mean zero. The formula s²(X'X)⁻¹ assumes a single variance.
    reading: Frees 5.7
    group: heteroscedasticity-consequences
  - id: ols-large-sample-normality
    right: With skewed errors, a large sample tends to make the distribution of the least squares slope close to normal.
    wrong: With skewed errors, a large sample tends to make the distribution of the least squares residuals close to normal.
    why: The slope is a weighted sum of many responses, so the central limit theorem applies. The residuals come to resemble the skewed errors.
  - id: ols-unbiased-meaning
    right: An unbiased slope estimator equals the true slope on average over repeated samples.
    wrong: An unbiased slope estimator equals the true slope in any sample that is large enough.
    why: Unbiasedness is about the center of the sampling distribution, at any sample size. A single estimate still misses.
