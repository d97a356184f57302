reading: Frees 13.1, 13.2.2
lesson: |
  Each member of the linear exponential family has a variance function v, with Var(y) = φ⋅v(μ).
  It also has a canonical link: the inverse of b', which makes the linear predictor equal θ.

      Distribution       v(μ)        Canonical link
      Normal             1           μ
      Bernoulli          μ(1 - μ)    ln[μ/(1 - μ)]
      Poisson            μ           ln μ
      Gamma              μ²          -1/μ, usually given as 1/μ
      Inverse Gaussian   μ³          -1/(2μ²), usually given as 1/μ²

  A constant factor in a link only rescales the coefficients. To recall the table, note that each
  canonical link has derivative 1/v(μ).

  The canonical link simplifies the likelihood equations, but you are free to use another. The usual
  trap is the gamma: its customary link is the log, but its canonical link is the reciprocal.
templates:
  - id: canonical-link-for-distribution
    situations:
      - situation: is normal
        answer: μ
        because: For the normal, θ is the mean itself.
      - situation: is Poisson
        answer: ln μ
        because: For the Poisson, μ = exp(θ).
      - situation: is Bernoulli
        answer: ln[μ/(1 - μ)]
        because: For the Bernoulli, θ is the log odds.
      - situation: is gamma
        answer: 1/μ
        because: For the gamma, θ = -1/μ. The log link is popular, but is not canonical.
      - situation: is exponential
        answer: 1/μ
        because: The exponential is a gamma with shape 1, so θ = -1/μ.
      - situation: is inverse Gaussian
        answer: 1/μ²
        because: For the inverse Gaussian, θ = -1/(2μ²).
      - situation: has a standard deviation proportional to its mean
        answer: 1/μ
        because: The variance function is μ², so it is a gamma, with θ = -1/μ.
      - situation: has a variance proportional to the cube of its mean
        answer: 1/μ²
        because: That is the inverse Gaussian, with θ = -1/(2μ²).
      - situation: has a variance equal to its mean
        answer: ln μ
        because: That is the Poisson, with θ = ln μ.
    question: >-
      The response in a GLM {situation}. With μ for its mean, determine the canonical link, up to a
      constant factor.
    hint: The canonical link gives θ as a function of the mean.
    options: [μ, ln μ, "ln[μ/(1 - μ)]", 1/μ, 1/μ²]

  - id: variance-function-rescale
    difficulty: 2
    cases:
      - words: {law: a gamma, v_text: μ²}
        formulas: {power: "2", rival: "3"}
      - words: {law: an inverse Gaussian, v_text: μ³}
        formulas: {power: "3", rival: "2"}
    given:
      mu1: decimal(2, 6, 1)
      mu2: round(mu1*uniform(1.3, 2.2), 1)
      var1: round(mu1^2*uniform(0.3, 0.9), 1)
    symbols: {mu1: μ₁, mu2: μ₂, var1: Var(y₁), var2: Var(y₂), phi: φ, m: m}
    valid:
      - if: mu1 > 0 and mu2 > 0 and var1 > 0
        say: The means and the variance must be positive.
    question: >-
      Claim size, in thousands, follows {law} GLM with a log link and no weights. One claim has mean
      {mu1} and variance {var1}. Calculate the variance of a claim with mean {mu2}.
    hint: The variance function comes from the distribution, and φ is common to all claims.
    steps:
      - name: m
        say: The variance function of {law} response is {v_text}, whatever the link. Call its power m.
        ask: To what power is the mean raised in this variance function?
        formula: power
        mistakes:
          - formula: "1"
            say: You made the variance proportional to the mean, as for a Poisson response.
          - formula: rival
            say: The gamma has variance function μ², and the inverse Gaussian μ³. You used the other one.
          - formula: "0"
            say: You kept the variance constant, as for a normal response.
      - name: phi
        say: The first claim gives the scale parameter.
        formula: var1/mu1^m
      - name: var2
        say: The second claim shares it.
        formula: phi*mu2^m
    answer: {value: var2, decimals: 2, range: [0, null]}
    meaning: A mean {mu2/mu1:2} times as large brings {var2/var1:2} times the variance.
facts:
  - id: canonical-link-equates-theta
    right: Under any canonical link, the linear predictor equals the exponential family parameter θ, up to scale.
    wrong: Under any canonical link, the linear predictor equals the response's mean μ, up to scale.
    why: That is what makes a link canonical. θ is the mean only for the normal distribution.
    group: canonical-definition
  - id: canonical-link-inverts-b-prime
    right: For a linear exponential family with mean b'(θ), the canonical link is the inverse of the function b'.
    wrong: For a linear exponential family with mean b'(θ), the canonical link is the derivative of b'.
    why: b' takes θ to the mean, and the link has to take the mean back to θ. The derivative of b' gives the variance function.
    group: canonical-definition
  - id: canonical-gamma-reciprocal
    right: The logarithm is the canonical link for the Poisson distribution but not for the gamma.
    wrong: The logarithm is the canonical link for the gamma distribution but not for the Poisson.
    why: The gamma's canonical link is the reciprocal. The log is often used with it because it keeps means positive and effects multiplicative.
    group: canonical-gamma
  - id: canonical-inverse-gaussian
    right: Up to scale, the canonical link is 1/μ for the gamma and 1/μ² for the inverse Gaussian.
    wrong: Up to scale, the canonical link is 1/μ² for the gamma and 1/μ for the inverse Gaussian.
    why: A canonical link has derivative 1/v(μ). Integrating 1/μ² gives -1/μ, and integrating 1/μ³ gives -1/(2μ²).
    group: canonical-gamma
  - id: canonical-bernoulli-logit
    right: For a Bernoulli response, the logit link is canonical and the probit link is not.
    wrong: For a Bernoulli response, the probit link is canonical and the logit link is not.
    why: The Bernoulli's θ is the log odds. Probit and complementary log-log are valid links, but are not canonical.
  - id: canonical-link-optional
    right: A GLM fitted by maximum likelihood must use an invertible link, but need not use the canonical one.
    wrong: A GLM fitted by maximum likelihood must use the canonical link, but need not have a normal response.
    why: The canonical link simplifies the equations but is not required. Probit regression and the gamma with a log link are both fitted this way.
    group: canonical-not-required
  - id: canonical-link-not-best-fit
    right: In an unweighted GLM with given predictors, the canonical link always gives score equations of the form Σ(y - μ)x = 0.
    wrong: In an unweighted GLM with given predictors, the canonical link always gives a likelihood at least as high as other links do.
    why: Its advantage is simpler mathematics. Which link fits best depends on how the true mean varies with the predictors.
    reading: Frees 13.3.1
    group: canonical-not-required
  - id: variance-function-gamma-cv
    right: In an unweighted gamma GLM, the standard deviation of the response is proportional to its mean.
    wrong: In an unweighted Poisson GLM, the standard deviation of the response is proportional to its mean.
    why: The gamma's variance is φμ², so its coefficient of variation is constant. The Poisson's standard deviation is √μ.
    group: variance-powers
  - id: variance-function-order
    right: Doubling the mean, with φ fixed, multiplies a gamma variance by less than it does an inverse Gaussian variance.
    wrong: Doubling the mean, with φ fixed, multiplies a gamma variance by more than it does an inverse Gaussian variance.
    why: The variance functions are μ² and μ³, so the factors are 4 and 8.
    group: variance-powers
  - id: variance-function-bernoulli-peak
    right: The Bernoulli variance function is largest where the mean is one half.
    wrong: The Bernoulli variance function is largest where the mean is near one.
    why: μ(1 - μ) peaks at 0.5. An outcome that is nearly certain, either way, hardly varies.
  - id: variance-function-from-distribution
    right: In a GLM, the variance function v(μ) depends only on the distribution chosen, and not on the link.
    wrong: In a GLM, the variance function v(μ) depends only on the link chosen, and not on the distribution.
    why: v(μ) is b''(θ) written in terms of the mean. The link says only how the mean depends on the predictors.
  - id: canonical-link-range
    right: The canonical link guarantees a positive mean at every value of the linear predictor in a Poisson GLM.
    wrong: The canonical link guarantees a positive mean at every value of the linear predictor in a gamma GLM.
    why: exp(η) is positive for every η, but 1/η changes sign with η.
    group: canonical-gamma
  - id: link-scale-is-immaterial
    right: Replacing the link -1/μ with 1/μ changes a GLM's estimated coefficients but not its fitted means.
    wrong: Replacing the link -1/μ with 1/μ changes a GLM's fitted means but not its estimated coefficients.
    why: Every coefficient changes sign, which undoes the change. This is why links are quoted only up to scale.
  - id: canonical-normal-identity
    right: The normal distribution has the identity as its canonical link, and the variance function v(μ) = 1.
    wrong: The normal distribution has the identity as its canonical link, and the variance function v(μ) = μ.
    why: b(θ) = θ²/2, so the mean is θ and b''(θ) = 1. The variance is φ = σ² at any mean.
