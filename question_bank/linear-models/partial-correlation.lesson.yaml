values:
  n: 24
  area: grid(1, 5, n)
  spend: normal(3*area, 1.3)
  loss: normal(10 + 24*area - 3*spend, 2.2)
  a: 0.06 + 0.88*(area - min(area))/(max(area) - min(area))
  b: 0.15 + 0.75*(spend - min(spend))/(max(spend) - min(spend))
  c: 0.1 + 0.75*(loss - min(loss))/(max(loss) - min(loss))
  short: ols(area, loss)
  e1: short.residuals
  e2: ols(area, spend).residuals
  full: ols(columns(area, spend), loss)
  t: full.coefficients[3]/full.se[3]
  partial: cor(e1, e2)
require:
  - cor(spend, loss) > 0.75 and -0.9 < partial < -0.8
pages:
  - title: Seeing several variables at once
    teaches: [scatterplot-matrix-shows-pairs, correlation-matrix-misses-curves]
    defines:
      - term: scatterplot matrix
        also: [scatter plot matrix, half scatterplot matrix, pairs plot]
        means: A grid of scatter plots, one for each pair of variables.
      - term: correlation matrix
        means: A table of the correlation of each pair of variables.
    body:
      - |
        For {n} buildings you have the floor area, the spending on fire protection, and the fire loss.
        A page has only two dimensions, so how do you look at three variables?

        A scatterplot matrix plots every pair, in a grid. A panel has its row's variable on the
        vertical axis, and its column's on the horizontal. The upper half would repeat the lower with
        the axes swapped, so it is often left off. A correlation matrix sums up each panel in a number:
      - rows:
          - ["", Area, Spending]
          - [Spending, "{cor(area, spend):2}", ""]
          - [Loss, "{cor(area, loss):2}", "{cor(spend, loss):2}"]
      - |
        The numbers measure only straight-line patterns, and can miss a curve that the panels show. And
        both matrices see only pairs. Each panel ignores all the other variables.

  - title: A half scatterplot matrix
    teaches: [statements-on-a-scatterplot-matrix]
    body:
      - plot:
          - {x: "concat(a, a, 1 + b)", y: "concat(1 + b, c, c)"}
        levels: "[1]"
        marks: "[1]"
        x_ticks: "[0, 1, 2]"
        y_ticks: "[0, 1, 2]"
        x_label: "Columns: area (left), spending (right)"
        y_label: "Rows: spending (top), loss (bottom)"
        caption: >-
          Each variable is rescaled to fit its panel. A tighter band means a higher R² for that pair. At the
          bottom right, loss rises with spending. But both rise with area, so that may be all we are seeing.

  - title: Take the other predictors out
    teaches: [added-variable-plot-axes]
    defines:
      - term: added variable plot
        also: [partial regression plot]
        means: A plot of y's residuals against one predictor's, after each is regressed on the other predictors.
    body:
      - |
        We want to see loss against spending with area held fixed. A residual does just that. It is
        what remains of a variable once the predictors have been controlled for. So take three steps.

        - Regress y on the other predictors, and call the residuals e₁. They say how much more each
          building lost than is usual for its area.
        - Regress the predictor of interest on those same predictors, and call the residuals e₂.
          They say how much more it spent than is usual for its area.
        - Plot e₁ against e₂.

        This is an added variable plot, also called a partial regression plot. The other predictors,
        however many, have their linear effects removed from both axes.

  - title: The added variable plot
    teaches: [added-variable-plot-slope]
    body:
      - plot:
          - {x: e2, y: e1}
          - {x: e2, y: "ols(e2, e1).fitted", style: line, label: Line}
        x_label: Residual of spending
        y_label: Residual of loss
        caption: >-
          Now the pattern falls. The line's slope, {ols(e2, e1).coefficients[2]:2}, is exactly the coefficient
          of spending in the multiple regression, and its misses are that model's residuals.

  - title: The partial correlation
    teaches: [partial-correlation-is-of-residuals, partial-correlation-from-t, partial-correlations-from-one-fit,
              partial-correlation-sign, partial-correlation-can-be-larger, partial-correlations-rank-as-t]
    defines:
      - term: partial correlation
        also: [partial correlation coefficient]
        means: The correlation of the two sets of residuals in an added variable plot.
    body:
      - |
        The correlation of e₁ and e₂ is the partial correlation of y and the predictor. Here it is
        {partial:3}, while their ordinary correlation is {cor(spend, loss):3}. It can be larger or smaller than
        the ordinary one, or of the opposite sign.

        You need not make the plot to find it. With the predictor's t statistic from the full model, which
        has k predictors,
      - math: r = \frac{t}{\sqrt{t^2 + n - k - 1}}
      - |
        Spending has t = {t:2} on {full.df} degrees of freedom, which again gives {t/sqrt(t^2 + full.df):3}. So one
        regression gives every predictor's partial correlation. Each has the sign of its coefficient, and
        the predictor with the largest |t| has the strongest.

  - example: partial-correlation-from-t

  - title: A share of what was left
    teaches: [squared-partial-correlation-share, partial-correlation-from-two-fits, coefficient-from-added-variable-sums,
              residual-se-from-partial-regression-plot, r2-from-correlation-matrix-and-partial]
    body:
      - |
        The plot is a simple regression, and r² is its R². Its total sum of squares, Σe₁², is the error
        sum of squares without the predictor. What its line leaves is the one with it. So
      - math: r^2 = \frac{\text{SSE}_{\text{without}} - \text{SSE}_{\text{with}}}{\text{SSE}_{\text{without}}}
      - |
        Adding the predictor multiplies both SSE and 1 - R² by 1 - r². Since the residuals have mean
        zero, plain sums give the rest:
      - math: >-
          r = \frac{\sum e_1 e_2}{\sqrt{\sum e_1^2 \sum e_2^2}}, \qquad
          \text{SSE}_{\text{with}} = \sum e_1^2 - \frac{(\sum e_1 e_2)^2}{\sum e_2^2}
      - To go from r back to t, use t = r√(n - k - 1)/√(1 - r²).

  - turn: partial-correlation-from-two-fits

  - title: Traps
    teaches: [partial-correlation-misses-curves]
    body:
      - trap: The plot is a simple regression, so it has n - 2 degrees of freedom.
        tempts: it shows one line.
        truth: The other predictors were fitted first. For s and t, use n - k - 1.
      - trap: With the partial correlation in hand, the plot adds nothing.
        tempts: the formula is so much quicker.
        truth: Like any correlation, it can miss a curve. The plot would show one.

  - check: scatterplot-matrix-shows-pairs
  - check: partial-correlation-sign
