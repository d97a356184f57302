values:
  n: 40
  age: round(uniform(1, 12, n), 0)
  miles: round(uniform(4, 20, n) + 0.5*age, 0)
  urban: bernoulli(0.5, n)
  cost: normal(20 + 1.5*age + 0.25*miles + 6*urban, 6)
  fit: ols(columns(age, miles, urban), cost)
  b: round(fit.coefficients, 4)
  se: round(fit.se, 4)
  s: round(fit.s, 3)
  r2: round(fit.r2, 4)
  t: b/se
  p: 2*t_tail(abs(t), fit.df)
  critical: t_table(fit.df, 0.025)
  counts: glm(columns(age, urban), poisson(exp(0.3 + 0.08*age + 0.2*urban)), 'poisson', 'log')
require:
  - p[2] < 0.0001 and 0.15 < p[3] < 0.5 and 0.001 < p[4] < 0.03 and b[3] > 0 and p[1] > 0.000001
mentions: [generalized linear model, Poisson regression, logistic regression, null deviance, residual deviance,
           deviance, AIC, scale parameter, confidence interval, backward selection]
pages:
  - title: What R prints
    teaches: [output-base-level-has-no-row]
    body:
      - |
        The exam does not ask you to write R, but it may hand you R's output. Here repair cost is
        regressed on a car's age, its mileage and its area, which is rural or urban.
      - listing: |
          lm(formula = cost ~ age + miles + area)

          {r_t_coefficients(['age', 'miles', 'areaUrban'], b, se, fit.df)}

          {r_lm_footer(s, r2, n, 3)}
      - |
        There is a row for each coefficient. A dummy's row joins the factor's name to its level. The base
        level, here rural, has no row.

  - title: One row, one test
    teaches: [output-t-is-ratio, output-p-value-is-two-sided, output-row-keeps-other-terms, lm-output-count-significant,
              lm-output-recover-entries, lm-output-gap-between-two-risks]
    body:
      - |
        Each row tests that its coefficient is zero, with all the other predictors kept in.

        - The t value is Estimate over Std. Error: for areaUrban, {b[4]}/{se[4]} = {t[4]:3}. Any two of the
          three give the third.
        - Pr(>|t|) is the two-sided p-value. Halve it for a one-sided test in the direction of the
          estimate. A value such as 3.1e-04 means 0.00031.
          R may also put stars beside it: one below 0.05, two below 0.01 and three below 0.001.
        - A confidence interval is the estimate, plus or minus the t table's value times Std. Error. The
          95% interval excludes zero just when the p-value is below 0.05.

        To predict, multiply each estimate by its predictor's value, and add. Use every row that applies,
        significant or not. A formula with age * area would add a row age:areaUrban, which is the extra
        slope of age for urban cars.

  - title: Which goes first?
    teaches: [output-smallest-t-largest-p, output-drop-one-at-a-time, output-refit-after-dropping, lm-output-first-to-drop]
    body:
      - An estimate's size depends on its units, so compare |t|. The smallest |t| has the largest p-value.
      - bars: round(abs(last(t, 3)), 2)
        labels: "['age', 'miles', 'areaUrban']"
        title: Size of t
        captions: true
        caption: Significance at 5% takes {critical:2}, and only miles falls short.
      - |
        To simplify the model, remove the predictor with the largest p-value, and refit. The other
        p-values can then rise or fall, so look again before you remove another. Repeating this is
        called backward selection, or backward elimination. The intercept stays, whatever its p-value.

  - example: lm-output-first-to-drop

  - title: The last three lines
    teaches: [output-residual-standard-error, output-sample-size-from-f, output-f-line-tests-slopes, lm-output-total-sum-of-squares]
    body:
      - listing: |
          {r_lm_footer(s, r2, n, 3)}
      - |
        The residual standard error is s, which estimates the standard deviation of the errors. Its
        degrees of freedom are n - k - 1, so add the number of rows in the table to get n = {n}.

        Multiple R-squared is R². The last line is the overall F test that the slopes are all zero, with
        the intercept left free. Its two degrees of freedom, k and n - k - 1, add up to n - 1.

        From these you can rebuild the ANOVA table. SSE is s² times its degrees of freedom, or
        {fit.df*s^2:0}. That is the share 1 - R² of the total, so SST = {fit.df*s^2/(1 - r2):0}. Divide by n - 1 for
        the sample variance of y.

  - turn: lm-output-total-sum-of-squares

  - title: Getting more out of it
    teaches: [lm-output-adjusted-r2-after-dropping, lm-output-f-from-both-r2, statements-on-lm-output]
    body:
      - |
        Write df for n - k - 1. Dropping a predictor adds t²s² to SSE, which was df times s². So you can
        tell what the refit would give:
      - math: 1 - R^2_{\text{new}} = (1 - R^2) \frac{\text{df} + t^2}{\text{df}}
      - |
        The new model has df + 1 error degrees of freedom. Its adjusted R² is higher just when the
        dropped predictor's |t| was below 1.

        If the degrees of freedom are hidden, the two values of R² give them away. Count k from the
        model's formula, with one fewer than its levels for each factor, and solve
      - math: R^2 - R^2_{\text{adj}} = (1 - R^2) \frac{k}{\text{df}}

  - title: Output from glm
    teaches: [glm-output-wald-p-value, glm-output-significant-direction, output-null-deviance, output-z-or-t]
    body:
      - Generalized linear models come later, but you can already read their tables. This one is for claim counts.
      - listing: |
          {r_z_coefficients(['age', 'areaUrban'], round(counts.coefficients, 4), round(counts.se, 4))}

          {r_glm_footer(round(counts.null_deviance, 2), round(counts.deviance, 2), round(counts.aic, 2), n, 2)}
      - |
        Poisson and logistic regressions have no σ² to estimate, so R shows z in place of t. Use the normal
        table: the p-value is twice the area beyond |z|. With R's default settings, a positive estimate
        raises the mean count or the probability. A deviance plays the part of SSE. The null deviance is
        for the intercept alone, and the residual deviance for the fitted model.

  - title: Traps
    teaches: [output-large-p-value]
    body:
      - trap: Remove all the insignificant predictors at once.
        tempts: each has failed its test.
        truth: Each failed with the others present. Once one goes, a correlated one may be needed.
      - trap: A p-value of 0.60 is a 60% chance that the slope is zero.
        tempts: it is a probability, and it is about a zero slope.
        truth: >-
          It is the chance of so large a |t| if the slope is zero. The data are consistent with zero, and
          perhaps with much else.

  - check: output-sample-size-from-f
  - check: output-refit-after-dropping
