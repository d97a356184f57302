reading: ISL 8.1.3
subject: trees and linear models
lesson: |
  A linear model adds up a slope times each predictor. A regression tree gives a constant in each
  of a set of boxes. Neither is better in general: the winner is the one whose form is closer to
  the truth, and cross-validation or a test set can tell you which.

  If the response changes steadily with the predictors, or the boundary between classes is a
  slanted line, the linear model wins. A tree can only imitate a slope with a staircase, and each
  step costs data. If the response jumps at thresholds, or one predictor matters only for certain
  values of another, the tree tends to win. It finds such patterns by itself, while a linear model
  must be given the right terms.

  A tree is flat beyond the range of its data, whereas a line carries on. Accuracy is not all that
  counts: a small tree is easy to draw and explain, and a linear model gives slopes and tests.
templates:
  - id: tree-or-linear-scenario
    title: Choose between a tree and a linear model
    hidden:
      low: integer(14, 24)
      high: low + integer(5, 9)
      tight: low - integer(5, 9)
      fit: low - integer(1, 3)
    situations:
      - situation: >-
          Cost rises by a steady amount with each unit of each of four predictors, with normal errors.
          There are 60 observations, and the aim is accuracy.
        answer: Linear regression
        because: The truth is additive and straight, so a few slopes capture it. A tree would need many steps.
      - situation: >-
          Expenses have grown in step with premium volume. They must be predicted for a volume a little
          above any yet seen.
        answer: Linear regression
        because: A line continues the trend. A tree would repeat the value of its last leaf.
      - situation: >-
          Cost is level within groups, but jumps at unknown ages that differ by region. There are many
          observations.
        answer: A regression tree
        because: >-
          Jumps at unknown thresholds that depend on another predictor are just what splits find, and the
          response is numeric.
      - situation: >-
          Adjusters want a short chart of yes-or-no questions that ends in a dollar reserve for each
          claim.
        answer: A regression tree
        because: A chart of questions is a tree, and a dollar amount is a numeric response.
      - situation: >-
          Policies lapse when a weighted sum of price rise and income is high, so that a slanted line
          roughly separates those that lapse.
        answer: Logistic regression
        because: >-
          The response is a class and the boundary is a straight line, which a tree could only follow by a
          staircase.
      - situation: >-
          A regulator asks for one factor by which each extra year of age multiplies the odds of a claim.
        answer: Logistic regression
        because: A constant odds ratio is what a logistic coefficient gives. A tree has no such number.
      - situation: >-
          Claims are to be flagged as fraud or not. Fraud is concentrated where both the amount and the
          delay lie within certain unknown bands.
        answer: A classification tree
        because: >-
          The response is a class and the region is a box, which a few splits make and one straight
          boundary cannot.
      - situation: >-
          Underwriters want a short chart of yes-or-no questions that ends in accept or decline, learned
          from past decisions.
        answer: A classification tree
        because: A chart of questions is a tree, and the response is a class.
      - situation: >-
          Claim amounts are to be predicted accurately. A tree has training MSE {tight} and cross-validation
          MSE {high}. A linear model has {fit} and {low}.
        answer: Linear regression
        because: The response is a number, and the linear model has the lower cross-validation error. The tree's low training error is overfitting.
      - situation: >-
          Claim amounts are to be predicted accurately. A tree has training MSE {tight} and cross-validation
          MSE {low}. A linear model has {high - 1} and {high}.
        answer: A regression tree
        because: The response is a number, and the tree has the lower cross-validation error. Its wider gap from its training error does not matter.
      - situation: >-
          Lapses are to be predicted accurately. A tree misclassifies {tight}% of the training set and {high}% of a
          validation set. A model with a linear boundary misclassifies {fit}% and {low}%.
        answer: Logistic regression
        because: The response is a class, and the linear boundary does better on the rows held out. The tree's low training error is overfitting.
      - situation: >-
          Lapses are to be predicted accurately. A tree misclassifies {tight}% of the training set and {low}% of a
          validation set. A model with a linear boundary misclassifies {high - 1}% and {high}%.
        answer: A classification tree
        because: The response is a class, and the tree does better on the rows held out. Its wider gap from its training error does not matter.
    question: >-
      {situation} A linear or logistic model would use each predictor as it stands, with no added terms.
      Determine the most suitable method.
    hint: Is the response a number or a class? Is the pattern a steady slope or a set of boxes?
    options:
      - Linear regression
      - A regression tree
      - Logistic regression
      - A classification tree
      - K-means clustering
    show:
      - rows:
          - [Method, Response, Suits]
          - [Linear regression, A number, Steady slopes]
          - [Regression tree, A number, Jumps and boxes]
          - [Logistic regression, A class, A straight boundary]
          - [Classification tree, A class, Boxes]
          - [K-means clustering, None, Finding groups]

  - id: tree-or-line-from-plot
    title: Choose a tree or a line from a scatter plot
    difficulty: 2
    hidden:
      x: grid(1, 39, 30)
      low: integer(11, 15)
      high: integer(25, 29)
      way: choice([-1, 1])
      y: 50 + way*shape + normal(0, 1.2, 30)
    situations:
      - formulas: {shape: 1.1*(x - 20)}
        answer: Linear regression on X
        because: >-
          The points follow one steady slope. A line fits that with two coefficients, and a few flat steps
          cannot.
      - formulas: {shape: "if(x < low, -18, if(x < high, 20, -2))"}
        answer: A tree with three leaves
        because: >-
          The points sit on three levels with sudden jumps. Two splits fit that, and a smooth curve
          cannot.
      - formulas: {shape: "if(x < high, -16, 16)"}
        answer: A tree with two leaves
        because: >-
          The points sit on two levels with one sudden jump. One split fits that, and a second would only
          fit noise.
      - formulas: {shape: 0.11*(x - 20)^2 - 20}
        answer: Linear regression on X and X²
        because: >-
          The points follow one smooth bend. A squared term fits that, while a small tree gives only a few
          flat steps.
    question:
      - plot:
          - {x: x, y: y}
        x_label: X
        y_label: Y
      - Determine the simplest of these models that captures the pattern in the data.
    hint: A tree's fit is flat, with one jump for each split.
    options:
      - Linear regression on X
      - Linear regression on X and X²
      - A tree with two leaves
      - A tree with three leaves
      - A tree with four leaves
    meaning: The method whose form is closest to the truth tends to have the lowest test error.

  - id: tree-as-indicator-regression
    title: Write a tree as a regression on indicators
    difficulty: 2
    given:
      cuts: "[integer(25, 35), integer(50, 65)] | the two cutpoints"
      means: 10*sample(seq(30, 90), 3) | the three leaves' predictions, youngest first
      flipped: integer(0, 1) | 1 to mirror the tree | whole, 0 to 1
    valid:
      - if: len(cuts) == 2 and len(means) == 3 and cuts[1] < cuts[2]
        say: Give two rising cutpoints and three leaf means.
    symbols: {means: leaf, b0: b₀}
    question:
      - A regression tree has one predictor.
      - tree:
          Age < {cuts[1]}: "{means[1]}"
          Age ≥ {cuts[1]}:
            Age < {cuts[2]}: "{means[2]}"
            Age ≥ {cuts[2]}: "{means[3]}"
        mirrored: flipped == 1
      - >-
        The same predictions are given by b₀ + b₁ I(Age ≥ {cuts[1]}) + b₂ I(Age ≥ {cuts[2]}), where I is 1
        if its condition holds and 0 otherwise. Calculate b₂.
    steps:
      - name: b0
        say: Below {cuts[1]}, both indicators are 0.
        hint: Write the formula's value for an age in each of the three leaves.
        formula: means[1]
      - name: b1
        say: In the middle leaf, only the first indicator is 1.
        formula: means[2] - b0
      - name: b2
        say: From {cuts[2]} up, both indicators are 1.
        formula: means[3] - b0 - b1
        mistakes:
          - formula: means[3] - b0
            say: That would be right if the first indicator covered the middle leaf alone. It is also 1 for the oldest ages.
          - formula: means[3]
            say: That is the leaf's prediction. The coefficient is the jump at the cutpoint.
          - formula: means[2] - means[3]
            say: The sign is reversed. The jump is the older leaf less the middle one.
    answer: {value: b2, decimals: 0, range: [-2*max(abs(means)), 2*max(abs(means))]}
    meaning: Once its regions are fixed, a tree is a linear regression on indicators. What it adds is the search for the regions.

  - id: tree-against-line-on-test-rows
    title: Test MSE of a one-split tree against a line
    difficulty: 2
    hidden:
      sloped: choice([0, 1])
      size: choice([-1, 1])*uniform(1.5, 2.5)
      edge: choice([4, 6])
    given:
      x: "[1, 3, 5, 7, 9] | the training values of x, rising"
      y: whole(30 + size*if(sloped == 1, x - 5, 6*(x > edge) - 3) + normal(0, 1.2, 5)) | the training responses
      new_x: "[integer(1, 3), integer(7, 8), integer(10, 12)] | the test values of x"
      new_y: whole(30 + size*if(sloped == 1, new_x - 5, 6*(new_x > edge) - 3) + normal(0, 1.5, 3)) | the test responses
    let:
      nl: seq(1, len(x) - 1)
      gains: (first(cumsum(y), -1) - nl*mean(y))^2/(nl*(len(x) - nl))
      cut: (x[argmax(gains)] + x[argmax(gains) + 1])/2
      below: y[x < cut]
      above: y[x > cut]
    valid:
      - if: len(x) == len(y) and len(x) >= 3 and len(new_x) == len(new_y) and len(new_x) >= 2
        say: Give x and y for three or more training rows, and for two or more test rows.
      - if: diff(x) > 0
        say: List the training rows in rising order of x, with no value twice.
      - if: margin(-gains) > 0
        say: Two cutpoints tie as the best.
    require:
      - abs(gap) > 0.4*max(line_mse, tree_mse)
    symbols: {xbar: mean(x), ybar: ȳ, new_x: x, new_y: y, below: y, above: y, left: ȳL, right: ȳR, line: Line ŷ, leaf: Tree ŷ, line_mse: MSE(line), tree_mse: MSE(tree), gap: Difference}
    question:
      - A least squares line and a regression tree are fitted to the training set. The tree's only split is x < {cut}.
      - table: {Training x: x, Training y: y}
        across: true
      - table: {Test x: new_x, Test y: new_y}
        across: true
      - Calculate the test MSE of the tree less the test MSE of the line.
    steps:
      - name: xbar
        say: Both models are fitted to the training rows alone. The line needs their means.
        hint: Fit both models to the training rows alone, and then score them on the test rows.
        formula: sum(x)/len(x)
      - name: ybar
        say: ""
        formula: sum(y)/len(y)
      - name: b1
        say: The deviations of x from its mean give the slope.
        formula: sum((x - xbar)*y)/sum((x - xbar)^2)
      - name: line
        say: The line passes through those means. Predict the test rows with it.
        formula: ybar + b1*(new_x - xbar)
      - name: line_mse
        say: Average its squared misses.
        formula: mean((new_y - line)^2)
      - name: left
        say: The tree predicts the mean of the training responses on each side of its split.
        formula: mean(below)
      - name: right
        say: The right leaf has one prediction, however large x is.
        formula: mean(above)
      - name: leaf
        say: Each test row gets the mean of its side.
        formula: "[left, right][if(new_x < cut, 1, 2)]"
      - name: tree_mse
        say: Average the tree's squared misses.
        formula: mean((new_y - leaf)^2)
      - name: gap
        say: A positive difference favors the line, and a negative one the tree.
        formula: tree_mse - line_mse
        mistakes:
          - formula: line_mse - tree_mse
            say: You subtracted the tree's MSE from the line's.
          - formula: len(new_y)*(tree_mse - line_mse)
            say: That is the difference in sums of squares. Divide by the number of test rows.
          - formula: (sum((below - left)^2) + sum((above - right)^2) - ols(x, y).sse)/len(y)
            say: That is the difference in training MSE. Score both models on the test rows.
    answer: {value: gap, decimals: 2, choices: rounded}
    meaning: The model whose form is closer to the truth tends to win, a line for a slope and a tree for a jump.

  - id: statements-on-a-tree-and-a-plane
    title: Judge statements on a tree and a linear model
    difficulty: 2
    hidden:
      ages: integer(20, 69, 100)
      terms: integer(1, 15, 100)
      cost: >-
        15 + uniform(0.2, 0.4)*ages + uniform(0.5, 1.2)*terms + uniform(0, 10)*(ages > 45 and terms > 7) + normal(0, 3, 100)
      fit: pruned_tree(columns(ages, terms), cost, 4, 'regression')
    given:
      tree: fit | the tree's splits
      means: round(fit.mean[fit.variable == 0], 1) | the four leaves' predictions
      b: round(ols(columns(ages, terms), cost).coefficients, 2) | the intercept, and the slopes of Age and Term
      age: integer(24, 55) | the policy's age
      term: integer(2, 10) | the policy's term
      years: choice([5, 10]) | the rise in Age or Term that a statement is about | above 0
    let:
      now: tree_leaf(tree, [age, term])
      older: tree_leaf(tree, [age + years, term])
      longer: tree_leaf(tree, [age, term + years])
      line: round(b[1] + b[2]*age + b[3]*term, 6)
    valid:
      - if: len(means) == 4 and len(b) == 3
        say: Give four predictions and three coefficients.
    require:
      - abs(line - means[now]) > 0.3 and abs(means[longer] - means[now] - years*b[3]) > 0.3
      - abs(b[1] + 90*b[2] + b[3]*term - max(means)) > 0.3
    symbols: {means: leaf}
    question:
      - A linear model and a tree for claim cost are fitted to the same data.
      - math: \hat{y} = \val{b[1]} \val{b[2]:+} \, \text{Age} \val{b[3]:+} \, \text{Term}
      - tree: tree_drawing(tree, ['Age', 'Term'], paste(means))
      - A policy has Age {age} and Term {term}.
    hint: A slope applies everywhere. A tree's prediction moves only when a cutpoint is crossed.
    steps:
      - name: leaf
        symbol: Tree ŷ
        say: Follow the policy down the tree.
        formula: means[now]
    subject: the two models
    statements:
      - say: The linear model predicts a higher cost for this policy than the tree does.
        opposite: The tree predicts at least as high a cost for this policy as the linear model does.
        true_if: line > leaf
        why: The linear model gives {b[1] + b[2]*age + b[3]*term:2}, and the tree gives {means[now]}.
      - say: Adding {years} to its Age would leave the tree's prediction unchanged.
        opposite: Adding {years} to its Age would change the tree's prediction.
        true_if: means[older] == leaf
        why: At Age {age + years} the tree gives {means[older]}, against {means[now]} now.
      - say: Adding {years} to its Term would move the tree's prediction further than the linear model's.
        opposite: Adding {years} to its Term would move the linear model's prediction at least as far as the tree's.
        true_if: abs(means[longer] - leaf) > abs(years*b[3])
        why: The tree's moves by {abs(means[longer] - leaf)}, and the linear model's by {abs(years*b[3])}.
      - say: At Age 90 and the same Term, the linear model predicts more than the tree can for any policy.
        opposite: At Age 90 and the same Term, the linear model predicts no more than the tree's highest leaf.
        true_if: b[1] + 90*b[2] + b[3]*term > max(means)
        why: The linear model gives {b[1] + 90*b[2] + b[3]*term:2}, and the tree never gives more than {max(means)}.
facts:
  - id: tree-loses-to-line-on-linear-truth
    core: true
    right: When the true relationship is close to linear, linear regression tends to have a lower test error than a regression tree.
    wrong: When the true relationship is close to linear, a large regression tree tends to predict as well as linear regression does.
    why: The line has the right form and few parameters. The tree must imitate a slope with many steps.
    group: which-form-wins
  - id: thresholds-favor-tree
    core: true
    right: When the mean response jumps at a few thresholds, a tree tends to have less bias than a regression on the raw predictors.
    wrong: When the mean response jumps at a few thresholds, a tree tends to have more bias than a regression on the raw predictors.
    why: A tree's fit is a step function, so it can match the jumps. A plane cannot.
    group: which-form-wins
  - id: slanted-boundary-staircase
    core: true
    right: A classification tree generally needs more splits to follow a diagonal boundary than one parallel to an axis.
    wrong: A classification tree generally needs fewer splits to follow a diagonal boundary than one parallel to an axis.
    why: One split makes a boundary parallel to an axis. A diagonal has to be approximated by a staircase.
    group: boundary-shape
  - id: box-boundary-beats-logistic
    core: true
    right: If one class fills a box in the middle of two predictors' ranges, a tree can separate it but a linear boundary cannot.
    wrong: If one class fills a box in the middle of two predictors' ranges, a linear boundary can separate it as well as a tree can.
    why: A straight line cannot enclose anything. Four splits enclose a box.
    group: boundary-shape
  - id: tree-finds-interactions
    core: false
    right: A regression tree can capture an interaction without being given a product term, unlike a linear regression.
    wrong: A regression tree can capture an interaction once it is given a product term, but not otherwise.
    why: A split on one predictor inside a branch of another lets its effect differ between the branches.
    group: tree-interactions
  - id: stump-no-interaction
    core: false
    right: A regression tree needs at least two splits to represent an interaction between two predictors.
    wrong: A regression tree needs only one split to represent an interaction between two predictors.
    why: One split involves one predictor. An interaction needs a split on a second predictor below it.
    group: tree-interactions
  - id: tree-is-indicator-regression
    core: false
    right: With its regions held fixed, a regression tree gives the same fit as least squares on indicators of those regions.
    wrong: With its regions held fixed, a regression tree gives the same fit as least squares on the predictors in its splits.
    why: Least squares on a set of group indicators fits each group's mean, which is just what the leaves predict.
    group: tree-model-form
  - id: tree-piecewise-constant
    core: true
    right: A standard regression tree models the mean response as a piecewise constant function of the predictors.
    wrong: A standard regression tree models the mean response as a continuous, piecewise linear function of the predictors.
    why: Each leaf predicts one number, so the fit is flat within a region and jumps between regions.
    group: tree-model-form
  - id: linear-extrapolates
    core: false
    right: A linear regression can predict a value above every training response, but a regression tree cannot.
    wrong: A linear regression can predict a value above every training response, and so can a regression tree.
    why: A leaf's mean lies within the range of the training responses. A sloping line goes on without limit.
    group: tree-stays-in-range
  - id: compare-tree-linear-by-test
    core: true
    right: A tree and a linear model can be fairly compared for accuracy by their cross-validation errors on the same data.
    wrong: A tree and a linear model can be fairly compared for accuracy by their training errors on the same data.
    why: A large enough tree can drive its training error to nearly zero, whatever its worth on new data.
    group: comparing-fits
  - id: log-predictor-tree-vs-line
    core: false
    right: Replacing a positive predictor by its log can change a linear regression's fit to the training rows, but not a tree's.
    wrong: Replacing a positive predictor by its log usually changes the fit to the training rows of both a linear regression and a tree.
    why: The log keeps the order of the values, so the tree can form the same groups of training rows. A line depends on their spacing.
    group: tree-order-only
  - id: additive-truth-costs-tree
    core: false
    right: A response that is a sum of linear effects of many predictors usually takes a tree many leaves to approximate well.
    wrong: A response that is a sum of linear effects of many predictors usually takes a tree one leaf per predictor to fit well.
    why: Each predictor's effect must be rebuilt inside every branch of the others, so the leaves multiply.
    group: which-form-wins
  - id: constant-effect-linear
    core: false
    right: A one-unit rise in a predictor always moves the prediction by the same amount in a linear model with only first-order terms.
    wrong: A one-unit rise in a predictor always moves the prediction by the same amount in a regression tree with only one split.
    why: A slope applies everywhere. A tree's prediction moves only when the rise crosses a cutpoint.
    group: tree-model-form
  - id: tree-chosen-for-explanation
    core: true
    right: When a small tree and a linear model have nearly equal test errors, ease of explanation is a sound way to choose between them.
    wrong: When a small tree and a linear model have nearly equal test errors, lower training error is a sound way to choose between them.
    why: Accuracy is not the only goal, and an analyst may trade a little of it for clarity. Training error would just reward the closer fit to noise.
  - id: neither-tree-nor-line-always-wins
    core: true
    right: Whether a tree beats a linear model depends on the true relationship.
    wrong: A well-pruned tree beats a linear model whatever the true relationship.
    why: Each does best where its form is close to the truth, and pruning does not change a tree's form.
    group: which-form-wins
  - id: complex-truth-favors-tree
    core: true
    right: A tree may outperform linear regression when the relationship is highly non-linear.
    wrong: A tree needs a roughly linear relationship in order to outperform linear regression.
    why: Splits can follow jumps and interactions that a plane misses. On a linear relationship, the plane has the advantage.
    group: which-form-wins
  - id: tree-boundaries-parallel-to-axes
    core: true
    right: A standard tree's decision boundary is made of pieces parallel to the axes.
    wrong: A standard tree's decision boundary is made of straight pieces at any angle.
    why: Each split compares a single predictor with a cutpoint.
    group: boundary-shape
