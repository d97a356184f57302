reading: Frees 7.4-7.5
subject: series plots and control charts
lesson: |
  Cut the plot into short stretches in your mind. If the series is stationary, each has about the
  same level and the same spread. A trend, a step or a seasonal pattern means that the mean depends
  on time. A funnel means that the variance does.

  A control chart adds limits at the mean ± 3 standard deviations. A retrospective chart takes them
  from all the data, and a prospective one from an early stable stretch. An Xbar chart plots the
  averages of successive small groups, to watch the mean. An R chart plots their ranges, to watch
  the variability.

  Plot the differences too. If they look like white noise, the series is like a random walk, and
  their mean is its drift.

  The usual trap is to call a series stable because it stays inside the limits. A trend inflates
  the standard deviation, and so widens the limits. Look for patterns as well.
templates:
  - id: read-series-plot
    title: Judge the mean and variance from a series plot
    situations:
      - formulas: {signal: 0*t, spread: 1 + 0*t}
        answer: Constant mean, constant variance
        because: Every stretch has about the same level and spread, as in a stationary series.
        rivals:
          Constant mean, changing variance: That would show a funnel about a flat level.
          Trending mean, constant variance: That would show a steady slope, in a band of even width.
          Trending mean, changing variance: That would show a steady slope, in a band that widens or narrows.
          One jump in mean, constant variance: That would show two flat stretches at different levels.
      - formulas: {signal: way*t/4, spread: 1 + 0*t}
        answer: Trending mean, constant variance
        because: >-
          The level moves steadily, while the scatter about it stays the same. The series is not
          stationary.
        rivals:
          Constant mean, constant variance: That would show one level and one spread throughout.
          Constant mean, changing variance: That would show a funnel about a flat level.
          Trending mean, changing variance: That would show a steady slope, in a band that widens or narrows.
          One jump in mean, constant variance: That would show two flat stretches at different levels.
      - formulas: {signal: 0*t, spread: 0.25 + (t/24)^2}
        answer: Constant mean, changing variance
        because: The series stays centered on one level, but its swings grow. It is not stationary.
        rivals:
          Constant mean, constant variance: That would show one level and one spread throughout.
          Trending mean, constant variance: That would show a steady slope, in a band of even width.
          Trending mean, changing variance: That would show a steady slope, in a band that widens or narrows.
          One jump in mean, constant variance: That would show two flat stretches at different levels.
      - formulas: {signal: 0*t, spread: 0.25 + ((49 - t)/24)^2}
        answer: Constant mean, changing variance
        because: The series stays centered on one level, but its swings die down. It is not stationary.
        rivals:
          Constant mean, constant variance: That would show one level and one spread throughout.
          Trending mean, constant variance: That would show a steady slope, in a band of even width.
          Trending mean, changing variance: That would show a steady slope, in a band that widens or narrows.
          One jump in mean, constant variance: That would show two flat stretches at different levels.
      - formulas: {signal: t/3.5, spread: 0.15 + (t/23)^2}
        answer: Trending mean, changing variance
        because: The level climbs, and the swings about it grow. The series is not stationary.
        rivals:
          Constant mean, constant variance: That would show one level and one spread throughout.
          Constant mean, changing variance: That would show a funnel about a flat level.
          Trending mean, constant variance: That would show a steady slope, in a band of even width.
          One jump in mean, constant variance: That would show two flat stretches at different levels.
      - formulas: {signal: way*7*(t > jump), spread: 1 + 0*t}
        answer: One jump in mean, constant variance
        because: The series is flat before and after one step, with the same scatter. It is not stationary.
        rivals:
          Constant mean, constant variance: That would show one level and one spread throughout.
          Constant mean, changing variance: That would show a funnel about a flat level.
          Trending mean, constant variance: That would show a steady slope, in a band of even width.
          Trending mean, changing variance: That would show a steady slope, in a band that widens or narrows.
    hidden:
      t: seq(1, 48)
      way: choice([-1, 1])
      jump: integer(17, 31)
      noise: concat(shuffle(grid(-1.5, 1.5, 8)), shuffle(grid(-1.5, 1.5, 8)), shuffle(grid(-1.5, 1.5, 8)), shuffle(grid(-1.5, 1.5, 8)), shuffle(grid(-1.5, 1.5, 8)), shuffle(grid(-1.5, 1.5, 8))) + normal(0, 0.15, 48)
      y: integer(70, 140) + 3*(signal + spread*noise)
    question:
      - plot:
          - {x: t, y: y, style: line}
        x_ticks: "[10, 20, 30, 40]"
        x_label: Time
        y_label: y
      - Determine which best describes the process behind this series.
    hint: Compare the first quarter of the plot with the last, first for level and then for spread.
    options:
      - Constant mean, constant variance
      - Constant mean, changing variance
      - Trending mean, constant variance
      - Trending mean, changing variance
      - One jump in mean, constant variance

  - id: read-differences-plot
    title: Judge a series from a plot of its differences
    difficulty: 2
    situations:
      - formulas: {signal: 0*t, spread: 1 + 0*t}
        answer: A random walk with no drift
        because: The differences are patternless and centered on 0, so y is a random walk with no drift.
        rivals:
          A random walk with upward drift: Its differences would fill an even, flat band centered above 0.
          A random walk with downward drift: Its differences would fill an even, flat band centered below 0.
          Not a random walk, as its changes trend: The band of differences would slope.
          Not a random walk, as its changes fan out: The band of differences would widen.
      - formulas: {signal: 2.2 + 0*t, spread: 1 + 0*t}
        answer: A random walk with upward drift
        because: The differences are patternless with a positive mean, which is the drift.
        rivals:
          A random walk with no drift: Its differences would fill an even, flat band centered on 0.
          A random walk with downward drift: Its differences would fill an even, flat band centered below 0.
          Not a random walk, as its changes trend: The band of differences would slope.
          Not a random walk, as its changes fan out: The band of differences would widen.
      - formulas: {signal: -2.2 + 0*t, spread: 1 + 0*t}
        answer: A random walk with downward drift
        because: The differences are patternless with a negative mean, which is the drift.
        rivals:
          A random walk with no drift: Its differences would fill an even, flat band centered on 0.
          A random walk with upward drift: Its differences would fill an even, flat band centered above 0.
          Not a random walk, as its changes trend: The band of differences would slope.
          Not a random walk, as its changes fan out: The band of differences would widen.
      - formulas: {signal: t/4 - 2, spread: 1 + 0*t}
        answer: Not a random walk, as its changes trend
        because: A random walk's differences are white noise. These have a rising mean, so y bends upward.
        rivals:
          A random walk with no drift: Its differences would fill an even, flat band centered on 0.
          A random walk with upward drift: Its differences would fill an even, flat band centered above 0.
          A random walk with downward drift: Its differences would fill an even, flat band centered below 0.
          Not a random walk, as its changes fan out: The band of differences would widen.
      - formulas: {signal: 0*t, spread: 0.25 + (t/24)^2}
        answer: Not a random walk, as its changes fan out
        because: >-
          A random walk's differences are white noise. These have a growing variance, though their mean is
          steady.
        rivals:
          A random walk with no drift: Its differences would fill an even, flat band centered on 0.
          A random walk with upward drift: Its differences would fill an even, flat band centered above 0.
          A random walk with downward drift: Its differences would fill an even, flat band centered below 0.
          Not a random walk, as its changes trend: The band of differences would slope.
    hidden:
      t: seq(1, 48)
      noise: concat(shuffle(grid(-1.5, 1.5, 12)), shuffle(grid(-1.5, 1.5, 12)), shuffle(grid(-1.5, 1.5, 12)), shuffle(grid(-1.5, 1.5, 12))) + normal(0, 0.15, 48)
      c: integer(2, 6)*(signal + spread*noise)
    require:
      - abs(autocorrelations(noise, 1)) < 0.2
    question:
      - plot:
          - {x: t, y: c, style: line}
        levels: "[0]"
        x_ticks: "[10, 20, 30, 40]"
        x_label: Time
        y_label: Change in y
      - The plot shows the first differences of a series y. Determine which best describes y itself.
    hint: Ask whether the differences look like white noise. If they do, look at their mean.
    options:
      - A random walk with no drift
      - A random walk with upward drift
      - A random walk with downward drift
      - Not a random walk, as its changes trend
      - Not a random walk, as its changes fan out
    ordered: true

  - id: points-outside-control-limits
    title: Count the points outside control limits
    difficulty: 1
    hidden:
      sigma: decimal(3, 6, 1)
      outside: integer(0, 7)
      far: if(seq(1, 7) <= outside, uniform(3.25, 4.2, 7), uniform(2.15, 2.75, 7))
      usual: clip(normal(0, 0.9, 18), -1.6, 1.6)
    given:
      center: decimal(50, 90, 0) | the mean in the stable period
      variance: round(sigma^2, 1) | the variance in the stable period | above 0
      flagged: round(center + sigma*shuffle(far)*shuffle([1, 1, 1, 1, -1, -1, -1]), 0) | the later values to judge
    valid:
      - if: 1 <= len(flagged) <= 12
        say: The plot has room for 1 to 12 labeled values. For more, use control-limits-for-a-list.
      - if: all(flagged != upper and flagged != lower)
        say: A value lies exactly on a control limit.
    let:
      span: len(flagged) + 18
      at: floor((seq(1, len(flagged)) - 0.5)*span/len(flagged)) + 1
      counts: seq(0, max(len(flagged), 7))
    symbols: {upper: UCL, lower: LCL, center: mean, variance: s², beyond: Count}
    question:
      - >-
        In an earlier stable period, a process had sample mean {center} and sample variance
        {variance}. Of the next {span} values, any that might be unusual are labeled.
      - plot:
          - {x: "which(not member(seq(1, span), at))", y: center + sqrt(variance)*usual, style: points, label: Others}
          - {x: at, y: flagged, style: points, names: flagged, label: Labeled}
        x_label: Time
        y_label: y
      - Determine how many lie outside the usual control limits from the stable period.
    steps:
      - name: s
        say: The limits use the standard deviation.
        formula: sqrt(variance)
        mistakes:
          - {formula: variance, say: That follows if the variance is used in place of the standard deviation.}
      - name: upper
        say: They lie three standard deviations either side of the mean.
        sheet: Upper control limit of a series with standard deviation s
        notation: \text{UCL} = \bar{y} + 3s_y
        formula: center + 3*s
      - {name: lower, say: "", ask: Find the lower limit., formula: center - 3*s}
      - name: beyond
        say: Count the labeled values above the upper limit ({sum(flagged > upper)}) and below the lower ({sum(flagged < lower)}).
        ask: Count the values outside the limits.
        formula: sum(flagged > upper or flagged < lower)
        mistakes:
          - {formula: sum(abs(flagged - center) > 2*s), say: "That is the count beyond two standard deviations, as for a 95% interval. Control limits use three."}
          - {formula: sum(flagged > upper), say: That is the count above the upper limit alone. Values below the lower limit count too.}
    answer: {value: beyond, among: counts}
    meaning: A stable normal process puts only about 3 values in 1,000 outside such limits.

  - id: read-xbar-or-r-chart
    title: Read an Xbar chart or an R chart
    difficulty: 1
    situations:
      - words: {chart: Xbar}
        formulas: {signal: 50 + g*0.6}
        answer: The mean is rising
        because: An Xbar chart plots group averages, and these climb.
        rivals:
          The mean is falling: That would be a fall on an Xbar chart.
          The variability is rising: That would be a climb on an R chart.
          The variability is falling: That would be a fall on an R chart.
          This chart shows no instability: A trend is a sign of instability, even inside the limits.
      - words: {chart: Xbar}
        formulas: {signal: 60 - g*0.6}
        answer: The mean is falling
        because: An Xbar chart plots group averages, and these fall.
        rivals:
          The mean is rising: That would be a climb on an Xbar chart.
          The variability is rising: That would be a climb on an R chart.
          The variability is falling: That would be a fall on an R chart.
          This chart shows no instability: A trend is a sign of instability, even inside the limits.
      - words: {chart: R}
        formulas: {signal: 4 + g*0.6}
        answer: The variability is rising
        because: An R chart plots group ranges, and these climb. It does not show the mean.
        rivals:
          The mean is rising: That would be a climb on an Xbar chart.
          The mean is falling: That would be a fall on an Xbar chart.
          The variability is falling: That would be a fall on an R chart.
          This chart shows no instability: A trend is a sign of instability, even inside the limits.
      - words: {chart: R}
        formulas: {signal: 16 - g*0.6}
        answer: The variability is falling
        because: An R chart plots group ranges, and these fall. It does not show the mean.
        rivals:
          The mean is rising: That would be a climb on an Xbar chart.
          The mean is falling: That would be a fall on an Xbar chart.
          The variability is rising: That would be a climb on an R chart.
          This chart shows no instability: A trend is a sign of instability, even inside the limits.
      - words: {chart: R}
        formulas: {signal: 8 + 0*g}
        answer: This chart shows no instability
        because: >-
          The group ranges show no pattern and stay inside the limits. It would take an Xbar chart to
          check the mean.
        rivals:
          The mean is rising: That would be a climb on an Xbar chart.
          The mean is falling: That would be a fall on an Xbar chart.
          The variability is rising: That would be a climb on an R chart.
          The variability is falling: That would be a fall on an R chart.
      - words: {chart: Xbar}
        formulas: {signal: 55 + 0*g}
        answer: This chart shows no instability
        because: >-
          The group averages show no pattern and stay inside the limits. It would take an R chart to check
          the variability.
        rivals:
          The mean is rising: That would be a climb on an Xbar chart.
          The mean is falling: That would be a fall on an Xbar chart.
          The variability is rising: That would be a climb on an R chart.
          The variability is falling: That would be a fall on an R chart.
    hidden:
      g: seq(1, 18)
      noise: normal(0, 0.9, 18)
      y: signal + noise
    require:
      - abs(cor(g, noise)) < 0.2 and max(abs(noise - mean(noise))) < 2.3*sd(noise) and min(y) > 0
      # Swings that happen to grow or shrink would look like a change in variability.
      - 0.7 < sd(first(noise, 6))/sd(last(noise, 6)) < 1.4 and 0.7 < sd(first(noise, 9))/sd(last(noise, 9)) < 1.4
    question:
      - A series is cut into 18 successive groups of five. This is its {chart} chart, with control limits.
      - plot:
          - {x: g, y: y, style: connected}
        levels: "round([max(mean(y) - 3*sd(y), 0), mean(y) + 3*sd(y)], 1)"
        x_label: Group
        y_label: "{chart}"
      - Considering its pattern as well as its limits, determine what the chart suggests about the series.
    hint: Recall what each point on this kind of chart measures. A pattern matters even inside the limits.
    options:
      - The mean is rising
      - The mean is falling
      - The variability is rising
      - The variability is falling
      - This chart shows no instability

  - id: group-chart-limit-from-data
    title: The upper limit of an Xbar or R chart, from grouped data
    difficulty: 2
    kind: calculation
    cases:
      - name: xbar
        words: {chart: Xbar, point: average, watches: mean}
        formulas: {plotted: averages, other: ranges}
      - name: range
        words: {chart: R, point: "range, its largest value less its smallest", watches: variability}
        formulas: {plotted: ranges, other: averages}
    given:
      y: integer(10, 40) + choice_matrix(seq(0, 14), 5, 4) | the observations, with a row for each successive group
    valid:
      - if: len(y) >= 2 and len(y[1]) >= 2
        say: Give at least 2 groups of at least 2 observations.
    let:
      g: len(y)
      size: len(y[1])
      averages: row_sums(y)/size
      ranges: column(sort_rows(y), size) - column(sort_rows(y), 1)
    require:
      - s > 1.2
    symbols: {averages: Average, ranges: Range, centre: m, upper: UCL}
    question:
      - An insurer records the number of complaints on {size} days in each of {g} weeks. Each week is one group.
      - matrix: y
        row_labels: paste('Week ', seq(1, g))
        column_labels: paste('Day ', seq(1, size))
      - >-
        A retrospective {chart} chart is drawn, with the usual limits from the mean and sample standard deviation
        of its plotted points. Calculate its upper control limit.
    hint: First reduce each week to the one number that this kind of chart plots. Then treat those numbers as the series.
    steps:
      - name: x
        say: An {chart} chart plots each group's {point}. These are {x}.
        ask: List the plotted points.
        formula: plotted
        mistakes:
          - {formula: other, say: "An Xbar chart plots group averages, and an R chart plots group ranges."}
      - {name: centre, say: "The chart is retrospective, so every group counts toward its center.", formula: sum(x)/g}
      - name: s
        say: Find the sample standard deviation of the plotted points.
        formula: sqrt(sum((x - centre)^2)/(g - 1))
        mistakes:
          - {formula: sqrt(sum((x - centre)^2)/g), say: The sample variance divides by one less than the number of points.}
      - name: upper
        say: Control limits lie three standard deviations from the center.
        formula: centre + 3*s
        mistakes:
          - {formula: centre + 2*s, say: "You used two standard deviations, as for a 95% interval. Control limits use three."}
          - {formula: centre + 3*s/sqrt(size), say: "The standard deviation is already that of the plotted points, so do not divide it again."}
    answer: {value: upper, decimals: 2, range: ["min(0, 2*centre)", null]}
    meaning: A later week above this limit would suggest that the {watches} had risen.

  - id: control-limits-for-a-list
    title: Control limits, and the values of a list that lie outside them
    kind: calculation
    hidden:
      outside: integer(0, 6)
      far: if(seq(1, 10) <= outside, uniform(3.25, 4.2, 10), if(seq(1, 10) <= 8, uniform(2.15, 2.75, 10), uniform(0, 1.5, 10)))
    given:
      center: decimal(50, 90, 0) | the mean in the stable period
      s: decimal(3, 6, 1) | the standard deviation in the stable period | above 0
      y: round(center + s*shuffle(far)*choice([-1, 1], 10), 0) | the later values
    let:
      t: seq(1, len(y))
    valid:
      - if: all(abs(abs(y - center)/s - 3) > 1e-9)
        say: A value lies exactly on a control limit.
    symbols: {upper: UCL, lower: LCL, center: mean, beyond: Count}
    question:
      - While it was stable, a process had mean {center} and standard deviation {s}. These values came later.
      - table: {t: t, y: y}
        across: true
      - Determine how many lie outside the usual control limits from the stable period.
    steps:
      - name: upper
        say: The limits lie three standard deviations either side of the mean.
        formula: center + 3*s
      - {name: lower, say: "", ask: Find the lower limit., formula: center - 3*s}
      - name: beyond
        say: Count the values above the upper limit ({sum(y > upper)}) and below the lower ({sum(y < lower)}).
        ask: Count the values outside the limits.
        formula: len(which(y > upper or y < lower))
        mistakes:
          - {formula: sum(abs(y - center) > 2*s), say: That is the count beyond two standard deviations. Control limits use three.}
          - {formula: sum(y > upper), say: That is the count above the upper limit alone. Values below the lower limit count too.}
    answer: {value: beyond, range: [0, len(y)]}
    meaning: A stable normal process puts only about 3 values in 1,000 outside such limits.

facts:
  - id: control-limits-three-sd
    core: true
    right: The usual limits on a control chart of a series lie three standard deviations either side of its mean.
    wrong: The usual limits on a control chart of a series lie two standard deviations either side of its mean.
    why: >-
      With two, about one point in twenty from a stable normal process would raise an alarm. With three, about 3
      in 1,000 do.
  - id: r-chart-watches-spread
    core: true
    right: An R chart checks whether the variability of a series is stable, using the range of each successive group.
    wrong: >-
      An R chart checks whether the autocorrelation of a series is stable, using the r₁ of each successive
      group.
    why: R stands for range, the largest value in a group less the smallest.
    group: xbar-and-r-charts
  - id: xbar-chart-sees-level-shift
    core: true
    right: A lasting shift in level, with no change in spread, is what an Xbar chart is meant to show.
    wrong: A lasting shift in level, with no change in spread, is what an R chart is meant to show.
    why: Adding a constant to a group moves its average and leaves its range as it was.
    group: xbar-and-r-charts
  - id: xbar-points-vary-less
    core: true
    right: For a white noise series, the points on an Xbar chart tend to vary less than the individual observations.
    wrong: For a white noise series, the points on an Xbar chart tend to vary more than the individual observations.
    why: >-
      An average of m independent values has 1/m of their variance, which makes a change in the mean easier to
      see.
  - id: prospective-control-chart
    core: true
    right: A prospective control chart takes its limits from an early stable stretch of the series.
    wrong: A prospective control chart takes its limits from forecasts of the rest of the series.
    why: A prospective chart is for monitoring values as they arrive, so its limits have to be set beforehand.
  - id: inside-limits-is-not-stationary
    core: false
    right: A series with a strong trend can lie wholly inside control limits computed from all its values.
    wrong: A series that lies wholly inside control limits computed from all its values must be stationary.
    why: >-
      The trend inflates the standard deviation. Points on a straight line all lie within 1.74 standard
      deviations of their mean.
  - id: funnel-plot-not-stationary
    core: true
    right: >-
      A series plot with a flat level and steadily widening swings suggests a process that is not weakly
      stationary.
    wrong: >-
      A series plot with a flat level and steadily widening swings suggests a process that is only weakly
      stationary.
    why: Even weak stationarity needs a constant variance as well as a constant mean.
  - id: control-chart-detects-nonstationarity
    core: true
    right: A control chart is a plot that helps to show whether a series is stationary.
    wrong: A control chart is a formal test of whether errors are normally distributed.
    why: Its reference lines make trends, changes of spread and unusual points easy to see.
