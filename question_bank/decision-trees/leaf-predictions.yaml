reading: ISL 8.1.1-8.1.2
lesson: |
  The splits of a tree say only which leaf an observation belongs to. The prediction comes from
  the training observations in that leaf.

  - A regression tree predicts their mean response, the constant with the smallest sum of squares.
  - A classification tree predicts their most common class. The class shares in the leaf serve as
    estimated probabilities.

  On paper, first write each training row's leaf beside it, and then work one leaf at a time. A
  row must meet every condition on the route, not only the last. The usual traps are averaging
  the whole of a parent node, and merging leaves by a plain average of their means. A parent's
  mean weights its children's means by their sizes.
symbols: {fit: ŷ, y: y, rss: RSS, leaf: leaf}
templates:
  - id: leaf-mean-from-data
    given:
      tree: random_tree(3, [[4, 5, 6], [4, 5, 6]])
      x1: sample(seq(1, 9), 9)
      x2: sample(seq(1, 9), 9)
      y: whole(sample([15, 30, 45], 3)[tree_leaf(tree, columns(x1, x2))] + integer(-9, 9, 9))
      new: integer(1, 9, 2)
      flipped: integer(0, 1)
    let:
      names: "['X1', 'X2']"
      x: columns(x1, x2)
      leaves: tree_leaf(tree, x)
    valid:
      - if: len(y) == len(x1) and len(new) == 2
        say: Give a response for each row, and two predictor values for the new observation.
    require:
      - len(unique(leaves)) == 3 and 3 <= len(inside) <= 5
    symbols: {inside: y}
    question:
      - A regression tree with these splits is fitted to the training data below.
      - tree: tree_drawing(tree, names, paste('R', seq(1, 3)), flipped)
      - table: {X1: x1, X2: x2, Y: y}
        across: true
      - Calculate the prediction at X1 = {new[1]} and X2 = {new[2]}.
    steps:
      - name: inside
        say: >-
          The new point has {tree_route(tree, names, new)}, so it is in R{tree_leaf(tree, new)}.
          List the responses of the training rows in that leaf, from left to right.
        hint: Find the new point's leaf, then the training rows that share it.
        formula: y[leaves == tree_leaf(tree, new)]
        mistakes:
          - formula: y
            say: That is the mean of all the rows. Use only those in the new point's leaf.
          - formula: y[leaves == tree_leaf(tree, new, 1)]
            say: That is the leaf reached by taking the other branch at every split.
          - formula: y[(column(x, tree.variable[1]) < tree.cut[1]) == (new[tree.variable[1]] < tree.cut[1])]
            say: You stopped after the first split. A row must meet every condition on the route.
      - name: fit
        say: The prediction is their mean.
        sheet: A regression tree's prediction, from the training responses y in the leaf
        formula: mean(inside)
        mistakes:
          - formula: median(inside)
            say: That is the median. A regression tree predicts the mean.
    answer: {value: fit, decimals: 2, range: [min(y), max(y)]}
    meaning: Any other point in that leaf gets the same prediction.

  - id: leaf-majority-test-errors
    difficulty: 2
    hidden:
      risky: shuffle([1, 0, integer(0, 1), integer(0, 1)]) == 1
      close: seq(1, 4) == integer(1, 4)
      fewer: if(close, integer(10, 30), integer(4, 20, 4))
      more: fewer + if(close, integer(1, 6), integer(3, 24, 4))
      test_more: whole(more*uniform(0.25, 0.7, 4))
      test_fewer: if(close, test_more + integer(1, 6), whole(fewer*uniform(0.25, 0.75, 4)))
    given:
      claims: whole(if(risky, more, fewer))
      clear: whole(if(risky, fewer, more))
      test_claims: whole(if(risky, test_more, test_fewer))
      test_clear: whole(if(risky, test_fewer, test_more))
    let:
      leaf: seq(1, len(claims))
    valid:
      - if: claims >= 0 and clear >= 0 and test_claims >= 0 and test_clear >= 0
        say: Counts cannot be negative.
      - if: claims != clear
        say: A leaf's training classes tie, so it has no majority.
    require:
      - any(claims > clear) and any(claims < clear)
      - any((claims - clear)*(test_claims - test_clear) < 0)
    symbols: {wrong: errors, rate: Test error, total: n, test_claims: claim, test_clear: none}
    question:
      - >-
        A classification tree predicts whether a policy has a claim, by the majority class in each
        leaf. The table counts the policies of each class in each leaf.
      - table: {Leaf: leaf, "Training: claim": claims, "Training: none": clear, "Test: claim": test_claims, "Test: none": test_clear}
        across: true
      - Calculate the test error rate.
    steps:
      - name: wrong
        say: >-
          The training majorities are, in order: {if(claims > clear, 'claim', 'none')}. In each leaf,
          count the test policies of the other class.
        hint: The training counts fix each leaf's prediction. The test counts only score it.
        formula: if(claims > clear, test_clear, test_claims)
        over: leaf
        mistakes:
          - formula: min(test_claims, test_clear)
            say: You let the test data choose each leaf's class. The training data fix the predictions.
          - formula: if(claims > clear, test_claims, test_clear)
            say: That is the share classified correctly.
      - name: total
        say: Count all the test policies.
        formula: sum(test_claims) + sum(test_clear)
      - name: rate
        say: Divide the errors by that count.
        formula: sum(wrong)/total
        mistakes:
          - formula: sum(min(claims, clear))/sum(claims + clear)
            say: That is the training error rate.
    answer: {value: rate, decimals: 3, range: [0, 1]}
    meaning: A leaf keeps its training class even where most of its test policies belong to the other.

  - id: leaf-mean-from-parent
    difficulty: 2
    hidden:
      other: decimal(200, 900, 0)
    given:
      n: integer(40, 120)
      n_left: whole(n*choice([uniform(0.2, 0.4), uniform(0.6, 0.75)]))
      left: decimal(200, 900, 0)
      parent: round((n_left*left + (n - n_left)*other)/n, 1)
      cut: integer(25, 55)
    valid:
      - if: 0 < n_left < n
        say: Each leaf must hold at least one observation.
    require:
      - abs(left - other) > 120
    symbols: {n_left: n₁, n_right: n₂, left: mean₁, parent: mean, fit: mean₂}
    question:
      - >-
        Part of a regression tree for claim cost is shown, with the number of training observations
        and the mean response of each node. One leaf's figures are missing.
      - tree:
          label: n = {n}, mean {parent}
          Age < {cut}: n = {n_left}, mean {left}
          Age ≥ {cut}: "?"
      - Calculate the prediction of that leaf.
    steps:
      - name: n_right
        say: The two leaves share the parent's observations.
        formula: n - n_left
      - name: fit
        say: They also share its total response, and a node's total is its size times its mean.
        formula: (n*parent - n_left*left)/n_right
        mistakes:
          - formula: 2*parent - left
            say: You took the parent's mean as the plain average of the leaves' means. It weights them by size.
          - formula: (n*parent - n_right*left)/n_left
            say: You swapped the sizes of the two leaves.
          - formula: (n*parent - n_left*left)/n
            say: Divide the leaf's total by its own size, not by the parent's.
    answer: {value: fit, decimals: 1, range: [0, null]}
    meaning: If this split were pruned, all {n} observations would be predicted at {parent}.

  - id: leaf-class-share-from-data
    difficulty: 2
    given:
      tree: random_tree(3, [[4, 5, 6], [4, 5, 6]])
      x1: integer(1, 9, 12)
      x2: integer(1, 9, 12)
      y: choice(['Yes', 'No'], 12)
      new: integer(1, 9, 2)
      flipped: integer(0, 1)
    let:
      names: "['X1', 'X2']"
      leaves: tree_leaf(tree, columns(x1, x2))
      own: leaves == tree_leaf(tree, new)
    valid:
      - if: member(y, ['Yes', 'No'])
        say: Each response is Yes or No.
      - if: p != 0.5
        say: The classes tie in that leaf.
    require:
      - len(unique(leaves)) == 3 and size >= 3 and 0 < p < 1
    question:
      - A classification tree with these splits is fitted to the training data below.
      - tree: tree_drawing(tree, names, paste('R', seq(1, 3)), flipped, 1)
      - table: {X1: x1, X2: x2, Class: y}
        across: true
      - At X1 = {new[1]} and X2 = {new[2]}, calculate the estimated probability of class Yes.
    steps:
      - name: size
        symbol: n
        say: >-
          The new point has {tree_route(tree, names, new)}, so it is in R{tree_leaf(tree, new)}.
          Count the training rows in that leaf.
        hint: Find the new point's leaf, then the training rows that share it.
        formula: len(which(own))
        show:
          - table: {X1: "x1[own]", X2: "x2[own]", Class: "y[own]"}
            across: true
      - name: hits
        symbol: Yes
        say: Count those of class Yes.
        formula: len(which(own and y == 'Yes'))
        mistakes:
          - formula: len(which(own and y == 'No'))
            say: That is the share of class No.
      - name: p
        say: The estimate is the class's share of the leaf.
        formula: hits/size
        mistakes:
          - formula: hits/len(y)
            say: Divide by the rows in the leaf, not by all the rows.
          - formula: mean(y == 'Yes')
            say: That is the share of Yes among all the rows, not in the leaf.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The leaf predicts its majority class, {if(p > 0.5, 'Yes', 'No')}.
facts:
  - id: leaf-mean-minimizes-rss
    right: The constant that minimizes the residual sum of squares within a leaf is always the mean of its training responses.
    wrong: The constant that minimizes the residual sum of squares within a leaf is always the median of its training responses.
    why: The mean minimizes squared errors, which is why a regression tree predicts it. The median minimizes absolute errors.
  - id: leaf-plurality
    right: With three classes, a leaf may predict a class that holds less than half of its training observations.
    wrong: With three classes, a leaf may predict a class that holds less than a third of its training observations.
    why: The leaf predicts its most common class. With three classes that share is at least a third, but need not be half.
  - id: leaf-parent-weighted-mean
    right: A node's mean response always equals the average of its two children's means, weighted by their sizes.
    wrong: A node's mean response always equals the average of its two children's means, weighted by their variances.
    why: The children's totals add up to the parent's, and each total is a size times a mean.
  - id: leaf-within-response-range
    right: A regression tree's prediction can never exceed the largest response in the training data.
    wrong: A regression tree's prediction can never exceed the mean response of the leaf's parent node.
    why: >-
      A prediction is a mean of training responses, so it lies within their range. If two sibling
      leaves differ, one lies above their parent's mean.
    group: tree-stays-in-range
  - id: leaf-residuals-sum-zero
    right: Within each leaf of a regression tree, the residuals of the training observations must sum to zero.
    wrong: Within each leaf of a regression tree, the residuals of the test observations must sum to zero.
    why: The leaf's prediction is the mean of its training responses. Test responses play no part in it.
  - id: leaf-probability-estimate
    right: To estimate a class's probability, a tree divides that class's count in the leaf by the leaf's count of all classes.
    wrong: To estimate a class's probability, a tree divides that class's count in the leaf by the class's count in all leaves.
    why: The probability is conditional on being in the leaf, so the divisor is the size of the leaf.
