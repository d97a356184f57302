reading: ISL 6.3
lesson: |
  Both methods replace p predictors by M linear combinations of them, and fit least squares on
  those. A small M lowers variance and adds bias, and M = p gives least squares back. Standardize
  the predictors first, and choose M by cross-validation.

  Principal components regression (PCR) uses the directions in which the predictors vary most.
  They are found without the response, so PCR hopes that high variance also means relevance.

  Partial least squares (PLS) is supervised. Its first direction weights each standardized
  predictor by its slope in a simple regression of the response on it. Later directions do the
  same with what the earlier ones leave unexplained. This can lower bias but raise variance, so in
  practice PLS often does no better than PCR or ridge.

  The usual trap is to call these variable selection. Each direction generally mixes all p
  predictors, so both are closer to ridge than to the lasso.
templates:
  - id: which-dimension-reduction-fits
    situations:
      - situation: >-
          regresses on a few linear combinations of the predictors, chosen without looking at the response
        answer: Principal components regression
        because: Principal components depend on the predictors alone.
      - situation: >-
          regresses on a few linear combinations of the predictors, chosen with the help of the response
        answer: Partial least squares
        because: PLS weights the predictors by how they relate to the response.
      - situation: >-
          starts by building a new feature, with each standardized predictor weighted by its simple
          regression slope
        answer: Partial least squares
        because: That weighted sum is the first PLS direction.
      - situation: >-
          starts by building a new feature, the normalized combination of the predictors that has the
          greatest variance
        answer: Principal components regression
        because: That combination is the first principal component.
      - situation: shrinks the slopes and sets some to zero, so that fewer variables need to be collected
        answer: The lasso
        because: The lasso both shrinks and selects. PCR and PLS still need every original predictor.
      - situation: keeps every predictor, builds no new features, and is tuned by a continuous penalty
        answer: Ridge regression
        because: Ridge shrinks smoothly through λ. PCR and PLS are tuned by a whole number of directions.
      - situation: keeps some of the original predictors, and fits them with no shrinkage
        answer: Forward stepwise selection
        because: Subset selection fits ordinary least squares to the predictors that it keeps.
    question: An actuary's method {situation}. Determine which method it is.
    hint: Ask whether the method builds new features, and whether the response helps to build them.
    options:
      - Principal components regression
      - Partial least squares
      - Ridge regression
      - The lasso
      - Forward stepwise selection

  - id: pcr-implied-slope
    difficulty: 2
    hidden:
      raw: "[uniform(0.6, 1), uniform(0.6, 1), uniform(0.5, 1)]"
      unit: raw/sqrt(sum(raw^2))
      other: "[uniform(0.3, 1), -uniform(0.3, 1), choice([-1, 1])*uniform(0.3, 0.6)]"
      rest: other - sum(other*unit)*unit
    given:
      phi1: round(unit, 3)
      phi2: round(rest/sqrt(sum(rest^2)), 3)
      theta0: decimal(10, 40, 1)
      theta1: decimal(2, 6, 2)
      theta2: round(choice([-1, 1])*uniform(0.6, 1.9), 2)
      j: integer(1, 2)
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
facts:
  - id: pls-is-supervised
    right: Partial least squares uses the response to find its directions, and principal components regression does not.
    wrong: Principal components regression uses the response to find its directions, and partial least squares does not.
    why: Principal components summarize the predictors alone. The response enters that method only in the final regression.
    group: directions-supervision
  - id: pcr-directions-survive-new-response
    right: With the same predictors and a new response, the directions of principal components regression must stay the same.
    wrong: With the same predictors and a new response, the directions of partial least squares must stay the same.
    why: Principal components never look at the response, whereas the weights of partial least squares are built from it.
    group: directions-supervision
  - id: pcr-not-selection
    right: Principal components regression with 2 components of 10 predictors generally still needs all 10 to make a prediction.
    wrong: Principal components regression with 2 components of 10 predictors generally needs only 2 of the 10 to make a prediction.
    why: Each component is a linear combination of all the predictors. The method reduces dimension without selecting variables.
    group: directions-not-selection
  - id: pcr-closer-to-ridge
    right: >-
      In the number of original predictors that its equation needs, principal components regression
      is more like ridge regression than like the lasso.
    wrong: >-
      In the number of original predictors that its equation needs, principal components regression
      is more like the lasso than like ridge regression.
    why: >-
      Like ridge, and unlike the lasso, it keeps every predictor and damps the directions of low
      variance. It drops components, not predictors.
    group: directions-not-selection
  - id: pcr-all-components-least-squares
    right: When least squares has a unique fit, principal components regression with all the components always gives the same predictions.
    wrong: When least squares has a unique fit, principal components regression with just the first component always gives the same predictions.
    why: All p components are only a rotation of the predictors, so nothing is lost. Using fewer constrains the slopes.
  - id: pcr-more-components-variance
    right: Using more components in principal components regression tends to lower bias and raise variance.
    wrong: Using more components in principal components regression tends to raise bias and lower variance.
    why: Each component is one more coefficient to estimate, which moves the fit toward least squares.
    group: directions-number
  - id: pcr-training-error-falls
    right: Adding a component in principal components regression never raises the training error.
    wrong: Adding a component in principal components regression never raises the test error.
    why: The models are nested least squares fits. Test error is typically U-shaped, so the number is chosen by cross-validation.
    group: directions-number
  - id: pcr-first-not-most-predictive
    right: The first principal component must have the greatest variance of the components, but need not be the most correlated with the response.
    wrong: The first principal component must be the most correlated with the response, but need not have the greatest variance of the components.
    why: Components are ranked by the predictors' variance alone. The response may depend mainly on a late one.
    group: directions-supervision
  - id: pcr-works-when-early-components-matter
    right: Principal components regression does best when the response depends mainly on the predictors' directions of high variance.
    wrong: Principal components regression does best when the response depends mainly on the predictors' directions of low variance.
    why: It keeps the high-variance directions and discards the rest, along with any signal in them.
    group: directions-assumption
  - id: pls-first-weights
    right: The first partial least squares direction weights each standardized predictor by its slope in a simple regression of the response on it.
    wrong: The first partial least squares direction weights each standardized predictor by its slope in the multiple regression of the response.
    why: So the weights are proportional to the correlations with the response, and can be found even when the multiple regression cannot.
    group: directions-supervision
  - id: pls-later-directions-residuals
    right: Partial least squares builds its second direction from the predictors' residuals after regressing each on the first direction.
    wrong: Partial least squares builds its second direction from just those predictors that were given no weight in the first direction.
    why: The residuals hold what the first direction missed. Every predictor can take part in every direction.
  - id: pls-does-not-dominate
    right: With each well tuned, partial least squares can have either a higher or a lower test error than principal components regression.
    wrong: With each well tuned, partial least squares can match or beat the test error of principal components regression, but not do worse.
    why: Directions fitted to the response can lower bias, but they follow its noise too and can raise variance. So neither method always predicts better.
  - id: pcr-standardize-first
    right: Without standardizing, predictors with large variances tend to dominate the first components in principal components regression.
    wrong: Without standardizing, predictors with small variances tend to dominate the first components in principal components regression.
    why: The components chase variance, which depends on units. Standardize unless the predictors share a meaningful scale.
    group: pca-dominance
  - id: pcr-coefficient-count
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
    right: With a fixed number of directions, the fitted equation of partial least squares is linear in the original predictors.
    wrong: With a fixed number of directions, the fitted equation of partial least squares is quadratic in the original predictors.
    why: A linear function of linear combinations is still linear. The method constrains the slopes, and adds no curvature.
  - id: pcr-choose-m-by-cross-validation
    right: The number of directions in partial least squares is usually chosen to minimize cross-validation error.
    wrong: The number of directions in partial least squares is usually chosen to minimize the training error.
    why: Training error never rises with more directions, so it would lead back to least squares.
    group: directions-number
