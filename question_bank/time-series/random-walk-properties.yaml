reading: Frees 7.3-7.4
subject: random walks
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
    title: The mean and variance of a random walk
    given:
      y0: decimal(20, 100, 0) | the starting value
      mu: choice([-1, 1, 1])*decimal(0.3, 1.5, 1) | the mean change
      sigma: decimal(1.5, 4.5, 1) | the standard deviation of a change | above 0
      t: integer(6, 20) | the time | whole, at least 1
    question: >-
      A random walk starts at y₀ = {y0}. Its changes are white noise with mean {mu} and standard
      deviation {sigma}. Calculate the mean and the variance of its value at time {t}.
    steps:
      - name: expected
        say: The value is the start plus t changes, and each change adds its mean.
        sheet: Mean of a random walk at time t, with drift μ
        notation: \operatorname{E} y_t = y_0 + t\mu_c
        formula: y0 + t*mu
        mistakes:
          - {formula: y0, say: The mean stays at y₀ only if the drift is zero.}
          - {formula: t*mu, say: You left out the starting value.}
      - name: variance
        say: The changes are independent, so their variances add.
        sheet: Variance of a random walk at time t, where each change has standard deviation σ
        notation: \operatorname{Var} y_t = t\sigma_c^2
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
    title: The chance that a random walk ends above a level
    difficulty: 2
    given:
      y0: decimal(60, 120, 0) | the starting value
      mu: decimal(0.4, 1.5, 1) | the mean change
      sigma: decimal(2, 5, 1) | the standard deviation of a change | above 0
      now: integer(4, 10) | the time observed | whole, at least 1
      later: now + integer(4, 12) | the later time | whole, at least 2
      current: round(y0 + now*mu + choice([-1, 1])*uniform(0.5, 1.2)*sigma*sqrt(now), 0) | the value observed
      target: round(current + (later - now)*mu + uniform(0.4, 1.6)*sigma*sqrt(later - now), 0) | the level to exceed
    valid:
      - if: now < later
        say: The observed time must come before the later one.
    symbols: {now: T, later: t, current: y(T), target: Level, lead: h, p: P, below: Φ(z)}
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
          - {formula: (target - expected)/(sigma*lead), say: "Variances add, not standard deviations. Multiply σ by √h."}
          - {formula: (target - expected)/(sigma*sqrt(later)), say: You counted the variance of changes that have already been seen.}
      - {name: below, say: "Read the normal table, with z rounded to two decimals.", formula: normal_table(z)}
      - {name: p, say: Take the upper tail., formula: 1 - below}
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The path before time {now} adds nothing once the value at that time is known.

  - id: identify-random-walk
    title: Identify a random walk from summary statistics
    difficulty: 2
    kind: concept
    situations:
      - formulas: {path: "cumsum(slope + e)"}
        answer: A random walk with drift
        because: >-
          The differences are nearly uncorrelated, and vary far less than the series, as in a random walk. Their
          mean is several times its standard error, which is a tenth of their standard deviation, so there is
          drift.
        rivals:
          A random walk without drift: >-
            That needs uncorrelated differences with a mean near 0, and far less spread than the series.
          White noise about a constant: That needs a series whose neighbors are uncorrelated.
          A linear trend plus white noise: >-
            That needs a sloping series whose differences have a correlation near -0.5.
          Stationary, but not white noise: >-
            That needs correlated values that stay near one level, usually with a spread not far above that of the
            differences.
      - formulas: {path: "cumsum(e - slope)"}
        answer: A random walk with drift
        because: >-
          The differences are nearly uncorrelated, and vary far less than the series, as in a random walk. Their
          mean is several times its standard error, which is a tenth of their standard deviation, so there is
          drift.
        rivals:
          A random walk without drift: >-
            That needs uncorrelated differences with a mean near 0, and far less spread than the series.
          White noise about a constant: That needs a series whose neighbors are uncorrelated.
          A linear trend plus white noise: >-
            That needs a sloping series whose differences have a correlation near -0.5.
          Stationary, but not white noise: >-
            That needs correlated values that stay near one level, usually with a spread not far above that of the
            differences.
      - formulas: {path: "cumsum(e - 0.8*mean(e))"}
        answer: A random walk without drift
        because: >-
          The differences are nearly uncorrelated, and vary far less than the series, as in a random walk. Their
          mean is within one standard error of 0, so there is no sign of drift.
        rivals:
          A random walk with drift: That needs uncorrelated differences whose mean is well away from 0.
          White noise about a constant: That needs a series whose neighbors are uncorrelated.
          A linear trend plus white noise: >-
            That needs a sloping series whose differences have a correlation near -0.5.
          Stationary, but not white noise: >-
            That needs correlated values that stay near one level, usually with a spread not far above that of the
            differences.
      - formulas: {path: "e"}
        answer: White noise about a constant
        because: >-
          The series itself is nearly uncorrelated. Differencing only raises its spread, by a factor near √2,
          and makes neighbors share an error.
        rivals:
          A random walk with drift: That needs uncorrelated differences whose mean is well away from 0.
          A random walk without drift: >-
            That needs uncorrelated differences with a mean near 0, and far less spread than the series.
          A linear trend plus white noise: >-
            That needs a sloping series whose differences have a correlation near -0.5.
          Stationary, but not white noise: >-
            That needs correlated values that stay near one level, usually with a spread not far above that of the
            differences.
      - formulas: {path: "slope*seq(1, 101) + e"}
        answer: A linear trend plus white noise
        because: >-
          The series moves steadily, as the mean difference shows. But neighboring differences have a
          correlation near -0.5, so each shock is undone in the next period.
        rivals:
          A random walk with drift: That needs uncorrelated differences whose mean is well away from 0.
          A random walk without drift: >-
            That needs uncorrelated differences with a mean near 0, and far less spread than the series.
          White noise about a constant: That needs a series whose neighbors are uncorrelated.
          Stationary, but not white noise: >-
            That needs correlated values that stay near one level, usually with a spread not far above that of the
            differences.
      - formulas: {path: "recursion(e, 0.5, 0)"}
        answer: Stationary, but not white noise
        because: >-
          Neighbors are correlated, so this is not white noise. But their correlation is far from 1, and
          differencing hardly changes the spread, so the series does not wander as a walk does.
        rivals:
          A random walk with drift: That needs uncorrelated differences whose mean is well away from 0.
          A random walk without drift: >-
            That needs uncorrelated differences with a mean near 0, and far less spread than the series.
          White noise about a constant: That needs a series whose neighbors are uncorrelated.
          A linear trend plus white noise: >-
            That needs a sloping series whose differences have a correlation near -0.5.
    hidden:
      e: normal(0, 1, 101)
      slope: uniform(0.6, 1)
      y: integer(500, 800) + uniform(2, 4)*path
      c: diff(y)
    require:
      - abs(autocorrelations(e, 1)) < 0.08 and abs(mean(e)) < 0.15 and abs(autocorrelations(diff(e), 1) + 0.5) < 0.08
      - sd(cumsum(e - 0.8*mean(e))) > 2.7
    question:
      - An actuary summarizes a series of 101 observations, and its 100 first differences.
      - rows:
          - ["", Series, Differences]
          - [Mean, "{mean(y):2}", "{mean(c):2}"]
          - [Standard deviation, "{sd(y):2}", "{sd(c):2}"]
          - [Correlation of neighbors, "{autocorrelations(y, 1)[1]:2}", "{autocorrelations(c, 1)[1]:2}"]
      - Determine which description of the series is most suitable.
    hint: Ask which column, if either, looks like white noise. If it is the differences, look at their mean.
    options:
      - A random walk with drift
      - A random walk without drift
      - White noise about a constant
      - A linear trend plus white noise
      - Stationary, but not white noise

  - id: random-walk-probability-from-moments
    title: Recover a random walk from its moments, then find a probability
    difficulty: 3
    kind: calculation
    hidden:
      start: integer(40, 90)
      step: decimal(0.5, 2, 1)
      spread: integer(4, 16)
    given:
      a: integer(3, 6) | the earlier time with a known mean | whole, at least 1
      b: a + integer(4, 8) | the later time with a known mean | whole, at least 2
      ma: round(start + a*step, 1) | the mean at the earlier time
      mb: round(start + b*step, 1) | the mean at the later time
      covariance: round(a*spread, 0) | the covariance of the values at those times | above 0
      t: b + integer(4, 12) | the time asked about | whole, at least 1
      target: round(start + t*step - uniform(0.4, 1.5)*sqrt(t*spread), 0) | the level to fall below
    valid:
      - if: a < b
        say: The earlier time must come first.
    symbols: {ma: E(earlier), mb: E(later), covariance: Cov, v: σ², target: Level, p: P}
    question:
      - "A fund's surplus y is a random walk with normal changes, from a fixed starting value at time 0. You are given:"
      - items:
          - The expected surplus is {ma} at time {a}, and {mb} at time {b}.
          - The covariance of the surplus at those two times is {covariance}.
      - Calculate the probability, as seen from time 0, that the surplus at time {t} is below {target}.
    hint: The means lie on a line whose slope is the drift. For the covariance, count the changes that the two values share.
    steps:
      - {name: mu, say: The mean moves by the drift in each period., formula: (mb - ma)/(b - a)}
      - name: v
        say: The two values share the changes up to the earlier time, and each shared change adds σ² to the covariance.
        formula: covariance/a
        mistakes:
          - {formula: covariance/b, say: The two values share only the changes up to the earlier time.}
      - {name: expected, say: Extend the line of means., formula: mb + (t - b)*mu}
      - name: z
        say: Seen from time 0, all t changes are random, and their variances add.
        formula: (target - expected)/sqrt(t*v)
        mistakes:
          - {formula: (target - expected)/sqrt((t - b)*v), say: "No value has been observed, so count the changes from time 0."}
          - {formula: (target - expected)/(t*sqrt(v)), say: "Variances add, not standard deviations."}
      - {name: p, say: "Read the normal table, with z rounded to two decimals.", formula: normal_table(z)}
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The surplus at time {t} is normal, with mean {expected:1} and standard deviation {sqrt(t*v):2}.

  - id: statements-on-a-random-walk
    title: Judge statements on a given random walk
    difficulty: 2
    kind: calculation
    given:
      y0: decimal(20, 80, 0) | the starting value
      mu: choice([0, 0, 2, 3, -1, -2]) | the mean change
      sigma: decimal(2, 5, 0) | the standard deviation of a change | above 0
      a: integer(3, 6) | the earlier time | whole, at least 1
      b: a + integer(7, 12) | the later time | whole, at least 2
      seen: round(y0 + a*mu + choice([-1, 1])*integer(3, 8), 0) | the value that a statement supposes at the earlier time
      claimed: round(sigma^2*choice([b - a, b - a, b + a, b]), 0) | the variance that a statement claims | above 0
      limit: round(sigma*sqrt(b)*choice([0.7, 1.4]), 0) | the standard deviation that a statement compares | above 0
    valid:
      - if: a < b
        say: The earlier time must come first.
    question: >-
      A series follows yₜ = yₜ₋₁ + cₜ, with y₀ = {y0}. The cₜ are white noise with mean {mu} and standard
      deviation {sigma}.
    hint: Write each quantity as a sum of changes, and count them.
    subject: this series
    statements:
      - say: It is stationary in the mean.
        opposite: It is nonstationary in the mean.
        true_if: mu == 0
        why: The mean is y₀ + tμ, which is constant only if the drift is 0. Here the drift is {mu}.
      - say: Its standard deviation at time {b} is above {limit}.
        true_if: sigma*sqrt(b) > limit + 1e-9
        why: The variance is {b} times {sigma^2}, so the standard deviation is {sigma*sqrt(b):2}.
      - say: Its change from time {a} to time {b} has variance {claimed}.
        true_if: abs(claimed - (b - a)*sigma^2) < 1e-9
        why: That is a sum of {b - a} {b - a|change|changes}, with variance {(b - a)*sigma^2}.
      - say: If it equals {seen} at time {a}, its expected value at time {b} is above {y0 + b*mu}.
        true_if: seen > y0 + a*mu + 1e-9
        why: It goes on from where it is, so its expected value is {seen + (b - a)*mu}.
      - say: Its values at times {a} and {b} have covariance {a*sigma^2}.
        opposite: Its values at times {a} and {b} have a covariance other than {a*sigma^2}.
        true_if: a < b
        why: They share the first {a|change|_ changes}, and each adds {sigma^2} to the covariance.
facts:
  - id: walk-is-partial-sum
    core: true
    right: The running totals of a white noise process form a random walk.
    wrong: The running averages of a white noise process form a random walk.
    why: Summing turns white noise into a random walk, and differencing turns it back.
    group: walk-and-white-noise
  - id: walk-differences-are-white-noise
    core: true
    right: The first differences of a random walk with drift are white noise with a nonzero mean.
    wrong: The first differences of a random walk with drift are white noise plus a sloping trend.
    why: >-
      Each difference is one change. The drift is their constant mean, and shows as a trend only when they are
      summed.
    group: walk-and-white-noise
  - id: walk-variance-linear-in-time
    core: true
    right: From a fixed start, the variance of a random walk at time 20 is twice its variance at time 10.
    wrong: From a fixed start, the variance of a random walk at time 20 is four times its variance at time 10.
    why: The value is the start plus t independent changes, so its variance is tσ².
    group: walk-variance
  - id: walk-no-drift-still-nonstationary
    core: true
    right: From a fixed start, a random walk with zero drift is stationary in the mean only.
    wrong: From a fixed start, a random walk with zero drift is stationary in the variance.
    why: The mean is y₀ + tμ and the variance is tσ². Setting μ to zero steadies only the first.
    group: walk-variance
  - id: walk-never-stationary
    core: true
    right: A random walk whose changes have positive variance is nonstationary whether or not it has any drift.
    wrong: A random walk whose changes have positive variance is stationary as long as it does not have drift.
    why: Its variance grows with time whatever the drift, and that alone rules out stationarity.
    group: walk-variance
  - id: walk-drift-leaves-variance
    core: false
    right: >-
      Raising the drift of a random walk, with all else fixed, changes its mean at time t but not its variance
      at that time.
    wrong: >-
      Raising the drift of a random walk, with all else fixed, changes its variance at time t as well as its
      mean.
    why: The drift adds the fixed amount tμ, and a fixed amount has no variance.
    group: walk-drift
  - id: walk-mean-linear-in-time
    core: true
    right: The expected value of a random walk with positive drift rises by the same amount in every period.
    wrong: The expected value of a random walk with positive drift rises by the same percentage in every period.
    why: The mean is y₀ + tμ, a straight line in t.
    group: walk-drift
  - id: walk-can-fall-despite-drift
    core: false
    right: >-
      A random walk with normal changes and positive drift must have an expected value above its start after 50
      periods.
    wrong: >-
      A random walk with normal changes and positive drift must have an observed value above its start after 50
      periods.
    why: The drift sets only the mean. The sum of the changes is normal, and can be negative.
    group: walk-drift
  - id: walk-differences-smaller-sd
    core: true
    right: >-
      For a long random walk, the sample standard deviation of the differences is usually far less than that of
      the series.
    wrong: >-
      For a long random walk, the sample standard deviation of the differences is usually about the same as that
      of the series.
    why: >-
      The series accumulates its changes and wanders widely. A sharp fall on differencing is one sign of a
      random walk.
  - id: walk-control-chart-signs
    core: true
    right: A control chart that shows a linear trend and a growing spread suggests a random walk.
    wrong: A control chart that shows a linear trend and a growing spread rules out a random walk.
    why: A walk's mean and variance are both linear in time. A stationary series keeps one level and one spread.
    group: walk-variance
  - id: walk-levels-correlated
    core: true
    right: Successive values of a random walk are correlated, although its changes are independent.
    wrong: Successive values of a random walk are uncorrelated, because its changes are independent.
    why: Each value contains the whole of the one before. Each change is a fresh draw of white noise.
    group: walk-and-white-noise
  - id: walk-no-pull-to-start
    core: false
    right: >-
      If a random walk with zero drift is now 10 above its start, its expected next value is still a full 10
      above its start.
    wrong: >-
      If a random walk with zero drift is now 10 above its start, its expected next value is less than 10 above
      its start.
    why: The next change has mean zero wherever the walk is. Nothing pulls it back.
    group: walk-memory
  - id: walk-only-latest-matters
    core: false
    right: >-
      Given its parameters, a random walk is no more likely to rise after a run of rises than after a run of
      falls.
    wrong: Given its parameters, a random walk is more likely to rise after a run of rises than after a run of falls.
    why: Future changes are independent of past ones, so a walk has no momentum.
    group: walk-memory
  - id: walk-covariance-earlier-time
    core: false
    right: For a random walk from a fixed start, the covariance of y₃ and y₈ equals the variance of y₃.
    wrong: For a random walk from a fixed start, the covariance of y₃ and y₈ equals the variance of y₈.
    why: >-
      The later value is y₃ plus five changes that are independent of it, so only the first three changes are
      shared.
  - id: walk-change-over-span
    core: false
    right: >-
      In a random walk, the change from time 10 to time 15 has the same variance as the change from time 0 to
      time 5.
    wrong: >-
      In a random walk, the change from time 10 to time 15 has more variance than the change from time 0 to time
      5.
    why: Each is a sum of five changes, with variance 5σ². It is the level whose variance grows with time.
  - id: walk-as-ar1-limit
    core: true
    right: The equation yₜ = β₀ + β₁yₜ₋₁ + εₜ, with white noise errors, gives a random walk when β₁ equals 1.
    wrong: The equation yₜ = β₀ + β₁yₜ₋₁ + εₜ, with white noise errors, gives a random walk when β₁ equals 0.
    why: >-
      With a slope of 1 the difference is β₀ + εₜ, so β₀ is the drift. With a slope of 0 the series is itself
      white noise.
    reading: Frees 8.2
    group: ar1-special-cases
