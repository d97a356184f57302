mentions: [RSS, pruning]
opening:
  - title: Predicting by asking questions
    body: |
      A rating manual sorts policies into groups by a few questions, and charges one rate in each group. A decision tree does the same,
      but lets the data choose the questions. It needs no equation for how the response depends on the predictors.

      This unit takes a single tree in three stages.

      - Reading it. You will learn a tree's parts and how it grows, follow a policy to its prediction, and draw the tree as a map of regions.
      - Building it for a number, such as a claim's cost. You will fill in the leaves, and find the split that leaves the smallest squared error.
      - Building it for a class, such as lapse or renewal. You will measure how mixed a group is in three ways, and see which suits which job.

      The next unit asks how large a tree should be, and the one after it combines many trees.
closing:
  - title: Two kinds of tree
    body:
      - Both are grown from the top down, one greedy split at a time, and both take any kind of predictor.
      - rows:
          - ["", Regression tree, Classification tree]
          - [Response, Quantitative, Qualitative]
          - [A leaf predicts, Its mean, Its most common class]
          - [Splits are chosen by, RSS, Gini index or entropy]
          - [The two sides are, Added, Averaged by size]
          - [Test score, MSE, Error rate]
  - title: Three measures of impurity
    body:
      - Each is built from a node's class proportions p, and is 0 for a pure node.
      - rows:
          - ["", Error rate, Gini index, Entropy]
          - [Formula, 1 - max p, Σ p(1 - p), -Σ p ln p]
          - ["Largest, with 2 classes", "0.5", "0.5", "{ln(2):3}"]
          - ["Largest, with K classes", 1 - 1/K, 1 - 1/K, ln K]
          - [A split lowers it if, Majorities differ, Shares differ, Shares differ]
          - [For growing, Too blunt, Preferred, Preferred]
          - [For pruning, Best for accuracy, Allowed, Allowed]
      - |
        The error rate falls only if the two new nodes predict different classes. The other two fall whenever the nodes' class
        proportions differ at all.
  - check: grow-with-gini-or-entropy
