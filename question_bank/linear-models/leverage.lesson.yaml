values:
  x: "[1, 2, 3, 4, 15]"
  y: "[4, 7, 7, 10, 26]"
  fit: ols(x, y)
  raised: ols(x, y + [0, 0, 0, 0, 10])
  central: ols(x, y + [0, 0, 0, 10, 0])
  design: columns(repeat(1, 5), x)
  hat: design @ inverse(transpose(design) @ design) @ transpose(design)
  sxx: sum((x - mean(x))^2)
  age: grid(20, 70, 30)
  licensed: age - 19 + uniform(-2, 1, 30)
  joint: ols(columns(concat(age, 58), concat(licensed, 10)), normal(0, 1, 31))
require:
  - argmax(joint.leverage) == 31
pages:
  - title: One building steers the line
    body:
      - Five buildings have floor areas x and losses y. Suppose that the largest one's loss rises by 10.
      - plot:
          - {x: x, y: y}
          - {x: x, y: fit.fitted, style: line, label: Before}
          - {x: x, y: raised.fitted, style: line, label: After}
        x_label: Floor area
        y_label: Loss
        caption: >-
          Its fitted value rises by {raised.fitted[5] - fit.fitted[5]:1}. The same rise in the loss at
          x = 4 would lift that building's fitted value by only {central.fitted[4] - fit.fitted[4]:1}.

  - title: The hat matrix
    teaches: [leverage-is-hat-diagonal, leverage-is-own-weight, leverage-ignores-response]
    defines:
      - term: hat matrix
        also: [projection matrix]
        means: The matrix H = X(X'X)⁻¹X', which turns the responses into the fitted values.
      - term: leverage
        also: [leverage statistic, hat value]
        means: The weight of an observation's response in its own fitted value, a diagonal entry of the hat matrix.
    body:
      - To see why, put the least squares coefficients b into the fitted values Xb.
      - math: >-
          \hat{\mathbf{y}} = \mathbf{H}\mathbf{y}, \qquad
          \mathbf{H} = \mathbf{X}(\mathbf{X}'\mathbf{X})^{-1}\mathbf{X}'
      - |
        H is called the hat matrix, since it puts the hat on y. Row i holds the weights that turn all
        the responses into fitted value i. Here is row 5.
      - table: {Building: "seq(1, 5)", Weight: "round(hat[5], 3)", Loss: y}
        across: true
      - |
        Multiply and add, and you have ŷ₅ = {fit.fitted[5]:1}. The weight on the building's own response,
        {hat[5, 5]:3}, lies on the diagonal of H. It is the building's leverage, hᵢᵢ or just h. Raise a
        response by 1, and its fitted value rises by h and its residual by 1 - h.

        H is built from X alone, so changing a response never changes a leverage.

  - example: residual-from-hat-row

  - title: With one predictor
    teaches:
      - leverage-one-predictor
      - largest-leverage-from-data
      - leverage-lower-bound
      - leverage-grows-with-distance
      - leverage-of-an-added-point
      - leverage-unit-free
    body:
      - For a line, no matrix is needed. Write Sxx for the sum of squared deviations of x.
      - math: h_{ii} = \frac{1}{n} + \frac{(x_i - \bar{x})^2}{S_{xx}}, \qquad S_{xx} = (n - 1) s_x^2
      - |
        A response moves the line in two ways. It lifts the mean, which gives every point 1/n. And it
        tilts the line, by more the farther its x is from the mean. The second term is the point's
        share of Sxx, so the units of x cancel. Our largest building has
        h = 1/5 + ({x[5]} - {mean(x)})²/{sxx} = {fit.leverage[5]:3}.

        The count, mean and Sxx must include the point itself. If a point joins the data, update all
        three. About the new mean, the old points have their old Sxx plus the squared shift of the
        mean for each of them. Then add the new point's squared deviation.

  - turn: largest-leverage-from-data

  - title: With several predictors
    teaches: [leverage-joint-position]
    body:
      - plot:
          - {x: age, y: licensed}
          - {x: "[58]", y: "[10]", names: "['A']"}
        x_label: Age
        y_label: Years licensed
        caption: >-
          Neither of driver A's values is extreme, but the combination is. A has a leverage of
          {joint.leverage[31]:2}, and no other driver's is above {max(first(joint.leverage, 30)):2}.

  - title: Computing it from a matrix
    teaches: [leverage-from-inverse-matrix, leverage-with-several-predictors]
    body:
      - |
        One diagonal entry of H needs only one row of X. Write that row as the vector xᵢ: a 1 for the
        intercept, and then the observation's predictor values.
      - math: h_{ii} = \mathbf{x}_i' (\mathbf{X}'\mathbf{X})^{-1} \mathbf{x}_i
      - |
        Multiply each row of the inverse by xᵢ, which gives a vector. Then multiply that by xᵢ, term
        by term, and add. For a line, with c₀₀ and c₁₁ on the inverse's diagonal and c₀₁ off it, this is
      - math: h_{ii} = c_{00} + 2 c_{01} x_i + c_{11} x_i^2

  - title: How high is high?
    teaches:
      - missing-leverage-from-total
      - count-high-leverage-points
      - statements-on-leverages
      - leverages-total-coefficients
      - leverage-average-falls-with-n
      - leverage-at-most-one
      - leverage-three-times-rule
    defines:
      - term: high leverage point
        also: [high leverage observation]
        means: An observation with unusual predictor values, by Frees's rule one whose leverage is over three times the average.
    body:
      - |
        With an intercept, each leverage lies between 1/n and 1. And each coefficient adds 1 to their
        total. For a line you can see this: the n terms of 1/n add up to 1, and so do the shares of
        Sxx. With k predictors,
      - math: \sum_{i=1}^{n} h_{ii} = k + 1, \qquad \bar{h} = \frac{k + 1}{n}
      - |
        So a missing leverage is k + 1 less the others. Frees calls an observation a high leverage
        point if h exceeds three times the average, 3(k + 1)/n. ISL writes p for k, and says only that
        h should be far above the average.
      - trap: A high leverage point is one that lies far from the line.
        tempts: both are ways of being unusual.
        truth: Leverage looks only at the predictors. Our largest building is almost on the line.

  - check: count-high-leverage-points
  - check: leverage-ignores-response
