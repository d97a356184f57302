values:
  # Fifteen policies, three at each of five ages, with age measured from the middle one.
  n: 15
  x: mod(seq(1, n), 5) - 2
  cost: round(normal(12 + 1.5*x + 1.2*x^2, 2), 1)
  fit: ols(powers(x, 2), cost)
  b: fit.coefficients
  c: fit.xtx_inverse
  s: fit.s
  t: b[3]/fit.se[3]
  critical: t_table(n - 3, 0.025)
  v: "[1, 2, 4]"
  w: c @ v
  h: sum(v*w)
  at: sum(v*b)
  fine: grid(-3, 3, 60)
  design: columns(1 + 0*fine, powers(fine, 2))
  curve: design @ b
  spread: row_sums((design @ c)*design)
  rows: choice_matrix(seq(1, n), 5, n)
  refits: >-
    design @ columns(ols(powers(x[rows[1]], 2), cost[rows[1]]).coefficients,
    ols(powers(x[rows[2]], 2), cost[rows[2]]).coefficients, ols(powers(x[rows[3]], 2), cost[rows[3]]).coefficients,
    ols(powers(x[rows[4]], 2), cost[rows[4]]).coefficients, ols(powers(x[rows[5]], 2), cost[rows[5]]).coefficients)
require:
  - 2.6 < t < 4.5 and b[2] > 0
mentions: [bootstrap]
pages:
  - title: Is the bend real?
    teaches: [polynomial-residual-standard-error, polynomial-t-degrees-of-freedom]
    body:
      - |
        You have the costs of {n} policies, three at each of five ages. Age x is counted from the
        middle one, so it runs from -2 to 2. Least squares gives
      - math: \hat{y} = \val{b[1]:2} \val{round(b[2], 2):+} x \val{round(b[3], 2):+} x^2
      - |
        Another {n} policies would have given other numbers. Is the bend more than luck, and how far
        can you trust a prediction?

        No new theory is needed. A polynomial of degree k is a multiple regression on k predictors,
        and we assume independent normal errors as usual. It has k + 1 coefficients, so
      - math: s^2 = \frac{\text{SSE}}{n - k - 1} = \frac{\val{fit.sse:2}}{\val{n - 3}} = \val{s^2:3}
      - Every t test and interval has these n - k - 1 degrees of freedom. The familiar n - 2 is only for a line.

  - title: A coefficient's standard error
    teaches: [polynomial-coefficient-standard-error, polynomial-diagonal-position, polynomial-coefficient-interval, polynomial-why-t]
    body:
      - |
        Each row of the matrix X is (1, x, x²) for one policy. The estimates b₀, b₁ and b₂ have the
        estimated covariance matrix s²(X'X)⁻¹, and here
      - matrix: round(c, 4)
        symbol: (X'X)⁻¹
      - |
        Each variance is s² times a diagonal entry. The intercept takes the first, so the coefficient of
        x² takes the third. Writing c₁, c₂ and so on for those entries, the coefficient of power j has
      - math: \operatorname{se}(b_j) = s \sqrt{c_{j+1}}, \qquad \text{interval:} \quad b_j \pm t^* \operatorname{se}(b_j)
      - |
        Since s only estimates σ, the multiplier t* comes from the t table and not the normal. Use the row
        for n - k - 1 degrees of freedom. For confidence 1 - α, use the column with α/2 in the upper tail,
        which is 0.025 for 95%.

        Here se(b₂) = {s:3} × √{c[3, 3]:4} = {fit.se[3]:3}, and the 95% interval is {b[3]:3} ± {critical} × {fit.se[3]:3}.
        That runs from {b[3] - critical*fit.se[3]:2} to {b[3] + critical*fit.se[3]:2}.

  - title: Is the top term needed?
    teaches:
      - polynomial-top-term-test
      - polynomial-top-term-null
      - polynomial-square-tests-linearity
      - polynomial-not-rejecting
      - polynomial-interval-and-test
      - polynomial-refit-after-dropping
      - statements-on-a-cubic-fit
    body:
      - |
        Set the top coefficient to zero, and you have the polynomial of one degree less. So that is
        the null hypothesis: β₂ = 0 for a quadratic against a line, or β₃ = 0 for a cubic against a
        quadratic. The lower terms stay in.
      - math: t = \frac{b_2}{\operatorname{se}(b_2)} = \frac{\val{b[3]:3}}{\val{fit.se[3]:3}} = \val{t:2}
      - |
        That is beyond {critical}, so at the 5% level we reject the line. That is evidence that the
        mean is not linear in x. The 95% interval says the same thing, by excluding 0. Adjusted R² would have kept the term
        for any |t| above 1.

        Had we not rejected, a lower degree might have been enough. It would not have been proved
        true, since a small sample can miss a real term. After dropping a term, refit before testing the
        next, because the other estimates usually change.

  - example: polynomial-top-term-test

  - title: The same test from sums of squares
    teaches: [polynomial-top-t-and-f, top-coefficient-interval-from-anova, polynomial-f-from-adjusted-r2]
    body:
      - |
        A lower degree is nested in a higher one, so the partial F test applies. To test the top q powers
        of degree k together,
      - math: F = \frac{(\text{SSE}_{\text{lower}} - \text{SSE}_{\text{higher}})/q}{\text{SSE}_{\text{higher}}/(n - k - 1)}
      - |
        For one power, F is the square of its t. Our line has SSE = {ols(x, cost).sse:2}, which gives
        F = {t^2:2}, the square of {t:2}. So two sums of squares give you |t|, and dividing the size of the
        estimate by |t| gives its standard error. R's anova prints those sums as RSS, and the error
        degrees of freedom as Res.Df.

        The values of 1 - R² can stand in for the two SSEs. If you are given adjusted R², first undo
        each adjustment: 1 - R² is (1 - adjusted R²) times that model's error degrees of freedom, over n - 1.

  - title: The curve at a new x
    teaches:
      - polynomial-interval-at-a-point
      - polynomial-standard-errors-from-matrix
      - polynomial-extra-one
      - polynomial-prediction-wider
      - quadratic-prediction-from-sums
    body:
      - |
        Write the new point as the column v = (1, x, x²). The fitted value ŷ = v'b is a weighted sum of
        the estimates, so its estimated variance is s²h, where h = v'(X'X)⁻¹v. A new observation
        also has its own error, with variance σ², and that adds the 1 in the second interval:
      - math: >-
          \begin{aligned} \text{mean response:} \quad & \hat{y} \pm t^* s \sqrt{h} \\
          \text{new observation:} \quad & \hat{y} \pm t^* s \sqrt{1 + h} \end{aligned}
      - |
        At x = 2, v = (1, 2, 4). First multiply the matrix by v, to get w = ({w[1]:4}, {w[2]:4}, {w[3]:4}).
        Then multiply w by v term by term and add, to get h = {h:3}. The mean cost is
        {at:1} ± {critical*s*sqrt(h):1}, and one new policy's cost is {at:1} ± {critical*s*sqrt(1 + h):1}. The prediction
        interval is the wider.

        If you are given X'y = (Σy, Σxy, Σx²y) in place of b, recall that b = (X'X)⁻¹X'y. The same w
        then gives ŷ = w'X'y.

  - title: The two bands
    body:
      - plot:
          - {x: x, y: cost}
          - {x: fine, y: curve + critical*s*sqrt(1 + spread), style: line, label: New policy}
          - {x: fine, y: curve + critical*s*sqrt(spread), style: line, label: Mean}
          - {x: fine, y: curve - critical*s*sqrt(spread), style: line, label: Mean}
          - {x: fine, y: curve - critical*s*sqrt(1 + spread), style: line, label: New policy}
        x_label: Age x
        y_label: Cost
        caption: >-
          The 95% band for the mean lies inside that for a new policy. Both flare beyond the data, and both
          assume that the degree is right. The lab's "Two intervals" shows, for a line, what happens when the form is wrong.

  - turn: polynomial-interval-at-a-point

  - title: The effect of x
    teaches: [polynomial-powers-move-together, quadratic-change-interval, polynomial-centering-top-term, polynomial-collinear-powers]
    body:
      - |
        You cannot change x while holding x² fixed, so b₁ is not the effect of a year of age. That effect
        depends on where you start. From x = 1 to x = 2, x rises by 1 and x² by 3, and the fitted mean
        rises by b₁ + 3b₂ = {b[2] + 3*b[3]:2}. As for any weighted sum,
      - math: >-
          \operatorname{Var}(b_1 + 3 b_2) = \operatorname{Var}(b_1) + 3^2 \operatorname{Var}(b_2)
          + 2 \times 3 \operatorname{Cov}(b_1, b_2)
      - |
        Read those from s²(X'X)⁻¹, take the root, and go t* standard errors each way for an interval.

        By itself, b₁ is only the slope at x = 0. Counting age from another origin changes it and its t,
        but leaves the curve and the top term's t alone. When x is always positive, its powers are often
        highly correlated. Then every t can be small while the overall F is large.

  - title: Another view of the uncertainty
    teaches: [polynomial-bootstrap-shows-variability, polynomial-bootstrap-resamples]
    body:
      - |
        The bootstrap, which the exam does not ask for here, needs no formula. Draw {n} rows at
        random with replacement, so that some come twice and some not at all. Refit, and repeat.
        The lab's "Bootstrap" does so a thousand times.
      - plot:
          - {x: fine, y: "column(refits, 1)", style: line}
          - {x: fine, y: "column(refits, 2)", style: line}
          - {x: fine, y: "column(refits, 3)", style: line}
          - {x: fine, y: "column(refits, 4)", style: line}
          - {x: fine, y: "column(refits, 5)", style: line}
        x_label: Age x
        y_label: Cost
        caption: >-
          Five refits. Their spread shows how the curve varies from sample to sample. It cannot show the bias of a
          wrong degree, which they would all share.

  - title: Traps
    body:
      - trap: There is one predictor, x, so there are n - 2 degrees of freedom.
        tempts: only one thing was measured.
        truth: Each power has its own coefficient. A cubic fitted to 30 points leaves 26.
      - trap: The coefficient of x² takes the second diagonal entry.
        tempts: it is called b₂.
        truth: The intercept comes first, so power j takes entry j + 1.
      - trap: A large p-value for x³ shows that the quadratic is true.
        tempts: the test did not reject it.
        truth: It shows only that these data are too weak to call for the cube.

  - check: polynomial-top-term-null
  - check: polynomial-extra-one
