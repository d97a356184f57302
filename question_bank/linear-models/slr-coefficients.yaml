reading: Frees 2.1; ISL 3.1.1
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
    given:
      xbar: decimal(4, 20, 1)
      ybar: decimal(30, 90, 1)
      sxx: decimal(120, 600, 0)
      sxy: round(sxx*choice([-1, 1, 1])*uniform(1.2, 3.5), 0)
      syy: round(sxy^2/sxx/uniform(0.45, 0.85), 0)
    valid:
      - if: sxx > 0 and syy > 0
        say: The sums of squared deviations must be positive.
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
        say: The slope is the sum of cross products over the sum of squares of x.
        sheet: Least squares slope, from the centered sums of cross products and of squares
        formula: sxy/sxx
        mistakes:
          - formula: sxy/syy
            say: Dividing by Syy gives the slope for predicting x from y. Divide by Sxx.
          - formula: sxy/sqrt(sxx*syy)
            say: That slope is the correlation. Divide Sxy by Sxx alone.
      - name: b0
        say: The line passes through the point of means.
        sheet: Least squares intercept, from the slope and the two means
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
    meaning: Each extra unit of x {if(b1 < 0, 'lowers', 'raises')} the fitted y by {abs(b1):3}.

  - id: slr-prediction-from-rows
    difficulty: 2
    hidden:
      start: sort(sample(seq(1, 14), 4))
      points: concat(start, start[4] + 5 - mod(sum(start) + start[4], 5))
      span: seq(points[1], points[5])
    given:
      x: points
      y: round(uniform(8, 25) + uniform(1.3, 3.5)*x + normal(0, 3, len(x)), 0)
      x0: whole(choice(span[abs(span - mean(points)) >= 2 and not member(span, points)]))
    valid:
      - if: len(x) == len(y) and 2 <= len(x) <= 12
        say: Give an x and a y for each of 2 to 12 observations.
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
    steps:
      - name: xbar
        say: Find the mean of x.
        formula: mean(x)
      - name: ybar
        say: Find the mean of y.
        formula: mean(y)
      - name: sxy
        say: Add up the products of the deviations from the means.
        formula: sum((x - xbar)*(y - ybar))
      - name: sxx
        say: Add up the squared deviations of x.
        formula: sum((x - xbar)^2)
      - name: b1
        say: Their ratio is the slope.
        formula: sxy/sxx
        mistakes:
          - formula: sum(x*y)/sum(x^2)
            say: Σxy/Σx² is the slope of a line through the origin. Subtract the means first.
          - formula: sxy/sum((y - ybar)^2)
            say: You divided by the squared deviations of y. The slope divides by those of x.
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
    answer: {value: fitted, decimals: 2, range: [null, null]}
    meaning: The fitted line is ŷ = {b0:3} {if(b1 < 0, '-', '+')} {abs(b1):3}x.

  - id: slr-residual-from-correlation
    difficulty: 2
    given:
      xbar: decimal(20, 50, 1)
      sx: decimal(3, 7, 1)
      ybar: decimal(90, 200, 1)
      sy: decimal(11, 25, 1)
      r: round(choice([-1, 1])*uniform(0.45, 0.88), 2)
      x0: round(xbar + choice([-1, 1])*uniform(0.6, 1.8)*sx, 0)
      y0: round(ybar + sy*(r*(x0 - xbar)/sx + choice([-1, 1])*uniform(0.4, 1.5)*sqrt(1 - r^2)), 0)
    valid:
      - if: sx > 0 and sy > 0
        say: Standard deviations must be positive.
      - if: -1 <= r <= 1
        say: A correlation lies between -1 and 1.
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
    meaning: The observation lies {abs(e):2} {if(e < 0, 'below', 'above')} the line.

  - id: slr-intercept-from-raw-totals
    difficulty: 2
    hidden:
      size: choice([8, 10, 12, 16, 20])
      x: integer(1, 12, size)
      y: round(uniform(10, 30) + uniform(1.3, 4)*x + normal(0, 4, size), 0)
    given:
      n: whole(size)
      tx: sum(x)
      ty: sum(y)
      txx: sum(x^2)
      tyy: sum(y^2)
      txy: sum(x*y)
    valid:
      - if: n >= 2
        say: There must be at least 2 observations.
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
        say: Center the sum of products.
        sheet: Centered sum of cross products, from the raw totals of n observations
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
facts:
  - id: slr-minimizes-vertical-squares
    right: The least squares line of y on x minimizes the sum of squared vertical distances from the points to the line.
    wrong: The least squares line of y on x minimizes the sum of squared shortest distances from the points to the line.
    why: >-
      Only misses in y count, since y is what is predicted. Minimizing the shortest, perpendicular
      distances gives the first principal component.
  - id: slr-through-means
    right: A least squares line with an intercept always passes through the point given by the means of x and y.
    wrong: A least squares line with an intercept always passes through the point given by the medians of x and y.
    why: Since b₀ = mean(y) - b₁ mean(x), the fitted value at the mean of x is the mean of y. Medians play no part.
    group: ols-point-of-means
  - id: slr-slope-sign-and-r
    right: In simple linear regression, the fitted slope always has the same sign as the correlation of x and y.
    wrong: In simple linear regression, the fitted intercept always has the same sign as the correlation of x and y.
    why: The slope is r times a ratio of standard deviations, which is positive. The intercept also depends on the two means.
    group: slr-slope-and-correlation
  - id: slr-standardized-slope
    right: If x and y are both standardized, the least squares slope of y on x must equal their correlation.
    wrong: If x and y are both centered, the least squares slope of y on x must equal their correlation.
    why: The slope is r sd(y)/sd(x). Standardizing makes the ratio 1, while centering leaves both standard deviations as they were.
    group: slr-slope-and-correlation
  - id: slr-reverse-slopes
    right: The least squares slopes of y on x and of x on y, each with an intercept, must multiply to give r².
    wrong: The least squares slopes of y on x and of x on y, each with an intercept, must multiply to give 1.
    why: The slopes are Sxy/Sxx and Sxy/Syy, whose product is r². The two lines coincide only when the fit is perfect.
    group: r2-and-correlation
  - id: slr-shift-in-x
    right: In simple linear regression, adding a constant to every x can change the fitted intercept but not the slope.
    wrong: In simple linear regression, adding a constant to every x can change the fitted slope but not the intercept.
    why: Deviations from the mean are untouched, so the slope is too. Adding c lowers the intercept by c times the slope.
  - id: slr-doubling-x
    right: In simple linear regression, doubling every x halves the fitted slope and leaves the intercept unchanged.
    wrong: In simple linear regression, doubling every x doubles the fitted slope and leaves the intercept unchanged.
    why: A change of units cannot alter the fitted values, so b₁x stays as it was.
  - id: slr-regression-to-the-mean
    right: >-
      If r = 0.6, a least squares line predicts a standardized y of 1.2 where the standardized x is
      2.
    wrong: >-
      If r = 0.6, a least squares line predicts a standardized y of 0.72 where the standardized x is
      2.
    why: In standard units the slope is r, not r², so the prediction is 0.6 × 2.
    group: slr-slope-and-correlation
