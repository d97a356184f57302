reading: Frees 11.5
subject: models for a nominal response
lesson: |
  A nominal response has c categories with no order. Give category j a score Vⱼ. Its probability is
  exp(Vⱼ) over the sum of exp(V) for all c categories, so ln(πⱼ/πₖ) = Vⱼ - Vₖ. Frees has three main
  models.

  - Generalized logit: predictors describe the person, and each category has its own coefficients.
    The base category's are zero. ISL and most software call this multinomial logit.
  - Multinomial, or conditional, logit: predictors describe each alternative, such as its price, and
    one set of coefficients serves for all. The generalized logit is a special case of it, and a
    mixed logit has predictors of both kinds.
  - Nested logit: similar alternatives are grouped, and the choice is made in stages. Its
    parameter ρ measures association within the group, and ρ = 1 gives the multinomial logit.

  In the first two, the ratio of two probabilities ignores all the other alternatives. This
  independence of irrelevant alternatives is unrealistic for close substitutes. Nesting relaxes it.

  The usual trap is leaving the base category's exp(0) = 1 out of the denominator.
symbols: {v1: V₁, v2: V₂, v3: V₃, p: π}
templates:
  - id: generalized-logit-probability
    title: A generalized logit probability
    given:
      a1: decimal(-1.2, -0.2, 2) | plan 1's intercept
      b1: decimal(0.08, 0.25, 2) | plan 1's coefficient of x
      a2: decimal(0.3, 1.2, 2) | plan 2's intercept
      b2: decimal(-0.2, -0.05, 2) | plan 2's coefficient of x
      x: decimal(2, 8, 0) | the value of x
    valid:
      - if: abs(v1) < 30 and abs(v2) < 30
        say: Each score must be between -30 and 30. Check the units of the coefficients.
    question:
      - >-
        Each customer picks plan 1, 2 or 3. A generalized logit model, with plan 3 as the base category,
        has these estimates.
      - rows:
          - [Plan, Intercept, Coefficient of x]
          - ["1", "{a1}", "{b1}"]
          - ["2", "{a2}", "{b2}"]
      - Calculate the probability that a customer with x = {x} picks plan 1.
    hint: Score all three plans, with 0 for the base. A plan's probability is its share of the exponentiated scores.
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
        notation: \pi_1 = \frac{\exp(V_1)}{\exp(V_1) + \exp(V_2) + 1}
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
    title: Generalized logit shares after an indicator changes
    difficulty: 2
    given:
      p1: decimal(0.15, 0.3, 2) | the probability of litigation at z = 0 | above 0, below 1
      p2: decimal(0.2, 0.35, 2) | the probability of denial at z = 0 | above 0, below 1
      b1: decimal(0.5, 1.1, 2) | litigation's coefficient of z
      b2: decimal(0.2, 0.7, 2)*choice([-1, 1]) | denial's coefficient of z
    symbols: {p1: π₁, p2: π₂, p3: π₃, w1: Odds₁, w2: Odds₂}
    valid:
      - if: p1 > 0 and p2 > 0 and p1 + p2 < 1
        say: The two probabilities must be positive, and add up to less than 1.
      - if: abs(b1) < 20 and abs(b2) < 20
        say: The change in the linear predictor must be between -20 and 20. Check the units of the coefficients.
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
    title: A multinomial (conditional) logit probability
    difficulty: 2
    given:
      premium: sort(sample(seq(6, 14), 3)) | the three insurers' premiums, in hundreds | at least 0
      rating: sort(sample(seq(1, 5), 3)) | the three insurers' service ratings
      b1: decimal(-0.5, -0.25, 2) | the coefficient of premium
      b2: decimal(0.4, 0.9, 2) | the coefficient of service rating
      j: integer(1, 3) | the insurer asked about | whole, 1 to 3
    let:
      insurer: seq(1, 3)
    symbols: {v: V, premium: Premium, rating: Rating}
    valid:
      - if: len(premium) == 3 and len(rating) == 3 and 1 <= j <= 3
        say: Give three premiums, three ratings, and an insurer from 1 to 3.
      - if: abs(v) < 30
        say: Each score must be between -30 and 30. Check the units of the coefficients.
    require:
      - p > 0.12
    question:
      - A customer must buy from one of three insurers. Premiums are in hundreds.
      - table: {Insurer: insurer, Premium: premium, Service rating: rating}
      - >-
        A multinomial (conditional) logit model has no intercepts. The coefficient of premium is {b1} and
        that of service rating is {b2}. Calculate the probability that the customer picks insurer {j}.
    hint: One set of coefficients scores every insurer. There is no base category with a score of 0.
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
    title: Choose a model for a categorical response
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
      - situation: >-
          Customers pay by card, check or bank transfer. The only predictors are the customer's age and income.
        answer: Generalized logit
        because: >-
          The methods have no order. Age and income are the same for every method, so each method needs its own
          coefficients.
      - situation: >-
          A claim's cause is coded 1 for wind, 2 for fire, 3 for theft and 4 for water. The only predictor is
          the age of the building.
        answer: Generalized logit
        because: >-
          The codes are only labels, so the response is nominal. The predictor describes the building, and not
          the cause.
      - situation: >-
          Ratings are low, medium or high. A larger firm is thought more likely to be at either extreme, and
          less likely to be in the middle.
        answer: Generalized logit
        because: One shared slope cannot raise both ends of the scale. Separate coefficients for each category can.
      - situation: >-
          Commuters go by car, bus or train. The predictors are each mode's cost and time, and closing one mode
          would leave the ratio of the other two shares unchanged.
        answer: Multinomial (conditional) logit
        because: >-
          The predictors vary by alternative, and the unchanged ratio is the independence of irrelevant
          alternatives, so no nest is needed.
      - situation: >-
          Patients pick one of five hospitals by its distance from home. A mile counts alike for every hospital,
          and no two hospitals are especially close substitutes.
        answer: Multinomial (conditional) logit
        because: >-
          Distance differs by alternative and has one coefficient. There is no reason to group the alternatives.
      - situation: >-
          Savers pick one of three funds by its fee. When one fund raises its fee, the other two gain savers in
          proportion to their shares.
        answer: Multinomial (conditional) logit
        because: The fee describes the alternative, and gains in proportion to the shares are what this model implies.
      - situation: >-
          Households buy no cover, cover from insurer A, or almost identical cover from insurer B. A cut in A's
          price draws a far larger fraction of B's buyers than of the uninsured.
        answer: Nested logit
        because: >-
          The two insurers are close substitutes, so the ratio of B's share to the uninsured share depends on
          A's price. A nest allows that.
      - situation: >-
          Travelers pick a flight or one of two similar trains, by fare. The ratio of the flight's share to the
          first train's depends on the second train's fare.
        answer: Nested logit
        because: That breaks the independence of irrelevant alternatives, so the two trains go in one nest.
      - situation: >-
          Retirees take a lump sum or one of three annuities. Unobserved tastes make the three annuities appeal
          to the same people.
        answer: Nested logit
        because: The choices within the group of annuities are associated, which the nested logit's ρ measures.
      - situation: >-
          Customers score a service from 1 (poor) to 5 (excellent). Waiting time is to multiply the odds of
          being at or below each score by the same factor.
        answer: Proportional odds
        because: The scores are ordered, and one factor for all the cumulative odds is what proportional odds means.
      - situation: >-
          Bonds are graded A, B, C or D by cutting an unobserved measure of strength, which has a logistic
          error, at three points.
        answer: Proportional odds
        because: >-
          Cutting one unobserved variable gives ordered categories, and cumulative logits that share their
          slopes.
      - situation: >-
          Applicants are rated preferred, standard or substandard. Each predictor is to move an applicant up or
          down that scale, with as few coefficients as possible.
        answer: Proportional odds
        because: The ratings are ordered, so one slope for each predictor is enough.
      - situation: A claim is either paid or denied. The one predictor is its severity, graded low, medium or high.
        answer: Binary logit
        because: The response has two categories. It is the predictor that is ordered, which does not matter.
      - situation: >-
          Policies end by death, lapse or maturity, but the actuary wants only the chance of a lapse against all
          else, with log odds linear in age.
        answer: Binary logit
        because: Once the other endings are pooled, the response has two categories.
      - situation: >-
          Employees join a pension plan or stay out. The predictors are salary and which of four departments
          they work in.
        answer: Binary logit
        because: The response has two categories. The four departments belong to a predictor.
      - situation: >-
          Claims are handled by phone, by app or at a branch. The claimant's age is to have one effect on the
          odds of phone against branch, and another on app against branch.
        answer: Generalized logit
        because: >-
          The categories have no order, and the claimant's age has a coefficient for each category other than
          the base.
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
    show:
      - Each of the other models is made for a different kind of problem.
      - rows:
          - [Model, Made for]
          - [Binary logit, Two categories]
          - [Proportional odds, "Ordered categories, with one set of slopes"]
          - [Generalized logit, Predictors that describe the person]
          - [Multinomial logit, Predictors that describe each alternative]
          - [Nested logit, A group of alternatives that are close substitutes]

  - id: conditional-logit-price-for-share
    title: The price change that reaches a target share
    difficulty: 3
    given:
      p1: decimal(0.15, 0.3, 2) | insurer 1's share now | above 0, below 1
      p2: decimal(0.3, 0.45, 2) | insurer 2's share now | above 0, below 1
      b: decimal(-0.9, -0.4, 2) | the coefficient of premium, in hundreds of dollars | below 0
      rise: decimal(40, 120, -1) | the rise in insurer 2's premium, in dollars | at least 0
      target: round(p1 + uniform(0.15, 0.25), 2) | insurer 1's target share | above 0, below 1
    valid:
      - if: p1 + p2 < 1
        say: The two shares must add up to less than 1.
      - if: cut >= 0
        say: Insurer 1 passes that share with no cut at all.
    require:
      - cut > 30
    symbols: {p1: π₁, p2: π₂, rise: Rise, target: Target, others: Others, needed: Needed, cut: Cut}
    question:
      - "A multinomial (conditional) logit model describes a customer's choice among three insurers. You are given:"
      - items:
          - The coefficient of premium, in hundreds of dollars, is {b}.
          - At today's premiums, insurers 1 and 2 are chosen with probabilities {p1} and {p2}.
          - Insurer 2 is about to raise its premium by {rise} dollars. Insurer 3 will make no change.
      - Calculate the cut in its premium, in dollars, that would then bring insurer 1's probability to {target}.
    hint: >-
      Today's probabilities can stand in for the three values of exp(V). A change in premium multiplies one of
      them.
    steps:
      - name: others
        say: >-
          Only ratios of exp(V) matter, so use today's probabilities as those weights. Insurer 2's rise
          multiplies its weight, and insurer 3's stays. Add the two.
        formula: p2*exp(b*rise/100) + (1 - p1 - p2)
        mistakes:
          - formula: 1 - p1
            say: You left out the rise in insurer 2's premium.
          - formula: p2*exp(-b*rise/100) + (1 - p1 - p2)
            say: A higher premium lowers insurer 2's weight, since the coefficient is negative.
      - name: needed
        say: Insurer 1's weight must stand to the others' total as the target does to 1 less the target.
        formula: others*target/(1 - target)
        mistakes:
          - formula: target
            say: You took the target as the new weight. The weights no longer add up to 1, so allow for their total.
      - name: cut
        say: A cut multiplies insurer 1's weight by exp(-b⋅cut/100). Solve for the cut.
        formula: -100*ln(needed/p1)/b
        mistakes:
          - formula: -100*(needed/p1 - 1)/b
            say: The premium acts on the logarithm of the weight, so take the logarithm of the ratio.
          - formula: 100*ln(needed/p1)
            say: That is the change in the score, times 100. Divide by the size of the coefficient.
    answer: {value: cut, decimals: 0, range: [0, null], choices: rounded}
    meaning: >-
      Insurer 1's cut leaves the ratio of the other two probabilities alone. That is the independence of
      irrelevant alternatives.

  - id: nested-logit-probability
    title: A probability within the nest of a nested logit
    difficulty: 2
    given:
      v1: decimal(-0.3, 0.8, 1) | the score of alternative 1, which is outside the nest
      v2: decimal(0.5, 1.2, 1) | the score of alternative 2
      v3: round(v2 + choice([-1, 1])*uniform(0.2, 0.6), 1) | the score of alternative 3
      rho: choice([0.4, 0.5, 0.6, 0.7]) | the association parameter ρ | above 0, at most 1
    valid:
      - if: abs([v1, v2/rho, v3/rho]) < 30
        say: V₁, V₂/ρ and V₃/ρ must be between -30 and 30.
    symbols: {rho: ρ, nest: S, p1: π₁, within: Share, p: π₂}
    question:
      - >-
        A household buys no flood cover (1), a basic policy (2) or a full policy (3). A nested logit model puts
        alternatives 2 and 3 in one nest, with ρ = {rho}. The first stage is
      - math: \pi_1 = \frac{\exp(V_1)}{\exp(V_1) + [\exp(V_2/\rho) + \exp(V_3/\rho)]^{\rho}}
      - A household has V₁ = {v1}, V₂ = {v2} and V₃ = {v3}. Calculate the probability that it buys the basic policy.
    hint: >-
      Multiply the chance of entering the nest by the chance of alternative 2 within it, where the scores are
      divided by ρ.
    steps:
      - name: nest
        say: Both stages use the nest's total, in which each score is divided by ρ.
        formula: exp(v2/rho) + exp(v3/rho)
      - name: p1
        say: In the first stage, the nest competes with alternative 1 as a single choice.
        formula: exp(v1)/(exp(v1) + nest^rho)
        mistakes:
          - formula: exp(v1)/(exp(v1) + nest)
            say: You did not raise the nest's total to the power ρ.
      - name: within
        say: In the second stage, the nest is shared out as in a multinomial logit with the scores V/ρ.
        formula: exp(v2/rho)/nest
        mistakes:
          - formula: exp(v2)/(exp(v2) + exp(v3))
            say: Within the nest, the scores are divided by ρ.
      - name: p
        say: The household must enter the nest, and then pick the basic policy.
        formula: (1 - p1)*within
        mistakes:
          - formula: within
            say: That is the probability given that some cover is bought. Multiply by 1 - π₁.
          - formula: p1*within
            say: The nest is entered with probability 1 - π₁, and not π₁.
    answer: {value: p, decimals: 3, range: [0, 1]}
    meaning: >-
      With ρ = 1 this would be a multinomial logit, and the probability would be {exp(v2)/(exp(v1) + exp(v2) +
      exp(v3)):3}.

  - id: statements-on-a-generalized-logit
    title: Judge statements on a fitted generalized logit
    difficulty: 2
    kind: calculation
    given:
      a1: decimal(-1, 1, 1) | plan 1's intercept
      b1: decimal(0.05, 0.3, 2)*choice([-1, 1, 1]) | plan 1's coefficient of x
      a2: decimal(-1, 1, 1) | plan 2's intercept
      b2: decimal(0.05, 0.3, 2)*choice([-1, 1, 1]) | plan 2's coefficient of x
      x: decimal(2, 6, 0) | the value of x that statements speak of
      claimed_p: >-
        round(1/(1 + exp(a1 + b1*x) + exp(a2 + b2*x))*choice([0.8, 1.2]), 2) | the probability that a statement
        says plan 3 exceeds | 0 to 1
      claimed_b: >-
        round(choice([b2 - b1, b2 - b1, b1 - b2, b2]), 2) | the coefficient that a statement claims after the
        base is changed
    valid:
      - if: abs(v1) < 30 and abs(v2) < 30
        say: Each score must be between -30 and 30. Check the units of the coefficients.
    require:
      - abs(b1 - b2) > 0.04 and abs(v1 - v2) > 0.1 and abs(v1) > 0.1
    symbols: {p3: π₃}
    question:
      - Each customer picks plan 1, 2 or 3. A generalized logit model has plan 3 as its base category.
      - rows:
          - [Plan, Intercept, Coefficient of x]
          - ["1", "{a1}", "{b1}"]
          - ["2", "{a2}", "{b2}"]
    hint: The base has a score of 0. The log odds of any plan against another are the difference of their scores.
    steps:
      - name: v1
        say: Score plan 1 at x = {x}.
        formula: a1 + b1*x
      - name: v2
        say: Score plan 2.
        formula: a2 + b2*x
      - name: p3
        say: The base has a score of 0, so its share of the exponentiated scores has 1 on top.
        formula: 1/(1 + exp(v1) + exp(v2))
    subject: this model
    statements:
      - say: At x = {x}, plan 1 is more likely than either other plan.
        true_if: v1 > v2 and v1 > 0
        why: The highest score has the highest probability, and the scores are {v1}, {v2} and 0.
      - say: At x = {x}, the probability of plan 3 is greater than {claimed_p}.
        true_if: p3 > claimed_p
        why: It is {p3:3}.
      - say: The odds of plan 1 against plan 2 rise with x.
        true_if: b1 > b2
        why: Their logarithm has the slope of plan 1 less that of plan 2, which is {b1 - b2}.
        group: difference
      - say: With plan 1 as the base, plan 2's coefficient of x would be {claimed_b}.
        true_if: round(b2 - b1 - claimed_b, 9) == 0
        why: The new base's coefficient is subtracted from every plan's, which gives {b2 - b1}.
        group: difference
      - say: The probability of plan 1 tends to 1 as x grows without limit.
        true_if: b1 > b2 and b1 > 0
        why: That needs plan 1 to have the largest slope, and the slopes are {b1}, {b2} and 0.
        group: difference
facts:
  - id: generalized-logit-what-varies
    core: true
    right: In a generalized logit model, the coefficients can differ from one category to another.
    wrong: In a generalized logit model, one set of slopes is shared by all of the categories.
    why: Its predictors describe the person. Predictors that describe each alternative, with shared coefficients, make a conditional logit.
    group: generalized-logit-coefficients
  - id: generalized-logit-parameter-count
    core: false
    right: A generalized logit model with 4 categories, intercepts and 2 numeric predictors has 9 free coefficients.
    wrong: A generalized logit model with 4 categories, intercepts and 2 numeric predictors has 12 free coefficients.
    why: The base category's coefficients are set to zero. Each of the other 3 has an intercept and 2 slopes.
    group: generalized-logit-coefficients
  - id: generalized-logit-base-choice
    core: false
    right: Changing a generalized logit model's base category leaves its fitted probabilities as they were.
    wrong: Changing a generalized logit model's base category leaves its other coefficients as they were.
    why: The new base's score is subtracted from every score, which cancels in each probability.
  - id: generalized-logit-sign
    core: false
    right: In a generalized logit model, a positive slope means that a category's odds against the base must rise with that predictor.
    wrong: In a generalized logit model, a positive slope means that a category's own probability must rise with that predictor.
    why: The slope compares the category with the base only. Its probability can fall if a third category grows faster.
  - id: nominal-logit-iia
    core: true
    right: In a conditional logit model, the ratio of two alternatives' probabilities never depends on a third one's price.
    wrong: In a conditional logit model, the difference of two alternatives' probabilities never depends on a third one's price.
    why: The common denominator cancels in a ratio, and not in a difference. This is the independence of irrelevant alternatives.
    group: irrelevant-alternatives
  - id: nested-logit-relaxes-iia
    core: true
    right: The nested logit model relaxes the independence of irrelevant alternatives.
    wrong: The nested logit model relaxes the independence of different people's choices.
    why: Nesting lets alternatives in one group be closer substitutes. With its association parameter at 1, it reduces to the multinomial logit.
    group: irrelevant-alternatives
  - id: generalized-logit-two-categories
    core: true
    right: With only two categories, the generalized logit model reduces to logistic regression.
    wrong: With only two categories, the generalized logit model reduces to probit regression.
    why: The base contributes exp(0), so the other category has probability exp(V)/(1 + exp(V)).
  - id: generalized-logit-is-special-case
    core: true
    right: By coding the predictors suitably, any generalized logit model can be fitted as a conditional logit model.
    wrong: By coding the predictors suitably, any generalized logit model can be fitted as a proportional odds model.
    why: >-
      Give each category its own copy of the predictors, set to zero for the other categories.
      Proportional odds needs ordered categories and has only one set of slopes.
    group: generalized-logit-coefficients
  - id: generalized-logit-ignores-order
    core: false
    right: Renumbering the response categories leaves each one's fitted probability unchanged in any generalized logit model.
    wrong: Renumbering the response categories leaves each one's fitted probability unchanged in any proportional odds model.
    why: A nominal model treats the numbers as labels. A cumulative model uses their order, so shuffling them changes the fit.
  - id: nominal-has-no-order
    core: true
    right: A nominal response has categories with no natural order.
    wrong: A nominal response has categories with a natural order.
    why: Its categories are only labels, such as causes of loss. A response with ordered categories is ordinal.
  - id: generalized-logit-base-is-zero
    core: true
    right: In a generalized logit model, the base category's coefficients are set to 0.
    wrong: In a generalized logit model, the base category's coefficients are set to 1.
    why: Only differences of scores matter, so one score is fixed at 0. Its exponential is 1.
    group: generalized-logit-coefficients
  - id: nested-logit-rho-one
    core: true
    right: A nested logit model with ρ = 1 reduces to the multinomial logit.
    wrong: A nested logit model with ρ = 0.5 reduces to the multinomial logit.
    why: >-
      The scores in the nest are divided by ρ, and their total is raised to the power ρ. Only ρ = 1 changes
      nothing.
  - id: conditional-logit-predictors-vary
    core: true
    right: In a conditional logit model, a predictor can take a different value for each alternative.
    wrong: In a conditional logit model, each predictor must take one value for all the alternatives.
    why: Its predictors describe the alternatives, such as each one's price. The coefficients are what they share.
