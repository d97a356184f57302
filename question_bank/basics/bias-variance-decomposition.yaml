reading: ISL 2.2.2
subject: the parts of the expected test MSE
lesson: |
  Suppose that Y = f(X) + ε, and imagine refitting a method to many training sets and predicting at
  one point x₀ each time. The expected squared error on a new observation there has three parts.

  - Variance: how much the predictions scatter about their own average.
  - Squared bias: the square of the gap between that average and the true f(x₀).
  - Irreducible error: Var(ε), the noise in the new observation itself.

  The first two make up the reducible error. No part is negative, so the expected test MSE is
  never below Var(ε). Given any three of the four quantities, you can find the other.

  The usual trap is the squares. Bias is squared, and so is a standard deviation, but a variance
  is not. When you work back to the bias, take the root at the end: its sign cannot be recovered.
symbols: {bias: Bias, variance: Variance, noise: Var(ε), mse: MSE, bias2: Bias², sigma: σ}
templates:
  - id: expected-test-mse-from-parts
    title: Expected test MSE from bias, variance and noise
    given:
      bias: round(choice([-1, 1])*uniform(1.2, 3.5), 1) | the bias of the estimate
      variance: decimal(1.5, 9, 1) | the variance of the estimate | at least 0
      noise: decimal(2, 12, 1) | the variance of ε | at least 0
    question: >-
      In the model Y = f(X) + ε, the error has variance {noise}. A method's estimate of f(x₀) has a
      bias of {bias} and a variance of {variance}. Calculate the expected test MSE at x₀.
    steps:
      - name: mse
        say: The estimate scatters, its average is off, and the new response has noise. Their squared errors add.
        hint: There are three parts, and one of them must be squared.
        sheet: Expected test MSE at a point, from the estimate's variance and bias and the error ε
        notation: >-
          E(y_0 - \hat{f}(x_0))^2 = \operatorname{Var}(\hat{f}(x_0)) + [\operatorname{Bias}(\hat{f}(x_0))]^2
          + \operatorname{Var}(\varepsilon)
        formula: variance + bias^2 + noise
        mistakes:
          - formula: variance + bias + noise
            say: You added the bias itself. It must be squared.
          - formula: variance + bias^2
            say: That is the reducible error. A new observation brings Var(ε) as well.
          - formula: variance^2 + bias^2 + noise
            say: You squared the estimate's variance. Only the bias is squared.
          - formula: variance + bias^2 + noise^2
            say: You squared Var(ε), which is already a variance.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: A better method could remove at most {variance + bias^2:2} of this.

  - id: bias-from-expected-test-mse
    title: Bias from the expected test MSE
    difficulty: 2
    hidden:
      gap: uniform(1.4, 4.5)
    given:
      sigma: decimal(1.5, 4, 1) | the standard deviation of ε | at least 0
      variance: decimal(2, 9, 1) | the variance of the estimate | at least 0
      mse: round(gap^2 + variance + sigma^2, 1) | the expected test MSE | at least 0
    valid:
      - if: mse >= variance + sigma^2
        say: The expected test MSE cannot be below the estimate's variance plus Var(ε).
    symbols: {bias: "|Bias|"}
    question:
      - "For the model Y = f(X) + ε and a method's estimate of f(x₀), you are given:"
      - items:
          - The expected test MSE at x₀ is {mse}.
          - The standard deviation of ε is {sigma}.
          - The variance of the estimate is {variance}.
      - Calculate the absolute value of the estimate's bias.
    steps:
      - name: noise
        say: The irreducible error is the variance of ε.
        formula: sigma^2
        mistakes:
          - formula: sigma
            say: You used the standard deviation of ε. The decomposition needs its square.
      - name: bias2
        say: What the two variances leave unexplained is the squared bias.
        formula: mse - variance - noise
        mistakes:
          - formula: mse - variance
            say: You left out the irreducible error, which is part of the test MSE.
          - formula: mse - noise
            say: You left out the variance of the estimate.
      - name: bias
        say: Take the square root.
        formula: if(bias2 == 0, 0, sqrt(bias2))
        mistakes:
          - formula: bias2
            say: That is the squared bias. Take its square root.
    answer: {value: bias, decimals: 2, range: [0, null]}
    meaning: >-
      The method's average estimate misses f(x₀) by {bias}{if(bias == 0, ', so it is unbiased there',
      ', but the MSE cannot say in which direction')}.

  - id: test-mse-from-repeated-fits
    title: Expected test MSE from the possible estimates
    difficulty: 2
    hidden:
      center: integer(20, 60)
    given:
      estimate: whole(center + sample(seq(-6, 6), 4)) | the equally likely values of the estimate
      truth: whole(center + choice([-5, -4, -3, 3, 4, 5])) | the true f(x₀)
      noise: integer(4, 16) | the variance of ε | at least 0
    let:
      n: len(estimate)
    valid:
      - if: len(estimate) >= 2
        say: Give 2 or more estimates.
    symbols: {estimate: ŷ, truth: f(x₀), average: E(ŷ)}
    question: >-
      In the model Y = f(X) + ε, the true value of f(x₀) is {truth} and Var(ε) = {noise}. Depending
      on the training set drawn, a method's estimate of f(x₀) takes one of {n} equally likely
      values: {join(estimate, ', ')}. Calculate the expected test MSE at x₀.
    steps:
      - name: average
        say: Find the expected value of the estimate.
        formula: sum(estimate)/n
      - name: bias
        say: The bias is the gap between that and the truth.
        sheet: Bias of an estimate of f(x₀)
        notation: \operatorname{Bias}(\hat{f}(x_0)) = E[\hat{f}(x_0)] - f(x_0)
        formula: average - truth
      - name: variance
        say: These values are the estimate's whole distribution, so its variance divides by {n}.
        formula: sum((estimate - average)^2)/n
        mistakes:
          - formula: sum((estimate - average)^2)/(n - 1)
            say: You used a sample variance. The values are the whole distribution, so divide by {n}.
          - formula: sum((estimate - truth)^2)/n
            say: You measured the variance about f(x₀), which counts the squared bias twice.
      - name: mse
        say: Add the three parts.
        formula: variance + bias^2 + noise
        mistakes:
          - formula: variance + bias^2
            say: That is the reducible error. A new observation brings Var(ε) as well.
          - formula: variance + noise
            say: You left out the squared bias.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: Of this, {noise} would remain even if f were known.

  - id: best-model-from-bias-and-variance
    title: The lowest expected test MSE among several models
    difficulty: 2
    hidden:
      listed: shuffle(seq(1, 5))
    given:
      bias: round((reverse(cumsum(uniform(0.3, 0.9, 5)))*choice([-1, 1], 5))[listed], 1) | each model's bias
      variance: round(cumsum(uniform(0.5, 3.2, 5))[listed], 1) | each model's variance | at least 0
      noise: decimal(2, 6, 1) | the variance of ε | at least 0
    let:
      model: seq(1, len(bias))
    valid:
      - if: len(bias) == len(variance) and len(bias) >= 2
        say: Give a bias and a variance for each of 2 or more models.
      - if: margin(reducible) > 1e-9
        say: Two models tie for the lowest expected test MSE.
    require:
      - margin(reducible) > 0.15
    symbols: {reducible: Reducible}
    question:
      - Each of these models estimates f(x₀), where Y = f(X) + ε and Var(ε) = {noise}.
      - table: {Model: model, Bias: bias, Variance: variance}
        across: true
      - Calculate the lowest expected test MSE at x₀ among the models.
    steps:
      - name: reducible
        say: The models differ only in their reducible error.
        formula: variance + bias^2
        decimals: 2
        mistakes:
          - formula: variance + abs(bias)
            say: You added the size of each bias. It must be squared.
      - name: best
        say: Model {best} has the least.
        ask: Which model has the least reducible error?
        formula: argmin(reducible)
        mistakes:
          - formula: argmin(abs(bias))
            say: You took the model with the least bias. Its variance counts too.
          - formula: argmin(variance)
            say: You took the model with the least variance. Its bias counts too.
      - name: mse
        say: Add the irreducible error.
        formula: reducible[best] + noise
        mistakes:
          - formula: reducible[best]
            say: That is the reducible error. A new observation brings Var(ε) as well.
    answer: {value: mse, decimals: 2, range: [0, null]}
    meaning: Model {best} strikes the best balance between bias and variance at this point.

  - id: test-mse-through-shared-noise
    title: One model's expected test MSE, with the noise found from another's
    difficulty: 2
    hidden:
      floor_error: uniform(4, 20)
    given:
      bias_a: round(choice([-1, 1])*uniform(2.2, 4), 1) | Model A's bias
      sd_a: decimal(1.2, 1.9, 1) | the standard deviation of Model A's estimate | at least 0
      mse_a: round(bias_a^2 + sd_a^2 + floor_error, 1) | Model A's expected test MSE | at least 0
      truth: integer(30, 80) | the true f(x₀)
      mean_b: round(truth + choice([-1, 1])*uniform(1.2, 2), 1) | the mean of Model B's estimate
      sd_b: decimal(2.1, 3.8, 1) | the standard deviation of Model B's estimate | at least 0
    symbols: {bias_a: Bias A, sd_a: SD A, mse_a: MSE A, truth: f(x₀), mean_b: Mean B, sd_b: SD B, bias_b: Bias B, mse: MSE B}
    valid:
      - if: mse_a >= bias_a^2 + sd_a^2
        say: Model A's expected test MSE cannot be below its squared bias plus its variance.
    question:
      - "Two models use the same predictors to estimate f(x₀) = {truth}, where Y = f(X) + ε. You are given:"
      - items:
          - Model A's estimate has a bias of {bias_a} and a standard deviation of {sd_a}.
          - Model A's expected test MSE at x₀ is {mse_a}.
          - Model B's estimate has a mean of {mean_b} and a standard deviation of {sd_b}.
      - Calculate Model B's expected test MSE at x₀.
    steps:
      - name: noise
        say: The irreducible error is the same for both models, so find it from Model A.
        hint: One of the three parts does not depend on the model.
        formula: mse_a - bias_a^2 - sd_a^2
        mistakes:
          - formula: mse_a - bias_a^2 - sd_a
            say: You subtracted Model A's standard deviation. The decomposition needs its variance.
          - formula: mse_a - bias_a - sd_a^2
            say: You subtracted Model A's bias without squaring it.
      - name: bias_b
        say: Model B's bias is the gap between its mean and the truth.
        formula: mean_b - truth
      - name: mse
        say: Add Model B's variance and squared bias to the shared noise.
        formula: sd_b^2 + bias_b^2 + noise
        mistakes:
          - formula: sd_b^2 + bias_b^2
            say: That is Model B's reducible error. Add Var(ε).
          - formula: sd_b + bias_b^2 + noise
            say: You added Model B's standard deviation, and not its variance.
    answer: {value: mse, decimals: 2, range: [0, null], choices: rounded}
    meaning: Neither model, nor any other with these predictors, can go below {noise:2}.

  - id: test-mse-of-a-weighted-estimate
    title: Expected test MSE of a sample mean pulled toward a fixed value
    difficulty: 3
    given:
      n: integer(3, 8) | the number of training responses | whole, at least 1
      sigma: integer(6, 14) | the standard deviation of ε | at least 0
      truth: integer(40, 90) | the true f(x₀)
      manual: whole(truth + choice([-1, 1])*integer(4, 13)) | the fixed value
      z: round(choice([0.4, 0.6, 0.7, 0.75]), 2) | the weight on the sample mean | 0 to 1
    symbols: {truth: f(x₀), manual: M, z: Z, average: E(ŷ)}
    question:
      - "For a class of policies with X = x₀, you are given:"
      - items:
          - Each loss is Y = f(x₀) + ε, where f(x₀) = {truth}.
          - The errors are independent, with mean 0 and standard deviation {sigma}.
          - The training data are {n} {n|loss|losses} from this class, with mean ȳ.
          - An actuary predicts a new loss by giving weight {z} to ȳ, and the rest of the weight to a manual rate of {manual}.
      - Calculate the expected test MSE at x₀.
    steps:
      - name: average
        say: Over all training sets, ȳ averages f(x₀), while the manual rate stays fixed.
        hint: Find the mean and the variance of the prediction, over all training sets.
        formula: z*truth + (1 - z)*manual
      - name: bias
        say: The pull toward the manual rate is the bias.
        formula: average - truth
        mistakes:
          - formula: manual - truth
            say: You used the bias of the manual rate alone. That rate gets only part of the weight.
      - name: variance
        say: Only ȳ varies. Its variance is σ²/n, and a weight on it is squared.
        formula: z^2*sigma^2/n
        mistakes:
          - formula: z*sigma^2/n
            say: You did not square the weight. Var(Zȳ) is Z² Var(ȳ).
          - formula: z^2*sigma^2
            say: You used the variance of one loss. That of a mean is σ²/n.
      - name: mse
        say: Add the noise in the new loss to those two parts.
        formula: variance + bias^2 + sigma^2
        mistakes:
          - formula: variance + bias^2
            say: That is the reducible error. The new loss brings Var(ε) as well.
          - formula: variance + sigma^2
            say: You left out the squared bias.
    answer: {value: mse, decimals: 1, range: [0, null]}
    meaning: >-
      Using ȳ alone has no bias, and gives {sigma^2/n + sigma^2:1}. {if(bias == 0, 'This prediction has no bias either.',
      if(mse < sigma^2/n + sigma^2, 'So here the bias is worth accepting.', 'So here the bias buys no gain.'))}

  - id: test-mse-of-a-local-average
    title: Expected test MSE of an average of nearby responses
    difficulty: 3
    hidden:
      center: integer(3, 6)
    given:
      x: whole(sort(center + sample([-2, -1, 0, 1, 2, 3, 4, 6], 6))) | the training values of X
      x0: round(center + choice([0.2, 0.4, 0.6, 0.8]), 1) | the point to predict at
      k: integer(3, 4) | the number of responses averaged | whole, at least 1
      a: integer(2, 20) | the constant in the true f
      c: round(choice([0.5, 1]), 1) | the coefficient of x² in the true f
      noise: integer(6, 24) | the variance of ε | at least 0
    let:
      near: sort(first(x[order(abs(x - x0))], k))
    symbols: {near: x, k: K, heights: f(x), average: E(ŷ), truth: f(x₀)}
    valid:
      - if: k < len(x)
        say: There must be more training values than are averaged.
      - if: sort(abs(x - x0))[k + 1] - sort(abs(x - x0))[k] > 1e-9
        say: Two training values tie for the last place among the nearest.
    require:
      - 1.3 < abs(bias) < 9
    question:
      - "You are given:"
      - items:
          - Y = f(X) + ε, where f(x) = {a} {c:+}x².
          - The errors are independent, with mean 0 and variance {noise}.
          - Every training set has one response at each of x = {join(x, ', ')}.
          - The prediction at x₀ = {x0} is the mean of the {k|response|_ responses} whose x is nearest to x₀.
      - Calculate the expected test MSE at x₀.
    steps:
      - name: heights
        say: The nearest training {k|point is|points are} at x = {join(near, ', ')}. Each response there averages f(x).
        hint: The prediction is a mean of independent responses. Find its expected value and its variance.
        formula: a + c*near^2
      - name: average
        say: So the prediction, over all training sets, averages the mean of those.
        formula: sum(heights)/k
        mistakes:
          - formula: a + c*mean(near)^2
            say: You found f at the mean of the x values. f is curved, so average its values instead.
      - name: truth
        say: Find what it is aiming at.
        formula: a + c*x0^2
      - name: bias
        say: The bias is the gap between the two.
        formula: average - truth
      - name: variance
        say: A mean of independent responses has the variance of one, divided by their number.
        formula: noise/k
        mistakes:
          - formula: noise
            say: You used the variance of one response. Averaging divides it by {k}.
          - formula: mean((heights - average)^2)
            say: You measured how f varies among the points. The variance is over training sets, and comes from ε.
      - name: mse
        say: Add the three parts.
        formula: variance + bias^2 + noise
        mistakes:
          - formula: variance + bias^2
            say: That is the reducible error. A new observation brings Var(ε) as well.
          - formula: variance + noise
            say: You left out the squared bias.
    answer: {value: mse, decimals: 2, range: [0, null], choices: rounded}
    meaning: Averaging more responses cuts the variance, but reaches points where f may be further from f(x₀).
facts:
  - id: decomposition-three-terms
    core: true
    right: Expected test MSE at a point is the estimate's variance, plus the square of its bias, plus Var(ε).
    wrong: Expected test MSE at a point is the estimate's variance, plus the absolute value of its bias, plus Var(ε).
    why: Each part is in squared units of the response. A variance already is, and a bias has to be squared.
    group: decomposition-terms
  - id: decomposition-sign-of-bias
    core: false
    right: With the variances unchanged, a bias of -2 gives the same expected test MSE as a bias of +2.
    wrong: With the variances unchanged, a bias of -2 gives a lower expected test MSE than a bias of zero.
    why: Bias enters through its square, so a miss in either direction adds to the error.
    group: decomposition-terms
  - id: decomposition-floor
    core: true
    right: The expected test MSE at a point can never be less than the variance of the error term ε.
    wrong: The expected test MSE at a point can never be more than the variance of the error term ε.
    why: It equals Var(ε) plus a variance and a square, and neither of those can be negative.
    group: irreducible-floor
  - id: decomposition-unbiased-remainder
    core: false
    right: For an unbiased estimate of f(x₀), the reducible error equals the variance of the estimate.
    wrong: For an unbiased estimate of f(x₀), the reducible error equals the variance of the error term.
    why: Reducible error is variance plus squared bias. Var(ε) is the irreducible part.
  - id: decomposition-variance-is-over-training-sets
    core: true
    right: The variance of a method at x₀ measures how its prediction there changes from one training set to another.
    wrong: The variance of a method at x₀ measures how its prediction changes from that test point to another one.
    why: The point is held fixed. What varies is the data that the method is fitted to.
  - id: decomposition-biased-can-win
    core: false
    right: A biased estimate of f(x₀) can have a lower expected test MSE than an unbiased one only if its variance is lower.
    wrong: A biased estimate of f(x₀) can have a lower expected test MSE than an unbiased one even if its variance is higher.
    why: It wins when it saves more in variance than it adds in squared bias. Ridge regression relies on this.
  - id: decomposition-constant-prediction
    core: false
    right: A rule that ignores the training data and always predicts 100 has zero variance, whatever its bias.
    wrong: A rule that ignores the training data and always predicts 100 has a variance equal to Var(ε).
    why: Its prediction is the same for every training set, but it may be far from f(x₀).
  - id: decomposition-needs-both-low
    core: true
    right: A low expected test MSE requires both low variance and low squared bias.
    wrong: A low expected test MSE is assured by a low squared bias, whatever the variance.
    why: The two are added and neither can be negative, so one cannot make up for the other.
    group: decomposition-terms
