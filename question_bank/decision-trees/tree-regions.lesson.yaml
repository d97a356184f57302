values:
  grown: boosting_tree(columns([3, 3, 5, 5, 5, 5], [2, 8, 2, 5, 7, 9]), [10, 10, 40, 40, 55, 55], 2)
  labels: "['R₁', 'R₂', 'R₃']"
  boxes: tree_partition(grown, labels, 10)
  area: (boxes.right - boxes.left)*(boxes.top - boxes.bottom)
  pinwheel: pinwheel_partition([[3, 7], [3, 7]], ['R₁', 'R₂', 'R₃', 'R₄', 'R₅'], 10)
  sides: "[3, 2, 2, 3]"
require:
  - grown.node == [1, 2, 3, 6, 7] and grown.cut[1] == 4 and grown.cut[3] == 6 and grown.variable[3] == 2
pages:
  - title: A tree as a map
    teaches: [tree-regions-are-boxes, tree-regions-do-not-overlap, tree-region-for-each-leaf]
    defines:
      - term: partition of the predictor space
        also: [tree partition, stratification of the feature space]
        means: The division of all possible predictor values into regions that do not overlap, one for each leaf of a tree.
    body:
      - An insurer scores each risk from 0 to 10 on two scales, X1 and X2. Which risks does this tree treat alike?
      - tree: tree_conditions(grown, ['X1', 'X2'], labels)
        caption: Go left where the condition is true.
      - |
        A risk is in a leaf if it meets every condition on the route there. So R₂ has X1 ≥ {grown.cut[1]} and X2 < {grown.cut[3]}. Each condition bounds one
        predictor from one side, which makes the region a rectangle. With more predictors it is a box.

        There is one region for each leaf. The regions do not overlap, and together they cover the predictor space. Such a division is called a partition.

  - title: Drawing the partition
    teaches:
      [tree-boundaries-parallel, tree-split-line-direction, tree-first-cut-spans, tree-later-cut-stays-inside,
      tree-surface-is-steps]
    body:
      - partition: boxes
        x_label: X1
        y_label: X2
        caption: The line X1 = {grown.cut[1]} crosses the square. The line X2 = {grown.cut[3]} stops at it.
      - |
        Each split is a line parallel to an axis. A split on the predictor that runs across is a vertical line. The first split crosses the whole
        picture, and a later one crosses only the region that it divides.

        Think of a regression tree's prediction as a height above this map. The surface is made of flat steps, with a jump at each line.

  - title: From the partition back to the tree
    teaches: [tree-to-partition, partition-to-tree, tree-to-turned-partition, partition-symbolic-cuts, tree-partition-not-unique]
    body: |
      To match a picture with a tree, work from the top down.

      - Read the axes. If X2 runs across, a split on X1 is a horizontal line.
      - Find a line that crosses the whole picture. Only such a line can be the root's split.
      - Treat each side as a picture of its own, and repeat.
      - Check the leaves. Pick a point inside each region, and send it down the tree.

      A tree may show only symbols for its cutpoints, such as X1 < t₁. If two lines could be that split, count the leaves under its true branch. The
      correct line has that many regions on its lower-valued side. Then go on to the next node down.

      Different trees can make the same partition. Four quarters come from cutting either predictor first.

  - example: tree-to-partition

  - title: What no tree can make
    teaches: [partition-no-tree-makes, tree-not-every-tiling, tree-class-area-l-shape]
    body:
      - partition: pinwheel
        x_label: X1
        y_label: X2
        caption: All five are rectangles, but no line crosses the square, so no split could be first.
      - |
        The same test applies within each side of a split. Nor can a single leaf be L-shaped, or have a slanted edge. But two neighboring leaves
        may make the same prediction, and together form an L.

  - title: Areas as probabilities
    teaches: [tree-region-share, tree-and-partition-disagree]
    body: |
      If X1 and X2 are independent and uniform, the chance that a risk falls in a region is the region's share of the square's area.

      Suppose our first tree rates R₃ as High and the other leaves as Low. R₃ is {boxes.right[3] - boxes.left[3]} wide and
      {boxes.top[3] - boxes.bottom[3]} high, so the chance of High is {area[3]}/100 = {area[3]/100}. With several High leaves, add their areas.

      To compare two rules, draw the lines of both on one square. Each rule is constant within each of the cells, so you can mark the cells where they differ.

      Say the old rule was High whenever X1 ≥ 7. The cell with X1 from 4 to 7 and X2 above 6 moves up to High, and has area {(7 - 4)*(10 - 6)}. The cell with X1 above 7 and
      X2 below 6 moves down, and has area {(10 - 7)*6}. Both are changes, so a risk changes class with probability {((7 - 4)*(10 - 6) + (10 - 7)*6)/100:2}.

  - turn: tree-region-share

  - title: A slanted boundary
    teaches: [tree-slanted-boundary-approximate, tree-against-slanted-boundary]
    body:
      - plot:
          - {x: "[0, 10]", y: "[0, 10]", style: line, label: Truth}
          - {x: "[0, 5, 5.001, 10]", y: "[3, 3, 7, 7]", style: line, label: Tree}
        x_label: X1
        y_label: X2
        caption: Risks above the diagonal are truly High. The tree says High above its steps.
      - |
        A tree can only approximate a slanted line, by a staircase. This one is wrong in the four right triangles between the two. Their equal sides are
        {sides}, and each area is half the side squared. So with uniform scores, the chance of an error is {sum(sides^2)/2}/100.

  - title: Traps
    body:
      - trap: X1 is on the horizontal axis.
        tempts: it is in most drawings.
        truth: A question may turn the axes, and offer the usual picture as a wrong choice. Read the labels first.
      - trap: A leaf's region is set by the condition just above it.
        tempts: that is the label nearest to the leaf.
        truth: Every condition on the route from the root applies.

  - check: tree-not-every-tiling
  - check: partition-to-tree
