reading: ISL 8.1.1-8.1.2
subject: the cost-complexity criterion
lesson: |
  Cost-complexity pruning scores each subtree of a large tree by its training RSS plus a charge
  of α for each leaf, and keeps the subtree with the lowest score. The number of leaves is written
  |T|. It is one more than the number of splits, and the RSS is a sum, not a mean.

  Two subtrees tie when α equals the difference in RSS divided by the difference in leaves. Below
  that value the larger one wins, and above it the smaller.

  So each internal node has a price: the rise in RSS if it became a leaf, per leaf removed. The
  node with the lowest price is the weakest link, and is collapsed first as α rises. It may take
  several leaves with it, so some sizes are never best for any α.

  Merging two leaves with n₁ and n₂ rows raises the RSS by n₁n₂/(n₁ + n₂) times the squared gap between
  their means. For a classification tree, the count of errors usually takes the place of the RSS.

  The usual traps are charging for splits or for all nodes, and forgetting to divide by the number
  of leaves removed.
symbols: {rss: RSS, leaves: "|T|", score: Score}
templates:
  - id: cost-complexity-of-tree
    title: The cost-complexity score of a drawn tree
    given:
      tree: random_tree(integer(4, 6), [[3, 5, 7], [20, 40, 60]]) | the tree's splits
      errors: integer(20, 140, sum(tree.variable == 0)) | each leaf's RSS | at least 0
      alpha: integer(12, 45) | the charge for a leaf, α | at least 0
      flipped: integer(0, 1) | 1 to mirror the tree | whole, 0 to 1
    valid:
      - if: len(errors) == sum(tree.variable == 0)
        say: Give an RSS for each leaf of the tree, which has 4 to 6.
    symbols: {errors: leaf RSS}
    question:
      - Each leaf of this regression tree shows the residual sum of squares of its training observations.
      - tree: tree_drawing(tree, ['X1', 'X2'], paste('RSS ', errors), flipped)
      - Calculate the tree's cost-complexity criterion at α = {alpha}.
    steps:
      - name: rss
        say: Every training observation is in one leaf, so the leaves' sums of squares add up to the tree's.
        hint: The criterion is the total RSS plus a charge for the size of the tree.
        formula: sum(errors)
      - name: leaves
        say: The size of a tree is its number of leaves, since each fits one mean.
        formula: len(errors)
        mistakes:
          - formula: len(errors) - 1
            say: You charged for the splits. The charge is for each leaf.
          - formula: 2*len(errors) - 1
            say: You charged for every node. Only the leaves count.
      - name: score
        say: Add α for each leaf.
        sheet: The cost-complexity criterion of a regression tree with |T| leaves
        notation: \sum_{m=1}^{|T|} \sum_{x_i \in R_m} (y_i - \hat{y}_{R_m})^2 + \alpha |T|
        formula: rss + alpha*leaves
        mistakes:
          - formula: rss - alpha*leaves
            say: The charge is added, since a lower score is better.
          - formula: rss + alpha
            say: α is charged once for each leaf.
    answer: {value: score, decimals: 1, range: [0, null]}
    meaning: The score is only for comparing subtrees at the same α.

  - id: best-subtree-at-alpha
    title: The best subtree at a given α
    difficulty: 2
    hidden:
      gains: reverse(cumsum(integer(12, 45, 5)))
      bounds: concat(gains[1] + 40, gains, 2)
      pick: integer(1, 6)
    given:
      rss: whole(integer(700, 1100) - concat(0, cumsum(gains))) | the lowest RSS with 0, 1, 2, ... splits | at least 0
      alpha: whole(bounds[pick + 1] + uniform(0.3, 0.7)*(bounds[pick] - bounds[pick + 1])) | the charge for a leaf, α | at least 0
    let:
      splits: seq(0, len(rss) - 1)
    valid:
      - if: len(rss) >= 2 and all(diff(rss) <= 0)
        say: Give two or more sums of squares that never rise.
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
        say: Score each subtree by its RSS plus α for each leaf.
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
    meaning: No larger subtree saves enough RSS to pay {alpha} for each extra leaf.

  - id: alpha-range-for-subtree
    title: The range of α that selects a subtree
    difficulty: 2
    hidden:
      steps: sample([1, 2, 3], 2)
      price: decimal(8, 40, 1)
      base: integer(200, 600)
    given:
      leaves: whole(integer(2, 4) + concat(0, cumsum(steps))) | the three subtrees' numbers of leaves | whole, at least 1
      rss: whole(base + [steps[2]*price + steps[1]*price*uniform(1.6, 3), steps[2]*price, 0]) | their training RSS | at least 0
    valid:
      - if: len(leaves) == 3 and len(rss) == 3 and all(diff(leaves) > 0) and all(diff(rss) < 0)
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
    title: The weakest link of a drawn tree
    difficulty: 3
    hidden:
      ends: integer(30, 110, 5)
      gain: "[integer(150, 400), integer(35, 100), integer(15, 70), integer(35, 100)]"
    given:
      leaf_rss: whole(ends) | the five leaves' RSS, from left to right | at least 0
      node_rss: >-
        whole([sum(ends) + sum(gain), ends[1] + ends[2] + gain[2],
        sum(last(ends, 3)) + gain[3] + gain[4], ends[4] + ends[5] + gain[4]])
        | the RSS of N1 to N4 | at least 0
      cuts: "[integer(4, 6), integer(20, 35), integer(40, 60), integer(7, 9)] | the cutpoints of N1 to N4"
    let:
      count: "[5, 2, 3, 2]"
      below: "[sum(leaf_rss), sum(first(leaf_rss, 2)), sum(last(leaf_rss, 3)), sum(last(leaf_rss, 2))]"
      n1: node_rss[1]
      n2: node_rss[2]
      n3: node_rss[3]
      n4: node_rss[4]
      all5: leaf_rss
      two: first(leaf_rss, 2)
      three: last(leaf_rss, 3)
      pair: last(leaf_rss, 2)
    valid:
      - if: len(leaf_rss) == 5 and len(node_rss) == 4 and len(cuts) == 4
        say: Give the RSS of five leaves, and the RSS and cutpoints of four internal nodes.
      - if: cuts[4] > cuts[1]
        say: N4's cutpoint must be above N1's.
      - if: >-
          node_rss >= [node_rss[2] + node_rss[3], below[2], leaf_rss[3] + node_rss[4], below[4]]
        say: A node's RSS cannot be less than the total of its two children's.
      - if: margin([price1, price2, price3, price4]) > 1e-9
        say: Two nodes tie as the weakest link.
    require:
      - margin([price1, price2, price3, price4]) > 2
    symbols:
      {n1: RSS(N1), n2: RSS(N2), n3: RSS(N3), n4: RSS(N4), all5: leaf RSS, two: leaf RSS, three: leaf RSS, pair: leaf RSS,
       price1: Price of N1, price2: Price of N2, price3: Price of N3, price4: Price of N4, left: Leaves left}
    question:
      - >-
        Each node of this regression tree shows the RSS of its training rows about their own mean. In
        cost-complexity pruning, α rises from 0. Calculate the value at which the tree is first pruned, and the
        number of leaves then left.
      - tree: >-
          tree_nodes([0, 1, 2, 2, 1, 5, 5, 7, 7], repeat('', 9),
          concat(paste('N', seq(1, 4), ' (X', [1, 2, 2, 1], ' < ', cuts, '): ', node_rss),
          paste(leaf_rss))[[1, 2, 5, 6, 3, 7, 4, 8, 9]])
    steps:
      - name: price4
        say: A node's price is the rise in RSS if it became a leaf, per leaf removed. Collapsing N4 removes one leaf.
        hint: Take the RSS of the leaves below a node from its own, and divide by one less than their number.
        formula: n4 - sum(pair)
      - name: price3
        say: Collapsing N3 turns the three leaves below it into one.
        formula: (n3 - sum(three))/(3 - 1)
        mistakes:
          - formula: n3 - sum(three)
            say: You priced N3 at its whole rise in RSS. Collapsing N3 removes two leaves, so its price is half of that.
          - formula: n3 - leaf_rss[3] - n4
            say: That working uses the gain of N3's own split. It cannot be removed without removing N4's split too.
      - name: price2
        say: Collapsing N2 turns its two leaves into one.
        formula: n2 - sum(two)
      - name: price1
        say: Collapsing N1 turns all five leaves into one.
        formula: (n1 - sum(all5))/(5 - 1)
      - name: alpha
        say: A branch goes once α passes its price, so the lowest price comes first. That node is the weakest link.
        formula: min([price1, price2, price3, price4])
        mistakes:
          - formula: min((node_rss - below)/count)
            say: You divided by all the leaves below a node. The node itself becomes a leaf, so one fewer is removed.
      - name: left
        say: Collapse N{argmin([price1, price2, price3, price4])}, and count the leaves that remain.
        formula: 5 - (count[argmin([price1, price2, price3, price4])] - 1)
    answer:
      - {value: alpha, label: α, decimals: 1, range: [0, null]}
      - {value: left, label: Leaves, range: [1, 4]}
    meaning: To go on, find the prices again on the pruned tree. Repeating this gives the whole nested sequence.

  - id: best-score-from-raw-data
    title: The lowest cost-complexity score, from raw data
    difficulty: 3
    hidden:
      group: shuffle([1, 1, 1, 2, 2, 3, 3, 3])
      start: integer(8, 14)
      levels: start + [0, 7, 7] + [0, -1, 1]*choice([-1, 1])*uniform(1.5, 3)
    given:
      cuts: "[integer(4, 6) + 0.5, 10*integer(3, 5) + 0.5] | the cutpoints of X1 and X2"
      x1: whole(if(group == 1, cuts[1] - 0.5 - integer(0, 3, 8), cuts[1] + 0.5 + integer(0, 3, 8))) | the values of X1
      x2: whole(cuts[2] - 0.5 + if(group == 1, choice([-1, 1], 8), 2*group - 5)*integer(2, 20, 8)) | the values of X2
      y: whole(levels[group] + normal(0, 1.5, 8)) | the responses
      alpha: 5*integer(2, 12) | the charge for a leaf, α | at least 0
    let:
      ya: y[x1 < cuts[1]]
      yb: y[x1 >= cuts[1] and x2 < cuts[2]]
      yc: y[x1 >= cuts[1] and x2 >= cuts[2]]
      yd: y[x1 >= cuts[1]]
      leaves: "[3, 2, 1]"
    valid:
      - if: len(cuts) == 2 and len(x1) == len(y) and len(x2) == len(y)
        say: Give two cutpoints, and X1, X2 and y for each observation.
      - if: any(x1 < cuts[1]) and any(x1 >= cuts[1] and x2 < cuts[2]) and any(x1 >= cuts[1] and x2 >= cuts[2])
        say: Each leaf needs an observation.
    require:
      - margin(score) > 2
    symbols: {ya: y, yb: y, yc: y, yd: y, a: RSS(A), b: RSS(B), c: RSS(C), d: RSS(B and C), root: RSS(root), best: Lowest}
    question:
      - A regression tree and its training data follow.
      - tree:
          X1 < {cuts[1]}: A
          X1 ≥ {cuts[1]}:
            X2 < {cuts[2]}: B
            X2 ≥ {cuts[2]}: C
      - table: {X1: x1, X2: x2, y: y}
        across: true
      - Calculate the lowest value of the cost-complexity criterion at α = {alpha}, over this tree and its subtrees.
    steps:
      - name: a
        say: Sort the rows into the leaves. A leaf's RSS is taken about its own mean, and is quickest from its totals of y and y². Start with A.
        hint: There are three candidates, with 3 leaves, 2 leaves and 1 leaf. Each needs its RSS.
        formula: sum(ya^2) - sum(ya)^2/len(ya)
      - name: b
        say: Do the same for B.
        formula: sum(yb^2) - sum(yb)^2/len(yb)
      - name: c
        say: Do the same for C.
        formula: sum(yc^2) - sum(yc)^2/len(yc)
      - name: d
        say: Pruning the lower split merges B and C into one leaf, with one mean.
        formula: sum(yd^2) - sum(yd)^2/len(yd)
      - name: root
        say: Pruning both splits leaves the root, which holds every row.
        formula: sum(y^2) - sum(y)^2/len(y)
      - name: score
        say: Score the subtrees with 3 leaves, 2 leaves and 1 leaf.
        formula: "[a + b + c + 3*alpha, a + d + 2*alpha, root + alpha]"
        over: leaves
        mistakes:
          - formula: "[a + b + c + 2*alpha, a + d + alpha, root]"
            say: You charged for the splits. The charge is for each leaf.
          - formula: "[a + b + c, a + d, root]/len(y) + alpha*leaves"
            say: You used the MSE. The criterion uses the RSS, which is a sum.
      - name: best
        say: Pruning keeps the subtree with the lowest score.
        formula: min(score)
        mistakes:
          - formula: score[1]
            say: That is the whole tree's score. A smaller subtree does better.
          - formula: score[2]
            say: That is the score with two leaves. Another size does better.
    answer: {value: best, decimals: 1, range: [0, null]}
    meaning: The lower split saves {d - b - c:1} of RSS, and its extra leaf costs {alpha}.

  - id: alpha-range-from-leaf-means
    title: The range of α that leaves one split, from leaf means
    difficulty: 3
    given:
      size: 5*integer(2, 8, 4) | the four leaves' numbers of observations | whole, at least 1
      average: >-
        round(uniform(8, 14) + [0, 0, 1, 1]*uniform(3, 4.5) + [0, 1, 0, 0]*uniform(1.2, 3) + [0, 0, 0, 1]*uniform(1.2, 3), 1)
        | the four leaves' mean responses
    let:
      nl: size[1] + size[2]
      nr: size[3] + size[4]
    valid:
      - if: len(size) == 4 and len(average) == 4
        say: Give a size and a mean for each of four leaves.
      - if: low < high
        say: The subtree with two leaves is not selected for any range of α.
    require:
      - abs(left - right) > 5
    symbols: {size: n, average: ȳ, nl: nL, nr: nR, left: Left rise, right: Right rise, ml: ȳL, mr: ȳR, low: α low, high: α high}
    question:
      - Each leaf of this regression tree shows its number of training claims and their mean cost.
      - tree:
          Rural:
            New: "{size[1]}, mean {average[1]}"
            Used: "{size[2]}, mean {average[2]}"
          Urban:
            Car: "{size[3]}, mean {average[3]}"
            Truck: "{size[4]}, mean {average[4]}"
      - Calculate the ends of the range of α for which cost-complexity pruning selects the subtree with two leaves.
    steps:
      - name: left
        say: >-
          Merging two leaves raises the RSS by an amount that depends only on their sizes and the gap between
          their means. Start with the rural pair.
        hint: Merging two leaves raises the RSS by n₁n₂/(n₁ + n₂) times the squared gap between their means.
        formula: size[1]*size[2]/nl*(average[1] - average[2])^2
      - name: right
        say: Do the same for the urban pair.
        formula: size[3]*size[4]/nr*(average[3] - average[4])^2
      - name: low
        say: Each merger removes one leaf. Both have happened once α passes the larger rise.
        formula: max(left, right)
        mistakes:
          - formula: min(left, right)
            say: At that α only one pair is merged, and three leaves remain.
          - formula: (left + right)/2
            say: That is where the trees with four and two leaves tie, but a tree with three beats both there.
          - formula: left + right
            say: You added the two rises. Each merger is judged against α by itself.
      - name: ml
        say: The merged rural leaf predicts the mean of all its claims, so weight by size.
        formula: (size[1]*average[1] + size[2]*average[2])/nl
      - name: mr
        say: So does the merged urban leaf.
        formula: (size[3]*average[3] + size[4]*average[4])/nr
      - name: high
        say: The last split survives until α passes the rise from merging those two leaves.
        formula: nl*nr/(nl + nr)*(ml - mr)^2
        mistakes:
          - formula: nl*nr/(nl + nr)*((average[1] + average[2] - average[3] - average[4])/2)^2
            say: You took plain averages of the leaves' means. Weight them by size.
          - formula: nl*nr/(nl + nr)*(ml - mr)^2/2
            say: Two leaves become one, so only one leaf is removed. Do not divide by 2.
    answer:
      - {value: low, label: From, decimals: 1, range: [0, high]}
      - {value: high, label: To, decimals: 0, range: [low, null]}
    meaning: The spread within the leaves is not needed, since it is part of every subtree's RSS.

  - id: prune-by-misclassification
    title: Prune a classification tree by its count of errors
    difficulty: 2
    hidden:
      lead: "[-integer(14, 30), integer(-3, 11), -integer(-3, 11), integer(14, 30)]"
      minority: integer(3, 14, 4)
    given:
      stay: whole(minority + max(-lead, 0)) | the four leaves' counts of No | whole, at least 0
      lapse: whole(minority + max(lead, 0)) | the four leaves' counts of Yes | whole, at least 0
      alpha: integer(1, 7) + 0.5 | the charge for a leaf, α | at least 0
    let:
      leaves: "[4, 3, 3, 2, 1]"
      subtree: "['whole', 'young merged', 'old merged', 'both merged', 'root']"
    valid:
      - if: len(stay) == 4 and len(lapse) == 4 and all(stay + lapse > 0)
        say: Give both counts for four leaves, none of them empty.
      - if: margin(score) > 1e-9
        say: Two subtrees tie for the lowest score.
    require:
      - stay != lapse
    symbols: {stay: "No", lapse: "Yes", wrong: E, young: E(young), old: E(old), root: E(root), errors: Errors, best: Leaves, rate: Error rate}
    question:
      - Each leaf of this classification tree shows its training counts of No and Yes.
      - tree:
          Young:
            Annual: "{stay[1]} No, {lapse[1]} Yes"
            Monthly: "{stay[2]} No, {lapse[2]} Yes"
          Old:
            Agent: "{stay[3]} No, {lapse[3]} Yes"
            Online: "{stay[4]} No, {lapse[4]} Yes"
      - >-
        The tree is pruned to minimize the number of training errors plus {alpha} for each leaf. Determine the
        pruned tree's number of leaves, and calculate its training error rate.
    steps:
      - name: wrong
        say: A leaf predicts its more common class, so its errors are its smaller count.
        hint: Count each subtree's errors. A merged leaf pools its counts, and then takes the majority.
        formula: min(stay, lapse)
      - name: young
        say: Merging the two young leaves pools their counts before the majority is taken.
        formula: min(stay[1] + stay[2], lapse[1] + lapse[2])
      - name: old
        say: Do the same for the two old leaves.
        formula: min(stay[3] + stay[4], lapse[3] + lapse[4])
      - name: root
        say: The root alone pools all four.
        formula: min(sum(stay), sum(lapse))
      - name: errors
        say: Total the errors of the whole tree, then with the young merged, the old merged, both merged, and the root alone.
        formula: "[sum(wrong), young + wrong[3] + wrong[4], wrong[1] + wrong[2] + old, young + old, root]"
        over: subtree
      - name: score
        say: Add the charge for each subtree's leaves, in the same order.
        formula: errors + alpha*leaves
        over: subtree
        mistakes:
          - formula: errors + 2*alpha*leaves
            say: That follows if each split is charged 2α. Removing a split turns two leaves into one, which saves only α.
      - name: best
        say: The lowest score is {min(score)}, with {best} {best|leaf|leaves}.
        ask: How many leaves has the pruned tree?
        formula: leaves[argmin(score)]
      - name: rate
        say: The error rate counts the errors alone, without the charge.
        formula: errors[argmin(score)]/sum(stay + lapse)
        mistakes:
          - formula: min(score)/sum(stay + lapse)
            say: You left the charge for the leaves in the count of errors.
          - formula: sum(wrong)/sum(stay + lapse)
            say: That is the error rate before pruning.
    answer:
      - {value: best, label: Leaves, range: [1, 4]}
      - {value: rate, label: Error rate, decimals: 3, range: [0, 0.5]}
    meaning: A split between two leaves that predict the same class saves no errors, so any α above 0 removes it.

  - id: early-stopping-against-pruning
    title: Compare stopping early with pruning
    difficulty: 3
    hidden:
      bar: 5*integer(6, 14)
      sides: shuffle([uniform(0.4, 0.9), choice([uniform(0.3, 0.9), uniform(1.2, 2)])])
    given:
      drop: >-
        whole(bar*concat(uniform(4, 7), sides, uniform(0.6, 2.4), shuffle([uniform(0.3, 0.9), uniform(1.1, 2.6)])))
        | the drop in RSS at splits 1 to 6 | at least 0
      alpha: bar | the threshold, which is also α | above 0
    valid:
      - if: len(drop) == 6
        say: Give the drop in RSS at each of six splits.
      - if: drop[1] > alpha
        say: The first split must lower the RSS by more than α.
      - if: all(drop != alpha) and left != 0 and right != 0
        say: No split or branch may exactly pay for its leaves.
    require:
      - gap > 0 and abs(left) > 2 and abs(right) > 2
    symbols: {drop: d, left: Net gain at 2, right: Net gain at 3, stopped: Drop for A, pruned: Drop for B, gap: Difference}
    question:
      - Each of the six splits of this regression tree shows how much it lowers the training RSS.
      - tree: >-
          tree_nodes([0, 1, 2, 3, 3, 2, 1, 7, 8, 8, 7, 11, 11], repeat('', 13),
          concat(paste('Split ', [1, 2, 4], ': ', drop[[1, 2, 4]]), repeat('Leaf', 3),
          paste('Split ', [3, 5], ': ', drop[[3, 5]]), 'Leaf', 'Leaf', paste('Split 6: ', drop[6]), 'Leaf', 'Leaf'))
      - items:
          - Tree A is grown from the top, but a node is split only if that lowers the RSS by more than {alpha}.
          - Tree B is the whole tree after cost-complexity pruning with α = {alpha}.
      - Calculate the training RSS of Tree A less that of Tree B.
    steps:
      - name: made
        say: Tree A stops at a weak split, and never sees what lies below it. It makes {len(made)|only split|splits} {join(made, ', ')}.
        hint: Stopping early judges each split alone. Pruning judges a split together with the best of what lies below it.
        formula: which(drop > alpha and drop[[1, 1, 1, 2, 3, 3]] > alpha)
      - name: stopped
        say: Add their drops in RSS.
        formula: sum(drop[made])
        mistakes:
          - formula: sum(drop[drop > alpha])
            say: You let Tree A make a strong split below a weak one. It stops before it gets there.
      - name: left
        say: Pruning works from the bottom. Each split costs α, and split 2 is credited with any net gain from split 4.
        formula: drop[2] - alpha + max(drop[4] - alpha, 0)
      - name: right
        say: Split 3 is credited in the same way with splits 5 and 6, each only if it pays for itself.
        formula: drop[3] - alpha + max(drop[5] - alpha, 0) + max(drop[6] - alpha, 0)
      - name: kept
        say: A branch stays if its net gain is positive. Tree B keeps {len(kept)|only split|splits} {join(kept, ', ')}.
        formula: which([alpha, left, right, min(left, drop[4] - alpha), min(right, drop[5] - alpha), min(right, drop[6] - alpha)] > 0)
      - name: pruned
        say: Add their drops in RSS.
        formula: sum(drop[kept])
        mistakes:
          - formula: sum(drop)
            say: You left Tree B whole. Pruning removes the splits that do not pay for their leaves.
      - name: gap
        say: Both trees start from the root's RSS, so the difference is that of their drops.
        formula: pruned - stopped
        mistakes:
          - formula: pruned - stopped - alpha*(len(kept) - len(made))
            say: That is the difference in cost-complexity scores. The RSS has no charge for leaves.
    answer: {value: gap, decimals: 0, range: [0, null]}
    meaning: Pruning keeps a weak split when the splits below it more than make up for it.

  - id: last-subtree-before-the-root
    title: The α at which pruning reaches the root
    difficulty: 2
    hidden:
      x: columns(uniform(0, 1, 120), uniform(0, 1, 120))
      bands: integer(2, 5)
      y: 6*mod(floor(bands*column(x, 1)), 2) + uniform(0, 3)*column(x, 2) + normal(0, 2, 120)
    given:
      rss: whole(100*tree_size_errors(x, y, 100, 4, 6).training) | the lowest RSS with 1, 2, 3, ... leaves | at least 0
    let:
      leaves: seq(2, len(rss))
      rest: last(rss, -1)
    valid:
      - if: len(rss) >= 3 and all(diff(rss) <= 0)
        say: Give three or more sums of squares that never rise.
      - if: margin(-tie) > 1e-9
        say: Two subtrees tie with the root at the same α.
    require:
      - margin(-tie) > 3
    symbols: {rest: RSS, saved: Saved, tie: Tie, best: Leaves}
    question:
      - The table gives the lowest training RSS among the subtrees of a regression tree with each number of leaves.
      - table: {Leaves: "seq(1, len(rss))", RSS: rss}
        across: true
      - >-
        In cost-complexity pruning, α rises from 0. Calculate the value beyond which the root alone is selected,
        and the number of leaves of the subtree that is selected just before that.
    steps:
      - name: saved
        say: The root must beat every other subtree, not just the next in size. Find how much RSS each saves over the root.
        hint: For each subtree, find the α at which it ties with the root.
        formula: rss[1] - rest
        over: leaves
      - name: tie
        say: A subtree ties with the root when α is its saving per extra leaf.
        formula: saved/(leaves - 1)
        over: leaves
        mistakes:
          - formula: saved/leaves
            say: The root is itself a leaf, so a subtree has |T| - 1 extra leaves.
          - formula: -diff(rss)
            say: You compared each subtree with the next smaller one. Pruning can skip sizes, so compare each with the root.
      - name: alpha
        say: The root wins only after α has passed all of these.
        formula: max(tie)
        mistakes:
          - formula: tie[1]
            say: At that α the root ties with two leaves, but a larger subtree still beats both.
      - name: best
        say: The last subtree to give way has {best} leaves.
        ask: How many leaves has the last subtree before the root?
        formula: leaves[argmax(tie)]
    answer:
      - {value: alpha, label: α, decimals: 1, range: [0, null]}
      - {value: best, label: Leaves, range: [2, len(rss)]}
    meaning: "{if(best > 2, 'The sizes between that subtree and the root are never selected, whatever α is.', 'Here the first split is the last to go, and it goes alone.')}"

  - id: statements-on-subtrees
    title: Judge statements on a table of subtrees
    difficulty: 2
    kind: calculation
    hidden:
      x: columns(uniform(0, 1, 120), uniform(0, 1, 120))
      y: 4*mod(floor(integer(2, 4)*column(x, 1)), 2) + uniform(3, 7)*column(x, 2) + normal(0, 2, 120)
    given:
      rss: whole(100*tree_size_errors(x, y, 100, 4, 6).training) | the lowest RSS with 1, 2, 3, ... leaves | at least 0
      alpha: 10*integer(3, 12) | the charge for a leaf, α | above 0
      claimed: integer(3, 5) | the number of leaves that a statement claims | whole, at least 1
      j: integer(2, 4) | the size that a statement says some α selects | whole, at least 2
    let:
      leaves: seq(1, len(rss))
      upper: min((first(rss, j - 1) - rss[j])/(j - seq(1, j - 1)))
      lower: max((rss[j] - last(rss, -j))/seq(1, len(rss) - j))
    valid:
      - if: len(rss) > j and len(rss) >= claimed and all(diff(rss) < 0)
        say: Give falling sums of squares, for more sizes than the statements name.
      - if: margin(score) > 1e-9 and margin(rss + 2*alpha*leaves) > 1e-9 and upper != lower and score[1] != score[2]
        say: Two subtrees tie in one of the comparisons.
    require:
      - abs(upper - lower) > 3
    question:
      - >-
        The table gives the lowest training RSS among the subtrees of a regression tree with each number of
        leaves. The tree is pruned by cost complexity, with α = {alpha}.
      - table: {Leaves: leaves, RSS: rss}
        across: true
    hint: Score each subtree by RSS + α|T|. Two subtrees tie when α is their gap in RSS per leaf.
    steps:
      - name: score
        say: Score each subtree by its RSS plus α for each leaf.
        formula: rss + alpha*leaves
        over: leaves
    subject: the pruning
    statements:
      - say: The pruned tree has at least {claimed} {claimed|leaf|leaves}.
        opposite: The pruned tree has fewer than {claimed} {claimed|leaf|leaves}.
        true_if: argmin(score) >= claimed
        why: The lowest score is {min(score)}, at |T| = {argmin(score)}.
      - say: Doubling α would give a smaller tree.
        opposite: Doubling α would give the same tree.
        true_if: argmin(rss + 2*alpha*leaves) < argmin(score)
        why: >-
          The best size is {argmin(score)} now. At α = {2*alpha} it is {argmin(rss + 2*alpha*leaves)}, with a score of
          {min(rss + 2*alpha*leaves)}.
      - say: Some value of α selects the subtree with {j} leaves.
        opposite: No value of α selects the subtree with {j} leaves.
        true_if: lower < upper
        why: It beats all the larger subtrees only if α is above {lower:1}, and all the smaller only if α is below {upper:1}.
      - say: At α = {alpha}, the subtree with one split scores better than the root alone.
        opposite: At α = {alpha}, the root alone scores better than the subtree with one split.
        true_if: score[2] < score[1]
        why: One split scores {score[2]}, and the root scores {score[1]}. The lower score is the better.
facts:
  - id: cost-complexity-charges-leaves
    core: true
    right: The penalty in a regression tree's cost-complexity criterion is α times the number of terminal nodes.
    wrong: The penalty in a regression tree's cost-complexity criterion is α times the number of predictors used.
    why: Each leaf is one more fitted mean, even if its split reuses a predictor.
  - id: cost-complexity-training-rss
    core: true
    right: The RSS in a regression tree's cost-complexity criterion is computed on the training observations.
    wrong: The RSS in a regression tree's cost-complexity criterion is computed on the held-out observations.
    why: The penalty is there because training RSS favors big trees. Held-out data come in later, to choose α.
  - id: cost-complexity-keep-split
    core: false
    right: Removing a split between two leaves improves the cost-complexity score whenever that split lowered the RSS by less than α.
    wrong: Removing a split between two leaves improves the cost-complexity score whenever that split lowered the RSS by less than 2α.
    why: Two leaves become one, so the charge falls by α, not 2α. That must outweigh the RSS given up.
  - id: cost-complexity-skips-sizes
    core: false
    right: As α rises in cost-complexity pruning, the best subtree sometimes loses several leaves in a single step.
    wrong: As α rises in cost-complexity pruning, the best subtree has to lose just one of its leaves in each step.
    why: The weakest link may be a node with a whole branch below it, and the branch then goes at once.
  - id: cost-complexity-break-even
    core: false
    right: When α is above the value at which two subtrees of different sizes tie on cost complexity, the smaller one scores better.
    wrong: When α is above the value at which two subtrees of different sizes tie on cost complexity, the larger one scores better.
    why: A subtree's score rises with α at a rate equal to its number of leaves, so the larger one's rises faster.
  - id: cost-complexity-is-minimized
    core: true
    right: For a given α, pruning keeps the subtree with the lowest RSS + α|T|.
    wrong: For a given α, pruning keeps the subtree with the lowest RSS - α|T|.
    why: The charge is added, so that a leaf must earn its place by lowering the RSS.
  - id: cost-complexity-alpha-nonnegative
    core: true
    right: The cost-complexity parameter α can be any number from 0 upward.
    wrong: The cost-complexity parameter α can be either positive or negative.
    why: α is a price in the units of the RSS, so it has no upper limit. A negative price would reward extra leaves.
  - id: cost-complexity-alpha-trade-off
    core: true
    right: The parameter α trades a subtree's size against its fit to the training data.
    wrong: The parameter α sets the fewest training observations that a leaf may hold.
    why: α multiplies the number of leaves in the criterion. The size of a leaf is a matter for the stopping rule.
    group: cost-complexity-break-even
  - id: cost-complexity-leaf-means
    core: true
    right: The cost-complexity criterion measures each training response from the mean of its own leaf.
    wrong: The cost-complexity criterion measures each training response from the mean of all the responses.
    why: A leaf predicts the mean of its training observations, and the RSS adds the squared misses of those predictions.
    group: cost-complexity-training-rss
  - id: cost-complexity-size-is-leaves
    core: true
    right: In the criterion RSS + α|T|, a tree with four splits has |T| = 5.
    wrong: In the criterion RSS + α|T|, a tree with four splits has |T| = 9.
    why: The size counts only the terminal nodes, and there is one more of those than there are splits.
    group: cost-complexity-charges-leaves
  - id: cost-complexity-for-classes
    core: true
    right: A classification tree can be pruned with its error rate in place of the RSS.
    wrong: A classification tree can be pruned by entropy, but not by its error rate.
    why: The Gini index, entropy or error rate can each be used. The error rate is preferred when accuracy is the goal.
    reading: ISL 8.1.2
