reading: Frees 12.1.2, 13.2.2
subject: effects under a log link
lesson: |
  With a log link, μ = exp(b₀)⋅exp(b₁x₁)⋅exp(b₂x₂)⋯, so effects multiply. Raising a predictor by d,
  with the others fixed, multiplies the mean by exp(bd) wherever you start. The percent change is
  100[exp(bd) - 1], which is near 100bd only when bd is small. Frees calls b the proportional change
  in the mean, which is exact as a derivative.

  For a factor, exp(b) is a level's relativity: its mean over that of the base level. To compare
  two other levels, exponentiate the difference of their coefficients. Choosing a new base changes
  the relativities and the intercept, but no prediction.

  If the predictor is ln x, multiplying x by c multiplies the mean by c to the power b. If there
  is an interaction, add its coefficient to the slope before you exponentiate.

  The usual traps are reading a large b as the exact percent change, and adding percent changes that
  should compound.
symbols: {ratio: Ratio, change: Change, gap: Δη}
templates:
  - id: log-link-percent-change
    title: A percent change from a coefficient
    given:
      b: decimal(0.04, 0.16, 3)*choice([-1, 1]) | the coefficient of x
      d: decimal(3, 8, 0) | the rise in x
    valid:
      - if: abs(b*d) < 20
        say: The change in the linear predictor must be between -20 and 20. Check the units of the coefficients.
    question: >-
      In a Poisson regression with a log link and no interactions, a predictor x has the coefficient {b}.
      Calculate the percent change in the expected count when x rises by {d}, with the other
      predictors fixed. Give a fall as a negative number.
    hint: The rise in x adds to ln μ. Exponentiate what it adds to get the ratio of the means.
    steps:
      - name: ratio
        say: Adding to the linear predictor multiplies the mean.
        sheet: Ratio of means under a log link, when a predictor with coefficient b rises by d
        notation: \frac{\mu(x + d)}{\mu(x)} = \exp(b d)
        formula: exp(b*d)
        mistakes:
          - formula: 1 + b*d
            say: You read the change in ln μ as the percent change. That is close only for small changes.
          - formula: exp(b)
            say: That working uses the effect of one unit, and x rises by {d}.
          - formula: 1 + d*(exp(b) - 1)
            say: You multiplied one unit's percent change by {d}. The changes compound.
      - name: change
        say: Subtract 1, and write it as a percentage.
        formula: 100*(ratio - 1)
        mistakes:
          - formula: 100*ratio
            say: That is the new mean as a percentage of the old. Subtract 100 for the change.
    answer: {value: change, decimals: 1, percent: true, range: [-100, null]}
    meaning: The mean is multiplied by {ratio:3}, whatever the starting value of x.

  - id: log-link-compare-two-risks
    title: One risk's mean from another's
    difficulty: 2
    hidden:
      b0: decimal(6.5, 8, 3)
    given:
      b2: decimal(0.1, 0.3, 3) | the coefficient of zone 2
      b3: decimal(0.4, 0.7, 3) | the coefficient of zone 3
      b1: decimal(-0.07, -0.02, 3) | the coefficient of vehicle age
      age2: decimal(1, 5, 0) | the known risk's vehicle age | at least 0
      age3: age2 + integer(2, 6) | the other risk's vehicle age | at least 0
      known: round(exp(b0 + b2 + b1*age2), 0) | the known risk's predicted mean | above 0
    symbols: {known: μ₁, wanted: μ₂, age2: Age₁, age3: Age₂, b1: Slope, b2: Zone 2, b3: Zone 3}
    question:
      - A gamma GLM for claim size has a log link. Zone 1 is the base level, and the intercept is not shown.
      - rows:
          - [Term, Estimate]
          - [Zone 2, "{b2}"]
          - [Zone 3, "{b3}"]
          - [Vehicle age, "{b1}"]
      - >-
        The predicted mean in zone 2 for a vehicle aged {age2} is {known}. Calculate the predicted mean
        in zone 3 for a vehicle aged {age3}.
    hint: You do not need the intercept. It cancels from the ratio of two means.
    steps:
      - name: gap
        say: Find the difference between the two linear predictors. The intercept cancels.
        formula: b3 - b2 + b1*(age3 - age2)
        mistakes:
          - formula: b3 + b1*(age3 - age2)
            say: Zone 3's coefficient compares it with zone 1. Subtract zone 2's.
          - formula: b3 - b2 + b1*age3
            say: The known mean already allows for its own vehicle's age. Use the difference in ages.
          - formula: b3 - b2
            say: You changed the zone but not the vehicle's age.
      - name: wanted
        say: Exponentiate it to get the ratio of the means, and apply that to the known mean.
        formula: known*exp(gap)
        mistakes:
          - formula: known*exp(-gap)
            say: The ratio is upside down. Take the new risk's linear predictor less the known one's.
    answer: {value: wanted, decimals: 0, range: [0, null]}
    meaning: The second risk's mean is {exp(gap):3} times the first's.

  - id: log-link-logged-predictor-interaction
    title: A percent change with a logged predictor and an interaction
    difficulty: 2
    given:
      b0: decimal(-4, -2.5, 2) | the intercept
      b1: decimal(0.3, 0.6, 2) | the coefficient of ln x
      b2: decimal(0.1, 0.5, 2) | the coefficient of z
      b3: decimal(0.1, 0.25, 2)*choice([-1, 1]) | the coefficient of z ln x
      rise: choice([40, 50, 60, 75, 80, 100, 150]) | the percent rise in payroll | percent, above -100
    valid:
      - if: abs((b1 + b3)*ln(1 + rise/100)) < 20
        say: The change in the linear predictor must be between -20 and 20. Check the units of the coefficients.
    symbols: {slope: Slope, rise: Rise}
    question:
      - A Poisson model for an employer's number of claims has the fitted mean μ, where
      - listing: |
          ln μ = {b0} {b1:+} ln(x) {b2:+} z {b3:+} z ln(x)
      - >-
        Here x is payroll, and z is 1 for a manufacturer and 0 otherwise. Calculate the percent
        increase in a manufacturer's expected number of claims when its payroll rises by {rise}%.
    hint: Set z = 1 and collect the terms in ln x. The mean is then proportional to a power of payroll.
    steps:
      - name: slope
        say: With z = 1, the interaction adds to the coefficient of ln x.
        formula: b1 + b3
        mistakes:
          - formula: b1
            say: That working sets z = 0. A manufacturer's slope includes the interaction.
          - formula: b1 + b2 + b3
            say: The coefficient of z alone is in both means, so it cancels.
      - name: ratio
        say: The mean is proportional to payroll raised to that power.
        formula: (1 + rise/100)^slope
        mistakes:
          - formula: exp(slope*rise/100)
            say: You added {rise/100} to ln x. It rises by ln({1 + rise/100}).
          - formula: 1 + slope*rise/100
            say: You multiplied the percent rise by the slope. That is close only for small rises.
      - name: change
        say: Subtract 1, and write it as a percentage.
        formula: 100*(ratio - 1)
    answer: {value: change, decimals: 1, percent: true, range: [-100, null]}
    meaning: The slope on ln x is an elasticity. A 1% rise in payroll changes the mean by about {slope:2}%.

  - id: log-link-rebase-rating-plan
    title: A base rate and relativity after changing the base levels
    difficulty: 2
    given:
      b0: decimal(5.2, 6.4, 3) | the intercept
      zone_b: decimal(0.1, 0.3, 3)*choice([-1, 1]) | the coefficient of zone B
      zone_c: decimal(0.4, 0.7, 3) | the coefficient of zone C
      business: decimal(0.15, 0.35, 3) | the coefficient of business use
    valid:
      - if: abs([b0 + zone_c + business, zone_b - zone_c, zone_c]) < 20
        say: The old and new coefficients must be between -20 and 20, since they are on the log scale.
    symbols: {zone_b: Zone B, zone_c: Zone C, business: Business, new_b0: New intercept, rate: Base rate, new_b: New zone B, relativity: Relativity}
    question:
      - A GLM with a log link sets premiums by zone and by use. Its base levels are zone A and private use.
      - rows:
          - [Term, Estimate]
          - [Intercept, "{b0}"]
          - [Zone B, "{zone_b}"]
          - [Zone C, "{zone_c}"]
          - [Business use, "{business}"]
      - >-
        The model is refitted to the same data, with zone C and business use as the base levels. Calculate the
        new base rate, which is the mean at the base levels, and the new relativity of zone B.
    hint: Changing the base levels changes no prediction. It changes only what each prediction is compared with.
    steps:
      - name: new_b0
        say: >-
          The predictions stay the same, so the new intercept is the old linear predictor for zone C with
          business use.
        formula: b0 + zone_c + business
        mistakes:
          - formula: b0 + zone_c
            say: The base level of use changes too, so add its coefficient.
          - formula: b0 - zone_c - business
            say: The new base class is described by the old model, which adds its coefficients.
      - name: rate
        say: Undo the log link.
        formula: exp(new_b0)
      - name: new_b
        say: Zone B is now measured from zone C.
        formula: zone_b - zone_c
        mistakes:
          - formula: zone_b
            say: That compares zone B with zone A, the old base.
          - formula: zone_c - zone_b
            say: That compares zone C with zone B. The base is what you subtract.
      - name: relativity
        say: A relativity is the exponential of a coefficient.
        formula: exp(new_b)
    answer:
      - {value: rate, label: Base rate, decimals: 0, range: [0, null]}
      - {value: relativity, label: Zone B relativity, decimals: 3, range: [0, null]}
    meaning: Zone A now has the relativity {exp(-zone_c):3}, and zone C has 1.

  - id: log-link-payroll-change-from-total-effect
    title: Recover a change in a logged predictor from the total effect
    difficulty: 3
    hidden:
      growth: uniform(1.3, 2.1)
    given:
      b1: decimal(0.55, 0.85, 2) | the coefficient of ln(payroll)
      b2: decimal(-0.08, -0.03, 3) | the coefficient of years in the safety program
      b3: decimal(-0.035, -0.015, 3) | the coefficient of the interaction
      union: decimal(0.2, 0.45, 2) | the coefficient of the indicator for construction
      d: decimal(2, 5, 0) | the number of further years in the program | above 0
      change: round(100*(growth^b1*exp((b2 + b3)*d) - 1), 0) | the percent change in the expected count | percent, above -100
    valid:
      - if: b1 != 0
        say: With a coefficient of zero, payroll has no effect on the mean.
    require:
      - abs(change) >= 4
    symbols: {change: Change, total: Δη, program: Program, logged: Δ ln(payroll), rise: Payroll change}
    question:
      - A Poisson regression for an employer's yearly number of injuries has a log link. Its intercept is not shown.
      - rows:
          - [Term, Estimate]
          - [ln(payroll), "{b1}"]
          - [Years in a safety program, "{b2}"]
          - [Construction (1 if so), "{union}"]
          - [Construction × years in the program, "{b3}"]
      - >-
        After {d} more {d|year|years} in the program, a construction firm's expected number of injuries is
        {abs(change)}% {if(change < 0, 'lower', 'higher')} than before. Calculate the percent change in its
        payroll over that time.
    hint: >-
      Turn the percent change into a change in ln μ. Take off the part that the program explains, and the rest
      is payroll's.
    steps:
      - name: total
        say: Effects add on the log scale, so find the whole change in ln μ.
        formula: ln(1 + change/100)
        mistakes:
          - formula: change/100
            say: You read the percent change as the change in ln μ. Take the logarithm of the ratio of the means.
      - name: program
        say: >-
          For a construction firm, each year brings the main effect and the interaction. The indicator's own
          term is there before and after, so it cancels.
        formula: (b2 + b3)*d
        mistakes:
          - formula: b2*d
            say: You left out the interaction, which applies to a construction firm.
          - formula: b2 + b3
            say: You allowed for one year in the program, and there are {d}.
      - name: logged
        say: What is left is payroll's coefficient times the change in ln(payroll).
        formula: (total - program)/b1
        mistakes:
          - formula: total - program
            say: Divide by the coefficient of ln(payroll).
      - name: rise
        say: Exponentiate to get the ratio of the payrolls, and write the change as a percentage.
        formula: 100*(exp(logged) - 1)
        mistakes:
          - formula: 100*logged
            say: That is 100 times the change in ln(payroll). Exponentiate the change, and subtract 1.
    answer: {value: rise, decimals: 1, percent: true, range: [-100, null], choices: rounded}
    meaning: >-
      The program multiplies the mean by {exp(program):3}, and the change in payroll multiplies it by {exp(total
      - program):3}.

  - id: statements-on-interaction-and-link
    title: Judge statements on an interaction under different links
    difficulty: 2
    kind: calculation
    hidden:
      a: choice([1.2, 1.4, 1.5, 1.6, 2])
      b: choice([1.25, 1.5, 1.75, 2.5])
    given:
      base: choice([200, 400, 600, 800]) | the mean for an older, rural driver | above 0
      young: round(base*a, 0) | the mean for a young, rural driver | above 0
      urban: round(base*b, 0) | the mean for an older, urban driver | above 0
      both: >-
        round(base*choice([a + b - 1, a*b, (a + b - 1 + a*b)/2, 1.15*a*b, 0.9*(a + b - 1)]), 0) | the mean for a
        young, urban driver | above 0
      claimed: >-
        round(choice([0.8*ln(a), (ln(a) + a - 1)/2]), 2) | the value that a statement says the coefficient for
        youth exceeds
    symbols: {base: μ₀, young: μ₁, urban: μ₂, both: μ₃, added: Identity link, logged: Log link, b1: b₁}
    question:
      - >-
        A GLM is to reproduce these four mean claims exactly. It has an intercept, an indicator for young
        drivers, an indicator for urban drivers and, if it is needed, their product.
      - rows:
          - [Driver, Rural, Urban]
          - [Older, "{base}", "{urban}"]
          - [Young, "{young}", "{both}"]
    hint: On the link's scale, compare the effect of youth in the urban column with its effect in the rural column.
    steps:
      - name: added
        say: >-
          The product's coefficient is the effect of youth among urban drivers, less its effect among rural
          ones. Under the identity link, effects are differences.
        formula: (both - urban) - (young - base)
      - name: logged
        say: Under the log link, effects are logarithms of ratios.
        formula: ln((both*base)/(urban*young))
      - name: b1
        say: >-
          The coefficient for youth is its effect among rural drivers, for whom the product is 0. Under the log
          link,
        formula: ln(young/base)
    subject: this GLM
    statements:
      - say: With the identity link, the product is not needed.
        true_if: round(added, 9) == 0
        why: Youth changes the mean by {young - base} for rural drivers, and by {both - urban} for urban ones.
        group: identity
      - say: With the identity link, the product has a positive coefficient.
        true_if: round(added, 9) > 0
        why: Its coefficient is {added}.
        group: identity
      - say: With the log link, the product is not needed.
        true_if: round(logged, 9) == 0
        why: Youth multiplies the mean by {young/base} for rural drivers, and by {both/urban} for urban ones.
        group: log
      - say: With the log link, the product has a negative coefficient.
        true_if: round(logged, 9) < 0
        why: Its coefficient is {logged}.
        group: log
      - say: With the log link, the coefficient for young drivers is greater than {claimed}.
        opposite: With the log link, the coefficient for young drivers is at most {claimed}.
        true_if: b1 > claimed
        why: It is ln({young}/{base}) = {b1}.
    meaning: Whether two predictors interact depends on the link, and so can the sign of the interaction.

  - id: log-link-ratio-of-two-levels
    title: The ratio of two levels' means under a log link
    given:
      first_level: decimal(0.2, 0.9, 3) | the coefficient of level A
      second_level: choice([-1, 1])*decimal(0.1, 0.5, 3) | the coefficient of level B, which is 0 for the base
    valid:
      - if: abs(first_level - second_level) <= 20
        say: The coefficients may differ by at most 20.
    require:
      - abs(first_level - second_level) > 0.1
    symbols: {first_level: b(A), second_level: b(B), ratio: Ratio}
    question: >-
      A GLM has a log link and no interactions. Levels A and B of one rating factor have the
      coefficients {first_level} and {second_level}. Calculate the ratio of the mean at level A to the mean at
      level B, for risks that are otherwise alike.
    steps:
      - name: ratio
        say: Every other term cancels from the difference of the two linear predictors. Exponentiate what is left.
        formula: exp(first_level - second_level)
        mistakes:
          - {formula: exp(first_level), say: "That compares level A with the base level, not with B."}
          - {formula: exp(second_level - first_level), say: That is the ratio of B to A.}
          - {formula: exp(first_level + second_level), say: A ratio of means takes the difference of the coefficients.}
    answer: {value: ratio, decimals: 3, range: [0, null]}
    meaning: The ratio would be the same with any other level as the base.

facts:
  - id: log-link-constant-ratio
    core: true
    right: If ln μ = b₀ + b₁x with b₁ not zero, one more unit of x always changes the mean by the same percentage.
    wrong: If ln μ = b₀ + b₁x with b₁ not zero, one more unit of x always changes the mean by the same amount.
    why: The mean is multiplied by exp(b₁), so the change in dollars or claims is larger where the mean is larger.
    group: log-link-multiplies
  - id: log-link-percentages-compound
    core: true
    right: With a log link and no interactions, two factors that each raise the mean by 20% together raise it by 44%.
    wrong: With a log link and no interactions, two factors that each raise the mean by 20% together raise it by 40%.
    why: Relativities multiply, and 1.2 × 1.2 = 1.44.
    group: log-link-multiplies
  - id: log-link-base-relativity
    core: false
    right: In a log-link GLM, a factor's base level has a relativity of 1.
    wrong: In a log-link GLM, a factor's base level has a relativity of 0.
    why: The base level is absorbed in the intercept, and its relativity is exp(0).
  - id: log-link-rebase
    core: false
    right: Choosing a new base level for a factor leaves a log-link GLM's predicted means unchanged.
    wrong: Choosing a new base level for a factor leaves a log-link GLM's relativities unchanged.
    why: The relativities are all divided by that of the new base, and the base rate is multiplied by it.
  - id: log-link-exact-exceeds-coefficient
    core: false
    right: With a log link, an indicator with a coefficient of 0.5 raises the mean by more than 50%.
    wrong: With a log link, an indicator with a coefficient of 0.5 raises the mean by less than 50%.
    why: exp(0.5) is 1.65. Reading a positive coefficient as a percent change understates the rise.
    group: log-link-curvature
  - id: log-link-opposite-coefficients
    core: false
    right: With a log link, indicator coefficients of 0.4 and -0.4 give relativities whose product is 1.
    wrong: With a log link, indicator coefficients of 0.4 and -0.4 give relativities whose average is 1.
    why: The relativities are 1.49 and 0.67, which are reciprocals. The rise is 49% but the fall is only 33%.
    group: log-link-curvature
  - id: log-link-proportional-rate
    core: true
    right: If ln μ = b₀ + b₁x, then b₁ is the derivative of the mean with respect to x, divided by the mean.
    wrong: If ln μ = b₀ + b₁x, then b₁ is the derivative of the mean with respect to x, at every value of the mean.
    why: >-
      The derivative is b₁μ, which is why b₁ is called the proportional change in the mean. Over a
      whole unit of x, the exact proportion is exp(b₁) - 1.
    group: log-link-multiplies
  - id: log-link-elasticity
    core: false
    right: If ln μ = b₀ + b₁ ln x, doubling x multiplies the mean by 2^b₁.
    wrong: If ln μ = b₀ + b₁ ln x, doubling x multiplies the mean by exp(2b₁).
    why: Doubling x adds ln 2 to ln x, and exp(b₁ ln 2) is 2 to the power b₁.
  - id: log-link-compare-levels
    core: false
    right: In a log-link GLM, the relativity of one non-base level to another is the exponential of the difference of their coefficients.
    wrong: In a log-link GLM, the relativity of one non-base level to another is the exponential of the ratio of their coefficients.
    why: Each is measured against the base, and exp(a)/exp(b) is exp(a - b).
  - id: log-link-gives-product-of-factors
    core: true
    right: Under a log link, the mean is a base rate times one factor for each term.
    wrong: Under a log link, the mean is a base rate plus one amount for each term.
    why: The exponential of a sum is the product of the exponentials.
    group: log-link-multiplies
  - id: log-link-relativity-is-exponential
    core: true
    right: Under a log link, a category's multiplicative effect is the exponential of its coefficient.
    wrong: Under a log link, a category's multiplicative effect is the logarithm of its coefficient.
    why: The coefficient b is added to ln μ, so the mean is multiplied by exp(b).
  - id: log-link-base-rate
    core: true
    right: In a multiplicative rating plan, the base rate is the exponential of the intercept.
    wrong: In a multiplicative rating plan, the base rate is the intercept of the linear predictor.
    why: The intercept is on the log scale, like every other coefficient.
  - id: log-link-negative-coefficient
    core: true
    right: Under a log link, a negative coefficient gives a factor between 0 and 1.
    wrong: Under a log link, a negative coefficient gives a factor between -1 and 0.
    why: The factor is exp(b), which is positive for every b. That keeps the mean positive.
    group: log-link-positive-mean
  - id: risk-classification-meaning
    core: true
    right: Risk classification groups together risks that have similar characteristics.
    wrong: Risk classification groups together risks that had the same loss last year.
    why: >-
      Classes are formed from characteristics, such as age or vehicle use. Their loss experience then sets their
      rates.
