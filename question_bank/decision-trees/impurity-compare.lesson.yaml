values:
  share: "[0.2, 0, 0.4]"
  g: 2*share*(1 - share)
  d: -xlny(share, share) - xlny(1 - share, 1 - share)
  q: seq(0, 50)/100
  a: "[20, 36]"
  b: "[0, 14]"
  errors: min(a, b) + min(50 - a, 50 - b)
  gini: 2/100*(a*b/(a + b) + (50 - a)*(50 - b)/(100 - a - b))
require:
  - errors[2] < errors[1] and gini[1] < gini[2]
mentions: [pruning, RSS]
pages:
  - title: A split that changes no prediction
    teaches: [sibling-leaves-same-class, same-class-split-reason, same-class-split-probabilities, purity-and-certainty]
    body:
      - A node holds 100 claims, of which 20 are fraudulent. The software splits it like this.
      - tree:
          Witness: 0 fraud, 50 honest
          No witness: 20 fraud, 30 honest
        caption: Both leaves predict that a claim is honest.
      - |
        Why split, if the prediction is the same on both sides? Because the split increases node purity. Before it, every claim had an estimated
        {100*share[1]}% chance of fraud. Now half of them have {100*share[2]}%, and half have {100*share[3]}%. An investigator would want to know which half.

        Of two leaves that predict the same one of two classes, the one with the lower Gini index or entropy gives that class the higher probability. Removing this split would change no
        claim's predicted class, but it would blur those probabilities.

  - title: The error rate does not notice
    teaches: [split-effect-on-measures, same-class-split-error, gini-more-sensitive-to-purity, split-measure-statements]
    body:
      - Score that split by each measure, weighting the two leaves by size.
      - rows:
          - ["", Before, After]
          - [Error rate, "{share[1]:3}", "{mean(share[[2, 3]]):3}"]
          - [Gini index, "{g[1]:3}", "{mean(g[[2, 3]]):3}"]
          - [Entropy, "{d[1]:3}", "{mean(d[[2, 3]]):3}"]
      - |
        The same 20 claims are misclassified before and after, so the error rate stays put. The Gini index and entropy are more sensitive to purity, and
        both fall. With two classes, you can tell what any split does without computing them.

        - If the two nodes have the same class proportions, none of the three changes.
        - If the proportions differ but the majority class is the same, only the Gini index and entropy fall.
        - If the nodes have opposite majorities, all three fall.

  - title: Why the Gini index does notice
    body:
      - plot:
          - {x: q, y: 2*q*(1 - q), style: line, label: Gini index}
          - {x: "share[[2, 3]]", y: "g[[2, 3]]", style: line, label: Chord}
        x_label: Proportion of fraud
        y_label: Gini index
        caption: The chord joins the Gini indices of our two leaves, at 0 and {share[3]}.
      - |
        A split's score lies on the chord, at the parent's proportion of {share[1]}. The Gini curve arches above its chords, as entropy does, so the split scores below the
        parent. A graph of the error rate is straight until the majority changes, so it shows no gain.

  - title: Growing and pruning
    teaches:
      [grow-with-gini-or-entropy, rare-class-error-rate-stalls, prune-with-error-rate, prune-any-measure,
      impurity-needs-class-response]
    body: |
      To grow a tree, use the Gini index or entropy. The error rate is too blunt. Fraud, lapses and claims are often so rare that no single split
      makes them a majority. The error rate then gives every candidate the same score, and cannot choose among them.

      Later, a large tree is cut back to a smaller one, which is called pruning. Any of the three measures can be used for that. If the goal is to classify new
      observations correctly, the error rate is preferred, since the final tree should be judged by what matters in use.

      All three are computed from the classes of the response, so they need a qualitative response. The type of the predictors makes no difference. A tree for a numeric
      response uses the RSS, both to grow and to prune.

  - title: When the measures disagree
    teaches:
      [split-cost-of-error-rate, gini-entropy-alike, gini-entropy-usually-agree, two-class-nodes-same-order,
      impurity-peak-even-mix]
    body:
      - |
        With two classes, all three measures peak at an even mix, though not at the same height, and fall as the majority grows. So they rank single nodes alike. The Gini index and entropy
        have much the same shape, and usually lead to similar splits too.

        But a split averages two nodes, and there the measures can disagree. Here are two splits of a node with 50 Yes and 50 No.
      - table:
          Split: "['A', 'B']"
          Left: paste(a, ' Yes, ', b, ' No')
          Right: paste(50 - a, ' Yes, ', 50 - b, ' No')
          Error rate: digits(errors/100, 2)
          Gini index: digits(gini, 3)
      - |
        The error rate prefers B. The Gini index prefers A, and accepts {errors[1] - errors[2]} more errors in return for a pure node. To answer such a question, fill in the whole table
        first, and then read off each measure's choice.

  - example: split-effect-on-measures

  - title: Traps
    body:
      - trap: Two leaves with the same predicted class must be a misprint.
        tempts: the split does nothing for the error rate.
        truth: Trees are grown by the Gini index or entropy, which reward the purer leaves.
      - trap: If the goal is a low error rate, grow the tree by the error rate.
        tempts: it seems right to aim at the goal from the start.
        truth: >-
          A greedy search needs a measure that sees small steps toward pure nodes. Keep the error rate for pruning.

  - check: prune-with-error-rate
  - check: split-measure-statements
