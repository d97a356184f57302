reading: Frees 2.5.1, 3.4.1
lesson: |
  A t statistic counts the standard errors between an estimate and the value in the null
  hypothesis. Software tests against 0; for any other value, subtract it first. With k predictors and
  an intercept, use the t table's row for n - k - 1 degrees of freedom.

  The alternative picks the column. At level α:

  - for "not equal", reject if |t| exceeds the value with α/2 in the upper tail;
  - for "greater than", reject if t exceeds the value with α in the upper tail;
  - for "less than", reject if t is below the negative of that value.

  The p-value is the smallest level at which you would reject, and the table brackets it. In a
  multiple regression, the test asks whether a predictor adds anything to the others. Failing to
  reject does not show that the coefficient is zero. The usual trap is the wrong tail.
symbols: {critical: t*, se: se(b), sxx: Sxx, sse: SSE, r2: R²}
templates:
  - id: t-statistic-against-a-value
    given:
      se: decimal(0.08, 0.45, 3)
      d: choice([0.5, 1, 1.5, 2])
      b: round(d + se*choice([-1, 1])*uniform(0.8, 3.4), 3)
    valid:
      - if: se > 0
        say: A standard error must be positive.
    question: >-
      A regression coefficient is estimated as {b}, with standard error {se}. Calculate the t statistic
      for the null hypothesis that the coefficient equals {d}.
    steps:
      - name: t
        say: Count the standard errors from the hypothesized value, d, to the estimate.
        sheet: t statistic for the hypothesis that a coefficient equals d
        formula: (b - d)/se
        mistakes:
          - formula: b/se
            say: That tests against 0, as software does by default. Subtract {d} first.
          - formula: (d - b)/se
            say: The sign is reversed. Take the estimate minus the hypothesized value.
          - formula: (b - d)/se^2
            say: Divide by the standard error, not the variance.
          - formula: (b - d)/sqrt(se)
            say: The standard error is already a square root.
    answer: {value: t, decimals: 3, range: [null, null]}
    meaning: The estimate is {abs(t):1} standard errors {if(t < 0, 'below', 'above')} {d}.

  - id: t-test-bracket-the-p-value
    difficulty: 2
    cases:
      - words: {relation: ≠, sided: two-sided, tails: both tails}
        formulas: {sides: 2, direction: "choice([-1, 1])"}
      - words: {relation: ">", sided: one-sided, tails: the upper tail}
        formulas: {sides: 1, direction: 1}
      - words: {relation: "<", sided: one-sided, tails: the lower tail}
        formulas: {sides: 1, direction: -1}
    hidden:
      rows: integer(8, 30)
      p: choice([0.003, 0.0072, 0.016, 0.036, 0.075])*uniform(0.85, 1.15)
    given:
      k: integer(2, 5)
      n: whole(rows + k + 1)
      se: decimal(0.2, 2.5, 3)
      b: round(direction*se*t_critical(rows, p), 3)
    valid:
      - if: se > 0 and k >= 1
        say: The standard error must be positive, and there must be a predictor.
      - if: (relation != '>' or b > 0) and (relation != '<' or b < 0)
        say: The estimate is on the wrong side of 0 for this alternative, so the p-value is at least 0.5.
      - if: min(abs(abs(t) - cuts)) > 0.001
        say: The statistic falls on a table value, so the table cannot place the p-value.
    require:
      - min(abs(abs(t) - cuts)) > 0.03
    question: >-
      A regression with an intercept and {k} {k|predictor|predictors} is fitted to {n} {units}. The estimate of β₁ is
      {b}, with standard error {se}. For the test of H₀: β₁ = 0 against H₁: β₁ {relation} 0, use the t
      table to determine the range in which the p-value lies.
    steps:
      - name: t
        say: Divide the estimate by its standard error.
        formula: b/se
      - name: df
        say: Each predictor and the intercept use one degree of freedom.
        formula: n - k - 1
      - name: cuts
        symbol: t*
        say: Read that row of the t table at the upper tails 0.05, 0.025, 0.01 and 0.005.
        formula: "[t_table(df, 0.05), t_table(df, 0.025), t_table(df, 0.01), t_table(df, 0.005)]"
      - name: band
        say: >-
          |t| = {abs(t):3} exceeds {['none', 'one', 'two', 'three', 'all'][6 - band]} of them. The test is {sided}, so the
          p-value counts {tails}{if(sides == 2, ', and the areas in the table are doubled', '')}.
        formula: len(which(concat(abs(t), cuts) >= abs(t)))
    answer:
      value: band
      ordered: true
      options:
        - Below {0.005*sides}
        - Between {0.005*sides} and {0.01*sides}
        - Between {0.01*sides} and {0.025*sides}
        - Between {0.025*sides} and {0.05*sides}
        - Above {0.05*sides}
    meaning: H₀ is rejected at every significance level above the p-value.

  - id: t-test-of-slope-from-sums
    difficulty: 2
    cases:
      - words: {relation: ">", rule: t is above t*}
        formulas: {direction: 1, rejects: t > critical, tail: 0.05, other: 0.025}
      - words: {relation: "<", rule: t is below -t*}
        formulas: {direction: -1, rejects: t < -critical, tail: 0.05, other: 0.025}
      - words: {relation: ≠, rule: "|t| is above t*"}
        formulas: {direction: "choice([-1, 1])", rejects: abs(t) > critical, tail: 0.025, other: 0.05}
    given:
      n: integer(10, 26)
      sxx: decimal(80, 400, 0)
      sse: round((n - 2)*uniform(4, 16), 1)
      d: choice([1, 1.5, 2])
      b1: round(d + direction*uniform(1.1, 2.8)*sqrt(sse/(n - 2)/sxx), 3)
    valid:
      - if: n >= 3 and sxx > 0 and sse > 0
        say: There must be at least 3 observations, and both sums of squares must be positive.
      - if: abs(t) != critical
        say: The statistic equals the critical value.
    require:
      - abs(abs(t) - critical) > 0.05
    symbols: {se: se(b₁)}
    question: >-
      A simple linear regression on {n} observations has slope b₁ = {b1} and error sum of squares {sse},
      and Σ(x - mean(x))² = {sxx}. Calculate the t statistic for H₀: β₁ = {d} against
      H₁: β₁ {relation} {d}, and determine the result at the 5% level.
    steps:
      - name: s
        say: Estimate the error's standard deviation, on n - 2 degrees of freedom.
        formula: sqrt(sse/(n - 2))
        mistakes:
          - formula: sqrt(sse/(n - 1))
            say: A line has two coefficients, so s² divides by n - 2.
      - name: se
        say: Find the slope's standard error.
        formula: s/sqrt(sxx)
      - name: t
        say: Measure from the hypothesized value, d.
        formula: (b1 - d)/se
        mistakes:
          - formula: b1/se
            say: That tests against 0, as software does by default. Subtract {d} first.
      - name: critical
        say: Read the t table at {n - 2} {n - 2|degree|degrees} of freedom, with {tail} in the upper tail.
        formula: t_table(n - 2, tail)
        mistakes:
          - formula: t_table(n - 2, other)
            say: That decision fits the column for {other}. This alternative puts {tail} in the tail.
      - name: result
        say: H₀ is rejected if {rule}. Here it {if(result == 1, 'is', 'is not')}.
        formula: if(rejects, 1, 2)
        mistakes:
          - formula: if(rejects, 2, 1)
            say: The decision is reversed. H₀ is rejected if {rule}.
    answer:
      - {value: t, label: t, decimals: 3, range: [null, null]}
      - {value: result, label: Result, options: [Reject, Do not reject]}
    meaning: >-
      {if(result == 1, 'Chance alone would rarely put the slope this far from the hypothesized value.',
      'The data are consistent with the hypothesized slope, which does not prove it.')}

  - id: t-statistic-from-correlation
    difficulty: 2
    given:
      n: integer(10, 40)
      r: round(choice([-1, 1])*uniform(0.3, 0.8), 2)
    valid:
      - if: n >= 3 and -1 < r < 1
        say: There must be at least 3 observations, and r must lie strictly between -1 and 1.
    question: >-
      In a sample of {n} observations, the correlation of x and y is {r}. Calculate the t statistic for
      the hypothesis that the slope is zero in the simple linear regression of y on x.
    steps:
      - name: t
        say: >-
          The slope is r sd(y)/sd(x), and its standard error is √((1 - r²)/(n - 2)) times that same ratio,
          so the standard deviations cancel.
        sheet: t statistic of the slope in simple linear regression, from the correlation r
        formula: r*sqrt(n - 2)/sqrt(1 - r^2)
        mistakes:
          - formula: r*sqrt(n - 1)/sqrt(1 - r^2)
            say: The error has n - 2 degrees of freedom, not n - 1.
          - formula: r^2*(n - 2)/(1 - r^2)
            say: That is the F statistic, which is t².
          - formula: r*sqrt(n - 2)/(1 - r^2)
            say: The denominator is the square root of 1 - r².
          - formula: r*sqrt(n - 2)/sqrt(1 - r)
            say: The unexplained share is 1 - r², not 1 - r.
    answer: {value: t, decimals: 3, range: [null, null]}
    meaning: Testing for a zero slope is the same as testing for a zero correlation.
facts:
  - id: t-test-p-value-meaning
    right: A coefficient's p-value is the probability of a t statistic at least as extreme as that observed, given that the null hypothesis is true.
    wrong: A coefficient's p-value is the probability that the null hypothesis is true, given a t statistic as extreme as that observed.
    why: It is computed by assuming the null hypothesis, so it cannot say how probable that hypothesis is.
  - id: t-test-one-sided-halves
    right: If a slope's estimate is positive, its p-value for the alternative β > 0 is half of that for β ≠ 0.
    wrong: If a slope's estimate is negative, its p-value for the alternative β > 0 is half of that for β ≠ 0.
    why: Halving applies when the estimate is on the alternative's side. On the other side, the one-sided p-value exceeds 0.5.
  - id: t-test-given-the-others
    right: In multiple regression, a predictor's t test asks whether it helps when all the other predictors are kept.
    wrong: In multiple regression, a predictor's t test asks whether it helps when all the other predictors are dropped.
    why: It compares the full model with the one that lacks only that predictor. A useful predictor can fail it if another carries the same information.
  - id: t-test-levels-nest
    right: A coefficient that is significant at the 1% level must also be significant at the 5% level in the same test.
    wrong: A coefficient that is significant at the 5% level must also be significant at the 1% level in the same test.
    why: A p-value below 0.01 is below 0.05, but one of 0.03 passes only the looser standard.
  - id: t-test-critical-value-and-df
    right: At the 5% level, a coefficient's two-sided t test needs a larger |t| to reject when there are fewer error degrees of freedom.
    wrong: At the 5% level, a coefficient's two-sided t test needs a larger |t| to reject when there are more error degrees of freedom.
    why: With few degrees of freedom s is a rough estimate, so the t distribution has heavier tails. The critical value falls toward 1.96.
