reading: Compare Frees 12.1.4; the correction is outside the exam's readings
subject: the corrected AIC
lesson: |
  AIC's charge of 2 a parameter comes from a large-sample argument. With few observations for
  each parameter it is too small, and AIC keeps too many terms. The corrected criterion, AICc,
  adds 2k(k + 1)/(n - k - 1), where k counts every estimated parameter. Lower is still better.

  The correction is positive, grows quickly with k, and fades as n grows, so AICc tends to AIC.
  A common rule of thumb is to use it when n/k is below 40, taking k from the largest candidate.
  Since it costs nothing in large samples, it is a safe default. Use one criterion for all the
  candidates.

  The usual trap is the count. Leaving the variance out of every model's k changes no AIC
  ranking, but it can change an AICc ranking, because the correction is not linear in k.
symbols: {loglik: ℓ, aic: AIC, aicc: AICc}
templates:
  - id: aicc-from-loglik
    title: AICc from a log-likelihood
    hidden:
      size: integer(20, 70)
    given:
      loglik: round(-size*uniform(1.2, 3.5), 2) | the maximized log-likelihood
      k: integer(3, 8) | the number of estimated parameters, counting the intercept and any variance | whole, at least 1
      n: whole(size) | the number of observations | whole, at least 2
    valid:
      - if: n > k + 1
        say: There are too few observations, since n must exceed k + 1.
    question: >-
      A model fitted to {n} {units} has a maximized log-likelihood of {loglik}. The number of
      estimated parameters, counting the intercept and any variance, is {k}. Calculate its AICc,
      the AIC corrected for small samples.
    steps:
      - name: aic
        say: Start from the ordinary AIC.
        hint: AICc is AIC plus a correction that depends on k and n.
        formula: -2*loglik + 2*k
        mistakes:
          - formula: -2*loglik
            say: The correction is added to AIC's penalty of 2k. It does not replace it.
      - name: aicc
        say: AIC's charge is too light in a small sample, so add the correction, which fades as n grows.
        sheet: AICc from AIC, with k estimated parameters and n observations
        notation: \text{AICc} = \text{AIC} + \frac{2k(k + 1)}{n - k - 1}
        formula: aic + 2*k*(k + 1)/(n - k - 1)
        mistakes:
          - formula: aic
            say: That is the AIC. You left out the correction, 2k(k + 1)/(n - k - 1).
          - formula: aic - 2*k*(k + 1)/(n - k - 1)
            say: The correction is added, since it makes the penalty heavier.
          - formula: aic + k*(k + 1)/(n - k - 1)
            say: You dropped the 2 from the correction, 2k(k + 1)/(n - k - 1).
    answer: {value: aicc, decimals: 2}
    meaning: >-
      Here n/k is {n/k:1}, so the rule of thumb, n/k < 40,
      {if(n/k < 40, 'calls for the correction', 'would let you use plain AIC')}.

  - id: compare-aic-and-aicc
    title: The model that AICc selects
    difficulty: 2
    hidden:
      gain: reverse(sort(uniform(0.3, 3.6, 5)))
      listed: shuffle(seq(1, 5))
    given:
      n: integer(14, 26) | the number of observations | whole, at least 2
      k: whole(integer(2, 3) + listed) | each model's number of estimated parameters | whole, at least 1
      aic: round(n*uniform(3, 6) + cumsum(2 - 2*gain)[listed], 1) | each model's AIC
    let:
      model: seq(1, len(aic))
    valid:
      - if: len(k) == len(aic) and len(k) >= 2
        say: Give an AIC and a parameter count for each of two or more models.
      - if: n > k + 1
        say: There are too few observations, since n must exceed k + 1 for every model.
      - if: margin(aicc) > 1e-9
        say: Two models tie for the lowest AICc.
    require:
      - margin(aicc) > 0.2 and margin(aic) > 0.05
    question:
      - >-
        These models of {response} are fitted to the same {n} {units}. Each count is of all the
        estimated parameters.
      - table: {Model: model, Parameters: k, AIC: aic}
        across: true
      - Determine which model AICc selects.
    hint: The correction is 2k(k + 1)/(n - k - 1), so it differs from model to model.
    steps:
      - name: aicc
        say: Add each model's own correction to its AIC.
        formula: aic + 2*k*(k + 1)/(n - k - 1)
        decimals: 2
        mistakes:
          - formula: aic
            say: That working picks the model with the lowest AIC. The correction weighs more on larger models.
      - name: chosen
        say: Model {chosen} has the lowest AICc, {aicc[chosen]:2}.
        ask: Which model does AICc select?
        formula: argmin(aicc)
        mistakes:
          - formula: argmax(aicc)
            say: That model has the highest AICc. The lowest is best.
    answer: {value: chosen, label: Model, among: model}
    meaning: >-
      {if(aic[chosen] == min(aic), 'Plain AIC agrees here.',
      'Plain AIC would have chosen a model with more parameters.')}

  - id: sample-size-from-aicc
    title: The sample size from AIC and AICc
    difficulty: 2
    hidden:
      size: integer(18, 45)
    given:
      k: integer(4, 8) | the number of estimated parameters, counting the intercept and any variance | whole, at least 1
      aic: round(size*uniform(3, 7), 2) | AIC
      aicc: round(aic + 2*k*(k + 1)/(size - k - 1), 2) | AICc
    valid:
      - if: aicc > aic
        say: AICc must exceed AIC.
      - if: df >= 0.5
        say: The correction is too large for any sample with n above k + 1.
    require:
      - mod(whole(df), 2) == 0  # Dropping the 2 halves d, which must not end in a half.
    symbols: {df: d}
    question: >-
      A model with {k} estimated {k|parameter|parameters} in all has AIC = {aic} and AICc = {aicc}. Calculate the
      number of observations.
    hint: AICc less AIC is the correction, in which n is the only unknown.
    steps:
      - name: df
        say: The gap between the two is 2k(k + 1)/(n - k - 1). Solve for its denominator, d.
        formula: 2*k*(k + 1)/(aicc - aic)
        mistakes:
          - formula: k*(k + 1)/(aicc - aic)
            say: You dropped the 2 from the correction.
      - name: n
        symbol: n
        say: Since d = n - k - 1, add k + 1, and take the nearest whole number.
        formula: whole(df + k + 1)
        mistakes:
          - formula: whole(df)
            say: That is n - k - 1. Add k + 1.
          - formula: whole(df + k)
            say: The correction divides by n - k - 1, not n - k.
    answer: {value: n, range: [k + 2, null]}
    meaning: That is {n/k:1} observations for each parameter.

  - id: aicc-rule-of-thumb
    title: Whether the rule of thumb calls for AICc
    given:
      predictors: integer(2, 9) | the number of predictors, not counting the intercept | whole, at least 1
      n: >-
        whole(10*whole((predictors + 2)*choice([uniform(1.5, 3.8), uniform(4.2, 6)])))
        | the number of observations | whole, at least 2
    valid:
      - if: n > predictors + 3
        say: There are too few observations, since n must exceed the number of parameters plus 1.
    symbols: {ratio: n/k}
    question: >-
      The largest of several normal linear models has {predictors} {predictors|predictor|predictors} and an intercept, and
      is fitted to {n} {units}. Calculate the number of observations per estimated parameter,
      counting the error variance, and determine whether the usual rule of thumb calls for AICc in
      place of AIC.
    hint: The rule looks at the observations for each parameter, and its threshold is 40.
    steps:
      - name: k
        say: Count the slopes, the intercept and the variance.
        formula: predictors + 2
        mistakes:
          - formula: predictors + 1
            say: You counted only one of the intercept and the variance.
          - formula: predictors
            say: You left out the intercept and the variance.
      - name: ratio
        say: Divide the sample size by the count.
        formula: n/k
      - name: verdict
        say: Since n/k is {if(ratio < 40, 'below 40, the rule calls for AICc', 'not below 40, the rule allows plain AIC')}.
        ask: Does the rule of thumb call for AICc?
        formula: if(ratio < 40, 1, 2)
        mistakes:
          - formula: if(ratio < 40, 2, 1)
            say: The correction is for small samples, with n/k below 40.
    answer:
      - {value: ratio, label: n/k, decimals: 1, range: [1, n]}
      - {value: verdict, label: Use, options: [AICc, Plain AIC]}
    meaning: The correction for this model is {2*k*(k + 1)/(n - k - 1):2}.

  - id: aicc-break-even-gain
    title: The gain in log-likelihood that AICc asks of a larger model
    difficulty: 2
    given:
      n: integer(12, 24) | the number of observations | whole, at least 6
      d1: integer(1, 4) | the smaller model's number of predictors | whole, at least 0
      d2: whole(d1 + integer(1, 3)) | the larger model's number of predictors | whole, at least 1
    valid:
      - if: d1 < d2 < n - 3
        say: The second model must have more predictors, and n must exceed their number plus 3.
    symbols: {penalty1: Penalty₁, penalty2: Penalty₂, gain: Gain}
    question: >-
      Two normal linear models with intercepts are fitted to the same {n} {units}. One has {d1}
      {d1|predictor|predictors}, and the other has {d2}. Counting the error variance as a parameter, calculate the
      gain in maximized log-likelihood at which the larger model ties with the smaller on AICc.
    hint: Find each model's whole penalty, 2k plus the correction. The log-likelihood counts twice against it.
    steps:
      - name: k1
        say: The smaller model estimates its slopes, the intercept and the variance.
        formula: d1 + 2
        mistakes:
          - formula: d1 + 1
            say: You counted only one of the intercept and the variance. That matters in AICc.
      - name: k2
        say: The larger one has the extra slopes too.
        formula: k1 + d2 - d1
      - name: penalty1
        say: The whole penalty is AIC's 2k plus the correction.
        formula: 2*k1 + 2*k1*(k1 + 1)/(n - k1 - 1)
      - name: penalty2
        say: The larger model has its own correction.
        formula: 2*k2 + 2*k2*(k2 + 1)/(n - k2 - 1)
        mistakes:
          - formula: penalty1 + 2*(k2 - k1)
            say: That working leads to the break-even point under plain AIC. The correction grows with k too.
      - name: gain
        say: The models tie when twice the gain equals the extra penalty.
        formula: (penalty2 - penalty1)/2
        mistakes:
          - formula: penalty2 - penalty1
            say: The log-likelihood is doubled in AICc, so half that gain is enough.
    answer: {value: gain, decimals: 3, range: [0, null]}
    meaning: Plain AIC would ask for a gain of only {d2 - d1}.
facts:
  - id: aicc-exceeds-aic
    core: true
    right: For a model with k parameters and more than k + 1 observations, AICc is always above AIC.
    wrong: For a model with k parameters and more than k + 1 observations, AICc is always below AIC.
    why: The correction, 2k(k + 1)/(n - k - 1), is positive and is added.
    group: aicc-is-stricter
  - id: aicc-repairs-overfitting
    core: true
    right: In small samples, AIC tends to choose too many parameters, which AICc is meant to correct.
    wrong: In small samples, AIC tends to choose too few parameters, which AICc is meant to correct.
    why: A charge of 2k understates how much the training fit flatters a model when n is small for its k.
    group: aicc-is-stricter
  - id: aicc-limit
    core: true
    right: As the sample grows with the number of parameters fixed, the gap between AICc and AIC tends to zero.
    wrong: As the sample grows with the number of parameters fixed, the gap between AICc and BIC tends to zero.
    why: The correction has n in its denominator, so it fades. BIC's penalty keeps growing with ln n.
    group: aicc-large-samples
  - id: aicc-not-consistent
    core: true
    right: In very large samples AICc, like AIC, keeps a real chance of choosing a model with a needless term.
    wrong: In very large samples AICc, like BIC, has almost no chance of choosing a model with a needless term.
    why: The correction vanishes as n grows, so AICc inherits AIC's lack of consistency.
    group: aicc-large-samples
  - id: aicc-forty-rule
    core: true
    right: A common rule of thumb prefers AICc to AIC when there are fewer than 40 observations for each parameter.
    wrong: A common rule of thumb prefers AICc to AIC only when there are fewer than 40 observations in all.
    why: The rule is n/k < 40. It would call for AICc with 300 observations and 10 parameters.
  - id: aicc-count-matters
    core: true
    right: Adding 1 to every candidate's parameter count can change their ranking by AICc.
    wrong: Adding 1 to every candidate's parameter count leaves their ranking by AICc as it was.
    why: >-
      The correction is not linear in k, so it rises by more for larger models. It is plain AIC whose
      ranking is safe.
    group: aicc-shape
  - id: aicc-rising-charge
    core: false
    right: While n stays fixed and above k + 1, each further parameter adds more to AICc's penalty than the one before.
    wrong: While n stays fixed and above k + 1, each further parameter adds less to AICc's penalty than the one before.
    why: As k rises, the correction's numerator grows like k² while its denominator shrinks.
    group: aicc-shape
  - id: aicc-correction-inputs
    core: true
    right: >-
      The correction that turns AIC into AICc is computed from the number of parameters and the
      number of observations.
    wrong: >-
      The correction that turns AIC into AICc is computed from the number of parameters and the
      error sum of squares.
    why: The correction depends on n and k alone. The quality of the fit enters through AIC.
  - id: aicc-equal-counts
    core: false
    right: Models of the same data with equally many parameters are never ranked differently by AIC and AICc.
    wrong: Models of the same data with different numbers of parameters are never ranked differently by AIC and AICc.
    why: Equal counts get equal corrections. With different counts the larger model is charged more, which can reverse the order.
  - id: aicc-lower-is-better
    core: true
    right: AICc favors the model with the lowest value.
    wrong: AICc favors the model with the smallest correction.
    why: The correction is only part of the penalty. The whole of AICc, with its measure of fit, is minimized.
    group: criteria-direction
