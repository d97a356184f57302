values:
  mu: 14/(1 - 0.8)
  vy: 9/(1 - 0.8^2)
  slopes: grid(-0.95, 0.95, 39)
pages:
  - title: Where does the series settle?
    teaches: [ar1-stationary-mean, ar1-mean-formula, ar1-mean-against-intercept]
    body:
      - |
        An insurer's quarterly loss ratio, in percent, follows yₜ = 14 + 0.8yₜ₋₁ + εₜ. The errors have
        mean 0 and variance σ² = 9. To set prices, you need its long-run average. To hold capital,
        you need its spread. Neither number appears in the equation.

        One idea gives both. The process is stationary, so yₜ and yₜ₋₁ have the same mean, and the
        same variance. Call the mean μ, and take the mean of each side of yₜ = β₀ + β₁yₜ₋₁ + εₜ:
      - math: \mu = \beta_0 + \beta_1 \mu \quad \Rightarrow \quad \mu = \frac{\beta_0}{1 - \beta_1}
      - |
        Here μ = 14/0.2 = {mu}. That is the one level that the equation leaves unchanged: put in {mu},
        and you expect {mu} again. A positive slope magnifies the intercept, as it does here. A
        negative slope makes the divisor more than 1, and shrinks it.

  - title: How far does it stray?
    teaches: [ar1-stationary-variance, ar1-variance-formula, ar1-variance-constant, ar1-conditional-variance, ar1-variance-exceeds-error-variance]
    body:
      - |
        Now take the variance of each side. The constant β₀ has none. Multiplying by β₁ multiplies a
        variance by β₁². And the new error is uncorrelated with yₜ₋₁, so their variances add:
      - math: \sigma_y^2 = \beta_1^2 \sigma_y^2 + \sigma^2 \quad \Rightarrow \quad \sigma_y^2 = \frac{\sigma^2}{1 - \beta_1^2}
      - |
        That is the variance of the series, Var(y), which is the same at all times. Here it
        is 9/{1 - 0.8^2} = {vy}, for a standard deviation of {sqrt(vy)} points.

        Keep the two variances apart. If you know last quarter's value, only the new error is
        uncertain, so the variance of yₜ given yₜ₋₁ is σ² = 9. If you do not, the remains of all the
        old shocks are uncertain too. So the series varies more than its errors, for any slope but 0.

  - title: The variance against the slope
    teaches: [ar1-variance-ignores-sign, ar1-variance-near-unit-slope]
    body:
      - The slope is squared, so its sign makes no difference to the variance.
      - plot:
          - {x: slopes, y: 1/(1 - slopes^2), style: line}
        x_label: Slope
        y_label: Var(y)/σ²
        caption: >-
          The ratio is 1 for white noise, and grows without limit as the slope nears -1 or 1. At those
          slopes and beyond, the formulas of this lesson do not apply.

  - check: ar1-variance-exceeds-error-variance

  - title: How are two quarters related?
    teaches: [ar1-autocovariance, ar1-slope-is-lag-one, ar1-lag-two-from-lag-one, ar1-autocorrelation-lag-only, ar1-autocorrelation-ignores-noise]
    body:
      - |
        Take the covariance of each side of the model with yₜ₋₁. The constant and the new error
        contribute nothing, which leaves β₁ times Var(y). Each further period between two values
        brings one more factor of β₁:
      - math: \operatorname{Cov}(y_t, y_{t-k}) = \beta_1^k \sigma_y^2, \qquad \rho_k = \beta_1^k
      - |
        The first of these is the autocovariance at lag k. Divide it by Var(y), and you have the
        autocorrelation ρₖ. So ρ₁ is the slope itself, and ρ₂ is its square.

        For our loss ratios, ρ₂ = {0.8^2}, and the covariance of values two quarters apart is
        {0.8^2}({vy}) = {0.8^2*vy}.

        Doubling σ² would double the variance and every autocovariance, and leave their ratios as they
        were. An autocorrelation depends only on the slope and the lag.

  - example: ar1-autocovariance

  - title: Working backward
    teaches: [ar1-parameters-from-moments, ar1-mean-from-variances]
    body:
      - |
        A question may give you the moments and ask for the model. Find the slope first. It may come
        from an autocorrelation, or from the two variances:
      - math: \beta_1^2 = \rho_2, \qquad \beta_1^2 = 1 - \frac{\sigma^2}{\sigma_y^2}
      - |
        Both give only its square. To choose the sign, you need an autocorrelation at an odd lag,
        which has the sign of the slope. One at an even lag is positive for either sign, and cannot
        decide. With the slope in hand,
      - math: \beta_0 = \mu(1 - \beta_1), \qquad \sigma^2 = \sigma_y^2 (1 - \beta_1^2)

  - turn: ar1-parameters-from-moments

  - title: Traps
    body:
      - trap: The intercept β₀ is the mean of the series.
        tempts: that is true of white noise, and R's arima prints the mean under the label "intercept".
        truth: The mean is β₀/(1 - β₁). In our example the two are 14 and {mu}.
      - trap: The mean and the variance have the same divisor.
        tempts: the formulas look alike.
        truth: >-
          The mean has 1 - β₁, and the variance 1 - β₁². If you forget, take the mean or the variance
          of both sides of the model, and solve.
