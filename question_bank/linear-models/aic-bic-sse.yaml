reading: Compare Frees 5.6.1; these forms are outside the exam's readings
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
    cases:
      - words: {criterion: AIC, rival: BIC}
        formulas: {penalty: 2*k, rival_penalty: k*ln(n)}
      - words: {criterion: BIC, rival: AIC}
        formulas: {penalty: k*ln(n), rival_penalty: 2*k}
    given:
      n: integer(25, 90)
      predictors: integer(2, 6)
      sse: round(n*uniform(3, 40), 1)
    valid:
      - if: predictors >= 0 and n > predictors + 1
        say: There must be more observations than coefficients.
      - if: sse > 0
        say: The error sum of squares must be positive.
    symbols: {score: Criterion}
    question: >-
      A normal linear model with {predictors} {predictors|predictor|predictors} and an intercept, fitted to {n} {units},
      has an error sum of squares of {sse}. Calculate its {criterion} in the form n ln(SSE/n) plus
      a penalty, counting the slopes, the intercept and the error variance as parameters.
    steps:
      - name: k
        say: Count the parameters.
        formula: predictors + 2
        mistakes:
          - formula: predictors + 1
            say: You counted only the coefficients, as R's extractAIC does. Here the variance counts too.
      - name: misfit
        say: The fit is measured by the logarithm of the average squared residual.
        sheet: The fit term of AIC and BIC in a normal linear model, from the error sum of squares and up to a constant
        formula: n*ln(sse/n)
        mistakes:
          - formula: n*ln(sse)
            say: That is the other course form, n ln(SSE). This one divides SSE by n first.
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
    given:
      n: integer(20, 60)
      k: integer(2, 6)
      sse: round(n*uniform(2, 30), 1)
    valid:
      - if: k >= 1 and n > k + 1
        say: The degree must be at least 1, and n must exceed the degree plus 1.
      - if: sse > 0
        say: The error sum of squares must be positive.
    question: >-
      A polynomial of degree {k}, fitted to {n} points, has an error sum of squares of {sse}.
      Calculate AIC and BIC in the form n ln(SSE) plus a penalty, taking the degree as the number
      of parameters.
    steps:
      - name: misfit
        say: Both criteria share the term for the fit.
        formula: n*ln(sse)
        mistakes:
          - formula: n*ln(sse/n)
            say: That is the other course form, n ln(SSE/n). This one does not divide by n.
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
    difficulty: 2
    given:
      n: integer(30, 80)
      sse: round(n*uniform(8, 30)*exp(-cumsum(reverse(sort(uniform(0.3, 3.2, 5)^2)))/n), 1)
    let:
      k: seq(1, len(sse))
    valid:
      - if: 2 <= len(sse) <= 12 and n > len(sse) + 1
        say: Give 2 to 12 sums of squares, with n above the highest degree plus 1.
      - if: all(sse > 0) and all(diff(sse) <= 0)
        say: Error sums of squares are positive, and cannot rise with the degree.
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
    steps:
      - name: aic
        say: Take k as the degree. Counting the intercept too would add the same amount to each.
        formula: n*ln(sse) + 2*k
        decimals: 2
        mistakes:
          - formula: n*log10(sse) + 2*k
            say: You used the logarithm to base 10 in AIC.
      - name: bic
        say: BIC charges ln n in place of 2.
        formula: n*ln(sse) + k*ln(n)
        decimals: 2
        mistakes:
          - formula: n*ln(sse)
            say: You left out BIC's penalty. The highest degree always has the least SSE.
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
    difficulty: 2
    cases:
      - words: {criterion: AIC, rival: BIC}
        formulas: {charge: 2, rival_charge: ln(n)}
      - words: {criterion: BIC, rival: AIC}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      n: integer(20, 60)
      sse: decimal(300, 1500, 0)
      m: integer(2, 4)
    valid:
      - if: m >= 1 and n > m + 1 and sse > 0
        say: At least one term must be added, n must exceed their number plus 1, and SSE must be positive.
    symbols: {limit: SSE new}
    question: >-
      A linear model fitted to {n} {units} has an error sum of squares of {sse}. An actuary adds
      {m} {m|predictor|predictors}. With {criterion} in the form n ln(SSE) plus a penalty, calculate the error
      sum of squares below which {criterion} prefers the larger model.
    steps:
      - name: cost
        say: Find the extra penalty for the m new predictors.
        formula: m*charge
        mistakes:
          - formula: m*rival_charge
            say: That is the break-even point under {rival}.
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
facts:
  - id: sse-forms-rank-alike
    right: On one data set, n ln(SSE) + 2k and n ln(SSE/n) + 2k always rank linear models the same way.
    wrong: On one data set, n ln(SSE) + 2k and n ln(SSE) + k ln n always rank linear models the same way.
    why: Dividing SSE by n lowers every value by n ln n, which changes no ranking. Changing the penalty turns AIC into BIC, which can.
    group: sse-form-constant
  - id: sse-form-constant-cancels
    right: The constant dropped from AIC to leave n ln(SSE/n) + 2k depends on the sample size, but not on the predictors.
    wrong: The constant dropped from AIC to leave n ln(SSE/n) + 2k depends on the predictors, but not on the sample size.
    why: It is n ln(2π) + n, which is the same for every model of the same rows, and so cancels in a comparison.
    group: sse-form-constant
  - id: sse-form-assumes-normal
    right: The fit term n ln(SSE/n) in AIC comes from the likelihood of normal errors with constant variance.
    wrong: The fit term n ln(SSE/n) in AIC comes from the likelihood of any generalized linear model.
    why: It is what the normal log-likelihood leaves when the variance is estimated by SSE/n. Other families have other likelihoods.
    group: sse-form-origin
  - id: sse-form-variance-estimate
    right: In a normal linear model with p slopes and an intercept, maximum likelihood estimates the error variance by SSE/n.
    wrong: In a normal linear model with p slopes and an intercept, maximum likelihood estimates the error variance by SSE/(n - p - 1).
    why: SSE/(n - p - 1) is the unbiased estimate. The likelihood peaks at SSE/n, which is why that appears in AIC.
    group: sse-form-origin
  - id: sse-form-change-of-units
    right: Restating the response in thousands changes each model's n ln(SSE) + 2k, but not which model has the lowest.
    wrong: Restating the response in thousands changes each model's SSE, but does not change its value of n ln(SSE) + 2k.
    why: Every SSE is multiplied by the same factor, so every logarithm moves by the same amount.
    group: sse-form-ratio
  - id: sse-form-needs-ratio
    right: For a given n, whether one more term lowers n ln(SSE) + 2k is settled by the ratio of the new SSE to the old.
    wrong: For a given n, whether one more term lowers n ln(SSE) + 2k is settled by the old SSE minus the new SSE.
    why: The change is n ln(new SSE/old SSE) + 2. A fall of 10 matters greatly from 20, and hardly at all from 20,000.
    group: sse-form-ratio
  - id: sse-form-degree-as-count
    right: In n ln(SSE) + k ln n, taking k as the degree instead of the number of coefficients never changes the polynomial chosen.
    wrong: In n ln(SSE) + k ln n, taking k as the degree instead of the number of coefficients can raise the degree chosen.
    why: The two counts differ by 1 for every candidate, so every value moves by ln n.
  - id: sse-form-negative
    right: AIC in the form n ln(SSE/n) + 2k can be negative, and the lowest value is still the best.
    wrong: AIC in the form n ln(SSE/n) + 2k can be negative, and the value nearest zero is then the best.
    why: The logarithm is negative when SSE is below n, which is only a matter of units. Zero has no special meaning.
  - id: sse-form-equal-counts
    right: Among linear models of the same data with equal k, n ln(SSE) + 2k is lowest for the model with the highest R².
    wrong: Among linear models of the same data with equal R², n ln(SSE) + 2k is lowest for the model with the highest k.
    why: With equal penalties the least SSE wins, and that is the highest R². With equal fits the smallest k wins.
