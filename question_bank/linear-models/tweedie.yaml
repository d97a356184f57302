reading: Frees 13.6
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
    kind: concept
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
    question:
      - "{situation}"
      - Determine the most suitable distribution for a GLM. Here Tweedie means a variance power strictly between 1 and 2.
    hint: Ask whether the response is a count or an amount, and whether it can be zero.
    options: [Tweedie, Gamma, Poisson, Negative binomial, Inverse Gaussian]
    meaning: Match the values that the response can take first, and then how its variance grows with its mean.

  - id: tweedie-variance-at-another-mean
    given:
      p: choice([1.2, 1.3, 1.4, 1.6, 1.7, 1.8])
      mu1: decimal(1.2, 3, 1)
      mu2: round(mu1*uniform(1.6, 3.2), 1)
      s1: round(mu1*uniform(2, 4), 1)
    valid:
      - if: 1 < p < 2
        say: The power must be strictly between 1 and 2.
      - if: mu1 > 0 and mu2 > 0 and s1 > 0
        say: The means and the standard deviation must be positive.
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
    difficulty: 2
    given:
      alpha: choice([1.5, 2, 2.5, 3, 4])
      theta: decimal(200, 900, -2)
      mu: round(alpha*theta*uniform(0.2, 0.9), -1)
    valid:
      - if: alpha > 0 and theta > 0 and mu > 0
        say: The shape, the scale and the mean must be positive.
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
facts:
  - id: tweedie-poisson-sum-of-gammas
    right: A Tweedie loss is the sum of a Poisson number of independent gamma amounts.
    wrong: A Tweedie loss is a Poisson count whose mean is itself a gamma variable.
    why: The Poisson counts the claims, and each claim has a gamma size. A Poisson count with a gamma mean is negative binomial.
    group: tweedie-construction
  - id: tweedie-count-and-size-independent
    right: In the compound form of the Tweedie distribution, the claim sizes are independent of the number of claims.
    wrong: In the compound form of the Tweedie distribution, the claim sizes are correlated with the number of claims.
    why: The sizes are independent draws from one gamma distribution, however many there are. That is why the two means multiply.
  - id: tweedie-mixed-type
    right: A Tweedie distribution with power between 1 and 2 has a point mass at zero and is continuous above zero.
    wrong: A Tweedie distribution with power between 1 and 2 has a point mass at zero and is discrete above zero.
    why: No claims give a total of exactly zero, and any claim gives a continuous gamma amount.
    group: tweedie-support
  - id: tweedie-handles-zeros-unlike-gamma
    right: Policies with no loss can stay in the data for a Tweedie GLM with power 1.5, but not for a gamma GLM.
    wrong: Policies with no loss can stay in the data for a gamma GLM, but not for a Tweedie GLM with power 1.5.
    why: A gamma response must be positive, so it suits severity. The Tweedie gives zero a positive probability.
    group: tweedie-support
  - id: tweedie-power-range
    right: The compound Poisson-gamma distribution has a variance of φμ^p, with p between 1 and 2.
    wrong: The compound Poisson-gamma distribution has a variance of φμ^p, with p between 0 and 1.
    why: It lies between the Poisson, with power 1, and the gamma, with power 2.
    group: tweedie-power
  - id: tweedie-limits
    right: The Tweedie variance function approaches the Poisson's as p falls to 1, and the gamma's as p rises to 2.
    wrong: The Tweedie variance function approaches the gamma's as p falls to 1, and the Poisson's as p rises to 2.
    why: A Poisson variance is proportional to μ, and a gamma variance to μ².
    group: tweedie-power
  - id: tweedie-doubling-mean
    right: With φ and p fixed, doubling the mean of a compound Poisson-gamma loss multiplies its variance by less than 4.
    wrong: With φ and p fixed, doubling the mean of a compound Poisson-gamma loss multiplies its variance by more than 4.
    why: The factor is 2^p, which is between 2 and 4 for a power between 1 and 2.
    group: tweedie-power
  - id: tweedie-zero-depends-on-frequency
    right: For a Poisson sum of gamma claims, the probability of a zero total depends only on the expected number of claims.
    wrong: For a Poisson sum of gamma claims, the probability of a zero total depends only on the expected size of a claim.
    why: A gamma claim is never zero, so the total is zero just when there are no claims. That has probability exp(-λ).
    group: tweedie-zero-chance
  - id: tweedie-zero-falls-with-mean
    right: In a Tweedie GLM with φ fixed and power 1.5, a policy with a higher mean is less likely to have a loss of zero.
    wrong: In a Tweedie GLM with φ fixed and power 1.5, a policy with a higher mean is more likely to have a loss of zero.
    why: With φ and p fixed, a higher mean raises both the expected number of claims and their size, so exp(-λ) falls.
    group: tweedie-zero-chance
  - id: tweedie-in-exponential-family
    right: For a fixed power p, the Tweedie distribution is a member of the linear exponential family, despite its mass at zero.
    wrong: For a fixed power p, the Tweedie distribution is not in the linear exponential family, due to its mass at zero.
    why: That family includes discrete, continuous and mixed distributions, so the Tweedie can be the response of a GLM.
    group: tweedie-support
  - id: tweedie-mean-is-product
    right: The mean of a Poisson sum of gamma claims equals the expected number of claims times the mean claim size.
    wrong: The mean of a Poisson sum of gamma claims equals the probability of any claim times the mean claim size.
    why: A policy can have several claims, and each adds its expected size to the total.
    group: tweedie-moments
  - id: tweedie-variance-second-moment
    right: The variance of a Poisson sum of gamma claims is the expected count times the second moment of a claim's size.
    wrong: The variance of a Poisson sum of gamma claims is the expected count times the variance of a claim's size.
    why: The number of claims varies too. That adds λ times the squared mean size to λ times the variance of the size.
    group: tweedie-moments
  - id: tweedie-power-from-shape
    right: For a Poisson sum of gamma claims, the Tweedie power p is determined by the shape of the gamma distribution.
    wrong: For a Poisson sum of gamma claims, the Tweedie power p is determined by the mean of the Poisson distribution.
    why: With shape α, p = (α + 2)/(α + 1). Nearly constant claim sizes give a p near 1, and very variable ones a p near 2.
  - id: tweedie-one-model-for-pure-premium
    right: A Tweedie GLM can estimate expected losses without separate models for claim frequency and severity.
    wrong: A Tweedie GLM gives each predictor separate coefficients for claim frequency and for claim severity.
    why: It has one linear predictor, for the mean total loss. So it cannot show a variable that raises frequency but lowers severity.
  - id: tweedie-given-count-is-gamma
    right: Given that there are exactly three claims, a Poisson sum of gamma claims has a gamma distribution.
    wrong: Given only that there is at least one claim, a Poisson sum of gamma claims has a gamma distribution.
    why: A fixed number of independent, identical gamma claims adds up to a gamma. Over an unknown number, the total is a mixture of gammas.
    group: tweedie-construction
