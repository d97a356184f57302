reading: ISL 8.1.1-8.1.2
subject: the predictions in a tree's leaves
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
    title: A leaf's mean from the training data
    given:
      tree: random_tree(3, [[4, 5, 6], [4, 5, 6]]) | the tree's splits
      x1: sample(seq(1, 9), 9) | the training values of X1
      x2: sample(seq(1, 9), 9) | the training values of X2
      y: whole(sample([15, 30, 45], 3)[tree_leaf(tree, columns(x1, x2))] + integer(-9, 9, 9)) | the training responses
      new: integer(1, 9, 2) | the new observation's X1 and X2
      flipped: integer(0, 1) | 1 to put the ≥ branches on the left, or 0 | whole, 0 to 1
    let:
      names: "['X1', 'X2']"
      x: columns(x1, x2)
      leaves: tree_leaf(tree, x)
    valid:
      - if: len(y) == len(x1) and len(x2) == len(x1)
        say: Give both predictors and a response for each row.
      - if: len(new) == 2
        say: Give two predictor values for the new observation.
      - if: any(leaves == tree_leaf(tree, new))
        say: No training row is in the new observation's leaf.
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
            say: That working leads to the mean of all the rows. Use only those in the new point's leaf.
          - formula: y[leaves == tree_leaf(tree, new, 1)]
            say: That working uses the leaf reached by taking the other branch at every split.
          - formula: y[(column(x, tree.variable[1]) < tree.cut[1]) == (new[tree.variable[1]] < tree.cut[1])]
            say: You stopped after the first split. A row must meet every condition on the route.
      - name: fit
        say: The prediction is their mean, the constant with the smallest sum of squared errors.
        sheet: A regression tree's prediction, from the training responses y in leaf j, of which there are n
        notation: \hat{y}_{R_j} = \frac{1}{n_j} \sum_{i \in R_j} y_i
        formula: mean(inside)
        mistakes:
          - formula: median(inside)
            say: That is the median. A regression tree predicts the mean.
    answer: {value: fit, decimals: 2, range: [min(y), max(y)]}
    meaning: Any other point in that leaf gets the same prediction.

  - id: leaf-majority-test-errors
    title: A classification tree's test error from its leaves' counts
    difficulty: 2
    hidden:
      risky: shuffle([1, 0, integer(0, 1), integer(0, 1)]) == 1
      close: seq(1, 4) == integer(1, 4)
      fewer: if(close, integer(10, 30), integer(4, 20, 4))
      more: fewer + if(close, integer(1, 6), integer(3, 24, 4))
      test_more: whole(more*uniform(0.25, 0.7, 4))
      test_fewer: if(close, test_more + integer(1, 6), whole(fewer*uniform(0.25, 0.75, 4)))
    given:
      claims: whole(if(risky, more, fewer)) | the training policies with a claim in each leaf | whole, at least 0
      clear: whole(if(risky, fewer, more)) | the training policies with none in each leaf | whole, at least 0
      test_claims: >-
        whole(if(risky, test_more, test_fewer))
        | the test policies with a claim in each leaf | whole, at least 0
      test_clear: >-
        whole(if(risky, test_fewer, test_more))
        | the test policies with none in each leaf | whole, at least 0
    let:
      leaf: seq(1, len(claims))
    valid:
      - if: len(clear) == len(claims) and len(test_claims) == len(claims) and len(test_clear) == len(claims)
        say: Give all four counts for each leaf.
      - if: claims != clear
        say: A leaf's training classes tie, so it has no majority.
      - if: sum(test_claims + test_clear) > 0
        say: There must be a test policy.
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
            say: That working leads to the share classified correctly.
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
    title: A leaf's mean from its parent and its sibling
    difficulty: 2
    hidden:
      other: decimal(200, 900, 0)
    given:
      n: integer(40, 120) | the parent's size | whole, at least 2
      n_left: whole(n*choice([uniform(0.2, 0.4), uniform(0.6, 0.75)])) | the known leaf's size | whole, at least 1
      left: decimal(200, 900, 0) | the known leaf's mean | at least 0
      parent: round((n_left*left + (n - n_left)*other)/n, 1) | the parent's mean | at least 0
      cut: integer(25, 55) | the cutpoint on Age | above 0
    valid:
      - if: n_left < n
        say: Each leaf must hold at least one observation.
      - if: n*parent >= n_left*left
        say: The known leaf's total cost cannot exceed its parent's.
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
    title: A class's estimated probability from the training data
    difficulty: 2
    given:
      tree: random_tree(3, [[4, 5, 6], [4, 5, 6]]) | the tree's splits
      x1: integer(1, 9, 12) | the training values of X1
      x2: integer(1, 9, 12) | the training values of X2
      y: choice(['Yes', 'No'], 12) | the training classes | Yes or No
      new: integer(1, 9, 2) | the new observation's X1 and X2
      flipped: integer(0, 1) | 1 to put the ≥ branches on the left, or 0 | whole, 0 to 1
    let:
      names: "['X1', 'X2']"
      leaves: tree_leaf(tree, columns(x1, x2))
      own: leaves == tree_leaf(tree, new)
    valid:
      - if: len(y) == len(x1) and len(x2) == len(x1)
        say: Give both predictors and a class for each row.
      - if: len(new) == 2
        say: Give two predictor values for the new observation.
      - if: any(own)
        say: No training row is in the new observation's leaf.
    require:
      - len(unique(leaves)) == 3 and size >= 3 and 0 < p < 1 and p != 0.5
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
            say: That working leads to the share of class No.
      - name: p
        say: The estimate is the class's share of the leaf.
        formula: hits/size
        mistakes:
          - formula: hits/len(y)
            say: Divide by the rows in the leaf, not by all the rows.
          - formula: mean(y == 'Yes')
            say: That is the share of Yes among all the rows, not in the leaf.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: >-
      {if(p == 0.5, 'The classes tie, so the leaf has no majority class.',
      paste('The leaf predicts its majority class, ', if(p > 0.5, 'Yes', 'No'), '.'))}

  - id: leaf-means-then-test-mse
    title: Fill the leaves from training rows, then find the test MSE
    difficulty: 2
    hidden:
      levels: sample([15, 30, 45], 3)
    given:
      tree: random_tree(3, [[4, 5, 6], [4, 5, 6]]) | the tree's splits
      x1: sample(seq(1, 9), 9) | the training values of X1
      x2: sample(seq(1, 9), 9) | the training values of X2
      y: whole(levels[tree_leaf(tree, columns(x1, x2))] + integer(-7, 7, 9)) | the training responses
      test_x1: integer(2, 8, 4) | the test values of X1
      test_x2: integer(2, 8, 4) | the test values of X2
      test_y: >-
        whole(levels[tree_leaf(tree, columns(test_x1, test_x2))] + sample([-11, -9, -7, -4, 3, 6, 8, 10], 4))
        | the test responses
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      region: paste('R', seq(1, 3))
      leaves: tree_leaf(tree, columns(x1, x2))
      test_x: columns(test_x1, test_x2)
    valid:
      - if: len(y) == len(x1) and len(x2) == len(x1)
        say: Give both predictors and a response for each training row.
      - if: len(test_y) == len(test_x1) and len(test_x2) == len(test_x1)
        say: Give both predictors and a response for each test row.
      - if: len(unique(leaves)) == 3
        say: Each leaf must hold a training row.
    require:
      - min(n) >= 2 and len(unique(fit)) >= 2
    symbols: {totals: S, means: mean, test_y: y, mse: MSE}
    question:
      - >-
        A regression tree with these splits is fitted to the training rows. Where the condition at a node
        is true, take the {if(true_right == 1, 'right', 'left')} branch.
      - tree: tree_conditions(tree, ['X1', 'X2'], region, true_right)
      - table: {Training X1: x1, Training X2: x2, Training Y: y}
        across: true
      - table: {Test X1: test_x1, Test X2: test_x2, Test Y: test_y}
        across: true
      - Calculate the test mean squared error.
    steps:
      - name: n
        say: Send each training row to its leaf, and count the rows in each.
        hint: The training rows alone fix the leaves' predictions. The test rows only score them.
        formula: group_sums(1, leaves, seq(1, 3))
        over: region
        show:
          - table: {Y: y, Leaf: "region[leaves]"}
            across: true
      - name: totals
        say: Total the training responses in each leaf.
        formula: group_sums(y, leaves, seq(1, 3))
        over: region
      - name: means
        say: A leaf predicts the mean of its training responses.
        formula: totals/n
        over: region
      - name: fit
        say: The test rows reach {region[tree_leaf(tree, test_x)]}, in that order. Each gets its leaf's mean.
        formula: means[tree_leaf(tree, test_x)]
        mistakes:
          - formula: means[tree_leaf(tree, test_x - 0.000001)]
            say: You took a test value equal to the cutpoint as below it. At the cutpoint, the condition is false.
      - name: mse
        say: Average the squared errors of the test rows.
        formula: mean((test_y - fit)^2)
        mistakes:
          - formula: mean((y - means[leaves])^2)
            say: That is the training MSE.
          - formula: sum((test_y - fit)^2)
            say: That is the sum of the squared errors. Divide by the number of test rows.
          - formula: mean((test_y - mean(y))^2)
            say: You predicted every test row by the overall training mean. Use its leaf's mean.
    answer: {value: mse, decimals: 1, range: [0, null], choices: rounded}
    meaning: The training MSE of the same tree is {mean((y - means[leaves])^2):1}.

  - id: leaf-means-from-groups
    title: The gap between two leaves, from grouped data
    difficulty: 2
    hidden:
      apart: integer(1, 3)
    given:
      alone: "['Rural', 'Suburb', 'City'][apart] | the area that is split off first | Rural or Suburb or City"
      claims: 5*sample(seq(2, 16), 6) | the number of claims in each of the six groups | whole, at least 1
      average: >-
        round(if([1, 1, 2, 2, 3, 3] == apart, 2600, [1500, 950, 1500, 950, 1500, 950]) + uniform(-250, 250, 6), -1)
        | the average cost of a claim in each group | at least 0
      asked: choice(['Work', 'Leisure']) | the use of the second policy | Work or Leisure
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      area: "['Rural', 'Rural', 'Suburb', 'Suburb', 'City', 'City']"
      use: "['Work', 'Leisure', 'Work', 'Leisure', 'Work', 'Leisure']"
      others: area[area != alone and use == 'Work']
      one: area == alone
      two: area != alone and use == asked
      words: "[paste('Area is ', alone), 'R1', 'Use is Work', 'R2', 'R3']"
      n1: claims[one]
      n2: claims[two]
      a1: average[one]
      a2: average[two]
    valid:
      - if: len(claims) == 6 and len(average) == 6
        say: Give a count and an average for each of the six groups.
    symbols: {n1: n, n2: n, a1: average, a2: average, fit1: ŷ₁, fit2: ŷ₂, gap: Difference}
    question:
      - >-
        A regression tree for the cost of a claim is fitted to the individual claims that the table
        summarizes. Where the condition at a node is true, take the {if(true_right == 1, 'right', 'left')} branch.
      - tree: >-
          tree_nodes(if(true_right == 1, [0, 1, 2, 2, 1], [0, 1, 1, 3, 3]), repeat('', 5),
          words[if(true_right == 1, [1, 3, 5, 4, 2], [1, 2, 3, 4, 5])])
      - table: {Area: area, Use: use, Claims: claims, Average cost: average}
      - >-
        Policy 1 has Area {alone} and Use {asked}. Policy 2 has Area {others[1]} and Use {asked}. Calculate
        the absolute difference between their predicted costs.
    steps:
      - name: fit1
        say: >-
          Policy 1 is in R1, which holds every {alone} claim, whatever its use. The mean of those claims
          weights each group's average by its count.
        hint: A leaf predicts the mean of all its claims. Find which groups share each policy's leaf.
        formula: sum(n1*a1)/sum(n1)
        mistakes:
          - formula: sum(average[one and use == asked])
            say: You used policy 1's own group. Its leaf is not split on Use, so it holds both uses.
      - name: fit2
        say: Policy 2's leaf holds the {asked} claims of both {others[1]} and {others[2]}.
        formula: sum(n2*a2)/sum(n2)
        mistakes:
          - formula: a2[1]
            say: You used policy 2's own group. Its leaf holds two areas.
          - formula: sum((claims*average)[not one])/sum(claims[not one])
            say: You stopped after the first split. Policy 2 goes on through the split on Use.
      - name: gap
        say: Subtract one leaf's mean from the other's.
        formula: abs(fit1 - fit2)
        mistakes:
          - formula: abs(mean(a1) - mean(a2))
            say: You averaged the groups equally. Weight each by its number of claims.
          - formula: abs(sum(average[one and use == asked]) - a2[1])
            say: You used the averages of the two policies' own groups. A leaf predicts the mean of all its claims.
    answer: {value: gap, decimals: 0, range: [0, null]}
    meaning: A tree pools the groups that its splits do not separate.

  - id: tree-rss-from-rows
    title: Route the rows to their leaves, then total the RSS
    difficulty: 2
    given:
      tree: random_tree(3, [[4, 5, 6], [4, 5, 6]]) | the tree's splits
      x1: sample(seq(1, 9), 9) | the training values of X1
      x2: sample(seq(1, 9), 9) | the training values of X2
      y: whole(sample([10, 20, 30], 3)[tree_leaf(tree, columns(x1, x2))] + integer(-6, 6, 9)) | the training responses
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      region: paste('R', seq(1, 3))
      leaves: tree_leaf(tree, columns(x1, x2))
      sizes: group_sums(1, leaves, seq(1, 3))
      low: column(columns(x1, x2), tree.variable[1]) < tree.cut[1]
    valid:
      - if: len(y) == len(x1) and len(x2) == len(x1)
        say: Give both predictors and a response for each row.
      - if: min(sizes) >= 1
        say: Each leaf must hold a training row.
    require:
      - min(sizes) >= 2 and rss > 30
    symbols: {means: mean, within: RSS}
    question:
      - >-
        A regression tree with these splits is fitted to the training data below. Where the condition at a
        node is true, take the {if(true_right == 1, 'right', 'left')} branch.
      - tree: tree_conditions(tree, ['X1', 'X2'], region, true_right)
      - table: {X1: x1, X2: x2, Y: y}
        across: true
      - Calculate the tree's residual sum of squares.
    steps:
      - name: means
        say: Send each row to its leaf, and average the responses in each leaf.
        hint: Write each row's leaf under it. Then measure each response from its own leaf's mean.
        formula: group_sums(y, leaves, seq(1, 3))/sizes
        over: region
        show:
          - table: {Y: y, Leaf: "region[leaves]"}
            across: true
      - name: within
        say: In each leaf, add the squared deviations of the responses from that leaf's mean.
        formula: group_sums((y - means[leaves])^2, leaves, seq(1, 3))
        over: region
      - name: rss
        say: Add the leaves with no weights, since a sum of squares already grows with a leaf's size.
        formula: sum(within)
        mistakes:
          - formula: sum(sizes*within)/sum(sizes)
            say: You weighted the leaves by size. Sums of squares are simply added.
          - formula: sum(within)/len(y)
            say: That is the mean squared error. The RSS is not divided by n.
          - formula: sum((y - if(low, mean(y[low]), mean(y[not low])))^2)
            say: That is the RSS after the first split only.
          - formula: sum((y - mean(y))^2)
            say: That is the RSS before any split. Each leaf is measured from its own mean.
    answer: {value: rss, decimals: 1, range: [0, null]}
    meaning: With no splits, the RSS would be {sum((y - mean(y))^2):1}.
facts:
  - id: leaf-mean-minimizes-rss
    core: false
    right: The constant that minimizes the residual sum of squares within a leaf is always the mean of its training responses.
    wrong: The constant that minimizes the residual sum of squares within a leaf is always the median of its training responses.
    why: The mean minimizes squared errors, which is why a regression tree predicts it. The median minimizes absolute errors.
    group: leaf-mean
  - id: leaf-plurality
    core: false
    right: With three classes, a leaf may predict a class that holds less than half of its training observations.
    wrong: With three classes, a leaf may predict a class that holds less than a third of its training observations.
    why: The leaf predicts its most common class. With three classes that share is at least a third, but need not be half.
    group: leaf-class
  - id: leaf-parent-weighted-mean
    core: false
    right: A node's mean response always equals the average of its two children's means, weighted by their sizes.
    wrong: A node's mean response always equals the plain average of its two children's means, whatever their sizes.
    why: The children's totals add up to the parent's, and each total is a size times a mean.
  - id: leaf-within-response-range
    core: false
    right: A regression tree's prediction can never exceed the largest response in the training data.
    wrong: A regression tree's prediction can never exceed the mean response of the leaf's parent node.
    why: >-
      A prediction is a mean of training responses, so it lies within their range. If two sibling
      leaves differ, one lies above their parent's mean.
    group: tree-stays-in-range
  - id: leaf-residuals-sum-zero
    core: false
    right: Within each leaf of a regression tree, the residuals of the training observations must sum to zero.
    wrong: Within each leaf of a regression tree, the residuals of the test observations must sum to zero.
    why: The leaf's prediction is the mean of its training responses. Test responses play no part in it.
  - id: leaf-probability-estimate
    core: true
    right: To estimate a class's probability, a tree divides that class's count in the leaf by the leaf's count of all classes.
    wrong: To estimate a class's probability, a tree divides that class's count in the leaf by the class's count in all leaves.
    why: The probability is conditional on being in the leaf, so the divisor is the size of the leaf.
    group: leaf-shares
  - id: leaf-predicts-mean
    core: true
    right: A regression tree predicts the mean training response in a leaf.
    wrong: A regression tree predicts the median training response in a leaf.
    why: The tree is fitted by squared error, and the mean is the constant that makes that smallest.
    group: leaf-mean
  - id: leaf-predicts-most-common
    core: true
    right: A classification tree predicts the most common training class in a leaf.
    wrong: A classification tree predicts the class of the nearest training point in a leaf.
    why: All the training observations in the leaf count equally, wherever they lie in its region.
    group: leaf-class
  - id: leaf-uses-training-rows
    core: true
    right: A tree's prediction for a test observation comes from the training observations in its leaf.
    wrong: A tree's prediction for a test observation comes from the other test observations in its leaf.
    why: The leaves are filled when the tree is fitted. Test responses only score the predictions.
  - id: leaf-classification-response
    core: true
    right: A classification tree is used when the response is qualitative.
    wrong: A classification tree is used when the predictors are qualitative.
    why: The response decides the kind of tree. Either kind can split on either kind of predictor.
    group: leaf-tree-kind
  - id: leaf-regression-any-predictors
    core: true
    right: A regression tree accepts both quantitative and qualitative variables as predictors.
    wrong: A regression tree can use quantitative predictors, but not qualitative ones.
    why: Only the response must be a number. A qualitative predictor is split by dividing its values into two groups.
    group: leaf-tree-kind
  - id: leaf-proportions-informative
    core: true
    right: A leaf's class proportions show how certain its predicted class is.
    wrong: A leaf's depth in the tree shows how certain its predicted class is.
    why: A class with 95% of a leaf is a safer prediction than one with 55%, at any depth.
    group: leaf-shares
  - id: leaf-rss-about-own-mean
    core: true
    right: A tree's RSS measures each training response from the mean of its own leaf.
    wrong: A tree's RSS measures each training response from the mean of all the data.
    why: A residual is the response less its prediction, and the prediction is the leaf's mean.
