reading: Frees 5.5; ISL 3.3.3
subject: collinearity
lesson: |
  Predictors are collinear when one can almost be reproduced by a linear function of the rest. The data then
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

  VIFs and leverages both come from the predictors alone. A VIF judges a variable and a leverage
  judges an observation, and one high leverage point can create or hide collinearity.
symbols: {vif: VIF, r2j: R²j, sx: sd(x₁)}
templates:
  - id: name-the-predictor-relationship
    title: Name the relationship among predictors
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
      - situation: >-
          Age and years licensed each have a VIF of 24. Dropping either one lowers R² by less than 0.002,
          and makes the other highly significant.
        answer: Strong but imperfect collinearity, with redundancy
        because: Each is nearly determined by the other, and the model loses almost nothing without it.
      - situation: >-
          Fitted to two random halves of the data, the slopes of payroll and headcount are 5.1 and 0.2,
          and then -0.4 and 5.9. Both are in standard units. The two fits predict almost alike, and either
          predictor alone does as well.
        answer: Strong but imperfect collinearity, with redundancy
        because: >-
          The data fix the sum of the two slopes but not how it is shared, because the predictors nearly
          repeat each other.
      - situation: >-
          A model has an intercept, age at issue, policy duration and current age, which is the first plus
          the second. Two programs print different coefficients and identical fitted values.
        answer: An exact linear dependence among the predictors
        because: One predictor is the sum of two others, so many sets of coefficients give the same fit.
      - situation: >-
          A model has an intercept and the percentages of a fund in bonds, in stocks and in cash, which
          are its only holdings. No unique coefficients can be found.
        answer: An exact linear dependence among the predictors
        because: The three percentages add up to 100, a multiple of the intercept's column.
      - situation: Regressing x₃ on x₁ and x₂ leaves a residual of zero in every row.
        answer: An exact linear dependence among the predictors
        because: An auxiliary R² of 1 means that x₃ is a linear combination of the others and the constant.
      - situation: >-
          The correlation of x₁ and x₂ is 0.96, and their correlations with y are 0.15 and -0.10. An
          additive model with both has R² = 0.78.
        answer: A suppressor variable among the predictors
        because: >-
          Their separate R² values are about 0.02 and 0.01. The signal is in their difference, which shows
          only when both are in.
      - situation: >-
          Revenue alone explains 3% of the variation in firms' dividends, and expenses alone 1%. The two
          are highly correlated, yet an additive model with both explains 80%.
        answer: A suppressor variable among the predictors
        because: >-
          Each predictor cancels the other's variation due to size, and what is left, the profit, is what
          matters.
      - situation: Both predictors have mean zero, and the sum over all rows of x₁ times x₂ is exactly zero.
        answer: Predictors that are orthogonal to each other
        because: >-
          Centered predictors whose products sum to zero are uncorrelated, which is what orthogonal means.
      - situation: >-
          With an intercept and three predictors that each have mean zero, X'X turns out to be a diagonal
          matrix.
        answer: Predictors that are orthogonal to each other
        because: Each entry off the diagonal is a sum of products of two columns, and all of them are zero.
      - situation: >-
          Floor area and a sprinkler dummy have a correlation of 0.2. Losses climb steeply with area in
          buildings without sprinklers, and hardly at all in those with them.
        answer: An interaction between two of the predictors
        because: The slope of area depends on the other predictor, which calls for their product.
      - situation: >-
          The correlation of x₁ and x₂ is 0.25. Adding their product to a model that has both raises R²
          from 0.40 to 0.75.
        answer: An interaction between two of the predictors
        because: The product lets the slope of each depend on the other, and the fit shows that it does.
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
    show:
      - Compare what each choice calls for.
      - items:
          - >-
            Strong but imperfect collinearity, with redundancy. This shows as large but finite standard
            errors, with little lost when one predictor is dropped.
          - >-
            An exact linear dependence among the predictors. This needs one predictor to be fixed exactly
            by the others, so that the coefficients are not unique.
          - >-
            A suppressor variable among the predictors. This shows as predictors that matter much more
            together, in an additive model, than apart.
          - >-
            Predictors that are orthogonal to each other. This needs zero correlation, so that adding one
            predictor leaves the other's slope unchanged.
          - >-
            An interaction between two of the predictors. This shows as a slope that changes with the
            level of another predictor.

  - id: t-statistic-from-auxiliary-f
    title: A t statistic from the auxiliary regression's F statistic
    difficulty: 3
    given:
      n: integer(20, 40) | the number of observations | whole, at least 4
      k: integer(3, 5) | the main model's number of predictors | whole, at least 2
      sse: decimal(900, 5000, -1) | the main model's error sum of squares | above 0
      sx: decimal(2, 7, 1) | the sample standard deviation of x₁ | above 0
      f: round(uniform(1.5, 8)*(n - k)/(k - 1), 1) | the auxiliary regression's overall F statistic | at least 0
      b1: >-
        round(uniform(0.9, 3.2)*sqrt(sse/(n - k - 1)*(1 + f*(k - 1)/(n - k))/(n - 1))/sx, 2)
        | the coefficient of x₁
    valid:
      - if: n > k + 1
        say: There must be more observations than coefficients.
    symbols: {f: F, sse: SSE, se: se(b₁)}
    question:
      - "The response y is regressed on {k} predictors and an intercept, using {n} {units}. You are given:"
      - items:
          - The error sum of squares is {sse}, and the coefficient of x₁ is {b1}.
          - The sample standard deviation of x₁ is {sx}.
          - Regressing x₁ on the other {k - 1|predictor|_ predictors} and an intercept gives an overall F statistic of {f}.
      - Calculate the t statistic for the hypothesis that the coefficient of x₁ is zero.
    hint: Turn the F statistic into the auxiliary R², minding that regression's own degrees of freedom. Then find the VIF.
    steps:
      - name: vif
        say: >-
          The auxiliary regression has k - 1 slopes and n - k error degrees of freedom, so R²j/(1 - R²j) is
          F(k - 1)/(n - k). Adding 1 to that ratio gives 1/(1 - R²j), the VIF.
        formula: 1 + f*(k - 1)/(n - k)
        mistakes:
          - formula: 1 + f*k/(n - k - 1)
            say: You used the main model's degrees of freedom. The auxiliary regression has one predictor fewer.
          - formula: f*(k - 1)/(n - k)
            say: That working takes R²j/(1 - R²j) for the VIF. The VIF is 1 more.
      - name: s
        say: The main model gives the size of the errors.
        formula: sqrt(sse/(n - k - 1))
      - name: se
        say: Take the standard error that an uncorrelated predictor would have, and multiply by √VIF.
        formula: s*sqrt(vif)/(sx*sqrt(n - 1))
        mistakes:
          - formula: s*vif/(sx*sqrt(n - 1))
            say: The VIF multiplies the variance. The standard error takes its square root.
          - formula: s/(sx*sqrt(n - 1))
            say: You left out the VIF, as if x₁ were uncorrelated with the other predictors.
      - {name: t, say: Divide the coefficient by its standard error., formula: b1/se}
    answer: {value: t, decimals: 2, range: [null, null]}
    meaning: With no collinearity, and the same coefficient and s, t would be {t*sqrt(vif):2}.

  - id: standard-error-after-dropping-a-predictor
    title: A standard error after a collinear predictor is dropped
    difficulty: 3
    hidden:
      size: integer(12, 24)
      x1: normal(0, 1, size)
      x2: x1 + normal(0, uniform(0.3, 0.7), size)
      ys: 3*x1 + 2*x2 + normal(0, 3, size)
      fit: ols(columns(x1, x2), ys)
    given:
      n: whole(size) | the number of observations | whole, at least 4
      r: round(cor(x1, x2), 2) | the correlation of x₁ and x₂ | above -1, below 1
      r2_both: round(fit.r2, 3) | R² with both predictors | at least 0, below 1
      r2_one: round(ols(x1, ys).r2, 3) | R² with x₁ alone | at least 0, below 1
      se: round(fit.se[2], 3) | the standard error of the coefficient of x₁, with both predictors | above 0
    valid:
      - if: r2_one <= r2_both
        say: R² cannot rise when a predictor is dropped.
    require:
      - ratio > 1.1 and r > 0.7
    symbols: {r2_both: R²both, r2_one: R²one, ratio: Ratio, se: Old se, after: New se}
    question:
      - "Two linear models with intercepts are fitted to the same {n} {units}. You are given:"
      - items:
          - With x₁ and x₂, R² is {r2_both}, and the coefficient of x₁ has a standard error of {se}.
          - With x₁ alone, R² is {r2_one}.
          - The sample correlation of x₁ and x₂ is {r}.
      - Calculate the standard error of the coefficient of x₁ in the model with x₁ alone.
    hint: Two things in the standard error change when x₂ goes, the VIF and s. The spread of x₁ does not.
    steps:
      - name: vif
        say: With two predictors, the auxiliary R² is their squared correlation. Alone, x₁ has a VIF of 1.
        formula: 1/(1 - r^2)
        mistakes:
          - formula: 1/(1 - abs(r))
            say: The auxiliary R² is the square of the correlation.
      - name: ratio
        say: >-
          Each s² is 1 - R² times the same total sum of squares, over its own degrees of freedom. Divide the new
          s² by the old.
        formula: ((1 - r2_one)/(n - 2))/((1 - r2_both)/(n - 3))
        mistakes:
          - formula: 1
            say: You kept s as it was. The smaller model has its own s, from its own R² and degrees of freedom.
          - formula: (1 - r2_one)/(1 - r2_both)
            say: The two models have different degrees of freedom, n - 2 and n - 3.
      - name: after
        say: A squared standard error is proportional to s² and to the VIF, so apply both changes under the root.
        formula: se*sqrt(ratio/vif)
        mistakes:
          - formula: se*ratio/vif
            say: Those factors apply to the squared standard error. Take their square root.
          - formula: se*sqrt(ratio*vif)
            say: Dropping x₂ removes the inflation, so divide by the VIF.
    answer: {value: after, decimals: 3, range: [0, null]}
    meaning: >-
      The standard error goes from {se} to {after:3}. But the slope of x₁ now also carries any effect of x₂ that
      moves with it.

  - id: statements-on-collinear-output
    title: Judge statements on coefficients and auxiliary R² values
    difficulty: 2
    kind: calculation
    hidden:
      size: integer(64, 90)
      u: normal(0, 1, size)
      v: u + normal(0, uniform(0.2, 0.6), size)
      w: uniform(0.3, 1.6)*u + normal(0, 1, size)
      fit: ols(columns(u, v, w), 20 + uniform(1, 4)*u + uniform(0, 2)*v + w + normal(0, 4, size))
    given:
      n: whole(size) | the number of observations | whole, at least 5
      b: round(fit.coefficients, 3) | the intercept and the three slopes
      se: round(fit.se, 3) | their standard errors | above 0
      r2j: >-
        round([ols(columns(v, w), u).r2, ols(columns(u, w), v).r2, ols(columns(u, v), w).r2], 3)
        | each predictor's R² on the other two | at least 0, below 1
      claimed: integer(2, 4) | the factor that a statement claims | above 0
    let:
      names: paste('x', seq(1, 3))
      t: b/se
    valid:
      - if: len(b) == 4 and len(se) == 4 and len(r2j) == 3
        say: Give four coefficients, four standard errors and three R² values.
    require:
      - abs(vif[1] - 10) > 0.4 and abs(sqrt(vif[2]) - claimed) > 0.1 and abs(r2j[3] - 0.5) > 0.02
      - abs(abs(t[3])*sqrt(vif[2]) - 2) > 0.15 and abs(abs(t[2]) - 2) > 0.15
    question:
      - A linear model is fitted to {n} {units}.
      - listing: "{r_t_coefficients(names, b, se, n - 4)}"
      - Each predictor is also regressed on the other two and an intercept.
      - table: {Predictor: names, R²: r2j}
        across: true
    hint: Turn each R² into a VIF. A standard error carries the square root of its VIF, and tolerance is 1/VIF.
    steps:
      - name: vif
        say: Each auxiliary R² gives that predictor's variance inflation factor.
        formula: 1/(1 - r2j)
        decimals: 2
    subject: this model
    statements:
      - say: The variance inflation factor of x1 is above 10.
        opposite: The variance inflation factor of x1 is 10 or less.
        true_if: vif[1] > 10 + 1e-9
        why: It is {vif[1]:2}.
      - say: For a given s, collinearity multiplies the standard error of the slope of x2 by more than {claimed}.
        true_if: sqrt(vif[2]) > claimed + 1e-9
        why: The factor is {sqrt(vif[2]):2}, the square root of the VIF.
      - say: The tolerance of x3 is above 0.5.
        true_if: r2j[3] < 0.5
        why: Tolerance is 1 less the auxiliary R², or 1 - {r2j[3]} = {1 - r2j[3]:3}.
      - say: With a VIF of 1 and all else the same, the t statistic of x2 would exceed 2 in size.
        true_if: abs(t[3])*sqrt(vif[2]) > 2
        why: Its standard error would be divided by {sqrt(vif[2]):2}, which makes t equal {t[3]*sqrt(vif[2]):2}.
      - say: The slope of x1 is more than two standard errors from zero.
        true_if: abs(t[2]) > 2
        why: Its t statistic is {t[2]:2}, and its standard error already includes the effect of collinearity.
facts:
  - id: collinearity-variance-not-bias
    core: true
    right: In a correctly specified linear model, strong collinearity leaves the coefficients unbiased.
    wrong: In a correctly specified linear model, strong collinearity biases the coefficients toward zero.
    why: Least squares is unbiased for any predictors short of exact dependence. What suffers is precision.
    group: collinearity-precision
  - id: collinearity-lowers-power
    core: true
    right: Collinearity makes a t test more likely to miss a predictor that has a real effect.
    wrong: Collinearity makes a t test more likely to flag a predictor that has no real effect.
    why: >-
      Larger standard errors reduce the test's power. They are correctly estimated, so the rate of false
      alarms stays at the chosen level.
    group: collinearity-precision
  - id: collinearity-f-without-t
    core: false
    right: >-
      A significant overall F test with no significant t test for any slope is a classic sign of collinear
      predictors.
    wrong: >-
      A significant overall F test with no significant t test for any slope is a classic sign of
      orthogonal predictors.
    why: >-
      Each t test asks what one predictor adds to the rest. The group may matter greatly though any one
      member can be spared.
    group: overall-f-and-t-tests
  - id: collinearity-and-prediction
    core: true
    right: A model with severe collinearity can still predict well at typical predictor values.
    wrong: Severe collinearity rules out good predictions, even at typical predictor values.
    why: >-
      Errors in the slopes offset each other where the predictors follow their usual pattern. Predictions
      away from that pattern are unreliable.
  - id: collinearity-hidden-from-pairs
    core: true
    right: >-
      A predictor's VIF may be large even when all its pairwise correlations with other predictors are
      modest.
    wrong: >-
      A predictor's VIF may be close to 1 even when its correlation with one other predictor is close to
      -1.
    why: >-
      A predictor may be close to the sum of many others while only modestly correlated with each. And one
      strong correlation, of either sign, forces a large VIF.
    group: collinearity-hidden
  - id: collinearity-among-predictors
    core: true
    right: The degree of collinearity in a linear model is a property of the predictors, whatever the responses are.
    wrong: The degree of collinearity in a linear model can be read from the predictors' correlations with y.
    why: >-
      It is a near linear relationship among the predictors themselves. A strong correlation with the
      response is simply a good predictor.
    group: collinearity-definition
  - id: exact-collinearity-not-unique
    core: true
    right: If one predictor is exactly the sum of two others, many sets of coefficients fit equally well.
    wrong: If one predictor is exactly the sum of two others, one set of coefficients still fits best of all.
    why: >-
      Weight can be moved between the sum and its parts without changing any fitted value, so many sets of
      coefficients tie.
    group: mlr-inverse-exists
  - id: collinear-slopes-offset
    core: true
    right: >-
      When a model's only two predictors are strongly positively correlated, their estimated slopes are
      negatively correlated.
    wrong: >-
      When a model's only two predictors are strongly positively correlated, their estimated slopes are
      positively correlated.
    why: >-
      The data pin down the combined effect, so when one slope comes out too high the other tends to come
      out too low.
    group: mlr-estimates-are-correlated
  - id: dropping-collinear-predictor
    core: true
    right: Dropping one of two nearly identical predictors usually lowers R² very little.
    wrong: Dropping one of two nearly identical predictors usually cuts R² about in half.
    why: >-
      The remaining predictor carries almost all the information of the pair, and no longer has to be told
      apart from its twin.
    group: collinearity-remedies
  - id: centering-reduces-polynomial-collinearity
    core: false
    right: >-
      Centering a positive predictor x before squaring it can greatly reduce the correlation between the
      linear and squared terms.
    wrong: >-
      Centering two different positive predictors at their means can greatly reduce the correlation
      between the two of them.
    why: >-
      Subtracting constants never changes a correlation. But the square of a centered x is a new, U-shaped
      variable, often nearly uncorrelated with x.
  - id: collinearity-spares-s2
    core: true
    right: >-
      In a correct linear model with severe collinearity, s² remains a reliable estimate of the error
      variance.
    wrong: >-
      In a correct linear model with severe collinearity, s² becomes an inflated estimate of the error
      variance.
    why: >-
      s² comes from the residuals, and the fit as a whole is unharmed. The slopes' standard errors grow
      through their VIFs, not through s.
    reading: Frees 5.5.1
  - id: suppressor-definition
    core: true
    right: Other predictors appear more useful once a suppressor variable joins them in a regression.
    wrong: Other predictors appear less useful once a suppressor variable joins them in a regression.
    why: >-
      What it suppresses is irrelevant variation in the other predictors, which lets their link with the
      response show.
    group: suppressor-variables
  - id: joint-r2-can-exceed-sum
    core: false
    right: >-
      The R² from two predictors with a high sample correlation can be more than the sum of their separate
      R² values.
    wrong: >-
      The R² from two predictors with zero sample correlation can be more than the sum of their separate
      R² values.
    why: >-
      For uncorrelated predictors the separate values add up exactly. With a suppressor, two correlated
      predictors that are each weak alone can be strong together.
    group: suppressor-variables
  - id: orthogonal-keeps-slopes
    core: true
    right: >-
      Adding a predictor that has zero sample correlation with each existing predictor never changes their
      slopes.
    wrong: >-
      Adding a predictor that has zero sample correlation with each existing predictor never changes their
      t statistics.
    why: >-
      The slopes stay the same. But the new predictor can change s, and with it every standard error and t
      statistic.
    group: orthogonal-predictors
  - id: principal-components-are-orthogonal
    core: true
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
    core: true
    right: A single high leverage point can either create or hide a strong correlation between two predictors.
    wrong: >-
      A single outlying response value can either create or hide a strong correlation between two
      predictors.
    why: >-
      One far-out pair of predictor values can dominate their correlation. The response does not enter
      into it.
  - id: vif-per-predictor-leverage-per-row
    core: true
    right: A VIF is calculated for each predictor, and a leverage for each observation.
    wrong: Both a VIF and a leverage are calculated for each observation in the data.
    why: >-
      Both come from the predictors alone. A VIF compares a column with the other columns, and a leverage
      compares a row with the other rows.
    group: collinearity-definition
    reading: Frees 5.5.3
  - id: combine-collinear-predictors
    core: true
    right: One remedy for collinearity is to combine the collinear predictors into one.
    wrong: One remedy for collinearity is to take the logarithm of the response.
    why: Collinearity lies among the predictors, so no change to the response affects it.
    group: collinearity-remedies
