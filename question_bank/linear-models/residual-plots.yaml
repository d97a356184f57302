reading: Frees 2.6, 5.3, 5.7.1; ISL 3.3.3
subject: residual analysis
lesson: |
  If a linear model is right, its residuals are a shapeless, level band around zero. Any pattern
  is something that the model has missed.

  - Against the fitted values, a U or an arch means that the mean is not linear. Add a squared
    term or transform a predictor.
  - A funnel means that the variance is not constant. If it widens, try ln y or √y.
  - In time order, long runs on one side of zero mean positive serial correlation, and a zigzag
    means negative. Positive correlation usually makes the standard errors too small.
  - A trend against a variable outside the model suggests adding it. The correlation with a
    predictor inside the model is always zero, so only a plot can show a curve.

  A normal QQ plot sets the sorted residuals against normal quantiles, and is straight for normal
  errors. With the residuals on the vertical axis, a curve that steepens to the right shows right
  skew, and one that flattens shows left skew. Steep at both ends means heavy tails, and flat at
  both ends means light tails. Check the axes, since swapping them reverses these shapes.
templates:
  - id: read-residuals-against-fitted
    title: Read a plot of residuals against fitted values
    situations:
      - words: {task: A squared term or a transformed predictor may capture the curve.}
        formulas: {shape: flip*(7*(u - 0.5)^2) + 0.3*noise, plain: "abs(cor(e, (u - 0.5)^2)) > 0.9"}
        answer: The mean is not linear in the predictors
        because: The residuals follow a curve, with one sign at both ends and the other in the middle.
        rivals:
          The variance rises with the mean: That would make the whole band widen from left to right.
          The variance falls as the mean rises: That would make the whole band narrow from left to right.
          One observation is an outlier: That would leave one point far outside an otherwise level, even band.
          Nothing is visibly wrong: That would give a level band of even width, with no point far outside it.
      - words: {task: "A concave transformation of the response, such as ln y, may steady the spread."}
        formulas: {shape: (0.06 + u)*noise, plain: "sd(last(e, 20)) > 3*sd(first(e, 20))"}
        answer: The variance rises with the mean
        because: The residuals stay centered on zero, but fan out from left to right.
        rivals:
          The mean is not linear in the predictors: That would bend the center of the band into a curve.
          The variance falls as the mean rises: That would make the whole band narrow from left to right.
          One observation is an outlier: That would leave one point far outside an otherwise level, even band.
          Nothing is visibly wrong: That would give a level band of even width, with no point far outside it.
      - words: {task: Weighted least squares could give the noisy observations less weight.}
        formulas: {shape: (1.06 - u)*noise, plain: "sd(first(e, 20)) > 3*sd(last(e, 20))"}
        answer: The variance falls as the mean rises
        because: The residuals stay centered on zero, but close in from left to right.
        rivals:
          The mean is not linear in the predictors: That would bend the center of the band into a curve.
          The variance rises with the mean: That would make the whole band widen from left to right.
          One observation is an outlier: That would leave one point far outside an otherwise level, even band.
          Nothing is visibly wrong: That would give a level band of even width, with no point far outside it.
      - words: {task: "Check that record, and compare the fits with and without it."}
        formulas: {shape: "noise + flip*5*(seq(1, 60) == spot)", plain: max(abs(e)) > 4*sd(e)}
        answer: One observation is an outlier
        because: One residual lies far from a band that is otherwise level and even.
        rivals:
          The mean is not linear in the predictors: That would bend the center of the band into a curve.
          The variance rises with the mean: That would make the whole band widen from left to right.
          The variance falls as the mean rises: That would make the whole band narrow from left to right.
          Nothing is visibly wrong: That would give a level band of even width, with no point far outside it.
      - words: {task: This plot gives no reason to change the model.}
        formulas:
          shape: noise
          plain: abs(cor(e, (u - 0.5)^2)) < 0.12 and abs(ln(sd(first(e, 20))/sd(last(e, 20)))) < 0.12
        answer: Nothing is visibly wrong
        because: The residuals form a level band of even width, with no point far from the rest.
        rivals:
          The mean is not linear in the predictors: That would bend the center of the band into a curve.
          The variance rises with the mean: That would make the whole band widen from left to right.
          The variance falls as the mean rises: That would make the whole band narrow from left to right.
          One observation is an outlier: That would leave one point far outside an otherwise level, even band.
    hidden:
      u: grid(0, 1, 60) + uniform(-0.007, 0.007, 60)
      flip: choice([-1, 1])
      spot: integer(12, 48)
      noise: concat(shuffle(grid(-1, 1, 10)), shuffle(grid(-1, 1, 10)), shuffle(grid(-1, 1, 10)), shuffle(grid(-1, 1, 10)), shuffle(grid(-1, 1, 10)), shuffle(grid(-1, 1, 10))) + normal(0, 0.1, 60)
      fitted: integer(2, 6)*10 + integer(4, 8)*10*u
      e: uniform(3, 8)*ols(u, shape).residuals
    require:
      - plain
    question:
      - Determine what this plot from a linear regression most clearly suggests.
      - plot:
          - {x: fitted, y: e, style: points}
        x_label: Fitted value
        y_label: Residual
        levels: "[0]"
    hint: Follow the center of the band from left to right, and then its width.
    options:
      - The mean is not linear in the predictors
      - The variance rises with the mean
      - The variance falls as the mean rises
      - One observation is an outlier
      - Nothing is visibly wrong
    meaning: >-
      {task}

  - id: read-normal-qq-plot
    title: Read a normal QQ plot
    difficulty: 2
    situations:
      - formulas: {shape: exp(0.75*draws)}
        answer: Skewed to the right
        because: >-
          The curve is flat on the left and steep on the right, so the low residuals are bunched and the
          high ones stretch far out.
        rivals:
          Skewed to the left: That curve would be steep on the left and flat on the right.
          Symmetric, with heavier tails than normal: >-
            That curve would be steeper at both ends than in the middle.
          Symmetric, with lighter tails than normal: >-
            That curve would be flatter at both ends than in the middle.
          Close to normal: The points would then follow one straight line.
      - formulas: {shape: -exp(-0.75*draws)}
        answer: Skewed to the left
        because: >-
          The curve is steep on the left and flat on the right, so the low residuals stretch far out and
          the high ones are bunched.
        rivals:
          Skewed to the right: That curve would be flat on the left and steep on the right.
          Symmetric, with heavier tails than normal: >-
            That curve would be steeper at both ends than in the middle.
          Symmetric, with lighter tails than normal: >-
            That curve would be flatter at both ends than in the middle.
          Close to normal: The points would then follow one straight line.
      - formulas: {shape: draws + 0.7*draws^3}
        answer: Symmetric, with heavier tails than normal
        because: >-
          The curve is steep at both ends, so the extreme residuals on both sides lie farther out than
          normal ones would.
        rivals:
          Skewed to the right: That curve would be flat on the left and steep on the right.
          Skewed to the left: That curve would be steep on the left and flat on the right.
          Symmetric, with lighter tails than normal: >-
            That curve would be flatter at both ends than in the middle.
          Close to normal: The points would then follow one straight line.
      - formulas: {shape: 1/(1 + exp(-3*draws))}
        answer: Symmetric, with lighter tails than normal
        because: >-
          The curve is flat at both ends, so the extreme residuals on both sides stop short of where
          normal ones would lie.
        rivals:
          Skewed to the right: That curve would be flat on the left and steep on the right.
          Skewed to the left: That curve would be steep on the left and flat on the right.
          Symmetric, with heavier tails than normal: >-
            That curve would be steeper at both ends than in the middle.
          Close to normal: The points would then follow one straight line.
      - formulas: {shape: draws}
        answer: Close to normal
        because: The points keep close to a straight line from end to end.
        rivals:
          Skewed to the right: That curve would be flat on the left and steep on the right.
          Skewed to the left: That curve would be steep on the left and flat on the right.
          Symmetric, with heavier tails than normal: >-
            That curve would be steeper at both ends than in the middle.
          Symmetric, with lighter tails than normal: >-
            That curve would be flatter at both ends than in the middle.
    hidden:
      size: integer(50, 60)
      q: normal_quantile((seq(1, size) - 0.5)/size)
      draws: sort(q + normal(0, 0.06, size))
      raw: shape
      e: (raw - mean(raw))/sd(raw)
    require:
      # Ends that land on unlike rows of the plot would make a symmetric shape look skewed.
      - min(draws) < -2.3 and max(draws) > 2.3 and abs(min(draws) + max(draws)) < 0.05
    question:
      - Determine the shape of the residuals' distribution from this normal QQ plot.
      - plot:
          - {x: q, y: e, style: points}
        x_label: Normal quantile
        y_label: Standardized residual
    hint: Where the curve is steep, the residuals are more spread out than normal ones.
    options:
      - Skewed to the right
      - Skewed to the left
      - Symmetric, with heavier tails than normal
      - Symmetric, with lighter tails than normal
      - Close to normal
    meaning: Normality matters most for prediction intervals, and for tests in small samples.

  - id: read-residuals-in-time-order
    title: Read residuals in time order
    difficulty: 2
    situations:
      - words: {task: The usual standard errors are then likely to be too small.}
        formulas: {shape: "runs*uniform(0.5, 1.2, 30)", plain: lag > 0.5}
        answer: Positive serial correlation, with a steady spread
        because: Neighboring residuals are alike, so they stay on one side of zero for long runs.
        rivals:
          Negative serial correlation, with a steady spread: >-
            That would flip the sign at nearly every step, with spikes of similar size throughout.
          A spread that grows over time: The late spikes would then be much longer than the early ones.
          A spread that shrinks over time: The early spikes would then be much longer than the late ones.
          A single outlier in a steady band: One spike would then tower over all the others.
      - words: {task: "The errors are not independent, so the usual standard errors cannot be trusted."}
        formulas: {shape: "(2*mod(time, 2) - 1)*uniform(0.4, 1.2, 30)", plain: lag < -0.75}
        answer: Negative serial correlation, with a steady spread
        because: The residuals change sign at nearly every step, while their size stays about the same.
        rivals:
          Positive serial correlation, with a steady spread: >-
            That would give long runs of one sign, with spikes of similar size throughout.
          A spread that grows over time: The late spikes would then be much longer than the early ones.
          A spread that shrinks over time: The early spikes would then be much longer than the late ones.
          A single outlier in a steady band: One spike would then tower over all the others.
      - words: {task: "The errors are heteroscedastic, and the later observations deserve less weight."}
        formulas:
          shape: (time + 1)^1.3*signs*uniform(0.5, 1.2, 30)
          plain: abs(lag) < 0.3 and abs(sum(last(signs, 10))) <= 2
        answer: A spread that grows over time
        because: The residuals start close to zero and swing more and more widely.
        rivals:
          Positive serial correlation, with a steady spread: >-
            That would give long runs of one sign, with spikes of similar size throughout.
          Negative serial correlation, with a steady spread: >-
            That would flip the sign at nearly every step, with spikes of similar size throughout.
          A spread that shrinks over time: The early spikes would then be much longer than the late ones.
          A single outlier in a steady band: One spike would then tower over all the others.
      - words: {task: "The errors are heteroscedastic, and the earlier observations deserve less weight."}
        formulas:
          shape: (32 - time)^1.3*signs*uniform(0.5, 1.2, 30)
          plain: abs(lag) < 0.3 and abs(sum(first(signs, 10))) <= 2
        answer: A spread that shrinks over time
        because: The residuals start with wide swings and settle close to zero.
        rivals:
          Positive serial correlation, with a steady spread: >-
            That would give long runs of one sign, with spikes of similar size throughout.
          Negative serial correlation, with a steady spread: >-
            That would flip the sign at nearly every step, with spikes of similar size throughout.
          A spread that grows over time: The late spikes would then be much longer than the early ones.
          A single outlier in a steady band: One spike would then tower over all the others.
      - words: {task: Look for a special cause in that period.}
        formulas:
          shape: signs*uniform(0.1, 1, 30) + 7*choice([-1, 1])*(time == integer(8, 22))
          plain: abs(cor(first(sign(e), -1), last(sign(e), -1))) < 0.25
        answer: A single outlier in a steady band
        because: One residual is far from zero, and the rest keep a steady spread, with no pattern in sign.
        rivals:
          Positive serial correlation, with a steady spread: >-
            That would give long runs of one sign, with spikes of similar size throughout.
          Negative serial correlation, with a steady spread: >-
            That would flip the sign at nearly every step, with spikes of similar size throughout.
          A spread that grows over time: The late spikes would then be much longer than the early ones.
          A spread that shrinks over time: The early spikes would then be much longer than the late ones.
    hidden:
      time: seq(1, 30)
      runs: choice([-1, 1])*(2*mod(floor((time + integer(0, 5))/integer(6, 8)), 2) - 1)
      signs: concat(shuffle([1, 1, 1, 1, 1, -1, -1, -1, -1, -1]), shuffle([1, 1, 1, 1, 1, -1, -1, -1, -1, -1]), shuffle([1, 1, 1, 1, 1, -1, -1, -1, -1, -1]))
      raw: shape
      e: uniform(2, 6)*(raw - mean(raw))/sd(raw)
      lag: cor(first(e, -1), last(e, -1))
    require:
      - plain
    question:
      - Determine what these regression residuals, in time order, most clearly show.
      - plot:
          - {x: time, y: e, style: spikes}
        x_label: Month
        y_label: Residual
    hint: Does a residual's sign predict the next one's? Does the size change over time?
    options:
      - Positive serial correlation, with a steady spread
      - Negative serial correlation, with a steady spread
      - A spread that grows over time
      - A spread that shrinks over time
      - A single outlier in a steady band
    meaning: >-
      {task}

  - id: t-statistic-without-duplicates
    title: Correct a t statistic for rows that were entered twice
    difficulty: 3
    given:
      rows: whole(2*integer(6, 12)) | the number of rows in the faulty file | whole, at least 6
      se: decimal(0.2, 0.9, 3) | the slope's standard error from the faulty file | above 0
      b1: round(se*uniform(2.3, 5.5), 3) | the slope from the faulty file
    valid:
      - if: mod(rows, 2) == 0
        say: Every observation appears twice, so the number of rows must be even.
    symbols: {rows: N, se: se, ratio: Ratio, correct: Correct se}
    question: >-
      A simple linear regression on a file of {rows} rows gives a slope of {b1}, with a standard error of
      {se}. The analyst then finds that a faulty merge put every observation in the file twice, and refits
      with each one entered once. Calculate the slope's new t statistic, allowing exactly for the change in
      degrees of freedom.
    hint: The slope's squared standard error is SSE/((n - 2)Sxx). Ask what removing the copies does to each part.
    steps:
      - {name: n, say: Only half of the rows are real observations., formula: rows/2}
      - name: ratio
        say: >-
          The slope's squared standard error is SSE/((n - 2)Sxx). Removing the copies leaves the line alone, and
          halves both SSE and Sxx. Those halves cancel, so it grows by the ratio of the degrees of freedom.
        formula: (rows - 2)/(n - 2)
        mistakes:
          - formula: rows/n
            say: A factor of 2 is the large-sample approximation. The degrees of freedom fall by more than half.
          - formula: (rows - 2)/(2*(n - 2))
            say: You allowed for the change in s, but Sxx is halved too.
          - formula: (n - 2)/(rows - 2)
            say: The copies made the standard error too small, so removing them raises it.
      - name: correct
        say: The standard error grows by the square root of that.
        formula: se*sqrt(ratio)
        mistakes:
          - formula: se*ratio
            say: The ratio applies to the squared standard error. Take its square root.
      - {name: t, say: Divide the unchanged slope by it., formula: b1/correct}
    answer: {value: t, decimals: 3, range: [null, null]}
    meaning: >-
      The faulty file gave t = {b1/se:2}. Each copy's error is perfectly correlated with its original's, so it
      adds no information.
facts:
  - id: residual-funnel-meaning
    core: true
    right: >-
      A funnel shape in a plot of residuals against fitted values is a typical sign of unequal error
      variances.
    wrong: >-
      A funnel shape in a plot of residuals against fitted values is a typical sign of collinear
      predictors.
    why: >-
      The width of the band shows the spread of the errors. Collinearity concerns the predictors, and
      leaves no mark on this plot.
    group: residual-plot-shapes
  - id: residual-u-shape-meaning
    core: true
    right: A U-shaped band of even width in a plot of residuals against a predictor calls for a nonlinear term.
    wrong: >-
      A U-shaped band of even width in a plot of residuals against a predictor calls for weighted least
      squares.
    why: The center of the band is off, so the mean is misspecified. Weights deal with a changing width.
    group: residual-plot-shapes
  - id: duplicated-rows-narrow-intervals
    core: true
    right: >-
      Entering every row of a regression's data twice leaves the coefficients the same and narrows their
      confidence intervals.
    wrong: >-
      Entering every row of a regression's data twice leaves both the coefficients and their confidence
      intervals the same.
    why: >-
      The copies add no information, since their errors repeat the originals'. But the formulas count them
      as independent, so in a large sample the standard errors fall by about 29%.
    group: correlated-errors-narrow-intervals
    reading: ISL 3.3.3
  - id: qq-heavy-tails-shape
    core: false
    right: >-
      With residuals on the vertical axis, a normal QQ plot that is steepest at both ends indicates heavy
      tails.
    wrong: >-
      With residuals on the vertical axis, a normal QQ plot that is flattest at both ends indicates heavy
      tails.
    why: >-
      Heavy tails put the extreme residuals farther out than the normal quantiles, below the line on the
      left and above it on the right.
    group: qq-plot-reading
  - id: qq-checks-normality
    core: true
    right: A normal QQ plot of the residuals is designed to check the shape of the errors' distribution.
    wrong: A normal QQ plot of the residuals is designed to check the independence of successive errors.
    why: The plot sorts the residuals, which throws away their order in time.
    group: qq-plot-reading
  - id: residual-tracking-meaning
    core: true
    right: Long runs of residuals with the same sign, in time order, suggest positively correlated errors.
    wrong: Long runs of residuals with the same sign, in time order, suggest negatively correlated errors.
    why: Positive correlation makes neighbors alike. Negative correlation makes the signs alternate.
  - id: correlated-errors-narrow-intervals
    core: true
    right: Ignoring positive serial correlation in the errors tends to make confidence intervals too narrow.
    wrong: Ignoring positive serial correlation in the errors tends to make confidence intervals too wide.
    why: >-
      Correlated observations hold less information than independent ones, but the usual standard errors
      count each in full.
  - id: residuals-against-left-out-variable
    core: true
    right: >-
      A clear trend in a plot of residuals against a variable outside the model suggests adding that
      variable.
    wrong: >-
      A clear trend in a plot of residuals against the observed responses shows that the model is
      misspecified.
    why: >-
      A trend against an unused variable is information that the model has missed. Residuals rise with y
      even in a correct model, since each is part of its y.
    group: ols-orthogonality
  - id: good-model-patternless-residuals
    core: true
    right: The residuals of an adequate linear model show no discernible pattern.
    wrong: The residuals of an adequate linear model rise along with the fitted values.
    why: An adequate model leaves only random error. Any pattern is information that it has failed to use.
  - id: heteroscedasticity-meaning
    core: true
    right: Heteroscedasticity means that the error variance differs among observations.
    wrong: Heteroscedasticity means that the errors are correlated among observations.
    why: The word means different scatter. Correlation between errors is a separate fault.
    group: residual-plot-shapes
  - id: correlated-errors-outside-time
    core: true
    right: Errors can be correlated even when the data are not ordered in time.
    wrong: Errors can be correlated only when the data are ordered in time.
    why: Members of one household, or buildings hit by one storm, share influences that the model omits.
  - id: residual-correlation-misses-curve
    core: true
    right: Residuals can be uncorrelated with a predictor and still curve when plotted against it.
    wrong: Residuals that are uncorrelated with a predictor show that its effect is linear.
    why: >-
      With an intercept, least squares forces a zero correlation with each predictor in the model,
      whatever the true shape.
    group: ols-orthogonality
