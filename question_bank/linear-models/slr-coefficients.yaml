reading: Frees 2.1; ISL 3.1.1
subject: fitting a line by least squares
lesson: |
  Least squares picks the line ŷ = b₀ + b₁x that makes the sum of the squared vertical misses as
  small as it can be. Find the slope first. It is Sxy/Sxx, where Sxy sums the products of the
  deviations of x and y from their means, and Sxx sums the squared deviations of x. The line passes
  through the point of means, and that gives the intercept.

  The exam gives the ingredients in three ways. From a few rows, build the deviations. From raw
  totals, center them first: Sxy = Σxy - (Σx)(Σy)/n. From a correlation r, multiply it by the
  standard deviation of y over that of x. With raw rows, your calculator's two-variable statistics
  are the quickest route.

  A residual is observed minus fitted, so a point above the line has a positive one. The usual
  traps are dividing by the spread of y in place of x, and forgetting to center raw totals.
symbols: {xbar: mean(x), ybar: mean(y), sxx: Sxx, sxy: Sxy, syy: Syy, fitted: ŷ, sx: sd(x), sy: sd(y)}
templates:
  - id: slr-line-from-centered-sums
    title: A line from centered sums
    given:
      xbar: decimal(4, 20, 1) | the mean of x
      ybar: decimal(30, 90, 1) | the mean of y
      sxx: decimal(120, 600, 0) | the sum of squared deviations of x | above 0
      sxy: round(sxx*choice([-1, 1, 1])*uniform(1.2, 3.5), 0) | the sum of products of the deviations
      syy: round(sxy^2/sxx/uniform(0.45, 0.85), 0) | the sum of squared deviations of y | above 0
    valid:
      - if: sxy^2 <= sxx*syy
        say: These sums imply a correlation beyond 1 in size.
    question:
      - "A line y = b₀ + b₁x is fitted by least squares. You are given:"
      - items:
          - The mean of x is {xbar} and the mean of y is {ybar}.
          - Σ(x - mean(x))² = {sxx}
          - Σ(y - mean(y))² = {syy}
          - Σ(x - mean(x))(y - mean(y)) = {sxy}
      - Calculate the slope and the intercept.
    steps:
      - name: b1
        say: The slope is how much x and y vary together, for each unit of variation in x. The spread of y is not needed.
        sheet: Least squares slope, from the centered sums of cross products and of squares
        notation: >-
          b_1 = \frac{S_{xy}}{S_{xx}} = \frac{\sum_{i=1}^{n} (x_i - \bar{x})(y_i - \bar{y})}{\sum_{i=1}^{n} (x_i -
          \bar{x})^2}
        formula: sxy/sxx
        mistakes:
          - formula: sxy/syy
            say: Dividing by Syy gives the slope for predicting x from y. Divide by Sxx.
          - formula: sxy/sqrt(sxx*syy)
            say: That slope is the correlation. Divide Sxy by Sxx alone.
      - name: b0
        say: The line passes through the point of means.
        sheet: Least squares intercept, from the slope and the two means
        notation: b_0 = \bar{y} - b_1 \bar{x}
        formula: ybar - b1*xbar
        mistakes:
          - formula: ybar + b1*xbar
            say: Solving mean(y) = b₀ + b₁ mean(x) for b₀ subtracts the slope term.
          - formula: xbar - b1*ybar
            say: You swapped the two means. Start from the mean of y.
    answer:
      - {value: b1, label: Slope, decimals: 3, range: [null, null]}
      - {value: b0, label: Intercept, decimals: 2, range: [null, null]}
    require:
      - abs(b0) > 2
    meaning: Each extra unit of x changes the fitted y by {b1}.

  - id: slr-prediction-from-rows
    title: A prediction from raw data
    difficulty: 2
    hidden:
      start: sort(sample(seq(1, 14), 4))
      points: concat(start, start[4] + 5 - mod(sum(start) + start[4], 5))
      span: seq(points[1], points[5])
    given:
      x: points | the predictor's values
      y: round(uniform(8, 25) + uniform(1.3, 3.5)*x + normal(0, 3, len(x)), 0) | the responses, in the same order
      x0: whole(choice(span[abs(span - mean(points)) >= 2 and not member(span, points)])) | the x at which to predict
    valid:
      - if: len(x) == len(y) and len(x) >= 2
        say: Give an x and a y for each of at least 2 observations.
      - if: max(x) > min(x)
        say: The x values cannot all be equal.
    require:
      - min(x) < x0 < max(x) and abs(x0 - xbar) >= 2 and not member(x0, x)
    question:
      - A line with an intercept is fitted to these data by least squares.
      - table: {x: x, y: y}
        across: true
      - Calculate the predicted value of y at x = {x0}.
    symbols: {xbar: mx, ybar: my}
    hint: Find the slope from the deviations of x and y about their means. The line passes through the point of means.
    steps:
      - name: xbar
        say: The slope is built from deviations about the means, so start with the mean of x.
        formula: mean(x)
      - name: ybar
        say: Find the mean of y.
        formula: mean(y)
      - name: sxy
        say: The products of the deviations measure how x and y vary together.
        formula: sum((x - xbar)*(y - ybar))
      - name: sxx
        say: The squared deviations of x measure how much x varies by itself.
        formula: sum((x - xbar)^2)
      - name: b1
        say: Their ratio is the slope.
        formula: sxy/sxx
        mistakes:
          - formula: sum(x*y)/sum(x^2)
            say: Σxy/Σx² is the slope of a line through the origin. Subtract the means first.
          - formula: sxy/sum((y - ybar)^2)
            say: You divided by the squared deviations of y. The slope divides by those of x.
          - formula: (y[len(y)] - y[1])/(x[len(x)] - x[1])
            say: You used the slope between the first and last points. Least squares uses all of them.
      - name: b0
        say: The line passes through the point of means.
        formula: ybar - b1*xbar
        mistakes:
          - formula: ybar
            say: The intercept is the mean of y less b₁ times the mean of x, not the mean of y itself.
      - name: fitted
        say: Put the new x into the line.
        formula: b0 + b1*x0
        mistakes:
          - formula: b1*x0
            say: You left out the intercept.
    answer: {value: fitted, decimals: 2, range: [fitted - sd(y)/3 - 0.5, fitted + sd(y)/3 + 0.5]}
    meaning: The fitted line is ŷ = {b0:3} {b1:+}x.

  - id: slr-residual-from-correlation
    title: A residual from means, spreads and a correlation
    difficulty: 2
    given:
      xbar: decimal(20, 50, 1) | the mean of x
      sx: decimal(3, 7, 1) | the sample standard deviation of x | above 0
      ybar: decimal(90, 200, 1) | the mean of y
      sy: decimal(11, 25, 1) | the sample standard deviation of y | above 0
      r: round(choice([-1, 1])*uniform(0.45, 0.88), 2) | the correlation of x and y | -1 to 1
      x0: round(xbar + choice([-1, 1])*uniform(0.6, 1.8)*sx, 0) | the observation's x
      y0: round(ybar + sy*(r*(x0 - xbar)/sx + choice([-1, 1])*uniform(0.4, 1.5)*sqrt(1 - r^2)), 0) | the observation's y
    valid:
      - if: abs(r) < 1 or abs(e) <= 0.01*sy
        say: With a correlation of 1 or -1, every observation lies on the line, and this one does not.
    question:
      - y is regressed on x, with an intercept. Their sample correlation is {r}.
      - rows:
          - [Variable, Mean, Standard deviation]
          - [x, "{xbar}", "{sx}"]
          - [y, "{ybar}", "{sy}"]
      - Calculate the residual of the observation with x = {x0} and y = {y0}.
    steps:
      - name: b1
        say: The slope is the correlation, rescaled to units of y per unit of x.
        sheet: Least squares slope, from the correlation r and the standard deviations
        notation: b_1 = r \frac{s_y}{s_x}
        formula: r*sy/sx
        mistakes:
          - formula: r*sx/sy
            say: The ratio is upside down. The standard deviation of y goes on top.
          - formula: r^2*sy/sx
            say: The slope uses r, not r².
          - formula: r
            say: The slope equals r only when x and y have equal standard deviations.
      - name: fitted
        say: Start at the point of means and move along the line.
        formula: ybar + b1*(x0 - xbar)
      - name: e
        say: A residual is observed minus fitted.
        formula: y0 - fitted
        mistakes:
          - formula: fitted - y0
            say: A residual is observed minus fitted, not the reverse.
          - formula: y0 - ybar
            say: That is the deviation from the mean of y. A residual is measured from the line.
    answer: {value: e, decimals: 2, range: [null, null]}
    meaning: The observation lies {if(e < 0, 'below', if(e > 0, 'above', 'on'))} the line.

  - id: slr-intercept-from-raw-totals
    title: An intercept from raw totals
    difficulty: 2
    hidden:
      size: choice([8, 10, 12, 16, 20])
      x: integer(1, 12, size)
      y: round(uniform(10, 30) + uniform(1.3, 4)*x + normal(0, 4, size), 0)
    given:
      n: whole(size) | the number of observations | whole, at least 2
      tx: sum(x) | the total of x
      ty: sum(y) | the total of y
      txx: sum(x^2) | the total of x² | above 0
      tyy: sum(y^2) | the total of y² | at least 0
      txy: sum(x*y) | the total of xy
    valid:
      - if: n*txx > tx^2
        say: Σx² must exceed (Σx)²/n, or x has no spread.
      - if: (n*txy - tx*ty)^2 <= (n*txx - tx^2)*(n*tyy - ty^2)
        say: These totals imply a correlation beyond 1 in size.
    symbols: {tx: (Σx), ty: (Σy), txx: Σx², txy: Σxy}
    question:
      - A line y = b₀ + b₁x is fitted by least squares to {n} observations with these totals.
      - rows:
          - [Σx, Σy, Σx², Σy², Σxy]
          - ["{tx}", "{ty}", "{txx}", "{tyy}", "{txy}"]
      - Calculate b₀.
    steps:
      - name: sxy
        say: The slope needs sums about the means, and these totals are about zero. Center the sum of products first.
        sheet: Centered sum of cross products, from the raw totals of n observations
        notation: >-
          S_{xy} = \sum_{i=1}^{n} x_i y_i - \frac{1}{n} \left(\sum_{i=1}^{n} x_i\right) \left(\sum_{i=1}^{n}
          y_i\right)
        formula: txy - tx*ty/n
      - name: sxx
        say: Center the sum of squares of x in the same way.
        formula: txx - tx^2/n
      - name: b1
        say: Their ratio is the slope. Σy² is not needed.
        formula: sxy/sxx
        mistakes:
          - formula: txy/txx
            say: Σxy/Σx² is the slope of a line through the origin. Center both sums first.
          - formula: sxy/(tyy - ty^2/n)
            say: You divided by the centered sum of squares of y. The slope divides by that of x.
      - name: b0
        say: The line passes through the point of means.
        formula: ty/n - b1*tx/n
        mistakes:
          - formula: ty - b1*tx
            say: The intercept uses the means, so divide the totals by n.
          - formula: ty/n + b1*tx/n
            say: Solving mean(y) = b₀ + b₁ mean(x) for b₀ subtracts the slope term.
    answer: {value: b0, decimals: 2, range: [null, null]}
    meaning: The fitted value at x = 0 is {b0}.

  - id: slr-slope-from-grouped-data
    title: A slope from group counts and averages
    difficulty: 2
    given:
      x: sort(sample(seq(0, 3), 3)) | each group's value of x
      count: sample(seq(1, 6), 3) | the number of policies in each group | whole, at least 1
      average: round(uniform(6, 12) + uniform(1.5, 3)*x + normal(0, 2, len(x)), 0) | each group's average response
    valid:
      - if: len(x) == len(count) and len(x) == len(average)
        say: Give an x, a count and an average for each group.
      - if: max(x) > min(x)
        say: The x values cannot all be equal.
    require:
      - b1 > 0.5
    symbols: {count: m, average: a, xbar: mx, ybar: my}
    question:
      - >-
        An insurer regresses each policy's annual cost on its number of past claims, with an intercept and one
        observation for each policy. Only this summary of the data has been kept.
      - table: {Past claims: x, Policies: count, Average cost: average}
      - Calculate the least squares slope.
    hint: Policies in a group share one x, so each group acts like its average, repeated once for every policy.
    steps:
      - name: xbar
        say: Every policy is an observation, so weight each group by its count, m.
        formula: sum(count*x)/sum(count)
      - name: sxy
        say: >-
          Deviations of x sum to zero, so y need not be centered. Within a group x is constant, and the costs add up
          to m times their average, a.
        formula: sum(count*(x - xbar)*average)
      - name: sxx
        say: Each group's squared deviation of x counts m times too.
        formula: sum(count*(x - xbar)^2)
      - name: b1
        say: Their ratio is the slope.
        formula: sxy/sxx
        mistakes:
          - formula: sum((x - mean(x))*average)/sum((x - mean(x))^2)
            say: You counted each group once. Each policy is an observation, so weight by the counts.
          - formula: sum(count*x*average)/sum(count*x^2)
            say: That is the slope of a line through the origin. Center x first.
          - formula: (average[len(x)] - average[1])/(x[len(x)] - x[1])
            say: That slope joins the first and last groups. Least squares uses all of them.
    answer: {value: b1, decimals: 3, range: [b1 - 1, b1 + 1], choices: fractions}
    meaning: The scatter inside the groups was not needed. It affects how well the line fits, but not where it lies.

  - id: slr-slope-after-adding-a-point
    title: The slope after one more observation
    difficulty: 3
    given:
      n: integer(7, 15) | the original number of observations | whole, at least 2
      xbar: integer(8, 20) | the original mean of x
      sx: decimal(2, 4, 1) | the original sample standard deviation of x | above 0
      b0: decimal(20, 60, 1) | the original intercept
      b1: decimal(2, 5, 2) | the original slope
      x0: round(xbar + choice([-1, 1])*uniform(1.5, 2.4)*sx, 0) | the added observation's x
      y0: round(b0 + b1*x0 + choice([-1, 1])*uniform(9, 22), 0) | the added observation's y
    require:
      - slope > 0.5 and x0 > 0 and y0 > 0
    symbols: {sxx_new: new Sxx, sxy_new: new Sxy, slope: new b₁}
    question:
      - "An actuary fits a line to {n} claims by least squares. You are given:"
      - items:
          - The fitted line is ŷ = {b0} {b1:+}x.
          - For these claims, x has mean {xbar} and sample standard deviation {sx}.
          - One more claim is then reported, with x = {x0} and y = {y0}.
      - Calculate the slope of the line fitted to all {n + 1} claims.
    hint: Work back from the line to the mean of y, Sxx and Sxy. Then see what the new claim adds to each sum.
    steps:
      - name: ybar
        say: The old line passes through the point of means, which gives the old mean of y.
        formula: b0 + b1*xbar
      - name: sxx
        say: A sample variance is the sum of squared deviations over n - 1.
        formula: (n - 1)*sx^2
        mistakes:
          - formula: n*sx^2
            say: A sample variance has divisor n - 1, so multiply it by n - 1.
      - name: sxx_new
        say: >-
          The new claim adds its squared deviation from the old mean, times n/(n + 1) because the mean moves toward
          it. Going back to raw totals and centering them again gives the same.
        formula: sxx + n/(n + 1)*(x0 - xbar)^2
        mistakes:
          - formula: sxx
            say: The new claim adds to Sxx as well as to Sxy.
      - name: sxy_new
        say: The old Sxy is the old slope times Sxx, and the new claim adds to it in the same way.
        formula: b1*sxx + n/(n + 1)*(x0 - xbar)*(y0 - ybar)
        mistakes:
          - formula: b1*sxx + n/(n + 1)*(x0 - xbar)*(y0 - b0 - b1*x0)
            say: You used the new claim's distance from the line. Sxy needs its distance from the mean of y.
      - name: slope
        say: The slope is the ratio of the new sums.
        formula: sxy_new/sxx_new
        mistakes:
          - formula: (b1*sxx + (x0 - xbar)*(y0 - ybar))/(sxx + (x0 - xbar)^2)
            say: You kept the old means. They move when a claim is added.
    answer: {value: slope, decimals: 3, range: [null, null]}
    meaning: One claim takes the slope from {b1} to {slope}. A point off the line can move it a lot if its x is far from the mean.

  - id: slr-line-from-correlation
    title: A line from means, standard deviations and a correlation
    difficulty: 2
    given:
      xbar: decimal(12, 40, 1) | the mean of x
      sx: decimal(3, 8, 1) | the sample standard deviation of x | above 0
      ybar: decimal(250, 480, 1) | the mean of y
      sy: decimal(12, 30, 1) | the sample standard deviation of y | above 0
      r: choice([-1, 1, 1])*decimal(0.45, 0.9, 2) | the correlation of x and y | -1 to 1
    symbols: {xbar: mean(x), ybar: mean(y), sx: sd(x), sy: sd(y)}
    question:
      - A line with an intercept is fitted to y and x by least squares. Their sample correlation is {r}.
      - rows:
          - [Variable, Mean, Standard deviation]
          - [x, "{xbar}", "{sx}"]
          - [y, "{ybar}", "{sy}"]
      - Calculate the slope and the intercept.
    steps:
      - name: b1
        say: The slope is the correlation, rescaled to units of y per unit of x.
        formula: r*sy/sx
        mistakes:
          - {formula: r*sx/sy, say: The standard deviation of y goes on top.}
          - {formula: r*sy^2/sx^2, say: "The ratio is of standard deviations, not variances."}
      - name: b0
        say: The line passes through the point of means.
        formula: ybar - b1*xbar
        mistakes:
          - {formula: ybar + b1*xbar, say: "Going back from the mean of x to 0 subtracts the slope times that mean."}
    answer:
      - {value: b1, label: Slope, decimals: 3}
      - {value: b0, label: Intercept, decimals: 1}
    meaning: The fitted line is ŷ = {b0} {b1:+}x.

  - id: prediction-from-coefficients
    title: A prediction from a fitted line or equation
    given:
      b0: decimal(20, 90, 1) | the intercept
      b: decimal(1.2, 6, 2, choice([2, 3]))*choice([-1, 1, 1]) | each predictor's coefficient
      x: integer(2, 15, len(b)) | each predictor's value
    let:
      term: paste('x', seq(1, len(b)))
    valid:
      - if: len(x) == len(b)
        say: Give one value for each coefficient, leaving out the intercept.
    require:
      - abs(fitted) > 5
    symbols: {fitted: ŷ}
    question:
      - A linear model has a fitted intercept of {b0}. The table gives the rest of the fit, and a new observation.
      - table: {Predictor: term, Coefficient: b, New value: x}
      - Calculate the prediction for the new observation.
    steps:
      - name: fitted
        say: Multiply each value by its coefficient, and add the intercept.
        formula: b0 + sum(b*x)
        mistakes:
          - {formula: sum(b*x), say: You left out the intercept.}
    answer: {value: fitted, decimals: 2}
    meaning: The same number estimates the mean response of all observations with these values.

facts:
  - id: slr-minimizes-vertical-squares
    core: true
    right: The least squares line of y on x minimizes the sum of squared vertical distances from the points to the line.
    wrong: The least squares line of y on x minimizes the sum of squared shortest distances from the points to the line.
    why: >-
      Only misses in y count, since y is what is predicted. The shortest distance to a sloping line is perpendicular
      to it, and mixes x with y.
  - id: slr-through-means
    core: true
    right: A least squares line with an intercept always passes through the point given by the means of x and y.
    wrong: A least squares line with an intercept always passes through the point given by the medians of x and y.
    why: Since b₀ = mean(y) - b₁ mean(x), the fitted value at the mean of x is the mean of y. Medians play no part.
    group: ols-point-of-means
  - id: slr-slope-sign-and-r
    core: true
    right: In simple linear regression, the fitted slope always has the same sign as the correlation of x and y.
    wrong: In simple linear regression, the fitted intercept always has the same sign as the correlation of x and y.
    why: The slope is r times a ratio of standard deviations, which is positive. The intercept also depends on the two means.
    group: slr-slope-and-correlation
  - id: slr-standardized-slope
    core: false
    right: If x and y are both standardized, the least squares slope of y on x must equal their correlation.
    wrong: If x and y are both centered, the least squares slope of y on x must equal their correlation.
    why: The slope is r sd(y)/sd(x). Standardizing makes the ratio 1, while centering leaves both standard deviations as they were.
    group: slr-slope-and-correlation
  - id: slr-reverse-slopes
    core: false
    right: The least squares slopes of y on x and of x on y, each with an intercept, must multiply to give r².
    wrong: The least squares slopes of y on x and of x on y, each with an intercept, must multiply to give 1.
    why: The slopes are Sxy/Sxx and Sxy/Syy, whose product is r². The two lines coincide only when the fit is perfect.
    group: r2-and-correlation
  - id: slr-shift-in-x
    core: false
    right: In simple linear regression, adding a constant to every x leaves the fitted slope unchanged.
    wrong: In simple linear regression, adding a constant to every x leaves the whole fitted equation unchanged.
    why: Deviations from the mean are untouched, so the slope is too. Adding c lowers the intercept by c times the slope.
  - id: slr-doubling-x
    core: false
    right: In simple linear regression, doubling every x halves the fitted slope and leaves the intercept unchanged.
    wrong: In simple linear regression, doubling every x doubles the fitted slope and leaves the intercept unchanged.
    why: A change of units cannot alter the fitted values, so b₁x stays as it was.
  - id: slr-regression-to-the-mean
    core: false
    right: >-
      If r = 0.6, a least squares line predicts a standardized y of 1.2 where the standardized x is
      2.
    wrong: >-
      If r = 0.6, a least squares line predicts a standardized y of 0.72 where the standardized x is
      2.
    why: In standard units the slope is r, not r², so the prediction is 0.6 × 2.
    group: slr-slope-and-correlation
  - id: slr-residual-definition
    core: true
    right: A residual is the observed response minus the fitted value.
    wrong: A residual is the observed response minus the mean response in the sample.
    why: It measures the miss of the fitted line, so a point above the line has a positive residual.
  - id: slr-minimizes-squares
    core: true
    right: Least squares minimizes the sum of the squared residuals.
    wrong: Least squares minimizes the sum of the absolute residuals.
    why: The misses are squared before they are added, which is where the method gets its name.
    group: slr-minimizes-vertical-squares
  - id: slr-correlation-unit-free
    core: true
    right: Restating x in thousands leaves its correlation with y unchanged.
    wrong: Restating x in thousands leaves the slope of y on x unchanged.
    why: A correlation is built from standardized values, so it has no units. A slope is in units of y per unit of x.
    group: slr-doubling-x
  - id: slr-correlation-is-linear
    core: true
    right: Two variables with a sample correlation of 0 can be exactly related.
    wrong: Two variables with a sample correlation of 0 can have a nonzero least squares slope.
    why: >-
      Correlation measures only straight-line association, so a symmetric U has r = 0. The slope is r times a ratio
      of spreads, and is then 0 too.
    group: r2-and-form
  - id: slr-normal-equations
    core: true
    right: The normal equations come from setting the derivatives of the sum of squares to zero.
    wrong: The normal equations come from assuming that the responses follow a normal distribution.
    why: >-
      They are the conditions for a minimum, and hold for any data. The name has nothing to do with the normal
      distribution.
  - id: slr-slope-from-correlation
    core: true
    right: The least squares slope is r times the standard deviation of y over that of x.
    wrong: The least squares slope is r² times the standard deviation of y over that of x.
    why: A rise of one standard deviation in x raises the fitted value by r standard deviations of y.
    group: slr-slope-and-correlation
