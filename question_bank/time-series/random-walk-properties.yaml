reading: Frees 7.3-7.4
lesson: |
  A random walk is a running total of white noise: yₜ = yₜ₋₁ + cₜ, so yₜ = y₀ + c₁ + ... + cₜ. Let
  the changes have mean μ, called the drift, and variance σ² > 0, and let y₀ be fixed. Then yₜ has
  mean y₀ + tμ and variance tσ².

  The variance grows whether or not there is drift, so a random walk is never stationary. The mean
  changes only if the drift is not zero. Two values share all the changes up to the earlier one, so
  they are positively correlated even though the changes are independent.

  Three signs point to a random walk.

  - The series shows a linear trend, a growing spread, or both.
  - Its differences look like white noise.
  - The differences have a much smaller standard deviation than the series.

  The usual trap is to give the walk the properties of its changes, or the reverse.
symbols: {mu: μ, sigma: σ, expected: E(y), variance: Var(y)}
templates:
  - id: random-walk-moments
    given:
      y0: decimal(20, 100, 0)
      mu: choice([-1, 1, 1])*decimal(0.3, 1.5, 1)
      sigma: decimal(1.5, 4.5, 1)
      t: integer(6, 20)
    valid:
      - if: sigma > 0 and t >= 1
        say: The standard deviation must be positive, and the time at least 1.
    question: >-
      A random walk starts at y₀ = {y0}. Its changes are white noise with mean {mu} and standard
      deviation {sigma}. Calculate the mean and the variance of its value at time {t}.
    steps:
      - name: expected
        say: Each change adds its mean.
        sheet: Mean of a random walk at time t, with drift μ
        formula: y0 + t*mu
        mistakes:
          - {formula: y0, say: The mean stays at y₀ only if the drift is zero.}
          - {formula: t*mu, say: You left out the starting value.}
      - name: variance
        say: The changes are independent, so their variances add.
        sheet: Variance of a random walk at time t, where each change has standard deviation σ
        formula: t*sigma^2
        mistakes:
          - {formula: t^2*sigma^2, say: "That is the variance of t times one change, not of the sum of t independent changes."}
          - {formula: sigma^2, say: That is the variance of a single change.}
          - {formula: t*sigma, say: Square the standard deviation first.}
    answer:
      - {value: expected, label: Mean, decimals: 1, range: [expected - t*abs(mu) - 2*sigma, expected + t*abs(mu) + 2*sigma]}
      - {value: variance, label: Variance, decimals: 2, range: [0, null]}
    meaning: The variance would grow with t even if there were no drift.

  - id: random-walk-tail-probability
    difficulty: 2
    given:
      y0: decimal(60, 120, 0)
      mu: decimal(0.4, 1.5, 1)
      sigma: decimal(2, 5, 1)
      now: integer(4, 10)
      later: now + integer(4, 12)
      current: round(y0 + now*mu + choice([-1, 1])*uniform(0.5, 1.2)*sigma*sqrt(now), 0)
      target: round(current + (later - now)*mu + uniform(0.4, 1.6)*sigma*sqrt(later - now), 0)
    valid:
      - if: sigma > 0 and 1 <= now < later
        say: The standard deviation must be positive, and the observed time at least 1 and before the later one.
    symbols: {now: T, later: t, current: y(T), target: Level, lead: l, p: P, below: Φ(z)}
    question: >-
      A random walk starts at y₀ = {y0}. Its changes are independent and normal, with mean {mu} and
      standard deviation {sigma}. At time {now} it is observed to be {current}. Calculate the
      probability that it is above {target} at time {later}.
    steps:
      - {name: lead, say: Only the changes still to come are random., formula: later - now}
      - name: expected
        say: The walk goes on from where it is. The starting value no longer matters.
        formula: current + lead*mu
        mistakes:
          - {formula: y0 + later*mu, say: You used the mean as seen from time 0. Start from the observed value.}
          - {formula: current, say: You left out the drift.}
      - name: z
        say: Standardize, using the standard deviation of the sum of the remaining changes.
        formula: (target - expected)/(sigma*sqrt(lead))
        mistakes:
          - {formula: (target - expected)/(sigma*lead), say: "Variances add, not standard deviations. Multiply σ by √l."}
          - {formula: (target - expected)/(sigma*sqrt(later)), say: You counted the variance of changes that have already been seen.}
      - {name: below, say: "Read the normal table, with z rounded to two decimals.", formula: normal_table(z)}
      - {name: p, say: Take the upper tail., formula: 1 - below}
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The path before time {now} adds nothing once the value at that time is known.

  - id: identify-random-walk
    difficulty: 2
    situations:
      - situation: >-
          The series climbs from 100 to 400. Its differences average 3, with a steady spread and no
          autocorrelation, and their standard deviation is 4.
        answer: A random walk with drift
        because: The differences are white noise with a mean that is clearly not zero.
      - situation: >-
          The series has standard deviation 58. Its differences have mean -2 and standard deviation 3, and
          look independent and stable.
        answer: A random walk with drift
        because: >-
          Differencing leaves white noise and cuts the standard deviation sharply. The mean change is over
          six standard errors from zero.
      - situation: >-
          The series wanders, with no pull toward any level. Its differences have mean 0.02 and standard
          deviation 3, and look independent and stable.
        answer: A random walk without drift
        because: >-
          The differences are white noise, and their mean is a tiny fraction of its standard error of 0.3.
      - situation: >-
          The series has a steady level and spread, and no autocorrelation. Its standard deviation is 5,
          and that of its differences is 7.
        answer: White noise about a constant
        because: >-
          The series already has no pattern. Differencing white noise multiplies its standard deviation by
          √2.
      - situation: >-
          The series climbs from 100 to 400. The residuals from a fitted line look independent and stable,
          and the differences have r₁ = -0.5.
        answer: A linear trend plus white noise
        because: >-
          Removing a line leaves white noise. Differencing does not, since neighboring differences share
          an error.
      - situation: >-
          The series has a steady level and spread, and keeps returning to its mean. Its first
          autocorrelations are 0.60, 0.35, 0.22 and 0.12.
        answer: A stationary AR(1) process
        because: >-
          The autocorrelations die away geometrically. Those of a random walk would start near 1 and fall
          slowly.
    question:
      - An actuary studies 100 observations. {situation}
      - Determine which model is most suitable.
    hint: Ask what turns the series into white noise, if it is not white noise already.
    options:
      - A random walk with drift
      - A random walk without drift
      - White noise about a constant
      - A linear trend plus white noise
      - A stationary AR(1) process
facts:
  - id: walk-is-partial-sum
    right: The running totals of a white noise process form a random walk.
    wrong: The running totals of a random walk form a white noise process.
    why: Summing turns white noise into a random walk, and differencing turns it back.
    group: walk-and-white-noise
  - id: walk-differences-are-white-noise
    right: The first differences of a random walk with drift are white noise with a nonzero mean.
    wrong: The first differences of a random walk with drift are white noise plus a sloping trend.
    why: Each difference is one change. The drift is their constant mean, and shows as a trend only when they are summed.
    group: walk-and-white-noise
  - id: walk-variance-linear-in-time
    right: From a fixed start, the variance of a random walk at time 20 is twice its variance at time 10.
    wrong: From a fixed start, the variance of a random walk at time 20 is four times its variance at time 10.
    why: The value is the start plus t independent changes, so its variance is tσ².
    group: walk-variance
  - id: walk-no-drift-still-nonstationary
    right: From a fixed start, a random walk with zero drift has a constant mean but not a constant variance.
    wrong: From a fixed start, a random walk with zero drift has a constant variance but not a constant mean.
    why: The mean is y₀ + tμ and the variance is tσ². Setting μ to zero steadies only the first.
    group: walk-variance
  - id: walk-never-stationary
    right: A random walk whose changes have positive variance is nonstationary whether or not it has any drift.
    wrong: A random walk whose changes have positive variance is stationary as long as it does not have drift.
    why: Its variance grows with time whatever the drift, and that alone rules out stationarity.
    group: walk-variance
  - id: walk-drift-leaves-variance
    right: Raising the drift of a random walk, with all else fixed, changes its mean at time t but not its variance at that time.
    wrong: Raising the drift of a random walk, with all else fixed, changes its variance at time t as well as its mean.
    why: The drift adds the fixed amount tμ, and a fixed amount has no variance.
    group: walk-drift
  - id: walk-mean-linear-in-time
    right: The expected value of a random walk with positive drift rises by the same amount in every period.
    wrong: The expected value of a random walk with positive drift rises by the same percentage in every period.
    why: The mean is y₀ + tμ, a straight line in t.
    group: walk-drift
  - id: walk-can-fall-despite-drift
    right: A random walk with normal changes and positive drift must have an expected value above its start after 50 periods.
    wrong: A random walk with normal changes and positive drift must have an observed value above its start after 50 periods.
    why: The drift sets only the mean. The sum of the changes is normal, and can be negative.
    group: walk-drift
  - id: walk-differences-smaller-sd
    right: For a long random walk, the sample standard deviation of the differences is usually far less than that of the series.
    wrong: For a long random walk, the sample standard deviation of the series is usually far less than that of the differences.
    why: The series accumulates its changes and wanders widely. A sharp fall on differencing is one sign of a random walk.
  - id: walk-control-chart-signs
    right: >-
      A control chart that shows a linear trend and a growing spread suggests a random walk rather
      than a stationary AR(1) model.
    wrong: >-
      A control chart that shows a linear trend and a growing spread suggests a stationary AR(1)
      model rather than a random walk.
    why: A walk's mean and variance are both linear in time. A stationary series keeps one level and one spread.
    group: walk-variance
  - id: walk-levels-correlated
    right: In a random walk, successive values are correlated while successive changes are independent.
    wrong: In a random walk, successive changes are correlated while successive values are independent.
    why: Each value contains the whole of the one before. Each change is a fresh draw of white noise.
    group: walk-and-white-noise
  - id: walk-no-pull-to-start
    right: If a random walk with zero drift is now 10 above its start, its expected next value is still a full 10 above its start.
    wrong: If a random walk with zero drift is now 10 above its start, its expected next value is less than 10 above its start.
    why: The next change has mean zero wherever the walk is. Nothing pulls it back.
    group: walk-memory
  - id: walk-only-latest-matters
    right: Given its parameters, a random walk is no more likely to rise after a run of rises than after a run of falls.
    wrong: Given its parameters, a random walk is more likely to rise after a run of rises than after a run of falls.
    why: Future changes are independent of past ones, so a walk has no momentum.
    group: walk-memory
  - id: walk-covariance-earlier-time
    right: For a random walk from a fixed start, the covariance of y₃ and y₈ equals the variance of y₃.
    wrong: For a random walk from a fixed start, the covariance of y₃ and y₈ equals the variance of y₈.
    why: The later value is y₃ plus five changes that are independent of it, so only the first three changes are shared.
  - id: walk-change-over-span
    right: In a random walk, the change from time 10 to time 15 has the same variance as the change from time 0 to time 5.
    wrong: In a random walk, the change from time 10 to time 15 has more variance than the change from time 0 to time 5.
    why: Each is a sum of five changes, with variance 5σ². It is the level whose variance grows with time.
  - id: walk-as-ar1-limit
    right: The equation yₜ = β₀ + β₁yₜ₋₁ + εₜ, with white noise errors, gives a random walk when β₁ equals 1.
    wrong: The equation yₜ = β₀ + β₁yₜ₋₁ + εₜ, with white noise errors, gives a random walk when β₁ equals 0.
    why: With a slope of 1 the difference is β₀ + εₜ, so β₀ is the drift. With a slope of 0 the series is itself white noise.
    reading: Frees 8.2
    group: ar1-special-cases
