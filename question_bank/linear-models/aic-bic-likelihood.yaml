reading: Frees 12.1.4, 13.3.3
subject: AIC and BIC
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
    title: AIC from a log-likelihood
    given:
      loglik: decimal(-480, -40, 2) | the maximized log-likelihood
      k: integer(3, 9) | the number of estimated parameters, counting the intercept and any variance | whole, at least 1
    question: >-
      A model of {response} has a maximized log-likelihood of {loglik}. The number of estimated
      parameters, counting the intercept and any variance, is {k}. Calculate its AIC.
    steps:
      - name: aic
        say: Multiplying by -2 turns the log-likelihood into a lack of fit. AIC then charges 2 for each parameter.
        hint: AIC adds a penalty for each parameter to -2 times the log-likelihood.
        sheet: AIC from the maximized log-likelihood ℓ, with k estimated parameters
        notation: \text{AIC} = -2\ell + 2k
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
    title: BIC from a log-likelihood
    given:
      loglik: round(-uniform(60, 480), 2) | the maximized log-likelihood
      k: integer(3, 9) | the number of estimated parameters, counting the intercept and any variance | whole, at least 1
      n: whole(clip(-loglik/uniform(1.2, 3), 30, 400)) | the number of observations | whole, at least 2
    valid:
      - if: n > k + 1
        say: There are too few observations, since n must exceed k + 1.
    question: >-
      A model fitted to {n} {units} has a maximized log-likelihood of {loglik}. The number of
      estimated parameters, counting the intercept and any variance, is {k}. Calculate its BIC.
    steps:
      - name: bic
        say: Multiplying by -2 turns the log-likelihood into a lack of fit. BIC then charges ln n for each parameter.
        hint: BIC is like AIC, but its penalty for each parameter grows with the sample size.
        sheet: BIC from the maximized log-likelihood ℓ, with k estimated parameters and n observations
        notation: \text{BIC} = -2\ell + k \ln n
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
    title: The models that AIC and BIC select
    difficulty: 2
    hidden:
      models: choice([2, 3, 4, 4, 5, 5])
      added: integer(1, 2, models)
      gain: added*reverse(sort(uniform(0.1, 4.2, models)))
      listed: shuffle(seq(1, models))
    given:
      loglik: round((cumsum(gain) - uniform(120, 420))[listed], 1) | each model's maximized log-likelihood
      k: whole((1 + cumsum(added))[listed]) | each model's number of estimated parameters | whole, at least 1
      n: decimal(80, 400, -1) | the number of observations | whole, at least 2
    let:
      model: seq(1, len(loglik))
    valid:
      - if: len(k) == len(loglik) and len(k) >= 2
        say: Give a log-likelihood and a parameter count for each of two or more models.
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
    hint: Both criteria start from -2ℓ, and the lowest wins. AIC adds 2 for each parameter, and BIC adds ln n.
    steps:
      - name: aic
        say: The log-likelihood alone favors size, so AIC adds 2 for each parameter to the lack of fit, -2ℓ.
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
            say: The model that you gave for AIC has the highest AIC. The lowest is best.
      - name: by_bic
        say: Model {by_bic} has the lowest BIC, {bic[by_bic]:2}.
        ask: Which model does BIC select?
        formula: argmin(bic)
        mistakes:
          - formula: argmax(bic)
            say: The model that you gave for BIC has the highest BIC. The lowest is best.
    answer:
      - {value: by_aic, label: Model by AIC, among: model}
      - {value: by_bic, label: Model by BIC, among: model}
    meaning: >-
      {if(by_aic == by_bic, 'The two criteria agree here.',
      'They disagree. AIC aims at the best predictions, and BIC at finding the true model.')}

  - id: parameters-from-aic-and-bic
    title: The number of parameters from AIC and BIC
    difficulty: 2
    hidden:
      counted: integer(3, 14)
      fit: uniform(200, 900)
    given:
      n: integer(90, 500) | the number of observations | whole, at least 8
      aic: round(fit + 2*counted, 2) | AIC
      bic: round(fit + counted*ln(n), 2) | BIC
    valid:
      - if: bic - aic >= (ln(n) - 2)/2
        say: From n = 8 on, BIC must exceed AIC by ln n - 2 for each parameter.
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
        say: To the nearest whole number, there {k|is 1 parameter|are _ parameters}.
        formula: whole(ratio)
    answer: {value: k, range: [1, n]}
    meaning: >-
      The count includes the intercept, and a variance if one was estimated.{if(abs(ratio - k) > 0.2,
      ' The ratio is far from whole, so check the two criteria and n before you trust this count.', '')}

  - id: break-even-log-likelihood
    title: The log-likelihood that a larger model must beat
    difficulty: 2
    cases:
      - name: aic
        words: {criterion: AIC, rival: BIC}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: AIC}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      n: decimal(60, 400, -1) | the number of observations | whole, at least 2
      loglik: decimal(-520, -110, 2) | Model 1's maximized log-likelihood
      k1: integer(2, 5) | Model 1's number of parameters | whole, at least 1
      k2: whole(k1 + integer(1, 4)) | Model 2's number of parameters | whole, at least 2
    valid:
      - if: k1 < k2 < n - 1
        say: Model 2 needs more parameters than Model 1, and n must exceed k2 + 1.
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
            say: That working leads to the break-even point under {rival}.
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
    title: The sample size from AIC and BIC
    difficulty: 2
    hidden:
      size: integer(30, 160)
      fit: size*uniform(2.5, 6)
    given:
      k: integer(4, 9) | the number of estimated parameters, counting the intercept and any variance | whole, at least 1
      aic: round(fit + 2*k, 2) | AIC
      bic: round(fit + k*ln(size), 2) | BIC
    valid:
      - if: ln(k + 1.5) < (bic - aic)/k + 2 < ln(1e9)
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
    title: The log-likelihood from BIC
    difficulty: 2
    given:
      n: integer(40, 300) | the number of observations | whole, at least 2
      predictors: integer(2, 7) | the number of numeric predictors | whole, at least 0
      bic: round(n*uniform(2.5, 5), 2) | BIC
    valid:
      - if: n > predictors + 1
        say: There must be more observations than coefficients.
      - if: bic >= (predictors + 1)*ln(n)
        say: A Poisson log-likelihood cannot be positive, so BIC must be at least its penalty.
    question: >-
      A Poisson regression of {count} has {predictors} numeric {predictors|predictor|predictors} and an intercept, and is
      fitted to {n} {units}. Its BIC, found from the log-likelihood and all the estimated
      parameters, is {bic}. Calculate the maximized log-likelihood.
    hint: Count the parameters first. Then write out BIC, and solve it for ℓ.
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

  - id: bic-of-aic-choice-with-factors
    title: Choose among models with factors and interactions, then find BIC
    difficulty: 3
    hidden:
      pays: uniform(0.3, 2, 3)
    given:
      n: decimal(300, 900, -1) | the number of policies | whole, at least 10
      t: integer(3, 5) | the number of territories | whole, at least 2
      c: integer(3, 4) | the number of vehicle classes | whole, at least 2
      loglik: >-
        round(-n*uniform(0.45, 0.55) + [-pays[1]*(c - 1), 0, pays[2]*(t - 1), pays[3]*(t - 1)*(c - 1)], 1)
        | the four models' maximized log-likelihoods | at most 0
    let:
      model: seq(1, 4)
      terms: "['A, T', 'A, T, C', 'A, T, C, A×T', 'A, T, C, T×C']"
    valid:
      - if: len(loglik) == 4 and n > t*c + t + 1
        say: Give four log-likelihoods, and more policies than any model has parameters.
      - if: loglik[1] <= loglik[2] <= min(loglik[3], loglik[4])
        say: Adding terms cannot lower the maximized log-likelihood.
      - if: margin(aic) > 1e-9
        say: Two models tie for the lowest AIC.
    require:
      - margin(aic) > 0.6
    question:
      - "Four Poisson regressions, each with an intercept, are fitted to the claim counts of {n} policies. You are given:"
      - items:
          - Age, A, is numeric.
          - Territory, T, has {t} levels, and vehicle class, C, has {c} levels.
          - A×T and T×C are interactions.
      - table: {Model: model, Terms: terms, Maximized log-likelihood: loglik}
      - Calculate the BIC of the model that AIC selects.
    hint: Count coefficients, not terms. An interaction brings the product of the counts of its two variables.
    steps:
      - name: main
        symbol: m
        say: >-
          Model 2 has an intercept, a slope for age, and a coefficient for each level of T and of C but
          their base levels.
        formula: 2 + (t - 1) + (c - 1)
        mistakes:
          - formula: 2 + t + c
            say: Each categorical variable has a base level, which needs no coefficient.
          - formula: 1 + (t - 1) + (c - 1)
            say: You left out one of the intercept and the slope for age.
      - name: k
        say: >-
          Model 1 lacks the {c - 1} for C. A×T adds {t - 1}, and T×C adds {t - 1} × {c - 1}. A Poisson
          model has no separate variance.
        formula: main + [1 - c, 0, t - 1, (t - 1)*(c - 1)]
        mistakes:
          - formula: "[3, 4, 5, 5]"
            say: You counted terms. Each is charged for all the coefficients that it brings.
      - name: aic
        say: AIC charges 2 for each parameter.
        formula: -2*loglik + 2*k
      - name: chosen
        say: Model {chosen} has the lowest AIC.
        ask: Which model does AIC select?
        formula: argmin(aic)
        mistakes:
          - formula: argmin(-2*loglik + k*ln(n))
            say: That working leads to the lowest BIC. The question asks for the BIC of the model that AIC selects.
      - name: bic
        say: For that model, BIC charges ln n in place of 2.
        formula: -2*loglik[chosen] + k[chosen]*ln(n)
        mistakes:
          - formula: -2*loglik[chosen] + k[chosen]*log10(n)
            say: BIC uses the natural logarithm of n.
    answer: {value: bic, decimals: 1}
    meaning: The lowest BIC of the four is {min(-2*loglik + k*ln(n)):1}.

  - id: sample-size-at-which-bic-disagrees
    title: The smallest sample at which BIC overturns AIC
    difficulty: 3
    given:
      levels: integer(3, 6) | the number of levels of the added variable | whole, at least 2
      aic1: decimal(180, 600, 1) | the AIC without the variable
      aic2: round(aic1 - (levels - 1)*uniform(1.5, 3.2), 1) | the AIC with the variable
    valid:
      - if: 0 < aic1 - aic2 < 15*(levels - 1)
        say: The variable must lower AIC, and by less than 15 for each coefficient, or no real sample would do.
    require:
      - abs(mod(exp(hurdle), 1) - 0.5) < 0.35
      - abs(mod(exp([hurdle - 1, hurdle - 2, (aic1 - aic2)/levels + 2]), 1) - 0.5) < 0.45
    symbols: {aic1: AIC₁, aic2: AIC₂, gain: Drop in -2ℓ, hurdle: h}
    question:
      - "An actuary fits a Poisson regression of {count}, with an intercept. You are given:"
      - items:
          - Adding region, a categorical variable with {levels} levels, lowers AIC from {aic1} to {aic2}.
          - BIC is lower without region than with it.
      - Calculate the smallest possible number of observations.
    hint: Take AIC's penalty out to find how far -2ℓ fell. BIC's charge must have been more than that.
    steps:
      - name: m
        say: One level is the base, and each of the others needs a coefficient.
        formula: levels - 1
        mistakes:
          - formula: levels
            say: One level is the base, and needs no coefficient.
      - name: gain
        say: AIC fell even after paying 2 for each new coefficient, so -2ℓ fell by that much more.
        formula: aic1 - aic2 + 2*m
        mistakes:
          - formula: aic1 - aic2
            say: The drop in AIC is net of its penalty. Add 2 for each new coefficient to get the drop in -2ℓ.
          - formula: aic1 - aic2 + m
            say: AIC charges 2 for each parameter, not 1.
      - name: hurdle
        say: BIC refuses region when its charge, m ln n, is more than that drop. So ln n must exceed h.
        formula: gain/m
        decimals: 4
      - name: n
        symbol: n
        say: >-
          {if(exp(hurdle) < m, 'Even one observation for each level, the fewest that can fit region, puts ln n above h.',
          'Undo the logarithm, and go up to the next whole number.')}
        formula: if(exp(hurdle) < m, m + 1, floor(exp(hurdle)) + 1)
        mistakes:
          - formula: floor(exp(hurdle))
            say: You rounded down. At that size ln n is still below h, so BIC keeps region.
    answer: {value: n, range: [1, null]}
    meaning: >-
      {if(exp(hurdle) < m, 'For these two AICs, BIC refuses region in every sample that can fit it.',
      'For the same two AICs, any smaller sample would have had BIC keep region too.')}

  - id: criterion-gap-from-likelihoods
    title: The gap in AIC or BIC from likelihoods that are not logged
    difficulty: 2
    cases:
      - name: aic
        words: {criterion: AIC, rival: BIC, factor: "2"}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: AIC, factor: ln n}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      n: decimal(60, 150, -1) | the number of observations | whole, at least 3
      k1: integer(2, 4) | Model 1's number of parameters | whole, at least 1
      k2: whole(k1 + integer(1, 4)) | Model 2's number of parameters | whole, at least 1
      a1: decimal(1.1, 9.9, 1) | the number before the power of ten in Model 1's likelihood | above 0
      e1: whole(-n*uniform(0.4, 0.6)) | the power of ten in Model 1's likelihood | whole
      a2: decimal(1.1, 9.9, 1) | the number before the power of ten in Model 2's likelihood | above 0
      e2: whole(e1 + integer(1, 4)) | the power of ten in Model 2's likelihood | whole
    valid:
      - if: n > max(k1, k2) + 1
        say: There are too few observations, since n must exceed k + 1 for each model.
    require:
      - abs(gap) > 1.5
    symbols: {gain: Gain, cost: Extra penalty, gap: Gap}
    question:
      - Two models of {count} are fitted by maximum likelihood to the same {n} {units}.
      - rows:
          - [Model, Estimated parameters, Maximized likelihood]
          - ["1", "{k1}", "{a1} × 10^({e1})"]
          - ["2", "{k2}", "{a2} × 10^({e2})"]
      - Calculate the {criterion} of Model 1 minus the {criterion} of Model 2.
    hint: These are likelihoods, not log-likelihoods. Take the natural logarithm of their ratio.
    steps:
      - name: gain
        say: The criteria use log-likelihoods. Model 2's gain in log-likelihood is the natural logarithm of the ratio of the likelihoods.
        formula: ln(a2/a1) + (e2 - e1)*ln(10)
        mistakes:
          - formula: log10(a2/a1) + e2 - e1
            say: A log-likelihood is a natural logarithm, not one to base 10.
      - name: cost
        say: "{criterion} charges {factor} for each parameter. Subtract Model 1's penalty from Model 2's."
        formula: (k2 - k1)*charge
        mistakes:
          - formula: (k2 - k1)*rival_charge
            say: That working leads to the gap in {rival}.
      - name: gap
        say: A gain in log-likelihood counts twice in Model 2's favor, and the extra penalty counts against it.
        formula: 2*gain - cost
        mistakes:
          - formula: gain - cost
            say: The log-likelihood is multiplied by -2, not -1.
          - formula: 2*gain + cost
            say: A gain in log-likelihood lowers {criterion} and a penalty raises it, so subtract the extra penalty.
    answer: {value: gap, decimals: 2, choices: rounded}
    meaning: >-
      Lower is better, so {criterion} {if(gap > 0, 'prefers Model 2', if(gap < 0, 'prefers Model 1', 'has no preference'))}.

  - id: criterion-gap-from-claim-counts
    title: Whether territories deserve their own Poisson means, from claim counts
    difficulty: 3
    cases:
      - name: aic
        words: {criterion: AIC, rival: BIC, factor: "2"}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: AIC, factor: ln n}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      policies: decimal(40, 120, -1, 3) | the number of policies in each territory | whole, at least 1
      claims: >-
        whole(policies*shuffle([uniform(0.05, 0.1), uniform(0.12, 0.22), uniform(0.28, 0.45)]))
        | the total claims in each territory | whole, at least 1
    let:
      territory: seq(1, len(policies))
      n: sum(policies)
      total: sum(claims)
      m: len(policies) - 1
    valid:
      - if: len(policies) == len(claims) and m >= 1
        say: Give the policies and the claims of each of two or more territories.
    require:
      - abs(gap) > 4
    symbols: {policies: Policies, claims: Claims, total: All claims, overall: μ, ratio: r, gain: Gain, gap: Gap}
    question:
      - Each policy's number of claims in a year is Poisson, independently of the others. The data are one year's count for each policy.
      - table: {Territory: territory, Policies: policies, Total claims: claims}
        across: true
      - >-
        Model 1 has one mean for all policies, and Model 2 has a separate mean for each territory. Both are
        fitted by maximum likelihood. Calculate the {criterion} of Model 1 minus the {criterion} of Model 2.
    hint: >-
      Each fitted mean is a sample mean. A policy adds y ln μ - μ - ln(y!) to the log-likelihood, and
      only the first of those terms has a different total in the two models.
    steps:
      - name: overall
        say: The maximum likelihood estimate of a Poisson mean is the sample mean. Model 1 pools all {n} policies.
        formula: total/n
      - name: ratio
        say: Model 2 uses each territory's own sample mean. Find its ratio to the pooled mean.
        formula: (claims/policies)/overall
      - name: gain
        say: >-
          A policy adds y ln μ - μ - ln(y!) to the log-likelihood. In both models the means add up to the
          total claims, and the factorials are the same, so only the terms y ln μ enter Model 2's gain.
        formula: sum(claims*ln(ratio))
        mistakes:
          - formula: sum(claims*log10(ratio))
            say: A log-likelihood is a natural logarithm, not one to base 10.
      - name: gap
        say: The gain counts twice. Against it, Model 2 pays {factor} for each extra parameter, and it has m = {m}.
        formula: 2*gain - m*charge
        mistakes:
          - formula: gain - m*charge
            say: The log-likelihood is multiplied by -2, not -1.
          - formula: 2*gain - (m + 1)*charge
            say: Model 1 estimates a mean too, so only the extra parameters count in the gap.
          - formula: 2*gain - m*rival_charge
            say: That is the gap in {rival}.
    answer: {value: gap, decimals: 1}
    meaning: >-
      Lower is better, so {criterion} {if(gap > 0, 'prefers separate means', if(gap < 0, 'prefers one mean', 'has no preference'))}.

  - id: bic-from-aic-and-a-description
    title: BIC from AIC and a description of the model
    difficulty: 2
    given:
      told: whole(bernoulli(0.8)) | 1 if n counts the policies, or 0 if it counts their claims | whole, 0 to 1
      n: integer(150, 600) | the number of policies, or of claims | whole, at least 2
      numeric: integer(2, 4) | the number of numeric predictors | whole, at least 0
      levels: integer(3, 7) | the number of territories | whole, at least 2
      aic: round(n*uniform(1.3, 1.6), 1) | AIC
    valid:
      - if: n > numeric + levels + 1
        say: There are too few observations for that many parameters.
      - if: aic >= 2*(numeric + levels)
        say: A Poisson log-likelihood cannot be positive, so AIC must be at least its penalty.
    question:
      - "A Poisson regression is fitted to the claim counts of a portfolio, with one count for each policy. You are given:"
      - items:
          - It has an intercept, {numeric} numeric {numeric|predictor|predictors}, and territory, which has {levels} levels.
          - The portfolio has {n} {if(told == 1, 'policies', 'claims')}.
          - AIC = {aic}.
      - Calculate the model's BIC.
    hint: Count the parameters, and take AIC's penalty off. Then ask what BIC's n counts.
    undetermined:
      if: told == 0
      say: >-
        BIC charges ln n for each parameter, where n is the number of observations. Here an observation is a
        policy. The number of claims is the total of the responses, and does not say how many policies there are.
    steps:
      - name: k
        say: Count the intercept, the slopes, and every territory but the base level. There is no separate variance.
        formula: 1 + numeric + (levels - 1)
        mistakes:
          - formula: 1 + numeric + levels
            say: That counts one parameter too many. The base level needs none, and nor does a Poisson variance.
          - formula: 2 + numeric
            say: Territory is one variable, but it is charged for each of its coefficients.
      - name: misfit
        say: Take off AIC's penalty, to leave the lack of fit that the two criteria share.
        formula: aic - 2*k
        mistakes:
          - formula: aic
            say: BIC's penalty replaces AIC's. It is not added to it.
      - name: bic
        say: Each policy is an observation, and BIC charges ln n for each parameter.
        formula: misfit + k*ln(n)
        mistakes:
          - formula: misfit + k*log10(n)
            say: BIC uses the natural logarithm of n.
    answer: {value: bic, decimals: 1, choices: rounded}
    meaning: BIC charges {ln(n):2} for each parameter here, against 2 under AIC.

  - id: statements-on-three-likelihoods
    title: Judge statements on three models fitted by maximum likelihood
    difficulty: 2
    kind: calculation
    hidden:
      added: integer(1, 3, 2)
    given:
      n: decimal(100, 600, -1) | the number of observations | whole, at least 3
      k: whole(integer(2, 4) + cumsum(concat(0, added))) | each model's number of parameters | whole, at least 1
      loglik: >-
        round(cumsum(concat(-n*uniform(0.6, 0.8), added*choice([0.5, 1.8, 4], 2)*uniform(0.8, 1.2, 2))), 1)
        | each model's maximized log-likelihood
      claimed: integer(1, 3) | the model that a statement says AIC selects | whole, 1 to 3
    let:
      model: seq(1, len(k))
    valid:
      - if: len(k) == 3 and len(loglik) == 3 and all(n > k + 1)
        say: Give a count and a log-likelihood for each of three models, with n above k + 1 for each.
      - if: spacing(aic) > 1e-9 and spacing(bic) > 1e-9
        say: Two models tie.
    require:
      - spacing(aic) > 0.5 and spacing(bic) > 0.5
    question:
      - Three models of {count} are fitted to the same {n} {units}.
      - table: {Model: model, Estimated parameters: k, Maximized log-likelihood: loglik}
    hint: Both criteria start from -2ℓ, and the lowest wins. AIC adds 2 for each parameter, and BIC adds ln n.
    steps:
      - name: aic
        say: AIC adds 2 for each parameter to the lack of fit.
        formula: -2*loglik + 2*k
      - name: bic
        say: BIC adds ln n for each.
        formula: -2*loglik + k*ln(n)
        decimals: 1
    subject: these models
    statements:
      - say: AIC selects Model {claimed}.
        true_if: argmin(aic) == claimed
        why: Model {argmin(aic)} has the lowest AIC.
        group: aic
      - say: AIC prefers Model 3 to Model 2.
        opposite: AIC prefers Model 2 to Model 3.
        true_if: aic[3] < aic[2]
        why: AIC is {aic[2]:1} for Model 2 and {aic[3]:1} for Model 3, and lower is better.
        group: aic
      - say: BIC prefers Model 2 to Model 1.
        opposite: BIC prefers Model 1 to Model 2.
        true_if: bic[2] < bic[1]
        why: BIC is {bic[1]:1} for Model 1 and {bic[2]:1} for Model 2, and lower is better.
      - say: AIC and BIC select the same model.
        opposite: AIC and BIC select different models.
        true_if: argmin(aic) == argmin(bic)
        why: AIC is lowest for Model {argmin(aic)}, and BIC for Model {argmin(bic)}.
      - say: BIC ranks Model 3 last.
        true_if: argmax(bic) == 3
        why: Model {argmax(bic)} has the highest BIC, which is the worst.
    meaning: A parameter must add more than 1 to the log-likelihood under AIC, and more than {ln(n)/2:2} under BIC.
facts:
  - id: aic-penalty-per-parameter
    core: true
    right: For each estimated parameter, AIC adds 2 to -2ℓ and BIC adds ln n, where ℓ is the maximized log-likelihood.
    wrong: >-
      For each estimated parameter, AIC adds 2 to -2ℓ and BIC adds 2 ln n, where ℓ is the maximized
      log-likelihood.
    why: AIC = -2ℓ + 2k and BIC = -2ℓ + k ln n. In BIC, ln n takes the place of the 2.
    group: aic-bic-penalty-size
  - id: aic-break-even-gain
    core: false
    right: One extra parameter lowers AIC only if it raises the maximized log-likelihood by more than 1.
    wrong: One extra parameter lowers AIC only if it raises the maximized log-likelihood by more than 2.
    why: The penalty rises by 2, but the log-likelihood is doubled, so a gain of just over 1 is enough.
    group: aic-bic-penalty-size
  - id: aic-equal-size-models
    core: false
    right: Models of the same data with equally many parameters are always ranked alike by AIC and BIC.
    wrong: Models of the same data with equal log-likelihoods are always given the same AIC as each other.
    why: >-
      With equal counts the penalties are equal, so both criteria rank by the log-likelihood. With equal
      log-likelihoods, the model with fewer parameters has the lower AIC.
    group: aic-equal-size-models
  - id: aic-may-be-negative
    core: true
    right: Between two models of the same data with AICs of -48 and -35, AIC prefers the one with -48.
    wrong: Between two models of the same data with AICs of -48 and -35, AIC prefers the one with -35.
    why: >-
      Lower is better, not closer to zero. A density can exceed 1, so a log-likelihood can be positive
      and an AIC negative.
    group: criteria-direction
  - id: aic-counts-variance
    core: false
    right: Counting the error variance as a parameter in every candidate model changes their AICs but not their ranking.
    wrong: Counting the error variance as a parameter in every candidate model changes their AICs and favors small models.
    why: Every AIC rises by the same 2, so the differences between models stay as they were.
  - id: aic-same-rows
    core: false
    right: To be compared by AIC, two models must be fitted to the same observations.
    wrong: To be compared by AIC, two models must have the same number of parameters.
    why: >-
      A log-likelihood is a sum over observations, so it changes with the rows used. The penalty is
      there to allow for different numbers of parameters.
  - id: aic-nested-rise
    core: false
    right: When one parameter is added to a model fitted by maximum likelihood, its AIC can never rise by more than 2.
    wrong: When one parameter is added to a model fitted by maximum likelihood, its AIC can never fall by more than 2.
    why: >-
      The maximized log-likelihood cannot fall, so at worst the penalty of 2 is paid for nothing. There
      is no limit to how much the fit may improve.
    group: aic-bic-penalty-size
  - id: minus-two-loglik-and-deviance
    core: false
    right: For Poisson models of the same data, -2 times the log-likelihood differs from the deviance by the same constant.
    wrong: For Poisson models of the same data, -2 times the log-likelihood differs from the deviance by the AIC penalty.
    why: >-
      The scaled deviance is 2(ℓ of the saturated model - ℓ), and the saturated model depends only on
      the data. So either one ranks models alike.
    reading: Frees 13.3.3
  - id: bic-hurdle-grows-with-n
    core: false
    right: The gain in log-likelihood that one more parameter must bring to lower BIC grows with the sample size.
    wrong: The gain in log-likelihood that one more parameter must bring to lower AIC grows with the sample size.
    why: The hurdle is half the charge. That is half of ln n for BIC, and 1 for AIC at any sample size.
    group: aic-bic-penalty-size
  - id: aic-poisson-parameter-count
    core: true
    right: For AIC, a Poisson regression with an intercept and three numeric predictors has four estimated parameters.
    wrong: For AIC, a Poisson regression with an intercept and three numeric predictors has five estimated parameters.
    why: The variance of a Poisson response equals its mean, so only the intercept and the three slopes are estimated.
  - id: aic-factor-parameter-count
    core: false
    right: >-
      Adding a categorical predictor with four levels to a model with an intercept raises the penalty in
      AIC = -2ℓ + 2k by 6.
    wrong: >-
      Adding a categorical predictor with four levels to a model with an intercept raises the penalty in
      AIC = -2ℓ + 2k by 2.
    why: AIC charges for parameters, not variables. Four levels need three coefficients, at 2 each.
  - id: aic-smaller-is-better
    core: true
    right: A smaller AIC indicates a better model.
    wrong: A larger AIC indicates a better model.
    why: AIC is a lack of fit, -2ℓ, plus a penalty, and both are better small.
    group: criteria-direction
    reading: Frees 12.1.4
  - id: aic-beyond-normal-errors
    core: true
    right: AIC can be used for models of counts.
    wrong: AIC can be used only with normal errors.
    why: It needs only a maximized likelihood and a count of parameters, whatever the distribution.
    group: criteria-scope
    reading: Frees 12.1.4
  - id: aic-counts-the-intercept
    core: true
    right: In the AIC of a Poisson regression, the intercept counts as a parameter.
    wrong: In the AIC of a Poisson regression, the variance counts as a parameter.
    why: >-
      With k predictors, Frees writes the penalty as 2(k + 1). A Poisson variance equals the mean, so it
      is not estimated separately.
    group: aic-poisson-parameter-count
    reading: Frees 12.1.4
  - id: aic-falls-as-likelihood-rises
    core: true
    right: For a fixed number of parameters, a higher likelihood gives a lower AIC.
    wrong: For a fixed number of parameters, a higher likelihood gives a higher AIC.
    why: The log-likelihood enters AIC multiplied by -2.
    group: aic-equal-size-models
    reading: Frees 12.1.4
  - id: aic-can-move-either-way
    core: true
    right: Adding a predictor can either raise or lower AIC.
    wrong: Adding a predictor can lower AIC but cannot raise it.
    why: The fit cannot worsen, but the penalty rises. AIC falls only if the better fit outweighs it.
    group: aic-bic-penalty-size
  - id: least-squares-is-maximum-likelihood
    core: true
    right: >-
      With independent normal errors of equal variance, least squares and maximum likelihood give the
      same coefficients.
    wrong: >-
      With independent normal errors of equal variance, maximum likelihood gives smaller coefficients
      than least squares.
    why: >-
      The normal log-likelihood depends on the coefficients only through the error sum of squares, and
      is highest where that is lowest.
    reading: ISL 6.1.3
