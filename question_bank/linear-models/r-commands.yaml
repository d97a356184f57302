reading: R's help pages for lm, poly, AIC and predict.lm; ISL 3.6
subject: fitting a polynomial in R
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
    title: The R call that gives a result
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
      - situation: a likelihood score whose charge for a term grows with the sample size
        answer: BIC(fit)
        because: BIC charges ln n a parameter.
      - situation: a likelihood score whose charge for a term is the same at any sample size
        answer: AIC(fit)
        because: AIC charges 2 a parameter.
      - situation: the adjusted R²
        answer: summary(fit)
        because: summary prints it, and summary(fit)$adj extracts it.
      - situation: limits for next year's cost y of a single policy with the new x
        answer: predict(fit, new, interval = "prediction")
        because: One policy's cost has its own random error, so it needs a prediction interval.
      - situation: limits for the expected cost y of all policies with the new x
        answer: predict(fit, new, interval = "confidence")
        because: An expected cost is a mean response, whose only uncertainty is that of the fitted curve.
      - situation: limits at the new x that would shrink to a point if the sample grew without limit
        answer: predict(fit, new, interval = "confidence")
        because: More data pin down the curve, but never remove the error of a new observation.
      - situation: limits at the new x that are the fit ± t times s√(1 + h), where h is that point's leverage
        answer: predict(fit, new, interval = "prediction")
        because: The 1 under the root is the new observation's own error variance.
      - situation: limits at the new x that are the fit ± t times s√h, where h is that point's leverage
        answer: predict(fit, new, interval = "confidence")
        because: With no 1 under the root, only the fitted mean is uncertain.
      - situation: 95% limits for the true intercept, among those for other parameters
        answer: confint(fit)
        because: confint has a row for every coefficient, including the intercept.
      - situation: the residual standard error and its degrees of freedom
        answer: summary(fit)
        because: summary prints them just below the table of coefficients.
      - situation: the F statistic for the cubic against a flat line
        answer: summary(fit)
        because: That is the overall F test, on the last line of the summary.
      - situation: the coefficients' standard errors
        answer: summary(fit)
        because: They are the second column of its table of coefficients.
      - situation: the height of the fitted curve at the new x, and nothing else
        answer: predict(fit, new)
        because: With no interval argument, predict returns only the point prediction.
      - situation: the height of the fitted curve at every x in the training data
        answer: fitted(fit)
        because: fitted returns ŷ for each row that the model was fitted to.
      - situation: the values y - ŷ for every row, to plot against x
        answer: residuals(fit)
        because: residuals returns each observed y less its fitted value.
      - situation: the four estimates, and nothing else
        answer: coef(fit)
        because: coef returns the intercept and the three slopes.
      - situation: -2ℓ + 10, where ℓ is the maximized log-likelihood
        answer: AIC(fit)
        because: R counts five parameters in a cubic, with the variance, and AIC charges 2 for each.
      - situation: -2ℓ + 5 ln n, where ℓ is the maximized log-likelihood
        answer: BIC(fit)
        because: R counts five parameters in a cubic, with the variance, and BIC charges ln n for each.
    question:
      - In R, new is a data frame with one value of x, and a cubic is fitted by
      - listing: |
          fit <- lm(y ~ poly(x, 3, raw = TRUE))
      - Determine which call prints {situation}.
    hint: Decide whether the target is a coefficient, a response or the whole model.
    show:
      - rows:
          - [Call, Gives]
          - ['predict, "prediction"', Limits for one new observation]
          - ['predict, "confidence"', Limits for the mean response]
          - [predict alone, Only the point prediction]
          - [confint, Limits for the coefficients]
          - [summary, "A report of estimates, t tests, s, R² and F"]
          - ["AIC, BIC", "-2ℓ plus 2, or ln n, for each parameter"]
          - [coef, Only the estimates]
          - ["fitted, residuals", "ŷ, or y - ŷ, for each training row"]
    options:
      - predict(fit, new, interval = "prediction")
      - predict(fit, new, interval = "confidence")
      - confint(fit)
      - summary(fit)
      - AIC(fit)
      - BIC(fit)
      - predict(fit, new)
      - fitted(fit)
      - residuals(fit)
      - coef(fit)

  - id: r-formula-terms
    title: The terms that an R formula fits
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
      - situation: y ~ x + x^2 + x^3
        answer: Intercept and x
        because: Outside I(), each power of x is x crossed with itself, which is just x.
      - situation: y ~ x + I(x^2) + x^3
        answer: Intercept, x and x²
        because: Only the square is inside I(). The bare x^3 is just x again.
      - situation: y ~ x + x^2 + I(x^3)
        answer: Intercept, x and x³
        because: Only the cube is inside I(). The bare x^2 is just x again.
      - situation: y ~ x^2
        answer: Intercept and x
        because: Outside I(), x^2 is x crossed with itself, which is just x.
      - situation: y ~ x*x
        answer: Intercept and x
        because: In a formula, * crosses terms, and x crossed with itself is just x.
      - situation: y ~ I(x*x)
        answer: Intercept and x²
        because: Inside I(), * is ordinary multiplication, and no lower power is added.
      - situation: y ~ x + I(x*x)
        answer: Intercept, x and x²
        because: Inside I(), * is ordinary multiplication, so the second term is x².
      - situation: y ~ 0 + x + I(x^2)
        answer: x and x², with no intercept
        because: A 0 in a formula removes the intercept.
      - situation: y ~ 1 + x + I(x^2)
        answer: Intercept, x and x²
        because: The 1 asks for the intercept, which is there by default anyway.
      - situation: y ~ poly(x, 2, raw = TRUE) - 1
        answer: x and x², with no intercept
        because: poly supplies x and x², and - 1 removes the intercept.
      - situation: y ~ poly(x, 2, raw = TRUE) + I(x^3)
        answer: Intercept, x, x² and x³
        because: poly supplies x and x², and I() adds the cube.
      - situation: y ~ x + I(x^3)
        answer: Intercept, x and x³
        because: I() makes one column, and does not bring in the square.
      - situation: y ~ I(x + x^2)
        answer: Intercept, and x + x² as one term
        because: All the arithmetic inside I() makes a single column, with one coefficient.
      - situation: y ~ I(x^2) - 1
        answer: x², with no intercept
        because: I() makes one column, and - 1 removes the intercept.
      - situation: y ~ poly(x, 1, raw = TRUE)
        answer: Intercept and x
        because: A polynomial of degree 1 is a straight line.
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
      - Intercept, x and x³
      - Intercept, and x + x² as one term
      - x², with no intercept

  - id: r-bic-from-aic-output
    title: R's BIC from its AIC
    difficulty: 2
    given:
      n: integer(30, 120) | the number of observations | whole, at least 2
      degree: integer(2, 5) | the polynomial's degree | whole, at least 1
      aic: round(n*uniform(3, 6), 2) | the value of AIC(fit)
    valid:
      - if: n > degree + 1
        say: There are too few observations, since n must exceed the degree plus 1.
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
    hint: The two share -2ℓ. R's count of parameters includes the intercept and the error variance.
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

  - id: r-criterion-from-summary
    title: R's AIC or BIC from the summary of a fit
    difficulty: 2
    cases:
      - name: aic
        words: {criterion: AIC, rival: BIC, factor: "2"}
        formulas: {charge: 2, rival_charge: ln(n)}
      - name: bic
        words: {criterion: BIC, rival: AIC, factor: ln n}
        formulas: {charge: ln(n), rival_charge: 2}
    given:
      degree: integer(2, 5) | the polynomial's degree | whole, at least 1
      df: integer(15, 45) | the error degrees of freedom | whole, at least 1
      s: decimal(1.5, 9, 3) | the residual standard error | above 0
      r2: decimal(0.5, 0.9, 4) | R² | at least 0, below 1
    symbols: {degree: k, misfit: -2ℓ, score: Criterion}
    question:
      - In R, fit is lm(y ~ poly(x, {degree}, raw = TRUE)). Part of its summary follows.
      - listing: |
          Residual standard error: {s} on {df} {df|degree|degrees} of freedom
          Multiple R-squared:  {r2}
      - Calculate the value of {criterion}(fit).
    hint: R keeps the whole normal log-likelihood, so -2ℓ = n ln(2π SSE/n) + n. It counts the variance as a parameter.
    steps:
      - name: n
        say: The error degrees of freedom are n - k - 1.
        formula: df + degree + 1
      - name: sse
        say: The residual standard error is the root of SSE over those degrees of freedom.
        formula: df*s^2
        mistakes:
          - formula: n*s^2
            say: You used s² as the maximum likelihood variance. That is SSE/n, which is smaller.
      - name: misfit
        say: R keeps every constant of the normal log-likelihood.
        formula: n*ln(2*pi*sse/n) + n
        mistakes:
          - formula: n*ln(sse/n)
            say: You dropped the constant n ln(2π) + n, which R's AIC and BIC keep.
      - name: score
        say: R charges {factor} for each power, for the intercept and for the variance.
        formula: misfit + (degree + 2)*charge
        mistakes:
          - formula: misfit + (degree + 1)*charge
            say: You counted only the coefficients. R's AIC and BIC count the variance too.
          - formula: misfit + (degree + 2)*rival_charge
            say: That is {rival}(fit).
    answer: {value: score, decimals: 1}
    meaning: The form n ln(SSE/n) plus a penalty would give another value, but the same differences between degrees.

  - id: r-lower-degree-from-orthogonal-output
    title: A lower degree's residual standard error, from an orthogonal fit
    difficulty: 3
    hidden:
      size: integer(16, 30)
      sigma: uniform(2, 8)
    given:
      n: whole(size) | the number of observations | whole, at least 4
      s: round(sigma, 3) | the residual standard error | above 0
      b: >-
        round(concat(uniform(30, 80), sigma*choice([-1, 1], 4)*[9, 5, 2.5, 1.8]*uniform(0.6, 1.3, 4)), 3)
        | the estimates, the intercept's first
      k: integer(1, 2) | the lower degree | whole, at least 1
    let:
      top: len(b) - 1
      names: paste('poly(x, ', top, ')', seq(1, top))
      # The columns of poly have length 1 and are orthogonal, so each slope's standard error is s.
      se: concat(round(s/sqrt(n), 4), repeat(s, top))
      dropped: last(b, -(k + 1))
    valid:
      - if: k < top < min(n - 1, 20)
        say: The fit's degree must be above the lower degree, below n - 1, and at most 19.
    symbols: {dropped: b, full: SSE(full), lower: New s}
    question:
      - In R, lm(y ~ poly(x, {top})) is fitted to {n} observations. Its residual standard error is {s}.
      - listing: "{r_t_coefficients(names, b, se, n - top - 1)}"
      - Calculate the residual standard error of lm(y ~ poly(x, {k})) on the same data.
    hint: Without raw = TRUE the columns are orthogonal, so each term's t²s² is its own drop in SSE, whatever else is removed.
    steps:
      - name: full
        say: The fit's SSE is s² times its {n - top - 1} {n - top - 1|degree|degrees} of freedom.
        formula: (n - top - 1)*s^2
        mistakes:
          - formula: (n - k - 1)*s^2
            say: The s shown belongs to degree {top}, so it goes with that fit's degrees of freedom.
      - name: sse
        say: >-
          Removing a term raises SSE by t²s², which here is its squared estimate, since its standard error is s.
          The columns are orthogonal, so the rises for the powers above {k} simply add.
        formula: full + sum(dropped^2)
        mistakes:
          - formula: full + sum((dropped/s)^2)
            say: A term's drop in SSE is t² times s², not t² alone.
          - formula: full + dropped[1]^2
            say: Every power above {k} is removed, not only the next one.
      - name: lower
        say: The lower degree has its own degrees of freedom.
        formula: sqrt(sse/(n - k - 1))
        mistakes:
          - formula: sqrt(sse/(n - top - 1))
            say: Removing terms gives their degrees of freedom back.
    answer: {value: lower, decimals: 2, range: [0, null]}
    meaning: With raw powers this would fail, since removing one of them generally changes the others' t statistics.
facts:
  - id: r-raw-poly-equals-powers
    core: true
    right: In R, lm(y ~ poly(x, 2, raw = TRUE)) gives the same coefficients as lm(y ~ x + I(x^2)).
    wrong: In R, lm(y ~ poly(x, 2, raw = FALSE)) gives the same coefficients as lm(y ~ x + I(x^2)).
    why: raw = TRUE uses the plain powers. Otherwise poly builds orthogonal columns, with other coefficients.
    group: r-poly
  - id: r-orthogonal-same-fit
    core: true
    right: In R, adding raw = TRUE to lm(y ~ poly(x, 3)) leaves the fitted values as they were.
    wrong: In R, adding raw = TRUE to lm(y ~ poly(x, 3)) leaves the coefficients as they were.
    why: >-
      Both sets of columns describe the same cubics, so the fitted values, residuals and AIC all agree.
      The columns differ, and so do their coefficients.
    group: r-poly
  - id: r-caret-needs-i
    core: true
    right: In R, with x numeric, lm(y ~ x + x^2) fits a straight line in x.
    wrong: In R, with x numeric, lm(y ~ x + x^2) fits a quadratic curve in x.
    why: In a formula ^ crosses terms, and x crossed with itself is x. A square needs I(x^2).
    group: r-formula-powers
  - id: r-i-adds-one-column
    core: false
    right: In R, lm(y ~ I(x^3)) estimates two coefficients in all.
    wrong: In R, lm(y ~ I(x^3)) estimates four coefficients in all.
    why: It fits an intercept and x³. Unlike poly, I() does not bring in the lower powers.
    group: r-formula-powers
  - id: r-intercept-by-default
    core: true
    right: In R, lm(y ~ poly(x, 3, raw = TRUE)) always includes an intercept, though the formula shows none.
    wrong: In R, lm(y ~ poly(x, 3, raw = TRUE)) includes an intercept only if + 1 is added to the formula.
    why: A formula has an intercept unless it is removed with - 1 or + 0.
    group: r-formula-powers
  - id: r-aic-counts-variance
    core: true
    right: For a full cubic fitted by lm, R's AIC(fit) charges for five parameters.
    wrong: For a full cubic fitted by lm, R's AIC(fit) charges for three parameters.
    why: It counts three slopes, the intercept and the error variance.
    group: r-aic-value
  - id: r-aic-differs-by-constant
    core: false
    right: For lm polynomials on the same data, R's AIC(fit) and n ln(SSE) + 2k, with k the degree, always agree in ranking.
    wrong: For lm polynomials on the same data, R's AIC(fit) and n ln(SSE) + 2k, with k the degree, always agree in value.
    why: R gives n ln(2π SSE/n) + n + 2(k + 2), which differs by an amount that depends only on n.
    group: r-aic-value
  - id: r-criteria-direction
    core: true
    right: In R, the preferred lm fit has the larger summary(fit)$adj, or the smaller AIC(fit).
    wrong: In R, the preferred lm fit has the larger summary(fit)$adj, or the larger AIC(fit).
    why: R keeps the usual directions. Adjusted R² is maximized, and AIC and BIC are minimized.
    group: r-summary-adj
  - id: r-summary-adj
    core: false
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
    core: true
    right: For an lm fit in R, confint(fit) gives an interval for every coefficient.
    wrong: For an lm fit in R, confint(fit) gives an interval for every fitted value.
    why: Intervals for the response come from predict, with its interval argument.
  - id: r-predict-interval-kinds
    core: true
    right: In R's predict for an lm fit, interval = "confidence" gives limits for the mean response.
    wrong: In R's predict for an lm fit, interval = "confidence" gives limits for one new response.
    why: One new response needs interval = "prediction", which is wider about the same fit.
    group: r-predict
  - id: r-predict-default
    core: false
    right: For an lm fit in R, predict(fit, new) with no other arguments returns only point predictions.
    wrong: For an lm fit in R, predict(fit, new) with no other arguments returns 95% prediction limits.
    why: Limits appear, as the columns lwr and upr, only when the interval argument asks for them. Their default level is 95%.
    group: r-predict
  - id: r-summary-p-values
    core: true
    right: In R's summary of an lm fit, each Pr(>|t|) is two-sided and tests that term with all the others kept.
    wrong: In R's summary of an lm fit, each Pr(>|t|) is two-sided and tests that term with all the others dropped.
    why: Each t test asks what its term adds to the rest. So in a cubic, the row for x³ compares it with the quadratic.
    group: output-p-value-is-two-sided
  - id: r-residual-standard-error
    core: false
    right: In R's summary of an lm fit, the residual standard error is √(SSE/m), where m is the error degrees of freedom.
    wrong: In R's summary of an lm fit, the residual standard error is √(SSE/m), where m is the number of rows in the data.
    why: It is s, the root of the error mean square. For degree k, the degrees of freedom printed beside it are n - k - 1.
