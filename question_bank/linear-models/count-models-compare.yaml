reading: Frees 12.3-12.4
subject: models for counts
lesson: |
  A Poisson count has a variance equal to its mean. Each alternative loosens that in its own way.

  - Quasi-Poisson: variance φμ, above or below the mean. It has no distribution, so no probabilities.
  - Negative binomial: a Poisson count whose mean is gamma distributed. Its mean is μ = r(1 - p)/p and
    its variance μ/p = μ + μ²/r. It tends to the Poisson as r grows with μ fixed. The Poisson is only
    a limit, so the usual likelihood ratio test between the two does not formally hold.
  - Zero-inflated Poisson: extra zeros are mixed in, so the variance is above the mean.
  - Hurdle: one process decides zero or not, and another how many. The variance can be on either side.
  - Heterogeneity: a continuous random term in the Poisson mean stands for unobserved traits.
  - Latent class: each subject belongs to one of a few unobserved groups, each with its own count
    distribution. Those need not be Poisson, so the variance can be on either side.

  One rule saves memorizing: mixing Poisson distributions with different means can only add
  variance. The usual trap is to think that the negative binomial or zero-inflated Poisson can
  handle underdispersion. A hurdle model can, because it is able to take zeros away.
symbols: {mu: μ}
templates:
  - id: choose-a-count-model
    title: Choose a model for counts
    kind: concept
    difficulty: 2
    given:
      m: decimal(0.6, 1.6, 2) | the mean count in a risk class | 0.3 to 2.5
      low: round(sqrt(m*uniform(0.55, 0.75)), 2) | a standard deviation below the Poisson one | above 0
    valid:
      - if: low^2 < 0.9*m
        say: The square of the standard deviation must be clearly below the mean.
      - if: low^2 >= 0.95*mod(m, 1)*(1 - mod(m, 1))
        say: Whole-number counts with that mean cannot have so small a standard deviation.
    situations:
      - situation: >-
          Within each risk class, the variance of the claim count is well below its mean. The actuary
          needs the probability of each count.
        answer: Poisson hurdle
        because: >-
          Of these, only the hurdle model allows a variance below the mean. The others are Poisson or
          mixtures of Poissons.
      - situation: >-
          A patient decides whether to see a doctor at all. Once there has been a first visit, the doctor
          decides how many more are needed. The two decisions have different causes.
        answer: Poisson hurdle
        because: >-
          One process settles zero against positive, and a second settles the size of a count that is
          known to be positive.
      - situation: >-
          Some policyholders would never report a claim, but the insurer cannot tell which. The rest
          report a Poisson number of claims, which may be none. The actuary wants to estimate the share
          who never report.
        answer: Zero-inflated Poisson
        because: Zeros come from two sources, and the weight of the point mass at zero is the share wanted.
      - situation: >-
          An unknown share of the cars on file are off the road and cannot have accidents. The others have
          Poisson counts. The actuary wants the chance that a car with no accidents is off the road.
        answer: Zero-inflated Poisson
        because: The model must tell certain zeros from chance zeros, which is what mixing in a point mass does.
      - situation: >-
          Each driver's count is Poisson, but drivers in one rating class differ in unobserved skill.
          Their means vary continuously, following a gamma distribution.
        answer: Negative binomial
        because: A gamma mixture of Poisson distributions is negative binomial.
      - situation: >-
          For cells with mean counts of 1, 2, 5 and 10, the variances are about 1.5, 4, 17.5 and 60. The
          counts in the last cell have a single peak and a long right tail, and only 3% are zero.
        answer: Negative binomial
        because: >-
          The variances follow μ + μ²/2, which is the negative binomial pattern with r = 2. Zero inflation
          can give the same variances, but only if a third of the counts are certain zeros.
      - situation: >-
          Members are either healthy or chronically ill, but their status is not recorded. Visits peak
          near 3 a year for one kind and near 15 for the other, and zeros are rare.
        answer: Latent class
        because: Two unobserved groups, each with its own count distribution, give two peaks away from zero.
      - situation: >-
          Within each risk class, the variance of the count is close to its mean, and the share of zeros
          is close to exp(-mean). The actuary wants as few parameters as will do.
        answer: Ordinary Poisson
        because: Both findings agree with the Poisson distribution, so extra parameters would add nothing.
      - situation: In one large class of like risks, the counts have mean {m} and standard deviation {low}.
        answer: Poisson hurdle
        because: >-
          The variance, {low^2:2}, is below the mean. Of these, only the hurdle model allows that. The others
          are Poisson or mixtures of Poissons.
      - situation: >-
          In one large class of like risks, the counts have mean {m} and standard deviation {sqrt(m):2},
          and {100*exp(-m):0}% of them are zero. The actuary wants as few parameters as will do.
        answer: Ordinary Poisson
        because: >-
          The variance equals the mean, and the share of zeros is exp(-{m}). Both agree with the Poisson
          distribution, so extra parameters would add nothing.
    question:
      - "{situation}"
      - >-
        Determine the most suitable model for the counts. Here a latent class model mixes a few Poisson
        distributions, each with a positive mean.
    hint: Ask how the variance compares with the mean, and where the zeros come from.
    options:
      - Ordinary Poisson
      - Negative binomial
      - Zero-inflated Poisson
      - Poisson hurdle
      - Latent class
    meaning: >-
      The Poisson needs a variance equal to the mean. The negative binomial suits risks that vary by degrees,
      and latent classes a few distinct types. Zero inflation gives zeros two sources, and a hurdle gives them
      a process of their own.

  - id: negative-binomial-variance-from-mean
    title: The variance in a negative binomial regression
    difficulty: 2
    given:
      b0: decimal(-0.4, 0.4, 2) | the intercept
      b1: decimal(0.1, 0.25, 2) | the slope
      x: integer(2, 6) | the value of the predictor
      r: choice([1.5, 2, 2.5, 3, 4, 5]) | the parameter r | above 0
    valid:
      - if: abs(b0 + b1*x) < 12
        say: The linear predictor must be below 12 in size.
    symbols: {v: Var(y)}
    question: >-
      A negative binomial count has mean r(1 - p)/p. In a regression, r = {r} for everyone, and p varies so
      that the log of the mean is {b0} {b1:+}x. Calculate the variance of the count when x = {x}.
    steps:
      - name: mu
        say: Undo the log link.
        formula: exp(b0 + b1*x)
      - name: v
        say: The variance is the mean divided by p, and 1/p = 1 + μ/r.
        sheet: The variance of a negative binomial count with mean μ and parameter r
        formula: mu + mu^2/r
        mistakes:
          - formula: mu + r*mu^2
            say: You multiplied by r. Some software reports 1/r as the dispersion, but r itself divides μ².
          - formula: mu
            say: That is the mean. It would be the variance of a Poisson count, but a negative binomial variance is larger.
          - formula: mu + mu/r
            say: The extra variance grows with the square of the mean.
          - formula: mu^2/r
            say: That is only the extra variance. Add the Poisson variance, μ.
    answer: {value: v, decimals: 3, range: [0, null]}
    meaning: The variance is {v/mu:2} times the mean, and that ratio grows with the mean.

  - id: gamma-heterogeneity-probability
    title: A claim probability under gamma heterogeneity
    difficulty: 3
    given:
      b0: decimal(-0.7, -0.1, 2) | the intercept
      b1: decimal(0.1, 0.2, 2) | the slope
      x: integer(2, 6) | the value of the predictor
      spread: choice([0.25, 0.4, 0.5, 0.8, 1.25, 2]) | the variance of the risk factor | 0.001 to 1000
    valid:
      - if: abs(b0 + b1*x) < 6
        say: The linear predictor must be below 6 in size.
    require:
      - abs(b0 + b1*x) > 0.03
    symbols: {spread: Var(U), v: Var(y), tail: Pr(y ≥ 2)}
    question:
      - "You are given:"
      - items:
          - Given an unobserved risk factor U, a driver's claim count is Poisson with mean U⋅exp({b0} {b1:+}x).
          - U has a gamma distribution with mean 1 and variance {spread}.
          - A negative binomial count has Pr(0) = p^r, Pr(1) = r(1 - p)p^r and mean r(1 - p)/p.
      - Calculate the probability that a driver with x = {x} has at least two claims.
    hint: The count has variance μ + μ²Var(U), and a negative binomial variance is the mean over p.
    steps:
      - {name: mu, say: "U averages 1, so the mean count is the exponential alone.", formula: exp(b0 + b1*x)}
      - name: v
        say: Add the variance of the driver's own mean to the Poisson variance.
        formula: mu + mu^2*spread
      - name: p
        say: A gamma mixture of Poissons is negative binomial, whose variance is its mean over p.
        formula: mu/v
      - name: r
        say: Solve μ = r(1 - p)/p for r. It is 1 over the variance of U.
        formula: 1/spread
      - name: tail
        say: Take the probabilities of no claim and of one claim from 1.
        formula: 1 - p^r - r*(1 - p)*p^r
        mistakes:
          - formula: 1 - exp(-mu)*(1 + mu)
            say: That is the Poisson probability, which ignores U.
          - formula: 1 - p^r
            say: That is the probability of at least one claim.
          - formula: 1 - (1 - p)^r - r*p*(1 - p)^r
            say: You swapped p and 1 - p. Here p is the mean over the variance.
          - formula: 1 - (spread/(spread + mu))^spread*(1 + spread*mu/(spread + mu))
            say: You took r to be the variance of U. It is the reciprocal.
    answer: {value: tail, decimals: 4, range: [0, 1], choices: rounded}
    meaning: The probability of no claim is {p^r:3}, against {exp(-mu):3} for a Poisson count with the same mean.

  - id: statements-on-three-count-models
    title: Judge statements on three fitted count distributions
    difficulty: 3
    kind: calculation
    given:
      r: choice([1, 2, 3, 4]) | the negative binomial's r | above 0
      p: decimal(0.5, 0.8, 2) | the negative binomial's p | above 0, below 1
      mu: decimal(0.8, 2, 1) | the Poisson mean in the other two models | 0.01 to 100
      w: decimal(0.15, 0.45, 2) | the zero-inflated model's point mass | above 0, below 1
      h: decimal(0.1, 0.5, 2) | the hurdle model's probability of zero | above 0, below 1
    require:
      - abs(k - 1) > 0.04 and abs(p^r - z0) > 0.02
      - abs(m/((1 - w)*mu) - 1) > 0.05 and abs(1/p - 1 - w*mu) > 0.05 and abs(k - 1 + w) > 0.04
    symbols: {w: π, h: π(H), m: E(N), z0: "Pr(Z = 0)"}
    question:
      - "Three distributions are proposed for a claim count. You are given:"
      - items:
          - N is negative binomial with r = {r} and p = {p}. Its probability of zero is p^r.
          - Z is zero-inflated, with a point mass of {w} and a Poisson part with mean {mu}.
          - H is a hurdle model with a probability of zero of {h}, built on a Poisson with mean {mu}.
    hint: Z and H multiply the positive Poisson probabilities by a constant k. The mean is then kμ, and the variance kμ + k(1 - k)μ².
    steps:
      - {name: m, say: "Find N's mean. Its variance is that over p.", formula: r*(1 - p)/p}
      - {name: z0, say: Z's zeros come from both of its parts., formula: w + (1 - w)*exp(-mu)}
      - {name: k, say: H rescales the positive Poisson probabilities by this factor., formula: (1 - h)/(1 - exp(-mu))}
    subject: these distributions
    statements:
      - say: H is underdispersed.
        opposite: H has a variance of at least its mean.
        true_if: k > 1
        why: Its variance less its mean is k(1 - k)μ², which is negative only if k exceeds 1. Here k = {k:3}.
      - say: N gives zero a higher probability than Z does.
        true_if: p^r > z0
        why: N gives it {p^r:3}, and Z gives it {z0:3}.
      - say: N has a higher mean than Z.
        true_if: m > (1 - w)*mu
        why: N's mean is {m:3}, and Z's is (1 - π)μ = {(1 - w)*mu:3}.
      - say: The ratio of variance to mean is higher for N than for Z.
        true_if: 1/p > 1 + w*mu
        why: It is 1/p = {1/p:3} for N, and 1 + πμ = {1 + w*mu:3} for Z.
      - say: H has a higher mean than Z.
        true_if: k > 1 - w
        why: H's mean is kμ = {k*mu:3}, and Z's is (1 - π)μ = {(1 - w)*mu:3}.
    meaning: N and Z are overdispersed whatever their parameters. Only H can go either way.
facts:
  - id: negative-binomial-overdispersed
    core: true
    right: A negative binomial count always has a variance above its mean.
    wrong: A negative binomial count can have a variance below its mean.
    why: Its variance is μ + μ²/r with r positive, which is above the mean.
    group: negative-binomial-variance
  - id: negative-binomial-variance-ratio
    core: false
    right: In a negative binomial regression with r fixed, the ratio of the variance to the mean grows as the mean grows.
    wrong: In a negative binomial regression with r fixed, the ratio of the variance to the mean is the same for all means.
    why: The ratio is 1 + μ/r. It is the quasi-Poisson model that keeps it constant.
    group: negative-binomial-variance
  - id: negative-binomial-gamma-mixture
    core: true
    right: A count that is Poisson given its mean, where the mean has a gamma distribution, is negative binomial.
    wrong: A count that is Poisson given its mean, where the mean has a lognormal distribution, is negative binomial.
    why: Gamma mixing gives the negative binomial exactly. Lognormal mixing also adds variance, but its probabilities have no closed form.
  - id: negative-binomial-poisson-limit
    core: true
    right: The negative binomial has the Poisson distribution as a limiting case.
    wrong: The negative binomial becomes the Poisson distribution when r equals 1.
    why: With the mean held fixed, the variance μ + μ²/r falls to μ only as r grows without bound.
    group: negative-binomial-variance
  - id: zero-inflated-always-overdispersed
    core: true
    right: With a mixing probability strictly between 0 and 1, a zero-inflated Poisson count always has a variance above its mean.
    wrong: With a mixing probability strictly between 0 and 1, a zero-inflated Poisson count always has a variance equal to its mean.
    why: The variance exceeds the mean by π(1 - π)μ², which is positive however large or small the point mass is.
    group: zero-models-dispersion
  - id: hurdle-either-dispersion
    core: true
    right: A Poisson hurdle model can be underdispersed or overdispersed.
    wrong: A zero-inflated Poisson model can be underdispersed or overdispersed.
    why: A hurdle model can have fewer zeros than its Poisson distribution, which puts the variance below the mean. Zero inflation only adds zeros.
    group: zero-models-dispersion
  - id: hurdle-dispersion-direction
    core: false
    right: A hurdle model that gives zero less probability than its underlying Poisson distribution does is underdispersed.
    wrong: A hurdle model that gives zero more probability than its underlying Poisson distribution does is underdispersed.
    why: Fewer zeros make the multiplier k exceed 1, so the extra term k(1 - k)μ² in the variance is negative.
    group: zero-models-dispersion
  - id: hurdle-two-decisions
    core: true
    right: >-
      A hurdle model treats a count as two decisions in turn: whether to seek any care, and then how
      many visits to make.
    wrong: >-
      A heterogeneity model treats a count as two decisions in turn: whether to seek any care, and
      then how many visits to make.
    why: >-
      The hurdle model has one process for zero and another for the positive counts. A heterogeneity
      model has one count process, with a random term for unobserved traits.
  - id: heterogeneity-adds-variance
    core: true
    right: Unobserved differences in the Poisson means of policyholders in one class make the class's counts overdispersed.
    wrong: Unobserved differences in the Poisson means of policyholders in one class make the class's counts underdispersed.
    why: The total variance is the average Poisson variance, which is the mean, plus the variance of the means.
    group: poisson-mixing
  - id: latent-class-discrete-mixture
    core: true
    right: A latent class model mixes over a few discrete groups.
    wrong: A latent class model mixes over a continuous risk factor.
    why: Latent classes are types, such as low and high risk. A heterogeneity term gives every subject a level of its own.
    group: latent-class-meaning
  - id: latent-class-unobserved
    core: true
    right: To fit a latent class model for counts, the analyst need not know which class each subject belongs to.
    wrong: To fit a latent class model for counts, the analyst must know which class each subject belongs to.
    why: Latent means unobserved, and the class probabilities are estimated. A known class would be an ordinary predictor.
    group: latent-class-meaning
  - id: latent-class-local-maxima
    core: true
    right: The likelihood of a latent class model may have several local maxima.
    wrong: The likelihood of a latent class model has a single local maximum.
    why: The Poisson log-likelihood is concave in the coefficients. A mixture's is not, so try several starting values.
  - id: latent-class-either-dispersion
    core: true
    right: >-
      With a free choice of each class's count distribution, a latent class model can be
      underdispersed or overdispersed.
    wrong: >-
      With a free choice of the Poisson mean's distribution, a heterogeneity model can be
      underdispersed or overdispersed.
    why: >-
      Latent classes need not be Poisson, and classes with little variance can give an
      underdispersed total. Any variation in a Poisson mean adds variance.
    group: poisson-mixing
  - id: quasi-poisson-no-probabilities
    core: true
    right: A negative binomial fit gives the probability of a zero count.
    wrong: A quasi-Poisson fit gives the probability of a zero count.
    why: The negative binomial is a full distribution. Quasi-Poisson specifies only a mean and a variance, which do not determine one.
  - id: quasi-poisson-either-dispersion
    core: true
    right: The variance assumption Var(y) = φμ for counts allows underdispersion as well as overdispersion.
    wrong: The variance assumption Var(y) = φμ for counts allows overdispersion but never underdispersion.
    why: φ may be any positive number, and a value below 1 puts the variance below the mean.
  - id: negative-binomial-more-zeros
    core: false
    right: A negative binomial distribution gives zero more probability than a Poisson distribution with the same mean.
    wrong: A negative binomial distribution gives zero less probability than a Poisson distribution with the same mean.
    why: Mixing spreads probability toward both ends. So many zeros do not by themselves call for a zero-inflated model.
    group: poisson-mixing
  - id: negative-binomial-lrt-not-formal
    core: true
    right: The usual likelihood ratio test does not formally apply to Poisson against negative binomial.
    wrong: The usual likelihood ratio test formally applies to Poisson against negative binomial.
    why: The Poisson is reached only as r grows without bound, so the models are nested only in a limiting sense.
  - id: negative-binomial-two-parameters
    core: true
    right: The negative binomial has two parameters, which makes it more flexible than the Poisson.
    wrong: The negative binomial has three parameters, which makes it more flexible than the Poisson.
    why: They are r and p. The second parameter lets the variance differ from the mean.
