reading: ISL 8.2.1-8.2.3
subject: bagging, random forests and boosting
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
  R's gbm reports each predictor's relative influence, as a percentage of the total. A partial
  dependence plot shows the shape of its effect. None of the three methods is best on every data
  set: compare them by test error.
templates:
  - id: ensemble-which-methods
    title: Which ensembles have a given property
    formerly: [ensemble-method-for-need]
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
      - situation: leaves some of the predictors out of each split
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
      - situation: gives an additive regression model whenever each of its trees has just one split
        answer: All three
        because: A stump involves one predictor, and a sum or an average of stumps is additive, however they were grown.
      - situation: weights each regression tree by 1/B, where B is the number of trees
        answer: Bagging and the random forest only
        because: Those two take a plain average. Boosting multiplies each tree by λ, whatever B is.
      - situation: can give different predictions when refitted with a new random seed
        answer: Bagging and the random forest only
        because: Both draw random samples. Textbook boosting has no random step.
      - situation: fits every tree to every training observation
        answer: Boosting only
        because: A bootstrap sample misses about a third of the observations. Boosting keeps all the rows.
      - situation: can have negative leaf values in a regression tree when every response is positive
        answer: Boosting only
        because: A boosted leaf is a mean of residuals. In the other two, a leaf is a mean of responses.
      - situation: has a step that is meant to lower the correlation between bootstrapped trees
        answer: The random forest only
        because: Sampling the predictors keeps one strong predictor from shaping every tree.
      - situation: may pass over the best split of a node, even for the data that the tree is fitted to
        answer: The random forest only
        because: The best predictor may not be among the candidates. The other two search all the predictors.
      - situation: is what randomForest does when mtry equals the number of predictors
        answer: Bagging only
        because: With every predictor a candidate, only the bootstrap is left.
      - situation: averages trees that nearly all start on the same predictor, if one predictor dominates
        answer: Bagging only
        because: A forest often leaves that predictor out, and boosting does not average.
      - situation: is usually harder to interpret than one pruned tree
        answer: All three
        because: Each combines many trees, so there is no single diagram to follow.
      - situation: needs its number of trees tuned, and not just made large
        answer: Boosting only
        because: Its test error can rise again with more trees. The other two need only enough for the error to settle.
      - situation: makes a prediction for a new observation from all of its trees
        answer: All three
        because: No tree is discarded. They are averaged, put to a vote, or shrunk and added.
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

  - id: ensemble-identify-curves
    title: Tell three ensembles apart by their error curves
    difficulty: 2
    hidden:
      shared: normal(0, 1, 200)
      x: clip(round(3.5 + repeat_columns(shared, 9) + 1.2*normal_matrix(200, 9), 0), 1, 6)
      y: 10 + 4*shared + normal(0, 8, 200)
      heights: >-
        [last(forest_errors(x, y, 50, 60, 9).test, -3), last(forest_errors(x, y, 50, 60, 1).test, -3),
        last(boosting_fit(x, y, 50, 60, 2, 0.35).test, -3)]
      ends: column(heights, 57)
    given:
      role: shuffle(seq(1, 3)) | each curve's method (1 bagging, 2 forest, 3 boosting) | whole, 1 to 3
    let:
      names: "['I', 'II', 'III']"
      label: names[order(role)]
    valid:
      - if: len(role) == 3 and all(member(seq(1, 3), role))
        say: Give 1, 2 and 3 in some order.
    require:
      - ends[2] < 0.96*ends[1] and ends[3] > 1.15*max(ends[1], min(heights[3]))
      - ends[1] < 1.05*min(heights[1]) and ends[2] < 1.05*min(heights[2])
    question:
      - >-
        Bagging, a random forest and boosting are fitted to noisy data with many useful, correlated
        predictors. Sampling the predictors has its intended effect.
      - plot:
          - x: seq(4, 60)
            y: transpose(heights[role])
            style: line
            labels: paste(names, ', ending at ', whole(ends[role]))
        x_label: Number of trees
        y_label: Test MSE
      - Determine which curves are bagging, the random forest and boosting, in that order.
    hint: Which method can get worse as trees are added?
    answer: "{label[1]}, {label[2]}, {label[3]}"
    because: >-
      Curve {label[3]} climbs as trees are added, and only boosting overfits in that way. The other two
      level off. Less correlated trees give the lower level, so {label[2]} is the forest and
      {label[1]} is bagging.
    rivals:
      - text: "{label[2]}, {label[1]}, {label[3]}"
        because: You swapped bagging and the forest. Sampling the predictors is meant to lower the error.
      - text: "{label[3]}, {label[2]}, {label[1]}"
        because: Bagging's error levels off as trees are added. The curve that turns upward is boosting.
      - text: "{label[1]}, {label[3]}, {label[2]}"
        because: A forest's error levels off as trees are added. The curve that turns upward is boosting.
      - text: "{label[2]}, {label[3]}, {label[1]}"
        because: The curve that turns upward is boosting, and the lower of the other two is the forest.
      - text: "{label[3]}, {label[1]}, {label[2]}"
        because: The curve that turns upward is boosting, and the higher of the other two is bagging.
    meaning: Boosting does well only if it is stopped in time, which is why its number of trees is cross-validated.

  - id: ensemble-compare-importance-outputs
    title: Put gbm's and randomForest's importances on one scale
    difficulty: 2
    hidden:
      x: choice_matrix(seq(1, 6), 102, 5)
      y: x @ shuffle([uniform(4, 5), uniform(2.5, 4), uniform(2, 3), 1.5, 0]) + normal(0, 4, 102)
      boosted: boosting_fit(x, y, 100, 50, 2, 0.1)
      forest: forest_importance(first(x, 100), first(y, 100), 30, 1)
      largest: argmax(boosted.influence)
    given:
      names: sample(['age', 'mileage', 'income', 'tenure', 'power', 'credit', 'weight'], 5) | the predictors' names
      influence: >-
        round(if(seq(1, 5) == largest, 100 - sum(round(boosted.influence, 2)[seq(1, 5) != largest]), boosted.influence), 2)
        | each predictor's relative influence | 0 to 100
      permuted: round(forest.permutation, 2) | each predictor's %IncMSE | percent
      purity: round(forest.purity, 0) | each predictor's IncNodePurity | above 0
      j: whole(order(influence)[len(influence) - choice([1, 2])]) | the position of the predictor asked about | whole, at least 1
    let:
      top: argmax(influence)
      others: reverse(sort(influence[seq(1, len(influence)) != top]))
      own: influence[j]
      own_purity: purity[j]
      most: max(purity)
    valid:
      - if: len(influence) == len(names) and len(permuted) == len(names) and len(purity) == len(names) and j <= len(names)
        say: Give all three measures for each predictor, and ask about one of them.
      - if: abs(sum(influence) - 100) < 0.011
        say: The relative influences must add up to 100.
      - if: margin(-influence) > 0 and influence[j] < max(influence)
        say: One relative influence must be the largest, and it is not the one to ask about.
    require:
      - abs(gap) > 4
    symbols: {others: rel.inf, own: rel.inf, own_purity: Purity, most: Largest purity, missing: Largest, a: Boosting, b: Forest, gap: Gap}
    question:
      - A boosted model and a random forest are fitted to the same data. One entry of R's output is missing.
      - listing: |
          > summary(boost.cost)
          {r_gbm_summary(names, influence, names[top])}
          > importance(rf.cost)
          {r_forest_importance(names, permuted, purity)}
      - >-
        In each model, importance by decrease in RSS is scaled so that the top predictor scores 100. Calculate the
        score of {names[j]} in the forest minus its score in the boosted model.
    hint: Relative influences add up to 100. In the forest, the decrease in RSS is IncNodePurity.
    steps:
      - name: missing
        say: Relative influence is a percentage of the total, so the missing entry is what the others leave.
        formula: 100 - sum(others)
      - name: a
        say: It is the largest, so scale the boosted model by it.
        formula: 100*own/missing
        mistakes:
          - formula: own
            say: Relative influence is scaled to a total of 100, not to a largest value of 100.
      - name: b
        say: The forest's decrease in RSS is IncNodePurity. The other column comes from shuffling.
        formula: 100*own_purity/most
        mistakes:
          - formula: 100*permuted[j]/max(permuted)
            say: You used %IncMSE, which comes from shuffling. The decrease in RSS is IncNodePurity.
          - formula: 100*own_purity/sum(purity)
            say: You scored the predictor by its share of the forest's total. Divide by the largest.
      - name: gap
        say: The two are now on one scale.
        formula: b - a
        mistakes:
          - formula: a - b
            say: That is the boosted model minus the forest.
    answer: {value: gap, decimals: 1, range: [-100, 100]}
    meaning: A forest tends to spread the credit more evenly, since its strongest predictors are often not candidates.

  - id: ensemble-statements-on-gbm-output
    title: Judge statements on the output of gbm
    difficulty: 2
    kind: concept
    hidden:
      x: choice_matrix(seq(1, 6), 102, 5)
      y: x @ shuffle([uniform(4, 5), uniform(2.5, 4), uniform(2, 3), 1.5, 0]) + normal(0, 4, 102)
      splits: choice([1, 1, 2, 3])
      rate: choice([0.05, 0.1, 0.2])
      grown: choice([50, 60, 80])
      boosted: boosting_fit(x - 3.5, y - mean(y), 100, grown, splits, rate)
    given:
      d: whole(splits) | interaction.depth | whole, at least 1
      trees: whole(grown) | the number of trees | whole, at least 2
      lam: round(rate, 2) | the shrinkage parameter | above 0, at most 1
      names: sample(['age', 'mileage', 'income', 'tenure', 'power', 'credit', 'weight'], 5) | the predictors' names
      influence: round(boosted.influence, 2) | each predictor's relative influence | 0 to 100
      leaves: whole(choice([d + 1, d + 1, 2*d + 2, 2*d + 1])) | the terminal nodes that a statement claims | whole, at least 1
      claimed: >-
        whole(100*sort(influence)[len(influence) - 1]/max(influence) + choice([-8, 5]))
        | the score that a statement says the runner-up exceeds | whole, 0 to 99
    let:
      top: names[argmax(influence)]
      second: order(influence)[len(influence) - 1]
      score: 100*influence[second]/max(influence)
    valid:
      - if: len(influence) == len(names) and len(names) >= 2 and abs(sum(influence) - 100) < 0.1
        say: Give a relative influence for each of at least two predictors. They add up to 100.
      - if: margin(-influence) > 0
        say: One relative influence must be the largest.
      - if: sum(influence > 0) <= trees*d
        say: Only a predictor that is split on has any influence, and these trees have too few splits for so many.
    require:
      - abs(max(influence) - 50) > 0.5
    question:
      - A model of claim cost is fitted in R.
      - listing: |
          > fit <- gbm(cost ~ ., data = Claims, distribution = "gaussian",
          +     n.trees = {trees}, interaction.depth = {d}, shrinkage = {lam})
          > summary(fit)
          {r_gbm_summary(names, influence)}
    hint: The arguments are B, d and λ, and d counts splits. Relative influence is a percentage of the total decrease in RSS.
    subject: this model
    statements:
      - say: The model is sure to be additive in the predictors.
        opposite: The model can include an interaction between {top} and {names[second]}.
        true_if: d == 1 or influence[second] == 0
        why: >-
          Each tree has {d} {d|split|splits}, and an interaction needs at least two in one tree.{if(d > 1 and
          influence[second] == 0, ' But they must be on different predictors, and only one predictor has any influence.', '')}
        group: depth
      - say: A full-sized tree in the model has {leaves} terminal nodes.
        true_if: leaves == d + 1
        why: interaction.depth counts splits, so there are {d} + 1 = {d + 1} terminal nodes.
        group: depth
      - say: Splits on {top} reduce the RSS by more than all other splits together.
        opposite: Splits on {top} reduce the RSS by no more than all other splits together.
        true_if: max(influence) > 50
        why: Relative influence is a percentage of the total decrease, and {top} has {max(influence)}.
      - say: If {top} is scaled to score 100, then {names[second]} scores above {claimed}.
        opposite: If {top} is scaled to score 100, then {names[second]} scores {claimed} or less.
        true_if: score > claimed
        why: It scores 100({influence[second]})/{max(influence)} = {score:1}.
      - say: With shrinkage = {lam/10}, more trees would probably be needed for a similar fit.
        opposite: With shrinkage = {lam/10}, fewer trees would probably be needed for a similar fit.
        true_if: lam > 0
        why: Each tree would add a tenth as much.
      - say: Raising n.trees to {100*trees} could raise the test error by overfitting.
        opposite: Raising n.trees to {100*trees} could not cause overfitting, as in a random forest.
        true_if: trees > 0
        why: Each boosted tree fits the training data further, and late ones fit noise.
      - say: The output leaves open whether predicted cost rises or falls with {top}.
        opposite: The output shows that predicted cost rises with {top}.
        true_if: max(influence) > 0
        why: Relative influence is never negative. A partial dependence plot would show the direction.
    meaning: The call gives the form of the model, and the summary only how much each predictor helped.

  - id: ensemble-bag-and-boost-same-data
    title: Bagging and boosting by hand on the same data
    difficulty: 3
    given:
      x: seq(1, 5) | the predictor values
      y: whole(10 + cumsum(integer(3, 18, 5))) | the responses
      s1: sort(choice(seq(1, 5), 5)) | the observations in the first sample | whole, at least 1
      s2: sort(choice(seq(1, 5), 5)) | the observations in the second sample | whole, at least 1
      lam: choice([0.4, 0.6, 0.8]) | the shrinkage parameter | above 0, at most 1
      x0: round(integer(1, 4) + choice([0.2, 0.8]), 1) | the value of x to predict at
    let:
      row: seq(1, len(y))
      bag_cuts: "[boosting_tree(columns(x[s1]), y[s1], 1).cut[1], boosting_tree(columns(x[s2]), y[s2], 1).cut[1]]"
      cut1: boosting_tree(columns(x), y, 1).cut[1]
      cut2: boosting_tree(columns(x), y - lam*if(x < cut1, mean(y[x < cut1]), mean(y[x >= cut1])), 1).cut[1]
      y1: y[s1][(x[s1] < bag_cuts[1]) == (x0 < bag_cuts[1])]
      y2: y[s2][(x[s2] < bag_cuts[2]) == (x0 < bag_cuts[2])]
      y_left: y[x < cut1]
      y_right: y[x >= cut1]
    valid:
      - if: len(x) == len(y) and len(s1) == len(y) and len(s2) == len(y) and max(concat(s1, s2)) <= len(y)
        say: Give a response for each x, and two samples of those observations of the same size.
      - if: min([len(unique(x[s1])), len(unique(x[s2])), len(unique(y[s1])), len(unique(y[s2]))]) >= 2
        say: Both x and y must vary within each sample.
      - if: not member(x0, concat(bag_cuts, cut1, cut2))
        say: The value to predict at is exactly on a cutpoint.
    require:
      - abs(gap) > 3
    symbols:
      {lam: λ, y1: y, y2: y, y_left: y, y_right: y, g1: Tree 1, g2: Tree 2, bagged: Bagging, left: Left leaf, right: Right leaf,
      f2: f₂, boosted: Boosting, gap: Gap}
    question:
      - "Two regression models, each of two stumps, are fitted to these data. You are given:"
      - table: {Observation: row, x: x, y: y}
        across: true
      - items:
          - Bagging draws observations {join(s1, ', ')} for a stump that splits at x = {bag_cuts[1]}.
          - Bagging draws observations {join(s2, ', ')} for a stump that splits at x = {bag_cuts[2]}.
          - Boosting has λ = {lam}, and splits at x = {cut1} and then at x = {cut2}.
      - Calculate the bagged prediction minus the boosted prediction at x = {x0}.
    hint: Bagging changes the rows and averages. Boosting keeps the rows, starts from 0, fits residuals and adds shrunken trees.
    steps:
      - name: g1
        say: A bagged stump averages its own sample, with repeats, on the same side of the cutpoint as {x0}.
        formula: mean(y1)
      - name: g2
        say: Do the same for the second sample.
        formula: mean(y2)
      - name: bagged
        say: Bagging averages its trees.
        formula: (g1 + g2)/2
        mistakes:
          - formula: (mean(unique(y1)) + mean(unique(y2)))/2
            say: You counted each sampled response once. A repeat counts every time that it was drawn.
      - name: left
        say: Boosting uses all the rows and starts from 0, so its first stump averages the responses. Start below {cut1}.
        formula: mean(y_left)
      - name: right
        say: Average the rest.
        formula: mean(y_right)
      - name: r
        say: Take the shrunken stump off each response.
        formula: y - lam*if(x < cut1, left, right)
        mistakes:
          - formula: y - if(x < cut1, left, right)
            say: You took the whole first stump off the residuals. Only λ times it comes off.
          - formula: y
            say: You fitted the second boosted stump to the responses. It is fitted to the residuals.
      - name: f2
        say: The second stump averages the residuals on the same side of {cut2} as {x0}.
        formula: mean(r[(x < cut2) == (x0 < cut2)])
      - name: boosted
        say: Boosting adds its shrunken trees.
        formula: lam*(if(x0 < cut1, left, right) + f2)
        mistakes:
          - formula: (if(x0 < cut1, left, right) + f2)/2
            say: You averaged the boosted stumps. They are shrunk and added.
          - formula: if(x0 < cut1, left, right) + lam*f2
            say: You did not shrink the first boosted stump. Every tree is multiplied by λ.
      - name: gap
        say: Subtract.
        formula: bagged - boosted
    answer: {value: gap, decimals: 2}
    meaning: Each bagged tree estimates the whole response, while each boosted tree supplies only a piece of it.
facts:
  - id: ensembles-which-overfits
    core: true
    right: Using too many trees can cause overfitting in boosting, but is not a cause of it in a random forest.
    wrong: Using too many trees can cause overfitting in boosting, and is just as much a cause of it in a random forest.
    why: Each boosted tree fits the training data more closely. Each tree in a forest is just one more term in an average.
    group: boosting-number-of-trees
  - id: ensembles-tuning-b
    core: true
    right: The number of trees needs more careful tuning in boosting than in bagging.
    wrong: The number of trees needs as much careful tuning in bagging as in boosting.
    why: Bagging needs only enough trees for the error to settle. Boosting's test error can rise again beyond its best number.
    group: boosting-number-of-trees
  - id: ensembles-sequential
    core: true
    right: Boosting must grow its trees one after another, whereas a random forest can grow them in parallel.
    wrong: Boosting must grow its trees one after another, and a random forest must grow them in order too.
    why: A boosted tree is fitted to residuals, which are not known until the earlier trees are done.
    group: boost-what-is-fitted
  - id: ensembles-response-changes
    core: true
    right: In regression, bagged trees are all fitted to the original response, while boosted trees are fitted to updated residuals.
    wrong: In regression, bagged trees and boosted trees are all fitted to the original response, and differ only in the rows they use.
    why: Bagging varies the rows and keeps the response. Boosting keeps the rows and varies the response.
    group: boost-what-is-fitted
  - id: ensembles-which-bootstrap
    core: true
    right: In their basic forms, bagging and random forests use bootstrap samples, and boosting does not.
    wrong: In their basic forms, bagging, random forests and boosting all grow their trees on bootstrap samples.
    why: A forest is bagging with sampled predictors. Boosting fits every tree to all the observations.
    group: ensembles-sampling
  - id: ensembles-which-have-oob
    core: false
    right: Out-of-bag error is available for a random forest, but not for boosting that fits every tree to all the observations.
    wrong: Out-of-bag error is available for a random forest, and also for boosting that fits every tree to all the observations.
    why: An observation is out of bag only if a tree's sample leaves it out.
    group: ensembles-sampling
  - id: ensembles-which-are-random
    core: false
    right: Refitted to the same data with a new random seed, bagging can give different predictions.
    wrong: Refitted to the same data with a new random seed, bagging gives the same predictions.
    why: Bagging and forests draw random samples, so runs differ a little. Basic boosting has no random step.
    group: ensembles-sampling
  - id: ensembles-tree-size
    core: true
    right: Boosting typically uses smaller trees than a random forest does.
    wrong: Boosting typically uses larger trees than a random forest does.
    why: A boosted tree has only to improve on the ones before it. Each tree in a forest must model the whole response.
    group: ensembles-bias-variance
  - id: ensembles-bias-or-variance
    core: true
    right: Relative to one of their own trees, bagging mainly lowers variance and boosting stumps mainly lowers bias.
    wrong: Relative to one of their own trees, bagging deep trees and boosting stumps both work mainly by lowering variance.
    why: Bagging steadies deep trees that are already flexible. Boosting builds a flexible model out of rigid pieces.
    group: ensembles-bias-variance
  - id: ensembles-average-or-sum
    core: true
    right: For regression, a random forest averages its trees, while boosting adds up shrunken trees.
    wrong: For regression, a random forest and boosting both predict the plain average of their trees.
    why: Each tree in a forest estimates the whole response. Each boosted tree estimates only a correction.
    group: boost-tree-weights
  - id: ensembles-one-tree-alone
    core: false
    right: Taken alone, the last tree of a bagged regression model estimates the response, but the last boosted tree does not.
    wrong: Taken alone, the last tree of a bagged regression model estimates the response, and so does the last boosted tree.
    why: Bagged trees are interchangeable. A late boosted tree estimates what the earlier trees left over.
    group: boost-what-is-fitted
  - id: ensembles-which-sample-predictors
    core: true
    right: In their basic forms, bagging and boosting both let every split consider all the predictors.
    wrong: In their basic forms, random forests and boosting both limit every split to a sample of the predictors.
    why: Sampling the predictors at each split is the mark of a random forest alone.
    group: forest-and-bagging
  - id: ensembles-no-universal-winner
    core: false
    right: A well-tuned boosted model may have a higher or a lower test error than a random forest, depending on the data.
    wrong: A well-tuned boosted model has a test error at least as low as a random forest's, whatever the data.
    why: No method wins on every problem, so they are compared by cross-validation or on a test set.
  - id: ensembles-harder-to-interpret
    core: true
    right: Random forests and boosted models are both usually harder to interpret than one pruned tree.
    wrong: Random forests and boosted models are both usually easier to interpret than one pruned tree.
    why: Hundreds of trees cannot be followed by eye. Importance measures give back only a summary.
    group: tree-versus-ensemble
  - id: ensembles-tuning-parameters
    core: true
    right: A shrinkage parameter is tuned in boosting, and the number of candidate predictors in a random forest.
    wrong: A shrinkage parameter is tuned in boosting, and also in a random forest, to slow down its learning.
    why: λ sets how fast boosting learns, and m sets how different a forest's trees are.
    group: boosting-what-is-tuned
  - id: ensembles-no-scaling-needed
    core: false
    right: Neither a random forest nor boosted trees need the numeric predictors to be standardized first.
    wrong: Both a random forest and boosted trees need the numeric predictors to be standardized first.
    why: A split depends only on the order of a predictor's values. Boosting's λ shrinks whole trees, not coefficients of predictors.
    group: tree-order-only
  - id: ensembles-both-response-types
    core: true
    right: Like bagging, boosting can be applied to classification problems as well as to regression problems.
    wrong: Unlike bagging, boosting can be applied to regression problems but not to classification problems.
    why: Boosting is usually taught with regression residuals, but the same idea of slow, repeated correction works for classes.
  - id: ensembles-partial-dependence
    core: true
    right: A partial dependence plot shows a predictor's effect with the other predictors averaged out.
    wrong: A partial dependence plot shows a predictor's effect in a model refitted without the others.
    why: The fitted model is kept. Its predictions are averaged over the values of the other predictors.
    reading: ISL 8.3.4
