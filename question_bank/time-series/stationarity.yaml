reading: Frees 7.3
subject: stationarity and white noise
lesson: |
  A stationary process behaves the same way whenever you look at it, which is what lets its past
  speak for its future. It is weakly stationary if its mean does not depend on time, and the
  covariance of two values depends only on how far apart they are. At distance zero, that says
  that the variance is constant too.

  Strong, or strict, stationarity asks that the whole distribution, of one value or of several
  together, stay the same over time. With a finite variance, strong implies weak. Weak does not imply strong.

  White noise is the simplest stationary process. On this exam it means independent, identically
  distributed values. They need not be normal, and their mean need not be zero.

  To test a model, find its mean, then its variance, and look for t in each. The usual trap is to
  think that stationary means uncorrelated. Neighbors may be highly correlated, so long as the
  correlation is the same at all times.
templates:
  - id: classify-process-stationarity
    title: Classify a process by what depends on time
    difficulty: 2
    situations:
      - words: {before: "yₜ = ", after: " + εₜ"}
        answer: White noise
        because: >-
          Adding a constant leaves the values independent and identically distributed. White noise need
          not have mean 0.
        rivals:
          Stationary, but not white noise: That needs moments free of t, with dependent values.
          Only the mean depends on time: That needs t in the mean, and not in the variance.
          Only the variance depends on time: That needs t in the variance, and not in the mean.
          Mean and variance both depend on time: That needs t in both.
      - words: {before: "yₜ = ", after: " εₜ²"}
        answer: White noise
        because: >-
          The same function of each independent error gives independent, identically distributed values.
          They need not be normal.
        rivals:
          Stationary, but not white noise: That needs moments free of t, with dependent values.
          Only the mean depends on time: That needs t in the mean, and not in the variance.
          Only the variance depends on time: That needs t in the variance, and not in the mean.
          Mean and variance both depend on time: That needs t in both.
      - words: {before: "yₜ = ", after: " + εₜ + εₜ₋₁"}
        answer: Stationary, but not white noise
        because: >-
          The mean, the variance and the covariances are free of t. But neighbors share an error, so they
          are correlated.
        rivals:
          White noise: That needs independent values with one distribution.
          Only the mean depends on time: That needs t in the mean, and not in the variance.
          Only the variance depends on time: That needs t in the variance, and not in the mean.
          Mean and variance both depend on time: That needs t in both.
      - words: {before: "yₜ = ", after: " (εₜ - εₜ₋₁)"}
        answer: Stationary, but not white noise
        because: >-
          The mean, the variance and the covariances are free of t. But neighbors share an error, so they
          are correlated.
        rivals:
          White noise: That needs independent values with one distribution.
          Only the mean depends on time: That needs t in the mean, and not in the variance.
          Only the variance depends on time: That needs t in the variance, and not in the mean.
          Mean and variance both depend on time: That needs t in both.
      - words: {before: "yₜ = ", after: " t + εₜ"}
        answer: Only the mean depends on time
        because: The mean is a multiple of t, and the variance is σ² throughout.
        rivals:
          White noise: That needs independent values with one distribution.
          Stationary, but not white noise: That needs moments free of t, with dependent values.
          Only the variance depends on time: That needs t in the variance, and not in the mean.
          Mean and variance both depend on time: That needs t in both.
      - words: {before: "yₜ = ", after: " cos(πt/2) + εₜ"}
        answer: Only the mean depends on time
        because: The mean follows the cosine through a cycle of four periods, and the variance is σ² throughout.
        rivals:
          White noise: That needs independent values with one distribution.
          Stationary, but not white noise: That needs moments free of t, with dependent values.
          Only the variance depends on time: That needs t in the variance, and not in the mean.
          Mean and variance both depend on time: That needs t in both.
      - words: {before: "y₀ = ", after: " and yₜ = yₜ₋₁ + εₜ"}
        answer: Only the variance depends on time
        because: This random walk has no drift, so its mean stays at y₀. Its variance is tσ².
        rivals:
          White noise: That needs independent values with one distribution.
          Stationary, but not white noise: That needs moments free of t, with dependent values.
          Only the mean depends on time: That needs t in the mean, and not in the variance.
          Mean and variance both depend on time: That needs t in both.
      - words: {before: "yₜ = ", after: " + t εₜ"}
        answer: Only the variance depends on time
        because: The error term has mean 0 at every time, but its variance is t²σ².
        rivals:
          White noise: That needs independent values with one distribution.
          Stationary, but not white noise: That needs moments free of t, with dependent values.
          Only the mean depends on time: That needs t in the mean, and not in the variance.
          Mean and variance both depend on time: That needs t in both.
      - words: {before: "y₀ = 0 and yₜ = yₜ₋₁ + ", after: " + εₜ"}
        answer: Mean and variance both depend on time
        because: This random walk has drift, so its mean is a multiple of t. Its variance is tσ².
        rivals:
          White noise: That needs independent values with one distribution.
          Stationary, but not white noise: That needs moments free of t, with dependent values.
          Only the mean depends on time: That needs t in the mean, and not in the variance.
          Only the variance depends on time: That needs t in the variance, and not in the mean.
      - words: {before: yₜ = t (, after: " + εₜ)"}
        answer: Mean and variance both depend on time
        because: The mean is a multiple of t, and the variance is t²σ².
        rivals:
          White noise: That needs independent values with one distribution.
          Stationary, but not white noise: That needs moments free of t, with dependent values.
          Only the mean depends on time: That needs t in the mean, and not in the variance.
          Only the variance depends on time: That needs t in the variance, and not in the mean.
    given:
      a: integer(2, 9) | the constant in the equation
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
    title: The variance of a change in a stationary process
    difficulty: 2
    hidden:
      rho: uniform(0.55, 0.8)
    given:
      v: decimal(20, 60, 0) | the variance | above 0
      g1: round(v*rho, 1) | the covariance of values 1 apart
      g2: round(v*rho^2, 1) | the covariance of values 2 apart
      g3: round(v*rho^3, 1) | the covariance of values 3 apart
      k: integer(2, 3) | how far apart the two times are | whole, 1 to 3
    valid:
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
          - {formula: g1, say: That working uses the covariance of values one period apart.}
      - name: result
        say: The variance of a difference is the two variances less twice the covariance, and each variance equals that of y₁.
        formula: 2*v - 2*covariance
        mistakes:
          - {formula: 2*v + 2*covariance, say: "That is the variance of the sum. For a difference, subtract twice the covariance."}
          - {formula: 2*v - covariance, say: The covariance counts twice.}
    answer: {value: result, decimals: 1, range: [0, null]}
    meaning: Any two values {k} {k|period|periods} apart give the same result.

  - id: statements-on-a-process
    title: Judge statements on the moments of a process
    difficulty: 2
    kind: calculation
    given:
      a: integer(3, 20) | the constant
      b: choice([0, 0, 0, 2, -3]) | the coefficient of t
      w: choice([0, 0.5, -0.5, 2, -2]) | the coefficient of the previous error
      v: choice([4, 8, 12, 16]) | the variance of each error | above 0
      claimed: round(v*choice([1 + w^2, 1 + w^2, (1 + w)^2, 2]), 0) | the variance that a statement claims | at least 0
    symbols: {v: σ², variance: Var(y), covariance: Cov}
    question:
      - "The errors εₜ are independent and normal, with mean 0 and variance {v}. You are given:"
      - items:
          - yₜ = a + bt + εₜ + wεₜ₋₁ for every t.
          - a = {a}, b = {b} and w = {w}.
    hint: Only the errors are random. Two values are correlated only through an error that they share.
    steps:
      - {name: variance, say: "The errors are independent, so their variances add, each times its squared coefficient.", formula: v*(1 + w^2)}
      - {name: covariance, say: "Neighbors have one error in common, with coefficients 1 and w.", formula: w*v}
    subject: this process
    statements:
      - say: It is weakly stationary.
        opposite: It is not weakly stationary.
        true_if: b == 0
        why: The covariances are free of t, and the mean a + bt is constant only if b is 0. Here b is {b}.
        group: stable
      - say: It is white noise.
        true_if: b == 0 and w == 0
        why: White noise needs a constant mean and independent values, so both b and w must be 0.
        group: stable
      - say: The variance of y₅ is {claimed}.
        true_if: abs(claimed - variance) < 1e-9
        why: The variance is {variance} at every time.
      - say: The covariance of y₅ and y₆ is positive.
        opposite: The covariance of y₅ and y₆ is not positive.
        true_if: w > 0
        why: It is {covariance}.
      - say: The covariance of y₂ and y₄ is 0.
        opposite: The covariance of y₂ and y₄ is not 0.
        true_if: v > 0
        why: Values two periods apart have no error in common.
      - say: The covariance of y₂ and y₃ equals that of y₈ and y₉.
        opposite: The covariance of y₂ and y₃ differs from that of y₈ and y₉.
        true_if: v > 0
        why: Both are {covariance}. The term bt is not random, so it adds nothing to a covariance.
facts:
  - id: stationary-covariance-by-distance
    core: true
    right: In a weakly stationary process, Cov(y₂, y₅) must equal Cov(y₇, y₁₀).
    wrong: In a weakly stationary process, Cov(y₂, y₅) must equal Cov(y₂, y₁₀).
    why: The covariance may change with the distance between two times, but not with where the pair sits.
    group: stationary-covariances
  - id: stationary-may-be-correlated
    core: false
    right: A weakly stationary process can have a correlation of 0.9 between all neighboring values.
    wrong: A weakly stationary process can have a correlation between neighbors that rises over time.
    why: Stationarity does not limit how strong the dependence is. It asks that it be the same at all times.
    group: stationary-covariances
  - id: stationary-constant-variance
    core: true
    right: Every weakly stationary process has the same variance at all times.
    wrong: A weakly stationary process may have a variance that grows with time.
    why: >-
      The variance is the covariance at distance zero, so it is constant. A growing variance rules out stationarity.
    group: stationary-conditions
  - id: stationary-constant-mean-not-enough
    core: true
    right: A process can have a constant mean and yet not be weakly stationary.
    wrong: A constant mean is enough to make a process weakly stationary.
    why: A constant mean is needed, but is not enough. A random walk with no drift has one, and a growing variance.
    group: stationary-conditions
  - id: strong-implies-weak-stationarity
    core: false
    right: A strongly stationary process with finite variance is always weakly stationary.
    wrong: A process with a constant mean and variance is always strongly stationary.
    why: >-
      If the distributions never change, neither do their moments. Equal means and covariances still leave the
      shape free to change.
    group: strong-and-weak
  - id: white-noise-is-stationary
    core: true
    right: White noise is one of several kinds of stationary process.
    wrong: White noise is another name for a weakly stationary process.
    why: >-
      Independent draws from one distribution look the same at all times. But a process with dependent values
      can be stationary too.
    group: stationary-covariances
  - id: white-noise-any-distribution
    core: true
    right: The scores from repeated independent rolls of one die form a white noise process.
    wrong: The running totals from repeated independent rolls of one die form a white noise process.
    why: >-
      The scores are independent and identically distributed, though neither normal nor centered on zero. Their
      totals are a random walk.
    group: walk-and-white-noise
  - id: white-noise-past-is-useless
    core: true
    right: For white noise with a known distribution, the latest value is of no help in predicting the next.
    wrong: For white noise with a known distribution, the latest value is the best predictor of the next.
    why: The values are independent, so the next has the same distribution whatever came before.
    group: white-noise-point-forecast
  - id: trend-plus-noise-not-stationary
    core: false
    right: A rising linear trend plus white noise is nonstationary because its mean depends on time.
    wrong: A rising linear trend plus white noise is nonstationary because its variance depends on time.
    why: The trend is not random, so it moves the mean and adds nothing to the variance.
    group: stationary-conditions
  - id: fixed-season-not-stationary
    core: false
    right: A process with a different mean in each quarter, repeating exactly every year, is not weakly stationary.
    wrong: A process with a different mean in each quarter, repeating exactly every year, is still weakly stationary.
    why: The mean has to be the same at every time. Having no long-run trend is not enough.
    group: stationary-conditions
  - id: stationary-differences-stay-stationary
    core: false
    right: If a process is weakly stationary, its first differences must be weakly stationary too.
    wrong: If a process has weakly stationary first differences, it must be weakly stationary too.
    why: >-
      The moments of the differences are built from moments that are free of t. A random walk shows that the
      converse fails.
  - id: stationary-mean-change-zero
    core: false
    right: The expected change from one period to the next is zero in every weakly stationary process.
    wrong: The expected value in each single period is zero in every weakly stationary process.
    why: The mean can be any constant. Since it is the same in both periods, it cancels in the change.
  - id: stationary-successive-stretches
    core: true
    right: >-
      Long successive stretches of a white noise series tend to have similar means and also similar standard
      deviations.
    wrong: >-
      Long successive stretches of a white noise series tend to have similar means but growing standard
      deviations.
    why: >-
      Each stretch is a sample from the same distribution. Comparing stretches is the simplest check of
      stationarity.
  - id: strong-stationarity-whole-distribution
    core: true
    right: Strong stationarity requires the whole distribution of yₜ to be the same at all times.
    wrong: Strong stationarity requires the values of yₜ at different times to be independent.
    why: It strengthens weak stationarity from moments to distributions. Neither kind rules out dependence.
    group: strong-and-weak
  - id: white-noise-is-iid
    core: true
    right: A white noise process is a sequence of independent, identically distributed values.
    wrong: A white noise process is a sequence of values that must be normally distributed.
    why: Any one distribution will do, so long as every value is a fresh draw from it.
    group: walk-and-white-noise
  - id: stationary-mean-free-of-time
    core: true
    right: The mean of a weakly stationary process does not depend on time.
    wrong: The mean of a weakly stationary process may follow a linear trend.
    why: A constant mean is the first of the two conditions. The second is about covariances.
    group: stationary-conditions
