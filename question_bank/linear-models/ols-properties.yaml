reading: Frees 2.4, 3.2.4
subject: the properties of least squares
lesson: |
  Sort the properties of least squares by what each one needs.

  - Algebra alone. With an intercept, the residuals sum to 0 and are uncorrelated with each
    predictor and with the fitted values. This holds even for a bad model, so it checks nothing.
  - Errors with mean 0. The estimates are weighted sums of the responses, and are unbiased.
  - Also uncorrelated errors with one variance. Then a line's slope has variance σ²/Sxx, and
    the Gauss-Markov theorem holds: no linear unbiased estimator has a smaller variance.
  - Also normal errors. Then the estimates are exactly normal, and the usual tests and
    intervals are exact. Without normality, the estimates are usually close to normal in large samples.

  The usual traps are to think that unbiasedness or Gauss-Markov needs normality, and to drop a word
  from "best linear unbiased": a biased estimator can have a smaller variance.
templates:
  - id: ols-weakest-assumptions
    title: The weakest assumptions behind a property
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
      - situation: with one predictor, the slope estimate has variance σ²/Σ(x - mean(x))², where σ² is an error's variance
        answer: Mean zero, equal variances and independence
        because: The formula adds one common variance for each response, with no covariances. Shape plays no part.
      - situation: >-
          each coefficient estimate has exactly a normal distribution, centered on its true value
        answer: Mean zero, equal variances, independence and normality
        because: An exact distribution needs the shape of the errors, and not just their means and variances.
      - situation: each response is within 1.96 standard deviations of its expected value with probability 0.95
        answer: Mean zero, equal variances, independence and normality
        because: The chance that one error falls in a range depends on the shape of its distribution.
      - situation: the fitted values have the same average as the responses
        answer: None at all
        because: The residuals sum to zero for any data, so the two totals agree.
      - situation: the fit passes through the point given by the means of all the variables
        answer: None at all
        because: This is the equation for the intercept, divided by n, so it holds for any data.
      - situation: the sum of the fitted values times the residuals is zero
        answer: None at all
        because: >-
          A fitted value is a combination of a constant and the predictors, and each of those has a zero sum with
          the residuals.
      - situation: each coefficient estimate is a weighted sum of the responses
        answer: None at all
        because: The weights come from the predictors by algebra, whatever the errors are like.
      - situation: each residual has an expected value of zero
        answer: Mean zero
        because: >-
          A response and its fitted value have the same mean once the errors have mean 0. Without that, only the sum
          of the residuals is zero.
      - situation: the fitted value at a new point is unbiased for the linear part of the model there
        answer: Mean zero
        because: It is a linear combination of the estimates, which are unbiased once the errors have mean 0.
      - situation: all the responses have the same variance
        answer: Mean zero and equal variances
        because: >-
          A response is a constant plus its error, so it has the variance of its error. Links between errors do not
          matter.
      - situation: the expected squared error is the same for every observation
        answer: Mean zero and equal variances
        because: >-
          With a mean of 0, an expected square is a variance. It concerns one error at a time, so independence is
          not needed.
      - situation: the average of the n responses has variance σ²/n, where σ² is an error's variance
        answer: Mean zero, equal variances and independence
        because: Variances add with no covariance terms when the errors are independent. Shape plays no part.
      - situation: no other linear unbiased estimator of the expected response at a given point has a smaller variance
        answer: Mean zero, equal variances and independence
        because: The Gauss-Markov theorem covers every linear combination of the coefficients, and needs no normality.
      - situation: a slope estimate is as likely to be above its true value as below it
        answer: Mean zero, equal variances, independence and normality
        because: >-
          Unbiasedness fixes the mean of the estimate, and not its median. Normal errors make it symmetric, while
          skewed ones need not.
      - situation: each fitted value has exactly a normal distribution
        answer: Mean zero, equal variances, independence and normality
        because: It is a weighted sum of the responses, and means and variances alone do not fix the shape of such a sum.
    question: >-
      A linear model with an intercept and fixed predictors is fitted by least squares. Determine
      the weakest of these assumptions about the errors that guarantees that {situation}.
    hint: Is the claim about this sample's arithmetic, a mean, a variance, or a whole distribution?
    options:
      - None at all
      - Mean zero
      - Mean zero and equal variances
      - Mean zero, equal variances and independence
      - Mean zero, equal variances, independence and normality
    ordered: true
    meaning: Any shorter list here can hold while the claim fails, and any longer one assumes more than the claim needs.

  - id: ols-missing-residuals
    title: Recover a missing residual
    difficulty: 2
    hidden:
      points: sort(sample(seq(1, 12), 5))
      fit: ols(points, normal(0, 4, 5))
    given:
      x: points | the five values of x
      e: round(first(fit.residuals, 3), 1) | the first three residuals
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
    meaning: These three residuals fix the other two, which is why the error has n - 2 degrees of freedom.

  - id: ols-refit-after-correction
    title: A prediction after one response is corrected
    difficulty: 3
    given:
      n: integer(8, 16) | the number of observations | whole, at least 3
      xbar: integer(10, 20) | the mean of x
      sx: decimal(2.5, 4.5, 1) | the sample standard deviation of x | above 0
      b0: decimal(50, 90, 1) | the intercept before the correction
      b1: decimal(2, 5, 2) | the slope before the correction
      x1: round(xbar + choice([-1, 1])*uniform(1, 1.6)*sx, 0) | the x of the corrected observation
      actual: round(b0 + b1*x1 + normal(0, 5), 0) | its correct response
      entered: actual + choice([-1, 1])*choice([20, 30, 40, 50]) | its response as first entered
      x0: round(xbar + choice([-1, 1])*uniform(0.9, 1.8)*sx, 0) | the x at which to predict
    valid:
      - if: (x1 - xbar)^2 <= (n - 1)^2*sx^2/n
        say: That observation is too far from the mean of x for this standard deviation.
    require:
      - slope > 1 and x0 != x1 and abs(fitted - b0 - b1*x0) > 1.5
    symbols: {xbar: mean(x), sx: sd(x), change: Δy, slope: new b₁, ybar: new mean(y), actual: Correct y, entered: Entered y}
    question:
      - "A line is fitted to {n} {units} by least squares. You are given:"
      - items:
          - The fitted line is ŷ = {b0} {b1:+}x.
          - x has mean {xbar} and sample standard deviation {sx}.
          - One response, at x = {x1}, was entered as {entered}. It should have been {actual}.
      - Calculate the predicted value at x = {x0} after the response is corrected and the line is refitted.
    hint: The slope and the mean of y are both weighted sums of the responses. Find the weight that each gives this one.
    steps:
      - name: change
        say: Only one response changes, and no x does.
        formula: actual - entered
        mistakes:
          - formula: entered - actual
            say: The change is the correct value less the entered one.
      - name: sxx
        symbol: Sxx
        say: The weights in the slope need the sum of squared deviations of x.
        formula: (n - 1)*sx^2
      - name: slope
        say: The slope weights each response by its deviation of x over Sxx, so it moves by that weight times the change.
        formula: b1 + (x1 - xbar)/sxx*change
        mistakes:
          - formula: b1
            say: You moved the line's height alone. The correction tilts it too.
      - name: ybar
        say: The old line gives the old mean of y, and each response has weight 1/n in that mean.
        formula: b0 + b1*xbar + change/n
        mistakes:
          - formula: b0 + b1*xbar
            say: You tilted the line about the old point of means. The mean of y moves too.
      - name: fitted
        symbol: ŷ
        say: The new line passes through the new point of means.
        formula: ybar + slope*(x0 - xbar)
        mistakes:
          - formula: b0 + slope*x0
            say: You kept the old intercept, which changes along with the slope.
    answer: {value: fitted, decimals: 2, range: [null, null]}
    meaning: Before the correction, the prediction was {b0 + b1*x0:2}.

  - id: ols-variance-against-a-shortcut
    title: Least squares against another unbiased slope
    difficulty: 3
    hidden:
      start: sort(sample(seq(1, 13), 5))
    given:
      x: concat(start, start[5] + 6 - mod(sum(start) + start[5], 6)) | the values of x, smallest first
      m: integer(1, 3) | how many observations are averaged at each end | whole, at least 1
      variance: integer(20, 90) | the error variance | above 0
    valid:
      - if: 2*m <= len(x)
        say: The two ends cannot overlap, so give at least 2m values of x.
      - if: all(diff(x) >= 0) and max(x) > min(x)
        say: Give the values of x smallest first, and not all equal.
    require:
      - ratio > 1.08
    symbols: {variance: σ², gap: D, rival: Var(shortcut), sxx: Sxx, best: Var(b₁), xbar: mx, low: Low x, high: High x}
    let:
      low: first(x, m)
      high: last(x, m)
    question:
      - >-
        The simple linear regression model holds, with error variance {variance}. One response will be observed at each
        of these values of x: {join(x, ', ')}.
      - >-
        As a shortcut, an analyst will estimate the slope by the line through two points. One is
        {m|the first observation|the average x and average y of the first _ observations}, and the other is
        {m|the last observation|that of the last _}.
      - Calculate the variance of the shortcut's slope divided by the variance of the least squares slope.
    hint: Each slope is a weighted sum of independent responses, so its variance is σ² times the sum of the squared weights.
    steps:
      - name: gap
        say: The shortcut divides a rise in y by the fixed distance between its two values of x.
        formula: sum(high - low)/m
        mistakes:
          - formula: max(x) - min(x)
            say: The shortcut's two points are at the averages of x, not at its extremes.
      - name: rival
        say: Each end's average y has variance σ²/m. The ends are independent, so their variances add in the rise.
        formula: 2*variance/m/gap^2
        mistakes:
          - formula: 2*variance/gap^2
            say: An average of m independent responses has variance σ²/m, not σ².
          - formula: variance/m/gap^2
            say: Both ends are random, so the variance of the rise is twice that of one end.
      - name: xbar
        say: Least squares weights each response by its deviation from the mean of x.
        formula: mean(x)
      - name: sxx
        say: Add up the squared deviations.
        formula: sum((x - xbar)^2)
        mistakes:
          - formula: sum(x^2)
            say: Sxx is taken about the mean of x, not about zero.
      - name: best
        say: The squared weights of least squares add up to 1/Sxx.
        formula: variance/sxx
      - name: ratio
        say: Divide the one variance by the other.
        formula: rival/best
        mistakes:
          - formula: sqrt(rival/best)
            say: That is the ratio of the standard deviations.
    answer: {value: ratio, decimals: 3, range: [1, ratio + 0.8]}
    meaning: Both slopes are linear and unbiased, so the Gauss-Markov theorem says that the ratio cannot be below 1.
facts:
  - id: ols-unbiased-without-normality
    core: true
    right: Least squares coefficient estimates can be unbiased even if the errors are not normal.
    wrong: Least squares coefficient estimates can be unbiased only if the errors are normal.
    why: Each estimate is its true value plus a weighted sum of errors, so a mean of zero is all that the errors need.
    group: ols-what-needs-normality
  - id: gauss-markov-class
    core: true
    right: The Gauss-Markov theorem says that least squares has the smallest variance among all linear unbiased estimators.
    wrong: The Gauss-Markov theorem says that least squares has the smallest variance among all linear estimators, biased or not.
    why: >-
      Accepting bias can lower variance. Half of the least squares slope is linear in the responses, and has a
      quarter of the variance.
    group: gauss-markov-scope
  - id: gauss-markov-conditions
    core: true
    right: The Gauss-Markov theorem holds whether or not the errors are normal.
    wrong: The Gauss-Markov theorem holds whether or not the errors have equal variances.
    why: >-
      Its proof uses only means, variances and covariances. With unequal variances, giving the noisier responses
      less weight can do better.
    group: ols-what-needs-normality
  - id: gauss-markov-and-mse
    core: false
    right: When the Gauss-Markov conditions hold, a biased estimator can still have a lower mean squared error than least squares.
    wrong: When the Gauss-Markov conditions hold, a linear unbiased estimator can still have a lower variance than least squares.
    why: The theorem rules out a better linear unbiased estimator. It is silent on trading a little bias for less variance.
    group: gauss-markov-scope
  - id: ols-residual-sum-needs-intercept
    core: true
    right: With an intercept, the least squares residuals sum to zero for any data set.
    wrong: With an intercept, the least squares residuals sum to zero only if the model is correct.
    why: The zero sum is the equation that determines the intercept. It is algebra, and owes nothing to the errors' distribution.
    group: ols-residual-sum
    reading: Frees 2.3.2, 3.3
  - id: ols-mean-of-fitted-values
    core: false
    right: In a least squares fit with an intercept, the fitted values always have the same mean as the responses.
    wrong: In a least squares fit with an intercept, the fitted values always have the same variance as the responses.
    why: >-
      The residuals sum to zero, so the means agree. The fitted values lack the scatter about the fit, so they vary
      less unless it is perfect.
    group: ols-residual-sum
    reading: Frees 2.3.2, 3.3
  - id: ols-residuals-and-fitted-values
    core: false
    right: In a least squares fit with an intercept, the residuals always have zero sample covariance with the fitted values.
    wrong: In a least squares fit with an intercept, the residuals always have zero sample covariance with the responses.
    why: Each response contains its own residual, so those two move together. That is why residuals are plotted against fitted values.
    group: ols-orthogonality
    reading: Frees 5.3.3
  - id: ols-orthogonality-checks-nothing
    core: false
    right: A least squares line with an intercept leaves residuals uncorrelated with x even if the true relation is curved.
    wrong: A least squares line with an intercept leaves residuals uncorrelated with x only if the true relation is straight.
    why: The fit removes every linear trend in x by construction. Curvature shows in a plot of residuals, never in that correlation.
    group: ols-orthogonality
    reading: Frees 5.3.3
  - id: ols-exact-normality
    core: true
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
    core: true
    right: Each least squares coefficient is a weighted sum of the responses.
    wrong: The least squares slope gives each of the responses the same weight.
    why: >-
      The slope weights a response by its deviation of x over Sxx. The weights sum to zero, and are largest in size
      far from the mean of x.
  - id: ols-is-mle-under-normality
    core: false
    right: With independent normal errors of equal variance, maximum likelihood gives the same coefficients as least squares.
    wrong: With independent normal errors of equal variance, maximum likelihood gives the same variance estimate as the unbiased s².
    why: Maximizing the normal likelihood minimizes the error sum of squares, but then divides it by n and not by n - k - 1.
    group: ols-variance-estimate
    reading: ISL 6.1.3
  - id: ols-unequal-variances-leave-unbiased
    core: false
    right: The least squares coefficients remain unbiased when the error variances are unequal.
    wrong: The least squares coefficients become biased when the error variances are unequal.
    why: >-
      Unbiased coefficients need only errors with mean zero. It is the formula for their variance that assumes a
      single σ².
    reading: Frees 5.7
    group: heteroscedasticity-consequences
  - id: ols-large-sample-normality
    core: true
    right: With skewed errors, a large sample tends to make the distribution of the least squares slope close to normal.
    wrong: With skewed errors, a large sample tends to make the distribution of the least squares residuals close to normal.
    why: The slope is a weighted sum of many responses, so the central limit theorem applies. The residuals come to resemble the skewed errors.
  - id: ols-unbiased-meaning
    core: true
    right: An unbiased slope estimator equals the true slope on average over repeated samples.
    wrong: An unbiased slope estimator equals the true slope in any sample that is large enough.
    why: Unbiasedness is about the center of the sampling distribution, at any sample size. A single estimate still misses.
  - id: ols-unusual-response-moves-slope
    core: true
    right: One unusual response can change a least squares slope greatly.
    wrong: No single response can change a least squares slope by much.
    why: The slope is a weighted sum of the responses, with large weights on those far from the mean of x.
    group: ols-linear-in-responses
