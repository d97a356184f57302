opening:
  - title: Regression for the responses that insurers have
    body: |
      Insurance data are seldom normal. A policy lapses or it does not, a driver has 0, 1 or 2 claims, and a
      claim's cost is positive with a long right tail. A generalized linear model handles them all, by
      making two choices that the linear model made for you.

      - A distribution for the response, which decides how the variance follows the mean. You will meet the
        family that it comes from.
      - A link, which decides how the predictors act on the mean. You will see which functions can serve,
        and which one each distribution suggests.

      Then you will put fitted models to work: predicting a mean, solving for an input, turning coefficients
      into percentages, choosing a model for a given response, and allowing for unequal amounts of cover.
      How the models are fitted and tested comes in a later unit.
closing:
  - title: Five distributions side by side
    body:
      - rows:
          - [Distribution, Typical response, v(μ), Canonical link, Usual link]
          - [Normal, Symmetric amount, "1", μ, Identity]
          - [Bernoulli, Yes or no, μ(1 - μ), Logit, Logit]
          - [Poisson, Claim count, μ, ln μ, Log]
          - [Gamma, Claim size, μ², 1/μ, Log]
          - [Inverse Gaussian, Claim size, μ³, 1/μ², Log]
      - |
        The canonical links are given up to a constant factor. In every row the variance is φ v(μ), and φ is
        1 for the Bernoulli and the Poisson.

        Whatever the row, terms add on the scale of the link. To predict, add them up and undo the link. To
        solve for an input, apply the link first.
  - check: choose-link-sets-effects
