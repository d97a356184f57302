reading: ISL 8.1.1, 8.1.3
subject: the regions of a decision tree
lesson: |
  A tree on two numeric predictors cuts their plane into rectangles, one for each leaf. A split
  on the horizontal predictor is a vertical line, and a split on the vertical predictor is a
  horizontal line. The first split runs right across the plane. Each later one runs right across
  the one region that it divides, and stops at that region's edges.

  To match a tree with a partition, find a line that crosses the whole picture and compare it
  with the root. Then treat each side in the same way, and last check the labels in the leaves.
  Read the axes first: X1 need not be the horizontal one.

  The same test shows what no tree can make. If at some stage no line crosses the whole of a
  piece that is still divided, as in a pinwheel, recursive binary splitting did not make it. Nor
  can one leaf be L-shaped or have a slanted edge. But neighboring leaves may predict the same
  class, so the area given to a class can be an L or a staircase.
templates:
  - id: tree-to-partition
    title: Match a tree to its partition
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
      - partition: tree_partition(b, labels, 10)
        x_label: X1
        y_label: X2
        because: It is the partition of another tree, and somewhere predicts a different value.
      - partition: tree_partition(b, mixed, 10)
        x_label: X1
        y_label: X2
        because: It is the partition of another tree, and somewhere predicts a different value.
      - partition: tree_partition(c, labels, 10)
        x_label: X1
        y_label: X2
        because: It is the partition of another tree, and somewhere predicts a different value.
    meaning: The tree and the partition are two pictures of the same prediction rule.

  - id: partition-to-tree
    title: Match a partition to its tree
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
      - tree: tree_drawing(b, names, labels, flipped)
        because: It sends some points to a leaf that is not the value shown in their region.
      - tree: tree_drawing(b, names, mixed, flipped)
        because: It sends some points to a leaf that is not the value shown in their region.
      - tree: tree_drawing(c, names, labels, flipped)
        because: It sends some points to a leaf that is not the value shown in their region.
    meaning: To check a tree, send a point from each region down it.

  - id: partition-no-tree-makes
    title: Spot the partition that no tree makes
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
        because: >-
          A first split must cross the whole square. Here the lines at X1 = {cuts[1, 1]} and {cuts[1, 2]}, and
          at X2 = {cuts[2, 1]} and {cuts[2, 2]}, all stop short, so none of them could have come first.
      - formulas: {flawed: "l_shaped_partition(cuts, shuffle(labels), 10)"}
        because: >-
          Every leaf of a tree is a rectangle. Here {odd.label[6]} is L-shaped.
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
    title: The chance of a class, from the areas of a tree's leaves
    difficulty: 2
    given:
      tree: random_tree(5, [[2, 4, 7], [3, 6, 8]]) | the tree's splits
      classes: shuffle(['High', 'High', 'Low', 'Low', 'Low']) | the leaves' classes
      flipped: integer(0, 1) | 1 to put the ≥ branches on the left, or 0 | whole, 0 to 1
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

  - id: tree-to-turned-partition
    title: Match a tree with no branch labels to a partition with X2 across
    difficulty: 2
    hidden:
      marks: "[integer(2, 4), integer(6, 8)]"
      cuts: "[marks, marks]"
      a: random_tree(4, cuts)
      b: random_tree(4, cuts)
      labels: paste(sample(seq(11, 49), 4))
      mixed: reverse(labels)
      true_right: integer(0, 1)
      usual: tree_partition(a, labels, 10)
      other: tree_partition(b, labels, 10)
      sides: columns(usual.bottom, usual.top, usual.left, usual.right)
      other_sides: columns(other.bottom, other.top, other.left, other.right)
    require:
      - b.variable[1] == a.variable[1]
      - >-
        len(unique([tree_map(a, labels, cuts), tree_map(a, mixed, cuts), tree_map(b, labels, cuts),
        tree_map(b, mixed, cuts)])) == 4
    question:
      - >-
        Where the condition at a node of this regression tree is true, take the
        {if(true_right == 1, 'right', 'left')} branch. Determine which partition matches the tree.
      - tree: tree_conditions(a, ['X1', 'X2'], labels, true_right)
    hint: Read the axes first. A split on the predictor that runs up the page is a horizontal line.
    answer: {partition: "rectangles(sides, labels)", x_label: X2, y_label: X1}
    because: >-
      Here X2 runs across and X1 runs up. The root splits X{a.variable[1]} at {a.cut[1]}, so a
      {if(a.variable[1] == 1, 'horizontal', 'vertical')} line crosses the whole square there. The later
      splits give each leaf these sides.
    show:
      - table: {Leaf: labels, X1 from: usual.left, X1 to: usual.right, X2 from: usual.bottom, X2 to: usual.top}
    rivals:
      - partition: usual
        x_label: X2
        y_label: X1
        because: It would be right with X1 across, but the axes are the other way round.
      - partition: rectangles(sides, mixed)
        x_label: X2
        y_label: X1
        because: The lines are right, but the predictions are in the wrong regions.
      - partition: rectangles(other_sides, labels)
        x_label: X2
        y_label: X1
        because: It is the partition of another tree, and somewhere predicts a different value.
      - partition: rectangles(other_sides, mixed)
        x_label: X2
        y_label: X1
        because: It is the partition of another tree, and somewhere predicts a different value.
    meaning: Turning the axes changes the picture, but not the prediction at any point.

  - id: partition-symbolic-cuts
    title: Fill in a tree's symbolic cutpoints and leaves from its partition
    difficulty: 2
    hidden:
      marks: "[[integer(10, 30), integer(40, 55), integer(65, 85)], [integer(15, 30), integer(45, 60), integer(70, 85)]]"
    given:
      tree: random_tree(6, marks) | the tree's splits
      values: sample(seq(11, 59), 6) | the leaves' predictions
      k: integer(2, 5) | the number of the cutpoint asked for | whole, 1 to 5
      pair: sort(sample(seq(1, 6), 2)) | the numbers of the two leaves asked for | whole, 1 to 6
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      t: "['t₁', 't₂', 't₃', 't₄', 't₅']"
      letter: "['a', 'b', 'c', 'd', 'e', 'f']"
      usual: tree_partition(tree, paste(values), 100)
      inner: tree.variable > 0
      counts: tree_totals(tree, repeat(1, 6))
    valid:
      - if: len(values) == 6 and len(pair) == 2
        say: Give six leaf values, and the numbers of two leaves.
      - if: spacing(values) > 0
        say: Give each leaf a different value, since the partition shows no line between equal predictions.
    require:
      - pair[2] > pair[1] + 1
    symbols: {cuts: t, leaves: leaf, cut: Cutpoint, total: Sum}
    question:
      - >-
        The partition shows a regression tree's predictions. The same tree is drawn below it, with
        symbols for its cutpoints and leaves. Where the condition at a node is true, take the
        {if(true_right == 1, 'right', 'left')} branch.
      - partition: rectangles(columns(usual.bottom, usual.top, usual.left, usual.right), paste(values))
        x_label: X2
        y_label: X1
      - tree: tree_conditions(tree, ['X1', 'X2'], letter, true_right, t)
      - Determine {t[k]} and {letter[pair[1]]} + {letter[pair[2]]}.
    steps:
      - name: cuts
        say: >-
          X1 runs up the page, so its splits are horizontal lines. Work down from the root. Each split is
          the line that crosses the whole of its node's region, and has as many regions on its lower-valued
          side as there are leaves under its true branch.
        hint: Read the axes first. Then count the leaves on each side of the root, and find the line that matches.
        ask: Find the five cutpoints, from the root down.
        formula: tree.cut[which(inner)]
        show:
          - table:
              Cutpoint: t
              "On": paste('X', tree.variable[inner])
              Leaves if true: counts[which(inner) + 1]
              Leaves if false: counts[inner] - counts[which(inner) + 1]
      - name: leaves
        say: The cutpoints give each leaf its sides. Read the prediction in that region.
        ask: Find the values of the leaves a to f.
        formula: values[tree_leaf(tree, columns(usual.left, usual.bottom))]
        over: letter
        show:
          - table: {Leaf: letter, X1 from: usual.left, X1 to: usual.right, X2 from: usual.bottom, X2 to: usual.top}
        mistakes:
          - formula: reverse(values)
            say: You matched the leaves to the regions in the opposite order. Check which side is true.
      - name: cut
        say: Read off {t[k]}.
        formula: cuts[k]
      - name: total
        say: Add the leaves {letter[pair[1]]} and {letter[pair[2]]}.
        formula: sum(leaves[pair])
    answer:
      - {value: cut, label: Cutpoint, among: "unique(tree.cut[inner])"}
      - {value: total, label: Sum, decimals: 0, range: ["2*min(values)", "2*max(values)"]}
    meaning: A line that stops at another line was made after it, by a split lower in the tree.

  - id: tree-against-slanted-boundary
    title: The error of a tree that approximates a slanted boundary
    difficulty: 3
    given:
      size: choice([10, 12, 20]) | the upper end of both predictors' range | above 0
      a: whole(size*uniform(0.3, 0.7)) | the cutpoint on X1 | above 0
      b: integer(1, a - 1) | the cutpoint on X2 where X1 is low | above 0
      c: integer(a + 1, size - 1) | the cutpoint on X2 where X1 is high | above 0
    valid:
      - if: b <= a <= c < size
        say: The cutpoints must rise from the low one on X2, through that on X1, to the high one on X2, inside the range.
    symbols: {missed: Missed High, alarms: False High, rate: P(error), size: side}
    question:
      - "You are given:"
      - items:
          - Two risk scores, X1 and X2, are independent and uniformly distributed from 0 to {size}.
          - A risk is truly High if X2 > X1, and otherwise Low.
          - This tree classifies the risks. Where the condition at a node is true, take the left branch.
      - tree: >-
          tree_nodes([0, 1, 2, 2, 1, 5, 5], repeat('', 7),
          [paste('X1 < ', a), paste('X2 < ', b), 'Low', 'High', paste('X2 < ', c), 'Low', 'High'])
      - Calculate the probability that the tree misclassifies a risk.
    steps:
      - name: missed
        say: >-
          Sketch the four regions, and the diagonal X2 = X1. The tree is wrong in the right triangles
          between its steps and the diagonal, each with two equal sides. In the Low regions, the triangles
          above the diagonal have sides {b} and {c - a}.
        hint: Draw the tree's staircase over the true boundary, and find the area between the two.
        formula: b^2/2 + (c - a)^2/2
        show:
          - partition: >-
              rectangles([[0, a, 0, b], [0, a, b, size], [a, size, 0, c], [a, size, c, size]],
              ['Low', 'High', 'Low', 'High'])
            x_label: X1
            y_label: X2
      - name: alarms
        say: In the High regions, the triangles below the diagonal have sides {a - b} and {size - c}.
        formula: (a - b)^2/2 + (size - c)^2/2
      - name: rate
        say: The scores are uniform, so a probability is a share of the square's area.
        formula: (missed + alarms)/size^2
        mistakes:
          - formula: missed/size^2
            say: You counted only the High risks that are called Low. The tree also calls some Low risks High.
          - formula: alarms/size^2
            say: You counted only the Low risks that are called High. The tree also calls some High risks Low.
          - formula: 2*(missed + alarms)/size^2
            say: You took squares for the triangles. Halve each area.
          - formula: abs(missed - alarms)/size^2
            say: That is the net error in the share called High. The two kinds of error add, and do not cancel.
    answer: {value: rate, decimals: 3, range: [0, 0.5]}
    meaning: More splits would make finer steps, but no finite tree follows a slanted line exactly.

  - id: tree-and-partition-disagree
    title: The chance that a tree and a partition disagree
    difficulty: 2
    hidden:
      marks: "[[integer(2, 4), integer(6, 8)], [integer(3, 4), integer(6, 7)]]"
    given:
      tree: random_tree(4, marks) | the new tree's splits
      classes: "['High', 'Low'][concat(shuffle([1, 2]), shuffle([1, 2]))] | the new tree's classes"
      current: random_tree(3, marks) | the splits of the current rule
      rated: shuffle(['High', 'Low'])[choice([[1, 2, 1], [1, 2, 2], [1, 1, 2]])] | the current rule's classes
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      usual: tree_partition(current, rated, 10)
      edges1: unique(concat(0, 10, tree.cut[tree.variable == 1], current.cut[current.variable == 1]))
      edges2: unique(concat(0, 10, tree.cut[tree.variable == 2], current.cut[current.variable == 2]))
      start: pairs_between(first(edges1, -1), first(edges2, -1))
      end: pairs_between(last(edges1, -1), last(edges2, -1))
      corner: columns(start.first, start.second)
      area: (end.first - start.first)*(end.second - start.second)
      old: rated[tree_leaf(current, corner)]
      new: classes[tree_leaf(tree, corner)]
      contrary: classes[tree_leaf(tree, corner, 1)]
      raised: area[old == 'Low' and new == 'High']
      lowered: area[old == 'High' and new == 'Low']
    require:
      - any(old == 'Low' and new == 'High') and any(old == 'High' and new == 'Low')
    symbols: {raised: area, lowered: area, up: Low to High, down: High to Low, share: P(change)}
    question:
      - >-
        X1 and X2 are independent, and each is uniformly distributed from 0 to 10. An insurer now
        classifies risks by this partition.
      - partition: rectangles(columns(usual.bottom, usual.top, usual.left, usual.right), rated)
        x_label: X2
        y_label: X1
      - >-
        It plans to use this tree instead. Where the condition at a node is true, take the
        {if(true_right == 1, 'right', 'left')} branch.
      - tree: tree_conditions(tree, ['X1', 'X2'], classes, true_right)
      - Calculate the probability that a risk's class changes.
    steps:
      - name: up
        say: >-
          Draw the lines of both rules on one square, with X2 across. Each rule is constant in each cell.
          Add the areas of the cells that go from Low to High, which are marked up. Neighboring
          cells with the same mark are drawn as one.
        hint: Read the partition's axes first. Then lay the tree's regions over it, and compare cell by cell.
        formula: sum(raised)
        show:
          - partition: >-
              rectangles(columns(start.second, end.second, start.first, end.first),
              if(old == new, 'same', if(new == 'High', 'up', 'down')))
            x_label: X2
            y_label: X1
      - name: down
        say: Add the areas of the cells that go from High to Low, which are marked down.
        formula: sum(lowered)
      - name: share
        say: Both moves are changes, and the whole square has area 100.
        formula: (up + down)/100
        mistakes:
          - formula: abs(up - down)/100
            say: That is the net change in the share classified High. Moves in both directions count.
          - formula: 1 - (up + down)/100
            say: That is the probability that the two rules agree.
          - formula: up/100
            say: You counted only the moves from Low to High.
          - formula: sum(area*(old != contrary))/100
            say: You went the wrong way at every node. Check which side is true.
    answer: {value: share, decimals: 2, range: [0, 1]}
    meaning: The share of risks classified High goes from {sum(area[old == 'High'])}% to {sum(area[new == 'High'])}%.
facts:
  - id: tree-boundaries-parallel
    core: true
    right: With two numeric predictors, each split of a standard decision tree draws a line parallel to one of the axes.
    wrong: With two numeric predictors, each split of a standard decision tree draws the best-fitting line of any slope.
    why: A split compares one predictor with a constant. A slanted line would need a combination of both.
    group: boundary-direction
  - id: tree-split-line-direction
    core: false
    right: With X1 on the horizontal axis and X2 on the vertical axis, a tree's split on X1 appears as a vertical line.
    wrong: With X1 on the horizontal axis and X2 on the vertical axis, a tree's split on X1 appears as a horizontal line.
    why: The boundary X1 = c holds X1 fixed while X2 varies, so it runs up and down.
    group: boundary-direction
  - id: tree-first-cut-spans
    core: false
    right: In a tree's partition of a plane, the line made by the first split always crosses the whole plane.
    wrong: In a tree's partition of a plane, the line made by the second split always crosses the whole plane.
    why: The first split divides everything. The second divides only one side, and may stop at the first line.
    group: cut-reach
  - id: tree-not-every-tiling
    core: true
    right: Some partitions of a plane into rectangles with sides parallel to the axes cannot come from recursive binary splitting.
    wrong: Any partition of a plane into rectangles with sides parallel to the axes can come from recursive binary splitting.
    why: In a pinwheel of five rectangles no line crosses the whole picture, so there is no possible first split.
    group: region-tiling
  - id: tree-class-area-l-shape
    core: false
    right: For a classification tree on two numeric predictors, the area assigned to one class can be L-shaped.
    wrong: For a classification tree on two numeric predictors, the area assigned to one leaf can be L-shaped.
    why: Each leaf is a rectangle, but neighboring leaves may predict the same class and together form an L.
    group: region-shape
  - id: tree-partition-not-unique
    core: false
    right: Two trees with different first splits can produce the same partition of the predictor space.
    wrong: Two trees with different first splits never give the same partition of the predictor space.
    why: Four quadrants can be made by cutting either predictor first.
  - id: tree-regions-are-boxes
    core: true
    right: A standard tree divides the space of numeric predictors into boxes.
    wrong: A standard tree divides the space of numeric predictors into ellipses.
    why: Each split bounds one predictor from one side, so each region is a rectangle, or a box in more dimensions.
    group: region-shape
  - id: tree-regions-do-not-overlap
    core: true
    right: The regions of a decision tree's leaves do not overlap.
    wrong: The regions of a decision tree's leaves usually overlap.
    why: Each split divides one region into two separate parts, so a point lies in just one leaf.
  - id: tree-region-for-each-leaf
    core: true
    right: A tree's partition has one region for each terminal node.
    wrong: A tree's partition has one region for each internal node.
    why: The regions are the leaves. An internal node is a line in the partition.
  - id: tree-later-cut-stays-inside
    core: true
    right: A later split of a tree cuts across only the region that it divides.
    wrong: A later split of a tree cuts across all the regions that it meets.
    why: A split belongs to one node, so its line stops at the edges of that node's region.
    group: cut-reach
  - id: tree-surface-is-steps
    core: true
    right: A regression tree's predictions form a surface of flat steps.
    wrong: A regression tree's predictions form a surface of joined slopes.
    why: The prediction is constant within each region, and jumps at the boundaries.
  - id: tree-slanted-boundary-approximate
    core: true
    right: A standard tree can only approximate a slanted boundary between classes.
    wrong: A standard tree can match a slanted boundary between classes with one split.
    why: Every split is parallel to an axis, so a slanted line is followed by a staircase.
    group: boundary-direction
