reading: ISL 8.1.2
subject: measures of node impurity
lesson: |
  A node is pure when all its observations belong to one class. Three measures say how far it is
  from that, each from the shares p of the classes in the node.

  - The classification error rate is the share outside the most common class.
  - The Gini index adds p(1 - p) over all the classes. With two classes it is 2p(1 - p).
  - The entropy, or cross-entropy, adds -p ln p over all the classes, with 0 ln 0 taken as 0.

  All three are 0 for a pure node and largest when the classes are equally common. With two
  classes, the largest values are 0.5, 0.5 and ln 2 = 0.693. Smaller is purer.

  The usual traps are leaving out a class, which halves a two-class Gini index, and the base of the
  logarithm. Use natural logs on the exam, unless told otherwise. Some software uses base 2.
symbols: {gini: G, entropy: D, error: E, counts: count}
templates:
  - id: gini-of-node
    title: A node's Gini index
    hidden:
      classes: choice([2, 3, 3])
      size: integer(30, 75)
      most: ceil(size*uniform(1/classes + 0.21, if(classes == 2, 0.9, 0.76)))
      least: if(classes == 2, 0, integer(3, (size - most)/2))
    given:
      counts: >-
        whole(shuffle(first([most, size - most - least, least], classes)))
        | the number of observations in each class | whole, at least 0
    let:
      kind: if(len(counts) <= 4, first(['Low', 'High', 'Severe', 'Other'], min(4, len(counts))), paste(seq(1, len(counts))))
    valid:
      - if: len(counts) >= 2 and sum(counts) > 0
        say: Give counts for at least two classes, not all zero.
    require:
      - max(p) > 1/len(counts) + 0.2
    question:
      - A node of a classification tree holds these training observations.
      - table: {Class: kind, Count: counts}
        across: true
      - Calculate its Gini index.
    steps:
      - name: n
        say: Count the observations in the node.
        hint: Turn the counts into shares first.
        formula: sum(counts)
      - name: p
        say: Impurity depends only on the mix, so find each class's share.
        formula: counts/n
        over: kind
      - name: gini
        say: Add p(1 - p) over all the classes.
        sheet: The Gini index of node m, from the share p of each class k
        notation: G = \sum_{k=1}^{K} \hat{p}_{mk} (1 - \hat{p}_{mk})
        formula: sum(p*(1 - p))
        also:
          - 1 - sum(p^2)
        mistakes:
          - formula: max(p)*(1 - max(p))
            say: That is the term for one class. Add the terms of all the classes.
          - formula: sum(p^2)
            say: That is the sum of the squared shares. Subtract it from 1.
          - formula: 1 - max(p)
            say: That is the classification error rate.
          - formula: -sum(xlny(p, p))
            say: That is the entropy.
    answer: {value: gini, decimals: 4, range: [0, 1 - 1/len(counts)]}
    meaning: With {len(counts)} classes the index runs from 0, for a pure node, up to {1 - 1/len(counts):3}.

  - id: entropy-of-node
    title: A node's entropy
    hidden:
      classes: choice([2, 3, 3])
      size: integer(30, 75)
      most: ceil(size*uniform(1/classes + 0.21, if(classes == 2, 0.9, 0.76)))
      least: if(classes == 2, 0, integer(3, (size - most)/2))
    given:
      counts: >-
        whole(shuffle(first([most, size - most - least, least], classes)))
        | the number of observations in each class | whole, at least 0
    let:
      kind: if(len(counts) <= 4, first(['Low', 'High', 'Severe', 'Other'], min(4, len(counts))), paste(seq(1, len(counts))))
    valid:
      - if: len(counts) >= 2 and sum(counts) > 0
        say: Give counts for at least two classes, not all zero.
    require:
      - max(p) > 1/len(counts) + 0.2
    question:
      - A node of a classification tree holds these training observations.
      - table: {Class: kind, Count: counts}
        across: true
      - Calculate its entropy, using natural logarithms.
    steps:
      - name: n
        say: Count the observations in the node.
        hint: Turn the counts into shares first.
        formula: sum(counts)
      - name: p
        say: Impurity depends only on the mix, so find each class's share.
        formula: counts/n
        over: kind
      - name: entropy
        say: Add -p ln p over all the classes.
        sheet: The entropy of node m, from the share p of each class k
        notation: D = -\sum_{k=1}^{K} \hat{p}_{mk} \ln \hat{p}_{mk}
        formula: -sum(xlny(p, p))
        mistakes:
          - formula: -sum(xlny(p, p))/ln(2)
            say: You used logarithms to base 2, as scikit-learn does. The question asks for natural logarithms.
          - formula: -sum(xlny(p, p))/ln(10)
            say: You used the log key, which is to base 10. Use ln.
          - formula: -xlny(max(p), max(p))
            say: That is the term for one class. Add the terms of all the classes.
          - formula: sum(p*(1 - p))
            say: That is the Gini index.
    answer: {value: entropy, decimals: 4, range: [0, null]}
    meaning: With {len(counts)} classes the entropy runs from 0, for a pure node, up to {ln(len(counts)):3}.

  - id: impurity-three-measures
    title: A node's error rate, Gini index and entropy
    difficulty: 2
    given:
      n: decimal(40, 200, -1) | the node's size | whole, at least 1
      low: whole(n*uniform(0.08, 0.4)) | the number of low risks | whole, at least 0
      medium: whole(n*uniform(0.08, 0.3)) | the number of medium risks | whole, at least 0
    valid:
      - if: low + medium <= n
        say: The counts cannot add up to more than the node holds.
    question: >-
      A node holds {n} {units}. Of these, {low} {low|is|are} rated low risk, {medium} medium risk, and the
      rest high risk. Calculate the node's classification error rate, Gini index and entropy.
    steps:
      - name: p
        say: All three measures are built from the shares of the classes.
        hint: Find all three shares first. The exam's entropy uses natural logarithms.
        formula: "[low, medium, n - low - medium]/n"
        over: "['low', 'medium', 'high']"
      - name: error
        say: The node predicts its most common class, and the rest are errors.
        sheet: The classification error rate of node m, from the share p of each class k
        notation: E = 1 - \max_k \hat{p}_{mk}
        formula: 1 - max(p)
        mistakes:
          - formula: min(p)
            say: The errors are all the observations outside the most common class, not only the rarest class.
          - formula: max(p)
            say: That is the share classified correctly, not the error rate.
      - name: gini
        say: The Gini index is 1 less the squared shares.
        formula: 1 - sum(p^2)
        mistakes:
          - formula: sum(p^2)
            say: For the Gini index, subtract the sum of the squared shares from 1.
      - name: entropy
        say: The entropy adds -p ln p, with natural logarithms.
        formula: -sum(xlny(p, p))
        mistakes:
          - formula: -sum(xlny(p, p))/ln(2)
            say: You used logarithms to base 2, as scikit-learn does. The exam uses natural logarithms.
          - formula: -sum(xlny(p, p))/ln(10)
            say: You used the log key, which is to base 10. Use ln.
    answer:
      - {value: error, label: Error rate, decimals: 3, range: [0, gini]}
      - {value: gini, label: Gini, decimals: 3, range: [error, 2/3]}
      - {value: entropy, label: Entropy, decimals: 3, range: [gini, ln(3)]}
    meaning: As a check, the error rate never exceeds the Gini index, which never exceeds the entropy.

  - id: entropy-from-gini
    title: The entropy of a two-class node from its Gini index
    difficulty: 2
    hidden:
      share: decimal(0.06, 0.38, 2)
    given:
      gini: round(2*share*(1 - share), 4) | the Gini index | above 0, at most 0.5
    question: >-
      A node of a tree for a response with two classes has a Gini index of {gini}. Calculate its entropy.
    steps:
      - name: p
        say: Entropy needs the class shares. Solve 2p(1 - p) = G for the share of the smaller class.
        hint: With two classes, G = 2p(1 - p) fixes the shares. The exam's entropy uses natural logarithms.
        formula: (1 - sqrt(1 - 2*gini))/2
        mistakes:
          - formula: (1 - sqrt(1 - 4*gini))/2
            say: You solved p(1 - p) = G. Both classes contribute, so G = 2p(1 - p).
          - formula: gini
            say: You used the Gini index as a class's share. Solve 2p(1 - p) = G first.
      - name: entropy
        say: Add -p ln p over both classes, with natural logarithms.
        formula: -p*ln(p) - (1 - p)*ln(1 - p)
        mistakes:
          - formula: (-p*ln(p) - (1 - p)*ln(1 - p))/ln(2)
            say: You used logarithms to base 2, as scikit-learn does. The exam uses natural logarithms.
          - formula: -p*ln(p)
            say: That is the term for the smaller class. Add the larger class's term.
    answer: {value: entropy, decimals: 3, range: [0, 1]}
    meaning: >-
      The other {if(p == 0.5, 'class has the same share', 'root')}, {1 - p:2}, {if(p == 0.5, 'so the node is as impure as two classes allow.',
      'is the share of the larger class, and gives the same entropy.')}

  - id: entropy-from-error-and-gini
    title: The entropy of a three-class node from its error rate and Gini index
    difficulty: 3
    hidden:
      top: decimal(0.48, 0.7, 2)
      least: round((1 - top)*uniform(0.14, 0.33), 2)
    given:
      error: round(1 - top, 2) | the classification error rate | above 0, below 1
      gini: round(1 - top^2 - least^2 - (1 - top - least)^2, 4) | the Gini index | above 0, below 1
      n: decimal(100, 500, -2) | the node's size, which is not needed | whole, at least 3
    valid:
      - if: error^2/2 <= 1 - gini - (1 - error)^2 + 1e-12 and 1 - gini - (1 - error)^2 < error^2
        say: No node with all three classes has that error rate and that Gini index.
      - if: p2 <= p1 + 1e-9
        say: With that Gini index, another class would be the most common, and the error rate would be lower.
    symbols: {p1: p₁, p2: p₂, p3: p₃, rest: Q}
    question:
      - "You are given the following about a node of a classification tree:"
      - items:
          - It holds {n} claims, each of which is settled, denied or litigated.
          - Its classification error rate is {error}.
          - Its Gini index is {gini}.
      - Calculate the node's entropy.
    steps:
      - name: p1
        say: The error rate is the share outside the most common class, so it gives the largest share.
        hint: Recover the three shares. You know the largest, and the sum and the sum of squares of the other two. Use natural logarithms.
        formula: 1 - error
      - name: rest
        say: The Gini index is 1 less all the squared shares. That gives Q, the sum of the other two squares.
        formula: 1 - gini - p1^2
      - name: p2
        say: Those two shares add up to E. Solve p² + (E - p)² = Q for the larger.
        formula: (error + sqrt(abs(2*rest - error^2)))/2
        mistakes:
          - formula: error/2
            say: You divided the errors equally between the other two classes. The Gini index says how they are divided.
      - name: p3
        say: The third class has what is left.
        formula: error - p2
      - name: entropy
        say: Add -p ln p over all three classes, with natural logarithms.
        formula: -p1*ln(p1) - p2*ln(p2) - p3*ln(p3)
        mistakes:
          - formula: -p1*ln(p1) - error*ln(error)
            say: You treated the errors as one class. There are three classes.
          - formula: -p1*ln(p1) - p2*ln(p2)
            say: You left out the rarest class.
          - formula: (-p1*ln(p1) - p2*ln(p2) - p3*ln(p3))/ln(2)
            say: You used logarithms to base 2. The exam uses natural logarithms.
    answer: {value: entropy, decimals: 3, range: [gini, ln(3)]}
    meaning: The node's size plays no part, since all three measures depend only on the shares.

  - id: leaf-entropy-from-rows
    title: Find a leaf's rows, then its entropy
    difficulty: 2
    given:
      tree: random_tree(3, [[3, 4, 7], [3, 4, 7]]) | the tree's splits
      x1: integer(1, 9, 14) | the training values of X1
      x2: integer(1, 9, 14) | the training values of X2
      y: integer(1, 3, 14) | the training classes | whole, 1 to 3
      new: integer(1, 9, 2) | the new observation's X1 and X2
      true_right: integer(0, 1) | 1 if a true condition leads right, or 0 | whole, 0 to 1
    let:
      names: "['X1', 'X2']"
      x: columns(x1, x2)
      kind: "['A', 'B', 'C']"
      leaves: tree_leaf(tree, x)
      own: leaves == tree_leaf(tree, new)
      side: (column(x, tree.variable[1]) < tree.cut[1]) == (new[tree.variable[1]] < tree.cut[1])
    valid:
      - if: len(y) == len(x1) and len(x2) == len(x1)
        say: Give both predictors and a class for each row.
      - if: len(new) == 2
        say: Give two predictor values for the new observation.
      - if: any(own)
        say: No training row is in the new observation's leaf.
    require:
      - len(unique(leaves)) == 3 and sum(own) >= 5 and max(p) < 1
    question:
      - >-
        A classification tree with these splits is fitted to the training data below. Where the condition
        at a node is true, take the {if(true_right == 1, 'right', 'left')} branch.
      - tree: tree_conditions(tree, names, paste('R', seq(1, 3)), true_right)
      - table: {X1: x1, X2: x2, Class: "kind[y]"}
        across: true
      - Calculate the entropy of the leaf that contains the point X1 = {new[1]}, X2 = {new[2]}.
    steps:
      - name: counts
        say: >-
          The point has {tree_route(tree, names, new)}, so it is in R{tree_leaf(tree, new)}. Count the
          training rows of each class that meet the same conditions.
        hint: Find the point's leaf, then the class shares of its training rows. Use natural logarithms.
        formula: group_sums(1, y[own], seq(1, 3))
        over: kind
        show:
          - table: {X1: "x1[own]", X2: "x2[own]", Class: "kind[y[own]]"}
            across: true
        mistakes:
          - formula: group_sums(1, y[side], seq(1, 3))
            say: You stopped after the first split. A row must meet every condition on the route.
      - name: p
        say: Divide by the rows in the leaf.
        formula: counts/sum(counts)
        over: kind
        mistakes:
          - formula: counts/len(y)
            say: You divided by all the rows. The shares are within the leaf.
      - name: entropy
        say: Add -p ln p over the classes, with natural logarithms. An absent class adds 0.
        formula: -sum(xlny(p, p))
        mistakes:
          - formula: sum(p*(1 - p))
            say: That is the Gini index.
          - formula: -sum(xlny(p, p))/ln(10)
            say: You used the log key, which is to base 10. Use ln.
    answer: {value: entropy, decimals: 3, range: [0, ln(3)]}
    meaning: With three classes the entropy runs from 0, for a pure leaf, up to {ln(3):3}.

  - id: impurity-node-statements
    title: Statements about the impurity of two nodes
    difficulty: 2
    hidden:
      top: integer(10, 14)
      second: integer(ceil((20 - top)/2), 19 - top)
      other_top: top + choice([-1, 0, 0, 1])
      other_second: integer(ceil((20 - other_top)/2), min(other_top - 1, 20 - other_top))
    given:
      one: integer(1, 4)*shuffle([top, second, 20 - top - second]) | the class counts of node 1 | whole, at least 0
      two: >-
        integer(1, 4)*shuffle([other_top, other_second, 20 - other_top - other_second])
        | the class counts of node 2 | whole, at least 0
    let:
      p: one/sum(one)
      q: two/sum(two)
      pooled: (one + two)/sum(one + two)
    valid:
      - if: len(one) == len(two) and len(one) >= 2
        say: Give both nodes a count for each of at least two classes.
      - if: sum(one) > 0 and sum(two) > 0
        say: Each node must hold an observation.
    require:
      - abs(gini[1] - gini[2]) > 0.01 and abs(entropy[2] - ln(2)) > 0.02 and abs(entropy[1] - entropy[2]) > 0.02
      - abs(1 - sum(pooled^2) - max(gini)) > 0.01
    subject: these nodes
    question:
      - Two nodes of a classification tree hold these numbers of training observations.
      - table: {Class: "seq(1, len(one))", Node 1: one, Node 2: two}
        across: true
    hint: Turn each node's counts into shares. The exam's entropy uses natural logarithms.
    steps:
      - name: error
        say: Node 1 has shares {p:3}, and node 2 has {q:3}. The error rate is 1 less the largest share.
        formula: "[1 - max(p), 1 - max(q)]"
      - name: gini
        say: The Gini index is 1 less the squared shares.
        formula: "[1 - sum(p^2), 1 - sum(q^2)]"
      - name: entropy
        say: The entropy adds -p ln p.
        formula: "[-sum(xlny(p, p)), -sum(xlny(q, q))]"
    statements:
      - say: The two nodes have the same classification error rate.
        opposite: The two nodes have different classification error rates.
        true_if: abs(error[1] - error[2]) < 1e-9
        why: The error rates are {error[1]:3} and {error[2]:3}.
      - say: By the Gini index, node 1 is purer than node 2.
        true_if: gini[1] < gini[2] - 1e-12
        why: Lower is purer, and the indices are {gini[1]:3} and {gini[2]:3}.
        group: order
      - say: By entropy, node 2 is purer than node 1.
        true_if: entropy[2] < entropy[1] - 1e-12
        why: Lower is purer, and the entropies are {entropy[1]:3} and {entropy[2]:3}.
        group: order
      - say: Node 2 has a higher entropy than any node with only two classes can have.
        opposite: A node with only two classes could have as high an entropy as node 2.
        true_if: entropy[2] > ln(2) + 1e-12
        why: With two classes the entropy is at most ln 2 = 0.693, and node 2 has {entropy[2]:3}.
      - say: Merged into one node, their observations would have a higher Gini index than either node has.
        opposite: Merged into one node, their observations would have a Gini index no higher than the larger of the two.
        true_if: 1 - sum(pooled^2) > max(gini) + 1e-12
        why: The merged shares are {pooled:3}, with a Gini index of {1 - sum(pooled^2):3}.
facts:
  - id: gini-small-means-pure
    core: true
    right: A node whose Gini index is near 0 is dominated by one of the classes.
    wrong: A node whose Gini index is near 0 is shared evenly among the classes.
    why: Each term p(1 - p) is small only when p is near 0 or 1. An even spread gives the largest value.
    group: impurity-direction
  - id: gini-two-class-maximum
    core: false
    right: For a response with two classes, the largest value that a node's Gini index can take is 0.5.
    wrong: For a response with two classes, the largest value that a node's Gini index can take is 0.25.
    why: Both classes contribute p(1 - p), so the index is 2p(1 - p), which peaks at p = 0.5.
    group: impurity-peak
  - id: entropy-can-exceed-one
    core: false
    right: For a response with three classes, a node's entropy (in natural logs) can exceed 1.
    wrong: For a response with three classes, a node's entropy (in natural logs) is at most 1.
    why: With K equally common classes, the entropy is ln K, which is 1.099 for three.
  - id: error-rate-largest-share
    core: false
    right: With three classes, two nodes with the same largest class share must have the same error rate.
    wrong: With three classes, two nodes with the same largest class share must have the same Gini index.
    why: The error rate is 1 less the largest share. The Gini index also depends on how the rest is divided.
    group: node-error-rate
  - id: impurity-depends-on-shares
    core: false
    right: Doubling the count of every class in an impure node leaves the node's entropy unchanged.
    wrong: Doubling the count of every class in an impure node doubles the node's entropy as well.
    why: Entropy, like the Gini index and the error rate, depends only on the shares of the classes.
  - id: gini-at-least-error
    core: false
    right: A node's Gini index is never smaller than its classification error rate.
    wrong: A node's Gini index is never larger than its classification error rate.
    why: The squared shares add up to at most the largest share, so 1 - Σp² is at least 1 - max p.
  - id: entropy-sign
    core: true
    right: The entropy of a node is zero if the node is pure, and positive otherwise.
    wrong: The entropy of a node is zero if the node is pure, and negative otherwise.
    why: Each ln p is at most 0, and the minus sign in front makes every term zero or positive.
    group: entropy-sign
  - id: node-error-rate-meaning
    core: true
    right: A node's classification error rate is the share outside its most common class.
    wrong: A node's classification error rate is the share inside its least common class.
    why: The node predicts its most common class, so every other class counts as an error. With three classes that is more than the rarest.
    group: node-error-rate
  - id: gini-sums-all-classes
    core: true
    right: The Gini index adds p(1 - p) over all the class proportions p.
    wrong: The Gini index is p(1 - p) for the largest class proportion p.
    why: Every class contributes a term, so with two classes the index is 2p(1 - p).
    group: gini-form
  - id: gini-measures-class-variance
    core: true
    right: The Gini index measures the total variance across a node's classes.
    wrong: The Gini index measures the total variance of a node's predictors.
    why: A 0/1 indicator of a class with share p has variance p(1 - p), and the index adds those.
    group: gini-form
  - id: entropy-small-when-pure
    core: true
    right: Entropy is near zero when a node's class proportions are all near 0 or 1.
    wrong: Entropy is near zero when a node's class proportions are all nearly equal.
    why: The term -p ln p is small only for p near 0 or 1. Equal shares give the largest entropy.
    group: impurity-direction
  - id: pure-node-meaning
    core: true
    right: A node is pure when its training observations all belong to one class.
    wrong: A node is pure when its training observations divide evenly among classes.
    why: Purity is about how far one class dominates. An even mix is the least pure that a node can be.
  - id: impurity-from-training-shares
    core: true
    right: A node's impurity is computed from the class proportions of its training observations.
    wrong: A node's impurity is computed from the spread of the predictors of its training observations.
    why: The predictors decide only which observations are in the node. The error rate, Gini index and entropy use their classes.
