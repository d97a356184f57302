reading: Frees 9.5
subject: ARCH and GARCH variances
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
    title: The next GARCH variance
    given:
      gamma: decimal(0.06, 0.2, 2) | the coefficient γ of the squared error | at least 0
      delta: round(uniform(0.85, 0.97) - gamma, 2) | the coefficient δ of the lagged variance | at least 0
      w: decimal(0.1, 0.5, 2) | the constant w | above 0
      v: round(w/(1 - gamma - delta)*uniform(0.8, 1.5), 2) | this period's conditional variance | above 0
      e: round(choice([-1, 1])*sqrt(v)*uniform(1.3, 2.4), 1) | this period's error
    question:
      - The errors of a series follow a GARCH(1, 1) model with this conditional variance.
      - listing: σ²ₜ₊₁ = {w} + {gamma}εₜ² + {delta}σₜ²
      - >-
        This period's conditional variance was {v}, and its error was {e}. Calculate next period's
        conditional variance.
    steps:
      - name: v1
        say: Only the size of the error matters, so square it. This period's variance is already a square.
        sheet: Next conditional variance in a GARCH(1, 1) model, which is ARCH(1) when δ = 0
        notation: \sigma_t^2 = w + \gamma_1 \varepsilon_{t-1}^2 + \delta_1 \sigma_{t-1}^2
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
    title: The unconditional GARCH variance
    given:
      gamma1: decimal(0.05, 0.15, 2) | the coefficient of the latest squared error | at least 0
      gamma2: decimal(0.03, 0.1, 2) | the coefficient of the squared error before it | at least 0
      delta: round(uniform(0.75, 0.95) - gamma1 - gamma2, 2) | the coefficient δ of the lagged variance | at least 0
      w: decimal(0.2, 1.5, 2) | the constant w | above 0
    valid:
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
        notation: \operatorname{Var} \varepsilon_t = \frac{w}{1 - \sum_{j=1}^{p} \gamma_j - \sum_{j=1}^{q} \delta_j}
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
    title: An ARCH(2) standard deviation from returns
    difficulty: 2
    given:
      mu: decimal(0.4, 1.2, 1) | the mean return
      w: decimal(1, 4, 1) | the constant w | above 0
      gamma1: decimal(0.3, 0.5, 2) | the coefficient of the latest squared error | at least 0
      gamma2: decimal(0.1, 0.25, 2) | the coefficient of the squared error before it | at least 0
      y: round(mu + choice([-1, 1], 3)*uniform(1, 5, 3), 1) | the three returns, in time order
    let:
      y2: y[2]
      y3: y[3]
    symbols: {e2: ε₂, e3: ε₃, v4: σ₄², sd4: σ₄}
    valid:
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
        say: The model is driven by errors, so subtract the mean from the latest return.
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
    answer: {value: sd4, decimals: 3, range: [0, null], choices: rounded}
    meaning: With normal errors, a 95% interval for the return runs from {mu - 1.96*sd4:1}% to {mu + 1.96*sd4:1}%.

  - id: garch-variance-from-long-run
    title: A GARCH variance two steps ahead
    outside: true
    difficulty: 2
    given:
      gamma: decimal(0.08, 0.2, 2) | the coefficient γ of the squared error | at least 0
      delta: round(uniform(0.8, 0.94) - gamma, 2) | the coefficient δ of the lagged variance | at least 0
      long: decimal(2, 6, 1) | the unconditional variance | above 0
      sigma: round(sqrt(long)*uniform(1.15, 1.5), 1) | the conditional standard deviation at time t | above 0
      e: round(choice([-1, 1])*sigma*uniform(1.3, 2.2), 1) | the error at time t
    symbols: {sigma: σₜ, v2: E(σ²ₜ₊₂)}
    valid:
      - if: gamma + delta < 1 - 1e-9
        say: The coefficients must add to less than 1.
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

  - id: garch-limit-from-returns
    title: A lower limit for a return from a GARCH model
    difficulty: 3
    given:
      mu: decimal(0.5, 1.2, 1) | the mean return
      gamma: decimal(0.1, 0.25, 2) | the coefficient γ of the squared error | at least 0
      delta: round(uniform(0.82, 0.94) - gamma, 2) | the coefficient δ of the lagged variance | at least 0
      long: decimal(4, 12, 1) | the unconditional variance | above 0
      y1: round(mu + choice([-1, 1])*sqrt(long)*uniform(0.3, 2.2), 1) | the return in month 1
      y2: round(mu + choice([-1, 1])*sqrt(long)*uniform(1.5, 2.5), 1) | the return in month 2
    valid:
      - if: gamma + delta < 1 - 1e-9
        say: The coefficients must add to less than 1.
    symbols: {v2: σ₂², v3: σ₃², lower: Lower}
    question:
      - "An insurer models its fund's monthly returns, in percent, as yₜ = {mu} + εₜ. You are given:"
      - items:
          - Given the past, εₜ is normal with mean 0 and variance σₜ² = w + {gamma}ε²ₜ₋₁ + {delta}σ²ₜ₋₁.
          - The unconditional variance is {long}, and σ₁² is set equal to it.
          - The returns in months 1 and 2 are {y1} and {y2}.
      - Calculate the 5th percentile of the return in month 3, given these returns.
    hint: Find w from the unconditional variance. Then update the variance twice, with errors and not returns.
    steps:
      - name: w
        say: The unconditional variance is V = w/(1 - γ - δ). Solve for the constant.
        formula: long*(1 - gamma - delta)
        mistakes:
          - formula: long
            say: You used the unconditional variance as w. Multiply it by 1 - γ - δ.
      - name: v2
        say: The first error is the first return less the mean. It and σ₁² = V give the variance for month 2.
        formula: w + gamma*(y1 - mu)^2 + delta*long
        mistakes:
          - formula: long
            say: You skipped an update. V is the variance for month 1, not month 2.
      - name: v3
        say: Update again, with the second error.
        formula: w + gamma*(y2 - mu)^2 + delta*v2
        mistakes:
          - formula: long
            say: You used the unconditional variance, which ignores the recent returns.
          - formula: w + gamma*y2^2 + delta*(w + gamma*y1^2 + delta*long)
            say: You squared the returns. Subtract the mean first, to get the errors.
      - name: z
        say: A standard normal value has 5% of its probability below -z.
        formula: z_table(0.05)
        mistakes:
          - formula: z_table(0.025)
            say: That working is for a two-sided 95% interval. The whole 5% lies in one tail.
      - name: lower
        say: The return is normal about its mean, with the conditional standard deviation.
        formula: mu - z*sqrt(v3)
    answer: {value: lower, decimals: 2, range: [null, mu]}
    meaning: The unconditional variance would have put this limit at {mu - z*sqrt(long):2}.

  - id: arch-long-run-from-two-periods
    title: The unconditional ARCH variance from two periods
    difficulty: 3
    hidden:
      constant: decimal(1.5, 6, 1)
      share: choice([0.2, 0.25, 0.3, 0.4, 0.5, 0.6])
    given:
      mu: decimal(0.5, 1.5, 1) | the mean return
      y1: round(mu + choice([-1, 1])*choice([1, 1.5, 2]), 1) | the return in month 1
      y2: round(mu + choice([-1, 1])*choice([3, 4, 5]), 1) | the return in month 2
      second: round(constant + share*(y1 - mu)^2, 3) | the conditional variance in month 2 | above 0
      third: round(constant + share*(y2 - mu)^2, 3) | the conditional variance in month 3 | above 0
    valid:
      - if: abs((y2 - mu)^2 - (y1 - mu)^2) > 1e-12
        say: The two errors must differ in size.
      - if: 0 <= gamma < 1 and w > 0
        say: These variances do not come from a stationary ARCH(1) model.
    symbols: {second: σ₂², third: σ₃², square1: ε₁², square2: ε₂²}
    question:
      - Monthly returns follow yₜ = {mu} + εₜ, where the errors follow a stationary ARCH(1) model.
      - rows:
          - [Month, Return, Conditional variance]
          - ["1", "{y1}", "?"]
          - ["2", "{y2}", "{second}"]
          - ["3", "?", "{third}"]
      - Calculate the unconditional variance of the returns.
    hint: Each conditional variance is w plus γ times the previous month's squared error. That gives two equations.
    steps:
      - name: square1
        say: The variance in month 2 comes from the squared error in month 1.
        formula: (y1 - mu)^2
      - name: square2
        say: The variance in month 3 comes from the squared error in month 2.
        formula: (y2 - mu)^2
      - name: gamma
        say: Subtracting one equation σ² = w + γε² from the other removes the constant.
        formula: (third - second)/(square2 - square1)
      - name: w
        say: Either equation then gives the constant.
        formula: second - gamma*square1
      - name: long
        say: A squared error and a conditional variance both average V, so V = w + γV.
        formula: w/(1 - gamma)
        mistakes:
          - formula: w
            say: That is w. It is called the long-run volatility parameter, but is not the long-run variance.
          - formula: w/(1 - gamma^2)
            say: You squared γ, as for an AR(1) slope. This equation is already in variances.
          - formula: (second + third)/2
            say: You averaged two conditional variances. The long-run value comes from w and γ.
          - formula: (second - (third - second)/(y2^2 - y1^2)*y1^2)/(1 - (third - second)/(y2^2 - y1^2))
            say: You squared the returns. Subtract the mean first, to get the errors.
    answer: {value: long, decimals: 2, range: [0, null], choices: rounded}
    meaning: The model is σₜ² = {w} + {gamma}ε²ₜ₋₁.

  - id: statements-on-garch-model
    title: Judge statements on a GARCH model
    difficulty: 2
    kind: calculation
    given:
      gamma: decimal(0.1, 0.3, 2) | the coefficient γ of the squared error | above 0
      delta: round(uniform(0.75, 0.92) - gamma, 2) | the coefficient δ of the lagged variance | above 0
      w: decimal(0.3, 1.2, 1) | the constant w | above 0
      v: round(w/(1 - gamma - delta)*uniform(0.7, 1.5), 1) | this period's conditional variance | above 0
      e: round(choice([-1, 1])*sqrt(v)*choice([0.3, 0.6, 1.5, 2]), 1) | this period's error
      claimed: round(w/(1 - gamma - delta)*choice([0.6, 1.4]), 1) | the unconditional variance that a statement says is exceeded | above 0
      other: round(-e*choice([0.6, 1.4]), 1) | the other error that a statement names
    valid:
      - if: gamma + delta < 1 - 1e-9
        say: The coefficients must add to less than 1.
    require:
      - abs(v1/v - 1) > 0.04 and abs(v1/long - 1) > 0.04 and abs(other) != abs(e)
    question:
      - "The errors in a fund's daily returns follow a stationary GARCH(1, 1) model. You are given:"
      - items:
          - σ²ₜ₊₁ = {w} + {gamma}εₜ² + {delta}σₜ²
          - Today's conditional variance was {v}, and today's error was {e}.
    hint: Work out tomorrow's conditional variance and the unconditional variance first.
    steps:
      - name: v1
        say: Tomorrow's variance follows from today's squared error and today's variance.
        formula: w + gamma*e^2 + delta*v
      - name: long
        say: Squared errors and conditional variances both average V, so V = w + γV + δV.
        formula: w/(1 - gamma - delta)
    subject: this model
    statements:
      - say: Tomorrow's conditional variance is higher than today's.
        opposite: Tomorrow's conditional variance is no higher than today's.
        true_if: v1 > v
        why: It goes from {v} to {v1}.
      - say: Tomorrow's conditional variance is higher than the unconditional variance.
        opposite: Tomorrow's conditional variance is no higher than the unconditional variance.
        true_if: v1 > long
        why: They are {v1} and {long}.
      - say: The unconditional variance is greater than {claimed}.
        true_if: long > claimed
        why: It is w/(1 - γ - δ) = {long}.
      - say: An error of {other} today would have given a higher conditional variance tomorrow.
        true_if: abs(other) > abs(e)
        why: Only the square of the error matters, and {other^2} is {if(abs(other) > abs(e), 'more', 'not more')} than {e^2}.
    meaning: The conditional variance moves with each error, while the unconditional variance stays fixed.
facts:
  - id: garch-long-run-above-constant
    core: true
    right: In a stationary GARCH(1, 1) model with positive coefficients, the unconditional variance is always greater than the constant term.
    wrong: In a stationary GARCH(1, 1) model with positive coefficients, the unconditional variance is always equal to the constant term.
    why: It is the constant divided by 1 - γ - δ, a number between 0 and 1.
    group: garch-constant
  - id: arch-variance-floor
    core: false
    right: The conditional variance in an ARCH(1) model can never fall below the constant term.
    wrong: The conditional variance in an ARCH(1) model can never fall below the unconditional variance.
    why: It is the constant plus a term that is at least zero. The unconditional variance is its average, so it is sometimes lower than that.
    group: garch-constant
  - id: garch-long-run-uses-sum
    core: true
    right: Swapping the two lag coefficients of a stationary GARCH(1, 1) model never changes its unconditional variance.
    wrong: Swapping the two lag coefficients of a stationary GARCH(1, 1) model never changes its next conditional variance.
    why: The unconditional variance uses only their sum. In the conditional one they multiply different numbers.
  - id: garch-forecast-limit
    core: false
    right: Far ahead, a stationary GARCH model's variance forecasts approach the unconditional variance.
    wrong: Far ahead, a stationary GARCH model's variance forecasts approach the latest conditional variance.
    why: The effect of today's conditions fades geometrically, which leaves the long-run average.
  - id: garch-expected-squared-error
    core: false
    right: In forecasting a GARCH variance two steps ahead, the unknown next squared error is replaced by that error's conditional variance.
    wrong: In forecasting a GARCH variance two steps ahead, the unknown next squared error is replaced by the square of that error's mean.
    why: The error has mean zero, so the expected value of its square is its variance, which is positive.
    outside: true
  - id: arch-variance-above-long-run
    core: false
    right: In a stationary ARCH(1) model with γ > 0, the next variance is above its long-run value whenever the latest squared error is.
    wrong: In a stationary ARCH(1) model with γ > 0, the next variance is above its long-run value whenever the latest error is positive.
    why: With long-run variance V, the next variance is V + γ(ε² - V). The error's sign does not matter.
    group: arch-size-not-sign
  - id: garch-unconditional-formula
    core: true
    right: A stationary GARCH(1, 1) model with constant w has unconditional variance w/(1 - γ - δ).
    wrong: A stationary GARCH(1, 1) model with constant w has unconditional variance w/(1 - γ² - δ²).
    why: Taking expected values gives V = w + γV + δV. The equation is already in variances, so nothing is squared.
    group: garch-constant
  - id: arch-large-error-raises
    core: true
    right: In an ARCH(1) model with γ > 0, a larger squared error raises the next conditional variance.
    wrong: In an ARCH(1) model with γ > 0, a larger squared error raises the unconditional variance.
    why: The next variance is w + γε². The unconditional variance depends on the parameters alone.
    group: arch-stationarity
  - id: arch-order-counts-errors
    core: true
    right: An ARCH(2) conditional variance is built from the last two squared errors.
    wrong: An ARCH(2) conditional variance is built from the last two conditional variances.
    why: The order counts lagged squared errors. Lagged variances appear only in GARCH.
    group: garch-against-arch
  - id: garch-errors-mean-zero
    core: true
    right: The errors of a stationary GARCH model have mean zero.
    wrong: The errors of a stationary GARCH model have mean w, its constant.
    why: Each error has mean zero given the past, and so overall. The constant belongs to the variance equation.
  - id: garch-typical-fit
    core: true
    right: For financial returns, the two GARCH(1, 1) lag coefficients often add to nearly 1.
    wrong: For financial returns, the two GARCH(1, 1) lag coefficients often add to nearly 0.
    why: Volatility in financial markets is persistent, and that sum measures the persistence.
    group: garch-sum
  - id: arch-one-unconditional
    core: true
    right: A stationary ARCH(1) model has the same unconditional variance at every time.
    wrong: A stationary ARCH(1) model has an unconditional variance that grows with time.
    why: It is w/(1 - γ), which has no t in it.
    group: arch-stationarity
