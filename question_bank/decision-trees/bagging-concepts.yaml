reading: ISL 8.2.1
subject: bagging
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
    title: Diagnose a bagged model from its errors
    difficulty: 2
    hidden:
      x: choice_matrix(seq(1, 6), 160, 4)
      y: 20 + x @ [4, 3, 3, 2] + normal(0, 3, 160)
      errors: forest_errors(x, y, 80, 40, 4)
    given:
      few: integer(3, 5) | a small number of trees | whole, 2 to 20
      mse: round(errors.test[[1, few, 40]], 1) | the test MSE of one tree, a few trees and many | above 0
      many: decimal(500, 2000, -2) | a large number of trees | whole, at least 100
      p: integer(12, 40) | the number of predictors | whole, at least 5
      alike: integer(96, 99) | the percentage of trees that start alike | percent, whole, 90 to 100
    valid:
      - if: len(mse) == 3
        say: Give three errors.
      - if: mse[1] > mse[2] > mse[3]
        say: The error must fall as trees are added.
    situations:
      - situation: >-
          The test MSE is {mse[1]} for the first tree alone, and {mse[2]} for all {few} of the model's trees.
          Each tree is deep, and fits its own sample closely.
        answer: Grow many more trees
        because: >-
          Averaging is working, but {few} trees are too few for the average to settle. More bootstrap
          samples remove more variance, with no risk of overfitting.
        rivals:
          Grow each tree deeper: The trees already fit their samples closely. The trouble is variance, not bias.
          Switch to a random forest: A forest of so few trees would be unsteady too.
      - situation: >-
          Two analysts run the same program, which grows {few} trees on {p} predictors, and get different
          premiums. They want closer agreement, with no loss of accuracy.
        answer: Grow many more trees
        because: >-
          The runs differ only in their random samples, and that difference shrinks as the number of trees
          grows.
        rivals:
          Grow each tree deeper: Deeper trees vary more from sample to sample.
          Switch to a random forest: That adds a second source of randomness.
      - situation: >-
          There are {many} trees, each with two terminal nodes. Training and test errors are nearly
          equal, and both are well above those of a linear regression on the same {p} predictors.
        answer: Grow each tree deeper
        because: >-
          The model underfits. Averaging does not remove the bias of shallow trees, so each tree must be
          more flexible.
        rivals:
          Grow many more trees: More trees steady the average, and leave its bias as it was.
          Switch to a random forest: A forest aims at variance, and these errors point to bias.
      - situation: >-
          All {many} trees were pruned to three terminal nodes. The model misses a group of costly
          policies that is defined by four of the {p} predictors together, even on the training data.
        answer: Grow each tree deeper
        because: >-
          A tree with two splits cannot involve four predictors, and nor can any term of an average of
          such trees.
        rivals:
          Grow many more trees: Each further tree would also have only two splits.
          Switch to a random forest: Its trees would be just as small.
      - situation: >-
          The test error of {many} unpruned trees is barely below one tree's. Of the {p} predictors, many
          are useful, but {alike}% of the trees make their first split on the same one.
        answer: Switch to a random forest
        because: >-
          The trees are highly correlated, so averaging gains little. Drawing candidates at each split
          makes them differ.
        rivals:
          Grow many more trees: More trees cannot remove the variance that they all share.
          Grow each tree deeper: The trees are already unpruned.
      - situation: >-
          The {many} unpruned trees fit the training data almost perfectly. No data were held out, and a
          reviewer doubts that the model would do as well on new policies.
        answer: Compute out-of-bag error
        because: >-
          Training error flatters deep trees. Predicting each observation from only the trees that
          omitted it estimates test error, with no refitting.
        rivals:
          Grow many more trees: That would not show how well the model predicts new data.
          Compute variable importance: That ranks the predictors, and does not estimate test error.
      - situation: >-
          The {many} trees predict well. Each of the {p} predictors is costly to collect, and managers
          want a short list of those to go on collecting.
        answer: Compute variable importance
        because: Totaling the error removed by each predictor's splits ranks the predictors.
        rivals:
          Compute out-of-bag error: That scores the whole model, and not each predictor.
          Switch to a random forest: A forest still uses all the predictors, a few at each split.
    question: >-
      An actuary has fitted bagged regression trees. {situation} Determine the most suitable next step.
    hint: >-
      More trees steady the average, deeper trees remove bias, and a forest lowers the correlation between
      trees. Or is there only a question to be answered?
    options:
      - Grow many more trees
      - Grow each tree deeper
      - Switch to a random forest
      - Compute out-of-bag error
      - Compute variable importance

  - id: bagging-curve-more-trees
    title: What more bagged trees do to the test error
    hidden:
      x: choice_matrix(seq(1, 6), 160, 4)
      y: uniform(0.9, 1.5)*(20 + x @ [4, 3, 3, 2] + normal(0, 3, 160))
      errors: forest_errors(x, y, 60, 100, 4)
    given:
      curve: round(errors.test, 1) | the test MSE after each tree, for the shape of the plot | above 0
      floor_level: round(curve[len(curve)], 0) | the test MSE at which the curve settles | above 0
      single: round(curve[1], 0) | one tree's test MSE | above 0
      more: choice([1000, 2000, 5000]) | the new number of trees | whole, at least 2
    let:
      outcomes: >-
        ['It falls to nearly 0', paste('It falls to about ', whole(floor_level/2)),
        paste('It stays at about ', floor_level), paste('It climbs back to about ', single),
        paste('It climbs well above ', single)]
    valid:
      - if: floor_level < single and curve[len(curve)] < curve[1]
        say: The ensemble's error must be below one tree's.
      - if: more > len(curve)
        say: The new number of trees must be beyond the plot.
      - if: abs(curve[ceil(len(curve)/2)] - curve[len(curve)]) < 0.2*(curve[1] - curve[len(curve)])
        say: The curve must have leveled off by the middle of the plot, or it does not show where the error settles.
      - if: whole(floor_level/2) < 0.7*floor_level
        say: With a settled error so near 1, two of the choices would say the same. Multiply both errors by 10.
    require:
      - single > 1.5*floor_level and abs(curve[ceil(len(curve)/2)] - floor_level) < 0.1*(single - floor_level)
    question:
      - The plot shows the test MSE of bagged regression trees. One deep tree alone has a test MSE of {single}.
      - plot:
          # The fitted curve, stretched to a learner's own two errors.
          - x: seq(1, len(curve))
            y: floor_level + (single - floor_level)*(curve - curve[len(curve)])/(curve[1] - curve[len(curve)])
            style: line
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
    title: The variance of an average of correlated trees
    difficulty: 2
    outside: true
    given:
      variance: decimal(200, 900, -1) | each tree's variance | above 0
      rho: decimal(0.2, 0.7, 2) | the correlation of two trees | 0 to 1
      trees: choice([5, 10, 20, 25, 50]) | the number of trees | whole, at least 2
    symbols: {variance: σ², rho: ρ, trees: B, covariance: Cov, total: Var}
    question: >-
      At a given point, each of {trees} bagged trees has a prediction with variance {variance}, and
      each pair of predictions has correlation {rho}. Calculate the variance of the bagged prediction.
    steps:
      - name: covariance
        say: The trees move together, so the variance of their sum needs the covariance of each pair.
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
    core: true
    right: The purpose of bagging is to lower a learning method's variance.
    wrong: The purpose of bagging is to lower a learning method's bias.
    why: An average of similar fits has about the same expected value as one of them, but varies less.
    group: bagging-bias-variance
  - id: bagging-each-tree-low-bias
    core: true
    right: Each tree in a bagged model typically has low bias and high variance.
    wrong: Each tree in a bagged model typically has low bias and low variance.
    why: The trees are grown deep so that they follow the data closely. The averaging then deals with their variance.
    group: bagging-bias-variance
  - id: bagging-trees-unpruned
    core: true
    right: In bagging, each tree is usually grown deep and left unpruned before the trees are averaged.
    wrong: In bagging, each tree is usually pruned by cross-validation before the trees are averaged.
    why: Pruning accepts some bias to cut variance. Averaging already cuts the variance, so that trade is not needed.
    group: bagging-bias-variance
  - id: bagging-with-replacement
    core: true
    right: Bagging draws each tree's observations from the training set with replacement.
    wrong: Bagging draws each tree's observations from the training set without replacement.
    why: Replacement is what makes samples of size n differ. Some observations appear several times and others not at all.
    group: bagging-samples
  - id: bagging-sample-size
    core: true
    right: With B trees and n observations, each bootstrap sample in bagging has n rows, counting repeats.
    wrong: With B trees and n observations, each bootstrap sample in bagging has n/B rows, counting repeats.
    why: The data are not shared out among the trees. Each sample is as large as the training set, and holds about two thirds of its observations.
    group: bagging-samples
  - id: bagging-large-b-safe
    core: true
    right: As the number of bagged trees becomes very large, test error typically levels off.
    wrong: As the number of bagged trees becomes very large, test error typically turns upward.
    why: Further trees add no flexibility. They bring the average closer to a fixed limit, so they do not cause overfitting.
    group: bagging-number-of-trees
  - id: bagging-choosing-b
    core: false
    right: The main cost of using more bagged trees than are needed is extra computing time.
    wrong: The main cost of using more bagged trees than are needed is extra prediction variance.
    why: Variance never rises with the number of trees. Any number large enough for the error to settle will do.
    group: bagging-number-of-trees
  - id: bagging-variance-floor
    core: false
    right: Averaging B positively correlated trees, each with variance σ², gives a variance of more than σ²/B.
    wrong: Averaging B positively correlated trees, each with variance σ², gives a variance of less than σ²/B.
    why: σ²/B holds for uncorrelated trees. Positive covariances add to it, and that part does not vanish as B grows.
    group: bagging-correlation
  - id: bagging-strong-predictor
    core: true
    right: One dominant predictor tends to make bagged trees more alike, so that averaging removes less variance.
    wrong: One dominant predictor tends to make bagged trees more alike, so that averaging removes more variance.
    why: Trees that start with the same split make similar errors, and similar errors do not cancel.
    reading: ISL 8.2.2
    group: bagging-correlation
  - id: bagging-is-general
    core: true
    right: Bagging is defined for any learning method that can be refitted to bootstrap samples.
    wrong: Bagging is defined only for learning methods that can be drawn as decision trees.
    why: Any method can be refitted to bootstrap samples and averaged. Trees just have a lot to gain.
    group: bagging-other-methods
  - id: bagging-helps-unstable-methods
    core: true
    right: With many observations and few predictors, bagging tends to help a deep tree more than a linear regression.
    wrong: With many observations and few predictors, bagging tends to help a linear regression as much as a deep tree.
    why: Such a regression barely changes from sample to sample, so there is little variance to average away.
    group: bagging-other-methods
  - id: bagging-accuracy-for-interpretability
    core: true
    right: Compared with a single tree, bagging typically gains accuracy and loses interpretability.
    wrong: Compared with a single tree, bagging typically gains both accuracy and interpretability.
    why: The average of many trees predicts better, but it can no longer be read as one small diagram.
    group: tree-versus-ensemble
  - id: bagging-all-predictors-each-split
    core: true
    right: In bagging, the candidates at every split of every tree are the full set of predictors.
    wrong: In bagging, the candidates at every split of every tree are a random few of the predictors.
    why: Bagging samples only the observations. Sampling the predictors as well makes it a random forest.
    group: forest-and-bagging
  - id: bagging-trees-grown-separately
    core: true
    right: In bagging, how a tree is grown does not depend on the errors of the trees before it.
    wrong: In bagging, a tree's sample gives extra weight to the errors of the trees before it.
    why: Every bootstrap sample is drawn in the same way from the original data. Learning from earlier errors is boosting.
    group: boost-what-is-fitted
  - id: bagging-both-response-types
    core: true
    right: Bagging handles a numeric response by averaging the trees, and a categorical one by a majority vote.
    wrong: Bagging handles a numeric response by averaging the trees, and a categorical one by picking the best tree.
    why: In both cases all the trees contribute. Keeping only one would throw away the reduction in variance.
  - id: bagging-is-bootstrap-aggregation
    core: true
    right: Bagging fits its trees to resamples of one training set.
    wrong: Bagging fits its trees to separately collected training sets.
    why: Separate training sets are rarely to be had, so bootstrap samples of the one set stand in for them.
    group: bagging-samples
