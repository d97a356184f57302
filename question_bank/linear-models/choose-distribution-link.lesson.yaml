values:
  means: "[2, 3, 4, 6, 8]"
  variances: "[2.1, 4.3, 8.4, 17.5, 32.6]"
  along: grid(2, 8, 30)
mentions: [multiplicative rating plan, Tweedie distribution, negative binomial distribution, AIC, likelihood ratio test, overdispersion, interaction]
pages:
  - title: What values can the response take?
    teaches:
      - choose-by-response-not-predictors
      - choose-poisson-for-counts
      - choose-gamma-excludes-zeros
      - choose-tweedie-for-total-loss
      - choose-skewed-severity
      - choose-negative-responses
      - choose-glm-for-response
    defines:
      - term: claim frequency
        means: The number of claims for a policy or a unit of exposure, often given a Poisson or negative binomial distribution.
        everyday: true
      - term: claim severity
        also: [claim size]
        everyday: true
        means: The cost of one claim, often given a gamma or inverse Gaussian distribution with a log link.
    body:
      - |
        In one week you are asked to model whether policies renew, how many claims they have, and what each
        claim costs. The last two are called claim frequency and claim severity. Each of the three needs a GLM, but
        which? Make two separate choices, and take the distribution first.
        It describes the response, so the types of the predictors do not matter.
      - rows:
          - [The response is, Distribution]
          - [Yes or no, Bernoulli]
          - [Successes in a known number of trials, Binomial]
          - ["A count, with variance near its mean", Poisson]
          - ["A count, with variance well above its mean", Negative binomial]
          - ["A positive amount, skewed to the right", Gamma or inverse Gaussian]
          - ["Often exactly zero, and otherwise an amount", Tweedie]
          - ["Symmetric, with constant spread, perhaps negative", Normal]
      - |
        The gamma and the inverse Gaussian are both continuous and skewed to the right, and allow neither
        zeros nor negative values. So they suit the cost of a claim, but not a policy's total loss, which is
        usually zero. The Tweedie, which has a later lesson, allows both zeros and positive amounts.

  - title: How does the variance grow?
    teaches:
      - choose-distribution-from-variances
      - choose-constant-cv
      - choose-steeper-variance
      - choose-conditional-distribution
    body:
      - |
        When several distributions allow the right values, let the variance decide. Sort the data into
        classes of similar risks, and find each class's mean and variance. Do not pool them, because a GLM
        describes the response at given values of the predictors.
      - table: {Class mean: means, Class variance: variances}
        across: true
      - If the variance is φ times the mean to the power m, any two classes give
      - math: >-
          m = \frac{\ln(s_2^2/s_1^2)}{\ln(\bar{y}_2/\bar{y}_1)} =
          \frac{\ln(\val{variances[5]}/\val{variances[1]})}{\ln(\val{means[5]}/\val{means[1]})} =
          \val{ln(variances[5]/variances[1])/ln(means[5]/means[1]):2}
      - |
        A power of 0 points to the normal, 1 to the Poisson (called overdispersed if φ is above 1), 2 to the
        gamma and 3 to the inverse Gaussian. A power of 2 also means a constant coefficient of variation,
        which is the standard deviation over the mean.

  - title: Matching the variance function
    body:
      - plot:
          - {x: means, y: variances}
          - {x: along, y: "variances[1]*(along/2)^2", style: line, label: Power 2}
          - {x: along, y: "variances[1]*along/2", style: line, label: Power 1}
        x_label: Class mean
        y_label: Class variance
        caption: >-
          Both curves start at the first class. The other classes follow the square of the mean, so the gamma
          suits them.

  - title: How should the predictors act?
    teaches:
      - choose-link-for-multiplicative-plan
      - choose-link-for-additive-plan
      - choose-link-sets-effects
      - choose-links-for-probability
      - choose-identity-risks-negative
    defines:
      - term: additive rating plan
        also: [additive plan]
        means: >-
          A plan in which the rate is a base rate plus an amount for each characteristic, as a GLM with the
          identity link gives.
    body:
      - |
        Now choose the link. It is the link, and not the distribution, that decides whether effects add or
        multiply, and that keeps a prediction in range.

        - The identity link makes each predictor add an amount, which gives an additive rating plan. It sets
          no limit on the mean, so it can predict a negative claim.
        - The log link makes each predictor multiply the mean, which gives a multiplicative plan, and it
          keeps the mean positive. It is the customary link for counts and for claim sizes. It does not keep
          a probability below 1.
        - The logit, probit and complementary log-log links all keep the mean between 0 and 1. Under the
          logit, predictors multiply the odds. The probit arises when an unobserved normal variable passes a
          threshold. The complementary log-log gives the chance that a Poisson count with a log link is not
          zero.

  - check: choose-glm-for-response

  - title: Reading the link from a table
    teaches: [choose-glm-from-class-table]
    body:
      - |
        Data can point to a link too. With two indicators and no interaction, a model has three
        coefficients, so three class means settle the fourth. Suppose that the base class has a mean of 4,
        and that one indicator alone takes it to 6, and the other alone to 5. Then the class with both
        should have:
      - rows:
          - [Link, Working, Fourth mean]
          - [Identity, 6 + 5 - 4, "{6 + 5 - 4:2}"]
          - [Log, 6 × 5/4, "{6*5/4:2}"]
          - [Reciprocal, 1/(1/6 + 1/5 - 1/4), "{1/(1/6 + 1/5 - 1/4):2}"]
      - Choose the link that comes closest to the mean that was observed.

  - example: choose-glm-from-class-table

  - title: Traps
    teaches: [choose-by-aic-across-families]
    body:
      - trap: Many zeros rule out the log link.
        tempts: they do rule out the gamma, its usual partner.
        truth: The link acts on the mean. A Poisson or Tweedie response has zeros, and usually a log link.
      - trap: A significance test can choose between a gamma and an inverse Gaussian model.
        tempts: such tests choose between sets of predictors.
        truth: >-
          The usual test, the likelihood ratio test, needs one model to be a special case of the other. Two
          distributions fitted to the same claims can instead be compared by AIC, a measure of fit for which
          lower is better.

  - check: choose-link-sets-effects
