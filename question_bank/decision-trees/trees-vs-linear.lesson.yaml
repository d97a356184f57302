values:
  x: grid(1, 40, 40)
  sloped: 20 + x + normal(0, 3, 40)
  stepped: if(x < 12, 50, if(x < 28, 22, 42)) + normal(0, 3, 40)
  line1: ols(x, sloped)
  line2: ols(x, stepped)
  tree1: pruned_tree(columns(x), sloped, 3, 'regression')
  tree2: pruned_tree(columns(x), stepped, 3, 'regression')
  fine: grid(1, 40, 200)
  steps1: tree1.mean[tree1.variable == 0][tree_leaf(tree1, columns(fine))]
  steps2: tree2.mean[tree2.variable == 0][tree_leaf(tree2, columns(fine))]
  levels: round(tree2.mean[tree2.variable == 0], 0)
  cuts: sort(tree2.cut[tree2.variable > 0])
mentions: [logistic regression, interaction, indicator variable, decision boundary, linear regression model, mean response]
pages:
  - title: Two shapes of model
    teaches: [tree-piecewise-constant, constant-effect-linear]
    body:
      - |
        You could predict claim cost with a linear regression or with a tree. Which should you use? Start with
        what each assumes about f, the mean response. A linear regression adds a slope times each predictor.
      - math: f(X) = \beta_0 + \sum_{j=1}^{p} \beta_j X_j
      - A tree divides the predictors' space into M boxes, R₁ and so on, and gives each a constant.
      - math: f(X) = \sum_{m=1}^{M} c_m \cdot I(X \in R_m)
      - |
        Here I is 1 if X is in the box and 0 if not, so just one term counts. In the first model, one more unit of
        a predictor always has the same effect. The second is piecewise constant: nothing happens until a
        cutpoint is crossed, and then the prediction jumps.

  - title: When the truth is a slope
    teaches: [tree-loses-to-line-on-linear-truth, additive-truth-costs-tree]
    body:
      - plot:
          - {x: x, y: sloped}
          - {x: x, y: line1.fitted, style: line, label: Line}
          - {x: fine, y: steps1, style: line, label: Tree}
        x_label: Age of building
        y_label: Cost
        caption: >-
          The line has the right form, and needs only two coefficients. The tree must imitate it with a
          staircase. More steps would follow it better, but each would rest on fewer rows. With many
          such predictors, the steps multiply.

  - title: When the truth has jumps
    teaches: [thresholds-favor-tree, complex-truth-favors-tree, tree-or-line-from-plot]
    body:
      - plot:
          - {x: x, y: stepped}
          - {x: x, y: line2.fitted, style: line, label: Line}
          - {x: fine, y: steps2, style: line, label: Tree}
        x_label: Age of building
        y_label: Cost
        caption: >-
          Now the tree has the right form: three levels need three leaves. The line is biased, and no
          amount of data would cure it. One smooth bend would be different again, and would call for a
          squared term in the regression.

  - check: tree-or-line-from-plot

  - title: Boundaries between classes
    teaches: [tree-boundaries-parallel-to-axes, slanted-boundary-staircase, box-boundary-beats-logistic]
    body:
      - partition: >-
          rectangles([[0, 3, 0, 10], [3, 7, 0, 3], [3, 7, 3, 7], [3, 7, 7, 10], [7, 10, 0, 10]],
          ['No', 'No', 'Fraud', 'No', 'No'])
        x_label: Amount
        y_label: Delay
        caption: >-
          A tree's cuts are parallel to the axes, so four of them enclose this box. A classifier with one
          straight boundary, such as logistic regression, cannot enclose anything. But if the true boundary
          were a slanted line, that classifier would win, and the tree would need a staircase.

  - title: Other differences
    teaches: [tree-finds-interactions, stump-no-interaction, linear-extrapolates, log-predictor-tree-vs-line, statements-on-a-tree-and-a-plane]
    body: |
      An interaction means that the effect of one predictor depends on another. A tree can find one by itself,
      with a split on the second predictor inside a branch of the first. That takes at least two splits. A
      linear regression must be given a product term.

      Beyond the range of the data, a line carries on. A tree repeats the value of its last leaf, and since that
      is a mean of training responses, it never predicts above the highest of them.

      A split uses only the order of a predictor's values. So taking the predictor's log leaves a tree's fit to
      the training rows as it was, while it generally changes a line's.

  - title: A tree is a regression on its boxes
    teaches: [tree-as-indicator-regression, tree-is-indicator-regression]
    body:
      - |
        Once its boxes are fixed, a tree is a least squares fit on 0-or-1 variables for them, because that fit gives
        each box its mean. What the tree adds is the search for the boxes.

        Our second tree predicts about {levels[1]}, then {levels[2]} from age {cuts[1]}, and then {levels[3]} from age {cuts[2]}. With one
        variable for passing each cutpoint, each coefficient is the jump there.
      - math: \hat{y} = \val{levels[1]} \val{levels[2] - levels[1]:+} \, I(x \ge \val{cuts[1]}) \val{levels[3] - levels[2]:+} \, I(x \ge \val{cuts[2]})
      - For the oldest buildings both variables are 1, and the three terms add up to {levels[3]}.

  - title: Deciding between them
    teaches:
      [neither-tree-nor-line-always-wins, compare-tree-linear-by-test, tree-chosen-for-explanation, tree-or-linear-scenario,
       tree-against-line-on-test-rows]
    body:
      - |
        Neither model is better in general. The one whose form is closer to the truth tends to win, and you do
        not know the truth. So estimate both test errors, by cross-validation or with a validation set.

        By hand, fit both to the training rows: a slope and intercept for the line, and a mean for each leaf. Then
        predict the held-out rows with each, and compare the mean squared misses.

        Accuracy is not all that counts. If the errors are close, a small tree may be chosen because it is easy to
        draw and explain, or a linear model because someone needs one effect for each predictor.
      - trap: The tree has the lower training error, so it is the better model.
        tempts: both errors come from the same rows.
        truth: A large tree can fit almost any training data. Only held-out rows make a fair contest.

  - check: tree-loses-to-line-on-linear-truth
