reading: Frees 13.3.3, 13.5
lesson: |
  The saturated model has a parameter for each observation and fits every one exactly. The scaled
  deviance D* is twice the amount by which a model's log-likelihood falls short of it. The deviance
  is D = φD*, where φ is the dispersion. For Poisson and 0/1 responses φ = 1, so the two agree.

  Deviance is a GLM's error sum of squares: smaller is closer, and more predictors never raise it.

  - Normal: each observation adds (y - μ)².
  - Poisson: each adds 2[y ln(y/μ) - (y - μ)], which is 2μ when y = 0.
  - 0/1 response: each adds -2 times the log of the probability given to what happened.

  A deviance residual is the square root of one observation's share of D*, with the sign of y - μ.

  The usual traps are to lose the 2, to skip the zero counts, and to drop y - μ for a single row.
  With a log link and an intercept, those terms add to zero over the whole data, but not row by row.
  Frees's online text omits the 2 from the Poisson and 0/1 formulas, and misprints the sign of y - μ.
symbols: {mu: μ, phi: φ, dev: D, scaled: D*, lsat: ℓsat, l1: ℓ, p: π}
templates:
  - id: deviance-from-logliks
    given:
      n: integer(60, 200)
      phi: decimal(0.25, 0.7, 2)
      lsat: round(-n*uniform(4, 7), 1)
      l1: round(lsat - n*uniform(0.45, 0.58), 1)
    valid:
      - if: phi > 0 and lsat >= l1
        say: The dispersion must be positive, and no model's log-likelihood can exceed the saturated one.
    question: >-
      A gamma regression of {response}, fitted to {n} {units}, has a known dispersion of φ = {phi}. Its
      maximized log-likelihood is {l1}, and that of the saturated model is {lsat}. Calculate the
      (unscaled) deviance.
    steps:
      - name: scaled
        say: The scaled deviance is twice the shortfall in log-likelihood.
        sheet: The scaled deviance, from the log-likelihoods of the saturated and the fitted model
        formula: 2*(lsat - l1)
        mistakes:
          - formula: lsat - l1
            say: You left out the factor 2.
          - formula: -2*l1
            say: You took the saturated log-likelihood as 0. That holds for 0/1 data, but not here.
      - name: dev
        say: Multiply by the dispersion.
        where: [scaled]
        sheet: The deviance, from the scaled deviance D* and the dispersion φ
        formula: phi*scaled
        mistakes:
          - formula: scaled
            say: That is the scaled deviance. Multiply it by φ.
          - formula: scaled/phi
            say: It is the deviance that is divided by φ, to give the scaled deviance. Multiply here.
    answer: {value: dev, decimals: 2, range: [0, null]}
    meaning: The deviance depends only on the responses and fitted means, and is what R prints.

  - id: poisson-deviance-from-rows
    difficulty: 2
    given:
      mu: sort(decimal(0.6, 5.5, 1, 4))
      y: whole(concat(0, max(1, poisson(last(mu, 3)))))
    valid:
      - if: len(y) == len(mu) and len(y) <= 12 and all(y >= 0) and all(mu > 0)
        say: Give a count and a positive fitted mean for each of up to 12 observations.
    question:
      - These observations are part of the data for a Poisson regression.
      - table: {Count y: y, Fitted mean μ: mu}
        across: true
      - Calculate their total contribution to the deviance, 2(saturated log-likelihood - fitted log-likelihood).
    steps:
      - name: d
        say: Find each row's share. The saturated model sets its mean to y, and y ln(y/μ) is 0 where y is 0.
        sheet: What a Poisson count y with fitted mean μ adds to the deviance
        formula: 2*(xlny(y, y/mu) - (y - mu))
        mistakes:
          - formula: xlny(y, y/mu) - (y - mu)
            say: You left out the factor 2, which Frees's online text also omits from this formula.
          - formula: 2*xlny(y, y/mu)
            say: You dropped the terms y - μ. They do not add up to zero over these rows.
          - formula: 2*(y > 0)*(xlny(y, y/mu) - (y - mu))
            say: You skipped the count of zero. It adds 2μ.
          - formula: (y - mu)^2/mu
            say: That is their contribution to Pearson's chi-square statistic.
      - {name: dev, say: Add the shares., formula: sum(d)}
    answer: {value: dev, decimals: 3, range: [0, null]}
    meaning: No row's share is negative, and a row adds 0 only if it is fitted exactly.

  - id: poisson-deviance-residual
    difficulty: 2
    given:
      b0: decimal(0.2, 0.8, 2)
      b1: decimal(0.1, 0.22, 2)
      x: integer(3, 7)
      y: whole(max(1, exp(b0 + b1*x) + choice([-1, 1])*uniform(1.8, 4.5)))
    valid:
      - if: y >= 0
        say: A count cannot be negative.
    question: >-
      A Poisson regression with a log link has intercept {b0} and slope {b1}. Calculate the deviance
      residual of an observation with x = {x} and y = {y}.
    steps:
      - name: mu
        say: Undo the log link.
        formula: exp(b0 + b1*x)
      - name: d
        say: Find this observation's share of the deviance.
        formula: 2*(xlny(y, y/mu) - (y - mu))
        mistakes:
          - formula: xlny(y, y/mu) - (y - mu)
            say: You left out the factor 2.
          - formula: (y - mu)^2/mu
            say: You used (y - μ)²/μ, which leads to the Pearson residual.
      - name: r
        say: Take the square root, and give it the sign of y - μ.
        sheet: A deviance residual, where d is the observation's share of the scaled deviance
        formula: sign(y - mu)*sqrt(d)
        mistakes:
          - formula: -sign(y - mu)*sqrt(d)
            say: The sign is that of observed less fitted.
          - formula: sign(y - mu)*d
            say: You did not take the square root.
    answer: {value: r, decimals: 3}
    meaning: The Pearson residual, {(y - mu)/sqrt(mu):3}, has the same sign but a different size.

  - id: probability-from-deviance-residual
    difficulty: 2
    given:
      r: decimal(0.5, 2.1, 2)*choice([-1, 1])
    valid:
      - if: 0 < abs(r) < 6
        say: The residual must be nonzero, and less than 6 in size.
    require:
      - abs(p - 0.5) > 0.05
    question: >-
      In a logistic regression on individual 0/1 responses, one observation has a deviance residual of
      {r}. Calculate its fitted probability that y = 1.
    steps:
      - name: q
        say: >-
          The squared residual is -2 ln q, where q is the fitted probability of the outcome that was seen.
        formula: exp(-r^2/2)
        mistakes:
          - formula: exp(-r^2)
            say: You left out the factor 2 in the deviance.
          - formula: exp(-abs(r)/2)
            say: Square the residual to get the observation's share of the deviance.
          - formula: 1/(1 + r^2)
            say: You treated it as a Pearson residual.
      - name: p
        say: The residual is {if(r > 0, 'positive, so y = 1', 'negative, so y = 0')}.
        formula: if(r > 0, q, 1 - q)
        mistakes:
          - formula: if(r > 0, 1 - q, q)
            say: That is the probability that y = 0. A positive residual means y = 1, and a negative one y = 0.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The less likely the model found the outcome, the larger the residual is in size.
facts:
  - id: deviance-compares-with-saturated
    right: A GLM's scaled deviance is twice the gap between its log-likelihood and that of the saturated model.
    wrong: A GLM's scaled deviance is twice the gap between its log-likelihood and that of the intercept-only model.
    why: Deviance measures what is left unfitted. The gap from the intercept-only model gives the overall likelihood ratio statistic.
    group: deviance-baseline
  - id: deviance-normal-is-sse
    right: For a normal linear model, the unscaled deviance equals the error sum of squares.
    wrong: For a normal linear model, the unscaled deviance equals the total sum of squares.
    why: The scaled deviance is Σ(y - μ)²/σ², and multiplying by φ = σ² leaves the sum of squared residuals.
  - id: deviance-scaled-equal-for-poisson
    right: Deviance and scaled deviance are always equal for a Poisson model, but not for a gamma model.
    wrong: Deviance and scaled deviance are always equal for a gamma model, but not for a Poisson model.
    why: They differ by the factor φ, which is 1 for a Poisson model and a free parameter for a gamma model.
  - id: deviance-never-rises
    right: Adding a predictor to a Poisson regression on the same rows never raises its deviance.
    wrong: Adding a predictor to a Poisson regression on the same rows never lowers its deviance.
    why: The maximized log-likelihood cannot fall, and the saturated one is unchanged. So deviance alone always favors the larger model.
    group: glm-larger-model-fits-no-worse
  - id: deviance-binary-is-minus-two-loglik
    right: Deviance always equals -2 times the log-likelihood for individual 0/1 responses, but not for Poisson counts.
    wrong: Deviance always equals -2 times the log-likelihood for Poisson counts, but not for individual 0/1 responses.
    why: The saturated model gives each 0/1 outcome probability 1, so its log-likelihood is 0. It cannot do that for a positive count.
    group: saturated-log-likelihood
  - id: deviance-zero-count-share
    right: In a Poisson regression, a count of zero with a fitted mean of 1.5 has a squared deviance residual of 3.
    wrong: In a Poisson regression, a count of zero with a fitted mean of 1.5 has a squared deviance residual of 0.
    why: The square is 2[y ln(y/μ) - (y - μ)]. At y = 0 the first term vanishes, but 2μ remains.
