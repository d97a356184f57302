reading: ISL 8.2.2
subject: random forests
lesson: |
  If one predictor is much stronger than the rest, nearly every bagged tree splits on it first.
  The trees then look alike, and averaging similar trees removes little variance.

  A random forest is bagging with one change. At each split it draws a fresh random sample of m
  of the p predictors, and takes the best split among those. The strong predictor is often absent,
  others get a turn, and the trees become less correlated. Each tree is a little worse, but their
  average is usually better.

  The usual choice is m near √p, and R uses p/3 for regression. With m = p the forest is just
  bagging. A small m helps most when many predictors are correlated, and can hurt when only a few
  are useful. Choose it by out-of-bag error or cross-validation. More trees do not overfit.

  The usual trap is to think that the predictors are drawn once for each tree. They are drawn
  again at every split, so one tree can use them all.
templates:
  - id: forest-statements-on-r-output
    title: Judge statements on the output of randomForest
    formerly: [forest-name-the-procedure]
    difficulty: 2
    kind: concept
    hidden:
      width: choice([6, 9, 12, 15])
      tried: choice([2, width/3, width/3, width - 2, width, width])
      grown: choice([60, 90, 120])
      x: choice_matrix(seq(1, 5), 82, width)
      y: 40 + x @ concat([6, 4, 2], repeat(0.5, width - 3)) + normal(0, 3, 82)
      errors: forest_errors(x, y, 80, grown, tried)
    given:
      p: whole(width) | the number of predictors | whole, at least 3
      m: whole(tried) | mtry | whole, at least 1
      trees: whole(grown) | the number of trees | whole, at least 30
      mse: round(errors.out_of_bag[grown], 2) | the mean of squared residuals | above 0
      explained: round(100*(1 - mse/(var(first(y, 80))*79/80)), 2) | the percentage of variance explained | percent, below 100
    valid:
      - if: m <= p
        say: A split cannot have more candidates than there are predictors.
    question:
      - The data set Claims has {p + 1} columns, of which cost is the response. R gives this output.
      - listing: |
          Call:
           randomForest(formula = cost ~ ., data = Claims, mtry = {m}, ntree = {trees})
                         Type of random forest: regression
                               Number of trees: {trees}
          No. of variables tried at each split: {m}

                    Mean of squared residuals: {mse}
                              % Var explained: {explained}
    hint: mtry is m, the number of candidates drawn afresh at each split. Compare it with p, which does not count the response.
    subject: this model
    statements:
      - say: The procedure is the same as bagging.
        opposite: The procedure differs from bagging.
        true_if: m == p
        why: Bagging is the case m = p. Here m = {m}, and there are p = {p} predictors besides the response.
        group: share
      - say: On average, more than half of the splits do not consider a given predictor.
        opposite: On average, at least half of the splits consider a given predictor.
        true_if: 2*m < p
        why: A split considers a given predictor with probability m/p = {m}/{p}.
        group: share
      - say: R would have used the same mtry by default.
        opposite: R would have used a different mtry by default.
        true_if: m == floor(p/3)
        why: For regression the default is p/3, rounded down, which is {floor(p/3)}.
      - say: A single tree can split on more than {m} different {m|predictor|predictors}.
        true_if: m < p
        why: >-
          {if(m < p, 'Each split draws its own candidates, so the limit is on a split and not on a tree.',
          'That is all the predictors there are.')}
        group: share
      - say: A typical observation is out of bag for roughly {whole(trees/3)} of the trees.
        opposite: A typical observation is out of bag for roughly {whole(2*trees/3)} of the trees.
        true_if: trees > 0
        why: Whatever m is, each tree has a bootstrap sample, which misses about a third of the observations.
      - say: The figure {mse} estimates the test MSE.
        opposite: The figure {mse} is the training MSE of the whole model.
        true_if: mse > 0
        why: R's mean of squared residuals comes from the out-of-bag predictions.
      - say: Raising ntree to {10*trees} would not be expected to cause overfitting.
        opposite: Raising ntree to {10*trees} would be expected to cause overfitting.
        true_if: trees > 0
        why: More trees only make the average steadier.
    meaning: The same function does bagging and random forests. Only mtry tells them apart.

  - id: forest-usual-candidates
    title: The usual number of candidates at a split
    cases:
      - name: classification
        words: {task: classify claims as fraudulent or not, rule: the usual rule for classification, reason: The usual choice is the square root of the number of predictors.}
        formulas: {usual: sqrt(p), rival: p/3}
      - name: regression
        words: {task: predict claim cost, rule: the default of R's randomForest for regression, reason: "For regression, R takes a third of the predictors."}
        formulas: {usual: p/3, rival: sqrt(p)}
    given:
      p: choice([15, 18, 27, 36, 39, 51, 66, 81, 102, 123, 144]) | the number of predictors | whole, at least 3
      trees: choice([400, 900, 1600]) | the number of trees | whole, at least 1
    symbols: {size: m}
    question: >-
      A random forest of {trees} {trees|tree|trees} is to {task} from {p} predictors. The number of candidates at
      each split is set by {rule}, and rounded down. Calculate the number of predictors that each
      split cannot use.
    steps:
      - name: size
        say: "{reason}"
        formula: usual
        decimals: 2
        mistakes:
          - formula: rival
            say: You used the other rule. It is √p for classification, and R uses p/3 for regression.
          - formula: p/2
            say: Half the predictors is not a usual rule. It is √p for classification, and R uses p/3 for regression.
      - name: barred
        symbol: Left out
        say: Round m down. The rest are not considered at that split.
        formula: p - floor(size)
        mistakes:
          - formula: floor(size)
            say: That is the number of candidates. The question asks for the rest.
    answer: {value: barred, range: [0, p]}
    meaning: >-
      {if(2*barred > p, 'Most', 'Half of the')} predictors are left out of any one split, but a new sample is drawn at
      the next.

  - id: forest-choose-m-from-curves
    title: Choose m from three error curves
    cases:
      - name: correlated-predictors
        formulas: {signal: "4*shared + normal(0, 7, 160)"}
      - name: one-useful-predictor
        formulas: {signal: "4*column(x, 1) + normal(0, 4, 160)"}
    hidden:
      width: choice([9, 16])
      shared: normal(0, 1, 160)
      x: clip(round(3.5 + repeat_columns(shared, width) + 1.2*normal_matrix(160, width), 0), 1, 6)
      y: 30 + signal
      fitted: >-
        columns(last(forest_errors(x, y, 60, 40, 1).test, -4), last(forest_errors(x, y, 60, 40, sqrt(width)).test, -4),
        last(forest_errors(x, y, 60, 40, width).test, -4))
    given:
      p: whole(width) | the number of predictors | whole, at least 4
      curves: round(fitted, 1) | a row of the three errors for each number of trees from 5, with the smallest m first | above 0
    let:
      m: whole([1, sqrt(p), p])
      verdicts: >-
        concat(paste('Use m = ', m, ', which is ', ['not bagging', 'not bagging', 'bagging']),
        paste('Use m = ', m, ', which is ', ['bagging', 'bagging', 'not bagging']))
      ends: curves[len(curves)]
    valid:
      - if: len(ends) == 3 and margin(ends) > 0
        say: Give three errors, of which one is the lowest.
    require:
      - margin(ends) > 0.015*min(ends)
    question:
      - >-
        Three tree ensembles are grown on bootstrap samples with {p} predictors. Each considers m
        randomly chosen predictors at each split.
      - plot:
          - {x: "seq(5, len(curves) + 4)", y: curves, style: line, labels: "paste('m = ', m, ', ending at ', ends)"}
        x_label: Number of trees
        y_label: Validation MSE
      - Determine which value of m to use, and whether that model is the same as bagging.
    hint: Compare the curves where they have leveled off. Bagging leaves no predictor out of any split.
    steps:
      - name: verdict
        say: >-
          Validation error estimates test error, and the curve for m = {m[argmin(ends)]} ends lowest. A forest is
          the same as bagging only when m = p = {p}.
        ask: Which model should be used?
        formula: verdicts[argmin(ends)]
        mistakes:
          - formula: verdicts[order(ends)[3]]
            say: That curve is the highest. Lower error is better.
          - formula: verdicts[3 + argmin(ends)]
            say: That is the best m, but bagging is the case m = p, and only that case.
    answer: {value: verdict, options_from: verdicts}
    meaning: The rule m = √p is only a starting point. A small m suits many correlated predictors, and a large one a few useful ones.

  - id: forest-stump-against-bagged-stump
    title: One split with and without sampled predictors
    difficulty: 3
    hidden:
      design: shuffle([[1, 1, 0], [1, 0, 1], [1, 0, 0], [0, 1, 1], [0, 1, 0], [0, 0, 1]])
      effect: shuffle([integer(12, 18), integer(7, 12), integer(3, 9)])
      cost: whole(10 + design @ effect + integer(-2, 2, 6))
      drawn: sort(concat(sample(seq(1, 6), 4), integer(1, 6, 2)))
    given:
      x: whole(design) | a row of X1, X2 and X3 for each policy | whole, 0 to 1
      y: whole(cost) | each policy's response
      rows: whole(drawn) | the policies in the bootstrap sample | whole, at least 1
      absent: whole(argmax(effect)) | the number of the predictor that is not a candidate | whole, 1 to 3
      new: choice([[1, 1, 1], [0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]) | the new policy's X1, X2 and X3 | whole, 0 to 1
    let:
      row: seq(1, len(y))
      names: "['X1', 'X2', 'X3']"
      allowed: which(seq(1, 3) != absent)
      n: len(rows)
      ones: column_sums(x[rows])
      sum1: y[rows] @ x[rows]
      sum0: sum(y[rows]) - sum1
      plain1: (y @ x)/column_sums(x)
      plain0: (y @ (1 - x))/column_sums(1 - x)
    valid:
      - if: len(x) == len(y) and len(rows) == len(y) and max(rows) <= len(y) and len(x[1]) == 3 and len(new) == 3
        say: Give three predictors and a response for each policy, and a sample of those policies of the same size.
      - if: 0 < ones < n
        say: Each predictor must take both values in the sample.
      - if: spacing(drop) > 1e-9
        say: Two predictors tie.
    require:
      - argmax(drop) == absent and spacing(drop) > 8 and abs(gap) > 1.5
    symbols:
      {names: Predictor, ones: n₁, sum1: S₁, sum0: S₀, mean1: ȳ₁, mean0: ȳ₀, drop: Drop, bagged: Bagging, forest: Forest, gap: Gap}
    question:
      - "A regression tree with one split is grown on a bootstrap sample of these policies. You are given:"
      - table: {Policy: row, X1: "column(x, 1)", X2: "column(x, 2)", X3: "column(x, 3)", Y: y}
        across: true
      - items:
          - The sample is policies {join(rows, ', ')}.
          - If the tree is part of a random forest, its candidates are {join(names[allowed], ' and ')}.
          - A new policy has X1 = {new[1]}, X2 = {new[2]} and X3 = {new[3]}.
      - Calculate the tree's prediction for the new policy in the random forest, minus its prediction in bagging.
    hint: Both use the sample, with its repeats. Bagging takes the best of all the predictors, and the forest the best candidate.
    steps:
      - name: mean1
        say: For each predictor, average the sampled responses where it is 1, counting repeats.
        formula: sum1/ones
        over: names
      - name: mean0
        say: Average the rest.
        formula: sum0/(n - ones)
        over: names
      - name: drop
        say: The best split lowers the RSS the most. The decrease depends on the two leaves' sizes and the gap between their means.
        formula: ones*(n - ones)/n*(mean1 - mean0)^2
        over: names
        decimals: 1
      - name: bagged
        say: Bagging may use any predictor, so it splits on {names[argmax(drop)]}.
        ask: Find the prediction in bagging.
        formula: if(new == 1, mean1, mean0)[argmax(drop)]
      - name: forest
        say: The forest takes the better of its two candidates, {names[allowed[argmax(drop[allowed])]]}.
        ask: Find the prediction in the forest.
        formula: if(new == 1, mean1, mean0)[allowed[argmax(drop[allowed])]]
        mistakes:
          - formula: if(new == 1, mean1, mean0)[allowed[argmin(drop[allowed])]]
            say: You split on the worse candidate. Only the list is random, and the best on it is used.
          - formula: mean(if(new == 1, mean1, mean0)[allowed])
            say: You averaged over both candidates. A split uses just one of them.
      - name: gap
        say: Subtract.
        formula: forest - bagged
        mistakes:
          - formula: bagged - forest
            say: That is bagging minus the forest.
          - formula: >-
              if(new == 1, plain1, plain0)[allowed[argmax(drop[allowed])]] - if(new == 1, plain1, plain0)[argmax(drop)]
            say: You took the leaves' means from the original data. The tree sees only its bootstrap sample.
    answer: {value: gap, decimals: 2}
    meaning: A forest accepts some worse splits so that its trees are less alike.

  - id: forest-compare-r-outputs
    title: Complete the output of a second randomForest fit
    difficulty: 2
    hidden:
      width: choice([7, 8, 15, 16])
      shared: normal(0, 1, 82)
      x: clip(round(3.5 + repeat_columns(shared, width) + 1.2*normal_matrix(82, width), 0), 1, 6)
      y: 50 + 6*shared + normal(0, 4, 82)
    given:
      p: whole(width) | the number of predictors | whole, at least 3
      trees: whole(50) | the number of trees | whole, at least 1
      first_mse: round(forest_errors(x, y, 80, 50, width).out_of_bag[50], 2) | the first model's mean of squared residuals | above 0
      explained: round(100*(1 - first_mse/(var(first(y, 80))*79/80)), 2) | its percentage of variance explained | percent, below 100
      second_mse: >-
        round(forest_errors(x, y, 80, 50, floor(width/3)).out_of_bag[50], 2)
        | the second model's mean of squared residuals | above 0
    require:
      - abs(second_mse/first_mse - 1) > 0.025 and explained > 20
    symbols: {first_mse: MSE₁, second_mse: MSE₂, explained: V₁, second: V₂, variance: Variance}
    question:
      - Bagging is applied to a data set in R, with this output.
      - listing: |
          Call:
           randomForest(formula = cost ~ ., data = Claims, mtry = {p}, ntree = {trees})
                         Type of random forest: regression
                               Number of trees: {trees}
          No. of variables tried at each split: {p}

                    Mean of squared residuals: {first_mse}
                              % Var explained: {explained}
      - >-
        The call is repeated with mtry left at its default, and the mean of squared residuals becomes
        {second_mse}. Calculate the last line of the new output, and the number of predictors that each of its
        splits does not consider.
    hint: >-
      % Var explained is 100(1 - MSE/variance of the response), like R². For regression, the default mtry is p/3,
      rounded down.
    steps:
      - name: variance
        say: The percentage explained is 100(1 - MSE/variance), so the first output reveals the variance of the response.
        formula: first_mse/(1 - explained/100)
        mistakes:
          - formula: first_mse/(explained/100)
            say: The MSE is the part of the variance that is not explained.
      - name: second
        say: The data are the same, so that variance serves for the new model too.
        formula: 100*(1 - second_mse/variance)
        mistakes:
          - formula: 100*second_mse/variance
            say: That is the percentage that is not explained.
      - name: m
        say: Bagging tries every predictor, so p = {p}. For regression, R's default is a third of them, rounded down.
        formula: floor(p/3)
        mistakes:
          - formula: whole(sqrt(p))
            say: √p is R's default for classification. For regression it is p/3, rounded down.
      - name: rest
        symbol: Left out
        say: The others are left out of a given split.
        formula: p - m
        mistakes:
          - formula: m
            say: That is the number that a split does consider.
    answer:
      - {value: second, label: "% Var explained", decimals: 1, range: [null, 100]}
      - {value: rest, label: Not considered, range: [0, p]}
    meaning: Both errors are out of bag, so they estimate test error, and the model with the lower one is preferred.
facts:
  - id: forest-fresh-sample-each-split
    core: true
    right: A random forest draws a new sample of candidate predictors once for each split.
    wrong: A random forest draws a new sample of candidate predictors once for each tree.
    why: The draw is repeated at every split, so a predictor that is left out at one node may be used at the next.
    group: forest-when-sampled
  - id: forest-tree-can-use-many-predictors
    core: false
    right: In a random forest with 3 candidates per split, one tree can use more than 3 different predictors.
    wrong: In a random forest with 3 candidates per split, one tree can use at most 3 different predictors.
    why: The limit applies to each split, and every split has its own sample.
    group: forest-when-sampled
  - id: forest-best-of-candidates
    core: true
    right: A random forest's split uses the one sampled predictor that gives the greatest improvement.
    wrong: A random forest's split uses a weighted sum of all the predictors that were sampled.
    why: Only the list of candidates is random. The split is still an ordinary cut on the best single predictor.
  - id: forest-decorrelates-trees
    core: true
    right: A random forest samples the predictors in order to lower the correlation between its trees.
    wrong: A random forest samples the predictors in order to lower the bias of each of its trees.
    why: Less correlated trees have a less variable average. Restricting the splits tends, if anything, to raise each tree's bias.
    group: forest-why
  - id: forest-gain-is-variance
    core: true
    right: When a random forest beats bagging on test error, the gain usually comes from lower variance.
    wrong: When a random forest beats bagging on test error, the gain usually comes from lower bias.
    why: Both average deep trees. The forest's trees are less alike, so more of their variation cancels.
    group: forest-why
  - id: forest-smaller-m-less-correlation
    core: true
    right: Lowering the number of candidates per split tends to make a random forest's trees less correlated.
    wrong: Lowering the number of candidates per split tends to make a random forest's trees more correlated.
    why: With fewer candidates, two trees are less likely to be offered, and so to choose, the same predictors.
    group: forest-why
  - id: forest-m-equals-p
    core: true
    right: A random forest that considers all of the predictors at each split is the same as bagging.
    wrong: A random forest that considers just one of the predictors at each split is the same as bagging.
    why: Bagging lets every split choose among all p predictors, so it is the case m = p.
    group: forest-and-bagging
  - id: forest-all-predictors-trees-still-differ
    core: false
    right: If a random forest considers all the predictors at each split, its trees will usually still differ.
    wrong: If a random forest considers all the predictors at each split, its trees will all be identical.
    why: Each tree still has its own bootstrap sample of the observations.
    group: forest-and-bagging
  - id: forest-also-bootstraps
    core: true
    right: A random forest samples observations with replacement, and a split's candidate predictors without replacement.
    wrong: A random forest samples observations without replacement, and a split's candidate predictors with replacement.
    why: Each tree has a bootstrap sample, as in bagging, and each split has m different predictors.
    group: forest-and-bagging
  - id: forest-usual-m
    core: true
    right: A common number of candidates per split in a random forest is the square root of the number of predictors.
    wrong: A common number of candidates per split in a random forest is the square root of the number of observations.
    why: The candidates are drawn from the p predictors, and m near √p is the usual start. For regression, p/3 is also common.
    group: forest-size-of-m
  - id: forest-most-predictors-barred
    core: true
    right: With 100 predictors and the usual settings, most predictors are not considered at a given split of a random forest.
    wrong: With 100 predictors and the usual settings, most predictors are considered at any given split of a random forest.
    why: The usual m is 10 by the square root rule, or 33 by the p/3 rule for regression.
    group: forest-size-of-m
  - id: forest-small-m-correlated-predictors
    core: true
    right: A small number of candidates per split tends to help a random forest when many predictors are correlated.
    wrong: A small number of candidates per split tends to help a random forest when nearly all predictors are noise.
    why: >-
      Correlated predictors can stand in for one another, so little is lost by leaving some out. If few are
      useful, a small sample often holds none of them.
  - id: forest-more-trees-safe
    core: true
    right: Raising a random forest from 500 trees to 5,000 typically leaves its test error about the same.
    wrong: Raising a random forest from 500 trees to 5,000 typically makes its test error worse by overfitting.
    why: As in bagging, further trees only steady the average.
    group: bagging-number-of-trees
  - id: forest-first-splits-vary
    core: true
    right: With one dominant predictor, a smaller share of trees split on it first in a random forest than in bagging.
    wrong: With one dominant predictor, a larger share of trees split on it first in a random forest than in bagging.
    why: In a forest it is a candidate for only about m/p of the first splits. In bagging it is a candidate for all of them.
    group: forest-why
  - id: forest-single-tree-weaker
    core: false
    right: A random forest can predict better than bagging even though its individual trees predict worse.
    wrong: A random forest can predict better than bagging only if its individual trees predict better.
    why: The error of an average depends on how correlated the trees are, as well as on how good each one is.
  - id: forest-m-tuned-on-held-out-error
    core: false
    right: The number of candidates per split in a random forest is properly tuned by minimizing out-of-bag error.
    wrong: The number of candidates per split in a random forest is properly tuned by minimizing training error.
    why: Deep trees fit their own samples closely for any m. Out-of-bag error estimates how the forest does on new data.
    group: forest-tuning-m
  - id: forest-trees-are-deep
    core: true
    right: The trees of a random forest are typically grown deep, like those used in bagging.
    wrong: The trees of a random forest are typically kept to a few splits, unlike those in bagging.
    why: A forest limits the candidates at each split, not the number of splits. Small trees belong to boosting.
    group: bagging-bias-variance
