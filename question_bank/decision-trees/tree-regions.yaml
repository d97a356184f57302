reading: ISL 8.1.1, 8.1.3
lesson: |
  A tree on two numeric predictors cuts their plane into rectangles, one for each leaf. A split
  on the horizontal predictor is a vertical line, and a split on the vertical predictor is a
  horizontal line. The first split runs right across the plane. Each later one runs right across
  the one region that it divides, and stops at that region's edges.

  To match a tree with a partition, find a line that crosses the whole picture and compare it
  with the root. Then treat each side in the same way, and last check the labels in the leaves.

  The same test shows what no tree can make. If at some stage no line crosses the whole of a
  piece that is still divided, as in a pinwheel, recursive binary splitting did not make it. Nor
  can one leaf be L-shaped or have a slanted edge. But neighboring leaves may predict the same
  class, so the area given to a class can be an L or a staircase.
templates:
  - id: tree-to-partition
    difficulty: 2
    hidden:
      cuts: "[[integer(2, 4), integer(6, 8)], [integer(3, 4), integer(6, 7)]]"
      a: random_tree(4, cuts)
      b: random_tree(4, cuts)
      c: random_tree(4, cuts)
      labels: paste(sample(seq(11, 49), 4))
      # The same labels, with branches or leaves swapped.
      mixed: labels[choice([[2, 1, 4, 3], [4, 3, 2, 1], [1, 3, 2, 4], [2, 1, 3, 4], [1, 2, 4, 3]])]
      flipped: integer(0, 1)
      maps: >-
        [tree_map(a, labels, cuts), tree_map(a, mixed, cuts), tree_map(b, labels, cuts),
        tree_map(b, mixed, cuts), tree_map(c, labels, cuts)]
    require:
      - len(unique(maps)) == 5
    question:
      - Determine which partition of the predictor space matches this regression tree.
      - tree: tree_drawing(a, ['X1', 'X2'], labels, flipped)
    hint: The root's split must run right across the picture. Then check one leaf at a time.
    answer: {partition: "tree_partition(a, labels, 10)", x_label: X1, y_label: X2}
    because: >-
      The root splits X{a.variable[1]} at {a.cut[1]}, so a {if(a.variable[1] == 1, 'vertical',
      'horizontal')} line crosses the whole square there. The later splits give each leaf these sides.
    show:
      - table:
          Leaf: labels
          X1 from: tree_partition(a, labels, 10).left
          X1 to: tree_partition(a, labels, 10).right
          X2 from: tree_partition(a, labels, 10).bottom
          X2 to: tree_partition(a, labels, 10).top
    rivals:
      - partition: tree_partition(a, mixed, 10)
        x_label: X1
        y_label: X2
        because: >-
          The lines are right, but some predictions are in the wrong regions. Check which way each branch
          points.
      - {partition: "tree_partition(b, labels, 10)", x_label: X1, y_label: X2}
      - {partition: "tree_partition(b, mixed, 10)", x_label: X1, y_label: X2}
      - {partition: "tree_partition(c, labels, 10)", x_label: X1, y_label: X2}
    meaning: The tree and the partition are two pictures of the same prediction rule.

  - id: partition-to-tree
    difficulty: 2
    hidden:
      cuts: "[[integer(2, 4), integer(6, 8)], [integer(3, 4), integer(6, 7)]]"
      a: random_tree(4, cuts)
      b: random_tree(4, cuts)
      c: random_tree(4, cuts)
      labels: paste(sample(seq(11, 49), 4))
      # The same labels, with branches or leaves swapped.
      mixed: labels[choice([[2, 1, 4, 3], [4, 3, 2, 1], [1, 3, 2, 4], [2, 1, 3, 4], [1, 2, 4, 3]])]
      flipped: integer(0, 1)
      names: "['X1', 'X2']"
      maps: >-
        [tree_map(a, labels, cuts), tree_map(a, mixed, cuts), tree_map(b, labels, cuts),
        tree_map(b, mixed, cuts), tree_map(c, labels, cuts)]
    require:
      - len(unique(maps)) == 5
    question:
      - Each region shows its predicted value. Determine which tree makes these predictions.
      - {partition: "tree_partition(a, labels, 10)", x_label: X1, y_label: X2}
    hint: Only a line that crosses the whole picture can be the root's split.
    answer: {tree: "tree_drawing(a, names, labels, flipped)"}
    because: >-
      The line X{a.variable[1]} = {a.cut[1]} crosses the whole square, so it can be the root. Splitting
      each side in turn gives this tree.
    show:
      - tree: tree_drawing(a, names, labels, flipped)
    rivals:
      - tree: tree_drawing(a, names, mixed, flipped)
        because: >-
          The splits are right, but some predictions are in the wrong leaves. Check which way each branch
          points.
      - {tree: "tree_drawing(b, names, labels, flipped)"}
      - {tree: "tree_drawing(b, names, mixed, flipped)"}
      - {tree: "tree_drawing(c, names, labels, flipped)"}
    meaning: To check a tree, send a point from each region down it.

  - id: partition-no-tree-makes
    hidden:
      cuts: "[[integer(2, 4), integer(6, 8)], [integer(3, 4), integer(6, 7)]]"
      labels: paste('R', seq(1, 5))
      a: tree_partition(random_tree(5, cuts), shuffle(labels), 10)
      b: tree_partition(random_tree(5, cuts), shuffle(labels), 10)
      c: tree_partition(random_tree(5, cuts), shuffle(labels), 10)
      d: tree_partition(random_tree(5, cuts), shuffle(labels), 10)
      odd: flawed
    situations:
      - formulas: {flawed: "pinwheel_partition(cuts, shuffle(labels), 10)"}
        because: No line crosses the whole square, so no split could have come first.
      - formulas: {flawed: "l_shaped_partition(cuts, shuffle(labels), 10)"}
        because: One region is L-shaped, and every leaf of a tree is a rectangle.
    question: >-
      Each picture divides the predictor space into five regions. Determine which could NOT be the
      five leaves of a tree grown by recursive binary splitting on X1 and X2.
    hint: Look for a line that crosses the whole square, then do the same within each side.
    answer: {partition: odd, x_label: X1, y_label: X2}
    show:
      - {partition: odd, x_label: X1, y_label: X2}
    rivals:
      - {partition: a, x_label: X1, y_label: X2}
      - {partition: b, x_label: X1, y_label: X2}
      - {partition: c, x_label: X1, y_label: X2}
      - {partition: d, x_label: X1, y_label: X2}
    meaning: Each of the others can be made by four cuts, each of which runs right across one rectangle.

  - id: tree-region-share
    difficulty: 2
    given:
      tree: random_tree(5, [[2, 4, 7], [3, 6, 8]])
      classes: shuffle(['High', 'High', 'Low', 'Low', 'Low'])
      flipped: integer(0, 1)
    let:
      boxes: tree_partition(tree, classes, 10)
      high: classes == 'High'
    valid:
      - if: any(high)
        say: At least one leaf must predict High.
    question:
      - >-
        X1 and X2 are independent, and each is uniformly distributed from 0 to 10. This tree
        classifies risks as High or Low.
      - tree: tree_drawing(tree, ['X1', 'X2'], classes, flipped)
      - Calculate the probability that a risk is classified as High.
    steps:
      - name: width
        symbol: width
        say: Sketch the regions. For each High leaf, find the length of its range of X1.
        formula: (boxes.right - boxes.left)[high]
        ask: >-
          For each High leaf, find the length of its range of X1. List the leaves under a < branch
          before those under its ≥ branch.
        show:
          - {partition: "tree_partition(tree, paste(classes, ' ', if(high, cumsum(high), cumsum(not high))), 10)", x_label: X1, y_label: X2}
      - name: height
        symbol: height
        say: Do the same for X2, keeping the leaves in that order.
        formula: (boxes.top - boxes.bottom)[high]
      - name: share
        symbol: P(High)
        say: The probability is the High rectangles' share of the square's area.
        formula: sum(width*height)/100
        mistakes:
          - formula: 1 - sum(width*height)/100
            say: That is the probability of Low.
          - formula: mean(high)
            say: That is the share of the leaves that predict High. The leaves differ in area.
    answer: {value: share, decimals: 2, range: [0, 1]}
    meaning: A leaf's region is set by every condition on the route to it, not only the last.
facts:
  - id: tree-boundaries-parallel
    right: With two numeric predictors, each split of a standard decision tree draws a line parallel to one of the axes.
    wrong: With two numeric predictors, each split of a standard decision tree draws the best-fitting line of any slope.
    why: A split compares one predictor with a constant. A slanted line would need a combination of both.
    group: boundary-direction
  - id: tree-split-line-direction
    right: With X1 on the horizontal axis and X2 on the vertical axis, a tree's split on X1 appears as a vertical line.
    wrong: With X1 on the horizontal axis and X2 on the vertical axis, a tree's split on X2 appears as a vertical line.
    why: The boundary X1 = c holds X1 fixed while X2 varies, so it runs up and down.
    group: boundary-direction
  - id: tree-first-cut-spans
    right: In a tree's partition of a plane, the line made by the first split always crosses the whole plane.
    wrong: In a tree's partition of a plane, the line made by the second split always crosses the whole plane.
    why: The first split divides everything. The second divides only one side, and may stop at the first line.
  - id: tree-not-every-tiling
    right: Some partitions of a plane into rectangles with sides parallel to the axes cannot come from recursive binary splitting.
    wrong: Any partition of a plane into rectangles with sides parallel to the axes can come from recursive binary splitting.
    why: In a pinwheel of five rectangles no line crosses the whole picture, so there is no possible first split.
  - id: tree-class-area-l-shape
    right: For a classification tree on two numeric predictors, the area assigned to one class can be L-shaped.
    wrong: For a classification tree on two numeric predictors, the area assigned to one leaf can be L-shaped.
    why: Each leaf is a rectangle, but neighboring leaves may predict the same class and together form an L.
  - id: tree-partition-not-unique
    right: Two trees with different first splits can produce the same partition of the predictor space.
    wrong: Two trees with different numbers of leaves can produce the same partition into nonempty leaf regions.
    why: >-
      Four quadrants can be made by cutting either predictor first. But each leaf is one region, so
      the counts must agree.
