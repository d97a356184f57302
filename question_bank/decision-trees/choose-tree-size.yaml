reading: ISL 8.1.1, 8.3.1-8.3.2
subject: choosing the size of a tree
lesson: |
  Training error never rises as a pruned tree gets its leaves back, so it cannot choose a size.
  Cross-validation (CV) error estimates test error. It usually falls, bottoms out and then drifts
  up as extra leaves fit noise. Take the size, or the α, with the lowest CV error.

  If a test curve is drawn too, still choose by the CV curve. The test set is kept for judging the
  final tree.

  The one-standard-error rule is a thriftier choice: take the smallest tree whose CV error is
  at most the minimum plus one standard error. Use it only when the question asks for it.

  R's cv.tree prints three vectors that line up item by item. $size is the number of leaves,
  largest first. $k is α. $dev is the CV error: a sum of squares for a regression tree, and the
  number of misclassified observations when pruning by prune.misclass.

  The usual traps are reading the training curve, giving a position in $dev in place of the size,
  and mixing up leaves and splits.
symbols: {cv: CV error, size: leaves}
templates:
  - id: tree-size-from-curves
    title: Read the best size from training and CV curves
    hidden:
      x: columns(uniform(0, 1, 300), uniform(0, 1, 300))
      y: 12*mod(floor(integer(3, 6)*column(x, 1)), 2) + normal(0, 5, 300)
      errors: tree_size_errors(x, y, 80, 5, 8)
    given:
      cv: whole(errors.cv) | the CV error with 1, 2, 3, ... leaves | at least 0
      training: whole(errors.training) | the training error with 1, 2, 3, ... leaves | at least 0
    let:
      size: seq(1, len(cv))
    valid:
      - if: len(training) == len(cv) and 2 <= len(cv) <= 40
        say: Give both errors for 2 to 40 sizes, which is as many as a plot can label.
      - if: diff(training) <= 0
        say: The training error cannot rise as leaves are added.
      - if: margin(cv) > 0
        say: Two sizes tie for the lowest cross-validation error.
    require:
      - margin(cv) > 0.04*(max(cv) - min(training)) and 2 < argmin(cv) < 8
    question:
      - >-
        A regression tree is pruned to each size in turn. The plot shows training and cross-validation
        (CV) mean squared errors, with the CV values labeled.
      - plot:
          - {x: size, y: cv, style: line, label: CV, names: cv}
          - {x: size, y: training, style: line, label: Training}
        x_label: Number of leaves
        y_label: MSE
        x_ticks: size
      - Determine the number of splits in the tree with the lowest estimated test error.
    steps:
      - name: leaves
        say: The CV curve estimates test error. It is lowest, at {min(cv)}, with {leaves} {leaves|leaf|leaves}.
        ask: How many leaves has the best tree?
        hint: Only one of the curves scores the tree on rows that it was not fitted to.
        formula: size[argmin(cv)]
        mistakes:
          - formula: max(size)
            say: That working uses the largest tree, which training error favors. Use the CV curve.
      - name: splits
        say: A tree has one split fewer than it has leaves.
        formula: leaves - 1
        mistakes:
          - formula: leaves
            say: That is the number of leaves. There is one split fewer.
    answer: {value: splits, among: size - 1}
    meaning: Training error cannot make this choice, since more leaves never raise it.

  - id: tree-size-from-cv-printout
    title: Read the best size and its error rate from cv.tree
    hidden:
      rows: decimal(150, 220, -1)
      x: columns(integer(20, 69, rows), integer(1, 15, rows))
      truth: random_tree(integer(3, 6), [[34.5, 44.5, 54.5], [4.5, 7.5, 10.5]])
      y: bernoulli(0.15 + 0.68*mod(tree_leaf(truth, x), 2), rows)
      path: cv_tree(x, y, 5, 'classification')
    given:
      n: rows | the number of observations | whole, at least 2
      size: path.size | $size, the subtrees' numbers of leaves | whole, at least 1
      dev: whole(row_sums(path.folds)) | $dev, their CV errors | whole, at least 0
      k: round(last(path.alpha, -1), 2) | $k, without its first item | at least 0
    let:
      places: if(all(abs(100*k - whole(100*k)) < 1e-6), 2, 6)
    valid:
      - if: len(size) >= 2 and len(size) == len(dev) and len(k) == len(size) - 1
        say: Give a size and an error for each subtree, and a k for each but the first.
      - if: dev <= n and size < n
        say: There cannot be more errors than observations, or as many leaves.
      - if: all(diff(size) < 0) and all(diff(concat(0, k)) >= 0)
        say: The sizes must fall, and k must rise, as cv.tree lists them.
      - if: margin(dev) > 0
        say: Two subtrees tie for the lowest cross-validation error.
    require:
      - len(size) >= 5
    symbols: {rate: CV error rate}
    question:
      - A classification tree is fitted to {n} {units}, and cross-validated in R.
      - listing: |
          > cv.tree(fit, FUN = prune.misclass, K = 5)
          $size
          [1] {join(size, ' ')}
          $dev
          [1] {join(dev, ' ')}
          $k
          [1] -Inf {join(digits(k, places), ' ')}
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
          - formula: min(dev)/5
            say: You divided by the number of folds. $dev totals the errors of all the folds, so divide by n.
    answer:
      - {value: leaves, label: Leaves, range: [1, max(size)]}
      - {value: rate, label: Error rate, decimals: 4, range: [0, 1]}
    meaning: With FUN = prune.misclass, $dev holds counts of misclassified rows, and not deviances.

  - id: tree-size-one-standard-error
    title: Choose a tree by the one-standard-error rule
    difficulty: 2
    hidden:
      x: columns(uniform(0, 1, 101), uniform(0, 1, 101))
      y: 25*column(x, 1) + uniform(0, 22)*column(x, 2) + normal(0, uniform(3.5, 6), 101)
      errors: tree_size_errors(x, y, 100, 10, 9)
    given:
      cv: round(errors.cv, 1) | the CV error with 1, 2, 3, ... leaves | at least 0
      se: round(errors.se, 1) | their standard errors | at least 0
    let:
      size: seq(1, len(cv))
    valid:
      - if: len(se) == len(cv) and 2 <= len(cv) <= 40
        say: Give an error and its standard error for 2 to 40 sizes, which is as many as a plot can label.
      - if: margin(cv) > 0
        say: Two sizes tie for the lowest cross-validation error.
    require:
      - abs(cv - limit) > 0.15
      - best < argmin(cv)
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
        say: The rule starts from the lowest CV error.
        hint: The rule takes the simplest tree that is nearly as good as the best.
        formula: cv[argmin(cv)]
      - name: limit
        say: That error is itself noisy, so any error within one standard error of it counts as being as good.
        formula: lowest + se[argmin(cv)]
        mistakes:
          - formula: lowest
            say: That working picks the tree with the lowest CV error. The rule takes the smallest tree within one standard error of it.
          - formula: lowest + 2*se[argmin(cv)]
            say: That working picks a tree that is within two standard errors of the lowest CV error, but not within one.
      - name: best
        say: The smallest tree with a CV error of at most {limit} has {best} {best|leaf|leaves}.
        ask: How many leaves does the rule choose?
        formula: min(size[cv <= limit + 1e-9])
        show:
          - plot:
              - {x: size, y: cv, style: connected}
            levels: limit
            x_label: Number of leaves
            y_label: CV error
            x_ticks: size
        mistakes:
          - formula: max(size[cv <= limit + 1e-9])
            say: That is the largest tree within the limit. The rule takes the smallest.
    answer: {value: best, among: size}
    meaning: The trees within the limit differ by less than the noise in their CV errors, so the simplest is taken.

  - id: tree-alpha-from-folds
    title: Choose α from fold errors, and find the final tree
    difficulty: 2
    hidden:
      x: columns(uniform(0, 1, 90), uniform(0, 1, 90))
      y: 12*floor(integer(2, 4)*column(x, 1))/2 + uniform(0, 12)*column(x, 2) + normal(0, 6, 90)
      prices: cv_tree(x, y, 2, 'regression').alpha
      tried: 5*ceil(sort(sample(prices, 5))/5)
      path: cv_tree(x, y, 3, 'regression', tried)
    given:
      alpha: tried | the values of α | at least 0
      leaves: path.size | the leaves of the full data's tree at each α | whole, at least 1
      fold1: whole(column(path.folds, 1)/30) | the MSE on fold 1 at each α | at least 0
      fold2: whole(column(path.folds, 2)/30) | the MSE on fold 2 at each α | at least 0
      fold3: whole(column(path.folds, 3)/30) | the MSE on fold 3 at each α | at least 0
      training: round(path.training/90, 1) | the training MSE at each α | at least 0
    valid:
      - if: len(alpha) >= 2 and [len(leaves), len(fold1), len(fold2), len(fold3), len(training)] == len(alpha)
        say: Give a size and all the errors for each of two or more values of α.
      - if: len(unique(leaves)) == len(leaves)
        say: Each α must give a different number of leaves.
      - if: diff(alpha[order(leaves)]) < 0
        say: A tree with more leaves must have a lower α.
      - if: diff(training[order(leaves)]) <= 0
        say: The training error cannot rise as leaves are added.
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
        say: Only the held-out errors estimate test error. Average them for each α.
        formula: (fold1 + fold2 + fold3)/3
        decimals: 2
        over: alpha
        mistakes:
          - formula: training
            say: That working picks the tree with the lowest training error. Choose α by the held-out error.
          - formula: min(fold1, min(fold2, fold3))
            say: That working picks the row with the lowest error on a single fold. Average over the folds.
      - name: best
        say: α = {alpha[argmin(cv)]} has the lowest average. At that α, the tree fitted to all the data has {best} {best|leaf|leaves}.
        ask: How many leaves has the final tree?
        formula: leaves[argmin(cv)]
    answer: {value: best, among: leaves}
    meaning: The trees grown during cross-validation serve only to choose α, and are then discarded.

  - id: alpha-from-three-error-curves
    title: From training, CV and test curves to the largest α
    difficulty: 3
    hidden:
      x: columns(uniform(0, 1, 300), uniform(0, 1, 300))
      y: 12*mod(floor(integer(3, 6)*column(x, 1)), 2) + normal(0, 5, 300)
      errors: tree_size_errors(x, y, 80, 5, 8)
    given:
      n: 80 | the number of training observations | whole, at least 2
      training: round(errors.training, 1) | the training MSE with 1, 2, 3, ... leaves | at least 0
      cv: whole(errors.cv) | the CV error with 1, 2, 3, ... leaves | at least 0
      test: round(errors.test, 1) | the test MSE with 1, 2, 3, ... leaves | at least 0
    let:
      size: seq(1, len(cv))
      smaller: seq(1, argmin(cv) - 1)
      theirs: training[smaller]
    valid:
      - if: len(training) == len(cv) and len(test) == len(cv) and 2 <= len(cv) <= 40
        say: Give all three errors for 2 to 40 sizes, which is as many as a plot can label.
      - if: margin(cv) > 0 and cv[1] > min(cv)
        say: One size, of two leaves or more, must have the lowest cross-validation error.
      - if: diff(training) < 0
        say: The training MSE must fall as leaves are added.
      - if: argmin(n*training + alpha*(1 - 1e-6)*size) == best
        say: No value of α selects the subtree with the lowest cross-validation error.
    require:
      - margin(cv) > 0.03*(max(cv) - min(training)) and argmin(cv) > 2
    symbols: {best: "|T|", smaller: Leaves, theirs: MSE, training: MSE, tie: Tie}
    question:
      - >-
        A regression tree is grown on {n} training observations, and pruned to each size in turn. The plot shows
        mean squared errors, with the cross-validation (CV) values labeled.
      - plot:
          - {x: size, y: cv, style: line, label: CV, names: cv}
          - {x: size, y: test, style: line, label: Test}
          - {x: size, y: training, style: connected, label: Training}
        x_label: Number of leaves
        y_label: MSE
        x_ticks: size
      - table: {Leaves: size, Training MSE: training}
        across: true
      - >-
        The size is chosen in the usual way. Calculate the upper end of the range of α for which
        cost-complexity pruning gives that subtree.
    steps:
      - name: best
        say: The size is chosen by the CV curve, which is lowest with {best} leaves. The test curve is only for judging the result.
        ask: How many leaves has the chosen subtree?
        hint: Choose by the CV curve. Then find the α at which a smaller subtree first ties with that one.
        formula: argmin(cv)
      - name: tie
        say: >-
          The criterion uses the RSS, which is n times the training MSE. Each smaller subtree ties with the chosen
          one when α is the rise in RSS per leaf removed.
        formula: n*(theirs - training[best])/(best - smaller)
        over: smaller
        mistakes:
          - formula: (theirs - training[best])/(best - smaller)
            say: You used the MSE. The criterion uses the RSS, so multiply by n.
          - formula: n*(cv[smaller] - cv[best])/(best - smaller)
            say: You used the CV errors. They choose the size, but the criterion uses the training RSS.
      - name: alpha
        say: The chosen subtree gives way at the first of these ties.
        formula: min(tie)
        mistakes:
          - formula: tie[best - 1]
            say: That is the tie with one leaf fewer. A still smaller subtree takes over before then.
          - formula: max(tie)
            say: That is the last of the ties. The subtree has already given way at the first.
    answer: {value: alpha, decimals: 0, range: [0, null]}
    meaning: Any α a little below that gives the same subtree.

  - id: training-rss-from-cv-printout
    title: The chosen subtree's training RSS, from cv.tree
    difficulty: 3
    hidden:
      x: columns(uniform(0, 1, 100), uniform(0, 1, 100))
      y: 3*floor(integer(2, 3)*column(x, 1)) + uniform(0, 3)*(column(x, 2) > 0.5) + normal(0, 2.6, 100)
      path: cv_tree(x, y, 5, 'regression')
    given:
      full: round(path.training[1], 1) | the unpruned tree's training RSS | at least 0
      size: path.size | $size, the subtrees' numbers of leaves | whole, at least 1
      dev: round(row_sums(path.folds), 1) | $dev, their CV errors | at least 0
      k: round(last(path.alpha, -1), 1) | $k, without its first item | at least 0
    let:
      places: if(all(abs(10*concat(dev, k) - whole(10*concat(dev, k))) < 1e-6), 1, 6)
      passed: seq(1, argmin(dev) - 1)
      price: k[passed]
      before: size[passed]
      after: size[passed + 1]
    valid:
      - if: len(size) >= 3 and len(size) == len(dev) and len(k) == len(size) - 1
        say: Give a size and an error for each of three or more subtrees, and a k for each but the first.
      - if: all(diff(size) < 0) and all(diff(k) >= 0)
        say: The sizes must fall, and k must rise.
      - if: margin(dev) > 0 and dev[1] > min(dev)
        say: One subtree, other than the first, must have the lowest cross-validation error.
    require:
      - 3 <= argmin(dev) <= 7 and len(size) <= 10 and any(before - after > 1)
    symbols: {price: k, before: Size before, after: Size after, rise: Rise, rss: RSS, full: RSS(unpruned), best: Leaves}
    question:
      - A regression tree with a training RSS of {full} is cross-validated in R.
      - listing: |
          > cv.tree(fit, K = 5)
          $size
          [1] {join(size, ' ')}
          $dev
          [1] {join(digits(dev, places), ' ')}
          $k
          [1] -Inf {join(digits(k, places), ' ')}
      - Calculate the training RSS of the subtree that cross-validation selects.
    steps:
      - name: best
        say: $dev is the CV error, not the training RSS. It is lowest at item {argmin(dev)}, which has {best} {best|leaf|leaves}.
        ask: How many leaves has the selected subtree?
        hint: Each $k is the α at which its subtree ties with the one before, so it is a rise in RSS per leaf removed.
        formula: size[argmin(dev)]
      - name: rise
        say: >-
          Each $k is the α at which its subtree ties with the one before it. So at each step down to that size,
          the RSS rises by k for each leaf removed.
        formula: price*(before - after)
        over: after
        mistakes:
          - formula: price
            say: You added each k once. It is the rise per leaf, and a step can remove several leaves.
          - formula: max(price)*(before - after)
            say: You charged the last k for every leaf. The earlier leaves went at lower prices.
      - name: rss
        say: Add those rises to the unpruned tree's RSS.
        formula: full + sum(rise)
        mistakes:
          - formula: min(dev)
            say: That is its cross-validation error. The training RSS is not printed.
          - formula: full + sum(rise) + max(price)*best
            say: That is its cost-complexity score. The RSS has no charge for leaves.
    answer: {value: rss, decimals: 1, range: [full, null]}
    meaning: The subtree fits the training data no better than the unpruned tree, and yet it has the lower CV error.

  - id: validation-error-before-and-after-pruning
    title: Validation MSE before and after pruning
    difficulty: 2
    hidden:
      place: shuffle(concat(seq(1, 4), integer(1, 4)))
      real: choice([0, 1])
    given:
      cuts: "[5*integer(7, 10), integer(4, 6), integer(7, 9)] | the cutpoints at the root, on the left and on the right"
      count: >-
        whole(concat(choice([[10, 30], [30, 10], [15, 10], [20, 30]]), choice([[10, 30], [30, 10], [10, 15], [30, 20]])))
        | the four leaves' numbers of training claims | whole, at least 1
      average: whole(integer(15, 25) + [0, 0, 16, 16] + [0, 1, 0, 0]*integer(4, 9) + [0, 0, 0, 1]*integer(4, 9)) | the four leaves' means
      age: whole(cuts[1] + if(place < 3, -1, 1)*integer(1, 14, 5)) | the validation claims' ages
      term: whole(cuts[if(place < 3, 2, 3)] + if(mod(place, 2) == 1, -1, 1)*integer(1, 3, 5)) | their terms
      y: whole(average[if(real == 1, place, [2, 1, 4, 3][place])] + normal(0, 3, 5)) | their costs
    let:
      leaf: if(age < cuts[1], if(term < cuts[2], 1, 2), if(term < cuts[3], 3, 4))
    valid:
      - if: len(cuts) == 3 and len(count) == 4 and len(average) == 4
        say: Give three cutpoints, and a count and a mean for four leaves.
      - if: len(age) == len(y) and len(term) == len(y) and len(y) >= 2
        say: Give an age, a term and a cost for each of two or more claims.
    require:
      - abs(gap) > 0.25*max(before, after)
    symbols: {count: n, average: ȳ, left: ȳL, right: ȳR, before: MSE before, after: MSE after, pruned: Pruned ŷ, gap: Change}
    question:
      - Each leaf of this regression tree shows its prediction and its number of training claims.
      - tree:
          Age < {cuts[1]}:
            Term < {cuts[2]}: "{average[1]}, n = {count[1]}"
            Term ≥ {cuts[2]}: "{average[2]}, n = {count[2]}"
          Age ≥ {cuts[1]}:
            Term < {cuts[3]}: "{average[3]}, n = {count[3]}"
            Term ≥ {cuts[3]}: "{average[4]}, n = {count[4]}"
      - table: {Age: age, Term: term, Cost: y}
        across: true
      - >-
        The table is a validation set. The tree is pruned to two leaves. Calculate the validation MSE after
        pruning less the validation MSE before.
    steps:
      - name: fitted
        symbol: ŷ
        say: Follow each validation claim down the unpruned tree.
        hint: A merged leaf predicts the mean of all its training claims. Score both trees on the same rows.
        formula: average[leaf]
      - name: before
        say: Average the squared misses.
        formula: mean((y - fitted)^2)
      - name: left
        say: After pruning, the left leaf predicts the mean of all its training claims, so weight by size.
        formula: (count[1]*average[1] + count[2]*average[2])/(count[1] + count[2])
      - name: right
        say: So does the right leaf.
        formula: (count[3]*average[3] + count[4]*average[4])/(count[3] + count[4])
      - name: pruned
        say: Now age alone decides each prediction.
        formula: "[left, left, right, right][leaf]"
        mistakes:
          - formula: if(leaf < 3, mean(first(average, 2)), mean(last(average, 2)))
            say: You took plain averages of the leaves' predictions. Weight them by their training claims.
      - name: after
        say: Score those predictions on the same claims.
        formula: mean((y - pruned)^2)
      - name: gap
        say: A negative change means that pruning helps.
        formula: after - before
        mistakes:
          - formula: before - after
            say: You subtracted the MSE after pruning from the MSE before.
          - formula: len(y)*(after - before)
            say: That is the change in the sum of squared errors. Divide by the number of claims.
    answer: {value: gap, decimals: 2}
    meaning: Pruning never lowers the training MSE, but on new claims it can go either way.

  - id: cv-error-of-a-one-split-tree
    title: 2-fold error of a tree with one split, from raw data
    difficulty: 3
    hidden:
      places: sort(sample(seq(1, 16), 8))
      jump: (places[integer(3, 5)] + 0.5)
      step: choice([-1, 1])*integer(8, 14)
    given:
      xa: places[[1, 3, 6, 7]] | fold 1's predictor values, rising
      ya: whole(24 + step*(xa > jump) + normal(0, 2.5, 4)) | fold 1's responses
      xb: places[[2, 4, 5, 8]] | fold 2's predictor values, rising
      yb: whole(24 + step*(xb > jump) + normal(0, 2.5, 4)) | fold 2's responses
    let:
      cuts_a: (first(xa, -1) + last(xa, -1))/2
      cuts_b: (first(xb, -1) + last(xb, -1))/2
      nl: seq(1, len(xa) - 1)
      nr: len(xa) - nl
      la: first(cumsum(ya), -1)
      ra: sum(ya) - la
      lb: first(cumsum(yb), -1)
      rb: sum(yb) - lb
      m: len(xa)
    valid:
      - if: 3 <= len(xa) <= 500 and [len(ya), len(xb), len(yb)] == len(xa)
        say: Give x and y for two folds of equal size, with 3 to 500 rows in each.
      - if: all(diff(xa) > 0) and all(diff(xb) > 0)
        say: List each fold in rising order of x, with no value twice.
      - if: margin(-nl*nr*(la/nl - ra/nr)^2) > 1e-9 and margin(-nl*nr*(lb/nl - rb/nr)^2) > 1e-9
        say: Two cutpoints tie in one of the folds.
      - if: all(xb != cuts_a[argmax(gain_a)]) and all(xa != cuts_b[argmax(gain_b)])
        say: A held-out value of x lies exactly on a cutpoint.
    require:
      - margin(-gain_a) > 5 and margin(-gain_b) > 5
    symbols:
      {nl: nL, nr: nR, la: ΣL, ra: ΣR, lb: ΣL, rb: ΣR, ya: y, yb: y, cuts_a: Cut, cuts_b: Cut, gain_a: Drop, gain_b: Drop′,
       for_a: ŷ′, for_b: ŷ, mse1: MSE₁, mse2: MSE₂, cv: CV}
    question:
      - >-
        A regression tree with one split is assessed by cross-validation on these two folds. A cutpoint is placed
        midway between adjacent training values of x.
      - table: {Fold: "concat(repeat(1, len(xa)), repeat(2, len(xb)))", x: "concat(xa, xb)", y: "concat(ya, yb)"}
        across: true
      - Calculate the 2-fold cross-validation estimate of the test MSE.
    steps:
      - name: gain_a
        say: >-
          The split must be found afresh in each training fold. In fold 1, find each cutpoint's drop in RSS from the
          counts and the totals of y on its left and right.
        hint: Grow a tree on each fold alone, with its own cutpoint, and score it on the other fold.
        formula: nl*nr/m*(la/nl - ra/nr)^2
        over: cuts_a
      - name: for_b
        say: The best cutpoint is {cuts_a[argmax(gain_a)]}. Each row of fold 2 gets the mean of fold 1 on its side.
        formula: "[(la/nl)[argmax(gain_a)], (ra/nr)[argmax(gain_a)]][if(xb < cuts_a[argmax(gain_a)], 1, 2)]"
      - name: mse2
        say: Score those predictions on fold 2.
        formula: mean((yb - for_b)^2)
      - name: gain_b
        say: Now grow the tree on fold 2.
        formula: nl*nr/m*(lb/nl - rb/nr)^2
        over: cuts_b
      - name: for_a
        say: The best cutpoint is {cuts_b[argmax(gain_b)]}. Each row of fold 1 gets the mean of fold 2 on its side.
        formula: "[(lb/nl)[argmax(gain_b)], (rb/nr)[argmax(gain_b)]][if(xa < cuts_b[argmax(gain_b)], 1, 2)]"
      - name: mse1
        say: Score those predictions on fold 1.
        formula: mean((ya - for_a)^2)
      - name: cv
        say: Average the two held-out MSEs.
        formula: (mse1 + mse2)/2
        mistakes:
          - formula: ((m - 1)*(var(ya) + var(yb)) - max(gain_a) - max(gain_b))/(2*m)
            say: You scored each tree on the fold that it was grown on. Score it on the other fold.
          - formula: mse1 + mse2
            say: You added the folds' MSEs. The estimate is their mean.
          - formula: m*(mse1 + mse2)/2
            say: You averaged the folds' sums of squares. Divide each by the size of its fold first.
          - formula: mse2
            say: That scores fold 2 alone, as a validation set would. Swap the folds' roles too, and average.
    answer: {value: cv, decimals: 2, range: [0, null], choices: rounded}
    meaning: A cutpoint that was chosen with all the rows would have seen the held-out fold.

  - id: statements-on-tree-error-curves
    title: Judge statements on training, CV and test curves
    difficulty: 2
    hidden:
      x: columns(uniform(0, 1, 300), uniform(0, 1, 300))
      y: 12*mod(floor(integer(3, 6)*column(x, 1)), 2) + normal(0, 5, 300)
      errors: tree_size_errors(x, y, 80, 5, 8)
    given:
      training: round(errors.training, 1) | the training MSE with 1, 2, 3, ... leaves | at least 0
      cv: round(errors.cv, 1) | the CV error with 1, 2, 3, ... leaves | at least 0
      test: round(errors.test, 1) | the test MSE with 1, 2, 3, ... leaves | at least 0
      claimed: >-
        whole(choice([argmin(cv), argmin(cv), argmin(test), argmin(cv) + 1]) - 1)
        | the number of splits that a statement claims | whole, at least 0
      j: integer(2, 7) | the size that a statement is about | whole, at least 1
    let:
      size: seq(1, len(cv))
    valid:
      - if: len(training) == len(cv) and len(test) == len(cv) and 2 <= len(cv) <= 40 and j <= len(cv)
        say: Give all three errors for 2 to 40 sizes, and name one of those sizes.
      - if: diff(training) <= 0
        say: The training error cannot rise as leaves are added.
      - if: margin(cv) > 0 and margin(test) > 0
        say: Two sizes tie for the lowest error.
      - if: cv[best] != test[best] and j != best
        say: The selected tree must differ from the size named, and its CV and test errors from each other.
    question:
      - A regression tree is pruned to each size in turn, and its size is then selected in the usual way.
      - plot:
          - {x: size, y: cv, style: connected, label: CV}
          - {x: size, y: test, style: line, label: Test}
          - {x: size, y: training, style: connected, label: Training}
        x_label: Number of leaves
        y_label: MSE
        x_ticks: size
      - table: {Leaves: size, Training: training, CV: cv, Test: test}
        across: true
    hint: The size is selected by cross-validation. The test errors only judge the result.
    steps:
      - name: best
        say: The size is selected by cross-validation, not by the test set. The CV error is lowest with {best} {best|leaf|leaves}.
        ask: How many leaves has the selected tree?
        formula: argmin(cv)
    subject: the selected tree
    statements:
      - say: It has {claimed} {claimed|split|splits}.
        true_if: claimed == best - 1
        why: A tree has one split fewer than it has leaves, so it has {best - 1}.
      - say: It has the lowest test MSE of these subtrees.
        opposite: Another of these subtrees has a lower test MSE.
        true_if: argmin(test) == best
        why: The test MSE is lowest at size {argmin(test)}, and the CV error at size {best}.
      - say: Cross-validation overstates its test MSE.
        opposite: Cross-validation understates its test MSE.
        true_if: cv[best] > test[best]
        why: Its CV error is {cv[best]}, and its test MSE is {test[best]}.
      - say: Its predictions are likely to have more variance than those of the subtree with {j} {j|leaf|leaves}.
        opposite: Its predictions are likely to have more bias than those of the subtree with {j} {j|leaf|leaves}.
        true_if: best > j
        why: It is the {if(best > j, 'larger', 'smaller')} of the two. More leaves tend to mean less bias and more variance.
facts:
  - id: tree-size-training-error-largest
    core: true
    right: Along a nested sequence of pruned regression trees, the largest tree always has the lowest training RSS.
    wrong: Along a nested sequence of pruned regression trees, the largest tree always has the lowest cross-validation error.
    why: Extra splits cannot hurt the fit to the training data, but they can hurt predictions for held-out data.
    group: tree-training-rss-and-size
  - id: tree-size-right-of-minimum
    core: true
    right: Trees with many more leaves than the size that minimizes cross-validation error tend to suffer from high variance.
    wrong: Trees with many more leaves than the size that minimizes cross-validation error tend to suffer from high bias.
    why: Their small leaves follow noise. It is the trees that are too small that miss real structure.
  - id: tree-size-one-se-direction
    core: true
    right: The one-standard-error rule never chooses a larger tree than the one with the lowest cross-validation error.
    wrong: The one-standard-error rule never chooses a smaller tree than the one with the lowest cross-validation error.
    why: It takes the smallest tree within one standard error of the best, and the best is always among those.
    reading: ISL 6.1.3
    group: one-se-direction
  - id: cv-tree-k-is-alpha
    core: true
    right: In the output of R's cv.tree, $k holds the cost-complexity parameter of each subtree.
    wrong: In the output of R's cv.tree, $k holds the number of cross-validation folds of each subtree.
    why: $k is the α of cost-complexity pruning, which rises as $size, the number of leaves, falls.
    group: cv-tree-output
  - id: cv-tree-dev-is-held-out
    core: true
    right: In the output of R's cv.tree with FUN = prune.misclass, $dev counts each subtree's cross-validation errors.
    wrong: In the output of R's cv.tree with FUN = prune.misclass, $dev counts each subtree's errors in fitting the training set.
    why: It totals the misclassifications over the held-out folds, which is why it need not fall as the size grows.
    group: cv-tree-output
  - id: tree-size-depends-on-folds
    core: false
    right: Repeating 10-fold cross-validation with a new random division into folds can change the pruned tree chosen for all the data.
    wrong: Repeating 10-fold cross-validation with a new random division into folds can change the unpruned tree grown on all the data.
    why: The folds change the CV curve, and so perhaps the size chosen. The large tree is grown on all the data, without them.
  - id: tree-size-by-lowest-cv
    core: true
    right: A tree's size is usually chosen where the cross-validation error is lowest.
    wrong: A tree's size is usually chosen where the training and test errors are closest.
    why: Cross-validation estimates the test error from the training data. The two errors can be close for a tree that underfits badly.
  - id: tree-size-cv-and-test-differ
    core: true
    right: Cross-validation error and test error can be lowest at different tree sizes.
    wrong: Cross-validation error and training error are usually lowest at the same tree size.
    why: CV and test errors are noisy estimates from different rows, so their lowest points need not agree. Training error is lowest at the largest tree.
    group: tree-training-rss-and-size
  - id: tree-size-cv-can-keep-all
    core: true
    right: Cross-validation may select the unpruned tree itself.
    wrong: Cross-validation may add splits to the unpruned tree.
    why: The unpruned tree is one of the candidates, and it is kept if its CV error is the lowest. No candidate is larger.
    group: tree-training-rss-and-size
    reading: ISL 8.3.2
  - id: cv-tree-size-counts-leaves
    core: true
    right: In the output of R's cv.tree, $size counts each subtree's terminal nodes.
    wrong: In the output of R's cv.tree, $size counts each subtree's internal nodes.
    why: A tree's size is its number of leaves, which is one more than its number of splits.
    reading: ISL 8.3.1
    group: cv-tree-output
