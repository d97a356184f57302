reading: ISL 8.1.2
lesson: |
  The error rate, the Gini index and entropy all measure how mixed a node is, but they suit
  different jobs.

  For growing a tree, use the Gini index or entropy. They respond to any split whose two nodes
  have different class shares. The error rate is too blunt: if both new nodes keep the parent's
  majority class, it does not move, however much purer one of them has become.

  For pruning, any of the three will do, and the error rate is the natural one if the goal is to
  classify new observations correctly.

  This explains a puzzle: a split whose two leaves predict the same class. It changes no
  prediction, but it separates cases that are nearly certain from cases that are doubtful, and so
  improves the estimated probabilities. None of the three applies to a regression tree, which uses RSS.
templates:
  - id: split-effect-on-measures
    difficulty: 2
    kind: concept
    hidden:
      a: integer(3, 6)
      b: integer(1, 2)
    given:
      left: whole(left_counts)
      right: whole(right_counts)
    cases:
      - formulas: {left_counts: "[5*a, 0]", right_counts: "[4*a, 3*a - b]"}
      - formulas: {left_counts: "[2*a, 2*a + 3*b]", right_counts: "[b, 7*a]"}
      - formulas: {left_counts: "[2*a, 2*b]", right_counts: "[5*a, 5*b]"}
      - formulas: {left_counts: "[4*b, 4*a]", right_counts: "[3*b, 3*a]"}
      - formulas: {left_counts: "[6*a, 3*b]", right_counts: "[2*a, 3*a + b]"}
      - formulas: {left_counts: "[3*a + b, 2*a]", right_counts: "[a, 5*a + b]"}
    valid:
      - if: len(left) == 2 and len(right) == 2 and min(concat(left, right)) >= 0
        say: Give two counts for each node, neither of them negative.
    symbols: {before: Errors before, after: Errors after, shares: share}
    question:
      - A node is split in two, with these counts of the classes Yes and No.
      - rows:
          - [Node, "Yes", "No"]
          - [Left, "{left[1]}", "{left[2]}"]
          - [Right, "{right[1]}", "{right[2]}"]
      - >-
        Determine what the split does to the training error rate, the Gini index and the entropy,
        with the new nodes weighted by size.
    steps:
      - name: before
        say: Before the split, the errors are the parent's minority class.
        hint: Ask whether a majority changes, and whether the two nodes' shares differ.
        formula: min(left[1] + right[1], left[2] + right[2])
      - name: after
        say: After it, they are each node's minority class.
        formula: min(left) + min(right)
      - name: shares
        say: Find the share of Yes in each node.
        formula: "[left[1]/sum(left), right[1]/sum(right)]"
        over: "['left', 'right']"
      - name: effect
        say: >-
          The Gini index and entropy fall exactly when those shares differ, and here they
          {if(shares[1] == shares[2], 'are equal', 'do')}. The error count
          {if(after < before, 'falls', 'stays as it was')}.
        formula: if(shares[1] == shares[2], 1, if(after < before, 3, 2))
    answer:
      value: effect
      options:
        - It leaves all three measures unchanged.
        - It lowers Gini and entropy, but not the error rate.
        - It lowers every one of the three measures.
        - It lowers the error rate, but not Gini or entropy.
        - It lowers entropy, but not Gini or the error rate.
    meaning: The error rate falls only when the two nodes have opposite majorities.

  - id: which-tree-criterion
    situations:
      - situation: An actuary is choosing splits for a tree that predicts the dollar cost of a claim.
        answer: The residual sum of squares
        because: The response is numeric, so there are no class shares. Splits are scored by squared error.
      - situation: >-
          An actuary is choosing splits for a tree that predicts days off work from occupation and region.
        answer: The residual sum of squares
        because: The response decides the criterion. It is numeric, even though the predictors are categorical.
      - situation: >-
          An actuary is choosing splits for a tree that labels claims as fraudulent or honest from their
          dollar amounts.
        answer: The Gini index or entropy
        because: The response is a class, and growing needs a measure that responds to any gain in purity.
      - situation: >-
          An actuary is growing a tree for lapse, a rare event. No single split makes lapse the majority
          in a node.
        answer: The Gini index or entropy
        because: The error rate is the same for all such splits, but the Gini index and entropy can rank them.
      - situation: >-
          An actuary is comparing pruned trees on held-out data, and cares only about how many applicants
          get the right label.
        answer: The classification error rate
        because: >-
          When correct labels are the goal, pruned trees are best judged by the share that they get wrong.
      - situation: >-
          An actuary is using cross-validation to prune a tree that routes each claim to one of three
          teams. Every misrouted claim costs the same, and nothing else matters.
        answer: The classification error rate
        because: The cost is proportional to the number of wrong classes, so judge the subtrees by just that.
    question: "{situation} Determine the most suitable criterion."
    hint: Is the response numeric or a class? Is the tree being grown or pruned?
    options:
      - The residual sum of squares
      - The Gini index or entropy
      - The classification error rate
      - The variance inflation factor
      - The correlation among predictors
    meaning: Use RSS for a numeric response. For classes, grow by purity and prune by what you care about.
facts:
  - id: grow-with-gini-or-entropy
    right: For growing a classification tree, entropy is generally preferred to the classification error rate.
    wrong: For growing a classification tree, the classification error rate is generally preferred to entropy.
    why: The error rate ignores gains in purity that do not change a majority, so it often cannot rank the splits.
    group: growing-criterion
  - id: gini-more-sensitive
    right: A split that improves node purity can lower the Gini index while the classification error rate stays the same.
    wrong: A split that improves node purity can lower the classification error rate while the Gini index stays the same.
    why: "The Gini index is the more sensitive: it falls for any split whose nodes differ in their class shares. The error rate needs a majority to change."
    group: growing-criterion
  - id: prune-with-error-rate
    right: If the goal is the share of correct classifications, the error rate is the preferred criterion for pruning a tree.
    wrong: If the goal is the share of correct classifications, the Gini index is the preferred criterion for pruning a tree.
    why: Pruning picks the final tree, so it should be judged by the measure that matters in use.
    group: pruning-criterion
  - id: prune-any-measure
    right: Entropy can be used as the criterion both for growing a classification tree and for pruning it.
    wrong: Entropy can be used as the criterion for growing a classification tree but not for pruning it.
    why: Any of the three measures can take the place of RSS in the pruning criterion.
    group: pruning-criterion
  - id: sibling-leaves-same-class
    right: A split chosen by the Gini index may produce two leaves that predict the same class as each other.
    wrong: A split chosen by the Gini index may raise the tree's size-weighted Gini index on the training data.
    why: A split never raises the weighted Gini index. It can lower it with no change of class, as with majority shares of 100% and 60%.
    group: same-class-leaves
  - id: same-class-split-error
    right: A split whose two leaves predict the same class can lower the weighted entropy but not the training error rate.
    wrong: A split whose two leaves predict the same class can lower the training error rate but not the weighted entropy.
    why: No observation's predicted class changes, so the errors are the same. The class shares can still move apart.
    group: same-class-leaves
  - id: same-class-split-probabilities
    right: Removing a split whose two leaves predict the same class can change the tree's estimated class probabilities.
    wrong: Removing a split whose two leaves predict the same class can change the tree's classification of a test point.
    why: The merged leaf has the same majority, but its class shares are a blend of the two leaves' shares.
    group: same-class-leaves
  - id: gini-entropy-alike
    right: As a two-class node's majority share rises from 60% to 90%, its Gini index and its entropy both fall.
    wrong: As a two-class node's majority share rises from 60% to 90%, its Gini index rises and its entropy falls.
    why: Both measure impurity. The Gini index goes from 0.48 to 0.18, and the entropy from 0.67 to 0.33.
    group: measures-move-together
  - id: two-class-nodes-same-order
    right: With two classes, the error rate, the Gini index and entropy always rank single nodes in the same order.
    wrong: With two classes, the error rate, the Gini index and entropy always rank candidate splits in the same order.
    why: >-
      For one node, all three fall as the majority's share rises. A split averages two nodes, and there
      the different curves can disagree.
    group: measures-move-together
  - id: impurity-needs-class-response
    right: The Gini index is a splitting criterion for a tree with a categorical response, whatever the type of the predictors.
    wrong: The Gini index is a splitting criterion for a tree with categorical predictors, whatever the type of the response.
    why: It is computed from the shares of the response's classes. A tree for a numeric response uses RSS.
  - id: impurity-peak-even-mix
    right: With two classes, all three impurity measures (error rate, Gini and entropy in natural logs) peak at the same shares.
    wrong: With two classes, all three impurity measures (error rate, Gini and entropy in natural logs) peak at the same height.
    why: All peak at shares of one half, where the error rate and the Gini index are 0.5 and the entropy is 0.693.
    group: impurity-peak
  - id: error-rate-piecewise-linear
    right: With two classes, a node's error rate is a linear function of the minority class's share.
    wrong: With two classes, a node's Gini index is a linear function of the minority class's share.
    why: The error rate is the minority share p itself. The Gini index, 2p(1 - p), is curved, which is what lets it reward purity.
  - id: gini-as-total-variance
    right: A node's Gini index is the sum, over the classes, of the variances of the 0/1 class indicators.
    wrong: A node's entropy is the sum, over the classes, of the variances of the 0/1 class indicators.
    why: An indicator that is 1 with probability p has variance p(1 - p), and the Gini index adds those terms.
  - id: rare-class-error-rate-stalls
    right: If a node's majority class stays the majority on both sides of every candidate split, the error rate scores all those splits equally.
    wrong: If a node's majority class stays the majority on both sides of every candidate split, the Gini index scores all those splits equally.
    why: The errors are then all the observations of the other classes, however they are divided. The Gini index still sees differences.
    group: growing-criterion
  - id: purity-and-certainty
    right: With two classes, if two leaves predict the same class, the one with lower entropy gives it the higher estimated probability.
    wrong: With two classes, if two leaves predict the same class, the one with higher entropy gives it the higher estimated probability.
    why: Lower entropy means a more lopsided leaf, so its majority class has the larger share.
    group: measures-move-together
