reading: ISL 2.2.2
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

  Check which way a tuning value runs. Flexibility rises with a polynomial's degree or a tree's
  leaves, but falls as K rises in KNN, or as λ rises in ridge regression and the lasso.
templates:
  - id: effect-on-bias-and-variance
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
          The true f is linear with large coefficients. In ridge regression, λ is cut from a large value
          to nearly zero.
        answer: Squared bias falls and variance rises
        because: Less shrinkage moves the fit toward least squares, which is unbiased here but varies more.
      - situation: >-
          The true f is linear with nonzero slopes. An actuary replaces least squares with ridge
          regression, using a large λ.
        answer: Squared bias rises and variance falls
        because: Shrinking the coefficients pulls them away from their true values, and steadies them.
      - situation: The true f is a complicated function. A regression tree with 60 leaves is pruned to 3 leaves.
        answer: Squared bias rises and variance falls
        because: Three constants cannot follow f, but each is an average of many observations.
      - situation: >-
          A straight line is fitted to a curved f. The training sample grows from 200 to 20,000
          observations from the same population.
        answer: Squared bias holds and variance falls
        because: More data steady the line, but it is still a line.
      - situation: >-
          An actuary replaces one deep regression tree with the average of 500 deep trees grown on
          bootstrap samples.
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
    kind: concept
    difficulty: 2
    cases:
      - words: {method: K-nearest neighbors regression, setting: K, quantity: variance, why: "A larger K averages more responses, which lowers the variance."}
        formulas: {values: "[1, 3, 5, 10, 25, 50]", direction: -1}
      - words: {method: K-nearest neighbors regression, setting: K, quantity: squared bias, why: "A larger K brings in more distant neighbors, which raises the bias."}
        formulas: {values: "[1, 10, 25, 50, 100]", direction: 1}
      - words: {method: ridge regression, setting: λ, quantity: variance, why: "A larger λ shrinks the coefficients more, which lowers the variance."}
        formulas: {values: "[0, 1, 10, 100, 1000]", direction: -1}
      - words: {method: ridge regression, setting: λ, quantity: training MSE, why: "A larger λ pulls the fit further from least squares, which raises the training MSE."}
        formulas: {values: "[0, 1, 10, 100, 1000]", direction: 1}
      - words: {method: polynomial regression, setting: Degree, quantity: variance, why: "A higher degree has more coefficients to estimate, which raises the variance."}
        formulas: {values: "[1, 2, 3, 5, 8, 12]", direction: 1}
      - words: {method: a regression tree, setting: Leaves, quantity: squared bias, why: "More leaves can follow f more closely, which lowers the bias."}
        formulas: {values: "[2, 4, 8, 16, 32]", direction: -1}
    given:
      value: sample(values, 3)
    valid:
      - if: len(value) == 3 and spacing(value) > 0 and min(value) >= 0
        say: Give three different values, none negative.
    let:
      model: seq(1, 3)
      orders: rankings(paste('Model ', model))
    question:
      - Three versions of {method} are fitted to the same 500 observations. The true f is smooth and not linear.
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
facts:
  - id: flexibility-moves-bias-and-variance
    right: As a method becomes more flexible, its bias tends to fall and its variance tends to rise.
    wrong: As a method becomes more flexible, its variance tends to fall and its bias tends to rise.
    why: A flexible fit can get closer to f on average, but it also responds to the noise in its sample.
    group: flexibility-direction
  - id: overfit-is-high-variance
    right: A model that overfits typically has low bias and high variance.
    wrong: A model that overfits typically has high bias and low variance.
    why: It follows its own sample closely, so it is right on average but different for each sample.
    group: flexibility-direction
  - id: bias-comes-from-simplifying
    right: When a model is too rigid to follow the true f, the error that this causes is called bias.
    wrong: When a model is too rigid to follow the true f, the error that this causes is called variance.
    why: It is a systematic miss, which would remain in the average of fits to many training sets.
    group: bias-and-variance-defined
  - id: unstable-fit-is-variance
    right: If changing a few training observations changes the fit a great deal, the method has high variance.
    wrong: If changing a few training observations changes the fit a great deal, the method has high bias.
    why: Variance measures how much the estimate depends on the particular sample. Bias concerns its average.
    group: bias-and-variance-defined
  - id: test-error-follows-the-faster-change
    right: Extra flexibility lowers expected test MSE whenever squared bias falls by more than variance rises.
    wrong: Extra flexibility lowers expected test MSE whenever squared bias falls, even if variance rises more.
    why: The irreducible error is fixed, so the net change in the other two decides. Flexibility gains by cutting bias.
    group: flexibility-direction
  - id: best-model-need-not-equalize
    right: The flexibility with the lowest expected test MSE is always the one at which squared bias plus variance is least.
    wrong: The flexibility with the lowest expected test MSE is always the one at which squared bias and variance are equal.
    why: The sum is lowest where one falls as fast as the other rises. That matches their slopes, not their heights.
    group: decomposition-terms
  - id: more-data-cuts-variance
    right: For a linear model with fixed terms, a larger training sample mainly reduces variance rather than bias.
    wrong: For a linear model with fixed terms, a larger training sample mainly reduces bias rather than variance.
    why: The coefficients settle down as data are added, but the model's form is no closer to f than before.
    group: sample-size-and-trade-off
  - id: more-data-favors-flexibility
    right: With the same complicated f and the same noise, a larger training sample tends to favor a more flexible model.
    wrong: With the same complicated f and the same noise, a smaller training sample tends to favor a more flexible model.
    why: More data lower the variance that flexibility costs, while its saving in bias remains.
    group: sample-size-and-trade-off
  - id: noise-favors-simplicity
    right: Other things being equal, a larger error variance tends to favor a less flexible method.
    wrong: Other things being equal, a larger error variance tends to favor a more flexible method.
    why: A flexible method would chase the extra noise, which raises its variance and does nothing for its bias.
  - id: linear-truth-no-bias-to-gain
    right: If the true f is linear, moving from a least squares line to a cubic raises variance and leaves bias the same.
    wrong: If the true f is linear, moving from a least squares line to a cubic lowers bias and leaves variance the same.
    why: Both models contain the truth, so both are unbiased. The cubic just has two more coefficients to estimate.
    group: shape-of-f
  - id: nonlinear-truth-favors-flexibility
    right: If the true f is far from linear and data are plentiful, a line's reducible error is mostly squared bias.
    wrong: If the true f is far from linear and data are plentiful, a line's reducible error is mostly its variance.
    why: Two coefficients are estimated very precisely from a large sample, but no line is close to f.
    group: shape-of-f
  - id: flexibility-leaves-noise-alone
    right: With the same predictors, the irreducible error is the same for a flexible method as for a rigid one.
    wrong: With the same predictors, the irreducible error is smaller for a flexible method than for a rigid one.
    why: It is Var(ε), a feature of the population. A method affects only bias and variance.
    group: irreducible-floor
  - id: shrinkage-buys-variance-with-bias
    right: Shrinking regression coefficients toward zero accepts more bias in return for less variance.
    wrong: Shrinking regression coefficients toward zero accepts more variance in return for less bias.
    why: Shrunken estimates are too small on average, but move less from sample to sample.
    reading: ISL 6.2.1
  - id: one-method-can-beat-on-both
    right: One method can have both lower bias and lower variance than another on the same problem.
    wrong: Of two methods on the same problem, the one with lower bias must have the higher variance.
    why: The trade-off is a tendency, not a law. If f is linear, a least squares line can beat KNN on both counts.
