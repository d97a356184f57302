reading: Frees 11.2.1, 13.2.2
lesson: |
  Work out the linear predictor η first. Then turn it into the probability π that y = 1.

      Link                    η                π
      Logit                   ln[π/(1 - π)]    1/(1 + exp(-η))
      Probit                  Φ⁻¹(π)           Φ(η)
      Complementary log-log   ln[-ln(1 - π)]   1 - exp(-exp(η))

  The logit's probability can also be written exp(η)/(1 + exp(η)). For the probit, round η to two
  decimals and read the normal table, using Φ(-z) = 1 - Φ(z) when η is negative.

  As a check, all three rise with η. At η = 0 the logit and probit give 0.5, and the complementary
  log-log, which is not symmetric, gives 0.632.

  The usual traps are a lost minus sign, which gives 1 - π, and stopping at exp(η), the logit's odds.
symbols: {eta: η, p: π}
templates:
  - id: logit-probability
    given:
      b0: decimal(-3.2, -1.5, 2)
      b1: decimal(0.04, 0.14, 3)
      b2: decimal(0.3, 0.8, 2)*choice([-1, 1])
      x1: decimal(3, 12, 0)
    require:
      - eta < -0.3
    question: >-
      A logistic regression models the probability that {event}. The intercept is {b0}, the
      coefficient of x₁ is {b1}, and the coefficient of an indicator x₂ is {b2}. Calculate the
      probability when x₁ = {x1} and x₂ = 1.
    steps:
      - name: eta
        say: Add up the linear predictor.
        formula: b0 + b1*x1 + b2
        mistakes:
          - formula: b0 + b1*x1
            say: You left out the indicator's coefficient.
      - name: p
        say: Undo the logit.
        sheet: Probability under the logit link, from the linear predictor η
        formula: 1/(1 + exp(-eta))
        also:
          - exp(eta)/(1 + exp(eta))
        mistakes:
          - formula: 1/(1 + exp(eta))
            say: That is the probability that the event does not happen. Check the sign of η.
          - formula: exp(eta)
            say: That is the odds. Divide by 1 plus the odds.
    answer: {value: p, decimals: 4, range: [0, 1]}
    meaning: The odds of the event are {exp(eta):3} to 1.

  - id: probit-change-in-probability
    difficulty: 2
    given:
      b0: decimal(-1.9, -1.1, 2)
      b1: decimal(0.03, 0.09, 2)
      b2: decimal(0.35, 0.85, 2)
      x1: integer(3, 10)
    symbols: {eta0: η₀, eta1: η₁, p0: π₀, p1: π₁, change: Change}
    question: >-
      A probit model for the probability that {event} has the linear predictor
      {b0} {b1:+}x₁ {b2:+}x₂. With x₁ = {x1}, calculate the change in the probability when x₂ goes
      from 0 to 1.
    steps:
      - name: eta0
        say: Find the linear predictor at x₂ = 0.
        formula: b0 + b1*x1
      - name: eta1
        say: Then find it at x₂ = 1.
        formula: eta0 + b2
      - name: p0
        say: Read Φ(η₀) from the normal table. For a negative value, use Φ(-z) = 1 - Φ(z).
        formula: normal_table(eta0)
      - name: p1
        say: Read Φ(η₁) in the same way.
        formula: normal_table(eta1)
      - name: change
        say: Subtract.
        formula: p1 - p0
        mistakes:
          - formula: 1/(1 + exp(-eta1)) - 1/(1 + exp(-eta0))
            say: You used the logit's formula. A probit probability is Φ(η).
          - formula: p1
            say: That is the probability at x₂ = 1. Subtract the one at x₂ = 0.
          - formula: b2
            say: That is the change in the linear predictor, and not in the probability.
    answer: {value: change, decimals: 3, range: [-1, 1]}
    meaning: The change in the probability depends on x₁, though the change in the linear predictor does not.

  - id: cloglog-probability
    given:
      b0: decimal(-2, -1, 2)
      b1: decimal(0.08, 0.2, 2)
      x: integer(3, 10)
    require:
      - eta < -0.1
    question: >-
      A GLM for the probability that {event} uses the complementary log-log link. Its intercept is
      {b0}, and the coefficient of its one predictor x is {b1}. Calculate the probability when x = {x}.
    steps:
      - name: eta
        say: Add up the linear predictor.
        formula: b0 + b1*x
      - name: p
        say: Solve ln[-ln(1 - π)] = η for π.
        sheet: Probability under the complementary log-log link, from the linear predictor η
        formula: 1 - exp(-exp(eta))
        mistakes:
          - formula: exp(-exp(eta))
            say: That is 1 - π, the probability that the event does not happen.
          - formula: 1/(1 + exp(-eta))
            say: You used the logit link.
          - formula: exp(eta)
            say: That is -ln(1 - π). There is a second logarithm to undo.
          - formula: 1 - exp(-exp(-eta))
            say: You changed the sign of η. The inner exponential is exp(η).
    answer: {value: p, decimals: 4, range: [0, 1]}
    meaning: It is also the chance of at least one event, for a Poisson count with mean exp(η) = {exp(eta):3}.

  - id: logit-probability-from-two-points
    difficulty: 2
    given:
      x1: integer(1, 4)
      x2: x1 + integer(2, 4)
      x3: x2 + integer(2, 4)
      p1: decimal(0.06, 0.16, 2)
      p2: round(p1 + uniform(0.1, 0.2), 2)
    symbols: {p1: π₁, p2: π₂, eta1: η₁, eta2: η₂, b1: b₁}
    valid:
      - if: 0 < p1 < 1 and 0 < p2 < 1 and x1 != x2
        say: Give two probabilities strictly between 0 and 1, at different values of x.
    question: >-
      A logistic regression with an intercept and one predictor x gives a probability of {p1} at
      x = {x1}, and {p2} at x = {x2}. Calculate the probability at x = {x3}.
    hint: The log odds are a straight line in x.
    steps:
      - name: eta1
        say: Turn the first probability into log odds.
        sheet: The logit, or log odds, of a probability
        formula: ln(p1/(1 - p1))
      - name: eta2
        say: Do the same for the second.
        formula: ln(p2/(1 - p2))
      - name: b1
        say: Find the slope.
        formula: (eta2 - eta1)/(x2 - x1)
        mistakes:
          - formula: eta2 - eta1
            say: That is the change over {x2 - x1} {x2 - x1|unit|units} of x. Divide to get the slope.
      - name: eta
        say: Continue the line from the second point.
        formula: eta2 + b1*(x3 - x2)
      - name: p
        say: Undo the logit.
        formula: 1/(1 + exp(-eta))
        mistakes:
          - formula: p2 + (p2 - p1)/(x2 - x1)*(x3 - x2)
            say: You extended the probabilities in a straight line. It is the log odds that are linear.
          - formula: 1/(1 + exp(eta))
            say: That is the probability that the event does not happen. Check the sign of η.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: Each unit of x multiplies the odds by {exp(b1):3}.
facts:
  - id: binary-links-at-zero
    right: A linear predictor of zero gives a probability of 0.5 under both the logit and the probit link.
    wrong: A linear predictor of zero gives a probability of 0.5 under both the logit and the complementary log-log link.
    why: Logit and probit are symmetric about zero. The complementary log-log gives 1 - exp(-1), which is 0.632.
    group: binary-link-symmetry
  - id: probit-negated-predictor
    right: Under the probit link, linear predictors of η and -η always give probabilities that add up to 1.
    wrong: Under the complementary log-log link, η and -η always give probabilities that add up to 1.
    why: The normal distribution is symmetric. The complementary log-log curve is not, and nears 1 faster than it nears 0.
    group: binary-link-symmetry
  - id: probit-link-is-quantile
    right: In a probit model, the probability is the standard normal distribution function at the linear predictor.
    wrong: In a probit model, the probability is the standard normal density function at the linear predictor.
    why: The probability is Φ(η), the area to the left of η, which rises from 0 to 1.
  - id: cloglog-form
    right: Under the complementary log-log link, the linear predictor equals ln[-ln(1 - π)].
    wrong: Under the complementary log-log link, the linear predictor equals ln[1 - ln(π)].
    why: Take the complement 1 - π, then a logarithm, change its sign to make it positive, and take a second logarithm.
  - id: probit-further-from-half
    right: For the same positive linear predictor, the probit link gives a higher probability than the logit.
    wrong: For the same positive linear predictor, the logit link gives a higher probability than the probit.
    why: The standard normal is less spread out than the logistic. At 1 the probit gives 0.841 and the logit 0.731.
    group: logit-probit-scale
  - id: logit-half-point
    right: With log odds b₀ + b₁x and b₁ not zero, the probability is one half at x = -b₀/b₁.
    wrong: With log odds b₀ + b₁x and b₁ not zero, the probability is one half at x = (0.5 - b₀)/b₁.
    why: A probability of one half means odds of 1, and so log odds of 0.
    group: binary-link-symmetry
  - id: logit-cloglog-rare-events
    right: At the same very negative linear predictor, the ratio of the logit's probability to the complementary log-log's is near 1.
    wrong: At the same very negative linear predictor, the ratio of the logit's probability to the probit model's is near 1.
    why: For rare events, logit and complementary log-log both give about exp(η). The normal tail is far thinner.
  - id: logit-marginal-effect
    right: With log odds b₀ + b₁x, the probability π changes with x at the rate b₁π(1 - π).
    wrong: With log odds b₀ + b₁x, the probability π changes with x at the rate b₁π/(1 - π).
    why: The logistic curve's derivative is π(1 - π). It is the odds that change at the rate b₁π/(1 - π).
    group: binary-steepest-at-half
