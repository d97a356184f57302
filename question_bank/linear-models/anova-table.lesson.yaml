values:
  age: seq(1, 5)
  cost: "[5, 9, 8, 14, 14]"
  fit: ols(age, cost)
  explained: fit.sst - fit.sse
  b1: fit.coefficients[2]
  sxx: sum((age - mean(age))^2)
mentions: [mean squared error]
pages:
  - title: How far off is the line?
    body:
      - Five repair bills vary about their mean of {mean(cost)}. How much of that does the car's age explain?
      - plot:
          - {x: age, y: cost}
          - {x: age, y: fit.fitted, style: line, label: Line}
        levels: mean(cost)
        x_label: Age of car
        y_label: Bill
        caption: >-
          The fourth bill is {cost[4] - mean(cost)} above the mean. The line explains {fit.fitted[4] - mean(cost)} of that, and
          leaves a residual of {fit.residuals[4]}.

  - title: Splitting the variation
    teaches: [anova-what-adds, anova-regression-ss-meaning]
    defines:
      - term: total sum of squares
        also: [SST, TSS, Total SS]
        means: The sum of the squared deviations of the responses from their mean.
      - term: regression sum of squares
        also: [Regression SS, explained sum of squares]
        means: The sum of the squared deviations of the fitted values from the mean response.
      - term: error sum of squares
        also: [SSE, Error SS, residual sum of squares, RSS]
        means: The sum of the squared residuals, which is the variation that a fit leaves unexplained.
      - term: SSR
        means: An abbreviation that some books use for the regression sum of squares, and others for the sum of squared residuals.
    body:
      - Split every bill's deviation like that, square the parts, and add them up.
      - math: \sum (y_i - \bar{y})^2 = \sum (\hat{y}_i - \bar{y})^2 + \sum (y_i - \hat{y}_i)^2
      - |
        For the bills, {fit.sst} = {explained} + {fit.sse}.

        - The total sum of squares, SST, is the variation in y before you know x.
        - The regression sum of squares is how far the fit moves its predictions from the mean.
        - The error sum of squares, SSE, is what is left in the residuals.

        Squaring a sum usually leaves a cross term. Here it vanishes, because least squares residuals sum to zero
        and have zero covariance with the fitted values. So the split holds for a least squares fit with an
        intercept, and with any number of predictors.

        Take care with SSR. Some books mean the regression sum of squares by it, and others mean SSE.

  - title: The size of a typical miss
    teaches: [anova-residual-standard-error, anova-from-fitted-values, anova-error-df, ols-s2-unbiased, anova-s-estimates-sigma, anova-s-has-units, anova-units-of-s]
    defines:
      - term: degrees of freedom
        also: [degree of freedom, df]
        means: The number of values in a sum of squares that are free to vary, once the estimated coefficients are allowed for.
      - term: error mean square
        also: [Error MS]
        means: The error sum of squares over its degrees of freedom, s², which is unbiased for the error variance and which Frees calls the MSE.
      - term: residual standard error
        also: [RSE, residual standard deviation, standard error of the estimate]
        means: The square root s of the error mean square, which estimates the standard deviation of the errors.
    body:
      - |
        To estimate the error variance σ², you might average the squared residuals. That tends to be too low, because
        the line was chosen to be close to these very points. With two points it would miss by nothing.

        Each estimated coefficient puts one constraint on the residuals. With k predictors and an intercept, only
        n - (k + 1) of them are free to vary. That count is their degrees of freedom, and dividing by it makes the
        estimate unbiased for σ²:
      - math: s^2 = \frac{\text{SSE}}{n - (k + 1)}
      - |
        This is the error mean square. Its root s, the residual standard error, estimates σ. It is a typical miss, in
        the units of y. For the bills, s² = {fit.sse}/{fit.df} = {fit.s^2:2} and s = {fit.s:2} hundred dollars. Frees calls s
        the residual standard deviation.

  - title: The table
    teaches: [anova-fill-the-blanks, anova-total-df, anova-regression-df, anova-one-predictor-mean-square]
    defines:
      - term: ANOVA table
        also: [analysis of variance table, analysis of variance, ANOVA]
        means: A table of the regression, error and total sums of squares, with their degrees of freedom and mean squares.
    body:
      - The analysis of variance table, or ANOVA table, keeps the accounts. Here it is for the bills.
      - rows:
          - [Source, Sum of squares, df, Mean square]
          - [Regression, "{explained}", k = 1, "{explained}"]
          - [Error, "{fit.sse}", "n - k - 1 = {fit.df}", "{fit.s^2:2}"]
          - [Total, "{fit.sst}", "n - 1 = {len(age) - 1}", ""]
      - |
        The total loses one degree of freedom to the mean of y. The regression has one for each predictor, and none
        for the intercept. Three rules fill any blank.

        - The sums of squares add up.
        - The degrees of freedom add up.
        - A mean square is a sum of squares over its degrees of freedom. With one predictor, the regression's is
          just its sum of squares.

        Mean squares do not add up. The total over n - 1 is the sample variance of y.

  - example: anova-fill-the-blanks

  - title: Building the table from other things
    teaches: [anova-from-slope-and-spreads, anova-s-after-adding-predictors, anova-mse-can-rise]
    body:
      - |
        Any variance becomes a sum of squares when you multiply it by its degrees of freedom. And for a line, each
        fitted value differs from the mean of y by b₁ times its deviation of x, which gives the regression's share.
      - math: \text{SST} = (n - 1) s_y^2, \qquad \text{Regression SS} = b_1^2 S_{xx} = b_1^2 (n - 1) s_x^2
      - |
        For the bills, {b1}² × {sxx} = {explained}.

        When you add predictors on the same rows, the total stays as it was, since it depends on y alone. Whatever the
        regression gains, the error loses. But the error also loses a degree of freedom for each new predictor, so s
        can go either way.

  - turn: anova-from-slope-and-spreads

  - title: Traps
    body:
      - trap: RSS is the regression sum of squares.
        tempts: the initials fit.
        truth: In ISL it is the residual sum of squares, our SSE. ISL's TSS is our SST, and its RSE is s.
      - trap: MSE always means the same thing.
        tempts: both books use those letters.
        truth: >-
          Frees's MSE is s², which divides SSE by n - k - 1. ISL's training MSE divides it by n. In an ANOVA table, it
          is always s².

  - check: anova-s-estimates-sigma
  - check:
      ask: A model with 3 predictors and an intercept is fitted to 24 observations, and SSE = 180. What is s?
      right: "3"
      wrong: ["9", "2.93", "2.74"]
      why: The error has 24 - 3 - 1 = 20 degrees of freedom, so s² = 9 and s = 3.
