values:
  x: concat(seq(1, 9), 18)
  y: 10 + 2*x + [1, -1, 0, 1, -2, 1, 0, -1, 1, -11]
  fit: ols(x, y)
  refit: ols(first(x, 9), first(y, 9))
  e: fit.residuals
  h: fit.leverage
  r: e/(fit.s*sqrt(1 - h))
  t: e[10]/(refit.s*sqrt(1 - h[10]))
require:
  - abs(e[10]) < max(abs(e)) and abs(r[10]) > 2
pages:
  - title: Is that a big miss?
    body:
      - This line misses the last claim by {abs(e[10]):1} thousand dollars, and others by about as much. Is that claim ordinary?
      - plot:
          - {x: x, y: y}
          - {x: x, y: fit.fitted, style: line, label: Line}
        x_label: Days to settle
        y_label: Cost, in thousands
        caption: >-
          The last claim is far below the trend of the other nine, but it has dragged the line down toward
          itself. Its residual, {e[10]:2}, is not even the largest in size.

  - title: Residuals are not equally variable
    teaches: [residual-variance-and-leverage, residual-varies-less-than-error, residuals-are-correlated]
    body:
      - |
        A point with leverage h pulls the fit the share h of the way toward any error of its own. So
        part of the error vanishes into the fit, and the residual shows the rest. Even when every
        error ε has the same variance σ²,
      - math: \operatorname{Var}(e_i) = \sigma^2 (1 - h_{ii})
      - |
        A residual varies less than its error, and least where the leverage is highest. The last
        claim has h = {h[10]:3}, so its residual has only {100*(1 - h[10]):0}% of an error's variance. We
        should expect it to be small, and judge it more strictly.

        Residuals are not independent either, since they all come from one fit. With an intercept
        they sum to zero, so any one is fixed by the rest.

  - title: The standardized residual
    teaches:
      - standardized-residual
      - standardized-residual-divisor
      - standardized-residuals-unit-free
      - equal-residuals-unequal-leverage
      - standardized-residual-from-data
    defines:
      - term: standardized residual
        also: [standardised residual, rstandard]
        means: A residual divided by its estimated standard error, s√(1 - h).
    body:
      - Estimate σ by s, and divide each residual by its own standard error. That is the standardized residual.
      - math: r_i = \frac{e_i}{s \sqrt{1 - h_{ii}}}, \qquad s = \sqrt{\frac{\text{SSE}}{n - k - 1}}
      - |
        Here k counts the predictors. Both e and s are in the units of y, so r has no units, and means
        the same in every data set. With s = {fit.s:3}, the last claim has r = {r[10]:2}. Plain e/s, a rough
        version that Frees also lists, is only {e[10]/fit.s:2}.

        From raw data, fit the line first. With Sxx and Syy for the sums of squared deviations, and Sxy
        for the cross products, the slope is Sxy/Sxx, and SSE = Syy - Sxy²/Sxx. Then find e, s and h.

  - example: standardized-residual

  - title: The studentized residual
    teaches: [studentized-residual-from-refit, studentized-leaves-point-out, outlier-inflates-own-yardstick, studentized-follows-t]
    defines:
      - term: studentized residual
        also: [studentised residual, rstudent]
        means: In Frees and R, a residual over s(i)√(1 - h), where s(i) comes from a fit without that observation.
    body:
      - |
        A wild point inflates s, and so stretches the ruler that it is measured with. The cure is to
        refit without observation i, and take s from that fit. Call it s(i). The refit has one row
        fewer, and so one degree of freedom fewer. The result is the studentized residual:
      - math: >-
          t_i = \frac{e_i}{s_{(i)} \sqrt{1 - h_{ii}}}, \qquad
          s_{(i)} = \sqrt{\frac{\text{SSE}_{(i)}}{n - k - 2}}
      - |
        The residual and the leverage still come from the fit to all the data. Without the last
        claim, s falls from {fit.s:3} to {refit.s:3}, and its studentized residual is {t:2}. It now stands
        out plainly. With normal errors this ratio has a Student's t distribution, hence the name. It has
        the refit's n - k - 2 degrees of freedom, though Frees's online text prints n - (k + 1).

  - turn: studentized-residual-from-refit

  - title: Flagging outliers
    teaches: [count-outliers-from-residuals, share-of-residuals-beyond-two, outlier-either-sign]
    body:
      - |
        In a large sample with normal errors, scaled residuals are close to standard normal. About 5%
        are beyond 2 in either direction, and about 0.3% beyond 3. Frees flags an outlier when the
        standardized residual is beyond 2. ISL looks for studentized residuals beyond 3.
      - trap: Ten of my 200 standardized residuals are beyond 2, so the model is bad.
        tempts: each of them is flagged.
        truth: That is about what a correct model gives. A flag is a reason to look at the record.
      - trap: Studentized means the same in both books.
        tempts: they use the same word.
        truth: >-
          ISL uses it for a residual over its estimated standard error, and mentions no refit. Frees and
          R keep it for the version with s(i). Go by the definition in the question.

  - check: residual-variance-and-leverage
  - check:
      ask: A residual is -6, with s = 4 and leverage 0.64. What is the standardized residual?
      right: "-2.5"
      wrong: ["-1.5", "-4.17", "-1.88"]
      why: Its standard error is 4√(1 - 0.64) = 2.4, and -6/2.4 = -2.5.
