reading: ISL 8.1.3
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

  - id: tree-or-line-from-plot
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
    difficulty: 2
    given:
      cuts: "[integer(25, 35), integer(50, 65)]"
      means: 10*sample(seq(30, 90), 3)
      flipped: integer(0, 1)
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
    answer: {value: b2, decimals: 0, range: [-max(means), max(means)]}
    meaning: Once its regions are fixed, a tree is a linear regression on indicators. What it adds is the search for the regions.
facts:
  - id: tree-loses-to-line-on-linear-truth
    right: When the true relationship is close to linear, linear regression tends to have a lower test error than a regression tree.
    wrong: When the true relationship is close to linear, a regression tree tends to have a lower test error than linear regression.
    why: The line has the right form and few parameters. The tree must imitate a slope with many steps.
    group: which-form-wins
  - id: thresholds-favor-tree
    right: When the mean response jumps at a few thresholds, a tree tends to have less bias than a regression on the raw predictors.
    wrong: When the mean response jumps at a few thresholds, a tree tends to have more bias than a regression on the raw predictors.
    why: A tree's fit is a step function, so it can match the jumps. A plane cannot.
    group: which-form-wins
  - id: slanted-boundary-staircase
    right: A classification tree generally needs more splits to follow a diagonal boundary than one parallel to an axis.
    wrong: A classification tree generally needs fewer splits to follow a diagonal boundary than one parallel to an axis.
    why: One split makes a boundary parallel to an axis. A diagonal has to be approximated by a staircase.
    group: boundary-shape
  - id: box-boundary-beats-logistic
    right: If one class fills a box in the middle of two predictors' ranges, a tree can separate it but a linear boundary cannot.
    wrong: If one class fills a disk in the middle of two predictors' ranges, a linear boundary can separate it but a tree cannot.
    why: A straight line cannot enclose anything. Four splits enclose a box, and more can approximate a disk.
    group: boundary-shape
  - id: tree-finds-interactions
    right: A regression tree can capture an interaction without being given a product term, unlike a linear regression.
    wrong: A linear regression can capture an interaction without being given an extra term, unlike a regression tree.
    why: A split on one predictor inside a branch of another lets its effect differ between the branches.
    group: tree-interactions
  - id: stump-no-interaction
    right: A regression tree needs at least two splits to represent an interaction between two predictors.
    wrong: A regression tree needs only one split to represent an interaction between two predictors.
    why: One split involves one predictor. An interaction needs a split on a second predictor below it.
    group: tree-interactions
  - id: tree-is-indicator-regression
    right: With its regions held fixed, a regression tree gives the same fit as least squares on indicators of those regions.
    wrong: With its regions held fixed, a regression tree gives the same fit as least squares on the predictors in its splits.
    why: Least squares on a set of group indicators fits each group's mean, which is just what the leaves predict.
    group: tree-model-form
  - id: tree-piecewise-constant
    right: A standard regression tree models the mean response as a piecewise constant function of the predictors.
    wrong: A standard regression tree models the mean response as a continuous, piecewise linear function of the predictors.
    why: Each leaf predicts one number, so the fit is flat within a region and jumps between regions.
    group: tree-model-form
  - id: linear-extrapolates
    right: A linear regression can predict a value above every training response, but a regression tree cannot.
    wrong: A regression tree can predict a value above every training response, but a linear regression cannot.
    why: A leaf's mean lies within the range of the training responses. A sloping line goes on without limit.
    group: tree-stays-in-range
  - id: compare-tree-linear-by-test
    right: A tree and a linear model can be fairly compared for accuracy by their cross-validation errors on the same data.
    wrong: A tree and a linear model can be fairly compared for accuracy by their training errors on the same data.
    why: A large enough tree can drive its training error to nearly zero, whatever its worth on new data.
    group: comparing-fits
  - id: log-predictor-tree-vs-line
    right: Replacing a positive predictor by its log can change a linear regression's fit to the training rows, but not a tree's.
    wrong: Replacing a positive predictor by its log can change a tree's fit to the training rows, but not a linear regression's.
    why: The log keeps the order of the values, so the tree can form the same groups of training rows. A line depends on their spacing.
    group: tree-order-only
  - id: additive-truth-costs-tree
    right: A response that is a sum of linear effects of many predictors usually takes a tree many leaves to approximate well.
    wrong: A response that is a sum of linear effects of many predictors usually takes a tree one leaf per predictor to fit well.
    why: Each predictor's effect must be rebuilt inside every branch of the others, so the leaves multiply.
    group: which-form-wins
  - id: constant-effect-linear
    right: A one-unit rise in a predictor always moves the prediction by the same amount in a linear model with only first-order terms.
    wrong: A one-unit rise in a predictor always moves the prediction by the same amount in a regression tree with only one split.
    why: A slope applies everywhere. A tree's prediction moves only when the rise crosses a cutpoint.
    group: tree-model-form
  - id: linear-model-can-bend
    right: Given suitable transformed predictors, a linear regression can fit a curved relationship with no jumps.
    wrong: Given suitable transformed predictors, a regression tree can fit a curved relationship with no jumps.
    why: A linear model need only be linear in its coefficients. A tree's fit is made of flat steps, however the predictors are transformed.
    group: tree-model-form
  - id: tree-chosen-for-explanation
    right: When a small tree and a linear model have nearly equal test errors, ease of explanation is a sound way to choose between them.
    wrong: When a small tree and a linear model have nearly equal test errors, lower training error is a sound way to choose between them.
    why: Accuracy is not the only goal, and an analyst may trade a little of it for clarity. Training error would just reward the closer fit to noise.
