reading: Frees 13.2.1
subject: the linear exponential family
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
    title: A variance from b(θ)
    cases:
      - name: gamma
        words: {b_text: -ln(-θ), first_text: -1/θ, second_text: 1/θ², law: gamma}
        formulas: {b_of: -ln(-theta), slope_of: -1/theta, curve_of: 1/theta^2}
      - name: inverse-gaussian
        words: {b_text: -√(-2θ), first_text: (-2θ)^(-1/2), second_text: (-2θ)^(-3/2), law: inverse Gaussian}
        formulas: {b_of: -sqrt(-2*theta), slope_of: 1/sqrt(-2*theta), curve_of: 1/(-2*theta)^1.5}
    given:
      theta: decimal(-0.35, -0.05, 2) | the parameter θ | below 0
      phi: decimal(0.2, 0.8, 2) | the scale parameter φ | above 0
    question: >-
      A response has density exp[(yθ - b(θ))/φ + S(y, φ)], where b(θ) = {b_text}, θ = {theta} and
      φ = {phi}. Calculate its variance.
    hint: The first derivative of b is the mean, and the second is the variance apart from φ.
    steps:
      - name: curve
        say: >-
          The variance comes from the second derivative of b. Here b'(θ) = {first_text}, and b''(θ) =
          {second_text}.
        formula: curve_of
        mistakes:
          - formula: slope_of
            say: You differentiated once, which gives the mean. The variance needs b''(θ).
      - name: variance
        say: Multiply by the scale parameter.
        sheet: Variance in the linear exponential family, whose mean is b'(θ), with scale φ
        notation: \operatorname{E} y = b'(\theta), \qquad \operatorname{Var} y = \phi\, {b'}'(\theta)
        formula: phi*curve
        mistakes:
          - formula: curve
            say: You left out φ. The variance is φ times b''(θ).
          - formula: curve/phi
            say: You divided by φ. It divides in the density, but multiplies in the variance.
          - formula: phi^2*curve
            say: You squared φ. The variance is φ times b''(θ).
    answer: {value: variance, decimals: 3, range: [0, null]}
    meaning: This is the {law} distribution, with mean b'(θ) = {slope_of:3}.

  - id: family-parts-from-mass-function
    title: θ and b(θ) from a probability function
    difficulty: 2
    given:
      r: integer(2, 6) | the known parameter r | whole, at least 1
      p: decimal(0.2, 0.8, 2) | the probability p | above 0, below 1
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
    title: φ from the mean and variance of an average
    difficulty: 2
    symbols: {variance: Var(average)}
    hidden:
      spread: uniform(0.3, 0.9)
    given:
      mu: decimal(2, 9, 1) | the mean, in thousands | above 0
      w: integer(3, 8) | the number of claims averaged | whole, at least 1
      variance: round(spread*mu^2/w, 2) | the variance of the average | above 0
    question: >-
      Claim amounts, in thousands, are independent, each with density exp[(yθ - b(θ))/φ + S(y, φ)],
      where b(θ) = -ln(-θ). The average of {w} {w|claim|claims} has mean {mu} and variance {variance}.
      Calculate φ.
    hint: Find θ from the mean first.
    steps:
      - name: theta
        say: The mean is b'(θ) = -1/θ. Solve for θ.
        formula: -1/mu
      - name: curve
        say: The variance rests on the second derivative, so differentiate -1/θ.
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

  - id: family-variance-from-mean
    title: The variance of an average, from b(θ) and the mean
    difficulty: 3
    cases:
      - name: binomial
        words: {b_text: k⋅ln(1 + exp θ), first_text: ku/(1 + u), second_text: ku/(1 + u)², law: binomial}
        formulas: {solved: mu/(k - mu), curve_of: k*u/(1 + u)^2, other_sign: k*u/(1 - u)^2}
      - name: negative-binomial
        words: {b_text: -k⋅ln(1 - exp θ), first_text: ku/(1 - u), second_text: ku/(1 - u)², law: negative binomial}
        formulas: {solved: mu/(k + mu), curve_of: k*u/(1 - u)^2, other_sign: k*u/(1 + u)^2}
    given:
      k: decimal(4, 12, 0) | the constant k in b(θ) | above 0
      mu: round(k*uniform(0.15, 0.4), 1) | the mean | above 0
      w: integer(3, 8) | the number of counts averaged | whole, at least 1
    valid:
      - if: law != 'binomial' or (mu < k and k == whole(k))
        say: For this b, k must be a whole number that is above the mean.
    symbols: {variance: Var(average)}
    question:
      - "You are given:"
      - items:
          - A count has the probability function exp[yθ - b(θ) + S(y)].
          - b(θ) = {b_text}, where k = {k}.
          - The mean of the count is {mu}.
      - Calculate the variance of the average of {w} such {w|count|independent counts}.
    hint: Set b'(θ) equal to the mean and solve for exp θ. That is all that b''(θ) needs.
    steps:
      - name: u
        say: Write u for exp θ. The mean is b'(θ) = {first_text}. Set it equal to {mu}, and solve for u.
        formula: solved
        mistakes:
          - formula: mu/k
            say: You took the mean to be k⋅exp θ. The derivative of the logarithm brings a denominator too.
      - name: curve
        say: Differentiate again, using du/dθ = u, to get b''(θ) = {second_text}.
        formula: curve_of
        mistakes:
          - formula: mu
            say: You took the variance to be the mean, as for a Poisson count. Differentiate b twice.
          - formula: other_sign
            say: Check the sign in the denominator of b''(θ).
      - name: variance
        say: Nothing divides yθ - b(θ), so φ = 1. An average of w counts has weight w, which divides the variance.
        formula: curve/w
        mistakes:
          - formula: curve
            say: That is the variance of one count. Divide by the number averaged.
          - formula: curve/w^2
            say: The total has w times the variance of one count, so the average has 1/w times it.
    answer: {value: variance, decimals: 3, range: [0, null], choices: rounded}
    meaning: The count is {law}, and its variance is {if(law == 'binomial', 'below', 'above')} its mean.

  - id: statements-on-a-family-member
    title: Judge statements on a distribution, from b(θ)
    formerly: [family-member-from-b]
    difficulty: 2
    kind: calculation
    cases:
      - name: normal
        words: {b_text: θ²/2, first_text: θ, second_text: "1", v_text: "1", law: normal}
        formulas: {slope_of: theta, curve_of: "1", scale: "decimal(0.3, 2.5, 1)"}
      - name: poisson
        words: {b_text: exp θ, first_text: exp θ, second_text: exp θ, v_text: μ, law: Poisson}
        formulas: {slope_of: exp(theta), curve_of: exp(theta), scale: "1"}
      - name: bernoulli
        words:
          b_text: ln(1 + exp θ)
          first_text: exp θ/(1 + exp θ)
          second_text: exp θ/(1 + exp θ)²
          v_text: μ(1 - μ)
          law: Bernoulli
        formulas: {slope_of: exp(theta)/(1 + exp(theta)), curve_of: exp(theta)/(1 + exp(theta))^2, scale: "1"}
      - name: gamma
        words: {b_text: -ln(-θ), first_text: -1/θ, second_text: 1/θ², v_text: μ², law: gamma}
        formulas: {slope_of: -1/theta, curve_of: 1/theta^2, scale: "decimal(0.2, 0.7, 1)"}
      - name: inverse-gaussian
        words: {b_text: -√(-2θ), first_text: (-2θ)^(-1/2), second_text: (-2θ)^(-3/2), v_text: μ³, law: inverse Gaussian}
        formulas: {slope_of: 1/sqrt(-2*theta), curve_of: 1/(-2*theta)^1.5, scale: "decimal(0.2, 0.7, 1)"}
    given:
      theta: decimal(-0.9, -0.15, 2) | the parameter θ
      phi: scale | the scale parameter φ | above 0
      claimed_mean: round(slope_of*choice([0.8, 1.25]), 2) | the mean that a statement says is exceeded
      claimed_variance: >-
        round(phi*curve_of*choice([0.75, 1.3]), 2) | the variance that a statement says is exceeded | at least 0
    valid:
      - if: theta < 0 or (law != 'gamma' and law != 'inverse Gaussian')
        say: For this b, θ must be negative.
      - if: phi == 1 or (law != 'Poisson' and law != 'Bernoulli')
        say: For this b, φ must be 1.
    question: >-
      A response has the density or probability function exp[(yθ - b(θ))/φ + S(y, φ)], where b(θ) = {b_text}, θ
      = {theta} and φ = {phi}.
    hint: Differentiate b twice, and write b''(θ) in terms of the mean μ = b'(θ) to recognize the distribution.
    steps:
      - name: mu
        say: The mean is b'(θ) = {first_text}.
        formula: slope_of
      - name: variance
        say: >-
          The variance is φ times b''(θ) = {second_text}. In terms of the mean, b''(θ) is {v_text}, which marks
          the {law} distribution.
        formula: phi*curve_of
    subject: this response
    statements:
      - say: Its mean is greater than {claimed_mean}.
        true_if: mu > claimed_mean
        why: The mean is b'(θ) = {mu}.
      - say: Its variance is greater than {claimed_variance}.
        true_if: variance > claimed_variance
        why: The variance is φ⋅b''(θ) = {variance}.
      - say: It has a discrete distribution.
        opposite: It has a continuous distribution.
        true_if: law == 'Poisson' or law == 'Bernoulli'
        why: This b(θ) is that of the {law} distribution.
        group: member
      - say: It has a gamma distribution.
        true_if: law == 'gamma'
        why: The gamma has b(θ) = -ln(-θ). This b(θ) is that of the {law} distribution.
        group: member
      - say: It has a Poisson distribution.
        true_if: law == 'Poisson'
        why: The Poisson has b(θ) = exp θ. This b(θ) is that of the {law} distribution.
        group: member
      - say: With φ fixed, its variance is proportional to the cube of its mean.
        true_if: law == 'inverse Gaussian'
        why: In terms of the mean, b''(θ) is {v_text}.
        group: member
facts:
  - id: family-mean-is-first-derivative
    core: true
    right: For the density exp[(yθ - b(θ))/φ + S(y, φ)], the mean is always b'(θ).
    wrong: For the density exp[(yθ - b(θ))/φ + S(y, φ)], the variance is always b''(θ).
    why: The mean does not involve φ. The variance is φ⋅b''(θ), which equals b''(θ) only when φ is 1.
    group: family-moments
  - id: family-s-free-of-theta
    core: true
    right: In exp[(yθ - b(θ))/φ + S], the term S may depend on y and on φ.
    wrong: In exp[(yθ - b(θ))/φ + S], the term S may depend on y and on θ.
    why: y and θ meet only in the product yθ. That is why S drops out when the likelihood is maximized over the coefficients.
  - id: family-lognormal-is-out
    core: false
    right: The inverse Gaussian distribution belongs to the linear exponential family.
    wrong: The lognormal distribution belongs to the linear exponential family.
    why: The parameter of interest has to multiply y itself. In the lognormal's log density it multiplies ln y.
  - id: family-known-scale
    core: true
    right: In the linear exponential family, the scale parameter φ is fixed at 1 for the Bernoulli and the Poisson.
    wrong: In the linear exponential family, the scale parameter φ is fixed at 1 for the gamma and the Poisson.
    why: A Bernoulli or Poisson mean settles the variance. The gamma has a free scale, φ = 1/shape.
  - id: family-weight-lowers-variance
    core: true
    right: In a GLM, a larger known weight means a smaller variance, other things being equal.
    wrong: In a GLM, a larger known weight means a larger variance, other things being equal.
    why: The variance is φ⋅b''(θ)/w. An average of many claims is more reliable than one claim, and gets more weight.
  - id: family-uniform-is-out
    core: false
    right: The exponential distribution with an unknown mean belongs to the linear exponential family.
    wrong: The uniform distribution with an unknown upper limit belongs to the linear exponential family.
    why: The exponential is a gamma with φ = 1. A member's possible values cannot depend on θ, which rules out the uniform.
  - id: family-poisson-theta
    core: true
    right: Written in linear exponential family form, a Poisson with mean μ has θ = ln μ and b(θ) = exp(θ).
    wrong: Written in linear exponential family form, a Poisson with mean μ has θ = μ and b(θ) = exp(-θ).
    why: Its log probability is y ln μ - μ - ln y!, so ln μ multiplies y, and b(θ) is μ.
    group: canonical-gamma
  - id: family-variance-is-second-derivative
    core: true
    right: In the linear exponential family, the variance is φ times b''(θ).
    wrong: In the linear exponential family, the variance is φ² times b''(θ).
    why: φ is already on the scale of a variance. For the normal, φ = σ² and b''(θ) = 1.
    group: family-moments
  - id: family-has-discrete-members
    core: true
    right: The linear exponential family includes both discrete and continuous distributions.
    wrong: The linear exponential family consists of continuous, right-skewed distributions.
    why: The Poisson and the binomial are discrete members, and the normal and the gamma are continuous ones.
  - id: family-normal-scale
    core: true
    right: Written in linear exponential family form, the normal has θ = μ and φ = σ².
    wrong: Written in linear exponential family form, the normal has θ = μ and φ = σ.
    why: Its log density is (yμ - μ²/2)/σ², plus terms that are free of μ.
  - id: family-same-across-observations
    core: true
    right: In a GLM, θ may differ between observations while the type of distribution stays the same.
    wrong: In a GLM, θ must be the same for all observations, though their means may differ.
    why: The mean is b'(θ), so observations with different means have different values of θ.
