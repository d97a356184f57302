values:
  t: seq(1, 20)
  line: 100 + 3*t
  # Both passes start where a long run on this line would have left them.
  delay: 0.8/0.2
  once: recursion(0.2*line, 0.8, 100 - 3*delay)
  twice: recursion(0.2*once, 0.8, 100 - 6*delay)
  gap: once[20] - twice[20]
  s1: 0.2*173 + 0.8*once[20]
  s2: 0.2*s1 + 0.8*twice[20]
  b0: 2*s1 - s2
  b1: (s1 - s2)*0.2/0.8
pages:
  - title: Always too low
    teaches: [double-smoothing-purpose, double-smoothing-input, double-smoothing-one-parameter]
    defines:
      - term: double exponential smoothing
        means: Exponential smoothing applied twice with one parameter, to estimate the current level and slope of a linear trend.
    body:
      - |
        A health insurer's cost per member has long been rising by 3 a month. Exponential smoothing
        averages past costs, which were lower, and then forecasts no more growth. Month after month, its
        forecasts are too low.

        Double exponential smoothing is built for such a linear trend. It measures how far the smoothed
        value has fallen behind, and corrects for it. First smooth the observations as usual, with weight
        w on the past. Then smooth those smoothed values, with the same w:
      - math: >-
          \begin{aligned} \hat{s}_t^{(1)} &= (1 - w) y_t + w \hat{s}_{t-1}^{(1)} \\
          \hat{s}_t^{(2)} &= (1 - w) \hat{s}_t^{(1)} + w \hat{s}_{t-1}^{(2)} \end{aligned}
      - |
        ŝ⁽¹⁾ is the smoothed value, and ŝ⁽²⁾ the doubly smoothed value. The raised numbers count the
        passes, and are not powers.

  - title: Two equal gaps
    body:
      - Here are both passes with w = 0.8, for costs that lie exactly on a line.
      - plot:
          - {x: t, y: line, label: Cost}
          - {x: t, y: once, style: line, label: Smoothed}
          - {x: t, y: twice, style: line, label: Doubly smoothed}
        x_label: Month
        y_label: Cost
        caption: >-
          At month 20 they are {line[20]}, {once[20]} and {twice[20]}. The second pass trails the first by
          {gap}, just as the first trails the costs.

  - title: The level and the slope
    teaches: [double-smoothing-level-formula, double-smoothing-slope-formula, double-smoothing-slope-sign, double-smoothing-level-outside]
    body:
      - |
        With real data, noise hides the true line. But you can see the gap between the two smoothed
        values. Add it to the first, and you have the line's height at the last time T. This level is
        also called the intercept:
      - math: b_{0,T} = \hat{s}_T^{(1)} + (\hat{s}_T^{(1)} - \hat{s}_T^{(2)}) = 2\hat{s}_T^{(1)} - \hat{s}_T^{(2)}
      - |
        The gap gives the slope too. The weighted average age of the values in a smoothed value is
        w/(1 - w) periods, which is {delay} here. So each pass falls that many periods behind, and the gap
        is that many periods' growth. Divide by the delay:
      - math: b_{1,T} = \frac{1 - w}{w} (\hat{s}_T^{(1)} - \hat{s}_T^{(2)})
      - |
        We get a level of {2*once[20] - twice[20]} and a slope of {gap}/{delay} = {gap/delay}, both exactly
        right. When ŝ⁽¹⁾ is above ŝ⁽²⁾, the slope is positive, and the level is above them both.

  - title: Forecast, and then update
    teaches: [double-smoothing-forecast, double-smoothing-update-and-forecast, double-less-single-forecast, double-smoothing-from-series, double-smoothing-forecast-line, double-smoothing-intercept-time]
    body:
      - The forecasts lie on a straight line from the current level. For h steps ahead,
      - math: \hat{y}_{T+h} = b_{0,T} + b_{1,T} h
      - |
        The level belongs to the latest observation, so h counts from there. For month 24, h = 4, and the
        forecast is {line[20]} + 3(4) = {line[20] + 12}. Single smoothing would say {once[20]}.

        Now month 21 comes in high, at 173. Work in this order.

        - The first pass gives 0.2(173) + 0.8({once[20]}) = {s1}.
        - The second pass takes that new result, and gives 0.2({s1}) + 0.8({twice[20]}) = {s2}.
        - The level is 2({s1}) - {s2} = {b0}, and the slope is ({s1} - {s2})/4 = {b1}.
        - Month 24 is now 3 steps ahead, and its forecast is {b0 + 3*b1}.

        With several new values, run both passes through all of them. You need the level and the slope
        only at the end.

  - example: double-smoothing-update-and-forecast

  - title: Working backward
    teaches: [smoothed-value-from-double-forecasts, double-smoothing-revise-forecast]
    body:
      - |
        A harder question gives you forecasts, and hides the smoothed values. Two forecasts made at one
        time fix the line, so they give its slope b₁ and its level b₀. Then undo the formulas:
      - math: \text{gap} = b_1 \frac{w}{1 - w}, \qquad \hat{s}^{(1)} = b_0 - \text{gap}, \qquad \hat{s}^{(2)} = b_0 - 2 \, \text{gap}
      - |
        Our level of {line[20]} and slope of 3 give a gap of {gap}, and so {once[20]} and {twice[20]}. From
        there you can take in a new observation, and forecast again.

  - turn: double-smoothing-forecast

  - title: Traps
    body:
      - trap: The slope's factor is w/(1 - w).
        tempts: other books write α/(1 - α).
        truth: Their α is our 1 - w. Heavy smoothing makes a wide gap, so a large w must give a small factor.
      - trap: The forecast starts from ŝ⁽¹⁾.
        tempts: it does in single smoothing.
        truth: ŝ⁽¹⁾ is behind the trend. Start from 2ŝ⁽¹⁾ - ŝ⁽²⁾.
      - trap: The second pass uses the new observation.
        tempts: the two updates look alike.
        truth: Its input is this period's ŝ⁽¹⁾, so do the first pass first.

  - check: double-smoothing-slope-sign
