reading: Frees 12.3, 13.3.2
subject: overdispersion
lesson: |
  A Poisson model has equidispersion: the variance equals the mean. Real counts often vary more, for
  instance because risks differ in ways that the predictors miss. That is overdispersion, and it
  makes the Poisson standard errors too small, so predictors look more significant than they are.

  The simple repair, quasi-likelihood or quasi-Poisson, assumes Var(y) = φμ.

  - Keep the coefficient estimates. They are consistent as long as the mean is modeled correctly.
  - Estimate φ as Pearson's chi-square statistic over n - (k + 1), for k slopes and an intercept.
  - Multiply each standard error by √φ, which divides each test statistic by √φ.

  An estimate below 1 points to underdispersion. If the variance may not be proportional to the
  mean, use robust standard errors. If you need probabilities, use a full distribution such as the
  negative binomial. The usual trap is to multiply a standard error by φ in place of its root.
symbols: {phi: φ, mu: μ, chi2: χ², adjusted: adjusted se}
templates:
  - id: dispersion-adjusted-standard-error
    title: A standard error adjusted for overdispersion
    given:
      n: integer(25, 70) | the number of observations | whole, at least 3
      k: integer(3, 7) | the number of predictors | whole, at least 1
      chi2: round((n - k - 1)*uniform(1.5, 3.6), 1) | Pearson's chi-square statistic | above 0
      se: decimal(0.12, 0.48, 3) | the Poisson standard error | above 0
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
    question: >-
      A Poisson regression of {count}, with an intercept and {k} numeric {k|predictor|predictors}, is fitted to {n}
      {units}. Its Pearson chi-square statistic is {chi2}, and one coefficient has a standard error of
      {se}. Calculate that standard error after allowing for a variance of φ times the mean.
    steps:
      - name: phi
        say: Each squared Pearson residual estimates φ. Average them over the residual degrees of freedom.
        sheet: The dispersion estimate, from Pearson's χ² with n observations, k slopes and an intercept
        notation: >-
          \hat{\phi} = \frac{1}{n - (k + 1)} \sum_{i=1}^{n} \frac{(y_i - \hat{\mu}_i)^2}{\hat{\mu}_i}
        formula: chi2/(n - k - 1)
        mistakes:
          - formula: chi2/(n - k)
            say: You divided by n - k, as Frees 13.3.2 prints it. The intercept uses a degree of freedom too.
          - formula: chi2/n
            say: You divided by n. Subtract the number of coefficients first.
      - name: adjusted
        say: Variances are multiplied by φ, so standard errors are multiplied by its square root.
        sheet: A Poisson standard error se, adjusted for dispersion φ
        notation: \text{adjusted } se(b) = \sqrt{\phi} \, se(b)
        formula: se*sqrt(phi)
        mistakes:
          - formula: se*phi
            say: φ multiplies the variance. The standard error takes its square root.
          - formula: se/sqrt(phi)
            say: You divided, as the formula printed in Frees 12.3 would have it. More variable data make an estimate less precise, so multiply.
    answer: {value: adjusted, decimals: 4, range: [0, null]}
    meaning: The estimate itself does not change, but its confidence interval is {sqrt(phi):2} times as wide.

  - id: dispersion-from-two-groups
    title: Estimate the dispersion from the counts of two groups
    difficulty: 2
    given:
      first_counts: whole(shuffle([integer(0, 1), integer(1, 4), integer(5, 8)])) | Region 1's counts | whole, at least 0
      second_counts: whole(shuffle([integer(1, 4), integer(5, 9), integer(10, 15)])) | Region 2's counts | whole, at least 0
    let:
      n: len(first_counts) + len(second_counts)
    valid:
      - if: n > 2
        say: There must be more counts than the two coefficients.
      - if: sum(first_counts) > 0 and sum(second_counts) > 0
        say: Each region needs a claim.
    symbols: {first_counts: y₁, second_counts: y₂, mu1: μ₁, mu2: μ₂}
    question:
      - A Poisson regression with an intercept and an indicator for Region 2 is fitted to these claim counts.
      - items: ["Region 1: {join(first_counts, ', ')}", "Region 2: {join(second_counts, ', ')}"]
      - The variance is then taken to be φ times the mean. Calculate the estimate of φ based on Pearson's statistic.
    steps:
      - name: mu1
        say: With a coefficient for each region, the fitted means are the averages. Start with Region 1.
        formula: mean(first_counts)
      - name: mu2
        say: Do the same for Region 2.
        formula: mean(second_counts)
      - name: chi2
        say: Divide each squared residual by its fitted mean, and add.
        formula: sum((first_counts - mu1)^2)/mu1 + sum((second_counts - mu2)^2)/mu2
        mistakes:
          - formula: sum((first_counts - mu1)^2) + sum((second_counts - mu2)^2)
            say: Each squared residual must be divided by its fitted mean.
      - name: phi
        say: Average over the residual degrees of freedom. Two coefficients were estimated.
        formula: chi2/(n - 2)
        mistakes:
          - formula: chi2/(n - 1)
            say: The intercept and the indicator each use a degree of freedom, so divide by n - 2.
          - formula: chi2/n
            say: You divided by n. Subtract the two coefficients first.
          - formula: sqrt(chi2/(n - 2))
            say: That is √φ, the factor for standard errors.
    answer: {value: phi, decimals: 3, range: [0, null]}
    meaning: Within a region, the variance is estimated at {phi:2} times what a Poisson model allows.

  - id: dispersion-that-ends-significance
    title: The dispersion at which a coefficient stops being significant
    difficulty: 2
    given:
      se: decimal(0.04, 0.16, 3) | the Poisson standard error | above 0
      b: round(se*uniform(2.9, 4.8), 3)*choice([-1, 1]) | the estimate
      level: choice([1, 5, 5, 10]) | the significance level, in percent | percent, 0.1 to 50
    let: {tail: level/200}
    valid:
      - if: b != 0
        say: The estimate must not be zero.
    symbols: {critical: c, tail: α/2}
    question: >-
      In a Poisson regression on a large sample, a coefficient is estimated at {b} with a standard error
      of {se}. An actuary suspects that the variance is really φ times the mean. Calculate the value of φ
      above which the coefficient would no longer be significant in a two-sided {level}% test.
    steps:
      - name: z
        say: Find the unadjusted test statistic.
        formula: b/se
      - name: critical
        say: Read the normal value with {level/2}% in the upper tail.
        formula: z_table(tail)
        mistakes:
          - formula: z_table(level/100)
            say: You put the whole level in one tail. The test is two-sided.
      - name: phi
        say: The adjusted statistic is z/√φ. Set its size equal to the critical value, and solve.
        formula: (z/critical)^2
        mistakes:
          - formula: abs(z)/critical
            say: That is √φ. Square it.
          - formula: (critical/z)^2
            say: The ratio is upside down. The statistic is divided by √φ, not multiplied.
    answer: {value: phi, decimals: 2, range: [0, null]}
    meaning: >-
      {if(phi > 1, 'Ignoring overdispersion makes evidence look stronger than it is.',
      'The coefficient is not significant even at φ = 1, and overdispersion would weaken the evidence further.')}

  - id: quasi-poisson-limit-from-output
    title: An overdispersed confidence limit from R's Poisson output
    difficulty: 3
    hidden:
      size: integer(130, 180)
      x: columns(bernoulli(0.4, size), integer(1, 12, size))
      fit: glm(x, poisson(exp(0.5 + x @ [uniform(0.3, 0.6), 0.05])*gamma(1.5, 1/1.5, size)), 'poisson', 'log')
    given:
      n: whole(size) | the number of observations | whole, at least 4
      b: round(fit.coefficients, 4) | the intercept and the two slopes
      se: round(fit.se, 4) | their Poisson standard errors | above 0
      chi2: round(fit.pearson, 1) | the sum of the squared Pearson residuals | above 0
      years: integer(4, 8) | how many years older the second building is | above 0
    let:
      b_age: b[3]
      se_age: se[3]
    valid:
      - if: len(b) == 3 and len(se) == 3
        say: Give three estimates and three standard errors.
      - if: years*(abs(b_age) + 2*se_age*sqrt(chi2/(n - 3))) < 20
        say: These numbers give a ratio too far from 1 to be a real one.
    require:
      - b_age > 0.02
    symbols: {b_age: b, se_age: se, critical: z, years: Years, upper: Upper, rise: Rise}
    question:
      - A Poisson regression with a log link is fitted to the claim counts of {n} buildings. Age is in years.
      - listing: |
          {r_z_coefficients(['urban', 'age'], b, se)}
      - >-
        The squared Pearson residuals add up to {chi2}, so the actuary takes the variance to be φ times the
        mean. One building is {years} {years|year|years} older than another in the same area. Using the normal
        table, calculate the upper 95% confidence limit, two-sided, for the percent by which its expected count is higher.
    hint: Estimate φ, widen the standard error by its square root, and find the limit on the log scale first.
    steps:
      - name: phi
        say: Average the squared Pearson residuals over the residual degrees of freedom. There are three coefficients.
        formula: chi2/(n - 3)
      - name: adjusted
        say: The estimate stays, but its variance is multiplied by φ.
        formula: se_age*sqrt(phi)
        mistakes:
          - formula: se_age
            say: You used the printed standard error, which assumes that φ = 1.
          - formula: se_age*phi
            say: φ multiplies the variance. The standard error takes its square root.
      - {name: critical, say: Read the normal value with 2.5% above it., formula: z_table(0.025)}
      - {name: upper, say: Find the upper limit for the effect of one year on ln μ., formula: b_age + critical*adjusted}
      - name: rise
        say: Each year multiplies the mean by the same factor. Turn the whole factor into a percent.
        formula: 100*(exp(years*upper) - 1)
        mistakes:
          - formula: 100*years*upper
            say: That is 100 times the change in ln μ. Exponentiate the change, and subtract 1.
          - formula: 100*(exp(years*b_age + critical*adjusted) - 1)
            say: The margin belongs to one year's effect, so it is multiplied by the years too.
    answer: {value: rise, decimals: 1, percent: true, choices: rounded}
    meaning: On the log scale, the interval is {sqrt(phi):2} times as wide as the Poisson output suggests.

  - id: robust-standard-error-for-a-rate
    title: A robust standard error for a Poisson intercept
    difficulty: 3
    given:
      exposure: whole(10*sample(seq(1, 8), 4)) | each fleet's exposure | above 0
      y: whole(exposure*uniform(0.15, 0.3)*shuffle([0.35, 0.7, 1.3, 1.9]) + uniform(0, 1, 4)) | each fleet's number of claims | whole, at least 0
    valid:
      - if: len(y) == len(exposure) and len(y) >= 2
        say: Give an exposure and a count for each of at least two fleets.
      - if: sum(y) > 0
        say: Some fleet must have a claim.
    symbols: {exposure: E, rate: Rate, a: A, b: B, robust: Robust se}
    question:
      - "A Poisson regression is fitted by maximum likelihood to the fleets below. You are given:"
      - items:
          - A fleet with exposure E has mean μ = E⋅exp(β₀).
          - In general, the robust covariance matrix is A⁻¹BA⁻¹, where A is the information matrix and B = Σ(y - μ)²xx'.
      - table: {Exposure E: exposure, Claims y: y}
        across: true
      - Calculate the robust standard error of the estimate of β₀.
    hint: With only an intercept, each x is the number 1, so A and B are plain sums. The Poisson information is Σμxx'.
    steps:
      - {name: rate, say: The fitted rate is total claims over total exposure., formula: sum(y)/sum(exposure)}
      - name: mu
        say: Each fitted mean is that rate times the exposure.
        formula: rate*exposure
      - {name: a, say: "Every x is 1, so the information Σμxx' is the sum of the fitted means.", formula: sum(mu)}
      - name: b
        say: B uses each squared residual in place of that count's variance.
        formula: sum((y - mu)^2)
        mistakes:
          - formula: sum((y - mean(y))^2)
            say: You measured the residuals from the average count, which ignores the exposures.
      - name: robust
        say: The variance is B over A², and the standard error is its square root.
        formula: sqrt(b)/a
        mistakes:
          - formula: b/a^2
            say: That is the variance. Take its square root.
          - formula: 1/sqrt(a)
            say: That is the ordinary Poisson standard error.
          - formula: sqrt(b/a)
            say: The inverse of A stands on both sides of B, so divide by A twice.
    answer: {value: robust, decimals: 3, range: [0, null]}
    meaning: The ordinary Poisson standard error is {1/sqrt(a):3}. A robust one is reliable only in a large sample.
facts:
  - id: overdispersion-understates-errors
    core: true
    right: When counts are overdispersed, an ordinary Poisson regression tends to report p-values that are too small.
    wrong: When counts are overdispersed, an ordinary Poisson regression tends to report p-values that are too large.
    why: It assumes less noise than there is, so its standard errors are too small and its test statistics too large.
  - id: quasi-poisson-same-estimates
    core: true
    right: Moving from a Poisson to a quasi-Poisson fit leaves the coefficient estimates unchanged.
    wrong: Moving from a Poisson to a quasi-Poisson fit shrinks the coefficient estimates toward zero.
    why: A constant φ cancels from the equations that give the estimates. It only rescales their variances.
    group: overdispersion-and-estimates
  - id: dispersion-four-doubles-errors
    core: false
    right: An estimated dispersion of 4 in a quasi-Poisson model will double each of the Poisson standard errors.
    wrong: An estimated dispersion of 4 in a quasi-Poisson model quadruples each of the Poisson standard errors.
    why: The variances of the estimates are multiplied by φ, so their standard errors are multiplied by √φ.
    group: overdispersion-and-estimates
  - id: overdispersion-is-conditional
    core: false
    right: If a correct Poisson regression has widely varying means, the pooled counts tend to have a variance above their mean.
    wrong: If a correct Poisson regression has widely varying means, the pooled counts tend to have a variance equal to their mean.
    why: Differences between the means add to the pooled variance. So judge overdispersion from residuals, not from the raw counts.
  - id: robust-errors-need-no-variance-form
    core: true
    right: Robust standard errors for a Poisson regression drop the quasi-Poisson assumption that variance is proportional to the mean.
    wrong: Robust standard errors for a Poisson regression keep the quasi-Poisson assumption that variance is proportional to the mean.
    why: They use each squared residual in place of that observation's variance, so they need no formula for it.
  - id: overdispersion-not-for-normal
    core: true
    right: An extra scale parameter for the variance adds nothing to a normal GLM.
    wrong: An extra scale parameter for the variance adds nothing to a Poisson GLM.
    why: The normal model already has a free σ². The Poisson variance is fixed by its mean.
  - id: overdispersion-meaning
    core: true
    right: Counts are overdispersed when their variance, given the predictors, exceeds their mean.
    wrong: Counts are overdispersed when their standard deviation, given the predictors, exceeds 1.
    why: The yardstick is the Poisson model, whose variance equals its mean, however large that is.
    group: dispersion-meaning
  - id: poisson-assumes-equidispersion
    core: true
    right: >-
      Poisson regression assumes equidispersion: each variance equals its mean.
    wrong: >-
      Poisson regression assumes equidispersion: all the variances are equal.
    why: The word compares a variance with its own mean. Counts with different means have different variances.
    group: dispersion-meaning
  - id: underdispersion-less-common
    core: true
    right: In practice, underdispersion is less common than overdispersion.
    wrong: In practice, underdispersion is about as common as overdispersion.
    why: Differences between risks that the predictors miss add variance, and most data have some.
  - id: dispersion-from-pearson
    core: true
    right: The dispersion is estimated by Pearson's statistic over the residual degrees of freedom.
    wrong: The dispersion is estimated by Pearson's statistic over the number of coefficients.
    why: Each squared Pearson residual estimates φ, and the divisor n - (k + 1) allows for the fitted coefficients.
  - id: overdispersion-keeps-consistency
    core: true
    right: With the mean modeled correctly, Poisson estimates remain consistent under overdispersion.
    wrong: Even with the mean modeled correctly, Poisson estimates are inconsistent under overdispersion.
    why: The equations for the estimates involve only y - μ. It is the standard errors that go wrong.
    group: overdispersion-and-estimates
