values:
  b1: "[4, 3, 1]"
  b2: "[-3, -1, 0]"
  rss: "[50, 65, 95]"
  squares: b1^2 + b2^2
  sizes: abs(b1) + abs(b2)
  y: "[7, -4, 1]"
  lam: 4
  ridge: y/(1 + lam)
  lasso: sign(y)*max(abs(y) - lam/2, 0)
  line: grid(-6, 6, 49)
  # The bias and variance of ridge for a true coefficient of 2 and an error variance of 9.
  share: 1/(1 + [0, 2])
  bias2: (2*share - 2)^2
  variance: 9*share^2
pages:
  - title: Scoring a fit
    teaches: [ridge-objective-value, lasso-objective-from-data, lasso-squares-residuals, penalty-opposite-signs, l2-norm-has-a-root]
    body:
      - |
        A colleague offers three fits for claim cost, and asks which a penalty would prefer. Finding
        the best of all fits takes a computer, but scoring a given one is simple. The score, or
        objective, is the residual sum of squares (RSS) plus λ times a penalty sum.
      - math: >-
          \text{Ridge: RSS} + \lambda \sum_{j=1}^{p} b_j^2 \qquad \text{Lasso: RSS} + \lambda \sum_{j=1}^{p} |b_j|
      - |
        Fit A has intercept 10, slopes {b1[1]} and {b2[1]}, and an RSS of {rss[1]}. Leave out the intercept. Ridge's
        penalty sum is {b1[1]^2} + {b2[1]^2} = {squares[1]}, and the lasso's is {b1[1]} + {-b2[1]} = {sizes[1]}. Signs never cancel. The ℓ₂
        norm is √{squares[1]} = {sqrt(squares[1])}, but ridge takes no square root.

        If you are given data, first find the fitted values and the RSS. Both methods square the
        residuals, just as least squares does.

  - title: Choosing among fits
    teaches: [shrinkage-best-candidate, shrinkage-best-within-budget, ridge-objective-at-solution]
    body:
      - Here are all three fits, scored with λ = 3.
      - table: {Fit: "['A', 'B', 'C']", b₁: b1, b₂: b2, RSS: rss, Σb²: squares, Ridge: rss + 3*squares, Σ|b|: sizes, Lasso: rss + 3*sizes}
      - |
        The lowest total wins, so ridge prefers B and the lasso prefers A. Ridge accepts a higher RSS
        because it saves more in penalty. Its squares are especially hard on large slopes.

        With a budget s in place of λ, add nothing to RSS. Strike out each fit whose penalty sum
        exceeds s, and take the lowest RSS of the rest. A lasso budget of 5 rules out A, and B then
        beats C. There is no reward for spending less than the budget.

  - example: shrinkage-best-candidate

  - title: Where does the winner change?
    teaches: [lambda-range-for-candidate]
    body:
      - |
        Each fit's total is a straight line in λ. For the lasso, A scores {rss[1]} + {sizes[1]}λ and B scores
        {rss[2]} + {sizes[2]}λ. They tie where the saving in penalty just pays for the extra RSS:
      - math: \lambda = \frac{\text{extra RSS}}{\text{fall in penalty sum}} = \frac{\val{rss[2]} - \val{rss[1]}}{\val{sizes[1]} - \val{sizes[2]}} = \val{(rss[2] - rss[1])/(sizes[1] - sizes[2])}
      - |
        In the same way, C overtakes B at λ = ({rss[3]} - {rss[2]})/({sizes[2]} - {sizes[3]}) = {(rss[3] - rss[2])/(sizes[2] - sizes[3])}. So B is preferred for
        any λ between those two values. As the price rises, the winner has smaller slopes.

  - title: A case that you can solve by hand
    teaches: [shrinkage-identity-design, identity-least-squares-is-y, identity-ridge-formula, identity-lasso-threshold]
    body:
      - |
        Suppose that there is no intercept, and each observation y has its own coefficient β. Think
        of y as one territory's departure from the overall rate. Each coefficient can then be found
        alone. Least squares minimizes (y - β)², so it takes β = y and fits exactly.

        Ridge minimizes (y - β)² + λβ². The derivative, -2(y - β) + 2λβ, is zero at
      - math: \hat{\beta}^R = \frac{y}{1 + \lambda}
      - |
        The lasso minimizes (y - β)² + λ|β|. For positive β the derivative is -2(y - β) + λ, which is
        zero at y - λ/2. Negative β is the mirror image. If neither side works, the best β is zero.
      - math: >-
          \hat{\beta}^L = \begin{cases} y - \lambda/2 & \text{if } y > \lambda/2 \\
          y + \lambda/2 & \text{if } y < -\lambda/2 \\ 0 & \text{if } |y| \le \lambda/2 \end{cases}

  - title: A proportion, or an amount
    teaches: [identity-ridge-same-proportion, soft-thresholding-stops-at-zero]
    defines:
      - term: soft thresholding
        means: Moving each estimate toward zero by the same amount, and stopping at zero.
    body:
      - plot:
          - {x: line, y: line, style: line, label: Least squares}
          - {x: line, y: line/(1 + lam), style: line, label: Ridge}
          - {x: line, y: "sign(line)*max(abs(line) - lam/2, 0)", style: line, label: Lasso}
        x_label: Observation y
        y_label: Estimate
        caption: With λ = {lam}, the lasso estimate is zero for any y from {-lam/2} to {lam/2}.
      - |
        Ridge shrinks every estimate by the same proportion. The lasso moves each toward zero by the
        same amount, and stops at zero. That is called soft thresholding. With ordinary predictors these
        formulas are no longer exact, but the contrast roughly holds.

  - title: When λ is hidden
    teaches: [lasso-from-ridge-estimate, lasso-rss-from-budget]
    body:
      - table: {y: y, "Ridge, λ = {lam}": "round(ridge, 1)", "Lasso, λ = {lam}": lasso}
        across: true
      - |
        One ridge estimate reveals λ. Here {y[1]}/{ridge[1]} = {1 + lam}, which is 1 + λ.

        A lasso budget reveals it too. The absolute values of y total {sum(abs(y))}. Suppose that the budget
        is s = {sum(abs(lasso))}, so {sum(abs(y)) - sum(abs(lasso))} must go. An equal share would be {(sum(abs(y)) - sum(abs(lasso)))/3:2} each, but the last estimate has only
        {y[3]} to give. Set it to zero, and share again among the rest. They total {abs(y[1]) + abs(y[2])}, so each moves
        by ({abs(y[1]) + abs(y[2])} - {sum(abs(lasso))})/2 = {lam/2}. That move is λ/2.

        A surviving estimate misses its y by the move, and a zero misses by the whole of y. So the
        lasso's RSS is {join(paste(abs(y - lasso), '²'), ' + ')} = {sum((y - lasso)^2)}.

  - turn: lasso-from-ridge-estimate

  - title: Ridge with one predictor
    teaches: [ridge-slope-one-predictor, ridge-prediction-after-standardizing, ridge-intercept-when-centered]
    body:
      - |
        Now fit a line, with an intercept. The intercept is not penalized, so the line still passes
        through the two means. Write Sxx for the sum of squares of x about its mean, and Sxy for the
        sum of cross products about the means. Setting the derivative to zero gives
      - math: b_1 = \frac{S_{xy}}{S_{xx} + \lambda}, \qquad b_0 = \bar{y} - b_1 \bar{x}
      - |
        This is the least squares slope with λ added below. If x is centered, the intercept is ȳ for
        every λ, and the same holds with several centered predictors.

        Suppose that x is first standardized to z, by subtracting its mean and dividing by √(Sxx/n).
        Then Σz² = n, so the slope is Σzy/(n + λ). With n = 30, Σzy = 200 and λ = 10, it is {200/(30 + 10)}. To
        predict, standardize the new x in the same way, and use ȳ + {200/(30 + 10)}z.

  - turn: ridge-prediction-after-standardizing

  - title: Why a biased estimate can win
    teaches: [ridge-mse-one-coefficient]
    body:
      - |
        Return to one observation, y = β + ε, where the error has mean 0 and variance σ². Ridge
        multiplies y by c = 1/(1 + λ). Its estimate has mean cβ and variance c²σ². In predicting a new
        response, which brings noise of its own, the expected squared error is
      - math: (c\beta - \beta)^2 + c^2 \sigma^2 + \sigma^2
      - Take β = 2 and σ² = 9.
      - table:
          Method: "['Least squares', 'Ridge, λ = 2']"
          Squared bias: round(bias2, 2)
          Variance: round(variance, 2)
          Noise: "[9, 9]"
          Total: round(bias2 + variance + 9, 2)
      - Ridge adds {bias2[2]:2} in squared bias, and saves {variance[1] - variance[2]:0} in variance.

  - title: Traps
    body:
      - trap: The lasso moves each estimate by λ.
        tempts: some books halve the RSS, and get that answer.
        truth: The exam's text adds the penalty to the whole RSS, so the move is λ/2.
      - trap: Ridge always divides the least squares slope by 1 + λ.
        tempts: it does in the special case.
        truth: With one predictor, it multiplies by Sxx/(Sxx + λ). For a positive λ, the two agree only when Sxx = 1.

  - check:
      ask: With y = -2 and λ = 6, which β minimizes (y - β)² + λ|β|?
      right: "0"
      wrong: ["1", "-5", "-2/7"]
      why: The move toward zero is λ/2 = 3, which is more than |y|. The estimate stops at zero, and does not cross it.
