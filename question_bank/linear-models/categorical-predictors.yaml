reading: Frees 3.5.1; ISL 3.3.1
subject: categorical predictors
lesson: |
  A categorical predictor with c levels enters a model with an intercept as c - 1 dummy variables,
  each 1 for its own level and 0 otherwise. The level without a dummy is the base. A dummy for
  every level would add up to the intercept's column, and least squares would have no unique answer.

  Each dummy's coefficient is the difference in mean response between its level and the base, with
  the other predictors held fixed. If there are no other predictors, the intercept is the base
  level's sample mean and each fitted value is a group mean.

  The choice of base changes the coefficients and their t tests, but no fitted value, nor R² or s.
  To move the base, add the new base's old coefficient to the intercept and subtract it from each
  level's coefficient, counting the old base's as 0. Test the whole factor with an F test.

  The usual traps are counting c dummies, and coding unordered levels as 1, 2, 3.
templates:
  - id: count-coefficients-with-factors
    title: Error degrees of freedom with two factors
    given:
      n: integer(90, 400) | the number of observations | whole, at least 4
      numeric: integer(2, 5) | the number of numeric predictors | whole, at least 0
      c1: integer(3, 7) | the first factor's number of levels | whole, at least 2
      c2: integer(3, 5) | the second factor's number of levels | whole, at least 2
    valid:
      - if: df >= 1
        say: There must be more observations than coefficients.
    symbols: {numeric: m}
    question: >-
      A linear model of {response} is fitted to {n} {units}. It has an intercept, {numeric} numeric
      {numeric|predictor|predictors}, a categorical predictor with {c1} levels and another with {c2} levels. There are no
      interactions. Calculate the error degrees of freedom.
    steps:
      - name: k
        say: >-
          Each of the m numeric predictors has one slope, and a factor has one dummy fewer than it has
          levels.
        formula: numeric + (c1 - 1) + (c2 - 1)
        mistakes:
          - formula: numeric + c1 + c2
            say: You gave every level a dummy. Each factor's base level has none.
          - formula: numeric + 2
            say: You counted each factor once. A factor with c levels takes c - 1 coefficients.
          - formula: numeric + c1 + c2 - 1
            say: You dropped one level in all. Each factor has its own base level.
      - name: df
        say: Subtract these and the intercept from the number of observations.
        formula: n - k - 1
        mistakes:
          - formula: n - k
            say: You did not count the intercept.
    answer: {value: df, range: [1, n]}
    meaning: The model has {k + 1} regression coefficients.

  - id: change-the-base-level
    title: Coefficients after a change of base level
    difficulty: 2
    cases:
      - name: intercept
        words: {target: the intercept, reason: "The new intercept is the fitted value for East at x = 0."}
        formulas: {new: b0 + east, kept: b0, flipped: b0 - east}
      - name: south
        words: {target: the coefficient of South, reason: "South is now measured from East."}
        formulas: {new: south - east, kept: south, flipped: east - south}
      - name: west
        words: {target: the coefficient of West, reason: "West is now measured from East."}
        formulas: {new: west - east, kept: west, flipped: east - west}
      - name: north
        words: {target: the coefficient of North, reason: "North, whose coefficient was in effect 0, is now measured from East."}
        formulas: {new: 0 - east, kept: b0, flipped: east}
    given:
      b0: decimal(30, 70, 1) | the intercept, with North as the base
      b1: decimal(1.1, 4, 1) | the slope of x
      east: round(choice([-1, 1])*uniform(3, 14), 1) | the coefficient of East
      south: round(choice([-1, 1])*uniform(3, 14), 1) | the coefficient of South
      west: round(choice([-1, 1])*uniform(3, 14), 1) | the coefficient of West
    require:
      - spacing([east, south, west]) > 1
    symbols: {east: East, south: South, west: West, b0: Intercept, b: New value}
    question:
      - >-
        A linear model has a numeric predictor x and a region, which is North, East, South or West. With
        North as the base level, the estimates are as follows.
      - rows:
          - [Term, Intercept, x, East, South, West]
          - [Estimate, "{b0}", "{b1}", "{east}", "{south}", "{west}"]
      - The model is refitted with East as the base level. Calculate {target}.
    steps:
      - name: b
        say: The fitted values cannot change. {reason}
        hint: Write down each region's fitted value at x = 0. These are the same under either base.
        formula: new
        mistakes:
          - formula: kept
            say: >-
              You carried over an estimate from the old fit. The intercept and every region's
              coefficient change with the base.
          - formula: flipped
            say: >-
              A sign is reversed. East's old coefficient is added to the intercept, and subtracted from
              each region's.
          - formula: new + b1
            say: The slope of x plays no part in a change of base.
    answer: {value: b, decimals: 1, range: [null, null]}
    meaning: The slope of x stays at {b1}, and R² and s do not change either.

  - id: dummy-coefficient-from-groups
    title: A dummy's coefficient from the data in each class
    difficulty: 2
    given:
      y1: integer(10, 24, 3) | the responses in class 1
      y2: integer(18, 34, 4) | the responses in class 2
      y3: integer(26, 48, 3) | the responses in class 3
    symbols: {m1: Mean 1, m3: Mean 3}
    question:
      - The responses in three classes are as follows.
      - rows:
          - [Class, Responses]
          - ["1", "{join(y1, ', ')}"]
          - ["2", "{join(y2, ', ')}"]
          - ["3", "{join(y3, ', ')}"]
      - >-
        The model y = β₀ + β₁x₁ + β₂x₂ + ε is fitted by least squares, where x₁ is 1 for class 1, x₂ is
        1 for class 2, and each is 0 otherwise. Calculate the estimate of β₁.
    let:
      n1: len(y1)
      n3: len(y3)
    hint: With only dummies in the model, each fitted value is a class mean. Which class has no dummy?
    steps:
      - name: m3
        say: >-
          With only the dummies, each fitted value is a class mean. Class 3 is the base, so its mean is
          the intercept.
        formula: sum(y3)/n3
        mistakes:
          - formula: mean(concat(y1, y2, y3))
            say: You compared with the overall mean. A 0/1 dummy compares with the base class.
          - formula: mean(concat(y2, y3))
            say: >-
              You compared with both other classes together. Class 2 has its own dummy, so the base is
              class 3 alone.
      - name: m1
        say: The mean of class 1 is b₀ + b₁.
        formula: sum(y1)/n1
      - name: b1
        say: The coefficient is the difference.
        formula: m1 - m3
        mistakes:
          - formula: m1
            say: That is the fitted value for class 1. The coefficient is its difference from the base.
          - formula: m3 - m1
            say: Subtract the base class's mean from class 1's, not the reverse.
    answer: {value: b1, decimals: 2, range: [null, null]}
    meaning: The coefficient is the mean of class 1 less the mean of the base, and class 2 plays no part in it.

  - id: sse-when-levels-are-coded-as-numbers
    title: The cost of coding three classes as 1, 2 and 3
    difficulty: 3
    given:
      m: integer(5, 15) | the number of observations in each class | whole, at least 2
      b0: integer(20, 60) | the intercept
      b2: choice([-1, 1])*integer(4, 20) | the coefficient of class B
      b3: choice([-1, 1])*2*integer(3, 12) | the coefficient of class C
      s: decimal(4, 9, 1) | the residual standard error with dummies | above 0
    let:
      code: seq(1, 3)
      means: b0 + [0, b2, b3]
    require:
      - 0.3 < extra/sse < 2.5
    symbols: {sse: SSE, means: Mean, code: x, slope: Slope, center: Overall mean, line: Line, extra: Extra, total: New SSE}
    question:
      - "Each of the classes A, B and C has {m} observations. You are given:"
      - items:
          - With 0/1 dummies for classes B and C, the least squares fit is ŷ = {b0} {b2:+} B {b3:+} C.
          - That model has a residual standard error of {s}.
          - A second model regresses y on an intercept and x, which is 1 for class A, 2 for B and 3 for C.
      - Calculate the error sum of squares of the second model.
    hint: The dummies fit each class mean exactly. The line misses each mean, and every observation in the class shares that miss.
    steps:
      - name: sse
        say: The dummies fit each class by its mean, so their error sum of squares is the scatter within the classes.
        formula: (3*m - 3)*s^2
        mistakes:
          - formula: (3*m - 1)*s^2
            say: The dummy model has three coefficients, so s² has n - 3 degrees of freedom.
      - name: center
        say: The class means are {means}. The classes are of equal size, so at x = 2 the line is at their average.
        formula: b0 + (b2 + b3)/3
      - name: slope
        say: With x at 1, 2 and 3 equally often, the slope is half the rise from A to C.
        formula: b3/2
      - name: line
        say: These are the second model's fitted values.
        formula: center + slope*(code - 2)
      - name: extra
        say: Each class adds its size times the square of the line's miss at its mean.
        formula: m*sum((means - line)^2)
        mistakes:
          - formula: sum((means - line)^2)
            say: Every observation in a class shares the miss, so multiply by the size of a class.
          - formula: m*sum((means - center)^2)
            say: That leads to the total sum of squares. The line explains part of the spread of the means.
          - formula: m*(b2 - b3/2)^2
            say: You drew the line through the means of A and C. Least squares shares the miss among all three.
      - name: total
        say: The scatter within the classes is still there, so add it.
        formula: sse + extra
        mistakes:
          - formula: sse
            say: That is the dummy model's. One slope forces equal steps between the classes, and so fits worse.
    answer: {value: total, decimals: 0, range: [0, null]}
    meaning: Numeric codes fit as well as dummies only if the class means happen to rise or fall in equal steps.

  - id: intercept-after-recoding-a-binary
    title: The intercept after recoding a binary predictor and centering x
    difficulty: 2
    cases:
      - name: plus-minus-one
        words: {coding: 1 for smokers and -1 for nonsmokers}
        formulas: {smoker: 1, other: -1}
      - name: reversed
        words: {coding: -1 for smokers and 1 for nonsmokers}
        formulas: {smoker: -1, other: 1}
      - name: one-and-two
        words: {coding: 2 for smokers and 1 for nonsmokers}
        formulas: {smoker: 2, other: 1}
    given:
      b0: decimal(40, 120, 1) | the intercept
      b1: decimal(1.2, 4, 2) | the coefficient of age
      b2: decimal(25, 80, 1) | the coefficient of the 0/1 dummy for smokers
      age: choice([30, 35, 40, 45, 50]) | the age that is subtracted | at least 0
      share: choice([15, 20, 25, 30]) | the percentage who smoke | percent, above 0, below 100
    symbols: {age: a, base: Nonsmoker, slope: g, start: New intercept}
    question:
      - "Monthly medical cost is fitted by least squares. You are given:"
      - items:
          - The fit is ŷ = {b0} {b1:+} Age {b2:+} D, where D is 1 for smokers and 0 for nonsmokers.
          - Smokers are {share}% of the sample.
          - The model is refitted with Age - {age} in place of Age, and with D recoded as {coding}.
      - Calculate the new intercept.
    hint: Recoding changes no fitted value. Write the fitted values of a smoker and a nonsmoker aged {age} in both ways.
    steps:
      - name: base
        say: No fitted value changes. At age a = {age} the new age term is zero, so find a nonsmoker's fitted value there.
        formula: b0 + b1*age
        mistakes:
          - formula: b0
            say: You left out the shift in age. The new intercept is at age {age}.
          - formula: b0 - b1*age
            say: The new age term is zero at age {age}, so add the effect of those years.
      - name: slope
        say: The gap between the groups is still b₂. Divide by the gap between their codes to get D's new coefficient, g.
        formula: b2/(smoker - other)
        mistakes:
          - formula: b2
            say: The new codes are not one step up from nonsmoker to smoker, so the coefficient changes.
      - name: start
        say: A nonsmoker's fitted value is the new intercept plus g times the code {other}.
        formula: base - slope*other
        mistakes:
          - formula: base
            say: That is a nonsmoker's fitted value, but a nonsmoker's code is no longer 0.
          - formula: base + b2*share/100
            say: That weights the groups by their shares. The intercept depends only on where the code is 0.
    answer: {value: start, decimals: 1, range: [null, null]}
    meaning: The share of smokers is not needed. The coefficients change, and every prediction stays the same.

  - id: intercept-of-one-level
    title: One level's mean or intercept, from indicator coefficients
    cases:
      - name: mean
        words: {others: as its only predictor, asked: fitted mean}
      - name: intercept
        words: {others: "and one numeric predictor, with no interaction", asked: intercept of the fitted line}
    given:
      b0: decimal(120, 480, 1) | the intercept
      effects: decimal(8, 60, 1, 3)*shuffle([-1, 1, choice([-1, 1])]) | the coefficients of levels 2, 3 and so on
      j: integer(2, len(effects) + 1) | the level asked about | whole, at least 2
    let:
      term: paste('Level ', seq(2, len(effects) + 1))
      effect: effects[j - 1]
    valid:
      - if: j <= len(effects) + 1
        say: Ask about a level that has a coefficient. Level 1 is the base, and the list starts at level 2.
    symbols: {effect: Coefficient, own: Result}
    question:
      - >-
        A linear model has a categorical variable {others}. Level 1 is the base, and the
        intercept is {b0}.
      - table: {Indicator: term, Coefficient: effects}
      - Calculate the {asked} for level {j}.
    steps:
      - name: own
        say: At level {j}, its own indicator is 1 and any others are 0.
        formula: b0 + effect
        mistakes:
          - {formula: effect, say: That is only the difference from the base level. Add the intercept.}
          - {formula: b0 - effect, say: "The coefficient is this level less the base, so add it with its sign."}
          - {formula: b0 + sum(effects), say: "An observation has one level, so only one indicator is 1."}
    answer: {value: own, decimals: 2}
    meaning: For the base level, the {asked} is {b0}.

facts:
  - id: dummies-one-fewer-than-levels
    core: true
    right: >-
      In a linear model with an intercept, a categorical predictor with five levels uses four degrees of
      freedom.
    wrong: >-
      In a linear model with an intercept, a categorical predictor with five levels uses five degrees of
      freedom.
    why: The intercept stands for the base level, and each other level needs one dummy.
    group: dummy-count
  - id: dummy-for-every-level
    core: false
    right: >-
      A model with an intercept and a dummy for every level of a factor has no unique least squares
      coefficients.
    wrong: >-
      A model with no intercept and a dummy for every level of its one factor has no unique least
      squares coefficients.
    why: >-
      The dummies add up to 1, which duplicates the intercept. Drop either the intercept or one dummy
      and the solution is unique.
    group: dummy-count
  - id: base-level-keeps-fit
    core: true
    right: Changing a factor's base level leaves the model's fitted values unchanged.
    wrong: Changing a factor's base level leaves the p-values of its dummies unchanged.
    why: The same model is written in another way. Each t test now compares its level with a different base.
    group: base-level-choice
  - id: factor-f-test-ignores-base
    core: true
    right: The F statistic for dropping all of a factor's dummies must be the same whichever level is the base.
    wrong: >-
      The F statistic for dropping all of a factor's dummies can change when another level is made the
      base.
    why: It compares the error sums of squares with and without the factor, and neither depends on the base.
    group: base-level-choice
  - id: intercept-is-base-mean
    core: true
    right: >-
      When y is regressed only on one factor's 0/1 dummies, the intercept always equals the mean of y in
      the base level.
    wrong: >-
      When y is regressed only on one factor's 0/1 dummies, the intercept always equals the mean of y in
      the whole sample.
    why: Least squares fits each level with its own mean, and at the base level every dummy is 0.
  - id: dummy-shifts-intercept
    core: true
    right: >-
      Adding a dummy variable, with no interaction, to a regression on x gives two lines with the same
      slope.
    wrong: >-
      Adding a dummy variable, with no interaction, to a regression on x gives two lines with the same
      intercept.
    why: The dummy moves one group's line up or down. Different slopes need the product of the dummy and x.
  - id: integer-coding-forces-spacing
    core: false
    right: >-
      Coding three regions as one numeric predictor with values 1, 2 and 3 forces equal steps between
      their fitted means.
    wrong: >-
      Coding three regions as one numeric predictor with values 1, 2 and 3 always gives the same fit as
      two dummies.
    why: One slope puts region 2 midway between the others. Two dummies leave all three means free.
  - id: plus-minus-one-coding
    core: true
    right: >-
      Recoding a binary predictor from 0 and 1 to -1 and 1 halves its coefficient and keeps the fitted
      values.
    wrong: >-
      Recoding a binary predictor from 0 and 1 to -1 and 1 doubles its coefficient and keeps the fitted
      values.
    why: The groups are now two units apart, so half the coefficient gives the same gap between them.
  - id: dummy-coefficient-compares-with-base
    core: true
    right: A 0/1 dummy's coefficient compares its level with the base level.
    wrong: A 0/1 dummy's coefficient compares its level with the overall mean.
    why: The base level has every dummy at 0, so switching one on measures the step from the base.
    group: intercept-is-base-mean
  - id: base-level-is-free-choice
    core: true
    right: Every choice of a factor's base level gives the same R².
    wrong: A better choice of a factor's base level can raise R².
    why: Every choice gives the same fitted values. It changes only what the coefficients are measured from.
    group: base-level-choice
  - id: dummies-fit-by-least-squares
    core: true
    right: Ordinary least squares remains valid when some predictors are binary.
    wrong: Ordinary least squares is no longer valid when some predictors are binary.
    why: The model assumes nothing about the distribution of the predictors. A dummy is one more column of numbers.
  - id: factors-mix-with-numbers
    core: true
    right: Dummy variables let one linear model hold categorical and quantitative predictors.
    wrong: Categorical and quantitative predictors have to go in separate linear models.
    why: Once a factor is coded as dummies, its columns sit beside the quantitative ones.
    group: dummies-fit-by-least-squares
