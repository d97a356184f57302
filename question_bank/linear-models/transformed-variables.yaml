reading: Frees 3.2.2, 3.5.2; ISL 3.3.2
lesson: |
  A linear model need only be linear in its coefficients, so logs and powers of the variables are
  allowed. They change what a slope b means.

  - ln y on x: one more unit of x multiplies y by exp(b), a change of about 100b% if b is small.
  - ln y on ln x: b is an elasticity. Multiplying x by c multiplies y by c to the power b.
  - y on ln x: multiplying x by c adds b ln c to y.
  - y on x and x²: the slope is b₁ + 2b₂x, so neither coefficient can be read alone.

  Changing units is milder. Multiplying x by c divides its coefficient and standard error by c,
  and multiplying y by c multiplies every coefficient by c. No t statistic changes, nor does R².

  The usual traps are forgetting to undo the log, and using 100b% for a large change. With normal
  errors, exp of a fitted ln y estimates the median of y, which is below the mean.
symbols: {eta: Fitted ln y, yhat: ŷ, change: Percent}
templates:
  - id: predict-from-log-model
    given:
      b0: decimal(1.2, 3, 2)
      b1: decimal(0.3, 0.9, 2)
      b2: decimal(0.02, 0.09, 3)
      x1: integer(12, 60)
      x2: integer(3, 12)
    valid:
      - if: x1 > 0
        say: x₁ must be positive to have a logarithm.
    question:
      - A fitted model is
      - listing: "ln y = {b0} {b1:+} ln x₁ {b2:+} x₂"
      - >-
        Calculate the prediction of y at x₁ = {x1} and x₂ = {x2}, by undoing the logarithm with no
        adjustment for bias.
    steps:
      - name: eta
        say: Predict on the log scale, taking the logarithm of x₁ only.
        formula: b0 + b1*ln(x1) + b2*x2
        mistakes:
          - formula: b0 + b1*log10(x1) + b2*x2
            say: You used the logarithm to base 10. Use the ln key.
          - formula: b0 + b1*ln(x1) + b2*ln(x2)
            say: You took the logarithm of x₂ as well, but it enters as it is.
      - name: yhat
        say: Return to the original scale.
        formula: exp(eta)
        mistakes:
          - formula: eta
            say: That is the prediction of ln y. Exponentiate it.
          - formula: exp(b0) + x1^b1 + exp(b2*x2)
            say: Terms that add on the log scale multiply on the original scale.
    answer: {value: yhat, decimals: 1, range: [0, null]}
    meaning: With normal errors on the log scale, this estimates the median of y. The mean is higher.

  - id: percent-change-in-log-model
    difficulty: 2
    given:
      b0: decimal(1.2, 4, 2)
      b1: decimal(0.3, 0.85, 2)
      b2: decimal(0.04, 0.12, 3)
      rise: choice([30, 40, 50, 60, 75, 80])
      added: integer(2, 5)
    valid:
      - if: rise > -100
        say: x₁ must stay positive.
    symbols: {gap: Change in ln y, rise: p, added: d}
    question:
      - A fitted model is
      - listing: "ln y = {b0} {b1:+} ln x₁ {b2:+} x₂"
      - >-
        Predictions of y are found by exponentiating. Calculate the exact percentage change in the
        prediction when x₁ rises by {rise}% and x₂ rises by {added} {added|unit|units}.
    steps:
      - name: gap
        say: A rise of p% adds ln(1 + p/100) to ln x₁, and x₂ rises by d. The intercept cancels.
        formula: b1*ln(1 + rise/100) + b2*added
        mistakes:
          - formula: b1*rise/100 + b2*added
            say: ln(1 + p/100) is close to p/100 only for a small change.
          - formula: b1*ln(1 + rise/100) + b2
            say: You allowed for only one unit of x₂.
      - name: change
        say: Exponentiate to get the ratio of the predictions, subtract 1, and write it as a percentage.
        sheet: Percentage change in y from a change in ln y
        formula: 100*(exp(gap) - 1)
        mistakes:
          - formula: 100*gap
            say: 100 times the change in ln y is close to the percentage change only when it is small.
          - formula: 100*exp(gap)
            say: That is the new prediction as a percentage of the old. Subtract 100%.
          - formula: 100*((1 + rise/100)^b1 - 1 + exp(b2*added) - 1)
            say: You added the two percentage changes. They compound.
    answer: {value: change, decimals: 1, percent: true, range: [-100, null]}
    meaning: The prediction is multiplied by {exp(gap):3}, wherever x₁ and x₂ start.

  - id: peak-of-fitted-quadratic
    difficulty: 2
    given:
      b0: decimal(10, 60, 1)
      b2: decimal(-0.09, -0.02, 3)
      b1: round(-2*b2*uniform(25, 55), 2)
    valid:
      - if: b2 < 0
        say: The curve has a maximum only if the coefficient of x² is negative.
    question:
      - A fitted model is
      - listing: "ŷ = {b0} {b1:+} x {b2:+} x²"
      - Calculate the largest prediction that it gives for any x.
    steps:
      - name: x
        say: The slope is b₁ + 2b₂x, and the curve peaks where that is zero.
        sheet: Turning point of a fitted quadratic, where b₁ multiplies x and b₂ multiplies x²
        formula: -b1/(2*b2)
        mistakes:
          - formula: -b1/b2
            say: The derivative of x² is 2x, so the peak is at -b₁/(2b₂).
      - name: yhat
        say: Predict at that point.
        formula: b0 + b1*x + b2*x^2
        mistakes:
          - formula: x
            say: That is where the peak lies. The question asks for its height.
          - formula: b0 + b1*x
            say: You left out the squared term.
          - formula: b1*x + b2*x^2
            say: You left out the intercept.
    answer: {value: yhat, decimals: 2, range: [null, null]}
    meaning: Predictions rise until x = {x:1} and then fall, so b₁ alone is not the effect of x.

  - id: slope-after-change-of-units
    difficulty: 2
    cases:
      - words: {old_y: thousands of dollars, new_y: dollars, old_x: years, new_x: months}
        formulas: {y_factor: 1000, x_factor: 12}
      - words: {old_y: hundreds of dollars, new_y: dollars, old_x: weeks, new_x: days}
        formulas: {y_factor: 100, x_factor: 7}
      - words: {old_y: thousands of dollars, new_y: hundreds of dollars, old_x: years, new_x: quarters}
        formulas: {y_factor: 10, x_factor: 4}
    given:
      b1: decimal(1.2, 9, 2)
      t: decimal(2.2, 6, 2)
    valid:
      - if: b1*t > 0
        say: The slope and its t statistic must be nonzero and have the same sign.
    symbols: {slope: New slope, se: New se}
    question: >-
      Claim cost in {old_y} is regressed on claim duration in {old_x}. The slope is {b1}, with a t
      statistic of {t}. The model is refitted with cost in {new_y} and duration in {new_x}. Calculate
      the standard error of the new slope.
    steps:
      - name: slope
        say: >-
          Each cost is multiplied by {y_factor} and each duration by {x_factor}. A slope is cost per
          unit of duration.
        formula: b1*y_factor/x_factor
        mistakes:
          - formula: b1*y_factor*x_factor
            say: Multiplying the predictor's values by a constant divides the slope by it.
          - formula: b1*y_factor
            say: You allowed for the new unit of cost, but not of duration.
          - formula: b1
            say: That gives the old standard error. It changes with the units, just as the slope does.
      - name: se
        say: The t statistic has no units, so it is unchanged.
        formula: slope/t
        mistakes:
          - formula: slope
            say: That is the new slope. Divide it by the t statistic.
    answer: {value: se, decimals: 2, range: [0, null]}
    meaning: A change of units alters the size of a coefficient, but not the evidence for it.
facts:
  - id: log-log-slope-is-elasticity
    right: >-
      When ln y is regressed on ln x, a slope of 0.4 means that a 1% rise in x goes with a rise in y of
      about 0.4%.
    wrong: >-
      When ln y is regressed on ln x, a slope of 0.4 means that a 1% rise in x goes with a rise in y of
      about 40%.
    why: The slope is an elasticity. The prediction is multiplied by 1.01 to the power 0.4, about 1.004.
    group: log-slope-meaning
  - id: log-response-is-multiplicative
    right: When ln y is regressed on x, each extra unit of x changes the predicted y by the same percentage.
    wrong: When y is regressed on ln x, each extra unit of x changes the predicted y by the same percentage.
    why: >-
      Adding b to ln y multiplies y by exp(b). With the log on x instead, equal percentage changes in x
      add equal amounts to y.
    group: log-slope-meaning
  - id: squared-term-fits-by-least-squares
    right: >-
      The model y = β₀ + β₁x + β₂x² + ε can be fitted by ordinary least squares, as it is linear in the
      coefficients.
    wrong: >-
      The model y = β₀ + β₁x + β₂x² + ε cannot be fitted by ordinary least squares, as it is not linear
      in x.
    why: Treat x² as a second predictor. It is the coefficients that must enter linearly.
    group: ols-linear-in-coefficients
  - id: back-transform-gives-median
    right: >-
      If ln y follows a linear model with normal errors, exponentiating the mean of ln y gives less than
      the mean of y.
    wrong: >-
      If ln y follows a linear model with normal errors, exponentiating the mean of ln y gives more than
      the mean of y.
    why: It gives the median of a lognormal variable. The mean is larger by the factor exp(σ²/2).
  - id: rescaling-keeps-t
    right: Multiplying a predictor by 10 divides its coefficient by 10 and leaves its t statistic unchanged.
    wrong: Multiplying a predictor by 10 divides its coefficient by 10 and divides its t statistic by 10.
    why: The standard error is divided by 10 as well, so the ratio stays as it was.
  - id: rescaling-before-log
    right: >-
      When ln y is regressed on x, restating y in cents rather than dollars changes the intercept
      but not the slope.
    wrong: >-
      When ln y is regressed on x, restating y in cents rather than dollars changes the slope but
      not the intercept.
    why: >-
      Multiplying y by 100 adds ln 100 to every log response. The slope describes a percentage
      change, which is the same in any units.
  - id: log-predictor-doubling
    right: In the fitted model ŷ = 5 + 3 ln x, doubling x adds the same amount to ŷ wherever x starts.
    wrong: In the fitted model ŷ = 5 + 3 ln x, adding 2 to x adds the same amount to ŷ wherever x starts.
    why: Doubling adds 3 ln 2. Adding 2 matters less and less as x grows, since it is a smaller share of x.
    group: log-slope-meaning
  - id: quadratic-linear-coefficient
    right: In the fitted model ŷ = 4 + 6x - 0.5x², the slope of the curve is 6 only where x is 0.
    wrong: In the fitted model ŷ = 4 + 6x - 0.5x², the slope of the curve is 0 only where x is 12.
    why: The slope is 6 - x. It is 6 at x = 0, and falls to 0 at the peak, x = 6.
