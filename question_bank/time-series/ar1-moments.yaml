reading: Frees 8.2-8.3
subject: the moments of an AR(1) process
lesson: |
  In a stationary AR(1) process, yₜ = β₀ + β₁yₜ₋₁ + εₜ, both yₜ and yₜ₋₁ have the same mean and the
  same variance. That one idea gives all the formulas, so you can rebuild them in the exam.

  - Take means of both sides: μ = β₀ + β₁μ. Solve for μ.
  - Take variances: Var(y) = β₁²Var(y) + σ², where σ² is the variance of the errors. Solve again.
  - Each step back in time multiplies the correlation by β₁, so ρₖ is β₁ to the power k. The
    autocovariance is ρₖ times Var(y).

  The series varies more than its errors unless β₁ = 0, since it carries old shocks as well as the
  new one. None of this holds unless β₁ is strictly between -1 and 1.

  The usual traps are taking β₀ for the mean, and mixing up the divisors: the mean has 1 - β₁,
  and the variance has 1 - β₁².
symbols: {sigma2: σ², vy: Var(y), cov: Cov, mu: μ, rho: ρₖ}
templates:
  - id: ar1-stationary-mean
    title: The mean of an AR(1) process
    given:
      beta0: decimal(2, 30, 1) | the intercept β₀
      beta1: round(choice([-1, 1, 1])*uniform(0.25, 0.85), 2) | the slope β₁ | above -1, below 1
      sigma2: decimal(1.5, 9, 1) | the error variance | above 0
    question: >-
      A stationary series follows yₜ = {beta0} {beta1:+}yₜ₋₁ + εₜ, where the errors are white noise
      with mean 0 and variance {sigma2}. Calculate the mean of the series.
    steps:
      - name: mu
        say: Both yₜ and yₜ₋₁ have mean μ, so μ = β₀ + β₁μ. The error variance plays no part.
        sheet: Mean of a stationary AR(1) process with intercept β₀ and slope β₁
        notation: \mu = \frac{\beta_0}{1 - \beta_1}
        formula: beta0/(1 - beta1)
        mistakes:
          - formula: beta0
            say: That is the intercept. R's arima labels the mean "intercept", but β₀ is not the mean.
          - formula: beta0/(1 - beta1^2)
            say: The slope is squared in the variance, but not in the mean.
          - formula: beta0/(1 + beta1)
            say: The divisor is 1 - β₁. Check the sign.
          - formula: beta0*(1 - beta1)
            say: Divide by 1 - β₁. Multiplying by it turns a mean into an intercept.
    answer: {value: mu, decimals: 2}
    meaning: Wherever the series is now, its forecasts approach {mu:2}.

  - id: ar1-stationary-variance
    title: The variance of an AR(1) process
    given:
      beta0: decimal(2, 30, 1) | the intercept β₀
      beta1: round(choice([-1, 1, 1])*uniform(0.35, 0.9), 2) | the slope β₁ | above -1, below 1
      sigma2: decimal(1.5, 16, 1) | the error variance | above 0
    question: >-
      A stationary series follows yₜ = {beta0} {beta1:+}yₜ₋₁ + εₜ, where the errors are white noise
      with mean 0 and variance {sigma2}. Calculate the variance of the series.
    steps:
      - name: vy
        say: The new error is uncorrelated with yₜ₋₁, so Var(y) = β₁²Var(y) + σ².
        sheet: Variance of a stationary AR(1) process with slope β₁ and error variance σ²
        notation: \sigma_y^2 = \frac{\sigma^2}{1 - \beta_1^2}
        formula: sigma2/(1 - beta1^2)
        mistakes:
          - formula: sigma2/(1 - beta1)
            say: That divisor belongs to the mean. In a variance the slope is squared.
          - formula: sigma2*(1 - beta1^2)
            say: Divide by 1 - β₁². The series cannot vary less than its errors.
          - formula: sigma2*(1 + beta1^2)
            say: That counts only the last two errors. Every earlier one contributes too.
          - formula: sigma2/(1 - beta1)^2
            say: Square the slope alone, not 1 - β₁.
    answer: {value: vy, decimals: 2, range: [0, null]}
    meaning: Earlier shocks account for {100*beta1^2:0}% of the variance, and the newest one for the rest.

  - id: ar1-autocovariance
    title: An autocovariance of an AR(1) process
    difficulty: 2
    given:
      beta0: decimal(2, 30, 1) | the intercept β₀
      beta1: round(choice([-1, 1, 1])*uniform(0.5, 0.9), 2) | the slope β₁ | above -1, below 1
      sigma: decimal(2, 6, 1) | the errors' standard deviation | above 0
      k: integer(2, 4) | the lag | whole, at least 1
    question: >-
      A stationary series follows yₜ = {beta0} {beta1:+}yₜ₋₁ + εₜ, where the errors are white noise
      with mean 0 and standard deviation {sigma}. Calculate the covariance between two values of
      the series that are {k} {k|period|periods} apart.
    steps:
      - name: vy
        say: Find the variance of the series from that of the errors.
        formula: sigma^2/(1 - beta1^2)
        mistakes:
          - formula: sigma^2
            say: You used the variance of the errors. The series' own variance divides it by 1 - β₁².
          - formula: sigma/(1 - beta1^2)
            say: You were given a standard deviation. Square it first.
      - name: rho
        say: Each period of separation multiplies the correlation by the slope.
        sheet: Lag k autocorrelation of a stationary AR(1) process with slope β₁
        notation: \rho_k = \beta_1^k
        formula: beta1^k
        mistakes:
          - formula: beta1^(k - 1)
            say: The power is the lag itself, since the lag 1 autocorrelation is already β₁.
          - formula: beta1^(2*k)
            say: The power is k. The slope is squared only in the variance.
      - name: cov
        say: Both values have the same variance, so the covariance is the correlation times that variance.
        formula: rho*vy
        mistakes:
          - formula: rho
            say: That is the correlation. Multiply it by the variance of the series.
    answer: {value: cov, decimals: 2, range: [-vy, vy], choices: rounded}
    meaning: The intercept affects only the mean, so it was not needed.

  - id: ar1-parameters-from-moments
    title: AR(1) parameters from its moments
    difficulty: 2
    hidden:
      slope: decimal(0.4, 0.85, 2)
    cases:
      - name: positive
        words: {direction: positive}
        formulas: {root: sqrt(rho2)}
      - name: negative
        words: {direction: negative}
        formulas: {root: -sqrt(rho2)}
    given:
      mu: integer(15, 80) | the mean of the series
      vy: integer(8, 40) | the variance of the series | above 0
      rho2: round(slope^2, 4) | the lag 2 autocorrelation | above 0, below 1
    question: >-
      A stationary AR(1) process, yₜ = β₀ + β₁yₜ₋₁ + εₜ, has mean {mu} and variance {vy}. Its lag 1
      autocorrelation is {direction}, and its lag 2 autocorrelation is {rho2}. Calculate β₀ and
      the variance of the errors.
    steps:
      - name: beta1
        say: Since ρ₂ = β₁² and ρ₁ = β₁, the slope is the {direction} square root of ρ₂.
        formula: root
        mistakes:
          - formula: rho2
            say: You used ρ₂ as the slope. It is the slope's square.
          - formula: -root
            say: You took the wrong root. The slope has the sign of the lag 1 autocorrelation.
      - name: beta0
        say: Solve μ = β₀/(1 - β₁) for the intercept.
        formula: mu*(1 - beta1)
        mistakes:
          - formula: mu
            say: The intercept is not the mean. It is the mean times 1 - β₁.
      - name: sigma2
        say: Solve Var(y) = σ²/(1 - β₁²) for the error variance.
        formula: vy*(1 - beta1^2)
        mistakes:
          - formula: vy/(1 - beta1^2)
            say: You were given the variance of the series, so multiply by 1 - β₁² to get that of the errors.
    answer:
      - {value: beta0, label: β₀, decimals: 2}
      - {value: sigma2, label: Error variance, decimals: 2, range: [0, null]}
    meaning: The model is yₜ = {beta0:2} {beta1:+}yₜ₋₁ + εₜ.

  - id: ar1-mean-from-variances
    title: The mean of an AR(1) process from two variances
    difficulty: 3
    hidden:
      slope: decimal(0.3, 0.8, 1)
    cases:
      - name: lag-1-negative
        words: {apart: one period, direction: negatively}
        formulas: {lag: "1", root: -sqrt(square)}
      - name: lag-3-negative
        words: {apart: three periods, direction: negatively}
        formulas: {lag: "3", root: -sqrt(square)}
      - name: lag-3-positive
        words: {apart: three periods, direction: positively}
        formulas: {lag: "3", root: sqrt(square)}
      - name: lag-5-positive
        words: {apart: five periods, direction: positively}
        formulas: {lag: "5", root: sqrt(square)}
      - name: lag-4-positive
        words: {apart: four periods, direction: positively}
        formulas: {lag: "4", root: sqrt(square)}
    given:
      beta0: integer(8, 40) | the intercept β₀ | above 0
      vy: 5*integer(4, 16) | the variance of the series | above 0
      sigma2: round(vy*(1 - slope^2), 2) | the variance of a value given the one before | above 0
    valid:
      - if: sigma2 < vy
        say: With a nonzero slope, the variance given the previous value is less than the variance of the series.
    symbols: {square: β₁²}
    question:
      - "A stationary series follows yₜ = {beta0} + β₁yₜ₋₁ + εₜ, with independent errors of mean 0. You are given:"
      - items:
          - The variance of yₜ is {vy}.
          - The variance of yₜ given yₜ₋₁ is {sigma2}.
          - Values {apart} apart are {direction} correlated.
      - Calculate the mean of the series.
    hint: The two variances give the square of the slope. What does the correlation say about its sign?
    undetermined:
      if: mod(lag, 2) == 0
      say: >-
        The variances give β₁² = 1 - {sigma2}/{vy}, but not the sign of β₁. An autocorrelation at an even
        lag is positive for either sign, and the two signs give different means β₀/(1 - β₁).
    steps:
      - name: square
        say: Given yₜ₋₁, only the error is uncertain, so that variance is σ². Solve Var(y) = σ²/(1 - β₁²).
        formula: 1 - sigma2/vy
        mistakes:
          - formula: sigma2/vy
            say: The ratio of the variances is 1 - β₁², not β₁².
      - name: beta1
        say: The lag k autocorrelation is β₁ to the power k, and an odd power has the sign of β₁.
        formula: root
        mistakes:
          - formula: -root
            say: You took the wrong root. At an odd lag, the autocorrelation has the sign of the slope.
          - formula: sign(root)*square
            say: The variances give the square of the slope. Take its root.
      - name: mu
        say: Both yₜ and yₜ₋₁ have mean μ, so μ = β₀ + β₁μ.
        formula: beta0/(1 - beta1)
        mistakes:
          - formula: beta0*(1 - beta1)
            say: Divide by 1 - β₁. Multiplying by it turns a mean into an intercept.
    answer: {value: mu, decimals: 2, range: [0, null], choices: rounded}
    meaning: The variances fix the size of the slope, and only an odd lag can reveal its sign.
facts:
  - id: ar1-mean-against-intercept
    core: false
    right: A stationary AR(1) process with a positive intercept and a positive slope has a mean above its intercept.
    wrong: A stationary AR(1) process with a positive intercept and a negative slope has a mean above its intercept.
    why: The mean is β₀/(1 - β₁). The divisor is below 1 for a positive slope, and above 1 for a negative one.
    group: ar1-mean
  - id: ar1-variance-exceeds-error-variance
    core: true
    right: In a stationary AR(1) process with a negative slope, the series always has more variance than the errors.
    wrong: In a stationary AR(1) process with a negative slope, the series always has less variance than the errors.
    why: Var(y) = σ²/(1 - β₁²). The slope is squared, so either sign makes the divisor less than 1.
    group: ar1-variance-and-slope
  - id: ar1-variance-ignores-sign
    core: false
    right: Stationary AR(1) processes with slopes 0.6 and -0.6, and equal error variances, have the same variance.
    wrong: Stationary AR(1) processes with slopes 0.6 and -0.6, and equal nonzero intercepts, have the same mean.
    why: The variance depends on the slope's square. The means are β₀/0.4 and β₀/1.6.
    group: ar1-variance-and-slope
  - id: ar1-autocorrelation-ignores-noise
    core: false
    right: Doubling the error variance of a stationary AR(1) process with slope 0.4 doubles its lag 1 autocovariance.
    wrong: Doubling the error variance of a stationary AR(1) process with slope 0.4 halves its lag 1 autocorrelation.
    why: The variance and every autocovariance double together, so their ratios, the autocorrelations, do not change.
    group: ar1-decay
  - id: ar1-lag-two-from-lag-one
    core: true
    right: If a stationary AR(1) process has a lag 1 autocorrelation of 0.4, its lag 2 autocorrelation must be 0.16.
    wrong: If a stationary AR(1) process has a lag 1 autocorrelation of 0.4, its lag 2 autocorrelation must be 0.20.
    why: The lag k autocorrelation is the slope to the power k, so ρ₂ = 0.4² = 0.16.
    group: ar1-decay
  - id: ar1-conditional-variance
    core: false
    right: In a stationary AR(1) process with slope 0.7, the variance of yₜ given yₜ₋₁ equals the variance of the errors.
    wrong: In a stationary AR(1) process with slope 0.7, the variance of yₜ given yₜ₋₁ equals the variance of the series.
    why: Once yₜ₋₁ is known, only the new error is uncertain. The series' variance is larger, at σ²/0.51.
  - id: ar1-variance-near-unit-slope
    core: false
    right: With the error variance fixed, the variance of a stationary AR(1) process has no upper bound as the slope nears 1.
    wrong: With the error variance fixed, the variance of a stationary AR(1) process nears twice that value as the slope nears 1.
    why: The divisor 1 - β₁² goes to zero. In the limit the process is a random walk, whose variance keeps growing.
  - id: ar1-mean-formula
    core: true
    right: A stationary AR(1) process has mean β₀/(1 - β₁).
    wrong: A stationary AR(1) process has mean β₀/(1 - β₁²).
    why: Taking means gives μ = β₀ + β₁μ. The slope is squared only in the variance.
    group: ar1-mean
  - id: ar1-variance-formula
    core: true
    right: A stationary AR(1) process with error variance σ² has variance σ²/(1 - β₁²).
    wrong: A stationary AR(1) process with error variance σ² has variance σ²(1 + β₁²).
    why: Taking variances gives Var(y) = β₁²Var(y) + σ². Every earlier error contributes, not just the last two.
    group: ar1-variance-and-slope
  - id: ar1-slope-is-lag-one
    core: true
    right: The lag 1 autocorrelation of a stationary AR(1) process equals its slope.
    wrong: The lag 1 autocorrelation of a stationary AR(1) process equals its squared slope.
    why: The lag k autocorrelation is the slope to the power k.
    group: ar1-decay
  - id: ar1-variance-constant
    core: true
    right: The variance of a stationary AR(1) process is the same at all times.
    wrong: The variance of a stationary AR(1) process grows in proportion to time.
    why: Old shocks fade as fast as new ones add to the spread. It is a random walk whose variance grows.
  - id: ar1-autocorrelation-lag-only
    core: true
    right: >-
      In a stationary AR(1) process, the correlation of two values depends only on the slope and their
      distance apart.
    wrong: >-
      In a stationary AR(1) process, the correlation of two values depends on the error variance as well
      as the slope.
    why: >-
      It is β₁ to the power of the lag. The error variance scales the covariance and the variance alike,
      and cancels.
    group: ar1-decay
