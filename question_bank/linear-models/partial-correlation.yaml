reading: Frees 3.1, 3.4.3-3.4.4
subject: added variable plots and partial correlation
lesson: |
  A scatterplot matrix shows the variables two at a time, so each panel mixes one predictor's effect
  with those of the others. An added variable plot, or partial regression plot, takes them out. Regress
  y on the other predictors, regress the predictor of interest on them too, and plot the first set of
  residuals against the second.

  The least squares slope in that plot is the predictor's coefficient in the full regression. The
  correlation in it is the partial correlation: the correlation of y and the predictor once the
  others are controlled for. It can differ from the ordinary correlation in size and even in sign.

  There is a shortcut from the predictor's t statistic in the full model, t/√(t² + n - k - 1),
  where k counts all the predictors. The square of the partial correlation is the share of the
  remaining error sum of squares that the predictor removes when it is added last.

  The usual traps are using n - 2 for the degrees of freedom, and losing the sign.
symbols: {sse1: SSE without, sse2: SSE with, share: r², se: se(b)}
templates:
  - id: partial-correlation-from-t
    title: A partial correlation from a t statistic
    given:
      n: integer(16, 45) | the number of observations | whole, at least 3
      k: integer(3, 6) | the number of predictors in all | whole, at least 2
      se: decimal(0.2, 1.5, 2) | the coefficient's standard error | above 0
      b: round(choice([-1, 1])*uniform(1.5, 5)*se, 2) | the coefficient of x₁
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
    question: >-
      The response y is regressed on {k} predictors and an intercept, using {n} observations. The
      coefficient of x₁ is {b}, with standard error {se}. Calculate the partial correlation of y and x₁,
      controlling for the other predictors.
    hint: The partial correlation is t/√(t² + df), with the full model's error degrees of freedom.
    steps:
      - {name: t, say: The t statistic already holds the other predictors fixed., formula: b/se}
      - name: r
        say: Combine it with the full model's error degrees of freedom.
        sheet: Partial correlation from a t statistic, with n observations and k predictors in all
        notation: r(y, x_j \mid \text{others}) = \frac{t(b_j)}{\sqrt{t(b_j)^2 + n - (k + 1)}}
        formula: t/sqrt(t^2 + n - k - 1)
        mistakes:
          - formula: t/sqrt(t^2 + n - 2)
            say: n - 2 is for simple regression. Here the degrees of freedom are n - k - 1.
          - formula: t/sqrt(t^2 + n - k)
            say: You used n - k, which does not count the intercept.
          - formula: t^2/(t^2 + n - k - 1)
            say: That is the square of the partial correlation.
          - formula: t/sqrt(n - k - 1)
            say: You left t² out of the denominator.
    answer: {value: r, decimals: 4, range: [-1, 1]}
    meaning: x₁ accounts for {100*r^2:1}% of the variation that the other predictors leave unexplained.

  - id: partial-correlation-from-two-fits
    title: A partial correlation from two error sums of squares
    difficulty: 2
    given:
      sst: decimal(2000, 6000, -1) | the total sum of squares | above 0
      sse1: round(sst*uniform(0.35, 0.7), 0) | the error sum of squares without x₃ | above 0
      sse2: round(sse1*uniform(0.5, 0.9), 0) | the error sum of squares with x₃ | above 0
      b: round(choice([-1, 1])*uniform(0.5, 4), 2) | the coefficient of x₃
    valid:
      - if: 0 < sse2 < sse1 <= sst
        say: Model 2's error sum of squares must be positive and below Model 1's, which cannot exceed the total.
      - if: b != 0
        say: A coefficient of 0 would leave the error sum of squares unchanged.
    question:
      - Two models with intercepts are fitted to the same data, whose total sum of squares is {sst}.
      - rows:
          - [Model, Predictors, Error sum of squares]
          - ["1", "x₁, x₂", "{sse1}"]
          - ["2", "x₁, x₂, x₃", "{sse2}"]
      - >-
        In Model 2 the coefficient of x₃ is {b}. Calculate the correlation between the two sets of
        residuals in the added variable plot for x₃.
    hint: The plot starts from what Model 1 left unexplained. What share of that does x₃ remove?
    steps:
      - name: share
        say: >-
          The correlation in that plot is the partial correlation. Its square is the share of Model 1's
          error that x₃ removes.
        formula: (sse1 - sse2)/sse1
        mistakes:
          - formula: (sse1 - sse2)/sst
            say: You used the rise in R². Divide by what Model 1 left unexplained, not by the total.
          - formula: (sse1 - sse2)/sse2
            say: Divide by the error sum of squares before x₃ is added, not after.
      - name: r
        say: Take the square root, with the sign of the coefficient.
        formula: if(b > 0, sqrt(share), -sqrt(share))
        mistakes:
          - formula: sign(b)*share
            say: You did not take the square root.
          - formula: sqrt(share)
            say: A partial correlation has the sign of the coefficient, which is negative here.
    answer: {value: r, decimals: 4, range: [-1, 1]}
    meaning: The least squares line through that plot has slope {b}, the coefficient of x₃.

  - id: coefficient-from-added-variable-sums
    title: A t statistic from an added variable plot's sums
    difficulty: 2
    given:
      n: integer(18, 45) | the number of observations | whole, at least 3
      k: integer(3, 5) | the number of predictors in all | whole, at least 2
      s11: decimal(200, 900, 0) | the sum of squares of y's residuals | above 0
      s22: decimal(30, 150, 0) | the sum of squares of x₁'s residuals | above 0
      s12: round(choice([-1, 1])*uniform(0.3, 0.75)*sqrt(s11*s22), 0) | the sum of the products of the residuals
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
      - if: s12^2 < s11*s22
        say: These sums imply a correlation that is not between -1 and 1.
    symbols: {s11: Σe₁², s22: Σe₂², s12: Σe₁e₂}
    question: >-
      A model has {k} predictors and an intercept, and {n} observations. Let e₁ be the residuals from
      regressing y on all the predictors but x₁, and e₂ those from regressing x₁ on the same predictors,
      both with intercepts. Then Σe₁² = {s11}, Σe₂² = {s22} and Σe₁e₂ = {s12}. Calculate the t statistic
      of x₁ in the full model.
    hint: The correlation of the two sets of residuals is the partial correlation, which is tied to t.
    steps:
      - name: r
        say: Both sets of residuals have mean zero, so this is their correlation, the partial correlation.
        formula: s12/sqrt(s11*s22)
      - name: t
        say: Solve r = t/√(t² + n - k - 1) for t.
        formula: r*sqrt(n - k - 1)/sqrt(1 - r^2)
        mistakes:
          - formula: r*sqrt(n - 2)/sqrt(1 - r^2)
            say: >-
              That is the t statistic of a simple regression of e₁ on e₂. The full model has n - k - 1
              degrees of freedom.
          - formula: r*sqrt(n - k - 1)
            say: You left out √(1 - r²) in the denominator.
          - formula: s12/s22
            say: That is the coefficient of x₁, not its t statistic.
          - formula: r^2*(n - k - 1)/(1 - r^2)
            say: That is t², the partial F statistic.
    answer: {value: t, decimals: 3, range: [null, null]}
    meaning: The coefficient itself is the slope of e₁ on e₂, which is {s12/s22:3}.

  - id: residual-se-from-partial-regression-plot
    title: The full model's s from a partial regression plot
    difficulty: 3
    hidden:
      across: choice([[-5, -3, -1, 0, 1, 3, 5], [-6, -4, -2, 1, 2, 4, 5], [-5, -4, -2, -1, 2, 4, 6]])
      raw: choice([-1, 1])*uniform(0.6, 1.2)*across + normal(0, 2.2, 7)
      heights: round(raw - mean(raw), 0)
    given:
      k: integer(2, 3) | the number of predictors in all | whole, at least 2
      e2: whole(across) | the residuals of x₁ on the other predictors
      e1: whole(heights - if(seq(1, 7) == 4, sum(heights), 0)) | the residuals of y on the other predictors
    let:
      n: len(e2)
    valid:
      - if: len(e1) == n and n > k + 1
        say: Give as many residuals of y as of x₁, and more of each than there are coefficients.
      - if: s22 > 0
        say: The residuals of x₁ cannot all be zero.
      - if: abs(mean(e1)) <= 0.01*sd(e1) and abs(mean(e2)) <= 0.01*sd(e2)
        say: Each set of residuals must add up to zero.
      - if: sse/s11 > 0
        say: The points must not lie exactly on a line.
    require:
      - max(abs(e1)) <= 8 and 0.3 < s12^2/(s11*s22) < 0.85
    symbols: {s11: S₁₁, s22: S₂₂, s12: S₁₂, sse: SSE}
    question:
      - >-
        A regression has {k} predictors and an intercept. This is its partial regression plot for x₁, with all
        {n} observations and their coordinates.
      - plot:
          - {x: e2, y: e1, names: "paste('(', e2, ', ', e1, ')')"}
        x_label: Residual of x₁
        y_label: Residual of y
      - Calculate the residual standard error of the full regression.
    hint: The least squares line through this plot leaves the same residuals as the full model, but count the full model's coefficients.
    steps:
      - name: s11
        say: The heights e₁ are the residuals without x₁, so this is the error sum of squares before it is added.
        formula: sum(e1^2)
      - {name: s22, say: "Both sets of residuals have mean zero, so the line needs only plain sums.", formula: sum(e2^2)}
      - {name: s12, say: Add up the products too., formula: sum(e1*e2)}
      - name: sse
        say: The line through the plot leaves the full model's residuals, so take off what it explains.
        formula: s11 - s12^2/s22
        mistakes:
          - formula: s11
            say: You used the error sum of squares without x₁. The line through the plot explains part of it.
          - formula: s12^2/s22
            say: You used the sum of squares that x₁ explains. The error is what remains.
      - name: s
        say: The full model has estimated {k + 1} coefficients.
        formula: sqrt(sse/(n - k - 1))
        mistakes:
          - formula: sqrt(sse/(n - 2))
            say: n - 2 counts only the line in the plot. The other predictors have used degrees of freedom too.
          - formula: sse/(n - k - 1)
            say: That is s². Take its square root.
    answer: {value: s, decimals: 2, range: [0, null]}
    meaning: The slope in the plot, {s12/s22:3}, is the coefficient of x₁ in the full model.

  - id: r2-from-correlation-matrix-and-partial
    title: R² from a correlation matrix and a partial correlation
    difficulty: 2
    hidden:
      drawn: choice([-1, 1])*uniform(0.35, 0.75)
    given:
      r1: round(choice([-1, 1])*uniform(0.45, 0.75), 2) | the correlation of y and x₁ | above -1, below 1
      r12: round(choice([-1, 1])*uniform(0.3, 0.65), 2) | the correlation of x₁ and x₂ | above -1, below 1
      r2: round(r1*r12 + drawn*sqrt((1 - r1^2)*(1 - r12^2)), 2) | the correlation of y and x₂ | above -1, below 1
    let:
      rp: round((r2 - r1*r12)/sqrt((1 - r1^2)*(1 - r12^2)), 3)
    valid:
      - if: abs(rp) < 1
        say: No data with any error left over have these three correlations.
    symbols: {r1: r, rp: p, left: Left, removed: Removed, total: R²}
    question:
      - "The response y is regressed on x₁ and x₂, with an intercept. You are given these correlations:"
      - rows:
          - ["", x₁, x₂]
          - [x₂, "{r12}", ""]
          - [y, "{r1}", "{r2}"]
      - The correlation in the added variable plot for x₂ is {rp}. Calculate R² for the regression on both predictors.
    hint: Start from the regression on x₁ alone. A squared partial correlation is a share of what that leaves unexplained.
    steps:
      - name: left
        say: The plot for x₂ starts from the regression on x₁ alone. That regression has correlation r, and leaves this share unexplained.
        formula: 1 - r1^2
      - name: removed
        say: The square of the partial correlation p is the share of that remainder which x₂ removes.
        formula: rp^2*left
        mistakes:
          - formula: rp^2
            say: The squared partial correlation is a share of what x₁ left, and not of the total.
          - formula: r2^2
            say: You added the two squared correlations with y. That works only for uncorrelated predictors.
          - formula: abs(rp)*left
            say: Square the partial correlation to get a share of variation.
      - name: total
        say: Add it to what x₁ had explained.
        formula: r1^2 + removed
        mistakes:
          - formula: 1 - (1 - r2^2)*(1 - rp^2)
            say: You started from the correlation of y with x₂. The plot for x₂ controls for x₁, so start from x₁.
          - formula: removed
            say: That is the rise in R². Add the share that x₁ explains.
    answer: {value: total, decimals: 3, range: [0, 1]}
    meaning: By itself x₂ has a correlation of {r2} with y. What it adds to x₁ depends on the partial correlation.

  - id: statements-on-a-scatterplot-matrix
    title: Judge statements on a scatterplot matrix
    hidden:
      u: grid(-1.7, 1.7, 24)
      noise: shuffle([0.08, 0.95])
    given:
      x1: round(10 + 2*choice([-1, 1])*(u + normal(0, noise[1], 24)), 1) | the values of x₁
      x2: round(30 + 5*choice([-1, 1])*(u + normal(0, noise[2], 24)), 1) | the values of x₂
      y: round(50 + 9*u, 1) | the responses
    let:
      a: 0.06 + 0.88*(x1 - min(x1))/(max(x1) - min(x1))
      b: 0.15 + 0.75*(x2 - min(x2))/(max(x2) - min(x2))
      c: 0.1 + 0.75*(y - min(y))/(max(y) - min(y))
      r1: cor(x1, y)
      r2: cor(x2, y)
      r12: cor(x1, x2)
    valid:
      - if: len(x1) == len(y) and len(x2) == len(y) and len(y) >= 4
        say: Give lists of the same length, with at least 4 values in each.
      - if: sd(x1) > 0 and sd(x2) > 0 and sd(y) > 0
        say: Each variable must vary.
      - if: r1*r2*r12 != 0 and abs(abs(r1) - abs(r2)) > 1e-9
        say: No correlation may be zero, and the two with y must differ in size.
    require:
      - 0.66 < min(abs(r1), abs(r2)) < 0.8 and abs(r12) > 0.64
    question:
      - This is a half scatterplot matrix. Each variable is rescaled to fit its panel, and increases upward or to the right.
      - plot:
          - {x: a, y: 1 + b}
          - {x: a, y: c}
          - {x: 1 + b, y: c}
        levels: "[1]"
        marks: "[1]"
        x_ticks: "[0, 1, 2]"
        y_ticks: "[0, 1, 2]"
        x_label: "Columns: x₁ (left), x₂ (right)"
        y_label: "Rows: x₂ (top), y (bottom)"
    hint: A panel has its row's variable up the side and its column's along the bottom. It shows that pair and nothing else.
    subject: these data
    statements:
      - say: The two predictors are positively correlated.
        opposite: The two predictors are negatively correlated.
        true_if: r12 > 0
        why: The top panel {if(r12 > 0, 'rises', 'falls')}. Its correlation is {r12:2}.
      - say: A simple regression of y on x₂ has a positive slope.
        opposite: A simple regression of y on x₂ has a negative slope.
        true_if: r2 > 0
        why: The bottom right panel {if(r2 > 0, 'rises', 'falls')}. Its correlation is {r2:2}.
      - say: A simple regression of y has a higher R² on x₁ than on x₂.
        opposite: A simple regression of y has a higher R² on x₂ than on x₁.
        true_if: abs(r1) > abs(r2)
        why: >-
          The tighter band in the bottom row has the higher R², whichever way it slopes. R² is
          {r1^2:2} for x₁ and {r2^2:2} for x₂.
      - say: The bottom left panel shows how y varies with x₁ when x₂ is ignored.
        opposite: The bottom left panel shows how y varies with x₁ when x₂ is held fixed.
        true_if: len(y) > 0
        why: Each panel shows one pair by itself. Holding x₂ fixed takes an added variable plot.
    meaning: The matrix describes pairs. It does not show what one predictor adds once the other is in the model.
facts:
  - id: added-variable-plot-axes
    core: true
    right: >-
      An added variable plot for x₁ always removes the linear effects of the other predictors from both
      y and x₁.
    wrong: >-
      An added variable plot for x₁ removes the linear effects of the other predictors from y but not
      from x₁.
    why: The remaining predictors are taken out of both y and x₁, so the plot shows what x₁ adds to them.
    group: added-variable-plot
  - id: added-variable-plot-slope
    core: false
    right: >-
      In an added variable plot, the slope of y's residuals on the predictor's always equals its
      multiple regression coefficient.
    wrong: >-
      In an added variable plot, the slope of y's residuals on the predictor's always equals its
      partial correlation with y.
    why: >-
      The slope is the multiple regression coefficient, and has units. The partial correlation is the
      correlation in the plot.
    group: added-variable-plot
  - id: partial-correlation-sign
    core: true
    right: >-
      A predictor's partial correlation with y must have the same sign as its coefficient in the
      multiple regression.
    wrong: A predictor's partial correlation with y must have the same sign as its ordinary correlation with y.
    why: >-
      It is t over a positive number, and t has the sign of the coefficient. Controlling for other
      predictors can reverse a simple correlation.
    group: partial-effect
  - id: partial-correlation-can-be-larger
    core: false
    right: >-
      A partial correlation can be larger in absolute value than the ordinary correlation of the same
      two variables.
    wrong: >-
      A partial correlation can never be larger in absolute value than the ordinary correlation of the
      same two variables.
    why: Removing the other predictors can strip away noise that hid the relationship.
  - id: partial-correlations-rank-as-t
    core: true
    right: >-
      Within one multiple regression, the predictor with the largest absolute t statistic always has the
      strongest partial correlation with y.
    wrong: >-
      Within one multiple regression, the predictor with the largest absolute coefficient always has the
      strongest partial correlation with y.
    why: >-
      All share the same degrees of freedom, so the partial correlation rises with t. A coefficient's
      size depends on its units.
  - id: squared-partial-correlation-share
    core: false
    right: >-
      A squared partial correlation is the proportional fall in the error sum of squares when that
      predictor is added last.
    wrong: >-
      A squared partial correlation is the amount by which the model's R² rises when that predictor is
      added last.
    why: >-
      The rise in R² measures the same fall against the total sum of squares, and not against what was
      still unexplained.
  - id: partial-correlation-misses-curves
    core: true
    right: A partial correlation can miss a curved relationship that the added variable plot shows.
    wrong: A partial correlation of zero rules out a curved pattern in the added variable plot.
    why: >-
      The partial correlation is one number that sums up the straight-line part of the plot. Curves and
      outliers show only in the plot.
  - id: scatterplot-matrix-shows-pairs
    core: true
    right: A scatterplot matrix shows relationships only between pairs of variables.
    wrong: A scatterplot matrix shows each relationship with the other variables held fixed.
    why: Each panel is an ordinary scatter plot of two variables, which ignores all the rest.
    group: scatterplot-matrix
  - id: correlation-matrix-misses-curves
    core: true
    right: A correlation matrix measures only the linear part of each relationship.
    wrong: A correlation matrix can reveal curves as well as a scatterplot matrix does.
    why: A correlation measures only the straight-line part of its panel.
    group: scatterplot-matrix
  - id: partial-correlations-from-one-fit
    core: true
    right: One multiple regression is enough to find every predictor's partial correlation with y.
    wrong: Two more regressions are required to find each predictor's partial correlation with y.
    why: >-
      Each follows from its t statistic and the error degrees of freedom. It is the plot that takes two
      regressions.
  - id: partial-correlation-is-of-residuals
    core: true
    right: A partial correlation is the correlation between two sets of residuals.
    wrong: A partial correlation is the correlation between two sets of fitted values.
    why: The residuals are what remains of y and of the predictor once the other predictors are controlled for.
    group: added-variable-plot
