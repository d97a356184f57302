values:
  long: 0.4/(1 - 0.1 - 0.8)
  v2: 0.4 + 0.1*(-5 - 1)^2 + 0.8*4
  v3: 0.4 + 0.1*(2 - 1)^2 + 0.8*v2
  z: z_table(0.05)
  ahead: seq(1, 24)
  path: long + 0.9^(ahead - 1)*(v2 - long)
pages:
  - title: How risky is next month?
    teaches: [garch-next-variance, arch-volatility-from-returns, arch-order-counts-errors, arch-large-error-raises]
    body:
      - |
        An insurer's fund has a mean return of 1% a month. Its errors follow a GARCH(1, 1) model:
      - math: \sigma_t^2 = w + \gamma \varepsilon_{t-1}^2 + \delta \sigma_{t-1}^2 = 0.4 + 0.1 \varepsilon_{t-1}^2 + 0.8 \sigma_{t-1}^2
      - |
        Month 1 had a conditional variance of 4, and the fund lost 5%. How risky is month 2?

        - Find the error, which is the return less its mean: -5 - 1 = -6.
        - Square it, and put it in the equation: 0.4 + 0.1(36) + 0.8(4) = {v2}.
        - If you need a standard deviation, take the root last: {sqrt(v2):2}%.

        The larger the squared error, the higher the next variance. If month 2 then returns 2%, its error is
        1, and month 3 has variance 0.4 + 0.1(1) + 0.8({v2}) = {v3}.

        An ARCH model has no δ term. ARCH(2) uses the last two squared errors, with γ₁ on the more recent
        one and γ₂ on the one before.

  - example: arch-volatility-from-returns

  - title: The long-run variance
    teaches: [garch-long-run-variance, garch-unconditional-formula, garch-long-run-above-constant, garch-long-run-uses-sum, garch-errors-mean-zero, arch-one-unconditional, statements-on-garch-model]
    body:
      - |
        Call the unconditional variance V. In a stationary model it is the same at every time. The errors
        have mean zero, so a squared error averages V. A conditional variance is the expected value of a
        squared error, so it averages V too. Take expected values of the equation:
      - math: V = w + \gamma V + \delta V \quad \Rightarrow \quad V = \frac{w}{1 - \gamma - \delta}
      - |
        For our fund, V = 0.4/0.1 = {long}. With more lags, subtract every γ and every δ. For ARCH(1), the
        formula is w/(1 - γ).

        V depends only on the parameters, so no error can change it. It is larger than w if any coefficient
        is positive. And it uses only the sum of γ and δ. Swapping them would leave V as it is, but would
        have made month 2's variance {0.4 + 0.8*36 + 0.1*4}.

  - turn: garch-long-run-variance

  - title: Looking further ahead
    teaches: [garch-variance-from-long-run, garch-expected-squared-error, garch-forecast-limit, garch-typical-fit]
    body:
      - |
        To look beyond next month, replace each unknown squared error by its expected value, which is that
        month's variance. Each step then multiplies the gap from V by γ + δ. For financial returns this sum
        is often near 1, so a shock lingers.
      - plot:
          - {x: ahead, y: path, style: connected}
        levels: long
        x_label: Months after the loss
        y_label: Expected variance
        caption: The variance starts at {v2}, and is expected to lose a tenth of its gap from {long} each month.

  - title: From a variance to a limit
    teaches: [garch-limit-from-returns]
    body:
      - |
        Given the past, the next return is normal about its mean μ, with variance σₜ². So a percentile comes
        from the normal table. The 5th percentile is
      - math: \mu - \val{z} \sigma_t
      - |
        After our fund's loss, that is 1 - {z}({sqrt(v2):3}) = {1 - z*sqrt(v2):2}%. The unconditional variance
        would have put it at {1 - z*sqrt(long):2}%, and understated the risk.

        A question may give you V in place of w. Then start with w = V(1 - γ - δ). Update the variance once
        for each return that you are given, and take the root only at the end.

  - title: Finding the parameters
    teaches: [arch-long-run-from-two-periods, arch-variance-floor, arch-variance-above-long-run]
    body:
      - |
        In an ARCH(1) model, the next variance is a straight line in the squared error, with intercept w and
        slope γ. Two points fix a line. Suppose that a squared error of 1 led to a variance of 2.5, and one
        of 9 led to 6.5. Then
      - math: \gamma = \frac{6.5 - 2.5}{9 - 1} = \val{4/8}, \qquad w = 2.5 - \val{4/8}(1) = \val{2.5 - 4/8}
      - |
        So V = 2/(1 - 0.5) = {2/(1 - 0.5)}. The conditional variance can never fall below w. It is above V
        exactly when the last squared error was above V.

  - title: Traps
    body:
      - trap: The constant w is the long-run variance.
        tempts: Frees calls it the long-run volatility parameter.
        truth: The long-run variance is w/(1 - γ - δ). For our fund they are 0.4 and {long}.
      - trap: The divisor is 1 - γ², as for an AR(1) variance.
        tempts: the derivations look alike.
        truth: This equation is already in variances, so the coefficients are not squared.
      - trap: The letter tells you which coefficient is which.
        tempts: it usually does.
        truth: Frees's Table 9.3 swaps the roles of γ and δ. Go by what each one multiplies.

  - check: garch-long-run-uses-sum
