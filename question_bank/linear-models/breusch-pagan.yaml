reading: Frees 5.7.1
subject: the Breusch-Pagan test
lesson: |
  The Breusch-Pagan test asks whether the error variance depends on some known variables z, which
  may be the predictors themselves. The null hypothesis is constant variance.

  - Fit the model, and find its residuals e and its s².
  - Regress the scaled squared residuals, e²/s², on the z variables and an intercept.
  - The statistic LM is half of that second regression's regression (explained) sum of squares.
  - Reject if LM exceeds the chi-square value with p degrees of freedom, where p counts the z
    variables and not the intercept.

  If the z variables explain much of the variation in the squared residuals, the variance is not
  constant, so only large values count against the null hypothesis.

  The usual traps are forgetting to halve, and taking the degrees of freedom from the main model.
  Other books and software use n times the second regression's R², which gives a different number.
symbols: {lm: LM, explained: Regression SS, sst: Total SS, sse: Error SS, critical: χ², s2: s², scaled: u, centre: mean(z), szz: Szz, szu: Szu}
templates:
  - id: breusch-pagan-statistic
    title: The Breusch-Pagan statistic from sums of squares
    given:
      n: integer(40, 120) | the number of observations | whole, at least 3
      p: integer(2, 4) | the number of variables in the second regression | whole, at least 1
      sst: round(n*uniform(1.8, 2.8), 1) | the second regression's total sum of squares | above 0
      sse: round(sst - uniform(5, 28), 1) | its error sum of squares | at least 0
    valid:
      - if: n > p + 1
        say: There must be more observations than coefficients.
      - if: sse <= sst
        say: The error sum of squares cannot exceed the total.
    question: >-
      A linear model is fitted to {n} {units}. Its squared residuals are divided by s² and regressed on
      {p} {p|variable|variables} and an intercept. This second regression has a total sum of squares of {sst} and an
      error sum of squares of {sse}. Calculate the Breusch-Pagan statistic in its original form, as
      Frees gives it, rather than the version based on R².
    steps:
      - name: explained
        say: Find the part of the variation that the second regression explains.
        formula: sst - sse
      - name: lm
        say: With normal errors of constant variance, each e²/s² has a variance near 2, so divide by 2.
        sheet: >-
          Breusch-Pagan statistic, from the regression of e²/s² on the variables that may drive the
          variance
        notation: \text{LM} = \frac{\text{Regression SS}_z}{2}
        formula: explained/2
        mistakes:
          - formula: n*explained/sst
            say: >-
              That is nR², the version in many econometrics books and programs. Frees halves the
              regression sum of squares.
          - formula: explained
            say: You did not halve the regression sum of squares.
          - formula: sse/2
            say: You halved the error sum of squares. The statistic uses the explained part.
          - formula: explained/p
            say: That is the regression mean square. The divisor is 2 however many variables there are.
    answer: {value: lm, decimals: 2, range: [0, null]}
    meaning: Compare it with a chi-square distribution with {p} {p|degree|degrees} of freedom.

  - id: breusch-pagan-decision
    title: Decide a Breusch-Pagan test from R²
    difficulty: 2
    hidden:
      band: integer(1, 5)
    given:
      n: integer(60, 150) | the number of observations | whole, at least 3
      p: integer(1, 3) | the number of variables in the second regression | whole, at least 1
      k: whole(p + integer(1, 3)) | the main model's number of predictors | whole, at least 1
      sst: round(n*uniform(1.8, 2.8), 1) | the second regression's total sum of squares | above 0
      r2: >-
        round(2*chi2_table(p, [0.1, 0.1, 0.05, 0.025, 0.01][band])*[uniform(0.4, 0.9), 1.1, 1.08, 1.08, uniform(1.1, 1.6)][band]/sst, 4)
        | its R² | 0 to 1
    valid:
      - if: k >= p and n > k + 1
        say: Use at most all of the model's predictors, and more observations than coefficients.
    symbols: {r2: R², c10: 10% value, c5: 5% value, c25: 2.5% value, c1: 1% value}
    question: >-
      A model with {k} {k|predictor|predictors} is fitted to {n} {units}. To test for heteroscedasticity, e²/s² is
      regressed on an intercept and {p} of the predictors, where e is the residual. This second
      regression has R² = {r2} and a total sum of squares of {sst}. Determine the result of the
      Breusch-Pagan test in its original form, as Frees gives it, which does not use nR².
    steps:
      - name: lm
        say: The regression sum of squares is R² times the total. Halve it.
        formula: r2*sst/2
        mistakes:
          - formula: r2*sst
            say: That follows if the regression sum of squares is not halved.
          - formula: n*r2
            say: That follows from nR², the version in many econometrics books and programs.
      - name: df
        say: There is one degree of freedom for each variable in the second regression, so df = {p}.
        ask: How many degrees of freedom does the test have?
        formula: p
        mistakes:
          - formula: p + 1
            say: That follows if the intercept is counted in the degrees of freedom. It is not.
          - formula: k
            say: >-
              That follows from the main model's number of predictors. Count the variables in the second
              regression.
      - {name: c10, say: Read the 10% value from the chi-square table., formula: "chi2_table(df, 0.1)"}
      - {name: c5, say: Read the 5% value., formula: "chi2_table(df, 0.05)"}
      - {name: c25, say: Read the 2.5% value., formula: "chi2_table(df, 0.025)"}
      - {name: c1, say: Read the 1% value., formula: "chi2_table(df, 0.01)"}
      - name: result
        say: >-
          Reject at each level whose value LM exceeds. It exceeds
          {['none of them', 'only the first', 'the first two', 'the first three', 'all four'][result]}.
        ask: What is the result of the test?
        formula: len(which(lm > [-1, c10, c5, c25, c1]))
    answer:
      value: result
      ordered: true
      options:
        - Do not reject at 10%
        - Reject at 10%, but not at 5%
        - Reject at 5%, but not at 2.5%
        - Reject at 2.5%, but not at 1%
        - Reject at 1%
    meaning: The null hypothesis is constant variance, so rejecting it is evidence of heteroscedasticity.

  - id: breusch-pagan-from-residuals
    title: The Breusch-Pagan statistic from residuals
    difficulty: 3
    hidden:
      zs: seq(1, 6)
      fit: ols(zs, normal(0, 0.5*zs^1.5))
      # Second differences of rounded numbers stay exactly orthogonal to the intercept and to z.
      totals: round(first(cumsum(cumsum(fit.residuals)), 4), 1)
    given:
      z: zs | the predictor's values
      e: round(diff(diff(concat(0, 0, totals, 0, 0))), 1) | the residuals
    let:
      n: len(z)
    valid:
      - if: len(e) == n and n >= 3
        say: Give a predictor value and a residual for each of at least 3 observations.
      - if: var(z) > 0 and sum(e^2) > 0
        say: The predictor must vary, and the residuals cannot all be zero.
    require:
      - lm > 0.15
    question:
      - A simple linear regression on z has these residuals.
      - table: {z: z, Residual e: e}
        across: true
      - >-
        Calculate the Breusch-Pagan statistic for a variance that depends on z. Use Frees's form, which
        is based on the regression of e²/s² on z, with s² the mean square error.
    hint: >-
      Regress u = e²/s² on z. A line's regression sum of squares is Szu²/Szz, and the statistic is half of
      that.
    steps:
      - name: s2
        say: The test scales each squared residual by s², so estimate the error variance.
        formula: sum(e^2)/(n - 2)
        mistakes:
          - formula: sum(e^2)/n
            say: Some software scales by the error sum of squares over n. Here s² divides by n - 2.
      - {name: centre, say: Find the mean of z., formula: sum(z)/n}
      - name: szz
        say: Add up its squared deviations.
        formula: sum((z - centre)^2)
        mistakes:
          - formula: sum(z^2)
            say: You divided by the sum of z², without subtracting the mean first.
      - name: szu
        say: >-
          Add up the cross products with u = e²/s². The deviations of z sum to zero, so u need not be
          centered.
        formula: sum((z - centre)*e^2)/s2
      - name: explained
        say: This gives the regression sum of squares of u on z.
        formula: szu^2/szz
      - name: lm
        say: With normal errors of constant variance, each u has a variance near 2, so divide by 2.
        formula: explained/2
        mistakes:
          - formula: explained
            say: You did not halve the regression sum of squares.
          - formula: explained*s2^2/2
            say: You regressed e² on z without dividing by s².
    answer: {value: lm, decimals: 3, range: [0, null]}
    meaning: The 5% value with 1 degree of freedom is 3.841, a guide that is meant for large samples.

  - id: breusch-pagan-across-groups
    title: A Breusch-Pagan test of equal variances across groups
    difficulty: 3
    given:
      k: integer(4, 7) | the main model's number of predictors | whole, at least 1
      m: 5*integer(3, 9, 3) | the number of observations in each territory | whole, at least 1
      squares: round(m*uniform(8, 20)*uniform(0.45, 1.9, 3), -1) | each territory's sum of squared residuals | at least 0
    let:
      n: sum(m)
      row: seq(1, len(m))
      p: len(m) - 1
      critical: chi2_table(p, 0.05)
    valid:
      - if: len(squares) == len(m) and len(m) >= 2
        say: Give a count and a sum of squares for each of at least 2 territories.
      - if: n > k + 1 and sum(squares) > 0
        say: There must be more observations than coefficients, and the residuals cannot all be zero.
    require:
      - 2.5 < lm < 10 and abs(lm - critical) > 0.4
    symbols: {squares: SS, centre: mean(u)}
    question:
      - A linear model with {k} {k|predictor|predictors} and an intercept is fitted to policies in {len(m)} territories.
      - table: {Territory: row, Policies: m, Sum of squared residuals: squares}
        across: true
      - >-
        To test whether the variance differs by territory, e²/s² is regressed on an intercept and territory
        indicators, where s² is the model's mean square error. Calculate the Breusch-Pagan statistic in Frees's
        form, which does not use nR², and determine the result at the 5% level.
    hint: A regression on indicators fits each group's mean. Find its regression sum of squares from those means.
    steps:
      - name: s2
        say: The territories' sums add up to the error sum of squares. There are n = {n} policies, and s² divides by n - k - 1.
        formula: sum(squares)/(n - k - 1)
        mistakes:
          - formula: sum(squares)/n
            say: Some software scales by the error sum of squares over n. Here s² divides by n - k - 1.
      - name: u
        say: The second regression fits each policy with its territory's mean of e²/s².
        formula: squares/(m*s2)
      - name: centre
        say: Find the mean of e²/s² over all the policies.
        formula: sum(squares)/(n*s2)
      - name: explained
        say: The regression sum of squares has a term for every policy, so weight each territory by its size.
        formula: sum(m*(u - centre)^2)
        mistakes:
          - formula: sum((u - centre)^2)
            say: You counted each territory once. Each of its policies has that fitted value.
      - name: lm
        say: With normal errors of constant variance, each e²/s² has a variance near 2, so divide by 2.
        formula: explained/2
        mistakes:
          - formula: explained
            say: You did not halve the regression sum of squares.
      - name: result
        say: >-
          There {p|is one indicator|are _ indicators}, and so {p} {p|degree|degrees} of freedom. The 5% chi-square
          value is {critical}, which LM {if(lm > critical, 'exceeds', 'does not exceed')}.
        ask: What is the result of the test?
        formula: if(lm > critical, 1, 2)
    answer:
      - {value: lm, label: LM, decimals: 2, range: [0, null]}
      - {value: result, label: Constant variance, options: [Rejected, Not rejected]}
    meaning: The territories' mean squared residuals run from {min(squares/m):1} to {max(squares/m):1}.
facts:
  - id: breusch-pagan-null
    core: true
    right: A small p-value in the Breusch-Pagan test is evidence that the errors are heteroscedastic.
    wrong: A small p-value in the Breusch-Pagan test is evidence that the errors are homoscedastic.
    why: The null hypothesis is constant variance, and a small p-value counts against it.
    group: breusch-pagan-direction
  - id: breusch-pagan-upper-tail
    core: true
    right: The Breusch-Pagan test rejects its null hypothesis only for large values of the statistic.
    wrong: The Breusch-Pagan test rejects its null hypothesis for both large and small values of the statistic.
    why: >-
      The statistic is half a sum of squares, which grows whether the variance rises or falls with z.
      Small values agree with the null.
    group: breusch-pagan-direction
  - id: breusch-pagan-second-response
    core: true
    right: The second regression of the Breusch-Pagan test has the scaled squared residuals as its response.
    wrong: The second regression of the Breusch-Pagan test has the scaled squared fitted values as its response.
    why: >-
      A squared residual is a rough estimate of that observation's variance, which is what the test tries
      to explain.
  - id: breusch-pagan-degrees-of-freedom
    core: true
    right: >-
      The Breusch-Pagan chi-square has as many degrees of freedom as there are variables proposed to
      explain the variance.
    wrong: >-
      The Breusch-Pagan chi-square has as many degrees of freedom as there are for error in the original
      regression.
    why: >-
      The null hypothesis sets one coefficient to zero for each of those variables. The sample size does
      not enter.
    group: breusch-pagan-degrees
  - id: breusch-pagan-needs-variables
    core: true
    right: >-
      The variables proposed to explain the variance in a Breusch-Pagan test must be observed, but need
      not be in the model.
    wrong: >-
      The variables proposed to explain the variance in a Breusch-Pagan test must be in the model, and not
      merely observed.
    why: Any known variables thought to drive the variance will do, such as a measure of size or exposure.
  - id: breusch-pagan-can-miss
    core: false
    right: The Breusch-Pagan test on z can miss a variance that is high at both ends of z and low in the middle.
    wrong: The Breusch-Pagan test on z can detect a variance that rises with z but not one that falls with z.
    why: >-
      It looks for a linear trend in the squared residuals, up or down. A symmetric U shape has no such
      trend.
  - id: breusch-pagan-null-is-constant
    core: true
    right: The null hypothesis of the Breusch-Pagan test is a constant error variance.
    wrong: The null hypothesis of the Breusch-Pagan test is that the errors are uncorrelated.
    why: The test asks whether the squared residuals can be predicted. It never compares one error with another.
    group: breusch-pagan-direction
  - id: breusch-pagan-reference
    core: true
    right: The Breusch-Pagan statistic is compared with a chi-square distribution.
    wrong: The Breusch-Pagan statistic is compared with a standard normal distribution.
    why: It is a scaled sum of squares, and is about chi-square in large samples if the variance is constant.
    group: breusch-pagan-degrees
  - id: breusch-pagan-explained-part
    core: true
    right: The Breusch-Pagan statistic is based on the variation that its second regression explains.
    wrong: The Breusch-Pagan statistic is based on the variation that its second regression leaves unexplained.
    why: >-
      Evidence of unequal variances is success in predicting the squared residuals, which is the
      regression sum of squares.
