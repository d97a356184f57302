values:
  x: seq(1, 12)
  truth: 20 + 3*x
  y: normal(truth, 7)
  fit: ols(x, y)
  other: ols(x, normal(truth, 7))
  many: grid(1, 12, 60)
  fan: 20 + 3*many + normal(0, 1, 60)*many
require:
  - fit.coefficients[2] > 3.6 and other.coefficients[2] < 2.8
mentions: [collinearity]
pages:
  - title: A line for the sample, and a line for the world
    teaches: [ols-mean-has-no-error-term, ols-intercept-is-mean-at-zero, ols-slope-is-average-change, ols-error-holds-omitted-causes]
    defines:
      - term: linear regression model
        also: [linear model, linear regression]
        means: The model in which a response is a sum of coefficients times known predictors, plus a random error with mean zero.
      - term: population regression line
        also: [regression function, true regression line]
        means: The expected response as a function of the predictors, which a fitted line estimates.
      - term: regression coefficient
        means: An intercept or slope of a regression model, written β, or its estimate, written b.
    body:
      - |
        Least squares will draw a line through any points. But an insurer cares about next year's claims,
        and the line can speak for those only if we assume something about how claims arise. The linear
        regression model says that each response is a point on a true line, plus a random error ε.
      - math: y_i = \beta_0 + \beta_1 x_i + \varepsilon_i, \qquad \operatorname{E}(y_i) = \beta_0 + \beta_1 x_i
      - |
        The error has mean 0, so it drops out of the expected response. What remains is the population
        regression line, or regression function. Its regression coefficients are fixed, unknown numbers.
        β₀ is the expected response at x = 0, and β₁ is the average change in y for one more unit of x.

        The error, which Frees also calls the disturbance, is not just a mistake in measuring. It holds
        everything that the line leaves out, such as causes of y that nobody recorded.

  - title: You never see the true line
    body:
      - These {len(x)} claims were simulated from the line 20 + 3x.
      - plot:
          - {x: x, y: y}
          - {x: x, y: truth, style: line, label: Truth}
          - {x: x, y: fit.fitted, style: line, label: Fit}
        x_label: x
        y_label: Cost
        caption: >-
          The fit has slope {fit.coefficients[2]:2}. A second sample gave {other.coefficients[2]:2}. The true slope was 3 both times.

  - title: What the model assumes
    teaches: [ols-responses-share-variance, ols-homoscedasticity-meaning, ols-predictors-nonrandom, ols-two-representations, ols-error-independent-of-x, ols-normality-is-of-errors, ols-errors-identically-distributed]
    defines:
      - term: homoscedasticity
        also: [homoskedasticity, homoscedastic]
        means: The property that every observation's error has the same variance.
      - term: observables representation
        means: Frees's list of the linear model's assumptions, stated for the responses.
      - term: error representation
        means: Frees's list of the linear model's assumptions, stated for the errors.
    body:
      - |
        Frees lists the assumptions twice. The observables representation speaks of the responses, and the
        error representation of the errors. The two are equivalent, since a response is just its error plus
        a fixed number.
      - rows:
          - ["", Responses, Errors]
          - ["1", E(y) = β₀ + β₁x, y = β₀ + β₁x + ε]
          - ["2", x is not random, x is not random]
          - ["3", Var(y) = σ², E(ε) = 0 and Var(ε) = σ²]
          - ["4", Independent, Independent]
          - ["5", Normal, Normal]
      - |
        The second means that we reason about y given the x values that we have. ISL says instead that the
        error is independent of x. Nothing is assumed about the shape of x, which can be skewed or just 0 and 1.

        The third, one variance for all, is called homoscedasticity. The responses share a variance, but not
        a mean. The fifth is an extra, which makes tests and intervals exact.

  - title: When the spread is not constant
    body:
      - Here the mean is a straight line, and the errors are independent and normal.
      - plot:
          - {x: many, y: fan}
        x_label: x
        y_label: Cost
        caption: The misses grow with x, so no single σ² describes them. Only the third assumption fails.

  - title: More predictors, and what "linear" means
    teaches: [ols-linear-in-coefficients, ols-which-model-is-not-linear, ols-predictors-may-correlate]
    defines:
      - term: multiple linear regression
        also: [multiple regression, MLR]
        means: A linear regression model with more than one predictor.
    body:
      - With k predictors, the model is called multiple linear regression. Least squares fits it in the same way.
      - math: y = \beta_0 + \beta_1 x_1 + \cdots + \beta_k x_k + \varepsilon
      - |
        The predictors may be correlated. But none may be an exact linear combination of the others and the
        constant, as a total is of its parts, or their effects could not be told apart. Such predictors are
        called perfectly collinear.

        "Linear" refers to the βs. Each must stand alone, or multiply something that you can compute from the
        data. So β₀ + β₁x + β₂x² and β₀ + β₁ ln x are linear models, for x² and ln x are just new columns. But
        β₀ + β₁ exp(β₂x) is not, because you cannot compute that column without knowing β₂.

  - title: Spotting the one that fails
    teaches: [ols-which-assumption-fails, ols-independence-of-errors]
    body: |
      Given a story, ask what it describes.

      - The average bends or levels off. Then the mean is not linear in these predictors.
      - Some observations are noisier than others, such as averages of few people beside averages of many.
        Then the variances differ.
      - Rows share something that the model omits, such as a person, a storm or a lingering shock. Then the
        errors are not independent.
      - The misses are skewed, bounded or have heavy tails. Then they are not normal.
      - One column can be worked out from others by adding and scaling. Then they are perfectly collinear.

  - check: ols-which-assumption-fails

  - title: Using a model that is known
    teaches: [ols-chance-from-true-model, statements-on-a-true-model, ols-sigma-is-conditional]
    body: |
      If a question gives you the true βs and σ, it is a probability question. Under all five assumptions,
      each response is normal, with its mean on the line and with variance σ². That is the variance among
      cases with the same x.

      Take the line 20 + 3x with σ = 7, and two claims at x = 4 and x = 8. The second less the first has mean
      {3*4}. Their errors are independent, so the variances add, and its standard deviation is
      √(49 + 49) = {sqrt(98):2}. Zero is {12/sqrt(98):2} standard deviations below the mean, so the first claim is
      the larger with probability {1 - normal_table(12/sqrt(98)):2}.

  - title: Traps
    teaches: [ols-errors-are-unobserved, ols-population-line-is-fixed, ols-zero-mean-errors, ols-sigma-does-not-shrink, ols-pooled-response-shape]
    body:
      - trap: Errors and residuals are the same thing.
        tempts: both are misses.
        truth: >-
          An error is measured from the true line, which is fixed but unknown. A residual is measured from the
          fitted line, which changes with the sample. Residuals sum to exactly zero, and errors only have mean zero.
      - trap: A skewed histogram of y shows that the errors are not normal.
        tempts: the model says that y is normal.
        truth: It says so at each x. The histogram mixes different means, so a skewed x can skew it.
      - trap: More data make σ² smaller.
        tempts: more data do locate the line better.
        truth: σ² is the scatter about the true line, and belongs to the population.

  - check: ols-errors-are-unobserved
  - check: ols-responses-share-variance
