reading: ISL 8.1.1
subject: growing a regression tree
lesson: |
  We would like the set of boxes in predictor space with the smallest RSS, but there are far too
  many to try. Recursive binary splitting is the practical shortcut. Start with all the data in
  one node. Try every predictor and every cutpoint, and make the one split that lowers the RSS
  most. Then do the same again, each time splitting one of the current leaves in two.

  It is top-down, since it starts at the root. It is greedy, since it takes what is best now and
  neither looks ahead nor goes back. So the result need not be the best tree of its size. A
  predictor may be used many times, or never.

  Growth ends by a stopping rule, such as a minimum node size. Each split turns one leaf into two,
  so s splits make s + 1 leaves and 2s + 1 nodes in all. A tree whose longest route has d splits
  has between d + 1 and 2^d leaves.
templates:
  - id: tree-count-leaves
    title: Counting leaves, splits and nodes
    given:
      number: integer(4, 9) | the count that is known | whole, 1 to 40
    cases:
      - name: nodes-from-internal
        words:
          known: "internal {number|node|nodes}, counting the root"
          wanted: the total number of nodes, internal and terminal
          reason: Each internal node is one split, and there is one more leaf than there are splits.
          slip: That counts only the leaves. Add the internal nodes.
        formulas: {key: 2*number + 1, near: number + 1}
      - name: splits-from-leaves
        words:
          known: "terminal {number|node|nodes}"
          wanted: the number of splits
          reason: The tree starts as one leaf, and each split adds one more.
          slip: There is one split fewer than there are leaves, not one more.
        formulas: {key: number - 1, near: number + 1}
      - name: nodes-from-leaves
        words:
          known: "terminal {number|node|nodes}"
          wanted: the total number of nodes, internal and terminal
          reason: There is one internal node fewer than there are leaves.
          slip: That counts only the internal nodes. Add the leaves.
        formulas: {key: 2*number - 1, near: number - 1}
      - name: most-leaves
        words:
          known: "{number|split|splits} on its longest route from the root to a leaf"
          wanted: the largest number of leaves that it could have
          reason: Each level of splits can at most double the number of leaves.
          slip: That is the smallest possible number. Every node on a level may be split.
        formulas: {key: 2^number, near: number + 1}
      - name: fewest-leaves
        words:
          known: "{number|split|splits} on its longest route from the root to a leaf"
          wanted: the smallest number of leaves that it could have
          reason: At the least, each split on that route sheds one leaf, and the route ends in one more.
          slip: That is the largest possible number. Only one node on each level need be split.
        formulas: {key: number + 1, near: 2^number}
      - name: regions-from-splits
        words:
          known: "{number|split|splits}"
          wanted: the number of regions into which it divides the predictor space
          reason: Each split divides just one region in two, and so adds one region.
          slip: A split divides one region, not all of them, so the count does not double.
        formulas: {key: number + 1, near: 2^number}
    symbols: {number: m, count: Count}
    question: A tree grown by recursive binary splitting has {number} {known}. Calculate {wanted}.
    steps:
      - name: count
        say: "{reason} Write m for the given number, {number}."
        hint: Sketch a tree with two or three splits, and count.
        formula: key
        mistakes:
          - formula: near
            say: "{slip}"
          - formula: 2*number
            say: That is just twice the given number. Sketch a small tree, and note that each split adds two nodes but only one leaf.
    answer: {value: count, range: ["min(count, 1)", null]}
    meaning: In any binary tree, the leaves outnumber the splits by one.

  - id: tree-next-greedy-split
    title: The next greedy split, with a minimum leaf size
    difficulty: 2
    hidden:
      gains: 10*sample(seq(3, 24), 5) + integer(0, 4, 5)
    given:
      now: whole(decimal(400, 900, -1, 3)) | the RSS of each of the three leaves | at least 0
      after: whole(now[[1, 1, 2, 2, 3]] - gains) | the total RSS of the two new leaves, for each split | at least 0
      sizes: integer(25, 60, 3) | the number of observations in each leaf | whole, at least 2
      smaller: >-
        shuffle(concat(integer(3, 8), integer(10, 12, 4)))
        | the size of the smaller new leaf, for each split | whole, at least 1
      least: integer(9, 10) | the fewest observations allowed in a leaf | whole, at least 1
    let:
      leaf: "[1, 1, 2, 2, 3]"
      split: seq(1, 5)
      before: now[leaf]
    valid:
      - if: len(now) == 3 and len(sizes) == 3 and len(after) == 5 and len(smaller) == 5
        say: Give the RSS and size of three leaves, and two figures for each of five splits.
      - if: after <= before
        say: A split cannot raise the RSS.
      - if: 2*smaller <= sizes[leaf]
        say: The smaller side of a split holds at most half of its leaf.
      - if: any(smaller >= least)
        say: No split is allowed, so the tree stops growing.
      - if: margin(-if(smaller >= least, before - after, -split)) > 0
        say: Two splits tie for the largest decrease.
    require:
      - argmin(after) != best or argmax(drop) != best
    symbols: {before: RSS before, after: RSS after, drop: Decrease}
    question:
      - >-
        A regression tree is being grown one split at a time, and now has three leaves. Every leaf
        must hold at least {least} {least|observation|observations}. Five splits are under consideration. The table gives
        the RSS of the leaf to be split, the total RSS of its two new leaves, and their sizes.
      - table:
          Split: split
          Leaf: leaf
          RSS before: before
          RSS after: after
          Sizes: paste(smaller, ' and ', sizes[leaf] - smaller)
      - Determine which of them is made next.
    steps:
      - name: drop
        say: The other leaves are untouched, so find how far each split lowers the tree's RSS.
        formula: before - after
        mistakes:
          - formula: max(after) - after
            say: Of the allowed splits, that one has the lowest RSS after, but its leaf started lower. Compare the decreases.
      - name: best
        say: >-
          The rule on leaf size allows {sum(smaller >= least)|split|splits} {split[smaller >= least]}. The
          largest decrease that it allows is that of split {best}.
        ask: Which split is made?
        formula: argmax(if(smaller >= least, drop, -split))
        mistakes:
          - formula: argmax(drop)
            say: That split would make a leaf that is too small.
    answer: {value: best, among: split}
    meaning: The method is greedy. It gives no thought to what later splits might gain.

  - id: tree-greedy-against-best
    title: The greedy four-leaf tree against the best one
    difficulty: 3
    hidden:
      side: shuffle([1, 2])
      weak: integer(20, 55)
      pair: "[weak, weak + integer(12, 35)][side]"
      under: "[shuffle([integer(110, 170), integer(10, 60)]), integer(10, 85, 2)][side]"
      ends: integer(25, 95, 8)
      lower: ends[[1, 3, 5, 7]] + ends[[2, 4, 6, 8]] + concat(under[1], under[2])
      upper: lower[[1, 3]] + lower[[2, 4]] + pair
    given:
      rss: >-
        whole(concat(sum(upper) + integer(180, 320), upper, lower, ends))
        | the RSS of nodes A to O, level by level from the root | at least 0
    let:
      node: "['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O']"
      before: first(rss, 7)
      left: rss[2*seq(1, 7)]
      right: rss[2*seq(1, 7) + 1]
    valid:
      - if: len(rss) == 15
        say: Give the RSS of all 15 nodes.
      - if: left + right <= before
        say: A split cannot raise the RSS.
      - if: drop[2] != drop[3]
        say: B and C tie for the second split.
    require:
      - greedy - lowest > 10 and spacing(drop) > 0
    symbols: {drop: d, before: node, second: Second, third: Third, greedy: Greedy RSS, pairs: saved, lowest: Lowest RSS}
    question:
      - >-
        The figure shows the best split of each node of a regression tree, down to three levels. Each
        node has a letter, and the RSS of its training observations about their own mean.
      - tree: tree_nodes(floor(seq(1, 15)/2), repeat('', 15), paste(node, ' ', rss))
      - >-
        Recursive binary splitting makes one split at a time, and is stopped at four leaves. Calculate
        the training RSS of that tree, and the lowest training RSS of any four-leaf tree that is made
        from the splits shown.
    steps:
      - name: drop
        say: A split lowers the tree's RSS by the node's RSS less its two children's. Find that for A to G.
        hint: Four leaves take three splits. A node can be split only after its parent has been.
        formula: before - left - right
        over: first(node, 7)
      - name: second
        say: >-
          The first split is at A. The greedy method then takes the better of B and C, which is
          {if(drop[2] > drop[3], 'B', 'C')}.
        ask: After A, how much does the second greedy split save?
        formula: max(drop[2], drop[3])
      - name: third
        say: >-
          The leaves are now {if(drop[2] > drop[3], 'C, D and E', 'B, F and G')}. It takes the best of
          their splits.
        formula: if(drop[2] > drop[3], max([drop[3], drop[4], drop[5]]), max([drop[2], drop[6], drop[7]]))
        mistakes:
          - formula: min(drop[2], drop[3])
            say: You split level by level. Each step takes the best split of any current leaf.
      - name: greedy
        say: Take the three decreases from the root's RSS.
        formula: rss[1] - drop[1] - second - third
      - name: pairs
        say: Every four-leaf tree splits A and two more nodes. Add the decreases of each possible pair.
        formula: drop[[2, 2, 2, 3, 3]] + drop[[3, 4, 5, 6, 7]]
        over: "['B, C', 'B, D', 'B, E', 'C, F', 'C, G']"
      - name: lowest
        say: The best tree has the pair that saves most.
        formula: rss[1] - drop[1] - max(pairs)
        mistakes:
          - formula: rss[1] - drop[1] - sum(last(sort(last(drop, 6)), 2))
            say: You took the two largest decreases after A's, but a node can be split only if its parent is.
    answer:
      - {value: greedy, label: Greedy, decimals: 0, range: [0, "rss[1]"]}
      - {value: lowest, label: Lowest, decimals: 0, range: [0, greedy]}
    meaning: >-
      {if(lowest < greedy, 'The greedy method passed over a weaker split that had a strong one below it.',
      'Here the greedy tree is also the best of these, but that is not guaranteed.')}

  - id: tree-growth-statements
    title: Statements about a tree's size and stopping rule
    formerly: [tree-name-the-idea]
    difficulty: 2
    given:
      tree: random_tree(integer(5, 6), [[30, 40, 50], [4, 7, 10], [8, 12, 16]]) | the tree's splits
      sizes: sample(seq(6, 45), sum(tree.variable == 0)) | the number of observations in each leaf | whole, at least 1
      internal: len(sizes) - integer(0, 1) | the number of internal nodes claimed | whole, at least 1
      least: min(sizes) + choice([-3, -2, 2, 3]) | the minimum leaf size claimed | whole, at least 1
      most: max(sizes) + choice([-4, -2, 2, 4]) | the maximum leaf size claimed | whole, at least 1
      extra: integer(2, 4) | the number of further splits | whole, at least 1
      regions: len(sizes) + extra*integer(1, 2) | the number of regions claimed after them | whole, at least 2
    let:
      names: "['Age', 'Car', 'Miles']"
      leaves: len(sizes)
      below: tree_totals(tree, sizes)[2]
      name: names[tree.variable[1]]
    valid:
      - if: len(sizes) == sum(tree.variable == 0)
        say: Give one size for each leaf.
    require:
      - abs(below/sum(sizes) - 0.5) > 0.03
    subject: this tree
    question:
      - >-
        This regression tree was grown by recursive binary splitting. Where the condition at a node is
        true, take the left branch. Each leaf shows its number of training observations.
      - tree: tree_conditions(tree, names, paste('n = ', sizes))
    hint: Each split turns one leaf into two. A node holds all the observations of the leaves below it.
    statements:
      - say: It has {internal} internal {internal|node|nodes}.
        true_if: internal == leaves - 1
        why: Each condition is an internal node, the top one included. With {leaves} leaves there are {leaves - 1}.
        group: counts
      - say: With {extra} more {extra|split|splits}, it would divide the predictor space into {regions} regions.
        true_if: regions == leaves + extra
        why: Each split adds one region, so there would be {leaves} + {extra} = {leaves + extra}.
        group: counts
      - say: It could have been grown under a rule that every leaf hold at least {least} {least|observation|observations}.
        true_if: min(sizes) >= least
        why: Its smallest leaf holds {min(sizes)}.
      - say: Under a rule to go on until no region holds more than {most} {most|observation|observations}, growth is not yet finished.
        opposite: Under a rule to go on until no region holds more than {most} {most|observation|observations}, growth is finished.
        true_if: max(sizes) > most
        why: The rule looks at the largest leaf, which holds {max(sizes)}.
      - say: More than half of the training observations have {name} < {tree.cut[1]}.
        opposite: At least half of the training observations have {name} ≥ {tree.cut[1]}.
        true_if: below > sum(sizes)/2
        why: The leaves to the left of the root hold {below} of the {sum(sizes)}.
      - say: The split {name} < {tree.cut[1]} lowered the training RSS at least as much as any other first split allowed.
        opposite: The split {name} < {tree.cut[1]} was chosen because it led to the best tree with {leaves} leaves.
        true_if: tree.node[1] == 1
        why: The method is greedy. It takes the split that is best at that step, and does not look ahead.
facts:
  - id: rbs-greedy-meaning
    core: true
    right: Recursive binary splitting picks each split for the reduction in RSS that it gives at that step.
    wrong: Recursive binary splitting picks each split for the reduction in RSS that it gives in the final tree.
    why: The method is greedy. It does not look ahead to the splits that might follow.
    group: rbs-greedy
  - id: rbs-not-optimal
    core: false
    right: A four-leaf tree grown by recursive binary splitting need not have the lowest training RSS of all four-leaf trees.
    wrong: A four-leaf tree grown by recursive binary splitting has the lowest training RSS of all possible four-leaf trees.
    why: Later splits are stuck with the earlier ones, and a weaker first split might have led to a better tree.
    group: rbs-greedy
  - id: rbs-top-down
    core: true
    right: Recursive binary splitting starts with all the observations in one region, and divides regions step by step.
    wrong: Recursive binary splitting starts with each observation in its own region, and merges regions step by step.
    why: It works from the top down. Merging from the bottom up describes hierarchical clustering.
    group: rbs-one-region-a-step
  - id: rbs-one-region-split
    core: true
    right: Each split in recursive binary splitting divides one of the existing regions into two.
    wrong: Each split in recursive binary splitting divides all of the existing regions into two.
    why: A split belongs to one node. The other regions are left alone, and may later be split in other ways.
    group: rbs-one-region-a-step
  - id: rbs-predictor-reuse
    core: false
    right: In recursive binary splitting, a numeric predictor can be used more than once on a route from the root to a leaf.
    wrong: In recursive binary splitting, a numeric predictor can be used at most once on a route from the root to a leaf.
    why: Every predictor is a candidate at every node. Repeated splits on one predictor are how a tree follows a curve.
    group: rbs-candidates
  - id: rbs-searches-both
    core: true
    right: At each node, recursive binary splitting searches over both the predictors and their cutpoints.
    wrong: At each node, recursive binary splitting searches over the predictors and cuts each at its median.
    why: The cutpoint is chosen by the fit, just as the predictor is, so the two sides may differ greatly in size.
    group: rbs-candidates
  - id: rbs-one-predictor-a-split
    core: true
    right: In a standard regression tree, each split is based on a single predictor.
    wrong: In a standard regression tree, each split is based on a weighted sum of predictors.
    why: A split compares one predictor with a cutpoint. A region can still depend on several, through the splits above it.
  - id: rbs-leaves-and-splits
    core: false
    right: A binary tree always has exactly one more terminal node than it has internal nodes, counting the root.
    wrong: A binary tree always has exactly twice as many terminal nodes as it has internal nodes, counting the root.
    why: The tree starts as one leaf. Each split turns a leaf into an internal node and adds two leaves.
    group: rbs-one-region-a-step
  - id: rbs-earlier-splits-fixed
    core: false
    right: As recursive binary splitting adds splits to a tree, the cutpoints of the earlier splits stay fixed.
    wrong: As recursive binary splitting adds splits to a tree, the cutpoints of the earlier splits are refitted.
    why: The method never goes back. This differs from forward selection in regression, which refits every coefficient.
    group: rbs-greedy
  - id: rbs-why-greedy
    core: true
    right: Trees are grown greedily because searching all partitions into boxes would usually take too much computation.
    wrong: Trees are grown greedily because searching all partitions into boxes would usually raise the training RSS.
    why: A full search could only match or lower the training RSS for a given number of boxes, but it is not feasible.
    group: rbs-greedy
  - id: rbs-minimum-node-size
    core: false
    right: Raising the minimum number of observations allowed in a leaf tends to give a tree with fewer leaves.
    wrong: Raising the minimum number of observations allowed in a leaf tends to give a tree with lower training RSS.
    why: A higher minimum rules out more splits, so growth stops sooner and the tree is less flexible.
    group: rbs-stopping
  - id: rbs-training-criterion
    core: true
    right: Recursive binary splitting compares the candidate splits of a regression tree by their RSS on the training data.
    wrong: Recursive binary splitting compares the candidate splits of a regression tree by their RSS on validation data.
    why: Growth uses the training data alone. Held-out data are used afterward, to decide how far to prune.
    group: rbs-criterion
  - id: rbs-response-chooses-splits
    core: true
    right: A regression tree uses the response to choose its splits.
    wrong: A regression tree chooses its splits from the predictors alone.
    why: A split is a condition on a predictor, but it is chosen for how much it lowers the RSS of the response.
    group: rbs-criterion
  - id: rbs-gains-not-monotone
    core: true
    right: In recursive binary splitting, a later split can lower the training RSS by more than the first split did.
    wrong: In recursive binary splitting, no later split can lower the training RSS by more than the first did.
    why: With an interaction, the first split may gain little by itself but open the way to a large gain below it.
    group: rbs-gains
  - id: rbs-categorical-split
    core: true
    right: A binary tree splits on a categorical predictor with four levels by sending some levels left and the others right.
    wrong: A binary tree splits on a categorical predictor with four levels by sending each level down a branch of its own.
    why: Every split has two branches, so the levels are divided into two groups. A group may be split again later.
    reading: ISL 8.1.2
    group: tree-categorical
  - id: rbs-terminal-node-is-leaf
    core: true
    right: The terminal nodes of a tree are also called its leaves.
    wrong: The terminal nodes of a tree are also called its branches.
    why: A leaf is a node that is not split. A branch is a segment that joins two nodes.
    group: rbs-parts
  - id: rbs-internal-node-splits
    core: true
    right: An internal node is a point at which the predictor space is split.
    wrong: An internal node is a point at which the final prediction is made.
    why: Internal nodes hold the conditions. Predictions are made in the terminal nodes.
    group: rbs-parts
  - id: rbs-stopping-by-size
    core: true
    right: Recursive binary splitting may be stopped once the regions hold few observations.
    wrong: Recursive binary splitting must go on until each region holds one observation.
    why: Growth ends by a stopping rule, and a common one is that no region hold more than a set number of observations.
    group: rbs-stopping
