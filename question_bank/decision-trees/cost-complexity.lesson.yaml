values:
  leaf: "[50, 60, 40, 30]"
  leaves: "[4, 3, 2, 1]"
  # The root's left child is a leaf. Its right child B has a leaf and the node C below it.
  c: 140
  b: 220
  a: 420
  rss: "[sum(leaf), leaf[1] + leaf[2] + c, leaf[1] + b, a]"
  price_c: c - leaf[3] - leaf[4]
  price_b: (b - sum(last(leaf, 3)))/2
  price_a: (a - sum(leaf))/3
  top: a - rss[3]
  alpha: grid(0, 200, 41)
require:
  - price_b < price_c and price_b < price_a and argmin(rss + 60*leaves) == 3
mentions: [RSS, Gini index, entropy]
pages:
  - title: Is a branch worth its leaves?
    body:
      - |
        Here is a small tree for claim cost. Each node shows the RSS of its training claims about their own
        mean. That is the error that the node would make if it were a leaf.
      - tree:
          label: "A: {a}"
          Young: "{leaf[1]}"
          Old:
            label: "B: {b}"
            Rural: "{leaf[2]}"
            Urban:
              label: "C: {c}"
              Car: "{leaf[3]}"
              Truck: "{leaf[4]}"
        caption: The tree's RSS is the total over its four leaves, {sum(leaf)}. You could prune it at C, at B or at A.

  - title: Score each subtree
    teaches:
      [cost-complexity-of-tree, best-subtree-at-alpha, cost-complexity-charges-leaves, cost-complexity-training-rss,
       cost-complexity-is-minimized, cost-complexity-alpha-nonnegative, cost-complexity-alpha-trade-off,
       cost-complexity-leaf-means, cost-complexity-size-is-leaves]
    body:
      - |
        Write Rₘ for the region of leaf m. Each training response there is measured from the leaf's mean.
        The size |T| counts the leaves, which is one more than the splits. The price α is any number from 0
        upward, and it sets the trade between fit and size. The lowest score wins.
      - math: \sum_{m=1}^{|T|} \sum_{x_i \in R_m} (y_i - \hat{y}_{R_m})^2 + \alpha |T|
      - table: {Pruned at: "['Nowhere', 'C', 'B', 'A']", Leaves: leaves, RSS: rss, Score at α = 60: rss + 60*leaves}
      - At α = 60, the subtree with {leaves[argmin(rss + 60*leaves)]} leaves wins.

  - title: Each subtree is a line
    teaches: [cost-complexity-break-even]
    body:
      - plot:
          - {x: "alpha[alpha <= 120]", y: "rss[1] + 4*alpha[alpha <= 120]", style: line, label: 4 leaves}
          - {x: alpha, y: "rss[3] + 2*alpha", style: line, label: 2 leaves}
          - {x: alpha, y: "rss[4] + alpha", style: line, label: 1 leaf}
        marks: "[price_b, top]"
        x_label: α
        y_label: Score
        caption: >-
          A score rises with α at a rate equal to the number of leaves. The lowest line wins: four leaves up to
          α = {price_b}, two leaves up to {top}, and then the root.

  - title: Where two subtrees tie
    teaches: [alpha-range-for-subtree, last-subtree-before-the-root, statements-on-subtrees, cost-complexity-skips-sizes]
    body:
      - Set two scores equal, and solve for α. It is the RSS given up for each leaf removed.
      - math: \alpha = \frac{\text{RSS}_{\text{smaller}} - \text{RSS}_{\text{larger}}}{|T|_{\text{larger}} - |T|_{\text{smaller}}}
      - |
        Above that value the smaller subtree is the better. Four leaves and two tie at
        ({rss[3]} - {rss[1]})/2 = {price_b}.

        A subtree is selected when α is above its ties with all the larger subtrees, and below its ties with all
        the smaller ones. So the root takes over at the highest of its ties.

        Some sizes never win. Three leaves beat four only above α = {price_c}, and beat two only below
        α = {rss[3] - rss[2]}. No α does both, so pruning jumps from four leaves to two.

  - title: The weakest link
    teaches: [weakest-link, cost-complexity-keep-split]
    defines:
      - term: weakest link
        means: The internal node whose collapse into a leaf raises the training RSS the least for each leaf removed.
    body:
      - |
        You need not list the subtrees. Give each internal node a price: the rise in RSS if it became a leaf,
        divided by the leaves removed. That is one fewer than the leaves below it, since the node becomes one.
      - table:
          Node: "['C', 'B', 'A']"
          Its RSS: "[c, b, a]"
          RSS of its leaves: "[sum(last(leaf, 2)), sum(last(leaf, 3)), sum(leaf)]"
          Leaves removed: "[1, 2, 3]"
          Price: "[price_c, price_b, price_a]"
      - |
        The node with the lowest price is the weakest link, and goes first as α rises. Here it is B, which takes
        C with it. To go on, find the prices again on the pruned tree.

  - example: weakest-link
  - turn: weakest-link

  - title: Pruning at a given α
    teaches: [early-stopping-against-pruning]
    body: |
      If α is given, work from the bottom up. Each split adds one leaf, so its net gain is its drop in RSS less
      α. To that, add the net gain of each branch below it, if positive. Remove any split whose total is
      negative, with everything below it.

      Take α = 40. Splitting C lowers the RSS by {price_c}, a net gain of {price_c - 40}. Splitting B lowers it by only
      {b - leaf[2] - c}, a net loss of {40 - (b - leaf[2] - c)}. With C's gain, B's branch is {price_c + b - leaf[2] - c - 80} ahead, so it stays.

      Compare a rule that grows from the top, and stops at any split that saves less than 40. It would stop at
      B, and never find the good split below. That is the advantage of pruning.

  - title: When the RSS is not given
    teaches: [best-score-from-raw-data, alpha-range-from-leaf-means, prune-by-misclassification, cost-complexity-for-classes]
    body:
      - |
        From raw data, sort the rows into the nodes. A node with n rows has RSS = Σy² - (Σy)²/n.

        You may be given only the leaves' sizes and means. When two leaves merge, the new mean is the average of
        theirs, weighted by size. Each row's prediction moves to it, and the RSS rises by
      - math: \frac{n_1 n_2}{n_1 + n_2} (\bar{y}_1 - \bar{y}_2)^2
      - |
        A classification tree has no RSS. The Gini index, entropy or error rate can take its place, no matter which
        was used in growing. The error rate is preferred if accuracy is the goal, and the score is then the
        count of training errors plus α|T|. A leaf's errors are its rows outside its most common class. When
        leaves merge, pool their counts first, and then find the most common class.

  - check:
      ask: Two leaves of 10 claims each have means 20 and 26. Above what α are they merged, if nothing else is pruned first?
      right: "180"
      wrong: ["90", "360", "36"]
      why: The RSS rises by (10 × 10/20) × 6² = 180, and one leaf is removed.

  - title: Traps
    body:
      - trap: Removing a split saves 2α.
        tempts: two leaves disappear.
        truth: Their parent becomes a leaf, so the tree has only one fewer.
      - trap: The MSE will do in place of the RSS.
        tempts: they rank trees of one size alike.
        truth: α is in the units of the RSS. Multiply a training MSE by n first.
  - check: cost-complexity-training-rss
