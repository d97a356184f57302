reading: ISL 3.2.2; Frees 2.8
subject: the overall F test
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
    title: The overall F from sums of squares
    given:
      n: integer(16, 50) | the number of observations | whole, at least 3
      k: integer(2, 6) | the number of predictors | whole, at least 1
      sst: decimal(2000, 9000, -1) | the total sum of squares | above 0
      sse: round(sst*uniform(0.2, 0.45), -1) | the error sum of squares | above 0
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: sse <= sst
        say: The error sum of squares must be at most the total.
    question: >-
      A regression of {response} on {k} {if(k == 1, 'predictor', 'predictors')} and an intercept is fitted to {n}
      {units}. The total sum of squares is {sst} and the error sum of squares is {sse}. Calculate the F
      statistic for the hypothesis that every slope is zero.
    hint: F is a ratio of mean squares. Each sum of squares is divided by its own degrees of freedom.
    steps:
      - name: f
        say: >-
          A useless predictor explains about σ² by chance. So compare the explained sum of squares per predictor
          with the error mean square, which estimates σ².
        sheet: Overall F statistic from the sums of squares, with k predictors and an intercept
        notation: F = \frac{(\text{SST} - \text{SSE})/k}{\text{SSE}/(n - k - 1)}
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
    meaning: Compare it with the F distribution on {k} and {n - k - 1} {n - k - 1|degree|degrees} of freedom. Useless predictors tend to give about 1.

  - id: overall-f-decision-from-r2
    title: The overall F test from R²
    difficulty: 2
    hidden:
      ratio: choice([uniform(0.45, 0.85), uniform(1.2, 2.2)])
    given:
      n: integer(18, 45) | the number of observations | whole, at least 3
      k: integer(2, 6) | the number of predictors | whole, at least 1
      r2: round(1/(1 + (n - k - 1)/(k*ratio*f_critical(k, n - k - 1, 0.05))), 3) | R² | at least 0, below 1
    let:
      critical: round(f_critical(k, n - k - 1, 0.05), 2)
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: f != critical
        say: The statistic equals the critical value.
    question: >-
      A linear model with {k + 1} coefficients, one of them the intercept, is fitted to {n} {units} and has
      R² = {r2}. The 5% critical value for its overall F test is {critical}. Calculate the F statistic,
      and determine the result of testing that every slope is zero.
    hint: Count the slopes first. R² and 1 - R² can stand in for the two sums of squares.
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
    title: R² from the overall F
    given:
      k: integer(2, 6) | the numerator degrees of freedom | whole, at least 1
      df: integer(14, 50) | the denominator degrees of freedom | whole, at least 1
      f: decimal(3, 22, 2) | the F statistic | at least 0
    question: >-
      The overall F statistic of a regression with an intercept is {f}, on {k} and {df} {df|degree|degrees} of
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
    title: A slope's standard error from an ANOVA table
    difficulty: 2
    given:
      n: integer(10, 30) | the number of observations | whole, at least 3
      sse: decimal(200, 900, 0) | the error sum of squares | above 0
      ssreg: round(sse*uniform(0.4, 2.5), 0) | the regression sum of squares | above 0
      b1: round(choice([-1, 1])*uniform(1.2, 6), 2) | the fitted slope
    valid:
      - if: b1 != 0
        say: A slope of 0 would have a regression sum of squares of 0.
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

  - id: overall-f-from-two-standard-deviations
    title: The overall F from s and the standard deviation of y
    difficulty: 2
    given:
      told: whole(bernoulli(0.8)) | 1 if the question gives n, and 0 if not | whole, 0 to 1
      n: integer(20, 60) | the number of observations | whole, at least 3
      k: integer(2, 5) | the number of predictors | whole, at least 1
      sy: decimal(12, 40, 1) | the sample standard deviation of y | above 0
      s: round(sy*uniform(0.55, 0.85), 1) | the residual standard error | above 0
      average: round(sy*uniform(2.5, 5), 0) | the sample mean of y
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: told == 1 or s < sy
        say: Without n, the residual standard error must be below the standard deviation of y.
      - if: (n - k - 1)*s^2 <= (n - 1)*sy^2
        say: The residual standard error is too large, since the error sum of squares would exceed the total.
    question:
      - "A linear model of {response} has an intercept and {k} {k|predictor|predictors}. You are given:"
      - items:
          - The model is fitted to {if(told == 1, paste(n), 'a sample of')} {units}.
          - The responses have a sample mean of {average} and a sample standard deviation of {sy}.
          - The residual standard error is {s}.
      - Calculate the F statistic for the hypothesis that every slope is zero.
    hint: Turn each standard deviation back into a sum of squares. What was each one divided by?
    undetermined:
      if: told == 0
      say: >-
        The two sums of squares are (n - 1) and (n - k - 1) times the two variances, so F = 1 + (n - 1)(sd(y)²/s² - 1)/k.
        That grows with n, which is not given and does not follow from the rest.
    steps:
      - {name: sst, say: The sample variance of y is the total sum of squares over n - 1., formula: (n - 1)*sy^2}
      - name: sse
        say: s² is the error sum of squares over n - k - 1.
        formula: (n - k - 1)*s^2
        mistakes:
          - formula: (n - 1)*s^2
            say: s² has n - k - 1 degrees of freedom, not n - 1.
      - name: f
        say: The difference is what the predictors explain. Compare it, per predictor, with s².
        formula: ((sst - sse)/k)/s^2
        mistakes:
          - formula: sy^2/s^2
            say: That is the ratio of the two variances. The numerator of F is the regression mean square.
          - formula: (sst - sse)/s^2
            say: Divide the regression sum of squares by the number of predictors.
          - formula: (sst/k)/s^2
            say: The numerator uses the regression sum of squares, which is the total less the error.
    answer: {value: f, decimals: 2, range: [0, null]}
    meaning: The mean of y is not needed, since the test leaves the intercept free.

  - id: overall-f-from-class-summaries
    title: The overall F for one factor, from each class's mean and spread
    difficulty: 2
    given:
      sizes: sample([4, 6, 8, 10, 12, 16], 3) | the number of claims in each territory | whole, at least 2
      means: whole(integer(30, 70) + sample([0, 3, 5, 8, 12, 15], 3)) | each territory's mean
      sds: sample(seq(4, 10), 3) | each territory's sample standard deviation | above 0
    let:
      c: len(sizes)
      n: sum(sizes)
    valid:
      - if: c >= 2 and len(means) == c and len(sds) == c
        say: Give a size, a mean and a standard deviation for each of at least two territories.
    require:
      - f > 1.5
    symbols: {sizes: nⱼ, means: mⱼ, sds: sⱼ, center: m}
    question:
      - Claim size is regressed on territory alone, using an intercept and dummy variables. The data are summarized here.
      - table: {Territory: "seq(1, c)", Claims: sizes, Mean: means, Sample standard deviation: sds}
      - Calculate the F statistic for the hypothesis that territory has no effect.
    hint: Each fitted value is its territory's mean. So the errors lie within the territories, and the explained part between them.
    steps:
      - name: center
        say: With no territory effect, every claim is fitted by the overall mean.
        formula: sum(sizes*means)/n
      - name: ssreg
        say: With the dummies, each claim is fitted by its territory's mean. Add up how far that moves the fitted values.
        formula: sum(sizes*(means - center)^2)
        mistakes:
          - formula: sum((means - center)^2)
            say: Each territory's squared distance counts once for every claim in it.
      - name: sse
        say: The residuals are distances from each territory's own mean, so undo each sample variance.
        formula: sum((sizes - 1)*sds^2)
        mistakes:
          - formula: sum(sizes*sds^2)
            say: A sample variance divides by one less than the number of claims.
          - formula: sum((sizes - 1)*sds)
            say: Square each standard deviation first.
      - name: f
        say: With c = {c} territories there {c - 1|is 1 dummy|are _ dummies}, and {c} coefficients in all.
        formula: (ssreg/(c - 1))/(sse/(n - c))
        mistakes:
          - formula: (ssreg/c)/(sse/(n - c - 1))
            say: You gave every territory a dummy. The base level has none.
          - formula: ssreg/(sse/(n - 2))
            say: You counted territory as one predictor. It takes a dummy for each level but the base.
    answer: {value: f, decimals: 2, range: [0, null], choices: rounded}
    meaning: Compare it with the F distribution on {c - 1} and {n - c} {n - c|degree|degrees} of freedom.
facts:
  - id: overall-f-alternative
    core: true
    right: The alternative hypothesis of a regression's overall F test is that at least one slope differs from zero.
    wrong: The alternative hypothesis of a regression's overall F test is that every one of the slopes differs from zero.
    why: The null hypothesis sets all the slopes to zero, and a single useful predictor makes it false.
    group: overall-f-hypotheses
  - id: overall-f-leaves-intercept
    core: true
    right: Under the null hypothesis of a regression's overall F test, the mean response must be the same for all observations.
    wrong: Under the null hypothesis of a regression's overall F test, the mean response must be zero for all observations.
    why: Only the slopes are set to zero. The intercept stays, and is then the common mean.
    group: overall-f-hypotheses
  - id: overall-f-is-t-squared
    core: true
    right: In simple linear regression, the overall F statistic equals the square of the slope's t statistic.
    wrong: In simple linear regression, the overall F statistic equals the absolute value of the slope's t statistic.
    why: Both test a zero slope. F = b₁²Sxx/s², which is the square of b₁/se(b₁), so the p-values agree.
  - id: overall-f-near-one
    core: true
    right: If all the true slopes in a regression are zero and the sample is large, the overall F statistic has a mean close to 1.
    wrong: If all the true slopes in a regression are zero and the sample is large, the overall F statistic has a mean close to 0.
    why: Even useless predictors explain about σ² each by chance, so both mean squares estimate σ².
  - id: overall-f-without-any-t
    core: false
    right: A regression's overall F test can be significant at the 5% level when none of its slopes' t tests is.
    wrong: A regression's overall F test can be significant at the 5% level only if one of its slopes' t tests is.
    why: Highly correlated predictors can explain much together, while each adds little to the others.
    group: overall-f-and-t-tests
  - id: overall-f-and-many-t-tests
    core: true
    right: >-
      With 60 useless predictors and ample data, about three t tests are expected to be significant
      at the 5% level.
    wrong: >-
      With 60 useless predictors and ample data, the overall F test is more likely than not to be
      significant at the 5% level.
    why: Each t test has a 5% chance of a false alarm. The F test is a single test, with a 5% chance however many predictors there are.
    group: overall-f-and-t-tests
  - id: overall-f-grows-with-n
    core: false
    right: For a given positive R² and number of predictors, more observations give a larger overall F statistic.
    wrong: For a given positive R² and number of predictors, the overall F statistic is the same at any sample size.
    why: F is R²/(1 - R²) times (n - k - 1)/k. So a small R² can be highly significant in a large sample.
  - id: overall-f-critical-value-and-n
    core: true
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
    core: true
    right: The overall F test of a regression rejects only for large values of the statistic.
    wrong: The overall F test of a regression rejects for both large and small values of the statistic.
    why: A nonzero slope of either sign inflates the regression mean square, so all the evidence lies in the upper tail.
  - id: overall-f-needs-enough-rows
    core: true
    right: The overall F test cannot be used when predictors outnumber observations.
    wrong: The overall F test is the right test when predictors outnumber observations.
    why: Least squares then has no unique fit, and no degrees of freedom are left to estimate σ².
  - id: overall-f-does-not-say-which
    core: true
    right: A significant overall F test does not show which predictors matter.
    wrong: A significant overall F test can identify which predictors matter.
    why: It rejects the claim that all the slopes are zero, and one useful predictor is enough for that.
    group: overall-f-hypotheses
  - id: overall-f-approximate-without-normality
    core: true
    right: In large samples, the F test is approximately valid without normal errors.
    wrong: In large samples, the F test is badly invalid without normal errors.
    why: Normal errors make the F distribution exact. With many observations it is a good approximation anyway.
