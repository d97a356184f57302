values:
  counts: "[30, 15, 5]"
  p: counts/sum(counts)
  error: 1 - max(p)
  gini: sum(p*(1 - p))
  entropy: -sum(xlny(p, p))
  other: "[0.6, 0.2, 0.2]"
  q: seq(0, 50)/50
  rest: 1 - gini - p[1]^2
pages:
  - title: How mixed is a node?
    teaches: [pure-node-meaning, impurity-from-training-shares, impurity-depends-on-shares]
    defines:
      - term: node purity
        also: [impurity, node impurity, pure node]
        means: How far one class dominates a node's training observations. A node is pure if they all belong to one class.
    body:
      - |
        A regression tree wants leaves whose responses are close together. A classification tree wants leaves whose observations are mostly of one
        class. Classes cannot be subtracted and squared, so we need another way to say how far a node is from that.

        A node is pure if its training observations all belong to one class. It is least pure when the classes are equally common. Here is a node of {sum(counts)} claims.
      - table: {Class: "['Settled', 'Denied', 'Litigated']", Count: counts, Proportion: p}
        across: true
      - |
        There are three measures of impurity, and for each of them lower is purer. All use only the class proportions, so doubling every count changes nothing.
        The predictors decide only which observations are in the node.

  - title: The classification error rate
    teaches: [node-error-rate-meaning, error-rate-largest-share]
    defines:
      - term: error rate of a node
        also: [node error rate]
        means: The share of a node's training observations that are outside its most common class.
    body:
      - |
        ISL numbers the nodes by m, and the classes by k, from 1 to K. It writes p with a hat, and with both subscripts, for the proportion of class k in node m.

        The node predicts its most common class, and is wrong about all the others. The share that it gets wrong is its classification error rate:
      - math: E = 1 - \max_k \hat{p}_{mk}
      - |
        Our node predicts Settled, so E = 1 - {p[1]} = {error}.

        This measure sees only the largest proportion. A node with proportions {other} has the same error rate, though its other claims are more evenly mixed.

  - title: The Gini index
    teaches: [gini-of-node, gini-sums-all-classes, gini-measures-class-variance, gini-small-means-pure]
    defines:
      - term: Gini index
        also: [Gini, Gini impurity, Gini indices]
        means: A measure of a node's impurity that adds p(1 - p) over the proportions p of all the classes.
    body:
      - |
        Pick an observation from the node at random, and score 1 if it is of class k and 0 if not. That is a Bernoulli variable, with variance p(1 - p). The
        Gini index adds those, and so is the total of the variances across the classes:
      - math: G = \sum_{k=1}^{K} \hat{p}_{mk} (1 - \hat{p}_{mk}) = 1 - \sum_{k=1}^{K} \hat{p}_{mk}^2
      - |
        The second form holds because the proportions add to 1, and it is quicker. For our node, G = 1 - {p[1]}² - {p[2]}² - {p[3]}² = {gini:2}.

        A term p(1 - p) is small only when p is near 0 or 1. So an index near 0 means that one class dominates.

        With two classes, the two terms are equal, and G = 2p(1 - p).

  - title: Entropy
    teaches: [entropy-of-node, entropy-sign, entropy-small-when-pure, impurity-three-measures, leaf-entropy-from-rows]
    defines:
      - term: entropy
        also: [cross-entropy, entropies]
        means: A measure of a node's impurity that adds -p ln p over the proportions p of all the classes.
    body:
      - |
        Think of -ln p as your surprise at drawing a class whose proportion is p. It is 0 for a certainty, and large for a rarity. The entropy, or
        cross-entropy, is the average surprise:
      - math: D = -\sum_{k=1}^{K} \hat{p}_{mk} \ln \hat{p}_{mk}
      - |
        For our node, the three terms are {-xlny(p, p):4}, so D = {entropy:3}. A class that is absent adds 0.

        No ln p is positive, so the minus sign makes every term zero or more. The entropy is 0 for a pure node and positive otherwise. Like the Gini
        index, it is near 0 when all the proportions are near 0 or 1.

        If you are given rows and a tree, first find the rows that reach the node. Count each class among them, and divide by the number of those rows.
        To merge two nodes, add their counts class by class before you find the proportions.

  - title: The three together
    teaches: [gini-two-class-maximum, entropy-can-exceed-one, gini-at-least-error, impurity-node-statements]
    body:
      - plot:
          - {x: q, y: "-xlny(q, q) - xlny(1 - q, 1 - q)", style: line, label: Entropy}
          - {x: q, y: 2*q*(1 - q), style: line, label: Gini index}
          - {x: q, y: "min(q, 1 - q)", style: line, label: Error rate}
        x_label: Proportion of one of two classes
        y_label: Impurity
        caption: All are 0 at the ends, and peak at an even mix. Always E ≤ G ≤ D.
      - |
        With K equally common classes, E and G reach 1 - 1/K, and D reaches ln K. For two classes that is 0.5 and {ln(2):3}, and for three it is
        {2/3:3} and {ln(3):3}.

  - example: impurity-three-measures

  - title: Working back to the proportions
    teaches: [entropy-from-gini, entropy-from-error-and-gini]
    body:
      - |
        To get from one measure to another, recover the proportions. With two classes, solve the quadratic 2p(1 - p) = G. Its two roots are the two proportions:
      - math: p = \frac{1 \pm \sqrt{1 - 2G}}{2}
      - |
        With three classes you need both E and G. Suppose that we knew only E = {error} and G = {gini:2} for our node.

        - The largest proportion is 1 - E = {p[1]}.
        - All three squares add to 1 - G, so the other two add to {1 - gini:2} - {p[1]}² = {rest:2}.
        - Those two proportions add to E. Solving p² + ({error} - p)² = {rest:2} gives {p[2]} and {p[3]}.

        The entropy then follows as before.

  - turn: entropy-from-gini

  - title: Traps
    body:
      - trap: With two classes, the Gini index is p(1 - p).
        tempts: that is the variance of one Bernoulli variable.
        truth: Both classes have a term, so it is twice that. The entropy also needs both terms.
      - trap: The log in the entropy is to base 2, or is the calculator's log key.
        tempts: ISL writes only "log", and some software uses base 2.
        truth: Use natural logarithms unless the question says otherwise, as the SOA's sample solution does.

  - check: gini-small-means-pure
  - check: gini-of-node
