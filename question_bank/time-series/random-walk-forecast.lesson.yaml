values:
  y: "[50, 53, 54, 59, 61, 65]"
  c: diff(y)
  d: mean(c)
  s: sd(c)
  t: seq(1, 24)
  path: 100 + cumsum(normal(1, 3, 24))
  h: seq(0, 16)
  centre: path[24] + h*mean(diff(path))
  half: 2*sd(diff(path))*sqrt(h)
require:
  - 0.6 < mean(diff(path)) < 1.2 and sd(diff(path)) > 2.8
pages:
  - title: Forecast the changes
    teaches: [random-walk-forecast-from-levels, walk-forecast-anchor, walk-forecasts-lie-on-line, walk-drift-from-endpoints]
    body:
      - A fund's balance follows a random walk. Where will it be four years after the last of these?
      - rows:
          - [Year, "1", "2", "3", "4", "5", "6"]
          - [Balance y, "{y[1]}", "{y[2]}", "{y[3]}", "{y[4]}", "{y[5]}", "{y[6]}"]
          - [Change c, "", "{c[1]}", "{c[2]}", "{c[3]}", "{c[4]}", "{c[5]}"]
      - |
        The mean balance is no guide, because nothing pulls the walk back to it. But the future balance is
        the last one plus h future changes. Those are white noise, so we forecast each by the mean change.
      - math: \hat{y}_{T+h} = y_T + h\bar{c} = \val{y[6]} + 4(\val{d}) = \val{y[6] + 4*d}
      - |
        The forecasts lie on a straight line that starts at the last value. The changes add up to the last value
        less the first, so their mean needs only the two ends: ({y[6]} - {y[1]})/5 = {d}.

  - title: How far off might it be?
    teaches: [random-walk-interval, random-walk-se-from-data, walk-forecast-variance-linear, walk-interval-uses-changes, walk-interval-ignores-drift-error, walk-drift-moves-center]
    body:
      - |
        Each future change misses its mean by a surprise with variance σ². The h surprises are independent, so the
        forecast error has variance hσ². Estimate σ by the sample standard deviation of the changes, s. The
        standard error is then s√h, and an approximate 95% prediction interval is
      - math: y_T + h\bar{c} \pm 2s\sqrt{h}
      - |
        Our five changes have squared deviations that add up to {sum((c - d)^2)}. Divide by 4, one less than their
        number, to get s² = {s^2}. Four years ahead, the standard error is {2*s:3}, and the interval is
        {y[6] + 4*d} ± {4*s:2}.

        The drift sets the center, and only the scatter of the changes about it sets the width. The formula treats
        the estimated drift as if it were true, so it ignores parameter uncertainty. It has no t value and no 1/T,
        and the exam uses it in this form.

  - title: The interval fans out
    teaches: [walk-forecast-width-root]
    body:
      - plot:
          - {x: t, y: path, style: line, label: Observed}
          - {x: 24 + h, y: centre, style: line, label: Forecast}
          - {x: 24 + h, y: centre + half, style: line, label: Upper}
          - {x: 24 + h, y: centre - half, style: line, label: Lower}
        x_label: Month
        y_label: Balance
        caption: >-
          The width is 4s√h. For this longer series it is {2*half[5]:1} at a lead of 4, and {2*half[17]:1} at a lead
          of 16. It takes four times the lead to double it.

  - example: random-walk-interval
  - turn: random-walk-se-from-data

  - title: The data in other forms
    teaches: [random-walk-miss-from-steps, random-walk-interval-from-sums]
    body:
      - |
        Count the changes, and call their number m. Values at times 1 to T give m = T - 1. If y₀ is given too,
        then m = T.

        If a table gives the steps c, they are already the changes, so do not difference them again. The last value
        is y₀ plus their total. Once the later steps are known, the forecast error is the actual value less the
        forecast. That is the total of those steps, less h times the mean change.

        If you have only the sum of the squared changes, take out their mean.
      - math: s^2 = \frac{\sum c_t^2 - m\bar{c}^2}{m - 1}
      - trap: Use the standard deviation of the series.
        tempts: that is right for white noise.
        truth: It mostly shows how far the walk has wandered, and it does not determine s for the changes.

  - title: Working backward
    teaches: [random-walk-interval-to-another-lead, random-walk-first-lead-below-floor]
    body:
      - |
        An interval for one lead time k gives the interval for any other. Its midpoint less the last value is k
        times the mean change. Its width is 4s√k, which gives s.

        You may also be asked when a limit first crosses some level. Suppose that a fund falls by d a month on
        average, and is now g above a floor. Its lower limit reaches the floor when
      - math: hd + 2s\sqrt{h} = g
      - |
        Try values of h, or put u = √h and solve the quadratic du² + 2su - g = 0. With d = 1, s = 3 and g = 30, the
        positive root is u = {sqrt(39) - 3:3}. So h = {(sqrt(39) - 3)^2:2}, and the limit is first below the floor
        in month {ceil((sqrt(39) - 3)^2)}.

  - check: walk-forecast-width-root
