values:
  age: grid(20, 75, 11)
  u: (age - 47.5)/27.5
  cost: normal(30 - 0.12*age, 4)
  line: ols(age, cost)
  fine: grid(-1, 1, 90)
  wiggle: columns(1 + 0*fine, powers(fine, 8)) @ ols(powers(u, 8), cost).coefficients
  turns: sum(abs(diff(sign(diff(wiggle)))))/2
require:
  - line.coefficients[2] < -0.1 and turns >= 6 and max(wiggle) - min(wiggle) < 22
mentions: [least squares, linear regression model, subset selection, lasso, ridge regression, decision tree, leaf, pruning, bagging,
  random forest, boosting, K-nearest neighbors, interaction]
pages:
  - title: Can you explain your model?
    teaches: [flexibility-means-range-of-shapes, flexibility-costs-interpretability]
    defines:
      - term: interpretability
        also: [interpretable]
        means: How easily a person can see from a fitted model how each predictor is related to the response.
        everyday: true
    body: |
      A regulator asks why your model charges one driver more than another. "The computer said so" will not
      do. So far we have judged a model only by its test error, but often it must also be understood.

      A model is interpretable if you can see how each predictor is related to the response. A method is
      flexible if it can produce many different shapes for f. One that can produce only a few is called
      restrictive.

      The two qualities pull against each other. A line can say only one thing, so it is easy to say what it
      said. The more shapes a fit can take, the longer its description becomes. As a rule, more flexibility
      means less interpretability.

  - title: One sentence, or many
    body:
      - plot:
          - {x: age, y: cost}
          - {x: age, y: line.fitted, style: line, label: Line}
          - {x: 47.5 + 27.5*fine, y: wiggle, style: line, label: Degree 8}
        x_label: Age
        y_label: Cost
        caption: >-
          The line says that cost falls by {-line.coefficients[2]:2} for each year of age. The curve changes direction
          {turns} times, and has no such summary. Now imagine that with forty predictors.

  - title: A first look at the methods
    teaches: [lasso-less-flexible-than-ols, subset-less-flexible-than-ols, lasso-easier-to-read-than-ols, boosting-more-flexible-than-ols, bagging-flexible-hard-to-read]
    body: |
      The exam asks you to place methods on these two scales. Each gets its own lessons later, and one idea
      apiece is enough for now.

      Start from least squares. It fits a linear equation, with one coefficient for each predictor. That is
      fairly rigid, and easy to read. You can restrict it further in two ways.

      - Subset selection keeps only some of the predictors, which fixes the other coefficients at zero.
      - The lasso pulls the coefficients toward zero, and sets some exactly to zero.

      Both are less flexible than least squares. They leave a shorter equation, so they are easier to read.

      Or you can give up the equation.

      - A decision tree asks yes-or-no questions that sort the observations into groups, and predicts one value
        for each group. It is not tied to a line.
      - Bagging, random forests and boosting combine hundreds of trees. They can follow almost any shape, but
        nobody can read hundreds of trees.

  - title: The two scales
    teaches: [statements-about-pairs-of-methods]
    defines:
      - term: generalized additive model
        also: [GAM]
        means: A model that adds up one curve for each predictor, which is more flexible than a linear model and somewhat harder to interpret.
    body:
      - rows:
          - [Method, Flexibility, Interpretability]
          - ["Subset selection, the lasso", Lowest, Highest]
          - [Least squares, Low, High]
          - ["One tree, a generalized additive model", Middle, Middle]
          - ["Bagging, random forests, boosting", High, Low]
          - ["Support vector machines, deep learning", High, Lowest]
      - |
        A generalized additive model (GAM) gives each predictor its own curve in place of a slope. For it, and
        for the last row, you need know only their places here.

        Read down the table, and bias tends to fall while variance rises. Notice that no method is high on both
        scales, and the exam keys it that way.

        The order is a rough guide. A small tree is very easy to follow, and when a question is about trees
        alone, the exam accepts that they are easier to explain than linear regression.

  - check: statements-about-pairs-of-methods

  - title: Flexibility within one method
    teaches: [rank-methods-by-flexibility, penalty-lowers-flexibility, pruning-trades-flexibility, flexible-is-not-more-predictors]
    body:
      - Most methods also have a dial of their own. Some dials run backward, so think about what turning one does.
      - rows:
          - [Dial, Turning it up, Flexibility]
          - [Terms in an equation, "Adds powers, or products of predictors", Rises]
          - [Leaves of a tree, Makes more groups, Rises]
          - [Neighbors K, Averages more responses, Falls]
          - [Penalty λ, Pulls the slopes harder toward zero, Falls]
      - |
        The penalty λ (lambda) belongs to the lasso, and to ridge regression, which pulls in the same way but
        drops no predictors. At λ = 0 both are just least squares. As λ grows, the lasso tends to keep fewer
        predictors, and in the end it keeps none.

        Cutting a tree back to fewer leaves is called pruning. It makes the tree less flexible, and easier to read.

        Flexibility is not a count of predictors. With one predictor, copying the nearest response (K = 1) is
        far more flexible than a line.

  - check: rank-methods-by-flexibility

  - title: Which should you choose?
    teaches: [restrictive-suits-inference, flexible-need-not-predict-best, flexible-needs-many-rows]
    body:
      - |
        If the goal is inference, prefer a restrictive method. You need to see each predictor's role.

        If the goal is only prediction, you are free to use a flexible one. It is most likely to pay when f is far
        from linear, the noise is small, and there are many observations and few predictors.
      - trap: If only accuracy matters, take the most flexible method.
        tempts: interpretability seemed to be the only thing that you gave up.
        truth: >-
          You also take on variance. A flexible method can overfit, so that it matches the training data better
          than a rigid one and still predicts worse.
      - trap: The lasso is more flexible than least squares.
        tempts: it is newer and cleverer, and has a dial to turn.
        truth: The dial only restricts. The lasso fits the same linear form, with less freedom.

  - check: lasso-less-flexible-than-ols
