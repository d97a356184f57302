values:
  mu: grid(2, 20, 70)
  y: poisson(mu*gamma(mu/3, 3/mu))
  fit: glm(ln(mu), y, 'poisson', 'log')
  r: (y - fit.fitted)/sqrt(fit.fitted)
  phi: fit.pearson/fit.df
  b: "0.3"
  se: "0.1"
require:
  - 3.5 < phi < 4.5
  - sum(abs(r) > 2) > 15
mentions: [negative binomial distribution, robust standard error]
pages:
  - title: More noise than the model allows
    teaches: [overdispersion-meaning, poisson-assumes-equidispersion, underdispersion-less-common, overdispersion-not-for-normal]
    defines:
      - term: equidispersion
        also: [equidispersed]
        means: The Poisson property that a count's variance equals its mean.
      - term: overdispersion
        also: [overdispersed]
        means: More variance than the model's distribution allows, which for Poisson counts is a variance above the mean.
      - term: underdispersion
        also: [underdispersed]
        means: Less variance than the model's distribution allows, which for Poisson counts is a variance below the mean.
    body: |
      A Poisson regression says that a new rating variable is highly significant. Next year its effect
      has vanished. What went wrong?

      A normal model has a parameter σ² for its noise, and measures it from the data. A Poisson model
      has none. It assumes that each count's variance equals its mean, which is called equidispersion,
      and it works out its standard errors from that assumption.

      Real counts often break it. Two fleets with the same rating variables still differ in ways that you
      cannot see, and that adds variance. When the variance, given the predictors, is above the mean, we
      have overdispersion. The opposite, underdispersion, is less common.

      The problem can arise wherever the mean fixes the variance. An extra scale parameter can mend it.
      That would add nothing to a normal model, which has one already.

  - title: Seeing it
    teaches: [overdispersion-is-conditional]
    body:
      - Look at residuals, not at the raw counts, whose spread includes real differences in their means.
      - plot:
          - {x: fit.fitted, y: r}
        levels: "[-2, 2]"
        x_label: Fitted mean
        y_label: Pearson residual
        caption: >-
          If these {len(y)} counts were Poisson, about 1 in 20 would lie outside the lines at ±2. Here
          {sum(abs(r) > 2)} do.

  - title: Measuring it
    teaches: [dispersion-from-pearson, dispersion-from-two-groups]
    body:
      - The simplest repair is to let the variance be a constant multiple of the mean.
      - math: \operatorname{Var} y_i = \phi \mu_i
      - |
        A φ above 1 is overdispersion, and one below 1 is underdispersion. Each (y - μ)²/μ, a squared
        Pearson residual, now averages about φ. So estimate φ by averaging them. As for s² in a linear
        model, divide by the residual degrees of freedom, for k slopes and an intercept:
      - math: \hat{\phi} = \frac{1}{n - (k + 1)} \sum_{i=1}^{n} \frac{(y_i - \hat{\mu}_i)^2}{\hat{\mu}_i}
      - |
        The sum is Pearson's statistic. For the plotted counts, the estimate is {fit.pearson:1}/{fit.df} = {phi:2}.

        If the only predictor is a factor, with no exposures, each fitted mean is its group's average, and
        you can do all this by hand.

  - title: Allowing for it
    teaches: [dispersion-adjusted-standard-error, quasi-poisson-same-estimates, overdispersion-keeps-consistency, overdispersion-understates-errors, dispersion-four-doubles-errors, dispersion-that-ends-significance]
    defines:
      - term: quasi-likelihood
        also: [quasi-likelihood estimator, quasi-Poisson]
        means: Estimation that assumes only a mean and a variance, such as φμ for counts, and no full distribution.
    body:
      - |
        The coefficient estimates do not change, since φ cancels from the score equations. They are
        consistent as long as the mean is right. Used like this, with no full distribution behind it, the
        method is called quasi-likelihood, or quasi-Poisson.

        What changes is their precision. Each variance is multiplied by φ, so
      - math: \text{adjusted } se(b) = \sqrt{\phi} \, se(b)
      - |
        Take b = {b} with a Poisson standard error of {se}, so z = {b/se}. If φ = 4, the standard error doubles
        and z falls to {b/se/2}. Ignoring overdispersion makes standard errors and p-values too small.

        To find the φ at which significance is lost, set z/√φ equal to the critical value. At 5%,
        two-sided, that is ({b/se}/1.96)² = {(b/se/1.96)^2:2}.

  - turn: dispersion-adjusted-standard-error

  - title: An interval from Poisson output
    teaches: [quasi-poisson-limit-from-output]
    body: Widen the standard error, find the limit for the coefficient, and only then undo the log link.
    example: quasi-poisson-limit-from-output

  - title: Robust standard errors
    teaches: [robust-errors-need-no-variance-form, robust-standard-error-for-a-rate]
    body:
      - |
        What if the variance is not a constant multiple of the mean? Then use no formula for it, and
        let each count's squared miss, (y - μ)², stand in for its variance. Some of these will be far too
        high and others far too low, but over a large sample the errors average out.
        Robust standard errors are the square roots of the diagonal entries of
      - math: >-
          \mathbf{A}^{-1} \mathbf{B} \mathbf{A}^{-1}, \qquad
          \mathbf{B} = \sum (y_i - \hat{\mu}_i)^2 \mathbf{x}_i \mathbf{x}_i'
      - |
        Here A is the information matrix, Σμxx'. If the counts are Poisson, B is near A and you get the
        usual inverse back. With only an intercept, every x is 1, and the robust variance is
        Σ(y - μ)² over (Σμ)².

        Neither repair gives the probability of, say, no claims. For that you need a full distribution,
        such as the negative binomial distribution.

  - title: Traps
    body:
      - trap: Multiply each standard error by φ.
        tempts: φ multiplies the variance.
        truth: A standard error is the square root of a variance, so it takes √φ.
      - trap: Overdispersion shrinks the standard errors, as the formula in Frees 12.3 has it.
        tempts: his online text prints φ inside the inverse of the information matrix.
        truth: It belongs outside. Noisier data give less precise estimates.
      - trap: Divide Pearson's statistic by n - k.
        tempts: Frees 13.3.2 prints that.
        truth: With k slopes, the intercept uses a degree of freedom too, as in his chapter 12.

  - check: quasi-poisson-same-estimates
  - check: overdispersion-understates-errors
