reading: Frees 2.3, 3.3; ISL 3.1.3
subject: R²
lesson: |
  A least squares fit with an intercept splits the total sum of squares about the mean, SST, into
  the part that the regression explains and the error sum of squares, SSE. R² is the explained
  share, 1 - SSE/SST. It lies between 0 and 1 and has no units.

  R² is also the squared correlation of the observed and fitted values. With one predictor, that
  is the squared correlation of x and y, and the correlation takes the sign of the slope.

  Adding a term never lowers R², even if the term is noise, so R² cannot choose a model's size.
  Nor does a high R² show that the form is right, or that x causes y.

  The usual trap is the labels. ISL's RSS is the residual part, which is SSE here, while Frees's
  Regression SS is the explained part. Go by the words, not the initials.
symbols: {r2: R², sse: SSE, sst: SST, explained: Regression SS}
templates:
  - id: r2-from-sums
    title: R² from two sums of squares
    hidden:
      total: uniform(400, 9000)
      share: choice([uniform(0.2, 0.42), uniform(0.56, 0.92)])
    given:
      explained: round(total*share, 0) | the regression sum of squares | at least 0
      sse: round(total*(1 - share), 0) | the error sum of squares | at least 0
    valid:
      - if: explained + sse > 0
        say: The sums of squares cannot both be zero.
    question: >-
      A linear model of {response}, with an intercept, has a regression (explained) sum of squares
      of {explained} and an error sum of squares of {sse}. Calculate R².
    steps:
      - name: sst
        say: The explained and unexplained parts add up to the total.
        formula: explained + sse
      - name: r2
        say: R² is the share of the total that is not left in the errors.
        where: [sst]
        sheet: R² from the error and total sums of squares
        notation: R^2 = 1 - \frac{\text{SSE}}{\text{SST}} = \frac{\text{Regression SS}}{\text{SST}}
        formula: 1 - sse/sst
        also: [explained/sst]
        mistakes:
          - formula: sse/sst
            say: That is the unexplained share. Subtract it from 1.
          - formula: 1 - sse/explained
            say: You used the regression sum of squares as the total.
          - formula: sqrt(explained/sst)
            say: That is the multiple correlation R. No square root is needed.
    answer: {value: r2, decimals: 4, range: [0, 1]}
    meaning: The model accounts for {100*r2:1}% of the variation about the mean.

  - id: total-sum-of-squares-from-r2
    title: The total sum of squares from R²
    given:
      sse: decimal(120, 950, 0) | the error sum of squares | above 0
      r2: decimal(0.3, 0.88, 2) | R² | at least 0, below 1
    question: >-
      A linear regression with an intercept has an error (residual) sum of squares of {sse}, and
      R² = {r2}. Calculate the total sum of squares.
    steps:
      - name: sst
        say: The errors make up the share 1 - R² of the total.
        hint: Solve R² = 1 - SSE/SST for SST.
        formula: sse/(1 - r2)
        mistakes:
          - formula: sse/r2
            say: R² is the explained share. The errors' share is 1 - R².
          - formula: sse*r2/(1 - r2)
            say: That is the regression sum of squares. Add the error sum of squares.
          - formula: sse/(1 - r2^2)
            say: You squared R², which is already a square.
          - formula: sse*(1 + r2)
            say: R² is a share of the total, not of the error sum of squares.
    answer: {value: sst, decimals: 2, range: [sse, null]}
    meaning: The regression explains the other {sst - sse:2}.

  - id: correlation-from-s-and-variance
    title: A correlation from two standard deviations
    difficulty: 2
    hidden:
      rho: choice([-1, 1])*uniform(0.45, 0.88)
    given:
      n: integer(10, 24) | the number of observations | whole, at least 3
      sy: decimal(8, 30, 1) | the sample standard deviation of y | above 0
      s: round(sy*sqrt((1 - rho^2)*(n - 1)/(n - 2)), 1) | the residual standard error | at least 0
      b1: round(rho*sy/uniform(2, 9), 2) | the slope
    valid:
      - if: (n - 2)*s^2 < (n - 1)*sy^2 and b1 != 0
        say: The slope cannot be zero, and the error sum of squares must be below the total.
    symbols: {sy: sd(y)}
    question:
      - "A simple linear regression of y on x is fitted to {n} observations. You are given:"
      - items:
          - The estimated slope is {b1}.
          - The residual standard error is s = {s}.
          - The sample standard deviation of y, with divisor n - 1, is {sy}.
      - Calculate the sample correlation of x and y.
    steps:
      - name: r2
        say: Multiply each variance by its degrees of freedom to get SSE and SST.
        formula: 1 - (n - 2)*s^2/((n - 1)*sy^2)
        mistakes:
          - formula: 1 - s^2/sy^2
            say: Comparing the two variances gives adjusted R². R² compares the sums of squares.
          - formula: (n - 2)*s^2/((n - 1)*sy^2)
            say: You used the unexplained share, SSE/SST, as R².
      - name: r
        say: With one predictor, R² is r², and r has the sign of the slope.
        formula: if(b1 > 0, sqrt(r2), -sqrt(r2))
        mistakes:
          - formula: sign(b1)*r2
            say: You left out the square root. R² is the square of the correlation.
          - formula: -sign(b1)*sqrt(r2)
            say: The correlation has the same sign as the slope.
    answer: {value: r, decimals: 3, range: [-1, 1]}
    meaning: The size of the slope was not needed, only its sign.

  - id: r2-from-observed-and-fitted
    title: R² from observed and fitted values
    difficulty: 2
    hidden:
      x: sort(sample(seq(1, 12), 5))
    given:
      y: round(normal(uniform(8, 15) + uniform(0.8, 1.8)*x, 3), 0) | the observed responses
      fitted: round(ols(x, y).fitted, 1) | the fitted values, in the same order
    valid:
      - if: len(y) == len(fitted) and len(y) >= 3
        say: Give an observed and a fitted value for each of at least 3 rows.
      - if: var(y) > 0 and sum((y - fitted)^2) <= sum((y - mean(y))^2)
        say: y must vary, and a least squares fit cannot be worse than the mean of y.
    require:
      - 0.3 < r2 < 0.93
    symbols: {fitted: ŷ, center: mean(y)}
    question:
      - A least squares line gives these fitted values, to one decimal.
      - table: {Observed: y, Fitted: fitted}
        across: true
      - Calculate R², using the error sum of squares.
    steps:
      - name: center
        say: R² compares the line with guessing the mean every time, so start with the mean of the observed values.
        formula: sum(y)/len(y)
      - name: sst
        say: The total sum of squares measures their spread about that mean.
        formula: sum((y - center)^2)
        mistakes:
          - formula: sum(y^2)
            say: The total sum of squares is taken about the mean, not about zero.
      - name: sse
        say: The error sum of squares measures their spread about the fitted values.
        formula: sum((y - fitted)^2)
        mistakes:
          - formula: sum(abs(y - fitted))
            say: You added the sizes of the residuals without squaring them.
      - name: r2
        say: R² is the share that is not left in the errors.
        formula: 1 - sse/sst
        mistakes:
          - formula: sse/sst
            say: That is the unexplained share. Subtract it from 1.
    answer: {value: r2, decimals: 3, range: [0, 1]}
    meaning: The line removes {100*r2:1}% of the squared error of predicting with the mean.

  - id: r2-from-line-and-residuals
    title: R² from a line and all but one of its residuals
    difficulty: 2
    hidden:
      # Three patterns that each sum to zero and have no trend, as residuals must.
      pattern: "[[2, -1, 1], [-1, 2, -4], [-2, 0, 6], [-1, -2, -4], [2, 1, 1]]"
      misses: pattern @ concat(decimal(-1.5, 1.5, 1, 2), decimal(-0.5, 0.5, 1))
      step: integer(1, 4)
    given:
      x: integer(1, 8) + step*seq(0, 4) | the values of x
      e: round(first(misses, 4), 1) | the residuals of all but the last observation
      b0: decimal(15, 60, 1) | the intercept
      b1: round(choice([-1, 1, 1])*uniform(1.2, 3.5)/step, 2) | the slope
    valid:
      - if: len(x) >= 3 and len(e) == len(x) - 1
        say: Give at least 3 values of x, and one residual fewer.
      - if: max(x) > min(x) and b1 != 0
        say: The x values cannot all be equal, and the slope cannot be 0.
      - if: sum((x - xbar)*concat(e, missing))^2 <= 0.01*sxx*sse
        say: Least squares residuals are uncorrelated with x, and these have a trend in x.
    require:
      - abs(missing) >= 1.5 and 0.3 < r2 < 0.9 and b0 + b1*max(x) > 8
    symbols: {missing: Last e, xbar: mx, sxx: Sxx}
    question:
      - The least squares line for {len(x)} observations is ŷ = {b0} {b1:+}x. The responses and one residual have been lost.
      - table: {x: x, Residual: "concat(paste(e), ['?'])"}
        across: true
      - Calculate R².
    hint: The residuals obey a rule that gives the last one. The slope and the x values give the regression sum of squares.
    steps:
      - name: missing
        say: With an intercept, the residuals sum to zero.
        formula: -sum(e)
      - name: sse
        say: Add up all the squared residuals.
        formula: sum(e^2) + missing^2
        mistakes:
          - formula: sum(e^2)
            say: You left out the missing residual. The residuals sum to zero, which gives it.
      - name: xbar
        say: The regression sum of squares depends on how far x moves from its mean.
        formula: mean(x)
      - name: sxx
        say: Add up the squared deviations of x.
        formula: sum((x - xbar)^2)
        mistakes:
          - formula: var(x)
            say: You used the variance of x. The sum of squared deviations is n - 1 times as large.
      - name: explained
        say: Each fitted value differs from the mean of y by the slope times its deviation of x.
        formula: b1^2*sxx
        mistakes:
          - formula: abs(b1)*sxx
            say: The slope is squared in the regression sum of squares.
      - name: r2
        say: The two sums of squares make up the total, and R² is the explained share.
        formula: explained/(explained + sse)
        mistakes:
          - formula: 1 - sse/explained
            say: You used the regression sum of squares as the total.
          - formula: sse/(explained + sse)
            say: That is the unexplained share. Subtract it from 1.
    answer: {value: r2, decimals: 3, range: [0, 1]}
    meaning: The intercept was not needed, since every sum of squares is about a mean or about the line.

  - id: s-from-two-regression-lines
    title: The residual standard error from both regression lines
    difficulty: 3
    hidden:
      share: uniform(0.35, 0.85)
      center: uniform(20, 40)
    given:
      n: integer(10, 26) | the number of observations | whole, at least 3
      sx: decimal(3, 8, 1) | the sample standard deviation of x | above 0
      b0: decimal(20, 60, 1) | the intercept for y on x
      b1: decimal(1.4, 3.2, 2) | the slope for y on x
      d1: round(share/b1, 3) | the slope for x on y
      d0: round(center - d1*(b0 + b1*center), 1) | the intercept for x on y
    valid:
      - if: 0 < b1*d1 < 1
        say: The product of the two slopes is R², so it must be above 0 and below 1.
    symbols: {sx: sd(x)}
    question:
      - "Two lines are fitted by least squares to the same {n} pairs (x, y). You are given:"
      - items:
          - Regressing y on x gives y = {b0} {b1:+}x.
          - Regressing x on y gives x = {d0} {d1:+}y.
          - The sample standard deviation of x is {sx}.
      - Calculate the residual standard error of the regression of y on x.
    hint: Write each slope as r times a ratio of standard deviations, and see what their product is.
    steps:
      - name: r2
        say: The slopes are r sd(y)/sd(x) and r sd(x)/sd(y), so their product is r², which is R².
        formula: b1*d1
        mistakes:
          - formula: (b1*d1)^2
            say: The product of the slopes is already r².
          - formula: sqrt(b1*d1)
            say: You used the size of r for R², which is the product of the slopes itself.
      - name: explained
        say: For y on x, the regression sum of squares is the squared slope times Sxx.
        formula: b1^2*(n - 1)*sx^2
      - name: sse
        say: That is the share R² of the total, and the errors are the share 1 - R².
        formula: explained*(1 - r2)/r2
        mistakes:
          - formula: explained*(1 - r2)
            say: You used the regression sum of squares as the total. The total is that sum over R².
      - name: s
        say: A line leaves n - 2 degrees of freedom.
        formula: sqrt(sse/(n - 2))
        mistakes:
          - formula: sqrt(sse/(n - 1))
            say: A line has two coefficients, so s² divides by n - 2.
    answer: {value: s, decimals: 2, range: [0, null]}
    meaning: The two regressions share one R², but each measures its misses in its own response.

  - id: statements-on-an-anova-table
    title: Judge statements on an ANOVA table
    difficulty: 2
    given:
      k: integer(2, 5) | the regression degrees of freedom | whole, at least 1
      df: integer(15, 40) | the error degrees of freedom | whole, at least 1
      sse: decimal(800, 4000, -1) | the error sum of squares | above 0
      explained: round(sse*uniform(0.5, 3), -1) | the regression sum of squares | above 0
      claimed_n: whole(k + df + choice([0, 1])) | the sample size that a statement claims | whole, at least 2
      claimed_r2: round(explained/(explained + sse) + choice([-0.04, 0.04]), 2) | a level for R² | 0 to 1
      claimed_r: round(sqrt(explained/(explained + sse)) + choice([-0.04, 0.04]), 2) | a level for the correlation | 0 to 1
      claimed_s: round(sqrt(sse/df)*choice([0.95, 1.05]), 1) | a level for s | above 0
      claimed_sy: round(sqrt((explained + sse)/(k + df))*choice([0.92, 1.08]), 1) | a level for the spread of y | above 0
    question:
      - A linear model of {response}, with an intercept, has this analysis of variance table.
      - rows:
          - [Source, Degrees of freedom, Sum of squares]
          - [Regression, "{k}", "{explained}"]
          - [Error, "{df}", "{sse}"]
    hint: Add the total row first. It gives the sample size and the variance of the response.
    steps:
      - name: sst
        say: The two sums of squares add up to the total.
        formula: explained + sse
      - name: r2
        say: R² is the explained share.
        formula: explained/sst
    subject: this model
    statements:
      - say: It was fitted to {claimed_n} observations.
        true_if: claimed_n == k + df + 1
        why: The degrees of freedom add up to n - 1, so n = {k + df + 1}.
      - say: It explains more than {100*claimed_r2}% of the variation in the response.
        true_if: r2 > claimed_r2
        why: R² is {r2:3}.
        group: share
      - say: The correlation of the observed and fitted values exceeds {claimed_r}.
        true_if: sqrt(r2) > claimed_r
        why: That correlation is √R² = {sqrt(r2):3}.
        group: share
      - say: The residual standard error is below {claimed_s}.
        true_if: sqrt(sse/df) < claimed_s
        why: It is √({sse}/{df}) = {sqrt(sse/df):2}.
      - say: The sample standard deviation of the response exceeds {claimed_sy}.
        true_if: sqrt(sst/(k + df)) > claimed_sy
        why: It is √(SST/(n - 1)) = {sqrt(sst/(k + df)):2}.
      - say: Dropping a predictor would leave a regression sum of squares of at most {explained}.
        opposite: Dropping a useless predictor could raise the regression sum of squares above {explained}.
        true_if: explained > 0
        why: The smaller model is a special case of this one, so it cannot explain more of the same total.

  - id: r2-from-correlation
    title: R² of a line from a correlation
    given:
      r: choice([-1, 1])*decimal(0.3, 0.92, 3) | the correlation of x and y | -1 to 1
    question: >-
      The sample correlation of {predictor} and {response} is {r}. One is regressed on the other, with an
      intercept. Calculate R².
    steps:
      - name: r2
        say: With one predictor, R² is the square of the correlation.
        formula: r^2
        mistakes:
          - {formula: abs(r), say: That is the size of the correlation. Square it.}
          - {formula: 1 - r^2, say: That is the share of the variation that the line leaves unexplained.}
    answer: {value: r2, decimals: 4, range: [0, 1]}
    meaning: The line accounts for {100*r2:1}% of the variation about the mean, whichever variable is the response.

facts:
  - id: r2-is-explained-share
    core: true
    right: In a linear model with an intercept, R² is the share of the total sum of squares that the fit explains.
    wrong: In a linear model with an intercept, R² is the share of the observations that the fit predicts closely.
    why: R² = 1 - SSE/SST compares sums of squares. It does not count observations.
    group: r2-meaning
  - id: r2-observed-and-fitted-correlation
    core: true
    right: In a multiple regression with an intercept, R² equals the squared correlation of the response with the fitted values.
    wrong: In a multiple regression with an intercept, R² equals the squared correlation of the response with the residuals.
    why: The response's squared correlation with the fitted values is R², and with the residuals it is 1 - R².
  - id: r2-noise-predictor
    core: true
    right: Adding a predictor of pure noise to a least squares model never lowers its R² on the training data.
    wrong: Adding a predictor of pure noise to a least squares model never raises its R² on the training data.
    why: The fit could give it a coefficient of zero and do as well as before. Almost always, chance lets it do a little better.
    group: r2-and-model-size
  - id: r2-units-of-response
    core: true
    right: Restating a linear model's response in thousands leaves R² unchanged.
    wrong: Restating a linear model's response in thousands brings R² closer to 1.
    why: >-
      SSE and SST are scaled alike, so their ratio stays. It is the residual standard error that is in the units of
      the response.
  - id: r2-swap-x-and-y
    core: false
    right: In simple linear regression, swapping the roles of x and y always leaves R² the same.
    wrong: In simple linear regression, swapping the roles of x and y always leaves the slope the same.
    why: R² is the squared correlation, which is symmetric. The slope is r times sd(y)/sd(x), which is not.
    group: r2-and-correlation
  - id: r2-hides-sign
    core: false
    right: If a simple linear regression has R² = 0.64, the correlation of x and y can be -0.8.
    wrong: If a simple linear regression has R² = 0.64, the correlation of x and y can be -0.64.
    why: R² is the square of the correlation, so the correlation is 0.8 or -0.8, with the sign of the slope.
    group: r2-and-correlation
  - id: r2-zero-and-curves
    core: true
    right: If a least squares line has R² = 0, then y may still depend strongly on x.
    wrong: If a least squares line has R² = 0, then its slope may still be far from 0.
    why: R² = 0 means a slope of zero, and so no linear trend. A symmetric U-shape gives just that, though y depends on x.
    group: r2-and-form
  - id: r2-high-is-not-correct
    core: false
    right: A straight line with R² above 0.9 can still leave a clearly curved pattern in its residuals.
    wrong: A straight line with R² above 0.9 can still leave over 10% of the total sum of squares in its residuals.
    why: The residuals hold the share 1 - R², here under 10%. That says how large they are, not whether they have a pattern.
    group: r2-and-form
  - id: r2-total-is-fixed
    core: true
    right: When the predictors of a linear model are changed, with the same response and rows, the total sum of squares stays the same.
    wrong: When the predictors of a linear model are changed, with the same response and rows, the error sum of squares stays the same.
    why: The total depends on the response alone. The predictors decide how it is split between regression and error.
    group: r2-meaning
  - id: r2-two-predictors-not-additive
    core: false
    right: The R² of y on two predictors together is always at least the larger of their two separate R² values.
    wrong: The R² of y on two predictors together is always at least the total of their two separate R² values.
    why: Each one-predictor model is nested in the joint one. But correlated predictors can explain the same variation, which counts only once.
    group: r2-and-model-size
  - id: r2-on-new-data
    core: false
    right: Computed on test data, 1 - SSE/SST for a least squares model can be negative.
    wrong: Computed on test data, 1 - SSE/SST for a least squares model can be above 1.
    why: SSE cannot be negative, so 1 is the ceiling. But on new rows an overfitted model can do worse than their mean.
  - id: r2-shifted-predictor
    core: false
    right: In simple linear regression, adding 10 to every x value never changes the R² of the fit.
    wrong: In simple linear regression, adding 10 to every x value never changes the fitted intercept.
    why: The intercept moves by 10 times the slope to absorb the shift, so the fitted values and R² stay as they were.
    group: slr-shift-in-x
  - id: r2-is-squared-correlation
    core: true
    right: In simple linear regression, R² is the square of the correlation of x and y.
    wrong: In simple linear regression, R² is the square of the fitted slope.
    why: R² and r have no units, while the slope is in units of y per unit of x.
    group: r2-and-correlation
  - id: r2-between-zero-and-one
    core: true
    right: With an intercept, R² on the training data lies between 0 and 1.
    wrong: With an intercept, R² on the training data is negative when the slope is.
    why: It is one sum of squares as a share of another that contains it. Only the correlation has a sign.
    group: r2-and-correlation
  - id: r2-good-depends-on-field
    core: true
    right: What counts as a good R² depends on the application.
    wrong: A model with R² below 0.5 has been specified wrongly.
    why: If most of the variation in the response is noise, even the true model explains little of it.
    reading: ISL 3.1.3
  - id: r2-cannot-choose-size
    core: true
    right: Choosing among nested linear models by R² favors the one with the most predictors.
    wrong: Choosing among nested linear models by R² favors the one that predicts new data best.
    why: R² is measured on the rows that were fitted, where an added predictor cannot do harm.
    group: r2-and-model-size
    reading: ISL 6.1.3
