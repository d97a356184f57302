values:
  age: "[20, 60]"
  b: "[100, 4, -20, 3]"
  x: "[0, 40, 80]"
pages:
  - title: When one effect depends on another
    teaches: [interaction-relaxes-additivity, main-effect-is-at-zero, marginal-effect-with-interaction]
    defines:
      - term: interaction
        also: [interaction term, interaction effect, interaction variable, synergy]
        means: A term, usually a product of predictors, that lets the effect of one depend on the value of another.
      - term: main effect
        means: The term for a predictor by itself, in a model that may also have it in an interaction.
      - term: additive assumption
        also: [additivity assumption, additivity]
        means: The assumption that each predictor's effect on the response does not depend on the values of the others.
    body:
      - |
        Medical costs rise with age, and they rise faster for smokers. Our models so far cannot say
        that. They make the additive assumption: each predictor's effect is the same whatever the
        others are. To drop it, add the product of two predictors, called an interaction:
      - math: \operatorname{E} y = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_1 x_2
      - Collect the terms in x₁ to see what that does.
      - math: \operatorname{E} y = (\beta_0 + \beta_2 x_2) + (\beta_1 + \beta_3 x_2) x_1
      - |
        The slope of x₁ is now β₁ + β₃x₂. The terms in x₁ and x₂ alone are the main effects, and β₁ is
        the effect of x₁ only where x₂ = 0. The model is no longer additive. But it is still linear in
        its coefficients, so least squares fits it, with the product as one more column.

  - title: With a dummy, two lines
    body:
      - Let x be age, and let D be 1 for a smoker. Suppose that ŷ = {b[1]} {b[2]:+}x {b[3]:+}D {b[4]:+}xD.
      - plot:
          - {x: age, y: "b[1] + b[3] + (b[2] + b[4])*age", style: line, label: Smoker}
          - {x: age, y: "b[1] + b[2]*age", style: line, label: Nonsmoker}
        x_label: Age
        y_label: Fitted cost
        caption: >-
          The slope is {b[2]} for nonsmokers and {b[2] + b[4]} for smokers. Smokers cost more at every age
          shown, although the coefficient of D is negative.

  - title: Reading the two lines
    teaches: [dummy-interaction-is-slope-gap, where-two-group-lines-cross, statements-on-two-fitted-lines,
              full-interaction-matches-separate-lines, interaction-from-cell-means, count-coefficients-with-interactions]
    body:
      - rows:
          - [Group, Intercept, Slope]
          - [D = 0, b₀, b₁]
          - [D = 1, b₀ + b₂, b₁ + b₃]
      - |
        The dummy's coefficient, b₂, is the gap at x = 0. The product's, b₃, is the difference between
        the slopes. So the gap at any x is b₂ + b₃x, and the lines cross at x = -b₂/b₃. They are the
        lines that you would get by fitting each group separately.

        If x is a dummy too, the four coefficients fit the four groups' means exactly. Then b₃ is a
        difference of differences: the effect of x where D = 1, less its effect where D = 0.

        With more levels, multiply every dummy by every column of the other predictor. Four territories
        have 3 dummies, so their interaction with age has 3 coefficients. Their interaction with
        a vehicle class that has 2 dummies has 3 × 2 = {3*2}.

  - example: where-two-group-lines-cross
  - turn: marginal-effect-with-interaction

  - title: Using an interaction
    teaches: [interaction-tested-by-t, hierarchy-keeps-main-effects, centering-and-interaction, best-split-of-a-budget]
    defines:
      - term: hierarchical principle
        also: [hierarchy principle]
        means: The rule that a model with an interaction keeps its main effects, even if their p-values are large.
    body:
      - |
        A single product has its own standard error, so a t test says whether it is useful. If you
        keep it, the hierarchical principle says to keep both main effects, even if their p-values
        are large. A main effect is only the slope where the other variable is zero. Move that zero,
        and the main effect changes while the fit does not.

        With a positive interaction, each predictor makes the other more effective. Marketers call
        this synergy. It can make a mix better than either extreme when a budget T is split between
        x₁ and x₂. The best mix is where the two slopes are equal, if that is within the budget:
      - math: b_1 + b_3 x_2 = b_2 + b_3 x_1, \qquad x_1 + x_2 = T

  - title: A line with a kink
    teaches: [piecewise-coefficient-is-slope-change, piecewise-is-linear-model, piecewise-reach-a-target]
    defines:
      - term: piecewise linear regression
        also: [broken stick model, broken stick, segmented regression]
        means: A regression made of straight pieces, whose slope changes at chosen values of a predictor, called kinks.
    body:
      - |
        A predictor's slope can also depend on its own size. A premium may rise steeply with payroll
        up to some amount c, and slowly after it. Let z be 1 if x ≥ c, and 0 otherwise, and fit
      - math: \operatorname{E} y = \beta_0 + \beta_1 x + \beta_2 z (x - c)
      - |
        Below c the last term is zero. From c on, it grows from zero, so the two pieces meet. The slope
        is β₁ before this kink and β₁ + β₂ after it. So β₂ is the change in slope.

        This is piecewise linear regression, or a broken stick. With c known, z(x - c) is one more
        column for ordinary least squares. Each further kink gets such a term, and the changes in
        slope add up. To find where the fit reaches some value, work out its height at each kink, and
        then solve on the right piece.

  - title: A kink, or a jump
    teaches: [piecewise-can-jump, piecewise-coefficient-from-figure]
    body:
      - |
        The pieces need not meet. Fit β₀ + β₁x + β₂z + β₃zx, and each has its own intercept and slope.
        The jump at c is β₂ + β₃c, and β₂ is the gap when both pieces are extended to x = 0.
      - plot:
          - {x: x, y: "[10, 50, 60]", style: line, label: Kink}
          - {x: "[0, 40]", y: "[0, 16]", style: line}
          - {x: "[40, 80]", y: "[32, 40]", style: line}
        x_label: Payroll
        y_label: Premium
        caption: The upper fit bends at c = {x[2]}. The lower one jumps there as well.

  - check: piecewise-coefficient-is-slope-change

  - title: Traps
    teaches: [interaction-is-not-correlation, sum-is-no-interaction]
    body:
      - trap: Two predictors interact if they are correlated.
        tempts: both words suggest that they are connected.
        truth: >-
          Correlation is about which values occur together, and does not involve y. Interaction means
          that the effect of one on y depends on the other. Either can occur alone.
      - trap: Any combination of x₁ and x₂, such as their sum, lets them interact.
        tempts: it involves both predictors.
        truth: >-
          It must be a nonlinear function of them. Beside x₁ and x₂, their sum adds nothing, and leaves
          the coefficients undetermined.

  - check: hierarchy-keeps-main-effects
