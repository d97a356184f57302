values:
  x: columns(integer(20, 69, 60), integer(1, 15, 60))
  y: 20 + if(column(x, 1) < 45, 8, 0) + if(column(x, 2) < 8, 8, 0) + normal(0, 4, 60)
  one: pruned_tree(x, y, 3, 'regression')
  other: pruned_tree(first(x, 57), first(y, 57), 3, 'regression')
  policy: "[30, 12]"
  before: one.mean[one.variable == 0][tree_leaf(one, policy)]
  after: other.mean[other.variable == 0][tree_leaf(other, policy)]
require:
  - one.variable[1] != other.variable[1] and abs(before - after) > 3
mentions: [dummy variable, bagging, random forest, boosting, interaction, linear regression model, categorical predictor, RSS]
pages:
  - title: A model that anyone can follow
    teaches: [tree-easy-to-explain, tree-mirrors-decisions, tree-drawn-any-dimension]
    body:
      - You must explain your model of claim cost to a room of underwriters. This one was grown on 60 claims.
      - tree: tree_drawing(one, ['Age', 'Term'], digits(one.mean[one.variable == 0], 1))
        caption: Any prediction takes at most two questions, and no arithmetic.
      - |
        That is a tree's great strength. Your audience needs no algebra, so ISL and the exam rate a tree as easier to
        explain than a linear regression. A small tree fits on a page, even with several predictors. And an
        underwriter already works by asking one question after another, which is why trees are often said
        to be closer than regression to the way that people make decisions.

  - title: It needs little preparation
    teaches:
      [tree-no-dummies, tree-unordered-levels, tree-both-response-types, tree-no-scaling, tree-outlier-predictor,
       tree-no-distribution, tree-selects-variables]
    body: |
      A regression needs a categorical predictor to be coded as dummy variables, which are columns of 0s and 1s. A
      tree does not. A split just sends some of the levels left and the rest right, such as north and east against
      south and west. The response can be a number, or a class with any number of values.

      A split on a number uses only the order of its values. So changing its units, standardizing it or taking its
      log leaves the fitted values as they were. One huge value of a predictor has no special pull. One huge
      response does, since it moves its leaf's mean.

      A tree assumes no distribution for the errors. It finds interactions by itself. And since each split uses
      one predictor, it simply leaves out any that never give the best split.

  - check: tree-no-dummies

  - title: Take away three claims
    teaches: [tree-unstable, tree-non-robust, tree-property-at-work]
    defines:
      - term: non-robust
        also: [instability of trees]
        means: Said of a method, such as a single tree, whose fit can change greatly when the data change a little.
    body:
      - Now grow the tree again, on 57 of the same 60 claims.
      - tree: tree_drawing(other, ['Age', 'Term'], digits(other.mean[other.variable == 0], 1))
        caption: >-
          Even the first split is on another predictor. At Age {policy[1]} and Term {policy[2]}, the prediction has moved from
          {before:1} to {after:1}.
      - |
        Two splits were nearly tied, and a few rows tipped the contest. Every later split is chosen within the
        earlier ones, so the change spreads down the tree. A method that so few rows can upset is called
        non-robust. In other words, it has high variance.

  - title: The cost in accuracy
    teaches:
      [deep-tree-variance, tree-overfits-unchecked, tree-accuracy-is-weak, single-tree-accuracy, aggregating-trees-helps,
       tree-not-smooth]
    body: |
      A deep tree can follow almost any pattern, so its bias is low. But each leaf rests on a few rows, so its
      variance is high. Grown until every leaf is pure, it makes no training errors, and usually many test errors.

      Pruning lowers the variance, but leaves a few flat steps. Two nearly identical policies on either side of a
      cutpoint can then get very different prices, while very different policies in one leaf get the same.

      Either way, a single tree generally predicts less accurately than the best other methods.

      The remedy is to combine many trees. Bagging, random forests and boosting do so, and can predict far better.
      What they give up is the single diagram that made a tree so easy to explain.

  - title: Seeing a split tip over
    teaches: [one-claim-changes-the-split]
    body:
      - |
        You can watch this happen by hand. A split into sides of n₁ and n₂ rows lowers the RSS by
      - math: \frac{n_1 n_2}{n_1 + n_2} (\bar{y}_1 - \bar{y}_2)^2
      - |
        Suppose that 12 claims divide evenly by area, with means 26 and 18, and also evenly by age, with means
        25.5 and 18.5. Area saves {3*8^2} and age saves {3*7^2}, so the tree splits on area.

        Now add 6 to one claim that is in the cheaper area and the dearer age group. Each of those two means rises by
        1. Area now saves {3*7^2} and age saves {3*8^2}, so the tree splits on age, and every prediction is a mean of a
        different group.

  - title: Traps
    body:
      - trap: Trees are robust.
        tempts: an extreme value of a predictor does not disturb them.
        truth: The word is used here for changes in the sample, and to those a tree is very sensitive.
      - trap: Trees are flexible, so they must predict well.
        tempts: a large tree fits its training data so closely.
        truth: Their variance is high. Their advantage is in explanation, and not in accuracy.
  - check: tree-non-robust
