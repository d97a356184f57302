reading: Frees 11.3.2, 12.1.4
lesson: |
  The likelihood ratio test asks whether a full model fits enough better than a reduced model
  nested in it. It does for a GLM what the partial F test does for least squares. The null
  hypothesis is the reduced model, and both must be fitted to the same data.

  - The statistic is twice the gain in maximized log-likelihood. For Poisson and logistic models,
    that is the drop in deviance.
  - Its degrees of freedom are the number of restrictions, which is how many more coefficients the
    full model has. A factor with c levels brings c - 1.
  - In a large sample, reject when it exceeds the upper chi-square value.

  To test all k slopes at once, use the intercept-only model as the reduced one, with k degrees of
  freedom. The usual traps are to forget the 2, to double a difference of deviances, and to count
  variables where you should count coefficients.
symbols: {l0: ℓ₀, l1: ℓ₁, lrt: LRT, critical: c, c10: 10% value, c5: 5% value, c25: 2.5% value, c1: 1% value}
templates:
  - id: lrt-against-intercept-only
    given:
      l0: decimal(-900, -150, 2)
      k: integer(2, 7)
      l1: round(l0 + k*uniform(0.5, 2.4), 2)
    valid:
      - if: l0 <= l1 <= 0
        say: The larger model's log-likelihood must be at least the smaller one's, and neither can be positive.
      - if: 1 <= k <= 30
        say: The chi-square table covers 1 to 30 degrees of freedom.
    require:
      - abs(lrt - critical) > 0.3
    question: >-
      A logistic regression with an intercept and {k} numeric predictors has a maximized log-likelihood
      of {l1}. With only the intercept, it is {l0}. Calculate the likelihood ratio statistic for testing
      that all the slopes are zero, and its critical value at the 5% level.
    steps:
      - name: lrt
        say: Double the gain in log-likelihood.
        sheet: The likelihood ratio statistic, from the log-likelihoods ℓ₁ (full) and ℓ₀ (reduced)
        formula: 2*(l1 - l0)
        mistakes:
          - formula: l1 - l0
            say: The statistic is twice the gain in log-likelihood.
      - name: critical
        say: Each slope tested gives one degree of freedom.
        formula: chi2_table(k, 0.05)
        mistakes:
          - formula: chi2_table(k + 1, 0.05)
            say: You counted the intercept. It is in both models, so it is not tested.
          - formula: chi2_table(k, 0.025)
            say: You split the 5% between two tails. This test uses the upper tail alone.
    answer:
      - {value: lrt, label: Statistic, decimals: 2, range: [0, null]}
      - {value: critical, label: Critical value, decimals: 3, range: [0, null]}
    meaning: "{if(lrt > critical, 'Reject: there is evidence that at least one slope is not zero.', 'Do not reject: the predictors have not been shown to help.')}"

  - id: lrt-for-a-factor
    difficulty: 2
    hidden:
      band: integer(1, 5)
    given:
      levels: integer(3, 7)
      k: integer(2, 5)
      l0: decimal(-900, -150, 2)
      l1: >-
        round(l0 + (chi2_table(levels - 1, [0.1, 0.1, 0.05, 0.025, 0.01][band])
        + if(band == 1, -1, 1)*uniform(0.2, 1.2))/2, 2)
    valid:
      - if: l0 <= l1 <= 0
        say: The larger model's log-likelihood must be at least the smaller one's, and neither can be positive.
      - if: 2 <= levels <= 31 and k >= 0
        say: The factor needs 2 to 31 levels, and the number of predictors cannot be negative.
    require:
      - abs(lrt - [c10, c5, c25, c1]) > 0.1
    question:
      - Two Poisson regressions of {count} are fitted to the same {units}.
      - items:
          - Model 1 has an intercept and {k} numeric {k|predictor|predictors}. Its maximized log-likelihood is {l0}.
          - Model 2 adds region, a factor with {levels} levels. Its maximized log-likelihood is {l1}.
      - Determine the result of the likelihood ratio test that region has no effect.
    steps:
      - name: lrt
        say: Double the gain in log-likelihood.
        formula: 2*(l1 - l0)
        mistakes:
          - formula: l1 - l0
            say: The statistic is twice the gain in log-likelihood.
      - name: df
        say: One level is the base, and each of the others adds a coefficient.
        formula: levels - 1
        mistakes:
          - formula: levels
            say: The base level has no coefficient, so there {levels - 1|is|are} {levels - 1} {levels - 1|degree|degrees} of freedom.
          - formula: 1
            say: Region is one variable, but it adds {levels - 1} {levels - 1|coefficient|coefficients}.
      - {name: c10, say: Read the 10% value from the chi-square table., formula: "chi2_table(df, 0.1)"}
      - {name: c5, say: Read the 5% value., formula: "chi2_table(df, 0.05)"}
      - {name: c25, say: Read the 2.5% value., formula: "chi2_table(df, 0.025)"}
      - {name: c1, say: Read the 1% value., formula: "chi2_table(df, 0.01)"}
      - name: result
        say: >-
          Reject at each level whose value the statistic exceeds. It exceeds
          {['none of them', 'only the first', 'the first two', 'the first three', 'all four'][result]}.
        ask: What is the result of the test?
        formula: len(which(lrt > [-1, c10, c5, c25, c1]))
    answer:
      value: result
      ordered: true
      options:
        - Do not reject at 10%
        - Reject at 10%, but not at 5%
        - Reject at 5%, but not at 2.5%
        - Reject at 2.5%, but not at 1%
        - Reject at 1%
    meaning: The test judges region as a whole, and does not depend on which level is the base.

  - id: lrt-from-glm-output
    difficulty: 2
    hidden:
      size: integer(80, 160)
      slopes: integer(2, 5)
      x: normal_matrix(size, slopes)
      fit: glm(x, poisson(exp(0.6 + x @ uniform(-0.16, 0.16, slopes))), 'poisson', 'log')
    given:
      n: whole(size)
      k: whole(slopes)
      d0: round(fit.null_deviance, 2)
      d1: round(fit.deviance, 2)
      aic: round(fit.aic, 2)
    let: {df0: n - 1, df1: n - k - 1}
    valid:
      - if: d0 >= d1 >= 0 and k >= 1 and n > k + 1
        say: The null deviance must be at least the residual deviance, and n must exceed k + 1.
    require:
      - lrt > 2
    symbols: {d0: D₀, d1: D₁}
    question:
      - The output for a Poisson regression of {count} ends as follows.
      - listing: |
          {r_glm_footer(d0, d1, aic, n, k)}
      - Calculate the likelihood ratio statistic for testing that all the slopes are zero, and its degrees of freedom.
    steps:
      - name: lrt
        say: Each deviance is twice a distance from the saturated log-likelihood, so the statistic is their difference.
        formula: d0 - d1
        mistakes:
          - formula: 2*(d0 - d1)
            say: A deviance already holds the factor 2, so do not double the difference.
          - formula: d1
            say: The residual deviance compares this model with the saturated one, not with the intercept-only one.
      - name: df
        say: The drop in degrees of freedom is the number of slopes.
        formula: df0 - df1
        mistakes:
          - formula: df0 - df1 + 1
            say: You counted the intercept. It is in both models, so it is not tested.
          - formula: df1
            say: Those are the residual degrees of freedom. The test has one for each slope.
    answer:
      - {value: lrt, label: Statistic, decimals: 2, range: [0, null]}
      - {value: df, label: Degrees of freedom, range: [1, null]}
    meaning: The p-value is {if(chi2_tail(lrt, df) < 0.05, 'below', 'above')} 0.05.

  - id: lrt-log-likelihood-needed
    difficulty: 2
    given:
      l0: decimal(-400, -90, 2)
      a: integer(3, 4)
      b: integer(2, 5)
      level: choice([1, 5, 10])
    let: {alpha: level/100}
    valid:
      - if: l0 + critical/2 < 0
        say: The log-likelihood must be negative, with room to rise.
      - if: a >= 2 and b >= 2 and (a - 1)*(b - 1) <= 30
        say: Each factor needs at least 2 levels, and the table stops at 30 degrees of freedom.
    question: >-
      A logistic regression has an intercept and main effects for two factors, with {a} and {b} levels.
      Its maximized log-likelihood is {l0}. Every combination of levels occurs in the data. The full
      interaction of the two factors is added. Calculate the log-likelihood that the new model must
      exceed for the likelihood ratio test to find the interaction significant at the {level}% level.
    steps:
      - name: df
        say: The interaction adds a coefficient for each pair of non-base levels.
        formula: (a - 1)*(b - 1)
        mistakes:
          - formula: a*b
            say: You counted every combination of levels. Only pairs of non-base levels add coefficients.
          - formula: a*b - 1
            say: You counted the main effects too. They are in both models.
      - name: critical
        say: Read the chi-square table with {level}% in the upper tail.
        formula: chi2_table(df, alpha)
      - name: l1
        say: Twice the gain must exceed that value.
        formula: l0 + critical/2
        mistakes:
          - formula: l0 + critical
            say: The statistic is twice the gain, so half the critical value is enough.
          - formula: l0 - critical/2
            say: The larger model fits better, so its log-likelihood is higher.
    answer: {value: l1, decimals: 2, range: [l0, 0]}
    meaning: A smaller gain than {critical/2:2} is put down to chance.
facts:
  - id: lrt-null-is-reduced-model
    right: A large likelihood ratio statistic is evidence against the reduced model and for the full one.
    wrong: A large likelihood ratio statistic is evidence against the full model and for the reduced one.
    why: The null hypothesis is that the extra coefficients are zero. A large gain in fit is hard to put down to chance.
  - id: lrt-df-counts-restrictions
    right: A likelihood ratio test of a GLM with 7 coefficients against one with 4 of them has 3 degrees of freedom.
    wrong: A likelihood ratio test of a GLM with 7 coefficients against one with 4 of them has 2 degrees of freedom.
    why: There is one degree of freedom for each coefficient set to zero, and nothing more is subtracted.
  - id: lrt-full-model-fits-no-worse
    right: Adding even a useless predictor to a logistic regression on the same rows never lowers its maximized log-likelihood.
    wrong: Adding a useless predictor to a logistic regression on the same rows always lowers its maximized log-likelihood.
    why: The larger model can copy the smaller by setting the new coefficient to zero. So the test statistic is never negative.
    group: glm-larger-model-fits-no-worse
  - id: lrt-overall-rejection
    right: The overall likelihood ratio test in a logistic regression has the alternative that at least one slope is nonzero.
    wrong: The overall likelihood ratio test in a logistic regression has the alternative that all of the slopes are nonzero.
    why: The null sets every slope to zero, and one exception makes it false. Rejecting does not say which slope that is.
  - id: lrt-large-sample-result
    right: Under the null hypothesis, the likelihood ratio statistic for nested logistic regressions is approximately chi-square in large samples.
    wrong: Under the null hypothesis, the likelihood ratio statistic for nested logistic regressions is approximately normal in large samples.
    why: It behaves like a sum of squared standard normal variables, one for each restriction, however large the sample is.
  - id: lrt-equals-deviance-drop
    right: For nested Poisson regressions, the likelihood ratio statistic is equal to the difference of their deviances.
    wrong: For nested Poisson regressions, the likelihood ratio statistic is twice the difference of their deviances.
    why: >-
      Each deviance is 2(saturated ℓ - ℓ). The saturated term cancels, and the 2 is already there,
      though Frees's online text drops it from his Poisson formula.
  - id: lrt-one-coefficient-and-wald
    right: For one coefficient in a logistic regression, the likelihood ratio test and the z test need not give the same p-value.
    wrong: For one coefficient in a logistic regression, the likelihood ratio test and the z test always give the same p-value.
    why: The statistic is close to z² in large samples, but not equal to it. The exact match of F and t² belongs to least squares.
