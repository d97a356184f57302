reading: Frees 12.3, 13.3.2
lesson: |
  A Poisson model says that the variance equals the mean. Real counts often vary more, for
  instance because risks differ in ways that the predictors miss. That is overdispersion, and it
  makes the Poisson standard errors too small, so predictors look more significant than they are.

  The simple repair, quasi-Poisson, assumes Var(y) = φμ.

  - Keep the coefficient estimates. They are consistent as long as the mean is modeled correctly.
  - Estimate φ as Pearson's chi-square statistic over n - (k + 1), for k slopes and an intercept.
  - Multiply each standard error by √φ, which divides each test statistic by √φ.

  An estimate below 1 points to underdispersion. If the variance may not be proportional to the
  mean, use robust standard errors. If you need probabilities, use a full distribution such as the
  negative binomial. The usual trap is to multiply a standard error by φ in place of its root.
symbols: {phi: φ, mu: μ, chi2: χ², adjusted: adjusted se}
templates:
  - id: dispersion-adjusted-standard-error
    given:
      n: integer(25, 70)
      k: integer(3, 7)
      chi2: round((n - k - 1)*uniform(1.5, 3.6), 1)
      se: decimal(0.12, 0.48, 3)
    valid:
      - if: k >= 1 and n > k + 1 and chi2 > 0 and se > 0
        say: n must exceed k + 1, and k, the statistic and the standard error must be positive.
    question: >-
      A Poisson regression of {count}, with an intercept and {k} numeric {k|predictor|predictors}, is fitted to {n}
      {units}. Its Pearson chi-square statistic is {chi2}, and one coefficient has a standard error of
      {se}. Calculate that standard error after allowing for a variance of φ times the mean.
    steps:
      - name: phi
        say: Divide Pearson's statistic by the residual degrees of freedom.
        sheet: The dispersion estimate, from Pearson's χ² with n observations, k slopes and an intercept
        formula: chi2/(n - k - 1)
        mistakes:
          - formula: chi2/(n - k)
            say: You divided by n - k, as Frees 13.3.2 prints it. The intercept uses a degree of freedom too.
          - formula: chi2/n
            say: You divided by n. Subtract the number of coefficients first.
      - name: adjusted
        say: Variances are multiplied by φ, so standard errors are multiplied by its square root.
        sheet: A Poisson standard error se, adjusted for dispersion φ
        formula: se*sqrt(phi)
        mistakes:
          - formula: se*phi
            say: φ multiplies the variance. The standard error takes its square root.
          - formula: se/sqrt(phi)
            say: You divided, as the formula printed in Frees 12.3 would have it. More variable data make an estimate less precise, so multiply.
    answer: {value: adjusted, decimals: 4, range: [0, null]}
    meaning: The estimate itself does not change, but its confidence interval is {sqrt(phi):2} times as wide.

  - id: dispersion-from-two-groups
    difficulty: 2
    given:
      first_counts: whole(shuffle([integer(0, 1), integer(1, 4), integer(5, 8)]))
      second_counts: whole(shuffle([integer(1, 4), integer(5, 9), integer(10, 15)]))
    let:
      n: len(first_counts) + len(second_counts)
    valid:
      - if: 2 <= len(first_counts) <= 6 and 2 <= len(second_counts) <= 6
        say: Give 2 to 6 counts for each group.
      - if: all(concat(first_counts, second_counts) >= 0) and sum(first_counts) > 0 and sum(second_counts) > 0
        say: No count can be negative, and each group needs a positive total.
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
        say: Two coefficients were estimated.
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
    difficulty: 2
    given:
      se: decimal(0.04, 0.16, 3)
      b: round(se*uniform(2.9, 4.8), 3)*choice([-1, 1])
      level: choice([1, 5, 5, 10])
    let: {tail: level/200}
    valid:
      - if: se > 0 and b != 0
        say: The standard error must be positive, and the estimate nonzero.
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
    meaning: Ignoring overdispersion makes evidence look stronger than it is.
facts:
  - id: overdispersion-understates-errors
    right: When counts are overdispersed, an ordinary Poisson regression tends to report p-values that are too small.
    wrong: When counts are overdispersed, an ordinary Poisson regression tends to report p-values that are too large.
    why: It assumes less noise than there is, so its standard errors are too small and its test statistics too large.
  - id: quasi-poisson-same-estimates
    right: Moving from a Poisson to a quasi-Poisson fit can change the standard errors but not the coefficient estimates.
    wrong: Moving from a Poisson to a quasi-Poisson fit can change the coefficient estimates but not the standard errors.
    why: A constant φ cancels from the equations that give the estimates. It only rescales their variances.
    group: overdispersion-and-estimates
  - id: dispersion-four-doubles-errors
    right: An estimated dispersion of 4 in a quasi-Poisson model will double each of the Poisson standard errors.
    wrong: An estimated dispersion of 4 in a quasi-Poisson model quadruples each of the Poisson standard errors.
    why: The variances of the estimates are multiplied by φ, so their standard errors are multiplied by √φ.
    group: overdispersion-and-estimates
  - id: overdispersion-is-conditional
    right: If a correct Poisson regression has widely varying means, the pooled counts tend to have a variance above their mean.
    wrong: If a correct Poisson regression has widely varying means, the pooled counts tend to have a variance equal to their mean.
    why: Differences between the means add to the pooled variance. So judge overdispersion from residuals, not from the raw counts.
  - id: robust-errors-need-no-variance-form
    right: Robust standard errors for a Poisson regression drop the quasi-Poisson assumption that variance is proportional to the mean.
    wrong: Robust standard errors for a Poisson regression keep the quasi-Poisson assumption that variance is proportional to the mean.
    why: They use each squared residual in place of that observation's variance, so they need no formula for it.
  - id: overdispersion-not-for-normal
    right: An extra scale parameter for the variance adds flexibility to a Poisson GLM, but not to a normal GLM.
    wrong: An extra scale parameter for the variance adds flexibility to a normal GLM, but not to a Poisson GLM.
    why: The normal model already has a free σ². The Poisson variance is fixed by its mean.
