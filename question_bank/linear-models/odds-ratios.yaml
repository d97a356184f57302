reading: Frees 11.2.4
subject: odds and odds ratios
lesson: |
  The odds of an event with probability π are π/(1 - π). To go back, π = odds/(1 + odds). So a
  probability of 0.2 is odds of 0.25, or 1 to 4.

  Logistic regression makes the log odds linear, so the odds are exp(η). Raising a predictor by d,
  with the others fixed, multiplies the odds by exp(bd). That factor is the odds ratio, and it is the
  same wherever you start. It is 1 when the predictor has no effect. For a confidence interval, find
  the limits for bd, and exponentiate them. If the predictor is in an interaction, its odds ratio
  depends on the other variable.

  The usual trap is multiplying the probability by the odds ratio. That is close only when the event
  is rare in both groups. Convert to odds, multiply, and convert back.
symbols: {eta: η, p: π, odds: Odds, ratio: Odds ratio}
templates:
  - id: odds-from-logit
    title: Odds from a logistic regression
    given:
      b0: decimal(0.8, 3, 2) | the intercept
      b1: decimal(-0.55, -0.15, 2) | the coefficient of x
      x: decimal(2, 8, 0) | the value of x
    valid:
      - if: abs(eta) < 20
        say: The linear predictor must be between -20 and 20. Check the units of the coefficients.
    require:
      - 0.3 < abs(eta) < 2
    question: >-
      A logistic regression for the probability that a policy renews has the intercept {b0}. Its one
      predictor x has the coefficient {b1}. Calculate the odds of renewal when x = {x}.
    hint: Logistic regression is linear in the log odds, so you need not find the probability.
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
    title: A probability after an odds ratio is applied
    difficulty: 2
    given:
      p0: decimal(0.15, 0.4, 2) | the first risk's probability | above 0, below 1
      b: decimal(0.08, 0.22, 3) | the coefficient of x
      d: decimal(2, 5, 0) | how much higher the second risk's x is
    valid:
      - if: abs(b*d) < 20
        say: The change in the linear predictor must be between -20 and 20. Check the units of the coefficients.
    symbols: {p0: π₀, ratio: OR}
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
        notation: \text{odds} = \frac{\pi}{1 - \pi}
        formula: p0/(1 - p0)
        mistakes:
          - formula: p0
            say: You used the probability as the odds. Divide it by 1 less the probability.
      - name: ratio
        say: Find the odds ratio, OR, for the change in x.
        sheet: Odds ratio in logistic regression, when a predictor with coefficient b rises by d
        notation: \frac{\text{odds at } x + d}{\text{odds at } x} = \exp(b d)
        formula: exp(b*d)
        mistakes:
          - formula: exp(b)
            say: You used the odds ratio for one unit, and x is higher by {d}.
      - name: p
        say: Multiply the odds, and convert back to a probability.
        formula: odds*ratio/(1 + odds*ratio)
        mistakes:
          - formula: p0*ratio
            say: You multiplied the probability by the odds ratio. It multiplies the odds.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: The odds are multiplied by {ratio:2}, but the probability by {p/p0:2}.

  - id: logit-slope-from-counts
    title: A logit coefficient from a table of counts
    difficulty: 2
    given:
      n0: decimal(200, 600, -1) | the number of policies with x = 0 | whole, at least 2
      n1: decimal(100, 300, -1) | the number of policies with x = 1 | whole, at least 2
      y0: whole(n0*uniform(0.12, 0.25)) | the lapses with x = 0 | whole, at least 1
      y1: whole(n1*uniform(0.32, 0.5)) | the lapses with x = 1 | whole, at least 1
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
    title: A confidence limit for an odds ratio
    difficulty: 2
    given:
      b: decimal(0.025, 0.08, 4) | the coefficient of age
      se: round(b/uniform(1.5, 4), 4) | its standard error | above 0
      d: choice([5, 10]) | the difference in age | above 0
    valid:
      - if: d*(abs(b) + 2*se) < 20
        say: The change in the linear predictor must be between -20 and 20. Check the units of the coefficients.
    symbols: {z: z*, limit: U, upper: Upper limit}
    question: >-
      In a logistic regression on a large sample, age in years enters only as a linear term. Its
      coefficient is {b}, with standard error {se}. Calculate the upper limit of the two-sided 95%
      confidence interval for the odds ratio for being {d} {d|year|years} older, by transforming the normal
      interval for the coefficient.
    hint: The estimate is close to normal on the log odds scale. Find the limit there, and exponentiate last.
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

  - id: odds-ratio-with-interaction
    title: An odds ratio when the predictor is in an interaction
    difficulty: 2
    given:
      b1: decimal(0.02, 0.05, 3) | the coefficient of age
      b2: decimal(0.9, 1.6, 2) | the coefficient of the smoker indicator
      b3: decimal(-0.02, -0.008, 3) | the coefficient of the interaction
      b4: decimal(0.03, 0.08, 3) | the coefficient of body mass index
      age: decimal(30, 55, 0) | the nonsmoker's age | at least 0
      d: decimal(4, 12, 0) | how many years older the smoker is | at least 0
      told: choice([1, 1, 1, 1, 0]) | 1 if the question gives the nonsmoker's age, and 0 if not | whole, 0 to 1
    valid:
      - if: b3 != 0
        say: The interaction's coefficient must not be zero.
      - if: abs(smoker - other) < 20
        say: The change in the linear predictor must be between -20 and 20. Check the units of the coefficients.
    symbols: {age: Age, smoker: Smoker's terms, other: Nonsmoker's terms}
    question:
      - A logistic regression models the probability of a disability claim. Its intercept is not shown.
      - rows:
          - [Term, Estimate]
          - [Age, "{b1}"]
          - [Smoker (1 if so), "{b2}"]
          - [Age × smoker, "{b3}"]
          - [Body mass index, "{b4}"]
      - >-
        A smoker is {d} {d|year|years} older than a nonsmoker{if(told == 1, paste(' aged ', age), '')}, and they
        have the same body mass index. Calculate the ratio of the smoker's odds of a claim to the nonsmoker's.
    hint: Write out both linear predictors and subtract. See which unknowns cancel, and which do not.
    undetermined:
      if: told == 0
      say: >-
        The intercept and the body mass index cancel from the difference of the log odds. But the interaction
        adds {b3} times the smoker's own age, which is not given.
    steps:
      - name: smoker
        say: >-
          The intercept and the body mass index are the same for both, so they will cancel. Add up the smoker's
          other terms.
        formula: (b1 + b3)*(age + d) + b2
        mistakes:
          - formula: b1*(age + d) + b2
            say: You left out the interaction.
          - formula: b1*(age + d) + b2 + b3*d
            say: The interaction multiplies the smoker's whole age, and not the difference in ages.
          - formula: (b1 + b3)*age + b2
            say: You gave both people the same age.
      - name: other
        say: For the nonsmoker, the indicator and the interaction are both zero.
        formula: b1*age
      - name: ratio
        say: The difference of two log odds is the logarithm of the odds ratio.
        formula: exp(smoker - other)
        mistakes:
          - formula: smoker - other
            say: That is the difference of the log odds. Exponentiate it.
    answer: {value: ratio, decimals: 2, range: [0, null]}
    meaning: With an interaction, there is no single odds ratio for smoking. It depends on age.

  - id: fourth-probability-from-odds
    title: An exact fourth probability, by multiplying odds
    difficulty: 2
    given:
      p0: choice([0.1, 0.2, 0.25]) | the probability for a yearly payer who bought from an agent | above 0, below 1
      p1: choice([0.3, 0.4, 0.5, 0.6]) | the probability for a monthly payer who bought from an agent | above 0, below 1
      p2: choice([0.3, 0.4, 0.5, 0.6]) | the probability for a yearly payer who bought online | above 0, below 1
      k: choice([2, 3, 4]) | the number k, where the interaction's coefficient is -ln k | above 0
    symbols: {p0: π₀, p1: π₁, p2: π₂, odds0: Odds₀, ratio1: OR₁, ratio2: OR₂}
    question:
      - >-
        A logistic regression for the probability of a lapse has an intercept, indicators for paying monthly and
        for buying online, and their product. The product's coefficient is -ln {k}. Three fitted probabilities
        follow.
      - rows:
          - [Pays, Bought from an agent, Bought online]
          - [Yearly, "{p0}", "{p2}"]
          - [Monthly, "{p1}", "?"]
      - Calculate the fitted probability for a monthly payer who bought online.
    hint: Terms add on the log odds scale, so each of them multiplies the odds. Work in odds throughout.
    steps:
      - name: odds0
        say: Find the odds where both indicators are 0.
        formula: p0/(1 - p0)
      - name: ratio1
        say: Find the odds ratio for paying monthly.
        formula: (p1/(1 - p1))/odds0
        mistakes:
          - formula: p1/p0
            say: For paying monthly, you took the ratio of the probabilities. Use the ratio of the odds.
      - name: ratio2
        say: Find the odds ratio for buying online.
        formula: (p2/(1 - p2))/odds0
      - name: odds
        say: >-
          Apply both ratios. The interaction multiplies the odds by the exponential of its coefficient, which is
          1/{k}.
        formula: odds0*ratio1*ratio2/k
        mistakes:
          - formula: odds0*ratio1*ratio2
            say: You left out the interaction.
          - formula: odds0*ratio1*ratio2*k
            say: The coefficient is -ln {k}, so it divides the odds by {k}.
          - formula: ratio1*ratio2/k
            say: You took the odds ratio against the first class as the odds. Multiply it by that class's odds.
      - name: p
        say: Turn the odds back into a probability.
        formula: odds/(1 + odds)
        mistakes:
          - formula: 1/(1 + odds)
            say: That is the probability of no lapse.
    answer: {value: p, decimals: 3, range: [0, 1], choices: fractions}
    meaning: In a logistic regression, an interaction's coefficient is the logarithm of a ratio of odds ratios.

  - id: least-squares-on-log-odds
    title: Least squares on the log odds of observed proportions
    difficulty: 3
    hidden:
      start: uniform(-2.6, -1.8)
      slope: uniform(0.1, 0.17)
    given:
      x: integer(0, 2) + choice([3, 4])*seq(0, 3) | each group's percent rate increase | percent
      n: decimal(100, 400, -1, 4) | each group's number of policies | whole, at least 2
      y: whole(n/(1 + exp(-(start + slope*x + normal(0, 0.15, 4))))) | each group's number of lapses | whole, at least 1
      x0: round(max(x) + integer(1, 4), 0) | the rate increase to predict at
    valid:
      - if: len(n) == len(x) and len(y) == len(x) and max(x) > min(x)
        say: Give a rate increase, policies and lapses for each group, with at least two different increases.
      - if: all(y < n)
        say: Each group needs some policies that did not lapse, or its log odds would be infinite.
    require:
      - abs(p - 0.5) > 0.05
    symbols: {xbar: Mean of x, zbar: Mean of z, eta: Fitted z}
    question:
      - table: {Rate increase x (%): x, Policies: n, Lapses: y}
      - >-
        For each group, an actuary transforms the proportion p that lapsed to z = ln[p/(1 - p)], and regresses z
        on x by ordinary least squares, with an intercept and no weights. Calculate the proportion that this fit
        predicts will lapse at x = {x0}.
    hint: >-
      Here the response itself is transformed. Fit a line to the groups' log odds, and transform its prediction
      back.
    steps:
      - name: z
        say: The odds in each group are its lapses over its other policies. Take their logarithms.
        formula: ln(y/(n - y))
        mistakes:
          - formula: ln(y/n)
            say: You took the logarithm of each proportion. The odds divide by the policies that did not lapse.
      - name: xbar
        say: Now fit an ordinary line. Start with the two means.
        formula: mean(x)
      - name: zbar
        say: With no weights, every group counts alike.
        formula: mean(z)
      - name: b1
        say: Find the least squares slope. The deviations of x add up to zero, so z need not be centered.
        formula: sum((x - xbar)*z)/sum((x - xbar)^2)
      - name: eta
        say: The line passes through the two means.
        formula: zbar + b1*(x0 - xbar)
        mistakes:
          - formula: zbar + b1*x0
            say: You used the mean of z as the intercept. The line has that height at the mean of x.
      - name: p
        say: That is a log odds, so undo the transformation.
        formula: 1/(1 + exp(-eta))
        mistakes:
          - formula: exp(eta)
            say: That is the odds. Divide by 1 plus the odds.
          - formula: 1/(1 + exp(eta))
            say: That is the proportion that does not lapse.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: >-
      This is not logistic regression, which takes the log odds of the mean and so can be fitted to single
      responses of 0 and 1.

  - id: statements-on-a-logistic-model
    title: Judge statements on a fitted logistic regression
    difficulty: 2
    kind: calculation
    given:
      b0: decimal(-2.4, -0.8, 2) | the intercept
      b1: decimal(0.1, 0.3, 2) | the coefficient of x
      b2: decimal(0.5, 1.1, 2) | the coefficient of the urban indicator
      x: decimal(2, 9, 0) | the value of x that statements speak of
      d: decimal(3, 6, 0) | the rise in x that a statement speaks of | above 0
      claimed_rise: >-
        round(100*choice([(b1*d + exp(b1*d) - 1)/2, 1.25*(exp(b1*d) - 1)]), -1) | the percent rise in the odds
        that a statement says is exceeded | percent
      claimed_ratio: >-
        round((1 + exp(-b0 - b1*x))/(1 + exp(-b0 - b1*x - b2))*choice([0.88, 1.12]), 1) | the ratio of
        probabilities that a statement says is exceeded | at least 0
      claimed_odds: round(exp(b0 + b1*x)*choice([0.8, 1.2]), 2) | the odds that a statement says are exceeded | at least 0
    valid:
      - if: abs([eta, eta + b2, b2, b1*d]) < 20
        say: The log odds, and the changes in them, must be between -20 and 20.
    require:
      - abs(eta + b2) > 0.1 and abs(urban/rural/claimed_ratio - 1) > 0.04
    symbols: {rural: π₀, urban: π₁, rise: Rise}
    question:
      - A logistic regression for the probability π of a claim has the fitted equation
      - math: \ln \frac{\pi}{1 - \pi} = \val{b0} \val{b1:+} x \val{b2:+} u
      - where x is a risk score, and u is 1 for an urban policy and 0 for a rural one.
    hint: >-
      Coefficients add to the log odds and multiply the odds. For a claim about probabilities, work out the
      probabilities.
    steps:
      - name: eta
        say: Find the log odds for a rural policy with x = {x}.
        formula: b0 + b1*x
      - name: rural
        say: Turn them into a probability.
        formula: 1/(1 + exp(-eta))
      - name: urban
        say: Do the same for an urban policy.
        formula: 1/(1 + exp(-(eta + b2)))
      - name: rise
        say: Find the percent change in the odds when x rises by {d}. It is the same for every policy.
        formula: 100*(exp(b1*d) - 1)
    subject: this model
    statements:
      - say: Raising x by {d} raises the odds of a claim by more than {claimed_rise}%.
        true_if: rise > max(claimed_rise, 0)
        why: The odds are multiplied by {exp(b1*d)}, a change of {rise:1}%{if(rise > 0, '', ', so they do not rise at all')}.
      - say: At x = {x}, an urban policy's probability of a claim is more than {claimed_ratio} times a rural one's.
        true_if: urban/rural > claimed_ratio
        why: The probabilities have the ratio {urban/rural:2}. It is the odds that have the ratio {exp(b2):2}.
      - say: An urban policy with x = {x} is more likely than not to have a claim.
        true_if: eta + b2 > 0
        why: That needs log odds above 0, and they are {eta + b2}.
      - say: A rural policy with x = {x} has odds of a claim above {claimed_odds}.
        true_if: exp(eta) > claimed_odds
        why: Its odds are exp({eta}) = {exp(eta)}.
      - say: The odds ratio of urban to rural policies is the same at every x.
        opposite: The odds ratio of urban to rural policies changes with x.
        true_if: d > 0
        why: With no interaction, it is exp({b2}) = {exp(b2):2} at every x.

  - id: odds-ratio-from-probabilities
    title: Odds and an odds ratio from probabilities
    given:
      p1: decimal(0.25, 0.7, 2) | the first group's probability | above 0, below 1
      p2: decimal(0.1, 0.55, 2) | the second group's probability | above 0, below 1
    require:
      - abs(p1 - p2) > 0.08
    symbols: {odds1: Odds₁, odds2: Odds₂, ratio: Odds ratio}
    question: >-
      The probability that {event} is {p1} in one group and {p2} in a second. Calculate the odds
      ratio of the first group to the second.
    steps:
      - name: odds1
        say: Odds are the chance of the event over the chance of no event.
        formula: p1/(1 - p1)
      - {name: odds2, say: Do the same for the second group., formula: p2/(1 - p2)}
      - name: ratio
        say: Divide the first group's odds by the second's.
        formula: odds1/odds2
        mistakes:
          - {formula: p1/p2, say: "That is the ratio of the probabilities, not of the odds."}
          - {formula: odds2/odds1, say: That compares the second group with the first.}
    answer: {value: ratio, decimals: 3, range: [0, null]}
    meaning: In a logistic regression on an indicator of the first group alone, these probabilities give a slope of {ln(ratio):3}.

  - id: odds-ratio-from-coefficient
    title: An odds ratio from a logit or generalized logit coefficient
    cases:
      - name: logistic
        words: {model: a logistic regression, where: "", odds_of: the odds of the event}
      - name: generalized
        words: {model: a generalized logit, where: " in the equation of category A", odds_of: the odds of category A against the base category}
    given:
      b: choice([-1, 1])*decimal(0.08, 0.45, 3) | the coefficient of x
      d: integer(2, 5) | the rise in x, which is 1 for an indicator
    valid:
      - if: abs(b*d) <= 20
        say: The coefficient times the rise in x must be from -20 to 20.
    symbols: {ratio: Odds ratio}
    question: >-
      In {model}, x enters only as a linear term, and has the coefficient {b}{where}. Calculate the factor
      that multiplies {odds_of} when x rises by {d}, with the other predictors fixed.
    steps:
      - name: ratio
        say: The log of the odds changes by the coefficient times the rise in x. Exponentiate that change.
        formula: exp(b*d)
        mistakes:
          - {formula: d*exp(b), say: "Each unit multiplies the odds again, so the rise belongs in the exponent."}
          - {formula: exp(-b*d), say: That is the factor for a change in the other direction.}
          - {formula: exp(b), say: That is the factor for a rise of 1.}
    answer: {value: ratio, decimals: 3, range: [0, null]}
    meaning: The factor is the same wherever x starts. It applies to the odds, and not to the probability.

facts:
  - id: odds-ratio-multiplies-odds
    core: true
    right: In a logit model with no interactions, an indicator with coefficient ln 2 always doubles the odds.
    wrong: In a logit model with no interactions, an indicator with coefficient ln 2 always doubles the probability.
    why: exp(b) multiplies the odds. Doubling odds of 1 takes the probability from 1/2 only to 2/3.
    group: odds-or-probability
  - id: odds-ratio-rare-events
    core: false
    right: An odds ratio is close to the ratio of the two probabilities whenever both probabilities are near 0.
    wrong: An odds ratio is close to the ratio of the two probabilities whenever both probabilities are near 1.
    why: For a rare event 1 - π is near 1, so odds and probability nearly agree. For 0.99 and 0.98, the odds ratio is about 2.
    group: odds-or-probability
  - id: odds-exceed-probability
    core: false
    right: For a probability strictly between 0 and 1, the probability is always less than the odds.
    wrong: For a probability strictly between 0 and 1, the probability is always more than the odds.
    why: The odds divide π by 1 - π, which is below 1.
    group: odds-definition
  - id: odds-three-to-one
    core: true
    right: If the odds in favor of an event are 3, its probability is 3/4.
    wrong: If the odds in favor of an event are 3, its probability is 2/3.
    why: The event is three times as likely as its complement, so its probability is 3/(1 + 3).
    group: odds-definition
  - id: odds-ratio-negative-coefficient
    core: false
    right: A negative coefficient in a logistic regression corresponds to an odds ratio below 1.
    wrong: A negative coefficient in a logistic regression corresponds to an odds ratio below 0.
    why: The odds ratio is exp(b), which is always positive, and is 1 when b is 0.
  - id: odds-ratio-several-units
    core: false
    right: In a simple logistic regression, the odds ratio for a rise of three units is the cube of that for one unit.
    wrong: In a simple logistic regression, the odds ratio for a rise of three units is triple that for one unit.
    why: Each unit multiplies the odds again, so the ratio is exp(3b).
  - id: odds-ratio-of-complement
    core: false
    right: If one group's odds of renewing are 4 times another's, its odds of not renewing are 0.25 times the other's.
    wrong: If one group's odds of renewing are 4 times another's, its odds of not renewing are 0.75 times the other's.
    why: The odds against an event are the reciprocal of the odds for it, so the odds ratio is inverted too.
  - id: logit-intercept-odds
    core: false
    right: In a logistic regression, exponentiating the intercept gives the odds when every predictor is zero.
    wrong: In a logistic regression, exponentiating the intercept gives the probability when every predictor is zero.
    why: The intercept is the log odds there. The probability is exp(b₀)/(1 + exp(b₀)).
    group: odds-or-probability
  - id: odds-are-ratio-to-complement
    core: true
    right: The odds of an event with probability p are p/(1 - p).
    wrong: The odds of an event with probability p are p/(1 + p).
    why: Odds compare the chance that the event happens with the chance that it does not.
    group: odds-definition
  - id: logit-is-log-odds
    core: true
    right: The logit of a probability is the logarithm of its odds.
    wrong: The logit of a probability is the exponential of its odds.
    why: logit(p) = ln[p/(1 - p)], which is also called the log odds.
    group: logit-scale
  - id: logistic-linear-in-log-odds
    core: true
    right: Logistic regression models the log odds as a linear function of the coefficients.
    wrong: Logistic regression models the odds as a linear function of the coefficients.
    why: The linear predictor is the log odds. The odds are its exponential.
    group: logit-scale
  - id: indicator-odds-ratio
    core: true
    right: In a logit model with no interactions, an indicator's odds ratio is the exponential of its coefficient.
    wrong: In a logit model with no interactions, an indicator's odds ratio is equal to its own coefficient.
    why: The coefficient is a difference of two log odds, so its exponential is the ratio of the odds.
    group: odds-or-probability
  - id: logit-slope-is-proportional-change
    core: true
    right: A continuous predictor's logit coefficient is the proportional rate of change in the odds.
    wrong: A continuous predictor's logit coefficient is the proportional rate of change in the probability.
    why: It is the derivative of the log odds, which is the derivative of the odds divided by the odds.
  - id: odds-determine-probability
    core: true
    right: Knowing the odds of an event is enough to find its probability.
    wrong: Knowing an odds ratio is enough to find the two probabilities in it.
    why: The probability is odds/(1 + odds). A ratio of two odds does not say what either of them is.
  - id: adjusted-odds-ratio
    core: true
    right: An odds ratio from a multiple logistic regression holds the other predictors fixed.
    wrong: An odds ratio from a multiple logistic regression equals the one from the raw counts.
    why: The regression controls for the other predictors. The raw counts mix their effects in, so the two can differ.
  - id: log-odds-of-single-responses
    core: false
    right: Logistic regression takes the log odds of the mean of a 0/1 response.
    wrong: Logistic regression takes the log odds of each observed 0/1 response.
    why: The log odds of 0 and of 1 are infinite. Only a probability or proportion between them can be transformed.
    group: glm-link-or-transform
