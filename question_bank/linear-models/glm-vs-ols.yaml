reading: Frees 13.1-13.2
lesson: |
  The normal linear model says that the mean is x'β, the variance is constant and the response
  is normal. Claim counts, yes-or-no outcomes and skewed amounts fit none of that. A generalized
  linear model (GLM) loosens all three.

  - A known link g joins the mean μ to the linear predictor: g(μ) = x'β.
  - The variance follows the mean: Var(y) = φ⋅v(μ), where φ is a scale parameter.
  - The response comes from the linear exponential family, which includes the normal.

  The rest stays: observations are independent, predictors are treated as fixed, and x'β is linear
  in the coefficients. Fitting is by maximum likelihood, which for a normal response with the
  identity link is least squares.

  The usual trap is to think that the link transforms the response. It transforms the mean. A log
  link models ln E(y), and allows y = 0. Least squares on ln y models E(ln y), which is smaller.
templates:
  - id: glm-which-change-is-made
    difficulty: 2
    situations:
      - situation: keeps the normal distribution but replaces the identity link with the log link
        answer: Predictors multiply the mean, and the variance is constant
        because: The log link makes effects multiply, and a normal response keeps one variance.
      - situation: keeps the identity link but replaces the normal distribution with the Poisson
        answer: Predictors add to the mean, and the variance rises with it
        because: The identity link keeps effects additive, and a Poisson variance equals its mean.
      - situation: keeps the identity link but replaces the normal distribution with the gamma
        answer: Predictors add to the mean, and the variance rises with it
        because: The identity link keeps effects additive, and a gamma variance is φμ².
      - situation: moves to a gamma GLM with the log link
        answer: Predictors multiply the mean, and the variance rises with it
        because: The log link makes effects multiply, and a gamma variance is φμ².
      - situation: moves to a Poisson GLM with its canonical link
        answer: Predictors multiply the mean, and the variance rises with it
        because: The canonical link is the log, so effects multiply, and a Poisson variance equals its mean.
      - situation: refits it as a normal GLM with its canonical link
        answer: Predictors add to the mean, and the variance is constant
        because: The canonical link is the identity, so this is the linear model that the actuary began with.
    question: >-
      An actuary starts with a normal linear model with no interactions or weights, and {situation}.
      Determine which statement describes the new model.
    hint: The link decides how predictors act on the mean. The distribution decides the variance.
    options:
      - Predictors add to the mean, and the variance is constant
      - Predictors add to the mean, and the variance rises with it
      - Predictors multiply the mean, and the variance is constant
      - Predictors multiply the mean, and the variance rises with it
      - Predictors multiply the mean, and the variance falls as the mean rises
facts:
  - id: glm-link-acts-on-mean
    right: A GLM sets a function of the mean of the response equal to the linear predictor.
    wrong: A GLM sets the mean of a function of the response equal to the linear predictor.
    why: The model is g(E(y)) = x'β. For a nonlinear link that differs from E(g(y)) = x'β, which is regression on a transformed response.
    group: glm-link-or-transform
  - id: glm-log-link-allows-zeros
    right: Responses of zero rule out least squares on ln y, but not a Poisson GLM with a log link.
    wrong: Responses of zero rule out a Poisson GLM with a log link, but not least squares on ln y.
    why: The link takes the logarithm of the mean, which is positive even when some observed counts are zero.
    group: glm-link-or-transform
  - id: glm-normal-log-link-not-lognormal
    right: A normal GLM with an identity link for ln y always gives the same coefficients as least squares on ln y.
    wrong: A normal GLM with a log link for y always gives the same coefficients as least squares on ln y.
    why: A log link leaves y untransformed, with constant variance on its own scale. Logging y makes the variance constant on the log scale instead.
    group: glm-link-or-transform
  - id: glm-keeps-independence
    right: A GLM relaxes the linear model's assumption of constant variance but keeps that of independence.
    wrong: A GLM relaxes the linear model's assumption of independence but keeps that of constant variance.
    why: The likelihood is still a product over independent observations, while the variance φ⋅v(μ) may move with the mean.
    group: glm-variance-assumption
  - id: glm-variance-moves-with-mean
    right: In an unweighted gamma GLM, observations with different means have different variances.
    wrong: In an unweighted normal GLM, observations with different means have different variances.
    why: The gamma's variance is φμ². The normal's variance function is 1, whichever link is used.
    group: glm-variance-assumption
  - id: glm-contains-linear-model
    right: Every standard linear regression model with normal errors is a generalized linear model.
    wrong: Every generalized linear model is a linear regression model for transformed responses.
    why: Choose the normal distribution and the identity link, and a GLM is the linear model. Other GLMs change the distribution or the link, and leave the responses as they are.
    group: glm-link-or-transform
  - id: glm-distribution-is-of-response
    right: A GLM assumes that the response, given the predictors, has a distribution in the linear exponential family.
    wrong: A GLM assumes that each predictor, given the response, has a distribution in the linear exponential family.
    why: Neither a GLM nor a linear model assumes a distribution for the predictors. They are treated as fixed.
  - id: glm-likelihood-and-least-squares
    right: In an unweighted normal GLM with the identity link, maximum likelihood always minimizes the sum of (y - μ)².
    wrong: In an unweighted Poisson GLM with the identity link, maximum likelihood always minimizes the sum of (y - μ)².
    why: The normal log-likelihood is a constant less a multiple of that sum. A Poisson fit gives less weight to observations with larger means.
  - id: glm-sums-of-squares-split
    right: With an intercept, total SS always equals regression SS plus error SS in least squares regression.
    wrong: With an intercept, total SS always equals regression SS plus error SS in logistic regression.
    why: The split needs residuals that are uncorrelated with the fitted values. A nonlinear fit leaves a cross-product term, so GLMs use the deviance instead.
    reading: Frees 13.3.3
  - id: glm-link-is-chosen
    right: In a standard GLM, the link function is chosen by the analyst and the coefficients are estimated.
    wrong: In a standard GLM, the link function is fixed by the distribution and the coefficients are estimated.
    why: Distribution and link are separate choices. A Bernoulli response, for example, can take a logit or a probit link.
    group: canonical-not-required
  - id: glm-errors-not-normal
    right: In a Poisson GLM, the differences y - μ must have the same mean, but need not have the same variance.
    wrong: In a Poisson GLM, the differences y - μ must have the same variance, but need not have the same mean.
    why: A GLM specifies the distribution of y and not an added error. Each y - μ has mean zero, and its variance is μ.
    group: glm-variance-assumption
  - id: glm-fitted-range
    right: Fitted to counts, least squares can predict a negative mean, but a GLM with a log link cannot.
    wrong: Fitted to counts, a GLM with a log link can predict a negative mean, but least squares cannot.
    why: A straight line has no floor. With a log link the linear predictor may be negative, but the mean, its exponential, is positive.
    group: log-link-positive-mean
  - id: glm-response-types
    right: The response in a GLM can be a mixture of a mass at zero and continuous positive values.
    wrong: The response in a GLM can be discrete or continuous, but never a mixture of those two types.
    why: The Tweedie distribution belongs to the family, and has a mass at zero with continuous positive values.
    group: tweedie-support
  - id: glm-tests-are-large-sample
    right: The usual coefficient tests are exact in small samples for the normal linear model, but only approximate for logistic regression.
    wrong: The usual coefficient tests are exact in small samples for logistic regression, but only approximate for the normal linear model.
    why: Normal errors give each t statistic an exact t distribution. The usual z tests of a GLM rest on large-sample theory.
    reading: Frees 13.3.1
