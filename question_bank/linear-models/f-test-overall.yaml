reading: ISL 3.2.2; Frees 2.8
lesson: |
  The overall F test asks whether the predictors, taken together, explain anything. Its null
  hypothesis is that all k slopes are zero; the intercept is left free. The alternative is that at
  least one slope is not zero.

  F is the regression mean square over the error mean square, on k and n - k - 1 degrees of freedom. If
  the null hypothesis is true, both estimate σ² and F tends to be near 1. Only a large F counts against
  it. The exam has no F table, so a question that wants a decision supplies the critical value.

  Divide top and bottom by the total sum of squares, and F depends only on R², n and k. With one
  predictor, F is the square of the slope's t statistic, and the two tests agree.

  Why not just look at the t tests? Among many useless predictors, some will pass by luck, and F
  allows for how many were tried. The usual trap is to divide sums of squares in place of mean squares.
symbols: {f: F, ratio: Ratio, r2: R², sse: SSE, sst: SST, ssreg: Regression SS, s2: s², sy: sd(y), se: se(b₁)}
templates:
  - id: overall-f-from-sums
    given:
      n: integer(16, 50)
      k: integer(2, 6)
      sst: decimal(2000, 9000, -1)
      sse: round(sst*uniform(0.2, 0.45), -1)
    valid:
      - if: k >= 1 and n > k + 1
        say: There must be a predictor, and more observations than coefficients.
      - if: 0 < sse <= sst
        say: The error sum of squares must be positive, and at most the total.
    question: >-
      A regression of {response} on {k} {if(k == 1, 'predictor', 'predictors')} and an intercept is fitted to {n}
      {units}. The total sum of squares is {sst} and the error sum of squares is {sse}. Calculate the F
      statistic for the hypothesis that every slope is zero.
    steps:
      - name: f
        say: Divide the explained sum of squares per predictor by the error mean square.
        sheet: Overall F statistic from the sums of squares, with k predictors and an intercept
        formula: ((sst - sse)/k)/(sse/(n - k - 1))
        mistakes:
          - formula: (sst - sse)/sse
            say: Divide each sum of squares by its degrees of freedom first.
          - formula: (sst/k)/(sse/(n - k - 1))
            say: The numerator uses the regression sum of squares, which is the total less the error.
          - formula: ((sst - sse)/(k + 1))/(sse/(n - k - 1))
            say: The intercept is not tested, so the numerator has k degrees of freedom.
          - formula: ((sst - sse)/k)/(sse/(n - k))
            say: You divided by n - k, which does not count the intercept.
    answer: {value: f, decimals: 2, range: [0, null]}
    meaning: Compare it with the F distribution on {k} and {n - k - 1} degrees of freedom. Useless predictors would give about 1.

  - id: overall-f-decision-from-r2
    difficulty: 2
    hidden:
      ratio: choice([uniform(0.45, 0.85), uniform(1.2, 2.2)])
    given:
      n: integer(18, 45)
      k: integer(2, 6)
      r2: round(1/(1 + (n - k - 1)/(k*ratio*f_critical(k, n - k - 1, 0.05))), 3)
    let:
      critical: round(f_critical(k, n - k - 1, 0.05), 2)
    valid:
      - if: k >= 1 and n > k + 1
        say: There must be a predictor, and more observations than coefficients.
      - if: 0 <= r2 < 1
        say: R² must be at least 0 and below 1.
      - if: f != critical
        say: The statistic equals the critical value.
    question: >-
      A linear model with {k + 1} coefficients, one of them the intercept, is fitted to {n} {units} and has
      R² = {r2}. The 5% critical value for its overall F test is {critical}. Calculate the F statistic,
      and determine the result of testing that every slope is zero.
    steps:
      - name: f
        say: There {k|is|are} k = {k} {k|slope|slopes}. R² and 1 - R² are the regression's and the error's shares of the total.
        sheet: Overall F statistic from R², with k predictors and an intercept
        formula: (r2/k)/((1 - r2)/(n - k - 1))
        mistakes:
          - formula: (r2/(k + 1))/((1 - r2)/(n - k - 2))
            say: You counted the intercept as a predictor. There {k|is|are} {k} {k|slope|slopes}.
          - formula: r2/(1 - r2)
            say: Divide each share by its degrees of freedom first.
          - formula: (r2/k)/((1 - r2)/(n - 1))
            say: The error has n - k - 1 degrees of freedom, not n - 1.
      - name: result
        say: F is {if(f > critical, 'above', 'below')} the critical value of {critical}.
        formula: if(f > critical, 1, 2)
        mistakes:
          - formula: if(f > critical, 2, 1)
            say: The null hypothesis is rejected when F is above the critical value.
    answer:
      - {value: f, label: F, decimals: 2, range: [0, null]}
      - {value: result, label: Result, options: [Reject, Do not reject]}
    meaning: >-
      {if(result == 1, 'There is evidence that at least one slope is not zero, though the test does not say which.',
      'Useless predictors could plausibly have reached this R² by chance.')}

  - id: r2-from-overall-f
    difficulty: 2
    given:
      k: integer(2, 6)
      df: integer(14, 50)
      f: decimal(3, 22, 2)
    valid:
      - if: k >= 1 and df >= 1 and f >= 0
        say: Degrees of freedom must be at least 1, and F cannot be negative.
    question: >-
      The overall F statistic of a regression with an intercept is {f}, on {k} and {df} degrees of
      freedom. Calculate R².
    steps:
      - name: ratio
        say: Undo the degrees of freedom to get the regression sum of squares over the error sum of squares.
        hint: F = (R²/k)/((1 - R²)/df). Solve for R²/(1 - R²) first.
        formula: f*k/df
        mistakes:
          - formula: f/df
            say: You left out the numerator's {k} {k|degree|degrees} of freedom.
          - formula: f*k/(df - k - 1)
            say: The second number is already n - k - 1. It is not the sample size.
          - formula: f
            say: F is a ratio of mean squares. Undo the degrees of freedom to get one of sums of squares.
      - name: r2
        say: That ratio is R²/(1 - R²), so solve for R².
        formula: ratio/(1 + ratio)
        mistakes:
          - formula: 1/(1 + ratio)
            say: That is 1 - R², the unexplained share.
    answer: {value: r2, decimals: 4, range: [0, 1]}
    meaning: The model explains {100*r2:1}% of the variation among its {k + df + 1} observations.

  - id: slope-error-from-anova
    difficulty: 2
    given:
      n: integer(10, 30)
      sse: decimal(200, 900, 0)
      ssreg: round(sse*uniform(0.4, 2.5), 0)
      b1: round(choice([-1, 1])*uniform(1.2, 6), 2)
    valid:
      - if: n >= 3 and sse > 0 and ssreg > 0 and b1 != 0
        say: There must be at least 3 observations, positive sums of squares, and a slope other than 0.
    question:
      - A simple linear regression on {n} observations has a fitted slope of {b1}.
      - rows:
          - [Source, Sum of squares, df, Mean square]
          - [Regression, "{ssreg}", "?", "?"]
          - [Error, "{sse}", "?", "?"]
      - Calculate the standard error of the slope.
    steps:
      - name: f
        say: With one predictor, the degrees of freedom are 1 and n - 2.
        hint: Find F from the table, and recall how it is related to the slope's t statistic.
        formula: ssreg/(sse/(n - 2))
        mistakes:
          - formula: ssreg/sse
            say: Divide the error sum of squares by its n - 2 degrees of freedom first.
          - formula: ssreg/(sse/(n - 1))
            say: A line has two coefficients, so the error has n - 2 degrees of freedom.
      - name: se
        say: F is the square of t = b₁/se(b₁), so solve for the standard error.
        formula: abs(b1)/sqrt(f)
        mistakes:
          - formula: abs(b1)/f
            say: F is t², so take its square root first.
          - formula: sqrt(sse/(n - 2))
            say: That is s, the residual standard error.
    answer: {value: se, decimals: 4, range: [0, null]}
    meaning: The t statistic is {b1/se:2}. It takes the sign of the slope, which F cannot show.
facts:
  - id: overall-f-alternative
    right: The alternative hypothesis of a regression's overall F test is that at least one slope differs from zero.
    wrong: The alternative hypothesis of a regression's overall F test is that every one of the slopes differs from zero.
    why: The null hypothesis sets all the slopes to zero, and a single useful predictor makes it false.
    group: overall-f-hypotheses
  - id: overall-f-leaves-intercept
    right: Under the null hypothesis of a regression's overall F test, the mean response must be the same for all observations.
    wrong: Under the null hypothesis of a regression's overall F test, the mean response must be zero for all observations.
    why: Only the slopes are set to zero. The intercept stays, and is then the common mean.
    group: overall-f-hypotheses
  - id: overall-f-is-t-squared
    right: In simple linear regression, the overall F statistic equals the square of the slope's t statistic.
    wrong: In simple linear regression, the slope's t statistic equals the square of the overall F statistic.
    why: Both test a zero slope. F = b₁²Sxx/s², which is the square of b₁/se(b₁), so the p-values agree.
  - id: overall-f-near-one
    right: If all the true slopes in a regression are zero and the sample is large, the overall F statistic has a mean close to 1.
    wrong: If all the true slopes in a regression are zero and the sample is large, the overall F statistic has a mean close to 0.
    why: Even useless predictors explain about σ² each by chance, so both mean squares estimate σ².
  - id: overall-f-without-any-t
    right: A regression's overall F test can be significant at the 5% level when none of its slopes' t tests is.
    wrong: A regression's overall F test can be significant at the 5% level only if one of its slopes' t tests is.
    why: Highly correlated predictors can explain much together, while each adds little to the others.
    group: overall-f-and-t-tests
  - id: overall-f-and-many-t-tests
    right: >-
      With 60 useless predictors and ample data, about three t tests are expected to be significant
      at the 5% level.
    wrong: >-
      With 60 useless predictors and ample data, the overall F test is more likely than not to be
      significant at the 5% level.
    why: Each t test has a 5% chance of a false alarm. The F test is a single test, with a 5% chance however many predictors there are.
    group: overall-f-and-t-tests
  - id: overall-f-grows-with-n
    right: For a given positive R² and number of predictors, more observations give a larger overall F statistic.
    wrong: For a given positive R² and number of observations, more predictors give a larger overall F statistic.
    why: F is R²/(1 - R²) times (n - k - 1)/k. So a small R² can be highly significant in a large sample.
  - id: overall-f-critical-value-and-n
    right: >-
      With the number of predictors fixed, the overall F test at the 5% level needs a larger F to
      reject when the sample is smaller.
    wrong: >-
      With the number of predictors fixed, the overall F test at the 5% level needs a larger F to
      reject when the sample is larger.
    why: >-
      With few error degrees of freedom, the denominator s² is erratic, so a large ratio arises more
      easily by chance.
  - id: overall-f-upper-tail
    right: The overall F test of a regression rejects only for large values of the statistic.
    wrong: The overall F test of a regression rejects for both large and small values of the statistic.
    why: A nonzero slope of either sign inflates the regression mean square, so all the evidence lies in the upper tail.
