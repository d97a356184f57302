reading: Frees 11.2.4
lesson: |
  The odds of an event with probability π are π/(1 - π). To go back, π = odds/(1 + odds). So a
  probability of 0.2 is odds of 0.25, or 1 to 4.

  Logistic regression makes the log odds linear, so the odds are exp(η). Raising a predictor by d,
  with the others fixed, multiplies the odds by exp(bd). That factor is the odds ratio, and it is the
  same wherever you start. It is 1 when the predictor has no effect. For a confidence interval, find
  the limits for bd, and exponentiate them.

  The usual trap is multiplying the probability by the odds ratio. That is close only when the event
  is rare in both groups. Convert to odds, multiply, and convert back.
symbols: {eta: η, p: π, odds: Odds, ratio: Odds ratio}
templates:
  - id: odds-from-logit
    given:
      b0: decimal(0.8, 3, 2)
      b1: decimal(-0.55, -0.15, 2)
      x: integer(2, 8)
    require:
      - 0.3 < abs(eta) < 2
    question: >-
      A logistic regression for the probability that a policy renews has the intercept {b0}. Its one
      predictor x has the coefficient {b1}. Calculate the odds of renewal when x = {x}.
    steps:
      - name: eta
        say: The linear predictor is the log odds.
        formula: b0 + b1*x
        mistakes:
          - formula: b1*x
            say: You left out the intercept. That leads to the odds ratio against x = 0.
      - name: odds
        say: Exponentiate it.
        formula: exp(eta)
        mistakes:
          - formula: exp(eta)/(1 + exp(eta))
            say: That is the probability. The odds are π/(1 - π).
          - formula: exp(-eta)
            say: That is the odds against renewal.
    answer: {value: odds, decimals: 3, range: [0, null]}
    meaning: The probability of renewal is {odds/(1 + odds):3}.

  - id: probability-after-odds-ratio
    difficulty: 2
    given:
      p0: decimal(0.15, 0.4, 2)
      b: decimal(0.08, 0.22, 3)
      d: integer(2, 5)
    symbols: {p0: π₀, ratio: OR}
    valid:
      - if: 0 < p0 < 1
        say: The probability must lie strictly between 0 and 1.
    require:
      - p0*ratio < 0.97
    question: >-
      In a logistic regression with no interactions, a predictor x has the coefficient {b}. One risk has a
      fitted probability of {p0}. A second is the same, except that its x is higher by {d}. Calculate
      the second risk's fitted probability.
    hint: The coefficient acts on the odds, so convert the probability first.
    steps:
      - name: odds
        say: Find the first risk's odds.
        sheet: Odds of an event, from its probability
        formula: p0/(1 - p0)
        mistakes:
          - formula: p0
            say: You used the probability as the odds. Divide it by 1 less the probability.
      - name: ratio
        say: Find the odds ratio, OR, for the change in x.
        sheet: Odds ratio in logistic regression, when a predictor with coefficient b rises by d
        formula: exp(b*d)
        mistakes:
          - formula: exp(b)
            say: That is the odds ratio for one unit, and x is higher by {d}.
      - name: p
        say: Multiply the odds, and convert back to a probability.
        formula: odds*ratio/(1 + odds*ratio)
        mistakes:
          - formula: p0*ratio
            say: You multiplied the probability by the odds ratio. It multiplies the odds.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The odds are multiplied by {ratio:2}, but the probability by {p/p0:2}.

  - id: logit-slope-from-counts
    difficulty: 2
    given:
      n0: decimal(200, 600, -1)
      n1: decimal(100, 300, -1)
      y0: whole(n0*uniform(0.12, 0.25))
      y1: whole(n1*uniform(0.32, 0.5))
    symbols: {odds0: Odds₀, odds1: Odds₁, b1: b₁}
    valid:
      - if: 0 < y0 < n0 and 0 < y1 < n1
        say: Each group needs some policies that lapsed and some that did not.
    question:
      - A logistic regression for the probability of a lapse has an intercept and one indicator x. The data are
      - rows:
          - [Group, Policies, Lapses]
          - [x = 0, "{n0}", "{y0}"]
          - [x = 1, "{n1}", "{y1}"]
      - Calculate the maximum likelihood estimate of the coefficient of x.
    hint: With one parameter for each group, the fitted probabilities are the observed proportions.
    steps:
      - name: odds0
        say: The fit matches each group's proportion, so the odds are lapses over policies that did not lapse.
        formula: y0/(n0 - y0)
      - name: odds1
        say: Do the same at x = 1.
        formula: y1/(n1 - y1)
      - name: b1
        say: The coefficient is the logarithm of the odds ratio.
        formula: ln(odds1/odds0)
        mistakes:
          - formula: ln((y1/n1)/(y0/n0))
            say: You used the ratio of the probabilities. Use the ratio of the odds.
          - formula: odds1/odds0
            say: That is the odds ratio. The coefficient is its logarithm.
          - formula: ln(odds1)
            say: That is the intercept plus the coefficient. Subtract the log odds at x = 0.
          - formula: y1/n1 - y0/n0
            say: That is the slope of a linear probability model.
    answer: {value: b1, decimals: 3, range: [null, null]}
    meaning: The odds ratio is {odds1/odds0:2}, and the ratio of the probabilities is {(y1/n1)/(y0/n0):2}.

  - id: odds-ratio-interval
    difficulty: 2
    given:
      b: decimal(0.025, 0.08, 4)
      se: round(b/uniform(1.5, 4), 4)
      d: choice([5, 10])
    symbols: {z: z*, limit: U, upper: Upper limit}
    valid:
      - if: se > 0 and d > 0
        say: The standard error and the difference in age must be positive.
    question: >-
      In a logistic regression on a large sample, age in years enters only as a linear term. Its
      coefficient is {b}, with standard error {se}. Calculate the upper limit of the two-sided 95%
      confidence interval for the odds ratio for being {d} {d|year|years} older, by transforming the normal
      interval for the coefficient.
    steps:
      - name: z
        say: Read the normal table, with 0.025 in the upper tail.
        formula: z_table(0.025)
        mistakes:
          - formula: z_table(0.05)
            say: You put all 5% in one tail. An interval splits it between the two.
      - name: limit
        say: Find U, the upper limit for the coefficient.
        formula: b + z*se
      - name: upper
        say: Multiply by the number of years, and exponentiate.
        formula: exp(d*limit)
        mistakes:
          - formula: exp(limit)
            say: That is the limit for one year.
          - formula: exp(d*b + z*se)
            say: You multiplied the coefficient by {d}, but not its standard error.
    answer: {value: upper, decimals: 3, range: [0, null]}
    meaning: The interval runs from {exp(d*(b - z*se)):2} to {upper:2}, and is not symmetric about the estimate of {exp(d*b):2}.
facts:
  - id: odds-ratio-multiplies-odds
    right: In a logit model with no interactions, an indicator with coefficient ln 2 always doubles the odds.
    wrong: In a logit model with no interactions, an indicator with coefficient ln 2 always doubles the probability.
    why: exp(b) multiplies the odds. Doubling odds of 1 takes the probability from 1/2 only to 2/3.
    group: odds-or-probability
  - id: odds-ratio-rare-events
    right: An odds ratio is close to the ratio of the two probabilities whenever both probabilities are near 0.
    wrong: An odds ratio is close to the ratio of the two probabilities whenever both probabilities are near 1.
    why: For a rare event 1 - π is near 1, so odds and probability nearly agree. For 0.99 and 0.98, the odds ratio is about 2.
    group: odds-or-probability
  - id: odds-exceed-probability
    right: For a probability strictly between 0 and 1, the probability is always less than the odds.
    wrong: For a probability strictly between 0 and 1, the probability is always more than the odds.
    why: The odds divide π by 1 - π, which is below 1.
    group: odds-definition
  - id: odds-three-to-one
    right: If the odds in favor of an event are 3, its probability is 3/4.
    wrong: If the odds in favor of an event are 3, its probability is 2/3.
    why: The event is three times as likely as its complement, so its probability is 3/(1 + 3).
    group: odds-definition
  - id: odds-ratio-negative-coefficient
    right: A negative coefficient in a logistic regression corresponds to an odds ratio below 1.
    wrong: A negative coefficient in a logistic regression corresponds to an odds ratio below 0.
    why: The odds ratio is exp(b), which is always positive, and is 1 when b is 0.
  - id: odds-ratio-several-units
    right: In a simple logistic regression, the odds ratio for a rise of three units is the cube of that for one unit.
    wrong: In a simple logistic regression, the odds ratio for a rise of three units is triple that for one unit.
    why: Each unit multiplies the odds again, so the ratio is exp(3b).
  - id: odds-ratio-of-complement
    right: If one group's odds of renewing are 4 times another's, its odds of not renewing are 0.25 times the other's.
    wrong: If one group's odds of renewing are 4 times another's, its odds of not renewing are 0.75 times the other's.
    why: The odds against an event are the reciprocal of the odds for it, so the odds ratio is inverted too.
  - id: logit-intercept-odds
    right: In a logistic regression, exponentiating the intercept gives the odds when every predictor is zero.
    wrong: In a logistic regression, exponentiating the intercept gives the probability when every predictor is zero.
    why: The intercept is the log odds there. The probability is exp(b₀)/(1 + exp(b₀)).
    group: odds-or-probability
