values:
  x: "[1, 2, 3, 4, 5, 9]"
  y: "[5, 8, 8, 12, 13, 13]"
  fit: ols(x, y)
  refit: ols(first(x, 5), first(y, 5))
  without: refit.coefficients[1] + refit.coefficients[2]*x
  moved: sum((fit.fitted - without)^2)
  h: fit.leverage[6]
  r: fit.residuals[6]/(fit.s*sqrt(1 - h))
  d: moved/(2*fit.s^2)
mentions: [F distribution]
pages:
  - title: Does one record decide the answer?
    body:
      - A rate is to be set from six employers. Would it change much if the largest had not been insured?
      - plot:
          - {x: x, y: y}
          - {x: x, y: fit.fitted, style: line, label: All six}
          - {x: x, y: without, style: line, label: First five}
        x_label: Payroll
        y_label: Claims
        caption: Leverage says that a point could move the line. Leaving it out shows that this one does.

  - title: Measure how far the fit moves
    teaches: [cooks-distance-from-refit, cook-sums-all-fitted-values, cook-measures-influence, cook-unit-free]
    defines:
      - term: Cook's distance
        also: [Cook's D, Cooks distance]
        means: The sum of squared changes in all the fitted values when one observation is deleted, divided by (k + 1)s².
      - term: influential point
        also: [influential observation]
        means: An observation whose deletion would change the fit a great deal.
    body:
      - Compare the two lines at all n values of x, the deleted one's included.
      - table: {Payroll: x, All six: "round(fit.fitted, 2)", First five: "round(without, 2)"}
        across: true
      - |
        The squared changes add up to {moved:1}. Divide by s², from all the data, to remove the units,
        and by the k + 1 coefficients, to compare models of any size. That is Cook's distance. The
        subscript (i) means "fitted without observation i".
      - math: >-
          D_i = \frac{\sum_{j=1}^{n} (\hat{y}_j - \hat{y}_{j(i)})^2}{(k + 1) s^2}
          = \frac{\val{moved:1}}{2 \times \val{fit.s^2:3}} = \val{d:2}
      - A point that moves the fit a great deal, as this one does, is an influential point.

  - title: No refit is needed
    teaches:
      - cooks-distance-from-standardized
      - cooks-distance-from-raw-residual
      - most-influential-observation
      - cook-uses-both-ingredients
      - cook-is-a-product
      - cook-needs-no-refit
      - cook-ignores-sign
      - cook-zero-residual
      - cook-quadratic-in-residual
    body:
      - |
        Refitting once for each row would be slow. Algebra gives exactly the same number from the one
        fit, using the standardized residual r and the leverage h.
      - math: >-
          D_i = r_i^2 \times \frac{h_{ii}}{(k + 1)(1 - h_{ii})}, \qquad
          r_i^2 = \frac{e_i^2}{s^2 (1 - h_{ii})}
      - |
        The largest employer has r = {r:3} and h = {h:3}, which again gives {r^2*h/(2*(1 - h)):2}.

        The first factor asks whether the point disagrees with the rest, and depends on the responses.
        It is a square, so D is never negative. The second asks whether the point has any pull, and
        depends only on the predictors. Influence takes both. A point with no residual has D = 0,
        however far out it lies: the others give the same line without it.

  - example: cooks-distance-from-raw-residual
  - turn: cooks-distance-from-raw-residual

  - title: How large is large?
    teaches: [cook-typical-size, cook-against-f, cook-can-exceed-one]
    body:
      - |
        An ordinary point has r² near 1, and h near (k + 1)/n, which is small. Put those in, and
        D is about 1/n. Look into any observation with many times that.

        Frees's other rule of thumb is to compare D with the F distribution on k + 1 and n - k - 1
        degrees of freedom. D has no upper limit of 1, since h/(1 - h) grows without bound as h nears 1.
      - trap: The point with the largest residual is the most influential.
        tempts: it is the one that the model misses most.
        truth: A smaller miss at a high leverage can count for more. Compare r²h/(1 - h).
      - trap: In terms of e, D is e²h/((k + 1)s²(1 - h)).
        tempts: the formula seems to have just one 1 - h.
        truth: There is another inside r². If you start from e, divide by (1 - h)².

  - title: When the pieces are in disguise
    teaches: [cooks-distance-from-hat-row, cooks-distance-from-summaries, cooks-distance-from-two-lines]
    body:
      - |
        A row of the hat matrix gives both h, its entry on the diagonal, and ŷ, the row times the
        responses. With an intercept, equal responses would be fitted exactly, so each row adds up to 1.
        That recovers a missing entry.

        Summary statistics give a line too. Its slope is the correlation times sd(y)/sd(x), and it passes
        through the means. R² is the squared correlation, and SSE is (1 - R²)(n - 1)sd(y)².

        If you have the lines with and without the point, their gap is itself a line. Let g be the gap
        at the mean of x, and d the difference in slopes. The deviations of x sum to zero, so
      - math: \sum_{j=1}^{n} [g + d (x_j - \bar{x})]^2 = n g^2 + d^2 (n - 1) s_x^2
      - That is the numerator of D.

  - check: most-influential-observation
  - check: cook-uses-both-ingredients
