reading: Frees 9.5
lesson: |
  A GARCH(1, 1) model builds the next conditional variance from three parts: a constant w, the latest
  squared error times γ, and the latest conditional variance times δ. An ARCH model has no δ, and
  may use several squared errors. An error is the observation less its mean.

  For the unconditional, or long-run, variance V, take expected values. A squared error and a
  conditional variance both average V, so V = w + γV + δV. Solve for V, which needs γ + δ < 1. With
  more lags, add all the coefficients. Although w is called the long-run volatility parameter, it
  is not V.

  To look further ahead, replace each unknown squared error by its expected value, which is that
  period's variance. The gap from V is then multiplied by γ + δ at each step.

  The usual traps are forgetting to square an error or a standard deviation, and swapping γ and δ.
symbols: {gamma: γ, delta: δ, gamma1: γ₁, gamma2: γ₂, e: εₜ, v: σₜ², v1: σ²ₜ₊₁, v2: σ²ₜ₊₂, long: V, mu: μ}
templates:
  - id: garch-next-variance
    given:
      gamma: decimal(0.06, 0.2, 2)
      delta: round(uniform(0.85, 0.97) - gamma, 2)
      w: decimal(0.1, 0.5, 2)
      v: round(w/(1 - gamma - delta)*uniform(0.8, 1.5), 2)
      e: round(choice([-1, 1])*sqrt(v)*uniform(1.3, 2.4), 1)
    valid:
      - if: w > 0 and gamma >= 0 and delta >= 0
        say: The constant must be positive, and neither coefficient can be negative.
      - if: v > 0
        say: The conditional variance must be positive.
    question:
      - The errors of a series follow a GARCH(1, 1) model with this conditional variance.
      - listing: σ²ₜ₊₁ = {w} + {gamma}εₜ² + {delta}σₜ²
      - >-
        This period's conditional variance was {v}, and its error was {e}. Calculate next period's
        conditional variance.
    steps:
      - name: v1
        say: Square the error, and put it into the equation with this period's variance.
        sheet: Next conditional variance in a GARCH(1, 1) model, which is ARCH(1) when δ = 0
        formula: w + gamma*e^2 + delta*v
        mistakes:
          - formula: w + delta*e^2 + gamma*v
            say: You swapped the two coefficients.
          - formula: w + gamma*e + delta*v
            say: You did not square the error.
          - formula: w + gamma*e^2 + delta*v^2
            say: You squared the variance, which is already σ².
          - formula: gamma*e^2 + delta*v
            say: You left out the constant.
    answer: {value: v1, decimals: 3, range: [0, 2*v1]}
    meaning: Next period's error has a conditional standard deviation of {sqrt(v1):2}.

  - id: garch-long-run-variance
    given:
      gamma1: decimal(0.05, 0.15, 2)
      gamma2: decimal(0.03, 0.1, 2)
      delta: round(uniform(0.75, 0.95) - gamma1 - gamma2, 2)
      w: decimal(0.2, 1.5, 2)
    valid:
      - if: w > 0 and gamma1 >= 0 and gamma2 >= 0 and delta >= 0
        say: The constant must be positive, and no coefficient can be negative.
      - if: gamma1 + gamma2 + delta < 1 - 1e-9
        say: The coefficients must add to less than 1, or there is no finite unconditional variance.
    question:
      - The errors of a series follow a stationary GARCH model with this conditional variance.
      - listing: σₜ² = {w} + {gamma1}ε²ₜ₋₁ + {gamma2}ε²ₜ₋₂ + {delta}σ²ₜ₋₁
      - Calculate the unconditional variance of the errors.
    steps:
      - name: long
        say: Every squared error and every conditional variance has the same expected value V. Solve for it.
        sheet: Unconditional GARCH variance, with constant w and every γ and δ in the model
        formula: w/(1 - gamma1 - gamma2 - delta)
        mistakes:
          - formula: w
            say: That is w. It is called the long-run volatility parameter, but is not the long-run variance.
          - formula: w/(1 - gamma1 - gamma2)
            say: You left out the coefficient of the lagged variance.
          - formula: w/(1 - gamma1 - delta)
            say: You left out the coefficient of the second squared error.
          - formula: w/(1 - (gamma1 + gamma2 + delta)^2)
            say: You squared the sum, as for an AR(1) slope. This equation is already in variances.
    answer: {value: long, decimals: 3, range: [0, null]}
    meaning: The conditional variance moves about this level, and forecasts of it return there.

  - id: arch-volatility-from-returns
    difficulty: 2
    given:
      mu: decimal(0.4, 1.2, 1)
      w: decimal(1, 4, 1)
      gamma1: decimal(0.3, 0.5, 2)
      gamma2: decimal(0.1, 0.25, 2)
      y: round(mu + choice([-1, 1], 3)*uniform(1, 5, 3), 1)
    let:
      y2: y[2]
      y3: y[3]
    symbols: {e2: ε₂, e3: ε₃, v4: σ₄², sd4: σ₄}
    valid:
      - if: w > 0 and gamma1 >= 0 and gamma2 >= 0
        say: The constant must be positive, and no coefficient can be negative.
      - if: len(y) == 3
        say: Give three returns.
    question:
      - Monthly returns, in percent, follow yₜ = {mu} + εₜ. The errors follow this ARCH(2) model.
      - listing: σₜ² = {w} + {gamma1}ε²ₜ₋₁ + {gamma2}ε²ₜ₋₂
      - table: {t: "seq(1, 3)", y: y}
        across: true
      - Calculate the conditional standard deviation of the return at t = 4, in percent.
    steps:
      - name: e3
        say: Subtract the mean from the latest return.
        formula: y3 - mu
      - name: e2
        say: Do the same for the one before. The model looks back only two periods.
        formula: y2 - mu
      - name: v4
        say: The first coefficient goes with the latest error.
        formula: w + gamma1*e3^2 + gamma2*e2^2
        mistakes:
          - formula: w + gamma1*y3^2 + gamma2*y2^2
            say: You squared the returns. Subtract the mean first, to get the errors.
          - formula: w + gamma1*e2^2 + gamma2*e3^2
            say: You swapped the lags. The first coefficient goes with t = 3.
          - formula: w/(1 - gamma1 - gamma2)
            say: You used the unconditional variance, which ignores the recent returns.
      - name: sd4
        say: Take the square root.
        formula: sqrt(v4)
        mistakes:
          - formula: v4
            say: That is the variance. Take its square root.
    answer: {value: sd4, decimals: 3, range: [0, null]}
    meaning: With normal errors, a 95% interval for the return runs from {mu - 1.96*sd4:1}% to {mu + 1.96*sd4:1}%.

  - id: garch-variance-from-long-run
    outside: true
    difficulty: 2
    given:
      gamma: decimal(0.08, 0.2, 2)
      delta: round(uniform(0.8, 0.94) - gamma, 2)
      long: decimal(2, 6, 1)
      sigma: round(sqrt(long)*uniform(1.15, 1.5), 1)
      e: round(choice([-1, 1])*sigma*uniform(1.3, 2.2), 1)
    symbols: {sigma: σₜ, v2: E(σ²ₜ₊₂)}
    valid:
      - if: gamma >= 0 and delta >= 0 and gamma + delta < 1 - 1e-9
        say: Neither coefficient can be negative, and they must add to less than 1.
      - if: long > 0 and sigma > 0
        say: The variance and the standard deviation must be positive.
    question:
      - "Errors with mean zero follow a GARCH(1, 1) model. You are given:"
      - items:
          - σ²ₜ₊₁ = w + {gamma}εₜ² + {delta}σₜ²
          - The unconditional variance is {long}.
          - At time t, the conditional standard deviation is {sigma} and the error is {e}.
      - Calculate the expected value of σ²ₜ₊₂, given what is known at time t.
    steps:
      - name: w
        say: Solve V = w/(1 - γ - δ) for the constant.
        formula: long*(1 - gamma - delta)
        mistakes:
          - formula: long
            say: You used the unconditional variance as w. Multiply it by 1 - γ - δ.
      - name: v1
        say: Next period's variance follows from what is known.
        formula: w + gamma*e^2 + delta*sigma^2
        mistakes:
          - formula: w + gamma*e^2 + delta*sigma
            say: You were given a standard deviation. Square it.
      - name: v2
        say: Next period's squared error is unknown, but its expected value is that variance.
        formula: w + (gamma + delta)*v1
        also:
          - long + (gamma + delta)*(v1 - long)
        mistakes:
          - formula: w + delta*v1
            say: You set the next squared error to zero. The error has mean zero, but its square does not.
          - formula: w + gamma*e^2 + delta*v1
            say: You reused the old error. Use the expected value of the next squared error.
          - formula: v1
            say: That is the variance for time t + 1.
    answer: {value: v2, decimals: 3, range: [0, null]}
    meaning: Each further step keeps {100*(gamma + delta):0}% of the gap from the unconditional variance.
facts:
  - id: garch-long-run-above-constant
    right: In a stationary GARCH(1, 1) model with positive coefficients, the unconditional variance is always greater than the constant term.
    wrong: In a stationary GARCH(1, 1) model with positive coefficients, the unconditional variance is always equal to the constant term.
    why: It is the constant divided by 1 - γ - δ, a number between 0 and 1.
    group: garch-constant
  - id: arch-variance-floor
    right: The conditional variance in an ARCH(1) model can never fall below the constant term.
    wrong: The conditional variance in an ARCH(1) model can never fall below the unconditional variance.
    why: It is the constant plus a term that is at least zero. The unconditional variance is its average, so it is sometimes lower than that.
    group: garch-constant
  - id: garch-long-run-uses-sum
    right: Swapping the two lag coefficients of a stationary GARCH(1, 1) model never changes its unconditional variance.
    wrong: Swapping the two lag coefficients of a stationary GARCH(1, 1) model never changes its next conditional variance.
    why: The unconditional variance uses only their sum. In the conditional one they multiply different numbers.
  - id: garch-forecast-limit
    right: Far ahead, a stationary GARCH model's variance forecasts approach the unconditional variance.
    wrong: Far ahead, a stationary GARCH model's variance forecasts approach the latest conditional variance.
    why: The effect of today's conditions fades geometrically, which leaves the long-run average.
  - id: garch-expected-squared-error
    right: In forecasting a GARCH variance two steps ahead, the unknown next squared error is replaced by that error's conditional variance.
    wrong: In forecasting a GARCH variance two steps ahead, the unknown next squared error is replaced by the square of that error's mean.
    why: The error has mean zero, so the expected value of its square is its variance, which is positive.
    outside: true
  - id: garch-rescale-errors
    right: Multiplying all the errors of a GARCH(1, 1) process by 10 multiplies its constant by 100 and leaves the lag coefficients alone.
    wrong: Multiplying all the errors of a GARCH(1, 1) process by 10 multiplies its lag coefficients by 100 and leaves the constant alone.
    why: Squared errors and variances all grow 100-fold, so the constant must too. The coefficients have no units.
  - id: arch-variance-above-long-run
    right: In a stationary ARCH(1) model with γ > 0, the next variance is above its long-run value whenever the latest squared error is.
    wrong: In a stationary ARCH(1) model with γ > 0, the next variance is above its long-run value whenever the latest error is positive.
    why: With long-run variance V, the next variance is V + γ(ε² - V). The error's sign does not matter.
    group: arch-size-not-sign
