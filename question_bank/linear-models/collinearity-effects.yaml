reading: Frees 5.5; ISL 3.3.3
lesson: |
  Predictors are collinear when one is nearly a linear combination of the others. The data then
  cannot tell their effects apart. The coefficients stay unbiased, but their standard errors are
  large, their signs can be surprising, and they swing when a few rows or a predictor change. The
  classic sign is a significant F test with no significant t test.

  Collinearity does not spoil the overall fit, s², or predictions at points like those in the
  data. It can involve three or more variables with no large pairwise correlation, so check the
  VIFs. The remedies are to drop one of the variables, to combine them, to center a variable
  before squaring it, or to use ridge or principal components regression. Frees adds two: live
  with it and say so, or standardize the variables, which cures only rounding trouble.

  Correlated does not always mean redundant. A suppressor variable makes other predictors more
  important when it is added. At the other extreme, an orthogonal predictor is uncorrelated with
  the rest: its VIF is 1, and adding it leaves their slopes unchanged.
templates:
  - id: name-the-predictor-relationship
    difficulty: 2
    situations:
      - situation: >-
          Alone, x₁ and x₂ each give an R² of about 0.70. Together they give 0.71, and the F test is
          highly significant, but neither t statistic exceeds 1.3 in size.
        answer: Strong but imperfect collinearity, with redundancy
        because: Each predictor carries almost the same information, so neither adds much once the other is in.
      - situation: >-
          The coefficient of x₁ is 4.0 with standard error 0.5. When x₂ is added, it becomes -1.1 with
          standard error 4.8, and R² and s barely change.
        answer: Strong but imperfect collinearity, with redundancy
        because: >-
          A standard error that grows almost tenfold with the same s means a VIF near 90, and x₂ has added
          nothing to the fit.
      - situation: >-
          A model has paid loss, unpaid loss and their total as three predictors. The software reports NA
          for one coefficient.
        answer: An exact linear dependence among the predictors
        because: One column is the sum of two others, so X'X has no inverse and the coefficients are not unique.
      - situation: >-
          A model has an intercept, and a dummy variable for each of the four quarters of the year. The
          software cannot invert X'X.
        answer: An exact linear dependence among the predictors
        because: The four dummies add up to the intercept's column of ones.
      - situation: Alone, x₁ gives an R² of 0.04 and x₂ gives 0.01. An additive model with both gives 0.78.
        answer: A suppressor variable among the predictors
        because: >-
          Each removes irrelevant variation from the other, so together they explain far more than the sum
          of their parts.
      - situation: >-
          The sample correlation of x₂ with y is almost zero. Yet adding x₂ to a regression on x₁ raises
          the t statistic of x₁ from 1.2 to 9.5.
        answer: A suppressor variable among the predictors
        because: x₂ says little about y itself, but it makes x₁ far more important.
      - situation: >-
          Alone, x₁ gives an R² of 0.30 and x₂ gives 0.25. Together they give 0.55, and both slopes are
          exactly as they were in the simple regressions.
        answer: Predictors that are orthogonal to each other
        because: Slopes stay the same and the shares of variation add up when the predictors are uncorrelated.
      - situation: >-
          In a pricing experiment, each of three discounts is paired equally often with each of three
          deductibles. Both are numeric predictors in an additive model, and both VIFs are exactly 1.
        answer: Predictors that are orthogonal to each other
        because: A balanced design makes the predictors uncorrelated, so each auxiliary R² is 0.
      - situation: >-
          The correlation of x₁ and x₂ is 0.3. The slope of y on x₁ is clearly positive among rows with
          low x₂, and clearly negative among rows with high x₂.
        answer: An interaction between two of the predictors
        because: >-
          The effect of one predictor depends on the level of the other. That calls for a product term,
          and is not collinearity.
      - situation: >-
          Age and a smoking dummy have VIFs of 1.2. Each year of age adds about $40 to the cost of a
          nonsmoker, and about $150 to that of a smoker.
        answer: An interaction between two of the predictors
        because: >-
          The slope of age differs between the groups. The low VIFs show that collinearity is not the
          issue.
    question:
      - "{situation}"
      - Determine what this most clearly shows.
    hint: Ask what happens to one predictor's slope and standard error when the other is taken into account.
    options:
      - Strong but imperfect collinearity, with redundancy
      - An exact linear dependence among the predictors
      - A suppressor variable among the predictors
      - Predictors that are orthogonal to each other
      - An interaction between two of the predictors
facts:
  - id: collinearity-variance-not-bias
    right: >-
      In a correctly specified linear model, strong collinearity inflates the coefficients' variances
      but does not bias them.
    wrong: >-
      In a correctly specified linear model, strong collinearity biases the coefficients but does not
      inflate their variances.
    why: Least squares is unbiased for any predictors short of exact dependence. What suffers is precision.
    group: collinearity-precision
  - id: collinearity-lowers-power
    right: Collinearity makes a t test more likely to miss a predictor that has a real effect.
    wrong: Collinearity makes a t test more likely to flag a predictor that has no real effect.
    why: >-
      Larger standard errors reduce the test's power. They are correctly estimated, so the rate of false
      alarms stays at the chosen level.
    group: collinearity-precision
  - id: collinearity-f-without-t
    right: >-
      A significant overall F test with no significant t test for any slope is a classic sign of
      collinear predictors.
    wrong: >-
      A significant overall F test with no significant t test for any slope is a classic sign of
      orthogonal predictors.
    why: >-
      Each t test asks what one predictor adds to the rest. The group may matter greatly though any one
      member can be spared.
    group: overall-f-and-t-tests
  - id: collinearity-and-prediction
    right: >-
      Severe collinearity usually harms the estimates of individual slopes more than predictions at
      typical predictor values.
    wrong: >-
      Severe collinearity usually harms predictions at typical predictor values more than the estimates
      of individual slopes.
    why: >-
      Errors in the slopes offset each other where the predictors follow their usual pattern.
      Predictions away from that pattern are unreliable.
  - id: collinearity-hidden-from-pairs
    right: >-
      A predictor's VIF may be large even when all its pairwise correlations with other predictors are
      modest.
    wrong: >-
      A predictor's VIF may be close to 1 even when its correlation with one other predictor is close to
      -1.
    why: >-
      A predictor may be close to the sum of many others while only modestly correlated with each. And
      one strong correlation, of either sign, forces a large VIF.
    group: collinearity-definition
  - id: collinearity-among-predictors
    right: The degree of collinearity in a linear model can be measured without knowing any of the responses.
    wrong: >-
      The degree of collinearity in a linear model is measured by the predictors' correlations with the
      response.
    why: >-
      It is a near linear relationship among the predictors themselves. A strong correlation with the
      response is simply a good predictor.
    group: collinearity-definition
  - id: exact-collinearity-not-unique
    right: >-
      If one predictor is exactly the sum of two others, the least squares fitted values are unique but
      the coefficients are not.
    wrong: >-
      If one predictor is exactly the sum of two others, the least squares coefficients are unique but
      the fitted values are not.
    why: >-
      Weight can be moved between the sum and its parts without changing any fitted value, so many sets
      of coefficients tie.
    group: mlr-inverse-exists
  - id: collinear-slopes-offset
    right: >-
      When a model's only two predictors are strongly positively correlated, their estimated slopes are
      negatively correlated.
    wrong: >-
      When a model's only two predictors are strongly positively correlated, their estimated slopes are
      positively correlated.
    why: >-
      The data pin down the combined effect, so when one slope comes out too high the other tends to
      come out too low.
    group: mlr-estimates-are-correlated
  - id: dropping-collinear-predictor
    right: >-
      Dropping one of two nearly identical predictors usually reduces the other's standard error a lot
      and R² only a little.
    wrong: >-
      Dropping one of two nearly identical predictors usually reduces R² a lot and the other's standard
      error only a little.
    why: >-
      The remaining predictor carries almost all the information of the pair, and no longer has to be
      told apart from its twin.
    group: collinearity-remedies
  - id: centering-reduces-polynomial-collinearity
    right: >-
      Centering a positive predictor x before squaring it can greatly reduce the correlation between the
      linear and squared terms.
    wrong: >-
      Centering two different positive predictors at their means can greatly reduce the correlation
      between the two of them.
    why: >-
      Subtracting constants never changes a correlation. But the square of a centered x is a new,
      U-shaped variable, often nearly uncorrelated with x.
  - id: collinearity-spares-s2
    right: >-
      In a correct linear model with severe collinearity, s² remains a reliable estimate of the
      error variance.
    wrong: >-
      In a correct linear model with severe collinearity, s² becomes an inflated estimate of the
      error variance.
    why: >-
      s² comes from the residuals, and the fit as a whole is unharmed. The slopes' standard errors
      grow through their VIFs, not through s.
    reading: Frees 5.5.1
  - id: suppressor-definition
    right: Other predictors appear more useful once a suppressor variable joins them in a regression.
    wrong: Other predictors appear less useful once a suppressor variable joins them in a regression.
    why: >-
      What it suppresses is irrelevant variation in the other predictors, which lets their link with the
      response show.
    group: suppressor-variables
  - id: joint-r2-can-exceed-sum
    right: >-
      The R² from two predictors with a high sample correlation can be more than the sum of their
      separate R² values.
    wrong: >-
      The R² from two predictors with zero sample correlation can be more than the sum of their
      separate R² values.
    why: >-
      For uncorrelated predictors the separate values add up exactly. With a suppressor, two
      correlated predictors that are each weak alone can be strong together.
    group: suppressor-variables
  - id: orthogonal-keeps-slopes
    right: >-
      Adding a predictor that has zero sample correlation with each existing predictor never changes
      their slopes.
    wrong: >-
      Adding a predictor that has zero sample correlation with each existing predictor never changes
      their t statistics.
    why: >-
      The slopes stay the same. But the new predictor can change s, and with it every standard error and
      t statistic.
    group: orthogonal-predictors
  - id: principal-components-are-orthogonal
    right: >-
      Replacing collinear predictors by their principal components makes every VIF equal to 1, but the
      slopes are harder to interpret.
    wrong: >-
      Replacing collinear predictors by their standardized values makes every VIF equal to 1, but the
      slopes are harder to interpret.
    why: >-
      Principal components are uncorrelated blends of the variables. Standardizing leaves every
      correlation, and so every VIF, as it was.
  - id: leverage-point-and-collinearity
    right: A single high leverage point can either create or hide a strong correlation between two predictors.
    wrong: >-
      A single outlying response value can either create or hide a strong correlation between two
      predictors.
    why: >-
      One far-out pair of predictor values can dominate their correlation. The response does not enter
      into it.
  - id: vif-per-predictor-leverage-per-row
    right: >-
      A regression has one variance inflation factor for each predictor, and one leverage for each
      observation.
    wrong: >-
      A regression has one variance inflation factor for each observation, and one leverage for each
      predictor.
    why: >-
      Both come from the predictors alone. A VIF compares a column with the other columns, and a
      leverage compares a row with the other rows.
    reading: Frees 5.5.3
    group: collinearity-definition
