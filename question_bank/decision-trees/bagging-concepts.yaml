reading: ISL 8.2.1
lesson: |
  A deep tree has low bias but high variance: change the data a little and you get a different
  tree. Averaging cuts variance, so we would like to average trees from many training sets. With
  only one, we imitate the rest by the bootstrap, drawing n observations from the n with
  replacement. Bagging (bootstrap aggregation) grows a tree on each of B such samples, and
  averages them or takes a vote.

  The trees are grown deep and left unpruned. Averaging does little for bias, so each tree keeps
  its own bias low and leaves the variance to the average. The gain is limited because the trees
  share data and predictors, which makes them correlated.

  A large B does not overfit. The error falls and then levels off, so take enough trees for it to
  settle. The price of bagging is interpretability: there is no longer one tree to draw. It works
  for other methods too, and helps most with unstable ones.
templates:
  - id: bagging-next-step-scenario
    situations:
      - situation: >-
          With 15 trees, the out-of-bag error is still falling, and the predictions change noticeably with
          the random seed.
        answer: Grow many more trees
        because: >-
          The average has not settled. More bootstrap samples remove that noise, with no risk of
          overfitting.
      - situation: >-
          Two analysts run the same 20-tree model on the same data and get different premiums. They want
          closer agreement, with no loss of accuracy.
        answer: Grow many more trees
        because: >-
          The runs differ only in their random samples, and that difference shrinks as the number of trees
          grows.
      - situation: >-
          There are 1,000 trees, each limited to one split. Training and test errors are both high, and
          nearly equal.
        answer: Grow each tree deeper
        because: >-
          The model underfits. Averaging does not remove the bias of shallow trees, so each tree must be
          more flexible.
      - situation: >-
          All 800 trees were pruned to three leaves. The model misses a known interaction among four
          predictors, even on the training data.
        answer: Grow each tree deeper
        because: >-
          A tree with two splits cannot involve four predictors, and nor can any term of an average of
          such trees.
      - situation: >-
          The error of 1,000 deep trees has leveled off, barely below one tree's. Nearly all of them begin
          with the same splits.
        answer: Switch to a random forest
        because: >-
          The trees are highly correlated, so averaging gains little. Drawing candidates at each split
          makes them differ.
      - situation: >-
          Test error must be estimated. No data were held out, and there is no time to fit anything more.
        answer: Compute out-of-bag error
        because: Each observation can be predicted by the trees that did not see it, with no refitting.
      - situation: >-
          The model fits its training data almost perfectly. A reviewer asks, from this fit alone, how it
          would do on new policies.
        answer: Compute out-of-bag error
        because: >-
          Training error flatters deep trees. Predictions from the trees that omitted each observation do
          not.
      - situation: >-
          Managers accept the model's accuracy, but ask which of its 30 rating factors it depends on most.
        answer: Compute variable importance
        because: Totaling the error removed by each predictor's splits ranks the predictors.
    question: >-
      An actuary has fitted bagged regression trees. {situation} Determine the most suitable next step.
    hint: Is the trouble random noise, bias, correlation between the trees, or a question to be answered?
    options:
      - Grow many more trees
      - Grow each tree deeper
      - Switch to a random forest
      - Compute out-of-bag error
      - Compute variable importance

  - id: bagging-curve-more-trees
    difficulty: 2
    hidden:
      b: grid(2, 200, 67)
      wobble: normal(0, 0.04, 67)/sqrt(b)
    given:
      floor_level: decimal(20, 60, 0)
      single: round(floor_level*uniform(1.5, 1.9), 0)
      more: choice([1000, 2000, 5000])
    let:
      outcomes: >-
        ['It falls to nearly 0', paste('It falls to about ', whole(floor_level/2)),
        paste('It stays at about ', floor_level), paste('It climbs back to about ', single),
        paste('It climbs well above ', single)]
    valid:
      - if: 0 < floor_level < single and more > 200
        say: The ensemble's error must be positive and below one tree's, and there must be over 200 trees.
    question:
      - The plot shows the test MSE of bagged regression trees. One deep tree alone has a test MSE of {single}.
      - plot:
          - {x: b, y: floor_level*(1 + wobble) + (single - floor_level)/b, style: line}
        x_label: Number of trees
        y_label: Test MSE
      - Determine what is most likely to happen to the test MSE if the number of trees is raised to {more}.
    hint: What is left for further trees to average away?
    steps:
      - name: outcome
        say: >-
          More trees only make the average steadier, and the curve has already settled near
          {floor_level}. What remains is noise in the response, bias, and variance that the trees share.
        ask: What happens?
        formula: outcomes[3]
        mistakes:
          - formula: outcomes[1]
            say: Averaging cannot remove irreducible error, bias, or the variance that the trees share.
          - formula: outcomes[2]
            say: The curve has leveled off, so almost all the gain from averaging has been had.
          - formula: outcomes[4]
            say: More trees do not make bagging overfit. That can happen in boosting.
          - formula: outcomes[5]
            say: More trees do not make bagging overfit. That can happen in boosting.
    answer: {value: outcome, options_from: outcomes}
    meaning: Once the error has settled, further trees cost only computing time.

  - id: bagging-variance-of-average
    difficulty: 2
    outside: true
    given:
      variance: decimal(200, 900, -1)
      rho: decimal(0.2, 0.7, 2)
      trees: choice([5, 10, 20, 25, 50])
    valid:
      - if: variance > 0 and 0 <= rho <= 1 and trees >= 1
        say: The variance must be positive, the correlation from 0 to 1, and there must be a tree.
    symbols: {variance: σ², rho: ρ, trees: B, covariance: Cov, total: Var}
    question: >-
      At a given point, each of {trees} bagged trees has a prediction with variance {variance}, and
      each pair of predictions has correlation {rho}. Calculate the variance of the bagged prediction.
    steps:
      - name: covariance
        say: Find the covariance of two trees.
        formula: rho*variance
        mistakes:
          - formula: rho^2*variance
            say: The covariance is the correlation times the variance. The correlation is not squared.
      - name: total
        say: The sum of the trees has B variances and B(B - 1) covariances. Divide by B² for their mean.
        formula: (trees*variance + trees*(trees - 1)*covariance)/trees^2
        also:
          - rho*variance + (1 - rho)*variance/trees
        mistakes:
          - formula: variance/trees
            say: That holds for independent trees. Bagged trees are correlated.
          - formula: covariance
            say: That is the limit as the number of trees grows without bound.
          - formula: (trees*variance + trees*(trees - 1)*covariance/2)/trees^2
            say: Each pair's covariance counts twice in the variance of a sum.
    answer: {value: total, decimals: 1, range: [0, variance]}
    meaning: No number of trees takes the variance below {covariance}. A random forest works by lowering ρ.
facts:
  - id: bagging-cuts-variance
    right: Bagging improves on a single deep tree mainly by reducing variance, with little change in bias.
    wrong: Bagging improves on a single deep tree mainly by reducing bias, with little change in variance.
    why: An average of similar trees has about the same expected value as one of them, but varies less.
    group: bagging-bias-variance
  - id: bagging-each-tree-low-bias
    right: Each tree in a bagged model typically has low bias and high variance.
    wrong: Each tree in a bagged model typically has high bias and low variance.
    why: The trees are grown deep so that they follow the data closely. The averaging then deals with their variance.
    group: bagging-bias-variance
  - id: bagging-trees-unpruned
    right: In bagging, each tree is usually grown deep and left unpruned before the trees are averaged.
    wrong: In bagging, each tree is usually pruned by cross-validation before the trees are averaged.
    why: Pruning accepts some bias to cut variance. Averaging already cuts the variance, so that trade is not needed.
    group: bagging-bias-variance
  - id: bagging-with-replacement
    right: Bagging draws each tree's observations from the training set with replacement.
    wrong: Bagging draws each tree's observations from the training set without replacement.
    why: Replacement is what makes samples of size n differ. Some observations appear several times and others not at all.
    group: bagging-samples
  - id: bagging-sample-size
    right: With B trees and n observations, each bootstrap sample in bagging has n rows, counting repeats.
    wrong: With B trees and n observations, each bootstrap sample in bagging has n/B rows, counting repeats.
    why: The data are not shared out among the trees. Each sample is as large as the training set, and holds about two thirds of its observations.
    group: bagging-samples
  - id: bagging-large-b-safe
    right: As the number of bagged trees becomes very large, test error typically levels off.
    wrong: As the number of bagged trees becomes very large, test error typically turns upward.
    why: Further trees add no flexibility. They bring the average closer to a fixed limit, so they do not cause overfitting.
    group: bagging-number-of-trees
  - id: bagging-choosing-b
    right: The main cost of using more bagged trees than are needed is extra computing time.
    wrong: The main cost of using more bagged trees than are needed is extra prediction variance.
    why: Variance never rises with the number of trees. Any number large enough for the error to settle will do.
    group: bagging-number-of-trees
  - id: bagging-variance-floor
    right: Averaging B positively correlated trees, each with variance σ², gives a variance of more than σ²/B.
    wrong: Averaging B positively correlated trees, each with variance σ², gives a variance of less than σ²/B.
    why: σ²/B holds for uncorrelated trees. Positive covariances add to it, and that part does not vanish as B grows.
    group: bagging-correlation
  - id: bagging-strong-predictor
    right: One dominant predictor tends to make bagged trees more alike, so that averaging removes less variance.
    wrong: One dominant predictor tends to make bagged trees more alike, so that averaging removes more variance.
    why: Trees that start with the same split make similar errors, and similar errors do not cancel.
    reading: ISL 8.2.2
    group: bagging-correlation
  - id: bagging-is-general
    right: Bagging is defined for any learning method that can be refitted to bootstrap samples.
    wrong: Bagging is defined only for learning methods that can be drawn as decision trees.
    why: Any method can be refitted to bootstrap samples and averaged. Trees just have a lot to gain.
    group: bagging-other-methods
  - id: bagging-helps-unstable-methods
    right: With many observations and few predictors, bagging tends to help a deep tree more than a linear regression.
    wrong: With many observations and few predictors, bagging tends to help a linear regression more than a deep tree.
    why: Such a regression barely changes from sample to sample, so there is little variance to average away.
    group: bagging-other-methods
  - id: bagging-accuracy-for-interpretability
    right: Compared with a single tree, bagging typically gains accuracy and loses interpretability.
    wrong: Compared with a single tree, bagging typically gains interpretability and loses accuracy.
    why: The average of many trees predicts better, but it can no longer be read as one small diagram.
    group: tree-versus-ensemble
  - id: bagging-all-predictors-each-split
    right: In bagging, the candidates at every split of every tree are the full set of predictors.
    wrong: In bagging, the candidates at every split of every tree are a random few of the predictors.
    why: Bagging samples only the observations. Sampling the predictors as well makes it a random forest.
    group: forest-and-bagging
  - id: bagging-trees-grown-separately
    right: In bagging, how a tree is grown does not depend on the errors of the trees before it.
    wrong: In bagging, a tree's sample gives extra weight to the errors of the trees before it.
    why: Every bootstrap sample is drawn in the same way from the original data. Learning from earlier errors is boosting.
    group: boost-what-is-fitted
  - id: bagging-both-response-types
    right: Bagging handles a numeric response by averaging the trees, and a categorical one by a majority vote.
    wrong: Bagging handles a numeric response by averaging the trees, and a categorical one by picking the best tree.
    why: In both cases all the trees contribute. Keeping only one would throw away the reduction in variance.
