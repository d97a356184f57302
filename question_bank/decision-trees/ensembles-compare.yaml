reading: ISL 8.2.1-8.2.3
lesson: |
  All three methods combine many trees, for regression or classification, and give up the simple
  diagram of one tree for better predictions. They differ in how the trees are made.

  - Bagging grows deep trees separately, each on a bootstrap sample, and averages them. It
    reduces variance.
  - A random forest does the same, but each split sees only m of the p predictors. The trees are
    less correlated, so the variance usually falls further.
  - Boosting grows small trees in sequence, each on the residuals so far, and adds them up after
    shrinking them. It takes no bootstrap samples, and mainly reduces bias.

  So only bagging and forests have out-of-bag error and can grow their trees in parallel. Only
  boosting can overfit through too many trees, so only there must their number be tuned with care.
  None of the three is best on every data set: compare them by test error.
templates:
  - id: ensemble-which-methods
    situations:
      - situation: grows each tree on a bootstrap sample
        answer: Bagging and the random forest only
        because: >-
          Bagging and forests resample the observations. Boosting keeps them all and changes the response
          to the residuals.
      - situation: can grow all its trees at the same time on separate computers
        answer: Bagging and the random forest only
        because: Only a boosted tree needs the results of the trees before it.
      - situation: provides an out-of-bag estimate of test error
        answer: Bagging and the random forest only
        because: Out-of-bag observations come from bootstrap sampling, which boosting does not use.
      - situation: typically uses deep unpruned trees
        answer: Bagging and the random forest only
        because: Averaging needs trees of low bias. Boosting lowers bias gradually, so small trees are enough.
      - situation: can overfit as a result of using too many trees
        answer: Boosting only
        because: >-
          Each boosted tree fits the training data further. In the other two, more trees only steady an
          average.
      - situation: fits each tree using the results of the earlier trees
        answer: Boosting only
        because: Boosting fits residuals. The other two grow each tree without regard to the rest.
      - situation: has a learning rate to be chosen
        answer: Boosting only
        because: Only boosting shrinks each tree by a factor λ.
      - situation: bars some of the predictors from each split
        answer: The random forest only
        because: Drawing m of the p predictors at each split is what defines a random forest.
      - situation: uses both resampled observations and sampled predictors
        answer: The random forest only
        because: Bagging samples only the observations, and boosting samples neither.
      - situation: resamples the observations but lets every split consider every predictor
        answer: Bagging only
        because: A forest restricts the predictors, and boosting does not resample.
      - situation: can be used for both regression and classification
        answer: All three
        because: Each has a version for a numeric response and one for classes.
      - situation: can rank the predictors by importance
        answer: All three
        because: In any collection of trees, the gains from the splits can be totaled by predictor.
    question: >-
      Consider bagging, a random forest with fewer candidates per split than predictors, and boosting,
      each in its basic textbook form. Determine which of them {situation}.
    hint: For each method, recall what data a tree is fitted to and how the trees are combined.
    options:
      - Bagging only
      - The random forest only
      - Boosting only
      - Bagging and the random forest only
      - All three

  - id: ensemble-method-for-need
    situations:
      - situation: >-
          Underwriters must be able to trace each decision by hand on one small diagram, even at some cost
          in accuracy.
        answer: One pruned tree
        because: Only a single small tree can be drawn and followed. An ensemble has hundreds.
      - situation: >-
          Bagged trees turned out nearly alike because one predictor dominates. The replacement must still
          give out-of-bag error.
        answer: A random forest with small m
        because: >-
          Sampling the predictors decorrelates the trees, and the bootstrap samples still leave
          observations out of bag.
      - situation: >-
          There are hundreds of strongly correlated predictors. Accuracy matters most, and the trees must
          be grown in parallel.
        answer: A random forest with small m
        because: >-
          Boosting is sequential. Of the parallel methods, a forest with a small m suits many correlated
          predictors.
      - situation: >-
          The model must be a sum of separate, possibly curved, effects of the predictors, with no
          interactions.
        answer: Boosting with one split per tree
        because: >-
          Each stump involves one predictor, so their sum is additive. Any deeper tree can bring in
          interactions.
      - situation: >-
          The model should learn gradually from its own errors, and must capture interactions between
          pairs of predictors.
        answer: Boosting with three splits per tree
        because: Learning from residuals is boosting, and an interaction needs more than one split in a tree.
      - situation: >-
          The variance of a deep tree must be cut by averaging, and every split must remain free to use
          any predictor.
        answer: Bagging
        because: Averaging trees from bootstrap samples, with no limit on the predictors, is bagging.
    question: An actuary is choosing a tree-based model. {situation} Determine the most suitable method.
    hint: Rule out each method that breaks one of the stated requirements.
    options:
      - One pruned tree
      - Bagging
      - A random forest with small m
      - Boosting with one split per tree
      - Boosting with three splits per tree

  - id: ensemble-identify-curves
    difficulty: 2
    hidden:
      b: grid(5, 1000, 100)
      low: uniform(18, 22)
      turn: uniform(45, 70)
      heights: >-
        [low + 16 + 55/b + normal(0, 1.2, 100)/sqrt(b), low + 9 + 85/b + normal(0, 1.2, 100)/sqrt(b),
        low + 30*exp(-b/turn) + uniform(22, 26)*(b/1000)^1.2]
    given:
      role: shuffle(seq(1, 3))
    let:
      names: "['I', 'II', 'III']"
      label: names[order(role)]
    valid:
      - if: len(role) == 3 and all(member(seq(1, 3), role))
        say: Give 1, 2 and 3 in some order.
    question:
      - >-
        Bagging, a random forest and boosting are fitted to data with one dominant predictor and many
        useful, correlated ones. Sampling the predictors has its intended effect.
      - plot:
          - {x: b, y: "transpose(heights[role])", style: line, labels: names}
        x_label: Number of trees
        y_label: Test MSE
      - Determine which curves are bagging, the random forest and boosting, in that order.
    hint: Which method can get worse as trees are added?
    answer: "{label[1]}, {label[2]}, {label[3]}"
    because: >-
      Curve {label[3]} falls and then rises, and only boosting overfits as trees are added. The other two
      level off. Less correlated trees give the lower level, so {label[2]} is the forest and
      {label[1]} is bagging.
    rivals:
      - text: "{label[2]}, {label[1]}, {label[3]}"
        because: You swapped bagging and the forest. Sampling the predictors is meant to lower the error.
      - text: "{label[3]}, {label[2]}, {label[1]}"
        because: Bagging's error levels off as trees are added. The curve that turns upward is boosting.
      - text: "{label[1]}, {label[3]}, {label[2]}"
        because: A forest's error levels off as trees are added. The curve that turns upward is boosting.
      - "{label[2]}, {label[3]}, {label[1]}"
      - "{label[3]}, {label[1]}, {label[2]}"
    meaning: Boosting is best here only if it is stopped in time, which is why its number of trees is cross-validated.
facts:
  - id: ensembles-which-overfits
    right: Using too many trees can cause overfitting in boosting, but is not a cause of it in a random forest.
    wrong: Using too many trees can cause overfitting in a random forest, but is not a cause of it in boosting.
    why: Each boosted tree fits the training data more closely. Each tree in a forest is just one more term in an average.
    group: boosting-number-of-trees
  - id: ensembles-tuning-b
    right: The number of trees needs more careful tuning in boosting than in bagging.
    wrong: The number of trees needs more careful tuning in bagging than in boosting.
    why: Bagging needs only enough trees for the error to settle. Boosting's test error can rise again beyond its best number.
    group: boosting-number-of-trees
  - id: ensembles-sequential
    right: Boosting must grow its trees one after another, whereas a random forest can grow them in parallel.
    wrong: A random forest must grow its trees one after another, whereas boosting can grow them in parallel.
    why: A boosted tree is fitted to residuals, which are not known until the earlier trees are done.
    group: boost-what-is-fitted
  - id: ensembles-response-changes
    right: In regression, bagged trees are all fitted to the original response, while boosted trees are fitted to updated residuals.
    wrong: In regression, boosted trees are all fitted to the original response, while bagged trees are fitted to updated residuals.
    why: Bagging varies the rows and keeps the response. Boosting keeps the rows and varies the response.
    group: boost-what-is-fitted
  - id: ensembles-which-bootstrap
    right: In their basic forms, bagging and random forests use bootstrap samples, and boosting does not.
    wrong: In their basic forms, bagging and boosting use bootstrap samples, and random forests do not.
    why: A forest is bagging with sampled predictors. Boosting fits every tree to all the observations.
    group: ensembles-sampling
  - id: ensembles-which-have-oob
    right: Out-of-bag error is available for a random forest, but not for boosting that fits every tree to all the observations.
    wrong: Out-of-bag error is available for boosting that fits every tree to all the observations, but not for a random forest.
    why: An observation is out of bag only if a tree's sample leaves it out.
    group: ensembles-sampling
  - id: ensembles-which-are-random
    right: Refitted to the same data with a new random seed, bagging can give different predictions.
    wrong: Refitted to the same data with a new random seed, bagging gives the same predictions.
    why: Bagging and forests draw random samples, so runs differ a little. Basic boosting has no random step.
    group: ensembles-sampling
  - id: ensembles-tree-size
    right: Boosting typically uses smaller trees than a random forest does.
    wrong: Boosting typically uses larger trees than a random forest does.
    why: A boosted tree has only to improve on the ones before it. Each tree in a forest must model the whole response.
    group: ensembles-bias-variance
  - id: ensembles-bias-or-variance
    right: Relative to one of their own trees, bagging mainly lowers variance and boosting stumps mainly lowers bias.
    wrong: Relative to one of their own trees, bagging mainly lowers bias and boosting stumps mainly lowers variance.
    why: Bagging steadies deep trees that are already flexible. Boosting builds a flexible model out of rigid pieces.
    group: ensembles-bias-variance
  - id: ensembles-average-or-sum
    right: For regression, a random forest averages its trees, while boosting adds up shrunken trees.
    wrong: For regression, boosting averages its trees, while a random forest adds up shrunken trees.
    why: Each tree in a forest estimates the whole response. Each boosted tree estimates only a correction.
    group: boost-tree-weights
  - id: ensembles-one-tree-alone
    right: Taken alone, the last tree of a bagged regression model estimates the response, but the last boosted tree does not.
    wrong: Taken alone, the last tree of a boosted regression model estimates the response, but the last bagged tree does not.
    why: Bagged trees are interchangeable. A late boosted tree estimates what the earlier trees left over.
    group: boost-what-is-fitted
  - id: ensembles-which-sample-predictors
    right: In their basic forms, bagging and boosting both let every split consider all the predictors.
    wrong: In their basic forms, random forests and boosting both limit every split to a sample of the predictors.
    why: Sampling the predictors at each split is the mark of a random forest alone.
    group: forest-and-bagging
  - id: ensembles-no-universal-winner
    right: A well-tuned boosted model may have a higher or a lower test error than a random forest, depending on the data.
    wrong: A well-tuned boosted model has a test error at least as low as a random forest's, whatever the data.
    why: No method wins on every problem, so they are compared by cross-validation or on a test set.
  - id: ensembles-harder-to-interpret
    right: Random forests and boosted models are both usually harder to interpret than one pruned tree.
    wrong: Random forests and boosted models are both usually easier to interpret than one pruned tree.
    why: Hundreds of trees cannot be followed by eye. Importance measures give back only a summary.
    group: tree-versus-ensemble
  - id: ensembles-tuning-parameters
    right: A shrinkage parameter is tuned in boosting, and the number of candidate predictors in a random forest.
    wrong: A shrinkage parameter is tuned in a random forest, and the number of candidate predictors in boosting.
    why: λ sets how fast boosting learns, and m sets how different a forest's trees are.
    group: boosting-what-is-tuned
  - id: ensembles-no-scaling-needed
    right: Neither a random forest nor boosted trees need the numeric predictors to be standardized first.
    wrong: Both a random forest and boosted trees need the numeric predictors to be standardized first.
    why: A split depends only on the order of a predictor's values. Boosting's λ shrinks whole trees, not coefficients of predictors.
    group: tree-order-only
  - id: ensembles-both-response-types
    right: Like bagging, boosting can be applied to classification problems as well as to regression problems.
    wrong: Unlike bagging, boosting can be applied to regression problems but not to classification problems.
    why: Boosting is usually taught with regression residuals, but the same idea of slow, repeated correction works for classes.
