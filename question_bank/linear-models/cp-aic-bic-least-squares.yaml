reading: ISL 6.1.3; Frees 5.6.1
lesson: |
  The training mean squared error, RSS/n, is too hopeful. Cp repairs it by adding 2ds² to the
  residual sum of squares before dividing by n. Here d counts the model's predictors, not its
  intercept. Choose the model with the lowest value.

  The estimate s² of the error variance comes from the full model, with all p predictors: its RSS
  over n - p - 1. Use that one s² for every candidate. This is the usual trap.

  In James et al. (ISL, 2nd edition), AIC for least squares has the same formula as Cp, and BIC
  replaces the 2 by ln n. Given sums of squares on the exam, use these forms unless told otherwise.

  Frees writes Cp as RSS/s² - n + 2(d + 1). It ranks models just as the other form does, and is
  near the number of coefficients, d + 1, for a model that leaves out nothing important.
symbols: {rss: RSS, full: Full RSS, v: s², cp: Cp, aic: AIC, bic: BIC}
templates:
  - id: cp-from-rss
    given:
      n: integer(30, 120)
      d: integer(2, 6)
      v: decimal(8, 60, 1)
      rss: round(v*(n - d - 1)*uniform(1.02, 1.4), 0)
    valid:
      - if: d >= 0 and n > d + 1
        say: There must be more observations than coefficients, and d cannot be negative.
      - if: rss >= 0 and v > 0
        say: The variance must be positive, and a sum of squares cannot be negative.
    question: >-
      A regression on {d} {d|predictor|predictors} and an intercept, fitted to {n} observations, has a residual
      sum of squares of {rss}. The full model estimates the error variance as {v}. Calculate Cp in
      the form of James et al. (ISL), which estimates the test mean squared error.
    steps:
      - name: cp
        say: Add twice the variance for each predictor, and divide by n.
        sheet: Cp, and AIC, for least squares in ISL, with d predictors and s² from the full model
        formula: (rss + 2*d*v)/n
        mistakes:
          - formula: rss/v - n + 2*(d + 1)
            say: That is the form in Frees and in R's leaps package. It ranks models alike, on another scale.
          - formula: (rss + 2*(d + 1)*v)/n
            say: In this form d does not count the intercept.
          - formula: (rss + d*v)/n
            say: Each predictor costs twice the variance.
          - formula: (rss + ln(n)*d*v)/n
            say: That is BIC. Cp has 2 in place of ln n.
    answer: {value: cp, decimals: 2, range: [0, null]}
    meaning: The training mean squared error is {rss/n:2}. The rest is the allowance for overfitting.

  - id: aic-from-rss-and-full-model
    difficulty: 2
    hidden:
      variance: uniform(20, 95)
    given:
      n: integer(25, 70)
      p: integer(6, 9)
      d: integer(2, 5)
      full: round(variance*(n - p - 1), 1)
      rss: round(full + variance*(p - d)*uniform(1.2, 6), 1)
    valid:
      - if: 0 <= d <= p and n > p + 1
        say: The model can have at most the full model's p predictors, and n must exceed p + 1.
      - if: rss >= full > 0
        say: The full model's RSS must be positive, and no more than the smaller model's.
    question:
      - Two least squares models with intercepts are fitted to {n} observations.
      - rows:
          - [Model, Predictors, Residual sum of squares]
          - [Candidate, "{d}", "{rss}"]
          - [Full, "{p}", "{full}"]
      - >-
        Calculate the candidate's AIC in the least squares form of James et al. (ISL, 2nd edition),
        which is on the scale of a mean squared error. Use the unbiased estimate of the error
        variance from the full model.
    steps:
      - name: v
        say: Estimate the error variance from the full model, with its p predictors.
        formula: full/(n - p - 1)
        mistakes:
          - formula: rss/(n - d - 1)
            say: You used the candidate's own variance estimate. Every candidate uses the full model's.
          - formula: full/n
            say: The unbiased estimate divides by n - p - 1, not by n.
      - name: aic
        say: In this form AIC is the same as Cp.
        formula: (rss + 2*d*v)/n
        mistakes:
          - formula: (rss + 2*d*v)/(n*v)
            say: That is the first edition's AIC, which also divides by the variance.
          - formula: (rss + 2*(d + 1)*v)/n
            say: In this form d does not count the intercept.
          - formula: (rss + 2*p*v)/n
            say: The penalty counts the candidate's predictors, not the full model's.
    answer: {value: aic, decimals: 2, range: [0, null]}
    meaning: The full model's AIC is {(full + 2*p*v)/n:2}, and the lower of the two is preferred.

  - id: sizes-by-cp-and-bic
    difficulty: 2
    hidden:
      rows: 10*integer(6, 20)
      variance: uniform(8, 30)
      strong: integer(1, 3)
      middling: integer(0, 2)
      place: seq(2, 5)
      gains: reverse(sort(if(place <= strong, uniform(7, 20, 4), if(place <= strong + middling, uniform(2.5, 3.7, 4), uniform(0.2, 1.5, 4)))))
    given:
      n: whole(rows)
      rss: round(variance*(rows - 6 + reverse(cumsum(concat(0, reverse(gains))))), 0)
    let:
      p: len(rss)
      d: seq(1, p)
      full: rss[p]
    valid:
      - if: n > p + 1
        say: There must be more observations than the full model has coefficients.
      - if: p >= 2 and min(rss) > 0 and all(diff(rss) <= 0)
        say: Give two or more positive sums of squares, which cannot rise with the size.
    require:
      - margin(cp) > 0.02 and margin(bic) > 0.02
    question:
      - >-
        Best subset selection on {n} observations and {p} candidate predictors gives these residual
        sums of squares (RSS). Every model has an intercept.
      - table: {"Predictors, d": d, RSS: rss}
        across: true
      - >-
        Determine which of these sizes is chosen by Cp = (RSS + 2ds²)/n, and which by the matching form
        of BIC. Here s² is the full model's unbiased estimate of the error variance.
    steps:
      - name: v
        say: The largest model is the full one.
        formula: full/(n - p - 1)
      - name: cp
        say: Cp charges 2s² for each predictor.
        formula: (rss + 2*d*v)/n
        decimals: 2
      - name: bic
        say: BIC charges ln n times s².
        where: [v]
        sheet: BIC for least squares in ISL, with d predictors and s² from the full model
        formula: (rss + ln(n)*d*v)/n
        decimals: 2
        mistakes:
          - formula: (rss + log10(n)*d*v)/n
            say: That is BIC's choice with a base 10 logarithm. It uses the natural logarithm.
      - name: by_cp
        say: Cp is lowest at d = {by_cp}.
        ask: Which size has the lowest Cp?
        formula: argmin(cp)
        mistakes:
          - formula: p
            say: The full model has the lowest RSS, but not the lowest Cp.
      - name: by_bic
        say: BIC is lowest at d = {by_bic}.
        ask: Which size has the lowest BIC?
        formula: argmin(bic)
    answer:
      - {value: by_cp, label: Cp, among: d}
      - {value: by_bic, label: BIC, among: d}
    meaning: >-
      As a shortcut, a predictor pays its way if it cuts RSS by more than {2*v:1} under Cp, or
      {ln(n)*v:1} under BIC.

  - id: bic-from-cp-and-rss
    difficulty: 2
    hidden:
      variance: uniform(20, 80)
      used: integer(3, 7)
    given:
      n: integer(30, 90)
      rss: round(variance*(n - used - 1)*uniform(1, 1.2), 0)
      cp: round((rss + 2*used*variance)/n, 2)
    valid:
      - if: n >= 3 and 0 <= rss <= n*cp
        say: Give at least 3 observations, and a Cp of at least RSS/n, which cannot be negative.
    symbols: {charge: ds²}
    question: >-
      A least squares model fitted to {n} observations has a residual sum of squares of {rss} and
      Cp = {cp}. Calculate its BIC. Both criteria are in the forms of James et al. (ISL, 2nd
      edition), on the scale of a mean squared error, and use the same variance estimate.
    steps:
      - name: charge
        say: Solve Cp = (RSS + 2ds²)/n for the product ds². Neither factor is needed alone.
        formula: (n*cp - rss)/2
        mistakes:
          - formula: n*cp - rss
            say: The penalty in Cp is 2ds², so halve it before multiplying by ln n.
      - name: bic
        say: BIC has ln n where Cp has 2.
        formula: (rss + ln(n)*charge)/n
        mistakes:
          - formula: (rss + log10(n)*charge)/n
            say: BIC uses the natural logarithm of n.
          - formula: cp*ln(n)/2
            say: Only the penalty is scaled by ln(n)/2. The RSS term stays as it is.
          - formula: cp + ln(n)*charge/n
            say: BIC's penalty replaces Cp's. It is not added to it.
    answer: {value: bic, decimals: 2, range: [0, null]}
    meaning: From n = 8 on, ln n exceeds 2, so a model with any predictors has a BIC above its Cp.

  - id: mallows-cp-frees-form
    difficulty: 2
    hidden:
      variance: uniform(5, 40)
    given:
      n: integer(28, 80)
      p: integer(5, 8)
      d: integer(2, 4)
      full: round(variance*(n - p - 1), 1)
      rss: round(full + variance*(p - d)*uniform(0.8, 3.5), 1)
    valid:
      - if: 0 <= d <= p and n > p + 1
        say: The model can have at most the full model's p predictors, and n must exceed p + 1.
      - if: rss >= full > 0
        say: The full model's RSS must be positive, and no more than the smaller model's.
    question: >-
      A regression on all {p} available predictors, fitted to {n} observations, has an error sum of
      squares of {full}. With {d} of them, the error sum of squares is {rss}. Both models have an
      intercept. Calculate the smaller model's Cp in Frees's form, which for the full model equals
      its number of coefficients.
    steps:
      - name: v
        say: Estimate the error variance from the full model.
        formula: full/(n - p - 1)
        mistakes:
          - formula: rss/(n - d - 1)
            say: You used the smaller model's own variance, which always gives Cp = d + 1.
          - formula: full/(n - p)
            say: The full model's intercept uses a degree of freedom too.
      - name: cp
        say: The smaller model has d + 1 coefficients.
        where: [v]
        sheet: Cp in Frees, for d predictors and an intercept, with s² from the full model
        formula: rss/v - n + 2*(d + 1)
        mistakes:
          - formula: (rss + 2*d*v)/n
            say: That is the form in James et al., on the scale of a mean squared error.
          - formula: rss/v - n + 2*d
            say: Frees's form counts the intercept among the coefficients.
    answer: {value: cp, decimals: 2, range: [2*d + 1 - p, null]}
    meaning: A model that omits nothing important has Cp near its number of coefficients, here {d + 1}.
facts:
  - id: cp-variance-from-full-model
    right: In comparing subsets by Cp, the error variance is usually estimated from the model with all the predictors.
    wrong: In comparing subsets by Cp, the error variance is usually estimated from each subset's own residuals.
    why: One common estimate, from the model least likely to omit anything, puts every subset on the same footing.
  - id: cp-noisier-data-larger-penalty
    right: With the residual sums of squares held fixed, a larger estimate of the error variance pushes Cp toward fewer predictors.
    wrong: With the residual sums of squares held fixed, a larger estimate of the error variance pushes Cp toward more predictors.
    why: Each predictor is charged twice the variance, since noisier data offer more chance patterns to fit.
    group: cp-penalty
  - id: cp-break-even-drop
    right: One added predictor lowers Cp exactly when it cuts RSS by more than twice the estimated error variance.
    wrong: One added predictor lowers Cp exactly when it cuts RSS by more than half the estimated error variance.
    why: In (RSS + 2ds²)/n, raising d by 1 adds 2s² to the numerator, so RSS must fall by more than that.
    group: cp-penalty
  - id: cp-above-training-mse
    right: For a model with predictors, Cp in the form of James et al. is never below the training mean squared error.
    wrong: For a model with predictors, Cp in the form of James et al. is never above the training mean squared error.
    why: It is RSS/n plus a penalty, which makes up for the optimism of the training error.
  - id: cp-estimates-test-mse
    right: >-
      Cp, in the form of James et al., is designed to estimate a model's test mean squared error.
    wrong: Cp, in the form of James et al., is designed to estimate a model's irreducible error.
    why: >-
      The penalty offsets the optimism of the training error. James et al. call Cp unbiased for the
      test MSE when the estimate of the error variance is unbiased.
    group: cp-above-training-mse
  - id: cp-two-forms-rank-alike
    right: With one variance estimate, the Cp of Frees and the Cp of James et al. can differ in value but not in their ranking of models.
    wrong: With one variance estimate, the Cp of Frees and the Cp of James et al. can differ in value and also in their ranking of models.
    why: Both are increasing linear functions of RSS + 2ds², with constants that are the same for every model.
  - id: cp-frees-large-means-bias
    right: In Frees's form, a Cp far above the number of coefficients suggests that the model omits useful predictors.
    wrong: In Frees's form, a Cp far above the number of coefficients suggests that the model includes useless predictors.
    why: Omitted predictors inflate RSS beyond what noise explains. With none omitted, Cp is near the number of coefficients.
    reading: Frees 5.6.1
    group: cp-frees-benchmark
  - id: cp-frees-full-model
    right: In Frees's form, the full model's Cp always equals its number of coefficients.
    wrong: In Frees's form, the full model's Cp always equals its error degrees of freedom.
    why: Its RSS/s² is n - p - 1, so Cp is p + 1 whatever the data. That value says nothing about the fit.
    reading: Frees 5.6.1
    group: cp-frees-benchmark
  - id: cp-units-of-response
    right: Multiplying the response by 10 multiplies the Cp of James et al. by 100, and leaves the chosen model as it was.
    wrong: Multiplying the response by 10 multiplies the Cp of James et al. by 100, and makes the chosen model smaller.
    why: RSS and the variance estimate are both in squared units, so every model's Cp is scaled alike.
