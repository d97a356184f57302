reading: ISL 8.1.1, 8.3.1-8.3.2
lesson: |
  Training error never rises as a pruned tree gets its leaves back, so it cannot choose a size.
  Cross-validation (CV) error estimates test error. It usually falls, bottoms out and then drifts
  up as extra leaves fit noise. Take the size, or the α, with the lowest CV error.

  The one-standard-error rule is a thriftier choice: take the smallest tree whose CV error is
  within one standard error of the lowest. Use it only when the question asks for it.

  R's cv.tree prints three vectors that line up item by item. $size is the number of leaves,
  largest first. $k is α. $dev is the CV error: a sum of squares for a regression tree, and the
  number of misclassified observations when pruning by prune.misclass.

  The usual traps are reading the training curve, giving a position in $dev in place of the size,
  and mixing up leaves and splits.
symbols: {cv: CV error, size: leaves}
templates:
  - id: tree-size-from-curves
    hidden:
      bottom: integer(3, 6)
      level: integer(40, 60)
      sizes: seq(1, 8)
      rises: if(sizes < bottom, 6*(bottom - sizes) + 12*((bottom - sizes)/(bottom - 1))^2, 7*sqrt(abs(sizes - bottom)))
    given:
      cv: whole(level + rises + uniform(0, 1, 8))
      training: whole((cv[1] - 11)*(0.3 + 0.7*exp(-(sizes - 1)/2.5)))
    let:
      size: seq(1, len(cv))
    valid:
      - if: len(training) == len(cv) and len(cv) >= 2 and min(training) >= 0 and min(cv) >= 0
        say: Give both errors, neither negative, for two or more sizes.
      - if: margin(cv) > 0
        say: Two sizes tie for the lowest cross-validation error.
    require:
      - training < cv - 4 or size == 1
    question:
      - >-
        A regression tree is pruned to each size in turn. The plot shows training and cross-validation
        (CV) mean squared errors, with the CV values labeled.
      - plot:
          - {x: size, y: cv, style: connected, label: CV, names: cv}
          - {x: size, y: training, style: connected, label: Training}
        x_label: Number of leaves
        y_label: MSE
        x_ticks: size
      - Determine the number of splits in the tree with the lowest estimated test error.
    steps:
      - name: leaves
        say: The CV curve estimates test error. It is lowest, at {min(cv)}, with {leaves} leaves.
        ask: How many leaves has the best tree?
        hint: Only one of the curves estimates test error.
        formula: size[argmin(cv)]
        mistakes:
          - formula: max(size)
            say: That is the largest tree, which training error favors. Use the CV curve.
      - name: splits
        say: A tree has one split fewer than it has leaves.
        formula: leaves - 1
        mistakes:
          - formula: leaves
            say: That is the number of leaves. There is one split fewer.
    answer: {value: splits, among: size - 1}
    meaning: Beyond {leaves} leaves, the extra splits fit noise in the training data.

  - id: tree-size-from-cv-printout
    difficulty: 2
    hidden:
      bottom: integer(2, 5)
      place: seq(1, 7)
    given:
      n: decimal(200, 400, -1)
      size: whole(reverse(cumsum(concat(1, integer(1, 2, 3), integer(2, 4, 3)))))
      dev: whole(n*uniform(0.18, 0.26) + if(place > bottom, 4, 2)*abs(place - bottom) + integer(0, 3, 7))
      k: whole(concat(seq(0, 4), integer(5, 7)))
    valid:
      - if: len(size) == len(dev) and len(k) == len(size) - 1
        say: Give a size and an error for each subtree, and a k for each but the first.
      - if: 0 <= dev <= n
        say: A number of errors lies between 0 and n.
      - if: margin(dev) > 0
        say: Two subtrees tie for the lowest cross-validation error.
    symbols: {rate: CV error rate}
    question:
      - A classification tree is fitted to {n} {units}, and cross-validated in R.
      - listing: |
          > cv.tree(fit, FUN = prune.misclass)
          $size
          [1] {join(size, ' ')}
          $dev
          [1] {join(dev, ' ')}
          $k
          [1] -Inf {join(digits(k, 1), ' ')}
      - >-
        Determine the number of leaves of the subtree with the lowest cross-validation error, and
        calculate its cross-validation error rate.
    steps:
      - name: leaves
        say: $dev counts the CV errors. Its lowest value, {min(dev)}, is item {argmin(dev)}, so read that item of $size.
        ask: How many leaves has the best subtree?
        hint: The three vectors line up item by item.
        symbol: Leaves
        formula: size[argmin(dev)]
        mistakes:
          - formula: argmin(dev)
            say: That is the position of the lowest $dev. Read the size at that position.
          - formula: size[argmin(dev)] - 1
            say: That is the number of splits. $size counts the leaves.
      - name: rate
        say: Each observation is held out once, so divide the errors by n.
        formula: min(dev)/n
        mistakes:
          - formula: min(dev)/(n - leaves)
            say: You divided by n less the leaves, as for the residual mean deviance. An error rate divides by n.
          - formula: 1 - min(dev)/n
            say: That is the share classified correctly.
    answer:
      - {value: leaves, label: Leaves, range: [1, max(size)]}
      - {value: rate, label: Error rate, decimals: 4, range: [0, 1]}
    meaning: Despite its name, $dev is a count of errors here, because the pruning is by prune.misclass.

  - id: tree-size-one-standard-error
    difficulty: 2
    hidden:
      chosen: integer(3, 7)
      bottom: min(chosen + integer(1, 2), 8)
      sizes: seq(1, 9)
      spread: uniform(2, 4)
      heights: >-
        if(sizes < chosen, 0.6 + 0.9*abs(chosen - sizes)^1.15,
        if(sizes <= bottom, 0.7*(bottom - sizes)/(bottom - chosen), 0.35*(sizes - bottom)))
    given:
      cv: round(uniform(30, 50) + spread*(heights + uniform(0, 0.1, 9)), 1)
      se: round(spread*uniform(0.92, 1.08, 9), 1)
    let:
      size: seq(1, len(cv))
    valid:
      - if: len(se) == len(cv) and min(se) >= 0
        say: Give a standard error, not negative, for each size.
      - if: margin(cv) > 0
        say: Two sizes tie for the lowest cross-validation error.
    require:
      - abs(cv - limit) > 0.15
    symbols: {best: Leaves, se: SE, lowest: Lowest, limit: Limit}
    question:
      - Ten-fold cross-validation of a pruned regression tree gives these mean squared errors and their standard errors (SE).
      - table: {Leaves: size, CV error: cv, SE: se}
        across: true
      - >-
        Determine the number of leaves chosen by the one-standard-error rule, using the standard error
        of the lowest CV error.
    steps:
      - name: lowest
        say: Find the lowest CV error.
        hint: The rule takes the simplest tree that is nearly as good as the best.
        formula: cv[argmin(cv)]
      - name: limit
        say: Add its standard error.
        formula: lowest + se[argmin(cv)]
        mistakes:
          - formula: lowest
            say: That tree has the lowest CV error. The rule takes the smallest tree within one standard error of it.
          - formula: lowest + 2*se[argmin(cv)]
            say: You allowed two standard errors.
      - name: best
        say: The smallest tree with a CV error of at most {limit} has {best} leaves.
        ask: How many leaves does the rule choose?
        formula: min(size[cv <= limit])
        show:
          - plot:
              - {x: size, y: cv, style: connected}
            levels: limit
            x_label: Number of leaves
            y_label: CV error
            x_ticks: size
        mistakes:
          - formula: max(size[cv <= limit])
            say: That is the largest tree within the limit. The rule takes the smallest.
    answer: {value: best, among: size}
    meaning: The trees within the limit differ by less than the noise in their CV errors, so the simplest is taken.

  - id: tree-alpha-from-folds
    difficulty: 2
    hidden:
      curve: 2.5*abs(seq(1, 5) - integer(1, 5))
    given:
      alpha: whole([0, 1, 2, 4, 8]*choice([5, 10, 25]))
      leaves: whole(reverse(cumsum(integer(2, 4, 5))))
      fold1: whole(integer(45, 60) + curve + integer(-4, 4, 5))
      fold2: whole(integer(45, 60) + curve + integer(-4, 4, 5))
      fold3: whole(integer(45, 60) + curve + integer(-4, 4, 5))
      training: round(uniform(12, 18) - 0.7*cumsum(concat(0, [0.5, 1.5, 3, 6]*diff(leaves))), 1)
    valid:
      - if: len(leaves) == len(alpha) and len(fold1) == len(alpha)
        say: Give a size and the fold errors for each value of α.
      - if: margin(cv) > 1e-9
        say: Two values of α tie for the lowest cross-validation error.
    require:
      - margin(cv) > 0.5
    symbols: {fold1: MSE₁, fold2: MSE₂, fold3: MSE₃}
    question:
      - >-
        A regression tree is pruned by cost complexity, with α chosen by cross-validation on three
        equal folds. Leaves and training MSE are for the tree fitted to all the data. The other
        columns give the MSE on each held-out fold.
      - table: {α: alpha, Leaves: leaves, Training: training, Fold 1: fold1, Fold 2: fold2, Fold 3: fold3}
      - Determine the number of leaves in the final tree.
    steps:
      - name: cv
        say: For each α, average the held-out errors.
        formula: (fold1 + fold2 + fold3)/3
        decimals: 2
        over: alpha
        mistakes:
          - formula: training
            say: That tree has the lowest training error. Choose α by the held-out error.
          - formula: min(fold1, min(fold2, fold3))
            say: That row has the lowest error on a single fold. Average over the folds.
      - name: best
        say: α = {alpha[argmin(cv)]} has the lowest average. At that α, the tree fitted to all the data has {best} leaves.
        ask: How many leaves has the final tree?
        formula: leaves[argmin(cv)]
    answer: {value: best, among: leaves}
    meaning: The trees grown during cross-validation serve only to choose α, and are then discarded.
facts:
  - id: tree-size-training-error-largest
    right: Along a nested sequence of pruned regression trees, the largest tree always has the lowest training RSS.
    wrong: Along a nested sequence of pruned regression trees, the largest tree always has the lowest cross-validation error.
    why: Extra splits cannot hurt the fit to the training data, but they can hurt predictions for held-out data.
    group: tree-training-rss-and-size
  - id: tree-size-right-of-minimum
    right: Trees with many more leaves than the size that minimizes cross-validation error tend to suffer from high variance.
    wrong: Trees with many more leaves than the size that minimizes cross-validation error tend to suffer from high bias.
    why: Their small leaves follow noise. It is the trees that are too small that miss real structure.
  - id: tree-size-one-se-direction
    right: The one-standard-error rule never chooses a larger tree than the one with the lowest cross-validation error.
    wrong: The one-standard-error rule never chooses a smaller tree than the one with the lowest cross-validation error.
    why: It takes the smallest tree within one standard error of the best, and the best is always among those.
    reading: ISL 6.1.3
    group: one-se-direction
  - id: cv-tree-k-is-alpha
    right: In the output of R's cv.tree, $k holds the cost-complexity parameter of each subtree.
    wrong: In the output of R's cv.tree, $k holds the number of cross-validation folds of each subtree.
    why: $k is the α of cost-complexity pruning, which rises as $size, the number of leaves, falls.
  - id: cv-tree-dev-is-held-out
    right: In the output of R's cv.tree with FUN = prune.misclass, $dev counts each subtree's cross-validation errors.
    wrong: In the output of R's cv.tree with FUN = prune.misclass, $dev counts each subtree's errors in fitting the training set.
    why: It totals the misclassifications over the held-out folds, which is why it need not fall as the size grows.
  - id: tree-size-depends-on-folds
    right: Repeating 10-fold cross-validation with a new random division into folds can change the pruned tree chosen for all the data.
    wrong: Repeating 10-fold cross-validation with a new random division into folds can change the unpruned tree grown on all the data.
    why: The folds change the CV curve, and so perhaps the size chosen. The large tree is grown on all the data, without them.
