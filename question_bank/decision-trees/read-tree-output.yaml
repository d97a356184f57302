reading: ISL 8.3.1-8.3.2
subject: R's output for a tree
lesson: |
  R's tree package prints one line for each node: its number, the condition that leads to it, its
  number of observations, its deviance and its prediction (yval). A classification tree adds the
  class shares, in alphabetical order. A star marks a leaf. Node j's children are 2j and 2j + 1.

  For a regression tree, a node's deviance is its RSS. For a classification tree it is
  -2 Σ nₖ ln pₖ, where nₖ is the node's count in class k and pₖ is its share. That is twice the node's
  size times its entropy. The tree's deviance adds the starred lines only. The residual mean deviance
  divides that by n less the number of leaves, where n is the size of the root.

  The misclassification error rate in summary() is a training rate, and divides by n. For a test
  rate, use a confusion matrix of new data: the errors are the counts off its diagonal.

  The usual traps are adding in the internal nodes, and dividing the deviance by n.
symbols: {leaves: "|T|", rmd: Mean deviance, deviance: Deviance}
templates:
  - id: tree-summary-mean-deviance
    title: Residual mean deviance from a tree's summary
    hidden:
      rows: decimal(150, 300, -1)
      x: normal_matrix(rows, 3)
      fit: pruned_tree(x, bernoulli(1/(1 + exp(x @ [1.8, -1.2, 0.9])), rows), integer(8, 16), 'classification')
    given:
      n: rows | the number of observations | whole, at least 2
      leaves: sum(fit.variable == 0) | the number of leaves | whole
      errors: whole(sum((fit.rows*min(fit.mean, 1 - fit.mean))[fit.variable == 0])) | the number misclassified | whole, at least 0
      deviance: round(sum(fit.deviance[fit.variable == 0]), 1) | the tree's deviance | at least 0
    valid:
      - if: leaves < n and errors <= n
        say: There must be fewer leaves than observations, and at most n errors.
      - if: leaves >= 4
        say: The summary shows splits on three variables, so the tree has at least 4 leaves.
      - if: deviance >= 1.38*errors
        say: The deviance is too small for so many errors, since each adds at least 2 ln 2 to it.
    require:
      - member([1, 2, 3], fit.variable)
    question:
      - Part of R's summary of a classification tree has been hidden. The tree's deviance is {deviance}.
      - listing: |
          Classification tree:
          tree(formula = Lapse ~ ., data = policies)
          Variables actually used in tree construction:
          [1] "Age"     "Premium" "Term"
          Number of terminal nodes:  {leaves}
          Residual mean deviance:  ?
          Misclassification error rate: {errors/n:4} = {errors} / {n}
      - Calculate the residual mean deviance.
    steps:
      - name: rmd
        say: The last line's divisor is n. Each leaf uses one degree of freedom.
        hint: Find n in the printout, then allow for the size of the tree.
        sheet: The residual mean deviance of a tree with n observations and |T| leaves
        notation: \text{Residual mean deviance} = \frac{\text{Deviance}}{n - |T|}
        formula: deviance/(n - leaves)
        mistakes:
          - formula: deviance/n
            say: You divided by n. Subtract the number of leaves first.
          - formula: deviance/(n - leaves - 1)
            say: You took off one more for an intercept. A tree has none apart from its leaves.
          - formula: deviance/(n - 4)
            say: You counted the predictors and an intercept, as in a regression. A tree counts its leaves.
          - formula: deviance/(n - leaves + 1)
            say: You subtracted the number of splits. Subtract the number of leaves.
    answer: {value: rmd, decimals: 4, range: [0, null]}
    meaning: Like the error rate printed below it, this measures the fit to the training data.

  - id: regression-printout-mean-deviance
    title: Residual mean deviance from a printed regression tree
    difficulty: 2
    hidden:
      count: integer(4, 5)
      rows: decimal(100, 180, -1)
      x: columns(integer(20, 69, rows), integer(1, 15, rows))
      truth: random_tree(count, [[34.5, 44.5, 54.5], [4.5, 7.5, 10.5]])
      levels: 12 + choice([-1, 1])*(cumsum(uniform(1.2, 2.2, count)) - 5)
      fit: pruned_tree(x, levels[tree_leaf(truth, x)] + normal(0, uniform(0.8, 1.5), rows), count, 'regression')
    given:
      tree: fit | the tree's splits
      means: round(fit.mean[fit.variable == 0], 3) | the leaves' predictions
      sizes: fit.rows[fit.variable == 0] | the leaves' numbers of observations | whole, at least 1
      ends: round(fit.deviance[fit.variable == 0], 1) | the leaves' deviances | at least 0
    let:
      n: sum(sizes)
      ns: tree_totals(tree, sizes)
      yval: tree_totals(tree, sizes*means)/ns
      devs: tree_totals(tree, ends + sizes*means^2) - ns*yval^2
      places: if(all(abs(10*ends - whole(10*ends)) < 1e-6), 1, 4)
      details: paste(ns, ' ', digits(devs, places), ' ', digits(yval, places + 2))
    valid:
      - if: "[len(means), len(sizes), len(ends)] == sum(tree.variable == 0)"
        say: Give a prediction, a size and a deviance for each leaf of the tree, which has 4 or 5.
      - if: n > len(ends)
        say: There must be more observations than leaves.
      - if: sizes > 1 or ends == 0
        say: A leaf with one observation has a deviance of 0.
    symbols: {ends: leaf deviance}
    question:
      - R prints this regression tree.
      - listing: |
          node), split, n, deviance, yval
                * denotes terminal node

          {tree_listing(tree, ['Age', 'Term'], details)}
      - Calculate its residual mean deviance.
    steps:
      - name: deviance
        say: Only the leaves make predictions, so add the deviances of the starred lines.
        formula: sum(ends)
      - name: leaves
        say: Each leaf fits one mean, and so uses a degree of freedom. Count them.
        formula: len(ends)
        mistakes:
          - formula: 2*len(ends) - 1
            say: You subtracted all the nodes. Only the starred ones are leaves.
          - formula: len(ends) - 1
            say: You subtracted the number of splits. Subtract the number of leaves.
      - name: rmd
        say: The root's line gives n. Divide by n less the number of leaves.
        formula: deviance/(n - leaves)
        mistakes:
          - formula: deviance/n
            say: That is the training MSE. Subtract the number of leaves from n.
          - formula: deviance/leaves
            say: That is the average deviance of a leaf. Divide by n less the number of leaves.
    answer: {value: rmd, decimals: 3, range: [0, null]}
    meaning: For a regression tree the deviance is the RSS, so this plays the part of s² in a regression.

  - id: classification-printout-error-rate
    title: Training error rate from a printed classification tree
    difficulty: 2
    hidden:
      count: integer(4, 5)
      rows: decimal(100, 180, -1)
      x: columns(integer(20, 69, rows), integer(1, 15, rows))
      truth: random_tree(count, [[34.5, 44.5, 54.5], [4.5, 7.5, 10.5]])
      chances: 0.5 + choice([-1, 1])*[-0.36, 0.3, -0.25, 0.38, -0.3]
      fit: pruned_tree(x, bernoulli(chances[tree_leaf(truth, x)], rows), count, 'classification')
    given:
      tree: fit | the tree's splits
      sizes: fit.rows[fit.variable == 0] | the leaves' numbers of observations | whole, at least 1
      shares: round(fit.mean[fit.variable == 0], 4) | the leaves' shares of Yes | 0 to 1
    let:
      n: sum(sizes)
      ns: tree_totals(tree, sizes)
      ps: tree_totals(tree, whole(sizes*shares))/ns
      devs: -2*ns*(xlny(ps, ps) + xlny(1 - ps, 1 - ps))
      details: >-
        paste(ns, ' ', digits(devs, 2), ' ', if(ps > 0.5, 'Yes', 'No'),
        ' ( ', digits(1 - round(ps, 4), 4), ' ', digits(ps, 4), ' )')
    valid:
      - if: len(sizes) == sum(tree.variable == 0) and len(shares) == len(sizes)
        say: Give a size and a share for each leaf of the tree, which has 4 or 5.
      - if: abs(sizes*shares - whole(sizes*shares)) <= 0.0006*sizes
        say: Each share must be a whole number of its leaf's observations, to three decimals.
    require:
      - ps != 0.5
    symbols: {sizes: size, shares: p, wrong: errors, rate: Error rate}
    question:
      - R prints this tree for a response with the classes No and Yes.
      - listing: |
          node), split, n, deviance, yval, (yprob)
                * denotes terminal node

          {tree_listing(tree, ['Age', 'Term'], details)}
      - Calculate its misclassification error rate on the training data.
    steps:
      - name: wrong
        say: A leaf gets its minority class wrong. For each starred line, multiply its size by its smaller share.
        hint: Only the leaves make predictions, and each gets its minority class wrong.
        formula: whole(sizes*min(shares, 1 - shares))
        over: paste('node ', tree.node[tree.variable == 0])
        mistakes:
          - formula: whole(sizes*shares)
            say: That working leads to the share of Yes. In a leaf that predicts Yes, the errors are the No's.
          - formula: whole(sizes*max(shares, 1 - shares))
            say: That working leads to the share classified correctly.
      - name: rate
        say: The root's line counts all the training observations, so divide the errors by its n.
        formula: sum(wrong)/n
        mistakes:
          - formula: mean(min(shares, 1 - shares))
            say: You took the plain average of the leaves' error rates. Weight them by size.
          - formula: sum(wrong)/(n - len(sizes))
            say: You subtracted the leaves from n, as for the residual mean deviance. An error rate divides by n.
    answer: {value: rate, decimals: 4, range: [0, 1]}
    meaning: This is a training rate, so it is likely to understate the error on new data.

  - id: printout-missing-deviance
    title: A classification node's deviance from its shares
    difficulty: 2
    hidden:
      rows: integer(90, 220)
      ages: integer(20, 69, rows)
      chances: shuffle([uniform(0.1, 0.3), uniform(0.58, 0.8)])
      fit: pruned_tree(columns(ages), bernoulli(chances[if(ages < integer(35, 55), 1, 2)], rows), 2, 'classification')
    given:
      sizes: last(fit.rows, 2) | the two leaves' numbers of observations | whole, at least 2
      hits: whole(last(fit.rows*fit.mean, 2)) | their counts of Yes | whole, at least 1
      cut: fit.cut[1] | the cutpoint
    let:
      ns: concat(sum(sizes), sizes)
      ps: concat(sum(hits), hits)/ns
      devs: digits(-2*ns*(xlny(ps, ps) + xlny(1 - ps, 1 - ps)), 2)
      places: if(sum(sizes) < 5000, 4, 8)
      tails: >-
        paste(if(ps > 0.5, 'Yes', 'No'), ' ( ', digits(1 - round(ps, places), places), ' ', digits(ps, places), ' )')
    valid:
      - if: len(sizes) == 2 and len(hits) == 2 and all(hits < sizes)
        say: Give two leaves, each with both classes in it.
    require:
      - ps != 0.5
    symbols: {size: n, count: n(Yes), other: n(No)}
    question:
      - R prints this tree for a response with the classes No and Yes. One deviance is hidden.
      - listing: |
          node), split, n, deviance, yval, (yprob)
                * denotes terminal node

          1) root {ns[1]} {devs[1]} {tails[1]}
            2) Age < {cut} {ns[2]} {devs[2]} {tails[2]} *
            3) Age > {cut} {ns[3]} ? {tails[3]} *
      - Calculate the deviance of node 3.
    steps:
      - name: size
        say: Read the size of node 3.
        hint: The deviance is -2 times the log-likelihood of the node's class counts.
        formula: last(sizes, 1)[1]
      - name: count
        say: Multiply by the second share, {hits[2]/sizes[2]:4}, to count the observations of class Yes.
        formula: last(hits, 1)[1]
      - name: other
        say: The rest are No.
        formula: size - count
      - name: deviance
        say: The deviance is -2 times the log-likelihood, in which each observation adds the log of its own class's share.
        sheet: The deviance of node m of a classification tree, from its count and share in each class k
        notation: \text{Deviance} = -2 \sum_{k} n_{mk} \ln \hat{p}_{mk}
        formula: -2*(count*ln(count/size) + other*ln(other/size))
        mistakes:
          - formula: -(count*ln(count/size) + other*ln(other/size))
            say: That is n times the entropy. The deviance is twice that.
          - formula: -2*(count*log10(count/size) + other*log10(other/size))
            say: You used the log key, which is to base 10. Use ln.
          - formula: -2*count*ln(count/size)
            say: That is the term for Yes alone. Add the term for No.
          - formula: >-
              -2*sum(xlny(concat(sum(hits), sum(sizes - hits)), concat(sum(hits), sum(sizes - hits))/sum(sizes)))
              + 2*(xlny(hits[1], hits[1]/sizes[1]) + xlny(sizes[1] - hits[1], 1 - hits[1]/sizes[1]))
            say: You subtracted node 2 from the root. Sizes add up that way, but a split lowers the total deviance.
    answer: {value: deviance, decimals: 1, range: [0, null]}
    meaning: The two leaves' deviances add up to no more than the root's, and the difference is the gain from the split.

  - id: tree-confusion-table
    title: Test error rate from a confusion matrix
    hidden:
      x: normal_matrix(200, 2)
      fresh: normal_matrix(integer(160, 220), 2)
      fit: pruned_tree(x, bernoulli(1/(1 + exp(0.6 + x @ [1.5, -1.1])), 200), integer(10, 14), 'classification')
      actual: bernoulli(1/(1 + exp(0.6 + fresh @ [1.5, -1.1])), len(fresh))
      called: fit.mean[fit.variable == 0][tree_leaf(fit, fresh)] > 0.5
    given:
      tn: sum(actual == 0 and not called) | the actual No predicted as No | whole, at least 0
      fn: sum(actual == 1 and not called) | the actual Yes predicted as No | whole, at least 0
      fp: sum(actual == 0 and called) | the actual No predicted as Yes | whole, at least 0
      tp: sum(actual == 1 and called) | the actual Yes predicted as Yes | whole, at least 0
      trained: len(x) | the number of training observations | whole, at least 1
      missed: whole(sum((fit.rows*min(fit.mean, 1 - fit.mean))[fit.variable == 0])) | the training errors | whole, at least 0
    valid:
      - if: tn + fn + fp + tp > 0 and missed <= trained
        say: The test set cannot be empty, and there cannot be more errors than observations.
      - if: 2*missed <= trained
        say: Each leaf predicts the more common of two classes, so at most half of the training observations are errors.
    require:
      - fn >= 10 and 10 <= tp < 100
    symbols: {tn: TN, fn: FN, fp: FP, tp: TP, rate: Test error}
    question:
      - A classification tree is fitted to a training set, and then makes predictions for a test set.
      - listing: |
          > summary(fit)
          ...
          Misclassification error rate: {missed/trained:4} = {missed} / {trained}
          > table(predicted, actual)
                   actual
          predicted  No Yes
                No  {if(tn < 100, ' ', '')}{tn}  {fn}
                Yes  {if(fp < 10, ' ', '')}{fp}  {tp}
      - Calculate the test error rate.
    steps:
      - name: n
        say: The table holds the whole test set, as true and false negatives (TN, FN) and positives (FP, TP).
        formula: tn + fn + fp + tp
      - name: rate
        say: The errors lie off the diagonal, where the prediction and the actual class differ.
        formula: (fn + fp)/n
        mistakes:
          - formula: missed/trained
            say: That is the rate from summary(), which is for the training data.
          - formula: (tn + tp)/n
            say: That is the share classified correctly.
          - formula: fn/(fn + tp)
            say: That is the error rate among the actual Yes cases alone.
          - formula: (fn + fp)/(tn + tp)
            say: Divide the errors by all the observations, not by the correct ones.
          - formula: (fn + fp)/trained
            say: You divided by the size of the training set. Divide by the total of the table.
    answer: {value: rate, decimals: 3, range: [0, 1]}
    meaning: The tree is right on {100*(1 - rate):1}% of the test set. The training error rate was {missed/trained:3}. A tree usually does worse on data that it has not seen.

  - id: printout-prune-then-predict
    title: Prune a printed tree at α, then predict
    difficulty: 3
    hidden:
      ages: integer(20, 69, 120)
      terms: integer(1, 15, 120)
      older: ages > integer(38, 50)
      lift: choice([-1, 1], 2)*shuffle([uniform(1.5, 2.2), uniform(2.6, 3.4)])
      cost: >-
        9 + 6*older + if(older, lift[1]*(terms > integer(5, 10)), lift[2]*(terms > integer(5, 10))) + normal(0, 1.3, 120)
      fit: pruned_tree(columns(ages, terms), cost, 4, 'regression')
      gains: fit.deviance[[2, 5]] - fit.deviance[[3, 6]] - fit.deviance[[4, 7]]
    given:
      tree: fit | the tree's splits
      means: round(fit.mean[fit.variable == 0], 3) | the leaves' predictions
      sizes: fit.rows[fit.variable == 0] | the leaves' numbers of observations | whole, at least 1
      ends: round(fit.deviance[fit.variable == 0], 1) | the leaves' deviances | at least 0
      alpha: round(choice([mean(gains), mean(gains), mean(gains), 0.75*min(gains), 1.25*max(gains)]), 0) | the charge for a leaf, α | at least 0
      age: "[integer(22, 34), integer(55, 68)] | the two policies' ages"
      term: shuffle([integer(1, 4), integer(12, 15)]) | their terms
    let:
      ns: tree_totals(tree, sizes)
      centers: tree_totals(tree, sizes*means)/ns
      yval: round(centers, 3)
      devs: round(tree_totals(tree, ends + sizes*means^2) - ns*centers^2, 1)
      details: paste(ns, ' ', digits(devs, 1), ' ', digits(yval, 3))
      leaf: tree_leaf(tree, columns(age, term))
      end: "[3, 4, 6, 7][leaf]"
      parent: "[2, 2, 5, 5][leaf]"
      d1: devs[1]
      d2: devs[2]
      d3: devs[5]
      d4: devs[3]
      d5: devs[4]
      d6: devs[6]
      d7: devs[7]
      # The net gains at nodes 2, 3 and 1, before the printout rounds the deviances.
      between: tree_totals(tree, sizes*means^2) - ns*centers^2
      lower: between[[2, 5]] - alpha
      exact: concat(lower, between[1] - between[2] - between[5] - alpha + sum(max(lower, 0)))
    valid:
      - if: "[len(means), len(sizes), len(ends), 2*len(age), 2*len(term)] == 4"
        say: Give a prediction, a size and a deviance for four leaves, and an age and a term for two policies.
      - if: tree.node == [1, 2, 4, 5, 3, 6, 7]
        say: The tree must split both of the root's children.
      - if: not any(member(concat(age, term), tree.cut[tree.variable > 0]))
        say: No policy may lie on a cutpoint.
      - if: sizes > 1 or ends == 0
        say: A leaf with one observation has a deviance of 0.
      - if: >-
          all(([left, right, top] > 0) == (exact > 0) and ([left, right, top] < 0) == (exact < 0))
          and sum(abs(fitted - centers[place])) <= 0.005*sum(abs(centers[place]))
        say: >-
          The printout rounds deviances to one decimal and predictions to three, which would change the answer.
          Use smaller units, by multiplying the predictions by 10, and the deviances and α by 100.
      - if: left != 0 and right != 0 and top != 0
        say: Two subtrees tie at this α.
    require:
      - abs(left) > 3 and abs(right) > 3
    symbols: {d1: D₁, d2: D₂, d3: D₃, d4: D₄, d5: D₅, d6: D₆, d7: D₇, left: Net gain at 2, right: Net gain at 3, top: Net gain at 1, fitted: ŷ, total: Total}
    question:
      - R prints this regression tree for claim cost.
      - listing: |
          node), split, n, deviance, yval
                * denotes terminal node

          {tree_listing(tree, ['Age', 'Term'], details)}
      - >-
        The tree is pruned by cost complexity with α = {alpha}. One policy has Age {age[1]} and Term {term[1]}, and
        another has Age {age[2]} and Term {term[2]}. Calculate the total of their predicted costs.
    steps:
      - name: left
        say: The deviance D of a node is its RSS. Splitting node 2 lowers the RSS, but adds a leaf that costs α.
        hint: A split between two leaves survives only if it lowers the deviance by more than α.
        formula: d2 - (d4 + d5) - alpha
      - name: right
        say: Weigh the split of node 3 in the same way.
        formula: d3 - (d6 + d7) - alpha
      - name: top
        say: The first split is credited with any net gains below it.
        formula: d1 - (d2 + d3) - alpha + max(left, 0) + max(right, 0)
      - name: place
        say: >-
          A split stays if its net gain is positive and the split above it stays. So the policies end in nodes
          {join(tree.node[place], ' and ')}.
        formula: whole(if(top < 0, [1, 1], if([left, left, right, right][leaf] > 0, end, parent)))
        mistakes:
          - formula: end
            say: You used the unpruned tree. A split that saves less than α is removed.
          - formula: parent
            say: >-
              {if(top < 0, 'You kept the first split. At this α it goes too, and only the root is left.',
              'You removed both lower splits. A split that saves more than α stays.')}
          - formula: if([left, left, right, right][leaf] < 0, end, parent)
            say: You removed the splits that save more than α, and kept those that save less.
      - name: fitted
        say: Each gets the yval of its node, which is the mean cost there.
        formula: yval[place]
        decimals: 3
      - name: total
        say: Add the two predictions.
        formula: sum(fitted)
    answer: {value: total, decimals: 2}
    meaning: A node that becomes a leaf already has its prediction printed, so nothing is refitted.

  - id: printout-with-a-hidden-leaf
    title: Residual mean deviance when a leaf's line is hidden
    difficulty: 3
    hidden:
      rows: integer(30, 70)
      ages: integer(20, 69, rows)
      fit: >-
        pruned_tree(columns(ages), 14 + choice([-1, 1])*uniform(2.5, 4)*(ages > integer(34, 55)) + normal(0, 2, rows), 2, 'regression')
    given:
      sizes: first(fit.rows, 2) | the sizes of the root and node 2 | whole, at least 1
      devs: round(first(fit.deviance, 2), 1) | their deviances | at least 0
      means: round(first(fit.mean, 2), 2) | their predictions
      cut: fit.cut[1] | the cutpoint
    valid:
      - if: len(sizes) == 2 and len(devs) == 2 and len(means) == 2
        say: Give a size, a deviance and a prediction for the root and for node 2.
      - if: sizes[1] > max(sizes[2], 2)
        say: The root must have more observations than node 2, and more than two.
      - if: sizes[2] > 1 or devs[2] == 0
        say: A leaf with one observation has a deviance of 0.
      - if: deviance >= devs[2]
        say: These values would give node 3 a negative deviance.
    symbols: {sizes: n, devs: D, means: ȳ, n3: n₃, mean3: ȳ₃, drop: Drop}
    question:
      - R prints this regression tree. The values on its last line are hidden.
      - listing: |
          node), split, n, deviance, yval
                * denotes terminal node

          1) root {sizes[1]} {devs[1]} {means[1]}
            2) Age < {cut} {sizes[2]} {devs[2]} {means[2]} *
            3) Age > {cut} ? ? ? *
      - Calculate the tree's residual mean deviance.
    steps:
      - name: n3
        say: The two leaves share out the root's observations.
        hint: Sizes and totals add up from the leaves to the root. Deviances do not, and the shortfall depends on the gap between the leaves' means.
        formula: sizes[1] - sizes[2]
      - name: mean3
        say: They also share out its total response, which is its size times its yval.
        formula: (sizes[1]*means[1] - sizes[2]*means[2])/n3
        mistakes:
          - formula: 2*means[1] - means[2]
            say: You took the root's yval as the plain average of the leaves'. It is weighted by their sizes.
      - name: drop
        say: The split lowers the RSS by an amount that depends on the leaves' sizes and the gap between their means.
        formula: sizes[2]*n3/sizes[1]*(mean3 - means[2])^2
        mistakes:
          - formula: 0
            say: You took the leaves' deviances to add up to the root's. A split lowers the total.
          - formula: sizes[2]*(means[2] - means[1])^2
            say: That working uses only node 2's part of the drop. Node 3's mean also differs from the root's.
      - name: deviance
        say: What is left is the total deviance of the two leaves.
        formula: devs[1] - drop
      - name: rmd
        say: Each of the two leaves uses a degree of freedom.
        formula: deviance/(sizes[1] - 2)
        mistakes:
          - formula: deviance/sizes[1]
            say: That is the training MSE. Subtract the number of leaves from n.
    answer: {value: rmd, decimals: 2, range: [0, null]}
    meaning: The hidden deviance of node 3 is about {deviance - devs[2]:1}.

  - id: printout-test-less-training-rate
    title: Test error rate less training rate, from a printed tree
    difficulty: 2
    hidden:
      count: integer(4, 5)
      rows: decimal(100, 180, -1)
      x: columns(integer(20, 69, rows), integer(1, 15, rows))
      truth: random_tree(count, [[34.5, 44.5, 54.5], [4.5, 7.5, 10.5]])
      chances: 0.5 + choice([-1, 1])*[-0.36, 0.3, -0.25, 0.38, -0.3]
      fit: pruned_tree(x, bernoulli(chances[tree_leaf(truth, x)], rows), count, 'classification')
      fresh: columns(integer(20, 69, 80), integer(1, 15, 80))
      outcome: bernoulli(chances[tree_leaf(truth, fresh)], 80)
      reached: tree_leaf(fit, fresh)
    given:
      tree: fit | the tree's splits
      sizes: fit.rows[fit.variable == 0] | the leaves' numbers of observations | whole, at least 1
      shares: round(fit.mean[fit.variable == 0], 4) | the leaves' shares of Yes | 0 to 1
      test_no: group_sums(1 - outcome, reached, seq(1, count)) | the test counts of No in each leaf | whole, at least 0
      test_yes: group_sums(outcome, reached, seq(1, count)) | the test counts of Yes in each leaf | whole, at least 0
    let:
      n: sum(sizes)
      ns: tree_totals(tree, sizes)
      ps: tree_totals(tree, whole(sizes*shares))/ns
      devs: -2*ns*(xlny(ps, ps) + xlny(1 - ps, 1 - ps))
      details: >-
        paste(ns, ' ', digits(devs, 2), ' ', if(ps > 0.5, 'Yes', 'No'),
        ' ( ', digits(1 - round(ps, 4), 4), ' ', digits(ps, 4), ' )')
      node: tree.node[tree.variable == 0]
    valid:
      - if: len(sizes) == sum(tree.variable == 0) and len(shares) == len(sizes)
        say: Give a size and a share for each leaf of the tree, which has 4 or 5.
      - if: abs(sizes*shares - whole(sizes*shares)) <= 0.0006*sizes
        say: Each share must be a whole number of its leaf's observations, to three decimals.
      - if: len(test_no) == len(sizes) and len(test_yes) == len(sizes) and sum(test_no + test_yes) > 0
        say: Give both test counts for each leaf, and not all of them 0.
      - if: ps != 0.5
        say: No node may be evenly divided between the classes.
    require:
      - gap > 0.02
    symbols: {sizes: size, shares: p, wrong: errors, missed: test errors, test_no: "No", test_yes: "Yes", training: Training rate, test: Test rate, gap: Difference}
    question:
      - R prints this tree for a response with the classes No and Yes.
      - listing: |
          node), split, n, deviance, yval, (yprob)
                * denotes terminal node

          {tree_listing(tree, ['Age', 'Term'], details)}
      - table: {Node: node, Test cases of No: test_no, Test cases of Yes: test_yes}
        across: true
      - The table shows where a test set falls. Calculate the test error rate less the training error rate.
    steps:
      - name: wrong
        say: In training, a leaf gets its minority class wrong. Multiply each starred line's size by its smaller share.
        hint: Each leaf's prediction is its yval, which the training data fixed.
        formula: whole(sizes*min(shares, 1 - shares))
        over: paste('node ', node)
      - name: training
        say: Divide by the root's n.
        formula: sum(wrong)/n
        mistakes:
          - formula: mean(min(shares, 1 - shares))
            say: You took the plain average of the leaves' training error rates. Weight them by size.
      - name: missed
        say: A leaf keeps its yval for the test set, so the test cases of the other class are its errors.
        formula: if(shares > 0.5, test_no, test_yes)
        over: paste('node ', node)
        mistakes:
          - formula: min(test_no, test_yes)
            say: You let each leaf predict its test majority. Its prediction was fixed by the training data.
      - name: test
        say: Divide by the size of the test set.
        formula: sum(missed)/sum(test_no + test_yes)
      - name: gap
        say: Subtract the training rate, which usually flatters the tree.
        formula: test - training
        mistakes:
          - formula: test
            say: That is the test error rate. Subtract the training rate.
    answer: {value: gap, decimals: 3, range: [-1, 1]}
    meaning: The test rate is the better guide to how the tree will do on new policies.

  - id: statements-on-a-printed-tree
    title: Judge statements on a printed classification tree
    difficulty: 2
    hidden:
      count: integer(4, 5)
      rows: decimal(100, 180, -1)
      x: columns(integer(20, 69, rows), integer(1, 15, rows))
      truth: random_tree(count, [[34.5, 44.5, 54.5], [4.5, 7.5, 10.5]])
      chances: 0.5 + choice([-1, 1])*[-0.36, 0.3, -0.25, 0.38, -0.3]
      fit: pruned_tree(x, bernoulli(chances[tree_leaf(truth, x)], rows), count, 'classification')
    given:
      tree: fit | the tree's splits
      sizes: fit.rows[fit.variable == 0] | the leaves' numbers of observations | whole, at least 1
      shares: round(fit.mean[fit.variable == 0], 4) | the leaves' shares of Yes | 0 to 1
      age: integer(22, 68) | the age of the policy in a statement
      term: integer(1, 15) | its term
      claimed_rate: >-
        round(sum(sizes*min(shares, 1 - shares))/rows + choice([-0.03, 0.03]), 2)
        | the error rate that a statement claims is exceeded | 0 to 1
      claimed_deviance: >-
        round(sum(fit.deviance[fit.variable == 0])/(rows - count)*choice([0.9, 1.1]), 2)
        | the residual mean deviance that a statement claims is exceeded | at least 0
    let:
      n: sum(sizes)
      ns: tree_totals(tree, sizes)
      ps: tree_totals(tree, whole(sizes*shares))/ns
      devs: -2*ns*(xlny(ps, ps) + xlny(1 - ps, 1 - ps))
      details: >-
        paste(ns, ' ', digits(devs, 2), ' ', if(ps > 0.5, 'Yes', 'No'),
        ' ( ', digits(1 - round(ps, 4), 4), ' ', digits(ps, 4), ' )')
      node: tree.node[tree.variable == 0]
      ends: round(devs[tree.variable == 0], 2)
      leaf: tree_leaf(tree, [age, term])
    valid:
      - if: len(sizes) == sum(tree.variable == 0) and len(shares) == len(sizes)
        say: Give a size and a share for each leaf of the tree, which has 4 or 5.
      - if: abs(sizes*shares - whole(sizes*shares)) <= 0.0006*sizes
        say: Each share must be a whole number of its leaf's observations, to three decimals.
      - if: n > len(sizes) and all(ps != 0.5) and margin(abs(ps[tree.variable == 0] - 0.5)) > 1e-9 and margin(-ends) > 0
        say: There must be more observations than leaves, no even node, and no tie for the least pure leaf or the largest deviance.
      - if: not any(member([age, term], tree.cut[tree.variable > 0]))
        say: The policy must not lie on a cutpoint.
    symbols: {sizes: size, shares: p, ends: leaf deviance, rate: Error rate, wrong: errors}
    question:
      - R prints this tree for a response with the classes No and Yes.
      - listing: |
          node), split, n, deviance, yval, (yprob)
                * denotes terminal node

          {tree_listing(tree, ['Age', 'Term'], details)}
    hint: Only the starred lines are leaves. The shares are those of No and then Yes.
    steps:
      - name: wrong
        say: Each leaf gets its minority class wrong.
        formula: whole(sizes*min(shares, 1 - shares))
        over: paste('node ', node)
      - name: rate
        say: The training error rate divides the errors by the root's n.
        formula: sum(wrong)/n
      - name: rmd
        say: The residual mean deviance divides the leaves' total deviance by n less the number of leaves.
        formula: sum(ends)/(n - len(sizes))
    subject: this tree
    statements:
      - say: It predicts Yes for a policy with Age {age} and Term {term}.
        opposite: It predicts No for a policy with Age {age} and Term {term}.
        true_if: shares[leaf] > 0.5
        why: The policy ends in node {node[leaf]}, where the share of Yes is {shares[leaf]}.
      - say: Its training error rate is greater than {claimed_rate}.
        opposite: Its training error rate is at most {claimed_rate}.
        true_if: rate > claimed_rate
        why: The rate is {rate:3}.
      - say: Its residual mean deviance is greater than {claimed_deviance}.
        opposite: Its residual mean deviance is at most {claimed_deviance}.
        true_if: rmd > claimed_deviance
        why: The residual mean deviance is {rmd:3}.
      - say: Its leaf with the largest deviance also has the highest entropy.
        opposite: Its leaf with the largest deviance does not have the highest entropy.
        true_if: argmax(ends) == argmin(abs(shares - 0.5))
        why: >-
          Deviance grows with a leaf's size, and entropy does not. Node {node[argmax(ends)]} has the largest deviance.
          Node {node[argmin(abs(shares - 0.5))]} has the shares nearest to one half, and so the highest entropy.

  - id: regression-tree-mean-deviance
    title: A regression tree's residual mean deviance, from its RSS
    given:
      n: integer(60, 240) | the number of observations | whole, at least 2
      leaves: integer(5, 14) | the number of leaves | whole, at least 1
      deviance: round(n*uniform(4, 30), 0) | the tree's deviance, which is its RSS | at least 0
    valid:
      - if: leaves < n
        say: There must be fewer leaves than observations.
    question: >-
      A regression tree with {leaves} {leaves|leaf|leaves} is fitted to {n} {units} by R's tree function. Its
      residual sum of squares is {deviance}. Calculate the residual mean deviance that the summary reports.
    steps:
      - name: rmd
        say: A regression tree's deviance is its RSS, and each leaf uses one degree of freedom.
        formula: deviance/(n - leaves)
        mistakes:
          - {formula: deviance/n, say: You divided by n. Subtract the number of leaves first.}
          - {formula: deviance/(n - leaves - 1), say: You took off one more for an intercept. A tree has none apart from its leaves.}
    answer: {value: rmd, decimals: 3, range: [0, null]}
    meaning: Its square root, {sqrt(rmd):2}, is in the units of the response.

  - id: node-deviance-from-shares
    title: A node's deviance from its size and class shares
    given:
      n: 20*integer(2, 15) | the node's number of observations | whole, at least 2
      shares: round(0.05*choice([2, 3, 4, 5, 6, 7, 8, 12, 13, 14, 15, 16, 17, 18])*[1, -1] + [0, 1], 2) | the shares of the classes that it holds | above 0, below 1
    valid:
      - if: abs(sum(shares) - 1) < 0.002
        say: The shares must add up to 1.
    symbols: {shares: p, node_deviance: Deviance}
    question: >-
      R prints a node of a classification tree with {n} observations and the class shares {shares}.
      Calculate the node's deviance.
    steps:
      - name: node_deviance
        say: Each observation adds -2 times the log of its own class's share, and a class has n times its share of them.
        formula: -2*n*sum(shares*ln(shares))
        mistakes:
          - {formula: -n*sum(shares*ln(shares)), say: You left out the factor of 2.}
          - {formula: -2*sum(shares*ln(shares)), say: "Weight each log by the class's count, not by its share."}
          - {formula: 2*n*sum(shares*(1 - shares)), say: "You used the Gini index. The deviance uses the entropy."}
    answer: {value: node_deviance, decimals: 1, range: [0, null]}
    meaning: That is 2n times the node's entropy, {-sum(shares*ln(shares)):3}.

facts:
  - id: tree-output-star
    core: false
    right: In a tree printed by R's tree package, the values of n on the starred lines add up to the root's n.
    wrong: In a tree printed by R's tree package, the deviances on the starred lines add up to the root's deviance.
    why: The starred lines are the leaves, which share out the observations. Splitting lowers the total deviance.
  - id: tree-output-regression-deviance
    core: true
    right: The deviance that R's tree package prints for a node of a regression tree is the sum of its squared residuals.
    wrong: The deviance that R's tree package prints for a node of a regression tree is the mean of its squared residuals.
    why: It is the node's RSS about its own mean, so the leaves' deviances can be added to give the tree's.
  - id: tree-output-mean-deviance-divisor
    core: true
    right: A tree's residual mean deviance divides its deviance by the number of observations less the number of leaves.
    wrong: A tree's residual mean deviance divides its deviance by the number of observations less the number of predictors.
    why: Each leaf has its own fitted value, so each uses a degree of freedom.
  - id: tree-output-training-rate
    core: true
    right: The misclassification error rate in R's summary of a fitted tree is measured on the training data.
    wrong: The misclassification error rate in R's summary of a fitted tree is measured by cross-validation.
    why: summary() describes the fit alone. Estimating test error takes cv.tree or a held-out set.
  - id: tree-output-pure-leaf
    core: false
    right: A leaf of a classification tree has a deviance of zero exactly when all its training observations are in one class.
    wrong: A leaf of a classification tree has a deviance of zero exactly when its classes all have equal training counts.
    why: The deviance is twice the leaf's size times its entropy, which is zero for a pure node and largest for an even mix.
  - id: tree-output-variables-used
    core: true
    right: R's summary of a tree lists as actually used only the predictors that appear in at least one split.
    wrong: R's summary of a tree lists as actually used only the predictors that pass a significance test.
    why: No test is made. A predictor that is left out may still matter, but never gave the best split.
  - id: tree-output-star-marks-leaf
    core: true
    right: In a tree printed by R, an asterisk marks a terminal node.
    wrong: In a tree printed by R, an asterisk marks a significant split.
    why: No test is made. The star marks the nodes that are not split further, and so make the predictions.
    group: tree-output-star
  - id: tree-output-small-deviance
    core: true
    right: A small deviance shows that a tree fits its training data well.
    wrong: A small deviance shows that a tree will predict new data well.
    why: The deviance is computed on the training rows, and an overfitted tree makes it small too.
    group: tree-output-training-rate
  - id: tree-output-deviance-and-entropy
    core: true
    right: A classification tree's deviance is closely related to the entropy of its leaves.
    wrong: A classification tree's deviance is the number of observations that it misclassifies.
    why: Each leaf adds twice its size times its entropy, so the deviance depends on the class shares and not just the errors.
    group: tree-output-pure-leaf
  - id: tree-output-confusion-diagonal
    core: true
    right: The diagonal of a confusion matrix counts the correct predictions.
    wrong: The first row of a confusion matrix counts the correct predictions.
    why: A prediction is correct where its row and column name the same class. A row holds all the predictions of one class.
