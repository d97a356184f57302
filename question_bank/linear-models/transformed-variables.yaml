reading: Frees 3.2.2, 3.5.2; ISL 3.3.2
subject: transformed variables in linear models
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
    title: Predict from a model for ln y
    given:
      b0: decimal(1.2, 3, 2) | the intercept
      b1: decimal(0.3, 0.9, 2) | the coefficient of ln x₁
      b2: decimal(0.02, 0.09, 3) | the coefficient of x₂
      x1: integer(12, 60) | the value of x₁ | above 0
      x2: integer(3, 12) | the value of x₂
    valid:
      - if: abs(eta) < 30
        say: The fitted ln y must be between -30 and 30.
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
    title: The exact percentage change in a model for ln y
    difficulty: 2
    given:
      b0: decimal(1.2, 4, 2) | the intercept
      b1: decimal(0.3, 0.85, 2) | the coefficient of ln x₁
      b2: decimal(0.04, 0.12, 3) | the coefficient of x₂
      rise: choice([30, 40, 50, 60, 75, 80]) | the percentage rise in x₁ | percent, above -100
      added: integer(2, 5) | the rise in x₂
    valid:
      - if: abs(gap) < 20
        say: The change in ln y must be between -20 and 20.
    symbols: {gap: Change in ln y, rise: p, added: d}
    question:
      - A fitted model is
      - listing: "ln y = {b0} {b1:+} ln x₁ {b2:+} x₂"
      - >-
        Predictions of y are found by exponentiating. Calculate the exact percentage change in the
        prediction when x₁ rises by {rise}% and x₂ rises by {added} {added|unit|units}.
    hint: Find the change in ln y first. A difference of logarithms is the logarithm of a ratio.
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
        sheet: Percentage change in y from a change of d in ln y
        notation: \text{percentage change in } y = 100 (e^d - 1)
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
    title: The highest prediction of a fitted quadratic
    difficulty: 2
    given:
      b0: decimal(10, 60, 1) | the intercept
      b2: decimal(-0.09, -0.02, 3) | the coefficient of x² | below 0
      b1: round(-2*b2*uniform(25, 55), 2) | the coefficient of x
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
    title: A slope's standard error after a change of units
    difficulty: 2
    cases:
      - name: months
        words: {old_y: thousands of dollars, new_y: dollars, old_x: years, new_x: months}
        formulas: {y_factor: 1000, x_factor: 12}
      - name: days
        words: {old_y: hundreds of dollars, new_y: dollars, old_x: weeks, new_x: days}
        formulas: {y_factor: 100, x_factor: 7}
      - name: quarters
        words: {old_y: thousands of dollars, new_y: hundreds of dollars, old_x: years, new_x: quarters}
        formulas: {y_factor: 10, x_factor: 4}
    given:
      b1: decimal(1.2, 9, 2) | the slope in the old units
      t: decimal(2.2, 6, 2) | its t statistic
    valid:
      - if: b1*t > 0
        say: The slope and its t statistic must be nonzero and have the same sign.
    symbols: {slope: New slope, se: New se}
    question: >-
      Claim cost in {old_y} is regressed on claim duration in {old_x}. The slope is {b1}, with a t
      statistic of {t}. The model is refitted with cost in {new_y} and duration in {new_x}. Calculate
      the standard error of the new slope.
    hint: Find the new slope from its units. Which statistic has no units at all?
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

  - id: log-log-scale-to-another-group
    title: Scale a prediction to another size and group, in a log-log model
    difficulty: 2
    given:
      b1: decimal(0.55, 0.85, 2) | the coefficient of ln x
      b2: decimal(0.3, 0.9, 2) | the coefficient of D
      b3: decimal(-0.16, -0.05, 2) | the coefficient of D ln x
      x1: 10*integer(2, 9) | the direct insurer's premium volume | above 0
      x2: 10*integer(15, 40) | the agency insurer's premium volume | above 0
      known: round(x1*uniform(0.2, 0.35), 1) | the direct insurer's predicted expenses | above 0
    valid:
      - if: abs(eta) < 30
        say: The fitted ln y must be between -30 and 30.
    symbols: {known: ŷ₁, slope: Elasticity, yhat: ŷ₂}
    question:
      - "Insurers' expenses y are modeled from their premium volume x. You are given:"
      - items:
          - The fit is ln y = b₀ {b1:+} ln x {b2:+} D {b3:+} D ln x.
          - D is 1 for an insurer that sells through agents, and 0 for one that sells directly.
          - Predictions of y are found by exponentiating.
          - A direct insurer with x = {x1} has predicted expenses of {known}.
      - Calculate the predicted expenses of an insurer that sells through agents and has x = {x2}.
    hint: The known prediction gives b₀, once it is on the log scale. Then write the line for D = 1.
    steps:
      - name: b0
        say: The direct insurer has D = 0, so its prediction gives the intercept.
        formula: ln(known) - b1*ln(x1)
      - name: slope
        say: For D = 1, the product's coefficient is added to that of ln x.
        formula: b1 + b3
        mistakes:
          - formula: b1
            say: You left out the interaction, which changes the elasticity for D = 1.
      - name: eta
        say: The dummy's coefficient is added to the intercept.
        formula: b0 + b2 + slope*ln(x2)
        mistakes:
          - formula: b0 + slope*ln(x2)
            say: You left out the dummy's own coefficient.
          - formula: ln(known) + b2 + slope*ln(x2/x1)
            say: You applied the interaction only to the change in ln x. When D becomes 1, it applies to all of ln x.
      - name: yhat
        say: Return to the original scale.
        formula: exp(eta)
        mistakes:
          - formula: eta
            say: That is the prediction of ln y. Exponentiate it.
    answer: {value: yhat, decimals: 1, range: [0, null]}
    meaning: The elasticity is {b1} for direct insurers, and {slope} for those with agents.

  - id: marginal-cost-from-a-log-quadratic
    title: A marginal cost from an elasticity that varies
    difficulty: 2
    given:
      b0: decimal(5.5, 7, 2) | the intercept
      b1: decimal(0.2, 0.45, 2) | the coefficient of ln x
      b2: decimal(0.02, 0.04, 3) | the coefficient of (ln x)²
      x: 50*integer(3, 16) | the number of claims | above 0
    valid:
      - if: abs(b0 + b1*u + b2*u^2) < 30
        say: The fitted ln y must be between -30 and 30.
    symbols: {slope: Elasticity, rate: dy/dx}
    question:
      - The cost y of running a claims office is modeled from the number of claims x that it handles.
      - math: \ln y = \val{b0} \val{b1:+} \ln x \val{b2:+} (\ln x)^2
      - >-
        Predictions of y are found by exponentiating. Calculate the marginal cost at x = {x}, which is the derivative of
        the predicted y with respect to x.
    hint: The derivative of ln y with respect to ln x is the elasticity, which is (dy/dx)(x/y).
    steps:
      - {name: u, say: The model is a quadratic in u = ln x., formula: ln(x)}
      - name: slope
        say: The elasticity is the derivative of ln y with respect to u.
        formula: b1 + 2*b2*u
        mistakes:
          - formula: b1
            say: The squared term changes with x too, so b₁ alone is not the elasticity.
          - formula: b1 + b2*u
            say: The derivative of u² is 2u.
      - {name: yhat, say: Predict the cost itself., formula: exp(b0 + b1*u + b2*u^2)}
      - name: rate
        say: An elasticity is dy/y over dx/x, so multiply it by y/x.
        formula: slope*yhat/x
        mistakes:
          - formula: yhat/x
            say: That is the average cost of a claim. The marginal cost is the elasticity times it.
          - formula: slope
            say: That is the elasticity, a ratio of percentage changes. Multiply it by y/x.
    answer: {value: rate, decimals: 1, range: [null, null]}
    meaning: The average cost is {yhat/x:1} a claim. The marginal cost is lower than that wherever the elasticity is below 1.
facts:
  - id: log-log-slope-is-elasticity
    core: true
    right: >-
      When ln y is regressed on ln x, a slope of 0.4 means that a 1% rise in x goes with a rise in y of
      about 0.4%.
    wrong: >-
      When ln y is regressed on ln x, a slope of 0.4 means that a 1% rise in x goes with a rise in y of
      about 40%.
    why: The slope is an elasticity. The prediction is multiplied by 1.01 to the power 0.4, about 1.004.
    group: log-slope-meaning
  - id: log-response-is-multiplicative
    core: true
    right: When ln y is regressed on x, each extra unit of x changes the predicted y by the same percentage.
    wrong: When ln y is regressed on x, each extra unit of x changes the predicted y by the same amount.
    why: Adding b to ln y multiplies y by exp(b), so the amount of the change depends on where y starts.
    group: log-slope-meaning
  - id: squared-term-fits-by-least-squares
    core: true
    right: >-
      The model y = β₀ + β₁x + β₂x² + ε can be fitted by ordinary least squares, as it is linear in the
      coefficients.
    wrong: >-
      The model y = β₀ + β₁x + β₂x² + ε cannot be fitted by ordinary least squares, as it is not linear
      in x.
    why: Treat x² as a second predictor. It is the coefficients that must enter linearly.
    group: ols-linear-in-coefficients
  - id: back-transform-gives-median
    core: false
    right: >-
      If ln y follows a linear model with normal errors, exponentiating the mean of ln y gives less than
      the mean of y.
    wrong: >-
      If ln y follows a linear model with normal errors, exponentiating the mean of ln y gives more than
      the mean of y.
    why: It gives the median of a lognormal variable. The mean is larger by the factor exp(σ²/2).
  - id: rescaling-keeps-t
    core: true
    right: Multiplying a predictor by 10 divides its coefficient by 10 and leaves its t statistic unchanged.
    wrong: Multiplying a predictor by 10 divides its coefficient by 10 and divides its t statistic by 10.
    why: The standard error is divided by 10 as well, so the ratio stays as it was.
  - id: rescaling-before-log
    core: false
    right: When ln y is regressed on x, restating y in cents rather than dollars leaves the slope as it was.
    wrong: When ln y is regressed on x, restating y in cents rather than dollars multiplies the slope by 100.
    why: >-
      Multiplying y by 100 adds ln 100 to every log response. The slope describes a percentage
      change, which is the same in any units.
  - id: log-predictor-doubling
    core: false
    right: In the fitted model ŷ = 5 + 3 ln x, doubling x adds the same amount to ŷ wherever x starts.
    wrong: In the fitted model ŷ = 5 + 3 ln x, adding 2 to x adds the same amount to ŷ wherever x starts.
    why: Doubling adds 3 ln 2. Adding 2 matters less and less as x grows, since it is a smaller share of x.
    group: log-slope-meaning
  - id: quadratic-linear-coefficient
    core: true
    right: In the fitted model ŷ = 4 + 6x - 0.5x², the slope of the curve is 6 only where x is 0.
    wrong: In the fitted model ŷ = 4 + 6x - 0.5x², the slope of the curve is 6 at every value of x.
    why: The slope is 6 - x. It is 6 at x = 0, and falls to 0 at the peak, x = 6.
  - id: elasticity-is-ratio-of-percentages
    core: true
    right: An elasticity is the percentage change in y per percentage change in x.
    wrong: An elasticity is the percentage change in y per unit change in x.
    why: It is the slope of ln y on ln x, and a small change in a logarithm is a proportional change.
    group: log-slope-meaning
  - id: linear-model-can-curve
    core: true
    right: A linear regression model can describe a curved relationship between x and y.
    wrong: A linear regression model can describe only straight relationships between x and y.
    why: Linear refers to the coefficients. A predictor such as ln x or x² gives a curve.
    group: ols-linear-in-coefficients
  - id: coefficient-inside-exp-is-nonlinear
    core: true
    right: The model y = β₀ + exp(β₁x) + ε is a nonlinear regression model.
    wrong: The model y = β₀ + β₁exp(x) + ε is a nonlinear regression model.
    why: >-
      A model is nonlinear when a coefficient sits inside a function. A known function of x is just another
      predictor.
  - id: binning-is-a-transformation
    core: true
    right: Any known function of a predictor, smooth or not, is allowed in a linear model.
    wrong: A function of a predictor has to be smooth before it can enter a linear model.
    why: Any column that can be computed from x will do, even an indicator that jumps from 0 to 1 at some age.
  - id: natural-log-gives-percentages
    core: true
    right: A rise of 0.02 in ln y is a rise of about 2% in y.
    wrong: A rise of 0.02 in ln y is a rise of about 0.02% in y.
    why: It multiplies y by exp(0.02), about 1.02. This is why regression uses natural logarithms.
