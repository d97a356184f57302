reading: ISL 2.2.2
subject: bias and variance
lesson: |
  Picture the same method fitted to many different training sets. Its bias is how far the average
  fit is from the true f, and comes from a model too simple for the problem. Its variance is how
  much the fit changes from one training set to the next, and comes from following the noise.

  As a rule, more flexibility lowers bias and raises variance. Test error falls while squared bias
  is dropping faster than variance is climbing, and rises after that. The best model is at the
  turn, not where either part is smallest.

  - More observations lower variance, so they favor a more flexible model.
  - More noise raises variance and the irreducible error, so it favors a simpler model.
  - A more complicated f raises a simple model's bias, so it favors a more flexible one.

  Check which way a setting runs. More terms, or more separate groups, add flexibility. Averaging
  over more observations, or holding the coefficients back, takes it away.
templates:
  - id: effect-on-bias-and-variance
    title: How a change moves bias and variance
    difficulty: 2
    situations:
      - situation: >-
          The true f is strongly curved. An actuary replaces a straight line with a polynomial of degree
          5.
        answer: Squared bias falls and variance rises
        because: >-
          The polynomial can follow the curve, but its extra coefficients make it depend more on the
          sample.
      - situation: >-
          The true f is strongly curved. In K-nearest neighbors regression on 200 observations, K is cut
          from 60 to 3.
        answer: Squared bias falls and variance rises
        because: Closer neighbors track f better, but an average of three responses is noisy.
      - situation: >-
          The true f is linear with large coefficients. A penalty λ that pulls the fitted slopes toward
          zero (ridge regression) is cut from a large value to nearly zero.
        answer: Squared bias falls and variance rises
        because: Less shrinkage moves the fit toward least squares, which is unbiased here but varies more.
      - situation: >-
          The true f is linear with nonzero slopes. An actuary replaces least squares with ridge
          regression, which pulls the fitted slopes well toward zero.
        answer: Squared bias rises and variance falls
        because: Shrinking the coefficients pulls them away from their true values, and steadies them.
      - situation: >-
          The true f is complicated. A regression tree, which predicts the mean of each of its groups, is cut
          back from 60 groups to 3.
        answer: Squared bias rises and variance falls
        because: Three constants cannot follow f, but each is an average of many observations.
      - situation: >-
          A straight line is fitted to a curved f. The training sample grows from 200 to 20,000
          observations from the same population.
        answer: Squared bias holds and variance falls
        because: More data steady the line, but it is still a line.
      - situation: >-
          An actuary replaces one very flexible fit (a deep tree) with the average of 500 such fits, each
          made to a random resample of the data.
        answer: Squared bias holds and variance falls
        because: >-
          Each tree has about the same bias, and so has their average. Averaging cancels much of their
          scatter.
      - situation: >-
          The true f is linear in X₁. Ten predictors of pure noise are added to a least squares regression
          on X₁.
        answer: Squared bias holds and variance rises
        because: The model was unbiased and still is. The ten extra coefficients only add estimation error.
      - situation: >-
          A line is fitted by least squares. Var(ε) is doubled, while f and the values of X stay the same.
        answer: Squared bias holds and variance rises
        because: >-
          The noise averages zero, so the average fit is unchanged. Each single fit strays further from
          it.
      - situation: >-
          The true f is a steep line. An actuary stops predicting the overall mean for everyone, and fits a
          line.
        answer: Squared bias falls and variance rises
        because: >-
          A constant cannot follow the slope. The line can, at the price of one more coefficient to
          estimate.
      - situation: >-
          Cost rises steeply with age. An actuary who predicts the mean of each age band goes from 3 bands
          to 30.
        answer: Squared bias falls and variance rises
        because: Narrow bands follow f more closely, but each mean rests on fewer observations.
      - situation: >-
          The true f is linear in X₁ and X₂, which are unrelated and both matter. X₂ is added to a least
          squares fit on X₁ alone, at the same data points.
        answer: Squared bias falls and variance rises
        because: >-
          The fit can now follow the effect of X₂, and has one more coefficient that the noise can disturb.
      - situation: >-
          The true f is a cubic with strong bends. A polynomial of degree 3 is replaced with a line, at the
          same values of X.
        answer: Squared bias rises and variance falls
        because: The line cannot follow the bends, but has two coefficients to estimate in place of four.
      - situation: >-
          The true f has several peaks. A curve through every training point is replaced with a horizontal
          line at their mean.
        answer: Squared bias rises and variance falls
        because: The mean hardly changes between samples, but it misses every peak.
      - situation: >-
          The true f is strongly curved. A fit that averages the 2 nearest of 100 responses is changed to
          average the 50 nearest.
        answer: Squared bias rises and variance falls
        because: An average of 50 is steady, but it mixes in points where f is quite different.
      - situation: >-
          The true f is a quadratic. A least squares polynomial of degree 9 is replaced with one of degree
          2.
        answer: Squared bias holds and variance falls
        because: Both include the truth, so neither has any bias. Seven needless coefficients are gone.
      - situation: >-
          A line is fitted to a curved f. A better instrument halves Var(ε), while f and the values of X
          stay the same.
        answer: Squared bias holds and variance falls
        because: The average fit is the same line as before, and less noise disturbs each single fit less.
      - situation: The true f is a line. A least squares line is replaced with a polynomial of degree 6.
        answer: Squared bias holds and variance rises
        because: The line had no bias to remove, so the extra terms only follow noise.
      - situation: >-
          A quadratic is fitted by least squares. Nine tenths of the 5,000 training observations are lost at
          random.
        answer: Squared bias holds and variance rises
        because: The shapes within reach are the same, but fewer observations pin the fit down less well.
      - situation: >-
          The true f is a steep line. A least squares line on 100 points is replaced with the average of the
          3 nearest responses.
        answer: Squared bias rises and variance rises
        because: >-
          The line had no bias, and the local average has some, above all at the ends. It also rests on 3
          responses in place of 100.
      - situation: >-
          The true f is a quadratic with a strong bend. A quadratic fitted to 5,000 observations is replaced
          with a line fitted to 20 of them.
        answer: Squared bias rises and variance rises
        because: >-
          The line cannot bend, and so small a sample unsettles it far more than dropping one coefficient
          steadies it.
    question:
      - Suppose that Y = f(X) + ε. {situation}
      - Determine the usual effect on the estimate of f. "Holds" means that it changes little or not at all.
    hint: Ask whether the average fit moves closer to f, and then whether one fit depends more on its sample.
    options:
      - Squared bias falls and variance rises
      - Squared bias rises and variance falls
      - Squared bias holds and variance falls
      - Squared bias holds and variance rises
      - Squared bias rises and variance rises

  - id: rank-models-by-bias-or-variance
    title: Rank three settings by bias or variance
    kind: concept
    difficulty: 1
    cases:
      - name: neighbors-variance
        words: {method: K-nearest neighbors regression, gloss: It averages the K nearest responses., setting: K, quantity: variance, why: "A larger K averages more responses, which lowers the variance."}
        formulas: {values: "[1, 3, 5, 10, 25, 50]", direction: -1}
      - name: neighbors-bias
        words: {method: K-nearest neighbors regression, gloss: It averages the K nearest responses., setting: K, quantity: squared bias, why: "A larger K brings in more distant neighbors, which raises the bias."}
        formulas: {values: "[1, 10, 25, 50, 100]", direction: 1}
      - name: ridge-variance
        words: {method: ridge regression, gloss: Its penalty λ pulls the slopes toward zero., setting: λ, quantity: variance, why: "A larger λ shrinks the coefficients more, which lowers the variance."}
        formulas: {values: "[0, 1, 10, 100, 1000]", direction: -1}
      - name: ridge-training
        words: {method: ridge regression, gloss: Its penalty λ pulls the slopes toward zero., setting: λ, quantity: training MSE, why: "A larger λ pulls the fit further from least squares, which raises the training MSE."}
        formulas: {values: "[0, 1, 10, 100, 1000]", direction: 1}
      - name: degree-variance
        words: {method: polynomial regression, gloss: The degree is the highest power of x., setting: Degree, quantity: variance, why: "A higher degree has more coefficients to estimate, which raises the variance."}
        formulas: {values: "[1, 2, 3, 5, 8, 12]", direction: 1}
      - name: tree-bias
        words: {method: a regression tree, gloss: Each leaf is a group with its own prediction., setting: Leaves, quantity: squared bias, why: "More leaves can follow f more closely, which lowers the bias."}
        formulas: {values: "[2, 4, 8, 16, 32]", direction: -1}
    given:
      value: sample(values, 3) | the three settings | at least 0
    valid:
      - if: len(value) == 3 and spacing(value) > 0
        say: Give three different values.
      - if: setting == 'λ' or all(value == whole(value))
        say: A number of neighbors, a number of leaves or a degree must be whole.
      - if: setting != 'Degree' or max(value) < 500
        say: With 500 observations, the degree must be below 500.
      - if: setting == 'λ' or setting == 'Degree' or all(1 <= value <= 500)
        say: With 500 observations, a number of neighbors or leaves must be from 1 to 500.
    let:
      model: seq(1, 3)
      orders: rankings(paste('Model ', model))
    question:
      - Three versions of {method} are fitted to the same 500 observations. {gloss} The true f is smooth and not linear.
      - rows:
          - [Model, "1", "2", "3"]
          - ["{setting}", "{value[1]}", "{value[2]}", "{value[3]}"]
      - Rank the models by the {quantity} that you would expect, from lowest to highest.
    hint: First decide whether a larger value makes the method more flexible or less.
    steps:
      - name: ranked
        say: "{why}"
        ask: What is the order?
        formula: ranking(paste('Model ', model), direction*value)
        mistakes:
          - formula: ranking(paste('Model ', model), -direction*value)
            say: That order runs from highest to lowest.
    answer: {value: ranked, options_from: orders}

  - id: statements-about-bias-and-variance
    title: Statements about four models, from their bias and variance
    kind: concept
    difficulty: 2
    hidden:
      # Exact averages over training sets, for polynomials on 20 evenly spaced points.
      u: grid(-1, 1, 20)
      bump: 1/(1 + uniform(4, 20)*(u - uniform(0.1, 0.6))^2)
      degree: "[1, integer(2, 3), integer(4, 6), integer(8, 10)]"
    given:
      noise: integer(20, 60) | the variance of ε | above 0
      bias2: round(noise*polynomial_sse(u, uniform(0.5, 1.5)*bump/sd(bump), 10)[degree]/20, 1) | each model's squared bias | at least 0
      variance: round(noise*(degree + 1)/20, 1) | each model's variance | at least 0
      a: integer(1, 3) | the model that is compared with the next | whole, at least 1
      b: integer(1, 4) | another model that a statement names | whole, at least 1
      c: integer(2, 4) | the model that a statement calls best with more data | whole, at least 1
    let:
      model: seq(1, len(bias2))
      later: bias2 + variance/4 + noise
    symbols: {bias2: Bias², variance: Variance, noise: Var(ε), mse: MSE}
    valid:
      - if: len(bias2) == len(variance) and max([a + 1, b, c]) <= len(bias2)
        say: Give both values for each model, and name only models that are listed.
      - if: spacing(mse) > 1e-9 and margin(later) > 1e-9
        say: Two models tie in expected test MSE.
    require:
      - spacing(mse) > 0.25 and margin(later) > 0.25 and abs(bias2[b] + variance[b] - noise) > 0.5
    question:
      - In a simulation, Y = f(X) + ε with Var(ε) = {noise}. You are given these results for some models of f.
      - table: {Model: model, Squared bias: bias2, Variance: variance}
        across: true
    subject: these models
    hint: Add each model's squared bias and variance. The irreducible error is the same for all.
    steps:
      - name: mse
        say: Each expected test MSE is the sum of three parts.
        formula: bias2 + variance + noise
    statements:
      - say: Model {a + 1} has a lower expected test MSE than Model {a}.
        opposite: Model {a + 1} has a higher expected test MSE than Model {a}.
        true_if: mse[a + 1] < mse[a]
        why: Model {a + 1}'s is {mse[a + 1]:1}, and Model {a}'s is {mse[a]:1}.
      - say: More than half of Model {b}'s expected test MSE is irreducible.
        opposite: At least half of Model {b}'s expected test MSE is reducible.
        true_if: noise > bias2[b] + variance[b]
        why: Its reducible error is {bias2[b] + variance[b]:1}, against an irreducible error of {noise}.
      - say: If more data cut every variance to a quarter and changed no bias, Model {c} would predict best.
        true_if: c == argmin(later)
        why: The expected test MSEs would become {join(digits(later, 2), ', ')}, and Model {argmin(later)}'s is the lowest.
      - say: Model {b} has the lowest expected test MSE.
        true_if: b == argmin(mse)
        why: The lowest is Model {argmin(mse)}'s, {min(mse):1}.
facts:
  - id: flexibility-moves-bias-and-variance
    core: true
    right: As a method becomes more flexible, its bias tends to fall and its variance tends to rise.
    wrong: As a method becomes more flexible, both its bias and its variance tend to fall steadily.
    why: A flexible fit can get closer to f on average, but it also responds to the noise in its sample.
    group: flexibility-direction
  - id: overfit-is-high-variance
    core: true
    right: A model that overfits typically has low bias and high variance.
    wrong: A model that overfits typically has high bias as well as high variance.
    why: It follows its own sample closely, so it is right on average but different for each sample.
    group: flexibility-direction
  - id: bias-comes-from-simplifying
    core: true
    right: When a model is too rigid to follow the true f, the error that this causes is called bias.
    wrong: When a model is too rigid to follow the true f, the error that this causes is called variance.
    why: It is a systematic miss, which would remain in the average of fits to many training sets.
    group: bias-and-variance-defined
  - id: unstable-fit-is-variance
    core: true
    right: If changing a few training observations changes the fit a great deal, the method has high variance.
    wrong: If changing a few training observations changes the fit a great deal, the method has high bias.
    why: Variance measures how much the estimate depends on the particular sample. Bias concerns its average.
    group: bias-and-variance-defined
  - id: test-error-follows-the-faster-change
    core: true
    right: Extra flexibility lowers expected test MSE whenever squared bias falls by more than variance rises.
    wrong: Extra flexibility lowers expected test MSE whenever squared bias falls, even if variance rises more.
    why: The irreducible error is fixed, so the net change in the other two decides. Flexibility gains by cutting bias.
    group: flexibility-direction
  - id: best-model-need-not-equalize
    core: false
    right: The flexibility with the lowest expected test MSE is always the one at which squared bias plus variance is least.
    wrong: The flexibility with the lowest expected test MSE is always the one at which squared bias and variance are equal.
    why: The sum is lowest where one falls as fast as the other rises. That matches their slopes, not their heights.
    group: decomposition-terms
  - id: more-data-cuts-variance
    core: false
    right: For a linear model with fixed terms, a larger training sample mainly reduces variance rather than bias.
    wrong: For a linear model with fixed terms, a large enough training sample removes both variance and bias.
    why: The coefficients settle down as data are added, but the model's form is no closer to f than before.
    group: sample-size-and-trade-off
  - id: more-data-favors-flexibility
    core: true
    right: With the same complicated f and the same noise, a larger training sample tends to favor a more flexible model.
    wrong: With the same complicated f and the same noise, a smaller training sample tends to favor a more flexible model.
    why: More data lower the variance that flexibility costs, while its saving in bias remains.
    group: sample-size-and-trade-off
  - id: noise-favors-simplicity
    core: true
    right: Other things being equal, a larger error variance tends to favor a less flexible method.
    wrong: Other things being equal, a larger error variance tends to favor a more flexible method.
    why: A flexible method would chase the extra noise, which raises its variance and does nothing for its bias.
  - id: linear-truth-no-bias-to-gain
    core: true
    right: If the true f is linear, moving from a least squares line to a cubic raises variance and leaves bias the same.
    wrong: If the true f is linear, moving from a least squares line to a cubic raises variance and also lowers the bias.
    why: Both models contain the truth, so both are unbiased. The cubic just has two more coefficients to estimate.
    group: shape-of-f
  - id: nonlinear-truth-favors-flexibility
    core: true
    right: If the true f is far from linear and data are plentiful, a line's reducible error is mostly squared bias.
    wrong: If the true f is far from linear and data are plentiful, a line's reducible error is mostly its variance.
    why: Two coefficients are estimated very precisely from a large sample, but no line is close to f.
    group: shape-of-f
  - id: flexibility-leaves-noise-alone
    core: true
    right: With the same predictors, the irreducible error is the same for a flexible method as for a rigid one.
    wrong: With the same predictors, the irreducible error is smaller for a flexible method than for a rigid one.
    why: It is Var(ε), a feature of the population. A method affects only bias and variance.
    group: irreducible-floor
  - id: shrinkage-buys-variance-with-bias
    core: true
    right: Shrinking regression coefficients toward zero accepts more bias in return for less variance.
    wrong: Shrinking regression coefficients toward zero lowers their variance without adding any bias.
    why: Shrunken estimates are too small on average, but move less from sample to sample.
    reading: ISL 6.2.1
  - id: one-method-can-beat-on-both
    core: false
    right: One method can have both lower bias and lower variance than another on the same problem.
    wrong: Of two methods on the same problem, the one with lower bias must have the higher variance.
    why: The trade-off is a tendency, not a law. If f is linear, a least squares line can beat KNN on both counts.
  - id: bias-and-variance-not-observed
    core: true
    right: With real data, the bias of a method generally cannot be computed exactly.
    wrong: With real data, the bias of a method is the mean of its training errors.
    why: Bias is measured from the true f, which is unknown, and is an average over many training sets.
