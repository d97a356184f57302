reading: ISL 8.2.2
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
  - id: forest-name-the-procedure
    situations:
      - situation: >-
          Each of 500 deep trees is grown on a bootstrap sample. Every split picks the best of 4
          predictors, newly drawn from the 16. The trees are averaged.
        answer: A forest with m < p
        because: Bootstrap samples with a fresh subset of predictors at each split make a random forest.
      - situation: R's randomForest is run on 12 predictors with mtry = 4 and ntree = 500.
        answer: A forest with m < p
        because: mtry is the number of candidates at each split. It is below 12, so the predictors are sampled.
      - situation: R's randomForest is run on 12 predictors with mtry = 12 and ntree = 500.
        answer: Bagging
        because: >-
          mtry is the number of candidates at each split. With all 12 available, only the bootstrap is
          left, which is bagging.
      - situation: >-
          Each of 500 deep trees is grown on a bootstrap sample. Every split picks the best of 9
          predictors, drawn without replacement from the 9. The trees are averaged.
        answer: Bagging
        because: Drawing 9 from 9 leaves nothing out. With m = p, the procedure is bagging.
      - situation: >-
          Each of 500 small trees is fitted to what the trees before it left unexplained. The trees are
          scaled down and added.
        answer: Boosting
        because: Fitting trees in turn to residuals, with shrinkage, is boosting.
      - situation: >-
          One deep tree is grown on all the data. For each value of a penalty on the number of leaves, the
          subtree with the lowest penalized error is found.
        answer: Cost-complexity pruning
        because: A penalty on the leaves of one tree is cost-complexity pruning. Nothing is averaged.
      - situation: >-
          The data are divided into 10 parts. Ten trees are grown, each without one part, and their errors
          on the omitted parts are averaged.
        answer: Cross-validation
        because: >-
          The errors are averaged, not the predictions, and the parts do not overlap. That is 10-fold
          cross-validation.
    question: "{situation} Determine which procedure this is, where p is the number of predictors and m the number considered at a split."
    hint: Ask what data each tree sees, which predictors each split may use, and what is combined.
    options: [A forest with m < p, Bagging, Boosting, Cost-complexity pruning, Cross-validation]

  - id: forest-usual-candidates
    cases:
      - words: {task: classify claims as fraudulent or not, rule: the usual rule for classification, reason: The usual choice is the square root of the number of predictors.}
        formulas: {usual: sqrt(p), rival: p/3}
      - words: {task: predict claim cost, rule: the default of R's randomForest for regression, reason: "For regression, R takes a third of the predictors."}
        formulas: {usual: p/3, rival: sqrt(p)}
    given:
      p: choice([15, 18, 27, 36, 39, 51, 66, 81, 102, 123, 144])
      trees: choice([400, 900, 1600])
    valid:
      - if: p >= 3 and p == whole(p)
        say: There must be a whole number of predictors, at least 3.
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
    meaning: Most predictors are barred from any one split, but a new sample is drawn at the next.

  - id: forest-choose-m-from-curves
    difficulty: 2
    cases:
      - words: {reason: "A small m does best, as it often does when many predictors are correlated."}
        formulas: {heights: "[0, 1, 2]"}
      - words: {reason: "A middling m does best, balancing the strength of each tree against their correlation."}
        formulas: {heights: "[1, 0, 2]"}
      - words: {reason: "A middling m does best, balancing the strength of each tree against their correlation."}
        formulas: {heights: "[2, 0, 1]"}
      - words: {reason: "Using every predictor does best, as it can when only a few of them are useful."}
        formulas: {heights: "[2, 1, 0]"}
    hidden:
      b: grid(10, 300, 59)
      level: uniform(18, 24) + 2.5*heights
      curves: >-
        columns(level[1] + 75/b + normal(0, 0.9, 59)/sqrt(b), level[2] + 70/b + normal(0, 0.9, 59)/sqrt(b),
        level[3] + 65/b + normal(0, 0.9, 59)/sqrt(b))
    given:
      p: choice([16, 36, 64, 100])
    let:
      m: whole([sqrt(p), p/2, p])
      verdicts: >-
        concat(paste('Use m = ', m, ', which is ', ['not bagging', 'not bagging', 'bagging']),
        paste('Use m = ', m, ', which is ', ['bagging', 'bagging', 'not bagging']))
    valid:
      - if: p >= 9 and p == whole(p)
        say: There must be a whole number of predictors, at least 9.
    question:
      - >-
        Three tree ensembles are grown on bootstrap samples with {p} predictors. Each considers m
        randomly chosen predictors at each split.
      - plot:
          - {x: b, y: curves, style: line, labels: "paste('m = ', m)"}
        x_label: Number of trees
        y_label: Out-of-bag MSE
      - Determine which value of m to use, and whether that model is the same as bagging.
    hint: Compare the curves where they have leveled off.
    steps:
      - name: verdict
        say: >-
          The curve for m = {m[argmin(heights)]} settles lowest. {reason} A forest is the same as bagging
          only when m = p = {p}.
        ask: Which model should be used?
        formula: verdicts[argmin(heights)]
        mistakes:
          - formula: verdicts[argmax(heights)]
            say: That curve is the highest. Out-of-bag error estimates test error, so lower is better.
          - formula: verdicts[3 + argmin(heights)]
            say: That is the best m, but bagging is the case m = p, and only that case.
    answer: {value: verdict, options_from: verdicts}
    meaning: The rule m = √p is only a starting point. The number of trees just needs to be large.
facts:
  - id: forest-fresh-sample-each-split
    right: A random forest draws a new sample of candidate predictors once for each split.
    wrong: A random forest draws a new sample of candidate predictors once for each tree.
    why: The draw is repeated at every split, so a predictor that is barred at one node may be used at the next.
    group: forest-when-sampled
  - id: forest-tree-can-use-many-predictors
    right: In a random forest with 3 candidates per split, one tree can use more than 3 different predictors.
    wrong: In a random forest with 3 candidates per split, one tree can use at most 3 different predictors.
    why: The limit applies to each split, and every split has its own sample.
    group: forest-when-sampled
  - id: forest-best-of-candidates
    right: A random forest's split uses the one sampled predictor that gives the greatest improvement.
    wrong: A random forest's split uses a weighted sum of all the predictors that were sampled.
    why: Only the list of candidates is random. The split is still an ordinary cut on the best single predictor.
  - id: forest-decorrelates-trees
    right: A random forest samples the predictors in order to lower the correlation between its trees.
    wrong: A random forest samples the predictors in order to lower the bias of each of its trees.
    why: Less correlated trees have a less variable average. Restricting the splits tends, if anything, to raise each tree's bias.
    group: forest-why
  - id: forest-gain-is-variance
    right: When a random forest beats bagging on test error, the gain usually comes from lower variance.
    wrong: When a random forest beats bagging on test error, the gain usually comes from lower bias.
    why: Both average deep trees. The forest's trees are less alike, so more of their variation cancels.
    group: forest-why
  - id: forest-smaller-m-less-correlation
    right: Lowering the number of candidates per split tends to make a random forest's trees less correlated.
    wrong: Lowering the number of candidates per split tends to make a random forest's trees more correlated.
    why: With fewer candidates, two trees are less likely to be offered, and so to choose, the same predictors.
    group: forest-why
  - id: forest-m-equals-p
    right: A random forest that considers all of the predictors at each split is the same as bagging.
    wrong: A random forest that considers just one of the predictors at each split is the same as bagging.
    why: Bagging lets every split choose among all p predictors, so it is the case m = p.
    group: forest-and-bagging
  - id: forest-all-predictors-trees-still-differ
    right: If a random forest considers all the predictors at each split, its trees will usually still differ.
    wrong: If a random forest considers all the predictors at each split, its trees will all be identical.
    why: Each tree still has its own bootstrap sample of the observations.
    group: forest-and-bagging
  - id: forest-also-bootstraps
    right: A random forest samples observations with replacement, and a split's candidate predictors without replacement.
    wrong: A random forest samples observations without replacement, and a split's candidate predictors with replacement.
    why: Each tree has a bootstrap sample, as in bagging, and each split has m different predictors.
    group: forest-and-bagging
  - id: forest-usual-m
    right: A common number of candidates per split in a random forest is the square root of the number of predictors.
    wrong: A common number of candidates per split in a random forest is the square root of the number of observations.
    why: The candidates are drawn from the p predictors, and m near √p is the usual start. For regression, p/3 is also common.
    group: forest-size-of-m
  - id: forest-most-predictors-barred
    right: With 100 predictors and the usual settings, most predictors are not considered at a given split of a random forest.
    wrong: With 100 predictors and the usual settings, most predictors are considered at any given split of a random forest.
    why: The usual m is 10 by the square root rule, or 33 by the p/3 rule for regression.
    group: forest-size-of-m
  - id: forest-small-m-correlated-predictors
    right: A small number of candidates per split tends to help a random forest when many predictors are correlated.
    wrong: A small number of candidates per split tends to help a random forest when nearly all predictors are noise.
    why: >-
      Correlated predictors can stand in for one another, so little is lost by barring some. If few are
      useful, a small sample often holds none of them.
  - id: forest-more-trees-safe
    right: Raising a random forest from 500 trees to 5,000 typically leaves its test error about the same.
    wrong: Raising a random forest from 500 trees to 5,000 typically makes its test error worse by overfitting.
    why: As in bagging, further trees only steady the average.
    group: bagging-number-of-trees
  - id: forest-first-splits-vary
    right: With one dominant predictor, a smaller share of trees split on it first in a random forest than in bagging.
    wrong: With one dominant predictor, a larger share of trees split on it first in a random forest than in bagging.
    why: In a forest it is a candidate for only about m/p of the first splits. In bagging it is a candidate for all of them.
    group: forest-why
  - id: forest-single-tree-weaker
    right: A random forest can predict better than bagging even though its individual trees predict worse.
    wrong: A random forest can predict better than bagging only if its individual trees predict better.
    why: The error of an average depends on how correlated the trees are, as well as on how good each one is.
  - id: forest-m-tuned-on-held-out-error
    right: The number of candidates per split in a random forest is properly tuned by minimizing out-of-bag error.
    wrong: The number of candidates per split in a random forest is properly tuned by minimizing training error.
    why: Deep trees fit their own samples closely for any m. Out-of-bag error estimates how the forest does on new data.
    group: forest-tuning-m
  - id: forest-trees-are-deep
    right: The trees of a random forest are typically grown deep, like those used in bagging.
    wrong: The trees of a random forest are typically kept to a few splits, unlike those in bagging.
    why: A forest limits the candidates at each split, not the number of splits. Small trees belong to boosting.
    group: bagging-bias-variance
