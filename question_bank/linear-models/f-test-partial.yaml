reading: ISL 3.2.2, 3.6.5
subject: the partial F test
lesson: |
  The partial F test asks whether a group of q predictors earns its place. Fit the full model, and a
  reduced one without the group, to the same rows. The null hypothesis is that all q coefficients
  are zero. The models must be nested.

  Dropping predictors never lowers the error sum of squares, so the question is whether it rises by
  more than chance would give. Divide the rise by q, and compare it with the full model's error mean
  square. The degrees of freedom are q and n - k - 1, where k counts the full model's predictors. A large
  F favors the full model. With R² values, use the gain in R² on top and the full model's 1 - R² below.

  Dropping one predictor gives the square of its t statistic, and dropping them all gives the overall
  F. A factor with c levels counts as c - 1 predictors. In R's anova of two fits, Df is q and Sum of Sq
  is the rise.

  The usual trap is the denominator: both its sum of squares and its degrees of freedom come from the full model.
symbols: {f: F, levels: Levels, numeric: Numeric, full: SSE(full), reduced: SSE(reduced), r2_full: R²full, r2_reduced: R²reduced}
templates:
  - id: partial-f-from-sums
    title: Partial F from two error sums of squares
    given:
      n: integer(22, 60) | the number of observations | whole, at least 3
      q: integer(2, 4) | the number of predictors removed | whole, at least 1
      k: whole(q + integer(1, 4)) | the full model's number of predictors | whole, at least 1
      full: decimal(400, 3000, 0) | the full model's error sum of squares | above 0
      reduced: round(full*(1 + uniform(1.2, 8)*q/(n - k - 1)), 0) | the reduced model's error sum of squares | above 0
    valid:
      - if: q <= k and n > k + 1
        say: Drop at most k predictors, and have more observations than coefficients.
      - if: full <= reduced
        say: The full model's error sum of squares must be at most the reduced model's.
    question: >-
      A regression on {k} predictors and an intercept, fitted to {n} {units}, has an error sum of squares
      of {full}. With {q} of the predictors removed, it is {reduced}. Calculate the F statistic for the
      hypothesis that the removed predictors all have coefficients of zero.
    steps:
      - name: f
        say: >-
          If the removed predictors are useless, each raises the error sum of squares by about σ².
          So compare the rise per predictor with the full model's estimate of σ².
        hint: The denominator is the full model's error mean square, and the numerator is a mean square too.
        sheet: Partial F statistic for dropping q of the full model's k predictors
        notation: >-
          F = \frac{(\text{SSE}_{\text{reduced}} - \text{SSE}_{\text{full}})/q}{\text{SSE}_{\text{full}}/(n - k
          - 1)}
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
    answer: {value: f, decimals: 3, range: [0, null], choices: rounded}
    meaning: Compare it with the F distribution on {q} and {n - k - 1} {n - k - 1|degree|degrees} of freedom.

  - id: partial-f-for-a-factor
    title: Test a categorical predictor from two R² values
    difficulty: 2
    hidden:
      ratio: choice([uniform(0.4, 0.8), uniform(1.25, 2.2)])
    given:
      n: integer(35, 80) | the number of observations | whole, at least 3
      numeric: integer(2, 4) | the number of numeric predictors | whole, at least 1
      levels: integer(3, 6) | the factor's number of levels | whole, at least 2
      r2_reduced: decimal(0.35, 0.7, 3) | R² without the factor | at least 0, below 1
      r2_full: >-
        round(1 - (1 - r2_reduced)/(1 + ratio*f_critical(levels - 1, n - numeric - levels, 0.05)
        *(levels - 1)/(n - numeric - levels)), 3) | R² with the factor | at least 0, below 1
    let:
      critical: round(f_critical(levels - 1, n - numeric - levels, 0.05), 2)
    valid:
      - if: n > numeric + levels
        say: There must be more observations than coefficients.
      - if: r2_reduced <= r2_full
        say: R² cannot fall when predictors are added.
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
        say: The full model spends a degree of freedom on each predictor, each indicator and the intercept.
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
    title: Partial F from two residual standard errors
    difficulty: 2
    given:
      df2: integer(15, 45) | the full model's error degrees of freedom | whole, at least 1
      df1: whole(df2 + integer(2, 4)) | the reduced model's error degrees of freedom | whole, at least 2
      s_full: decimal(4, 14, 3) | the full model's residual standard error | above 0
      s_reduced: >-
        round(s_full*sqrt((df2 + (df1 - df2)*uniform(1.8, 7))/df1), 3)
        | the reduced model's residual standard error | above 0
    valid:
      - if: df2 < df1
        say: Model 2 must have fewer error degrees of freedom than Model 1.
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
    answer: {value: f, decimals: 2, range: [0, null], choices: rounded}
    meaning: Compare it with the F distribution on {df1 - df2} and {df2} {df2|degree|degrees} of freedom.

  - id: sse-after-dropping-one-predictor
    title: The error sum of squares after dropping one predictor
    difficulty: 3
    given:
      n: integer(18, 45) | the number of observations | whole, at least 3
      k: integer(3, 6) | the full model's number of predictors | whole, at least 1
      full: decimal(400, 3000, 0) | the full model's error sum of squares | above 0
      se: decimal(0.3, 1.8, 2) | the coefficient's standard error | above 0
      b: round(se*choice([-1, 1])*uniform(1.4, 4), 2) | the dropped predictor's coefficient
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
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
        say: The denominator of F is the full model's error mean square.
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

  - id: statements-on-nested-models
    title: Judge statements on two nested models
    difficulty: 2
    kind: calculation
    hidden:
      drawn_f: choice([uniform(0.3, 0.75), uniform(1.3, 2.2), uniform(4.5, 8), uniform(4.5, 8)])
    given:
      n: integer(24, 60) | the number of observations | whole, at least 4
      k1: integer(1, 3) | Model 1's number of predictors | whole, at least 1
      k2: whole(k1 + integer(2, 4)) | Model 2's number of predictors | whole, at least 2
      full: decimal(400, 3000, 0) | Model 2's error sum of squares | above 0
      reduced: round(full*(1 + drawn_f*(k2 - k1)/(n - k2 - 1)), 0) | Model 1's error sum of squares | above 0
      total: round(reduced*uniform(1.5, 4), -1) | the total sum of squares | above 0
      claimed_df: >-
        whole(n - choice([k2 + 1, k2 + 1, k1 + 1, k2]))
        | the denominator degrees of freedom that a statement claims | whole, at least 1
      claimed_r2: >-
        round(1 - full/total + choice([-0.04, 0.04]), 2)
        | the R² that a statement says Model 2 exceeds | 0 to 1
    let:
      critical: round(f_critical(k2 - k1, n - k2 - 1, 0.05), 2)
    valid:
      - if: k1 < k2 < n - 1
        say: Model 2 must have more predictors than Model 1, and more observations than coefficients.
      - if: full <= reduced <= total
        say: Adding predictors cannot raise the error sum of squares, which is at most the total.
      - if: f != 1 and f != critical
        say: The F statistic must not be exactly 1, or exactly the critical value.
    require:
      - abs(f/critical - 1) > 0.1
    symbols: {k1: k₁, k2: k₂, reduced: SSE₁, full: SSE₂, s2: s₂²}
    question:
      - "Two linear models, each with an intercept, are fitted to the same {n} {units}. You are given:"
      - items:
          - Model 2 has all the predictors of Model 1, and some extra ones.
          - The total sum of squares is {total}.
          - The 5% critical value for the F test of the extra predictors is {critical}.
      - rows:
          - [Model, Predictors, Error sum of squares]
          - ["1", "{k1}", "{reduced}"]
          - ["2", "{k2}", "{full}"]
    hint: Find each model's error degrees of freedom first. Most comparisons rest on the mean squares.
    steps:
      - name: df
        say: Model 2 spends a degree of freedom on each predictor and on the intercept.
        formula: n - k2 - 1
      - name: s2
        say: Its error mean square estimates σ², whether or not the extra predictors matter.
        formula: full/df
      - name: f
        say: F compares the drop in the error sum of squares, per extra predictor, with that estimate.
        formula: ((reduced - full)/(k2 - k1))/s2
    subject: the two models
    statements:
      - say: At the 5% level, the extra predictors are jointly significant.
        true_if: f > critical
        why: F = {f} is {if(f > critical, 'above', 'below')} the critical value of {critical}.
      - say: Model 2 has the lower residual standard error.
        opposite: Model 1 has the lower residual standard error.
        true_if: f > 1
        why: The error mean square is {reduced/(n - k1 - 1)} for Model 1 and {s2} for Model 2, and s is its square root.
        group: mean-squares
      - say: Model 2 has the higher adjusted R².
        opposite: Model 1 has the higher adjusted R².
        true_if: f > 1
        why: >-
          The model with the lower error mean square has the higher adjusted R². The mean square is
          {reduced/(n - k1 - 1)} for Model 1 and {s2} for Model 2.
        group: mean-squares
      - say: The F statistic for the extra predictors has {claimed_df} denominator {claimed_df|degree|degrees} of freedom.
        true_if: claimed_df == df
        why: The denominator comes from the full model, which has {df} error {df|degree|degrees} of freedom.
      - say: The R² of Model 2 is greater than {claimed_r2}.
        true_if: 1 - full/total > claimed_r2
        why: The R² of Model 2 is 1 - {full}/{total} = {1 - full/total:3}.
    meaning: Adjusted R² and s favor the larger model once F exceeds 1. The test asks for more.

  - id: anova-output-recover-reduced-model
    title: The smaller model's s from a partly hidden anova table
    difficulty: 3
    given:
      n: integer(24, 50) | the number of observations | whole, at least 5
      levels: integer(3, 5) | the number of regions | whole, at least 2
      f: decimal(2.5, 9, 3) | the F statistic | above 0
      drop: round(f*2*(levels - 1)*uniform(8, 60), 1) | the entry under Sum of Sq | above 0
    valid:
      - if: n > 2*levels
        say: There must be more observations than coefficients.
    symbols: {drop: Sum of Sq, s2: s₂², df: df₂, full: RSS₂, s: s₁}
    question:
      - Two linear models are fitted to {n} {units}. The predictor x is numeric, and region is a factor with {levels} levels.
      - listing: |
          > anova(fit1, fit2)
          Model 1: y ~ x
          Model 2: y ~ x + region + x:region
      - rows:
          - ["", Res.Df, RSS, Df, Sum of Sq, F]
          - ["1", "?", "?", "", "", ""]
          - ["2", "?", "?", "?", "{drop}", "{f}"]
      - Calculate the residual standard error of Model 1.
    hint: Count the coefficients that Model 2 adds. F is Sum of Sq over Df, divided by Model 2's error mean square.
    steps:
      - name: q
        say: Df counts the added coefficients. Each region but the base adds a dummy, and its product with x.
        formula: 2*(levels - 1)
        mistakes:
          - formula: 2
            say: You counted the two terms. Each has a coefficient for every region but the base.
          - formula: levels - 1
            say: The interaction adds as many coefficients as region itself does.
      - {name: df, say: Model 2 also has the intercept and the slope of Model 1., formula: n - 2 - q}
      - name: s2
        say: F is the drop per added coefficient over Model 2's error mean square, so solve for that.
        formula: drop/(q*f)
        mistakes:
          - formula: drop/f
            say: Divide Sum of Sq by Df before comparing it with F.
      - {name: full, say: Multiply by its degrees of freedom to get Model 2's RSS., formula: df*s2}
      - name: s
        say: Model 1's RSS is higher by Sum of Sq, and a line has n - 2 degrees of freedom.
        formula: sqrt((full + drop)/(n - 2))
        mistakes:
          - formula: sqrt(s2)
            say: That is the residual standard error of Model 2.
          - formula: sqrt((full + drop)/df)
            say: You used Model 2's degrees of freedom. Model 1 has n - 2.
    answer: {value: s, decimals: 2, range: [0, null]}
    meaning: Model 2's residual standard error is {sqrt(s2):2}. It is the lower of the two whenever F is above 1.

  - id: partial-f-for-separate-lines
    title: Test one common line against a line for each group
    difficulty: 3
    hidden:
      sigma: uniform(4, 9)
    given:
      sizes: integer(9, 20, 3) | the number of observations in each territory | whole, at least 3
      errors: round(sigma*uniform(0.85, 1.15, 3), 1) | each separate line's residual standard error | above 0
      s: >-
        round(sqrt(sum((sizes - 2)*errors^2)*(1 + 4*uniform(2, 7)/(sum(sizes) - 6))/(sum(sizes) - 2)), 2)
        | the common line's residual standard error | above 0
    let:
      c: len(sizes)
      n: sum(sizes)
    valid:
      - if: c >= 2 and len(errors) == c
        say: Give a size and a residual standard error for each of at least two territories.
      - if: reduced >= full
        say: One common line cannot have a smaller error sum of squares than the separate lines.
    symbols: {sizes: nⱼ, errors: sⱼ}
    question:
      - A line for {response} on {predictor} is fitted separately in each of {c} territories.
      - table: {Territory: "seq(1, c)", Observations: sizes, Residual standard error: errors}
      - >-
        One line fitted to all the data has a residual standard error of {s}. Assume a common error variance.
        Calculate the F statistic for the hypothesis that the territories share both their intercept and their slope.
    hint: The separate lines are one model, with territory dummies and their products with the predictor. Add their error sums of squares.
    steps:
      - name: full
        say: The separate lines together are the full model. Each has two coefficients, and their error sums of squares add.
        formula: sum((sizes - 2)*errors^2)
        mistakes:
          - formula: sum((sizes - 1)*errors^2)
            say: Each line has two coefficients, so its s² has two fewer degrees of freedom than observations.
      - {name: reduced, say: The common line is the reduced model., formula: (n - 2)*s^2}
      - name: q
        say: The full model has two coefficients for each of the c territories, and the reduced model has two in all.
        formula: 2*c - 2
        mistakes:
          - formula: c - 1
            say: Each territory but the base adds both an intercept and a slope.
          - formula: 2*c
            say: The common line keeps two coefficients, so those are not tested.
      - name: f
        say: Compare the rise per coefficient with the full model's error mean square.
        formula: ((reduced - full)/q)/(full/(n - 2*c))
        mistakes:
          - formula: ((reduced - full)/q)/s^2
            say: The denominator is the full model's error mean square, not the common line's.
    answer: {value: f, decimals: 2, range: [0, null], choices: rounded}
    meaning: Compare it with the F distribution on {q} and {n - 2*c} {n - 2*c|degree|degrees} of freedom.

  - id: partial-f-from-two-overall-f
    title: Partial F from two overall F statistics
    difficulty: 3
    hidden:
      share: uniform(0.25, 0.5)
      drawn_f: uniform(2.5, 8)
    given:
      n: integer(30, 70) | the number of observations | whole, at least 4
      k1: integer(2, 3) | Model 1's number of predictors | whole, at least 1
      k2: whole(k1 + integer(2, 3)) | Model 2's number of predictors | whole, at least 2
      f1: round(share/(1 - share)*(n - k1 - 1)/k1, 2) | Model 1's overall F | at least 0
      f2: >-
        round(((1 + drawn_f*(k2 - k1)/(n - k2 - 1))/(1 - share) - 1)*(n - k2 - 1)/k2, 2)
        | Model 2's overall F | at least 0
    let:
      df1: n - k1 - 1
      df2: n - k2 - 1
    valid:
      - if: k1 < k2 < n - 1
        say: Model 2 must have more predictors than Model 1, and more observations than coefficients.
      - if: r2_reduced <= r2_full
        say: These statistics imply that R² fell when predictors were added.
    symbols: {f1: F₁, f2: F₂}
    question:
      - >-
        Model 2 has all the predictors of Model 1 and some more. Both have intercepts, and are fitted to the same
        {units}. R's summaries end as follows.
      - listing: |
          Model 1   F-statistic: {f1} on {k1} and {df1} DF
          Model 2   F-statistic: {f2} on {k2} and {df2} DF
      - Calculate the F statistic for the hypothesis that the extra predictors all have coefficients of zero.
    hint: Each overall F gives its model's R². The two models share a total sum of squares.
    steps:
      - name: r2_reduced
        say: An overall F is (R²/k)/((1 - R²)/df). Solve for Model 1's R².
        formula: k1*f1/(k1*f1 + df1)
      - {name: r2_full, say: Do the same for Model 2., formula: k2*f2/(k2*f2 + df2)}
      - name: f
        say: Compare the gain in R² per extra predictor with the full model's unexplained share per degree of freedom.
        formula: ((r2_full - r2_reduced)/(k2 - k1))/((1 - r2_full)/df2)
        mistakes:
          - formula: f2/f1
            say: The partial F is not a ratio of overall F statistics. Go back to each model's R².
          - formula: (k2*f2 - k1*f1)/(k2 - k1)
            say: The two overall statistics have different denominators, so their numerators cannot be subtracted like that.
          - formula: ((r2_full - r2_reduced)/(k2 - k1))/((1 - r2_reduced)/df1)
            say: The denominator comes from the full model, not the reduced one.
          - formula: ((r2_full - r2_reduced)/k2)/((1 - r2_full)/df2)
            say: Divide the gain by the number of extra predictors, not by all of them.
    answer: {value: f, decimals: 2, range: [0, null], choices: rounded}
    meaning: The overall F can fall when useful predictors are added, so comparing the two is no test of them.

  - id: partial-f-from-r2
    title: Partial F from two R² values
    difficulty: 2
    given:
      n: integer(25, 80) | the number of observations | whole, at least 3
      k: integer(2, 4) | the smaller model's number of predictors | whole, at least 0
      q: integer(2, 4) | the number of predictors added | whole, at least 1
      r2_reduced: decimal(0.3, 0.65, 3) | the smaller model's R² | at least 0, below 1
      r2_full: round(r2_reduced + (1 - r2_reduced)*uniform(0.08, 0.3), 3) | the larger model's R² | at least 0, below 1
    valid:
      - if: n > k + q + 1
        say: There must be more observations than coefficients.
      - if: r2_reduced <= r2_full
        say: R² cannot fall when predictors are added.
      - if: k > 0 or r2_reduced == 0
        say: A model with no predictors has an R² of 0.
    question: >-
      A regression on {k} {k|predictor|predictors} and an intercept, fitted to {n} {units}, has
      R² = {r2_reduced}. With {q} more {q|predictor|predictors}, R² is {r2_full}. Calculate the F statistic
      for the hypothesis that every added coefficient is zero.
    steps:
      - name: df
        say: The larger model spends a degree of freedom on each predictor and on the intercept.
        formula: n - (k + q) - 1
        mistakes:
          - {formula: n - k - 1, say: "You used the smaller model's error degrees of freedom. Use the larger model's."}
      - name: f
        say: Compare the gain in R² per added coefficient with the larger model's unexplained share per degree of freedom.
        formula: ((r2_full - r2_reduced)/q)/((1 - r2_full)/df)
        mistakes:
          - formula: ((r2_full - r2_reduced)/q)/((1 - r2_reduced)/df)
            say: The denominator uses the larger model's 1 - R², not the smaller model's.
          - formula: (r2_full - r2_reduced)/((1 - r2_full)/df)
            say: Divide the gain in R² by the number of added predictors.
    answer: {value: f, decimals: 2, range: [0, null]}
    meaning: Compare it with the F distribution on {q} and {df} {df|degree|degrees} of freedom.

facts:
  - id: partial-f-needs-nesting
    core: true
    right: A partial F test can compare a regression on x₁ with a regression on x₁, x₂ and x₃.
    wrong: A partial F test can compare a regression on x₁ with a regression on x₂, x₃ and x₄.
    why: The smaller model must be the larger one with some coefficients restricted. For other pairs, use AIC or cross-validation.
  - id: partial-f-denominator
    core: true
    right: The denominator of a partial F statistic is the error mean square of the full model.
    wrong: The denominator of a partial F statistic is the error mean square of the reduced model.
    why: The full model's s² estimates σ² whether or not the null hypothesis holds. The reduced model's is inflated when it fails.
  - id: partial-f-one-predictor
    core: true
    right: The partial F test for dropping one predictor always has the same p-value as its two-sided t test in the full model.
    wrong: The partial F test for dropping one predictor always has the same p-value as its one-sided t test in the full model.
    why: F is t², so it is large when t is far from zero in either direction.
    group: partial-f-and-t
  - id: partial-f-joint-versus-single
    core: false
    right: Two predictors that each fail their t tests can still be significant together in a partial F test at the same level.
    wrong: Two predictors that each fail their t tests must also be insignificant together in a partial F test at the same level.
    why: Each t test keeps the other predictor in. If they are highly correlated, either can be spared but perhaps not both.
    group: partial-f-and-t
  - id: partial-f-direction
    core: true
    right: A large partial F statistic is evidence in favor of the full model over the reduced model.
    wrong: A large partial F statistic is evidence that every one of the added predictors is needed.
    why: >-
      F is large when dropping the predictors costs more fit than chance explains. That favors the full model,
      but one useful predictor in the group is enough to do it.
  - id: partial-f-numerator-df
    core: true
    right: In testing a model with 3 predictors against one with those and 4 more, the F statistic has 4 numerator degrees of freedom.
    wrong: In testing a model with 3 predictors against one with those and 4 more, the F statistic has 7 numerator degrees of freedom.
    why: The numerator counts only the coefficients that the null hypothesis sets to zero.
  - id: partial-f-above-one
    core: false
    right: Adding a group of predictors lowers the residual standard error only if their partial F statistic is more than 1.
    wrong: Adding a group of predictors lowers the error sum of squares only if their partial F statistic is more than 1.
    why: Any F above 0 means a lower error sum of squares. For s to fall, the drop per predictor must exceed s², which is F > 1.
    group: r2-and-model-size
  - id: partial-f-null-hypothesis
    core: true
    right: The null hypothesis of a partial F test is that the extra coefficients are all zero.
    wrong: The null hypothesis of a partial F test is that at least one extra coefficient is zero.
    why: The null hypothesis is the reduced model, which leaves out every one of the extra predictors.
    group: partial-f-direction
  - id: partial-f-drop-all-predictors
    core: true
    right: The overall F test is a partial F test whose reduced model has only an intercept.
    wrong: The overall F test is a partial F test whose reduced model has only one predictor.
    why: The overall test sets every slope to zero, which leaves the intercept alone.
  - id: partial-f-tests-a-factor
    core: true
    right: A factor with four levels is tested as a whole by an F test.
    wrong: A factor with four levels is tested as a whole by its largest t statistic.
    why: >-
      Each t test compares one level with the base. The F test sets all three dummies' coefficients to zero at
      once.
    reading: ISL 3.3.1
