values:
  n: 20
  k: seq(2, 12)
  sizes: "[20, 50, 200, 1000]"
  count: 5
  # Two models of the same twenty plans.
  pair: "[4, 7]"
  loglik: "[-52.0, -47.6]"
  aic: -2*loglik + 2*pair
  correction: 2*pair*(pair + 1)/(n - pair - 1)
  aicc: aic + correction
require:
  - aic[2] < aic[1] and aicc[1] < aicc[2]
mentions: [likelihood, log-likelihood]
pages:
  - title: AIC in a small sample
    teaches: [aicc-repairs-overfitting]
    body:
      - |
        You are modeling the costs of just {n} pension plans. One model has {pair[1]} parameters, and
        another has {pair[2]}. AIC prefers the larger, by {aic[2]:1} to {aic[1]:1}. Should you trust
        {pair[2]} parameters estimated from {n} rows?

        AIC's charge of 2 is an estimate of how much each parameter flatters the training fit. It
        comes from an argument about large samples. In a small one, the error variance is itself
        poorly estimated, and a big model that fits the noise makes that variance look too small.
        The flattery is then more than 2 a parameter, and AIC tends to keep too many.

        The remedy is outside the exam's readings, but is widely used where data are scarce.

  - title: The correction
    teaches: [aicc-from-loglik, aicc-exceeds-aic, aicc-correction-inputs, aicc-lower-is-better, compare-aic-and-aicc, aicc-equal-counts]
    defines:
      - term: AICc
        also: [corrected AIC, small-sample AIC]
        means: AIC plus 2k(k + 1)/(n - k - 1), a further charge that matters when there are few observations for each parameter.
    body:
      - |
        For a normal linear model, the flattery can be worked out without assuming a large sample.
        With n observations and k parameters, counting the intercept and the variance, that gives the
        corrected AIC:
      - math: \text{AICc} = \text{AIC} + \frac{2k(k + 1)}{n - k - 1}
      - |
        It needs n > k + 1. The correction is positive, and depends on n and k alone, so models of
        one size get the same correction. The lowest AICc wins.
      - table: {Parameters k: pair, AIC: "round(aic, 2)", Correction: "round(correction, 2)", AICc: "round(aicc, 2)"}
      - For the pension plans, the verdict is reversed. The smaller model wins.

  - title: Each parameter costs more than the last
    teaches: [aicc-rising-charge]
    body:
      - plot:
          - {x: k, y: 2*k, style: line, label: AIC}
          - {x: k, y: 2*k + 2*k*(k + 1)/(n - k - 1), style: connected, label: AICc}
        x_label: Parameters k
        y_label: Whole penalty
        caption: >-
          With n = {n}, AIC's penalty is a straight line. AICc's bends upward, since the correction's
          numerator grows like k² while its denominator shrinks.

  - example: compare-aic-and-aicc
  - turn: aicc-from-loglik

  - title: When to use it
    teaches: [aicc-limit, aicc-forty-rule, aicc-rule-of-thumb, aicc-not-consistent]
    body:
      - With k = {count}, the correction fades quickly as the sample grows.
      - table: {Observations n: sizes, n/k: sizes/count, Correction: "round(2*count*(count + 1)/(sizes - count - 1), 2)"}
        across: true
      - |
        A common rule of thumb is to use AICc when n/k is below 40, taking k from the largest
        candidate. Then use it for all the candidates. Since it tends to AIC in large samples, it is
        also a safe default.

        It does not turn into BIC. With plenty of data it is AIC again, and keeps AIC's chance of
        admitting a useless term.

        The lab's experiment "Fit a degree" shows AICc beside AIC. Lower n, and watch them part.

  - title: Working backward
    teaches: [sample-size-from-aicc, aicc-break-even-gain]
    body:
      - |
        AICc less AIC is the correction. So if you know both, and k, divide 2k(k + 1) by their gap to
        get n - k - 1, and add k + 1 to get n.

        To see what a larger model must achieve, find each model's whole penalty, 2k plus its
        correction. For the pension plans those are {2*pair[1] + correction[1]:2} and {2*pair[2] + correction[2]:2}.
        The log-likelihood is doubled in AICc, so it must gain half the difference, which is
        {(2*pair[2] + correction[2] - 2*pair[1] - correction[1])/2:2}. Plain AIC asks for {pair[2] - pair[1]}. The larger
        model gained {loglik[2] - loglik[1]:1}, which is enough for one and not for the other.

  - title: Traps
    teaches: [aicc-count-matters]
    body:
      - trap: It does not matter whether k counts the variance, so long as every model is treated alike.
        tempts: that is true of the ranking by AIC or BIC.
        truth: >-
          The correction is not linear in k. Adding 1 to every count costs larger models more, and can change
          the ranking.
      - trap: AICc is for samples of fewer than 40.
        tempts: the rule of thumb has a 40 in it.
        truth: It is 40 for each parameter. With 10 parameters, the rule calls for AICc at n = 300.

  - check: aicc-limit
  - check: aicc-forty-rule
