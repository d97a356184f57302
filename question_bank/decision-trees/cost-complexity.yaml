reading: ISL 8.1.1
lesson: |
  Cost-complexity pruning scores each subtree of a large tree by its training RSS plus a charge
  of α for each leaf, and keeps the subtree with the lowest score. The number of leaves is written
  |T|. It is one more than the number of splits, and the RSS is a sum, not a mean.

  Two subtrees tie when α equals the difference in RSS divided by the difference in leaves. Below
  that value the larger one wins, and above it the smaller.

  So each internal node has a price: the rise in RSS if it became a leaf, per leaf removed. The
  node with the lowest price is the weakest link, and is collapsed first as α rises. It may take
  several leaves with it, so some sizes are never best for any α.

  The usual traps are charging for splits or for all nodes, and forgetting to divide by the number
  of leaves removed.
symbols: {rss: RSS, leaves: "|T|", score: Score}
templates:
  - id: cost-complexity-of-tree
    given:
      tree: random_tree(integer(4, 6), [[3, 5, 7], [20, 40, 60]])
      errors: integer(20, 140, sum(tree.variable == 0))
      alpha: integer(12, 45)
      flipped: integer(0, 1)
    valid:
      - if: alpha >= 0 and all(errors >= 0)
        say: Neither α nor a sum of squares can be negative.
    symbols: {errors: leaf RSS}
    question:
      - Each leaf of this regression tree shows the residual sum of squares of its training observations.
      - tree: tree_drawing(tree, ['X1', 'X2'], paste('RSS ', errors), flipped)
      - Calculate the tree's cost-complexity criterion at α = {alpha}.
    steps:
      - name: rss
        say: Add the leaves' sums of squares.
        hint: The criterion is the total RSS plus a charge for the size of the tree.
        formula: sum(errors)
      - name: leaves
        say: Count the leaves.
        formula: len(errors)
        mistakes:
          - formula: len(errors) - 1
            say: You charged for the splits. The charge is for each leaf.
          - formula: 2*len(errors) - 1
            say: You charged for every node. Only the leaves count.
      - name: score
        say: Add α for each leaf.
        sheet: The cost-complexity criterion of a regression tree with |T| leaves
        formula: rss + alpha*leaves
        mistakes:
          - formula: rss - alpha*leaves
            say: The charge is added, since a lower score is better.
          - formula: rss + alpha
            say: α is charged once for each leaf.
    answer: {value: score, decimals: 1, range: [0, null]}
    meaning: The score is only for comparing subtrees at the same α.

  - id: best-subtree-at-alpha
    difficulty: 2
    hidden:
      gains: reverse(cumsum(integer(12, 45, 5)))
      bounds: concat(gains[1] + 40, gains, 2)
      pick: integer(1, 6)
    given:
      rss: whole(integer(700, 1100) - concat(0, cumsum(gains)))
      alpha: whole(bounds[pick + 1] + uniform(0.3, 0.7)*(bounds[pick] - bounds[pick + 1]))
    let:
      splits: seq(0, len(rss) - 1)
    valid:
      - if: alpha >= 0 and min(rss) >= 0 and len(rss) >= 2 and all(diff(rss) <= 0)
        say: Give two or more sums of squares that never rise, and an α that is not negative.
      - if: margin(score) > 1e-9
        say: Two subtrees tie for the lowest score.
    question:
      - The table gives the lowest training RSS among the subtrees of a regression tree with each number of splits.
      - table: {Splits: splits, RSS: rss}
        across: true
      - Determine the number of leaves of the subtree that cost-complexity pruning selects at α = {alpha}.
    steps:
      - name: leaves
        say: Each subtree has one more leaf than it has splits.
        formula: splits + 1
      - name: score
        say: Score each subtree.
        formula: rss + alpha*leaves
        over: leaves
      - name: best
        say: The lowest score is {min(score)}, at |T| = {best}.
        ask: How many leaves has the selected subtree?
        formula: leaves[argmin(score)]
        mistakes:
          - formula: splits[argmin(score)]
            say: That is its number of splits. It has one more leaf than that.
          - formula: leaves[argmin(rss)]
            say: That subtree has the lowest RSS, before the charge for its leaves.
    answer: {value: best, among: splits + 1}
    meaning: Here a split is kept only if it lowers the RSS by more than {alpha}.

  - id: alpha-range-for-subtree
    difficulty: 2
    hidden:
      steps: sample([1, 2, 3], 2)
      price: decimal(8, 40, 1)
      base: integer(200, 600)
    given:
      leaves: whole(integer(2, 4) + concat(0, cumsum(steps)))
      rss: whole(base + [steps[2]*price + steps[1]*price*uniform(1.6, 3), steps[2]*price, 0])
    valid:
      - if: len(leaves) == 3 and len(rss) == 3 and min(leaves) >= 1 and all(diff(leaves) > 0) and all(diff(rss) < 0)
        say: Give three subtrees, with rising numbers of leaves and falling sums of squares.
      - if: low < high
        say: Subtree 2 is not the best for any range of α.
    symbols: {low: α low, high: α high}
    question:
      - Three nested subtrees are compared by the cost-complexity criterion.
      - table: {Subtree: "seq(1, 3)", Leaves: leaves, Training RSS: rss}
      - Calculate the ends of the range of α over which subtree 2 is the best of the three.
    steps:
      - name: low
        say: Subtree 2 overtakes the larger subtree 3 when the charge saved equals the RSS given up.
        hint: Set two subtrees' scores equal and solve for α.
        formula: (rss[2] - rss[3])/(leaves[3] - leaves[2])
        mistakes:
          - formula: rss[2] - rss[3]
            say: Divide the difference in RSS by the difference in leaves.
          - formula: (rss[2] - rss[3])/leaves[3]
            say: Divide by the number of leaves removed, not by the size of the larger subtree.
      - name: high
        say: It is overtaken by the smaller subtree 1 in the same way.
        formula: (rss[1] - rss[2])/(leaves[2] - leaves[1])
        mistakes:
          - formula: rss[1] - rss[2]
            say: Divide the difference in RSS by the difference in leaves.
          - formula: (rss[1] - rss[3])/(leaves[3] - leaves[1])
            say: That upper end is where subtrees 1 and 3 tie. Compare subtree 1 with subtree 2.
    answer:
      - {value: low, label: From, decimals: 1, range: [0, high]}
      - {value: high, label: To, decimals: 1, range: [low, null]}
    meaning: A whole range of α gives the same subtree, so only a few subtrees need to be compared.

  - id: weakest-link
    difficulty: 3
    hidden:
      ends: integer(30, 110, 5)
      gain: "[integer(150, 400), integer(35, 100), integer(15, 70), integer(35, 100)]"
    given:
      leaf_rss: whole(ends)
      node_rss: >-
        whole([sum(ends) + sum(gain), ends[1] + ends[2] + gain[2],
        sum(last(ends, 3)) + gain[3] + gain[4], ends[4] + ends[5] + gain[4]])
      cuts: "[integer(4, 6), integer(20, 35), integer(40, 60), integer(7, 9)]"
    let:
      node: paste('N', seq(1, 4))
    valid:
      - if: len(leaf_rss) == 5 and len(node_rss) == 4 and min(leaf_rss) >= 0
        say: Give the RSS of five leaves and four internal nodes.
      - if: >-
          node_rss >= [node_rss[2] + node_rss[3], below[2], leaf_rss[3] + node_rss[4], below[4]]
        say: A node's RSS cannot be less than the total of its two children's.
      - if: margin(price) > 1e-9
        say: Two nodes tie as the weakest link.
    require:
      - margin(price) > 2
    symbols: {node_rss: RSS, below: RSS below, count: leaves, price: price, left: Leaves left}
    question:
      - >-
        Every node of this regression tree shows the RSS of its training observations about their own
        mean. The internal nodes are named N1 to N4.
      - tree:
          label: "N1: {node_rss[1]}"
          X1 < {cuts[1]}:
            label: "N2: {node_rss[2]}"
            X2 < {cuts[2]}: "{leaf_rss[1]}"
            X2 ≥ {cuts[2]}: "{leaf_rss[2]}"
          X1 ≥ {cuts[1]}:
            label: "N3: {node_rss[3]}"
            X2 < {cuts[3]}: "{leaf_rss[3]}"
            X2 ≥ {cuts[3]}:
              label: "N4: {node_rss[4]}"
              X1 < {cuts[4]}: "{leaf_rss[4]}"
              X1 ≥ {cuts[4]}: "{leaf_rss[5]}"
      - >-
        In cost-complexity pruning, α rises from 0. Calculate the value at which the tree is first
        pruned, and the number of leaves that then remain.
    steps:
      - name: below
        say: For each of N1 to N4, add the RSS of the leaves below it.
        hint: For each internal node, find the rise in RSS per leaf removed if it became a leaf.
        formula: "[sum(leaf_rss), sum(first(leaf_rss, 2)), sum(last(leaf_rss, 3)), sum(last(leaf_rss, 2))]"
        over: node
      - name: count
        say: Count the leaves below each.
        formula: "[5, 2, 3, 2]"
        over: node
      - name: price
        say: Collapsing a node leaves one leaf in place of those. Find the rise in RSS for each leaf removed.
        formula: (node_rss - below)/(count - 1)
        over: node
        mistakes:
          - formula: (node_rss - below)/count
            say: You divided by all the leaves below the node. The node itself becomes a leaf, so one fewer is removed.
          - formula: node_rss - below
            say: You looked only at the rise in RSS. Per leaf removed, collapsing a larger branch is cheaper here.
      - name: alpha
        say: The weakest link has the lowest price.
        formula: min(price)
        mistakes:
          - formula: min([node_rss[3] - leaf_rss[3] - node_rss[4], min(price)])
            say: That is the gain of N3's own split. It cannot be removed without removing N4's split too.
      - name: left
        say: Collapse {node[argmin(price)]}, and count the leaves that remain.
        formula: 5 - (count[argmin(price)] - 1)
    answer:
      - {value: alpha, label: α, decimals: 1, range: [0, null]}
      - {value: left, label: Leaves, range: [1, 4]}
    meaning: To go on, find the prices again on the pruned tree. Repeating this gives the whole nested sequence.
facts:
  - id: cost-complexity-charges-leaves
    right: The penalty in a regression tree's cost-complexity criterion is α times the number of terminal nodes.
    wrong: The penalty in a regression tree's cost-complexity criterion is α times the number of predictors used.
    why: Each leaf is one more fitted mean, even if its split reuses a predictor.
  - id: cost-complexity-training-rss
    right: The RSS in a regression tree's cost-complexity criterion is computed on the training observations.
    wrong: The RSS in a regression tree's cost-complexity criterion is computed on the held-out observations.
    why: The penalty is there because training RSS favors big trees. Held-out data come in later, to choose α.
  - id: cost-complexity-keep-split
    right: Removing a split between two leaves improves the cost-complexity score whenever that split lowered the RSS by less than α.
    wrong: Removing a split between two leaves improves the cost-complexity score whenever that split lowered the RSS by less than 2α.
    why: Two leaves become one, so the charge falls by α, not 2α. That must outweigh the RSS given up.
  - id: cost-complexity-skips-sizes
    right: As α rises in cost-complexity pruning, the best subtree sometimes loses several leaves in a single step.
    wrong: As α rises in cost-complexity pruning, the best subtree has to lose just one of its leaves in each step.
    why: The weakest link may be a node with a whole branch below it, and the branch then goes at once.
  - id: cost-complexity-units
    right: If every response is multiplied by 10, α must be multiplied by 100 to keep the same ranking of subtrees by cost complexity.
    wrong: If every response is multiplied by 10, α must be multiplied by 10 to keep the same ranking of subtrees by cost complexity.
    why: α is in the units of the RSS, which are those of the response squared.
  - id: cost-complexity-break-even
    right: When α is above the value at which two subtrees of different sizes tie on cost complexity, the smaller one scores better.
    wrong: When α is above the value at which two subtrees of different sizes tie on cost complexity, the larger one scores better.
    why: A subtree's score rises with α at a rate equal to its number of leaves, so the larger one's rises faster.
