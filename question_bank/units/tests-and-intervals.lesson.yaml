opening:
  - title: How far can you trust a fit?
    body: |
      A fitted line comes from one sample, and another sample would give another line. Before an insurer changes a rate or
      sets a reserve, it needs to know how far off the line might be.

      One idea carries the whole unit. A standard error measures how much an estimate varies from sample to sample. You will
      find it first for a slope and an intercept, and then use it in two ways.

      - A test counts the standard errors between an estimate and a claimed value.
      - An interval goes a few standard errors to each side of the estimate.

      You will build intervals for three targets: a coefficient, the average response at some x, and one new response there.
      The last two are easy to confuse, so the unit ends by setting them side by side.
closing:
  - title: Three intervals from one line
    body:
      - >-
        Each is its center, plus or minus t times its standard error. For a line, t has n - 2 degrees of freedom. Here D is the
        distance from x₀ to the mean of x.
      - rows:
          - ["", Slope, Mean response, New response]
          - [Target, β₁, β₀ + β₁x₀, β₀ + β₁x₀ + ε]
          - [Center, b₁, ŷ, ŷ]
          - [Standard error, s/√Sxx, s√(1/n + D²/Sxx), s√(1 + 1/n + D²/Sxx)]
          - [As n grows, Tends to 0, Tends to 0, Tends to σ]
          - [Needs normal errors, If n is small, If n is small, At any n]
      - |
        A two-sided test rejects a value of the slope exactly when it lies outside the matching interval. With k predictors, t has
        n - k - 1 degrees of freedom. None of the three allows for a model of the wrong form.
  - check: intervals-same-t
