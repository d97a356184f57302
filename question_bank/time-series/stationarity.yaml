reading: Frees 7.3
lesson: |
  A stationary process behaves the same way whenever you look at it, which is what lets its past
  speak for its future. It is weakly stationary if its mean does not depend on time, and the
  covariance of two values depends only on how far apart they are. At distance zero, that says
  that the variance is constant too.

  Strong, or strict, stationarity asks that the whole joint distribution stay the same over time,
  not only these moments. With a finite variance, strong implies weak. Weak does not imply strong.

  White noise is the simplest stationary process. On this exam it means independent, identically
  distributed values. They need not be normal, and their mean need not be zero.

  To test a model, find its mean, then its variance, and look for t in each. The usual trap is to
  think that stationary means uncorrelated. An AR(1) process with a slope of 0.9 is stationary, and
  its neighbors are highly correlated.
templates:
  - id: classify-process-stationarity
    difficulty: 2
    situations:
      - words: {before: "yₜ = ", after: " + εₜ"}
        answer: White noise
        because: >-
          Adding a constant leaves the values independent and identically distributed. White noise need
          not have mean 0.
      - words: {before: "yₜ = ", after: " εₜ²"}
        answer: White noise
        because: >-
          The same function of each independent error gives independent, identically distributed values.
          They need not be normal.
      - words: {before: "yₜ = ", after: " + εₜ + εₜ₋₁"}
        answer: Stationary, but not white noise
        because: >-
          The mean, the variance and the covariances are free of t. But neighbors share an error, so they
          are correlated.
      - words: {before: "yₜ = ", after: " (εₜ - εₜ₋₁)"}
        answer: Stationary, but not white noise
        because: >-
          The mean, the variance and the covariances are free of t. But neighbors share an error, so they
          are correlated.
      - words: {before: "yₜ = ", after: " t + εₜ"}
        answer: Only the mean depends on time
        because: The mean is a multiple of t, and the variance is σ² throughout.
      - words: {before: "yₜ = ", after: " cos(πt/2) + εₜ"}
        answer: Only the mean depends on time
        because: The mean follows the cosine through a cycle of four periods, and the variance is σ² throughout.
      - words: {before: "y₀ = ", after: " and yₜ = yₜ₋₁ + εₜ"}
        answer: Only the variance depends on time
        because: This random walk has no drift, so its mean stays at y₀. Its variance is tσ².
      - words: {before: "yₜ = ", after: " + t εₜ"}
        answer: Only the variance depends on time
        because: The error term has mean 0 at every time, but its variance is t²σ².
      - words: {before: "y₀ = 0 and yₜ = yₜ₋₁ + ", after: " + εₜ"}
        answer: Mean and variance both depend on time
        because: This random walk has drift, so its mean is a multiple of t. Its variance is tσ².
      - words: {before: yₜ = t (, after: " + εₜ)"}
        answer: Mean and variance both depend on time
        because: The mean is a multiple of t, and the variance is t²σ².
    given:
      a: integer(2, 9)
    valid:
      - if: a != 0
        say: The constant must not be 0.
    question:
      - "The errors εₜ are independent and normal, with mean 0 and variance σ² > 0. For t = 1, 2, ..., let"
      - listing: "{before}{a}{after}"
      - Considering its mean, its variance and its dependence, determine which best describes y.
    hint: Find the mean and the variance of yₜ. If neither involves t, ask whether neighbors share an error.
    options:
      - White noise
      - Stationary, but not white noise
      - Only the mean depends on time
      - Only the variance depends on time
      - Mean and variance both depend on time
    ordered: true

  - id: stationary-variance-of-difference
    difficulty: 2
    hidden:
      rho: uniform(0.55, 0.8)
    given:
      v: decimal(20, 60, 0)
      g1: round(v*rho, 1)
      g2: round(v*rho^2, 1)
      g3: round(v*rho^3, 1)
      k: integer(2, 3)
    valid:
      - if: 1 <= k <= 3
        say: The two times must be 1, 2 or 3 periods apart.
      - if: v > max(abs([g1, g2, g3]))
        say: The variance must exceed the size of each covariance.
    symbols: {g1: "Cov(y₄, y₅)", g2: "Cov(y₃, y₁)", g3: "Cov(y₂, y₅)", v: Var(y), covariance: Cov, result: Var(difference)}
    question:
      - "For a weakly stationary process, you are given:"
      - items:
          - Var(y₁) = {v}
          - Cov(y₄, y₅) = {g1}
          - Cov(y₃, y₁) = {g2}
          - Cov(y₂, y₅) = {g3}
      - Calculate the variance of the change in y from time 10 to time {10 + k}.
    steps:
      - name: covariance
        say: A covariance depends only on the distance in time, so use the given pair that is {k} apart.
        formula: if(k == 1, g1, if(k == 2, g2, g3))
        mistakes:
          - {formula: "0", say: You treated the values as uncorrelated. A stationary process need not be white noise.}
          - {formula: g1, say: That covariance is for values one period apart.}
      - name: result
        say: Both values have the same variance as y₁.
        formula: 2*v - 2*covariance
        mistakes:
          - {formula: 2*v + 2*covariance, say: "That is the variance of the sum. For a difference, subtract twice the covariance."}
          - {formula: 2*v - covariance, say: The covariance counts twice.}
    answer: {value: result, decimals: 1, range: [0, null]}
    meaning: Any two values {k} {k|period|periods} apart give the same result.
facts:
  - id: stationary-covariance-by-distance
    right: In a weakly stationary process, Cov(y₂, y₅) must equal Cov(y₇, y₁₀).
    wrong: In a weakly stationary process, Cov(y₂, y₅) must equal Cov(y₂, y₁₀).
    why: The covariance may change with the distance between two times, but not with where the pair sits.
    group: stationary-covariances
  - id: stationary-may-be-correlated
    right: A weakly stationary process can have a correlation of 0.9 between all neighboring values.
    wrong: A weakly stationary process can have a correlation between neighbors that rises over time.
    why: Stationarity does not limit how strong the dependence is. It asks that it be the same at all times.
    group: stationary-covariances
  - id: stationary-constant-variance
    right: Every weakly stationary process has the same variance at all times.
    wrong: Every process with the same variance at all times is weakly stationary.
    why: The variance is the covariance at distance zero, so it is constant. But a linear trend plus noise has a constant variance too.
    group: stationary-conditions
  - id: stationary-constant-mean-not-enough
    right: A process can have a constant mean and yet not be weakly stationary.
    wrong: A process can be weakly stationary and yet not have a constant mean.
    why: A constant mean is needed, but is not enough. A random walk with no drift has one, and a growing variance.
    group: stationary-conditions
  - id: strong-implies-weak-stationarity
    right: A strongly stationary process with finite variance is always weakly stationary.
    wrong: A weakly stationary process with finite variance is always strongly stationary.
    why: If the distributions never change, neither do their moments. Equal means and covariances still leave the shape free to change.
    group: strong-and-weak
  - id: weak-stationarity-and-skewness
    right: The skewness of yₜ can change over time in a weakly stationary process, but not in a strongly stationary one.
    wrong: The skewness of yₜ can change over time in a strongly stationary process, but not in a weakly stationary one.
    why: Weak stationarity fixes only means and covariances. Strong stationarity fixes the whole distribution.
    group: strong-and-weak
  - id: white-noise-is-stationary
    right: Every white noise process is stationary, but some stationary processes are not white noise.
    wrong: Every stationary process is white noise, but some white noise processes are not stationary.
    why: Independent draws from one distribution look the same at all times. An AR(1) process can be stationary with dependent values.
    group: stationary-covariances
  - id: white-noise-any-distribution
    right: The scores from repeated independent rolls of one die form a white noise process.
    wrong: The running totals from repeated independent rolls of one die form a white noise process.
    why: The scores are independent and identically distributed, though neither normal nor centered on zero. Their totals are a random walk.
    group: walk-and-white-noise
  - id: white-noise-past-is-useless
    right: For white noise with a known distribution, the latest value is of no help in predicting the next.
    wrong: For white noise with a known distribution, the latest value is the best predictor of the next.
    why: The values are independent, so the next has the same distribution whatever came before.
    group: white-noise-point-forecast
  - id: trend-plus-noise-not-stationary
    right: A rising linear trend plus white noise is nonstationary because its mean depends on time.
    wrong: A rising linear trend plus white noise is nonstationary because its variance depends on time.
    why: The trend is not random, so it moves the mean and adds nothing to the variance.
    group: stationary-conditions
  - id: fixed-season-not-stationary
    right: A process with a different mean in each quarter, repeating exactly every year, is not weakly stationary.
    wrong: A process with a different mean in each quarter, repeating exactly every year, is still weakly stationary.
    why: The mean has to be the same at every time. Having no long-run trend is not enough.
    group: stationary-conditions
  - id: stationary-differences-stay-stationary
    right: If a process is weakly stationary, its first differences must be weakly stationary too.
    wrong: If a process has weakly stationary first differences, it must be weakly stationary too.
    why: The moments of the differences are built from moments that are free of t. A random walk shows that the converse fails.
  - id: stationary-mean-change-zero
    right: The expected change from one period to the next is zero in every weakly stationary process.
    wrong: The expected value in each single period is zero in every weakly stationary process.
    why: The mean can be any constant. Since it is the same in both periods, it cancels in the change.
  - id: stationary-successive-stretches
    right: Long successive stretches of a white noise series tend to have similar means and also similar standard deviations.
    wrong: Long successive stretches of a white noise series tend to have similar means but growing standard deviations.
    why: Each stretch is a sample from the same distribution. Comparing stretches is the simplest check of stationarity.
