reading: ISL 8.2.1, 8.3.3
lesson: |
  Hundreds of trees cannot be read like one, so an ensemble is summarized by how much each
  predictor helped. For every split on a predictor, take the drop that the split achieved: in the
  residual sum of squares (RSS) for regression, or in the Gini index for classification. Add these
  drops within each tree, and average over all the trees. Larger means more important. Plots often
  rescale so that the top predictor scores 100.

  R's randomForest calls this IncNodePurity or MeanDecreaseGini. Its other measure, %IncMSE or
  MeanDecreaseAccuracy, shuffles one predictor's values in the out-of-bag data and sees how much
  worse the predictions get.

  Importance ranks predictors, and that is all. It gives no direction, no p-value and no proof of
  cause, and correlated predictors share the credit. The usual trap is to count splits: what
  matters is how much they reduce the error.
symbols: {trees: B}
templates:
  - id: importance-rescale-bars
    cases:
      - words: {scale: so that the most important predictor scores 100, step: Find the largest importance.}
        formulas: {base_of: max(score), rival: sum(score)}
      - words: {scale: so that the scores add up to 100, step: Add the importances.}
        formulas: {base_of: sum(score), rival: max(score)}
    given:
      score: round(reverse(cumsum(uniform(3, 22, 5))), 1)
      names: sample(['Age', 'Mileage', 'Region', 'Tenure', 'Deductible', 'Credit', 'Vehicle'], 5)
      j: integer(2, 4)
    valid:
      - if: len(names) == len(score) and 1 <= j <= len(score)
        say: Give a name for each importance, and ask about one of them.
      - if: all(score >= 0) and sum(score) > 0
        say: A decrease in the Gini index cannot be negative, and they cannot all be zero.
    symbols: {score: I, base: Base, scaled: Score}
    question:
      - A random forest predicts whether a policy has a claim. All its predictors are shown.
      - {bars: score, labels: names, title: Mean decrease in Gini index, captions: true}
      - The importances are rescaled {scale}. Calculate the score of {names[j]}.
    steps:
      - name: base
        say: "{step}"
        formula: base_of
        mistakes:
          - formula: rival
            say: You used the other common scale. The question rescales {scale}.
      - name: scaled
        say: Express the importance of {names[j]} as a percentage of that.
        formula: 100*score[j]/base
        mistakes:
          - formula: 100*(score[j] - min(score))/(max(score) - min(score))
            say: You moved the weakest predictor to 0. Rescaling only multiplies each importance by a constant.
          - formula: 100 - 100*score[j]/base
            say: That is the shortfall from 100. A larger decrease in the Gini index means a higher score.
    answer: {value: scaled, decimals: 1, range: [0, 100]}
    meaning: Rescaling changes neither the order of the predictors nor the ratios between them.

  - id: importance-what-bars-show
    difficulty: 2
    situations:
      - words: {measure: Mean decrease in RSS, reason: A longer bar means that splits on the predictor removed more RSS.}
        answer: Splits on {top} cut the RSS more than splits on {low} did
      - words: {measure: Mean decrease in RSS, reason: Each bar is a total drop in RSS averaged over the same trees.}
        answer: Splits on {low} cut the RSS less than splits on {second} did
      - words: {measure: Rise in out-of-bag MSE when permuted, reason: A longer bar means that scrambling the predictor did more harm.}
        answer: Shuffling {top} hurts accuracy more than shuffling {low}
      - words: {measure: Rise in out-of-bag MSE when permuted, reason: A shorter bar means that scrambling the predictor did less harm.}
        answer: Shuffling {low} hurts accuracy less than shuffling {second}
    given:
      score: shuffle(round(cumsum(uniform(6, 20, 5)), 1))
      names: sample(['Age', 'Mileage', 'Income', 'Tenure', 'Power', 'Credit', 'Weight'], 5)
    let:
      top: names[order(score)[5]]
      second: names[order(score)[4]]
      middle: names[order(score)[3]]
      low: names[order(score)[1]]
    valid:
      - if: len(score) == 5 and len(names) == 5 and spacing(score) > 0
        say: Give five names and five different importances.
    question:
      - The plot shows variable importance in a random forest for claim cost.
      - {bars: score, labels: names, title: "{measure}", captions: true}
      - Determine which statement follows from the plot.
    hint: Read the title to see what a bar measures. What can a single unsigned number not tell you?
    because: >-
      {reason} The plot says nothing of the direction of an effect, of significance, or of any one
      tree's splits.
    rivals:
      Predicted claim cost goes up as the value of {top} goes up: >-
        Importance has no sign. The effect may be upward, downward or both.
      The effect of {low} is not significant at the 5% level: >-
        Importance is not a hypothesis test, and the least important predictor may still matter.
      Every tree in the forest makes its very first split on {top}: >-
        Importance is averaged over the trees, and many first splits will not even consider {top}.
      By this measure, {middle} matters more to the forest than {top}: >-
        The longer bar marks the more important predictor.
    meaning: To see the direction or shape of an effect, you would need a partial dependence plot.

  - id: importance-from-split-table
    difficulty: 2
    hidden:
      root: 10*integer(80, 120, 3)
      kept: 10*whole(root*uniform(0.055, 0.08, 3))
      node: 10*whole(kept*uniform(0.05, 0.075, 3))
      rest: 10*whole(node*uniform(0.05, 0.085, 3))
    given:
      used: shuffle(['X1', 'X2', 'X3'])[shuffle([1, 1, 1, 2, 2, 3])]
      before: whole(interleave(root, node))
      after: whole(interleave(kept, rest))
      j: integer(1, 3)
    let:
      number: "[1, 1, 2, 2, 3, 3]"
      names: "['X1', 'X2', 'X3']"
      counts: group_sums(1, used, names)
    valid:
      - if: len(used) == 6 and all(member(used, names)) and 1 <= j <= 3
        say: Name X1, X2 or X3 for each of the six splits, and ask about one of the three.
      - if: 0 <= after < before
        say: Each split must lower the RSS, which cannot be negative.
    require:
      - relative < 95
    symbols: {names: Predictor, before: Node RSS, after: Children's RSS, drop: Drop, importance: I, relative: Score}
    question:
      - >-
        Three bagged regression trees have two splits each. For each split, the table gives the
        residual sum of squares (RSS) of the node that is split, and the total for its two children.
      - table: {Tree: number, Split on: used, Node RSS: before, Children's RSS: after}
      - >-
        Importance is measured by the decrease in RSS, and scaled so that the most important
        predictor scores 100. Calculate the score of X{j}.
    steps:
      - name: drop
        say: Find the decrease in RSS at each split.
        formula: before - after
        mistakes:
          - formula: after
            say: You added the RSS that remains. Importance adds the decreases.
          - formula: 1 + 0*before
            say: You counted splits. Importance adds the decreases in RSS that they achieve.
      - name: importance
        say: Add the decreases for each predictor, and divide by the three trees.
        formula: group_sums(drop, used, names)/3
        over: names
        decimals: 1
        mistakes:
          - formula: group_sums(drop, used, names)/counts
            say: You averaged over each predictor's own splits. The totals are averaged over all the trees.
      - name: relative
        say: Compare X{j} with the largest.
        formula: 100*importance[j]/max(importance)
        mistakes:
          - formula: 100*importance[j]/sum(importance)
            say: That is its share of the total. Here the largest importance is set to 100.
    answer: {value: relative, decimals: 1, range: [0, 100]}
    meaning: A split high in a tree usually removes more RSS than one lower down, so a count of splits can mislead.

  - id: importance-rank-from-tree
    difficulty: 2
    hidden:
      ends: 10*integer(4, 16, 5)
      gains: 10*[integer(30, 48), integer(14, 29), integer(14, 29), integer(8, 24)]
      deep: ends[4] + ends[5] + gains[4]
      left: ends[1] + ends[2] + gains[2]
      right: ends[3] + deep + gains[3]
    given:
      rss: whole([left + right + gains[1], left, ends[1], ends[2], right, ends[3], deep, ends[4], ends[5]])
      used: shuffle(['Age', 'Car', 'Miles'])[choice([[1, 2, 3, 2], [1, 2, 2, 3], [1, 2, 3, 3]])]
    let:
      names: "['Age', 'Car', 'Miles']"
      # The four splits, by the places of their nodes in the tree below.
      parent: rss[[1, 2, 5, 7]]
      child1: rss[[2, 3, 6, 8]]
      child2: rss[[5, 4, 7, 9]]
      cut: if(used == 'Age', [45, 30, 55, 65], if(used == 'Car', [6, 3, 8, 11], [12, 8, 15, 20]))
    valid:
      - if: len(rss) == 9 and len(used) == 4 and all(member(used, names))
        say: Give the RSS of nine nodes, and Age, Car or Miles for each of four splits.
      - if: all(drop >= 0) and all(rss >= 0)
        say: A split cannot raise the RSS, and an RSS cannot be negative.
      - if: spacing(importance) > 0
        say: Two predictors tie.
    symbols: {names: Predictor, drop: Drop, importance: I, parent: node, child1: left, child2: right}
    question:
      - Each node of this regression tree shows the residual sum of squares (RSS) of its observations.
      - tree:
          label: "{rss[1]}"
          "{used[1]} < {cut[1]}":
            label: "{rss[2]}"
            "{used[2]} < {cut[2]}": "{rss[3]}"
            "{used[2]} ≥ {cut[2]}": "{rss[4]}"
          "{used[1]} ≥ {cut[1]}":
            label: "{rss[5]}"
            "{used[3]} < {cut[3]}": "{rss[6]}"
            "{used[3]} ≥ {cut[3]}":
              label: "{rss[7]}"
              "{used[4]} < {cut[4]}": "{rss[8]}"
              "{used[4]} ≥ {cut[4]}": "{rss[9]}"
      - Rank the predictors by their importance in this tree, measured by the decrease in RSS.
    steps:
      - name: drop
        say: At each split, take both children's RSS from the node's.
        formula: parent - child1 - child2
        over: paste(used, ' at ', cut)
        mistakes:
          - formula: parent
            say: You added the RSS of the nodes that were split. Importance adds the decreases.
      - name: importance
        say: Add the decreases for each predictor.
        formula: group_sums(drop, used, names)
        over: names
        mistakes:
          - formula: group_sums(drop, used, names)/group_sums(1, used, names)
            say: You averaged each predictor's decreases. Within a tree they are added.
      - name: ranked
        say: From least to most important, the order is {ranked}.
        ask: Rank the predictors.
        formula: ranking(names, importance)
    answer: {value: ranked, options_from: rankings(names)}
    meaning: >-
      The first split need not belong to the most important predictor, since later splits add up. An
      ensemble averages these totals over its trees.
facts:
  - id: importance-regression-measure
    right: For bagged regression trees, a predictor's importance is based on the decrease in RSS from the splits that use it.
    wrong: For bagged regression trees, a predictor's importance is based on the RSS remaining after the splits that use it.
    why: A split earns credit for the error that it removes. The credits are added within a tree and averaged over the trees.
    group: importance-definition
  - id: importance-gini-direction
    right: In bagged classification trees, a larger mean decrease in the Gini index marks a more important predictor.
    wrong: In bagged classification trees, a smaller mean decrease in the Gini index marks a more important predictor.
    why: A low Gini index means a pure node, so the predictor that lowers it most has done the most to separate the classes.
    group: importance-definition
  - id: importance-has-no-sign
    right: A variable importance plot shows how much a model relies on each predictor, but not the direction of each effect.
    wrong: A variable importance plot shows how much a model relies on each predictor, and also the direction of each effect.
    why: A split lowers the error whether the response rises or falls across it. A partial dependence plot shows direction.
  - id: importance-scaled-to-largest
    right: With importance expressed relative to the maximum, a score of 50 means half the importance of the top predictor.
    wrong: With importance expressed relative to the maximum, a score of 50 means half the predictors' total importance.
    why: Each importance is divided by the largest, not by the total, so the scores usually add up to well over 100.
  - id: importance-not-split-count
    right: Measured by the decrease in RSS, a predictor used in fewer splits than another may still be the more important.
    wrong: Measured by the decrease in RSS, a predictor used in fewer splits than another must be the less important.
    why: One split near the root can remove more RSS than many splits of small nodes.
    group: importance-definition
  - id: importance-correlated-share-credit
    right: Adding a near copy of a strong predictor to a random forest tends to lower the original's importance.
    wrong: Adding a near copy of a strong predictor to a random forest tends to raise the original's importance.
    why: Either one can make the same splits, so the two share the credit.
    outside: true
  - id: importance-permutation
    right: Permutation importance measures how much out-of-bag accuracy worsens when one predictor is shuffled and the trees are kept.
    wrong: Permutation importance measures how much out-of-bag accuracy worsens when one predictor is dropped and the trees are regrown.
    why: Shuffling a predictor breaks its link with the response. If the trees relied on it, their predictions suffer. Nothing is refitted.
    reading: ISL 8.3.3
  - id: importance-purity-uses-training-data
    right: A predictor of pure noise can have a positive mean decrease in RSS in a forest of deep trees.
    wrong: A predictor of pure noise can have a negative mean decrease in RSS in a forest of deep trees.
    why: The decreases are measured on training data, where a split never raises the RSS and deep trees split on noise by chance.
    reading: ISL 8.3.3
  - id: importance-ignores-units
    right: Restating a predictor in thousands leaves its importance in bagged trees, by decrease in RSS, unchanged.
    wrong: Restating a predictor in thousands makes its importance in bagged trees, by decrease in RSS, smaller.
    why: Splits depend only on the order of a predictor's values, and the RSS is in the units of the response.
    group: tree-order-only
  - id: importance-for-boosting-too
    right: Variable importance can be found for boosted trees as well as for bagged trees and random forests.
    wrong: Variable importance can be found for bagged trees and random forests, but not for boosted trees.
    why: Any collection of trees has splits whose gains can be totaled by predictor. R's gbm calls the result relative influence.
    reading: ISL 8.3.4
