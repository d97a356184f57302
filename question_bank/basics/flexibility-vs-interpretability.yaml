reading: ISL 2.1.3
subject: flexibility and interpretability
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
  restricts the coefficients, so it is less flexible. On this scale, no method is both highly
  flexible and highly interpretable. Asked only about trees, though, the exam accepts that they are
  easier to explain than a linear regression.
templates:
  - id: rank-methods-by-flexibility
    title: Rank three models by flexibility or interpretability
    formerly: [method-for-the-priority]
    kind: concept
    difficulty: 2
    cases:
      - name: lasso-to-boosting
        words:
          scale: flexibility
          low: The lasso, with a penalty large enough to drop some predictors
          middle: Least squares on all the predictors
          high: Boosting with many trees
          why: The lasso restricts the least squares coefficients, and boosting is not tied to a linear form at all.
      - name: subset-to-bagging
        words:
          scale: flexibility
          low: Subset selection that keeps 4 of the 20 predictors in a linear model
          middle: Least squares on all 20 predictors
          high: Bagging of deep trees on all 20 predictors
          why: Subset selection forces some coefficients to zero, and bagged trees are not tied to a linear form at all.
      - name: forest-to-lasso
        words:
          scale: interpretability
          low: A random forest on 40 predictors
          middle: Least squares on 40 predictors
          high: The lasso, keeping 5 of the 40 predictors
          why: A forest has no equation to read. Both linear models have one, and the lasso's is much shorter.
      - name: trees
        words:
          scale: interpretability
          low: Boosting with 2,000 trees of depth 4
          middle: A single tree with 30 leaves
          high: A single tree pruned to 4 leaves
          why: One tree can be drawn and followed, the more easily the smaller it is. A sum of thousands cannot.
      - name: neighbors
        words:
          scale: flexibility
          low: K-nearest neighbors with K = 50
          middle: K-nearest neighbors with K = 10
          high: K-nearest neighbors with K = 2
          why: The fewer neighbors are averaged, the more closely the fit can follow the data.
      - name: ridge
        words:
          scale: flexibility
          low: Ridge regression with λ = 100
          middle: Ridge regression with λ = 1
          high: Least squares on the same predictors
          why: A larger penalty restricts the coefficients more, and least squares is the case λ = 0.
      - name: added-terms
        words:
          scale: flexibility
          low: Least squares on X₁ and X₂
          middle: Least squares on X₁, X₂ and X₁X₂
          high: Least squares on X₁, X₂, X₁X₂, X₁² and X₂²
          why: Each added term lets the model take every shape that it could before, and more.
      - name: lasso-penalty
        words:
          scale: flexibility
          low: The lasso, with a penalty that sets every slope to zero
          middle: The lasso, with a penalty that sets half of the slopes to zero
          high: The lasso, with a penalty of zero
          why: The heaviest penalty leaves only a constant, and no penalty at all gives least squares.
    given:
      place: shuffle([1, 2, 3]) | the rank of each model in turn | whole, 1 to 3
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

  - id: statements-about-pairs-of-methods
    title: Statements that compare methods on the two scales
    kind: concept
    difficulty: 2
    hidden:
      unlike: "[[1, 3], [2, 3], [1, 4], [1, 5], [2, 5], [2, 6], [3, 4], [3, 5], [3, 6]]"
      picked: sample(unlike, 4)
    given:
      one: shuffle(picked[1]) | the two methods compared for flexibility | whole, 1 to 6
      two: shuffle(picked[2]) | the two methods compared for interpretability | whole, 1 to 6
      three: shuffle(picked[3]) | the two methods compared for inference | whole, 1 to 6
      four: shuffle(picked[4]) | the two methods compared for bias | whole, 1 to 6
      p: integer(20, 60) | the number of predictors | whole, at least 10
    let:
      name: "['the lasso', 'subset selection', 'least squares', 'bagging', 'boosting', 'a random forest']"
      level: "[1, 1, 2, 3, 3, 3]"
      nature: >-
        ['the lasso is a linear model with its coefficients held back', 'subset selection is a linear model on a few predictors',
        'least squares is a linear model with no restriction', 'bagging averages many large trees',
        'boosting adds up many trees', 'a random forest averages many large trees']
    valid:
      - if: len(one) == 2 and len(two) == 2 and len(three) == 2 and len(four) == 2
        say: Give two methods for each comparison.
      - if: spacing(level[one])*spacing(level[two])*spacing(level[three])*spacing(level[four]) > 0
        say: Methods 1 and 2 cannot be ranked against each other, and nor can 4, 5 and 6.
    question: >-
      An actuary has {p} predictors and a large sample, and the true f is far from linear. Least squares would use
      all the predictors, while the lasso and subset selection would keep only a few.
    subject: the methods that she could use
    hint: Put each method in one of three groups, which are restricted linear, linear, and many trees combined.
    statements:
      - say: She would get more flexibility from {name[one[1]]} than from {name[one[2]]}.
        true_if: level[one[1]] > level[one[2]]
        why: A method is more flexible if it can take more shapes. Here {nature[one[1]]}, and {nature[one[2]]}.
      - say: She would find {name[two[1]]} easier to interpret than {name[two[2]]}.
        true_if: level[two[1]] < level[two[2]]
        why: A short equation is the easiest to read, and many trees the hardest. Here {nature[two[1]]}, and {nature[two[2]]}.
        group: reading
      - say: She would find it easier to explain each predictor's role with {name[three[1]]} than with {name[three[2]]}.
        true_if: level[three[1]] < level[three[2]]
        why: The more restrictive method is the easier to explain. Here {nature[three[1]]}, and {nature[three[2]]}.
        group: reading
      - say: She should expect less bias from {name[four[1]]} than from {name[four[2]]}.
        true_if: level[four[1]] > level[four[2]]
        why: Bias tends to fall as flexibility rises. Here {nature[four[1]]}, and {nature[four[2]]}.
      - say: The most flexible method might not have the lowest test error.
        opposite: The most flexible method is sure to have the lowest test error.
        true_if: p > 0
        why: A flexible method can overfit, so only a test on new data can tell.
facts:
  - id: flexibility-costs-interpretability
    core: true
    right: Across learning methods, those with more flexibility tend to have less interpretability.
    wrong: Across learning methods, those with more flexibility tend to have more interpretability.
    why: The more shapes a fit can take, the harder it is to say what any one predictor does.
    group: flexibility-trade
  - id: restrictive-suits-inference
    core: true
    right: When inference is the main goal, a restrictive method is usually preferred to a highly flexible one.
    wrong: When inference is the main goal, the method with the lowest training error is usually the one preferred.
    why: Inference needs a fit in which each predictor's role can be seen, as it can in a linear model.
    group: flexibility-trade
  - id: lasso-less-flexible-than-ols
    core: true
    right: With a positive penalty, the lasso is less flexible than least squares on the same predictors.
    wrong: With a positive penalty, the lasso is more flexible than least squares on the same predictors.
    why: Both fit a linear model, but the penalty limits the values that the lasso's coefficients can take.
    group: restricted-linear-models
  - id: subset-less-flexible-than-ols
    core: true
    right: Least squares on all the predictors is more flexible than least squares on a chosen few of them.
    wrong: Least squares on all the predictors is less flexible than least squares on a chosen few of them.
    why: Dropping a predictor fixes its coefficient at zero. The full model can produce that fit and many others.
    group: restricted-linear-models
  - id: lasso-easier-to-read-than-ols
    core: true
    right: With many predictors, a lasso fit tends to be easier to interpret than a least squares fit on all of them.
    wrong: With many predictors, a lasso fit tends to be harder to interpret than a least squares fit on all of them.
    why: Both are linear equations, but the lasso's usually has fewer terms, since some coefficients are exactly zero.
    group: lasso-reads-easily
  - id: boosting-more-flexible-than-ols
    core: true
    right: Boosted trees are generally more flexible and less interpretable than a linear regression.
    wrong: Boosted trees are generally less flexible and less interpretable than a linear regression.
    why: A sum of many trees can follow curves and interactions, but has no coefficients to read.
    group: ensembles-on-the-scale
  - id: flexible-need-not-predict-best
    core: true
    right: When a very flexible method fits the training data better than a rigid one but predicts worse, the usual cause is overfitting.
    wrong: When a very flexible method fits the training data better than a rigid one but predicts worse, the usual cause is high bias.
    why: The flexible method has fitted noise. So even when only prediction matters, the most flexible method need not be best.
    group: flexibility-and-accuracy
  - id: flexible-needs-many-rows
    core: true
    right: A highly flexible method is more likely to pay off with many observations and few predictors than the reverse.
    wrong: A highly flexible method is most likely to pay off when there are too few observations to fit a linear model well.
    why: Plenty of data for each predictor keeps a flexible fit's variance in check.
    reading: ISL 2.2.2, 3.5
    group: flexibility-and-accuracy
  - id: flexibility-means-range-of-shapes
    core: true
    right: To call a method flexible is to say that its fitted curve can take many different forms.
    wrong: To call a method flexible is to say that its fitted curve changes little between samples.
    why: Flexibility is about the shapes within reach. It tends to make the estimate less stable, not more.
  - id: penalty-lowers-flexibility
    core: true
    right: Raising the lasso's penalty λ makes the fit less flexible, and tends to leave fewer predictors in it.
    wrong: Raising the lasso's penalty λ makes the fit more flexible, and tends to leave more predictors in it.
    why: At λ = 0 the lasso is least squares. A large enough λ leaves only the intercept.
    reading: ISL 6.2.2
    group: restricted-linear-models
  - id: pruning-trades-flexibility
    core: false
    right: Pruning a decision tree makes it less flexible and easier to interpret.
    wrong: Pruning a decision tree makes it more flexible and easier to interpret.
    why: Fewer leaves mean fewer distinct predictions, and fewer rules to read.
    reading: ISL 8.1.1
  - id: flexible-is-not-more-predictors
    core: false
    right: With only one predictor, KNN with K = 1 is more flexible than a least squares line.
    wrong: With only one predictor, KNN with K = 1 is less flexible than a least squares line.
    why: A line has two coefficients, while KNN with K = 1 follows every point. Flexibility is not a count of predictors.
  - id: bagging-flexible-hard-to-read
    core: true
    right: Bagging is high in flexibility and low in interpretability.
    wrong: Bagging is high in both flexibility and interpretability.
    why: It averages hundreds of trees. That can follow almost any shape, but leaves nothing simple to read.
    group: ensembles-on-the-scale
