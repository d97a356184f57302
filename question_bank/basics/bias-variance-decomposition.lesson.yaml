values:
  estimate: "[44, 46, 48, 50]"
  truth: 50
  noise: 16
  average: mean(estimate)
  bias: average - truth
  variance: mean((estimate - average)^2)
  n: 4
  manual: 47
  z: grid(0, 1, 41)
  bias2: ((1 - z)*(manual - truth))^2
  spread: z^2*noise/n
  near: "[2, 3, 4]"
pages:
  - title: Putting numbers on a miss
    teaches: [decomposition-variance-is-over-training-sets]
    body:
      - |
        You know that bias and variance both hurt. To weigh one against the other, you need them on one scale.

        Fix one kind of driver, with predictors x₀, and suppose that the true mean cost there is f(x₀) = {truth}.
        Your method's estimate depends on which training set you happen to get. To keep things small, say that
        there are just four, all equally likely.
      - table: {Training set: "seq(1, 4)", Estimate: estimate}
        across: true
      - |
        The estimates average {average}. The bias is that average less the truth: {average} - {truth} = {bias}.

        The variance is the mean squared distance of the estimates from their own average, which is {variance}.
        Divide by 4, and not by 3, since this is the whole distribution and not a sample from it. Notice that
        x₀ never moves. What varies is the training set.

  - title: Three parts that add up
    teaches: [expected-test-mse-from-parts, test-mse-from-repeated-fits, decomposition-three-terms]
    defines:
      - term: bias-variance decomposition
        means: The split of the expected test MSE into the estimate's variance, its squared bias, and the variance of the error term.
    body:
      - |
        Now a new driver arrives, with cost y₀ = f(x₀) + ε. The miss comes in three pieces: from y₀ to the
        truth, from the truth to the average estimate, and from that average to your own estimate.

        The middle piece is a constant. The other two have mean zero, and are independent, since the new driver's
        luck has nothing to do with your training set. So when you square the miss and take its expected value,
        all the cross terms vanish. That leaves the bias-variance decomposition:
      - math: >-
          E(y_0 - \hat{f}(x_0))^2 = \operatorname{Var}(\hat{f}(x_0)) + [\operatorname{Bias}(\hat{f}(x_0))]^2
          + \operatorname{Var}(\varepsilon)
      - |
        The left side is the expected test MSE at x₀, and f with a hat is the estimate. If Var(ε) = {noise}, our
        example gives {variance} + ({bias})² + {noise} = {variance + bias^2 + noise}.

        You can check the first two parts. The estimates' squared distances from the truth are
        {join((estimate - truth)^2, ', ')}, and these average {mean((estimate - truth)^2)}, which is {variance} + {bias^2}.

  - example: test-mse-from-repeated-fits

  - title: What the formula tells you
    teaches: [decomposition-floor, decomposition-needs-both-low, decomposition-sign-of-bias, decomposition-unbiased-remainder, bias-from-expected-test-mse, best-model-from-bias-and-variance, test-mse-through-shared-noise]
    body: |
      No part can be negative. So the expected test MSE is never below Var(ε), and it comes near that floor only
      if the variance and the squared bias are both low. Together those two are the reducible error. With no
      bias, the reducible error is just the variance.

      Most questions give you some of the four quantities, and ask for another.

      - To find a bias, subtract both variances from the expected test MSE, and take the square root. That gives
        its size but not its sign, since a bias of -3 costs the same as one of +3.
      - To choose among models, compare variance plus squared bias. Add Var(ε) only if you need the total.
      - Models with the same predictors share the same Var(ε). So you can find it from one model, and use it for
        another.

  - turn: test-mse-through-shared-noise

  - title: Finding the parts for yourself
    teaches: [test-mse-of-a-weighted-estimate, decomposition-constant-prediction]
    body:
      - |
        A harder question describes the estimate, and leaves you to find its mean and variance. Two rules from
        probability are enough. For the mean ȳ of n independent responses, each with variance σ², and for
        constants Z and c,
      - math: \operatorname{Var}(\bar{y}) = \frac{\sigma^2}{n} \qquad \operatorname{Var}(Z\bar{y} + c) = Z^2 \operatorname{Var}(\bar{y})
      - |
        Say that you have {n} past costs at x₀, where the truth is {truth} and σ² = {noise}. You also have a rate of
        {manual} from a rating manual. You give weight Z to your own mean, and the rest to the manual.

        - With Z = 1 you use ȳ alone. There is no bias, and the variance is {noise}/{n} = {noise/n}.
        - With Z = 0 you ignore the data. There is no variance, and the squared bias is {(manual - truth)^2}.
        - With Z = 0.5 the estimate averages {(truth + manual)/2}, so the squared bias is {((manual - truth)/2)^2}. The
          variance is 0.5² × {noise/n} = {noise/n/4}. Their sum, {((manual - truth)/2)^2 + noise/n/4}, beats both extremes.

  - title: A little bias can pay
    teaches: [decomposition-biased-can-win]
    body:
      - plot:
          - {x: z, y: bias2 + spread, style: line, label: Sum}
          - {x: z, y: bias2, style: line, label: Bias²}
          - {x: z, y: spread, style: line, label: Variance}
        x_label: Weight Z on your own data
        y_label: Error
        caption: >-
          The sum is lowest near Z = {z[argmin(bias2 + spread)]:1}, and not at Z = 1, where there is no bias. A biased estimate
          wins when it saves more in variance than it adds in squared bias.

  - title: An average of nearby responses
    teaches: [test-mse-of-a-local-average]
    body:
      - |
        The same steps work for a local average. Suppose that f(x) = x², and that you predict at x₀ = 3 with the
        mean of the responses at x = {join(near, ', ')}.

        Each response averages its own f(x), so the estimate averages the mean of {join(near^2, ', ')}, which is
        {mean(near^2):2}. The truth is 9, so the bias is {mean(near^2) - 9:2}. The estimate is a mean of three
        independent responses, so its variance is σ²/3. Then add σ² for the new observation.
      - trap: Square each of the three numbers that you are given.
        tempts: the formula is full of squares.
        truth: Square a bias or a standard deviation. A variance is in squared units already.
      - trap: Once the variance has σ² in it, the noise has been counted.
        tempts: adding σ² again looks like counting it twice.
        truth: The noise in the training data makes the variance. The new observation has noise of its own.

  - turn: test-mse-of-a-weighted-estimate
  - check: decomposition-floor
