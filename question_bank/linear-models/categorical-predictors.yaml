reading: Frees 3.5.1; ISL 3.3.1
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
    given:
      n: integer(90, 400)
      numeric: integer(2, 5)
      c1: integer(3, 7)
      c2: integer(3, 5)
    valid:
      - if: numeric >= 0 and c1 >= 2 and c2 >= 2
        say: A categorical predictor has at least 2 levels, and a count cannot be negative.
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
    difficulty: 2
    cases:
      - words: {target: the intercept, reason: "The new intercept is the fitted value for East at x = 0."}
        formulas: {new: b0 + east, kept: b0, flipped: b0 - east}
      - words: {target: the coefficient of South, reason: "South is now measured from East."}
        formulas: {new: south - east, kept: south, flipped: east - south}
      - words: {target: the coefficient of West, reason: "West is now measured from East."}
        formulas: {new: west - east, kept: west, flipped: east - west}
      - words: {target: the coefficient of North, reason: "North, whose coefficient was in effect 0, is now measured from East."}
        formulas: {new: 0 - east, kept: b0, flipped: east}
    given:
      b0: decimal(30, 70, 1)
      b1: decimal(1.1, 4, 1)
      east: round(choice([-1, 1])*uniform(3, 14), 1)
      south: round(choice([-1, 1])*uniform(3, 14), 1)
      west: round(choice([-1, 1])*uniform(3, 14), 1)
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
    difficulty: 2
    given:
      y1: integer(10, 24, 3)
      y2: integer(18, 34, 4)
      y3: integer(26, 48, 3)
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
    meaning: Class 1 averages {abs(b1):2} {if(b1 < 0, 'less', 'more')} than class 3.
facts:
  - id: dummies-one-fewer-than-levels
    right: >-
      In a linear model with an intercept, a categorical predictor with five levels uses four degrees of
      freedom.
    wrong: >-
      In a linear model with an intercept, a categorical predictor with five levels uses five degrees of
      freedom.
    why: The intercept stands for the base level, and each other level needs one dummy.
    group: dummy-count
  - id: dummy-for-every-level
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
    right: Changing a factor's base level can change the dummies' p-values but not the model's fitted values.
    wrong: Changing a factor's base level can change the model's fitted values but not the dummies' p-values.
    why: The same model is written in another way. Each t test now compares its level with a different base.
    group: base-level-choice
  - id: factor-f-test-ignores-base
    right: The F statistic for dropping all of a factor's dummies must be the same whichever level is the base.
    wrong: >-
      The F statistic for dropping all of a factor's dummies can change when another level is made the
      base.
    why: It compares the error sums of squares with and without the factor, and neither depends on the base.
    group: base-level-choice
  - id: intercept-is-base-mean
    right: >-
      When y is regressed only on one factor's 0/1 dummies, the intercept always equals the mean of y in
      the base level.
    wrong: >-
      When y is regressed only on one factor's 0/1 dummies, the intercept always equals the mean of y in
      the whole sample.
    why: Least squares fits each level with its own mean, and at the base level every dummy is 0.
  - id: dummy-shifts-intercept
    right: >-
      Adding a dummy variable, with no interaction, to a regression on x gives two lines with the same
      slope.
    wrong: >-
      Adding a dummy variable, with no interaction, to a regression on x gives two lines with the same
      intercept.
    why: The dummy moves one group's line up or down. Different slopes need the product of the dummy and x.
  - id: integer-coding-forces-spacing
    right: >-
      Coding three regions as one numeric predictor with values 1, 2 and 3 forces equal steps between
      their fitted means.
    wrong: >-
      Coding three regions as one numeric predictor with values 1, 2 and 3 always gives the same fit as
      two dummies.
    why: One slope puts region 2 midway between the others. Two dummies leave all three means free.
  - id: plus-minus-one-coding
    right: >-
      Recoding a binary predictor from 0 and 1 to -1 and 1 halves its coefficient and keeps the fitted
      values.
    wrong: >-
      Recoding a binary predictor from 0 and 1 to -1 and 1 doubles its coefficient and keeps the fitted
      values.
    why: The groups are now two units apart, so half the coefficient gives the same gap between them.
