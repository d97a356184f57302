values:
  c: "[4, -3, 6, 1, -2]"
  t: seq(0, 40)
  one: 100 + cumsum(concat(0, normal(0, 3, 40)))
  two: 100 + cumsum(concat(0, normal(0, 3, 40)))
  three: 100 + cumsum(concat(0, normal(0, 3, 40)))
  ends: "[one[41], two[41], three[41]]"
  long: 100 + cumsum(normal(1, 3, 100))
require:
  - max(ends) > 112 and min(ends) < 88
  - sd(long) > 20
mentions: [control chart, standard error]
pages:
  - title: A running total
    teaches: [walk-is-partial-sum, walk-differences-are-white-noise]
    defines:
      - term: random walk
        also: [random walk model]
        means: A series whose changes are white noise, so that it is a starting value plus their running total.
      - term: first difference
        also: [differencing, differenced series]
        means: A value of a series less the value before it.
      - term: drift
        everyday: true
        means: The mean change per period of a random walk.
    body:
      - |
        An insurer starts with a surplus of 100. Each month's gain c is white noise. The surplus is not, because it
        keeps every gain and loss so far.
      - table: {Month: "seq(1, 5)", Gain c: c, Surplus y: 100 + cumsum(c)}
        across: true
      - A running total, or partial sum, of white noise is called a random walk. You can write it in two ways.
      - math: y_t = y_{t-1} + c_t \qquad \text{or} \qquad y_t = y_0 + c_1 + \cdots + c_t
      - |
        To get the changes back, take first differences, yₜ - yₜ₋₁. Summing turns white noise into a walk, and
        differencing turns it back.

        The changes have a constant mean μ, called the drift, which need not be 0. Their variance is σ². Frees
        writes both with a subscript c.

  - title: Three futures for one surplus
    body:
      - plot:
          - {x: t, y: one, style: line}
          - {x: t, y: two, style: line}
          - {x: t, y: three, style: line}
        x_label: Month
        y_label: Surplus
        caption: >-
          All three walks start at 100, with no drift and σ = 3. Nothing pulls them back to the start, so the range
          of likely values keeps growing.

  - title: Its mean and variance
    teaches:
      - random-walk-moments
      - walk-variance-linear-in-time
      - walk-mean-linear-in-time
      - walk-no-drift-still-nonstationary
      - walk-never-stationary
      - walk-drift-leaves-variance
      - walk-can-fall-despite-drift
    body:
      - |
        The value at time t is the fixed start plus t changes. Means add, and so do the variances of independent
        changes.
      - math: \operatorname{E} y_t = y_0 + t\mu, \qquad \operatorname{Var} y_t = t\sigma^2
      - |
        The mean is a straight line whose slope is the drift. So a walk is stationary in the mean only if its drift
        is 0. The drift sets only the mean: a walk with upward drift can still end below its start.

        The variance doubles when the time doubles, whatever the drift. The standard deviation is σ√t, which for
        the plotted walks is {3*sqrt(40):1} by month 40.
      - trap: A random walk with no drift is stationary.
        tempts: its mean is constant, and its changes are stationary.
        truth: Its variance grows, so long as σ² > 0. Drift or no drift, it is nonstationary.

  - example: random-walk-moments

  - title: Count the changes
    teaches:
      - walk-levels-correlated
      - walk-covariance-earlier-time
      - walk-change-over-span
      - walk-no-pull-to-start
      - walk-only-latest-matters
      - random-walk-tail-probability
      - random-walk-probability-from-moments
      - statements-on-a-random-walk
    body:
      - |
        Most questions yield to writing each value as a sum of changes.

        - The move from time 10 to time 15 is five changes. It has mean 5μ and variance 5σ², as does any other
          move over five periods.
        - The values y₃ and y₈ share their first three changes, so their covariance is 3σ², the variance of the
          earlier one. The values are correlated, though the changes are independent.
        - Once you have seen the value at time T, the past is fixed, and the walk starts afresh from there. It has
          no momentum, and no pull toward its old path. After h more periods it has moved by h changes.

        If the changes are normal, so is their sum. The chance of then being below a level k is
      - math: \Phi\left(\frac{k - (y_T + h\mu)}{\sigma\sqrt{h}}\right)
      - >-
        Here Φ is the standard normal distribution function. If nothing has been seen yet, T is 0. You can also work
        backward: two means give μ as a slope, and a variance or a covariance gives σ².

  - turn: random-walk-tail-probability

  - title: Recognizing a walk
    teaches: [walk-control-chart-signs, walk-differences-smaller-sd, identify-random-walk, walk-as-ar1-limit]
    body:
      - |
        Frees gives three signs.

        - A plot of the series, such as a control chart, shows a linear trend, a growing spread, or both.
        - Its differences look like white noise.
        - The differences have a much smaller standard deviation than the series. In one simulated walk of 100
          values, they were {sd(diff(long)):1} and {sd(long):1}.

        The correlation between neighbors helps to rule out the rivals. It is typically
      - rows:
          - [Model, In the series, In the differences]
          - [Random walk, Near 1, Near 0]
          - [White noise, Near 0, Near -0.5]
          - [Clear linear trend plus noise, Near 1, Near -0.5]
          - ["Stationary, high following high", Between 0 and 1, Between -0.5 and 0]
      - |
        There is evidence of drift if the mean of m differences is over twice its standard error, which is their
        standard deviation over √m.

        The next unit studies yₜ = β₀ + β₁yₜ₋₁ + εₜ. With β₁ = 1 that is a random walk with drift β₀.

  - check: identify-random-walk
  - check: walk-never-stationary
