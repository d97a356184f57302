reading: Frees 5.7.1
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
    given:
      n: integer(40, 120)
      p: integer(2, 4)
      sst: round(n*uniform(1.8, 2.8), 1)
      sse: round(sst - uniform(5, 28), 1)
    valid:
      - if: p >= 1 and n > p + 1
        say: There must be a variable, and more observations than coefficients.
      - if: 0 <= sse <= sst and sst > 0
        say: The error sum of squares lies between 0 and the total.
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
        say: The statistic is half of it.
        sheet: >-
          Breusch-Pagan statistic, from the regression of e²/s² on the variables that may drive the
          variance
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
    difficulty: 2
    hidden:
      band: integer(1, 5)
    given:
      n: integer(60, 150)
      p: integer(1, 3)
      k: whole(p + integer(1, 3))
      sst: round(n*uniform(1.8, 2.8), 1)
      r2: round(2*chi2_table(p, [0.1, 0.1, 0.05, 0.025, 0.01][band])*[uniform(0.4, 0.9), 1.1, 1.08, 1.08, uniform(1.1, 1.6)][band]/sst, 4)
    valid:
      - if: 1 <= p <= 30 and k >= p and n > k + 1
        say: Use from 1 to 30 of the model's predictors, and more observations than coefficients.
      - if: sst > 0 and 0 <= r2 <= 1
        say: The total sum of squares must be positive, and R² lies between 0 and 1.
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
    difficulty: 3
    hidden:
      zs: seq(1, 6)
      fit: ols(zs, normal(0, 0.5*zs^1.5))
      # Second differences of rounded numbers stay exactly orthogonal to the intercept and to z.
      totals: round(first(cumsum(cumsum(fit.residuals)), 4), 1)
    given:
      z: zs
      e: round(diff(diff(concat(0, 0, totals, 0, 0))), 1)
    let:
      n: len(z)
    valid:
      - if: len(e) == n and 4 <= n <= 12
        say: Give a predictor value and a residual for each of 4 to 12 observations.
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
    steps:
      - name: s2
        say: Estimate the error variance.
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
        say: Halve it.
        formula: explained/2
        mistakes:
          - formula: explained
            say: You did not halve the regression sum of squares.
          - formula: explained*s2^2/2
            say: You regressed e² on z without dividing by s².
    answer: {value: lm, decimals: 3, range: [0, null]}
    meaning: The 5% value with 1 degree of freedom is 3.841, though so few observations make it a rough guide.
facts:
  - id: breusch-pagan-null
    right: A small p-value in the Breusch-Pagan test is evidence that the errors are heteroscedastic.
    wrong: A small p-value in the Breusch-Pagan test is evidence that the errors are homoscedastic.
    why: The null hypothesis is constant variance, and a small p-value counts against it.
    group: breusch-pagan-direction
  - id: breusch-pagan-upper-tail
    right: The Breusch-Pagan test rejects its null hypothesis only for large values of the statistic.
    wrong: The Breusch-Pagan test rejects its null hypothesis for both large and small values of the statistic.
    why: >-
      The statistic is half a sum of squares, which grows whether the variance rises or falls with z.
      Small values agree with the null.
    group: breusch-pagan-direction
  - id: breusch-pagan-second-response
    right: The second regression of the Breusch-Pagan test has the scaled squared residuals as its response.
    wrong: The second regression of the Breusch-Pagan test has the scaled squared fitted values as its response.
    why: >-
      A squared residual is a rough estimate of that observation's variance, which is what the test
      tries to explain.
  - id: breusch-pagan-degrees-of-freedom
    right: >-
      The Breusch-Pagan chi-square has as many degrees of freedom as there are variables proposed to
      explain the variance.
    wrong: >-
      The Breusch-Pagan chi-square has as many degrees of freedom as there are for error in the original
      regression.
    why: >-
      The null hypothesis sets one coefficient to zero for each of those variables. The sample size does
      not enter.
  - id: breusch-pagan-needs-variables
    right: >-
      The variables proposed to explain the variance in a Breusch-Pagan test must be observed, but need
      not be in the model.
    wrong: >-
      The variables proposed to explain the variance in a Breusch-Pagan test must be in the model, and
      not merely observed.
    why: Any known variables thought to drive the variance will do, such as a measure of size or exposure.
  - id: breusch-pagan-can-miss
    right: The Breusch-Pagan test on z can miss a variance that is high at both ends of z and low in the middle.
    wrong: The Breusch-Pagan test on z can detect a variance that rises with z but not one that falls with z.
    why: >-
      It looks for a linear trend in the squared residuals, up or down. A symmetric U shape has no such
      trend.
