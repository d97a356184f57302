values:
  x: columns(integer(18, 75, 400), integer(0, 15, 400))
  y: 30 + if(column(x, 1) < 30, 16, 0) + if(column(x, 1) >= 30 and column(x, 2) < 6, 10, 0) + normal(0, 7, 400)
  errors: tree_size_errors(x, y, 100, 5, 12)
  size: seq(1, 12)
  big: pruned_tree(first(x, 100), first(y, 100), 5, 'regression')
  small: pruned_tree(first(x, 100), first(y, 100), 3, 'regression')
  path: cv_tree(first(x, 100), first(y, 100), 5, 'regression')
require:
  - argmin(errors.test) == 3 and errors.test[12] > 1.25*errors.test[3]
  - small.node == [1, 2, 3, 6, 7] and max(big.node) < 16 and 5 <= len(path.size) <= 8
mentions: [lasso, tuning parameter, nested models, RSS]
pages:
  - title: A tree that knows too much
    teaches: [unpruned-tree-overfits, pruning-test-error-shape]
    body:
      - An insurer grows a tree for claim cost on 100 policies, and tests it on 300 more.
      - plot:
          - {x: size, y: errors.test, style: connected, label: Test}
          - {x: size, y: errors.training, style: connected, label: Training}
        x_label: Number of leaves
        y_label: MSE
        x_ticks: size
        caption: >-
          Every extra leaf helps on the training data. But beyond {argmin(errors.test)} leaves, the splits follow the noise
          of a few policies, and the test error is higher. The large tree overfits.

  - title: Why not just stop sooner?
    teaches: [pruning-beats-early-stopping, pruning-trade, pruning-aids-interpretation]
    body:
      - |
        A smaller tree has more rows behind each prediction, so it has less variance, and it is easier to
        read. In return it accepts a little more bias.

        You might get one by refusing any split that does not lower the RSS by a good amount. But suppose that
        four groups of equal size have these mean costs.
      - rows:
          - ["", City, Country]
          - [Young, "50", "30"]
          - [Old, "30", "50"]
      - |
        Split by age, and both sides average 40. Split by area, and they do too. No first split gains
        anything, so your rule stops at once. Yet after either one, the next splits are excellent.

        A weak split can open the way to a strong one. So it is better to grow too far, and judge each branch
        after seeing all of it.

  - title: Grow, and then cut back
    teaches: [pruning-keeps-upper-splits, pruning-merged-leaf-mean, pruning-adds-no-splits]
    defines:
      - term: pruning
        also: [tree pruning, prune, pruned, unpruned]
        means: Cutting back a large tree by turning some of its internal nodes into leaves.
      - term: subtree
        means: A tree that is obtained from a larger one by pruning, and so has the same root.
    body:
      - Pruning turns an internal node into a leaf, and drops all below it. What is left is a subtree.
      - tree: tree_drawing(big, ['Age', 'Years'], digits(big.mean[big.variable == 0], 1))
        caption: Five leaves, each with its mean cost. Years is the time insured.

  - title: The same tree, pruned
    body:
      - tree: tree_drawing(small, ['Age', 'Years'], digits(small.mean[small.variable == 0], 1))
        caption: Two splits have gone. The others are just as they were.
      - |
        A new leaf predicts the mean of all the training responses that reach it. Pruning never moves a
        cutpoint or adds a split, and it never lowers the training RSS. If the large tree stopped too soon,
        pruning cannot help, and you must relax the stopping rule and grow it again.

        Which subtree is best? The one with the lowest test error. But a large tree has far too many
        subtrees to cross-validate each one, so we need a short list.

  - title: A price for each leaf
    teaches: [pruning-alpha-zero, pruning-not-all-subtrees, weakest-link-is-cost-complexity, pruning-like-lasso, pruning-best-of-size]
    defines:
      - term: cost-complexity pruning
        also: [weakest link pruning, cost complexity, cost-complexity criterion]
        means: Choosing the subtree with the lowest training RSS plus α times its number of leaves, for each α from 0 upward.
    body:
      - |
        Cost-complexity pruning, also called weakest link pruning, makes that list. Write |T| for the number
        of leaves of a subtree T. Charge a price α for each, and keep the subtree with the lowest total.
      - math: \text{Training RSS} + \alpha |T|
      - |
        The RSS rewards a close fit, and the charge punishes size. A branch survives only if the RSS that it
        saves pays for its extra leaves.

        At α = 0 leaves are free, so the whole tree wins. As α rises, smaller trees win. For a large enough α
        only the root is left, and it predicts the training mean for everyone.

        So α is a tuning parameter, a dial for flexibility. It works like λ in the lasso, which also adds a
        charge for complexity to the RSS. In both, a higher value gives a less flexible model.

  - title: As α rises
    teaches: [pruning-nested, pruning-alpha-size, pruning-alpha-variance, pruning-alpha-huge, pruning-effect-of-alpha]
    body:
      - Here is the list for a tree grown on our 100 policies. Each subtree wins from its α up to the next.
      - table: {From α: "round(path.alpha, 0)", Leaves: path.size, Training RSS: "round(path.training, 0)"}
        across: true
      - |
        A branch that has gone never comes back, so each tree is a subtree of the one before. The sequence is
        said to be nested, and that makes it quick to find.

        Read along the table to see what a higher α does. There are fewer leaves and splits, and more rows in
        each leaf. The training RSS is higher. The tree is less flexible, so it tends to have more bias and less
        variance. Its test error usually falls at first, and then rises.
  - check: pruning-effect-of-alpha

  - title: The whole recipe
    teaches: [pruning-alpha-by-cv, pruning-folds-regrow, pruning-final-tree, pruning-next-move]
    body:
      - The score compares subtrees at one α. It cannot choose α, since it is always lowest at α = 0. That takes cross-validation.
      - items:
          - Split all the training data until every leaf is small, so that the tree is too large.
          - Make that tree's list of subtrees, with the range of α over which each one wins.
          - >-
            Divide the data into K folds. For each fold, repeat both steps on the other K - 1 folds, and find the
            MSE on the held-out fold at each α. Average over the folds, and take the α with the lowest average.
          - Look up that α in the list from step (ii). The subtree that wins there is your model.
      - |
        Each fold needs a newly grown tree, because the first tree has seen every row. Those trees serve only
        to choose α. If smaller subtrees have a lower CV error than yours, raise α. If larger ones do, lower it.

  - title: Traps
    body:
      - trap: A larger α gives a larger tree.
        tempts: α is called the complexity parameter.
        truth: It is the price of complexity, so more α buys fewer leaves.
      - trap: Pruning improves the fit, so it lowers bias.
        tempts: the pruned tree often does predict better.
        truth: It fits the training data no better, and usually worse. Any gain on new data comes from lower variance.
  - check: pruning-folds-regrow
