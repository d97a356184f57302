reading: ISL 2.2.2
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
    given:
      bias: round(choice([-1, 1])*uniform(1.2, 3.5), 1)
      variance: decimal(1.5, 9, 1)
      noise: decimal(2, 12, 1)
    valid:
      - if: variance >= 0 and noise >= 0
        say: A variance cannot be negative.
    question: >-
      In the model Y = f(X) + ε, the error has variance {noise}. A method's estimate of f(x₀) has a
      bias of {bias} and a variance of {variance}. Calculate the expected test MSE at x₀.
    steps:
      - name: mse
        say: Add the variance, the squared bias and the irreducible error.
        hint: There are three parts, and one of them must be squared.
        sheet: Expected test MSE at a point, from the estimate's variance and bias and the error ε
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
    difficulty: 2
    hidden:
      gap: uniform(1.4, 4.5)
    given:
      sigma: decimal(1.5, 4, 1)
      variance: decimal(2, 9, 1)
      mse: round(gap^2 + variance + sigma^2, 1)
    valid:
      - if: sigma >= 0 and variance >= 0
        say: A variance or standard deviation cannot be negative.
      - if: mse >= variance + sigma^2
        say: The expected test MSE cannot be below the estimate's variance plus Var(ε).
    symbols: {bias: "|Bias|"}
    question:
      - For the model Y = f(X) + ε and a method's estimate of f(x₀), you are given these values.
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
        formula: sqrt(bias2)
        mistakes:
          - formula: bias2
            say: That is the squared bias. Take its square root.
    answer: {value: bias, decimals: 2, range: [0, null]}
    meaning: The method's average estimate misses f(x₀) by {bias}, but the MSE cannot say in which direction.

  - id: test-mse-from-repeated-fits
    difficulty: 2
    hidden:
      center: integer(20, 60)
    given:
      estimate: whole(center + sample(seq(-6, 6), 4))
      truth: whole(center + choice([-5, -4, -3, 3, 4, 5]))
      noise: integer(4, 16)
    let:
      n: len(estimate)
    valid:
      - if: 2 <= len(estimate) <= 12
        say: Give 2 to 12 estimates.
      - if: noise >= 0
        say: A variance cannot be negative.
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
        sheet: Bias of an estimate ŷ of f(x₀)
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
    difficulty: 2
    hidden:
      listed: shuffle(seq(1, 5))
    given:
      bias: round((reverse(cumsum(uniform(0.3, 0.9, 5)))*choice([-1, 1], 5))[listed], 1)
      variance: round(cumsum(uniform(0.5, 3.2, 5))[listed], 1)
      noise: decimal(2, 6, 1)
    let:
      model: seq(1, len(bias))
    valid:
      - if: len(bias) == len(variance) and 2 <= len(bias) <= 12
        say: Give a bias and a variance for each of 2 to 12 models.
      - if: all(variance >= 0) and noise >= 0
        say: A variance cannot be negative.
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
facts:
  - id: decomposition-three-terms
    right: Expected test MSE at a point is the estimate's variance, plus the square of its bias, plus Var(ε).
    wrong: Expected test MSE at a point is the estimate's bias, plus the square of its variance, plus Var(ε).
    why: Each part is in squared units of the response. A variance already is, and a bias has to be squared.
    group: decomposition-terms
  - id: decomposition-sign-of-bias
    right: With the variances unchanged, a bias of -2 gives the same expected test MSE as a bias of +2.
    wrong: With the variances unchanged, a bias of -2 gives a lower expected test MSE than a bias of zero.
    why: Bias enters through its square, so a miss in either direction adds to the error.
    group: decomposition-terms
  - id: decomposition-floor
    right: The expected test MSE at a point can never be less than the variance of the error term ε.
    wrong: The expected test MSE at a point can never be more than the variance of the error term ε.
    why: It equals Var(ε) plus a variance and a square, and neither of those can be negative.
    group: irreducible-floor
  - id: decomposition-unbiased-remainder
    right: For an unbiased estimate of f(x₀), the reducible error equals the variance of the estimate.
    wrong: For an unbiased estimate of f(x₀), the reducible error equals the variance of the error term.
    why: Reducible error is variance plus squared bias. Var(ε) is the irreducible part.
  - id: decomposition-variance-is-over-training-sets
    right: The variance of a method at x₀ measures how its prediction there changes from one training set to another.
    wrong: The variance of a method at x₀ measures how its prediction changes from that test point to another one.
    why: The point is held fixed. What varies is the data that the method is fitted to.
  - id: decomposition-biased-can-win
    right: A biased estimate of f(x₀) can have a lower expected test MSE than an unbiased one only if its variance is lower.
    wrong: A biased estimate of f(x₀) can have a lower expected test MSE than an unbiased one even if its variance is higher.
    why: It wins when it saves more in variance than it adds in squared bias. Ridge regression relies on this.
  - id: decomposition-constant-prediction
    right: A rule that ignores the training data and always predicts 100 has zero variance, whatever its bias.
    wrong: A rule that ignores the training data and always predicts 100 has zero bias, whatever its variance.
    why: Its prediction is the same for every training set, but it may be far from f(x₀).
