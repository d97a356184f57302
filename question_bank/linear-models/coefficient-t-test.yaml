reading: Frees 2.5.1, 2.7, 3.4.1; ISL 3.1.2
subject: the t test for a regression coefficient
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
    title: A t statistic against a hypothesized value
    given:
      se: decimal(0.08, 0.45, 3) | the estimate's standard error | above 0
      d: choice([0.5, 1, 1.5, 2]) | the value in the null hypothesis
      b: round(d + se*choice([-1, 1])*uniform(0.8, 3.4), 3) | the estimate
    question: >-
      A regression coefficient is estimated as {b}, with standard error {se}. Calculate the t statistic
      for the null hypothesis that the coefficient equals {d}.
    steps:
      - name: t
        say: Count the standard errors from the hypothesized value, d, to the estimate.
        sheet: t statistic for the hypothesis that a coefficient equals d
        notation: t = \frac{b_j - d}{\operatorname{se}(b_j)}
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
    title: Bracket a p-value with the t table
    difficulty: 2
    cases:
      - name: two-sided
        words: {relation: ≠, sided: two-sided, tails: both tails}
        formulas: {sides: 2, direction: "choice([-1, 1])"}
      - name: greater
        words: {relation: ">", sided: one-sided, tails: the upper tail}
        formulas: {sides: 1, direction: 1}
      - name: less
        words: {relation: "<", sided: one-sided, tails: the lower tail}
        formulas: {sides: 1, direction: -1}
    hidden:
      rows: integer(8, 30)
      p: choice([0.003, 0.0072, 0.016, 0.036, 0.075])*uniform(0.85, 1.15)
    given:
      k: integer(2, 5) | the number of predictors, not counting the intercept | whole, at least 1
      n: whole(rows + k + 1) | the number of observations | whole, at least 3
      se: decimal(0.2, 2.5, 3) | the estimate's standard error | above 0
      b: round(direction*se*t_critical(rows, p), 3) | the estimate
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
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
    hint: Place |t| among the values in its row of the t table. Then ask how many tails the alternative counts.
    steps:
      - name: t
        say: The statistic counts the standard errors between the estimate and 0.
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
    title: Test a slope from sums of squares
    difficulty: 2
    cases:
      - name: greater
        words: {relation: ">", rule: t is above t*}
        formulas: {direction: 1, rejects: t > critical, tail: 0.05, other: 0.025}
      - name: less
        words: {relation: "<", rule: t is below -t*}
        formulas: {direction: -1, rejects: t < -critical, tail: 0.05, other: 0.025}
      - name: two-sided
        words: {relation: ≠, rule: "|t| is above t*"}
        formulas: {direction: "choice([-1, 1])", rejects: abs(t) > critical, tail: 0.025, other: 0.05}
    given:
      n: integer(10, 26) | the number of observations | whole, at least 3
      sxx: decimal(80, 400, 0) | the sum of squared deviations of x | above 0
      sse: round((n - 2)*uniform(4, 16), 1) | the error sum of squares | above 0
      d: choice([1, 1.5, 2]) | the slope in the null hypothesis
      b1: round(d + direction*uniform(1.1, 2.8)*sqrt(sse/(n - 2)/sxx), 3) | the estimated slope
    valid:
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
        say: The slope's standard error is the noise over the spread of x.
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
            say: That fits using the column for {other}. This alternative puts {tail} in the tail.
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
      'The data give too little evidence for this alternative, which does not prove the hypothesized slope.')}

  - id: t-statistic-from-correlation
    title: A slope's t statistic from a correlation
    difficulty: 2
    given:
      n: integer(10, 40) | the number of observations | whole, at least 3
      r: round(choice([-1, 1])*uniform(0.3, 0.8), 2) | the correlation of x and y | above -1, below 1
    question: >-
      In a sample of {n} observations, the correlation of x and y is {r}. Calculate the t statistic for
      the hypothesis that the slope is zero in the simple linear regression of y on x.
    steps:
      - name: t
        say: >-
          The slope is r sd(y)/sd(x), and its standard error is √((1 - r²)/(n - 2)) times that same ratio,
          so the standard deviations cancel.
        sheet: t statistic of the slope in simple linear regression, from the correlation r
        notation: t(b_1) = \frac{r \sqrt{n - 2}}{\sqrt{1 - r^2}}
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

  - id: t-test-from-two-groups
    title: Test a slope when x takes two values
    difficulty: 3
    given:
      n0: integer(6, 16) | the number of buildings with x = 0 | whole, at least 2
      n1: integer(5, 14) | the number of buildings with x = 1 | whole, at least 2
      sd0: decimal(9, 16, 1) | the sample standard deviation of y where x = 0 | above 0
      sd1: round(sd0*uniform(0.7, 0.95), 1) | the sample standard deviation of y where x = 1 | above 0
      mean0: decimal(60, 110, 1) | the mean of y where x = 0
      mean1: round(mean0 - uniform(1.2, 3.6)*sd0*sqrt(1/n0 + 1/n1), 1) | the mean of y where x = 1
    require:
      - abs(n0 - n1) >= 3
    symbols: {se: se(b₁), mean0: m₀, mean1: m₁, sd0: sd₀, sd1: sd₁}
    question:
      - >-
        An actuary fits a simple linear regression of fire loss on x, which is 1 for a building with sprinklers and 0
        for one without. The losses are summarized below.
      - rows:
          - [Sprinklers, Buildings, Mean, Sample standard deviation]
          - ["No", "{n0}", "{mean0}", "{sd0}"]
          - ["Yes", "{n1}", "{mean1}", "{sd1}"]
      - Calculate the t statistic for the hypothesis that the slope is zero.
    hint: With only two values of x, the line passes through both group means. What does that make the residuals?
    steps:
      - name: b1
        say: A group's mean minimizes its squared misses, and a line can pass through both means. They are 1 apart in x.
        formula: mean1 - mean0
        mistakes:
          - formula: mean0 - mean1
            say: The slope is the change in going from x = 0 to x = 1.
      - name: sse
        say: So each residual is a deviation from its own group's mean.
        formula: (n0 - 1)*sd0^2 + (n1 - 1)*sd1^2
        mistakes:
          - formula: n0*sd0^2 + n1*sd1^2
            say: A sample variance has divisor n - 1, so multiply each by its group's size less 1.
      - name: s
        say: The line leaves n - 2 degrees of freedom.
        formula: sqrt(sse/(n0 + n1 - 2))
        mistakes:
          - formula: sqrt(sse/(n0 + n1 - 1))
            say: A line has two coefficients, so s² divides by n - 2.
      - name: sxx
        say: For zeros and ones, Σx and Σx² are both the count of ones, and Sxx = Σx² - (Σx)²/n.
        formula: n1 - n1^2/(n0 + n1)
        mistakes:
          - formula: n1
            say: You used Σx² for Sxx. Center it first.
          - formula: n0 + n1
            say: s/√n is the standard error of a mean. A slope's is s/√Sxx.
      - name: se
        say: The slope's standard error is the noise over the spread of x.
        formula: s/sqrt(sxx)
        mistakes:
          - formula: sqrt(sd0^2/n0 + sd1^2/n1)
            say: You gave each group its own variance. The regression assumes one variance, so pool them.
      - name: t
        say: Count the standard errors from 0 to the slope.
        formula: b1/se
    answer: {value: t, decimals: 2, range: [t - abs(t)/2 - 0.1, t + abs(t)/2 + 0.1]}
    meaning: Compare it with the t distribution on {n0 + n1 - 2} degrees of freedom.

  - id: t-test-of-a-market-slope
    title: Test whether a stock's slope on the market exceeds 1
    difficulty: 3
    hidden:
      p: choice([0.003, 0.0072, 0.016, 0.036, 0.075])*uniform(0.9, 1.1)
    given:
      n: integer(18, 32) | the number of months | whole, at least 3
      r: decimal(0.74, 0.9, 2) | the correlation of the two returns | above 0, below 1
      sx: decimal(2.5, 5, 2) | the sample standard deviation of the market's return | above 0
      sy: >-
        round(sx/(r - t_critical(n - 2, p)*sqrt((1 - r^2)/(n - 2))), 2)
        | the sample standard deviation of the stock's return | above 0
      xbar: decimal(0.4, 1.2, 2) | the market's mean return
      ybar: decimal(0.5, 2, 2) | the stock's mean return
    valid:
      - if: b1 > 1
        say: The estimated slope is not above 1, so the p-value is at least 0.5.
      - if: min(abs(t - cuts)) > 0.001
        say: The statistic falls on a table value, so the table cannot place the p-value.
    require:
      - min(abs(t - cuts)) > 0.04
    symbols: {se: se(b₁), sx: sd(x), sy: sd(y)}
    question:
      - >-
        An insurer's monthly stock return is regressed on the market's return, with an intercept, over {n} months.
        The sample correlation of the two returns is {r}.
      - rows:
          - [Return in percent, Mean, Sample standard deviation]
          - [Market, "{xbar}", "{sx}"]
          - [Stock, "{ybar}", "{sy}"]
      - >-
        An analyst tests the hypothesis that the slope is 1 against the alternative that it is greater than 1.
        Determine the range in which the p-value lies.
    hint: The correlation and the spreads give both the slope and s. Remember that the hypothesized slope is not 0.
    steps:
      - name: b1
        say: The slope is the correlation, rescaled by the two spreads.
        formula: r*sy/sx
      - name: s
        say: The line leaves the share 1 - r² of the total sum of squares, on n - 2 degrees of freedom.
        formula: sqrt((1 - r^2)*(n - 1)*sy^2/(n - 2))
        mistakes:
          - formula: sy
            say: That fits using the spread of y for s. The line explains part of that spread.
      - name: se
        say: The slope's standard error is the noise over the spread of x.
        formula: s/(sx*sqrt(n - 1))
      - name: t
        say: Measure from the hypothesized slope of 1.
        formula: (b1 - 1)/se
        mistakes:
          - formula: b1/se
            say: That fits a test against 0. Subtract 1 first.
      - name: cuts
        symbol: t*
        say: Read the row for {n - 2} {n - 2|degree|degrees} of freedom at the upper tails 0.05, 0.025, 0.01 and 0.005.
        formula: "[t_table(n - 2, 0.05), t_table(n - 2, 0.025), t_table(n - 2, 0.01), t_table(n - 2, 0.005)]"
      - name: band
        say: >-
          t exceeds {['none', 'one', 'two', 'three', 'all'][6 - band]} of them. The test is one-sided, so the areas in the
          table are not doubled.
        formula: len(which(concat(t, cuts) >= t))
    answer:
      value: band
      ordered: true
      options: [Below 0.005, Between 0.005 and 0.01, Between 0.01 and 0.025, Between 0.025 and 0.05, Above 0.05]
    meaning: A slope above 1 means that the stock tends to magnify the market's moves. The two means were not needed.
facts:
  - id: t-test-p-value-meaning
    core: true
    right: A p-value is the chance, if the null hypothesis is true, of a statistic at least as extreme as that seen.
    wrong: A p-value is the chance, in the light of the observed sample, that the null hypothesis is the true one.
    why: It is computed by assuming the null hypothesis, so it cannot say how probable that hypothesis is.
  - id: t-test-one-sided-halves
    core: false
    right: If a slope's estimate is positive, its p-value for the alternative β > 0 is half of that for β ≠ 0.
    wrong: If a slope's estimate is negative, its p-value for the alternative β > 0 is half of that for β ≠ 0.
    why: Halving applies when the estimate is on the alternative's side. On the other side, the one-sided p-value exceeds 0.5.
  - id: t-test-given-the-others
    core: true
    right: In multiple regression, a predictor's t test asks whether it helps when all the other predictors are kept.
    wrong: In multiple regression, a predictor's t test asks whether it helps when all the other predictors are dropped.
    why: It compares the full model with the one that lacks only that predictor. A useful predictor can fail it if another carries the same information.
  - id: t-test-levels-nest
    core: false
    right: A coefficient that is significant at the 1% level must also be significant at the 5% level in the same test.
    wrong: A coefficient that is significant at the 1% level must have a large effect on the response in practice.
    why: >-
      A p-value below 0.01 is also below 0.05. It says that the estimate is many standard errors from 0, which a
      tiny effect can be in a large sample.
  - id: t-test-critical-value-and-df
    core: false
    right: At the 5% level, a coefficient's two-sided t test needs a larger |t| to reject when there are fewer error degrees of freedom.
    wrong: At the 5% level, a coefficient's two-sided t test needs a larger |t| to reject when there are more error degrees of freedom.
    why: With few degrees of freedom s is a rough estimate, so the t distribution has heavier tails. The critical value falls toward 1.96.
  - id: t-test-counts-standard-errors
    core: true
    right: A t statistic counts the standard errors between an estimate and its hypothesized value.
    wrong: A t statistic counts the units of y between an estimate and its hypothesized value.
    why: Dividing by the standard error removes the units, so one table serves every coefficient.
  - id: t-test-null-is-no-relation
    core: true
    right: In simple linear regression, a zero slope means that the mean of y does not depend on x.
    wrong: In simple linear regression, a zero intercept means that the mean of y does not depend on x.
    why: With β₁ = 0, x drops out of the model. With β₀ = 0, the line merely passes through the origin.
  - id: t-test-small-p-rejects
    core: true
    right: A small p-value is evidence against the null hypothesis.
    wrong: A large p-value proves that the null hypothesis is true.
    why: >-
      A small p-value says that the data would be surprising under the null hypothesis. A large one may reflect only
      a noisy estimate.
    group: t-test-p-value-meaning
  - id: t-test-degrees-of-freedom
    core: true
    right: With k predictors and an intercept, a coefficient's t test has n - k - 1 degrees of freedom.
    wrong: With k predictors and an intercept, a coefficient's t test has n - 1 degrees of freedom.
    why: They are those of s, which loses one for each estimated coefficient.
    group: anova-error-df
  - id: t-test-rule-of-two
    core: true
    right: In a large sample, a coefficient is significant at the two-sided 5% level once |t| exceeds about 2.
    wrong: In a large sample, a coefficient is significant at the two-sided 5% level once |t| exceeds about 1.
    why: With many degrees of freedom, t is close to standard normal, whose 97.5th percentile is 1.96.
    group: t-test-critical-value-and-df
  - id: t-test-any-null-value
    core: true
    right: A t test can compare a slope with any hypothesized value.
    wrong: A t test can compare a slope only with a value of zero.
    why: Subtract the hypothesized value from the estimate, and divide by the same standard error.
  - id: t-test-one-sided-critical-value
    core: true
    right: At one level, a one-sided t test has a smaller critical value than a two-sided test.
    wrong: At one level, a one-sided t test has the same critical value as a two-sided test.
    why: It puts the whole of the level in one tail, in place of half in each.
    group: t-test-one-sided-halves
