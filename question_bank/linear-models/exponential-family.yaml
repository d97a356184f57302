reading: Frees 13.2.1
lesson: |
  A GLM's response comes from the linear exponential family, whose members can be written

      f(y) = exp[(yθ - b(θ))/φ + S(y, φ)]

  To find the parts, take ln f. What multiplies y is θ/φ, the rest that involves θ is -b(θ)/φ, and
  S is free of θ. Then the mean is b'(θ) and the variance is φ⋅b''(θ). A weight w turns φ into φ/w.

  - Normal: θ = μ, b(θ) = θ²/2, φ = σ².
  - Bernoulli: θ = ln[π/(1 - π)], b(θ) = ln(1 + exp θ), φ = 1.
  - Poisson: θ = ln μ, b(θ) = exp θ, φ = 1.
  - Gamma: θ = -1/μ, b(θ) = -ln(-θ), φ = 1/shape.

  The inverse Gaussian, the Tweedie and the negative binomial with r known belong too. The lognormal
  does not, since its mean parameter multiplies ln y. The usual trap is leaving φ out of the variance.
symbols: {theta: θ, phi: φ, mu: μ, curve: "b''(θ)", variance: Var(y), b: b(θ)}
templates:
  - id: family-moments-from-b
    cases:
      - words: {b_text: -ln(-θ), first_text: -1/θ, second_text: 1/θ², law: gamma}
        formulas: {b_of: -ln(-theta), slope_of: -1/theta, curve_of: 1/theta^2}
      - words: {b_text: -√(-2θ), first_text: (-2θ)^(-1/2), second_text: (-2θ)^(-3/2), law: inverse Gaussian}
        formulas: {b_of: -sqrt(-2*theta), slope_of: 1/sqrt(-2*theta), curve_of: 1/(-2*theta)^1.5}
    given:
      theta: decimal(-0.35, -0.05, 2)
      phi: decimal(0.2, 0.8, 2)
    valid:
      - if: theta < 0 and phi > 0
        say: For this b, θ must be negative, and φ must be positive.
    question: >-
      A response has density exp[(yθ - b(θ))/φ + S(y, φ)], where b(θ) = {b_text}, θ = {theta} and
      φ = {phi}. Calculate its variance.
    hint: Differentiate b twice.
    steps:
      - name: curve
        say: Differentiate twice. b'(θ) = {first_text}, and b''(θ) = {second_text}.
        formula: curve_of
        mistakes:
          - formula: slope_of
            say: You differentiated once, which gives the mean. The variance needs b''(θ).
      - name: variance
        say: Multiply by the scale parameter.
        sheet: Variance in the linear exponential family, whose mean is b'(θ), with scale φ
        formula: phi*curve
        mistakes:
          - formula: curve
            say: You left out φ. The variance is φ times b''(θ).
          - formula: curve/phi
            say: You divided by φ. It divides in the density, but multiplies in the variance.
          - formula: phi^2*curve
            say: You squared φ. It is already on the scale of a variance.
    answer: {value: variance, decimals: 3, range: [0, null]}
    meaning: This is the {law} distribution, with mean b'(θ) = {slope_of:3}.

  - id: family-parts-from-mass-function
    difficulty: 2
    given:
      r: integer(2, 6)
      p: decimal(0.2, 0.8, 2)
    valid:
      - if: r >= 1 and 0 < p < 1
        say: r must be at least 1, and p must lie strictly between 0 and 1.
    require:
      - abs(p - 0.5) > 0.06
    question:
      - For y = 0, 1, 2, ..., a count has the probability function
      - listing: |
          f(y) = C(y + {r - 1}, y) p^{r} (1 - p)^y
      - >-
        where C is the binomial coefficient. It is written as exp[yθ - b(θ) + S(y)], with
        S(y) = ln C(y + {r - 1}, y). Calculate θ and b(θ) when p = {p}.
    hint: Take the logarithm of f, and find what multiplies y.
    steps:
      - name: theta
        say: ln f = y ln(1 - p) + r ln p + S(y), with r = {r}. θ is what multiplies y.
        formula: ln(1 - p)
        mistakes:
          - formula: ln(p)
            say: It is 1 - p, and not p, that is raised to the power y.
          - formula: ln(p/(1 - p))
            say: The log odds is θ for a Bernoulli or binomial response. Here only 1 - p has y in its power.
      - name: b
        say: The other term in p is -b(θ), and p = 1 - exp(θ).
        formula: -r*ln(1 - exp(theta))
        also:
          - -r*ln(p)
        mistakes:
          - formula: r*ln(1 - exp(theta))
            say: That is -b(θ). The standard form subtracts b(θ).
          - formula: r*exp(theta)/(1 - exp(theta))
            say: That is the derivative b'(θ), which is the mean.
    answer:
      - {value: theta, label: θ, decimals: 3, range: [null, null]}
      - {value: b, label: b(θ), decimals: 3, range: [null, null]}
    meaning: This is the negative binomial. Its mean is b'(θ) = r(1 - p)/p = {r*(1 - p)/p:3}.

  - id: family-gamma-parameters-from-moments
    difficulty: 2
    symbols: {variance: Var(average)}
    hidden:
      spread: uniform(0.3, 0.9)
    given:
      mu: decimal(2, 9, 1)
      w: integer(3, 8)
      variance: round(spread*mu^2/w, 2)
    valid:
      - if: mu > 0 and variance > 0 and w >= 1
        say: The mean, the variance and the number of claims must be positive.
    question: >-
      Claim amounts, in thousands, are independent, each with density exp[(yθ - b(θ))/φ + S(y, φ)],
      where b(θ) = -ln(-θ). The average of {w} claims has mean {mu} and variance {variance}.
      Calculate φ.
    hint: Find θ from the mean first.
    steps:
      - name: theta
        say: The mean is b'(θ) = -1/θ. Solve for θ.
        formula: -1/mu
      - name: curve
        say: Differentiate again.
        formula: 1/theta^2
        mistakes:
          - formula: -1/theta
            say: You used b'(θ), the mean. The variance needs b''(θ), which is the mean squared here.
      - name: phi
        say: An average of w claims has variance φ⋅b''(θ)/w. Solve for φ.
        formula: w*variance/curve
        mistakes:
          - formula: variance/curve
            say: That is φ/w, the scale for the average. Multiply by the number of claims.
          - formula: curve/(w*variance)
            say: That is the gamma's shape parameter. φ is its reciprocal.
          - formula: variance/curve/w
            say: Averaging divides the variance by w, so multiply by w to undo it.
    answer: {value: phi, decimals: 3, range: [0, null]}
    meaning: Each claim is gamma, with shape 1/φ = {1/phi:2} and coefficient of variation √φ = {sqrt(phi):2}.

  - id: family-member-from-b
    situations:
      - situation: θ²/2
        answer: Normal
        because: The mean is θ and b''(θ) = 1, so the variance is constant.
      - situation: exp(θ)
        answer: Poisson
        because: Both derivatives are exp(θ), so b''(θ) = μ.
      - situation: ln(1 + exp(θ))
        answer: Bernoulli
        because: The mean is exp(θ)/(1 + exp(θ)), and b''(θ) = μ(1 - μ).
      - situation: -ln(-θ)
        answer: Gamma
        because: The mean is -1/θ, and b''(θ) = 1/θ² = μ².
      - situation: -√(-2θ)
        answer: Inverse Gaussian
        because: The mean is 1/√(-2θ), and b''(θ) = μ³.
    question: >-
      A distribution has the form exp[(yθ - b(θ))/φ + S(y, φ)], with b(θ) = {situation}.
      Determine which of these it can be.
    hint: Differentiate twice, and write b''(θ) in terms of the mean μ = b'(θ).
    options: [Normal, Poisson, Bernoulli, Gamma, Inverse Gaussian]
facts:
  - id: family-mean-is-first-derivative
    right: For the density exp[(yθ - b(θ))/φ + S(y, φ)], the mean is always b'(θ).
    wrong: For the density exp[(yθ - b(θ))/φ + S(y, φ)], the variance is always b''(θ).
    why: The mean does not involve φ. The variance is φ⋅b''(θ), which equals b''(θ) only when φ is 1.
    group: family-moments
  - id: family-s-free-of-theta
    right: In the standard form of the linear exponential family, the term S can involve y and φ but not θ.
    wrong: In the standard form of the linear exponential family, the term S can involve y and θ but not φ.
    why: y and θ meet only in the product yθ. That is why S drops out when the likelihood is maximized over the coefficients.
  - id: family-lognormal-is-out
    right: The inverse Gaussian distribution belongs to the linear exponential family, but the lognormal does not.
    wrong: The lognormal distribution belongs to the linear exponential family, but the inverse Gaussian does not.
    why: The parameter of interest has to multiply y itself. In the lognormal's log density it multiplies ln y.
  - id: family-known-scale
    right: In the linear exponential family, the scale parameter φ is fixed at 1 for the Bernoulli and the Poisson.
    wrong: In the linear exponential family, the scale parameter φ is fixed at 1 for the gamma and the Poisson.
    why: A Bernoulli or Poisson mean settles the variance. The gamma has a free scale, φ = 1/shape.
  - id: family-weight-lowers-variance
    right: In a GLM, giving an observation a larger known weight means that its variance is smaller, for a given mean.
    wrong: In a GLM, giving an observation a smaller known weight means that its variance is smaller, for a given mean.
    why: The variance is φ⋅b''(θ)/w. An average of many claims is more reliable than one claim, and gets more weight.
  - id: family-uniform-is-out
    right: The exponential distribution with an unknown mean belongs to the linear exponential family.
    wrong: The uniform distribution with an unknown upper limit belongs to the linear exponential family.
    why: The exponential is a gamma with φ = 1. A member's possible values cannot depend on θ, which rules out the uniform.
  - id: family-poisson-theta
    right: Written in linear exponential family form, a Poisson with mean μ has θ = ln μ and b(θ) = exp(θ).
    wrong: Written in linear exponential family form, a Poisson with mean μ has θ = exp(μ) and b(θ) = ln θ.
    why: Its log probability is y ln μ - μ - ln y!, so ln μ multiplies y, and b(θ) is μ.
    group: canonical-gamma
