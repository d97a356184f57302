values:
  z: normal_matrix(50, 3)
  x: unit_variance_columns(columns(column(z, 1), z @ [0.3, 1, 0], z @ [0.2, 0, 1]))
  y: x @ [6, -4, 1.8] + normal(0, 2, 50)
  names: "['X1', 'X2', 'X3']"
  top: 2*max(abs((y - mean(y)) @ x))
  lam: grid(0, 1.1*top, 56)
  lasso: lasso_path(x, y, lam)
  ridge_lam: grid(0, 200, 51)
  ridge: ridge_path(x, y, ridge_lam)
  ratio: row_sums(abs(lasso))/sum(abs(lasso[1]))
  gone: column_sums(lasso == 0)
  mark: round((max(lam[column(lasso, 3) != 0]) + max(lam[column(lasso, 2) != 0]))/2, -1)
  there: lasso_path(x, y, [mark])[1]
  # Two uncorrelated predictors of equal spread, so that each solution is the nearest point of its region.
  ls: "[1, 3.5]"
  angle: grid(-2, 2, 61)
  corner: "[0, 2]"
  touch: 2*ls/sqrt(sum(ls^2))
  round_corner: sse_contour(diag([1, 1]), ls, corner)
  round_touch: sse_contour(diag([1, 1]), ls, touch)
require:
  - gone[3] > gone[2] + 7 and gone[2] > gone[1] + 7
  - there[3] == 0 and there[2] < -0.5
  - max(column(ridge, 3)) > ridge[1, 3] + 0.02
pages:
  - title: Every fit in one picture
    defines:
      - term: coefficient path
        also: [path plot, regularization path, solution path]
        means: The curve that one estimated slope traces as the tuning parameter changes.
    body: |
      Your manager asks which rating variables would survive if the model were made simpler. Ridge
      regression and the lasso give a different fit for every λ, and a table of them all would be
      unreadable. So we draw each slope against λ. Its curve is called a coefficient path.

      The predictors are standardized, so the heights of the paths can be compared. A vertical line
      through the plot picks out one fitted model. Ask three questions of any such plot.

      - Which end is least squares? It is the end where the slopes are largest overall.
      - Do some paths lie on zero while others do not? That marks the lasso.
      - At the λ that you care about, which paths are away from zero? Those predictors are in.

  - title: Ridge paths
    teaches: [coefficient-paths-which-method, paths-ridge-slope-can-grow]
    body:
      - plot:
          - {x: ridge_lam, y: ridge, style: line, labels: names}
        levels: "[0]"
        x_label: λ
        y_label: Slope
        caption: The paths end up approaching zero together, and none settles on it.
      - |
        All three predictors stay in. With correlated predictors, one path may move away from zero for a
        while, as that of X3 does slightly at first, or may cross it. Only the overall size of the slopes is sure to fall.

  - title: Lasso paths
    teaches: [lasso-path-predictors-kept, paths-last-survivor]
    body:
      - plot:
          - {x: lam, y: lasso, style: line, labels: names}
        levels: "[0]"
        marks: "[mark]"
        x_label: λ
        y_label: Slope
        caption: The same data. The paths reach zero one at a time.
      - |
        At the mark, λ = {mark}, the model keeps X1 and X2. A negative slope counts too. The last
        survivor is the predictor most strongly correlated with the response.

  - title: Check the axis
    teaches: [paths-norm-ratio-axis, paths-lasso-enter-in-turn]
    body:
      - plot:
          - {x: ratio, y: lasso, style: line, labels: names}
        levels: "[0]"
        x_label: ℓ₁ norm, as a share of that of least squares
        y_label: Slope
        caption: The same lasso fits, with the null model at 0 and least squares at 1.
      - |
        This axis runs against λ, as a budget does. From left to right λ falls, and the predictors
        enter one after another. Ridge plots use the ℓ₂ norm in the same way.

  - example: lasso-path-predictors-kept

  - title: A map of two slopes
    teaches:
      - region-lasso-diamond
      - region-ridge-circle
      - region-contours-center
      - region-contour-equal-rss
      - region-solution-on-edge
    defines:
      - term: constraint region
        means: The set of slopes that a budget allows, which for two slopes is a diamond for the lasso and a circle for ridge regression.
      - term: RSS contour
        also: [contour of equal RSS]
        means: An ellipse round the least squares estimate, on which every pair of slopes has the same residual sum of squares.
    body:
      - |
        Why does only the lasso give zeros? Draw a map in which each point is a pair of slopes, with
        β₁ across and β₂ up. The points that a budget s allows form the constraint region. It is
        centered on the origin, and is a diamond for the lasso and a circle for ridge.
      - math: >-
          \text{Lasso: } |\beta_1| + |\beta_2| \le s \qquad \text{Ridge: } \beta_1^2 + \beta_2^2 \le s
      - |
        Now picture the residual sum of squares (RSS) as a bowl, with its bottom at the least squares
        estimate. Points of equal RSS form an ellipse round that estimate, called an RSS contour. A
        larger ellipse has a higher RSS. The contours are the same for both methods.

        We want the lowest RSS that the budget allows. If least squares is inside the region, it is
        the answer. Otherwise, let the ellipse grow until it first touches the region's edge. The
        point of contact is the estimate.

  - title: The diamond has corners
    teaches: [constraint-region-solution, region-corners-give-zeros]
    body:
      - plot:
          - {x: "[2, 0, -2, 0, 2]", y: "[0, 2, 0, -2, 0]", style: line}
          - {x: "column(round_corner, 1)", y: "column(round_corner, 2)", style: line}
          - {x: "[ls[1]]", y: "[ls[2]]", style: points, names: "['LS']"}
        square: true
        x_label: β₁
        y_label: β₂
        caption: The contour round least squares (LS) touches the corner (0, 2).
      - |
        The corners stick out, so they are often touched first. Each lies on an axis, where one slope
        is zero. Here β₁ = 0. If the contact is on a side, both predictors stay.

  - title: The circle has none
    body:
      - plot:
          - {x: "concat(angle, reverse(angle))", y: "concat(sqrt(4 - angle^2), -sqrt(4 - angle^2))", style: line}
          - {x: "column(round_touch, 1)", y: "column(round_touch, 2)", style: line}
          - {x: "[ls[1]]", y: "[ls[2]]", style: points, names: "['LS']"}
        square: true
        x_label: β₁
        y_label: β₂
        caption: With the same data, ridge's contact is at ({touch[1]:2}, {touch[2]:2}).
      - |
        Nothing favors the axes, so both slopes shrink and neither is zero. With more predictors the
        lasso's region still has corners and edges, and ridge's is still round.

  - title: Reading the budget
    teaches: [constraint-region-budget, region-shrinks-with-lambda]
    body: |
      A solution on the edge spends the whole budget. So name the method from the shape, and work out
      its sum at the point of contact.

      Contact at (1.5, -2) on a diamond means s = 1.5 + 2 = {1.5 + 2}, and the corners are that far from
      the origin. The same contact on a circle means s = 1.5² + 2² = {1.5^2 + 2^2}. The circle's radius is
      √s = {sqrt(1.5^2 + 2^2)}.

      Raising λ lowers the budget. The region contracts toward the origin, and carries the solution
      with it. That journey is what the coefficient paths record.

  - turn: constraint-region-budget

  - title: Finding the contact by hand
    teaches: [lasso-solution-from-contours]
    body:
      - With two uncorrelated predictors, RSS is its lowest value plus a weighted square for each slope. Suppose that
      - math: \text{RSS} = 20 + (\beta_1 - 3)^2 + 3(\beta_2 - 5)^2
      - |
        Least squares is at (3, 5), and spends 8. Give the lasso a budget of 6. On the side of the
        diamond that faces (3, 5), β₂ = 6 - β₁. Substitute that, and set the derivative to zero:
      - math: 2(\beta_1 - 3) - 6(1 - \beta_1) = 0
      - |
        So β₁ = {3 - 2*3/4} and β₂ = {5 - 2/4}, with an RSS of {20 + (2*3/4)^2 + 3*(2/4)^2}. The slopes gave up the excess of 2 in the ratio
        3 to 1, and the one with the lighter weight moved further.

        With a budget of 2, the same working gives β₁ = {3 - 6*3/4}. That is past the end of the side, so
        the contact is at the corner (0, 2). For a negative least squares slope, work with its size
        and restore the sign at the end.

  - title: Traps
    body:
      - trap: Contact on the β₂ axis means that β₂ is zero.
        tempts: that axis carries its name.
        truth: Along the β₂ axis it is β₁ that is zero, so the model keeps only the second predictor.
      - trap: Shrinkage grows toward the right of every path plot.
        tempts: it does when the axis is λ.
        truth: With a budget or a share of the norm on the axis, it grows toward the left. Look for the end where the slopes vanish.

  - check: constraint-region-solution
