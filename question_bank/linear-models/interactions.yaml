reading: Frees 3.5.3; ISL 3.3.2
subject: interactions and piecewise linear models
lesson: |
  In an additive model, the effect of one predictor is the same whatever the others are. An
  interaction term, the product x₁x₂, removes that restriction. In
  ŷ = b₀ + b₁x₁ + b₂x₂ + b₃x₁x₂, one more unit of x₁ changes ŷ by b₁ + b₃x₂. So b₁ alone is the
  effect of x₁ only where x₂ = 0.

  If x₂ is a dummy, the model is two lines. The dummy's coefficient is the gap between their
  intercepts, and the product's is the gap between their slopes. For factors, multiply every
  dummy of one by every dummy of the other.

  The hierarchical principle says that a model with an interaction keeps both main effects, even
  if their p-values are large. An interaction is not the same as correlation between predictors.

  A piecewise linear regression bends at a kink c. Add the term z(x - c), where z is 1 from c on and 0
  before it. Its coefficient is the change in slope. Adding z and zx instead lets the line jump as well.

  The usual trap is reading a main effect as if the product were not there.
symbols: {slope: Slope}
templates:
  - id: marginal-effect-with-interaction
    title: The effect of one predictor under an interaction
    given:
      b0: decimal(10, 60, 1) | the intercept
      b1: decimal(1.2, 6, 2) | the coefficient of x₁
      b2: decimal(0.8, 5, 2) | the coefficient of x₂
      b3: round(choice([-1, 1])*uniform(0.08, 0.45), 2) | the coefficient of x₁x₂
      x1: integer(3, 15) | the starting value of x₁
      x2: integer(3, 15) | the fixed value of x₂
    require:
      - abs(slope) > 0.5
    question:
      - A fitted model is
      - listing: "ŷ = {b0} {b1:+} x₁ {b2:+} x₂ {b3:+} x₁x₂"
      - Calculate the change in ŷ when x₁ rises from {x1} to {x1 + 1}, with x₂ held at {x2}.
    hint: Both terms that contain x₁ change. Write them as x₁ times a bracket.
    steps:
      - name: slope
        say: Collect the terms in x₁. Its slope depends on x₂.
        sheet: Effect of one more unit of x₁, where b₁ is its coefficient and b₃ is that of x₁x₂
        notation: \frac{\partial \hat{y}}{\partial x_1} = b_1 + b_3 x_2
        formula: b1 + b3*x2
        mistakes:
          - formula: b1
            say: That is the effect of x₁ only where x₂ = 0. The product term changes too.
          - formula: b1 + b3
            say: The interaction coefficient is multiplied by the value of x₂.
          - formula: b1 + b3*x1
            say: The slope of x₁ depends on the value of x₂, not of x₁.
          - formula: b1 + b2 + b3*x2
            say: x₂ does not change, so its main effect drops out.
    answer: {value: slope, decimals: 2, range: [null, null]}
    meaning: Each extra unit of x₂ changes the slope of x₁ by {b3}.

  - id: where-two-group-lines-cross
    title: Where two groups' fitted lines cross
    difficulty: 2
    hidden:
      flip: choice([-1, 1])
    given:
      b0: decimal(30, 80, 1) | the intercept
      b1: decimal(1.5, 4, 2) | the coefficient of x
      b2: round(flip*uniform(6, 25), 1) | the coefficient of Urban
      b3: round(-flip*uniform(0.3, 1.2), 2) | the coefficient of the product
    valid:
      - if: b3 != 0
        say: With no interaction the lines are parallel.
    symbols: {x: x}
    question:
      - >-
        A linear model has a numeric predictor x, and a dummy variable Urban that is 1 for urban risks
        and 0 for rural ones. R reports these estimates.
      - rows:
          - [Term, Estimate]
          - [(Intercept), "{b0}"]
          - [x, "{b1}"]
          - [Urban, "{b2}"]
          - ["x:Urban", "{b3}"]
      - Calculate the value of x at which urban and rural risks have the same prediction.
    steps:
      - name: x
        say: >-
          Urban less rural is b₂ + b₃x, where b₂ belongs to the dummy and b₃ to the product. Set this to
          zero.
        hint: Write one line for each group, and subtract.
        formula: -b2/b3
        mistakes:
          - formula: b2/b3
            say: Solving b₂ + b₃x = 0 gives -b₂/b₃. You lost the sign.
          - formula: b2/(b1 - b3)
            say: >-
              You took the interaction coefficient as the urban slope. It is the difference between the
              slopes.
          - formula: (b0 - b2)/b3
            say: >-
              You took the dummy's coefficient as the urban intercept. It is the difference between the
              intercepts.
          - formula: -b2/(b1 + b3)
            say: You divided by the urban slope. The gap closes at the difference between the slopes.
    answer: {value: x, decimals: 2, range: [null, null]}
    meaning: >-
      Above this value the urban prediction is the {if(b3 > 0, 'higher', 'lower')} one. The dummy's
      coefficient, {b2}, is the gap only at x = 0.

  - id: interaction-from-cell-means
    title: An interaction coefficient from four cell means
    difficulty: 2
    given:
      m00: decimal(20, 40, 1) | the mean where both dummies are 0
      m10: round(m00 + uniform(4, 12), 1) | the mean where only x₁ is 1
      m01: round(m00 + uniform(5, 15), 1) | the mean where only x₂ is 1
      m11: round(m10 + m01 - m00 + choice([-1, 1])*uniform(2, 8), 1) | the mean where both dummies are 1
    symbols: {with2: Effect}
    question:
      - >-
        The model y = β₀ + β₁x₁ + β₂x₂ + β₃x₁x₂ + ε is fitted by least squares, where x₁ and x₂ are
        dummy variables. The sample means of y are as follows.
      - rows:
          - [Mean of y, x₂ = 0, x₂ = 1]
          - [x₁ = 0, "{m00}", "{m01}"]
          - [x₁ = 1, "{m10}", "{m11}"]
      - Calculate the estimate of β₃.
    hint: Find the effect of x₁ in each column. With no interaction, the two would be equal.
    steps:
      - name: b1
        say: Four coefficients fit the four means exactly. Where x₂ = 0, the effect of x₁ is b₁.
        formula: m10 - m00
      - name: with2
        say: Where x₂ = 1, the effect of x₁ is b₁ + b₃.
        formula: m11 - m01
      - name: b3
        say: The interaction is the difference between the two effects.
        formula: with2 - b1
        mistakes:
          - formula: with2
            say: That is b₁ + b₃, the whole effect of x₁ where x₂ = 1.
          - formula: m11 - m00
            say: That is b₁ + b₂ + b₃. Both main effects must come off.
          - formula: b1 - with2
            say: Subtract the effect at x₂ = 0 from the effect at x₂ = 1, not the reverse.
    answer: {value: b3, decimals: 1, range: [null, null]}
    meaning: If the two effects simply added, the last mean would be {m11 - b3:1}.

  - id: count-coefficients-with-interactions
    title: Count the coefficients of a model with interactions
    difficulty: 2
    given:
      c1: integer(3, 12) | the number of territories | whole, at least 2
      c2: integer(3, 7) | the number of classes | whole, at least 2
    symbols: {main: Main effects, products: Interactions, total: Coefficients}
    question: >-
      A linear model uses territory ({c1} levels), class ({c2} levels) and a numeric predictor x. It has
      an intercept, all three main effects, the interaction of territory with class, and the interaction
      of territory with x. Every combination of levels is well represented. Calculate the number of
      regression coefficients, counting the intercept.
    hint: Turn each factor into dummies first. An interaction has a coefficient for each product of columns.
    steps:
      - name: main
        say: Each factor has one dummy fewer than it has levels, and x has one slope.
        formula: (c1 - 1) + (c2 - 1) + 1
      - name: products
        say: Each territory dummy is multiplied by each class dummy, and by x.
        formula: (c1 - 1)*(c2 - 1) + (c1 - 1)
        mistakes:
          - formula: c1*c2 + c1
            say: You multiplied the numbers of levels. Multiply the numbers of dummies.
          - formula: 2
            say: You counted each interaction once. It needs a coefficient for each product of dummies.
          - formula: (c1 - 1)*(c2 - 1) + 1
            say: The interaction with x needs a slope for each territory dummy.
          - formula: c1*c2 + (c1 - 1)
            say: You gave every cell of territory by class a coefficient. Multiply the numbers of dummies, not of levels.
      - name: total
        say: Add the intercept.
        formula: 1 + main + products
        mistakes:
          - formula: main + products
            say: You did not count the intercept.
    answer: {value: total, range: [1, null]}
    meaning: That is an intercept for each of the {c1*c2} cells, and a slope for each of the {c1} territories.

  - id: piecewise-reach-a-target
    title: Solve a piecewise linear fit with two kinks for x
    difficulty: 2
    hidden:
      drawn: round(uniform(1.2, 3)*shuffle([0.4, 1, 1.9]), 1)
    given:
      c1: 5*integer(4, 7) | the first kink
      c2: whole(c1 + 5*integer(3, 6)) | the second kink
      b0: integer(40, 150) | the intercept
      b1: round(drawn[1], 1) | the coefficient of x
      b2: round(drawn[2] - drawn[1], 1) | the coefficient of the first kink's term
      b3: round(drawn[3] - drawn[2], 1) | the coefficient of the second kink's term
      target: >-
        round(b0 + b1*c1 + (b1 + b2)*(c2 - c1) + (b1 + b2 + b3)*uniform(10, 35), 0)
        | the prediction to reach, beyond the second kink
    valid:
      - if: 0 < c1 < c2
        say: The first kink must be positive, and below the second.
      - if: b1 > 0 and b1 + b2 > 0 and b1 + b2 + b3 > 0
        say: Each of the three slopes must be positive, so that only one x gives the target.
      - if: target > at2
        say: The target must be above the prediction at the second kink.
    symbols: {at1: ŷ₁, at2: ŷ₂, target: Target}
    question:
      - "A piecewise linear regression predicts a firm's premium from its payroll x. You are given:"
      - items:
          - ŷ = {b0} {b1:+} x {b2:+} z₁(x - {c1}) {b3:+} z₂(x - {c2})
          - z₁ is 1 if x ≥ {c1}, and 0 otherwise.
          - z₂ is 1 if x ≥ {c2}, and 0 otherwise.
      - Calculate the payroll at which the predicted premium is {target}.
    hint: Find the prediction at each kink, to see which piece holds the target. Each kink's coefficient adds to the slope before it.
    steps:
      - {name: at1, say: "Up to the first kink, c₁, the slope is b₁.", formula: b0 + b1*c1}
      - name: at2
        say: From there to the second kink, c₂, the slope is b₁ + b₂.
        formula: at1 + (b1 + b2)*(c2 - c1)
        mistakes:
          - formula: at1 + b2*(c2 - c1)
            say: b₂ is the change in slope at the first kink, and not the slope itself.
          - formula: at1 + b1*(c2 - c1)
            say: You kept the first slope beyond the first kink.
      - name: slope
        say: The target is above ŷ₂, so it lies on the last piece. There both indicators are 1.
        formula: b1 + b2 + b3
        mistakes:
          - formula: b1 + b3
            say: z₁ is still 1 beyond the second kink, so b₂ stays in the slope.
          - formula: b1 + b2
            say: You kept the middle slope beyond the second kink, where b₃ adds to it.
      - name: x
        say: Go on from the second kink until the rest of the rise is covered.
        formula: c2 + (target - at2)/slope
        mistakes:
          - formula: (target - b0)/slope
            say: You used the last slope all the way from x = 0. It applies only beyond the second kink.
    answer: {value: x, decimals: 1, range: [0, null]}
    meaning: The three slopes are {b1}, {b1 + b2} and {slope}, and the pieces join at the kinks.

  - id: piecewise-coefficient-from-figure
    title: A coefficient of a broken line, from its figure
    difficulty: 2
    hidden:
      jump: choice([-1, 1])*integer(14, 22)
    given:
      c: 10*integer(2, 4) | the value of x at the break | above 0
      end: whole(c + 10*integer(2, 4)) | the last value of x shown | above 0
      y0: integer(20, 40) | the fitted value at x = 0
      left: whole(y0 + integer(18, 40)) | the fitted value just below the break
      right: whole(left + jump) | the fitted value at the break
      y1: whole(right + integer(5, 30)) | the fitted value at the last x
    valid:
      - if: end > c
        say: The last value of x must be beyond the break.
    require:
      - abs(b2 - (right - left)) > 5 and abs(b2) > 3
    symbols: {y0: ŷ(0), y1: ŷ(end), right: ŷ(c), end: End, slope: Slope, start: Intercept}
    question:
      - >-
        The figure shows the fit ŷ = b₀ + b₁x + b₂z + b₃zx, where z is 1 if x ≥ {c} and 0 otherwise. The ends of each
        piece, at x = 0, {c} and {end}, are labeled with their heights.
      - plot:
          - {x: "[0, c]", y: "[y0, left]", style: connected, names: "[y0, left]"}
          - {x: "[c, end]", y: "[right, y1]", style: connected, names: "[right, y1]"}
        x_label: x
        y_label: Fitted value
        x_ticks: "[0, c, end]"
      - Calculate b₂.
    hint: Where z = 1, the line is (b₀ + b₂) + (b₁ + b₃)x. Extend that piece back to x = 0.
    steps:
      - name: slope
        say: The right-hand piece is (b₀ + b₂) + (b₁ + b₃)x. Find its slope, from the break c to its end.
        formula: (y1 - right)/(end - c)
      - name: start
        say: Extend it back to x = 0 to get its intercept, which is b₀ + b₂.
        formula: right - slope*c
        mistakes:
          - formula: right
            say: You took the height at the break for the intercept. An intercept is the height at x = 0.
      - name: b2
        say: The left-hand piece starts at b₀, so subtract that.
        formula: start - y0
        mistakes:
          - formula: right - left
            say: That is the jump at the break, which is b₂ + b₃c. By itself, b₂ is the gap between the lines at x = 0.
          - formula: start
            say: That is b₀ + b₂. Subtract the first piece's intercept.
          - formula: slope - (left - y0)/c
            say: That is b₃, the change in slope.
    answer: {value: b2, decimals: 1, range: [null, null]}
    meaning: The jump at the break is {right - left}. It is b₂ + b₃c, so b₂ alone measures it only if the two slopes are equal.

  - id: best-split-of-a-budget
    title: The gain from the best split of a budget, under an interaction
    difficulty: 2
    given:
      total: 10*integer(4, 10) | the budget | above 0
      b0: integer(20, 90) | the intercept
      b3: decimal(0.02, 0.08, 2) | the coefficient of x₁x₂ | above 0
      b2: decimal(0.4, 1.5, 1) | the coefficient of x₂
      b1: round(b2 + b3*total*uniform(0.2, 0.55), 1) | the coefficient of x₁
    valid:
      - if: abs(b1 - b2) < b3*total
        say: The interaction must be strong enough that the best split spends something on each.
    symbols: {total: T, best: Best ŷ, single: All on x₁, gain: Gain}
    question:
      - An insurer models new policies from its spending on agents (x₁) and on advertising (x₂).
      - listing: "ŷ = {b0} {b1:+} x₁ {b2:+} x₂ {b3:+} x₁x₂"
      - >-
        It will spend {total} in all. Calculate how much higher the prediction is under the best split than if
        everything goes to agents.
    hint: Put x₂ = {total} - x₁. At the best split, one more unit of either kind of spending has the same effect.
    steps:
      - name: x1
        say: >-
          At the best split of the budget T, the two effects are equal, so b₁ + b₃x₂ = b₂ + b₃x₁. Put x₂ = T - x₁
          and solve.
        formula: total/2 + (b1 - b2)/(2*b3)
        mistakes:
          - formula: total/2
            say: An even split makes the product largest, but the main effects differ and tilt the answer.
          - formula: total/2 - (b1 - b2)/(2*b3)
            say: You tilted the split the wrong way. The larger main effect gets the larger share.
      - {name: x2, say: Advertising gets the rest., formula: total - x1}
      - {name: best, say: Predict at that split., formula: b0 + b1*x1 + b2*x2 + b3*x1*x2}
      - name: single
        say: With nothing spent on advertising, the product vanishes.
        formula: b0 + b1*total
        mistakes:
          - formula: b0 + b2*total
            say: You compared with spending everything on advertising, and not on agents.
      - name: gain
        say: Subtract.
        formula: best - single
        mistakes:
          - formula: b3*x1*x2
            say: That is the product term alone. Moving money to advertising also changes the main effects.
    answer: {value: gain, decimals: 1, range: [0, null]}
    meaning: Without the interaction, the model would send the whole budget to whichever had the larger coefficient.

  - id: statements-on-two-fitted-lines
    title: Judge statements on two groups' fitted lines
    difficulty: 2
    hidden:
      heights: sample([20, 35, 50, 65, 80], 4) + integer(-2, 2, 4)
    given:
      end: choice([10, 20, 40]) | the last value of x shown | above 0
      base0: whole(heights[1]) | the rural fitted value at x = 0
      base1: whole(heights[2]) | the rural fitted value at the last x
      urban0: whole(heights[3]) | the urban fitted value at x = 0
      urban1: whole(heights[4]) | the urban fitted value at the last x
    valid:
      - if: b1 != 0 and b2 != 0 and abs(b3) > 1e-9 and urban0 != urban1
        say: The lines must differ in both intercept and slope, and neither may be flat.
    require:
      - abs(b3)*end > 10
    symbols: {base0: Rural(0), base1: Rural(end), urban0: Urban(0), urban1: Urban(end), end: End}
    question:
      - >-
        The figure shows the fit ŷ = b₀ + b₁x + b₂D + b₃xD, where D is 1 for urban risks and 0 for rural ones. The
        ends of each line are labeled with their heights.
      - plot:
          - {x: "[0, end]", y: "[base0, base1]", style: connected, label: Rural, names: "[base0, base1]"}
          - {x: "[0, end]", y: "[urban0, urban1]", style: connected, label: Urban, names: "[urban0, urban1]"}
        x_label: x
        y_label: Fitted value
        x_ticks: "[0, end/2, end]"
    hint: The line for D = 0 gives b₀ and b₁. The other two coefficients are what must be added to get the other line.
    steps:
      - {name: b1, say: "Rural is the base, so b₁ is its slope.", formula: (base1 - base0)/end}
      - {name: b2, say: The dummy's coefficient is the gap at x = 0., formula: urban0 - base0}
      - {name: b3, say: The product's coefficient is the urban slope less the rural one., formula: (urban1 - urban0)/end - b1}
    subject: the coefficients
    statements:
      - {say: b₁ is positive., opposite: b₁ is negative., true_if: b1 > 0, why: "It is the rural slope, {b1}."}
      - {say: b₂ is positive., opposite: b₂ is negative., true_if: b2 > 0, why: "It is urban less rural at x = 0, which is {b2}."}
      - {say: b₃ is positive., opposite: b₃ is negative., true_if: b3 > 0, why: "It is {b3}, the urban slope less the rural."}
      - say: b₂ + {end}b₃ is positive.
        true_if: urban1 > base1
        why: It is urban less rural at x = {end}, which is {urban1 - base1}.
      - say: If D were 1 for rural risks and 0 for urban ones, the coefficient of x would be positive.
        true_if: urban1 > urban0
        why: Urban would be the base, so the coefficient of x would be its slope, {b1 + b3}.
    meaning: The terms with D describe differences from the base line, and not the urban line itself.
facts:
  - id: hierarchy-keeps-main-effects
    core: true
    right: By the hierarchical principle, a model with x₁x₂ keeps x₁ even if its p-value is large.
    wrong: By the hierarchical principle, a model with x₁x₂ drops x₁ if its p-value is large.
    why: An interaction needs its main effects, or the fit depends on where each variable's zero lies.
  - id: main-effect-is-at-zero
    core: true
    right: >-
      In a model with x₁, x₂ and x₁x₂, the coefficient of x₁ is its effect on the mean response when x₂
      equals zero.
    wrong: >-
      In a model with x₁, x₂ and x₁x₂, the coefficient of x₁ is its effect on the mean response at any
      fixed x₂.
    why: The effect is β₁ + β₃x₂, where β₃ belongs to the product, so it changes with x₂.
    group: interaction-meaning
  - id: dummy-interaction-is-slope-gap
    core: true
    right: >-
      In a model with x, a dummy d and their product, the product's coefficient is the difference
      between the groups' slopes.
    wrong: >-
      In a model with x, a dummy d and their product, the product's coefficient is the slope for the
      group with d = 1.
    why: That group's slope is the coefficient of x plus the coefficient of the product.
    group: interaction-meaning
  - id: interaction-is-not-correlation
    core: true
    right: Two predictors interact when the effect of one on the response depends on the value of the other.
    wrong: Two predictors interact whenever the value of one of them tends to rise with the value of the other.
    why: >-
      Correlation is about how the predictors occur together. Interaction is about whether one changes
      the other's effect on y.
  - id: interaction-relaxes-additivity
    core: true
    right: A regression on x₁, x₂ and x₁x₂ is linear in its coefficients, but is not additive.
    wrong: A regression on x₁, x₂ and x₁x₂ is additive, since its terms are added together.
    why: >-
      The product is just another column, so least squares applies. But the effect of each predictor now
      depends on the other.
  - id: full-interaction-matches-separate-lines
    core: false
    right: >-
      Regressing y on x, a dummy and their product always gives the same two lines as fitting each group
      separately.
    wrong: >-
      Regressing y on x and a dummy, with no product, always gives the same two lines as fitting each
      group separately.
    why: >-
      With the product, each group has its own intercept and slope. Without it, the lines are forced to
      be parallel.
  - id: centering-and-interaction
    core: false
    right: In a model with x₁, x₂ and their product, centering x₂ can change the coefficient of x₁.
    wrong: In a model with x₁, x₂ and their product, centering x₂ can change the value of R².
    why: >-
      The fit is the same, but the coefficient of x₁ becomes its effect at the mean of x₂ rather than at
      zero.
  - id: interaction-tested-by-t
    core: true
    right: A t test can check whether the product of two quantitative predictors is useful.
    wrong: The correlation of two predictors can tell whether their product is useful.
    why: >-
      The product is one more predictor, with its own coefficient and standard error. Correlation does not
      involve y.
    group: interaction-is-not-correlation
  - id: sum-is-no-interaction
    core: true
    right: Adding x₁ + x₂ to a model with x₁ and x₂ leaves the coefficients undetermined.
    wrong: Adding x₁ + x₂ to a model with x₁ and x₂ allows the two predictors to interact.
    why: An interaction must be a nonlinear function of the predictors. Their sum adds nothing that the model lacked.
  - id: piecewise-coefficient-is-slope-change
    core: true
    right: In a piecewise linear regression, a kink's coefficient is the change in slope there.
    wrong: In a piecewise linear regression, a kink's coefficient is the slope beyond it.
    why: Past a kink at c, the term z(x - c) adds its coefficient to the slope that was already there.
    group: piecewise
  - id: piecewise-can-jump
    core: true
    right: A piecewise linear regression need not be continuous from one piece to the next.
    wrong: A piecewise linear regression has to be continuous from one piece to the next.
    why: An indicator and its product with x give the second piece its own intercept and slope.
    group: piecewise
  - id: piecewise-is-linear-model
    core: true
    right: With known kinks, a piecewise linear regression is fitted by ordinary least squares.
    wrong: With known kinks, a piecewise linear regression is nonlinear in its coefficients.
    why: Each kink adds one more column that is computed from x, and its coefficient enters linearly.
