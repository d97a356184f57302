values:
  b0: "0.8"
  b1: "0.12"
  b2: "0.3"
  age: grid(0, 10, 30)
  eta: b0 + b1*5 + b2
pages:
  - title: From coefficients to a price
    teaches: [glm-linear-on-link-scale, glm-mean-from-link]
    body:
      - |
        A colleague hands you a gamma GLM with a log link for the size of a claim, in thousands. You need
        the expected claim for an urban building that is 5 years old.
      - rows:
          - [Term, Estimate]
          - [Intercept, "{b0}"]
          - [Age, "{b1}"]
          - [Urban (rural is the base), "{b2}"]
      - |
        Begin as you would with a linear model, and add up the terms. A base level adds nothing.
      - math: \eta = \val{b0} + \val{b1} \times 5 + \val{b2} = \val{eta}
      - |
        That is not the claim. A GLM is linear in its coefficients only on the scale of the link, so {eta}
        is ln μ. The second step is to undo the link: μ = exp({eta}) = {exp(eta):3} thousand.

  - title: Undoing the link
    teaches:
      - glm-predict-uses-inverse-link
      - glm-mean-function-is-inverse-link
      - glm-identity-link-prediction
      - glm-logit-mean-function
      - glm-log-link-no-correction
      - glm-predict-ignores-distribution
      - glm-reciprocal-link-direction
      - glm-negative-eta-log-link
    defines:
      - term: mean function
        also: [inverse link, inverse link function]
        everyday: true
        means: In a GLM, the inverse of the link function, which turns the linear predictor into the mean.
    body:
      - The inverse of the link is called the mean function. To find it, solve g(μ) = η for μ.
      - rows:
          - [Link, g(μ), Mean]
          - [Identity, μ, η]
          - [Log, ln μ, exp(η)]
          - [Logit, "ln[μ/(1 - μ)]", exp(η)/(1 + exp(η))]
          - [Square root, √μ, η²]
          - [Reciprocal, 1/μ, 1/η]
          - [Inverse square, 1/μ², 1/√η]
      - |
        Only under the identity link is the linear predictor itself the prediction. The last two links are
        decreasing, so under them a positive coefficient lowers the mean.

        The result is the mean of the response, and not its median, and it needs no correction. Notice that
        the word "gamma" played no part. Once the coefficients are known, the link alone gives the mean.

  - turn: glm-mean-from-link

  - title: When the distribution matters
    teaches:
      - glm-variance-from-factor-table
      - glm-mean-from-two-predictions
      - predict-under-inferred-canonical-link
    body:
      - |
        You need the distribution for a variance, which is φ times the variance function at the predicted
        mean. With φ = 0.5, our building's claim has variance 0.5 × {exp(eta):3}² = {0.5*exp(eta)^2:1}.

        You also need it when a question says only "the canonical link". It may even leave you to work out
        the distribution from two variances. If the variance is φ times μ to the power m, then φ cancels
        from their ratio:
      - math: m = \frac{\ln(\sigma_2^2/\sigma_1^2)}{\ln(\mu_2/\mu_1)}
      - |
        A power of 2 is the gamma, with the link 1/μ, and 3 is the inverse Gaussian, with 1/μ².

        You may be given two predictions in place of the coefficients. Apply the link to both, continue the
        straight line on that scale, and undo the link. Under 1/μ, means of 10 and 5 at x = 0 and x = 1
        become {1/10} and {1/5}. At x = 2 the line reaches {2/5 - 1/10}, so the mean is {1/(2/5 - 1/10):2}.

  - title: Interactions live on the link's scale
    teaches: [glm-interaction-is-on-link-scale, glm-fourth-mean-with-interaction]
    body:
      - |
        An interaction is one more term in the linear predictor. With age x₁ and an urban indicator x₂,
      - math: g(\mu) = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_1 x_2
      - |
        Everything that you know about interactions holds, but for g(μ) and not for μ. The slope of age is
        β₁ in the country and β₁ + β₃ in town. With no interaction, the two lines are parallel on the link's
        scale. They need not be parallel in dollars, as the next page shows.

        If both predictors are indicators, there are four classes. The link of the base class's mean is β₀.
        The classes with one indicator switched on give β₁ and β₂. The class with both has all four terms.

  - title: No interaction, yet the gap grows
    teaches: [glm-mean-at-average-inputs]
    body:
      - plot:
          - {x: age, y: exp(b0 + b1*age + b2), style: line, label: Urban}
          - {x: age, y: exp(b0 + b1*age), style: line, label: Rural}
        x_label: Age of building
        y_label: Mean claim
        caption: >-
          Our first model has no interaction. The gap in ln μ is always {b2}, but the gap in the mean grows from
          {exp(b0 + b2) - exp(b0):2} to {exp(b0 + 10*b1 + b2) - exp(b0 + 10*b1):2} thousand.
      - |
        Each curve bends upward, so the average of the predictions for several ages is more than the prediction
        at their average age. Under the identity link, the two would be equal.

  - title: Solving for an input
    teaches: [glm-input-for-target-mean, glm-interaction-input-in-other-units]
    body:
      - |
        At what age does the predicted claim reach some target? Now you go the other way. Apply the link to
        the target, and what remains is a linear equation. With an interaction, the unknown x₁ appears in
        two terms, so collect them before you divide:
      - math: x_1 = \frac{g(\mu) - \beta_0 - \beta_2 x_2}{\beta_1 + \beta_3 x_2}
      - |
        With no interaction, β₃ is 0. Our urban building reaches 8 thousand at the age of (ln 8 - {b0} -
        {b2})/{b1} = {(ln(8) - b0 - b2)/b1:1} years.
      - trap: Put the question's numbers straight into the formula.
        tempts: they look ready to use.
        truth: >-
          Check the units first. This model is in thousands, so a claim of 8,000 dollars enters as ln 8. Convert
          each input to the model's units, and convert the answer back at the end.

  - example: glm-interaction-input-in-other-units
  - check: glm-predict-uses-inverse-link
