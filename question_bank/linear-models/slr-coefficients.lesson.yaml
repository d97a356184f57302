values:
  age: seq(1, 5)
  cost: "[5, 9, 8, 14, 14]"
  dx: age - mean(age)
  dy: cost - mean(cost)
  sxx: sum(dx^2)
  sxy: sum(dx*dy)
  fit: ols(age, cost)
  b0: fit.coefficients[1]
  b1: fit.coefficients[2]
  r: cor(age, cost)
mentions: [R²]
pages:
  - title: What will this repair cost?
    defines:
      - term: simple linear regression
        also: [basic linear regression, SLR]
        means: Predicting a response from one predictor with a straight line.
      - term: intercept
        also: [constant term]
        means: The height of a regression line, or the value of a regression equation, where every predictor is 0.
      - term: slope
        everyday: true
        means: How much a regression line rises for each extra unit of its predictor.
      - term: fitted value
        also: [predicted value]
        means: What a fitted model predicts for an observation, written ŷ.
      - term: beta hat
        means: ISL's symbol for an estimated regression coefficient, a β with a hat on it, where Frees writes b.
    body:
      - An auto insurer has five repair bills, in hundreds of dollars, and the age of each car.
      - table: {Age x: age, Bill y: cost}
        across: true
      - |
        Older cars seem to cost more. To predict the next bill from the car's age, the simplest rule
        is a straight line. Fitting one is called simple linear regression, or in Frees, basic linear
        regression.
      - math: \hat{y} = b_0 + b_1 x
      - |
        The intercept b₀ is the line's height at x = 0, and the slope b₁ is its rise for each extra
        year. The height ŷ at a given x is the fitted value. ISL writes each b as a β with a hat on it,
        read "beta hat". Two people who draw a line by eye will disagree, so we need a rule for the best one.

  - title: The misses of a line
    defines:
      - term: scatter plot
        also: [scatterplot]
        means: A plot with one point for each observation, placed by its values of two variables.
    body:
      - A scatter plot shows each observation as a point.
      - plot:
          - {x: age, y: cost}
          - {x: age, y: fit.fitted, style: line, label: Line}
        x_label: Age of car
        y_label: Bill
        caption: No line hits every bill. Each miss is measured straight up or down, since it is y that we predict.

  - title: Make the squared misses small
    teaches: [slr-minimizes-vertical-squares, slr-minimizes-squares, slr-residual-definition, slr-normal-equations, slr-through-means]
    defines:
      - term: residual
        means: An observed response minus its fitted value.
      - term: least squares
        also: [ordinary least squares, OLS, method of least squares, least squares line, fitted regression line]
        means: Choosing a model's coefficients to make the sum of the squared residuals as small as possible.
      - term: normal equations
        means: The equations that the least squares estimates solve, which set each derivative of the sum of squared residuals to zero.
    body:
      - |
        A miss is called a residual: e = y - ŷ, observed minus fitted. It is positive for a point above
        the line. If we simply added the residuals, high and low misses would cancel. So the method of
        least squares chooses the line that minimizes the sum of their squares.

        At the minimum, the derivatives of that sum with respect to b₀ and b₁ are zero. That gives two
        conditions on the n residuals, called the normal equations. The name has nothing to do with the
        normal distribution.
      - math: \sum_{i=1}^{n} e_i = 0, \qquad \sum_{i=1}^{n} x_i e_i = 0
      - |
        The first says that the misses balance. Divide it by n, and it says that the line passes through
        the point of means: at the mean of x, the fitted value is the mean of y.

  - title: The slope, and then the intercept
    teaches: [slr-line-from-centered-sums, slr-prediction-from-rows, prediction-from-coefficients]
    body:
      - Solving the two equations gives these, where a bar marks a sample mean.
      - math: >-
          b_1 = \frac{S_{xy}}{S_{xx}} = \frac{\sum (x_i - \bar{x})(y_i - \bar{y})}{\sum (x_i - \bar{x})^2},
          \qquad b_0 = \bar{y} - b_1 \bar{x}
      - |
        A distance from the mean is a deviation. Sxy is positive when x and y tend to be high together.
        Dividing by Sxx turns it into units of y per unit of x. Our means are {mean(age)} and {mean(cost)}.
      - table: {Deviation of x: dx, Deviation of y: dy, Product: dx*dy}
        across: true
      - |
        So Sxy = {sxy} and Sxx = {sxx}. The slope is {b1}, and the intercept is {mean(cost)} - {b1}({mean(age)}) = {b0}.
        ISL writes these estimates as βs with hats.

  - example: slr-prediction-from-rows

  - title: From a correlation
    teaches: [slr-residual-from-correlation, slr-line-from-correlation, slr-slope-from-correlation, slr-slope-sign-and-r, slr-standardized-slope, slr-regression-to-the-mean, slr-correlation-is-linear]
    defines:
      - term: sample correlation
        also: [Pearson correlation, correlation coefficient]
        means: The correlation r computed from paired data, which is Sxy over the root of Sxx times Syy.
    body:
      - |
        Often you are given the sample standard deviations, which divide by n - 1, and the sample
        correlation r. Syy is the sum of the squared deviations of y.
      - math: >-
          s_x^2 = \frac{S_{xx}}{n - 1}, \qquad r = \frac{S_{xy}}{\sqrt{S_{xx} S_{yy}}}, \qquad b_1 = r \frac{s_y}{s_x}
      - |
        Read the last one in words: when x is one standard deviation above its mean, the line is r
        standard deviations above the mean of y. For the bills, that is
        {r:3} × {sd(cost):3}/{sd(age):3} = {b1}, as before.

        So the slope has the sign of r, and is zero when r is. But r, which lies between -1 and 1, sees
        only straight lines. Points on a symmetric U have r = 0, although x fixes y exactly.

  - turn: slr-residual-from-correlation

  - title: From totals, groups and late arrivals
    teaches: [slr-intercept-from-raw-totals, slr-slope-from-grouped-data, slr-slope-after-adding-a-point]
    body:
      - Raw totals are taken about zero, so center them first.
      - math: >-
          S_{xy} = \sum x_i y_i - n \bar{x} \bar{y}, \qquad S_{xx} = \sum x_i^2 - n \bar{x}^2
      - |
        If several observations share one x and you know only their average y, count that average once
        for each of them.

        You can also run the formulas backward. A fitted line, with the mean and spread of x, gives the
        mean of y, Sxx, and Sxy = b₁Sxx. If one more point (x₀, y₀) then arrives, center the new totals,
        or use this shortcut with the old n and the old means:
      - math: \text{new } S_{xy} = S_{xy} + \frac{n}{n + 1} (x_0 - \bar{x})(y_0 - \bar{y})
      - For Sxx, put x in the place of y.

  - title: Traps
    teaches: [slr-correlation-unit-free, slr-doubling-x, slr-shift-in-x, slr-reverse-slopes]
    body:
      - trap: A steep slope means a strong relation.
        tempts: both sound like a large effect.
        truth: >-
          A slope has units. Doubling every x halves it, and leaves the fitted values alone. The correlation
          has no units, and does not change. Adding a constant to x changes neither, and moves only the intercept.
      - trap: To predict x from y, solve the fitted line for x.
        tempts: it is the same cloud of points.
        truth: >-
          Regress x on y instead. That fit minimizes the misses in x, and has slope Sxy/Syy. The two slopes
          multiply to r², so the lines agree only when the points lie exactly on one.

  - check: slr-correlation-unit-free
  - check:
      ask: The means of x and y are 4 and 30, and the least squares slope is 2. What is the residual of the point (6, 31)?
      right: "-3"
      wrong: ["3", "1", "19"]
      why: The line passes through (4, 30), so at x = 6 it is at 34. Observed minus fitted is 31 - 34.
