reading: ISL 6.1.3; Frees 5.6.1
subject: Cp, AIC and BIC for least squares models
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
  His AIC is n ln(s²) + d plus a constant, where s² is the candidate's own error mean square.
symbols: {rss: RSS, full: Full RSS, v: s², cp: Cp, aic: AIC, bic: BIC}
templates:
  - id: cp-from-rss
    title: Cp from a residual sum of squares
    given:
      n: integer(30, 120) | the number of observations | whole, at least 2
      d: integer(2, 6) | the candidate's number of predictors, not counting the intercept | whole, at least 0
      v: decimal(8, 60, 1) | the full model's estimate of the error variance | above 0
      rss: round(v*(n - d - 1)*uniform(1.02, 1.4), 0) | the candidate's residual sum of squares | at least 0
    valid:
      - if: n > d + 1
        say: There must be more observations than coefficients.
    question: >-
      A regression on {d} {d|predictor|predictors} and an intercept, fitted to {n} observations, has a residual
      sum of squares of {rss}. The full model estimates the error variance as {v}. Calculate Cp in
      the form of James et al. (ISL), which estimates the test mean squared error.
    hint: Start from the training error, and allow for the noise that each predictor has fitted.
    steps:
      - name: cp
        say: >-
          Each predictor makes RSS too hopeful by about twice the error variance. Add that back, and
          divide by n to get a mean squared error.
        sheet: Cp, and AIC, for least squares in ISL, with d predictors and s² from the full model
        notation: C_p = \text{AIC} = \frac{1}{n} (\text{RSS} + 2 d s^2)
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
    title: AIC from the sums of squares of a candidate and the full model
    difficulty: 2
    hidden:
      variance: uniform(20, 95)
    given:
      n: integer(25, 70) | the number of observations | whole, at least 2
      p: integer(6, 9) | the full model's number of predictors | whole, at least 1
      d: integer(2, 5) | the candidate's number of predictors, not counting the intercept | whole, at least 0
      full: round(variance*(n - p - 1), 1) | the full model's residual sum of squares | above 0
      rss: round(full + variance*(p - d)*uniform(1.2, 6), 1) | the candidate's residual sum of squares | at least 0
    valid:
      - if: 0 <= d <= p and n > p + 1
        say: The model can have at most the full model's p predictors, and n must exceed p + 1.
      - if: rss >= full > 0
        say: The full model's RSS must be positive, and no more than the smaller model's.
      - if: d < p or rss <= 1.001*full
        say: A model with all p predictors is the full model, so the two sums of squares must be equal.
    question:
      - Two least squares models with intercepts are fitted to {n} observations.
      - rows:
          - [Model, Predictors, Residual sum of squares]
          - [Candidate, "{d}", "{rss}"]
          - [Full, "{p}", "{full}"]
      - Calculate the candidate's AIC, as James et al. (ISL, 2nd edition) define it for least squares.
    hint: For least squares, ISL's AIC is (RSS + 2ds²)/n, where s² is the full model's error mean square.
    steps:
      - name: v
        say: Estimate the error variance from the full model, which is the least likely to omit anything.
        formula: full/(n - p - 1)
        mistakes:
          - formula: rss/(n - d - 1)
            say: You used the candidate's own variance estimate. Every candidate uses the full model's.
          - formula: full/n
            say: The unbiased estimate divides by n - p - 1, not by n.
      - name: aic
        say: For least squares, ISL's AIC is the same as its Cp. It charges 2s² for each of the candidate's d predictors.
        formula: (rss + 2*d*v)/n
        mistakes:
          - formula: (rss + 2*d*v)/(n*v)
            say: That is the first edition's AIC, which also divides by the variance.
          - formula: (rss + 2*(d + 1)*v)/n
            say: In this form d does not count the intercept.
          - formula: (rss + 2*p*v)/n
            say: The penalty counts the candidate's predictors, not the full model's.
    answer: {value: aic, decimals: 2, range: [0, null]}
    meaning: The full model's AIC is {(full + 2*p*v)/n:2}. A lower AIC is better.

  - id: sizes-by-cp-and-bic
    title: The model sizes that Cp and BIC choose
    difficulty: 2
    hidden:
      rows: 10*integer(6, 20)
      variance: uniform(8, 30)
      strong: integer(1, 3)
      middling: integer(0, 2)
      place: seq(2, 5)
      gains: reverse(sort(if(place <= strong, uniform(7, 20, 4), if(place <= strong + middling, uniform(2.5, 3.7, 4), uniform(0.2, 1.5, 4)))))
    given:
      n: whole(rows) | the number of observations | whole, at least 2
      rss: >-
        round(variance*(rows - 6 + reverse(cumsum(concat(0, reverse(gains))))), 0)
        | the residual sum of squares at each size, from one predictor up to the full model | above 0
    let:
      p: len(rss)
      d: seq(1, p)
      full: rss[p]
    valid:
      - if: n > p + 1
        say: There must be more observations than the full model has coefficients.
      - if: p >= 2 and all(diff(rss) <= 0)
        say: Give two or more sums of squares, which cannot rise with the size.
      - if: margin(cp) > 1e-9 and margin(bic) > 1e-9
        say: Two sizes tie for the lowest value.
    require:
      - margin(cp) > 0.02 and margin(bic) > 0.02
    question:
      - >-
        Best subset selection on {n} observations and {p} candidate predictors gives these residual
        sums of squares (RSS). Every model has an intercept.
      - table: {"Predictors, d": d, RSS: rss}
        across: true
      - Determine which of these sizes is chosen by Cp, and which by BIC, as James et al. (ISL) define them.
    hint: Find s² from the largest model. A predictor costs 2s² under Cp, and ln n times s² under BIC.
    steps:
      - name: v
        say: The largest model is the full one. Its error mean square serves for every size.
        notation: s^2 = \frac{\text{RSS}_{\text{full}}}{n - p - 1}
        formula: full/(n - p - 1)
      - name: cp
        say: RSS alone would favor the full model, so Cp charges 2s² for each predictor.
        formula: (rss + 2*d*v)/n
        decimals: 2
      - name: bic
        say: BIC charges ln n times s².
        where: [v]
        sheet: BIC for least squares in ISL, with d predictors and s² from the full model
        notation: \text{BIC} = \frac{1}{n} (\text{RSS} + \ln(n) \, d s^2)
        formula: (rss + ln(n)*d*v)/n
        decimals: 2
        mistakes:
          - formula: (rss + log10(n)*d*v)/n
            say: That follows from a base 10 logarithm. BIC uses the natural logarithm.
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
      {ln(n)*v:1} under BIC.{if(any((-diff(rss) > 2*v) != (last(d, -1) <= by_cp)) or any((-diff(rss) > ln(n)*v) != (last(d, -1) <= by_bic)),
      ' Here a small drop comes before a larger one, so the shortcut is not enough. Compare every size.', '')}

  - id: bic-from-cp-and-rss
    title: BIC from Cp and RSS
    difficulty: 2
    hidden:
      variance: uniform(20, 80)
      used: integer(3, 7)
    given:
      n: integer(30, 90) | the number of observations | whole, at least 3
      rss: round(variance*(n - used - 1)*uniform(1, 1.2), 0) | the residual sum of squares | at least 0
      cp: round((rss + 2*used*variance)/n, 2) | Cp in ISL's form | at least 0
    valid:
      - if: rss <= n*cp
        say: Cp is RSS/n plus a penalty, so it must be at least RSS/n.
    symbols: {charge: ds²}
    question: >-
      A least squares model fitted to {n} observations has a residual sum of squares of {rss} and
      Cp = {cp}. Calculate its BIC. Both criteria are in the forms of James et al. (ISL, 2nd
      edition), on the scale of a mean squared error, and use the same variance estimate.
    hint: The two criteria share RSS, and their penalties differ only by a factor.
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
    title: Cp in Frees's form
    difficulty: 2
    hidden:
      variance: uniform(5, 40)
    given:
      n: integer(28, 80) | the number of observations | whole, at least 2
      p: integer(5, 8) | the full model's number of predictors | whole, at least 1
      d: integer(2, 4) | the candidate's number of predictors, not counting the intercept | whole, at least 0
      full: round(variance*(n - p - 1), 1) | the full model's residual sum of squares | above 0
      rss: round(full + variance*(p - d)*uniform(0.8, 3.5), 1) | the candidate's residual sum of squares | at least 0
    valid:
      - if: 0 <= d <= p and n > p + 1
        say: The model can have at most the full model's p predictors, and n must exceed p + 1.
      - if: rss >= full > 0
        say: The full model's RSS must be positive, and no more than the smaller model's.
      - if: d < p or rss <= 1.001*full
        say: A model with all p predictors is the full model, so the two sums of squares must be equal.
    question: >-
      A regression on all {p} available predictors, fitted to {n} observations, has an error sum of
      squares of {full}. With {d} of them, the error sum of squares is {rss}. Both models have an
      intercept. Calculate the smaller model's Cp in Frees's form, which for the full model equals
      its number of coefficients.
    hint: >-
      Measure the smaller model's RSS in units of the full model's s². Then subtract n, and add 2 for
      each coefficient.
    steps:
      - name: v
        say: Estimate the error variance from the full model, which is the least likely to omit anything.
        notation: s^2 = \frac{\text{RSS}_{\text{full}}}{n - p - 1}
        formula: full/(n - p - 1)
        mistakes:
          - formula: rss/(n - d - 1)
            say: You used the smaller model's own variance, which always gives Cp = d + 1.
          - formula: full/(n - p)
            say: The full model's intercept uses a degree of freedom too.
      - name: cp
        say: Frees measures RSS in units of s², subtracts n, and charges 2 for each of the d + 1 coefficients.
        where: [v]
        sheet: Cp in Frees, for d predictors and an intercept, with s² from the full model
        notation: C_p = \frac{\text{Error SS}}{s^2} - n + 2(d + 1)
        formula: rss/v - n + 2*(d + 1)
        mistakes:
          - formula: (rss + 2*d*v)/n
            say: That is the form in James et al., on the scale of a mean squared error.
          - formula: rss/v - n + 2*d
            say: Frees's form counts the intercept among the coefficients.
    answer: {value: cp, decimals: 2, range: [2*d + 1 - p, null]}
    meaning: A model that omits nothing important has Cp near its number of coefficients, here {d + 1}.

  - id: criterion-from-r2-values
    title: Cp or BIC from R² values and the spread of the response
    difficulty: 3
    cases:
      - name: cp
        words: {criterion: Cp, rival: BIC, factor: "2"}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: Cp, factor: ln n}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      n: integer(24, 60) | the number of observations | whole, at least 3
      p: integer(6, 9) | the full model's number of predictors | whole, at least 1
      d: integer(2, 4) | the candidate's number of predictors | whole, at least 1
      sy: decimal(8, 30, 1) | the sample standard deviation of the response | above 0
      adjusted: decimal(0.55, 0.8, 3) | the full model's adjusted R² | below 1
      r2: >-
        round(1 - (1 - adjusted)*(n - p - 1 + (p - d)*uniform(0.8, 4))/(n - 1), 3)
        | the candidate's R² | 0 to 1
    valid:
      - if: d <= p < n - 1
        say: The candidate can have at most the full model's p predictors, and n must exceed p + 1.
      - if: (1 - r2)*(n - 1) >= (1 - adjusted)*(n - p - 1)
        say: The candidate cannot fit better than the full model.
      - if: d < p or abs(1 - (1 - r2)*(n - 1)/(n - p - 1) - adjusted) < 0.02
        say: A model with all p predictors is the full model, so its R² must agree with that adjusted R².
    symbols: {sy: sd(y), r2: R², adjusted: R²adj, tss: TSS, score: Criterion}
    question:
      - "An actuary models {response} by least squares, with an intercept, using {n} {units}. You are given:"
      - items:
          - The sample standard deviation of the response is {sy}.
          - The model with all {p} available {p|predictor|predictors} has an adjusted R² of {adjusted}.
          - A candidate with {d} of them has an R² of {r2}.
      - Calculate the candidate's {criterion} in the form of James et al. (ISL), on the scale of a mean squared error.
    hint: You need the candidate's RSS and the full model's s². R² leads to one, and adjusted R² to the other.
    steps:
      - name: tss
        say: The sample variance is the total sum of squares over n - 1.
        formula: (n - 1)*sy^2
        mistakes:
          - formula: n*sy^2
            say: The sample variance divides by n - 1, so multiply it by n - 1.
      - name: rss
        say: The candidate leaves the share 1 - R² of that total.
        formula: (1 - r2)*tss
      - name: v
        say: Adjusted R² is 1 less the ratio of s² to the sample variance, so it gives the full model's s² directly.
        formula: (1 - adjusted)*sy^2
        mistakes:
          - formula: rss/(n - d - 1)
            say: You used the candidate's own variance estimate. Every candidate uses the full model's.
          - formula: (1 - adjusted)*tss/(n - p - 1)
            say: You treated the adjusted R² as a plain R². It already allows for the degrees of freedom.
      - name: score
        say: "{criterion} charges {factor} times s² for each of the candidate's predictors."
        formula: (rss + charge*d*v)/n
        mistakes:
          - formula: (rss + rival_charge*d*v)/n
            say: That is {rival}.
          - formula: (rss + charge*(d + 1)*v)/n
            say: In this form d does not count the intercept.
    answer: {value: score, decimals: 1, range: [0, null], choices: rounded}
    meaning: The candidate's training mean squared error is {rss/n:1}, and the rest is the penalty.

  - id: bic-from-another-models-cp
    title: One model's BIC from another model's Cp
    difficulty: 3
    hidden:
      variance: uniform(15, 70)
    given:
      n: integer(25, 60) | the number of observations | whole, at least 3
      d1: integer(2, 3) | Model 1's number of predictors | whole, at least 1
      d2: whole(d1 + integer(1, 3)) | Model 2's number of predictors | whole, at least 1
      rss1: round(variance*(n - d1 - 1)*uniform(1.35, 1.7), 0) | Model 1's residual sum of squares | at least 0
      cp: round((rss1 + 2*d1*variance)/n, 2) | Model 1's Cp in ISL's form | above 0
      s2: round(sqrt(variance*uniform(1.12, 1.3)), 2) | Model 2's residual standard error | at least 0
    valid:
      - if: n > max(d1, d2) + 1
        say: Each model must have more observations than coefficients.
      - if: n*cp > rss1
        say: Cp is RSS/n plus a penalty, so it must be above RSS/n.
    symbols: {rss1: RSS₁, rss2: RSS₂}
    question:
      - "Two of many candidate regressions, each with an intercept, are fitted to the same {n} {units}. You are given:"
      - items:
          - Model 1 has {d1} {d1|predictor|predictors}, a residual sum of squares of {rss1}, and Cp = {cp}.
          - Model 2 has {d2} {d2|predictor|predictors} and a residual standard error of {s2}.
          - Cp and BIC are in the forms of James et al. (ISL), on the scale of a mean squared error.
      - Calculate the BIC of Model 2.
    hint: Every candidate is scored with the full model's s². You are not told it, but Model 1's Cp contains it.
    steps:
      - name: v
        say: Every candidate is scored with the full model's s². Recover it from Cp = (RSS + 2ds²)/n for Model 1.
        formula: (n*cp - rss1)/(2*d1)
        mistakes:
          - formula: s2^2
            say: You used Model 2's own variance estimate. Every candidate uses the full model's.
          - formula: (n*cp - rss1)/d1
            say: The penalty in Cp is 2ds², so divide by 2d.
      - name: rss2
        say: Model 2's own residual standard error gives its RSS, when squared and multiplied by its degrees of freedom.
        formula: (n - d2 - 1)*s2^2
        mistakes:
          - formula: n*s2^2
            say: The residual standard error divides RSS by n - d - 1, not by n.
      - name: bic
        say: BIC charges ln n times the common s² for each predictor.
        formula: (rss2 + ln(n)*d2*v)/n
        mistakes:
          - formula: (rss2 + 2*d2*v)/n
            say: That is Model 2's Cp. BIC has ln n in place of 2.
    answer: {value: bic, decimals: 1, range: [0, null], choices: rounded}
    meaning: Model 1's BIC is {(rss1 + ln(n)*d1*v)/n:1}. A lower BIC is better.

  - id: cp-from-terms-added-in-turn
    title: Cp from the drops in RSS as terms are added in turn
    difficulty: 3
    hidden:
      variance: uniform(10, 45)
    given:
      df: >-
        whole(concat(shuffle([1, integer(2, 4)]), 1, shuffle([1, integer(2, 3)])))
        | each term's degrees of freedom | whole, at least 1
      drop: >-
        round(variance*df*concat(uniform(5, 18, 3), uniform(0.6, 4, 2)), 0)
        | the drop in RSS as each term is added | at least 0
      error_df: integer(20, 50) | the full model's error degrees of freedom | whole, at least 1
      full: round(variance*error_df, 0) | the full model's residual sum of squares | above 0
      kept: integer(2, 3) | how many of the first terms the candidate has | whole, at least 1
    let:
      term: paste('X', seq(1, len(df)))
      lost: last(drop, -kept)
      used: first(df, kept)
    valid:
      - if: len(df) == len(drop) and kept < len(df)
        say: Give degrees of freedom and a drop for each term, and leave at least one term out of the candidate.
    symbols: {error_df: Error df, lost: Drop, used: Kept df}
    question:
      - >-
        A linear model of {response} starts with an intercept. All the available variables, some of them
        categorical, are then added in the order shown.
      - table: {Variable added: term, Degrees of freedom used: df, Drop in RSS: drop}
      - >-
        The final model has a residual sum of squares (RSS) of {full}, on {error_df} {error_df|degree|degrees} of freedom.
        Calculate Cp for the model with only the first {kept|variable|_ variables}, in the form of
        James et al. (ISL), on the scale of a mean squared error.
    hint: Work back from the final model to the candidate's RSS. In Cp, d counts slope coefficients, not variables.
    steps:
      - name: n
        say: The observations pay for the intercept, the variables and the error degrees of freedom.
        formula: 1 + sum(df) + error_df
        mistakes:
          - formula: sum(df) + error_df
            say: The table's degrees of freedom add up to n - 1. The intercept uses one more.
      - name: v
        say: The final model is the full one, so it supplies the estimate of the error variance.
        formula: full/error_df
      - name: rss
        say: Leaving out the later variables gives back their drops in RSS.
        formula: full + sum(lost)
        mistakes:
          - formula: full
            say: That uses the full model's RSS. The candidate also leaves what the later variables explained.
      - name: d
        say: A variable is charged for each coefficient that it brings, and its degrees of freedom count those.
        formula: sum(used)
        mistakes:
          - formula: kept
            say: You counted variables. A categorical variable is charged for each of its coefficients.
      - name: cp
        say: Cp adds 2s² for each of them, and divides by n.
        formula: (rss + 2*d*v)/n
        mistakes:
          - formula: (rss + 2*d*rss/(n - d - 1))/n
            say: You used the candidate's own variance estimate. Every candidate uses the full model's.
    answer: {value: cp, decimals: 2, range: [0, null], choices: rounded}
    meaning: The full model's Cp is {(full + 2*sum(df)*v)/n:2}. A lower Cp is better.

  - id: variance-range-for-a-size
    title: The error variances at which a criterion chooses a given size
    difficulty: 3
    cases:
      - name: cp
        words: {criterion: Cp, rival: BIC, factor: "2"}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: Cp, factor: ln n}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      n: decimal(60, 200, -1) | the number of observations | whole, at least 5
      rss: >-
        round(uniform(12, 40)*(n + reverse(cumsum(concat(0, cumprod(uniform(1.6, 2.6, 4)))))), 0)
        | the lowest RSS at each size, from one predictor up | above 0
      size: integer(2, 4) | the size that is chosen | whole, at least 2
    let:
      d: seq(1, len(rss))
      smaller: rss[min(size, len(rss)) - 1]
      own: rss[min(size, len(rss))]
      larger: rss[min(size + 1, len(rss))]
    valid:
      - if: size < len(rss) < n - 1
        say: Give a size on each side of the chosen one, and more observations than coefficients.
      - if: all(diff(rss) <= 0)
        say: The lowest RSS cannot rise with the size.
      - if: smaller - own > own - larger
        say: The last predictor kept must lower RSS by more than the next, or no estimate would choose that size.
      - if: rss >= own - (d - size)*if(d < size, smaller - own, own - larger)
        say: A size that is not next to the chosen one would set an end of the range, and this question compares only its two neighbors.
    symbols: {smaller: RSS(d - 1), own: RSS(d), larger: RSS(d + 1), gained: Last drop, missed: Next drop, low: Lower end, high: Upper end}
    question:
      - These least squares models, each with an intercept, are fitted to the same {n} {units}.
      - table: {Predictors: d, Residual sum of squares: rss}
        across: true
      - >-
        An actuary scores them by {criterion}, as James et al. (ISL) define it, but takes the estimate of
        the error variance from an earlier study. The model with {size} predictors is chosen. Calculate the
        ends of the range in which that estimate must lie.
    hint: The last predictor kept must have paid its charge, and the next one must have failed to.
    steps:
      - name: gained
        say: >-
          {if(all(diff(rss) < 0) and all(diff(diff(rss)) > 0), 'Each predictor lowers RSS by less than the one before',
          'No size farther away sets a tighter limit here')}, so only the two neighboring sizes matter. Find the drop from the last predictor kept.
        formula: smaller - own
      - name: missed
        say: Then find the drop from the first one refused.
        formula: own - larger
      - name: unit
        symbol: c
        say: "{criterion} charges c times s² for a predictor, where c is {factor}."
        formula: charge
        mistakes:
          - formula: rival_charge
            say: That working leads to the range under {rival}.
          - formula: charge*size
            say: Neighboring sizes differ by one predictor, so their penalties differ by one charge.
          - formula: charge/2
            say: The whole charge is set against the drop in RSS, with no halving.
      - name: low
        say: The refused drop fell short of the charge, which puts a floor under s².
        formula: missed/unit
      - name: high
        say: The accepted drop beat the charge, which puts a ceiling on s².
        formula: gained/unit
    answer:
      - {value: low, label: Lower end, decimals: 1, range: [0, null]}
      - {value: high, label: Upper end, decimals: 1, range: [0, null]}
    meaning: The noisier the data are thought to be, the more a predictor must remove, and the fewer are kept.

  - id: adjusted-r2-from-frees-cp
    title: A candidate's adjusted R² from its Cp in Frees's form
    difficulty: 3
    given:
      n: integer(22, 45) | the number of observations | whole, at least 3
      p: integer(6, 9) | the full model's number of predictors | whole, at least 1
      d: integer(2, 4) | the candidate's number of predictors | whole, at least 1
      tss: decimal(3000, 9000, -1) | the total sum of squares | above 0
      r2: decimal(0.62, 0.85, 3) | the full model's R² | at least 0, below 1
      cp: round(d + 1 + (p - d)*uniform(0.3, 2), 2) | the candidate's Cp in Frees's form
    valid:
      - if: d <= p < n - 1
        say: The candidate can have at most the full model's p predictors, and n must exceed p + 1.
      - if: cp >= 2*d + 1 - p and rss <= tss
        say: That Cp would put the candidate's RSS below the full model's, or above the total sum of squares.
      - if: d < p or cp < p + 1.05
        say: A model with all p predictors is the full model, so its Cp must be p + 1.
    symbols: {tss: TSS, r2: R², r2_adj: R²adj}
    question:
      - "Linear models with intercepts are fitted to {n} {units}. You are given:"
      - items:
          - The total sum of squares is {tss}.
          - The model with all {p} available {p|predictor|predictors} has R² = {r2}.
          - A candidate with {d} of them has Cp = {cp}, in the form of Frees.
      - Calculate the candidate's adjusted R².
    hint: Frees's Cp is RSS/s² - n + 2(d + 1), with s² from the full model. Solve it for the candidate's RSS.
    steps:
      - name: v
        say: The full model leaves the share 1 - R² of the total, on n - p - 1 degrees of freedom.
        formula: (1 - r2)*tss/(n - p - 1)
        mistakes:
          - formula: (1 - r2)*tss/(n - d - 1)
            say: The full model's s² divides by the full model's degrees of freedom, n - p - 1.
      - name: rss
        say: Solve Cp = RSS/s² - n + 2(d + 1) for the candidate's RSS.
        formula: v*(cp + n - 2*(d + 1))
        mistakes:
          - formula: v*(cp + n - 2*d)
            say: Frees's form counts the intercept among the coefficients.
      - name: r2_adj
        say: Adjusted R² compares the candidate's own error mean square with the variance of the response.
        formula: 1 - (rss/(n - d - 1))/(tss/(n - 1))
        mistakes:
          - formula: 1 - rss/tss
            say: That is the candidate's plain R².
          - formula: 1 - v/(tss/(n - 1))
            say: That is the full model's adjusted R². The candidate's uses its own error mean square.
    answer: {value: r2_adj, decimals: 3, range: [null, 1]}
    meaning: >-
      The full model's adjusted R² is {1 - v/(tss/(n - 1)):3}. A candidate beats that exactly when its Cp is
      below its number of coefficients.

  - id: frees-aic-gap
    title: The gap between two models' AICs in Frees's form
    difficulty: 2
    given:
      n: integer(20, 45) | the number of observations | whole, at least 3
      k1: integer(1, 3) | Model 1's number of predictors | whole, at least 0
      k2: whole(k1 + integer(2, 4)) | Model 2's number of predictors | whole, at least 0
      sse1: decimal(600, 3000, 0) | Model 1's error sum of squares | above 0
      sse2: round(sse1*uniform(0.4, 0.68), 0) | Model 2's error sum of squares | above 0
    valid:
      - if: n > max(k1, k2) + 1
        say: Each model must have more observations than coefficients.
    symbols: {sse1: SSE₁, sse2: SSE₂, v1: s₁², v2: s₂², gap: AIC₁ - AIC₂}
    question:
      - Two linear models of {response}, each with an intercept, are fitted to the same {n} {units}.
      - rows:
          - [Model, "Predictors, k", Error sum of squares]
          - ["1", "{k1}", "{sse1}"]
          - ["2", "{k2}", "{sse2}"]
      - >-
        Frees defines AIC = n ln(s²) + n ln(2π) + n + 3 + k, where s is the model's residual standard error.
        Calculate the AIC of Model 1 minus the AIC of Model 2.
    hint: Each model has its own s² here. The terms that depend only on n cancel.
    steps:
      - name: v1
        say: This form uses each model's own error mean square.
        formula: sse1/(n - k1 - 1)
        mistakes:
          - formula: sse1/(n - k2 - 1)
            say: Each model's s² divides by its own degrees of freedom.
      - name: v2
        say: Model 2 has its own degrees of freedom.
        formula: sse2/(n - k2 - 1)
      - name: gap
        say: The terms in n alone cancel, and a difference of logarithms is the logarithm of a ratio.
        formula: n*ln(v1/v2) + k1 - k2
        mistakes:
          - formula: n*ln(v1/v2) + 2*(k1 - k2)
            say: This form adds k, not 2k. The rest of the penalty is in the divisor of s².
          - formula: n*ln(v1/v2)/2 + k1 - k2
            say: You took the logarithm of s. The formula has s².
          - formula: n*ln(v1/v2) + k2 - k1
            say: Subtract the penalties in the same order as the fits.
    answer: {value: gap, decimals: 2, choices: rounded}
    meaning: >-
      Lower is better, so {if(gap > 0, 'AIC prefers Model 2', if(gap < 0, 'AIC prefers Model 1', 'the models tie'))}.

  - id: statements-on-rss-by-size
    title: Judge statements on a table of RSS by model size
    difficulty: 2
    kind: calculation
    hidden:
      rows: 10*integer(6, 15)
      gains: reverse(sort(choice([0.3, 0.6, 1.5, 2.8, 3.3, 7, 12], 3)*uniform(0.92, 1.08, 3)))
    given:
      n: whole(rows) | the number of observations | whole, at least 4
      rss: >-
        round(uniform(20, 50)*(rows - 5 + reverse(cumsum(concat(0, reverse(gains))))), 0)
        | the lowest RSS at each size, from one predictor up to the full model | above 0
      claimed_cp: integer(2, 4) | the size that a statement says Cp selects | whole, at least 1
      claimed_adjusted: integer(2, 4) | the size that a statement says adjusted R² selects | whole, at least 1
    let:
      p: len(rss)
      d: seq(1, p)
      full: rss[p]
    valid:
      - if: 2 <= p < n - 1 and all(diff(rss) <= 0)
        say: Give two or more sums of squares, which cannot rise with the size, and more observations than coefficients.
      - if: margin(cp) > 0 and margin(bic) > 0 and margin(own) > 0
        say: Two sizes tie for the best value.
    symbols: {own: Own s²}
    question:
      - >-
        The table shows the best least squares model of each size, from {p} available predictors and {n} {units}.
        Each has an intercept. Cp and BIC are as James et al. (ISL) define them.
      - table: {"Predictors, d": d, Residual sum of squares: rss}
        across: true
    hint: Set each drop in RSS against its charge. That is 2s² under Cp, and ln n times s² under BIC.
    steps:
      - name: v
        say: The largest model is the full one, and supplies s² for Cp and BIC.
        formula: full/(n - p - 1)
      - name: cp
        say: Cp charges 2s² for each predictor.
        formula: (rss + 2*d*v)/n
        decimals: 2
      - name: bic
        say: BIC charges ln n times s².
        formula: (rss + ln(n)*d*v)/n
        decimals: 2
      - name: own
        say: Adjusted R² is highest where the model's own error mean square is lowest.
        formula: rss/(n - d - 1)
        decimals: 2
    subject: these models
    statements:
      - say: Cp selects the model with d = {claimed_cp}.
        true_if: argmin(cp) == claimed_cp
        why: Cp is lowest at d = {argmin(cp)}.
      - say: BIC selects a smaller model than Cp does.
        opposite: BIC selects a model at least as large as the one that Cp selects.
        true_if: argmin(bic) < argmin(cp)
        why: BIC is lowest at d = {argmin(bic)}, and Cp at d = {argmin(cp)}.
      - say: Adjusted R² selects the model with d = {claimed_adjusted}.
        true_if: argmin(own) == claimed_adjusted
        why: The error mean square is lowest, and so adjusted R² is highest, at d = {argmin(own)}.
        group: own
      - say: The full model has the lowest residual standard error.
        opposite: Some smaller model has a lower residual standard error than the full model.
        true_if: argmin(own) == p
        why: The residual standard error is the root of the error mean square, which is lowest at d = {argmin(own)}.
        group: own
      - say: The model with one predictor has a lower BIC than the full model.
        opposite: The BIC of the model with one predictor is at least that of the full model.
        true_if: bic[1] < bic[p]
        why: BIC is {bic[1]:2} with one predictor, and {bic[p]:2} for the full model.
    require:
      - abs(bic[1] - bic[p]) > 0.1 and margin(cp) > 0.05 and margin(bic) > 0.05 and margin(own) > 0.04
    meaning: The criteria read the same sums of squares, and differ only in what they charge for a predictor.
facts:
  - id: cp-variance-from-full-model
    core: true
    right: In comparing subsets by Cp, the error variance is usually estimated from the model with all the predictors.
    wrong: In comparing subsets by Cp, the error variance is usually estimated from each subset's own residuals.
    why: One common estimate, from the model least likely to omit anything, puts every subset on the same footing.
  - id: cp-noisier-data-larger-penalty
    core: false
    right: With the residual sums of squares held fixed, a larger estimate of the error variance pushes Cp toward fewer predictors.
    wrong: >-
      With the residual sums of squares held fixed, the estimate of the error variance has no bearing on
      the size that Cp selects.
    why: Each predictor is charged twice the variance, since noisier data offer more chance patterns to fit.
    group: cp-penalty
  - id: cp-break-even-drop
    core: false
    right: One added predictor lowers Cp exactly when it cuts RSS by more than twice the estimated error variance.
    wrong: One added predictor lowers Cp exactly when it cuts RSS by more than half the estimated error variance.
    why: In (RSS + 2ds²)/n, raising d by 1 adds 2s² to the numerator, so RSS must fall by more than that.
    group: cp-penalty
  - id: cp-above-training-mse
    core: true
    right: For a model with predictors, Cp in the form of James et al. is never below the training mean squared error.
    wrong: For a model with predictors, Cp in the form of James et al. is never above the training mean squared error.
    why: It is RSS/n plus a penalty, which makes up for the optimism of the training error.
  - id: cp-estimates-test-mse
    core: true
    right: >-
      Cp, in the form of James et al., is designed to estimate a model's test mean squared error.
    wrong: Cp, in the form of James et al., is designed to estimate a model's irreducible error.
    why: >-
      The penalty offsets the optimism of the training error. James et al. call Cp unbiased for the
      test MSE when the estimate of the error variance is unbiased.
    group: cp-above-training-mse
  - id: cp-two-forms-rank-alike
    core: false
    right: With one variance estimate, the Cp of Frees and the Cp of James et al. can differ in value but not in their ranking of models.
    wrong: With one variance estimate, the Cp of Frees and the Cp of James et al. can differ in value and also in their ranking of models.
    why: Both are increasing linear functions of RSS + 2ds², with constants that are the same for every model.
  - id: cp-frees-large-means-bias
    core: false
    right: In Frees's form, a Cp far above the number of coefficients suggests that the model omits useful predictors.
    wrong: In Frees's form, a Cp far above the number of coefficients suggests that the model includes useless predictors.
    why: Omitted predictors inflate RSS beyond what noise explains. With none omitted, Cp is near the number of coefficients.
    reading: Frees 5.6.1
    group: cp-frees-benchmark
  - id: cp-frees-full-model
    core: false
    right: In Frees's form, the full model's Cp always equals its number of coefficients.
    wrong: In Frees's form, the full model's Cp always equals its error degrees of freedom.
    why: >-
      Frees's Cp is RSS/s² - n + 2p for p coefficients. In the full model RSS/s² is n - p, so Cp is p
      whatever the data.
    reading: Frees 5.6.1
    group: cp-frees-benchmark
  - id: cp-units-of-response
    core: false
    right: Multiplying the response by 10 multiplies the Cp of James et al. by 100, and leaves the chosen model as it was.
    wrong: Multiplying the response by 10 multiplies the Cp of James et al. by 100, and makes the chosen model smaller.
    why: RSS and the variance estimate are both in squared units, so every model's Cp is scaled alike.
  - id: cp-lowest-wins
    core: true
    right: Cp favors the model with the lowest value.
    wrong: Cp favors the model with the highest value.
    why: Cp is a lack of fit plus a penalty, and both are better small.
    group: criteria-direction
  - id: cp-penalty-counts-predictors
    core: true
    right: The penalty in Cp grows with the number of predictors.
    wrong: The penalty in Cp grows with the size of the coefficients.
    why: The penalty is 2ds² for d predictors. Their coefficients do not enter it.
    group: cp-penalty
  - id: rss-cannot-choose-size
    core: true
    right: Training RSS is unsuitable for choosing among models of different sizes.
    wrong: Training RSS is unsuitable for choosing among models of the same size.
    why: >-
      Adding a predictor never raises RSS, so it favors size. Among models of one size, every penalty is
      equal and the lowest RSS wins.
    group: r2-and-model-size
  - id: cp-proportional-to-aic
    core: true
    right: For least squares, the AIC of James et al. is proportional to their Cp.
    wrong: For least squares, the BIC of James et al. is proportional to their Cp.
    why: Cp and AIC both add 2ds² to RSS. BIC adds ln n times ds², so it can rank models differently.
    group: criteria-cp-matches-aic
  - id: bic-replaces-the-two
    core: true
    right: For least squares, BIC replaces the factor 2 in the penalty of Cp by ln n.
    wrong: For least squares, BIC multiplies the whole of the penalty of Cp by ln n.
    why: Cp's penalty is 2ds², and BIC's is ln(n)ds², with no 2.
    group: aic-bic-penalty-size
  - id: frees-cp-judged-against-coefficients
    core: true
    right: In Frees's form, Cp is judged small relative to the number of coefficients.
    wrong: In Frees's form, Cp is judged small relative to the number of observations.
    why: >-
      For a model that omits nothing important, it is near the number of coefficients, whatever the
      sample size.
    reading: Frees 5.6.1
    group: cp-frees-benchmark
  - id: frees-aic-same-size-follows-s
    core: true
    right: Among linear models of the same data and size, a smaller residual standard error gives a smaller AIC.
    wrong: Among linear models of the same data and size, a smaller residual standard error gives a larger AIC.
    why: With the size fixed the penalties are equal, so AIC ranks by the lack of fit alone.
    reading: Frees 5.6.1
    group: r2-and-model-size
