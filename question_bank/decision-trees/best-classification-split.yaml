reading: ISL 8.1.2
subject: choosing the splits of a classification tree
lesson: |
  To score a split of a classification tree, find the impurity of each new node and then average
  the two, weighting each by its share of the observations. The best split has the lowest
  weighted impurity or, which is the same, the largest decrease from the parent's.

  The weights matter. Without them, a split that peels off two or three observations of one class
  would look excellent while leaving nearly everything as mixed as before.

  For two classes with counts a and b, size times Gini index is 2ab/(a + b), which is quick on a
  calculator. The weighted error rate is just the total of the minority counts, over n.

  The Gini index and entropy usually agree, but need not. The error rate can disagree with
  both, since it gives no credit for making a node purer unless a majority changes.
symbols: {n1: n₁, n2: n₂, p1: p₁, p2: p₂, gini: G, entropy: D, errors: Errors, drop: Decrease}
templates:
  - id: split-weighted-gini
    title: The weighted Gini index of a split
    given:
      yes1: integer(12, 30) | the Yes count of node 1 | whole, at least 0
      no1: integer(2, 9) | the No count of node 1 | whole, at least 0
      yes2: integer(8, 25) | the Yes count of node 2 | whole, at least 0
      no2: integer(35, 70) | the No count of node 2 | whole, at least 0
    valid:
      - if: yes1 + no1 > 0 and yes2 + no2 > 0
        say: Each node must hold an observation.
    symbols: {g1: G₁, g2: G₂, yes1: Yes₁, no1: No₁, yes2: Yes₂, no2: No₂}
    question:
      - A split divides {units} into two nodes, with these counts of the classes Yes and No.
      - tree:
          Node 1: "{yes1} Yes, {no1} No"
          Node 2: "{yes2} Yes, {no2} No"
      - Calculate the Gini index of the split, weighting each node by its share of the observations.
    steps:
      - name: n1
        say: Find the size of node 1.
        hint: Find each node's Gini index, then weight by size.
        formula: yes1 + no1
      - name: n2
        say: Find the size of node 2.
        formula: yes2 + no2
      - name: g1
        say: With two classes, the Gini index is twice the product of the shares.
        formula: 2*(yes1/n1)*(no1/n1)
      - name: g2
        say: Do the same for node 2.
        formula: 2*(yes2/n2)*(no2/n2)
      - name: gini
        say: Weight each by its size, so that every observation counts equally.
        sheet: The Gini index of a split, from the sizes and Gini indices of its two nodes
        formula: (n1*g1 + n2*g2)/(n1 + n2)
        mistakes:
          - formula: (g1 + g2)/2
            say: You took the plain average. Weight each node by its size.
          - formula: g1 + g2
            say: You added the two indices, as for an RSS. Take their weighted average.
          - formula: (n1*g1 + n2*g2)/(n1 + n2)/2
            say: You used p(1 - p) for each node. Both classes contribute, which doubles it.
          - formula: 2*(yes1 + yes2)*(no1 + no2)/(n1 + n2)^2
            say: That is the Gini index before the split.
    answer: {value: gini, decimals: 4, range: [0, 0.5]}
    meaning: Before the split the index was {2*(yes1 + yes2)*(no1 + no2)/(n1 + n2)^2:4}.

  - id: split-by-three-criteria
    title: Two splits compared by Gini index, entropy and error rate
    difficulty: 2
    hidden:
      place: shuffle([1, 2])
      # One split has a nearly pure left node. The other makes this many fewer errors.
      errors_saved: choice([-2, -1, 1, 1, 1, 1, 2, 3])
    given:
      total_yes: decimal(30, 50, -1) | the parent's Yes count | whole, at least 1
      total_no: whole(100 - total_yes) | the parent's No count | whole, at least 1
      left_no: >-
        whole(total_no*[uniform(0.14, 0.22), uniform(0.01, 0.04)][place])
        | the left node's No count, for each split | whole, at least 0
      left_yes: >-
        whole(total_yes*uniform(0.25, 0.42) + left_no + [errors_saved, 0][place])
        | the left node's Yes count, for each split | whole, at least 0
    let:
      split: seq(1, 2)
      right_yes: total_yes - left_yes
      right_no: total_no - left_no
      n: total_yes + total_no
      n1: left_yes + left_no
      n2: n - n1
    valid:
      - if: len(left_yes) == 2 and len(left_no) == 2
        say: Give the left node's counts for two splits.
      - if: right_yes >= 0 and right_no >= 0
        say: A node's count cannot exceed the total for its class.
      - if: n1 > 0 and n2 > 0
        say: Each new node must hold an observation.
      - if: margin(gini) > 1e-9 and margin(entropy) > 1e-9 and margin(errors) > 0
        say: The two splits tie on one of the criteria.
    require:
      - margin(gini) > 0.005 and margin(entropy) > 0.005
      - by_gini != by_errors or by_gini != by_entropy or margin(errors) <= 3
    symbols: {left_yes: YesL, left_no: NoL, right_yes: YesR, right_no: NoR, d1: DL, d2: DR, p1: pL, p2: pR, n1: nL, n2: nR}
    question:
      - A node holds {total_yes} observations of class Yes and {total_no} of class No. Two splits are considered.
      - table: {Split: split, "Left: Yes": left_yes, "Left: No": left_no, "Right: Yes": right_yes, "Right: No": right_no}
      - >-
        Each criterion weights the two nodes by their sizes. Determine which split is preferred
        by the Gini index, by entropy, and by the classification error rate.
    steps:
      - name: p1
        say: For each split, find the share of Yes in the left node.
        hint: Score both splits by each criterion. Lower is better.
        formula: left_yes/n1
      - name: p2
        say: Do the same for the right node.
        formula: right_yes/n2
      - name: gini
        say: Weight each node's Gini index, 2p(1 - p), by its size.
        formula: (n1*2*p1*(1 - p1) + n2*2*p2*(1 - p2))/n
        decimals: 4
        mistakes:
          - formula: p1*(1 - p1) + p2*(1 - p2)
            say: The split that you gave for the Gini index wins if the nodes are averaged equally. Weight them by their sizes.
      - name: d1
        say: Find the entropy of each left node.
        formula: -xlny(p1, p1) - xlny(1 - p1, 1 - p1)
      - name: d2
        say: Find the entropy of each right node.
        formula: -xlny(p2, p2) - xlny(1 - p2, 1 - p2)
      - name: entropy
        say: Weight the entropies by size.
        formula: (n1*d1 + n2*d2)/n
        decimals: 4
        mistakes:
          - formula: (d1 + d2)/2
            say: The split that you gave for entropy wins if the nodes are averaged equally. Weight them by their sizes.
      - name: errors
        say: The errors are the minority class of each node.
        formula: min(left_yes, left_no) + min(right_yes, right_no)
      - name: by_gini
        say: Split {by_gini} has the lower Gini index.
        ask: Which split does the Gini index prefer?
        formula: argmin(gini)
      - name: by_entropy
        say: Split {by_entropy} has the lower entropy.
        ask: Which split does entropy prefer?
        formula: argmin(entropy)
      - name: by_errors
        say: Split {by_errors} makes fewer errors.
        ask: Which split does the error rate prefer?
        formula: argmin(errors)
    answer:
      - {value: by_gini, label: By Gini, among: split}
      - {value: by_entropy, label: By entropy, among: split}
      - {value: by_errors, label: By error rate, among: split}
    meaning: The Gini index and entropy reward a nearly pure node. The error rate only counts mistakes.

  - id: split-entropy-decrease
    title: The decrease in entropy from a split
    difficulty: 2
    given:
      n: decimal(100, 300, -1) | the number of policies | whole, at least 2
      n1: whole(n*uniform(0.22, 0.36)) | the number that pay monthly | whole, at least 1
      lapses1: whole(n1*uniform(0.66, 0.82)) | the number of those that lapsed | whole, at least 0
      lapses: whole(lapses1 + (n - n1)*uniform(0.04, 0.1)) | the number that lapsed | whole, at least 0
    valid:
      - if: 0 < n1 < n and 0 <= lapses1 <= n1 and 0 <= lapses - lapses1 <= n - n1
        say: Each group must hold a policy, and between none and all of its policies can lapse.
    symbols: {d: D, n1: n₂, lapses1: lapses₂}
    question: >-
      Of {n} policies in a node, {lapses} lapsed. Of the {n1} policies that pay monthly, {lapses1}
      lapsed. The node is split into those that pay monthly and the rest. Calculate the decrease in
      entropy, weighting the new nodes by their sizes.
    steps:
      - name: p
        say: Find the share that lapsed in (1) the parent, (2) the monthly node and (3) the other node.
        hint: Find the other node's counts by subtraction. The exam's entropy uses natural logarithms.
        formula: "[lapses/n, lapses1/n1, (lapses - lapses1)/(n - n1)]"
      - name: d
        say: Find each node's entropy, with natural logarithms.
        formula: -xlny(p, p) - xlny(1 - p, 1 - p)
        mistakes:
          - formula: (-xlny(p, p) - xlny(1 - p, 1 - p))/ln(2)
            say: You used logarithms to base 2, as scikit-learn does. The exam uses natural logarithms.
          - formula: 2*p*(1 - p)
            say: That working leads to the decrease in the Gini index.
      - name: after
        symbol: D after
        say: Weight the two new nodes by their sizes.
        formula: (n1*d[2] + (n - n1)*d[3])/n
        mistakes:
          - formula: (d[2] + d[3])/2
            say: You took the plain average of the new nodes. Weight them by size.
      - name: drop
        say: Subtract from the parent's entropy.
        formula: d[1] - after
        mistakes:
          - formula: after
            say: That is the entropy after the split, not the decrease.
    answer: {value: drop, decimals: 4, range: [0, 0.7]}
    meaning: The decrease is also called the information gain. The split with the largest is chosen.

  - id: split-search-by-gini
    title: The best cutpoint by the Gini index
    difficulty: 2
    hidden:
      # With their mirror images, these are all the patterns that meet the conditions.
      # The first cut wins in rows 1-2, the second in rows 3-6, and the third in rows 7-9.
      patterns: >-
        [[1, 2, 2, 1, 2, 2], [1, 2, 2, 2, 1, 2], [1, 1, 2, 1, 2, 1], [1, 1, 2, 2, 1, 2], [1, 1, 2, 2, 2, 1],
        [1, 2, 1, 1, 1, 1], [1, 1, 1, 2, 1, 1], [1, 1, 1, 2, 1, 2], [1, 1, 1, 2, 2, 1]]
      pattern: patterns[choice([integer(1, 2), integer(1, 2), integer(3, 6), integer(3, 6), integer(7, 9)])]
    given:
      x: whole(2*sort(sample(seq(10, 30), 6))) | the ages | at least 0
      y: shuffle(['Yes', 'No'])[choice([pattern, reverse(pattern)])] | the classes | Yes or No
    let:
      cuts: (first(unique(x), -1) + last(unique(x), -1))/2
      n: len(y)
      hits: sum(y == 'Yes')
    valid:
      - if: len(x) == len(y) and len(unique(x)) >= 3
        say: Give a class for each age, with at least 3 different ages.
      - if: margin(gini) > 1e-9
        say: Two cuts tie for the lowest Gini index.
    require:
      - margin(gini) > 0.015 and min(gini) > 0
    symbols: {cuts: cut, hits: All Yes}
    question:
      - A classification tree is grown on these data, using the size-weighted Gini index.
      - table: {Age: x, Claim: y}
        across: true
      - >-
        Cutpoints lie midway between neighboring ages, and a leaf may hold a single observation.
        Determine the cutpoint of the first split.
    steps:
      - name: n1
        say: For each of the cuts {cuts}, count the rows below it.
        hint: Try each cut. For two classes with counts a and b, size times Gini index is 2ab/(a + b).
        formula: total_below(x, 1, cuts)
        over: cuts
      - name: a1
        symbol: a₁
        say: Count the rows of class Yes below each cut.
        formula: total_below(x, y == 'Yes', cuts)
        over: cuts
      - name: a2
        symbol: a₂
        say: Count the rows of class Yes above each cut.
        formula: hits - a1
        over: cuts
      - name: gini
        say: >-
          A node's size times its Gini index is twice the product of its counts, over its size. Add
          the two nodes, and divide by all {n} rows.
        formula: 2/n*(a1*(n1 - a1)/n1 + a2*(n - n1 - a2)/(n - n1))
        decimals: 4
        over: cuts
        mistakes:
          - formula: a1*(n1 - a1)/n1^2 + a2*(n - n1 - a2)/(n - n1)^2
            say: That follows if the nodes are not weighted by their sizes.
      - name: best
        say: The cut at {best} has the lowest weighted Gini index.
        ask: Which cutpoint is chosen?
        formula: cuts[argmin(gini)]
        mistakes:
          - formula: cuts[argmax(gini)]
            say: That cut has the highest Gini index. The lowest is best.
    answer: {value: best, among: cuts}
    meaning: The left leaf holds {sum(x < best)} of the {n} rows, and so has that share of the weight.

  - id: tree-impurity-from-rows
    title: Route the rows to their leaves, then total the impurity
    difficulty: 2
    given:
      tree: random_tree(3, [[4, 5, 6], [4, 5, 6]]) | the tree's splits
      x1: integer(1, 9, 12) | the training values of X1
      x2: integer(1, 9, 12) | the training values of X2
      y: >-
        bernoulli(shuffle([0.2, 0.5, 0.8])[tree_leaf(tree, columns(x1, x2))])
        | the training classes, 1 for a claim | whole, 0 to 1
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    cases:
      - name: gini
        words: {measure: Gini index, rule: "With two classes, a leaf's Gini index is 2p(1 - p)."}
        formulas: {score: 2*p*(1 - p), one_class: p*(1 - p), highest: "0.5"}
      - name: entropy
        words: {measure: entropy, rule: "A leaf's entropy adds -p ln p over both classes, with natural logarithms."}
        formulas: {score: "-xlny(p, p) - xlny(1 - p, 1 - p)", one_class: "-xlny(p, p)", highest: ln(2)}
    let:
      region: paste('R', seq(1, 3))
      leaves: tree_leaf(tree, columns(x1, x2))
    valid:
      - if: len(y) == len(x1) and len(x2) == len(x1)
        say: Give both predictors and a class for each row.
      - if: len(unique(leaves)) == 3
        say: Each leaf must hold a training row.
    require:
      - min(n) >= 2 and sum(0 < p < 1) >= 2 and len(unique(p)) == 3
    symbols: {impurity: I, total: Total}
    question:
      - >-
        A classification tree with these splits is fitted to the policies below, where Y = 1 marks a claim.
        Where the condition at a node is true, take the {if(true_right == 1, 'right', 'left')} branch.
      - tree: tree_conditions(tree, ['X1', 'X2'], region, true_right)
      - table: {X1: x1, X2: x2, Y: y}
        across: true
      - Calculate the tree's {measure}, weighting each leaf by its share of the policies.
    steps:
      - name: n
        say: Send each row to its leaf, and count the rows in each. A value equal to the cutpoint makes the condition false.
        hint: Write each row's leaf under it, and then work one leaf at a time. {rule}
        formula: group_sums(1, leaves, seq(1, 3))
        over: region
        show:
          - table: {Y: y, Leaf: "region[leaves]"}
            across: true
      - name: claims
        say: Count the claims in each leaf.
        formula: group_sums(y, leaves, seq(1, 3))
        over: region
      - name: p
        say: Find each leaf's share of claims.
        formula: claims/n
        over: region
      - name: impurity
        say: "{rule}"
        formula: score
        over: region
        mistakes:
          - formula: one_class
            say: You took only the term for the claims. Both classes contribute.
          - formula: min(p, 1 - p)
            say: That working uses the classification error rate.
      - name: total
        say: Weight each leaf by its size, so that every policy counts equally.
        formula: sum(n*impurity)/sum(n)
        mistakes:
          - formula: mean(impurity)
            say: You took the plain average of the leaves. Weight each by its size.
          - formula: sum(impurity)
            say: You added the leaves, as for an RSS. Take their weighted average.
    answer: {value: total, decimals: 3, range: [0, highest]}
    meaning: The same tree misclassifies {sum(min(claims, n - claims))} of the {sum(n)} training policies.

  - id: split-search-qualitative
    title: The best split by the Gini index on two qualitative predictors
    difficulty: 3
    hidden:
      by_plan: shuffle([0, uniform(0.05, 0.2), uniform(0.3, 0.45)])
      by_payment: shuffle([0, uniform(0.15, 0.4)])
    given:
      policies: 10*integer(1, 5, 6) | the number of policies in each of the six groups | whole, at least 1
      lapses: >-
        whole(policies*(0.08 + by_plan[[1, 1, 2, 2, 3, 3]] + by_payment[[1, 2, 1, 2, 1, 2]]))
        | the number that lapsed in each group | whole, at least 0
    let:
      plan: "['Term', 'Term', 'Whole', 'Whole', 'Universal', 'Universal']"
      payment: "['Annual', 'Monthly', 'Annual', 'Monthly', 'Annual', 'Monthly']"
      split: "['Term', 'Whole', 'Universal', 'Annual']"
      n: sum(policies)
      a: sum(lapses)
      plans: "[1, 1, 2, 2, 3, 3]"
      payments: "[1, 2, 1, 2, 1, 2]"
    valid:
      - if: len(policies) == 6 and len(lapses) == 6
        say: Give both counts for each of the six groups.
      - if: lapses <= policies
        say: A group cannot have more lapses than policies.
    require:
      - margin(gini) > 0.008
    symbols: {a1: a₁, a2: a₂, lowest: Lowest G}
    question:
      - >-
        A classification tree predicts whether a life policy lapses, from two qualitative predictors. The
        table summarizes the training data.
      - table: {Plan: plan, Payment: payment, Policies: policies, Lapsed: lapses}
      - >-
        Splits are chosen by the Gini index, with each node weighted by its share of the policies.
        Calculate the weighted Gini index after the first split.
    steps:
      - name: n1
        say: >-
          There are four possible splits: each plan against the other two, and Annual against Monthly.
          Count the policies on the named side of each.
        hint: List every way to put one predictor's values in two groups. For counts a and b, size times Gini index is 2ab/(a + b).
        formula: concat(group_sums(policies, plans, seq(1, 3)), group_sums(policies, payments, [1]))
        over: split
      - name: a1
        say: Count the lapses on that side.
        formula: concat(group_sums(lapses, plans, seq(1, 3)), group_sums(lapses, payments, [1]))
        over: split
      - name: n2
        say: The other side has the rest of the {n} policies.
        formula: n - n1
        over: split
      - name: a2
        say: It also has the rest of the lapses.
        formula: a - a1
        over: split
      - name: gini
        say: >-
          A node's size times its Gini index is twice the product of its two counts, over its size. Add the
          two nodes, and divide by all the policies.
        formula: 2/n*(a1*(n1 - a1)/n1 + a2*(n2 - a2)/n2)
        decimals: 4
        over: split
        mistakes:
          - formula: a1*(n1 - a1)/n1^2 + a2*(n2 - a2)/n2^2
            say: You took the plain average of the two nodes. Weight each by its size.
      - name: lowest
        say: The tree takes the split with the lowest index.
        formula: min(gini)
        mistakes:
          - formula: sort(gini)[2]
            say: That is the second-best split. Try all four.
          - formula: 2*a*(n - a)/n^2
            say: That is the Gini index before the split.
          - formula: 2/n*sum(lapses*(policies - lapses)/policies)
            say: That is the index with a leaf for each of the six groups. One split makes only two leaves.
    answer: {value: lowest, decimals: 3, range: [0, 0.5]}
    meaning: >-
      The first split separates the {join(split[gini == lowest], ' or the ')} policies from the rest.
      {if(sum(gini == lowest) > 1, 'Those splits tie.', '')}
facts:
  - id: split-impurity-weights
    core: true
    right: In scoring a split by the Gini index, each new node is weighted by its share of the observations.
    wrong: In scoring a split by the Gini index, the two new nodes are given equal weights, whatever their sizes.
    why: Weighting by size makes the score an average over observations, so a tiny pure node counts for little.
  - id: split-gini-never-rises
    core: false
    right: After a split, the size-weighted Gini index of the two new nodes is never above their parent's.
    wrong: After a split, the Gini index of each of the two new nodes is never above their parent's.
    why: >-
      One child can be more mixed than its parent, as when 8 Yes and 2 No split into (6, 0) and (2, 2).
      The weighted average cannot rise.
    group: same-class-leaves
  - id: split-criteria-can-differ
    core: false
    right: Given the same candidate splits of a node, the Gini index and entropy can prefer different splits.
    wrong: Given the same candidate splits of a node, entropy in base 2 and in base e can prefer different splits.
    why: Changing the base multiplies every entropy by one constant. The Gini index is a different curve, so close calls can go either way.
  - id: split-largest-decrease
    core: true
    right: Among the splits of one node, the one with the lowest weighted entropy gives the largest decrease in entropy.
    wrong: Among the splits of one node, the one with the highest weighted entropy gives the largest decrease in entropy.
    why: Every candidate starts from the same parent, so the least that remains is the most that is removed.
    group: split-direction
  - id: split-pure-child-not-best
    core: false
    right: A split that creates one pure node may have a higher weighted Gini index than a split that creates none.
    wrong: A split that creates two pure nodes may have a higher weighted Gini index than a split that creates none.
    why: A small pure node carries little weight, and its sibling may be badly mixed. Two pure nodes score 0, which cannot be beaten.
  - id: split-same-shares-no-gain
    core: false
    right: If both new nodes have the same class shares as their parent, the split must leave the weighted entropy unchanged.
    wrong: If both new nodes have the same majority class as their parent, the split must leave the weighted entropy unchanged.
    why: Entropy depends on the shares. It falls whenever the two nodes' shares differ, even if their majorities agree.
  - id: class-tree-recursive-splitting
    core: true
    right: A classification tree is grown by recursive binary splitting, as a regression tree is.
    wrong: A classification tree is grown by merging small regions, unlike a regression tree.
    why: The search is the same for both kinds. Only the score of a split differs.
    group: class-tree-search
  - id: class-tree-greedy
    core: true
    right: A classification tree takes the split that most improves purity at that step.
    wrong: A classification tree takes the split that leads to the purest final leaves.
    why: The search is greedy, so it does not look ahead to later splits.
    group: class-tree-search
  - id: class-tree-no-rss
    core: true
    right: A classification tree scores its splits by impurity, in place of the RSS.
    wrong: A classification tree scores its splits by the RSS of its class numbers.
    why: Classes are labels with no distances between them, so the score is built from their proportions.
  - id: class-split-lowest-gini
    core: true
    right: Of two candidate splits, the one with the lower weighted Gini index is preferred.
    wrong: Of two candidate splits, the one with the higher weighted Gini index is preferred.
    why: The Gini index measures how mixed the nodes are, and the aim is to make them pure.
    group: split-direction
  - id: class-split-qualitative-groups
    core: true
    right: A split on a qualitative predictor may send several of its values down one branch.
    wrong: A split on a qualitative predictor must separate one of its values from the rest.
    why: Any division of the values into two groups is a candidate, such as two regions against two others.
  - id: class-split-two-branches
    core: true
    right: With three classes, each split of a classification tree still has two branches.
    wrong: With three classes, each split of a classification tree has three branches.
    why: A split divides the values of a predictor in two. The number of classes affects only how it is scored.
