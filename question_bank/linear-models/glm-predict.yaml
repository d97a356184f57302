reading: Frees 13.2.2
lesson: |
  Predicting from a GLM takes two steps. First add up the linear predictor η = b₀ + b₁x₁ + ...,
  in which a factor's base level adds nothing. Then undo the link to get the mean μ.

      Link               η               μ
      Identity           μ               η
      Log                ln μ            exp(η)
      Logit              ln[μ/(1 - μ)]   1/(1 + exp(-η))
      Reciprocal         1/μ             1/η
      Inverse square     1/μ²            1/√η

  To find the input that gives a target mean, go the other way: apply the link to the target, and
  solve the linear equation. The distribution matters only if you are asked for a variance or a
  probability, or are told only that the link is canonical.

  The usual traps are stopping at η, and applying the link where its inverse is needed.
symbols: {eta: η, mu: μ, phi: φ, variance: Var(y)}
templates:
  - id: glm-mean-from-link
    cases:
      - words: {law: a gamma, link: ln μ}
        formulas: {undo: exp(eta), slip: 1/eta}
      - words: {law: a gamma, link: 1/μ}
        formulas: {undo: 1/eta, slip: exp(eta)}
      - words: {law: an inverse Gaussian, link: 1/μ²}
        formulas: {undo: 1/sqrt(eta), slip: 1/eta^2}
      - words: {law: a Poisson, link: √μ}
        formulas: {undo: eta^2, slip: sqrt(eta)}
    given:
      b0: decimal(0.15, 0.5, 2)
      b1: decimal(0.02, 0.09, 3)
      b2: decimal(0.01, 0.05, 3)
      x1: decimal(2, 12, 0)
      x2: decimal(2, 20, 0)
    valid:
      - if: b0 + b1*x1 + b2*x2 > 0 or link == 'ln μ'
        say: With this link, the linear predictor must be positive.
    require:
      - abs(eta - 1) > 0.15
    question: >-
      The response in a GLM has {law} distribution, and the link is g(μ) = {link}. The fitted
      intercept is {b0}, and the coefficients of x₁ and x₂ are {b1} and {b2}. Calculate the
      predicted mean when x₁ = {x1} and x₂ = {x2}.
    steps:
      - name: eta
        say: Add up the linear predictor.
        formula: b0 + b1*x1 + b2*x2
        mistakes:
          - formula: b1*x1 + b2*x2
            say: You left out the intercept.
      - name: mu
        say: Solve {link} = η for the mean.
        formula: undo
        mistakes:
          - formula: eta
            say: That is the linear predictor. Undo the link to get the mean.
          - formula: slip
            say: That is not the inverse of this link. Solve {link} = η for μ.
    answer: {value: mu, decimals: 3, range: [0, null]}
    meaning: The distribution played no part. The link alone turns η into a mean.

  - id: glm-input-for-target-mean
    difficulty: 2
    cases:
      - words: {model: A Poisson GLM for a claim count, link: log, quantity: mean}
        formulas: {apply: ln(mu), other: ln(mu/(1 - mu)), base_ten: log10(mu)}
      - words: {model: A Bernoulli GLM for whether a claim occurs, link: logit, quantity: probability of a claim}
        formulas: {apply: ln(mu/(1 - mu)), other: ln(mu), base_ten: log10(mu/(1 - mu))}
    given:
      b0: decimal(-3.6, -2.6, 2)
      b1: decimal(0.03, 0.09, 3)
      b2: decimal(0.2, 0.6, 2)
      mu: decimal(0.18, 0.42, 2)
    valid:
      - if: mu > 0 and (mu < 1 or link == 'log')
        say: The target must be positive, and a probability must be below 1.
      - if: b1 != 0
        say: With a coefficient of zero, x has no effect on the mean.
    require:
      - x < 40
    question:
      - "{model} uses the canonical link, and has these estimates."
      - rows:
          - [Term, Estimate]
          - [Intercept, "{b0}"]
          - [Distance driven (thousands of miles), "{b1}"]
          - ["Urban (1 if urban, 0 if rural)", "{b2}"]
      - Calculate the distance, in thousands of miles, at which an urban driver's predicted {quantity} is {mu}.
    steps:
      - name: eta
        say: The canonical link is the {link}. Apply it to the target.
        formula: apply
        mistakes:
          - formula: mu
            say: You set the linear predictor equal to the target. Apply the link first.
          - formula: other
            say: The canonical link is the log for a Poisson and the logit for a Bernoulli. You used the other one.
          - formula: base_ten
            say: You took the logarithm to base 10. Use ln.
      - name: x
        say: Take off the intercept and the urban effect, and divide by the slope.
        formula: (eta - b0 - b2)/b1
        mistakes:
          - formula: (eta - b0)/b1
            say: That is for a rural driver. Subtract the urban coefficient too.
    answer: {value: x, decimals: 2, range: [0, null]}
    meaning: A rural driver reaches the same prediction at {(eta - b0)/b1:1} thousand miles.

  - id: glm-variance-from-factor-table
    difficulty: 2
    given:
      b0: decimal(0.4, 1.2, 3)
      zones: concat(0, decimal(0.1, 0.35, 3), decimal(-0.4, -0.1, 3))
      b1: decimal(0.02, 0.06, 3)
      phi: decimal(0.3, 0.8, 2)
      zone: integer(2, 3)
      age: integer(3, 12)
    let:
      effect: zones[zone]
    symbols: {effect: Zone effect, age: Age}
    valid:
      - if: len(zones) == 3 and zones[1] == 0 and 1 <= zone <= 3
        say: Give three zone effects, the first of them 0, and a zone from 1 to 3.
      - if: phi > 0 and age >= 0
        say: The dispersion must be positive, and the age cannot be negative.
    question:
      - >-
        Claim size, in thousands, follows a gamma GLM with a log link. The dispersion parameter φ is
        {phi}, and zone 1 is the base level.
      - rows:
          - [Term, Estimate]
          - [Intercept, "{b0}"]
          - [Zone 2, "{zones[2]:3}"]
          - [Zone 3, "{zones[3]:3}"]
          - [Vehicle age, "{b1}"]
      - Calculate the estimated variance of the size of a claim in zone {zone} on a vehicle aged {age}.
    steps:
      - name: eta
        say: Add the intercept, the effect of this zone alone, and the age term.
        formula: b0 + effect + b1*age
        mistakes:
          - formula: b0 + b1*age
            say: You left out the zone's effect. Only zone 1 has none.
      - name: mu
        say: Undo the log link.
        sheet: Mean of a GLM with a log link, from the linear predictor η
        formula: exp(eta)
        mistakes:
          - formula: eta
            say: You used the linear predictor as the mean. Exponentiate it first.
      - name: variance
        say: The gamma's variance function is the square of the mean.
        formula: phi*mu^2
        mistakes:
          - formula: phi*mu
            say: You used the Poisson's variance function, μ. The gamma's is μ².
          - formula: mu^2
            say: You left out the dispersion parameter.
          - formula: mu^2/phi
            say: You divided by φ, as if it were the shape. The variance is φμ².
    answer: {value: variance, decimals: 2, range: [0, null]}
    meaning: The claim has mean {mu:2} and standard deviation {sqrt(variance):2}, in thousands.

  - id: glm-mean-from-two-predictions
    difficulty: 2
    cases:
      - words: {link: ln μ}
        formulas: {at_first: ln(mu1), at_second: ln(mu2), undo: exp(eta)}
      - words: {link: 1/μ}
        formulas: {at_first: 1/mu1, at_second: 1/mu2, undo: 1/eta}
    given:
      x1: integer(1, 4)
      x2: x1 + integer(2, 4)
      x3: x2 + integer(2, 5)
      mu1: decimal(6, 12, 1)
      mu2: round(mu1*uniform(0.68, 0.85), 1)
    symbols: {mu1: μ₁, mu2: μ₂, b1: b₁}
    valid:
      - if: mu1 > 0 and mu2 > 0 and x1 != x2
        say: Give two positive means, at different values of x.
      - if: mu > 0
        say: At that x, this link gives no positive mean.
    question: >-
      A gamma GLM has an intercept, one predictor x and the link g(μ) = {link}. It predicts a mean of
      {mu1} at x = {x1}, and {mu2} at x = {x2}. Calculate its predicted mean at x = {x3}.
    hint: The model is a straight line on the scale of the link.
    steps:
      - name: b1
        say: Find the slope on the scale of the link.
        formula: (at_second - at_first)/(x2 - x1)
        mistakes:
          - formula: at_second - at_first
            say: That is the change over {x2 - x1} {x2 - x1|unit|units} of x. Divide to get the slope.
      - name: eta
        say: Continue the line from the second point.
        formula: at_second + b1*(x3 - x2)
        mistakes:
          - formula: at_second + b1*x3
            say: You added the slope times x to the second point. Add it only for the distance from that point.
      - name: mu
        say: Undo the link.
        formula: undo
        mistakes:
          - formula: mu2 + (mu2 - mu1)/(x2 - x1)*(x3 - x2)
            say: You extended the means in a straight line. It is {link} that is linear in x.
          - formula: eta
            say: That is the linear predictor. Undo the link to get the mean.
    answer: {value: mu, decimals: 3, range: [0, null]}
    meaning: The model is a straight line in {link}, and a curve in μ.
facts:
  - id: glm-predict-uses-inverse-link
    right: A GLM's predicted mean is found by applying the inverse of the link to the linear predictor.
    wrong: A GLM's predicted mean is found by applying the link itself to the linear predictor.
    why: The link takes the mean to the linear predictor, g(μ) = η, so prediction runs it backwards.
    group: glm-link-or-transform
  - id: glm-predict-ignores-distribution
    right: Two GLMs with no offset and the same coefficients, predictors and link always predict the same mean.
    wrong: Two GLMs with no offset and the same coefficients, predictors and distribution always predict the same mean.
    why: The distribution affects how the coefficients are estimated. Once they are known, only the link is needed for the mean.
  - id: glm-reciprocal-link-direction
    right: With the link g(μ) = 1/μ and positive means, a predictor with a positive coefficient lowers the mean as it rises.
    wrong: With the link g(μ) = 1/μ and positive means, a predictor with a positive coefficient raises the mean as it rises.
    why: The link is decreasing, so a larger linear predictor gives a smaller mean.
  - id: glm-negative-eta-log-link
    right: With a log link and no offset, a negative linear predictor gives a predicted mean that is less than 1.
    wrong: With a log link and no offset, a negative linear predictor gives a predicted mean that is less than 0.
    why: The exponential of a negative number lies between 0 and 1. That is usual for claim frequencies.
    group: log-link-positive-mean
  - id: glm-mean-at-average-inputs
    right: >-
      In a GLM with μ = b₀ + b₁x, the predicted mean at the average x must equal the average of the
      predicted means.
    wrong: >-
      In a GLM with ln μ = b₀ + b₁x, the predicted mean at the average x must equal the average of
      the predicted means.
    why: Averages pass through a linear function only. The exponential is convex, so the average of differing predictions is the larger.
  - id: glm-log-link-no-correction
    right: In a gamma GLM with a log link, exp(x'β) is the mean of the response.
    wrong: In a gamma GLM with a log link, exp(x'β) is the median of the response.
    why: A GLM models the mean directly. It is a normal linear model for ln y whose exponentiated prediction is a median.
