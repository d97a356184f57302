values:
  l0: "-412.6"
  l1: "-409.2"
  lrt: 2*(l1 - l0)
  x: grid(0, 11, 56)
  tails: "[0.1, 0.05, 0.025, 0.01]"
  cuts: "[chi2_table(2, 0.1), chi2_table(2, 0.05), chi2_table(2, 0.025), chi2_table(2, 0.01)]"
  claims: "[22, 38]"
  years: "[300, 300]"
  pooled: sum(claims)/sum(years)
  kernel0: sum(claims)*ln(pooled)
  kernel1: sum(claims*ln(claims/years))
require:
  - cuts[2] < lrt < cuts[3]
mentions: [deviance, null deviance, residual deviance, null model, reduced model]
pages:
  - title: Is the gain more than luck?
    teaches: [lrt-needs-nested-models, lrt-full-model-fits-no-worse, lrt-tests-groups]
    body: |
      Your Poisson model of claim counts has a maximized log-likelihood of {l0}. You add region, a
      factor with three levels, and it rises to {l1}. Should region stay?

      A rise alone proves nothing. The larger model could copy the smaller by setting the new
      coefficients to zero, so its maximum is never lower. Even a useless predictor nearly always gains
      a little, by fitting noise. Nor will a t test settle it, since that takes one coefficient at a
      time, and region has two.

      We need to know how large a gain chance alone would give. That is known when the models are
      nested: the reduced model is the full model with some restrictions, and both are fitted to the
      same data. The null hypothesis is that the reduced model is right.

  - title: The statistic
    teaches: [lrt-twice-the-gain, lrt-large-sample-result, lrt-null-is-reduced-model, lrt-df-counts-restrictions]
    defines:
      - term: likelihood ratio test
        also: [LRT, likelihood ratio statistic, likelihood ratio test statistic]
        means: A test of a reduced model against a full one, which compares twice the gain in log-likelihood with the chi-square table.
    body:
      - |
        Write ℓ₁ for the full model's maximized log-likelihood, and ℓ₀ for the reduced model's. The
        likelihood ratio test uses the statistic
      - math: \text{LRT} = 2(\ell_1 - \ell_0)
      - |
        The name comes from the fact that a difference of logarithms is the logarithm of a ratio.

        Why twice? A normal log density has -z²/2 in it, where z is a standardized miss. Doubling
        removes the half, and each needless coefficient then gains about one squared standard normal
        variable. A sum of r independent ones has the chi-square distribution with r degrees of freedom.

        So in a large sample, under the null hypothesis, LRT is about chi-square. Its degrees of
        freedom are the number of restrictions: how many more coefficients the full model has. A large
        value is evidence against the reduced model.

  - title: Reading the table
    body:
      - For region, LRT = {lrt:1}, with 2 degrees of freedom.
      - plot:
          - {x: x, y: exp(-x/2)/2, style: line}
        marks: lrt
        x_label: LRT if region has no effect
        y_label: Density
        caption: >-
          Chance usually gives a small statistic. The p-value is the area to the right of {lrt:1}.
      - table: {Upper tail: tails, Chi-square value: cuts}
        across: true
      - The statistic passes the 5% value but not the 2.5% one, so the p-value is between 0.025 and 0.05.

  - title: Counting degrees of freedom
    teaches: [lrt-overall-df, lrt-overall-rejection, lrt-against-intercept-only, lrt-for-a-factor, lrt-for-added-coefficients, lrt-log-likelihood-needed, statements-on-four-glms]
    body:
      - Count coefficients, not variables.
      - rows:
          - [What is tested, Degrees of freedom]
          - [A numeric predictor or its square, "1"]
          - [A factor with c levels, c - 1]
          - [The interaction of factors with a and b levels, (a - 1)(b - 1)]
          - [Merging two levels of a factor, "1"]
          - ["All k slopes, against only an intercept", k]
      - |
        The last is the overall test. Its alternative is that at least one slope is not zero.

        To test one term of a model, compare the model with the one that lacks only that term. A model
        with age alone and one with region alone are not nested, and this test cannot compare them.

        You can also work backward. To be significant, the added terms must raise the log-likelihood by
        more than half of the table's value.

  - turn: lrt-for-a-factor

  - title: Starting from the counts
    teaches: [lrt-bracket-from-claim-counts, lrt-bracket-for-merging-levels]
    body:
      - |
        If a model's only predictor is a factor, you can fit it by hand. Each level gets its own claim
        rate, claims over exposure, or its own share of ones. Levels that are merged get the pooled one.

        For Poisson counts, both models' fitted means add up to the total claims. So the terms -μ
        cancel from ℓ₁ - ℓ₀, as do those in ln y! and the exposures. Only y ln(rate) is left. With
        {claims[1]} and {claims[2]} claims in two areas of {years[1]} car-years each, the pooled rate is {pooled}, and
      - math: >-
          \text{LRT} = 2 \left[ \val{claims[1]} \ln \frac{\val{claims[1]}}{\val{years[1]}}
          + \val{claims[2]} \ln \frac{\val{claims[2]}}{\val{years[2]}} - \val{sum(claims)} \ln \val{pooled} \right]
          = \val{2*(kernel1 - kernel0):2}
      - |
        For 0/1 responses, a level with m ones in n rows adds m ln(m/n) + (n - m) ln(1 - m/n). A level
        that both models treat alike cancels, and you can skip it.

  - example: lrt-bracket-from-claim-counts

  - title: Other forms, and traps
    teaches: [lrt-from-unlogged-likelihoods, lrt-from-glm-output, lrt-equals-deviance-drop, lrt-one-coefficient-and-wald]
    body:
      - |
        If you are given likelihoods and not their logarithms, take 2 ln of their ratio. Likelihoods of
        6 × 10⁻³⁰ and 2 × 10⁻³² have a ratio of 300, so LRT = {2*ln(300):2}.

        R prints deviances, which a later lesson explains. For Poisson and logistic models, a deviance
        is -2ℓ plus a constant. The null deviance is that of the intercept-only model, and the residual
        deviance that of the fitted one. Their difference is the overall LRT, and the difference of their
        degrees of freedom is k.
      - trap: A difference of deviances must be doubled.
        tempts: a difference of log-likelihoods must be.
        truth: A deviance has the 2 in it already.
      - trap: For one coefficient, LRT equals the square of b/se(b).
        tempts: both test the same hypothesis.
        truth: They are close in large samples, but they need not be equal.

  - check: lrt-overall-df
  - check: lrt-needs-nested-models
