reading: ISL 6.2.1-6.2.2
lesson: |
  A path plot draws each slope against the tuning value. One end is least squares, and at the
  other the slopes are at or near zero. Read the axis first: shrinkage grows with λ, but falls as
  the budget s, or the size of the slopes relative to least squares, grows.

  Lasso paths reach zero one at a time, so each λ selects a set of predictors. Ridge paths curve
  toward zero together and do not settle on it. With correlated predictors a path may grow for a
  while, or cross zero.

  With two slopes, the budget is a region round the origin: a diamond for the lasso and a circle
  for ridge. Ellipses of equal residual sum of squares (RSS) surround the least squares estimate,
  and the solution is where the smallest one that reaches the region touches it. A diamond is
  often touched at a corner, where one slope is zero. The usual trap is naming the wrong one: on
  the vertical axis, it is the horizontal coordinate that is zero.
templates:
  - id: coefficient-paths-which-method
    situations:
      - formulas: {paths: "lasso_path(x, y, position*1.12*highest)"}
        answer: Lasso, with shrinkage growing to the right
        because: >-
          The paths reach zero at different places and stay there, which marks the lasso. They are at zero
          on the right.
      - formulas: {paths: "lasso_path(x, y, (1 - position)*1.12*highest)"}
        answer: Lasso, with shrinkage growing to the left
        because: The paths leave zero one at a time, which marks the lasso. They are at zero on the left.
      - formulas: {paths: "ridge_path(x, y, position*220)"}
        answer: Ridge, with shrinkage growing to the right
        because: >-
          The paths curve toward zero together and none settles on it, which marks ridge. They are
          smallest on the right.
      - formulas: {paths: "ridge_path(x, y, (1 - position)*220)"}
        answer: Ridge, with shrinkage growing to the left
        because: >-
          The paths curve toward zero together and none settles on it, which marks ridge. They are
          smallest on the left.
    hidden:
      x: normal_matrix(100, 3)
      y: x @ (choice([-1, 1])*shuffle([uniform(4.5, 5.5), -uniform(3, 3.6), uniform(1.8, 2.3)])) + normal(0, 1, 100)
      position: grid(0, 1, 41)
      highest: 2*max(abs((y - mean(y)) @ x))
      drawn: paths
      zeros: column_sums(drawn == 0)
    require:
      # Lasso paths reach zero at plainly different places, and ridge paths stay clear of it.
      - spacing(zeros) >= 3 or min(abs(drawn)) > 0.35
    question:
      - The plot shows three slopes of a linear model as its tuning value changes. The horizontal scale is arbitrary.
      - plot:
          - {x: position, y: drawn, style: line, labels: "['X1', 'X2', 'X3']"}
        x_label: Tuning
        y_label: Slope
        levels: "[0]"
      - Determine which description fits.
    hint: See whether any path lies on zero while others do not, and at which end the slopes are small.
    options:
      - Lasso, with shrinkage growing to the right
      - Lasso, with shrinkage growing to the left
      - Ridge, with shrinkage growing to the right
      - Ridge, with shrinkage growing to the left
      - Best subset, with size growing to the right
    ordered: true
    meaning: Under best subset selection the slopes would jump, as whole predictors enter or leave.

  - id: lasso-path-predictors-kept
    difficulty: 2
    situations:
      - formulas: {arrange: "[1, 2, 3]", count: 1}
        answer: X1
      - formulas: {arrange: "[3, 1, 2]", count: 1}
        answer: X2
      - formulas: {arrange: "[2, 3, 1]", count: 1}
        answer: X3
      - formulas: {arrange: "[2, 1, 3]", count: 2}
        answer: X1, X2
      - formulas: {arrange: "[1, 3, 2]", count: 2}
        answer: X1, X3
      - formulas: {arrange: "[3, 2, 1]", count: 2}
        answer: X2, X3
    hidden:
      x: normal_matrix(200, 3)
      y: x @ (choice([-1, 1])*[uniform(5.5, 6), -uniform(3.3, 3.7), uniform(1.3, 1.6)])[arrange] + normal(0, 1, 200)
      penalties: grid(0, 2500, 51)
      drawn: lasso_path(x, y, penalties)
      mark: if(count == 1, 1700, 900)
      there: lasso_path(x, y, [mark])[1]
      before: lasso_path(x, y, [mark - 150])[1]
    require:
      - (there != 0) == (arrange <= count)
      - abs(there) > 0.9 or before == 0
    question:
      - The plot shows the lasso's slopes for three predictors.
      - plot:
          - {x: penalties, y: drawn, style: line, labels: "['X1', 'X2', 'X3']"}
        x_label: λ
        y_label: Slope
        levels: "[0]"
        marks: "[mark]"
      - An actuary sets λ = {mark}. Determine which predictors the model keeps.
    hint: Follow each path from its label to the marked line. A negative slope counts too.
    because: At the marked λ, keep the paths that have not yet reached zero. That leaves {answer}.
    options: [X1, X2, X3, "X1, X2", "X1, X3", "X2, X3", "X1, X2, X3"]
    meaning: A slope that remains is also closer to zero than its least squares value, which is at λ = 0.

  - id: constraint-region-solution
    situations:
      - formulas: {edge: abs(across) + abs(up), touch: "[0, 1]", push: "[uniform(0.1, 0.4), 1]"}
        answer: Lasso, with β₁ = 0
        because: >-
          A diamond is the lasso's region. The contour touches a corner on the vertical axis, where β₁ =
          0.
      - formulas: {edge: abs(across) + abs(up), touch: "[1, 0]", push: "[1, uniform(0.1, 0.4)]"}
        answer: Lasso, with β₂ = 0
        because: >-
          A diamond is the lasso's region. The contour touches a corner on the horizontal axis, where β₂ =
          0.
      - formulas: {edge: abs(across) + abs(up), touch: "[0.5, 0.5]", push: "[1, 1]"}
        answer: Lasso, with neither slope 0
        because: A diamond is the lasso's region. The contour touches a side, away from both axes.
      - formulas: {edge: sqrt(across^2 + up^2), touch: "[0.8, 0.6]", push: "[0.8, 0.6]"}
        answer: Ridge, with neither slope 0
        because: A circle is ridge's region. The contour touches it away from both axes.
      - formulas: {edge: sqrt(across^2 + up^2), touch: "[0.6, 0.8]", push: "[0.6, 0.8]"}
        answer: Ridge, with neither slope 0
        because: A circle is ridge's region. The contour touches it away from both axes.
    hidden:
      across: grid(-1, 1, 81)
      up: sqrt(1 - across^2)
      flip: choice([-1, 1], 2)
      radius: integer(2, 4)
      r: uniform(-0.5, -0.1)*prod(flip)
      xtx: "[[1, r], [r, 1]]"
      solution: radius*flip*touch
      away: inverse(xtx) @ (flip*push)
      center: solution + 0.55*radius*away/sqrt(sum(away^2))
      contour: sse_contour(xtx, center, solution)
      region_x: radius*concat(across/edge, reverse(across/edge))
      region_y: radius*concat(up/edge, -reverse(up/edge))
    question:
      - >-
        The plot shows a constraint region round the origin, the least squares estimate (LS), and the
        contour of equal residual sum of squares that just touches the region.
      - plot:
          - {x: region_x, y: region_y, style: line}
          - {x: "column(contour, 1)", y: "column(contour, 2)", style: line}
          - {x: "[center[1]]", y: "[center[2]]", style: points, label: LS}
          - {x: "[solution[1]]", y: "[solution[2]]", style: points, label: Touch}
        x_label: β₁
        y_label: β₂
        levels: "[0]"
        marks: "[0]"
        square: true
      - Determine the method and its solution.
    hint: The shape gives the method, and the point of contact gives the estimates.
    options:
      - Lasso, with β₁ = 0
      - Lasso, with β₂ = 0
      - Lasso, with neither slope 0
      - Ridge, with β₁ = 0
      - Ridge, with neither slope 0
    meaning: The lasso can set a slope to zero, but it need not. That depends on where the contour meets the diamond.

  - id: constraint-region-budget
    difficulty: 2
    cases:
      - words: {shape: "a diamond, so this is the lasso, whose budget limits the absolute values", other: "ridge's sum of squares, but a diamond is the lasso's region"}
        formulas: {edge: abs(across) + abs(up), push: sign(b), reach: sum(abs(b)), cost: sum(abs(b)), other_cost: sum(b^2), ls_cost: sum(abs(ls))}
      - words: {shape: "a circle, so this is ridge, whose budget limits the squares", other: "the lasso's sum of absolute values, but a circle is ridge's region"}
        formulas: {edge: sqrt(across^2 + up^2), push: b, reach: sqrt(sum(b^2)), cost: sum(b^2), other_cost: sum(abs(b)), ls_cost: sum(ls^2)}
    given:
      b: round(choice([-1, 1], 2)*uniform(1.4, 3, 2), 1)
      ls: round(b + uniform(1.4, 1.8)*push/sqrt(sum(push^2)) + uniform(-0.2, 0.2, 2), 1)
    let:
      across: grid(-1, 1, 81)
      up: sqrt(1 - across^2)
      radius: reach
      stretch: diag(push/(ls - b))
      contour: sse_contour(stretch, ls, b)
    valid:
      - if: len(b) == 2 and len(ls) == 2 and all(b*(ls - b) > 0)
        say: Give two slopes that are not zero, and least squares slopes that lie further from zero on the same sides.
    question:
      - >-
        The plot shows the constraint region of either ridge regression or the lasso. The least squares
        estimate (LS) is ({join(ls, ', ')}). A contour of equal residual sum of squares just touches
        the region at ({join(b, ', ')}).
      - plot:
          - {x: "radius*concat(across/edge, reverse(across/edge))", y: "radius*concat(up/edge, -reverse(up/edge))", style: line}
          - {x: "column(contour, 1)", y: "column(contour, 2)", style: line}
          - {x: "[ls[1]]", y: "[ls[2]]", style: points, label: LS}
        x_label: β₁
        y_label: β₂
        square: true
      - Calculate the budget s, the limit on the sum that the method penalizes.
    steps:
      - name: s
        say: The region is {shape}. The solution is on its edge, and so spends the whole budget.
        hint: The shape tells you which sum to take, and the point of contact is on the region's edge.
        formula: cost
        mistakes:
          - formula: other_cost
            say: That is {other}.
          - formula: ls_cost
            say: That is what least squares would spend. It lies outside the region.
          - formula: sqrt(sum(b^2))
            say: That is the solution's distance from the origin. Neither penalty takes a square root.
    answer: {value: s, decimals: 2, range: [0, null]}
    meaning: With a budget of {ls_cost:2} or more, the solution would be least squares itself.
facts:
  - id: region-shapes
    right: With two slopes, the lasso's constraint region is a diamond and ridge's is a circle.
    wrong: With two slopes, ridge's constraint region is a diamond and the lasso's is a circle.
    why: The edge |β₁| + |β₂| = s has straight sides, with corners on the axes. The edge β₁² + β₂² = s is round.
    group: region-shape
  - id: region-corners-give-zeros
    right: The lasso can give slopes of exactly zero because its constraint region has corners on the axes.
    wrong: The lasso can give slopes of exactly zero because its contours of equal RSS have corners on the axes.
    why: The contours are the same smooth ellipses for ridge and the lasso. Only the regions differ, and corners are often touched first.
    group: region-shape
  - id: region-contours-center
    right: In a plot of ridge's constraint region, the contours of equal RSS are centered on the least squares estimate.
    wrong: In a plot of ridge's constraint region, the contours of equal RSS are centered on the ridge estimate.
    why: RSS is lowest at least squares and rises outward. The ridge estimate is where a contour first meets the region.
  - id: region-solution-on-edge
    right: If the least squares estimate is unique and lies outside the lasso's constraint region, the lasso estimate is always on its edge.
    wrong: If the least squares estimate is unique and lies outside the lasso's constraint region, the lasso estimate is always at a corner.
    why: From any point inside, moving toward least squares lowers RSS. The contact may be on a side, where no slope is zero.
  - id: region-shrinks-with-lambda
    right: As λ increases, the matching constraint region of ridge regression contracts toward the origin.
    wrong: As λ increases, the matching constraint region of ridge regression expands away from the origin.
    why: A higher price for large slopes matches a smaller budget, and so a smaller circle.
  - id: paths-norm-ratio-axis
    right: When lasso slopes are plotted against their ℓ₁ norm divided by that of least squares, the value 1 marks the least squares fit.
    wrong: When lasso slopes are plotted against their ℓ₁ norm divided by that of least squares, the value 0 marks the least squares fit.
    why: The ratio is the share of the least squares size that is left. It runs opposite to λ, and 0 is the null model.
  - id: paths-lasso-enter-in-turn
    right: As λ falls from a very large value, predictors typically enter a lasso model one after another.
    wrong: As λ falls from a very large value, predictors typically enter a ridge model one after another.
    why: Each lasso slope leaves zero at its own threshold. Ridge slopes are generally nonzero at every λ, however tiny they look.
  - id: paths-last-survivor
    right: With standardized predictors, the last lasso slope to reach zero must belong to the one most correlated, in absolute value, with the response.
    wrong: With standardized predictors, the last lasso slope to reach zero must belong to the one largest, in absolute value, in the least squares fit.
    why: Next to the null model, each predictor is judged alone. With correlated predictors, the largest least squares slope may vanish early.
