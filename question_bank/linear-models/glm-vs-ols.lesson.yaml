values:
  score: interleave(seq(1, 10), seq(1, 10))
  claims: "[0, 0, 0, 1, 0, 0, 1, 0, 2, 1, 1, 3, 2, 4, 3, 7, 9, 5, 8, 13]"
  line: ols(score, claims)
  fit: glm(score, claims, 'poisson', 'log')
  along: grid(1, 10, 40)
  bills: "[1, 4, 16]"
require:
  - line.fitted[1] < 0
mentions: [maximum likelihood, logistic regression, linear exponential family, total sum of squares]
pages:
  - title: Where the straight line fails
    body:
      - |
        An insurer scores its truck fleets from 1 to 10 for risk, and wants to predict each fleet's number
        of claims. The linear model that you know makes three promises: the mean is a straight line, the
        variance is the same everywhere, and the response is normal.

        Claim counts break all three. Fitted to twenty fleets, the line predicts {line.fitted[1]:1} claims
        at a score of 1. Counts among the safe fleets hardly vary, while those among the risky ones vary a
        great deal. And a count is a whole number, so it cannot be normal.

        Claim sizes, which are positive and skewed, and yes-or-no outcomes give the same trouble. We want to
        keep what is good about regression, and loosen those three promises.

  - title: A line and a curve
    body:
      - plot:
          - {x: score, y: claims}
          - {x: score, y: line.fitted, style: line, label: Line}
          - {x: along, y: "exp(fit.coefficients[1] + fit.coefficients[2]*along)", style: line, label: GLM}
        x_label: Risk score
        y_label: Claims
        caption: >-
          The line goes below zero on the left. The curve, a GLM, stays positive. Notice too that the counts
          spread out as their mean rises.

  - title: Keep the sum, and bend the mean
    teaches: [glm-link-acts-on-mean, glm-systematic-component, glm-fitted-range]
    defines:
      - term: linear predictor
        also: [systematic component]
        means: The sum η = β₀ + β₁x₁ + ... through which the predictors enter a GLM.
      - term: link function
        means: The known function g that turns a GLM's mean into its linear predictor, so that g(μ) = η.
      - term: log link
        also: [logarithmic link]
        means: The link g(μ) = ln μ, which keeps the mean positive and makes effects multiply.
      - term: identity link
        means: The link g(μ) = μ, under which the mean is the linear predictor itself.
    body:
      - |
        The predictors still enter through one weighted sum, η (eta). It is called the linear predictor, or
        systematic component, and x'β is shorthand for it. It can be any number. So we set it equal, not to
        the mean μ of the response, but to a function of that mean:
      - math: g(\mu) = \eta = \mathbf{x}'\boldsymbol{\beta} = \beta_0 + \beta_1 x_1 + \cdots + \beta_k x_k
      - |
        The function g is the link function. You choose it, and the data then give the coefficients.

        - The identity link, g(μ) = μ, is the old straight line. Each unit of a predictor adds the same
          amount to the mean.
        - The log link, g(μ) = ln μ, gives μ = exp(η). That is positive even when η is negative, and each
          unit of a predictor multiplies the mean by the same factor.

        The fleets' curve has the log link. Each point of score multiplies its mean by
        {exp(fit.coefficients[2]):2}.

  - title: Let the variance follow the mean
    teaches:
      - glm-variance-moves-with-mean
      - glm-distribution-is-of-response
      - glm-response-types
      - statements-on-a-glm-specification
    defines:
      - term: variance function
        means: The function v(μ) that says how a GLM's variance depends on its mean, Var(y) = φ v(μ).
      - term: scale parameter
        also: [dispersion parameter]
        means: The constant φ that multiplies the variance function in a GLM.
    body:
      - |
        Your second choice is a distribution for the response, at given values of the predictors. It comes
        from a group called the linear exponential family, the subject of the next lesson. Members can be
        discrete, continuous, or a mixture, such as a mass at zero with continuous amounts above it. Each
        ties the variance to the mean:
      - math: \operatorname{Var} y = \phi\, v(\mu)
      - Here v is the variance function, and the constant φ (phi) is the scale parameter, or dispersion parameter.
      - rows:
          - [Distribution, Values of y, v(μ), If the mean doubles]
          - [Normal, Any, "1", Same variance]
          - [Poisson, "0, 1, 2, ...", μ, Twice the variance]
          - [Gamma, Above 0, μ², Four times the variance]

  - title: The generalized linear model
    teaches:
      - glm-sums-of-squares-split
      - glm-tests-are-large-sample
      - glm-keeps-independence
      - glm-contains-linear-model
      - glm-special-cases
      - glm-link-is-chosen
      - glm-variance-function-drives-inference
      - glm-likelihood-and-least-squares
    defines:
      - term: generalized linear model
        also: [GLM, generalised linear model]
        means: >-
          A model in which the response is in the linear exponential family, and a link function of its mean is
          linear in the coefficients.
      - term: Poisson regression
        means: A GLM for a count with a Poisson distribution, usually with the log link.
    body:
      - |
        A distribution and a link together make a generalized linear model, or GLM. They are separate
        choices: the distribution does not fix the link. A Poisson response, usually with the log link,
        gives Poisson regression. A 0/1 response leads to logistic regression. A normal response with the
        identity link is the ordinary linear model, so that is a GLM too.

        Two assumptions stay. The observations are independent, and the predictors are treated as fixed
        numbers, with no distribution assumed for them. What goes is the constant variance. So does the split
        of the total sum of squares into a regression part and an error part, which always holds for least
        squares with an intercept, but need not hold for a curved fit.

        The coefficients are found by maximum likelihood: they are the values that make the observed data
        most probable. For the normal with the identity link, that is least squares.
        In large samples the estimates are close to normal, even if the response is not, and the usual tests
        of coefficients rest on that approximation.

        The estimates use the distribution only through its variance function. So it is the variance
        function, more than the exact distribution, that drives the main properties of your inferences.

  - check: statements-on-a-glm-specification

  - title: A link does not transform the data
    teaches: [log-link-against-logged-response, glm-log-link-allows-zeros, glm-normal-log-link-not-lognormal]
    body:
      - |
        A log link looks like running least squares on ln y, but it is a different model. The link takes the
        logarithm of the mean. The other takes the mean of the logarithms.

        Suppose that rating class is the only predictor, and that one class has claims of {bills}.
        A GLM then fits that
        class's average, {mean(bills)}. Least squares on ln y fits the average logarithm,
        {mean(ln(bills)):3}, whose exponential is only {exp(mean(ln(bills))):0}. As an estimate of the mean
        claim, that is too low.
      - trap: Counts of zero rule out a log link.
        tempts: ln 0 does not exist.
        truth: >-
          The link is applied to the mean, which is positive. Several of our fleets had no claims, and the GLM
          was fitted to them all.

  - example: log-link-against-logged-response
  - check: glm-keeps-independence
