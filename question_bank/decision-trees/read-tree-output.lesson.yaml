values:
  x: columns(integer(20, 69, 100), integer(1, 15, 100))
  group: if(column(x, 1) < 40, 1, if(column(x, 2) < 8, 2, 3))
  fit: pruned_tree(x, [18, 13, 10][group] + normal(0, 2, 100), 3, 'regression')
  d: round(fit.deviance, 1)
  total: sum(d[fit.variable == 0])
  lapse: pruned_tree(x, bernoulli([0.85, 0.6, 0.1][group], 100), 3, 'classification')
  p: lapse.mean
  yes: whole(lapse.rows*p)
  no: lapse.rows - yes
  ends: lapse.variable == 0
  errors: sum(min(yes, no)[ends])
  deviance: sum(lapse.deviance[ends])
  fresh: columns(integer(20, 69, 100), integer(1, 15, 100))
  actual: bernoulli([0.85, 0.6, 0.1][if(column(fresh, 1) < 40, 1, if(column(fresh, 2) < 8, 2, 3))], 100)
  called: p[ends][tree_leaf(lapse, fresh)] > 0.5
  cells: "[sum(actual == 0 and not called), sum(actual == 1 and not called), sum(actual == 0 and called), sum(actual == 1 and called)]"
require:
  - fit.node == [1, 2, 3, 6, 7] and lapse.node == [1, 2, 3, 6, 7] and 0 < p < 1 and p != 0.5
  - cells[2] + cells[3] > errors
mentions: [deviance, log-likelihood, degrees of freedom, RSS]
pages:
  - title: A tree without the picture
    teaches: [tree-output-star-marks-leaf, tree-output-regression-deviance]
    defines:
      - term: deviance of a tree
        also: [tree deviance, node deviance]
        means: The total over a tree's leaves of the RSS or, for classes, of -2 times each class's count times the log of its share.
    body:
      - A colleague sends you a tree for claim cost, as R's tree package prints it.
      - listing: |
          node), split, n, deviance, yval
                * denotes terminal node

          {tree_listing(fit, ['Age', 'Term'], paste(fit.rows, ' ', digits(d, 1), ' ', digits(fit.mean, 2)))}
      - |
        Each line is a node. It gives the node's number, the condition that leads to it, its number of training
        rows, its deviance, and its prediction, yval. For a regression tree, the deviance is the node's RSS
        about its own mean, and yval is that mean.

        The children of node j are 2j and 2j + 1, indented below it. A star marks a leaf.

  - title: The same tree, drawn
    teaches: [tree-output-star, tree-output-mean-deviance-divisor, tree-summary-mean-deviance, regression-tree-mean-deviance]
    defines:
      - term: residual mean deviance
        means: A tree's deviance divided by the number of observations less the number of leaves.
    body:
      - tree: tree_drawing(fit, ['Age', 'Term'], digits(fit.mean[fit.variable == 0], 2))
        caption: The three leaves are the starred lines, nodes 2, 6 and 7.
      - |
        The leaves' sizes add up to the root's, which we call n. Their deviances add up to less than the root's,
        since each split lowers the RSS. That total, {total:1}, is the deviance of the tree.

        Each of the |T| leaves fits one mean, and so uses a degree of freedom. Dividing by what is left gives the
        residual mean deviance, the tree's estimate of the error variance.
      - math: \frac{\text{Deviance}}{n - |T|} = \frac{\val{total:1}}{100 - 3} = \val{total/97:3}

  - example: regression-printout-mean-deviance
  - turn: regression-printout-mean-deviance

  - title: A classification tree
    teaches: [classification-printout-error-rate, statements-on-a-printed-tree]
    body:
      - This tree predicts whether a policy lapses.
      - listing: |
          node), split, n, deviance, yval, (yprob)
                * denotes terminal node

          {tree_listing(lapse, ['Age', 'Term'], paste(lapse.rows, ' ', digits(lapse.deviance, 2), ' ', if(p > 0.5, 'Yes', 'No'), ' ( ', digits(1 - p, 4), ' ', digits(p, 4), ' )'))}
      - |
        Now yval is the node's most common class. The brackets hold the class shares in alphabetical order, so
        No comes first. Multiply by the node's size to get counts: node 2 has {no[2]} No and {yes[2]} Yes.

        A leaf gets its less common class wrong. The three leaves make {errors} errors between them, so the
        training error rate is {errors}/100.

  - title: Deviance for classes
    teaches: [printout-missing-deviance, node-deviance-from-shares, tree-output-pure-leaf, tree-output-deviance-and-entropy]
    body:
      - |
        Classes have no RSS, so R asks how much probability a node gives to what really happened. Each row adds
        the log of its own class's share. That is 0 for a share of 1, and very negative for a rare class. The total
        is multiplied by -2, so that smaller is better. For node m, with a count and a share for each class k,
      - math: \text{Deviance} = -2 \sum_{k} n_{mk} \ln \hat{p}_{mk}
      - |
        For node 2 that is -2({no[2]} ln {1 - p[2]:4} + {yes[2]} ln {p[2]:4}) = {lapse.deviance[2]:2}.

        A count is the node's size times a share, so the deviance is twice the size times the entropy. It is 0
        only for a pure node. A large, fairly pure leaf can have more deviance than a small, evenly mixed one,
        although its entropy is lower.

  - title: The summary
    teaches: [tree-output-training-rate, tree-output-variables-used, tree-output-small-deviance]
    body:
      - listing: |
          > summary(fit)
          Variables actually used in tree construction:
          [1] "Age"  "Term"
          Number of terminal nodes:  3
          Residual mean deviance:  {deviance/97:4} = {deviance:2} / 97
          Misclassification error rate: {errors/100:2} = {errors} / 100
      - |
        The variables listed are those that appear in a split. No test is made, and any other predictor simply
        never gave the best split.

        Look at the two divisors. The error rate divides by n, and the residual mean deviance by n less the
        leaves. Both come from the training data. A small deviance shows a close fit to those rows, which an
        overfitted tree has too.

  - title: On a test set
    teaches: [tree-confusion-table, tree-output-confusion-diagonal, printout-test-less-training-rate]
    defines:
      - term: confusion matrix
        also: [confusion table]
        means: A table that counts observations by their predicted class and their actual class.
    body:
      - |
        To see how the tree really does, send 100 new policies down it. Each leaf keeps the yval that the training
        data gave it, whatever the new policies there turn out to be. A confusion matrix counts the results.
      - rows:
          - ["", Actually No, Actually Yes]
          - [Predicted No, "{cells[1]}", "{cells[2]}"]
          - [Predicted Yes, "{cells[3]}", "{cells[4]}"]
      - |
        The diagonal, from the top left, holds the correct predictions. The other cells are the errors, so the test
        error rate is ({cells[2]} + {cells[3]})/100 = {(cells[2] + cells[3])/100:2}. The training rate was {errors/100:2}.

  - check: tree-output-training-rate

  - title: Working from the lines
    teaches: [printout-prune-then-predict, printout-with-a-hidden-leaf]
    body: |
      A regression printout has all that you need for pruning. A split's drop in RSS is the parent's deviance less
      its two children's. In our first tree, splitting node 3 saves {d[3]} - {d[4]} - {d[5]} = {d[3] - d[4] - d[5]:1}. At any α
      above that, the split goes. Node 3 would then be a leaf, and its printed yval, {fit.mean[3]:2}, would be its prediction.

      A hidden line can be rebuilt from its parent and its sibling.

      - The children's sizes add up to the parent's.
      - So do their totals, each of which is a size times a yval.
      - Their deviances fall short of the parent's by n₁n₂/(n₁ + n₂) times the squared gap between their yvals,
        where n₁ and n₂ are their sizes.

  - title: Traps
    body:
      - trap: The tree's deviance is the total of the deviance column.
        tempts: every line has one.
        truth: An internal node's rows are counted again in its children. Add the starred lines only.
      - trap: A leaf's error rate is its second share.
        tempts: that is so in a leaf that predicts No.
        truth: It is the smaller share. In a leaf that predicts Yes, the errors are the No's.
  - check: tree-output-mean-deviance-divisor
