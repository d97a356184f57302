reading: ISL 8.1.2
subject: the criteria for growing and pruning a classification tree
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
    title: What one split does to the three measures
    difficulty: 2
    kind: concept
    hidden:
      a: integer(3, 6)
      b: integer(1, 2)
    given:
      left: whole(left_counts) | the left node's Yes and No counts | whole, at least 0
      right: whole(right_counts) | the right node's Yes and No counts | whole, at least 0
    cases:
      - name: one-pure-node
        formulas: {left_counts: "[5*a, 0]", right_counts: "[4*a, 3*a - b]"}
      - name: same-majority
        formulas: {left_counts: "[2*a, 2*a + 3*b]", right_counts: "[b, 7*a]"}
      - name: same-shares-yes
        formulas: {left_counts: "[2*a, 2*b]", right_counts: "[5*a, 5*b]"}
      - name: same-shares-no
        formulas: {left_counts: "[4*b, 4*a]", right_counts: "[3*b, 3*a]"}
      - name: opposite-majorities
        formulas: {left_counts: "[6*a, 3*b]", right_counts: "[2*a, 3*a + b]"}
      - name: close-opposite-majorities
        formulas: {left_counts: "[3*a + b, 2*a]", right_counts: "[a, 5*a + b]"}
    valid:
      - if: len(left) == 2 and len(right) == 2
        say: Give two counts for each node.
      - if: sum(left) > 0 and sum(right) > 0
        say: Each node must hold an observation.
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

  - id: split-cost-of-error-rate
    title: The error rate's split and the Gini index's, each scored by the other
    difficulty: 3
    hidden:
      place: shuffle([1, 2, 3])
      pure: integer(15, 22)
      even_no: integer(13, 19)
      poor_no: integer(4, 9)
    given:
      total_yes: integer(46, 52) | the parent's Yes count | whole, at least 1
      total_no: whole(100 - total_yes) | the parent's No count | whole, at least 1
      left_yes: >-
        whole([pure, even_no + pure + integer(1, 2), poor_no + pure - integer(1, 4)][place])
        | the left node's Yes count, for each split | whole, at least 0
      left_no: whole([0, even_no, poor_no][place]) | the left node's No count, for each split | whole, at least 0
    let:
      split: seq(1, len(left_yes))
      n: total_yes + total_no
    valid:
      - if: len(left_yes) == len(left_no) and len(left_yes) >= 2
        say: Give both of the left node's counts for at least two splits.
      - if: left_yes <= total_yes and left_no <= total_no and 0 < left_yes + left_no < n
        say: A count cannot exceed the total for its class, and each new node must hold an observation.
      - if: margin(errors) > 0 and margin(gini) > 1e-9
        say: Two splits tie for the best on one of the criteria.
    require:
      - chosen - min(gini) > 0.012
    symbols:
      {left_yes: YesL, left_no: NoL, right_yes: YesR, right_no: NoR, total_yes: All Yes, total_no: All No,
      errors: Errors, gini: G, rate: E of the second}
    question:
      - >-
        A node holds {total_yes} claims that were disputed (Yes) and {total_no} that were not (No). The table
        gives the left node of each candidate split.
      - table: {Split: split, "Left: Yes": left_yes, "Left: No": left_no}
      - >-
        One actuary chooses the split by the classification error rate, and another by the Gini index. Both
        weight the nodes by size. Calculate the Gini index of the first actuary's split, and the error
        rate of the second actuary's.
    steps:
      - name: right_yes
        say: The right node has the rest of each class.
        hint: Score every split both ways. For counts a and b, size times Gini index is 2ab/(a + b).
        formula: total_yes - left_yes
      - name: right_no
        say: Do the same for class No.
        formula: total_no - left_no
      - name: errors
        say: Each node predicts its majority, so the errors are the two minorities.
        formula: min(left_yes, left_no) + min(right_yes, right_no)
      - name: gini
        say: Add each node's size times its Gini index, and divide by all {n} claims.
        formula: 2/n*(left_yes*left_no/(left_yes + left_no) + right_yes*right_no/(right_yes + right_no))
        decimals: 4
        mistakes:
          - formula: left_yes*left_no/(left_yes + left_no)^2 + right_yes*right_no/(right_yes + right_no)^2
            say: You took the plain average of the two nodes. Weight each by its size.
          - formula: 1/n*(left_yes*left_no/(left_yes + left_no) + right_yes*right_no/(right_yes + right_no))
            say: You used p(1 - p) for each node. Both classes contribute, which doubles it.
      - name: chosen
        symbol: G of the first
        say: Split {argmin(errors)} makes the fewest errors, so the first actuary takes it.
        ask: What is the weighted Gini index of the split with the fewest errors?
        formula: gini[argmin(errors)]
        mistakes:
          - formula: min(gini)
            say: That Gini index belongs to the second actuary's split. The first takes the fewest errors.
      - name: fewest
        symbol: Errors of the second
        say: Split {argmin(gini)} has the lowest Gini index, so the second actuary takes it.
        ask: How many errors does the split with the lowest Gini index make?
        formula: errors[argmin(gini)]
        mistakes:
          - formula: min(errors)
            say: That working uses the first actuary's split. The second takes the lowest Gini index.
      - name: rate
        say: Divide by all the claims.
        formula: fewest/n
    answer:
      - {value: chosen, label: Gini of the first, decimals: 3, range: [0, 0.5]}
      - {value: rate, label: Error rate of the second, decimals: 2, range: [0, 0.5]}
    meaning: >-
      {if(argmin(gini) != argmin(errors), 'The Gini index accepts more errors now in return for purer nodes.',
      'Here the two criteria choose the same split.')}

  - id: split-measure-statements
    title: Statements about two splits under the three measures
    formerly: [which-tree-criterion]
    difficulty: 2
    hidden:
      scale: choice([1, 1.2, 1.5])
      unit: integer(2, 4)
      kinds: >-
        [[integer(2, 5), integer(14, 22)], [0, integer(12, 25)], [3*unit, 7*unit],
        [integer(13, 18), integer(5, 10)], [integer(15, 20), integer(22, 28)]]
      picked: sample(kinds, 2)
    given:
      total_yes: whole(30*scale) | the parent's Yes count | whole, at least 1
      total_no: whole(70*scale) | the parent's No count | whole, at least 1
      left_yes: whole(column(picked, 1)) | the left node's Yes count, for each split | whole, at least 0
      left_no: whole(column(picked, 2)) | the left node's No count, for each split | whole, at least 0
    let:
      right_yes: total_yes - left_yes
      right_no: total_no - left_no
      n: total_yes + total_no
      n1: left_yes + left_no
      n2: n - n1
      same: (left_yes - left_no)*(right_yes - right_no) > 0
      before: min(total_yes, total_no)
    valid:
      - if: len(left_yes) == 2 and len(left_no) == 2
        say: Give the left node's counts for two splits.
      - if: right_yes >= 0 and right_no >= 0
        say: A node's count cannot exceed the total for its class.
      - if: left_yes != left_no and right_yes != right_no
        say: Each new node needs a majority class.
    require:
      - margin(gini) > 0.008
    symbols:
      {left_yes: YesL, left_no: NoL, right_yes: YesR, right_no: NoR, n1: nL, n2: nR, errors: Errors, gini: G}
    subject: these splits
    question:
      - >-
        A node holds {total_yes} observations of class Yes and {total_no} of class No. Two splits are considered.
        Each criterion weights the new nodes by their sizes.
      - table: {Split: "seq(1, 2)", "Left: Yes": left_yes, "Left: No": left_no, "Right: Yes": right_yes, "Right: No": right_no}
    hint: The error rate moves only if a majority changes. The Gini index and entropy fall whenever the two nodes' shares differ.
    steps:
      - name: errors
        say: The errors of a split are the minorities of its two nodes.
        formula: min(left_yes, left_no) + min(right_yes, right_no)
      - name: gini
        say: Add each node's size times its Gini index, and divide by all {n} observations.
        formula: 2/n*(left_yes*left_no/n1 + right_yes*right_no/n2)
        decimals: 4
    statements:
      - say: The classification error rate gives the two splits the same score.
        opposite: The classification error rate prefers one of the splits to the other.
        true_if: errors[1] == errors[2]
        why: They make {errors[1]} and {errors[2]} errors.
        group: errors
      - say: Split 1 lowers the training error rate.
        opposite: Split 1 leaves the training error rate unchanged.
        true_if: errors[1] < before
        why: The number of errors is {before} before it, and {errors[1]} after it.
        group: errors
      - say: The Gini index prefers split 1 to split 2.
        true_if: gini[1] < gini[2] - 1e-12
        why: Lower is better, and the weighted indices are {gini[1]:4} and {gini[2]:4}.
      - say: Both leaves of split 2 predict the same class.
        opposite: The two leaves of split 2 predict different classes.
        true_if: same[2]
        why: >-
          The left leaf's majority is {if(left_yes[2] > left_no[2], 'Yes', 'No')}, and the right leaf's is
          {if(right_yes[2] > right_no[2], 'Yes', 'No')}.
      - say: Split 2 lowers the entropy.
        opposite: Split 2 leaves the entropy unchanged.
        true_if: left_yes[2]*n2[2] != right_yes[2]*n1[2]
        why: >-
          The entropy falls exactly when the two nodes' shares differ. Their shares of Yes are
          {left_yes[2]/n1[2]:3} and {right_yes[2]/n2[2]:3}.
facts:
  - id: grow-with-gini-or-entropy
    core: true
    right: For growing a classification tree, entropy is generally preferred to the classification error rate.
    wrong: For growing a classification tree, entropy is generally avoided as less sensitive than the error rate.
    why: The error rate ignores gains in purity that do not change a majority, so it often cannot rank the splits.
    group: growing-criterion
  - id: gini-more-sensitive-to-purity
    core: true
    right: The Gini index is more sensitive to node purity than the classification error rate.
    wrong: The Gini index is just as sensitive to node purity as the classification error rate.
    why: The Gini index falls for any split whose nodes differ in their class shares. The error rate needs a majority to change.
    group: growing-criterion
  - id: prune-with-error-rate
    core: true
    right: If the goal is the share of correct classifications, the error rate is the preferred criterion for pruning a tree.
    wrong: If the goal is the share of correct classifications, the Gini index is the preferred criterion for pruning a tree.
    why: Pruning picks the final tree, so it should be judged by the measure that matters in use.
    group: pruning-criterion
  - id: prune-any-measure
    core: true
    right: Entropy can be used as the criterion both for growing a classification tree and for pruning it.
    wrong: Entropy can be used as the criterion for growing a classification tree but not for pruning it.
    why: Any of the three measures can take the place of RSS in the pruning criterion.
    group: pruning-criterion
  - id: sibling-leaves-same-class
    core: true
    right: A split chosen by the Gini index may produce two leaves that predict the same class as each other.
    wrong: A split chosen by the Gini index never produces two leaves that predict the same class.
    why: A split can lower the Gini index with no change of class, as with majority shares of 100% and 60%.
    group: same-class-leaves
  - id: same-class-split-error
    core: true
    right: A split whose two leaves predict the same class can lower the weighted entropy but not the training error rate.
    wrong: A split whose two leaves predict the same class can lower the weighted entropy and the training error rate too.
    why: No observation's predicted class changes, so the errors are the same. The class shares can still move apart.
    group: same-class-leaves
  - id: same-class-split-probabilities
    core: false
    right: Removing a split whose two leaves predict the same class can change the tree's estimated class probabilities.
    wrong: Removing a split whose two leaves predict the same class can change the tree's classification of a test point.
    why: The merged leaf has the same majority, but its class shares are a blend of the two leaves' shares.
    group: same-class-leaves
  - id: gini-entropy-alike
    core: true
    right: As a two-class node's majority share rises from 60% to 90%, its Gini index and its entropy both fall.
    wrong: As a two-class node's majority share rises from 60% to 90%, its Gini index rises and its entropy falls.
    why: Both measure impurity. The Gini index goes from 0.48 to 0.18, and the entropy from 0.67 to 0.33.
    group: measures-move-together
  - id: two-class-nodes-same-order
    core: false
    right: With two classes, the error rate, the Gini index and entropy always rank single nodes in the same order.
    wrong: With two classes, the error rate, the Gini index and entropy always rank candidate splits in the same order.
    why: >-
      For one node, all three fall as the majority's share rises. A split averages two nodes, and there
      the different curves can disagree.
    group: measures-move-together
  - id: impurity-needs-class-response
    core: true
    right: The Gini index is a splitting criterion for a tree with a categorical response, whatever the type of the predictors.
    wrong: The Gini index is a splitting criterion for a tree with a categorical response, but only if the predictors are categorical.
    why: It is computed from the shares of the response's classes. A tree for a numeric response uses RSS.
  - id: impurity-peak-even-mix
    core: false
    right: With two classes, all three impurity measures (error rate, Gini and entropy in natural logs) peak at the same shares.
    wrong: With two classes, all three impurity measures (error rate, Gini and entropy in natural logs) peak at the same height.
    why: All peak at shares of one half, where the error rate and the Gini index are 0.5 and the entropy is 0.693.
    group: impurity-peak
  - id: rare-class-error-rate-stalls
    core: false
    right: If a node's majority class stays the majority on both sides of every candidate split, the error rate scores all those splits equally.
    wrong: If a node's majority class stays the majority on both sides of every candidate split, the Gini index scores all those splits equally.
    why: The errors are then all the observations of the other classes, however they are divided. The Gini index still sees differences.
    group: growing-criterion
  - id: purity-and-certainty
    core: true
    right: With two classes, if two leaves predict the same class, the one with lower entropy gives it the higher estimated probability.
    wrong: With two classes, if two leaves predict the same class, the one with higher entropy gives it the higher estimated probability.
    why: Lower entropy means a more lopsided leaf, so its majority class has the larger share.
    group: purity-certainty
  - id: same-class-split-reason
    core: true
    right: A split whose leaves predict the same class is made because it increases node purity.
    wrong: A split whose leaves predict the same class is made because it balances the node sizes.
    why: It separates observations whose class is nearly certain from those whose class is doubtful.
    group: same-class-leaves
  - id: gini-entropy-usually-agree
    core: true
    right: The Gini index and entropy usually lead to similar splits.
    wrong: The Gini index and entropy usually lead to opposite splits.
    why: Both are smooth curves that are 0 for a pure node and peak at an even mix, so they behave alike.
    group: measures-move-together
