reading: Frees 2.8, 11.4; ISL 3.6
lesson: |
  Each row of R's coefficient table tests whether that coefficient is zero, with all the other terms
  kept in. The statistic is Estimate over Std. Error, so any two of the three give the third. The last
  column is its two-sided p-value: 3.1e-04 means 0.00031. A term is significant when that is below
  your level. Poisson and logistic fits show z in place of t, and use the normal table.

  The size of an estimate depends on its units, so it says nothing about significance. To simplify a
  model, drop the one predictor with the largest p-value, which has the smallest |t|, and then refit:
  the other p-values will change. The intercept stays in, whatever its p-value.

  Below an lm table are s with its n - k - 1 degrees of freedom, R², and the F test that all k slopes
  are zero. Below a glm table are the deviance of the intercept-only model, on n - 1 degrees of freedom,
  and that of the fitted model, on n - k - 1.

  The usual trap is to drop every insignificant predictor at once.
symbols: {critical: t*, sse: SSE, sst: SST, r2: R², upper: Upper}
templates:
  - id: lm-output-count-significant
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
      n: whole(size)
      b: round(concat(fit.coefficients[1], slopes), 4)
      se: round(fit.se, 4)
      s: round(fit.s, 3)
      r2: round(explained/(explained + fit.sse), 4)
      level: whole(100*alpha)
    let:
      names: paste('x', seq(1, 4))
      p: round(2*t_tail(abs(last(b/se, 4)), n - 5), 6)
    valid:
      - if: len(b) == 5 and len(se) == 5 and all(se > 0)
        say: Give five estimates and five positive standard errors.
      - if: n > 5 and s > 0 and 0 <= r2 < 1 and 0 < level < 100
        say: n must exceed 5, s must be positive, R² must be from 0 to below 1, and the level is a percentage.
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
    answer: {value: significant, among: "seq(0, 4)"}
    meaning: Each test assumes that the other three predictors stay in the model.

  - id: lm-output-first-to-drop
    difficulty: 2
    hidden:
      size: integer(50, 120)
      scale: shuffle([0.4, 1, 2.5, 6, 15])
      x: normal_matrix(size, 5)*scale
      beta: shuffle([0.8, 1.8, 3, 4, 5])*choice([-1, 1], 5)*8/(scale*sqrt(size))
      fit: ols(x, uniform(5, 12) + x @ beta + normal(0, 8, size))
    given:
      n: whole(size)
      estimates: round(fit.coefficients, 4)
      errors: round(fit.se, 4)
    let:
      names: paste('x', seq(1, 5))
      b: last(estimates, 5)
      se: last(errors, 5)
    valid:
      - if: len(estimates) == 6 and len(errors) == 6 and all(errors > 0) and n > 6
        say: Give six estimates, six positive standard errors, and an n above 6.
      - if: margin(abs(t)) > 1e-9
        say: Two predictors tie for the smallest |t|.
    require:
      - margin(abs(t)) > 0.2 and min(abs(t)) < 1.5
    question:
      - A linear model is fitted to {n} {units}. Two columns of the output are hidden.
      - listing: |
          {r_t_coefficients(names, estimates, errors, n - 6, ['t', 'p'])}
      - Determine which predictor backward elimination removes first.
    steps:
      - name: t
        say: Divide each predictor's estimate by its standard error.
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
    meaning: Refit without {names[weakest]} before judging the others, since their t statistics will change.

  - id: lm-output-recover-entries
    difficulty: 2
    hidden:
      size: integer(16, 34)
      x: normal_matrix(size, 3)*uniform(1, 2.5, 3)
      fit: ols(x, uniform(10, 30) + x @ (uniform(1.2, 3, 3)*choice([-1, 1], 3)) + normal(0, 5, size))
    given:
      rows: whole(size)
      estimates: round(fit.coefficients, 4)
      errors: round(fit.se, 4)
      s: round(fit.s, 3)
      r2: round(fit.r2, 4)
      j: integer(1, 3)
    let:
      names: paste('x', seq(1, 3))
      b: estimates[j + 1]
      t: round(b/errors[j + 1], 3)
      df: rows - 4
    valid:
      - if: len(estimates) == 4 and len(errors) == 4 and all(errors > 0) and 1 <= j <= 3
        say: Give four estimates, four positive standard errors, and a j from 1 to 3.
      - if: rows > 4 and s > 0 and 0 <= r2 < 1
        say: There must be more than 4 rows, s must be positive, and R² must be from 0 to below 1.
    require:
      - abs(t) > 1.3 and abs(upper) > 0.1
    question:
      - listing: |
          {r_t_coefficients(names, estimates, errors, df, paste('se', j + 1))}

          {r_lm_footer(s, r2, rows, 3)}
      - >-
        From this output, calculate the number of observations, and the upper limit of the two-sided 95%
        confidence interval for the coefficient of {names[j]}.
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
        say: Read the t table at {df} degrees of freedom, with 0.025 in the upper tail.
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
    difficulty: 2
    hidden:
      size: integer(18, 45)
      x: normal_matrix(size, 2)*uniform(1, 2.5, 2)
      fit: ols(x, uniform(10, 30) + x @ (uniform(1.5, 3, 2)*choice([-1, 1], 2)) + normal(0, 4, size))
    given:
      n: whole(size)
      b: round(fit.coefficients, 4)
      se: round(fit.se, 4)
      s: round(fit.s, 3)
      r2: round(fit.r2, 4)
    let:
      df: n - 3
    valid:
      - if: len(b) == 3 and len(se) == 3 and all(se > 0)
        say: Give three estimates and three positive standard errors.
      - if: n > 3 and s > 0 and 0 <= r2 < 1
        say: n must exceed 3, s must be positive, and R² must be from 0 to below 1.
    symbols: {sy: sd(y)}
    question:
      - listing: |
          lm(formula = y ~ x1 + x2)

          {r_t_coefficients(['x1', 'x2'], b, se, df)}

          {r_lm_footer(s, r2, n, 2, ['adjusted', 'f'])}
      - Calculate the sample standard deviation of y, with divisor n - 1.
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
    difficulty: 2
    hidden:
      size: integer(80, 160)
      x: normal_matrix(size, 2)
      fit: glm(x, poisson(exp(0.5 + x @ (uniform(0.07, 0.15, 2)*choice([-1, 1], 2)))), 'poisson', 'log')
      strength: abs(last(fit.coefficients/fit.se, 2))
    given:
      n: whole(size)
      estimates: round(fit.coefficients, 4)
      errors: round(fit.se, 4)
      deviances: round([fit.null_deviance, fit.deviance], 2)
      aic: round(fit.aic, 2)
      j: whole(argmax(if(0.9 < strength < 2.6, 1, 0) + uniform(0, 1, 2)))
    let:
      b: estimates[j + 1]
      se: errors[j + 1]
    valid:
      - if: len(estimates) == 3 and len(errors) == 3 and all(errors > 0) and 1 <= j <= 2
        say: Give three estimates, three positive standard errors, and a j of 1 or 2.
      - if: n > 3 and len(deviances) == 2 and deviances[1] >= deviances[2] >= 0
        say: n must exceed 3, and the null deviance must be at least the residual deviance.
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
    cases:
      - words: {direction: lower, sign_word: negative}
        formulas: {side: -1}
      - words: {direction: higher, sign_word: positive}
        formulas: {side: 1}
    hidden:
      x: normal_matrix(300, 5)
      beta: side*shuffle([0.55, 0.06, -0.05, -0.45, -0.75])
      fit: glm(x, bernoulli(1/(1 + exp(0.7 - x @ beta))), 'binomial', 'logit')
    given:
      estimates: round(fit.coefficients, 4)
      errors: round(fit.se, 4)
    let:
      names: paste('x', seq(1, 5))
      z: round(last(estimates/errors, 5), 3)
    valid:
      - if: len(estimates) == 6 and len(errors) == 6 and all(errors > 0)
        say: Give six estimates and six positive standard errors.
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
            say: That predictor's estimate has the opposite sign, so it moves the probability the other way.
    answer: {value: chosen, options_from: names, ordered: true}
    meaning: One more unit of {names[chosen]} multiplies the fitted odds by {exp(estimates[chosen + 1]):2}.
facts:
  - id: output-p-value-is-two-sided
    right: In R's summary of a linear model, Pr(>|t|) is the p-value for a two-sided test that the coefficient is zero.
    wrong: In R's summary of a linear model, Pr(>|t|) is the p-value for a one-sided test that the coefficient is zero.
    why: The bars mean absolute value, so both tails count. Halve it for a one-sided test in the direction of the estimate.
  - id: output-smallest-t-largest-p
    right: In one linear model's coefficient table, the row with the smallest |t| always has the largest p-value.
    wrong: In one linear model's coefficient table, the row with the smallest |estimate| always has the largest p-value.
    why: Every row uses the same t distribution, so |t| orders the p-values. An estimate's size depends on its predictor's units.
  - id: output-refit-after-dropping
    right: After one insignificant predictor is dropped from a regression, the p-values of the others can rise or fall.
    wrong: After one insignificant predictor is dropped from a regression, the p-values of the others can fall but not rise.
    why: Each estimate and test depends on what else is in the model, which is why predictors are dropped one at a time.
  - id: output-residual-standard-error
    right: The residual standard error in R's summary of a linear model estimates the standard deviation of the errors.
    wrong: The residual standard error in R's summary of a linear model estimates the standard deviation of the response's mean.
    why: Despite its name it is s, the estimate of σ. It does not shrink toward zero as the sample grows.
  - id: output-null-deviance
    right: In R's summary of a GLM with an intercept and no offset, the null deviance is that of the model with only an intercept.
    wrong: In R's summary of a GLM with an intercept and no offset, the null deviance is that of the model with a parameter per row.
    why: It is the starting point that the predictors improve on. The saturated model, with a parameter per row, has deviance 0.
  - id: output-sample-size-from-f
    right: A linear model with an intercept whose overall F statistic is on 3 and 46 degrees of freedom was fitted to 50 rows.
    wrong: A linear model with an intercept whose overall F statistic is on 3 and 46 degrees of freedom was fitted to 49 rows.
    why: The two numbers are k and n - k - 1, which add up to n - 1.
    group: anova-error-df
  - id: output-z-or-t
    right: R's summary shows z values for a Poisson regression because its dispersion is taken as known.
    wrong: R's summary shows z values for a Poisson regression because its responses are taken as normal.
    why: The Poisson dispersion is fixed at 1, and the estimates are approximately normal in large samples. R shows t when it estimates a dispersion.
  - id: output-large-p-value
    right: A p-value of 0.60 for a slope means that the data are consistent with a true slope of zero.
    wrong: A p-value of 0.60 for a slope means that there is a 60% chance of a true slope of zero.
    why: A large p-value is a lack of evidence against zero. The data may be just as consistent with a sizable slope.
    group: t-test-p-value-meaning
