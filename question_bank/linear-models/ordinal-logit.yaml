reading: Frees 11.6
subject: models for an ordinal response
lesson: |
  When categories have an order, model the cumulative probabilities. The proportional odds model is

      logit Pr(y ≤ j) = αⱼ + x'β

  With c categories there are c - 1 cut-points αⱼ, in increasing order, and one set of slopes. So a
  predictor multiplies the odds of y ≤ j by the same factor at every j. The cumulative probit uses Φ
  in place of the logistic curve. Both arise from cutting an unobserved continuous variable into bands.

  For one category, subtract: Pr(y = j) = Pr(y ≤ j) - Pr(y ≤ j - 1). The top category gets what is left.

  Check the sign before you start. With αⱼ + x'β, a positive slope favors the low categories. The
  threshold form and R's polr use αⱼ - x'β, where a positive slope favors the high ones. The other
  usual trap is giving a cumulative probability when one category's was asked for.
symbols: {alpha1: α₁, alpha2: α₂, alpha3: α₃, p: Probability}
templates:
  - id: cumulative-logit-middle-category
    title: A middle category's probability under proportional odds
    given:
      alpha1: decimal(-1.2, 0.2, 2) | the first cut-point
      alpha2: round(alpha1 + uniform(1, 2), 2) | the second cut-point
      b: decimal(0.06, 0.2, 2)*choice([-1, 1]) | the coefficient of x
      x: decimal(2, 8, 0) | the value of x
    symbols: {c1: Pr(y ≤ 1), c2: Pr(y ≤ 2), p: Pr(y = 2)}
    valid:
      - if: alpha1 < alpha2
        say: The cut-points must increase.
      - if: abs([alpha1, alpha2] + shift) < 30
        say: Each cumulative logit must be between -30 and 30.
    question: >-
      An injury is minor (y = 1), moderate (y = 2) or severe (y = 3). A proportional odds model has
      logit Pr(y ≤ j) = αⱼ + bx, with α₁ = {alpha1}, α₂ = {alpha2} and b = {b}. Calculate the
      probability of a moderate injury when x = {x}.
    hint: The model gives Pr(y ≤ j). One category is the gap between two such probabilities.
    steps:
      - name: shift
        symbol: Shift
        say: The predictor shifts both cumulative logits alike.
        formula: b*x
        mistakes:
          - formula: -b*x
            say: You subtracted bx, as the threshold form and R's polr do. This model adds it.
      - name: c1
        say: Undo the logit at the first cut-point.
        formula: 1/(1 + exp(-(alpha1 + shift)))
      - name: c2
        say: Do the same at the second.
        formula: 1/(1 + exp(-(alpha2 + shift)))
      - name: p
        say: Subtract the cumulative probabilities.
        formula: c2 - c1
        mistakes:
          - formula: c2
            say: That is Pr(y ≤ 2), which includes minor injuries.
          - formula: 1 - c2
            say: That is the probability of a severe injury.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: Minor and severe injuries have probabilities {c1:3} and {1 - c2:3}.

  - id: proportional-odds-other-group
    title: Another group's probability under proportional odds
    difficulty: 2
    given:
      p1: decimal(0.4, 0.55, 2) | a nonsmoker's probability of preferred | above 0, below 1
      p2: decimal(0.2, 0.33, 2) | a nonsmoker's probability of standard | above 0, below 1
      q1: round(p1 - uniform(0.12, 0.25), 2) | a smoker's probability of preferred | above 0, below 1
    symbols: {p1: π₁, p2: π₂, q1: q₁, ratio: Odds ratio, odds: Odds, p: Pr(y = 3)}
    valid:
      - if: p1 > 0 and p2 > 0 and p1 + p2 < 1 and 0 < q1 < 1
        say: Each group's three probabilities must be positive, and add up to 1.
    question:
      - >-
        Applicants are rated preferred (y = 1), standard (y = 2) or substandard (y = 3). A proportional odds
        model has one predictor, an indicator for smoking. Some of its fitted probabilities follow.
      - rows:
          - [Group, Preferred, Standard]
          - [Nonsmoker, "{p1}", "{p2}"]
          - [Smoker, "{q1}", "?"]
      - Calculate the probability that a smoker is rated substandard.
    hint: The ratio of the two groups' odds of y ≤ j is the same for each j.
    steps:
      - name: ratio
        say: Compare the smokers' odds of y ≤ 1, whose probability is q₁, with the nonsmokers'.
        formula: (q1/(1 - q1))/(p1/(1 - p1))
        mistakes:
          - formula: q1/p1
            say: You took the ratio of the probabilities. It is the odds that are proportional.
      - name: odds
        say: The same ratio applies to the odds of y ≤ 2.
        formula: ratio*(p1 + p2)/(1 - p1 - p2)
        mistakes:
          - formula: ratio*p2/(1 - p2)
            say: You used the odds of y = 2. The model is for the cumulative odds, of y ≤ 2.
      - name: p
        say: Substandard is the complement of y ≤ 2.
        formula: 1/(1 + odds)
        mistakes:
          - formula: odds/(1 + odds)
            say: That is Pr(y ≤ 2). Subtract it from 1.
          - formula: odds/(1 + odds) - q1
            say: That is the probability that a smoker is rated standard.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: For a nonsmoker, that probability is {1 - p1 - p2:2}.

  - id: cumulative-probit-band
    title: A grade's probability under a cumulative probit
    difficulty: 2
    given:
      alpha1: decimal(-0.6, 0, 2) | the first cut-point
      alpha2: round(alpha1 + uniform(0.6, 1), 2) | the second cut-point
      alpha3: round(alpha2 + uniform(0.7, 1.2), 2) | the third cut-point
      b: decimal(0.06, 0.16, 2) | the coefficient of x
      x: decimal(3, 9, 0) | the value of x
    symbols: {center: E(y*), z2: z₂, z3: z₃, c2: Pr(y ≤ 2), c3: Pr(y ≤ 3), p: Pr(y = 3)}
    valid:
      - if: alpha1 < alpha2 < alpha3
        say: The cut-points must increase.
    question: >-
      A borrower's unobserved risk is y* = {b}x + ε, where ε is standard normal. The cut-points
      {alpha1}, {alpha2} and {alpha3} divide y* into grades 1 to 4, from lowest to highest. Calculate the
      probability that a borrower with x = {x} is in grade 3.
    hint: y* is normal with a standard deviation of 1. Find the chance that it falls between two cut-points.
    steps:
      - name: center
        say: Find the mean of the unobserved risk.
        formula: b*x
      - name: z2
        say: Grade 3 lies between the second and third cut-points. Subtract the mean from the second.
        formula: alpha2 - center
      - name: z3
        say: Subtract it from the third.
        formula: alpha3 - center
      - name: c2
        say: Read Φ(z₂) from the normal table.
        formula: normal_table(z2)
      - name: c3
        say: Read Φ(z₃).
        formula: normal_table(z3)
      - name: p
        say: Subtract the cumulative probabilities.
        formula: c3 - c2
        mistakes:
          - formula: normal_table(alpha3 + center) - normal_table(alpha2 + center)
            say: You added the mean to the cut-points, as in the form αⱼ + x'β. Here y* ≤ αⱼ means ε ≤ αⱼ less the mean.
          - formula: c3
            say: That is Pr(y ≤ 3), which includes grades 1 and 2.
          - formula: 1 - c3
            say: That is grade 4, above the third cut-point.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: This is a cumulative probit model, with Pr(y ≤ j) = Φ(αⱼ {-b:+}x).

  - id: proportional-odds-expected-cost
    title: An expected cost from a proportional odds model
    difficulty: 2
    cases:
      - name: plus
        words: {sign_text: +, verb: adds}
        formulas: {signed: b1*x + b2, reversed: -(b1*x + b2), partial: b1*x, side: "-1"}
      - name: minus
        words: {sign_text: "-", verb: subtracts}
        formulas: {signed: -(b1*x + b2), reversed: b1*x + b2, partial: -b1*x, side: "1"}
    given:
      alpha1: decimal(0.8, 1.6, 2) | the first cut-point
      alpha2: round(alpha1 + uniform(1.2, 2), 2) | the second cut-point
      b1: side*decimal(0.01, 0.025, 3) | the coefficient of speed
      b2: side*decimal(0.3, 0.7, 2) | the coefficient of the indicator for night
      x: choice([30, 35, 40, 45, 50, 55, 60]) | the speed | at least 0
      cost: "[integer(2, 5), integer(10, 20), 10*integer(5, 9)] | the mean cost of each grade, in thousands | at least 0"
    valid:
      - if: alpha1 < alpha2
        say: The cut-points must increase.
      - if: len(cost) == 3
        say: Give three costs.
      - if: abs([alpha1, alpha2] + shift) < 30
        say: Each cumulative logit must be between -30 and 30.
    symbols: {shift: Shift, c1: Pr(y ≤ 1), c2: Pr(y ≤ 2), cost: Cost, expected: Expected cost}
    question:
      - "An injury is minor (y = 1), moderate (y = 2) or severe (y = 3). You are given:"
      - items:
          - logit Pr(y ≤ j) = αⱼ {sign_text} (β₁x₁ + β₂x₂), where x₁ is speed, and x₂ is 1 at night and 0 by day.
          - The estimates are α₁ = {alpha1}, α₂ = {alpha2}, β₁ = {b1} and β₂ = {b2}.
          - The three grades cost {cost[1]}, {cost[2]} and {cost[3]} thousand on average, whatever the speed or time.
      - Calculate the expected cost, in thousands, of an injury at night at a speed of {x}.
    hint: >-
      Find the two cumulative probabilities, minding the sign in the model. Their gaps are the three grades'
      probabilities.
    steps:
      - name: shift
        say: This model {verb} the predictors' terms, and shifts both cumulative logits alike.
        formula: signed
        mistakes:
          - formula: reversed
            say: Check the sign. This model {verb} the predictors' terms.
          - formula: partial
            say: You left out the coefficient for night.
      - name: c1
        say: Undo the logit at the first cut-point.
        formula: 1/(1 + exp(-(alpha1 + shift)))
      - name: c2
        say: Do the same at the second.
        formula: 1/(1 + exp(-(alpha2 + shift)))
      - name: expected
        say: >-
          Weight each cost by its own grade's probability. The middle grade has the gap, and the top grade has
          what is left.
        formula: cost[1]*c1 + cost[2]*(c2 - c1) + cost[3]*(1 - c2)
        mistakes:
          - formula: cost[1]*c1 + cost[2]*c2 + cost[3]*(1 - c2)
            say: You weighted the moderate cost by Pr(y ≤ 2), which includes minor injuries.
          - formula: cost[1]*c1 + cost[2]*(c2 - c1)
            say: You left out severe injuries. They have no cut-point, and take the probability that is left.
    answer: {value: expected, decimals: 1, range: [0, null]}
    meaning: The three grades have probabilities {c1:3}, {c2 - c1:3} and {1 - c2:3}.

  - id: proportional-odds-input-from-shares
    title: Recover a proportional odds model, and solve it for an input
    difficulty: 3
    given:
      p1: decimal(0.45, 0.6, 2) | the probability of no delay at x = 0 | above 0, below 1
      p2: decimal(0.22, 0.32, 2) | the probability of a short delay at x = 0 | above 0, below 1
      x1: decimal(2, 5, 0) | the second value of x | above 0
      q1: round(p1 - uniform(0.14, 0.25), 2) | the probability of no delay at that value | above 0, below 1
      target: decimal(0.35, 0.6, 2) | the target probability of a long delay | above 0, below 1
    valid:
      - if: p1 + p2 < 1
        say: The two probabilities at x = 0 must add up to less than 1.
      - if: q1 != p1
        say: The probability of no delay must change with x.
    require:
      - abs(target - 0.5) > 0.03 and x < 15
    symbols: {p1: π₁, p2: π₂, q1: q₁, target: Target, eta: η}
    question:
      - "A payment has no delay (y = 1), a short delay (y = 2) or a long delay (y = 3). You are given:"
      - items:
          - A proportional odds model has one predictor, a risk score x.
          - At x = 0, the probabilities of no delay and of a short delay are {p1} and {p2}.
          - At x = {x1}, the probability of no delay is {q1}.
      - Calculate the value of x at which the probability of a long delay is {target}.
    hint: >-
      The first cumulative logit gives the slope, which the second shares. A long delay is the complement of y ≤
      2.
    steps:
      - name: alpha1
        say: Write the model as logit Pr(y ≤ j) = αⱼ + bx. At x = 0, the cumulative logits are the cut-points.
        formula: ln(p1/(1 - p1))
      - name: alpha2
        say: The second cut-point is the logit of Pr(y ≤ 2).
        formula: ln((p1 + p2)/(1 - p1 - p2))
        mistakes:
          - formula: ln(p2/(1 - p2))
            say: You used Pr(y = 2). The model is for the cumulative probability, Pr(y ≤ 2).
      - name: b
        say: The first cumulative logit is known at two values of x, which gives the slope.
        formula: (ln(q1/(1 - q1)) - alpha1)/x1
        mistakes:
          - formula: ln(q1/(1 - q1)) - alpha1
            say: You took the change over {x1} {x1|unit|units} of x as the slope. Divide it by the change in x.
      - name: eta
        say: At the target, Pr(y ≤ 2) is 1 less the probability of a long delay. Take its logit.
        formula: ln((1 - target)/target)
        mistakes:
          - formula: ln(target/(1 - target))
            say: The target is Pr(y = 3). The model needs Pr(y ≤ 2), its complement.
      - name: x
        say: The second cumulative logit has the same slope. Solve it for x.
        formula: (eta - alpha2)/b
        mistakes:
          - formula: (eta - alpha1)/b
            say: You used the first cut-point. A long delay lies beyond the second.
    answer: {value: x, decimals: 2}
    meaning: Each unit of x multiplies both cumulative odds by {exp(b):3}.
facts:
  - id: proportional-odds-shared-slopes
    core: true
    right: In a proportional odds model, all the cumulative logits share one set of slopes.
    wrong: In a proportional odds model, each cumulative logit has its own set of slopes.
    why: Only the cut-points differ. The lines are parallel, so the cumulative probabilities stay in order.
    group: proportional-odds-structure
  - id: proportional-odds-parameter-count
    core: false
    right: A proportional odds model with 4 categories and 3 numeric predictors has 6 free parameters.
    wrong: A proportional odds model with 4 categories and 3 numeric predictors has 7 free parameters.
    why: There are 3 slopes and 3 cut-points. The last cumulative probability is 1, so it needs no cut-point.
    group: proportional-odds-structure
  - id: proportional-odds-what-is-proportional
    core: true
    right: In a proportional odds model, a predictor with a nonzero slope multiplies the odds of y ≤ j by the same factor at every cut-point j.
    wrong: In a proportional odds model, a predictor with a nonzero slope multiplies the odds of y = j by the same factor for every category j.
    why: The model is for cumulative odds. If every single category's odds rose, the probabilities could not still add up to 1.
    group: proportional-odds-structure
  - id: cumulative-logit-cut-point-order
    core: true
    right: In the model logit Pr(y ≤ j) = αⱼ + bx, the cut-points αⱼ can never decrease as j rises.
    wrong: In the model logit Pr(y ≤ j) = αⱼ + bx, the cut-points αⱼ can never increase as j rises.
    why: Pr(y ≤ j) gains a category with each step in j, and the logit is an increasing function.
  - id: cumulative-logit-sign
    core: false
    right: If logit Pr(y ≤ j) = αⱼ + bx with b positive, a larger x makes the highest category less likely.
    wrong: If logit Pr(y ≤ j) = αⱼ + bx with b positive, a larger x makes the highest category more likely.
    why: Every cumulative probability rises, which leaves less for the top. The form αⱼ - bx reverses this.
    group: cumulative-logit-direction
  - id: cumulative-logit-middle-not-monotone
    core: false
    right: In a proportional odds model that is linear in x, the probability of a middle category can rise and then fall as x grows.
    wrong: In a proportional odds model that is linear in x, the probability of the lowest category can rise and then fall as x grows.
    why: The lowest category's probability is one logistic curve, which moves one way. A middle category's is the gap between two.
    group: cumulative-logit-direction
  - id: cumulative-probit-latent
    core: true
    right: Cutting a normal linear model's unobserved response into ordered bands gives a cumulative probit model.
    wrong: Cutting a normal linear model's unobserved response into ordered bands gives a cumulative logit model.
    why: Pr(y ≤ j) is the error's distribution function at the cut-point less the mean. The logit needs a logistic error.
    group: cumulative-threshold
  - id: ordinal-needs-no-spacing
    core: false
    right: A cumulative logit model assumes that the categories are in a known order, but not that they are equally spaced.
    wrong: A cumulative logit model assumes that the categories are equally spaced, but not that they are equally likely.
    why: The cut-points are estimated freely, so only the order of the categories is used.
  - id: ordinal-is-ordered
    core: true
    right: A rating of poor, fair or good is an example of an ordinal response.
    wrong: A cause of fire, theft or flood is an example of an ordinal response.
    why: An ordinal response has categories in a natural order. Causes of loss have none, and are nominal.
  - id: cumulative-logit-definition
    core: true
    right: A cumulative logit is the log odds of being in a given category or a lower one.
    wrong: A cumulative logit is the running total of the single categories' log odds.
    why: The probabilities are added first, and the logit is taken of their total, Pr(y ≤ j).
  - id: cumulative-probit-similar
    core: true
    right: Cumulative probit and cumulative logit models usually give similar fitted probabilities.
    wrong: Cumulative probit and cumulative logit models always give identical fitted probabilities.
    why: The normal and logistic curves have nearly the same shape, but not exactly.
    group: logit-probit-scale
  - id: cumulative-logit-threshold
    core: true
    right: The cumulative logit model has a threshold reading, with one unobserved continuous variable.
    wrong: The cumulative logit model has a threshold reading, with one threshold for all the categories.
    why: One unobserved variable is cut at c - 1 points, and the band in which it falls is the category.
    group: cumulative-threshold
