reading: Frees 8.3
subject: fitting an AR(1) model
lesson: |
  Conditional least squares fits an AR(1) model by regressing each value on the one before. A
  series of T values gives T - 1 pairs, since the first has nothing before it.

  There is a shortcut that is quicker by hand: take b₁ = r₁, the lag 1 autocorrelation, and
  choose b₀ so that the model's mean is the sample mean. The two methods agree closely on a long
  stationary series but can be far apart on a short one, so read which is wanted.

  The residuals are eₜ = yₜ - (b₀ + b₁yₜ₋₁), from t = 2. To estimate the error variance, subtract
  their average from each, square, add, and divide by T - 3: that is T - 1 residuals, less two
  coefficients. If the model is adequate, the residuals look like white noise.

  The usual traps are dividing by T - 2, and forgetting that the shortcut's residuals need not
  average zero.
symbols: {ybar: ȳ, ebar: ē, s2: s², size: T, now: yₜ, before: yₜ₋₁}
templates:
  - id: ar1-intercept-from-summaries
    title: The approximate AR(1) intercept from sums
    hidden:
      spread: uniform(4, 20)
    given:
      size: integer(30, 80) | the number of observations | whole, at least 4
      ybar: decimal(12, 60, 1) | the mean of the series
      squares: round(size*spread, 0) | the sum of squared deviations | above 0
      products: round(squares*choice([-1, 1, 1, 1])*uniform(0.25, 0.85), 0) | the sum of products of neighboring deviations
    symbols: {squares: S, products: P}
    valid:
      - if: abs(products) < squares
        say: The sum of squares must be larger in size than the sum of products.
    question:
      - "For a series of {size} values with mean {ybar}, let dₜ be yₜ less that mean. You are given:"
      - items:
          - The sum of dₜ² over all the values is S = {squares}.
          - The sum of dₜ₋₁dₜ over all neighboring pairs is P = {products}.
      - >-
        The model yₜ = β₀ + β₁yₜ₋₁ + εₜ is fitted by the approximation to conditional least squares
        that uses the lag 1 autocorrelation and the mean. Calculate the estimate of β₀.
    steps:
      - name: r1
        say: The slope is estimated by the lag 1 autocorrelation.
        formula: products/squares
      - name: b0
        say: Choose the intercept that makes the model's mean equal the sample mean.
        sheet: Approximate AR(1) intercept, when the slope is estimated by the lag 1 autocorrelation r₁
        notation: b_1 \approx r_1, \qquad b_0 \approx \bar{y}(1 - r_1)
        formula: ybar*(1 - r1)
        mistakes:
          - formula: ybar
            say: That is the mean, which R's arima labels "intercept". Multiply it by 1 - r₁.
          - formula: ybar/(1 - r1)
            say: Dividing by 1 - r₁ turns an intercept into a mean. Here, multiply.
          - formula: ybar*(1 - r1^2)
            say: The slope is squared in the variance, but not in the mean.
          - formula: ybar*r1
            say: That is the part of the mean that the lagged term supplies. The intercept is the rest.
    answer: {value: b0, decimals: 2, range: ["min(0, 2*ybar) - 1", "max(0, 2*ybar) + 1"]}
    meaning: The fitted model is ŷₜ = {b0:2} {r1:+}yₜ₋₁.

  - id: ar1-error-variance-from-fit
    title: The mean square error of a fitted AR(1) model
    difficulty: 2
    hidden:
      path: round(integer(20, 50) + recursion(normal(0, 4, choice([5, 6])), 0.9, normal(0, 6)), 0)
    given:
      y: path | the series, in time order
      b1: round(autocorrelations(y, 1)[1], 2) | the fitted slope
      b0: round(mean(y)*(1 - b1), 1) | the fitted intercept
    let:
      size: len(y)
      t: seq(1, len(y))
      now: last(y, -1)
      before: first(y, -1)
    valid:
      - if: len(y) >= 4
        say: Give at least 4 values.
    require:
      - abs(b1) > 0.15 and abs(ebar) > 0.3
    question:
      - An AR(1) model is fitted to this series, giving ŷₜ = {b0} {b1:+}yₜ₋₁.
      - table: {t: t, y: y}
        across: true
      - Calculate the mean square error s², the estimate of the error variance.
    hint: Center the T - 1 residuals on their own average, and divide their sum of squares by T - 3.
    steps:
      - name: e
        say: Find the residuals. The first value has no fitted value, so they start at t = 2.
        formula: now - (b0 + b1*before)
        over: seq(2, size)
      - name: ebar
        say: The residuals need not average zero, so s² measures them from their own average.
        formula: sum(e)/(size - 1)
        mistakes:
          - formula: "0"
            say: You did not subtract the residuals' average. They do not average zero here.
      - name: s2
        say: There are T - 1 residuals and two coefficients, which leaves T - 3 degrees of freedom.
        sheet: AR(1) mean square error, from the residuals e of a series of T values
        notation: s^2 = \frac{1}{T - 3} \sum_{t=2}^{T} (e_t - \bar{e})^2
        formula: sum((e - ebar)^2)/(size - 3)
        over: seq(2, size)
        mistakes:
          - formula: sum((e - ebar)^2)/(size - 2)
            say: You divided by T - 2, as in simple regression. The first value has no residual, so use T - 3.
          - formula: sum((e - ebar)^2)/(size - 1)
            say: You divided by the number of residuals. The two coefficients cost two degrees of freedom.
          - formula: sum((e - ebar)^2)/size
            say: You divided by T, as maximum likelihood software does. Use T - 3.
    answer: {value: s2, decimals: 2, range: [0, null], choices: rounded}
    meaning: The errors' standard deviation is estimated as {sqrt(s2):2}.

  - id: ar1-approximate-fit-from-data
    title: The approximate AR(1) fit from a series
    difficulty: 2
    hidden:
      path: round(integer(20, 50) + recursion(normal(0, 3, 5), 0.9, normal(0, 6)), 0)
    given:
      y: concat(first(path, 4), path[5] + 2 - mod(sum(path) + 2, 5)) | the series, in time order
    let:
      size: len(y)
      t: seq(1, len(y))
    valid:
      - if: len(y) >= 4
        say: Give at least 4 values.
      - if: max(y) > min(y)
        say: A constant series has no autocorrelation.
    require:
      - abs(b1) > 0.1
    symbols: {squares: S, products: P}
    question:
      - The model yₜ = β₀ + β₁yₜ₋₁ + εₜ is fitted to this series.
      - table: {t: t, y: y}
        across: true
      - >-
        Calculate b₁ and b₀, using the approximation to conditional least squares that is based on
        the lag 1 autocorrelation and the mean.
    steps:
      - name: ybar
        say: The slope will be r₁, which centers every value on the mean of the whole series.
        formula: sum(y)/size
      - name: d
        say: Find each value's deviation from the mean.
        formula: y - ybar
      - name: products
        say: Multiply each deviation by the next, and add the products.
        formula: sum(first(d, -1)*last(d, -1))
      - name: squares
        say: Add the squares of all the deviations.
        formula: sum(d^2)
        mistakes:
          - formula: sum(first(d, -1)^2)
            say: You left out the last squared deviation. The autocorrelation's denominator has all T.
      - name: b1
        say: The slope is the lag 1 autocorrelation.
        formula: products/squares
        mistakes:
          - formula: ols(first(y, -1), last(y, -1)).coefficients[2]
            say: That slope is from the exact regression on lagged values, as a calculator gives it. Use r₁ here.
          - formula: cor(first(y, -1), last(y, -1))
            say: That slope is the ordinary correlation of the lagged pairs. r₁ uses one mean and all T squares.
      - name: b0
        say: Choose the intercept that makes the model's mean equal the sample mean.
        formula: ybar*(1 - b1)
        mistakes:
          - formula: ybar/(1 - b1)
            say: Dividing by 1 - b₁ turns an intercept into a mean. Here, multiply.
    answer:
      - {value: b1, label: b₁, decimals: 3, range: [-1, 1]}
      - {value: b0, label: b₀, decimals: 2}
    meaning: The fitted model is ŷₜ = {b0:2} {b1:+}yₜ₋₁, and its mean is the sample mean.

  - id: ar1-exact-least-squares-slope
    title: The exact conditional least squares slope
    difficulty: 2
    given:
      y: round(integer(12, 30) + recursion(normal(0, 3, 5), 0.7, normal(0, 6)), 0) | the series, in time order
    let:
      size: len(y)
      t: seq(1, len(y))
      now: last(y, -1)
      before: first(y, -1)
    valid:
      - if: len(y) >= 4
        say: Give at least 4 values.
      - if: max(before) > min(before)
        say: The lagged values must not all be equal.
    require:
      - 0.15 < abs(b1) < 0.95 and y > 0
    symbols: {m_now: m₁, m_before: m₀, squares: S, products: P}
    question:
      - The model yₜ = β₀ + β₁yₜ₋₁ + εₜ is fitted to this series.
      - table: {t: t, y: y}
        across: true
      - >-
        Calculate the exact conditional least squares estimate of β₁, by regressing each value on the
        one before, with an intercept.
    steps:
      - name: m_before
        say: The predictor is every value but the last. Average it.
        formula: sum(before)/(size - 1)
      - name: m_now
        say: The response is every value but the first. Average it.
        formula: sum(now)/(size - 1)
      - name: products
        say: Add the products of the deviations, each from its own average.
        formula: sum((before - m_before)*(now - m_now))
        over: seq(2, size)
      - name: squares
        say: Add the squared deviations of the predictor.
        formula: sum((before - m_before)^2)
        over: seq(2, size)
        mistakes:
          - formula: sum((now - m_now)^2)
            say: You regressed the earlier value on the later one. The lagged value is the predictor.
      - name: b1
        say: The slope is their ratio, as in any simple regression.
        formula: products/squares
        mistakes:
          - formula: autocorrelations(y, 1)[1]
            say: That is r₁, the approximation. The exact fit uses the T - 1 pairs and their own two averages.
          - formula: cor(before, now)
            say: That is the correlation of the pairs, not the slope.
    answer: {value: b1, decimals: 3}
    meaning: The intercept is m₁ - b₁m₀ = {m_now - b1*m_before:2}. The approximation r₁ would give a slope of {autocorrelations(y, 1)[1]:3}.

  - id: ar1-series-to-error-variance
    title: From a series to its AR(1) error variance
    difficulty: 3
    hidden:
      path: round(integer(20, 50) + recursion(normal(choice([-2, 2]), 2.5, 6), 0.9, normal(0, 3)), 0)
    given:
      y: concat(first(path, 5), path[6] + 2 - mod(sum(path) + 2, 6)) | the series, in time order
    let:
      size: len(y)
      t: seq(1, len(y))
      now: last(y, -1)
      before: first(y, -1)
    valid:
      - if: len(y) >= 4
        say: Give at least 4 values.
      - if: max(y) > min(y)
        say: A constant series has no autocorrelation.
    require:
      - abs(b1) > 0.2 and abs(ebar) > 0.4 and y > 0 and s2 > 2
    question:
      - "An actuary models the yearly number of large fire claims. You are given:"
      - table: {t: t, y: y}
        across: true
      - items:
          - The model is yₜ = β₀ + β₁yₜ₋₁ + εₜ.
          - The coefficients are estimated by the approximation to conditional least squares.
      - Calculate the mean square error s², the estimate of the error variance.
    hint: Take b₁ = r₁ and b₀ = ȳ(1 - r₁). Then center the residuals, and divide their sum of squares by T - 3.
    steps:
      - name: ybar
        say: The approximation needs the mean and the lag 1 autocorrelation of the whole series.
        formula: sum(y)/size
      - name: d
        say: Find the deviations from the mean.
        formula: y - ybar
      - name: b1
        say: The slope is r₁, the products of neighboring deviations over all the squared deviations.
        formula: sum(first(d, -1)*last(d, -1))/sum(d^2)
        mistakes:
          - formula: ols(before, now).coefficients[2]
            say: That follows from the exact regression on lagged values. The approximation takes b₁ = r₁.
      - name: b0
        say: The intercept makes the model's mean equal the sample mean.
        formula: ybar*(1 - b1)
      - name: e
        say: The first value has no fitted value, so the residuals start at t = 2.
        formula: now - (b0 + b1*before)
        over: seq(2, size)
      - name: ebar
        say: These residuals need not average zero, so s² measures them from their own average.
        formula: sum(e)/(size - 1)
        mistakes:
          - formula: "0"
            say: You did not subtract the residuals' average before squaring.
      - name: s2
        say: There are T - 1 residuals and two coefficients, which leaves T - 3 degrees of freedom.
        formula: sum((e - ebar)^2)/(size - 3)
        over: seq(2, size)
        mistakes:
          - formula: sum((e - ebar)^2)/(size - 2)
            say: You divided by T - 2, as in simple regression. The first value has no residual, so use T - 3.
          - formula: sum((e - ebar)^2)/(size - 1)
            say: You divided by the number of residuals. The two coefficients cost two degrees of freedom.
          - formula: var(y)
            say: That is the sample variance of the series, not of the errors.
    answer: {value: s2, decimals: 2, range: [0, null], choices: rounded}
    meaning: Centering cancels b₀, so on the exam you can work with yₜ - b₁yₜ₋₁ and skip the intercept.

  - id: statements-on-ar1-diagnostics
    title: Judge statements on an AR(1) fit from its autocorrelations
    difficulty: 2
    kind: calculation
    hidden:
      length: integer(50, 110)
      noise: normal(0, 1, length + 2)
      path: recursion(last(noise, -2) + choice([0, -0.6, 0.6])*first(noise, -2), choice([-0.55, 0.6, 0.7]), 0)
    given:
      size: whole(length) | the number of observations | whole, at least 5
      ybar: decimal(20, 80, 1) | the mean of the series
      r: round(autocorrelations(path, 4), 2) | the series' autocorrelations, from lag 1 on | above -1, below 1
      left: >-
        round(autocorrelations(ols(first(path, -1), last(path, -1)).residuals, 4), 2)
        | the residuals' autocorrelations, from lag 1 on | above -1, below 1
      claimed: round(ybar*(1 - r[1])*choice([0.8, 1.2]), 0) | the intercept that a statement says is exceeded
    let:
      r1: r[1]
      lags: seq(1, len(r))
    valid:
      - if: 2 <= len(r) == len(left) < size - 1
        say: Give the same number of autocorrelations for both, at least 2 and fewer than the residuals.
    require:
      - min(abs(abs(left) - cutoff)) > 0.02 and abs(r1) > cutoff + 0.05 and abs(r[2] - r1^2) > 0.03
    symbols: {cutoff: Cut-off}
    question:
      - An AR(1) model is fitted to {size} monthly loss ratios, whose mean is {ybar}. These are the sample autocorrelations.
      - table: {Lag: lags, Series: r, Residuals: left}
        across: true
    hint: Compare each autocorrelation with 2/√T. The series' row chooses a model, and the residuals' row checks it.
    steps:
      - name: cutoff
        say: An autocorrelation is significant at about the 5% level if its size exceeds two standard errors.
        formula: 2/sqrt(size)
      - name: b0
        say: The approximate fit takes the slope to be r₁, and keeps the sample mean.
        formula: ybar*(1 - r1)
    subject: this analysis
    statements:
      - say: At the 5% level, at least one of the residual autocorrelations shown is significant.
        opposite: At the 5% level, none of the residual autocorrelations shown is significant.
        true_if: max(abs(left)) > 1.96/sqrt(size)
        why: >-
          The largest has size {max(abs(left))}, and the cut-off is {cutoff:3}{if(1.96/sqrt(size) < max(abs(left)) <= cutoff,
          '. So close a case needs the more exact multiplier of 1.96, and by that it is significant', '')}.
      - say: The series is meandering.
        true_if: r1 > 0
        why: A series meanders if its lag 1 autocorrelation is positive, and here r₁ = {r1}.
      - say: The approximate estimate of the intercept is greater than {claimed}.
        true_if: b0 > claimed
        why: It is ȳ(1 - r₁) = {b0:2}.
      - say: The series' lag 2 autocorrelation is higher than an AR(1) model with slope r₁ implies.
        opposite: The series' lag 2 autocorrelation is no higher than an AR(1) model with slope r₁ implies.
        true_if: r[2] > r1^2
        why: The model implies r₁² = {r1^2:3}, and the series has {r[2]}.
    meaning: A significant residual autocorrelation points to a pattern that the model may have missed.
facts:
  - id: ar1-residual-count
    core: true
    right: Fitting an AR(1) model to 40 values by conditional least squares gives 39 residuals and 37 degrees of freedom.
    wrong: Fitting an AR(1) model to 40 values by conditional least squares gives 39 residuals and 38 degrees of freedom.
    why: The first value has no predecessor, and the intercept and slope each use one of the 39 that remain.
    group: ar1-residual-count
  - id: ar1-conditional-on-previous
    core: true
    right: Conditional least squares fits an AR(1) model by regressing each value on the value before it.
    wrong: Conditional least squares fits an AR(1) model by regressing each value on its time index.
    why: The lagged series is the predictor. Regressing on time fits a linear trend, which is a different model.
    group: ar1-fit-method
  - id: ar1-approximation-gap
    core: true
    right: The conditional least squares slope of an AR(1) model is usually close to r₁ for a long stationary series.
    wrong: The conditional least squares slope of an AR(1) model is exactly equal to r₁ for any long stationary series.
    why: They treat the first and last values differently. That matters less as the series grows, but leaves a gap.
    group: ar1-fit-method
  - id: ar1-approximate-residual-mean
    core: true
    right: When an AR(1) model is fitted with b₁ = r₁ and b₀ = (1 - r₁) times the mean, the residuals can have a nonzero sum.
    wrong: When an AR(1) model is fitted with b₁ = r₁ and b₀ = (1 - r₁) times the mean, the residuals cannot have a nonzero sum.
    why: The mean uses all T values but there are T - 1 residuals. That is why s² subtracts their average before squaring.
  - id: ar1-s2-estimates-error-variance
    core: true
    right: The mean square error of a fitted AR(1) model estimates the variance of the errors.
    wrong: The mean square error of a fitted AR(1) model estimates the variance of the series.
    why: It is built from the residuals. To estimate the series' variance, divide it by 1 - b₁².
  - id: ar1-residual-autocorrelation-check
    core: true
    right: Strong autocorrelation in the residuals of a fitted AR(1) model is evidence that the model is inadequate.
    wrong: Strong autocorrelation in the fitted values of an AR(1) model is evidence that the model is inadequate.
    why: Fitted values inherit the series' own autocorrelation. It is the residuals that should look like white noise.
    group: ar1-residual-check
  - id: ar1-approximate-intercept
    core: true
    right: The intercept of an AR(1) model is estimated approximately by ȳ(1 - r₁).
    wrong: The intercept of an AR(1) model is estimated approximately by ȳ/(1 - r₁).
    why: The mean is β₀/(1 - β₁), so the intercept is the mean times 1 - β₁.
  - id: ar1-first-residual-missing
    core: true
    right: An AR(1) model fitted by conditional least squares has no residual for the first observation.
    wrong: An AR(1) model fitted by conditional least squares has no residual for the last observation.
    why: A fitted value needs the previous observation, and the first has none.
    group: ar1-residual-count
