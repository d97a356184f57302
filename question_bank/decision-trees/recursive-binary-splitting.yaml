reading: ISL 8.1.1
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
    given:
      number: integer(4, 9)
    cases:
      - words:
          known: "internal {number|node|nodes}, counting the root"
          wanted: the total number of nodes, internal and terminal
          reason: Each internal node is one split, and there is one more leaf than there are splits.
          slip: That counts only the leaves. Add the internal nodes.
        formulas: {key: 2*number + 1, near: number + 1}
      - words:
          known: "terminal {number|node|nodes}"
          wanted: the number of splits
          reason: The tree starts as one leaf, and each split adds one more.
          slip: There is one split fewer than there are leaves, not one more.
        formulas: {key: number - 1, near: number + 1}
      - words:
          known: "terminal {number|node|nodes}"
          wanted: the total number of nodes, internal and terminal
          reason: There is one internal node fewer than there are leaves.
          slip: That counts only the internal nodes. Add the leaves.
        formulas: {key: 2*number - 1, near: number - 1}
      - words:
          known: "{number|split|splits} on its longest route from the root to a leaf"
          wanted: the largest number of leaves that it could have
          reason: Each level of splits can at most double the number of leaves.
          slip: That is the smallest possible number. Every node on a level may be split.
        formulas: {key: 2^number, near: number + 1}
      - words:
          known: "{number|split|splits} on its longest route from the root to a leaf"
          wanted: the smallest number of leaves that it could have
          reason: At the least, each split on that route sheds one leaf, and the route ends in one more.
          slip: That is the largest possible number. Only one node on each level need be split.
        formulas: {key: number + 1, near: 2^number}
      - words:
          known: "{number|split|splits}"
          wanted: the number of regions into which it divides the predictor space
          reason: Each split divides just one region in two, and so adds one region.
          slip: A split divides one region, not all of them, so the count does not double.
        formulas: {key: number + 1, near: 2^number}
    valid:
      - if: 1 <= number <= 20
        say: Give a number from 1 to 20.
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
    answer: {value: count, range: [1, null]}
    meaning: In any binary tree, the leaves outnumber the splits by one.

  - id: tree-next-greedy-split
    difficulty: 2
    hidden:
      gains: 10*sample(seq(3, 24), 5) + integer(0, 4, 5)
    given:
      now: whole(decimal(400, 900, -1, 3))
      after: whole(now[[1, 1, 2, 2, 3]] - gains)
      sizes: integer(25, 60, 3)
      smaller: shuffle(concat(integer(3, 8), integer(10, 12, 4)))
      least: integer(9, 10)
    let:
      leaf: "[1, 1, 2, 2, 3]"
      split: seq(1, 5)
      before: now[leaf]
    valid:
      - if: len(now) == 3 and len(after) == 5 and all(0 <= after <= before)
        say: Give the RSS of three leaves and of five splits. A split cannot raise the RSS.
      - if: any(smaller >= least)
        say: No split is allowed, so the tree stops growing.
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
          - formula: 10000 - after
            say: That split leaves the lowest RSS in its own leaves, but they started lower. Compare the decreases.
      - name: best
        say: >-
          The rule on leaf size allows splits {split[smaller >= least]}. Of those, split {best} has the
          largest decrease.
        ask: Which split is made?
        formula: argmax(if(smaller >= least, drop, -split))
        mistakes:
          - formula: argmax(drop)
            say: That split would make a leaf that is too small.
    answer: {value: best, among: split}
    meaning: The method is greedy. It gives no thought to what later splits might gain.

  - id: tree-name-the-idea
    situations:
      - situation: >-
          A split is chosen for its immediate gain, though another would have led to a better tree two
          steps later.
        answer: A greedy search
        because: Taking the best step now, with no look ahead, is what greedy means.
      - situation: >-
          The finished tree, with four leaves, turns out to have a higher training RSS than another
          four-leaf tree on the same data.
        answer: A greedy search
        because: Each split was the best at the time, which does not make the whole tree the best of its size.
      - situation: >-
          A node with nine observations is never split, although a split would lower its RSS, because ten
          are required.
        answer: A stopping rule
        because: A minimum node size ends the growth of a branch.
      - situation: No route is ever allowed to grow beyond four splits, however much a fifth would gain.
        answer: A stopping rule
        because: A limit on depth ends the growth of a branch.
      - situation: A finished tree of 40 leaves is cut back to 7 by collapsing the branches that earn least.
        answer: Pruning
        because: Removing branches from a tree that has already been grown is pruning.
      - situation: >-
          The tree splits on mileage among young drivers, but mileage makes no difference to its
          predictions for older ones.
        answer: An interaction
        because: The effect of one predictor depends on the value of another.
      - situation: The tree is regrown ten times, each time leaving out a tenth of the rows and predicting them.
        answer: Cross-validation
        because: Holding out each part of the data in turn estimates the test error.
    question: >-
      An actuary builds a regression tree by recursive binary splitting. {situation} Determine which idea
      this best illustrates.
    hint: Is this about choosing a split, ending growth, cutting back, the fitted pattern, or testing?
    options: [A greedy search, A stopping rule, Pruning, An interaction, Cross-validation]
facts:
  - id: rbs-greedy-meaning
    right: Recursive binary splitting picks each split for the reduction in RSS that it gives at that step.
    wrong: Recursive binary splitting picks each split for the reduction in RSS that it gives in the final tree.
    why: The method is greedy. It does not look ahead to the splits that might follow.
    group: rbs-greedy
  - id: rbs-not-optimal
    right: A four-leaf tree grown by recursive binary splitting need not have the lowest training RSS of all four-leaf trees.
    wrong: A four-leaf tree grown by recursive binary splitting has the lowest training RSS of all possible four-leaf trees.
    why: Later splits are stuck with the earlier ones, and a weaker first split might have led to a better tree.
    group: rbs-greedy
  - id: rbs-top-down
    right: Recursive binary splitting starts with all the observations in one region, and divides regions step by step.
    wrong: Recursive binary splitting starts with each observation in its own region, and merges regions step by step.
    why: It works from the top down. Merging from the bottom up describes hierarchical clustering.
    group: rbs-one-region-a-step
  - id: rbs-one-region-split
    right: Each split in recursive binary splitting divides one of the existing regions into two.
    wrong: Each split in recursive binary splitting divides all of the existing regions into two.
    why: A split belongs to one node. The other regions are left alone, and may later be split in other ways.
    group: rbs-one-region-a-step
  - id: rbs-predictor-reuse
    right: In recursive binary splitting, a numeric predictor can be used more than once on a route from the root to a leaf.
    wrong: In recursive binary splitting, a numeric predictor can be used at most once on a route from the root to a leaf.
    why: Every predictor is a candidate at every node. Repeated splits on one predictor are how a tree follows a curve.
    group: rbs-candidates
  - id: rbs-searches-both
    right: At each node, recursive binary splitting searches over both the predictors and their cutpoints.
    wrong: At each node, recursive binary splitting searches over the predictors and cuts each at its median.
    why: The cutpoint is chosen by the fit, just as the predictor is, so the two sides may differ greatly in size.
    group: rbs-candidates
  - id: rbs-one-predictor-a-split
    right: In a standard regression tree, each split is based on a single predictor, though a region may depend on several.
    wrong: In a standard regression tree, each region is based on a single predictor, though a tree may depend on several.
    why: A region is defined by all the splits on the route to it, and those can use different predictors.
  - id: rbs-leaves-and-splits
    right: A binary tree always has exactly one more terminal node than it has internal nodes, counting the root.
    wrong: A binary tree always has exactly twice as many terminal nodes as it has internal nodes, counting the root.
    why: The tree starts as one leaf. Each split turns a leaf into an internal node and adds two leaves.
    group: rbs-one-region-a-step
  - id: rbs-earlier-splits-fixed
    right: As recursive binary splitting adds splits to a tree, the cutpoints of the earlier splits stay fixed.
    wrong: As recursive binary splitting adds splits to a tree, the cutpoints of the earlier splits are refitted.
    why: The method never goes back. This differs from forward selection in regression, which refits every coefficient.
    group: rbs-greedy
  - id: rbs-why-greedy
    right: Trees are grown greedily because searching all partitions into boxes would usually take too much computation.
    wrong: Trees are grown greedily because searching all partitions into boxes would usually raise the training RSS.
    why: A full search could only match or lower the training RSS for a given number of boxes, but it is not feasible.
    group: rbs-greedy
  - id: rbs-minimum-node-size
    right: Raising the minimum number of observations allowed in a leaf tends to give a tree with fewer leaves.
    wrong: Lowering the minimum number of observations allowed in a leaf tends to give a tree with fewer leaves.
    why: A higher minimum rules out more splits, so growth stops sooner and the tree is less flexible.
    group: rbs-stopping
  - id: rbs-grown-to-the-end
    right: If no two training rows have the same predictor values, a regression tree with no stopping rule can reach a training RSS of zero.
    wrong: If no two training rows have the same response value, a regression tree with no stopping rule must reach a training RSS of zero.
    why: Splits can separate any rows whose predictors differ. Rows with the same predictors stay together, whatever their responses.
    group: rbs-full-tree
  - id: rbs-training-criterion
    right: Recursive binary splitting compares the candidate splits of a regression tree by their RSS on the training data.
    wrong: Recursive binary splitting compares the candidate splits of a regression tree by their RSS on validation data.
    why: Growth uses the training data alone. Held-out data are used afterward, to decide how far to prune.
  - id: rbs-uses-response
    right: The regions of a regression tree are defined by values of the predictors, and chosen with the help of the response.
    wrong: The regions of a regression tree are defined by values of the response, and chosen with the help of the predictors.
    why: A new observation must be placed from its predictors alone. The response decides only which splits are best.
  - id: rbs-gains-not-monotone
    right: In recursive binary splitting, a later split can lower the training RSS by more than the first split did.
    wrong: In recursive binary splitting, no later split can lower the training RSS by more than the first did.
    why: With an interaction, the first split may gain little by itself but open the way to a large gain below it.
    group: rbs-gains
  - id: rbs-categorical-split
    right: A binary tree splits on a categorical predictor with four levels by sending some levels left and the others right.
    wrong: A binary tree splits on a categorical predictor with four levels by sending each level down a branch of its own.
    why: Every split has two branches, so the levels are divided into two groups. A group may be split again later.
    reading: ISL 8.1.2
    group: tree-categorical
