values:
  a: "[4, 30]"
  b: "[0, 10]"
  c: 40 - a
  d: 60 - b
  n1: a + b
  n2: c + d
  p1: a/n1
  p2: c/n2
  g1: 2*p1*(1 - p1)
  g2: 2*p2*(1 - p2)
  gini: (n1*g1 + n2*g2)/100
  d1: -xlny(p1, p1) - xlny(1 - p1, 1 - p1)
  d2: -xlny(p2, p2) - xlny(1 - p2, 1 - p2)
  entropy: (n1*d1 + n2*d2)/100
  parent: -0.4*ln(0.4) - 0.6*ln(0.6)
  errors: min(a, b) + min(c, d)
  age: "[20, 24, 30, 36, 44, 50]"
  lapsed: "[1, 1, 1, 0, 1, 0]"
  cuts: "[22, 27, 33, 40, 47]"
  below: total_below(age, 1, cuts)
  yes1: total_below(age, lapsed, cuts)
  yes2: sum(lapsed) - yes1
  search: 2/6*(yes1*(below - yes1)/below + yes2*(6 - below - yes2)/(6 - below))
require:
  - (g1 + g2)[1] < (g1 + g2)[2] and gini[2] < gini[1] and entropy[2] < entropy[1] and margin(search) > 0
mentions: [RSS, qualitative predictor]
pages:
  - title: Two ways to split a node
    teaches: [class-tree-recursive-splitting, class-tree-greedy, class-tree-no-rss, class-split-two-branches]
    body:
      - |
        A classification tree is grown by recursive binary splitting, as a regression tree is. It greedily takes the split that most improves purity at
        that step, and each split has two branches, however many classes there are. But classes have no mean, so impurity takes the place of the RSS.

        Of {n1[1] + n2[1]} policies, {a[1] + c[1]} lapsed (Yes) and {b[1] + d[1]} did not (No). Which of these splits is better?
      - tree:
          label: Split A
          Left: "{a[1]} Yes, {b[1]} No"
          Right: "{c[1]} Yes, {d[1]} No"
        caption: Split A makes one pure node, but it is tiny.
      - tree:
          label: Split B
          Left: "{a[2]} Yes, {b[2]} No"
          Right: "{c[2]} Yes, {d[2]} No"
        caption: Split B makes no pure node, but sorts most of the policies.

  - title: Weight each node by its size
    teaches: [split-weighted-gini, split-impurity-weights, class-split-lowest-gini, split-pure-child-not-best]
    defines:
      - term: weighted impurity
        also: [weighted Gini index, weighted entropy]
        means: The average impurity of a split's nodes or a tree's leaves, each weighted by its share of the observations.
    body:
      - |
        A split gives two Gini indices, G₁ and G₂, and we need one score. Every policy should count equally, so weight the nodes by their sizes, n₁ and n₂. This is the split's weighted impurity:
      - math: G = \frac{n_1 G_1 + n_2 G_2}{n_1 + n_2}
      - table: {Split: "['A', 'B']", n₁: n1, G₁: "digits(g1, 3)", n₂: n2, G₂: "digits(g2, 3)", Plain average: "digits((g1 + g2)/2, 3)", Weighted: "digits(gini, 3)"}
      - |
        Lower is better, so B wins. A plain average would pick A, by letting {n1[1]} policies count for as much as {n2[1]}.

        There is a shortcut for two classes. A node with counts a and b has a size times Gini index of 2ab/(a + b). For B, that gives
        ({2*a[2]*b[2]/n1[2]} + {2*c[2]*d[2]/n2[2]:2})/100 = {gini[2]:3}.

  - turn: split-weighted-gini

  - title: Entropy and the error rate
    teaches:
      [split-by-three-criteria, split-entropy-decrease, split-largest-decrease, split-criteria-can-differ,
      split-same-shares-no-gain]
    defines:
      - term: information gain
        means: A parent node's entropy less the weighted entropy of its two children.
    body:
      - |
        Entropy is weighted in the same way. The weighted error rate is simpler: add up the observations outside each node's most common class, and divide by the total.
      - rows:
          - ["", Gini index, Entropy, Error rate]
          - [No split, "{2*0.4*0.6:3}", "{parent:3}", "{40/100:2}"]
          - [Split A, "{gini[1]:3}", "{entropy[1]:3}", "{errors[1]/100:2}"]
          - [Split B, "{gini[2]:3}", "{entropy[2]:3}", "{errors[2]/100:2}"]
      - |
        All the candidates start from the same parent, so the lowest weighted impurity is also the largest decrease. The decrease in entropy is
        called the information gain. For B it is {parent - entropy[2]:3}. A split whose nodes both have the parent's proportions gains nothing.

        Here the three measures agree, but they need not. If a question asks about each, work out each.

  - example: split-entropy-decrease

  - title: Searching for the split
    teaches: [split-search-by-gini, split-search-qualitative, class-split-qualitative-groups]
    body:
      - For a numeric predictor, sort the rows and score a cut between each pair of neighbors.
      - table: {Age: age, Lapsed: "if(lapsed == 1, 'Yes', 'No')"}
        across: true
      - table: {Cut: cuts, Weighted Gini index: "digits(search, 3)"}
        across: true
      - |
        The cut at {cuts[argmin(search)]} is best.

        For a qualitative predictor, any division of its values into two groups is a candidate. Three plans give three splits, each with one plan alone. With four, two
        may also go against two. If the data come in groups, total the class counts on each side and then score as usual.

        Do this for every predictor, and take the lowest score of all.

  - title: A whole tree, and two traps
    teaches: [tree-impurity-from-rows, split-gini-never-rises]
    body:
      - |
        The same weights score a whole tree. Send each row to its leaf, and find each leaf's class proportions and impurity. Multiply each impurity by its leaf's size, add, and divide by
        the number of rows.
      - trap: Add the two nodes' Gini indices.
        tempts: a regression tree adds its two sums of squares.
        truth: A sum of squares already grows with a node's size. An impurity does not, so it must be weighted.
      - trap: A split makes both new nodes purer than their parent.
        tempts: the weighted impurity never rises.
        truth: >-
          One child can be more mixed. Split 8 Yes and 2 No into (6, 0) and (2, 2). The second child's Gini index is {2*0.5*0.5}, above the parent's
          {2*0.8*0.2:2}, but the weighted index is only {0.4*0.5:2}.

  - check: split-impurity-weights
  - check: split-search-by-gini
