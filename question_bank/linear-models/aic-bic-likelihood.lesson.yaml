values:
  counts: "[0, 2, 1, 0, 3]"
  factorials: "[1, 2, 1, 1, 6]"
  best: mean(counts)
  chance: exp(-best)*best^counts/factorials
  mu: grid(0.45, 2.6, 60)
  curve: sum(counts)*ln(mu) - 5*mu - sum(ln(factorials))
  # Two models of the same hundred policies.
  n: 100
  k: "[4, 7]"
  loglik: "[-131.4, -126.2]"
  aic: -2*loglik + 2*k
  bic: -2*loglik + k*ln(n)
require:
  - aic[2] < aic[1] and bic[1] < bic[2]
mentions: [Poisson regression, deviance]
pages:
  - title: When squared errors will not do
    defines:
      - term: likelihood
        also: [likelihood function]
        means: The probability (or density) of the observed data, seen as a function of the model's parameters.
      - term: log-likelihood
        also: [loglikelihood, logarithmic likelihood]
        means: The natural logarithm of the likelihood, which for independent observations is a sum with one term for each.
    body:
      - |
        Cp is built on sums of squares, with one error variance for every row. Claim counts do not
        behave like that: a Poisson count's variance is its mean. To compare models of counts, or of
        yes-or-no outcomes, we need a measure of fit that works for any distribution.

        Here is one. Ask how probable the data that you saw would be, if the model were true. Five
        policies had these claim counts, and a model says that each is Poisson with mean μ = {best}.
      - table: {Claims y: counts, Probability: "round(chance, 3)", Its logarithm: "round(ln(chance), 3)"}
        across: true
      - |
        The policies are independent, so multiply the probabilities, to get {prod(chance):5}. That is
        the likelihood. Such products soon become tiny, so we take the natural logarithm, which
        turns the product into a sum. This log-likelihood is ℓ = {sum(ln(chance)):2}. Frees writes it as L.

  - title: Maximum likelihood
    teaches: [least-squares-is-maximum-likelihood]
    defines:
      - term: maximum likelihood
        also: [MLE, maximum likelihood estimate, maximum likelihood estimator, maximum likelihood estimation]
        means: The method that estimates parameters by the values that make the observed data most probable.
    body:
      - plot:
          - {x: mu, y: curve, style: line}
        marks: best
        x_label: Poisson mean μ
        y_label: Log-likelihood
        caption: The counts are most probable at μ = {best}, their sample mean.
      - |
        Fitting by maximum likelihood means choosing the parameters at the top of this hill. From
        now on, ℓ is the height there. With independent normal errors of equal variance, the top is
        where the squared errors are least, so the method gives the least squares coefficients.

  - title: Fit, plus a charge for size
    teaches:
      - aic-from-loglik
      - bic-from-loglik
      - aic-penalty-per-parameter
      - aic-smaller-is-better
      - aic-beyond-normal-errors
      - aic-falls-as-likelihood-rises
      - aic-equal-size-models
    defines:
      - term: information criterion
        also: [information criteria, information statistic]
        means: A score such as AIC or BIC, which adds a charge for each parameter to -2 times the maximized log-likelihood.
    body:
      - |
        A higher ℓ is a better fit. But ℓ has the same flaw as R². Add a parameter, and the model can
        still do all that it did before, so ℓ cannot fall. An information criterion repairs this
        with a charge for each of the k estimated parameters:
      - math: \text{AIC} = -2\ell + 2k, \qquad \text{BIC} = -2\ell + k \ln n
      - |
        The minus sign turns fit into lack of fit, so lower is better. Why double it? With normal
        errors of known variance σ², -2ℓ is RSS/σ² plus a constant. So a charge of 2 here is Cp's charge
        of 2σ² on RSS. AIC is Cp's idea, carried over to any model that has a likelihood.

        BIC charges ln n, for n observations. Among models with equal k, the charges are equal, and
        both criteria prefer the highest likelihood.

  - title: Does the extra fit pay?
    teaches:
      - compare-aic-bic
      - statements-on-three-likelihoods
      - break-even-log-likelihood
      - aic-break-even-gain
      - aic-can-move-either-way
      - aic-nested-rise
      - bic-hurdle-grows-with-n
    body:
      - Two models are fitted to the claim counts of {n} policies, so ln n = {ln(n):3}.
      - table: {Model: "['Small', 'Large']", k: k, ℓ: loglik, -2ℓ: "round(-2*loglik, 1)", AIC: "round(aic, 1)", BIC: "round(bic, 1)"}
      - |
        The large model lowers -2ℓ by {2*(loglik[2] - loglik[1]):1}, with {k[2] - k[1]} more parameters. AIC charges
        {2*(k[2] - k[1])} for them, and accepts. BIC charges {(k[2] - k[1])*ln(n):1}, and refuses.

        Since ℓ is doubled, the models tie when ℓ gains half of the extra charge. So each added
        parameter must raise ℓ by more than 1 under AIC, and by more than half of ln n under BIC.
        Only BIC's hurdle grows with the sample. A parameter that gains nothing raises AIC by 2,
        while a valuable one can lower it by any amount.

        The lab's experiment "Which criterion finds the truth?" shows what these two hurdles do over
        a thousand data sets.

  - example: compare-aic-bic

  - title: Counting the parameters
    teaches:
      - bic-of-aic-choice-with-factors
      - log-likelihood-from-bic
      - aic-counts-the-intercept
      - aic-poisson-parameter-count
      - aic-factor-parameter-count
      - aic-counts-variance
    body:
      - Count every number that the fit had to estimate.
      - rows:
          - [Part of the model, Parameters]
          - [The intercept, "1"]
          - [A numeric predictor, "1"]
          - [A categorical predictor with c levels, c - 1]
          - [An interaction of two predictors, The product of their counts]
          - [The variance of normal errors, "1"]
          - [The variance of a Poisson count, "None, since it equals the mean"]
      - |
        A Poisson regression lets the mean count depend on predictors. With an intercept and three
        numeric predictors, it has four parameters. Frees uses k for the predictors alone, and so
        writes the same penalty as 2(k + 1).

        Some sources do not count a normal variance. That shifts every candidate's AIC alike, and
        changes no ranking. When a value is asked for, count as the question says.

  - title: Working backward
    teaches:
      - parameters-from-aic-and-bic
      - sample-size-from-aic-and-bic
      - sample-size-at-which-bic-disagrees
      - bic-from-aic-and-a-description
    body:
      - The two criteria share -2ℓ, so it cancels when you subtract one from the other.
      - math: \text{BIC} - \text{AIC} = k (\ln n - 2)
      - |
        Given any three of AIC, BIC, k and n, this gives the fourth. Here n counts the rows of data.
        If each row is a policy, n is the number of policies, and not the number of claims.

        To compare two models from their AICs, first take the penalties out. In our example AIC fell
        by {aic[1] - aic[2]:1} after paying {2*(k[2] - k[1])}, so -2ℓ fell by {2*(loglik[2] - loglik[1]):1}. BIC refuses the
        {k[2] - k[1]} parameters when {k[2] - k[1]} ln n is more than that. With the same two AICs, it would do so
        for any n from {floor(exp(2*(loglik[2] - loglik[1])/(k[2] - k[1]))) + 1} up.

  - turn: bic-from-aic-and-a-description

  - title: When you must find ℓ yourself
    teaches: [criterion-gap-from-likelihoods, criterion-gap-from-claim-counts]
    body:
      - |
        A comparison needs only the gain in ℓ. If you are given likelihoods, that gain is the natural
        logarithm of their ratio. From 2 × 10⁻⁴⁰ to 6 × 10⁻³⁸, it is ln 300 = {ln(300):2}.

        If you are given Poisson counts, take the logarithm of each probability, and add:
      - math: \ell = \sum_{i=1}^{n} (y_i \ln \mu_i - \mu_i - \ln y_i!)
      - |
        Suppose that one model fits a single mean, and another fits a mean for each territory. Each
        estimate is a sample mean, so in both models the μ's add up to the total claims. The
        factorials are the same too. Only the first term differs, and summing over territories,
      - math: \text{gain in } \ell = \sum \text{claims} \times \ln \frac{\text{territory mean}}{\text{overall mean}}

  - check:
      ask: With 400 observations, ln n is 6.0. Two added parameters raise ℓ by 4. Which criteria fall?
      right: AIC only
      wrong: [Both, BIC only, Neither]
      why: The gain lowers -2ℓ by 8. AIC charges 4 for two parameters, and BIC charges 12.

  - title: Traps
    teaches: [aic-may-be-negative, aic-same-rows, minus-two-loglik-and-deviance]
    body:
      - trap: The AIC nearest to zero is best.
        tempts: AIC is usually positive.
        truth: >-
          For a continuous response, the likelihood multiplies densities, which can exceed 1. Then AIC can
          be negative, and -48 beats -35. Only differences matter.
      - trap: A model that skips rows with missing values can keep its place in the contest.
        tempts: its AIC is printed like any other.
        truth: ℓ is a sum over rows. Compare only fits to the same response on the same rows.
      - trap: -2ℓ is the deviance.
        tempts: both measure lack of fit, and they rank models alike.
        truth: >-
          For Poisson models of the same counts, the deviance, which a later lesson covers, differs from -2ℓ by
          a constant. Put in its place, it gives the right gaps in AIC, but not the right values.

  - check: aic-may-be-negative
