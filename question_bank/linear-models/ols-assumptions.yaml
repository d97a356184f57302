reading: Frees 2.2, 3.2.3; ISL 3.1.2
lesson: |
  The linear model says y = β₀ + β₁x₁ + ... + ε. The βs are fixed, unknown numbers, and the error ε
  is all that the predictors leave out. It assumes that:

  - the errors have mean 0, so the mean of y is the linear part;
  - the predictors are treated as fixed, and none is an exact linear combination of the others;
  - the errors share one variance σ² (homoscedasticity);
  - the errors are independent;
  - for exact tests and intervals only, the errors are normal.

  Each can be said of y instead: given the predictors, the responses are independent, with one
  variance but with different means. Nothing is assumed about the shape of the predictors.

  "Linear" means linear in the βs, so x² and ln x are welcome. The usual trap is to mix up the
  model with its fit: β and ε are never seen, while b and the residual e come from the sample.
templates:
  - id: ols-which-assumption-fails
    difficulty: 2
    situations:
      - situation: >-
          Claim cost is regressed on the sum insured. Costs for small policies fall within a few hundred
          of the line, while those for large policies miss it by many thousands in either direction.
        answer: The errors all have the same variance
        because: The size of a typical miss grows with the predictor, so no single σ² fits all the rows.
      - situation: >-
          In a regression across employers, each response is one employer's average cost per worker, and
          workers' costs are independent and equally variable. Some employers have 20 workers and others
          have 20,000.
        answer: The errors all have the same variance
        because: An average of m workers has variance σ²/m, so small employers are far noisier.
      - situation: >-
          Monthly sales are regressed on advertising. A shock that lifts sales in one month fades slowly,
          and lifts them in the next few months as well.
        answer: The errors are independent of one another
        because: One month's error carries into the next, so the errors are correlated.
      - situation: >-
          Crop yield is regressed on fertilizer use, with one row for each farm. Neighboring farms share
          the same weather, which is not in the model.
        answer: The errors are independent of one another
        because: Shared weather pushes neighbors' errors in the same direction.
      - situation: >-
          Claim cost is regressed on the driver's age alone. Expected cost is high for the youngest
          drivers, low in middle age, and high again for the oldest.
        answer: The mean response is linear in the predictors
        because: No straight line in age can follow a U shape. A term in age² would help.
      - situation: >-
          Sales are regressed on advertising alone. The first dollars spent raise expected sales sharply,
          but further spending adds less and less.
        answer: The mean response is linear in the predictors
        because: >-
          The expected response bends, so a straight line is too high in some places and too low in
          others.
      - situation: >-
          Expenses are regressed on personal premium, commercial premium and total premium, for insurers
          that write only those two kinds of business.
        answer: The predictors are not perfectly collinear
        because: >-
          The total is the sum of the other two predictors, so their separate effects cannot be estimated.
      - situation: >-
          A model has an intercept and four indicator variables, one for each of the four regions in which
          a policyholder can live.
        answer: The predictors are not perfectly collinear
        because: The four indicators add up to the intercept's column of ones, so one must be dropped.
      - situation: >-
          Repair cost is regressed on vehicle value. At every value the misses average zero and have the
          same spread, but most are small and negative while a few are very large and positive.
        answer: The errors follow a normal distribution
        because: The errors are skewed to the right, and a normal distribution is symmetric.
    question:
      - "{situation}"
      - Determine which assumption of the linear model this most directly contradicts.
    hint: Ask whether the trouble is in the average, the spread, the shape, a link between rows, or a link between columns.
    options:
      - The mean response is linear in the predictors
      - The errors all have the same variance
      - The errors are independent of one another
      - The errors follow a normal distribution
      - The predictors are not perfectly collinear
    meaning: Naming the assumption that fails points to the remedy.

  - id: ols-which-model-is-not-linear
    hidden:
      linear: >-
        sample(['y = β₀ + β₁x + β₂x² + ε', 'y = β₀ + β₁ ln(x) + ε', 'y = β₀ + β₁/x + ε',
        'y = β₀ + β₁x + β₂z + β₃xz + ε', 'y = β₀ + β₁ exp(x) + β₂z + ε', 'y = β₀ + β₁√x + β₂/z + ε',
        'y = β₀ + β₁ max(x - 40, 0) + ε', 'y = β₀ + β₁ ln(x + z) + β₂z² + ε',
        'y = β₀ + β₁x/(1 + z) + ε'], 4)
    situations:
      - words: {place: β₂ is inside the exponential}
        answer: y = β₀ + β₁ exp(β₂x) + ε
      - words: {place: β₂ is in a denominator}
        answer: y = β₀ + β₁x/(β₂ + x) + ε
      - words: {place: β₂ is inside the logarithm}
        answer: y = β₀ + β₁ ln(x + β₂) + ε
      - words: {place: β₂ sets where the line bends}
        answer: y = β₀ + β₁ max(x - β₂, 0) + ε
      - words: {place: both coefficients are in a denominator}
        answer: y = 1/(β₀ + β₁x) + ε
      - words: {place: β₁ and β₂ are under the root}
        answer: y = β₀ + √(β₁x + β₂z) + ε
    question: >-
      In each model, x and z are positive predictors and the βs are unknown. Determine which one is
      not a linear regression model.
    hint: Look at where the βs sit, and ignore what is done to x and z.
    because: >-
      In a linear model, each β stands alone or multiplies something that can be computed from the data,
      and the terms are added. In {answer}, {place}.
    rivals:
      - "{linear[1]}"
      - "{linear[2]}"
      - "{linear[3]}"
      - "{linear[4]}"
    meaning: The other four are fitted by ordinary least squares once the predictors are transformed.
facts:
  - id: ols-linear-in-coefficients
    right: A linear regression model must be linear in its coefficients, but need not be linear in the original variables.
    wrong: A linear regression model must be linear in the original variables, but need not be linear in its coefficients.
    why: Terms such as x² and ln x are just new columns of data. What matters is that each β multiplies a known quantity.
    reading: Frees 3.5
  - id: ols-responses-share-variance
    right: The linear regression model assumes that the responses have the same variance, though their means may differ.
    wrong: The linear regression model assumes that the responses have the same mean, though their variances may differ.
    why: The mean moves with the predictors, which is the point of the model. The spread around it is σ² everywhere.
    group: ols-constant-variance
  - id: ols-homoscedasticity-meaning
    right: Homoscedasticity means that the variance of the error is the same for every observation.
    wrong: Homoscedasticity means that the variance of every predictor in the model is the same.
    why: It concerns the scatter of the response around its mean. Predictors may be on any scales.
    group: ols-constant-variance
  - id: ols-errors-identically-distributed
    right: In a normal linear model with a nonzero slope, the errors are identically distributed but the responses at different x are not.
    wrong: In a normal linear model with a nonzero slope, the responses at different x are identically distributed but the errors are not.
    why: Every error is normal with mean 0 and variance σ². Each response adds its own mean, β₀ + β₁x.
    group: ols-constant-variance
  - id: ols-normality-is-of-errors
    right: Exact t tests in linear regression assume that the errors are normally distributed.
    wrong: Exact t tests in linear regression assume that the predictors are normally distributed.
    why: The predictors are treated as fixed, and may be skewed or even binary. The randomness is all in the errors.
    group: ols-what-is-normal
  - id: ols-pooled-response-shape
    right: Under a linear model with normal errors, a histogram of all the responses can be strongly skewed even in a large sample.
    wrong: Under a linear model with normal errors, a histogram of all the responses must be nearly symmetric in a large sample.
    why: y is normal at each x, but the histogram mixes different means. A skewed predictor gives a skewed mixture.
    group: ols-what-is-normal
  - id: ols-errors-are-unobserved
    right: In linear regression, the residuals can be computed from the sample but the errors cannot.
    wrong: In linear regression, the errors can be computed from the sample but the residuals cannot.
    why: An error is measured from the true line, which is unknown. A residual is measured from the fitted one.
    group: ols-model-and-fit
  - id: ols-population-line-is-fixed
    right: The least squares line changes from sample to sample, while the population regression line stays fixed.
    wrong: The population regression line changes from sample to sample, while the least squares line stays fixed.
    why: The βs describe the process that makes the data. Their estimates depend on which errors happened to be drawn.
    group: ols-model-and-fit
  - id: ols-mean-has-no-error-term
    right: In the simple linear regression model, the expected response at a given x is β₀ + β₁x.
    wrong: In the simple linear regression model, the expected response at a given x is β₀ + β₁x + ε.
    why: The error has mean 0, so it drops out of the expectation. With ε included, the expression is the response itself.
    group: ols-regression-function
  - id: ols-predictors-may-correlate
    right: The multiple regression model allows predictors to be correlated, provided that none is an exact linear combination of the others.
    wrong: The multiple regression model requires predictors to be uncorrelated, so that none is even partly explained by the others.
    why: Correlation among predictors raises standard errors but breaks no assumption. Only an exact relation stops the fit.
    reading: Frees 3.1, 5.5.1
    group: mlr-inverse-exists
  - id: ols-predictors-nonrandom
    right: >-
      In the classical linear regression model, the responses are random, and the predictors are
      treated as fixed.
    wrong: >-
      In the classical linear regression model, the true coefficients are random, and the predictors
      are treated as fixed.
    why: The analysis is conditional on the observed predictors, and the coefficients are unknown constants. Only ε, and so y, is random.
    group: ols-model-and-fit
  - id: ols-sigma-is-conditional
    right: In the linear regression model, σ² is the variance of the response when only cases with the same predictor values are pooled.
    wrong: In the linear regression model, σ² is the variance of the response when cases with different predictor values are pooled.
    why: The overall variance of y also includes the variation that the predictors explain. σ² is only the scatter around the line.
    group: ols-sigma-meaning
  - id: ols-sigma-does-not-shrink
    right: As the sample grows in a linear model, the variance of a slope estimate tends to shrink but the error variance does not.
    wrong: As the sample grows in a linear model, the error variance tends to shrink but the variance of a slope estimate does not.
    why: σ² belongs to the population. More data locate the line better, and leave the scatter around it as it was.
    group: ols-sigma-meaning
  - id: ols-independence-of-errors
    right: If each month's error tends to have the sign of the one before, the linear model's assumption of independence fails.
    wrong: If each month's predictor tends to be close to the one before, the linear model's assumption of independence fails.
    why: Independence is assumed of the errors. A predictor may move smoothly, as time itself does in a trend model.
  - id: ols-error-holds-omitted-causes
    right: The error term of a linear model can include the effects of variables that were never measured.
    wrong: The error term of a linear model can include only mistakes made in measuring the response.
    why: It collects all that the linear part misses, including other causes of y as well as measurement error.
  - id: ols-parameter-count
    right: A normal linear model with an intercept and 3 slopes has 5 unknown parameters in all, counting any variances.
    wrong: A normal linear model with an intercept and 3 slopes has 8 unknown parameters in all, counting any variances.
    why: There are four coefficients and one error variance. The variances of the estimates follow from σ² and the predictors.
  - id: ols-zero-mean-errors
    right: The linear model assumes that each error has an expected value of exactly zero.
    wrong: The linear model assumes that the errors in each sample sum to exactly zero.
    why: Independent errors cancel only on average. It is the residuals of a fit with an intercept that sum to zero.
    group: ols-regression-function
