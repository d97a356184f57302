reading: Frees 12.1.4, 13.3.3
lesson: |
  A model with more parameters can always match the data at least as well as one nested in it, so
  the maximized log-likelihood ℓ cannot choose between them. The Akaike and Bayesian information
  criteria, AIC and BIC, start from -2ℓ, a measure of misfit that is the scaled deviance plus a
  constant. They add a charge for each of the k estimated parameters. Lower is better.

  AIC charges 2 a parameter and BIC charges ln n. From n = 8 on, ln n exceeds 2, so BIC never
  picks a larger model than AIC does, though it may pick the same one. To pay for itself, one more
  parameter must raise ℓ by more than 1 under AIC, and by more than half of ln n under BIC.

  Count every estimated parameter: the intercept, the slopes, and a variance if one is estimated.
  The models must be fitted to the same response on the same rows, but need not be nested. Only
  differences mean anything, and a value may be negative.

  The usual traps are the sign of ℓ, and the calculator's log key, which is to base 10.
symbols: {loglik: ℓ, misfit: -2ℓ, aic: AIC, bic: BIC}
templates:
  - id: aic-from-loglik
    given:
      loglik: decimal(-480, -40, 2)
      k: integer(3, 9)
    valid:
      - if: k >= 1
        say: There must be at least one parameter.
    question: >-
      A model of {response} has a maximized log-likelihood of {loglik}. The number of estimated
      parameters, counting the intercept and any variance, is {k}. Calculate its AIC.
    steps:
      - name: aic
        say: AIC is -2 times the log-likelihood, plus 2 for each parameter.
        hint: AIC adds a penalty for each parameter to -2 times the log-likelihood.
        sheet: AIC from the maximized log-likelihood ℓ, with k estimated parameters
        formula: -2*loglik + 2*k
        mistakes:
          - formula: -2*loglik + k
            say: The penalty is 2 for each parameter, not 1.
          - formula: -2*loglik - 2*k
            say: The penalty is added, since a lower AIC is better.
          - formula: -2*loglik + 2*(k + 1)
            say: You added a parameter. The count given already includes the intercept and any variance.
          - formula: -loglik + 2*k
            say: The log-likelihood is multiplied by -2, not -1.
          - formula: 2*loglik + 2*k
            say: The log-likelihood is multiplied by -2, not 2.
    answer: {value: aic, decimals: 2}
    meaning: Alone, this says nothing. It is for comparing with other models of the same data.

  - id: bic-from-loglik
    given:
      loglik: round(-uniform(60, 480), 2)
      k: integer(3, 9)
      n: whole(clip(-loglik/uniform(1.2, 3), 30, 400))
    valid:
      - if: k >= 1
        say: There must be at least one parameter.
      - if: n > k + 1
        say: There are too few observations, since n must exceed k + 1.
    question: >-
      A model fitted to {n} {units} has a maximized log-likelihood of {loglik}. The number of
      estimated parameters, counting the intercept and any variance, is {k}. Calculate its BIC.
    steps:
      - name: bic
        say: BIC is -2 times the log-likelihood, plus ln n for each parameter.
        hint: BIC is like AIC, but its penalty for each parameter grows with the sample size.
        sheet: BIC from the maximized log-likelihood ℓ, with k estimated parameters and n observations
        formula: -2*loglik + k*ln(n)
        mistakes:
          - formula: -2*loglik + 2*k
            say: That is the AIC. BIC charges ln n for each parameter, not 2.
          - formula: -2*loglik + k*log10(n)
            say: You used the logarithm to base 10. BIC uses the natural logarithm, the ln key.
          - formula: -2*loglik + 2*k*ln(n)
            say: ln n takes the place of AIC's 2. It does not multiply it.
          - formula: -2*loglik + (k + 1)*ln(n)
            say: You added a parameter. The count given already includes the intercept and any variance.
          - formula: -loglik + k*ln(n)
            say: The log-likelihood is multiplied by -2, not -1.
    answer: {value: bic, decimals: 2}
    meaning: Each parameter costs {ln(n):2} here, against 2 under AIC.

  - id: compare-aic-bic
    difficulty: 2
    hidden:
      models: choice([2, 3, 4, 4, 5, 5])
      added: integer(1, 2, models)
      gain: added*reverse(sort(uniform(0.1, 4.2, models)))
      listed: shuffle(seq(1, models))
    given:
      loglik: round((cumsum(gain) - uniform(120, 420))[listed], 1)
      k: whole((1 + cumsum(added))[listed])
      n: decimal(80, 400, -1)
    let:
      model: seq(1, len(loglik))
    valid:
      - if: len(k) == len(loglik) and 2 <= len(k) <= 12
        say: Give a log-likelihood and a parameter count for each of 2 to 12 models.
      - if: k >= 1
        say: Each model must have at least one parameter.
      - if: n == whole(n)
        say: n must be a whole number.
      - if: n > k + 1
        say: There are too few observations, since n must exceed k + 1 for every model.
      - if: margin(aic) > 1e-9
        say: Two models tie for the lowest AIC.
      - if: margin(bic) > 1e-9
        say: Two models tie for the lowest BIC.
    require:
      - margin(aic) > 0.3 and margin(bic) > 0.3
      - margin(-2*loglik + k*log10(n)) > 0.05
    question:
      - >-
        These models of {response} are fitted to the same {n} {units}. Each count is of all the
        estimated parameters.
      - table: {Model: model, Parameters: k, Maximized log-likelihood: loglik}
      - Determine which model AIC selects, and which model BIC selects.
    steps:
      - name: aic
        say: AIC charges 2 for each parameter.
        formula: -2*loglik + 2*k
        decimals: 2
        mistakes:
          - formula: -2*loglik + k
            say: AIC charges 2 for each parameter, not 1.
      - name: bic
        say: BIC charges ln n for each parameter.
        formula: -2*loglik + k*ln(n)
        decimals: 2
        mistakes:
          - formula: -2*loglik + k*log10(n)
            say: BIC uses the natural logarithm of n, not the logarithm to base 10.
      - name: by_aic
        say: Model {by_aic} has the lowest AIC, {aic[by_aic]:2}.
        ask: Which model does AIC select?
        formula: argmin(aic)
        mistakes:
          - formula: argmax(aic)
            say: You took the highest AIC. The lowest is best.
      - name: by_bic
        say: Model {by_bic} has the lowest BIC, {bic[by_bic]:2}.
        ask: Which model does BIC select?
        formula: argmin(bic)
        mistakes:
          - formula: argmax(bic)
            say: You took the highest BIC. The lowest is best.
    answer:
      - {value: by_aic, label: Model by AIC, among: model}
      - {value: by_bic, label: Model by BIC, among: model}
    meaning: >-
      {if(by_aic == by_bic, 'The two criteria agree here.',
      'They disagree. AIC aims at the best predictions, and BIC at finding the true model.')}

  - id: parameters-from-aic-and-bic
    difficulty: 2
    hidden:
      counted: integer(3, 14)
      fit: uniform(200, 900)
    given:
      n: integer(90, 500)
      aic: round(fit + 2*counted, 2)
      bic: round(fit + counted*ln(n), 2)
    valid:
      - if: n >= 8 and bic > aic
        say: n must be at least 8, and then BIC exceeds AIC.
    question: >-
      A model fitted by maximum likelihood to {n} {units} has AIC = {aic} and BIC = {bic}, both
      found from its log-likelihood. Calculate the number of estimated parameters.
    steps:
      - name: ratio
        say: Both criteria share -2ℓ, so BIC - AIC = k(ln n - 2). Divide the gap by ln n - 2.
        hint: Subtract one criterion from the other, and the log-likelihood drops out.
        formula: (bic - aic)/(ln(n) - 2)
        mistakes:
          - formula: (bic - aic)/ln(n)
            say: The gap is k(ln n - 2). You left out AIC's own penalty.
          - formula: (bic - aic)/2
            say: The gap is k(ln n - 2), not 2k.
      - name: k
        say: To the nearest whole number, there are {k} parameters.
        formula: whole(ratio)
    answer: {value: k, range: [1, n]}
    meaning: The count includes the intercept, and a variance if one was estimated.

  - id: break-even-log-likelihood
    difficulty: 2
    cases:
      - words: {criterion: AIC, rival: BIC}
        formulas: {charge: 2, rival_charge: ln(n)}
      - words: {criterion: BIC, rival: AIC}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      n: decimal(60, 400, -1)
      loglik: decimal(-520, -110, 2)
      k1: integer(2, 5)
      k2: whole(k1 + integer(1, 4))
    valid:
      - if: 1 <= k1 < k2 and n > k2 + 1 and n == whole(n)
        say: Model 2 needs more parameters than Model 1, and n must be a whole number above k2 + 1.
    symbols: {loglik: ℓ₁, needed: ℓ₂}
    question: >-
      Two models are fitted to the same {n} {units}. Model 1 has {k1} estimated {k1|parameter|parameters} and a
      maximized log-likelihood of {loglik}. Model 2 has {k2} estimated parameters. Calculate the
      log-likelihood that Model 2 must exceed for {criterion} to prefer it.
    steps:
      - name: gain
        say: >-
          The models tie when twice the gain in log-likelihood equals the extra penalty under
          {criterion}.
        hint: Set the two models' values of {criterion} equal, and solve for ℓ₂.
        formula: (k2 - k1)*charge/2
        mistakes:
          - formula: (k2 - k1)*charge
            say: The log-likelihood is doubled in {criterion}, so half that gain is enough.
          - formula: (k2 - k1)*rival_charge/2
            say: That is the break-even point under {rival}.
          - formula: k2*charge/2
            say: Only the extra parameters have to be paid for.
      - name: needed
        say: Add the gain to Model 1's log-likelihood.
        formula: loglik + gain
        mistakes:
          - formula: loglik - gain
            say: The larger model must fit better, so its log-likelihood must be higher.
    answer: {value: needed, decimals: 2}
    meaning: Below {needed}, the better fit does not pay for Model 2's larger penalty.

  - id: sample-size-from-aic-and-bic
    difficulty: 2
    hidden:
      size: integer(30, 160)
      fit: size*uniform(2.5, 6)
    given:
      k: integer(4, 9)
      aic: round(fit + 2*k, 2)
      bic: round(fit + k*ln(size), 2)
    valid:
      - if: k >= 1
        say: There must be at least one parameter.
      - if: k + 1 < n < 1e9
        say: These values give no usable sample size, since n must exceed k + 1 and be below a billion.
    require:
      - abs(exp(log_n) - n) < 0.25
      # Nor may rounding decide where a mistake leads.
      - abs(mod(exp(log_n - [1, 2]), 1) - 0.5) > 0.05
    symbols: {log_n: ln n}
    question: >-
      A model with {k} estimated {k|parameter|parameters} in all has AIC = {aic} and BIC = {bic}, both found from
      its log-likelihood. Calculate the number of observations, to the nearest whole number.
    steps:
      - name: log_n
        say: Both criteria share -2ℓ, so BIC - AIC = k(ln n - 2).
        hint: Subtract one criterion from the other, and the log-likelihood drops out.
        formula: (bic - aic)/k + 2
        decimals: 4
        mistakes:
          - formula: (bic - aic)/k
            say: The gap is k(ln n - 2). You left out AIC's own penalty.
          - formula: (bic - aic)/k + 1
            say: AIC charges 2 for each parameter, not 1.
      - name: n
        symbol: n
        say: Undo the natural logarithm.
        formula: whole(exp(log_n))
    answer: {value: n, range: [1, null]}
    meaning: At this sample size BIC charges {log_n:2} a parameter, against AIC's 2.

  - id: log-likelihood-from-bic
    difficulty: 2
    given:
      n: integer(40, 300)
      predictors: integer(2, 7)
      bic: round(n*uniform(2.5, 5), 2)
    valid:
      - if: predictors >= 0 and n > predictors + 1
        say: There must be more observations than coefficients.
    question: >-
      A Poisson regression of {count} has {predictors} numeric {predictors|predictor|predictors} and an intercept, and is
      fitted to {n} {units}. Its BIC, found from the log-likelihood and all the estimated
      parameters, is {bic}. Calculate the maximized log-likelihood.
    steps:
      - name: k
        say: Count the slopes and the intercept. A Poisson model has no separate variance.
        formula: predictors + 1
        mistakes:
          - formula: predictors + 2
            say: You counted a variance, as for a normal model. A Poisson variance is fixed by its mean.
          - formula: predictors
            say: You did not count the intercept.
      - name: loglik
        say: Take the penalty off BIC, and divide by -2.
        formula: -(bic - k*ln(n))/2
        mistakes:
          - formula: -(bic - 2*k)/2
            say: You took off AIC's penalty. BIC's is k ln n.
          - formula: -(bic + k*ln(n))/2
            say: The penalty was added to make BIC, so it must be subtracted.
          - formula: -(bic - k*ln(n))
            say: That is 2ℓ. Halve it.
    answer: {value: loglik, decimals: 2}
    meaning: The same model's AIC is {-2*loglik + 2*k:2}.
facts:
  - id: aic-penalty-per-parameter
    right: For each estimated parameter, AIC adds 2 to -2ℓ and BIC adds ln n, where ℓ is the maximized log-likelihood.
    wrong: For each estimated parameter, AIC adds ln n to -2ℓ and BIC adds 2, where ℓ is the maximized log-likelihood.
    why: AIC = -2ℓ + 2k and BIC = -2ℓ + k ln n. Only BIC's penalty depends on the sample size.
    group: aic-bic-penalty-size
  - id: aic-break-even-gain
    right: One extra parameter lowers AIC only if it raises the maximized log-likelihood by more than 1.
    wrong: One extra parameter lowers AIC only if it raises the maximized log-likelihood by more than 2.
    why: The penalty rises by 2, but the log-likelihood is doubled, so a gain of just over 1 is enough.
    group: aic-bic-penalty-size
  - id: aic-equal-size-models
    right: Models of the same data with equally many parameters are always ranked alike by AIC and BIC.
    wrong: Models of the same data with equal log-likelihoods are always given the same AIC as each other.
    why: >-
      With equal counts the penalties are equal, so both criteria rank by the log-likelihood. With equal
      log-likelihoods, the model with fewer parameters has the lower AIC.
  - id: aic-may-be-negative
    right: Between two models of the same data with AICs of -48 and -35, AIC prefers the one with -48.
    wrong: Between two models of the same data with AICs of -48 and -35, AIC prefers the one with -35.
    why: >-
      Lower is better, not closer to zero. A density can exceed 1, so a log-likelihood can be positive
      and an AIC negative.
    group: criteria-direction
  - id: aic-counts-variance
    right: Counting the error variance as a parameter in every candidate model changes their AICs but not their ranking.
    wrong: Counting the error variance as a parameter in every candidate model changes their AICs and favors small models.
    why: Every AIC rises by the same 2, so the differences between models stay as they were.
  - id: aic-same-rows
    right: To be compared by AIC, two models must be fitted to the same observations, but their predictors may differ.
    wrong: To be compared by AIC, two models must be fitted with the same predictors, but their observations may differ.
    why: >-
      A log-likelihood is a sum over observations, so it changes with the rows used. Comparing sets of
      predictors is just what AIC is for.
  - id: aic-nested-rise
    right: When one parameter is added to a model fitted by maximum likelihood, its AIC can never rise by more than 2.
    wrong: When one parameter is added to a model fitted by maximum likelihood, its AIC can never fall by more than 2.
    why: >-
      The maximized log-likelihood cannot fall, so at worst the penalty of 2 is paid for nothing. There
      is no limit to how much the fit may improve.
    group: aic-bic-penalty-size
  - id: minus-two-loglik-and-deviance
    right: For Poisson models of the same data, -2 times the log-likelihood differs from the deviance by the same constant.
    wrong: For Poisson models of the same data, -2 times the log-likelihood differs from the deviance by the AIC penalty.
    why: >-
      The scaled deviance is 2(ℓ of the saturated model - ℓ), and the saturated model depends only on
      the data. So either one ranks models alike.
    reading: Frees 13.3.3
  - id: bic-hurdle-grows-with-n
    right: The gain in log-likelihood that one more parameter must bring to lower BIC grows with the sample size.
    wrong: The gain in log-likelihood that one more parameter must bring to lower AIC grows with the sample size.
    why: The hurdle is half the charge. That is half of ln n for BIC, and 1 for AIC at any sample size.
    group: aic-bic-penalty-size
  - id: aic-poisson-parameter-count
    right: For AIC, a Poisson regression with an intercept and three numeric predictors has four estimated parameters.
    wrong: For AIC, a Poisson regression with an intercept and three numeric predictors has five estimated parameters.
    why: The variance of a Poisson response equals its mean, so only the intercept and the three slopes are estimated.
  - id: aic-factor-parameter-count
    right: Adding a categorical predictor with four levels to a model with an intercept raises the penalty in AIC by 6.
    wrong: Adding a categorical predictor with four levels to a model with an intercept raises the penalty in AIC by 2.
    why: AIC charges for parameters, not variables. Four levels need three coefficients, at 2 each.
