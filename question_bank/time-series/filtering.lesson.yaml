values:
  t: seq(1, 80)
  index: 100*exp(cumsum(normal(0.035, 0.05, 80)))
  moves: diff(index)
  returns: diff(ln(index))
  growth: "[0.01, 0.05, 0.2, 0.5]"
  y: "[200, 220, 231, 268]"
  c: diff(ln(y))
  rise: 4*mean(c) + 2*sd(c)*sqrt(4)
require:
  - sd(last(moves, 20)) > 5*sd(first(moves, 20)) and abs(sd(last(returns, 20))/sd(first(returns, 20)) - 1) < 0.2
mentions: [quadratic trend]
pages:
  - title: Reduce it to white noise
    teaches: [filter-goal-white-noise, filter-leaves-irreducible, regression-is-a-filter, filter-differences-steady-walk-variance]
    defines:
      - term: filter
        everyday: true
        also: [filtering]
        means: A procedure that reduces a series to white noise.
    body: |
      An insurer's assets follow a stock index, whose level and swings have both grown for twenty years. Its past
      average says little about its future. But if we can turn it into something stable, we can forecast that, and
      then undo our steps.

      Steps that strip out the patterns, until only white noise is left, make up a filter. You have met two.

      - Subtracting the mean at each time, such as a trend line or a set of seasonal means, leaves the errors.
      - Differencing a random walk leaves its changes. That removes both the trend in its mean and the growth in its
        variance, since both came from adding up changes.

      Reaching a stationary series is the first stage. If its values are still correlated, the past can still
      improve a forecast. Only when white noise remains is the uncertainty irreducible.

  - title: Differences are not always enough
    teaches: [differences-fan-out-not-walk]
    body:
      - plot:
          - {x: "last(t, -1)", y: moves, style: line}
        x_label: Quarter
        y_label: Change in points
        caption: >-
          The index grew from {index[1]:0} to {index[80]:0}, and its changes fan out with it. A random walk's changes
          have a constant variance, so the index is not a random walk.

  - title: Logs turn percentages into amounts
    teaches: [filter-logs-steady-spread, filter-logs-leave-trend, log-difference-is-proportional-change, log-difference-below-change]
    defines:
      - term: proportional change
        also: [log difference, difference of logs]
        everyday: true
        means: The change in a series as a share of its previous value, which is close to the difference of its logs when small.
    body:
      - |
        A 5% move is 5 points at a level of 100, and 50 at 1,000. On the log scale it is the same size at both. So
        logs steady a spread that grows in proportion to the level. They need positive values, and they do not
        remove a trend: exponential growth just becomes a straight line.

        So difference the logs. Write p for the proportional change, yₜ/yₜ₋₁ - 1. Then
      - math: \ln y_t - \ln y_{t-1} = \ln\frac{y_t}{y_{t-1}} = \ln(1 + p) \approx p
      - table: {Proportional change: growth, Difference of logs: "round(ln(1 + growth), 4)"}
        across: true
      - The two are close only for small changes. For a rise, the difference of logs is the smaller.

  - title: Logs, and then differences
    teaches: [filter-logs-then-differences]
    body:
      - plot:
          - {x: "last(t, -1)", y: returns, style: line}
        x_label: Quarter
        y_label: Change in log
        caption: The same index now has a steady level and spread. It is the log of the index that is a random walk.

  - title: Choosing the filter
    teaches: [choose-a-filter, overdifferencing-doubles-variance, overdifferencing-adds-correlation, differencing-quadratic-trend]
    body:
      - Ask whether a shock carries over to later periods, and whether it acts as an amount or a percentage.
      - rows:
          - [A shock, As an amount, As a percentage]
          - [Carries over, Difference the values, Difference the logs]
          - [Passes, Subtract a fitted line, Subtract a line from the logs]
      - |
        In an equation, a shock carries over if yₜ is built on yₜ₋₁ or on a sum of errors. For a fixed seasonal
        pattern with no trend, subtract each season's average. Differencing a quadratic trend leaves a straight
        line, so that trend takes two rounds to remove.
      - trap: One more difference can do no harm.
        tempts: the result is still stationary.
        truth: >-
          Differencing white noise doubles its variance, and gives neighbors a correlation of -0.5. So a walk that is
          differenced twice is no longer white noise.

  - check: choose-a-filter

  - title: Undoing the filter
    teaches: [forecast-through-log-differences, log-walk-interval-from-data, differencing-loses-one-value]
    body:
      - |
        Differencing loses the level, so to rebuild a series you add its changes to one known value. A forecast adds
        them to the last value.

        Let the differences of the logs have mean d and sample standard deviation s. After h periods, the log has
        moved by about hd, with a standard deviation of s√h. Go two of those either way for approximate 95% limits,
        and then exponentiate.
      - math: y_T \exp\left(hd \pm 2s\sqrt{h}\right)
      - |
        For the values {y}, the differences of the logs are {round(c, 4)}. So d = {mean(c):4} and s = {sd(c):4}.
        At a lead time of 4, the upper limit is {y[4]} × exp({rise:4}) = {y[4]*exp(rise):0}. Do not use 1 + {rise:4}
        in place of the exponential, since this change is not small.

  - turn: forecast-through-log-differences
  - check: log-difference-is-proportional-change
