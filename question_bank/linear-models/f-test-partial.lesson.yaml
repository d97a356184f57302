values:
  n: 40
  k: 5
  q: 3
  df: n - k - 1
  reduced: 980
  full: 680
  f: ((reduced - full)/q)/(full/df)
  critical: f_critical(q, df, 0.05)
require:
  - f > critical
mentions: [adjusted R²]
pages:
  - title: Is region worth keeping?
    teaches: [partial-f-null-hypothesis, partial-f-needs-nesting, partial-f-tests-a-factor]
    defines:
      - term: partial F test
        also: [extra sum of squares test, partial F statistic]
        means: The test that a group of a linear model's coefficients are all zero, made by comparing two nested fits.
      - term: reduced model
        also: [restricted model]
        means: The smaller of two nested models, which is the full model under the null hypothesis.
    body:
      - |
        You have modeled {n} claims from the driver's age and the car's value. Adding region, with four
        levels, lowers the error sum of squares from {reduced} to {full}. Does region matter?

        The overall F test cannot say, since age alone might make it significant. Nor can the three
        dummies' t tests, which each compare only one region with the base.

        The partial F test takes a group of q coefficients together. Its null hypothesis is that all q
        are zero. Fit the full model, and the reduced model that leaves the group out, to the same
        rows. The two must be nested: you can compare x₁ with x₁, x₂ and x₃, but not with x₂, x₃ and x₄.

  - title: More than chance would give?
    teaches: [partial-f-from-sums, partial-f-denominator, partial-f-numerator-df, partial-f-direction]
    body:
      - |
        Extra predictors never raise the error sum of squares, and each useless one lowers it by about σ².
        So compare the drop per coefficient with an estimate of σ²:
      - math: F = \frac{(\text{SSE}_{\text{reduced}} - \text{SSE}_{\text{full}})/q}{\text{SSE}_{\text{full}}/(n - k - 1)}
      - |
        The denominator is the full model's error mean square, and k counts all its predictors. That
        estimate is sound whether or not the group matters. The reduced model's would be inflated if
        it does.

        The degrees of freedom are q and n - k - 1. A large F favors the full model. It says that at least
        one of the q coefficients is not zero, and not that each is needed.

  - title: The test for region
    body:
      - Region has q = {q} dummies, and the full model has k = {k} predictors and {df} error degrees of freedom.
      - bars: "[(reduced - full)/q, full/df]"
        labels: "['Drop in SSE per dummy', 'Error mean square']"
        title: Two mean squares
        captions: true
        caption: >-
          If region were useless, these would tend to be alike. Their ratio is F = {(reduced - full)/q}/{full/df} = {f:2}.
      - The 5% critical value on {q} and {df} degrees of freedom is {critical:2}, so region is significant.

  - example: partial-f-from-sums

  - title: When the sums are in disguise
    teaches: [partial-f-for-a-factor, partial-f-from-r2, partial-f-from-standard-errors, partial-f-from-two-overall-f, partial-f-for-separate-lines]
    body:
      - Both models have the same total sum of squares. Divide through by it to get
      - math: F = \frac{(R^2_{\text{full}} - R^2_{\text{reduced}})/q}{(1 - R^2_{\text{full}})/(n - k - 1)}
      - |
        - Given each model's overall F, turn it into that model's R² first.
        - Given residual standard errors, each SSE is s² times its own degrees of freedom. The
          difference in degrees of freedom is q.
        - Given a separate line for each of c groups, take them together as the full model, with
          dummies and interactions. Add their error sums of squares. They have 2c coefficients, so
          against one common line, q = 2c - 2.

  - turn: partial-f-for-a-factor

  - title: R's anova table
    teaches: [anova-output-recover-reduced-model]
    body:
      - R makes the test with anova, given the reduced fit and then the full one.
      - listing: |
          > anova(fit1, fit2)
          Model 1: cost ~ age + value
          Model 2: cost ~ age + value + region
      - rows:
          - ["", Res.Df, RSS, Df, Sum of Sq, F, Pr(>F)]
          - ["1", "{df + q}", "{reduced}", "", "", "", ""]
          - ["2", "{df}", "{full}", "{q}", "{reduced - full}", "{f:2}", "{f_tail(f, q, df):4}"]
      - |
        Res.Df and RSS are each model's error degrees of freedom and error sum of squares. Df and Sum
        of Sq are their differences, so Df is q. F is Sum of Sq over Df, divided by the second row's RSS
        over its Res.Df. The last column is the p-value. Use these links to fill in hidden entries.

        In a model's formula, x:region is an interaction. It has a coefficient for each dummy of region.

  - title: One predictor, or all of them
    teaches: [partial-f-one-predictor, sse-after-dropping-one-predictor, partial-f-drop-all-predictors,
              partial-f-above-one, statements-on-nested-models, partial-f-joint-versus-single]
    body:
      - |
        Drop every predictor, and the reduced model is the intercept alone, whose SSE is SST. That is
        the overall F test.

        Drop just one, and F is the square of its t statistic in the full model. The p-value is that of
        the two-sided t test. So you can find the cost of dropping it without a refit:
      - math: \text{SSE}_{\text{reduced}} = \text{SSE}_{\text{full}} + t^2 s^2
      - |
        The full model has the lower s, and so the higher adjusted R², just when F is above 1. The
        test at 5% asks for more than that.
      - trap: Two predictors that each fail their t tests can be dropped together.
        tempts: neither seems to add anything.
        truth: Each test kept the other in. Either may be spared, and yet not both. Test the pair.

  - check: partial-f-denominator
  - check: partial-f-needs-nesting
