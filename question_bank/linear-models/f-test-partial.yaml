reading: ISL 3.2.2
lesson: |
  The partial F test asks whether a group of q predictors earns its place. Fit the full model, and a
  reduced one without the group, to the same rows. The null hypothesis is that all q coefficients
  are zero. The models must be nested.

  Dropping predictors never lowers the error sum of squares, so the question is whether it rises by
  more than chance would give. Divide the rise by q, and compare it with the full model's error mean
  square. The degrees of freedom are q and n - k - 1, where k counts the full model's predictors. A large
  F favors the full model. With R² values, use the gain in R² on top and the full model's 1 - R² below.

  Dropping one predictor gives the square of its t statistic, and dropping them all gives the overall
  F. A factor with c levels counts as c - 1 predictors.

  The usual trap is the denominator: both its sum of squares and its degrees of freedom come from the full model.
symbols: {f: F, levels: Levels, numeric: Numeric, full: SSE(full), reduced: SSE(reduced), r2_full: R²full, r2_reduced: R²reduced}
templates:
  - id: partial-f-from-sums
    given:
      n: integer(22, 60)
      q: integer(2, 4)
      k: whole(q + integer(1, 4))
      full: decimal(400, 3000, 0)
      reduced: round(full*(1 + uniform(1.2, 8)*q/(n - k - 1)), 0)
    valid:
      - if: 1 <= q <= k and n > k + 1
        say: Drop from 1 to k predictors, and have more observations than coefficients.
      - if: 0 < full <= reduced
        say: The full model's error sum of squares must be positive, and at most the reduced model's.
    question: >-
      A regression on {k} predictors and an intercept, fitted to {n} {units}, has an error sum of squares
      of {full}. With {q} of the predictors removed, it is {reduced}. Calculate the F statistic for the
      hypothesis that the removed predictors all have coefficients of zero.
    steps:
      - name: f
        say: Compare the rise per predictor removed with the full model's error mean square.
        sheet: Partial F statistic for dropping q of the full model's k predictors
        formula: ((reduced - full)/q)/(full/(n - k - 1))
        mistakes:
          - formula: ((reduced - full)/q)/(reduced/(n - k - 1))
            say: The denominator uses the full model's error sum of squares, not the reduced model's.
          - formula: ((reduced - full)/k)/(full/(n - k - 1))
            say: Divide the rise by the number of predictors removed, not by all {k}.
          - formula: ((reduced - full)/q)/(full/(n - k + q - 1))
            say: The denominator uses the full model's degrees of freedom, n - k - 1.
          - formula: (reduced - full)/(full/(n - k - 1))
            say: Divide the rise by the number of predictors removed.
    answer: {value: f, decimals: 3, range: [0, null]}
    meaning: Compare it with the F distribution on {q} and {n - k - 1} degrees of freedom.

  - id: partial-f-for-a-factor
    difficulty: 2
    hidden:
      ratio: choice([uniform(0.4, 0.8), uniform(1.25, 2.2)])
    given:
      n: integer(35, 80)
      numeric: integer(2, 4)
      levels: integer(3, 6)
      r2_reduced: decimal(0.35, 0.7, 3)
      r2_full: >-
        round(1 - (1 - r2_reduced)/(1 + ratio*f_critical(levels - 1, n - numeric - levels, 0.05)
        *(levels - 1)/(n - numeric - levels)), 3)
    let:
      critical: round(f_critical(levels - 1, n - numeric - levels, 0.05), 2)
    valid:
      - if: levels >= 2 and numeric >= 1 and n > numeric + levels
        say: There must be a numeric predictor, two regions, and more observations than coefficients.
      - if: 0 <= r2_reduced <= r2_full < 1
        say: R² lies from 0 to below 1, and cannot fall when predictors are added.
      - if: f != critical
        say: The statistic equals the critical value.
    question: >-
      A regression on {numeric} numeric {numeric|predictor|predictors} and an intercept, fitted to {n} {units}, has
      R² = {r2_reduced}. Adding region, a categorical variable with {levels} levels, raises R² to {r2_full}.
      The 5% critical value for testing region is {critical}. Calculate the F statistic, and determine
      whether region is significant.
    steps:
      - name: q
        say: One level is the base, and each of the others needs an indicator.
        formula: levels - 1
        mistakes:
          - formula: levels
            say: A factor with {levels} levels adds {levels - 1} {levels - 1|coefficient|coefficients}, since one level is the base.
          - formula: 1
            say: Region is one variable, but it adds {levels - 1} {levels - 1|coefficient|coefficients}.
      - name: df
        say: Find the full model's error degrees of freedom.
        formula: n - (numeric + q) - 1
      - name: f
        say: Compare the gain in R² per coefficient with the full model's unexplained share per degree of freedom.
        sheet: Partial F statistic from R², for q added coefficients and the full model's error df
        formula: ((r2_full - r2_reduced)/q)/((1 - r2_full)/df)
        mistakes:
          - formula: ((r2_full - r2_reduced)/q)/((1 - r2_reduced)/df)
            say: The denominator uses the full model's 1 - R², not the reduced model's.
      - name: result
        say: F is {if(f > critical, 'above', 'below')} the critical value of {critical}.
        formula: if(f > critical, 1, 2)
        mistakes:
          - formula: if(f > critical, 2, 1)
            say: Region is significant when F is above the critical value.
    answer:
      - {value: f, label: F, decimals: 2, range: [0, null]}
      - {value: result, label: Region, options: [Significant, Not significant]}
    meaning: The test judges all the region indicators together, so it does not depend on which level is the base.

  - id: partial-f-from-standard-errors
    difficulty: 2
    given:
      df2: integer(15, 45)
      df1: whole(df2 + integer(2, 4))
      s_full: decimal(4, 14, 3)
      s_reduced: round(s_full*sqrt((df2 + (df1 - df2)*uniform(1.8, 7))/df1), 3)
    valid:
      - if: 1 <= df2 < df1 and s_full > 0 and s_reduced > 0
        say: Model 2 must have fewer error degrees of freedom than Model 1, and each s must be positive.
      - if: df1*s_reduced^2 >= df2*s_full^2
        say: The larger model cannot have the larger error sum of squares.
    symbols: {s_reduced: s₁, s_full: s₂, reduced: SSE₁, full: SSE₂}
    question:
      - Model 2 has all the predictors of Model 1 and some more. Both are fitted to the same {units}.
      - rows:
          - [Model, Residual standard error, Error degrees of freedom]
          - ["1", "{s_reduced}", "{df1}"]
          - ["2", "{s_full}", "{df2}"]
      - Calculate the F statistic for the hypothesis that the extra predictors all have coefficients of zero.
    steps:
      - name: reduced
        say: An error sum of squares is s² times its degrees of freedom.
        formula: df1*s_reduced^2
      - name: full
        say: Do the same for the full model.
        formula: df2*s_full^2
      - name: f
        say: The difference in degrees of freedom counts the extra predictors.
        formula: ((reduced - full)/(df1 - df2))/s_full^2
        mistakes:
          - formula: s_reduced^2/s_full^2
            say: That is the ratio of the two error mean squares. The numerator is the drop in SSE per extra predictor.
          - formula: ((reduced - full)/(df1 - df2))/s_reduced^2
            say: The denominator is the full model's error mean square, not the reduced model's.
          - formula: (reduced - full)/s_full^2
            say: Divide the drop by the number of extra predictors.
          - formula: ((df1*s_reduced - df2*s_full)/(df1 - df2))/s_full
            say: Square each residual standard error first.
    answer: {value: f, decimals: 2, range: [0, null]}
    meaning: Compare it with the F distribution on {df1 - df2} and {df2} degrees of freedom.

  - id: sse-after-dropping-one-predictor
    difficulty: 3
    given:
      n: integer(18, 45)
      k: integer(3, 6)
      full: decimal(400, 3000, 0)
      se: decimal(0.3, 1.8, 2)
      b: round(se*choice([-1, 1])*uniform(1.4, 4), 2)
    valid:
      - if: k >= 1 and n > k + 1
        say: There must be a predictor, and more observations than coefficients.
      - if: full > 0 and se > 0
        say: The error sum of squares and the standard error must be positive.
    symbols: {s2: s², se: se(b)}
    question: >-
      A regression on {k} {k|predictor|predictors} and an intercept, fitted to {n} {units}, has an error sum of squares
      of {full}. One predictor has coefficient {b}, with standard error {se}. Calculate the error sum of
      squares when the model is refitted without that predictor.
    steps:
      - name: f
        say: The partial F statistic for one predictor is the square of its t statistic.
        formula: (b/se)^2
        mistakes:
          - formula: abs(b/se)
            say: F is the square of t, not t itself.
      - name: s2
        say: Find the full model's error mean square.
        formula: full/(n - k - 1)
        mistakes:
          - formula: full/(n - k)
            say: F's denominator has the full model's degrees of freedom, n - k - 1.
      - name: reduced
        say: With one predictor dropped, F is the rise in the error sum of squares over s².
        formula: full + f*s2
        mistakes:
          - formula: f*s2
            say: That is the rise. Add it to the full model's error sum of squares.
    answer: {value: reduced, decimals: 1, range: [full, null]}
    meaning: The predictor with the smallest |t| is the one whose removal costs the least.
facts:
  - id: partial-f-needs-nesting
    right: A partial F test can compare a regression on x₁ with a regression on x₁, x₂ and x₃.
    wrong: A partial F test can compare a regression on x₁ with a regression on x₂, x₃ and x₄.
    why: The smaller model must be the larger one with some coefficients restricted. For other pairs, use AIC or cross-validation.
  - id: partial-f-denominator
    right: The denominator of a partial F statistic is the error mean square of the full model.
    wrong: The denominator of a partial F statistic is the error mean square of the reduced model.
    why: The full model's s² estimates σ² whether or not the null hypothesis holds. The reduced model's is inflated when it fails.
  - id: partial-f-one-predictor
    right: The partial F test for dropping one predictor always has the same p-value as its two-sided t test in the full model.
    wrong: The partial F test for dropping one predictor always has the same p-value as its one-sided t test in the full model.
    why: F is t², so it is large when t is far from zero in either direction.
    group: partial-f-and-t
  - id: partial-f-joint-versus-single
    right: Two predictors that each fail their t tests can still be significant together in a partial F test at the same level.
    wrong: Two predictors that each fail their t tests must also be insignificant together in a partial F test at the same level.
    why: Each t test keeps the other predictor in. If they are highly correlated, either can be spared but perhaps not both.
    group: partial-f-and-t
  - id: partial-f-direction
    right: A large partial F statistic is evidence in favor of the full model over the reduced model.
    wrong: A large partial F statistic is evidence in favor of the reduced model over the full model.
    why: The reduced model is the null hypothesis. F is large when dropping the predictors costs more fit than chance explains.
  - id: partial-f-numerator-df
    right: In testing a model with 3 predictors against one with those and 4 more, the F statistic has 4 numerator degrees of freedom.
    wrong: In testing a model with 3 predictors against one with those and 4 more, the F statistic has 7 numerator degrees of freedom.
    why: The numerator counts only the coefficients that the null hypothesis sets to zero.
  - id: partial-f-above-one
    right: Adding a group of predictors lowers the residual standard error only if their partial F statistic is more than 1.
    wrong: Adding a group of predictors lowers the error sum of squares only if their partial F statistic is more than 1.
    why: Any F above 0 means a lower error sum of squares. For s to fall, the drop per predictor must exceed s², which is F > 1.
    group: r2-and-model-size
