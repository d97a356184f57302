reading: Frees 7.4-7.5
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
    situations:
      - formulas: {signal: 0*t, spread: 1 + 0*t}
        answer: Constant mean, constant variance
        because: Every stretch has about the same level and spread, as in a stationary series.
      - formulas: {signal: way*t/4, spread: 1 + 0*t}
        answer: Trending mean, constant variance
        because: >-
          The level moves steadily, while the scatter about it stays the same. The series is not
          stationary.
      - formulas: {signal: 0*t, spread: 0.25 + (t/24)^2}
        answer: Constant mean, changing variance
        because: The series stays centered on one level, but its swings grow. It is not stationary.
      - formulas: {signal: 0*t, spread: 0.25 + ((49 - t)/24)^2}
        answer: Constant mean, changing variance
        because: The series stays centered on one level, but its swings die down. It is not stationary.
      - formulas: {signal: t/3.5, spread: 0.15 + (t/23)^2}
        answer: Trending mean, changing variance
        because: The level climbs, and the swings about it grow. The series is not stationary.
      - formulas: {signal: way*7*(t > jump), spread: 1 + 0*t}
        answer: One jump in mean, constant variance
        because: The series is flat before and after one step, with the same scatter. It is not stationary.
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
    difficulty: 2
    situations:
      - formulas: {signal: 0*t, spread: 1 + 0*t}
        answer: A random walk with no drift
        because: The differences are patternless and centered on 0, so y is a random walk with no drift.
      - formulas: {signal: 2.2 + 0*t, spread: 1 + 0*t}
        answer: A random walk with upward drift
        because: The differences are patternless with a positive mean, which is the drift.
      - formulas: {signal: -2.2 + 0*t, spread: 1 + 0*t}
        answer: A random walk with downward drift
        because: The differences are patternless with a negative mean, which is the drift.
      - formulas: {signal: t/4 - 2, spread: 1 + 0*t}
        answer: Not a random walk, as its changes trend
        because: A random walk's differences are white noise. These have a rising mean, so y bends upward.
      - formulas: {signal: 0*t, spread: 0.25 + (t/24)^2}
        answer: Not a random walk, as its changes fan out
        because: >-
          A random walk's differences are white noise. These have a growing variance, though their mean is
          steady.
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
    difficulty: 2
    hidden:
      sigma: decimal(3, 6, 1)
      outside: integer(0, 7)
      far: if(seq(1, 7) <= outside, uniform(3.25, 4.2, 7), uniform(2.15, 2.75, 7))
      usual: clip(normal(0, 0.9, 18), -1.6, 1.6)
    given:
      center: decimal(50, 90, 0)
      variance: round(sigma^2, 1)
      flagged: round(center + sigma*shuffle(far)*shuffle([1, 1, 1, 1, -1, -1, -1]), 0)
    valid:
      - if: variance > 0 and len(flagged) == 7
        say: Give a positive variance and seven labeled values.
      - if: all(flagged != upper and flagged != lower)
        say: A value lies exactly on a control limit.
    let:
      at: "[2, 5, 9, 13, 16, 20, 23]"
      counts: seq(0, 7)
    symbols: {upper: UCL, lower: LCL, center: mean, variance: s², beyond: Count}
    question:
      - >-
        In an earlier stable period, a process had sample mean {center} and sample variance
        {variance}. The seven most extreme of the next 25 values are labeled.
      - plot:
          - {x: "which(not member(seq(1, 25), at))", y: center + sqrt(variance)*usual, style: points, label: Others}
          - {x: at, y: flagged, style: points, names: flagged, label: Extreme}
        x_label: Time
        y_label: y
      - Determine how many lie outside the usual three-sigma control limits from the stable period.
    steps:
      - name: s
        say: The limits use the standard deviation.
        formula: sqrt(variance)
        mistakes:
          - {formula: variance, say: You used the variance in place of the standard deviation.}
      - name: upper
        say: They lie three standard deviations either side of the mean.
        sheet: Upper control limit of a series with standard deviation s
        formula: center + 3*s
      - {name: lower, say: "", ask: Find the lower limit., formula: center - 3*s}
      - name: beyond
        say: Count the labeled values above the upper limit ({sum(flagged > upper)}) and below the lower ({sum(flagged < lower)}).
        ask: Count the values outside the limits.
        formula: sum(flagged > upper or flagged < lower)
        mistakes:
          - {formula: sum(abs(flagged - center) > 2*s), say: "You used two standard deviations, as for a 95% interval. Control limits use three."}
          - {formula: sum(flagged > upper), say: You counted only the values above the upper limit.}
    answer: {value: beyond, among: counts}
    meaning: A stable normal process puts only about 3 values in 1,000 outside such limits.

  - id: read-xbar-or-r-chart
    difficulty: 2
    situations:
      - words: {chart: Xbar}
        formulas: {signal: 50 + g*0.6}
        answer: The mean is rising
        because: An Xbar chart plots group averages, and these climb.
      - words: {chart: Xbar}
        formulas: {signal: 60 - g*0.6}
        answer: The mean is falling
        because: An Xbar chart plots group averages, and these fall.
      - words: {chart: R}
        formulas: {signal: 4 + g*0.6}
        answer: The variability is rising
        because: An R chart plots group ranges, and these climb. It does not show the mean.
      - words: {chart: R}
        formulas: {signal: 16 - g*0.6}
        answer: The variability is falling
        because: An R chart plots group ranges, and these fall. It does not show the mean.
      - words: {chart: R}
        formulas: {signal: 8 + 0*g}
        answer: This chart shows no instability
        because: >-
          The group ranges show no pattern and stay inside the limits. It would take an Xbar chart to
          check the mean.
      - words: {chart: Xbar}
        formulas: {signal: 55 + 0*g}
        answer: This chart shows no instability
        because: >-
          The group averages show no pattern and stay inside the limits. It would take an R chart to check
          the variability.
    hidden:
      g: seq(1, 18)
      noise: normal(0, 0.9, 18)
      y: signal + noise
    require:
      - abs(cor(g, noise)) < 0.2 and max(abs(noise - mean(noise))) < 2.3*sd(noise) and min(y) > 0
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
facts:
  - id: control-limits-three-sd
    right: The usual limits on a control chart of a series lie three standard deviations either side of its mean.
    wrong: The usual limits on a control chart of a series lie two standard deviations either side of its mean.
    why: With two, about one point in twenty from a stable normal process would raise an alarm. With three, about 3 in 1,000 do.
  - id: r-chart-watches-spread
    right: An R chart checks whether the variability of a series is stable, using the range of each successive group.
    wrong: An R chart checks whether the autocorrelation of a series is stable, using the r₁ of each successive group.
    why: R stands for range, the largest value in a group less the smallest.
    group: xbar-and-r-charts
  - id: xbar-chart-sees-level-shift
    right: A lasting shift in level, with no change in spread, shows more clearly on an Xbar chart than on an R chart.
    wrong: A lasting shift in level, with no change in spread, shows more clearly on an R chart than on an Xbar chart.
    why: Adding a constant to a group moves its average and leaves its range as it was.
    group: xbar-and-r-charts
  - id: xbar-points-vary-less
    right: For a white noise series, the points on an Xbar chart tend to vary less than the individual observations.
    wrong: For a white noise series, the points on an Xbar chart tend to vary more than the individual observations.
    why: An average of m independent values has 1/m of their variance, which makes a change in the mean easier to see.
  - id: prospective-control-chart
    right: A prospective control chart takes its limits from an early stable stretch, and a retrospective one from all the data.
    wrong: A retrospective control chart takes its limits from an early stable stretch, and a prospective one from all the data.
    why: A prospective chart is for monitoring values as they arrive, so its limits have to be set beforehand.
  - id: inside-limits-is-not-stationary
    right: Equally spaced values on a sloping line must all lie inside three-sigma control limits computed from them.
    wrong: Values that all lie inside three-sigma control limits computed from those values must be from a stationary process.
    why: The trend inflates the standard deviation. Points on a straight line all lie within 1.74 standard deviations of their mean.
  - id: funnel-plot-not-stationary
    right: A series plot with a flat level and steadily widening swings suggests a process that is not weakly stationary.
    wrong: A series plot with a flat level and steadily widening swings suggests a process that is only weakly stationary.
    why: Even weak stationarity needs a constant variance as well as a constant mean.
