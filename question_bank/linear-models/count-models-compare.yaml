reading: Frees 12.3-12.4
lesson: |
  A Poisson count has a variance equal to its mean. Each alternative loosens that in its own way.

  - Quasi-Poisson: variance φμ, above or below the mean. It has no distribution, so no probabilities.
  - Negative binomial: a Poisson count whose mean is gamma distributed. Its variance is μ + μ²/r,
    always above the mean, and it tends to the Poisson as r grows.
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
    kind: concept
    difficulty: 2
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
    meaning: Choose a count model by how the data arise, and then check its fit.

  - id: negative-binomial-variance-from-mean
    difficulty: 2
    given:
      b0: decimal(-0.4, 0.4, 2)
      b1: decimal(0.1, 0.25, 2)
      x: integer(2, 6)
      r: choice([1.5, 2, 2.5, 3, 4, 5])
    valid:
      - if: r > 0
        say: r must be positive.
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
            say: That is the mean, which is the variance only for a Poisson count.
          - formula: mu + mu/r
            say: The extra variance grows with the square of the mean.
          - formula: mu^2/r
            say: That is only the extra variance. Add the Poisson variance, μ.
    answer: {value: v, decimals: 3, range: [0, null]}
    meaning: The variance is {v/mu:2} times the mean, and that ratio grows with the mean.
facts:
  - id: negative-binomial-overdispersed
    right: A negative binomial model can describe overdispersed counts, but not underdispersed ones.
    wrong: A negative binomial model can describe underdispersed counts, but not overdispersed ones.
    why: Its variance is μ + μ²/r with r positive, which is above the mean.
    group: negative-binomial-variance
  - id: negative-binomial-variance-ratio
    right: In a negative binomial regression with r fixed, the ratio of the variance to the mean grows as the mean grows.
    wrong: In a negative binomial regression with r fixed, the ratio of the variance to the mean is the same for all means.
    why: The ratio is 1 + μ/r. It is the quasi-Poisson model that keeps it constant.
    group: negative-binomial-variance
  - id: negative-binomial-gamma-mixture
    right: A count that is Poisson given its mean, where the mean has a gamma distribution, is negative binomial.
    wrong: A count that is Poisson given its mean, where the mean has a lognormal distribution, is negative binomial.
    why: Gamma mixing gives the negative binomial exactly. Lognormal mixing also adds variance, but its probabilities have no closed form.
  - id: negative-binomial-poisson-limit
    right: With its mean held fixed, a negative binomial distribution approaches the Poisson as r grows without bound.
    wrong: With r held fixed, a negative binomial distribution approaches the Poisson as its mean grows without bound.
    why: >-
      The variance is 1 + μ/r times the mean, so a large r closes the gap and a large mean widens
      it. Frees's online text misprints this limit.
    group: negative-binomial-variance
  - id: zero-inflated-always-overdispersed
    right: With a mixing probability strictly between 0 and 1, a zero-inflated Poisson count always has a variance above its mean.
    wrong: With a mixing probability strictly between 0 and 1, a zero-inflated Poisson count always has a variance equal to its mean.
    why: The variance exceeds the mean by π(1 - π)μ², which is positive however large or small the point mass is.
    group: zero-models-dispersion
  - id: hurdle-either-dispersion
    right: A Poisson hurdle model can be underdispersed, but a zero-inflated Poisson model cannot.
    wrong: A zero-inflated Poisson model can be underdispersed, but a Poisson hurdle model cannot.
    why: A hurdle model can have fewer zeros than its Poisson distribution, which puts the variance below the mean. Zero inflation only adds zeros.
    group: zero-models-dispersion
  - id: hurdle-dispersion-direction
    right: A hurdle model that gives zero less probability than its underlying Poisson distribution does is underdispersed.
    wrong: A hurdle model that gives zero more probability than its underlying Poisson distribution does is underdispersed.
    why: Fewer zeros make the multiplier c exceed 1, so the extra term c(1 - c)μ² in the variance is negative.
    group: zero-models-dispersion
  - id: hurdle-two-decisions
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
    right: Unobserved differences in the Poisson means of policyholders in one class make the class's counts overdispersed.
    wrong: Unobserved differences in the Poisson means of policyholders in one class make the class's counts underdispersed.
    why: The total variance is the average Poisson variance, which is the mean, plus the variance of the means.
    group: poisson-mixing
  - id: latent-class-discrete-mixture
    right: A latent class model mixes over a few discrete groups, while a gamma heterogeneity model mixes over a continuum.
    wrong: A gamma heterogeneity model mixes over a few discrete groups, while a latent class model mixes over a continuum.
    why: Latent classes are types, such as low and high risk. A heterogeneity term gives every subject a level of its own.
    group: latent-class-meaning
  - id: latent-class-unobserved
    right: To fit a latent class model for counts, the analyst need not know which class each subject belongs to.
    wrong: To fit a latent class model for counts, the analyst must know which class each subject belongs to.
    why: Latent means unobserved, and the class probabilities are estimated. A known class would be an ordinary predictor.
    group: latent-class-meaning
  - id: latent-class-local-maxima
    right: The likelihood of a latent class model may have several local maxima, unlike that of a log-link Poisson regression.
    wrong: The likelihood of a log-link Poisson regression may have several local maxima, unlike that of a latent class model.
    why: The Poisson log-likelihood is concave in the coefficients. A mixture's is not, so try several starting values.
  - id: latent-class-either-dispersion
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
    right: A negative binomial fit gives the probability of a zero count, but a quasi-Poisson fit does not.
    wrong: A quasi-Poisson fit gives the probability of a zero count, but a negative binomial fit does not.
    why: Quasi-Poisson specifies only a mean and a variance, and those do not determine a distribution.
  - id: quasi-poisson-either-dispersion
    right: The variance assumption Var(y) = φμ for counts allows underdispersion as well as overdispersion.
    wrong: The variance assumption Var(y) = φμ for counts allows overdispersion but never underdispersion.
    why: φ may be any positive number, and a value below 1 puts the variance below the mean.
  - id: negative-binomial-more-zeros
    right: A negative binomial distribution gives zero more probability than a Poisson distribution with the same mean.
    wrong: A negative binomial distribution gives zero less probability than a Poisson distribution with the same mean.
    why: Mixing spreads probability toward both ends. So many zeros do not by themselves call for a zero-inflated model.
    group: poisson-mixing
