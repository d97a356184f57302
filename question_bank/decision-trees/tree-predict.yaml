reading: ISL 8.1.1-8.1.2
lesson: |
  To predict from a tree, start at the root, which is drawn at the top. At each split, take the
  branch whose condition the observation meets, and go on until you reach a leaf (a terminal
  node). The leaf holds the prediction: a mean for a regression tree, a class for a
  classification tree. Nothing is added up along the way, and predictors that are not on the
  route play no part.

  Read the branch labels every time. ISL sends "less than" to the left, but other drawings send
  it to the right, or ask a question at the node and mark the branches Yes and No. A value equal
  to the cutpoint goes with ≥, not with <.

  If the tree was fitted to the log of the response, its leaves are logs too. Exponentiate
  each leaf before you compare or subtract predictions.
symbols: {fit: ŷ, y: y, mse: MSE}
templates:
  - id: tree-follow-one
    given:
      tree: random_tree(integer(5, 6), [[30, 40, 50], [4, 7, 10], [8, 12, 16]])
      values: 10*sample(seq(25, 95), sum(tree.variable == 0))
      x: "[integer(22, 60), integer(1, 13), integer(4, 20)]"
      flipped: integer(0, 1)
      asks: integer(0, 1)
    let:
      names: "['Age', 'Car', 'Miles']"
    valid:
      - if: len(x) == 3
        say: Give three predictor values.
    question:
      - >-
        This regression tree predicts annual claim cost from the driver's age (Age), the car's
        age (Car) and thousands of miles driven (Miles).
      - tree: tree_drawing(tree, names, paste(values), flipped, asks)
      - Determine the prediction for a policy with Age = {x[1]}, Car = {x[2]} and Miles = {x[3]}.
    steps:
      - name: fit
        say: "From the root, the policy meets these conditions in turn: {tree_route(tree, names, x)}."
        hint: Start at the top, and read each branch's label before you take it.
        ask: Follow the policy from the root to a leaf, and read the leaf.
        formula: values[tree_leaf(tree, x)]
        mistakes:
          - formula: values[tree_leaf(tree, x, 1)]
            say: That leaf is reached by taking the other branch at every split. Check which way the labels point.
          - formula: values[tree_leaf(tree, x[[1, 3, 2]])]
            say: That is the leaf for a policy with the values of Car and Miles swapped.
    answer: {value: fit, among: values}
    meaning: Every policy that meets those conditions gets the same prediction, {fit}.

  - id: tree-rank-three
    difficulty: 2
    given:
      young: integer(24, 30)
      old: integer(6, 10)
      values: 10*sample(seq(30, 120), 5)
      age: integer(young - 6, young + 8, 3)
      car: integer(old - 4, old + 4, 3)
      area: choice(['Rural', 'Suburb', 'City'], 3)
      use: choice(['Work', 'Leisure'], 3)
    let:
      policy: "['I', 'II', 'III']"
    valid:
      - if: member(area, ['Rural', 'Suburb', 'City']) and member(use, ['Work', 'Leisure'])
        say: Area is Rural, Suburb or City, and use is Work or Leisure.
      - if: spacing(fit) > 0
        say: Two policies have the same prediction, so they cannot be ranked.
    question:
      - This regression tree predicts annual claim cost. Age is the driver's age, and Car is the car's.
      - tree:
          Age ≥ {young}:
            Car < {old}: "{values[1]}"
            Car ≥ {old}: "{values[2]}"
          Age < {young}:
            Rural: "{values[3]}"
            Suburb, City:
              Work: "{values[4]}"
              Leisure: "{values[5]}"
      - table: {Policy: policy, Age: age, Car: car, Area: area, Use: use}
      - Rank the three policies by predicted cost.
    steps:
      - name: fit
        say: >-
          Age decides the first branch. From {young} up, only Car matters. Below {young}, look at
          the area and then, outside rural areas, at the use.
        formula: >-
          values[if(age >= young, if(car < old, 1, 2), if(area == 'Rural', 3, if(use == 'Work', 4, 5)))]
        over: policy
        mistakes:
          - formula: >-
              values[if(age < young, if(car < old, 1, 2), if(area == 'Rural', 3, if(use == 'Work', 4, 5)))]
            say: You sent the younger drivers left. In this drawing the left branch is Age ≥ {young}.
          - formula: >-
              values[if(age > young, if(car <= old, 1, 2), if(area == 'Rural', 3, if(use == 'Work', 4, 5)))]
            say: A value equal to the cutpoint takes the ≥ branch.
      - name: ranked
        say: From lowest to highest, the order is {ranked}.
        formula: ranking(policy, fit)
    answer: {value: ranked, options_from: rankings(policy)}
    meaning: A tree can use different predictors for different policies, and so captures interactions.

  - id: tree-log-leaves-difference
    difficulty: 2
    given:
      tree: random_tree(5, [[35, 45, 55], [3, 6, 9], [4, 8, 12]])
      values: round(sample(seq(60, 88), 5)/10 + uniform(0, 0.06, 5), 2)
      age: integer(28, 62, 2)
      delay: integer(1, 12, 2)
      weeks: integer(1, 15, 2)
      flipped: integer(0, 1)
    let:
      names: "['Age', 'Delay', 'Weeks']"
      x: columns(age, delay, weeks)
      claim: seq(1, 2)
    valid:
      - if: len(age) == 2
        say: Give the predictors of two claims.
    require:
      - logs[1] != logs[2]
    symbols: {logs: leaf, gap: Difference}
    question:
      - This regression tree was fitted to the natural logarithm of the cost of an injury claim.
      - tree: tree_drawing(tree, names, digits(values, 2), flipped, 1)
      - table: {Claim: claim, Age: age, Delay: delay, Weeks: weeks}
      - >-
        Predictions are converted to costs by exponentiating, with no other adjustment. Calculate
        the absolute difference between the two predicted costs.
    steps:
      - name: logs
        say: Follow each claim to its leaf.
        formula: values[tree_leaf(tree, x)]
        decimals: 2
        show:
          - table: {Claim: claim, Route: "tree_route(tree, names, x)"}
        mistakes:
          - formula: values[tree_leaf(tree, x, 1)]
            say: You took the other branch at every split. Check which way the labels point.
      - name: gap
        say: The leaves are logs, so exponentiate each before subtracting.
        formula: abs(exp(logs[1]) - exp(logs[2]))
        mistakes:
          - formula: exp(abs(logs[1] - logs[2]))
            say: You exponentiated the difference of the logs, which gives the ratio of the costs.
          - formula: abs(logs[1] - logs[2])
            say: That is the difference of the logs, not of the costs.
    answer: {value: gap, decimals: 1, range: ["min(gap, 30)", null]}
    meaning: The predicted costs are {exp(logs[1]):0} and {exp(logs[2]):0}.

  - id: tree-test-mse
    difficulty: 2
    given:
      tree: random_tree(4, [[3, 5, 7], [3, 5, 7]])
      values: sample(seq(12, 40), 4)
      x1: integer(1, 9, 4)
      x2: integer(1, 9, 4)
      y: whole(values[tree_leaf(tree, columns(x1, x2))] + sample([-7, -5, -4, -3, -2, 1, 2, 3, 4, 6], 4))
      flipped: integer(0, 1)
    let:
      names: "['X1', 'X2']"
      x: columns(x1, x2)
    valid:
      - if: len(y) == len(x1)
        say: Give one response for each test observation.
    require:
      - len(unique(fit)) >= 3
    question:
      - You are given a fitted regression tree and a test set.
      - tree: tree_drawing(tree, names, paste(values), flipped)
      - table: {X1: x1, X2: x2, Y: y}
        across: true
      - Calculate the test mean squared error.
    steps:
      - name: fit
        say: Follow each observation to its leaf.
        formula: values[tree_leaf(tree, x)]
        show:
          - table: {X1: x1, X2: x2, Route: "tree_route(tree, names, x)"}
        mistakes:
          - formula: values[tree_leaf(tree, x, 1)]
            say: You took the other branch at every split. Check which way the labels point.
      - name: mse
        say: Average the squared errors.
        formula: mean((y - fit)^2)
        mistakes:
          - formula: sum((y - fit)^2)
            say: That is the sum of the squared errors. Divide by the number of observations.
          - formula: sum((y - fit)^2)/(len(y) - 1)
            say: You divided by n - 1. A test MSE divides by n.
          - formula: mean(abs(y - fit))
            say: That is the mean absolute error. Square each error.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: The leaves were fixed by the training data, so the test responses do not change them.
facts:
  - id: tree-prediction-from-leaf
    right: A regression tree's prediction for an observation is the mean response of the last node on its route.
    wrong: A regression tree's prediction for an observation is the average of the means of the nodes on its route.
    why: The internal nodes only direct the observation. The leaf that it reaches supplies the whole prediction.
  - id: tree-off-route-predictor
    right: Changing a predictor that appears in no split on an observation's route must leave a tree's prediction for it as it was.
    wrong: Changing a predictor that appears in no split on an observation's route may alter a tree's prediction for it.
    why: A prediction moves only when a change carries the observation across a cutpoint on its own route.
  - id: tree-distinct-predictions
    right: A regression tree with six leaves gives at most six different predicted values.
    wrong: A regression tree with six splits gives at most six different predicted values.
    why: Each leaf has one prediction, and six splits make seven leaves.
  - id: tree-beyond-training-range
    right: As its one predictor rises beyond the largest training value, a regression tree's prediction stays constant.
    wrong: As its one predictor rises beyond the largest training value, a regression tree's prediction follows the trend.
    why: Every value above the highest cutpoint lands in the same leaf, so a tree does not extend a trend.
    group: tree-stays-in-range
  - id: tree-one-leaf-each
    group: tree-one-route
    right: An observation with no missing values reaches exactly one leaf, even if a predictor is used in several splits.
    wrong: An observation with no missing values can reach more than one leaf if a predictor is used in several splits.
    why: The two branches of each split do not overlap and cover every value, so there is one route.
  - id: tree-one-route-a-leaf
    group: tree-one-route
    right: In one decision tree, two observations that reach the same leaf must have come by the same route.
    wrong: In one decision tree, two observations that reach the same leaf may have come by different routes.
    why: Branches never rejoin, so there is just one route from the root to each leaf.
