reading: Frees 9.5
subject: ARCH and GARCH models
lesson: |
  Financial returns show volatility clustering: large moves, of either sign, come in runs, with calm
  spells between. ARCH and GARCH models describe this through σₜ², the variance of the error εₜ
  given the past.

  - ARCH(p) sets σₜ² to a constant w plus multiples γ of the last p squared errors.
  - GARCH(p, q) also adds multiples δ of the last q conditional variances. Every old shock then has
    a fading effect, so a few parameters give a long memory.

  To keep the variance positive, w > 0 and no γ or δ is negative. If the γs and δs add to less than
  1, the errors are weakly stationary. Their conditional variance moves, but their unconditional
  variance is constant, at w divided by 1 less that sum. A sum near 1 means that volatility lingers.

  The errors have mean zero and are uncorrelated, but their squares are correlated, so they are not
  independent. The usual trap is to think that a changing σₜ² makes the series nonstationary.
templates:
  - id: classify-variance-equation
    title: Classify a conditional variance equation
    difficulty: 2
    given:
      w: decimal(0.2, 2.5, 1) | the constant | above 0
      a: decimal(0.1, 0.3, 2) | the first fraction that the coefficients are built from | above 0, below 1
      b: round(uniform(0.75, 0.96) - a, 2) | the second fraction that the coefficients are built from | above 0, below 1
    valid:
      - if: a + b < 1 - 1e-9
        say: The two fractions must add to less than 1.
    situations:
      - situation: σₜ² = {w} + {a + b}ε²ₜ₋₁
        answer: Stationary ARCH, with clustered volatility
        because: Only a squared error appears, and its coefficient is between 0 and 1.
        rivals:
          Stationary GARCH, with a lagged variance: >-
            That needs a lagged variance too, with positive coefficients that add to less than 1.
          Valid, but with no finite long-run variance: >-
            That needs terms that cannot be negative, with coefficients that add to 1 or more.
          Invalid, as the variance could be negative: That needs a term that can be negative.
          Independent errors with a constant variance: That needs an equation with no past terms.
      - situation: σₜ² = {w} + {b}ε²ₜ₋₁ + {a}ε²ₜ₋₂
        answer: Stationary ARCH, with clustered volatility
        because: >-
          Only squared errors appear, and their coefficients add to {a + b}, which is below 1. The
          constant is not part of that sum.
        rivals:
          Stationary GARCH, with a lagged variance: >-
            That needs a lagged variance too, with positive coefficients that add to less than 1.
          Valid, but with no finite long-run variance: >-
            That needs terms that cannot be negative, with coefficients that add to 1 or more.
          Invalid, as the variance could be negative: That needs a term that can be negative.
          Independent errors with a constant variance: That needs an equation with no past terms.
      - situation: σₜ² = {w} + {a}ε²ₜ₋₁ + {b}σ²ₜ₋₁
        answer: Stationary GARCH, with a lagged variance
        because: >-
          A lagged variance appears, and the coefficients add to {a + b}, which is below 1. The constant
          is not part of that sum.
        rivals:
          Stationary ARCH, with clustered volatility: >-
            That needs squared errors alone, with positive coefficients that add to less than 1.
          Valid, but with no finite long-run variance: >-
            That needs terms that cannot be negative, with coefficients that add to 1 or more.
          Invalid, as the variance could be negative: That needs a term that can be negative.
          Independent errors with a constant variance: That needs an equation with no past terms.
      - situation: σₜ² - {b}σ²ₜ₋₁ = {w} + {a}ε²ₜ₋₁
        answer: Stationary GARCH, with a lagged variance
        because: >-
          Move the lagged variance to the right, where its coefficient is {b}. The two coefficients add
          to {a + b}, which is below 1.
        rivals:
          Stationary ARCH, with clustered volatility: >-
            That needs squared errors alone, with positive coefficients that add to less than 1.
          Valid, but with no finite long-run variance: >-
            That needs terms that cannot be negative, with coefficients that add to 1 or more.
          Invalid, as the variance could be negative: That needs a term that can be negative.
          Independent errors with a constant variance: That needs an equation with no past terms.
      - situation: σₜ² = {w} + {1 - b}ε²ₜ₋₁ + {1 - a}σ²ₜ₋₁
        answer: Valid, but with no finite long-run variance
        because: >-
          Every term is positive, but the coefficients add to {2 - a - b}, so the expected variance
          keeps growing.
        rivals:
          Stationary ARCH, with clustered volatility: >-
            That needs squared errors alone, with positive coefficients that add to less than 1.
          Stationary GARCH, with a lagged variance: >-
            That needs a lagged variance too, with positive coefficients that add to less than 1.
          Invalid, as the variance could be negative: That needs a term that can be negative.
          Independent errors with a constant variance: That needs an equation with no past terms.
      - situation: σₜ² = {w} + {1 - a}ε²ₜ₋₁ + {1 - b}ε²ₜ₋₂
        answer: Valid, but with no finite long-run variance
        because: Each coefficient is below 1, but it is their sum, {2 - a - b}, that must be.
        rivals:
          Stationary ARCH, with clustered volatility: >-
            That needs squared errors alone, with positive coefficients that add to less than 1.
          Stationary GARCH, with a lagged variance: >-
            That needs a lagged variance too, with positive coefficients that add to less than 1.
          Invalid, as the variance could be negative: That needs a term that can be negative.
          Independent errors with a constant variance: That needs an equation with no past terms.
      - situation: σₜ² = {w} - {a}ε²ₜ₋₁ + {b}σ²ₜ₋₁
        answer: Invalid, as the variance could be negative
        because: >-
          The squared error has a negative coefficient, so a large enough shock would make the variance
          negative.
        rivals:
          Stationary ARCH, with clustered volatility: >-
            That needs squared errors alone, with positive coefficients that add to less than 1.
          Stationary GARCH, with a lagged variance: >-
            That needs a lagged variance too, with positive coefficients that add to less than 1.
          Valid, but with no finite long-run variance: >-
            That needs terms that cannot be negative, with coefficients that add to 1 or more.
          Independent errors with a constant variance: That needs an equation with no past terms.
      - situation: σₜ² = {w} + {b}εₜ₋₁
        answer: Invalid, as the variance could be negative
        because: The error is not squared, so an error far enough below zero would make the variance negative.
        rivals:
          Stationary ARCH, with clustered volatility: >-
            That needs squared errors alone, with positive coefficients that add to less than 1.
          Stationary GARCH, with a lagged variance: >-
            That needs a lagged variance too, with positive coefficients that add to less than 1.
          Valid, but with no finite long-run variance: >-
            That needs terms that cannot be negative, with coefficients that add to 1 or more.
          Independent errors with a constant variance: That needs an equation with no past terms.
      - situation: σₜ² = {w}
        answer: Independent errors with a constant variance
        because: Nothing from the past enters, so every error has the same normal distribution whatever came before.
        rivals:
          Stationary ARCH, with clustered volatility: >-
            That needs squared errors alone, with positive coefficients that add to less than 1.
          Stationary GARCH, with a lagged variance: >-
            That needs a lagged variance too, with positive coefficients that add to less than 1.
          Valid, but with no finite long-run variance: >-
            That needs terms that cannot be negative, with coefficients that add to 1 or more.
          Invalid, as the variance could be negative: That needs a term that can be negative.
    question:
      - Given the past, an error εₜ is to be normal with mean zero and this variance.
      - listing: "{situation}"
      - Determine which best describes the model.
    hint: Check the signs, then add the coefficients other than the constant, then look for a lagged variance.
    options:
      - Stationary ARCH, with clustered volatility
      - Stationary GARCH, with a lagged variance
      - Valid, but with no finite long-run variance
      - Invalid, as the variance could be negative
      - Independent errors with a constant variance
facts:
  - id: volatility-clustering-meaning
    core: true
    right: Volatility clustering means that a series has spells of large changes and spells of small changes.
    wrong: Volatility clustering means that a series has spells of upward changes and spells of downward changes.
    why: It is the size of the moves that persists. Their direction may be quite unpredictable.
    group: arch-size-not-sign
  - id: arch-symmetric-response
    core: false
    right: In an ARCH(1) model, errors of 3 and -3 lead to exactly the same conditional variance in the next period.
    wrong: In an ARCH(1) model, an error of -3 leads to a higher conditional variance in the next period than one of 3.
    why: The error enters through its square, so its sign is lost.
    group: arch-size-not-sign
  - id: arch-which-variance-moves
    core: true
    right: A weakly stationary ARCH model can have a conditional variance that changes over time.
    wrong: A weakly stationary ARCH model can have an unconditional variance that changes over time.
    why: The variance given the past responds to recent errors. Averaged over all possible pasts, it is constant.
    group: arch-stationarity
  - id: arch-squares-correlated
    core: false
    right: In a stationary ARCH(1) model with coefficient 0.4, neighboring squared errors are positively correlated.
    wrong: In a stationary ARCH(1) model with coefficient 0.4, neighboring unsquared errors are positively correlated.
    why: Each error has mean zero given the past, so it is uncorrelated with the past. Its expected square does depend on the last square.
    group: arch-dependence
  - id: arch-not-independent
    core: false
    right: The errors of a stationary ARCH(1) model with a positive coefficient must be uncorrelated with each other.
    wrong: The errors of a stationary ARCH(1) model with a positive coefficient must be independent of each other.
    why: One error's size tells you about the next one's size. That is dependence, though it gives no correlation.
    group: arch-dependence
  - id: garch-adds-lagged-variances
    core: true
    right: A GARCH model extends an ARCH model by adding earlier conditional variances to the variance equation.
    wrong: A GARCH model extends an ARCH model by adding earlier unsquared errors to the variance equation.
    why: ARCH uses squared errors alone. GARCH also carries forward part of the variance itself.
    group: garch-against-arch
  - id: garch-long-memory
    core: false
    right: In a GARCH(1, 1) model with positive coefficients, the conditional variance depends on all the earlier squared errors.
    wrong: In an ARCH(2) model with positive coefficients, the formula for the conditional variance uses all the earlier squared errors.
    why: The lagged variance in GARCH holds every older squared error, with fading weights. ARCH(2) uses just the last two.
    group: garch-against-arch
  - id: garch-stationarity-sum
    core: true
    right: A GARCH(1, 1) model is weakly stationary only if the coefficients of the squared error and lagged variance add to less than 1.
    wrong: A GARCH(1, 1) model is weakly stationary whenever the coefficients of the squared error and lagged variance are each less than 1.
    why: It is the sum that carries variance forward. Coefficients of 0.5 and 0.7 give no finite unconditional variance.
    group: garch-sum
  - id: garch-persistence
    core: false
    right: In a stationary GARCH(1, 1) model, volatility is expected to revert more slowly when the two lag coefficients add to nearly 1.
    wrong: In a stationary GARCH(1, 1) model, volatility is expected to revert more quickly when the two lag coefficients add to nearly 1.
    why: Each period, the expected gap from the long-run variance is multiplied by that sum.
    group: garch-sum
  - id: arch-constant-unbounded
    core: true
    right: In a weakly stationary ARCH model, the constant in the variance equation may be greater than 1.
    wrong: In a weakly stationary ARCH model, the constant in the variance equation may be less than 0.
    why: It must be positive to keep the variance positive, but its size depends on the data's scale. The limit of 1 is on the sum of the other coefficients.
  - id: arch-coefficient-signs
    core: true
    right: The coefficient of the squared error in an ARCH(1) model must be at least 0 and, for weak stationarity, below 1.
    wrong: The coefficient of the squared error in a weakly stationary ARCH(1) model may be any number between -1 and 1.
    why: That wider range belongs to an AR(1) slope. Here a negative coefficient would let a large error give a negative variance.
  - id: arch-changes-intervals
    core: true
    right: After a large error, an ARCH(1) model raises the next error's conditional variance and leaves its conditional mean at zero.
    wrong: After a large error, an ARCH(1) model raises the next error's conditional mean and leaves its conditional variance as it was.
    why: The model forecasts how big the next error may be, not its direction. It widens the forecast interval.
    group: arch-size-not-sign
  - id: arch-variance-known-in-advance
    core: false
    right: With known parameters, an ARCH model's conditional variance for time t is already known at time t - 1.
    wrong: With known parameters, an ARCH model's conditional variance for time t can be found only at time t.
    why: It is built from earlier errors alone, which is what makes it a forecast of volatility.
  - id: arch-models-variance
    core: true
    right: ARCH and GARCH equations model the conditional variance of a series.
    wrong: ARCH and GARCH equations model the conditional mean of a series.
    why: They forecast how large the next error may be. The mean needs a model of its own.
    group: garch-against-arch
  - id: arch-normal-given-past
    core: true
    right: The usual ARCH model takes each error, given the past, to be normal with mean zero.
    wrong: The usual ARCH model takes each error, given the past, to be normal with a fixed variance.
    why: The conditional mean stays at zero, and it is the conditional variance that moves.
    group: arch-stationarity
