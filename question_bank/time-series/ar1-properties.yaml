reading: Frees 8.2
subject: the AR(1) model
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
    title: Classify a series from its equation
    difficulty: 2
    given:
      c: decimal(1.5, 12, 1) | the constant in the equation | above 0
      p: decimal(0.15, 0.85, 2) | the fraction that the lag's coefficient is built from | above 0, below 1
    situations:
      - situation: yₜ = {c} + {p}yₜ₋₁ + εₜ
        answer: Stationary, with ρ₁ > 0
        because: >-
          The slope is {p}, which is between 0 and 1, so shocks fade and ρ₁ is positive. The size of the
          intercept does not matter.
        rivals:
          White noise: That needs a slope of 0.
          Stationary, with ρ₁ < 0: That needs a slope between -1 and 0.
          A random walk, with or without drift: That needs a slope of exactly 1.
          Explosive, as shocks grow over time: That needs a slope above 1 or below -1.
      - situation: yₜ - yₜ₋₁ = {c} - {p}yₜ₋₁ + εₜ
        answer: Stationary, with ρ₁ > 0
        because: >-
          Add yₜ₋₁ to both sides. The slope is 1 - {p} = {1 - p}, which is between 0 and 1, so shocks
          fade and ρ₁ is positive.
        rivals:
          White noise: That needs a slope of 0.
          Stationary, with ρ₁ < 0: That needs a slope between -1 and 0.
          A random walk, with or without drift: That needs a slope of exactly 1.
          Explosive, as shocks grow over time: That needs a slope above 1 or below -1.
      - situation: yₜ + {p}yₜ₋₁ = {c} + εₜ
        answer: Stationary, with ρ₁ < 0
        because: >-
          Move the lagged term to the right. The slope is {-p}, which is between -1 and 0, so shocks
          fade and ρ₁ is negative.
        rivals:
          White noise: That needs a slope of 0.
          Stationary, with ρ₁ > 0: That needs a slope between 0 and 1.
          A random walk, with or without drift: That needs a slope of exactly 1.
          Explosive, as shocks grow over time: That needs a slope above 1 or below -1.
      - situation: yₜ - yₜ₋₁ = {c} - {1 + p}yₜ₋₁ + εₜ
        answer: Stationary, with ρ₁ < 0
        because: >-
          Add yₜ₋₁ to both sides. The slope is 1 - {1 + p} = {-p}, which is between -1 and 0, so shocks
          fade and ρ₁ is negative.
        rivals:
          White noise: That needs a slope of 0.
          Stationary, with ρ₁ > 0: That needs a slope between 0 and 1.
          A random walk, with or without drift: That needs a slope of exactly 1.
          Explosive, as shocks grow over time: That needs a slope above 1 or below -1.
      - situation: yₜ - yₜ₋₁ = {c} - yₜ₋₁ + εₜ
        answer: White noise
        because: The lagged terms cancel and leave yₜ = {c} + εₜ, so the slope is 0 and nothing carries over.
        rivals:
          Stationary, with ρ₁ > 0: That needs a slope between 0 and 1.
          Stationary, with ρ₁ < 0: That needs a slope between -1 and 0.
          A random walk, with or without drift: That needs a slope of exactly 1.
          Explosive, as shocks grow over time: That needs a slope above 1 or below -1.
      - situation: yₜ - {p}yₜ₋₁ = {p}({c} - yₜ₋₁) + εₜ
        answer: White noise
        because: >-
          Both sides hold -{p}yₜ₋₁, which cancels. That leaves a constant plus εₜ, and white noise may
          have any constant mean.
        rivals:
          Stationary, with ρ₁ > 0: That needs a slope between 0 and 1.
          Stationary, with ρ₁ < 0: That needs a slope between -1 and 0.
          A random walk, with or without drift: That needs a slope of exactly 1.
          Explosive, as shocks grow over time: That needs a slope above 1 or below -1.
      - situation: yₜ - yₜ₋₁ = {c} + εₜ
        answer: A random walk, with or without drift
        because: The differences are white noise, so the slope is 1 and shocks never fade. The {c} is a drift.
        rivals:
          White noise: That needs a slope of 0.
          Stationary, with ρ₁ > 0: That needs a slope between 0 and 1.
          Stationary, with ρ₁ < 0: That needs a slope between -1 and 0.
          Explosive, as shocks grow over time: That needs a slope above 1 or below -1.
      - situation: yₜ - {c} = (yₜ₋₁ - {c}) + εₜ
        answer: A random walk, with or without drift
        because: The {c} cancels and the slope is 1, so nothing pulls the series back to {c}.
        rivals:
          White noise: That needs a slope of 0.
          Stationary, with ρ₁ > 0: That needs a slope between 0 and 1.
          Stationary, with ρ₁ < 0: That needs a slope between -1 and 0.
          Explosive, as shocks grow over time: That needs a slope above 1 or below -1.
      - situation: yₜ = {c} - {1 + p}yₜ₋₁ + εₜ
        answer: Explosive, as shocks grow over time
        because: The slope is {-1 - p}. It is below 1, but its size exceeds 1, so the swings keep growing.
        rivals:
          White noise: That needs a slope of 0.
          Stationary, with ρ₁ > 0: That needs a slope between 0 and 1.
          Stationary, with ρ₁ < 0: That needs a slope between -1 and 0.
          A random walk, with or without drift: That needs a slope of exactly 1.
      - situation: yₜ - yₜ₋₁ = {c} + {p}yₜ₋₁ + εₜ
        answer: Explosive, as shocks grow over time
        because: Add yₜ₋₁ to both sides. The slope is {1 + p}, so a shock grows each period.
        rivals:
          White noise: That needs a slope of 0.
          Stationary, with ρ₁ > 0: That needs a slope between 0 and 1.
          Stationary, with ρ₁ < 0: That needs a slope between -1 and 0.
          A random walk, with or without drift: That needs a slope of exactly 1.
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

  - id: statements-on-ar1-model
    title: Judge statements on an AR(1) model
    difficulty: 2
    hidden:
      center: uniform(20, 60)
    given:
      beta1: round(choice([-1, 1])*uniform(0.35, 0.85), 2) | the slope β₁ | above -1, below 1
      beta0: round(center*(1 - beta1), 1) | the intercept β₀
      y: round(center + choice([-1, 1])*uniform(5, 12), 0) | the latest value
      k: integer(3, 6) | the lag that a statement names | whole, 1 to 50
      claimed: round(beta1^2 + choice([-0.08, 0.08]), 2) | the lag 2 autocorrelation that a statement says is exceeded | -1 to 1
    valid:
      - if: beta1 != 0
        say: With a slope of 0, the series is white noise.
    symbols: {expected: E(next)}
    question:
      - "An insurer's quarterly claim count, in hundreds, is modeled as a stationary process. You are given:"
      - items:
          - yₜ = {beta0} {beta1:+}yₜ₋₁ + εₜ
          - The errors εₜ are white noise with mean zero.
          - The latest value is {y}.
    hint: The slope settles the autocorrelations, since ρₖ is the slope to the power k.
    steps:
      - name: expected
        say: The next error has mean zero, so the equation gives the expected next value.
        formula: beta0 + beta1*y
      - name: rho2
        say: A link over two periods passes through the slope twice.
        formula: beta1^2
    subject: this process
    statements:
      - say: The process is meandering.
        true_if: beta1 > 0
        why: A meandering process has a positive lag 1 autocorrelation, and here ρ₁ is the slope, {beta1}.
        group: sign
      - say: Neighboring values tend to lie on opposite sides of the mean.
        opposite: Neighboring values tend to lie on the same side of the mean.
        true_if: beta1 < 0
        why: The lag 1 autocorrelation is the slope, {beta1}, which is {if(beta1 > 0, 'positive', 'negative')}.
        group: sign
      - say: The lag {k} autocorrelation is negative.
        opposite: The lag {k} autocorrelation is positive.
        true_if: beta1 < 0 and mod(k, 2) == 1
        why: It is {beta1} to the power {k}. A power is negative only if the slope is negative and the lag is odd.
      - say: The lag 2 autocorrelation is greater than {claimed}.
        true_if: rho2 > claimed
        why: It is the square of the slope, {rho2}.
      - say: The next value is expected to be higher than the latest.
        opposite: The next value is expected to be no higher than the latest.
        true_if: expected > y
        why: The next value is expected to be {expected}, and the latest is {y}.
    meaning: The intercept sets only the level. The slope sets the pattern over time.
facts:
  - id: ar1-slope-below-one-not-enough
    core: false
    right: In an AR(1) model with a slope of -0.9, the effect of a shock alternates in sign and dies away.
    wrong: In an AR(1) model with a slope of -1.2, the effect of a shock alternates in sign and dies away.
    why: >-
      After k periods a shock has been multiplied by the slope k times. It fades only if the slope
      is less than 1 in absolute value.
    group: ar1-stationarity-condition
  - id: ar1-intercept-sets-level-only
    core: false
    right: Changing only the intercept of a stationary AR(1) model changes its mean but not its variance.
    wrong: Changing only the intercept of a stationary AR(1) model changes both its mean and its variance.
    why: The intercept shifts the whole series up or down. The spread depends on the slope and the error variance.
    group: ar1-intercept-role
  - id: ar1-intercept-is-no-drift
    core: false
    right: A stationary AR(1) process with a positive intercept has a mean that is constant over time.
    wrong: A stationary AR(1) process with a positive intercept has a mean that is increasing over time.
    why: The intercept accumulates as a drift when the slope is 1. In a stationary process the mean stays at β₀/(1 - β₁).
    group: ar1-intercept-role
  - id: ar1-slope-zero-white-noise
    core: true
    right: The model yₜ = β₀ + β₁yₜ₋₁ + εₜ, with white noise errors, is itself white noise if β₁ = 0.
    wrong: The model yₜ = β₀ + β₁yₜ₋₁ + εₜ, with white noise errors, is itself white noise if β₀ = 0.
    why: It is the slope that links one value to the next. Removing the intercept leaves that link in place.
    group: ar1-special-cases
  - id: ar1-meanders-with-positive-slope
    core: true
    right: A stationary AR(1) process with a slope of 0.6 and a negative mean is meandering.
    wrong: A stationary AR(1) process with a slope of -0.6 and a positive mean is meandering.
    why: A process meanders when its lag 1 autocorrelation is positive, and for an AR(1) process that equals the slope.
    group: ar1-meandering
  - id: ar1-meandering-not-stationarity
    core: true
    right: A meandering process may be either stationary or nonstationary.
    wrong: A meandering process may have a lag 1 autocorrelation of either sign.
    why: >-
      Meandering means positive correlation between neighboring values. An AR(1) process with slope 0.7
      has it, and so does a random walk.
    group: ar1-meandering
  - id: ar1-negative-slope-crossings
    core: false
    right: A stationary AR(1) series tends to cross its mean more often with a slope of -0.7 than with a slope of 0.7.
    wrong: A stationary AR(1) series tends to cross its mean less often with a slope of -0.7 than with a slope of 0.7.
    why: A negative slope sends the next value toward the other side of the mean. A positive one keeps it on the same side.
    group: ar1-negative-slope
  - id: ar1-negative-slope-signs
    core: false
    right: A stationary AR(1) process with a negative slope has negative autocorrelations at all odd lags.
    wrong: A stationary AR(1) process with a negative slope has negative autocorrelations at all even lags.
    why: The lag k autocorrelation is the slope to the power k, so the signs alternate, starting with a negative.
    group: ar1-negative-slope
  - id: ar1-autocorrelation-geometric
    core: true
    right: The autocorrelations of an AR(1) process with slope 0.6 fall by the same proportion from each lag to the next.
    wrong: The autocorrelations of an AR(1) process with slope 0.6 fall by the same amount from each lag to the next.
    why: They are 0.6, 0.36, 0.216 and so on. The decay is geometric, not linear.
    group: ar1-decay
  - id: ar1-correlated-beyond-one-lag
    core: true
    right: In a stationary AR(1) process with a nonzero slope, values two periods apart are positively correlated.
    wrong: In a stationary AR(1) process with a nonzero slope, values two periods apart are always uncorrelated.
    why: The dependence passes through the value in between, which gives a correlation of β₁², whatever the slope's sign.
    group: ar1-decay
  - id: ar1-error-and-past-values
    core: true
    right: In an AR(1) model with slope 0.5, each error is uncorrelated with all earlier values of the series.
    wrong: In an AR(1) model with slope 0.5, each error is uncorrelated with all later values of the series.
    why: An error is new at its own time. It then enters that period's value, and through the slope every later one.
  - id: ar1-latest-value-suffices
    core: false
    right: With an AR(1) model's parameters known, the expected next value given the past depends only on the latest value.
    wrong: With an AR(1) model's parameters known, the expected next value given the past depends only on the latest change.
    why: It is β₀ + β₁ times the latest value. How the series reached that value adds nothing.
  - id: ar1-mean-reversion
    core: false
    right: If a stationary AR(1) series with slope 0.8 is now above its mean, its next change is expected to be negative.
    wrong: If a stationary AR(1) series with slope 0.8 is now above its mean, its next change is expected to be positive.
    why: Only 80% of the gap from the mean is expected to remain. The series should stay above the mean, but fall toward it.
  - id: ar1-lag-scatter-plot
    core: true
    right: For an AR(1) series with slope 0.9, a plot of each value against the one before tends to show an upward linear pattern.
    wrong: For an AR(1) series with slope 0.9, a plot of each error against the one before tends to show an upward linear pattern.
    why: The values are linked by a line whose slope is β₁. The errors are white noise, so their plot is a shapeless cloud.
  - id: ar1-stationarity-range
    core: true
    right: A stationary AR(1) model has a slope strictly between -1 and 1.
    wrong: A stationary AR(1) model can have any slope that is less than 1.
    why: Shocks fade only if the slope is less than 1 in size. A slope of -1 or below fails.
    group: ar1-stationarity-condition
  - id: ar1-intercept-unrestricted
    core: true
    right: Stationarity places no limit on the intercept of an AR(1) model.
    wrong: An AR(1) model can be stationary only with an intercept below 1.
    why: Stationarity restricts the slope. The intercept only sets the level.
    group: ar1-intercept-role
  - id: ar1-slope-one-random-walk
    core: true
    right: An AR(1) equation with a slope of 1 describes a random walk.
    wrong: An AR(1) equation with a slope of 1 describes a stationary process.
    why: Its differences are white noise, which makes the series a random walk. Its variance grows with time.
    group: ar1-unit-slope
