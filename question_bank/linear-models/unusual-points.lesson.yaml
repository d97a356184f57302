values:
  x: grid(1, 10, 16)
  y: 10 + 2*x + normal(0, 1.2, 16)
  base: ols(x, y)
  px: "[5.5, 20, 20]"
  py: base.coefficients[1] + base.coefficients[2]*px + [17, 0, -27]
  a: ols(concat(x, px[1]), concat(y, py[1]))
  b: ols(concat(x, px[2]), concat(y, py[2]))
  c: ols(concat(x, px[3]), concat(y, py[3]))
mentions: [prediction interval]
pages:
  - title: Three ways to be odd
    body:
      - Sixteen claims follow a line. Three more, A, B and C, look odd. Which should worry you?
      - plot:
          - {x: x, y: y}
          - {x: px, y: py, names: "['A', 'B', 'C']"}
        x_label: Weeks off work
        y_label: Cost
        caption: A is far from the trend, B is far out in x, and C is both.

  - title: Add them one at a time
    teaches:
      - spot-the-unusual-point
      - outlier-versus-leverage-definition
      - central-outlier-inflates-s
      - outlier-at-mean-keeps-slope
      - good-leverage-point-raises-r2
      - good-leverage-point-precision
      - leverage-point-need-not-be-outlier
      - point-can-be-outlier-and-leverage
      - edge-outlier-moves-slope-more
      - one-point-can-swing-the-line
    body:
      - table:
          Data: "['The 16', 'With A', 'With B', 'With C']"
          Slope: round([base.coefficients[2], a.coefficients[2], b.coefficients[2], c.coefficients[2]], 2)
          Its standard error: round([base.se[2], a.se[2], b.se[2], c.se[2]], 3)
          s: round([base.s, a.s, b.s, c.s], 2)
          R²: round([base.r2, a.r2, b.r2, c.r2], 3)
      - |
        A is an outlier: its response is unusual for its x. It sits at the mean of x, so it lifts the
        line a little and does not tilt it. But its squared residual inflates s, which widens every
        interval, and it lowers R².

        B is a high leverage point, but no outlier. It agrees with the others, so the line stays. It
        adds to the total sum of squares and not to SSE, so R² rises. It also spreads out x, which
        makes the slope more precise. But the line now leans heavily on B being right, which is why ISL
        warns that high leverage points tend to have a large effect on the fit.

        C is both, and that is the dangerous kind. Its miss acts on a long lever, and this one claim
        in 17 cuts the slope from {base.coefficients[2]:2} to {c.coefficients[2]:2}.

  - check: spot-the-unusual-point

  - title: A measure for each
    teaches: [classify-point-from-diagnostics, statements-on-diagnostics, slope-change-from-deleting-a-point, influential-point-small-residual]
    defines:
      - term: sensitivity analysis
        means: Seeing how much the results change after a small change, such as deleting one observation.
    body:
      - With several predictors no picture will do, so use numbers. Here k counts the predictors.
      - rows:
          - [Is it, Look at, Frees's guide]
          - [An outlier?, Standardized residual, Beyond 2 in size]
          - [High in leverage?, Leverage, Above 3(k + 1)/n]
          - [Influential?, Cook's distance, Far above 1/n]
      - |
        Do not trust the plain residual: a point like C drags the line toward itself.

        The most direct check, a sensitivity analysis, is to refit without the point. From sums, take
        its x, y, x² and xy out of the four totals, lower n by 1, and find the slope again:
      - math: b_1 = \frac{\sum xy - (\sum x)(\sum y)/n}{\sum x^2 - (\sum x)^2/n}

  - example: slope-change-from-deleting-a-point

  - title: What to do about it
    teaches: [choose-action-for-unusual-point, dummy-for-one-point, transform-predictor-to-cut-leverage]
    defines:
      - term: robust estimation
        also: [robust regression]
        means: Fitting by a method that limits how much any one observation can move the result.
    body: |
      First look for the cause, since the cause decides the action.

      - A recording error: correct it if you can find the true value, and otherwise remove it.
      - A record from outside the population, such as a bus among cars: remove it, and say so.
      - A special cause that can recur, such as a hurricane: add a dummy variable for it. A dummy for
        just one observation fits it exactly, so the other coefficients are as if it were deleted.
      - A skewed predictor whose large values have high leverage: take its logarithm, or replace it
        with another measure. Transforming the response does nothing to leverage.
      - No cause to be found: keep the point, and comment on its effect. If that is large, report the
        fits with and without it.

      Robust estimation is a middle course. It replaces least squares with a method that limits the
      pull of any one point.

  - check: choose-action-for-unusual-point

  - title: Traps
    teaches: [influential-is-not-wrong, outlier-may-signal-missing-predictor, deleting-outliers-understates-risk]
    body:
      - trap: An influential point is a mistake in the data.
        tempts: it upsets the fit.
        truth: >-
          Influence shows only that the results depend on it. It may be the most informative record you have.
      - trap: Delete the outliers, since the fit improves.
        tempts: s does fall.
        truth: >-
          An outlier may be telling you that a predictor is missing. And future claims will have such
          values too, so deleting valid ones makes prediction intervals too narrow.

  - check: central-outlier-inflates-s
