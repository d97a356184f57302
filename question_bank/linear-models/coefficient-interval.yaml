reading: Frees 2.5.2, 3.4.2; ISL 3.1.2
subject: confidence intervals for regression coefficients
lesson: |
  A confidence interval for a coefficient is the estimate, plus or minus a t value times its standard
  error. The t value has n - k - 1 degrees of freedom, for k predictors and an intercept, and leaves
  half of the missing probability in each tail: a 95% interval uses the column for 0.025. In a large
  sample it is close to 2.

  The interval holds just those values that a two-sided test would not reject. So a 95% interval
  excludes 0 exactly when the coefficient is significant at the 5% level.

  You can also work backward: the midpoint is the estimate, and half the width is t times the standard
  error. For the effect of a change of several units in x, multiply both ends by that change.

  The 95% describes the method, which captures the fixed true coefficient in 95% of samples. The usual
  traps are the one-tailed column, and a variance used in place of a standard error.
symbols: {critical: t*, se: se(b), sxx: Sxx, s2: s², lower: Lower, upper: Upper, tail: α/2, m: Margin}
templates:
  - id: slope-interval-from-percentiles
    title: An interval for a slope from given percentiles
    given:
      n: integer(34, 58) | the number of observations | whole, at least 3
      b: decimal(0.3, 2.5, 3) | the estimated slope
      se: round(b/uniform(2.5, 9), 4) | the slope's standard error | above 0
    let:
      t95: round(t_critical(n - 2, 0.05), 3)
      critical: round(t_critical(n - 2, 0.025), 3)
    question: >-
      A simple linear regression on {n} observations has a slope of {b}, with standard error {se}. With
      {n - 2} {n - 2|degree|degrees} of freedom, the t distribution has 95th percentile {t95} and 97.5th percentile
      {critical}. Calculate the 95% confidence interval for the slope.
    steps:
      - name: m
        say: A 95% interval leaves 2.5% in each tail, so its margin uses the 97.5th percentile.
        sheet: Margin of a coefficient's confidence interval, where t* has n - k - 1 degrees of freedom
        notation: \text{Margin} = t_{n-(k+1), 1-\alpha/2} \cdot \operatorname{se}(b_j)
        formula: critical*se
        mistakes:
          - formula: t95*se
            say: The 95th percentile leaves 5% in each tail, which gives a 90% interval.
          - formula: critical*se/sqrt(n)
            say: The standard error already allows for the sample size. Do not divide by √n.
          - formula: se
            say: You went one standard error each way. Multiply it by the t value.
          - formula: 1.96*se
            say: You used the normal distribution's 1.96. The standard error is estimated, so use the t value.
      - name: lower
        say: Go that far below the estimate.
        formula: b - m
      - name: upper
        say: Go as far above it.
        formula: b + m
    answer:
      - {value: lower, label: Lower, decimals: 3, range: [null, b]}
      - {value: upper, label: Upper, decimals: 3, range: [b, null]}
    meaning: >-
      The interval {if(lower > 0 or upper < 0, 'excludes 0, so the slope is', 'includes 0, so the slope is not')}
      significant at the 5% level.

  - id: coefficient-interval-from-table
    title: An interval from a table of estimates
    hidden:
      size: integer(12, 30)
      x: normal_matrix(size, 3) + uniform(2, 5, 3)
      fit: ols(x, 20 + x @ (uniform(1.5, 5, 3)*choice([-1, 1, 1], 3)) + normal(0, 4, size))
    given:
      n: whole(size) | the number of observations | whole, at least 3
      estimates: round(fit.coefficients, 3) | the estimates, intercept first
      errors: round(fit.se, 3) | their standard errors | above 0
      j: integer(1, 3) | which coefficient, with 0 for the intercept | whole, at least 0
      level: choice([90, 95, 99]) | the level, in percent | percent, at least 50, below 100
    let:
      term: concat(['Intercept'], paste('x', seq(1, len(estimates) - 1)))
      k: len(estimates) - 1
      b: estimates[j + 1]
      se: errors[j + 1]
      tail: (100 - level)/200
    valid:
      - if: len(estimates) == len(errors) and j < len(estimates)
        say: Give a standard error for each estimate, intercept first, and a j that is among the coefficients.
      - if: n > len(estimates)
        say: There must be more observations than coefficients.
    require:
      - abs(upper) > 0.1
    question:
      - A linear model is fitted to {n} {units} by least squares.
      - table: {Term: term, Estimate: estimates, Standard error: errors}
      - Calculate the upper limit of the two-sided {level}% confidence interval for the coefficient of {term[j + 1]}.
    steps:
      - name: df
        say: The table has {k + 1} coefficients, and each uses one degree of freedom.
        formula: n - k - 1
      - name: critical
        say: >-
          A two-sided interval splits the missing {100 - level}% between the tails, so read the t table with {tail}
          in the upper one.
        formula: t_table(df, tail)
        mistakes:
          - formula: t_table(df, 2*tail)
            say: You put all {100 - level}% in one tail. An interval splits it between the two.
          - formula: z_table(tail)
            say: You used the normal value. With σ estimated, use t.
      - name: upper
        say: Add the margin to the estimate.
        formula: b + critical*se
        mistakes:
          - formula: b - critical*se
            say: That is the lower limit.
          - formula: b + critical*se/sqrt(n)
            say: The standard error already allows for the sample size. Do not divide by √n.
    answer: {value: upper, decimals: 3, range: [b, null]}
    meaning: The whole interval runs from {b - critical*se:3} to {upper}.

  - id: coefficient-interval-change-level
    title: Change the level of an interval
    difficulty: 2
    hidden:
      center: uniform(2, 9)
      half: center*uniform(0.3, 0.9)
      levels: sample([90, 95, 99], 2)
    given:
      k: integer(2, 4) | the number of predictors, not counting the intercept | whole, at least 1
      n: whole(k + 1 + integer(7, 25)) | the number of observations | whole, at least 3
      low: round(center - half, 2) | the given lower limit
      high: round(center + half, 2) | the given upper limit
      old: levels[1] | the given interval's level, in percent | percent, at least 50, below 100
      new: levels[2] | the level wanted, in percent | percent, at least 50, below 100
    let:
      tail_old: (100 - old)/200
      tail_new: (100 - new)/200
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: high > low
        say: The upper limit must exceed the lower one.
    require:
      - abs(lower) > 0.1
    symbols: {low: L, high: U, t_old: t₁, t_new: t₂, tail_old: α₁/2, tail_new: α₂/2}
    question: >-
      A regression with an intercept and {k} {k|predictor|predictors} is fitted to {n} {units}. The {old}% confidence
      interval for one coefficient is ({low}, {high}). Calculate the lower limit of the {new}% confidence
      interval for that coefficient.
    hint: Work back to the estimate and its standard error, which do not depend on the level.
    steps:
      - name: b
        say: The estimate is midway between the given limits, L and U.
        formula: (low + high)/2
      - name: t_old
        say: Read the t value behind the {old}% interval, at n - k - 1 = {n - k - 1} {n - k - 1|degree|degrees} of freedom.
        formula: t_table(n - k - 1, tail_old)
      - name: se
        say: Half the width is that t value times the standard error.
        formula: (high - low)/(2*t_old)
        mistakes:
          - formula: (high - low)/t_old
            say: The margin is half the width of the interval, not all of it.
          - formula: (high - low)/2
            say: Half the width is the margin. Divide it by the t value to get the standard error.
      - name: t_new
        say: Read the t value for {new}% from the same row.
        formula: t_table(n - k - 1, tail_new)
      - name: lower
        say: Subtract the new margin from the estimate.
        formula: b - t_new*se
        mistakes:
          - formula: b - (high - low)/2*new/old
            say: The width is proportional to the t value, not to the confidence level.
          - formula: b - (high - low)/2*z_table(tail_new)/z_table(tail_old)
            say: You rescaled with normal values. With σ estimated, use t.
    answer: {value: lower, decimals: 3, range: [null, b]}
    meaning: "{if(new > old, 'More confidence costs a wider interval.', 'With the same data, a narrower interval can come only with less confidence.')}"

  - id: interval-for-a-change-in-x
    title: An interval for the effect of a change in x
    difficulty: 2
    given:
      n: integer(10, 28) | the number of observations | whole, at least 3
      sxx: decimal(300, 1500, -1) | the sum of squared deviations of x | above 0
      s2: decimal(20, 90, 1) | the error mean square | above 0
      b0: decimal(20, 80, 2) | the intercept
      b1: round(uniform(3, 8)*sqrt(s2/sxx), 3) | the slope
      change: choice([3, 4, 5, 10]) | the rise in x | above 0
    symbols: {se: se(b₁), change: Δx}
    question: >-
      The least squares line for {n} observations is ŷ = {b0} {b1:+}x. The error mean square is {s2}, and
      Σ(x - mean(x))² = {sxx}. Calculate the 95% confidence interval for the change in the expected
      value of y when x rises by {change}.
    steps:
      - name: se
        say: The change is {change}β₁, so only the slope matters. Find its standard error.
        formula: sqrt(s2/sxx)
        mistakes:
          - formula: s2/sqrt(sxx)
            say: The error mean square is s². The standard error needs its root, s.
      - name: critical
        say: Read the t table at {n - 2} {n - 2|degree|degrees} of freedom, with 0.025 in the upper tail.
        formula: t_table(n - 2, 0.025)
        mistakes:
          - formula: t_table(n - 2, 0.05)
            say: You put all 5% in one tail. An interval splits it between the two.
      - name: m
        say: Multiplying an estimate by a constant multiplies its margin by that constant.
        formula: change*critical*se
        mistakes:
          - formula: critical*se
            say: You scaled the estimate but not its margin. Both are multiplied by {change}.
          - formula: sqrt(change)*critical*se
            say: The standard error is multiplied by {change}, and the variance by its square.
      - name: lower
        say: Go that far below the estimated change.
        formula: change*b1 - m
      - name: upper
        say: Go as far above it.
        formula: change*b1 + m
    answer:
      - {value: lower, label: Lower, decimals: 2, range: [null, change*b1]}
      - {value: upper, label: Upper, decimals: 2, range: [change*b1, null]}
    meaning: The intercept cancels in a change, so the starting value of x makes no difference.

  - id: slope-interval-from-anova
    title: An interval for a slope from an ANOVA table
    difficulty: 3
    cases:
      - name: rising
        words: {linked: positively}
        formulas: {root: sqrt(explained/sxx)}
      - name: falling
        words: {linked: negatively}
        formulas: {root: -sqrt(explained/sxx)}
    given:
      df: integer(8, 28) | the error degrees of freedom | whole, at least 1
      sse: decimal(600, 3000, -1) | the error sum of squares | above 0
      explained: round(sse/df*uniform(3.3, 6.5)^2, -1) | the regression sum of squares | above 0
      vx: decimal(4, 16, 1) | the sample variance of x | above 0
      level: choice([90, 95, 99]) | the level, in percent | percent, at least 50, below 100
    let:
      tail: (100 - level)/200
    require:
      - abs(lower) > 0.6
    symbols: {explained: Regression SS, sse: SSE, vx: Var(x), se: se(b₁)}
    question:
      - A simple linear regression of {response} on x has this analysis of variance table.
      - rows:
          - [Source, Degrees of freedom, Sum of squares]
          - [Regression, "1", "{explained}"]
          - [Error, "{df}", "{sse}"]
      - >-
        The sample variance of x is {vx}, and x is {linked} correlated with the response. Calculate the lower limit of
        the two-sided {level}% confidence interval for the slope.
    hint: The regression sum of squares is the squared slope times Sxx. The error row gives s.
    steps:
      - name: sxx
        say: The degrees of freedom add up to n - 1, and Sxx is n - 1 times the sample variance of x.
        formula: (df + 1)*vx
        mistakes:
          - formula: df*vx
            say: The variance of x has divisor n - 1, which is one more than the error degrees of freedom.
      - name: b1
        say: The regression sum of squares is b₁² times Sxx, and the slope has the sign of the correlation.
        formula: root
        mistakes:
          - formula: -root
            say: The slope has the sign of the correlation.
      - name: se
        say: The error mean square is s², and the slope's variance is estimated by s²/Sxx.
        formula: sqrt(sse/df/sxx)
        mistakes:
          - formula: sse/df/sxx
            say: You used the slope's variance as its standard error. Take its square root.
      - name: critical
        say: Read the t table at the error degrees of freedom, with {tail} in the upper tail.
        formula: t_table(df, tail)
        mistakes:
          - formula: t_table(df, 2*tail)
            say: You put all {100 - level}% in one tail. An interval splits it between the two.
      - name: lower
        say: Go t* standard errors below the slope.
        formula: b1 - critical*se
        mistakes:
          - formula: b1 + critical*se
            say: That is the upper limit.
    answer: {value: lower, decimals: 3, range: [b1 - 2*critical*se, b1]}
    meaning: The whole interval runs from {lower} to {b1 + critical*se:3}.

  - id: coefficient-interval-from-p-value
    title: An interval from an estimate and its p-value
    difficulty: 2
    given:
      k: integer(2, 5) | the number of predictors, not counting the intercept | whole, at least 1
      n: whole(k + 1 + integer(8, 30)) | the number of observations | whole, at least 3
      b: round(choice([-1, 1, 1])*uniform(2, 15), 2) | the estimate
      p: choice([0.01, 0.02, 0.1, 0.2]) | its two-sided p-value | above 0, below 0.5
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: b != 0
        say: An estimate of 0 has a p-value of 1.
    symbols: {t: "|t|", width: Width}
    question: >-
      A report regresses {response} on {k} {k|predictor|predictors} and an intercept, using {n} {units}. It gives one
      coefficient as {b}, with a p-value of exactly {p} in the two-sided test that it is zero, but omits the standard
      error. Calculate the width of the 95% confidence interval for that coefficient.
    hint: Read the t table backward, from the p-value to the t statistic. That gives the standard error.
    steps:
      - name: df
        say: Each predictor and the intercept use one degree of freedom.
        formula: n - k - 1
      - name: t
        say: A two-sided p-value counts both tails, so the statistic has half of it in the upper tail.
        formula: t_table(df, p/2)
        mistakes:
          - formula: t_table(df, p)
            say: The p-value is two-sided, so only half of it is in the upper tail.
      - name: se
        say: The t statistic is the estimate over its standard error.
        formula: abs(b)/t
      - name: critical
        say: A 95% interval leaves 0.025 in each tail.
        formula: t_table(df, 0.025)
        mistakes:
          - formula: t_table(df, 0.05)
            say: You put all 5% in one tail. An interval splits it between the two.
      - name: width
        say: The interval reaches t* standard errors each way.
        formula: 2*critical*se
        mistakes:
          - formula: critical*se
            say: That is the margin, which is half of the width.
    answer: {value: width, decimals: 2, range: [0, null]}
    meaning: The interval excludes 0 exactly when the p-value is below 0.05, and here it {if(p < 0.05, 'is', 'is not')}.

  - id: statements-on-a-coefficient-table
    title: Judge statements on tests and intervals from R output
    difficulty: 2
    hidden:
      size: integer(14, 32)
      x: normal_matrix(size, 3) + uniform(3, 6, 3)
      fit: ols(x, 30 + x @ (uniform(1.2, 3, 3)*[1, -1, 1]*5/sqrt(size)) + normal(0, 5, size))
    given:
      n: whole(size) | the number of observations | whole, at least 5
      b: round(fit.coefficients, 3) | the four estimates, intercept first
      se: round(fit.se, 3) | their standard errors | above 0
      d: round(b[4] + choice([-1, 1])*choice([1.5, 2.6])*se[4], 1) | a hypothesized value for the third slope
    let:
      ratio: b/se
    valid:
      - if: len(b) == 4 and len(se) == 4
        say: Give four estimates and four standard errors.
      - if: abs(ratio[2]) != two and abs(ratio[3]) != one and abs(b[4] - d)/se[4] != two
        say: A statistic equals its critical value.
    require:
      - abs(abs(ratio[2]) - two) > 0.08 and abs(abs(ratio[3]) - one) > 0.08
      - abs(abs(ratio[4]) - strict) > 0.08 and abs(abs(ratio[1]) - one) > 0.08
    question:
      - A linear model is fitted to {n} {units}. Part of the R output is hidden.
      - listing: "{r_t_coefficients(['x1', 'x2', 'x3'], b, se, n - 4, ['t', 'p'])}"
    hint: An interval contains a value exactly when the two-sided test at the matching level does not reject it.
    steps:
      - name: one
        symbol: t(0.05)
        say: Four coefficients leave {n - 4} {n - 4|degree|degrees} of freedom. This value serves a one-sided 5% test, or a 90% interval.
        formula: t_table(n - 4, 0.05)
      - name: two
        symbol: t(0.025)
        say: This one serves a two-sided 5% test, or a 95% interval.
        formula: t_table(n - 4, 0.025)
      - name: strict
        symbol: t(0.005)
        say: This one serves a two-sided 1% test, or a 99% interval.
        formula: t_table(n - 4, 0.005)
    subject: this model
    statements:
      - say: The 95% confidence interval for the coefficient of x1 contains 0.
        opposite: The 95% confidence interval for the coefficient of x1 excludes 0.
        true_if: abs(ratio[2]) < two
        why: It runs from {b[2] - two*se[2]:2} to {b[2] + two*se[2]:2}.
      - say: At the 5% level, a one-sided test finds that the coefficient of x2 is negative.
        true_if: ratio[3] < -one
        why: That needs t below -{one}, and t = {ratio[3]:2}.
      - say: At the 5% level, a two-sided test rejects a value of {d} for the coefficient of x3.
        true_if: abs(b[4] - d)/se[4] > two
        why: Measured from {d}, |t| = {abs(b[4] - d)/se[4]:2}, against a critical value of {two}.
        group: third
      - say: The two-sided p-value for the coefficient of x3 is below 0.01.
        true_if: abs(ratio[4]) > strict
        why: That needs |t| above {strict}, and |t| = {abs(ratio[4]):2}.
        group: third
      - say: The 90% confidence interval for the intercept lies wholly above 0.
        true_if: ratio[1] > one
        why: It runs from {b[1] - one*se[1]:2} to {b[1] + one*se[1]:2}.
facts:
  - id: coefficient-interval-and-test
    core: true
    right: If a slope's 95% confidence interval excludes 0, a two-sided test of a zero slope must reject at the 5% level.
    wrong: If a slope's 95% confidence interval excludes 0, a two-sided test of a zero slope must reject at the 1% level.
    why: The 95% interval holds the values that are not rejected at 5%. The 1% test goes with the wider 99% interval.
    group: coefficient-interval-duality
  - id: coefficient-interval-coverage
    core: true
    right: Under the linear model, about 95% of samples give a 95% confidence interval that contains the true slope.
    wrong: Under the linear model, about 95% of samples give a 95% confidence interval that contains the estimated slope.
    why: Every interval contains its own estimate, at its center. The confidence level is the rate at which it catches the true value.
  - id: coefficient-interval-level-and-width
    core: true
    right: From the same fit, a coefficient's 99% confidence interval is wider than its 95% interval.
    wrong: From the same fit, a coefficient's 90% confidence interval is wider than its 95% interval.
    why: Catching the true value more often takes a larger t value, and so a wider interval.
  - id: coefficient-interval-t-wider
    core: false
    right: With the same standard error, a coefficient's 95% interval is wider with a t value than with the normal value.
    wrong: With the same standard error, a coefficient's 95% interval is equally wide with a t value and the normal value.
    why: The t distribution has heavier tails, to allow for estimating σ. Its 97.5th percentile is always above 1.96.
  - id: coefficient-interval-any-null
    core: true
    right: If the 95% interval for a slope is (0.4, 1.6), a two-sided 5% test rejects a slope of 2.
    wrong: If the 95% interval for a slope is (0.4, 1.6), a two-sided 5% test rejects a slope of 1.5.
    why: Values inside the interval are not rejected, and values outside it are, whether or not they are zero.
    group: coefficient-interval-duality
  - id: coefficient-interval-width-inputs
    core: false
    right: With the x values fixed, the width of a slope's 95% confidence interval is proportional to s, the residual standard error.
    wrong: With the x values fixed, the width of a slope's 95% confidence interval is proportional to s², the error mean square.
    why: The width is 2t times s/√Sxx. Halving the error variance narrows the interval by only about 29%.
  - id: coefficient-interval-two-standard-errors
    core: true
    right: In a large sample, a slope's 95% confidence interval is about the estimate plus or minus two standard errors.
    wrong: In a large sample, a slope's 95% confidence interval is about the estimate plus or minus two times s.
    why: >-
      The margin is the t value, near 2, times the standard error of the slope. s measures the scatter of single
      responses.
    reading: ISL 3.1.2
  - id: coefficient-interval-percentile
    core: true
    right: A 95% confidence interval for a slope uses the 97.5th percentile of t.
    wrong: A 95% confidence interval for a slope uses the 95th percentile of t.
    why: It leaves 2.5% in each tail. The 95th percentile gives a 90% interval.
  - id: coefficient-interval-centered
    core: true
    right: A coefficient's confidence interval is centered on its estimate.
    wrong: A coefficient's confidence interval is centered on its true value.
    why: The true value is unknown. The interval moves with the estimate, and sometimes misses the truth altogether.
    group: coefficient-interval-coverage
  - id: coefficient-interval-scales-with-change
    core: true
    right: To get an interval for the effect of 10 units of x, multiply both of the slope's limits by 10.
    wrong: To get an interval for the effect of 10 units of x, multiply the slope by 10 and keep its margin.
    why: Multiplying an estimate by a constant multiplies its standard error by the same constant.
