values:
  t: seq(1, 48)
  funnel: 50 + (1 + t/4)*normal(0, 1, 48)
  shifted: round(normal(30, 2, 48) + if(t > 30, 7, 0), 1)
  early: first(shifted, 20)
  limits: round(mean(early) + [-3, 3]*sd(early), 1)
  wide: round(mean(shifted) + [-3, 3]*sd(shifted), 1)
  groups: "[[21, 24, 19, 24], [23, 20, 25, 24], [15, 30, 18, 25]]"
  sorted: sort_rows(groups)
  changes: normal(2, 1.2, 48)
require:
  - sd(last(funnel, 12)) > 3.5*sd(first(funnel, 12)) and abs(mean(last(funnel, 16)) - 50) < 2
  - sum(last(shifted, 18) > limits[2]) >= 9 and all(first(shifted, 30) < limits[2]) and min(shifted) > limits[1]
  - max(shifted) < wide[2] and min(shifted) > wide[1]
pages:
  - title: Is the process stable?
    teaches: [read-series-plot]
    body:
      - |
        A manager asks whether claims take longer to settle than they used to. You have no equation to test, only
        the data. So cut the time series plot into short stretches in your mind, and compare them. If the process is
        stationary, each stretch has about the same level and the same spread.

        Judge the two separately, since either one can fail alone.
      - rows:
          - [What the plot shows, What depends on time]
          - ["A flat, even band", Neither]
          - [A sloping band of even width, The mean]
          - [Two flat bands at different levels, The mean]
          - [A funnel about a flat level, The variance]
          - [A sloping funnel, Both]
      - Measure the spread about the local level, and not about the overall mean.

  - title: A flat level is not enough
    teaches: [funnel-plot-not-stationary]
    body:
      - plot:
          - {x: t, y: funnel, style: line}
        x_label: Week
        y_label: Days to settle
        caption: >-
          The level holds, but the standard deviation is {sd(first(funnel, 12)):1} in the first 12 weeks and
          {sd(last(funnel, 12)):1} in the last 12. That rules out even weak stationarity.

  - turn: read-series-plot

  - title: Control charts
    teaches: [control-chart-detects-nonstationarity, control-limits-three-sd, prospective-control-chart, points-outside-control-limits, control-limits-for-a-list]
    defines:
      - term: control chart
        means: A time series plot with control limits added, used to detect nonstationarity.
      - term: control limit
        also: [UCL, LCL]
        means: A reference line three standard deviations above or below the mean of a series.
      - term: retrospective control chart
        means: A control chart whose limits come from all the data.
      - term: prospective control chart
        means: A control chart whose limits come from an early, stable part of the series.
    body:
      - |
        The eye does better with reference lines. A control chart is a time series plot with an upper and a lower
        control limit, drawn to help detect nonstationarity. With mean ȳ and sample standard deviation s, they are
      - math: \text{UCL} = \bar{y} + 3s, \qquad \text{LCL} = \bar{y} - 3s
      - |
        Why three, and not two? You will look at many points. A stable normal process puts about 1 in 20 beyond two
        standard deviations, but only about 3 in 1,000 beyond three. So a point outside either limit deserves a look.

        A retrospective control chart looks back, and takes ȳ and s from all the data. A prospective control chart
        watches new values as they arrive. It takes them from an early stretch when the process was stable, or
        "in control".

  - title: Inside the limits is not the same as stable
    teaches: [inside-limits-is-not-stationary]
    body:
      - plot:
          - {x: t, y: shifted, style: line}
        levels: limits
        x_label: Week
        y_label: Days to settle
        caption: >-
          Limits from the first 20 weeks catch the shift. Limits from all the data, {wide[1]} and {wide[2]}, would
          flag nothing, because a shift or a trend inflates s. So look for patterns as well.

  - example: points-outside-control-limits

  - title: One chart for the mean, and one for the spread
    teaches: [read-xbar-or-r-chart, group-chart-limit-from-data, r-chart-watches-spread, xbar-chart-sees-level-shift, xbar-points-vary-less]
    defines:
      - term: Xbar chart
        also: [X-bar chart]
        means: A control chart of the averages of successive groups, which watches the mean.
      - term: R chart
        also: [range chart]
        means: A control chart of the ranges of successive groups, which watches the variability.
    body:
      - Cut the series into small successive groups, and reduce each group to one number.
      - table:
          Group: seq(1, 3)
          Values: join_rows(groups, ', ')
          Average: row_sums(groups)/4
          Range: column(sorted, 4) - column(sorted, 1)
      - |
        An Xbar chart is a control chart of the averages. Averages of independent values vary less than single
        values do, so a change in the mean stands out.

        An R chart is a control chart of the ranges, each the largest value less the smallest. It watches the
        variability. Group 3 has an ordinary average, so only its range shows that something has changed. A shift in
        level, on the other hand, moves the averages and leaves the ranges alone.

        For the limits of either chart, treat the plotted points as the series. Take their mean, plus and minus
        three of their sample standard deviations.

  - check: read-xbar-or-r-chart

  - title: Plot the differences too
    teaches: [read-differences-plot]
    body:
      - plot:
          - {x: t, y: changes, style: line}
        levels: "[0]"
        x_label: Week
        y_label: Change in y
        caption: >-
          These differences fill a flat, even band, so y is like a random walk. The band lies above 0, so its drift
          is upward. Differences that sloped or fanned out would not be white noise, and y would not be a walk.

  - check: read-differences-plot
