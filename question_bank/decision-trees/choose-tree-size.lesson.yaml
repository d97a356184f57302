values:
  x: columns(uniform(0, 1, 300), uniform(0, 1, 300))
  y: 24*column(x, 1) + 8*column(x, 2) + normal(0, 6, 300)
  errors: tree_size_errors(x, y, 100, 5, 10)
  size: seq(1, 10)
  cv: round(errors.cv, 1)
  se: round(errors.se, 1)
  best: argmin(errors.cv)
  limit: cv[best] + se[best]
  thrifty: min(size[cv <= limit])
  path: cv_tree(first(x, 100), first(y, 100), 5, 'regression')
  dev: whole(row_sums(path.folds))
  k: whole(last(path.alpha, -1))
require:
  - 3 <= best <= 7 and argmin(errors.test) != best and thrifty < best and margin(cv) > 0.5
  - margin(dev) > 0 and len(dev) <= 11 and path.size[argmin(dev)] == best
mentions: [one-standard-error rule, standard error, RSS]
pages:
  - title: Which subtree do you keep?
    teaches: [tree-size-training-error-largest, tree-size-by-lowest-cv, tree-size-right-of-minimum, tree-size-cv-can-keep-all]
    body: |
      Pruning has given you a short list of subtrees for claim cost, from the root alone to the whole tree.
      You must price with one of them.

      The training error is no guide. Each split lowers it, so it always points to the largest tree.
      Cross-validation (CV) scores each subtree on rows that it was not grown on, so it estimates the test
      error. The rule is to take the subtree with the lowest CV error.

      Trees much smaller than that one miss real structure, and have high bias. Trees much larger follow the
      noise, and have high variance. Nothing forces the minimum to lie in between, though. If the whole tree
      has the lowest CV error, you keep it all.

      The CV error is really found for each α. But each α gives one subtree of the full tree, so the results
      are usually shown against its number of leaves.

  - title: Three curves
    teaches: [tree-size-from-curves, tree-size-cv-and-test-differ, statements-on-tree-error-curves]
    body:
      - plot:
          - {x: size, y: errors.cv, style: connected, label: CV}
          - {x: size, y: errors.test, style: line, label: Test}
          - {x: size, y: errors.training, style: connected, label: Training}
        x_label: Number of leaves
        y_label: MSE
        x_ticks: size
        caption: >-
          The CV error is lowest with {best} leaves, and so {best - 1} splits. The error on a separate test set is lowest
          with {argmin(errors.test)}. Both are noisy, so they need not agree. Choose by the CV curve, as the exam does. A test
          set that had picked the tree could no longer judge it fairly.

  - check: tree-size-from-curves

  - title: Nearly as good, and smaller
    teaches: [tree-size-one-standard-error, tree-size-one-se-direction, tree-size-depends-on-folds]
    body:
      - |
        The bottom of a CV curve is often flat, and another random division into folds could move the minimum.
        The spread of the folds' errors gives each CV error a standard error (SE), which measures that noise.
      - table: {Leaves: "first(size, 7)", CV error: "first(cv, 7)", SE: "first(se, 7)"}
        across: true
      - |
        The one-standard-error rule, from ISL 6.1.3, treats any tree within one SE of the lowest error as just as good, and takes
        the smallest of those. Here the limit is {cv[best]} + {se[best]} = {limit:1}, so it takes {thrifty} leaves.

        The best tree is always within the limit, so the rule never picks a larger one. Use it only when a
        question asks for it.

  - title: Reading cv.tree
    teaches: [cv-tree-k-is-alpha, cv-tree-dev-is-held-out, cv-tree-size-counts-leaves, tree-size-from-cv-printout]
    defines:
      - term: cv.tree
        means: The R function that cross-validates the pruning of a tree, and prints each subtree's size, CV error and α.
    body:
      - R's function cv.tree prints three vectors, with one item for each subtree.
      - listing: |
          $size
          [1] {join(path.size, ' ')}
          $dev
          [1] {join(dev, ' ')}
          $k
          [1] -Inf {join(k, ' ')}
      - |
        - $size is the number of leaves, largest first.
        - $dev is the CV error, totaled over the folds. For a regression tree it is a sum of squares. With
          FUN = prune.misclass it is a count of misclassified rows. Divide by n for an MSE or an error rate.
        - $k is α, and not the number of folds. -Inf marks the unpruned tree.

        The lowest $dev here is item {argmin(dev)}, so the tree to keep has {path.size[argmin(dev)]} leaves.

  - example: tree-size-from-cv-printout
  - turn: tree-size-from-cv-printout

  - title: Between the size and α
    teaches: [training-rss-from-cv-printout, alpha-from-three-error-curves, tree-alpha-from-folds]
    body: |
      Given each fold's error at several values of α, average over the folds and take the best α. The final
      tree is the one that this α picks from the tree grown on all the data.

      You can also go from a size back to α. The chosen subtree lasts until α reaches its first tie with a
      smaller subtree. Each tie is the rise in training RSS per leaf removed, and the RSS is n times the
      training MSE. CV errors play no part in that step.

      In cv.tree's output, each $k is the tie between its subtree and the one before. So $k times the leaves
      removed is the rise in training RSS at that step. In our output, going from {path.size[1]} leaves to {path.size[2]}
      raises it by about {k[1]} × {path.size[1] - path.size[2]} = {k[1]*(path.size[1] - path.size[2])}. Add such rises to the unpruned tree's RSS to get any subtree's.

  - title: Finding the errors yourself
    teaches: [validation-error-before-and-after-pruning, cv-error-of-a-one-split-tree]
    body: |
      With a validation set, send each of its rows down the tree, and average the squared misses. Then do the same
      with the pruned tree. A merged leaf predicts the mean of all its training rows, so weight the old leaves by
      their training counts. Leaves of 30 rows at 20 and 10 rows at 28 merge into one that predicts
      {(30*20 + 10*28)/40}.

      For cross-validation, the tree must be grown again without each fold. With one split, that means trying
      each cutpoint on the remaining rows, and taking the largest drop in RSS. The drop is n₁n₂/(n₁ + n₂) times
      the squared gap between the two sides' means. Predict the held-out rows by those means, and average the
      folds' MSEs.

  - title: Traps
    body:
      - trap: The lowest $dev is the third, so the best tree has three leaves.
        tempts: a plot of errors starts at one leaf.
        truth: R lists the largest tree first, and may skip sizes. Read $size at that position.
      - trap: The best size on the plot is the number of splits.
        tempts: both measure how large the tree is.
        truth: The axis counts leaves, and there is one split fewer.
  - check: cv-tree-k-is-alpha
