reading: Frees 13.1-13.2
subject: generalized linear models
lesson: |
  The normal linear model says that the mean is x'β, the variance is constant and the response
  is normal. Claim counts, yes-or-no outcomes and skewed amounts fit none of that. A generalized
  linear model (GLM) loosens all three.

  - A known link g joins the mean μ to the linear predictor, or systematic component: g(μ) = x'β.
  - The variance follows the mean: Var(y) = φ⋅v(μ), where φ is a scale parameter.
  - The response comes from the linear exponential family, which includes the normal.

  The rest stays: observations are independent, predictors are treated as fixed, and x'β is linear
  in the coefficients. Fitting is by maximum likelihood, which for a normal response with the
  identity link is least squares. The variance function matters more to the inferences than the
  rest of the distribution does.

  The usual trap is to think that the link transforms the response. It transforms the mean. A log
  link models ln E(y), and allows y = 0. Least squares on ln y models E(ln y), which is smaller.
templates:
  - id: statements-on-a-glm-specification
    title: Judge statements on a GLM's distribution and link
    formerly: [glm-which-change-is-made]
    difficulty: 2
    kind: concept
    cases:
      - name: normal-identity
        words: {law: normal, link: identity, spread: the same at every mean}
        formulas: {power: "0", onward: mu1 + (mu1 - mu0)}
      - name: normal-log
        words: {law: normal, link: log, spread: the same at every mean}
        formulas: {power: "0", onward: mu1*(mu1/mu0)}
      - name: poisson-identity
        words: {law: Poisson, link: identity, spread: equal to its mean}
        formulas: {power: "1", onward: mu1 + (mu1 - mu0)}
      - name: poisson-log
        words: {law: Poisson, link: log, spread: equal to its mean}
        formulas: {power: "1", onward: mu1*(mu1/mu0)}
      - name: gamma-identity
        words: {law: gamma, link: identity, spread: proportional to the square of its mean}
        formulas: {power: "2", onward: mu1 + (mu1 - mu0)}
      - name: gamma-log
        words: {law: gamma, link: log, spread: proportional to the square of its mean}
        formulas: {power: "2", onward: mu1*(mu1/mu0)}
    given:
      mu0: decimal(2, 6, 1) | the fitted mean at x = 0 | above 0
      mu1: round(mu0*uniform(1.3, 1.9), 1) | the fitted mean at x = 1 | above 0
      claimed_mean: round((2*mu1 - mu0 + mu1^2/mu0)/2, 1) | the mean that a statement says is exceeded at x = 2
      claimed_ratio: >-
        round((mu1/mu0)^choice([0.5, 1.5]), 1) | the ratio of variances that a statement says is exceeded |
        at least 0
    valid:
      - if: mu0 != mu1
        say: The two means must differ.
    symbols: {mu0: μ₀, mu1: μ₁, mu2: μ₂, ratio: Ratio}
    question:
      - "You are given:"
      - items:
          - A GLM has a {law} response, the {link} link and no weights.
          - Its linear predictor is β₀ + β₁x, where x can be any real number.
          - The fitted mean is {mu0} at x = 0, and {mu1} at x = 1.
    hint: The link decides how x acts on the mean. The distribution decides how the variance follows the mean.
    steps:
      - name: mu2
        say: >-
          With the {link} link, each unit of x {if(link == 'log', 'multiplies the mean by the same factor',
          'adds the same amount to the mean')}.
        formula: onward
      - name: ratio
        say: The variance of a {law} response is {spread}. Compare the variance at x = 1 with that at x = 0.
        formula: (mu1/mu0)^power
    subject: this model
    statements:
      - say: The fitted mean at x = 2 is greater than {claimed_mean}.
        true_if: mu2 > claimed_mean
        why: >-
          Under the {link} link it is {mu2}.{if(mu2 < 0 and law != 'normal',
          ' This response cannot have a negative mean, so the model breaks down there.', '')}
      - say: The variance at x = 1 is more than {claimed_ratio} times that at x = 0.
        true_if: ratio > claimed_ratio
        why: The variance is {spread}, so the ratio is {ratio}.
        group: variance
      - say: The variance of the response is the same at every x.
        true_if: power == 0
        why: The variance of a {law} response is {spread}, whatever the link.
        group: variance
      - say: The formula for the mean is positive at every x.
        opposite: The formula for the mean is negative at some x.
        true_if: link == 'log'
        why: An exponential is always positive, but a sloping line is not. This model has the {link} link.
      - say: The model allows an observed response to be negative.
        opposite: The model rules out a negative observed response.
        true_if: law == 'normal'
        why: >-
          The distribution decides that, and not the link. A {law} variable {if(law == 'normal', 'can',
          'cannot')} be negative.
    meaning: The link and the distribution are separate choices, which do separate jobs.

  - id: log-link-against-logged-response
    title: A log link against least squares on ln y
    difficulty: 2
    given:
      rural: sort(round(exp(uniform(0, 2.6, 4)), 1)) | the rural claims, in thousands | above 0
      urban: round(sort(exp(uniform(0.3, 1.1, 4) + [0, 0.6, 1.2, 2.4])), 1) | the urban claims, in thousands | above 0
    symbols: {urban: y, glm_mean: Model 1, log_mean: Average ln y, logged: Model 2, gap: Gap}
    question:
      - "Two models for claim size y, in thousands, each have an intercept and an indicator for urban claims. You are given:"
      - items:
          - The rural claims are {rural}.
          - The urban claims are {urban}.
          - Model 1 is a gamma GLM with a log link, fitted by maximum likelihood.
          - Model 2 is a least squares regression of ln y. Its prediction of y is the exponential of its fitted value.
      - Calculate Model 1's prediction for an urban claim, less Model 2's.
    hint: >-
      With a coefficient for each group, each model fits that group's average of whatever it takes as its
      response.
    steps:
      - name: glm_mean
        say: >-
          The GLM models the mean of y itself. With a coefficient for each group, it fits the urban average, and
          the rural claims play no part.
        formula: mean(urban)
        mistakes:
          - formula: mean(concat(rural, urban))
            say: You averaged all the claims. The indicator gives the urban claims a mean of their own.
      - name: log_mean
        say: Model 2 takes ln y as its response, so it fits the average of the urban logarithms.
        formula: mean(ln(urban))
        mistakes:
          - formula: ln(mean(urban))
            say: You took the logarithm of the average, as the log link does. Model 2 averages the logarithms.
          - formula: mean(ln(concat(rural, urban)))
            say: You averaged the logarithms of all the claims. Use the urban ones only.
      - name: logged
        say: Exponentiate, to return to thousands.
        formula: exp(log_mean)
        mistakes:
          - formula: log_mean
            say: You left Model 2's prediction on the scale of ln y. Exponentiate it.
      - name: gap
        say: Subtract.
        formula: glm_mean - logged
    answer: {value: gap, decimals: 2}
    meaning: >-
      A link transforms the mean, and not the data. Averaging logarithms and exponentiating never gives more
      than the plain average.
facts:
  - id: glm-link-acts-on-mean
    core: true
    right: A GLM applies its link function to the mean of the response.
    wrong: A GLM applies its link function to each observed response.
    why: The model is g(E(y)) = x'β. For a nonlinear link that differs from E(g(y)) = x'β, which is regression on a transformed response.
    group: glm-link-or-transform
  - id: glm-log-link-allows-zeros
    core: false
    right: A Poisson GLM with a log link allows some of the observed counts to be zero.
    wrong: A Poisson GLM with a log link requires each observed count to be above zero.
    why: The link takes the logarithm of the mean, which is positive even when some observed counts are zero.
    group: glm-link-or-transform
  - id: glm-normal-log-link-not-lognormal
    core: false
    right: A normal GLM with an identity link for ln y always gives the same coefficients as least squares on ln y.
    wrong: A normal GLM with a log link for y always gives the same coefficients as least squares on ln y.
    why: A log link leaves y untransformed, with constant variance on its own scale. Logging y makes the variance constant on the log scale instead.
    group: glm-link-or-transform
  - id: glm-keeps-independence
    core: true
    right: GLMs keep the linear model's assumption of independent observations.
    wrong: GLMs keep the linear model's assumption of equal variances.
    why: The likelihood is still a product over independent observations, while the variance φ⋅v(μ) may move with the mean.
    group: glm-variance-assumption
  - id: glm-variance-moves-with-mean
    core: true
    right: In an unweighted gamma GLM, observations with different means have different variances.
    wrong: In an unweighted normal GLM, observations with different means have different variances.
    why: The gamma's variance is φμ². The normal's variance function is 1, whichever link is used.
    group: glm-variance-assumption
  - id: glm-contains-linear-model
    core: true
    right: Every standard linear regression model with normal errors is a generalized linear model.
    wrong: Every generalized linear model is a linear regression model for transformed responses.
    why: Choose the normal distribution and the identity link, and a GLM is the linear model. Other GLMs change the distribution or the link, and leave the responses as they are.
    group: glm-link-or-transform
  - id: glm-distribution-is-of-response
    core: true
    right: A GLM assumes that the response has a distribution in the linear exponential family.
    wrong: A GLM assumes that each predictor has a distribution in the linear exponential family.
    why: Neither a GLM nor a linear model assumes a distribution for the predictors. They are treated as fixed.
  - id: glm-likelihood-and-least-squares
    core: false
    right: In an unweighted normal GLM with the identity link, maximum likelihood always minimizes the sum of (y - μ)².
    wrong: In an unweighted Poisson GLM with the identity link, maximum likelihood always minimizes the sum of (y - μ)².
    why: The normal log-likelihood is a constant less a multiple of that sum. A Poisson fit gives less weight to observations with larger means.
  - id: glm-sums-of-squares-split
    core: false
    right: With an intercept, total SS always equals regression SS plus error SS in least squares regression.
    wrong: With an intercept, total SS always equals regression SS plus error SS in logistic regression.
    why: The split needs residuals that are uncorrelated with the fitted values. A nonlinear fit leaves a cross-product term, so GLMs use the deviance instead.
    reading: Frees 13.3.3
  - id: glm-link-is-chosen
    core: true
    right: In a standard GLM, the link function is chosen by the analyst and the coefficients are estimated.
    wrong: In a standard GLM, the link function is fixed by the distribution and the coefficients are estimated.
    why: Distribution and link are separate choices. A Bernoulli response, for example, can take a logit or a probit link.
    group: canonical-not-required
  - id: glm-fitted-range
    core: true
    right: A GLM with a log link has a positive mean at any values of the predictors.
    wrong: A GLM with a log link has a positive linear predictor at any values of the predictors.
    why: The linear predictor may be negative, but the mean, its exponential, is positive.
    group: log-link-positive-mean
  - id: glm-response-types
    core: true
    right: The response in a GLM can be a mixture of a mass at zero and continuous positive values.
    wrong: The response in a GLM can be discrete or continuous, but never a mixture of those two types.
    why: The Tweedie distribution belongs to the family, and has a mass at zero with continuous positive values.
    group: tweedie-support
  - id: glm-tests-are-large-sample
    core: false
    right: The usual coefficient tests in logistic regression rest on a large-sample approximation.
    wrong: The usual coefficient tests in logistic regression rest on normally distributed errors.
    why: A 0/1 response has no normal errors. It is the estimates that are close to normal, in large samples.
    reading: Frees 13.3.1
  - id: glm-systematic-component
    core: true
    right: A GLM's systematic component is a linear combination of the explanatory variables.
    wrong: A GLM's systematic component is the distribution that is chosen for the response.
    why: The systematic component is the linear predictor, η = x'β. The link joins it to the mean.
  - id: glm-variance-function-drives-inference
    core: true
    right: A GLM's main inference properties depend on its variance function more than on the exact distribution.
    wrong: A GLM's main inference properties are lost unless the response has exactly the assumed distribution.
    why: The estimates use the distribution only through the way its variance depends on its mean.
    group: glm-robustness
  - id: glm-special-cases
    core: true
    right: Linear regression and Poisson regression are both special cases of the GLM.
    wrong: Poisson regression is a special case of the GLM, but linear regression is not.
    why: Linear regression is the GLM with a normal response and the identity link.
    group: glm-link-or-transform
