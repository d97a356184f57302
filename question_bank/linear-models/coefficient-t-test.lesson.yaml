values:
  n: 12
  b1: 2.6
  se: 1.1
  df: n - 2
  t: b1/se
  tails: "[0.05, 0.025, 0.01, 0.005]"
  row: "[t_table(df, 0.05), t_table(df, 0.025), t_table(df, 0.01), t_table(df, 0.005)]"
  u: grid(-4, 4, 81)
  # The t density with 10 degrees of freedom, whose constant is 315/(256√10).
  density: 315/(256*sqrt(10))*(1 + u^2/10)^(-5.5)
mentions: [R²]
pages:
  - title: Could it be chance?
    teaches: [t-test-null-is-no-relation, t-test-counts-standard-errors, t-test-any-null-value, t-statistic-against-a-value]
    defines:
      - term: null hypothesis
        means: The claim that a test assumes in order to see whether the data contradict it, such as that a coefficient is zero.
      - term: alternative hypothesis
        means: What a test concludes if it rejects the null hypothesis.
      - term: t statistic
        also: [t ratio]
        means: An estimate less its hypothesized value, divided by its standard error.
    body:
      - |
        In {n} claims, cost rises by {b1} for each year of a car's age, with a standard error of {se}. But even if age did
        not matter, a fitted slope would hardly ever be exactly 0. Is {b1} more than luck?

        Start by supposing that it is luck. The null hypothesis, H₀, is that β₁ = 0, so that x drops out of the model and
        the mean of y does not depend on it. The alternative hypothesis is that β₁ ≠ 0.

        Whether {b1} is far from 0 depends on how much slopes vary, so count the distance in standard errors. That count is
        the t statistic, or t ratio. It works for any coefficient and any hypothesized value d.
      - math: t = \frac{b_j - d}{\operatorname{se}(b_j)} = \frac{\val{b1} - 0}{\val{se}} = \val{t:2}

  - title: What chance alone would give
    body:
      - This is how t would vary over samples of {n}, if H₀ were true.
      - plot:
          - {x: u, y: density, style: line}
        marks: "[-round(t, 2), round(t, 2)]"
        x_label: t
        y_label: Density
        caption: Only {200*t_tail(t, df):1}% of the area lies beyond the two marks. Our sample would be unusual.

  - title: The t distribution and the p-value
    teaches: [t-test-p-value-meaning, t-test-small-p-rejects, t-test-degrees-of-freedom, t-test-critical-value-and-df]
    defines:
      - term: t distribution
        also: [Student's t]
        means: A bell-shaped distribution with heavier tails than the standard normal, which it approaches as its degrees of freedom grow.
      - term: p-value
        also: [probability value]
        means: The probability, if the null hypothesis is true, of a test statistic at least as extreme as the one observed.
      - term: significance level
        also: [level of significance]
        means: The chance α, chosen in advance, that a test rejects a null hypothesis that is true.
      - term: statistically significant
        also: [statistical significance]
        means: Far enough from the hypothesized value that a test rejects the null hypothesis at the chosen level.
      - term: t test
        means: A test of one coefficient that compares its t statistic with the t distribution.
    body: |
      That curve is the t distribution, which is exact if the errors are normal. It has heavier tails than the standard
      normal, because the standard error is itself estimated, from s. It takes the degrees of freedom of s, which are
      n - k - 1 with k predictors and an intercept. As they grow, it approaches the normal.

      The area beyond the marks is the p-value: the chance, if H₀ is true, of a statistic at least as extreme as ours. The
      smaller it is, the stronger the evidence against H₀.

      To make a decision, fix a significance level α in advance, often 5%. It is the chance of rejecting a true H₀ that
      you will tolerate. The t test rejects H₀ if the p-value is below α, and the coefficient is then called
      statistically significant. Ours, with p = {2*t_tail(t, df):3}, is significant at 5% but not at 1%.

  - title: Using the table
    teaches: [t-test-bracket-the-p-value, t-test-one-sided-halves, t-test-one-sided-critical-value, t-test-rule-of-two]
    defines:
      - term: critical value
        means: The value that a test statistic must pass for the null hypothesis to be rejected.
      - term: two-sided test
        also: [two-tailed test]
        means: A test that rejects when the estimate is far from the hypothesized value in either direction.
      - term: one-sided test
        also: [one-tailed test]
        means: A test that rejects only when the estimate is far from the hypothesized value in one stated direction.
    body:
      - The exam's table gives the critical values, which t must pass. This is the row for {df} degrees of freedom.
      - table: {Upper tail: paste(tails), t: "digits(row, 3)"}
        across: true
      - |
        The alternative picks the column.

        - For β ≠ d, a two-sided test, put α/2 in each tail. Reject if |t| exceeds that value.
        - For β > d, a one-sided test, put all of α in the upper tail. Reject if t exceeds that smaller value.
        - For β < d, reject if t is below the negative of it.

        Our t of {t:2} lies between {row[2]} and {row[3]}. So the p-value for β₁ > 0 is between 0.01 and 0.025, and the
        two-sided one is double, between 0.02 and 0.05. In a large sample the two-sided 5% value is near 1.96, so
        |t| > 2 is a handy rule.

  - example: t-test-of-slope-from-sums
  - turn: t-test-bracket-the-p-value

  - title: The same test from other data
    teaches: [t-statistic-from-correlation, t-test-of-a-market-slope, t-test-from-two-groups]
    defines:
      - term: capital asset pricing model
        also: [CAPM]
        means: A financial theory that leads to regressing a security's return on the market's, where a slope above 1 marks a security that magnifies the market's moves.
    body:
      - Given a correlation r and the spreads, a line explains the share r² of the total sum of squares. So
      - math: >-
          b_1 = r \frac{s_y}{s_x}, \qquad \operatorname{se}(b_1) = \frac{s_y}{s_x} \sqrt{\frac{1 - r^2}{n - 2}}
      - |
        Against 0, the spreads cancel, and t = r√(n - 2)/√(1 - r²). Against another value they do not. In the capital asset
        pricing model, a stock's return is regressed on the market's, and the usual question is whether the slope differs
        from 1. A stock with a slope above 1 magnifies the market's moves.

        If x is only 0 or 1, the line passes through the two groups' means, and the slope is their difference. SSE adds up
        the squared deviations within each group. With groups of n₀ and n₁, Sxx = n₀n₁/n.

  - title: Traps
    teaches: [t-test-given-the-others, t-test-levels-nest]
    body:
      - trap: A p-value of 0.04 means that H₀ has a 4% chance of being true.
        tempts: that is what you would like to know.
        truth: It is computed by assuming H₀. It is a probability about the data.
      - trap: An insignificant predictor is unrelated to y.
        tempts: the test did not reject a coefficient of zero.
        truth: >-
          The estimate may just be noisy. And with several predictors, the test asks only whether this one adds
          anything when all the others are kept.
      - trap: A tiny p-value means a large effect.
        tempts: '"significant" sounds like "important".'
        truth: It means many standard errors from 0, which a small effect can be in a large sample.

  - check: t-test-p-value-meaning
  - check: t-test-given-the-others
