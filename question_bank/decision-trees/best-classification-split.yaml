reading: ISL 8.1.2
lesson: |
  To score a split of a classification tree, find the impurity of each new node and then average
  the two, weighting each by its share of the observations. The best split has the lowest
  weighted impurity or, which is the same, the largest decrease from the parent's.

  The weights matter. Without them, a split that peels off two or three observations of one class
  would look excellent while leaving nearly everything as mixed as before.

  For two classes with counts a and b, size times Gini index is 2ab/(a + b), which is quick on a
  calculator. The weighted error rate is just the total of the minority counts, over n.

  The Gini index and entropy usually agree, but need not. The error rate often disagrees with
  both, since it gives no credit for making a node purer unless a majority changes.
symbols: {n1: n₁, n2: n₂, p1: p₁, p2: p₂, gini: G, entropy: D, errors: Errors, drop: Decrease}
templates:
  - id: split-weighted-gini
    given:
      yes1: integer(12, 30)
      no1: integer(2, 9)
      yes2: integer(8, 25)
      no2: integer(35, 70)
    valid:
      - if: min([yes1, no1, yes2, no2]) >= 0 and yes1 + no1 > 0 and yes2 + no2 > 0
        say: Counts cannot be negative, and each node must hold an observation.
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
        say: Weight each by its size.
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
    difficulty: 2
    hidden:
      place: shuffle([1, 2])
      # One split has a nearly pure left node. The other makes this many fewer errors.
      errors_saved: choice([-2, -1, 1, 1, 1, 1, 2, 3])
    given:
      total_yes: decimal(30, 50, -1)
      total_no: whole(100 - total_yes)
      left_no: whole(total_no*[uniform(0.14, 0.22), uniform(0.01, 0.04)][place])
      left_yes: whole(total_yes*uniform(0.25, 0.42) + left_no + [errors_saved, 0][place])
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
      - if: left_yes >= 0 and left_no >= 0 and right_yes >= 0 and right_no >= 0
        say: A node's count must lie between 0 and the total for its class.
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
            say: You did not weight the nodes' Gini indices by their sizes.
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
            say: You did not weight the nodes' entropies by their sizes.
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
    difficulty: 2
    given:
      n: decimal(100, 300, -1)
      lapses: whole(n*uniform(0.18, 0.32))
      n1: whole(lapses*choice([uniform(0.8, 0.94), uniform(1.05, 1.12)]))
      lapses1: whole(n1*uniform(0.55, 0.78))
    valid:
      - if: 0 < n1 < n and 0 <= lapses1 <= n1 and 0 <= lapses - lapses1 <= n - n1
        say: Each group must hold a policy, and between none and all of its policies can lapse.
    require:
      - lapses > lapses1 + 3
    symbols: {d: D, n1: n₂, lapses1: lapses₂}
    question: >-
      Of {n} policies in a node, {lapses} lapsed. Of the {n1} policies that pay monthly, {lapses1}
      lapsed. The node is split into those that pay monthly and the rest. Calculate the decrease in
      entropy, using natural logarithms and weighting the new nodes by their sizes.
    steps:
      - name: p
        say: Find the share that lapsed in (1) the parent, (2) the monthly node and (3) the other node.
        formula: "[lapses/n, lapses1/n1, (lapses - lapses1)/(n - n1)]"
      - name: d
        say: Find each node's entropy.
        formula: -xlny(p, p) - xlny(1 - p, 1 - p)
        mistakes:
          - formula: (-xlny(p, p) - xlny(1 - p, 1 - p))/ln(2)
            say: You used logarithms to base 2, as scikit-learn does. The question asks for natural logarithms.
          - formula: 2*p*(1 - p)
            say: That is the decrease in the Gini index.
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
    difficulty: 2
    hidden:
      # With their mirror images, these are all the patterns that meet the conditions.
      # The first cut wins in rows 1-2, the second in rows 3-6, and the third in rows 7-9.
      patterns: >-
        [[1, 2, 2, 1, 2, 2], [1, 2, 2, 2, 1, 2], [1, 1, 2, 1, 2, 1], [1, 1, 2, 2, 1, 2], [1, 1, 2, 2, 2, 1],
        [1, 2, 1, 1, 1, 1], [1, 1, 1, 2, 1, 1], [1, 1, 1, 2, 1, 2], [1, 1, 1, 2, 2, 1]]
      pattern: patterns[choice([integer(1, 2), integer(1, 2), integer(3, 6), integer(3, 6), integer(7, 9)])]
    given:
      x: whole(2*sort(sample(seq(10, 30), 6)))
      y: shuffle(['Yes', 'No'])[choice([pattern, reverse(pattern)])]
    let:
      cuts: (first(unique(x), -1) + last(unique(x), -1))/2
      n: len(y)
      hits: sum(y == 'Yes')
    valid:
      - if: len(x) == len(y) and 3 <= len(unique(x)) <= 12
        say: Give a class for each age, with 3 to 12 different ages.
      - if: member(y, ['Yes', 'No'])
        say: Each class is Yes or No.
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
            say: That cut wins only if the nodes are not weighted by their sizes.
      - name: best
        say: The cut at {best} has the lowest weighted Gini index.
        ask: Which cutpoint is chosen?
        formula: cuts[argmin(gini)]
        mistakes:
          - formula: cuts[argmax(gini)]
            say: That cut has the highest Gini index. The lowest is best.
    answer: {value: best, among: cuts}
    meaning: The best cut never falls inside a run of one class, so only the cuts where the class changes need scoring.
facts:
  - id: split-impurity-weights
    right: In scoring a split by the Gini index, each new node is weighted by its share of the observations.
    wrong: In scoring a split by the Gini index, each new node is weighted by its share of the classification errors.
    why: Weighting by size makes the score an average over observations, so a tiny pure node counts for little.
  - id: split-gini-never-rises
    right: After a split, the size-weighted Gini index of the two new nodes is never above their parent's.
    wrong: After a split, the Gini index of each of the two new nodes is never above their parent's.
    why: >-
      One child can be more mixed than its parent, as when 8 Yes and 2 No split into (6, 0) and (2, 2).
      The weighted average cannot rise.
    group: same-class-leaves
  - id: split-criteria-can-differ
    right: Given the same candidate splits of a node, the Gini index and entropy can prefer different splits.
    wrong: Given the same candidate splits of a node, entropy in base 2 and in base e can prefer different splits.
    why: Changing the base multiplies every entropy by one constant. The Gini index is a different curve, so close calls can go either way.
  - id: split-largest-decrease
    right: Among the splits of one node, the one with the lowest weighted entropy gives the largest decrease in entropy.
    wrong: Among the splits of one node, the one with the highest weighted entropy gives the largest decrease in entropy.
    why: Every candidate starts from the same parent, so the least that remains is the most that is removed.
  - id: split-pure-child-not-best
    right: A split that creates one pure node may have a higher weighted Gini index than a split that creates none.
    wrong: A split that creates two pure nodes may have a higher weighted Gini index than a split that creates none.
    why: A small pure node carries little weight, and its sibling may be badly mixed. Two pure nodes score 0, which cannot be beaten.
  - id: split-same-shares-no-gain
    right: If both new nodes have the same class shares as their parent, the split must leave the weighted entropy unchanged.
    wrong: If both new nodes have the same majority class as their parent, the split must leave the weighted entropy unchanged.
    why: Entropy depends on the shares. It falls whenever the two nodes' shares differ, even if their majorities agree.
