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
require:
  - 11 < fit.s < 14 and 0.4 < b1 < 0.6
  - sum(abs(fit.residuals) > t*fit.s*sqrt(fit.leverage)) >= 5
pages:
  - title: What will this one cost?
    teaches: [prediction-point-is-fitted-value, prediction-point-says-no-range, prediction-error-has-two-parts]
    defines:
      - term: point prediction
        means: A single number that predicts a new response, which in regression is the fitted value.
    body:
      - |
        A line fitted to {n} buildings puts the fire loss at age {x0} at {y0:1} thousand. Now one building of that age has
        burned, and you must set a reserve for it.

        The best single number, or point prediction, is still the fitted value, since the building's own error has mean 0. But
        that number alone invites too much trust. You should also give a range of reliability.

        Write x₀ for the new age and y₀ for the loss, where Frees uses a star. We assume that this building follows the same
        model as the sample. The prediction then misses for two reasons.
      - math: y_0 - \hat{y}_0 = [(\beta_0 - b_0) + (\beta_1 - b_1) x_0] + \varepsilon_0
      - The bracket is the error in the fitted line. The last term is the building's own deviation from the true line.

  - title: Two variances add
    teaches: [prediction-variances-add, prediction-standard-error, prediction-uses-error-df, prediction-interval-from-summaries, prediction-interval-from-s, prediction-se-exceeds-s]
    defines:
      - term: standard error of prediction
        also: [standard error of the prediction]
        means: The estimated standard deviation of a new response less its fitted value.
      - term: prediction interval
        also: [prediction limit]
        means: A range that is built to contain one new response with a stated probability.
    body:
      - |
        The new building played no part in the fit, so the two are independent, and their variances add. One is estimated by
        s², and the other by the squared standard error of the fitted value. The root of the sum is the standard error of
        prediction.
      - math: >-
          \operatorname{se}(\text{pred}) = \sqrt{s^2 + \operatorname{se}(\hat{y}_0)^2}
          = s \sqrt{1 + \frac{1}{n} + \frac{(x_0 - \bar{x})^2}{(n - 1) s_x^2}}
      - The three terms are the new error, the line's height and its tilt. The prediction interval is
      - math: \hat{y}_0 \pm t_{n-2, 1-\alpha/2} \cdot \operatorname{se}(\text{pred})
      - |
        Here s = {fit.s:2}, and the terms are 1, {1/n:3} and {h0 - 1/n:3}. So the 95% interval is
        {y0:1} ± {t} × {fit.s*sqrt(1 + h0):2}, or {y0 - t*fit.s*sqrt(1 + h0):1} to {y0 + t*fit.s*sqrt(1 + h0):1}.
        Had the lower limit been negative, you would report it as 0, since a loss cannot be less.

  - title: At every age
    teaches: [prediction-width-symmetric-in-x]
    body:
      - These curves join the limits of the 95% prediction intervals at each age.
      - plot:
          - {x: age, y: loss}
          - {x: x, y: line + t*fit.s*sqrt(1 + h), style: line, label: Upper}
          - {x: x, y: line - t*fit.s*sqrt(1 + h), style: line, label: Lower}
        x_label: Age of building
        y_label: Loss
        caption: They are wide enough for single buildings, and nearly parallel, because the 1 is the largest term.

  - example: prediction-interval-from-summaries

  - title: More data, and more predictors
    teaches: [prediction-se-in-large-samples, prediction-limit-from-mean-interval, prediction-limit-from-rows]
    body:
      - |
        As n grows, the terms for the line fade but the 1 stays. So the standard error of prediction tends to s, and a 95%
        interval settles at about ŷ ± 2s.

        With k predictors, t has n - k - 1 degrees of freedom, and the line's two terms become one matrix product. You will meet
        the matrix X in the next unit.
      - math: \operatorname{se}(\text{pred}) = s \sqrt{1 + \mathbf{x}_0' (\mathbf{X}' \mathbf{X})^{-1} \mathbf{x}_0}
      - |
        You can often avoid it. Given the confidence interval for the mean response, divide its margin by t to get the standard
        error of the fitted value. Then add s² to its square.

        Given raw data for a line, find Sxx, Sxy and Syy. They give the slope, and SSE = Syy - Sxy²/Sxx gives s.

  - turn: prediction-limit-from-mean-interval

  - title: A total of several new cases
    teaches: [prediction-limit-for-a-total, prediction-for-an-average]
    body:
      - |
        Suppose that m new buildings all have age x₀. Their predicted total is m times the fitted value. Their own errors are
        independent and partly cancel, so they add m variances. But all share the one error in the line, which is multiplied
        by m, and its variance by m².
      - math: \operatorname{se}(\text{total}) = \sqrt{m s^2 + m^2 \operatorname{se}(\hat{y}_0)^2}
      - |
        Divide by m for their average. As m grows, that falls to the standard error of the fitted value and no further. Writing
        more policies diversifies their own errors, but not a mistake in the price.

  - title: Traps
    teaches: [prediction-far-from-data, prediction-assumes-normal-errors]
    body:
      - trap: The formula works at any x, so the interval does too.
        tempts: it widens as you move away.
        truth: >-
          The sample says nothing about whether the line holds far outside it. A prediction for a 300-year-old building could
          be very poor.
      - trap: In a large sample, the errors need not be normal.
        tempts: that is true of intervals for coefficients.
        truth: Those average many errors. A new case has only one, so the interval always relies on its being about normal.

  - check: prediction-se-in-large-samples
  - check:
      ask: A model has s = 4, and at a certain point the fitted value has standard error 3. What is the standard error of prediction there?
      right: "5"
      wrong: ["7", "4", "25"]
      why: Variances add, and standard errors do not. The root of 16 + 9 is 5.
