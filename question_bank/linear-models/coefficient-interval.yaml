reading: Frees 2.5.2, 3.4.2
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
    given:
      n: integer(34, 58)
      b: decimal(0.3, 2.5, 3)
      se: round(b/uniform(2.5, 9), 4)
    let:
      t95: round(t_critical(n - 2, 0.05), 3)
      critical: round(t_critical(n - 2, 0.025), 3)
    valid:
      - if: n >= 3 and se > 0
        say: There must be at least 3 observations, and a positive standard error.
    question: >-
      A simple linear regression on {n} observations has a slope of {b}, with standard error {se}. With
      {n - 2} {n - 2|degree|degrees} of freedom, the t distribution has 95th percentile {t95} and 97.5th percentile
      {critical}. Calculate the 95% confidence interval for the slope.
    steps:
      - name: m
        say: A 95% interval leaves 2.5% in each tail, so its margin uses the 97.5th percentile.
        sheet: Margin of a coefficient's confidence interval, where t* has n - k - 1 degrees of freedom
        formula: critical*se
        mistakes:
          - formula: t95*se
            say: The 95th percentile leaves 5% in each tail, which gives a 90% interval.
          - formula: critical*se/sqrt(n)
            say: The standard error already allows for the sample size. Do not divide by √n.
          - formula: se
            say: You went one standard error each way. Multiply it by the t value.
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
    difficulty: 2
    hidden:
      size: integer(12, 30)
      x: normal_matrix(size, 3) + uniform(2, 5, 3)
      fit: ols(x, 20 + x @ (uniform(1.5, 5, 3)*choice([-1, 1, 1], 3)) + normal(0, 4, size))
    given:
      n: whole(size)
      estimates: round(fit.coefficients, 3)
      errors: round(fit.se, 3)
      j: integer(1, 3)
      level: choice([90, 95, 99])
    let:
      term: "['Intercept', 'x₁', 'x₂', 'x₃']"
      b: estimates[j + 1]
      se: errors[j + 1]
      tail: (100 - level)/200
    valid:
      - if: len(estimates) == 4 and len(errors) == 4 and all(errors > 0) and 1 <= j <= 3
        say: Give four estimates, four positive standard errors, and a j from 1 to 3.
      - if: member(level, [90, 95, 99])
        say: The level must be 90, 95 or 99.
    require:
      - abs(upper) > 0.1
    question:
      - A linear model is fitted to {n} {units} by least squares.
      - table: {Term: term, Estimate: estimates, Standard error: errors}
      - Calculate the upper limit of the two-sided {level}% confidence interval for the coefficient of {term[j + 1]}.
    steps:
      - name: df
        say: The table has four coefficients, and each uses one degree of freedom.
        formula: n - 4
      - name: critical
        say: Read the t table with {tail} in the upper tail.
        formula: t_table(df, tail)
        mistakes:
          - formula: t_table(df, 2*tail)
            say: You put all {100 - level}% in one tail. An interval splits it between the two.
          - formula: z_table(tail)
            say: You used the normal value. With σ estimated from a small sample, use t.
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
    difficulty: 2
    hidden:
      center: uniform(2, 9)
      half: center*uniform(0.3, 0.9)
      levels: sample([90, 95, 99], 2)
    given:
      k: integer(2, 4)
      n: whole(k + 1 + integer(7, 25))
      low: round(center - half, 2)
      high: round(center + half, 2)
      old: levels[1]
      new: levels[2]
    let:
      tail_old: (100 - old)/200
      tail_new: (100 - new)/200
    valid:
      - if: high > low and k >= 1
        say: The upper limit must exceed the lower one, and there must be a predictor.
      - if: member(old, [90, 95, 99]) and member(new, [90, 95, 99])
        say: Each level must be 90, 95 or 99.
    require:
      - abs(lower) > 0.1
    symbols: {low: L, high: U, t_old: t₁, t_new: t₂, tail_old: α₁/2, tail_new: α₂/2}
    question: >-
      A regression with an intercept and {k} {k|predictor|predictors} is fitted to {n} {units}. The {old}% confidence
      interval for one coefficient is ({low}, {high}). Calculate the lower limit of the {new}% confidence
      interval for that coefficient.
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
            say: You rescaled with normal values. With σ estimated from a small sample, use t.
    answer: {value: lower, decimals: 3, range: [null, b]}
    meaning: "{if(new > old, 'More confidence costs a wider interval.', 'A narrower interval comes with less confidence.')}"

  - id: interval-for-a-change-in-x
    difficulty: 2
    given:
      n: integer(10, 28)
      sxx: decimal(300, 1500, -1)
      s2: decimal(20, 90, 1)
      b0: decimal(20, 80, 2)
      b1: round(uniform(3, 8)*sqrt(s2/sxx), 3)
      change: choice([3, 4, 5, 10])
    valid:
      - if: n >= 3 and sxx > 0 and s2 > 0 and change > 0
        say: There must be at least 3 observations, and the other amounts must be positive.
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
facts:
  - id: coefficient-interval-and-test
    right: If a slope's 95% confidence interval excludes 0, a two-sided test of a zero slope must reject at the 5% level.
    wrong: If a slope's 95% confidence interval excludes 0, a two-sided test of a zero slope must reject at the 1% level.
    why: The 95% interval holds the values that are not rejected at 5%. The 1% test goes with the wider 99% interval.
    group: coefficient-interval-duality
  - id: coefficient-interval-coverage
    right: Under the linear model, about 95% of samples give a 95% confidence interval that contains the true slope.
    wrong: Under the linear model, about 95% of samples give a 95% confidence interval that contains the estimated slope.
    why: Every interval contains its own estimate, at its center. The confidence level is the rate at which it catches the true value.
  - id: coefficient-interval-level-and-width
    right: From the same fit, a coefficient's 99% confidence interval is wider than its 95% interval.
    wrong: From the same fit, a coefficient's 90% confidence interval is wider than its 95% interval.
    why: Catching the true value more often takes a larger t value, and so a wider interval.
  - id: coefficient-interval-shift-of-y
    right: Adding 100 to every response moves the confidence interval for the intercept but not that for a slope.
    wrong: Adding 100 to every response widens the confidence interval for the intercept but not that for a slope.
    why: The fitted surface rises by 100 with the same residuals, so no standard error changes.
  - id: coefficient-interval-t-wider
    right: With the same standard error, a coefficient's 95% interval is wider with a t value than with the normal value.
    wrong: With the same standard error, a coefficient's 95% interval is wider with the normal value than with a t value.
    why: The t distribution has heavier tails, to allow for estimating σ. Its 97.5th percentile is always above 1.96.
  - id: coefficient-interval-any-null
    right: A 95% interval of (0.4, 1.6) for a slope means that a two-sided 5% test rejects a slope of 2 but not a slope of 1.5.
    wrong: A 95% interval of (0.4, 1.6) for a slope means that a two-sided 5% test rejects a slope of 1.5 but not a slope of 0.
    why: Values inside the interval are not rejected, and values outside it are, whether or not they are zero.
    group: coefficient-interval-duality
  - id: coefficient-interval-width-inputs
    right: With the x values fixed, the width of a slope's 95% confidence interval is proportional to s, the residual standard error.
    wrong: With the x values fixed, the width of a slope's 95% confidence interval is proportional to s², the error mean square.
    why: The width is 2t times s/√Sxx. Halving the error variance narrows the interval by only about 29%.
