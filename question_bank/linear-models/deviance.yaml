reading: Frees 13.3.3, 13.5
subject: deviance
lesson: |
  The saturated model has a parameter for each observation and fits every one exactly. The scaled
  deviance D* is twice the amount by which a model's log-likelihood falls short of it. The deviance
  is D = φD*, where φ is the dispersion. For Poisson and 0/1 responses φ = 1, so the two agree.

  Deviance is a GLM's error sum of squares: smaller is closer, and more predictors never raise it.

  - Normal: each observation adds (y - μ)².
  - Poisson: each adds 2[y ln(y/μ) - (y - μ)], which is 2μ when y = 0.
  - Gamma: each adds 2[(y - μ)/μ - ln(y/μ)], which depends only on y/μ.
  - 0/1 response: each adds -2 times the log of the probability given to what happened.

  For nested models, the drop in D* is the likelihood ratio statistic.
  A deviance residual is the square root of one observation's share of D*, with the sign of y - μ.

  The usual traps are to lose the 2, to skip the zero counts, and to drop y - μ for a single row.
  With a log link and an intercept, those terms add to zero over the whole data, but not row by row.
  Frees's online text omits the 2 from the Poisson and 0/1 formulas, and misprints the sign of y - μ.
symbols: {mu: μ, phi: φ, dev: D, scaled: D*, lsat: ℓsat, l1: ℓ, p: π}
templates:
  - id: deviance-from-logliks
    title: Deviance from two log-likelihoods and the dispersion
    given:
      n: integer(60, 200) | the number of observations | whole, at least 2
      phi: decimal(0.25, 0.7, 2) | the dispersion | above 0
      lsat: round(-n*uniform(4, 7), 1) | the saturated model's log-likelihood
      l1: round(lsat - n*uniform(0.45, 0.58), 1) | the fitted model's log-likelihood
    valid:
      - if: lsat >= l1
        say: No model's log-likelihood can exceed the saturated one.
    question: >-
      A gamma regression of {response}, fitted to {n} {units}, has a known dispersion of φ = {phi}. Its
      maximized log-likelihood is {l1}, and that of the saturated model is {lsat}. Calculate the
      (unscaled) deviance.
    steps:
      - name: scaled
        say: The scaled deviance is twice the shortfall in log-likelihood.
        sheet: The scaled deviance, from the log-likelihoods of the saturated and the fitted model
        notation: >-
          D^* = 2(\ell_{\text{sat}} - \ell)
        formula: 2*(lsat - l1)
        mistakes:
          - formula: lsat - l1
            say: You left out the factor 2.
          - formula: -2*l1
            say: You took the saturated log-likelihood as 0. That holds for 0/1 data, but not here.
      - name: dev
        say: The scaled deviance has φ in its denominator. Multiplying by φ takes it out.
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
    title: Poisson deviance from counts and fitted means
    difficulty: 2
    given:
      mu: sort(decimal(0.6, 5.5, 1, 4)) | the fitted means | above 0
      y: whole(concat(0, max(1, poisson(last(mu, 3))))) | the counts | whole, at least 0
    valid:
      - if: len(y) == len(mu)
        say: Give one fitted mean for each count.
    question:
      - These observations are part of the data for a Poisson regression.
      - table: {Count y: y, Fitted mean μ: mu}
        across: true
      - Calculate their total contribution to the deviance, 2(saturated log-likelihood - fitted log-likelihood).
    steps:
      - name: d
        say: Find each row's share. The saturated model sets its mean to y, and y ln(y/μ) is 0 where y is 0.
        sheet: What a Poisson count y with fitted mean μ adds to the deviance
        notation: >-
          d_i = 2 \left[ y_i \ln \frac{y_i}{\hat{\mu}_i} - (y_i - \hat{\mu}_i) \right]
        formula: 2*(xlny(y, y/mu) - (y - mu))
        mistakes:
          - formula: xlny(y, y/mu) - (y - mu)
            say: You left out the factor 2, which Frees's online text also omits from this formula.
          - formula: 2*xlny(y, y/mu)
            say: You dropped the terms y - μ. Over part of the data, they need not add up to zero.
          - formula: 2*(y > 0)*(xlny(y, y/mu) - (y - mu))
            say: You skipped the count of zero. It adds 2μ.
          - formula: (y - mu)^2/mu
            say: That working uses the terms of Pearson's chi-square statistic.
      - {name: dev, say: Add the shares., formula: sum(d)}
    answer: {value: dev, decimals: 3, range: [0, null]}
    meaning: No row's share is negative, and a row adds 0 only if it is fitted exactly.

  - id: poisson-deviance-residual
    title: A Poisson deviance residual from the coefficients
    difficulty: 2
    given:
      b0: decimal(0.2, 0.8, 2) | the intercept
      b1: decimal(0.1, 0.22, 2) | the slope
      x: integer(3, 7) | the value of the predictor
      y: whole(max(1, exp(b0 + b1*x) + choice([-1, 1])*uniform(1.8, 4.5))) | the count | whole, at least 0
    valid:
      - if: abs(b0 + b1*x) < 20
        say: The linear predictor must be below 20 in size.
    question: >-
      A Poisson regression with a log link has intercept {b0} and slope {b1}. Calculate the deviance
      residual of an observation with x = {x} and y = {y}.
    steps:
      - name: mu
        say: Undo the log link.
        formula: exp(b0 + b1*x)
      - name: d
        say: Its share of the deviance is twice the log-likelihood lost by using μ in place of y itself.
        formula: 2*(xlny(y, y/mu) - (y - mu))
        mistakes:
          - formula: xlny(y, y/mu) - (y - mu)
            say: You left out the factor 2.
          - formula: (y - mu)^2/mu
            say: You used (y - μ)²/μ, which leads to the Pearson residual.
      - name: r
        say: Take the square root, and give it the sign of y - μ.
        sheet: A deviance residual, where d is the observation's share of the scaled deviance
        notation: >-
          r_i = \operatorname{sign}(y_i - \hat{\mu}_i) \sqrt{d_i}
        formula: sign(y - mu)*sqrt(d)
        mistakes:
          - formula: -sign(y - mu)*sqrt(d)
            say: The sign is that of observed less fitted.
          - formula: sign(y - mu)*d
            say: You did not take the square root.
    answer: {value: r, decimals: 3}
    meaning: The Pearson residual, which never has the opposite sign, is {(y - mu)/sqrt(mu):3}.

  - id: probability-from-deviance-residual
    title: A fitted probability from a logistic deviance residual
    difficulty: 2
    given:
      r: decimal(0.5, 2.1, 2)*choice([-1, 1]) | the deviance residual | -6 to 6
    valid:
      - if: r != 0
        say: The residual must not be zero, since its sign says which outcome was seen.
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

  - id: gamma-deviance-from-rows
    title: Gamma deviance from the density and the coefficients
    difficulty: 3
    cases:
      - name: scaled
        words: {wanted: scaled deviance, rule: The scaled deviance keeps the divisor φ., slip: That is the deviance. The scaled deviance is that over φ.}
        formulas: {total: sum(d)/phi, other: sum(d)}
      - name: unscaled
        words: {wanted: (unscaled) deviance, rule: "The deviance is φ times the scaled deviance, so φ cancels.", slip: That is the scaled deviance. The deviance is φ times it.}
        formulas: {total: sum(d), other: sum(d)/phi}
    given:
      b0: decimal(0.8, 1.6, 1) | the intercept
      b1: decimal(0.1, 0.25, 2) | the slope
      phi: choice([0.2, 0.25, 0.4]) | the dispersion | above 0
      x: sort(sample(seq(1, 6), 3)) | the values of the predictor
      y: >-
        round(exp(b0 + b1*x)*shuffle([uniform(0.25, 0.5), uniform(0.6, 1.4), uniform(1.5, 2.2)]), 1)
        | the claim amounts | above 0
    valid:
      - if: len(y) == len(x)
        say: Give one x for each claim.
      - if: abs(b0 + b1*x) < 30
        say: Each linear predictor must be below 30 in size.
    symbols: {result: Total}
    question:
      - "A gamma regression is fitted to claim amounts, in thousands. You are given:"
      - items:
          - The fitted mean has ln μ = {b0} {b1:+}x, and the dispersion is φ = {phi}.
          - The log density is -(y/μ + ln μ)/φ, plus terms that do not involve μ.
          - These claims are part of the data.
      - table: {x: x, Amount y: y}
        across: true
      - Calculate their total contribution to the {wanted}.
    hint: The saturated model puts μ = y in the log density. Take the fitted model's value from that, and double it.
    steps:
      - {name: mu, say: Undo the log link., formula: exp(b0 + b1*x)}
      - name: d
        say: >-
          The saturated model has μ = y, and a log density of -(1 + ln y)/φ. Subtract the fitted one and
          double it, and the result is d/φ, with this d.
        sheet: What a gamma response y with fitted mean μ adds to the (unscaled) deviance
        notation: >-
          d_i = 2 \left[ \frac{y_i - \hat{\mu}_i}{\hat{\mu}_i} - \ln \frac{y_i}{\hat{\mu}_i} \right]
        formula: 2*(y/mu - 1 - ln(y/mu))
        mistakes:
          - formula: y/mu - 1 - ln(y/mu)
            say: You left out the factor 2.
          - formula: 2*(y*ln(y/mu) - (y - mu))
            say: You used the Poisson formula. Each distribution has its own deviance.
          - formula: (y - mu)^2/mu^2
            say: You used the squared relative misses, which give Pearson's statistic.
      - name: result
        say: "{rule}"
        formula: total
        mistakes:
          - formula: other
            say: "{slip}"
    answer: {value: result, decimals: 3, range: [0, null], choices: rounded}
    meaning: Each share depends only on y/μ, so a gamma model judges a miss relative to the mean.

  - id: gamma-test-from-deviances
    title: Test nested gamma models from their deviances
    difficulty: 2
    hidden:
      extra: integer(2, 5)
      cuts: "[chi2_table(extra, 0.1), chi2_table(extra, 0.05), chi2_table(extra, 0.025), chi2_table(extra, 0.01)]"
      target: choice(concat(cuts[1] - 1.5, (first(cuts, 3) + last(cuts, 3))/2, cuts[4] + 2))
    given:
      phi: decimal(0.25, 0.6, 2) | the dispersion | above 0
      df1: integer(80, 150) | Model 2's residual degrees of freedom | whole, at least 1
      df0: whole(df1 + extra) | Model 1's residual degrees of freedom | whole, at least 2
      d1: round(phi*df1*uniform(0.95, 1.15), 2) | Model 2's deviance | at least 0
      d0: round(d1 + phi*target, 2) | Model 1's deviance | at least 0
    valid:
      - if: df0 > df1 and d0 >= d1
        say: Model 2 must have fewer residual degrees of freedom, and a deviance that is no larger.
    symbols: {d0: D₁, d1: D₂, df0: df₁, df1: df₂, lrt: LRT, c10: 10% value, c5: 5% value, c25: 2.5% value, c1: 1% value}
    question:
      - >-
        Two gamma regressions of {response} are fitted to the same {units}. Model 1 is nested in Model 2,
        and the dispersion is known to be φ = {phi}. The deviances are not scaled.
      - rows:
          - [Model, Residual degrees of freedom, Deviance]
          - ["1", "{df0}", "{d0}"]
          - ["2", "{df1}", "{d1}"]
      - Determine the p-value of the likelihood ratio test of Model 1 against Model 2.
    hint: The likelihood ratio statistic is the drop in scaled deviance, and D = φD*.
    steps:
      - name: lrt
        say: The saturated log-likelihood cancels from the drop in scaled deviance, which leaves the statistic.
        formula: (d0 - d1)/phi
        mistakes:
          - formula: d0 - d1
            say: That working leaves the drop unscaled. It is the statistic only when φ = 1.
          - formula: 2*(d0 - d1)/phi
            say: A deviance already holds the factor 2, so do not double the drop.
      - {name: df, say: Each extra coefficient uses up one residual degree of freedom., formula: df0 - df1}
      - {name: c10, say: Read the 10% value from the chi-square table., formula: "chi2_table(df, 0.1)"}
      - {name: c5, say: Read the 5% value., formula: "chi2_table(df, 0.05)"}
      - {name: c25, say: Read the 2.5% value., formula: "chi2_table(df, 0.025)"}
      - {name: c1, say: Read the 1% value., formula: "chi2_table(df, 0.01)"}
      - name: result
        say: >-
          The p-value is below each level whose value the statistic exceeds. It exceeds
          {['none of them', 'only the first', 'the first two', 'the first three', 'all four'][result]}.
        ask: In which range is the p-value?
        formula: len(which(lrt > [-1, c10, c5, c25, c1]))
    answer:
      value: result
      ordered: true
      options:
        - At least 0.10
        - At least 0.05, but less than 0.10
        - At least 0.025, but less than 0.05
        - At least 0.01, but less than 0.025
        - Less than 0.01
    meaning: The smaller the p-value, the stronger the evidence for Model 2's extra terms.

  - id: statements-on-deviance-output
    title: Judge statements on the deviance lines of R's output
    difficulty: 2
    kind: calculation
    hidden:
      size: integer(70, 120)
      slopes: integer(2, 4)
      x: normal_matrix(size, slopes)
      fit: glm(x, bernoulli(1/(1 + exp(0.5 - x @ uniform(-0.65, 0.65, slopes)))), 'binomial', 'logit')
    given:
      n: whole(size) | the number of observations | whole, at least 3
      k: whole(slopes) | the number of slopes | whole, at least 1
      d0: round(fit.null_deviance, 2) | the null deviance | above 0
      d1: round(fit.deviance, 2) | the residual deviance | above 0
      claimed_n: whole(n - choice([0, 0, 1, k + 1])) | the sample size that a statement claims | whole, at least 1
      claimed_l: round(-choice([d1/2, d1/2, d0/2, d1]), 1) | the log-likelihood that a statement claims | at most 0
      claimed_sum: round(choice([d1, d1, d0, d0 - d1]), 2) | the sum of squares that a statement claims | at least 0
    let:
      aic: round(d1 + 2*(k + 1), 2)
      critical: chi2_table(k, 0.05)
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: d1 <= d0 <= 2*n*ln(2) + 0.01
        say: The null deviance must be at least the residual deviance, and at most 2n ln 2.
    require:
      - abs(lrt - critical) > 0.3 and lrt > 1
    symbols: {d0: D₀, d1: D, lrt: LRT}
    question:
      - The output for a logistic regression on individual 0/1 responses ends as follows.
      - listing: |2
              Null deviance: {d0}  on {n - 1}  degrees of freedom
          Residual deviance: {d1}  on {n - k - 1}  degrees of freedom
          AIC: {aic}
    hint: For 0/1 responses the saturated log-likelihood is 0. The null deviance is that of the intercept-only model.
    steps:
      - {name: l1, say: "The saturated log-likelihood is 0 here, so the deviance is -2ℓ.", formula: -d1/2}
      - {name: lrt, say: The drop from the null deviance tests all the slopes., formula: d0 - d1}
    subject: this model
    statements:
      - say: It was fitted to {claimed_n} {claimed_n|observation|observations}.
        true_if: claimed_n == n
        why: The null model has one coefficient and {n - 1} degrees of freedom, so there are {n} observations.
      - say: To one decimal, its maximized log-likelihood is {claimed_l}.
        true_if: abs(claimed_l - l1) < 0.0501
        why: The residual deviance is -2ℓ, so ℓ = {l1}.
      - say: The squares of its deviance residuals add up to {claimed_sum}.
        true_if: abs(claimed_sum - d1) < 0.005
        why: They add up to the residual deviance, {d1}.
      - say: Its slopes are jointly significant at the 5% level.
        opposite: Its slopes are not jointly significant at the 5% level.
        true_if: lrt > critical
        why: The drop in deviance is {lrt}, and the 5% value for {k} {k|degree|degrees} of freedom is {critical}.
    meaning: The null deviance belongs to the intercept-only model, and the residual deviance to the fitted one.
facts:
  - id: deviance-compares-with-saturated
    core: true
    right: A GLM's scaled deviance is twice the gap between its log-likelihood and that of the saturated model.
    wrong: A GLM's scaled deviance is twice the gap between its log-likelihood and that of the intercept-only model.
    why: Deviance measures what is left unfitted. The gap from the intercept-only model gives the overall likelihood ratio statistic.
    group: deviance-baseline
  - id: deviance-normal-is-sse
    core: true
    right: For a normal linear model, the unscaled deviance equals the error sum of squares.
    wrong: For a normal linear model, the unscaled deviance equals the total sum of squares.
    why: The scaled deviance is Σ(y - μ)²/σ², and multiplying by φ = σ² leaves the sum of squared residuals.
  - id: deviance-scaled-equal-for-poisson
    core: true
    right: Deviance and scaled deviance are always equal for a Poisson model.
    wrong: Deviance and scaled deviance are always equal for a gamma model.
    why: They differ by the factor φ, which is 1 for a Poisson model and a free parameter for a gamma model.
    group: deviance-scaling
  - id: deviance-never-rises
    core: false
    right: Adding a predictor to a Poisson regression on the same rows never raises its deviance.
    wrong: Adding a predictor to a Poisson regression on the same rows never lowers its deviance.
    why: The maximized log-likelihood cannot fall, and the saturated one is unchanged. So deviance alone always favors the larger model.
    group: glm-larger-model-fits-no-worse
  - id: deviance-binary-is-minus-two-loglik
    core: true
    right: For individual 0/1 responses, the deviance equals -2 times the log-likelihood.
    wrong: For individual Poisson counts, the deviance equals -2 times the log-likelihood.
    why: The saturated model gives each 0/1 outcome probability 1, so its log-likelihood is 0. It cannot do that for a positive count.
    group: saturated-log-likelihood
  - id: deviance-zero-count-share
    core: false
    right: In a Poisson regression, a count of zero with a fitted mean of 1.5 has a squared deviance residual of 3.
    wrong: In a Poisson regression, a count of zero with a fitted mean of 1.5 has a squared deviance residual of 0.
    why: The square is 2[y ln(y/μ) - (y - μ)]. At y = 0 the first term vanishes, but 2μ remains.
  - id: saturated-parameter-count
    core: true
    right: A saturated model has one parameter for each observation.
    wrong: A saturated model has one parameter for each available predictor.
    why: It fits every response exactly. A model with all the predictors usually falls well short of that.
    group: saturated-model
  - id: saturated-highest-likelihood
    core: true
    right: No model with the same distribution has a higher likelihood than the saturated model.
    wrong: No model with the same distribution predicts new data better than the saturated model.
    why: It fits each observed response exactly, noise and all. So it is a yardstick for fit, and useless for prediction.
    group: saturated-model
  - id: deviance-smaller-is-closer
    core: true
    right: On the same data, a smaller deviance indicates a closer fit.
    wrong: On the same data, a larger deviance indicates a closer fit.
    why: Deviance measures how far the model falls short of a perfect fit.
    group: deviance-baseline
  - id: deviance-is-phi-times-scaled
    core: true
    right: The deviance is the scaled deviance multiplied by φ.
    wrong: The deviance is the scaled deviance divided by φ.
    why: The log-likelihood has φ in its denominator, and multiplying by φ removes it.
    group: deviance-scaling
  - id: deviance-tests-nested-models
    core: true
    right: The drop in scaled deviance between nested models is a likelihood ratio statistic.
    wrong: The ratio of the scaled deviances of nested models is a likelihood ratio statistic.
    why: The saturated log-likelihood cancels from the difference, which leaves twice the gain in log-likelihood.
    group: lrt-deviance-drop
