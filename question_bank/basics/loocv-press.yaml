reading: ISL 5.1.2, 5.3.2-5.3.3; Frees 5.6.3
subject: leave-one-out cross-validation and PRESS
lesson: |
  Leave-one-out cross-validation (LOOCV) predicts each observation from a fit to the other n - 1.
  That sounds like n fits, but for least squares one is enough. If an observation has residual e
  and leverage h in the fit to all the data, its error when left out is exactly e/(1 - h).

  A point with high leverage pulls the fit toward itself, so its residual understates how badly it
  would have been predicted. Dividing by 1 - h undoes that.

  Frees adds up the squares of these errors and calls the total PRESS, the predicted residual sum
  of squares. ISL averages them, so the LOOCV error is PRESS/n. Lower is better for both.

  In R, cv.glm(data, fit)$delta[1] is the LOOCV error, or the k-fold error if K is given.

  The usual traps are to mix up the sum and the mean, and to square e but not 1 - h. The shortcut
  holds for polynomial regression too, but not in general for other methods.
symbols: {press: PRESS, cv: CV, xbar: mean(x), sxx: Sxx, fitted: ŷ}
templates:
  - id: press-from-residuals-and-leverages
    title: PRESS from residuals and leverages
    hidden:
      x: sort(sample(seq(1, 12), 5))
      fit: ols(x, normal(0, 3, 5))
    given:
      e: round(fit.residuals, 1) | the residuals
      h: round(fit.leverage, 2) | the leverages | above 0, below 1
    let:
      row: seq(1, len(e))
    valid:
      - if: len(e) == len(h) and len(e) >= 3
        say: Give a residual and a leverage for each of three or more observations.
    require:
      - max(h) < 0.8 and sum(e^2) > 5
    question:
      - A linear regression is fitted by least squares to all of these observations.
      - table: {Observation: row, Residual: e, Leverage: h}
        across: true
      - Calculate the predicted residual sum of squares, PRESS.
    steps:
      - name: d
        say: Each observation pulls the fit toward itself. Dividing its residual by 1 - h gives the error that it would have if it were left out.
        sheet: Leave-one-out error d of a least squares fit, from the residual e and leverage h
        notation: d_i = y_i - \hat{y}_{(i)} = \frac{e_i}{1 - h_{ii}}
        formula: e/(1 - h)
        decimals: 3
        mistakes:
          - formula: e
            say: That gives the ordinary error sum of squares. Divide each residual by 1 - h.
          - formula: e/sqrt(1 - h)
            say: You divided e² by 1 - h. The whole of e/(1 - h) is squared.
          - formula: e*(1 - h)
            say: You multiplied by 1 - h. Leaving a point out makes its error larger, so divide.
      - name: press
        say: PRESS is the sum of the squares of those errors.
        where: [d]
        sheet: PRESS, from the leave-one-out errors d
        notation: \text{PRESS} = \sum_{i=1}^{n} d_i^2
        formula: sum(d^2)
        mistakes:
          - formula: mean(d^2)
            say: That is ISL's LOOCV error, the mean. PRESS is the sum.
    answer: {value: press, decimals: 2, range: [0, null]}
    meaning: The ordinary error sum of squares is {sum(e^2):2}.

  - id: loocv-error-of-a-line
    title: LOOCV error of a line, from raw data
    difficulty: 3
    hidden:
      place: integer(0, 6) + choice([[1, 2, 4, 5], [1, 3, 5, 7], [1, 2, 3, 4], [1, 2, 4, 5]*2, [1, 4, 5, 8]])
      outcome: round(uniform(8, 20) + uniform(1, 3)*place + normal(0, 3, 4), 0)
    given:
      x: place | the predictor values
      y: outcome | the responses
    let:
      n: len(x)
      places: clip(3 - floor(log10(sd(y)/max(abs(x)))) - 1, 3, 8)
      b0: round(ols(x, y).coefficients[1], places)
      b1: round(ols(x, y).coefficients[2], places)
      # Dividing by a small 1 - h magnifies the rounding of the line that the question shows.
      drift: sum(((y - b0 - b1*x)^2 - ols(x, y).residuals^2)/(1 - ols(x, y).leverage)^2)
      rough: abs(drift) > 1e-4*ols(x, y).sse
      finer: min(places + 4 + ceil(-log10(1 - max(ols(x, y).leverage))), 12)
      intercept: round(ols(x, y).coefficients[1], finer)
      slope: round(ols(x, y).coefficients[2], finer)
    symbols: {intercept: b₀, slope: b₁}
    valid:
      - if: len(x) == len(y) and len(x) >= 3
        say: Give x and y for each of three or more observations.
      - if: max(x) > min(x) and max(y) > min(y)
        say: The predictor and the response must each take different values.
      - if: ols(x, y).leverage < 1 - 1e-9
        say: With any one observation left out, x must still take two different values.
    require:
      - cv > 3
    question:
      - The least squares line through these observations is ŷ = {b0} {b1:+}x.
      - table: {x: x, y: y}
        across: true
      - Calculate the leave-one-out cross-validation estimate of the test MSE.
    steps:
      - name: e
        say: >-
          Least squares needs no refitting, only this fit's residuals and leverages. Start with the
          residuals.{if(rough, ' The line is shown rounded, and that would distort the result, so take its coefficients to more decimals.', '')}
        formula: if(rough, y - (intercept + slope*x), y - (b0 + b1*x))
      - name: xbar
        say: The leverages need the mean of x.
        formula: sum(x)/n
      - name: sxx
        say: They also need the sum of squares about it.
        formula: sum((x - xbar)^2)
      - name: h
        say: In simple regression, leverage grows with the distance from the mean of x.
        formula: 1/n + (x - xbar)^2/sxx
        mistakes:
          - formula: (x - xbar)^2/sxx
            say: You left the 1/n out of each leverage.
      - name: press
        say: Dividing a residual by 1 - h gives its leave-one-out error, with no refitting.
        formula: sum((e/(1 - h))^2)
        mistakes:
          - formula: sum(e^2)
            say: That gives the training MSE. Divide each residual by 1 - h.
          - formula: sum(e^2/(1 - h))
            say: You divided e² by 1 - h. The whole of e/(1 - h) is squared.
      - name: cv
        say: The LOOCV error is the mean of those squares.
        sheet: LOOCV error from PRESS, with n observations
        notation: \text{CV}_{(n)} = \frac{\text{PRESS}}{n} = \frac{1}{n} \sum_{i=1}^{n} \left( \frac{y_i - \hat{y}_i}{1 - h_i} \right)^2
        formula: press/n
        mistakes:
          - formula: press
            say: That is Frees's PRESS, the sum. The estimate of test MSE divides it by n.
    answer: {value: cv, decimals: 2, range: [0, null]}
    meaning: The training MSE is {mean(e^2):2}. It is never above the LOOCV error.

  - id: leverage-from-leave-one-out-prediction
    title: Leverage from a leave-one-out prediction
    difficulty: 2
    hidden:
      miss: choice([-1, 1])*uniform(6, 20)
    given:
      y: decimal(60, 140, 1) | the observation's response
      without: round(y - miss, 1) | its prediction from the fit without it
      fitted: round(y - miss*uniform(0.5, 0.88), 1) | its fitted value
    symbols: {without: Refitted ŷ}
    valid:
      - if: y != without and 0 < (y - fitted)/(y - without) < 1
        say: The fitted value must lie strictly between the response and the leave-one-out prediction.
    question: >-
      In a linear regression fitted by least squares, one observation has a response of {y} and a
      fitted value of {fitted}. When the model is refitted without that observation, its prediction
      for it is {without}. Calculate the observation's leverage in the original fit.
    steps:
      - name: e
        say: The leverage links the ordinary residual to the leave-one-out error. The residual uses the fit to all the data.
        formula: y - fitted
      - name: d
        say: The leave-one-out error uses the fit that has not seen the observation.
        formula: y - without
      - name: h
        say: Solve d = e/(1 - h) for the leverage.
        formula: 1 - e/d
        mistakes:
          - formula: e/d
            say: That is 1 - h. Subtract it from 1.
          - formula: 1 - (e/d)^2
            say: You solved d = e/√(1 - h). The root belongs to the standardized residual, not here.
          - formula: d/e - 1
            say: You solved d = e(1 + h). The residual is divided by 1 - h.
    answer: {value: h, decimals: 3, range: [0, 1]}
    meaning: Including the observation pulls its prediction {100*h:0}% of the way toward its own response.

  - id: loocv-from-a-table-of-refits
    title: LOOCV error from a table of refits, with one missing
    difficulty: 2
    given:
      x: integer(0, 3) + choice([[1, 2, 3, 4, 6], [1, 2, 4, 5, 7], [1, 3, 5, 7, 8], [1, 2, 4, 5, 6]]) | the five predictor values
      y: round(uniform(6, 15) + uniform(1, 3)*x + normal(0, 3, 5), 0) | the five responses
    let:
      refits: >-
        [ols(x[[2, 3, 4, 5]], y[[2, 3, 4, 5]]).coefficients, ols(x[[1, 3, 4, 5]], y[[1, 3, 4, 5]]).coefficients,
        ols(x[[1, 2, 4, 5]], y[[1, 2, 4, 5]]).coefficients, ols(x[[1, 2, 3, 5]], y[[1, 2, 3, 5]]).coefficients]
      places: clip(1 - floor(log10(sd(y)/max(1, max(abs(x))))) + 1, 3, 8)
      b0: round(column(refits, 1), places)
      b1: round(column(refits, 2), places)
      xs: first(x, 4)
      ys: first(y, 4)
    valid:
      - if: len(x) == 5 and len(y) == 5
        say: Give x and y for five observations.
      - if: len(unique(x)) >= 3 and len(unique(y)) >= 3
        say: The predictor and the response must each take at least three different values.
    require:
      - cv > 4 and abs(fifth) > 2
    symbols: {xs: x, ys: y, slope: b₁₍₅₎, start: b₀₍₅₎, fifth: d₅}
    question:
      - >-
        A line is fitted by least squares five times. Each row of the table gives an observation, and the
        line that is fitted when that observation is left out. One line is missing.
      - table:
          Observation: seq(1, 5)
          x: x
          y: y
          Intercept: concat(digits(b0, places), '?')
          Slope: concat(digits(b1, places), '?')
      - Calculate the leave-one-out cross-validation estimate of the test MSE.
    steps:
      - name: d
        say: Each of the first four observations is predicted by the line in its own row, which has not seen it.
        hint: Predict each observation from the line that was fitted without it.
        formula: ys - (b0 + b1*xs)
      - name: xbar
        say: The missing line is fitted to observations 1 to 4. Start with their mean of x.
        formula: sum(xs)/4
      - name: slope
        say: The deviations from that mean give the slope.
        formula: sum((xs - xbar)*ys)/sum((xs - xbar)^2)
      - name: start
        say: The line passes through the means of those four observations.
        formula: mean(ys) - slope*xbar
      - name: fifth
        say: Use it to predict observation 5.
        formula: y[5] - (start + slope*x[5])
        mistakes:
          - formula: ols(x, y).residuals[5]
            say: You predicted observation 5 from a line through all five. Leave it out of the fit.
      - name: cv
        say: The LOOCV error is the mean of the five squared errors.
        formula: (sum(d^2) + fifth^2)/5
        mistakes:
          - formula: sum(d^2) + fifth^2
            say: That is PRESS, the sum. The estimate of test MSE divides it by n.
          - formula: (sum(d^2) + fifth^2)/4
            say: Each fit uses four observations, but there are five errors to average.
          - formula: sum(d^2)/4
            say: You left out observation 5. Fit its line to the other four.
    answer: {value: cv, decimals: 2, range: [0, null], choices: rounded}
    meaning: One fit to all five would give the same errors, as e/(1 - h), apart from rounding.

  - id: cv-glm-against-training-mse
    title: Read cv.glm output, and compare it with the training MSE
    difficulty: 2
    hidden:
      rows: integer(24, 40)
      u: uniform(-1, 1, rows)
      shape: choice([[0, 0], [9, 0], [9, 0], [3, 16], [3, 16]])
      cost: 40 + 6*u + shape[1]*u^2 + shape[2]*u^3 + normal(0, uniform(2, 3), rows)
      f1: ols(u, cost)
      f2: ols(powers(u, 2), cost)
      f3: ols(powers(u, 3), cost)
      f4: ols(powers(u, 4), cost)
      misses: >-
        [f1.residuals/(1 - f1.leverage), f2.residuals/(1 - f2.leverage),
        f3.residuals/(1 - f3.leverage), f4.residuals/(1 - f4.leverage)]
    given:
      n: rows | the number of observations | whole, at least 4
      delta: round(row_sums(misses^2)/rows, 3) | the first item of delta, for each degree from 1 | above 0
      s: round([f1.s, f2.s, f3.s, f4.s], 3) | the residual standard error, for each degree from 1 | above 0
    let:
      places: if(all(abs(1000*concat(delta, s) - whole(1000*concat(delta, s))) < 1e-6), 3, 6)
      dfs: n - seq(1, len(s)) - 1
      # How far rounding can have moved s, which decides whether a rise in RSS is real.
      slack: min(0.05*s, if(all(10*s == whole(10*s)), 0.05, if(all(100*s == whole(100*s)), 0.005, 0.0005)))
    valid:
      - if: len(delta) == len(s) and 2 <= len(s) < n - 1
        say: Give both values for two or more degrees, and more observations than coefficients.
      - if: last(dfs*(s - slack)^2, -1) <= first(dfs*(s + slack)^2, -1)
        say: These residual standard errors imply an SSE that rises with the degree, which least squares cannot give.
      - if: margin(delta) > 0
        say: Two degrees tie for the lowest cross-validation error.
      - if: gap >= 0 and n*delta >= dfs*(s - slack)^2
        say: A least squares fit's LOOCV error cannot be below its training MSE.
    symbols: {delta: err, degree: Degree, sse: SSE, training: Training MSE, gap: Difference}
    question:
      - Polynomials in age are fitted to {n} claims. R's sigma() gives the residual standard error.
      - listing: |
          > for (i in 1:{len(s)}) {{
          +   fit <- glm(cost ~ poly(age, i), data = claims)
          +   err[i] <- cv.glm(claims, fit)$delta[1]
          +   s[i] <- sigma(fit)
          + }}
          > err
          [1] {join(digits(delta, places), ' ')}
          > s
          [1] {join(digits(s, places), ' ')}
      - >-
        For the degree that cross-validation selects, calculate the amount by which the estimated test MSE
        exceeds the training MSE.
    steps:
      - name: degree
        say: With no K, cv.glm leaves out one row at a time, and delta[1] is the LOOCV error. It is lowest for degree {degree}.
        ask: Which degree does cross-validation select?
        hint: With no family, glm() fits by least squares. The training MSE is SSE/n, which is not s².
        formula: argmin(delta)
        mistakes:
          - formula: argmin(s)
            say: You chose the degree with the lowest s. Cross-validation chooses by delta.
      - name: sse
        say: s² is the SSE over its degrees of freedom, and the fit spends one on each power and one on the intercept.
        formula: (n - degree - 1)*s[degree]^2
        mistakes:
          - formula: n*s[degree]^2
            say: You took s² as the training MSE, but s² divides the SSE by the degrees of freedom, not by n.
          - formula: (n - degree)*s[degree]^2
            say: The intercept uses a degree of freedom too.
      - name: training
        say: The training MSE is the mean of the squared residuals.
        formula: sse/n
      - name: gap
        say: The LOOCV error is already a mean, so the two can be compared.
        formula: delta[degree] - training
        mistakes:
          - formula: delta[degree] - s[degree]
            say: You subtracted s, which is in the units of the response. An MSE is in squared units.
    answer: {value: gap, decimals: 2, range: [0, null]}
    meaning: That is an estimate of how much the training MSE flatters this model.

  - id: loocv-error-of-group-means
    title: LOOCV error of a model that predicts class means
    difficulty: 3
    given:
      size: sample([3, 4, 5, 6, 9], 3) | the number of policies in each class | whole, at least 2
      average: 10*sample(seq(12, 40), 3) | each class's mean cost
      s: integer(6, 20, 3) | each class's sample standard deviation | at least 0
    let:
      class: seq(1, len(size))
    valid:
      - if: len(size) == len(s) and len(size) == len(average) and len(size) >= 2
        say: Give a size, a mean and a standard deviation for each of two or more classes.
    symbols: {size: m, sse: SSE, class: Class}
    question:
      - >-
        A linear regression of claim cost has rating class as its only predictor, so each fitted value is
        the mean of its class. The standard deviations shown are sample standard deviations.
      - table: {Class: class, Policies: size, Mean cost: average, Standard deviation: s}
      - Calculate the leave-one-out cross-validation estimate of the test MSE.
    steps:
      - name: sse
        say: The residuals are deviations from the class mean, so each class's variance gives their sum of squares.
        hint: Find each class's sum of squared residuals, and the leverage of a policy in it.
        formula: (size - 1)*s^2
        over: class
        mistakes:
          - formula: size*s^2
            say: A sample variance divides by one less than the size of the class.
      - name: h
        say: A leverage is the weight of a response in its own fitted value. In a mean of m policies, that is 1/m.
        formula: 1/size
        over: class
        mistakes:
          - formula: repeat(len(size)/sum(size), len(size))
            say: You used the average leverage for every policy. It is higher in a small class.
      - name: press
        say: Every residual in a class is divided by the same 1 - h, so its sum of squares is divided by (1 - h)².
        formula: sum(sse/(1 - h)^2)
        mistakes:
          - formula: sum(sse)
            say: That gives the training MSE. Divide each residual by 1 - h.
          - formula: sum(sse/(1 - h))
            say: You divided e² by 1 - h. The whole of e/(1 - h) is squared.
      - name: cv
        say: Average over all the policies.
        formula: press/sum(size)
        mistakes:
          - formula: press/(sum(size) - len(size))
            say: You divided by the error degrees of freedom. The LOOCV error divides by n.
    answer: {value: cv, decimals: 1, range: [0, null], choices: rounded}
    meaning: The class means are not needed. Small classes are inflated most, since a mean leans hardest on each member there.

  - id: loocv-error-from-press-and-summary
    title: LOOCV error from PRESS, when n must be recovered
    difficulty: 2
    hidden:
      error_df: integer(14, 40)
    given:
      told: whole(choice([1, 1, 1, 1, 0])) | 1 if the sum of the leverages is given, or 0 if R² is | whole, 0 to 1
      total: integer(3, 7) | the sum of the leverages | whole, at least 1
      r2: decimal(0.4, 0.85, 2) | R² | 0 to 1
      s: integer(4, 15) | the residual standard error | above 0
      sse: error_df*s^2 | the error sum of squares | above 0
      press: round(sse*(1 + total/error_df)^2*uniform(0.95, 1.1), 0) | PRESS | above 0
    valid:
      - if: press > sse
        say: PRESS must exceed the error sum of squares.
      - if: sse/s^2 > 0.9 and abs(sse/s^2 - whole(sse/s^2)) < max(0.1, 0.002*sse/s^2)
        say: The error sum of squares over s² must be a whole number of degrees of freedom.
    symbols: {sse: SSE, total: Σh}
    question:
      - "A multiple linear regression with an intercept is fitted by least squares. You are given:"
      - items:
          - The error sum of squares is {sse}, and PRESS is {press}.
          - The residual standard error is {s}.
          - "{if(told == 1, paste('The leverages add up to ', total), paste('R² is ', r2))}."
      - Calculate the leave-one-out cross-validation estimate of the test MSE.
    undetermined:
      if: told == 0
      say: >-
        The estimate is PRESS/n. The SSE and s give the error degrees of freedom, n - k - 1, but nothing
        gives the number of predictors k, so n is unknown.
    steps:
      - name: df
        say: The estimate is PRESS/n, so n is needed. Since s² is the SSE over its degrees of freedom, start with those.
        hint: The estimate is PRESS/n. See whether the facts given fix n.
        formula: whole(sse/s^2)
      - name: n
        say: The leverages add up to the number of coefficients, with the intercept, and each uses a degree of freedom.
        formula: df + total
        mistakes:
          - formula: df
            say: You divided by the error degrees of freedom. The LOOCV error divides by n.
          - formula: df + total + 1
            say: The sum of the leverages already counts the intercept.
      - name: cv
        say: PRESS is the sum of n squared leave-one-out errors, and the estimate is their mean.
        formula: press/n
        mistakes:
          - formula: sse/n
            say: That is the training MSE. Use PRESS in place of the SSE.
    answer: {value: cv, decimals: 1, range: [0, null]}
    meaning: The training MSE is {sse/n:1}.

  - id: statements-on-leave-one-out-errors
    title: Judge statements on a fit's leave-one-out errors
    difficulty: 2
    kind: calculation
    hidden:
      fit: ols(sort(sample(seq(1, 12), 5)), normal(0, 3, 5))
      left_out: fit.residuals/(1 - fit.leverage)
    given:
      e: round(fit.residuals, 1) | the residuals
      h: round(fit.leverage, 2) | the leverages | above 0, below 1
      j: integer(1, 5) | the observation that a statement is about | whole, at least 1
      claimed: round(mean(left_out^2)*choice([0.7, 1.4]), 0) | the LOOCV error that a statement claims is exceeded | at least 0
      times: integer(2, 4) | the multiple of the SSE that a statement claims PRESS exceeds | above 0
    let:
      row: seq(1, len(e))
    valid:
      - if: len(e) == len(h) and len(e) >= 3 and j <= len(e)
        say: Give a residual and a leverage for three or more observations, and name one of them.
      - if: margin(-abs(e)) > 0 and margin(-abs(d)) > 1e-9 and e[j] != 0
        say: The largest residual and the largest leave-one-out error must not be tied, and the named residual must not be 0.
    require:
      - max(h) < 0.8 and sse > 5 and margin(-abs(d)) > 0.1
      - abs(press/sse - times) > 0.08 and abs(press/5/claimed - 1) > 0.1
    symbols: {sse: SSE}
    question:
      - A linear regression is fitted by least squares to all of these observations.
      - table: {Observation: row, Residual: e, Leverage: h}
        across: true
    hint: An observation's error when it is left out is its residual divided by 1 - h.
    steps:
      - name: d
        say: Dividing a residual by 1 - h gives the error when that observation is left out.
        formula: e/(1 - h)
        decimals: 3
      - name: press
        say: PRESS adds the squares of those errors.
        formula: sum(d^2)
      - name: sse
        say: The error sum of squares adds the squares of the residuals.
        formula: sum(e^2)
    subject: this regression
    statements:
      - say: The LOOCV estimate of the test MSE is greater than {claimed}.
        opposite: The LOOCV estimate of the test MSE is at most {claimed}.
        true_if: press/len(e) > claimed
        why: It is PRESS/n = {press/len(e):2}.
      - say: PRESS is more than {times|the|_ times the} error sum of squares.
        opposite: PRESS is at most {times|the|_ times the} error sum of squares.
        true_if: press > times*sse
        why: The ratio of PRESS to the SSE is {press/sse:2}.
      - say: The observation that adds the most to the error sum of squares also adds the most to PRESS.
        opposite: One observation adds the most to the error sum of squares, and another the most to PRESS.
        true_if: argmax(abs(e)) == argmax(abs(d))
        why: Observation {argmax(abs(e))} has the largest e², and observation {argmax(abs(d))} the largest d².
      - say: Leaving out observation {j} would raise the prediction for it.
        opposite: Leaving out observation {j} would lower the prediction for it.
        true_if: e[j] < 0
        why: Its response is {if(e[j] < 0, 'below', 'above')} the fit, so it was pulling the fit {if(e[j] < 0, 'down', 'up')}.
facts:
  - id: press-at-least-sse
    core: false
    right: For a least squares regression, PRESS is never smaller than the error sum of squares.
    wrong: For a least squares regression, PRESS is never larger than the error sum of squares.
    why: Each residual is divided by 1 - h, which is at most 1, before it is squared.
    group: press-inflates-residuals
  - id: press-high-leverage-counts-more
    core: true
    right: Of two observations with the same nonzero residual, the one with higher leverage adds more to PRESS.
    wrong: Of two observations with the same nonzero residual, the one with lower leverage adds more to PRESS.
    why: Higher leverage makes 1 - h smaller. The point has pulled the fit toward itself, hiding more of its true miss.
    group: press-inflates-residuals
  - id: press-shortcut-is-exact
    core: true
    right: For least squares regression with skewed errors, the leverage formula gives exactly the LOOCV error of n refits.
    wrong: For least squares regression with skewed errors, the leverage formula tends to understate the LOOCV error of n refits.
    why: It is an algebraic identity, which holds whatever the distribution of the errors.
    group: loocv-shortcut
  - id: press-shortcut-scope
    core: true
    right: The formula e/(1 - h) gives exact leave-one-out errors for a cubic polynomial fitted by least squares.
    wrong: The formula e/(1 - h) gives exact leave-one-out errors for a logistic model fitted by maximum likelihood.
    why: A polynomial is still a linear least squares fit. A logistic regression has to be refitted to get exact values.
    group: loocv-shortcut
  - id: press-and-loocv-rank-alike
    core: false
    right: Linear models fitted to the same observations are always ranked alike by PRESS and by the LOOCV error.
    wrong: Linear models fitted to the same observations are always ranked alike by PRESS and by the training MSE.
    why: The LOOCV error is PRESS/n. The training MSE never rises as terms are added, whereas PRESS can.
    group: press-and-model-choice
  - id: press-needs-no-split
    core: true
    right: Unlike SSPE, PRESS does not depend on a random division of the data into two subsamples.
    wrong: Like SSPE, PRESS depends on a random division of the data into two subsamples.
    why: PRESS leaves out each observation in turn, so every analyst gets the same value. It suits small samples.
    reading: Frees 5.6.3
    group: resampling-randomness
  - id: press-suits-small-samples
    core: true
    right: With only 30 observations, PRESS is usually a better way to validate a regression than SSPE from one split.
    wrong: With only 30 observations, SSPE from one split usually validates a regression more reliably than PRESS.
    why: One split would leave few rows for fitting and fewer for scoring. PRESS scores all 30, each from a fit to the other 29.
    reading: Frees 5.6.3
  - id: press-omits-one-row
    core: true
    right: PRESS predicts each observation from a fit to all the other observations.
    wrong: PRESS predicts each observation from a fit to all the earlier observations.
    why: It omits one observation at a time, and fits to the remaining n - 1, whatever their order.
    reading: Frees 5.6.3
  - id: press-needs-one-fit
    core: true
    right: For a least squares regression, PRESS can be computed from a single fit.
    wrong: For a least squares regression, PRESS generally takes n separate fits.
    why: Each leave-one-out error is e/(1 - h), and one fit gives every residual and leverage.
    group: loocv-shortcut
  - id: press-lowest-wins
    core: true
    right: The model with the smallest PRESS need not be the one with the most predictors.
    wrong: Adding a useless predictor to a least squares regression usually lowers its PRESS.
    why: A new predictor raises leverages as it lowers the SSE. If it fits only noise, PRESS usually rises.
    group: press-and-model-choice
    reading: Frees 5.6.3
  - id: cv-glm-default-is-loocv
    core: true
    right: If K is not given, R's cv.glm performs leave-one-out cross-validation.
    wrong: If K is not given, R's cv.glm performs cross-validation with ten folds.
    why: K defaults to the number of rows. For ten folds, write K = 10.
    reading: ISL 5.3.2
  - id: cv-glm-delta
    core: true
    right: The second item of cv.glm's delta is a bias-corrected version of the first.
    wrong: The second item of cv.glm's delta is the standard error of the first.
    why: The first is the usual estimate. The second allows for each fit having fewer rows than the full data.
    reading: ISL 5.3.3
