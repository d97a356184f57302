reading: ISL 8.2.1, 8.3.3
subject: variable importance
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
    title: Rescale the bars of an importance plot
    cases:
      - name: largest-is-100
        words: {scale: so that the most important predictor scores 100, step: Find the largest importance.}
        formulas: {base_of: max(score), rival: sum(score)}
      - name: total-is-100
        words: {scale: so that the scores add up to 100, step: Add the importances.}
        formulas: {base_of: sum(score), rival: max(score)}
    hidden:
      x: choice_matrix(seq(1, 6), 200, 5)
      claim: if((x - 3.5) @ [uniform(3, 6), uniform(2, 4), uniform(1, 3), 1, 0] > normal(0, 3, 200), 1, 0)
      forest: forest_importance(x, claim, 20, 2)
    given:
      # For a response of 0s and 1s, a node's size times its Gini index is twice its RSS.
      score: round(reverse(sort(2*forest.purity)), 1) | each predictor's importance | at least 0
      names: >-
        sample(['Age', 'Mileage', 'Region', 'Tenure', 'Deductible', 'Credit', 'Vehicle'], 5)
        | the predictors' names
      j: integer(2, 4) | the position of the predictor asked about | whole, at least 1
    valid:
      - if: len(names) == len(score) and 1 <= j <= len(score)
        say: Give a name for each importance, and ask about one of them.
      - if: sum(score) > 0
        say: The importances cannot all be zero.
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
            say: You put the weakest predictor at 0 and the strongest at 100. Rescaling only multiplies each importance by a constant.
          - formula: 100 - 100*score[j]/base
            say: That is the shortfall from 100. A larger decrease in the Gini index means a higher score.
    answer: {value: scaled, decimals: 1, range: [0, 100]}
    meaning: Rescaling changes neither the order of the predictors nor the ratios between them.

  - id: importance-statements-on-r-output
    title: Judge statements on a forest's importance table
    formerly: [importance-what-bars-show]
    difficulty: 2
    kind: figure
    hidden:
      x: choice_matrix(seq(1, 6), 120, 5)
      y: 50 + x @ shuffle([uniform(3, 5), -uniform(2.5, 4), uniform(1.5, 3), 1, 0]) + normal(0, 4, 120)
      forest: forest_importance(x, y, 40, 2)
    given:
      names: sample(['age', 'mileage', 'income', 'tenure', 'power', 'credit', 'weight'], 5) | the predictors' names
      permuted: round(forest.permutation, 2) | each predictor's %IncMSE | percent
      purity: round(forest.purity, 0) | each predictor's IncNodePurity | above 0
      pair: sample(seq(1, 5), 2) | the positions of two predictors to compare | whole, at least 1
      claimed: >-
        whole(100*sort(purity)[len(purity) - 1]/max(purity) + choice([-9, 6]))
        | the score that a statement says the runner-up exceeds | whole, 0 to 99
    let:
      top: names[argmax(purity)]
      second: order(purity)[len(purity) - 1]
      low: names[argmin(permuted)]
      score: 100*purity[second]/max(purity)
      share: 100*max(purity)/sum(purity)
    valid:
      - if: len(permuted) == len(names) and len(purity) == len(names) and len(names) >= 3
        say: Give both measures for each of at least three predictors.
      - if: len(pair) == 2 and max(pair) <= len(names) and len(unique(pair)) == 2
        say: Compare two different predictors of those listed.
      - if: spacing(permuted) > 0 and spacing(purity) > 0
        say: Two predictors tie.
    require:
      - abs(share - 50) > 1
    question:
      - A random forest predicts claim cost. R gives this output for all its predictors.
      - listing: |
          > importance(rf.cost)
          {r_forest_importance(names, permuted, purity)}
    hint: >-
      %IncMSE comes from shuffling a predictor in the out-of-bag data, and IncNodePurity from the training RSS
      that its splits remove. Neither gives a direction or a test.
    subject: this output
    statements:
      - say: Splits on {names[pair[1]]} remove more training RSS than splits on {names[pair[2]]}.
        opposite: Splits on {names[pair[2]]} remove more training RSS than splits on {names[pair[1]]}.
        true_if: purity[pair[1]] > purity[pair[2]]
        why: That is measured by IncNodePurity, which is {purity[pair[1]]} for {names[pair[1]]} and {purity[pair[2]]} for {names[pair[2]]}.
      - say: The measure that uses out-of-bag data ranks {names[second]} first.
        opposite: The measure that uses out-of-bag data ranks another predictor above {names[second]}.
        true_if: argmax(permuted) == second
        why: That measure is %IncMSE, and it is largest for {names[argmax(permuted)]}.
      - say: By decrease in RSS, relative to the maximum of 100, {names[second]} scores above {claimed}.
        opposite: By decrease in RSS, relative to the maximum of 100, {names[second]} scores {claimed} or less.
        true_if: score > claimed
        why: Its score is 100({purity[second]})/{max(purity)} = {score:1}.
      - say: Splits on {top} account for more than half of the total decrease in RSS.
        opposite: Splits on {top} account for at most half of the total decrease in RSS.
        true_if: share > 50
        why: They account for {max(purity)} of {sum(purity)}, or {share:1}%.
      - say: Predicted cost could fall as {top} rises.
        opposite: Predicted cost must rise as {top} rises.
        true_if: max(purity) > 0
        why: An importance does not say which way a predictor moves the prediction.
      - say: Some trees split on {low}.
        opposite: No tree splits on {low}.
        true_if: purity[argmin(permuted)] > 0
        why: Its IncNodePurity is above 0, and only splits on it can earn that.
    meaning: To see the direction or shape of an effect, you would need a partial dependence plot.

  - id: importance-from-split-table
    title: Relative importance from a table of splits
    difficulty: 2
    hidden:
      root: 10*integer(80, 120, 3)
      kept: 10*whole(root*uniform(0.055, 0.08, 3))
      node: 10*whole(kept*uniform(0.05, 0.075, 3))
      rest: 10*whole(node*uniform(0.05, 0.085, 3))
    given:
      number: whole([1, 1, 2, 2, 3, 3]) | the tree that each split is in | whole, at least 1
      used: shuffle(['X1', 'X2', 'X3'])[shuffle([1, 1, 1, 2, 2, 3])] | each split's predictor | X1 or X2 or X3
      before: whole(interleave(root, node)) | the RSS of each node that is split | above 0
      after: whole(interleave(kept, rest)) | the total RSS of its two children | at least 0
      j: integer(1, 3) | the number of the predictor asked about | whole, 1 to 3
    let:
      trees: len(unique(number))
      names: "['X1', 'X2', 'X3']"
      counts: group_sums(1, used, names)
    valid:
      - if: len(used) == len(number) and len(before) == len(used) and len(after) == len(used)
        say: Give a tree, a predictor and two sums of squares for each split.
      - if: 0 <= after < before
        say: Each split must lower the RSS, which cannot be negative.
    require:
      - relative < 95
    symbols: {names: Predictor, before: Node RSS, after: Children's RSS, drop: Drop, importance: I, relative: Score}
    question:
      - >-
        A model bags {trees} regression {trees|tree|trees}. For each of their splits, the table gives the
        residual sum of squares (RSS) of the node that is split, and the total for its two children.
      - table: {Tree: number, Split on: used, Node RSS: before, Children's RSS: after}
      - >-
        Importance is measured by the decrease in RSS, and scaled so that the most important
        predictor scores 100. Calculate the score of X{j}.
    steps:
      - name: drop
        say: A split earns credit for the RSS that it removes.
        formula: before - after
        mistakes:
          - formula: after
            say: You added the RSS that remains. Importance adds the decreases.
          - formula: 1 + 0*before
            say: You counted splits. Importance adds the decreases in RSS that they achieve.
      - name: importance
        say: Add the decreases for each predictor, and divide by the number of trees.
        formula: group_sums(drop, used, names)/trees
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
    title: Rank predictors from the RSS at each node
    difficulty: 2
    hidden:
      ends: 10*integer(4, 16, 5)
      gains: 10*[integer(30, 48), integer(14, 29), integer(14, 29), integer(8, 24)]
      deep: ends[4] + ends[5] + gains[4]
      left: ends[1] + ends[2] + gains[2]
      right: ends[3] + deep + gains[3]
    given:
      rss: >-
        whole([left + right + gains[1], left, ends[1], ends[2], right, ends[3], deep, ends[4], ends[5]])
        | the RSS of the nine nodes, each before its subtrees | at least 0
      used: >-
        shuffle(['Age', 'Car', 'Miles'])[choice([[1, 2, 3, 2], [1, 2, 2, 3], [1, 2, 3, 3]])]
        | the four splits' predictors | Age or Car or Miles
    let:
      names: "['Age', 'Car', 'Miles']"
      # The four splits, by the places of their nodes in the tree below.
      parent: rss[[1, 2, 5, 7]]
      child1: rss[[2, 3, 6, 8]]
      child2: rss[[5, 4, 7, 9]]
      cut: if(used == 'Age', [45, 30, 55, 65], if(used == 'Car', [6, 3, 8, 11], [12, 8, 15, 20]))
    valid:
      - if: len(rss) == 9 and len(used) == 4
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
            say: Adding the RSS of the nodes that were split gives that result. Importance adds the decreases.
      - name: importance
        say: Add the decreases for each predictor.
        formula: group_sums(drop, used, names)
        over: names
        mistakes:
          - formula: group_sums(drop, used, names)/group_sums(1, used, names)
            say: Averaging each predictor's decreases gives that result. Within a tree they are added.
      - name: ranked
        say: From least to most important, the order is {ranked}.
        ask: Rank the predictors.
        formula: ranking(names, importance)
    answer: {value: ranked, options_from: rankings(names)}
    meaning: >-
      The first split need not belong to the most important predictor, since later splits add up. An
      ensemble averages these totals over its trees.

  - id: importance-gini-from-counts
    title: Gini importance from class counts
    difficulty: 3
    hidden:
      sizes: 5*integer(2, 6, 3)
    given:
      yes1: whole(sizes*[uniform(0.7, 0.95), uniform(0.35, 0.65), uniform(0.05, 0.25)]) | the first tree's claims, by leaf | whole, at least 0
      no1: whole(sizes - yes1) | the first tree's claim-free policies, by leaf | whole, at least 0
      yes2: whole(sum(sizes)*0.45*[uniform(0.6, 0.85), uniform(0.15, 0.35)]) | the second tree's claims, by leaf | whole, at least 0
      no2: >-
        whole([floor(sum(sizes)/2), ceil(sum(sizes)/2)] - yes2)
        | the second tree's claim-free policies, by leaf | whole, at least 0
    let:
      yes: "[sum(yes1), yes1[1], yes1[2] + yes1[3], yes1[2], yes1[3], sum(yes2), yes2[1], yes2[2]]"
      no: "[sum(no1), no1[1], no1[2] + no1[3], no1[2], no1[3], sum(no2), no2[1], no2[2]]"
      node: "['Root 1', 'Age < 30', 'Age ≥ 30', 'Car < 5', 'Car ≥ 5', 'Root 2', 'Car < 8', 'Car ≥ 8']"
    valid:
      - if: len(yes1) == 3 and len(no1) == 3 and len(yes2) == 2 and len(no2) == 2
        say: Give counts for three leaves of the first tree, and two of the second.
      - if: yes + no > 0
        say: Every leaf needs a policy.
      - if: age > 1e-9
        say: The split on Age must lower the Gini index.
    require:
      - min(age, car) > 1.5
    symbols: {node: Node, yes: Yes, no: No, g: g, age: I(Age), car: I(Car), ratio: Ratio}
    question:
      - Two classification trees are bagged. Each leaf counts its policies with a claim (Yes) and without (No). This is the first.
      - tree:
          Age < 30: "{yes1[1]} Yes, {no1[1]} No"
          Age ≥ 30:
            Car < 5: "{yes1[2]} Yes, {no1[2]} No"
            Car ≥ 5: "{yes1[3]} Yes, {no1[3]} No"
      - This is the second.
      - tree:
          Car < 8: "{yes2[1]} Yes, {no2[1]} No"
          Car ≥ 8: "{yes2[2]} Yes, {no2[2]} No"
      - >-
        Importance is the mean decrease in the Gini index, with each node's index weighted by its number
        of policies. Calculate the ratio of the importance of Car to that of Age.
    hint: Add up the leaves to get the counts of the nodes above them. A split earns its node's weighted index less its children's.
    steps:
      - name: g
        say: >-
          With two classes the Gini index is 2p(1 - p). Multiply it by the node's size, for every node.
          A node's counts are the totals of the leaves below it.
        formula: 2*yes*no/(yes + no)
        over: node
        decimals: 3
        mistakes:
          - formula: min(yes, no)
            say: You counted misclassified policies. The measure is the Gini index.
      - name: age
        say: Age makes only the first tree's first split. Average over both trees.
        formula: (g[1] - g[2] - g[3])/2
        mistakes:
          - formula: g[1] - g[2] - g[3]
            say: Age is averaged over both trees, even though only one uses it.
          - formula: (g[1] - g[2] - g[4] - g[5])/2
            say: You gave Age the gain of the split below it too. That belongs to Car.
      - name: car
        say: Car makes one split in each tree.
        formula: ((g[3] - g[4] - g[5]) + (g[6] - g[7] - g[8]))/2
        mistakes:
          - formula: (g[6] - g[7] - g[8])/2
            say: You left out the first tree's split on Car. Every split counts, not only a first one.
      - name: ratio
        say: Compare the two.
        formula: car/age
        mistakes:
          - formula: age/car
            say: That is the ratio of Age to Car.
    answer: {value: ratio, decimals: 2, range: [0, null]}
    meaning: Weighting by size keeps a split of a few policies from counting as much as a split of many.

  - id: importance-from-leaf-means
    title: Importance from the sizes and means of the leaves
    difficulty: 3
    given:
      n: 10*integer(1, 6, 4) | the number of observations in each leaf | whole, at least 1
      means: whole(20 + cumsum([integer(0, 9), integer(9, 20), integer(-4, 8), integer(9, 22)])) | the mean response in each leaf
      rss: round(sum(n)*uniform(30, 60), -1) | the tree's residual sum of squares | at least 0
    valid:
      - if: len(n) == 4 and len(means) == 4
        say: Give a size and a mean for each of four leaves.
      - if: age + car > 0
        say: The leaves' means cannot all be equal.
      - if: max(n) > 1 or rss == 0
        say: With one observation in every leaf, the tree's RSS must be 0.
    symbols: {means: ȳ, young: ȳL, old: ȳR, age: I(Age), car: I(Car), share: Share}
    question:
      - Each leaf of this regression tree shows its number of observations and their mean response.
      - tree:
          Age < 40:
            Car < 4: "n = {n[1]}, mean {means[1]}"
            Car ≥ 4: "n = {n[2]}, mean {means[2]}"
          Age ≥ 40:
            Car < 7: "n = {n[3]}, mean {means[3]}"
            Car ≥ 7: "n = {n[4]}, mean {means[4]}"
      - >-
        The tree's residual sum of squares (RSS) is {rss}. Importance is measured by the decrease in RSS.
        Calculate Car's share of the total importance, in percent.
    hint: >-
      A split lowers the RSS by the sum, over its two children, of the child's size times the squared distance from its
      mean to the parent's. That equals nL⋅nR/(nL + nR) times the squared gap between the children's means.
    steps:
      - name: young
        say: The first split's children are not leaves. Find the left one's mean, weighting its leaves by size.
        formula: (n[1]*means[1] + n[2]*means[2])/(n[1] + n[2])
      - name: old
        say: Do the same on the right.
        formula: (n[3]*means[3] + n[4]*means[4])/(n[3] + n[4])
      - name: age
        say: >-
          A split lowers the RSS by the product of its children's sizes, over their sum, times the squared gap
          between their means.
        formula: (n[1] + n[2])*(n[3] + n[4])/sum(n)*(old - young)^2
        mistakes:
          - formula: (n[1] + n[2])*(n[3] + n[4])/sum(n)*((means[3] + means[4] - means[1] - means[2])/2)^2
            say: You took plain averages of the leaves' means. Weight them by their sizes.
      - name: car
        say: Car makes both of the other splits, so add their decreases.
        formula: n[1]*n[2]/(n[1] + n[2])*(means[2] - means[1])^2 + n[3]*n[4]/(n[3] + n[4])*(means[4] - means[3])^2
        mistakes:
          - formula: (n[1]*n[2]/(n[1] + n[2])*(means[2] - means[1])^2 + n[3]*n[4]/(n[3] + n[4])*(means[4] - means[3])^2)/2
            say: You averaged Car's two decreases. Within a tree they are added.
      - name: share
        say: The RSS that remains is no predictor's credit, so compare Car with the total decrease.
        formula: 100*car/(age + car)
        mistakes:
          - formula: 100*car/(age + car + rss)
            say: That is Car's share of the total sum of squares. The RSS that remains is not part of the importance.
          - formula: 100*age/(age + car)
            say: That is Age's share.
    answer: {value: share, decimals: 1, percent: true, range: [0, 100]}
    meaning: A split matters most when it parts two large groups whose means are far apart.

  - id: importance-by-permutation
    title: The rise in out-of-bag MSE when a predictor is shuffled
    difficulty: 2
    hidden:
      past: columns(10*integer(2, 7, 40), 2*integer(1, 6, 40))
      cost: 80 - 0.6*column(past, 1) + 2.5*column(past, 2) + normal(0, 4, 40)
    given:
      grown: boosting_tree(past, cost, 3) | the tree
      leaves: >-
        whole(group_sums(cost, tree_leaf(grown, past), seq(1, 4))/group_sums(1, tree_leaf(grown, past), seq(1, 4)))
        | its leaf values, from left to right
      age: 10*sample(seq(2, 7), 5) + integer(1, 4, 5) | each out-of-bag policy's Age
      car: 2*integer(1, 6, 5) | each policy's Car
      y: whole(80 - 0.6*age + 2.5*car + integer(-4, 4, 5)) | each policy's response
      shuffled: shuffle(age) | the ages after shuffling
    let:
      row: seq(1, len(y))
      names: "['Age', 'Car']"
    valid:
      - if: len(age) == len(y) and len(car) == len(y) and len(shuffled) == len(y)
        say: Give Age, Car, a response and a shuffled age for each policy.
      - if: sort(age) == sort(shuffled)
        say: The shuffled ages must be the same ages in another order.
      - if: len(leaves) == sum(grown.variable == 0)
        say: Give a value for each leaf.
    require:
      - sum(fit != moved) >= 2 and rise > 20
    symbols: {fit: ŷ, moved: ŷ′, before: MSE, after: MSE′, rise: Rise}
    question:
      - One tree of a bagged model predicts claim cost as follows.
      - tree: tree_drawing(grown, names, paste(leaves))
      - The table shows all its out-of-bag policies, and a random permutation of their ages.
      - table: {Policy: row, Age: age, Car: car, Cost: y, Permuted Age: shuffled}
        across: true
      - Calculate this tree's unscaled permutation importance for Age, which is a difference of mean squared errors.
    hint: Score the same tree twice on these policies. The second time, change only the ages.
    steps:
      - name: fit
        say: Send each policy down the tree as it is.
        formula: leaves[tree_leaf(grown, columns(age, car))]
      - name: before
        say: That gives the tree's out-of-bag error.
        formula: mean((y - fit)^2)
      - name: moved
        say: Send them down again with the permuted ages. Each keeps its own Car and cost, and the tree is not refitted.
        formula: leaves[tree_leaf(grown, columns(shuffled, car))]
      - name: after
        say: Score those predictions against the same costs.
        formula: mean((y - moved)^2)
      - name: rise
        say: The importance is how much worse the tree does once Age tells it nothing.
        formula: after - before
        mistakes:
          - formula: after
            say: That is the error after permuting. Take off the error before.
          - formula: mean((moved - fit)^2)
            say: You compared the two sets of predictions with each other. Compare each with the costs.
          - formula: len(y)*(after - before)
            say: That is the rise in the sum of squares. Divide by the number of policies.
    answer: {value: rise, decimals: 1}
    meaning: R averages such differences over all the trees, and then scales the result, to get %IncMSE.
facts:
  - id: importance-regression-measure
    core: true
    right: For bagged regression trees, a predictor's importance is based on the decrease in RSS from the splits that use it.
    wrong: For bagged regression trees, a predictor's importance is based on the RSS remaining after the splits that use it.
    why: A split earns credit for the error that it removes. The credits are added within a tree and averaged over the trees.
    group: importance-definition
  - id: importance-gini-direction
    core: true
    right: In bagged classification trees, a larger mean decrease in the Gini index marks a more important predictor.
    wrong: In bagged classification trees, a smaller mean decrease in the Gini index marks a more important predictor.
    why: A low Gini index means a pure node, so the predictor that lowers it most has done the most to separate the classes.
    group: importance-definition
  - id: importance-has-no-sign
    core: false
    right: A variable importance plot shows how much a model relies on each predictor, but not the direction of each effect.
    wrong: A variable importance plot shows how much a model relies on each predictor, and also the direction of each effect.
    why: A split lowers the error whether the response rises or falls across it. A partial dependence plot shows direction.
  - id: importance-scaled-to-largest
    core: true
    right: With importance expressed relative to the maximum, a score of 50 means half the importance of the top predictor.
    wrong: With importance expressed relative to the maximum, a score of 50 means half the predictors' total importance.
    why: Each importance is divided by the largest, not by the total, so the scores usually add up to well over 100.
  - id: importance-not-split-count
    core: false
    right: Measured by the decrease in RSS, a predictor used in fewer splits than another may still be the more important.
    wrong: Measured by the decrease in RSS, a predictor used in fewer splits than another must be the less important.
    why: One split near the root can remove more RSS than many splits of small nodes.
    group: importance-definition
  - id: importance-correlated-share-credit
    core: false
    right: Adding a near copy of a strong predictor to a random forest tends to lower the original's importance.
    wrong: Adding a near copy of a strong predictor to a random forest tends to raise the original's importance.
    why: Either one can make the same splits, so the two share the credit.
    outside: true
  - id: importance-permutation
    core: true
    right: Permutation importance measures how much out-of-bag accuracy worsens when one predictor is shuffled and the trees are kept.
    wrong: Permutation importance measures how much out-of-bag accuracy worsens when one predictor is dropped and the trees are regrown.
    why: Shuffling a predictor breaks its link with the response. If the trees relied on it, their predictions suffer. Nothing is refitted.
    reading: ISL 8.3.3
  - id: importance-purity-uses-training-data
    core: false
    right: A predictor of pure noise can have a positive mean decrease in RSS in a forest of deep trees.
    wrong: A predictor of pure noise can have a negative mean decrease in RSS in a forest of deep trees.
    why: The decreases are measured on training data, where a split never raises the RSS and deep trees split on noise by chance.
    reading: ISL 8.3.3
  - id: importance-ignores-units
    core: false
    right: Restating a predictor in thousands leaves its importance in bagged trees, by decrease in RSS, unchanged.
    wrong: Restating a predictor in thousands makes its importance in bagged trees, by decrease in RSS, smaller.
    why: Splits depend only on the order of a predictor's values, and the RSS is in the units of the response.
    group: tree-order-only
  - id: importance-for-boosting-too
    core: true
    right: Variable importance can be found for boosted trees as well as for bagged trees and random forests.
    wrong: Variable importance can be found for bagged trees and random forests, but not for boosted trees.
    why: Any collection of trees has splits whose gains can be totaled by predictor. R's gbm calls the result relative influence.
    reading: ISL 8.3.4
  - id: importance-all-trees
    core: true
    right: A bagged model measures importance from the splits of all its trees.
    wrong: A bagged model measures importance from the splits of its best tree.
    why: Each predictor's decreases are totaled within a tree, and then averaged over all B trees.
  - id: importance-restores-summary
    core: true
    right: Variable importance summarizes a bagged model that no single tree can represent.
    wrong: Variable importance turns a bagged model into a single tree that is equivalent.
    why: It gives one number for each predictor. The model itself is still many trees.
  - id: importance-purity-from-training
    core: true
    right: In R's randomForest, IncNodePurity is measured by the training RSS.
    wrong: In R's randomForest, IncNodePurity is measured by the out-of-bag RSS.
    why: It totals the decreases made as the trees were grown. The other measure, %IncMSE, uses the out-of-bag data.
    reading: ISL 8.3.3
    group: importance-purity-uses-training-data
