reading: Frees 2.8, 11.4; ISL 3.6
subject: regression output
lesson: |
  Each row of R's coefficient table tests whether that coefficient is zero, with all the other terms
  kept in. The statistic is Estimate over Std. Error, so any two of the three give the third. The last
  column is its two-sided p-value: 3.1e-04 means 0.00031. A term is significant when that is below
  your level. Poisson and logistic fits show z in place of t, and use the normal table.

  The size of an estimate depends on its units, so it says nothing about significance. To simplify a
  model, drop the one predictor with the largest p-value, which has the smallest |t|, and then refit:
  the other p-values can change. The intercept stays in, whatever its p-value.

  Below an lm table are s with its n - k - 1 degrees of freedom, R², and the F test that all k slopes
  are zero. Below a glm table are the deviance of the intercept-only model, on n - 1 degrees of freedom,
  and that of the fitted model, on n - k - 1.

  The usual trap is to drop every insignificant predictor at once.
symbols: {critical: t*, sse: SSE, sst: SST, r2: R², upper: Upper}
templates:
  - id: lm-output-count-significant
    title: Count the significant predictors in lm output
    hidden:
      size: integer(40, 90)
      x: normal_matrix(size, 4)*uniform(1, 4, 4)
      fit: ols(x, normal(uniform(4, 9), 6, size))
      alpha: choice([0.01, 0.05, 0.1])
      strong: shuffle(seq(1, 4)) <= integer(0, 4)
      tails: if(strong, 0.8*alpha*exp(-12*uniform(0, 1, 4)^2), (1.25*alpha)^uniform(0.01, 1, 4))
      slopes: choice([-1, 1], 4)*t_critical(size - 5, tails/2)*last(fit.se, 4)
      explained: (size - 1)*var(x @ slopes)
    given:
      n: whole(size) | the number of observations | whole, 6 to 1000
      b: round(concat(fit.coefficients[1], slopes), 4) | the estimates, with the intercept first
      se: round(fit.se, 4) | their standard errors | above 0
      s: round(fit.s, 3) | the residual standard error | above 0
      r2: round(explained/(explained + fit.sse), 4) | R² | at least 0, below 1
      level: whole(100*alpha) | the significance level, in percent | percent, above 0, below 100
    let:
      names: paste('x', seq(1, 4))
      p: round(2*t_tail(abs(last(b/se, 4)), n - 5), 6)
    valid:
      - if: len(b) == 5 and len(se) == 5
        say: Give five estimates and five standard errors.
      - if: abs(p - level/100) > 0.0005
        say: A p-value is too close to the level to call.
    require:
      - abs(p/(level/100) - 1) > 0.15
    question:
      - listing: |
          lm(formula = y ~ x1 + x2 + x3 + x4)

          {r_t_coefficients(names, b, se, n - 5)}

          {r_lm_footer(s, r2, n, 4)}
      - Determine how many of the four predictors are significant at the {level}% level, in two-sided tests.
    hint: Compare the last column with {level/100}, and leave out the intercept.
    steps:
      - name: significant
        say: >-
          A predictor is significant if its Pr(>|t|) is below {level/100}. That holds for
          {if(significant == 0, 'none of them', join(names[p < level/100], if(significant == 2, ' and ', ', ')))}.
        formula: len(which(p < level/100))
        mistakes:
          - formula: len(which(p > level/100))
            say: That counts the p-values above the level. Small p-values are the significant ones.
          - formula: len(which(2*t_tail(abs(b/se), n - 5) < level/100))
            say: That is the count with the intercept included, but the intercept is not a predictor.
    answer: {value: significant, among: "seq(0, 4)"}
    meaning: Each test assumes that the other three predictors stay in the model.

  - id: lm-output-first-to-drop
    title: Which predictor to drop first, from lm output
    difficulty: 2
    hidden:
      size: integer(50, 120)
      scale: shuffle([0.4, 1, 2.5, 6, 15])
      x: normal_matrix(size, 5)*scale
      beta: shuffle([0.8, 1.8, 3, 4, 5])*choice([-1, 1], 5)*8/(scale*sqrt(size))
      fit: ols(x, uniform(5, 12) + x @ beta + normal(0, 8, size))
    given:
      n: whole(size) | the number of observations | whole, at least 7
      estimates: round(fit.coefficients, 4) | the estimates, with the intercept first
      errors: round(fit.se, 4) | their standard errors | above 0
    let:
      names: paste('x', seq(1, 5))
      b: last(estimates, 5)
      se: last(errors, 5)
    valid:
      - if: len(estimates) == 6 and len(errors) == 6
        say: Give six estimates and six standard errors.
      - if: margin(abs(t)) > 1e-9
        say: Two predictors tie for the smallest |t|.
    require:
      - margin(abs(t)) > 0.2 and min(abs(t)) < 1.5
    question:
      - A linear model is fitted to {n} {units}. Two columns of the output are hidden.
      - listing: |
          {r_t_coefficients(names, estimates, errors, n - 6, ['t', 'p'])}
      - Determine which predictor backward elimination removes first.
    hint: The predictor with the largest p-value goes first. Which hidden column puts the p-values in order?
    steps:
      - name: t
        say: An estimate's size depends on its units, so divide each predictor's by its standard error.
        formula: b/se
        decimals: 2
      - name: weakest
        say: The t statistic of {names[weakest]} is closest to zero, so it has the largest p-value.
        formula: argmin(abs(t))
        mistakes:
          - formula: argmin(abs(b))
            say: That predictor has the estimate closest to zero, but an estimate's size depends on its units. Compare |t|.
          - formula: argmax(se)
            say: That predictor has the largest standard error, which depends on its units. Compare |t|.
          - formula: argmin(t)
            say: That predictor has the lowest t, but a large negative t is strong evidence. Compare |t|.
    answer: {value: weakest, options_from: names, ordered: true}
    meaning: >-
      {if(min(abs(t)) > t_critical(n - 6, 0.025),
      paste('Even ', names[weakest], ' is significant at the 5% level, so a search that stops at that level would remove none.'),
      paste('Refit without ', names[weakest], ' before judging the others, since their t statistics can change.'))}

  - id: lm-output-recover-entries
    title: The sample size and a confidence limit from lm output
    difficulty: 2
    hidden:
      size: integer(16, 34)
      x: normal_matrix(size, 3)*uniform(1, 2.5, 3)
      fit: ols(x, uniform(10, 30) + x @ (uniform(1.2, 3, 3)*choice([-1, 1], 3)) + normal(0, 5, size))
    given:
      rows: whole(size) | the number of observations | whole, 5 to 1000
      estimates: round(fit.coefficients, 4) | the estimates, with the intercept first
      errors: round(fit.se, 4) | their standard errors | above 0
      s: round(fit.s, 3) | the residual standard error | above 0
      r2: round(fit.r2, 4) | R² | at least 0, below 1
      j: integer(1, 3) | which predictor | whole, 1 to 3
    let:
      names: paste('x', seq(1, 3))
      b: estimates[j + 1]
      t: round(b/errors[j + 1], 3)
      df: rows - 4
    valid:
      - if: len(estimates) == 4 and len(errors) == 4
        say: Give four estimates and four standard errors.
      - if: t != 0
        say: The t value must not round to zero, or the standard error cannot be recovered.
    require:
      - abs(t) > 1.3 and abs(upper) > 0.1
    question:
      - listing: |
          {r_t_coefficients(names, estimates, errors, df, paste('se', j + 1))}

          {r_lm_footer(s, r2, rows, 3)}
      - >-
        From this output, calculate the number of observations, and the upper limit of the two-sided 95%
        confidence interval for the coefficient of {names[j]}.
    hint: >-
      The degrees of freedom are n less the number of rows in the table. A t value is an estimate over its
      standard error.
    steps:
      - name: n
        say: The error degrees of freedom are n less the four coefficients.
        formula: df + 4
        mistakes:
          - formula: df + 3
            say: The intercept uses a degree of freedom too, so add 4.
          - formula: df + 1
            say: Adding 1 works for the total degrees of freedom. The error has n - k - 1.
      - name: se
        say: The t value is the estimate over its standard error, so solve for the hidden entry.
        formula: b/t
        mistakes:
          - formula: t/b
            say: The ratio is upside down. The standard error is the estimate over t.
      - name: critical
        say: Read the t table at {df} {df|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(df, 0.025)
        mistakes:
          - formula: t_table(df, 0.05)
            say: You put all 5% in one tail. An interval splits it between the two.
      - name: upper
        say: Add the margin to the estimate.
        formula: b + critical*se
    answer:
      - {value: n, label: Observations, range: [df, null]}
      - {value: upper, label: Upper limit, decimals: 2, range: [b, null]}
    meaning: The t value in the output is a test statistic. The interval's multiplier comes from the table.

  - id: lm-output-total-sum-of-squares
    title: The standard deviation of y from lm output
    difficulty: 2
    hidden:
      size: integer(18, 45)
      x: normal_matrix(size, 2)*uniform(1, 2.5, 2)
      fit: ols(x, uniform(10, 30) + x @ (uniform(1.5, 3, 2)*choice([-1, 1], 2)) + normal(0, 4, size))
    given:
      n: whole(size) | the number of observations | whole, 4 to 1000
      b: round(fit.coefficients, 4) | the estimates, with the intercept first
      se: round(fit.se, 4) | their standard errors | above 0
      s: round(fit.s, 3) | the residual standard error | above 0
      r2: round(fit.r2, 4) | R² | at least 0, below 1
    let:
      df: n - 3
    valid:
      - if: len(b) == 3 and len(se) == 3
        say: Give three estimates and three standard errors.
    symbols: {sy: sd(y)}
    question:
      - listing: |
          lm(formula = y ~ x1 + x2)

          {r_t_coefficients(['x1', 'x2'], b, se, df)}

          {r_lm_footer(s, r2, n, 2, ['adjusted', 'f'])}
      - Calculate the sample standard deviation of y, with divisor n - 1.
    hint: The residual standard error gives the error sum of squares, and R² says what share of the total that is.
    steps:
      - name: sse
        say: The error sum of squares is the squared residual standard error times its degrees of freedom.
        formula: df*s^2
        mistakes:
          - formula: df*s
            say: Square the residual standard error first.
          - formula: (df + 2)*s^2
            say: s² is the error sum of squares over n - k - 1, which is {df}, and not over n - 1.
      - name: sst
        say: It is the share 1 - R² of the total.
        formula: sse/(1 - r2)
        mistakes:
          - formula: sse/r2
            say: The error's share of the total is 1 - R², not R².
      - name: sy
        say: The total has the error's degrees of freedom plus one for each of the two predictors.
        formula: sqrt(sst/(df + 2))
        mistakes:
          - formula: sst/(df + 2)
            say: That is the variance. Take its square root.
          - formula: sqrt(sst/df)
            say: The total has n - 1 degrees of freedom, which is {df + 2}.
    answer: {value: sy, decimals: 3, range: [0, null]}
    meaning: The predictors take a typical miss from {sy} to {s}.

  - id: glm-output-wald-p-value
    title: A hidden p-value in glm output
    difficulty: 2
    hidden:
      size: integer(80, 160)
      x: normal_matrix(size, 2)
      fit: glm(x, poisson(exp(0.5 + x @ (uniform(0.07, 0.15, 2)*choice([-1, 1], 2)))), 'poisson', 'log')
      strength: abs(last(fit.coefficients/fit.se, 2))
    given:
      n: whole(size) | the number of observations | whole, 4 to 1000
      estimates: round(fit.coefficients, 4) | the estimates, with the intercept first
      errors: round(fit.se, 4) | their standard errors | above 0
      deviances: round([fit.null_deviance, fit.deviance], 2) | the null and residual deviances | at least 0
      aic: round(fit.aic, 2) | AIC
      j: whole(argmax(if(0.9 < strength < 2.6, 1, 0) + uniform(0, 1, 2))) | which predictor | whole, 1 to 2
    let:
      b: estimates[j + 1]
      se: errors[j + 1]
    valid:
      - if: len(estimates) == 3 and len(errors) == 3
        say: Give three estimates and three standard errors.
      - if: len(deviances) == 2 and deviances[1] >= deviances[2]
        say: Give the null deviance, and then a residual deviance that is no larger.
      - if: abs(z) < 3.49
        say: The normal table stops at 3.49, so |z| must be below that.
    require:
      - 0.9 < abs(z) < 2.6 and abs(abs(z) - 1.96) > 0.02
    symbols: {area: Area}
    question:
      - In this model, y is {count}.
      - listing: |
          glm(formula = y ~ x1 + x2, family = poisson)

          {r_z_coefficients(['x1', 'x2'], estimates, errors, ['z', 'p'])}

          {r_glm_footer(deviances[1], deviances[2], aic, n, 2)}
      - Use the normal table to calculate the hidden entry Pr(>|z|) for x{j}.
    hint: z is the estimate over its standard error, and the bars in Pr(>|z|) mean that both tails count.
    steps:
      - name: z
        say: Divide the estimate by its standard error.
        formula: b/se
      - name: area
        say: Read the normal table at {abs(z):2}.
        ask: Read the normal table at |z|.
        formula: normal_table(abs(z))
      - name: p
        say: The p-value counts both tails.
        formula: 2*(1 - area)
        mistakes:
          - formula: 1 - area
            say: That is one tail. Pr(>|z|) counts both.
          - formula: area
            say: That is the area below |z|. The p-value is the area in the two tails.
          - formula: 2*area - 1
            say: That is the area between the tails. Subtract it from 1.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: With the other predictor in the model, x{j} {if(abs(z) > 1.96, 'is', 'is not')} significant at the 5% level.

  - id: glm-output-significant-direction
    title: Find a significant effect of a given sign in glm output
    cases:
      - name: lower
        words: {direction: lower, sign_word: negative}
        formulas: {side: -1}
      - name: higher
        words: {direction: higher, sign_word: positive}
        formulas: {side: 1}
    hidden:
      x: normal_matrix(300, 5)
      beta: side*shuffle([0.55, 0.06, -0.05, -0.45, -0.75])
      fit: glm(x, bernoulli(1/(1 + exp(0.7 - x @ beta))), 'binomial', 'logit')
    given:
      estimates: round(fit.coefficients, 4) | the estimates, with the intercept first
      errors: round(fit.se, 4) | their standard errors | above 0
    let:
      names: paste('x', seq(1, 5))
      z: round(last(estimates/errors, 5), 3)
    valid:
      - if: len(estimates) == 6 and len(errors) == 6
        say: Give six estimates and six standard errors.
      - if: all(abs(last(estimates, 5)) < 30)
        say: Each slope must be between -30 and 30.
      - if: sum(side*z > 1.96) == 1
        say: Exactly one predictor must be significant with a {sign_word} estimate.
    require:
      - abs(abs(z) - 1.96) > 0.15
    question:
      - This logistic regression models the probability that {event}.
      - listing: |
          {r_z_coefficients(names, estimates, errors)}
      - >-
        Determine which predictor is significant at the 5% level and, as it increases, gives a {direction}
        probability when the others are held fixed.
    hint: The p-value says whether there is evidence of an effect, and the estimate's sign says which way.
    steps:
      - name: chosen
        say: >-
          The probability rises with the linear predictor, so look for a {sign_word} estimate with Pr(>|z|)
          below 0.05. Only {names[chosen]} has both.
        formula: argmax(side*z)
        mistakes:
          - formula: argmin(side*z)
            say: That predictor {if(min(side*z) < 0, 'has an estimate of the opposite sign, so it moves the probability the other way', 'is not significant')}.
    answer: {value: chosen, options_from: names, ordered: true}
    meaning: One more unit of {names[chosen]} multiplies the fitted odds by {exp(estimates[chosen + 1]):2}.

  - id: lm-output-adjusted-r2-after-dropping
    title: Adjusted R² after the weakest predictor is dropped
    difficulty: 3
    hidden:
      size: integer(14, 24)
      scale: shuffle([0.5, 1.5, 4])
      x: normal_matrix(size, 3)*scale
      beta: shuffle([1.6, 3.2, 4])*choice([-1, 1], 3)*5/(scale*sqrt(size))
      fit: ols(x, uniform(10, 30) + x @ beta + normal(0, 5, size))
    given:
      n: whole(size) | the number of observations | whole, 5 to 1000
      estimates: round(fit.coefficients, 4) | the estimates, with the intercept first
      errors: round(fit.se, 4) | their standard errors | above 0
      s: round(fit.s, 3) | the residual standard error | above 0
      r2: round(fit.r2, 4) | R² | at least 0, below 1
    let:
      names: paste('x', seq(1, 3))
      ratios: round(last(estimates/errors, 3), 3)
      df: n - 4
      weakest: argmin(abs(ratios))
      t: ratios[weakest]
    valid:
      - if: len(estimates) == 4 and len(errors) == 4
        say: Give four estimates and four standard errors.
      - if: margin(abs(ratios)) > 0
        say: Two predictors tie for the smallest |t|.
      - if: left <= 1
        say: R² is too small for these t values.
    require:
      - 1.3 < abs(t) < 2.05 and margin(abs(ratios)) > 0.3 and adjusted > 0.25
    symbols: {left: Unexplained, adjusted: R²adj, f: F}
    question:
      - listing: |
          {r_t_coefficients(names, estimates, errors, df)}

          {r_lm_footer(s, r2, n, 3, ['adjusted'])}
      - The least significant predictor is removed, and the model is refitted. Calculate the new adjusted R².
    hint: For one predictor, t² is the partial F statistic. That tells you how much R² is lost.
    steps:
      - name: f
        say: The largest p-value among the predictors is that of {names[weakest]}. The partial F for dropping it is its t².
        formula: t^2
        mistakes:
          - formula: abs(t)
            say: The partial F is the square of t.
          - formula: 0
            say: You kept R² as it was. Dropping even an insignificant predictor lowers it.
      - name: left
        say: Dropping it adds F times s² to the error sum of squares, which was df times s². So 1 - R² grows in that ratio.
        formula: (1 - r2)*(df + f)/df
      - name: adjusted
        say: There are df + 4 observations, so the total has df + 3 degrees of freedom. The new error has df + 1.
        formula: 1 - left*(df + 3)/(df + 1)
        mistakes:
          - formula: 1 - left
            say: That is the new R². Adjust it for the degrees of freedom.
          - formula: 1 - left*(df + 3)/df
            say: Dropping a predictor gives the error one more degree of freedom.
          - formula: 1 - (1 - r2)*(df + 3)/df
            say: That is the adjusted R² before the predictor is dropped.
    answer: {value: adjusted, decimals: 3, range: [null, 1]}
    meaning: It was {1 - (1 - r2)*(df + 3)/df:3}. Dropping a predictor lowers adjusted R² whenever its |t| is above 1.

  - id: lm-output-f-from-both-r2
    title: The hidden F statistic from R² and adjusted R²
    difficulty: 3
    hidden:
      size: integer(22, 45)
      drawn: uniform(0.35, 0.65)
    given:
      numeric: integer(2, 3) | the number of numeric predictors | whole, 1 to 5
      levels: integer(3, 5) | the number of regions | whole, at least 2
      r2: round(drawn, 4) | R² | above 0, below 1
      adjusted: round(1 - (1 - r2)*(size - 1)/(size - numeric - levels), 4) | adjusted R² | below 1
    valid:
      - if: adjusted < r2
        say: Adjusted R² must be below R².
      - if: df >= 0.95
        say: Adjusted R² is too far below R², since no degrees of freedom would be left.
    symbols: {adjusted: R²adj, f: F, numeric: Numeric, levels: Levels}
    question:
      - In this model, region is a factor with {levels} levels and the other predictors are numeric. Some entries are hidden.
      - listing: |
          lm(formula = y ~ {join(paste('x', seq(1, numeric)), ' + ')} + region)

          Multiple R-squared:  {r2},    Adjusted R-squared:  {adjusted}
          F-statistic: ? on ? and ? DF
      - Calculate the F statistic.
    hint: The gap between R² and adjusted R² is (1 - R²)k/df, which gives the error degrees of freedom.
    steps:
      - name: k
        say: Each numeric predictor has a slope, and region has a dummy for each level but the base.
        formula: numeric + levels - 1
      - name: df
        say: >-
          Adjusted R² is 1 - (1 - R²)(df + k)/df, so it lies below R² by (1 - R²)k/df. Solve for the error degrees
          of freedom, which {if(abs(df - whole(df)) < 0.25, 'come', 'should come')} out whole but for rounding.
        formula: k*(1 - r2)/(r2 - adjusted)
        mistakes:
          - formula: k*(1 - adjusted)/(r2 - adjusted)
            say: You used n - 1 for the denominator's degrees of freedom. They are n - k - 1.
      - name: f
        say: Divide the explained and unexplained shares by their degrees of freedom.
        formula: (r2/k)/((1 - r2)/df)
        mistakes:
          - formula: (adjusted/k)/((1 - adjusted)/df)
            say: The F statistic uses R², not adjusted R².
          - formula: (r2/(numeric + 1))/((1 - r2)/df)
            say: In the numerator you counted region once. It has a coefficient for each level but the base.
          - formula: r2/(1 - r2)
            say: Divide each share by its degrees of freedom first.
    answer: {value: f, decimals: 2, range: [0, null], choices: rounded}
    meaning: In the end k cancels, and F is R² divided by its gap from adjusted R².

  - id: lm-output-gap-between-two-risks
    title: The gap between two predictions, from lm output with a factor
    difficulty: 2
    hidden:
      size: 3*integer(14, 30)
      group: mod(seq(1, size), 3)
      age: round(uniform(20, 65, size), 0)
      b: if(group == 1, 1, 0)
      c: if(group == 2, 1, 0)
      fit: >-
        ols(columns(age, b, c, age*b, age*c),
        normal(uniform(60, 120) + uniform(2, 4)*age + b*(40 - 1.5*age) + c*(uniform(1, 2)*age - 25), 14))
    given:
      n: whole(size) | the number of observations | whole, at least 7
      estimates: round(fit.coefficients, 3) | the six estimates, in the order of the table
      errors: round(fit.se, 3) | their standard errors | above 0
      age1: integer(45, 62) | the age of the member in plan C
      age2: integer(24, 40) | the age of the member in plan B
    let:
      b0: estimates[1]
      b1: estimates[2]
      b2: estimates[3]
      b3: estimates[4]
      b4: estimates[5]
      b5: estimates[6]
    valid:
      - if: len(estimates) == 6 and len(errors) == 6
        say: Give six estimates and six standard errors.
    symbols: {y1: ŷ₁, y2: ŷ₂, gap: Difference}
    question:
      - Monthly cost is modeled from age and plan, which is A, B or C.
      - listing: |
          lm(formula = cost ~ age * plan)

          {r_t_coefficients(['age', 'planB', 'planC', 'age:planB', 'age:planC'], estimates, errors, n - 6)}
      - Calculate the predicted cost for a member aged {age1} in plan C, less that for a member aged {age2} in plan B.
    hint: Plan A has no row, so it is the base. Each other plan adds one row to the intercept and one to the slope.
    steps:
      - name: y1
        say: Call the estimates b₀ to b₅. Plan C adds planC to the intercept, and age:planC to the slope.
        formula: b0 + b3 + (b1 + b5)*age1
      - {name: y2, say: Plan B adds its own two rows., formula: b0 + b2 + (b1 + b4)*age2}
      - name: gap
        say: Subtract.
        formula: y1 - y2
        mistakes:
          - formula: b3 - b2 + b1*(age1 - age2)
            say: You left out the interactions, which give each plan its own slope.
          - formula: b3 - b2 + b5*age1 - b4*age2
            say: An interaction row is a difference in slope. Add the row for age to it.
          - formula: (b1 + b5)*age1 - (b1 + b4)*age2
            say: You left out the rows planB and planC, which shift the intercept.
          - formula: b3 - b2 + b1*(age1 - age2) + b5 - b4
            say: Each interaction coefficient must be multiplied by the member's age.
    answer: {value: gap, decimals: 1, range: [null, null]}
    meaning: A prediction uses every term of the fitted model, whatever its p-value.

  - id: statements-on-lm-output
    title: Judge statements on a summary from lm
    difficulty: 2
    hidden:
      size: integer(18, 34)
      x: normal_matrix(size, 3)*uniform(1, 3, 3)
      beta: "[0.8, 2, 3.5]"
      fit: ols(x, uniform(10, 30) + x @ (shuffle(beta)*choice([-1, 1], 3)*2.5/sqrt(size)) + normal(0, 5, size))
    given:
      n: whole(size) | the number of observations | whole, 5 to 1000
      b: round(fit.coefficients, 4) | the estimates, with the intercept first
      se: round(fit.se, 4) | their standard errors | above 0
      s: round(fit.s, 3) | the residual standard error | above 0
      r2: round(fit.r2, 4) | R² | at least 0, below 1
      claimed_n: whole(n - choice([0, 0, 1, 4])) | the sample size that a statement claims | whole, at least 1
      claimed_sse: round((n - 4)*s^2*choice([0.9, 1.08]), 0) | the sum that a statement says is exceeded | above 0
    let:
      df: n - 4
      t: last(b/se, 3)
      p: 2*t_tail(abs(t), df)
    valid:
      - if: len(b) == 4 and len(se) == 4
        say: Give four estimates and four standard errors.
      - if: abs(p[1] - 0.05) > 0.0005 and abs(p[2] - 0.1) > 0.0005 and abs(abs(t[3]) - 1) > 0.001 and b[3] != 0
        say: One of the statements is too close to call, or the estimate for x2 is zero.
    require:
      - abs(p[1] - 0.05) > 0.005 and abs(p[2] - 0.1) > 0.005 and abs(abs(t[3]) - 1) > 0.1
    question:
      - listing: |
          {r_t_coefficients(['x1', 'x2', 'x3'], b, se, df)}

          {r_lm_footer(s, r2, n, 3)}
    hint: Each row is a two-sided test of one coefficient. The degrees of freedom are n less the number of rows.
    steps:
      - {name: rows, symbol: n, say: Each of the four coefficients uses a degree of freedom., formula: df + 4}
      - {name: sse, say: The residual standard error is the root of the error mean square., formula: df*s^2}
    subject: this model
    statements:
      - say: The model was fitted to {claimed_n} {claimed_n|observation|observations}.
        true_if: claimed_n == rows
        why: The error degrees of freedom plus the four coefficients make {rows}.
      - say: The error sum of squares is greater than {claimed_sse}.
        true_if: sse > claimed_sse
        why: It is s² times its degrees of freedom, or {sse:1}.
      - say: The 95% confidence interval for the coefficient of x1 contains zero.
        opposite: The 95% confidence interval for the coefficient of x1 excludes zero.
        true_if: p[1] > 0.05
        why: It contains zero just when the two-sided p-value is above 0.05, and that of x1 is {if(p[1] > 0.05, 'above', 'below')} it.
      - say: >-
          A one-sided test at the 5% level finds that the coefficient of x2 is {if(b[3] > 0, 'positive', 'negative')}.
        true_if: p[2] < 0.1
        why: >-
          The estimate has that sign, so halve the printed p-value. The result is {if(p[2] < 0.1, 'below', 'above')} 0.05.
      - say: Removing x3 would raise adjusted R².
        opposite: Removing x3 would lower adjusted R².
        true_if: abs(t[3]) < 1
        why: Removing a predictor raises adjusted R² just when its |t| is below 1, and here that is {abs(t[3]):3}.
    meaning: Each row's test keeps the other two predictors in the model.
facts:
  - id: output-p-value-is-two-sided
    core: true
    right: In R's summary of a linear model, Pr(>|t|) is the p-value for a two-sided test that the coefficient is zero.
    wrong: In R's summary of a linear model, Pr(>|t|) is the p-value for a one-sided test that the coefficient is zero.
    why: The bars mean absolute value, so both tails count. Halve it for a one-sided test in the direction of the estimate.
  - id: output-smallest-t-largest-p
    core: true
    right: In one linear model's coefficient table, the row with the smallest |t| always has the largest p-value.
    wrong: In one linear model's coefficient table, the row with the smallest |estimate| always has the largest p-value.
    why: Every row uses the same t distribution, so |t| orders the p-values. An estimate's size depends on its predictor's units.
  - id: output-refit-after-dropping
    core: true
    right: After one insignificant predictor is dropped from a regression, the p-values of the others can rise or fall.
    wrong: After one insignificant predictor is dropped from a regression, the p-values of the others can fall but not rise.
    why: Each estimate and test depends on what else is in the model, which is why predictors are dropped one at a time.
  - id: output-residual-standard-error
    core: true
    right: The residual standard error in R's summary of a linear model estimates the standard deviation of the errors.
    wrong: The residual standard error in R's summary of a linear model estimates the standard deviation of the response's mean.
    why: Despite its name it is s, the estimate of σ. It does not shrink toward zero as the sample grows.
  - id: output-null-deviance
    core: false
    right: In R's summary of a GLM with an intercept and no offset, the null deviance is that of the model with only an intercept.
    wrong: In R's summary of a GLM with an intercept and no offset, the null deviance is that of the model with a parameter per row.
    why: It is the starting point that the predictors improve on. The saturated model, with a parameter per row, has deviance 0.
  - id: output-sample-size-from-f
    core: true
    right: A linear model with an intercept whose overall F statistic is on 3 and 46 degrees of freedom was fitted to 50 rows.
    wrong: A linear model with an intercept whose overall F statistic is on 3 and 46 degrees of freedom was fitted to 49 rows.
    why: The two numbers are k and n - k - 1, which add up to n - 1.
    group: anova-error-df
  - id: output-z-or-t
    core: false
    right: R's summary shows z values for a Poisson regression because its dispersion is taken as known.
    wrong: R's summary shows z values for a Poisson regression because its responses are taken as normal.
    why: The Poisson dispersion is fixed at 1, and the estimates are approximately normal in large samples. R shows t when it estimates a dispersion.
  - id: output-large-p-value
    core: true
    right: A p-value of 0.60 for a slope means that the data are consistent with a true slope of zero.
    wrong: A p-value of 0.60 for a slope means that there is a 60% chance of a true slope of zero.
    why: A large p-value is a lack of evidence against zero. The data may be just as consistent with a sizable slope.
    group: t-test-p-value-meaning
  - id: output-row-keeps-other-terms
    core: true
    right: Each t test in a coefficient table keeps the other predictors in the model.
    wrong: Each t test in a coefficient table treats its predictor as the only one.
    why: A row measures what its predictor adds to all the others, so it can differ from a simple regression's.
    group: output-refit-after-dropping
    reading: ISL 3.2.2
  - id: output-drop-one-at-a-time
    core: true
    right: Backward selection removes the predictor with the largest p-value, and then refits.
    wrong: Backward selection removes all the predictors with large p-values in one step.
    why: Once one predictor goes, a correlated one may turn out to be needed.
    group: output-refit-after-dropping
    reading: ISL 3.2.2
  - id: output-t-is-ratio
    core: true
    right: The t value in a coefficient table is the estimate over its standard error.
    wrong: The t value in a coefficient table is the estimate over the residual standard error.
    why: Each estimate is measured against its own standard error, which is in the same row.
    group: output-smallest-t-largest-p
  - id: output-base-level-has-no-row
    core: true
    right: By default, R's coefficient table has no row for a factor's base level.
    wrong: By default, R's coefficient table has a row for each of a factor's levels.
    why: The base level is absorbed in the intercept, and each other level's row is a difference from it.
    reading: ISL 3.6.6
  - id: output-f-line-tests-slopes
    core: true
    right: With an intercept in the model, R's F statistic tests that the slopes are zero.
    wrong: With an intercept in the model, R's F statistic tests that the intercept and the slopes are zero.
    why: In a model with an intercept, it compares the fit with that of the intercept alone.
    group: overall-f-hypotheses
