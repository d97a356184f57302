values:
  x: seq(1, 4)
  y: "[10, 14, 30, 50]"
  one: boosting_tree(columns(x), y, 1)
  f1: if(x < one.cut[1], mean(y[x < one.cut[1]]), mean(y[x >= one.cut[1]]))
  r1: y - 0.5*f1
  two: boosting_tree(columns(x), r1, 1)
  f2: if(x < two.cut[1], mean(r1[x < two.cut[1]]), mean(r1[x >= two.cut[1]]))
  r2: r1 - 0.5*f2
  b: seq(0, 30)
require:
  - one.cut[1] == 2.5 and two.cut[1] == 3.5
mentions: [mean response, RSS]
pages:
  - title: Learning from what is left
    teaches: [boost-tree-fitted-to-residuals, boost-uses-every-row, boost-earlier-trees-fixed]
    defines:
      - term: boosting
        also: [boosted, gradient boosting]
        means: Building a model by adding small, shrunken trees one at a time, each fitted to the residuals left by those before it.
    body: |
      Your model underprices young drivers of powerful cars. In bagging, the next tree would know nothing of that. It
      would start from scratch, and probably make the same error.

      Boosting aims each new tree at the errors. It keeps a running fit, and for each policy a residual: the response
      minus the fit so far. The next tree is fitted to those residuals in place of the response. Where the model is too
      low, the residuals are positive, so the new tree pushes the fit up.

      The trees must therefore be grown one after another, and a tree is never changed once it is added. There are no
      bootstrap samples. Every tree sees all the rows, and only the column that it is fitted to changes.

  - title: The algorithm
    teaches:
      [boost-starts-at-zero, boost-first-tree-target, boost-output-is-a-sum, boost-same-weight-each-tree,
      boost-fit-and-residual-move-oppositely, boost-first-round]
    defines:
      - term: shrinkage parameter in boosting
        also: [learning rate]
        means: The factor λ by which boosting multiplies each new tree before adding it to the fit.
    body:
      - |
        A tree fitted to residuals also catches some noise, so boosting takes only a small share λ of it. This is the
        shrinkage parameter, or learning rate.

        Start with a fit of 0, so that each residual r is the response y itself. Then, for b = 1 to B, fit a small tree
        with d splits to the residuals. Each leaf predicts its mean residual. Move λ times that tree from the residuals
        to the fit:
      - math: >-
          \hat{f}(x) \leftarrow \hat{f}(x) + \lambda \hat{f}^b(x), \qquad r_i \leftarrow r_i - \lambda \hat{f}^b(x_i)
      - What the fit gains, the residual loses, so the two always add up to y. After B rounds the model is
      - math: \hat{f}(x) = \sum_{b=1}^{B} \lambda \hat{f}^b(x)
      - It is a sum and not an average, and every tree has the same factor λ, including the first.

  - title: Two rounds by hand
    teaches: [boost-two-rounds, boost-rss-after-a-round, boost-same-leaf-same-change]
    body:
      - Take four policies, stumps, and λ = 0.5. Keep a row of residuals, and update it after each round.
      - table:
          x: x
          Response y: y
          Tree 1: f1
          Residual: r1
          Tree 2: round(f2, 2)
          New residual: round(r2, 2)
        across: true
      - |
        The first stump splits at x = {one.cut[1]}, and its leaves are the mean responses, {f1[1]} and {f1[4]}. Half of each
        comes off, so the last residual is {y[4]} - 0.5({f1[4]}) = {r1[4]}.

        The second stump is fitted to the residuals, and its best split is now at x = {two.cut[1]}. Its leaves are their
        means, {f2[1]:2} and {f2[4]}.

        The prediction at x = 4 is 0.5({f1[4]}) + 0.5({f2[4]}) = {0.5*(f1[4] + f2[4])}. The residual sum of squares (RSS) has gone
        from {sum(y^2)} to {sum(r1^2)}, and then to {sum(r2^2):1}.

  - turn: boost-two-rounds

  - title: Larger trees, and finding the split
    teaches:
      [boost-sum-of-stumps, boost-predict-from-deeper-trees, boost-third-tree-leaf, boost-two-rounds-two-splits,
      boost-choose-next-split, boost-find-both-stumps]
    body:
      - |
        Nothing changes if the trees have more splits. To predict, follow the policy down every tree, add the leaves, and
        multiply by λ. To find a leaf of the next tree, do that for each training policy in the leaf, subtract from its
        response, and average those residuals.

        If you must choose a stump's split, try each one on the current residuals, and take the one that lowers their RSS
        the most. With sizes n and mean residuals on the left and right, the decrease is
      - math: \frac{n_L \, n_R}{n_L + n_R} (\bar{r}_L - \bar{r}_R)^2
      - |
        In our second round, the cut at {two.cut[1]} gives {3/4*(f2[4] - f2[1])^2:1}, and the cut at {one.cut[1]} only
        {(mean(r1[[3, 4]]) - mean(r1[[1, 2]]))^2:1}. The same split can win twice, since shrinkage leaves part of its pattern behind.

  - example: boost-third-tree-leaf

  - title: Learning slowly
    teaches: [boost-rounds-to-reach-share]
    body:
      - |
        If every tree gives a group its own leaf, each round removes a share λ of the group's mean residual. After b
        rounds a share (1 - λ)^b is left, and logarithms solve for b.
      - plot:
          - {x: b, y: "100*(1 - 0.5^b)", style: line, label: λ = 0.5}
          - {x: b, y: "100*(1 - 0.9^b)", style: line, label: λ = 0.1}
        x_label: Number of trees
        y_label: Fit
        caption: The group's mean is 100. With λ = 0.1, the fit passes 90 after {ceil(ln(0.1)/ln(0.9))} trees.

  - title: Traps
    teaches: [boost-shrinkage-from-residual, boost-statements-on-a-round, boost-one-residual-can-grow, boost-leaf-can-be-negative]
    body:
      - trap: Start from the mean response, or take the first tree in full.
        tempts: R's gbm does start from the mean.
        truth: >-
          ISL and the exam start from 0 and shrink every tree. After two trees, r = y - λ(f₁ + f₂), which you can also solve
          for λ.
      - trap: A round brings every fit closer to its response.
        tempts: the training RSS never rises.
        truth: >-
          All the fits in a leaf move by the same amount, up or down with its mean residual. A policy whose own residual has the
          other sign gets worse.

  - check: boost-tree-fitted-to-residuals
  - check: boost-first-round
