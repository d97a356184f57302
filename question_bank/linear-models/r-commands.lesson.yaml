values:
  n: 24
  x: grid(0, 4, n)
  y: round(normal(10 + 9*x - 5*x^2 + 0.9*x^3, 1.2), 1)
  fit: ols(powers(x, 3), y)
  b: round(fit.coefficients, 3)
  se: round(fit.se, 3)
  line: ols(x, y)
  critical: t_critical(n - 4, 0.025)
  v: "[1, 3, 9, 27]"
  at: sum(v*fit.coefficients)
  h: sum(v*(fit.xtx_inverse @ v))
  mean_margin: critical*fit.s*sqrt(h)
  new_margin: critical*fit.s*sqrt(1 + h)
require:
  - b[4]/se[4] > 3 and 10 < at - new_margin and at + new_margin < 100
mentions: [likelihood, log-likelihood]
pages:
  - title: Asking R for a curve
    teaches: [r-raw-poly-equals-powers, r-intercept-by-default, r-i-adds-one-column]
    defines:
      - term: model formula
        also: [R formula]
        means: R's way of naming a response and its terms, as in y ~ x + I(x^2).
    body:
      - |
        A colleague sends you an R script that models claim cost y from vehicle age x, for {n} cars. To
        check the work, you must know what each line does. The exam may show R's output, but does not
        ask you to write R.

        The function lm fits a linear model, and the arrow stores the result under a name. Inside is a
        model formula, with the response to the left of ~ and the terms to its right. These two
        lines fit the same cubic, with the same coefficients, fitted values and residuals:
      - listing: |
          fit <- lm(y ~ x + I(x^2) + I(x^3))
          fit <- lm(y ~ poly(x, 3, raw = TRUE))
      - |
        Each I() makes exactly one column, by doing the arithmetic inside it. poly supplies every power
        up to the degree, and T may be written for TRUE. The intercept is there unless you remove it
        with - 1 or + 0.

  - title: Why the I() matters
    teaches: [r-caret-needs-i, r-formula-terms]
    body:
      - |
        In a formula, + adds a term, and * and ^ cross terms to make interactions. They do no arithmetic.
        x crossed with itself is just x, so R reads a bare x^2 as x, and gives no warning.
      - plot:
          - {x: x, y: y}
          - {x: x, y: line.fitted, style: line, label: Without I()}
          - {x: x, y: fit.fitted, style: line, label: With I()}
        x_label: x
        y_label: y
        caption: y ~ x + x^2 + x^3 fits only a straight line. With I() around each power, it fits the cubic.

  - check: r-formula-terms

  - title: Reading the summary
    teaches: [r-summary-p-values, r-residual-standard-error, r-summary-adj]
    body:
      - "summary(fit) prints a report, of which this is the main part:"
      - listing: |
          {r_t_coefficients(['x', 'I(x^2)', 'I(x^3)'], b, se, n - 4)}

          {r_lm_footer(round(fit.s, 3), round(fit.r2, 4), n, 3)}
      - |
        Each p-value is two-sided, and tests its term with all the others kept. So the last row compares
        the cubic with the quadratic. The residual standard error is s, the root of SSE over the
        {n - 4} degrees of freedom beside it. The last line tests the cubic against a flat line.

        summary(fit)$adj.r.squared picks out adjusted R², and $adj is enough. It is never above R².

  - title: Scoring the fit
    teaches: [r-aic-counts-variance, r-aic-differs-by-constant, r-criteria-direction, r-bic-from-aic-output, r-criterion-from-summary]
    body:
      - |
        To choose a degree, fit each in turn. Take the smallest AIC(fit) or BIC(fit), or the largest
        summary(fit)$adj. For degree k, R counts k + 2 parameters, with the intercept and the
        variance, so a cubic has five. It also keeps every constant of the normal log-likelihood:
      - math: \text{AIC} = n \ln \frac{2\pi \, \text{SSE}}{n} + n + 2(k + 2)
      - |
        You can rebuild this from the summary, since n is the degrees of freedom plus k + 1, and SSE is s²
        times the degrees of freedom. Here SSE = {fit.sse:2}, and AIC(fit) is {-2*fit.loglik + 10:2}. BIC
        charges ln n in place of each 2, so BIC(fit) is {-2*fit.loglik + 5*ln(n):2}.

        A course that uses n ln(SSE) + 2k gets other values, but the same ranking. The lab's
        "Fit a degree" shows AIC and BIC for every degree, with the values that R would give.

  - example: r-criterion-from-summary
  - turn: r-bic-from-aic-output

  - title: Three kinds of interval
    teaches: [which-r-call, r-confint-is-for-coefficients, r-predict-interval-kinds, r-predict-default]
    body:
      - |
        The calls are the same as for a straight line. confint(fit) gives a 95% interval for each
        coefficient. For the response, put the new x in a data frame, and use predict.
      - listing: |
          > new <- data.frame(x = 3)
          > predict(fit, new, interval = "confidence")
                 fit      lwr      upr
          1 {at:5} {at - mean_margin:5} {at + mean_margin:5}
          > predict(fit, new, interval = "prediction")
                 fit      lwr      upr
          1 {at:5} {at - new_margin:5} {at + new_margin:5}
      - |
        The first is for the mean cost of all such cars, and the second, wider one is for the cost of one car.
        With no interval argument, predict returns only the point prediction.

        Three more calls return plain numbers. coef(fit) gives the estimates, fitted(fit) gives ŷ for the
        training rows, and residuals(fit) gives their y - ŷ.

  - title: Without raw = TRUE
    teaches: [r-orthogonal-same-fit, r-lower-degree-from-orthogonal-output]
    defines:
      - term: orthogonal polynomials
        means: Mixtures of the powers of x that are uncorrelated in the data, and give the same fitted curve as the plain powers.
    body:
      - |
        Plain poly(x, 3) does not use x, x² and x³ themselves. It mixes them into three uncorrelated
        columns, of degrees 1, 2 and 3, called orthogonal polynomials. These describe the same
        cubics, so the fitted values, R², AIC and the top term's t are all unchanged. But the
        coefficients differ, and you cannot multiply them by powers of x to predict.

        In return, removing a term leaves the other estimates as they were. R scales each column to
        length 1, so every slope has the standard error s, and removing a term raises SSE by the
        square of its estimate. One fit thus gives the SSE of every lower degree: add the squared
        estimates of the terms that you drop.

  - title: Traps
    body:
      - trap: y ~ x + x^2 fits a quadratic.
        tempts: that is how you would write it on paper.
        truth: It fits a line. Write I(x^2), or use poly.
      - trap: confint(fit) gives limits for the fitted curve.
        tempts: its name is short for confidence interval.
        truth: It gives limits for the coefficients. The curve's limits come from predict.

  - check: r-predict-interval-kinds
