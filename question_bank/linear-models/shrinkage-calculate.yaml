reading: ISL 6.2.1-6.2.2
lesson: |
  Ridge minimizes the residual sum of squares (RSS) plus λ times the sum of the squared slopes.
  The lasso uses the sum of their absolute values. To compare candidate fits, work out that total
  for each and take the lowest. Under a budget s, strike out the fits that overspend and take the
  lowest RSS of the rest. The usual trap is to include the intercept, which is never penalized.

  One special case can be solved by hand. There is no intercept and each observation y has its
  own coefficient β, so RSS is the sum of (y - β)² and least squares gives β = y.

  - Ridge divides each y by 1 + λ, shrinking all by the same proportion.
  - The lasso moves each y toward zero by λ/2, and stops at zero. This is soft thresholding.

  With one predictor and an intercept, the ridge slope is Sxy/(Sxx + λ).
symbols: {lam: λ, rss: RSS, objective: Objective, ridge: Ridge, lasso: Lasso, spent: Penalty sum}
templates:
  - id: ridge-objective-value
    given:
      rss: decimal(40, 200, 1)
      lam: integer(2, 9)
      b0: decimal(2, 9, 1)
      b: round(shuffle([1, -1, choice([-1, 1])])*uniform(0.4, 3.5, 3), 1)
    valid:
      - if: rss >= 0 and lam >= 0
        say: Neither RSS nor λ can be negative.
    question: >-
      A linear fit has intercept {b0}, slopes {join(b, ', ')}, and a residual sum of squares (RSS) of
      {rss}. Calculate the quantity that ridge regression minimizes, RSS plus its penalty, for λ = {lam}.
    steps:
      - name: objective
        say: Square the slopes, leaving out the intercept, and charge λ for their sum.
        sheet: What ridge regression minimizes, with slopes b
        formula: rss + lam*sum(b^2)
        mistakes:
          - formula: rss + lam*(b0^2 + sum(b^2))
            say: The intercept is not penalized.
          - formula: rss + lam*sum(abs(b))
            say: That is the lasso's penalty. Ridge squares the slopes.
          - formula: rss + lam*sqrt(sum(b^2))
            say: The ridge penalty is the sum of squares itself, with no square root.
          - formula: lam*sum(b^2)
            say: That is the penalty alone. Add the RSS.
    answer: {value: objective, decimals: 2, range: [0, null]}
    meaning: Ridge would prefer any other fit with a lower total, even one with a higher RSS.

  - id: lasso-objective-from-data
    difficulty: 2
    given:
      x1: shuffle([-2, -1, 1, 2])
      x2: shuffle([-1, -1, 0, 2])
      b0: integer(6, 12)
      b: round(shuffle([1, -1])*integer(1, 5, 2)/2, 1)
      y: whole(b0 + 1.3*(b[1]*x1 + b[2]*x2) + normal(0, 1, 4))
      lam: integer(2, 6)
    let:
      b1: b[1]
      b2: b[2]
    valid:
      - if: len(b) == 2 and len(x1) == len(y) and len(x2) == len(y)
        say: Give two slopes, and both predictors for each response.
      - if: lam >= 0
        say: λ cannot be negative.
    symbols: {fitted: ŷ}
    question:
      - A candidate fit to these data is ŷ = {b0} {b[1]:+}x₁ {b[2]:+}x₂.
      - table: {x₁: x1, x₂: x2, y: y}
      - >-
        Calculate the lasso objective for this fit, the residual sum of squares plus the penalty, with
        λ = {lam}. Use the predictors as they stand.
    steps:
      - name: fitted
        say: Find the fitted values.
        formula: b0 + b1*x1 + b2*x2
      - name: rss
        say: Add the squared residuals.
        formula: sum((y - fitted)^2)
        mistakes:
          - formula: sum(abs(y - fitted))
            say: The lasso takes absolute values of the slopes. The residuals are still squared.
      - name: objective
        say: Charge λ for the absolute values of the slopes.
        sheet: What the lasso minimizes, with slopes b
        formula: rss + lam*sum(abs(b))
        mistakes:
          - formula: rss/(2*len(y)) + lam*sum(abs(b))
            say: That divides RSS by 2n, as glmnet and scikit-learn do. The exam's text does not.
          - formula: rss + lam*(abs(b0) + sum(abs(b)))
            say: The intercept is not penalized.
          - formula: rss + lam*sum(b^2)
            say: That is the ridge penalty. The lasso uses absolute values.
          - formula: rss + lam*sum(b)
            say: Take absolute values, so that slopes of opposite signs do not cancel.
    answer: {value: objective, decimals: 2, range: [0, null]}
    meaning: The lasso estimates are whichever intercept and slopes make this total lowest.

  - id: shrinkage-best-candidate
    difficulty: 2
    cases:
      - words: {method: ridge regression, sizes: squares, other: absolute values}
        formulas: {cost: b1^2 + b2^2, other_cost: abs(b1) + abs(b2)}
      - words: {method: the lasso, sizes: absolute values, other: squares}
        formulas: {cost: abs(b1) + abs(b2), other_cost: b1^2 + b2^2}
    hidden:
      top: "[uniform(3, 5), -uniform(2, 4)]"
      share: shuffle([1, 0.82, 0.64, 0.46, 0.25])
      weight: uniform(3, 10)
    given:
      b0: round(uniform(4, 8) + 3*(1 - share), 1)
      b1: round(top[1]*share, 1)
      b2: round(top[2]*share^uniform(0.7, 1.8, 5), 1)
      rss: whole(uniform(40, 90) + weight*((b1 - top[1])^2 + (b2 - top[2])^2))
      lam: whole(choice([2, 3, 4, 5, 6, 8, 10, 15, 20]))
    let:
      fit: seq(1, len(rss))
    valid:
      - if: len(b0) == len(rss) and len(b1) == len(rss) and len(b2) == len(rss)
        say: Give an intercept, two slopes and an RSS for each fit.
      - if: min(rss) >= 0 and lam >= 0
        say: Neither RSS nor λ can be negative.
    require:
      - margin(objective) > 0.5
    question:
      - Each fit below has an intercept b₀, slopes b₁ and b₂, and a residual sum of squares (RSS).
      - table: {Fit: fit, b₀: b0, b₁: b1, b₂: b2, RSS: rss}
      - With λ = {lam}, determine which of them {method} prefers. It adds λ times its penalty sum to RSS.
    steps:
      - name: objective
        say: Charge λ for the {sizes} of the slopes. The intercept is free.
        formula: rss + lam*cost
        mistakes:
          - formula: rss + lam*other_cost
            say: That fit wins with a penalty on the {other}. Here the penalty is on the {sizes}.
          - formula: rss
            say: That fit has the lowest RSS, before any penalty.
          - formula: rss + cost
            say: That fit wins if the penalty is not multiplied by λ.
      - name: best
        say: Fit {best} has the lowest total.
        ask: Which fit has the lowest total?
        formula: argmin(objective)
    answer: {value: best, among: fit}
    meaning: A larger λ would tilt the choice toward the fits with smaller slopes.

  - id: shrinkage-best-within-budget
    difficulty: 2
    cases:
      - words: {method: ridge regression, sizes: squares, other: absolute values}
        formulas: {cost: b1^2 + b2^2, other_cost: abs(b1) + abs(b2)}
      - words: {method: the lasso, sizes: absolute values, other: squares}
        formulas: {cost: abs(b1) + abs(b2), other_cost: b1^2 + b2^2}
    hidden:
      top: "[-uniform(2.5, 4), uniform(2, 3.5)]"
      share: shuffle([1, 0.82, 0.64, 0.46, 0.25])
    given:
      b0: round(uniform(1, 2) + 1 - share, 1)
      b1: round(top[1]*share, 1)
      b2: round(top[2]*share^uniform(0.7, 1.5, 5), 1)
      rss: whole(uniform(40, 90) + uniform(8, 15)*((b1 - top[1])^2 + (b2 - top[2])^2))
      s: round(sort(cost)[integer(2, 4)] + uniform(0.2, 0.6), 1)
    let:
      fit: seq(1, len(rss))
    valid:
      - if: len(b0) == len(rss) and len(b1) == len(rss) and len(b2) == len(rss) and min(rss) >= 0
        say: Give an intercept, two slopes and an RSS, not negative, for each fit.
      - if: min(cost) <= s
        say: No fit is within that budget.
    require:
      - abs(spent - s) > 0.05
    question:
      - Each fit below has an intercept b₀, slopes b₁ and b₂, and a residual sum of squares (RSS).
      - table: {Fit: fit, b₀: b0, b₁: b1, b₂: b2, RSS: rss}
      - >-
        In its constraint form, {method} holds its penalty sum to a budget of s = {s}. Determine which
        of these fits it prefers.
    steps:
      - name: spent
        say: Add the {sizes} of each fit's slopes. The intercept is free.
        formula: cost
        mistakes:
          - formula: other_cost
            say: That fit wins with a budget on the {other}. Here the budget is on the {sizes}.
      - name: best
        say: "Within the budget: {join(fit[spent <= s], ', ')}. Of those, fit {best} has the lowest RSS."
        ask: Which fit has the lowest RSS within the budget?
        formula: fit[spent <= s][argmin(rss[spent <= s])]
        mistakes:
          - formula: argmin(rss)
            say: That fit has the lowest RSS, but it is over the budget.
          - formula: argmin(spent)
            say: That fit spends least. Within the budget, only RSS matters.
    answer: {value: best, among: fit}
    meaning: Nothing is gained by underspending, so the winner tends to be near the limit.

  - id: shrinkage-identity-design
    given:
      y: round(choice([-1, 1])*uniform(1, 9), 1)
      lam: decimal(1.2, 6, 1)
    valid:
      - if: lam >= 0
        say: λ cannot be negative.
    require:
      - abs(abs(y) - lam/2) > 0.1
    question: >-
      With y = {y} and λ = {lam}, the ridge estimate of β minimizes (y - β)² + λβ², and the lasso
      estimate minimizes (y - β)² + λ|β|. Calculate both.
    steps:
      - name: ridge
        say: Setting the derivative to zero shrinks y by a fixed proportion.
        sheet: The ridge estimate when each observation y has its own coefficient
        formula: y/(1 + lam)
        mistakes:
          - formula: y/(1 + lam/2)
            say: In ridge the 2s from the two derivatives cancel, leaving 1 + λ.
          - formula: y*lam/(1 + lam)
            say: That is the amount that ridge removes, not the amount left.
      - name: lasso
        say: The lasso moves y toward zero by λ/2, and stops at zero.
        sheet: The lasso estimate when each observation y has its own coefficient
        formula: sign(y)*max(abs(y) - lam/2, 0)
        mistakes:
          - formula: sign(y)*max(abs(y) - lam, 0)
            say: You moved by λ, as in books that halve the RSS. Here the move is λ/2.
          - formula: y - lam/2
            say: The move is toward zero, whatever the sign of y, and it stops at zero.
    answer:
      - {value: ridge, label: Ridge, decimals: 3, range: [-abs(y) - lam, abs(y) + lam]}
      - {value: lasso, label: Lasso, decimals: 2, range: [-abs(y) - lam, abs(y) + lam]}
    meaning: The lasso estimate is zero whenever |y| is at most {lam/2}. Ridge's is zero only if y is.

  - id: lasso-from-ridge-estimate
    difficulty: 2
    hidden:
      price: choice([1.5, 3, 4])
    given:
      y: round(concat(2*integer(2, 5), shuffle([-uniform(4.2, 7), choice([-1, 1])*uniform(0.2, 0.7), uniform(2.2, 3.9)])), 1)
      r: round(y[1]/(1 + price), 2)
    let:
      y1: y[1]
    valid:
      - if: y[1] != 0 and 0 < r/y[1] <= 1
        say: The ridge estimate must have the sign of the first response, and be no further from zero.
    symbols: {total: Total, b: b}
    question: >-
      A model with no intercept gives each observation its own coefficient, so its residual sum of
      squares is RSS = Σ(yⱼ - βⱼ)². The responses are {join(y, ', ')}. Minimizing RSS + λΣβⱼ² gives
      {r} as the estimate of β₁. With the same λ, calculate the sum of the absolute values of the
      estimates that minimize RSS + λΣ|βⱼ|.
    steps:
      - name: lam
        say: The ridge estimate is r = y₁/(1 + λ). Solve for λ.
        formula: y1/r - 1
        mistakes:
          - formula: y1/r
            say: The ratio of the response to its ridge estimate is 1 + λ, not λ.
      - name: b
        symbol: "|b|"
        say: The lasso takes λ/2 off each absolute value, and stops at zero.
        formula: max(abs(y) - lam/2, 0)
        mistakes:
          - formula: max(abs(y) - lam, 0)
            say: You moved by λ, as in books that halve the RSS. Here the move is λ/2.
          - formula: abs(abs(y) - lam/2)
            say: A response within λ/2 of zero gets an estimate of zero. It does not cross over.
          - formula: abs(y)/(1 + lam)
            say: Those are the ridge estimates.
      - name: total
        say: Add them.
        formula: sum(b)
    answer: {value: total, decimals: 2, range: [0, sum(abs(y))]}
    meaning: The lasso keeps {sum(b > 0)} of the {len(y)} coefficients. This total is the budget s that matches λ.

  - id: ridge-slope-one-predictor
    difficulty: 3
    given:
      x: whole(sort(sample(seq(-4, 4), 5)))
      y: whole(12 + choice([-1, 1])*uniform(1.2, 2.5)*x + normal(0, 1, 5))
      lam: integer(4, 15)
    valid:
      - if: len(x) == len(y) and len(x) >= 2 and max(x) > min(x)
        say: Give a response for each x, and at least two different x values.
      - if: lam >= 0
        say: λ cannot be negative.
    require:
      - sum(x) != 0
    symbols: {sxx: Sxx, sxy: Sxy}
    question:
      - A data set has these observations.
      - table: {x: x, y: y}
        across: true
      - >-
        Ridge regression chooses b₀ and b₁ to minimize Σ(y - b₀ - b₁x)² + λb₁² for these data, with x
        as it stands. Calculate b₁ for λ = {lam}.
    steps:
      - name: sxx
        say: The intercept is not penalized, so work about the means, as in least squares.
        formula: sum(x^2) - sum(x)^2/len(x)
      - name: sxy
        say: Likewise for the cross products.
        formula: sum(x*y) - sum(x)*sum(y)/len(x)
      - name: b1
        say: Setting the derivative to zero adds λ to the denominator of the least squares slope.
        formula: sxy/(sxx + lam)
        mistakes:
          - formula: sxy/sxx
            say: That is the least squares slope, with no penalty.
          - formula: sxy/sxx/(1 + lam)
            say: Dividing by 1 + λ is right only when Sxx is 1.
          - formula: sum(x*y)/(sum(x^2) + lam)
            say: That is the slope with no intercept. Work about the means.
          - formula: sign(sxy)*max(abs(sxy) - lam/2, 0)/sxx
            say: That is the lasso slope.
    answer: {value: b1, decimals: 3, range: [null, null]}
    meaning: Ridge keeps {100*sxx/(sxx + lam):0}% of the least squares slope, {sxy/sxx:3}.
facts:
  - id: identity-proportion-or-amount
    right: >-
      With orthonormal predictors, ridge divides the size of every least squares estimate by one
      constant.
    wrong: >-
      With orthonormal predictors, ridge subtracts one constant from the size of every least squares
      estimate.
    why: Ridge divides each estimate by 1 + λ. It is the lasso that subtracts a fixed amount, stopping at zero.
  - id: identity-lasso-threshold
    right: The β that minimizes (y - β)² + λ|β| is zero exactly when |y| is at most λ/2.
    wrong: The β that minimizes (y - β)² + λ|β| is zero exactly when |y| is at most 2λ.
    why: Leaving zero cuts the squared error at a rate of 2|y| and adds penalty at a rate of λ, so it pays only if |y| exceeds λ/2.
  - id: identity-lasso-keeps-sign
    right: With orthonormal predictors, a lasso estimate cannot have the opposite sign to its least squares estimate.
    wrong: With orthonormal predictors, a lasso estimate takes the opposite sign to its least squares estimate once λ is large.
    why: Soft thresholding moves an estimate toward zero and leaves it there, however large λ becomes.
  - id: penalty-small-slopes-cost
    right: At the same positive λ, a slope of 0.5 adds more to the lasso penalty than to the ridge penalty.
    wrong: At the same positive λ, a slope of 0.5 adds more to the ridge penalty than to the lasso penalty.
    why: It costs 0.5λ against 0.25λ. Squaring makes slopes below 1 cheap and slopes above 1 expensive.
  - id: penalty-opposite-signs
    right: Slopes of 3 and -3 use 6 of the lasso's budget and 18 of ridge's budget.
    wrong: Slopes of 3 and -3 use 0 of the lasso's budget and 18 of ridge's budget.
    why: The lasso adds absolute values and ridge adds squares, so opposite signs cancel in neither.
  - id: ridge-intercept-when-centered
    right: If every predictor is centered at zero, the ridge intercept equals the mean response for any λ.
    wrong: If every predictor is centered at zero, the ridge intercept equals the mean response over 1 + λ.
    why: The intercept is not penalized, so the fit passes through the means just as least squares does.
  - id: ridge-objective-at-solution
    right: At a given λ, the ridge objective is never higher at the ridge estimates than at the least squares estimates.
    wrong: At a given λ, the residual sum of squares is never higher at the ridge estimates than at the least squares estimates.
    why: Each set of estimates is best on its own criterion. Ridge accepts a higher residual sum of squares to save more in penalty.
