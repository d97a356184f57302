reading: Frees 11.2, 12.1, 13.2, 13.4
lesson: |
  Make two separate choices. Pick the distribution from the values that the response can take, and
  from how its variance grows with its mean.

  - Yes or no: Bernoulli.
  - A count: Poisson, or negative binomial if the variance is well above the mean.
  - A positive, right-skewed amount: gamma (variance φμ²) or inverse Gaussian (φμ³).
  - An amount that is often exactly zero, and otherwise positive: Tweedie.
  - Symmetric with constant spread, and perhaps negative: normal.

  Pick the link from the range of the mean, and from how the predictors should act. The identity
  makes effects add. The log makes them multiply, and keeps the mean positive. Logit, probit and
  complementary log-log keep a probability between 0 and 1.

  The usual traps are choosing by the predictors' types, which do not matter, and thinking that
  zeros rule out a log link. They rule out the gamma distribution, but the link acts on the mean.
templates:
  - id: choose-glm-for-response
    difficulty: 2
    situations:
      - situation: >-
          whether each policyholder renews, from the size of the rate increase and the number of past
          claims
        formulas:
          others: >-
            ['Poisson, identity link', 'Normal, identity link', 'Gamma, log link', 'Bernoulli, identity
            link', 'Normal, log link']
        answer: Bernoulli, logit link
        because: >-
          The response is yes or no, and the logit keeps its probability between 0 and 1. The predictors'
          types do not matter.
      - situation: >-
          whether a claim is fraudulent, from its dollar amount, which is right-skewed. Every prediction
          must be a valid probability
        formulas:
          others: >-
            ['Bernoulli, identity link', 'Bernoulli, log link', 'Gamma, log link', 'Poisson, log link',
            'Normal, identity link']
        answer: Bernoulli, probit link
        because: The response is yes or no. Of these links, only the probit keeps the mean between 0 and 1.
      - situation: >-
          each driver's number of accidents in a year. Most have none, and rating factors are to multiply
        formulas:
          others: >-
            ['Poisson, identity link', 'Gamma, log link', 'Bernoulli, logit link', 'Normal, identity
            link', 'Inverse Gaussian, log link']
        answer: Poisson, log link
        because: >-
          The response is a count, and the log link makes factors multiply. Zero counts are no obstacle to
          it.
      - situation: >-
          the cost of each repair. Costs are positive and right-skewed, and each rating factor is to
          change the mean by a percentage
        formulas:
          others: >-
            ['Gamma, identity link', 'Gamma, reciprocal link', 'Normal, identity link', 'Poisson, identity
            link', 'Bernoulli, logit link']
        answer: Gamma, log link
        because: The gamma suits a positive skewed amount, and percentage effects call for the log link.
      - situation: >-
          the size of each claim. Its standard deviation is proportional to its mean, and each rating
          factor is to add a fixed dollar amount
        formulas:
          others: >-
            ['Gamma, log link', 'Normal, identity link', 'Inverse Gaussian, identity link', 'Poisson,
            identity link', 'Normal, log link']
        answer: Gamma, identity link
        because: >-
          A constant coefficient of variation points to the gamma, and additive effects call for the
          identity link.
      - situation: >-
          each policy's total loss for a year. It is zero for 90% of policies and a skewed dollar amount
          for the rest
        formulas:
          others: >-
            ['Gamma, log link', 'Inverse Gaussian, log link', 'Poisson, log link', 'Bernoulli, logit
            link', 'Normal, identity link']
        answer: Tweedie, log link
        because: Only the Tweedie has both a mass at zero and continuous positive values.
      - situation: >-
          each branch's yearly profit. Its mean is negative for some branches, and it is symmetric about
          the mean with constant spread
        formulas:
          others: >-
            ['Normal, log link', 'Gamma, identity link', 'Inverse Gaussian, log link', 'Tweedie, log
            link', 'Poisson, identity link']
        answer: Normal, identity link
        because: >-
          The normal allows negative values with constant variance, and the identity link allows a
          negative mean.
      - situation: >-
          the cost of a hospital stay. A class with twice the mean has about eight times the variance, and
          factors are to multiply
        formulas:
          others: >-
            ['Inverse Gaussian, identity link', 'Gamma, log link', 'Normal, log link', 'Poisson, log
            link', 'Gamma, reciprocal link']
        answer: Inverse Gaussian, log link
        because: The variance grows as the cube of the mean, and the log link makes factors multiply.
      - situation: >-
          each member's number of doctor visits. Among members with the same predictors, the variance is
          far above the mean
        formulas:
          others: >-
            ['Poisson, log link', 'Poisson, identity link', 'Inverse Gaussian, identity link', 'Bernoulli,
            logit link', 'Normal, identity link']
        answer: Negative binomial, log link
        because: The response is a count, with more variance than the Poisson allows.
    given:
      rivals: sample(others, 4)
    question:
      - An actuary is to model {situation}.
      - Determine which distribution and link are the most appropriate.
    hint: What values can the response take? Then, how should the predictors act on its mean?
    rivals_from: rivals

  - id: choose-distribution-from-variances
    difficulty: 2
    hidden:
      power: integer(0, 3)
      base: uniform(4, 9)
      level: base*uniform(1.5, 3)
    given:
      means: round(base*[1, uniform(1.5, 2), uniform(2.5, 3.2), uniform(4, 5)], 1)
      variances: round(level*(means/base)^power*uniform(0.95, 1.05, 4), 1)
    symbols: {means: μ, variances: s², m: m}
    valid:
      - if: len(means) == 4 and len(variances) == 4 and all(means > 0) and all(variances > 0) and means[4] > means[1]
        say: Give four positive means, with the last above the first, and four positive variances.
      - if: -0.3 < m < 3.3 and abs(m - whole(m)) < 0.3
        say: The variances must grow roughly as the mean to the power 0, 1, 2 or 3.
    let:
      laws: "['Normal', 'Overdispersed Poisson', 'Gamma', 'Inverse Gaussian', 'Bernoulli']"
    question:
      - A response is summarized for four large classes of similar risks.
      - table: {Mean: means, Variance: variances}
        across: true
      - Determine which GLM has the variance function that best matches these classes.
    hint: When the mean is multiplied by some factor, by what power of that factor is the variance multiplied?
    steps:
      - name: m
        say: If the variance is φ times the mean to the power m, the first and last classes give m.
        formula: ln(variances[4]/variances[1])/ln(means[4]/means[1])
        decimals: 2
      - name: law
        say: Powers 0, 1, 2 and 3 belong to the normal, Poisson (overdispersed or not), gamma and inverse Gaussian. This one is near {whole(m)}.
        ask: Which distribution has that power?
        formula: laws[whole(m) + 1]
    answer: {value: law, options_from: laws}
facts:
  - id: choose-gamma-excludes-zeros
    right: A response that is often exactly zero can have a Poisson distribution but not a gamma distribution.
    wrong: A response that is often exactly zero can have a gamma distribution but not a Poisson distribution.
    why: The gamma is continuous on the positive numbers, so it gives zero no probability.
    group: tweedie-support
  - id: choose-tweedie-for-total-loss
    right: For a policy's total loss, which is often zero and otherwise continuous, the Tweedie suits better than the inverse Gaussian.
    wrong: For a policy's total loss, which is often zero and otherwise continuous, the inverse Gaussian suits better than the Tweedie.
    why: A Tweedie is a Poisson number of gamma claims, so it has a mass at zero. The inverse Gaussian has none.
    reading: Frees 13.6
    group: tweedie-support
  - id: choose-link-for-multiplicative-plan
    right: A multiplicative rating plan corresponds to the log link, and an additive plan to the identity link.
    wrong: A multiplicative rating plan corresponds to the identity link, and an additive plan to the log link.
    why: Exponentiating a sum of effects gives a product of relativities.
    group: choose-link-by-effect
  - id: choose-link-sets-effects
    right: Whether predictors add to a GLM's mean or multiply it is decided by the link.
    wrong: Whether predictors add to a GLM's mean or multiply it is decided by the distribution.
    why: The link shapes the mean, and the distribution shapes the variance. A gamma model can be additive or multiplicative.
    group: choose-link-by-effect
  - id: choose-by-response-not-predictors
    right: A Bernoulli GLM is called for when the response is binary, even if all the predictors are continuous.
    wrong: A Bernoulli GLM is called for when all the predictors are binary, even if the response is continuous.
    why: The distribution describes the response. Predictors of any type can enter any GLM.
  - id: choose-links-for-probability
    right: The logit and complementary log-log links always give a mean between 0 and 1.
    wrong: The log and complementary log-log links always give a mean between 0 and 1.
    why: Logit, probit and complementary log-log all invert distribution functions. A log link gives a mean above 1 when the linear predictor is positive.
  - id: choose-constant-cv
    right: Claim sizes with the same coefficient of variation in classes of different means match the gamma variance function.
    wrong: Claim sizes with the same variance in classes of different means match the gamma variance function.
    why: A variance of φμ² makes the standard deviation a fixed share of the mean. A constant standard deviation matches the normal.
    group: variance-powers
    reading: Frees 13.1
  - id: choose-steeper-variance
    right: If claim variance grows faster than the square of the mean, an inverse Gaussian may match it better than a gamma.
    wrong: If claim variance grows faster than the square of the mean, a Poisson model may match it better than a gamma.
    why: The variance functions are μ for the Poisson, μ² for the gamma and μ³ for the inverse Gaussian.
    group: variance-powers
    reading: Frees 13.1
  - id: choose-conditional-distribution
    right: A GLM's distribution should describe the response at given values of the predictors.
    wrong: A GLM's distribution should describe the response pooled over all values of the predictors.
    why: The pooled responses mix many means. They can be skewed or have two peaks even when each one is normal.
  - id: choose-identity-risks-negative
    right: A gamma GLM can predict a negative mean for a new risk if it uses the identity link.
    wrong: A gamma GLM can predict a negative mean for a new risk if it uses the log link.
    why: It is the link that bounds a prediction. x'β can be negative for a new risk, whereas exp(x'β) cannot.
    group: log-link-positive-mean
  - id: choose-skewed-severity
    right: The gamma and inverse Gaussian distributions are both skewed to the right, which suits claim sizes.
    wrong: The gamma is skewed to the right, which suits claim sizes, but the inverse Gaussian is symmetric.
    why: Despite its name, the inverse Gaussian is a positive distribution with a long right tail.
  - id: choose-negative-responses
    right: A response that takes negative values can have a normal distribution but not an inverse Gaussian one.
    wrong: A response that takes negative values can have an inverse Gaussian distribution but not a gamma one.
    why: The gamma and inverse Gaussian are both confined to positive values. The normal covers the whole line.
  - id: choose-by-aic-across-families
    right: Gamma and inverse Gaussian GLMs of the same claims can be compared by AIC, using their full likelihoods.
    wrong: Gamma and inverse Gaussian GLMs of the same claims can be compared by the standard chi-square likelihood ratio test.
    why: That test needs one model to be a special case of the other. AIC needs only the same response on the same rows.
    reading: Frees 13.3.3, 13.4
    group: criteria-scope
