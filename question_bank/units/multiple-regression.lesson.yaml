opening:
  - title: From one predictor to many
    body: |
      A claim depends on more than one thing, and those things tend to move together. Young drivers
      have older cars, and large buildings have more sprinklers. To tell their effects apart, you must
      put them in one model.

      - First you will fit that model with matrices, and find how precise its estimates are.
      - Then you will learn what a coefficient means when other predictors are held fixed.
      - Three lessons then widen what a linear model can describe: categories, effects that depend on
        each other, and curves. Each adds new columns, and least squares does the rest.
      - Last, you will see how to picture and measure what one predictor adds to the others.
closing:
  - title: Which column to add
    body:
      - Here D is a 0/1 dummy, and z is 1 once x reaches c. Each model is linear in its coefficients.
      - rows:
          - [You want, Use, Its coefficient is]
          - [Two parallel lines, x and D, "For D, the gap between the lines"]
          - [Two slopes, "x, D and xD", "For xD, the difference in slope"]
          - [A bend at c, x and z(x - c), "For z(x - c), the change in slope"]
          - [A peak or a trough, x and x², "For x², negative at a peak"]
          - [Percentage changes, ln y on ln x, An elasticity]
      - |
        When a predictor is in more than one term, no single coefficient gives its whole effect. Write
        out the model for each group, or take the derivative.
  - check: main-effect-is-at-zero
