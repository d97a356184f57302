reading: Frees 13.6
subject: the Tweedie distribution
lesson: |
  A policy's total loss for a year is often exactly zero, and otherwise a positive, skewed amount.
  The Tweedie distribution describes both at once. It is the sum of a Poisson number of independent
  gamma claims, whose sizes are independent of their number.

  - The total is zero only if there are no claims, which has probability exp(-λ) for a Poisson mean λ.
  - Above zero it is continuous, so it is neither a discrete nor a continuous distribution.
  - Its mean μ is the expected number of claims times the mean claim size.
  - Its variance is φμ^p, with 1 < p < 2. That lies between Poisson (p = 1) and gamma (p = 2), which
    it reaches only as limits. For gamma claims with shape α, p = (α + 2)/(α + 1).

  For a fixed p it is in the linear exponential family, so one GLM can model pure premium without
  separate models for frequency and severity. The usual trap is to confuse this Poisson sum of
  gammas with a Poisson count whose mean is gamma, which is the negative binomial.
symbols: {lam: λ, alpha: α, mu: μ, phi: φ, theta: θ}
templates:
  - id: tweedie-or-another-distribution
    title: Choose between the Tweedie and its neighbors
    difficulty: 2
    kind: concept
    given:
      m: decimal(200, 600, -1) | the first class's mean | at least 100
      times: choice([2, 3, 4, 5]) | how many times as large the second class's mean is | 1.5 to 100
      s: round(m*uniform(0.7, 1.5), -1) | the first class's standard deviation | at least 100
      p: decimal(1.3, 1.7, 1) | the variance power in the Tweedie case | 1.1 to 1.9
    situations:
      - situation: >-
          The response is each policy's total loss for a year. Most values are exactly zero, and the rest
          are positive and skewed.
        answer: Tweedie
        because: Only the Tweedie has both a mass at zero and a continuous positive part.
      - situation: >-
          The response is pure premium, the loss per unit of exposure. One model must cover policies with
          and without claims.
        answer: Tweedie
        because: Pure premium is zero with no claims, and continuous otherwise.
      - situation: >-
          The response is a continuous amount when positive, but can be zero. Its variance is proportional
          to its mean to the power 1.6.
        answer: Tweedie
        because: A variance power between 1 and 2, with exact zeros, is the Tweedie.
      - situation: >-
          The response is the cost of each paid claim. It is always positive, and its standard deviation
          is proportional to its mean.
        answer: Gamma
        because: There are no zeros, and the variance is proportional to the square of the mean.
      - situation: >-
          The response is average severity, for only those policies that had a loss. It is skewed, with a
          constant coefficient of variation.
        answer: Gamma
        because: With the zeros left out there is no need for a mass at zero, and the variance power is 2.
      - situation: >-
          The response is each policy's number of claims. Most values are zero, and within a class the
          variance equals the mean.
        answer: Poisson
        because: The response is a count, so it needs a discrete distribution, however many zeros it has.
      - situation: >-
          The response is each policy's number of claims. It is Poisson given the policy's own mean, and
          those means follow a gamma distribution.
        answer: Negative binomial
        because: >-
          Mixing a Poisson mean over a gamma distribution gives a count. The Tweedie adds up gamma amounts
          instead.
      - situation: >-
          The response is the cost of each paid claim. It is always positive, and its variance is
          proportional to the cube of its mean.
        answer: Inverse Gaussian
        because: A variance power of 3 is the inverse Gaussian, which has no mass at zero.
      - situation: >-
          The response is an amount of loss. One class has mean {m} and standard deviation {s}. Another
          has mean {m*times} and standard deviation {s*times^(p/2):0}. The classes share one dispersion.
        answer: Tweedie
        because: >-
          The mean is {times} times as large, and the variance about {times^p:2} times. That is a power
          of {p}, between 1 and 2.
      - situation: >-
          The response is an amount of loss. One class has mean {m} and standard deviation {s}. Another
          has mean {m*times} and standard deviation {s*times^(2/2):0}. The classes share one dispersion.
        answer: Gamma
        because: >-
          The mean is {times} times as large, and the variance about {times^2:2} times. That is a power of 2.
      - situation: >-
          The response is an amount of loss. One class has mean {m} and standard deviation {s}. Another
          has mean {m*times} and standard deviation {s*times^(3/2):0}. The classes share one dispersion.
        answer: Inverse Gaussian
        because: >-
          The mean is {times} times as large, and the variance about {times^3:2} times. That is a power of 3.
    question:
      - "{situation}"
      - Determine the most suitable distribution for a GLM. Here Tweedie means a variance power strictly between 1 and 2.
    hint: Ask whether the response is a count or an amount, and whether it can be zero.
    options: [Tweedie, Gamma, Poisson, Negative binomial, Inverse Gaussian]
    meaning: >-
      The Poisson and negative binomial are for counts. The gamma (power 2) and inverse Gaussian (power 3) are
      for positive amounts, and the Tweedie for amounts that can be zero.

  - id: tweedie-variance-at-another-mean
    title: A Tweedie standard deviation at another mean
    given:
      p: choice([1.2, 1.3, 1.4, 1.6, 1.7, 1.8]) | the power | above 1, below 2
      mu1: decimal(1.2, 3, 1) | the first policy's mean | above 0
      mu2: round(mu1*uniform(1.6, 3.2), 1) | the second policy's mean | above 0
      s1: round(mu1*uniform(2, 4), 1) | the first policy's standard deviation | above 0
    symbols: {mu1: μ₁, mu2: μ, s2: s}
    question: >-
      A Tweedie GLM for annual losses, in thousands, has power parameter p = {p} and one dispersion φ for all policies. A
      policy with mean {mu1} has a standard deviation of {s1}. Calculate the standard deviation for a policy
      with mean {mu2}.
    steps:
      - name: phi
        say: The variance is φ times the mean to the power p. Solve for φ from the first policy.
        formula: s1^2/mu1^p
      - name: v
        symbol: Var(y)
        say: Use the same φ for the second policy.
        sheet: The variance of a Tweedie response with mean μ, dispersion φ and power p between 1 and 2
        formula: phi*mu2^p
        mistakes:
          - formula: s1^2*(mu2/mu1)^(2*p)
            say: You applied the power p to the standard deviation. It applies to the variance.
          - formula: s1^2*(mu2/mu1)^2
            say: You kept the standard deviation proportional to the mean, as for a gamma response.
          - formula: s1^2*mu2/mu1
            say: You kept the variance proportional to the mean, as for a Poisson response.
      - name: s2
        say: Take the square root.
        formula: sqrt(v)
    answer: {value: s2, decimals: 2, range: [0, null]}
    meaning: The mean is {mu2/mu1:2} times as large, and the standard deviation {s2/s1:2} times, which is that ratio to the power p/2.

  - id: tweedie-zero-probability
    title: The probability of no loss, from a Tweedie mean and the claim sizes
    difficulty: 2
    given:
      alpha: choice([1.5, 2, 2.5, 3, 4]) | the gamma shape | above 0
      theta: decimal(200, 900, -2) | the gamma scale | above 0
      mu: round(alpha*theta*uniform(0.2, 0.9), -1) | the mean annual loss | above 0
    valid:
      - if: mu/(alpha*theta) <= 500
        say: The mean must be at most 500 times the mean claim size.
    symbols: {p0: Pr(0)}
    question: >-
      A policy's annual loss has a Tweedie distribution with mean {mu}. The individual claims behind it are
      gamma with shape α = {alpha} and scale θ = {theta}, so their mean is αθ. Calculate the probability
      that the annual loss is zero.
    steps:
      - name: lam
        say: The mean loss is the expected number of claims times the mean claim size.
        formula: mu/(alpha*theta)
        mistakes:
          - formula: mu/theta
            say: The mean claim size is αθ, not θ.
          - formula: alpha*theta/mu
            say: The ratio is upside down. Divide the mean loss by the mean claim size.
      - name: p0
        say: The loss is zero only if the Poisson number of claims is zero.
        sheet: The probability that a Tweedie loss is zero, where λ is the expected number of claims
        formula: exp(-lam)
        mistakes:
          - formula: 1 - exp(-lam)
            say: That is the probability of a positive loss.
          - formula: lam*exp(-lam)
            say: That is the probability of exactly one claim.
    answer: {value: p0, decimals: 3, range: [0, 1]}
    meaning: The remaining {100*(1 - p0):1}% is spread continuously over the positive amounts.

  - id: tweedie-dispersion-from-claims
    title: The Tweedie dispersion from the claim frequency and sizes
    difficulty: 3
    given:
      none: decimal(0.6, 0.88, 2) | the probability of no loss | above 0, below 1
      size: decimal(2, 9, 1) | the mean claim size | above 0
      alpha: choice([0.25, 0.5, 1.5, 3, 4]) | the gamma shape | 0.001 to 1000
    symbols: {none: Pr(0), size: m, v: Var(S)}
    question:
      - "A policy's annual loss S, in thousands, is a Poisson sum of independent gamma claims. You are given:"
      - items:
          - The probability that S is zero is {none}.
          - A claim has mean {size}, and shape α = {alpha}, so its variance is its squared mean over α.
          - S is Tweedie, with a power p that satisfies α = (2 - p)/(p - 1).
      - Calculate the dispersion parameter φ.
    hint: Find the mean and the variance of the compound sum, and then use Var(S) = φμ^p.
    steps:
      - name: lam
        say: The loss is zero only when there is no claim, which has probability exp(-λ).
        formula: -ln(none)
        mistakes:
          - formula: 1 - none
            say: You used the probability of a claim as λ. A policy can have several, and Pr(0) = exp(-λ).
      - {name: mu, say: The mean loss is the expected number of claims times their mean size., formula: lam*size}
      - name: v
        say: A Poisson sum's variance is λ times the second moment of one claim.
        formula: lam*(size^2/alpha + size^2)
        mistakes:
          - formula: lam*size^2/alpha
            say: You used a claim's variance. The number of claims varies too, so use its second moment.
      - {name: p, say: Solve the relation with α for p., formula: (alpha + 2)/(alpha + 1)}
      - name: phi
        say: The variance is φ times the mean to the power p.
        formula: v/mu^p
        mistakes:
          - formula: sqrt(v)/mu^p
            say: It is the variance, not the standard deviation, that equals φμ^p.
          - formula: v/size^p
            say: μ is the mean of the annual loss, not of one claim.
    answer: {value: phi, decimals: 2, range: [0, null], choices: rounded}
    meaning: The three parameters μ, p and φ describe the same distribution as λ and the gamma's shape and scale.

  - id: tweedie-zero-for-another-policy
    title: The probability of no loss for another policy in a Tweedie GLM
    difficulty: 3
    given:
      p: choice([1.2, 1.3, 1.4, 1.6, 1.7]) | the power | above 1, below 2
      b1: decimal(0.4, 0.9, 2) | the coefficient for a young driver | -5 to 5
      b2: decimal(0.3, 0.7, 2) | the coefficient for an urban driver | -5 to 5
      none: decimal(0.7, 0.9, 2) | the base driver's probability of no loss | above 0, below 1
    valid:
      - if: -ln(none)*exp((b1 + b2)*(2 - p)) < 500
        say: These numbers give more claims than a driver could have.
    symbols: {none: Pr(0), lam0: λ₀, ratio: Ratio, result: Probability}
    question:
      - "A Tweedie GLM with a log link is fitted to drivers' annual losses. You are given:"
      - items:
          - The power is p = {p}, and all drivers share one dispersion φ.
          - The only predictors are indicators for young, with coefficient {b1}, and urban, with {b2}.
          - The Poisson mean behind a Tweedie loss with mean μ is μ^(2 - p)/(φ(2 - p)).
          - An older rural driver has no loss with probability {none}.
      - Calculate the probability that a young urban driver has a loss.
    hint: Pr(0) = exp(-λ). You do not need φ or the intercept, since they cancel from the ratio of the two values of λ.
    steps:
      - name: lam0
        say: The loss is zero only when there is no claim, so the base driver has Pr(0) = exp(-λ).
        formula: -ln(none)
      - {name: ratio, say: "Under a log link, the two effects multiply the mean loss.", formula: exp(b1 + b2)}
      - name: lam
        say: With φ and p fixed, λ is proportional to the mean to the power 2 - p.
        formula: lam0*ratio^(2 - p)
        mistakes:
          - formula: lam0*ratio
            say: You put the whole change in the mean down to frequency. In this model the claim size changes too.
          - formula: lam0*ratio^(p - 1)
            say: The power p - 1 belongs to the claim size. The frequency has 2 - p.
      - name: result
        say: There is a loss unless the Poisson count is zero.
        formula: 1 - exp(-lam)
        mistakes:
          - formula: exp(-lam)
            say: That is the probability of no loss.
          - formula: lam
            say: That is the expected number of claims.
    answer: {value: result, decimals: 3, range: [0, 1]}
    meaning: With φ and p fixed, frequency and claim size move in the same direction as the mean.

  - id: statements-on-a-tweedie-loss
    title: Judge statements on a Poisson sum of gamma claims
    difficulty: 2
    kind: calculation
    given:
      lam: decimal(0.2, 1.3, 2) | the expected number of claims | above 0, at most 500
      alpha: choice([0.25, 0.5, 2, 3, 4]) | the gamma shape | above 0
      theta: decimal(200, 900, -2) | the gamma scale | above 0
      claimed_mean: round(lam*alpha*theta*choice([0.8, 1.25]), -1) | the mean that a statement says is exceeded | at least 0
      claimed_sd: >-
        round(theta*sqrt(lam*alpha*(alpha + 1))*choice([0.9, 1.15]), -1)
        | the standard deviation that a statement says is exceeded | at least 0
    require:
      - abs(exp(-lam) - 0.5) > 0.02 and abs(mu/max(claimed_mean, 1) - 1) > 0.05 and abs(sqrt(v)/claimed_sd - 1) > 0.03
    symbols: {v: Var(S)}
    question: >-
      A policy's annual loss S is the sum of its claims. Their number is Poisson with mean {lam}. Their sizes
      are independent of that number and of each other, and are gamma with shape α = {alpha} and scale
      θ = {theta}, so that each has mean αθ and variance αθ².
    hint: S is Tweedie. It is zero only if there is no claim, and its variance uses a claim's second moment.
    steps:
      - {name: mu, say: The mean is the expected number of claims times their mean size., formula: lam*alpha*theta}
      - {name: v, say: The variance is λ times the second moment of one claim., formula: lam*alpha*(alpha + 1)*theta^2}
    subject: S
    statements:
      - say: S is more likely to be zero than positive.
        opposite: S is at least as likely to be positive as zero.
        true_if: exp(-lam) > 0.5
        why: It is zero only if there is no claim, which has probability exp(-{lam}) = {exp(-lam):3}.
        group: zero
      - say: The mean of S is greater than {claimed_mean}.
        true_if: mu > claimed_mean
        why: The mean is λαθ = {mu}.
      - say: The standard deviation of S is greater than {claimed_sd}.
        true_if: sqrt(v) > claimed_sd
        why: The variance is λα(α + 1)θ², whose square root is {sqrt(v):1}.
      - say: S has a continuous distribution.
        opposite: S has a distribution that is partly discrete and partly continuous.
        true_if: lam == 0
        why: It has a mass of probability at zero, and a density above zero.
        group: zero
      - say: The Tweedie power of S is between 1 and 2.
        opposite: The Tweedie power of S is greater than 2.
        true_if: alpha > 0
        why: Every Poisson sum of gamma claims has a power between 1 and 2. Here it is (α + 2)/(α + 1) = {(alpha + 2)/(alpha + 1):3}.
    meaning: A Tweedie loss joins the number of claims and their sizes in one distribution.
facts:
  - id: tweedie-poisson-sum-of-gammas
    core: true
    right: A Tweedie loss is the sum of a Poisson number of independent gamma amounts.
    wrong: A Tweedie loss is a Poisson count whose mean is itself a gamma variable.
    why: The Poisson counts the claims, and each claim has a gamma size. A Poisson count with a gamma mean is negative binomial.
    group: tweedie-construction
  - id: tweedie-count-and-size-independent
    core: true
    right: In the compound form of the Tweedie distribution, the claim sizes are independent of the number of claims.
    wrong: In the compound form of the Tweedie distribution, the claim sizes are correlated with the number of claims.
    why: The sizes are independent draws from one gamma distribution, however many there are. That is why the two means multiply.
  - id: tweedie-mixed-type
    core: true
    right: A Tweedie distribution with power between 1 and 2 has a point mass at zero and is continuous above zero.
    wrong: A Tweedie distribution with power between 1 and 2 has a point mass at zero and is discrete above zero.
    why: No claims give a total of exactly zero, and any claim gives a continuous gamma amount.
    group: tweedie-support
  - id: tweedie-handles-zeros-unlike-gamma
    core: true
    right: Policies with no loss are kept in the data when a Tweedie GLM with power 1.5 is fitted.
    wrong: Policies with no loss are left out of the data for a Tweedie GLM with power 1.5.
    why: A gamma response must be positive, so it suits severity. The Tweedie gives zero a positive probability.
    group: tweedie-support
  - id: tweedie-power-range
    core: true
    right: The compound Poisson-gamma distribution has a variance of φμ^p, with p between 1 and 2.
    wrong: The compound Poisson-gamma distribution has a variance of φμ^p, with p between 0 and 1.
    why: It lies between the Poisson, with power 1, and the gamma, with power 2.
    group: tweedie-power
  - id: tweedie-limits
    core: true
    right: The Tweedie variance function lies between the Poisson's and the gamma's.
    wrong: The Tweedie variance function lies between the normal's and the Poisson's.
    why: The powers of μ are 0 for the normal, 1 for the Poisson and 2 for the gamma. The Tweedie has a power between 1 and 2.
    group: tweedie-power
  - id: tweedie-doubling-mean
    core: false
    right: With φ and p fixed, doubling the mean of a compound Poisson-gamma loss multiplies its variance by less than 4.
    wrong: With φ and p fixed, doubling the mean of a compound Poisson-gamma loss multiplies its variance by more than 4.
    why: The factor is 2^p, which is between 2 and 4 for a power between 1 and 2.
    group: tweedie-power
  - id: tweedie-zero-depends-on-frequency
    core: true
    right: For a Poisson sum of gamma claims, the probability of a zero total depends only on the expected number of claims.
    wrong: For a Poisson sum of gamma claims, the probability of a zero total depends only on the expected size of a claim.
    why: A gamma claim is never zero, so the total is zero just when there are no claims. That has probability exp(-λ).
    group: tweedie-support
  - id: tweedie-zero-falls-with-mean
    core: false
    right: In a Tweedie GLM with φ fixed and power 1.5, a policy with a higher mean is less likely to have a loss of zero.
    wrong: In a Tweedie GLM with φ fixed and power 1.5, a policy with a higher mean is more likely to have a loss of zero.
    why: With φ and p fixed, a higher mean raises both the expected number of claims and their size, so exp(-λ) falls.
    group: tweedie-support
  - id: tweedie-in-exponential-family
    core: true
    right: For a fixed power p, the linear exponential family includes the Tweedie distribution, despite its mass at zero.
    wrong: For a fixed power p, the linear exponential family excludes the Tweedie distribution, due to its mass at zero.
    why: That family includes discrete, continuous and mixed distributions, so the Tweedie can be the response of a GLM.
    group: tweedie-support
  - id: tweedie-mean-is-product
    core: true
    right: The mean of a Poisson sum of gamma claims equals the expected number of claims times the mean claim size.
    wrong: The mean of a Poisson sum of gamma claims equals the probability of any claim times the mean claim size.
    why: A policy can have several claims, and each adds its expected size to the total.
    group: tweedie-moments
  - id: tweedie-variance-second-moment
    core: true
    right: The variance of a Poisson sum of gamma claims is the expected count times the second moment of a claim's size.
    wrong: The variance of a Poisson sum of gamma claims is the expected count times the variance of a claim's size.
    why: The number of claims varies too. That adds λ times the squared mean size to λ times the variance of the size.
    group: tweedie-moments
  - id: tweedie-power-from-shape
    core: true
    right: For a Poisson sum of gamma claims, the Tweedie power p is determined by the shape of the gamma distribution.
    wrong: For a Poisson sum of gamma claims, the Tweedie power p is determined by the mean of the Poisson distribution.
    why: With shape α, p = (α + 2)/(α + 1). Nearly constant claim sizes give a p near 1, and very variable ones a p near 2.
  - id: tweedie-one-model-for-pure-premium
    core: false
    right: A Tweedie GLM can estimate expected losses without separate models for claim frequency and severity.
    wrong: A Tweedie GLM gives each predictor separate coefficients for claim frequency and for claim severity.
    why: It has one linear predictor, for the mean total loss. So it cannot show a variable that raises frequency but lowers severity.
  - id: tweedie-given-count-is-gamma
    core: true
    right: Given that there are exactly three claims, a Poisson sum of gamma claims has a gamma distribution.
    wrong: Given only that there is at least one claim, a Poisson sum of gamma claims has a gamma distribution.
    why: A fixed number of independent, identical gamma claims adds up to a gamma. Over an unknown number, the total is a mixture of gammas.
    group: tweedie-construction
  - id: tweedie-for-aggregate-loss
    core: true
    right: The Tweedie distribution is suited to a policy's aggregate loss.
    wrong: The Tweedie distribution is suited to a policy's number of claims.
    why: A total loss is zero or a continuous amount, as the Tweedie is. A count needs a discrete distribution.
    group: tweedie-support
