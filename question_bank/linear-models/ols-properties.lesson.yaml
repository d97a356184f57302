values:
  x: seq(1, 9)
  dx: x - mean(x)
  sxx: sum(dx^2)
  w: dx/sxx
  sigma: 6
  # Forty samples from the line 20 + 3x, one in each row, and two estimates of the slope from each.
  noise: sigma*normal_matrix(40, 9)
  best: 3 + noise @ w
  ends: 3 + (column(noise, 9) - column(noise, 1))/8
  # Each dot is moved a little sideways, so that they do not hide one another.
  aside: uniform(-0.25, 0.25, 40)
require:
  - abs(mean(best) - 3) < 0.08 and abs(mean(ends) - 3) < 0.1 and sd(ends) > 1.3*sd(best)
  - max(ends) - min(ends) > 1.35*(max(best) - min(best))
mentions: [mean squared error, maximum likelihood]
pages:
  - title: Why least squares?
    teaches: [ols-residual-sum-needs-intercept, ols-mean-of-fitted-values, ols-residuals-and-fitted-values, ols-missing-residuals]
    body:
      - |
        A colleague estimates the trend in nine years of claim costs by joining the first year's point to the
        last. It is quicker than least squares. Is it any worse? To answer, we will sort what least squares
        guarantees by what each guarantee assumes.

        Some things need no assumption. With an intercept, the normal equations hold for any data:
      - math: \sum_{i=1}^{n} e_i = 0, \qquad \sum_{i=1}^{n} x_i e_i = 0
      - |
        So the fitted values have the same mean as the responses. The residuals have zero sample covariance with
        each predictor, and therefore with the fitted values. And if two residuals of a line are lost, these two
        equations recover them.

  - example: ols-missing-residuals

  - title: The slope is a weighted sum
    teaches: [ols-linear-in-responses, ols-unusual-response-moves-slope, ols-refit-after-correction]
    defines:
      - term: linear estimator
        means: An estimator that is a weighted sum of the responses, with weights that do not depend on them.
    body:
      - The deviations of x sum to zero, so the mean of y drops out of Sxy, and the slope can be written
      - math: b_1 = \sum_{i=1}^{n} w_i y_i, \qquad w_i = \frac{x_i - \bar{x}}{S_{xx}}
      - table: {Year x: x, Weight: "round(w, 3)"}
        across: true
      - |
        The weights depend on x alone. Such a weighted sum of the responses is called a linear estimator, and
        the intercept is one too.

        Points far from the mean of x weigh the most, so one odd response there can swing the line. If year 9's
        cost is corrected upward by 30, the slope rises by 30 × {w[9]:4} = {30*w[9]}. The mean of y rises by 30/9,
        and the new line passes through the new point of means.

  - title: Right on average
    teaches: [ols-unbiased-meaning, ols-unbiased-without-normality, ols-unequal-variances-leave-unbiased]
    defines:
      - term: sampling distribution
        means: The distribution of an estimate over all the samples that might have been drawn.
      - term: unbiased estimator
        also: [unbiased, unbiasedness]
        means: An estimator whose expected value is the true value of what it estimates.
    body:
      - |
        Another sample would have other errors, and so another slope. The slopes of all possible samples form
        the sampling distribution. To find it, put the model into the weighted sum. The weights sum to 0, and the
        weights times x sum to 1, which leaves
      - math: b_1 = \beta_1 + \sum_{i=1}^{n} w_i \varepsilon_i
      - |
        If the errors have mean 0, the expected value of b₁ is β₁. The estimator is unbiased: one sample misses,
        but not systematically high or low. That needed neither normality nor equal variances.

        If the errors are also independent with one variance, the variances of the terms add up:
      - math: \operatorname{Var}(b_1) = \sigma^2 \sum w_i^2 = \frac{\sigma^2}{S_{xx}}

  - title: Two unbiased slopes
    body:
      - Your colleague's slope is linear and unbiased too. Here are both, in 40 simulated samples.
      - plot:
          - {x: 1 + aside, y: best, label: Least squares}
          - {x: 2 + aside, y: ends, label: End points}
        levels: "[3]"
        x_label: Method
        y_label: Estimated slope
        x_ticks: "[1, 2]"
        caption: Both center on the true slope of 3, but least squares strays less.

  - title: The Gauss-Markov theorem
    teaches: [gauss-markov-class, gauss-markov-conditions, gauss-markov-and-mse, ols-variance-against-a-shortcut]
    defines:
      - term: Gauss-Markov theorem
        also: [Gauss-Markov, best linear unbiased estimator, minimum variance unbiased estimator]
        means: The result that, with uncorrelated errors of mean zero and equal variance, least squares has the smallest variance of all linear unbiased estimators.
    body: |
      The colleague's slope is (y₉ - y₁)/8. Its weights are 1/8 and -1/8, so its variance is 2σ²/64. That of least
      squares is σ²/{sxx}. The shortcut's variance is {2*sxx/64} times as large.

      No cleverer weights would win. The Gauss-Markov theorem says that among all linear unbiased estimators, least
      squares has the smallest variance. That holds for each coefficient, and for the line's height at any x. It
      needs errors with mean 0 and one variance, which are independent or at least uncorrelated. It does not need
      them to be normal.

      Every word counts. Half of the least squares slope is linear, and has a quarter of the variance, but it is
      biased. A little bias can even be worth accepting for a smaller mean squared error, as later lessons show.

  - turn: ols-variance-against-a-shortcut

  - title: What normality adds
    teaches: [ols-exact-normality, ols-large-sample-normality, ols-is-mle-under-normality, ols-weakest-assumptions]
    body:
      - |
        A weighted sum of independent normal variables is normal. So with normal errors, the estimates are exactly
        normal, and symmetric about the truth, at any sample size. If the errors also share one variance,
        these are the maximum likelihood estimates too. With errors of another shape, the central limit theorem
        usually makes the estimates nearly normal in a large sample. It does nothing for the shape of the
        errors themselves.

        To see what a claim needs, ask what it is about.
      - rows:
          - [The claim is about, It needs]
          - [This sample's arithmetic, Nothing]
          - [An expected value, Errors with mean 0]
          - [The spread of single responses, Also equal variances]
          - [The variance of a sum or an estimate, Also independence]
          - [An exact probability or shape, Also normality]

  - title: Traps
    teaches: [ols-orthogonality-checks-nothing]
    body:
      - trap: The residuals sum to zero and are uncorrelated with x, so the model is right.
        tempts: that is how good errors should behave.
        truth: >-
          Least squares forces both, even on a line through a curve. Only a plot of the residuals would show the bend.
      - trap: Least squares is unbiased only if the errors are normal.
        tempts: normality is on the list of assumptions.
        truth: It is the last to be needed. Unbiasedness and the Gauss-Markov theorem both hold without it.

  - check: gauss-markov-class
  - check: ols-weakest-assumptions
