reading: Frees 11.5
lesson: |
  A nominal response has c categories with no order. Give category j a score Vⱼ. Its probability is
  exp(Vⱼ) over the sum of exp(V) for all c categories, so ln(πⱼ/πₖ) = Vⱼ - Vₖ. Frees has three main
  models.

  - Generalized logit: predictors describe the person, and each category has its own coefficients.
    The base category's are zero. ISL and most software call this multinomial logit.
  - Multinomial, or conditional, logit: predictors describe each alternative, such as its price, and
    one set of coefficients serves for all.
  - Nested logit: similar alternatives are grouped, and the choice is made in stages.

  In the first two, the ratio of two probabilities ignores all the other alternatives. This
  independence of irrelevant alternatives is unrealistic for close substitutes. Nesting relaxes it.

  The usual trap is leaving the base category's exp(0) = 1 out of the denominator.
symbols: {v1: V₁, v2: V₂, v3: V₃, p: π}
templates:
  - id: generalized-logit-probability
    given:
      a1: decimal(-1.2, -0.2, 2)
      b1: decimal(0.08, 0.25, 2)
      a2: decimal(0.3, 1.2, 2)
      b2: decimal(-0.2, -0.05, 2)
      x: integer(2, 8)
    question:
      - >-
        Each customer picks plan 1, 2 or 3. A generalized logit model, with plan 3 as the base category,
        has these estimates.
      - rows:
          - [Plan, Intercept, Coefficient of x]
          - ["1", "{a1}", "{b1}"]
          - ["2", "{a2}", "{b2}"]
      - Calculate the probability that a customer with x = {x} picks plan 1.
    steps:
      - name: v1
        say: Find plan 1's log odds against the base.
        formula: a1 + b1*x
      - name: v2
        say: Do the same for plan 2.
        formula: a2 + b2*x
      - name: p
        say: Divide plan 1's exponential by the total, in which the base counts as 1.
        sheet: Generalized logit probability of category 1 of 3, from scores V against base category 3
        formula: exp(v1)/(1 + exp(v1) + exp(v2))
        mistakes:
          - formula: exp(v1)/(exp(v1) + exp(v2))
            say: You left out the base category, which adds exp(0) = 1 to the denominator.
          - formula: exp(v1)/(1 + exp(v1))
            say: That is the probability of plan 1, given plan 1 or 3. Plan 2 belongs in the denominator too.
          - formula: 1/(1 + exp(v1) + exp(v2))
            say: That is the probability of the base category, plan 3.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: Plans 2 and 3 have probabilities {p*exp(v2 - v1):3} and {p*exp(-v1):3}.

  - id: generalized-logit-shift-shares
    difficulty: 2
    given:
      p1: decimal(0.15, 0.3, 2)
      p2: decimal(0.2, 0.35, 2)
      b1: decimal(0.5, 1.1, 2)
      b2: decimal(0.2, 0.7, 2)*choice([-1, 1])
    symbols: {p1: π₁, p2: π₂, p3: π₃, w1: Odds₁, w2: Odds₂}
    valid:
      - if: p1 > 0 and p2 > 0 and p1 + p2 < 1
        say: The two probabilities must be positive, and add up to less than 1.
    question:
      - >-
        A claim is litigated, denied or settled. A generalized logit model has settled as its base category,
        and one predictor, an indicator z.
      - rows:
          - [Outcome, Probability at z = 0, Coefficient of z]
          - [Litigated, "{p1}", "{b1}"]
          - [Denied, "{p2}", "{b2}"]
      - Calculate the probability that a claim with z = 1 is litigated.
    hint: Each coefficient multiplies that outcome's odds against the base.
    steps:
      - name: p3
        say: Find the base category's probability at z = 0.
        formula: 1 - p1 - p2
      - name: w1
        say: Find the odds of litigated against settled at z = 1.
        formula: p1/p3*exp(b1)
      - name: w2
        say: Do the same for denied.
        formula: p2/p3*exp(b2)
        mistakes:
          - formula: p2/p3
            say: You left the odds of denial unchanged. They have their own coefficient.
      - name: p
        say: Divide by the total, in which the base counts as 1.
        formula: w1/(1 + w1 + w2)
        mistakes:
          - formula: p1*exp(b1)
            say: You multiplied the probability by exp(b). It multiplies the odds against the base category.
          - formula: w1/(w1 + w2)
            say: You left the base category out of the denominator.
          - formula: w1/(1 + w1)
            say: You left denied claims out of the denominator.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: Settling takes what the other outcomes leave, {p3:3} at z = 0 and {1/(1 + w1 + w2):3} at z = 1.

  - id: conditional-logit-probability
    difficulty: 2
    given:
      premium: sort(sample(seq(6, 14), 3))
      rating: sort(sample(seq(1, 5), 3))
      b1: decimal(-0.5, -0.25, 2)
      b2: decimal(0.4, 0.9, 2)
      j: integer(1, 3)
    let:
      insurer: seq(1, 3)
    symbols: {v: V, premium: Premium, rating: Rating}
    valid:
      - if: len(premium) == 3 and len(rating) == 3 and 1 <= j <= 3
        say: Give three premiums, three ratings, and an insurer from 1 to 3.
    require:
      - p > 0.12
    question:
      - A customer must buy from one of three insurers. Premiums are in hundreds.
      - table: {Insurer: insurer, Premium: premium, Service rating: rating}
      - >-
        A multinomial (conditional) logit model has no intercepts. The coefficient of premium is {b1} and
        that of service rating is {b2}. Calculate the probability that the customer picks insurer {j}.
    steps:
      - name: v
        say: Score each insurer with the same coefficients.
        formula: b1*premium + b2*rating
        mistakes:
          - formula: b1*premium
            say: You left out the service ratings.
      - name: w
        say: Exponentiate the scores.
        formula: exp(v)
        decimals: 4
      - name: p
        say: Take this insurer's share of the total.
        formula: w[j]/sum(w)
        mistakes:
          - formula: w[j]/(1 + sum(w))
            say: You added 1 for a base category. All three alternatives are already in the sum.
          - formula: w[j]/(1 + w[j])
            say: You used the binary logit. The denominator is the sum over all three insurers.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: Raising all three premiums by the same amount would leave this probability unchanged.

  - id: categorical-response-model-choice
    difficulty: 2
    situations:
      - situation: >-
          Claims are theft, fire or water. The predictors describe the policyholder, and each is to have
          its own effect on each type.
        answer: Generalized logit
        because: >-
          The categories have no order, and the coefficients vary by category while the predictors do not.
      - situation: >-
          Workers leave by retirement, dismissal, resignation or death. Age and tenure, the only
          predictors, may affect each route differently.
        answer: Generalized logit
        because: >-
          The categories have no order, and the coefficients vary by category while the predictors do not.
      - situation: >-
          Buyers pick one of four insurers. The one predictor is each insurer's quote, with one
          coefficient, and no insurer is a closer substitute than another.
        answer: Multinomial (conditional) logit
        because: >-
          The predictor varies by alternative and the coefficient does not. There is no reason to group
          the alternatives.
      - situation: >-
          Buyers pick one of three brands of health plan. If brand 2 were withdrawn, nearly all of its
          buyers would move to brand 3, though brand 1 is as popular.
        answer: Nested logit
        because: Close substitutes break the independence of irrelevant alternatives, so they go in one nest.
      - situation: >-
          Injuries are graded minor, serious or fatal. One coefficient for speed is to describe its effect
          across the whole scale.
        answer: Proportional odds
        because: The categories are ordered, and one slope serves for every cumulative logit.
      - situation: Each policy either lapses or renews. The predictors are age band and one of five regions.
        answer: Binary logit
        because: The response has two categories, however many the predictors have.
    question:
      - "{situation}"
      - Determine the simplest of these models that is appropriate, using Frees's names.
    hint: Are the categories ordered? Do the predictors describe the person or the alternatives?
    options:
      - Generalized logit
      - Multinomial (conditional) logit
      - Nested logit
      - Proportional odds
      - Binary logit
facts:
  - id: generalized-logit-what-varies
    right: In a generalized logit model, the coefficients vary by category and the predictors do not.
    wrong: In a generalized logit model, the predictors vary by category and the coefficients do not.
    why: Its predictors describe the person. Predictors that describe each alternative, with shared coefficients, make a conditional logit.
    group: generalized-logit-coefficients
  - id: generalized-logit-parameter-count
    right: A generalized logit model with 4 categories, intercepts and 2 numeric predictors has 9 free coefficients.
    wrong: A generalized logit model with 4 categories, intercepts and 2 numeric predictors has 12 free coefficients.
    why: The base category's coefficients are set to zero. Each of the other 3 has an intercept and 2 slopes.
    group: generalized-logit-coefficients
  - id: generalized-logit-base-choice
    right: Changing a generalized logit model's base category changes its coefficients but not its fitted probabilities.
    wrong: Changing a generalized logit model's base category changes its fitted probabilities but not its coefficients.
    why: The new base's score is subtracted from every score, which cancels in each probability.
  - id: generalized-logit-sign
    right: In a generalized logit model, a positive slope means that a category's odds against the base must rise with that predictor.
    wrong: In a generalized logit model, a positive slope means that a category's own probability must rise with that predictor.
    why: The slope compares the category with the base only. Its probability can fall if a third category grows faster.
  - id: nominal-logit-iia
    right: In a conditional logit model, the ratio of two alternatives' probabilities never depends on a third one's price.
    wrong: In a conditional logit model, the difference of two alternatives' probabilities never depends on a third one's price.
    why: The common denominator cancels in a ratio, and not in a difference. This is the independence of irrelevant alternatives.
    group: irrelevant-alternatives
  - id: nested-logit-relaxes-iia
    right: The nested logit model relaxes the independence of irrelevant alternatives that the multinomial logit imposes.
    wrong: The multinomial logit model relaxes the independence of irrelevant alternatives that the nested logit imposes.
    why: Nesting lets alternatives in one group be closer substitutes. With its association parameter at 1, it reduces to the multinomial logit.
    group: irrelevant-alternatives
  - id: generalized-logit-two-categories
    right: With only two categories, the generalized logit model reduces to logistic regression.
    wrong: With only two categories, the generalized logit model reduces to probit regression.
    why: The base contributes exp(0), so the other category has probability exp(V)/(1 + exp(V)).
  - id: generalized-logit-is-special-case
    right: By coding the predictors suitably, any generalized logit model can be fitted as a conditional logit model.
    wrong: By coding the predictors suitably, any generalized logit model can be fitted as a proportional odds model.
    why: >-
      Give each category its own copy of the predictors, set to zero for the other categories.
      Proportional odds needs ordered categories and has only one set of slopes.
    group: generalized-logit-coefficients
  - id: generalized-logit-ignores-order
    right: Renumbering the response categories leaves each one's fitted probability unchanged in any generalized logit model.
    wrong: Renumbering the response categories leaves each one's fitted probability unchanged in any proportional odds model.
    why: A nominal model treats the numbers as labels. A cumulative model uses their order, so shuffling them changes the fit.
