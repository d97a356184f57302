reading: ISL 2.1.3
lesson: |
  A flexible method can produce many shapes for f. An interpretable one lets you see how each
  predictor is related to the response. As a rule, more of one means less of the other. From least
  flexible and easiest to read, to most flexible and hardest:

  - Subset selection and the lasso: a linear model, restricted, with some predictors dropped.
  - Least squares on all the predictors.
  - A single decision tree: not tied to a line, and still easy to draw.
  - Bagging, random forests and boosting: hundreds of trees combined.

  For inference, lean toward the top of the list. For prediction alone you are free to go down it,
  but a more flexible method may overfit, so it does not always predict better.

  The usual trap is the lasso. It is a cleverer method than least squares, but its penalty
  restricts the coefficients, so it is less flexible. A small tree bends the rule: it is often
  called easier to explain than a linear regression.
templates:
  - id: rank-methods-by-flexibility
    kind: concept
    difficulty: 2
    cases:
      - words:
          scale: flexibility
          low: The lasso, with a penalty large enough to drop some predictors
          middle: Least squares on all the predictors
          high: Boosting with many trees
          why: The lasso restricts the least squares coefficients, and boosting is not tied to a linear form at all.
      - words:
          scale: flexibility
          low: Subset selection that keeps 4 of the 20 predictors in a linear model
          middle: Least squares on all 20 predictors
          high: Bagging of deep trees on all 20 predictors
          why: Subset selection forces some coefficients to zero, and bagged trees are not tied to a linear form at all.
      - words:
          scale: interpretability
          low: A random forest on 40 predictors
          middle: Least squares on 40 predictors
          high: The lasso, keeping 5 of the 40 predictors
          why: A forest has no equation to read. Both linear models have one, and the lasso's is much shorter.
      - words:
          scale: interpretability
          low: Boosting with 2,000 trees of depth 4
          middle: A single tree with 30 leaves
          high: A single tree pruned to 4 leaves
          why: One tree can be drawn and followed, the more easily the smaller it is. A sum of thousands cannot.
      - words:
          scale: flexibility
          low: K-nearest neighbors with K = 50
          middle: K-nearest neighbors with K = 10
          high: K-nearest neighbors with K = 2
          why: The fewer neighbors are averaged, the more closely the fit can follow the data.
      - words:
          scale: flexibility
          low: Ridge regression with λ = 100
          middle: Ridge regression with λ = 1
          high: Least squares on the same predictors
          why: A larger penalty restricts the coefficients more, and least squares is the case λ = 0.
      - words:
          scale: flexibility
          low: Least squares on X₁ and X₂
          middle: Least squares on X₁, X₂ and X₁X₂
          high: Least squares on X₁, X₂, X₁X₂, X₁² and X₂²
          why: Each added term lets the model take every shape that it could before, and more.
      - words:
          scale: flexibility
          low: The lasso, with a penalty that sets every slope to zero
          middle: The lasso, with a penalty that sets half of the slopes to zero
          high: The lasso, with a penalty of zero
          why: The heaviest penalty leaves only a constant, and no penalty at all gives least squares.
    given:
      place: shuffle([1, 2, 3])
    valid:
      - if: len(place) == 3 and all(member([1, 2, 3], place))
        say: Give 1, 2 and 3 in some order.
    let:
      methods: "concat(low, middle, high)[place]"
      names: paste('Model ', seq(1, 3))
      orders: rankings(names)
    question:
      - Three models are fitted to the same data.
      - rows:
          - [Model, Method]
          - ["1", "{methods[1]}"]
          - ["2", "{methods[2]}"]
          - ["3", "{methods[3]}"]
      - Rank the models by {scale}, from least to most.
    hint: A restriction on the fit lowers flexibility, and usually makes the model easier to read.
    steps:
      - {name: ranked, say: "{why}", ask: "What is the order?", formula: "ranking(names, place)"}
    answer: {value: ranked, options_from: orders}

  - id: method-for-the-priority
    difficulty: 2
    situations:
      - situation: >-
          A regulator wants a linear equation that uses only a handful of the 80 available predictors,
          chosen by the fitting method.
        answer: The lasso
        because: Its penalty sets some coefficients to exactly zero, which leaves a short linear equation.
      - situation: >-
          There are more predictors than observations. An actuary wants coefficients to report, and wants
          most of them to be exactly zero.
        answer: The lasso
        because: >-
          It works with more predictors than observations, and unlike ridge regression it drops
          predictors.
      - situation: >-
          Only accuracy matters. The sample is very large, and the response depends on many predictors
          through curves and interactions of unknown form.
        answer: Boosted trees
        because: >-
          With plenty of data and no need to explain, a flexible ensemble can find structure that a linear
          model or one small tree would miss.
      - situation: >-
          On a very large sample, linear models and a small tree all underfit badly. The manager will
          accept a black box to get the lowest test error.
        answer: Boosted trees
        because: Underfitting calls for more flexibility, and the loss of interpretability is acceptable here.
      - situation: >-
          Claims staff want a short chart of yes-or-no questions that leads to an estimate, with no
          arithmetic.
        answer: A pruned tree
        because: >-
          A small tree is just such a chart. The linear methods need arithmetic, and an ensemble has too
          many trees to follow.
      - situation: >-
          The relationship is linear in four predictors, and there are 5,000 observations. An actuary
          wants an unbiased estimate and a t test of each effect.
        answer: Least squares
        because: >-
          With the right form it is unbiased and has standard tests. A penalty would bias the estimates,
          and trees have no coefficients.
      - situation: >-
          An actuary wants a linear equation that keeps all 40 of her highly correlated predictors. She
          will accept some bias in return for steadier coefficients.
        answer: Ridge regression
        because: It gives up some flexibility by shrinking the coefficients, but unlike the lasso it drops none.
    question:
      - "{situation}"
      - Determine which method best meets this need.
    hint: Decide first whether the model must be read, and in what form.
    options: [The lasso, Ridge regression, Least squares, A pruned tree, Boosted trees]
facts:
  - id: flexibility-costs-interpretability
    right: Across learning methods, those with more flexibility tend to have less interpretability.
    wrong: Across learning methods, those with more flexibility tend to have more interpretability.
    why: The more shapes a fit can take, the harder it is to say what any one predictor does.
    group: flexibility-trade
  - id: restrictive-suits-inference
    right: When inference is the main goal, a restrictive method is usually preferred to a highly flexible one.
    wrong: When inference is the main goal, a highly flexible method is usually preferred to a restrictive one.
    why: Inference needs a fit in which each predictor's role can be seen, as it can in a linear model.
    group: flexibility-trade
  - id: lasso-less-flexible-than-ols
    right: With a positive penalty, the lasso is less flexible than least squares on the same predictors.
    wrong: With a positive penalty, the lasso is more flexible than least squares on the same predictors.
    why: Both fit a linear model, but the penalty limits the values that the lasso's coefficients can take.
    group: restricted-linear-models
  - id: subset-less-flexible-than-ols
    right: Least squares on all the predictors is more flexible than least squares on a chosen few of them.
    wrong: Least squares on all the predictors is less flexible than least squares on a chosen few of them.
    why: Dropping a predictor fixes its coefficient at zero. The full model can produce that fit and many others.
    group: restricted-linear-models
  - id: lasso-easier-to-read-than-ols
    right: With many predictors, a lasso fit tends to be easier to interpret than a least squares fit on all of them.
    wrong: With many predictors, a lasso fit tends to be harder to interpret than a least squares fit on all of them.
    why: Both are linear equations, but the lasso's usually has fewer terms, since some coefficients are exactly zero.
    group: lasso-reads-easily
  - id: boosting-more-flexible-than-ols
    right: Boosted trees are generally more flexible and less interpretable than a linear regression.
    wrong: Boosted trees are generally less flexible and less interpretable than a linear regression.
    why: A sum of many trees can follow curves and interactions, but has no coefficients to read.
    group: ensembles-on-the-scale
  - id: flexible-need-not-predict-best
    right: When a very flexible method fits the training data better than a rigid one but predicts worse, the usual cause is overfitting.
    wrong: When a very flexible method fits the training data better than a rigid one but predicts worse, the usual cause is high bias.
    why: The flexible method has fitted noise. So even when only prediction matters, the most flexible method need not be best.
    group: flexibility-and-accuracy
  - id: flexible-needs-many-rows
    right: A highly flexible method is more likely to pay off with many observations and few predictors than the reverse.
    wrong: A highly flexible method is more likely to pay off with few observations and many predictors than the reverse.
    why: Plenty of data for each predictor keeps a flexible fit's variance in check.
    reading: ISL 2.2.2, 3.5
    group: flexibility-and-accuracy
  - id: flexibility-means-range-of-shapes
    right: To call a method flexible is to say that its fitted curve can take many different forms.
    wrong: To call a method flexible is to say that its fitted curve changes little between samples.
    why: Flexibility is about the shapes within reach. It tends to make the estimate less stable, not more.
  - id: penalty-lowers-flexibility
    right: Raising the lasso's penalty λ makes the fit less flexible, and tends to leave fewer predictors in it.
    wrong: Raising the lasso's penalty λ makes the fit more flexible, and tends to leave more predictors in it.
    why: At λ = 0 the lasso is least squares. A large enough λ leaves only the intercept.
    reading: ISL 6.2.2
    group: restricted-linear-models
  - id: pruning-trades-flexibility
    right: Pruning a decision tree makes it less flexible and easier to interpret.
    wrong: Pruning a decision tree makes it more flexible and easier to interpret.
    why: Fewer leaves mean fewer distinct predictions, and fewer rules to read.
    reading: ISL 8.1.1
  - id: added-terms-raise-flexibility
    right: Adding squared and interaction terms to a regression makes it more flexible, but not nonlinear in its coefficients.
    wrong: Adding squared and interaction terms to a regression makes it nonlinear in its coefficients, but not more flexible.
    why: The fit can now bend, but the model is still linear in its coefficients.
    reading: ISL 3.3.2
  - id: flexible-is-not-more-predictors
    right: With only one predictor, KNN with K = 1 is more flexible than a least squares line.
    wrong: With only one predictor, KNN with K = 1 is less flexible than a least squares line.
    why: A line has two coefficients, while KNN with K = 1 follows every point. Flexibility is not a count of predictors.
