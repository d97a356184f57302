reading: Frees 5.7.2-5.7.4; ISL 3.3.3
lesson: |
  Errors are heteroscedastic when their variances differ. Least squares is still unbiased, but it
  is no longer the most precise linear unbiased estimator, and the usual standard errors are wrong,
  in either direction. The remedy depends on what you know.

  - The form is unknown and the problem mild: keep the coefficients and use robust
    (heteroscedasticity-consistent) standard errors, which are built from the squared residuals.
  - The variances are known up to a constant, as σ²/w: use weighted least squares with weights w.
    An average of m independent values gets weight m. This is ordinary least squares after
    multiplying every variable, and the intercept's column, by √w.
  - The spread grows with the mean: apply a concave transformation to the response. Use ln y if
    the standard deviation is proportional to the mean, and √y if the variance is. If y can be
    zero, use ln(1 + y) in place of ln y.

  The usual trap is weighting by the variance. Noisy observations get less weight, not more.
templates:
  - id: choose-heteroscedasticity-remedy
    difficulty: 2
    situations:
      - situation: >-
          Claim amounts are positive and right-skewed. In every rating class, their standard deviation is
          about 60% of their mean.
        answer: Model the logarithm of the response
        because: >-
          A standard deviation proportional to the mean is a constant percentage error, which the log
          turns into a constant spread.
      - situation: >-
          Each firm's expenses equal a mean that depends on its predictors, times a positive random factor
          that has the same distribution for every firm.
        answer: Model the logarithm of the response
        because: The log turns a multiplicative error into an additive one with a constant variance.
      - situation: >-
          The response is a count, sometimes zero. Across groups of similar observations, its variance is
          about equal to its mean. The analyst wants a response with a steady variance.
        answer: Model the square root of the response
        because: When the variance is proportional to the mean, the square root has a roughly constant variance.
      - situation: >-
          The residuals' standard deviation is about 2 where the fitted value is 10, about 4 where it is
          40, and about 6 where it is 90. The analyst wants a response with a steady variance.
        answer: Model the square root of the response
        because: >-
          The standard deviation grows as the square root of the mean, so the variance is proportional to
          the mean. A log would overcorrect.
      - situation: >-
          Each response is the average cost of the m members of a group plan, with m from 5 to 2,000.
          Members' costs are independent with a common variance. The analyst wants the most precise
          estimates.
        answer: Use least squares with weights m
        because: >-
          An average of m values has variance σ²/m, and the weight is inversely proportional to the
          variance.
      - situation: >-
          Each response is a branch's mean processing time over its m claims, and m varies widely.
          Individual times are independent and equally variable. The analyst wants the most precise
          estimates.
        answer: Use least squares with weights m
        because: A mean of more claims is more precise. Its variance is σ²/m, so its weight is m.
      - situation: >-
          Each response is the total gain or loss on a portfolio of m independent, equally variable
          contracts, and m varies widely. The analyst wants the most precise estimates.
        answer: Use least squares with weights 1/m
        because: >-
          A total of m values has variance mσ², so its weight is 1/m. Negative responses rule out a log or
          a square root.
      - situation: >-
          Each response is the change in a reserve over m months, and can be negative. Its error is the
          sum of m independent monthly shocks with a common variance. The analyst wants the most precise
          estimates.
        answer: Use least squares with weights 1/m
        because: The error variance is mσ², and the weight is inversely proportional to it.
      - situation: >-
          In a large sample, the residuals are symmetric and their spread varies mildly, in no pattern
          that can be modeled. The analyst needs valid tests of the coefficients already reported.
        answer: Keep the fit and use robust standard errors
        because: The coefficients are unbiased, and robust standard errors need no model for the variance.
      - situation: >-
          A test on 5,000 stock returns, many of them negative, rejects constant variance. Nothing is
          known of how the variance changes, and the analyst wants sound confidence intervals for the
          slopes.
        answer: Keep the fit and use robust standard errors
        because: >-
          No weights are known, and negative responses rule out a log or a square root. Robust standard
          errors work well in a large sample.
    question:
      - "{situation}"
      - Determine the most suitable way to deal with the unequal variances in a linear model.
    hint: Ask what the variance is proportional to, if that is known.
    options:
      - Model the logarithm of the response
      - Model the square root of the response
      - Use least squares with weights m
      - Use least squares with weights 1/m
      - Keep the fit and use robust standard errors

  - id: weighted-slope-through-origin
    difficulty: 2
    cases:
      - words: {kind_of_response: average, reason: "An average of m values has variance σ²/m, so its weight is m."}
        formulas: {weight: m, upside_down: 1/m}
      - words: {kind_of_response: total, reason: "A total of m values has variance mσ², so its weight is 1/m."}
        formulas: {weight: 1/m, upside_down: m}
    given:
      m: sample([1, 2, 4, 5, 10], 4)
      x: sort(sample(seq(1, 9), 4))
      y: round(x*uniform(2, 5, 4), 0)
    valid:
      - if: len(x) == len(m) and len(y) == len(m) and 2 <= len(m) <= 12
        say: Give m, x and y for each of 2 to 12 observations.
      - if: m > 0 and any(x != 0)
        say: Each m must be positive, and some x must be nonzero.
    symbols: {top: Sxy, bottom: Sxx}
    question:
      - >-
        In the model y = βx + ε, with no intercept, each error is the {kind_of_response} of m
        independent terms that have mean zero and a common variance.
      - table: {m: m, x: x, y: y}
        across: true
      - Calculate the weighted least squares estimate of β.
    steps:
      - name: w
        say: >-
          {reason}
        ask: Find the weights, taking the variance of one term as the unit.
        formula: weight
        mistakes:
          - formula: upside_down
            say: You weighted by the variance. The weight is its reciprocal.
          - formula: m/m
            say: That is ordinary least squares, which ignores the unequal variances.
          - formula: sqrt(weight)
            say: √w multiplies each variable, so the sums of products are weighted by w itself.
      - {name: top, say: Form the weighted sum of products., formula: sum(w*x*y)}
      - {name: bottom, say: Form the weighted sum of squares., formula: sum(w*x^2)}
      - name: b
        say: Their ratio minimizes Σw(y - bx)².
        formula: top/bottom
    answer: {value: b, decimals: 3, range: [null, null]}
    meaning: >-
      Ordinary least squares gives {sum(x*y)/sum(x^2):3}. Both are unbiased, but the weighted estimate
      varies less.
facts:
  - id: heteroscedastic-ols-unbiased
    right: >-
      With unequal error variances, least squares coefficients are still unbiased but need not have the
      minimum variance.
    wrong: >-
      With unequal error variances, least squares coefficients still have the minimum variance but need
      not be unbiased.
    why: Unbiasedness needs only errors with mean zero. The Gauss-Markov theorem also needs equal variances.
    group: heteroscedasticity-consequences
    reading: Frees 5.7
  - id: heteroscedastic-se-either-way
    right: Under heteroscedasticity, the usual standard error of a slope can be either too small or too large.
    wrong: Under heteroscedasticity, the usual standard error of a slope can be too small but never too large.
    why: >-
      It tends to be too small if the noisy points are far out in x, and too large if they are near the
      middle.
  - id: robust-se-keep-coefficients
    right: Switching to robust standard errors can change a linear model's p-values but not its coefficients.
    wrong: Switching to robust standard errors can change a linear model's coefficients but not its p-values.
    why: The fit is still ordinary least squares. Only the estimate of its precision changes.
    group: robust-standard-errors
  - id: robust-se-need-no-form
    right: >-
      Weighted least squares needs the relative error variances to be specified, whereas robust standard
      errors do not.
    wrong: >-
      Robust standard errors need the relative error variances to be specified, whereas weighted least
      squares does not.
    why: >-
      Robust standard errors let each squared residual stand in for its own variance. Weights must come
      from a model or from exposure.
    group: robust-standard-errors
  - id: wls-weights-inverse-variance
    right: Weighted least squares should give more weight to observations whose errors have a smaller variance.
    wrong: Weighted least squares should give more weight to observations whose errors have a larger variance.
    why: >-
      A precise observation says more about the mean, so the best weights are inversely proportional to
      the variances.
    group: wls-weights
  - id: wls-weights-for-averages
    right: >-
      If each response averages m independent, equally variable values, its best least squares weight is
      proportional to m.
    wrong: >-
      If each response totals m independent, equally variable values, its best least squares weight is
      proportional to m.
    why: An average has variance σ²/m, and so weight m. A total has variance mσ², and so weight 1/m.
    group: wls-weights
  - id: wls-as-rescaled-ols
    right: >-
      Least squares with weights w is the same as ordinary least squares after y and every column of X
      are multiplied by √w.
    wrong: >-
      Least squares with weights w is the same as ordinary least squares after y and every column of X
      are divided by √w.
    why: Each squared error is then multiplied by w. An error with variance σ²/w becomes one with variance σ².
  - id: wls-weights-relative
    right: Doubling all the weights in weighted least squares always leaves the estimated coefficients the same.
    wrong: Squaring all the weights in weighted least squares always leaves the estimated coefficients the same.
    why: Only the ratios of the weights matter. Doubling keeps those ratios, and squaring exaggerates them.
  - id: concave-transform-for-funnel
    right: >-
      If residuals fan out as the fitted values grow, the usual transformation of a positive response is
      a concave one.
    wrong: >-
      If residuals fan out as the fitted values grow, the usual transformation of a positive response is
      a convex one.
    why: >-
      A concave function such as ln y or √y compresses the large responses most, and those are the noisy
      ones.
    group: variance-stabilizing
  - id: log-for-constant-cv
    right: >-
      The logarithm roughly stabilizes the variance of a positive response whose standard deviation is
      proportional to its mean.
    wrong: >-
      The square root roughly stabilizes the variance of a positive response whose standard deviation is
      proportional to its mean.
    why: >-
      The log suits a constant percentage error. The square root is milder, and suits a variance
      proportional to the mean.
    group: variance-stabilizing
    outside: true
  - id: log-with-zero-responses
    right: If a nonnegative response is sometimes zero, ln(1 + y) can be applied to every observation.
    wrong: If a nonnegative response is sometimes zero, 1 + ln(y) can be applied to every observation.
    why: The log of zero is undefined, so the constant must be added before the log is taken.
  - id: transform-changes-shape-too
    right: >-
      A log transformation of the response changes the skewness of its distribution as well as the
      pattern of its variance.
    wrong: >-
      A log transformation of the response changes the pattern of its variance but not the skewness of
      its distribution.
    why: It does both at once. That helps with right-skewed data, but makes symmetric data skewed to the left.
  - id: transform-needs-monotone-spread
    right: >-
      A power transformation of y is more useful when the spread rises steadily with the mean than when
      it rises and then falls.
    wrong: >-
      A power transformation of y is more useful when the spread rises and then falls with the mean than
      when it rises steadily.
    why: >-
      A power compresses the scale more and more in one direction, so it can undo only a spread that
      moves in one direction.
  - id: rescaling-is-no-remedy
    right: >-
      Standardizing the response to mean 0 and variance 1 leaves any heteroscedasticity in a linear
      model just as it was.
    wrong: >-
      Standardizing the response to mean 0 and variance 1 removes any heteroscedasticity that was in a
      linear model.
    why: Every error is divided by the same number, so the ratios of their variances do not change.
  - id: more-data-no-cure-for-heteroscedasticity
    right: >-
      Under heteroscedasticity, a very large sample may be relied on to make the robust standard errors
      accurate.
    wrong: >-
      Under heteroscedasticity, a very large sample may be relied on to make the usual standard errors
      accurate.
    why: >-
      The usual formula estimates the wrong quantity, so more data do not repair it. The robust one is
      consistent.
    group: robust-standard-errors
