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
mentions: [prediction interval, covariance matrix]
pages:
  - title: What is the average at this age?
    teaches: [mean-interval-target, mean-interval-centered-on-fit, mean-interval-reducible-error]
    defines:
      - term: mean response
        means: The average of y over all cases with given predictor values, which is the height of the true regression line there.
    body: |
      An insurer regresses fire loss, in thousands, on the age of {n} buildings, and gets ŷ = {b0:2} {b1:+}x. It will cover
      a great many {x0}-year-old buildings, so its price rests on their average loss.

      That average is the mean response at x₀ = {x0}. It is the height of the true line there, β₀ + β₁x₀, and is a fixed
      number. We estimate it by the fitted value, {y0:1}.

      Why might that be wrong? Only because the fitted line is not the true line. Single buildings also scatter about
      the line, but that scatter averages away over many of them. So the only doubt is the error in the estimated
      coefficients, which more data can reduce.

  - title: Height and tilt
    teaches: [mean-response-standard-error, mean-interval-at-the-center, mean-interval-shrinks]
    body:
      - Write the fitted value from the point of means, where the line pivots.
      - math: \hat{y}_0 = \bar{y} + b_1 (x_0 - \bar{x})
      - |
        The height, ȳ, has variance σ²/n. The tilt, b₁, has variance σ²/Sxx, and is multiplied by the distance from the mean
        of x. The two are uncorrelated, so their variances add. With s for σ,
      - math: \operatorname{se}(\hat{y}_0) = s \sqrt{\frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}}
      - |
        At the mean of x this is just s/√n. Both terms fade as data accumulate, so it shrinks toward 0.

        Here s = {fit.s:2}, the mean age is {xbar} and Sxx = {sxx}, so at age {x0} it is {fit.s*sqrt(h0):2}.

  - title: The interval
    teaches: [mean-interval-coverage, mean-interval-degrees-of-freedom, mean-interval-narrowest, mean-interval-widens-with-distance]
    body:
      - As for a coefficient, go a t value of standard errors each way.
      - math: \hat{y}_0 \pm t_{n-2, 1-\alpha/2} \cdot \operatorname{se}(\hat{y}_0)
      - |
        For the buildings, the 95% interval is {y0:1} ± {t} × {fit.s*sqrt(h0):2}, or {y0 - t*fit.s*sqrt(h0):1} to
        {y0 + t*fit.s*sqrt(h0):1}. If the model holds, 95% of samples give an interval that covers the true mean at this age.

        The interval is narrowest at the mean of x, and widens on both sides, because an error in the tilt matters more the
        farther you go.

        With k predictors the idea is the same, and t has n - k - 1 degrees of freedom. The standard error then needs matrices,
        so it is often given.

  - title: At every age
    body:
      - These curves join the limits of the 95% intervals at each age.
      - plot:
          - {x: age, y: loss}
          - {x: x, y: line + t*fit.s*sqrt(h), style: line, label: Upper}
          - {x: x, y: line - t*fit.s*sqrt(h), style: line, label: Lower}
        x_label: Age of building
        y_label: Loss
        caption: >-
          They pinch at the mean age of {xbar}. Of the {n} buildings, {sum(abs(fit.residuals) > t*fit.s*sqrt(fit.leverage))} lie
          outside them, and nothing is wrong with that.

  - example: mean-response-interval-from-slope-error

  - title: From the coefficients' standard errors
    teaches: [mean-response-interval-from-slope-error, mean-response-interval-from-output, mean-response-from-covariances, mean-interval-at-zero]
    body:
      - Software rarely prints Sxx, but the slope's standard error is s/√Sxx. So
      - math: \operatorname{se}(\hat{y}_0)^2 = \frac{s^2}{n} + (x_0 - \bar{x})^2 \operatorname{se}(b_1)^2
      - |
        At x₀ = 0 the mean response is the intercept, so there this formula gives se(b₀)². If the mean of x is not given, solve
        that for it.

        Or you may get the covariance matrix of the estimates, which has their variances on its diagonal and their covariance
        off it. Then use the rule for the variance of b₀ + b₁x₀.
      - math: >-
          \operatorname{Var}(\hat{y}_0) = \operatorname{Var}(b_0) + x_0^2 \operatorname{Var}(b_1) + 2 x_0 \operatorname{Cov}(b_0, b_1)

  - turn: mean-response-from-covariances

  - title: Traps
    teaches: [mean-interval-takes-model-as-true]
    body:
      - trap: The interval holds 95% of the buildings of that age.
        tempts: it is a 95% interval for the loss.
        truth: It aims at their average. A single building needs the wider prediction interval of the next lesson.
      - trap: The interval allows for the model being wrong.
        tempts: it does widen far from the data.
        truth: It widens only for error in the slope. It takes the straight line as correct, so a bend can put the truth outside it.

  - check: mean-interval-target
  - check: mean-interval-narrowest
