reading: Frees 5.7.2-5.7.4; ISL 3.3.3
subject: heteroscedasticity
lesson: |
  Errors are heteroscedastic when their variances differ. Least squares is still unbiased, but it
  need not be the most precise linear unbiased estimator, and the usual standard errors can be wrong,
  in either direction. The remedy depends on what you know.

  - The form is unknown and the problem mild: keep the coefficients and use robust
    (heteroscedasticity-consistent) standard errors, which are built from the squared residuals.
  - The variances are known up to a constant, as σ²/w: use weighted least squares with weights w.
    An average of m independent values gets weight m. This is ordinary least squares after
    multiplying every variable, and the intercept's column, by √w.
  - The spread grows with the mean: apply a concave transformation to the response, such as ln y
    or √y. If y can be zero, use ln(1 + y) in place of ln y. This changes the skewness too.

  The usual trap is weighting by the variance. Noisy observations get less weight, not more.
templates:
  - id: choose-heteroscedasticity-remedy
    title: Choose a remedy for unequal variances
    difficulty: 2
    situations:
      - situation: >-
          Claim amounts are positive and right-skewed. In every rating class, their standard deviation is
          about 60% of their mean.
        answer: Apply a concave transformation to the response
        because: >-
          A standard deviation proportional to the mean is a constant percentage error, which the log
          turns into a constant spread.
      - situation: >-
          Each firm's expenses equal a mean that depends on its predictors, times a positive random factor
          that has the same distribution for every firm.
        answer: Apply a concave transformation to the response
        because: The log turns a multiplicative error into an additive one with a constant variance.
      - situation: >-
          The response is a count, sometimes zero. Across groups of similar observations, its variance is
          about equal to its mean. The analyst wants a response with a steady variance.
        answer: Apply a concave transformation to the response
        because: The spread grows with the mean, and a concave function such as the square root pulls the large counts in.
      - situation: >-
          The residuals' standard deviation is about 2 where the fitted value is 10, about 4 where it is
          40, and about 6 where it is 90. The analyst wants a response with a steady variance.
        answer: Apply a concave transformation to the response
        because: >-
          The standard deviation grows as the square root of the mean, so the variance is proportional to
          the mean. The square root, which is concave, evens that out.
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
          A total of m values has variance mσ², so its weight is 1/m. The spread depends on m, which a transformation ignores.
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
          No weights are known, and nothing says that the spread grows with the mean. Robust standard
          errors work well in a large sample.
      - situation: >-
          Home prices are positive and right-skewed. The residuals form a funnel that opens as the fitted
          values grow, and no measure of each price's precision is available.
        answer: Apply a concave transformation to the response
        because: >-
          A concave function such as the log shrinks the large, noisy prices most, and reduces the skew as
          well.
      - situation: >-
          Hospital costs are right-skewed, and a few are zero. Their spread grows steeply with their mean,
          and the analyst wants a response with a steadier variance.
        answer: Apply a concave transformation to the response
        because: A concave function such as ln(1 + y) pulls in the large costs, and can be applied to a zero.
      - situation: >-
          Each response is a region's claims per insured vehicle. The region has m vehicles, with
          independent, equally variable claims, and m runs from 40 to 90,000. The analyst wants the most
          precise estimates.
        answer: Use least squares with weights m
        because: Claims per vehicle are an average of m values, with variance σ²/m, so the weight is m.
      - situation: >-
          Each response is a fund's return, which can be negative. Its error has a standard deviation
          proportional to 1/√m, where m is the fund's known number of holdings. The analyst wants the most
          precise estimates.
        answer: Use least squares with weights m
        because: Squaring gives a variance proportional to 1/m, and the weight is its reciprocal.
      - situation: >-
          Each response is the mean of m independent, equally variable appraisals of one property, with m
          from 1 to 25. The analyst wants the most precise estimates.
        answer: Use least squares with weights m
        because: The mean of m appraisals has variance σ²/m, so it deserves m times the weight of a single one.
      - situation: >-
          Each response is an insurer's underwriting profit or loss. Its error has a standard deviation
          proportional to √m, where m is its known number of policies. The analyst wants the most precise
          estimates.
        answer: Use least squares with weights 1/m
        because: Squaring gives a variance proportional to m, and the weight is its reciprocal.
      - situation: >-
          Each response is a forecast's miss, positive or negative, made m quarters ahead. The variance of
          a miss is known to be proportional to m. The analyst wants the most precise estimates.
        answer: Use least squares with weights 1/m
        because: The best weight is the reciprocal of the variance, so distant forecasts count for less.
      - situation: >-
          Each response is the net sum of m independent, equally variable billing adjustments of either
          sign, with m from 3 to 600. The analyst wants the most precise estimates.
        answer: Use least squares with weights 1/m
        because: A sum of m values has variance mσ², so its weight is 1/m.
      - situation: >-
          A regulator requires ordinary least squares coefficients on the original scale. In a large
          sample, the residuals' spread is visibly uneven, and the analyst must report honest p-values.
        answer: Keep the fit and use robust standard errors
        because: >-
          Weights or a transformation would change the coefficients. Robust standard errors change only
          the measure of their precision.
      - situation: >-
          In 3,000 rows, the residuals are symmetric. Their spread is a little larger at middling fitted
          values than at either end, for no known reason. The analyst wants valid t tests.
        answer: Keep the fit and use robust standard errors
        because: A concave or convex transformation cannot undo a spread that rises and then falls, and no weights are known.
    question:
      - "{situation}"
      - Determine the most suitable way to deal with the unequal variances in a linear model.
    hint: Ask what the variance is proportional to, if that is known.
    options:
      - Apply a concave transformation to the response
      - Apply a convex transformation to the response
      - Use least squares with weights m
      - Use least squares with weights 1/m
      - Keep the fit and use robust standard errors
    show:
      - Compare what each choice calls for.
      - items:
          - >-
            Apply a concave transformation to the response. This suits a skewed response, never negative,
            whose spread grows with its mean.
          - >-
            Apply a convex transformation to the response. A convex function such as the square stretches
            the large responses, and so widens a funnel that opens to the right.
          - >-
            Use least squares with weights m. This suits a variance known to be proportional to 1/m, as
            for an average.
          - >-
            Use least squares with weights 1/m. This suits a variance known to be proportional to m, as
            for a total.
          - >-
            Keep the fit and use robust standard errors. This repairs the standard errors, but neither
            steadies the variance nor makes the estimates more precise.

  - id: weighted-slope-through-origin
    title: A weighted slope with no intercept
    difficulty: 2
    cases:
      - name: average
        words: {kind_of_response: average, reason: "An average of m values has variance σ²/m, so its weight is m."}
        formulas: {weight: m, upside_down: 1/m}
      - name: total
        words: {kind_of_response: total, reason: "A total of m values has variance mσ², so its weight is 1/m."}
        formulas: {weight: 1/m, upside_down: m}
    given:
      m: sample([1, 2, 4, 5, 10], 4) | the number of terms in each error | above 0
      x: sort(sample(seq(1, 9), 4)) | the predictor's values
      y: round(x*uniform(2, 5, 4), 0) | the responses
    valid:
      - if: len(x) == len(m) and len(y) == len(m) and len(m) >= 2
        say: Give m, x and y for each of at least 2 observations.
      - if: any(x != 0)
        say: Some x must be nonzero.
    symbols: {top: Sxy, bottom: Sxx}
    question:
      - >-
        In the model y = βx + ε, with no intercept, each error is the {kind_of_response} of m
        independent terms that have mean zero and a common variance.
      - table: {m: m, x: x, y: y}
        across: true
      - Calculate the weighted least squares estimate of β.
    hint: Work out each error's variance. Its weight is the reciprocal, and multiplies every term of both sums.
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
            say: That working uses ordinary least squares, which ignores the unequal variances.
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
      has the least variance of any linear unbiased one.

  - id: weighted-line-from-group-totals
    title: Predict from a weighted line through group averages
    difficulty: 3
    given:
      m: 10*sample([1, 2, 3, 4, 6, 8], 4) | the number of policies in each class | above 0
      x: sort(sample(seq(1, 8), 4)) | each class's risk score
      total: m*round(6 + 2*x + normal(0, 20/sqrt(m)), 0) | each class's total claims
      x0: integer(9, 11) | the risk score to predict at
    let:
      row: seq(1, len(m))
    valid:
      - if: len(x) == len(m) and len(total) == len(m) and len(m) >= 2
        say: Give a count, a score and a total for each of at least 2 classes.
      - if: var(x) > 0
        say: The scores cannot all be equal.
    require:
      - total > 0 and b1 > 0.7
    symbols: {total: Total, centre: mean(x), level: mean(y), sxx: Sxx, sxy: Sxy, fitted: ŷ, x0: New x}
    question:
      - >-
        Policies have independent claims with a common variance, and a mean that is linear in a risk score x.
        Only class totals were kept.
      - table: {Class: row, Policies: m, Score x: x, Total claims: total}
        across: true
      - >-
        A line with an intercept is fitted to the classes' average claims per policy, by weighted least squares
        with the most efficient weights. Calculate its prediction at x = {x0}.
    hint: An average of m policies has variance σ²/m. Use the usual formulas for a line, with every mean and sum weighted.
    steps:
      - {name: y, say: The response is each class's average claim., formula: total/m}
      - name: w
        say: An average of m policies has variance σ²/m. The best weight is inversely proportional to that.
        formula: m
        mistakes:
          - formula: m/m
            say: That working uses ordinary least squares, which trusts a small class as much as a large one.
          - formula: 1/m
            say: Weights of 1/m suit totals. These responses are averages.
          - formula: sqrt(m)
            say: √w multiplies each variable, so the sums of products are weighted by w itself.
          - formula: m^2
            say: You multiplied each variable by m, which squares the weights.
      - {name: centre, say: The line passes through the weighted means. Find that of x., formula: sum(w*x)/sum(w)}
      - {name: level, say: Find that of y., formula: sum(w*y)/sum(w)}
      - name: b1
        say: The slope is the usual ratio of cross products to squares, with each term weighted.
        formula: sum(w*(x - centre)*(y - level))/sum(w*(x - centre)^2)
      - name: fitted
        say: Start from the weighted means, and follow the slope to the new score.
        formula: level + b1*(x0 - centre)
    answer: {value: fitted, decimals: 2, range: [null, null]}
    meaning: It is the same line that ordinary least squares would give from the individual policies.

  - id: robust-against-usual-standard-error
    title: A slope's robust standard error against its usual one
    difficulty: 2
    hidden:
      xs: seq(1, 7)
      fit: ols(xs, normal(0, choice([0.5*xs^1.3, 4.5 - abs(xs - 4), 0.5*(8 - xs)^1.3])))
      # Second differences of rounded numbers stay exactly orthogonal to the intercept and to x.
      totals: round(first(cumsum(cumsum(fit.residuals)), 5), 0)
    given:
      x: integer(0, 5) + xs | the predictor's values
      e: diff(diff(concat(0, 0, totals, 0, 0))) | the least squares residuals
    let:
      n: len(x)
      centre: mean(x)
    valid:
      - if: len(e) == n and n >= 3
        say: Give a predictor value and a residual for each of at least 3 observations.
      - if: var(x) > 0 and sum(e^2) > 0
        say: The predictor must vary, and the residuals cannot all be zero.
    require:
      - sum(e^2) > 20 and ratio > 0.3
    symbols: {centre: mean(x), sxx: Sxx, usual: se, robust: Robust se, ratio: Ratio}
    question:
      - A simple linear regression on x has these residuals.
      - table: {x: x, Residual: e}
        across: true
      - >-
        The slope's heteroscedasticity-consistent standard error is found from the squared raw residuals, with no
        adjustment for leverage or degrees of freedom. Calculate its ratio to the slope's usual standard error.
    hint: The slope is a weighted sum of the responses. Find its variance with each e² standing in for that response's variance.
    steps:
      - name: sxx
        say: The mean of x is {centre}. The slope weights each response by its deviation in x over Sxx.
        formula: sum((x - centre)^2)
      - name: robust
        say: >-
          So the slope's variance is the sum of each squared weight times that response's variance. Let each
          squared residual stand in for its own variance, and take the root.
        formula: sqrt(sum((x - centre)^2*e^2))/sxx
        mistakes:
          - formula: sqrt(sum(x^2*e^2))/sxx
            say: Weight the squared residuals by the squared deviations of x, not by x².
          - formula: sqrt(sum((x - centre)^2*e^2)/sxx)
            say: The weights are squared, so the variance divides by Sxx squared.
      - name: usual
        say: The usual standard error gives every response the same variance, s².
        formula: sqrt(sum(e^2)/(n - 2)/sxx)
        mistakes:
          - formula: sqrt(sum(e^2)/n/sxx)
            say: The usual s² divides the error sum of squares by n - 2.
      - name: ratio
        say: Compare the two.
        formula: robust/usual
        mistakes:
          - formula: (robust/usual)^2
            say: That is the ratio of the variances. Take its square root.
          - formula: usual/robust
            say: That is the usual standard error over the robust one.
    answer: {value: ratio, decimals: 3, range: [0, null]}
    meaning: >-
      The ratio is high when the large residuals are far out in x, and low when they are central. The robust
      formula is meant for large samples, and tends to run low in small ones.
facts:
  - id: heteroscedastic-ols-unbiased
    core: true
    right: With unequal error variances, least squares coefficients are still unbiased.
    wrong: With unequal error variances, least squares coefficients become biased.
    why: Unbiasedness needs only errors with mean zero. The Gauss-Markov theorem also needs equal variances.
    group: heteroscedasticity-consequences
    reading: Frees 5.7
  - id: heteroscedastic-se-either-way
    core: false
    right: Under heteroscedasticity, the usual standard error of a slope can be either too small or too large.
    wrong: Under heteroscedasticity, the usual standard error of a slope can be too small but never too large.
    why: >-
      It tends to be too small if the noisy points are far out in x, and too large if they are near the
      middle.
  - id: robust-se-keep-coefficients
    core: true
    right: Switching to robust standard errors leaves a linear model's coefficients unchanged.
    wrong: Switching to robust standard errors shrinks a linear model's coefficients toward zero.
    why: The fit is still ordinary least squares. Only the estimate of its precision changes.
    group: robust-standard-errors
  - id: robust-se-need-no-form
    core: true
    right: Robust standard errors can be found without a model for how the variance changes.
    wrong: Robust standard errors require the error variances to be known up to a constant.
    why: >-
      Robust standard errors let each squared residual stand in for its own variance. Weights must come
      from a model or from exposure.
    group: robust-standard-errors
  - id: wls-weights-inverse-variance
    core: true
    right: Weighted least squares should give more weight to observations whose errors have a smaller variance.
    wrong: Weighted least squares should give more weight to observations whose errors have a larger variance.
    why: >-
      A precise observation says more about the mean, so the best weights are inversely proportional to
      the variances.
    group: wls-weights
  - id: wls-weights-for-averages
    core: true
    right: >-
      If each response averages m independent, equally variable values, its best least squares weight is
      proportional to m.
    wrong: >-
      If each response totals m independent, equally variable values, its best least squares weight is
      proportional to m.
    why: An average has variance σ²/m, and so weight m. A total has variance mσ², and so weight 1/m.
    group: wls-weights
  - id: wls-as-rescaled-ols
    core: true
    right: >-
      Least squares with weights w is the same as ordinary least squares after y and every column of X are
      multiplied by √w.
    wrong: >-
      Least squares with weights w is the same as ordinary least squares after y and every column of X are
      divided by √w.
    why: Each squared error is then multiplied by w. An error with variance σ²/w becomes one with variance σ².
  - id: wls-weights-relative
    core: false
    right: Doubling all the weights in weighted least squares always leaves the estimated coefficients the same.
    wrong: Squaring all the weights in weighted least squares always leaves the estimated coefficients the same.
    why: Only the ratios of the weights matter. Doubling keeps those ratios, and squaring exaggerates them.
  - id: concave-transform-for-funnel
    core: true
    right: >-
      If residuals fan out as the fitted values grow, the usual transformation of a positive response is a
      concave one.
    wrong: >-
      If residuals fan out as the fitted values grow, the usual transformation of a positive response is a
      convex one.
    why: >-
      A concave function such as ln y or √y compresses the large responses most, and those are the noisy
      ones.
    group: variance-stabilizing
  - id: log-with-zero-responses
    core: true
    right: If a nonnegative response is sometimes zero, ln(1 + y) can be applied to every observation.
    wrong: If a nonnegative response is sometimes zero, 1 + ln(y) can be applied to every observation.
    why: The log of zero is undefined, so the constant must be added before the log is taken.
  - id: transform-changes-shape-too
    core: true
    right: >-
      A log transformation of the response changes the skewness of its distribution as well as the pattern
      of its variance.
    wrong: >-
      A log transformation of the response changes the pattern of its variance but not the skewness of its
      distribution.
    why: It does both at once. That helps with right-skewed data, but makes symmetric data skewed to the left.
  - id: transform-needs-monotone-spread
    core: true
    right: A power transformation of y is most useful when the spread grows with the mean.
    wrong: A power transformation of y can even out a spread that rises and then falls with the mean.
    why: >-
      A power compresses the scale more and more in one direction, so it can undo only a spread that moves
      in one direction.
  - id: rescaling-is-no-remedy
    core: false
    right: >-
      Standardizing the response to mean 0 and variance 1 leaves any heteroscedasticity in a linear model
      just as it was.
    wrong: >-
      Standardizing the response to mean 0 and variance 1 removes any heteroscedasticity that was in a
      linear model.
    why: Every error is divided by the same number, so the ratios of their variances do not change.
  - id: more-data-no-cure-for-heteroscedasticity
    core: false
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
  - id: heteroscedasticity-loses-gauss-markov
    core: true
    right: With unequal error variances, least squares need not be the best linear unbiased estimator.
    wrong: With unequal error variances, least squares is still the best linear unbiased estimator.
    why: >-
      The Gauss-Markov theorem assumes equal variances. Weighting the precise observations more can do
      better.
    group: heteroscedasticity-consequences
