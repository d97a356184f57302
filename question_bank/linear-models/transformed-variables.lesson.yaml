values:
  value: round(exp(grid(3, 7, 22)), 0)
  loss: exp(normal(1.1 + 0.6*ln(value), 0.1))
  fit: ols(ln(value), ln(loss))
  b: round(fit.coefficients, 2)
  curve: grid(20, 1100, 60)
mentions: [R²]
pages:
  - title: A relationship that bends
    body:
      - A house worth twice as much does not have twice the loss, since most claims damage only part of it.
      - plot:
          - {x: value, y: loss}
          - {x: curve, y: "exp(b[1] + b[2]*ln(curve))", style: line, label: Fit}
        x_label: Value of house, in thousands
        y_label: Loss, in hundreds
        caption: This curve comes from a linear model. It is the fit ln y = {b[1]} {b[2]:+} ln x.

  - title: Linear in the coefficients
    teaches: [linear-model-can-curve, squared-term-fits-by-least-squares, binning-is-a-transformation,
              coefficient-inside-exp-is-nonlinear, quadratic-linear-coefficient, peak-of-fitted-quadratic]
    defines:
      - term: polynomial regression
        means: A linear model whose predictors are powers of one variable, such as x and x².
      - term: nonlinear regression
        means: A regression in which the coefficients do not enter linearly, as in β₀ + exp(β₁x).
    body:
      - |
        "Linear" refers to the coefficients. Any known function of x can be a predictor: ln x, exp(x),
        x², or even an indicator that x is above 65. Compute the new column, and use ordinary least
        squares. A nonlinear regression has a coefficient inside a function, as in β₀ + exp(β₁x), and
        no new column can mend that.

        Using powers of x is called polynomial regression. With a square,
      - math: \hat{y} = b_0 + b_1 x + b_2 x^2, \qquad \frac{d\hat{y}}{dx} = b_1 + 2 b_2 x
      - |
        You cannot change x and hold x² fixed, so b₁ is the slope only at x = 0. The curve turns where
        the slope is zero, at x = -b₁/(2b₂). That is a peak if b₂ is negative.

        With two predictors, adding both squares and their product gives what Frees calls a second-order model.

  - title: Logarithms measure percentages
    teaches: [natural-log-gives-percentages, log-response-is-multiplicative, log-log-slope-is-elasticity,
              elasticity-is-ratio-of-percentages, percent-change-in-log-model]
    defines:
      - term: elasticity
        also: [elasticities]
        means: The percentage change in y per percentage change in x, for small changes, which is the slope of ln y on ln x.
    body:
      - |
        Adding d to ln y multiplies y by exp(d). For small d that is about 1 + d, so a rise of 0.02 in
        ln y is a rise of about 2% in y. This is why regression uses natural logarithms.

        So when ln y is regressed on x, each extra unit of x changes y by the same percentage. When
        ln y is regressed on ln x, the slope is an elasticity: the percentage change in y for each
        1% change in x. For our houses, 1% more value goes with about {b[2]}% more loss.

        For a large change, find the change d in ln y first, adding up the terms that move. Then
      - math: \text{percentage change in } y = 100 (e^d - 1)
      - |
        Doubling the value gives d = {b[2]} ln 2 = {b[2]*ln(2):3}. The predicted loss rises by
        {100*(2^b[2] - 1):0}%, and not by {100*b[2]:0}%.

  - title: Four models, four readings
    teaches: [log-predictor-doubling, predict-from-log-model, back-transform-gives-median]
    body:
      - rows:
          - [Response, Predictor, If you, The prediction of y]
          - [y, x, Add 1 to x, Changes by b]
          - [ln y, x, Add 1 to x, Is multiplied by exp(b)]
          - [y, ln x, Multiply x by c, Changes by b ln c]
          - [ln y, ln x, Multiply x by c, Is multiplied by exp(b ln c)]
      - |
        Here b is the slope. To predict from a model for ln y, work out the fitted ln y, and exponentiate
        last. For a house worth 300, it is {b[1]} {b[2]:+} ln 300 = {b[1] + b[2]*ln(300):3}, which gives a
        loss of {exp(b[1] + b[2]*ln(300)):1}.

        With normal errors on the log scale, that estimates the median of y. The mean is higher, because
        y is skewed to the right.

  - example: percent-change-in-log-model
  - turn: predict-from-log-model

  - title: When the elasticity varies
    teaches: [log-log-scale-to-another-group, marginal-cost-from-a-log-quadratic]
    body:
      - |
        Treat u = ln x as an ordinary predictor, and all that you know still applies. A dummy D and
        the product Du give each group its own intercept and its own elasticity. One known prediction,
        put on the log scale, is enough to recover a missing intercept.

        With the terms b₁u + b₂u², the elasticity is the derivative b₁ + 2b₂u, and changes with x.

        An elasticity compares changes in percent. To get the marginal effect, in units of y for
        each unit of x, multiply it by the ratio of the predicted y to x:
      - math: \text{elasticity} = \frac{dy/y}{dx/x}, \qquad \frac{dy}{dx} = \text{elasticity} \times \frac{y}{x}

  - title: A change of units
    teaches: [rescaling-keeps-t, rescaling-before-log, slope-after-change-of-units]
    body:
      - |
        Changing units is a much milder transformation. A slope of $120 a year is $10 a month. So
        multiplying x by a positive c divides its coefficient by c, and multiplying y by c multiplies
        every coefficient by c. The standard errors change in the same way, so no t statistic moves,
        nor does R².

        Inside a logarithm, a new unit only adds a constant. The intercept absorbs it, and the slope stays.
      - trap: A coefficient of 0.7 on a dummy, in a model for ln y, means 70% more.
        tempts: 0.02 does mean about 2% more.
        truth: The shortcut is for small changes. Here y is multiplied by exp(0.7), which is {100*(exp(0.7) - 1):0}% more.

  - check: log-log-slope-is-elasticity
  - check: coefficient-inside-exp-is-nonlinear
