values:
  # Twelve buildings, their fitted line, and the margins at each age.
  n: 12
  age: 5*seq(1, n)
  loss: round(normal(40 + 0.6*age, 12), 0)
  fit: ols(age, loss)
  b0: fit.coefficients[1]
  b1: fit.coefficients[2]
  xbar: mean(age)
  sxx: sum((age - xbar)^2)
  t: t_table(n - 2, 0.025)
  x: grid(0, 65, 27)
  line: b0 + b1*x
  h: 1/n + (x - xbar)^2/sxx
  x0: 55
  y0: b0 + b1*x0
  h0: 1/n + (x0 - xbar)^2/sxx
  inner: t*fit.s*sqrt(h0)
  outer: t*fit.s*sqrt(1 + h0)
  # The margins at the mean age for larger samples, with s held at its value.
  size: "[12, 30, 120, 1200]"
  t_size: "[t, t_critical(28, 0.025), t_critical(118, 0.025), t_critical(1198, 0.025)]"
  # A truth that follows the fitted line through the data, and bends after it.
  far: grid(0, 130, 40)
  far_line: b0 + b1*far
  far_margin: t*fit.s*sqrt(1 + 1/n + (far - xbar)^2/sxx)
  bent: far_line + 0.025*max(far - 60, 0)^2
require:
  - 11 < fit.s < 14 and 0.4 < b1 < 0.6
  - sum(abs(fit.residuals) > t*fit.s*sqrt(fit.leverage)) >= 5
  - bent[40] > far_line[40] + far_margin[40]
pages:
  - title: Two questions about one age
    teaches: [intervals-mean-is-not-individuals, intervals-same-center]
    body:
      - |
        A line fitted to {n} buildings gives a fire loss of {y0:1} thousand at age {x0}. Two colleagues each ask you for a 95%
        range.

        The pricing actuary will cover thousands of such buildings, and cares about their average loss. That calls for the
        confidence interval for the mean response. The claims manager has one burned building, and cares about its loss. That
        calls for the prediction interval.
      - rows:
          - [Target, Lower, Center, Upper]
          - [The average, "{y0 - inner:1}", "{y0:1}", "{y0 + inner:1}"]
          - [One building, "{y0 - outer:1}", "{y0:1}", "{y0 + outer:1}"]
      - |
        The two share a center, the fitted value. Yet the second is {outer/inner:1} times as wide. Give the manager the first, and
        losses will fall outside it far more often than one time in twenty.

  - title: Both bands on one plot
    defines:
      - term: confidence band
        means: The two curves that join the limits of the confidence intervals for the mean response at each x.
      - term: prediction band
        means: The two curves that join the limits of the prediction intervals at each x.
    body:
      - Joining the limits at every age gives a confidence band for the mean, and a prediction band for a new loss.
      - plot:
          - {x: x, y: line + t*fit.s*sqrt(1 + h), style: line, label: New}
          - {x: x, y: line + t*fit.s*sqrt(h), style: line, label: Mean}
          - {x: x, y: line - t*fit.s*sqrt(h), style: line, label: Mean}
          - {x: x, y: line - t*fit.s*sqrt(1 + h), style: line, label: New}
        marks: xbar
        x_label: Age of building
        y_label: Loss
        caption: >-
          The band for the mean lies inside the other at every age. Both are narrowest at the mean age, but the inner one pinches
          far more.

  - title: Three reasons to be wrong
    teaches: [intervals-irreducible-error, intervals-known-coefficients, intervals-model-bias]
    defines:
      - term: model bias
        means: The reducible error that comes from using a form of model, such as a straight line, that only approximates the truth.
    body:
      - |
        A prediction can miss for three reasons.

        - The coefficients are only estimates. This error is reducible, by more data.
        - The truth may not be a straight line. This is model bias. It is reducible too, by a better form of model.
        - Each building has its own random error. This is irreducible: it would remain even if you knew the true line.
      - rows:
          - [Allows for, Confidence interval, Prediction interval]
          - [Estimated coefficients, "Yes", "Yes"]
          - [Model bias, "No", "No"]
          - [The new case's own error, "No", "Yes"]
      - The last row is the whole difference between them.

  - title: One extra term
    teaches: [intervals-prediction-never-narrower, intervals-prediction-is-wider, intervals-same-t, intervals-variance-gap, intervals-narrowest-at-mean, intervals-level, intervals-spread-of-x, interval-width-gap]
    body:
      - Both intervals use the same s and the same t value. Write h for the variance of the fitted value as a multiple of σ².
      - math: >-
          \text{Mean: } \hat{y}_0 \pm t s \sqrt{h}, \qquad \text{New: } \hat{y}_0 \pm t s \sqrt{1 + h},
          \qquad h = \frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}
      - |
        The 1 is the new case's own variance. It makes the prediction interval the wider, at every x and every sample size.

        Everything else moves them together.

        - More noise, or a higher level, multiplies both widths by the same factor.
        - Moving x₀ away from the mean of x raises h and widens both, equally on either side.
        - More spread in the sampled x values lowers h away from the mean, and narrows both there.

  - title: From one band to the other
    teaches: [prediction-limit-from-intervals-elsewhere, s-from-two-bands, statements-on-two-bands, intervals-ratio-far-out]
    body:
      - A margin M is half of a width. Square the two margins and subtract, and h drops out. Divide them, and t and s drop out.
      - math: >-
          M_{\text{new}}^2 - M_{\text{mean}}^2 = (t s)^2, \qquad
          \frac{M_{\text{new}}}{M_{\text{mean}}} = \sqrt{1 + \frac{1}{h}}
      - |
        The difference of squares is the same at every point, with any number of predictors. At age {x0} it is
        {outer:2}² - {inner:2}², and at the mean age it is {t*fit.s*sqrt(1 + 1/n):2}² - {t*fit.s*sqrt(1/n):2}². Both are about
        {(t*fit.s)^2:0}. So both intervals at one point, with one interval at another, give the fourth.

        The ratio is not constant. It is largest at the mean of x, where h = 1/n and the ratio is √(n + 1). So the two bands there
        reveal n. Farther out, the error in the line swamps the new error, and the ratio falls toward 1.

  - example: prediction-limit-from-intervals-elsewhere
  - turn: interval-width-gap

  - title: What more data can buy
    teaches: [intervals-large-sample, intervals-normality]
    body:
      - Here are the 95% margins at the mean age for larger samples, with s held at {fit.s:1}.
      - table:
          Buildings: size
          For the mean: round(t_size*fit.s/sqrt(size), 1)
          For a new loss: round(t_size*fit.s*sqrt(1 + 1/size), 1)
        across: true
      - |
        The interval for the mean shrinks toward a point. The prediction interval stops at about 1.96σ each way, since no amount
        of data on other buildings reveals this one's error.

        For the same reason, the two differ in what they assume. A fitted mean averages many errors, so in a large sample it is
        nearly normal whatever their shape. A new loss has just one error, so skewed errors can spoil a prediction interval at
        any sample size.

  - title: Beyond the data
    teaches: [intervals-ignore-model-error]
    body:
      - The oldest building in the sample was {max(age)}. Suppose that losses really climb faster after that age.
      - plot:
          - {x: far, y: bent, style: line, label: Truth}
          - {x: far, y: far_line + far_margin, style: line, label: Upper}
          - {x: far, y: far_line - far_margin, style: line, label: Lower}
        marks: max(age)
        x_label: Age of building
        y_label: Loss
        caption: >-
          The prediction band widens for error in the slope, but not for a bend. The true mean leaves it. The lab's experiment
          "Two intervals" lets you try this.

  - title: Which interval is wanted?
    teaches: [which-interval-fits, intervals-assume-same-model, intervals-unequal-variance]
    body: |
      Look for the target, and not for the word "predict".

      - One outcome, or a range that holds most single outcomes, needs a prediction interval.
      - An average, an expected value or a long-run cost needs the interval for the mean response. That is so even for the expected
        loss of one building.
      - A change in the average per unit of x needs the interval for the slope, and the average at x = 0 that for the intercept.
      - The scatter about the line is described by the error variance, σ².

      Both of this lesson's intervals assume that the new case follows the same model as the sample, with the same coefficients
      and the same error variance. If large buildings are much noisier than small ones, a single s makes their prediction
      intervals too narrow.

  - check: which-interval-fits

  - title: Traps
    teaches: [intervals-no-noise]
    body:
      - trap: With enough data, the two intervals become the same.
        tempts: more data narrow both.
        truth: Only one shrinks toward a point, so the ratio of their widths grows.
      - trap: It is false to call the prediction interval wider, since the two could be equal.
        tempts: with no noise at all, the fit is exact and both shrink to the fitted value.
        truth: >-
          The exam has keyed the prediction interval as strictly wider, so take the noise to be positive. If a question says that
          there is no random error, the two are equal, and the exam has keyed that too.

  - check: intervals-irreducible-error
  - check: statements-on-two-bands
