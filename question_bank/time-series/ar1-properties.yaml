reading: Frees 8.2
lesson: |
  An AR(1) model regresses a series on its own last value: yₜ = β₀ + β₁yₜ₋₁ + εₜ, where the errors
  are white noise, each uncorrelated with the earlier values of y. The slope decides its character,
  and β₀ may be any number.

  - β₁ = 0 is white noise, and β₁ = 1 is a random walk.
  - For -1 < β₁ < 1 the series is stationary. Shocks fade, and it keeps returning to its mean.
  - With 0 < β₁ < 1 it meanders, staying on one side of the mean for a while. With -1 < β₁ < 0 it
    zigzags across the mean.

  The stationary lag k autocorrelation is β₁ to the power k, so it decays geometrically and does
  not cut off. To recognize the model, look for a stable control chart, a straight-line scatter of
  yₜ against yₜ₋₁, and sample autocorrelations close to the powers of r₁.

  The usual trap is to remember the condition as β₁ < 1. A slope of -1 or below fails it too.
templates:
  - id: classify-ar1-equation
    difficulty: 2
    situations:
      - situation: yₜ = 4.2 + 0.7yₜ₋₁ + εₜ
        answer: Stationary, with ρ₁ > 0
        because: The slope is 0.7, which is between 0 and 1. The size of the intercept does not matter.
      - situation: yₜ - yₜ₋₁ = 3 - 0.4yₜ₋₁ + εₜ
        answer: Stationary, with ρ₁ > 0
        because: Add yₜ₋₁ to both sides. The slope is 1 - 0.4 = 0.6, which is between 0 and 1.
      - situation: yₜ + 0.6yₜ₋₁ = 8 + εₜ
        answer: Stationary, with ρ₁ < 0
        because: Move the lagged term to the right. The slope is -0.6, which is between -1 and 0.
      - situation: yₜ - yₜ₋₁ = 5 - 1.3yₜ₋₁ + εₜ
        answer: Stationary, with ρ₁ < 0
        because: Add yₜ₋₁ to both sides. The slope is 1 - 1.3 = -0.3, which is between -1 and 0.
      - situation: yₜ - yₜ₋₁ = 6 - yₜ₋₁ + εₜ
        answer: White noise
        because: The lagged terms cancel and leave yₜ = 6 + εₜ, so the slope is 0.
      - situation: yₜ = 12 + εₜ
        answer: White noise
        because: The slope is 0. White noise may have any constant mean, here 12.
      - situation: yₜ - yₜ₋₁ = 0.5 + εₜ
        answer: A random walk, with or without drift
        because: The differences are white noise, so the slope is 1. The 0.5 is a drift.
      - situation: yₜ - 20 = (yₜ₋₁ - 20) + εₜ
        answer: A random walk, with or without drift
        because: The 20 cancels and the slope is 1, so nothing pulls the series back to 20.
      - situation: yₜ = 0.3 - 1.2yₜ₋₁ + εₜ
        answer: Explosive, as shocks grow over time
        because: The slope is -1.2. It is below 1, but its size exceeds 1, so the swings keep growing.
      - situation: yₜ - yₜ₋₁ = 2 + 0.1yₜ₋₁ + εₜ
        answer: Explosive, as shocks grow over time
        because: Add yₜ₋₁ to both sides. The slope is 1.1, so a shock grows by 10% each period.
    question:
      - A series has long followed this model, in which the errors εₜ are white noise with mean zero.
      - listing: "{situation}"
      - Determine which describes the series. ρ₁ is its lag 1 autocorrelation.
    hint: Rearrange the equation to put yₜ alone on the left, and read off the coefficient of yₜ₋₁.
    options:
      - White noise
      - Stationary, with ρ₁ > 0
      - Stationary, with ρ₁ < 0
      - A random walk, with or without drift
      - Explosive, as shocks grow over time
facts:
  - id: ar1-stationary-slope-range
    right: An AR(1) model with a slope of -0.8 and an intercept of 1.5 can be stationary.
    wrong: An AR(1) model with a slope of 1.0 and an intercept of -0.8 can be stationary.
    why: The slope must be strictly between -1 and 1, and a slope of 1 gives a random walk. The intercept is free.
    group: ar1-stationarity-condition
  - id: ar1-slope-below-one-not-enough
    right: In an AR(1) model with a slope of -0.9, the effect of a shock alternates in sign and dies away.
    wrong: In an AR(1) model with a slope of -1.2, the effect of a shock alternates in sign and dies away.
    why: >-
      After k periods a shock has been multiplied by the slope k times. It fades only if the slope
      is less than 1 in absolute value.
    group: ar1-stationarity-condition
  - id: ar1-intercept-sets-level-only
    right: Changing only the intercept of a stationary AR(1) model changes its mean but not its variance.
    wrong: Changing only the intercept of a stationary AR(1) model changes its variance but not its mean.
    why: The intercept shifts the whole series up or down. The spread depends on the slope and the error variance.
    group: ar1-intercept-role
  - id: ar1-intercept-is-no-drift
    right: A stationary AR(1) process with a positive intercept has a mean that is constant over time.
    wrong: A stationary AR(1) process with a positive intercept has a mean that is increasing over time.
    why: The intercept accumulates as a drift when the slope is 1. In a stationary process the mean stays at β₀/(1 - β₁).
    group: ar1-intercept-role
  - id: ar1-slope-zero-white-noise
    right: The model yₜ = β₀ + β₁yₜ₋₁ + εₜ, with white noise errors, is itself white noise if β₁ = 0.
    wrong: The model yₜ = β₀ + β₁yₜ₋₁ + εₜ, with white noise errors, is itself white noise if β₀ = 0.
    why: It is the slope that links one value to the next. Removing the intercept leaves that link in place.
    group: ar1-special-cases
  - id: ar1-meanders-with-positive-slope
    right: A stationary AR(1) process with a slope of 0.6 and a negative mean is meandering.
    wrong: A stationary AR(1) process with a slope of -0.6 and a positive mean is meandering.
    why: A process meanders when its lag 1 autocorrelation is positive, and for an AR(1) process that equals the slope.
    group: ar1-meandering
  - id: ar1-meandering-not-stationarity
    right: A meandering process may be either stationary or nonstationary.
    wrong: A meandering process may have a lag 1 autocorrelation of either sign.
    why: >-
      Meandering means positive correlation between neighboring values. An AR(1) process with slope 0.7
      has it, and so does a random walk.
    group: ar1-meandering
  - id: ar1-negative-slope-crossings
    right: A stationary AR(1) series tends to cross its mean more often with a slope of -0.7 than with a slope of 0.7.
    wrong: A stationary AR(1) series tends to cross its mean less often with a slope of -0.7 than with a slope of 0.7.
    why: A negative slope sends the next value toward the other side of the mean. A positive one keeps it on the same side.
    group: ar1-negative-slope
  - id: ar1-negative-slope-signs
    right: A stationary AR(1) process with a negative slope has negative autocorrelations at all odd lags.
    wrong: A stationary AR(1) process with a negative slope has negative autocorrelations at all even lags.
    why: The lag k autocorrelation is the slope to the power k, so the signs alternate, starting with a negative.
    group: ar1-negative-slope
  - id: ar1-autocorrelation-geometric
    right: The autocorrelations of an AR(1) process with slope 0.6 fall by the same proportion from each lag to the next.
    wrong: The autocorrelations of an AR(1) process with slope 0.6 fall by the same amount from each lag to the next.
    why: They are 0.6, 0.36, 0.216 and so on. The decay is geometric, not linear.
    group: ar1-decay
  - id: ar1-correlated-beyond-one-lag
    right: In a stationary AR(1) process with a nonzero slope, values two periods apart are positively correlated.
    wrong: In a stationary AR(1) process with a nonzero slope, values two periods apart are always uncorrelated.
    why: The dependence passes through the value in between, which gives a correlation of β₁², whatever the slope's sign.
    group: ar1-decay
  - id: ar1-error-and-past-values
    right: In an AR(1) model with slope 0.5, each error is uncorrelated with all earlier values of the series.
    wrong: In an AR(1) model with slope 0.5, each error is uncorrelated with all later values of the series.
    why: An error is new at its own time. It then enters that period's value, and through the slope every later one.
  - id: ar1-latest-value-suffices
    right: With an AR(1) model's parameters known, the expected next value given the past depends only on the latest value.
    wrong: With an AR(1) model's parameters known, the expected next value given the past depends only on the latest change.
    why: It is β₀ + β₁ times the latest value. How the series reached that value adds nothing.
  - id: ar1-mean-reversion
    right: If a stationary AR(1) series with slope 0.8 is now above its mean, its next change is expected to be negative.
    wrong: If a stationary AR(1) series with slope 0.8 is now above its mean, its next change is expected to be positive.
    why: Only 80% of the gap from the mean is expected to remain. The series should stay above the mean, but fall toward it.
  - id: ar1-lag-scatter-plot
    right: For an AR(1) series with slope 0.9, a plot of each value against the one before tends to show an upward linear pattern.
    wrong: For an AR(1) series with slope 0.9, a plot of each error against the one before tends to show an upward linear pattern.
    why: The values are linked by a line whose slope is β₁. The errors are white noise, so their plot is a shapeless cloud.
