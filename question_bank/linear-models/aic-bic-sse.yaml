reading: Compare Frees 5.6.1; these forms are outside the exam's readings
subject: AIC and BIC found from the error sum of squares
lesson: |
  For a linear model with normal errors, -2 times the maximized log-likelihood is
  n ln(SSE/n) + n ln(2π) + n. So AIC and BIC can be found from the error sum of squares, and the
  terms that are the same for every candidate can be dropped. Courses drop different ones:

  - n ln(SSE/n) plus the penalty, or n ln(SSE) plus the penalty, which is higher by n ln n.
  - The penalty is 2k for AIC and k ln n for BIC. Some count every parameter in k, and some only
    the slopes, which for a polynomial is its degree.

  The values differ, but on the same data the differences between models do not, so every version
  of a criterion picks the same model. The trap is to compare values from different versions.

  The exam's own form, (RSS + 2d times the full model's variance)/n, is not one of these, and can
  rank models differently.
symbols: {sse: SSE, aic: AIC, bic: BIC, misfit: Fit term}
templates:
  - id: criterion-from-mean-sse
    title: AIC or BIC in the form n ln(SSE/n) plus a penalty
    cases:
      - name: aic
        words: {criterion: AIC, rival: BIC}
        formulas: {penalty: 2*k, rival_penalty: k*ln(n)}
      - name: bic
        words: {criterion: BIC, rival: AIC}
        formulas: {penalty: k*ln(n), rival_penalty: 2*k}
    given:
      n: integer(25, 90) | the number of observations | whole, at least 2
      predictors: integer(2, 6) | the number of predictors, not counting the intercept | whole, at least 0
      sse: round(n*uniform(3, 40), 1) | the error sum of squares | above 0
    valid:
      - if: n > predictors + 1
        say: There must be more observations than coefficients.
    symbols: {score: Criterion}
    question: >-
      A normal linear model with {predictors} {predictors|predictor|predictors} and an intercept, fitted to {n} {units},
      has an error sum of squares of {sse}. Calculate its {criterion} in the form n ln(SSE/n) plus
      a penalty, counting the slopes, the intercept and the error variance as parameters.
    hint: Count the parameters as the question says. Each costs 2 under AIC, and ln n under BIC.
    steps:
      - name: k
        say: The intercept and the error variance are estimated as well as the slopes.
        formula: predictors + 2
        mistakes:
          - formula: predictors + 1
            say: You counted only the coefficients, as R's extractAIC does. Here the variance counts too.
      - name: misfit
        say: With normal errors, -2 times the log-likelihood is n ln(SSE/n) plus a constant.
        sheet: The fit term of AIC and BIC in a normal linear model, from the error sum of squares and up to a constant
        notation: -2\ell = n \ln \frac{\text{SSE}}{n} + \text{constant}
        formula: n*ln(sse/n)
        mistakes:
          - formula: n*ln(sse)
            say: That working uses the other course form, n ln(SSE). This one divides SSE by n first.
          - formula: n*log10(sse/n)
            say: You used the logarithm to base 10. Use the ln key.
      - name: score
        say: Add the penalty of {criterion}.
        formula: misfit + penalty
        mistakes:
          - formula: misfit + rival_penalty
            say: You used the penalty of {rival}.
    answer: {value: score, decimals: 2}
    meaning: Compare it only with values found in the same form from the same data.

  - id: degree-criteria-from-log-sse
    title: A polynomial's AIC and BIC in the form n ln(SSE) plus a penalty
    given:
      n: integer(20, 60) | the number of observations | whole, at least 2
      k: integer(2, 6) | the polynomial's degree | whole, at least 1
      sse: round(n*uniform(2, 30), 1) | the error sum of squares | above 0
    valid:
      - if: n > k + 1
        say: There are too few points, since n must exceed the degree plus 1.
    question: >-
      A polynomial of degree {k}, fitted to {n} points, has an error sum of squares of {sse}.
      Calculate AIC and BIC in the form n ln(SSE) plus a penalty, taking the degree as the number
      of parameters.
    hint: The two criteria share n ln(SSE). Each degree then costs 2 under AIC, and ln n under BIC.
    steps:
      - name: misfit
        say: Both criteria share the term for the fit.
        formula: n*ln(sse)
        mistakes:
          - formula: n*ln(sse/n)
            say: That working uses the other course form, n ln(SSE/n). This one does not divide by n.
          - formula: n*log10(sse)
            say: You used the logarithm to base 10. In statistics, log means ln.
      - name: aic
        say: AIC charges 2 for each degree.
        formula: misfit + 2*k
        mistakes:
          - formula: misfit + 2*(k + 1)
            say: You counted the intercept in AIC. This form counts only the degree.
      - name: bic
        say: BIC charges ln n for each degree.
        formula: misfit + k*ln(n)
        mistakes:
          - formula: misfit + k*log10(n)
            say: BIC's penalty uses the natural logarithm of n.
    answer:
      - {value: aic, label: AIC, decimals: 2}
      - {value: bic, label: BIC, decimals: 2}
    meaning: The form n ln(SSE/n) would lower both by n ln n = {n*ln(n):2}, for every degree alike.

  - id: degrees-from-sse-table
    title: The degrees that AIC and BIC select, from sums of squares
    difficulty: 2
    given:
      n: integer(30, 80) | the number of observations | whole, at least 2
      sse: >-
        round(n*uniform(8, 30)*exp(-cumsum(reverse(sort(uniform(0.3, 3.2, 5)^2)))/n), 1)
        | the error sum of squares of each degree, from 1 up | above 0
    let:
      k: seq(1, len(sse))
    valid:
      - if: len(sse) >= 2 and n > len(sse) + 1
        say: Give two or more sums of squares, with n above the highest degree plus 1.
      - if: all(diff(sse) <= 0)
        say: Error sums of squares cannot rise with the degree.
      - if: margin(aic) > 1e-9 and margin(bic) > 1e-9
        say: Two degrees tie for the lowest value.
    require:
      - margin(aic) > 0.3 and margin(bic) > 0.3
      # Nor may rounding decide where a mistake leads.
      - margin(n*log10(sse) + 2*k) > 0.1
    question:
      - Polynomials are fitted by least squares to the same {n} points.
      - table: {Degree: k, Error sum of squares: sse}
        across: true
      - Determine the degrees that AIC and BIC select, each in the form n ln(SSE) plus a penalty.
    hint: Find n ln(SSE) for each degree once. Add 2 a degree for AIC, and ln n a degree for BIC.
    steps:
      - name: aic
        say: Take k as the degree. Counting the intercept too would add the same amount to each.
        formula: n*ln(sse) + 2*k
        decimals: 2
        mistakes:
          - formula: n*log10(sse) + 2*k
            say: That follows from a base 10 logarithm. AIC uses the natural logarithm.
      - name: bic
        say: BIC charges ln n in place of 2.
        formula: n*ln(sse) + k*ln(n)
        decimals: 2
        mistakes:
          - formula: n*ln(sse)
            say: That follows if BIC's penalty is left out. The highest degree always has the least SSE.
      - name: by_aic
        say: Degree {by_aic} has the lowest AIC.
        ask: Which degree does AIC select?
        formula: argmin(aic)
      - name: by_bic
        say: Degree {by_bic} has the lowest BIC.
        ask: Which degree does BIC select?
        formula: argmin(bic)
    answer:
      - {value: by_aic, label: Degree by AIC, among: k}
      - {value: by_bic, label: Degree by BIC, among: k}
    meaning: The form n ln(SSE/n), and R's AIC and BIC, select the same degrees.

  - id: break-even-sse
    title: The error sum of squares that a larger model must beat
    difficulty: 2
    cases:
      - name: aic
        words: {criterion: AIC, rival: BIC}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: AIC}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      n: integer(20, 60) | the number of observations | whole, at least 2
      sse: decimal(300, 1500, 0) | the smaller model's error sum of squares | above 0
      m: integer(2, 4) | the number of predictors added | whole, at least 1
    valid:
      - if: n > m + 1
        say: There are too few observations, since n must exceed m + 1.
    symbols: {limit: SSE new}
    question: >-
      A linear model fitted to {n} {units} has an error sum of squares of {sse}. An actuary adds
      {m} {m|predictor|predictors}. With {criterion} in the form n ln(SSE) plus a penalty, calculate the error
      sum of squares below which {criterion} prefers the larger model.
    hint: Set the two models' values equal. The difference of the logarithms is the logarithm of a ratio.
    steps:
      - name: cost
        say: Find the extra penalty for the m new predictors.
        formula: m*charge
        mistakes:
          - formula: m*rival_charge
            say: That working leads to the break-even point under {rival}.
          - formula: charge
            say: You paid for only one of the new predictors.
      - name: limit
        say: The models tie when n ln(SSE) falls by just that much.
        formula: sse*exp(-cost/n)
        mistakes:
          - formula: sse - cost
            say: The penalty is set against n ln(SSE), not against SSE itself.
          - formula: sse*10^(-cost/n)
            say: The logarithm is natural, so undo it with a power of e, not of 10.
    answer: {value: limit, decimals: 1, range: [0, sse]}
    meaning: The error sum of squares must fall by more than {100*(1 - limit/sse):1}%.

  - id: criterion-change-from-r2
    title: The change in AIC or BIC from two values of R²
    difficulty: 2
    cases:
      - name: aic
        words: {criterion: AIC, rival: BIC, factor: "2"}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: AIC, factor: ln n}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      n: integer(30, 90) | the number of observations | whole, at least 4
      k1: integer(1, 2) | the lower degree | whole, at least 1
      k2: whole(k1 + integer(1, 3)) | the higher degree | whole, at least 2
      r2: decimal(0.4, 0.75, 3) | the lower degree's R² | at least 0, below 1
      r2_new: >-
        round(1 - (1 - r2)*exp(-(k2 - k1)*uniform(0.5, 9)/n), 3) | the higher degree's R² | at least 0, below 1
    valid:
      - if: k1 < k2 < n - 1
        say: The second degree must be the higher, and n must exceed it by more than 1.
      - if: r2 <= r2_new
        say: R² cannot fall as the degree rises.
    require:
      - abs(change) > 2
    symbols: {r2: R²old, r2_new: R²new, ratio: SSE ratio, change: Change}
    question: >-
      Polynomials in {predictor} are fitted to the same {n} {units}. Raising the degree from {k1} to {k2} raises R²
      from {r2} to {r2_new}. With {criterion} in the form n ln(SSE) plus a penalty, calculate the higher degree's
      {criterion} minus the lower degree's.
    hint: The change needs only the ratio of the two error sums of squares, and each is (1 - R²) times the same total.
    steps:
      - name: ratio
        say: Each SSE is 1 - R² times the same total sum of squares, which cancels from their ratio.
        formula: (1 - r2_new)/(1 - r2)
        mistakes:
          - formula: r2/r2_new
            say: SSE goes with the unexplained share, 1 - R², not with R².
      - name: misfit
        say: A difference of logarithms is the logarithm of the ratio. This is the change in the fit term.
        formula: n*ln(ratio)
        mistakes:
          - formula: n*log10(ratio)
            say: You used the logarithm to base 10. Use the ln key.
      - name: change
        say: Each added power costs {factor}.
        formula: misfit + (k2 - k1)*charge
        mistakes:
          - formula: misfit + (k2 - k1)*rival_charge
            say: That is the change in {rival}.
          - formula: misfit + k2*charge
            say: Only the added powers change the penalty.
    answer: {value: change, decimals: 2, choices: rounded}
    meaning: Lower is better, so {criterion} {if(change < 0, 'prefers', 'does not prefer')} the higher degree.
facts:
  - id: sse-forms-rank-alike
    core: true
    right: On one data set, n ln(SSE) + 2k and n ln(SSE/n) + 2k always rank linear models the same way.
    wrong: On one data set, n ln(SSE) + 2k and n ln(SSE) + k ln n always rank linear models the same way.
    why: Dividing SSE by n lowers every value by n ln n, which changes no ranking. Changing the penalty turns AIC into BIC, which can.
    group: sse-form-constant
  - id: sse-form-constant-cancels
    core: true
    right: The constant dropped from AIC to leave n ln(SSE/n) + 2k is the same for every model of the same rows.
    wrong: The constant dropped from AIC to leave n ln(SSE/n) + 2k is larger for a model with more predictors.
    why: It is n ln(2π) + n, which is the same for every model of the same rows, and so cancels in a comparison.
    group: sse-form-constant
  - id: sse-form-assumes-normal
    core: true
    right: The fit term n ln(SSE/n) in AIC comes from the likelihood of normal errors with constant variance.
    wrong: The fit term n ln(SSE/n) in AIC comes from the likelihood of any generalized linear model.
    why: It is what the normal log-likelihood leaves when the variance is estimated by SSE/n. Other families have other likelihoods.
    group: sse-form-origin
  - id: sse-form-variance-estimate
    core: true
    right: In a normal linear model with p slopes and an intercept, maximum likelihood estimates the error variance by SSE/n.
    wrong: In a normal linear model with p slopes and an intercept, maximum likelihood estimates the error variance by SSE/(n - p - 1).
    why: SSE/(n - p - 1) is the unbiased estimate. The likelihood peaks at SSE/n, which is why that appears in AIC.
    group: sse-form-origin
  - id: sse-form-change-of-units
    core: false
    right: Restating the response in thousands changes each model's n ln(SSE) + 2k, but not which model has the lowest.
    wrong: Restating the response in thousands changes each model's SSE, but does not change its value of n ln(SSE) + 2k.
    why: Every SSE is multiplied by the same factor, so every logarithm moves by the same amount.
    group: sse-form-ratio
  - id: sse-form-needs-ratio
    core: false
    right: For a given n, whether one more term lowers n ln(SSE) + 2k is settled by the ratio of the new SSE to the old.
    wrong: For a given n, whether one more term lowers n ln(SSE) + 2k is settled by the old SSE minus the new SSE.
    why: The change is n ln(new SSE/old SSE) + 2. A fall of 10 matters greatly from 20, and hardly at all from 20,000.
    group: sse-form-ratio
  - id: sse-form-degree-as-count
    core: true
    right: In n ln(SSE) + k ln n, taking k as the degree instead of the number of coefficients never changes the polynomial chosen.
    wrong: In n ln(SSE) + k ln n, taking k as the degree instead of the number of coefficients can raise the degree chosen.
    why: The two counts differ by 1 for every candidate, so every value moves by ln n.
  - id: sse-form-negative
    core: true
    right: AIC in the form n ln(SSE/n) + 2k can be negative, and the lowest value is still the best.
    wrong: AIC in the form n ln(SSE/n) + 2k can be negative, and the value nearest zero is then the best.
    why: The logarithm is negative when SSE is below n, which is only a matter of units. Zero has no special meaning.
  - id: sse-form-equal-counts
    core: false
    right: Among linear models of the same data with equal k, n ln(SSE) + 2k is lowest for the model with the highest R².
    wrong: >-
      Among linear models of the same data with any k, n ln(SSE) + 2k is lowest for the model with the
      highest R².
    why: >-
      With equal penalties the least SSE wins, and that is the highest R². With unequal ones, a better
      fit may not pay for its size.
  - id: sse-forms-do-not-mix
    core: true
    right: AIC values from two programs may differ by a constant for the same model.
    wrong: Any two programs report the same AIC value for the same model.
    why: Programs drop different constants and count parameters differently. Compare values only within one form.
    group: sse-form-constant
  - id: sse-form-log-is-natural
    core: true
    right: In n log(SSE) + 2k, the logarithm is the natural one.
    wrong: In n log(SSE) + 2k, the base of the logarithm is immaterial.
    why: Another base would rescale the fit term but not the penalty, and so could change the model chosen.
