reading: Frees 9.5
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
    difficulty: 2
    situations:
      - situation: σₜ² = 0.4 + 0.5ε²ₜ₋₁
        answer: Stationary ARCH, with clustered volatility
        because: Only a squared error appears, and its coefficient is between 0 and 1.
      - situation: σₜ² = 1.5 + 0.3ε²ₜ₋₁ + 0.4ε²ₜ₋₂
        answer: Stationary ARCH, with clustered volatility
        because: >-
          Only squared errors appear, and their coefficients add to 0.7. The constant is not part of that
          sum.
      - situation: σₜ² = 0.2 + 0.1ε²ₜ₋₁ + 0.85σ²ₜ₋₁
        answer: Stationary GARCH, with a lagged variance
        because: >-
          A lagged variance appears, and the coefficients add to 0.95. The constant is not part of that
          sum.
      - situation: σₜ² - 0.6σ²ₜ₋₁ = 2 + 0.3ε²ₜ₋₁
        answer: Stationary GARCH, with a lagged variance
        because: >-
          Move the lagged variance to the right, where its coefficient is 0.6. The two coefficients add to
          0.9.
      - situation: σₜ² = 0.1 + 0.3ε²ₜ₋₁ + 0.8σ²ₜ₋₁
        answer: Valid, but with no finite long-run variance
        because: >-
          Every term is positive, but the coefficients add to 1.1, so the expected variance keeps growing.
      - situation: σₜ² = 0.3 + 0.6ε²ₜ₋₁ + 0.5ε²ₜ₋₂
        answer: Valid, but with no finite long-run variance
        because: Each coefficient is below 1, but it is their sum, 1.1, that must be.
      - situation: σₜ² = 0.5 - 0.2ε²ₜ₋₁ + 0.7σ²ₜ₋₁
        answer: Invalid, as the variance could be negative
        because: >-
          The squared error has a negative coefficient, so a large enough shock would make the variance
          negative.
      - situation: σₜ² = 0.8 + 0.4εₜ₋₁
        answer: Invalid, as the variance could be negative
        because: The error is not squared, so an error below -2 would make the variance negative.
      - situation: σₜ² = 0.9
        answer: Independent errors with a constant variance
        because: >-
          Nothing from the past enters, so every error has the same normal distribution whatever came
          before.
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
    right: Volatility clustering means that a series has spells of large changes and spells of small changes.
    wrong: Volatility clustering means that a series has spells of upward changes and spells of downward changes.
    why: It is the size of the moves that persists. Their direction may be quite unpredictable.
    group: arch-size-not-sign
  - id: arch-symmetric-response
    right: In an ARCH(1) model, errors of 3 and -3 lead to exactly the same conditional variance in the next period.
    wrong: In an ARCH(1) model, an error of -3 leads to a higher conditional variance in the next period than one of 3.
    why: The error enters through its square, so its sign is lost.
    group: arch-size-not-sign
  - id: arch-which-variance-moves
    right: In a weakly stationary ARCH model, the conditional variance can change over time but the unconditional variance cannot.
    wrong: In a weakly stationary ARCH model, the unconditional variance can change over time but the conditional variance cannot.
    why: The variance given the past responds to recent errors. Averaged over all possible pasts, it is constant.
    group: arch-stationarity
  - id: arch-squares-correlated
    right: In a stationary ARCH(1) model with coefficient 0.4, the squared errors are autocorrelated but the errors are not.
    wrong: In a stationary ARCH(1) model with coefficient 0.4, the errors are autocorrelated but the squared errors are not.
    why: Each error has mean zero given the past, so it is uncorrelated with the past. Its expected square does depend on the last square.
    group: arch-dependence
  - id: arch-not-independent
    right: The errors of a stationary ARCH(1) model with a positive coefficient must be uncorrelated with each other.
    wrong: The errors of a stationary ARCH(1) model with a positive coefficient must be independent of each other.
    why: One error's size tells you about the next one's size. That is dependence, though it gives no correlation.
    group: arch-dependence
  - id: garch-adds-lagged-variances
    right: A GARCH model extends an ARCH model by adding earlier conditional variances to the variance equation.
    wrong: A GARCH model extends an ARCH model by adding earlier unsquared errors to the variance equation.
    why: ARCH uses squared errors alone. GARCH also carries forward part of the variance itself.
    group: garch-against-arch
  - id: garch-long-memory
    right: In a GARCH(1, 1) model with positive coefficients, the conditional variance depends on all the earlier squared errors.
    wrong: In an ARCH(2) model with positive coefficients, the formula for the conditional variance uses all the earlier squared errors.
    why: The lagged variance in GARCH holds every older squared error, with fading weights. ARCH(2) uses just the last two.
    group: garch-against-arch
  - id: garch-stationarity-sum
    right: A GARCH(1, 1) model is weakly stationary only if the coefficients of the squared error and lagged variance add to less than 1.
    wrong: A GARCH(1, 1) model is weakly stationary whenever the coefficients of the squared error and lagged variance are each less than 1.
    why: It is the sum that carries variance forward. Coefficients of 0.5 and 0.7 give no finite unconditional variance.
    group: garch-sum
  - id: garch-persistence
    right: In a stationary GARCH(1, 1) model, volatility is expected to revert more slowly when the two lag coefficients add to nearly 1.
    wrong: In a stationary GARCH(1, 1) model, volatility is expected to revert more quickly when the two lag coefficients add to nearly 1.
    why: Each period, the expected gap from the long-run variance is multiplied by that sum.
    group: garch-sum
  - id: arch-constant-unbounded
    right: In a weakly stationary ARCH model, the constant in the variance equation may be greater than 1.
    wrong: In a weakly stationary ARCH model, the constant in the variance equation may be less than 0.
    why: It must be positive to keep the variance positive, but its size depends on the data's scale. The limit of 1 is on the sum of the other coefficients.
  - id: arch-coefficient-signs
    right: The coefficient of the squared error in an ARCH(1) model must be at least 0 and, for weak stationarity, below 1.
    wrong: The coefficient of the squared error in a weakly stationary ARCH(1) model may be any number between -1 and 1.
    why: That wider range belongs to an AR(1) slope. Here a negative coefficient would let a large error give a negative variance.
  - id: arch-changes-intervals
    right: After a large error, an ARCH(1) model raises the next error's conditional variance and leaves its conditional mean at zero.
    wrong: After a large error, an ARCH(1) model raises the next error's conditional mean and leaves its conditional variance as it was.
    why: The model forecasts how big the next error may be, not its direction. It widens the forecast interval.
    group: arch-size-not-sign
  - id: arch-variance-known-in-advance
    right: With known parameters, an ARCH model's conditional variance for time t can be calculated at time t - 1.
    wrong: With known parameters, an ARCH model's conditional variance for time t cannot be calculated until εₜ is seen.
    why: It is built from earlier errors alone, which is what makes it a forecast of volatility.
