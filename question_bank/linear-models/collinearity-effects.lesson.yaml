values:
  payroll: normal(50, 10, 30)
  staff: payroll + normal(0, 1.2, 30)
  xs: columns(payroll, staff)
  design: columns(repeat(1, 30), xs)
  claims: 20 + payroll + staff + normal(0, 9, 30)
  both: ols(xs, claims)
  alone: ols(payroll, claims)
  f: (both.r2/2)/((1 - both.r2)/27)
  # The slopes from 50 more samples, with the same predictors and fresh errors.
  slopes: 1 + both.xtx_inverse @ transpose(design) @ (9*normal_matrix(30, 50))
  size: normal(100, 20, 60)
  profit: normal(0, 5, 60)
  revenue: size + profit/2
  expenses: size - profit/2
  dividend: profit + normal(0, 2, 60)
  pair: ols(columns(revenue, expenses), dividend)
require:
  - abs(both.coefficients[2]/both.se[2]) < 1.5 and abs(both.coefficients[3]/both.se[3]) < 1.5
  - cor(revenue, dividend)^2 < 0.05 and cor(expenses, dividend)^2 < 0.05
mentions: [principal component, scatterplot matrix, interaction]
pages:
  - title: A good model with no good predictor
    teaches: [collinearity-f-without-t, collinearity-lowers-power]
    body:
      - Thirty employers' claims are regressed on payroll and staff, whose correlation is {cor(payroll, staff):3}.
      - table:
          Predictor: "['Payroll', 'Staff']"
          Slope: round(last(both.coefficients, 2), 2)
          Standard error: round(last(both.se, 2), 2)
          t: round(last(both.coefficients/both.se, 2), 2)
      - |
        Neither slope is significant. Yet R² is {both.r2:3}, and the overall F statistic is {f:1}, which is
        highly significant. The data were made with both true slopes equal to 1.

        There is no contradiction. Each t test asks what one predictor adds once the other is in, and the
        answer is very little. The F test asks whether they matter together. A significant F with no
        significant t is the classic sign of collinearity, which makes t tests likelier to miss a real effect.

  - title: The slopes trade off
    teaches: [collinear-slopes-offset, collinearity-variance-not-bias]
    body:
      - Each point is the pair of slopes from a new sample, with the same predictors and fresh errors.
      - plot:
          - {x: "slopes[2]", y: "slopes[3]"}
        x_label: Slope of payroll
        y_label: Slope of staff
        caption: >-
          The slopes are unbiased: they scatter round the true (1, 1). But when one is too high, the
          other is too low. With two predictors, their correlation is minus that of the predictors.

  - title: What survives
    teaches: [collinearity-and-prediction, collinearity-spares-s2, exact-collinearity-not-unique]
    body: |
      In every sample, the two slopes add up to about 2. The data know the combined effect, and not
      how to share it out. So for an employer whose payroll and staff agree as usual, the errors in
      the slopes cancel, and the prediction is good. It is poor only for an unusual combination.

      The fit as a whole is unharmed, and s² is still a reliable estimate of the error variance. What
      suffers is each separate slope. It has a large standard error, may have a surprising sign, and can
      swing when a few rows change.

      If one predictor is exactly a linear combination of the others, as a total is of its parts, the
      trade-off is perfect. Many sets of coefficients give the same fitted values, and X'X has no inverse.

  - check: collinearity-spares-s2

  - title: Finding it, and dealing with it
    teaches:
      - collinearity-among-predictors
      - collinearity-hidden-from-pairs
      - dropping-collinear-predictor
      - combine-collinear-predictors
      - centering-reduces-polynomial-collinearity
      - statements-on-collinear-output
    body: |
      Start with the predictors' correlations, or a scatterplot matrix, which is a grid with a plot of
      every pair. Then check the VIFs, since collinearity among three or more can hide from every pair.
      None of this needs the responses. You then have several choices.

      - Drop one predictor. Without staff, R² goes only from {both.r2:3} to {alone.r2:3}, and the standard
        error for payroll falls to {alone.se[2]:2}. Its slope now carries the effect of both.
      - Combine the predictors into one, such as the average of their standardized values.
      - Replace one with another measure, or a transformation, that overlaps less.
      - Keep both, and explain the limits of the separate slopes. This is common.

      Shifting or rescaling two predictors does not change their correlation, and helps only with a
      computer's rounding. But centering x before squaring it can make x² much less collinear with x.

  - title: Two calculations
    teaches: [standard-error-after-dropping-a-predictor, t-statistic-from-auxiliary-f]
    body:
      - |
        A slope's standard error is proportional to s√VIF. Dropping a predictor changes both. The VIF
        cannot rise, and is 1 if only one predictor is left. And s² is (1 - R²)SST/(n - k - 1), with that model's own
        R² and number of predictors k. Since SST stays the same,
      - math: >-
          \frac{\text{se}_{\text{new}}}{\text{se}_{\text{old}}}
          = \sqrt{\frac{s^2_{\text{new}}}{s^2_{\text{old}}} \times \frac{\text{VIF}_{\text{new}}}{\text{VIF}_{\text{old}}}}
      - |
        You may be given an auxiliary regression's F statistic in place of its R². If the main model has k
        predictors, the auxiliary one has k - 1 slopes and n - k error degrees of freedom, so
      - math: F \times \frac{k - 1}{n - k} = \frac{R_j^2}{1 - R_j^2} = \text{VIF}_j - 1

  - example: standard-error-after-dropping-a-predictor

  - title: Suppressors and orthogonal predictors
    teaches:
      - name-the-predictor-relationship
      - suppressor-definition
      - joint-r2-can-exceed-sum
      - orthogonal-keeps-slopes
      - principal-components-are-orthogonal
    defines:
      - term: suppressor variable
        also: [suppressor]
        means: A predictor that makes other predictors more important when it is added to the model.
      - term: orthogonal variables
        also: [orthogonal predictors]
        means: Variables whose products sum to zero, which for centered variables means that they are uncorrelated.
    body: |
      Correlated does not always mean redundant. Among 60 firms, revenue and expenses have correlation
      {cor(revenue, expenses):2}. Alone, they explain {100*cor(revenue, dividend)^2:1}% and {100*cor(expenses, dividend)^2:1}% of the variation in dividends. Together
      they explain {100*pair.r2:0}%, because what matters is their difference. A predictor that makes others
      more important when it is added is a suppressor variable.

      At the other extreme are orthogonal variables, which once centered are uncorrelated. Such a
      predictor has a VIF of 1. Adding it leaves the other slopes unchanged, and its share of R² simply
      adds on. It can still change s, and so the t statistics.

      Principal components, taught later, are uncorrelated blends of the predictors. Using them
      makes every VIF 1, but their slopes are hard to interpret.

      None of these is an interaction, in which one predictor's slope depends on another's level.

  - check: name-the-predictor-relationship

  - title: Collinearity and leverage
    teaches: [vif-per-predictor-leverage-per-row, leverage-point-and-collinearity]
    body:
      - |
        Both are found from the predictors alone. A VIF belongs to a predictor, a column of X, so it helps
        you to judge the model. A leverage belongs to an observation, a row, so it helps you to judge the
        data. Frees calls these two tasks model criticism and data criticism.

        They affect each other. One giant employer, far out on both of two unrelated predictors, can
        create a high correlation between them. One far off the line that the others follow can hide it.
      - trap: Collinearity biases the slopes.
        tempts: they come out far from the truth, even with the wrong sign.
        truth: That is variance, and the large standard errors report it honestly.

  - check: leverage-point-and-collinearity
