values:
  age: seq(1, 5)
  cost: "[5, 9, 8, 14, 14]"
  fit: ols(age, cost)
  sxx: sum((age - mean(age))^2)
  # The same eight errors on the line 20 + 3x, at bunched and at spread values of x.
  noise: normal(0, 6, 8)
  near: grid(8, 12, 8)
  far: grid(0, 20, 8)
  bunched: ols(near, 20 + 3*near + noise)
  spread: ols(far, 20 + 3*far + noise)
require:
  - -2.4 < bunched.coefficients[2] - 3 < -1.7
mentions: [R²]
pages:
  - title: How sure is the slope?
    teaches: [slr-se-describes-the-estimate, slr-se-is-estimated-sd, slr-se-uses-s, slr-se-needs-uncorrelated-errors, slr-slope-standard-error]
    defines:
      - term: standard error
        also: [standard error of a coefficient]
        means: The estimated standard deviation of an estimate over repeated samples.
    body:
      - |
        Five repair bills gave a slope of {fit.coefficients[2]} hundred dollars for each year of a car's age. Five other
        bills would give another slope. Before you change a rate, you want to know how far it might move.

        The slope is a weighted sum of the responses. If the errors are uncorrelated and share one variance, its
        variance is σ²/Sxx, where Sxx is the sum of the squared deviations of x. No normality is needed. We do not
        know σ, so we put the residual standard error s in its place. An estimated standard deviation of an estimate
        is called its standard error.
      - math: \operatorname{se}(b_1) = \frac{s}{\sqrt{S_{xx}}} = \frac{s}{s_x \sqrt{n - 1}}
      - For the bills, that is {fit.s:3}/√{sxx} = {fit.se[2]:3}. ISL writes it with capitals, as SE.

  - title: Spread steadies a line
    body:
      - Two samples share the true slope of 3 and the very same eight errors. One has x from 8 to 12, and one from 0 to 20.
      - plot:
          - {x: near, y: 20 + 3*near + noise}
          - {x: far, y: "bunched.coefficients[1] + bunched.coefficients[2]*far", style: line, label: Bunched}
          - {x: far, y: spread.fitted, style: line, label: Spread}
        x_label: x
        y_label: y
        caption: >-
          The points are the bunched sample, whose line swings to a slope of {bunched.coefficients[2]:2}. The spread
          sample's slope is {spread.coefficients[2]:2}, which misses by one fifth as much.

  - title: Three things pin a slope down
    teaches: [slr-se-and-spread-of-x, slr-se-and-sample-size, slr-se-falls-with-n, slr-se-rises-with-noise, slr-variance-free-of-slope, slr-sample-size-for-slope-error, slr-slope-error-from-r2]
    body: |
      Read them off the formula, with the others held fixed.

      - Less noise. The standard error is proportional to s.
      - More spread in x. Doubling the standard deviation of x halves it.
      - More observations. It falls with √(n - 1), so halving it takes about four times the data.

      The true slope is not on the list: a steep line is no harder to estimate than a flat one.

      Questions hide one ingredient or another. The regression sum of squares is b₁²Sxx, so it and the slope give Sxx.
      If you are told the share of the total that the line explains, which is R², the rest is the error sum of
      squares. To plan a study, solve the formula for n, and round up.

  - example: slr-slope-error-from-r2

  - title: The intercept
    teaches: [slr-intercept-standard-error, slr-mean-of-x-from-standard-errors, slr-intercept-se-at-zero-mean, slr-se-under-centering, slr-estimates-covariance-sign]
    body:
      - |
        Picture the line as a plank that pivots on the point of means. Its height there is the mean of y, with variance
        σ²/n. Its tilt is the slope, which is uncorrelated with that height. To reach the intercept you walk from the
        mean of x back to 0, and any error in the tilt is multiplied by that distance. The two variances add.
      - math: >-
          \operatorname{se}(b_0) = s \sqrt{\frac{1}{n} + \frac{\bar{x}^2}{S_{xx}}}
          = \sqrt{\frac{s^2}{n} + \bar{x}^2 \operatorname{se}(b_1)^2}
      - |
        For the bills it is {fit.se[1]:3}. Given both standard errors, s and n, you can solve for the size of the mean of x.

        If that mean is 0, as it is after you subtract it from every x, the intercept's standard error is just s/√n. The
        slope's does not change. If the mean is positive, too steep a slope gives too low an intercept, so the two
        estimates are negatively correlated.

  - turn: slr-intercept-standard-error

  - title: Traps
    body:
      - trap: The residual standard error is the slope's standard error.
        tempts: the names are so alike.
        truth: >-
          s is the scatter of single responses about the line, and settles near σ as data accumulate. The slope's standard
          error is the scatter of the estimate, and shrinks toward 0.
      - trap: Sxx is the variance of x.
        tempts: both measure the spread of x.
        truth: Sxx is a sum, and is n - 1 times the sample variance. That factor is how more data help.

  - check: slr-se-and-spread-of-x
  - check:
      ask: A slope from 26 observations has standard error 0.8. With the same s and the same standard deviation of x, what would it be with 101?
      right: "0.4"
      wrong: ["0.2", "0.8", "1.6"]
      why: It falls with √(n - 1), which goes from 5 to 10.
