values:
  t: seq(1, 60)
  e: normal(0, 1, 60)
  noise: 50 + 4*e
  sticky: 50 + 3*recursion(normal(0, 1, 60), 0.7, 0)
  climbing: 20 + 0.5*t + 2*normal(0, 1, 60)
require:
  - abs(cor(t, noise)) < 0.1 and abs(cor(t, sticky)) < 0.15 and abs(autocorrelations(e, 1)) < 0.12
  - autocorrelations(sticky, 1) > 0.55
mentions: [random walk]
pages:
  - title: Can the past speak for the future?
    body:
      - You would like to use five years of monthly costs to say what next month's will be like.
      - plot:
          - {x: t, y: sticky + 25, style: line, label: Home}
          - {x: t, y: climbing, style: line, label: Auto}
        x_label: Month
        y_label: Cost
        caption: >-
          Any long stretch of home costs looks like any other, so their average is useful. The average of the auto
          costs describes only the middle of the period.

  - title: Weak stationarity
    teaches: [stationary-mean-free-of-time, stationary-covariance-by-distance, stationary-constant-variance, stationary-mean-change-zero, stationary-constant-mean-not-enough]
    defines:
      - term: stationarity
        also: [stationary, stationary process, nonstationary, nonstationarity, non-stationary]
        means: The stability of a process, whose mean, variance and covariances do not change with time.
      - term: weak stationarity
        also: [weakly stationary, covariance stationary]
        means: A constant mean, with covariances that depend only on how far apart two times are.
    body:
      - |
        The stability of the home costs is called stationarity. The values move, but the rules behind them do
        not. Weak stationarity, which is what "stationary" usually means, has two conditions.
      - items:
          - The mean of yₜ does not depend on t.
          - The covariance of two values depends only on how far apart they are.
      - |
        The mean can be any constant. Since it does not move, the expected change from one period to the next is 0.

        The second condition says that Cov(y₂, y₅) equals Cov(y₇, y₁₀), since both pairs are 3 apart. It says
        nothing about how that compares with a pair 8 apart. A value's covariance with itself is its variance,
        so the variance must be constant too.

        A process that fails either condition is nonstationary. A constant mean alone is not enough.

  - title: Using the definition
    teaches: [stationary-variance-of-difference, stationary-differences-stay-stationary]
    body:
      - |
        Under stationarity you may slide a pair of times along. To find the variance of a change over k periods,
        take the variance σ² from any time, and the covariance from any pair that is k apart.
      - math: \operatorname{Var}(y_{t+k} - y_t) = 2\sigma^2 - 2\operatorname{Cov}(y_t, y_{t+k})
      - |
        With a variance of 40 and a covariance of 25, that is {2*40 - 2*25}. The answer does not involve t, and
        nor do the covariances of such changes. So the changes of a stationary process are stationary too.

  - example: stationary-variance-of-difference

  - title: Strong stationarity, and white noise
    teaches: [strong-stationarity-whole-distribution, strong-implies-weak-stationarity, white-noise-is-iid, white-noise-any-distribution, white-noise-past-is-useless, white-noise-is-stationary]
    defines:
      - term: strong stationarity
        also: [strongly stationary, strict stationarity, strictly stationary]
        means: The whole distribution of a process, and not only its moments, is the same at all times.
      - term: white noise
        also: [white noise process]
        means: A series of independent, identically distributed values, whose mean need not be 0.
    body: |
      Strong stationarity, also called strict, asks for more. The whole distribution must stay the same over
      time, for one value or for several taken together. If the variance is finite, that fixes the moments, so
      strong implies weak. The reverse fails, since a distribution can change its shape and keep its moments.

      The simplest stationary process is white noise: independent draws from one distribution, or "i.i.d." for
      short. The scores from rolling a die are white noise, so it need not be normal. For Frees it need not have
      mean 0 either, though many other books ask for that.

      White noise has no memory. If you know its distribution, the latest value tells you nothing about the next.
      It is only one kind of stationary process, as the next plot shows.

  - title: Stationary does not mean independent
    teaches: [stationary-may-be-correlated, stationary-successive-stretches]
    body:
      - plot:
          - {x: t, y: sticky + 30, style: line, label: With memory}
          - {x: t, y: noise, style: line, label: White noise}
        x_label: Month
        y_label: Cost
        caption: >-
          Both processes are stationary, so long stretches of each have similar means and spreads. But in the upper
          series a high month tends to follow a high one. Such a correlation may be strong, if it does not change
          with time.

  - title: Testing an equation
    teaches: [classify-process-stationarity, statements-on-a-process, trend-plus-noise-not-stationary, fixed-season-not-stationary]
    body:
      - |
        Find the mean, then the variance, and look for t in each. Adding a term that is not random moves only the mean.
        Here the errors ε are white noise with mean 0 and variance σ².
      - rows:
          - [yₜ, Mean, Variance, Stationary?]
          - [5 + εₜ, "5", σ², "Yes, white noise"]
          - [5 + εₜ + 2εₜ₋₁, "5", 5σ², "Yes, with memory"]
          - [5t + εₜ, 5t, σ², "No"]
          - [5 + tεₜ, "5", t²σ², "No"]
          - [ε₁ + ... + εₜ, "0", tσ², "No"]
      - |
        For a covariance, find the errors that two values share, and multiply their coefficients. In the second
        row, neighbors share one error, so their covariance is 1 × 2 × σ². Values further apart share none. The
        last row is a random walk, which has a lesson of its own.
      - trap: A seasonal pattern with no trend is stationary.
        tempts: every year looks like every other.
        truth: The mean must be the same at every time, and January's differs from July's.

  - check: classify-process-stationarity
  - check: stationary-covariance-by-distance
