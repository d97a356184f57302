reading: ISL 8.1.2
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
    hidden:
      classes: choice([2, 3, 3])
      size: integer(30, 75)
      most: ceil(size*uniform(1/classes + 0.21, if(classes == 2, 0.9, 0.76)))
      least: if(classes == 2, 0, integer(3, (size - most)/2))
    given:
      counts: whole(shuffle(first([most, size - most - least, least], classes)))
    let:
      kind: first(['Low', 'High', 'Severe', 'Other'], len(counts))
    valid:
      - if: 2 <= len(counts) <= 4 and all(counts >= 0) and sum(counts) > 0
        say: Give counts for 2 to 4 classes, none negative and not all zero.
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
        say: Find each class's share.
        formula: counts/n
        over: kind
      - name: gini
        say: Add p(1 - p) over all the classes.
        sheet: The Gini index of a node with class shares p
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
    hidden:
      classes: choice([2, 3, 3])
      size: integer(30, 75)
      most: ceil(size*uniform(1/classes + 0.21, if(classes == 2, 0.9, 0.76)))
      least: if(classes == 2, 0, integer(3, (size - most)/2))
    given:
      counts: whole(shuffle(first([most, size - most - least, least], classes)))
    let:
      kind: first(['Low', 'High', 'Severe', 'Other'], len(counts))
    valid:
      - if: 2 <= len(counts) <= 4 and all(counts >= 0) and sum(counts) > 0
        say: Give counts for 2 to 4 classes, none negative and not all zero.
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
        say: Find each class's share.
        formula: counts/n
        over: kind
      - name: entropy
        say: Add -p ln p over all the classes.
        sheet: The entropy of a node with class shares p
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
    difficulty: 2
    given:
      n: decimal(40, 200, -1)
      low: whole(n*uniform(0.1, 0.45))
      medium: whole(n*uniform(0.1, 0.42))
    valid:
      - if: low >= 0 and medium >= 0 and n > 0 and low + medium <= n
        say: The counts cannot be negative, or add up to more than the node holds.
    question: >-
      A node holds {n} {units}. Of these, {low} {low|is|are} rated low risk, {medium} medium risk, and the
      rest high risk. Calculate the node's classification error rate, Gini index and entropy, using
      natural logarithms.
    steps:
      - name: p
        say: Find the shares of all three classes.
        formula: "[low, medium, n - low - medium]/n"
        over: "['low', 'medium', 'high']"
      - name: error
        say: The node predicts its most common class, and the rest are errors.
        sheet: The classification error rate of a node with class shares p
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
        say: The entropy adds -p ln p.
        formula: -sum(xlny(p, p))
        mistakes:
          - formula: -sum(xlny(p, p))/ln(2)
            say: You used logarithms to base 2, as scikit-learn does. The question asks for natural logarithms.
          - formula: -sum(xlny(p, p))/ln(10)
            say: You used the log key, which is to base 10. Use ln.
    answer:
      - {value: error, label: Error rate, decimals: 3, range: [0, 1]}
      - {value: gini, label: Gini, decimals: 3, range: [0, 1]}
      - {value: entropy, label: Entropy, decimals: 3, range: [0, null]}
    meaning: As a check, the error rate never exceeds the Gini index, which never exceeds the entropy.

  - id: entropy-from-gini
    difficulty: 2
    hidden:
      share: decimal(0.06, 0.38, 2)
    given:
      gini: round(2*share*(1 - share), 4)
    valid:
      - if: 0 < gini <= 0.5
        say: A node with both of two classes has a Gini index above 0 and at most 0.5.
    question: >-
      A node of a tree for a response with two classes has a Gini index of {gini}. Calculate its
      entropy, using natural logarithms.
    steps:
      - name: p
        say: Solve 2p(1 - p) = G for the share of the smaller class.
        formula: (1 - sqrt(1 - 2*gini))/2
        mistakes:
          - formula: (1 - sqrt(1 - 4*gini))/2
            say: You solved p(1 - p) = G. Both classes contribute, so G = 2p(1 - p).
          - formula: gini
            say: You used the Gini index as a class's share. Solve 2p(1 - p) = G first.
      - name: entropy
        say: Add -p ln p over both classes.
        formula: -p*ln(p) - (1 - p)*ln(1 - p)
        mistakes:
          - formula: (-p*ln(p) - (1 - p)*ln(1 - p))/ln(2)
            say: You used logarithms to base 2, as scikit-learn does. The question asks for natural logarithms.
          - formula: -p*ln(p)
            say: That is the term for the smaller class. Add the larger class's term.
    answer: {value: entropy, decimals: 3, range: [0, 1]}
    meaning: The other root, {1 - p:2}, is the larger class's share, and gives the same entropy.
facts:
  - id: gini-small-means-pure
    right: A node whose Gini index is near 0 is dominated by one of the classes.
    wrong: A node whose Gini index is near 0 is shared evenly among the classes.
    why: Each term p(1 - p) is small only when p is near 0 or 1. An even spread gives the largest value.
    group: impurity-direction
  - id: gini-two-class-maximum
    right: For a response with two classes, the largest value that a node's Gini index can take is 0.5.
    wrong: For a response with two classes, the largest value that a node's Gini index can take is 0.25.
    why: Both classes contribute p(1 - p), so the index is 2p(1 - p), which peaks at p = 0.5.
    group: impurity-peak
  - id: entropy-can-exceed-one
    right: For a response with three classes, a node's entropy (in natural logs) can exceed 1.
    wrong: For a response with three classes, a node's Gini index (over all classes) can exceed 1.
    why: With K equally common classes, the entropy is ln K, or 1.099 for three. The Gini index is 1 - 1/K.
  - id: error-rate-largest-share
    right: With three classes, two nodes with the same largest class share must have the same error rate.
    wrong: With three classes, two nodes with the same largest class share must have the same Gini index.
    why: The error rate is 1 less the largest share. The Gini index also depends on how the rest is divided.
  - id: impurity-depends-on-shares
    right: Doubling the count of every class in an impure node leaves the node's entropy unchanged.
    wrong: Doubling the count of every class in an impure node doubles the node's entropy as well.
    why: Entropy, like the Gini index and the error rate, depends only on the shares of the classes.
  - id: gini-at-least-error
    right: A node's Gini index is never smaller than its classification error rate.
    wrong: A node's Gini index is never larger than its classification error rate.
    why: The squared shares add up to at most the largest share, so 1 - Σp² is at least 1 - max p.
  - id: entropy-sign
    right: The entropy of a node is zero if the node is pure, and positive otherwise.
    wrong: The entropy of a node is zero if the node is pure, and negative otherwise.
    why: Each ln p is at most 0, and the minus sign in front makes every term zero or positive.
    group: impurity-direction
