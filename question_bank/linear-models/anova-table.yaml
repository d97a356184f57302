reading: Frees 2.3, 3.3
subject: the analysis of variance table
lesson: |
  The analysis of variance table splits the variation of y around its mean into the part that the
  fit explains and the part that it leaves. With n observations, k predictors and an intercept:

      Source      Sum of squares     df          Mean square
      Regression  Σ(ŷ - mean(y))²    k           Regression SS/k
      Error       Σ(y - ŷ)²          n - k - 1   s², the MSE
      Total       Σ(y - mean(y))²    n - 1

  Three rules fill any blank. Sums of squares add, degrees of freedom add, and a mean square is a sum
  of squares over its degrees of freedom. Mean squares do not add. The total over n - 1 is the sample
  variance of y, and s, the residual standard error, is the size of a typical miss in the units of y.

  Watch the names. ISL's RSS is the error sum of squares, not the regression one, and ISL's MSE
  divides it by n, not n - k - 1. Frees calls s the residual standard deviation, or the standard
  error of the estimate.
symbols: {sse: SSE, sst: SST, ssreg: Regression SS, msreg: Regression MS, s2: s², sy: sd(y), sx: sd(x), fitted: ŷ}
templates:
  - id: anova-residual-standard-error
    title: The residual standard error from sums of squares
    given:
      n: integer(14, 45) | the number of observations | whole, at least 3
      k: integer(2, 6) | the number of predictors, not counting the intercept | whole, at least 1
      sst: decimal(1500, 9000, 0) | the total sum of squares | above 0
      ssreg: round(sst*uniform(0.55, 0.88), 0) | the regression sum of squares | at least 0
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: ssreg <= sst
        say: The regression sum of squares cannot exceed the total.
    question: >-
      A regression with an intercept and {k} {if(k == 1, 'predictor', 'predictors')} is fitted to {n} {units}.
      The total sum of squares is {sst} and the regression sum of squares is {ssreg}. Calculate the
      residual standard error, s.
    steps:
      - name: sse
        say: The error sum of squares is what the regression leaves of the total.
        formula: sst - ssreg
        mistakes:
          - formula: ssreg
            say: You used the regression sum of squares. s comes from the error sum of squares.
      - name: s
        say: >-
          Each of the k + 1 coefficients uses a degree of freedom. Divide by those that are left, and take the root
          to get back to the units of y.
        sheet: Residual standard error, with n observations, k predictors and an intercept
        notation: s = \sqrt{\frac{\text{SSE}}{n - (k + 1)}} = \sqrt{\frac{\sum_{i=1}^{n} (y_i - \hat{y}_i)^2}{n - (k + 1)}}
        formula: sqrt(sse/(n - k - 1))
        mistakes:
          - formula: sqrt(sse/n)
            say: Dividing by n gives the root of ISL's training MSE. s divides by n - k - 1.
          - formula: sqrt(sse/(n - k))
            say: You divided by n - k, which does not count the intercept.
          - formula: sse/(n - k - 1)
            say: That is s², the error mean square. Take its square root.
    answer: {value: s, decimals: 3, range: [0, null]}
    meaning: The model misses by about {s:1}, against {sqrt(sst/(n - 1)):1} for the mean of y alone.

  - id: anova-fill-the-blanks
    title: Fill the blanks of an ANOVA table
    difficulty: 2
    hidden:
      predictors: integer(2, 6)
    given:
      msreg: decimal(150, 900, 1) | the regression mean square | above 0
      ssreg: round(msreg*predictors, 1) | the regression sum of squares | above 0
      total_df: integer(18, 48) | the total degrees of freedom | whole, at least 2
      sst: round(ssreg/uniform(0.4, 0.8), 1) | the total sum of squares | above 0
    valid:
      - if: ssreg <= sst
        say: The regression sum of squares cannot exceed the total.
      - if: abs(ssreg/msreg - k) < min(0.02*k, 0.2) and 1 <= k < total_df
        say: The regression's sum of squares over its mean square must be a whole number below the total df.
    symbols: {total_df: Total df, df: Error df}
    question:
      - This analysis of variance table is for a linear model with an intercept.
      - rows:
          - [Source, Sum of squares, df, Mean square]
          - [Regression, "{ssreg}", "?", "{msreg}"]
          - [Error, "?", "?", "?"]
          - [Total, "{sst}", "{total_df}", ""]
      - Calculate the number of observations and the error mean square.
    hint: Sums of squares add, degrees of freedom add, and a mean square is a sum of squares over its degrees of freedom.
    steps:
      - name: n
        say: The total has n - 1 degrees of freedom.
        formula: total_df + 1
        mistakes:
          - formula: total_df
            say: The total degrees of freedom are n - 1, so add 1.
      - name: k
        symbol: k
        say: A mean square is a sum of squares over its degrees of freedom, so divide to find the regression's.
        ask: Find the regression's degrees of freedom.
        formula: whole(ssreg/msreg)
      - name: df
        say: The degrees of freedom add up.
        formula: total_df - k
        mistakes:
          - formula: total_df - k - 1
            say: The total degrees of freedom already allow for the intercept. Subtract only k.
          - formula: total_df
            say: You divided by the total degrees of freedom. The error has k fewer.
      - name: s2
        say: The sums of squares add up too. Divide the error's share by its degrees of freedom.
        ask: Find the error mean square.
        formula: (sst - ssreg)/df
        mistakes:
          - formula: sst/df
            say: You divided the total sum of squares. Take off the regression's part first.
    answer:
      - {value: n, label: Observations, range: [3, null]}
      - {value: s2, label: Error mean square, decimals: 2, range: [0, null]}
    meaning: The error mean square estimates σ², so a typical miss is about {sqrt(s2):2}.

  - id: anova-from-slope-and-spreads
    title: The error mean square from a slope and two spreads
    difficulty: 2
    given:
      n: integer(10, 30) | the number of observations | whole, at least 3
      sx: decimal(2, 6, 1) | the sample standard deviation of x | above 0
      sy: decimal(9, 25, 1) | the sample standard deviation of y | above 0
      b0: decimal(30, 90, 1) | the intercept
      b1: round(uniform(0.55, 0.9)*sy/sx, 2) | the slope
    valid:
      - if: abs(b1)*sx <= sy
        say: This slope implies a correlation beyond 1 in size.
    question: >-
      The least squares line for {n} observations is ŷ = {b0} {b1:+}x. The sample standard deviations,
      with divisor n - 1, are {sx} for x and {sy} for y. Calculate s², the error mean square in the
      analysis of variance table.
    steps:
      - name: sst
        say: The total sum of squares is n - 1 times the sample variance of y.
        formula: (n - 1)*sy^2
        mistakes:
          - formula: n*sy^2
            say: The sample variance of y has divisor n - 1, so multiply by n - 1.
      - name: ssreg
        say: Each fitted value is b₁(x - mean(x)) away from the mean of y. Square these and add them.
        sheet: Regression sum of squares for one predictor, from the slope and the sample standard deviation of x
        notation: \text{Regression SS} = b_1^2 \sum_{i=1}^{n} (x_i - \bar{x})^2 = b_1^2 (n - 1) s_x^2
        formula: b1^2*(n - 1)*sx^2
        mistakes:
          - formula: b1*(n - 1)*sx^2
            say: The slope is squared in the regression sum of squares.
      - name: s2
        say: The rest is error, on n - 2 degrees of freedom.
        formula: if(ssreg/sst == 1, 0, (sst - ssreg)/(n - 2))
        mistakes:
          - formula: (sst - ssreg)/(n - 1)
            say: A line has two coefficients, so the error has n - 2 degrees of freedom.
          - formula: ssreg/(n - 2)
            say: You used the regression sum of squares in place of the error sum of squares.
          - formula: sqrt((sst - ssreg)/(n - 2))
            say: That is s. The mean square is its square.
    answer: {value: s2, decimals: 2, range: [0, null]}
    meaning: Knowing x takes the estimated variance of y from {sy^2:2} to {s2}.

  - id: anova-from-fitted-values
    title: The error mean square from fitted values
    hidden:
      x: sort(sample(seq(1, 12), 5))
    given:
      y: round(uniform(5, 15) + uniform(1, 2.5)*x + normal(0, 3, 5), 0) | the observed responses
      fitted: round(ols(x, y).fitted, 1) | the fitted values, in the same order
    valid:
      - if: len(y) == len(fitted) and len(y) >= 3
        say: Give a response and a fitted value for each of at least 3 observations.
    require:
      - sse > 4
    let:
      n: len(y)
    question:
      - A simple linear regression with an intercept gives these fitted values.
      - table: {Observed: y, Fitted: fitted}
        across: true
      - Calculate s², the error mean square in the analysis of variance table.
    steps:
      - name: sse
        say: The residuals stand in for the unseen errors, so add up their squares.
        formula: sum((y - fitted)^2)
        mistakes:
          - formula: sum((y - mean(y))^2)
            say: Deviations from the mean give the total sum of squares. Use those from the fitted values.
      - name: s2
        say: The line's two coefficients use two degrees of freedom.
        formula: sse/(n - 2)
        mistakes:
          - formula: sse/n
            say: Dividing by n gives ISL's training MSE. The table's mean square divides by n - 2.
          - formula: sse/(n - 1)
            say: A line has two coefficients, so divide by n - 2.
          - formula: sse
            say: That is the error sum of squares. Divide it by its degrees of freedom.
    answer: {value: s2, decimals: 2, range: [0, null]}
    meaning: The residual standard error is its root, {sqrt(s2):2}.

  - id: anova-s-after-adding-predictors
    title: The residual standard error after adding predictors
    difficulty: 2
    given:
      n: integer(18, 40) | the number of observations | whole, at least 4
      k: integer(1, 4) | the first model's number of predictors | whole, at least 1
      s: decimal(5, 15, 1) | the first model's residual standard error | above 0
      ssreg: round(s^2*n*uniform(0.8, 2), -1) | the first model's regression sum of squares | at least 0
      q: integer(2, 4) | the number of predictors added | whole, at least 1
      larger: >-
        round(ssreg + q*s^2*choice([uniform(0.2, 0.6), uniform(1.6, 3)]), -1)
        | the second model's regression sum of squares | at least 0
    valid:
      - if: n > k + q + 1
        say: The second model must have more observations than coefficients.
      - if: ssreg <= larger <= ssreg + (n - k - 1)*s^2
        say: The regression sum of squares cannot fall, or rise by more than the error sum of squares.
    require:
      - larger > ssreg and left > sse/3
    symbols: {s: s₁, sse: SSE₁, left: SSE₂, ssreg: Regression SS₁, larger: Regression SS₂, s_new: s₂}
    question:
      - "Two linear models of {response}, each with an intercept, are fitted to the same {n} {units}. You are given:"
      - items:
          - The first has {k} {k|predictor|predictors}, a regression sum of squares of {ssreg}, and residual standard error {s}.
          - The second adds {q} more {q|predictor|predictors}, and has a regression sum of squares of {larger}.
      - Calculate the residual standard error of the second model.
    hint: The two models share one total sum of squares. The first model's table gives it.
    steps:
      - name: sse
        say: s² is the error sum of squares over its degrees of freedom, so multiply back.
        formula: (n - k - 1)*s^2
        mistakes:
          - formula: (n - 1)*s^2
            say: The first model's error has n - k - 1 degrees of freedom, not n - 1.
      - name: sst
        say: The two parts add up to the total, which depends on the response alone.
        formula: ssreg + sse
      - name: left
        say: The second model splits the same total.
        formula: sst - larger
      - name: s_new
        say: Each added predictor uses one more degree of freedom.
        formula: if(left/sst == 0, 0, sqrt(left/(n - k - q - 1)))
        mistakes:
          - formula: sqrt(left/(n - k - 1))
            say: You kept the first model's degrees of freedom.
          - formula: sqrt(left/(n - k - q))
            say: The intercept uses a degree of freedom too.
          - formula: sqrt(left/(n - q - 1))
            say: The second model has the first model's predictors as well as the added ones.
    answer: {value: s_new, decimals: 2, range: [0, null]}
    meaning: The error sum of squares cannot rise, but its divisor falls too. Here s goes from {s} to {s_new}.
facts:
  - id: anova-what-adds
    core: true
    right: In a least squares fit with an intercept, the regression and error sums of squares always add up to the total sum of squares.
    wrong: In a least squares fit with an intercept, the regression and error mean squares always add up to the sample variance of y.
    why: Sums of squares add, and so do degrees of freedom. Mean squares have different divisors, so they do not.
  - id: anova-mse-can-rise
    core: false
    right: Adding a predictor to a least squares fit, on the same rows, can increase s², the error mean square.
    wrong: Adding a predictor to a least squares fit, on the same rows, can increase the error sum of squares.
    why: The error sum of squares cannot rise, but its divisor falls by 1. A weak predictor does not make up for that.
    group: r2-and-model-size
  - id: anova-error-df
    core: true
    right: A regression of 30 observations on 4 predictors and an intercept has 25 error degrees of freedom.
    wrong: A regression of 30 observations on 4 predictors and an intercept has 26 error degrees of freedom.
    why: Five coefficients are estimated, counting the intercept, and each uses one degree of freedom.
  - id: anova-regression-ss-meaning
    core: true
    right: The regression sum of squares adds up the squared gaps between the fitted values and the mean response.
    wrong: The regression sum of squares adds up the squared gaps between the fitted values and the observed responses.
    why: It measures how far the model moves its predictions from the mean. Gaps from the observed values make up the error sum of squares.
  - id: anova-units-of-s
    core: false
    right: Multiplying every response by 10 multiplies the residual standard error of a linear model by 10.
    wrong: Multiplying every response by 10 multiplies the error mean square of a linear model by 10.
    why: s is in the units of y. Sums of squares and mean squares are in squared units, so they grow by a factor of 100.
    group: r2-units-of-response
  - id: ols-s2-unbiased
    core: true
    right: Under the usual linear model with k predictors and an intercept, the error sum of squares over n - k - 1 is unbiased for σ².
    wrong: Under the usual linear model with k predictors and an intercept, the error sum of squares over n - 1 is unbiased for σ².
    why: Each of the k + 1 fitted coefficients pulls the fit toward the data, so the sum has expected value (n - k - 1)σ².
    group: anova-error-df
    reading: Frees 3.3
  - id: anova-s-estimates-sigma
    core: true
    right: The residual standard error estimates the standard deviation of the errors.
    wrong: The residual standard error estimates the standard deviation of the fitted slope.
    why: It is the root of the error mean square, and measures how far a typical response lies from the true line.
    reading: Frees 2.3.2; ISL 3.1.3
  - id: anova-s-has-units
    core: true
    right: The residual standard error is measured in the units of the response.
    wrong: The residual standard error is a proportion between 0 and 1.
    why: It is the size of a typical miss, so whether it is large depends on the scale of y.
    group: r2-units-of-response
    reading: ISL 3.1.3
  - id: anova-total-df
    core: true
    right: With n observations, the total sum of squares has n - 1 degrees of freedom.
    wrong: With n observations, the total sum of squares has n degrees of freedom.
    why: It is taken about the sample mean, and deviations from that mean sum to zero.
  - id: anova-regression-df
    core: true
    right: The regression degrees of freedom count the slopes and leave out the intercept.
    wrong: The regression degrees of freedom count the slopes and the intercept together.
    why: The intercept has already been taken out of the total, by measuring from the mean of y.
    group: anova-error-df
  - id: anova-one-predictor-mean-square
    core: true
    right: With one predictor, the regression mean square equals the regression sum of squares.
    wrong: With one predictor, the error mean square equals the error sum of squares over n - 1.
    why: A line has 1 regression degree of freedom, and n - 2 for error.
    group: anova-total-df
