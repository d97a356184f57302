reading: ISL 6.1.3; Frees 5.6, 12.1.4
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
  - id: which-selection-tool-fits
    situations:
      - situation: >-
          compare a random forest with a linear model on how well they predict, without a likelihood or a
          parameter count
        answer: Cross-validation
        because: Only an estimate from held-out rows needs neither a likelihood nor a count of parameters.
      - situation: get a p-value for three predictors added together to a Poisson regression
        answer: Likelihood ratio test
        because: >-
          The models are nested and fitted by maximum likelihood. The other tools rank, and give no
          p-value.
      - situation: >-
          rank non-nested logistic models from one fit each, with a penalty that gets stricter as the
          sample grows
        answer: BIC
        because: BIC's charge of ln n a parameter grows with the sample, while AIC's stays at 2.
      - situation: >-
          rank non-nested Poisson models from one fit each, charging an amount for each parameter that
          does not depend on the sample size
        answer: AIC
        because: AIC charges 2 a parameter at any sample size, and needs only a likelihood.
      - situation: >-
          report the share of variation that a least squares fit explains, after allowing for its degrees
          of freedom
        answer: Adjusted R²
        because: Adjusted R² is on the scale of R². The other tools do not measure a share of variation.
      - situation: estimate test error directly, with no estimate of the error variance
        answer: Cross-validation
        because: >-
          Cross-validation measures errors on rows that the fit has not seen. The criteria only adjust the
          training fit.
      - situation: choose the least squares model that has the smallest residual standard error
        answer: Adjusted R²
        because: Adjusted R² is 1 - s²/Var(y), so it is highest just where s is lowest.
      - situation: >-
          score GLMs on 5,000 rows by their likelihoods, with the heaviest standard charge for size, to
          keep a rate filing lean
        answer: BIC
        because: BIC charges ln 5000, about 8.5, for each parameter, against 2 under AIC.
    question: An actuary wants to {situation}. Determine which tool fits the purpose.
    hint: Ask what each tool needs, and whether it ranks, tests or predicts.
    options: [AIC, BIC, Adjusted R², Cross-validation, Likelihood ratio test]

  - id: which-criteria-keep-the-terms
    difficulty: 2
    hidden:
      zone: integer(1, 3)
    given:
      n: decimal(100, 900, -1)
      m: integer(2, 4)
      gain: round(m*[uniform(0.3, 0.85), uniform(1.2, ln(n)/2 - 0.2), ln(n)/2 + uniform(0.3, 1.5)][zone], 1)
    valid:
      - if: m >= 1 and n > m + 1 and n == whole(n)
        say: At least one parameter must be added, and n must be a whole number above m + 1.
      - if: gain >= 0
        say: Adding parameters cannot lower the maximized log-likelihood.
      - if: aic != 0 and bic != 0
        say: The two models tie.
    symbols: {aic: Change in AIC, bic: Change in BIC}
    question: >-
      Adding {m} {m|parameter|parameters} to a model fitted to {n} {units} raises its maximized log-likelihood by
      {gain}. Determine which of AIC and BIC prefer the larger model.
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
facts:
  - id: criteria-bic-never-larger
    right: With the same 50 observations and candidates, likelihood-based BIC never selects a model with more parameters than AIC does.
    wrong: With the same 50 observations and candidates, likelihood-based BIC never selects a model with as many parameters as AIC does.
    why: Since ln 50 exceeds 2, terms that fail to pay under AIC fail under BIC too. But the two often select the very same model.
    group: aic-bic-penalty-size
  - id: criteria-ln-n-against-two
    right: BIC's penalty for each parameter exceeds AIC's whenever there are at least 8 observations.
    wrong: BIC's penalty for each parameter exceeds AIC's only when there are over 100 observations.
    why: The logarithm is natural. ln n passes 2 at e², about 7.4; it is the base 10 logarithm that passes 2 at 100.
    group: aic-bic-penalty-size
  - id: criteria-direct-and-indirect
    right: Cross-validation estimates test error directly, whereas Cp does so by adjusting the training error.
    wrong: Cp estimates test error directly, whereas cross-validation does so by adjusting the training error.
    why: Cross-validation scores predictions of held-out rows. Cp adds an allowance for overfitting to the training fit.
    group: criteria-held-out
  - id: criteria-need-no-split
    right: AIC, BIC and adjusted R² can all be found without holding any observations out of the fit.
    wrong: AIC, BIC and the validation set error can all be found without holding any observations out of the fit.
    why: The criteria use the training fit and a charge for size, which makes them cheap. A validation error needs rows that the fit has not seen.
    group: criteria-held-out
  - id: criteria-cross-validation-assumes-less
    right: Cross-validation can be used without an estimate of the error variance, which Cp needs.
    wrong: Cp can be used without an estimate of the error variance, which cross-validation needs.
    why: Cp's penalty is a multiple of the estimated error variance. Cross-validation needs only predictions.
    group: criteria-held-out
  - id: criteria-training-error-optimistic
    right: A least squares model's training MSE tends to understate its test MSE, and more so with more predictors.
    wrong: A least squares model's training MSE tends to understate its test MSE, but less so with more predictors.
    why: Each coefficient is tuned to the training noise, so the optimism grows with their number. That is what the penalties offset.
  - id: criteria-cp-matches-aic
    right: For least squares models scored with one common estimate of the error variance, Cp always ranks them as AIC does.
    wrong: For least squares models scored with one common estimate of the error variance, Cp always ranks them as BIC does.
    why: Cp and AIC then both charge twice that variance for each predictor. BIC charges ln n times it.
  - id: criteria-adjusted-r2-mildest
    right: With 200 observations and 5 predictors, a sixth can raise adjusted R² and still worsen likelihood-based AIC.
    wrong: With 200 observations and 5 predictors, a sixth can lower adjusted R² and still improve likelihood-based AIC.
    why: Adjusted R² keeps a term whose |t| exceeds 1. Here AIC needs about 1.4, and BIC about 2.3.
  - id: criteria-adjusted-r2-less-theory
    right: >-
      As a way to choose a model, AIC has more support from statistical theory than adjusted R² has.
    wrong: >-
      As a way to choose a model, adjusted R² has more support from statistical theory than AIC has.
    why: >-
      Cp, AIC and BIC are each derived from an argument about large samples. Adjusted R²'s charge
      for size rests mainly on intuition.
  - id: criteria-non-nested
    right: Two non-nested models of the same data can be compared by AIC, but not by the usual likelihood ratio test.
    wrong: Two non-nested models of the same data can be compared by the usual likelihood ratio test, but not by AIC.
    why: The test's chi-square distribution needs one model to be a special case of the other. AIC scores each model separately.
    group: criteria-scope
  - id: criteria-any-likelihood
    right: BIC can be found for a logistic regression or a time series model, provided that it is fitted by maximum likelihood.
    wrong: BIC can be found for a random forest or a nearest-neighbor model just as it is for a model fitted by maximum likelihood.
    why: AIC and BIC need a maximized likelihood, normal or not, and a count of parameters. Forests and nearest neighbors have neither.
    group: criteria-scope
  - id: criteria-across-families
    right: Poisson and negative binomial models of the same counts can be fairly compared by AIC, using their full log-likelihoods.
    wrong: Linear models of y and of ln y on the same rows can be fairly compared by AIC, using their unadjusted log-likelihoods.
    why: The likelihoods must be for the same response. The family may differ, but a density for ln y is on another scale than one for y.
    group: criteria-scope
  - id: criteria-only-relative
    right: >-
      Having the lowest AIC shows that a model fits well for its size relative to the other
      candidates.
    wrong: >-
      Having the lowest AIC shows that a model fits well enough to pass a test of its goodness of
      fit.
    why: The criteria only rank the candidates. If all of them miss something, the winner misses it too, so check its residuals.
    group: criteria-relative
  - id: criteria-differences-matter
    right: Between two models of the same data, the evidence from AIC lies in the difference of their values.
    wrong: Between two models of the same data, the evidence from AIC lies in the ratio of their values.
    why: A change of units or a dropped constant shifts every AIC alike. That changes ratios, but not differences.
    group: criteria-relative
  - id: criteria-same-size-agree
    right: Barring ties, among least squares models of the same data with three predictors each, Cp, BIC and adjusted R² must pick the same one.
    wrong: Barring ties, among least squares models of the same data with three predictors each, Cp, BIC and adjusted R² may pick different ones.
    why: With the size fixed the penalties are equal, so each criterion picks the lowest error sum of squares.
  - id: criteria-bic-consistent
    right: If the true model is among a fixed set of normal linear models, the chance that BIC selects it always tends to 1 as n grows.
    wrong: If the true model is among a fixed set of normal linear models, the chance that AIC selects it always tends to 1 as n grows.
    why: BIC's growing penalty shuts out spare terms, which makes it consistent. AIC's fixed penalty keeps letting some in.
    group: criteria-asymptotics
    outside: true
  - id: criteria-aic-errs-large
    right: In very large samples, when AIC misses a true model that is among the candidates, it usually has too many terms.
    wrong: In very large samples, when AIC misses a true model that is among the candidates, it usually has too few terms.
    why: A real term's gain grows with n, so it is kept. A useless one still beats the penalty of 2 about 16% of the time.
    group: criteria-asymptotics
    outside: true
  - id: criteria-aic-and-leave-one-out
    right: For choosing among linear models, leave-one-out cross-validation is asymptotically equivalent to AIC.
    wrong: For choosing among linear models, leave-one-out cross-validation is asymptotically equivalent to BIC.
    why: AIC and leave-one-out both estimate the error of predicting a new observation. BIC's growing penalty takes it away from both.
    group: criteria-goals
    outside: true
  - id: criteria-prediction-or-identification
    right: AIC is designed for accurate prediction, and BIC for identifying the model that generated the data.
    wrong: BIC is designed for accurate prediction, and AIC for identifying the model that generated the data.
    why: So when they disagree, AIC is the usual guide for pricing accuracy, and BIC for a lean model that must be explained.
    group: criteria-goals
    outside: true
  - id: criteria-bic-not-always-better
    right: With 200 observations and many small real effects, BIC's choice can predict worse than AIC's because it omits real terms.
    wrong: With 200 observations and many small real effects, BIC's choice can predict worse than AIC's because it has more terms.
    why: With 8 or more observations BIC never keeps more terms than AIC. Its heavy penalty suits a simple truth but drops weak real effects, so neither criterion wins everywhere.
    group: criteria-goals
    outside: true
