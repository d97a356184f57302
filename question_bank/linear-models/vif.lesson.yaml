values:
  age: grid(22, 65, 40)
  licensed: age - 19 + normal(0, 2, 40)
  unrelated: mean(licensed) + ols(age, normal(0, 13, 40)).residuals
  noise: normal(0, 20, 40)
  tangled: ols(columns(age, licensed), 500 - 2*age - 2*licensed + noise)
  apart: ols(columns(age, unrelated), 500 - 2*age - 2*unrelated + noise)
  aux: ols(licensed, age)
  vif: 1/(1 - aux.r2)
  shares: "[0, 0.5, 0.8, 0.9, 0.99]"
require:
  - licensed > 0
pages:
  - title: Age, or experience?
    teaches: [collinearity-meaning]
    defines:
      - term: collinearity
        also: [collinear, colinearity]
        means: The state in which one predictor can be reproduced, exactly or almost, by a linear combination of the rest.
    body:
      - An insurer regresses claim cost on both a driver's age and years licensed.
      - plot:
          - {x: age, y: licensed}
        x_label: Age
        y_label: Years licensed
        caption: >-
          Each nearly determines the other. When one predictor can almost be reproduced by a linear
          combination of the rest, that is collinearity.

  - title: Little is left to learn from
    teaches: [vif-auxiliary-regression]
    defines:
      - term: auxiliary regression
        means: A side regression run for a diagnostic, such as that of one predictor on all the others.
    body: |
      The coefficient of age is its effect with years licensed held fixed. To measure that, you need
      drivers of equal experience and different ages, and here there are hardly any.

      The slope of age has a standard error of {tangled.se[2]:2}. Keep the same ages and errors, but make
      the second predictor uncorrelated with age, and it is only {apart.se[2]:2}.

      To measure the overlap, regress the predictor in question, xⱼ, on all the other predictors and
      an intercept. This is the auxiliary regression, and the response plays no part in it. Call its
      coefficient of determination R²j. For age it is {aux.r2:3}, so only {100*(1 - aux.r2):1}% of the
      variation in age is its own. The slope must be estimated from that small remainder.

  - title: The variance inflation factor
    teaches: [vif-from-auxiliary-r2, vif-minimum-is-one, vif-ten-and-tolerance, vif-severe-above-ten, vif-unit-free]
    defines:
      - term: variance inflation factor
        also: [VIF]
        means: The factor 1/(1 - R²j) by which collinearity multiplies the variance of a coefficient.
      - term: tolerance
        everyday: true
        means: The share 1 - R²j of a predictor's variation that the others do not explain, the reciprocal of its VIF.
    body:
      - |
        The share that is left, 1 - R²j, is the tolerance. A slope's variance is inversely proportional
        to the variation that it is estimated from, so it is multiplied by the reciprocal. That is the
        variance inflation factor, {vif:1} for age.
      - math: \text{VIF}_j = \frac{1}{1 - R_j^2}
      - table: {R²j: shares, Tolerance: "round(1 - shares, 2)", VIF: "round(1/(1 - shares), 0)"}
        across: true
      - |
        A VIF has no units. Its least value is 1, for a predictor uncorrelated with all the others. Frees
        calls a VIF above 10 severe, and ISL sees a problem above 5 or 10.

  - title: From the VIF to the standard error
    teaches: [standard-error-from-vif, auxiliary-r2-from-standard-error, vif-square-root-for-standard-error, vif-shrinks-t]
    body:
      - |
        The VIF multiplies the variance, so the standard error takes its square root. With s from the
        main regression, and the predictor's sample standard deviation in the denominator,
      - math: \text{se}(b_j) = \frac{s}{s_{x_j} \sqrt{n - 1}} \times \sqrt{\text{VIF}_j}
      - |
        The fraction is a slope's standard error with no collinearity. A VIF of 9 triples it, and so cuts
        the t statistic to a third. A predictor that matters can then look insignificant.

        A question may also run this backward. Square both sides and solve for the VIF, and then use
        R²j = 1 - 1/VIF.

  - example: standard-error-from-vif
  - turn: auxiliary-r2-from-standard-error

  - title: Finding the auxiliary R²
    teaches:
      - vif-from-correlation-matrix
      - vif-from-predictor-data
      - vif-from-a-second-regression
      - vif-two-predictors-equal
      - vif-sees-beyond-pairs
      - vif-never-falls-with-more-predictors
    defines:
      - term: multicollinearity
        also: [multicollinear, multicolinearity]
        means: In Frees, another name for collinearity, and in ISL, collinearity among three or more predictors that no one pair need show.
    body: |
      With just two predictors, R²j is their squared correlation, so both have the same VIF.

      With more, the pairs can mislead. If one predictor is nearly the sum of ten unrelated others, it
      has only a modest correlation with each, yet its VIF is huge. ISL calls this multicollinearity.
      Frees uses that word for any collinearity. Adding a predictor never lowers another's VIF,
      because it cannot lower the auxiliary R².

      Since 1 - R²j is SSE/SST, the VIF is also the auxiliary regression's SST over its SSE. Its SST is
      n - 1 times the sample variance of xⱼ. If the main model has k predictors, the auxiliary one has
      k - 1, so its SSE is n - k times its own squared residual standard error.

  - title: Traps
    teaches: [vif-is-linear-only]
    body:
      - trap: Put the model's R² into 1/(1 - R²).
        tempts: it is the R² on the printout.
        truth: That measures how well y is explained. A VIF needs the regression of xⱼ on the other predictors.
      - trap: A predictor that is calculated from others has an infinite VIF.
        tempts: it brings no new data.
        truth: >-
          That holds for a linear combination, such as a sum. A product or a square is not linear, and
          has a high VIF only if it is nearly linear over the values in the data.

  - check: vif-square-root-for-standard-error
  - check: vif-sees-beyond-pairs
