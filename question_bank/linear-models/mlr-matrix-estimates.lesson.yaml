values:
  age: "[1, 2, 3, 4, 5, 3]"
  miles: "[1, 1, 3, 2, 3, 2]"
  bill: "[7, 10, 17, 15, 21, 14]"
  design: columns(repeat(1, 6), age, miles)
  xtx: transpose(design) @ design
  xty: transpose(design) @ bill
  fit: ols(columns(age, miles), bill)
  b: fit.coefficients
  c: fit.xtx_inverse
  # The two slopes of many samples that share these predictors.
  slopes: normal_matrix(70, 6) @ design @ c
  slope1: 2 + column(slopes, 2)
  slope2: 3 + column(slopes, 3)
require:
  - cor(slope1, slope2) < -0.75
pages:
  - title: More than one predictor
    body:
      - |
        A repair bill y depends on the car's age x₁, and also on how far it is driven, x₂. Here are
        six cars, with bills in hundreds of dollars and distance in tens of thousands of miles a year.
      - table: {Age x₁: age, Distance x₂: miles, Bill y: bill}
        across: true
      - |
        Two separate lines would count some of the same variation twice, since the older cars here
        are also driven more. Multiple linear regression puts all k predictors in one equation:
      - math: y = \beta_0 + \beta_1 x_1 + \cdots + \beta_k x_k + \varepsilon
      - |
        The line has become a plane. The assumptions about the error ε are as before, and so is the
        method: choose the estimates b₀, b₁, ... that minimize the sum of squared residuals.

  - title: The data as a matrix
    teaches: [mlr-xtx-size, mlr-top-left-entry]
    defines:
      - term: design matrix
        also: [matrix of explanatory variables, model matrix]
        means: The matrix X, with a row for each observation and a column for each coefficient.
    body:
      - |
        Stack the responses in a vector y, and the predictors in the design matrix X. It has a row
        for each car and a column for each coefficient. The intercept's column is all ones, so our
        first row is (1, {age[1]}, {miles[1]}). With the estimates stacked in a vector b, the fitted
        values are Xb.

        X' is X with its rows turned into columns. Each entry of X'X multiplies two columns of X,
        term by term, and adds up. So it has k + 1 rows and columns, however large n is:
      - math: >-
          X'X = \begin{pmatrix} n & \sum x_1 & \sum x_2 \\ \sum x_1 & \sum x_1^2 & \sum x_1 x_2 \\
          \sum x_2 & \sum x_1 x_2 & \sum x_2^2 \end{pmatrix}
          \qquad X'y = \begin{pmatrix} \sum y \\ \sum x_1 y \\ \sum x_2 y \end{pmatrix}

  - title: The normal equations
    teaches: [mlr-normal-equations-count, mlr-normal-equations-minimize, mlr-solve-normal-equations]
    body:
      - |
        Differentiate the sum of squares with respect to each coefficient, and set the results to
        zero. That gives k + 1 normal equations, X'Xb = X'y. The name has nothing to do with the
        normal distribution. For our cars they are
      - math: >-
          \begin{aligned}
          \val{xtx[1, 1]} b_0 + \val{xtx[1, 2]} b_1 + \val{xtx[1, 3]} b_2 &= \val{xty[1]} \\
          \val{xtx[2, 1]} b_0 + \val{xtx[2, 2]} b_1 + \val{xtx[2, 3]} b_2 &= \val{xty[2]} \\
          \val{xtx[3, 1]} b_0 + \val{xtx[3, 2]} b_1 + \val{xtx[3, 3]} b_2 &= \val{xty[3]}
          \end{aligned}
      - |
        By hand, use the first to remove b₀ from the others. Each sum becomes a sum about the means,
        such as S₁₂ = Σx₁x₂ - (Σx₁)(Σx₂)/n, or likewise with y in place of a predictor. Two equations remain:
      - math: S_{11} b_1 + S_{12} b_2 = S_{1y}, \qquad S_{12} b_1 + S_{22} b_2 = S_{2y}
      - Solving them gives b₁ = {b[2]:2} and b₂ = {b[3]:2}. The first equation then gives b₀ = {b[1]:2}.

  - title: One formula for every coefficient
    teaches: [mlr-coefficient-from-inverse, mlr-inverse-exists, mlr-error-variance-from-cross-products]
    body:
      - Multiply both sides by the inverse of X'X, and the equations are solved at once.
      - math: b = (X'X)^{-1} X'y
      - |
        For one coefficient, multiply its row of the inverse by X'y, term by term, and add. If X'X is
        diagonal, just divide each entry of X'y by its diagonal entry.

        The inverse exists unless some column of X is an exact linear combination of the others, as
        with miles and kilometers. Then many sets of coefficients fit equally well. A square is not a
        linear combination, so x and x² can be used together.

        The same pieces give the error sum of squares, and so the estimate of σ²:
      - math: \text{SSE} = y'y - b'X'y, \qquad s^2 = \frac{\text{SSE}}{n - k - 1}
      - Here y'y is Σy², and b'X'y adds up each estimate times its entry of X'y.

  - example: mlr-coefficient-from-inverse

  - title: How precise are the estimates?
    teaches: [mlr-coefficients-linear-in-responses, mlr-unbiased-without-normality, mlr-covariance-matrix-formula,
              mlr-diagonal-holds-variances, mlr-inverse-free-of-response, mlr-standard-error-from-diagonal]
    defines:
      - term: covariance matrix
        also: [variance-covariance matrix]
        means: A matrix with the variances of several quantities on its diagonal, and their covariances elsewhere.
    body:
      - |
        The matrix (X'X)⁻¹X' depends on the predictors alone, so each estimate is a linear combination
        of the responses. Stack the true coefficients in a vector β. If the mean of y is Xβ, the mean
        of b is β: the estimates are unbiased,
        whether or not the errors are normal. If they are normal, then so is b.

        With independent errors of variance σ², the covariance matrix of b is
      - math: \operatorname{Var} b = \sigma^2 (X'X)^{-1}
      - |
        Its diagonal holds the variances of the estimates, and the other entries their covariances.
        Put s² for σ², and take a root to get a standard error. With c for the estimate's own
        diagonal entry in (X'X)⁻¹,
      - math: se(b_j) = s \sqrt{c}, \qquad t = \frac{b_j}{se(b_j)}
      - Tests and intervals work as for a line, with n - k - 1 degrees of freedom.

  - title: The estimates move together
    teaches: [mlr-estimates-are-correlated]
    body:
      - Here are the two slopes from {len(slope1)} simulated sets of bills for the same six cars.
      - plot:
          - {x: slope1, y: slope2}
        x_label: Slope of age
        y_label: Slope of distance
        caption: >-
          The errors are independent, but the slopes are not. When age gets too much of the credit,
          distance tends to get too little.

  - title: Combining estimates
    teaches: [mlr-standard-error-of-difference, mlr-prediction-limit-from-inverse]
    body:
      - So the covariances matter whenever you combine estimates. For a sum or a difference,
      - math: >-
          \operatorname{Var}(b_1 \pm b_2) = \operatorname{Var} b_1 + \operatorname{Var} b_2
          \pm 2 \operatorname{Cov}(b_1, b_2)
      - |
        A prediction combines them all. Write a new car's row as x = (1, x₁, x₂). Its fitted value has
        variance σ²h, where h = x'(X'X)⁻¹x. To find h, multiply each entry of the inverse by the item
        of x for its row and the item for its column, and add all nine.

        The new bill has its own error too, so the prediction interval is
      - math: \hat{y} \pm t \, s \sqrt{1 + h}
      - Here t is the table's value on n - k - 1 degrees of freedom.

  - turn: mlr-standard-error-of-difference

  - title: Traps
    teaches: [mlr-t-with-reordered-columns]
    body:
      - trap: The variance of b₁ comes from the first diagonal entry.
        tempts: its subscript is 1.
        truth: >-
          The order follows the columns of X. The ones usually come first, which puts b₁ second. But
          they need not, so find the column of ones before you count.
      - trap: The diagonal of (X'X)⁻¹ holds the standard errors.
        tempts: it is the matrix that the question prints.
        truth: Multiply by s², unless the matrix already includes it, and then take the root.

  - check: mlr-normal-equations-count
  - check: mlr-diagonal-holds-variances
