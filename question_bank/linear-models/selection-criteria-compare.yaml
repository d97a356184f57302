reading: ISL 6.1.3; Frees 5.6, 12.1.4
subject: criteria for choosing a model
lesson: |
  Training error flatters big models, so choosing one takes an estimate of test error. A
  validation set or cross-validation estimates it directly, by predicting held-out rows. Cp, AIC,
  BIC and adjusted R² work indirectly: they adjust the training fit for the model's size, and need
  no split of the data. Maximize adjusted R², and minimize the rest.

  AIC charges 2 a parameter. It aims at prediction, as in pricing, and in large samples acts like
  leave-one-out cross-validation. BIC charges ln n, which is more from n = 8 on, so it never picks
  a larger model than AIC. It is consistent: if the true model is a candidate, BIC finds it as
  n grows, while AIC may keep a spare term. That suits a lean model that must be explained.

  AIC and BIC serve any likelihood model, GLMs and time series too, and adjusted R² serves least
  squares. All need the same response on the same rows. Unlike an F or likelihood ratio test, none
  needs nested models. And all only rank: the best candidate may fit badly, so check its residuals
  and test its goodness of fit.
symbols: {aic: AIC, bic: BIC}
templates:
  - id: which-criteria-keep-the-terms
    title: Which of AIC and BIC keep some added terms
    difficulty: 2
    hidden:
      zone: integer(1, 3)
    given:
      n: decimal(100, 900, -1) | the number of observations | whole, at least 2
      m: integer(2, 4) | the number of parameters added | whole, at least 1
      gain: >-
        round(m*[uniform(0.3, 0.85), uniform(1.2, ln(n)/2 - 0.2), ln(n)/2 + uniform(0.3, 1.5)][zone], 1)
        | the rise in the maximized log-likelihood | at least 0
    valid:
      - if: n > m + 1
        say: There are too few observations, since n must exceed m + 1.
      - if: aic != 0 and bic != 0
        say: The two models tie.
    symbols: {aic: Change in AIC, bic: Change in BIC}
    question: >-
      Adding {m} {m|parameter|parameters} to a model fitted to {n} {units} raises its maximized log-likelihood by
      {gain}. Determine which of AIC and BIC prefer the larger model.
    hint: Find the change in each criterion. It is the extra penalty, less twice the gain in log-likelihood.
    steps:
      - name: aic
        say: AIC pays 2 for each of the m new parameters, and gets back twice the gain.
        formula: 2*m - 2*gain
        mistakes:
          - formula: 2*m - gain
            say: The gain in log-likelihood counts twice in AIC.
      - name: bic
        say: BIC pays ln n for each.
        formula: m*ln(n) - 2*gain
        mistakes:
          - formula: m*log10(n) - 2*gain
            say: BIC uses the natural logarithm of n.
      - name: verdict
        say: A criterion prefers the larger model if its change is negative.
        formula: if(aic < 0, if(bic < 0, 'Both', 'AIC only'), if(bic < 0, 'BIC only', 'Neither'))
    answer: {value: verdict, options: [Neither, AIC only, BIC only, Both]}
    meaning: From n = 8 on, ln n exceeds 2, so BIC alone can never be the one to prefer the larger model.

  - id: criterion-from-partial-f
    title: A reduced model's Cp or BIC from the partial F statistic
    difficulty: 3
    cases:
      - name: cp
        words: {criterion: Cp, rival: BIC, factor: "2"}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: Cp, factor: ln n}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      p: integer(6, 9) | the full model's number of predictors | whole, at least 1
      q: integer(2, 4) | the number of predictors removed | whole, at least 1
      df: integer(20, 50) | the full model's error degrees of freedom | whole, at least 1
      s: decimal(4, 12, 2) | the full model's residual standard error | above 0
      f: choice([decimal(0.4, 0.8, 2), decimal(1.4, 1.8, 2), decimal(2.3, 6, 2)]) | the partial F statistic | at least 0
    valid:
      - if: q <= p
        say: At most the full model's p predictors can be removed.
    symbols: {f: F, rss: RSS, rise: Rise, score: Criterion}
    question:
      - "An actuary regresses {response} on all {p} available {p|predictor|predictors} and an intercept. You are given:"
      - items:
          - The residual standard error is {s}, on {df} {df|degree|degrees} of freedom.
          - The F statistic for removing a certain {q} of the predictors is {f}.
      - >-
        Calculate the {criterion} of the model without those predictors, in the form of James et al. (ISL), on the
        scale of a mean squared error.
    hint: F is the rise in RSS for each predictor removed, in units of the full model's s².
    steps:
      - name: n
        say: The full model's degrees of freedom are n - p - 1.
        formula: df + p + 1
        mistakes:
          - formula: df
            say: That takes the error degrees of freedom for n. Add back the p + 1 coefficients.
      - name: rise
        say: F is the rise in RSS for each predictor removed, divided by the full model's s². Undo both divisions.
        formula: q*f*s^2
        mistakes:
          - formula: f*s^2
            say: F is a rise for each predictor removed, so multiply it by their number.
      - name: rss
        say: Add the rise to the full model's RSS, which is s² times its degrees of freedom.
        formula: df*s^2 + rise
      - name: score
        say: "{criterion} charges {factor} times that same s² for each of the p - q predictors that remain."
        formula: (rss + charge*(p - q)*s^2)/n
        mistakes:
          - formula: (rss + charge*p*s^2)/n
            say: The penalty counts only the predictors that remain.
          - formula: (rss + rival_charge*(p - q)*s^2)/n
            say: That is {rival}.
    answer: {value: score, decimals: 2, range: [0, null], choices: rounded}
    meaning: >-
      The full model's {criterion} is {(df + charge*p)*s^2/n:2}. It is the lower of the two exactly when F exceeds {factor}.

  - id: predictors-a-criterion-would-drop
    title: How many predictors a criterion would drop, from R's output
    difficulty: 3
    cases:
      - name: cp
        words: {criterion: Cp, rule: "Cp saves 2s² by dropping a predictor, so the hurdle for t² is 2."}
        formulas: {bar: 2, other_bar: ln(df + p + 1)}
      - name: bic
        words: {criterion: BIC, rule: "BIC saves ln n times s² by dropping a predictor, so the hurdle for t² is ln n, where n = df + p + 1."}
        formulas: {bar: ln(df + p + 1), other_bar: 2}
    hidden:
      rows: integer(300, 400)
      # Adding a linear function of the predictors to y moves the coefficients, and leaves the rest of this fit.
      noise: ols(normal_matrix(rows, 6) @ diag(uniform(0.5, 3, 6)), normal(0, uniform(8, 20), rows))
      drawn_t: choice([-1, 1], 6)*choice([0.6, 1.2, 1.2, 1.65, 2.2, 3.5], 6)*uniform(0.95, 1.05, 6)
    given:
      df: whole(noise.df) | the error degrees of freedom | whole, at least 1
      se: round(noise.se, 3) | the standard errors, the intercept's first | above 0
      b: round(concat(uniform(40, 90), drawn_t*last(se, -1)), 3) | the estimates, the intercept's first
    let:
      p: len(b) - 1
      names: paste('X', seq(1, p))
      slope: last(b, -1)
      error: last(se, -1)
    valid:
      - if: len(b) == len(se) and 2 <= len(b) <= 20
        say: Give an estimate and a standard error for the intercept and for each of 1 to 19 predictors.
    symbols: {slope: b, error: se(b), t2: t², names: Predictor, hurdle: Hurdle}
    question:
      - A linear model of {response} has all the available predictors, and {df} error {df|degree|degrees} of freedom.
      - listing: "{r_t_coefficients(names, b, se, df, ['t', 'p'])}"
      - >-
        An actuary refits it {p|once|_ times}, leaving out a different single predictor each time. Determine how
        many of these refits have a lower {criterion} than the full model, as James et al. (ISL) define it.
    hint: Leaving out one predictor raises RSS by t² times s². Compare that with the penalty that it saves.
    steps:
      - name: t2
        say: The partial F statistic for one predictor is t², so leaving it out raises RSS by t² times the full model's s².
        formula: (slope/error)^2
        over: names
        decimals: 2
        mistakes:
          - formula: abs(slope/error)
            say: The rise in RSS goes with t², not with t.
      - name: hurdle
        say: "{rule}"
        formula: bar
        mistakes:
          - formula: other_bar
            say: The hurdle for t² is 2 under Cp, and ln n under BIC. Your count is the one that the other criterion gives.
          - formula: 1
            say: A hurdle of 1 is that of adjusted R².
          - formula: 1.96^2
            say: That counts the predictors with |t| below 1.96, the 5% value for a large sample. {criterion} has its own hurdle.
      - name: dropped
        say: A refit wins when its t² is below the hurdle. That holds for {dropped} of the {p}.
        ask: How many of the values of t² are below the hurdle?
        formula: len(which(t2 < hurdle))
    answer: {value: dropped, range: [0, p]}
    meaning: Each comparison removes just one predictor. After a removal, the other t statistics generally change.

  - id: statements-on-one-more-predictor
    title: Judge what one more predictor does to each criterion
    difficulty: 3
    kind: calculation
    given:
      n: decimal(300, 900, -1) | the number of observations | whole, at least 3
      p: integer(4, 9) | the full model's number of predictors | whole, at least 1
      se: decimal(0.4, 3, 2) | the standard error of the last predictor's coefficient | above 0
      b: >-
        round(se*choice([-1, 1])*choice([0.7, 1.2, 1.7, 2.2, 3])*uniform(0.96, 1.04), 2)
        | the last predictor's estimated coefficient
    let:
      critical: t_critical(max(n - p - 1, 1), 0.025)
    valid:
      - if: n > p + 1
        say: There must be more observations than coefficients.
      - if: t2 != 1 and t2 != 2
        say: The two models tie on one of the criteria.
    symbols: {se: se(b), t2: t²}
    question:
      - "Two least squares models, each with an intercept, are fitted to the same {n} {units}. You are given:"
      - items:
          - Model F has all {p} available {p|predictor|predictors}. Model R is the same, but without {predictor}.
          - In Model F, the coefficient of {predictor} is {b}, with standard error {se}.
          - Cp and BIC are as James et al. (ISL) define them.
    hint: Each criterion keeps a predictor whose t² clears its hurdle. The hurdles are 1, 2 and ln n.
    steps:
      - name: t
        say: Divide the estimate by its standard error.
        formula: b/se
      - name: t2
        say: Leaving the predictor out raises RSS by t² times Model F's s², so t² decides every comparison.
        formula: (b/se)^2
    subject: the two models
    statements:
      - say: Adjusted R² prefers Model F.
        opposite: Adjusted R² prefers Model R.
        true_if: t2 > 1
        why: Adjusted R² keeps a predictor when t² exceeds 1, and t² is {t2:2}.
        group: mean-squares
      - say: Model F has the lower residual standard error.
        opposite: Model R has the lower residual standard error.
        true_if: t2 > 1
        why: A predictor lowers s when t² exceeds 1, and t² is {t2:2}.
        group: mean-squares
      - say: Cp prefers Model F.
        opposite: Cp prefers Model R.
        true_if: t2 > 2
        why: Cp charges 2s², so it keeps a predictor when t² exceeds 2, and t² is {t2:2}.
      - say: BIC prefers Model F.
        opposite: BIC prefers Model R.
        true_if: t2 > ln(n)
        why: BIC keeps a predictor when t² exceeds ln n = {ln(n):2}, and t² is {t2:2}.
      - say: A two-sided t test at the 5% level rejects Model R.
        opposite: A two-sided t test at the 5% level does not reject Model R.
        true_if: abs(t) > critical
        why: The test needs |t| above {critical:2}, and |t| is {abs(t):2}.
    meaning: The criteria and the test all read the same t statistic, and hold it to different standards.

  - id: statements-on-what-can-be-compared
    title: Judge which tools can compare which models
    formerly: [which-selection-tool-fits]
    difficulty: 2
    kind: concept
    given:
      n: decimal(200, 900, -1) | the number of rows in the data | whole, at least 10
      fewer: whole(n*uniform(0.8, 0.95)) | the number of rows in which X5 is recorded | whole, at least 6
      forms: >-
        whole(sample(seq(1, 7), 3))
        | the forms of Models 2 to 4 (1 and 2 are nested with Model 1, 3 to 5 are not, 6 logs y, and 7 loses rows)
        | whole, 1 to 7
    let:
      listed: concat(1, forms + 1)
      model: seq(1, len(listed))
      responses: "['y', 'y', 'y', 'y', 'y', 'y', 'ln y', 'y'][listed]"
      terms: "['X1, X2', 'X1, X2, X3', 'X2', 'X1, X3, X4', 'X3, X4', 'X1, ln X2', 'X1, X2, X4', 'X1, X2, X5'][listed]"
      rows: if(listed == 8, fewer, n)
      how: >-
        ['has the same response and rows as Model 1, and all of its predictors and one more',
        'has the same response and rows as Model 1, and just one of its predictors',
        'has the same response and rows as Model 1 and one predictor more, but neither model contains the other',
        'has the same response, rows and size as Model 1, but neither model contains the other',
        'has the same response, rows and size as Model 1, but neither model contains the other',
        'has a different response from Model 1', 'is fitted to fewer rows than Model 1'][forms]
    valid:
      - if: len(forms) == 3 and fewer < n
        say: Give three forms, and fewer rows with X5 than in all.
    question:
      - >-
        Four linear models with intercepts and normal errors are fitted to one data
        set.{if(any(listed == 8), ' Some rows lack a value of X5.', '')}
      - table: {Model: model, Response: responses, Predictors: terms, Rows used: rows}
    hint: Check the response and the rows first. Then ask whether the tool also needs nesting, or equal sizes.
    subject: comparing these models
    statements:
      - say: A partial F test can compare Models 1 and 2 as they stand.
        opposite: A partial F test cannot compare Models 1 and 2 as they stand.
        true_if: forms[1] <= 2
        why: The test needs nested models of the same response on the same rows. Model 2 {how[1]}.
      - say: The AICs of Models 1 and 3 can be compared as they stand.
        opposite: The AICs of Models 1 and 3 cannot be compared as they stand.
        true_if: forms[2] <= 5
        why: AIC needs the same response on the same rows, nested or not. Model 3 {how[2]}.
      - say: Adjusted R² is a fair way to choose between Models 1 and 4.
        opposite: Adjusted R² is not a fair way to choose between Models 1 and 4.
        true_if: forms[3] <= 5
        why: Adjusted R² needs the same response on the same rows, nested or not. Model 4 {how[3]}.
        group: fourth
      - say: The unadjusted R² is a fair way to choose between Models 1 and 4.
        opposite: The unadjusted R² is not a fair way to choose between Models 1 and 4.
        true_if: member(forms[3], [4, 5])
        why: R² has no penalty, so it needs models of one size, with the same response and rows. Model 4 {how[3]}.
        group: fourth
    meaning: Every one of these tools needs the same response on the same rows. Only the test needs nesting too.
facts:
  - id: criteria-bic-never-larger
    core: false
    right: With the same 50 observations and candidates, likelihood-based BIC never selects a model with more parameters than AIC does.
    wrong: With the same 50 observations and candidates, likelihood-based BIC never selects a model with as many parameters as AIC does.
    why: Since ln 50 exceeds 2, terms that fail to pay under AIC fail under BIC too. But the two often select the very same model.
    group: aic-bic-penalty-size
  - id: criteria-ln-n-against-two
    core: true
    right: BIC's penalty for each parameter exceeds AIC's whenever there are at least 8 observations.
    wrong: BIC's penalty for each parameter exceeds AIC's only when there are over 100 observations.
    why: The logarithm is natural. ln n passes 2 at e², about 7.4; it is the base 10 logarithm that passes 2 at 100.
    group: aic-bic-penalty-size
  - id: criteria-direct-and-indirect
    core: true
    right: Cp estimates test error indirectly, by adjusting the training error.
    wrong: Cp estimates test error directly, by predicting held-out observations.
    why: Cross-validation scores predictions of held-out rows. Cp adds an allowance for overfitting to the training fit.
    group: criteria-held-out
  - id: criteria-need-no-split
    core: true
    right: AIC, BIC and adjusted R² can all be found without holding any observations out of the fit.
    wrong: AIC, BIC and the validation set error can all be found without holding any observations out of the fit.
    why: The criteria use the training fit and a charge for size, which makes them cheap. A validation error needs rows that the fit has not seen.
    group: criteria-held-out
  - id: criteria-cross-validation-assumes-less
    core: true
    right: Cross-validation does not call for any estimate of the variance of the errors.
    wrong: Cross-validation needs the full model's estimate of the error variance.
    why: Cp's penalty is a multiple of the estimated error variance. Cross-validation needs only predictions.
    group: criteria-held-out
  - id: criteria-training-error-optimistic
    core: true
    right: A least squares model's training MSE tends to understate its test MSE, and more so with more predictors.
    wrong: A least squares model's training MSE tends to understate its test MSE, but less so with more predictors.
    why: Each coefficient is tuned to the training noise, so the optimism grows with their number. That is what the penalties offset.
  - id: criteria-cp-matches-aic
    core: true
    right: For least squares models scored with one common estimate of the error variance, Cp always ranks them as AIC does.
    wrong: For least squares models scored with one common estimate of the error variance, Cp always ranks them as BIC does.
    why: Cp and AIC then both charge twice that variance for each predictor. BIC charges ln n times it.
  - id: criteria-adjusted-r2-mildest
    core: false
    right: With 200 observations and 5 predictors, a sixth can raise adjusted R² and still worsen likelihood-based AIC.
    wrong: With 200 observations and 5 predictors, a sixth can lower adjusted R² and still improve likelihood-based AIC.
    why: Adjusted R² keeps a term whose |t| exceeds 1. Here AIC needs about 1.4, and BIC about 2.3.
    group: criteria-hurdles
  - id: criteria-adjusted-r2-less-theory
    core: true
    right: >-
      As a way to choose a model, AIC has more support from statistical theory than adjusted R² has.
    wrong: As a way to choose a model, adjusted R² rests on the same large-sample theory as AIC.
    why: >-
      Cp, AIC and BIC are each derived from an argument about large samples. Adjusted R²'s charge
      for size rests mainly on intuition.
  - id: criteria-non-nested
    core: false
    right: AIC can compare two models of the same data that are not nested.
    wrong: AIC can compare two models of the same data only if they are nested.
    why: >-
      AIC scores each model separately. It is a test, such as the partial F test, that needs one model
      to be a special case of the other.
    group: criteria-scope
  - id: criteria-any-likelihood
    core: true
    right: BIC can be found for a logistic regression or a time series model, provided that it is fitted by maximum likelihood.
    wrong: BIC can be found for a random forest or a nearest-neighbor model just as it is for a model fitted by maximum likelihood.
    why: AIC and BIC need a maximized likelihood, normal or not, and a count of parameters. Forests and nearest neighbors have neither.
    group: criteria-scope
  - id: criteria-across-families
    core: false
    right: Poisson and negative binomial models of the same counts can be fairly compared by AIC, using their full log-likelihoods.
    wrong: Linear models of y and of ln y on the same rows can be fairly compared by AIC, using their unadjusted log-likelihoods.
    why: The likelihoods must be for the same response. The family may differ, but a density for ln y is on another scale than one for y.
    group: criteria-scope
  - id: criteria-only-relative
    core: false
    right: >-
      Having the lowest AIC shows that a model fits well for its size relative to the other
      candidates.
    wrong: >-
      Having the lowest AIC shows that a model fits well enough to pass a test of its goodness of
      fit.
    why: The criteria only rank the candidates. If all of them miss something, the winner misses it too, so check its residuals.
    group: criteria-relative
  - id: criteria-differences-matter
    core: false
    right: Between two models of the same data, the evidence from AIC lies in the difference of their values.
    wrong: Between two models of the same data, the evidence from AIC lies in the ratio of their values.
    why: A change of units or a dropped constant shifts every AIC alike. That changes ratios, but not differences.
    group: criteria-relative
  - id: criteria-same-size-agree
    core: false
    right: Barring ties, among least squares models of the same data with three predictors each, Cp, BIC and adjusted R² must pick the same one.
    wrong: Barring ties, among least squares models of the same data with three predictors each, Cp, BIC and adjusted R² may pick different ones.
    why: With the size fixed the penalties are equal, so each criterion picks the lowest error sum of squares.
  - id: criteria-bic-consistent
    core: false
    right: If the true model is among a fixed set of normal linear models, the chance that BIC selects it always tends to 1 as n grows.
    wrong: If the true model is among a fixed set of normal linear models, the chance that AIC selects it always tends to 1 as n grows.
    why: BIC's growing penalty shuts out spare terms, which makes it consistent. AIC's fixed penalty keeps letting some in.
    group: criteria-asymptotics
    outside: true
  - id: criteria-aic-errs-large
    core: false
    right: In very large samples, when AIC misses a true model that is among the candidates, it usually has too many terms.
    wrong: In very large samples, when AIC misses a true model that is among the candidates, it usually has too few terms.
    why: A real term's gain grows with n, so it is kept. A useless one still beats the penalty of 2 about 16% of the time.
    group: criteria-asymptotics
    outside: true
  - id: criteria-aic-and-leave-one-out
    core: false
    right: For choosing among linear models, leave-one-out cross-validation is asymptotically equivalent to AIC.
    wrong: For choosing among linear models, leave-one-out cross-validation is asymptotically equivalent to BIC.
    why: AIC and leave-one-out both estimate the error of predicting a new observation. BIC's growing penalty takes it away from both.
    group: criteria-goals
    outside: true
  - id: criteria-prediction-or-identification
    core: false
    right: AIC is designed to choose a model that predicts new data well.
    wrong: AIC is designed to identify the model that generated the data.
    why: >-
      AIC's penalty is an estimate of how much worse the fit will be on new data. It is BIC that
      approximates how probable it is that each model is the true one.
    group: criteria-goals
    outside: true
  - id: criteria-bic-not-always-better
    core: false
    right: With 200 observations and many small real effects, BIC's choice can predict worse than AIC's because it omits real terms.
    wrong: With 200 observations and many small real effects, BIC's choice can predict worse than AIC's because it has more terms.
    why: With 8 or more observations BIC never keeps more terms than AIC. Its heavy penalty suits a simple truth but drops weak real effects, so neither criterion wins everywhere.
    group: criteria-goals
    outside: true
  - id: criteria-bic-tends-smaller
    core: true
    right: BIC tends to select smaller models than Cp does.
    wrong: BIC tends to select larger models than Cp does.
    why: From 8 observations on, BIC's charge for a predictor is heavier than Cp's.
    group: aic-bic-penalty-size
  - id: criteria-may-disagree
    core: true
    right: AIC, BIC and Cp can recommend different models for the same data.
    wrong: AIC, BIC and Cp must recommend the same model for the same data.
    why: They all trade fit against size, but with different weights. They often agree, and need not.
    reading: Frees 5.6.1
    group: criteria-same-size-agree
  - id: criteria-cross-validation-needs-no-count
    core: true
    right: Cross-validation is available even when a model's degrees of freedom are hard to count.
    wrong: Cross-validation needs a count of the model's degrees of freedom for its penalty.
    why: It has no penalty. It needs only predictions for rows that the fit has not seen.
    group: criteria-held-out
  - id: criteria-large-sample-theory
    core: true
    right: The theory behind Cp, AIC and BIC relies on large samples.
    wrong: The theory behind Cp, AIC and BIC relies on held-out samples.
    why: Each is justified by what happens as n grows, and is computed from the training data alone.
    group: criteria-adjusted-r2-less-theory
  - id: criteria-bic-is-bayesian
    core: true
    right: BIC is derived from a Bayesian argument.
    wrong: BIC is derived from a bootstrap argument.
    why: It is the Bayesian information criterion, and approximates how probable each model is, given the data.
