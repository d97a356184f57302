reading: Frees 5.5.2; ISL 3.3.3
subject: variance inflation factors
lesson: |
  To see how collinear one predictor is, regress it on all the other predictors. The response
  plays no part. If that auxiliary regression has coefficient of determination R²j, the variance
  inflation factor is VIF = 1/(1 - R²j). Its reciprocal, 1 - R²j, is the tolerance.

  The VIF is the factor by which collinearity multiplies the variance of that predictor's
  coefficient, so the standard error is multiplied by its square root. It is 1 for a predictor
  that is uncorrelated with the others, and has no upper limit. Frees calls a VIF above 10 severe,
  which means R²j above 0.9. ISL warns at 5 or 10.

  With just two predictors, R²j is their squared correlation. With more, a VIF can be large though
  no single correlation is.

  The usual traps are using the R² of the main regression, and forgetting the square root.
symbols: {vif: VIF, r2j: R²j, se: se(b), sx: sd(x), sse: SSE, sst: SST, root: Factor, sxx: Sxx}
templates:
  - id: vif-from-auxiliary-r2
    title: A VIF from the auxiliary R²
    given:
      r2: decimal(0.4, 0.85, 3) | R² from the regression of y | 0 to 1
      r2j: decimal(0.5, 0.95, 3) | R² from regressing x₂ on the other predictors | at least 0, below 1
    question: >-
      Regressing y on x₁, x₂ and x₃ gives R² = {r2}. Regressing x₂ on x₁ and x₃ gives R² = {r2j}. Both
      regressions have an intercept. Calculate the variance inflation factor of x₂.
    steps:
      - name: vif
        say: Use the regression of x₂ on the other predictors. The response plays no part.
        sheet: Variance inflation factor, where R²j is from regressing one predictor on the others
        notation: \text{VIF}_j = \frac{1}{1 - R_j^2}
        formula: 1/(1 - r2j)
        mistakes:
          - formula: 1/(1 - r2)
            say: You used the R² of the regression of y. Use that of x₂ on the other predictors.
          - formula: 1/(1 - r2j^2)
            say: The value given is already R², so it is not squared again.
          - formula: 1/sqrt(1 - r2j)
            say: That is the factor for the standard error. The VIF is the factor for the variance.
          - formula: 1/r2j
            say: Divide by 1 - R², not by R².
    answer: {value: vif, decimals: 3, range: [1, null]}
    meaning: Collinearity multiplies the standard error of this coefficient by {sqrt(vif):2}.

  - id: standard-error-from-vif
    title: A slope's standard error from its VIF
    difficulty: 2
    given:
      n: integer(20, 60) | the number of observations | whole, at least 4
      s: decimal(4, 15, 2) | the residual standard error | above 0
      sx: decimal(1.5, 6, 2) | the predictor's sample standard deviation | above 0
      vif: decimal(1.5, 12, 1) | its variance inflation factor | at least 1
    question: >-
      A multiple regression fitted to {n} observations has residual standard error {s}. One predictor
      has sample standard deviation {sx} and variance inflation factor {vif}. Calculate the standard
      error of that predictor's coefficient.
    steps:
      - name: se
        say: Take the standard error that an uncorrelated predictor would have, and multiply by √VIF.
        sheet: Standard error of a slope from its predictor's VIF and sample standard deviation
        notation: \text{se}(b_j) = s \frac{\sqrt{\text{VIF}_j}}{s_{x_j} \sqrt{n - 1}}
        formula: s*sqrt(vif)/(sx*sqrt(n - 1))
        mistakes:
          - formula: s*vif/(sx*sqrt(n - 1))
            say: The VIF multiplies the variance. The standard error takes its square root.
          - formula: s/(sx*sqrt(n - 1))
            say: You left out the VIF, as if the predictor were uncorrelated with the others.
          - formula: s*sqrt(vif)/(sx*sqrt(n))
            say: A sample standard deviation goes with n - 1, not n.
          - formula: s^2*vif/(sx^2*(n - 1))
            say: That is the variance of the coefficient. Take its square root.
    answer: {value: se, decimals: 4, range: [0, null]}
    meaning: With no collinearity and the same s, it would be {se/sqrt(vif):4}.

  - id: auxiliary-r2-from-standard-error
    title: The auxiliary R² from a standard error
    difficulty: 2
    hidden:
      inflation: uniform(1.8, 9)
    given:
      n: integer(20, 60) | the number of observations | whole, at least 4
      k: integer(3, 5) | the number of predictors | whole, at least 2
      sse: decimal(900, 6000, -1) | the error sum of squares | above 0
      sx: decimal(1.5, 6, 2) | the sample standard deviation of x₁ | above 0
      se: round(sqrt(sse/(n - k - 1)*inflation/(n - 1))/sx, 3) | the standard error of its coefficient | above 0
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: vif >= 1
        say: That standard error is too small, since it gives a VIF below 1.
    symbols: {s2: s²}
    question:
      - The response y is regressed on {k} predictors and an intercept, using {n} observations.
      - items:
          - The error sum of squares is {sse}.
          - The sample standard deviation of x₁ is {sx}.
          - The standard error of the coefficient of x₁ is {se}.
      - Calculate the R² from regressing x₁ on the other predictors and an intercept.
    hint: The standard error depends on s, the spread of x₁ and its VIF. Solve for the VIF, and then for R².
    steps:
      - name: s2
        say: Estimate the error variance.
        formula: sse/(n - k - 1)
        mistakes:
          - formula: sse/(n - 1)
            say: The error sum of squares has n - k - 1 degrees of freedom, not n - 1.
      - name: vif
        say: Square se(b) = s√VIF/(sd(x)√(n - 1)), and solve for the VIF.
        formula: se^2*sx^2*(n - 1)/s2
        mistakes:
          - formula: se*sx*sqrt((n - 1)/s2)
            say: You found √VIF and used it as the VIF. Square it first.
      - name: r2j
        say: Invert VIF = 1/(1 - R²j).
        formula: 1 - 1/vif
        mistakes:
          - formula: 1/vif
            say: That is the tolerance, 1 - R²j.
          - formula: sqrt(1 - 1/vif)
            say: That is the multiple correlation. The question asks for its square.
    answer: {value: r2j, decimals: 3, range: [0, 1]}
    meaning: The other predictors explain {100*r2j:0}% of the variation in x₁.

  - id: vif-from-correlation-matrix
    title: A standard error's inflation, from correlations
    difficulty: 2
    given:
      r12: round(choice([-1, 1])*uniform(0.6, 0.95), 2) | the correlation of x₁ and x₂ | above -1, below 1
      ry1: decimal(0.35, 0.75, 2) | the correlation of y and x₁ | -1 to 1
      ry2: >-
        round(r12*ry1 + uniform(-0.6, 0.6)*sqrt((1 - r12^2)*(1 - ry1^2)), 2)
        | the correlation of y and x₂ | -1 to 1
    valid:
      - if: 1 + 2*r12*ry1*ry2 - r12^2 - ry1^2 - ry2^2 >= 0
        say: No data have these three correlations.
    symbols: {r12: r, tolerance: Tolerance}
    question:
      - The response y is regressed on x₁, x₂ and an intercept. The sample correlations follow.
      - rows:
          - [Pair, y and x₁, y and x₂, x₁ and x₂]
          - [Correlation, "{ry1}", "{ry2}", "{r12}"]
      - >-
        Calculate the factor by which collinearity multiplies the standard error of the coefficient of
        x₁, for a given residual standard error.
    steps:
      - name: tolerance
        say: With two predictors, the auxiliary R² is their squared correlation. The tolerance is the rest.
        formula: 1 - r12^2
        mistakes:
          - formula: 1 - abs(r12)
            say: The auxiliary R² is the square of the correlation.
          - formula: 1 - ry1^2
            say: You used the correlation with y. Collinearity is between the predictors.
      - name: vif
        say: The VIF is the reciprocal of the tolerance.
        formula: 1/tolerance
      - name: root
        say: The VIF multiplies the variance, so take its square root.
        formula: sqrt(vif)
        mistakes:
          - formula: vif
            say: That is the factor for the variance. The standard error takes its square root.
    answer: {value: root, decimals: 3, range: [1, null]}
    meaning: With only two predictors, x₂ has the same factor.

  - id: vif-from-predictor-data
    title: A VIF from the values of two predictors
    difficulty: 2
    hidden:
      first_four: integer(1, 7, 4)
      second_four: clip(first_four + integer(-2, 2, 4), 0, 9)
    given:
      x1: concat(first_four, 20 - sum(first_four)) | the values of x₁
      x2: concat(second_four, 5*round(sum(second_four)/4, 0) - sum(second_four)) | the values of x₂
      y: round(5 + x1 + 2*x2 + normal(0, 3, len(x1)), 0) | the responses
    let:
      m1: mean(x1)
      m2: mean(x2)
    valid:
      - if: len(x1) == len(x2) and len(y) == len(x1) and len(y) >= 4
        say: Give both predictors and a response for each of at least 4 observations.
      - if: var(x1) > 0 and var(x2) > 0 and var(y) > 0
        say: Each variable must vary.
      - if: abs(cor(x1, x2)) < 1 - 1e-9
        say: The predictors are exactly collinear, so the VIF is infinite.
    require:
      - x1 >= 0 and x2 >= 0 and 1.4 < vif < 12
    symbols: {m1: mean(x₁), m2: mean(x₂), s11: S₁₁, s22: S₂₂, s12: S₁₂}
    question:
      - The response y is regressed on x₁, x₂ and an intercept, using these data.
      - table: {y: y, x₁: x1, x₂: x2}
        across: true
      - Calculate the variance inflation factor of x₁.
    hint: The response is not needed. With two predictors, the auxiliary R² is their squared correlation.
    steps:
      - name: s11
        say: A VIF comes from the predictors alone. Their means are {m1} and {m2}. Find the spread of x₁.
        formula: sum((x1 - m1)^2)
      - {name: s22, say: Find the spread of x₂., formula: sum((x2 - m2)^2)}
      - {name: s12, say: Find how they move together., formula: sum((x1 - m1)*(x2 - m2))}
      - name: r2j
        say: Regressing x₁ on x₂ has an R² equal to their squared correlation.
        formula: s12^2/(s11*s22)
      - name: vif
        say: The VIF is one over the share of x₁ that x₂ leaves unexplained.
        formula: 1/(1 - r2j)
        mistakes:
          - formula: 1/r2j
            say: Divide by 1 - R², not by R².
          - formula: r2j/(1 - r2j)
            say: The numerator of a VIF is 1, not R².
          - formula: 1/(1 - r2j^2)
            say: You squared the correlation twice.
    answer: {value: vif, decimals: 3, range: [1, null], choices: fractions}
    meaning: With only two predictors, x₂ has the same VIF.

  - id: vif-from-a-second-regression
    title: A VIF from a second regression's residual standard error
    difficulty: 3
    given:
      told: >-
        choice([1, 1, 1, 1, 0]) | 1 if the second regression has x₁ as its response, and 0 if it has y
        | whole, 0 to 1
      n: integer(14, 26) | the number of observations | whole, at least 4
      k: integer(3, 5) | the main model's number of predictors | whole, at least 2
      sx: decimal(5, 12, 1) | the sample standard deviation of x₁ | above 0
      sy: round(sx*uniform(1.2, 1.7), 1) | the sample standard deviation of y | above 0
      s: round(sx*uniform(0.3, 0.7), 2) | the second regression's residual standard error | above 0
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: (n - k)*s^2 <= (n - 1)*if(told == 1, sx, sy)^2
        say: The second regression's error sum of squares cannot exceed the total sum of squares of {if(told == 1, 'x₁', 'y')}.
    require:
      - abs(vif - s) > 0.1
    symbols: {sx: sd(x₁), sy: sd(y)}
    question:
      - "The response y is regressed on x₁, {k - 1} other {k - 1|predictor|predictors} and an intercept. You are given:"
      - items:
          - There are {n} observations.
          - The sample standard deviations of y and x₁ are {sy} and {sx}.
          - >-
            A second regression, of {if(told == 1, 'x₁', 'y')} on the {k - 1} other {k - 1|predictor|predictors} and an
            intercept, has a residual standard error of {s}.
      - Calculate the variance inflation factor of x₁.
    hint: A VIF needs the R² of x₁ on the other predictors. Check what the second regression is, and count its coefficients.
    undetermined:
      if: told == 0
      say: >-
        A VIF needs the regression of x₁ on the other predictors. This second regression is of y on them, which
        does not say how closely x₁ is related to them.
    steps:
      - name: sse
        say: The auxiliary regression has k - 1 slopes and an intercept, where k = {k}. That leaves n - k degrees of freedom.
        formula: (n - k)*s^2
        mistakes:
          - formula: (n - k - 1)*s^2
            say: That working uses the main model's degrees of freedom. The auxiliary regression has one predictor fewer.
          - formula: (n - 1)*s^2
            say: You compared the two variances directly, though their degrees of freedom differ.
      - name: sst
        say: Its response is x₁, so its total sum of squares comes from the spread of x₁.
        formula: (n - 1)*sx^2
        mistakes:
          - formula: (n - 1)*sy^2
            say: The auxiliary regression's response is x₁, not y.
      - name: vif
        say: Since 1 - R²j is SSE/SST, the VIF is its reciprocal.
        formula: sst/sse
        mistakes:
          - formula: sqrt(sst/sse)
            say: That is the factor for the standard error. The VIF is the factor for the variance.
    answer: {value: vif, decimals: 2, range: ["if(told == 0 and vif < 1, 0, 1)", null]}
    meaning: The other predictors explain {100*(1 - 1/vif):0}% of the variation in x₁.
facts:
  - id: vif-auxiliary-regression
    core: true
    right: >-
      A predictor's variance inflation factor comes from regressing that predictor on all the other
      predictors.
    wrong: >-
      A predictor's variance inflation factor comes from regressing the response on all the other
      predictors.
    why: Collinearity is a relationship among the predictors, so the response plays no part in it.
    group: collinearity-definition
  - id: vif-minimum-is-one
    core: true
    right: >-
      A predictor that is uncorrelated with every other predictor has a variance inflation factor of
      exactly 1.
    wrong: >-
      A predictor that is uncorrelated with every other predictor has a variance inflation factor of
      exactly 0.
    why: Its auxiliary R² is 0, and 1/(1 - 0) = 1. No VIF is smaller.
    group: vif-and-auxiliary-r2
  - id: vif-ten-and-tolerance
    core: true
    right: A variance inflation factor above 10 corresponds to a tolerance below 0.1.
    wrong: A variance inflation factor above 10 corresponds to a tolerance above 0.9.
    why: Tolerance is 1/VIF. It is the auxiliary R², one minus the tolerance, that is above 0.9.
    group: vif-and-auxiliary-r2
  - id: vif-square-root-for-standard-error
    core: true
    right: >-
      Other things equal, raising a predictor's VIF from 1 to 9 multiplies the variance of its coefficient
      by 9.
    wrong: >-
      Other things equal, raising a predictor's VIF from 1 to 9 multiplies the standard error of its
      coefficient by 9.
    why: The VIF inflates the variance. The standard error grows by its square root, here 3.
  - id: vif-two-predictors-equal
    core: false
    right: >-
      In a regression with an intercept and exactly two predictors, the two variance inflation factors
      must be equal.
    wrong: >-
      In a regression with an intercept and exactly three predictors, the three variance inflation factors
      must be equal.
    why: >-
      With two, each auxiliary R² is the same squared correlation. With three, one predictor can be
      unrelated to a collinear pair.
  - id: vif-never-falls-with-more-predictors
    core: false
    right: Adding another predictor to a regression can never lower the VIF of a predictor already in it.
    wrong: Adding another predictor to a regression can never raise the VIF of a predictor already in it.
    why: The auxiliary regression gains a variable, so its R² cannot fall.
  - id: vif-unit-free
    core: false
    right: Dividing a predictor by 1,000 leaves its variance inflation factor unchanged.
    wrong: Dividing a predictor by 1,000 makes its variance inflation factor much smaller.
    why: >-
      The VIF depends on an R², which has no units. The coefficient and its standard error are both
      multiplied by 1,000.
  - id: collinearity-meaning
    core: true
    right: Collinearity means that one predictor can almost be reproduced by a linear combination of the rest.
    wrong: Collinearity means that the response can almost be reproduced by a linear combination of the predictors.
    why: It is a relationship among the predictors. A response that they nearly determine is just a good fit.
    group: collinearity-definition
  - id: vif-severe-above-ten
    core: true
    right: By a common rule of thumb, a VIF above 10 signals severe collinearity.
    wrong: By a common rule of thumb, a VIF above 1 signals severe collinearity.
    why: Any correlation at all lifts a VIF above 1. At 10, the other predictors explain 90% of this one.
    group: vif-and-auxiliary-r2
  - id: vif-shrinks-t
    core: true
    right: Other things equal, a larger VIF gives a coefficient a t statistic closer to zero.
    wrong: Other things equal, a larger VIF gives a coefficient a smaller p-value.
    why: The standard error grows with √VIF, and it is the denominator of t.
  - id: vif-sees-beyond-pairs
    core: true
    right: A VIF can reveal collinearity that no pairwise correlation shows.
    wrong: A VIF depends only on the predictor's largest pairwise correlation.
    why: >-
      The auxiliary regression uses all the other predictors at once, so it finds relationships among
      three or more.
    group: collinearity-hidden
  - id: vif-is-linear-only
    core: true
    right: A predictor that is the product of two others can still have a modest VIF.
    wrong: A predictor that is the product of two others must have an infinite VIF.
    why: A VIF measures linear relationships, and a product is not a linear combination.
