reading: Frees 11.2.1, 13.2.2
subject: logit, probit and complementary log-log probabilities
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

  Frees calls ln[π/(1 - π)] the logit function. An SOA sample question uses that name, and "probit
  function", for the inverses in the last column, so accept either.

  The usual traps are a lost minus sign, which gives 1 - π, and stopping at exp(η), the logit's odds.
symbols: {eta: η, p: π}
templates:
  - id: logit-probability
    title: A probability from a logistic regression
    given:
      b0: decimal(-3.2, -1.5, 2) | the intercept
      b1: decimal(0.04, 0.14, 3) | the coefficient of x₁
      b2: decimal(0.3, 0.8, 2)*choice([-1, 1]) | the coefficient of the indicator x₂
      x1: decimal(3, 12, 0) | the value of x₁
    valid:
      - if: abs(eta) < 20
        say: The linear predictor must be between -20 and 20. Check the units of the coefficients.
    require:
      - eta < -0.3
    question: >-
      A logistic regression models the probability that {event}. The intercept is {b0}, the
      coefficient of x₁ is {b1}, and the coefficient of an indicator x₂ is {b2}. Calculate the
      probability when x₁ = {x1} and x₂ = 1.
    hint: The coefficients add up to the log odds, which you must then turn into a probability.
    steps:
      - name: eta
        say: The coefficients act on the log odds, so start with the linear predictor.
        formula: b0 + b1*x1 + b2
        mistakes:
          - formula: b0 + b1*x1
            say: You left out the indicator's coefficient.
      - name: p
        say: Solve ln[π/(1 - π)] = η for the probability.
        sheet: Probability under the logit link, from the linear predictor η
        notation: \pi = \frac{1}{1 + e^{-\eta}} = \frac{e^{\eta}}{1 + e^{\eta}}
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
    title: A change in a probit probability
    difficulty: 2
    given:
      b0: decimal(-1.9, -1.1, 2) | the intercept
      b1: decimal(0.03, 0.09, 2) | the coefficient of x₁
      b2: decimal(0.35, 0.85, 2) | the coefficient of x₂
      x1: decimal(3, 10, 0) | the value of x₁
    symbols: {eta0: η₀, eta1: η₁, p0: π₀, p1: π₁, change: Change}
    question: >-
      A probit model for the probability that {event} has the linear predictor
      {b0} {b1:+}x₁ {b2:+}x₂. With x₁ = {x1}, calculate the change in the probability when x₂ goes
      from 0 to 1.
    hint: >-
      A coefficient is a change in the linear predictor. Find both probabilities from the normal table, and
      subtract.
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
    meaning: >-
      {if(b1 != 0 and b2 != 0, 'The change in the probability depends on x₁, though the change in the linear predictor does not.',
      'If neither slope were 0, the change in the probability would depend on x₁.')}

  - id: cloglog-probability
    title: A complementary log-log probability
    given:
      b0: decimal(-2, -1, 2) | the intercept
      b1: decimal(0.08, 0.2, 2) | the coefficient of x
      x: decimal(3, 10, 0) | the value of x
    valid:
      - if: abs(eta) < 20
        say: The linear predictor must be between -20 and 20. Check the units of the coefficients.
    require:
      - eta < -0.1
    question: >-
      A GLM for the probability that {event} uses the complementary log-log link. Its intercept is
      {b0}, and the coefficient of its one predictor x is {b1}. Calculate the probability when x = {x}.
    hint: The link is ln[-ln(1 - π)]. Undo the two logarithms, from the outside in.
    steps:
      - name: eta
        say: Add up the linear predictor.
        formula: b0 + b1*x
      - name: p
        say: Solve ln[-ln(1 - π)] = η for π.
        sheet: Probability under the complementary log-log link, from the linear predictor η
        notation: \pi = 1 - \exp(-e^{\eta})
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
    title: A third logit probability from two others
    difficulty: 2
    given:
      x1: decimal(1, 4, 0) | the first value of x
      x2: x1 + integer(2, 4) | the second value of x
      x3: x2 + integer(2, 4) | the value of x to predict at
      p1: decimal(0.06, 0.16, 2) | the probability at the first value | above 0, below 1
      p2: round(p1 + uniform(0.1, 0.2), 2) | the probability at the second value | above 0, below 1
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
        notation: \operatorname{logit}(\pi) = \ln \frac{\pi}{1 - \pi}
        formula: ln(p1/(1 - p1))
      - name: eta2
        say: Do the same for the second.
        formula: ln(p2/(1 - p2))
      - name: b1
        say: Find the slope.
        formula: (eta2 - eta1)/(x2 - x1)
        mistakes:
          - formula: eta2 - eta1
            say: You took the change over {x2 - x1} {x2 - x1|unit|units} of x as the slope. Divide it by the change in x.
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

  - id: gap-between-logit-and-probit
    title: The gap between a logit and a probit prediction
    difficulty: 2
    given:
      probit: >-
        round([uniform(-1.9, -1.3), uniform(0.05, 0.1), uniform(0.3, 0.6)], 2) | the probit's intercept and its
        two slopes
      logit: round(probit*uniform(1.62, 1.8, 3), 2) | the logit's intercept and its two slopes
      x: decimal(2, 12, 0) | the percent rate increase | percent
    valid:
      - if: len(probit) == 3 and len(logit) == 3
        say: Give three coefficients for each model.
      - if: abs(eta1) < 20
        say: The linear predictor must be between -20 and 20. Check the units of the coefficients.
    require:
      - abs(gap) > 1.2 and eta1 < -0.2
    symbols: {logit: b, probit: c, eta1: η₁, eta2: η₂, p1: π₁, p2: π₂, gap: Gap}
    question:
      - Two models are proposed for the probability that a policy lapses.
      - table:
          Term: "['Intercept', 'Rate increase, in percent', 'Sold online (1 if so)']"
          Logit: logit
          Probit: probit
      - >-
        A policy that was sold online has a rate increase of {x}%. Calculate the logit model's probability less
        the probit model's, in percentage points.
    hint: Each model has its own linear predictor and its own curve. Compare only the probabilities.
    steps:
      - name: eta1
        say: Find the logit model's linear predictor.
        formula: logit[1] + logit[2]*x + logit[3]
      - name: p1
        say: That is the log odds, so undo the logit.
        formula: 1/(1 + exp(-eta1))
        mistakes:
          - formula: exp(eta1)
            say: You used the logit model's odds as its probability. Divide by 1 plus the odds.
          - formula: normal_table(eta1)
            say: You used Φ for the logit model too.
      - name: eta2
        say: Find the probit model's linear predictor.
        formula: probit[1] + probit[2]*x + probit[3]
      - name: p2
        say: That is a standard normal value, so read the normal table.
        formula: normal_table(eta2)
        mistakes:
          - formula: 1/(1 + exp(-eta2))
            say: You used the logit's formula for the probit model too.
      - name: gap
        say: Subtract, and multiply by 100.
        formula: 100*(p1 - p2)
        mistakes:
          - formula: 100*(p2 - p1)
            say: Take the logit model's probability less the probit model's.
    answer: {value: gap, decimals: 2, range: [-100, 100]}
    meaning: The two sets of coefficients are on different scales, so only the probabilities can be compared.

  - id: probit-from-two-probabilities
    title: A probit probability, by reading the normal table backward
    difficulty: 2
    hidden:
      start: decimal(-1.7, -1.1, 2)
      slope: decimal(0.02, 0.04, 2)
    given:
      x1: choice([30, 35, 40]) | the first age | at least 0
      x2: round(x1 + choice([10, 15, 20]), 0) | the second age | at least 0
      x3: round(x2 + integer(3, 12), 0) | the smoker's age | at least 0
      p1: round(normal_table(start), 4) | a nonsmoker's probability at the first age | 0.001 to 0.999
      p2: round(normal_table(start + slope*(x2 - x1)), 4) | a nonsmoker's probability at the second age | 0.001 to 0.999
      b2: decimal(0.3, 0.7, 2) | the coefficient of the smoker indicator
    let:
      # Going far beyond two close ages magnifies the rounding of their z values to the table's two decimals.
      lost: normal_quantile([p1, p2]) - round(normal_quantile([p1, p2]), 2)
      places: if(abs(lost[2] + (lost[2] - lost[1])*(x3 - x2)/(x2 - x1)) > 0.01, 6, 2)
    valid:
      - if: x1 != x2
        say: The two ages must differ.
    symbols: {p1: π₁, p2: π₂, eta1: η₁, eta2: η₂}
    question:
      - "You are given the following about a probit model for the probability of a hospital stay:"
      - items:
          - It has an intercept, a linear term in age, and an indicator for smokers.
          - The indicator's coefficient is {b2}.
          - For a nonsmoker, the probability is {p1} at age {x1}, and {p2} at age {x2}.
      - Calculate the probability for a smoker aged {x3}.
    hint: The model is linear in Φ⁻¹(π). Find each probability in the body of the normal table, and read off its z.
    steps:
      - name: eta1
        say: >-
          The linear predictor is the z for which Φ(z) = {p1}{if(places == 2,
          ', to the two decimals of the table. For a probability below 0.5, look up 1 - π and change the sign.',
          '. The two decimals of the table would distort this result, so take z to six.')}
        formula: round(normal_quantile(p1), places)
      - name: eta2
        say: Do the same for {p2}.
        formula: round(normal_quantile(p2), places)
      - name: b1
        say: On this scale the model is a straight line in age, so two points give its slope.
        formula: (eta2 - eta1)/(x2 - x1)
      - name: eta
        say: Continue the line to the smoker's age, and add the indicator's coefficient.
        formula: eta2 + b1*(x3 - x2) + b2
        mistakes:
          - formula: eta2 + b1*(x3 - x2)
            say: That working is for a nonsmoker. Add the indicator's coefficient.
          - formula: eta2 + b2
            say: That working is for a smoker aged {x2}. Allow for the difference in age.
      - name: p
        say: Read the normal table the usual way.
        formula: normal_table(eta)
        mistakes:
          - formula: 1 - normal_table(eta)
            say: That is the probability of no stay. Check the sign of η.
          - formula: 1/(1 + exp(-(ln(p2/(1 - p2)) + (ln(p2/(1 - p2)) - ln(p1/(1 - p1)))*(x3 - x2)/(x2 - x1) + b2)))
            say: You worked in log odds, as for a logit model. A probit is linear in Φ⁻¹(π).
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The model's intercept is {eta1 - b1*x1:2}.
facts:
  - id: binary-links-at-zero
    core: false
    right: A linear predictor of zero gives a probability of 0.5 under both the logit and the probit link.
    wrong: A linear predictor of zero gives a probability of 0.5 under both the logit and the complementary log-log link.
    why: Logit and probit are symmetric about zero. The complementary log-log gives 1 - exp(-1), which is 0.632.
    group: binary-link-symmetry
  - id: probit-negated-predictor
    core: false
    right: Under the probit link, linear predictors of η and -η always give probabilities that add up to 1.
    wrong: Under the complementary log-log link, η and -η always give probabilities that add up to 1.
    why: The normal distribution is symmetric. The complementary log-log curve is not, and nears 1 faster than it nears 0.
    group: binary-link-symmetry
  - id: probit-link-is-quantile
    core: true
    right: In a probit model, the probability is the standard normal distribution function at the linear predictor.
    wrong: In a probit model, the probability is the standard normal density function at the linear predictor.
    why: The probability is Φ(η), the area to the left of η, which rises from 0 to 1.
    group: probit-definition
  - id: cloglog-form
    core: true
    right: Under the complementary log-log link, the linear predictor equals ln[-ln(1 - π)].
    wrong: Under the complementary log-log link, the linear predictor equals ln[1 - ln(π)].
    why: Take the complement 1 - π, then a logarithm, change its sign to make it positive, and take a second logarithm.
  - id: probit-further-from-half
    core: false
    right: At the same positive linear predictor, the probit gives a higher probability than the logit.
    wrong: At the same positive linear predictor, the probit gives a lower probability than the logit.
    why: The standard normal is less spread out than the logistic. At 1 the probit gives 0.841 and the logit 0.731.
    group: logit-probit-scale
  - id: logit-half-point
    core: false
    right: With log odds b₀ + b₁x and b₁ not zero, the probability is one half at x = -b₀/b₁.
    wrong: With log odds b₀ + b₁x and b₁ not zero, the probability is one half at x = (0.5 - b₀)/b₁.
    why: A probability of one half means odds of 1, and so log odds of 0.
    group: binary-link-symmetry
  - id: logit-marginal-effect
    core: false
    right: With log odds b₀ + b₁x, the probability π changes with x at the rate b₁π(1 - π).
    wrong: With log odds b₀ + b₁x, the probability π changes with x at the rate b₁π/(1 - π).
    why: The logistic curve's derivative is π(1 - π). It is the odds that change at the rate b₁π/(1 - π).
    group: binary-steepest-at-half
  - id: logit-probability-form
    core: true
    right: In a logit model with linear predictor z, the probability is 1/(1 + exp(-z)).
    wrong: In a logit model with linear predictor z, the probability is 1/(1 - exp(-z)).
    why: The denominator must exceed 1, so that the probability lies between 0 and 1.
  - id: probit-link-inverts-normal
    core: true
    right: The probit link is the inverse of the standard normal distribution function.
    wrong: The probit link is the reciprocal of the standard normal distribution function.
    why: Φ⁻¹(π) is the z that has probability π below it. It is not 1/Φ.
    group: probit-definition
  - id: binary-probability-is-nonlinear
    core: true
    right: In logit and probit models, the probability is a nonlinear function of the linear predictor.
    wrong: In logit and probit models, the probability is directly proportional to the linear predictor.
    why: Both are S-shaped curves, which flatten toward 0 and 1.
    group: binary-steepest-at-half
  - id: three-links-for-bernoulli
    core: true
    right: The logit, probit and complementary log-log are all links for a Bernoulli mean.
    wrong: The logit, probit and complementary log-log are all canonical for a Bernoulli mean.
    why: Each maps the interval from 0 to 1 onto the whole line. Only the logit is canonical.
  - id: logit-probit-almost-linear
    core: true
    right: Between probabilities of 0.1 and 0.9, the logit and probit links are almost linearly related.
    wrong: Between probabilities of 0.1 and 0.9, the logit and probit links take almost equal values.
    why: Over that range the logit is about 1.6 to 1.7 times the probit. At 0.9 they are 2.20 and 1.28.
    group: logit-probit-scale
  - id: binary-identity-gives-linear-model
    core: true
    right: Taking the probability to be the linear predictor itself gives the linear probability model.
    wrong: Taking the probability to be the linear predictor itself gives the logistic regression model.
    why: Logistic regression sets the log odds, and not the probability, equal to the linear predictor.
