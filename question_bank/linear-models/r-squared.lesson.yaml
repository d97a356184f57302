values:
  age: seq(1, 5)
  cost: "[5, 9, 8, 14, 14]"
  fit: ols(age, cost)
  r: cor(age, cost)
  # A response that follows a curve exactly, and the straight line through it.
  year: seq(1, 12)
  reserve: 20*1.23^year
  straight: ols(year, reserve)
require:
  - straight.r2 > 0.9
pages:
  - title: Is that a good fit?
    body:
      - |
        An auto insurer has five repair bills, in hundreds of dollars, and fits a least squares
        line that predicts the bill y from the car's age x. The fitted values are written ŷ.
      - table: {Age x: age, Bill y: cost, Fitted ŷ: "round(fit.fitted, 1)", Miss y - ŷ: "round(fit.residuals, 1)"}
        across: true
      - |
        Square the misses and add them, and you have the error sum of squares, SSE = {fit.sse:1}.
        Your manager asks whether that is good. By itself, the number cannot say. Had the bills
        been written in dollars, the same line would have had SSE = {fit.sse*100^2:0}.

        We need something to compare it with. So ask how well you could have done without knowing
        any car's age.

  - title: The line against the mean
    body:
      - Without the ages, your best single guess for every bill is their mean, ȳ = {mean(cost)}.
      - plot:
          - {x: age, y: cost}
          - {x: age, y: fit.fitted, style: line, label: Line}
        levels: mean(cost)
        x_label: Age of car
        y_label: Bill
        caption: >-
          The squared distances from the bills to the flat mean add up to {fit.sst:0}. Those to the
          sloping line add up to only {fit.sse:1}.

  - title: The share that is explained
    teaches: [r2-from-sums, r2-is-explained-share, r2-total-is-fixed, r2-between-zero-and-one, r2-good-depends-on-field]
    defines:
      - term: R²
        also: [R-squared, R2, coefficient of determination]
        means: The share of the total sum of squares that a least squares fit explains, 1 - SSE/SST.
    body:
      - |
        That {fit.sst:0} is the total sum of squares, SST. It depends on the response alone, whatever
        predictors you try. The line leaves {fit.sse:1} of it, and explains the rest, which is the
        regression sum of squares. The share explained is called R², or the coefficient of
        determination:
      - math: >-
          R^2 = \frac{\text{Regression SS}}{\text{SST}} = 1 - \frac{\text{SSE}}{\text{SST}}
          = 1 - \frac{\sum (y_i - \hat{y}_i)^2}{\sum (y_i - \bar{y})^2}
      - |
        Here R² = 1 - {fit.sse:1}/{fit.sst:0} = {fit.r2:3}. Knowing the age removes {100*fit.r2:1}% of
        the squared error.

        R² is 1 if every point is on the line, and 0 if the line is no better than the mean. With an
        intercept, it cannot go lower: the flat line at ȳ is one of the lines that least squares
        could have chosen. What counts as good depends on the field. Single claims are mostly noise,
        so even the true model of them may have a low R².

  - example: r2-from-observed-and-fitted

  - title: Why it is called R²
    teaches: [r2-observed-and-fitted-correlation, r2-swap-x-and-y, r2-hides-sign, r2-is-squared-correlation]
    defines:
      - term: multiple correlation coefficient
        also: [multiple correlation]
        means: The correlation R of the observed with the fitted values, which is the positive square root of R².
    body:
      - |
        The correlation r of the ages and the bills is {r:4}. Its square is {r^2:3}, our R². That is
        no accident. With one predictor and an intercept,
      - math: R^2 = r^2, \qquad r = \pm\sqrt{R^2}
      - |
        Squaring loses the sign, so take it from the slope: r is negative if the line falls. And
        since the correlation of x with y is also that of y with x, swapping their roles leaves R²
        as it was, although the slope generally changes.

        With several predictors there is no single x to correlate with y. But R² is still the
        squared correlation of y with the fitted values ŷ. That correlation, R, is called the
        multiple correlation coefficient.

  - check:
      ask: A line with slope -2.5 has R² = 0.49. What is the correlation of x and y?
      right: "-0.7"
      wrong: ["0.7", "-0.49", "0.49"]
      why: Its size is the square root of R², and it has the sign of the slope.

  - title: When the sums are in disguise
    teaches: [total-sum-of-squares-from-r2, correlation-from-s-and-variance, r2-from-correlation, r2-from-line-and-residuals, s-from-two-regression-lines, statements-on-an-anova-table]
    body:
      - |
        The exam often gives you something other than SSE and SST. If you know R² and SSE, the
        errors are the share 1 - R² of the total, so
      - math: \text{SST} = \frac{\text{SSE}}{1 - R^2}
      - |
        Or you may be given standard deviations: the residual standard error s, and the sample
        standard deviation of y. Square each, and multiply by the degrees of freedom that it was
        divided by. With n observations and k predictors,
      - math: \text{SSE} = (n - k - 1) s^2, \qquad \text{SST} = (n - 1) s_y^2
      - |
        For a line, k = 1, and two more routes are open. The regression sum of squares is b₁²Sxx, so the
        slope, the x values and the residuals give R² with no responses. And the slopes of y on x and of
        x on y multiply to r², which is R².

  - turn: correlation-from-s-and-variance

  - title: Another predictor never lowers it
    teaches: [r2-noise-predictor, r2-two-predictors-not-additive, r2-on-new-data, r2-cannot-choose-size]
    defines:
      - term: nested models
        also: [nested]
        means: Two models of which the smaller is a special case of the larger, as when some of the larger one's coefficients are set to zero.
    body:
      - |
        Add a second predictor to the model: the last digit of the car's license plate. It is
        useless, yet R² cannot fall. Least squares could give it a coefficient of zero and get the
        old line back, so the new SSE is no larger. Almost always, chance makes it a little smaller,
        so ISL says simply that R² always increases.

        Two models are nested when one is a special case of the other like this. The larger always
        has at least the R² of the smaller, so R² cannot tell you which predictors to keep. Nor do
        the gains add up in general. A car's age and its mileage explain much of the same variation,
        and together they explain it only once.

        All this is about the rows that the model was fitted to. On new rows, a model can predict
        worse than those rows' own mean, and then 1 - SSE/SST is negative.

  - check: r2-noise-predictor

  - title: What R² does not see
    teaches: [r2-high-is-not-correct]
    body:
      - This reserve grows by exactly 23% a year. A straight line gets R² = {straight.r2:2}.
      - plot:
          - {x: year, y: reserve}
          - {x: year, y: straight.fitted, style: line, label: Line}
        x_label: Year
        y_label: Reserve
        caption: >-
          The line is too low at both ends and too high between them. R² says how large the misses
          are, not whether they have a pattern.

  - title: Traps
    teaches: [r2-zero-and-curves, r2-units-of-response, r2-shifted-predictor]
    body:
      - trap: R² = 0 means that y does not depend on x.
        tempts: the line explains nothing.
        truth: >-
          It means that the fitted slope is 0. A perfect, symmetric U also gives a flat line.
      - trap: Restating y in thousands improves R².
        tempts: SSE and s do shrink.
        truth: >-
          SST shrinks by the same factor as SSE, so R² stays. Adding a constant to x does not move
          it either, because the intercept absorbs the shift.
      - trap: RSS is the regression sum of squares, so R² = RSS/TSS.
        tempts: the initials fit.
        truth: >-
          In ISL, RSS is the residual sum of squares, our SSE, and TSS is our SST. So R² = 1 - RSS/TSS.
          Frees writes Error SS, Regression SS and Total SS. Go by the words.

  - check: r2-units-of-response
