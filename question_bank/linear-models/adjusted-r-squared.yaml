reading: Frees 3.3; ISL 6.1.3
subject: adjusted R²
lesson: |
  R² never falls when a predictor is added, so it always favors the biggest model. Adjusted R²
  repairs this by dividing each sum of squares by its degrees of freedom: it compares s², the
  error sum of squares over n - k - 1, with the sample variance of the response. Here k counts
  the predictors and not the intercept. Higher is better, and it reads on the same scale as R².

  The sample variance is the same for every model, so adjusted R² rises exactly when s² falls.
  For one added term, that happens when its t statistic exceeds 1 in size. That is a low bar,
  which is why adjusted R² tends to keep too many terms.

  It compares any least squares fits of the same response on the same rows, nested or not, and
  needs no normal errors. It cannot compare a model of y with one of ln y, or with a Poisson model.

  The usual trap is dividing by n - k. As a check, adjusted R² never exceeds R², though it can
  be negative.
symbols: {r2: R², r2_adj: R²adj, sse: SSE, sst: SST, s2: s², sy2: Var(y)}
templates:
  - id: adjusted-r2
    title: Adjusted R² from R²
    given:
      n: integer(15, 60) | the number of observations | whole, at least 3
      k: integer(2, 7) | the number of predictors, not counting the intercept | whole, at least 1
      r2: decimal(0.35, 0.9, 3) | R² | 0 to 1
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients, so n must exceed k + 1.
    require:
      - n > 4*k
    question: >-
      An actuary regresses {response} on {k} {if(k == 1, 'predictor', 'predictors')} and an
      intercept, using {n} observations, and finds R² = {r2}. Calculate the adjusted R².
    steps:
      - name: df
        say: Each predictor and the intercept use one degree of freedom.
        formula: n - k - 1
        mistakes:
          - formula: n - k
            say: You divided by n - k, which does not count the intercept.
      - name: r2_adj
        say: Scale the unexplained share by the ratio of the degrees of freedom.
        hint: Start from 1 - R², the share of the variation that is left unexplained.
        sheet: Adjusted R² from R², with n observations and k predictors
        notation: >-
          R^2_{\text{adj}} = 1 - (1 - R^2) \frac{n - 1}{n - k - 1} = R^2 - \frac{k}{n - k - 1} (1 - R^2)
        formula: 1 - (1 - r2)*(n - 1)/df
        also:
          - ((n - 1)*r2 - k)/df
          - r2 - k/df*(1 - r2)
        mistakes:
          - formula: 1 - (1 - r2)*df/(n - 1)
            say: The ratio is upside down. Adjusted R² cannot exceed R².
          - formula: 1 - (1 - r2)*n/df
            say: The total sum of squares has n - 1 degrees of freedom, not n.
          - formula: (1 - r2)*(n - 1)/df
            say: That is the adjusted unexplained share. Subtract it from 1.
    answer: {value: r2_adj, decimals: 4, range: [null, 1]}
    meaning: The three forms agree. The charge for the predictors takes R² from {r2} to {r2_adj}.

  - id: adjusted-r2-from-sums
    title: Adjusted R² from an ANOVA table
    difficulty: 2
    hidden:
      scale: decimal(2000, 9000, -1)
      share: uniform(0.4, 0.85)
    given:
      n: integer(14, 45) | the number of observations | whole, at least 3
      k: integer(2, 6) | the number of predictors, not counting the intercept | whole, at least 1
      explained: round(scale*share, 0) | the regression sum of squares | at least 0
      sse: round(scale*(1 - share), 0) | the error sum of squares | at least 0
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: explained + sse > 0
        say: The sums of squares cannot both be zero.
    require:
      - n > 4*k
    symbols: {explained: Regression SS}
    question:
      - >-
        A linear model with an intercept is fitted to {n} {units}. Part of its analysis of
        variance table follows.
      - rows:
          - [Source, Degrees of freedom, Sum of squares]
          - [Regression, "{k}", "{explained}"]
          - [Error, "?", "{sse}"]
      - Calculate the adjusted R².
    steps:
      - name: sst
        say: The two sums of squares add up to the total.
        hint: Adjusted R² compares two variances, and the table gives the makings of both.
        formula: explained + sse
        mistakes:
          - formula: explained
            say: You used the regression sum of squares as the total.
      - name: s2
        say: The regression's degrees of freedom count the predictors, so k = {k}. Find the error mean square.
        formula: sse/(n - k - 1)
        mistakes:
          - formula: sse/(n - k)
            say: You divided by n - k, which does not count the intercept.
          - formula: sse/(n - 1)
            say: That gives R² itself. The error sum of squares has n - k - 1 degrees of freedom.
      - name: r2_adj
        say: Divided by the sample variance of the response, it is the share of variance left unexplained.
        sheet: Adjusted R² from the error and total sums of squares, with k predictors
        notation: R^2_{\text{adj}} = 1 - \frac{\text{SSE}/(n - k - 1)}{\text{SST}/(n - 1)}
        formula: 1 - s2/(sst/(n - 1))
    answer: {value: r2_adj, decimals: 4, range: [null, 1]}
    meaning: Before the charge for the predictors, R² is {explained/sst:4}.

  - id: predictors-from-adjusted-r2
    title: The number of predictors from R² and adjusted R²
    difficulty: 2
    hidden:
      used: integer(2, 12)
    given:
      n: integer(25, 70) | the number of observations | whole, at least 3
      r2: decimal(0.4, 0.8, 3) | R² | at least 0, below 1
      r2_adj: round(1 - (1 - r2)*(n - 1)/(n - used - 1), 4) | adjusted R² | below 1
    valid:
      - if: r2_adj < r2
        say: Adjusted R² must be below R².
      - if: 1 <= k <= n - 2 and abs(1 - (1 - r2)*(n - 1)/(n - k - 1) - r2_adj) <= 0.005*(1 + (n - 1)/(n - k - 1))
        say: No whole number of predictors gives this R² and adjusted R², even allowing for rounding.
    require:
      - n > 3*used
    question: >-
      A regression with an intercept, fitted to {n} {units}, has R² = {r2} and adjusted
      R² = {r2_adj}. Calculate the number of predictors, not counting the intercept.
    steps:
      - name: df
        say: Solve 1 - R²adj = (1 - R²)(n - 1)/df for the error degrees of freedom.
        formula: (n - 1)*(1 - r2)/(1 - r2_adj)
        mistakes:
          - formula: n*(1 - r2)/(1 - r2_adj)
            say: The total sum of squares has n - 1 degrees of freedom, not n.
      - name: k
        symbol: k
        say: Since df = n - k - 1, k is n - 1 - df, to the nearest whole number.
        ask: Find the number of predictors from df = n - k - 1.
        formula: whole(n - 1 - df)
        mistakes:
          - formula: whole(n - df)
            say: That counts the intercept as well.
          - formula: whole(df)
            say: That is the error degrees of freedom, n - k - 1.
    answer: {value: k, range: [1, n - 2]}
    meaning: With fewer predictors, the same R² would have been adjusted by less.

  - id: added-term-and-adjusted-r2
    title: Whether one more predictor raises adjusted R²
    difficulty: 2
    hidden:
      t: choice([uniform(0.3, 0.75), uniform(1.25, 1.8)])
    given:
      n: integer(16, 36) | the number of observations | whole, at least 4
      k: integer(2, 4) | the smaller model's number of predictors | whole, at least 1
      r2: decimal(0.4, 0.75, 3) | the smaller model's R² | 0 to 1
      r2_new: round(1 - (1 - r2)/(1 + t^2/(n - k - 2)), 3) | the larger model's R² | 0 to 1
    valid:
      - if: n > k + 2
        say: The larger model must have more observations than coefficients.
      - if: r2 <= r2_new
        say: R² cannot fall when a predictor is added.
      - if: after != before
        say: The two models tie on adjusted R².
    require:
      - r2_new > r2
    symbols: {r2: R²old, r2_new: R²new, before: Adj old, after: Adj new}
    question: >-
      A regression on {k} {k|predictor|predictors} and an intercept, fitted to {n} {units}, has R² = {r2}.
      Adding one more predictor raises R² to {r2_new}. Calculate the adjusted R² of the larger
      model, and determine which model adjusted R² prefers.
    steps:
      - name: before
        say: Plain R² never favors the smaller model, so adjust both. Start with the smaller.
        hint: Each model is charged for its own number of predictors.
        formula: 1 - (1 - r2)*(n - 1)/(n - k - 1)
      - name: after
        say: The larger model has one error degree of freedom fewer.
        formula: 1 - (1 - r2_new)*(n - 1)/(n - k - 2)
        mistakes:
          - formula: 1 - (1 - r2_new)*(n - 1)/(n - k - 1)
            say: You kept the old degrees of freedom. The new predictor uses one more.
      - name: preferred
        say: Higher is better, so adjusted R² prefers the {if(after > before, 'larger', 'smaller')} model.
        formula: if(after > before, 2, 1)
        mistakes:
          - formula: if(after > before, 1, 2)
            say: Unlike AIC and BIC, a higher adjusted R² is better.
    answer:
      - {value: after, label: Adjusted R², decimals: 4, range: [null, 1]}
      - {value: preferred, label: Prefers, options: [Smaller model, Larger model]}
    meaning: >-
      R² cannot fall when a predictor is added. Here its gain
      {if(after > before, 'more than pays', 'does not pay')} for the degree of freedom.

  - id: sample-size-from-adjusted-r2
    title: The sample size from R² and adjusted R²
    difficulty: 2
    hidden:
      size: integer(18, 50)
    given:
      k: integer(3, 7) | the number of predictors, not counting the intercept | whole, at least 1
      r2: decimal(0.35, 0.75, 3) | R² | at least 0, below 1
      r2_adj: round(1 - (1 - r2)*(size - 1)/(size - k - 1), 4) | adjusted R² | below 1
    valid:
      - if: r2_adj < r2
        say: Adjusted R² must be below R².
      - if: df >= 0.5
        say: Adjusted R² is too far below R² for any sample with n above k + 1.
      - if: abs(1 - (1 - r2)*(n - 1)/(n - k - 1) - r2_adj) <= 0.005*(1 + (n - 1)/(n - k - 1))
        say: No whole number of observations gives this R² and adjusted R², even allowing for rounding.
    question: >-
      A regression on {k} {k|predictor|predictors} and an intercept has R² = {r2} and adjusted R² = {r2_adj}.
      Calculate the number of observations.
    steps:
      - name: df
        say: The gap between R² and adjusted R² is k(1 - R²)/df. Solve for the error degrees of freedom.
        formula: k*(1 - r2)/(r2 - r2_adj)
      - name: n
        symbol: n
        say: Since df = n - k - 1, n is df + k + 1, to the nearest whole number.
        ask: Find the number of observations from df = n - k - 1.
        formula: whole(df + k + 1)
        mistakes:
          - formula: whole(df + k)
            say: That is n - 1. The intercept uses a degree of freedom too.
          - formula: whole(df)
            say: That is the error degrees of freedom, n - k - 1.
    answer: {value: n, range: [k + 2, null]}
    meaning: With more observations, the same R² would have been adjusted by less.

  - id: best-model-from-mixed-summaries
    title: Choose by adjusted R² when each model is reported differently
    difficulty: 2
    hidden:
      left: uniform(0.25, 0.45)*shuffle(cumprod(concat(1, uniform(1.03, 1.07, 4))))
    given:
      n: integer(24, 40) | the number of observations | whole, at least 3
      sst: decimal(3000, 9000, -2) | the total sum of squares | above 0
      k: sample(seq(2, 8), 5) | each of the five models' number of predictors | whole, at least 1
      sse: round(sst*left[1]*(n - k[1] - 1)/(n - 1), 0) | Model 1's error sum of squares | at least 0
      r2: round(1 - left[2]*(n - k[2] - 1)/(n - 1), 3) | Model 2's R² | 0 to 1
      s: round(sqrt(left[3]*sst/(n - 1)), 2) | Model 3's residual standard error | at least 0
      explained: round(sst*(1 - left[4]*(n - k[4] - 1)/(n - 1)), 0) | Model 4's regression sum of squares | at least 0
      r2_adj: round(1 - left[5], 3) | Model 5's adjusted R² | at most 1
    let:
      model: seq(1, 5)
      df: n - k - 1
    valid:
      - if: len(k) == 5 and all(df >= 1)
        say: Give five numbers of predictors, each below n - 1.
      - if: max([sse, explained, df[3]*s^2]) <= sst and (1 - r2_adj)*df[5] <= n - 1
        say: No model's error or regression sum of squares can exceed the total.
      - if: margin([v1, v2, v3, v4, v5]) > 0
        say: Two models tie for the highest adjusted R².
    symbols: {v1: s₁², v2: s₂², v3: s₃², v4: s₄², v5: s₅², explained: Regression SS}
    question:
      - >-
        Five analysts each fit a linear model of {response}, with an intercept, to the same {n} {units}. The total
        sum of squares is {sst}. Each reports a different summary.
      - rows:
          - [Model, Predictors, Summary, Value]
          - ["1", "{k[1]}", Error sum of squares, "{sse}"]
          - ["2", "{k[2]}", R², "{r2}"]
          - ["3", "{k[3]}", Residual standard error, "{s}"]
          - ["4", "{k[4]}", Regression sum of squares, "{explained}"]
          - ["5", "{k[5]}", Adjusted R², "{r2_adj}"]
      - Determine which model has the highest adjusted R².
    hint: The highest adjusted R² goes with the lowest s², so turn every summary into s².
    steps:
      - name: v1
        say: >-
          The models share one variance of y, so the highest adjusted R² goes with the lowest s². For Model 1,
          divide the error sum of squares by its degrees of freedom, n - k - 1.
        formula: sse/df[1]
      - name: v2
        say: Model 2 leaves the share 1 - R² of the total.
        formula: (1 - r2)*sst/df[2]
      - name: v3
        say: Model 3's s already allows for its degrees of freedom.
        formula: s^2
      - name: v4
        say: Model 4 leaves what its regression does not explain.
        formula: (sst - explained)/df[4]
      - name: v5
        say: For Model 5, 1 - R²adj is s² as a share of the sample variance of y.
        formula: (1 - r2_adj)*sst/(n - 1)
      - name: best
        say: Model {best} has the lowest s².
        ask: Which model has the lowest s²?
        formula: argmin([v1, v2, v3, v4, v5])
        mistakes:
          - formula: argmin([v1, v2, v3, v4, v5]*df)
            say: That model has the highest plain R². Adjusted R² also charges for its predictors.
          - formula: argmax([v1, v2, v3, v4, v5])
            say: That model has the lowest adjusted R². Higher is better.
    answer: {value: best, label: Model, among: model}
    meaning: Its adjusted R² is {1 - min([v1, v2, v3, v4, v5])*(n - 1)/sst:3}. The models did not need to be nested.

  - id: r2-needed-for-added-predictors
    title: The R² that added predictors must reach
    difficulty: 2
    given:
      n: integer(20, 45) | the number of observations | whole, at least 4
      k: integer(2, 4) | the current model's number of predictors | whole, at least 1
      r2: decimal(0.4, 0.72, 2) | the current model's R² | 0 to 1
      q: integer(2, 5) | the number of predictors to be added | whole, at least 1
      gain: choice([0.02, 0.03, 0.05]) | the rise in adjusted R² that is asked for | 0 to 1
    valid:
      - if: n > k + q + 1
        say: The larger model must have more observations than coefficients.
      - if: target <= 1
        say: That rise would take adjusted R² above 1.
    symbols: {before: Adj old, target: Adj new, needed: R²new, r2: R²old}
    question: >-
      An insurer's model of {response} has an intercept and {k} {k|predictor|predictors}, and R² = {r2} on {n} {units}.
      A vendor offers {q} more {q|predictor|predictors} for the same rows. The insurer will buy only if that raises adjusted
      R² by at least {gain}. Calculate the smallest R² that the larger model could have for the insurer to buy.
    hint: Find the adjusted R² that must be reached, and then undo the adjustment with the larger model's degrees of freedom.
    steps:
      - name: before
        say: The rule is about adjusted R², so adjust the current model's R².
        formula: 1 - (1 - r2)*(n - 1)/(n - k - 1)
        mistakes:
          - formula: r2
            say: The rise is measured from the current adjusted R², not from R².
      - name: target
        say: The larger model must reach that plus the required rise.
        formula: before + gain
        mistakes:
          - formula: before
            say: That only keeps adjusted R² level. It must rise by {gain}.
      - name: needed
        say: Solve the formula for R², with the larger model's n - (k + q) - 1 degrees of freedom.
        formula: 1 - (1 - target)*(n - k - q - 1)/(n - 1)
        mistakes:
          - formula: 1 - (1 - target)*(n - k - 1)/(n - 1)
            say: You kept the current model's degrees of freedom.
          - formula: 1 - (1 - target)*(n - q - 1)/(n - 1)
            say: The larger model has the current predictors as well as the added ones.
    answer: {value: needed, decimals: 3, range: [r2, 1]}
    meaning: R² must rise by {needed - r2:3} for adjusted R² to rise by {gain}.

  - id: gap-between-r2-and-adjusted
    title: The gap between R² and adjusted R², from two standard deviations
    difficulty: 2
    given:
      n: integer(15, 36) | the number of observations | whole, at least 3
      k: integer(3, 6) | the number of predictors, not counting the intercept | whole, at least 1
      sy: decimal(20, 60, 1) | the sample standard deviation of the response | above 0
      s: round(sy*uniform(0.55, 0.85), 1) | the residual standard error | above 0
      ybar: round(sy*uniform(3, 6), 0) | the mean of the response
      told: bernoulli(0.8) | 1 if the error degrees of freedom are stated, or else 0 | whole, 0 to 1
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: r2 >= 0
        say: These numbers make the error sum of squares larger than the total.
      - if: told == 1 or 2*s^2 <= (k + 2)*sy^2
        say: So large a residual standard error is possible only with n = k + 2, which gives n away. Set told to 1.
    symbols: {sy: sd(y), gap: Gap}
    question:
      - "A linear model of {response} is fitted by least squares. You are given:"
      - items:
          - It has an intercept and {k} {k|predictor|predictors}.
          - The response has mean {ybar} and sample standard deviation {sy}.
          - The residual standard error is {s}{if(told == 1, paste(', on ', n - k - 1, ' degrees of freedom'), '')}.
      - Calculate the amount by which R² exceeds adjusted R².
    hint: One of the two measures compares variances, and the other sums of squares. See what each needs.
    undetermined:
      if: told == 0
      say: >-
        Adjusted R² is 1 - s²/Var(y), which is known. But R² compares sums of squares, and turning the variances into
        sums needs the sample size. Nothing here gives it.
    steps:
      - name: r2_adj
        say: Adjusted R² compares the two variances directly.
        formula: 1 - s^2/sy^2
        mistakes:
          - formula: 1 - s/sy
            say: Adjusted R² compares variances, so square both standard deviations.
      - name: r2
        say: >-
          R² compares sums of squares, so multiply each variance by its degrees of freedom. The error's {n - k - 1} and the
          regression's {k} add up to the total's n - 1.
        formula: 1 - (1 - r2_adj)*(n - k - 1)/(n - 1)
        mistakes:
          - formula: 1 - (1 - r2_adj)*(n - k - 1)/n
            say: The total sum of squares has n - 1 degrees of freedom, not n.
          - formula: 1 - (1 - r2_adj)*(n - 2*k - 2)/(n - k - 2)
            say: You took the error degrees of freedom for the sample size.
      - name: gap
        say: The difference is the charge for the predictors.
        formula: r2 - r2_adj
    answer: {value: gap, decimals: 4, range: [0, 1]}
    meaning: The mean of the response plays no part in either measure.

  - id: statements-on-three-models
    title: Judge statements on the fit of three models
    difficulty: 2
    hidden:
      gains: choice([0.3, 0.5, 1.8, 2.6, 3.5], 2)*uniform(0.9, 1.1, 2)
    given:
      n: integer(20, 40) | the number of observations | whole, at least 5
      k: cumsum(integer(1, 3, 3)) | each of the three models' number of predictors | whole, at least 1
      sse: >-
        round(uniform(900, 3000)*cumprod(concat(1, 1/(1 + gains*diff(k)/(n - last(k, 2) - 1)))), 0)
        | each model's error sum of squares | above 0
      sst: round(sse[1]*uniform(1.6, 3), -1) | the total sum of squares | above 0
      claimed: >-
        round(1 - sse[3]/(n - k[3] - 1)/(sst/(n - 1)) + choice([-0.025, 0.025]), 2)
        | a level for Model 3's adjusted R² | at most 1
    let:
      model: seq(1, 3)
    valid:
      - if: len(k) == 3 and len(sse) == 3
        say: Give the predictors and the error sum of squares of three models.
      - if: all(diff(k) > 0) and n > k[3] + 1
        say: Each model must have more predictors than the last, and more observations than coefficients.
      - if: all(diff(sse) < 0) and sse[1] <= sst
        say: Each error sum of squares must be below the last, and at most the total.
      - if: spacing(s2) > 0 and k[3]*s2[3] != k[1]*s2[1]
        say: Two models tie on adjusted R², or on its gap from R².
    require:
      - spacing(s2) > 0.01*min(s2) and k[3]*s2[3] > 1.1*k[1]*s2[1]
    question:
      - >-
        Three linear models, each with an intercept, are fitted to the same {n} {units}. Each has all the predictors of
        the one before. The total sum of squares is {sst}.
      - table: {Model: model, Predictors: k, Error sum of squares: sse}
    hint: Find s² for each model. Adjusted R² ranks the models in the reverse order of s².
    steps:
      - name: s2
        say: Divide each error sum of squares by its own degrees of freedom.
        formula: sse/(n - k - 1)
      - name: r2_adj
        say: Compare each with the sample variance of the response.
        formula: 1 - s2/(sst/(n - 1))
    subject: these models
    statements:
      - say: Adjusted R² prefers Model 2 to Model 1.
        opposite: Adjusted R² prefers Model 1 to Model 2.
        true_if: s2[2] < s2[1]
        why: It is {r2_adj[1]:3} for Model 1 and {r2_adj[2]:3} for Model 2, and higher is better.
      - say: Model 3 has a lower residual standard error than Model 2.
        opposite: Model 2 has a lower residual standard error than Model 3.
        true_if: s2[3] < s2[2]
        why: s² is {s2[2]} for Model 2 and {s2[3]} for Model 3.
        group: largest
      - say: R² and adjusted R² choose the same one of the three models.
        opposite: R² and adjusted R² choose different ones of the three models.
        true_if: argmin(s2) == 3
        why: R² chooses Model 3, with the lowest error sum of squares, and adjusted R² chooses Model {argmin(s2)}.
        group: largest
      - say: The adjusted R² of Model 3 exceeds {claimed}.
        true_if: r2_adj[3] > claimed
        why: It is {r2_adj[3]:3}, while its plain R² is {1 - sse[3]/sst:3}.
      - say: The gap between R² and adjusted R² is larger for Model 3 than for Model 1.
        opposite: The gap between R² and adjusted R² is larger for Model 1 than for Model 3.
        true_if: k[3]*s2[3] > k[1]*s2[1]
        why: The gap is {1 - sse[1]/sst - r2_adj[1]:3} for Model 1 and {1 - sse[3]/sst - r2_adj[3]:3} for Model 3.
facts:
  - id: adjusted-r2-can-fall
    core: true
    right: Adding a predictor to a linear model can lower adjusted R² while it raises R².
    wrong: Adding a predictor to a linear model must raise adjusted R² if it raises R².
    why: The error sum of squares cannot rise, so R² cannot fall; but a degree of freedom is lost.
    reading: ISL 6.1.3
    group: r2-and-model-size
  - id: adjusted-r2-tracks-s2
    core: true
    right: >-
      Among linear models of one response on the same rows, the one with the highest adjusted R²
      always has the lowest residual standard error.
    wrong: >-
      Among linear models of one response on the same rows, the one with the highest adjusted R²
      always has the lowest error sum of squares.
    why: >-
      Adjusted R² is 1 - s²/Var(y), and Var(y) is the same for every model. A larger model can have a
      lower error sum of squares and still a higher s².
    group: adjusted-r2-and-s2
  - id: adjusted-r2-numerator
    core: true
    right: In the ratio that adjusted R² subtracts from 1, the numerator is s², the estimate of the error variance.
    wrong: In the ratio that adjusted R² subtracts from 1, the denominator is s², the estimate of the error variance.
    why: The ratio is s² = SSE/(n - k - 1), which is unbiased for the error variance, over SST/(n - 1).
    group: adjusted-r2-and-s2
  - id: adjusted-r2-t-above-one
    core: false
    right: One added predictor raises adjusted R² only if its t statistic exceeds 1 in absolute value.
    wrong: One added predictor raises adjusted R² only if its t statistic is significant at the 5% level.
    why: >-
      s² falls exactly when the new term's |t| exceeds 1. That is well short of the 5% critical value,
      which is about 2.
    group: r2-and-model-size
    reading: Frees 3.3, 5.2
  - id: adjusted-r2-negative
    core: false
    right: For a least squares fit with an intercept, adjusted R² can be less than 0.
    wrong: For a least squares fit with an intercept, adjusted R² can be more than R².
    why: >-
      Adjusted R² is R² less k(1 - R²)/(n - k - 1). So it never exceeds R², and it is negative when
      R² is below k/(n - 1).
    group: adjusted-r2-bounds
  - id: adjusted-r2-non-nested
    core: true
    right: Two linear models of one response on the same rows need not be nested to be compared by adjusted R².
    wrong: Two linear models of one response on the same rows have to be nested to be compared by adjusted R².
    why: Only the response and the rows must agree. Best subset selection compares non-nested models this way.
    reading: ISL 6.1.1, 6.1.3
  - id: adjusted-r2-log-response
    core: false
    right: Adjusted R² is a fair way to choose between regressing y on x and regressing y on ln x.
    wrong: Adjusted R² is a fair way to choose between a model of y and a model of ln y for the same rows.
    why: >-
      Changing a predictor leaves the total sum of squares as it was. Changing the response changes the
      variation being explained, so the two shares cannot be compared.
  - id: adjusted-r2-gap-and-n
    core: false
    right: With R² below 1 and the number of predictors held fixed, a larger sample brings adjusted R² closer to a given R².
    wrong: With R² below 1 and the number of predictors held fixed, the gap from a given R² to adjusted R² is the same at any sample size.
    why: The gap is k(1 - R²)/(n - k - 1), which shrinks as n grows and widens as k grows.
  - id: adjusted-r2-direction
    core: true
    right: In choosing among linear models, adjusted R² is maximized whereas AIC and BIC are minimized.
    wrong: In choosing among linear models, adjusted R² is minimized, just as AIC and BIC are.
    why: Adjusted R² measures variation explained, while AIC and BIC are both a lack of fit plus a penalty.
    reading: ISL 6.1.3
    group: criteria-direction
  - id: adjusted-r2-needs-least-squares
    core: false
    right: Adjusted R² can compare least squares fits of one response whose errors are not normally distributed.
    wrong: Adjusted R² can compare a least squares fit of one response with a Poisson regression of that response.
    why: >-
      It is built from least squares sums of squares and degrees of freedom, which need no normality.
      A Poisson model is not fitted by least squares, and its variation does not split in that way.
  - id: adjusted-r2-charges-for-predictors
    core: true
    right: Adjusted R² includes a penalty for the number of predictors.
    wrong: Adjusted R² includes a penalty for the size of the coefficients.
    why: It divides the error sum of squares by n - k - 1, which counts the predictors and ignores their coefficients.
    reading: ISL 6.1.3
    group: r2-and-model-size
  - id: adjusted-r2-uses-training-data
    core: true
    right: Adjusted R² is computed from the training data alone.
    wrong: Adjusted R² is computed from a held-out validation set.
    why: It adjusts the training error for the model's size. Validation and cross-validation hold data out instead.
    reading: ISL 6.1.3
  - id: adjusted-r2-denominator-is-fixed
    core: true
    right: Adjusted R² compares s² with the sample variance of the response.
    wrong: Adjusted R² compares s² with the sample variance of the fitted values.
    why: It is 1 - s²/Var(y), which sets the variance that the model leaves against what there was to explain.
    group: adjusted-r2-and-s2
