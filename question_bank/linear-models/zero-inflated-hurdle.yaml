reading: Frees 12.4.1-12.4.2
subject: zero-inflated and hurdle models
lesson: |
  Claim counts often have more zeros than a Poisson distribution with mean μ allows. Two models
  deal with that, and π means something different in each.

  - Zero-inflated: with probability π the count is a certain zero, and otherwise it is Poisson.
    Zeros have two sources, so Pr(0) = π + (1 - π)exp(-μ). Each positive count has its Poisson
    probability times 1 - π.
  - Hurdle: π is the whole probability of zero. Each positive count has its Poisson probability
    times k = (1 - π)/(1 - exp(-μ)), so that the positive counts share the remaining 1 - π.

  One pair of formulas serves both. If k is the multiplier, the mean is kμ and the variance is
  kμ + k(1 - k)μ². Zero inflation has k = 1 - π, below 1, so the variance exceeds the mean. A
  hurdle can have k on either side of 1, so it allows overdispersion or underdispersion.

  The usual traps are to forget the Poisson's own zeros, and to take μ for the mean of the count.
symbols: {w: π, mu: μ, m: E(y), v: Var(y), p0: Pr(0)}
templates:
  - id: zero-inflated-zero-probability
    title: The probability of zero in a zero-inflated model
    given:
      w: decimal(0.12, 0.45, 2) | the probability of the point mass | at least 0, below 1
      mu: decimal(0.6, 2.2, 1) | the Poisson mean | above 0, at most 500
    question: >-
      A zero-inflated model for {count} mixes a point mass at zero, with probability {w}, and a Poisson
      distribution with mean {mu}. Calculate the probability of a count of zero.
    steps:
      - name: p0
        say: A zero comes either from the point mass or from the Poisson part.
        sheet: The probability of zero in a zero-inflated Poisson model, with point mass π and Poisson mean μ
        formula: w + (1 - w)*exp(-mu)
        mistakes:
          - formula: w + exp(-mu)
            say: The Poisson part applies only with probability 1 - π, so weight its zeros by that.
          - formula: w
            say: That would be right for a hurdle model. Here the Poisson part gives zeros too.
          - formula: (1 - w)*exp(-mu)
            say: Those are only the Poisson zeros. Add the point mass.
          - formula: 1 - w + w*exp(-mu)
            say: You swapped the weights. π belongs to the point mass.
    answer: {value: p0, decimals: 4, range: [0, 1]}
    meaning: Of all the zeros, {100*w/p0:1}% come from the point mass.

  - id: zero-inflated-variance-from-regression
    title: The variance in a zero-inflated regression
    difficulty: 2
    given:
      a0: decimal(-1.6, -0.9, 1) | the intercept for the point mass
      a1: decimal(0.05, 0.15, 2) | the slope for the point mass
      b0: decimal(0.1, 0.5, 1) | the intercept for the Poisson mean
      b1: decimal(0.06, 0.16, 2) | the slope for the Poisson mean
      x: integer(2, 6) | the value of the predictor
    valid:
      - if: abs(a0 + a1*x) < 15 and abs(b0 + b1*x) < 15
        say: Each linear predictor must be below 15 in size.
    question:
      - A count follows a zero-inflated Poisson regression.
      - items:
          - The probability π of the point mass at zero has ln(π/(1 - π)) = {a0} {a1:+}x.
          - The mean μ of the Poisson part has ln μ = {b0} {b1:+}x.
      - Calculate the variance of the count when x = {x}.
    steps:
      - name: w
        say: Undo the logit link.
        formula: 1/(1 + exp(-(a0 + a1*x)))
        mistakes:
          - formula: exp(a0 + a1*x)
            say: You used the odds as π. Divide them by 1 plus the odds.
      - name: mu
        say: Undo the log link.
        formula: exp(b0 + b1*x)
      - name: m
        say: Only the Poisson part adds to the mean.
        sheet: The mean of a zero-inflated Poisson count, with point mass π and Poisson mean μ
        notation: >-
          \operatorname{E} y = (1 - \pi)\mu
        formula: (1 - w)*mu
        mistakes:
          - formula: mu
            say: μ is the mean of the Poisson part. The count's mean is (1 - π)μ.
      - name: v
        say: Add the variance that comes from not knowing which part applies.
        sheet: The variance of a zero-inflated Poisson count, with point mass π and Poisson mean μ
        notation: >-
          \operatorname{Var} y = (1 - \pi)\mu + \pi(1 - \pi)\mu^2
        formula: m + w*(1 - w)*mu^2
        mistakes:
          - formula: m
            say: That is the mean. A zero-inflated count has a variance above its mean.
          - formula: m + (1 - w)*mu^2
            say: That is the second moment. Subtract the square of the mean.
    answer: {value: v, decimals: 3, range: [0, null]}
    meaning: The variance is 1 + πμ times the mean, so the count is overdispersed.

  - id: hurdle-probability-or-moment
    title: A probability, mean or variance in a hurdle model
    difficulty: 2
    cases:
      - name: probability
        words:
          wanted: the probability of a count of exactly 2
          rule: Multiply the Poisson probability of 2 by k.
          slip: That is the Poisson probability. The hurdle model rescales it.
        formulas: {value: c*exp(-mu)*mu^2/2, near: exp(-mu)*mu^2/2, ceiling: 1}
      - name: mean
        words:
          wanted: the mean of the count
          rule: Every positive count's probability is multiplied by k, so the mean is too.
          slip: That is the mean of the Poisson distribution before it is rescaled.
        formulas: {value: c*mu, near: mu, ceiling: 1000000}
      - name: variance
        words:
          wanted: the variance of the count
          rule: The mean is kμ and the second moment is k(μ + μ²), which gives this variance.
          slip: That is the mean. A hurdle count's variance differs from its mean unless k is 1.
        formulas: {value: c*mu + c*(1 - c)*mu^2, near: c*mu, ceiling: 1000000}
    given:
      w: decimal(0.15, 0.65, 2) | the probability of zero | at least 0, below 1
      mu: decimal(0.7, 2.2, 1) | the Poisson mean | 0.001 to 500
    require:
      - abs(c - 1) > 0.08
    symbols: {result: Result, c: k}
    question: >-
      In a hurdle model, a count is zero with probability {w}. The probabilities of the positive counts are
      proportional to those of a Poisson distribution with mean {mu}. Calculate {wanted}.
    steps:
      - name: c
        say: Rescale the Poisson probabilities of the positive counts, so that they add up to 1 - π.
        sheet: A hurdle model's multiplier for positive counts, with Pr(0) = π and Poisson mean μ
        formula: (1 - w)/(1 - exp(-mu))
        mistakes:
          - formula: 1 - w
            say: That working uses the zero-inflated multiplier. A hurdle model also divides by 1 - exp(-μ).
          - formula: 1/(1 - exp(-mu))
            say: That describes the positive counts alone. Multiply by 1 - π, the chance of being positive.
          - formula: w/(1 - exp(-mu))
            say: The positive counts share the probability 1 - π, not π.
      - name: result
        say: "{rule}"
        formula: value
        mistakes:
          - formula: near
            say: "{slip}"
    answer: {value: result, decimals: 3, range: [0, ceiling]}
    meaning: >-
      {if(c < 1, 'With k below 1, there are more zeros than the Poisson gives, and the count is overdispersed.',
      if(c > 1, 'With k above 1, there are fewer zeros than the Poisson gives, and the count is underdispersed.',
      'With k equal to 1, the count is Poisson.'))}

  - id: zero-inflated-from-moments
    title: The probability of zero from a zero-inflated mean and variance
    difficulty: 2
    hidden:
      mass: uniform(0.15, 0.45)
      rate: uniform(1.1, 3)
    given:
      m: round((1 - mass)*rate, 2) | the mean of the count | above 0
      v: round(m*(1 + mass*rate), 2) | the variance of the count | above 0
    valid:
      - if: v > m
        say: A zero-inflated Poisson count has a variance above its mean.
    question: >-
      A zero-inflated Poisson count has mean {m} and variance {v}. Calculate the probability that it is zero.
    steps:
      - name: mu
        say: The mean is (1 - π)μ, and the variance over the mean is 1 + πμ. Their sum is 1 + μ.
        hint: Write down the mean, and the ratio of the variance to the mean, in terms of π and μ.
        formula: m + v/m - 1
      - name: w
        say: Solve the equation for the mean.
        formula: 1 - m/mu
        mistakes:
          - formula: m/mu
            say: The mean over μ is 1 - π, the weight of the Poisson part, and not π.
      - name: p0
        say: A zero comes either from the point mass or from the Poisson part.
        formula: w + (1 - w)*exp(-mu)
        mistakes:
          - formula: w
            say: That is the point mass alone. The Poisson part gives zeros too.
          - formula: exp(-m)
            say: That is for a plain Poisson count with this mean.
          - formula: w + (1 - w)*exp(-m)
            say: The Poisson part has mean μ, which is above the mean of the count.
    answer: {value: p0, decimals: 3, range: [0, 1]}
    meaning: A plain Poisson count with the same mean would be zero with probability {exp(-m):3}.

  - id: zero-inflated-share-from-probabilities
    title: The share of zeros that are certain, from two probabilities
    difficulty: 3
    hidden:
      mass: uniform(0.15, 0.5)
      rate: uniform(0.6, 1.6)
    given:
      p1: round((1 - mass)*exp(-rate)*rate, 3) | the probability of one claim | above 0, below 1
      p2: round((1 - mass)*exp(-rate)*rate^2/2, 3) | the probability of two claims | above 0, below 1
    valid:
      - if: p2/p1 < 20 and p1 < 2*p2/p1*exp(-2*p2/p1)
        say: No zero-inflated Poisson distribution has these two probabilities.
    symbols: {p1: Pr(1), p2: Pr(2), share: Share}
    question:
      - "Some of an insurer's policyholders never report a claim. You are given:"
      - items:
          - Each of the others reports a Poisson number of claims, with a common mean.
          - A policyholder picked at random reports exactly one claim with probability {p1}.
          - The probability of exactly two claims is {p2}.
      - Calculate the probability that a policyholder who reported no claim is one of those who never report.
    hint: This is a zero-inflated model. The factor 1 - π cancels from the ratio of Pr(2) to Pr(1).
    steps:
      - name: mu
        say: Both probabilities are Poisson ones times 1 - π, so their ratio is the Poisson's own, μ/2.
        formula: 2*p2/p1
      - name: w
        say: Solve Pr(1) = (1 - π)μ exp(-μ) for π.
        formula: 1 - p1/(mu*exp(-mu))
        mistakes:
          - formula: p1/(mu*exp(-mu))
            say: You took 1 - π, the weight of the Poisson part, for π.
      - name: p0
        say: A zero comes either from the point mass or from the Poisson part.
        formula: w + (1 - w)*exp(-mu)
        mistakes:
          - formula: w + exp(-mu)
            say: The Poisson part applies only with probability 1 - π, so weight its zeros by that.
      - name: share
        say: Divide π, the probability of never reporting, by the probability of no claim.
        formula: w/p0
        mistakes:
          - formula: w
            say: That is their share of all policyholders. Divide by the probability of no claim.
          - formula: 1 - w/p0
            say: That is the share of the zeros that come from the Poisson part.
    answer: {value: share, decimals: 3, range: [0, 1], choices: rounded}
    meaning: A zero does not show which part it came from, but it makes the point mass more likely.

  - id: zero-inflated-and-hurdle-gap
    title: The gap between a hurdle and a zero-inflated tail probability
    difficulty: 2
    given:
      a0: decimal(-1.2, -0.4, 1) | the intercept for π
      a1: decimal(0.05, 0.15, 2) | the slope for π
      b0: decimal(-0.6, -0.1, 1) | the intercept for μ
      b1: decimal(0.06, 0.14, 2) | the slope for μ
      x: integer(2, 6) | the value of the predictor
    valid:
      - if: abs(a0 + a1*x) < 10 and abs(b0 + b1*x) < 4
        say: The linear predictors must be below 10 in size for π, and below 4 for μ.
    require:
      - abs(a0 + a1*x) > 0.15 and abs(b0 + b1*x) > 0.03
    symbols: {tail: G, hurdle: Hurdle, inflated: Inflated, gap: Gap}
    question:
      - "Two models for the number of doctor visits use the same π and μ. You are given:"
      - items:
          - ln(π/(1 - π)) = {a0} {a1:+}x, and ln μ = {b0} {b1:+}x.
          - Model H is a hurdle model, in which π is the probability of zero.
          - Model Z is a zero-inflated model, in which π is the probability of the point mass.
          - Both are built on a Poisson distribution with mean μ.
      - For x = {x}, calculate how much higher the probability of at least two visits is under Model H.
    hint: Each model multiplies the Poisson probabilities of the positive counts by a constant. Find the two constants.
    steps:
      - name: w
        say: Undo the logit link.
        formula: 1/(1 + exp(-(a0 + a1*x)))
        mistakes:
          - formula: 1/(1 + exp(a0 + a1*x))
            say: You swapped π and 1 - π in undoing the logit link.
      - {name: mu, say: Undo the log link., formula: exp(b0 + b1*x)}
      - name: tail
        say: Find G, the Poisson probability of at least two.
        formula: 1 - exp(-mu)*(1 + mu)
        mistakes:
          - formula: 1 - exp(-mu)
            say: You used the probability of at least one visit.
          - formula: exp(-mu)*mu^2/2
            say: You used the probability of exactly two visits.
      - name: hurdle
        say: The hurdle model shares 1 - π among the positive counts alone.
        formula: (1 - w)/(1 - exp(-mu))*tail
        mistakes:
          - formula: tail/(1 - exp(-mu))
            say: In Model H you left out 1 - π, the chance of passing the hurdle.
      - name: inflated
        say: The zero-inflated model gives 1 - π to the whole Poisson distribution, its zero included.
        formula: (1 - w)*tail
      - {name: gap, say: Subtract., formula: hurdle - inflated}
    answer: {value: gap, decimals: 4, range: [0, 1], choices: rounded}
    meaning: With the same π and μ, the zero-inflated model has more zeros, which leaves less for each positive count.
facts:
  - id: zero-inflated-two-sources
    core: true
    right: In a zero-inflated model, a zero can come from either of its two parts.
    wrong: In a hurdle model, a zero can come from either of its two parts.
    why: A zero-inflated model keeps the count distribution's own zeros. A hurdle model removes them, and sets Pr(0) directly.
    group: zero-sources
  - id: zero-inflated-mean-below-poisson
    core: true
    right: With a positive point mass at zero, a zero-inflated Poisson count has a mean smaller than that of its Poisson part.
    wrong: With a positive point mass at zero, a zero-inflated Poisson count has a mean equal to that of its Poisson part.
    why: The point mass adds nothing to the mean, which is therefore (1 - π)μ.
    group: zero-sources
  - id: hurdle-can-deflate-zeros
    core: true
    right: A Poisson hurdle model can give zero either a higher or a lower probability than its underlying Poisson distribution does.
    wrong: A Poisson hurdle model can give zero a higher, but not a lower, probability than its underlying Poisson distribution does.
    why: Its probability of zero is a free parameter. It is the zero-inflated model that can only add zeros.
    group: zero-models-dispersion
  - id: hurdle-keeps-positive-ratios
    core: false
    right: In a Poisson hurdle model with μ held fixed, raising Pr(0) leaves the ratio of Pr(2) to Pr(1) the same.
    wrong: In a Poisson hurdle model with μ held fixed, raising Pr(0) makes the ratio of Pr(2) to Pr(1) smaller.
    why: Every positive count's probability has the same multiplier, so the ratio stays at μ/2.
  - id: hurdle-likelihood-separates
    core: true
    right: With no shared parameters, a hurdle model's two parts can be fitted separately.
    wrong: With no shared parameters, a zero-inflated model's two parts can be fitted separately.
    why: In a hurdle model the data show which part gave each value, so the log-likelihood splits. A zero-inflated model's zeros could be from either.
  - id: hurdle-reduces-to-poisson
    core: false
    right: A Poisson hurdle model with parameter μ becomes the plain Poisson distribution when its probability of zero is exp(-μ).
    wrong: A Poisson hurdle model with parameter μ becomes the plain Poisson distribution when its probability of zero is set to 0.
    why: Then the multiplier for positive counts is 1. A probability of 0 gives the zero-truncated Poisson instead.
  - id: zero-inflated-is-mixture
    core: true
    right: A zero-inflated model mixes a point mass at zero with a count distribution.
    wrong: A zero-inflated model mixes a point mass at zero with a gamma distribution.
    why: The response is still a count. Its second part is usually Poisson or negative binomial.
    group: zero-sources
  - id: zero-inflated-non-reporting
    core: true
    right: Reluctance to report claims is a reason to use a zero-inflated model.
    wrong: A shortage of claim-free policies is a reason to use a zero-inflated model.
    why: The point mass can only add zeros, such as those of policyholders who keep quiet to protect their premium.
    group: zero-models-dispersion
  - id: zero-probability-by-logit
    core: true
    right: In zero-inflated and hurdle models, π can depend on predictors through a logit model.
    wrong: In zero-inflated and hurdle models, π is a known constant, fixed before the fit.
    why: π is the probability of a yes-or-no event, so any binary regression can model it.
  - id: hurdle-truncated-second-part
    core: true
    right: A hurdle model's second part is a count distribution with its zero removed.
    wrong: A hurdle model's second part is a count distribution with its upper tail removed.
    why: Whoever passes the hurdle has at least one. The positive probabilities are rescaled to add up to 1.
    group: zero-sources
  - id: zero-inflated-base-choice
    core: true
    right: A zero-inflated model can be built on a negative binomial distribution.
    wrong: A zero-inflated model is, by definition, built on a Poisson distribution.
    why: The point mass can be mixed with any count distribution, and these two are the usual ones.
