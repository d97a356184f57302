reading: Frees 13.1, 13.2.2
subject: link functions and variance functions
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

  Any link must be smooth and one-to-one. Ideally it also maps the mean's range onto the whole real
  line, as the logit, probit and complementary log-log do for a probability.

  The canonical link simplifies the likelihood equations, but you are free to use another. The usual
  trap is the gamma: its customary link is the log, but its canonical link is the reciprocal.
templates:
  - id: canonical-link-for-distribution
    title: The canonical link of a distribution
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
      - situation: is in the linear exponential family, with b(θ) = θ²/2
        answer: μ
        because: The mean is b'(θ) = θ, so θ is the mean itself.
      - situation: is in the linear exponential family, with b(θ) = exp θ
        answer: ln μ
        because: The mean is b'(θ) = exp θ, so θ = ln μ.
      - situation: is in the linear exponential family, with b(θ) = ln(1 + exp θ)
        answer: ln[μ/(1 - μ)]
        because: The mean is b'(θ) = exp θ/(1 + exp θ), so exp θ = μ/(1 - μ).
      - situation: is in the linear exponential family, with b(θ) = -ln(-θ)
        answer: 1/μ
        because: The mean is b'(θ) = -1/θ, so θ = -1/μ.
      - situation: is in the linear exponential family, with b(θ) = -√(-2θ)
        answer: 1/μ²
        because: The mean is b'(θ) = 1/√(-2θ), so θ = -1/(2μ²).
      - situation: has the same variance at every mean
        answer: μ
        because: A constant variance marks the normal, for which θ = μ.
      - situation: has the variance μ(1 - μ)
        answer: ln[μ/(1 - μ)]
        because: That is the Bernoulli's variance, and its θ is the log odds.
      - situation: is 1 if a policy lapses, and 0 if it does not
        answer: ln[μ/(1 - μ)]
        because: A response with those two values is Bernoulli, and its θ is the log odds.
      - situation: is the proportion of successes in a known number of independent, like trials
        answer: ln[μ/(1 - μ)]
        because: It is an average of Bernoulli responses. Averaging changes the weight, and leaves θ as the log odds.
      - situation: is the average of a known number of independent gamma claims with one distribution
        answer: 1/μ
        because: The average is gamma too. Averaging changes the weight, and leaves θ = -1/μ.
      - situation: has a coefficient of variation that is the same at every mean
        answer: 1/μ
        because: The variance is then proportional to μ², which marks the gamma, with θ = -1/μ.
      - situation: has a coefficient of variation proportional to the square root of its mean
        answer: 1/μ²
        because: >-
          The standard deviation is proportional to μ√μ, and the variance to μ³. That is the inverse Gaussian,
          with θ = -1/(2μ²).
      - situation: has a standard deviation equal to the square root of its mean
        answer: ln μ
        because: The variance equals the mean, which marks the Poisson, with θ = ln μ.
    question: >-
      The response in a GLM {situation}. With μ for its mean, determine the canonical link, up to a
      constant factor.
    hint: The canonical link gives θ as a function of the mean.
    options: [μ, ln μ, "ln[μ/(1 - μ)]", 1/μ, 1/μ²]
    show:
      - Each choice is canonical for one distribution.
      - rows:
          - [Link, Distribution, Variance function]
          - [μ, Normal, "1"]
          - [ln μ, Poisson, μ]
          - ["ln[μ/(1 - μ)]", Bernoulli, μ(1 - μ)]
          - [1/μ, Gamma, μ²]
          - [1/μ², Inverse Gaussian, μ³]

  - id: variance-function-rescale
    title: The variance at another mean
    difficulty: 2
    cases:
      - name: gamma
        words: {law: a gamma, v_text: μ²}
        formulas: {power: "2", rival: "3"}
      - name: inverse-gaussian
        words: {law: an inverse Gaussian, v_text: μ³}
        formulas: {power: "3", rival: "2"}
    given:
      mu1: decimal(2, 6, 1) | the first claim's mean | above 0
      mu2: round(mu1*uniform(1.3, 2.2), 1) | the second claim's mean | above 0
      var1: round(mu1^2*uniform(0.3, 0.9), 1) | the first claim's variance | above 0
    symbols: {mu1: μ₁, mu2: μ₂, var1: Var(y₁), var2: Var(y₂), phi: φ, m: m}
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

  - id: statements-on-candidate-links
    title: Judge which functions can be links
    difficulty: 2
    kind: concept
    cases:
      - name: probability
        words: {scope: probability, story: "whether a policy lapses, so its mean μ can be any number between 0 and 1"}
      - name: positive
        words: {scope: positive, story: "the size of a claim, so its mean μ can be any positive number"}
    given:
      c: choice([1, 1, 1, 2, 3]) | the constant c in ln[μ/(c - μ)] | at least 1
      a: decimal(0.2, 0.8, 1) | the constant a in (μ - a)² | above 0, below 1
      k: integer(2, 5) | the multiplier k in k⋅ln μ | whole, at least 1
    question: >-
      A GLM's response is {story}. An actuary requires a link g that is one-to-one, and that maps this range of
      means onto the whole real line.
    hint: >-
      Check that g is defined for every possible mean and never turns back. Then find its limit at each end of
      the range.
    subject: the candidate links
    statements:
      - say: g(μ) = {k} ln μ meets the requirement.
        true_if: scope == 'positive'
        why: It rises from -∞ to ∞ as μ runs over the positive numbers. Between 0 and 1 it takes only negative values.
      - say: g(μ) = ln[μ/({c} - μ)] meets the requirement.
        true_if: scope == 'probability' and c == 1
        why: It is defined for means between 0 and {c}, and needs all of that range to rise from -∞ to ∞.
      - say: g(μ) = ln[-ln(1 - μ)] meets the requirement.
        true_if: scope == 'probability'
        why: The complementary log-log rises from -∞ to ∞ between 0 and 1, and is undefined above 1.
      - say: g(μ) = Φ⁻¹(μ), the standard normal quantile, meets the requirement.
        true_if: scope == 'probability'
        why: The probit rises from -∞ to ∞ between 0 and 1, and is undefined above 1.
      - say: g(μ) = -ln(-ln μ) meets the requirement.
        true_if: scope == 'probability'
        why: Between 0 and 1, -ln μ falls from ∞ to 0, so g rises from -∞ to ∞. Above 1 it is undefined.
      - say: g(μ) = μ - 1/μ meets the requirement.
        true_if: scope == 'positive'
        why: It rises from -∞ near 0, is 0 at μ = 1, and tends to ∞ as μ does. Below 1 it takes only negative values.
      - say: g(μ) = ln[exp(μ) - 1] meets the requirement.
        true_if: scope == 'positive'
        why: It rises from -∞ near 0, and tends to ∞ as μ does. For a mean below 1 it stays under ln(e - 1).
      - say: g(μ) = (μ - {a})² meets the requirement.
        opposite: g(μ) = (μ - {a})² fails the requirement.
        true_if: a < 0
        why: It falls until μ = {a} and then rises, so it is not one-to-one and cannot be a link at all.
      - say: g(μ) = √μ meets the requirement.
        opposite: g(μ) = √μ fails the requirement.
        true_if: k < 0
        why: >-
          It is one-to-one, so it can serve as a link. But it is never negative, so it does not cover the whole
          line.
    meaning: >-
      A link that meets the requirement turns every value of the linear predictor into exactly one possible
      mean.

  - id: canonical-coefficients-from-b
    title: Derive a canonical link, and find its intercept
    difficulty: 3
    cases:
      - name: binomial
        words: {b_text: k⋅ln(1 + exp θ), first_text: k⋅exp θ/(1 + exp θ), link_text: "ln[μ/(k - μ)]", law: binomial}
        formulas:
          at_first: ln(mu1/(k - mu1))
          at_second: ln(mu2/(k - mu2))
      - name: negative-binomial
        words: {b_text: -k⋅ln(1 - exp θ), first_text: k⋅exp θ/(1 - exp θ), link_text: "ln[μ/(k + μ)]", law: negative binomial}
        formulas:
          at_first: ln(mu1/(k + mu1))
          at_second: ln(mu2/(k + mu2))
    given:
      k: decimal(5, 12, 0) | the constant k in b(θ) | above 0
      x1: decimal(2, 5, 0) | the first value of x
      x2: round(x1 + integer(2, 4), 0) | the second value of x
      mu1: round(k*uniform(0.15, 0.3), 1) | the mean at the first value | above 0
      mu2: round(k*uniform(0.55, 0.8), 1) | the mean at the second value | above 0
    valid:
      - if: x1 != x2
        say: The two values of x must differ.
      - if: law != 'binomial' or (mu1 < k and mu2 < k and k == whole(k))
        say: For this b, k must be a whole number that is above both means.
    symbols: {mu1: μ₁, mu2: μ₂, theta1: θ₁, theta2: θ₂, b1: β₁, b0: β₀}
    question:
      - "You are given the following about a GLM for a count:"
      - items:
          - The probability function is exp[yθ - b(θ) + S(y)], with b(θ) = {b_text} and k = {k}.
          - The link is the canonical one, not rescaled, and the linear predictor is β₀ + β₁x.
          - The mean is {mu1} at x = {x1}, and {mu2} at x = {x2}.
      - Calculate β₀.
    hint: The canonical link makes θ the linear predictor. Solve μ = b'(θ) for θ.
    steps:
      - name: theta1
        say: >-
          The canonical link is the inverse of b'. Solving μ = {first_text} gives θ = {link_text}. Apply it to
          the first mean.
        formula: at_first
      - name: theta2
        say: Apply it to the second.
        formula: at_second
      - name: b1
        say: θ is a straight line in x, so two points give its slope.
        formula: (theta2 - theta1)/(x2 - x1)
        mistakes:
          - formula: theta2 - theta1
            say: You took the change in θ between the two points as the slope. Divide by the change in x.
      - name: b0
        say: Follow the line back to x = 0.
        formula: theta1 - b1*x1
        mistakes:
          - formula: ln(mu1) - x1*ln(mu2/mu1)/(x2 - x1)
            say: You used the log link, which is canonical for a Poisson count. This b(θ) gives {link_text}.
          - formula: theta1 + b1*x1
            say: Going back to x = 0 subtracts the slope times x.
          - formula: theta1
            say: That is θ at x = {x1}. The intercept is θ at x = 0.
    answer: {value: b0, decimals: 2}
    meaning: The count is {law}. Its canonical link comes from b(θ) alone.
facts:
  - id: canonical-link-equates-theta
    core: true
    right: Under any canonical link, the linear predictor equals the exponential family parameter θ, up to scale.
    wrong: Under any canonical link, the linear predictor equals the response's mean μ, up to scale.
    why: That is what makes a link canonical. θ is the mean only for the normal distribution.
    group: canonical-definition
  - id: canonical-link-inverts-b-prime
    core: true
    right: For a linear exponential family with mean b'(θ), the canonical link is the inverse of the function b'.
    wrong: For a linear exponential family with mean b'(θ), the canonical link is the derivative of b'.
    why: b' takes θ to the mean, and the link has to take the mean back to θ. The derivative of b' gives the variance function.
    group: canonical-definition
  - id: canonical-gamma-reciprocal
    core: true
    right: The logarithm is the canonical link for the Poisson distribution.
    wrong: The logarithm is the canonical link for the gamma distribution.
    why: The Poisson has θ = ln μ. The gamma's canonical link is the reciprocal, though the log is often used with it.
    group: canonical-gamma
  - id: canonical-inverse-gaussian
    core: true
    right: Up to scale, the canonical link for the inverse Gaussian is 1/μ².
    wrong: Up to scale, the canonical link for the inverse Gaussian is 1/μ³.
    why: Its θ is -1/(2μ²). It is the variance function that has the cube.
    group: canonical-gamma
  - id: canonical-bernoulli-logit
    core: true
    right: The canonical link for a Bernoulli response is the logit.
    wrong: The canonical link for a Bernoulli response is the probit.
    why: The Bernoulli's θ is the log odds. Probit and complementary log-log are valid links, but are not canonical.
  - id: canonical-link-optional
    core: true
    right: A GLM may use a link other than the canonical one for its distribution.
    wrong: A GLM must use the canonical link to be fitted by maximum likelihood.
    why: The canonical link simplifies the equations but is not required. Probit regression and the gamma with a log link are both fitted this way.
    group: canonical-not-required
  - id: canonical-link-not-best-fit
    core: false
    right: In an unweighted GLM with given predictors, the canonical link always gives score equations of the form Σ(y - μ)x = 0.
    wrong: In an unweighted GLM with given predictors, the canonical link always gives a likelihood at least as high as other links do.
    why: Its advantage is simpler mathematics. Which link fits best depends on how the true mean varies with the predictors.
    reading: Frees 13.3.1
    group: canonical-not-required
  - id: variance-function-gamma-cv
    core: true
    right: In an unweighted gamma GLM, the standard deviation of the response is proportional to its mean.
    wrong: In an unweighted Poisson GLM, the standard deviation of the response is proportional to its mean.
    why: The gamma's variance is φμ², so its coefficient of variation is constant. The Poisson's standard deviation is √μ.
    group: variance-powers
  - id: variance-function-order
    core: false
    right: Doubling the mean, with φ fixed, multiplies a gamma variance by less than it does an inverse Gaussian variance.
    wrong: Doubling the mean, with φ fixed, multiplies a gamma variance by more than it does an inverse Gaussian variance.
    why: The variance functions are μ² and μ³, so the factors are 4 and 8.
    group: variance-powers
  - id: variance-function-bernoulli-peak
    core: false
    right: The Bernoulli variance function is largest where the mean is one half.
    wrong: The Bernoulli variance function is largest where the mean is near one.
    why: μ(1 - μ) peaks at 0.5. An outcome that is nearly certain, either way, hardly varies.
  - id: variance-function-from-distribution
    core: true
    right: A GLM's variance function v(μ) is determined by its distribution.
    wrong: A GLM's variance function v(μ) changes whenever its link is changed.
    why: v(μ) is b''(θ) written in terms of the mean. The link says only how the mean depends on the predictors.
  - id: canonical-link-range
    core: false
    right: The canonical link guarantees a positive mean at every value of the linear predictor in a Poisson GLM.
    wrong: The canonical link guarantees a positive mean at every value of the linear predictor in a gamma GLM.
    why: exp(η) is positive for every η, but 1/η changes sign with η.
    group: canonical-gamma
  - id: link-scale-is-immaterial
    core: true
    right: Replacing the link -1/μ with 1/μ leaves a GLM's fitted means as they were.
    wrong: Replacing the link -1/μ with 1/μ reverses the signs of a GLM's fitted means.
    why: Every coefficient changes sign, which undoes the change. This is why links are quoted only up to scale.
  - id: canonical-normal-identity
    core: true
    right: The normal distribution has the identity as its canonical link, and the variance function v(μ) = 1.
    wrong: The normal distribution has the identity as its canonical link, and the variance function v(μ) = μ.
    why: b(θ) = θ²/2, so the mean is θ and b''(θ) = 1. The variance is φ = σ² at any mean.
  - id: link-maps-onto-real-line
    core: true
    right: The logit link maps the interval from 0 to 1 onto the whole real line.
    wrong: The logit link maps the interval from 0 to 1 onto the positive numbers.
    why: μ/(1 - μ) covers the positive numbers, and its logarithm covers the whole line, as the linear predictor does.
  - id: variance-function-inverse-gaussian
    core: true
    right: The inverse Gaussian distribution has the variance function μ³.
    wrong: The inverse Gaussian distribution has the variance function 1/μ².
    why: Its variance is φμ³. It is the canonical link that is 1/μ², up to scale.
    group: variance-powers
  - id: link-must-be-one-to-one
    core: false
    right: A link function must be one-to-one, and may be either increasing or decreasing.
    wrong: A link function must be increasing, and must never take a negative value.
    why: A link has to be undone to get the mean. The reciprocal link is decreasing, and the log link can be negative.
