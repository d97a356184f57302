reading: ISL 6.2.1-6.2.2
subject: plots of ridge regression and the lasso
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
    title: Name the method from its coefficient paths
    situations:
      - formulas: {paths: "lasso_path(x, y, position*1.12*highest)"}
        answer: Lasso, with shrinkage growing to the right
        rivals:
          Lasso, with shrinkage growing to the left: Shrinkage is greatest at the end where the slopes are smallest.
          Ridge, with shrinkage growing to the right: A ridge path does not lie on zero while others are clear of it.
          Ridge, with shrinkage growing to the left: A ridge path does not lie on zero while others are clear of it.
          Best subset, with size growing to the right: Its slopes would jump, as whole predictors enter or leave.
        because: >-
          The paths reach zero at different places and stay there, which marks the lasso. They are at zero
          on the right.
      - formulas: {paths: "lasso_path(x, y, (1 - position)*1.12*highest)"}
        answer: Lasso, with shrinkage growing to the left
        rivals:
          Lasso, with shrinkage growing to the right: Shrinkage is greatest at the end where the slopes are smallest.
          Ridge, with shrinkage growing to the right: A ridge path does not lie on zero while others are clear of it.
          Ridge, with shrinkage growing to the left: A ridge path does not lie on zero while others are clear of it.
          Best subset, with size growing to the right: Its slopes would jump, as whole predictors enter or leave.
        because: The paths leave zero one at a time, which marks the lasso. They are at zero on the left.
      - formulas: {paths: "ridge_path(x, y, position*220)"}
        answer: Ridge, with shrinkage growing to the right
        rivals:
          Lasso, with shrinkage growing to the right: Lasso paths are made of straight pieces, and reach zero one at a time.
          Lasso, with shrinkage growing to the left: Lasso paths are made of straight pieces, and reach zero one at a time.
          Ridge, with shrinkage growing to the left: Shrinkage is greatest at the end where the slopes are smallest.
          Best subset, with size growing to the right: Its slopes would jump, as whole predictors enter or leave.
        because: >-
          The paths curve toward zero together and none settles on it, which marks ridge. They are
          smallest on the right.
      - formulas: {paths: "ridge_path(x, y, (1 - position)*220)"}
        answer: Ridge, with shrinkage growing to the left
        rivals:
          Lasso, with shrinkage growing to the right: Lasso paths are made of straight pieces, and reach zero one at a time.
          Lasso, with shrinkage growing to the left: Lasso paths are made of straight pieces, and reach zero one at a time.
          Ridge, with shrinkage growing to the right: Shrinkage is greatest at the end where the slopes are smallest.
          Best subset, with size growing to the right: Its slopes would jump, as whole predictors enter or leave.
        because: >-
          The paths curve toward zero together and none settles on it, which marks ridge. They are
          smallest on the left.
    hidden:
      z: normal_matrix(100, 3)
      x: unit_variance_columns(z @ (diag([1, 1, 1]) + 0.2*normal_matrix(3, 3)))
      size: choice([0.5, 1, 2, 5, 10, 30])
      signs: choice([-1, 1])*[1, -1, choice([-1, 1])]
      y: size*(x @ shuffle(signs*[uniform(4.5, 6), uniform(3.2, 4), uniform(1.5, 2.2)]) + normal(0, 1, 100))
      position: grid(0, 1, 41)
      highest: 2*max(abs((y - mean(y)) @ x))
      drawn: paths
      zeros: column_sums(drawn == 0)
    require:
      # Lasso paths reach zero at plainly different places, and ridge paths stay clear of it.
      - spacing(zeros) >= 3 or min(abs(drawn)) > 0.4*size
      - spacing(ols(x, y).coefficients[[2, 3, 4]]) > 1.3*size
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
    meaning: The end with the least shrinkage is the least squares fit.

  - id: lasso-path-predictors-kept
    title: Read the predictors kept from lasso paths
    difficulty: 1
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
      n: 10*integer(5, 20)
      x: unit_variance_columns(normal_matrix(n, 3) @ (diag([1, 1, 1]) + 0.2*normal_matrix(3, 3)))
      signs: choice([-1, 1])*[1, -1, choice([-1, 1])]
      y: choice([0.5, 1, 2, 5, 10])*(x @ (signs*[uniform(5.5, 7), uniform(3.2, 4.5), uniform(1, 2)]) + normal(0, 2, n))
      top: uniform(2.05, 2.3)*max(abs((y - mean(y)) @ x))
      penalties: grid(0, top, 51)
      raw: lasso_path(x, y, penalties)
      # The columns are put in order of survival, and then dealt to the names.
      survival: order(column_sums(raw == 0))
      drawn: transpose(transpose(raw)[survival][arrange])
      leaves: max(penalties[column(raw, survival[count + 1]) != 0])
      mark: round(leaves + top*uniform(0.08, 0.16), 1 - floor(log10(top/2)))
      there: lasso_path(x, y, [mark])[1][survival][arrange]
      before: lasso_path(x, y, [mark - 0.05*top])[1][survival][arrange]
      height: max(drawn[1]) - min(drawn[1])
    require:
      - (there != 0) == (arrange <= count)
      - abs(there) > 0.1*height or before == 0
      # The paths start apart, and have not crossed by the mark.
      - spacing(drawn[1]) > 0.16*height
      - diff(there[order(drawn[1])]) >= 0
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
    meaning: A path that lies on zero at the mark is out of the model, however large it was at λ = 0.

  - id: constraint-region-solution
    title: Read the method and solution from a constraint region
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
          - {x: "[center[1]]", y: "[center[2]]", style: points, names: "['LS']"}
          - {x: "[solution[1]]", y: "[solution[2]]", style: points, names: "['Touch']"}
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
    title: Read the budget from a constraint region
    cases:
      - name: lasso
        words: {shape: "a diamond, so this is the lasso, whose budget limits the absolute values", other: "ridge's sum of squares, but a diamond is the lasso's region"}
        formulas: {edge: abs(across) + abs(up), push: sign(b), reach: sum(abs(b)), cost: sum(abs(b)), other_cost: sum(b^2), ls_cost: sum(abs(ls))}
      - name: ridge
        words: {shape: "a circle, so this is ridge, whose budget limits the squares", other: "the lasso's sum of absolute values, but a circle is ridge's region"}
        formulas: {edge: sqrt(across^2 + up^2), push: b, reach: sqrt(sum(b^2)), cost: sum(b^2), other_cost: sum(abs(b)), ls_cost: sum(ls^2)}
    given:
      b: round(choice([-1, 1], 2)*uniform(1.4, 3, 2), 1) | the two slopes at the point of contact
      ls: round(b + uniform(1.4, 1.8)*push/sqrt(sum(push^2)) + uniform(-0.2, 0.2, 2), 1) | the two least squares slopes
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
          - {x: "[ls[1]]", y: "[ls[2]]", style: points, names: "['LS']"}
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

  - id: lasso-solution-from-contours
    title: Find where a contour meets the lasso's diamond
    difficulty: 3
    given:
      lowest: decimal(20, 90, 0) | the RSS of the least squares fit | at least 0
      a: sample([1, 2, 3, 4, 6], 2) | the weights of the two squared terms | above 0
      ls: shuffle([integer(2, 4), integer(5, 9)])*choice([-1, 1], 2) | the two least squares slopes
      s: integer(2, 6) | the budget | above 0
    let:
      a1: a[1]
      a2: a[2]
      u1: abs(ls[1])
      u2: abs(ls[2])
    valid:
      - if: len(a) == 2 and len(ls) == 2
        say: Give two weights and two least squares slopes.
      - if: s < sum(abs(ls))
        say: The budget must be below what least squares spends, or the lasso is least squares.
    require:
      - abs(free) > 0.2 and abs(free - s) > 0.2
      - excess >= 3
    symbols: {lowest: Lowest, excess: Excess, free: Trial, c1: "|β₁|", c2: "|β₂|", rss: RSS}
    question:
      - "For a regression on two uncorrelated predictors, with the intercept at its best value, you are given:"
      - items:
          - RSS = {lowest} + {a[1]}(β₁ {-ls[1]:+})² + {a[2]}(β₂ {-ls[2]:+})².
          - The slopes are estimated by the lasso, with the constraint |β₁| + |β₂| ≤ {s}.
      - Calculate the RSS of the lasso fit.
    steps:
      - name: excess
        say: >-
          Least squares is at ({ls[1]}, {ls[2]}), outside the diamond. No slope gains by changing sign, so work with
          their sizes, u₁ and u₂. Together they must give up the excess over the budget.
        hint: Minimize RSS along the side of the diamond that faces least squares, and check that you have not passed a corner.
        formula: u1 + u2 - s
      - name: free
        say: >-
          Put |β₂| = s - |β₁| in the RSS, and set the derivative to zero. Each slope gives up a share of the
          excess in proportion to the other's weight, so the cheaper one moves further.
        formula: u1 - excess*a2/(a1 + a2)
        mistakes:
          - formula: u1 - excess/2
            say: Equal moves are best only when the two squared terms have equal weights.
          - formula: u1*s/(u1 + u2)
            say: That shrinks both slopes by the same proportion, which the lasso does not do.
      - name: c1
        say: >-
          The side runs only from |β₁| = 0 to |β₁| = s. The trial value is
          {if(0 <= free <= s, 'on it, so it stands', 'beyond it, so the contour touches the nearer corner')}.
        formula: min(max(free, 0), s)
        mistakes:
          - formula: free
            say: That working goes past a corner, and outside the diamond. A slope stops at zero.
          - formula: if(0 < free < s, if(u1 > u2, s, 0), min(max(free, 0), s))
            say: The lasso need not set a slope to zero. Here the contour touches a side.
      - name: c2
        say: The other slope takes the rest of the budget.
        formula: s - c1
      - name: rss
        say: Each slope keeps its least squares sign, so its miss is the difference of the sizes.
        formula: lowest + a1*(u1 - c1)^2 + a2*(u2 - c2)^2
    answer: {value: rss, decimals: 1, range: [lowest, null]}
    meaning: The lasso estimates are ({sign(ls[1])*c1}, {sign(ls[2])*c2}).
facts:
  - id: region-corners-give-zeros
    core: true
    right: The lasso can give slopes of exactly zero because its constraint region has corners on the axes.
    wrong: The lasso can give slopes of exactly zero because its contours of equal RSS have corners on the axes.
    why: The contours are the same smooth ellipses for ridge and the lasso. Only the regions differ, and corners are often touched first.
    group: region-shape
  - id: region-contours-center
    core: true
    right: In a plot of ridge's constraint region, the contours of equal RSS are centered on the least squares estimate.
    wrong: In a plot of ridge's constraint region, the contours of equal RSS are centered on the ridge estimate.
    why: RSS is lowest at least squares and rises outward. The ridge estimate is where a contour first meets the region.
  - id: region-solution-on-edge
    core: false
    right: If the least squares estimate is unique and lies outside the lasso's constraint region, the lasso estimate is always on its edge.
    wrong: If the least squares estimate is unique and lies outside the lasso's constraint region, the lasso estimate is always at a corner.
    why: From any point inside, moving toward least squares lowers RSS. The contact may be on a side, where no slope is zero.
  - id: region-shrinks-with-lambda
    core: true
    right: As λ increases, the matching constraint region of ridge regression contracts toward the origin.
    wrong: As λ increases, the matching constraint region of ridge regression expands away from the origin.
    why: A higher price for large slopes matches a smaller budget, and so a smaller circle.
  - id: paths-norm-ratio-axis
    core: true
    right: When lasso slopes are plotted against their ℓ₁ norm divided by that of least squares, the value 1 marks the least squares fit.
    wrong: When lasso slopes are plotted against their ℓ₁ norm divided by that of least squares, the value 0 marks the least squares fit.
    why: The ratio is the share of the least squares size that is left. It runs opposite to λ, and 0 is the null model.
  - id: paths-lasso-enter-in-turn
    core: true
    right: As λ falls from a very large value, predictors typically enter a lasso model one after another.
    wrong: As λ falls from a very large value, predictors typically enter a ridge model one after another.
    why: Each lasso slope leaves zero at its own threshold. Ridge slopes are generally nonzero at every λ, however tiny they look.
  - id: paths-last-survivor
    core: false
    right: With standardized predictors, the last lasso slope to reach zero must belong to the one most correlated, in absolute value, with the response.
    wrong: With standardized predictors, the last lasso slope to reach zero must belong to the one largest, in absolute value, in the least squares fit.
    why: Next to the null model, each predictor is judged alone. With correlated predictors, the largest least squares slope may vanish early.
  - id: region-lasso-diamond
    core: true
    right: With two slopes, the lasso's constraint region is a diamond.
    wrong: With two slopes, the lasso's constraint region is an ellipse.
    why: The edge |β₁| + |β₂| = s has straight sides, with corners on the axes. The ellipses are the contours of RSS.
    group: region-shape
  - id: region-ridge-circle
    core: true
    right: With two slopes, ridge's constraint region is a circle centered on the origin.
    wrong: With two slopes, ridge's constraint region is a circle centered on least squares.
    why: The constraint β₁² + β₂² ≤ s limits the distance of the slopes from zero, whatever the data are.
    group: region-contours-center
  - id: region-contour-equal-rss
    core: true
    right: In a constraint region plot, all points on one ellipse have the same training RSS.
    wrong: In a constraint region plot, all points on one ellipse have the same penalty sum.
    why: >-
      The ellipses are contours of RSS, which grows outward from least squares. The penalty sum is constant
      along the region's edge.
  - id: paths-ridge-slope-can-grow
    core: true
    right: On a ridge path plot, one slope may move away from zero as λ increases.
    wrong: On a ridge path plot, each slope must move toward zero as λ increases.
    why: >-
      The penalty shrinks the slopes as a whole. One of them can grow for a while, as it takes over from a
      correlated predictor.
