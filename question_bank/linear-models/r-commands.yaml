reading: R's help pages for lm, poly, AIC and predict.lm; ISL 3.6
lesson: |
  The exam may show R output, but does not ask you to write R. These calls fit and use a cubic:

      fit <- lm(y ~ poly(x, 3, raw = TRUE))   # or y ~ x + I(x^2) + I(x^3)
      summary(fit)                  # t tests, s, R² and adjusted R²
      summary(fit)$adj.r.squared    # $adj is enough
      AIC(fit); BIC(fit)            # the variance counts as a parameter
      confint(fit)                  # 95% intervals for the coefficients
      predict(fit, new, interval = "confidence")   # or "prediction"

  They work just as for a straight line. The two formulas give the same fit, and T is short for
  TRUE. Without raw = TRUE, poly uses orthogonal polynomials: other coefficients, the same curve.

  The usual trap is to leave out I(). In a formula, x^2 means x crossed with itself, which is just x.
symbols: {sse: SSE, loglik: ℓ}
templates:
  - id: which-r-call
    situations:
      - situation: a range for the y of one new observation
        answer: predict(fit, new, interval = "prediction")
        because: A single new outcome needs a prediction interval.
      - situation: a range for the average y at a new value of x
        answer: predict(fit, new, interval = "confidence")
        because: The mean response takes a confidence interval from predict.
      - situation: a range for the coefficient of x³
        answer: confint(fit)
        because: confint gives an interval for each coefficient.
      - situation: the p-value for the test of the cubic term
        answer: summary(fit)
        because: summary prints each coefficient's t statistic and p-value.
      - situation: a score that charges ln n for each parameter
        answer: BIC(fit)
        because: BIC charges ln n a parameter.
      - situation: a score that charges 2 for each parameter
        answer: AIC(fit)
        because: AIC charges 2 a parameter.
      - situation: the adjusted R²
        answer: summary(fit)
        because: summary prints it, and summary(fit)$adj extracts it.
    question:
      - In R, new is a data frame with one value of x, and a cubic is fitted by
      - listing: |
          fit <- lm(y ~ poly(x, 3, raw = TRUE))
      - Determine which call prints {situation}.
    hint: Decide whether the target is a coefficient, a response or the whole model.
    options:
      - predict(fit, new, interval = "prediction")
      - predict(fit, new, interval = "confidence")
      - confint(fit)
      - summary(fit)
      - AIC(fit)
      - BIC(fit)

  - id: r-formula-terms
    situations:
      - situation: y ~ poly(x, 2, raw = TRUE)
        answer: Intercept, x and x²
        because: poly with raw = TRUE supplies every power up to the degree.
      - situation: y ~ x + I(x^2)
        answer: Intercept, x and x²
        because: Inside I(), the sign ^ is an ordinary power.
      - situation: y ~ x + x^2
        answer: Intercept and x
        because: Outside I(), x^2 is x crossed with itself, which is just x.
      - situation: y ~ I(x^2)
        answer: Intercept and x²
        because: I() makes one column, and does not bring in lower powers.
      - situation: y ~ poly(x, 3, raw = T)
        answer: Intercept, x, x² and x³
        because: T is short for TRUE, and poly supplies every power up to the degree.
      - situation: y ~ x + I(x^2) + I(x^3)
        answer: Intercept, x, x² and x³
        because: Each I() adds one power, and the intercept is there by default.
      - situation: y ~ x + I(x^2) - 1
        answer: x and x², with no intercept
        because: In a formula, - 1 removes the intercept.
    question:
      - In R, x and y are numeric vectors. Determine which terms this model has.
      - listing: |
          lm({situation})
    hint: Signs in a formula describe terms. They do arithmetic only inside a function such as I().
    options:
      - Intercept and x
      - Intercept and x²
      - Intercept, x and x²
      - Intercept, x, x² and x³
      - x and x², with no intercept

  - id: r-bic-from-aic-output
    difficulty: 2
    given:
      n: integer(30, 120)
      degree: integer(2, 5)
      aic: round(n*uniform(3, 6), 2)
    valid:
      - if: degree >= 1 and n > degree + 1
        say: The degree must be at least 1, and n must exceed the degree plus 1.
    symbols: {aic: AIC, bic: BIC}
    question:
      - Part of an R session follows.
      - listing: |
          > fit <- lm(y ~ poly(x, {degree}, raw = TRUE))
          > nobs(fit)
          [1] {n}
          > AIC(fit)
          [1] {aic}
      - Calculate the value of BIC(fit).
    steps:
      - name: k
        say: R counts the powers, the intercept and the error variance.
        formula: degree + 2
        mistakes:
          - formula: degree + 1
            say: You counted only the coefficients, as extractAIC does. R's AIC and BIC count the variance too.
          - formula: degree
            say: You counted only the degree, as some courses do. R adds the intercept and the variance.
      - name: bic
        say: For each parameter, swap AIC's charge of 2 for ln n.
        formula: aic - 2*k + k*ln(n)
        mistakes:
          - formula: aic + k*ln(n)
            say: You did not take off AIC's own penalty.
          - formula: aic - 2*k + k*log10(n)
            say: BIC uses the natural logarithm, which is also what log means in R.
    answer: {value: bic, decimals: 2}
    meaning: Both rest on the same log-likelihood, {-(aic - 2*k)/2:2}.
facts:
  - id: r-raw-poly-equals-powers
    right: In R, lm(y ~ poly(x, 2, raw = TRUE)) gives the same coefficients as lm(y ~ x + I(x^2)).
    wrong: In R, lm(y ~ poly(x, 2, raw = FALSE)) gives the same coefficients as lm(y ~ x + I(x^2)).
    why: raw = TRUE uses the plain powers. Otherwise poly builds orthogonal columns, with other coefficients.
    group: r-poly
  - id: r-orthogonal-same-fit
    right: In R, adding raw = TRUE to lm(y ~ poly(x, 3)) changes the coefficients but not the fitted values.
    wrong: In R, adding raw = TRUE to lm(y ~ poly(x, 3)) changes the fitted values but not the coefficients.
    why: Both sets of columns describe the same cubics, so the fitted values, residuals and AIC all agree.
    group: r-poly
  - id: r-caret-needs-i
    right: In R, with x numeric, lm(y ~ x + x^2) fits a straight line in x.
    wrong: In R, with x numeric, lm(y ~ x + x^2) fits a quadratic curve in x.
    why: In a formula ^ crosses terms, and x crossed with itself is x. A square needs I(x^2).
    group: r-formula-powers
  - id: r-i-adds-one-column
    right: In R, lm(y ~ I(x^3)) estimates two coefficients in all.
    wrong: In R, lm(y ~ I(x^3)) estimates four coefficients in all.
    why: It fits an intercept and x³. Unlike poly, I() does not bring in the lower powers.
    group: r-formula-powers
  - id: r-intercept-by-default
    right: In R, lm(y ~ poly(x, 3, raw = TRUE)) always includes an intercept, though the formula shows none.
    wrong: In R, lm(y ~ poly(x, 3, raw = TRUE)) includes an intercept only if + 1 is added to the formula.
    why: A formula has an intercept unless it is removed with - 1 or + 0.
    group: r-formula-powers
  - id: r-aic-counts-variance
    right: For a full cubic fitted by lm, R's AIC(fit) charges for five parameters.
    wrong: For a full cubic fitted by lm, R's AIC(fit) charges for three parameters.
    why: It counts three slopes, the intercept and the error variance.
    group: r-aic-value
  - id: r-aic-differs-by-constant
    right: For lm polynomials on the same data, R's AIC(fit) and n ln(SSE) + 2k, with k the degree, always agree in ranking.
    wrong: For lm polynomials on the same data, R's AIC(fit) and n ln(SSE) + 2k, with k the degree, always agree in value.
    why: R gives n ln(2π SSE/n) + n + 2(k + 2), which differs by an amount that depends only on n.
    group: r-aic-value
  - id: r-criteria-direction
    right: In R, the preferred lm fit has the larger summary(fit)$adj, or the smaller AIC(fit).
    wrong: In R, the preferred lm fit has the smaller summary(fit)$adj, or the larger AIC(fit).
    why: R keeps the usual directions. Adjusted R² is maximized, and AIC and BIC are minimized.
    group: r-summary-adj
  - id: r-summary-adj
    right: >-
      For an lm fit in R, summary(fit)$adj.r.squared, or $adj for short, is never above
      summary(fit)$r.squared.
    wrong: >-
      For an lm fit in R, summary(fit)$adj.r.squared, or $adj for short, is never below
      summary(fit)$r.squared.
    why: >-
      It is adjusted R², which takes a charge for each predictor off the plain R². R accepts $adj
      because only one name starts that way.
    group: r-summary-adj
  - id: r-confint-is-for-coefficients
    right: For an lm fit in R, confint(fit) gives an interval for every coefficient.
    wrong: For an lm fit in R, confint(fit) gives an interval for every fitted value.
    why: Intervals for the response come from predict, with its interval argument.
  - id: r-predict-interval-kinds
    right: In R's predict for an lm fit, interval = "confidence" gives limits for the mean response.
    wrong: In R's predict for an lm fit, interval = "confidence" gives limits for one new response.
    why: One new response needs interval = "prediction", which is wider about the same fit.
    group: r-predict
  - id: r-predict-default
    right: For an lm fit in R, predict(fit, new) with no other arguments returns only point predictions.
    wrong: For an lm fit in R, predict(fit, new) with no other arguments returns 95% prediction limits.
    why: Limits appear, as the columns lwr and upr, only when the interval argument asks for them. Their default level is 95%.
    group: r-predict
  - id: r-summary-p-values
    right: In R's summary of an lm fit, each Pr(>|t|) is two-sided and tests that term with all the others kept.
    wrong: In R's summary of an lm fit, each Pr(>|t|) is two-sided and tests that term with all the others dropped.
    why: Each t test asks what its term adds to the rest. So in a cubic, the row for x³ compares it with the quadratic.
    group: output-p-value-is-two-sided
  - id: r-residual-standard-error
    right: In R's summary of an lm fit, the residual standard error is √(SSE/m), where m is the error degrees of freedom.
    wrong: In R's summary of an lm fit, the residual standard error is √(SSE/m), where m is the number of rows in the data.
    why: It is s, the root of the error mean square. For degree k, the degrees of freedom printed beside it are n - k - 1.
