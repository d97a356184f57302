reading: ISL 8.1.1
subject: pruning a decision tree
lesson: |
  A large tree fits its training data well and new data badly: low bias, high variance. Stopping
  as soon as a split gains little is a poor cure, since a weak split can open the way to a strong
  one. So grow a large tree first, and then prune it back.

  There are too many subtrees to test them all. Cost-complexity (weakest link) pruning picks out a
  short, nested list of them by minimizing RSS + α|T|, where |T| counts the leaves. At α = 0 the
  whole tree is best. As α rises, the tree shrinks: training RSS goes up, bias tends to go up, and
  variance tends to go down. Test error usually falls and then rises. α plays the part of λ in the lasso.

  The full recipe is:

  - Use all the training data to build one large tree, and find its best subtree for each α.
  - Do the same with each cross-validation fold left out in turn, and average the held-out errors.
  - Take the α with the lowest average, and return the first step's subtree for that α.
templates:
  - id: pruning-effect-of-alpha
    title: What a change in α does to a pruned tree
    hidden:
      up: integer(0, 1)
    cases:
      - name: leaves-and-rss
        words: {first: the number of leaves, second: the training RSS}
        formulas: {a: "-1", b: "1"}
      - name: rss-and-variance
        words: {first: the training RSS, second: the variance of the predictions}
        formulas: {a: "1", b: "-1"}
      - name: bias-and-rss
        words: {first: the squared bias, second: the training RSS}
        formulas: {a: "1", b: "1"}
      - name: splits-and-variance
        words: {first: the number of splits, second: the variance of the predictions}
        formulas: {a: "-1", b: "-1"}
      - name: variance-and-bias
        words: {first: the variance of the predictions, second: the squared bias}
        formulas: {a: "-1", b: "1"}
      - name: leaf-size-and-flexibility
        words: {first: the average number of observations in a leaf, second: the flexibility of the model}
        formulas: {a: "1", b: "-1"}
    given:
      old: decimal(20, 60, -1) | the first value of α | at least 0
      new: whole(if(up == 1, old*integer(3, 6), old/10)) | the second value of α | at least 0
    valid:
      - if: old != new
        say: Give two different values of α.
    question: >-
      In cost-complexity pruning of a regression tree, α is changed from {old} to {new}, and a different
      subtree is selected. Determine the usual effect, first on {first}, and second on {second}.
    hint: α is the price of a leaf. Decide first whether the tree gets larger or smaller.
    steps:
      - name: effect
        say: >-
          {if(new > old,
          'Leaves cost more, so the tree is smaller and less flexible.',
          'Leaves cost less, so the tree is larger and more flexible.')}
          A smaller tree has fewer, larger leaves. It fits more coarsely, but depends less on the sample.
          So here {first} {if(a*(new - old) > 0, 'rises', 'falls')}, and {second}
          {if(b*(new - old) > 0, 'rises', 'falls')}.
        formula: if(a*(new - old) > 0, if(b*(new - old) > 0, 1, 2), if(b*(new - old) > 0, 3, 4))
        mistakes:
          - formula: if(a*(new - old) < 0, if(b*(new - old) < 0, 1, 2), if(b*(new - old) < 0, 3, 4))
            say: That is the effect of moving α the other way. A higher α gives a smaller tree.
    answer:
      value: effect
      options:
        - Both of them rise.
        - The first rises and the second falls.
        - The first falls and the second rises.
        - Both of them fall.
        - Neither of them changes.

  - id: pruning-next-move
    title: Choose the next step in pruning a tree
    difficulty: 2
    hidden:
      few: integer(2, 4)
      some: integer(7, 12)
      many: integer(25, 60)
      low: integer(30, 60)
      high: whole(low*uniform(1.3, 1.7))
      fit: whole(low*uniform(0.7, 0.85))
      tight: whole(low*uniform(0.25, 0.45))
      loose: whole(high*uniform(0.88, 0.95))
    situations:
      - situation: >-
          Her pruned tree has {many} leaves, with training MSE {tight} and cross-validation MSE {high}. Another
          subtree, with {some} leaves, has {fit} and {low}.
        answer: Use a higher value of α.
        because: The smaller subtree has the lower cross-validation error. A higher price for each leaf leads to it.
        rivals:
          Use a lower value of α.: That would add leaves, which helps only the training error here.
          Relax the stopping rule and regrow.: The tree is already too large.
          Estimate each subtree's test error.: Cross-validation has done that.
      - situation: At her current α, cross-validation error is still falling steeply as leaves are removed.
        answer: Use a higher value of α.
        because: Smaller trees are predicting better, and a higher α is what removes leaves.
        rivals:
          Use a lower value of α.: That would add leaves, and move away from the lower errors.
          Relax the stopping rule and regrow.: The tree is already too large.
          Estimate each subtree's test error.: Cross-validation has done that.
      - situation: >-
          Her pruned tree has {few} leaves, with training MSE {loose} and cross-validation MSE {high}. Another
          subtree, with {some} leaves, has {fit} and {low}.
        answer: Use a lower value of α.
        because: The larger subtree has the lower cross-validation error. A lower price for each leaf leads to it.
        rivals:
          Use a higher value of α.: That would remove leaves from a tree that already underfits.
          Relax the stopping rule and regrow.: The better tree is already among her subtrees.
          Estimate each subtree's test error.: Cross-validation has done that.
      - situation: >-
          Her α prunes the large tree to its root, though cross-validation shows that several of the
          splits help.
        answer: Use a lower value of α.
        because: The charge for a leaf is too high for even the useful splits to survive.
        rivals:
          Use a higher value of α.: Nothing is left to prune.
          Relax the stopping rule and regrow.: The useful splits are already in the large tree.
          Estimate each subtree's test error.: Cross-validation has done that.
      - situation: >-
          Growth halted at {few} leaves, as no split gained enough. Cross-validation error is lowest at α = 0,
          and she suspects interactions.
        answer: Relax the stopping rule and regrow.
        because: >-
          Pruning can only remove splits. Weak splits that lead to strong ones are found by growing
          further first.
        rivals:
          Use a higher value of α.: Cross-validation says that pruning does not help.
          Use a lower value of α.: α cannot be below 0.
          Estimate each subtree's test error.: Cross-validation has done that.
      - situation: >-
          She required {10*many} observations in a leaf and got {few} leaves. She uses α = 0, and each split that
          was made lowered the cross-validation error sharply.
        answer: Relax the stopping rule and regrow.
        because: Nothing is being pruned, and the error was still falling when growth stopped. The tree must be allowed to grow further.
        rivals:
          Use a higher value of α.: That would remove splits that help.
          Use a lower value of α.: α cannot be below 0.
          Estimate each subtree's test error.: Cross-validation has done that.
      - situation: >-
          Her subtrees with {few}, {some} and {many} leaves have training MSEs of {loose}, {fit} and {tight}. She has
          no other results, and must now pick one.
        answer: Estimate each subtree's test error.
        because: Training error always favors the largest tree. She needs an estimate of test error for each α.
        rivals:
          Use a higher value of α.: She cannot yet tell whether a smaller tree predicts better.
          Use a lower value of α.: A lower training error does not show that a larger tree predicts better.
          Relax the stopping rule and regrow.: Nothing yet shows that the large tree is too small.
    question: >-
      An actuary is building a regression tree with cost-complexity pruning. {situation} Determine her best
      next step.
    hint: Is the tree too large, too small, or not yet tested? Pruning can only remove splits.
    options:
      - Use a higher value of α.
      - Use a lower value of α.
      - Relax the stopping rule and regrow.
      - Estimate each subtree's test error.
      - Standardize the predictors and regrow.
    meaning: Standardizing would change nothing, since a split uses only the order of a predictor's values.
facts:
  - id: pruning-trade
    core: true
    right: Pruning a large tree aims to reduce variance, at the cost of some increase in bias.
    wrong: Pruning a large tree aims to reduce variance, and to reduce its bias at the same time.
    why: Fewer leaves mean more observations behind each prediction, but a coarser fit to the true pattern.
    group: pruning-bias-variance
  - id: pruning-alpha-variance
    core: true
    right: In cost-complexity pruning, a larger α tends to give a tree whose predictions have lower variance.
    wrong: In cost-complexity pruning, a smaller α tends to give a tree whose predictions have lower variance.
    why: A larger α gives a smaller tree, which depends less on the particular training sample.
    group: pruning-alpha-direction
  - id: pruning-alpha-size
    core: true
    right: In cost-complexity pruning, raising α never increases the number of leaves in the selected subtree.
    wrong: In cost-complexity pruning, raising α never increases the training RSS of the selected subtree.
    why: α is the price of a leaf. As it rises, leaves are given up and the training fit gets worse.
    group: pruning-alpha-direction
  - id: pruning-alpha-zero
    core: true
    right: When α = 0, the unpruned tree minimizes the cost-complexity criterion.
    wrong: When α = 0, the root alone minimizes the cost-complexity criterion.
    why: With no penalty, the criterion is the training RSS, and no subtree has a lower one than the whole tree.
    group: pruning-alpha-direction
  - id: pruning-alpha-huge
    core: false
    right: For a large enough α, cost-complexity pruning gives a regression tree that predicts the training mean for every observation.
    wrong: For a large enough α, cost-complexity pruning gives a regression tree that predicts a value of zero for every observation.
    why: The tree shrinks to its root, a single leaf. The penalty removes splits, but does not shrink a leaf's mean.
    group: pruning-no-shrinkage
  - id: pruning-nested
    core: true
    right: As α rises in weakest link pruning, each selected tree is a subtree of the one selected before it.
    wrong: As α rises in weakest link pruning, a branch that was removed can return in a tree selected later.
    why: Branches are collapsed in turn and never restored, so the sequence is nested and quick to find.
    group: pruning-sequence
  - id: pruning-not-all-subtrees
    core: true
    right: Cost-complexity pruning needs cross-validation errors only for a sequence of subtrees indexed by α.
    wrong: Cost-complexity pruning needs cross-validation errors for every possible subtree of the large tree.
    why: There are far too many subtrees to test. The point of α is to pick out a short list.
    group: pruning-sequence
  - id: pruning-alpha-by-cv
    core: true
    right: The tuning parameter α for pruning is usually chosen to minimize the cross-validation error.
    wrong: The tuning parameter α for pruning is usually chosen to minimize the cost-complexity criterion.
    why: The criterion compares subtrees at a fixed α. Minimizing it over α would always give α = 0.
    group: pruning-choose-alpha
  - id: pruning-beats-early-stopping
    core: true
    right: Stopping a tree's growth at the first split that gains little can miss a valuable split further down.
    wrong: Stopping a tree's growth at the first split that gains little gives the same tree as growing and pruning.
    why: A weak split can make a strong one possible. Pruning sees the whole branch before it judges the split.
  - id: pruning-folds-regrow
    core: true
    right: In K-fold cross-validation for α, a new tree is grown and pruned for each fold, using the other K - 1 folds.
    wrong: In K-fold cross-validation for α, one tree is grown on all K folds, and its subtrees are scored on each fold.
    why: A tree that had seen the held-out fold would look too good on it, so growing and pruning are both repeated.
    group: pruning-cv-steps
  - id: pruning-final-tree
    core: true
    right: Once cross-validation has chosen α, the final model is the subtree for that α of the tree grown on all the training data.
    wrong: Once cross-validation has chosen α, the final model is the average for that α of the trees grown within all of the folds.
    why: The folds' trees serve only to choose α. The result is one tree, which uses all the training data.
    group: pruning-cv-steps
  - id: pruning-test-error-shape
    core: false
    right: Pruning a branch from a regression tree can lower its test MSE but cannot lower its training MSE.
    wrong: Pruning a branch that fits only noise can lower both a regression tree's test and training MSE.
    why: Merging leaves never improves the training fit, but it helps on new data if the branch was fitting noise.
    group: tree-training-rss-and-size
  - id: pruning-like-lasso
    core: true
    right: Like λ in the lasso, a higher α in cost-complexity pruning gives a less flexible model.
    wrong: Unlike λ in the lasso, a higher α in cost-complexity pruning gives a more flexible model.
    why: Both multiply a measure of complexity that is added to the RSS, so raising either favors simpler fits.
    group: pruning-alpha-direction
  - id: pruning-keeps-upper-splits
    core: false
    group: pruning-only-removes
    right: When pruning removes a split from a tree, it must also remove all the splits below that one.
    wrong: When pruning removes a split from a tree, it must also refit all the splits above that one.
    why: Pruning collapses a node into a leaf, so its whole branch goes. The rest of the tree is untouched.
  - id: pruning-merged-leaf-mean
    core: false
    right: When two leaves of a regression tree are pruned into one, it predicts the mean of all their training responses.
    wrong: When two leaves of a regression tree are pruned into one, it predicts the mean of the larger leaf's responses.
    why: The parent becomes an ordinary leaf, and predicts the mean of every training observation in it.
    group: pruning-no-shrinkage
  - id: pruning-adds-no-splits
    core: false
    group: pruning-only-removes
    right: Every split in a pruned tree must also appear in the large tree from which it was pruned.
    wrong: A pruned tree may have splits that were not in the large tree from which it was pruned.
    why: Pruning only removes branches. It neither moves a cutpoint nor looks for new splits.
  - id: pruning-best-of-size
    core: false
    right: A subtree selected by cost-complexity pruning has the lowest training RSS among all subtrees with the same number of leaves.
    wrong: A subtree selected by cost-complexity pruning has the lowest test RSS among all subtrees with the same number of leaves.
    why: Subtrees of one size pay the same penalty, so training RSS decides among them. Test data play no part.
    group: pruning-choose-alpha
  - id: unpruned-tree-overfits
    core: true
    right: A large, unpruned tree is likely to overfit the training data.
    wrong: A large, unpruned tree is likely to underfit the training data.
    why: Its small leaves follow the noise, so it fits the training rows well and new rows badly.
    group: pruning-bias-variance
  - id: pruning-aids-interpretation
    core: true
    right: Pruning tends to make a tree easier to interpret.
    wrong: Pruning tends to make a tree more flexible.
    why: Fewer splits mean fewer rules to read, and less freedom to follow the data.
  - id: weakest-link-is-cost-complexity
    core: true
    right: Weakest link pruning is another name for cost-complexity pruning.
    wrong: Weakest link pruning is another name for stopping growth early.
    why: Both names are for cutting back a large tree by charging α for each leaf.
