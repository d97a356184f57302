reading: Frees 12.1.4, 13.5
subject: the residuals of a GLM
lesson: |
  In most GLMs the variance changes with the mean, so raw residuals y - μ have an uneven spread
  even when the model is right. Three other kinds put the observations on a common scale.

  - Pearson: y - μ over the standard deviation of y. The spread evens out, but any skewness stays.
    The squares add up to Pearson's chi-square statistic.
  - Deviance: the square root of the observation's share of the scaled deviance, with the sign of
    y - μ. The squares add up to the scaled deviance.
  - Anscombe: transform y so that it is nearly normal, then center and scale it. The values are
    often close to the deviance residuals, which are easier to compute.

  A Cox-Snell residual is the general idea: a function of y and the fit that, if the model is right,
  is nearly independent and identically distributed from one observation to the next.

  Use them as in least squares: to find unusual observations, a missing predictor, curvature, or
  the wrong variance function. The trap is to expect too much. With 0/1 responses or small counts,
  residuals of every kind fall in bands and are far from normal, even under the true model.
symbols: {mu: μ}
templates:
  - id: name-the-glm-residual
    title: Tell the kinds of GLM residual apart
    difficulty: 2
    kind: concept
    given:
      mu: decimal(1.5, 4.5, 1) | a fitted mean | above 0
      y: whole(mu + uniform(3, 6)) | the count that was observed | whole, at least 0
    let:
      pearson: (y - mu)/sqrt(mu)
      deviance: sign(y - mu)*sqrt(abs(2*(xlny(y, y/mu) - (y - mu))))
    valid:
      - if: spacing([y - mu, pearson, deviance]) > 0.1
        say: The raw, Pearson and deviance residuals must be far enough apart to tell.
    situations:
      - situation: >-
          An analyst wants residuals whose squares add up to twice the gap between the saturated and the
          fitted log-likelihood.
        answer: Deviance residuals
        because: >-
          That total is the scaled deviance, and each deviance residual is the signed root of one share of
          it.
      - situation: >-
          An analyst wants residuals whose sums of squares, for two nested fits, differ by exactly the
          likelihood ratio statistic.
        answer: Deviance residuals
        because: >-
          Their sum of squares is the deviance, and the likelihood ratio statistic is the drop in
          deviance.
      - situation: >-
          An analyst divides each gap between a count and its fitted mean by the square root of that mean.
        answer: Pearson residuals
        because: >-
          The square root of a Poisson mean is the standard deviation, which is what a Pearson residual
          divides by.
      - situation: >-
          An analyst wants residuals whose squares add up to Σ(y - μ)²/μ, in order to estimate the
          dispersion.
        answer: Pearson residuals
        because: That sum is Pearson's chi-square statistic.
      - situation: >-
          An analyst applies a power to each count, chosen to make it as nearly normal as possible, and
          then centers and scales the result.
        answer: Anscombe residuals
        because: >-
          Anscombe residuals start from a transformation toward normality, which for Poisson counts is the
          power 2/3.
      - situation: >-
          An analyst wants residuals that are sure to add up to zero, given the log link and the
          intercept.
        answer: Raw residuals
        because: >-
          The estimating equation for the intercept is Σ(y - μ) = 0. Rescaling each term differently
          spoils that.
      - situation: >-
          With no refitting, an analyst plots residuals whose spread grows like the square root of the
          fitted mean, although the model is right.
        answer: Raw residuals
        because: >-
          A raw residual has about the standard deviation of the count itself, which is the square root of
          its mean.
      - situation: An analyst's residual for a count of {y} with a fitted mean of {mu} is {pearson:3}.
        answer: Pearson residuals
        because: >-
          Dividing the raw residual, {y - mu}, by √μ gives {pearson:3}. The deviance residual is {deviance:3},
          and the Anscombe residual is usually near that.
      - situation: >-
          An analyst's residual for a count of {y} with a fitted mean of {mu} is {deviance:3}. No
          transformation of the counts was used.
        answer: Deviance residuals
        because: >-
          The signed root of 2[y ln(y/μ) - (y - μ)] is {deviance:3}. The raw residual is {y - mu}, and the
          Pearson residual {pearson:3}.
    question:
      - A Poisson regression with a log link and an intercept has been fitted. {situation}
      - Determine which residuals these are.
    hint: Recall how each kind is built, and what its squares add up to.
    options:
      - Raw residuals
      - Pearson residuals
      - Deviance residuals
      - Anscombe residuals
      - Leave-one-out residuals
    meaning: >-
      A raw residual is y - μ, and a Pearson residual divides it by √μ. A deviance residual comes from the
      log-likelihood, an Anscombe residual from a transformed count, and a leave-one-out residual from a refit.

  - id: act-on-glm-residuals
    title: Choose the next step from the Pearson residuals
    kind: concept
    difficulty: 2
    given:
      df: integer(300, 900) | the residual degrees of freedom | whole, at least 100
      near: round(df*uniform(0.95, 1.04), 0) | a sum of squares near the degrees of freedom | above 0
      far: round(df*uniform(1.8, 3.5), 0) | a sum of squares far above them | above 0
    valid:
      - if: 0.9 <= near/df <= 1.1 and far/df >= 1.5
        say: One sum must be within 10% of the degrees of freedom, and the other at least half as large again.
    situations:
      - situation: >-
          Against driver age, which enters linearly, they average above zero for the young and the old,
          and below zero in between.
        answer: Add a squared term
        because: A U shape against a predictor means that its effect on the log of the mean is curved.
      - situation: >-
          Against building age, which enters linearly, their average rises and then falls, in a smooth
          arch.
        answer: Add a squared term
        because: An arch against a predictor means that its effect on the log of the mean is curved.
      - situation: >-
          Their average climbs steadily with annual mileage, which was recorded but not used in the fit.
        answer: Add another variable
        because: A trend against an unused variable shows that it explains something that the model has missed.
      - situation: >-
          They center on zero in every plot, with no outliers and an even spread, but their variance is
          about 3.
        answer: Allow for overdispersion
        because: >-
          Under a Poisson model their variance is about 1. The mean looks right, but the counts have three
          times the variance that the model allows.
      - situation: One of them is 14. The rest center on zero in every plot, with a variance of about 1.
        answer: Look into one record
        because: >-
          A single extreme value points to an unusual observation or a data error, not to a fault in the
          whole model.
      - situation: >-
          They center on zero in every plot, with a variance of about 1 and no outliers. The raw residuals
          fan out as the fitted mean grows.
        answer: Keep the model as it is
        because: Poisson raw residuals are meant to fan out, since the variance equals the mean.
      - situation: >-
          They center on zero in every plot, with a variance of about 1 and no outliers. Against the
          fitted means they lie on curved bands.
        answer: Keep the model as it is
        because: >-
          Each band is one value of the count, 0, 1, 2 and so on. Bands come from discreteness, not from
          misfit.
      - situation: >-
          No plot of them shows a trend, a curve or a stray point. Their squares add up to {far}, on {df}
          degrees of freedom.
        answer: Allow for overdispersion
        because: >-
          Under a Poisson model the sum should be near {df}. The mean looks right, but the counts have
          {far/df:1} times the variance that the model allows.
      - situation: >-
          No plot of them shows a trend, a curve or a stray point. Their squares add up to {near}, on {df}
          degrees of freedom.
        answer: Keep the model as it is
        because: Under a Poisson model the sum should be near {df}, and it is. The plots show nothing to mend.
    question:
      - An actuary fits a Poisson regression with a log link to a large sample, and studies the Pearson residuals. {situation}
      - Determine the most suitable next step.
    hint: Under a correct model, Pearson residuals have a mean near 0 and a variance near 1 everywhere.
    options:
      - Add a squared term
      - Add another variable
      - Allow for overdispersion
      - Look into one record
      - Keep the model as it is
    meaning: >-
      A curve calls for a squared term, and a trend against an unused variable for that variable. Too wide a
      spread throughout is overdispersion, and one extreme value is a matter for that record alone.

  - id: deviance-residual-from-pearson
    title: From a Pearson residual to the deviance residual
    difficulty: 3
    hidden:
      drawn_mu: uniform(1.5, 7)
    given:
      y: whole(max(1, drawn_mu + choice([-1, 1])*uniform(1.2, 2.2)*sqrt(drawn_mu))) | the count | whole, at least 1
      r: round((y - drawn_mu)/sqrt(drawn_mu), 2) | its Pearson residual | -50 to 50
    valid:
      - if: abs(r) >= 0.01
        say: The Pearson residual must be at least 0.01 in size.
    require:
      - abs(r) > 1
    symbols: {root: u, result: Residual}
    question: >-
      In a Poisson regression, a policyholder with {y} {y|claim|claims} has a Pearson residual of {r}.
      Calculate this policyholder's deviance residual.
    hint: Recover the fitted mean first. The Pearson residual's formula is a quadratic in √μ.
    steps:
      - name: root
        say: From r = (y - μ)/√μ comes μ + r√μ - y = 0, a quadratic in u = √μ. Take its positive root.
        formula: (-r + sqrt(r^2 + 4*y))/2
        mistakes:
          - formula: (r + sqrt(r^2 + 4*y))/2
            say: That takes the residual as fitted less observed, or uses the negative root.
          - formula: sqrt(y - r*sqrt(y))
            say: You divided the miss by √y. A Pearson residual divides by the root of the fitted mean.
      - {name: mu, say: Square it to get the fitted mean., formula: root^2}
      - name: d
        say: The share of the deviance is twice the log-likelihood lost by using μ in place of y itself.
        formula: 2*(y*ln(y/mu) - (y - mu))
        mistakes:
          - formula: y*ln(y/mu) - (y - mu)
            say: You left out the factor 2.
      - name: result
        say: Take the square root, and give it the sign of y - μ.
        formula: sign(y - mu)*sqrt(d)
        mistakes:
          - formula: sign(y - mu)*d
            say: You did not take the square root.
    answer: {value: result, decimals: 3, choices: rounded}
    meaning: The two residuals share a sign, but measure the miss on different scales.
facts:
  - id: glm-raw-residuals-fan-out
    core: true
    right: Under a correct Poisson regression, the raw residuals, y - μ, tend to spread more widely as the fitted mean grows.
    wrong: Under a correct Poisson regression, the Pearson residuals tend to spread more widely as the fitted mean grows.
    why: The variance of a count equals its mean. Pearson residuals divide that out, and have a variance near 1 throughout.
    group: glm-residual-spread
  - id: pearson-residual-divisor
    core: true
    right: A Pearson residual divides the raw residual by the estimated standard deviation of the response.
    wrong: A Pearson residual divides the raw residual by the estimated standard error of the fitted mean.
    why: The aim is to judge a miss against how much that response varies, which does not shrink as the sample grows.
    group: pearson-residual-scaling
  - id: pearson-residuals-stay-skewed
    core: false
    right: Under a correct Poisson regression with small means, the Pearson residuals are usually skewed to the right.
    wrong: Under a correct Poisson regression with small means, the Pearson residuals are usually close to symmetric.
    why: Shifting and scaling a count does not change its shape, and a Poisson count with a small mean has a long right tail.
    group: glm-residual-shape
  - id: deviance-residuals-less-skewed
    core: false
    right: Under a correct gamma regression, deviance residuals tend to be less skewed than Pearson residuals.
    wrong: Under a correct gamma regression, deviance residuals tend to be as skewed as the responses themselves.
    why: Pearson residuals keep the gamma's skewness. Deviance residuals pull in the long tail, so they suit a normal QQ plot better.
    group: glm-residual-shape
  - id: deviance-residuals-sum-of-squares
    core: true
    right: In a Poisson regression, the squares of the deviance residuals always add up to the deviance.
    wrong: In a Poisson regression, the signed deviance residuals always add up to the deviance.
    why: Each is the signed square root of one observation's share, so squaring it gives that share back.
    group: deviance-residual-signs
  - id: deviance-residual-sign
    core: false
    right: An observation's deviance residual and its Pearson residual never have opposite signs.
    wrong: An observation's deviance residual and its Pearson residual sometimes have opposite signs.
    why: Both take the sign of y - μ. Only their sizes differ.
    group: deviance-residual-signs
  - id: deviance-residual-negative-meaning
    core: true
    right: A negative deviance residual means that the observed response is less than its fitted mean.
    wrong: A negative deviance residual means that the observation makes the model's deviance smaller.
    why: No observation's share of the deviance is negative. The sign is attached afterward, to show the direction of the miss.
    group: deviance-residual-signs
  - id: anscombe-transforms-response
    core: true
    right: Anscombe residuals are based on a transformation chosen to make the response approximately normal.
    wrong: Anscombe residuals are based on a transformation chosen to make the predictors approximately normal.
    why: The response is transformed, then centered and scaled. A GLM assumes nothing about the distribution of its predictors.
  - id: anscombe-near-deviance
    core: true
    right: Deviance residuals are often very close to Anscombe residuals.
    wrong: Deviance residuals are the squares of the Anscombe residuals.
    why: They are built differently, but both pull in a skewed tail and are on the scale of a standard normal variable.
  - id: cox-snell-residuals-aim
    core: true
    right: Under a well-specified model, Cox-Snell residuals should be roughly independent, with a common distribution.
    wrong: >-
      Under a well-specified model, Cox-Snell residuals should be roughly independent, with a spread
      that follows the mean.
    why: >-
      They use the fitted model to turn each response into an error whose distribution is free of
      the predictors. In a linear model the raw residuals already do this.
    reading: Frees 13.5
  - id: normal-glm-residuals-agree
    core: false
    right: In a GLM with a normal response, the Pearson and deviance residuals are equal, given the same scaling.
    wrong: In a GLM with a Poisson response, the Pearson and deviance residuals are equal, given the same scaling.
    why: A normal observation's share of the deviance is (y - μ)², whose signed root is the raw residual. The Poisson share involves a logarithm.
  - id: glm-raw-residuals-sum-to-zero
    core: true
    reading: Frees 12.1.3
    right: In a Poisson regression with a log link and an intercept, the raw residuals, y - μ, must add up to zero.
    wrong: In a Poisson regression with a log link and an intercept, the Pearson residuals must add up to zero.
    why: The estimating equation for the intercept is Σ(y - μ) = 0. Dividing each term by a different √μ spoils the balance.
    group: glm-balance
  - id: glm-residuals-against-unused-variable
    core: true
    right: Pearson residuals can reveal that a variable left out of a GLM should be added.
    wrong: Pearson residuals are uninformative about a variable left out of a GLM.
    why: Residuals are what the model has not explained. A variable that tracks them has something to add.
  - id: logistic-residuals-two-bands
    core: false
    right: Under a correct logistic regression of 0/1 data, raw residuals plotted against fitted probabilities fall on two lines.
    wrong: Under a correct logistic regression of 0/1 data, raw residuals plotted against fitted probabilities form one even cloud.
    why: Each residual is either 1 - π or -π. The pattern comes from the 0/1 response, and says nothing about the fit.
    group: binary-residuals
  - id: gamma-pearson-residual-relative
    core: false
    right: In a gamma regression with one dispersion for all rows, responses 20% above their fitted means have equal Pearson residuals.
    wrong: In a gamma regression with one dispersion for all rows, responses 20 units above their fitted means have equal Pearson residuals.
    why: A gamma standard deviation is proportional to the mean, so the Pearson residual measures the relative miss.
    group: variance-powers
  - id: pearson-funnel-wrong-variance
    core: false
    right: Pearson residuals that fan out as the fitted mean grows suggest that the true variance rises faster than the GLM assumes.
    wrong: Pearson residuals that fan out as the fitted mean grows suggest that the true variance rises slower than the GLM assumes.
    why: The assumed variance has been divided out already, so any growth in spread is growth that the model has missed.
    group: glm-residual-spread
  - id: pearson-residuals-find-unusual
    core: true
    right: A Pearson residual far from zero marks its observation as unusual.
    wrong: A Pearson residual is rescaled so that it lies between -3 and 3.
    why: It counts standard deviations from the fitted mean, with no upper limit, so a large one stands out.
  - id: binary-raw-residuals-mislead
    core: true
    right: With a 0/1 response, the usual checks of raw residuals can tell you little.
    wrong: With a 0/1 response, raw residuals should be approximately normal.
    why: Given the fitted probability, a raw residual has only two possible values.
    group: binary-residuals
  - id: deviance-residuals-any-glm
    core: true
    right: Deviance residuals are defined for any response in a GLM.
    wrong: Deviance residuals can be defined only for counts.
    why: They need only the log-likelihood of each observation, under the fitted and the saturated model.
