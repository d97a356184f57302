values:
  lam: "0.8"
  alpha: "3"
  theta: "0.5"
  claims: poisson(lam, 1000)
  loss: (claims > 0)*gamma(alpha*max(claims, 1), theta)
  shares: group_sums(1, min(ceil(loss), 5), seq(0, 5))/10
  mu: lam*alpha*theta
  v: lam*alpha*(alpha + 1)*theta^2
  p: (alpha + 2)/(alpha + 1)
  m: grid(0, 3, 40)
require:
  - abs(shares[1] - 100*exp(-lam)) < 2
mentions: [negative binomial distribution]
pages:
  - title: A response that is often zero
    teaches: [tweedie-for-aggregate-loss, tweedie-handles-zeros-unlike-gamma]
    body:
      - You want one GLM for a policy's total loss in a year. Here are 1,000 simulated policies, in thousands.
      - bars: shares
        labels: "['Exactly 0', '0 to 1', '1 to 2', '2 to 3', '3 to 4', 'Over 4']"
        title: Percent of policies
        caption: Many losses are exactly zero. The rest are positive amounts with a long right tail.
      - |
        A gamma model cannot use the zeros, since a gamma response must be positive. A Poisson model allows
        zeros, but it is for counts. We need a distribution that has both features, so that every policy
        can stay in the data.

  - title: Build it from its claims
    teaches: [tweedie-poisson-sum-of-gammas, tweedie-count-and-size-independent, tweedie-mixed-type, tweedie-zero-depends-on-frequency, tweedie-given-count-is-gamma, tweedie-or-another-distribution]
    defines:
      - term: Tweedie distribution
        also: [Tweedie, compound Poisson-gamma]
        means: The distribution of a Poisson sum of independent gamma amounts, with a mass at zero and a variance of φμ^p for a power p between 1 and 2.
      - term: aggregate loss
        means: The total of all the claims of a policy or portfolio in a period.
    body:
      - |
        Let the number of claims N be Poisson with mean λ. Let the claim sizes y₁, y₂, ... be gamma,
        independent of each other and of N. Their total, the aggregate loss, has the Tweedie distribution.
      - math: S = y_1 + y_2 + \cdots + y_N
      - A gamma claim is never zero, so S is zero only when there is no claim.
      - math: \Pr(S = 0) = e^{-\lambda}
      - |
        That depends on the frequency alone. Our policies have λ = {lam}, which gives {exp(-lam):3}.

        Above zero, S is continuous. Given the number of claims, it is a sum of like gammas, and so is gamma
        itself. Over an unknown number it is a mixture of gammas. So the Tweedie is partly discrete and
        partly continuous.

  - title: Its mean and variance
    teaches: [tweedie-mean-is-product, tweedie-variance-second-moment, tweedie-zero-probability, statements-on-a-tweedie-loss]
    body:
      - |
        Let a claim have shape α and scale θ, so that its mean is αθ and its variance αθ². (Frees uses the
        rate γ = 1/θ.) The mean of S is the expected number of claims times their mean size.

        The variance has two sources. The sizes vary, which gives λ times a claim's variance. The number
        varies too, which gives λ times the squared mean size. Together they are λ times a claim's second
        moment.
      - math: \mu = \lambda \alpha \theta, \qquad \operatorname{Var} S = \lambda \alpha (1 + \alpha) \theta^2
      - |
        With α = {alpha} and θ = {theta}, our policies have mean {mu} and variance {v}.

        You can go backward too. The mean loss over the mean claim size is λ, and so is -ln Pr(S = 0).

  - turn: tweedie-zero-probability

  - title: Why it suits a GLM
    teaches: [tweedie-power-range, tweedie-in-exponential-family, tweedie-power-from-shape, tweedie-dispersion-from-claims, tweedie-variance-at-another-mean, tweedie-doubling-mean]
    body:
      - |
        Rewrite the three parameters as the mean μ, a dispersion φ and a power p. For a fixed p, the
        distribution then turns out to be in the linear exponential family, despite its mass at zero, with
      - math: \operatorname{Var} S = \phi \mu^p, \qquad p = \frac{\alpha + 2}{\alpha + 1}
      - |
        The shape of the claims alone sets the power. Since α is positive, p is strictly between 1 and 2.
        Ours is {p}, and φ is the variance over the mean to that power, {v/mu^p:2}.

        With φ and p fixed, multiplying the mean by c multiplies the variance by c to the power p. So you can
        find p from two classes: it is the logarithm of the ratio of their variances, over that of the ratio
        of their means.

  - title: Between the Poisson and the gamma
    teaches: [tweedie-limits]
    body:
      - plot:
          - {x: m, y: m, style: line, label: "Poisson, p = 1"}
          - {x: m, y: m^1.5, style: line, label: "Tweedie, p = 1.5"}
          - {x: m, y: m^2, style: line, label: "Gamma, p = 2"}
        x_label: Mean μ
        y_label: Variance function
        caption: The Tweedie variance function lies between the Poisson's and the gamma's.
      - |
        Those two are its limits, and not members of the range 1 < p < 2. Outside it, the normal has power 0
        and the inverse Gaussian power 3.

  - title: Frequency inside a Tweedie GLM
    teaches: [tweedie-zero-for-another-policy, tweedie-zero-falls-with-mean, tweedie-one-model-for-pure-premium]
    body:
      - |
        A Tweedie GLM has one linear predictor, for the mean loss, usually with a log link. It needs no
        separate models for the number and the size of claims. But each policy still has a Poisson mean:
      - math: \lambda = \frac{\mu^{2 - p}}{\phi (2 - p)}
      - |
        So if one policy's mean loss is c times another's, its λ is c to the power 2 - p times as large. The
        rest of the rise, c to the power p - 1, is in the claim size.
      - trap: A Poisson count whose mean is gamma has the Tweedie distribution.
        tempts: it is made of the same two distributions.
        truth: That is the negative binomial distribution, a count. The Tweedie adds up gamma amounts.

  - example: tweedie-zero-for-another-policy
  - check: tweedie-mixed-type
  - check: tweedie-power-range
