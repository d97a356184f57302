reading: ISL 6.3
subject: principal components regression and partial least squares
lesson: |
  Both methods replace p predictors by M linear combinations of them, and fit least squares on
  those. A small M lowers variance and adds bias, and M = p gives least squares back. Standardize
  the predictors first, and choose M by cross-validation.

  Principal components regression (PCR) uses the directions in which the predictors vary most.
  They are found without the response, so PCR hopes that high variance also means relevance.

  Partial least squares (PLS) is supervised. Its first direction weights each standardized
  predictor by its slope in a simple regression of the response on it. Later directions do the
  same with what the earlier ones leave unexplained. This can lower bias but raise variance, so PLS
  has no general edge over PCR or ridge.

  The usual trap is to call these variable selection. Each direction generally mixes all p
  predictors, so both are closer to ridge than to the lasso.
templates:
  - id: pcr-implied-slope
    title: A predictor's slope implied by PCR
    difficulty: 2
    hidden:
      raw: "[uniform(0.6, 1), uniform(0.6, 1), uniform(0.5, 1)]"
      unit: raw/sqrt(sum(raw^2))
      other: "[uniform(0.3, 1), -uniform(0.3, 1), choice([-1, 1])*uniform(0.3, 0.6)]"
      rest: other - sum(other*unit)*unit
    given:
      phi1: round(unit, 3) | the first component's loadings | -1 to 1
      phi2: round(rest/sqrt(sum(rest^2)), 3) | the second component's loadings | -1 to 1
      theta0: decimal(10, 40, 1) | the intercept
      theta1: decimal(2, 6, 2) | the first component's coefficient
      theta2: round(choice([-1, 1])*uniform(0.6, 1.9), 2) | the second component's coefficient
      j: integer(1, 2) | the number of the predictor asked about | whole, at least 1
    let:
      a: phi1[j]
      c: phi2[j]
    valid:
      - if: len(phi1) == len(phi2) and 1 <= j <= len(phi1)
        say: Give both loadings of each predictor, and ask about one of those predictors.
      - if: abs(sum(phi1^2) - 1) < 0.02 and abs(sum(phi2^2) - 1) < 0.02 and abs(sum(phi1*phi2)) < 0.02
        say: The loading vectors must have length 1 and be orthogonal.
    symbols: {a: φ₁, c: φ₂, theta1: θ₁, theta2: θ₂, slope: Slope}
    question:
      - >-
        Principal components regression on the first two components of some standardized predictors
        gives ŷ = {theta0} {theta1:+}Z1 {theta2:+}Z2. The loadings follow.
      - table: {Predictor: "paste('X', seq(1, len(phi1)))", Z1: phi1, Z2: phi2}
      - Calculate the slope that this model implies for standardized X{j}.
    steps:
      - name: slope
        say: X{j} enters through both components. Multiply each component's coefficient θ by its loading φ on X{j}, and add.
        hint: Write each component in terms of the predictors, and collect terms.
        sheet: Predictor j's slope implied by M directions, with coefficients θ and weights φ
        notation: \beta_j = \sum_{m=1}^{M} \theta_m \phi_{jm}
        formula: theta1*a + theta2*c
        mistakes:
          - formula: theta1*a
            say: That is the effect through the first component only.
          - formula: theta1*a^2 + theta2*c^2
            say: Use the loadings themselves, not their squares.
          - formula: theta1*c + theta2*a
            say: Pair each coefficient with the loading of its own component.
    answer: {value: slope, decimals: 3, range: [null, null]}
    meaning: Every predictor gets a slope in this way, which is why the method does not select variables.

  - id: pcr-choose-then-predict
    title: Choose the number of components, and predict
    difficulty: 3
    hidden:
      data: unit_variance_columns(normal_matrix(30, 2) @ normal_matrix(2, 4) + 0.8*normal_matrix(30, 4))
      found: principal_components(data)
      effect: choice([-1, 1], 4)*[uniform(3, 6), uniform(3, 6), choice([0, uniform(4, 7)]), 0]
      y: uniform(60, 120) + found.scores @ effect + normal(0, 6, 30)
      fits: pcr_summary(data, y, 10)
      full: ols(found.scores, y).coefficients
    given:
      r2: round(fits.r2, 3) | the training R² with 1, 2, ... components | 0 to 1
      cv: round(fits.cv, 1) | the cross-validation MSE with 1, 2, ... components | at least 0
      phi: round(found.loadings, 2) | the loadings, with a row for each predictor | -1 to 1
      theta0: round(full[1], 1) | the intercept
      theta: round(last(full, -1), 1) | the components' coefficients
      u: choice([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], 4) | the new observation's standardized values
    let:
      count: seq(1, len(cv))
      component: paste('Z', count)
      predictor: paste('X', seq(1, len(u)))
    valid:
      - if: len(r2) == len(cv) == len(theta) == len(u) == len(phi) == len(transpose(phi))
        say: For p predictors, give p of each list and a p by p table of loadings.
      - if: all(diff(r2) >= 0)
        say: Training R² cannot fall as components are added.
      - if: all(abs(transpose(phi) @ phi - diag(repeat(1, len(u)))) < 0.05)
        say: The columns of loadings must have length 1 and be orthogonal.
      - if: margin(cv) > 0
        say: Two numbers of components tie for the lowest error.
    require:
      - 2 <= best <= 3 and margin(cv) > 0.5 and all(diff(r2) > 0)
      - abs(sum(theta*(u @ phi)) - sum(first(theta, best)*z)) > 0.5
    symbols: {best: M, theta0: θ₀, fitted: ŷ, kept: θ}
    question:
      - An actuary fits principal components regressions to {len(u)} standardized predictors.
      - table: {Components used: count, Training R²: r2, Cross-validation MSE: cv}
        across: true
      - "The loadings are:"
      - {matrix: phi, symbol: Predictor, row_labels: predictor, column_labels: component}
      - >-
        The regression on all the components has the intercept {theta0} and the coefficients ({theta}),
        in order. A new policy has the standardized values ({u}). Calculate its prediction from the
        model with the number of components that should be chosen.
    hint: Choose by an estimate of test error. Scores are uncorrelated, so dropping one leaves the other coefficients alone.
    steps:
      - name: best
        say: Training R² never falls as components are added, so it cannot choose. Take the lowest cross-validation error.
        formula: argmin(cv)
        mistakes:
          - formula: len(cv)
            say: You used all the components, as training R² suggests. Choose by cross-validation.
          - formula: "1"
            say: You used only the first component.
      - name: z
        say: For each component kept, multiply the standardized values by its column of loadings, and add. That gives {z:3}.
        ask: List the new policy's scores on the components kept.
        formula: first(u @ phi, best)
        mistakes:
          - formula: first(phi @ u, best)
            say: You read the loadings across the rows. A component's loadings run down its column.
          - formula: first(u, best)
            say: You applied the coefficients to the predictors. They belong to the scores.
      - name: kept
        say: The scores are uncorrelated and have mean 0, so the smaller model keeps the same intercept and coefficients.
        formula: first(theta, best)
      - name: fitted
        say: Apply them to the scores.
        formula: theta0 + sum(kept*z)
    answer: {value: fitted, decimals: 1}
    meaning: The model has {best} {best|component|components}, but each is computed from all {len(u)} predictors.

  - id: pls-first-score
    title: A score on the first partial least squares direction
    difficulty: 3
    hidden:
      spread: round(2*sample(seq(1, 10), 3), 0)
      data: unit_variance_columns(normal_matrix(40, 1) @ normal_matrix(1, 3) + normal_matrix(40, 3))
      y: data @ (choice([-1, 1], 3)*uniform(4, 12, 3)) + normal(0, 8, 40)
    given:
      m: decimal(45, 90, 0, 3) | the predictors' means
      s: round(spread, 0) | the predictors' standard deviations | above 0
      b: round((y @ data)/40/s, 2) | the slopes in the simple regressions
      joint: round(last(ols(data, y).coefficients, -1)/s, 2) | the slopes in the multiple regression
      x: round(m + s*choice([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], 3), 0) | the observation's values
    let:
      predictor: paste('X', seq(1, len(m)))
    valid:
      - if: len(m) == len(s) == len(b) == len(joint) == len(x) and any(b != 0)
        say: Give every entry for each predictor, and at least one simple slope that is not 0.
    require:
      - abs(z) > 0.5 and min(abs(b)) >= 0.1
    symbols: {size: Length, m: mean, s: sd}
    question:
      - >-
        A response is regressed on each predictor alone, and then on all of them together. The predictors
        are in their original units.
      - table: {Predictor: predictor, Mean: m, SD: s, Slope alone: b, Slope together: joint, Policy 1: x}
      - >-
        The predictors are then standardized for partial least squares. The weights of its first direction
        are divided by a positive constant, so that their squares sum to 1. Calculate the score of
        Policy 1 on that direction.
    hint: The weights come from simple regressions on the standardized predictors. How does standardizing change a slope?
    steps:
      - name: w
        say: >-
          Each weight is the slope of the simple regression on a standardized predictor. One standardized
          unit is one standard deviation, so multiply the slope alone, b, by it.
        formula: b*s
        mistakes:
          - formula: joint*s
            say: You used the multiple regression. The weights come from the simple regressions.
          - formula: b
            say: That working uses slopes per original unit. Multiply each by its predictor's standard deviation.
          - formula: b/s
            say: Standardizing a predictor multiplies its slope by the standard deviation. You divided.
      - name: size
        say: Dividing the weights by their length will make their squares sum to 1.
        formula: sqrt(sum(w^2))
        mistakes:
          - formula: sum(abs(w))
            say: You made the weights' sizes sum to 1. It is their squares that must.
      - name: u
        say: The weights apply to standardized values.
        formula: (x - m)/s
      - name: z
        say: Weight them and add.
        formula: sum(w*u)/size
    answer: {value: z, decimals: 2, range: [null, null]}
    meaning: The weights are proportional to the predictors' correlations with the response.

  - id: statements-on-pcr-output
    title: Judge statements on the output of pcr
    formerly: [which-dimension-reduction-fits]
    difficulty: 2
    kind: figure
    hidden:
      data: unit_variance_columns(normal_matrix(40, 2) @ normal_matrix(2, 5) + 0.9*normal_matrix(40, 5))
      effect: uniform(1, 9, 5)*[1, 1, bernoulli(0.6), bernoulli(0.3), 2*bernoulli(0.25)]
      fits: pcr_summary(data, principal_components(data).scores @ effect + normal(0, 9, 40), 10)
    given:
      cv: round(sqrt(fits.cv), 2) | the cross-validation root MSE with 1, 2, ... components | above 0
      of_x: round(100*fits.pve, 1) | the cumulative percentages of the predictors' variance explained | percent, 0 to 100
      of_y: round(100*fits.r2, 1) | the percentages of the response's variance explained | percent, 0 to 100
      claimed: >-
        whole(choice([argmin(cv), integer(2, 5)]))
        | the number of components that a statement says is best | whole, at least 1
      bound: >-
        round(min(cv)^2*choice([0.8, 1.2]), 0)
        | the MSE that a statement says is beaten | above 0
    let:
      p: len(cv)
      comps: paste(seq(1, p), ' comps')
    valid:
      - if: len(cv) == len(of_x) == len(of_y) and p >= 3
        say: Give all three figures for each number of components, up to at least three.
      - if: all(diff(of_x) >= 0) and all(diff(of_y) >= 0) and of_x[p] == 100 and margin(cv) > 0
        say: The percentages cannot fall, those of X must end at 100, and one error must be the lowest.
      - if: all(diff(diff(concat(0, of_x))) <= 1)
        say: No component can add more to the percentage of X than the one before it.
    require:
      - margin(cv) > 0.03 and abs(of_y[2] - 2*of_y[1]) > 2
    question:
      - >-
        R's pcr() is run on {p} standardized predictors X and a response y. Its summary gives the
        cross-validation root mean squared error (RMSEP), and the training percentages of variance explained.
      - table: {Model: comps, CV RMSEP: cv, "% of X": of_x, "% of y": of_y}
    hint: The percentages are cumulative, and the error is a root. With all the components, the fit is least squares.
    subject: this output
    statements:
      - say: Cross-validation favors the model with {claimed} {claimed|component|components}.
        true_if: claimed == argmin(cv)
        why: The lowest RMSEP is {min(cv)}, with {argmin(cv)} {argmin(cv)|component|components}.
        group: best
      - say: One of the models has a lower cross-validation error than least squares on all the predictors.
        true_if: argmin(cv) < p
        why: Least squares is the model with all {p} components. Its RMSEP is {cv[p]}, and the lowest is {min(cv)}.
        group: best
      - say: The lowest cross-validation MSE is below {bound}.
        true_if: min(cv)^2 < bound
        why: The MSE is the square of the RMSEP, {min(cv)}² = {min(cv)^2:1}.
      - say: The second component is more strongly correlated with y than the first is.
        true_if: of_y[2] - of_y[1] > of_y[1]
        why: >-
          Components are uncorrelated, so each adds its squared correlation with y to the percentage. The
          first adds {of_y[1]}, and the second {of_y[2] - of_y[1]:1}.
      - say: With a different response, the column for X would be the same.
        opposite: With a different response, the column for X would generally change.
        true_if: p > 0
        why: The components are found from the predictors alone. It is partial least squares that uses the response.
      - say: The model with two components generally uses all {p} predictors.
        opposite: The model with two components generally uses two of the {p} predictors.
        true_if: p > 2
        why: Each component is a combination of all the predictors, so nothing is selected.
facts:
  - id: pls-is-supervised
    core: true
    right: Partial least squares uses the response to find its directions.
    wrong: Partial least squares finds its directions from the predictors alone.
    why: >-
      PLS is supervised, since its weights come from regressions of the response. It is principal
      components that ignore the response.
    group: directions-supervision
  - id: pcr-directions-survive-new-response
    core: false
    right: With the same predictors and a new response, the directions of principal components regression must stay the same.
    wrong: With the same predictors and a new response, the directions of partial least squares must stay the same.
    why: Principal components never look at the response, whereas the weights of partial least squares are built from it.
    group: directions-supervision
  - id: pcr-not-selection
    core: true
    right: Principal components regression with 2 components of 10 predictors generally still needs all 10 to make a prediction.
    wrong: Principal components regression with 2 components of 10 predictors generally needs only 2 of the 10 to make a prediction.
    why: Each component is a linear combination of all the predictors. The method reduces dimension without selecting variables.
    group: directions-not-selection
  - id: pcr-closer-to-ridge
    core: true
    right: Like ridge regression, principal components regression does not perform variable selection.
    wrong: Like the lasso, principal components regression performs variable selection as it fits.
    why: >-
      Like ridge, and unlike the lasso, it keeps every predictor and damps the directions of low
      variance. It drops components, not predictors.
    group: directions-not-selection
  - id: pcr-all-components-least-squares
    core: true
    right: When least squares has a unique fit, principal components regression with all the components always gives the same predictions.
    wrong: When least squares has a unique fit, principal components regression with just the first component always gives the same predictions.
    why: All p components are only a rotation of the predictors, so nothing is lost. Using fewer constrains the slopes.
  - id: pcr-more-components-variance
    core: true
    right: Using more components in principal components regression tends to lower bias and raise variance.
    wrong: Using more components in principal components regression tends to lower both bias and variance.
    why: Each component is one more coefficient to estimate, which moves the fit toward least squares.
    group: directions-number
  - id: pcr-training-error-falls
    core: false
    right: Adding a component in principal components regression never raises the training error.
    wrong: Adding a component in principal components regression never raises the test error.
    why: The models are nested least squares fits. Test error is typically U-shaped, so the number is chosen by cross-validation.
    group: directions-number
  - id: pcr-first-not-most-predictive
    core: true
    right: The first principal component need not be the component most correlated with the response.
    wrong: The first principal component is built to be the component most correlated with the response.
    why: Components are ranked by the predictors' variance alone. The response may depend mainly on a late one.
    group: directions-supervision
  - id: pcr-works-when-early-components-matter
    core: true
    right: Principal components regression does best when the response depends mainly on the predictors' directions of high variance.
    wrong: Principal components regression does best when the response depends mainly on the predictors' directions of low variance.
    why: It keeps the high-variance directions and discards the rest, along with any signal in them.
    group: directions-assumption
  - id: pls-first-weights
    core: true
    right: The first partial least squares direction weights each standardized predictor by its slope in a simple regression of the response on it.
    wrong: The first partial least squares direction weights each standardized predictor by its slope in the multiple regression of the response.
    why: So the weights are proportional to the correlations with the response, and can be found even when the multiple regression cannot.
    group: directions-supervision
  - id: pls-later-directions-residuals
    core: true
    right: Partial least squares builds its second direction from the predictors' residuals after regressing each on the first direction.
    wrong: Partial least squares builds its second direction from just those predictors that were given no weight in the first direction.
    why: The residuals hold what the first direction missed. Every predictor can take part in every direction.
  - id: pls-does-not-dominate
    core: true
    right: With each well tuned, partial least squares can have either a higher or a lower test error than principal components regression.
    wrong: With each well tuned, partial least squares can match or beat the test error of principal components regression, but not do worse.
    why: Directions fitted to the response can lower bias, but they follow its noise too and can raise variance. So neither method always predicts better.
  - id: pcr-standardize-first
    core: true
    right: Without standardizing, predictors with large variances tend to dominate the first components in principal components regression.
    wrong: Without standardizing, predictors with small variances tend to dominate the first components in principal components regression.
    why: The components chase variance, which depends on units. Standardize unless the predictors share a meaningful scale.
    group: pca-dominance
  - id: pcr-coefficient-count
    core: true
    right: >-
      With 3 components of 12 predictors, the least squares step of principal components regression
      estimates 4 coefficients.
    wrong: >-
      With 3 components of 12 predictors, the least squares step of principal components regression
      estimates 13 coefficients.
    why: >-
      It fits an intercept and one coefficient for each component. The 12 slopes on the predictors
      then follow from the loadings.
  - id: pcr-components-are-linear
    core: false
    right: With a fixed number of directions, the fitted equation of partial least squares is linear in the original predictors.
    wrong: With a fixed number of directions, the fitted equation of partial least squares is quadratic in the original predictors.
    why: A linear function of linear combinations is still linear. The method constrains the slopes, and adds no curvature.
  - id: pcr-choose-m-by-cross-validation
    core: true
    right: The number of directions in partial least squares is usually chosen to minimize cross-validation error.
    wrong: The number of directions in partial least squares is usually chosen to minimize the training error.
    why: Training error never rises with more directions, so it would lead back to least squares.
    group: directions-number
