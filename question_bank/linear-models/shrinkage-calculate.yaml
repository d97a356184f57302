reading: ISL 6.2.1-6.2.2
subject: ridge and lasso estimates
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
    title: The ridge objective of a given fit
    given:
      rss: decimal(40, 200, 1) | the residual sum of squares | at least 0
      lam: integer(2, 9) | the tuning parameter λ | at least 0
      b0: decimal(2, 9, 1) | the intercept
      b: round(shuffle([1, -1, choice([-1, 1])])*uniform(0.4, 3.5, 3), 1) | the slopes
    question:
      - A linear fit has intercept {b0}, a residual sum of squares (RSS) of {rss}, and these slopes.
      - table: {Predictor: "paste('X', seq(1, len(b)))", Slope: b}
        across: true
      - Calculate the quantity that ridge regression minimizes, RSS plus its penalty, for λ = {lam}.
    steps:
      - name: objective
        say: Square the slopes, leaving out the intercept, and charge λ for their sum.
        sheet: What ridge regression minimizes, with slopes b
        notation: \text{RSS} + \lambda \sum_{j=1}^{p} b_j^2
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
    title: The lasso objective from data
    difficulty: 2
    given:
      x1: shuffle([-2, -1, 1, 2]) | the first predictor's values
      x2: shuffle([-1, -1, 0, 2]) | the second predictor's values
      b0: integer(6, 12) | the intercept
      b: round(shuffle([1, -1])*integer(1, 5, 2)/2, 1) | the two slopes
      y: whole(b0 + 1.3*(b[1]*x1 + b[2]*x2) + normal(0, 1, 4)) | the responses
      lam: integer(2, 6) | the tuning parameter λ | at least 0
    let:
      b1: b[1]
      b2: b[2]
    valid:
      - if: len(b) == 2 and len(x1) == len(y) and len(x2) == len(y)
        say: Give two slopes, and both predictors for each response.
    symbols: {fitted: ŷ}
    question:
      - A candidate fit to these data is ŷ = {b0} {b[1]:+}x₁ {b[2]:+}x₂.
      - table: {x₁: x1, x₂: x2, y: y}
      - >-
        Calculate the lasso objective for this fit, the residual sum of squares plus the penalty, with
        λ = {lam}. Use the predictors as they stand.
    steps:
      - name: fitted
        say: The objective has a term for fit and a term for size. For the first, find the fitted values.
        formula: b0 + b1*x1 + b2*x2
      - name: rss
        say: The lasso measures fit just as least squares does, by the squared residuals.
        formula: sum((y - fitted)^2)
        mistakes:
          - formula: sum(abs(y - fitted))
            say: The lasso takes absolute values of the slopes. The residuals are still squared.
      - name: objective
        say: Charge λ for the absolute values of the slopes.
        sheet: What the lasso minimizes, with slopes b
        notation: \text{RSS} + \lambda \sum_{j=1}^{p} |b_j|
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
    title: The candidate fit that a penalty prefers
    difficulty: 2
    cases:
      - name: ridge
        words: {method: ridge regression, sizes: squares, other: absolute values}
        formulas: {cost: b1^2 + b2^2, other_cost: abs(b1) + abs(b2)}
      - name: lasso
        words: {method: the lasso, sizes: absolute values, other: squares}
        formulas: {cost: abs(b1) + abs(b2), other_cost: b1^2 + b2^2}
    hidden:
      top: "[uniform(3, 5), -uniform(2, 4)]"
      share: shuffle([1, 0.82, 0.64, 0.46, 0.25])
      weight: uniform(3, 10)
    given:
      b0: round(uniform(4, 8) + 3*(1 - share), 1) | each fit's intercept
      b1: round(top[1]*share, 1) | each fit's first slope
      b2: round(top[2]*share^uniform(0.7, 1.8, 5), 1) | each fit's second slope
      rss: whole(uniform(40, 90) + weight*((b1 - top[1])^2 + (b2 - top[2])^2)) | each fit's RSS | at least 0
      lam: whole(choice([2, 3, 4, 5, 6, 8, 10, 15, 20])) | the tuning parameter λ | at least 0
    let:
      fit: seq(1, len(rss))
    valid:
      - if: len(b0) == len(rss) and len(b1) == len(rss) and len(b2) == len(rss)
        say: Give an intercept, two slopes and an RSS for each fit.
      - if: len(rss) >= 2 and margin(objective) > 0
        say: Give two or more fits, with no tie for the lowest total.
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
            say: That working puts the penalty on the {other}. Here the penalty is on the {sizes}.
          - formula: rss
            say: That working picks the fit with the lowest RSS, before any penalty.
          - formula: rss + cost
            say: That follows if the penalty is not multiplied by λ.
      - name: best
        say: Fit {best} has the lowest total.
        ask: Which fit has the lowest total?
        formula: argmin(objective)
    answer: {value: best, among: fit}
    meaning: A larger λ would tilt the choice toward the fits with smaller slopes.

  - id: shrinkage-best-within-budget
    title: The best candidate fit within a budget
    difficulty: 2
    cases:
      - name: ridge
        words: {method: ridge regression, sizes: squares, other: absolute values}
        formulas: {cost: b1^2 + b2^2, other_cost: abs(b1) + abs(b2)}
      - name: lasso
        words: {method: the lasso, sizes: absolute values, other: squares}
        formulas: {cost: abs(b1) + abs(b2), other_cost: b1^2 + b2^2}
    hidden:
      top: "[-uniform(2.5, 4), uniform(2, 3.5)]"
      share: shuffle([1, 0.82, 0.64, 0.46, 0.25])
    given:
      b0: round(uniform(1, 2) + 1 - share, 1) | each fit's intercept
      b1: round(top[1]*share, 1) | each fit's first slope
      b2: round(top[2]*share^uniform(0.7, 1.5, 5), 1) | each fit's second slope
      rss: whole(uniform(40, 90) + uniform(8, 15)*((b1 - top[1])^2 + (b2 - top[2])^2)) | each fit's RSS | at least 0
      s: round(sort(cost)[integer(2, 4)] + uniform(0.2, 0.6), 1) | the budget | at least 0
    let:
      fit: seq(1, len(rss))
    valid:
      - if: len(b0) == len(rss) and len(b1) == len(rss) and len(b2) == len(rss) and len(rss) >= 2
        say: Give an intercept, two slopes and an RSS for each of two or more fits.
      - if: min(cost) <= s
        say: No fit is within that budget.
      - if: sum(rss[cost <= s] == min(rss[cost <= s])) == 1
        say: Two fits within the budget tie for the lowest RSS.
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
            say: That working puts the budget on the {other}. Here the budget is on the {sizes}.
      - name: best
        say: Strike out each fit that spends more than {s}. Of those left, fit {best} has the lowest RSS.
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
    title: Ridge and lasso estimates from one observation
    given:
      y: round(choice([-1, 1])*uniform(1, 9), 1) | the observation
      lam: decimal(1.2, 6, 1) | the tuning parameter λ | at least 0
    require:
      - abs(y) - lam/2 > 0.4
    question: >-
      With y = {y} and λ = {lam}, the ridge estimate of β minimizes (y - β)² + λβ², and the lasso
      estimate minimizes (y - β)² + λ|β|. Calculate both.
    steps:
      - name: ridge
        say: Setting the derivative to zero shrinks y by a fixed proportion.
        sheet: The ridge estimate when each observation y has its own coefficient
        notation: \hat{\beta}_j^R = \frac{y_j}{1 + \lambda}
        formula: y/(1 + lam)
        mistakes:
          - formula: y/(1 + lam/2)
            say: In ridge the 2s from the two derivatives cancel, leaving 1 + λ.
          - formula: y*lam/(1 + lam)
            say: That is the amount that ridge removes, not the amount left.
      - name: lasso
        say: The lasso moves y toward zero by λ/2, and stops at zero.
        sheet: The lasso estimate when each observation y has its own coefficient
        notation: >-
          \hat{\beta}_j^L = \begin{cases} y_j - \lambda/2 & \text{if } y_j > \lambda/2 \\
          y_j + \lambda/2 & \text{if } y_j < -\lambda/2 \\ 0 & \text{if } |y_j| \le \lambda/2 \end{cases}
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
    title: From a ridge estimate to the lasso's estimates
    difficulty: 2
    hidden:
      price: choice([1.5, 3, 4])
    given:
      y: round(concat(2*integer(2, 5), shuffle([-uniform(4.2, 7), choice([-1, 1])*uniform(0.2, 0.7), uniform(2.2, 3.9)])), 1) | the responses
      r: round(y[1]/(1 + price), 2) | the ridge estimate of β₁
    let:
      y1: y[1]
    valid:
      - if: y[1] != 0 and 0 < r/y[1] <= 1
        say: The ridge estimate must have the sign of the first response, and be no further from zero.
    symbols: {total: Total, b: b}
    question:
      - >-
        A model with no intercept gives each observation its own coefficient, so its residual sum of
        squares is RSS = Σ(yⱼ - βⱼ)².
      - table: {j: "seq(1, len(y))", yⱼ: y}
        across: true
      - >-
        Minimizing RSS + λΣβⱼ² gives {r} as the estimate of β₁. With the same λ, calculate the sum of the
        absolute values of the estimates that minimize RSS + λΣ|βⱼ|.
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
            say: That working uses the ridge estimates.
      - name: total
        say: Their total is the ℓ₁ norm of the estimates.
        formula: sum(b)
    answer: {value: total, decimals: 2, range: [0, sum(abs(y))]}
    meaning: The lasso keeps {sum(b > 0)} of {len(y)} {len(y)|coefficient|coefficients}. This total is the budget s that matches λ.

  - id: ridge-slope-one-predictor
    title: The ridge slope for one predictor
    difficulty: 3
    given:
      x: whole(sort(sample(seq(-4, 4), 5))) | the predictor's values
      y: whole(12 + choice([-1, 1])*uniform(1.2, 2.5)*x + normal(0, 1, 5)) | the responses
      lam: integer(4, 15) | the tuning parameter λ | at least 0
    valid:
      - if: len(x) == len(y) and len(x) >= 2 and max(x) > min(x)
        say: Give a response for each x, and at least two different x values.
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

  - id: lambda-range-for-candidate
    title: The range of λ over which a candidate fit wins
    difficulty: 2
    cases:
      - name: ridge
        words: {method: ridge regression, sizes: squares, other: absolute values}
        formulas: {cost: b1^2 + b2^2, other_cost: abs(b1) + abs(b2)}
      - name: lasso
        words: {method: the lasso, sizes: absolute values, other: squares}
        formulas: {cost: abs(b1) + abs(b2), other_cost: b1^2 + b2^2}
    hidden:
      top: "[uniform(3, 5), -uniform(2, 4)]"
      share: "[1, uniform(0.6, 0.75), uniform(0.2, 0.4)]"
    given:
      b0: round(uniform(4, 8) + 3*(1 - share), 1) | the intercepts of fits A, B and C
      b1: round(top[1]*share, 1) | their first slopes
      b2: round(top[2]*share^uniform(0.8, 1.6), 1) | their second slopes
      rss: whole(uniform(40, 90) + uniform(8, 20)*((b1 - top[1])^2 + (b2 - top[2])^2)) | their RSS | at least 0
    let:
      fit: "['A', 'B', 'C']"
    valid:
      - if: len(b0) == 3 and len(b1) == 3 and len(b2) == 3 and len(rss) == 3
        say: Give an intercept, two slopes and an RSS for each of three fits.
      - if: max(diff(cost)) < 0 and min(diff(rss)) > 0
        say: From A to C, the penalty sums must fall and the RSS must rise.
      - if: low < high
        say: Fit B is not preferred for any λ.
    symbols: {low: Lower, high: Upper}
    question:
      - Each fit below has an intercept b₀, slopes b₁ and b₂, and a residual sum of squares (RSS).
      - table: {Fit: fit, b₀: b0, b₁: b1, b₂: b2, RSS: rss}
      - >-
        The three are compared by the quantity that {method} minimizes, RSS plus its penalty. Determine the
        range of λ over which Fit B is preferred to both others.
    steps:
      - name: spent
        say: Each fit's total is its RSS plus λ times the sum of the {sizes} of its slopes. The intercept is free.
        hint: Each total is a straight line in λ. Find where B's line crosses each of the other two.
        over: fit
        formula: cost
        mistakes:
          - formula: other_cost
            say: That uses the {other} of the slopes. This method penalizes their {sizes}.
      - name: low
        say: B has a higher RSS than A, and wins once λ times its saving in the penalty sum makes up for that.
        formula: (rss[2] - rss[1])/(spent[1] - spent[2])
        mistakes:
          - formula: (rss[2] - rss[1])/spent[2]
            say: Both fits pay a penalty, so divide by the difference of their penalty sums.
      - name: high
        say: C overtakes B in the same way, when its own saving makes up for its extra RSS.
        formula: (rss[3] - rss[2])/(spent[2] - spent[3])
        mistakes:
          - formula: (rss[3] - rss[1])/(spent[1] - spent[3])
            say: That is where C overtakes A. Compare C with B.
    answer:
      - {value: low, label: Above, decimals: 2, range: [0, high]}
      - {value: high, label: Below, decimals: 2, range: [0, null]}
    meaning: As λ rises, the preferred fit has smaller slopes and a higher RSS.

  - id: lasso-rss-from-budget
    title: Soft thresholding from a budget in place of λ
    difficulty: 3
    hidden:
      sizes: "[uniform(7, 10), uniform(4.5, 6.5), uniform(2.2, 3.8), uniform(0.4, 1.2)]"
      cut: choice([uniform(1.5, 2), uniform(4, 4.3)])
    given:
      y: round(shuffle(sizes)*shuffle([1, 1, -1, choice([-1, 1])]), 1) | the responses
      s: whole(sum(max(abs(y) - cut, 0))) | the budget | above 0
    let:
      ranked: reverse(sort(abs(y)))
    valid:
      - if: s < sum(abs(y))
        say: The budget must be below the sum of the absolute responses, or the lasso is least squares.
    require:
      - abs(ranked - move) > 0.15
      - kept < len(y)
    symbols: {kept: k, top: Total, move: m}
    question:
      - >-
        A model with no intercept gives each observation its own coefficient, so its residual sum of
        squares is RSS = Σ(yⱼ - βⱼ)².
      - table: {j: "seq(1, len(y))", yⱼ: y}
        across: true
      - The lasso minimizes RSS subject to Σ|βⱼ| ≤ {s}. Calculate the RSS of the lasso fit.
    steps:
      - name: kept
        say: >-
          The lasso moves every response toward zero by the same amount m, stopping at zero, and spends the whole
          budget. Sharing the excess over the budget among all the responses gives m = {(sum(ranked) - s)/len(y)}. While
          m is at least the smallest |y| in play, set that estimate to zero and share again among the rest.
        ask: How many estimates are not zero?
        hint: Every estimate is its response moved toward zero by one common amount, and none may cross zero.
        formula: len(which(ranked > (cumsum(ranked) - s)/seq(1, len(y))))
        mistakes:
          - formula: len(y)
            say: You shared the excess among all the responses. A small one stops at zero, so the others must move further.
      - name: top
        say: Take the {kept|largest absolute response|total of the _ largest absolute responses}.
        formula: sum(first(ranked, kept))
      - name: move
        say: Moving each of them by m must bring that total down to the budget.
        formula: (top - s)/kept
      - name: rss
        say: A surviving estimate misses by m, and an estimate of zero misses by its whole response.
        formula: sum(min(abs(y), move)^2)
        mistakes:
          - formula: kept*move^2
            say: An estimate of zero still leaves a residual, which is its whole response.
          - formula: sum((y*(1 - s/sum(abs(y))))^2)
            say: That shrinks every response by the same proportion, as ridge does.
          - formula: sum(min(abs(y), move)^2) + 2*move*s
            say: That adds the penalty. The question asks for the RSS alone.
    answer: {value: rss, decimals: 2, range: [0, sum(y^2)]}
    meaning: The move is λ/2, so this budget gives the same fit as λ = {2*move}.

  - id: ridge-prediction-after-standardizing
    title: A ridge prediction with a standardized predictor
    difficulty: 3
    given:
      n: 5*integer(4, 12) | the number of observations | whole, at least 2
      xbar: integer(20, 50) | the predictor's mean
      ybar: decimal(150, 400, -1) | the response's mean
      sxx: whole(n*integer(4, 8)^2) | the predictor's sum of squares about its mean | above 0
      sxy: round(sxx*choice([-1, 1])*uniform(3, 7), -1) | the sum of cross products about the means
      lam: 5*integer(2, 8) | the tuning parameter λ | at least 0
      x0: whole(xbar + choice([-1, 1])*sqrt(sxx/n)*uniform(1.2, 2.2)) | the new value of the predictor
    symbols: {xbar: mean(x), ybar: ȳ, sxx: Sxx, sxy: Sxy, spread: sd, szy: Σzy, z0: z₀, prediction: ŷ}
    question:
      - "Ridge regression is fitted to {n} observations of a response y and one predictor x. You are given:"
      - items:
          - The mean of x is {xbar}, and the mean of y is {ybar}.
          - About the means, the sum of squares of x is {sxx}, and the sum of cross products is {sxy}.
          - Before fitting, x is standardized to z, using the standard deviation that divides by n.
          - The fit minimizes Σ(y - b₀ - b₁z)² + {lam}b₁².
      - Calculate the predicted response at x = {x0}.
    steps:
      - name: spread
        say: The penalty acts on the slope of z, so first find the standard deviation that turns x into z.
        hint: On the z scale, the ridge slope is Σzy/(Σz² + λ), and Σz² is n.
        formula: sqrt(sxx/n)
      - name: szy
        say: Dividing x by that standard deviation divides the cross products by it too, and makes Σz² equal to n.
        formula: sxy/spread
      - name: b1
        say: Setting the derivative to zero adds λ to the denominator of the least squares slope.
        formula: szy/(n + lam)
        mistakes:
          - formula: szy/n
            say: That uses the least squares slope, with no penalty.
          - formula: szy/(n*(1 + lam))
            say: Dividing by 1 + λ is right only when Σz² is 1. Here it is n.
      - name: z0
        say: The new value must be standardized as the data were.
        formula: (x0 - xbar)/spread
        mistakes:
          - formula: x0 - xbar
            say: The slope is for each unit of z, so divide by the standard deviation.
          - formula: x0/spread
            say: The intercept is the mean response only if x is centered. Subtract the mean of x.
      - name: prediction
        say: The intercept is not penalized and z has mean 0, so the intercept is the mean response.
        formula: ybar + b1*z0
    answer: {value: prediction, decimals: 1, range: [null, null]}
    meaning: Ridge keeps {100*n/(n + lam):0}% of the least squares slope, whatever units x is in.

  - id: ridge-mse-one-coefficient
    title: The bias, variance and mean squared error of a ridge estimate
    difficulty: 3
    given:
      beta: whole(choice([-1, 1])*integer(1, 4)) | the true coefficient
      v: integer(3, 16) | the error variance | above 0
      lam: integer(2, 5) | the tuning parameter λ | at least 0
    require:
      - error != whole(error)
    symbols: {beta: β, v: σ², share: c, bias: Bias, spread: Variance, error: Test MSE}
    question:
      - "A response follows y = β + ε. You are given:"
      - items:
          - β = {beta}, and ε has mean 0 and variance {v}.
          - From one observation y, the ridge estimate b minimizes (y - b)² + {lam}b².
          - The estimate b is used to predict a new, independent response from the same model.
      - Calculate the expected squared error of that prediction.
    steps:
      - name: share
        say: The ridge estimate is y/(1 + λ), which is a fixed share c of the observation.
        hint: Expected test error is the squared bias, plus the variance of the estimate, plus the irreducible error.
        formula: 1/(1 + lam)
        mistakes:
          - formula: 1/(1 + lam/2)
            say: In ridge the 2s from the two derivatives cancel, leaving 1 + λ.
      - name: bias
        say: The mean of y is β, so the estimate averages cβ.
        formula: share*beta - beta
      - name: spread
        say: Multiplying y by c multiplies its variance by c².
        formula: share^2*v
        mistakes:
          - formula: share*v
            say: A constant comes out of a variance squared.
      - name: error
        say: The new response brings noise of its own, which no estimate can remove.
        formula: bias^2 + spread + v
        mistakes:
          - formula: bias^2 + spread
            say: That is the error in estimating β. Add the new response's own variance.
          - formula: spread + v
            say: Shrinking biases the estimate, so add the squared bias.
    answer: {value: error, decimals: 3, range: [0, null], choices: fractions}
    meaning: >-
      Least squares has no bias, and an expected squared error of 2σ² = {2*v}. So this λ
      {if(error < 2*v, 'saves more variance than it adds in squared bias', if(error > 2*v, 'adds more squared bias than it saves in variance', 'does exactly as well'))}.
facts:
  - id: identity-lasso-threshold
    core: true
    right: The β that minimizes (y - β)² + λ|β| is zero exactly when |y| is at most λ/2.
    wrong: The β that minimizes (y - β)² + λ|β| is zero exactly when |y| is at most 2λ.
    why: Leaving zero cuts the squared error at a rate of 2|y| and adds penalty at a rate of λ, so it pays only if |y| exceeds λ/2.
  - id: penalty-opposite-signs
    core: true
    right: Slopes of 3 and -3 use 6 of the lasso's budget and 18 of ridge's budget.
    wrong: Slopes of 3 and -3 use 0 of the lasso's budget and 18 of ridge's budget.
    why: The lasso adds absolute values and ridge adds squares, so opposite signs cancel in neither.
  - id: ridge-intercept-when-centered
    core: true
    right: If every predictor is centered at zero, the ridge intercept equals the mean response for any λ.
    wrong: If every predictor is centered at zero, the ridge intercept equals the mean response over 1 + λ.
    why: The intercept is not penalized, so the fit passes through the means just as least squares does.
  - id: ridge-objective-at-solution
    core: false
    right: At a given λ, the ridge objective is never higher at the ridge estimates than at the least squares estimates.
    wrong: At a given λ, the residual sum of squares is never higher at the ridge estimates than at the least squares estimates.
    why: Each set of estimates is best on its own criterion. Ridge accepts a higher residual sum of squares to save more in penalty.
  - id: identity-ridge-same-proportion
    core: true
    right: When each observation has its own coefficient, ridge shrinks every estimate by the same proportion.
    wrong: When each observation has its own coefficient, ridge shrinks every estimate by the same amount.
    why: Ridge divides each estimate by 1 + λ. It is the lasso that subtracts a fixed amount, stopping at zero.
  - id: soft-thresholding-stops-at-zero
    core: true
    right: Soft thresholding sets small estimates to zero, and moves the rest toward zero.
    wrong: Soft thresholding sets small estimates to zero, and leaves the rest unchanged.
    why: >-
      Every estimate moves toward zero by the same amount, and stops if it gets there. So even the survivors
      are shrunk.
    group: identity-lasso-threshold
  - id: identity-ridge-formula
    core: true
    right: The β that minimizes (y - β)² + λβ² is y/(1 + λ).
    wrong: The β that minimizes (y - β)² + λβ² is y/(1 + 2λ).
    why: The derivative is -2(y - β) + 2λβ, and the 2s cancel when it is set to zero.
    group: identity-ridge-same-proportion
  - id: identity-least-squares-is-y
    core: true
    right: When each observation has its own coefficient, least squares fits the data exactly.
    wrong: When each observation has its own coefficient, the lasso with λ > 0 fits the data exactly.
    why: >-
      With no penalty, each coefficient can equal its response. A penalty pulls it toward zero and leaves a
      residual.
  - id: lasso-squares-residuals
    core: true
    right: The lasso's objective uses squared residuals and absolute slopes.
    wrong: The lasso's objective uses absolute residuals and absolute slopes.
    why: >-
      The lasso measures fit by the residual sum of squares, as least squares does. Only its penalty has
      absolute values.
  - id: l2-norm-has-a-root
    core: true
    right: The ℓ₂ norm of the slopes 3 and -4 is 5.
    wrong: The ℓ₂ norm of the slopes 3 and -4 is 25.
    why: The norm is the distance from zero, the square root of the sum of squares. The ridge penalty uses its square.
    group: penalty-opposite-signs
