reading: Frees 13.2.2
subject: predictions from a GLM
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

  An interaction is one more term of η, so it acts on the link's scale. Put every number into the
  model's own units before you start.

  The usual traps are stopping at η, and applying the link where its inverse is needed.
symbols: {eta: η, mu: μ, phi: φ, variance: Var(y)}
templates:
  - id: glm-mean-from-link
    title: A predicted mean, by undoing the link
    cases:
      - name: log
        words: {law: a gamma, link: ln μ}
        formulas: {undo: exp(eta), slip: 1/eta}
      - name: reciprocal
        words: {law: a gamma, link: 1/μ}
        formulas: {undo: 1/eta, slip: exp(eta)}
      - name: inverse-square
        words: {law: an inverse Gaussian, link: 1/μ²}
        formulas: {undo: 1/sqrt(eta), slip: 1/eta^2}
      - name: square-root
        words: {law: a Poisson, link: √μ}
        formulas: {undo: eta^2, slip: sqrt(eta)}
    given:
      b0: decimal(0.15, 0.5, 2) | the intercept
      b1: decimal(0.02, 0.09, 3) | the coefficient of x₁
      b2: decimal(0.01, 0.05, 3) | the coefficient of x₂
      x1: decimal(2, 12, 0) | the value of x₁
      x2: decimal(2, 20, 0) | the value of x₂
    valid:
      - if: b0 + b1*x1 + b2*x2 > 0 or link == 'ln μ'
        say: With this link, the linear predictor must be positive.
      - if: abs(b0 + b1*x1 + b2*x2) < 30 or link != 'ln μ'
        say: The linear predictor must be between -30 and 30. Check the units of the coefficients.
    require:
      - abs(eta - 1) > 0.15
    question: >-
      The response in a GLM has {law} distribution, and the link is g(μ) = {link}. The fitted
      intercept is {b0}, and the coefficients of x₁ and x₂ are {b1} and {b2}. Calculate the
      predicted mean when x₁ = {x1} and x₂ = {x2}.
    hint: The coefficients give g(μ), and not μ. Find the linear predictor, and then undo the link.
    steps:
      - name: eta
        say: The coefficients act on the scale of the link, so start with the linear predictor.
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
    title: The input that gives a target mean
    difficulty: 2
    cases:
      - name: poisson
        words: {model: A Poisson GLM for a claim count, link: log, quantity: mean}
        formulas: {apply: ln(mu), other: ln(mu/(1 - mu)), base_ten: log10(mu)}
      - name: bernoulli
        words: {model: A Bernoulli GLM for whether a claim occurs, link: logit, quantity: probability of a claim}
        formulas: {apply: ln(mu/(1 - mu)), other: ln(mu), base_ten: log10(mu/(1 - mu))}
    given:
      b0: decimal(-3.6, -2.6, 2) | the intercept
      b1: decimal(0.03, 0.09, 3) | the coefficient of distance
      b2: decimal(0.2, 0.6, 2) | the urban coefficient
      mu: decimal(0.18, 0.42, 2) | the target {quantity} | above 0
    valid:
      - if: mu > 0 and (mu < 1 or link == 'log')
        say: The target must be positive, and a probability must be below 1.
      - if: b1 != 0
        say: With a coefficient of zero, x has no effect on the mean.
      - if: x >= 0
        say: No distance gives an urban driver that prediction, since it would have to be negative.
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
    hint: >-
      The canonical link is the log for a Poisson and the logit for a Bernoulli. Put the target on that scale,
      where the model is linear.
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
    meaning: >-
      {if((eta - b0)/b1 >= 0, 'A rural driver reaches the same prediction at', 'No rural driver has that prediction, since it would take')}
      {(eta - b0)/b1:1} thousand miles.

  - id: glm-variance-from-factor-table
    title: A variance from a table of estimates
    difficulty: 2
    given:
      b0: decimal(0.4, 1.2, 3) | the intercept
      zones: >-
        concat(0, decimal(0.1, 0.35, 3), decimal(-0.4, -0.1, 3)) | the effects of zones 1 to 3, of which the
        first is 0
      b1: decimal(0.02, 0.06, 3) | the coefficient of vehicle age
      phi: decimal(0.3, 0.8, 2) | the dispersion parameter φ | above 0
      zone: integer(2, 3) | the claim's zone | whole, 1 to 3
      age: decimal(3, 12, 0) | the vehicle's age | at least 0
    let:
      effect: zones[zone]
    symbols: {effect: Zone effect, age: Age}
    valid:
      - if: len(zones) == 3 and zones[1] == 0 and 1 <= zone <= 3
        say: Give three zone effects, the first of them 0, and a zone from 1 to 3.
      - if: abs(eta) < 15
        say: The linear predictor must be between -15 and 15. Check the units of the coefficients.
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
    hint: A GLM's variance is φ times a function of the mean, so predict the mean first.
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
        notation: \mu = \exp(\eta)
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
    answer: {value: variance, decimals: 2, range: [0, null], choices: rounded}
    meaning: The claim has mean {mu:2} and standard deviation {sqrt(variance):2}, in thousands.

  - id: glm-mean-from-two-predictions
    title: A third mean from two predictions
    difficulty: 2
    cases:
      - name: log
        words: {link: ln μ}
        formulas: {at_first: ln(mu1), at_second: ln(mu2), undo: exp(eta)}
      - name: reciprocal
        words: {link: 1/μ}
        formulas: {at_first: 1/mu1, at_second: 1/mu2, undo: 1/eta}
    given:
      x1: decimal(1, 4, 0) | the first value of x
      x2: x1 + integer(2, 4) | the second value of x
      x3: x2 + integer(2, 5) | the value of x to predict at
      mu1: decimal(6, 12, 1) | the mean at the first value | above 0
      mu2: round(mu1*uniform(0.68, 0.85), 1) | the mean at the second value | above 0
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
            say: You took the change over {x2 - x1} {x2 - x1|unit|units} of x as the slope. Divide it by the change in x.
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
    meaning: The model is a straight line in {link}, and {if(mu1 == mu2, 'its slope of 0 gives the same mean at every x', 'a curve in μ')}.

  - id: glm-interaction-input-in-other-units
    title: Solve a GLM with an interaction for an input, in other units
    difficulty: 2
    cases:
      - name: log
        words: {link: log}
        formulas: {apply: ln(mu), undo: exp(true_eta), in_dollars: ln(target)}
      - name: square-root
        words: {link: square root}
        formulas: {apply: sqrt(mu), undo: true_eta^2, in_dollars: sqrt(target)}
    hidden:
      drawn: "[uniform(0.5, 1.2), uniform(0.08, 0.2), uniform(0.05, 0.15), uniform(0.02, 0.05)]"
      size: decimal(1.5, 4.5, 1)
      old: uniform(1.5, 6)
      true_eta: drawn[1] + drawn[2]*old + drawn[3]*size + drawn[4]*old*size
    given:
      b0: round(drawn[1], 3) | the intercept
      b1: round(drawn[2], 3) | the coefficient of age, in decades
      b2: round(drawn[3], 3) | the coefficient of floor area, in thousands of square feet
      b3: round(drawn[4], 3) | the coefficient of the interaction
      phi: decimal(0.3, 0.9, 2) | the dispersion parameter φ | above 0
      area: round(1000*size, 0) | the floor area, in square feet | above 0
      target: round(1000*undo, -1) | the predicted claim, in dollars | above 0
    valid:
      - if: b1 + b3*area/1000 != 0
        say: At this floor area, age has no effect on the mean.
      - if: years >= 0
        say: No age gives that prediction at this floor area.
    symbols: {target: Claim, area: Area, slope: Slope, years: Years}
    question:
      - A gamma GLM with the {link} link models the size of a fire claim, in thousands of dollars.
      - rows:
          - [Term, Estimate]
          - [Intercept, "{b0}"]
          - ["x₁: age of the building, in decades", "{b1}"]
          - ["x₂: floor area, in thousands of square feet", "{b2}"]
          - [x₁x₂, "{b3}"]
          - [Dispersion parameter, "{phi}"]
      - A building of {area} square feet has a predicted claim of {target} dollars. Calculate its age in years.
    hint: >-
      Put the claim and the area into the model's units, and apply the link. With x₂ known, the equation is
      linear in x₁.
    steps:
      - name: mu
        say: The model's response is in thousands of dollars. Its dispersion plays no part in the mean.
        formula: target/1000
      - name: eta
        say: Apply the {link} link, since that is the scale on which the terms add.
        formula: apply
        mistakes:
          - formula: mu
            say: You set the linear predictor equal to the mean. Apply the link first.
          - formula: in_dollars
            say: You left the claim in dollars. The model's response is in thousands.
      - name: x2
        say: Put the floor area into the model's units too.
        formula: area/1000
      - name: slope
        say: Two terms contain x₁, its own and the interaction. Collect them.
        formula: b1 + b3*x2
        mistakes:
          - formula: b1
            say: You left out the interaction, which also contains x₁.
          - formula: b1 + b3
            say: The interaction's coefficient is multiplied by x₂.
      - name: x1
        say: Take off the terms that do not contain x₁, and divide.
        formula: (eta - b0 - b2*x2)/slope
        mistakes:
          - formula: (eta - b0)/slope
            say: You left out the floor area's own term.
      - name: years
        say: That is in decades, and the question asks for years.
        formula: 10*x1
        mistakes:
          - formula: x1
            say: That is the age in decades. Multiply by 10.
    answer: {value: years, decimals: 1, range: [0, "max(200, years)"], choices: rounded}
    meaning: For a building of this size, each decade changes the {link} of the mean by {slope:3}.

  - id: glm-fourth-mean-with-interaction
    title: A fourth mean, with an interaction on the link's scale
    difficulty: 2
    cases:
      - name: log
        words: {link: ln μ}
        formulas: {base_of: ln(base), young_of: ln(young), urban_of: ln(urban), undo: exp(eta), size: "decimal(0.1, 0.3, 2)"}
      - name: reciprocal
        words: {link: 1/μ}
        formulas: {base_of: 1/base, young_of: 1/young, urban_of: 1/urban, undo: 1/eta, size: "decimal(0.02, 0.045, 3)"}
      - name: square-root
        words: {link: √μ}
        formulas: {base_of: sqrt(base), young_of: sqrt(young), urban_of: sqrt(urban), undo: eta^2, size: "decimal(0.15, 0.4, 2)"}
    given:
      base: decimal(2, 3.5, 1) | the mean for an older, rural driver | above 0
      young: round(base*uniform(1.35, 1.6), 1) | the mean for a young, rural driver | above 0
      urban: round(base*uniform(1.15, 1.3), 1) | the mean for an older, urban driver | above 0
      b3: size*choice([-1, 1]) | the coefficient of the interaction
    valid:
      - if: link == 'ln μ' or young_of + urban_of - base_of + b3 > 0
        say: With this link, the fourth linear predictor must be positive.
    symbols: {base: μ₀, young: μ₁, urban: μ₂}
    question:
      - >-
        A gamma GLM for claim size has the link g(μ) = {link}. Its terms are an intercept, an indicator for
        young drivers, an indicator for urban drivers, and their product. The product's coefficient is {b3}.
        Three of its predicted means, in thousands, follow.
      - rows:
          - [Driver, Rural, Urban]
          - [Older, "{base}", "{urban}"]
          - [Young, "{young}", "?"]
      - Calculate the predicted mean for a young, urban driver.
    hint: Move the three means to the scale of the link, where the effects and the interaction add.
    steps:
      - name: b0
        say: Both indicators are 0 for an older, rural driver, so the link of that mean is the intercept.
        formula: base_of
      - name: b1
        say: >-
          The product is still 0 for a young, rural driver, so the change on the link's scale is the coefficient
          for youth.
        formula: young_of - b0
      - name: b2
        say: The older, urban driver gives the urban coefficient in the same way.
        formula: urban_of - b0
      - name: eta
        say: A young, urban driver has all four terms.
        formula: b0 + b1 + b2 + b3
        mistakes:
          - formula: b0 + b1 + b2
            say: You left out the interaction.
          - formula: b0 + b3
            say: The interaction comes on top of the two main effects. It does not replace them.
      - name: mu
        say: Undo the link.
        formula: undo
        mistakes:
          - formula: young + urban - base + b3
            say: You added the effects to the means. They add on the scale of {link}.
          - formula: eta
            say: That is the linear predictor. Undo the link to get the mean.
    answer: {value: mu, decimals: 2, range: [0, null]}
    meaning: An interaction's coefficient measures a departure from adding on the link's scale, and not in dollars.

  - id: predict-under-inferred-canonical-link
    title: Infer the distribution, and predict under its canonical link
    difficulty: 3
    hidden:
      true_power: integer(2, 3)
    given:
      x1: decimal(1, 3, 0) | the first value of x
      x2: round(x1 + integer(2, 4), 0) | the second value of x
      x3: round(x2 + integer(3, 6), 0) | the value of x to predict at
      mu1: decimal(5, 9, 1) | the mean at the first value | above 0
      mu2: round(mu1*uniform(0.5, 0.7), 1) | the mean at the second value | above 0
      sd1: round(mu1*uniform(0.5, 0.9), 2) | the standard deviation at the first value | above 0
      sd2: round(sd1*(mu2/mu1)^(true_power/2), 2) | the standard deviation at the second value | above 0
    valid:
      - if: x1 != x2 and mu1 != mu2
        say: The two rows must differ in x and in the mean.
      - if: abs(abs(2*ln(sd2/sd1)/ln(mu2/mu1) - 2.5) - 0.5) < 0.2
        say: The variance must be close to proportional to the square or the cube of the mean.
      - if: eta > 0
        say: At that x, the canonical link gives no positive mean.
    symbols: {mu1: μ₁, mu2: μ₂, sd1: σ₁, sd2: σ₂, eta1: η₁, eta2: η₂, power: Power}
    question:
      - "You are given the following about a GLM for claim size:"
      - items:
          - The response is either gamma or inverse Gaussian, with no weights.
          - The link is the canonical one, and the linear predictor is β₀ + β₁x.
      - rows:
          - [x, Fitted mean, Fitted standard deviation]
          - ["{x1}", "{mu1}", "{sd1}"]
          - ["{x2}", "{mu2}", "{sd2}"]
      - Calculate the fitted mean at x = {x3}.
    hint: The power of the mean to which the variance is proportional names the distribution, and so the link.
    steps:
      - name: power
        say: The variance is φ times a power of the mean. Comparing the two rows cancels φ.
        formula: ln(sd2^2/sd1^2)/ln(mu2/mu1)
      - name: m
        say: >-
          A power of 2 is the gamma, whose canonical link is 1/μ. A power of 3 is the inverse Gaussian, with
          1/μ². Call the power of μ in the link's denominator m.
        formula: whole(power) - 1
        mistakes:
          - formula: 4 - whole(power)
            say: You used the other distribution's link. The gamma's is 1/μ, and the inverse Gaussian's is 1/μ².
          - formula: whole(power)
            say: You gave the link the power of the variance function. The link's power is one lower.
      - name: eta1
        say: Apply the link to the first mean. A constant factor in the link would cancel in the end.
        formula: 1/mu1^m
      - name: eta2
        say: Apply it to the second.
        formula: 1/mu2^m
      - name: eta
        say: On this scale the model is a straight line in x, so continue it.
        formula: eta2 + (eta2 - eta1)*(x3 - x2)/(x2 - x1)
      - name: mu
        say: Undo the link.
        formula: (1/eta)^(1/m)
        mistakes:
          - formula: mu2*(mu2/mu1)^((x3 - x2)/(x2 - x1))
            say: You used the log link. It is common for claim sizes, but is canonical for neither distribution.
    answer: {value: mu, decimals: 2, range: [0, null]}
    meaning: >-
      The response is {if(m == 1, 'gamma', 'inverse Gaussian')}. The distribution mattered only because it named
      the link.
facts:
  - id: glm-predict-uses-inverse-link
    core: true
    right: A GLM's predicted mean is found by applying the inverse of the link to the linear predictor.
    wrong: A GLM's predicted mean is found by applying the link itself to the linear predictor.
    why: The link takes the mean to the linear predictor, g(μ) = η, so prediction runs it backwards.
    group: glm-link-or-transform
  - id: glm-predict-ignores-distribution
    core: false
    right: Two GLMs with no offset and the same coefficients, predictors and link always predict the same mean.
    wrong: Two GLMs with no offset and the same coefficients, predictors and distribution always predict the same mean.
    why: The distribution affects how the coefficients are estimated. Once they are known, only the link is needed for the mean.
  - id: glm-reciprocal-link-direction
    core: false
    right: With the link g(μ) = 1/μ and positive means, a predictor with a positive coefficient lowers the mean as it rises.
    wrong: With the link g(μ) = 1/μ and positive means, a predictor with a positive coefficient raises the mean as it rises.
    why: The link is decreasing, so a larger linear predictor gives a smaller mean.
  - id: glm-negative-eta-log-link
    core: false
    right: With a log link and no offset, a negative linear predictor gives a predicted mean that is less than 1.
    wrong: With a log link and no offset, a negative linear predictor gives a predicted mean that is less than 0.
    why: The exponential of a negative number lies between 0 and 1. That is usual for claim frequencies.
    group: log-link-positive-mean
  - id: glm-mean-at-average-inputs
    core: false
    right: >-
      In a GLM with μ = b₀ + b₁x, the predicted mean at the average x must equal the average of the
      predicted means.
    wrong: >-
      In a GLM with ln μ = b₀ + b₁x, the predicted mean at the average x must equal the average of
      the predicted means.
    why: Averages pass through a linear function only. The exponential is convex, so the average of differing predictions is the larger.
  - id: glm-log-link-no-correction
    core: true
    right: In a gamma GLM with a log link, exp(x'β) is the mean of the response.
    wrong: In a gamma GLM with a log link, exp(x'β) is the median of the response.
    why: A GLM models the mean directly. It is a normal linear model for ln y whose exponentiated prediction is a median.
  - id: glm-mean-function-is-inverse-link
    core: true
    right: In a GLM, the mean function is the inverse of the link function.
    wrong: In a GLM, the mean function is the derivative of the link function.
    why: The link gives η from μ, and the mean function gives μ from η.
    group: glm-link-or-transform
  - id: glm-identity-link-prediction
    core: true
    right: Under the identity link, the predicted mean equals the linear predictor.
    wrong: Under any canonical link, the predicted mean equals the linear predictor.
    why: Only the identity leaves nothing to undo, and it is canonical only for the normal.
    group: canonical-definition
  - id: glm-linear-on-link-scale
    core: true
    right: In a GLM, the link of the mean must be linear in the coefficients.
    wrong: In a GLM, the mean of the response must be linear in the coefficients.
    why: The model is g(μ) = x'β. With a log link, for example, the mean is exp(x'β), which is not linear.
  - id: glm-logit-mean-function
    core: true
    right: Under the logit link, the mean is exp(η)/(1 + exp(η)).
    wrong: Under the logit link, the mean is exp(η)/(1 - exp(η)).
    why: Solving ln[μ/(1 - μ)] = η gives a mean between 0 and 1 for every η.
  - id: glm-interaction-is-on-link-scale
    core: false
    right: In a GLM with no interaction terms, the predictors' effects add on the scale of the link.
    wrong: In a GLM with no interaction terms, the predictors' effects add on the scale of the mean.
    why: The terms add up to g(μ). Under a log link, for example, their effects on the mean multiply.
    group: log-link-multiplies
