reading: Frees 11.3.2, 12.1.4
subject: the likelihood ratio test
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
    title: Test all the slopes from two log-likelihoods
    given:
      l0: decimal(-900, -150, 2) | the intercept-only model's log-likelihood | at most 0
      k: integer(2, 7) | the number of predictors | whole, at least 1
      l1: round(l0 + k*uniform(0.5, 2.4), 2) | the full model's log-likelihood | at most 0
    valid:
      - if: l0 <= l1
        say: The larger model's log-likelihood must be at least the smaller one's.
    require:
      - abs(lrt - critical) > 0.3
    question: >-
      A logistic regression with an intercept and {k} numeric predictors has a maximized log-likelihood
      of {l1}. With only the intercept, it is {l0}. Calculate the likelihood ratio statistic for testing
      that all the slopes are zero, and its critical value at the 5% level.
    steps:
      - name: lrt
        say: If the smaller model is right, twice the gain in log-likelihood is about chi-square.
        sheet: The likelihood ratio statistic, from the log-likelihoods ℓ₁ (full) and ℓ₀ (reduced)
        notation: >-
          \text{LRT} = 2(\ell_1 - \ell_0)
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
    title: Test a categorical predictor from two log-likelihoods
    difficulty: 2
    hidden:
      band: integer(1, 5)
    given:
      levels: integer(3, 7) | the factor's number of levels | whole, at least 2
      k: integer(2, 5) | the number of numeric predictors | whole, at least 0
      l0: decimal(-900, -150, 2) | the log-likelihood without the factor | at most 0
      l1: >-
        round(l0 + (chi2_table(levels - 1, [0.1, 0.1, 0.05, 0.025, 0.01][band])
        + if(band == 1, -1, 1)*uniform(0.2, 1.2))/2, 2)
        | the log-likelihood with the factor | at most 0
    valid:
      - if: l0 <= l1
        say: The larger model's log-likelihood must be at least the smaller one's.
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
        say: If the smaller model is right, twice the gain in log-likelihood is about chi-square.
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
        formula: len(which(max(lrt, 0) > [-1, c10, c5, c25, c1]))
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
    title: Test all the slopes from R's glm output
    hidden:
      size: integer(80, 160)
      slopes: integer(2, 5)
      x: normal_matrix(size, slopes)
      fit: glm(x, poisson(exp(0.6 + x @ uniform(-0.16, 0.16, slopes))), 'poisson', 'log')
    given:
      n: whole(size) | the number of observations | whole, at least 3
      k: whole(slopes) | the number of slopes | whole, at least 1
      d0: round(fit.null_deviance, 2) | the null deviance | at least 0
      d1: round(fit.deviance, 2) | the residual deviance | at least 0
      aic: round(fit.aic, 2) | the AIC | above 0
    let: {df0: n - 1, df1: n - k - 1}
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: d0 >= d1
        say: The null deviance must be at least the residual deviance.
    require:
      - lrt > 2
    symbols: {d0: D₀, d1: D₁}
    question:
      - The output for a Poisson regression of {count} ends as follows.
      - listing: |2
              Null deviance: {d0}  on {df0}  degrees of freedom
          Residual deviance: {d1}  on {df1}  degrees of freedom
          AIC: {aic}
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
    title: The log-likelihood that makes an interaction significant
    difficulty: 2
    given:
      l0: decimal(-400, -90, 2) | the log-likelihood without the interaction | below 0
      a: integer(3, 4) | the first factor's number of levels | whole, at least 2
      b: integer(2, 5) | the second factor's number of levels | whole, at least 2
      level: choice([1, 5, 10]) | the significance level, in percent | percent, 0.1 to 50
    let: {alpha: level/100}
    valid:
      - if: l0 + critical/2 < 0
        say: The log-likelihood is too near 0 to rise that far.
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

  - id: lrt-bracket-from-claim-counts
    title: From claims and exposures to a range for the p-value
    difficulty: 3
    hidden:
      drawn_exposure: decimal(100, 400, -1, 3)
      typical: drawn_exposure*uniform(0.11, 0.17)
      noise: normal(0, 1, 3)*sqrt(typical)
      miss: noise - typical*sum(noise)/sum(typical)
      target: choice([3.4, 5.3, 6.7, 8.3, 10.6])
    given:
      exposure: round(drawn_exposure, -1) | each territory's exposure | above 0
      claims: >-
        whole(typical + miss*sqrt(target/sum(miss^2/typical)))
        | each territory's number of claims | whole, at least 1
    let:
      territory: seq(1, len(claims))
      levels: len(claims)
    valid:
      - if: len(claims) == len(exposure) and len(claims) >= 2
        say: Give an exposure and a number of claims for each of at least two territories.
    require:
      - abs(lrt - [c10, c5, c25, c1]) > 0.25
    symbols: {claims: y, exposure: E, rate: Rate, rates: Rates, levels: Levels}
    question:
      - "You are given:"
      - items:
          - Claim counts are independent and Poisson, with means proportional to exposure.
          - Model 1 has one claim rate for all policies. Model 2 has a rate for each territory.
          - Both are fitted by maximum likelihood to these data.
      - table: {Territory: territory, Car-years: exposure, Claims: claims}
      - Determine the p-value of the likelihood ratio test of Model 1 against Model 2.
    hint: Each fitted rate is claims over exposure. Only the terms y ln(rate) differ between the two log-likelihoods.
    steps:
      - name: rate
        say: Model 1's estimate is all the claims over all the exposure.
        formula: sum(claims)/sum(exposure)
        mistakes:
          - formula: mean(claims/exposure)
            say: Averaging the territories' rates gives that. The common rate is total claims over total exposure.
      - {name: rates, say: Model 2 fits each territory its own rate., formula: claims/exposure}
      - name: l0
        say: >-
          Both models' fitted means add up to the total claims, and the terms in ln E and ln y! are the same
          in both. Leave all those out, since they will cancel. What remains is Σ y ln(rate).
        formula: sum(claims)*ln(rate)
      - {name: l1, say: Do the same for Model 2., formula: sum(claims*ln(rates))}
      - name: lrt
        say: If Model 1 is right, twice the gain in log-likelihood is about chi-square.
        formula: 2*(l1 - l0)
        mistakes:
          - formula: l1 - l0
            say: The statistic is twice the gain in log-likelihood.
      - name: df
        say: Model 2 has a parameter for each territory, and Model 1 has one.
        formula: levels - 1
        mistakes:
          - formula: levels
            say: Model 1 has a parameter too, so the test has {levels - 1} {levels - 1|degree|degrees} of freedom.
          - formula: 1
            say: Territory is one variable, but it adds {levels - 1} {levels - 1|parameter|parameters}.
      - {name: c10, say: Read the 10% value from the chi-square table., formula: "chi2_table(df, 0.1)"}
      - {name: c5, say: Read the 5% value., formula: "chi2_table(df, 0.05)"}
      - {name: c25, say: Read the 2.5% value., formula: "chi2_table(df, 0.025)"}
      - {name: c1, say: Read the 1% value., formula: "chi2_table(df, 0.01)"}
      - name: result
        say: >-
          The p-value is below each level whose value the statistic exceeds. It exceeds
          {['none of them', 'only the first', 'the first two', 'the first three', 'all four'][result]}.
        ask: In which range is the p-value?
        formula: len(which(max(lrt, 0) > [-1, c10, c5, c25, c1]))
    answer:
      value: result
      ordered: true
      options:
        - At least 0.10
        - At least 0.05, but less than 0.10
        - At least 0.025, but less than 0.05
        - At least 0.01, but less than 0.025
        - Less than 0.01
    meaning: The smaller the p-value, the stronger the evidence that the territories' rates differ.

  - id: lrt-bracket-for-merging-levels
    title: From lapse counts to a test of merging two levels
    difficulty: 3
    hidden:
      sizes: decimal(40, 90, -1, 2)
      common: uniform(0.25, 0.4)
      apart: choice([-1, 1])*sqrt(choice([1.7, 3.25, 4.4, 5.8, 8])*common*(1 - common)*sum(1/sizes))
    given:
      na: decimal(100, 250, -1) | the number of policies sold by agents | whole, at least 2
      ma: whole(na*uniform(0.08, 0.18)) | how many of them lapsed | whole, at least 1
      nb: whole(sizes[1]) | the number of policies sold by brokers | whole, at least 2
      mb: whole(nb*(common + apart*sizes[2]/sum(sizes))) | how many of them lapsed | whole, at least 1
      nc: whole(sizes[2]) | the number of policies sold online | whole, at least 2
      mc: whole(nc*(common - apart*sizes[1]/sum(sizes))) | how many of them lapsed | whole, at least 1
    valid:
      - if: ma < na and mb < nb and mc < nc
        say: In each channel, some policies must have stayed.
    require:
      - abs(lrt - [c10, c5, c25, c1]) > 0.2
    symbols: {nb: n₂, mb: m₂, nc: n₃, mc: m₃, p: π, lb: ℓ(broker), lc: ℓ(online)}
    question:
      - A logistic regression of lapse on sales channel, and nothing else, is fitted to these independent policies.
      - rows:
          - [Channel, Policies, Lapses]
          - [Agent, "{na}", "{ma}"]
          - [Broker, "{nb}", "{mb}"]
          - [Online, "{nc}", "{mc}"]
      - >-
        An actuary proposes to merge Broker and Online into one level. Determine the p-value of the
        likelihood ratio test of the merged model against the original one.
    hint: Each level's fitted probability is its share of lapses. The agents' policies add the same to both models.
    steps:
      - name: lb
        say: >-
          Each level is fitted its own share of lapses. The agents' share is the same in both models, so
          their terms cancel. For the brokers, each lapse adds ln π and each other policy ln(1 - π).
        formula: mb*ln(mb/nb) + (nb - mb)*ln(1 - mb/nb)
      - {name: lc, say: Do the same for the online policies., formula: mc*ln(mc/nc) + (nc - mc)*ln(1 - mc/nc)}
      - {name: p, say: The merged level is fitted the pooled share., formula: (mb + mc)/(nb + nc)}
      - name: l0
        say: Find the same policies' log-likelihood under that one probability.
        formula: (mb + mc)*ln(p) + (nb + nc - mb - mc)*ln(1 - p)
      - name: lrt
        say: If the merged model is right, twice the gain in log-likelihood is about chi-square.
        formula: 2*(lb + lc - l0)
        mistakes:
          - formula: lb + lc - l0
            say: The statistic is twice the gain in log-likelihood.
          - formula: 2*(mb*ln(mb/nb) + mc*ln(mc/nc) - (mb + mc)*ln(p))
            say: Leaving out the policies that stayed gives that. Each adds ln(1 - π).
      - name: df
        say: Merging takes the model from three parameters to two.
        formula: 3 - 2
        mistakes:
          - formula: 2
            say: Setting two levels equal is one restriction, so there is one degree of freedom.
      - {name: c10, say: Read the 10% value from the chi-square table., formula: "chi2_table(df, 0.1)"}
      - {name: c5, say: Read the 5% value., formula: "chi2_table(df, 0.05)"}
      - {name: c25, say: Read the 2.5% value., formula: "chi2_table(df, 0.025)"}
      - {name: c1, say: Read the 1% value., formula: "chi2_table(df, 0.01)"}
      - name: result
        say: >-
          The p-value is below each level whose value the statistic exceeds. It exceeds
          {['none of them', 'only the first', 'the first two', 'the first three', 'all four'][result]}.
        ask: In which range is the p-value?
        formula: len(which(max(lrt, 0) > [-1, c10, c5, c25, c1]))
    answer:
      value: result
      ordered: true
      options:
        - At least 0.10
        - At least 0.05, but less than 0.10
        - At least 0.025, but less than 0.05
        - At least 0.01, but less than 0.025
        - Less than 0.01
    meaning: A small p-value is evidence that the two channels differ, and so should be kept apart.

  - id: lrt-from-unlogged-likelihoods
    title: A likelihood ratio test from likelihoods that are not logged
    difficulty: 2
    given:
      k: integer(1, 3) | the number of numeric predictors | whole, at least 1
      levels: integer(3, 5) | the factor's number of levels | whole, at least 2
      a0: decimal(1.1, 9.8, 2) | the reduced model's likelihood, before its power of ten | at least 1, below 10
      e0: integer(25, 70) | how many powers of ten it is divided by | whole, at least 1
      a1: decimal(1.1, 9.8, 2) | the full model's likelihood, before its power of ten | at least 1, below 10
      e1: whole(e0 - integer(2, 4)) | how many powers of ten it is divided by | whole, at least 1
    valid:
      - if: ln(a1/a0) + (e0 - e1)*ln(10) >= 0
        say: The full model's likelihood must be at least the reduced model's.
    require:
      - abs(lrt - chi2_table(df, 0.05)) > 0.4
    symbols: {gain: Gain, levels: Levels}
    question:
      - "Two logistic regressions, each with an intercept, are fitted to the same {units}. You are given:"
      - items:
          - Model 1 has {k} numeric {k|predictor|predictors}. Its maximized likelihood is {a0} × 10^(-{e0}).
          - >-
            Model 2 adds region, a factor with {levels} levels, and the square of one numeric predictor.
            Its maximized likelihood is {a1} × 10^(-{e1}).
      - Calculate the likelihood ratio statistic for the added terms, and its degrees of freedom.
    hint: These are likelihoods, not log-likelihoods. The log of their ratio is the gain in log-likelihood.
    steps:
      - name: gain
        say: The gain in log-likelihood is the natural logarithm of the ratio of the likelihoods.
        formula: ln(a1/a0) + (e0 - e1)*ln(10)
        mistakes:
          - formula: log10(a1/a0) + e0 - e1
            say: You used the logarithm to base 10. Use the ln key.
      - name: lrt
        say: If Model 1 is right, twice that gain is about chi-square.
        formula: 2*gain
        mistakes:
          - formula: gain
            say: The statistic is twice the gain in log-likelihood.
      - name: df
        say: Region adds a coefficient for each level but the base, and the square adds one.
        formula: (levels - 1) + 1
        mistakes:
          - formula: levels + 1
            say: The base level of region has no coefficient.
          - formula: 2
            say: Count coefficients, not variables. Region adds {levels - 1}.
    answer:
      - {value: lrt, label: Statistic, decimals: 2, range: [0, null]}
      - {value: df, label: Degrees of freedom, range: [1, null]}
    meaning: >-
      The 5% value in the chi-square table is {chi2_table(df, 0.05)}, so at that level the added terms
      {if(lrt > chi2_table(df, 0.05), 'are', 'are not')} jointly significant.

  - id: statements-on-four-glms
    title: Judge statements on tests among four Poisson regressions
    difficulty: 2
    kind: calculation
    hidden:
      # Rows 1 to 90 fall in three regions, and each model is really fitted to them.
      age: normal(0, 1, 90)
      region: columns(mod(seq(1, 90), 3) == 1, mod(seq(1, 90), 3) == 2)
      y: poisson(exp(0.4 + uniform(0.05, 0.25)*age + region @ uniform(-0.45, 0.45, 2)))
    given:
      l0: round(sum(y*ln(mean(y)) - mean(y) - ln(cumprod(concat(1, seq(1, 30)))[y + 1])), 2) | Model 1's log-likelihood | below 0
      la: round(glm(age, y, 'poisson', 'log').loglik, 2) | Model 2's log-likelihood | below 0
      lr: round(glm(region, y, 'poisson', 'log').loglik, 2) | Model 3's log-likelihood | below 0
      lb: round(glm(columns(age, region), y, 'poisson', 'log').loglik, 2) | Model 4's log-likelihood | below 0
      claimed: integer(2, 4) | the degrees of freedom that a statement claims | whole, at least 1
    valid:
      - if: l0 <= la <= lb and l0 <= lr <= lb
        say: Adding a predictor cannot lower the maximized log-likelihood.
    require:
      - abs([t_age, t_region, t_all] - [chi2_table(1, 0.05), chi2_table(2, 0.05), chi2_table(3, 0.01)]) > 0.2
    symbols: {l0: ℓ₁, la: ℓ₂, lr: ℓ₃, lb: ℓ₄, t_age: LRT(age), t_region: LRT(region), t_all: LRT(both)}
    question:
      - >-
        Four Poisson regressions, each with an intercept, are fitted to the same {units}. Age is numeric,
        and region has three levels. Every test below is a likelihood ratio test.
      - rows:
          - [Model, Predictors, Log-likelihood]
          - ["1", None, "{l0}"]
          - ["2", Age, "{la}"]
          - ["3", Region, "{lr}"]
          - ["4", Age and region, "{lb}"]
    hint: For each test, find the two models that differ by just the terms tested, and count those coefficients.
    steps:
      - {name: t_age, say: "To test age with region kept in, compare Models 4 and 3.", formula: 2*(lb - lr)}
      - {name: t_region, say: "To test region with age kept in, compare Models 4 and 2.", formula: 2*(lb - la)}
      - {name: t_all, say: "To test both, compare Models 4 and 1.", formula: 2*(lb - l0)}
    subject: these models
    statements:
      - say: In Model 4, age is significant at the 5% level.
        opposite: In Model 4, age is not significant at the 5% level.
        true_if: t_age > chi2_table(1, 0.05)
        why: The statistic is {t_age}, and the 5% value for one degree of freedom is {chi2_table(1, 0.05)}.
      - say: In Model 4, region is significant at the 5% level.
        opposite: In Model 4, region is not significant at the 5% level.
        true_if: t_region > chi2_table(2, 0.05)
        why: The statistic is {t_region}, and the 5% value for two degrees of freedom is {chi2_table(2, 0.05)}.
      - say: At the 1% level, Model 1 is rejected in favor of Model 4.
        opposite: At the 1% level, Model 1 is not rejected in favor of Model 4.
        true_if: t_all > chi2_table(3, 0.01)
        why: The statistic is {t_all}, and the 1% value for three degrees of freedom is {chi2_table(3, 0.01)}.
        group: overall
      - say: The test of Model 1 against Model 4 has {claimed} {claimed|degree|degrees} of freedom.
        true_if: claimed == 3
        why: Age adds one coefficient and region adds two, which makes three.
        group: overall
      - say: Model 2 can be tested against Model 3 with the chi-square table.
        opposite: Model 2 cannot be tested against Model 3 with the chi-square table.
        true_if: 1 == 0
        why: Neither model is a special case of the other, so the test does not apply.
    meaning: Each test compares a model with one that is nested in it.

  - id: lrt-for-added-coefficients
    title: A likelihood ratio test of any two nested models
    difficulty: 2
    given:
      q: integer(2, 8) | the number of coefficients added | whole, at least 1
      l0: decimal(-900, -150, 2) | the smaller model's log-likelihood
      l1: round(l0 + chi2_table(q, 0.05)*choice([uniform(0.55, 0.9), uniform(1.1, 1.8)])/2, 2) | the larger model's log-likelihood
      level: 5 | the significance level, in percent | percent, 0.1 to 50
    let:
      tail: level/100
    valid:
      - if: l0 <= l1
        say: The larger model's log-likelihood must be at least the smaller one's.
    symbols: {critical: Critical value, tail: α}
    question: >-
      A GLM has a maximized log-likelihood of {l0}. With {q} more {q|coefficient|coefficients}, fitted to the same
      data, it is {l1}. Calculate the likelihood ratio statistic, and determine the result of testing at
      the {level}% level that every added coefficient is zero.
    steps:
      - name: lrt
        say: If the smaller model is right, twice the gain in log-likelihood is about chi-square.
        formula: 2*(l1 - l0)
        mistakes:
          - {formula: l1 - l0, say: The statistic is twice the gain in log-likelihood.}
      - name: critical
        say: Each added coefficient is one degree of freedom.
        formula: chi2_table(q, tail)
      - name: result
        say: The statistic {if(lrt > critical, 'exceeds', 'does not exceed')} the critical value.
        ask: What is the result of the test?
        formula: if(lrt > critical, 1, 2)
        mistakes:
          - {formula: "if(lrt > critical, 2, 1)", say: The test rejects when the statistic exceeds the critical value.}
    answer:
      - {value: lrt, label: Statistic, decimals: 2, range: [0, null]}
      - {value: result, label: Result, options: [Reject, Do not reject]}
    meaning: The test {if(lrt > critical, 'favors the larger model', 'finds no need for the larger model')} at this level.

facts:
  - id: lrt-null-is-reduced-model
    core: true
    right: A large likelihood ratio statistic is evidence against the reduced model.
    wrong: A large likelihood ratio statistic is evidence that the full model fits badly.
    why: The null hypothesis is that the extra coefficients are zero. A large gain in fit is hard to put down to chance.
  - id: lrt-df-counts-restrictions
    core: true
    right: A likelihood ratio test of a GLM with 7 coefficients against one with 4 of them has 3 degrees of freedom.
    wrong: A likelihood ratio test of a GLM with 7 coefficients against one with 4 of them has 2 degrees of freedom.
    why: There is one degree of freedom for each coefficient set to zero, and nothing more is subtracted.
    group: lrt-counting
  - id: lrt-full-model-fits-no-worse
    core: false
    right: Adding even a useless predictor to a logistic regression on the same rows never lowers its maximized log-likelihood.
    wrong: Adding a useless predictor to a logistic regression on the same rows always lowers its maximized log-likelihood.
    why: The larger model can copy the smaller by setting the new coefficient to zero. So the test statistic is never negative.
    group: glm-larger-model-fits-no-worse
  - id: lrt-overall-rejection
    core: true
    right: The overall likelihood ratio test in a logistic regression has the alternative that at least one slope is nonzero.
    wrong: The overall likelihood ratio test in a logistic regression has the alternative that all of the slopes are nonzero.
    why: The null sets every slope to zero, and one exception makes it false. Rejecting does not say which slope that is.
  - id: lrt-large-sample-result
    core: true
    right: Under the null hypothesis, the likelihood ratio statistic for nested logistic regressions is approximately chi-square in large samples.
    wrong: Under the null hypothesis, the likelihood ratio statistic for nested logistic regressions is approximately normal in large samples.
    why: It behaves like a sum of squared standard normal variables, one for each restriction, however large the sample is.
  - id: lrt-equals-deviance-drop
    core: false
    right: For nested Poisson regressions, the likelihood ratio statistic is equal to the difference of their deviances.
    wrong: For nested Poisson regressions, the likelihood ratio statistic is twice the difference of their deviances.
    why: >-
      Each deviance is 2(saturated ℓ - ℓ). The saturated term cancels, and the 2 is already there,
      though Frees's online text drops it from his Poisson formula.
    group: lrt-deviance-drop
  - id: lrt-one-coefficient-and-wald
    core: false
    right: For one coefficient in a logistic regression, the likelihood ratio test and the z test need not give the same p-value.
    wrong: For one coefficient in a logistic regression, the likelihood ratio test and the z test always give the same p-value.
    why: The statistic is close to z² in large samples, but not equal to it. The exact match of F and t² belongs to least squares.
  - id: lrt-needs-nested-models
    core: true
    right: The likelihood ratio test requires one model to be nested in the other.
    wrong: The likelihood ratio test can compare any two models of the same response.
    why: The null hypothesis must be a restriction on the larger model. Otherwise the statistic has no chi-square distribution.
  - id: lrt-twice-the-gain
    core: true
    right: The likelihood ratio statistic is twice the difference of two maximized log-likelihoods.
    wrong: The likelihood ratio statistic is twice the ratio of two maximized log-likelihoods.
    why: The ratio is of the likelihoods. Its logarithm is the difference of the log-likelihoods.
  - id: lrt-tests-groups
    core: true
    right: The likelihood ratio test applies to a group of coefficients at once.
    wrong: The likelihood ratio test can test only one coefficient at a time.
    why: It compares two whole fits, so they may differ by any number of restrictions. It is the t or z ratio that tests one coefficient.
    group: lrt-counting
  - id: lrt-overall-df
    core: true
    right: With k slopes, the overall likelihood ratio test has k degrees of freedom.
    wrong: With k slopes, the overall likelihood ratio test has k + 1 degrees of freedom.
    why: The reduced model keeps the intercept, so only the slopes are restricted.
    group: lrt-counting
